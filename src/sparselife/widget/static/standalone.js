var z=(t,e)=>`${t},${e}`,B=([t,e])=>Math.abs(t)<=4503599627370496&&Math.abs(e)<=4503599627370496,me=(t,e)=>e[1]-t[1]||t[0]-e[0],tt=t=>31-Math.clz32(t&-t);function O(t){let e=t-(t>>>1&1431655765),n=(e&858993459)+(e>>>2&858993459);return Math.imul(n+(n>>>4)&252645135,16843009)>>>24}function q({rows:t},e){for(let n=0;n<32;n++)for(let o=t[n];o!==0;o&=o-1)e(tt(o),n)}function ze({x:t,y:e,rows:n}){let o=0;for(let r=0;r<32;r++)o|=n[r];return[t*32+tt(o),e*32+n.findIndex(Boolean),t*32+31-Math.clz32(o),e*32+n.findLastIndex(Boolean)]}var C=class t{constructor(e){this.tiles=e}tiles;static none=new t(new Map);#e;static of(e){return t.none.with(e,!0)}get population(){if(this.#e===void 0){let e=0;for(let{rows:n}of this.tiles.values())for(let o=0;o<32;o++)e+=O(n[o]);this.#e=e}return this.#e}get bounds(){let e=null;for(let n of this.tiles.values()){let o=ze(n);e=e?vn(e,o):o}return e}has(e,n){let o=this.tiles.get(z(Math.floor(e/32),Math.floor(n/32)));return o?(o.rows[n-o.y*32]>>>e-o.x*32&1)===1:!1}with(e,n){let o=new Map;for(let[i,a]of e){let s=Math.floor(i/32),c=Math.floor(a/32),l=z(s,c),p=o.get(l);p||(p={x:s,y:c,rows:this.tiles.get(l)?.rows.slice()??new Int32Array(32)},o.set(l,p));let d=1<<i-s*32;n?p.rows[a-c*32]|=d:p.rows[a-c*32]&=~d}let r=new Map(this.tiles);for(let[i,a]of o)a.rows.some(Boolean)?r.set(i,a):r.delete(i);return new t(r)}list(){let e=[];for(let n of this.tiles.values())q(n,(o,r)=>e.push([n.x*32+o,n.y*32+r]));return e.sort(me)}};function vn(t,e){return[Math.min(t[0],e[0]),Math.min(t[1],e[1]),Math.max(t[2],e[2]),Math.max(t[3],e[3])]}var _=[[-1,1],[0,1],[1,1],[-1,0],[1,0],[-1,-1],[0,-1],[1,-1]],N=class t{constructor(e){this.bytes=e}bytes;static from(e){let n=new Uint8Array(64);for(let o=0;o<512;o++)e(o>=256,o&255)&&(n[o>>3]|=1<<(o&7));return new t(n)}next(e,n){return(this.bytes[(e?32:0)+(n>>3)]>>(n&7)&1)===1}nextBackground(e){return this.next(e,e?255:0)}equals(e){return this.bytes.every((n,o)=>n===e.bytes[o])}};function nt(t){let e=ArrayBuffer.isView(t)?new DataView(t.buffer,t.byteOffset,t.byteLength):new DataView(t),n=(s,c)=>new Uint8Array(e.buffer,e.byteOffset+s,c).slice(),o=e.getUint32(0,!0),{moments:r,...i}=JSON.parse(new TextDecoder().decode(n(4,o))),a=()=>{let s=new N(n(4+o,64)),c={at:4+o+64},[l,p=l]=r.map(d=>({...d,rule:s,cells:Sn(e,c)}));return{pattern:l,start:p}};return{...i,generation:r[0].generation,board:a}}function Sn(t,e){let n=t.getUint32(e.at,!0),o=e.at+4,r=o+16*n;e.at=r+8*n;let i=new Map;for(let a=0;a<n;a++){let s=2*t.getFloat64(o+16*a,!0),c=2*t.getFloat64(o+16*a+8,!0);for(let l of[0,1]){let p=t.getInt32(r+8*a+4*l,!0);if(p===0)continue;let d=[new Int32Array(32),new Int32Array(32)];for(let u=0;u<32;u++)(p>>>u&1)!==0&&(d[0][u]=t.getInt32(e.at,!0),d[1][u]=t.getInt32(e.at+4,!0),e.at+=8);d.forEach((u,m)=>{let f={x:s+m,y:c+l,rows:u};u.some(Boolean)&&i.set(z(f.x,f.y),f)})}}return new C(i)}var fe=class{constructor(e,n){this.replica=e;this.send=n}replica;send;#e=0;#o=-1/0;#t=null;#n;#r=1/0;get answering(){return this.#t===null||performance.now()-this.#t<1500}edited({urgent:e}){this.#i(e||this.#t===null?40:1e3)}heard(e){let n=(e.writers[this.replica.page]?.attempt??0)>=this.#e;(n||!this.replica.waiting)&&(this.#t=null),this.replica.waiting?n&&this.#i(40):this.stop()}flush(){this.stop(),this.replica.waiting&&(this.#o=performance.now(),this.#t??=this.#o,this.#i(1e3),this.send({page:this.replica.page,attempt:++this.#e,edits:this.replica.outbox()}))}stop(){clearTimeout(this.#n),this.#r=1/0}#i(e){let n=this.#o+e,o=n-performance.now();o<=0?this.flush():n<this.#r&&(this.stop(),this.#r=n,this.#n=setTimeout(()=>this.flush(),o))}};var he=class{constructor(e){this.board=e}board;#e=null;#o=null;#t=0;#n=0;set running(e){e!==(this.#e!==null)&&(this.#e!==null&&cancelAnimationFrame(this.#e),this.#e=e?requestAnimationFrame(this.#r):null,this.#o=null,this.#t=1,this.#n=this.board.generation())}#r=e=>{this.#e=requestAnimationFrame(this.#r);let n=this.board.speed(),o=(e-(this.#o??e))/1e3;this.#o=e,this.board.generation()>this.#n?this.#t=0:this.#t=Math.min(this.#t+o*n,1+.25*n);let r=performance.now()+12;for(;this.#t>=1&&this.board.advance()&&(this.#t-=1,!(performance.now()>r)););this.#n=this.board.generation()}};var L={neighbourhoods:[{suffix:"",mapBits:[1,2,4,8,256,16,32,64,128]},{suffix:"H",mapBits:[64,128,8,256,16,1,2]},{suffix:"V",mapBits:[2,8,256,16,64]}],shapes:[{"":0},{c:1,e:2},{c:5,e:10,k:12,a:3,i:24,n:36},{c:37,e:26,k:50,a:11,i:7,n:13,y:49,q:38,j:14,r:25},{c:165,e:90,k:51,a:15,i:29,n:39,y:53,q:54,j:58,r:27,t:57,w:46,z:60},{c:91,e:167,k:117,a:47,i:31,n:59,y:93,q:62,j:55,r:61},{c:95,e:175,k:119,a:63,i:189,n:126},{c:127,e:191},{"":255}],names:[{name:"Life",text:"B3/S23",aliases:["Conway","Conway's Life","Game of Life","Conway's Game of Life","LifeHistory"]},{name:"HighLife",text:"B36/S23",aliases:[]},{name:"Seeds",text:"B2/S",aliases:[]},{name:"Day & Night",text:"B3678/S34678",aliases:["Day and Night"]},{name:"Life without Death",text:"B3/S012345678",aliases:[]},{name:"Diamoeba",text:"B35678/S5678",aliases:[]},{name:"Replicator",text:"B1357/S1357",aliases:[]},{name:"Fredkin",text:"B1357/S02468",aliases:[]},{name:"Morley",text:"B368/S245",aliases:["Move"]},{name:"34 Life",text:"B34/S34",aliases:[]},{name:"AntiLife",text:"B0123478/S01234678",aliases:[]},{name:"2x2",text:"B36/S125",aliases:[]},{name:"Maze",text:"B3/S12345",aliases:[]},{name:"Coral",text:"B3/S45678",aliases:[]},{name:"Anneal",text:"B4678/S35678",aliases:[]},{name:"Gnarl",text:"B1/S1",aliases:[]},{name:"DryLife",text:"B37/S23",aliases:[]},{name:"Just Friends",text:"B2-a/S12",aliases:[]},{name:"tlife",text:"B3/S2-i34q",aliases:[]}],foreign:[{pattern:".*: *[ptkcs] *[0-9].*",reason:"bounded grids are not supported"},{pattern:"[bs]?[-0-9cekainyqjrtwz]*/[bs]?[-0-9cekainyqjrtwz]*/[cg]?[0-9]+[hv]?|g[0-9]+b[-0-9cekainyqjrtwz]*s[-0-9cekainyqjrtwz]*|brian'?s ?brain|star ?wars",reason:"Generations rules have more than two states"},{pattern:"r[0-9]+,.*",reason:"Larger than Life rules look beyond the eight neighbours"},{pattern:"(w|rule ?)[0-9]+",reason:"Wolfram's one-dimensional rules are not supported"},{pattern:"wire ?world|langton'?s[- ]?(ant|loop).*",reason:"Golly's rule tables have more than two states"}],lookalikes:{"	":" ","\n":" ","\r":" ","\xA0":" ","\u2019":"'","\u2013":"-","\u2212":"-","\xD7":"x"}};var v=class extends Error{constructor(n,o){super(n);this.index=o}index};function it(t){let e=_.map(([n,o])=>{let[r,i]=t(n,o);return _.findIndex(([a,s])=>a===r&&s===i)});return n=>e.reduce((o,r,i)=>o|(n>>i&1)<<r,0)}var ot=it((t,e)=>[-e,t]),rt=it((t,e)=>[-t,e]),kn={none:[],mirror:[rt],rotation:[ot],all:[rt,ot]};function En(t,e){let n=new Set([t]);for(let o of n)for(let r of kn[e])n.add(r(o));return[...n].sort((o,r)=>o-r)}var Be=L.shapes.flatMap((t,e)=>Object.entries(t).map(([n,o])=>({name:`${e}${n}`,count:e,entries:En(o,"all")})));var lt=new Map(L.neighbourhoods.map(({suffix:t,mapBits:e})=>[t,e.reduce((n,o)=>n|o)&255])),Ne=Array.from({length:256},(t,e)=>e),Fe=L.shapes.map((t,e)=>Be.filter(n=>n.count===e)),Oe="it needs one B part and one S part";function ct(t){let e=/[hv]?$/.exec(t)?.[0]??"",n=lt.get(e.toUpperCase())??255,o=t.slice(0,t.length-e.length),[,r,i,a,s,c,l]=/^([bs]?)([^bs/_]*)([/_]?)([bs]?)([^bs/_]*)(.*)$/.exec(o)??[],p=o.length-l.length-c.length,d=[at(i,r.length,n),at(c,p,n)];if(s&&s===r)throw new v(Oe,p-1);if(l)throw new v(Oe,o.length-l.length);if(!a&&!(r&&s))throw new v(Oe);return r!=="b"&&s!=="s"&&d.reverse(),N.from((u,m)=>d[+u].has(m))}function at(t,e,n){if(/^[^0-9]/.test(t))throw new v("expected a count of neighbours",e);return new Set([...t.matchAll(/([0-9])([^0-9]*)/g)].flatMap(o=>Cn(+o[1],o[2],e+o.index,n)))}function Cn(t,e,n,o){if(t>O(o))throw new v(`a cell has only ${O(o)} neighbours`,n);if(!e)return Ne.filter(c=>O(c&o)===t);if(o!==255)throw new v("hexagonal and von Neumann rules take only counts",n+1);let r=e.startsWith("-"),i=e.slice(+r),a=Fe[t].map(({name:c})=>c.slice(1)).sort(),s=[...i].findIndex(c=>!a.includes(c));if(s>=0||!i){let c=a[0]?`takes only the letters ${a.join("")}`:"takes no letters";throw new v(`the count ${t} ${c}`,n+1+ +r+s)}return Fe[t].filter(({name:c})=>i.includes(c[1])!==r).flatMap(({entries:c})=>c)}function ge(t,e){return pt(t,e,255)}function pt(t,e,n){let o=a=>O(a&n),r=new Set(Ne.filter(a=>t.next(e,a)).map(o));return Ne.every(a=>t.next(e,a)===r.has(o(a)))?[...r].sort():null}function dt(t){return[!1,!0].every(e=>Be.every(({entries:n})=>n.every(o=>t.next(e,o)===t.next(e,n[0]))))}function ut(t){for(let[e,n]of lt){let[o,r]=[!1,!0].map(i=>pt(t,i,n));if(o&&r)return`B${o.join("")}/S${r.join("")}${e}`}return dt(t)?`B${st(t,!1)}/S${st(t,!0)}`:null}function st(t,e){return Fe.map((n,o)=>{let[r,i]=[!0,!1].map(a=>n.filter(({entries:s})=>t.next(e,s[0])===a).map(({name:s})=>s.slice(1)).sort());return r.length?i.length?o+(i.length+1<r.length?["-",...i]:r).join(""):`${o}`:""}).join("")}var Tn=new Map(L.neighbourhoods.map(({mapBits:t})=>[Math.ceil(2**t.length/6),t]));function mt(t,e){return e.reduce((n,o)=>2*n+(t&o?1:0),0)}function ft(t){let e=t.slice(3).replace(/==$/,""),n=e.search(/[^A-Za-z0-9+/]/);if(n>=0)throw new v("MAP takes only base64",3+n);let o=Tn.get(e.length);if(!o){let i="86 characters (22 if hexagonal, 6 if von Neumann)";throw new v(`MAP takes ${i}, not ${e.length}`)}let r=atob(e);return N.from((i,a)=>{let s=mt(256*+i+a,o);return(r.charCodeAt(s>>3)&128>>(s&7))!==0})}function ht(t){let e=new Uint8Array(64);for(let n=0;n<512;n++){let o=mt(n,L.neighbourhoods[0].mapBits);t.next(n>=256,n&255)&&(e[o>>3]|=128>>(o&7))}return`MAP${btoa(String.fromCharCode(...e)).slice(0,-2)}`}var lr=L.names.map(({name:t,text:e})=>({name:t,text:e})),He=t=>t.toLowerCase().replace(/[ -/:-@[-`{-~]/g,""),gt=new Map(L.names.flatMap(({name:t,text:e,aliases:n})=>[t,...n].map(o=>[He(o),{name:o,text:e}])));function bt(t){return gt.get(He(t))?.text}function yt(t){let e=He(t).slice(0,40),n,o=Number.POSITIVE_INFINITY;for(let[r,i]of gt){let a=e.length>2&&r.startsWith(e)?1:Pn(e,r);a<o&&3*a<=r.length+2&&([n,o]=[i.name,a])}return n}function Pn(t,e){let n=Array.from({length:e.length+1},(o,r)=>r);for(let o of t){let r=[n[0]+1];for(let i=0;i<e.length;i++)r.push(Math.min(r[i]+1,n[i+1]+1,n[i]+ +(o!==e[i])));n=r}return n[e.length]}var An=L.lookalikes,wt=500,xt=100;function be(t){let e=[...t.trim()].slice(0,wt+1).map(o=>An[o]??o),n=e.map(o=>/^[ -~]$/.test(o)?o:"\0").join("");try{return vt(n)}catch(o){throw o instanceof v?new Error(Ln(e,n,o)):o}}function De(t){return ut(t)??ht(t)}function vt(t){if(!t)throw new v("it is empty");if(t.length>wt)throw new v("it is far too long");let e=t.toLowerCase();for(let{pattern:o,reason:r}of L.foreign)if(new RegExp(`^(?:${o})$`).test(e))throw new v(r);let n=bt(e);if(n)return vt(n);if(/^MAP|^[Mm]ap.{6}/.test(t))return ft(t);if(!/\/|^[bs]{0,2} *[0-9_]|^[bs]{1,2}$/.test(e))throw new v("the name is unknown, and Golly's rule tables are not supported");try{return ct(e.replaceAll(" ",""))}catch(o){throw!(o instanceof v)||o.index===void 0?o:new v(o.message,[...e.matchAll(/[^ ]/g)][o.index].index)}}function Ln(t,e,{message:n,index:o}){let r=t.slice(0,xt).join(""),i=t.length>xt?"\u2026":"",a=o===void 0?"":` ('${t[o]}' at character ${o+1})`,s=yt(e),c=s?`Did you mean '${s}'?`:"Try 'B3/S23' or a name such as 'HighLife'.";return`'${r}${i}' is not a rule: ${n}${a}. ${c}`.replace(/[\p{Cc}\p{Cs}]/gu,"\uFFFD")}var _e=new Int32Array(32),St=new WeakMap;function j(t){let{cells:e,rule:n,background:o}=t,r=zn(n,o),i=new Map;for(let[a,[s,c]]of $n(e)){let l={x:s,y:c,rows:Rn(e,s,c,r)};l.rows.some(Boolean)&&(Math.max(Math.abs(s),Math.abs(c))>=4503599627370496/32&&In(l),i.set(a,l))}return{cells:new C(i),rule:n,generation:t.generation+1,background:n.nextBackground(o)}}function In(t){let[e,n,o,r]=ze(t);if(!B([e,n])||!B([o,r]))throw new RangeError("the pattern has reached the end of the plane, at \xB12^52")}function $n(t){let e=new Map,n=(r,i)=>e.set(z(r,i),[r,i]),o=(r,i,a)=>{a!==0&&n(r,i),a&1&&n(r-1,i),a<0&&n(r+1,i)};for(let{x:r,y:i,rows:a}of t.tiles.values()){let s=0;for(let c=0;c<32;c++)s|=a[c];o(r,i,s),o(r,i-1,a[0]),o(r,i+1,a[31])}return e}var Mt=new Int32Array(34),kt=new Int32Array(34);function Rn(t,e,n,o){let r=(a,s,c,l)=>{let p=t.tiles.get(z(e-1,n+a))?.rows??_e,d=t.tiles.get(z(e,n+a))?.rows??_e,u=t.tiles.get(z(e+1,n+a))?.rows??_e;for(let m=0;m<c;m++)Mt[l+m]=(d[s+m]&131071)<<1|p[s+m]>>>31,kt[l+m]=d[s+m]>>>15|(u[s+m]&1)<<17};r(-1,31,1,0),r(0,0,32,1),r(1,0,1,33);let i=new Int32Array(32);for(let a=0;a<32;a++)i[a]=Et(Mt,a,o)|Et(kt,a,o)<<16;return i}function Et(t,e,n){let o=t[e],r=t[e+1],i=t[e+2],a=0;for(let s=0;s<16&&(o|r|i)!==0;s+=2)a|=n[i&15|(r&15)<<4|(o&15)<<8]<<s,o>>=2,r>>=2,i>>=2;return a}function zn(t,e){let n=St.get(t)??[];St.set(t,n);let o=t.nextBackground(e),r=i=>{let a=i>>4,s=i&7|(a&1)<<3|(a&4)<<2|(i>>8&7)<<5;return+(t.next((a&2)!==0,s)!==o)};return n[+e]??=Uint8Array.from({length:4096},(i,a)=>{let s=e?~a:a;return r(s)|r(s>>1)<<1}),n[+e]}var E={playPopulation:1e6,playTiles:3e4,messageBytes:256e3,paintCells:6e3,backlogBytes:16e6,speed:[.01,1e3],zoom:[1e-15,256],height:[100,4e3],fit:{margin:.8,zoom:32,emptyZoom:20}};var Ve=t=>({pattern:t,start:t});function Q({pattern:t,start:e},n){switch(n.kind){case"paint":{let o=t.cells.with(Nn(n.cells),n.alive!==t.background);return Ve({...t,cells:o})}case"rule":{let o=be(n.text);return{pattern:{...t,rule:o},start:{...e,rule:o}}}case"advance":{let o=t;for(;o.generation<n.to;)o=j(On(o));return{pattern:o,start:e}}case"reset":return Ve(e);case"clear":return Ve({cells:C.none,rule:t.rule,generation:0,background:!1})}}function ye(t,e){let n=[];for(let o=0;o<t.length;o+=E.paintCells)n.push({kind:"paint",cells:t.slice(o,o+E.paintCells).flat(),alive:e});return n}function On(t){let{population:e,tiles:n}=t.cells;if(e>E.playPopulation)throw new RangeError(`play stops above ${E.playPopulation.toLocaleString("en")} cells`);if(n.size>E.playTiles){let o=E.playTiles.toLocaleString("en");throw new RangeError(`play stops when cells lie in more than ${o} squares of 32 \xD7 32`)}return t}function*Nn(t){for(let e=0;e<t.length;e+=2)yield[t[e],t[e+1]]}var Fn=1e3,Hn=200,xe=class{page=crypto.getRandomValues(new Uint32Array(3)).join("-");board;confirmed;#e=[];#o=0;#t;#n=!1;#r=!1;constructor(e){this.board=e.board(),this.confirmed=e.generation,this.#t=e.revision}get waiting(){return this.#e.length>0}goAlone(){this.#n=!0,this.#e=[]}submit(e){let n=e.reduce(Q,this.board);this.#n||this.#i(e),this.board=n}outbox(){let e=E.messageBytes-Fn,n=[];for(let{edit:o,bytes:r}of this.#e){if(e-=r,e<0)break;n.push(o)}return n}receive(e){if(e.revision<this.#t)return;let n=e.writers[this.page]?.applied??0,o=Object.entries(e.writers).filter(([a])=>a!==this.page),r=Math.max(...o.map(([,a])=>a.changed)),i=Math.max(...o.map(([,a])=>a.replaced));this.#e=this.#e.filter(({edit:a})=>a.number>n&&!(a.kind==="advance"&&a.seen<i)),(r>this.#t||this.#r)&&this.#a(e.board()),this.#t=e.revision,this.confirmed=e.generation}#i(e){let n=e.map(i=>{let a={...i,number:++this.#o,seen:this.#t};return{edit:a,bytes:JSON.stringify(a).length+1}}),o=e[0]?.kind==="advance"&&this.#e.at(-1)?.edit.kind==="advance",r=this.#e.slice(0,o?-1:void 0).concat(n);if(r.reduce((i,{bytes:a})=>i+a,0)>E.backlogBytes)throw new RangeError("too many edits are waiting for Python, which is busy or gone");this.#e=r}#a(e){let n=performance.now()+Hn;this.board=e,this.#r&&=this.waiting;for(let{edit:o}of this.#e)try{o.kind==="advance"?this.#s(o.to,n):this.board=Q(this.board,o)}catch{this.#r=!0}}#s(e,n){for(;this.board.pattern.generation<e;){if(performance.now()>n)throw new RangeError("too far ahead to replay");this.board=Q(this.board,{kind:"advance",to:this.board.pattern.generation+1})}}};var ee=class{#e=new Set;listen(e){return this.#e.add(e),()=>this.#e.delete(e)}emit(){for(let e of[...this.#e])e()}};var Dn=2,we=class{changed=new ee;view;fitRequest=0;notice="";orphaned=!1;#e;#o;#t;#n;#r=new Set;#i=new he({speed:()=>this.view.speed,generation:()=>this.pattern.generation,advance:()=>!this.#s()&&this.#l({urgent:!1})});constructor(e,n,o){this.view=n,this.#e=o,this.#o=e.notices,this.#t=new xe(e),this.#n=new fe(this.#t,r=>{this.#e?.sendEdits(r),this.changed.emit()}),o||this.#t.goAlone()}get board(){return this.#t.board}get pattern(){return this.#t.board.pattern}get stalled(){return this.#t.waiting&&!this.#n.answering}edit(e){return this.#c(e,"That was refused",{urgent:!0})}step(){this.setView({playing:!1}),this.#l({urgent:!0})}setView(e,n){(e.center||e.zoom)&&(this.fitRequest=0),e.playing&&(this.notice=""),this.receiveView(e),this.#e?.sendView(e,n)}tell(e){this.notice=e,this.changed.emit()}setShown(e,n){n?this.#r.add(e):this.#r.delete(e),this.#a()}receiveFrame(e){this.#t.receive(e),this.#n.heard(e),e.notices>this.#o&&(this.notice=e.notice),this.#o=e.notices,this.changed.emit()}receiveView(e){let n=this.view.playing&&e.playing===!1;this.view={...this.view,...e},n&&this.#n.flush(),this.#a(),this.changed.emit()}receiveFitRequest(e){this.fitRequest=e,this.changed.emit()}loseKernel(){this.#e=null,this.orphaned=!0,this.#t.goAlone(),this.#n.stop(),this.changed.emit()}close(){this.#r.clear(),this.#a(),this.#n.stop()}#a(){this.#i.running=this.view.playing&&this.#r.size>0}#s(){let e=this.pattern.generation-this.#t.confirmed,n=Math.max(1,Dn*this.view.speed);return this.#t.waiting&&this.#n.answering&&e>=n}#l(e){let n=this.#c([{kind:"advance",to:this.pattern.generation+1}],"Paused",e);return n||this.setView({playing:!1}),n}#c(e,n,o){try{this.#t.submit(e)}catch(r){return this.tell(`${n}: ${r.message}.`),!1}return this.#n.edited(o),this.changed.emit(),!0}};function h(t,e={},...n){let o=document.createElement(t);return S(o,e),o.append(...n),o}function ve(t,e,...n){let o=document.createElementNS("http://www.w3.org/2000/svg",t);return S(o,e),o.append(...n),o}function S(t,e){for(let[n,o]of Object.entries(e)){let r=o===!0?"":`${o}`;o===void 0||o===!1?t.removeAttribute(n):t.getAttribute(n)!==r&&t.setAttribute(n,r)}}function I(t,e){t.textContent!==e&&(t.textContent=e)}var le=(t,e,n)=>Math.min(Math.max(t,e),n);function F({center:t,zoom:e,width:n,height:o},[r,i]){let a=(s,c)=>{let l=Math.floor(s);return l+Math.floor(s-l+c/e)};return[a(t[0],r-n/2),a(t[1],o/2-i)]}var H=({center:t,zoom:e,width:n},o)=>n/2+(o-t[0])*e,D=({center:t,zoom:e,height:n},o)=>n/2-(o-t[1])*e;function Y(t){return[...F(t,[0,t.height]),...F(t,[t.width,0])]}function te({center:t,zoom:e},n,o){let r=le(t[0]-n/e,-4503599627370496,4503599627370496),i=le(t[1]+o/e,-4503599627370496,4503599627370496);return{center:[r,i],zoom:e}}function Se(t,e,n){let o=le(t.zoom*e,E.zoom[0],E.zoom[1]),r=n?n[0]-t.width/2:0,i=n?n[1]-t.height/2:0,a=1-o/t.zoom;return te({center:t.center,zoom:o},r*a,i*a)}function Me(t,{width:e,height:n},o=E.fit.zoom){if(!t)return{center:[0,0],zoom:E.fit.emptyZoom};let[r,i,a,s]=t,c=a-r+1,l=s-i+1,{margin:p}=E.fit,d=Math.min(p*e/c,p*n/l,o);return{center:[r+c/2,i+l/2],zoom:d>=2?Math.floor(d):Math.max(d,E.zoom[0])}}function ke(t,[e,n]){let[o,r,i,a]=Y(t);return e-1>=o&&e+1<=i&&n-1>=r&&n+1<=a?null:{center:[e+.5,n+.5],zoom:t.zoom}}function Ct(t,e){let n=e[0]-t[0],o=e[1]-t[1],r=Math.max(Math.abs(n),Math.abs(o));return Array.from({length:r},(i,a)=>{let s=(a+1)/r;return[t[0]+Math.round(n*s),t[1]+Math.round(o*s)]})}function _n(t,e){let{width:n,height:o,zoom:r}=t,i=new Map,a=(p,d,u)=>{let m=p-n/2,f=d-o/2;if(Math.abs(m)<n/2+u&&Math.abs(f)<o/2+u)return;let g=Math.round(Math.atan2(f/o,m/n)*4/Math.PI)&7,b=i.get(g);(!b||m*m+f*f<b[0]**2+b[1]**2)&&i.set(g,[m,f])},s=32*r;for(let p of e.tiles.values()){let d=H(t,p.x*32),u=D(t,p.y*32);if(d>=0&&d+s<=n&&u<=o&&u-s>=0)continue;d>n+s||d<-2*s||u<-s||u>o+2*s||s<16?a(d+s/2,u-s/2,0):q(p,(f,g)=>a(d+(f+.5)*r,u-(g+.5)*r,r/2))}let c=([p,d],[u,m])=>Math.abs(Math.atan2(p*m-d*u,p*u+d*m)),l=[...i.values()];return l.filter((p,d)=>l.slice(0,d).every(u=>c(p,u)>.25))}function Tt({context:t,camera:e,palette:n,ratio:o},r){let i=13*o;for(let[a,s]of _n(e,r)){let c=Math.min((e.width/2-i)/Math.abs(a),(e.height/2-i)/Math.abs(s));t.save(),t.translate(e.width/2+a*c,e.height/2+s*c),t.rotate(Math.atan2(s,a)),t.scale(o,o);let l=new Path2D("M8 0L-6 6.5L-3 0L-6 -6.5Z");t.lineJoin="round",t.lineWidth=4,t.strokeStyle=n.paper,t.stroke(l),t.fillStyle=n.born,t.fill(l),t.restore()}}var ce="system-ui, sans-serif",pe=8,U=24;function Ge({camera:t,ratio:e}){return t.zoom>=pe*e?Math.max(1,Math.floor(e)):0}function V(t,[e,n]){let{camera:o}=t,r=Ge(t),i=Math.round(H(o,e))+r,a=Math.round(D(o,n+1))+r;return[i,a,Math.round(H(o,e+1))-i,Math.round(D(o,n))-a]}function ne(t,e,n,o,r=o){let{context:i}=t,[a,s]=V(t,o),[c,l,p,d]=V(t,r),u=Math.round(n*t.ratio);i.strokeStyle=e,i.lineWidth=u,i.strokeRect(a+u/2,s+u/2,c+p-a-u,l+d-s-u)}function Pt(t){let{context:e,camera:n,palette:o}=t,r=Ge(t);if(r===0)return;let[i,a,s,c]=Y(n),l=d=>e.fillRect(Math.round(H(n,d)),0,r,n.height),p=d=>e.fillRect(0,Math.round(D(n,d)),n.width,r);e.fillStyle=o.grid;for(let d=i;d<=s;d++)l(d);for(let d=a;d<=c;d++)p(d);e.fillStyle=o.axis,i<=0&&s>=0&&l(0),a<=0&&c>=0&&p(0)}function At(t,e){let{context:n,camera:o,palette:r,ratio:i}=t,[a,s,c,l]=Y(o),p=y=>`${y}`.replace("-","\u2212"),d=e*i;n.font=`${d}px ${ce}`,n.textAlign="center",n.textBaseline="middle";let u=(...y)=>Math.max(...y.map(x=>n.measureText(p(x)).width))+.6*d,m=Math.round(u(s,l)),f=Math.round(o.height-1.5*d),g=(f+o.height)/2;n.fillStyle=r.paper,n.globalAlpha=.88,n.fillRect(0,0,m,f),n.fillRect(0,f,o.width,o.height),n.globalAlpha=1,n.fillStyle=r.quiet;let b=u(a,c),k=Math.ceil(b/o.zoom);for(let y=a;y<=c;y++){let x=H(o,y)+o.zoom/2;x>m+b/2&&x<o.width-1.2*d-b/2&&y%k===0&&n.fillText(p(y),x,g)}for(let y=s;y<=l;y++){let x=D(o,y)-o.zoom/2;x>2*d&&x<f-d/2&&n.fillText(p(y),m/2,x)}n.font=`italic 600 ${d}px ${ce}`,n.fillText("x",o.width-.7*d,g),n.fillText("y",m/2,.8*d)}var Vn=4,Lt=.55;function oe(t,e,n){if(t.camera.zoom<Vn){Gn(t,It(t,e),n);return}t.context.fillStyle=n;for(let o of re(t,e))t.context.fillRect(...V(t,o))}function re(t,e){let[n,o,r,i]=Y(t.camera),a=[];for(let s of It(t,e))q(s,(c,l)=>{let p=s.x*32+c,d=s.y*32+l;p>=n&&p<=r&&d>=o&&d<=i&&a.push([p,d])});return a}function It({camera:t},e){let[n,o,r,i]=Y(t).map(a=>Math.floor(a/32));return[...e.tiles.values()].filter(({x:a,y:s})=>a>=n&&a<=r&&s>=o&&s<=i)}var Ee;function Gn(t,e,n){let{width:o,height:r,zoom:i}=t.camera;(Ee?.image.width!==o||Ee.image.height!==r)&&(Ee={canvas:Object.assign(document.createElement("canvas"),{width:o,height:r}),image:new ImageData(o,r),counts:new Float32Array(o*r)});let{canvas:a,image:s,counts:c}=Ee;c.fill(0);for(let m of e)qn(t,m,c);let l=Number.parseInt(n.slice(1),16),p=l>>16|l&65280|(l&255)<<16,d=Math.min(1,i*i),u=new Uint32Array(s.data.buffer).fill(0);for(let m=0;m<c.length;m++){if(c[m]===0)continue;let f=Math.min(1,Lt+(1-Lt)*c[m]*d);u[m]=p|f*255<<24}a.getContext("2d")?.putImageData(s,0,0),t.context.drawImage(a,0,0)}function qn({camera:t},e,n){let{width:o,height:r,zoom:i}=t,a=H(t,e.x*32),s=D(t,e.y*32),c=(l,p,d)=>{l>=0&&l<o&&p>=0&&p<r&&(n[p*o+l]+=d)};if(i*32<1){let l=e.rows.reduce((p,d)=>p+O(d),0);c(Math.floor(a),Math.floor(s),l)}else i<=1?q(e,(l,p)=>{c(Math.floor(a+(l+.5)*i),Math.floor(s-(p+.5)*i),1)}):q(e,(l,p)=>{let[d,u]=[Math.round(a+l*i),Math.round(a+(l+1)*i)],m=Math.round(s-p*i);for(let f=Math.round(s-(p+1)*i);f<m;f++)for(let g=d;g<u;g++)c(g,f,1)})}function ie(t,e,n){let{context:o,camera:r,palette:i}=t,a=e.background&&!n;o.fillStyle=a?i.live:i.paper,o.fillRect(0,0,r.width,r.height),o.globalAlpha=a?.3:1,Pt(t),o.globalAlpha=1,oe(t,e.cells,a?i.paper:i.live)}function $t({rule:t}){return t.nextBackground(!1)&&!t.nextBackground(!0)}function R({cells:t,background:e},n,o){return t.has(n,o)!==e}var jn=5,qe=(t,e)=>Math.hypot(t[0]-e[0],t[1]-e[1]);function Rt(t,e){let{session:n}=e,o=new Map,r=null,i=l=>{let p=t.getBoundingClientRect();return[(l.clientX-p.left)*e.size.width/p.width,(l.clientY-p.top)*e.size.height/p.height]},a=(l,p)=>{l.length>0&&n.edit(ye(l.filter(B),p))},s=l=>{let p=F(e.camera,l),d=!R(n.pattern,...p);return a([p],d),e.panel&&e.set({picked:p}),{kind:"paint",last:l,alive:d}};t.addEventListener("pointerdown",l=>{t.setPointerCapture(l.pointerId);let p=i(l);o.set(l.pointerId,p),e.set({pointer:p});let d=l.button===0&&!l.shiftKey&&!e.moving,u=d&&!e.panel?.picks()&&e.camera.zoom>=1?"paint":"pan";o.size>1?r={kind:"pan"}:u==="paint"&&l.pointerType!=="touch"?r=s(p):r={kind:"press",at:p,drag:u,clicks:d}}),t.addEventListener("pointermove",l=>{let p=i(l),d=o.get(l.pointerId);if(e.set({pointer:p}),!(!d||!r)){if(r.kind==="press"){if(qe(p,r.at)<jn)return;r=r.drag==="paint"?s(r.at):{kind:"pan"}}if(o.set(l.pointerId,p),r.kind==="pan"){let u=[...o].find(([m])=>m!==l.pointerId)?.[1];Un(e,d,p,u)}else if(r.kind==="paint"&&e.camera.zoom>=1){let u=l.getCoalescedEvents?.()??[],m=[r.last,...u.map(i),p].map(f=>F(e.camera,f));a(m.slice(1).flatMap((f,g)=>Ct(m[g],f)),r.alive),r.last=p}}});let c=l=>{o.delete(l.pointerId)&&(l.type==="pointerup"&&r?.kind==="press"&&r.clicks&&(e.panel?.picks()?e.pick(F(e.camera,r.at)):s(r.at)),o.size===0&&(r=null))};t.addEventListener("pointerup",c),t.addEventListener("pointercancel",c),t.addEventListener("pointerleave",()=>e.set({pointer:null})),t.addEventListener("contextmenu",l=>l.preventDefault()),t.addEventListener("mousedown",l=>{l.preventDefault(),l.stopPropagation(),t.focus({preventScroll:!0})}),t.addEventListener("wheel",l=>{if(!l.ctrlKey&&!l.metaKey)return;l.preventDefault();let p=l.deltaY*(l.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:30);e.zoomBy(2**(-Math.sign(p)*Math.min(Math.abs(p)/60,.5)),i(l))},{passive:!1})}function Un(t,e,n,o){let[r,i]=[n[0]-e[0],n[1]-e[1]];if(!o){t.look(te(t.camera,r,i));return}let a=Math.max(qe(n,o),1)/Math.max(qe(e,o),1),s=[(e[0]+o[0])/2,(e[1]+o[1])/2];t.look(te(Se(t.camera,a,s),r/2,i/2))}var Ce={light:{paper:"#FFFFFF",chrome:"#F6F7F9",grid:"#E6E9ED",axis:"#BCC4CE",text:"#1F2933",quiet:"#59636E",live:"#1F2933",born:"#0072B2",dying:"#D55E00",stamp:"#CC79A7",alarm:"#A84300"},dark:{paper:"#14181D",chrome:"#1E242B",grid:"#272E37",axis:"#48535F",text:"#E6EAF0",quiet:"#A0AAB6",live:"#E6EAF0",born:"#56B4E9",dying:"#E69F00",stamp:"#CC79A7",alarm:"#E69F00"}};var zt="(prefers-color-scheme: dark)",Kn=[['[data-jp-theme-light="false"]',"dark"],['[data-jp-theme-light="true"], .vscode-light, .vscode-high-contrast-light',"light"],['.vscode-dark, .vscode-high-contrast, .dark, [theme="dark"], [data-theme="dark"]',"dark"],['.light, [theme="light"], [data-theme="light"]',"light"]];function Bt(){let t=[document.body,document.documentElement];return Kn.find(([n])=>t.some(o=>o.matches(n)))?.[1]??(matchMedia(zt).matches?"dark":"light")}function Ot(t,e){let n=new MutationObserver(t),o=["class","theme","data-theme","data-jp-theme-light"];n.observe(document.body,{attributeFilter:o}),n.observe(document.documentElement,{attributeFilter:o}),matchMedia(zt).addEventListener("change",t,{signal:e}),e.addEventListener("abort",()=>n.disconnect())}function Nt(t,e){if(t.style.colorScheme!==e){t.style.colorScheme=e;for(let[n,o]of Object.entries(Ce[e]))t.style.setProperty(`--${n}`,o)}}function Ft(t,e){let{session:n}=t,o=h("canvas",{tabindex:0,role:"application","aria-label":"Life board"}),r=o.getContext("2d",{alpha:!1});if(!r)throw new Error("This browser cannot draw on a canvas.");Rt(o,t);let i=new ResizeObserver(([{contentRect:c}])=>{let{width:l,height:p}=c;n.setShown(t,l>0&&p>0),t.set({size:{width:l,height:p},unframed:t.unframed||t.large&&t.panel?.frame!==void 0})});i.observe(o),e.addEventListener("abort",()=>{i.disconnect(),n.setShown(t,!1)});let a=()=>{t.changed.emit(),matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change",a,{once:!0,signal:e})};return a(),{element:o,update:()=>{if(n.fitRequest||t.unframed){let{width:f,height:g}=getComputedStyle(o),b={width:Number.parseFloat(f),height:Number.parseFloat(g)};o.clientWidth>0&&o.clientHeight>0&&(t.size=b,t.fit(!1))}let c=devicePixelRatio,l=Math.round(t.size.width*c),p=Math.round(t.size.height*c);if(l===0||p===0)return;(o.width!==l||o.height!==p)&&Object.assign(o,{width:l,height:p});let{center:d,zoom:u}=t.camera,m={center:d,zoom:u*c,width:l,height:p};S(o,{"data-moving":t.moving||u<1}),Yn({context:r,camera:m,ratio:c,palette:Ce[t.scheme]},t)}}}function Yn(t,e){let{pattern:n,view:o}=e.session;e.panel?e.panel.draw(t):ie(t,n,e.showsDifference),e.hovered&&!e.moving&&o.zoom>=pe&&ne(t,t.palette.born,1.5,e.hovered),e.panel&&e.inspected&&ne(t,t.palette.born,e.large?5:3,e.inspected),o.zoom>=U&&At(t,e.large?Math.min(32,o.zoom*.42):11),Tt(t,n.cells)}var Ht=`.rail {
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
  gap: 2px;
}

.source li {
  padding: 0 0.3em;
  border-radius: 3px;
  cursor: default;
}

.value .fresh {
  background: color-mix(in srgb, var(--stamp) 24%, transparent);
}

.value .rest {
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
`;function de(t){let{session:e}=t,{playing:n}=e.view,o=t.scheme==="dark"?"light":"dark";return{explain:{label:"Explain",icon:"explain",keys:["e"],tip:"Explain how the next generation is computed",...(i=>({pressed:e.view.panel===i,run:()=>{e.view.panel===i?e.setView({panel:null}):i==="explain"?e.setView({panel:i,playing:!1}):e.setView({panel:i})}}))("explain")},large:{label:t.large?"Leave full screen":"Full screen",icon:t.large?"shrink":"enlarge",keys:["l"],run:()=>t.set({large:!t.large,unframed:!0})},play:{label:n?"Pause":"Play",icon:n?"pause":"play",keys:[" "],run:()=>e.setView({playing:!n})},step:{label:"Step",icon:"step",keys:["n"],tip:"Step one generation",run:()=>e.step()},reset:{label:"Reset",icon:"reset",keys:["r"],tip:"Reset to the pattern as last set or edited",run:()=>e.edit([{kind:"reset"}])},move:{label:"Move",icon:"move",keys:["m"],tip:"Drag to move the view, as Shift-drag does",pressed:t.moving,run:()=>t.set({moving:!t.moving})},zoomOut:{label:"Zoom out",icon:"zoomOut",keys:["-","_"],run:()=>t.zoomBy(1/2)},zoomIn:{label:"Zoom in",icon:"zoomIn",keys:["+","="],run:()=>t.zoomBy(2)},fit:{label:"Fit",icon:"fit",keys:["f"],tip:"Fit every cell in view",run:()=>t.fit()},soup:{label:"Random soup",icon:"soup",keys:[],run:()=>t.soup()},clear:{label:"Clear",icon:"clear",keys:[],run:()=>e.edit([{kind:"clear"}])},theme:{label:o==="dark"?"Dark theme":"Light theme",icon:"theme",keys:[],run:()=>e.setView({theme:o})}}}function Dt({keys:[t]}){return t===" "?"Space":(t??"").replace(/^./,e=>e.toUpperCase())}var _t=60,Vt={PageDown:1,PageUp:-1},je={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,1],ArrowDown:[0,-1]};function Gt(t,e,n){if(e.ctrlKey||e.metaKey||e.altKey||e.defaultPrevented)return;let{key:o,target:r}=e;(o in Vt?Jn(t,Vt[o],n):!Xn(r,o)&&Qn(t,e))&&e.preventDefault()}function Xn(t,e){return t instanceof HTMLInputElement?t.type==="text"||e.length>1:t instanceof HTMLButtonElement?e===" "||e==="Enter":!(t instanceof HTMLCanvasElement)&&e in je||t instanceof HTMLSelectElement}function Jn(t,e,n){return t.panel?.turn?.(e,!n)?!0:n?(t.large&&t.set({large:!1,unframed:!0}),n(e),!0):t.panel?.turn!==void 0}function Qn(t,{key:e}){let o=Object.values(de(t)).find(({keys:r})=>r.includes(e.toLowerCase()));if(o)o.run();else if(e in je)eo(t,je[e]);else if(e==="Enter"&&t.picked&&t.panel?.picks())t.pick(t.picked);else if(e==="Escape"&&t.large)t.set({large:!1,unframed:!0});else return!1;return!0}function eo(t,[e,n]){let{camera:o,picked:r}=t;if(!t.panel?.picks()){t.look(te(o,-e*_t,n*_t));return}let i=r?[r[0]+e,r[1]+n]:F(o,[o.width/2,o.height/2]);if(!B(i))return;t.set({picked:i});let a=ke(o,i);a&&t.look(a)}var qt=`/* How the board and a panel share the room. Sizes in em follow the large layout's type. */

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
    height: 15em;
  }
}
`;function jt(t,e){let n=!1,o=()=>t.matches(":fullscreen");return t.addEventListener("fullscreenchange",()=>e.set({large:o(),unframed:!0})),()=>{n!==e.large&&(n=e.large,t.toggleAttribute("data-large",n),n&&!o()&&t.requestFullscreen?.().catch(()=>{}),!n&&o()&&document.exitFullscreen(),n&&t.querySelector("canvas")?.focus({preventScroll:!0}))}}var no=.375,oo=[8,256],Te=class{constructor(e){this.session=e}session;changed=new ee;size={width:0,height:0};pointer=null;moving=!1;pointed=null;picked=null;large=!1;unframed=!1;panel=null;get camera(){let{center:e,zoom:n}=this.session.view;return{center:e,zoom:n,...this.size}}get hovered(){return this.pointer&&F(this.camera,this.pointer)}get inspected(){return this.pointed??(this.panel?.picks()?this.picked??this.hovered:this.hovered??this.picked)}get scheme(){let{theme:e}=this.session.view;return e==="auto"?Bt():e}get showsDifference(){return this.session.view.playing&&$t(this.session.pattern)}set(e){Object.assign(this,e),this.changed.emit()}look(e){this.session.setView(e)}zoomBy(e,n){this.look(Se(this.camera,e,n))}fit(e=!0){let{session:n}=this,o=this.panel?.frame?.(this.camera,e)??Me(n.pattern.cells.bounds,this.size);this.unframed=!1,n.setView(o,n.fitRequest)}pick(e){B(e)&&(this.set({picked:e}),this.panel?.pick?.(e))}soup(){let{width:e,height:n,zoom:o,center:r}=this.camera,[i,a]=[e,n].map(d=>le(Math.round(.6*d/o),...oo)),s=Math.round(r[0]-i/2),c=Math.round(r[1]-a/2),l=Array.from({length:i*a},(d,u)=>[s+u%i,c+Math.floor(u/i)]).filter(d=>B(d)&&Math.random()<no);this.session.edit([{kind:"clear"},...ye(l,!0)])&&(a*o>n||a*o<n/4)&&this.fit()}};function Ut(t,e){return t===e||t.population===e.population&&P(t,e).tiles.size===0}function P(t,e){let n=new Map;for(let[o,r]of t.tiles){let i=e.tiles.get(o)?.rows,a=i?r.rows.map((s,c)=>s&~i[c]):r.rows;a.some(Boolean)&&n.set(o,{...r,rows:a})}return new C(n)}function $(t,e){let n=[...t.tiles.values()].sort((r,i)=>i.y-r.y),o=[];for(let r=0,i=0;r<n.length&&i<e;){let a=new Map;for(let{y:s}=n[r];n[r]?.y===s;r++)a.set(z(n[r].x,s),n[r]);o.push(new C(a).list()),i+=o[o.length-1].length}return o.flat().slice(0,e)}var ro=N.from((t,e)=>t||e!==0);function Pe(t){return j({cells:t,rule:ro,generation:0,background:!1}).cells}function Ue(t,[e,n]){return _.reduce((o,[r,i],a)=>o|+R(t,e+r,n+i)<<a,0)}var Wt=t=>t.toString(2).padStart(8,"0"),io=34,Fi=[..._,[0,0]].map(([t,e])=>e*io+t);var G=["population","expand","tally","select","next"],Le=[..._.slice(0,4),[0,0],..._.slice(4)],Ie=[128,64,32,16,0,8,4,2,1],A=([t,e])=>`(${t}, ${e})`,$e=([t,e])=>Le.map(([n,o])=>[t+n,e+o]);function Z({rule:t,background:e}){let n=ge(t,!1),o=ge(t,!0);return!n||!o||n.includes(0)||e?null:{dead:n,live:o.map(r=>r+1)}}var Ae=class{constructor(e,n){this.pattern=e;this.bits=n;this.stamped=Pe(e.cells),this.next=j(e)}pattern;bits;stamped;next;size(e){let{population:n}=this.pattern.cells;return e==="population"?n:e==="expand"?Le.length*n:(e==="tally"?this.stamped:this.next.cells).population}total(e){let n=Ue({...this.pattern,background:!1},e);return this.bits?n:O(n)+ +this.pattern.cells.has(...e)}liveAmongStamped({cells:e,background:n}){return n?P(this.stamped,e):e}fate(e){let n=R(this.next,...e);return R(this.pattern,...e)?n?"survives":"dies":n?"is born":"stays dead"}why(e){let n=R(this.pattern,...e),o=R(this.next,...e),r=n?"is alive":"is not alive",i=`so it ${this.fate(e)}.`;if(this.bits){let l=Ue(this.pattern,e),p=`Entry ${l} of the ${n?"live":"dead"} table is ${+o}`;return`${A(e)} ${r} and its neighbour byte is ${l} (${Wt(l)}). ${p}, ${i}`}let a=this.total(e);if(a===0)return`${A(e)} was never stamped, ${i}`;let s=["once","twice"][a-1]??`${a} times`,c=Z(this.pattern)?.[n?"dead":"live"].includes(a);return`${A(e)} was stamped ${s} ${c&&!o?"but":"and"} ${r}, ${i}`}};function ae(t,e,...n){let o=h("button",{type:"button",...t},...n);return o.addEventListener("click",e),o}function We(t,e){S(t,{"aria-disabled":e?void 0:"true"})}function Ke(t,e,n){let o=s=>n.allows?.(s)??!0,r=e.map(([s,c,l])=>ae({title:l},()=>o(s)&&n.set(s),c)),i=()=>{e.forEach(([s],c)=>{S(r[c],{"aria-pressed":`${s===n.get()}`}),We(r[c],o(s))})};return{element:h("span",{class:"choice",role:"group","aria-label":t},...r),update:i}}function Ye(){let t;return(...e)=>{let n=!t||e.some((o,r)=>o!==t?.[r]);return t=e,n}}var ao={play:["","M4.5 2.5v11l9-5.5z"],pause:["","M3.5 2.5h3.2v11H3.5zM9.3 2.5h3.2v11H9.3z"],step:["M12.5 3v10","M3 2.8v10.4L10.4 8z"],reset:["M2.9 6A5.4 5.4 0 1 1 2.8 9.8M2.5 2.5v3.7h3.7"],fit:["M2 5.5V2h3.5M10.5 2H14v3.5M14 10.5V14h-3.5M5.5 14H2v-3.5","M6 6h4v4H6z"],zoomIn:["M7 2.3a4.7 4.7 0 1 0 .01 0M10.5 10.5 14 14M5 7h4M7 5v4"],zoomOut:["M7 2.3a4.7 4.7 0 1 0 .01 0M10.5 10.5 14 14M5 7h4"],move:["M8 1.5v13M1.5 8h13M6 3.5l2-2 2 2M6 12.5l2 2 2-2M3.5 6l-2 2 2 2M12.5 6l2 2-2 2"],soup:["M4 2h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2z","M4.4 4.4h2v2h-2zM7 7h2v2H7zM9.6 9.6h2v2h-2z"],clear:["M2.5 4h11M6 4V2h4v2M4 4l.6 10h6.8L12 4M6.7 7v4.3M9.3 7v4.3"],theme:["M8 2a6 6 0 1 0 .01 0","M8 2a6 6 0 0 1 0 12z"],more:["","M1.8 6.8h2.4v2.4H1.8zM6.8 6.8h2.4v2.4H6.8zM11.8 6.8h2.4v2.4h-2.4z"],left:["M10 3 5 8l5 5"],right:["M6 3l5 5-5 5"],explain:["M2 2.5h12v9H7.5L4.5 14v-2.5H2zM5 5.5h6M5 8.5h3.5"],enlarge:["M9.5 2H14v4.5M14 2 9.5 6.5M6.5 14H2V9.5M2 14l4.5-4.5"],shrink:["M13.5 6.5h-4v-4M9.5 6.5 14 2M2.5 9.5h4v4M6.5 9.5 2 14"],close:["M4 4l8 8M12 4l-8 8"]};function W(t){let[e,n=""]=ao[t];return ve("svg",{class:"icon",viewBox:"0 0 16 16","aria-hidden":"true"},ve("path",{d:e,class:"stroked"}),ve("path",{d:n}))}var K=(t,e,n=`${e}s`)=>`${t} ${t===1?e:n}`,Ze=({background:t})=>t?"dead cell":"live cell";function Kt(t,e){if(t.tool==="predict")return co(t,e);let{pattern:n,next:o,bits:r}=e,{population:i}=n.cells;switch(t.stage){case"population":return n.background?`Generation ${n.generation} has a live background, so we list its ${K(i,"dead cell")} instead.`:`Generation ${n.generation} has ${K(i,"live cell")}. That list is all we store.`;case"expand":{let{stamper:a,stamps:s}=t,c=r?"its weights on the 3 \xD7 3 square":"the 3 \xD7 3 square";return a?`${`Stamp ${s} of ${i}`}: ${A(a)} stamps ${c} around it. The list now has ${9*s} entries.`:i===0?`There is no ${Ze(n)}, so nothing is stamped.`:`Each ${Ze(n)} has stamped ${c} around it: ${e.size("expand")} entries in all.`}case"tally":{let a=K(e.size("tally"),"cell");return r?n.background?`The weights add up to a byte of dead neighbours for ${a}. Flip its bits to get the live ones.`:`The weights add up to a neighbour byte for each of ${a}: one bit for each live neighbour.`:`Counting the dots in each square turns ${e.size("expand")} entries into totals for ${a}.`}case"select":return`${r?"Each byte is looked up in the dead or the live table":"The totals decide"}: ${so(e)}${lo(e)}`;case"next":{let a=K(o.cells.population,Ze(o));return`The selected cells are generation ${o.generation}: ${a}${o.background?" on a live background":""}.`}}}function so(t){let e=t.liveAmongStamped(t.pattern),n=t.liveAmongStamped(t.next),o=P(n,e).population,r=n.population-o,i=e.population-r;return`${K(o,"is born","are born")} (+), ${K(r,"survives","survive")} and ${K(i,"dies","die")} (\xD7).`}function lo({pattern:t,next:e}){return!t.background&&!e.background?"":t.background?e.background?" Live entry 255 is 1, so the background stays alive.":" Live entry 255 is 0, so the whole background dies.":" Dead entry 0 is 1, so the whole background comes alive."}function co({marks:t,revealed:e},{next:n}){if(!e)return`Mark every cell that you expect to be ${n.background?"dead next, when the background is alive":"alive next"}. Marked: ${t.population}.`;let o=P(t,n.cells).population,r=t.population-o,i=n.cells.population-r;return i+o===0?`Exactly right: ${K(r,"cell")}, none missed and none extra.`:`${r} right, ${i} missed and ${o} extra.`}var Xe=.42,Yt=14,X=({camera:t,ratio:e})=>t.zoom/e;function Zt(t,e,n,o){let{stage:r,tool:i}=e;ie(t,r==="next"?n.next:n.pattern,!1),i==="predict"?fo(t,e,n):r==="expand"?po(t,e,n,o):r==="tally"?uo(t,n):r==="select"&&mo(t,n)}function Xt(t,e,n,o){t.context.globalAlpha=o,oe(t,e,n),t.context.globalAlpha=1}var Jt=({palette:t},{pattern:e},n)=>R(e,...n)?t.paper:t.text;function po(t,e,n,o){let{context:r,palette:i}=t,{stamper:a,stamps:s}=e,{cells:c}=n.pattern,p=a&&s<c.population?Pe(C.of($(c,s))):n.stamped;Xt(t,P(p,c),i.stamp,X(t)<Yt?.5:.1);let d=a&&n.bits&&X(t)>=U?$e(a):[];for(let u of X(t)<Yt?[]:re(t,p)){let m=d.some(f=>me(f,u)===0);for(let[f,g]of Le){let b=[u[0]+f,u[1]+g],k=a?me(b,a):-1;if(k>0||!c.has(...b)||n.bits&&f===0&&g===0)continue;let[y,x,M,T]=V(t,u),se=m?.05:.095*(k===0?o:1),ue=m?.37:.29;r.fillStyle=i.stamp,r.beginPath(),r.arc(y+M*(.5+ue*f),x+T*(.5-ue*g),M*se,0,2*Math.PI),r.fill()}}if(d.forEach((u,m)=>{Je(t,u,`${Ie[m]}`,Jt(t,n,u))}),a){let[u,m]=a,f=.35*(1-o);ne(t,i.stamp,3,[u-1-f,m+1+f],[u+1+f,m-1-f])}}function uo(t,e){let n=X(t)>=U;Xt(t,P(e.stamped,e.pattern.cells),t.palette.stamp,n?.1:.5);for(let o of n?re(t,e.stamped):[])Je(t,o,`${e.total(o)}`,Jt(t,e,o))}function mo(t,e){let{palette:n}=t,[o,r]=[e.pattern,e.next].map(s=>e.liveAmongStamped(s)),i=X(t)>=pe;oe(t,P(r,o),n.born),oe(t,P(o,r),i?n.paper:n.dying);let a=X(t)>=U;for(let s of i?re(t,e.stamped):[]){let c=e.fate(s),l={"is born":n.paper,survives:n.paper,dies:n.alarm,"stays dead":n.quiet}[c];c==="dies"&&ne(t,n.dying,Math.max(1.5,X(t)/18),s),a&&Je(t,s,`${e.total(s)}`,l,c==="stays dead"?400:600),(c==="is born"||c==="dies")&&en(t,s,c==="dies"?Qt:ho,l,a)}}function fo(t,e,{next:n}){let{palette:o,context:r}=t,i=e.revealed?P(n.cells,e.marks):C.none;for(let a of[e.marks,i].flatMap(s=>re(t,s))){let s=e.revealed?e.verdict(a):null,[c,l,p,d]=V(t,a),u=s==="missed"||s==="extra"?o.dying:o.born;if(r.beginPath(),r.arc(c+p/2,l+d/2,Math.max(p*.33,2),0,2*Math.PI),r.fillStyle=s==="missed"?o.paper:u,r.fill(),r.strokeStyle=u,r.lineWidth=Math.max(1,p/16),r.stroke(),!s)continue;let m={right:go,extra:Qt,missed:bo}[s];en(t,a,m,s==="missed"?u:o.paper,!1)}}var ho="M-1 0H1M0 -1V1",Qt="M-.8 -.8L.8 .8M-.8 .8L.8 -.8",go="M-1 .1L-.3 .8L1 -.7",bo="M0 -1V.2M0 .95V1";function en(t,e,n,o,r){let{context:i}=t,[a,s,c,l]=V(t,e),[p,d,u]=r?[.81,.19,.085]:[.5,.5,.17];i.save(),i.translate(a+c*p,s+l*d),i.scale(c*u,c*u),i.strokeStyle=o,i.lineWidth=.45,i.lineCap="round",i.stroke(new Path2D(n)),i.restore()}function Je(t,e,n,o,r=600){let{context:i,camera:a}=t,[s,c,l,p]=V(t,e),d=Math.ceil(a.zoom*Xe);i.font=`${r} ${d}px ${ce}`,i.textAlign="center",i.textBaseline="alphabetic",i.fillStyle=o,i.fillText(n,s+l/2,c+p/2+.36*d,.84*l)}var yo=2e4,Re=class{constructor(e){this.session=e}session;tool="edit";marks=C.none;revealed=!1;landedAt=-1/0;#e=null;#o=null;#t;settle(){this.stage!=="expand"&&(this.#e=null),this.stage!=="population"&&this.tool==="predict"&&(this.tool="ask")}get stage(){return this.session.view.stage}get trace(){let{pattern:e,view:n}=this.session;if(this.#t?.pattern===e&&this.#t.bits===n.bits)return this.#o;this.#t&&this.#t.pattern.generation!==e.generation&&this.#r(),this.#t={pattern:e,bits:n.bits};try{this.#o=new Ae(e,n.bits||!Z(e))}catch{this.#o=null}return this.#o}get stamps(){return Math.min(this.#e??1/0,this.session.pattern.cells.population)}get stamper(){return this.stage!=="expand"||this.#e===null?null:$(this.session.pattern.cells,this.stamps).at(-1)??null}get guessing(){return this.tool==="predict"&&!this.revealed}go(e,n=null){this.#e=n,this.session.setView({stage:e,playing:!1})}use(e){e==="predict"&&(this.#r(),this.go("population")),this.tool=e,this.session.changed.emit()}mark(e){this.marks=this.marks.with([e],!this.marks.has(...e)),this.session.changed.emit()}reveal(e){this.revealed=e,this.session.changed.emit()}forward(e){let{population:n}=this.session.pattern.cells;if(this.guessing)this.reveal(!0);else if(this.stage==="population")this.#n(1);else if(this.stage==="expand"&&this.stamps<n)this.#n(this.stamps+1);else if(this.stage!=="next")this.go(G[G.indexOf(this.stage)+1]);else if(e)this.session.step(),this.go("population");else return!1;return!0}backward(){if(this.tool==="predict"&&this.revealed)this.reveal(!1);else if(this.stage==="tally")this.go("expand",this.session.pattern.cells.population);else if(this.stage==="expand"&&this.stamps>1)this.go("expand",this.stamps-1);else if(this.stage!=="population")this.go(G[G.indexOf(this.stage)-1]);else if(this.#i())this.go("next");else return!1;return!0}verdict(e){let n=this.trace?.next,o=n!==void 0&&R(n,...e)!==n.background;return this.marks.has(...e)?o?"right":"extra":o?"missed":null}#n(e){this.landedAt=performance.now(),this.go("expand",e)}#r(){this.marks=C.none,this.revealed=!1}#i(){let{board:e}=this.session,{generation:n,cells:o,background:r}=e.pattern,i=n-e.start.generation,a=Math.max(1,o.tiles.size,e.start.cells.tiles.size);if(i<1||i*a>yo)return!1;let s=[{kind:"reset"},{kind:"advance",to:n-1}],c=j(s.reduce(Q,e).pattern);return Ut(c.cells,o)&&c.background===r&&this.session.edit(s)}};var xo=32,wo=5e3;function tn(t,e,n,o){let r=n?Math.ceil(xo/Xe):U+4,[i,a,s,c]=t.bounds??[-1,-1,1,1],l=Me([i-1,a-1,s+1,c+1],e,n?160:56);if(o||l.zoom>=r)return l;if((s-i+1)*r<=e.width&&(c-a+1)*r<=e.height||t.population===0)return{center:l.center,zoom:r};let d=([f,g])=>Math.hypot(f-e.center[0],g-e.center[1]),[u,m]=$(t,wo).reduce((f,g)=>d(g)<d(f)?g:f);return{center:[u+.5,m+.5],zoom:r}}var Qe=`"""The Game of Life as a tally.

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
`;var So="count == 3 or (count == 4 and cell in population)";function Mo(t,{bits:e,pattern:n,next:o}){if(!e)return{population:[["step"],"def step"],expand:[["step","expand"],"entries ="],tally:[["step","tally"],"counts ="],select:[["select","step"],"if count"],next:[["step"],"return set"]}[t];let r=n.background||o.background?"step_on_background":"step_by_table";return{population:[[r],"def step"],expand:[["weighted_tally","expand"],"for entry, weight"],tally:[["weighted_tally"],"return totals"],select:[[r],"if rule["],next:[[r],"}"]}[t]}function nn(t,e){let[n,o]=Mo(t,e),r=n.map(ko).join(`

`).split(`
`),i=r.findIndex(s=>s.trimStart().startsWith(o)),a=Z(e.pattern);return a&&!e.bits&&(r[i]=r[i].replace(So,Eo(a))),{lines:r,running:i}}function ko(t){let e=Qe.indexOf(`def ${t}(`),[n]=Qe.slice(e).split(/\r?\n\r?\n/);return n.replace(/\r/g,"").replace(/\n +""".*"""/,"").trimEnd()}function Eo({dead:t,live:e}){let n=a=>a.length===1?`count == ${a[0]}`:`count in {${a.join(", ")}}`,r=[[t.filter(a=>e.includes(a)),""],[e.filter(a=>!t.includes(a))," and cell in population"],[t.filter(a=>!e.includes(a))," and cell not in population"]].filter(([a])=>a.length>0);return r.map(([a,s])=>s&&r.length>1?`(${n(a)}${s})`:n(a)+s).join(" or ")||"False"}function on(t,e,n,o=180){let r=e==="expand"&&n!==null?9*n:t.size(e),i=(c,l,p,d=0)=>({title:`${c}: ${r} ${r===1?l.replace(/s$/,""):l}`,entries:p,before:d,after:r-d-p.length}),a=c=>({cell:c,text:A(c)}),s=c=>({cell:c,text:`${A(c)}: ${t.total(c)}`});switch(e){case"population":return i("population","cells",$(t.pattern.cells,o).map(a));case"expand":{let c=Math.floor(o/9),l=$(t.pattern.cells,n??c),p=l.slice(-c).flatMap(d=>$e(d).map((u,m)=>({cell:u,text:t.bits?`${A(u)} +${Ie[m]}`:A(u),fresh:n!==null&&d===l.at(-1)})));return i("entries","in the list",p,9*l.length-p.length)}case"tally":return i(t.bits?"totals":"counts","cells",$(t.stamped,o).map(s));case"select":return i("selected","cells",$(t.next.cells,o).map(s));case"next":return i("next population","cells",$(t.next.cells,o).map(a))}}var Co=/\b(def|return|for|in|if|or|and|not|else)\b/,To=60,Po={right:"\u2713 Right",missed:"! Missed",extra:"\xD7 Extra"};function sn(t,e){let n=h("div",{class:"source",tabindex:0,role:"region","aria-label":"Python source"}),o=new Map,r=Ye(),i=Ye(),a=(u,m,...f)=>{let g=h("li",{class:m},...f);return o.set(g,u),g},s=({target:u})=>o.get(u.closest("li"))??null;n.addEventListener("pointerover",u=>t.set({pointed:s(u)})),n.addEventListener("pointerleave",()=>t.set({pointed:null})),n.addEventListener("click",u=>t.set({picked:s(u)}));let c=({title:u,entries:m,before:f,after:g})=>{let b=(x,M)=>x>0?[h("li",{class:"rest"},`\u2026 ${x} ${M}`)]:[],k=m.map(({cell:x,text:M,fresh:T})=>a(x,T?"fresh":"",M)),y=h("ul",{tabindex:0,"aria-label":u},...b(f,"earlier"),...k,...b(g,"more"));return h("div",{class:"value"},h("b",{},u),y)},l=u=>{let{stage:m,stamper:f,stamps:g}=e,{lines:b,running:k}=nn(m,u),y=c(on(u,m,f?g:null));return b.flatMap((x,M)=>M===k?[rn(x,!0),y]:[rn(x,!1)])},p=u=>{let m=P(e.marks,u.next.cells),g=[["missed",P(u.next.cells,e.marks)],["extra",m],["right",P(e.marks,m)]].flatMap(([b,k])=>$(k,To).map(y=>a(y,b,h("b",{},Po[b])," ",u.why(y))));return[h("ul",{class:"verdicts"},...g)]};return{element:n,update:()=>{let{trace:u,stage:m,stamper:f,stamps:g,tool:b,revealed:k,marks:y}=e,x=b==="predict"&&k,M=r(u,m,f&&g,x&&y,t.large);M&&(n.matches(":focus-within")&&n.focus({preventScroll:!0}),o.clear(),n.replaceChildren(...u?x?p(u):l(u):[]),an([...n.querySelectorAll(".fresh")].at(-1)));let T=t.inspected&&A(t.inspected);if(!(!i(T)&&!M)){for(let[se,ue]of o)se.classList.toggle("pointed",A(ue)===T);!t.pointed&&!M&&an(n.querySelector(".pointed"))}}}}function rn(t,e){let n=t.trimStart().split(Co),o=h("code",{class:e?"running":void 0,"aria-current":e?"step":void 0},...n.map((r,i)=>i%2?h("b",{},r):r));return o.style.setProperty("--indent",`${(t.length-t.trimStart().length)/2}ch`),o}function an(t){let e=t?.parentElement;if(!t||!e)return;let n=t.offsetTop+t.offsetHeight-e.clientHeight;e.scrollTop=Math.min(t.offsetTop,Math.max(e.scrollTop,n))}var Ao=160,Lo={edit:"Click a cell to change it and see what would happen.",ask:"Click any cell to ask why.",predict:"Click a cell to mark it, and again to take the mark off."};function ln(t){let{session:e}=t,n=new Re(e),o=(i,a)=>{t.set({picked:null});let s=i>0?n.forward(a):n.backward(),c=n.stamper&&ke(t.camera,n.stamper);return c&&t.look(c),s},r=[Io(n),sn(t,n),$o(t,n,o)];return{above:r[0].element,beside:r[1].element,below:r[2].element,update(){n.settle();for(let i of r)i.update()},draw(i){let{trace:a,landedAt:s}=n,l=matchMedia("(prefers-reduced-motion: reduce)").matches?1:Math.min(1,(performance.now()-s)/Ao);a&&!e.view.playing?Zt(i,n,a,l):ie(i,e.pattern,t.showsDifference),l<1&&t.changed.emit()},picks:()=>n.tool!=="edit",pick:i=>n.guessing&&n.mark(i),frame:(i,a)=>tn(e.pattern.cells,i,t.large,a),turn:o,ahead(){let i=n.stage==="next"&&!e.view.playing&&n.trace?.next;return i?{generation:i.generation,population:i.cells.population}:null}}}function Io(t){let e=G.map(()=>h("b")),n=G.map((i,a)=>ae({},()=>t.go(i),h("span",{},i)," ",e[a])),o=()=>{G.forEach((i,a)=>{let s=t.guessing&&a>2;I(e[a],s?"?":`${t.trace?.size(i)??""}`),S(n[a],{"aria-current":i===t.stage?"step":void 0})})},r=n.map(i=>h("li",{},i));return{element:h("ol",{class:"rail","aria-label":"Stages"},...r),update:o}}function $o(t,e,n){let{session:o}=t,r=h("p",{class:"caption"}),i=h("p",{class:"why"}),a=h("span"),s=ae({"aria-label":"Previous",title:"Previous (Page Up)",class:"outlined"},()=>n(-1,!0),W("left")),c=ae({class:"primary forward",title:"Continue (Page Down)"},()=>n(1,!0),a,W("right")),l=ae({class:"outlined",title:"Skip to the end of expand"},()=>{c.focus(),e.go("expand")},"Stamp all"),p=[Ke("A click on the board",[["edit","Edit","A click changes a cell"],["ask","Ask why","A click asks what happens to a cell, and why"],["predict","Predict","Mark the cells that you expect next, then reveal them"]],{get:()=>e.tool,set:f=>e.use(f)}),Ke("The stamp",[[!1,"Counts","The stamp of ones, for a rule of counts on a dead background"],[!0,"Bits","The weighted stamp, for any rule"]],{get:()=>e.trace?.bits??!1,set:f=>o.setView({bits:f}),allows:f=>f||Z(o.pattern)!==null})],d=h("div",{class:"words"},r,i),u=h("div",{class:"controls"},...p.map(f=>f.element),h("span",{class:"turns"},l,s,c)),m=()=>{let{trace:f,tool:g,guessing:b,stage:k,stamps:y}=e,{playing:x}=o.view;S(d,{"aria-live":x?"off":"polite"}),x?I(r,"Pause to explain a generation."):I(r,f?Kt(e,f):"This pattern has reached the end of the plane.");let M=!b&&!x&&t.inspected;I(i,M&&f?f.why(M):Lo[g==="predict"&&!b?"ask":g]),i.classList.toggle("answer",!!M),I(a,b?"Reveal":"Continue"),We(c,f!==null),l.hidden=k!=="expand"||y===o.pattern.cells.population;for(let T of p)T.update()};return{element:h("div",{class:"narration"},d,u),update:m}}var Ro={explain:ln},cn=["above","beside","below"];function pn(t){let[e,n,o]=cn.map(c=>h("div",{class:c})),r={above:e,beside:n,below:o},i={},a=!0;return{...r,update:()=>{let c=t.session.view.panel;c&&(i[c]??=Ro[c](t));let l=(c&&i[c])??null;if(l!==t.panel){Object.assign(t,{panel:l,picked:null,pointed:null}),t.unframed||=!a&&l?.frame!==void 0;for(let p of cn)r[p].replaceChildren(l?.[p]??"")}a=!1,l?.update()}}}function dn(t){let e=h("input",{type:"text","aria-label":"Rule text",title:"Type a rule, such as B36/S23, and press Enter",spellcheck:"false",autocomplete:"off",autocapitalize:"off"}),n=null,o="",r=a=>{(a||t.notice===o)&&t.tell(a),o=a,S(e,{"aria-invalid":a?"true":void 0})},i=()=>{n=t.pattern.rule,e.value=De(n),S(e,{"data-long":e.value.length>11}),o&&r("")};return e.addEventListener("change",()=>{try{let a=be(e.value);a.equals(t.pattern.rule)||t.edit([{kind:"rule",text:De(a)}]),i()}catch(a){r(a.message)}}),e.addEventListener("keydown",({key:a})=>a==="Escape"&&i()),{element:h("label",{class:"rule-field"},"Rule",e),update:()=>n?.equals(t.pattern.rule)||i()}}function un(t){let{session:e}=t,[n,o,r,i]=["count","count","remark","pointer"].map(l=>h("span",{class:l})),a=dn(e),s=()=>{let l=t.panel?.ahead?.(),p=d=>d===void 0?"":` \u2192 ${d}`;I(n,`Generation ${e.pattern.generation}${p(l?.generation)}`),I(o,`Population ${e.pattern.cells.population}${p(l?.population)}`),I(r,zo(t).join(" \xB7 ")),I(i,t.hovered?A(t.hovered):""),a.update()},c=[n,o,a.element,r,i].flatMap(l=>[l," "]);return{element:h("div",{class:"status"},...c),update:s}}function zo({session:t,showsDifference:e}){let n=[];return e?n.push("The background flashes: showing the cells that differ from it"):t.pattern.background&&n.push("The background is alive: counting dead cells"),t.orphaned&&n.push("No kernel: this board is on its own"),t.stalled&&n.push("Waiting for Python"),n}function mn({session:t}){let e=h("span",{role:"alert"}),n=h("button",{type:"button","aria-label":"Dismiss"},W("close")),o=h("div",{class:"notice",hidden:!0},e,n);return n.addEventListener("click",()=>t.tell("")),{element:o,update:()=>{o.hidden=t.notice==="",I(e,t.notice)}}}function fn(t){let{session:e}=t,n=h("p",{class:"hint"},"Click or drag to draw cells, then press Play.");return{element:n,update:()=>{n.hidden=t.panel!==null||e.pattern.cells.tiles.size>0||e.pattern.background}}}var hn=`/* The colours are custom properties, set from palette.json. */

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
`;var et=[1,2,3,5,10,15,20,30,60,120,250,500,1e3];function gn(t){let e=[],n=s=>(e.push(s),s.element),o=(s,c="")=>n(Oo(t,s,c)),r=["zoomOut","zoomIn","soup","clear","move","large"];return{element:h("div",{class:"toolbar",role:"group","aria-label":"Board controls"},o("play","primary worded"),o("step"),o("reset"),n(No(t)),h("span",{class:"spacer"}),o("move","roomy"),o("zoomOut","roomy"),o("zoomIn","roomy"),o("fit"),h("span",{class:"divider roomy"}),o("soup","roomy"),o("clear","roomy"),h("span",{class:"divider roomy"}),o("explain","worded"),o("large","roomy"),Fo([...r.map(s=>o(s,"entry cramped")),o("theme","entry")])),update:()=>{for(let s of e)s.update()}}}function Oo(t,e,n){let o=h("button",{type:"button",class:n});return o.addEventListener("click",()=>de(t)[e].run()),{element:o,update:()=>{let i=de(t)[e],{label:a,tip:s=a,pressed:c}=i;if(S(o,{"aria-pressed":c===void 0?void 0:`${c}`}),o.getAttribute("aria-label")===a)return;let l=Dt(i);S(o,{"aria-label":a,title:l?`${s} (${l})`:s}),o.replaceChildren(W(i.icon),h("span",{class:"word"},a))}}}function No({session:t}){let e=h("input",{type:"range",max:et.length-1,"aria-label":"Speed",title:"Generations a second"}),n=h("span",{"aria-hidden":"true"});e.addEventListener("input",()=>t.setView({speed:et[e.valueAsNumber]}));let o=()=>{let r=Number(t.view.speed.toPrecision(4));e.value=`${Math.max(0,et.findLastIndex(i=>i<=r))}`,S(e,{"aria-valuetext":`${r} generations a second`}),I(n,`${r}/s`)};return{element:h("span",{class:"speed"},e,n),update:o}}function Fo(t){let e=h("button",{type:"button","aria-label":"More",title:"More","aria-expanded":"false"},W("more")),n=h("div",{class:"entries",hidden:!0},...t),o=h("span",{class:"menu"},e,n),r=a=>{n.hidden=!a,S(e,{"aria-expanded":`${a}`})},i=()=>{e.focus(),r(!1)};return e.addEventListener("click",()=>r(n.hidden===!0)),n.addEventListener("click",i),o.addEventListener("keydown",({key:a})=>a==="Escape"&&i()),o.addEventListener("focusout",({relatedTarget:a})=>{o.contains(a)||r(!1)}),o}function bn(t,e,{fill:n,leave:o}={}){let r=new AbortController,i=new Te(e),a=Ft(i,r.signal),[s,c,l,p]=[gn,fn,mn,un].map(T=>T(i)),d=h("div",{class:"board"},a.element,c.element,l.element),u=pn(i),m=h("div",{class:"body"},d,u.beside),f=h("div",{class:"app","data-fill":n},s.element,u.above,m,u.below,p.element),g=jt(f,i),b=h("div",{class:"sparselife","data-lm-suppress-shortcuts":"true","data-jp-suppress-context-menu":"true"});b.attachShadow({mode:"open"}).append(h("style",{},hn,qt,Ht),f),n&&(b.style.height="100%"),f.addEventListener("keydown",T=>Gt(i,T,o));for(let T of["keydown","keypress","keyup"])f.addEventListener(T,se=>se.stopPropagation());let k=0,y=()=>{k=0,Nt(f,i.scheme),f.style.setProperty("--height",`${e.view.height}px`),S(f,{"data-panel":e.view.panel??void 0}),g();for(let T of[u,s,c,l,p,a])T.update()},x=()=>{k||=requestAnimationFrame(y)},M=e.changed.listen(x);return i.changed.listen(x),Ot(x,r.signal),y(),t.append(b),()=>{r.abort(),M(),cancelAnimationFrame(k),b.remove()}}function yn(t){let e=atob(document.getElementById(t)?.textContent??""),n=new Blob([Uint8Array.from(e,o=>o.charCodeAt(0))]);return new Response(n.stream().pipeThrough(new DecompressionStream("gzip")))}var xn=JSON.parse(document.getElementById("opening")?.textContent??""),wn=new we(nt(await yn("frame").arrayBuffer()),xn.view,null);xn.fit&&wn.receiveFitRequest(1);bn(document.body,wn);
