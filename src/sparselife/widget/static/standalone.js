var B=(t,e)=>`${t},${e}`,Ee=([t,e])=>Math.abs(t)<=4503599627370496&&Math.abs(e)<=4503599627370496,ge=(t,e)=>e[1]-t[1]||t[0]-e[0],Gt=t=>31-Math.clz32(t&-t);function D(t){let e=t-(t>>>1&1431655765),n=(e&858993459)+(e>>>2&858993459);return Math.imul(n+(n>>>4)&252645135,16843009)>>>24}function W({rows:t},e){for(let n=0;n<32;n++)for(let o=t[n];o!==0;o&=o-1)e(Gt(o),n)}function it({x:t,y:e,rows:n}){let o=0;for(let r=0;r<32;r++)o|=n[r];return[t*32+Gt(o),e*32+n.findIndex(Boolean),t*32+31-Math.clz32(o),e*32+n.findLastIndex(Boolean)]}var C=class t{constructor(e){this.tiles=e}tiles;static none=new t(new Map);#e;static of(e){return t.none.with(e,!0)}get population(){if(this.#e===void 0){let e=0;for(let{rows:n}of this.tiles.values())for(let o=0;o<32;o++)e+=D(n[o]);this.#e=e}return this.#e}get bounds(){let e=null;for(let n of this.tiles.values()){let o=it(n);e=e?Oo(e,o):o}return e}has(e,n){let o=this.tiles.get(B(Math.floor(e/32),Math.floor(n/32)));return o?(o.rows[n-o.y*32]>>>e-o.x*32&1)===1:!1}with(e,n){let o=new Map;for(let[i,s]of e){let a=Math.floor(i/32),l=Math.floor(s/32),c=B(a,l),d=o.get(c);d||(d={x:a,y:l,rows:this.tiles.get(c)?.rows.slice()??new Int32Array(32)},o.set(c,d));let p=1<<i-a*32;n?d.rows[s-l*32]|=p:d.rows[s-l*32]&=~p}let r=new Map(this.tiles);for(let[i,s]of o)s.rows.some(Boolean)?r.set(i,s):r.delete(i);return new t(r)}list(){let e=[];for(let n of this.tiles.values())W(n,(o,r)=>e.push([n.x*32+o,n.y*32+r]));return e.sort(ge)}};function Oo(t,e){return[Math.min(t[0],e[0]),Math.min(t[1],e[1]),Math.max(t[2],e[2]),Math.max(t[3],e[3])]}function Oe(t,e){return t===e||t.population===e.population&&L(t,e).tiles.size===0}function L(t,e){let n=new Map;for(let[o,r]of t.tiles){let i=e.tiles.get(o)?.rows,s=i?r.rows.map((a,l)=>a&~i[l]):r.rows;s.some(Boolean)&&n.set(o,{...r,rows:s})}return new C(n)}function st(t,[e,n,o,r]){let i=a=>a>=32?-1:a<=0?0:~(-1<<a),s=new Map;for(let[a,l]of t.tiles){let[c,d]=[l.x*32,l.y*32],p=i(o+1-c)&~i(e-c);if(p===-1&&d>=n&&d+32-1<=r)s.set(a,l);else{let u=l.rows.map((f,m)=>d+m<n||d+m>r?0:f&p);u.some(Boolean)&&s.set(a,{...l,rows:u})}}return new C(s)}function R(t,e){let n=[...t.tiles.values()].sort((r,i)=>i.y-r.y),o=[];for(let r=0,i=0;r<n.length&&i<e;){let s=new Map;for(let{y:a}=n[r];n[r]?.y===a;r++)s.set(B(n[r].x,a),n[r]);o.push(new C(s).list()),i+=o[o.length-1].length}return o.flat().slice(0,e)}var M=class extends Error{constructor(n,o){super(n);this.index=o}index};var zo={p:"plane",t:"torus",k:"Klein bottle",c:"cross-surface",s:"sphere"},No=2e9,Vt=String.raw`(\d+)(\*?)([+-]\d+)?`,at=class{constructor(e,n,o,r,i){this.kind=e;this.width=n;this.height=o;this.twists=r;this.shifts=i;let[[s,a],[l,c]]=[qt(n),qt(o)];this.bounds=[s,0-c,a,0-l]}kind;width;height;twists;shifts;bounds;get text(){if(this.kind==="sphere")return`S${this.width}`;let e=[this.width,this.height].map((n,o)=>{let r=this.twists[o]&&this.kind==="Klein bottle"?"*":"",i=this.shifts[o];return`${n}${r}${i>0?"+":""}${i||""}`});return this.kind[0].toUpperCase()+e.join(",")}contains([e,n]){let[o,r,i,s]=this.bounds;return o<=e&&e<=i&&r<=n&&n<=s}beyond(e){if(this.contains(e))return e;let[n,o]=e,{kind:r,width:i,height:s,twists:a,shifts:l}=this,[c,d,p,u]=this.bounds,[f,m]=[+(n>p)-+(n<c),+(o<d)-+(o>u)];if(r==="plane"||f&&!i||m&&!s)return null;if(f&&m&&(r==="cross-surface"||r==="sphere"))return[n-f,o+m];let[g,b]=[n-c,u-o];return r==="sphere"?[g,b]=[b-m,g-f]:(m&&(g=a[0]?i-1-g-l[0]:g+m*l[0]),f&&(b=a[1]?s-1-b-l[1]:b+f*l[1])),[i?c+jt(g,i):n,s?u-jt(b,s):o]}copies(e){let n=new Map;for(let o of this.#e(e)){let r=this.beyond(o);for(let i of r?this.#e(r):[]){let s=this.beyond(i);s&&ge(s,e)===0&&n.set(B(...i),i)}}return[...n.values()].sort(ge)}onEdge(e){let[n,o,r,i]=this.bounds;return L(e,st(e,[n+1,o+1,r-1,i-1])).list()}#e([e,n]){let o=[];for(let r=0;r<9;r++){let i=[e-1+r%3,n-1+Math.floor(r/3)];this.contains(i)||o.push(i)}return o}};function ae(t,e){if(!e||e.kind==="plane")return t;let n=e.onEdge(t).flatMap(o=>e.copies(o));return t.with(n,!0)}var Ut=(t,e)=>e?st(t,e.bounds):t;function lt(t,e){let n=e&&t.bounds;if(!e||!n)return null;for(let o of[0,1]){let[r,i,s]=["xy"[o],n[o],n[o+2]],[a,l]=[e.bounds[o],e.bounds[o+2]];if(i>=a&&s<=l)continue;let c=`where ${r} is from ${a} to ${l}`;return`the cells reach ${r} = ${i<a?i:s}, outside the grid ${e.text}, ${c}`}return null}function ze(t){let e=t.toLowerCase().replaceAll(" ","").match(`^([ptkcs])${Vt}(?:,${Vt})?$`);if(!e)throw new M("a grid is P, T, K, C or S and a size, as in ':T40,30'");let n=zo[e[1]],[o,r]=[+e[2],+(e[5]??e[2])],i=[!!e[3],!!e[6]],s=[+(e[4]??0),+(e[7]??0)],a=s.some(Boolean);if(Math.max(o,r,...s.map(Math.abs))>No)throw new M("a grid's sizes and shifts are at most 2,000,000,000");if(!(o&&r)&&(n!=="plane"&&n!=="torus"||a))throw new M("only a plane or a torus with no shift can have an endless side");if(n==="sphere"&&o!==r)throw new M("a sphere's width and height are the same");if(+i[0]+ +i[1]>+(n==="Klein bottle"))throw new M("only a Klein bottle has a '*', and on one side only");if(s.every(Boolean)||a&&n!=="torus"&&n!=="Klein bottle")throw new M("only a torus or a Klein bottle has a shift, and on one side only");if(n==="Klein bottle"){if(i=[i[0],!i[0]],s[+i[0]])throw new M("a Klein bottle's shift goes on the side with the '*'");s=[+(s[0]!==0&&o%2===0),+(s[1]!==0&&r%2===0)]}else n==="cross-surface"?i=[!0,!0]:a&&(s=[s[0]%o,s[1]%r]);return o||r?new at(n,o,r,i,s):null}var qt=t=>t?[0-Math.floor(t/2),Math.ceil(t/2)-1]:[-4503599627370496,4503599627370496],jt=(t,e)=>(t%e+e)%e;var F=[[-1,1],[0,1],[1,1],[-1,0],[1,0],[-1,-1],[0,-1],[1,-1]],I=class t{constructor(e,n=null){this.bytes=e;this.grid=n}bytes;grid;static from(e){let n=new Uint8Array(64);for(let o=0;o<512;o++)e(o>=256,o&255)&&(n[o>>3]|=1<<(o&7));return new t(n)}next(e,n){return(this.bytes[(e?32:0)+(n>>3)]>>(n&7)&1)===1}nextBackground(e){return this.next(e,e?255:0)}withGrid(e){return e===this.grid?this:new t(this.bytes,e)}equals(e){return this.sameEntries(e)&&this.grid?.text===e.grid?.text}sameEntries(e){return this.bytes.every((n,o)=>n===e.bytes[o])}};function Kt(t){let e=ArrayBuffer.isView(t)?new DataView(t.buffer,t.byteOffset,t.byteLength):new DataView(t),n=(l,c)=>new Uint8Array(e.buffer,e.byteOffset+l,c).slice(),o=e.getUint32(0,!0),{grid:r,moments:i,...s}=JSON.parse(new TextDecoder().decode(n(4,o))),a=()=>{let l=new I(n(4+o,64),r?ze(r):null),c={at:4+o+64},[d,p=d]=i.map(u=>({...u,rule:l,cells:Do(e,c)}));return{pattern:d,start:p}};return{...s,generation:i[0].generation,board:a}}function Do(t,e){let n=t.getUint32(e.at,!0),o=e.at+4,r=o+16*n;e.at=r+8*n;let i=new Map;for(let s=0;s<n;s++){let a=2*t.getFloat64(o+16*s,!0),l=2*t.getFloat64(o+16*s+8,!0);for(let c of[0,1]){let d=t.getInt32(r+8*s+4*c,!0);if(d===0)continue;let p=[new Int32Array(32),new Int32Array(32)];for(let u=0;u<32;u++)(d>>>u&1)!==0&&(p[0][u]=t.getInt32(e.at,!0),p[1][u]=t.getInt32(e.at+4,!0),e.at+=8);p.forEach((u,f)=>{let m={x:a+f,y:l+c,rows:u};u.some(Boolean)&&i.set(B(m.x,m.y),m)})}}return new C(i)}var Ne=class{constructor(e,n){this.replica=e;this.send=n}replica;send;#e=0;#o=0;#n=-1/0;#t=null;#r;#i=1/0;get answering(){return this.#t===null||performance.now()-this.#t<1500}edited({urgent:e}){this.#s(e||this.#t===null?40:1e3)}heard(e){let n=e.writers[this.replica.page]?.attempt??0,o=n>=this.#e;o||!this.replica.waiting?this.#t=null:n>this.#o&&(this.#t=performance.now()),this.#o=n,this.replica.waiting?o&&this.#s(40):this.stop()}flush(){this.stop(),this.replica.waiting&&(this.#n=performance.now(),this.#t??=this.#n,this.#s(1e3),this.send({page:this.replica.page,attempt:++this.#e,edits:this.replica.outbox()}))}stop(){clearTimeout(this.#r),this.#i=1/0}#s(e){let n=this.#n+e,o=n-performance.now();o<=0?this.flush():n<this.#i&&(this.stop(),this.#i=n,this.#r=setTimeout(()=>this.flush(),o))}};var De=class{constructor(e){this.board=e}board;#e=null;#o=null;#n=0;#t=0;set running(e){e!==(this.#e!==null)&&(this.#e!==null&&cancelAnimationFrame(this.#e),this.#e=e?requestAnimationFrame(this.#r):null,this.#o=null,this.#n=1,this.#t=this.board.generation())}#r=e=>{this.#e=requestAnimationFrame(this.#r);let n=this.board.speed(),o=(e-(this.#o??e))/1e3;this.#o=e,this.board.generation()>this.#t?this.#n=0:this.#n=Math.min(this.#n+o*n,1+.25*n);let r=performance.now()+12;for(;this.#n>=1&&this.board.advance()&&(this.#n-=1,!(performance.now()>r)););this.#t=this.board.generation()}};var O={neighbourhoods:[{suffix:"",mapBits:[1,2,4,8,256,16,32,64,128]},{suffix:"H",mapBits:[64,128,8,256,16,1,2]},{suffix:"V",mapBits:[2,8,256,16,64]}],shapes:[{"":0},{c:1,e:2},{c:5,e:10,k:12,a:3,i:24,n:36},{c:37,e:26,k:50,a:11,i:7,n:13,y:49,q:38,j:14,r:25},{c:165,e:90,k:51,a:15,i:29,n:39,y:53,q:54,j:58,r:27,t:57,w:46,z:60},{c:91,e:167,k:117,a:47,i:31,n:59,y:93,q:62,j:55,r:61},{c:95,e:175,k:119,a:63,i:189,n:126},{c:127,e:191},{"":255}],names:[{name:"Life",text:"B3/S23",aliases:["Conway","Conway's Life","Game of Life","Conway's Game of Life","LifeHistory"]},{name:"HighLife",text:"B36/S23",aliases:[]},{name:"Seeds",text:"B2/S",aliases:[]},{name:"Day & Night",text:"B3678/S34678",aliases:["Day and Night"]},{name:"Life without Death",text:"B3/S012345678",aliases:[]},{name:"Diamoeba",text:"B35678/S5678",aliases:[]},{name:"Replicator",text:"B1357/S1357",aliases:[]},{name:"Fredkin",text:"B1357/S02468",aliases:[]},{name:"Morley",text:"B368/S245",aliases:["Move"]},{name:"34 Life",text:"B34/S34",aliases:[]},{name:"AntiLife",text:"B0123478/S01234678",aliases:[]},{name:"2x2",text:"B36/S125",aliases:[]},{name:"Maze",text:"B3/S12345",aliases:[]},{name:"Coral",text:"B3/S45678",aliases:[]},{name:"Anneal",text:"B4678/S35678",aliases:[]},{name:"Gnarl",text:"B1/S1",aliases:[]},{name:"DryLife",text:"B37/S23",aliases:[]},{name:"Just Friends",text:"B2-a/S12",aliases:[]},{name:"tlife",text:"B3/S2-i34q",aliases:[]}],foreign:[{pattern:"[bs]?[-0-9cekainyqjrtwz]*/[bs]?[-0-9cekainyqjrtwz]*/[cg]?[0-9]+[hv]?|g[0-9]+b[-0-9cekainyqjrtwz]*s[-0-9cekainyqjrtwz]*|brian'?s ?brain|star ?wars",reason:"Generations rules have more than two states"},{pattern:"r[0-9]+,.*",reason:"Larger than Life rules look beyond the eight neighbours"},{pattern:"(w|rule ?)[0-9]+",reason:"Wolfram's one-dimensional rules are not supported"},{pattern:"wire ?world|langton'?s[- ]?(ant|loop).*",reason:"Golly's rule tables have more than two states"}],lookalikes:{"	":" ","\n":" ","\r":" ","\xA0":" ","\u2019":"'","\u2013":"-","\u2212":"-","\xD7":"x"}};function Zt(t){let e=F.map(([n,o])=>{let[r,i]=t(n,o);return F.findIndex(([s,a])=>s===r&&a===i)});return n=>e.reduce((o,r,i)=>o|(n>>i&1)<<r,0)}var Wt=Zt((t,e)=>[-e,t]),Yt=Zt((t,e)=>[-t,e]),Ho={none:[],mirror:[Yt],rotation:[Wt],all:[Yt,Wt]};function _e(t,e){let n=new Set([t]);for(let o of n)for(let r of Ho[e])n.add(r(o));return[...n].sort((o,r)=>o-r)}var Ce=O.shapes.flatMap((t,e)=>Object.entries(t).map(([n,o])=>({name:`${e}${n}`,count:e,entries:_e(o,"all")})));var Qt=new Map(O.neighbourhoods.map(({suffix:t,mapBits:e})=>[t,e.reduce((n,o)=>n|o)&255])),dt=Array.from({length:256},(t,e)=>e),pt=O.shapes.map((t,e)=>Ce.filter(n=>n.count===e)),ct="it needs one B part and one S part";function en(t){let e=/[hv]?$/.exec(t)?.[0]??"",n=Qt.get(e.toUpperCase())??255,o=t.slice(0,t.length-e.length),[,r,i,s,a,l,c]=/^([bs]?)([^bs/_]*)([/_]?)([bs]?)([^bs/_]*)(.*)$/.exec(o)??[],d=o.length-c.length-l.length,p=[Xt(i,r.length,n),Xt(l,d,n)];if(a&&a===r)throw new M(ct,d-1);if(c)throw new M(ct,o.length-c.length);if(!s&&!(r&&a))throw new M(ct);return r!=="b"&&a!=="s"&&p.reverse(),I.from((u,f)=>p[+u].has(f))}function Xt(t,e,n){if(/^[^0-9]/.test(t))throw new M("expected a count of neighbours",e);return new Set([...t.matchAll(/([0-9])([^0-9]*)/g)].flatMap(o=>Fo(+o[1],o[2],e+o.index,n)))}function Fo(t,e,n,o){if(t>D(o))throw new M(`a cell has only ${D(o)} neighbours`,n);if(!e)return dt.filter(l=>D(l&o)===t);if(o!==255)throw new M("hexagonal and von Neumann rules take only counts",n+1);let r=e.startsWith("-"),i=e.slice(+r),s=pt[t].map(({name:l})=>l.slice(1)).sort(),a=[...i].findIndex(l=>!s.includes(l));if(a>=0||!i){let l=s[0]?`takes only the letters ${s.join("")}`:"takes no letters";throw new M(`the count ${t} ${l}`,n+1+ +r+a)}return pt[t].filter(({name:l})=>i.includes(l[1])!==r).flatMap(({entries:l})=>l)}function be(t,e){return tn(t,e,255)}function tn(t,e,n){let o=s=>D(s&n),r=new Set(dt.filter(s=>t.next(e,s)).map(o));return dt.every(s=>t.next(e,s)===r.has(o(s)))?[...r].sort():null}function ut(t){return[!1,!0].every(e=>Ce.every(({entries:n})=>n.every(o=>t.next(e,o)===t.next(e,n[0]))))}function nn(t){for(let[e,n]of Qt){let[o,r]=[!1,!0].map(i=>tn(t,i,n));if(o&&r)return`B${o.join("")}/S${r.join("")}${e}`}return ut(t)?`B${Jt(t,!1)}/S${Jt(t,!0)}`:null}function Jt(t,e){return pt.map((n,o)=>{let[r,i]=[!0,!1].map(s=>n.filter(({entries:a})=>t.next(e,a[0])===s).map(({name:a})=>a.slice(1)).sort());return r.length?i.length?o+(i.length+1<r.length?["-",...i]:r).join(""):`${o}`:""}).join("")}var Go=new Map(O.neighbourhoods.map(({mapBits:t})=>[Math.ceil(2**t.length/6),t]));function on(t,e){return e.reduce((n,o)=>2*n+(t&o?1:0),0)}function rn(t){let e=t.slice(3).replace(/==$/,""),n=e.search(/[^A-Za-z0-9+/]/);if(n>=0)throw new M("MAP takes only base64",3+n);let o=Go.get(e.length);if(!o){let i="86 characters (22 if hexagonal, 6 if von Neumann)";throw new M(`MAP takes ${i}, not ${e.length}`)}let r=atob(e);return I.from((i,s)=>{let a=on(256*+i+s,o);return(r.charCodeAt(a>>3)&128>>(a&7))!==0})}function sn(t){let e=new Uint8Array(64);for(let n=0;n<512;n++){let o=on(n,O.neighbourhoods[0].mapBits);t.next(n>=256,n&255)&&(e[o>>3]|=128>>(o&7))}return`MAP${btoa(String.fromCharCode(...e)).slice(0,-2)}`}var an=O.names.map(({name:t,text:e})=>({name:t,text:e})),mt=t=>t.toLowerCase().replace(/[ -/:-@[-`{-~]/g,""),ln=new Map(O.names.flatMap(({name:t,text:e,aliases:n})=>[t,...n].map(o=>[mt(o),{name:o,text:e}])));function cn(t){return ln.get(mt(t))?.text}function dn(t){let e=mt(t).slice(0,40),n,o=Number.POSITIVE_INFINITY;for(let[r,i]of ln){let s=e.length>2&&r.startsWith(e)?1:Vo(e,r);s<o&&3*s<=r.length+2&&([n,o]=[i.name,s])}return n}function Vo(t,e){let n=Array.from({length:e.length+1},(o,r)=>r);for(let o of t){let r=[n[0]+1];for(let i=0;i<e.length;i++)r.push(Math.min(r[i]+1,n[i+1]+1,n[i]+ +(o!==e[i])));n=r}return n[e.length]}var qo=O.lookalikes,pn=500,un=100;function J(t){let e=[...t.trim()].slice(0,pn+1).map(o=>qo[o]??o),n=e.map(o=>/^[ -~]$/.test(o)?o:"\0").join("");try{if(n.length>pn)throw new M("it is far too long");let o=n.indexOf(":");if(o<0)return ft(n);if(o===0)throw new M("a grid goes after a rule, as in 'B3/S23:T40,30'");return ft(n.slice(0,o).trimEnd()).withGrid(ze(n.slice(o+1)))}catch(o){throw o instanceof M?new Error(jo(e,n,o)):o}}function ye(t){return(nn(t)??sn(t))+(t.grid?`:${t.grid.text}`:"")}function mn(t){return be(t,!1)&&be(t,!0)?"counts":ut(t)?"isotropic":"positional"}function ft(t){if(!t)throw new M("it is empty");let e=t.toLowerCase();for(let{pattern:o,reason:r}of O.foreign)if(new RegExp(`^(?:${o})$`).test(e))throw new M(r);let n=cn(e);if(n)return ft(n);if(/^MAP|^[Mm]ap.{6}/.test(t))return rn(t);if(!/\/|^[bs]{0,2} *[0-9_]|^[bs]{1,2}$/.test(e))throw new M("the name is unknown, and Golly's rule tables are not supported");try{return en(e.replaceAll(" ",""))}catch(o){throw!(o instanceof M)||o.index===void 0?o:new M(o.message,[...e.matchAll(/[^ ]/g)][o.index].index)}}function jo(t,e,{message:n,index:o}){let r=t.slice(0,un).join(""),i=t.length>un?"\u2026":"",s=o===void 0?"":` ('${t[o]}' at character ${o+1})`,a=!e.includes(":")&&dn(e),l=a?`Did you mean '${a}'?`:"Try 'B3/S23' or a name such as 'HighLife'.";return`'${r}${i}' is not a rule: ${n}${s}. ${l}`.replace(/[\p{Cc}\p{Cs}]/gu,"\uFFFD")}var ht=new Int32Array(32),fn=new WeakMap;function q(t){let{rule:e,background:n}=t,o=ae(t.cells,e.grid),r=Yo(e,n),i=new Map;for(let[s,[a,l]]of Ko(o)){let c={x:a,y:l,rows:Wo(o,a,l,r)};c.rows.some(Boolean)&&(Math.max(Math.abs(a),Math.abs(l))>=4503599627370496/32&&Uo(c),i.set(s,c))}return{cells:Ut(new C(i),e.grid),rule:e,generation:t.generation+1,background:e.nextBackground(n)}}function Uo(t){let[e,n,o,r]=it(t);if(!Ee([e,n])||!Ee([o,r]))throw new RangeError("the pattern has reached the end of the plane, at \xB12^52")}function Ko(t){let e=new Map,n=(r,i)=>e.set(B(r,i),[r,i]),o=(r,i,s)=>{s!==0&&n(r,i),s&1&&n(r-1,i),s<0&&n(r+1,i)};for(let{x:r,y:i,rows:s}of t.tiles.values()){let a=0;for(let l=0;l<32;l++)a|=s[l];o(r,i,a),o(r,i-1,s[0]),o(r,i+1,s[31])}return e}var hn=new Int32Array(34),gn=new Int32Array(34);function Wo(t,e,n,o){let r=(s,a,l,c)=>{let d=t.tiles.get(B(e-1,n+s))?.rows??ht,p=t.tiles.get(B(e,n+s))?.rows??ht,u=t.tiles.get(B(e+1,n+s))?.rows??ht;for(let f=0;f<l;f++)hn[c+f]=(p[a+f]&131071)<<1|d[a+f]>>>31,gn[c+f]=p[a+f]>>>15|(u[a+f]&1)<<17};r(-1,31,1,0),r(0,0,32,1),r(1,0,1,33);let i=new Int32Array(32);for(let s=0;s<32;s++)i[s]=bn(hn,s,o)|bn(gn,s,o)<<16;return i}function bn(t,e,n){let o=t[e],r=t[e+1],i=t[e+2],s=0;for(let a=0;a<16&&(o|r|i)!==0;a+=2)s|=n[i&15|(r&15)<<4|(o&15)<<8]<<a,o>>=2,r>>=2,i>>=2;return s}function Yo(t,e){let n=fn.get(t)??[];fn.set(t,n);let o=t.nextBackground(e),r=i=>{let s=i>>4,a=i&7|(s&1)<<3|(s&4)<<2|(i>>8&7)<<5;return+(t.next((s&2)!==0,a)!==o)};return n[+e]??=Uint8Array.from({length:4096},(i,s)=>{let a=e?~s:s;return r(a)|r(a>>1)<<1}),n[+e]}var P={playPopulation:1e6,playTiles:3e4,messageBytes:256e3,paintCells:6e3,fileBytes:1e7,backlogBytes:16e6,speed:[.01,1e3],zoom:[1e-15,256],height:[100,4e3],fit:{margin:.8,zoom:32,emptyZoom:20,gridSide:2e3}};var gs=P.messageBytes/2,Te=t=>({pattern:t,start:t});function xe({pattern:t,start:e},n){switch(n.kind){case"paint":{t.rule.grid&&gt(C.of(bt(n.cells)),t.rule.grid);let o=t.cells.with(bt(n.cells),n.alive!==t.background);return Te({...t,cells:o})}case"rule":{let o=J(n.text);return gt(t.cells,o.grid),lt(e.cells,o.grid)?Te({...t,rule:o}):{pattern:{...t,rule:o},start:{...e,rule:o}}}case"advance":{let o=t;for(;o.generation<n.to;)o=q(Xo(o));return{pattern:o,start:e}}case"reset":return Te(e);case"clear":return Te({cells:C.none,rule:t.rule,generation:0,background:!1});case"load":{let{generation:o,background:r}=n,i=C.of(bt(n.cells)),s=J(n.rule);return gt(i,s.grid),Te({cells:i,rule:s,generation:o,background:r})}case"file":return{pattern:t,start:e}}}function He(t,e){let n=[];for(let o=0;o<t.length;o+=P.paintCells)n.push({kind:"paint",cells:t.slice(o,o+P.paintCells).flat(),alive:e});return n}function gt(t,e){let n=lt(t,e);if(n)throw new RangeError(n)}function Xo(t){let{population:e,tiles:n}=t.cells;if(t.generation>=Number.MAX_SAFE_INTEGER)throw new RangeError("generation 2^53 - 1 is the last");if(e>P.playPopulation)throw new RangeError(`play stops above ${P.playPopulation.toLocaleString("en")} cells`);if(n.size>P.playTiles){let o=P.playTiles.toLocaleString("en");throw new RangeError(`play stops when cells lie in more than ${o} squares of 32 \xD7 32`)}return t}function*bt(t){for(let e=0;e<t.length;e+=2)yield[t[e],t[e+1]]}var Jo=1e3,Qo=200,Fe=class{page=crypto.getRandomValues(new Uint32Array(3)).join("-");board;confirmed;#e=[];#o=0;#n;#t=!1;#r=!1;constructor(e){this.board=e.board(),this.confirmed=e.generation,this.#n=e.revision}get waiting(){return this.#e.length>0}goAlone(){this.#t=!0,this.#e=[]}submit(e){let n=e.reduce(xe,this.board);this.#t||this.#i(e),this.board=n}outbox(){let e=P.messageBytes-Jo,n=[];for(let{edit:o,bytes:r}of this.#e){if(e-=r,e<0)break;n.push(o)}return n}receive(e){if(e.revision<this.#n)return;let n=e.writers[this.page]?.applied??0,o=Object.entries(e.writers).filter(([s])=>s!==this.page),r=Math.max(...o.map(([,s])=>s.changed)),i=Math.max(...o.map(([,s])=>s.replaced));this.#e=this.#e.filter(({edit:s})=>s.number>n&&!(s.kind==="advance"&&s.seen<i)),(r>this.#n||this.#r)&&this.#s(e.board()),this.#n=e.revision,this.confirmed=e.generation}#i(e){let n=e.map(i=>{let s={...i,number:++this.#o,seen:this.#n};return{edit:s,bytes:JSON.stringify(s).length+1}}),o=e[0]?.kind==="advance"&&this.#e.at(-1)?.edit.kind==="advance",r=this.#e.slice(0,o?-1:void 0).concat(n);if(r.reduce((i,{bytes:s})=>i+s,0)>P.backlogBytes)throw new RangeError("too many edits are waiting for Python, which is busy or gone");this.#e=r}#s(e){let n=performance.now()+Qo;this.board=e,this.#r&&=this.waiting;for(let{edit:o}of this.#e)try{o.kind==="advance"?this.#a(o.to,n):this.board=xe(this.board,o)}catch{this.#r=!0}}#a(e,n){for(;this.board.pattern.generation<e;){if(performance.now()>n)throw new RangeError("too far ahead to replay");this.board=xe(this.board,{kind:"advance",to:this.board.pattern.generation+1})}}};var we=class{#e=new Set;listen(e){return this.#e.add(e),()=>this.#e.delete(e)}emit(){for(let e of[...this.#e])e()}};var er=2,tr=5e3,Ge=class{changed=new we;view;fitRequest=0;notice="";orphaned=!1;#e;#o;#n=-1/0;#t;#r;#i=new Set;#s=new De({speed:()=>this.view.speed,generation:()=>this.pattern.generation,advance:()=>!this.#p()&&this.#c({urgent:!1})});constructor(e,n,o){this.view=n,this.#e=o,this.#o=e.notices,this.#t=new Fe(e),this.#r=new Ne(this.#t,r=>{this.#e?.sendEdits(r),this.stalled&&this.#a(),this.changed.emit()}),o||this.#t.goAlone()}get board(){return this.#t.board}get pattern(){return this.#t.board.pattern}get hasKernel(){return this.#e!==null}get stalled(){return this.#t.waiting&&!this.#r.answering}edit(e){return this.#d(e,"That was refused",{urgent:!0})}step(){this.setView({playing:!1}),this.#c({urgent:!0})}setView(e,n){(e.center||e.zoom)&&(this.fitRequest=0),e.playing&&(this.notice=""),this.receiveView(e),this.#e?.sendView(e,n)}tell(e){this.notice=e,this.changed.emit()}setShown(e,n){n?this.#i.add(e):this.#i.delete(e),this.#l()}receiveFrame(e){this.#t.receive(e),this.#r.heard(e),e.notices>this.#o&&(this.notice=e.notice),this.#o=e.notices,this.changed.emit()}receiveView(e){let n=this.view.playing&&e.playing===!1;this.view={...this.view,...e},n&&this.#r.flush(),this.#l(),this.changed.emit()}receiveFitRequest(e){this.fitRequest=e,this.changed.emit()}loseKernel(){this.#e=null,this.orphaned=!0,this.#t.goAlone(),this.#r.stop(),this.changed.emit()}close(){this.#i.clear(),this.#l(),this.#r.stop()}#a(){performance.now()<this.#n+tr||(this.#n=performance.now(),this.#e?.isGone()&&this.loseKernel())}#l(){this.#s.running=this.view.playing&&this.#i.size>0}#p(){let e=this.pattern.generation-this.#t.confirmed,n=Math.max(1,er*this.view.speed);return this.#t.waiting&&this.#r.answering&&e>=n}#c(e){let n=this.#d([{kind:"advance",to:this.pattern.generation+1}],"Paused",e);return n||this.setView({playing:!1}),n}#d(e,n,o){try{this.#t.submit(e)}catch(r){return this.tell(`${n}: ${r.message}.`),!1}return this.#r.edited(o),this.changed.emit(),!0}};function h(t,e={},...n){let o=document.createElement(t);return E(o,e),o.append(...n),o}function Q(t,e,...n){let o=document.createElementNS("http://www.w3.org/2000/svg",t);return E(o,e),o.append(...n),o}function E(t,e){for(let[n,o]of Object.entries(e)){let r=o===!0?"":`${o}`;o===void 0||o===!1?t.removeAttribute(n):t.getAttribute(n)!==r&&t.setAttribute(n,r)}}function A(t,e){t.textContent!==e&&(t.textContent=e)}var le=(t,e,n)=>Math.min(Math.max(t,e),n);function j({center:t,zoom:e,width:n,height:o},[r,i]){let s=(a,l)=>{let c=Math.floor(a);return c+Math.floor(a-c+l/e)};return[s(t[0],r-n/2),s(t[1],o/2-i)]}var _=({center:t,zoom:e,width:n},o)=>n/2+(o-t[0])*e,H=({center:t,zoom:e,height:n},o)=>n/2-(o-t[1])*e;function ce(t){return[...j(t,[0,t.height]),...j(t,[t.width,0])]}function ee({center:t,zoom:e},n,o){let r=le(t[0]-n/e,-4503599627370496,4503599627370496),i=le(t[1]+o/e,-4503599627370496,4503599627370496);return{center:[r,i],zoom:e}}function Ve(t,e,n){let o=le(t.zoom*e,P.zoom[0],P.zoom[1]),r=n?n[0]-t.width/2:0,i=n?n[1]-t.height/2:0,s=1-o/t.zoom;return ee({center:t.center,zoom:o},r*s,i*s)}function ve({cells:t,rule:{grid:e}}){let n=[e?.width,e?.height].map(i=>i&&i<=P.fit.gridSide);if(!e||!n.some(Boolean))return t.bounds;let o=t.bounds??[0,0,0,0],r=i=>(n[i%2]?e.bounds:o)[i];return[r(0),r(1),r(2),r(3)]}function ke(t,{width:e,height:n},o=P.fit.zoom){if(!t)return{center:[0,0],zoom:P.fit.emptyZoom};let[r,i,s,a]=t,l=s-r+1,c=a-i+1,{margin:d}=P.fit,p=Math.min(d*e/l,d*n/c,o);return{center:[r+l/2,i+c/2],zoom:p>=2?Math.floor(p):Math.max(p,P.zoom[0])}}function qe(t,[e,n]){let[o,r,i,s]=ce(t);return e-1>=o&&e+1<=i&&n-1>=r&&n+1<=s?null:{center:[e+.5,n+.5],zoom:t.zoom}}function yn(t,e){let n=e[0]-t[0],o=e[1]-t[1],r=Math.max(Math.abs(n),Math.abs(o));return Array.from({length:r},(i,s)=>{let a=(s+1)/r;return[t[0]+Math.round(n*a),t[1]+Math.round(o*a)]})}function nr(t,e){let{width:n,height:o,zoom:r}=t,i=new Map,s=(d,p,u)=>{let f=d-n/2,m=p-o/2;if(Math.abs(f)<n/2+u&&Math.abs(m)<o/2+u)return;let g=Math.round(Math.atan2(m/o,f/n)*4/Math.PI)&7,b=i.get(g);(!b||f*f+m*m<b[0]**2+b[1]**2)&&i.set(g,[f,m])},a=32*r;for(let d of e.tiles.values()){let p=_(t,d.x*32),u=H(t,d.y*32);if(p>=0&&p+a<=n&&u<=o&&u-a>=0)continue;p>n+a||p<-2*a||u<-a||u>o+2*a||a<16?s(p+a/2,u-a/2,0):W(d,(m,g)=>s(p+(m+.5)*r,u-(g+.5)*r,r/2))}let l=([d,p],[u,f])=>Math.abs(Math.atan2(d*f-p*u,d*u+p*f)),c=[...i.values()];return c.filter((d,p)=>c.slice(0,p).every(u=>l(d,u)>.25))}function xn({context:t,camera:e,palette:n,ratio:o},r){let i=13*o;for(let[s,a]of nr(e,r)){let l=Math.min((e.width/2-i)/Math.abs(s),(e.height/2-i)/Math.abs(a));t.save(),t.translate(e.width/2+s*l,e.height/2+a*l),t.rotate(Math.atan2(a,s)),t.scale(o,o);let c=new Path2D("M8 0L-6 6.5L-3 0L-6 -6.5Z");t.lineJoin="round",t.lineWidth=4,t.strokeStyle=n.paper,t.stroke(c),t.fillStyle=n.born,t.fill(c),t.restore()}}var Pe="system-ui, sans-serif",de=8,Z=24;function yt({camera:t,ratio:e}){return t.zoom>=de*e?Math.max(1,Math.floor(e)):0}function G(t,[e,n]){let{camera:o}=t,r=yt(t),i=Math.round(_(o,e))+r,s=Math.round(H(o,n+1))+r;return[i,s,Math.round(_(o,e+1))-i,Math.round(H(o,n))-s]}function te(t,e,n,o,r=o){let{context:i}=t,[s,a]=G(t,o),[l,c,d,p]=G(t,r),u=Math.round(n*t.ratio);i.strokeStyle=e,i.lineWidth=u,i.strokeRect(s+u/2,a+u/2,l+d-s-u,c+p-a-u)}function wn(t){let{context:e,camera:n,palette:o}=t,r=yt(t);if(r===0)return;let[i,s,a,l]=ce(n),c=p=>e.fillRect(Math.round(_(n,p)),0,r,n.height),d=p=>e.fillRect(0,Math.round(H(n,p)),n.width,r);e.fillStyle=o.grid;for(let p=i;p<=a;p++)c(p);for(let p=s;p<=l;p++)d(p);e.fillStyle=o.axis,i<=0&&a>=0&&c(0),s<=0&&l>=0&&d(0)}function vn(t,e){let{context:n,camera:o,palette:r,ratio:i}=t,[s,a,l,c]=ce(o),d=y=>`${y}`.replace("-","\u2212"),p=e*i;n.font=`${p}px ${Pe}`,n.textAlign="center",n.textBaseline="middle";let u=(...y)=>Math.max(...y.map(x=>n.measureText(d(x)).width))+.6*p,f=Math.round(u(a,c)),m=Math.round(o.height-1.5*p),g=(m+o.height)/2;n.fillStyle=r.paper,n.globalAlpha=.88,n.fillRect(0,0,f,m),n.fillRect(0,m,o.width,o.height),n.globalAlpha=1,n.fillStyle=r.quiet;let b=u(s,l),k=Math.ceil(b/o.zoom);for(let y=s;y<=l;y++){let x=_(o,y)+o.zoom/2;x>f+b/2&&x<o.width-1.2*p-b/2&&y%k===0&&n.fillText(d(y),x,g)}for(let y=a;y<=c;y++){let x=H(o,y)-o.zoom/2;x>2*p&&x<m-p/2&&n.fillText(d(y),f/2,x)}n.font=`italic 600 ${p}px ${Pe}`,n.fillText("x",o.width-.7*p,g),n.fillText("y",f/2,.8*p)}var or=4,kn=.55;function ne(t,e,n){if(t.camera.zoom<or){rr(t,Sn(t,e),n);return}t.context.fillStyle=n;for(let o of oe(t,e))t.context.fillRect(...G(t,o))}function oe(t,e){let[n,o,r,i]=ce(t.camera),s=[];for(let a of Sn(t,e))W(a,(l,c)=>{let d=a.x*32+l,p=a.y*32+c;d>=n&&d<=r&&p>=o&&p<=i&&s.push([d,p])});return s}function Sn({camera:t},e){let[n,o,r,i]=ce(t).map(s=>Math.floor(s/32));return[...e.tiles.values()].filter(({x:s,y:a})=>s>=n&&s<=r&&a>=o&&a<=i)}var je;function rr(t,e,n){let{width:o,height:r,zoom:i}=t.camera;(je?.image.width!==o||je.image.height!==r)&&(je={canvas:Object.assign(document.createElement("canvas"),{width:o,height:r}),image:new ImageData(o,r),counts:new Float32Array(o*r)});let{canvas:s,image:a,counts:l}=je;l.fill(0);for(let f of e)ir(t,f,l);let c=Number.parseInt(n.slice(1),16),d=c>>16|c&65280|(c&255)<<16,p=Math.min(1,i*i),u=new Uint32Array(a.data.buffer).fill(0);for(let f=0;f<l.length;f++){if(l[f]===0)continue;let m=Math.min(1,kn+(1-kn)*l[f]*p);u[f]=d|m*255<<24}s.getContext("2d")?.putImageData(a,0,0),t.context.drawImage(s,0,0)}function ir({camera:t},e,n){let{width:o,height:r,zoom:i}=t,s=_(t,e.x*32),a=H(t,e.y*32),l=(c,d,p)=>{c>=0&&c<o&&d>=0&&d<r&&(n[d*o+c]+=p)};if(i*32<1){let c=e.rows.reduce((d,p)=>d+D(p),0);l(Math.floor(s),Math.floor(a),c)}else i<=1?W(e,(c,d)=>{l(Math.floor(s+(c+.5)*i),Math.floor(a-(d+.5)*i),1)}):W(e,(c,d)=>{let[p,u]=[Math.round(s+c*i),Math.round(s+(c+1)*i)],f=Math.round(a-d*i);for(let m=Math.round(a-(d+1)*i);m<f;m++)for(let g=p;g<u;g++)l(g,m,1)})}var sr=.16,[Mn,xt,ar]=[2,5,48];function En(t,e){let{context:n,camera:o,palette:r,ratio:i}=t,[s,a,l,c]=e.bounds,d=Math.round(Mn*i),p=(T,N)=>Math.round(le(T,-9*d,N+9*d)),[u,f]=[s,l+1].map(T=>p(_(o,T),o.width)),[m,g]=[c+1,a].map(T=>p(H(o,T),o.height));n.save();let b=new Path2D;b.rect(0,0,o.width,o.height),b.rect(u,m,f-u,g-m),n.fillStyle=r.paper,n.fill(b,"evenodd"),n.fillStyle=r.quiet,n.globalAlpha=sr,n.fill(b,"evenodd"),n.globalAlpha=1;let k=e.kind!=="plane";n.strokeStyle=r.quiet,n.lineWidth=d,k&&n.setLineDash([3*d,2*d]);let[y,x]=[u-d/2,m-d/2],[w,S]=[f-u+d,g-m+d];if(n.strokeRect(y,x,w,S),n.setLineDash([]),k&&Math.min(w,S)>=ar*i){let[T,N]=[y+w/2,x+S/2],Me=e.kind==="sphere";Ue(t,T,x,0,1),Ue(t,T,x+S,e.twists[0]?2:0,Me?2:1),Ue(t,y,N,1,Me?1:2),Ue(t,y+w,N,e.twists[1]?3:1,2)}n.restore()}function Ue(t,e,n,o,r){let{context:i,ratio:s}=t;i.save(),i.translate(e,n),i.rotate(o*Math.PI/2),i.scale(xt*s,xt*s),i.lineWidth=Mn/xt,i.stroke(new Path2D(r===1?"M-.5 -1l1 1l-1 1":"M-1.1 -1l1 1l-1 1M.1 -1l1 1l-1 1")),i.restore()}function re(t,e,n){let{context:o,camera:r,palette:i}=t,s=e.background&&!n;o.fillStyle=s?i.live:i.paper,o.fillRect(0,0,r.width,r.height),o.globalAlpha=s?.3:1,wn(t),o.globalAlpha=1,e.rule.grid&&En(t,e.rule.grid),ne(t,e.cells,s?i.paper:i.live)}function Cn({rule:t}){return t.nextBackground(!1)&&!t.nextBackground(!0)}var V=({rule:t},e)=>t.grid?.contains(e)??Ee(e);function z({cells:t,background:e},n,o){return t.has(n,o)!==e}var lr=5,wt=(t,e)=>Math.hypot(t[0]-e[0],t[1]-e[1]);function Tn(t,e){let{session:n}=e,o=new Map,r=null,i=c=>{let d=t.getBoundingClientRect();return[(c.clientX-d.left)*e.size.width/d.width,(c.clientY-d.top)*e.size.height/d.height]},s=(c,d)=>{let p=c.filter(u=>V(n.pattern,u));p.length>0&&n.edit(He(p,d))},a=c=>{let d=j(e.camera,c),p=!z(n.pattern,...d);return s([d],p),e.panel&&V(n.pattern,d)&&e.set({picked:d}),{kind:"paint",last:c,alive:p}};t.addEventListener("pointerdown",c=>{t.setPointerCapture(c.pointerId);let d=i(c);o.set(c.pointerId,d),e.set({pointer:d});let p=c.button===0&&!c.shiftKey&&!e.moving,u=p&&!e.panel?.picks()&&e.camera.zoom>=1?"paint":"pan";o.size>1?r={kind:"pan"}:u==="paint"&&c.pointerType!=="touch"?r=a(d):r={kind:"press",at:d,drag:u,clicks:p}}),t.addEventListener("pointermove",c=>{let d=i(c),p=o.get(c.pointerId);if(e.set({pointer:d}),!(!p||!r)){if(r.kind==="press"){if(wt(d,r.at)<lr)return;r=r.drag==="paint"?a(r.at):{kind:"pan"}}if(o.set(c.pointerId,d),r.kind==="pan"){let u=[...o].find(([f])=>f!==c.pointerId)?.[1];cr(e,p,d,u)}else if(r.kind==="paint"&&e.camera.zoom>=1){let u=c.getCoalescedEvents?.()??[],f=[r.last,...u.map(i),d].map(m=>j(e.camera,m));s(f.slice(1).flatMap((m,g)=>yn(f[g],m)),r.alive),r.last=d}}});let l=c=>{o.delete(c.pointerId)&&(c.type==="pointerup"&&r?.kind==="press"&&r.clicks&&(e.panel?.picks()?e.pick(j(e.camera,r.at)):a(r.at)),o.size===0&&(r=null))};t.addEventListener("pointerup",l),t.addEventListener("pointercancel",l),t.addEventListener("pointerleave",()=>e.set({pointer:null})),t.addEventListener("contextmenu",c=>c.preventDefault()),t.addEventListener("mousedown",c=>{c.preventDefault(),c.stopPropagation(),t.focus({preventScroll:!0})}),t.addEventListener("wheel",c=>{if(!c.ctrlKey&&!c.metaKey)return;c.preventDefault();let d=c.deltaY*(c.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:30);e.zoomBy(2**(-Math.sign(d)*Math.min(Math.abs(d)/60,.5)),i(c))},{passive:!1})}function cr(t,e,n,o){let[r,i]=[n[0]-e[0],n[1]-e[1]];if(!o){t.look(ee(t.camera,r,i));return}let s=Math.max(wt(n,o),1)/Math.max(wt(e,o),1),a=[(e[0]+o[0])/2,(e[1]+o[1])/2];t.look(ee(Ve(t.camera,s,a),r/2,i/2))}var Ke={light:{paper:"#FFFFFF",chrome:"#F6F7F9",grid:"#E6E9ED",axis:"#BCC4CE",text:"#1F2933",quiet:"#59636E",live:"#1F2933",born:"#0072B2",dying:"#D55E00",stamp:"#CC79A7",alarm:"#A84300"},dark:{paper:"#14181D",chrome:"#1E242B",grid:"#272E37",axis:"#48535F",text:"#E6EAF0",quiet:"#A0AAB6",live:"#E6EAF0",born:"#56B4E9",dying:"#E69F00",stamp:"#CC79A7",alarm:"#E69F00"}};var Pn="(prefers-color-scheme: dark)",pr=[['[data-jp-theme-light="false"]',"dark"],['[data-jp-theme-light="true"], .vscode-light, .vscode-high-contrast-light',"light"],['.vscode-dark, .vscode-high-contrast, .dark, [theme="dark"], [data-theme="dark"]',"dark"],['.light, [theme="light"], [data-theme="light"]',"light"]];function An(){let t=[document.body,document.documentElement];return pr.find(([n])=>t.some(o=>o.matches(n)))?.[1]??(matchMedia(Pn).matches?"dark":"light")}function Ln(t,e){let n=new MutationObserver(t),o=["class","theme","data-theme","data-jp-theme-light"];n.observe(document.body,{attributeFilter:o}),n.observe(document.documentElement,{attributeFilter:o}),matchMedia(Pn).addEventListener("change",t,{signal:e}),e.addEventListener("abort",()=>n.disconnect())}function $n(t,e){if(t.style.colorScheme!==e){t.style.colorScheme=e;for(let[n,o]of Object.entries(Ke[e]))t.style.setProperty(`--${n}`,o)}}function Rn(t,e){let{session:n}=t,o=h("canvas",{tabindex:0,role:"application","aria-label":"Life board"}),r=o.getContext("2d",{alpha:!1});if(!r)throw new Error("This browser cannot draw on a canvas.");Tn(o,t);let i=new ResizeObserver(([{contentRect:l}])=>{let{width:c,height:d}=l;n.setShown(t,c>0&&d>0),t.set({size:{width:c,height:d},unframed:t.unframed||t.large&&t.panel?.frame!==void 0})});i.observe(o),e.addEventListener("abort",()=>{i.disconnect(),n.setShown(t,!1)});let s=()=>{t.changed.emit(),matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change",s,{once:!0,signal:e})};return s(),{element:o,update:()=>{if(n.fitRequest||t.unframed){let{width:m,height:g}=getComputedStyle(o),b={width:Number.parseFloat(m),height:Number.parseFloat(g)};o.clientWidth>0&&o.clientHeight>0&&(t.size=b,t.fit(!1))}let l=devicePixelRatio,c=Math.round(t.size.width*l),d=Math.round(t.size.height*l);if(c===0||d===0)return;(o.width!==c||o.height!==d)&&Object.assign(o,{width:c,height:d});let{center:p,zoom:u}=t.camera,f={center:p,zoom:u*l,width:c,height:d};E(o,{"data-moving":t.moving||u<1}),ur({context:r,camera:f,ratio:l,palette:Ke[t.scheme]},t)}}}function ur(t,e){let{pattern:n,view:o}=e.session;e.panel?e.panel.draw(t):re(t,n,e.showsDifference),e.hovered&&!e.moving&&o.zoom>=de&&te(t,t.palette.born,1.5,e.hovered),e.panel&&e.inspected&&te(t,t.palette.born,e.large?5:3,e.inspected),o.zoom>=Z&&vn(t,e.large?Math.min(32,o.zoom*.42):11),xn(t,n.cells)}var In=`.rail {
  display: flex;
  margin: 0;
  padding: 4px;
  border-top: 1px solid var(--grid);
  list-style: none;
}

.rail li {
  display: flex;
  flex: auto;
  align-items: center;
}

.rail li + li::before {
  content: "\u2192" / "";
  padding: 0 0.2em;
  color: var(--quiet);
}

.rail button {
  flex: 1;
  color: var(--quiet);
}

.rail span {
  text-transform: capitalize;
}

.rail button[aria-current] {
  background: color-mix(in srgb, var(--stamp) 24%, transparent);
  box-shadow: inset 0 -2px var(--stamp);
  color: var(--text);
}

.source {
  display: flex;
  flex-direction: column;
  height: 100%;
  padding: 0.6em 0;
  overflow: auto;
}

.source code,
.value ul {
  font: var(--small) / 1.45 var(--mono);
}

.source code {
  flex: none;
  min-height: 0.8em;
  padding: 0 0.6em 0 calc(0.8em + var(--indent) + 3ch);
  color: var(--quiet);
  text-indent: -3ch;
}

.source code b {
  color: var(--born);
  font-weight: 400;
}

.source .running {
  padding-block: 0.2em;
  background: color-mix(in srgb, var(--stamp) 20%, transparent);
  box-shadow: inset 3px 0 var(--stamp);
  color: var(--text);
}

.source .running b {
  color: inherit;
  font-weight: 700;
}

.value {
  display: flex;
  flex-direction: column;
  min-height: 4.2em;
  margin: 0.35em 0.6em 0.45em;
  padding: 0.3em 0.4em;
  border: 1px solid var(--grid);
  border-radius: 5px;
  background: var(--paper);
}

.value > b {
  padding: 0 0.25em;
  font-weight: 600;
}

.source ul {
  position: relative;
  margin: 0;
  padding: 0;
  overflow: auto;
  list-style: none;
}

.value ul {
  display: flex;
  flex-wrap: wrap;
  align-content: start;
  gap: 2px 0.35em;
}

.source li {
  padding: 0 0.3em;
  border-radius: 3px;
  cursor: default;
}

.value li {
  background: var(--chrome);
}

.value .fresh {
  background: color-mix(in srgb, var(--stamp) 24%, transparent);
}

.value .rest {
  background: none;
  color: var(--quiet);
}

.source .pointed {
  box-shadow: inset 0 0 0 2px var(--born);
}

.verdicts li {
  margin: 0 0.5em;
  padding: 0.3em 0.4em;
}

.verdicts b {
  color: var(--alarm);
}

.verdicts .right b {
  color: var(--born);
}

.narration {
  padding: 0.5em 10px;
  border-bottom: 1px solid var(--grid);
}

/* A steady height, so that the buttons stay under the pointer from one stage to the next. */
.narration .words {
  min-height: 3.4em;
}

.caption {
  font-size: 1.154em;
}

.why {
  color: var(--quiet);
}

.why.answer {
  color: var(--born);
  font-weight: 600;
}

.turns {
  display: flex;
  gap: 4px;
  margin-left: auto;
}

.forward {
  min-width: 7.4em;
  padding-left: 0.8em;
}

[data-large] .caption {
  font-size: 1em;
}

[data-large] .narration {
  padding-block: 0.2em;
}

[data-large] .narration .words {
  min-height: 4.3em;
}

@container (width < 64em) {
  /* Type this large leaves room for the running line alone. */
  [data-large] .source code:not(.running) {
    display: none;
  }

  [data-large] .source .running {
    padding-left: calc(0.6em + 1ch);
    text-indent: -1ch;
  }
}

@container (width >= 64em) {
  [data-large] .narration .words {
    min-height: 3em;
  }
}

@container (width < 620px) {
  .source code:not(.running) {
    display: none;
  }
}

@container (width < 38em) {
  .rail button {
    flex-direction: column;
    gap: 0;
    height: auto;
    padding: 0.1em 0;
    font-size: var(--small);
  }

  .rail li + li::before {
    display: none;
  }

  .narration .words {
    min-height: 7.8em;
  }
}
`;var vt={PageDown:1,PageUp:-1};function Ae(t){let{session:e}=t,{playing:n}=e.view,o=t.scheme==="dark"?"light":"dark",r=i=>({pressed:e.view.panel===i,run:()=>{e.view.panel===i?e.setView({panel:null}):i==="explain"?e.setView({panel:i,playing:!1}):e.setView({panel:i})}});return{explain:{label:"Explain",icon:"explain",keys:["e"],tip:"Explain how the next generation is computed",...r("explain")},rule:{label:"Rule",icon:"rule",keys:["u"],tip:"See and edit the rule",...r("rule")},large:{label:t.large?"Leave full screen":"Full screen",icon:t.large?"shrink":"enlarge",keys:["l"],run:()=>t.set({large:!t.large,unframed:!0})},play:{label:n?"Pause":"Play",icon:n?"pause":"play",keys:[" "],run:()=>e.setView({playing:!n})},step:{label:"Step",icon:"step",keys:["n"],tip:"Step one generation",run:()=>e.step()},reset:{label:"Reset",icon:"reset",keys:["r"],tip:"Reset to the pattern as last set or edited",run:()=>e.edit([{kind:"reset"}])},move:{label:"Move",icon:"move",keys:["m"],tip:"Drag to move the view, as Shift-drag does",pressed:t.moving,run:()=>t.set({moving:!t.moving})},zoomOut:{label:"Zoom out",icon:"zoomOut",keys:["-","_"],run:()=>t.zoomBy(1/2)},zoomIn:{label:"Zoom in",icon:"zoomIn",keys:["+","="],run:()=>t.zoomBy(2)},fit:{label:"Fit",icon:"fit",keys:["f"],tip:"Fit every cell in view",run:()=>t.fit()},soup:{label:"Random soup",icon:"soup",keys:[],run:()=>t.soup()},clear:{label:"Clear",icon:"clear",keys:[],run:()=>e.edit([{kind:"clear"}])},theme:{label:o==="dark"?"Dark theme":"Light theme",icon:"theme",keys:[],run:()=>e.setView({theme:o})}}}function Bn({keys:[t]}){return t===" "?"Space":(t??"").replace(/^./,e=>e.toUpperCase())}var On=60,kt={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,1],ArrowDown:[0,-1]};function zn(t,e,n){if(e.ctrlKey||e.metaKey||e.altKey||e.defaultPrevented)return;let{key:o,target:r}=e;(o in vt?hr(t,vt[o],n):!fr(r,o)&&gr(t,e))&&e.preventDefault()}function fr(t,e){return t instanceof HTMLInputElement?t.type==="text"||e.length>1:t instanceof HTMLButtonElement?e===" "||e==="Enter":!(t instanceof HTMLCanvasElement)&&e in kt||t instanceof HTMLSelectElement||t instanceof HTMLTextAreaElement}function hr(t,e,n){return t.panel?.turn?.(e,!n)?!0:n?(t.large&&t.set({large:!1,unframed:!0}),n(e),!0):t.panel?.turn!==void 0}function gr(t,{key:e}){let o=Object.values(Ae(t)).find(({keys:r})=>r.includes(e.toLowerCase()));if(o)o.run();else if(e in kt)br(t,kt[e]);else if(e==="Enter"&&t.picked&&t.panel?.picks())t.pick(t.picked);else if(e==="Escape"&&t.large)t.set({large:!1,unframed:!0});else return!1;return!0}function br(t,[e,n]){let{camera:o,picked:r}=t;if(!t.panel?.picks()){t.look(ee(o,-e*On,n*On));return}let i=r?[r[0]+e,r[1]+n]:j(o,[o.width/2,o.height/2]);if(!V(t.session.pattern,i))return;t.set({picked:i});let s=qe(o,i);s&&t.look(s)}var Nn=`/* How the board and a panel share the room. Sizes in em follow the large layout's type. */

.body {
  display: flex;
  height: calc(var(--height) + 2px);
  border-block: 1px solid var(--grid);
}

.board {
  position: relative;
  flex: 1;
  min-width: 0;
}

.beside {
  display: none;
  width: 40%;
  border-left: 1px solid var(--grid);
}

[data-panel] .beside {
  display: block;
}

.app[data-large] {
  --small: 24px;
  height: clamp(680px, 90vh, 1080px);
  font-size: 24px;
}

.app[data-fill],
.app:fullscreen {
  height: 100%;
  overflow: auto;
}

.app:fullscreen {
  border: 0;
  border-radius: 0;
}

:is([data-large], [data-fill]) .body {
  flex: 1 0 160px;
  height: auto;
  min-height: 0;
}

[data-large] button {
  min-width: 1.8em;
  height: 1.8em;
}

@container (width < 620px) {
  [data-panel] .body {
    flex: none;
    flex-direction: column;
    height: auto;
  }

  [data-panel] .board {
    flex: none;
    height: min(var(--height), 300px);
  }

  .beside {
    width: auto;
    border-top: 1px solid var(--grid);
    border-left: 0;
  }

  [data-panel="explain"] .beside {
    height: 12em;
  }
}
`;function Dn(t,e){let n=!1,o=()=>t.matches(":fullscreen");return t.addEventListener("fullscreenchange",()=>e.set({large:o(),unframed:!0})),()=>{n!==e.large&&(n=e.large,t.toggleAttribute("data-large",n),n&&!o()&&t.requestFullscreen?.().catch(()=>{}),!n&&o()&&document.exitFullscreen(),n&&t.querySelector("canvas")?.focus({preventScroll:!0}))}}var _n=`.rule-actions {
  padding: 4px;
  border-top: 1px solid var(--grid);
}

select {
  max-width: 11em;
  height: 2.154em;
  padding: 0 0.3em;
  border: 1px solid var(--axis);
  border-radius: 5px;
  background: var(--chrome);
  color: inherit;
  font: inherit;
}

[data-panel="rule"] .beside {
  width: min(64%, 54em);
  overflow: auto;
}

.tables {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(17.5em, 100%), 1fr));
  gap: 0.4em 1em;
  padding: 0.4em 0.7em;
}

.table p {
  display: flex;
  gap: 0.4em;
  margin-bottom: 0.25em;
}

.purpose {
  margin-left: auto;
  color: var(--quiet);
}

.groups {
  display: grid;
  gap: 2px;
  touch-action: pan-y;
  user-select: none;
}

.groups > div {
  display: grid;
  gap: inherit;
}

.groups button,
.legend i {
  position: relative;
  min-width: 0;
  border-radius: 3px;
  background: var(--paper);
  box-shadow: inset 0 0 0 1px var(--grid);
  overflow: hidden;
}

.groups svg {
  fill: currentColor;
}

.groups button > * {
  pointer-events: none;
}

.groups button[aria-pressed="true"],
.groups button[aria-pressed="true"]:enabled:hover,
.legend .set {
  background: var(--born);
  box-shadow: none;
  color: var(--paper);
}

.groups button[aria-pressed="mixed"],
.groups button[aria-pressed="mixed"]:enabled:hover,
.legend .mixed {
  background: repeating-linear-gradient(
    -45deg,
    color-mix(in srgb, var(--born) 35%, var(--paper)) 0 3px,
    var(--paper) 3px 6px
  );
}

.tables [data-used]::after {
  content: "";
  position: absolute;
  inset: auto 0 0;
  height: 3px;
  background: var(--dying);
  box-shadow: 0 -1px var(--paper);
}

.groups .marked,
.groups :focus-visible {
  z-index: 1;
  outline: 2px solid var(--stamp);
  outline-offset: 0;
}

.groups :focus-visible {
  outline-color: var(--text);
}

.counts-level button {
  gap: 0.8em;
  height: 2.3em;
  padding: 0 0.7em;
}

.counts-level svg {
  width: 1.3em;
}

.counts-level span:last-child {
  margin-left: auto;
}

.groups.shapes-level > div {
  grid-template-columns: repeat(13, 1fr);
  gap: 1px;
}

.shapes-level button {
  flex-direction: column;
  justify-content: start;
  gap: 0;
  height: 2.45em;
  padding: 0.2em 0 0;
}

.shapes-level svg {
  flex: none;
  width: 1.05em;
}

.shapes-level span {
  font-size: 0.77em;
  line-height: 1.2;
}

.groups.entries-level {
  gap: 1px;
}

.entries-level > div {
  grid-template-columns: repeat(16, 1fr);
}

.entries-level button {
  align-items: start;
  height: 1.4em;
  padding: 0.12em 0 0;
}

.entries-level button[aria-pressed="false"] {
  color: color-mix(in srgb, var(--quiet) 80%, transparent);
}

.entries-level svg {
  width: 0.92em;
}

.hex {
  display: block;
  width: 100%;
  margin-top: 0.4em;
  padding: 1px 0.4em;
  border: 1px solid var(--axis);
  border-radius: 4px;
  background: var(--paper);
  color: var(--quiet);
  font: calc(var(--small) - 1px) / 1.3 var(--mono);
  word-break: break-all;
  resize: none;
}

.hex[aria-invalid] {
  border-color: var(--dying);
}

.legend {
  display: flex;
  flex-wrap: wrap;
  grid-column: 1 / -1;
  gap: 0 1.2em;
  color: var(--quiet);
  font-size: var(--small);
}

.legend i {
  display: inline-block;
  width: 1em;
  height: 1em;
  margin-right: 0.4em;
  vertical-align: -0.15em;
}

.inspector {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.4em 1em;
  padding: 0.5em 10px;
  border-bottom: 1px solid var(--grid);
}

.inspector .words {
  flex: 1 1 11em;
}

.weights {
  display: grid;
  grid-template: repeat(3, 1.9em) / repeat(3, 2.3em);
  gap: 1px;
  border: 1px solid var(--axis);
  background: var(--axis);
  font-size: 0.85em;
}

.weights span {
  display: grid;
  place-items: center;
  background: var(--paper);
  color: var(--quiet);
}

.weights [data-live] {
  background: var(--live);
  color: var(--paper);
  font-weight: 600;
}

@container (width < 60em) {
  [data-panel="rule"]:not([data-large]) .body {
    flex: none;
    flex-direction: column;
    height: auto;
  }

  [data-panel="rule"]:not([data-large]) .board {
    flex: none;
    height: min(var(--height), 260px);
  }

  [data-panel="rule"]:not([data-large]) .beside {
    width: auto;
    border-top: 1px solid var(--grid);
    border-left: 0;
  }
}
`;var wr=.375,vr=[8,256],We=class{constructor(e){this.session=e}session;changed=new we;size={width:0,height:0};pointer=null;moving=!1;pointed=null;picked=null;large=!1;unframed=!1;panel=null;get camera(){let{center:e,zoom:n}=this.session.view;return{center:e,zoom:n,...this.size}}get hovered(){let e=this.pointer&&j(this.camera,this.pointer);return e&&V(this.session.pattern,e)?e:null}get inspected(){return this.pointed??(this.panel?.picks()?this.picked??this.hovered:this.hovered??this.picked)}get scheme(){let{theme:e}=this.session.view;return e==="auto"?An():e}get showsDifference(){return this.session.view.playing&&Cn(this.session.pattern)}set(e){Object.assign(this,e),this.changed.emit()}look(e){this.session.setView(e)}zoomBy(e,n){this.look(Ve(this.camera,e,n))}fit(e=!0){let{session:n}=this,o=this.panel?.frame?.(this.camera,e)??ke(ve(n.pattern),this.size);this.unframed=!1,n.setView(o,n.fitRequest)}pick(e){V(this.session.pattern,e)&&(this.set({picked:e}),this.panel?.pick?.(e))}soup(){let{width:e,height:n,zoom:o,center:r}=this.camera,[i,s]=[e,n].map(u=>le(Math.round(.6*u/o),...vr)),a=Math.round(r[0]-i/2),l=Math.round(r[1]-s/2),c=Array.from({length:i*s},(u,f)=>[a+f%i,l+Math.floor(f/i)]).filter(u=>V(this.session.pattern,u));if(c.length===0){this.session.tell("A soup goes in the middle of the view, which is outside the grid. Press Fit.");return}let d=c.filter(()=>Math.random()<wr);this.session.edit([{kind:"clear"},...He(d,!0)])&&(s*o>n||s*o<n/4)&&this.fit()}};var kr=I.from((t,e)=>t||e!==0);function $e(t,e){return q({cells:t,rule:kr.withGrid(e),generation:0,background:!1}).cells}function Ye(t,[e,n]){let{grid:o}=t.rule;return o&&!o.contains([e,n])?t.background?255:0:F.reduce((r,[i,s],a)=>{let l=[e+i,n+s];return r|+z(t,...o?.beyond(l)??l)<<a},0)}var Hn=(t,e)=>256*+z(t,...e)+Ye(t,e),pe=({background:t})=>t?511:0,Ze=t=>t.toString(2).padStart(8,"0"),Le=34,Sr=[...F,[0,0]].map(([t,e])=>e*Le+t);function Xe(t,e){let{grid:n}=t.rule,o=ae(t.cells,n),r=pe(t),i=new Uint8Array(Le*Le);for(let s of $e(t.cells,n).tiles.values()){let a=[-1,0,1].map(l=>[-1,0,1].map(c=>o.tiles.get(B(s.x+c,s.y+l))?.rows));for(let l=-1;l<=32;l++){let c=a[(l>>5)+1];for(let d=-1;d<=32;d++){let p=c[(d>>5)+1]?.[l&31]??0;i[(l+1)*Le+d+1]=p>>>(d&31)&1}}W(s,(l,c)=>{let d=(c+1)*Le+l+1,p=0;for(let u=0;u<9;u++)p|=i[d+Sr[u]]<<u;e(p^r,s.x*32+l,s.y*32+c)})}}var X=["population","expand","tally","select","next"],Se=[...F.slice(0,4),[0,0],...F.slice(4)],St=[128,64,32,16,0,8,4,2,1],$=([t,e])=>`(${t}, ${e})`,Mr=([t,e])=>Se.map(([n,o])=>[t+n,e+o]);function ue({rule:t,background:e}){let n=be(t,!1),o=be(t,!0);return!n||!o||n.includes(0)||e?null:{dead:n,live:o.map(r=>r+1)}}var Je=class{constructor(e,n){this.pattern=e;this.bits=n;this.stamped=$e(e.cells,e.rule.grid),this.next=q(e)}pattern;bits;stamped;next;size(e){let{population:n}=this.pattern.cells;return e==="population"?n:e==="expand"?this.entriesOf(this.pattern.cells):(e==="tally"?this.stamped:this.next.cells).population}sources(e){return[e,...this.pattern.rule.grid?.copies(e)??[]]}stamp(e){return this.sources(e).flatMap(n=>Mr(n).map((o,r)=>({cell:o,weight:St[r]}))).filter(({cell:n})=>V(this.pattern,n))}entriesOf(e){let n=this.pattern.rule.grid?.onEdge(e)??[],o=Se.length*(e.population-n.length);return n.reduce((r,i)=>r+this.stamp(i).length,o)}entriesAfter(e){return this.entriesOf(C.of(R(this.pattern.cells,e)))}total(e){let n=Ye({...this.pattern,background:!1},e);return this.bits?n:D(n)+ +this.pattern.cells.has(...e)}liveAmongStamped({cells:e,background:n}){return n?L(this.stamped,e):e}fate(e){let n=z(this.next,...e);return z(this.pattern,...e)?n?"survives":"dies":n?"is born":"stays dead"}why(e){if(this.pattern.rule.grid?.contains(e)===!1)return`${$(e)} is outside the grid.`;let n=z(this.pattern,...e),o=z(this.next,...e),r=n?"is alive":"is not alive",i=`so it ${this.fate(e)}.`;if(this.bits){let c=Ye(this.pattern,e),d=`Entry ${c} of the ${n?"live":"dead"} table is ${+o}`;return`${$(e)} ${r} and its neighbour byte is ${c} (${Ze(c)}). ${d}, ${i}`}let s=this.total(e);if(s===0)return`${$(e)} was never stamped, ${i}`;let a=["once","twice"][s-1]??`${s} times`,l=ue(this.pattern)?.[n?"dead":"live"].includes(s);return`${$(e)} was stamped ${a} ${l&&!o?"but":"and"} ${r}, ${i}`}};function U(t,e,...n){let o=h("button",{type:"button",...t},...n);return o.addEventListener("click",e),o}function me(t,e){E(t,{"aria-disabled":e?void 0:"true"})}function Re(t,e,n){let o=a=>n.allows?.(a)??!0,r=e.map(([a,l,c])=>U({title:c},()=>o(a)&&n.set(a),l)),i=()=>{e.forEach(([a],l)=>{E(r[l],{"aria-pressed":`${a===n.get()}`}),me(r[l],o(a))})};return{element:h("span",{class:"choice",role:"group","aria-label":t},...r),update:i}}function K(){let t;return(...e)=>{let n=!t||e.some((o,r)=>o!==t?.[r]);return t=e,n}}var Er={play:["","M4.5 2.5v11l9-5.5z"],pause:["","M3.5 2.5h3.2v11H3.5zM9.3 2.5h3.2v11H9.3z"],step:["M12.5 3v10","M3 2.8v10.4L10.4 8z"],reset:["M2.9 6A5.4 5.4 0 1 1 2.8 9.8M2.5 2.5v3.7h3.7"],fit:["M2 5.5V2h3.5M10.5 2H14v3.5M14 10.5V14h-3.5M5.5 14H2v-3.5","M6 6h4v4H6z"],zoomIn:["M7 2.3a4.7 4.7 0 1 0 .01 0M10.5 10.5 14 14M5 7h4M7 5v4"],zoomOut:["M7 2.3a4.7 4.7 0 1 0 .01 0M10.5 10.5 14 14M5 7h4"],move:["M8 1.5v13M1.5 8h13M6 3.5l2-2 2 2M6 12.5l2 2 2-2M3.5 6l-2 2 2 2M12.5 6l2 2-2 2"],soup:["M4 2h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2z","M4.4 4.4h2v2h-2zM7 7h2v2H7zM9.6 9.6h2v2h-2z"],clear:["M2.5 4h11M6 4V2h4v2M4 4l.6 10h6.8L12 4M6.7 7v4.3M9.3 7v4.3"],theme:["M8 2a6 6 0 1 0 .01 0","M8 2a6 6 0 0 1 0 12z"],more:["","M1.8 6.8h2.4v2.4H1.8zM6.8 6.8h2.4v2.4H6.8zM11.8 6.8h2.4v2.4h-2.4z"],left:["M10 3 5 8l5 5"],right:["M6 3l5 5-5 5"],explain:["M2 2.5h12v9H7.5L4.5 14v-2.5H2zM5 5.5h6M5 8.5h3.5"],rule:["M2 2h12v12H2zM6 2v12M10 2v12M2 6h12M2 10h12","M6 2h4v4H6zM10 6h4v4h-4zM2 10h4v4H2z"],enlarge:["M9.5 2H14v4.5M14 2 9.5 6.5M6.5 14H2V9.5M2 14l4.5-4.5"],shrink:["M13.5 6.5h-4v-4M9.5 6.5 14 2M2.5 9.5h4v4M6.5 9.5 2 14"],close:["M4 4l8 8M12 4l-8 8"]};function ie(t){let[e,n=""]=Er[t];return Q("svg",{class:"icon",viewBox:"0 0 16 16","aria-hidden":"true"},Q("path",{d:e,class:"stroked"}),Q("path",{d:n}))}var se=(t,e,n=`${e}s`)=>`${t} ${t===1?e:n}`,Mt=({background:t})=>t?"dead cell":"live cell";function Fn(t,e){if(t.tool==="predict")return Ar(t,e);let{pattern:n,next:o,bits:r}=e,{population:i}=n.cells;switch(t.stage){case"population":return n.background?`Generation ${n.generation} has a live background, so we list its ${se(i,"dead cell")} instead.`:`Generation ${n.generation} has ${se(i,"live cell")}. That list is all we store.`;case"expand":{let{stamper:s,stamps:a}=t,l=r?"its weights on the 3 \xD7 3 square":"the 3 \xD7 3 square";return s?`${`Stamp ${a} of ${i}`}: ${$(s)} stamps ${l} around it${Cr(e,s)}. The list now has ${e.entriesAfter(a)} entries.`:i===0?`There is no ${Mt(n)}, so nothing is stamped.`:`Each ${Mt(n)} has stamped ${l} around it: ${e.size("expand")} entries in all.`}case"tally":{let s=se(e.size("tally"),"cell");return r?n.background?`The weights add up to a byte of dead neighbours for ${s}. Flip its bits to get the live ones.`:`The weights add up to a neighbour byte for each of ${s}: one bit for each live neighbour.`:`Counting the dots in each square turns ${e.size("expand")} entries into totals for ${s}.`}case"select":return`${r?"The dead and live tables decide":"The totals decide"}: ${Tr(e)}${Pr(e)}`;case"next":{let s=se(o.cells.population,Mt(o));return`The selected cells are generation ${o.generation}: ${s}${o.background?" on a live background":""}.`}}}function Cr(t,e){return t.sources(e).length>1?", and what crosses the edge wraps round":t.stamp(e).length<Se.length?", and what crosses the edge is lost":""}function Tr(t){let e=t.liveAmongStamped(t.pattern),n=t.liveAmongStamped(t.next),o=L(n,e).population,r=n.population-o,i=e.population-r;return`${se(o,"is born","are born")} (+), ${se(r,"survives","survive")} and ${se(i,"dies","die")} (\xD7).`}function Pr({pattern:t,next:e}){return!t.background&&!e.background?"":t.background?e.background?" Live entry 255 is 1, so the background stays alive.":" Live entry 255 is 0, so the whole background dies.":" Dead entry 0 is 1, so the whole background comes alive."}function Ar({marks:t,revealed:e},{next:n}){if(!e)return`Mark every cell that you expect to be ${n.background?"dead next, when the background is alive":"alive next"}. Marked: ${t.population}.`;let o=L(t,n.cells).population,r=t.population-o,i=n.cells.population-r;return i+o===0?`Exactly right: ${se(r,"cell")}, none missed and none extra.`:`${r} right, ${i} missed and ${o} extra.`}var Ct=.42,Gn=14,Et=(t,e)=>ge(t,e)===0,fe=({camera:t,ratio:e})=>t.zoom/e;function Vn(t,e,n,o){let{stage:r,tool:i}=e,s=r==="next"?n.next:n.pattern;re(t,s,!1),s.rule.grid&&Lr(t,s),i==="predict"?Br(t,e,n):r==="expand"?$r(t,e,n,o):r==="tally"?Rr(t,n):r==="select"&&Ir(t,n)}function Lr(t,{cells:e,rule:n,background:o}){let{paper:r,live:i}=t.palette,s=L(ae(e,n.grid),e);Tt(t,s,o?r:i,o?1:.22)}function Tt(t,e,n,o){t.context.globalAlpha=o,ne(t,e,n),t.context.globalAlpha=1}var qn=({palette:t},{pattern:e},n)=>z(e,...n)?t.paper:t.text;function $r(t,e,n,o){let{context:r,palette:i}=t,{stamper:s,stamps:a}=e,{cells:l}=n.pattern,c=s&&a<l.population,{grid:d}=n.pattern.rule,p=c?C.of(R(l,a)):l,u=c?$e(p,d):n.stamped,f=ae(p,d),m=s?n.sources(s):[];Tt(t,L(u,l),i.stamp,fe(t)<Gn?.5:.06);let g=s&&n.bits&&fe(t)>=Z?n.stamp(s):[];for(let w of fe(t)<Gn?[]:oe(t,u)){let S=g.some(T=>Et(T.cell,w));for(let[T,N]of Se){let Me=[w[0]+T,w[1]+N];if(!f.has(...Me)||n.bits&&T===0&&N===0)continue;let[Lo,$o,Ht,Ro]=G(t,w),Io=S?.05:.095*(m.some(Bo=>Et(Bo,Me))?o:1),Ft=S?.37:.29;r.fillStyle=i.stamp,r.beginPath(),r.arc(Lo+Ht*(.5+Ft*T),$o+Ro*(.5-Ft*N),Ht*Io,0,2*Math.PI),r.fill()}}for(let{cell:w}of g){let S=g.reduce((T,N)=>T+(Et(N.cell,w)?N.weight:0),0);Pt(t,w,`${S}`,qn(t,n,w))}let[b,k,y,x]=d?.bounds??[-1/0,-1/0,1/0,1/0];for(let[w,S]of m){let T=.35*(1-o);te(t,i.stamp,3,[Math.max(w-1,b)-T,Math.min(S+1,x)+T],[Math.min(w+1,y)+T,Math.max(S-1,k)-T])}}function Rr(t,e){let n=fe(t)>=Z;Tt(t,L(e.stamped,e.pattern.cells),t.palette.stamp,n?.06:.5);for(let o of n?oe(t,e.stamped):[])Pt(t,o,`${e.total(o)}`,qn(t,e,o))}function Ir(t,e){let{palette:n}=t,[o,r]=[e.pattern,e.next].map(a=>e.liveAmongStamped(a)),i=fe(t)>=de;ne(t,L(r,o),n.born),ne(t,L(o,r),i?n.paper:n.dying);let s=fe(t)>=Z;for(let a of i?oe(t,e.stamped):[]){let l=e.fate(a),c={"is born":n.paper,survives:n.paper,dies:n.alarm,"stays dead":n.quiet}[l];l==="dies"&&te(t,n.dying,Math.max(1.5,fe(t)/18),a),s&&Pt(t,a,`${e.total(a)}`,c,l==="stays dead"?400:600),(l==="is born"||l==="dies")&&Un(t,a,l==="dies"?jn:Or,c,s)}}function Br(t,e,{next:n}){let{palette:o,context:r}=t,i=e.revealed?L(n.cells,e.marks):C.none;for(let s of[e.marks,i].flatMap(a=>oe(t,a))){let a=e.revealed?e.verdict(s):null,[l,c,d,p]=G(t,s),u=a==="missed"||a==="extra"?o.dying:o.born;if(r.beginPath(),r.arc(l+d/2,c+p/2,Math.max(d*.33,2),0,2*Math.PI),r.fillStyle=a==="missed"?o.paper:u,r.fill(),r.strokeStyle=u,r.lineWidth=Math.max(1,d/16),r.stroke(),!a)continue;let f={right:zr,extra:jn,missed:Nr}[a];Un(t,s,f,a==="missed"?u:o.paper,!1)}}var Or="M-1 0H1M0 -1V1",jn="M-.8 -.8L.8 .8M-.8 .8L.8 -.8",zr="M-1 .1L-.3 .8L1 -.7",Nr="M0 -1V.2M0 .95V1";function Un(t,e,n,o,r){let{context:i}=t,[s,a,l,c]=G(t,e),[d,p,u]=r?[.81,.19,.085]:[.5,.5,.17];i.save(),i.translate(s+l*d,a+c*p),i.scale(l*u,l*u),i.strokeStyle=o,i.lineWidth=.45,i.lineCap="round",i.stroke(new Path2D(n)),i.restore()}function Pt(t,e,n,o,r=600){let{context:i,camera:s}=t,[a,l,c,d]=G(t,e),p=Math.ceil(s.zoom*Ct);i.font=`${r} ${p}px ${Pe}`,i.textAlign="center",i.textBaseline="alphabetic",i.fillStyle=o,i.fillText(n,a+c/2,l+d/2+.36*p,.84*c)}var Dr=2e4,Qe=class{constructor(e){this.session=e}session;tool="edit";marks=C.none;revealed=!1;landedAt=-1/0;#e=null;#o=null;#n;settle(){this.stage!=="expand"&&(this.#e=null),this.stage!=="population"&&this.tool==="predict"&&(this.tool="ask")}get stage(){return this.session.view.stage}get trace(){let{pattern:e,view:n}=this.session;if(this.#n?.pattern===e&&this.#n.bits===n.bits)return this.#o;this.#n&&this.#n.pattern.generation!==e.generation&&this.#r(),this.#n={pattern:e,bits:n.bits};try{this.#o=new Je(e,n.bits||!ue(e))}catch{this.#o=null}return this.#o}get stamps(){return Math.min(this.#e??1/0,this.session.pattern.cells.population)}get stamper(){return this.stage!=="expand"||this.#e===null?null:R(this.session.pattern.cells,this.stamps).at(-1)??null}get guessing(){return this.tool==="predict"&&!this.revealed}go(e,n=null){this.#e=n,this.session.setView({stage:e,playing:!1})}use(e){e==="predict"&&(this.#r(),this.go("population")),this.tool=e,this.session.changed.emit()}mark(e){this.marks=this.marks.with([e],!this.marks.has(...e)),this.session.changed.emit()}reveal(e){this.revealed=e,this.session.changed.emit()}forward(e){let{population:n}=this.session.pattern.cells;if(this.guessing)this.reveal(!0);else if(this.stage==="population")this.#t(1);else if(this.stage==="expand"&&this.stamps<n)this.#t(this.stamps+1);else if(this.stage!=="next")this.go(X[X.indexOf(this.stage)+1]);else if(e)this.session.step(),this.go("population");else return!1;return!0}backward(){if(this.tool==="predict"&&this.revealed)this.reveal(!1);else if(this.stage==="tally")this.go("expand",this.session.pattern.cells.population);else if(this.stage==="expand"&&this.stamps>1)this.go("expand",this.stamps-1);else if(this.stage!=="population")this.go(X[X.indexOf(this.stage)-1]);else if(this.#i())this.go("next");else return!1;return!0}verdict(e){let n=this.trace?.next,o=n!==void 0&&z(n,...e)!==n.background;return this.marks.has(...e)?o?"right":"extra":o?"missed":null}#t(e){this.landedAt=performance.now(),this.go("expand",e)}#r(){this.marks=C.none,this.revealed=!1}#i(){let{board:e}=this.session,{generation:n,cells:o,background:r}=e.pattern,i=n-e.start.generation,s=Math.max(1,o.tiles.size,e.start.cells.tiles.size);if(i<1||i*s>Dr)return!1;let a=[{kind:"reset"},{kind:"advance",to:n-1}],l=q(a.reduce(xe,e).pattern);return Oe(l.cells,o)&&l.background===r&&this.session.edit(a)}};var Kn=32,_r=5e3;function Wn(t,e,n,o){let r=n?1.5*Kn:16,i={...e,width:e.width-r,height:e.height-r},s=Hr(t,i,n,o);return s.zoom<Z?s:ee(s,r/2,-r/2)}function Hr(t,e,n,o){let r=n?Math.ceil(Kn/Ct):Z+4,{cells:i}=t,s=([y,x,w,S])=>ke([y-1,x-1,w+1,S+1],e,n?160:56),a=i.bounds??[-1,-1,1,1],[l,c,d,p]=a,[u,f]=[s(ve(t)??a),s(a)];if(o||u.zoom>=r)return u;if(f.zoom>=r)return f;if((d-l+1)*r<=e.width&&(p-c+1)*r<=e.height||i.population===0)return{center:f.center,zoom:r};let g=([y,x])=>Math.hypot(y-e.center[0],x-e.center[1]),[b,k]=R(i,_r).reduce((y,x)=>g(x)<g(y)?x:y);return{center:[b+.5,k+.5],zoom:r}}var At=`"""The Game of Life as a tally.

A population is the set of live cells on an endless plane. Each one stamps the 3 \xD7 3 square around
it, and how often a cell was stamped decides its future. Nothing can happen far from a live cell,
so the cost follows the population and never the area.
"""

from collections import Counter
from collections.abc import Container, Iterable

from sparselife.core.grid import Grid
from sparselife.core.rule import Rule

Cell = tuple[int, int]

# Life: population, expand, tally, select, next.

# fmt: off
STAMP = [(-1,  1), (0,  1), (1,  1),
         (-1,  0), (0,  0), (1,  0),
         (-1, -1), (0, -1), (1, -1)]
# fmt: on


def expand(cell: Cell) -> list[Cell]:
    """The nine cells that a live cell stamps, itself included."""
    x, y = cell
    return [(x + dx, y + dy) for dx, dy in STAMP]


def tally(entries: Iterable[Cell]) -> dict[Cell, int]:
    """How often each cell was stamped."""
    return Counter(entries)


def select(counts: dict[Cell, int], population: set[Cell]) -> dict[Cell, int]:
    """Keep the cells stamped three times, and the live ones stamped four times."""
    return {
        cell: count
        for cell, count in counts.items()
        if count == 3 or (count == 4 and cell in population)
    }


def step(population: set[Cell]) -> set[Cell]:
    """The next generation."""
    entries = [entry for cell in population for entry in expand(cell)]
    counts = tally(entries)
    return set(select(counts, population))


# Other counts: only the selection changes. Life is birth {3} and survival {2, 3}.


def step_by_counts(
    population: set[Cell], birth: Container[int], survival: Container[int]
) -> set[Cell]:
    """The next generation under a rule of neighbour counts, with no birth on 0."""
    entries = [entry for cell in population for entry in expand(cell)]
    return {
        cell
        for cell, count in tally(entries).items()
        # A live cell stamped itself, so it has one neighbour fewer than its count.
        if (count - 1 in survival if cell in population else count in birth)
    }


# Any rule: in place of 1, a stamp adds the bit that says where it came from. A cell is the
# bottom-right neighbour (128) of the cell at its top left, so these are the bits turned by 180\xB0.

# fmt: off
WEIGHTS = [128, 64, 32,
            16,  0,  8,
             4,  2,  1]
# fmt: on


def weighted_tally(population: set[Cell]) -> dict[Cell, int]:
    """The neighbour byte of each stamped cell."""
    totals: Counter[Cell] = Counter()
    for cell in population:
        for entry, weight in zip(expand(cell), WEIGHTS, strict=True):
            totals[entry] += weight
    return totals


def step_by_table(population: set[Cell], rule: Rule) -> set[Cell]:
    """The next generation under any rule that leaves the empty plane empty."""
    return {
        cell
        for cell, neighbours in weighted_tally(population).items()
        if rule[cell in population, neighbours]
    }


# Half of all rules bring the empty plane to life. No set can hold every cell, so we keep one bit
# for the background, and the set of members: the cells that differ from it.


def next_background(background: bool, rule: Rule) -> bool:
    """What becomes of a cell that is far from every member."""
    return rule[background, 255 if background else 0]


def step_on_background(members: set[Cell], background: bool, rule: Rule) -> tuple[set[Cell], bool]:
    """The next members and the next background, under any rule at all."""
    after = next_background(background, rule)
    flip = 255 if background else 0  # On a live background, the members are the dead cells.
    totals = weighted_tally_on_grid(members, rule.grid) if rule.grid else weighted_tally(members)
    return {
        cell
        for cell, neighbours in totals.items()
        if rule[(cell in members) ^ background, neighbours ^ flip] != after
    }, after


# A bounded grid: only the stamping changes. Where edges are joined, a cell on one has a copy just
# beyond the other, which stamps too. Whatever lands outside the grid is dropped.


def expand_on_grid(cell: Cell, grid: Grid) -> list[Cell]:
    """The cells that a live cell stamps, wrapping round the joined edges."""
    sources = [cell, *grid.copies(*cell)]
    entries = [entry for source in sources for entry in expand(source)]
    return [entry for entry in entries if grid.contains(*entry)]


def step_on_grid(population: set[Cell], grid: Grid) -> set[Cell]:
    """The next generation of Life on a bounded grid."""
    entries = [entry for cell in population for entry in expand_on_grid(cell, grid)]
    counts = tally(entries)
    return set(select(counts, population))


def weighted_tally_on_grid(population: set[Cell], grid: Grid) -> dict[Cell, int]:
    """The neighbour byte of each stamped cell of a bounded grid."""
    totals: Counter[Cell] = Counter()
    for cell in population:
        for source in [cell, *grid.copies(*cell)]:
            for entry, weight in zip(expand(source), WEIGHTS, strict=True):
                if grid.contains(*entry):
                    totals[entry] += weight
    return totals
`;var Gr="count == 3 or (count == 4 and cell in population)";function Vr(t,{bits:e,pattern:n,next:o}){let r=n.rule.grid?"_on_grid":"";if(!e){let l=`step${r}`;return{population:[[l],"def step"],expand:[[l,`expand${r}`],"entries ="],tally:[[l,"tally"],"counts ="],select:[["select",l],"if count"],next:[[l],"return set"]}[t]}let i=`weighted_tally${r}`,s=r||n.background||o.background?"step_on_background":"step_by_table";return{population:[[s],"def step"],expand:[[i,"expand"],"totals[entry]"],tally:[[i],"return totals"],select:[[s],"if rule["],next:[[s],"}"]}[t]}function Yn(t,e){let[n,o]=Vr(t,e),r=n.map(qr).join(`

`).split(`
`),i=r.findIndex(a=>a.trimStart().startsWith(o)),s=ue(e.pattern);return s&&!e.bits&&(r[i]=r[i].replace(Gr,jr(s))),{lines:r,running:i}}function qr(t){let e=At.indexOf(`def ${t}(`),[n]=At.slice(e).split(/\r?\n\r?\n/);return n.replace(/\r/g,"").replace(/\n +""".*"""/,"").trimEnd()}function jr({dead:t,live:e}){let n=s=>s.length===1?`count == ${s[0]}`:`count in {${s.join(", ")}}`,r=[[t.filter(s=>e.includes(s)),""],[e.filter(s=>!t.includes(s))," and cell in population"],[t.filter(s=>!e.includes(s))," and cell not in population"]].filter(([s])=>s.length>0);return r.map(([s,a])=>a&&r.length>1?`(${n(s)}${a})`:n(s)+a).join(" or ")||"False"}function Zn(t,e,n,o=180){let r=e==="expand"&&n!==null?t.entriesAfter(n):t.size(e),i=(l,c,d,p=0)=>({title:`${l}: ${r} ${r===1?c.replace(/s$/,""):c}`,entries:d,before:p,after:r-p-d.length}),s=l=>({cell:l,text:$(l)}),a=l=>({cell:l,text:`${$(l)}: ${t.total(l)}`});switch(e){case"population":return i("population","cells",R(t.pattern.cells,o).map(s));case"expand":{let l=Math.floor(o/9),c=R(t.pattern.cells,n??l),d=c.slice(-l).flatMap(p=>t.stamp(p).map(({cell:u,weight:f})=>({cell:u,text:t.bits?`${$(u)} +${f}`:$(u),fresh:n!==null&&p===c.at(-1)})));return i("entries","in the list",d,t.entriesAfter(c.length)-d.length)}case"tally":return i(t.bits?"totals":"counts","cells",R(t.stamped,o).map(a));case"select":return i("selected","cells",R(t.next.cells,o).map(a));case"next":return i("next population","cells",R(t.next.cells,o).map(s))}}var Ur=/\b(def|return|for|in|if|or|and|not|else)\b/,Kr=60,Wr={right:"\u2713 Right",missed:"! Missed",extra:"\xD7 Extra"};function Qn(t,e){let n=h("div",{class:"source",tabindex:0,role:"region","aria-label":"Python source"}),o=new Map,r=K(),i=K(),s=(u,f,...m)=>{let g=h("li",{class:f},...m);return o.set(g,u),g},a=({target:u})=>o.get(u.closest("li"))??null;n.addEventListener("pointerover",u=>t.set({pointed:a(u)})),n.addEventListener("pointerleave",()=>t.set({pointed:null})),n.addEventListener("click",u=>t.set({picked:a(u)}));let l=({title:u,entries:f,before:m,after:g})=>{let b=(x,w)=>x>0?[h("li",{class:"rest"},`\u2026 ${x} ${w}`)]:[],k=f.map(({cell:x,text:w,fresh:S})=>s(x,S?"fresh":"",w)),y=h("ul",{tabindex:0,"aria-label":u},...b(m,"earlier"),...k,...b(g,"more"));return h("div",{class:"value"},h("b",{},u),y)},c=u=>{let{stage:f,stamper:m,stamps:g}=e,{lines:b,running:k}=Yn(f,u),y=l(Zn(u,f,m?g:null));return b.flatMap((x,w)=>w===k?[Xn(x,!0),y]:[Xn(x,!1)])},d=u=>{let f=L(e.marks,u.next.cells),g=[["missed",L(u.next.cells,e.marks)],["extra",f],["right",L(e.marks,f)]].flatMap(([b,k])=>R(k,Kr).map(y=>s(y,b,h("b",{},Wr[b])," ",u.why(y))));return[h("ul",{class:"verdicts"},...g)]};return{element:n,update:()=>{let{trace:u,stage:f,stamper:m,stamps:g,tool:b,revealed:k,marks:y}=e,x=b==="predict"&&k,w=r(u,f,m&&g,x&&y,t.large);w&&(n.matches(":focus-within")&&n.focus({preventScroll:!0}),o.clear(),n.replaceChildren(...u?x?d(u):c(u):[]),Jn([...n.querySelectorAll(".fresh")].at(-1)));let S=t.inspected&&$(t.inspected);if(!(!i(S)&&!w)){for(let[T,N]of o)T.classList.toggle("pointed",$(N)===S);!t.pointed&&!w&&Jn(n.querySelector(".pointed"))}}}}function Xn(t,e){let n=t.trimStart().split(Ur),o=h("code",{class:e?"running":void 0,"aria-current":e?"step":void 0},...n.map((r,i)=>i%2?h("b",{},r):r));return o.style.setProperty("--indent",`${(t.length-t.trimStart().length)/2}ch`),o}function Jn(t){let e=t?.parentElement;if(!t||!e)return;let n=t.offsetTop+t.offsetHeight-e.clientHeight;e.scrollTop=Math.min(t.offsetTop,Math.max(e.scrollTop,n))}var Yr=160,Zr={edit:"Click a cell to change it and see what would happen.",ask:"Click any cell to ask why.",predict:"Click a cell to mark it, and again to take the mark off."};function eo(t){let{session:e}=t,n=new Qe(e),o=(i,s)=>{t.set({picked:null});let a=i>0?n.forward(s):n.backward(),l=n.stamper&&qe(t.camera,n.stamper);return l&&t.look(l),a},r=[Xr(n),Qn(t,n),Jr(t,n,o)];return{above:r[0].element,beside:r[1].element,below:r[2].element,update(){n.settle();for(let i of r)i.update()},draw(i){let{trace:s,landedAt:a}=n,c=matchMedia("(prefers-reduced-motion: reduce)").matches?1:Math.min(1,(performance.now()-a)/Yr);s&&!e.view.playing?Vn(i,n,s,c):re(i,e.pattern,t.showsDifference),c<1&&t.changed.emit()},picks:()=>n.tool!=="edit",pick:i=>n.guessing&&n.mark(i),frame:(i,s)=>Wn(e.pattern,i,t.large,s),turn:o,ahead(){let i=n.stage==="next"&&!e.view.playing&&n.trace?.next;return i?{generation:i.generation,population:i.cells.population}:null}}}function Xr(t){let e=X.map(()=>h("b")),n=X.map((i,s)=>U({},()=>t.go(i),h("span",{},i)," ",e[s])),o=()=>{X.forEach((i,s)=>{let a=t.guessing&&s>2;A(e[s],a?"?":`${t.trace?.size(i)??""}`),E(n[s],{"aria-current":i===t.stage?"step":void 0})})},r=n.map(i=>h("li",{},i));return{element:h("ol",{class:"rail","aria-label":"Stages"},...r),update:o}}function Jr(t,e,n){let{session:o}=t,r=h("p",{class:"caption"}),i=h("p",{class:"why"}),s=h("span"),a=U({"aria-label":"Previous",title:"Previous (Page Up)",class:"outlined"},()=>n(-1,!0),ie("left")),l=U({class:"primary forward",title:"Continue (Page Down)"},()=>n(1,!0),s,ie("right")),c=U({class:"outlined",title:"Skip to the end of expand"},()=>{l.focus(),e.go("expand")},"Stamp all"),d=[Re("A click on the board",[["edit","Edit","A click changes a cell"],["ask","Ask why","A click asks what happens to a cell, and why"],["predict","Predict","Mark the cells that you expect next, then reveal them"]],{get:()=>e.tool,set:m=>e.use(m)}),Re("The stamp",[[!1,"Counts","The stamp of ones, for a rule of counts on a dead background"],[!0,"Bits","The weighted stamp, for any rule"]],{get:()=>e.trace?.bits??!1,set:m=>o.setView({bits:m}),allows:m=>m||ue(o.pattern)!==null})],p=h("div",{class:"words"},r,i),u=h("div",{class:"controls"},...d.map(m=>m.element),h("span",{class:"turns"},c,a,l)),f=()=>{let{trace:m,tool:g,guessing:b,stage:k,stamps:y}=e,{playing:x}=o.view;E(p,{"aria-live":x?"off":"polite"}),x?A(r,"Pause to explain a generation."):A(r,m?Fn(e,m):"This pattern has reached the end of the plane.");let w=!b&&!x&&t.inspected;A(i,w&&m?m.why(w):Zr[g==="predict"&&!b?"ask":g]),i.classList.toggle("answer",!!w),A(s,b?"Reveal":"Continue"),me(l,m!==null),c.hidden=k!=="expand"||y===o.pattern.cells.population;for(let S of d)S.update()};return{element:h("div",{class:"narration"},p,u),update:f}}var Qr={none:"No symmetry",mirror:"Mirror",rotation:"Rotation",all:"All eight"};function to(t,e,n){let o=e.map(([i,s])=>h("option",{value:i,hidden:i===""},s)),r=h("select",{"aria-label":t,title:t},...o);return r.addEventListener("change",()=>n(r.value)),r}function no(t,e){let n=Re("Level of detail",[["counts","9 counts","Group the entries by the number of neighbours"],["shapes","51 shapes","Group the entries that are turns and mirror images of each other"],["entries","256 entries","Show every entry"]],{get:()=>t.level,set:p=>t.set({level:p,picked:null})}),o=an.map(({name:p,text:u})=>({name:p,rule:J(u)})),r=to("Preset",[["","Presets"],...o.map(({name:p})=>[p,p])],p=>t.load(J(p))),i=to("Symmetry lock",Object.entries(Qr),p=>t.setLock(p)),s=(p,u,f)=>U({class:"outlined",title:u},f,p),a=s("Inspect","A click picks a cell or an entry, and changes nothing",()=>t.set({inspecting:!t.inspecting})),l=s("Take back","Take back the last change made here",()=>t.takeBack());return{element:h("div",{class:"controls rule-actions"},n.element,a,r,i,h("span",{class:"turns"},s("Random","A random rule at this level of detail",()=>t.randomise()),s("Mutate","Flip one entry that this pattern uses",()=>e(t.mutate())),l)),update:()=>{n.update();let p=o.find(({rule:u})=>u.sameEntries(t.rule))?.name??"";r.value!==p&&(r.value=p),i.value!==t.lock&&(i.value=t.lock),E(a,{"aria-pressed":`${t.inspecting}`}),me(l,t.canTakeBack)}}}var Lt=Array.from({length:256},(t,e)=>e),oo=[0,1,2,3,4,5,6,7,8],$t={counts:oo.map(t=>[{name:`${t}`,bytes:Lt.filter(e=>D(e)===t)}]),shapes:oo.map(t=>Ce.filter(e=>e.count===t).map(({name:e,entries:n})=>({name:e,bytes:n}))),entries:Lt.slice(0,16).map(t=>Lt.slice(16*t,16*t+16).map(e=>({name:`${e}`,bytes:[e]})))},et=(t,{bytes:e})=>e.map(n=>256*+t+n),Rt=(t,e)=>t.next(e>=256,e&255),Ie=(t,e)=>e.filter(n=>Rt(t,n)).length,ro=(t,e)=>et(t>=256,{bytes:_e(t&255,e)});function It(t,e,n,o){let r=new Set(e.flatMap(i=>ro(i,o)));return I.from((i,s)=>r.has(256*+i+s)?n:t.next(i,s))}function Bt(t,e){return I.from((n,o)=>{let r=ro(256*+n+o,e);return 2*Ie(t,r)>=r.length})}var ei=.22,ti=.45;function io(t,e){let n=I.from(()=>!1);for(let o of[!1,!0]){let r=$t[t].flat().filter(({bytes:[i]})=>(t!=="entries"||i===Math.min(..._e(i,e)))&&(o||D(i)>1)&&Math.random()<(o?ti:ei));n=It(n,r.flatMap(i=>et(o,i)),!0,e)}return n}var so=(t,e)=>t.generation===e.generation&&t.background===e.background&&Oe(t.cells,e.cells),tt=class{used=new Set;#e;#o;#n;follow({pattern:e,start:n},o){if(e===this.#n)return!0;let r=performance.now()+o,i=this.#o;for(!i||!this.#e||!so(n,this.#e)||i.generation>e.generation?(this.used.clear(),i=this.#t(n.generation<=e.generation?n:e)):i.rule.equals(e.rule)||(i=this.#t(e)),this.#e=n;i.generation<e.generation&&performance.now()<r;)i=this.#t(i.cells.population>P.playPopulation?e:q(i));return i.generation<e.generation?!1:(so(i,e)||(this.used.clear(),this.#t(e)),this.#n=e,!0)}#t(e){let n=new Uint8Array(512);n[pe(e)]=1,Xe(e,o=>{n[o]=1});for(let[o,r]of n.entries())r&&this.used.add(o);return this.#o=e,e}};var ni={counts:"counts",isotropic:"shapes",positional:"entries"},oi=500,nt=class{constructor(e){this.session=e;this.level=ni[mn(this.rule)]}session;level;lock="none";inspecting=!1;pointed=null;picked=null;usage=new tt;#e=[];get rule(){return this.session.pattern.rule}get canTakeBack(){return this.#e.length>0}set(e){Object.assign(this,e),this.session.changed.emit()}change(e,{lock:n=this.lock,continuing:o=!1}={}){if(e.sameEntries(this.rule)&&n===this.lock)return;let r={rule:this.rule,lock:this.lock};this.#o(e,n)&&!o&&(this.#e=[...this.#e.slice(-oi),r])}setEntries(e,n,o=!1){this.change(It(this.rule,e,n,this.lock),{continuing:o})}flipped(e){return!e.every(n=>Rt(this.rule,n))}flip(e){this.setEntries(e,this.flipped(e))}setLock(e){this.change(Bt(this.rule,e),{lock:e})}load(e){this.change(e,{lock:Bt(e,this.lock).sameEntries(e)?this.lock:"none"})}randomise(){this.change(io(this.level,this.lock))}mutate(){let e=pe(this.session.pattern),n=[...this.usage.used].filter(r=>r!==e),o=n[Math.floor(Math.random()*n.length)]??e;return this.flip([o]),o}takeBack(){let e=this.#e.at(-1);e&&this.#o(e.rule,e.lock)&&this.#e.pop()}#o(e,n){let o=e.withGrid(this.rule.grid),r=o.equals(this.rule)||this.session.edit([{kind:"rule",text:ye(o)}]);return r&&(this.lock=n),this.session.changed.emit(),r}},he=t=>t?"Live":"Dead";function Be(t){return{name:`${he(t>=256)} entry ${t&255}`,entries:[t]}}function ot(t,e,n,o){E(t,{spellcheck:"false",autocomplete:"off",autocapitalize:"off"});let r=null,i="",s=d=>{(d||e.notice===i)&&e.tell(d),i=d,E(t,{"aria-invalid":d?"true":void 0})},a=()=>{r=e.pattern.rule,t.value=n(),E(t,{"data-long":t.value.length>11}),i&&s("")},l=()=>{try{o(t.value),a()}catch(d){s(d.message)}},c=t;return c.addEventListener("change",l),c.addEventListener("keydown",d=>{d.key==="Escape"&&a(),d.key==="Enter"&&(d.preventDefault(),l())}),{element:t,update:()=>r?.equals(e.pattern.rule)||a()}}function ao(t,e,n){let o=n?32:0,r=h("textarea",{class:"hex",rows:2,"aria-label":`${he(n)} table in hex`});return ot(r,t,()=>Array.from(e.rule.bytes.slice(o,o+32),a=>a.toString(16).padStart(2,"0")).join(""),a=>{let l=a.replace(/\s/g,""),c=/[^0-9a-f]/i.exec(l);if(c)throw new Error(`'${c[0]}', character ${c.index+1}, is not a hex digit.`);if(l.length!==64)throw new Error(`A table is 32 bytes: 64 hex digits, not ${l.length}.`);let d=e.rule.bytes.slice();d.set(Array.from({length:32},(p,u)=>Number.parseInt(l.slice(2*u,2*u+2),16)),o),e.load(new I(d))})}var Ot=St.toReversed();function lo(t,e){let n=Ot.map(c=>h("span",{},c?`${c}`:"")),o=h("div",{class:"weights","aria-hidden":"true"},...n),[r,i]=[h("p",{class:"caption"}),h("p",{class:"why"})],s=U({class:"outlined"},()=>{let c=e();c&&t.flip(c.selection.entries)}),a=()=>{let c=e(),d=c?.selection.entries??[],p=d[0]??0;Ot.forEach((m,g)=>{E(n[g],{"data-live":(p&(m||256))!==0})});let[u,f]=c?ri(t,c):["Point at a cell to see the entry that decides it, or at an entry to see its cells.","To pick one without changing it, switch on Inspect."];A(r,u),A(i,f),A(s,d.length>1?"Flip these entries":"Flip this entry"),me(s,c!==null)},l=h("div",{class:"words"},r,i);return{element:h("div",{class:"inspector"},o,l,s),update:a}}function ri({rule:t},{selection:e,cell:n,governs:o}){let{name:r,entries:i}=e,s=i[0]>=256,a=Ie(t,i),l=[["stays dead","is born"],["dies","survives"]][+s][+(a>0)];if(i.length>1){let f=a===0||a===i.length?`: such a cell ${l}`:"";return[`${r} is ${i.length} entries, of which ${a} are set${f}.`,o]}let c=i[0]&255,d=Ot.filter(f=>c&f),p=d.length>1?` = ${d.join(" + ")}`:"",u=`byte ${Ze(c)}${p} = ${c}`;return n?[`${n} is ${s?"alive":"dead"}, with neighbour ${u}.`,`${r} is ${a}, so it ${l}. ${o}`]:[`${r} is ${a}: such a cell ${l}.`,`Neighbour ${u}. ${o}`]}var co={ArrowLeft:[0,-1],ArrowRight:[0,1],ArrowUp:[-1,0],ArrowDown:[1,0]};function po(t,e){let n=h("span"),o=h("div",{role:"group","aria-label":`${he(e)} table`}),r=h("span",{class:"purpose"},e?"survives":"is born"),i=h("p",{},h("b",{},he(e))," ",n,r),s=new Map,a=[],l=K(),c=K(),d=f=>{s.clear(),a=$t[f].map(m=>m.map(g=>{let b=ii(f,e,g),{name:k}=b,y=h("button",{type:"button",tabindex:-1,"aria-label":k,title:k},...si(f,e,g));return s.set(y,b),y})),a[0][0].tabIndex=0,E(o,{class:`groups ${f}-level`}),o.replaceChildren(...a.map(m=>h("div",{},...m)))};ai(o,t,f=>s.get(f?.closest("button"))??null),li(o,()=>a);let p=()=>{let{level:f,rule:m,usage:g}=t;if(l(f)&&d(f),!c(f,m,[...g.used].join()))return;let b=0;for(let[k,{entries:y}]of s){let x=Ie(m,y),w=y.some(S=>g.used.has(S));b+=x,E(k,{"aria-pressed":x===0||x===y.length?`${x>0}`:"mixed","aria-description":w?"used by this pattern":void 0,"data-used":w}),f==="counts"&&A(k.children[2],`${x}/${y.length}`)}A(n,`${b}/256`)},u=f=>{for(let[m,{entries:g}]of s)m.classList.toggle("marked",f.length===1?g.includes(f[0]):f.includes(g[0]))};return{element:h("div",{class:"table"},i,o),update:p,mark:u}}function ii(t,e,n){let o=et(e,n);return t==="entries"?Be(o[0]):{name:`${he(e)} ${t==="counts"?"count":"shape"} ${n.name}`,entries:o}}function si(t,e,{name:n,bytes:[o]}){let r=(l,c)=>`M${4*(l+1)} ${4*(1-c)}h3.4v3.4h-3.4z`,i=l=>F.map(([c,d],p)=>(o>>p&1)===l?r(c,d):"").join(""),a=Q("svg",{viewBox:"0 0 11.4 11.4","aria-hidden":"true"},Q("path",{d:i(1)+(e?"M5.7 4a1.7 1.7 0 1 0 .01 0z":"")}),Q("path",{d:i(0),opacity:.13}));return t==="entries"?[a]:t==="shapes"?[a,h("span",{},n)]:[a,h("span",{},`${n} neighbour${n==="1"?"":"s"}`),h("span")]}function ai(t,e,n){let o=null,r=(i,s)=>n(t.getRootNode().elementFromPoint(i,s));t.addEventListener("pointerdown",({target:i,button:s,clientX:a,clientY:l})=>{let c=n(i);o=c&&s===0&&!e.inspecting?{from:c,last:[a,l]}:null}),t.addEventListener("pointermove",({clientX:i,clientY:s,buttons:a})=>{let l=r(i,s);if(l!==e.pointed&&e.set({pointed:l}),!o||a!==1)return;let[c,d]=o.last,p=Math.ceil(Math.hypot(i-c,s-d)/4),u=new Set;for(let g=1;g<=p;g++)u.add(r(c+(i-c)*g/p,d+(s-d)*g/p));o.last=[i,s],u.delete(o.from);let f=[...u].flatMap(g=>g?.entries??[]);if(f.length===0)return;let m=o.value!==void 0;o.value??=e.flipped(o.from.entries),e.setEntries([...o.from.entries,...f],o.value,m)}),t.addEventListener("click",({target:i,detail:s})=>{let a=n(i);!a||s>0&&o?.value!==void 0||(e.set({picked:a}),e.inspecting||e.flip(a.entries))}),t.addEventListener("pointerleave",()=>e.set({pointed:null})),t.addEventListener("focusin",({target:i})=>e.set({picked:n(i)}))}function li(t,e){t.addEventListener("keydown",n=>{if(!(n.key in co))return;n.preventDefault();let o=e(),r=n.target,i=o.findIndex(d=>d.includes(r)),[s,a]=co[n.key],l=o[i+s];(a?o.flat()[o.flat().indexOf(r)+a]:l?.[o[i].indexOf(r)]??l?.at(-1))?.focus()}),t.addEventListener("focusin",({target:n})=>{for(let o of e().flat())o.tabIndex=o===n?0:-1})}var ci=6;function uo(t){let{session:e}=t,n=new nt(e),o=null,r=C.none,[i,s,a]=[K(),K(),K()],l=[!1,!0].map(m=>po(n,m)),c=[!1,!0].map(m=>ao(e,n,m)),d=no(n,m=>n.set({picked:Be(m)})),p=lo(n,()=>o),u=l.map((m,g)=>h("div",{},m.element,c[g].element)),f=()=>{let{pattern:m}=e;i(t.picked)&&t.picked&&(n.picked=null),s(n.picked)&&n.picked&&(t.picked=null);let g=n.pointed?null:t.inspected,b=g?Be(Hn(m,g)):n.pointed??n.picked;if(a(m.cells,m.background,b?.name)&&(r=b?pi(m,b.entries):C.none),!b)return null;let{population:k}=r,y=b.entries.includes(pe(m))?"It governs the whole background.":`It governs ${k} cell${k===1?"":"s"} now.`;return{selection:b,governs:y,cell:g?$(g):void 0}};return{above:d.element,beside:h("div",{class:"tables"},...u,di()),below:p.element,update(){n.usage.follow(e.board,ci)||t.changed.emit(),o=f();for(let m of[d,p,...l,...c])m.update();for(let m of l)m.mark(o?.selection.entries??[])},draw(m){re(m,e.pattern,t.showsDifference),ui(m,r)},picks:()=>n.inspecting,frame:(m,g)=>{let b=ke(ve(e.pattern),m);return g||e.fitRequest||b.zoom>=m.zoom/4?b:{center:m.center,zoom:m.zoom}}}}function di(){let t=(e,n)=>h("span",{},h("i",e),n);return h("p",{class:"legend"},t({class:"set"},"alive next"),t({class:"mixed"},"mixed"),t({"data-used":""},"used by this pattern"))}function pi(t,e){let n=new Set(e),o=[];return Xe(t,(r,i,s)=>n.has(r)&&o.push([i,s])),C.of(o)}function ui(t,e){let{context:n,camera:o,palette:r,ratio:i}=t;if(o.zoom<de*i){ne(t,e,r.stamp);return}for(let s of oe(t,e)){let[a,l,c,d]=G(t,s);te(t,r.stamp,2,s),n.fillStyle=r.stamp,n.fillRect(a+c*.3,l+d*.3,c*.4,d*.4)}}var mi={explain:eo,rule:uo},mo=["above","beside","below"];function fo(t){let[e,n,o]=mo.map(l=>h("div",{class:l})),r={above:e,beside:n,below:o},i={},s=!0;return{...r,update:()=>{let l=t.session.view.panel;l&&(i[l]??=mi[l](t));let c=(l&&i[l])??null;if(c!==t.panel){Object.assign(t,{panel:c,picked:null,pointed:null}),t.unframed||=!s&&c?.frame!==void 0;for(let d of mo)r[d].replaceChildren(c?.[d]??"")}s=!1,c?.update()}}}function ho(t){let n=h("input",{type:"text","aria-label":"Rule text",title:"Type a rule, such as B36/S23 or HighLife, and press Enter"}),o=i=>{let s=J(i);s.equals(t.pattern.rule)||t.edit([{kind:"rule",text:ye(s)}])},{update:r}=ot(n,t,()=>ye(t.pattern.rule),o);return{element:h("label",{class:"rule-field"},"Rule",n),update:r}}function go(t){let{session:e}=t,[n,o,r,i]=["count","count","remark","pointer"].map(c=>h("span",{class:c})),s=ho(e),a=()=>{let c=t.panel?.ahead?.(),d=p=>p===void 0?"":` \u2192 ${p}`;A(n,`Generation ${e.pattern.generation}${d(c?.generation)}`),A(o,`Population ${e.pattern.cells.population}${d(c?.population)}`),A(r,fi(t).join(" \xB7 ")),A(i,t.hovered?$(t.hovered):""),s.update()},l=[n,o,s.element,r,i].flatMap(c=>[c," "]);return{element:h("div",{class:"status"},...l),update:a}}function fi({session:t,showsDifference:e}){let n=[];return e?n.push("The background flashes: showing the cells that differ from it"):t.pattern.background&&n.push("The background is alive: counting dead cells"),t.orphaned&&n.push("No kernel: this board is on its own"),t.stalled&&n.push("Waiting for Python"),n}function bo({session:t}){let e=h("span",{role:"alert"}),n=h("button",{type:"button","aria-label":"Dismiss"},ie("close")),o=h("div",{class:"notice",hidden:!0},e,n);return n.addEventListener("click",()=>t.tell("")),{element:o,update:()=>{o.hidden=t.notice==="",A(e,t.notice)}}}function yo(t){let{session:e}=t,n=h("p",{class:"hint"},"Click or drag to draw cells, then press Play.");return{element:n,update:()=>{n.hidden=t.panel!==null||e.pattern.cells.tiles.size>0||e.pattern.background}}}var xo=`/* The colours are custom properties, set from palette.json. */

:host {
  display: block;
  width: 100%;
}

* {
  box-sizing: border-box;
}

[hidden][hidden] {
  display: none;
}

.app {
  --small: 12px;
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "Liberation Mono", monospace;
  container-type: inline-size;
  display: flex;
  flex-direction: column;
  border: 1px solid var(--axis);
  border-radius: 6px;
  background: var(--chrome);
  color: var(--text);
  font:
    13px / 1.4 system-ui,
    sans-serif;
  font-variant-numeric: tabular-nums;
  text-align: left;
}

:focus-visible {
  outline: 2px solid var(--born);
  outline-offset: -2px;
}

button {
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 0.45em;
  min-width: 2.154em;
  height: 2.154em;
  padding: 0 0.45em;
  border: 0;
  border-radius: 5px;
  background: none;
  color: inherit;
  font: inherit;
  white-space: nowrap;
  cursor: pointer;
}

button[aria-disabled] {
  opacity: 0.4;
  cursor: default;
}

button:enabled:hover {
  background: color-mix(in srgb, var(--text) 9%, transparent);
}

button[aria-pressed="true"],
button[aria-pressed="true"]:enabled:hover {
  background: color-mix(in srgb, var(--born) 16%, transparent);
  box-shadow: inset 0 0 0 1px var(--born);
}

button.primary,
button.primary:enabled:hover {
  background: var(--born);
  color: var(--paper);
  font-weight: 600;
  outline-offset: 1px;
}

button.outlined,
.choice {
  box-shadow: inset 0 0 0 1px var(--axis);
}

button.outlined:not([aria-label]),
.choice button {
  padding: 0 0.7em;
}

.choice {
  display: inline-flex;
  border-radius: 5px;
}

.controls {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.4em 0.7em;
}

p {
  margin: 0;
}

.icon {
  width: 1.231em;
  height: 1.231em;
  fill: currentColor;
  pointer-events: none;
}

.stroked {
  fill: none;
  stroke: currentColor;
  stroke-width: 1.4;
  stroke-linecap: round;
  stroke-linejoin: round;
}

.word {
  display: none;
  pointer-events: none;
}

.toolbar {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px;
  padding: 4px;
}

.spacer {
  flex: 1;
}

.divider {
  width: 1px;
  height: 1.3em;
  margin: 0 4px;
  background: var(--axis);
}

.speed {
  display: flex;
  flex: 100 1 44px;
  align-items: center;
  gap: 0.4em;
  max-width: 11.5em;
  margin-left: 4px;
  color: var(--quiet);
}

.speed input {
  flex: 1;
  width: 0;
  height: 2em;
  margin: 0;
  accent-color: var(--born);
}

.speed span {
  min-width: 3.6em;
}

.menu {
  position: relative;
  display: inline-flex;
}

.entries {
  position: absolute;
  z-index: 3;
  top: calc(100% + 2px);
  right: 0;
  display: grid;
  padding: 4px;
  border: 1px solid var(--axis);
  border-radius: 6px;
  background: var(--chrome);
  box-shadow: 0 4px 14px #0003;
}

.entry {
  justify-content: start;
  gap: 0.7em;
  padding-right: 1.2em;
}

.entry .word {
  display: inline;
}

.board canvas {
  position: absolute;
  width: 100%;
  height: 100%;
  cursor: crosshair;
  touch-action: none;
}

.board canvas:focus-visible {
  outline: 1px solid var(--born);
  outline-offset: 0;
}

.board canvas[data-moving] {
  cursor: grab;
}

.hint {
  position: absolute;
  inset: 0;
  width: fit-content;
  max-width: 85%;
  height: fit-content;
  margin: auto;
  padding: 0.6em 1em;
  border: 1px solid var(--grid);
  border-radius: 6px;
  background: var(--paper);
  color: var(--quiet);
  font-size: 1.1em;
  text-align: center;
  pointer-events: none;
}

.notice {
  position: absolute;
  z-index: 2;
  inset: auto 8px 8px;
  display: flex;
  align-items: center;
  gap: 0.5em;
  width: fit-content;
  margin: auto;
  padding: 2px 2px 2px 0.8em;
  border: 1px solid var(--dying);
  border-left-width: 4px;
  border-radius: 6px;
  background: var(--chrome);
  box-shadow: 0 2px 10px #0002;
  overflow-wrap: anywhere;
}

.status {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 1.2em;
  padding: 3px 10px;
  color: var(--quiet);
}

.status .remark {
  color: var(--alarm);
}

.status .remark:empty {
  display: none;
}

.status .pointer {
  flex: 1 1 0;
  min-width: 0;
  overflow: hidden;
  text-align: right;
  white-space: nowrap;
}

.rule-field {
  display: flex;
  align-items: center;
  gap: 0.4em;
}

input[type="text"] {
  width: 7.5em;
  padding: 1px 0.4em;
  border: 1px solid var(--axis);
  border-radius: 4px;
  background: var(--paper);
  color: var(--text);
  font: inherit;
  text-overflow: ellipsis;
}

input[type="text"][data-long] {
  width: 14em;
}

input[type="text"][aria-invalid] {
  border-color: var(--dying);
  outline-color: var(--dying);
}

@container (width >= 50em) {
  .worded .word {
    display: inline;
  }

  .worded {
    padding: 0 0.7em 0 0.5em;
  }

  .worded.primary {
    width: 5.8em;
  }

  .cramped {
    display: none;
  }
}

@container (width < 50em) {
  .roomy {
    display: none;
  }
}

@container (width < 30em) {
  .speed span {
    display: none;
  }
}
`;var zt=[1,2,3,5,10,15,20,30,60,120,250,500,1e3];function wo(t){let e=[],n=a=>(e.push(a),a.element),o=(a,l="")=>n(gi(t,a,l)),r=["zoomOut","zoomIn","soup","clear","move","large"];return{element:h("div",{class:"toolbar",role:"group","aria-label":"Board controls"},o("play","primary worded"),o("step"),o("reset"),n(bi(t)),h("span",{class:"spacer"}),o("move","roomy"),o("zoomOut","roomy"),o("zoomIn","roomy"),o("fit"),h("span",{class:"divider roomy"}),o("soup","roomy"),o("clear","roomy"),h("span",{class:"divider roomy"}),o("explain","worded"),o("rule","worded"),o("large","roomy"),yi([...r.map(a=>o(a,"entry cramped")),o("theme","entry")])),update:()=>{for(let a of e)a.update()}}}function gi(t,e,n){let o=h("button",{type:"button",class:n});return o.addEventListener("click",()=>Ae(t)[e].run()),{element:o,update:()=>{let i=Ae(t)[e],{label:s,tip:a=s,pressed:l}=i;if(E(o,{"aria-pressed":l===void 0?void 0:`${l}`}),o.getAttribute("aria-label")===s)return;let c=Bn(i);E(o,{"aria-label":s,title:c?`${a} (${c})`:a}),o.replaceChildren(ie(i.icon),h("span",{class:"word"},s))}}}function bi({session:t}){let e=h("input",{type:"range",max:zt.length-1,"aria-label":"Speed",title:"Generations a second"}),n=h("span",{"aria-hidden":"true"});e.addEventListener("input",()=>t.setView({speed:zt[e.valueAsNumber]}));let o=()=>{let r=Number(t.view.speed.toPrecision(4));e.value=`${Math.max(0,zt.findLastIndex(i=>i<=r))}`,E(e,{"aria-valuetext":`${r} generations a second`}),A(n,`${r}/s`)};return{element:h("span",{class:"speed"},e,n),update:o}}function yi(t){let e=h("button",{type:"button","aria-label":"More",title:"More","aria-expanded":"false"},ie("more")),n=h("div",{class:"entries",hidden:!0},...t),o=h("span",{class:"menu"},e,n),r=s=>{n.hidden=!s,E(e,{"aria-expanded":`${s}`})},i=()=>{e.focus(),r(!1)};return e.addEventListener("click",()=>r(n.hidden===!0)),n.addEventListener("click",i),o.addEventListener("keydown",({key:s})=>s==="Escape"&&i()),o.addEventListener("focusout",({relatedTarget:s})=>{o.contains(s)||r(!1)}),o}function vo(t,e,{fill:n,leave:o}={}){let r=new AbortController,i=new We(e),s=Rn(i,r.signal),[a,l,c,d]=[wo,yo,bo,go].map(S=>S(i)),p=h("div",{class:"board"},s.element,l.element,c.element),u=fo(i),f=h("div",{class:"body"},p,u.beside),m=h("div",{class:"app","data-fill":n},a.element,u.above,f,u.below,d.element),g=Dn(m,i),b=h("div",{class:"sparselife","data-lm-suppress-shortcuts":"true","data-jp-suppress-context-menu":"true"});b.attachShadow({mode:"open"}).append(h("style",{},xo,Nn,In,_n),m),n&&(b.style.height="100%"),m.addEventListener("keydown",S=>zn(i,S,o));for(let S of["keydown","keypress","keyup"])m.addEventListener(S,T=>T.stopPropagation());let k=0,y=()=>{k=0,$n(m,i.scheme),m.style.setProperty("--height",`${e.view.height}px`),E(m,{"data-panel":e.view.panel??void 0}),g();for(let S of[u,a,l,c,d,s])S.update()},x=()=>{k||=requestAnimationFrame(y)},w=e.changed.listen(x);return i.changed.listen(x),Ln(x,r.signal),y(),t.append(b),()=>{r.abort(),w(),cancelAnimationFrame(k),b.remove()}}var Nt="sparselife-frame-1";function rt(t,e){t?.postMessage({[Nt]:e},"*")}function ko(t){addEventListener("message",({data:e,source:n})=>{e?.[Nt]&&t(e[Nt],n)})}function So(t,e){t.postMessage(JSON.stringify({method:e>0?"next":"prev",args:[]}),"*")}function Mo(t){let e=atob(document.getElementById(t)?.textContent??""),n=new Blob([Uint8Array.from(e,o=>o.charCodeAt(0))]);return new Response(n.stream().pipeThrough(new DecompressionStream("gzip")))}var Co=JSON.parse(document.getElementById("opening")?.textContent??""),Dt=new Ge(Kt(await Mo("frame").arrayBuffer()),Co.view,null),To=parent!==window,_t=!1;function xi(t){_t?rt(parent,{kind:"declined",direction:t}):(parent.focus(),So(parent,t))}function Po(t){return document.querySelector(".sparselife")?.shadowRoot?.querySelector(".board canvas")?.dispatchEvent(new KeyboardEvent("keydown",t))===!1}function Ao(t){return Co.fit&&Dt.receiveFitRequest(1),vo(document.body,Dt,{fill:t,leave:To?xi:void 0})}function wi(){Eo(),Eo=Ao(!1),document.body.style.height="auto",new ResizeObserver(([{contentRect:t}])=>{let e=Math.ceil(t.height);e>0&&!document.fullscreenElement&&rt(parent,{kind:"height",pixels:e})}).observe(document.body)}var Eo=Ao(!0);addEventListener("keydown",t=>{t.target===document.body&&Po(t)&&t.preventDefault()});To&&(ko((t,e)=>{e===parent&&(t.kind==="scheme"&&(document.documentElement.dataset.theme=t.scheme),t.kind==="density"&&(Object.assign(window,{devicePixelRatio:t.ratio}),Dt.changed.emit()),t.kind==="flow"&&wi(),t.kind==="turn"&&(_t=!0,Po({key:t.direction>0?"PageDown":"PageUp",bubbles:!0}),_t=!1))}),rt(parent,{kind:"ready"}));
