var A=(t,e)=>`${t},${e}`,R=([t,e])=>Math.abs(t)<=4503599627370496&&Math.abs(e)<=4503599627370496,yt=(t,e)=>e[1]-t[1]||t[0]-e[0],we=t=>31-Math.clz32(t&-t);function P(t){let e=t-(t>>>1&1431655765),o=(e&858993459)+(e>>>2&858993459);return Math.imul(o+(o>>>4)&252645135,16843009)>>>24}function B({rows:t},e){for(let o=0;o<32;o++)for(let n=t[o];n!==0;n&=n-1)e(we(n),o)}function oe({x:t,y:e,rows:o}){let n=0;for(let r=0;r<32;r++)n|=o[r];return[t*32+we(n),e*32+o.findIndex(Boolean),t*32+31-Math.clz32(n),e*32+o.findLastIndex(Boolean)]}var C=class t{constructor(e){this.tiles=e}tiles;static none=new t(new Map);#e;static of(e){return t.none.with(e,!0)}get population(){if(this.#e===void 0){let e=0;for(let{rows:o}of this.tiles.values())for(let n=0;n<32;n++)e+=P(o[n]);this.#e=e}return this.#e}get bounds(){let e=null;for(let o of this.tiles.values()){let n=oe(o);e=e?xt(e,n):n}return e}has(e,o){let n=this.tiles.get(A(Math.floor(e/32),Math.floor(o/32)));return n?(n.rows[o-n.y*32]>>>e-n.x*32&1)===1:!1}with(e,o){let n=new Map;for(let[a,i]of e){let l=Math.floor(a/32),c=Math.floor(i/32),s=A(l,c),d=n.get(s);d||(d={x:l,y:c,rows:this.tiles.get(s)?.rows.slice()??new Int32Array(32)},n.set(s,d));let u=1<<a-l*32;o?d.rows[i-c*32]|=u:d.rows[i-c*32]&=~u}let r=new Map(this.tiles);for(let[a,i]of n)i.rows.some(Boolean)?r.set(a,i):r.delete(a);return new t(r)}list(){let e=[];for(let o of this.tiles.values())B(o,(n,r)=>e.push([o.x*32+n,o.y*32+r]));return e.sort(yt)}};function xt(t,e){return[Math.min(t[0],e[0]),Math.min(t[1],e[1]),Math.max(t[2],e[2]),Math.max(t[3],e[3])]}var re=[[-1,1],[0,1],[1,1],[-1,0],[1,0],[-1,-1],[0,-1],[1,-1]],L=class t{constructor(e){this.bytes=e}bytes;static from(e){let o=new Uint8Array(64);for(let n=0;n<512;n++)e(n>=256,n&255)&&(o[n>>3]|=1<<(n&7));return new t(o)}next(e,o){return(this.bytes[(e?32:0)+(o>>3)]>>(o&7)&1)===1}nextBackground(e){return this.next(e,e?255:0)}equals(e){return this.bytes.every((o,n)=>o===e.bytes[n])}};function ie(t){let e=ArrayBuffer.isView(t)?new DataView(t.buffer,t.byteOffset,t.byteLength):new DataView(t),o=(l,c)=>new Uint8Array(e.buffer,e.byteOffset+l,c).slice(),n=e.getUint32(0,!0),{moments:r,...a}=JSON.parse(new TextDecoder().decode(o(4,n))),i=()=>{let l=new L(o(4+n,64)),c={at:4+n+64},[s,d=s]=r.map(u=>({...u,rule:l,cells:wt(e,c)}));return{pattern:s,start:d}};return{...a,generation:r[0].generation,board:i}}function wt(t,e){let o=t.getUint32(e.at,!0),n=e.at+4,r=n+16*o;e.at=r+8*o;let a=new Map;for(let i=0;i<o;i++){let l=2*t.getFloat64(n+16*i,!0),c=2*t.getFloat64(n+16*i+8,!0);for(let s of[0,1]){let d=t.getInt32(r+8*i+4*s,!0);if(d===0)continue;let u=[new Int32Array(32),new Int32Array(32)];for(let p=0;p<32;p++)(d>>>p&1)!==0&&(u[0][p]=t.getInt32(e.at,!0),u[1][p]=t.getInt32(e.at+4,!0),e.at+=8);u.forEach((p,m)=>{let f={x:l+m,y:c+s,rows:p};p.some(Boolean)&&a.set(A(f.x,f.y),f)})}}return new C(a)}var H=class{constructor(e,o){this.replica=e;this.send=o}replica;send;#e=0;#r=-1/0;#t=null;#n;#o=1/0;get answering(){return this.#t===null||performance.now()-this.#t<1500}edited({urgent:e}){this.#i(e||this.#t===null?40:1e3)}heard(e){let o=(e.writers[this.replica.page]?.attempt??0)>=this.#e;(o||!this.replica.waiting)&&(this.#t=null),this.replica.waiting?o&&this.#i(40):this.stop()}flush(){this.stop(),this.replica.waiting&&(this.#r=performance.now(),this.#t??=this.#r,this.#i(1e3),this.send({page:this.replica.page,attempt:++this.#e,edits:this.replica.outbox()}))}stop(){clearTimeout(this.#n),this.#o=1/0}#i(e){let o=this.#r+e,n=o-performance.now();n<=0?this.flush():o<this.#o&&(this.stop(),this.#o=o,this.#n=setTimeout(()=>this.flush(),n))}};var V=class{constructor(e){this.board=e}board;#e=null;#r=null;#t=0;#n=0;set running(e){e!==(this.#e!==null)&&(this.#e!==null&&cancelAnimationFrame(this.#e),this.#e=e?requestAnimationFrame(this.#o):null,this.#r=null,this.#t=1,this.#n=this.board.generation())}#o=e=>{this.#e=requestAnimationFrame(this.#o);let o=this.board.speed(),n=(e-(this.#r??e))/1e3;this.#r=e,this.board.generation()>this.#n?this.#t=0:this.#t=Math.min(this.#t+n*o,1+.25*o);let r=performance.now()+12;for(;this.#t>=1&&this.board.advance()&&(this.#t-=1,!(performance.now()>r)););this.#n=this.board.generation()}};var w={neighbourhoods:[{suffix:"",mapBits:[1,2,4,8,256,16,32,64,128]},{suffix:"H",mapBits:[64,128,8,256,16,1,2]},{suffix:"V",mapBits:[2,8,256,16,64]}],shapes:[{"":0},{c:1,e:2},{c:5,e:10,k:12,a:3,i:24,n:36},{c:37,e:26,k:50,a:11,i:7,n:13,y:49,q:38,j:14,r:25},{c:165,e:90,k:51,a:15,i:29,n:39,y:53,q:54,j:58,r:27,t:57,w:46,z:60},{c:91,e:167,k:117,a:47,i:31,n:59,y:93,q:62,j:55,r:61},{c:95,e:175,k:119,a:63,i:189,n:126},{c:127,e:191},{"":255}],names:[{name:"Life",text:"B3/S23",aliases:["Conway","Conway's Life","Game of Life","Conway's Game of Life","LifeHistory"]},{name:"HighLife",text:"B36/S23",aliases:[]},{name:"Seeds",text:"B2/S",aliases:[]},{name:"Day & Night",text:"B3678/S34678",aliases:["Day and Night"]},{name:"Life without Death",text:"B3/S012345678",aliases:[]},{name:"Diamoeba",text:"B35678/S5678",aliases:[]},{name:"Replicator",text:"B1357/S1357",aliases:[]},{name:"Fredkin",text:"B1357/S02468",aliases:[]},{name:"Morley",text:"B368/S245",aliases:["Move"]},{name:"34 Life",text:"B34/S34",aliases:[]},{name:"AntiLife",text:"B0123478/S01234678",aliases:[]},{name:"2x2",text:"B36/S125",aliases:[]},{name:"Maze",text:"B3/S12345",aliases:[]},{name:"Coral",text:"B3/S45678",aliases:[]},{name:"Anneal",text:"B4678/S35678",aliases:[]},{name:"Gnarl",text:"B1/S1",aliases:[]},{name:"DryLife",text:"B37/S23",aliases:[]},{name:"Just Friends",text:"B2-a/S12",aliases:[]},{name:"tlife",text:"B3/S2-i34q",aliases:[]}],foreign:[{pattern:".*: *[ptkcs] *[0-9].*",reason:"bounded grids are not supported"},{pattern:"[bs]?[-0-9cekainyqjrtwz]*/[bs]?[-0-9cekainyqjrtwz]*/[cg]?[0-9]+[hv]?|g[0-9]+b[-0-9cekainyqjrtwz]*s[-0-9cekainyqjrtwz]*|brian'?s ?brain|star ?wars",reason:"Generations rules have more than two states"},{pattern:"r[0-9]+,.*",reason:"Larger than Life rules look beyond the eight neighbours"},{pattern:"(w|rule ?)[0-9]+",reason:"Wolfram's one-dimensional rules are not supported"},{pattern:"wire ?world|langton'?s[- ]?(ant|loop).*",reason:"Golly's rule tables have more than two states"}],lookalikes:{"	":" ","\n":" ","\r":" ","\xA0":" ","\u2019":"'","\u2013":"-","\u2212":"-","\xD7":"x"}};var g=class extends Error{constructor(o,n){super(o);this.index=n}index};function Se(t){let e=re.map(([o,n])=>{let[r,a]=t(o,n);return re.findIndex(([i,l])=>i===r&&l===a)});return o=>e.reduce((n,r,a)=>n|(o>>a&1)<<r,0)}var ve=Se((t,e)=>[-e,t]),Me=Se((t,e)=>[-t,e]),Mt={none:[],mirror:[Me],rotation:[ve],all:[Me,ve]};function St(t,e){let o=new Set([t]);for(let n of o)for(let r of Mt[e])o.add(r(n));return[...o].sort((n,r)=>n-r)}var ae=w.shapes.flatMap((t,e)=>Object.entries(t).map(([o,n])=>({name:`${e}${o}`,count:e,entries:St(n,"all")})));var Te=new Map(w.neighbourhoods.map(({suffix:t,mapBits:e})=>[t,e.reduce((o,n)=>o|n)&255])),le=Array.from({length:256},(t,e)=>e),ce=w.shapes.map((t,e)=>ae.filter(o=>o.count===e)),se="it needs one B part and one S part";function Ae(t){let e=/[hv]?$/.exec(t)?.[0]??"",o=Te.get(e.toUpperCase())??255,n=t.slice(0,t.length-e.length),[,r,a,i,l,c,s]=/^([bs]?)([^bs/_]*)([/_]?)([bs]?)([^bs/_]*)(.*)$/.exec(n)??[],d=n.length-s.length-c.length,u=[Ee(a,r.length,o),Ee(c,d,o)];if(l&&l===r)throw new g(se,d-1);if(s)throw new g(se,n.length-s.length);if(!i&&!(r&&l))throw new g(se);return r!=="b"&&l!=="s"&&u.reverse(),L.from((p,m)=>u[+p].has(m))}function Ee(t,e,o){if(/^[^0-9]/.test(t))throw new g("expected a count of neighbours",e);return new Set([...t.matchAll(/([0-9])([^0-9]*)/g)].flatMap(n=>Et(+n[1],n[2],e+n.index,o)))}function Et(t,e,o,n){if(t>P(n))throw new g(`a cell has only ${P(n)} neighbours`,o);if(!e)return le.filter(c=>P(c&n)===t);if(n!==255)throw new g("hexagonal and von Neumann rules take only counts",o+1);let r=e.startsWith("-"),a=e.slice(+r),i=ce[t].map(({name:c})=>c.slice(1)).sort(),l=[...a].findIndex(c=>!i.includes(c));if(l>=0||!a){let c=i[0]?`takes only the letters ${i.join("")}`:"takes no letters";throw new g(`the count ${t} ${c}`,o+1+ +r+l)}return ce[t].filter(({name:c})=>a.includes(c[1])!==r).flatMap(({entries:c})=>c)}function kt(t,e,o){let n=i=>P(i&o),r=new Set(le.filter(i=>t.next(e,i)).map(n));return le.every(i=>t.next(e,i)===r.has(n(i)))?[...r].sort():null}function Ce(t){return[!1,!0].every(e=>ae.every(({entries:o})=>o.every(n=>t.next(e,n)===t.next(e,o[0]))))}function Pe(t){for(let[e,o]of Te){let[n,r]=[!1,!0].map(a=>kt(t,a,o));if(n&&r)return`B${n.join("")}/S${r.join("")}${e}`}return Ce(t)?`B${ke(t,!1)}/S${ke(t,!0)}`:null}function ke(t,e){return ce.map((o,n)=>{let[r,a]=[!0,!1].map(i=>o.filter(({entries:l})=>t.next(e,l[0])===i).map(({name:l})=>l.slice(1)).sort());return r.length?a.length?n+(a.length+1<r.length?["-",...a]:r).join(""):`${n}`:""}).join("")}var Tt=new Map(w.neighbourhoods.map(({mapBits:t})=>[Math.ceil(2**t.length/6),t]));function Le(t,e){return e.reduce((o,n)=>2*o+(t&n?1:0),0)}function Ie(t){let e=t.slice(3).replace(/==$/,""),o=e.search(/[^A-Za-z0-9+/]/);if(o>=0)throw new g("MAP takes only base64",3+o);let n=Tt.get(e.length);if(!n){let a="86 characters (22 if hexagonal, 6 if von Neumann)";throw new g(`MAP takes ${a}, not ${e.length}`)}let r=atob(e);return L.from((a,i)=>{let l=Le(256*+a+i,n);return(r.charCodeAt(l>>3)&128>>(l&7))!==0})}function Re(t){let e=new Uint8Array(64);for(let o=0;o<512;o++){let n=Le(o,w.neighbourhoods[0].mapBits);t.next(o>=256,o&255)&&(e[n>>3]|=128>>(n&7))}return`MAP${btoa(String.fromCharCode(...e)).slice(0,-2)}`}var Rn=w.names.map(({name:t,text:e})=>({name:t,text:e})),de=t=>t.toLowerCase().replace(/[ -/:-@[-`{-~]/g,""),Be=new Map(w.names.flatMap(({name:t,text:e,aliases:o})=>[t,...o].map(n=>[de(n),{name:n,text:e}])));function ze(t){return Be.get(de(t))?.text}function Oe(t){let e=de(t).slice(0,40),o,n=Number.POSITIVE_INFINITY;for(let[r,a]of Be){let i=e.length>2&&r.startsWith(e)?1:At(e,r);i<n&&3*i<=r.length+2&&([o,n]=[a.name,i])}return o}function At(t,e){let o=Array.from({length:e.length+1},(n,r)=>r);for(let n of t){let r=[o[0]+1];for(let a=0;a<e.length;a++)r.push(Math.min(r[a]+1,o[a+1]+1,o[a]+ +(n!==e[a])));o=r}return o[e.length]}var Ct=w.lookalikes,Fe=500,Ne=100;function j(t){let e=[...t.trim()].slice(0,Fe+1).map(n=>Ct[n]??n),o=e.map(n=>/^[ -~]$/.test(n)?n:"\0").join("");try{return _e(o)}catch(n){throw n instanceof g?new Error(Pt(e,o,n)):n}}function ue(t){return Pe(t)??Re(t)}function _e(t){if(!t)throw new g("it is empty");if(t.length>Fe)throw new g("it is far too long");let e=t.toLowerCase();for(let{pattern:n,reason:r}of w.foreign)if(new RegExp(`^(?:${n})$`).test(e))throw new g(r);let o=ze(e);if(o)return _e(o);if(/^MAP|^[Mm]ap.{6}/.test(t))return Ie(t);if(!/\/|^[bs]{0,2} *[0-9_]|^[bs]{1,2}$/.test(e))throw new g("the name is unknown, and Golly's rule tables are not supported");try{return Ae(e.replaceAll(" ",""))}catch(n){throw!(n instanceof g)||n.index===void 0?n:new g(n.message,[...e.matchAll(/[^ ]/g)][n.index].index)}}function Pt(t,e,{message:o,index:n}){let r=t.slice(0,Ne).join(""),a=t.length>Ne?"\u2026":"",i=n===void 0?"":` ('${t[n]}' at character ${n+1})`,l=Oe(e),c=l?`Did you mean '${l}'?`:"Try 'B3/S23' or a name such as 'HighLife'.";return`'${r}${a}' is not a rule: ${o}${i}. ${c}`.replace(/[\p{Cc}\p{Cs}]/gu,"\uFFFD")}var pe=new Int32Array(32),$e=new WeakMap;function je(t){let{cells:e,rule:o,background:n}=t,r=Bt(o,n),a=new Map;for(let[i,[l,c]]of It(e)){let s={x:l,y:c,rows:Rt(e,l,c,r)};s.rows.some(Boolean)&&(Math.max(Math.abs(l),Math.abs(c))>=4503599627370496/32&&Lt(s),a.set(i,s))}return{cells:new C(a),rule:o,generation:t.generation+1,background:o.nextBackground(n)}}function Lt(t){let[e,o,n,r]=oe(t);if(!R([e,o])||!R([n,r]))throw new RangeError("the pattern has reached the end of the plane, at \xB12^52")}function It(t){let e=new Map,o=(r,a)=>e.set(A(r,a),[r,a]),n=(r,a,i)=>{i!==0&&o(r,a),i&1&&o(r-1,a),i<0&&o(r+1,a)};for(let{x:r,y:a,rows:i}of t.tiles.values()){let l=0;for(let c=0;c<32;c++)l|=i[c];n(r,a,l),n(r,a-1,i[0]),n(r,a+1,i[31])}return e}var De=new Int32Array(34),He=new Int32Array(34);function Rt(t,e,o,n){let r=(i,l,c,s)=>{let d=t.tiles.get(A(e-1,o+i))?.rows??pe,u=t.tiles.get(A(e,o+i))?.rows??pe,p=t.tiles.get(A(e+1,o+i))?.rows??pe;for(let m=0;m<c;m++)De[s+m]=(u[l+m]&131071)<<1|d[l+m]>>>31,He[s+m]=u[l+m]>>>15|(p[l+m]&1)<<17};r(-1,31,1,0),r(0,0,32,1),r(1,0,1,33);let a=new Int32Array(32);for(let i=0;i<32;i++)a[i]=Ve(De,i,n)|Ve(He,i,n)<<16;return a}function Ve(t,e,o){let n=t[e],r=t[e+1],a=t[e+2],i=0;for(let l=0;l<16&&(n|r|a)!==0;l+=2)i|=o[a&15|(r&15)<<4|(n&15)<<8]<<l,n>>=2,r>>=2,a>>=2;return i}function Bt(t,e){let o=$e.get(t)??[];$e.set(t,o);let n=t.nextBackground(e),r=a=>{let i=a>>4,l=a&7|(i&1)<<3|(i&4)<<2|(a>>8&7)<<5;return+(t.next((i&2)!==0,l)!==n)};return o[+e]??=Uint8Array.from({length:4096},(a,i)=>{let l=e?~i:i;return r(l)|r(l>>1)<<1}),o[+e]}var y={playPopulation:1e6,playTiles:3e4,messageBytes:256e3,paintCells:6e3,backlogBytes:16e6,speed:[.01,1e3],zoom:[1e-15,256],height:[100,4e3],fit:{margin:.8,zoom:32,emptyZoom:20}};var me=t=>({pattern:t,start:t});function q({pattern:t,start:e},o){switch(o.kind){case"paint":{let n=t.cells.with(Nt(o.cells),o.alive!==t.background);return me({...t,cells:n})}case"rule":{let n=j(o.text);return{pattern:{...t,rule:n},start:{...e,rule:n}}}case"advance":{let n=t;for(;n.generation<o.to;)n=je(Ot(n));return{pattern:n,start:e}}case"reset":return me(e);case"clear":return me({cells:C.none,rule:t.rule,generation:0,background:!1})}}function U(t,e){let o=[];for(let n=0;n<t.length;n+=y.paintCells)o.push({kind:"paint",cells:t.slice(n,n+y.paintCells).flat(),alive:e});return o}function Ot(t){let{population:e,tiles:o}=t.cells;if(e>y.playPopulation)throw new RangeError(`play stops above ${y.playPopulation.toLocaleString("en")} cells`);if(o.size>y.playTiles){let n=y.playTiles.toLocaleString("en");throw new RangeError(`play stops when cells lie in more than ${n} squares of 32 \xD7 32`)}return t}function*Nt(t){for(let e=0;e<t.length;e+=2)yield[t[e],t[e+1]]}var Ft=1e3,_t=200,G=class{page=crypto.getRandomValues(new Uint32Array(3)).join("-");board;confirmed;#e=[];#r=0;#t;#n=!1;#o=!1;constructor(e){this.board=e.board(),this.confirmed=e.generation,this.#t=e.revision}get waiting(){return this.#e.length>0}goAlone(){this.#n=!0,this.#e=[]}submit(e){let o=e.reduce(q,this.board);this.#n||this.#i(e),this.board=o}outbox(){let e=y.messageBytes-Ft,o=[];for(let{edit:n,bytes:r}of this.#e){if(e-=r,e<0)break;o.push(n)}return o}receive(e){if(e.revision<this.#t)return;let o=e.writers[this.page]?.applied??0,n=Object.entries(e.writers).filter(([i])=>i!==this.page),r=Math.max(...n.map(([,i])=>i.changed)),a=Math.max(...n.map(([,i])=>i.replaced));this.#e=this.#e.filter(({edit:i})=>i.number>o&&!(i.kind==="advance"&&i.seen<a)),(r>this.#t||this.#o)&&this.#a(e.board()),this.#t=e.revision,this.confirmed=e.generation}#i(e){let o=e.map(a=>{let i={...a,number:++this.#r,seen:this.#t};return{edit:i,bytes:JSON.stringify(i).length+1}}),n=e[0]?.kind==="advance"&&this.#e.at(-1)?.edit.kind==="advance",r=this.#e.slice(0,n?-1:void 0).concat(o);if(r.reduce((a,{bytes:i})=>a+i,0)>y.backlogBytes)throw new RangeError("too many edits are waiting for Python, which is busy or gone");this.#e=r}#a(e){let o=performance.now()+_t;this.board=e,this.#o&&=this.waiting;for(let{edit:n}of this.#e)try{n.kind==="advance"?this.#s(n.to,o):this.board=q(this.board,n)}catch{this.#o=!0}}#s(e,o){for(;this.board.pattern.generation<e;){if(performance.now()>o)throw new RangeError("too far ahead to replay");this.board=q(this.board,{kind:"advance",to:this.board.pattern.generation+1})}}};var N=class{#e=new Set;listen(e){return this.#e.add(e),()=>this.#e.delete(e)}emit(){for(let e of[...this.#e])e()}};var $t=2,K=class{changed=new N;view;fitRequest=0;notice="";orphaned=!1;#e;#r;#t;#n;#o=new Set;#i=new V({speed:()=>this.view.speed,generation:()=>this.pattern.generation,advance:()=>!this.#s()&&this.#l({urgent:!1})});constructor(e,o,n){this.view=o,this.#e=n,this.#r=e.notices,this.#t=new G(e),this.#n=new H(this.#t,r=>{this.#e?.sendEdits(r),this.changed.emit()}),n||this.#t.goAlone()}get pattern(){return this.#t.board.pattern}get stalled(){return this.#t.waiting&&!this.#n.answering}edit(e){return this.#c(e,"That was refused",{urgent:!0})}step(){this.setView({playing:!1}),this.#l({urgent:!0})}setView(e,o){(e.center||e.zoom)&&(this.fitRequest=0),e.playing&&(this.notice=""),this.receiveView(e),this.#e?.sendView(e,o)}tell(e){this.notice=e,this.changed.emit()}setShown(e,o){o?this.#o.add(e):this.#o.delete(e),this.#a()}receiveFrame(e){this.#t.receive(e),this.#n.heard(e),e.notices>this.#r&&(this.notice=e.notice),this.#r=e.notices,this.changed.emit()}receiveView(e){let o=this.view.playing&&e.playing===!1;this.view={...this.view,...e},o&&this.#n.flush(),this.#a(),this.changed.emit()}receiveFitRequest(e){this.fitRequest=e,this.changed.emit()}loseKernel(){this.#e=null,this.orphaned=!0,this.#t.goAlone(),this.#n.stop(),this.changed.emit()}close(){this.#o.clear(),this.#a(),this.#n.stop()}#a(){this.#i.running=this.view.playing&&this.#o.size>0}#s(){let e=this.pattern.generation-this.#t.confirmed,o=Math.max(1,$t*this.view.speed);return this.#t.waiting&&this.#n.answering&&e>=o}#l(e){let o=this.#c([{kind:"advance",to:this.pattern.generation+1}],"Paused",e);return o||this.setView({playing:!1}),o}#c(e,o,n){try{this.#t.submit(e)}catch(r){return this.tell(`${o}: ${r.message}.`),!1}return this.#n.edited(n),this.changed.emit(),!0}};var he=["playing","speed","center","zoom","height","theme"];function h(t,e={},...o){let n=document.createElement(t);return v(n,e),n.append(...o),n}function W(t,e,...o){let n=document.createElementNS("http://www.w3.org/2000/svg",t);return v(n,e),n.append(...o),n}function v(t,e){for(let[o,n]of Object.entries(e)){let r=n===!0?"":`${n}`;n===void 0||n===!1?t.removeAttribute(o):t.getAttribute(o)!==r&&t.setAttribute(o,r)}}function I(t,e){t.textContent!==e&&(t.textContent=e)}var _=(t,e,o)=>Math.min(Math.max(t,e),o);function z({center:t,zoom:e,width:o,height:n},[r,a]){let i=(l,c)=>{let s=Math.floor(l);return s+Math.floor(l-s+c/e)};return[i(t[0],r-o/2),i(t[1],n/2-a)]}var E=({center:t,zoom:e,width:o},n)=>o/2+(n-t[0])*e,k=({center:t,zoom:e,height:o},n)=>o/2-(n-t[1])*e;function $(t){return[...z(t,[0,t.height]),...z(t,[t.width,0])]}function F({center:t,zoom:e},o,n){let r=_(t[0]-o/e,-4503599627370496,4503599627370496),a=_(t[1]+n/e,-4503599627370496,4503599627370496);return{center:[r,a],zoom:e}}function Y(t,e,o){let n=_(t.zoom*e,y.zoom[0],y.zoom[1]),r=o?o[0]-t.width/2:0,a=o?o[1]-t.height/2:0,i=1-n/t.zoom;return F({center:t.center,zoom:n},r*i,a*i)}function qe(t,{width:e,height:o},n=y.fit.zoom){if(!t)return{center:[0,0],zoom:y.fit.emptyZoom};let[r,a,i,l]=t,c=i-r+1,s=l-a+1,{margin:d}=y.fit,u=Math.min(d*e/c,d*o/s,n);return{center:[r+c/2,a+s/2],zoom:u>=2?Math.floor(u):Math.max(u,y.zoom[0])}}function Ue(t,e){let o=e[0]-t[0],n=e[1]-t[1],r=Math.max(Math.abs(o),Math.abs(n));return Array.from({length:r},(a,i)=>{let l=(i+1)/r;return[t[0]+Math.round(o*l),t[1]+Math.round(n*l)]})}function Dt(t,e){let{width:o,height:n,zoom:r}=t,a=new Map,i=(c,s,d)=>{let u=c-o/2,p=s-n/2;if(Math.abs(u)<o/2+d&&Math.abs(p)<n/2+d)return;let m=Math.round(Math.atan2(p/n,u/o)*4/Math.PI)&7,f=a.get(m);(!f||u*u+p*p<f[0]**2+f[1]**2)&&a.set(m,[u,p])},l=32*r;for(let c of e.tiles.values()){let s=E(t,c.x*32),d=k(t,c.y*32);if(s>=0&&s+l<=o&&d<=n&&d-l>=0)continue;s>o+l||s<-2*l||d<-l||d>n+2*l||l<16?i(s+l/2,d-l/2,0):B(c,(p,m)=>i(s+(p+.5)*r,d-(m+.5)*r,r/2))}return[...a.values()]}function Ge({context:t,camera:e,palette:o,ratio:n},r){let a=13*n;for(let[i,l]of Dt(e,r)){let c=Math.min((e.width/2-a)/Math.abs(i),(e.height/2-a)/Math.abs(l));t.save(),t.translate(e.width/2+i*c,e.height/2+l*c),t.rotate(Math.atan2(l,i)),t.scale(n,n);let s=new Path2D("M8 0L-6 6.5L-3 0L-6 -6.5Z");t.lineJoin="round",t.lineWidth=4,t.strokeStyle=o.paper,t.stroke(s),t.fillStyle=o.born,t.fill(s),t.restore()}}var fe="system-ui, sans-serif",be=8,Ke=24;function ge({camera:t,ratio:e}){return t.zoom>=be*e?Math.max(1,Math.floor(e)):0}function Z(t,[e,o]){let{camera:n}=t,r=ge(t),a=Math.round(E(n,e))+r,i=Math.round(k(n,o+1))+r;return[a,i,Math.round(E(n,e+1))-a,Math.round(k(n,o))-i]}function We(t,e,o,n,r=n){let{context:a}=t,[i,l]=Z(t,n),[c,s,d,u]=Z(t,r),p=Math.round(o*t.ratio);a.strokeStyle=e,a.lineWidth=p,a.strokeRect(i+p/2,l+p/2,c+d-i-p,s+u-l-p)}function Ye(t){let{context:e,camera:o,palette:n}=t,r=ge(t);if(r===0)return;let[a,i,l,c]=$(o),s=u=>e.fillRect(Math.round(E(o,u)),0,r,o.height),d=u=>e.fillRect(0,Math.round(k(o,u)),o.width,r);e.fillStyle=n.grid;for(let u=a;u<=l;u++)s(u);for(let u=i;u<=c;u++)d(u);e.fillStyle=n.axis,a<=0&&l>=0&&s(0),i<=0&&c>=0&&d(0)}function Ze(t,e){let{context:o,camera:n,palette:r,ratio:a}=t,[i,l,c,s]=$(n),d=x=>`${x}`.replace("-","\u2212"),u=e*a;o.font=`${u}px ${fe}`,o.textAlign="center",o.textBaseline="middle";let p=(...x)=>Math.max(...x.map(T=>o.measureText(d(T)).width))+.6*u,m=Math.round(p(l,s)),f=Math.round(n.height-1.5*u),S=(f+n.height)/2;o.fillStyle=r.paper,o.globalAlpha=.88,o.fillRect(0,0,m,f),o.fillRect(0,f,n.width,n.height),o.globalAlpha=1,o.fillStyle=r.quiet;let M=p(i,c),ne=Math.ceil(M/n.zoom);for(let x=i;x<=c;x++){let T=E(n,x)+n.zoom/2;T>m+M/2&&T<n.width-1.2*u-M/2&&x%ne===0&&o.fillText(d(x),T,S)}for(let x=l;x<=s;x++){let T=k(n,x)-n.zoom/2;T>2*u&&T<f-u/2&&o.fillText(d(x),m/2,T)}o.font=`italic 600 ${u}px ${fe}`,o.fillText("x",n.width-.7*u,S),o.fillText("y",m/2,.8*u)}var Ht=4,Xe=.55;function Je(t,e,o){let[n,r,a,i]=$(t.camera).map(c=>Math.floor(c/32)),l=[...e.tiles.values()].filter(({x:c,y:s})=>c>=n&&c<=a&&s>=r&&s<=i);if(t.camera.zoom<Ht){Vt(t,l,o);return}t.context.fillStyle=o;for(let c of l)B(c,(s,d)=>{t.context.fillRect(...Z(t,[c.x*32+s,c.y*32+d]))})}var X;function Vt(t,e,o){let{width:n,height:r,zoom:a}=t.camera;(X?.image.width!==n||X.image.height!==r)&&(X={canvas:Object.assign(document.createElement("canvas"),{width:n,height:r}),image:new ImageData(n,r),counts:new Float32Array(n*r)});let{canvas:i,image:l,counts:c}=X;c.fill(0);for(let m of e)jt(t,m,c);let s=Number.parseInt(o.slice(1),16),d=s>>16|s&65280|(s&255)<<16,u=Math.min(1,a*a),p=new Uint32Array(l.data.buffer).fill(0);for(let m=0;m<c.length;m++){if(c[m]===0)continue;let f=Math.min(1,Xe+(1-Xe)*c[m]*u);p[m]=d|f*255<<24}i.getContext("2d")?.putImageData(l,0,0),t.context.drawImage(i,0,0)}function jt({camera:t},e,o){let{width:n,height:r,zoom:a}=t,i=E(t,e.x*32),l=k(t,e.y*32),c=(s,d,u)=>{s>=0&&s<n&&d>=0&&d<r&&(o[d*n+s]+=u)};if(a*32<1){let s=e.rows.reduce((d,u)=>d+P(u),0);c(Math.floor(i),Math.floor(l),s)}else a<=1?B(e,(s,d)=>{c(Math.floor(i+(s+.5)*a),Math.floor(l-(d+.5)*a),1)}):B(e,(s,d)=>{let[u,p]=[Math.round(i+s*a),Math.round(i+(s+1)*a)],m=Math.round(l-d*a);for(let f=Math.round(l-(d+1)*a);f<m;f++)for(let S=u;S<p;S++)c(S,f,1)})}function Qe(t,e,o){let{context:n,camera:r,palette:a}=t,i=e.background&&!o;n.fillStyle=i?a.live:a.paper,n.fillRect(0,0,r.width,r.height),n.globalAlpha=i?.3:1,Ye(t),n.globalAlpha=1,Je(t,e.cells,i?a.paper:a.live)}function et({rule:t}){return t.nextBackground(!1)&&!t.nextBackground(!0)}function tt({cells:t,background:e},o,n){return t.has(o,n)!==e}var qt=5,ye=(t,e)=>Math.hypot(t[0]-e[0],t[1]-e[1]);function nt(t,e){let{session:o}=e,n=new Map,r=null,a=s=>{let d=t.getBoundingClientRect();return[(s.clientX-d.left)*e.size.width/d.width,(s.clientY-d.top)*e.size.height/d.height]},i=(s,d)=>{s.length>0&&o.edit(U(s.filter(R),d))},l=s=>{let d=z(e.camera,s),u=!tt(o.pattern,...d);return i([d],u),{kind:"paint",last:s,alive:u}};t.addEventListener("pointerdown",s=>{t.setPointerCapture(s.pointerId);let d=a(s);n.set(s.pointerId,d),e.set({pointer:d});let u=s.button===0&&!s.shiftKey&&!e.moving,p=u&&e.camera.zoom>=1?"paint":"pan";n.size>1?r={kind:"pan"}:p==="paint"&&s.pointerType!=="touch"?r=l(d):r={kind:"press",at:d,drag:p,clicks:u}}),t.addEventListener("pointermove",s=>{let d=a(s),u=n.get(s.pointerId);if(e.set({pointer:d}),!(!u||!r)){if(r.kind==="press"){if(ye(d,r.at)<qt)return;r=r.drag==="paint"?l(r.at):{kind:"pan"}}if(n.set(s.pointerId,d),r.kind==="pan"){let p=[...n].find(([m])=>m!==s.pointerId)?.[1];Ut(e,u,d,p)}else if(r.kind==="paint"&&e.camera.zoom>=1){let p=s.getCoalescedEvents?.()??[],m=[r.last,...p.map(a),d].map(f=>z(e.camera,f));i(m.slice(1).flatMap((f,S)=>Ue(m[S],f)),r.alive),r.last=d}}});let c=s=>{n.delete(s.pointerId)&&(s.type==="pointerup"&&r?.kind==="press"&&r.clicks&&l(r.at),n.size===0&&(r=null))};t.addEventListener("pointerup",c),t.addEventListener("pointercancel",c),t.addEventListener("pointerleave",()=>e.set({pointer:null})),t.addEventListener("contextmenu",s=>s.preventDefault()),t.addEventListener("mousedown",s=>{s.preventDefault(),s.stopPropagation(),t.focus({preventScroll:!0})}),t.addEventListener("wheel",s=>{if(!s.ctrlKey&&!s.metaKey)return;s.preventDefault();let d=s.deltaY*(s.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:30);e.zoomBy(2**(-Math.sign(d)*Math.min(Math.abs(d)/60,.5)),a(s))},{passive:!1})}function Ut(t,e,o,n){let[r,a]=[o[0]-e[0],o[1]-e[1]];if(!n){t.look(F(t.camera,r,a));return}let i=Math.max(ye(o,n),1)/Math.max(ye(e,n),1),l=[(e[0]+n[0])/2,(e[1]+n[1])/2];t.look(F(Y(t.camera,i,l),r/2,a/2))}var J={light:{paper:"#FFFFFF",chrome:"#F6F7F9",grid:"#E6E9ED",axis:"#BCC4CE",text:"#1F2933",quiet:"#59636E",live:"#1F2933",born:"#0072B2",dying:"#D55E00",stamp:"#CC79A7",alarm:"#A84300"},dark:{paper:"#14181D",chrome:"#1E242B",grid:"#272E37",axis:"#48535F",text:"#E6EAF0",quiet:"#A0AAB6",live:"#E6EAF0",born:"#56B4E9",dying:"#E69F00",stamp:"#CC79A7",alarm:"#E69F00"}};var ot="(prefers-color-scheme: dark)",Kt=[['[data-jp-theme-light="false"]',"dark"],['[data-jp-theme-light="true"], .vscode-light, .vscode-high-contrast-light',"light"],['.vscode-dark, .vscode-high-contrast, .dark, [theme="dark"], [data-theme="dark"]',"dark"],['.light, [theme="light"], [data-theme="light"]',"light"]];function rt(){let t=[document.body,document.documentElement];return Kt.find(([o])=>t.some(n=>n.matches(o)))?.[1]??(matchMedia(ot).matches?"dark":"light")}function it(t,e){let o=new MutationObserver(t),n=["class","theme","data-theme","data-jp-theme-light"];o.observe(document.body,{attributeFilter:n}),o.observe(document.documentElement,{attributeFilter:n}),matchMedia(ot).addEventListener("change",t,{signal:e}),e.addEventListener("abort",()=>o.disconnect())}function at(t,e){if(t.style.colorScheme!==e){t.style.colorScheme=e;for(let[o,n]of Object.entries(J[e]))t.style.setProperty(`--${o}`,n)}}function st(t,e){let{session:o}=t,n=h("canvas",{tabindex:0,role:"application","aria-label":"Life board"}),r=n.getContext("2d",{alpha:!1});if(!r)throw new Error("This browser cannot draw on a canvas.");nt(n,t);let a=new ResizeObserver(([{contentRect:c}])=>{let{width:s,height:d}=c;o.setShown(t,s>0&&d>0),t.set({size:{width:s,height:d}})});a.observe(n),e.addEventListener("abort",()=>{a.disconnect(),o.setShown(t,!1)});let i=()=>{t.changed.emit(),matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change",i,{once:!0,signal:e})};return i(),{element:n,update:()=>{let c=devicePixelRatio,s=Math.round(t.size.width*c),d=Math.round(t.size.height*c);if(s===0||d===0)return;o.fitRequest&&t.fit(),(n.width!==s||n.height!==d)&&Object.assign(n,{width:s,height:d});let{center:u,zoom:p}=t.camera,m={center:u,zoom:p*c,width:s,height:d};v(n,{"data-moving":t.moving||p<1}),Wt({context:r,camera:m,ratio:c,palette:J[t.scheme]},t)}}}function Wt(t,e){let{pattern:o,view:n}=e.session;Qe(t,o,e.showsDifference),e.hovered&&!e.moving&&n.zoom>=be&&We(t,t.palette.born,1.5,e.hovered),n.zoom>=Ke&&Ze(t,11),Ge(t,o.cells)}var Q=60,lt={ArrowLeft:[Q,0],ArrowRight:[-Q,0],ArrowUp:[0,Q],ArrowDown:[0,-Q]};function ee(t){let{session:e}=t,{playing:o}=e.view,n=t.scheme==="dark"?"light":"dark";return{play:{label:o?"Pause":"Play",icon:o?"pause":"play",keys:[" "],run:()=>e.setView({playing:!o})},step:{label:"Step",icon:"step",keys:["n"],tip:"Step one generation",run:()=>e.step()},reset:{label:"Reset",icon:"reset",keys:["r"],tip:"Reset to the pattern as last set or edited",run:()=>e.edit([{kind:"reset"}])},move:{label:"Move",icon:"move",keys:["m"],tip:"Drag to move the view, as Shift-drag does",pressed:t.moving,run:()=>t.set({moving:!t.moving})},zoomOut:{label:"Zoom out",icon:"zoomOut",keys:["-","_"],run:()=>t.zoomBy(1/2)},zoomIn:{label:"Zoom in",icon:"zoomIn",keys:["+","="],run:()=>t.zoomBy(2)},fit:{label:"Fit",icon:"fit",keys:["f"],tip:"Fit every cell in view",run:()=>t.fit()},soup:{label:"Random soup",icon:"soup",keys:[],run:()=>t.soup()},clear:{label:"Clear",icon:"clear",keys:[],run:()=>e.edit([{kind:"clear"}])},theme:{label:n==="dark"?"Dark theme":"Light theme",icon:"theme",keys:[],run:()=>e.setView({theme:n})}}}function ct({keys:[t]}){return t===" "?"Space":(t??"").replace(/^./,e=>e.toUpperCase())}function dt(t,e){let{target:o,key:n}=e;if(e.ctrlKey||e.metaKey||e.altKey||e.defaultPrevented||o instanceof HTMLInputElement&&(o.type==="text"||n.length>1)||o instanceof HTMLButtonElement&&(n===" "||n==="Enter"))return;let a=Object.values(ee(t)).find(({keys:i})=>i.includes(n.toLowerCase()));if(a)a.run();else if(n in lt)t.look(F(t.camera,...lt[n]));else return;e.preventDefault()}var Yt=.375,Zt=[8,256],te=class{constructor(e){this.session=e}session;changed=new N;size={width:0,height:0};pointer=null;moving=!1;get camera(){let{center:e,zoom:o}=this.session.view;return{center:e,zoom:o,...this.size}}get hovered(){return this.pointer&&z(this.camera,this.pointer)}get scheme(){let{theme:e}=this.session.view;return e==="auto"?rt():e}get showsDifference(){return this.session.view.playing&&et(this.session.pattern)}set(e){Object.assign(this,e),this.changed.emit()}look(e){this.session.setView(e)}zoomBy(e,o){this.look(Y(this.camera,e,o))}fit(){let{session:e}=this;e.setView(qe(e.pattern.cells.bounds,this.size),e.fitRequest)}soup(){let{width:e,height:o,zoom:n,center:r}=this.camera,[a,i]=[e,o].map(u=>_(Math.round(.6*u/n),...Zt)),l=Math.round(r[0]-a/2),c=Math.round(r[1]-i/2),s=Array.from({length:a*i},(u,p)=>[l+p%a,c+Math.floor(p/a)]).filter(u=>R(u)&&Math.random()<Yt);this.session.edit([{kind:"clear"},...U(s,!0)])&&(i*n>o||i*n<o/4)&&this.fit()}};var Xt={play:["","M4.5 2.5v11l9-5.5z"],pause:["","M3.5 2.5h3.2v11H3.5zM9.3 2.5h3.2v11H9.3z"],step:["M12.5 3v10","M3 2.8v10.4L10.4 8z"],reset:["M2.9 6A5.4 5.4 0 1 1 2.8 9.8M2.5 2.5v3.7h3.7"],fit:["M2 5.5V2h3.5M10.5 2H14v3.5M14 10.5V14h-3.5M5.5 14H2v-3.5","M6 6h4v4H6z"],zoomIn:["M7 2.3a4.7 4.7 0 1 0 .01 0M10.5 10.5 14 14M5 7h4M7 5v4"],zoomOut:["M7 2.3a4.7 4.7 0 1 0 .01 0M10.5 10.5 14 14M5 7h4"],move:["M8 1.5v13M1.5 8h13M6 3.5l2-2 2 2M6 12.5l2 2 2-2M3.5 6l-2 2 2 2M12.5 6l2 2-2 2"],soup:["M4 2h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2z","M4.4 4.4h2v2h-2zM7 7h2v2H7zM9.6 9.6h2v2h-2z"],clear:["M2.5 4h11M6 4V2h4v2M4 4l.6 10h6.8L12 4M6.7 7v4.3M9.3 7v4.3"],theme:["M8 2a6 6 0 1 0 .01 0","M8 2a6 6 0 0 1 0 12z"],more:["","M1.8 6.8h2.4v2.4H1.8zM6.8 6.8h2.4v2.4H6.8zM11.8 6.8h2.4v2.4h-2.4z"],close:["M4 4l8 8M12 4l-8 8"]};function D(t){let[e,o=""]=Xt[t];return W("svg",{class:"icon",viewBox:"0 0 16 16","aria-hidden":"true"},W("path",{d:e,class:"stroked"}),W("path",{d:o}))}function ut(t){let e=h("input",{type:"text","aria-label":"Rule text",title:"Type a rule, such as B36/S23, and press Enter",spellcheck:"false",autocomplete:"off",autocapitalize:"off"}),o=null,n="",r=i=>{(i||t.notice===n)&&t.tell(i),n=i,v(e,{"aria-invalid":i?"true":void 0})},a=()=>{o=t.pattern.rule,e.value=ue(o),v(e,{"data-long":e.value.length>11}),n&&r("")};return e.addEventListener("change",()=>{try{let i=j(e.value);i.equals(t.pattern.rule)||t.edit([{kind:"rule",text:ue(i)}]),a()}catch(i){r(i.message)}}),e.addEventListener("keydown",({key:i})=>i==="Escape"&&a()),{element:h("label",{class:"rule-field"},"Rule",e),update:()=>o?.equals(t.pattern.rule)||a()}}var Jt=([t,e])=>`(${t}, ${e})`;function pt(t){let{session:e}=t,[o,n,r,a]=["count","count","remark","pointer"].map(s=>h("span",{class:s})),i=ut(e),l=()=>{I(o,`Generation ${e.pattern.generation}`),I(n,`Population ${e.pattern.cells.population}`),I(r,Qt(t).join(" \xB7 ")),I(a,t.hovered?Jt(t.hovered):""),i.update()},c=[o,n,i.element,r,a].flatMap(s=>[s," "]);return{element:h("div",{class:"status"},...c),update:l}}function Qt({session:t,showsDifference:e}){let o=[];return e?o.push("The background flashes: showing the cells that differ from it"):t.pattern.background&&o.push("The background is alive: counting dead cells"),t.orphaned&&o.push("No kernel: this board is on its own"),t.stalled&&o.push("Waiting for Python"),o}function mt({session:t}){let e=h("span",{role:"alert"}),o=h("button",{type:"button","aria-label":"Dismiss"},D("close")),n=h("div",{class:"notice",hidden:!0},e,o);return o.addEventListener("click",()=>t.tell("")),{element:n,update:()=>{n.hidden=t.notice==="",I(e,t.notice)}}}function ht({session:t}){let e=h("p",{class:"hint"},"Click or drag to draw cells, then press Play.");return{element:e,update:()=>{e.hidden=t.pattern.cells.tiles.size>0||t.pattern.background}}}var ft=`/* The colours are custom properties, set from palette.json. */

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

button:disabled {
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

.board {
  position: relative;
  height: var(--height);
  border-block: 1px solid var(--grid);
  box-sizing: content-box;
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

@container (width >= 44em) {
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

@container (width < 44em) {
  .roomy {
    display: none;
  }
}

@container (width < 30em) {
  .speed span {
    display: none;
  }
}
`;var xe=[1,2,3,5,10,15,20,30,60,120,250,500,1e3];function bt(t){let e=[],o=l=>(e.push(l),l.element),n=(l,c="")=>o(tn(t,l,c)),r=["zoomOut","zoomIn","soup","clear"];return{element:h("div",{class:"toolbar",role:"group","aria-label":"Board controls"},n("play","primary worded"),n("step"),n("reset"),o(nn(t)),h("span",{class:"spacer"}),n("move"),n("zoomOut","roomy"),n("zoomIn","roomy"),n("fit"),h("span",{class:"divider roomy"}),n("soup","roomy"),n("clear","roomy"),on([...r.map(l=>n(l,"entry cramped")),n("theme","entry")])),update:()=>{for(let l of e)l.update()}}}function tn(t,e,o){let n=h("button",{type:"button",class:o});return n.addEventListener("click",()=>ee(t)[e].run()),{element:n,update:()=>{let a=ee(t)[e],{label:i,tip:l=i,pressed:c}=a;if(v(n,{"aria-pressed":c===void 0?void 0:`${c}`}),n.getAttribute("aria-label")===i)return;let s=ct(a);v(n,{"aria-label":i,title:s?`${l} (${s})`:l}),n.replaceChildren(D(a.icon),h("span",{class:"word"},i))}}}function nn({session:t}){let e=h("input",{type:"range",max:xe.length-1,"aria-label":"Speed",title:"Generations a second"}),o=h("span",{"aria-hidden":"true"});e.addEventListener("input",()=>t.setView({speed:xe[e.valueAsNumber]}));let n=()=>{let r=Number(t.view.speed.toPrecision(4));e.value=`${Math.max(0,xe.findLastIndex(a=>a<=r))}`,v(e,{"aria-valuetext":`${r} generations a second`}),I(o,`${r}/s`)};return{element:h("span",{class:"speed"},e,o),update:n}}function on(t){let e=h("button",{type:"button","aria-label":"More",title:"More","aria-expanded":"false"},D("more")),o=h("div",{class:"entries",hidden:!0},...t),n=h("span",{class:"menu"},e,o),r=i=>{o.hidden=!i,v(e,{"aria-expanded":`${i}`})},a=()=>{e.focus(),r(!1)};return e.addEventListener("click",()=>r(o.hidden===!0)),o.addEventListener("click",a),n.addEventListener("keydown",({key:i})=>i==="Escape"&&a()),n.addEventListener("focusout",({relatedTarget:i})=>{n.contains(i)||r(!1)}),n}function gt(t,e){let o=new AbortController,n=new te(e),r=st(n,o.signal),[a,i,l,c]=[bt,ht,mt,pt].map(M=>M(n)),s=h("div",{class:"board"},r.element,i.element,l.element),d=h("div",{class:"app"},a.element,s,c.element),u=h("div",{class:"sparselife","data-lm-suppress-shortcuts":"true","data-jp-suppress-context-menu":"true"});u.attachShadow({mode:"open"}).append(h("style",{},ft),d),d.addEventListener("keydown",M=>dt(n,M));for(let M of["keydown","keypress","keyup"])d.addEventListener(M,ne=>ne.stopPropagation());let p=0,m=()=>{p=0,at(d,n.scheme),d.style.setProperty("--height",`${e.view.height}px`);for(let M of[r,a,i,l,c])M.update()},f=()=>{p||=requestAnimationFrame(m)},S=e.changed.listen(f);return n.changed.listen(f),it(f,o.signal),m(),t.append(u),()=>{o.abort(),S(),cancelAnimationFrame(p),u.remove()}}var rn=100;function an(t){let e={},o,n=!1,r=c=>{clearTimeout(o),o=void 0,n=!0;for(let[s,d]of Object.entries({...e,...c}))t.set(s,d);n=!1,e={},t.save_changes()},a={sendEdits:c=>r({_outbox:c}),sendView(c,s){if(s)return r({...c,_fitted:s});if(!c.center)return r(c);Object.assign(e,c),o??=setTimeout(()=>r({}),rn)}},i=Object.fromEntries(he.map(c=>[c,t.get(c)])),l=new K(ie(t.get("_frame")),i,a);l.receiveFitRequest(t.get("_fit")),t.on("change:_frame",()=>l.receiveFrame(ie(t.get("_frame")))),t.on("change:_fit",()=>l.receiveFitRequest(t.get("_fit")));for(let c of he)t.on(`change:${c}`,()=>{!n&&!(c in e)&&l.receiveView({[c]:t.get(c)})});return t.on("comm_live_update",()=>l.loseKernel()),{session:l,disconnect(){clearTimeout(o),l.close()}}}var sn=()=>{let t;return{initialize({model:e}){let o=an(e);return t=o.session,o.disconnect},render:({el:e})=>gt(e,t)}},Tr=sn;export{Tr as default};
