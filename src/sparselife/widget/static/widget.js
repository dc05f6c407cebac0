var k=(t,e)=>`${t},${e}`,P=([t,e])=>Math.abs(t)<=4503599627370496&&Math.abs(e)<=4503599627370496,We=(t,e)=>e[1]-t[1]||t[0]-e[0],ue=t=>31-Math.clz32(t&-t);function R(t){let e=t-(t>>>1&1431655765),o=(e&858993459)+(e>>>2&858993459);return Math.imul(o+(o>>>4)&252645135,16843009)>>>24}function C({rows:t},e){for(let o=0;o<32;o++)for(let n=t[o];n!==0;n&=n-1)e(ue(n),o)}function te({x:t,y:e,rows:o}){let n=0;for(let r=0;r<32;r++)n|=o[r];return[t*32+ue(n),e*32+o.findIndex(Boolean),t*32+31-Math.clz32(n),e*32+o.findLastIndex(Boolean)]}var T=class t{constructor(e){this.tiles=e}tiles;static none=new t(new Map);#e;static of(e){return t.none.with(e,!0)}get population(){if(this.#e===void 0){let e=0;for(let{rows:o}of this.tiles.values())for(let n=0;n<32;n++)e+=R(o[n]);this.#e=e}return this.#e}get bounds(){let e=null;for(let o of this.tiles.values()){let n=te(o);e=e?Ye(e,n):n}return e}has(e,o){let n=this.tiles.get(k(Math.floor(e/32),Math.floor(o/32)));return n?(n.rows[o-n.y*32]>>>e-n.x*32&1)===1:!1}with(e,o){let n=new Map;for(let[s,i]of e){let l=Math.floor(s/32),c=Math.floor(i/32),a=k(l,c),d=n.get(a);d||(d={x:l,y:c,rows:this.tiles.get(a)?.rows.slice()??new Int32Array(32)},n.set(a,d));let p=1<<s-l*32;o?d.rows[i-c*32]|=p:d.rows[i-c*32]&=~p}let r=new Map(this.tiles);for(let[s,i]of n)i.rows.some(Boolean)?r.set(s,i):r.delete(s);return new t(r)}list(){let e=[];for(let o of this.tiles.values())C(o,(n,r)=>e.push([o.x*32+n,o.y*32+r]));return e.sort(We)}};function Ye(t,e){return[Math.min(t[0],e[0]),Math.min(t[1],e[1]),Math.max(t[2],e[2]),Math.max(t[3],e[3])]}var I=class t{constructor(e){this.bytes=e}bytes;static from(e){let o=new Uint8Array(64);for(let n=0;n<512;n++)e(n>=256,n&255)&&(o[n>>3]|=1<<(n&7));return new t(o)}next(e,o){return(this.bytes[(e?32:0)+(o>>3)]>>(o&7)&1)===1}nextBackground(e){return this.next(e,e?255:0)}equals(e){return this.bytes.every((o,n)=>o===e.bytes[n])}};function ne(t){let e=ArrayBuffer.isView(t)?new DataView(t.buffer,t.byteOffset,t.byteLength):new DataView(t),o=(l,c)=>new Uint8Array(e.buffer,e.byteOffset+l,c).slice(),n=e.getUint32(0,!0),{moments:r,...s}=JSON.parse(new TextDecoder().decode(o(4,n))),i=()=>{let l=new I(o(4+n,64)),c={at:4+n+64},[a,d=a]=r.map(p=>({...p,rule:l,cells:Ze(e,c)}));return{pattern:a,start:d}};return{...s,generation:r[0].generation,board:i}}function Ze(t,e){let o=t.getUint32(e.at,!0),n=e.at+4,r=n+16*o;e.at=r+8*o;let s=new Map;for(let i=0;i<o;i++){let l=2*t.getFloat64(n+16*i,!0),c=2*t.getFloat64(n+16*i+8,!0);for(let a of[0,1]){let d=t.getInt32(r+8*i+4*a,!0);if(d===0)continue;let p=[new Int32Array(32),new Int32Array(32)];for(let u=0;u<32;u++)(d>>>u&1)!==0&&(p[0][u]=t.getInt32(e.at,!0),p[1][u]=t.getInt32(e.at+4,!0),e.at+=8);p.forEach((u,m)=>{let f={x:l+m,y:c+a,rows:u};u.some(Boolean)&&s.set(k(f.x,f.y),f)})}}return new T(s)}var D=class{constructor(e,o){this.replica=e;this.send=o}replica;send;#e=0;#r=-1/0;#t=null;#n;#o=1/0;get answering(){return this.#t===null||performance.now()-this.#t<1500}edited({urgent:e}){this.#i(e||this.#t===null?40:1e3)}heard(e){let o=(e.writers[this.replica.page]?.attempt??0)>=this.#e;(o||!this.replica.waiting)&&(this.#t=null),this.replica.waiting?o&&this.#i(40):this.stop()}flush(){this.stop(),this.replica.waiting&&(this.#r=performance.now(),this.#t??=this.#r,this.#i(1e3),this.send({page:this.replica.page,attempt:++this.#e,edits:this.replica.outbox()}))}stop(){clearTimeout(this.#n),this.#o=1/0}#i(e){let o=this.#r+e,n=o-performance.now();n<=0?this.flush():o<this.#o&&(this.stop(),this.#o=o,this.#n=setTimeout(()=>this.flush(),n))}};var H=class{constructor(e){this.board=e}board;#e=null;#r=null;#t=0;#n=0;set running(e){e!==(this.#e!==null)&&(this.#e!==null&&cancelAnimationFrame(this.#e),this.#e=e?requestAnimationFrame(this.#o):null,this.#r=null,this.#t=1,this.#n=this.board.generation())}#o=e=>{this.#e=requestAnimationFrame(this.#o);let o=this.board.speed(),n=(e-(this.#r??e))/1e3;this.#r=e,this.board.generation()>this.#n?this.#t=0:this.#t=Math.min(this.#t+n*o,1+.25*o);let r=performance.now()+12;for(;this.#t>=1&&this.board.advance()&&(this.#t-=1,!(performance.now()>r)););this.#n=this.board.generation()}};var Xe=[256,128,64,32,8,4,2,1];function he(t,e){return Xe.reduce((o,n,r)=>o+n*(e>>r&1),+t*16)}function V(t){let e=t.trim(),o=s=>new Error(`'${e}' is not a rule: ${s}. Try 'B3/S23'.`);if(e.startsWith("MAP")){if(!/^MAP[A-Za-z0-9+/]{86}(==)?$/.test(e))throw o("MAP takes 86 base64 characters");let s=atob(e.slice(3));return I.from((i,l)=>{let c=he(i,l);return(s.charCodeAt(c>>3)&128>>(c&7))!==0})}let r=[/^b(?<birth>\d*)(?:\/s?|s)(?<survival>\d*)$/i,/^s?(?<survival>\d*)\/b?(?<birth>\d*)$/i,/^s(?<survival>\d*)b(?<birth>\d*)$/i,/^(?<birth>\d*)\/s(?<survival>\d*)$/i].map(s=>s.exec(e)?.groups).find(Boolean);if(!r)throw o("it needs the counts for birth and for survival");if(e.includes("9"))throw o("a cell has only 8 neighbours");return I.from((s,i)=>(s?r.survival:r.birth).includes(`${R(i)}`))}function me(t,e){let o=[0,1,2,3,4,5,6,7,8].filter(n=>t.next(e,(1<<n)-1));for(let n=0;n<256;n++)if(t.next(e,n)!==o.includes(R(n)))return null;return o}function oe(t){let e=me(t,!1),o=me(t,!0);if(e&&o)return`B${e.join("")}/S${o.join("")}`;let n=new Uint8Array(64);for(let r=0;r<512;r++){let s=he(r>=256,r&255);t.next(r>=256,r&255)&&(n[s>>3]|=128>>(s&7))}return`MAP${btoa(String.fromCharCode(...n)).slice(0,86)}`}var re=new Int32Array(32),fe=new WeakMap;function xe(t){let{cells:e,rule:o,background:n}=t,r=tt(o,n),s=new Map;for(let[i,[l,c]]of Qe(e)){let a={x:l,y:c,rows:et(e,l,c,r)};a.rows.some(Boolean)&&(Math.max(Math.abs(l),Math.abs(c))>=4503599627370496/32&&Je(a),s.set(i,a))}return{cells:new T(s),rule:o,generation:t.generation+1,background:o.nextBackground(n)}}function Je(t){let[e,o,n,r]=te(t);if(!P([e,o])||!P([n,r]))throw new RangeError("the pattern has reached the end of the plane, at \xB12^52")}function Qe(t){let e=new Map,o=(r,s)=>e.set(k(r,s),[r,s]),n=(r,s,i)=>{i!==0&&o(r,s),i&1&&o(r-1,s),i<0&&o(r+1,s)};for(let{x:r,y:s,rows:i}of t.tiles.values()){let l=0;for(let c=0;c<32;c++)l|=i[c];n(r,s,l),n(r,s-1,i[0]),n(r,s+1,i[31])}return e}var be=new Int32Array(34),ye=new Int32Array(34);function et(t,e,o,n){let r=(i,l,c,a)=>{let d=t.tiles.get(k(e-1,o+i))?.rows??re,p=t.tiles.get(k(e,o+i))?.rows??re,u=t.tiles.get(k(e+1,o+i))?.rows??re;for(let m=0;m<c;m++)be[a+m]=(p[l+m]&131071)<<1|d[l+m]>>>31,ye[a+m]=p[l+m]>>>15|(u[l+m]&1)<<17};r(-1,31,1,0),r(0,0,32,1),r(1,0,1,33);let s=new Int32Array(32);for(let i=0;i<32;i++)s[i]=ge(be,i,n)|ge(ye,i,n)<<16;return s}function ge(t,e,o){let n=t[e],r=t[e+1],s=t[e+2],i=0;for(let l=0;l<16&&(n|r|s)!==0;l+=2)i|=o[s&15|(r&15)<<4|(n&15)<<8]<<l,n>>=2,r>>=2,s>>=2;return i}function tt(t,e){let o=fe.get(t)??[];fe.set(t,o);let n=t.nextBackground(e),r=s=>{let i=s>>4,l=s&7|(i&1)<<3|(i&4)<<2|(s>>8&7)<<5;return+(t.next((i&2)!==0,l)!==n)};return o[+e]??=Uint8Array.from({length:4096},(s,i)=>{let l=e?~i:i;return r(l)|r(l>>1)<<1}),o[+e]}var y={playPopulation:1e6,playTiles:3e4,messageBytes:256e3,paintCells:6e3,backlogBytes:16e6,speed:[.01,1e3],zoom:[1e-15,256],height:[100,4e3],fit:{margin:.8,zoom:32,emptyZoom:20}};var ie=t=>({pattern:t,start:t});function $({pattern:t,start:e},o){switch(o.kind){case"paint":{let n=t.cells.with(rt(o.cells),o.alive!==t.background);return ie({...t,cells:n})}case"rule":{let n=V(o.text);return{pattern:{...t,rule:n},start:{...e,rule:n}}}case"advance":{let n=t;for(;n.generation<o.to;)n=xe(ot(n));return{pattern:n,start:e}}case"reset":return ie(e);case"clear":return ie({cells:T.none,rule:t.rule,generation:0,background:!1})}}function q(t,e){let o=[];for(let n=0;n<t.length;n+=y.paintCells)o.push({kind:"paint",cells:t.slice(n,n+y.paintCells).flat(),alive:e});return o}function ot(t){let{population:e,tiles:o}=t.cells;if(e>y.playPopulation)throw new RangeError(`play stops above ${y.playPopulation.toLocaleString("en")} cells`);if(o.size>y.playTiles){let n=y.playTiles.toLocaleString("en");throw new RangeError(`play stops when cells lie in more than ${n} squares of 32 \xD7 32`)}return t}function*rt(t){for(let e=0;e<t.length;e+=2)yield[t[e],t[e+1]]}var it=1e3,st=200,j=class{page=crypto.getRandomValues(new Uint32Array(3)).join("-");board;confirmed;#e=[];#r=0;#t;#n=!1;#o=!1;constructor(e){this.board=e.board(),this.confirmed=e.generation,this.#t=e.revision}get waiting(){return this.#e.length>0}goAlone(){this.#n=!0,this.#e=[]}submit(e){let o=e.reduce($,this.board);this.#n||this.#i(e),this.board=o}outbox(){let e=y.messageBytes-it,o=[];for(let{edit:n,bytes:r}of this.#e){if(e-=r,e<0)break;o.push(n)}return o}receive(e){if(e.revision<this.#t)return;let o=e.writers[this.page]?.applied??0,n=Object.entries(e.writers).filter(([i])=>i!==this.page),r=Math.max(...n.map(([,i])=>i.changed)),s=Math.max(...n.map(([,i])=>i.replaced));this.#e=this.#e.filter(({edit:i})=>i.number>o&&!(i.kind==="advance"&&i.seen<s)),(r>this.#t||this.#o)&&this.#s(e.board()),this.#t=e.revision,this.confirmed=e.generation}#i(e){let o=e.map(s=>{let i={...s,number:++this.#r,seen:this.#t};return{edit:i,bytes:JSON.stringify(i).length+1}}),n=e[0]?.kind==="advance"&&this.#e.at(-1)?.edit.kind==="advance",r=this.#e.slice(0,n?-1:void 0).concat(o);if(r.reduce((s,{bytes:i})=>s+i,0)>y.backlogBytes)throw new RangeError("too many edits are waiting for Python, which is busy or gone");this.#e=r}#s(e){let o=performance.now()+st;this.board=e,this.#o&&=this.waiting;for(let{edit:n}of this.#e)try{n.kind==="advance"?this.#a(n.to,o):this.board=$(this.board,n)}catch{this.#o=!0}}#a(e,o){for(;this.board.pattern.generation<e;){if(performance.now()>o)throw new RangeError("too far ahead to replay");this.board=$(this.board,{kind:"advance",to:this.board.pattern.generation+1})}}};var B=class{#e=new Set;listen(e){return this.#e.add(e),()=>this.#e.delete(e)}emit(){for(let e of[...this.#e])e()}};var at=2,U=class{changed=new B;view;fitRequest=0;notice="";orphaned=!1;#e;#r;#t;#n;#o=new Set;#i=new H({speed:()=>this.view.speed,generation:()=>this.pattern.generation,advance:()=>!this.#a()&&this.#l({urgent:!1})});constructor(e,o,n){this.view=o,this.#e=n,this.#r=e.notices,this.#t=new j(e),this.#n=new D(this.#t,r=>{this.#e?.sendEdits(r),this.changed.emit()}),n||this.#t.goAlone()}get pattern(){return this.#t.board.pattern}get stalled(){return this.#t.waiting&&!this.#n.answering}edit(e){return this.#c(e,"That was refused",{urgent:!0})}step(){this.setView({playing:!1}),this.#l({urgent:!0})}setView(e,o){(e.center||e.zoom)&&(this.fitRequest=0),e.playing&&(this.notice=""),this.receiveView(e),this.#e?.sendView(e,o)}tell(e){this.notice=e,this.changed.emit()}setShown(e,o){o?this.#o.add(e):this.#o.delete(e),this.#s()}receiveFrame(e){this.#t.receive(e),this.#n.heard(e),e.notices>this.#r&&(this.notice=e.notice),this.#r=e.notices,this.changed.emit()}receiveView(e){let o=this.view.playing&&e.playing===!1;this.view={...this.view,...e},o&&this.#n.flush(),this.#s(),this.changed.emit()}receiveFitRequest(e){this.fitRequest=e,this.changed.emit()}loseKernel(){this.#e=null,this.orphaned=!0,this.#t.goAlone(),this.#n.stop(),this.changed.emit()}close(){this.#o.clear(),this.#s(),this.#n.stop()}#s(){this.#i.running=this.view.playing&&this.#o.size>0}#a(){let e=this.pattern.generation-this.#t.confirmed,o=Math.max(1,at*this.view.speed);return this.#t.waiting&&this.#n.answering&&e>=o}#l(e){let o=this.#c([{kind:"advance",to:this.pattern.generation+1}],"Paused",e);return o||this.setView({playing:!1}),o}#c(e,o,n){try{this.#t.submit(e)}catch(r){return this.tell(`${o}: ${r.message}.`),!1}return this.#n.edited(n),this.changed.emit(),!0}};var se=["playing","speed","center","zoom","height","theme"];function h(t,e={},...o){let n=document.createElement(t);return x(n,e),n.append(...o),n}function K(t,e,...o){let n=document.createElementNS("http://www.w3.org/2000/svg",t);return x(n,e),n.append(...o),n}function x(t,e){for(let[o,n]of Object.entries(e)){let r=n===!0?"":`${n}`;n===void 0||n===!1?t.removeAttribute(o):t.getAttribute(o)!==r&&t.setAttribute(o,r)}}function A(t,e){t.textContent!==e&&(t.textContent=e)}var F=(t,e,o)=>Math.min(Math.max(t,e),o);function L({center:t,zoom:e,width:o,height:n},[r,s]){let i=(l,c)=>{let a=Math.floor(l);return a+Math.floor(l-a+c/e)};return[i(t[0],r-o/2),i(t[1],n/2-s)]}var M=({center:t,zoom:e,width:o},n)=>o/2+(n-t[0])*e,E=({center:t,zoom:e,height:o},n)=>o/2-(n-t[1])*e;function _(t){return[...L(t,[0,t.height]),...L(t,[t.width,0])]}function O({center:t,zoom:e},o,n){let r=F(t[0]-o/e,-4503599627370496,4503599627370496),s=F(t[1]+n/e,-4503599627370496,4503599627370496);return{center:[r,s],zoom:e}}function G(t,e,o){let n=F(t.zoom*e,y.zoom[0],y.zoom[1]),r=o?o[0]-t.width/2:0,s=o?o[1]-t.height/2:0,i=1-n/t.zoom;return O({center:t.center,zoom:n},r*i,s*i)}function we(t,{width:e,height:o},n=y.fit.zoom){if(!t)return{center:[0,0],zoom:y.fit.emptyZoom};let[r,s,i,l]=t,c=i-r+1,a=l-s+1,{margin:d}=y.fit,p=Math.min(d*e/c,d*o/a,n);return{center:[r+c/2,s+a/2],zoom:p>=2?Math.floor(p):Math.max(p,y.zoom[0])}}function ve(t,e){let o=e[0]-t[0],n=e[1]-t[1],r=Math.max(Math.abs(o),Math.abs(n));return Array.from({length:r},(s,i)=>{let l=(i+1)/r;return[t[0]+Math.round(o*l),t[1]+Math.round(n*l)]})}function lt(t,e){let{width:o,height:n,zoom:r}=t,s=new Map,i=(c,a,d)=>{let p=c-o/2,u=a-n/2;if(Math.abs(p)<o/2+d&&Math.abs(u)<n/2+d)return;let m=Math.round(Math.atan2(u/n,p/o)*4/Math.PI)&7,f=s.get(m);(!f||p*p+u*u<f[0]**2+f[1]**2)&&s.set(m,[p,u])},l=32*r;for(let c of e.tiles.values()){let a=M(t,c.x*32),d=E(t,c.y*32);if(a>=0&&a+l<=o&&d<=n&&d-l>=0)continue;a>o+l||a<-2*l||d<-l||d>n+2*l||l<16?i(a+l/2,d-l/2,0):C(c,(u,m)=>i(a+(u+.5)*r,d-(m+.5)*r,r/2))}return[...s.values()]}function Me({context:t,camera:e,palette:o,ratio:n},r){let s=13*n;for(let[i,l]of lt(e,r)){let c=Math.min((e.width/2-s)/Math.abs(i),(e.height/2-s)/Math.abs(l));t.save(),t.translate(e.width/2+i*c,e.height/2+l*c),t.rotate(Math.atan2(l,i)),t.scale(n,n);let a=new Path2D("M8 0L-6 6.5L-3 0L-6 -6.5Z");t.lineJoin="round",t.lineWidth=4,t.strokeStyle=o.paper,t.stroke(a),t.fillStyle=o.born,t.fill(a),t.restore()}}var ae="system-ui, sans-serif",le=8,Ee=24;function ce({camera:t,ratio:e}){return t.zoom>=le*e?Math.max(1,Math.floor(e)):0}function W(t,[e,o]){let{camera:n}=t,r=ce(t),s=Math.round(M(n,e))+r,i=Math.round(E(n,o+1))+r;return[s,i,Math.round(M(n,e+1))-s,Math.round(E(n,o))-i]}function Se(t,e,o,n,r=n){let{context:s}=t,[i,l]=W(t,n),[c,a,d,p]=W(t,r),u=Math.round(o*t.ratio);s.strokeStyle=e,s.lineWidth=u,s.strokeRect(i+u/2,l+u/2,c+d-i-u,a+p-l-u)}function ke(t){let{context:e,camera:o,palette:n}=t,r=ce(t);if(r===0)return;let[s,i,l,c]=_(o),a=p=>e.fillRect(Math.round(M(o,p)),0,r,o.height),d=p=>e.fillRect(0,Math.round(E(o,p)),o.width,r);e.fillStyle=n.grid;for(let p=s;p<=l;p++)a(p);for(let p=i;p<=c;p++)d(p);e.fillStyle=n.axis,s<=0&&l>=0&&a(0),i<=0&&c>=0&&d(0)}function Te(t,e){let{context:o,camera:n,palette:r,ratio:s}=t,[i,l,c,a]=_(n),d=g=>`${g}`.replace("-","\u2212"),p=e*s;o.font=`${p}px ${ae}`,o.textAlign="center",o.textBaseline="middle";let u=(...g)=>Math.max(...g.map(S=>o.measureText(d(S)).width))+.6*p,m=Math.round(u(l,a)),f=Math.round(n.height-1.5*p),v=(f+n.height)/2;o.fillStyle=r.paper,o.globalAlpha=.88,o.fillRect(0,0,m,f),o.fillRect(0,f,n.width,n.height),o.globalAlpha=1,o.fillStyle=r.quiet;let w=u(i,c),ee=Math.ceil(w/n.zoom);for(let g=i;g<=c;g++){let S=M(n,g)+n.zoom/2;S>m+w/2&&S<n.width-1.2*p-w/2&&g%ee===0&&o.fillText(d(g),S,v)}for(let g=l;g<=a;g++){let S=E(n,g)-n.zoom/2;S>2*p&&S<f-p/2&&o.fillText(d(g),m/2,S)}o.font=`italic 600 ${p}px ${ae}`,o.fillText("x",n.width-.7*p,v),o.fillText("y",m/2,.8*p)}var ct=4,Ae=.55;function Pe(t,e,o){let[n,r,s,i]=_(t.camera).map(c=>Math.floor(c/32)),l=[...e.tiles.values()].filter(({x:c,y:a})=>c>=n&&c<=s&&a>=r&&a<=i);if(t.camera.zoom<ct){dt(t,l,o);return}t.context.fillStyle=o;for(let c of l)C(c,(a,d)=>{t.context.fillRect(...W(t,[c.x*32+a,c.y*32+d]))})}var Y;function dt(t,e,o){let{width:n,height:r,zoom:s}=t.camera;(Y?.image.width!==n||Y.image.height!==r)&&(Y={canvas:Object.assign(document.createElement("canvas"),{width:n,height:r}),image:new ImageData(n,r),counts:new Float32Array(n*r)});let{canvas:i,image:l,counts:c}=Y;c.fill(0);for(let m of e)pt(t,m,c);let a=Number.parseInt(o.slice(1),16),d=a>>16|a&65280|(a&255)<<16,p=Math.min(1,s*s),u=new Uint32Array(l.data.buffer).fill(0);for(let m=0;m<c.length;m++){if(c[m]===0)continue;let f=Math.min(1,Ae+(1-Ae)*c[m]*p);u[m]=d|f*255<<24}i.getContext("2d")?.putImageData(l,0,0),t.context.drawImage(i,0,0)}function pt({camera:t},e,o){let{width:n,height:r,zoom:s}=t,i=M(t,e.x*32),l=E(t,e.y*32),c=(a,d,p)=>{a>=0&&a<n&&d>=0&&d<r&&(o[d*n+a]+=p)};if(s*32<1){let a=e.rows.reduce((d,p)=>d+R(p),0);c(Math.floor(i),Math.floor(l),a)}else s<=1?C(e,(a,d)=>{c(Math.floor(i+(a+.5)*s),Math.floor(l-(d+.5)*s),1)}):C(e,(a,d)=>{let[p,u]=[Math.round(i+a*s),Math.round(i+(a+1)*s)],m=Math.round(l-d*s);for(let f=Math.round(l-(d+1)*s);f<m;f++)for(let v=p;v<u;v++)c(v,f,1)})}function Ce(t,e,o){let{context:n,camera:r,palette:s}=t,i=e.background&&!o;n.fillStyle=i?s.live:s.paper,n.fillRect(0,0,r.width,r.height),n.globalAlpha=i?.3:1,ke(t),n.globalAlpha=1,Pe(t,e.cells,i?s.paper:s.live)}function Ie({rule:t}){return t.nextBackground(!1)&&!t.nextBackground(!0)}function Le({cells:t,background:e},o,n){return t.has(o,n)!==e}var ut=5,de=(t,e)=>Math.hypot(t[0]-e[0],t[1]-e[1]);function Re(t,e){let{session:o}=e,n=new Map,r=null,s=a=>{let d=t.getBoundingClientRect();return[(a.clientX-d.left)*e.size.width/d.width,(a.clientY-d.top)*e.size.height/d.height]},i=(a,d)=>{a.length>0&&o.edit(q(a.filter(P),d))},l=a=>{let d=L(e.camera,a),p=!Le(o.pattern,...d);return i([d],p),{kind:"paint",last:a,alive:p}};t.addEventListener("pointerdown",a=>{t.setPointerCapture(a.pointerId);let d=s(a);n.set(a.pointerId,d),e.set({pointer:d});let p=a.button===0&&!a.shiftKey&&!e.moving,u=p&&e.camera.zoom>=1?"paint":"pan";n.size>1?r={kind:"pan"}:u==="paint"&&a.pointerType!=="touch"?r=l(d):r={kind:"press",at:d,drag:u,clicks:p}}),t.addEventListener("pointermove",a=>{let d=s(a),p=n.get(a.pointerId);if(e.set({pointer:d}),!(!p||!r)){if(r.kind==="press"){if(de(d,r.at)<ut)return;r=r.drag==="paint"?l(r.at):{kind:"pan"}}if(n.set(a.pointerId,d),r.kind==="pan"){let u=[...n].find(([m])=>m!==a.pointerId)?.[1];mt(e,p,d,u)}else if(r.kind==="paint"&&e.camera.zoom>=1){let u=a.getCoalescedEvents?.()??[],m=[r.last,...u.map(s),d].map(f=>L(e.camera,f));i(m.slice(1).flatMap((f,v)=>ve(m[v],f)),r.alive),r.last=d}}});let c=a=>{n.delete(a.pointerId)&&(a.type==="pointerup"&&r?.kind==="press"&&r.clicks&&l(r.at),n.size===0&&(r=null))};t.addEventListener("pointerup",c),t.addEventListener("pointercancel",c),t.addEventListener("pointerleave",()=>e.set({pointer:null})),t.addEventListener("contextmenu",a=>a.preventDefault()),t.addEventListener("mousedown",a=>{a.preventDefault(),a.stopPropagation(),t.focus({preventScroll:!0})}),t.addEventListener("wheel",a=>{if(!a.ctrlKey&&!a.metaKey)return;a.preventDefault();let d=a.deltaY*(a.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:30);e.zoomBy(2**(-Math.sign(d)*Math.min(Math.abs(d)/60,.5)),s(a))},{passive:!1})}function mt(t,e,o,n){let[r,s]=[o[0]-e[0],o[1]-e[1]];if(!n){t.look(O(t.camera,r,s));return}let i=Math.max(de(o,n),1)/Math.max(de(e,n),1),l=[(e[0]+n[0])/2,(e[1]+n[1])/2];t.look(O(G(t.camera,i,l),r/2,s/2))}var Z={light:{paper:"#FFFFFF",chrome:"#F6F7F9",grid:"#E6E9ED",axis:"#BCC4CE",text:"#1F2933",quiet:"#59636E",live:"#1F2933",born:"#0072B2",dying:"#D55E00",stamp:"#CC79A7",alarm:"#A84300"},dark:{paper:"#14181D",chrome:"#1E242B",grid:"#272E37",axis:"#48535F",text:"#E6EAF0",quiet:"#A0AAB6",live:"#E6EAF0",born:"#56B4E9",dying:"#E69F00",stamp:"#CC79A7",alarm:"#E69F00"}};var ze="(prefers-color-scheme: dark)",ft=[['[data-jp-theme-light="false"]',"dark"],['[data-jp-theme-light="true"], .vscode-light, .vscode-high-contrast-light',"light"],['.vscode-dark, .vscode-high-contrast, .dark, [theme="dark"], [data-theme="dark"]',"dark"],['.light, [theme="light"], [data-theme="light"]',"light"]];function Be(){let t=[document.body,document.documentElement];return ft.find(([o])=>t.some(n=>n.matches(o)))?.[1]??(matchMedia(ze).matches?"dark":"light")}function Oe(t,e){let o=new MutationObserver(t),n=["class","theme","data-theme","data-jp-theme-light"];o.observe(document.body,{attributeFilter:n}),o.observe(document.documentElement,{attributeFilter:n}),matchMedia(ze).addEventListener("change",t,{signal:e}),e.addEventListener("abort",()=>o.disconnect())}function Fe(t,e){if(t.style.colorScheme!==e){t.style.colorScheme=e;for(let[o,n]of Object.entries(Z[e]))t.style.setProperty(`--${o}`,n)}}function _e(t,e){let{session:o}=t,n=h("canvas",{tabindex:0,role:"application","aria-label":"Life board"}),r=n.getContext("2d",{alpha:!1});if(!r)throw new Error("This browser cannot draw on a canvas.");Re(n,t);let s=new ResizeObserver(([{contentRect:c}])=>{let{width:a,height:d}=c;o.setShown(t,a>0&&d>0),t.set({size:{width:a,height:d}})});s.observe(n),e.addEventListener("abort",()=>{s.disconnect(),o.setShown(t,!1)});let i=()=>{t.changed.emit(),matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change",i,{once:!0,signal:e})};return i(),{element:n,update:()=>{let c=devicePixelRatio,a=Math.round(t.size.width*c),d=Math.round(t.size.height*c);if(a===0||d===0)return;o.fitRequest&&t.fit(),(n.width!==a||n.height!==d)&&Object.assign(n,{width:a,height:d});let{center:p,zoom:u}=t.camera,m={center:p,zoom:u*c,width:a,height:d};x(n,{"data-moving":t.moving||u<1}),bt({context:r,camera:m,ratio:c,palette:Z[t.scheme]},t)}}}function bt(t,e){let{pattern:o,view:n}=e.session;Ce(t,o,e.showsDifference),e.hovered&&!e.moving&&n.zoom>=le&&Se(t,t.palette.born,1.5,e.hovered),n.zoom>=Ee&&Te(t,11),Me(t,o.cells)}var X=60,Ne={ArrowLeft:[X,0],ArrowRight:[-X,0],ArrowUp:[0,X],ArrowDown:[0,-X]};function J(t){let{session:e}=t,{playing:o}=e.view,n=t.scheme==="dark"?"light":"dark";return{play:{label:o?"Pause":"Play",icon:o?"pause":"play",keys:[" "],run:()=>e.setView({playing:!o})},step:{label:"Step",icon:"step",keys:["n"],tip:"Step one generation",run:()=>e.step()},reset:{label:"Reset",icon:"reset",keys:["r"],tip:"Reset to the pattern as last set or edited",run:()=>e.edit([{kind:"reset"}])},move:{label:"Move",icon:"move",keys:["m"],tip:"Drag to move the view, as Shift-drag does",pressed:t.moving,run:()=>t.set({moving:!t.moving})},zoomOut:{label:"Zoom out",icon:"zoomOut",keys:["-","_"],run:()=>t.zoomBy(1/2)},zoomIn:{label:"Zoom in",icon:"zoomIn",keys:["+","="],run:()=>t.zoomBy(2)},fit:{label:"Fit",icon:"fit",keys:["f"],tip:"Fit every cell in view",run:()=>t.fit()},soup:{label:"Random soup",icon:"soup",keys:[],run:()=>t.soup()},clear:{label:"Clear",icon:"clear",keys:[],run:()=>e.edit([{kind:"clear"}])},theme:{label:n==="dark"?"Dark theme":"Light theme",icon:"theme",keys:[],run:()=>e.setView({theme:n})}}}function De({keys:[t]}){return t===" "?"Space":(t??"").replace(/^./,e=>e.toUpperCase())}function He(t,e){let{target:o,key:n}=e;if(e.ctrlKey||e.metaKey||e.altKey||e.defaultPrevented||o instanceof HTMLInputElement&&(o.type==="text"||n.length>1)||o instanceof HTMLButtonElement&&(n===" "||n==="Enter"))return;let s=Object.values(J(t)).find(({keys:i})=>i.includes(n.toLowerCase()));if(s)s.run();else if(n in Ne)t.look(O(t.camera,...Ne[n]));else return;e.preventDefault()}var yt=.375,gt=[8,256],Q=class{constructor(e){this.session=e}session;changed=new B;size={width:0,height:0};pointer=null;moving=!1;get camera(){let{center:e,zoom:o}=this.session.view;return{center:e,zoom:o,...this.size}}get hovered(){return this.pointer&&L(this.camera,this.pointer)}get scheme(){let{theme:e}=this.session.view;return e==="auto"?Be():e}get showsDifference(){return this.session.view.playing&&Ie(this.session.pattern)}set(e){Object.assign(this,e),this.changed.emit()}look(e){this.session.setView(e)}zoomBy(e,o){this.look(G(this.camera,e,o))}fit(){let{session:e}=this;e.setView(we(e.pattern.cells.bounds,this.size),e.fitRequest)}soup(){let{width:e,height:o,zoom:n,center:r}=this.camera,[s,i]=[e,o].map(p=>F(Math.round(.6*p/n),...gt)),l=Math.round(r[0]-s/2),c=Math.round(r[1]-i/2),a=Array.from({length:s*i},(p,u)=>[l+u%s,c+Math.floor(u/s)]).filter(p=>P(p)&&Math.random()<yt);this.session.edit([{kind:"clear"},...q(a,!0)])&&(i*n>o||i*n<o/4)&&this.fit()}};var xt={play:["","M4.5 2.5v11l9-5.5z"],pause:["","M3.5 2.5h3.2v11H3.5zM9.3 2.5h3.2v11H9.3z"],step:["M12.5 3v10","M3 2.8v10.4L10.4 8z"],reset:["M2.9 6A5.4 5.4 0 1 1 2.8 9.8M2.5 2.5v3.7h3.7"],fit:["M2 5.5V2h3.5M10.5 2H14v3.5M14 10.5V14h-3.5M5.5 14H2v-3.5","M6 6h4v4H6z"],zoomIn:["M7 2.3a4.7 4.7 0 1 0 .01 0M10.5 10.5 14 14M5 7h4M7 5v4"],zoomOut:["M7 2.3a4.7 4.7 0 1 0 .01 0M10.5 10.5 14 14M5 7h4"],move:["M8 1.5v13M1.5 8h13M6 3.5l2-2 2 2M6 12.5l2 2 2-2M3.5 6l-2 2 2 2M12.5 6l2 2-2 2"],soup:["M4 2h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2z","M4.4 4.4h2v2h-2zM7 7h2v2H7zM9.6 9.6h2v2h-2z"],clear:["M2.5 4h11M6 4V2h4v2M4 4l.6 10h6.8L12 4M6.7 7v4.3M9.3 7v4.3"],theme:["M8 2a6 6 0 1 0 .01 0","M8 2a6 6 0 0 1 0 12z"],more:["","M1.8 6.8h2.4v2.4H1.8zM6.8 6.8h2.4v2.4H6.8zM11.8 6.8h2.4v2.4h-2.4z"],close:["M4 4l8 8M12 4l-8 8"]};function N(t){let[e,o=""]=xt[t];return K("svg",{class:"icon",viewBox:"0 0 16 16","aria-hidden":"true"},K("path",{d:e,class:"stroked"}),K("path",{d:o}))}function Ve(t){let e=h("input",{type:"text","aria-label":"Rule text",title:"Type a rule, such as B36/S23, and press Enter",spellcheck:"false",autocomplete:"off",autocapitalize:"off"}),o=null,n="",r=i=>{(i||t.notice===n)&&t.tell(i),n=i,x(e,{"aria-invalid":i?"true":void 0})},s=()=>{o=t.pattern.rule,e.value=oe(o),x(e,{"data-long":e.value.length>11}),n&&r("")};return e.addEventListener("change",()=>{try{let i=V(e.value);i.equals(t.pattern.rule)||t.edit([{kind:"rule",text:oe(i)}]),s()}catch(i){r(i.message)}}),e.addEventListener("keydown",({key:i})=>i==="Escape"&&s()),{element:h("label",{class:"rule-field"},"Rule",e),update:()=>o?.equals(t.pattern.rule)||s()}}var wt=([t,e])=>`(${t}, ${e})`;function $e(t){let{session:e}=t,[o,n,r,s]=["count","count","remark","pointer"].map(a=>h("span",{class:a})),i=Ve(e),l=()=>{A(o,`Generation ${e.pattern.generation}`),A(n,`Population ${e.pattern.cells.population}`),A(r,vt(t).join(" \xB7 ")),A(s,t.hovered?wt(t.hovered):""),i.update()},c=[o,n,i.element,r,s].flatMap(a=>[a," "]);return{element:h("div",{class:"status"},...c),update:l}}function vt({session:t,showsDifference:e}){let o=[];return e?o.push("The background flashes: showing the cells that differ from it"):t.pattern.background&&o.push("The background is alive: counting dead cells"),t.orphaned&&o.push("No kernel: this board is on its own"),t.stalled&&o.push("Waiting for Python"),o}function qe({session:t}){let e=h("span",{role:"alert"}),o=h("button",{type:"button","aria-label":"Dismiss"},N("close")),n=h("div",{class:"notice",hidden:!0},e,o);return o.addEventListener("click",()=>t.tell("")),{element:n,update:()=>{n.hidden=t.notice==="",A(e,t.notice)}}}function je({session:t}){let e=h("p",{class:"hint"},"Click or drag to draw cells, then press Play.");return{element:e,update:()=>{e.hidden=t.pattern.cells.tiles.size>0||t.pattern.background}}}var Ue=`/* The colours are custom properties, set from palette.json. */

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
`;var pe=[1,2,3,5,10,15,20,30,60,120,250,500,1e3];function Ke(t){let e=[],o=l=>(e.push(l),l.element),n=(l,c="")=>o(Et(t,l,c)),r=["zoomOut","zoomIn","soup","clear"];return{element:h("div",{class:"toolbar",role:"group","aria-label":"Board controls"},n("play","primary worded"),n("step"),n("reset"),o(St(t)),h("span",{class:"spacer"}),n("move"),n("zoomOut","roomy"),n("zoomIn","roomy"),n("fit"),h("span",{class:"divider roomy"}),n("soup","roomy"),n("clear","roomy"),kt([...r.map(l=>n(l,"entry cramped")),n("theme","entry")])),update:()=>{for(let l of e)l.update()}}}function Et(t,e,o){let n=h("button",{type:"button",class:o});return n.addEventListener("click",()=>J(t)[e].run()),{element:n,update:()=>{let s=J(t)[e],{label:i,tip:l=i,pressed:c}=s;if(x(n,{"aria-pressed":c===void 0?void 0:`${c}`}),n.getAttribute("aria-label")===i)return;let a=De(s);x(n,{"aria-label":i,title:a?`${l} (${a})`:l}),n.replaceChildren(N(s.icon),h("span",{class:"word"},i))}}}function St({session:t}){let e=h("input",{type:"range",max:pe.length-1,"aria-label":"Speed",title:"Generations a second"}),o=h("span",{"aria-hidden":"true"});e.addEventListener("input",()=>t.setView({speed:pe[e.valueAsNumber]}));let n=()=>{let r=Number(t.view.speed.toPrecision(4));e.value=`${Math.max(0,pe.findLastIndex(s=>s<=r))}`,x(e,{"aria-valuetext":`${r} generations a second`}),A(o,`${r}/s`)};return{element:h("span",{class:"speed"},e,o),update:n}}function kt(t){let e=h("button",{type:"button","aria-label":"More",title:"More","aria-expanded":"false"},N("more")),o=h("div",{class:"entries",hidden:!0},...t),n=h("span",{class:"menu"},e,o),r=i=>{o.hidden=!i,x(e,{"aria-expanded":`${i}`})},s=()=>{e.focus(),r(!1)};return e.addEventListener("click",()=>r(o.hidden===!0)),o.addEventListener("click",s),n.addEventListener("keydown",({key:i})=>i==="Escape"&&s()),n.addEventListener("focusout",({relatedTarget:i})=>{n.contains(i)||r(!1)}),n}function Ge(t,e){let o=new AbortController,n=new Q(e),r=_e(n,o.signal),[s,i,l,c]=[Ke,je,qe,$e].map(w=>w(n)),a=h("div",{class:"board"},r.element,i.element,l.element),d=h("div",{class:"app"},s.element,a,c.element),p=h("div",{class:"sparselife","data-lm-suppress-shortcuts":"true","data-jp-suppress-context-menu":"true"});p.attachShadow({mode:"open"}).append(h("style",{},Ue),d),d.addEventListener("keydown",w=>He(n,w));for(let w of["keydown","keypress","keyup"])d.addEventListener(w,ee=>ee.stopPropagation());let u=0,m=()=>{u=0,Fe(d,n.scheme),d.style.setProperty("--height",`${e.view.height}px`);for(let w of[r,s,i,l,c])w.update()},f=()=>{u||=requestAnimationFrame(m)},v=e.changed.listen(f);return n.changed.listen(f),Oe(f,o.signal),m(),t.append(p),()=>{o.abort(),v(),cancelAnimationFrame(u),p.remove()}}var Tt=100;function At(t){let e={},o,n=!1,r=c=>{clearTimeout(o),o=void 0,n=!0;for(let[a,d]of Object.entries({...e,...c}))t.set(a,d);n=!1,e={},t.save_changes()},s={sendEdits:c=>r({_outbox:c}),sendView(c,a){if(a)return r({...c,_fitted:a});if(!c.center)return r(c);Object.assign(e,c),o??=setTimeout(()=>r({}),Tt)}},i=Object.fromEntries(se.map(c=>[c,t.get(c)])),l=new U(ne(t.get("_frame")),i,s);l.receiveFitRequest(t.get("_fit")),t.on("change:_frame",()=>l.receiveFrame(ne(t.get("_frame")))),t.on("change:_fit",()=>l.receiveFitRequest(t.get("_fit")));for(let c of se)t.on(`change:${c}`,()=>{!n&&!(c in e)&&l.receiveView({[c]:t.get(c)})});return t.on("comm_live_update",()=>l.loseKernel()),{session:l,disconnect(){clearTimeout(o),l.close()}}}var Pt=()=>{let t;return{initialize({model:e}){let o=At(e);return t=o.session,o.disconnect},render:({el:e})=>Ge(e,t)}},To=Pt;export{To as default};
