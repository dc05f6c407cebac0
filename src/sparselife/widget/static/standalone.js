var O=(t,e)=>`${t},${e}`,U=([t,e])=>Math.abs(t)<=4503599627370496&&Math.abs(e)<=4503599627370496,Ee=(t,e)=>e[1]-t[1]||t[0]-e[0],cn=t=>31-Math.clz32(t&-t);function V(t){let e=t-(t>>>1&1431655765),n=(e&858993459)+(e>>>2&858993459);return Math.imul(n+(n>>>4)&252645135,16843009)>>>24}function ie({rows:t},e){for(let n=0;n<32;n++)for(let o=t[n];o!==0;o&=o-1)e(cn(o),n)}function wt({x:t,y:e,rows:n}){let o=0;for(let r=0;r<32;r++)o|=n[r];return[t*32+cn(o),e*32+n.findIndex(Boolean),t*32+31-Math.clz32(o),e*32+n.findLastIndex(Boolean)]}var k=class t{constructor(e){this.tiles=e}tiles;static none=new t(new Map);#e;static of(e){return t.none.with(e,!0)}get population(){if(this.#e===void 0){let e=0;for(let{rows:n}of this.tiles.values())for(let o=0;o<32;o++)e+=V(n[o]);this.#e=e}return this.#e}get bounds(){let e=null;for(let n of this.tiles.values()){let o=wt(n);e=e?Or(e,o):o}return e}has(e,n){let o=this.tiles.get(O(Math.floor(e/32),Math.floor(n/32)));return o?(o.rows[n-o.y*32]>>>e-o.x*32&1)===1:!1}with(e,n){let o=new Map;for(let[i,s]of e){let a=Math.floor(i/32),l=Math.floor(s/32),c=O(a,l),p=o.get(c);p||(p={x:a,y:l,rows:this.tiles.get(c)?.rows.slice()??new Int32Array(32)},o.set(c,p));let d=1<<i-a*32;n?p.rows[s-l*32]|=d:p.rows[s-l*32]&=~d}let r=new Map(this.tiles);for(let[i,s]of o)s.rows.some(Boolean)?r.set(i,s):r.delete(i);return new t(r)}list(){let e=[];for(let n of this.tiles.values())ie(n,(o,r)=>e.push([n.x*32+o,n.y*32+r]));return e.sort(Ee)}};function Or(t,e){return[Math.min(t[0],e[0]),Math.min(t[1],e[1]),Math.max(t[2],e[2]),Math.max(t[3],e[3])]}function je(t,e){return t===e||t.population===e.population&&R(t,e).tiles.size===0}function R(t,e){let n=new Map;for(let[o,r]of t.tiles){let i=e.tiles.get(o)?.rows,s=i?r.rows.map((a,l)=>a&~i[l]):r.rows;s.some(Boolean)&&n.set(o,{...r,rows:s})}return new k(n)}function vt(t,[e,n,o,r]){let i=a=>a>=32?-1:a<=0?0:~(-1<<a),s=new Map;for(let[a,l]of t.tiles){let[c,p]=[l.x*32,l.y*32],d=i(o+1-c)&~i(e-c);if(d===-1&&p>=n&&p+32-1<=r)s.set(a,l);else{let u=l.rows.map((m,f)=>p+f<n||p+f>r?0:m&d);u.some(Boolean)&&s.set(a,{...l,rows:u})}}return new k(s)}function z(t,e){let n=[...t.tiles.values()].sort((r,i)=>i.y-r.y),o=[];for(let r=0,i=0;r<n.length&&i<e;){let s=new Map;for(let{y:a}=n[r];n[r]?.y===a;r++)s.set(O(n[r].x,a),n[r]);o.push(new k(s).list()),i+=o[o.length-1].length}return o.flat().slice(0,e)}var C=class extends Error{constructor(n,o){super(n);this.index=o}index};var zr={p:"plane",t:"torus",k:"Klein bottle",c:"cross-surface",s:"sphere"},Dr=2e9,pn=String.raw`(\d+)(\*?)([+-]\d+)?`,St=class{constructor(e,n,o,r,i){this.kind=e;this.width=n;this.height=o;this.twists=r;this.shifts=i;let[[s,a],[l,c]]=[dn(n),dn(o)];this.bounds=[s,0-c,a,0-l]}kind;width;height;twists;shifts;bounds;get text(){if(this.kind==="sphere")return`S${this.width}`;let e=[this.width,this.height].map((n,o)=>{let r=this.twists[o]&&this.kind==="Klein bottle"?"*":"",i=this.shifts[o];return`${n}${r}${i>0?"+":""}${i||""}`});return this.kind[0].toUpperCase()+e.join(",")}contains([e,n]){let[o,r,i,s]=this.bounds;return o<=e&&e<=i&&r<=n&&n<=s}beyond(e){if(this.contains(e))return e;let[n,o]=e,{kind:r,width:i,height:s,twists:a,shifts:l}=this,[c,p,d,u]=this.bounds,[m,f]=[+(n>d)-+(n<c),+(o<p)-+(o>u)];if(r==="plane"||m&&!i||f&&!s)return null;if(m&&f&&(r==="cross-surface"||r==="sphere"))return[n-m,o+f];let[g,b]=[n-c,u-o];return r==="sphere"?[g,b]=[b-f,g-m]:(f&&(g=a[0]?i-1-g-l[0]:g+f*l[0]),m&&(b=a[1]?s-1-b-l[1]:b+m*l[1])),[i?c+un(g,i):n,s?u-un(b,s):o]}copies(e){let n=new Map;for(let o of this.#e(e)){let r=this.beyond(o);for(let i of r?this.#e(r):[]){let s=this.beyond(i);s&&Ee(s,e)===0&&n.set(O(...i),i)}}return[...n.values()].sort(Ee)}onEdge(e){let[n,o,r,i]=this.bounds;return R(e,vt(e,[n+1,o+1,r-1,i-1])).list()}#e([e,n]){let o=[];for(let r=0;r<9;r++){let i=[e-1+r%3,n-1+Math.floor(r/3)];this.contains(i)||o.push(i)}return o}};function fe(t,e){if(!e||e.kind==="plane")return t;let n=e.onEdge(t).flatMap(o=>e.copies(o));return t.with(n,!0)}var mn=(t,e)=>e?vt(t,e.bounds):t;function kt(t,e){let n=e&&t.bounds;if(!e||!n)return null;for(let o of[0,1]){let[r,i,s]=["xy"[o],n[o],n[o+2]],[a,l]=[e.bounds[o],e.bounds[o+2]];if(i>=a&&s<=l)continue;let c=`where ${r} is from ${a} to ${l}`;return`the cells reach ${r} = ${i<a?i:s}, outside the grid ${e.text}, ${c}`}return null}function Ue(t){let e=t.toLowerCase().replaceAll(" ","").match(`^([ptkcs])${pn}(?:,${pn})?$`);if(!e)throw new C("a grid is P, T, K, C or S and a size, as in ':T40,30'");let n=zr[e[1]],[o,r]=[+e[2],+(e[5]??e[2])],i=[!!e[3],!!e[6]],s=[+(e[4]??0),+(e[7]??0)],a=s.some(Boolean);if(Math.max(o,r,...s.map(Math.abs))>Dr)throw new C("a grid's sizes and shifts are at most 2,000,000,000");if(!(o&&r)&&(n!=="plane"&&n!=="torus"||a))throw new C("only a plane or a torus with no shift can have an endless side");if(n==="sphere"&&o!==r)throw new C("a sphere's width and height are the same");if(+i[0]+ +i[1]>+(n==="Klein bottle"))throw new C("only a Klein bottle has a '*', and on one side only");if(s.every(Boolean)||a&&n!=="torus"&&n!=="Klein bottle")throw new C("only a torus or a Klein bottle has a shift, and on one side only");if(n==="Klein bottle"){if(i=[i[0],!i[0]],s[+i[0]])throw new C("a Klein bottle's shift goes on the side with the '*'");s=[+(s[0]!==0&&o%2===0),+(s[1]!==0&&r%2===0)]}else n==="cross-surface"?i=[!0,!0]:a&&(s=[s[0]%o,s[1]%r]);return o||r?new St(n,o,r,i,s):null}var dn=t=>t?[0-Math.floor(t/2),Math.ceil(t/2)-1]:[-4503599627370496,4503599627370496],un=(t,e)=>(t%e+e)%e;var W=[[-1,1],[0,1],[1,1],[-1,0],[1,0],[-1,-1],[0,-1],[1,-1]],D=class t{constructor(e,n=null){this.bytes=e;this.grid=n}bytes;grid;static from(e){let n=new Uint8Array(64);for(let o=0;o<512;o++)e(o>=256,o&255)&&(n[o>>3]|=1<<(o&7));return new t(n)}next(e,n){return(this.bytes[(e?32:0)+(n>>3)]>>(n&7)&1)===1}nextBackground(e){return this.next(e,e?255:0)}withGrid(e){return e===this.grid?this:new t(this.bytes,e)}equals(e){return this.sameEntries(e)&&this.grid?.text===e.grid?.text}sameEntries(e){return this.bytes.every((n,o)=>n===e.bytes[o])}};function fn(t){let e=ArrayBuffer.isView(t)?new DataView(t.buffer,t.byteOffset,t.byteLength):new DataView(t),n=(l,c)=>new Uint8Array(e.buffer,e.byteOffset+l,c).slice(),o=e.getUint32(0,!0),{grid:r,moments:i,...s}=JSON.parse(new TextDecoder().decode(n(4,o))),a=()=>{let l=new D(n(4+o,64),r?Ue(r):null),c={at:4+o+64},[p,d=p]=i.map(u=>({...u,rule:l,cells:Nr(e,c)}));return{pattern:p,start:d}};return{...s,generation:i[0].generation,board:a}}function Nr(t,e){let n=t.getUint32(e.at,!0),o=e.at+4,r=o+16*n;e.at=r+8*n;let i=new Map;for(let s=0;s<n;s++){let a=2*t.getFloat64(o+16*s,!0),l=2*t.getFloat64(o+16*s+8,!0);for(let c of[0,1]){let p=t.getInt32(r+8*s+4*c,!0);if(p===0)continue;let d=[new Int32Array(32),new Int32Array(32)];for(let u=0;u<32;u++)(p>>>u&1)!==0&&(d[0][u]=t.getInt32(e.at,!0),d[1][u]=t.getInt32(e.at+4,!0),e.at+=8);d.forEach((u,m)=>{let f={x:a+m,y:l+c,rows:u};u.some(Boolean)&&i.set(O(f.x,f.y),f)})}}return new k(i)}var Ke=class{constructor(e,n){this.replica=e;this.send=n}replica;send;#e=0;#o=0;#n=-1/0;#t=null;#r;#i=1/0;get answering(){return this.#t===null||performance.now()-this.#t<1500}edited({urgent:e}){this.#s(e||this.#t===null?40:1e3)}heard(e){let n=e.writers[this.replica.page]?.attempt??0,o=n>=this.#e;o||!this.replica.waiting?this.#t=null:n>this.#o&&(this.#t=performance.now()),this.#o=n,this.replica.waiting?o&&this.#s(40):this.stop()}flush(){this.stop(),this.replica.waiting&&(this.#n=performance.now(),this.#t??=this.#n,this.#s(1e3),this.send({page:this.replica.page,attempt:++this.#e,edits:this.replica.outbox()}))}stop(){clearTimeout(this.#r),this.#i=1/0}#s(e){let n=this.#n+e,o=n-performance.now();o<=0?this.flush():n<this.#i&&(this.stop(),this.#i=n,this.#r=setTimeout(()=>this.flush(),o))}};var We=class{constructor(e){this.board=e}board;#e=null;#o=null;#n=0;#t=0;set running(e){e!==(this.#e!==null)&&(this.#e!==null&&cancelAnimationFrame(this.#e),this.#e=e?requestAnimationFrame(this.#r):null,this.#o=null,this.#n=1,this.#t=this.board.generation())}#r=e=>{this.#e=requestAnimationFrame(this.#r);let n=this.board.speed(),o=(e-(this.#o??e))/1e3;this.#o=e,this.board.generation()>this.#t?this.#n=0:this.#n=Math.min(this.#n+o*n,1+.25*n);let r=performance.now()+12;for(;this.#n>=1&&this.board.advance()&&(this.#n-=1,!(performance.now()>r)););this.#t=this.board.generation()}};var _={neighbourhoods:[{suffix:"",mapBits:[1,2,4,8,256,16,32,64,128]},{suffix:"H",mapBits:[64,128,8,256,16,1,2]},{suffix:"V",mapBits:[2,8,256,16,64]}],shapes:[{"":0},{c:1,e:2},{c:5,e:10,k:12,a:3,i:24,n:36},{c:37,e:26,k:50,a:11,i:7,n:13,y:49,q:38,j:14,r:25},{c:165,e:90,k:51,a:15,i:29,n:39,y:53,q:54,j:58,r:27,t:57,w:46,z:60},{c:91,e:167,k:117,a:47,i:31,n:59,y:93,q:62,j:55,r:61},{c:95,e:175,k:119,a:63,i:189,n:126},{c:127,e:191},{"":255}],names:[{name:"Life",text:"B3/S23",aliases:["Conway","Conway's Life","Game of Life","Conway's Game of Life","LifeHistory"]},{name:"HighLife",text:"B36/S23",aliases:[]},{name:"Seeds",text:"B2/S",aliases:[]},{name:"Day & Night",text:"B3678/S34678",aliases:["Day and Night"]},{name:"Life without Death",text:"B3/S012345678",aliases:[]},{name:"Diamoeba",text:"B35678/S5678",aliases:[]},{name:"Replicator",text:"B1357/S1357",aliases:[]},{name:"Fredkin",text:"B1357/S02468",aliases:[]},{name:"Morley",text:"B368/S245",aliases:["Move"]},{name:"34 Life",text:"B34/S34",aliases:[]},{name:"AntiLife",text:"B0123478/S01234678",aliases:[]},{name:"2x2",text:"B36/S125",aliases:[]},{name:"Maze",text:"B3/S12345",aliases:[]},{name:"Coral",text:"B3/S45678",aliases:[]},{name:"Anneal",text:"B4678/S35678",aliases:[]},{name:"Gnarl",text:"B1/S1",aliases:[]},{name:"DryLife",text:"B37/S23",aliases:[]},{name:"Just Friends",text:"B2-a/S12",aliases:[]},{name:"tlife",text:"B3/S2-i34q",aliases:[]}],foreign:[{pattern:"[bs]?[-0-9cekainyqjrtwz]*/[bs]?[-0-9cekainyqjrtwz]*/[cg]?[0-9]+[hv]?|g[0-9]+b[-0-9cekainyqjrtwz]*s[-0-9cekainyqjrtwz]*|brian'?s ?brain|star ?wars",reason:"Generations rules have more than two states"},{pattern:"r[0-9]+,.*",reason:"Larger than Life rules look beyond the eight neighbours"},{pattern:"(w|rule ?)[0-9]+",reason:"Wolfram's one-dimensional rules are not supported"},{pattern:"wire ?world|langton'?s[- ]?(ant|loop).*",reason:"Golly's rule tables have more than two states"}],lookalikes:{"	":" ","\n":" ","\r":" ","\xA0":" ","\u2019":"'","\u2013":"-","\u2212":"-","\xD7":"x"}};function bn(t){let e=W.map(([n,o])=>{let[r,i]=t(n,o);return W.findIndex(([s,a])=>s===r&&a===i)});return n=>e.reduce((o,r,i)=>o|(n>>i&1)<<r,0)}var hn=bn((t,e)=>[-e,t]),gn=bn((t,e)=>[-t,e]),_r={none:[],mirror:[gn],rotation:[hn],all:[gn,hn]};function Ye(t,e){let n=new Set([t]);for(let o of n)for(let r of _r[e])n.add(r(o));return[...n].sort((o,r)=>o-r)}var Ie=_.shapes.flatMap((t,e)=>Object.entries(t).map(([n,o])=>({name:`${e}${n}`,count:e,entries:Ye(o,"all")})));var wn=new Map(_.neighbourhoods.map(({suffix:t,mapBits:e})=>[t,e.reduce((n,o)=>n|o)&255])),Mt=Array.from({length:256},(t,e)=>e),Ct=_.shapes.map((t,e)=>Ie.filter(n=>n.count===e)),Et="it needs one B part and one S part";function vn(t){let e=/[hv]?$/.exec(t)?.[0]??"",n=wn.get(e.toUpperCase())??255,o=t.slice(0,t.length-e.length),[,r,i,s,a,l,c]=/^([bs]?)([^bs/_]*)([/_]?)([bs]?)([^bs/_]*)(.*)$/.exec(o)??[],p=o.length-c.length-l.length,d=[yn(i,r.length,n),yn(l,p,n)];if(a&&a===r)throw new C(Et,p-1);if(c)throw new C(Et,o.length-c.length);if(!s&&!(r&&a))throw new C(Et);return r!=="b"&&a!=="s"&&d.reverse(),D.from((u,m)=>d[+u].has(m))}function yn(t,e,n){if(/^[^0-9]/.test(t))throw new C("expected a count of neighbours",e);return new Set([...t.matchAll(/([0-9])([^0-9]*)/g)].flatMap(o=>Fr(+o[1],o[2],e+o.index,n)))}function Fr(t,e,n,o){if(t>V(o))throw new C(`a cell has only ${V(o)} neighbours`,n);if(!e)return Mt.filter(l=>V(l&o)===t);if(o!==255)throw new C("hexagonal and von Neumann rules take only counts",n+1);let r=e.startsWith("-"),i=e.slice(+r),s=Ct[t].map(({name:l})=>l.slice(1)).sort(),a=[...i].findIndex(l=>!s.includes(l));if(a>=0||!i){let l=s[0]?`takes only the letters ${s.join("")}`:"takes no letters";throw new C(`the count ${t} ${l}`,n+1+ +r+a)}return Ct[t].filter(({name:l})=>i.includes(l[1])!==r).flatMap(({entries:l})=>l)}function Me(t,e){return Sn(t,e,255)}function Sn(t,e,n){let o=s=>V(s&n),r=new Set(Mt.filter(s=>t.next(e,s)).map(o));return Mt.every(s=>t.next(e,s)===r.has(o(s)))?[...r].sort():null}function Tt(t){return[!1,!0].every(e=>Ie.every(({entries:n})=>n.every(o=>t.next(e,o)===t.next(e,n[0]))))}function kn(t){for(let[e,n]of wn){let[o,r]=[!1,!0].map(i=>Sn(t,i,n));if(o&&r)return`B${o.join("")}/S${r.join("")}${e}`}return Tt(t)?`B${xn(t,!1)}/S${xn(t,!0)}`:null}function xn(t,e){return Ct.map((n,o)=>{let[r,i]=[!0,!1].map(s=>n.filter(({entries:a})=>t.next(e,a[0])===s).map(({name:a})=>a.slice(1)).sort());return r.length?i.length?o+(i.length+1<r.length?["-",...i]:r).join(""):`${o}`:""}).join("")}var Gr=new Map(_.neighbourhoods.map(({mapBits:t})=>[Math.ceil(2**t.length/6),t]));function En(t,e){return e.reduce((n,o)=>2*n+(t&o?1:0),0)}function Mn(t){let e=t.slice(3).replace(/==$/,""),n=e.search(/[^A-Za-z0-9+/]/);if(n>=0)throw new C("MAP takes only base64",3+n);let o=Gr.get(e.length);if(!o){let i="86 characters (22 if hexagonal, 6 if von Neumann)";throw new C(`MAP takes ${i}, not ${e.length}`)}let r=atob(e);return D.from((i,s)=>{let a=En(256*+i+s,o);return(r.charCodeAt(a>>3)&128>>(a&7))!==0})}function Cn(t){let e=new Uint8Array(64);for(let n=0;n<512;n++){let o=En(n,_.neighbourhoods[0].mapBits);t.next(n>=256,n&255)&&(e[o>>3]|=128>>(o&7))}return`MAP${btoa(String.fromCharCode(...e)).slice(0,-2)}`}var Tn=_.names.map(({name:t,text:e})=>({name:t,text:e})),Pt=t=>t.toLowerCase().replace(/[ -/:-@[-`{-~]/g,""),Pn=new Map(_.names.flatMap(({name:t,text:e,aliases:n})=>[t,...n].map(o=>[Pt(o),{name:o,text:e}])));function Ln(t){return Pn.get(Pt(t))?.text}function $n(t){let e=Pt(t).slice(0,40),n,o=Number.POSITIVE_INFINITY;for(let[r,i]of Pn){let s=e.length>2&&r.startsWith(e)?1:Vr(e,r);s<o&&3*s<=r.length+2&&([n,o]=[i.name,s])}return n}function Vr(t,e){let n=Array.from({length:e.length+1},(o,r)=>r);for(let o of t){let r=[n[0]+1];for(let i=0;i<e.length;i++)r.push(Math.min(r[i]+1,n[i+1]+1,n[i]+ +(o!==e[i])));n=r}return n[e.length]}var qr=_.lookalikes,An=500,Rn=100;function F(t){let e=[...t.trim()].slice(0,An+1).map(o=>qr[o]??o),n=e.map(o=>/^[ -~]$/.test(o)?o:"\0").join("");try{if(n.length>An)throw new C("it is far too long");let o=n.indexOf(":");if(o<0)return Lt(n);if(o===0)throw new C("a grid goes after a rule, as in 'B3/S23:T40,30'");return Lt(n.slice(0,o).trimEnd()).withGrid(Ue(n.slice(o+1)))}catch(o){throw o instanceof C?new Error(jr(e,n,o)):o}}function Y(t){return(kn(t)??Cn(t))+(t.grid?`:${t.grid.text}`:"")}function In(t){return Me(t,!1)&&Me(t,!0)?"counts":Tt(t)?"isotropic":"positional"}function Lt(t){if(!t)throw new C("it is empty");let e=t.toLowerCase();for(let{pattern:o,reason:r}of _.foreign)if(new RegExp(`^(?:${o})$`).test(e))throw new C(r);let n=Ln(e);if(n)return Lt(n);if(/^MAP|^[Mm]ap.{6}/.test(t))return Mn(t);if(!/\/|^[bs]{0,2} *[0-9_]|^[bs]{1,2}$/.test(e))throw new C("the name is unknown, and Golly's rule tables are not supported");try{return vn(e.replaceAll(" ",""))}catch(o){throw!(o instanceof C)||o.index===void 0?o:new C(o.message,[...e.matchAll(/[^ ]/g)][o.index].index)}}function jr(t,e,{message:n,index:o}){let r=t.slice(0,Rn).join(""),i=t.length>Rn?"\u2026":"",s=o===void 0?"":` ('${t[o]}' at character ${o+1})`,a=!e.includes(":")&&$n(e),l=a?`Did you mean '${a}'?`:"Try 'B3/S23' or a name such as 'HighLife'.";return`'${r}${i}' is not a rule: ${n}${s}. ${l}`.replace(/[\p{Cc}\p{Cs}]/gu,"\uFFFD")}var $t=new Int32Array(32),Bn=new WeakMap;function Q(t){let{rule:e,background:n}=t,o=fe(t.cells,e.grid),r=Yr(e,n),i=new Map;for(let[s,[a,l]]of Kr(o)){let c={x:a,y:l,rows:Wr(o,a,l,r)};c.rows.some(Boolean)&&(Math.max(Math.abs(a),Math.abs(l))>=4503599627370496/32&&Ur(c),i.set(s,c))}return{cells:mn(new k(i),e.grid),rule:e,generation:t.generation+1,background:e.nextBackground(n)}}function Ur(t){let[e,n,o,r]=wt(t);if(!U([e,n])||!U([o,r]))throw new RangeError("the pattern has reached the end of the plane, at \xB12^52")}function Kr(t){let e=new Map,n=(r,i)=>e.set(O(r,i),[r,i]),o=(r,i,s)=>{s!==0&&n(r,i),s&1&&n(r-1,i),s<0&&n(r+1,i)};for(let{x:r,y:i,rows:s}of t.tiles.values()){let a=0;for(let l=0;l<32;l++)a|=s[l];o(r,i,a),o(r,i-1,s[0]),o(r,i+1,s[31])}return e}var On=new Int32Array(34),zn=new Int32Array(34);function Wr(t,e,n,o){let r=(s,a,l,c)=>{let p=t.tiles.get(O(e-1,n+s))?.rows??$t,d=t.tiles.get(O(e,n+s))?.rows??$t,u=t.tiles.get(O(e+1,n+s))?.rows??$t;for(let m=0;m<l;m++)On[c+m]=(d[a+m]&131071)<<1|p[a+m]>>>31,zn[c+m]=d[a+m]>>>15|(u[a+m]&1)<<17};r(-1,31,1,0),r(0,0,32,1),r(1,0,1,33);let i=new Int32Array(32);for(let s=0;s<32;s++)i[s]=Dn(On,s,o)|Dn(zn,s,o)<<16;return i}function Dn(t,e,n){let o=t[e],r=t[e+1],i=t[e+2],s=0;for(let a=0;a<16&&(o|r|i)!==0;a+=2)s|=n[i&15|(r&15)<<4|(o&15)<<8]<<a,o>>=2,r>>=2,i>>=2;return s}function Yr(t,e){let n=Bn.get(t)??[];Bn.set(t,n);let o=t.nextBackground(e),r=i=>{let s=i>>4,a=i&7|(s&1)<<3|(s&4)<<2|(i>>8&7)<<5;return+(t.next((s&2)!==0,a)!==o)};return n[+e]??=Uint8Array.from({length:4096},(i,s)=>{let a=e?~s:s;return r(a)|r(a>>1)<<1}),n[+e]}var T={playPopulation:1e6,playTiles:3e4,messageBytes:256e3,paintCells:6e3,fileBytes:1e7,backlogBytes:16e6,speed:[.01,1e3],zoom:[1e-15,256],height:[100,4e3],fit:{margin:.8,zoom:32,emptyZoom:20,gridSide:2e3}};var Nn=T.messageBytes/2,Be=t=>({pattern:t,start:t});function Ce({pattern:t,start:e},n){switch(n.kind){case"paint":{t.rule.grid&&At(k.of(Rt(n.cells)),t.rule.grid);let o=t.cells.with(Rt(n.cells),n.alive!==t.background);return Be({...t,cells:o})}case"rule":{let o=F(n.text);return At(t.cells,o.grid),kt(e.cells,o.grid)?Be({...t,rule:o}):{pattern:{...t,rule:o},start:{...e,rule:o}}}case"advance":{let o=t;for(;o.generation<n.to;)o=Q(Zr(o));return{pattern:o,start:e}}case"reset":return Be(e);case"clear":return Be({cells:k.none,rule:t.rule,generation:0,background:!1});case"load":{let{generation:o,background:r}=n,i=k.of(Rt(n.cells)),s=F(n.rule);return At(i,s.grid),Be({cells:i,rule:s,generation:o,background:r})}case"file":return{pattern:t,start:e}}}function he(t,e){let n=[];for(let o=0;o<t.length;o+=T.paintCells)n.push({kind:"paint",cells:t.slice(o,o+T.paintCells).flat(),alive:e});return n}function Hn({cells:t,rule:e,generation:n,background:o}){let r=t.list();return[{kind:"load",cells:r.slice(0,T.paintCells).flat(),rule:Y(e),generation:n,background:o},...he(r.slice(T.paintCells),!o)]}function _n(t){let e=[];for(let n=0;n<t.length;n+=Nn){let o=t.subarray(n,n+Nn),r=btoa(Array.from(o,i=>String.fromCharCode(i)).join(""));e.push({kind:"file",data:r,offset:n,size:t.length})}return e}function At(t,e){let n=kt(t,e);if(n)throw new RangeError(n)}function Zr(t){let{population:e,tiles:n}=t.cells;if(t.generation>=Number.MAX_SAFE_INTEGER)throw new RangeError("generation 2^53 - 1 is the last");if(e>T.playPopulation)throw new RangeError(`play stops above ${T.playPopulation.toLocaleString("en")} cells`);if(n.size>T.playTiles){let o=T.playTiles.toLocaleString("en");throw new RangeError(`play stops when cells lie in more than ${o} squares of 32 \xD7 32`)}return t}function*Rt(t){for(let e=0;e<t.length;e+=2)yield[t[e],t[e+1]]}var Jr=1e3,Qr=200,Xe=class{page=crypto.getRandomValues(new Uint32Array(3)).join("-");board;confirmed;#e=[];#o=0;#n;#t=!1;#r=!1;constructor(e){this.board=e.board(),this.confirmed=e.generation,this.#n=e.revision}get waiting(){return this.#e.length>0}goAlone(){this.#t=!0,this.#e=[]}submit(e){let n=e.reduce(Ce,this.board);this.#t||this.#i(e),this.board=n}outbox(){let e=T.messageBytes-Jr,n=[];for(let{edit:o,bytes:r}of this.#e){if(e-=r,e<0)break;n.push(o)}return n}receive(e){if(e.revision<this.#n)return;let n=e.writers[this.page]?.applied??0,o=Object.entries(e.writers).filter(([s])=>s!==this.page),r=Math.max(...o.map(([,s])=>s.changed)),i=Math.max(...o.map(([,s])=>s.replaced));this.#e=this.#e.filter(({edit:s})=>s.number>n&&!(s.kind==="advance"&&s.seen<i)),(r>this.#n||this.#r)&&this.#s(e.board()),this.#n=e.revision,this.confirmed=e.generation}#i(e){let n=e.map(i=>{let s={...i,number:++this.#o,seen:this.#n};return{edit:s,bytes:JSON.stringify(s).length+1}}),o=e[0]?.kind==="advance"&&this.#e.at(-1)?.edit.kind==="advance",r=this.#e.slice(0,o?-1:void 0).concat(n);if(r.reduce((i,{bytes:s})=>i+s,0)>T.backlogBytes)throw new RangeError("too many edits are waiting for Python, which is busy or gone");this.#e=r}#s(e){let n=performance.now()+Qr;this.board=e,this.#r&&=this.waiting;for(let{edit:o}of this.#e)try{o.kind==="advance"?this.#a(o.to,n):this.board=Ce(this.board,o)}catch{this.#r=!0}}#a(e,n){for(;this.board.pattern.generation<e;){if(performance.now()>n)throw new RangeError("too far ahead to replay");this.board=Ce(this.board,{kind:"advance",to:this.board.pattern.generation+1})}}};var Te=class{#e=new Set;listen(e){return this.#e.add(e),()=>this.#e.delete(e)}emit(){for(let e of[...this.#e])e()}};var ei=2,ti=5e3,Ze=class{changed=new Te;view;fitRequest=0;notice="";orphaned=!1;#e;#o;#n=-1/0;#t;#r;#i=new Set;#s=new We({speed:()=>this.view.speed,generation:()=>this.pattern.generation,advance:()=>!this.#d()&&this.#c({urgent:!1})});constructor(e,n,o){this.view=n,this.#e=o,this.#o=e.notices,this.#t=new Xe(e),this.#r=new Ke(this.#t,r=>{this.#e?.sendEdits(r),this.stalled&&this.#a(),this.changed.emit()}),o||this.#t.goAlone()}get board(){return this.#t.board}get pattern(){return this.#t.board.pattern}get hasKernel(){return this.#e!==null}get stalled(){return this.#t.waiting&&!this.#r.answering}edit(e){return this.#p(e,"That was refused",{urgent:!0})}step(){this.setView({playing:!1}),this.#c({urgent:!0})}setView(e,n){(e.center||e.zoom)&&(this.fitRequest=0),e.playing&&(this.notice=""),this.receiveView(e),this.#e?.sendView(e,n)}tell(e){this.notice=e,this.changed.emit()}setShown(e,n){n?this.#i.add(e):this.#i.delete(e),this.#l()}receiveFrame(e){this.#t.receive(e),this.#r.heard(e),e.notices>this.#o&&(this.notice=e.notice),this.#o=e.notices,this.changed.emit()}receiveView(e){let n=this.view.playing&&e.playing===!1;this.view={...this.view,...e},n&&this.#r.flush(),this.#l(),this.changed.emit()}receiveFitRequest(e){this.fitRequest=e,this.changed.emit()}loseKernel(){this.#e=null,this.orphaned=!0,this.#t.goAlone(),this.#r.stop(),this.changed.emit()}close(){this.#i.clear(),this.#l(),this.#r.stop()}#a(){performance.now()<this.#n+ti||(this.#n=performance.now(),this.#e?.isGone()&&this.loseKernel())}#l(){this.#s.running=this.view.playing&&this.#i.size>0}#d(){let e=this.pattern.generation-this.#t.confirmed,n=Math.max(1,ei*this.view.speed);return this.#t.waiting&&this.#r.answering&&e>=n}#c(e){let n=this.#p([{kind:"advance",to:this.pattern.generation+1}],"Paused",e);return n||this.setView({playing:!1}),n}#p(e,n,o){try{this.#t.submit(e)}catch(r){return this.tell(`${n}: ${r.message}.`),!1}return this.#r.edited(o),this.changed.emit(),!0}};function h(t,e={},...n){let o=document.createElement(t);return M(o,e),o.append(...n),o}function X(t,e,...n){let o=document.createElementNS("http://www.w3.org/2000/svg",t);return M(o,e),o.append(...n),o}function M(t,e){for(let[n,o]of Object.entries(e)){let r=o===!0?"":`${o}`;o===void 0||o===!1?t.removeAttribute(n):t.getAttribute(n)!==r&&t.setAttribute(n,r)}}function E(t,e){t.textContent!==e&&(t.textContent=e)}var ge=(t,e,n)=>Math.min(Math.max(t,e),n);function N({center:t,zoom:e,width:n,height:o},[r,i]){let s=(a,l)=>{let c=Math.floor(a);return c+Math.floor(a-c+l/e)};return[s(t[0],r-n/2),s(t[1],o/2-i)]}var q=({center:t,zoom:e,width:n},o)=>n/2+(o-t[0])*e,j=({center:t,zoom:e,height:n},o)=>n/2-(o-t[1])*e;function be(t){return[...N(t,[0,t.height]),...N(t,[t.width,0])]}function le({center:t,zoom:e},n,o){let r=ge(t[0]-n/e,-4503599627370496,4503599627370496),i=ge(t[1]+o/e,-4503599627370496,4503599627370496);return{center:[r,i],zoom:e}}function Je(t,e,n){let o=ge(t.zoom*e,T.zoom[0],T.zoom[1]),r=n?n[0]-t.width/2:0,i=n?n[1]-t.height/2:0,s=1-o/t.zoom;return le({center:t.center,zoom:o},r*s,i*s)}function Pe({cells:t,rule:{grid:e}}){let n=[e?.width,e?.height].map(i=>i&&i<=T.fit.gridSide);if(!e||!n.some(Boolean))return t.bounds;let o=t.bounds??[0,0,0,0],r=i=>(n[i%2]?e.bounds:o)[i];return[r(0),r(1),r(2),r(3)]}function ce(t,{width:e,height:n},o=T.fit.zoom){if(!t)return{center:[0,0],zoom:T.fit.emptyZoom};let[r,i,s,a]=t,l=s-r+1,c=a-i+1,{margin:p}=T.fit,d=Math.min(p*e/l,p*n/c,o);return{center:[r+l/2,i+c/2],zoom:d>=2?Math.floor(d):Math.max(d,T.zoom[0])}}function Le(t,[e,n]){let[o,r,i,s]=be(t);return e-1>=o&&e+1<=i&&n-1>=r&&n+1<=s?null:{center:[e+.5,n+.5],zoom:t.zoom}}function Fn(t,e){let n=e[0]-t[0],o=e[1]-t[1],r=Math.max(Math.abs(n),Math.abs(o));return Array.from({length:r},(i,s)=>{let a=(s+1)/r;return[t[0]+Math.round(n*a),t[1]+Math.round(o*a)]})}function ni(t,e){let{width:n,height:o,zoom:r}=t,i=new Map,s=(p,d,u)=>{let m=p-n/2,f=d-o/2;if(Math.abs(m)<n/2+u&&Math.abs(f)<o/2+u)return;let g=Math.round(Math.atan2(f/o,m/n)*4/Math.PI)&7,b=i.get(g);(!b||m*m+f*f<b[0]**2+b[1]**2)&&i.set(g,[m,f])},a=32*r;for(let p of e.tiles.values()){let d=q(t,p.x*32),u=j(t,p.y*32);if(d>=0&&d+a<=n&&u<=o&&u-a>=0)continue;d>n+a||d<-2*a||u<-a||u>o+2*a||a<16?s(d+a/2,u-a/2,0):ie(p,(f,g)=>s(d+(f+.5)*r,u-(g+.5)*r,r/2))}let l=([p,d],[u,m])=>Math.abs(Math.atan2(p*m-d*u,p*u+d*m)),c=[...i.values()];return c.filter((p,d)=>c.slice(0,d).every(u=>l(p,u)>.25))}function Gn({context:t,camera:e,palette:n,ratio:o},r){let i=13*o;for(let[s,a]of ni(e,r)){let l=Math.min((e.width/2-i)/Math.abs(s),(e.height/2-i)/Math.abs(a));t.save(),t.translate(e.width/2+s*l,e.height/2+a*l),t.rotate(Math.atan2(a,s)),t.scale(o,o);let c=new Path2D("M8 0L-6 6.5L-3 0L-6 -6.5Z");t.lineJoin="round",t.lineWidth=4,t.strokeStyle=n.paper,t.stroke(c),t.fillStyle=n.born,t.fill(c),t.restore()}}var Oe="system-ui, sans-serif",ye=8,se=24;function It({camera:t,ratio:e}){return t.zoom>=ye*e?Math.max(1,Math.floor(e)):0}function Z(t,[e,n]){let{camera:o}=t,r=It(t),i=Math.round(q(o,e))+r,s=Math.round(j(o,n+1))+r;return[i,s,Math.round(q(o,e+1))-i,Math.round(j(o,n))-s]}function ee(t,e,n,o,r=o){let{context:i}=t,[s,a]=Z(t,o),[l,c,p,d]=Z(t,r),u=Math.round(n*t.ratio);i.strokeStyle=e,i.lineWidth=u,i.strokeRect(s+u/2,a+u/2,l+p-s-u,c+d-a-u)}function Vn(t){let{context:e,camera:n,palette:o}=t,r=It(t);if(r===0)return;let[i,s,a,l]=be(n),c=d=>e.fillRect(Math.round(q(n,d)),0,r,n.height),p=d=>e.fillRect(0,Math.round(j(n,d)),n.width,r);e.fillStyle=o.grid;for(let d=i;d<=a;d++)c(d);for(let d=s;d<=l;d++)p(d);e.fillStyle=o.axis,i<=0&&a>=0&&c(0),s<=0&&l>=0&&p(0)}function qn(t,e){let{context:n,camera:o,palette:r,ratio:i}=t,[s,a,l,c]=be(o),p=y=>`${y}`.replace("-","\u2212"),d=e*i;n.font=`${d}px ${Oe}`,n.textAlign="center",n.textBaseline="middle";let u=(...y)=>Math.max(...y.map(x=>n.measureText(p(x)).width))+.6*d,m=Math.round(u(a,c)),f=Math.round(o.height-1.5*d),g=(f+o.height)/2;n.fillStyle=r.paper,n.globalAlpha=.88,n.fillRect(0,0,m,f),n.fillRect(0,f,o.width,o.height),n.globalAlpha=1,n.fillStyle=r.quiet;let b=u(s,l),v=Math.ceil(b/o.zoom);for(let y=s;y<=l;y++){let x=q(o,y)+o.zoom/2;x>m+b/2&&x<o.width-1.2*d-b/2&&y%v===0&&n.fillText(p(y),x,g)}for(let y=a;y<=c;y++){let x=j(o,y)-o.zoom/2;x>2*d&&x<f-d/2&&n.fillText(p(y),m/2,x)}n.font=`italic 600 ${d}px ${Oe}`,n.fillText("x",o.width-.7*d,g),n.fillText("y",m/2,.8*d)}var oi=4,jn=.55;function te(t,e,n){if(t.camera.zoom<oi){ri(t,Un(t,e),n);return}t.context.fillStyle=n;for(let o of pe(t,e))t.context.fillRect(...Z(t,o))}function pe(t,e){let[n,o,r,i]=be(t.camera),s=[];for(let a of Un(t,e))ie(a,(l,c)=>{let p=a.x*32+l,d=a.y*32+c;p>=n&&p<=r&&d>=o&&d<=i&&s.push([p,d])});return s}function Un({camera:t},e){let[n,o,r,i]=be(t).map(s=>Math.floor(s/32));return[...e.tiles.values()].filter(({x:s,y:a})=>s>=n&&s<=r&&a>=o&&a<=i)}var Qe;function ri(t,e,n){let{width:o,height:r,zoom:i}=t.camera;(Qe?.image.width!==o||Qe.image.height!==r)&&(Qe={canvas:Object.assign(document.createElement("canvas"),{width:o,height:r}),image:new ImageData(o,r),counts:new Float32Array(o*r)});let{canvas:s,image:a,counts:l}=Qe;l.fill(0);for(let m of e)ii(t,m,l);let c=Number.parseInt(n.slice(1),16),p=c>>16|c&65280|(c&255)<<16,d=Math.min(1,i*i),u=new Uint32Array(a.data.buffer).fill(0);for(let m=0;m<l.length;m++){if(l[m]===0)continue;let f=Math.min(1,jn+(1-jn)*l[m]*d);u[m]=p|f*255<<24}s.getContext("2d")?.putImageData(a,0,0),t.context.drawImage(s,0,0)}function ii({camera:t},e,n){let{width:o,height:r,zoom:i}=t,s=q(t,e.x*32),a=j(t,e.y*32),l=(c,p,d)=>{c>=0&&c<o&&p>=0&&p<r&&(n[p*o+c]+=d)};if(i*32<1){let c=e.rows.reduce((p,d)=>p+V(d),0);l(Math.floor(s),Math.floor(a),c)}else i<=1?ie(e,(c,p)=>{l(Math.floor(s+(c+.5)*i),Math.floor(a-(p+.5)*i),1)}):ie(e,(c,p)=>{let[d,u]=[Math.round(s+c*i),Math.round(s+(c+1)*i)],m=Math.round(a-p*i);for(let f=Math.round(a-(p+1)*i);f<m;f++)for(let g=d;g<u;g++)l(g,f,1)})}var si=.16,[Kn,Bt,ai]=[2,5,48];function Wn(t,e){let{context:n,camera:o,palette:r,ratio:i}=t,[s,a,l,c]=e.bounds,p=Math.round(Kn*i),d=(L,$)=>Math.round(ge(L,-9*p,$+9*p)),[u,m]=[s,l+1].map(L=>d(q(o,L),o.width)),[f,g]=[c+1,a].map(L=>d(j(o,L),o.height));n.save();let b=new Path2D;b.rect(0,0,o.width,o.height),b.rect(u,f,m-u,g-f),n.fillStyle=r.paper,n.fill(b,"evenodd"),n.fillStyle=r.quiet,n.globalAlpha=si,n.fill(b,"evenodd"),n.globalAlpha=1;let v=e.kind!=="plane";n.strokeStyle=r.quiet,n.lineWidth=p,v&&n.setLineDash([3*p,2*p]);let[y,x]=[u-p/2,f-p/2],[S,P]=[m-u+p,g-f+p];if(n.strokeRect(y,x,S,P),n.setLineDash([]),v&&Math.min(S,P)>=ai*i){let[L,$]=[y+S/2,x+P/2],me=e.kind==="sphere";et(t,L,x,0,1),et(t,L,x+P,e.twists[0]?2:0,me?2:1),et(t,y,$,1,me?1:2),et(t,y+S,$,e.twists[1]?3:1,2)}n.restore()}function et(t,e,n,o,r){let{context:i,ratio:s}=t;i.save(),i.translate(e,n),i.rotate(o*Math.PI/2),i.scale(Bt*s,Bt*s),i.lineWidth=Kn/Bt,i.stroke(new Path2D(r===1?"M-.5 -1l1 1l-1 1":"M-1.1 -1l1 1l-1 1M.1 -1l1 1l-1 1")),i.restore()}function ne(t,e,n){let{context:o,camera:r,palette:i}=t,s=e.background&&!n;o.fillStyle=s?i.live:i.paper,o.fillRect(0,0,r.width,r.height),o.globalAlpha=s?.3:1,Vn(t),o.globalAlpha=1,e.rule.grid&&Wn(t,e.rule.grid),te(t,e.cells,s?i.paper:i.live)}function Yn({rule:t}){return t.nextBackground(!1)&&!t.nextBackground(!0)}var J=({rule:t},e)=>t.grid?.contains(e)??U(e);function G({cells:t,background:e},n,o){return t.has(n,o)!==e}var li=5,Ot=(t,e)=>Math.hypot(t[0]-e[0],t[1]-e[1]);function Xn(t,e){let{session:n}=e,o=new Map,r=null,i=c=>{let p=t.getBoundingClientRect();return[(c.clientX-p.left)*e.size.width/p.width,(c.clientY-p.top)*e.size.height/p.height]},s=(c,p)=>{let d=c.filter(u=>J(n.pattern,u));d.length>0&&n.edit(he(d,p))},a=c=>{let p=N(e.camera,c),d=!G(n.pattern,...p);return s([p],d),e.panel&&J(n.pattern,p)&&e.set({picked:p}),{kind:"paint",last:c,alive:d}};t.addEventListener("pointerdown",c=>{t.setPointerCapture(c.pointerId);let p=i(c);o.set(c.pointerId,p),e.set({pointer:p});let d=c.button===0&&!c.shiftKey&&!e.moving,u=d&&!e.panel?.picks()&&e.camera.zoom>=1?"paint":"pan";if(o.size>1)r={kind:"pan"};else if(e.placing){let m=d&&c.pointerType==="touch";r={kind:"press",at:p,drag:m?"carry":"pan",clicks:d}}else u==="paint"&&c.pointerType!=="touch"?r=a(p):r={kind:"press",at:p,drag:u,clicks:d}}),t.addEventListener("pointermove",c=>{let p=i(c),d=o.get(c.pointerId);if(e.set({pointer:p}),c.pointerType!=="touch"&&e.placing?.hover(N(e.camera,p)),!(!d||!r)){if(r.kind==="press"){if(Ot(p,r.at)<li)return;r.drag==="paint"?r=a(r.at):r=r.drag==="carry"?{kind:"carry"}:{kind:"pan"}}if(o.set(c.pointerId,p),r.kind==="pan"){let u=[...o].find(([m])=>m!==c.pointerId)?.[1];ci(e,d,p,u)}else if(r.kind==="carry"){let[u,m]=[d,p].map(f=>N(e.camera,f));e.placing?.moveBy([m[0]-u[0],m[1]-u[1]])}else if(r.kind==="paint"&&e.camera.zoom>=1){let u=c.getCoalescedEvents?.()??[],m=[r.last,...u.map(i),p].map(f=>N(e.camera,f));s(m.slice(1).flatMap((f,g)=>Fn(m[g],f)),r.alive),r.last=p}}});let l=c=>{o.delete(c.pointerId)&&(c.type==="pointerup"&&r?.kind==="press"&&r.clicks&&(e.placing?(e.placing.moveTo(N(e.camera,r.at)),c.pointerType!=="touch"&&e.placing.place()):e.panel?.picks()?e.pick(N(e.camera,r.at)):a(r.at)),o.size===0&&(r=null))};t.addEventListener("pointerup",l),t.addEventListener("pointercancel",l),t.addEventListener("pointerleave",()=>{e.placing?.hover(null),e.set({pointer:null})}),t.addEventListener("contextmenu",c=>c.preventDefault()),t.addEventListener("mousedown",c=>{c.preventDefault(),c.stopPropagation(),t.focus({preventScroll:!0})}),t.addEventListener("wheel",c=>{if(!c.ctrlKey&&!c.metaKey)return;c.preventDefault();let p=c.deltaY*(c.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:30);e.zoomBy(2**(-Math.sign(p)*Math.min(Math.abs(p)/60,.5)),i(c))},{passive:!1})}function ci(t,e,n,o){let[r,i]=[n[0]-e[0],n[1]-e[1]];if(!o){t.look(le(t.camera,r,i));return}let s=Math.max(Ot(n,o),1)/Math.max(Ot(e,o),1),a=[(e[0]+o[0])/2,(e[1]+o[1])/2];t.look(le(Je(t.camera,s,a),r/2,i/2))}var tt={light:{paper:"#FFFFFF",chrome:"#F6F7F9",grid:"#E6E9ED",axis:"#BCC4CE",text:"#1F2933",quiet:"#59636E",live:"#1F2933",born:"#0072B2",dying:"#D55E00",stamp:"#CC79A7",alarm:"#A84300"},dark:{paper:"#14181D",chrome:"#1E242B",grid:"#272E37",axis:"#48535F",text:"#E6EAF0",quiet:"#A0AAB6",live:"#E6EAF0",born:"#56B4E9",dying:"#E69F00",stamp:"#CC79A7",alarm:"#E69F00"}};var Zn="(prefers-color-scheme: dark)",di=[['[data-jp-theme-light="false"]',"dark"],['[data-jp-theme-light="true"], .vscode-light, .vscode-high-contrast-light',"light"],['.vscode-dark, .vscode-high-contrast, .dark, [theme="dark"], [data-theme="dark"]',"dark"],['.light, [theme="light"], [data-theme="light"]',"light"]];function Jn(){let t=[document.body,document.documentElement];return di.find(([n])=>t.some(o=>o.matches(n)))?.[1]??(matchMedia(Zn).matches?"dark":"light")}function Qn(t,e){let n=new MutationObserver(t),o=["class","theme","data-theme","data-jp-theme-light"];n.observe(document.body,{attributeFilter:o}),n.observe(document.documentElement,{attributeFilter:o}),matchMedia(Zn).addEventListener("change",t,{signal:e}),e.addEventListener("abort",()=>n.disconnect())}function eo(t,e){if(t.style.colorScheme!==e){t.style.colorScheme=e;for(let[n,o]of Object.entries(tt[e]))t.style.setProperty(`--${n}`,o)}}function to(t,e){let{session:n}=t,o=h("canvas",{tabindex:0,role:"application","aria-label":"Life board"}),r=o.getContext("2d",{alpha:!1});if(!r)throw new Error("This browser cannot draw on a canvas.");Xn(o,t);let i=new ResizeObserver(([{contentRect:l}])=>{let{width:c,height:p}=l;n.setShown(t,c>0&&p>0),t.set({size:{width:c,height:p},unframed:t.unframed||t.large&&t.panel?.frame!==void 0})});i.observe(o),e.addEventListener("abort",()=>{i.disconnect(),n.setShown(t,!1)});let s=()=>{t.changed.emit(),matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change",s,{once:!0,signal:e})};return s(),{element:o,update:()=>{if(n.fitRequest||t.unframed){let{width:f,height:g}=getComputedStyle(o),b={width:Number.parseFloat(f),height:Number.parseFloat(g)};o.clientWidth>0&&o.clientHeight>0&&(t.size=b,t.fit(!1))}let l=devicePixelRatio,c=Math.round(t.size.width*l),p=Math.round(t.size.height*l);if(c===0||p===0)return;(o.width!==c||o.height!==p)&&Object.assign(o,{width:c,height:p});let{center:d,zoom:u}=t.camera,m={center:d,zoom:u*l,width:c,height:p};M(o,{"data-moving":t.moving||u<1}),ui({context:r,camera:m,ratio:l,palette:tt[t.scheme]},t)}}}function ui(t,e){let{pattern:n,view:o}=e.session;e.panel?e.panel.draw(t):ne(t,n,e.showsDifference),e.placing?e.placing.draw(t):e.hovered&&!e.moving&&o.zoom>=ye&&ee(t,t.palette.born,1.5,e.hovered),e.panel&&e.inspected&&!e.placing&&ee(t,t.palette.born,e.large?5:3,e.inspected),o.zoom>=se&&qn(t,e.large?Math.min(32,o.zoom*.42):11),Gn(t,n.cells)}var no=`.rail {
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
`;var zt={PageDown:1,PageUp:-1};function $e(t,e={}){let{rule:n=F("B3/S23"),generation:o=0,background:r=!1,name:i=""}=e;return{pattern:{cells:t,rule:n,generation:o,background:r},name:i,statesRule:!!e.rule}}var oe=class extends Error{},fi=[["\x8B","compressed with gzip"],["\xFF\xFE\0\0","in UTF-32"],["\0\0\xFE\xFF","in UTF-32"]],hi={zip:"PK",xz:"\xFD7zXZ"},gi=/\r\n?|[\x85\u2028\u2029]/g,bi=/[\v\f\x1a\xa0\xad\u2002\u2003\u2007\u2009\u200b\u200e\u200f\u202f\u2060\u3000\ufeff]/g,yi=/\[\/?code(?:=\w*)?\]/gi,xi=/^[ \t]*(?:```|~~~)[`~]*(?:[\w-]*[ \t]*$)?|(?<!`)`+[ \t]*$/gm;function oo(t){let n=wi(t).replace(gi,`
`).replace(bi," ").replace(yi,nt);return/```|~~~/.test(n)?n.replace(xi,nt):n}var nt=t=>" ".repeat(t.length);function H(t,e,n){let o=t.slice(0,e).split(`
`),r=[...o[o.length-1]].length+1;return new Error(`Line ${o.length}, column ${r}: ${n}`)}function ot(t,e){let n=t.codePointAt(e)??0;return n<32?`'\\x${n.toString(16).padStart(2,"0")}'`:`'${String.fromCodePoint(n)}'`}function ro(t,e){let n=t.indexOf(`
`,e);return n<0?t.length:n}function wi(t){let e=String.fromCharCode(...t.subarray(0,8));for(let[r,i]of fi)if(e.startsWith(r))throw new oe(`It is ${i}.`);for(let[r,i]of Object.entries(hi))if(e.startsWith(i))throw new Error(`Files compressed with ${r} are not supported. Unpack it first.`);let n=Array.from(t.subarray(0,4),r=>+(r===0)).join(""),o=(r,i=0)=>new TextDecoder(r).decode(t.subarray(i));if(e.startsWith("\xFF\xFE")||n==="0101")return o("utf-16le");if(e.startsWith("\xFE\xFF")||n==="1010")return o("utf-16be");if(t.subarray(0,1024).includes(0))throw new Error("This is binary data, not the text of a pattern.");try{return new TextDecoder("utf-8",{fatal:!0}).decode(t)}catch{return o("windows-1252",e.startsWith("\xEF\xBB\xBF")?3:0)}}var io="this run goes past the limit on coordinates, \xB12^52.";function so({text:t,start:e,stop:n,topLeft:o,isHistory:r},i){let[s,a]=vi(t.slice(e,n),r),[l,c]=o,p=0,d=-1;for(let u=e;u<n;u++){let m=t[u];if(m===" "||m===`
`||m==="	")continue;if(m>="0"&&m<="9"){if(d<0&&([p,d]=[0,u]),+m>2*4503599627370496-10*p)throw H(t,d,io);p=10*p+ +m;continue}let f=a.includes(m);if(!f&&m!=="$"&&!s.includes(m))throw Si(t,u);if(d<0&&([p,d]=[1,u]),p===0)throw H(t,d,"a count cannot be 0.");if(f){if(!U([l+(p-1),c]))throw H(t,d,io);i.add(l,c,p)}m==="$"?[l,c]=[o[0],c-p]:l+=p,d=-1}if(d>=0)throw H(t,d,"this count has no b, o or $ after it.")}function ao(t,[e,n]){let o=[],r=(a,l)=>{a>0&&o.push(a>1?a+l:l)},[i,s]=[e,n];for(let a=0;a<t.length;){let[l,c]=t[a],p=1;for(;t[a+p]?.[0]===l+p&&t[a+p][1]===c;)p++;r(s-c,"$"),r(l-(c===s?i:e),"b"),r(p,"o"),[i,s,a]=[l+p,c,a+p]}return`${o.join("")}!`.match(/.{0,69}[bo$!]/g)??[]}function vi(t,e){return e?[".bBD","oACE"]:t.includes("A")?[".b","oA"]:[".bB","oOxXyY"]}function Si(t,e){let n="BCDEF".includes(t[e])?"is a state that is neither dead nor alive.":"does not belong in RLE, which has counts, b (dead), o (live), $ and !.";return H(t,e,`${ot(t,e)} ${n}`)}var de=class{constructor(e){this.room=e}room;#e=[];#o=new Set;#n=0;add(e,n,o=1){let{cells:r,tiles:i}=this.room;if(this.#n+=o,this.#n>r)throw new oe(`It has more than ${r.toLocaleString("en")} cells.`);if(this.#o.add(O(Math.floor(e/32),Math.floor(n/32))).size>i){let s=i.toLocaleString("en");throw new oe(`Its cells lie in more than ${s} squares of 32 \xD7 32.`)}this.#e.push([e,n,o])}get cells(){return k.of(this.#t())}*#t(){for(let[e,n,o]of this.#e)for(let r=0;r<o;r++)yield[e+r,n]}};var ki=/^[ \t]*x[ \t]*=/im,Ei=/^\s*x\s*=\s*(\d+)[\s,;]*y\s*=\s*(\d+)[\s,;]*(?:rule\s*=\s*(.*))?/i,lo=/^[ \t]*#.*/gm,Mi=/^[ \t]*(?:[\dbo$]*!|[\dbo]*\$[\dbo$]*[ \t]*$)/im,Dt=/^#[PR]\s*([-+]?\d{1,20})[\s,]+([-+]?\d{1,20})$/i,Ci=/\b(Pos|Gen)\s*=\s*([^\s,]*(?:\s*,\s*[-+\d]\S*)?)/gi,Nt=["sparselife background=dead","sparselife background=live"],Ht=class{rule;isHistory=!1;topLeft;generation=0;background;name="";takeRule(e){let n=e.replace(/^[ \t,;"']+|(?<![ \t,;"'])[ \t,;"']+$/g,"");this.isHistory=/^lifehistory(?::|$)/i.test(n),this.rule=F(n)}takeNote(e,n){let o=e.split(/[ \t]/,1)[0].toUpperCase(),r=e.slice(o.length+1);if(Dt.test(e)){if(n)throw new Error("a position cannot come after the first cells.");this.#o(e)}else{if(o==="#P")throw new Error("#P takes two integers, as in '#P -5 7'.");if(o==="#CXRLE")for(let[,i,s]of r.matchAll(Ci))this.#e(i,s);else/^#R(?:[BS]?\d*\/[BS]?\d*)?$/.test(o)?this.takeRule(e.slice(2)):o==="#C"&&Nt.includes(r.toLowerCase())?this.background=r.toLowerCase()===Nt[1]:o==="#N"&&(this.name||=r.trim())}}#e(e,n){if(e.toLowerCase()==="pos")if(Dt.test(`#P${n}`))this.#o(`#P${n}`);else throw new Error(`Pos= takes two integers, as in 'Pos=-5,7', not '${n}'.`);else if(/^\d{1,30}$/.test(n))if(Number.isSafeInteger(+n))this.generation=+n;else throw new Error("generations reach 2^53 - 1.");else throw new Error(`Gen= takes a whole number, not '${n}'.`)}#o(e){let[,n,o]=Dt.exec(e)??[];if(this.topLeft=[+n,0-+o],!U(this.topLeft))throw new Error("coordinates reach \xB12^52.")}};function rt(t,e){let{header:n,start:o}=Ti(t),r=t.replace(lo,nt),i=r.indexOf("!",o),s=i<0?t.length:i,a=r.slice(o).search(/\S/),l=a<0?1/0:o+a,c=new Ht,p=0;try{for(let v of t.matchAll(lo)){if(p=t.indexOf("#",v.index),p>s)break;c.takeNote(v[0].trim(),p>l)}n?.rule&&(p=o-n.rule.length,c.takeRule(n.rule))}catch(v){throw H(t,p,v.message)}if(a<0&&(!n||n.width>0&&n.height>0))throw H(t,t.trimEnd().length,"the text ends before any cells.");if(!n&&l===i)throw H(t,s,"this ! ends the pattern before any cells.");let d=new de(e),{topLeft:u=[0,0],isHistory:m,rule:f,generation:g}=c;so({text:r,start:o,stop:s,topLeft:u,isHistory:m},d);let b=c.background??(f?co(f,g):!1);return $e(d.cells,{...c,background:b})}function it({cells:t,rule:e,generation:n,background:o}){let[r,i,s,a]=t.bounds??[0,1,-1,0],l=[];(r||a||n)&&l.push(`#CXRLE Pos=${r},${-a}${n?` Gen=${n}`:""}`),o!==co(e,n)&&l.push(`#C ${Nt[+o]}`);let[c,p]=[s-r,a-i].map(d=>BigInt(d)+1n);return l.push(`x = ${c}, y = ${p}, rule = ${Y(e)}`),`${l.concat(ao(t.list(),[r,a])).join(`
`)}
`}function Ti(t){let e=t.search(ki);if(e<0||Mi.test(t.slice(0,e)))return{start:0};let n=ro(t,e),[o="",r,i,s]=Ei.exec(t.slice(e,n))??[];if(e+o.length<n)throw H(t,e+o.length,"a header is a line such as 'x = 3, y = 3, rule = B3/S23'.");return{header:{width:+r,height:+i,rule:s},start:n}}function co(t,e){return t.nextBackground(!1)&&(t.nextBackground(!0)||e%2===1)}function po(t,e){let n=new de(e),o=t.indexOf("_")+1,[r,i]=[0,0];for(let s of t.slice(o).trimEnd().toLowerCase().matchAll(/y?./g)){let[a]=s,l=Number.parseInt(a.slice(-1),36);if(a==="y")throw H(t,o+s.index,"this y has no count after it.");if(a.length===2)r+=4+l;else if(a==="z")[r,i]=[0,i-5];else if(l>=32)r+=l-30;else{for(let c=0;c<5;c++)l>>c&1&&n.add(r,i-c);r++}}return $e(n.cells,{name:t.trim()})}function uo(t,e){let n=new de(e),o="",r=1;for(let i of t.matchAll(/^.*/gm)){let s=i[0].trim();if(/^[!#]/.test(s))o||=/^!\s*Name:(.*)/i.exec(s)?.[1].trim()??"";else if(s||r<1){r--;let a=s.search(/[^.*oOxX]/);if(a>=0){let l=i.index+i[0].indexOf(s)+a;throw H(t,l,`${ot(t,l)} does not belong in plaintext.`)}for(let l of s.matchAll(/[^.]+/g))n.add(l.index,r,l[0].length)}}return $e(n.cells,{name:o})}var Pi={"a macrocell file":/^\s*\[M2\]/i,"a Life 1.05 file":/^\s*#Life 1\.05/i,"a Life 1.06 file":/^\s*#Life 1\.06/i};function mo(t,e){let n=oo(t);for(let[r,i]of Object.entries(Pi))if(i.test(n))throw new oe(`It is ${r}.`);if(/^\s*x[spq]\d+_[0-9a-z]+\s*$/i.test(n))return po(n,e);let o=n.replace(/^[ \t]*[!#].*/gm,"");return/\S/.test(o)&&!/[^.*ox\s]/i.test(o)?uo(n,e):rt(n,e)}var Ae=class t{constructor(e,n){this.screen=e;this.offer=n;let{camera:o}=e,{cells:r}=n.pattern,[i,s,a,l]=r.bounds??[0,0,0,0],[c,p]=[i+Math.floor((a-i)/2),s+Math.floor((l-s)/2)];this.#e=k.of(r.list().map(([d,u])=>[d-c,u-p])),this.#o=N(o,[o.width/2,o.height/2])}screen;offer;#e;#o;#n=null;static begin(e,n){let{camera:o}=e,{zoom:r}=ce(n.pattern.cells.bounds,o,1/0);r<o.zoom&&e.look({center:o.center,zoom:r}),e.set({placing:new t(e,n)})}get at(){return this.#n??this.#o}hover(e){this.#n=e}moveTo(e){[this.#o,this.#n]=[e,null],this.screen.changed.emit()}moveBy([e,n]){this.moveTo([this.at[0]+e,this.at[1]+n])}nudge(e){this.moveBy(e);let n=Le(this.screen.camera,this.at);n&&this.screen.look(n)}rotate(){this.#t(([e,n])=>[n,-e])}flip(){this.#t(([e,n])=>[-e,n])}place(){let{session:e}=this.screen,[n,o]=this.at,r=this.#e.list().map(([i,s])=>[i+n,s+o]);r.every(U)?e.edit(he(r,!e.pattern.background))&&(e.tell(""),this.cancel()):e.tell("That was refused: it goes past the limit on coordinates, \xB12^52.")}cancel(){this.screen.set({placing:null})}draw(e){let{camera:n,context:o,palette:r}=e,i=[n.center[0]-this.at[0],n.center[1]-this.at[1]],s={...e,camera:{...n,center:i}},[a,l,c,p]=this.#e.bounds??[0,0,0,0];o.globalAlpha=.8,te(s,this.#e,r.born),o.globalAlpha=1,o.setLineDash([4*e.ratio,3*e.ratio]),ee(s,r.born,1,[a,p],[c,l]),o.setLineDash([])}#t(e){this.#e=k.of(this.#e.list().map(e)),this.screen.changed.emit()}};var Li=1e5,fo=`The board takes at most ${T.fileBytes/1e6} MB. In Python, sl.read takes more.`;function st(t,e){t.session.edit(Hn(e))&&(bo(t),t.fit())}async function at(t,e){try{if(e.size>T.fileBytes)throw new RangeError(fo);let n=new Uint8Array(await e.arrayBuffer()),o=ho(t,n);o?st(t,o.pattern):go(t,n)}catch(n){t.session.tell(`${e.name} was not opened. ${n.message}`)}}function lt(t,e){let{session:n}=t,o=new TextEncoder().encode(e);if(o.length>T.fileBytes)throw new RangeError(fo);let r=n.pattern.cells.population===0,i=ho(t,o);if(!i){if(r)go(t,o);else throw new Error("Only Python can read this, in place of the board. Clear the board first.");return}let{pattern:s,name:a,statesRule:l}=i,c=()=>st(t,s);if(r&&(l||s.rule.equals(n.pattern.rule)))c();else{if(s.cells.population===0)throw new Error("This pattern has no cells.");n.tell(""),Ae.begin(t,{name:a||"Pasted pattern",pattern:s,open:c})}}function ho({session:t},e){try{let n=t.hasKernel?Li:T.playPopulation;return mo(e,{cells:n,tiles:T.playTiles})}catch(n){if(!(n instanceof oe))throw n;if(t.hasKernel)return null;throw new Error(`${n.message} With no kernel, the board reads RLE, plaintext and apgcodes. Gzip, macrocell, Life 1.05, Life 1.06 and larger patterns need Python.`)}}function go(t,e){t.session.edit(_n(e))&&(bo(t),t.set({toast:{text:"Sent to Python to read"}}))}function bo(t){t.session.setView({playing:!1}),t.session.tell(""),t.set({placing:null})}var $i=6e4;function yo(t){let e=h("input",{type:"file"});e.addEventListener("change",()=>e.files?.[0]&&at(t,e.files[0])),e.click()}async function xo(t){let e="";try{e=await navigator.clipboard.readText()}catch{}e.trim()?_t(t,e):t.set({sheet:{kind:"paste"}})}async function wo(t){let e=it(t.session.pattern);try{await navigator.clipboard.writeText(e),Mo(t)}catch{t.set({sheet:{kind:"copy",text:e,why:"This page may not use the clipboard."}})}}function vo(t){let{pattern:e}=t.session,n=it(e),o=URL.createObjectURL(new Blob([n],{type:"application/octet-stream"}));h("a",{href:o,download:`generation-${e.generation}.rle`}).click(),setTimeout(()=>URL.revokeObjectURL(o),$i),parent!==window&&t.set({sheet:{kind:"copy",text:n,why:"If no download began, this page forbids it."}})}function So(t,e,n){let o=(r,i)=>{let s=a=>{!a.clipboardData||!Ai(t,r)||(a.preventDefault(),a.stopPropagation(),i(a.clipboardData))};addEventListener(r,s,{capture:!0,signal:n})};o("copy",r=>{r.setData("text/plain",it(e.session.pattern)),Mo(e)}),o("paste",r=>{let i=r.getData("text/plain");r.files.length>0&&!i.includes(`
`)?at(e,r.files[0]):_t(e,i)})}function ko(t,e){let n=(o,r)=>t.addEventListener(o,i=>{let s=i.dataTransfer,a=s?.types.includes("text/plain")&&!Eo(i.target);!s||!(a||s.types.includes("Files"))||(i.preventDefault(),i.stopPropagation(),s.dropEffect="copy",t.toggleAttribute("data-dropping",o!=="drop"),r?.(s))});n("dragenter"),n("dragover"),n("drop",o=>{o.files.length>1?e.session.tell("Drop one file at a time."):o.files.length===1?at(e,o.files[0]):_t(e,o.getData("text/plain"))}),t.addEventListener("dragleave",()=>t.removeAttribute("data-dropping"))}function Ai(t,e){let{activeElement:n,host:o}=t.getRootNode();return n instanceof HTMLCanvasElement?!0:Eo(n)||t.querySelector("dialog[open]")||e==="copy"&&getSelection()?.toString()?!1:n!==null||o.parentNode===document.body&&!document.body.matches(":focus-within")}function Eo(t){return t instanceof Element&&t.matches("textarea, input[type='text']")}function _t(t,e){try{lt(t,e)}catch(n){t.session.tell(`Nothing was pasted. ${n.message}`)}}function Mo(t){t.set({toast:{text:"Copied as RLE"}})}function ze(t){let{session:e}=t,{playing:n}=e.view,o=t.scheme==="dark"?"light":"dark",r=i=>({pressed:e.view.panel===i,run:()=>{e.view.panel===i?e.setView({panel:null}):i==="explain"?e.setView({panel:i,playing:!1}):e.setView({panel:i})}});return{explain:{label:"Explain",icon:"explain",keys:["e"],tip:"Explain how the next generation is computed",...r("explain")},rule:{label:"Rule",icon:"rule",keys:["u"],tip:"See and edit the rule",...r("rule")},patterns:{label:"Patterns",icon:"patterns",keys:["p"],tip:"Find a classic pattern, and place it",...r("patterns")},open:{label:"Open",icon:"open",keys:["o"],tip:"Open a pattern file in place of the board",run:()=>yo(t)},paste:{label:"Paste",icon:"paste",keys:[],tip:"Paste RLE, plaintext or an apgcode (Ctrl/\u2318-V)",run:()=>xo(t)},copy:{label:"Copy as RLE",icon:"copy",keys:[],tip:"Copy the board as RLE (Ctrl/\u2318-C)",run:()=>wo(t)},download:{label:"Download",icon:"download",keys:[],tip:"Download the board as an RLE file",run:()=>vo(t)},large:{label:t.large?"Leave full screen":"Full screen",icon:t.large?"shrink":"enlarge",keys:["l"],run:()=>t.set({large:!t.large,unframed:!0})},play:{label:n?"Pause":"Play",icon:n?"pause":"play",keys:[" "],run:()=>e.setView({playing:!n})},step:{label:"Step",icon:"step",keys:["n"],tip:"Step one generation",run:()=>e.step()},reset:{label:"Reset",icon:"reset",keys:["r"],tip:"Reset to the pattern as last set or edited",run:()=>e.edit([{kind:"reset"}])},move:{label:"Move",icon:"move",keys:["m"],tip:"Drag to move the view, as Shift-drag does",pressed:t.moving,run:()=>t.set({moving:!t.moving})},zoomOut:{label:"Zoom out",icon:"zoomOut",keys:["-","_"],run:()=>t.zoomBy(1/2)},zoomIn:{label:"Zoom in",icon:"zoomIn",keys:["+","="],run:()=>t.zoomBy(2)},fit:{label:"Fit",icon:"fit",keys:["f"],tip:"Fit every cell in view",run:()=>t.fit()},soup:{label:"Random soup",icon:"soup",keys:[],run:()=>t.soup()},clear:{label:"Clear",icon:"clear",keys:[],run:()=>e.edit([{kind:"clear"}])},theme:{label:o==="dark"?"Dark theme":"Light theme",icon:"theme",keys:[],run:()=>e.setView({theme:o})}}}function Co({keys:[t]}){return t===" "?"Space":(t??"").replace(/^./,e=>e.toUpperCase())}function A(t,e,...n){let o=h("button",{type:"button",...t},...n);return o.addEventListener("click",e),o}function xe(t,e){M(t,{"aria-disabled":e?void 0:"true"})}function De(t,e,n){let o=a=>n.allows?.(a)??!0,r=e.map(([a,l,c])=>A({title:c},()=>o(a)&&n.set(a),l)),i=()=>{e.forEach(([a],l)=>{M(r[l],{"aria-pressed":`${a===n.get()}`}),xe(r[l],o(a))})};return{element:h("span",{class:"choice",role:"group","aria-label":t},...r),update:i}}function I(){let t;return(...e)=>{let n=!t||e.some((o,r)=>o!==t?.[r]);return t=e,n}}var Ri={play:["","M4.5 2.5v11l9-5.5z"],pause:["","M3.5 2.5h3.2v11H3.5zM9.3 2.5h3.2v11H9.3z"],step:["M12.5 3v10","M3 2.8v10.4L10.4 8z"],reset:["M2.9 6A5.4 5.4 0 1 1 2.8 9.8M2.5 2.5v3.7h3.7"],fit:["M2 5.5V2h3.5M10.5 2H14v3.5M14 10.5V14h-3.5M5.5 14H2v-3.5","M6 6h4v4H6z"],zoomIn:["M7 2.3a4.7 4.7 0 1 0 .01 0M10.5 10.5 14 14M5 7h4M7 5v4"],zoomOut:["M7 2.3a4.7 4.7 0 1 0 .01 0M10.5 10.5 14 14M5 7h4"],move:["M8 1.5v13M1.5 8h13M6 3.5l2-2 2 2M6 12.5l2 2 2-2M3.5 6l-2 2 2 2M12.5 6l2 2-2 2"],soup:["M4 2h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2z","M4.4 4.4h2v2h-2zM7 7h2v2H7zM9.6 9.6h2v2h-2z"],clear:["M2.5 4h11M6 4V2h4v2M4 4l.6 10h6.8L12 4M6.7 7v4.3M9.3 7v4.3"],theme:["M8 2a6 6 0 1 0 .01 0","M8 2a6 6 0 0 1 0 12z"],more:["","M1.8 6.8h2.4v2.4H1.8zM6.8 6.8h2.4v2.4H6.8zM11.8 6.8h2.4v2.4h-2.4z"],left:["M10 3 5 8l5 5"],right:["M6 3l5 5-5 5"],explain:["M2 2.5h12v9H7.5L4.5 14v-2.5H2zM5 5.5h6M5 8.5h3.5"],rule:["M2 2h12v12H2zM6 2v12M10 2v12M2 6h12M2 10h12","M6 2h4v4H6zM10 6h4v4h-4zM2 10h4v4H2z"],enlarge:["M9.5 2H14v4.5M14 2 9.5 6.5M6.5 14H2V9.5M2 14l4.5-4.5"],shrink:["M13.5 6.5h-4v-4M9.5 6.5 14 2M2.5 9.5h4v4M6.5 9.5 2 14"],patterns:["","M6.2 1.8h3.6v3.6H6.2zM10.6 6.2h3.6v3.6h-3.6zM1.8 10.6h3.6v3.6H1.8zM6.2 10.6h3.6v3.6H6.2zM10.6 10.6h3.6v3.6h-3.6z"],rotate:["M2.5 7.5h6v6h-6zM6 3.5h3a4 4 0 0 1 4 4v2M11 7.8l2 2 2-2"],flip:["M8 1.5v13M5.5 4.5v8h-4z","M10 3v10h5z"],open:["M2 13V3h4l1.5 2H13v2M2 13l2-6h10.5l-2 6z"],paste:["M5.5 3H3v11h10V3h-2.5M5.5 2h5v2.5h-5z"],copy:["M5.5 5.5H14V14H5.5zM10.5 3V2H2v8.5h1"],download:["M8 2v8.5M4.5 7 8 10.5 11.5 7M2.5 13.5h11"],close:["M4 4l8 8M12 4l-8 8"]};function re(t){let[e,n=""]=Ri[t];return X("svg",{class:"icon",viewBox:"0 0 16 16","aria-hidden":"true"},X("path",{d:e,class:"stroked"}),X("path",{d:n}))}var Ii={r:"rotate",f:"flip",enter:"place",escape:"cancel"};function Ft({placing:t},e){let n=Ii[e.toLowerCase()];return n&&t?.[n](),!!(n&&t)}function To(t,e){let n=(p,d,u)=>A({"aria-label":p,title:`${p} (${d})`},()=>Ft(t,d),re(u)),o=h("span",{role:"status"}),r=A({class:"outlined",title:"Put it in place of the board, under its own rule"},()=>t.placing?.offer.open?.(),"Open instead"),i=A({class:"primary",title:"Place it here (Enter, or click the board)"},()=>t.placing?.place(),"Place"),s=[n("Rotate","R","rotate"),n("Flip","F","flip")],a=h("div",{class:"placing floating",role:"group","aria-label":"Pattern in hand",hidden:!0},o,h("span",{class:"tools"},...s,i,r,n("Cancel","Escape","close"))),l=I();return{element:a,update:()=>{let p=t.placing?.offer;if(l(p)&&(p?(e.focus({preventScroll:!0}),e.scrollIntoView({block:"nearest"})):a.matches(":focus-within")&&e.focus({preventScroll:!0})),a.hidden=!p,!p)return;let{rule:d}=p.pattern,u=!d.equals(t.session.pattern.rule);E(o,u?`${p.name}, made for ${Y(d)}`:p.name),r.hidden=!p.open}}}var Po=60,Ne={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,1],ArrowDown:[0,-1]};function Lo(t,e,n){if(e.ctrlKey||e.metaKey||e.altKey||e.defaultPrevented)return;let{key:o,target:r}=e;(o in zt?Oi(t,zt[o],n):!Bi(r,o)&&zi(t,e))&&e.preventDefault()}function Bi(t,e){return t instanceof HTMLInputElement?t.type==="text"||e.length>1:t instanceof HTMLButtonElement?e===" "||e==="Enter":!(t instanceof HTMLCanvasElement)&&e in Ne||t instanceof HTMLSelectElement||t instanceof HTMLTextAreaElement}function Oi(t,e,n){return t.panel?.turn?.(e,!n)?!0:n?(t.large&&t.set({large:!1,unframed:!0}),n(e),!0):t.panel?.turn!==void 0}function zi(t,{key:e}){if(Ft(t,e))return!0;let o=Object.values(ze(t)).find(({keys:r})=>r.includes(e.toLowerCase()));if(o)o.run();else if(e in Ne&&t.placing)t.placing.nudge(Ne[e]);else if(e in Ne)Di(t,Ne[e]);else if(e==="Enter"&&t.picked&&t.panel?.picks())t.pick(t.picked);else if(e==="Escape"&&t.large)t.set({large:!1,unframed:!0});else return!1;return!0}function Di(t,[e,n]){let{camera:o,picked:r}=t;if(!t.panel?.picks()){t.look(le(o,-e*Po,n*Po));return}let i=r?[r[0]+e,r[1]+n]:N(o,[o.width/2,o.height/2]);if(!J(t.session.pattern,i))return;t.set({picked:i});let s=Le(o,i);s&&t.look(s)}var $o=`/* How the board and a panel share the room. Sizes in em follow the large layout's type. */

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
`;function Ao(t,e){let n=!1,o=()=>t.matches(":fullscreen");return t.addEventListener("fullscreenchange",()=>e.set({large:o(),unframed:!0})),()=>{n!==e.large&&(n=e.large,t.toggleAttribute("data-large",n),n&&!o()&&t.requestFullscreen?.().catch(()=>{}),!n&&o()&&document.exitFullscreen(),n&&t.querySelector("canvas")?.focus({preventScroll:!0}))}}function Ro(t,e){let[n,o]=[h("b"),h("p")],r=h("p",{class:"complaint",role:"alert"}),i=h("textarea",{rows:8,spellcheck:"false","aria-label":"Pattern text"}),a=A({class:"primary"},()=>{try{lt(t,i.value),p.close()}catch(m){E(r,m.message)}},"Use this pattern"),l=A({class:"outlined"},()=>p.close(),"Close"),c=h("div",{class:"controls"},l,a),p=h("dialog",{},n,o,i,r,c);p.addEventListener("close",()=>{i.value="",e.focus({preventScroll:!0})}),p.addEventListener("keydown",m=>m.stopPropagation());let d=I();return{element:p,update:()=>{let{sheet:m}=t;if(!d(m)||!m)return;let f=m.kind==="copy",g=f?"The board as RLE":"Paste a pattern";E(n,g),M(p,{"aria-label":g}),E(o,f?`${m.why} Copy the text below.`:"RLE, plaintext or an apgcode."),E(r,""),Object.assign(i,{value:f?m.text:"",readOnly:f}),a.hidden=f,p.showModal(),i.focus(),i.select(),i.scrollTop=0}}}function Io(t,e){let n=[To(t,e),Ro(t,e),Hi(t)],o=()=>{for(let r of n)r.update()};return{element:h("div",{},...n.map(r=>r.element)),update:o}}function Hi(t){let e=h("div",{role:"status"}),n=I();return e.addEventListener("animationend",()=>e.replaceChildren()),{element:e,update:()=>{!n(t.toast)||!t.toast||e.replaceChildren(h("p",{class:"toast floating"},t.toast.text))}}}var Bo=`.shelf {
  display: flex;
  flex-direction: column;
  height: 100%;
}

.shelf input[type="text"] {
  flex: none;
  width: auto;
  height: 2.154em;
  margin: 0.5em;
}

.shelf .nothing {
  padding: 0 0.9em;
  color: var(--quiet);
  overflow-wrap: anywhere;
}

.cards {
  display: grid;
  grid-auto-rows: max-content;
  grid-template-columns: repeat(auto-fill, minmax(7.8em, 1fr));
  gap: 0.4em;
  padding: 0 0.5em 0.5em;
  overflow-y: auto;
}

.app .cards button {
  flex-direction: column;
  justify-content: start;
  gap: 0.3em;
  height: auto;
  padding: 0.5em 0.3em 0.35em;
  background: var(--paper);
  box-shadow: inset 0 0 0 1px var(--grid);
  font-size: var(--small);
  line-height: 1.2;
  overflow-wrap: anywhere;
  white-space: normal;
}

.app .cards button[aria-current] {
  box-shadow: inset 0 0 0 2px var(--born);
}

.cards svg {
  width: 90%;
  height: 3.8em;
  fill: var(--live);
}

.story {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 1em;
  min-height: 3.8em;
  padding: 0.4em 10px;
  border-bottom: 1px solid var(--grid);
}

.story span {
  margin-left: 0.4em;
  color: var(--quiet);
}

.floating {
  position: absolute;
  z-index: 1;
  inset: 8px 8px auto;
  width: fit-content;
  max-width: calc(100% - 16px);
  margin: auto;
  border: 1px solid var(--axis);
  border-radius: 6px;
  background: var(--chrome);
  box-shadow: 0 2px 10px #0002;
}

.placing,
.placing .tools {
  display: flex;
  align-items: center;
  gap: 0.25em;
}

.placing {
  padding: 3px 3px 3px 0.8em;
}

.placing [role="status"] {
  margin-right: 0.4em;
  max-height: 2.8em;
  overflow: hidden;
  overflow-wrap: anywhere;
}

.placing .primary,
dialog .primary {
  padding: 0 0.8em;
}

.toast {
  padding: 0.4em 0.9em;
  animation: toast 2.5s;
  pointer-events: none;
}

@keyframes toast {
  85% {
    opacity: 1;
  }

  to {
    opacity: 0;
  }
}

[data-dropping] .board::after {
  content: "Drop to open";
  position: absolute;
  inset: 6px;
  display: grid;
  place-content: center;
  border: 2px dashed var(--born);
  border-radius: 6px;
  background: color-mix(in srgb, var(--paper) 80%, transparent);
  font-size: 1.3em;
  pointer-events: none;
}

dialog {
  width: 44em;
  max-width: calc(100vw - 16px);
  padding: 0.9em;
  border: 1px solid var(--axis);
  border-radius: 8px;
  background: var(--chrome);
  color: inherit;
  box-shadow: 0 8px 30px #0004;
}

dialog[open] {
  display: grid;
  gap: 0.4em;
}

dialog textarea {
  width: 100%;
  padding: 0.4em;
  border: 1px solid var(--axis);
  border-radius: 4px;
  background: var(--paper);
  color: inherit;
  font: var(--small) / 1.4 var(--mono);
  resize: none;
}

dialog .complaint {
  color: var(--alarm);
  overflow-wrap: anywhere;
}

dialog .controls {
  justify-content: end;
}

@container (width < 620px) {
  .shelf {
    height: 16em;
  }
}
`;var Oo=`.rule-actions {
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
`;var Gi=.375,Vi=[8,256],ct=class{constructor(e){this.session=e}session;changed=new Te;size={width:0,height:0};pointer=null;moving=!1;pointed=null;picked=null;large=!1;unframed=!1;panel=null;placing=null;sheet=null;toast=null;get camera(){let{center:e,zoom:n}=this.session.view;return{center:e,zoom:n,...this.size}}get hovered(){let e=this.pointer&&N(this.camera,this.pointer);return e&&J(this.session.pattern,e)?e:null}get inspected(){return this.pointed??(this.panel?.picks()?this.picked??this.hovered:this.hovered??this.picked)}get scheme(){let{theme:e}=this.session.view;return e==="auto"?Jn():e}get showsDifference(){return this.session.view.playing&&Yn(this.session.pattern)}set(e){Object.assign(this,e),this.changed.emit()}look(e){this.session.setView(e)}zoomBy(e,n){this.look(Je(this.camera,e,n))}fit(e=!0){let{session:n}=this,o=this.panel?.frame?.(this.camera,e)??ce(Pe(n.pattern),this.size);this.unframed=!1,n.setView(o,n.fitRequest)}pick(e){J(this.session.pattern,e)&&(this.set({picked:e}),this.panel?.pick?.(e))}soup(){let{width:e,height:n,zoom:o,center:r}=this.camera,[i,s]=[e,n].map(u=>ge(Math.round(.6*u/o),...Vi)),a=Math.round(r[0]-i/2),l=Math.round(r[1]-s/2),c=Array.from({length:i*s},(u,m)=>[a+m%i,l+Math.floor(m/i)]).filter(u=>J(this.session.pattern,u));if(c.length===0){this.session.tell("A soup goes in the middle of the view, which is outside the grid. Press Fit.");return}let p=c.filter(()=>Math.random()<Gi);this.session.edit([{kind:"clear"},...he(p,!0)])&&(s*o>n||s*o<n/4)&&this.fit()}};var qi=D.from((t,e)=>t||e!==0);function _e(t,e){return Q({cells:t,rule:qi.withGrid(e),generation:0,background:!1}).cells}function pt(t,[e,n]){let{grid:o}=t.rule;return o&&!o.contains([e,n])?t.background?255:0:W.reduce((r,[i,s],a)=>{let l=[e+i,n+s];return r|+G(t,...o?.beyond(l)??l)<<a},0)}var zo=(t,e)=>256*+G(t,...e)+pt(t,e),we=({background:t})=>t?511:0,dt=t=>t.toString(2).padStart(8,"0"),He=34,ji=[...W,[0,0]].map(([t,e])=>e*He+t);function ut(t,e){let{grid:n}=t.rule,o=fe(t.cells,n),r=we(t),i=new Uint8Array(He*He);for(let s of _e(t.cells,n).tiles.values()){let a=[-1,0,1].map(l=>[-1,0,1].map(c=>o.tiles.get(O(s.x+c,s.y+l))?.rows));for(let l=-1;l<=32;l++){let c=a[(l>>5)+1];for(let p=-1;p<=32;p++){let d=c[(p>>5)+1]?.[l&31]??0;i[(l+1)*He+p+1]=d>>>(p&31)&1}}ie(s,(l,c)=>{let p=(c+1)*He+l+1,d=0;for(let u=0;u<9;u++)d|=i[p+ji[u]]<<u;e(d^r,s.x*32+l,s.y*32+c)})}}var ae=["population","expand","tally","select","next"],Re=[...W.slice(0,4),[0,0],...W.slice(4)],Gt=[128,64,32,16,0,8,4,2,1],B=([t,e])=>`(${t}, ${e})`,Ui=([t,e])=>Re.map(([n,o])=>[t+n,e+o]);function ve({rule:t,background:e}){let n=Me(t,!1),o=Me(t,!0);return!n||!o||n.includes(0)||e?null:{dead:n,live:o.map(r=>r+1)}}var mt=class{constructor(e,n){this.pattern=e;this.bits=n;this.stamped=_e(e.cells,e.rule.grid),this.next=Q(e)}pattern;bits;stamped;next;size(e){let{population:n}=this.pattern.cells;return e==="population"?n:e==="expand"?this.entriesOf(this.pattern.cells):(e==="tally"?this.stamped:this.next.cells).population}sources(e){return[e,...this.pattern.rule.grid?.copies(e)??[]]}stamp(e){return this.sources(e).flatMap(n=>Ui(n).map((o,r)=>({cell:o,weight:Gt[r]}))).filter(({cell:n})=>J(this.pattern,n))}entriesOf(e){let n=this.pattern.rule.grid?.onEdge(e)??[],o=Re.length*(e.population-n.length);return n.reduce((r,i)=>r+this.stamp(i).length,o)}entriesAfter(e){return this.entriesOf(k.of(z(this.pattern.cells,e)))}total(e){let n=pt({...this.pattern,background:!1},e);return this.bits?n:V(n)+ +this.pattern.cells.has(...e)}liveAmongStamped({cells:e,background:n}){return n?R(this.stamped,e):e}fate(e){let n=G(this.next,...e);return G(this.pattern,...e)?n?"survives":"dies":n?"is born":"stays dead"}why(e){if(this.pattern.rule.grid?.contains(e)===!1)return`${B(e)} is outside the grid.`;let n=G(this.pattern,...e),o=G(this.next,...e),r=n?"is alive":"is not alive",i=`so it ${this.fate(e)}.`;if(this.bits){let c=pt(this.pattern,e),p=`Entry ${c} of the ${n?"live":"dead"} table is ${+o}`;return`${B(e)} ${r} and its neighbour byte is ${c} (${dt(c)}). ${p}, ${i}`}let s=this.total(e);if(s===0)return`${B(e)} was never stamped, ${i}`;let a=["once","twice"][s-1]??`${s} times`,l=ve(this.pattern)?.[n?"dead":"live"].includes(s);return`${B(e)} was stamped ${a} ${l&&!o?"but":"and"} ${r}, ${i}`}};var ue=(t,e,n=`${e}s`)=>`${t} ${t===1?e:n}`,Vt=({background:t})=>t?"dead cell":"live cell";function Do(t,e){if(t.tool==="predict")return Xi(t,e);let{pattern:n,next:o,bits:r}=e,{population:i}=n.cells;switch(t.stage){case"population":return n.background?`Generation ${n.generation} has a live background, so we list its ${ue(i,"dead cell")} instead.`:`Generation ${n.generation} has ${ue(i,"live cell")}. That list is all we store.`;case"expand":{let{stamper:s,stamps:a}=t,l=r?"its weights on the 3 \xD7 3 square":"the 3 \xD7 3 square";return s?`${`Stamp ${a} of ${i}`}: ${B(s)} stamps ${l} around it${Ki(e,s)}. The list now has ${e.entriesAfter(a)} entries.`:i===0?`There is no ${Vt(n)}, so nothing is stamped.`:`Each ${Vt(n)} has stamped ${l} around it: ${e.size("expand")} entries in all.`}case"tally":{let s=ue(e.size("tally"),"cell");return r?n.background?`The weights add up to a byte of dead neighbours for ${s}. Flip its bits to get the live ones.`:`The weights add up to a neighbour byte for each of ${s}: one bit for each live neighbour.`:`Counting the dots in each square turns ${e.size("expand")} entries into totals for ${s}.`}case"select":return`${r?"The dead and live tables decide":"The totals decide"}: ${Wi(e)}${Yi(e)}`;case"next":{let s=ue(o.cells.population,Vt(o));return`The selected cells are generation ${o.generation}: ${s}${o.background?" on a live background":""}.`}}}function Ki(t,e){return t.sources(e).length>1?", and what crosses the edge wraps round":t.stamp(e).length<Re.length?", and what crosses the edge is lost":""}function Wi(t){let e=t.liveAmongStamped(t.pattern),n=t.liveAmongStamped(t.next),o=R(n,e).population,r=n.population-o,i=e.population-r;return`${ue(o,"is born","are born")} (+), ${ue(r,"survives","survive")} and ${ue(i,"dies","die")} (\xD7).`}function Yi({pattern:t,next:e}){return!t.background&&!e.background?"":t.background?e.background?" Live entry 255 is 1, so the background stays alive.":" Live entry 255 is 0, so the whole background dies.":" Dead entry 0 is 1, so the whole background comes alive."}function Xi({marks:t,revealed:e},{next:n}){if(!e)return`Mark every cell that you expect to be ${n.background?"dead next, when the background is alive":"alive next"}. Marked: ${t.population}.`;let o=R(t,n.cells).population,r=t.population-o,i=n.cells.population-r;return i+o===0?`Exactly right: ${ue(r,"cell")}, none missed and none extra.`:`${r} right, ${i} missed and ${o} extra.`}var jt=.42,No=14,qt=(t,e)=>Ee(t,e)===0,Se=({camera:t,ratio:e})=>t.zoom/e;function Ho(t,e,n,o){let{stage:r,tool:i}=e,s=r==="next"?n.next:n.pattern;ne(t,s,!1),s.rule.grid&&Zi(t,s),i==="predict"?ts(t,e,n):r==="expand"?Ji(t,e,n,o):r==="tally"?Qi(t,n):r==="select"&&es(t,n)}function Zi(t,{cells:e,rule:n,background:o}){let{paper:r,live:i}=t.palette,s=R(fe(e,n.grid),e);Ut(t,s,o?r:i,o?1:.22)}function Ut(t,e,n,o){t.context.globalAlpha=o,te(t,e,n),t.context.globalAlpha=1}var _o=({palette:t},{pattern:e},n)=>G(e,...n)?t.paper:t.text;function Ji(t,e,n,o){let{context:r,palette:i}=t,{stamper:s,stamps:a}=e,{cells:l}=n.pattern,c=s&&a<l.population,{grid:p}=n.pattern.rule,d=c?k.of(z(l,a)):l,u=c?_e(d,p):n.stamped,m=fe(d,p),f=s?n.sources(s):[];Ut(t,R(u,l),i.stamp,Se(t)<No?.5:.06);let g=s&&n.bits&&Se(t)>=se?n.stamp(s):[];for(let S of Se(t)<No?[]:pe(t,u)){let P=g.some(L=>qt(L.cell,S));for(let[L,$]of Re){let me=[S[0]+L,S[1]+$];if(!m.has(...me)||n.bits&&L===0&&$===0)continue;let[$r,Ar,an,Rr]=Z(t,S),Ir=P?.05:.095*(f.some(Br=>qt(Br,me))?o:1),ln=P?.37:.29;r.fillStyle=i.stamp,r.beginPath(),r.arc($r+an*(.5+ln*L),Ar+Rr*(.5-ln*$),an*Ir,0,2*Math.PI),r.fill()}}for(let{cell:S}of g){let P=g.reduce((L,$)=>L+(qt($.cell,S)?$.weight:0),0);Kt(t,S,`${P}`,_o(t,n,S))}let[b,v,y,x]=p?.bounds??[-1/0,-1/0,1/0,1/0];for(let[S,P]of f){let L=.35*(1-o);ee(t,i.stamp,3,[Math.max(S-1,b)-L,Math.min(P+1,x)+L],[Math.min(S+1,y)+L,Math.max(P-1,v)-L])}}function Qi(t,e){let n=Se(t)>=se;Ut(t,R(e.stamped,e.pattern.cells),t.palette.stamp,n?.06:.5);for(let o of n?pe(t,e.stamped):[])Kt(t,o,`${e.total(o)}`,_o(t,e,o))}function es(t,e){let{palette:n}=t,[o,r]=[e.pattern,e.next].map(a=>e.liveAmongStamped(a)),i=Se(t)>=ye;te(t,R(r,o),n.born),te(t,R(o,r),i?n.paper:n.dying);let s=Se(t)>=se;for(let a of i?pe(t,e.stamped):[]){let l=e.fate(a),c={"is born":n.paper,survives:n.paper,dies:n.alarm,"stays dead":n.quiet}[l];l==="dies"&&ee(t,n.dying,Math.max(1.5,Se(t)/18),a),s&&Kt(t,a,`${e.total(a)}`,c,l==="stays dead"?400:600),(l==="is born"||l==="dies")&&Go(t,a,l==="dies"?Fo:ns,c,s)}}function ts(t,e,{next:n}){let{palette:o,context:r}=t,i=e.revealed?R(n.cells,e.marks):k.none;for(let s of[e.marks,i].flatMap(a=>pe(t,a))){let a=e.revealed?e.verdict(s):null,[l,c,p,d]=Z(t,s),u=a==="missed"||a==="extra"?o.dying:o.born;if(r.beginPath(),r.arc(l+p/2,c+d/2,Math.max(p*.33,2),0,2*Math.PI),r.fillStyle=a==="missed"?o.paper:u,r.fill(),r.strokeStyle=u,r.lineWidth=Math.max(1,p/16),r.stroke(),!a)continue;let m={right:os,extra:Fo,missed:rs}[a];Go(t,s,m,a==="missed"?u:o.paper,!1)}}var ns="M-1 0H1M0 -1V1",Fo="M-.8 -.8L.8 .8M-.8 .8L.8 -.8",os="M-1 .1L-.3 .8L1 -.7",rs="M0 -1V.2M0 .95V1";function Go(t,e,n,o,r){let{context:i}=t,[s,a,l,c]=Z(t,e),[p,d,u]=r?[.81,.19,.085]:[.5,.5,.17];i.save(),i.translate(s+l*p,a+c*d),i.scale(l*u,l*u),i.strokeStyle=o,i.lineWidth=.45,i.lineCap="round",i.stroke(new Path2D(n)),i.restore()}function Kt(t,e,n,o,r=600){let{context:i,camera:s}=t,[a,l,c,p]=Z(t,e),d=Math.ceil(s.zoom*jt);i.font=`${r} ${d}px ${Oe}`,i.textAlign="center",i.textBaseline="alphabetic",i.fillStyle=o,i.fillText(n,a+c/2,l+p/2+.36*d,.84*c)}var is=2e4,ft=class{constructor(e){this.session=e}session;tool="edit";marks=k.none;revealed=!1;landedAt=-1/0;#e=null;#o=null;#n;settle(){this.stage!=="expand"&&(this.#e=null),this.stage!=="population"&&this.tool==="predict"&&(this.tool="ask")}get stage(){return this.session.view.stage}get trace(){let{pattern:e,view:n}=this.session;if(this.#n?.pattern===e&&this.#n.bits===n.bits)return this.#o;this.#n&&this.#n.pattern.generation!==e.generation&&this.#r(),this.#n={pattern:e,bits:n.bits};try{this.#o=new mt(e,n.bits||!ve(e))}catch{this.#o=null}return this.#o}get stamps(){return Math.min(this.#e??1/0,this.session.pattern.cells.population)}get stamper(){return this.stage!=="expand"||this.#e===null?null:z(this.session.pattern.cells,this.stamps).at(-1)??null}get guessing(){return this.tool==="predict"&&!this.revealed}go(e,n=null){this.#e=n,this.session.setView({stage:e,playing:!1})}use(e){e==="predict"&&(this.#r(),this.go("population")),this.tool=e,this.session.changed.emit()}mark(e){this.marks=this.marks.with([e],!this.marks.has(...e)),this.session.changed.emit()}reveal(e){this.revealed=e,this.session.changed.emit()}forward(e){let{population:n}=this.session.pattern.cells;if(this.guessing)this.reveal(!0);else if(this.stage==="population")this.#t(1);else if(this.stage==="expand"&&this.stamps<n)this.#t(this.stamps+1);else if(this.stage!=="next")this.go(ae[ae.indexOf(this.stage)+1]);else if(e)this.session.step(),this.go("population");else return!1;return!0}backward(){if(this.tool==="predict"&&this.revealed)this.reveal(!1);else if(this.stage==="tally")this.go("expand",this.session.pattern.cells.population);else if(this.stage==="expand"&&this.stamps>1)this.go("expand",this.stamps-1);else if(this.stage!=="population")this.go(ae[ae.indexOf(this.stage)-1]);else if(this.#i())this.go("next");else return!1;return!0}verdict(e){let n=this.trace?.next,o=n!==void 0&&G(n,...e)!==n.background;return this.marks.has(...e)?o?"right":"extra":o?"missed":null}#t(e){this.landedAt=performance.now(),this.go("expand",e)}#r(){this.marks=k.none,this.revealed=!1}#i(){let{board:e}=this.session,{generation:n,cells:o,background:r}=e.pattern,i=n-e.start.generation,s=Math.max(1,o.tiles.size,e.start.cells.tiles.size);if(i<1||i*s>is)return!1;let a=[{kind:"reset"},{kind:"advance",to:n-1}],l=Q(a.reduce(Ce,e).pattern);return je(l.cells,o)&&l.background===r&&this.session.edit(a)}};var Vo=32,ss=5e3;function qo(t,e,n,o){let r=n?1.5*Vo:16,i={...e,width:e.width-r,height:e.height-r},s=as(t,i,n,o);return s.zoom<se?s:le(s,r/2,-r/2)}function as(t,e,n,o){let r=n?Math.ceil(Vo/jt):se+4,{cells:i}=t,s=([y,x,S,P])=>ce([y-1,x-1,S+1,P+1],e,n?160:56),a=i.bounds??[-1,-1,1,1],[l,c,p,d]=a,[u,m]=[s(Pe(t)??a),s(a)];if(o||u.zoom>=r)return u;if(m.zoom>=r)return m;if((p-l+1)*r<=e.width&&(d-c+1)*r<=e.height||i.population===0)return{center:m.center,zoom:r};let g=([y,x])=>Math.hypot(y-e.center[0],x-e.center[1]),[b,v]=z(i,ss).reduce((y,x)=>g(x)<g(y)?x:y);return{center:[b+.5,v+.5],zoom:r}}var Wt=`"""The Game of Life as a tally.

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
`;var cs="count == 3 or (count == 4 and cell in population)";function ps(t,{bits:e,pattern:n,next:o}){let r=n.rule.grid?"_on_grid":"";if(!e){let l=`step${r}`;return{population:[[l],"def step"],expand:[[l,`expand${r}`],"entries ="],tally:[[l,"tally"],"counts ="],select:[["select",l],"if count"],next:[[l],"return set"]}[t]}let i=`weighted_tally${r}`,s=r||n.background||o.background?"step_on_background":"step_by_table";return{population:[[s],"def step"],expand:[[i,"expand"],"totals[entry]"],tally:[[i],"return totals"],select:[[s],"if rule["],next:[[s],"}"]}[t]}function jo(t,e){let[n,o]=ps(t,e),r=n.map(ds).join(`

`).split(`
`),i=r.findIndex(a=>a.trimStart().startsWith(o)),s=ve(e.pattern);return s&&!e.bits&&(r[i]=r[i].replace(cs,us(s))),{lines:r,running:i}}function ds(t){let e=Wt.indexOf(`def ${t}(`),[n]=Wt.slice(e).split(/\r?\n\r?\n/);return n.replace(/\r/g,"").replace(/\n +""".*"""/,"").trimEnd()}function us({dead:t,live:e}){let n=s=>s.length===1?`count == ${s[0]}`:`count in {${s.join(", ")}}`,r=[[t.filter(s=>e.includes(s)),""],[e.filter(s=>!t.includes(s))," and cell in population"],[t.filter(s=>!e.includes(s))," and cell not in population"]].filter(([s])=>s.length>0);return r.map(([s,a])=>a&&r.length>1?`(${n(s)}${a})`:n(s)+a).join(" or ")||"False"}function Uo(t,e,n,o=180){let r=e==="expand"&&n!==null?t.entriesAfter(n):t.size(e),i=(l,c,p,d=0)=>({title:`${l}: ${r} ${r===1?c.replace(/s$/,""):c}`,entries:p,before:d,after:r-d-p.length}),s=l=>({cell:l,text:B(l)}),a=l=>({cell:l,text:`${B(l)}: ${t.total(l)}`});switch(e){case"population":return i("population","cells",z(t.pattern.cells,o).map(s));case"expand":{let l=Math.floor(o/9),c=z(t.pattern.cells,n??l),p=c.slice(-l).flatMap(d=>t.stamp(d).map(({cell:u,weight:m})=>({cell:u,text:t.bits?`${B(u)} +${m}`:B(u),fresh:n!==null&&d===c.at(-1)})));return i("entries","in the list",p,t.entriesAfter(c.length)-p.length)}case"tally":return i(t.bits?"totals":"counts","cells",z(t.stamped,o).map(a));case"select":return i("selected","cells",z(t.next.cells,o).map(a));case"next":return i("next population","cells",z(t.next.cells,o).map(s))}}var ms=/\b(def|return|for|in|if|or|and|not|else)\b/,fs=60,hs={right:"\u2713 Right",missed:"! Missed",extra:"\xD7 Extra"};function Yo(t,e){let n=h("div",{class:"source",tabindex:0,role:"region","aria-label":"Python source"}),o=new Map,r=I(),i=I(),s=(u,m,...f)=>{let g=h("li",{class:m},...f);return o.set(g,u),g},a=({target:u})=>o.get(u.closest("li"))??null;n.addEventListener("pointerover",u=>t.set({pointed:a(u)})),n.addEventListener("pointerleave",()=>t.set({pointed:null})),n.addEventListener("click",u=>t.set({picked:a(u)}));let l=({title:u,entries:m,before:f,after:g})=>{let b=(x,S)=>x>0?[h("li",{class:"rest"},`\u2026 ${x} ${S}`)]:[],v=m.map(({cell:x,text:S,fresh:P})=>s(x,P?"fresh":"",S)),y=h("ul",{tabindex:0,"aria-label":u},...b(f,"earlier"),...v,...b(g,"more"));return h("div",{class:"value"},h("b",{},u),y)},c=u=>{let{stage:m,stamper:f,stamps:g}=e,{lines:b,running:v}=jo(m,u),y=l(Uo(u,m,f?g:null));return b.flatMap((x,S)=>S===v?[Ko(x,!0),y]:[Ko(x,!1)])},p=u=>{let m=R(e.marks,u.next.cells),g=[["missed",R(u.next.cells,e.marks)],["extra",m],["right",R(e.marks,m)]].flatMap(([b,v])=>z(v,fs).map(y=>s(y,b,h("b",{},hs[b])," ",u.why(y))));return[h("ul",{class:"verdicts"},...g)]};return{element:n,update:()=>{let{trace:u,stage:m,stamper:f,stamps:g,tool:b,revealed:v,marks:y}=e,x=b==="predict"&&v,S=r(u,m,f&&g,x&&y,t.large);S&&(n.matches(":focus-within")&&n.focus({preventScroll:!0}),o.clear(),n.replaceChildren(...u?x?p(u):c(u):[]),Wo([...n.querySelectorAll(".fresh")].at(-1)));let P=t.inspected&&B(t.inspected);if(!(!i(P)&&!S)){for(let[L,$]of o)L.classList.toggle("pointed",B($)===P);!t.pointed&&!S&&Wo(n.querySelector(".pointed"))}}}}function Ko(t,e){let n=t.trimStart().split(ms),o=h("code",{class:e?"running":void 0,"aria-current":e?"step":void 0},...n.map((r,i)=>i%2?h("b",{},r):r));return o.style.setProperty("--indent",`${(t.length-t.trimStart().length)/2}ch`),o}function Wo(t){let e=t?.parentElement;if(!t||!e)return;let n=t.offsetTop+t.offsetHeight-e.clientHeight;e.scrollTop=Math.min(t.offsetTop,Math.max(e.scrollTop,n))}var gs=160,bs={edit:"Click a cell to change it and see what would happen.",ask:"Click any cell to ask why.",predict:"Click a cell to mark it, and again to take the mark off."};function Xo(t){let{session:e}=t,n=new ft(e),o=(i,s)=>{t.set({picked:null});let a=i>0?n.forward(s):n.backward(),l=n.stamper&&Le(t.camera,n.stamper);return l&&t.look(l),a},r=[ys(n),Yo(t,n),xs(t,n,o)];return{above:r[0].element,beside:r[1].element,below:r[2].element,update(){n.settle();for(let i of r)i.update()},draw(i){let{trace:s,landedAt:a}=n,c=matchMedia("(prefers-reduced-motion: reduce)").matches?1:Math.min(1,(performance.now()-a)/gs);s&&!e.view.playing?Ho(i,n,s,c):ne(i,e.pattern,t.showsDifference),c<1&&t.changed.emit()},picks:()=>n.tool!=="edit",pick:i=>n.guessing&&n.mark(i),frame:(i,s)=>qo(e.pattern,i,t.large,s),turn:o,ahead(){let i=n.stage==="next"&&!e.view.playing&&n.trace?.next;return i?{generation:i.generation,population:i.cells.population}:null}}}function ys(t){let e=ae.map(()=>h("b")),n=ae.map((i,s)=>A({},()=>t.go(i),h("span",{},i)," ",e[s])),o=()=>{ae.forEach((i,s)=>{let a=t.guessing&&s>2;E(e[s],a?"?":`${t.trace?.size(i)??""}`),M(n[s],{"aria-current":i===t.stage?"step":void 0})})},r=n.map(i=>h("li",{},i));return{element:h("ol",{class:"rail","aria-label":"Stages"},...r),update:o}}function xs(t,e,n){let{session:o}=t,r=h("p",{class:"caption"}),i=h("p",{class:"why"}),s=h("span"),a=A({"aria-label":"Previous",title:"Previous (Page Up)",class:"outlined"},()=>n(-1,!0),re("left")),l=A({class:"primary forward",title:"Continue (Page Down)"},()=>n(1,!0),s,re("right")),c=A({class:"outlined",title:"Skip to the end of expand"},()=>{l.focus(),e.go("expand")},"Stamp all"),p=[De("A click on the board",[["edit","Edit","A click changes a cell"],["ask","Ask why","A click asks what happens to a cell, and why"],["predict","Predict","Mark the cells that you expect next, then reveal them"]],{get:()=>e.tool,set:f=>e.use(f)}),De("The stamp",[[!1,"Counts","The stamp of ones, for a rule of counts on a dead background"],[!0,"Bits","The weighted stamp, for any rule"]],{get:()=>e.trace?.bits??!1,set:f=>o.setView({bits:f}),allows:f=>f||ve(o.pattern)!==null})],d=h("div",{class:"words"},r,i),u=h("div",{class:"controls"},...p.map(f=>f.element),h("span",{class:"turns"},c,a,l)),m=()=>{let{trace:f,tool:g,guessing:b,stage:v,stamps:y}=e,{playing:x}=o.view;M(d,{"aria-live":x?"off":"polite"}),x?E(r,"Pause to explain a generation."):E(r,f?Do(e,f):"This pattern has reached the end of the plane.");let S=!b&&!x&&t.inspected;E(i,S&&f?f.why(S):bs[g==="predict"&&!b?"ask":g]),i.classList.toggle("answer",!!S),E(s,b?"Reveal":"Continue"),xe(l,f!==null),c.hidden=v!=="expand"||y===o.pattern.cells.population;for(let P of p)P.update()};return{element:h("div",{class:"narration"},d,u),update:m}}var Zo=[{name:"L",description:"Four cells that settle into a beehive: the worked example of the tally.",finder:"",rule:"B3/S23",rle:"o$3o!",top_left:[0,1]},{name:"block",description:"Four cells that never change.",finder:"",rule:"B3/S23",rle:"2o$2o!"},{name:"beehive",description:"Six cells that never change.",finder:"",rule:"B3/S23",rle:"b2o$o2bo$b2o!"},{name:"blinker",description:"Three cells in a line that turn from flat to upright and back.",finder:"John Conway",rule:"B3/S23",rle:"3o!"},{name:"toad",description:"Six cells that repeat every 2 generations.",finder:"Simon Norton",rule:"B3/S23",rle:"b3o$3o!"},{name:"pulsar",description:"A large, symmetric oscillator that repeats every 3 generations.",finder:"John Conway",rule:"B3/S23",rle:"2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!"},{name:"pentadecathlon",description:"An oscillator that repeats every 15 generations.",finder:"John Conway",rule:"B3/S23",rle:"2bo4bo$2ob4ob2o$2bo4bo!"},{name:"glider",description:"Five cells that travel one cell diagonally every 4 generations.",finder:"Richard K. Guy",rule:"B3/S23",rle:"bo$2bo$3o!"},{name:"lightweight spaceship",description:"Nine cells that travel two cells sideways every 4 generations.",finder:"John Conway",rule:"B3/S23",rle:"o2bo$4bo$o3bo$b4o!"},{name:"gosper glider gun",description:"Sends out a glider every 30 generations, and so grows for ever.",finder:"Bill Gosper",rule:"B3/S23",rle:"24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"},{name:"r-pentomino",description:"Five cells that take 1,103 generations to settle.",finder:"John Conway",rule:"B3/S23",rle:"b2o$2o$bo!"},{name:"acorn",description:"Seven cells that take 5,206 generations to settle.",finder:"Charles Corderman",rule:"B3/S23",rle:"bo$3bo$2o2b3o!"},{name:"diehard",description:"Seven cells that vanish after 130 generations.",finder:"",rule:"B3/S23",rle:"6bo$2o$bo3b3o!"}];var Fe=Zo;function Ge({rle:t,rule:e,top_left:[n,o]=[0,0]}){let{pattern:r}=rt(t,{cells:1/0,tiles:1/0}),i=k.of(r.cells.list().map(([s,a])=>[s+n,a+o]));return{...r,cells:i,rule:F(e)}}function Jo(t){let e=t.split(/\s+/).map(Yt).filter(Boolean);if(e.length===0)return[...Fe];let n=(...r)=>{let i=r.map((s="")=>Yt(s));return e.every(s=>i.some(a=>a.includes(s.replace(/(?<=...)s$/,""))))},o=[({name:r})=>Yt(r)===e.join(""),({name:r})=>n(r),({name:r,kind:i})=>n(r,i),r=>n(r.name,r.kind,r.finder,r.rule,r.description)];return[...new Set(o.flatMap(r=>Fe.filter(r)))]}function Yt(t){return t.normalize("NFD").toLowerCase().replace(/[^\p{L}\p{N}]/gu,"")}var Qo=7,vs=16,Ss=60;function er(t){let[e,n,o,r]=t.bounds??[0,0,0,0],[i,s]=[o-e+1,r-n+1],[a,l]=[Math.max(i,Qo),Math.max(s,Qo)],c=Math.max(a,l),p=c<=vs?.88:Math.max(1,c/Ss),d=t.list().map(([f,g])=>`M${f-e} ${r-g}h${p}v${p}h-${p}z`),u=`${(i-a)/2} ${(s-l)/2} ${a} ${l}`,m=X("path",{d:d.join("")});return X("svg",{viewBox:u,"aria-hidden":"true"},m)}function tr(t){let e=Fe,n=e[0],o=g=>{n=g,t.changed.emit()},r=g=>{o(g),g&&Ae.begin(t,{name:g.name,pattern:Ge(g)})},i=new Map(Fe.map(g=>{let b=er(Ge(g).cells),v=h("span",{},g.name),y=A({title:g.description},()=>r(g),b,v);return y.addEventListener("focus",()=>o(g)),[g,y]})),s=h("div",{class:"cards",role:"group","aria-label":"Library"});s.addEventListener("keydown",g=>Es(s,g));let a=h("p",{class:"nothing",role:"status"}),l=h("input",{type:"text","aria-label":"Search patterns",placeholder:"Search by name, kind or finder",spellcheck:"false",autocomplete:"off",autocapitalize:"off"}),c=()=>{e=Jo(l.value),s.replaceChildren(...e.flatMap(g=>i.get(g)??[])),s.scrollTop=0,E(a,e.length>0?"":`No pattern matches \u201C${l.value.trim()}\u201D.`),n=e[0]};c(),l.addEventListener("input",()=>{c(),t.changed.emit()}),l.addEventListener("keydown",({key:g})=>g==="Enter"&&r(n));let[p,d,u]=[h("b"),h("span"),h("p")],m=h("div",{class:"story"},h("div",{},h("p",{},p," ",d),u),A({class:"outlined",title:"Put it in place of the board, under its own rule"},()=>n&&st(t,Ge(n)),"Open as board")),f=I();return{beside:h("div",{class:"shelf"},l,a,s),below:m,update(){if(f(n)){for(let[g,b]of i){let v=g===n;M(b,{"aria-current":v&&"true",tabindex:v?0:-1})}m.style.visibility=n?"":"hidden",n&&(E(p,n.name),E(d,ks(n)),E(u,n.description))}},draw:g=>ne(g,t.session.pattern,t.showsDifference),picks:()=>!1}}function ks(t){let{kind:e,rule:n,finder:o}=t,r=`${Ge(t).cells.population} cells`;return[e,r,n,o&&`found by ${o}`].filter(Boolean).join(" \xB7 ")}function Es(t,e){let n=getComputedStyle(t).gridTemplateColumns.split(" ").length,o={ArrowLeft:-1,ArrowRight:1,ArrowUp:-n,ArrowDown:n}[e.key];if(!o)return;e.preventDefault();let r=[...t.querySelectorAll("button")];r[r.indexOf(e.target)+o]?.focus()}var Ms={none:"No symmetry",mirror:"Mirror",rotation:"Rotation",all:"All eight"};function nr(t,e,n){let o=e.map(([i,s])=>h("option",{value:i,hidden:i===""},s)),r=h("select",{"aria-label":t,title:t},...o);return r.addEventListener("change",()=>n(r.value)),r}function or(t,e){let n=De("Level of detail",[["counts","9 counts","Group the entries by the number of neighbours"],["shapes","51 shapes","Group the entries that are turns and mirror images of each other"],["entries","256 entries","Show every entry"]],{get:()=>t.level,set:d=>t.set({level:d,picked:null})}),o=Tn.map(({name:d,text:u})=>({name:d,rule:F(u)})),r=nr("Preset",[["","Presets"],...o.map(({name:d})=>[d,d])],d=>t.load(F(d))),i=nr("Symmetry lock",Object.entries(Ms),d=>t.setLock(d)),s=(d,u,m)=>A({class:"outlined",title:u},m,d),a=s("Inspect","A click picks a cell or an entry, and changes nothing",()=>t.set({inspecting:!t.inspecting})),l=s("Take back","Take back the last change made here",()=>t.takeBack());return{element:h("div",{class:"controls rule-actions"},n.element,a,r,i,h("span",{class:"turns"},s("Random","A random rule at this level of detail",()=>t.randomise()),s("Mutate","Flip one entry that this pattern uses",()=>e(t.mutate())),l)),update:()=>{n.update();let d=o.find(({rule:u})=>u.sameEntries(t.rule))?.name??"";r.value!==d&&(r.value=d),i.value!==t.lock&&(i.value=t.lock),M(a,{"aria-pressed":`${t.inspecting}`}),xe(l,t.canTakeBack)}}}var Xt=Array.from({length:256},(t,e)=>e),rr=[0,1,2,3,4,5,6,7,8],Zt={counts:rr.map(t=>[{name:`${t}`,bytes:Xt.filter(e=>V(e)===t)}]),shapes:rr.map(t=>Ie.filter(e=>e.count===t).map(({name:e,entries:n})=>({name:e,bytes:n}))),entries:Xt.slice(0,16).map(t=>Xt.slice(16*t,16*t+16).map(e=>({name:`${e}`,bytes:[e]})))},ht=(t,{bytes:e})=>e.map(n=>256*+t+n),Jt=(t,e)=>t.next(e>=256,e&255),Ve=(t,e)=>e.filter(n=>Jt(t,n)).length,ir=(t,e)=>ht(t>=256,{bytes:Ye(t&255,e)});function Qt(t,e,n,o){let r=new Set(e.flatMap(i=>ir(i,o)));return D.from((i,s)=>r.has(256*+i+s)?n:t.next(i,s))}function en(t,e){return D.from((n,o)=>{let r=ir(256*+n+o,e);return 2*Ve(t,r)>=r.length})}var Cs=.22,Ts=.45;function sr(t,e){let n=D.from(()=>!1);for(let o of[!1,!0]){let r=Zt[t].flat().filter(({bytes:[i]})=>(t!=="entries"||i===Math.min(...Ye(i,e)))&&(o||V(i)>1)&&Math.random()<(o?Ts:Cs));n=Qt(n,r.flatMap(i=>ht(o,i)),!0,e)}return n}var ar=(t,e)=>t.generation===e.generation&&t.background===e.background&&je(t.cells,e.cells),gt=class{used=new Set;#e;#o;#n;follow({pattern:e,start:n},o){if(e===this.#n)return!0;let r=performance.now()+o,i=this.#o;for(!i||!this.#e||!ar(n,this.#e)||i.generation>e.generation?(this.used.clear(),i=this.#t(n.generation<=e.generation?n:e)):i.rule.equals(e.rule)||(i=this.#t(e)),this.#e=n;i.generation<e.generation&&performance.now()<r;)i=this.#t(i.cells.population>T.playPopulation?e:Q(i));return i.generation<e.generation?!1:(ar(i,e)||(this.used.clear(),this.#t(e)),this.#n=e,!0)}#t(e){let n=new Uint8Array(512);n[we(e)]=1,ut(e,o=>{n[o]=1});for(let[o,r]of n.entries())r&&this.used.add(o);return this.#o=e,e}};var Ps={counts:"counts",isotropic:"shapes",positional:"entries"},Ls=500,bt=class{constructor(e){this.session=e;this.level=Ps[In(this.rule)]}session;level;lock="none";inspecting=!1;pointed=null;picked=null;usage=new gt;#e=[];get rule(){return this.session.pattern.rule}get canTakeBack(){return this.#e.length>0}set(e){Object.assign(this,e),this.session.changed.emit()}change(e,{lock:n=this.lock,continuing:o=!1}={}){if(e.sameEntries(this.rule)&&n===this.lock)return;let r={rule:this.rule,lock:this.lock};this.#o(e,n)&&!o&&(this.#e=[...this.#e.slice(-Ls),r])}setEntries(e,n,o=!1){this.change(Qt(this.rule,e,n,this.lock),{continuing:o})}flipped(e){return!e.every(n=>Jt(this.rule,n))}flip(e){this.setEntries(e,this.flipped(e))}setLock(e){this.change(en(this.rule,e),{lock:e})}load(e){this.change(e,{lock:en(e,this.lock).sameEntries(e)?this.lock:"none"})}randomise(){this.change(sr(this.level,this.lock))}mutate(){let e=we(this.session.pattern),n=[...this.usage.used].filter(r=>r!==e),o=n[Math.floor(Math.random()*n.length)]??e;return this.flip([o]),o}takeBack(){let e=this.#e.at(-1);e&&this.#o(e.rule,e.lock)&&this.#e.pop()}#o(e,n){let o=e.withGrid(this.rule.grid),r=o.equals(this.rule)||this.session.edit([{kind:"rule",text:Y(o)}]);return r&&(this.lock=n),this.session.changed.emit(),r}},ke=t=>t?"Live":"Dead";function qe(t){return{name:`${ke(t>=256)} entry ${t&255}`,entries:[t]}}function yt(t,e,n,o){M(t,{spellcheck:"false",autocomplete:"off",autocapitalize:"off"});let r=null,i="",s=p=>{(p||e.notice===i)&&e.tell(p),i=p,M(t,{"aria-invalid":p?"true":void 0})},a=()=>{r=e.pattern.rule,t.value=n(),M(t,{"data-long":t.value.length>11}),i&&s("")},l=()=>{try{o(t.value),a()}catch(p){s(p.message)}},c=t;return c.addEventListener("change",l),c.addEventListener("keydown",p=>{p.key==="Escape"&&a(),p.key==="Enter"&&(p.preventDefault(),l())}),{element:t,update:()=>r?.equals(e.pattern.rule)||a()}}function lr(t,e,n){let o=n?32:0,r=h("textarea",{class:"hex",rows:2,"aria-label":`${ke(n)} table in hex`});return yt(r,t,()=>Array.from(e.rule.bytes.slice(o,o+32),a=>a.toString(16).padStart(2,"0")).join(""),a=>{let l=a.replace(/\s/g,""),c=/[^0-9a-f]/i.exec(l);if(c)throw new Error(`'${c[0]}', character ${c.index+1}, is not a hex digit.`);if(l.length!==64)throw new Error(`A table is 32 bytes: 64 hex digits, not ${l.length}.`);let p=e.rule.bytes.slice();p.set(Array.from({length:32},(d,u)=>Number.parseInt(l.slice(2*u,2*u+2),16)),o),e.load(new D(p))})}var tn=Gt.toReversed();function cr(t,e){let n=tn.map(c=>h("span",{},c?`${c}`:"")),o=h("div",{class:"weights","aria-hidden":"true"},...n),[r,i]=[h("p",{class:"caption"}),h("p",{class:"why"})],s=A({class:"outlined"},()=>{let c=e();c&&t.flip(c.selection.entries)}),a=()=>{let c=e(),p=c?.selection.entries??[],d=p[0]??0;tn.forEach((f,g)=>{M(n[g],{"data-live":(d&(f||256))!==0})});let[u,m]=c?$s(t,c):["Point at a cell to see the entry that decides it, or at an entry to see its cells.","To pick one without changing it, switch on Inspect."];E(r,u),E(i,m),E(s,p.length>1?"Flip these entries":"Flip this entry"),xe(s,c!==null)},l=h("div",{class:"words"},r,i);return{element:h("div",{class:"inspector"},o,l,s),update:a}}function $s({rule:t},{selection:e,cell:n,governs:o}){let{name:r,entries:i}=e,s=i[0]>=256,a=Ve(t,i),l=[["stays dead","is born"],["dies","survives"]][+s][+(a>0)];if(i.length>1){let m=a===0||a===i.length?`: such a cell ${l}`:"";return[`${r} is ${i.length} entries, of which ${a} are set${m}.`,o]}let c=i[0]&255,p=tn.filter(m=>c&m),d=p.length>1?` = ${p.join(" + ")}`:"",u=`byte ${dt(c)}${d} = ${c}`;return n?[`${n} is ${s?"alive":"dead"}, with neighbour ${u}.`,`${r} is ${a}, so it ${l}. ${o}`]:[`${r} is ${a}: such a cell ${l}.`,`Neighbour ${u}. ${o}`]}var pr={ArrowLeft:[0,-1],ArrowRight:[0,1],ArrowUp:[-1,0],ArrowDown:[1,0]};function dr(t,e){let n=h("span"),o=h("div",{role:"group","aria-label":`${ke(e)} table`}),r=h("span",{class:"purpose"},e?"survives":"is born"),i=h("p",{},h("b",{},ke(e))," ",n,r),s=new Map,a=[],l=I(),c=I(),p=m=>{s.clear(),a=Zt[m].map(f=>f.map(g=>{let b=As(m,e,g),{name:v}=b,y=h("button",{type:"button",tabindex:-1,"aria-label":v,title:v},...Rs(m,e,g));return s.set(y,b),y})),a[0][0].tabIndex=0,M(o,{class:`groups ${m}-level`}),o.replaceChildren(...a.map(f=>h("div",{},...f)))};Is(o,t,m=>s.get(m?.closest("button"))??null),Bs(o,()=>a);let d=()=>{let{level:m,rule:f,usage:g}=t;if(l(m)&&p(m),!c(m,f,[...g.used].join()))return;let b=0;for(let[v,{entries:y}]of s){let x=Ve(f,y),S=y.some(P=>g.used.has(P));b+=x,M(v,{"aria-pressed":x===0||x===y.length?`${x>0}`:"mixed","aria-description":S?"used by this pattern":void 0,"data-used":S}),m==="counts"&&E(v.children[2],`${x}/${y.length}`)}E(n,`${b}/256`)},u=m=>{for(let[f,{entries:g}]of s)f.classList.toggle("marked",m.length===1?g.includes(m[0]):m.includes(g[0]))};return{element:h("div",{class:"table"},i,o),update:d,mark:u}}function As(t,e,n){let o=ht(e,n);return t==="entries"?qe(o[0]):{name:`${ke(e)} ${t==="counts"?"count":"shape"} ${n.name}`,entries:o}}function Rs(t,e,{name:n,bytes:[o]}){let r=(l,c)=>`M${4*(l+1)} ${4*(1-c)}h3.4v3.4h-3.4z`,i=l=>W.map(([c,p],d)=>(o>>d&1)===l?r(c,p):"").join(""),a=X("svg",{viewBox:"0 0 11.4 11.4","aria-hidden":"true"},X("path",{d:i(1)+(e?"M5.7 4a1.7 1.7 0 1 0 .01 0z":"")}),X("path",{d:i(0),opacity:.13}));return t==="entries"?[a]:t==="shapes"?[a,h("span",{},n)]:[a,h("span",{},`${n} neighbour${n==="1"?"":"s"}`),h("span")]}function Is(t,e,n){let o=null,r=(i,s)=>n(t.getRootNode().elementFromPoint(i,s));t.addEventListener("pointerdown",({target:i,button:s,clientX:a,clientY:l})=>{let c=n(i);o=c&&s===0&&!e.inspecting?{from:c,last:[a,l]}:null}),t.addEventListener("pointermove",({clientX:i,clientY:s,buttons:a})=>{let l=r(i,s);if(l!==e.pointed&&e.set({pointed:l}),!o||a!==1)return;let[c,p]=o.last,d=Math.ceil(Math.hypot(i-c,s-p)/4),u=new Set;for(let g=1;g<=d;g++)u.add(r(c+(i-c)*g/d,p+(s-p)*g/d));o.last=[i,s],u.delete(o.from);let m=[...u].flatMap(g=>g?.entries??[]);if(m.length===0)return;let f=o.value!==void 0;o.value??=e.flipped(o.from.entries),e.setEntries([...o.from.entries,...m],o.value,f)}),t.addEventListener("click",({target:i,detail:s})=>{let a=n(i);!a||s>0&&o?.value!==void 0||(e.set({picked:a}),e.inspecting||e.flip(a.entries))}),t.addEventListener("pointerleave",()=>e.set({pointed:null})),t.addEventListener("focusin",({target:i})=>e.set({picked:n(i)}))}function Bs(t,e){t.addEventListener("keydown",n=>{if(!(n.key in pr))return;n.preventDefault();let o=e(),r=n.target,i=o.findIndex(p=>p.includes(r)),[s,a]=pr[n.key],l=o[i+s];(a?o.flat()[o.flat().indexOf(r)+a]:l?.[o[i].indexOf(r)]??l?.at(-1))?.focus()}),t.addEventListener("focusin",({target:n})=>{for(let o of e().flat())o.tabIndex=o===n?0:-1})}var Os=6;function ur(t){let{session:e}=t,n=new bt(e),o=null,r=k.none,[i,s,a]=[I(),I(),I()],l=[!1,!0].map(f=>dr(n,f)),c=[!1,!0].map(f=>lr(e,n,f)),p=or(n,f=>n.set({picked:qe(f)})),d=cr(n,()=>o),u=l.map((f,g)=>h("div",{},f.element,c[g].element)),m=()=>{let{pattern:f}=e;i(t.picked)&&t.picked&&(n.picked=null),s(n.picked)&&n.picked&&(t.picked=null);let g=n.pointed?null:t.inspected,b=g?qe(zo(f,g)):n.pointed??n.picked;if(a(f.cells,f.background,b?.name)&&(r=b?Ds(f,b.entries):k.none),!b)return null;let{population:v}=r,y=b.entries.includes(we(f))?"It governs the whole background.":`It governs ${v} cell${v===1?"":"s"} now.`;return{selection:b,governs:y,cell:g?B(g):void 0}};return{above:p.element,beside:h("div",{class:"tables"},...u,zs()),below:d.element,update(){n.usage.follow(e.board,Os)||t.changed.emit(),o=m();for(let f of[p,d,...l,...c])f.update();for(let f of l)f.mark(o?.selection.entries??[])},draw(f){ne(f,e.pattern,t.showsDifference),Ns(f,r)},picks:()=>n.inspecting,frame:(f,g)=>{let b=ce(Pe(e.pattern),f);return g||e.fitRequest||b.zoom>=f.zoom/4?b:{center:f.center,zoom:f.zoom}}}}function zs(){let t=(e,n)=>h("span",{},h("i",e),n);return h("p",{class:"legend"},t({class:"set"},"alive next"),t({class:"mixed"},"mixed"),t({"data-used":""},"used by this pattern"))}function Ds(t,e){let n=new Set(e),o=[];return ut(t,(r,i,s)=>n.has(r)&&o.push([i,s])),k.of(o)}function Ns(t,e){let{context:n,camera:o,palette:r,ratio:i}=t;if(o.zoom<ye*i){te(t,e,r.stamp);return}for(let s of pe(t,e)){let[a,l,c,p]=Z(t,s);ee(t,r.stamp,2,s),n.fillStyle=r.stamp,n.fillRect(a+c*.3,l+p*.3,c*.4,p*.4)}}var Hs={explain:Xo,rule:ur,patterns:tr},mr=["above","beside","below"];function fr(t){let[e,n,o]=mr.map(l=>h("div",{class:l})),r={above:e,beside:n,below:o},i={},s=!0;return{...r,update:()=>{let l=t.session.view.panel;l&&(i[l]??=Hs[l](t));let c=(l&&i[l])??null;if(c!==t.panel){Object.assign(t,{panel:c,picked:null,pointed:null}),t.unframed||=!s&&c?.frame!==void 0;for(let p of mr)r[p].replaceChildren(c?.[p]??"")}s=!1,c?.update()}}}function hr(t){let n=h("input",{type:"text","aria-label":"Rule text",title:"Type a rule, such as B36/S23 or HighLife, and press Enter"}),o=i=>{let s=F(i);s.equals(t.pattern.rule)||t.edit([{kind:"rule",text:Y(s)}])},{update:r}=yt(n,t,()=>Y(t.pattern.rule),o);return{element:h("label",{class:"rule-field"},"Rule",n),update:r}}function gr(t){let{session:e}=t,[n,o,r,i]=["count","count","remark","pointer"].map(c=>h("span",{class:c})),s=hr(e),a=()=>{let c=t.panel?.ahead?.(),p=d=>d===void 0?"":` \u2192 ${d}`;E(n,`Generation ${e.pattern.generation}${p(c?.generation)}`),E(o,`Population ${e.pattern.cells.population}${p(c?.population)}`),E(r,_s(t).join(" \xB7 ")),E(i,t.hovered?B(t.hovered):""),s.update()},l=[n,o,s.element,r,i].flatMap(c=>[c," "]);return{element:h("div",{class:"status"},...l),update:a}}function _s({session:t,showsDifference:e}){let n=[];return e?n.push("The background flashes: showing the cells that differ from it"):t.pattern.background&&n.push("The background is alive: counting dead cells"),t.orphaned&&n.push("No kernel: this board is on its own"),t.stalled&&n.push("Waiting for Python"),n}function br({session:t}){let e=h("span",{role:"alert"}),n=h("button",{type:"button","aria-label":"Dismiss"},re("close")),o=h("div",{class:"notice",hidden:!0},e,n);return n.addEventListener("click",()=>t.tell("")),{element:o,update:()=>{o.hidden=t.notice==="",E(e,t.notice)}}}function yr(t){let{session:e}=t,n=h("p",{class:"hint"},"Click or drag to draw cells, then press Play.");return{element:n,update:()=>{n.hidden=t.panel!==null||t.placing!==null||e.pattern.cells.tiles.size>0||e.pattern.background}}}var xr=`/* The colours are custom properties, set from palette.json. */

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
  width: max-content;
  max-height: calc(var(--height) + 1.5em);
  overflow-y: auto;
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

@container (width >= 56em) {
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

@container (width < 56em) {
  .roomy {
    display: none;
  }
}

@container (width < 30em) {
  .speed span {
    display: none;
  }
}
`;var nn=[1,2,3,5,10,15,20,30,60,120,250,500,1e3];function wr(t){let e=[],n=l=>(e.push(l),l.element),o=(l,c="")=>n(Gs(t,l,c)),r=["zoomOut","zoomIn","soup","clear","move","large"],i=["open","paste","copy","download","theme"];return{element:h("div",{class:"toolbar",role:"group","aria-label":"Board controls"},o("play","primary worded"),o("step"),o("reset"),n(Vs(t)),h("span",{class:"spacer"}),o("move","roomy"),o("zoomOut","roomy"),o("zoomIn","roomy"),o("fit"),h("span",{class:"divider roomy"}),o("soup","roomy"),o("clear","roomy"),h("span",{class:"divider roomy"}),o("patterns","worded"),o("explain","worded"),o("rule","worded"),o("large","roomy"),qs([...r.map(l=>o(l,"entry cramped")),...i.map(l=>o(l,"entry"))])),update:()=>{for(let l of e)l.update()}}}function Gs(t,e,n){let o=h("button",{type:"button",class:n});return o.addEventListener("click",()=>ze(t)[e].run()),{element:o,update:()=>{let i=ze(t)[e],{label:s,tip:a=s,pressed:l}=i;if(M(o,{"aria-pressed":l===void 0?void 0:`${l}`}),o.getAttribute("aria-label")===s)return;let c=Co(i);M(o,{"aria-label":s,title:c?`${a} (${c})`:a}),o.replaceChildren(re(i.icon),h("span",{class:"word"},s))}}}function Vs({session:t}){let e=h("input",{type:"range",max:nn.length-1,"aria-label":"Speed",title:"Generations a second"}),n=h("span",{"aria-hidden":"true"});e.addEventListener("input",()=>t.setView({speed:nn[e.valueAsNumber]}));let o=()=>{let r=Number(t.view.speed.toPrecision(4));e.value=`${Math.max(0,nn.findLastIndex(i=>i<=r))}`,M(e,{"aria-valuetext":`${r} generations a second`}),E(n,`${r}/s`)};return{element:h("span",{class:"speed"},e,n),update:o}}function qs(t){let e=h("button",{type:"button","aria-label":"More",title:"More","aria-expanded":"false"},re("more")),n=h("div",{class:"entries",hidden:!0},...t),o=h("span",{class:"menu"},e,n),r=s=>{n.hidden=!s,M(e,{"aria-expanded":`${s}`})},i=()=>{e.focus(),r(!1)};return e.addEventListener("click",()=>r(n.hidden===!0)),n.addEventListener("click",i),o.addEventListener("keydown",({key:s})=>s==="Escape"&&i()),o.addEventListener("focusout",({relatedTarget:s})=>{o.contains(s)||r(!1)}),o}function vr(t,e,{fill:n,leave:o}={}){let r=new AbortController,i=new ct(e),s=to(i,r.signal),[a,l,c,p]=[wr,yr,br,gr].map($=>$(i)),d=Io(i,s.element),u=[s,l,d,c].map($=>$.element),m=h("div",{class:"board"},...u),f=fr(i),g=h("div",{class:"body"},m,f.beside),b=h("div",{class:"app","data-fill":n},a.element,f.above,g,f.below,p.element),v=Ao(b,i),y=h("div",{class:"sparselife","data-lm-suppress-shortcuts":"true","data-jp-suppress-context-menu":"true"});y.attachShadow({mode:"open"}).append(h("style",{},xr,$o,no,Oo,Bo),b),n&&(y.style.height="100%"),b.addEventListener("keydown",$=>Lo(i,$,o)),So(b,i,r.signal),ko(b,i);for(let $ of["keydown","keypress","keyup"])b.addEventListener($,me=>me.stopPropagation());let x=0,S=()=>{x=0,eo(b,i.scheme),b.style.setProperty("--height",`${e.view.height}px`),M(b,{"data-panel":e.view.panel??void 0}),v();for(let $ of[f,a,l,d,c,p,s])$.update()},P=()=>{x||=requestAnimationFrame(S)},L=e.changed.listen(P);return i.changed.listen(P),Qn(P,r.signal),S(),t.append(y),()=>{r.abort(),L(),cancelAnimationFrame(x),y.remove()}}var on="sparselife-frame-1";function xt(t,e){t?.postMessage({[on]:e},"*")}function Sr(t){addEventListener("message",({data:e,source:n})=>{e?.[on]&&t(e[on],n)})}function kr(t,e){t.postMessage(JSON.stringify({method:e>0?"next":"prev",args:[]}),"*")}function Er(t){let e=atob(document.getElementById(t)?.textContent??""),n=new Blob([Uint8Array.from(e,o=>o.charCodeAt(0))]);return new Response(n.stream().pipeThrough(new DecompressionStream("gzip")))}var Cr=JSON.parse(document.getElementById("opening")?.textContent??""),rn=new Ze(fn(await Er("frame").arrayBuffer()),Cr.view,null),Tr=parent!==window,sn=!1;function js(t){sn?xt(parent,{kind:"declined",direction:t}):(parent.focus(),kr(parent,t))}function Pr(t){return document.querySelector(".sparselife")?.shadowRoot?.querySelector(".board canvas")?.dispatchEvent(new KeyboardEvent("keydown",t))===!1}function Lr(t){return Cr.fit&&rn.receiveFitRequest(1),vr(document.body,rn,{fill:t,leave:Tr?js:void 0})}function Us(){Mr(),Mr=Lr(!1),document.body.style.height="auto",new ResizeObserver(([{contentRect:t}])=>{let e=Math.ceil(t.height);e>0&&!document.fullscreenElement&&xt(parent,{kind:"height",pixels:e})}).observe(document.body)}var Mr=Lr(!0);addEventListener("keydown",t=>{t.target===document.body&&Pr(t)&&t.preventDefault()});Tr&&(Sr((t,e)=>{e===parent&&(t.kind==="scheme"&&(document.documentElement.dataset.theme=t.scheme),t.kind==="density"&&(Object.assign(window,{devicePixelRatio:t.ratio}),rn.changed.emit()),t.kind==="flow"&&Us(),t.kind==="turn"&&(sn=!0,Pr({key:t.direction>0?"PageDown":"PageUp",bubbles:!0}),sn=!1))}),xt(parent,{kind:"ready"}));
