var z=(t,e)=>`${t},${e}`,U=([t,e])=>Math.abs(t)<=4503599627370496&&Math.abs(e)<=4503599627370496,Me=(t,e)=>e[1]-t[1]||t[0]-e[0],vo=t=>31-Math.clz32(t&-t);function j(t){let e=t-(t>>>1&1431655765),o=(e&858993459)+(e>>>2&858993459);return Math.imul(o+(o>>>4)&252645135,16843009)>>>24}function se({rows:t},e){for(let o=0;o<32;o++)for(let n=t[o];n!==0;n&=n-1)e(vo(n),o)}function Ct({x:t,y:e,rows:o}){let n=0;for(let r=0;r<32;r++)n|=o[r];return[t*32+vo(n),e*32+o.findIndex(Boolean),t*32+31-Math.clz32(n),e*32+o.findLastIndex(Boolean)]}var E=class t{constructor(e){this.tiles=e}tiles;static none=new t(new Map);#e;static of(e){return t.none.with(e,!0)}get population(){if(this.#e===void 0){let e=0;for(let{rows:o}of this.tiles.values())for(let n=0;n<32;n++)e+=j(o[n]);this.#e=e}return this.#e}get bounds(){let e=null;for(let o of this.tiles.values()){let n=Ct(o);e=e?Yr(e,n):n}return e}has(e,o){let n=this.tiles.get(z(Math.floor(e/32),Math.floor(o/32)));return n?(n.rows[o-n.y*32]>>>e-n.x*32&1)===1:!1}with(e,o){let n=new Map;for(let[i,s]of e){let a=Math.floor(i/32),l=Math.floor(s/32),c=z(a,l),d=n.get(c);d||(d={x:a,y:l,rows:this.tiles.get(c)?.rows.slice()??new Int32Array(32)},n.set(c,d));let p=1<<i-a*32;o?d.rows[s-l*32]|=p:d.rows[s-l*32]&=~p}let r=new Map(this.tiles);for(let[i,s]of n)s.rows.some(Boolean)?r.set(i,s):r.delete(i);return new t(r)}list(){let e=[];for(let o of this.tiles.values())se(o,(n,r)=>e.push([o.x*32+n,o.y*32+r]));return e.sort(Me)}};function Yr(t,e){return[Math.min(t[0],e[0]),Math.min(t[1],e[1]),Math.max(t[2],e[2]),Math.max(t[3],e[3])]}function ko(t,e){return t===e||t.population===e.population&&B(t,e).tiles.size===0}function B(t,e){let o=new Map;for(let[n,r]of t.tiles){let i=e.tiles.get(n)?.rows,s=i?r.rows.map((a,l)=>a&~i[l]):r.rows;s.some(Boolean)&&o.set(n,{...r,rows:s})}return new E(o)}function Tt(t,[e,o,n,r]){let i=a=>a>=32?-1:a<=0?0:~(-1<<a),s=new Map;for(let[a,l]of t.tiles){let[c,d]=[l.x*32,l.y*32],p=i(n+1-c)&~i(e-c);if(p===-1&&d>=o&&d+32-1<=r)s.set(a,l);else{let u=l.rows.map((m,f)=>d+f<o||d+f>r?0:m&p);u.some(Boolean)&&s.set(a,{...l,rows:u})}}return new E(s)}function Ce(t,[e,o]){return E.of(t.list().map(([n,r])=>[n+e,r+o]))}function H(t,e){let o=[...t.tiles.values()].sort((r,i)=>i.y-r.y),n=[];for(let r=0,i=0;r<o.length&&i<e;){let s=new Map;for(let{y:a}=o[r];o[r]?.y===a;r++)s.set(z(o[r].x,a),o[r]);n.push(new E(s).list()),i+=n[n.length-1].length}return n.flat().slice(0,e)}var T=class extends Error{constructor(o,n){super(o);this.index=n}index};var Xr={p:"plane",t:"torus",k:"Klein bottle",c:"cross-surface",s:"sphere"},Zr=2e9,So=String.raw`(\d+)(\*?)([+-]\d+)?`,Pt=class{constructor(e,o,n,r,i){this.kind=e;this.width=o;this.height=n;this.twists=r;this.shifts=i;let[[s,a],[l,c]]=[$o(o),$o(n)];this.bounds=[s,0-c,a,0-l]}kind;width;height;twists;shifts;bounds;get text(){if(this.kind==="sphere")return`S${this.width}`;let e=[this.width,this.height].map((o,n)=>{let r=this.twists[n]&&this.kind==="Klein bottle"?"*":"",i=this.shifts[n];return`${o}${r}${i>0?"+":""}${i||""}`});return this.kind[0].toUpperCase()+e.join(",")}contains([e,o]){let[n,r,i,s]=this.bounds;return n<=e&&e<=i&&r<=o&&o<=s}beyond(e){if(this.contains(e))return e;let[o,n]=e,{kind:r,width:i,height:s,twists:a,shifts:l}=this,[c,d,p,u]=this.bounds,[m,f]=[+(o>p)-+(o<c),+(n<d)-+(n>u)];if(r==="plane"||m&&!i||f&&!s)return null;if(m&&f&&(r==="cross-surface"||r==="sphere"))return[o-m,n+f];let[b,g]=[o-c,u-n];return r==="sphere"?[b,g]=[g-f,b-m]:(f&&(b=a[0]?i-1-b-l[0]:b+f*l[0]),m&&(g=a[1]?s-1-g-l[1]:g+m*l[1])),[i?c+Eo(b,i):o,s?u-Eo(g,s):n]}copies(e){let o=new Map;for(let n of this.#e(e)){let r=this.beyond(n);for(let i of r?this.#e(r):[]){let s=this.beyond(i);s&&Me(s,e)===0&&o.set(z(...i),i)}}return[...o.values()].sort(Me)}onEdge(e){let[o,n,r,i]=this.bounds;return B(e,Tt(e,[o+1,n+1,r-1,i-1])).list()}#e([e,o]){let n=[];for(let r=0;r<9;r++){let i=[e-1+r%3,o-1+Math.floor(r/3)];this.contains(i)||n.push(i)}return n}};function ge(t,e){if(!e||e.kind==="plane")return t;let o=e.onEdge(t).flatMap(n=>e.copies(n));return t.with(o,!0)}var Mo=(t,e)=>e?Tt(t,e.bounds):t;function Oe(t,e){let o=e&&t.bounds;if(!e||!o)return null;for(let n of[0,1]){let[r,i,s]=["xy"[n],o[n],o[n+2]],[a,l]=[e.bounds[n],e.bounds[n+2]];if(i>=a&&s<=l)continue;let c=`where ${r} is from ${a} to ${l}`;return`the cells reach ${r} = ${i<a?i:s}, outside the grid ${e.text}, ${c}`}return null}function Ye(t){let e=t.toLowerCase().replaceAll(" ","").match(`^([ptkcs])${So}(?:,${So})?$`);if(!e)throw new T("a grid is P, T, K, C or S and a size, as in ':T40,30'");let o=Xr[e[1]],[n,r]=[+e[2],+(e[5]??e[2])],i=[!!e[3],!!e[6]],s=[+(e[4]??0),+(e[7]??0)],a=s.some(Boolean);if(Math.max(n,r,...s.map(Math.abs))>Zr)throw new T("a grid's sizes and shifts are at most 2,000,000,000");if(!(n&&r)&&(o!=="plane"&&o!=="torus"||a))throw new T("only a plane or a torus with no shift can have an endless side");if(o==="sphere"&&n!==r)throw new T("a sphere's width and height are the same");if(+i[0]+ +i[1]>+(o==="Klein bottle"))throw new T("only a Klein bottle has a '*', and on one side only");if(s.every(Boolean)||a&&o!=="torus"&&o!=="Klein bottle")throw new T("only a torus or a Klein bottle has a shift, and on one side only");if(o==="Klein bottle"){if(i=[i[0],!i[0]],s[+i[0]])throw new T("a Klein bottle's shift goes on the side with the '*'");s=[+(s[0]!==0&&n%2===0),+(s[1]!==0&&r%2===0)]}else o==="cross-surface"?i=[!0,!0]:a&&(s=[s[0]%n,s[1]%r]);return n||r?new Pt(o,n,r,i,s):null}var $o=t=>t?[0-Math.floor(t/2),Math.ceil(t/2)-1]:[-4503599627370496,4503599627370496],Eo=(t,e)=>(t%e+e)%e;var W=[[-1,1],[0,1],[1,1],[-1,0],[1,0],[-1,-1],[0,-1],[1,-1]],_=class t{constructor(e,o=null){this.bytes=e;this.grid=o}bytes;grid;static from(e){let o=new Uint8Array(64);for(let n=0;n<512;n++)e(n>=256,n&255)&&(o[n>>3]|=1<<(n&7));return new t(o)}next(e,o){return(this.bytes[(e?32:0)+(o>>3)]>>(o&7)&1)===1}nextBackground(e){return this.next(e,e?255:0)}withGrid(e){return e===this.grid?this:new t(this.bytes,e)}equals(e){return this.sameEntries(e)&&this.grid?.text===e.grid?.text}sameEntries(e){return this.bytes.every((o,n)=>o===e.bytes[n])}};function At(t){let e=ArrayBuffer.isView(t)?new DataView(t.buffer,t.byteOffset,t.byteLength):new DataView(t),o=(p,u)=>new Uint8Array(e.buffer,e.byteOffset+p,u).slice(),n=e.getUint32(0,!0),{grid:r,replayable:i,moments:s,...a}=JSON.parse(new TextDecoder().decode(o(4,n))),l=()=>{let p=new _(o(4+n,64),r?Ye(r):null),u={at:4+n+64},m=g=>{let w=o(u.at,g.columns*g.rows);return u.at+=w.length,{...g,densities:w}},[f,b=f]=s.map(({remote:g,...w})=>({...w,rule:p,cells:Jr(e,u),remote:g&&{...g,population:BigInt(g.population),pictures:g.pictures.map(m)}}));return{pattern:f,start:b,replayable:i}},[{generation:c,remote:d}]=s;return{...a,generation:c,streamed:d!==void 0,board:l}}function Jr(t,e){let o=t.getUint32(e.at,!0),n=e.at+4,r=n+16*o;e.at=r+8*o;let i=new Map;for(let s=0;s<o;s++){let a=2*t.getFloat64(n+16*s,!0),l=2*t.getFloat64(n+16*s+8,!0);for(let c of[0,1]){let d=t.getInt32(r+8*s+4*c,!0);if(d===0)continue;let p=[new Int32Array(32),new Int32Array(32)];for(let u=0;u<32;u++)(d>>>u&1)!==0&&(p[0][u]=t.getInt32(e.at,!0),p[1][u]=t.getInt32(e.at+4,!0),e.at+=8);p.forEach((u,m)=>{let f={x:a+m,y:l+c,rows:u};u.some(Boolean)&&i.set(z(f.x,f.y),f)})}}return new E(i)}var Te=({cells:t,remote:e})=>e?.population??t.population,Lt=({cells:t,remote:e})=>e?.bounds??t.bounds,Y=({rule:t},e)=>t.grid?.contains(e)??U(e);function Co({remote:t},[e,o]){if(!t?.window)return!t;let[n,r,i,s]=t.window;return n<e&&e<i&&r<o&&o<s}function G({cells:t,background:e},o,n){return t.has(o,n)!==e}var Xe=class{constructor(e,o){this.replica=e;this.send=o}replica;send;#e=0;#n=0;#t=-1/0;#o=null;#r;#i=1/0;get answering(){return this.#o===null||performance.now()-this.#o<1500}edited({urgent:e}){this.#s(e||this.#o===null?40:1e3)}heard(e){let o=e.writers[this.replica.page]?.attempt??0,n=o>=this.#e;n||!this.replica.waiting?this.#o=null:o>this.#n&&(this.#o=performance.now()),this.#n=o,this.replica.waiting?n&&this.#s(40):this.stop()}flush(){this.stop(),this.replica.waiting&&(this.#t=performance.now(),this.#o??=this.#t,this.#s(1e3),this.send({page:this.replica.page,attempt:++this.#e,edits:this.replica.outbox()}))}stop(){clearTimeout(this.#r),this.#i=1/0}#s(e){let o=this.#t+e,n=o-performance.now();n<=0?this.flush():o<this.#i&&(this.stop(),this.#i=o,this.#r=setTimeout(()=>this.flush(),n))}};var S={playPopulation:1e6,copyPopulation:3e5,copyBytes:38e4,predictedSpeed:1024,playTiles:3e4,messageBytes:256e3,paintCells:6e3,fileBytes:1e7,backlogBytes:16e6,speed:[.01,1099511627776],zoom:[1e-15,256],height:[100,4e3],fit:{margin:.8,zoom:32,emptyZoom:20,gridSide:2e3}};var Ze=class{#e=new Map;ask(e){let[o]=crypto.getRandomValues(new Uint32Array(1));return new Promise((n,r)=>this.#e.set(o,{question:e,resolve:n,reject:r}))}send(e){for(let[o,n]of this.#e){let{question:r}=n;n.question=null,r&&e({number:o,question:r})}}hear({number:e,answer:o,refusal:n}){let r=this.#e.get(e);this.#e.delete(e),n===void 0?r?.resolve(o):r?.reject(new Error(n))}abandon(e){for(let o of[...this.#e.keys()])this.hear({number:o,refusal:e})}};var V={neighbourhoods:[{suffix:"",mapBits:[1,2,4,8,256,16,32,64,128]},{suffix:"H",mapBits:[64,128,8,256,16,1,2]},{suffix:"V",mapBits:[2,8,256,16,64]}],shapes:[{"":0},{c:1,e:2},{c:5,e:10,k:12,a:3,i:24,n:36},{c:37,e:26,k:50,a:11,i:7,n:13,y:49,q:38,j:14,r:25},{c:165,e:90,k:51,a:15,i:29,n:39,y:53,q:54,j:58,r:27,t:57,w:46,z:60},{c:91,e:167,k:117,a:47,i:31,n:59,y:93,q:62,j:55,r:61},{c:95,e:175,k:119,a:63,i:189,n:126},{c:127,e:191},{"":255}],names:[{name:"Life",text:"B3/S23",aliases:["Conway","Conway's Life","Game of Life","Conway's Game of Life","LifeHistory"]},{name:"HighLife",text:"B36/S23",aliases:[]},{name:"Seeds",text:"B2/S",aliases:[]},{name:"Day & Night",text:"B3678/S34678",aliases:["Day and Night"]},{name:"Life without Death",text:"B3/S012345678",aliases:[]},{name:"Diamoeba",text:"B35678/S5678",aliases:[]},{name:"Replicator",text:"B1357/S1357",aliases:[]},{name:"Fredkin",text:"B1357/S02468",aliases:[]},{name:"Morley",text:"B368/S245",aliases:["Move"]},{name:"34 Life",text:"B34/S34",aliases:[]},{name:"AntiLife",text:"B0123478/S01234678",aliases:[]},{name:"2x2",text:"B36/S125",aliases:[]},{name:"Maze",text:"B3/S12345",aliases:[]},{name:"Coral",text:"B3/S45678",aliases:[]},{name:"Anneal",text:"B4678/S35678",aliases:[]},{name:"Gnarl",text:"B1/S1",aliases:[]},{name:"DryLife",text:"B37/S23",aliases:[]},{name:"Just Friends",text:"B2-a/S12",aliases:[]},{name:"tlife",text:"B3/S2-i34q",aliases:[]}],foreign:[{pattern:"[bs]?[-0-9cekainyqjrtwz]*/[bs]?[-0-9cekainyqjrtwz]*/[cg]?[0-9]+[hv]?|g[0-9]+b[-0-9cekainyqjrtwz]*s[-0-9cekainyqjrtwz]*|brian'?s ?brain|star ?wars",reason:"Generations rules have more than two states"},{pattern:"r[0-9]+,.*",reason:"Larger than Life rules look beyond the eight neighbours"},{pattern:"(w|rule ?)[0-9]+",reason:"Wolfram's one-dimensional rules are not supported"},{pattern:"wire ?world|langton'?s[- ]?(ant|loop).*",reason:"Golly's rule tables have more than two states"}],lookalikes:{"	":" ","\n":" ","\r":" ","\xA0":" ","\u2019":"'","\u2013":"-","\u2212":"-","\xD7":"x"}};function Ao(t){let e=W.map(([o,n])=>{let[r,i]=t(o,n);return W.findIndex(([s,a])=>s===r&&a===i)});return o=>e.reduce((n,r,i)=>n|(o>>i&1)<<r,0)}var To=Ao((t,e)=>[-e,t]),Po=Ao((t,e)=>[-t,e]),ti={none:[],mirror:[Po],rotation:[To],all:[Po,To]};function Je(t,e){let o=new Set([t]);for(let n of o)for(let r of ti[e])o.add(r(n));return[...o].sort((n,r)=>n-r)}var ze=V.shapes.flatMap((t,e)=>Object.entries(t).map(([o,n])=>({name:`${e}${o}`,count:e,entries:Je(n,"all")})));var Bo=new Map(V.neighbourhoods.map(({suffix:t,mapBits:e})=>[t,e.reduce((o,n)=>o|n)&255])),Bt=Array.from({length:256},(t,e)=>e),It=V.shapes.map((t,e)=>ze.filter(o=>o.count===e)),Rt="it needs one B part and one S part";function Io(t){let e=/[hv]?$/.exec(t)?.[0]??"",o=Bo.get(e.toUpperCase())??255,n=t.slice(0,t.length-e.length),[,r,i,s,a,l,c]=/^([bs]?)([^bs/_]*)([/_]?)([bs]?)([^bs/_]*)(.*)$/.exec(n)??[],d=n.length-c.length-l.length,p=[Lo(i,r.length,o),Lo(l,d,o)];if(a&&a===r)throw new T(Rt,d-1);if(c)throw new T(Rt,n.length-c.length);if(!s&&!(r&&a))throw new T(Rt);return r!=="b"&&a!=="s"&&p.reverse(),_.from((u,m)=>p[+u].has(m))}function Lo(t,e,o){if(/^[^0-9]/.test(t))throw new T("expected a count of neighbours",e);return new Set([...t.matchAll(/([0-9])([^0-9]*)/g)].flatMap(n=>oi(+n[1],n[2],e+n.index,o)))}function oi(t,e,o,n){if(t>j(n))throw new T(`a cell has only ${j(n)} neighbours`,o);if(!e)return Bt.filter(l=>j(l&n)===t);if(n!==255)throw new T("hexagonal and von Neumann rules take only counts",o+1);let r=e.startsWith("-"),i=e.slice(+r),s=It[t].map(({name:l})=>l.slice(1)).sort(),a=[...i].findIndex(l=>!s.includes(l));if(a>=0||!i){let l=s[0]?`takes only the letters ${s.join("")}`:"takes no letters";throw new T(`the count ${t} ${l}`,o+1+ +r+a)}return It[t].filter(({name:l})=>i.includes(l[1])!==r).flatMap(({entries:l})=>l)}function Pe(t,e){return Oo(t,e,255)}function Oo(t,e,o){let n=s=>j(s&o),r=new Set(Bt.filter(s=>t.next(e,s)).map(n));return Bt.every(s=>t.next(e,s)===r.has(n(s)))?[...r].sort():null}function Ot(t){return[!1,!0].every(e=>ze.every(({entries:o})=>o.every(n=>t.next(e,n)===t.next(e,o[0]))))}function zo(t){for(let[e,o]of Bo){let[n,r]=[!1,!0].map(i=>Oo(t,i,o));if(n&&r)return`B${n.join("")}/S${r.join("")}${e}`}return Ot(t)?`B${Ro(t,!1)}/S${Ro(t,!0)}`:null}function Ro(t,e){return It.map((o,n)=>{let[r,i]=[!0,!1].map(s=>o.filter(({entries:a})=>t.next(e,a[0])===s).map(({name:a})=>a.slice(1)).sort());return r.length?i.length?n+(i.length+1<r.length?["-",...i]:r).join(""):`${n}`:""}).join("")}var ni=new Map(V.neighbourhoods.map(({mapBits:t})=>[Math.ceil(2**t.length/6),t]));function _o(t,e){return e.reduce((o,n)=>2*o+(t&n?1:0),0)}function No(t){let e=t.slice(3).replace(/==$/,""),o=e.search(/[^A-Za-z0-9+/]/);if(o>=0)throw new T("MAP takes only base64",3+o);let n=ni.get(e.length);if(!n){let i="86 characters (22 if hexagonal, 6 if von Neumann)";throw new T(`MAP takes ${i}, not ${e.length}`)}let r=atob(e);return _.from((i,s)=>{let a=_o(256*+i+s,n);return(r.charCodeAt(a>>3)&128>>(a&7))!==0})}function Do(t){let e=new Uint8Array(64);for(let o=0;o<512;o++){let n=_o(o,V.neighbourhoods[0].mapBits);t.next(o>=256,o&255)&&(e[n>>3]|=128>>(n&7))}return`MAP${btoa(String.fromCharCode(...e)).slice(0,-2)}`}var Fo=V.names.map(({name:t,text:e})=>({name:t,text:e})),zt=t=>t.toLowerCase().replace(/[ -/:-@[-`{-~]/g,""),Ho=new Map(V.names.flatMap(({name:t,text:e,aliases:o})=>[t,...o].map(n=>[zt(n),{name:n,text:e}])));function Go(t){return Ho.get(zt(t))?.text}function Vo(t){let e=zt(t).slice(0,40),o,n=Number.POSITIVE_INFINITY;for(let[r,i]of Ho){let s=e.length>2&&r.startsWith(e)?1:ri(e,r);s<n&&3*s<=r.length+2&&([o,n]=[i.name,s])}return o}function ri(t,e){let o=Array.from({length:e.length+1},(n,r)=>r);for(let n of t){let r=[o[0]+1];for(let i=0;i<e.length;i++)r.push(Math.min(r[i]+1,o[i+1]+1,o[i]+ +(n!==e[i])));o=r}return o[e.length]}var ii=V.lookalikes,jo=500,qo=100;function X(t){let e=[...t.trim()].slice(0,jo+1).map(n=>ii[n]??n),o=e.map(n=>/^[ -~]$/.test(n)?n:"\0").join("");try{if(o.length>jo)throw new T("it is far too long");let n=o.indexOf(":");if(n<0)return _t(o);if(n===0)throw new T("a grid goes after a rule, as in 'B3/S23:T40,30'");return _t(o.slice(0,n).trimEnd()).withGrid(Ye(o.slice(n+1)))}catch(n){throw n instanceof T?new Error(si(e,o,n)):n}}function Z(t){return(zo(t)??Do(t))+(t.grid?`:${t.grid.text}`:"")}function Uo(t){return Pe(t,!1)&&Pe(t,!0)?"counts":Ot(t)?"isotropic":"positional"}function _t(t){if(!t)throw new T("it is empty");let e=t.toLowerCase();for(let{pattern:n,reason:r}of V.foreign)if(new RegExp(`^(?:${n})$`).test(e))throw new T(r);let o=Go(e);if(o)return _t(o);if(/^MAP|^[Mm]ap.{6}/.test(t))return No(t);if(!/\/|^[bs]{0,2} *[0-9_]|^[bs]{1,2}$/.test(e))throw new T("the name is unknown, and Golly's rule tables are not supported");try{return Io(e.replaceAll(" ",""))}catch(n){throw!(n instanceof T)||n.index===void 0?n:new T(n.message,[...e.matchAll(/[^ ]/g)][n.index].index)}}function si(t,e,{message:o,index:n}){let r=t.slice(0,qo).join(""),i=t.length>qo?"\u2026":"",s=n===void 0?"":` ('${t[n]}' at character ${n+1})`,a=!e.includes(":")&&Vo(e),l=a?`Did you mean '${a}'?`:"Try 'B3/S23' or a name such as 'HighLife'.";return`'${r}${i}' is not a rule: ${o}${s}. ${l}`.replace(/[\p{Cc}\p{Cs}]/gu,"\uFFFD")}var Nt=new Int32Array(32),Ko=new WeakMap;function Qe(t){let e=_e(t);for(let o of e.cells.tiles.values())Math.max(Math.abs(o.x),Math.abs(o.y))>=4503599627370496/32&&ai(o);return e}function _e(t){let{rule:e,background:o}=t,n=ge(t.cells,e.grid),r=di(e,o),i=new Map;for(let[s,[a,l]]of li(n)){let c={x:a,y:l,rows:ci(n,a,l,r)};c.rows.some(Boolean)&&i.set(s,c)}return{cells:Mo(new E(i),e.grid),rule:e,generation:t.generation+1,background:e.nextBackground(o)}}function ai(t){let[e,o,n,r]=Ct(t);if(!U([e,o])||!U([n,r]))throw new RangeError("the pattern has reached the end of the plane, at \xB12^52")}function li(t){let e=new Map,o=(r,i)=>e.set(z(r,i),[r,i]),n=(r,i,s)=>{s!==0&&o(r,i),s&1&&o(r-1,i),s<0&&o(r+1,i)};for(let{x:r,y:i,rows:s}of t.tiles.values()){let a=0;for(let l=0;l<32;l++)a|=s[l];n(r,i,a),n(r,i-1,s[0]),n(r,i+1,s[31])}return e}var Wo=new Int32Array(34),Yo=new Int32Array(34);function ci(t,e,o,n){let r=(s,a,l,c)=>{let d=t.tiles.get(z(e-1,o+s))?.rows??Nt,p=t.tiles.get(z(e,o+s))?.rows??Nt,u=t.tiles.get(z(e+1,o+s))?.rows??Nt;for(let m=0;m<l;m++)Wo[c+m]=(p[a+m]&131071)<<1|d[a+m]>>>31,Yo[c+m]=p[a+m]>>>15|(u[a+m]&1)<<17};r(-1,31,1,0),r(0,0,32,1),r(1,0,1,33);let i=new Int32Array(32);for(let s=0;s<32;s++)i[s]=Xo(Wo,s,n)|Xo(Yo,s,n)<<16;return i}function Xo(t,e,o){let n=t[e],r=t[e+1],i=t[e+2],s=0;for(let a=0;a<16&&(n|r|i)!==0;a+=2)s|=o[i&15|(r&15)<<4|(n&15)<<8]<<a,n>>=2,r>>=2,i>>=2;return s}function di(t,e){let o=Ko.get(t)??[];Ko.set(t,o);let n=t.nextBackground(e),r=i=>{let s=i>>4,a=i&7|(s&1)<<3|(s&4)<<2|(i>>8&7)<<5;return+(t.next((s&2)!==0,a)!==n)};return o[+e]??=Uint8Array.from({length:4096},(i,s)=>{let a=e?~s:s;return r(a)|r(a>>1)<<1}),o[+e]}var Zo=S.messageBytes/2,Ne=t=>({pattern:t,start:t,replayable:!0});function et({pattern:t,start:e},o){return o.kind==="advance"?!t.remote:o.kind!=="reset"||!e.remote}function tt(t,e){let{pattern:o,start:n}=t;if(!et(t,e))throw new RangeError("this pattern is too large to run without Python");switch(e.kind){case"paint":{o.rule.grid&&Dt(E.of(Ft(e.cells)),o.rule.grid);let r=o.cells.with(Ft(e.cells),e.alive!==o.background),i=BigInt(o.remote?r.population-o.cells.population:0),s=o.remote&&{...o.remote,population:o.remote.population+i};return Ne({...o,cells:r,remote:s})}case"rule":{let r=X(e.text);return Dt(o.cells,r.grid),n===o||Oe(n.cells,r.grid)?Ne({...o,rule:r}):{pattern:{...o,rule:r},start:{...n,rule:r},replayable:!1}}case"advance":{let r=o;for(;r.generation<e.to;)r=Qe(pi(r));return{...t,pattern:r}}case"reset":return Ne(n);case"clear":return Ne({cells:E.none,rule:o.rule,generation:0,background:!1});case"load":{let{generation:r,background:i}=e,s=E.of(Ft(e.cells)),a=X(e.rule);return Dt(s,a.grid),Ne({cells:s,rule:a,generation:r,background:i})}case"file":return t}}function ye(t,e){let o=[];for(let n=0;n<t.length;n+=S.paintCells)o.push({kind:"paint",cells:t.slice(n,n+S.paintCells).flat(),alive:e});return o}function Jo({cells:t,rule:e,generation:o,background:n}){let r=t.list();return[{kind:"load",cells:r.slice(0,S.paintCells).flat(),rule:Z(e),generation:o,background:n},...ye(r.slice(S.paintCells),!n)]}function Qo(t){let e=[];for(let o=0;o<t.length;o+=Zo){let n=t.subarray(o,o+Zo),r=btoa(Array.from(n,i=>String.fromCharCode(i)).join(""));e.push({kind:"file",data:r,offset:o,size:t.length})}return e}function Dt(t,e){let o=Oe(t,e);if(o)throw new RangeError(o)}function pi(t){let{population:e,tiles:o}=t.cells;if(t.generation>=Number.MAX_SAFE_INTEGER)throw new RangeError("generation 2^53 - 1 is the last");if(e>S.playPopulation)throw new RangeError(`play stops above ${S.playPopulation.toLocaleString("en")} cells`);if(o.size>S.playTiles){let n=S.playTiles.toLocaleString("en");throw new RangeError(`play stops when cells lie in more than ${n} squares of 32 \xD7 32`)}return t}function*Ft(t){for(let e=0;e<t.length;e+=2)yield[t[e],t[e+1]]}var ui=1e3,mi=200,ot=class{page=crypto.getRandomValues(new Uint32Array(3)).join("-");board;confirmed;#e=[];#n=0;#t;#o=!1;#r=!1;constructor(e){this.board=e.board(),this.confirmed=e.generation,this.#t=e.revision}get waiting(){return this.#e.length>0}goAlone(){this.#o=!0,this.#e=[]}get alone(){return this.#o}get asked(){return this.#e.findLast(({predicted:e})=>!e)?.edit}submit(e,o=!0){let n=this.#o||o&&e.every(i=>et(this.board,i)),r=n?e.reduce(tt,this.board):this.board;this.#o||this.#i(e,n),this.board=r,this.#r||=!n}callOff(){let e=this.#e.at(-1),n=this.#e.some(({edit:r,predicted:i})=>r.kind==="reset"&&!i)?0:this.board.pattern.generation;return e?.edit.kind!=="advance"||e.predicted||e.edit.to<=n?!1:(this.submit([{kind:"advance",to:n}],!1),!0)}outbox(){let e=S.messageBytes-ui,o=[];for(let{edit:n,bytes:r}of this.#e){if(e-=r,e<0)break;o.push(n)}return o}receive(e){if(e.revision<this.#t)return;let o=e.writers[this.page]?.applied??0,n=Object.entries(e.writers).filter(([a])=>a!==this.page),r=Math.max(...n.map(([,a])=>a.changed)),i=Math.max(...n.map(([,a])=>a.replaced));this.#e=this.#e.filter(({edit:a})=>a.number>o&&!(a.kind==="advance"&&a.seen<i));let s=e.streamed||this.board.pattern.remote;(r>this.#t||this.#r||s)&&this.#s(e.board()),this.#t=e.revision,this.confirmed=e.generation}#i(e,o){let n=e.map(s=>{let a={...s,number:++this.#n,seen:this.#t};return{edit:a,bytes:JSON.stringify(a).length+1,predicted:o}}),r=e[0]?.kind==="advance"&&this.#e.at(-1)?.edit.kind==="advance",i=this.#e.slice(0,r?-1:void 0).concat(n);if(i.reduce((s,{bytes:a})=>s+a,0)>S.backlogBytes)throw new RangeError("too many edits are waiting for Python, which is busy or gone");this.#e=i}#s(e){let o=performance.now()+mi;this.board=e,this.#r&&=this.waiting;for(let n of this.#e){let{edit:r}=n;if(n.predicted&&=et(this.board,r),this.#r||=!n.predicted,!!n.predicted)try{r.kind==="advance"?this.#a(r.to,o):this.board=tt(this.board,r)}catch{this.#r=!0}}}#a(e,o){for(;this.board.pattern.generation<e;){if(performance.now()>o)throw new RangeError("too far ahead to replay");this.board=tt(this.board,{kind:"advance",to:this.board.pattern.generation+1})}}};var we=class{#e=new Set;listen(e){return this.#e.add(e),()=>this.#e.delete(e)}emit(){for(let e of[...this.#e])e()}};var nt=class{constructor(e){this.board=e}board;#e=null;#n=null;#t=0;#o=0;set running(e){e!==(this.#e!==null)&&(this.#e!==null&&cancelAnimationFrame(this.#e),this.#e=e?requestAnimationFrame(this.#r):null,this.#n=null,this.#t=1,this.#o=this.board.generation())}#r=e=>{this.#e=requestAnimationFrame(this.#r);let o=Math.min(this.board.speed(),Number.MAX_SAFE_INTEGER),n=(e-(this.#n??e))/1e3;this.#n=e,this.board.generation()>this.#o?this.#t=0:this.#t=Math.min(this.#t+n*o,1+.25*o);let r=performance.now()+12;for(;this.#t>=1;){let i=this.board.advance(Math.floor(this.#t));if(this.#t-=i,i===0||performance.now()>r)break}this.#o=this.board.generation()}};var fi=2,rt=class{constructor(e,o,n){this.replica=e;this.courier=o;this.owner=n}replica;courier;owner;destination=null;#e=!1;#n=new nt({speed:()=>this.destination===null?this.owner.view().speed:1/0,generation:()=>this.#o(),advance:e=>this.#r(e)});setShown(e){this.#e=e,!e&&this.owner.view().playing&&this.stop(),this.runOrRest()}runOrRest(){let e=this.destination!==null&&this.replica.alone;this.#n.running=(this.owner.view().playing||e)&&this.#e}step(){if(this.destination!==null&&this.stop(),this.replica.asked?.kind==="reset")return;let e=this.#o();this.#s(e+1,{urgent:!0,predict:e===this.#t})}goTo(e){this.stop();let{start:o,replayable:n}=this.replica.board,r=e<this.#t;if(r&&(!n||e<o.generation)){let s=n?`the pattern was last set or edited at generation ${o.generation}`:"the rule or the generation's number has changed on the way here";this.owner.tell(`Cannot go back to generation ${e}: ${s}.`);return}let i=r?[{kind:"reset"}]:[];this.replica.alone||i.push({kind:"advance",to:e}),this.owner.tell(""),this.owner.submit(i,{urgent:!0,predict:!1})&&(this.destination=e,this.runOrRest())}stop(){this.destination=null,this.replica.callOff()&&this.courier.edited({urgent:!0}),this.runOrRest()}get#t(){return this.replica.board.pattern.generation}#o(){let{asked:e}=this.replica;return Math.max(this.#t,e?.kind==="advance"?e.to:0)}#r(e){let{generation:o,remote:n}=this.replica.board.pattern;o===this.destination&&this.owner.pause();let{playing:r,speed:i}=this.owner.view();if(!r&&this.destination===null||this.replica.asked||this.#i(i))return 0;let s=!this.replica.alone&&(n||i>S.predictedSpeed),a=s?2**Math.floor(Math.log2(e)):1,l=Math.min(o+a,Math.max(o+1,Number.MAX_SAFE_INTEGER));return this.#s(l,{urgent:!1,predict:!s})?a:0}#i(e){let o=this.#t-this.replica.confirmed,n=Math.max(1,fi*e);return this.replica.waiting&&this.courier.answering&&o>=n}#s(e,o){let n=this.owner.submit([{kind:"advance",to:e}],{...o,refusal:"Paused"});return n||this.owner.pause(),n}};var hi=5e3,bi="That needs Python, and this board has no kernel.",it=class{changed=new we;view;fitRequest=0;notice="";orphaned=!1;#e;#n="";#t;#o=-1/0;#r;#i;#s=new Map;#a;#l=new Ze;constructor(e,o,n){this.view=o,this.#e=n,this.#t=e.notices,this.#r=new ot(e),this.#i=new Xe(this.#r,r=>{this.#e?.sendEdits(r),this.stalled&&this.#u(),this.changed.emit()}),this.#a=new rt(this.#r,this.#i,{view:()=>this.view,submit:(r,i)=>this.#p(r,i),tell:r=>this.tell(r),pause:()=>this.pause()}),n||this.#r.goAlone()}get board(){return this.#r.board}get pattern(){return this.#r.board.pattern}get hasKernel(){return this.#e!==null}get stalled(){return this.#r.waiting&&!this.#i.answering}get destination(){return this.#a.destination}get running(){return this.view.playing||this.destination!==null}edit(e){return this.#a.stop(),this.#p(e,{urgent:!0})}ask(e){let o=this.#l.ask(e);return this.#c(),o}step(){this.setView({playing:!1}),this.#a.step()}goTo(e){this.setView({playing:!1}),this.#a.goTo(e)}pause(){this.#a.stop(),this.setView({playing:!1})}setView(e,o){(e.center||e.zoom)&&(this.fitRequest=0),e.playing&&(this.notice=""),this.receiveView(e),this.#e?.sendView(e,o)}tell(e){this.notice=e,this.changed.emit()}setShown(e,o){o?this.#s.set(e,o):this.#s.delete(e),this.#a.setShown(this.#s.size>0),this.#d()}receiveFrame(e){let o=Te(this.pattern);this.#r.receive(e),this.#r.asked||(this.#a.destination=null),this.#d();let n=S.playPopulation;this.view.playing&&o<=n&&Te(this.pattern)>n&&(this.pause(),this.notice=`Paused: the population has passed ${n.toLocaleString("en")} cells. Play goes on from here.`),this.#i.heard(e),e.notices>this.#t&&(this.notice=e.notice),this.#t=e.notices,this.#c(),this.changed.emit()}receiveReply(e){this.#l.hear(e)}reconnect(){this.#l.abandon("The connection to Python was lost. Try again.")}receiveView(e){let o=this.view.playing&&e.playing===!1,n=this.view.playing&&(e.speed??1/0)<this.view.speed;this.view={...this.view,...e},(o||n||e.playing)&&this.#a.stop(),o&&this.#i.flush(),this.changed.emit()}receiveFitRequest(e){this.fitRequest=e,this.changed.emit()}loseKernel(){this.#e=null,this.orphaned=!0,this.#r.goAlone(),this.#i.stop(),this.#c(),this.destination!==null&&this.goTo(this.destination),this.changed.emit()}close(){this.#s.clear(),this.#a.setShown(!1),this.#i.stop()}#u(){performance.now()<this.#o+hi||(this.#o=performance.now(),this.#e?.isGone()&&this.loseKernel())}#c(){let e=this.#e;if(!e)this.#l.abandon(bi);else if(this.running||!this.#r.waiting)try{this.#l.send(o=>e.sendQuestion(o))}catch{this.loseKernel()}}#d(){if(!this.pattern.remote||this.#s.size===0)return;let e=[...this.#s.values()],o=r=>Math.ceil(Math.max(...e.map(i=>i[r]))),n=[o("width"),o("height")];`${n}`!==this.#n&&this.#e?.sendSize(n),this.#n=`${n}`}#p(e,o){try{this.#r.submit(e,o.predict)}catch(n){return this.tell(`${o.refusal??"That was refused"}: ${n.message}.`),!1}return this.#i.edited(o),this.changed.emit(),!0}};var Ht=["playing","speed","center","zoom","height","theme","panel","stage","bits","selection","follow","changes","editable","_marks"];function h(t,e={},...o){let n=document.createElement(t);return C(n,e),n.append(...o),n}function J(t,e,...o){let n=document.createElementNS("http://www.w3.org/2000/svg",t);return C(n,e),n.append(...o),n}function C(t,e){for(let[o,n]of Object.entries(e)){let r=n===!0?"":`${n}`;n===void 0||n===!1?t.removeAttribute(o):t.getAttribute(o)!==r&&t.setAttribute(o,r)}}function M(t,e){t.textContent!==e&&(t.textContent=e)}function en(t){for(let e of t)try{e.update()}catch(o){reportError(o)}}function tn(t,e,o){let n=t.querySelector(":focus");if(o(),!n||n===e)return;t.querySelector(":focus")?.getClientRects().length||e.focus({preventScroll:!0})}function R(t,e,...o){let n=h("button",{type:"button",...t},...o);return n.addEventListener("click",e),n}function xe(t,e){C(t,{"aria-disabled":e?void 0:"true"})}function De(t,e,o){let n=a=>o.allows?.(a)??!0,r=e.map(([a,l,c])=>R({title:c},()=>n(a)&&o.set(a),l)),i=()=>{e.forEach(([a],l)=>{C(r[l],{"aria-pressed":`${a===o.get()}`}),xe(r[l],n(a))})};return{element:h("span",{class:"choice",role:"group","aria-label":t},...r),update:i}}function I(){let t;return(...e)=>{let o=!t||e.some((n,r)=>n!==t?.[r]);return t=e,o}}var q=(t,e,o)=>Math.min(Math.max(t,e),o);function F({center:t,zoom:e,width:o,height:n},[r,i]){let s=(a,l)=>{let c=Math.floor(a);return c+Math.floor(a-c+l/e)};return[s(t[0],r-o/2),s(t[1],n/2-i)]}var N=({center:t,zoom:e,width:o},n)=>o/2+(n-t[0])*e,D=({center:t,zoom:e,height:o},n)=>o/2-(n-t[1])*e;function ae(t){return[...F(t,[0,t.height]),...F(t,[t.width,0])]}function pe({center:t,zoom:e},o,n){let r=q(t[0]-o/e,-4503599627370496,4503599627370496),i=q(t[1]+n/e,-4503599627370496,4503599627370496);return{center:[r,i],zoom:e}}function st(t,e,o){let n=q(t.zoom*e,S.zoom[0],S.zoom[1]),r=o?o[0]-t.width/2:0,i=o?o[1]-t.height/2:0,s=1-n/t.zoom;return pe({center:t.center,zoom:n},r*s,i*s)}function Ae(t){let{grid:e}=t.rule,o=[e?.width,e?.height].map(i=>i&&i<=S.fit.gridSide);if(!e||!o.some(Boolean))return Lt(t);let n=Lt(t)??[0,0,0,0],r=i=>(o[i%2]?e.bounds:n)[i];return[r(0),r(1),r(2),r(3)]}function ue(t,{width:e,height:o},n=S.fit.zoom){if(!t)return{center:[0,0],zoom:S.fit.emptyZoom};let[r,i,s,a]=t,l=s-r+1,c=a-i+1,{margin:d}=S.fit,p=Math.min(d*e/l,d*o/c,n);return{center:[r+l/2,i+c/2],zoom:p>=2?Math.floor(p):Math.max(p,S.zoom[0])}}function Le(t,[e,o]){let[n,r,i,s]=ae(t);return e-1>=n&&e+1<=i&&o-1>=r&&o+1<=s?null:{center:[e+.5,o+.5],zoom:t.zoom}}function on(t,e){let o=e[0]-t[0],n=e[1]-t[1],r=Math.max(Math.abs(o),Math.abs(n));return Array.from({length:r},(i,s)=>{let a=(s+1)/r;return[t[0]+Math.round(o*a),t[1]+Math.round(n*a)]})}function gi(t,e,o){let{width:n,height:r,zoom:i}=t,s=new Map,a=(p,u,m)=>{let f=p-n/2,b=u-r/2;if(Math.abs(f)<n/2+m&&Math.abs(b)<r/2+m)return;let g=Math.round(Math.atan2(b/r,f/n)*4/Math.PI)&7,w=s.get(g);(!w||f*f+b*b<w[0]**2+w[1]**2)&&s.set(g,[f,b])};if(o){let{left:p,bottom:u,columns:m,shift:f,densities:b}=o,g=2**f;for(let[w,y]of b.entries()){if(y===0)continue;let x=(p+w%m+.5)*g,k=(u+Math.floor(w/m)+.5)*g;a(N(t,x),D(t,k),g*i/2)}}let l=32*i;for(let p of e.tiles.values()){let u=N(t,p.x*32),m=D(t,p.y*32);if(u>=0&&u+l<=n&&m<=r&&m-l>=0)continue;u>n+l||u<-2*l||m<-l||m>r+2*l||l<16?a(u+l/2,m-l/2,0):se(p,(b,g)=>a(u+(b+.5)*i,m-(g+.5)*i,i/2))}let c=([p,u],[m,f])=>Math.abs(Math.atan2(p*f-u*m,p*m+u*f)),d=[...s.values()];return d.filter((p,u)=>d.slice(0,u).every(m=>c(p,m)>.25))}function nn({context:t,camera:e,palette:o,ratio:n},{cells:r,remote:i}){let s=13*n;for(let[a,l]of gi(e,r,i?.pictures[0])){let c=Math.min((e.width/2-s)/Math.abs(a),(e.height/2-s)/Math.abs(l));t.save(),t.translate(e.width/2+a*c,e.height/2+l*c),t.rotate(Math.atan2(l,a)),t.scale(n,n);let d=new Path2D("M8 0L-6 6.5L-3 0L-6 -6.5Z");t.lineJoin="round",t.lineWidth=4,t.strokeStyle=o.paper,t.stroke(d),t.fillStyle=o.born,t.fill(d),t.restore()}}var Fe="system-ui, sans-serif",ve=8,le=24;function Gt({camera:t,ratio:e}){return t.zoom>=ve*e?Math.max(1,Math.floor(e)):0}function Q(t,[e,o]){let{camera:n}=t,r=Gt(t),i=Math.round(N(n,e))+r,s=Math.round(D(n,o+1))+r;return[i,s,Math.round(N(n,e+1))-i,Math.round(D(n,o))-s]}function ee(t,e,o,n,r=n){let{context:i}=t,[s,a]=Q(t,n),[l,c,d,p]=Q(t,r),u=Math.round(o*t.ratio);i.strokeStyle=e,i.lineWidth=u,i.strokeRect(s+u/2,a+u/2,l+d-s-u,c+p-a-u)}function rn(t){let{context:e,camera:o,palette:n}=t,r=Gt(t);if(r===0)return;let[i,s,a,l]=ae(o),c=p=>e.fillRect(Math.round(N(o,p)),0,r,o.height),d=p=>e.fillRect(0,Math.round(D(o,p)),o.width,r);e.fillStyle=n.grid;for(let p=i;p<=a;p++)c(p);for(let p=s;p<=l;p++)d(p);e.fillStyle=n.axis,i<=0&&a>=0&&c(0),s<=0&&l>=0&&d(0)}function sn(t,e){let{context:o,camera:n,palette:r,ratio:i}=t,[s,a,l,c]=ae(n),d=y=>`${y}`.replace("-","\u2212"),p=e*i;o.font=`${p}px ${Fe}`,o.textAlign="center",o.textBaseline="middle";let u=(...y)=>Math.max(...y.map(x=>o.measureText(d(x)).width))+.6*p,m=Math.round(u(a,c)),f=Math.round(n.height-1.5*p),b=(f+n.height)/2;o.fillStyle=r.paper,o.fillRect(0,0,m,f),o.fillRect(0,f,n.width,n.height),o.fillStyle=r.quiet;let g=u(s,l),w=Math.ceil(g/n.zoom);for(let y=s;y<=l;y++){let x=N(n,y)+n.zoom/2;x>m+g/2&&x<n.width-1.2*p-g/2&&y%w===0&&o.fillText(d(y),x,b)}for(let y=a;y<=c;y++){let x=D(n,y)-n.zoom/2;x>2*p&&x<f-p/2&&o.fillText(d(y),m/2,x)}o.font=`italic 600 ${p}px ${Fe}`,o.fillText("x",n.width-.7*p,b),o.fillText("y",m/2,.8*p)}var yi=4,an=.55;function te(t,e,o){if(t.camera.zoom<yi){wi(t,ln(t,e),o);return}t.context.fillStyle=o;for(let n of me(t,e))t.context.fillRect(...Q(t,n))}function me(t,e){let[o,n,r,i]=ae(t.camera),s=[];for(let a of ln(t,e))se(a,(l,c)=>{let d=a.x*32+l,p=a.y*32+c;d>=o&&d<=r&&p>=n&&p<=i&&s.push([d,p])});return s}function ln({camera:t},e){let[o,n,r,i]=ae(t).map(s=>Math.floor(s/32));return[...e.tiles.values()].filter(({x:s,y:a})=>s>=o&&s<=r&&a>=n&&a<=i)}function Vt(t){let e=Number.parseInt(t.slice(1),16),o=e>>16|e&65280|(e&255)<<16;return n=>o|Math.min(1,an+(1-an)*n)*255<<24}var at;function wi(t,e,o){let{width:n,height:r,zoom:i}=t.camera;(at?.image.width!==n||at.image.height!==r)&&(at={canvas:Object.assign(document.createElement("canvas"),{width:n,height:r}),image:new ImageData(n,r),counts:new Float32Array(n*r)});let{canvas:s,image:a,counts:l}=at;l.fill(0);for(let u of e)xi(t,u,l);let c=Vt(o),d=Math.min(1,i*i),p=new Uint32Array(a.data.buffer).fill(0);for(let u=0;u<l.length;u++)l[u]>0&&(p[u]=c(l[u]*d));s.getContext("2d")?.putImageData(a,0,0),t.context.drawImage(s,0,0)}function xi({camera:t},e,o){let{width:n,height:r,zoom:i}=t,s=N(t,e.x*32),a=D(t,e.y*32),l=(c,d,p)=>{c>=0&&c<n&&d>=0&&d<r&&(o[d*n+c]+=p)};if(i*32<1){let c=e.rows.reduce((d,p)=>d+j(p),0);l(Math.floor(s),Math.floor(a),c)}else i<=1?se(e,(c,d)=>{l(Math.floor(s+(c+.5)*i),Math.floor(a-(d+.5)*i),1)}):se(e,(c,d)=>{let[p,u]=[Math.round(s+c*i),Math.round(s+(c+1)*i)],m=Math.round(a-d*i);for(let f=Math.round(a-(d+1)*i);f<m;f++)for(let b=p;b<u;b++)l(b,f,1)})}var vi=.16,[cn,jt,ki]=[2,5,48];function dn(t,e){let{context:o,camera:n,palette:r,ratio:i}=t,[s,a,l,c]=e.bounds,d=Math.round(cn*i),p=(A,$)=>Math.round(q(A,-9*d,$+9*d)),[u,m]=[s,l+1].map(A=>p(N(n,A),n.width)),[f,b]=[c+1,a].map(A=>p(D(n,A),n.height));o.save();let g=new Path2D;g.rect(0,0,n.width,n.height),g.rect(u,f,m-u,b-f),o.fillStyle=r.paper,o.fill(g,"evenodd"),o.fillStyle=r.quiet,o.globalAlpha=vi,o.fill(g,"evenodd"),o.globalAlpha=1;let w=e.kind!=="plane";o.strokeStyle=r.quiet,o.lineWidth=d,w&&o.setLineDash([3*d,2*d]);let[y,x]=[u-d/2,f-d/2],[k,P]=[m-u+d,b-f+d];if(o.strokeRect(y,x,k,P),o.setLineDash([]),w&&Math.min(k,P)>=ki*i){let[A,$]=[y+k/2,x+P/2],be=e.kind==="sphere";lt(t,A,x,0,1),lt(t,A,x+P,e.twists[0]?2:0,be?2:1),lt(t,y,$,1,be?1:2),lt(t,y+k,$,e.twists[1]?3:1,2)}o.restore()}function lt(t,e,o,n,r){let{context:i,ratio:s}=t;i.save(),i.translate(e,o),i.rotate(n*Math.PI/2),i.scale(jt*s,jt*s),i.lineWidth=cn/jt,i.stroke(new Path2D(r===1?"M-.5 -1l1 1l-1 1":"M-1.1 -1l1 1l-1 1M.1 -1l1 1l-1 1")),i.restore()}function pn({left:t,bottom:e,columns:o,rows:n,shift:r}){let i=2**r;return[t*i,e*i,(t+o)*i-1,(e+n)*i-1]}var Si=.25,un=new WeakMap;function fn(t,{window:e,pictures:o},n){let{context:r,camera:i}=t,[s,a]=o,l=e??(a&&pn(a));if(a&&mn(t,a,n),!s||!l)return;r.save();let c=new Path2D;c.rect(0,0,i.width,i.height),c.rect(...$i(t,l)),r.clip(c,"evenodd"),r.globalAlpha=Si,mn(t,s,n),r.restore()}function $i({camera:t},[e,o,n,r]){let[i,s]=[e,n+1].map(c=>q(N(t,c),0,t.width)),[a,l]=[r+1,o].map(c=>q(D(t,c),0,t.height));return[i,a,s-i,l-a]}function mn(t,e,o){let{context:n,camera:r}=t,{left:i,bottom:s,columns:a,rows:l,shift:c}=e,d=2**c,[p,u,m,f]=ae(r).map($=>Math.floor($/d)),[b,g]=[p,m+1].map($=>q($,i,i+a)),[w,y]=[u,f+1].map($=>q($,s,s+l));if(b===g||w===y)return;let[x,k]=[b,g].map($=>Math.round(N(r,$*d))),[P,A]=[y,w].map($=>Math.round(D(r,$*d)));n.imageSmoothingEnabled=d*r.zoom<1,n.drawImage(Ei(e,o),b-i,s+l-y,g-b,y-w,x,P,Math.max(1,k-x),Math.max(1,A-P))}function Ei(t,e){let o=un.get(t);if(o?.colour===e)return o.canvas;let{columns:n,rows:r,densities:i}=t,s=new ImageData(n,r),a=new Uint32Array(s.data.buffer),l=Vt(e);for(let d=0;d<r;d++)for(let p=0;p<n;p++){let u=i[d*n+p];u>0&&(a[(r-1-d)*n+p]=l(u/255))}let c=Object.assign(document.createElement("canvas"),{width:n,height:r});return c.getContext("2d")?.putImageData(s,0,0),un.set(t,{colour:e,canvas:c}),c}function oe(t,e,o){let{context:n,camera:r,palette:i}=t,s=e.background&&!o;n.fillStyle=s?i.live:i.paper,n.fillRect(0,0,r.width,r.height),n.globalAlpha=s?.3:1,rn(t),n.globalAlpha=1;let a=s?i.paper:i.live;e.remote&&fn(t,e.remote,a),te(t,e.cells,a),e.rule.grid&&dn(t,e.rule.grid)}function hn({rule:t}){return t.nextBackground(!1)&&!t.nextBackground(!0)}var Mi=5,qt=(t,e)=>Math.hypot(t[0]-e[0],t[1]-e[1]);function bn(t,e){let{session:o}=e,n=new Map,r=null,i=c=>{let d=t.getBoundingClientRect();return[(c.clientX-d.left)*e.size.width/d.width,(c.clientY-d.top)*e.size.height/d.height]},s=(c,d)=>{let p=c.filter(u=>Y(o.pattern,u));p.length>0&&o.edit(ye(p,d))},a=c=>{let d=F(e.camera,c),p=!G(o.pattern,...d);return s([d],p),e.panel&&Y(o.pattern,d)&&e.set({picked:d}),{kind:"paint",last:c,alive:p}};t.addEventListener("pointerdown",c=>{t.setPointerCapture(c.pointerId);let d=i(c);n.set(c.pointerId,d),e.set({pointer:d});let p=c.button===0&&!c.shiftKey&&!e.moving,u=p&&!e.panel?.picks()&&e.camera.zoom>=1?"paint":"pan";if(n.size>1)r={kind:"pan"};else if(e.placing){let m=p&&c.pointerType==="touch";r={kind:"press",at:d,drag:m?"carry":"pan",clicks:p}}else u==="paint"&&c.pointerType!=="touch"?r=a(d):r={kind:"press",at:d,drag:u,clicks:p}}),t.addEventListener("pointermove",c=>{let d=i(c),p=n.get(c.pointerId);if(e.set({pointer:d}),c.pointerType!=="touch"&&e.placing?.hover(F(e.camera,d)),!(!p||!r)){if(r.kind==="press"){if(qt(d,r.at)<Mi)return;r.drag==="paint"?r=a(r.at):r=r.drag==="carry"?{kind:"carry"}:{kind:"pan"}}if(n.set(c.pointerId,d),r.kind==="pan"){let u=[...n].find(([m])=>m!==c.pointerId)?.[1];Ci(e,p,d,u)}else if(r.kind==="carry"){let[u,m]=[p,d].map(f=>F(e.camera,f));e.placing?.moveBy([m[0]-u[0],m[1]-u[1]])}else if(r.kind==="paint"&&e.camera.zoom>=1){let u=c.getCoalescedEvents?.()??[],m=[r.last,...u.map(i),d].map(f=>F(e.camera,f));s(m.slice(1).flatMap((f,b)=>on(m[b],f)),r.alive),r.last=d}}});let l=c=>{n.delete(c.pointerId)&&(c.type==="pointerup"&&r?.kind==="press"&&r.clicks&&(e.placing?(e.placing.moveTo(F(e.camera,r.at)),c.pointerType!=="touch"&&e.placing.place()):e.panel?.picks()?e.pick(F(e.camera,r.at)):a(r.at)),n.size===0&&(r=null))};t.addEventListener("pointerup",l),t.addEventListener("pointercancel",l),t.addEventListener("pointerleave",()=>{e.placing?.hover(null),e.set({pointer:null})}),t.addEventListener("contextmenu",c=>c.preventDefault()),t.addEventListener("mousedown",c=>{c.preventDefault(),c.stopPropagation(),t.focus({preventScroll:!0})}),t.addEventListener("wheel",c=>{if(!c.ctrlKey&&!c.metaKey)return;c.preventDefault();let d=c.deltaY*(c.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:30);e.zoomBy(2**(-Math.sign(d)*Math.min(Math.abs(d)/60,.5)),i(c))},{passive:!1})}function Ci(t,e,o,n){let[r,i]=[o[0]-e[0],o[1]-e[1]];if(!n){t.look(pe(t.camera,r,i));return}let s=Math.max(qt(o,n),1)/Math.max(qt(e,n),1),a=[(e[0]+n[0])/2,(e[1]+n[1])/2];t.look(pe(st(t.camera,s,a),r/2,i/2))}var ct={light:{paper:"#FFFFFF",chrome:"#F6F7F9",grid:"#E6E9ED",axis:"#BCC4CE",text:"#1F2933",quiet:"#59636E",live:"#1F2933",born:"#0072B2",dying:"#D55E00",stamp:"#CC79A7",alarm:"#A84300",yellow:"#CC9A00",blue:"#3A5BDB",green:"#12A67F",red:"#C4321C"},dark:{paper:"#14181D",chrome:"#1E242B",grid:"#272E37",axis:"#48535F",text:"#E6EAF0",quiet:"#A0AAB6",live:"#E6EAF0",born:"#56B4E9",dying:"#E69F00",stamp:"#CC79A7",alarm:"#E69F00",yellow:"#E0B400",blue:"#5F74FF",green:"#22BD97",red:"#DB4528"}};var gn="(prefers-color-scheme: dark)",Pi=[['[data-jp-theme-light="false"]',"dark"],['[data-jp-theme-light="true"], .vscode-light, .vscode-high-contrast-light',"light"],['.vscode-dark, .vscode-high-contrast, .dark, [theme="dark"], [data-theme="dark"]',"dark"],['.light, [theme="light"], [data-theme="light"]',"light"]];function yn(){let t=[document.body,document.documentElement];return Pi.find(([o])=>t.some(n=>n.matches(o)))?.[1]??(matchMedia(gn).matches?"dark":"light")}function wn(t,e){let o=new MutationObserver(t),n=["class","theme","data-theme","data-jp-theme-light"];o.observe(document.body,{attributeFilter:n}),o.observe(document.documentElement,{attributeFilter:n}),matchMedia(gn).addEventListener("change",t,{signal:e}),e.addEventListener("abort",()=>o.disconnect())}function xn(t,e){if(t.style.colorScheme!==e){t.style.colorScheme=e;for(let[o,n]of Object.entries(ct[e]))t.style.setProperty(`--${o}`,n)}}function vn(t,e){let{session:o}=t,n=h("canvas",{tabindex:0,role:"application","aria-label":"Life board"}),r=n.getContext("2d",{alpha:!1});if(!r)throw new Error("This browser cannot draw on a canvas.");bn(n,t);let i=I(),s=new ResizeObserver(([{contentRect:c}])=>{let{width:d,height:p}=c;o.setShown(t,d>0&&p>0?{width:d,height:p}:null);let u=n.closest(".app"),m=i(u?.clientWidth,u?.clientHeight)&&t.large;t.set({size:{width:d,height:p},unframed:t.unframed||m&&t.panel?.frame!==void 0})});s.observe(n),e.addEventListener("abort",()=>{s.disconnect(),o.setShown(t,null)});let a=()=>{t.changed.emit(),matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change",a,{once:!0,signal:e})};return a(),{element:n,update:()=>{if(o.fitRequest||t.unframed){let{width:b,height:g}=getComputedStyle(n),w={width:Number.parseFloat(b),height:Number.parseFloat(g)};n.clientWidth>0&&n.clientHeight>0&&(t.size=w,t.fit(!1))}let c=devicePixelRatio,d=Math.round(t.size.width*c),p=Math.round(t.size.height*c);if(d===0||p===0)return;(n.width!==d||n.height!==p)&&Object.assign(n,{width:d,height:p});let{center:u,zoom:m}=t.camera,f={center:u,zoom:m*c,width:d,height:p};C(n,{"data-moving":t.moving||m<1}),Ai({context:r,camera:f,ratio:c,palette:ct[t.scheme]},t)}}}function Ai(t,e){let{pattern:o,view:n}=e.session;e.panel?e.panel.draw(t):oe(t,o,e.showsDifference),e.placing?e.placing.draw(t):e.hovered&&!e.moving&&n.zoom>=ve&&ee(t,t.palette.born,1.5,e.hovered),e.panel&&e.inspected&&!e.placing&&ee(t,t.palette.born,e.large?5:3,e.inspected),n.zoom>=le&&sn(t,e.large?Math.min(32,n.zoom*.42):11),nn(t,o)}var kn=`.rail {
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
`;var Ut={PageDown:1,PageUp:-1};var ne=class extends Error{},Ri=[["\x8B","compressed with gzip"],["\xFF\xFE\0\0","in UTF-32"],["\0\0\xFE\xFF","in UTF-32"]],Bi={zip:"PK",xz:"\xFD7zXZ",bzip2:"BZh91AY","7-Zip":"7z\xBC\xAF"},Ii=/\r\r\n|\r\n?|[\x85\u2028\u2029]/g,Oi=/[\v\f\x1a\xa0\xad\u2002\u2003\u2007\u2009\u200b\u200e\u200f\u202f\u2060\u3000\ufeff]/g,zi=/\x1b\[[0-9;]*[mK]/g,_i=/\[\/?code(?:=\w*)?\]/gi,Ni=/^[ \t]*(?:```|~~~)[`~]*(?:[\w-]*[ \t]*$)?|(?<!`)`+[ \t]*$/gm,Di=/^[ \t]*(?![ \t#!]).*?(?:\[\/?code|```|~~~)/im;function Sn(t){let o=Fi(t).replace(/(?<!\0)\0+$/,"").replace(Ii,`
`).replace(Oi," ").replace(zi,ce);return Di.test(o)?o.replace(_i,ce).replace(Ni,ce):o}var ce=t=>"	".repeat(t.length);function dt(t){return L(t,t.trimEnd().length,"the text ends before any cells.")}function L(t,e,o){let n=t.slice(0,e).split(`
`),r=[...n[n.length-1]].length+1;return new Error(`Line ${n.length}, column ${r}: ${o}`)}function Re(t,e){let o=String.fromCodePoint(t.codePointAt(e)??0);return`'${o<" "?JSON.stringify(o).slice(1,-1):o}'`}function $n(t,e){let o=t.indexOf(`
`,e);return o<0?t.length:o}function Fi(t){let e=String.fromCharCode(...t.subarray(0,8));for(let[i,s]of Ri)if(e.startsWith(i))throw new ne(`It is ${s}.`);for(let[i,s]of Object.entries(Bi))if(e.startsWith(s))throw new Error(`Files compressed with ${i} are not supported. Unpack it first.`);let o=Array.from(t.subarray(0,4),i=>+(i===0)).join(""),n=(i,s=0)=>new TextDecoder(i).decode(t.subarray(s));if(e.startsWith("\xFF\xFE")||o==="0101")return n("utf-16le");if(e.startsWith("\xFE\xFF")||o==="1010")return n("utf-16be");let r=t.subarray(0,1024).indexOf(0);if(r>=0&&t.subarray(r).some(Boolean))throw new Error(`This is binary data, not the text of a pattern: byte ${r+1} is 0.`);try{return new TextDecoder("utf-8",{fatal:!0}).decode(t)}catch{return n("windows-1252",e.startsWith("\xEF\xBB\xBF")?3:0)}}var Kt=["sparselife background=dead","sparselife background=live"],re=class{constructor(e){this.text=e}text;rule;isHistory=!1;topLeft;generation=0;background;name="";#e=0;#n=0;at(e,o){this.#e=e;try{o()}catch(n){throw L(this.text,e,n.message)}}takeRule(e){let o=e.replace(/^[ \t,;"']+|(?<![ \t,;"'])[ \t,;"']+$/g,""),n=/^b[0-8]+$/i.test(o)?`${o}/S`:o;this.isHistory=/^lifehistory\s*(?::|$)/i.test(n),[this.rule,this.#n]=[X(n),this.#e]}takeRemark(e){let[o,n]=Wt(e);o==="#N"?this.name||=n.trim():this.takeComment(["#","#C","#D"].includes(o)?n:e.slice(1))}takeComment(e){let o=Kt.indexOf(e.toLowerCase());o>=0&&(this.background=o===1)}joinedWith(e){let{rule:o=X("B3/S23"),generation:n,name:r}=this,i=o.grid&&!this.topLeft&&e.bounds,s=e;if(i){let[c,d]=pt(i[2]-i[0]+1,i[3]-i[1]+1);s=Ce(e,[c-i[0],d-i[3]])}let a=Oe(s,o.grid);if(a)throw L(this.text,this.#n,`${a}.`);let l=this.background??Yt(o,n);return{pattern:{cells:s,rule:o,generation:n,background:l},name:r,statesRule:!!this.rule}}};function pt(t,e){return[0-Math.floor(t/2),Math.floor(e/2)]}function Wt(t){let[e]=t.split(/[ \t]/,1);return[e.toUpperCase(),t.slice(e.length+1)]}function Yt(t,e){return t.nextBackground(!1)&&(t.nextBackground(!0)||e%2===1)}var En="this run goes past the limit on coordinates, \xB12^52.";function Mn({text:t,start:e,stop:o,topLeft:n,isHistory:r},i){let[s,a]=Hi(t.slice(e,o),r),[l,c]=n,d=0,p=-1;for(let u=e;u<o;u++){let m=t[u];if(m===" "||m===`
`||m==="	")continue;if(m>="0"&&m<="9"){if(p<0&&([d,p]=[0,u]),+m>2*4503599627370496-10*d)throw L(t,p,En);d=10*d+ +m;continue}let f=a.includes(m);if(!f&&m!=="$"&&!s.includes(m))throw Gi(t,u);if(p<0&&([d,p]=[1,u]),d===0)throw L(t,p,"a count cannot be 0.");if(f){if(!U([l+(d-1),c]))throw L(t,p,En);i.add(l,c,d)}m==="$"?[l,c]=[n[0],c-d]:l+=d,p=-1}if(p>=0)throw L(t,p,"this count has no b, o or $ after it.");return n[1]-c+1}function Cn(t,[e,o]){let n=[],r=(a,l)=>{a>0&&n.push(a>1?a+l:l)},[i,s]=[e,o];for(let a=0;a<t.length;){let[l,c]=t[a],d=1;for(;t[a+d]?.[0]===l+d&&t[a+d][1]===c;)d++;r(s-c,"$"),r(l-(c===s?i:e),"b"),r(d,"o"),[i,s,a]=[l+d,c,a+d]}return`${n.join("")}!`.match(/.{0,69}[bo$!]/g)??[]}function Hi(t,e){return e?[".bBD","oACE"]:t.includes("A")?[".b","oA"]:[".bB","oOxXyY"]}function Gi(t,e){let o="BCDEF".includes(t[e])?"is a state that is neither dead nor alive.":"does not belong in RLE, which has counts, b (dead), o (live), $ and !.";return L(t,e,`${Re(t,e)} ${o}`)}var fe=class{constructor(e){this.room=e}room;#e=[];#n=new Set;#t=0;add(e,o,n=1){let{cells:r,tiles:i}=this.room;if(this.#t+=n,this.#t>r)throw new ne(`It has more than ${r.toLocaleString("en")} cells.`);if(this.#n.add(z(Math.floor(e/32),Math.floor(o/32))).size>i){let s=i.toLocaleString("en");throw new ne(`Its cells lie in more than ${s} squares of 32 \xD7 32.`)}this.#e.push([e,o,n])}get cells(){return E.of(this.#o())}*#o(){for(let[e,o,n]of this.#e)for(let r=0;r<n;r++)yield[e+r,o]}};var Vi=/^\s*x\s*=\s*(\d{1,30})[\s,;]*y\s*=\s*(\d{1,30})[\s,;]*(?:rule\s*=\s*(.*))?/i,Tn=/^[ \t]*#.*/gm,ji=/^[ \t]*(?:[\dbo$]+!|[\dbo]*\$[\dbo$]*[ \t]*$)/im,Xt=/^#[PR]\s*([-+]?\d{1,20})[\s,]+([-+]?\d{1,20})$/i,qi=/\b(Pos|Gen)\s*=\s*([^\s,]*(?:\s*,\s*[-+\d]\S*)?)/gi;function He(t,e){let{header:o,start:n}=Ui(t),r=t.replace(Tn,ce),i=r.indexOf("!",n),s=i<0?t.length:i,a=r.slice(n).search(/[^ \t\n]/),l=a<0?1/0:n+a,c=new re(t);for(let g of t.matchAll(Tn)){let w=t.indexOf("#",g.index);if(w>s)break;c.at(w,()=>Wi(c,g[0].trim(),w>l))}o?.rule&&c.at(n-o.rule.length,()=>c.takeRule(o.rule));for(let g of t.slice(s+1).trim().split(`
`))c.takeComment(g.replace(/^[ \t]*#[CD] /i,"").trimEnd());let{width:d=0,height:p=0}=o??{};if(a<0&&(!o||d*p>0))throw dt(t);if(!o&&l===i)throw L(t,s,"this ! ends the pattern before any cells.");o&&c.rule?.grid&&(c.topLeft??=Ki(c.rule.grid,d,p));let u=new fe(e),{topLeft:m=[0,0],isHistory:f}=c,b=Mn({text:r,start:n,stop:s,topLeft:m,isHistory:f},u);if(i<0&&d>0&&b<p){let[g,w]=[b,p].map(x=>x.toLocaleString("en")),y=`the text is cut short in row ${g} of the header's ${w}.`;throw L(t,t.trimEnd().length,`${y} If it is whole, end it with !.`)}return c.joinedWith(u.cells)}function Pn({cells:t,rule:e,generation:o,background:n}){let[r,i,s,a]=t.bounds??[0,1,-1,0],l=[];(r||a||o||e.grid)&&l.push(`#CXRLE Pos=${r},${-a}${o?` Gen=${o}`:""}`),n!==Yt(e,o)&&l.push(`#C ${Kt[+n]}`);let[c,d]=[s-r,a-i].map(p=>BigInt(p)+1n);return l.push(`x = ${c}, y = ${d}, rule = ${Z(e)}`),`${l.concat(Cn(t.list(),[r,a])).join(`
`)}
`}function Zt(t){let e=t.search(/^[ \t]*x[ \t]*=/im);return e<0||ji.test(t.slice(0,e))?-1:e}function Ui(t){let e=Zt(t);if(e<0)return{start:0};let o=$n(t,e),[n="",r,i,s]=Vi.exec(t.slice(e,o))??[];if(e+n.length<o)throw L(t,e+n.length,"a header is a line such as 'x = 3, y = 3, rule = B3/S23'.");return{header:{width:+r,height:+i,rule:s},start:o}}function Ki(t,e,o){let n=(r,i)=>r>0&&r<=(i||r);return n(e,t.width)&&n(o,t.height)?pt(e,o):pt(t.width,t.height)}function Wi(t,e,o){let[n,r]=Wt(e);if(Xt.test(e)){if(o)throw new Error("a position cannot come after the first cells.");t.topLeft=An(e)}else{if(n==="#P")throw new Error("#P takes two integers, as in '#P -5 7'.");if(n==="#CXRLE")for(let[,i,s]of r.matchAll(qi))Yi(t,i,s);else/^#R(?:[BS]?\d*\/[BS]?\d*)?$/.test(n)?t.takeRule(e.slice(2)):t.takeRemark(e)}}function Yi(t,e,o){let n=`'${o.slice(0,40)}'`;if(e.toLowerCase()==="gen"){if(!/^\d{1,30}$/.test(o))throw new Error(`Gen= takes a whole number, not ${n}.`);if(!Number.isSafeInteger(+o))throw new Error("generations reach 2^53 - 1.");t.generation=+o}else if(Xt.test(`#P${o}`))t.topLeft=An(`#P${o}`);else throw new Error(`Pos= takes two integers, as in 'Pos=-5,7', not ${n}.`)}function An(t){let[,e,o]=Xt.exec(t)??[],n=[+e,0-+o];if(!U(n))throw new Error("this position is past the limit on coordinates, \xB12^52.");return n}var Jt=/x([spq])(\d{1,9})_/i,Xi=1e5;function Ln(t,e){let[o="",n,r]=Jt.exec(t)??[],i=t.indexOf(o)+o.length,s=t.slice(i).trimEnd(),[a]=s.split("/",1);if(a.length>Xi)throw new Error("An apgcode may have at most 100,000 characters.");if(!a.trim())throw L(t,i,"the apgcode ends before any cells.");let l=a.search(/(?<=\s)\S/);if(l>=0)throw L(t,i+l,"only one apgcode can be read, in one piece.");let c=new re(t);c.name=(o+a).trim();let d=a.length+1;a!==s&&c.at(i+d,()=>c.takeRule(s.slice(d)));let p=new fe(e),[u,m]=[0,0];for(let{0:b,index:g}of a.matchAll(/y[0-9a-z]|\S/gi)){let w=Number.parseInt(b.slice(-1),36);if(b.length===2)u+=4+w;else if(w===35)[u,m]=[0,m-5];else if(w===32||w===33)u+=w-30;else if(w<32){for(let y=0;y<5;y++)w>>y&1&&p.add(u,m-y);u++}else{let y=w===34?"needs a digit or a letter after it":"is not 0-9 or a-z";throw L(t,i+g,`${Re(a,g)} in an apgcode ${y}.`)}}let{cells:f}=p;if(/s/i.test(n)&&+r!==f.population){let[b,g]=[+r,f.population].map(y=>y.toLocaleString("en")),w=`the apgcode promises ${b} cells, but has ${g}.`;throw L(t,i-r.length-1,w)}return c.joinedWith(f)}var Rn=/^[ \t]*[!#].*/gm,Zi=/[^.*OoXx \t\n]|(?<=\S)[ \t]+(?=\S)/;function Qt(t,e){let o=new re(t),n=(t.match(Rn)??[]).map(s=>s.trim());for(let s of n)s[0]==="#"?o.takeRemark(s):o.takeComment(s.replace(/^! ?/,"")),o.name||=/^!\s*name\s*:(.*)/i.exec(s)?.[1].trim()??"";Ji(t,t.replace(Rn,ce));let r=t.replace(/^[ \t]*[!#].*\n?/gm,"");n.length>0&&!/\S[ \t]*\n[ \t]*\S/.test(t)&&(r=r.replace(/\n[ \t]*\n/g,`
`));let i=new fe(e);for(let[s,a]of r.trim().split(`
`).entries())for(let l of a.trim().matchAll(/[^.]+/g))i.add(l.index,0-s,l[0].length);return o.joinedWith(i.cells)}function Ji(t,e){if(!e.trim())throw dt(t);let o=e.search(Zi);if(o>=0)throw L(t,o,`${Re(e,o)} does not belong in a row, which has . (dead) and O or * (live).`);if(e.includes("."))return;let n;for(let r of e.matchAll(/^[ \t]*\S/gm)){let i=/^\t*( *)/.exec(r[0])?.[1];if(n??=i,i!==n)throw L(t,r.index,"these spaces could be indentation or dead cells. Write dead cells as dots.")}}var Qi=2**16,es=[[/^[ \t]*#MCell/im,"MCell files are not supported. Golly can save one as RLE."],[/^local \w+ *= *golly *\(|^(?:import|from) (?:golly|glife)\b/im,"this is a Golly script, not a pattern. Run it in Golly, and save the result as RLE."],[/^\s*(?:<!doctype html|<html)/i,"this is a web page, not a pattern. Copy the pattern out."],[/^\s*\{\\rtf/i,"this is rich text (RTF). Save it as plain text."],[/^\s*@RULE/i,"this is a Golly rule table, not a pattern."],[/^\s*(?:yl\d+|ov|zz)_\w+\s*$/i,"this kind of apgcode holds no cells; xs, xp and xq do."]],ts={macrocell:/^[ \t]*\[M2\]/im,"Life 1.05":/^[ \t]*#Life\s*1\.05/im,"Life 1.06":/^[ \t]*#Life\s*1\.06/im},Bn=String.raw`[-+]?\d+(?:[ \t]*[,;][ \t]*|[ \t]+)[-+]?\d+`,os=new RegExp(String.raw`^[ \t]*(?:[\d.*$bo]+(?:!|[ \t]*$)|${Bn}[ \t]*$)`,"im"),ns=/^(?![#!.*[]|x[spq]\d+_)(?=.*?[c-np-wz])(?=(?:[^a-np-w]*[a-np-w]){2})[^$]*$/i;function In(t,e){let o=Sn(t),n=o.slice(0,Qi);for(let[i,s]of es)if(i.test(n))throw L(o,n.search(i),s);if(Zt(o)>=0)return He(o,e);for(let[i,s]of Object.entries(ts)){let a=n.search(s);if(a>=0&&!os.test(n.slice(0,a)))throw ut(i)}let r=ss(o,n);return rs(r)?.(r,e)??He(o,e)}function rs(t){let e=/^[ \t]*([^#!\s].*)/m.exec(t),o=t.slice(0,e?.index),n=e?.[1].trimEnd()??"";if(n.search(Jt)===0&&!o.trim())return Ln;if(/^[ \t]*!/m.test(o))return Qt;if(n.replaceAll("\u2212","-").match(`^${Bn}$`))throw ut("Life 1.06");if(/^[.*$]*\$$/.test(n)&&/\*|^[ \t]*4 \d/m.test(t))throw ut("macrocell");if(!is(n,t.slice(o.length)))return null;if(/^[ \t]*#[PR]\b/im.test(o))throw ut("Life 1.05");return Qt}function is(t,e){return!t||/[$!]/.test(t)?!1:t.includes("*")||t.includes(".")&&/o/i.test(t)?!0:/^[.ox \t]+$/i.test(t)&&!/^[ \t]*[^#!\s].*?[$!]/m.test(e)}function ss(t,e){let o=0;for(let n of e.split(`
`).slice(0,-1)){if(n.trim()&&!ns.test(n.trim()))break;o+=n.length+1}return t.slice(0,o).replace(/.+/g,ce)+t.slice(o)}var ut=t=>new ne(`It is in the ${t} format.`);var Be=class t{constructor(e,o){this.screen=e;this.offer=o;let{camera:n}=e,{cells:r}=o.pattern,[i,s,a,l]=r.bounds??[0,0,0,0],[c,d]=[i+Math.floor((a-i)/2),s+Math.floor((l-s)/2)];this.#e=Ce(r,[-c,-d]),this.#n=F(n,[n.width/2,n.height/2])}screen;offer;#e;#n;#t=null;static begin(e,o){let{camera:n}=e,{zoom:r}=ue(o.pattern.cells.bounds,n,1/0);r<n.zoom&&e.look({center:n.center,zoom:r}),e.set({placing:new t(e,o)})}get at(){return this.#t??this.#n}hover(e){this.#t=e}moveTo(e){[this.#n,this.#t]=[e,null],this.screen.changed.emit()}moveBy([e,o]){this.moveTo([this.at[0]+e,this.at[1]+o])}nudge(e){this.moveBy(e);let o=Le(this.screen.camera,this.at);o&&this.screen.look(o)}rotate(){this.#o(([e,o])=>[o,-e])}flip(){this.#o(([e,o])=>[-e,o])}place(){let{session:e}=this.screen,[o,n]=this.at,r=this.#e.list().map(([i,s])=>[i+o,s+n]);r.every(U)?e.edit(ye(r,!e.pattern.background))&&(e.tell(""),this.cancel()):e.tell("That was refused: it goes past the limit on coordinates, \xB12^52.")}cancel(){this.screen.set({placing:null})}draw(e){let{camera:o,context:n,palette:r}=e,i=[o.center[0]-this.at[0],o.center[1]-this.at[1]],s={...e,camera:{...o,center:i}},[a,l,c,d]=this.#e.bounds??[0,0,0,0];n.globalAlpha=.8,te(s,this.#e,r.born),n.globalAlpha=1,n.setLineDash([4*e.ratio,3*e.ratio]),ee(s,r.born,1,[a,d],[c,l]),n.setLineDash([])}#o(e){this.#e=E.of(this.#e.list().map(e)),this.screen.changed.emit()}};var as=1e5,On=`The board takes at most ${S.fileBytes/1e6} MB. In Python, sl.read takes more.`;function mt(t,e){t.session.edit(Jo(e))&&(Nn(t),t.fit())}async function ft(t,e){try{if(e.size>S.fileBytes)throw new RangeError(On);let o=new Uint8Array(await e.arrayBuffer()),n=zn(t,o);n?mt(t,n.pattern):_n(t,o)}catch(o){t.session.tell(`${e.name} was not opened. ${o.message}`)}}function ht(t,e){let{session:o}=t,n=new TextEncoder().encode(e);if(n.length>S.fileBytes)throw new RangeError(On);let r=!o.pattern.remote&&o.pattern.cells.population===0,i=zn(t,n);if(!i){if(r)_n(t,n);else throw new Error("Only Python can read this, in place of the board. Clear the board first.");return}let{pattern:s,name:a,statesRule:l}=i,c=()=>mt(t,s);if(r&&(l||s.rule.equals(o.pattern.rule)))c();else{if(s.cells.population===0)throw new Error("This pattern has no cells.");o.tell(""),Be.begin(t,{name:a||"Pasted pattern",pattern:s,open:c})}}function zn({session:t},e){try{let o=t.hasKernel?as:S.playPopulation;return In(e,{cells:o,tiles:S.playTiles})}catch(o){if(!(o instanceof ne))throw o;if(t.hasKernel)return null;throw new Error(`${o.message} With no kernel, the board reads RLE, plaintext and apgcodes. Gzip, macrocell, Life 1.05, Life 1.06 and larger patterns need Python.`)}}function _n(t,e){t.session.edit(Qo(e))&&(Nn(t),t.set({toast:{text:"Sent to Python to read"}}))}function Nn(t){t.session.setView({playing:!1}),t.session.tell(""),t.set({placing:null})}var ls=6e4;function Dn(t){let e=h("input",{type:"file"});e.addEventListener("change",()=>e.files?.[0]&&ft(t,e.files[0])),e.click()}async function Fn(t){let e="";try{e=await navigator.clipboard.readText()}catch{}e.trim()?to(t,e):t.set({sheet:{kind:"paste"}})}function eo({session:t}){return t.pattern.remote?(t.tell('This pattern is too large for the page to hold. In Python: life.save("board.mc").'),null):Pn(t.pattern)}async function Hn(t){let e=eo(t);if(e!==null)try{await navigator.clipboard.writeText(e),Un(t)}catch{t.set({sheet:{kind:"copy",text:e,why:"This page may not use the clipboard."}})}}function Gn(t){let{pattern:e}=t.session,o=eo(t);if(o===null)return;let n=URL.createObjectURL(new Blob([o],{type:"application/octet-stream"}));h("a",{href:n,download:`generation-${e.generation}.rle`}).click(),setTimeout(()=>URL.revokeObjectURL(n),ls),parent!==window&&t.set({sheet:{kind:"copy",text:o,why:"If no download began, this page forbids it."}})}function Vn(t,e,o){let n=(r,i)=>{let s=a=>{!a.clipboardData||!cs(t,r)||(a.preventDefault(),a.stopPropagation(),i(a.clipboardData))};addEventListener(r,s,{capture:!0,signal:o})};n("copy",r=>{let i=eo(e);i!==null&&(r.setData("text/plain",i),Un(e))}),n("paste",r=>{let i=r.getData("text/plain");r.files.length>0&&!i.includes(`
`)?ft(e,r.files[0]):to(e,i)})}function jn(t,e){let o=(n,r)=>t.addEventListener(n,i=>{let s=i.dataTransfer,a=s?.types.includes("text/plain")&&!qn(i.target);!s||!(a||s.types.includes("Files"))||(i.preventDefault(),i.stopPropagation(),s.dropEffect="copy",t.toggleAttribute("data-dropping",n!=="drop"),r?.(s))});o("dragenter"),o("dragover"),o("drop",n=>{n.files.length>1?e.session.tell("Drop one file at a time."):n.files.length===1?ft(e,n.files[0]):to(e,n.getData("text/plain"))}),t.addEventListener("dragleave",()=>t.removeAttribute("data-dropping"))}function cs(t,e){let{activeElement:o,host:n}=t.getRootNode();return o instanceof HTMLCanvasElement?!0:qn(o)||t.querySelector("dialog[open]")||e==="copy"&&getSelection()?.toString()?!1:o!==null||n.parentNode===document.body&&!document.body.matches(":focus-within")}function qn(t){return t instanceof Element&&t.matches("textarea, input[type='text']")}function to(t,e){try{ht(t,e)}catch(o){t.session.tell(`Nothing was pasted. ${o.message}`)}}function Un(t){t.set({toast:{text:"Copied as RLE"}})}function Ge(t){let{session:e}=t,o=e.running,n=t.scheme==="dark"?"light":"dark",r=i=>({pressed:e.view.panel===i,run:()=>{e.view.panel===i?e.setView({panel:null}):i==="explain"?e.setView({panel:i,playing:!1}):e.setView({panel:i})}});return{explain:{label:"Explain",icon:"explain",keys:["e"],tip:"Explain how the next generation is computed",...r("explain")},rule:{label:"Rule",icon:"rule",keys:["u"],tip:"See and edit the rule",...r("rule")},patterns:{label:"Patterns",icon:"patterns",keys:["p"],tip:"Find a classic pattern, and place it",...r("patterns")},open:{label:"Open",icon:"open",keys:["o"],tip:"Open a pattern file in place of the board",run:()=>Dn(t)},paste:{label:"Paste",icon:"paste",keys:[],tip:"Paste RLE, plaintext or an apgcode (Ctrl/\u2318-V)",run:()=>Fn(t)},copy:{label:"Copy as RLE",icon:"copy",keys:[],tip:"Copy the board as RLE (Ctrl/\u2318-C)",run:()=>Hn(t)},download:{label:"Download",icon:"download",keys:[],tip:"Download the board as an RLE file",run:()=>Gn(t)},large:{label:t.large?"Leave full screen":"Full screen",icon:t.large?"shrink":"enlarge",keys:["l"],run:()=>t.set({large:!t.large,unframed:!0})},play:{label:o?"Pause":"Play",icon:o?"pause":"play",keys:[" "],run:()=>o?e.pause():e.setView({playing:!0})},step:{label:"Step",icon:"step",keys:["n"],tip:"Step one generation",run:()=>e.step()},goTo:{label:"Go to generation",icon:"goTo",keys:["g"],run:()=>t.goTo.emit()},reset:{label:"Reset",icon:"reset",keys:["r"],tip:"Reset to the pattern as last set or edited",run:()=>e.edit([{kind:"reset"}])},move:{label:"Move",icon:"move",keys:["m"],tip:"Drag to move the view, as Shift-drag does",pressed:t.moving,run:()=>t.set({moving:!t.moving})},zoomOut:{label:"Zoom out",icon:"zoomOut",keys:["-","_"],run:()=>t.zoomBy(1/2)},zoomIn:{label:"Zoom in",icon:"zoomIn",keys:["+","="],run:()=>t.zoomBy(2)},fit:{label:"Fit",icon:"fit",keys:["f"],tip:"Fit every cell in view",run:()=>t.fit()},soup:{label:"Random soup",icon:"soup",keys:[],run:()=>t.soup()},clear:{label:"Clear",icon:"clear",keys:[],run:()=>e.edit([{kind:"clear"}])},theme:{label:n==="dark"?"Dark theme":"Light theme",icon:"theme",keys:[],run:()=>e.setView({theme:n})}}}function Kn({keys:[t]}){return t===" "?"Space":(t??"").replace(/^./,e=>e.toUpperCase())}var ds={play:["","M4.5 2.5v11l9-5.5z"],pause:["","M3.5 2.5h3.2v11H3.5zM9.3 2.5h3.2v11H9.3z"],step:["M12.5 3v10","M3 2.8v10.4L10.4 8z"],goTo:["M3 3.5 7.5 8 3 12.5M8.5 3.5 13 8l-4.5 4.5"],reset:["M2.9 6A5.4 5.4 0 1 1 2.8 9.8M2.5 2.5v3.7h3.7"],fit:["M2 5.5V2h3.5M10.5 2H14v3.5M14 10.5V14h-3.5M5.5 14H2v-3.5","M6 6h4v4H6z"],zoomIn:["M7 2.3a4.7 4.7 0 1 0 .01 0M10.5 10.5 14 14M5 7h4M7 5v4"],zoomOut:["M7 2.3a4.7 4.7 0 1 0 .01 0M10.5 10.5 14 14M5 7h4"],move:["M8 1.5v13M1.5 8h13M6 3.5l2-2 2 2M6 12.5l2 2 2-2M3.5 6l-2 2 2 2M12.5 6l2 2-2 2"],soup:["M4 2h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2z","M4.4 4.4h2v2h-2zM7 7h2v2H7zM9.6 9.6h2v2h-2z"],clear:["M2.5 4h11M6 4V2h4v2M4 4l.6 10h6.8L12 4M6.7 7v4.3M9.3 7v4.3"],theme:["M8 2a6 6 0 1 0 .01 0","M8 2a6 6 0 0 1 0 12z"],more:["","M1.8 6.8h2.4v2.4H1.8zM6.8 6.8h2.4v2.4H6.8zM11.8 6.8h2.4v2.4h-2.4z"],left:["M10 3 5 8l5 5"],right:["M6 3l5 5-5 5"],explain:["M2 2.5h12v9H7.5L4.5 14v-2.5H2zM5 5.5h6M5 8.5h3.5"],rule:["M2 2h12v12H2zM6 2v12M10 2v12M2 6h12M2 10h12","M6 2h4v4H6zM10 6h4v4h-4zM2 10h4v4H2z"],enlarge:["M9.5 2H14v4.5M14 2 9.5 6.5M6.5 14H2V9.5M2 14l4.5-4.5"],shrink:["M13.5 6.5h-4v-4M9.5 6.5 14 2M2.5 9.5h4v4M6.5 9.5 2 14"],patterns:["","M6.2 1.8h3.6v3.6H6.2zM10.6 6.2h3.6v3.6h-3.6zM1.8 10.6h3.6v3.6H1.8zM6.2 10.6h3.6v3.6H6.2zM10.6 10.6h3.6v3.6h-3.6z"],rotate:["M2.5 7.5h6v6h-6zM6 3.5h3a4 4 0 0 1 4 4v2M11 7.8l2 2 2-2"],flip:["M8 1.5v13M5.5 4.5v8h-4z","M10 3v10h5z"],open:["M2 13V3h4l1.5 2H13v2M2 13l2-6h10.5l-2 6z"],paste:["M5.5 3H3v11h10V3h-2.5M5.5 2h5v2.5h-5z"],copy:["M5.5 5.5H14V14H5.5zM10.5 3V2H2v8.5h1"],download:["M8 2v8.5M4.5 7 8 10.5 11.5 7M2.5 13.5h11"],close:["M4 4l8 8M12 4l-8 8"]};function ie(t){let[e,o=""]=ds[t];return J("svg",{class:"icon",viewBox:"0 0 16 16","aria-hidden":"true"},J("path",{d:e,class:"stroked"}),J("path",{d:o}))}var ps={r:"rotate",f:"flip",enter:"place",escape:"cancel"};function oo({placing:t},e){let o=ps[e.toLowerCase()];return o&&t?.[o](),!!(o&&t)}function Wn(t,e){let o=(d,p,u)=>R({"aria-label":d,title:`${d} (${p})`},()=>oo(t,p),ie(u)),n=h("span",{role:"status"}),r=R({class:"outlined",title:"Put it in place of the board, under its own rule"},()=>t.placing?.offer.open?.(),"Open instead"),i=R({class:"primary",title:"Place it here (Enter, or click the board)"},()=>t.placing?.place(),"Place"),s=[o("Rotate","R","rotate"),o("Flip","F","flip")],a=h("div",{class:"placing floating",role:"group","aria-label":"Pattern in hand",hidden:!0},n,h("span",{class:"tools"},...s,i,r,o("Cancel","Escape","close"))),l=I();return{element:a,update:()=>{let d=t.placing?.offer;if(l(d)&&(d?(e.focus({preventScroll:!0}),e.scrollIntoView({block:"nearest"})):a.matches(":focus-within")&&e.focus({preventScroll:!0})),a.hidden=!d,!d)return;let{rule:p}=d.pattern,u=!p.sameEntries(t.session.pattern.rule);M(n,u?`${d.name}, made for ${Z(p)}`:d.name),r.hidden=!d.open}}}var Yn=60,Ve={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,1],ArrowDown:[0,-1]};function Xn(t,e,o){if(e.ctrlKey||e.metaKey||e.altKey||e.defaultPrevented)return;let{key:n,target:r}=e;(n in Ut?ms(t,Ut[n],o):!us(r,n)&&fs(t,e))&&e.preventDefault()}function us(t,e){return t instanceof HTMLInputElement?t.type==="text"||e.length>1:t instanceof HTMLButtonElement?e===" "||e==="Enter":!(t instanceof HTMLCanvasElement)&&e in Ve||t instanceof HTMLSelectElement||t instanceof HTMLTextAreaElement}function ms(t,e,o){return t.panel?.turn?.(e,!o)?!0:o?(t.large&&t.set({large:!1,unframed:!0}),o(e),!0):t.panel?.turn!==void 0}function fs(t,{key:e}){if(oo(t,e))return!0;let n=Object.values(Ge(t)).find(({keys:r})=>r.includes(e.toLowerCase()));if(n)n.run();else if(e in Ve&&t.placing)t.placing.nudge(Ve[e]);else if(e in Ve)hs(t,Ve[e]);else if(e==="Enter"&&t.picked&&t.panel?.picks())t.pick(t.picked);else if(e==="Escape"&&t.large)t.set({large:!1,unframed:!0});else return!1;return!0}function hs(t,[e,o]){let{camera:n,picked:r}=t;if(!t.panel?.picks()){t.look(pe(n,-e*Yn,o*Yn));return}let i=r?[r[0]+e,r[1]+o]:F(n,[n.width/2,n.height/2]);if(!Y(t.session.pattern,i))return;t.set({picked:i});let s=Le(n,i);s&&t.look(s)}var Zn=`/* How the board and a panel share the room. Sizes in em follow the large layout's type. */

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
`;function Jn(t,e){let o=!1,n=()=>t.matches(":fullscreen");return t.addEventListener("fullscreenchange",()=>e.set({large:n(),unframed:!0})),()=>{o!==e.large&&(o=e.large,t.toggleAttribute("data-large",o),o&&!n()&&t.requestFullscreen?.().catch(()=>{}),!o&&n()&&document.exitFullscreen(),o&&t.querySelector("canvas")?.focus({preventScroll:!0}))}}function Qn(t,e){let[o,n]=[h("b"),h("p")],r=h("p",{class:"complaint",role:"alert"}),i=h("textarea",{rows:8,spellcheck:"false","aria-label":"Pattern text"}),a=R({class:"primary"},()=>{try{ht(t,i.value),d.close()}catch(m){M(r,m.message)}},"Use this pattern"),l=R({class:"outlined"},()=>d.close(),"Close"),c=h("div",{class:"controls"},l,a),d=h("dialog",{},o,n,i,r,c);d.addEventListener("close",()=>{i.value="",e.focus({preventScroll:!0})}),d.addEventListener("keydown",m=>m.stopPropagation());let p=I();return{element:d,update:()=>{let{sheet:m}=t;if(!p(m)||!m)return;let f=m.kind==="copy",b=f?"The board as RLE":"Paste a pattern";M(o,b),C(d,{"aria-label":b}),M(n,f?`${m.why} Copy the text below.`:"RLE, plaintext or an apgcode."),M(r,""),Object.assign(i,{value:f?m.text:"",readOnly:f}),a.hidden=f,d.showModal(),i.focus(),i.select(),i.scrollTop=0}}}function er(t,e){let o=[Wn(t,e),Qn(t,e),gs(t)],n=()=>{for(let r of o)r.update()};return{element:h("div",{},...o.map(r=>r.element)),update:n}}function gs(t){let e=h("div",{role:"status"}),o=I();return e.addEventListener("animationend",()=>e.replaceChildren()),{element:e,update:()=>{!o(t.toast)||!t.toast||e.replaceChildren(h("p",{class:"toast floating"},t.toast.text))}}}var tr=`.shelf {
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

@container (width < 30em) {
  .story {
    flex-direction: column;
    align-items: start;
    gap: 0.4em;
  }
}
`;var or=`.rule-actions {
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

@container (width < 64em) {
  /* A small projector has room for both tables only in smaller type. */
  [data-large] :is(.rule-actions, .tables) {
    --small: 14px;
    font-size: 15px;
  }

  [data-large] .inspector {
    font-size: 18px;
  }
}

@container (width < 38em) {
  /* One table is above the other here, and would push the answer to a tap off the screen. */
  [data-panel="rule"]:not([data-large]) .below {
    position: sticky;
    z-index: 2;
    bottom: 0;
    border-top: 1px solid var(--grid);
    background: var(--chrome);
  }
}
`;var xs=.375,vs=[8,256],bt=class{constructor(e){this.session=e}session;changed=new we;goTo=new we;size={width:0,height:0};pointer=null;moving=!1;pointed=null;picked=null;large=!1;unframed=!1;panel=null;placing=null;sheet=null;toast=null;get camera(){let{center:e,zoom:o}=this.session.view;return{center:e,zoom:o,...this.size}}get hovered(){let e=this.pointer&&F(this.camera,this.pointer);return e&&Y(this.session.pattern,e)?e:null}get inspected(){let e=this.pointed??(this.panel?.picks()?this.picked??this.hovered:this.hovered??this.picked);return e&&Co(this.session.pattern,e)?e:null}get scheme(){let{theme:e}=this.session.view;return e==="auto"?yn():e}get showsDifference(){return this.session.running&&hn(this.session.pattern)}set(e){Object.assign(this,e),this.changed.emit()}look(e){this.session.setView(e)}zoomBy(e,o){this.look(st(this.camera,e,o))}fit(e=!0){let{session:o}=this,n=this.panel?.frame?.(this.camera,e)??ue(Ae(o.pattern),this.size);this.unframed=!1,o.setView(n,o.fitRequest)}pick(e){Y(this.session.pattern,e)&&(this.set({picked:e}),this.panel?.pick?.(e))}soup(){let{width:e,height:o,zoom:n,center:r}=this.camera,[i,s]=[e,o].map(u=>q(Math.round(.6*u/n),...vs)),a=Math.round(r[0]-i/2),l=Math.round(r[1]-s/2),c=Array.from({length:i*s},(u,m)=>[a+m%i,l+Math.floor(m/i)]).filter(u=>Y(this.session.pattern,u));if(c.length===0){this.session.tell("A soup goes in the middle of the view, which is outside the grid. Press Fit.");return}let d=c.filter(()=>Math.random()<xs);this.session.edit([{kind:"clear"},...ye(d,!0)])&&(s*n>o||s*n<o/4)&&this.fit()}};var ks=_.from((t,e)=>t||e!==0);function qe(t,e){let o=ks.withGrid(e);return _e({cells:t,rule:o,generation:0,background:!1}).cells}function gt(t,[e,o]){let{grid:n}=t.rule;return n&&!n.contains([e,o])?t.background?255:0:W.reduce((r,[i,s],a)=>{let l=[e+i,o+s];return r|+G(t,...n?.beyond(l)??l)<<a},0)}var nr=(t,e)=>256*+G(t,...e)+gt(t,e),ke=({background:t})=>t?511:0,yt=t=>t.toString(2).padStart(8,"0"),je=34,Ss=[...W,[0,0]].map(([t,e])=>e*je+t);function wt(t,e){let{grid:o}=t.rule,n=ge(t.cells,o),r=ke(t),i=new Uint8Array(je*je);for(let s of qe(t.cells,o).tiles.values()){let a=[-1,0,1].map(l=>[-1,0,1].map(c=>n.tiles.get(z(s.x+c,s.y+l))?.rows));for(let l=-1;l<=32;l++){let c=a[(l>>5)+1];for(let d=-1;d<=32;d++){let p=c[(d>>5)+1]?.[l&31]??0;i[(l+1)*je+d+1]=p>>>(d&31)&1}}se(s,(l,c)=>{let d=(c+1)*je+l+1,p=0;for(let u=0;u<9;u++)p|=i[d+Ss[u]]<<u;e(p^r,s.x*32+l,s.y*32+c)})}}var de=["population","expand","tally","select","next"],Ie=[...W.slice(0,4),[0,0],...W.slice(4)],no=[128,64,32,16,0,8,4,2,1],O=([t,e])=>`(${t}, ${e})`,$s=([t,e])=>Ie.map(([o,n])=>[t+o,e+n]);function Se({rule:t,background:e}){let o=Pe(t,!1),n=Pe(t,!0);return!o||!n||o.includes(0)||e?null:{dead:o,live:n.map(r=>r+1)}}var xt=class{constructor(e,o){this.pattern=e;this.bits=o;this.stamped=qe(e.cells,e.rule.grid),this.next=Qe(e)}pattern;bits;stamped;next;size(e){let{population:o}=this.pattern.cells;return e==="population"?o:e==="expand"?this.entriesOf(this.pattern.cells):(e==="tally"?this.stamped:this.next.cells).population}sources(e){return[e,...this.pattern.rule.grid?.copies(e)??[]]}stamp(e){return this.sources(e).flatMap(o=>$s(o).map((n,r)=>({cell:n,weight:no[r]}))).filter(({cell:o})=>Y(this.pattern,o))}entriesOf(e){let o=this.pattern.rule.grid?.onEdge(e)??[],n=Ie.length*(e.population-o.length);return o.reduce((r,i)=>r+this.stamp(i).length,n)}entriesAfter(e){return this.entriesOf(E.of(H(this.pattern.cells,e)))}total(e){let o=gt({...this.pattern,background:!1},e);return this.bits?o:j(o)+ +this.pattern.cells.has(...e)}liveAmongStamped({cells:e,background:o}){return o?B(this.stamped,e):e}fate(e){let o=G(this.next,...e);return G(this.pattern,...e)?o?"survives":"dies":o?"is born":"stays dead"}why(e){if(this.pattern.rule.grid?.contains(e)===!1)return`${O(e)} is outside the grid.`;let o=G(this.pattern,...e),n=G(this.next,...e),r=o?"is alive":"is not alive",i=`so it ${this.fate(e)}.`;if(this.bits){let c=gt(this.pattern,e),d=`Entry ${c} of the ${o?"live":"dead"} table is ${+n}`;return`${O(e)} ${r} and its neighbour byte is ${c} (${yt(c)}). ${d}, ${i}`}let s=this.total(e);if(s===0)return`${O(e)} was never stamped, ${i}`;let a=["once","twice"][s-1]??`${s} times`,l=Se(this.pattern)?.[o?"dead":"live"].includes(s);return`${O(e)} was stamped ${a} ${l&&!n?"but":"and"} ${r}, ${i}`}};var he=(t,e,o=`${e}s`)=>`${t} ${t===1?e:o}`,ro=({background:t})=>t?"dead cell":"live cell";function rr(t,e){let{destination:o,view:n,pattern:r}=e;if(o!==null)return`On the way to generation ${o}.`;if(n.playing)return"Pause to explain a generation.";if(r.remote&&!r.remote.window)return"Zoom in to explain a part of this large pattern.";let{trace:i}=t;return i?(r.remote?"Of this large pattern, only the cells near the view are counted. ":"")+Es(t,i):"This pattern has reached the end of the plane."}function Es(t,e){if(t.tool==="predict")return Ps(t,e);let{pattern:o,next:n,bits:r}=e,{population:i}=o.cells;switch(t.stage){case"population":return o.background?`Generation ${o.generation} has a live background, so we list its ${he(i,"dead cell")} instead.`:`Generation ${o.generation} has ${he(i,"live cell")}. That list is all we store.`;case"expand":{let{stamper:s,stamps:a}=t,l=r?"its weights on the 3 \xD7 3 square":"the 3 \xD7 3 square";return s?`${`Stamp ${a} of ${i}`}: ${O(s)} stamps ${l} around it${Ms(e,s)}. The list now has ${e.entriesAfter(a)} entries.`:i===0?`There is no ${ro(o)}, so nothing is stamped.`:`Each ${ro(o)} has stamped ${l} around it: ${e.size("expand")} entries in all.`}case"tally":{let s=he(e.size("tally"),"cell");return r?o.background?`The weights add up to a byte of dead neighbours for ${s}. Flip its bits to get the live ones.`:`The weights add up to a neighbour byte for each of ${s}: one bit for each live neighbour.`:`Counting the dots in each square turns ${e.size("expand")} entries into totals for ${s}.`}case"select":return`${r?"The dead and live tables decide":"The totals decide"}: ${Cs(e)}${Ts(e)}`;case"next":{let s=he(n.cells.population,ro(n));return`The selected cells are generation ${n.generation}: ${s}${n.background?" on a live background":""}.`}}}function Ms(t,e){return t.sources(e).length>1?", and what crosses the edge wraps round":t.stamp(e).length<Ie.length?", and what crosses the edge is lost":""}function Cs(t){let e=t.liveAmongStamped(t.pattern),o=t.liveAmongStamped(t.next),n=B(o,e).population,r=o.population-n,i=e.population-r;return`${he(n,"is born","are born")} (+), ${he(r,"survives","survive")} and ${he(i,"dies","die")} (\xD7).`}function Ts({pattern:t,next:e}){return!t.background&&!e.background?"":t.background?e.background?" Live entry 255 is 1, so the background stays alive.":" Live entry 255 is 0, so the whole background dies.":" Dead entry 0 is 1, so the whole background comes alive."}function Ps({marks:t,revealed:e},{next:o}){if(!e)return`Mark every cell that you expect to be ${o.background?"dead next, when the background is alive":"alive next"}. Marked: ${t.population}.`;let n=B(t,o.cells).population,r=t.population-n,i=o.cells.population-r;return i+n===0?`Exactly right: ${he(r,"cell")}, none missed and none extra.`:`${r} right, ${i} missed and ${n} extra.`}var so=.42,ir=14,io=(t,e)=>Me(t,e)===0,$e=({camera:t,ratio:e})=>t.zoom/e;function sr(t,e,o,n){let{stage:r,tool:i}=e,s=r==="next"?o.next:o.pattern;oe(t,s,!1),s.rule.grid&&As(t,s),i==="predict"?Is(t,e,o):r==="expand"?Ls(t,e,o,n):r==="tally"?Rs(t,o):r==="select"&&Bs(t,o)}function As(t,{cells:e,rule:o,background:n}){let{paper:r,live:i}=t.palette,s=B(ge(e,o.grid),e);ao(t,s,n?r:i,n?1:.22)}function ao(t,e,o,n){t.context.globalAlpha=n,te(t,e,o),t.context.globalAlpha=1}var ar=({palette:t},{pattern:e},o)=>G(e,...o)?t.paper:t.text;function Ls(t,e,o,n){let{context:r,palette:i}=t,{stamper:s,stamps:a}=e,{cells:l}=o.pattern,c=s&&a<l.population,{grid:d}=o.pattern.rule,p=c?E.of(H(l,a)):l,u=c?qe(p,d):o.stamped,m=ge(p,d),f=s?o.sources(s):[];ao(t,B(u,l),i.stamp,$e(t)<ir?.5:.06);let b=s&&o.bits&&$e(t)>=le?o.stamp(s):[];for(let k of $e(t)<ir?[]:me(t,u)){let P=b.some(A=>io(A.cell,k));for(let[A,$]of Ie){let be=[k[0]+A,k[1]+$];if(!m.has(...be)||o.bits&&A===0&&$===0)continue;let[jr,qr,wo,Ur]=Q(t,k),Kr=P?.05:.095*(f.some(Wr=>io(Wr,be))?n:1),xo=P?.37:.29;r.fillStyle=i.stamp,r.beginPath(),r.arc(jr+wo*(.5+xo*A),qr+Ur*(.5-xo*$),wo*Kr,0,2*Math.PI),r.fill()}}for(let{cell:k}of b){let P=b.reduce((A,$)=>A+(io($.cell,k)?$.weight:0),0);lo(t,k,`${P}`,ar(t,o,k))}let[g,w,y,x]=d?.bounds??[-1/0,-1/0,1/0,1/0];for(let[k,P]of f){let A=.35*(1-n);ee(t,i.stamp,3,[Math.max(k-1,g)-A,Math.min(P+1,x)+A],[Math.min(k+1,y)+A,Math.max(P-1,w)-A])}}function Rs(t,e){let o=$e(t)>=le;ao(t,B(e.stamped,e.pattern.cells),t.palette.stamp,o?.06:.5);for(let n of o?me(t,e.stamped):[])lo(t,n,`${e.total(n)}`,ar(t,e,n))}function Bs(t,e){let{palette:o}=t,[n,r]=[e.pattern,e.next].map(a=>e.liveAmongStamped(a)),i=$e(t)>=ve;te(t,B(r,n),o.born),te(t,B(n,r),i?o.paper:o.dying);let s=$e(t)>=le;for(let a of i?me(t,e.stamped):[]){let l=e.fate(a),c={"is born":o.paper,survives:o.paper,dies:o.alarm,"stays dead":o.quiet}[l];l==="dies"&&ee(t,o.dying,Math.max(1.5,$e(t)/18),a),s&&lo(t,a,`${e.total(a)}`,c,l==="stays dead"?400:600),(l==="is born"||l==="dies")&&cr(t,a,l==="dies"?lr:Os,c,s)}}function Is(t,e,{next:o}){let{palette:n,context:r}=t,i=e.revealed?B(o.cells,e.marks):E.none;for(let s of[e.marks,i].flatMap(a=>me(t,a))){let a=e.revealed?e.verdict(s):null,[l,c,d,p]=Q(t,s),u=a==="missed"||a==="extra"?n.dying:n.born;if(r.beginPath(),r.arc(l+d/2,c+p/2,Math.max(d*.33,2),0,2*Math.PI),r.fillStyle=a==="missed"?n.paper:u,r.fill(),r.strokeStyle=u,r.lineWidth=Math.max(1,d/16),r.stroke(),!a)continue;let m={right:zs,extra:lr,missed:_s}[a];cr(t,s,m,a==="missed"?u:n.paper,!1)}}var Os="M-1 0H1M0 -1V1",lr="M-.8 -.8L.8 .8M-.8 .8L.8 -.8",zs="M-1 .1L-.3 .8L1 -.7",_s="M0 -1V.2M0 .95V1";function cr(t,e,o,n,r){let{context:i}=t,[s,a,l,c]=Q(t,e),[d,p,u]=r?[.81,.19,.085]:[.5,.5,.17];i.save(),i.translate(s+l*d,a+c*p),i.scale(l*u,l*u),i.strokeStyle=n,i.lineWidth=.45,i.lineCap="round",i.stroke(new Path2D(o)),i.restore()}function lo(t,e,o,n,r=600){let{context:i,camera:s}=t,[a,l,c,d]=Q(t,e),p=Math.ceil(s.zoom*so);i.font=`${r} ${p}px ${Fe}`,i.textAlign="center",i.textBaseline="alphabetic",i.fillStyle=n,i.fillText(o,a+c/2,l+d/2+.36*p,.84*c)}var Ns=2e4,vt=class{constructor(e){this.session=e}session;tool="edit";marks=E.none;revealed=!1;landedAt=-1/0;#e=null;#n=null;#t;settle(){this.stage!=="expand"&&(this.#e=null),this.stage!=="population"&&this.tool==="predict"&&(this.tool="ask")}get stage(){return this.session.view.stage}get trace(){let{pattern:e,view:o}=this.session;if(this.#t?.pattern===e&&this.#t.bits===o.bits)return this.#n;this.#t&&this.#t.pattern.generation!==e.generation&&this.#r(),this.#t={pattern:e,bits:o.bits};try{let n=e.remote&&!e.remote.window;this.#n=n?null:new xt(e,o.bits||!Se(e))}catch{this.#n=null}return this.#n}get stamps(){return Math.min(this.#e??1/0,this.session.pattern.cells.population)}get stamper(){return this.stage!=="expand"||this.#e===null?null:H(this.session.pattern.cells,this.stamps).at(-1)??null}get guessing(){return this.tool==="predict"&&!this.revealed}go(e,o=null){this.#e=this.session.pattern.remote?null:o,this.session.setView({stage:e,playing:!1})}use(e){e==="predict"&&(this.#r(),this.go("population")),this.tool=e,this.session.changed.emit()}mark(e){this.marks=this.marks.with([e],!this.marks.has(...e)),this.session.changed.emit()}reveal(e){this.revealed=e,this.session.changed.emit()}forward(e){let{population:o}=this.session.pattern.cells;if(this.guessing)this.reveal(!0);else if(this.stage==="population")this.#o(1);else if(this.stage==="expand"&&this.stamps<o)this.#o(this.stamps+1);else if(this.stage!=="next")this.go(de[de.indexOf(this.stage)+1]);else if(e)this.session.destination===null&&(this.session.step(),this.go("population"));else return!1;return!0}backward(){if(this.tool==="predict"&&this.revealed)this.reveal(!1);else if(this.stage==="tally")this.go("expand",this.session.pattern.cells.population);else if(this.stage==="expand"&&this.stamps>1&&!this.session.pattern.remote)this.go("expand",this.stamps-1);else if(this.stage!=="population")this.go(de[de.indexOf(this.stage)-1]);else{if(this.session.destination!==null)return!0;if(this.#i())this.go("next");else return!1}return!0}verdict(e){let o=this.trace?.next,n=o!==void 0&&G(o,...e)!==o.background;return this.marks.has(...e)?n?"right":"extra":n?"missed":null}#o(e){this.landedAt=performance.now(),this.go("expand",e)}#r(){this.marks=E.none,this.revealed=!1}#i(){let{pattern:e,start:o,replayable:n}=this.session.board,r=e.generation-o.generation;if(!n||r<1)return!1;let i=e.generation-1,s=Math.max(1,e.cells.tiles.size,o.cells.tiles.size);return r*s<=Ns&&!e.remote&&!o.remote?this.session.edit([{kind:"reset"},{kind:"advance",to:i}]):(this.session.goTo(i),!0)}};var dr=32;function pr(t,e,o,n){let r=o?1.5*dr:16,i={...e,width:e.width-r,height:e.height-r},s=Ds(t,i,o,n);return s.zoom<le||t.remote?s:pe(s,r/2,-r/2)}function Ds(t,e,o,n){let r=o?Math.ceil(dr/so):le+4,{cells:i}=t,s=([w,y,x,k])=>ue([w-1,y-1,x+1,k+1],e,o?160:56),a=i.bounds??[-1,-1,1,1],[l,c,d,p]=a,[u,m]=[s(Ae(t)??a),s(a)];if(n||u.zoom>=r)return u;if(t.remote)return{center:e.center,zoom:Math.max(r,e.zoom)};if(m.zoom>=r)return m;if((d-l+1)*r<=e.width&&(p-c+1)*r<=e.height||i.population===0)return{center:m.center,zoom:r};let[b,g]=Fs(i,e.center);return{center:[b+.5,g+.5],zoom:r}}function Fs({tiles:t},[e,o]){let n=([a,l])=>Math.hypot(a-e,l-o),r=({x:a,y:l})=>n([(a+.5)*32,(l+.5)*32]),i=[...t.values()].reduce((a,l)=>Math.min(a,r(l)),1/0),s=[...t].filter(([,a])=>r(a)<=i+64);return new E(new Map(s)).list().reduce((a,l)=>n(l)<n(a)?l:a)}var co=`"""The Game of Life as a tally.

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
`;var Gs="count == 3 or (count == 4 and cell in population)";function Vs(t,{bits:e,pattern:o,next:n}){let r=o.rule.grid?"_on_grid":"";if(!e){let l=`step${r}`;return{population:[[l],"def step"],expand:[[l,`expand${r}`],"entries ="],tally:[[l,"tally"],"counts ="],select:[["select",l],"if count"],next:[[l],"return set"]}[t]}let i=`weighted_tally${r}`,s=r||o.background||n.background?"step_on_background":"step_by_table";return{population:[[s],"def step"],expand:[[i,"expand"],"totals[entry]"],tally:[[i],"return totals"],select:[[s],"if rule["],next:[[s],"}"]}[t]}function ur(t,e){let[o,n]=Vs(t,e),r=o.map(js).join(`

`).split(`
`),i=r.findIndex(a=>a.trimStart().startsWith(n)),s=Se(e.pattern);return s&&!e.bits&&(r[i]=r[i].replace(Gs,qs(s))),{lines:r,running:i}}function js(t){let e=co.indexOf(`def ${t}(`),[o]=co.slice(e).split(/\r?\n\r?\n/);return o.replace(/\r/g,"").replace(/\n +""".*"""/,"").trimEnd()}function qs({dead:t,live:e}){let o=s=>s.length===1?`count == ${s[0]}`:`count in {${s.join(", ")}}`,r=[[t.filter(s=>e.includes(s)),""],[e.filter(s=>!t.includes(s))," and cell in population"],[t.filter(s=>!e.includes(s))," and cell not in population"]].filter(([s])=>s.length>0);return r.map(([s,a])=>a&&r.length>1?`(${o(s)}${a})`:o(s)+a).join(" or ")||"False"}function mr(t,e,o,n=180){let r=e==="expand"&&o!==null?t.entriesAfter(o):t.size(e),i=(l,c,d,p=0)=>({title:`${l}: ${r} ${r===1?c.replace(/s$/,""):c}`,entries:d,before:p,after:r-p-d.length}),s=l=>({cell:l,text:O(l)}),a=l=>({cell:l,text:`${O(l)}: ${t.total(l)}`});switch(e){case"population":return i("population","cells",H(t.pattern.cells,n).map(s));case"expand":{let l=Math.floor(n/9),c=H(t.pattern.cells,o??l),d=c.slice(-l).flatMap(p=>t.stamp(p).map(({cell:u,weight:m})=>({cell:u,text:t.bits?`${O(u)} +${m}`:O(u),fresh:o!==null&&p===c.at(-1)})));return i("entries","in the list",d,t.entriesAfter(c.length)-d.length)}case"tally":return i(t.bits?"totals":"counts","cells",H(t.stamped,n).map(a));case"select":return i("selected","cells",H(t.next.cells,n).map(a));case"next":return i("next population","cells",H(t.next.cells,n).map(s))}}var Us=/\b(def|return|for|in|if|or|and|not|else)\b/,Ks=60,Ws={right:"\u2713 Right",missed:"! Missed",extra:"\xD7 Extra"};function br(t,e){let o=h("div",{class:"source",tabindex:0,role:"region","aria-label":"Python source"}),n=new Map,r=I(),i=I(),s=(u,m,...f)=>{let b=h("li",{class:m},...f);return n.set(b,u),b},a=({target:u})=>n.get(u.closest("li"))??null;o.addEventListener("pointerover",u=>t.set({pointed:a(u)})),o.addEventListener("pointerleave",()=>t.set({pointed:null})),o.addEventListener("click",u=>t.set({picked:a(u)}));let l=({title:u,entries:m,before:f,after:b})=>{let g=(x,k)=>x>0?[h("li",{class:"rest"},`\u2026 ${x} ${k}`)]:[],w=m.map(({cell:x,text:k,fresh:P})=>s(x,P?"fresh":"",k)),y=h("ul",{tabindex:0,"aria-label":u},...g(f,"earlier"),...w,...g(b,"more"));return h("div",{class:"value"},h("b",{},u),y)},c=u=>{let{stage:m,stamper:f,stamps:b}=e,{lines:g,running:w}=ur(m,u),y=l(mr(u,m,f?b:null));return g.flatMap((x,k)=>k===w?[fr(x,!0),y]:[fr(x,!1)])},d=u=>{let m=B(e.marks,u.next.cells),b=[["missed",B(u.next.cells,e.marks)],["extra",m],["right",B(e.marks,m)]].flatMap(([g,w])=>H(w,Ks).map(y=>s(y,g,h("b",{},Ws[g])," ",u.why(y))));return[h("ul",{class:"verdicts"},...b)]};return{element:o,update:()=>{let{trace:u,stage:m,stamper:f,stamps:b,tool:g,revealed:w,marks:y}=e,x=g==="predict"&&w,k=r(u,m,f&&b,x&&y,t.large);k&&(o.matches(":focus-within")&&o.focus({preventScroll:!0}),n.clear(),o.replaceChildren(...u?x?d(u):c(u):[]),hr([...o.querySelectorAll(".fresh")].at(-1)));let P=t.inspected&&O(t.inspected);if(!(!i(P)&&!k)){for(let[A,$]of n)A.classList.toggle("pointed",O($)===P);!t.pointed&&!k&&hr(o.querySelector(".pointed"))}}}}function fr(t,e){let o=t.trimStart().split(Us),n=h("code",{class:e?"running":void 0,"aria-current":e?"step":void 0},...o.map((r,i)=>i%2?h("b",{},r):r));return n.style.setProperty("--indent",`${(t.length-t.trimStart().length)/2}ch`),n}function hr(t){let e=t?.parentElement;if(!t||!e)return;let o=t.offsetTop+t.offsetHeight-e.clientHeight;e.scrollTop=Math.min(t.offsetTop,Math.max(e.scrollTop,o))}var Ys=160,Xs={edit:"Click a cell to change it and see what would happen.",ask:"Click any cell to ask why.",predict:"Click a cell to mark it, and again to take the mark off."};function gr(t){let{session:e}=t,o=new vt(e),n=(i,s)=>{t.set({picked:null});let a=i>0?o.forward(s):o.backward(),l=o.stamper&&Le(t.camera,o.stamper);return l&&t.look(l),a},r=[Zs(o),br(t,o),Js(t,o,n)];return{above:r[0].element,beside:r[1].element,below:r[2].element,update(){o.settle();for(let i of r)i.update()},draw(i){let{trace:s,landedAt:a}=o,c=matchMedia("(prefers-reduced-motion: reduce)").matches?1:Math.min(1,(performance.now()-a)/Ys);s&&!e.running?sr(i,o,s,c):oe(i,e.pattern,t.showsDifference),c<1&&t.changed.emit()},picks:()=>o.tool!=="edit",pick:i=>o.guessing&&o.mark(i),frame:(i,s)=>pr(e.pattern,i,t.large,s),turn:n,ahead(){let i=o.stage==="next"&&!e.running&&o.trace?.next;return i&&!e.pattern.remote?{generation:i.generation,population:i.cells.population}:null}}}function Zs(t){let e=de.map(()=>h("b")),o=de.map((i,s)=>R({},()=>t.go(i),h("span",{},i)," ",e[s])),n=()=>{de.forEach((i,s)=>{let a=t.guessing&&s>2;M(e[s],a?"?":`${t.trace?.size(i)??""}`),C(o[s],{"aria-current":i===t.stage?"step":void 0})})},r=o.map(i=>h("li",{},i));return{element:h("ol",{class:"rail","aria-label":"Stages"},...r),update:n}}function Js(t,e,o){let{session:n}=t,r=h("p",{class:"caption"}),i=h("p",{class:"why"}),s=h("span"),a=R({"aria-label":"Previous",title:"Previous (Page Up)",class:"outlined"},()=>o(-1,!0),ie("left")),l=R({class:"primary forward",title:"Continue (Page Down)"},()=>o(1,!0),s,ie("right")),c=R({class:"outlined",title:"Skip to the end of expand"},()=>{l.focus(),e.go("expand")},"Stamp all"),d=[De("A click on the board",[["edit","Edit","A click changes a cell"],["ask","Ask why","A click asks what happens to a cell, and why"],["predict","Predict","Mark the cells that you expect next, then reveal them"]],{get:()=>e.tool,set:f=>e.use(f)}),De("The stamp",[[!1,"Counts","The stamp of ones, for a rule of counts on a dead background"],[!0,"Bits","The weighted stamp, for any rule"]],{get:()=>e.trace?.bits??!1,set:f=>n.setView({bits:f}),allows:f=>f||Se(n.pattern)!==null})],p=h("div",{class:"words"},r,i),u=h("div",{class:"controls"},...d.map(f=>f.element),h("span",{class:"turns"},c,a,l)),m=()=>{let{trace:f,tool:b,guessing:g,stage:w,stamps:y}=e,{running:x}=n;C(p,{"aria-live":x?"off":"polite"}),M(r,rr(e,n));let k=!g&&!x&&t.inspected;M(i,k&&f?f.why(k):Xs[b==="predict"&&!g?"ask":b]),i.classList.toggle("answer",!!k),M(s,g?"Reveal":"Continue"),xe(l,f!==null),c.hidden=w!=="expand"||y===n.pattern.cells.population;for(let P of d)P.update()};return{element:h("div",{class:"narration"},p,u),update:m}}var yr=[{name:"L",kind:"other",description:"Four cells that settle into a beehive: the worked example of the tally.",finder:"",rule:"B3/S23",rle:"o$3o!",top_left:[0,1]},{name:"block",kind:"still life",description:"Four cells that never change.",finder:"",rule:"B3/S23",rle:"2o$2o!"},{name:"beehive",kind:"still life",description:"Six cells that never change.",finder:"",rule:"B3/S23",rle:"b2o$o2bo$b2o!"},{name:"loaf",kind:"still life",description:"Seven cells that never change, often left behind by a soup.",finder:"",rule:"B3/S23",rle:"b2o$o2bo$bobo$2bo!"},{name:"boat",kind:"still life",description:"The only still life of five cells.",finder:"",rule:"B3/S23",rle:"2o$obo$bo!"},{name:"tub",kind:"still life",description:"Four cells round an empty middle.",finder:"",rule:"B3/S23",rle:"bo$obo$bo!"},{name:"pond",kind:"still life",description:"A ring of eight cells that never changes.",finder:"",rule:"B3/S23",rle:"b2o$o2bo$o2bo$b2o!"},{name:"eater",kind:"still life",description:"A hook of seven cells that can swallow a glider and mend itself.",finder:"",rule:"B3/S23",rle:"2o$o$b3o$3bo!"},{name:"blinker",kind:"oscillator",description:"Three cells in a line that turn from flat to upright and back.",finder:"John Conway",rule:"B3/S23",rle:"3o!"},{name:"toad",kind:"oscillator",description:"Six cells that repeat every 2 generations.",finder:"Simon Norton",rule:"B3/S23",rle:"b3o$3o!"},{name:"beacon",kind:"oscillator",description:"Two blocks whose touching corners blink, every 2 generations.",finder:"John Conway",rule:"B3/S23",rle:"2o$o$3bo$2b2o!"},{name:"clock",kind:"oscillator",description:"Six cells that seem to tick round, every 2 generations.",finder:"Simon Norton",rule:"B3/S23",rle:"2bo$obo$bobo$bo!"},{name:"pulsar",kind:"oscillator",description:"A large, symmetric oscillator that repeats every 3 generations.",finder:"John Conway",rule:"B3/S23",rle:"2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!"},{name:"mold",kind:"oscillator",description:"A loaf with a flickering rim that repeats every 4 generations.",finder:"Achim Flammenkamp",rule:"B3/S23",rle:"3b2o$2bo2bo$o2bobo$4bo$ob2o$bo!"},{name:"octagon 2",kind:"oscillator",description:"A ring that swells and shrinks every 5 generations.",finder:"Sol Goodman and Arthur Taber",rule:"B3/S23",rle:"3b2o$2bo2bo$bo4bo$o6bo$o6bo$bo4bo$2bo2bo$3b2o!"},{name:"figure eight",kind:"oscillator",description:"Two squares that burst and form again every 8 generations.",finder:"Simon Norton",rule:"B3/S23",rle:"3o$3o$3o$3b3o$3b3o$3b3o!"},{name:"kok's galaxy",kind:"oscillator",description:"Four arms that swirl and return every 8 generations.",finder:"Jan Kok",rule:"B3/S23",rle:"6ob2o$6ob2o$7b2o$2o5b2o$2o5b2o$2o5b2o$2o$2ob6o$2ob6o!"},{name:"tumbler",kind:"oscillator",description:"Turns upside down and back again every 14 generations.",finder:"George Collins",rule:"B3/S23",rle:"bo5bo$obo3bobo$o2bobo2bo$2bo3bo$2b2ob2o!"},{name:"pentadecathlon",kind:"oscillator",description:"An oscillator that repeats every 15 generations.",finder:"John Conway",rule:"B3/S23",rle:"2bo4bo$2ob4ob2o$2bo4bo!"},{name:"queen bee shuttle",kind:"oscillator",description:"Goes to and fro every 30 generations; two of them make the first gun.",finder:"Bill Gosper",rule:"B3/S23",rle:"9bo$7bobo$6bobo$2o3bo2bo$2o4bobo$7bobo8b2o$9bo8bobo$20bo$20b2o!"},{name:"twin bees shuttle",kind:"oscillator",description:"A mirrored pair that goes to and fro every 46 generations.",finder:"Bill Gosper",rule:"B3/S23",rle:"b2o$b2o2$15bo$2o13b2o8b2o$2o14b2o7b2o$11b2o2b2o4$11b2o2b2o$2o14b2o$2o13b2o$15bo2$b2o$b2o!"},{name:"glider",kind:"spaceship",description:"Five cells that travel one cell diagonally every 4 generations.",finder:"Richard K. Guy",rule:"B3/S23",rle:"bo$2bo$3o!"},{name:"lightweight spaceship",kind:"spaceship",description:"Nine cells that travel two cells sideways every 4 generations.",finder:"John Conway",rule:"B3/S23",rle:"o2bo$4bo$o3bo$b4o!"},{name:"middleweight spaceship",kind:"spaceship",description:"One cell longer than the lightweight, and just as fast.",finder:"John Conway",rule:"B3/S23",rle:"2bo$o3bo$5bo$o4bo$b5o!"},{name:"heavyweight spaceship",kind:"spaceship",description:"Two cells longer than the lightweight, and just as fast.",finder:"John Conway",rule:"B3/S23",rle:"2b2o$o4bo$6bo$o5bo$b6o!"},{name:"canada goose",kind:"spaceship",description:"A glider that tows a long body, one cell diagonally every 4 generations.",finder:"Jason Summers",rule:"B3/S23",rle:"3o$o9b2o$bo6b3obo$3b2o2b2o$4bo$8bo$4b2o3bo$3bobob2o$3bobo2bob2o$2bo4b2o$2b2o$2b2o!"},{name:"spider",kind:"spaceship",description:"A wide ship that crawls one cell every 5 generations.",finder:"David Bell",rule:"B3/S23",rle:"9bo7bo$3b2obobob2o3b2obobob2o$3obob3o9b3obob3o$o3bobo5bobo5bobo3bo$4b2o6bobo6b2o$b2o9bobo9b2o$b2ob2o15b2ob2o$5bo15bo!"},{name:"weekender",kind:"spaceship",description:"Travels two cells every 7 generations.",finder:"David Eppstein",rule:"B3/S23",rle:"bo12bo$bo12bo$obo10bobo$bo12bo$bo12bo$2bo3b4o3bo$6b4o$2b4o4b4o2$4bo6bo$5b2o2b2o!"},{name:"loafer",kind:"spaceship",description:"Pushes a loaf one cell every 7 generations; unknown until 2013.",finder:"Josh Ball",rule:"B3/S23",rle:"b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o!"},{name:"copperhead",kind:"spaceship",description:"Creeps one cell every 10 generations; unknown until 2016.",finder:"zdr",rule:"B3/S23",rle:"b4o2$bo2bo$ob2obo$o4bo2$o4bo$2o2b2o$6o$bo2bo$2b2o$2b2o!"},{name:"gosper glider gun",kind:"gun",description:"Sends out a glider every 30 generations, and so grows for ever.",finder:"Bill Gosper",rule:"B3/S23",rle:"24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"},{name:"new gun",kind:"gun",description:"Two twin bees shuttles that send out a glider every 46 generations.",finder:"Bill Gosper",rule:"B3/S23",rle:"25b2o5b2o$25b2o5b2o12$27b2ob2o$26bo5bo2$25bo7bo$25bo2bobo2bo$25b3o3b3o5$17bo$2o15b2o$2o16b2o$13b2o2b2o4$13b2o2b2o$2o16b2o7b2o$2o15b2o8b2o$17bo!"},{name:"b-52 bomber",kind:"gun",description:"Has two barrels, and each sends out a glider every 104 generations.",finder:"Noam Elkies",rule:"B3/S23",rle:"b2o$b2o17bo$19bobo12bobo$20bo12bo$2o7b2o23bo2bo$2obo5b2o23bobobo$3bo23bo7bo2bo$3bo23b2o7b2o$o2bo17b2o5bo$b2o18bo$21b3o$36b2o$36b2o$b2o$o2bo$obobo16bobo4b2o5b2o$bo2bo17b2o4b2o5b2obo$5bo12bo3bo15bo$2bobo12bobo18bo$18bo16bo2bo$36b2o!"},{name:"simkin glider gun",kind:"gun",description:"Just 36 cells that send out a glider every 120 generations.",finder:"Michael Simkin",rule:"B3/S23",rle:"2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$20bo$21b3o$23bo!"},{name:"r-pentomino",kind:"methuselah",description:"Five cells that take 1,103 generations to settle.",finder:"",rule:"B3/S23",rle:"b2o$2o$bo!"},{name:"b-heptomino",kind:"methuselah",description:"Seven cells that settle after 148 generations, with two gliders away.",finder:"",rule:"B3/S23",rle:"ob2o$3o$bo!"},{name:"pi-heptomino",kind:"methuselah",description:"An arch of seven cells that takes 173 generations to settle.",finder:"",rule:"B3/S23",rle:"3o$obo$obo!"},{name:"thunderbird",kind:"methuselah",description:"Six cells that stay symmetric through the 243 generations they take to settle.",finder:"",rule:"B3/S23",rle:"3o2$bo$bo$bo!"},{name:"diehard",kind:"methuselah",description:"Seven cells that vanish after 130 generations.",finder:"",rule:"B3/S23",rle:"6bo$2o$bo3b3o!"},{name:"acorn",kind:"methuselah",description:"Seven cells that take 5,206 generations to settle.",finder:"Charles Corderman",rule:"B3/S23",rle:"bo$3bo$2o2b3o!"},{name:"rabbits",kind:"methuselah",description:"Nine cells that take 17,331 generations to settle.",finder:"Andrew Trevorrow",rule:"B3/S23",rle:"o3b3o$3o2bo$bo!"},{name:"blinker puffer",kind:"puffer",description:"Flies at half a cell a generation, and drops a blinker every 8.",finder:"Robert Wainwright",rule:"B3/S23",rle:"3bo$bo3bo$o$o4bo$5o4$b2o$2ob3o$b4o$2b2o2$5b2o$3bo4bo$2bo$2bo5bo$2b6o!"},{name:"puffer train",kind:"puffer",description:"Two spaceships escort an engine that leaves a wide, smoking trail.",finder:"Bill Gosper",rule:"B3/S23",rle:"b3o11b3o$o2bo10bo2bo$3bo4b3o6bo$3bo4bo2bo5bo$2bo4bo8bo!"},{name:"space rake",kind:"puffer",description:"A fleet that sends out a glider every 20 generations as it flies.",finder:"",rule:"B3/S23",rle:"11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$8b4o3b2ob2o$11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o!"},{name:"noah's ark",kind:"puffer",description:"Sixteen cells that crawl diagonally for ever, strewing many kinds of debris.",finder:"Charles Corderman",rule:"B3/S23",rle:"10bobo$9bo$10bo2bo$12b3o6$bo$obo2$o2bo$2b2o$3bo!"},{name:"ten-cell growth",kind:"puffer",description:"Only ten cells, yet they go on laying blocks for ever.",finder:"Paul Callahan",rule:"B3/S23",rle:"6bo$4bob2o$4bobo$4bo$2bo$obo!"},{name:"max",kind:"other",description:"Grows in all four directions, and fills the plane with stripes.",finder:"Tim Coe",rule:"B3/S23",rle:"18bo$17b3o$12b3o4b2o$11bo2b3o2bob2o$10bo3bobo2bobo$10bo4bobobobob2o$12bo4bobo3b2o$4o5bobo4bo3bob3o$o3b2obob3ob2o9b2o$o5b2o5bo$bo2b2obo2bo2bob2o$7bobobobobobo5b4o$bo2b2obo2bo2bo2b2obob2o3bo$o5b2o3bobobo3b2o5bo$o3b2obob2o2bo2bo2bob2o2bo$4o5bobobobobobo$10b2obo2bo2bob2o2bo$13bo5b2o5bo$b2o9b2ob3obob2o3bo$2b3obo3bo4bobo5b4o$2b2o3bobo4bo$2b2obobobobo4bo$5bobo2bobo3bo$4b2obo2b3o2bo$6b2o4b3o$7b3o$8bo!"},{name:"highlife replicator",kind:"other",description:"In HighLife, it becomes two copies of itself in 12 generations.",finder:"Nathan Thompson",rule:"B36/S23",rle:"2b3o$bo2bo$o3bo$o2bo$3o!"},{name:"seeds moon",kind:"spaceship",description:"In Seeds, four cells that go one cell a generation, the most that anything can.",finder:"",rule:"B2/S",rle:"o$bo$bo$o!"},{name:"tlife t",kind:"spaceship",description:"In tlife, the T of four cells flies one cell every 5 generations.",finder:"",rule:"B3/S2-i34q",rle:"3o$bo!"},{name:"move puffer",kind:"puffer",description:"In the rule Move, a small engine that leaves a trail behind it.",finder:"",rule:"B368/S245",rle:"o$bo$bo$bo$bo$o!"}];var kt=yr;function Ue({rle:t,rule:e,top_left:[o,n]=[0,0]}){let r=new re(e);r.takeRule(e);let{cells:i}=He(t,{cells:1/0,tiles:1/0}).pattern;return r.joinedWith(Ce(i,[o,n])).pattern}function wr(t){let e=t.split(/\s+/).map(po).filter(Boolean);if(e.length===0)return[...kt];let o=(...r)=>{let i=r.map(po);return e.every(s=>i.some(a=>a.includes(s.replace(/(?<=...)s$/,""))))},n=[({name:r})=>po(r)===e.join(""),({name:r})=>o(r),({name:r,kind:i})=>o(r,i),r=>o(r.name,r.kind,r.finder,r.rule,r.description)];return[...new Set(n.flatMap(r=>kt.filter(r)))]}function po(t){return t.normalize("NFD").toLowerCase().replace(/[^\p{L}\p{N}]/gu,"")}var xr=7,ea=16,ta=60;function vr(t){let[e,o,n,r]=t.bounds??[0,0,0,0],[i,s]=[n-e+1,r-o+1],[a,l]=[Math.max(i,xr),Math.max(s,xr)],c=Math.max(a,l),d=c<=ea?.88:Math.max(1,c/ta),p=t.list().map(([f,b])=>`M${f-e} ${r-b}h${d}v${d}h-${d}z`),u=`${(i-a)/2} ${(s-l)/2} ${a} ${l}`,m=J("path",{d:p.join("")});return J("svg",{viewBox:u,"aria-hidden":"true"},m)}function kr(t){let e,o=m=>{e=m;for(let[f,b]of r){let g=f===m;C(b,{"aria-current":g&&"true",tabindex:g?0:-1})}u.style.visibility=m?"":"hidden",m&&(M(c,m.name),M(d,oa(m)),M(p,m.description))},n=m=>{o(m),m&&Be.begin(t,{name:m.name,pattern:Ue(m)})},r=new Map(kt.map(m=>{let f=vr(Ue(m).cells),b=h("span",{},m.name),g=R({title:m.description},()=>n(m),f,b);return g.addEventListener("focus",()=>o(m)),[m,g]})),i=h("div",{class:"cards",role:"group","aria-label":"Library"});i.addEventListener("keydown",m=>na(i,m));let s=h("p",{class:"nothing",role:"status"}),a=h("input",{type:"text","aria-label":"Search patterns",placeholder:"Search by name, kind or finder",spellcheck:"false",autocomplete:"off",autocapitalize:"off"}),l=()=>{let m=wr(a.value);i.replaceChildren(...m.flatMap(f=>r.get(f)??[])),i.scrollTop=0,M(s,m.length>0?"":`No pattern matches \u201C${a.value.trim()}\u201D.`),o(m[0])};a.addEventListener("input",l),a.addEventListener("keydown",({key:m})=>m==="Enter"&&n(e));let[c,d,p]=[h("b"),h("span"),h("p")],u=h("div",{class:"story"},h("div",{},h("p",{},c," ",d),p),R({class:"outlined",title:"Put it in place of the board, under its own rule"},()=>e&&mt(t,Ue(e)),"Open as board"));return l(),{beside:h("div",{class:"shelf"},a,s,i),below:u,update(){},draw:m=>oe(m,t.session.pattern,t.showsDifference),picks:()=>!1}}function oa(t){let{kind:e,rule:o,finder:n}=t,r=`${Ue(t).cells.population} cells`;return[e,r,o,n&&`found by ${n}`].filter(Boolean).join(" \xB7 ")}function na(t,e){let o=getComputedStyle(t).gridTemplateColumns.split(" ").length,n={ArrowLeft:-1,ArrowRight:1,ArrowUp:-o,ArrowDown:o}[e.key];if(!n)return;e.preventDefault();let r=[...t.querySelectorAll("button")];r[r.indexOf(e.target)+n]?.focus()}var ra={none:"No symmetry",mirror:"Mirror",rotation:"Rotation",all:"All eight"};function Sr(t,e,o){let n=e.map(([i,s])=>h("option",{value:i,hidden:i===""},s)),r=h("select",{"aria-label":t,title:t},...n);return r.addEventListener("change",()=>o(r.value)),r}function $r(t,e){let o=De("Level of detail",[["counts","9 counts","Group the entries by the number of neighbours"],["shapes","51 shapes","Group the entries that are turns and mirror images of each other"],["entries","256 entries","Show every entry"]],{get:()=>t.level,set:p=>t.set({level:p,picked:null})}),n=Fo.map(({name:p,text:u})=>({name:p,rule:X(u)})),r=Sr("Preset",[["","Presets"],...n.map(({name:p})=>[p,p])],p=>t.load(X(p))),i=Sr("Symmetry lock",Object.entries(ra),p=>t.setLock(p)),s=(p,u,m)=>R({class:"outlined",title:u},m,p),a=s("Inspect","A click picks a cell or an entry, and changes nothing",()=>t.set({inspecting:!t.inspecting})),l=s("Take back","Take back the last change made here",()=>t.takeBack());return{element:h("div",{class:"controls rule-actions"},o.element,a,r,i,h("span",{class:"turns"},s("Random","A random rule at this level of detail",()=>t.randomise()),s("Mutate","Flip one entry that this pattern uses",()=>e(t.mutate())),l)),update:()=>{o.update();let p=n.find(({rule:u})=>u.sameEntries(t.rule))?.name??"";r.value!==p&&(r.value=p),i.value!==t.lock&&(i.value=t.lock),C(a,{"aria-pressed":`${t.inspecting}`}),xe(l,t.canTakeBack)}}}var uo=Array.from({length:256},(t,e)=>e),Er=[0,1,2,3,4,5,6,7,8],mo={counts:Er.map(t=>[{name:`${t}`,bytes:uo.filter(e=>j(e)===t)}]),shapes:Er.map(t=>ze.filter(e=>e.count===t).map(({name:e,entries:o})=>({name:e,bytes:o}))),entries:uo.slice(0,16).map(t=>uo.slice(16*t,16*t+16).map(e=>({name:`${e}`,bytes:[e]})))},St=(t,{bytes:e})=>e.map(o=>256*+t+o),fo=(t,e)=>t.next(e>=256,e&255),Ke=(t,e)=>e.filter(o=>fo(t,o)).length,Mr=(t,e)=>St(t>=256,{bytes:Je(t&255,e)});function ho(t,e,o,n){let r=new Set(e.flatMap(i=>Mr(i,n)));return _.from((i,s)=>r.has(256*+i+s)?o:t.next(i,s))}function bo(t,e){return _.from((o,n)=>{let r=Mr(256*+o+n,e);return 2*Ke(t,r)>=r.length})}var ia=.22,sa=.45;function Cr(t,e){let o=_.from(()=>!1);for(let n of[!1,!0]){let r=mo[t].flat().filter(({bytes:[i]})=>(t!=="entries"||i===Math.min(...Je(i,e)))&&(n||j(i)>1)&&Math.random()<(n?sa:ia));o=ho(o,r.flatMap(i=>St(n,i)),!0,e)}return o}var aa=1e4,Tr=(t,e)=>t.generation===e.generation&&t.background===e.background&&ko(t.cells,e.cells),$t=class{used=new Set;#e;#n;#t;follow({pattern:e,start:o},n){if(e===this.#t)return!0;let r=performance.now()+n,i=this.#n;for(!i||!this.#e||!Tr(o,this.#e)||i.generation>e.generation?(this.used.clear(),i=this.#o(o.generation<=e.generation&&!e.remote&&!o.remote?o:e)):(!i.rule.equals(e.rule)||e.remote)&&(i=this.#o(e)),e.generation-i.generation>aa&&(i=this.#o(e)),this.#e=o;i.generation<e.generation&&performance.now()<r;)i=this.#o(i.cells.population>S.playPopulation?e:_e(i));return i.generation<e.generation?!1:(Tr(i,e)||(this.used.clear(),this.#o(e)),this.#t=e,!0)}#o(e){let o=new Uint8Array(512);o[ke(e)]=1,wt(e,n=>{o[n]=1});for(let[n,r]of o.entries())r&&this.used.add(n);return this.#n=e,e}};var la={counts:"counts",isotropic:"shapes",positional:"entries"},ca=500,Et=class{constructor(e){this.session=e;this.level=la[Uo(this.rule)]}session;level;lock="none";inspecting=!1;pointed=null;picked=null;usage=new $t;#e=[];get rule(){return this.session.pattern.rule}get canTakeBack(){return this.#e.length>0}set(e){Object.assign(this,e),this.session.changed.emit()}change(e,{lock:o=this.lock,continuing:n=!1}={}){if(e.sameEntries(this.rule)&&o===this.lock)return;let r={rule:this.rule,lock:this.lock};this.#n(e,o)&&!n&&(this.#e=[...this.#e.slice(-ca),r])}setEntries(e,o,n=!1){this.change(ho(this.rule,e,o,this.lock),{continuing:n})}flipped(e){return!e.every(o=>fo(this.rule,o))}flip(e){this.setEntries(e,this.flipped(e))}setLock(e){this.change(bo(this.rule,e),{lock:e})}load(e){this.change(e,{lock:bo(e,this.lock).sameEntries(e)?this.lock:"none"})}randomise(){this.change(Cr(this.level,this.lock))}mutate(){let e=ke(this.session.pattern),o=[...this.usage.used].filter(r=>r!==e),n=o[Math.floor(Math.random()*o.length)]??e;return this.flip([n]),n}takeBack(){let e=this.#e.at(-1);e&&this.#n(e.rule,e.lock)&&this.#e.pop()}#n(e,o){let n=e.withGrid(this.rule.grid),r=n.equals(this.rule)||this.session.edit([{kind:"rule",text:Z(n)}]);return r&&(this.lock=o),this.session.changed.emit(),r}},Ee=t=>t?"Live":"Dead";function We(t){return{name:`${Ee(t>=256)} entry ${t&255}`,entries:[t]}}function Mt(t,e,o,n){C(t,{spellcheck:"false",autocomplete:"off",autocapitalize:"off"});let r=null,i="",s=d=>{(d||e.notice===i)&&e.tell(d),i=d,C(t,{"aria-invalid":d?"true":void 0})},a=()=>{r=e.pattern.rule,t.value=o(),C(t,{"data-long":t.value.length>11}),i&&s("")},l=()=>{try{n(t.value),a()}catch(d){s(d.message)}},c=t;return c.addEventListener("change",l),c.addEventListener("keydown",d=>{d.key==="Escape"&&a(),d.key==="Enter"&&(d.preventDefault(),l())}),{element:t,update:()=>r?.equals(e.pattern.rule)||a()}}function Pr(t,e,o){let n=o?32:0,r=h("textarea",{class:"hex",rows:2,"aria-label":`${Ee(o)} table in hex`});return Mt(r,t,()=>Array.from(e.rule.bytes.slice(n,n+32),a=>a.toString(16).padStart(2,"0")).join(""),a=>{let l=a.replace(/\s/g,""),c=/[^0-9a-f]/i.exec(l);if(c)throw new Error(`'${c[0]}', character ${c.index+1}, is not a hex digit.`);if(l.length!==64)throw new Error(`A table is 32 bytes: 64 hex digits, not ${l.length}.`);let d=e.rule.bytes.slice();d.set(Array.from({length:32},(p,u)=>Number.parseInt(l.slice(2*u,2*u+2),16)),n),e.load(new _(d))})}var go=no.toReversed();function Ar(t,e){let o=go.map(c=>h("span",{},c?`${c}`:"")),n=h("div",{class:"weights","aria-hidden":"true"},...o),[r,i]=[h("p",{class:"caption"}),h("p",{class:"why"})],s=R({class:"outlined"},()=>{let c=e();c&&t.flip(c.selection.entries)}),a=()=>{let c=e(),d=c?.selection.entries??[],p=d[0]??0;go.forEach((f,b)=>{C(o[b],{"data-live":(p&(f||256))!==0})});let[u,m]=c?da(t,c):["Point at a cell to see the entry that decides it, or at an entry to see its cells.","To pick one without changing it, switch on Inspect."];M(r,u),M(i,m),M(s,d.length>1?"Flip these entries":"Flip this entry"),xe(s,c!==null)},l=h("div",{class:"words"},r,i);return{element:h("div",{class:"inspector"},n,l,s),update:a}}function da({rule:t},{selection:e,cell:o,governs:n}){let{name:r,entries:i}=e,s=i[0]>=256,a=Ke(t,i),l=[["stays dead","is born"],["dies","survives"]][+s][+(a>0)];if(i.length>1){let m=a===0||a===i.length?`: such a cell ${l}`:"";return[`${r} is ${i.length} entries, of which ${a} are set${m}.`,n]}let c=i[0]&255,d=go.filter(m=>c&m),p=d.length>1?` = ${d.join(" + ")}`:"",u=`byte ${yt(c)}${p} = ${c}`;return o?[`${o} is ${s?"alive":"dead"}, with neighbour ${u}.`,`${r} is ${a}, so it ${l}. ${n}`]:[`${r} is ${a}: such a cell ${l}.`,`Neighbour ${u}. ${n}`]}var Lr={ArrowLeft:[0,-1],ArrowRight:[0,1],ArrowUp:[-1,0],ArrowDown:[1,0]};function Rr(t,e){let o=h("span"),n=h("div",{role:"group","aria-label":`${Ee(e)} table`}),r=h("span",{class:"purpose"},e?"survives":"is born"),i=h("p",{},h("b",{},Ee(e))," ",o,r),s=new Map,a=[],l=I(),c=I(),d=m=>{s.clear(),a=mo[m].map(f=>f.map(b=>{let g=pa(m,e,b),{name:w}=g,y=h("button",{type:"button",tabindex:-1,"aria-label":w,title:w},...ua(m,e,b));return s.set(y,g),y})),a[0][0].tabIndex=0,C(n,{class:`groups ${m}-level`}),n.replaceChildren(...a.map(f=>h("div",{},...f)))};ma(n,t,m=>s.get(m?.closest("button"))??null),fa(n,()=>a);let p=()=>{let{level:m,rule:f,usage:b}=t;if(l(m)&&d(m),!c(m,f,[...b.used].join()))return;let g=0;for(let[w,{entries:y}]of s){let x=Ke(f,y),k=y.some(P=>b.used.has(P));g+=x,C(w,{"aria-pressed":x===0||x===y.length?`${x>0}`:"mixed","aria-description":k?"used by this pattern":void 0,"data-used":k}),m==="counts"&&M(w.children[2],`${x}/${y.length}`)}M(o,`${g}/256`)},u=m=>{for(let[f,{entries:b}]of s)f.classList.toggle("marked",m.length===1?b.includes(m[0]):m.includes(b[0]))};return{element:h("div",{class:"table"},i,n),update:p,mark:u}}function pa(t,e,o){let n=St(e,o);return t==="entries"?We(n[0]):{name:`${Ee(e)} ${t==="counts"?"count":"shape"} ${o.name}`,entries:n}}function ua(t,e,{name:o,bytes:[n]}){let r=(l,c)=>`M${4*(l+1)} ${4*(1-c)}h3.4v3.4h-3.4z`,i=l=>W.map(([c,d],p)=>(n>>p&1)===l?r(c,d):"").join(""),a=J("svg",{viewBox:"0 0 11.4 11.4","aria-hidden":"true"},J("path",{d:i(1)+(e?"M5.7 4a1.7 1.7 0 1 0 .01 0z":"")}),J("path",{d:i(0),opacity:.13}));return t==="entries"?[a]:t==="shapes"?[a,h("span",{},o)]:[a,h("span",{},`${o} neighbour${o==="1"?"":"s"}`),h("span")]}function ma(t,e,o){let n=null,r=(i,s)=>o(t.getRootNode().elementFromPoint(i,s));t.addEventListener("pointerdown",({target:i,button:s,clientX:a,clientY:l})=>{let c=o(i);n=c&&s===0&&!e.inspecting?{from:c,last:[a,l]}:null}),t.addEventListener("pointermove",({clientX:i,clientY:s,buttons:a})=>{let l=r(i,s);if(l!==e.pointed&&e.set({pointed:l}),!n||a!==1)return;let[c,d]=n.last,p=Math.ceil(Math.hypot(i-c,s-d)/4),u=new Set;for(let b=1;b<=p;b++)u.add(r(c+(i-c)*b/p,d+(s-d)*b/p));n.last=[i,s],u.delete(n.from);let m=[...u].flatMap(b=>b?.entries??[]);if(m.length===0)return;let f=n.value!==void 0;n.value??=e.flipped(n.from.entries),e.setEntries([...n.from.entries,...m],n.value,f)}),t.addEventListener("click",({target:i,detail:s})=>{let a=o(i);!a||s>0&&n?.value!==void 0||(e.set({picked:a}),e.inspecting||e.flip(a.entries))}),t.addEventListener("pointerleave",()=>e.set({pointed:null})),t.addEventListener("focusin",({target:i})=>e.set({picked:o(i)}))}function fa(t,e){t.addEventListener("keydown",o=>{if(!(o.key in Lr))return;o.preventDefault();let n=e(),r=o.target,i=n.findIndex(d=>d.includes(r)),[s,a]=Lr[o.key],l=n[i+s];(a?n.flat()[n.flat().indexOf(r)+a]:l?.[n[i].indexOf(r)]??l?.at(-1))?.focus()}),t.addEventListener("focusin",({target:o})=>{for(let n of e().flat())n.tabIndex=n===o?0:-1})}var ha=6;function Br(t){let{session:e}=t,o=new Et(e),n=null,r=E.none,[i,s,a]=[I(),I(),I()],l=[!1,!0].map(f=>Rr(o,f)),c=[!1,!0].map(f=>Pr(e,o,f)),d=$r(o,f=>o.set({picked:We(f)})),p=Ar(o,()=>n),u=l.map((f,b)=>h("div",{},f.element,c[b].element)),m=()=>{let{pattern:f}=e;i(t.picked)&&t.picked&&(o.picked=null),s(o.picked)&&o.picked&&(t.picked=null),t.hovered&&(o.pointed=null);let b=o.pointed?null:t.inspected,g=b?We(nr(f,b)):o.pointed??o.picked;if(a(f.cells,f.background,g?.name)&&(r=g?ga(f,g.entries):E.none),!g)return null;let{population:w}=r,y=f.remote&&!f.remote.window,x=g.entries.includes(ke(f))?"It governs the whole background.":y?"Zoom in to see the cells that it governs.":`It governs ${w} cell${w===1?"":"s"} ${f.remote?"near the view":"now"}.`;return{selection:g,governs:x,cell:b?O(b):void 0}};return{above:d.element,beside:h("div",{class:"tables"},...u,ba()),below:p.element,update(){o.usage.follow(e.board,ha)||t.changed.emit(),n=m();for(let f of[d,p,...l,...c])f.update();for(let f of l)f.mark(n?.selection.entries??[])},draw(f){oe(f,e.pattern,t.showsDifference),ya(f,r)},picks:()=>o.inspecting,frame:(f,b)=>{let g=ue(Ae(e.pattern),f);return b||e.fitRequest||g.zoom>=f.zoom/4?g:{center:f.center,zoom:f.zoom}}}}function ba(){let t=(e,o)=>h("span",{},h("i",e),o);return h("p",{class:"legend"},t({class:"set"},"alive next"),t({class:"mixed"},"mixed"),t({"data-used":""},"used by this pattern"))}function ga(t,e){let o=new Set(e),n=[];return wt(t,(r,i,s)=>o.has(r)&&n.push([i,s])),E.of(n)}function ya(t,e){let{context:o,camera:n,palette:r,ratio:i}=t;if(n.zoom<ve*i){te(t,e,r.stamp);return}for(let s of me(t,e)){let[a,l,c,d]=Q(t,s);ee(t,r.stamp,2,s),o.fillStyle=r.stamp,o.fillRect(a+c*.3,l+d*.3,c*.4,d*.4)}}var wa={explain:gr,rule:Br,patterns:kr},Ir=["above","beside","below"];function Or(t){let[e,o,n]=Ir.map(l=>h("div",{class:l})),r={above:e,beside:o,below:n},i={},s=!0;return{...r,update:()=>{let l=t.session.view.panel;l&&(i[l]??=wa[l](t));let c=(l&&i[l])??null;if(c!==t.panel){Object.assign(t,{panel:c,picked:null,pointed:null}),t.unframed||=!s&&c?.frame!==void 0;for(let d of Ir)r[d].replaceChildren(c?.[d]??"")}s=!1,c?.update()}}}function xa(t){let e=/^(\d+)(?:(e|\^|\*\*)(\d+))?$/i.exec(t.replace(/[\s,_]/g,""));if(!e)return null;let[,o,n,r]=e,i=Number(o),s=n?/e/i.test(n)?+`${i}e${r}`:i**Number(r):i;return Number.isSafeInteger(Math.round(s))?Math.round(s):null}function zr({session:t,goTo:e},o){let n=h("button",{type:"button",class:"go-to",title:"Go to a generation (G)"}),r=h("input",{type:"text",hidden:!0,"aria-label":"Go to generation",placeholder:"Go to: 500, 2^20","data-long":!0}),i=s=>{r.hidden=!s,r.value="",s&&r.focus()};return n.addEventListener("click",()=>i(!0)),e.listen(()=>i(!0)),r.addEventListener("blur",()=>i(!1)),r.addEventListener("keydown",s=>{if(s.key!=="Enter"&&s.key!=="Escape")return;s.preventDefault();let a=xa(r.value);if(s.key==="Enter"&&a===null){t.tell("A generation is a whole number below 2^53, such as 500, 1e6 or 2^20.");return}s.key==="Enter"&&a!==null&&t.goTo(a),n.focus()}),{element:h("span",{class:"generation"},n,r),update:()=>M(n,o())}}function _r(t){let o=h("input",{type:"text","aria-label":"Rule text",title:"Type a rule, such as B36/S23 or HighLife, and press Enter"}),n=i=>{let s=X(i);s.equals(t.pattern.rule)||t.edit([{kind:"rule",text:Z(s)}])},{update:r}=Mt(o,t,()=>Z(t.pattern.rule),n);return{element:h("label",{class:"rule-field"},"Rule",o),update:r}}function Nr(t){let{session:e}=t,[o,n,r]=["count","remark","pointer"].map(d=>h("span",{class:d})),i=d=>{let p=t.panel?.ahead?.();return p?` \u2192 ${p[d]}`:""},s=zr(t,()=>`Generation ${e.pattern.generation}${i("generation")}`),a=_r(e),l=()=>{s.update(),M(o,`Population ${Te(e.pattern)}${i("population")}`),M(n,va(t).join(" \xB7 ")),M(r,t.hovered?O(t.hovered):""),a.update()},c=[s.element,o,a.element,n,r].flatMap(d=>[d," "]);return{element:h("div",{class:"status"},...c),update:l}}function va({session:t,showsDifference:e}){let o=[];return e?o.push("The background flashes: showing the cells that differ from it"):t.pattern.background&&o.push("The background is alive: counting dead cells"),t.destination!==null&&o.push(`Going to generation ${t.destination}`),t.orphaned&&o.push("No kernel: this board is on its own"),t.stalled&&o.push("Waiting for Python"),o}function Dr({session:t}){let e=h("span",{role:"alert"}),o=h("button",{type:"button","aria-label":"Dismiss"},ie("close")),n=h("div",{class:"notice",hidden:!0},e,o);return o.addEventListener("click",()=>t.tell("")),{element:n,update:()=>{n.hidden=t.notice==="",M(e,t.notice)}}}function Fr(t){let{session:e}=t,o=h("p",{class:"hint"},"Click or drag to draw cells, then press Play.");return{element:o,update:()=>{o.hidden=t.panel!==null||t.placing!==null||Te(e.pattern)>0||e.pattern.background}}}var Hr=`/* The colours are custom properties, set from palette.json. */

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

.app:focus-visible {
  outline: 0;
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

.go-to {
  height: auto;
  margin: 0 -0.3em;
  padding: 0 0.3em;
}

.generation,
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
`;var yo=[1,2,3,5,10,15,20,30,60,...[7,8,10,12,14,16,20,24,30].map(t=>2**t)];function Gr(t){let e=[],o=l=>(e.push(l),l.element),n=(l,c="")=>o(Sa(t,l,c)),r=["zoomOut","zoomIn","soup","clear","move","large"],i=["goTo","open","paste","copy","download","theme"];return{element:h("div",{class:"toolbar",role:"group","aria-label":"Board controls"},n("play","primary worded"),n("step"),n("reset"),o($a(t)),h("span",{class:"spacer"}),n("move","roomy"),n("zoomOut","roomy"),n("zoomIn","roomy"),n("fit"),h("span",{class:"divider roomy"}),n("soup","roomy"),n("clear","roomy"),h("span",{class:"divider roomy"}),n("patterns","worded"),n("explain","worded"),n("rule","worded"),n("large","roomy"),Ea([...r.map(l=>n(l,"entry cramped")),...i.map(l=>n(l,"entry"))])),update:()=>{for(let l of e)l.update()}}}function Sa(t,e,o){let n=h("button",{type:"button",class:o});return n.addEventListener("click",()=>Ge(t)[e].run()),{element:n,update:()=>{let i=Ge(t)[e],{label:s,tip:a=s,pressed:l}=i;if(C(n,{"aria-pressed":l===void 0?void 0:`${l}`}),n.getAttribute("aria-label")===s)return;let c=Kn(i);C(n,{"aria-label":s,title:c?`${a} (${c})`:a}),n.replaceChildren(ie(i.icon),h("span",{class:"word"},s))}}}function $a({session:t}){let e=h("input",{type:"range",max:yo.length-1,"aria-label":"Speed",title:"Generations a second"}),o=h("span",{"aria-hidden":"true"});e.addEventListener("input",()=>t.setView({speed:yo[e.valueAsNumber]}));let n=()=>{let{speed:r}=t.view,i=Math.log2(r),s=i>10&&Number.isInteger(i)?`2^${i}`:`${Number(r.toPrecision(4))}`;e.value=`${Math.max(0,yo.findLastIndex(a=>a<=r))}`,C(e,{"aria-valuetext":`${s} generations a second`}),M(o,`${s}/s`)};return{element:h("span",{class:"speed"},e,o),update:n}}function Ea(t){let e=h("button",{type:"button","aria-label":"More",title:"More","aria-expanded":"false"},ie("more")),o=h("div",{class:"entries",hidden:!0},...t),n=h("span",{class:"menu"},e,o),r=s=>{o.hidden=!s,C(e,{"aria-expanded":`${s}`})},i=()=>{e.focus(),r(!1)};return e.addEventListener("click",()=>r(o.hidden===!0)),o.addEventListener("click",i,{capture:!0}),n.addEventListener("keydown",({key:s})=>s==="Escape"&&i()),n.addEventListener("focusout",({relatedTarget:s})=>{n.contains(s)||r(!1)}),n}function Vr(t,e,{fill:o,leave:n}={}){let r=new AbortController,i=new bt(e),s=vn(i,r.signal),[a,l,c,d]=[Gr,Fr,Dr,Nr].map($=>$(i)),p=er(i,s.element),u=[s,l,p,c].map($=>$.element),m=h("div",{class:"board"},...u),f=Or(i),b=h("div",{class:"body"},m,f.beside),g=h("div",{class:"app","data-fill":o,tabindex:-1},a.element,f.above,b,f.below,d.element),w=Jn(g,i),y=h("div",{class:"sparselife","data-lm-suppress-shortcuts":"true","data-jp-suppress-context-menu":"true"});y.attachShadow({mode:"open"}).append(h("style",{},Hr,Zn,kn,or,tr),g),o&&(y.style.height="100%"),g.addEventListener("keydown",$=>Xn(i,$,n)),Vn(g,i,r.signal),jn(g,i);for(let $ of["keydown","keypress","keyup"])g.addEventListener($,be=>be.stopPropagation());let x=0,k=()=>{x=0,xn(g,i.scheme),g.style.setProperty("--height",`${e.view.height}px`),C(g,{"data-panel":e.view.panel??void 0}),w();let $=[f,a,l,p,c,d,s];tn(g,s.element,()=>en($))},P=()=>{x||=requestAnimationFrame(k)},A=e.changed.listen(P);return i.changed.listen(P),wn(P,r.signal),k(),t.append(y),()=>{r.abort(),A(),cancelAnimationFrame(x),y.remove()}}var Ma=100;function Ca(t){t?._pending_msgs&&t._handle_status?.({content:{execution_state:"idle"}})}function Ta(t){let e={},o,n=!1,r=l=>{clearTimeout(o),o=void 0,n=!0;for(let[c,d]of Object.entries({...e,...l}))t.set(c,d);n=!1,e={},t.save_changes()},i={sendEdits:l=>r({_outbox:l}),sendSize:l=>r({_size:l}),sendQuestion:l=>t.send(l),sendView(l,c){if(c)return r({...l,_fitted:c});if(!l.center)return r(l);Object.assign(e,l),o??=setTimeout(()=>r({}),Ma)},isGone(){try{return t.send({}),!1}catch{return!0}}},s=Object.fromEntries(Ht.map(l=>[l,t.get(l)])),a=new it(At(t.get("_frame")),s,i);a.receiveFitRequest(t.get("_fit")),t.on("change:_frame",()=>a.receiveFrame(At(t.get("_frame")))),t.on("change:_fit",()=>a.receiveFitRequest(t.get("_fit")));for(let l of Ht)t.on(`change:${l}`,()=>{!n&&!(l in e)&&a.receiveView({[l]:t.get(l)})});return t.on("comm_live_update",()=>a.loseKernel()),t.on("change:_restored",Ca),t.on("change:_restored",()=>a.reconnect()),t.on("msg:custom",l=>a.receiveReply(l)),{session:a,disconnect(){clearTimeout(o),a.close()}}}var Pa=()=>{let t;return{initialize({model:e}){let o=Ta(e);return t=o.session,o.disconnect},render:({el:e})=>Vr(e,t)}},Lf=Pa;export{Lf as default};
