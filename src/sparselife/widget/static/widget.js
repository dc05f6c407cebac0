var O=(t,e)=>`${t},${e}`,H=([t,e])=>Math.abs(t)<=4503599627370496&&Math.abs(e)<=4503599627370496,Ae=(t,e)=>e[1]-t[1]||t[0]-e[0],Mt=t=>31-Math.clz32(t&-t);function B(t){let e=t-(t>>>1&1431655765),n=(e&858993459)+(e>>>2&858993459);return Math.imul(n+(n>>>4)&252645135,16843009)>>>24}function U({rows:t},e){for(let n=0;n<32;n++)for(let o=t[n];o!==0;o&=o-1)e(Mt(o),n)}function et({x:t,y:e,rows:n}){let o=0;for(let r=0;r<32;r++)o|=n[r];return[t*32+Mt(o),e*32+n.findIndex(Boolean),t*32+31-Math.clz32(o),e*32+n.findLastIndex(Boolean)]}var M=class t{constructor(e){this.tiles=e}tiles;static none=new t(new Map);#e;static of(e){return t.none.with(e,!0)}get population(){if(this.#e===void 0){let e=0;for(let{rows:n}of this.tiles.values())for(let o=0;o<32;o++)e+=B(n[o]);this.#e=e}return this.#e}get bounds(){let e=null;for(let n of this.tiles.values()){let o=et(n);e=e?Qn(e,o):o}return e}has(e,n){let o=this.tiles.get(O(Math.floor(e/32),Math.floor(n/32)));return o?(o.rows[n-o.y*32]>>>e-o.x*32&1)===1:!1}with(e,n){let o=new Map;for(let[i,s]of e){let a=Math.floor(i/32),l=Math.floor(s/32),c=O(a,l),p=o.get(c);p||(p={x:a,y:l,rows:this.tiles.get(c)?.rows.slice()??new Int32Array(32)},o.set(c,p));let d=1<<i-a*32;n?p.rows[s-l*32]|=d:p.rows[s-l*32]&=~d}let r=new Map(this.tiles);for(let[i,s]of o)s.rows.some(Boolean)?r.set(i,s):r.delete(i);return new t(r)}list(){let e=[];for(let n of this.tiles.values())U(n,(o,r)=>e.push([n.x*32+o,n.y*32+r]));return e.sort(Ae)}};function Qn(t,e){return[Math.min(t[0],e[0]),Math.min(t[1],e[1]),Math.max(t[2],e[2]),Math.max(t[3],e[3])]}var _=[[-1,1],[0,1],[1,1],[-1,0],[1,0],[-1,-1],[0,-1],[1,-1]],L=class t{constructor(e){this.bytes=e}bytes;static from(e){let n=new Uint8Array(64);for(let o=0;o<512;o++)e(o>=256,o&255)&&(n[o>>3]|=1<<(o&7));return new t(n)}next(e,n){return(this.bytes[(e?32:0)+(n>>3)]>>(n&7)&1)===1}nextBackground(e){return this.next(e,e?255:0)}equals(e){return this.bytes.every((n,o)=>n===e.bytes[o])}};function tt(t){let e=ArrayBuffer.isView(t)?new DataView(t.buffer,t.byteOffset,t.byteLength):new DataView(t),n=(a,l)=>new Uint8Array(e.buffer,e.byteOffset+a,l).slice(),o=e.getUint32(0,!0),{moments:r,...i}=JSON.parse(new TextDecoder().decode(n(4,o))),s=()=>{let a=new L(n(4+o,64)),l={at:4+o+64},[c,p=c]=r.map(d=>({...d,rule:a,cells:eo(e,l)}));return{pattern:c,start:p}};return{...i,generation:r[0].generation,board:s}}function eo(t,e){let n=t.getUint32(e.at,!0),o=e.at+4,r=o+16*n;e.at=r+8*n;let i=new Map;for(let s=0;s<n;s++){let a=2*t.getFloat64(o+16*s,!0),l=2*t.getFloat64(o+16*s+8,!0);for(let c of[0,1]){let p=t.getInt32(r+8*s+4*c,!0);if(p===0)continue;let d=[new Int32Array(32),new Int32Array(32)];for(let u=0;u<32;u++)(p>>>u&1)!==0&&(d[0][u]=t.getInt32(e.at,!0),d[1][u]=t.getInt32(e.at+4,!0),e.at+=8);d.forEach((u,f)=>{let m={x:a+f,y:l+c,rows:u};u.some(Boolean)&&i.set(O(m.x,m.y),m)})}}return new M(i)}var Le=class{constructor(e,n){this.replica=e;this.send=n}replica;send;#e=0;#o=0;#n=-1/0;#t=null;#r;#i=1/0;get answering(){return this.#t===null||performance.now()-this.#t<1500}edited({urgent:e}){this.#s(e||this.#t===null?40:1e3)}heard(e){let n=e.writers[this.replica.page]?.attempt??0,o=n>=this.#e;o||!this.replica.waiting?this.#t=null:n>this.#o&&(this.#t=performance.now()),this.#o=n,this.replica.waiting?o&&this.#s(40):this.stop()}flush(){this.stop(),this.replica.waiting&&(this.#n=performance.now(),this.#t??=this.#n,this.#s(1e3),this.send({page:this.replica.page,attempt:++this.#e,edits:this.replica.outbox()}))}stop(){clearTimeout(this.#r),this.#i=1/0}#s(e){let n=this.#n+e,o=n-performance.now();o<=0?this.flush():n<this.#i&&(this.stop(),this.#i=n,this.#r=setTimeout(()=>this.flush(),o))}};var $e=class{constructor(e){this.board=e}board;#e=null;#o=null;#n=0;#t=0;set running(e){e!==(this.#e!==null)&&(this.#e!==null&&cancelAnimationFrame(this.#e),this.#e=e?requestAnimationFrame(this.#r):null,this.#o=null,this.#n=1,this.#t=this.board.generation())}#r=e=>{this.#e=requestAnimationFrame(this.#r);let n=this.board.speed(),o=(e-(this.#o??e))/1e3;this.#o=e,this.board.generation()>this.#t?this.#n=0:this.#n=Math.min(this.#n+o*n,1+.25*n);let r=performance.now()+12;for(;this.#n>=1&&this.board.advance()&&(this.#n-=1,!(performance.now()>r)););this.#t=this.board.generation()}};var R={neighbourhoods:[{suffix:"",mapBits:[1,2,4,8,256,16,32,64,128]},{suffix:"H",mapBits:[64,128,8,256,16,1,2]},{suffix:"V",mapBits:[2,8,256,16,64]}],shapes:[{"":0},{c:1,e:2},{c:5,e:10,k:12,a:3,i:24,n:36},{c:37,e:26,k:50,a:11,i:7,n:13,y:49,q:38,j:14,r:25},{c:165,e:90,k:51,a:15,i:29,n:39,y:53,q:54,j:58,r:27,t:57,w:46,z:60},{c:91,e:167,k:117,a:47,i:31,n:59,y:93,q:62,j:55,r:61},{c:95,e:175,k:119,a:63,i:189,n:126},{c:127,e:191},{"":255}],names:[{name:"Life",text:"B3/S23",aliases:["Conway","Conway's Life","Game of Life","Conway's Game of Life","LifeHistory"]},{name:"HighLife",text:"B36/S23",aliases:[]},{name:"Seeds",text:"B2/S",aliases:[]},{name:"Day & Night",text:"B3678/S34678",aliases:["Day and Night"]},{name:"Life without Death",text:"B3/S012345678",aliases:[]},{name:"Diamoeba",text:"B35678/S5678",aliases:[]},{name:"Replicator",text:"B1357/S1357",aliases:[]},{name:"Fredkin",text:"B1357/S02468",aliases:[]},{name:"Morley",text:"B368/S245",aliases:["Move"]},{name:"34 Life",text:"B34/S34",aliases:[]},{name:"AntiLife",text:"B0123478/S01234678",aliases:[]},{name:"2x2",text:"B36/S125",aliases:[]},{name:"Maze",text:"B3/S12345",aliases:[]},{name:"Coral",text:"B3/S45678",aliases:[]},{name:"Anneal",text:"B4678/S35678",aliases:[]},{name:"Gnarl",text:"B1/S1",aliases:[]},{name:"DryLife",text:"B37/S23",aliases:[]},{name:"Just Friends",text:"B2-a/S12",aliases:[]},{name:"tlife",text:"B3/S2-i34q",aliases:[]}],foreign:[{pattern:"[bs]?[-0-9cekainyqjrtwz]*/[bs]?[-0-9cekainyqjrtwz]*/[cg]?[0-9]+[hv]?|g[0-9]+b[-0-9cekainyqjrtwz]*s[-0-9cekainyqjrtwz]*|brian'?s ?brain|star ?wars",reason:"Generations rules have more than two states"},{pattern:"r[0-9]+,.*",reason:"Larger than Life rules look beyond the eight neighbours"},{pattern:"(w|rule ?)[0-9]+",reason:"Wolfram's one-dimensional rules are not supported"},{pattern:"wire ?world|langton'?s[- ]?(ant|loop).*",reason:"Golly's rule tables have more than two states"}],lookalikes:{"	":" ","\n":" ","\r":" ","\xA0":" ","\u2019":"'","\u2013":"-","\u2212":"-","\xD7":"x"}};var E=class extends Error{constructor(n,o){super(n);this.index=o}index};function Ct(t){let e=_.map(([n,o])=>{let[r,i]=t(n,o);return _.findIndex(([s,a])=>s===r&&a===i)});return n=>e.reduce((o,r,i)=>o|(n>>i&1)<<r,0)}var Et=Ct((t,e)=>[-e,t]),Tt=Ct((t,e)=>[-t,e]),no={none:[],mirror:[Tt],rotation:[Et],all:[Tt,Et]};function Re(t,e){let n=new Set([t]);for(let o of n)for(let r of no[e])n.add(r(o));return[...n].sort((o,r)=>o-r)}var xe=R.shapes.flatMap((t,e)=>Object.entries(t).map(([n,o])=>({name:`${e}${n}`,count:e,entries:Re(o,"all")})));var Lt=new Map(R.neighbourhoods.map(({suffix:t,mapBits:e})=>[t,e.reduce((n,o)=>n|o)&255])),ot=Array.from({length:256},(t,e)=>e),rt=R.shapes.map((t,e)=>xe.filter(n=>n.count===e)),nt="it needs one B part and one S part";function $t(t){let e=/[hv]?$/.exec(t)?.[0]??"",n=Lt.get(e.toUpperCase())??255,o=t.slice(0,t.length-e.length),[,r,i,s,a,l,c]=/^([bs]?)([^bs/_]*)([/_]?)([bs]?)([^bs/_]*)(.*)$/.exec(o)??[],p=o.length-c.length-l.length,d=[Pt(i,r.length,n),Pt(l,p,n)];if(a&&a===r)throw new E(nt,p-1);if(c)throw new E(nt,o.length-c.length);if(!s&&!(r&&a))throw new E(nt);return r!=="b"&&a!=="s"&&d.reverse(),L.from((u,f)=>d[+u].has(f))}function Pt(t,e,n){if(/^[^0-9]/.test(t))throw new E("expected a count of neighbours",e);return new Set([...t.matchAll(/([0-9])([^0-9]*)/g)].flatMap(o=>oo(+o[1],o[2],e+o.index,n)))}function oo(t,e,n,o){if(t>B(o))throw new E(`a cell has only ${B(o)} neighbours`,n);if(!e)return ot.filter(l=>B(l&o)===t);if(o!==255)throw new E("hexagonal and von Neumann rules take only counts",n+1);let r=e.startsWith("-"),i=e.slice(+r),s=rt[t].map(({name:l})=>l.slice(1)).sort(),a=[...i].findIndex(l=>!s.includes(l));if(a>=0||!i){let l=s[0]?`takes only the letters ${s.join("")}`:"takes no letters";throw new E(`the count ${t} ${l}`,n+1+ +r+a)}return rt[t].filter(({name:l})=>i.includes(l[1])!==r).flatMap(({entries:l})=>l)}function de(t,e){return Rt(t,e,255)}function Rt(t,e,n){let o=s=>B(s&n),r=new Set(ot.filter(s=>t.next(e,s)).map(o));return ot.every(s=>t.next(e,s)===r.has(o(s)))?[...r].sort():null}function it(t){return[!1,!0].every(e=>xe.every(({entries:n})=>n.every(o=>t.next(e,o)===t.next(e,n[0]))))}function It(t){for(let[e,n]of Lt){let[o,r]=[!1,!0].map(i=>Rt(t,i,n));if(o&&r)return`B${o.join("")}/S${r.join("")}${e}`}return it(t)?`B${At(t,!1)}/S${At(t,!0)}`:null}function At(t,e){return rt.map((n,o)=>{let[r,i]=[!0,!1].map(s=>n.filter(({entries:a})=>t.next(e,a[0])===s).map(({name:a})=>a.slice(1)).sort());return r.length?i.length?o+(i.length+1<r.length?["-",...i]:r).join(""):`${o}`:""}).join("")}var ro=new Map(R.neighbourhoods.map(({mapBits:t})=>[Math.ceil(2**t.length/6),t]));function zt(t,e){return e.reduce((n,o)=>2*n+(t&o?1:0),0)}function Ot(t){let e=t.slice(3).replace(/==$/,""),n=e.search(/[^A-Za-z0-9+/]/);if(n>=0)throw new E("MAP takes only base64",3+n);let o=ro.get(e.length);if(!o){let i="86 characters (22 if hexagonal, 6 if von Neumann)";throw new E(`MAP takes ${i}, not ${e.length}`)}let r=atob(e);return L.from((i,s)=>{let a=zt(256*+i+s,o);return(r.charCodeAt(a>>3)&128>>(a&7))!==0})}function Bt(t){let e=new Uint8Array(64);for(let n=0;n<512;n++){let o=zt(n,R.neighbourhoods[0].mapBits);t.next(n>=256,n&255)&&(e[o>>3]|=128>>(o&7))}return`MAP${btoa(String.fromCharCode(...e)).slice(0,-2)}`}var _t=R.names.map(({name:t,text:e})=>({name:t,text:e})),st=t=>t.toLowerCase().replace(/[ -/:-@[-`{-~]/g,""),Nt=new Map(R.names.flatMap(({name:t,text:e,aliases:n})=>[t,...n].map(o=>[st(o),{name:o,text:e}])));function Ht(t){return Nt.get(st(t))?.text}function Ft(t){let e=st(t).slice(0,40),n,o=Number.POSITIVE_INFINITY;for(let[r,i]of Nt){let s=e.length>2&&r.startsWith(e)?1:io(e,r);s<o&&3*s<=r.length+2&&([n,o]=[i.name,s])}return n}function io(t,e){let n=Array.from({length:e.length+1},(o,r)=>r);for(let o of t){let r=[n[0]+1];for(let i=0;i<e.length;i++)r.push(Math.min(r[i]+1,n[i+1]+1,n[i]+ +(o!==e[i])));n=r}return n[e.length]}var so=R.lookalikes,Vt=500,Dt=100;function Y(t){let e=[...t.trim()].slice(0,Vt+1).map(o=>so[o]??o),n=e.map(o=>/^[ -~]$/.test(o)?o:"\0").join("");try{return qt(n)}catch(o){throw o instanceof E?new Error(ao(e,n,o)):o}}function ue(t){return It(t)??Bt(t)}function Gt(t){return de(t,!1)&&de(t,!0)?"counts":it(t)?"isotropic":"positional"}function qt(t){if(!t)throw new E("it is empty");if(t.length>Vt)throw new E("it is far too long");let e=t.toLowerCase();for(let{pattern:o,reason:r}of R.foreign)if(new RegExp(`^(?:${o})$`).test(e))throw new E(r);let n=Ht(e);if(n)return qt(n);if(/^MAP|^[Mm]ap.{6}/.test(t))return Ot(t);if(!/\/|^[bs]{0,2} *[0-9_]|^[bs]{1,2}$/.test(e))throw new E("the name is unknown, and Golly's rule tables are not supported");try{return $t(e.replaceAll(" ",""))}catch(o){throw!(o instanceof E)||o.index===void 0?o:new E(o.message,[...e.matchAll(/[^ ]/g)][o.index].index)}}function ao(t,e,{message:n,index:o}){let r=t.slice(0,Dt).join(""),i=t.length>Dt?"\u2026":"",s=o===void 0?"":` ('${t[o]}' at character ${o+1})`,a=Ft(e),l=a?`Did you mean '${a}'?`:"Try 'B3/S23' or a name such as 'HighLife'.";return`'${r}${i}' is not a rule: ${n}${s}. ${l}`.replace(/[\p{Cc}\p{Cs}]/gu,"\uFFFD")}var at=new Int32Array(32),jt=new WeakMap;function F(t){let{cells:e,rule:n,background:o}=t,r=uo(n,o),i=new Map;for(let[s,[a,l]]of co(e)){let c={x:a,y:l,rows:po(e,a,l,r)};c.rows.some(Boolean)&&(Math.max(Math.abs(a),Math.abs(l))>=4503599627370496/32&&lo(c),i.set(s,c))}return{cells:new M(i),rule:n,generation:t.generation+1,background:n.nextBackground(o)}}function lo(t){let[e,n,o,r]=et(t);if(!H([e,n])||!H([o,r]))throw new RangeError("the pattern has reached the end of the plane, at \xB12^52")}function co(t){let e=new Map,n=(r,i)=>e.set(O(r,i),[r,i]),o=(r,i,s)=>{s!==0&&n(r,i),s&1&&n(r-1,i),s<0&&n(r+1,i)};for(let{x:r,y:i,rows:s}of t.tiles.values()){let a=0;for(let l=0;l<32;l++)a|=s[l];o(r,i,a),o(r,i-1,s[0]),o(r,i+1,s[31])}return e}var Ut=new Int32Array(34),Wt=new Int32Array(34);function po(t,e,n,o){let r=(s,a,l,c)=>{let p=t.tiles.get(O(e-1,n+s))?.rows??at,d=t.tiles.get(O(e,n+s))?.rows??at,u=t.tiles.get(O(e+1,n+s))?.rows??at;for(let f=0;f<l;f++)Ut[c+f]=(d[a+f]&131071)<<1|p[a+f]>>>31,Wt[c+f]=d[a+f]>>>15|(u[a+f]&1)<<17};r(-1,31,1,0),r(0,0,32,1),r(1,0,1,33);let i=new Int32Array(32);for(let s=0;s<32;s++)i[s]=Kt(Ut,s,o)|Kt(Wt,s,o)<<16;return i}function Kt(t,e,n){let o=t[e],r=t[e+1],i=t[e+2],s=0;for(let a=0;a<16&&(o|r|i)!==0;a+=2)s|=n[i&15|(r&15)<<4|(o&15)<<8]<<a,o>>=2,r>>=2,i>>=2;return s}function uo(t,e){let n=jt.get(t)??[];jt.set(t,n);let o=t.nextBackground(e),r=i=>{let s=i>>4,a=i&7|(s&1)<<3|(s&4)<<2|(i>>8&7)<<5;return+(t.next((s&2)!==0,a)!==o)};return n[+e]??=Uint8Array.from({length:4096},(i,s)=>{let a=e?~s:s;return r(a)|r(a>>1)<<1}),n[+e]}var T={playPopulation:1e6,playTiles:3e4,messageBytes:256e3,paintCells:6e3,fileBytes:1e7,backlogBytes:16e6,speed:[.01,1e3],zoom:[1e-15,256],height:[100,4e3],fit:{margin:.8,zoom:32,emptyZoom:20}};var vi=T.messageBytes/2,Ie=t=>({pattern:t,start:t});function fe({pattern:t,start:e},n){switch(n.kind){case"paint":{let o=t.cells.with(Yt(n.cells),n.alive!==t.background);return Ie({...t,cells:o})}case"rule":{let o=Y(n.text);return{pattern:{...t,rule:o},start:{...e,rule:o}}}case"advance":{let o=t;for(;o.generation<n.to;)o=F(fo(o));return{pattern:o,start:e}}case"reset":return Ie(e);case"clear":return Ie({cells:M.none,rule:t.rule,generation:0,background:!1});case"load":{let{generation:o,background:r}=n,i=M.of(Yt(n.cells));return Ie({cells:i,rule:Y(n.rule),generation:o,background:r})}case"file":return{pattern:t,start:e}}}function ze(t,e){let n=[];for(let o=0;o<t.length;o+=T.paintCells)n.push({kind:"paint",cells:t.slice(o,o+T.paintCells).flat(),alive:e});return n}function fo(t){let{population:e,tiles:n}=t.cells;if(t.generation>=Number.MAX_SAFE_INTEGER)throw new RangeError("generation 2^53 - 1 is the last");if(e>T.playPopulation)throw new RangeError(`play stops above ${T.playPopulation.toLocaleString("en")} cells`);if(n.size>T.playTiles){let o=T.playTiles.toLocaleString("en");throw new RangeError(`play stops when cells lie in more than ${o} squares of 32 \xD7 32`)}return t}function*Yt(t){for(let e=0;e<t.length;e+=2)yield[t[e],t[e+1]]}var ho=1e3,go=200,Oe=class{page=crypto.getRandomValues(new Uint32Array(3)).join("-");board;confirmed;#e=[];#o=0;#n;#t=!1;#r=!1;constructor(e){this.board=e.board(),this.confirmed=e.generation,this.#n=e.revision}get waiting(){return this.#e.length>0}goAlone(){this.#t=!0,this.#e=[]}submit(e){let n=e.reduce(fe,this.board);this.#t||this.#i(e),this.board=n}outbox(){let e=T.messageBytes-ho,n=[];for(let{edit:o,bytes:r}of this.#e){if(e-=r,e<0)break;n.push(o)}return n}receive(e){if(e.revision<this.#n)return;let n=e.writers[this.page]?.applied??0,o=Object.entries(e.writers).filter(([s])=>s!==this.page),r=Math.max(...o.map(([,s])=>s.changed)),i=Math.max(...o.map(([,s])=>s.replaced));this.#e=this.#e.filter(({edit:s})=>s.number>n&&!(s.kind==="advance"&&s.seen<i)),(r>this.#n||this.#r)&&this.#s(e.board()),this.#n=e.revision,this.confirmed=e.generation}#i(e){let n=e.map(i=>{let s={...i,number:++this.#o,seen:this.#n};return{edit:s,bytes:JSON.stringify(s).length+1}}),o=e[0]?.kind==="advance"&&this.#e.at(-1)?.edit.kind==="advance",r=this.#e.slice(0,o?-1:void 0).concat(n);if(r.reduce((i,{bytes:s})=>i+s,0)>T.backlogBytes)throw new RangeError("too many edits are waiting for Python, which is busy or gone");this.#e=r}#s(e){let n=performance.now()+go;this.board=e,this.#r&&=this.waiting;for(let{edit:o}of this.#e)try{o.kind==="advance"?this.#a(o.to,n):this.board=fe(this.board,o)}catch{this.#r=!0}}#a(e,n){for(;this.board.pattern.generation<e;){if(performance.now()>n)throw new RangeError("too far ahead to replay");this.board=fe(this.board,{kind:"advance",to:this.board.pattern.generation+1})}}};var he=class{#e=new Set;listen(e){return this.#e.add(e),()=>this.#e.delete(e)}emit(){for(let e of[...this.#e])e()}};var bo=2,yo=5e3,Be=class{changed=new he;view;fitRequest=0;notice="";orphaned=!1;#e;#o;#n=-1/0;#t;#r;#i=new Set;#s=new $e({speed:()=>this.view.speed,generation:()=>this.pattern.generation,advance:()=>!this.#d()&&this.#c({urgent:!1})});constructor(e,n,o){this.view=n,this.#e=o,this.#o=e.notices,this.#t=new Oe(e),this.#r=new Le(this.#t,r=>{this.#e?.sendEdits(r),this.stalled&&this.#a(),this.changed.emit()}),o||this.#t.goAlone()}get board(){return this.#t.board}get pattern(){return this.#t.board.pattern}get hasKernel(){return this.#e!==null}get stalled(){return this.#t.waiting&&!this.#r.answering}edit(e){return this.#p(e,"That was refused",{urgent:!0})}step(){this.setView({playing:!1}),this.#c({urgent:!0})}setView(e,n){(e.center||e.zoom)&&(this.fitRequest=0),e.playing&&(this.notice=""),this.receiveView(e),this.#e?.sendView(e,n)}tell(e){this.notice=e,this.changed.emit()}setShown(e,n){n?this.#i.add(e):this.#i.delete(e),this.#l()}receiveFrame(e){this.#t.receive(e),this.#r.heard(e),e.notices>this.#o&&(this.notice=e.notice),this.#o=e.notices,this.changed.emit()}receiveView(e){let n=this.view.playing&&e.playing===!1;this.view={...this.view,...e},n&&this.#r.flush(),this.#l(),this.changed.emit()}receiveFitRequest(e){this.fitRequest=e,this.changed.emit()}loseKernel(){this.#e=null,this.orphaned=!0,this.#t.goAlone(),this.#r.stop(),this.changed.emit()}close(){this.#i.clear(),this.#l(),this.#r.stop()}#a(){performance.now()<this.#n+yo||(this.#n=performance.now(),this.#e?.isGone()&&this.loseKernel())}#l(){this.#s.running=this.view.playing&&this.#i.size>0}#d(){let e=this.pattern.generation-this.#t.confirmed,n=Math.max(1,bo*this.view.speed);return this.#t.waiting&&this.#r.answering&&e>=n}#c(e){let n=this.#p([{kind:"advance",to:this.pattern.generation+1}],"Paused",e);return n||this.setView({playing:!1}),n}#p(e,n,o){try{this.#t.submit(e)}catch(r){return this.tell(`${n}: ${r.message}.`),!1}return this.#r.edited(o),this.changed.emit(),!0}};var lt=["playing","speed","center","zoom","height","theme","panel","stage","bits"];function h(t,e={},...n){let o=document.createElement(t);return w(o,e),o.append(...n),o}function Z(t,e,...n){let o=document.createElementNS("http://www.w3.org/2000/svg",t);return w(o,e),o.append(...n),o}function w(t,e){for(let[n,o]of Object.entries(e)){let r=o===!0?"":`${o}`;o===void 0||o===!1?t.removeAttribute(n):t.getAttribute(n)!==r&&t.setAttribute(n,r)}}function C(t,e){t.textContent!==e&&(t.textContent=e)}var ve=(t,e,n)=>Math.min(Math.max(t,e),n);function D({center:t,zoom:e,width:n,height:o},[r,i]){let s=(a,l)=>{let c=Math.floor(a);return c+Math.floor(a-c+l/e)};return[s(t[0],r-n/2),s(t[1],o/2-i)]}var V=({center:t,zoom:e,width:n},o)=>n/2+(o-t[0])*e,G=({center:t,zoom:e,height:n},o)=>n/2-(o-t[1])*e;function re(t){return[...D(t,[0,t.height]),...D(t,[t.width,0])]}function X({center:t,zoom:e},n,o){let r=ve(t[0]-n/e,-4503599627370496,4503599627370496),i=ve(t[1]+o/e,-4503599627370496,4503599627370496);return{center:[r,i],zoom:e}}function _e(t,e,n){let o=ve(t.zoom*e,T.zoom[0],T.zoom[1]),r=n?n[0]-t.width/2:0,i=n?n[1]-t.height/2:0,s=1-o/t.zoom;return X({center:t.center,zoom:o},r*s,i*s)}function ge(t,{width:e,height:n},o=T.fit.zoom){if(!t)return{center:[0,0],zoom:T.fit.emptyZoom};let[r,i,s,a]=t,l=s-r+1,c=a-i+1,{margin:p}=T.fit,d=Math.min(p*e/l,p*n/c,o);return{center:[r+l/2,i+c/2],zoom:d>=2?Math.floor(d):Math.max(d,T.zoom[0])}}function Ne(t,[e,n]){let[o,r,i,s]=re(t);return e-1>=o&&e+1<=i&&n-1>=r&&n+1<=s?null:{center:[e+.5,n+.5],zoom:t.zoom}}function Zt(t,e){let n=e[0]-t[0],o=e[1]-t[1],r=Math.max(Math.abs(n),Math.abs(o));return Array.from({length:r},(i,s)=>{let a=(s+1)/r;return[t[0]+Math.round(n*a),t[1]+Math.round(o*a)]})}function xo(t,e){let{width:n,height:o,zoom:r}=t,i=new Map,s=(p,d,u)=>{let f=p-n/2,m=d-o/2;if(Math.abs(f)<n/2+u&&Math.abs(m)<o/2+u)return;let g=Math.round(Math.atan2(m/o,f/n)*4/Math.PI)&7,b=i.get(g);(!b||f*f+m*m<b[0]**2+b[1]**2)&&i.set(g,[f,m])},a=32*r;for(let p of e.tiles.values()){let d=V(t,p.x*32),u=G(t,p.y*32);if(d>=0&&d+a<=n&&u<=o&&u-a>=0)continue;d>n+a||d<-2*a||u<-a||u>o+2*a||a<16?s(d+a/2,u-a/2,0):U(p,(m,g)=>s(d+(m+.5)*r,u-(g+.5)*r,r/2))}let l=([p,d],[u,f])=>Math.abs(Math.atan2(p*f-d*u,p*u+d*f)),c=[...i.values()];return c.filter((p,d)=>c.slice(0,d).every(u=>l(p,u)>.25))}function Xt({context:t,camera:e,palette:n,ratio:o},r){let i=13*o;for(let[s,a]of xo(e,r)){let l=Math.min((e.width/2-i)/Math.abs(s),(e.height/2-i)/Math.abs(a));t.save(),t.translate(e.width/2+s*l,e.height/2+a*l),t.rotate(Math.atan2(a,s)),t.scale(o,o);let c=new Path2D("M8 0L-6 6.5L-3 0L-6 -6.5Z");t.lineJoin="round",t.lineWidth=4,t.strokeStyle=n.paper,t.stroke(c),t.fillStyle=n.born,t.fill(c),t.restore()}}var we="system-ui, sans-serif",ie=8,W=24;function ct({camera:t,ratio:e}){return t.zoom>=ie*e?Math.max(1,Math.floor(e)):0}function N(t,[e,n]){let{camera:o}=t,r=ct(t),i=Math.round(V(o,e))+r,s=Math.round(G(o,n+1))+r;return[i,s,Math.round(V(o,e+1))-i,Math.round(G(o,n))-s]}function J(t,e,n,o,r=o){let{context:i}=t,[s,a]=N(t,o),[l,c,p,d]=N(t,r),u=Math.round(n*t.ratio);i.strokeStyle=e,i.lineWidth=u,i.strokeRect(s+u/2,a+u/2,l+p-s-u,c+d-a-u)}function Jt(t){let{context:e,camera:n,palette:o}=t,r=ct(t);if(r===0)return;let[i,s,a,l]=re(n),c=d=>e.fillRect(Math.round(V(n,d)),0,r,n.height),p=d=>e.fillRect(0,Math.round(G(n,d)),n.width,r);e.fillStyle=o.grid;for(let d=i;d<=a;d++)c(d);for(let d=s;d<=l;d++)p(d);e.fillStyle=o.axis,i<=0&&a>=0&&c(0),s<=0&&l>=0&&p(0)}function Qt(t,e){let{context:n,camera:o,palette:r,ratio:i}=t,[s,a,l,c]=re(o),p=y=>`${y}`.replace("-","\u2212"),d=e*i;n.font=`${d}px ${we}`,n.textAlign="center",n.textBaseline="middle";let u=(...y)=>Math.max(...y.map(x=>n.measureText(p(x)).width))+.6*d,f=Math.round(u(a,c)),m=Math.round(o.height-1.5*d),g=(m+o.height)/2;n.fillStyle=r.paper,n.globalAlpha=.88,n.fillRect(0,0,f,m),n.fillRect(0,m,o.width,o.height),n.globalAlpha=1,n.fillStyle=r.quiet;let b=u(s,l),S=Math.ceil(b/o.zoom);for(let y=s;y<=l;y++){let x=V(o,y)+o.zoom/2;x>f+b/2&&x<o.width-1.2*d-b/2&&y%S===0&&n.fillText(p(y),x,g)}for(let y=a;y<=c;y++){let x=G(o,y)-o.zoom/2;x>2*d&&x<m-d/2&&n.fillText(p(y),f/2,x)}n.font=`italic 600 ${d}px ${we}`,n.fillText("x",o.width-.7*d,g),n.fillText("y",f/2,.8*d)}var vo=4,en=.55;function Q(t,e,n){if(t.camera.zoom<vo){wo(t,tn(t,e),n);return}t.context.fillStyle=n;for(let o of ee(t,e))t.context.fillRect(...N(t,o))}function ee(t,e){let[n,o,r,i]=re(t.camera),s=[];for(let a of tn(t,e))U(a,(l,c)=>{let p=a.x*32+l,d=a.y*32+c;p>=n&&p<=r&&d>=o&&d<=i&&s.push([p,d])});return s}function tn({camera:t},e){let[n,o,r,i]=re(t).map(s=>Math.floor(s/32));return[...e.tiles.values()].filter(({x:s,y:a})=>s>=n&&s<=r&&a>=o&&a<=i)}var He;function wo(t,e,n){let{width:o,height:r,zoom:i}=t.camera;(He?.image.width!==o||He.image.height!==r)&&(He={canvas:Object.assign(document.createElement("canvas"),{width:o,height:r}),image:new ImageData(o,r),counts:new Float32Array(o*r)});let{canvas:s,image:a,counts:l}=He;l.fill(0);for(let f of e)So(t,f,l);let c=Number.parseInt(n.slice(1),16),p=c>>16|c&65280|(c&255)<<16,d=Math.min(1,i*i),u=new Uint32Array(a.data.buffer).fill(0);for(let f=0;f<l.length;f++){if(l[f]===0)continue;let m=Math.min(1,en+(1-en)*l[f]*d);u[f]=p|m*255<<24}s.getContext("2d")?.putImageData(a,0,0),t.context.drawImage(s,0,0)}function So({camera:t},e,n){let{width:o,height:r,zoom:i}=t,s=V(t,e.x*32),a=G(t,e.y*32),l=(c,p,d)=>{c>=0&&c<o&&p>=0&&p<r&&(n[p*o+c]+=d)};if(i*32<1){let c=e.rows.reduce((p,d)=>p+B(d),0);l(Math.floor(s),Math.floor(a),c)}else i<=1?U(e,(c,p)=>{l(Math.floor(s+(c+.5)*i),Math.floor(a-(p+.5)*i),1)}):U(e,(c,p)=>{let[d,u]=[Math.round(s+c*i),Math.round(s+(c+1)*i)],f=Math.round(a-p*i);for(let m=Math.round(a-(p+1)*i);m<f;m++)for(let g=d;g<u;g++)l(g,m,1)})}function te(t,e,n){let{context:o,camera:r,palette:i}=t,s=e.background&&!n;o.fillStyle=s?i.live:i.paper,o.fillRect(0,0,r.width,r.height),o.globalAlpha=s?.3:1,Jt(t),o.globalAlpha=1,Q(t,e.cells,s?i.paper:i.live)}function nn({rule:t}){return t.nextBackground(!1)&&!t.nextBackground(!0)}function I({cells:t,background:e},n,o){return t.has(n,o)!==e}var ko=5,pt=(t,e)=>Math.hypot(t[0]-e[0],t[1]-e[1]);function on(t,e){let{session:n}=e,o=new Map,r=null,i=c=>{let p=t.getBoundingClientRect();return[(c.clientX-p.left)*e.size.width/p.width,(c.clientY-p.top)*e.size.height/p.height]},s=(c,p)=>{c.length>0&&n.edit(ze(c.filter(H),p))},a=c=>{let p=D(e.camera,c),d=!I(n.pattern,...p);return s([p],d),e.panel&&e.set({picked:p}),{kind:"paint",last:c,alive:d}};t.addEventListener("pointerdown",c=>{t.setPointerCapture(c.pointerId);let p=i(c);o.set(c.pointerId,p),e.set({pointer:p});let d=c.button===0&&!c.shiftKey&&!e.moving,u=d&&!e.panel?.picks()&&e.camera.zoom>=1?"paint":"pan";o.size>1?r={kind:"pan"}:u==="paint"&&c.pointerType!=="touch"?r=a(p):r={kind:"press",at:p,drag:u,clicks:d}}),t.addEventListener("pointermove",c=>{let p=i(c),d=o.get(c.pointerId);if(e.set({pointer:p}),!(!d||!r)){if(r.kind==="press"){if(pt(p,r.at)<ko)return;r=r.drag==="paint"?a(r.at):{kind:"pan"}}if(o.set(c.pointerId,p),r.kind==="pan"){let u=[...o].find(([f])=>f!==c.pointerId)?.[1];Mo(e,d,p,u)}else if(r.kind==="paint"&&e.camera.zoom>=1){let u=c.getCoalescedEvents?.()??[],f=[r.last,...u.map(i),p].map(m=>D(e.camera,m));s(f.slice(1).flatMap((m,g)=>Zt(f[g],m)),r.alive),r.last=p}}});let l=c=>{o.delete(c.pointerId)&&(c.type==="pointerup"&&r?.kind==="press"&&r.clicks&&(e.panel?.picks()?e.pick(D(e.camera,r.at)):a(r.at)),o.size===0&&(r=null))};t.addEventListener("pointerup",l),t.addEventListener("pointercancel",l),t.addEventListener("pointerleave",()=>e.set({pointer:null})),t.addEventListener("contextmenu",c=>c.preventDefault()),t.addEventListener("mousedown",c=>{c.preventDefault(),c.stopPropagation(),t.focus({preventScroll:!0})}),t.addEventListener("wheel",c=>{if(!c.ctrlKey&&!c.metaKey)return;c.preventDefault();let p=c.deltaY*(c.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:30);e.zoomBy(2**(-Math.sign(p)*Math.min(Math.abs(p)/60,.5)),i(c))},{passive:!1})}function Mo(t,e,n,o){let[r,i]=[n[0]-e[0],n[1]-e[1]];if(!o){t.look(X(t.camera,r,i));return}let s=Math.max(pt(n,o),1)/Math.max(pt(e,o),1),a=[(e[0]+o[0])/2,(e[1]+o[1])/2];t.look(X(_e(t.camera,s,a),r/2,i/2))}var Fe={light:{paper:"#FFFFFF",chrome:"#F6F7F9",grid:"#E6E9ED",axis:"#BCC4CE",text:"#1F2933",quiet:"#59636E",live:"#1F2933",born:"#0072B2",dying:"#D55E00",stamp:"#CC79A7",alarm:"#A84300"},dark:{paper:"#14181D",chrome:"#1E242B",grid:"#272E37",axis:"#48535F",text:"#E6EAF0",quiet:"#A0AAB6",live:"#E6EAF0",born:"#56B4E9",dying:"#E69F00",stamp:"#CC79A7",alarm:"#E69F00"}};var rn="(prefers-color-scheme: dark)",To=[['[data-jp-theme-light="false"]',"dark"],['[data-jp-theme-light="true"], .vscode-light, .vscode-high-contrast-light',"light"],['.vscode-dark, .vscode-high-contrast, .dark, [theme="dark"], [data-theme="dark"]',"dark"],['.light, [theme="light"], [data-theme="light"]',"light"]];function sn(){let t=[document.body,document.documentElement];return To.find(([n])=>t.some(o=>o.matches(n)))?.[1]??(matchMedia(rn).matches?"dark":"light")}function an(t,e){let n=new MutationObserver(t),o=["class","theme","data-theme","data-jp-theme-light"];n.observe(document.body,{attributeFilter:o}),n.observe(document.documentElement,{attributeFilter:o}),matchMedia(rn).addEventListener("change",t,{signal:e}),e.addEventListener("abort",()=>n.disconnect())}function ln(t,e){if(t.style.colorScheme!==e){t.style.colorScheme=e;for(let[n,o]of Object.entries(Fe[e]))t.style.setProperty(`--${n}`,o)}}function cn(t,e){let{session:n}=t,o=h("canvas",{tabindex:0,role:"application","aria-label":"Life board"}),r=o.getContext("2d",{alpha:!1});if(!r)throw new Error("This browser cannot draw on a canvas.");on(o,t);let i=new ResizeObserver(([{contentRect:l}])=>{let{width:c,height:p}=l;n.setShown(t,c>0&&p>0),t.set({size:{width:c,height:p},unframed:t.unframed||t.large&&t.panel?.frame!==void 0})});i.observe(o),e.addEventListener("abort",()=>{i.disconnect(),n.setShown(t,!1)});let s=()=>{t.changed.emit(),matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change",s,{once:!0,signal:e})};return s(),{element:o,update:()=>{if(n.fitRequest||t.unframed){let{width:m,height:g}=getComputedStyle(o),b={width:Number.parseFloat(m),height:Number.parseFloat(g)};o.clientWidth>0&&o.clientHeight>0&&(t.size=b,t.fit(!1))}let l=devicePixelRatio,c=Math.round(t.size.width*l),p=Math.round(t.size.height*l);if(c===0||p===0)return;(o.width!==c||o.height!==p)&&Object.assign(o,{width:c,height:p});let{center:d,zoom:u}=t.camera,f={center:d,zoom:u*l,width:c,height:p};w(o,{"data-moving":t.moving||u<1}),Co({context:r,camera:f,ratio:l,palette:Fe[t.scheme]},t)}}}function Co(t,e){let{pattern:n,view:o}=e.session;e.panel?e.panel.draw(t):te(t,n,e.showsDifference),e.hovered&&!e.moving&&o.zoom>=ie&&J(t,t.palette.born,1.5,e.hovered),e.panel&&e.inspected&&J(t,t.palette.born,e.large?5:3,e.inspected),o.zoom>=W&&Qt(t,e.large?Math.min(32,o.zoom*.42):11),Xt(t,n.cells)}var pn=`.rail {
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
`;var dt={PageDown:1,PageUp:-1};function Se(t){let{session:e}=t,{playing:n}=e.view,o=t.scheme==="dark"?"light":"dark",r=i=>({pressed:e.view.panel===i,run:()=>{e.view.panel===i?e.setView({panel:null}):i==="explain"?e.setView({panel:i,playing:!1}):e.setView({panel:i})}});return{explain:{label:"Explain",icon:"explain",keys:["e"],tip:"Explain how the next generation is computed",...r("explain")},rule:{label:"Rule",icon:"rule",keys:["u"],tip:"See and edit the rule",...r("rule")},large:{label:t.large?"Leave full screen":"Full screen",icon:t.large?"shrink":"enlarge",keys:["l"],run:()=>t.set({large:!t.large,unframed:!0})},play:{label:n?"Pause":"Play",icon:n?"pause":"play",keys:[" "],run:()=>e.setView({playing:!n})},step:{label:"Step",icon:"step",keys:["n"],tip:"Step one generation",run:()=>e.step()},reset:{label:"Reset",icon:"reset",keys:["r"],tip:"Reset to the pattern as last set or edited",run:()=>e.edit([{kind:"reset"}])},move:{label:"Move",icon:"move",keys:["m"],tip:"Drag to move the view, as Shift-drag does",pressed:t.moving,run:()=>t.set({moving:!t.moving})},zoomOut:{label:"Zoom out",icon:"zoomOut",keys:["-","_"],run:()=>t.zoomBy(1/2)},zoomIn:{label:"Zoom in",icon:"zoomIn",keys:["+","="],run:()=>t.zoomBy(2)},fit:{label:"Fit",icon:"fit",keys:["f"],tip:"Fit every cell in view",run:()=>t.fit()},soup:{label:"Random soup",icon:"soup",keys:[],run:()=>t.soup()},clear:{label:"Clear",icon:"clear",keys:[],run:()=>e.edit([{kind:"clear"}])},theme:{label:o==="dark"?"Dark theme":"Light theme",icon:"theme",keys:[],run:()=>e.setView({theme:o})}}}function dn({keys:[t]}){return t===" "?"Space":(t??"").replace(/^./,e=>e.toUpperCase())}var un=60,ut={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,1],ArrowDown:[0,-1]};function mn(t,e,n){if(e.ctrlKey||e.metaKey||e.altKey||e.defaultPrevented)return;let{key:o,target:r}=e;(o in dt?Lo(t,dt[o],n):!Ao(r,o)&&$o(t,e))&&e.preventDefault()}function Ao(t,e){return t instanceof HTMLInputElement?t.type==="text"||e.length>1:t instanceof HTMLButtonElement?e===" "||e==="Enter":!(t instanceof HTMLCanvasElement)&&e in ut||t instanceof HTMLSelectElement||t instanceof HTMLTextAreaElement}function Lo(t,e,n){return t.panel?.turn?.(e,!n)?!0:n?(t.large&&t.set({large:!1,unframed:!0}),n(e),!0):t.panel?.turn!==void 0}function $o(t,{key:e}){let o=Object.values(Se(t)).find(({keys:r})=>r.includes(e.toLowerCase()));if(o)o.run();else if(e in ut)Ro(t,ut[e]);else if(e==="Enter"&&t.picked&&t.panel?.picks())t.pick(t.picked);else if(e==="Escape"&&t.large)t.set({large:!1,unframed:!0});else return!1;return!0}function Ro(t,[e,n]){let{camera:o,picked:r}=t;if(!t.panel?.picks()){t.look(X(o,-e*un,n*un));return}let i=r?[r[0]+e,r[1]+n]:D(o,[o.width/2,o.height/2]);if(!H(i))return;t.set({picked:i});let s=Ne(o,i);s&&t.look(s)}var fn=`/* How the board and a panel share the room. Sizes in em follow the large layout's type. */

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
`;function hn(t,e){let n=!1,o=()=>t.matches(":fullscreen");return t.addEventListener("fullscreenchange",()=>e.set({large:o(),unframed:!0})),()=>{n!==e.large&&(n=e.large,t.toggleAttribute("data-large",n),n&&!o()&&t.requestFullscreen?.().catch(()=>{}),!n&&o()&&document.exitFullscreen(),n&&t.querySelector("canvas")?.focus({preventScroll:!0}))}}var gn=`.rule-actions {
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
`;var Oo=.375,Bo=[8,256],De=class{constructor(e){this.session=e}session;changed=new he;size={width:0,height:0};pointer=null;moving=!1;pointed=null;picked=null;large=!1;unframed=!1;panel=null;get camera(){let{center:e,zoom:n}=this.session.view;return{center:e,zoom:n,...this.size}}get hovered(){return this.pointer&&D(this.camera,this.pointer)}get inspected(){return this.pointed??(this.panel?.picks()?this.picked??this.hovered:this.hovered??this.picked)}get scheme(){let{theme:e}=this.session.view;return e==="auto"?sn():e}get showsDifference(){return this.session.view.playing&&nn(this.session.pattern)}set(e){Object.assign(this,e),this.changed.emit()}look(e){this.session.setView(e)}zoomBy(e,n){this.look(_e(this.camera,e,n))}fit(e=!0){let{session:n}=this,o=this.panel?.frame?.(this.camera,e)??ge(n.pattern.cells.bounds,this.size);this.unframed=!1,n.setView(o,n.fitRequest)}pick(e){H(e)&&(this.set({picked:e}),this.panel?.pick?.(e))}soup(){let{width:e,height:n,zoom:o,center:r}=this.camera,[i,s]=[e,n].map(d=>ve(Math.round(.6*d/o),...Bo)),a=Math.round(r[0]-i/2),l=Math.round(r[1]-s/2),c=Array.from({length:i*s},(d,u)=>[a+u%i,l+Math.floor(u/i)]).filter(d=>H(d)&&Math.random()<Oo);this.session.edit([{kind:"clear"},...ze(c,!0)])&&(s*o>n||s*o<n/4)&&this.fit()}};function Ve(t,e){return t===e||t.population===e.population&&$(t,e).tiles.size===0}function $(t,e){let n=new Map;for(let[o,r]of t.tiles){let i=e.tiles.get(o)?.rows,s=i?r.rows.map((a,l)=>a&~i[l]):r.rows;s.some(Boolean)&&n.set(o,{...r,rows:s})}return new M(n)}function z(t,e){let n=[...t.tiles.values()].sort((r,i)=>i.y-r.y),o=[];for(let r=0,i=0;r<n.length&&i<e;){let s=new Map;for(let{y:a}=n[r];n[r]?.y===a;r++)s.set(O(n[r].x,a),n[r]);o.push(new M(s).list()),i+=o[o.length-1].length}return o.flat().slice(0,e)}var _o=L.from((t,e)=>t||e!==0);function Me(t){return F({cells:t,rule:_o,generation:0,background:!1}).cells}function Ge(t,[e,n]){return _.reduce((o,[r,i],s)=>o|+I(t,e+r,n+i)<<s,0)}var bn=(t,e)=>256*+I(t,...e)+Ge(t,e),se=({background:t})=>t?511:0,qe=t=>t.toString(2).padStart(8,"0"),ke=34,No=[..._,[0,0]].map(([t,e])=>e*ke+t);function je(t,e){let{cells:n}=t,o=se(t),r=new Uint8Array(ke*ke);for(let i of Me(n).tiles.values()){let s=[-1,0,1].map(a=>[-1,0,1].map(l=>n.tiles.get(O(i.x+l,i.y+a))?.rows));for(let a=-1;a<=32;a++){let l=s[(a>>5)+1];for(let c=-1;c<=32;c++){let p=l[(c>>5)+1]?.[a&31]??0;r[(a+1)*ke+c+1]=p>>>(c&31)&1}}U(i,(a,l)=>{let c=(l+1)*ke+a+1,p=0;for(let d=0;d<9;d++)p|=r[c+No[d]]<<d;e(p^o,i.x*32+a,i.y*32+l)})}}var K=["population","expand","tally","select","next"],We=[..._.slice(0,4),[0,0],..._.slice(4)],be=[128,64,32,16,0,8,4,2,1],A=([t,e])=>`(${t}, ${e})`,Ke=([t,e])=>We.map(([n,o])=>[t+n,e+o]);function ae({rule:t,background:e}){let n=de(t,!1),o=de(t,!0);return!n||!o||n.includes(0)||e?null:{dead:n,live:o.map(r=>r+1)}}var Ue=class{constructor(e,n){this.pattern=e;this.bits=n;this.stamped=Me(e.cells),this.next=F(e)}pattern;bits;stamped;next;size(e){let{population:n}=this.pattern.cells;return e==="population"?n:e==="expand"?We.length*n:(e==="tally"?this.stamped:this.next.cells).population}total(e){let n=Ge({...this.pattern,background:!1},e);return this.bits?n:B(n)+ +this.pattern.cells.has(...e)}liveAmongStamped({cells:e,background:n}){return n?$(this.stamped,e):e}fate(e){let n=I(this.next,...e);return I(this.pattern,...e)?n?"survives":"dies":n?"is born":"stays dead"}why(e){let n=I(this.pattern,...e),o=I(this.next,...e),r=n?"is alive":"is not alive",i=`so it ${this.fate(e)}.`;if(this.bits){let c=Ge(this.pattern,e),p=`Entry ${c} of the ${n?"live":"dead"} table is ${+o}`;return`${A(e)} ${r} and its neighbour byte is ${c} (${qe(c)}). ${p}, ${i}`}let s=this.total(e);if(s===0)return`${A(e)} was never stamped, ${i}`;let a=["once","twice"][s-1]??`${s} times`,l=ae(this.pattern)?.[n?"dead":"live"].includes(s);return`${A(e)} was stamped ${a} ${l&&!o?"but":"and"} ${r}, ${i}`}};function q(t,e,...n){let o=h("button",{type:"button",...t},...n);return o.addEventListener("click",e),o}function le(t,e){w(t,{"aria-disabled":e?void 0:"true"})}function Ee(t,e,n){let o=a=>n.allows?.(a)??!0,r=e.map(([a,l,c])=>q({title:c},()=>o(a)&&n.set(a),l)),i=()=>{e.forEach(([a],l)=>{w(r[l],{"aria-pressed":`${a===n.get()}`}),le(r[l],o(a))})};return{element:h("span",{class:"choice",role:"group","aria-label":t},...r),update:i}}function j(){let t;return(...e)=>{let n=!t||e.some((o,r)=>o!==t?.[r]);return t=e,n}}var Ho={play:["","M4.5 2.5v11l9-5.5z"],pause:["","M3.5 2.5h3.2v11H3.5zM9.3 2.5h3.2v11H9.3z"],step:["M12.5 3v10","M3 2.8v10.4L10.4 8z"],reset:["M2.9 6A5.4 5.4 0 1 1 2.8 9.8M2.5 2.5v3.7h3.7"],fit:["M2 5.5V2h3.5M10.5 2H14v3.5M14 10.5V14h-3.5M5.5 14H2v-3.5","M6 6h4v4H6z"],zoomIn:["M7 2.3a4.7 4.7 0 1 0 .01 0M10.5 10.5 14 14M5 7h4M7 5v4"],zoomOut:["M7 2.3a4.7 4.7 0 1 0 .01 0M10.5 10.5 14 14M5 7h4"],move:["M8 1.5v13M1.5 8h13M6 3.5l2-2 2 2M6 12.5l2 2 2-2M3.5 6l-2 2 2 2M12.5 6l2 2-2 2"],soup:["M4 2h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2z","M4.4 4.4h2v2h-2zM7 7h2v2H7zM9.6 9.6h2v2h-2z"],clear:["M2.5 4h11M6 4V2h4v2M4 4l.6 10h6.8L12 4M6.7 7v4.3M9.3 7v4.3"],theme:["M8 2a6 6 0 1 0 .01 0","M8 2a6 6 0 0 1 0 12z"],more:["","M1.8 6.8h2.4v2.4H1.8zM6.8 6.8h2.4v2.4H6.8zM11.8 6.8h2.4v2.4h-2.4z"],left:["M10 3 5 8l5 5"],right:["M6 3l5 5-5 5"],explain:["M2 2.5h12v9H7.5L4.5 14v-2.5H2zM5 5.5h6M5 8.5h3.5"],rule:["M2 2h12v12H2zM6 2v12M10 2v12M2 6h12M2 10h12","M6 2h4v4H6zM10 6h4v4h-4zM2 10h4v4H2z"],enlarge:["M9.5 2H14v4.5M14 2 9.5 6.5M6.5 14H2V9.5M2 14l4.5-4.5"],shrink:["M13.5 6.5h-4v-4M9.5 6.5 14 2M2.5 9.5h4v4M6.5 9.5 2 14"],close:["M4 4l8 8M12 4l-8 8"]};function ne(t){let[e,n=""]=Ho[t];return Z("svg",{class:"icon",viewBox:"0 0 16 16","aria-hidden":"true"},Z("path",{d:e,class:"stroked"}),Z("path",{d:n}))}var oe=(t,e,n=`${e}s`)=>`${t} ${t===1?e:n}`,mt=({background:t})=>t?"dead cell":"live cell";function yn(t,e){if(t.tool==="predict")return Vo(t,e);let{pattern:n,next:o,bits:r}=e,{population:i}=n.cells;switch(t.stage){case"population":return n.background?`Generation ${n.generation} has a live background, so we list its ${oe(i,"dead cell")} instead.`:`Generation ${n.generation} has ${oe(i,"live cell")}. That list is all we store.`;case"expand":{let{stamper:s,stamps:a}=t,l=r?"its weights on the 3 \xD7 3 square":"the 3 \xD7 3 square";return s?`${`Stamp ${a} of ${i}`}: ${A(s)} stamps ${l} around it. The list now has ${9*a} entries.`:i===0?`There is no ${mt(n)}, so nothing is stamped.`:`Each ${mt(n)} has stamped ${l} around it: ${e.size("expand")} entries in all.`}case"tally":{let s=oe(e.size("tally"),"cell");return r?n.background?`The weights add up to a byte of dead neighbours for ${s}. Flip its bits to get the live ones.`:`The weights add up to a neighbour byte for each of ${s}: one bit for each live neighbour.`:`Counting the dots in each square turns ${e.size("expand")} entries into totals for ${s}.`}case"select":return`${r?"The dead and live tables decide":"The totals decide"}: ${Fo(e)}${Do(e)}`;case"next":{let s=oe(o.cells.population,mt(o));return`The selected cells are generation ${o.generation}: ${s}${o.background?" on a live background":""}.`}}}function Fo(t){let e=t.liveAmongStamped(t.pattern),n=t.liveAmongStamped(t.next),o=$(n,e).population,r=n.population-o,i=e.population-r;return`${oe(o,"is born","are born")} (+), ${oe(r,"survives","survive")} and ${oe(i,"dies","die")} (\xD7).`}function Do({pattern:t,next:e}){return!t.background&&!e.background?"":t.background?e.background?" Live entry 255 is 1, so the background stays alive.":" Live entry 255 is 0, so the whole background dies.":" Dead entry 0 is 1, so the whole background comes alive."}function Vo({marks:t,revealed:e},{next:n}){if(!e)return`Mark every cell that you expect to be ${n.background?"dead next, when the background is alive":"alive next"}. Marked: ${t.population}.`;let o=$(t,n.cells).population,r=t.population-o,i=n.cells.population-r;return i+o===0?`Exactly right: ${oe(r,"cell")}, none missed and none extra.`:`${r} right, ${i} missed and ${o} extra.`}var ft=.42,xn=14,ce=({camera:t,ratio:e})=>t.zoom/e;function vn(t,e,n,o){let{stage:r,tool:i}=e;te(t,r==="next"?n.next:n.pattern,!1),i==="predict"?Uo(t,e,n):r==="expand"?Go(t,e,n,o):r==="tally"?qo(t,n):r==="select"&&jo(t,n)}function wn(t,e,n,o){t.context.globalAlpha=o,Q(t,e,n),t.context.globalAlpha=1}var Sn=({palette:t},{pattern:e},n)=>I(e,...n)?t.paper:t.text;function Go(t,e,n,o){let{context:r,palette:i}=t,{stamper:s,stamps:a}=e,{cells:l}=n.pattern,p=s&&a<l.population?Me(M.of(z(l,a))):n.stamped;wn(t,$(p,l),i.stamp,ce(t)<xn?.5:.06);let d=s&&n.bits&&ce(t)>=W?Ke(s):[];for(let u of ce(t)<xn?[]:ee(t,p)){let f=d.some(m=>Ae(m,u)===0);for(let[m,g]of We){let b=[u[0]+m,u[1]+g],S=s?Ae(b,s):-1;if(S>0||!l.has(...b)||n.bits&&m===0&&g===0)continue;let[y,x,k,P]=N(t,u),ye=f?.05:.095*(S===0?o:1),Pe=f?.37:.29;r.fillStyle=i.stamp,r.beginPath(),r.arc(y+k*(.5+Pe*m),x+P*(.5-Pe*g),k*ye,0,2*Math.PI),r.fill()}}if(d.forEach((u,f)=>{ht(t,u,`${be[f]}`,Sn(t,n,u))}),s){let[u,f]=s,m=.35*(1-o);J(t,i.stamp,3,[u-1-m,f+1+m],[u+1+m,f-1-m])}}function qo(t,e){let n=ce(t)>=W;wn(t,$(e.stamped,e.pattern.cells),t.palette.stamp,n?.06:.5);for(let o of n?ee(t,e.stamped):[])ht(t,o,`${e.total(o)}`,Sn(t,e,o))}function jo(t,e){let{palette:n}=t,[o,r]=[e.pattern,e.next].map(a=>e.liveAmongStamped(a)),i=ce(t)>=ie;Q(t,$(r,o),n.born),Q(t,$(o,r),i?n.paper:n.dying);let s=ce(t)>=W;for(let a of i?ee(t,e.stamped):[]){let l=e.fate(a),c={"is born":n.paper,survives:n.paper,dies:n.alarm,"stays dead":n.quiet}[l];l==="dies"&&J(t,n.dying,Math.max(1.5,ce(t)/18),a),s&&ht(t,a,`${e.total(a)}`,c,l==="stays dead"?400:600),(l==="is born"||l==="dies")&&Mn(t,a,l==="dies"?kn:Wo,c,s)}}function Uo(t,e,{next:n}){let{palette:o,context:r}=t,i=e.revealed?$(n.cells,e.marks):M.none;for(let s of[e.marks,i].flatMap(a=>ee(t,a))){let a=e.revealed?e.verdict(s):null,[l,c,p,d]=N(t,s),u=a==="missed"||a==="extra"?o.dying:o.born;if(r.beginPath(),r.arc(l+p/2,c+d/2,Math.max(p*.33,2),0,2*Math.PI),r.fillStyle=a==="missed"?o.paper:u,r.fill(),r.strokeStyle=u,r.lineWidth=Math.max(1,p/16),r.stroke(),!a)continue;let f={right:Ko,extra:kn,missed:Yo}[a];Mn(t,s,f,a==="missed"?u:o.paper,!1)}}var Wo="M-1 0H1M0 -1V1",kn="M-.8 -.8L.8 .8M-.8 .8L.8 -.8",Ko="M-1 .1L-.3 .8L1 -.7",Yo="M0 -1V.2M0 .95V1";function Mn(t,e,n,o,r){let{context:i}=t,[s,a,l,c]=N(t,e),[p,d,u]=r?[.81,.19,.085]:[.5,.5,.17];i.save(),i.translate(s+l*p,a+c*d),i.scale(l*u,l*u),i.strokeStyle=o,i.lineWidth=.45,i.lineCap="round",i.stroke(new Path2D(n)),i.restore()}function ht(t,e,n,o,r=600){let{context:i,camera:s}=t,[a,l,c,p]=N(t,e),d=Math.ceil(s.zoom*ft);i.font=`${r} ${d}px ${we}`,i.textAlign="center",i.textBaseline="alphabetic",i.fillStyle=o,i.fillText(n,a+c/2,l+p/2+.36*d,.84*c)}var Zo=2e4,Ye=class{constructor(e){this.session=e}session;tool="edit";marks=M.none;revealed=!1;landedAt=-1/0;#e=null;#o=null;#n;settle(){this.stage!=="expand"&&(this.#e=null),this.stage!=="population"&&this.tool==="predict"&&(this.tool="ask")}get stage(){return this.session.view.stage}get trace(){let{pattern:e,view:n}=this.session;if(this.#n?.pattern===e&&this.#n.bits===n.bits)return this.#o;this.#n&&this.#n.pattern.generation!==e.generation&&this.#r(),this.#n={pattern:e,bits:n.bits};try{this.#o=new Ue(e,n.bits||!ae(e))}catch{this.#o=null}return this.#o}get stamps(){return Math.min(this.#e??1/0,this.session.pattern.cells.population)}get stamper(){return this.stage!=="expand"||this.#e===null?null:z(this.session.pattern.cells,this.stamps).at(-1)??null}get guessing(){return this.tool==="predict"&&!this.revealed}go(e,n=null){this.#e=n,this.session.setView({stage:e,playing:!1})}use(e){e==="predict"&&(this.#r(),this.go("population")),this.tool=e,this.session.changed.emit()}mark(e){this.marks=this.marks.with([e],!this.marks.has(...e)),this.session.changed.emit()}reveal(e){this.revealed=e,this.session.changed.emit()}forward(e){let{population:n}=this.session.pattern.cells;if(this.guessing)this.reveal(!0);else if(this.stage==="population")this.#t(1);else if(this.stage==="expand"&&this.stamps<n)this.#t(this.stamps+1);else if(this.stage!=="next")this.go(K[K.indexOf(this.stage)+1]);else if(e)this.session.step(),this.go("population");else return!1;return!0}backward(){if(this.tool==="predict"&&this.revealed)this.reveal(!1);else if(this.stage==="tally")this.go("expand",this.session.pattern.cells.population);else if(this.stage==="expand"&&this.stamps>1)this.go("expand",this.stamps-1);else if(this.stage!=="population")this.go(K[K.indexOf(this.stage)-1]);else if(this.#i())this.go("next");else return!1;return!0}verdict(e){let n=this.trace?.next,o=n!==void 0&&I(n,...e)!==n.background;return this.marks.has(...e)?o?"right":"extra":o?"missed":null}#t(e){this.landedAt=performance.now(),this.go("expand",e)}#r(){this.marks=M.none,this.revealed=!1}#i(){let{board:e}=this.session,{generation:n,cells:o,background:r}=e.pattern,i=n-e.start.generation,s=Math.max(1,o.tiles.size,e.start.cells.tiles.size);if(i<1||i*s>Zo)return!1;let a=[{kind:"reset"},{kind:"advance",to:n-1}],l=F(a.reduce(fe,e).pattern);return Ve(l.cells,o)&&l.background===r&&this.session.edit(a)}};var En=32,Xo=5e3;function Tn(t,e,n,o){let r=n?1.5*En:16,i={...e,width:e.width-r,height:e.height-r},s=Jo(t,i,n,o);return s.zoom<W?s:X(s,r/2,-r/2)}function Jo(t,e,n,o){let r=n?Math.ceil(En/ft):W+4,[i,s,a,l]=t.bounds??[-1,-1,1,1],c=ge([i-1,s-1,a+1,l+1],e,n?160:56);if(o||c.zoom>=r)return c;if((a-i+1)*r<=e.width&&(l-s+1)*r<=e.height||t.population===0)return{center:c.center,zoom:r};let d=([m,g])=>Math.hypot(m-e.center[0],g-e.center[1]),[u,f]=z(t,Xo).reduce((m,g)=>d(g)<d(m)?g:m);return{center:[u+.5,f+.5],zoom:r}}var gt=`"""The Game of Life as a tally.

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
`;var er="count == 3 or (count == 4 and cell in population)";function tr(t,{bits:e,pattern:n,next:o}){if(!e)return{population:[["step"],"def step"],expand:[["step","expand"],"entries ="],tally:[["step","tally"],"counts ="],select:[["select","step"],"if count"],next:[["step"],"return set"]}[t];let r=n.background||o.background?"step_on_background":"step_by_table";return{population:[[r],"def step"],expand:[["weighted_tally","expand"],"totals[entry]"],tally:[["weighted_tally"],"return totals"],select:[[r],"if rule["],next:[[r],"}"]}[t]}function Cn(t,e){let[n,o]=tr(t,e),r=n.map(nr).join(`

`).split(`
`),i=r.findIndex(a=>a.trimStart().startsWith(o)),s=ae(e.pattern);return s&&!e.bits&&(r[i]=r[i].replace(er,or(s))),{lines:r,running:i}}function nr(t){let e=gt.indexOf(`def ${t}(`),[n]=gt.slice(e).split(/\r?\n\r?\n/);return n.replace(/\r/g,"").replace(/\n +""".*"""/,"").trimEnd()}function or({dead:t,live:e}){let n=s=>s.length===1?`count == ${s[0]}`:`count in {${s.join(", ")}}`,r=[[t.filter(s=>e.includes(s)),""],[e.filter(s=>!t.includes(s))," and cell in population"],[t.filter(s=>!e.includes(s))," and cell not in population"]].filter(([s])=>s.length>0);return r.map(([s,a])=>a&&r.length>1?`(${n(s)}${a})`:n(s)+a).join(" or ")||"False"}function Pn(t,e,n,o=180){let r=e==="expand"&&n!==null?9*n:t.size(e),i=(l,c,p,d=0)=>({title:`${l}: ${r} ${r===1?c.replace(/s$/,""):c}`,entries:p,before:d,after:r-d-p.length}),s=l=>({cell:l,text:A(l)}),a=l=>({cell:l,text:`${A(l)}: ${t.total(l)}`});switch(e){case"population":return i("population","cells",z(t.pattern.cells,o).map(s));case"expand":{let l=Math.floor(o/9),c=z(t.pattern.cells,n??l),p=c.slice(-l).flatMap(d=>Ke(d).map((u,f)=>({cell:u,text:t.bits?`${A(u)} +${be[f]}`:A(u),fresh:n!==null&&d===c.at(-1)})));return i("entries","in the list",p,9*c.length-p.length)}case"tally":return i(t.bits?"totals":"counts","cells",z(t.stamped,o).map(a));case"select":return i("selected","cells",z(t.next.cells,o).map(a));case"next":return i("next population","cells",z(t.next.cells,o).map(s))}}var rr=/\b(def|return|for|in|if|or|and|not|else)\b/,ir=60,sr={right:"\u2713 Right",missed:"! Missed",extra:"\xD7 Extra"};function $n(t,e){let n=h("div",{class:"source",tabindex:0,role:"region","aria-label":"Python source"}),o=new Map,r=j(),i=j(),s=(u,f,...m)=>{let g=h("li",{class:f},...m);return o.set(g,u),g},a=({target:u})=>o.get(u.closest("li"))??null;n.addEventListener("pointerover",u=>t.set({pointed:a(u)})),n.addEventListener("pointerleave",()=>t.set({pointed:null})),n.addEventListener("click",u=>t.set({picked:a(u)}));let l=({title:u,entries:f,before:m,after:g})=>{let b=(x,k)=>x>0?[h("li",{class:"rest"},`\u2026 ${x} ${k}`)]:[],S=f.map(({cell:x,text:k,fresh:P})=>s(x,P?"fresh":"",k)),y=h("ul",{tabindex:0,"aria-label":u},...b(m,"earlier"),...S,...b(g,"more"));return h("div",{class:"value"},h("b",{},u),y)},c=u=>{let{stage:f,stamper:m,stamps:g}=e,{lines:b,running:S}=Cn(f,u),y=l(Pn(u,f,m?g:null));return b.flatMap((x,k)=>k===S?[An(x,!0),y]:[An(x,!1)])},p=u=>{let f=$(e.marks,u.next.cells),g=[["missed",$(u.next.cells,e.marks)],["extra",f],["right",$(e.marks,f)]].flatMap(([b,S])=>z(S,ir).map(y=>s(y,b,h("b",{},sr[b])," ",u.why(y))));return[h("ul",{class:"verdicts"},...g)]};return{element:n,update:()=>{let{trace:u,stage:f,stamper:m,stamps:g,tool:b,revealed:S,marks:y}=e,x=b==="predict"&&S,k=r(u,f,m&&g,x&&y,t.large);k&&(n.matches(":focus-within")&&n.focus({preventScroll:!0}),o.clear(),n.replaceChildren(...u?x?p(u):c(u):[]),Ln([...n.querySelectorAll(".fresh")].at(-1)));let P=t.inspected&&A(t.inspected);if(!(!i(P)&&!k)){for(let[ye,Pe]of o)ye.classList.toggle("pointed",A(Pe)===P);!t.pointed&&!k&&Ln(n.querySelector(".pointed"))}}}}function An(t,e){let n=t.trimStart().split(rr),o=h("code",{class:e?"running":void 0,"aria-current":e?"step":void 0},...n.map((r,i)=>i%2?h("b",{},r):r));return o.style.setProperty("--indent",`${(t.length-t.trimStart().length)/2}ch`),o}function Ln(t){let e=t?.parentElement;if(!t||!e)return;let n=t.offsetTop+t.offsetHeight-e.clientHeight;e.scrollTop=Math.min(t.offsetTop,Math.max(e.scrollTop,n))}var ar=160,lr={edit:"Click a cell to change it and see what would happen.",ask:"Click any cell to ask why.",predict:"Click a cell to mark it, and again to take the mark off."};function Rn(t){let{session:e}=t,n=new Ye(e),o=(i,s)=>{t.set({picked:null});let a=i>0?n.forward(s):n.backward(),l=n.stamper&&Ne(t.camera,n.stamper);return l&&t.look(l),a},r=[cr(n),$n(t,n),pr(t,n,o)];return{above:r[0].element,beside:r[1].element,below:r[2].element,update(){n.settle();for(let i of r)i.update()},draw(i){let{trace:s,landedAt:a}=n,c=matchMedia("(prefers-reduced-motion: reduce)").matches?1:Math.min(1,(performance.now()-a)/ar);s&&!e.view.playing?vn(i,n,s,c):te(i,e.pattern,t.showsDifference),c<1&&t.changed.emit()},picks:()=>n.tool!=="edit",pick:i=>n.guessing&&n.mark(i),frame:(i,s)=>Tn(e.pattern.cells,i,t.large,s),turn:o,ahead(){let i=n.stage==="next"&&!e.view.playing&&n.trace?.next;return i?{generation:i.generation,population:i.cells.population}:null}}}function cr(t){let e=K.map(()=>h("b")),n=K.map((i,s)=>q({},()=>t.go(i),h("span",{},i)," ",e[s])),o=()=>{K.forEach((i,s)=>{let a=t.guessing&&s>2;C(e[s],a?"?":`${t.trace?.size(i)??""}`),w(n[s],{"aria-current":i===t.stage?"step":void 0})})},r=n.map(i=>h("li",{},i));return{element:h("ol",{class:"rail","aria-label":"Stages"},...r),update:o}}function pr(t,e,n){let{session:o}=t,r=h("p",{class:"caption"}),i=h("p",{class:"why"}),s=h("span"),a=q({"aria-label":"Previous",title:"Previous (Page Up)",class:"outlined"},()=>n(-1,!0),ne("left")),l=q({class:"primary forward",title:"Continue (Page Down)"},()=>n(1,!0),s,ne("right")),c=q({class:"outlined",title:"Skip to the end of expand"},()=>{l.focus(),e.go("expand")},"Stamp all"),p=[Ee("A click on the board",[["edit","Edit","A click changes a cell"],["ask","Ask why","A click asks what happens to a cell, and why"],["predict","Predict","Mark the cells that you expect next, then reveal them"]],{get:()=>e.tool,set:m=>e.use(m)}),Ee("The stamp",[[!1,"Counts","The stamp of ones, for a rule of counts on a dead background"],[!0,"Bits","The weighted stamp, for any rule"]],{get:()=>e.trace?.bits??!1,set:m=>o.setView({bits:m}),allows:m=>m||ae(o.pattern)!==null})],d=h("div",{class:"words"},r,i),u=h("div",{class:"controls"},...p.map(m=>m.element),h("span",{class:"turns"},c,a,l)),f=()=>{let{trace:m,tool:g,guessing:b,stage:S,stamps:y}=e,{playing:x}=o.view;w(d,{"aria-live":x?"off":"polite"}),x?C(r,"Pause to explain a generation."):C(r,m?yn(e,m):"This pattern has reached the end of the plane.");let k=!b&&!x&&t.inspected;C(i,k&&m?m.why(k):lr[g==="predict"&&!b?"ask":g]),i.classList.toggle("answer",!!k),C(s,b?"Reveal":"Continue"),le(l,m!==null),c.hidden=S!=="expand"||y===o.pattern.cells.population;for(let P of p)P.update()};return{element:h("div",{class:"narration"},d,u),update:f}}var dr={none:"No symmetry",mirror:"Mirror",rotation:"Rotation",all:"All eight"};function In(t,e,n){let o=e.map(([i,s])=>h("option",{value:i,hidden:i===""},s)),r=h("select",{"aria-label":t,title:t},...o);return r.addEventListener("change",()=>n(r.value)),r}function zn(t,e){let n=Ee("Level of detail",[["counts","9 counts","Group the entries by the number of neighbours"],["shapes","51 shapes","Group the entries that are turns and mirror images of each other"],["entries","256 entries","Show every entry"]],{get:()=>t.level,set:d=>t.set({level:d,picked:null})}),o=_t.map(({name:d,text:u})=>({name:d,rule:Y(u)})),r=In("Preset",[["","Presets"],...o.map(({name:d})=>[d,d])],d=>t.load(Y(d))),i=In("Symmetry lock",Object.entries(dr),d=>t.setLock(d)),s=(d,u,f)=>q({class:"outlined",title:u},f,d),a=s("Inspect","A click picks a cell or an entry, and changes nothing",()=>t.set({inspecting:!t.inspecting})),l=s("Take back","Take back the last change made here",()=>t.takeBack());return{element:h("div",{class:"controls rule-actions"},n.element,a,r,i,h("span",{class:"turns"},s("Random","A random rule at this level of detail",()=>t.randomise()),s("Mutate","Flip one entry that this pattern uses",()=>e(t.mutate())),l)),update:()=>{n.update();let d=o.find(({rule:u})=>u.equals(t.rule))?.name??"";r.value!==d&&(r.value=d),i.value!==t.lock&&(i.value=t.lock),w(a,{"aria-pressed":`${t.inspecting}`}),le(l,t.canTakeBack)}}}var bt=Array.from({length:256},(t,e)=>e),On=[0,1,2,3,4,5,6,7,8],yt={counts:On.map(t=>[{name:`${t}`,bytes:bt.filter(e=>B(e)===t)}]),shapes:On.map(t=>xe.filter(e=>e.count===t).map(({name:e,entries:n})=>({name:e,bytes:n}))),entries:bt.slice(0,16).map(t=>bt.slice(16*t,16*t+16).map(e=>({name:`${e}`,bytes:[e]})))},Ze=(t,{bytes:e})=>e.map(n=>256*+t+n),xt=(t,e)=>t.next(e>=256,e&255),Te=(t,e)=>e.filter(n=>xt(t,n)).length,Bn=(t,e)=>Ze(t>=256,{bytes:Re(t&255,e)});function vt(t,e,n,o){let r=new Set(e.flatMap(i=>Bn(i,o)));return L.from((i,s)=>r.has(256*+i+s)?n:t.next(i,s))}function wt(t,e){return L.from((n,o)=>{let r=Bn(256*+n+o,e);return 2*Te(t,r)>=r.length})}var ur=.22,mr=.45;function _n(t,e){let n=L.from(()=>!1);for(let o of[!1,!0]){let r=yt[t].flat().filter(({bytes:[i]})=>(t!=="entries"||i===Math.min(...Re(i,e)))&&(o||B(i)>1)&&Math.random()<(o?mr:ur));n=vt(n,r.flatMap(i=>Ze(o,i)),!0,e)}return n}var Nn=(t,e)=>t.generation===e.generation&&t.background===e.background&&Ve(t.cells,e.cells),Xe=class{used=new Set;#e;#o;#n;follow({pattern:e,start:n},o){if(e===this.#n)return!0;let r=performance.now()+o,i=this.#o;for(!i||!this.#e||!Nn(n,this.#e)||i.generation>e.generation?(this.used.clear(),i=this.#t(n.generation<=e.generation?n:e)):i.rule.equals(e.rule)||(i=this.#t(e)),this.#e=n;i.generation<e.generation&&performance.now()<r;)i=this.#t(i.cells.population>T.playPopulation?e:F(i));return i.generation<e.generation?!1:(Nn(i,e)||(this.used.clear(),this.#t(e)),this.#n=e,!0)}#t(e){let n=new Uint8Array(512);n[se(e)]=1,je(e,o=>{n[o]=1});for(let[o,r]of n.entries())r&&this.used.add(o);return this.#o=e,e}};var fr={counts:"counts",isotropic:"shapes",positional:"entries"},hr=500,Je=class{constructor(e){this.session=e;this.level=fr[Gt(this.rule)]}session;level;lock="none";inspecting=!1;pointed=null;picked=null;usage=new Xe;#e=[];get rule(){return this.session.pattern.rule}get canTakeBack(){return this.#e.length>0}set(e){Object.assign(this,e),this.session.changed.emit()}change(e,{lock:n=this.lock,continuing:o=!1}={}){if(e.equals(this.rule)&&n===this.lock)return;let r={rule:this.rule,lock:this.lock};this.#o(e,n)&&!o&&(this.#e=[...this.#e.slice(-hr),r])}setEntries(e,n,o=!1){this.change(vt(this.rule,e,n,this.lock),{continuing:o})}flipped(e){return!e.every(n=>xt(this.rule,n))}flip(e){this.setEntries(e,this.flipped(e))}setLock(e){this.change(wt(this.rule,e),{lock:e})}load(e){this.change(e,{lock:wt(e,this.lock).equals(e)?this.lock:"none"})}randomise(){this.change(_n(this.level,this.lock))}mutate(){let e=se(this.session.pattern),n=[...this.usage.used].filter(r=>r!==e),o=n[Math.floor(Math.random()*n.length)]??e;return this.flip([o]),o}takeBack(){let e=this.#e.at(-1);e&&this.#o(e.rule,e.lock)&&this.#e.pop()}#o(e,n){let o=e.equals(this.rule)||this.session.edit([{kind:"rule",text:ue(e)}]);return o&&(this.lock=n),this.session.changed.emit(),o}},pe=t=>t?"Live":"Dead";function Ce(t){return{name:`${pe(t>=256)} entry ${t&255}`,entries:[t]}}function Qe(t,e,n,o){w(t,{spellcheck:"false",autocomplete:"off",autocapitalize:"off"});let r=null,i="",s=p=>{(p||e.notice===i)&&e.tell(p),i=p,w(t,{"aria-invalid":p?"true":void 0})},a=()=>{r=e.pattern.rule,t.value=n(),w(t,{"data-long":t.value.length>11}),i&&s("")},l=()=>{try{o(t.value),a()}catch(p){s(p.message)}},c=t;return c.addEventListener("change",l),c.addEventListener("keydown",p=>{p.key==="Escape"&&a(),p.key==="Enter"&&(p.preventDefault(),l())}),{element:t,update:()=>r?.equals(e.pattern.rule)||a()}}function Hn(t,e,n){let o=n?32:0,r=h("textarea",{class:"hex",rows:2,"aria-label":`${pe(n)} table in hex`});return Qe(r,t,()=>Array.from(e.rule.bytes.slice(o,o+32),a=>a.toString(16).padStart(2,"0")).join(""),a=>{let l=a.replace(/\s/g,""),c=/[^0-9a-f]/i.exec(l);if(c)throw new Error(`'${c[0]}', character ${c.index+1}, is not a hex digit.`);if(l.length!==64)throw new Error(`A table is 32 bytes: 64 hex digits, not ${l.length}.`);let p=e.rule.bytes.slice();p.set(Array.from({length:32},(d,u)=>Number.parseInt(l.slice(2*u,2*u+2),16)),o),e.load(new L(p))})}var St=be.toReversed();function Fn(t,e){let n=St.map(c=>h("span",{},c?`${c}`:"")),o=h("div",{class:"weights","aria-hidden":"true"},...n),[r,i]=[h("p",{class:"caption"}),h("p",{class:"why"})],s=q({class:"outlined"},()=>{let c=e();c&&t.flip(c.selection.entries)}),a=()=>{let c=e(),p=c?.selection.entries??[],d=p[0]??0;St.forEach((m,g)=>{w(n[g],{"data-live":(d&(m||256))!==0})});let[u,f]=c?gr(t,c):["Point at a cell to see the entry that decides it, or at an entry to see its cells.","To pick one without changing it, switch on Inspect."];C(r,u),C(i,f),C(s,p.length>1?"Flip these entries":"Flip this entry"),le(s,c!==null)},l=h("div",{class:"words"},r,i);return{element:h("div",{class:"inspector"},o,l,s),update:a}}function gr({rule:t},{selection:e,cell:n,governs:o}){let{name:r,entries:i}=e,s=i[0]>=256,a=Te(t,i),l=[["stays dead","is born"],["dies","survives"]][+s][+(a>0)];if(i.length>1){let f=a===0||a===i.length?`: such a cell ${l}`:"";return[`${r} is ${i.length} entries, of which ${a} are set${f}.`,o]}let c=i[0]&255,p=St.filter(f=>c&f),d=p.length>1?` = ${p.join(" + ")}`:"",u=`byte ${qe(c)}${d} = ${c}`;return n?[`${n} is ${s?"alive":"dead"}, with neighbour ${u}.`,`${r} is ${a}, so it ${l}. ${o}`]:[`${r} is ${a}: such a cell ${l}.`,`Neighbour ${u}. ${o}`]}var Dn={ArrowLeft:[0,-1],ArrowRight:[0,1],ArrowUp:[-1,0],ArrowDown:[1,0]};function Vn(t,e){let n=h("span"),o=h("div",{role:"group","aria-label":`${pe(e)} table`}),r=h("span",{class:"purpose"},e?"survives":"is born"),i=h("p",{},h("b",{},pe(e))," ",n,r),s=new Map,a=[],l=j(),c=j(),p=f=>{s.clear(),a=yt[f].map(m=>m.map(g=>{let b=br(f,e,g),{name:S}=b,y=h("button",{type:"button",tabindex:-1,"aria-label":S,title:S},...yr(f,e,g));return s.set(y,b),y})),a[0][0].tabIndex=0,w(o,{class:`groups ${f}-level`}),o.replaceChildren(...a.map(m=>h("div",{},...m)))};xr(o,t,f=>s.get(f?.closest("button"))??null),vr(o,()=>a);let d=()=>{let{level:f,rule:m,usage:g}=t;if(l(f)&&p(f),!c(f,m,[...g.used].join()))return;let b=0;for(let[S,{entries:y}]of s){let x=Te(m,y),k=y.some(P=>g.used.has(P));b+=x,w(S,{"aria-pressed":x===0||x===y.length?`${x>0}`:"mixed","aria-description":k?"used by this pattern":void 0,"data-used":k}),f==="counts"&&C(S.children[2],`${x}/${y.length}`)}C(n,`${b}/256`)},u=f=>{for(let[m,{entries:g}]of s)m.classList.toggle("marked",f.length===1?g.includes(f[0]):f.includes(g[0]))};return{element:h("div",{class:"table"},i,o),update:d,mark:u}}function br(t,e,n){let o=Ze(e,n);return t==="entries"?Ce(o[0]):{name:`${pe(e)} ${t==="counts"?"count":"shape"} ${n.name}`,entries:o}}function yr(t,e,{name:n,bytes:[o]}){let r=(l,c)=>`M${4*(l+1)} ${4*(1-c)}h3.4v3.4h-3.4z`,i=l=>_.map(([c,p],d)=>(o>>d&1)===l?r(c,p):"").join(""),a=Z("svg",{viewBox:"0 0 11.4 11.4","aria-hidden":"true"},Z("path",{d:i(1)+(e?"M5.7 4a1.7 1.7 0 1 0 .01 0z":"")}),Z("path",{d:i(0),opacity:.13}));return t==="entries"?[a]:t==="shapes"?[a,h("span",{},n)]:[a,h("span",{},`${n} neighbour${n==="1"?"":"s"}`),h("span")]}function xr(t,e,n){let o=null,r=(i,s)=>n(t.getRootNode().elementFromPoint(i,s));t.addEventListener("pointerdown",({target:i,button:s,clientX:a,clientY:l})=>{let c=n(i);o=c&&s===0&&!e.inspecting?{from:c,last:[a,l]}:null}),t.addEventListener("pointermove",({clientX:i,clientY:s,buttons:a})=>{let l=r(i,s);if(l!==e.pointed&&e.set({pointed:l}),!o||a!==1)return;let[c,p]=o.last,d=Math.ceil(Math.hypot(i-c,s-p)/4),u=new Set;for(let g=1;g<=d;g++)u.add(r(c+(i-c)*g/d,p+(s-p)*g/d));o.last=[i,s],u.delete(o.from);let f=[...u].flatMap(g=>g?.entries??[]);if(f.length===0)return;let m=o.value!==void 0;o.value??=e.flipped(o.from.entries),e.setEntries([...o.from.entries,...f],o.value,m)}),t.addEventListener("click",({target:i,detail:s})=>{let a=n(i);!a||s>0&&o?.value!==void 0||(e.set({picked:a}),e.inspecting||e.flip(a.entries))}),t.addEventListener("pointerleave",()=>e.set({pointed:null})),t.addEventListener("focusin",({target:i})=>e.set({picked:n(i)}))}function vr(t,e){t.addEventListener("keydown",n=>{if(!(n.key in Dn))return;n.preventDefault();let o=e(),r=n.target,i=o.findIndex(p=>p.includes(r)),[s,a]=Dn[n.key],l=o[i+s];(a?o.flat()[o.flat().indexOf(r)+a]:l?.[o[i].indexOf(r)]??l?.at(-1))?.focus()}),t.addEventListener("focusin",({target:n})=>{for(let o of e().flat())o.tabIndex=o===n?0:-1})}var wr=6;function Gn(t){let{session:e}=t,n=new Je(e),o=null,r=M.none,[i,s,a]=[j(),j(),j()],l=[!1,!0].map(m=>Vn(n,m)),c=[!1,!0].map(m=>Hn(e,n,m)),p=zn(n,m=>n.set({picked:Ce(m)})),d=Fn(n,()=>o),u=l.map((m,g)=>h("div",{},m.element,c[g].element)),f=()=>{let{pattern:m}=e;i(t.picked)&&t.picked&&(n.picked=null),s(n.picked)&&n.picked&&(t.picked=null);let g=n.pointed?null:t.inspected,b=g?Ce(bn(m,g)):n.pointed??n.picked;if(a(m.cells,m.background,b?.name)&&(r=b?kr(m,b.entries):M.none),!b)return null;let{population:S}=r,y=b.entries.includes(se(m))?"It governs the whole background.":`It governs ${S} cell${S===1?"":"s"} now.`;return{selection:b,governs:y,cell:g?A(g):void 0}};return{above:p.element,beside:h("div",{class:"tables"},...u,Sr()),below:d.element,update(){n.usage.follow(e.board,wr)||t.changed.emit(),o=f();for(let m of[p,d,...l,...c])m.update();for(let m of l)m.mark(o?.selection.entries??[])},draw(m){te(m,e.pattern,t.showsDifference),Mr(m,r)},picks:()=>n.inspecting,frame:(m,g)=>{let b=ge(e.pattern.cells.bounds,m);return g||e.fitRequest||b.zoom>=m.zoom/4?b:{center:m.center,zoom:m.zoom}}}}function Sr(){let t=(e,n)=>h("span",{},h("i",e),n);return h("p",{class:"legend"},t({class:"set"},"alive next"),t({class:"mixed"},"mixed"),t({"data-used":""},"used by this pattern"))}function kr(t,e){let n=new Set(e),o=[];return je(t,(r,i,s)=>n.has(r)&&o.push([i,s])),M.of(o)}function Mr(t,e){let{context:n,camera:o,palette:r,ratio:i}=t;if(o.zoom<ie*i){Q(t,e,r.stamp);return}for(let s of ee(t,e)){let[a,l,c,p]=N(t,s);J(t,r.stamp,2,s),n.fillStyle=r.stamp,n.fillRect(a+c*.3,l+p*.3,c*.4,p*.4)}}var Er={explain:Rn,rule:Gn},qn=["above","beside","below"];function jn(t){let[e,n,o]=qn.map(l=>h("div",{class:l})),r={above:e,beside:n,below:o},i={},s=!0;return{...r,update:()=>{let l=t.session.view.panel;l&&(i[l]??=Er[l](t));let c=(l&&i[l])??null;if(c!==t.panel){Object.assign(t,{panel:c,picked:null,pointed:null}),t.unframed||=!s&&c?.frame!==void 0;for(let p of qn)r[p].replaceChildren(c?.[p]??"")}s=!1,c?.update()}}}function Un(t){let n=h("input",{type:"text","aria-label":"Rule text",title:"Type a rule, such as B36/S23 or HighLife, and press Enter"}),o=i=>{let s=Y(i);s.equals(t.pattern.rule)||t.edit([{kind:"rule",text:ue(s)}])},{update:r}=Qe(n,t,()=>ue(t.pattern.rule),o);return{element:h("label",{class:"rule-field"},"Rule",n),update:r}}function Wn(t){let{session:e}=t,[n,o,r,i]=["count","count","remark","pointer"].map(c=>h("span",{class:c})),s=Un(e),a=()=>{let c=t.panel?.ahead?.(),p=d=>d===void 0?"":` \u2192 ${d}`;C(n,`Generation ${e.pattern.generation}${p(c?.generation)}`),C(o,`Population ${e.pattern.cells.population}${p(c?.population)}`),C(r,Tr(t).join(" \xB7 ")),C(i,t.hovered?A(t.hovered):""),s.update()},l=[n,o,s.element,r,i].flatMap(c=>[c," "]);return{element:h("div",{class:"status"},...l),update:a}}function Tr({session:t,showsDifference:e}){let n=[];return e?n.push("The background flashes: showing the cells that differ from it"):t.pattern.background&&n.push("The background is alive: counting dead cells"),t.orphaned&&n.push("No kernel: this board is on its own"),t.stalled&&n.push("Waiting for Python"),n}function Kn({session:t}){let e=h("span",{role:"alert"}),n=h("button",{type:"button","aria-label":"Dismiss"},ne("close")),o=h("div",{class:"notice",hidden:!0},e,n);return n.addEventListener("click",()=>t.tell("")),{element:o,update:()=>{o.hidden=t.notice==="",C(e,t.notice)}}}function Yn(t){let{session:e}=t,n=h("p",{class:"hint"},"Click or drag to draw cells, then press Play.");return{element:n,update:()=>{n.hidden=t.panel!==null||e.pattern.cells.tiles.size>0||e.pattern.background}}}var Zn=`/* The colours are custom properties, set from palette.json. */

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
`;var kt=[1,2,3,5,10,15,20,30,60,120,250,500,1e3];function Xn(t){let e=[],n=a=>(e.push(a),a.element),o=(a,l="")=>n(Pr(t,a,l)),r=["zoomOut","zoomIn","soup","clear","move","large"];return{element:h("div",{class:"toolbar",role:"group","aria-label":"Board controls"},o("play","primary worded"),o("step"),o("reset"),n(Ar(t)),h("span",{class:"spacer"}),o("move","roomy"),o("zoomOut","roomy"),o("zoomIn","roomy"),o("fit"),h("span",{class:"divider roomy"}),o("soup","roomy"),o("clear","roomy"),h("span",{class:"divider roomy"}),o("explain","worded"),o("rule","worded"),o("large","roomy"),Lr([...r.map(a=>o(a,"entry cramped")),o("theme","entry")])),update:()=>{for(let a of e)a.update()}}}function Pr(t,e,n){let o=h("button",{type:"button",class:n});return o.addEventListener("click",()=>Se(t)[e].run()),{element:o,update:()=>{let i=Se(t)[e],{label:s,tip:a=s,pressed:l}=i;if(w(o,{"aria-pressed":l===void 0?void 0:`${l}`}),o.getAttribute("aria-label")===s)return;let c=dn(i);w(o,{"aria-label":s,title:c?`${a} (${c})`:a}),o.replaceChildren(ne(i.icon),h("span",{class:"word"},s))}}}function Ar({session:t}){let e=h("input",{type:"range",max:kt.length-1,"aria-label":"Speed",title:"Generations a second"}),n=h("span",{"aria-hidden":"true"});e.addEventListener("input",()=>t.setView({speed:kt[e.valueAsNumber]}));let o=()=>{let r=Number(t.view.speed.toPrecision(4));e.value=`${Math.max(0,kt.findLastIndex(i=>i<=r))}`,w(e,{"aria-valuetext":`${r} generations a second`}),C(n,`${r}/s`)};return{element:h("span",{class:"speed"},e,n),update:o}}function Lr(t){let e=h("button",{type:"button","aria-label":"More",title:"More","aria-expanded":"false"},ne("more")),n=h("div",{class:"entries",hidden:!0},...t),o=h("span",{class:"menu"},e,n),r=s=>{n.hidden=!s,w(e,{"aria-expanded":`${s}`})},i=()=>{e.focus(),r(!1)};return e.addEventListener("click",()=>r(n.hidden===!0)),n.addEventListener("click",i),o.addEventListener("keydown",({key:s})=>s==="Escape"&&i()),o.addEventListener("focusout",({relatedTarget:s})=>{o.contains(s)||r(!1)}),o}function Jn(t,e,{fill:n,leave:o}={}){let r=new AbortController,i=new De(e),s=cn(i,r.signal),[a,l,c,p]=[Xn,Yn,Kn,Wn].map(P=>P(i)),d=h("div",{class:"board"},s.element,l.element,c.element),u=jn(i),f=h("div",{class:"body"},d,u.beside),m=h("div",{class:"app","data-fill":n},a.element,u.above,f,u.below,p.element),g=hn(m,i),b=h("div",{class:"sparselife","data-lm-suppress-shortcuts":"true","data-jp-suppress-context-menu":"true"});b.attachShadow({mode:"open"}).append(h("style",{},Zn,fn,pn,gn),m),n&&(b.style.height="100%"),m.addEventListener("keydown",P=>mn(i,P,o));for(let P of["keydown","keypress","keyup"])m.addEventListener(P,ye=>ye.stopPropagation());let S=0,y=()=>{S=0,ln(m,i.scheme),m.style.setProperty("--height",`${e.view.height}px`),w(m,{"data-panel":e.view.panel??void 0}),g();for(let P of[u,a,l,c,p,s])P.update()},x=()=>{S||=requestAnimationFrame(y)},k=e.changed.listen(x);return i.changed.listen(x),an(x,r.signal),y(),t.append(b),()=>{r.abort(),k(),cancelAnimationFrame(S),b.remove()}}var $r=100;function Rr(t){t?._pending_msgs&&t._handle_status?.({content:{execution_state:"idle"}})}function Ir(t){let e={},n,o=!1,r=l=>{clearTimeout(n),n=void 0,o=!0;for(let[c,p]of Object.entries({...e,...l}))t.set(c,p);o=!1,e={},t.save_changes()},i={sendEdits:l=>r({_outbox:l}),sendView(l,c){if(c)return r({...l,_fitted:c});if(!l.center)return r(l);Object.assign(e,l),n??=setTimeout(()=>r({}),$r)},isGone(){try{return t.send({}),!1}catch{return!0}}},s=Object.fromEntries(lt.map(l=>[l,t.get(l)])),a=new Be(tt(t.get("_frame")),s,i);a.receiveFitRequest(t.get("_fit")),t.on("change:_frame",()=>a.receiveFrame(tt(t.get("_frame")))),t.on("change:_fit",()=>a.receiveFitRequest(t.get("_fit")));for(let l of lt)t.on(`change:${l}`,()=>{!o&&!(l in e)&&a.receiveView({[l]:t.get(l)})});return t.on("comm_live_update",()=>a.loseKernel()),t.on("change:_restored",Rr),{session:a,disconnect(){clearTimeout(n),a.close()}}}var zr=()=>{let t;return{initialize({model:e}){let n=Ir(e);return t=n.session,n.disconnect},render:({el:e})=>Jn(e,t)}},Pc=zr;export{Pc as default};
