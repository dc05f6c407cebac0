var O=(t,e)=>`${t},${e}`,D=([t,e])=>Math.abs(t)<=4503599627370496&&Math.abs(e)<=4503599627370496,Le=(t,e)=>e[1]-t[1]||t[0]-e[0],Ct=t=>31-Math.clz32(t&-t);function B(t){let e=t-(t>>>1&1431655765),n=(e&858993459)+(e>>>2&858993459);return Math.imul(n+(n>>>4)&252645135,16843009)>>>24}function U({rows:t},e){for(let n=0;n<32;n++)for(let o=t[n];o!==0;o&=o-1)e(Ct(o),n)}function tt({x:t,y:e,rows:n}){let o=0;for(let r=0;r<32;r++)o|=n[r];return[t*32+Ct(o),e*32+n.findIndex(Boolean),t*32+31-Math.clz32(o),e*32+n.findLastIndex(Boolean)]}var M=class t{constructor(e){this.tiles=e}tiles;static none=new t(new Map);#e;static of(e){return t.none.with(e,!0)}get population(){if(this.#e===void 0){let e=0;for(let{rows:n}of this.tiles.values())for(let o=0;o<32;o++)e+=B(n[o]);this.#e=e}return this.#e}get bounds(){let e=null;for(let n of this.tiles.values()){let o=tt(n);e=e?po(e,o):o}return e}has(e,n){let o=this.tiles.get(O(Math.floor(e/32),Math.floor(n/32)));return o?(o.rows[n-o.y*32]>>>e-o.x*32&1)===1:!1}with(e,n){let o=new Map;for(let[i,s]of e){let a=Math.floor(i/32),c=Math.floor(s/32),l=O(a,c),p=o.get(l);p||(p={x:a,y:c,rows:this.tiles.get(l)?.rows.slice()??new Int32Array(32)},o.set(l,p));let d=1<<i-a*32;n?p.rows[s-c*32]|=d:p.rows[s-c*32]&=~d}let r=new Map(this.tiles);for(let[i,s]of o)s.rows.some(Boolean)?r.set(i,s):r.delete(i);return new t(r)}list(){let e=[];for(let n of this.tiles.values())U(n,(o,r)=>e.push([n.x*32+o,n.y*32+r]));return e.sort(Le)}};function po(t,e){return[Math.min(t[0],e[0]),Math.min(t[1],e[1]),Math.max(t[2],e[2]),Math.max(t[3],e[3])]}var N=[[-1,1],[0,1],[1,1],[-1,0],[1,0],[-1,-1],[0,-1],[1,-1]],A=class t{constructor(e){this.bytes=e}bytes;static from(e){let n=new Uint8Array(64);for(let o=0;o<512;o++)e(o>=256,o&255)&&(n[o>>3]|=1<<(o&7));return new t(n)}next(e,n){return(this.bytes[(e?32:0)+(n>>3)]>>(n&7)&1)===1}nextBackground(e){return this.next(e,e?255:0)}equals(e){return this.bytes.every((n,o)=>n===e.bytes[o])}};function Tt(t){let e=ArrayBuffer.isView(t)?new DataView(t.buffer,t.byteOffset,t.byteLength):new DataView(t),n=(a,c)=>new Uint8Array(e.buffer,e.byteOffset+a,c).slice(),o=e.getUint32(0,!0),{moments:r,...i}=JSON.parse(new TextDecoder().decode(n(4,o))),s=()=>{let a=new A(n(4+o,64)),c={at:4+o+64},[l,p=l]=r.map(d=>({...d,rule:a,cells:uo(e,c)}));return{pattern:l,start:p}};return{...i,generation:r[0].generation,board:s}}function uo(t,e){let n=t.getUint32(e.at,!0),o=e.at+4,r=o+16*n;e.at=r+8*n;let i=new Map;for(let s=0;s<n;s++){let a=2*t.getFloat64(o+16*s,!0),c=2*t.getFloat64(o+16*s+8,!0);for(let l of[0,1]){let p=t.getInt32(r+8*s+4*l,!0);if(p===0)continue;let d=[new Int32Array(32),new Int32Array(32)];for(let u=0;u<32;u++)(p>>>u&1)!==0&&(d[0][u]=t.getInt32(e.at,!0),d[1][u]=t.getInt32(e.at+4,!0),e.at+=8);d.forEach((u,f)=>{let m={x:a+f,y:c+l,rows:u};u.some(Boolean)&&i.set(O(m.x,m.y),m)})}}return new M(i)}var Ae=class{constructor(e,n){this.replica=e;this.send=n}replica;send;#e=0;#o=0;#n=-1/0;#t=null;#r;#i=1/0;get answering(){return this.#t===null||performance.now()-this.#t<1500}edited({urgent:e}){this.#s(e||this.#t===null?40:1e3)}heard(e){let n=e.writers[this.replica.page]?.attempt??0,o=n>=this.#e;o||!this.replica.waiting?this.#t=null:n>this.#o&&(this.#t=performance.now()),this.#o=n,this.replica.waiting?o&&this.#s(40):this.stop()}flush(){this.stop(),this.replica.waiting&&(this.#n=performance.now(),this.#t??=this.#n,this.#s(1e3),this.send({page:this.replica.page,attempt:++this.#e,edits:this.replica.outbox()}))}stop(){clearTimeout(this.#r),this.#i=1/0}#s(e){let n=this.#n+e,o=n-performance.now();o<=0?this.flush():n<this.#i&&(this.stop(),this.#i=n,this.#r=setTimeout(()=>this.flush(),o))}};var $e=class{constructor(e){this.board=e}board;#e=null;#o=null;#n=0;#t=0;set running(e){e!==(this.#e!==null)&&(this.#e!==null&&cancelAnimationFrame(this.#e),this.#e=e?requestAnimationFrame(this.#r):null,this.#o=null,this.#n=1,this.#t=this.board.generation())}#r=e=>{this.#e=requestAnimationFrame(this.#r);let n=this.board.speed(),o=(e-(this.#o??e))/1e3;this.#o=e,this.board.generation()>this.#t?this.#n=0:this.#n=Math.min(this.#n+o*n,1+.25*n);let r=performance.now()+12;for(;this.#n>=1&&this.board.advance()&&(this.#n-=1,!(performance.now()>r)););this.#t=this.board.generation()}};var R={neighbourhoods:[{suffix:"",mapBits:[1,2,4,8,256,16,32,64,128]},{suffix:"H",mapBits:[64,128,8,256,16,1,2]},{suffix:"V",mapBits:[2,8,256,16,64]}],shapes:[{"":0},{c:1,e:2},{c:5,e:10,k:12,a:3,i:24,n:36},{c:37,e:26,k:50,a:11,i:7,n:13,y:49,q:38,j:14,r:25},{c:165,e:90,k:51,a:15,i:29,n:39,y:53,q:54,j:58,r:27,t:57,w:46,z:60},{c:91,e:167,k:117,a:47,i:31,n:59,y:93,q:62,j:55,r:61},{c:95,e:175,k:119,a:63,i:189,n:126},{c:127,e:191},{"":255}],names:[{name:"Life",text:"B3/S23",aliases:["Conway","Conway's Life","Game of Life","Conway's Game of Life","LifeHistory"]},{name:"HighLife",text:"B36/S23",aliases:[]},{name:"Seeds",text:"B2/S",aliases:[]},{name:"Day & Night",text:"B3678/S34678",aliases:["Day and Night"]},{name:"Life without Death",text:"B3/S012345678",aliases:[]},{name:"Diamoeba",text:"B35678/S5678",aliases:[]},{name:"Replicator",text:"B1357/S1357",aliases:[]},{name:"Fredkin",text:"B1357/S02468",aliases:[]},{name:"Morley",text:"B368/S245",aliases:["Move"]},{name:"34 Life",text:"B34/S34",aliases:[]},{name:"AntiLife",text:"B0123478/S01234678",aliases:[]},{name:"2x2",text:"B36/S125",aliases:[]},{name:"Maze",text:"B3/S12345",aliases:[]},{name:"Coral",text:"B3/S45678",aliases:[]},{name:"Anneal",text:"B4678/S35678",aliases:[]},{name:"Gnarl",text:"B1/S1",aliases:[]},{name:"DryLife",text:"B37/S23",aliases:[]},{name:"Just Friends",text:"B2-a/S12",aliases:[]},{name:"tlife",text:"B3/S2-i34q",aliases:[]}],foreign:[{pattern:"[bs]?[-0-9cekainyqjrtwz]*/[bs]?[-0-9cekainyqjrtwz]*/[cg]?[0-9]+[hv]?|g[0-9]+b[-0-9cekainyqjrtwz]*s[-0-9cekainyqjrtwz]*|brian'?s ?brain|star ?wars",reason:"Generations rules have more than two states"},{pattern:"r[0-9]+,.*",reason:"Larger than Life rules look beyond the eight neighbours"},{pattern:"(w|rule ?)[0-9]+",reason:"Wolfram's one-dimensional rules are not supported"},{pattern:"wire ?world|langton'?s[- ]?(ant|loop).*",reason:"Golly's rule tables have more than two states"}],lookalikes:{"	":" ","\n":" ","\r":" ","\xA0":" ","\u2019":"'","\u2013":"-","\u2212":"-","\xD7":"x"}};var E=class extends Error{constructor(n,o){super(n);this.index=o}index};function At(t){let e=N.map(([n,o])=>{let[r,i]=t(n,o);return N.findIndex(([s,a])=>s===r&&a===i)});return n=>e.reduce((o,r,i)=>o|(n>>i&1)<<r,0)}var Pt=At((t,e)=>[-e,t]),Lt=At((t,e)=>[-t,e]),fo={none:[],mirror:[Lt],rotation:[Pt],all:[Lt,Pt]};function Re(t,e){let n=new Set([t]);for(let o of n)for(let r of fo[e])n.add(r(o));return[...n].sort((o,r)=>o-r)}var xe=R.shapes.flatMap((t,e)=>Object.entries(t).map(([n,o])=>({name:`${e}${n}`,count:e,entries:Re(o,"all")})));var It=new Map(R.neighbourhoods.map(({suffix:t,mapBits:e})=>[t,e.reduce((n,o)=>n|o)&255])),ot=Array.from({length:256},(t,e)=>e),rt=R.shapes.map((t,e)=>xe.filter(n=>n.count===e)),nt="it needs one B part and one S part";function zt(t){let e=/[hv]?$/.exec(t)?.[0]??"",n=It.get(e.toUpperCase())??255,o=t.slice(0,t.length-e.length),[,r,i,s,a,c,l]=/^([bs]?)([^bs/_]*)([/_]?)([bs]?)([^bs/_]*)(.*)$/.exec(o)??[],p=o.length-l.length-c.length,d=[$t(i,r.length,n),$t(c,p,n)];if(a&&a===r)throw new E(nt,p-1);if(l)throw new E(nt,o.length-l.length);if(!s&&!(r&&a))throw new E(nt);return r!=="b"&&a!=="s"&&d.reverse(),A.from((u,f)=>d[+u].has(f))}function $t(t,e,n){if(/^[^0-9]/.test(t))throw new E("expected a count of neighbours",e);return new Set([...t.matchAll(/([0-9])([^0-9]*)/g)].flatMap(o=>ho(+o[1],o[2],e+o.index,n)))}function ho(t,e,n,o){if(t>B(o))throw new E(`a cell has only ${B(o)} neighbours`,n);if(!e)return ot.filter(c=>B(c&o)===t);if(o!==255)throw new E("hexagonal and von Neumann rules take only counts",n+1);let r=e.startsWith("-"),i=e.slice(+r),s=rt[t].map(({name:c})=>c.slice(1)).sort(),a=[...i].findIndex(c=>!s.includes(c));if(a>=0||!i){let c=s[0]?`takes only the letters ${s.join("")}`:"takes no letters";throw new E(`the count ${t} ${c}`,n+1+ +r+a)}return rt[t].filter(({name:c})=>i.includes(c[1])!==r).flatMap(({entries:c})=>c)}function de(t,e){return Ot(t,e,255)}function Ot(t,e,n){let o=s=>B(s&n),r=new Set(ot.filter(s=>t.next(e,s)).map(o));return ot.every(s=>t.next(e,s)===r.has(o(s)))?[...r].sort():null}function it(t){return[!1,!0].every(e=>xe.every(({entries:n})=>n.every(o=>t.next(e,o)===t.next(e,n[0]))))}function Bt(t){for(let[e,n]of It){let[o,r]=[!1,!0].map(i=>Ot(t,i,n));if(o&&r)return`B${o.join("")}/S${r.join("")}${e}`}return it(t)?`B${Rt(t,!1)}/S${Rt(t,!0)}`:null}function Rt(t,e){return rt.map((n,o)=>{let[r,i]=[!0,!1].map(s=>n.filter(({entries:a})=>t.next(e,a[0])===s).map(({name:a})=>a.slice(1)).sort());return r.length?i.length?o+(i.length+1<r.length?["-",...i]:r).join(""):`${o}`:""}).join("")}var go=new Map(R.neighbourhoods.map(({mapBits:t})=>[Math.ceil(2**t.length/6),t]));function Nt(t,e){return e.reduce((n,o)=>2*n+(t&o?1:0),0)}function Ht(t){let e=t.slice(3).replace(/==$/,""),n=e.search(/[^A-Za-z0-9+/]/);if(n>=0)throw new E("MAP takes only base64",3+n);let o=go.get(e.length);if(!o){let i="86 characters (22 if hexagonal, 6 if von Neumann)";throw new E(`MAP takes ${i}, not ${e.length}`)}let r=atob(e);return A.from((i,s)=>{let a=Nt(256*+i+s,o);return(r.charCodeAt(a>>3)&128>>(a&7))!==0})}function Dt(t){let e=new Uint8Array(64);for(let n=0;n<512;n++){let o=Nt(n,R.neighbourhoods[0].mapBits);t.next(n>=256,n&255)&&(e[o>>3]|=128>>(o&7))}return`MAP${btoa(String.fromCharCode(...e)).slice(0,-2)}`}var Ft=R.names.map(({name:t,text:e})=>({name:t,text:e})),st=t=>t.toLowerCase().replace(/[ -/:-@[-`{-~]/g,""),_t=new Map(R.names.flatMap(({name:t,text:e,aliases:n})=>[t,...n].map(o=>[st(o),{name:o,text:e}])));function Vt(t){return _t.get(st(t))?.text}function qt(t){let e=st(t).slice(0,40),n,o=Number.POSITIVE_INFINITY;for(let[r,i]of _t){let s=e.length>2&&r.startsWith(e)?1:bo(e,r);s<o&&3*s<=r.length+2&&([n,o]=[i.name,s])}return n}function bo(t,e){let n=Array.from({length:e.length+1},(o,r)=>r);for(let o of t){let r=[n[0]+1];for(let i=0;i<e.length;i++)r.push(Math.min(r[i]+1,n[i+1]+1,n[i]+ +(o!==e[i])));n=r}return n[e.length]}var yo=R.lookalikes,jt=500,Gt=100;function Y(t){let e=[...t.trim()].slice(0,jt+1).map(o=>yo[o]??o),n=e.map(o=>/^[ -~]$/.test(o)?o:"\0").join("");try{return Kt(n)}catch(o){throw o instanceof E?new Error(xo(e,n,o)):o}}function ue(t){return Bt(t)??Dt(t)}function Ut(t){return de(t,!1)&&de(t,!0)?"counts":it(t)?"isotropic":"positional"}function Kt(t){if(!t)throw new E("it is empty");if(t.length>jt)throw new E("it is far too long");let e=t.toLowerCase();for(let{pattern:o,reason:r}of R.foreign)if(new RegExp(`^(?:${o})$`).test(e))throw new E(r);let n=Vt(e);if(n)return Kt(n);if(/^MAP|^[Mm]ap.{6}/.test(t))return Ht(t);if(!/\/|^[bs]{0,2} *[0-9_]|^[bs]{1,2}$/.test(e))throw new E("the name is unknown, and Golly's rule tables are not supported");try{return zt(e.replaceAll(" ",""))}catch(o){throw!(o instanceof E)||o.index===void 0?o:new E(o.message,[...e.matchAll(/[^ ]/g)][o.index].index)}}function xo(t,e,{message:n,index:o}){let r=t.slice(0,Gt).join(""),i=t.length>Gt?"\u2026":"",s=o===void 0?"":` ('${t[o]}' at character ${o+1})`,a=qt(e),c=a?`Did you mean '${a}'?`:"Try 'B3/S23' or a name such as 'HighLife'.";return`'${r}${i}' is not a rule: ${n}${s}. ${c}`.replace(/[\p{Cc}\p{Cs}]/gu,"\uFFFD")}var at=new Int32Array(32),Wt=new WeakMap;function F(t){let{cells:e,rule:n,background:o}=t,r=So(n,o),i=new Map;for(let[s,[a,c]]of wo(e)){let l={x:a,y:c,rows:ko(e,a,c,r)};l.rows.some(Boolean)&&(Math.max(Math.abs(a),Math.abs(c))>=4503599627370496/32&&vo(l),i.set(s,l))}return{cells:new M(i),rule:n,generation:t.generation+1,background:n.nextBackground(o)}}function vo(t){let[e,n,o,r]=tt(t);if(!D([e,n])||!D([o,r]))throw new RangeError("the pattern has reached the end of the plane, at \xB12^52")}function wo(t){let e=new Map,n=(r,i)=>e.set(O(r,i),[r,i]),o=(r,i,s)=>{s!==0&&n(r,i),s&1&&n(r-1,i),s<0&&n(r+1,i)};for(let{x:r,y:i,rows:s}of t.tiles.values()){let a=0;for(let c=0;c<32;c++)a|=s[c];o(r,i,a),o(r,i-1,s[0]),o(r,i+1,s[31])}return e}var Yt=new Int32Array(34),Zt=new Int32Array(34);function ko(t,e,n,o){let r=(s,a,c,l)=>{let p=t.tiles.get(O(e-1,n+s))?.rows??at,d=t.tiles.get(O(e,n+s))?.rows??at,u=t.tiles.get(O(e+1,n+s))?.rows??at;for(let f=0;f<c;f++)Yt[l+f]=(d[a+f]&131071)<<1|p[a+f]>>>31,Zt[l+f]=d[a+f]>>>15|(u[a+f]&1)<<17};r(-1,31,1,0),r(0,0,32,1),r(1,0,1,33);let i=new Int32Array(32);for(let s=0;s<32;s++)i[s]=Xt(Yt,s,o)|Xt(Zt,s,o)<<16;return i}function Xt(t,e,n){let o=t[e],r=t[e+1],i=t[e+2],s=0;for(let a=0;a<16&&(o|r|i)!==0;a+=2)s|=n[i&15|(r&15)<<4|(o&15)<<8]<<a,o>>=2,r>>=2,i>>=2;return s}function So(t,e){let n=Wt.get(t)??[];Wt.set(t,n);let o=t.nextBackground(e),r=i=>{let s=i>>4,a=i&7|(s&1)<<3|(s&4)<<2|(i>>8&7)<<5;return+(t.next((s&2)!==0,a)!==o)};return n[+e]??=Uint8Array.from({length:4096},(i,s)=>{let a=e?~s:s;return r(a)|r(a>>1)<<1}),n[+e]}var C={playPopulation:1e6,playTiles:3e4,messageBytes:256e3,paintCells:6e3,fileBytes:1e7,backlogBytes:16e6,speed:[.01,1e3],zoom:[1e-15,256],height:[100,4e3],fit:{margin:.8,zoom:32,emptyZoom:20}};var Li=C.messageBytes/2,Ie=t=>({pattern:t,start:t});function fe({pattern:t,start:e},n){switch(n.kind){case"paint":{let o=t.cells.with(Jt(n.cells),n.alive!==t.background);return Ie({...t,cells:o})}case"rule":{let o=Y(n.text);return{pattern:{...t,rule:o},start:{...e,rule:o}}}case"advance":{let o=t;for(;o.generation<n.to;)o=F(Eo(o));return{pattern:o,start:e}}case"reset":return Ie(e);case"clear":return Ie({cells:M.none,rule:t.rule,generation:0,background:!1});case"load":{let{generation:o,background:r}=n,i=M.of(Jt(n.cells));return Ie({cells:i,rule:Y(n.rule),generation:o,background:r})}case"file":return{pattern:t,start:e}}}function ze(t,e){let n=[];for(let o=0;o<t.length;o+=C.paintCells)n.push({kind:"paint",cells:t.slice(o,o+C.paintCells).flat(),alive:e});return n}function Eo(t){let{population:e,tiles:n}=t.cells;if(t.generation>=Number.MAX_SAFE_INTEGER)throw new RangeError("generation 2^53 - 1 is the last");if(e>C.playPopulation)throw new RangeError(`play stops above ${C.playPopulation.toLocaleString("en")} cells`);if(n.size>C.playTiles){let o=C.playTiles.toLocaleString("en");throw new RangeError(`play stops when cells lie in more than ${o} squares of 32 \xD7 32`)}return t}function*Jt(t){for(let e=0;e<t.length;e+=2)yield[t[e],t[e+1]]}var Co=1e3,To=200,Oe=class{page=crypto.getRandomValues(new Uint32Array(3)).join("-");board;confirmed;#e=[];#o=0;#n;#t=!1;#r=!1;constructor(e){this.board=e.board(),this.confirmed=e.generation,this.#n=e.revision}get waiting(){return this.#e.length>0}goAlone(){this.#t=!0,this.#e=[]}submit(e){let n=e.reduce(fe,this.board);this.#t||this.#i(e),this.board=n}outbox(){let e=C.messageBytes-Co,n=[];for(let{edit:o,bytes:r}of this.#e){if(e-=r,e<0)break;n.push(o)}return n}receive(e){if(e.revision<this.#n)return;let n=e.writers[this.page]?.applied??0,o=Object.entries(e.writers).filter(([s])=>s!==this.page),r=Math.max(...o.map(([,s])=>s.changed)),i=Math.max(...o.map(([,s])=>s.replaced));this.#e=this.#e.filter(({edit:s})=>s.number>n&&!(s.kind==="advance"&&s.seen<i)),(r>this.#n||this.#r)&&this.#s(e.board()),this.#n=e.revision,this.confirmed=e.generation}#i(e){let n=e.map(i=>{let s={...i,number:++this.#o,seen:this.#n};return{edit:s,bytes:JSON.stringify(s).length+1}}),o=e[0]?.kind==="advance"&&this.#e.at(-1)?.edit.kind==="advance",r=this.#e.slice(0,o?-1:void 0).concat(n);if(r.reduce((i,{bytes:s})=>i+s,0)>C.backlogBytes)throw new RangeError("too many edits are waiting for Python, which is busy or gone");this.#e=r}#s(e){let n=performance.now()+To;this.board=e,this.#r&&=this.waiting;for(let{edit:o}of this.#e)try{o.kind==="advance"?this.#a(o.to,n):this.board=fe(this.board,o)}catch{this.#r=!0}}#a(e,n){for(;this.board.pattern.generation<e;){if(performance.now()>n)throw new RangeError("too far ahead to replay");this.board=fe(this.board,{kind:"advance",to:this.board.pattern.generation+1})}}};var he=class{#e=new Set;listen(e){return this.#e.add(e),()=>this.#e.delete(e)}emit(){for(let e of[...this.#e])e()}};var Po=2,Lo=5e3,Be=class{changed=new he;view;fitRequest=0;notice="";orphaned=!1;#e;#o;#n=-1/0;#t;#r;#i=new Set;#s=new $e({speed:()=>this.view.speed,generation:()=>this.pattern.generation,advance:()=>!this.#d()&&this.#c({urgent:!1})});constructor(e,n,o){this.view=n,this.#e=o,this.#o=e.notices,this.#t=new Oe(e),this.#r=new Ae(this.#t,r=>{this.#e?.sendEdits(r),this.stalled&&this.#a(),this.changed.emit()}),o||this.#t.goAlone()}get board(){return this.#t.board}get pattern(){return this.#t.board.pattern}get hasKernel(){return this.#e!==null}get stalled(){return this.#t.waiting&&!this.#r.answering}edit(e){return this.#p(e,"That was refused",{urgent:!0})}step(){this.setView({playing:!1}),this.#c({urgent:!0})}setView(e,n){(e.center||e.zoom)&&(this.fitRequest=0),e.playing&&(this.notice=""),this.receiveView(e),this.#e?.sendView(e,n)}tell(e){this.notice=e,this.changed.emit()}setShown(e,n){n?this.#i.add(e):this.#i.delete(e),this.#l()}receiveFrame(e){this.#t.receive(e),this.#r.heard(e),e.notices>this.#o&&(this.notice=e.notice),this.#o=e.notices,this.changed.emit()}receiveView(e){let n=this.view.playing&&e.playing===!1;this.view={...this.view,...e},n&&this.#r.flush(),this.#l(),this.changed.emit()}receiveFitRequest(e){this.fitRequest=e,this.changed.emit()}loseKernel(){this.#e=null,this.orphaned=!0,this.#t.goAlone(),this.#r.stop(),this.changed.emit()}close(){this.#i.clear(),this.#l(),this.#r.stop()}#a(){performance.now()<this.#n+Lo||(this.#n=performance.now(),this.#e?.isGone()&&this.loseKernel())}#l(){this.#s.running=this.view.playing&&this.#i.size>0}#d(){let e=this.pattern.generation-this.#t.confirmed,n=Math.max(1,Po*this.view.speed);return this.#t.waiting&&this.#r.answering&&e>=n}#c(e){let n=this.#p([{kind:"advance",to:this.pattern.generation+1}],"Paused",e);return n||this.setView({playing:!1}),n}#p(e,n,o){try{this.#t.submit(e)}catch(r){return this.tell(`${n}: ${r.message}.`),!1}return this.#r.edited(o),this.changed.emit(),!0}};function h(t,e={},...n){let o=document.createElement(t);return w(o,e),o.append(...n),o}function Z(t,e,...n){let o=document.createElementNS("http://www.w3.org/2000/svg",t);return w(o,e),o.append(...n),o}function w(t,e){for(let[n,o]of Object.entries(e)){let r=o===!0?"":`${o}`;o===void 0||o===!1?t.removeAttribute(n):t.getAttribute(n)!==r&&t.setAttribute(n,r)}}function T(t,e){t.textContent!==e&&(t.textContent=e)}var ve=(t,e,n)=>Math.min(Math.max(t,e),n);function _({center:t,zoom:e,width:n,height:o},[r,i]){let s=(a,c)=>{let l=Math.floor(a);return l+Math.floor(a-l+c/e)};return[s(t[0],r-n/2),s(t[1],o/2-i)]}var V=({center:t,zoom:e,width:n},o)=>n/2+(o-t[0])*e,q=({center:t,zoom:e,height:n},o)=>n/2-(o-t[1])*e;function re(t){return[..._(t,[0,t.height]),..._(t,[t.width,0])]}function X({center:t,zoom:e},n,o){let r=ve(t[0]-n/e,-4503599627370496,4503599627370496),i=ve(t[1]+o/e,-4503599627370496,4503599627370496);return{center:[r,i],zoom:e}}function Ne(t,e,n){let o=ve(t.zoom*e,C.zoom[0],C.zoom[1]),r=n?n[0]-t.width/2:0,i=n?n[1]-t.height/2:0,s=1-o/t.zoom;return X({center:t.center,zoom:o},r*s,i*s)}function ge(t,{width:e,height:n},o=C.fit.zoom){if(!t)return{center:[0,0],zoom:C.fit.emptyZoom};let[r,i,s,a]=t,c=s-r+1,l=a-i+1,{margin:p}=C.fit,d=Math.min(p*e/c,p*n/l,o);return{center:[r+c/2,i+l/2],zoom:d>=2?Math.floor(d):Math.max(d,C.zoom[0])}}function He(t,[e,n]){let[o,r,i,s]=re(t);return e-1>=o&&e+1<=i&&n-1>=r&&n+1<=s?null:{center:[e+.5,n+.5],zoom:t.zoom}}function Qt(t,e){let n=e[0]-t[0],o=e[1]-t[1],r=Math.max(Math.abs(n),Math.abs(o));return Array.from({length:r},(i,s)=>{let a=(s+1)/r;return[t[0]+Math.round(n*a),t[1]+Math.round(o*a)]})}function Ao(t,e){let{width:n,height:o,zoom:r}=t,i=new Map,s=(p,d,u)=>{let f=p-n/2,m=d-o/2;if(Math.abs(f)<n/2+u&&Math.abs(m)<o/2+u)return;let g=Math.round(Math.atan2(m/o,f/n)*4/Math.PI)&7,b=i.get(g);(!b||f*f+m*m<b[0]**2+b[1]**2)&&i.set(g,[f,m])},a=32*r;for(let p of e.tiles.values()){let d=V(t,p.x*32),u=q(t,p.y*32);if(d>=0&&d+a<=n&&u<=o&&u-a>=0)continue;d>n+a||d<-2*a||u<-a||u>o+2*a||a<16?s(d+a/2,u-a/2,0):U(p,(m,g)=>s(d+(m+.5)*r,u-(g+.5)*r,r/2))}let c=([p,d],[u,f])=>Math.abs(Math.atan2(p*f-d*u,p*u+d*f)),l=[...i.values()];return l.filter((p,d)=>l.slice(0,d).every(u=>c(p,u)>.25))}function en({context:t,camera:e,palette:n,ratio:o},r){let i=13*o;for(let[s,a]of Ao(e,r)){let c=Math.min((e.width/2-i)/Math.abs(s),(e.height/2-i)/Math.abs(a));t.save(),t.translate(e.width/2+s*c,e.height/2+a*c),t.rotate(Math.atan2(a,s)),t.scale(o,o);let l=new Path2D("M8 0L-6 6.5L-3 0L-6 -6.5Z");t.lineJoin="round",t.lineWidth=4,t.strokeStyle=n.paper,t.stroke(l),t.fillStyle=n.born,t.fill(l),t.restore()}}var we="system-ui, sans-serif",ie=8,K=24;function lt({camera:t,ratio:e}){return t.zoom>=ie*e?Math.max(1,Math.floor(e)):0}function H(t,[e,n]){let{camera:o}=t,r=lt(t),i=Math.round(V(o,e))+r,s=Math.round(q(o,n+1))+r;return[i,s,Math.round(V(o,e+1))-i,Math.round(q(o,n))-s]}function J(t,e,n,o,r=o){let{context:i}=t,[s,a]=H(t,o),[c,l,p,d]=H(t,r),u=Math.round(n*t.ratio);i.strokeStyle=e,i.lineWidth=u,i.strokeRect(s+u/2,a+u/2,c+p-s-u,l+d-a-u)}function tn(t){let{context:e,camera:n,palette:o}=t,r=lt(t);if(r===0)return;let[i,s,a,c]=re(n),l=d=>e.fillRect(Math.round(V(n,d)),0,r,n.height),p=d=>e.fillRect(0,Math.round(q(n,d)),n.width,r);e.fillStyle=o.grid;for(let d=i;d<=a;d++)l(d);for(let d=s;d<=c;d++)p(d);e.fillStyle=o.axis,i<=0&&a>=0&&l(0),s<=0&&c>=0&&p(0)}function nn(t,e){let{context:n,camera:o,palette:r,ratio:i}=t,[s,a,c,l]=re(o),p=y=>`${y}`.replace("-","\u2212"),d=e*i;n.font=`${d}px ${we}`,n.textAlign="center",n.textBaseline="middle";let u=(...y)=>Math.max(...y.map(x=>n.measureText(p(x)).width))+.6*d,f=Math.round(u(a,l)),m=Math.round(o.height-1.5*d),g=(m+o.height)/2;n.fillStyle=r.paper,n.globalAlpha=.88,n.fillRect(0,0,f,m),n.fillRect(0,m,o.width,o.height),n.globalAlpha=1,n.fillStyle=r.quiet;let b=u(s,c),k=Math.ceil(b/o.zoom);for(let y=s;y<=c;y++){let x=V(o,y)+o.zoom/2;x>f+b/2&&x<o.width-1.2*d-b/2&&y%k===0&&n.fillText(p(y),x,g)}for(let y=a;y<=l;y++){let x=q(o,y)-o.zoom/2;x>2*d&&x<m-d/2&&n.fillText(p(y),f/2,x)}n.font=`italic 600 ${d}px ${we}`,n.fillText("x",o.width-.7*d,g),n.fillText("y",f/2,.8*d)}var $o=4,on=.55;function Q(t,e,n){if(t.camera.zoom<$o){Ro(t,rn(t,e),n);return}t.context.fillStyle=n;for(let o of ee(t,e))t.context.fillRect(...H(t,o))}function ee(t,e){let[n,o,r,i]=re(t.camera),s=[];for(let a of rn(t,e))U(a,(c,l)=>{let p=a.x*32+c,d=a.y*32+l;p>=n&&p<=r&&d>=o&&d<=i&&s.push([p,d])});return s}function rn({camera:t},e){let[n,o,r,i]=re(t).map(s=>Math.floor(s/32));return[...e.tiles.values()].filter(({x:s,y:a})=>s>=n&&s<=r&&a>=o&&a<=i)}var De;function Ro(t,e,n){let{width:o,height:r,zoom:i}=t.camera;(De?.image.width!==o||De.image.height!==r)&&(De={canvas:Object.assign(document.createElement("canvas"),{width:o,height:r}),image:new ImageData(o,r),counts:new Float32Array(o*r)});let{canvas:s,image:a,counts:c}=De;c.fill(0);for(let f of e)Io(t,f,c);let l=Number.parseInt(n.slice(1),16),p=l>>16|l&65280|(l&255)<<16,d=Math.min(1,i*i),u=new Uint32Array(a.data.buffer).fill(0);for(let f=0;f<c.length;f++){if(c[f]===0)continue;let m=Math.min(1,on+(1-on)*c[f]*d);u[f]=p|m*255<<24}s.getContext("2d")?.putImageData(a,0,0),t.context.drawImage(s,0,0)}function Io({camera:t},e,n){let{width:o,height:r,zoom:i}=t,s=V(t,e.x*32),a=q(t,e.y*32),c=(l,p,d)=>{l>=0&&l<o&&p>=0&&p<r&&(n[p*o+l]+=d)};if(i*32<1){let l=e.rows.reduce((p,d)=>p+B(d),0);c(Math.floor(s),Math.floor(a),l)}else i<=1?U(e,(l,p)=>{c(Math.floor(s+(l+.5)*i),Math.floor(a-(p+.5)*i),1)}):U(e,(l,p)=>{let[d,u]=[Math.round(s+l*i),Math.round(s+(l+1)*i)],f=Math.round(a-p*i);for(let m=Math.round(a-(p+1)*i);m<f;m++)for(let g=d;g<u;g++)c(g,m,1)})}function te(t,e,n){let{context:o,camera:r,palette:i}=t,s=e.background&&!n;o.fillStyle=s?i.live:i.paper,o.fillRect(0,0,r.width,r.height),o.globalAlpha=s?.3:1,tn(t),o.globalAlpha=1,Q(t,e.cells,s?i.paper:i.live)}function sn({rule:t}){return t.nextBackground(!1)&&!t.nextBackground(!0)}function I({cells:t,background:e},n,o){return t.has(n,o)!==e}var zo=5,ct=(t,e)=>Math.hypot(t[0]-e[0],t[1]-e[1]);function an(t,e){let{session:n}=e,o=new Map,r=null,i=l=>{let p=t.getBoundingClientRect();return[(l.clientX-p.left)*e.size.width/p.width,(l.clientY-p.top)*e.size.height/p.height]},s=(l,p)=>{l.length>0&&n.edit(ze(l.filter(D),p))},a=l=>{let p=_(e.camera,l),d=!I(n.pattern,...p);return s([p],d),e.panel&&e.set({picked:p}),{kind:"paint",last:l,alive:d}};t.addEventListener("pointerdown",l=>{t.setPointerCapture(l.pointerId);let p=i(l);o.set(l.pointerId,p),e.set({pointer:p});let d=l.button===0&&!l.shiftKey&&!e.moving,u=d&&!e.panel?.picks()&&e.camera.zoom>=1?"paint":"pan";o.size>1?r={kind:"pan"}:u==="paint"&&l.pointerType!=="touch"?r=a(p):r={kind:"press",at:p,drag:u,clicks:d}}),t.addEventListener("pointermove",l=>{let p=i(l),d=o.get(l.pointerId);if(e.set({pointer:p}),!(!d||!r)){if(r.kind==="press"){if(ct(p,r.at)<zo)return;r=r.drag==="paint"?a(r.at):{kind:"pan"}}if(o.set(l.pointerId,p),r.kind==="pan"){let u=[...o].find(([f])=>f!==l.pointerId)?.[1];Oo(e,d,p,u)}else if(r.kind==="paint"&&e.camera.zoom>=1){let u=l.getCoalescedEvents?.()??[],f=[r.last,...u.map(i),p].map(m=>_(e.camera,m));s(f.slice(1).flatMap((m,g)=>Qt(f[g],m)),r.alive),r.last=p}}});let c=l=>{o.delete(l.pointerId)&&(l.type==="pointerup"&&r?.kind==="press"&&r.clicks&&(e.panel?.picks()?e.pick(_(e.camera,r.at)):a(r.at)),o.size===0&&(r=null))};t.addEventListener("pointerup",c),t.addEventListener("pointercancel",c),t.addEventListener("pointerleave",()=>e.set({pointer:null})),t.addEventListener("contextmenu",l=>l.preventDefault()),t.addEventListener("mousedown",l=>{l.preventDefault(),l.stopPropagation(),t.focus({preventScroll:!0})}),t.addEventListener("wheel",l=>{if(!l.ctrlKey&&!l.metaKey)return;l.preventDefault();let p=l.deltaY*(l.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:30);e.zoomBy(2**(-Math.sign(p)*Math.min(Math.abs(p)/60,.5)),i(l))},{passive:!1})}function Oo(t,e,n,o){let[r,i]=[n[0]-e[0],n[1]-e[1]];if(!o){t.look(X(t.camera,r,i));return}let s=Math.max(ct(n,o),1)/Math.max(ct(e,o),1),a=[(e[0]+o[0])/2,(e[1]+o[1])/2];t.look(X(Ne(t.camera,s,a),r/2,i/2))}var Fe={light:{paper:"#FFFFFF",chrome:"#F6F7F9",grid:"#E6E9ED",axis:"#BCC4CE",text:"#1F2933",quiet:"#59636E",live:"#1F2933",born:"#0072B2",dying:"#D55E00",stamp:"#CC79A7",alarm:"#A84300"},dark:{paper:"#14181D",chrome:"#1E242B",grid:"#272E37",axis:"#48535F",text:"#E6EAF0",quiet:"#A0AAB6",live:"#E6EAF0",born:"#56B4E9",dying:"#E69F00",stamp:"#CC79A7",alarm:"#E69F00"}};var ln="(prefers-color-scheme: dark)",No=[['[data-jp-theme-light="false"]',"dark"],['[data-jp-theme-light="true"], .vscode-light, .vscode-high-contrast-light',"light"],['.vscode-dark, .vscode-high-contrast, .dark, [theme="dark"], [data-theme="dark"]',"dark"],['.light, [theme="light"], [data-theme="light"]',"light"]];function cn(){let t=[document.body,document.documentElement];return No.find(([n])=>t.some(o=>o.matches(n)))?.[1]??(matchMedia(ln).matches?"dark":"light")}function pn(t,e){let n=new MutationObserver(t),o=["class","theme","data-theme","data-jp-theme-light"];n.observe(document.body,{attributeFilter:o}),n.observe(document.documentElement,{attributeFilter:o}),matchMedia(ln).addEventListener("change",t,{signal:e}),e.addEventListener("abort",()=>n.disconnect())}function dn(t,e){if(t.style.colorScheme!==e){t.style.colorScheme=e;for(let[n,o]of Object.entries(Fe[e]))t.style.setProperty(`--${n}`,o)}}function un(t,e){let{session:n}=t,o=h("canvas",{tabindex:0,role:"application","aria-label":"Life board"}),r=o.getContext("2d",{alpha:!1});if(!r)throw new Error("This browser cannot draw on a canvas.");an(o,t);let i=new ResizeObserver(([{contentRect:c}])=>{let{width:l,height:p}=c;n.setShown(t,l>0&&p>0),t.set({size:{width:l,height:p},unframed:t.unframed||t.large&&t.panel?.frame!==void 0})});i.observe(o),e.addEventListener("abort",()=>{i.disconnect(),n.setShown(t,!1)});let s=()=>{t.changed.emit(),matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change",s,{once:!0,signal:e})};return s(),{element:o,update:()=>{if(n.fitRequest||t.unframed){let{width:m,height:g}=getComputedStyle(o),b={width:Number.parseFloat(m),height:Number.parseFloat(g)};o.clientWidth>0&&o.clientHeight>0&&(t.size=b,t.fit(!1))}let c=devicePixelRatio,l=Math.round(t.size.width*c),p=Math.round(t.size.height*c);if(l===0||p===0)return;(o.width!==l||o.height!==p)&&Object.assign(o,{width:l,height:p});let{center:d,zoom:u}=t.camera,f={center:d,zoom:u*c,width:l,height:p};w(o,{"data-moving":t.moving||u<1}),Ho({context:r,camera:f,ratio:c,palette:Fe[t.scheme]},t)}}}function Ho(t,e){let{pattern:n,view:o}=e.session;e.panel?e.panel.draw(t):te(t,n,e.showsDifference),e.hovered&&!e.moving&&o.zoom>=ie&&J(t,t.palette.born,1.5,e.hovered),e.panel&&e.inspected&&J(t,t.palette.born,e.large?5:3,e.inspected),o.zoom>=K&&nn(t,e.large?Math.min(32,o.zoom*.42):11),en(t,n.cells)}var mn=`.rail {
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
`;var pt={PageDown:1,PageUp:-1};function ke(t){let{session:e}=t,{playing:n}=e.view,o=t.scheme==="dark"?"light":"dark",r=i=>({pressed:e.view.panel===i,run:()=>{e.view.panel===i?e.setView({panel:null}):i==="explain"?e.setView({panel:i,playing:!1}):e.setView({panel:i})}});return{explain:{label:"Explain",icon:"explain",keys:["e"],tip:"Explain how the next generation is computed",...r("explain")},rule:{label:"Rule",icon:"rule",keys:["u"],tip:"See and edit the rule",...r("rule")},large:{label:t.large?"Leave full screen":"Full screen",icon:t.large?"shrink":"enlarge",keys:["l"],run:()=>t.set({large:!t.large,unframed:!0})},play:{label:n?"Pause":"Play",icon:n?"pause":"play",keys:[" "],run:()=>e.setView({playing:!n})},step:{label:"Step",icon:"step",keys:["n"],tip:"Step one generation",run:()=>e.step()},reset:{label:"Reset",icon:"reset",keys:["r"],tip:"Reset to the pattern as last set or edited",run:()=>e.edit([{kind:"reset"}])},move:{label:"Move",icon:"move",keys:["m"],tip:"Drag to move the view, as Shift-drag does",pressed:t.moving,run:()=>t.set({moving:!t.moving})},zoomOut:{label:"Zoom out",icon:"zoomOut",keys:["-","_"],run:()=>t.zoomBy(1/2)},zoomIn:{label:"Zoom in",icon:"zoomIn",keys:["+","="],run:()=>t.zoomBy(2)},fit:{label:"Fit",icon:"fit",keys:["f"],tip:"Fit every cell in view",run:()=>t.fit()},soup:{label:"Random soup",icon:"soup",keys:[],run:()=>t.soup()},clear:{label:"Clear",icon:"clear",keys:[],run:()=>e.edit([{kind:"clear"}])},theme:{label:o==="dark"?"Dark theme":"Light theme",icon:"theme",keys:[],run:()=>e.setView({theme:o})}}}function fn({keys:[t]}){return t===" "?"Space":(t??"").replace(/^./,e=>e.toUpperCase())}var hn=60,dt={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,1],ArrowDown:[0,-1]};function gn(t,e,n){if(e.ctrlKey||e.metaKey||e.altKey||e.defaultPrevented)return;let{key:o,target:r}=e;(o in pt?_o(t,pt[o],n):!Fo(r,o)&&Vo(t,e))&&e.preventDefault()}function Fo(t,e){return t instanceof HTMLInputElement?t.type==="text"||e.length>1:t instanceof HTMLButtonElement?e===" "||e==="Enter":!(t instanceof HTMLCanvasElement)&&e in dt||t instanceof HTMLSelectElement||t instanceof HTMLTextAreaElement}function _o(t,e,n){return t.panel?.turn?.(e,!n)?!0:n?(t.large&&t.set({large:!1,unframed:!0}),n(e),!0):t.panel?.turn!==void 0}function Vo(t,{key:e}){let o=Object.values(ke(t)).find(({keys:r})=>r.includes(e.toLowerCase()));if(o)o.run();else if(e in dt)qo(t,dt[e]);else if(e==="Enter"&&t.picked&&t.panel?.picks())t.pick(t.picked);else if(e==="Escape"&&t.large)t.set({large:!1,unframed:!0});else return!1;return!0}function qo(t,[e,n]){let{camera:o,picked:r}=t;if(!t.panel?.picks()){t.look(X(o,-e*hn,n*hn));return}let i=r?[r[0]+e,r[1]+n]:_(o,[o.width/2,o.height/2]);if(!D(i))return;t.set({picked:i});let s=He(o,i);s&&t.look(s)}var bn=`/* How the board and a panel share the room. Sizes in em follow the large layout's type. */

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
`;function yn(t,e){let n=!1,o=()=>t.matches(":fullscreen");return t.addEventListener("fullscreenchange",()=>e.set({large:o(),unframed:!0})),()=>{n!==e.large&&(n=e.large,t.toggleAttribute("data-large",n),n&&!o()&&t.requestFullscreen?.().catch(()=>{}),!n&&o()&&document.exitFullscreen(),n&&t.querySelector("canvas")?.focus({preventScroll:!0}))}}var xn=`.rule-actions {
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
`;var Uo=.375,Ko=[8,256],_e=class{constructor(e){this.session=e}session;changed=new he;size={width:0,height:0};pointer=null;moving=!1;pointed=null;picked=null;large=!1;unframed=!1;panel=null;get camera(){let{center:e,zoom:n}=this.session.view;return{center:e,zoom:n,...this.size}}get hovered(){return this.pointer&&_(this.camera,this.pointer)}get inspected(){return this.pointed??(this.panel?.picks()?this.picked??this.hovered:this.hovered??this.picked)}get scheme(){let{theme:e}=this.session.view;return e==="auto"?cn():e}get showsDifference(){return this.session.view.playing&&sn(this.session.pattern)}set(e){Object.assign(this,e),this.changed.emit()}look(e){this.session.setView(e)}zoomBy(e,n){this.look(Ne(this.camera,e,n))}fit(e=!0){let{session:n}=this,o=this.panel?.frame?.(this.camera,e)??ge(n.pattern.cells.bounds,this.size);this.unframed=!1,n.setView(o,n.fitRequest)}pick(e){D(e)&&(this.set({picked:e}),this.panel?.pick?.(e))}soup(){let{width:e,height:n,zoom:o,center:r}=this.camera,[i,s]=[e,n].map(d=>ve(Math.round(.6*d/o),...Ko)),a=Math.round(r[0]-i/2),c=Math.round(r[1]-s/2),l=Array.from({length:i*s},(d,u)=>[a+u%i,c+Math.floor(u/i)]).filter(d=>D(d)&&Math.random()<Uo);this.session.edit([{kind:"clear"},...ze(l,!0)])&&(s*o>n||s*o<n/4)&&this.fit()}};function Ve(t,e){return t===e||t.population===e.population&&$(t,e).tiles.size===0}function $(t,e){let n=new Map;for(let[o,r]of t.tiles){let i=e.tiles.get(o)?.rows,s=i?r.rows.map((a,c)=>a&~i[c]):r.rows;s.some(Boolean)&&n.set(o,{...r,rows:s})}return new M(n)}function z(t,e){let n=[...t.tiles.values()].sort((r,i)=>i.y-r.y),o=[];for(let r=0,i=0;r<n.length&&i<e;){let s=new Map;for(let{y:a}=n[r];n[r]?.y===a;r++)s.set(O(n[r].x,a),n[r]);o.push(new M(s).list()),i+=o[o.length-1].length}return o.flat().slice(0,e)}var Wo=A.from((t,e)=>t||e!==0);function Me(t){return F({cells:t,rule:Wo,generation:0,background:!1}).cells}function qe(t,[e,n]){return N.reduce((o,[r,i],s)=>o|+I(t,e+r,n+i)<<s,0)}var vn=(t,e)=>256*+I(t,...e)+qe(t,e),se=({background:t})=>t?511:0,Ge=t=>t.toString(2).padStart(8,"0"),Se=34,Yo=[...N,[0,0]].map(([t,e])=>e*Se+t);function je(t,e){let{cells:n}=t,o=se(t),r=new Uint8Array(Se*Se);for(let i of Me(n).tiles.values()){let s=[-1,0,1].map(a=>[-1,0,1].map(c=>n.tiles.get(O(i.x+c,i.y+a))?.rows));for(let a=-1;a<=32;a++){let c=s[(a>>5)+1];for(let l=-1;l<=32;l++){let p=c[(l>>5)+1]?.[a&31]??0;r[(a+1)*Se+l+1]=p>>>(l&31)&1}}U(i,(a,c)=>{let l=(c+1)*Se+a+1,p=0;for(let d=0;d<9;d++)p|=r[l+Yo[d]]<<d;e(p^o,i.x*32+a,i.y*32+c)})}}var W=["population","expand","tally","select","next"],Ke=[...N.slice(0,4),[0,0],...N.slice(4)],be=[128,64,32,16,0,8,4,2,1],L=([t,e])=>`(${t}, ${e})`,We=([t,e])=>Ke.map(([n,o])=>[t+n,e+o]);function ae({rule:t,background:e}){let n=de(t,!1),o=de(t,!0);return!n||!o||n.includes(0)||e?null:{dead:n,live:o.map(r=>r+1)}}var Ue=class{constructor(e,n){this.pattern=e;this.bits=n;this.stamped=Me(e.cells),this.next=F(e)}pattern;bits;stamped;next;size(e){let{population:n}=this.pattern.cells;return e==="population"?n:e==="expand"?Ke.length*n:(e==="tally"?this.stamped:this.next.cells).population}total(e){let n=qe({...this.pattern,background:!1},e);return this.bits?n:B(n)+ +this.pattern.cells.has(...e)}liveAmongStamped({cells:e,background:n}){return n?$(this.stamped,e):e}fate(e){let n=I(this.next,...e);return I(this.pattern,...e)?n?"survives":"dies":n?"is born":"stays dead"}why(e){let n=I(this.pattern,...e),o=I(this.next,...e),r=n?"is alive":"is not alive",i=`so it ${this.fate(e)}.`;if(this.bits){let l=qe(this.pattern,e),p=`Entry ${l} of the ${n?"live":"dead"} table is ${+o}`;return`${L(e)} ${r} and its neighbour byte is ${l} (${Ge(l)}). ${p}, ${i}`}let s=this.total(e);if(s===0)return`${L(e)} was never stamped, ${i}`;let a=["once","twice"][s-1]??`${s} times`,c=ae(this.pattern)?.[n?"dead":"live"].includes(s);return`${L(e)} was stamped ${a} ${c&&!o?"but":"and"} ${r}, ${i}`}};function G(t,e,...n){let o=h("button",{type:"button",...t},...n);return o.addEventListener("click",e),o}function le(t,e){w(t,{"aria-disabled":e?void 0:"true"})}function Ee(t,e,n){let o=a=>n.allows?.(a)??!0,r=e.map(([a,c,l])=>G({title:l},()=>o(a)&&n.set(a),c)),i=()=>{e.forEach(([a],c)=>{w(r[c],{"aria-pressed":`${a===n.get()}`}),le(r[c],o(a))})};return{element:h("span",{class:"choice",role:"group","aria-label":t},...r),update:i}}function j(){let t;return(...e)=>{let n=!t||e.some((o,r)=>o!==t?.[r]);return t=e,n}}var Zo={play:["","M4.5 2.5v11l9-5.5z"],pause:["","M3.5 2.5h3.2v11H3.5zM9.3 2.5h3.2v11H9.3z"],step:["M12.5 3v10","M3 2.8v10.4L10.4 8z"],reset:["M2.9 6A5.4 5.4 0 1 1 2.8 9.8M2.5 2.5v3.7h3.7"],fit:["M2 5.5V2h3.5M10.5 2H14v3.5M14 10.5V14h-3.5M5.5 14H2v-3.5","M6 6h4v4H6z"],zoomIn:["M7 2.3a4.7 4.7 0 1 0 .01 0M10.5 10.5 14 14M5 7h4M7 5v4"],zoomOut:["M7 2.3a4.7 4.7 0 1 0 .01 0M10.5 10.5 14 14M5 7h4"],move:["M8 1.5v13M1.5 8h13M6 3.5l2-2 2 2M6 12.5l2 2 2-2M3.5 6l-2 2 2 2M12.5 6l2 2-2 2"],soup:["M4 2h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2z","M4.4 4.4h2v2h-2zM7 7h2v2H7zM9.6 9.6h2v2h-2z"],clear:["M2.5 4h11M6 4V2h4v2M4 4l.6 10h6.8L12 4M6.7 7v4.3M9.3 7v4.3"],theme:["M8 2a6 6 0 1 0 .01 0","M8 2a6 6 0 0 1 0 12z"],more:["","M1.8 6.8h2.4v2.4H1.8zM6.8 6.8h2.4v2.4H6.8zM11.8 6.8h2.4v2.4h-2.4z"],left:["M10 3 5 8l5 5"],right:["M6 3l5 5-5 5"],explain:["M2 2.5h12v9H7.5L4.5 14v-2.5H2zM5 5.5h6M5 8.5h3.5"],rule:["M2 2h12v12H2zM6 2v12M10 2v12M2 6h12M2 10h12","M6 2h4v4H6zM10 6h4v4h-4zM2 10h4v4H2z"],enlarge:["M9.5 2H14v4.5M14 2 9.5 6.5M6.5 14H2V9.5M2 14l4.5-4.5"],shrink:["M13.5 6.5h-4v-4M9.5 6.5 14 2M2.5 9.5h4v4M6.5 9.5 2 14"],close:["M4 4l8 8M12 4l-8 8"]};function ne(t){let[e,n=""]=Zo[t];return Z("svg",{class:"icon",viewBox:"0 0 16 16","aria-hidden":"true"},Z("path",{d:e,class:"stroked"}),Z("path",{d:n}))}var oe=(t,e,n=`${e}s`)=>`${t} ${t===1?e:n}`,ut=({background:t})=>t?"dead cell":"live cell";function wn(t,e){if(t.tool==="predict")return Qo(t,e);let{pattern:n,next:o,bits:r}=e,{population:i}=n.cells;switch(t.stage){case"population":return n.background?`Generation ${n.generation} has a live background, so we list its ${oe(i,"dead cell")} instead.`:`Generation ${n.generation} has ${oe(i,"live cell")}. That list is all we store.`;case"expand":{let{stamper:s,stamps:a}=t,c=r?"its weights on the 3 \xD7 3 square":"the 3 \xD7 3 square";return s?`${`Stamp ${a} of ${i}`}: ${L(s)} stamps ${c} around it. The list now has ${9*a} entries.`:i===0?`There is no ${ut(n)}, so nothing is stamped.`:`Each ${ut(n)} has stamped ${c} around it: ${e.size("expand")} entries in all.`}case"tally":{let s=oe(e.size("tally"),"cell");return r?n.background?`The weights add up to a byte of dead neighbours for ${s}. Flip its bits to get the live ones.`:`The weights add up to a neighbour byte for each of ${s}: one bit for each live neighbour.`:`Counting the dots in each square turns ${e.size("expand")} entries into totals for ${s}.`}case"select":return`${r?"The dead and live tables decide":"The totals decide"}: ${Xo(e)}${Jo(e)}`;case"next":{let s=oe(o.cells.population,ut(o));return`The selected cells are generation ${o.generation}: ${s}${o.background?" on a live background":""}.`}}}function Xo(t){let e=t.liveAmongStamped(t.pattern),n=t.liveAmongStamped(t.next),o=$(n,e).population,r=n.population-o,i=e.population-r;return`${oe(o,"is born","are born")} (+), ${oe(r,"survives","survive")} and ${oe(i,"dies","die")} (\xD7).`}function Jo({pattern:t,next:e}){return!t.background&&!e.background?"":t.background?e.background?" Live entry 255 is 1, so the background stays alive.":" Live entry 255 is 0, so the whole background dies.":" Dead entry 0 is 1, so the whole background comes alive."}function Qo({marks:t,revealed:e},{next:n}){if(!e)return`Mark every cell that you expect to be ${n.background?"dead next, when the background is alive":"alive next"}. Marked: ${t.population}.`;let o=$(t,n.cells).population,r=t.population-o,i=n.cells.population-r;return i+o===0?`Exactly right: ${oe(r,"cell")}, none missed and none extra.`:`${r} right, ${i} missed and ${o} extra.`}var mt=.42,kn=14,ce=({camera:t,ratio:e})=>t.zoom/e;function Sn(t,e,n,o){let{stage:r,tool:i}=e;te(t,r==="next"?n.next:n.pattern,!1),i==="predict"?or(t,e,n):r==="expand"?er(t,e,n,o):r==="tally"?tr(t,n):r==="select"&&nr(t,n)}function Mn(t,e,n,o){t.context.globalAlpha=o,Q(t,e,n),t.context.globalAlpha=1}var En=({palette:t},{pattern:e},n)=>I(e,...n)?t.paper:t.text;function er(t,e,n,o){let{context:r,palette:i}=t,{stamper:s,stamps:a}=e,{cells:c}=n.pattern,p=s&&a<c.population?Me(M.of(z(c,a))):n.stamped;Mn(t,$(p,c),i.stamp,ce(t)<kn?.5:.06);let d=s&&n.bits&&ce(t)>=K?We(s):[];for(let u of ce(t)<kn?[]:ee(t,p)){let f=d.some(m=>Le(m,u)===0);for(let[m,g]of Ke){let b=[u[0]+m,u[1]+g],k=s?Le(b,s):-1;if(k>0||!c.has(...b)||n.bits&&m===0&&g===0)continue;let[y,x,S,P]=H(t,u),ye=f?.05:.095*(k===0?o:1),Pe=f?.37:.29;r.fillStyle=i.stamp,r.beginPath(),r.arc(y+S*(.5+Pe*m),x+P*(.5-Pe*g),S*ye,0,2*Math.PI),r.fill()}}if(d.forEach((u,f)=>{ft(t,u,`${be[f]}`,En(t,n,u))}),s){let[u,f]=s,m=.35*(1-o);J(t,i.stamp,3,[u-1-m,f+1+m],[u+1+m,f-1-m])}}function tr(t,e){let n=ce(t)>=K;Mn(t,$(e.stamped,e.pattern.cells),t.palette.stamp,n?.06:.5);for(let o of n?ee(t,e.stamped):[])ft(t,o,`${e.total(o)}`,En(t,e,o))}function nr(t,e){let{palette:n}=t,[o,r]=[e.pattern,e.next].map(a=>e.liveAmongStamped(a)),i=ce(t)>=ie;Q(t,$(r,o),n.born),Q(t,$(o,r),i?n.paper:n.dying);let s=ce(t)>=K;for(let a of i?ee(t,e.stamped):[]){let c=e.fate(a),l={"is born":n.paper,survives:n.paper,dies:n.alarm,"stays dead":n.quiet}[c];c==="dies"&&J(t,n.dying,Math.max(1.5,ce(t)/18),a),s&&ft(t,a,`${e.total(a)}`,l,c==="stays dead"?400:600),(c==="is born"||c==="dies")&&Tn(t,a,c==="dies"?Cn:rr,l,s)}}function or(t,e,{next:n}){let{palette:o,context:r}=t,i=e.revealed?$(n.cells,e.marks):M.none;for(let s of[e.marks,i].flatMap(a=>ee(t,a))){let a=e.revealed?e.verdict(s):null,[c,l,p,d]=H(t,s),u=a==="missed"||a==="extra"?o.dying:o.born;if(r.beginPath(),r.arc(c+p/2,l+d/2,Math.max(p*.33,2),0,2*Math.PI),r.fillStyle=a==="missed"?o.paper:u,r.fill(),r.strokeStyle=u,r.lineWidth=Math.max(1,p/16),r.stroke(),!a)continue;let f={right:ir,extra:Cn,missed:sr}[a];Tn(t,s,f,a==="missed"?u:o.paper,!1)}}var rr="M-1 0H1M0 -1V1",Cn="M-.8 -.8L.8 .8M-.8 .8L.8 -.8",ir="M-1 .1L-.3 .8L1 -.7",sr="M0 -1V.2M0 .95V1";function Tn(t,e,n,o,r){let{context:i}=t,[s,a,c,l]=H(t,e),[p,d,u]=r?[.81,.19,.085]:[.5,.5,.17];i.save(),i.translate(s+c*p,a+l*d),i.scale(c*u,c*u),i.strokeStyle=o,i.lineWidth=.45,i.lineCap="round",i.stroke(new Path2D(n)),i.restore()}function ft(t,e,n,o,r=600){let{context:i,camera:s}=t,[a,c,l,p]=H(t,e),d=Math.ceil(s.zoom*mt);i.font=`${r} ${d}px ${we}`,i.textAlign="center",i.textBaseline="alphabetic",i.fillStyle=o,i.fillText(n,a+l/2,c+p/2+.36*d,.84*l)}var ar=2e4,Ye=class{constructor(e){this.session=e}session;tool="edit";marks=M.none;revealed=!1;landedAt=-1/0;#e=null;#o=null;#n;settle(){this.stage!=="expand"&&(this.#e=null),this.stage!=="population"&&this.tool==="predict"&&(this.tool="ask")}get stage(){return this.session.view.stage}get trace(){let{pattern:e,view:n}=this.session;if(this.#n?.pattern===e&&this.#n.bits===n.bits)return this.#o;this.#n&&this.#n.pattern.generation!==e.generation&&this.#r(),this.#n={pattern:e,bits:n.bits};try{this.#o=new Ue(e,n.bits||!ae(e))}catch{this.#o=null}return this.#o}get stamps(){return Math.min(this.#e??1/0,this.session.pattern.cells.population)}get stamper(){return this.stage!=="expand"||this.#e===null?null:z(this.session.pattern.cells,this.stamps).at(-1)??null}get guessing(){return this.tool==="predict"&&!this.revealed}go(e,n=null){this.#e=n,this.session.setView({stage:e,playing:!1})}use(e){e==="predict"&&(this.#r(),this.go("population")),this.tool=e,this.session.changed.emit()}mark(e){this.marks=this.marks.with([e],!this.marks.has(...e)),this.session.changed.emit()}reveal(e){this.revealed=e,this.session.changed.emit()}forward(e){let{population:n}=this.session.pattern.cells;if(this.guessing)this.reveal(!0);else if(this.stage==="population")this.#t(1);else if(this.stage==="expand"&&this.stamps<n)this.#t(this.stamps+1);else if(this.stage!=="next")this.go(W[W.indexOf(this.stage)+1]);else if(e)this.session.step(),this.go("population");else return!1;return!0}backward(){if(this.tool==="predict"&&this.revealed)this.reveal(!1);else if(this.stage==="tally")this.go("expand",this.session.pattern.cells.population);else if(this.stage==="expand"&&this.stamps>1)this.go("expand",this.stamps-1);else if(this.stage!=="population")this.go(W[W.indexOf(this.stage)-1]);else if(this.#i())this.go("next");else return!1;return!0}verdict(e){let n=this.trace?.next,o=n!==void 0&&I(n,...e)!==n.background;return this.marks.has(...e)?o?"right":"extra":o?"missed":null}#t(e){this.landedAt=performance.now(),this.go("expand",e)}#r(){this.marks=M.none,this.revealed=!1}#i(){let{board:e}=this.session,{generation:n,cells:o,background:r}=e.pattern,i=n-e.start.generation,s=Math.max(1,o.tiles.size,e.start.cells.tiles.size);if(i<1||i*s>ar)return!1;let a=[{kind:"reset"},{kind:"advance",to:n-1}],c=F(a.reduce(fe,e).pattern);return Ve(c.cells,o)&&c.background===r&&this.session.edit(a)}};var Pn=32,lr=5e3;function Ln(t,e,n,o){let r=n?1.5*Pn:16,i={...e,width:e.width-r,height:e.height-r},s=cr(t,i,n,o);return s.zoom<K?s:X(s,r/2,-r/2)}function cr(t,e,n,o){let r=n?Math.ceil(Pn/mt):K+4,[i,s,a,c]=t.bounds??[-1,-1,1,1],l=ge([i-1,s-1,a+1,c+1],e,n?160:56);if(o||l.zoom>=r)return l;if((a-i+1)*r<=e.width&&(c-s+1)*r<=e.height||t.population===0)return{center:l.center,zoom:r};let d=([m,g])=>Math.hypot(m-e.center[0],g-e.center[1]),[u,f]=z(t,lr).reduce((m,g)=>d(g)<d(m)?g:m);return{center:[u+.5,f+.5],zoom:r}}var ht=`"""The Game of Life as a tally.

A population is the set of live cells on an endless plane. Each one stamps the 3 \xD7 3 square around
it, and how often a cell was stamped decides its future. Nothing can happen far from a live cell,
so the cost follows the population and never the area.
"""

from collections import Counter
from collections.abc import Container, Iterable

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
    return {
        cell
        for cell, neighbours in weighted_tally(members).items()
        if rule[(cell in members) ^ background, neighbours ^ flip] != after
    }, after
`;var dr="count == 3 or (count == 4 and cell in population)";function ur(t,{bits:e,pattern:n,next:o}){if(!e)return{population:[["step"],"def step"],expand:[["step","expand"],"entries ="],tally:[["step","tally"],"counts ="],select:[["select","step"],"if count"],next:[["step"],"return set"]}[t];let r=n.background||o.background?"step_on_background":"step_by_table";return{population:[[r],"def step"],expand:[["weighted_tally","expand"],"totals[entry]"],tally:[["weighted_tally"],"return totals"],select:[[r],"if rule["],next:[[r],"}"]}[t]}function An(t,e){let[n,o]=ur(t,e),r=n.map(mr).join(`

`).split(`
`),i=r.findIndex(a=>a.trimStart().startsWith(o)),s=ae(e.pattern);return s&&!e.bits&&(r[i]=r[i].replace(dr,fr(s))),{lines:r,running:i}}function mr(t){let e=ht.indexOf(`def ${t}(`),[n]=ht.slice(e).split(/\r?\n\r?\n/);return n.replace(/\r/g,"").replace(/\n +""".*"""/,"").trimEnd()}function fr({dead:t,live:e}){let n=s=>s.length===1?`count == ${s[0]}`:`count in {${s.join(", ")}}`,r=[[t.filter(s=>e.includes(s)),""],[e.filter(s=>!t.includes(s))," and cell in population"],[t.filter(s=>!e.includes(s))," and cell not in population"]].filter(([s])=>s.length>0);return r.map(([s,a])=>a&&r.length>1?`(${n(s)}${a})`:n(s)+a).join(" or ")||"False"}function $n(t,e,n,o=180){let r=e==="expand"&&n!==null?9*n:t.size(e),i=(c,l,p,d=0)=>({title:`${c}: ${r} ${r===1?l.replace(/s$/,""):l}`,entries:p,before:d,after:r-d-p.length}),s=c=>({cell:c,text:L(c)}),a=c=>({cell:c,text:`${L(c)}: ${t.total(c)}`});switch(e){case"population":return i("population","cells",z(t.pattern.cells,o).map(s));case"expand":{let c=Math.floor(o/9),l=z(t.pattern.cells,n??c),p=l.slice(-c).flatMap(d=>We(d).map((u,f)=>({cell:u,text:t.bits?`${L(u)} +${be[f]}`:L(u),fresh:n!==null&&d===l.at(-1)})));return i("entries","in the list",p,9*l.length-p.length)}case"tally":return i(t.bits?"totals":"counts","cells",z(t.stamped,o).map(a));case"select":return i("selected","cells",z(t.next.cells,o).map(a));case"next":return i("next population","cells",z(t.next.cells,o).map(s))}}var hr=/\b(def|return|for|in|if|or|and|not|else)\b/,gr=60,br={right:"\u2713 Right",missed:"! Missed",extra:"\xD7 Extra"};function zn(t,e){let n=h("div",{class:"source",tabindex:0,role:"region","aria-label":"Python source"}),o=new Map,r=j(),i=j(),s=(u,f,...m)=>{let g=h("li",{class:f},...m);return o.set(g,u),g},a=({target:u})=>o.get(u.closest("li"))??null;n.addEventListener("pointerover",u=>t.set({pointed:a(u)})),n.addEventListener("pointerleave",()=>t.set({pointed:null})),n.addEventListener("click",u=>t.set({picked:a(u)}));let c=({title:u,entries:f,before:m,after:g})=>{let b=(x,S)=>x>0?[h("li",{class:"rest"},`\u2026 ${x} ${S}`)]:[],k=f.map(({cell:x,text:S,fresh:P})=>s(x,P?"fresh":"",S)),y=h("ul",{tabindex:0,"aria-label":u},...b(m,"earlier"),...k,...b(g,"more"));return h("div",{class:"value"},h("b",{},u),y)},l=u=>{let{stage:f,stamper:m,stamps:g}=e,{lines:b,running:k}=An(f,u),y=c($n(u,f,m?g:null));return b.flatMap((x,S)=>S===k?[Rn(x,!0),y]:[Rn(x,!1)])},p=u=>{let f=$(e.marks,u.next.cells),g=[["missed",$(u.next.cells,e.marks)],["extra",f],["right",$(e.marks,f)]].flatMap(([b,k])=>z(k,gr).map(y=>s(y,b,h("b",{},br[b])," ",u.why(y))));return[h("ul",{class:"verdicts"},...g)]};return{element:n,update:()=>{let{trace:u,stage:f,stamper:m,stamps:g,tool:b,revealed:k,marks:y}=e,x=b==="predict"&&k,S=r(u,f,m&&g,x&&y,t.large);S&&(n.matches(":focus-within")&&n.focus({preventScroll:!0}),o.clear(),n.replaceChildren(...u?x?p(u):l(u):[]),In([...n.querySelectorAll(".fresh")].at(-1)));let P=t.inspected&&L(t.inspected);if(!(!i(P)&&!S)){for(let[ye,Pe]of o)ye.classList.toggle("pointed",L(Pe)===P);!t.pointed&&!S&&In(n.querySelector(".pointed"))}}}}function Rn(t,e){let n=t.trimStart().split(hr),o=h("code",{class:e?"running":void 0,"aria-current":e?"step":void 0},...n.map((r,i)=>i%2?h("b",{},r):r));return o.style.setProperty("--indent",`${(t.length-t.trimStart().length)/2}ch`),o}function In(t){let e=t?.parentElement;if(!t||!e)return;let n=t.offsetTop+t.offsetHeight-e.clientHeight;e.scrollTop=Math.min(t.offsetTop,Math.max(e.scrollTop,n))}var yr=160,xr={edit:"Click a cell to change it and see what would happen.",ask:"Click any cell to ask why.",predict:"Click a cell to mark it, and again to take the mark off."};function On(t){let{session:e}=t,n=new Ye(e),o=(i,s)=>{t.set({picked:null});let a=i>0?n.forward(s):n.backward(),c=n.stamper&&He(t.camera,n.stamper);return c&&t.look(c),a},r=[vr(n),zn(t,n),wr(t,n,o)];return{above:r[0].element,beside:r[1].element,below:r[2].element,update(){n.settle();for(let i of r)i.update()},draw(i){let{trace:s,landedAt:a}=n,l=matchMedia("(prefers-reduced-motion: reduce)").matches?1:Math.min(1,(performance.now()-a)/yr);s&&!e.view.playing?Sn(i,n,s,l):te(i,e.pattern,t.showsDifference),l<1&&t.changed.emit()},picks:()=>n.tool!=="edit",pick:i=>n.guessing&&n.mark(i),frame:(i,s)=>Ln(e.pattern.cells,i,t.large,s),turn:o,ahead(){let i=n.stage==="next"&&!e.view.playing&&n.trace?.next;return i?{generation:i.generation,population:i.cells.population}:null}}}function vr(t){let e=W.map(()=>h("b")),n=W.map((i,s)=>G({},()=>t.go(i),h("span",{},i)," ",e[s])),o=()=>{W.forEach((i,s)=>{let a=t.guessing&&s>2;T(e[s],a?"?":`${t.trace?.size(i)??""}`),w(n[s],{"aria-current":i===t.stage?"step":void 0})})},r=n.map(i=>h("li",{},i));return{element:h("ol",{class:"rail","aria-label":"Stages"},...r),update:o}}function wr(t,e,n){let{session:o}=t,r=h("p",{class:"caption"}),i=h("p",{class:"why"}),s=h("span"),a=G({"aria-label":"Previous",title:"Previous (Page Up)",class:"outlined"},()=>n(-1,!0),ne("left")),c=G({class:"primary forward",title:"Continue (Page Down)"},()=>n(1,!0),s,ne("right")),l=G({class:"outlined",title:"Skip to the end of expand"},()=>{c.focus(),e.go("expand")},"Stamp all"),p=[Ee("A click on the board",[["edit","Edit","A click changes a cell"],["ask","Ask why","A click asks what happens to a cell, and why"],["predict","Predict","Mark the cells that you expect next, then reveal them"]],{get:()=>e.tool,set:m=>e.use(m)}),Ee("The stamp",[[!1,"Counts","The stamp of ones, for a rule of counts on a dead background"],[!0,"Bits","The weighted stamp, for any rule"]],{get:()=>e.trace?.bits??!1,set:m=>o.setView({bits:m}),allows:m=>m||ae(o.pattern)!==null})],d=h("div",{class:"words"},r,i),u=h("div",{class:"controls"},...p.map(m=>m.element),h("span",{class:"turns"},l,a,c)),f=()=>{let{trace:m,tool:g,guessing:b,stage:k,stamps:y}=e,{playing:x}=o.view;w(d,{"aria-live":x?"off":"polite"}),x?T(r,"Pause to explain a generation."):T(r,m?wn(e,m):"This pattern has reached the end of the plane.");let S=!b&&!x&&t.inspected;T(i,S&&m?m.why(S):xr[g==="predict"&&!b?"ask":g]),i.classList.toggle("answer",!!S),T(s,b?"Reveal":"Continue"),le(c,m!==null),l.hidden=k!=="expand"||y===o.pattern.cells.population;for(let P of p)P.update()};return{element:h("div",{class:"narration"},d,u),update:f}}var kr={none:"No symmetry",mirror:"Mirror",rotation:"Rotation",all:"All eight"};function Bn(t,e,n){let o=e.map(([i,s])=>h("option",{value:i,hidden:i===""},s)),r=h("select",{"aria-label":t,title:t},...o);return r.addEventListener("change",()=>n(r.value)),r}function Nn(t,e){let n=Ee("Level of detail",[["counts","9 counts","Group the entries by the number of neighbours"],["shapes","51 shapes","Group the entries that are turns and mirror images of each other"],["entries","256 entries","Show every entry"]],{get:()=>t.level,set:d=>t.set({level:d,picked:null})}),o=Ft.map(({name:d,text:u})=>({name:d,rule:Y(u)})),r=Bn("Preset",[["","Presets"],...o.map(({name:d})=>[d,d])],d=>t.load(Y(d))),i=Bn("Symmetry lock",Object.entries(kr),d=>t.setLock(d)),s=(d,u,f)=>G({class:"outlined",title:u},f,d),a=s("Inspect","A click picks a cell or an entry, and changes nothing",()=>t.set({inspecting:!t.inspecting})),c=s("Take back","Take back the last change made here",()=>t.takeBack());return{element:h("div",{class:"controls rule-actions"},n.element,a,r,i,h("span",{class:"turns"},s("Random","A random rule at this level of detail",()=>t.randomise()),s("Mutate","Flip one entry that this pattern uses",()=>e(t.mutate())),c)),update:()=>{n.update();let d=o.find(({rule:u})=>u.equals(t.rule))?.name??"";r.value!==d&&(r.value=d),i.value!==t.lock&&(i.value=t.lock),w(a,{"aria-pressed":`${t.inspecting}`}),le(c,t.canTakeBack)}}}var gt=Array.from({length:256},(t,e)=>e),Hn=[0,1,2,3,4,5,6,7,8],bt={counts:Hn.map(t=>[{name:`${t}`,bytes:gt.filter(e=>B(e)===t)}]),shapes:Hn.map(t=>xe.filter(e=>e.count===t).map(({name:e,entries:n})=>({name:e,bytes:n}))),entries:gt.slice(0,16).map(t=>gt.slice(16*t,16*t+16).map(e=>({name:`${e}`,bytes:[e]})))},Ze=(t,{bytes:e})=>e.map(n=>256*+t+n),yt=(t,e)=>t.next(e>=256,e&255),Ce=(t,e)=>e.filter(n=>yt(t,n)).length,Dn=(t,e)=>Ze(t>=256,{bytes:Re(t&255,e)});function xt(t,e,n,o){let r=new Set(e.flatMap(i=>Dn(i,o)));return A.from((i,s)=>r.has(256*+i+s)?n:t.next(i,s))}function vt(t,e){return A.from((n,o)=>{let r=Dn(256*+n+o,e);return 2*Ce(t,r)>=r.length})}var Sr=.22,Mr=.45;function Fn(t,e){let n=A.from(()=>!1);for(let o of[!1,!0]){let r=bt[t].flat().filter(({bytes:[i]})=>(t!=="entries"||i===Math.min(...Re(i,e)))&&(o||B(i)>1)&&Math.random()<(o?Mr:Sr));n=xt(n,r.flatMap(i=>Ze(o,i)),!0,e)}return n}var _n=(t,e)=>t.generation===e.generation&&t.background===e.background&&Ve(t.cells,e.cells),Xe=class{used=new Set;#e;#o;#n;follow({pattern:e,start:n},o){if(e===this.#n)return!0;let r=performance.now()+o,i=this.#o;for(!i||!this.#e||!_n(n,this.#e)||i.generation>e.generation?(this.used.clear(),i=this.#t(n.generation<=e.generation?n:e)):i.rule.equals(e.rule)||(i=this.#t(e)),this.#e=n;i.generation<e.generation&&performance.now()<r;)i=this.#t(i.cells.population>C.playPopulation?e:F(i));return i.generation<e.generation?!1:(_n(i,e)||(this.used.clear(),this.#t(e)),this.#n=e,!0)}#t(e){let n=new Uint8Array(512);n[se(e)]=1,je(e,o=>{n[o]=1});for(let[o,r]of n.entries())r&&this.used.add(o);return this.#o=e,e}};var Er={counts:"counts",isotropic:"shapes",positional:"entries"},Cr=500,Je=class{constructor(e){this.session=e;this.level=Er[Ut(this.rule)]}session;level;lock="none";inspecting=!1;pointed=null;picked=null;usage=new Xe;#e=[];get rule(){return this.session.pattern.rule}get canTakeBack(){return this.#e.length>0}set(e){Object.assign(this,e),this.session.changed.emit()}change(e,{lock:n=this.lock,continuing:o=!1}={}){if(e.equals(this.rule)&&n===this.lock)return;let r={rule:this.rule,lock:this.lock};this.#o(e,n)&&!o&&(this.#e=[...this.#e.slice(-Cr),r])}setEntries(e,n,o=!1){this.change(xt(this.rule,e,n,this.lock),{continuing:o})}flipped(e){return!e.every(n=>yt(this.rule,n))}flip(e){this.setEntries(e,this.flipped(e))}setLock(e){this.change(vt(this.rule,e),{lock:e})}load(e){this.change(e,{lock:vt(e,this.lock).equals(e)?this.lock:"none"})}randomise(){this.change(Fn(this.level,this.lock))}mutate(){let e=se(this.session.pattern),n=[...this.usage.used].filter(r=>r!==e),o=n[Math.floor(Math.random()*n.length)]??e;return this.flip([o]),o}takeBack(){let e=this.#e.at(-1);e&&this.#o(e.rule,e.lock)&&this.#e.pop()}#o(e,n){let o=e.equals(this.rule)||this.session.edit([{kind:"rule",text:ue(e)}]);return o&&(this.lock=n),this.session.changed.emit(),o}},pe=t=>t?"Live":"Dead";function Te(t){return{name:`${pe(t>=256)} entry ${t&255}`,entries:[t]}}function Qe(t,e,n,o){w(t,{spellcheck:"false",autocomplete:"off",autocapitalize:"off"});let r=null,i="",s=p=>{(p||e.notice===i)&&e.tell(p),i=p,w(t,{"aria-invalid":p?"true":void 0})},a=()=>{r=e.pattern.rule,t.value=n(),w(t,{"data-long":t.value.length>11}),i&&s("")},c=()=>{try{o(t.value),a()}catch(p){s(p.message)}},l=t;return l.addEventListener("change",c),l.addEventListener("keydown",p=>{p.key==="Escape"&&a(),p.key==="Enter"&&(p.preventDefault(),c())}),{element:t,update:()=>r?.equals(e.pattern.rule)||a()}}function Vn(t,e,n){let o=n?32:0,r=h("textarea",{class:"hex",rows:2,"aria-label":`${pe(n)} table in hex`});return Qe(r,t,()=>Array.from(e.rule.bytes.slice(o,o+32),a=>a.toString(16).padStart(2,"0")).join(""),a=>{let c=a.replace(/\s/g,""),l=/[^0-9a-f]/i.exec(c);if(l)throw new Error(`'${l[0]}', character ${l.index+1}, is not a hex digit.`);if(c.length!==64)throw new Error(`A table is 32 bytes: 64 hex digits, not ${c.length}.`);let p=e.rule.bytes.slice();p.set(Array.from({length:32},(d,u)=>Number.parseInt(c.slice(2*u,2*u+2),16)),o),e.load(new A(p))})}var wt=be.toReversed();function qn(t,e){let n=wt.map(l=>h("span",{},l?`${l}`:"")),o=h("div",{class:"weights","aria-hidden":"true"},...n),[r,i]=[h("p",{class:"caption"}),h("p",{class:"why"})],s=G({class:"outlined"},()=>{let l=e();l&&t.flip(l.selection.entries)}),a=()=>{let l=e(),p=l?.selection.entries??[],d=p[0]??0;wt.forEach((m,g)=>{w(n[g],{"data-live":(d&(m||256))!==0})});let[u,f]=l?Tr(t,l):["Point at a cell to see the entry that decides it, or at an entry to see its cells.","To pick one without changing it, switch on Inspect."];T(r,u),T(i,f),T(s,p.length>1?"Flip these entries":"Flip this entry"),le(s,l!==null)},c=h("div",{class:"words"},r,i);return{element:h("div",{class:"inspector"},o,c,s),update:a}}function Tr({rule:t},{selection:e,cell:n,governs:o}){let{name:r,entries:i}=e,s=i[0]>=256,a=Ce(t,i),c=[["stays dead","is born"],["dies","survives"]][+s][+(a>0)];if(i.length>1){let f=a===0||a===i.length?`: such a cell ${c}`:"";return[`${r} is ${i.length} entries, of which ${a} are set${f}.`,o]}let l=i[0]&255,p=wt.filter(f=>l&f),d=p.length>1?` = ${p.join(" + ")}`:"",u=`byte ${Ge(l)}${d} = ${l}`;return n?[`${n} is ${s?"alive":"dead"}, with neighbour ${u}.`,`${r} is ${a}, so it ${c}. ${o}`]:[`${r} is ${a}: such a cell ${c}.`,`Neighbour ${u}. ${o}`]}var Gn={ArrowLeft:[0,-1],ArrowRight:[0,1],ArrowUp:[-1,0],ArrowDown:[1,0]};function jn(t,e){let n=h("span"),o=h("div",{role:"group","aria-label":`${pe(e)} table`}),r=h("span",{class:"purpose"},e?"survives":"is born"),i=h("p",{},h("b",{},pe(e))," ",n,r),s=new Map,a=[],c=j(),l=j(),p=f=>{s.clear(),a=bt[f].map(m=>m.map(g=>{let b=Pr(f,e,g),{name:k}=b,y=h("button",{type:"button",tabindex:-1,"aria-label":k,title:k},...Lr(f,e,g));return s.set(y,b),y})),a[0][0].tabIndex=0,w(o,{class:`groups ${f}-level`}),o.replaceChildren(...a.map(m=>h("div",{},...m)))};Ar(o,t,f=>s.get(f?.closest("button"))??null),$r(o,()=>a);let d=()=>{let{level:f,rule:m,usage:g}=t;if(c(f)&&p(f),!l(f,m,[...g.used].join()))return;let b=0;for(let[k,{entries:y}]of s){let x=Ce(m,y),S=y.some(P=>g.used.has(P));b+=x,w(k,{"aria-pressed":x===0||x===y.length?`${x>0}`:"mixed","aria-description":S?"used by this pattern":void 0,"data-used":S}),f==="counts"&&T(k.children[2],`${x}/${y.length}`)}T(n,`${b}/256`)},u=f=>{for(let[m,{entries:g}]of s)m.classList.toggle("marked",f.length===1?g.includes(f[0]):f.includes(g[0]))};return{element:h("div",{class:"table"},i,o),update:d,mark:u}}function Pr(t,e,n){let o=Ze(e,n);return t==="entries"?Te(o[0]):{name:`${pe(e)} ${t==="counts"?"count":"shape"} ${n.name}`,entries:o}}function Lr(t,e,{name:n,bytes:[o]}){let r=(c,l)=>`M${4*(c+1)} ${4*(1-l)}h3.4v3.4h-3.4z`,i=c=>N.map(([l,p],d)=>(o>>d&1)===c?r(l,p):"").join(""),a=Z("svg",{viewBox:"0 0 11.4 11.4","aria-hidden":"true"},Z("path",{d:i(1)+(e?"M5.7 4a1.7 1.7 0 1 0 .01 0z":"")}),Z("path",{d:i(0),opacity:.13}));return t==="entries"?[a]:t==="shapes"?[a,h("span",{},n)]:[a,h("span",{},`${n} neighbour${n==="1"?"":"s"}`),h("span")]}function Ar(t,e,n){let o=null,r=(i,s)=>n(t.getRootNode().elementFromPoint(i,s));t.addEventListener("pointerdown",({target:i,button:s,clientX:a,clientY:c})=>{let l=n(i);o=l&&s===0&&!e.inspecting?{from:l,last:[a,c]}:null}),t.addEventListener("pointermove",({clientX:i,clientY:s,buttons:a})=>{let c=r(i,s);if(c!==e.pointed&&e.set({pointed:c}),!o||a!==1)return;let[l,p]=o.last,d=Math.ceil(Math.hypot(i-l,s-p)/4),u=new Set;for(let g=1;g<=d;g++)u.add(r(l+(i-l)*g/d,p+(s-p)*g/d));o.last=[i,s],u.delete(o.from);let f=[...u].flatMap(g=>g?.entries??[]);if(f.length===0)return;let m=o.value!==void 0;o.value??=e.flipped(o.from.entries),e.setEntries([...o.from.entries,...f],o.value,m)}),t.addEventListener("click",({target:i,detail:s})=>{let a=n(i);!a||s>0&&o?.value!==void 0||(e.set({picked:a}),e.inspecting||e.flip(a.entries))}),t.addEventListener("pointerleave",()=>e.set({pointed:null})),t.addEventListener("focusin",({target:i})=>e.set({picked:n(i)}))}function $r(t,e){t.addEventListener("keydown",n=>{if(!(n.key in Gn))return;n.preventDefault();let o=e(),r=n.target,i=o.findIndex(p=>p.includes(r)),[s,a]=Gn[n.key],c=o[i+s];(a?o.flat()[o.flat().indexOf(r)+a]:c?.[o[i].indexOf(r)]??c?.at(-1))?.focus()}),t.addEventListener("focusin",({target:n})=>{for(let o of e().flat())o.tabIndex=o===n?0:-1})}var Rr=6;function Un(t){let{session:e}=t,n=new Je(e),o=null,r=M.none,[i,s,a]=[j(),j(),j()],c=[!1,!0].map(m=>jn(n,m)),l=[!1,!0].map(m=>Vn(e,n,m)),p=Nn(n,m=>n.set({picked:Te(m)})),d=qn(n,()=>o),u=c.map((m,g)=>h("div",{},m.element,l[g].element)),f=()=>{let{pattern:m}=e;i(t.picked)&&t.picked&&(n.picked=null),s(n.picked)&&n.picked&&(t.picked=null);let g=n.pointed?null:t.inspected,b=g?Te(vn(m,g)):n.pointed??n.picked;if(a(m.cells,m.background,b?.name)&&(r=b?zr(m,b.entries):M.none),!b)return null;let{population:k}=r,y=b.entries.includes(se(m))?"It governs the whole background.":`It governs ${k} cell${k===1?"":"s"} now.`;return{selection:b,governs:y,cell:g?L(g):void 0}};return{above:p.element,beside:h("div",{class:"tables"},...u,Ir()),below:d.element,update(){n.usage.follow(e.board,Rr)||t.changed.emit(),o=f();for(let m of[p,d,...c,...l])m.update();for(let m of c)m.mark(o?.selection.entries??[])},draw(m){te(m,e.pattern,t.showsDifference),Or(m,r)},picks:()=>n.inspecting,frame:(m,g)=>{let b=ge(e.pattern.cells.bounds,m);return g||e.fitRequest||b.zoom>=m.zoom/4?b:{center:m.center,zoom:m.zoom}}}}function Ir(){let t=(e,n)=>h("span",{},h("i",e),n);return h("p",{class:"legend"},t({class:"set"},"alive next"),t({class:"mixed"},"mixed"),t({"data-used":""},"used by this pattern"))}function zr(t,e){let n=new Set(e),o=[];return je(t,(r,i,s)=>n.has(r)&&o.push([i,s])),M.of(o)}function Or(t,e){let{context:n,camera:o,palette:r,ratio:i}=t;if(o.zoom<ie*i){Q(t,e,r.stamp);return}for(let s of ee(t,e)){let[a,c,l,p]=H(t,s);J(t,r.stamp,2,s),n.fillStyle=r.stamp,n.fillRect(a+l*.3,c+p*.3,l*.4,p*.4)}}var Br={explain:On,rule:Un},Kn=["above","beside","below"];function Wn(t){let[e,n,o]=Kn.map(c=>h("div",{class:c})),r={above:e,beside:n,below:o},i={},s=!0;return{...r,update:()=>{let c=t.session.view.panel;c&&(i[c]??=Br[c](t));let l=(c&&i[c])??null;if(l!==t.panel){Object.assign(t,{panel:l,picked:null,pointed:null}),t.unframed||=!s&&l?.frame!==void 0;for(let p of Kn)r[p].replaceChildren(l?.[p]??"")}s=!1,l?.update()}}}function Yn(t){let n=h("input",{type:"text","aria-label":"Rule text",title:"Type a rule, such as B36/S23 or HighLife, and press Enter"}),o=i=>{let s=Y(i);s.equals(t.pattern.rule)||t.edit([{kind:"rule",text:ue(s)}])},{update:r}=Qe(n,t,()=>ue(t.pattern.rule),o);return{element:h("label",{class:"rule-field"},"Rule",n),update:r}}function Zn(t){let{session:e}=t,[n,o,r,i]=["count","count","remark","pointer"].map(l=>h("span",{class:l})),s=Yn(e),a=()=>{let l=t.panel?.ahead?.(),p=d=>d===void 0?"":` \u2192 ${d}`;T(n,`Generation ${e.pattern.generation}${p(l?.generation)}`),T(o,`Population ${e.pattern.cells.population}${p(l?.population)}`),T(r,Nr(t).join(" \xB7 ")),T(i,t.hovered?L(t.hovered):""),s.update()},c=[n,o,s.element,r,i].flatMap(l=>[l," "]);return{element:h("div",{class:"status"},...c),update:a}}function Nr({session:t,showsDifference:e}){let n=[];return e?n.push("The background flashes: showing the cells that differ from it"):t.pattern.background&&n.push("The background is alive: counting dead cells"),t.orphaned&&n.push("No kernel: this board is on its own"),t.stalled&&n.push("Waiting for Python"),n}function Xn({session:t}){let e=h("span",{role:"alert"}),n=h("button",{type:"button","aria-label":"Dismiss"},ne("close")),o=h("div",{class:"notice",hidden:!0},e,n);return n.addEventListener("click",()=>t.tell("")),{element:o,update:()=>{o.hidden=t.notice==="",T(e,t.notice)}}}function Jn(t){let{session:e}=t,n=h("p",{class:"hint"},"Click or drag to draw cells, then press Play.");return{element:n,update:()=>{n.hidden=t.panel!==null||e.pattern.cells.tiles.size>0||e.pattern.background}}}var Qn=`/* The colours are custom properties, set from palette.json. */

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
`;var kt=[1,2,3,5,10,15,20,30,60,120,250,500,1e3];function eo(t){let e=[],n=a=>(e.push(a),a.element),o=(a,c="")=>n(Dr(t,a,c)),r=["zoomOut","zoomIn","soup","clear","move","large"];return{element:h("div",{class:"toolbar",role:"group","aria-label":"Board controls"},o("play","primary worded"),o("step"),o("reset"),n(Fr(t)),h("span",{class:"spacer"}),o("move","roomy"),o("zoomOut","roomy"),o("zoomIn","roomy"),o("fit"),h("span",{class:"divider roomy"}),o("soup","roomy"),o("clear","roomy"),h("span",{class:"divider roomy"}),o("explain","worded"),o("rule","worded"),o("large","roomy"),_r([...r.map(a=>o(a,"entry cramped")),o("theme","entry")])),update:()=>{for(let a of e)a.update()}}}function Dr(t,e,n){let o=h("button",{type:"button",class:n});return o.addEventListener("click",()=>ke(t)[e].run()),{element:o,update:()=>{let i=ke(t)[e],{label:s,tip:a=s,pressed:c}=i;if(w(o,{"aria-pressed":c===void 0?void 0:`${c}`}),o.getAttribute("aria-label")===s)return;let l=fn(i);w(o,{"aria-label":s,title:l?`${a} (${l})`:a}),o.replaceChildren(ne(i.icon),h("span",{class:"word"},s))}}}function Fr({session:t}){let e=h("input",{type:"range",max:kt.length-1,"aria-label":"Speed",title:"Generations a second"}),n=h("span",{"aria-hidden":"true"});e.addEventListener("input",()=>t.setView({speed:kt[e.valueAsNumber]}));let o=()=>{let r=Number(t.view.speed.toPrecision(4));e.value=`${Math.max(0,kt.findLastIndex(i=>i<=r))}`,w(e,{"aria-valuetext":`${r} generations a second`}),T(n,`${r}/s`)};return{element:h("span",{class:"speed"},e,n),update:o}}function _r(t){let e=h("button",{type:"button","aria-label":"More",title:"More","aria-expanded":"false"},ne("more")),n=h("div",{class:"entries",hidden:!0},...t),o=h("span",{class:"menu"},e,n),r=s=>{n.hidden=!s,w(e,{"aria-expanded":`${s}`})},i=()=>{e.focus(),r(!1)};return e.addEventListener("click",()=>r(n.hidden===!0)),n.addEventListener("click",i),o.addEventListener("keydown",({key:s})=>s==="Escape"&&i()),o.addEventListener("focusout",({relatedTarget:s})=>{o.contains(s)||r(!1)}),o}function to(t,e,{fill:n,leave:o}={}){let r=new AbortController,i=new _e(e),s=un(i,r.signal),[a,c,l,p]=[eo,Jn,Xn,Zn].map(P=>P(i)),d=h("div",{class:"board"},s.element,c.element,l.element),u=Wn(i),f=h("div",{class:"body"},d,u.beside),m=h("div",{class:"app","data-fill":n},a.element,u.above,f,u.below,p.element),g=yn(m,i),b=h("div",{class:"sparselife","data-lm-suppress-shortcuts":"true","data-jp-suppress-context-menu":"true"});b.attachShadow({mode:"open"}).append(h("style",{},Qn,bn,mn,xn),m),n&&(b.style.height="100%"),m.addEventListener("keydown",P=>gn(i,P,o));for(let P of["keydown","keypress","keyup"])m.addEventListener(P,ye=>ye.stopPropagation());let k=0,y=()=>{k=0,dn(m,i.scheme),m.style.setProperty("--height",`${e.view.height}px`),w(m,{"data-panel":e.view.panel??void 0}),g();for(let P of[u,a,c,l,p,s])P.update()},x=()=>{k||=requestAnimationFrame(y)},S=e.changed.listen(x);return i.changed.listen(x),pn(x,r.signal),y(),t.append(b),()=>{r.abort(),S(),cancelAnimationFrame(k),b.remove()}}var St="sparselife-frame-1";function et(t,e){t?.postMessage({[St]:e},"*")}function no(t){addEventListener("message",({data:e,source:n})=>{e?.[St]&&t(e[St],n)})}function oo(t,e){t.postMessage(JSON.stringify({method:e>0?"next":"prev",args:[]}),"*")}function ro(t){let e=atob(document.getElementById(t)?.textContent??""),n=new Blob([Uint8Array.from(e,o=>o.charCodeAt(0))]);return new Response(n.stream().pipeThrough(new DecompressionStream("gzip")))}var so=JSON.parse(document.getElementById("opening")?.textContent??""),Mt=new Be(Tt(await ro("frame").arrayBuffer()),so.view,null),ao=parent!==window,Et=!1;function Vr(t){Et?et(parent,{kind:"declined",direction:t}):(parent.focus(),oo(parent,t))}function lo(t){return document.querySelector(".sparselife")?.shadowRoot?.querySelector(".board canvas")?.dispatchEvent(new KeyboardEvent("keydown",t))===!1}function co(t){return so.fit&&Mt.receiveFitRequest(1),to(document.body,Mt,{fill:t,leave:ao?Vr:void 0})}function qr(){io(),io=co(!1),document.body.style.height="auto",new ResizeObserver(([{contentRect:t}])=>{let e=Math.ceil(t.height);e>0&&!document.fullscreenElement&&et(parent,{kind:"height",pixels:e})}).observe(document.body)}var io=co(!0);addEventListener("keydown",t=>{t.target===document.body&&lo(t)&&t.preventDefault()});ao&&(no((t,e)=>{e===parent&&(t.kind==="scheme"&&(document.documentElement.dataset.theme=t.scheme),t.kind==="density"&&(Object.assign(window,{devicePixelRatio:t.ratio}),Mt.changed.emit()),t.kind==="flow"&&qr(),t.kind==="turn"&&(Et=!0,lo({key:t.direction>0?"PageDown":"PageUp",bubbles:!0}),Et=!1))}),et(parent,{kind:"ready"}));
