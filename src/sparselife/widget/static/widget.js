var F=({controls:t},e)=>t?.includes(e)??!0,Wo=["playing","speed","center","zoom","height","theme","panel","stage","bits","selection","follow","changes","editable","controls","_clickable","_marks","_tour"];function h(t,e={},...o){let n=document.createElement(t);return S(n,e),n.append(...o),n}function U(t,e,...o){let n=document.createElementNS("http://www.w3.org/2000/svg",t);return S(n,e),n.append(...o),n}function zt(t,...e){let o=e.map(n=>h("td",{},n));return h("tr",{},h("th",{scope:"row"},t),...o)}function S(t,e){for(let[o,n]of Object.entries(e)){let r=n===!0?"":`${n}`;n===void 0||n===!1?t.removeAttribute(o):t.getAttribute(o)!==r&&t.setAttribute(o,r)}}function $(t,e){t.textContent!==e&&(t.textContent=e)}function Dt(t){for(let e of t)try{e.update()}catch(o){reportError(o)}}function kr(t,e,o){let n=t.querySelector(":focus");if(o(),!n||n===e)return;t.querySelector(":focus")?.getClientRects().length||e.focus({preventScroll:!0})}var Ue=()=>matchMedia("(prefers-reduced-motion: reduce)").matches;function T(t,e,...o){let n=h("button",{type:"button",...t},...o);return n.addEventListener("click",e),n}function ue(t,e){S(t,{"aria-disabled":e?void 0:"true"})}function ft(t,e,o){let n=a=>o.allows?.(a)??!0,r=e.map(([a,l,c])=>T({title:c},()=>n(a)&&o.set(a),l)),i=()=>{e.forEach(([a],l)=>{S(r[l],{"aria-pressed":`${a===o.get()}`}),ue(r[l],n(a))})};return{element:h("span",{class:"choice",role:"group","aria-label":t},...r),update:i}}function A(){let t;return(...e)=>{let o=!t||e.some((n,r)=>n!==t?.[r]);return t=e,o}}var W=(t,e)=>`${t},${e}`,J=([t,e])=>Math.abs(t)<=4503599627370496&&Math.abs(e)<=4503599627370496,We=(t,e)=>e[1]-t[1]||t[0]-e[0],$r=t=>31-Math.clz32(t&-t);function ne(t){let e=t-(t>>>1&1431655765),o=(e&858993459)+(e>>>2&858993459);return Math.imul(o+(o>>>4)&252645135,16843009)>>>24}function ge({rows:t},e){for(let o=0;o<32;o++)for(let n=t[o];n!==0;n&=n-1)e($r(n),o)}function Yo({x:t,y:e,rows:o}){let n=0;for(let r=0;r<32;r++)n|=o[r];return[t*32+$r(n),e*32+o.findIndex(Boolean),t*32+31-Math.clz32(n),e*32+o.findLastIndex(Boolean)]}var M=class t{constructor(e){this.tiles=e}tiles;static none=new t(new Map);#e;static of(e){return t.none.with(e,!0)}get population(){if(this.#e===void 0){let e=0;for(let{rows:o}of this.tiles.values())for(let n=0;n<32;n++)e+=ne(o[n]);this.#e=e}return this.#e}get bounds(){let e=null;for(let o of this.tiles.values()){let n=Yo(o);e=e?Xo(e,n):n}return e}has(e,o){let n=this.tiles.get(W(Math.floor(e/32),Math.floor(o/32)));return n?(n.rows[o-n.y*32]>>>e-n.x*32&1)===1:!1}with(e,o){let n=new Map;for(let[i,s]of e){let a=Math.floor(i/32),l=Math.floor(s/32),c=W(a,l),d=n.get(c);d||(d={x:a,y:l,rows:this.tiles.get(c)?.rows.slice()??new Int32Array(32)},n.set(c,d));let u=1<<i-a*32;o?d.rows[s-l*32]|=u:d.rows[s-l*32]&=~u}let r=new Map(this.tiles);for(let[i,s]of n)s.rows.some(Boolean)?r.set(i,s):r.delete(i);return new t(r)}list(){let e=[];for(let o of this.tiles.values())ge(o,(n,r)=>e.push([o.x*32+n,o.y*32+r]));return e.sort(We)}};function Xo(t,e){return[Math.min(t[0],e[0]),Math.min(t[1],e[1]),Math.max(t[2],e[2]),Math.max(t[3],e[3])]}var k={playPopulation:1e6,copyPopulation:3e5,copyBytes:38e4,predictedSpeed:1024,playTiles:3e4,messageBytes:256e3,paintCells:6e3,fileBytes:1e7,backlogBytes:16e6,creditLength:500,commentsLength:3e4,chartPoints:2048,keptSteps:4,pageHistoryBytes:134217728,speed:[.01,1099511627776],zoom:[1e-15,256],height:[100,4e3],fit:{margin:.8,zoom:32,emptyZoom:20,gridSide:2e3}};var ht={name:"",author:"",comments:[]},ye=({cells:t,remote:e})=>e?.population??t.population,Re=({cells:t,remote:e})=>e?.bounds??t.bounds,Q=({rule:t},e)=>t.grid?.contains(e)??J(e);function _t({remote:t},[e,o]){if(!t?.window)return!t;let[n,r,i,s]=t.window;return n<e&&e<i&&r<o&&o<s}var Ye=({remote:t})=>!!t&&!t.window;function G({cells:t,background:e},o,n){return t.has(o,n)!==e}var O=(t,e,o)=>Math.min(Math.max(t,e),o);function j({center:t,zoom:e,width:o,height:n},[r,i]){let s=(a,l)=>{let c=Math.floor(a);return c+Math.floor(a-c+l/e)};return[s(t[0],r-o/2),s(t[1],n/2-i)]}var N=({center:t,zoom:e,width:o},n)=>o/2+(n-t[0])*e,_=({center:t,zoom:e,height:o},n)=>o/2-(n-t[1])*e;function Z(t){return[...j(t,[0,t.height]),...j(t,[t.width,0])]}function we({center:t,zoom:e},o,n){let r=O(t[0]-o/e,-4503599627370496,4503599627370496),i=O(t[1]+n/e,-4503599627370496,4503599627370496);return{center:[r,i],zoom:e}}function bt(t,e,o){let n=O(t.zoom*e,k.zoom[0],k.zoom[1]),r=o?o[0]-t.width/2:0,i=o?o[1]-t.height/2:0,s=1-n/t.zoom;return we({center:t.center,zoom:n},r*s,i*s)}function gt(t){let{grid:e}=t.rule,o=[e?.width,e?.height].map(i=>i&&i<=k.fit.gridSide);if(!e||!o.some(Boolean))return Re(t);let n=Re(t)??[0,0,0,0],r=i=>(o[i%2]?e.bounds:n)[i];return[r(0),r(1),r(2),r(3)]}function Oe(t,{width:e,height:o},n=k.fit.zoom){if(!t)return{center:[0,0],zoom:k.fit.emptyZoom};let[r,i,s,a]=t,l=s-r+1,c=a-i+1,{margin:d}=k.fit,u=Math.min(d*e/l,d*o/c,n);return{center:[r+l/2,i+c/2],zoom:u>=2?Math.floor(u):Math.max(u,k.zoom[0])}}function Mr(t,[e,o]){let[n,r,i,s]=Z(t);return e-1>=n&&e+1<=i&&o-1>=r&&o+1<=s?null:{center:[e+.5,o+.5],zoom:t.zoom}}function Er(t,e){let o=e[0]-t[0],n=e[1]-t[1],r=Math.max(Math.abs(o),Math.abs(n));return Array.from({length:r},(i,s)=>{let a=(s+1)/r;return[t[0]+Math.round(o*a),t[1]+Math.round(n*a)]})}function ml(t,e,o){let{width:n,height:r,zoom:i}=t,s=new Map,a=(u,p,m)=>{let f=u-n/2,b=p-r/2;if(Math.abs(f)<n/2+m&&Math.abs(b)<r/2+m)return;let g=Math.round(Math.atan2(b/r,f/n)*4/Math.PI)&7,y=s.get(g);(!y||f*f+b*b<y[0]**2+y[1]**2)&&s.set(g,[f,b])};if(o){let{left:u,bottom:p,columns:m,shift:f,densities:b}=o,g=2**f;for(let[y,w]of b.entries()){if(w===0)continue;let x=(u+y%m+.5)*g,v=(p+Math.floor(y/m)+.5)*g;a(N(t,x),_(t,v),g*i/2)}}let l=32*i;for(let u of e.tiles.values()){let p=N(t,u.x*32),m=_(t,u.y*32);if(p>=0&&p+l<=n&&m<=r&&m-l>=0)continue;p>n+l||p<-2*l||m<-l||m>r+2*l||l<16?a(p+l/2,m-l/2,0):ge(u,(b,g)=>a(p+(b+.5)*i,m-(g+.5)*i,i/2))}let c=([u,p],[m,f])=>Math.abs(Math.atan2(u*f-p*m,u*m+p*f)),d=[...s.values()];return d.filter((u,p)=>d.slice(0,p).every(m=>c(u,m)>.25))}function Cr({context:t,camera:e,palette:o,ratio:n},{cells:r,remote:i}){let s=13*n;for(let[a,l]of ml(e,r,i?.pictures[0])){let c=Math.min((e.width/2-s)/Math.abs(a),(e.height/2-s)/Math.abs(l));t.save(),t.translate(e.width/2+a*c,e.height/2+l*c),t.rotate(Math.atan2(l,a)),t.scale(n,n);let d=new Path2D("M8 0L-6 6.5L-3 0L-6 -6.5Z");t.lineJoin="round",t.lineWidth=4,t.strokeStyle=o.paper,t.stroke(d),t.fillStyle=o.born,t.fill(d),t.restore()}}var Xe=(t,e)=>[Math.min(t[0],e[0]),Math.min(t[1],e[1]),Math.max(t[0],e[0]),Math.max(t[1],e[1])],Nt=([t,e,o,n],[r,i])=>[t+r,e+i,o+r,n+i],Ze=([t,e,o,n],[r,i])=>t<=r&&r<=o&&e<=i&&i<=n,Ie=(t,e)=>`${t}`==`${e}`;function Je(t,e){let[o,n]=[Math.max(t[0],e[0]),Math.max(t[1],e[1])],[r,i]=[Math.min(t[2],e[2]),Math.min(t[3],e[3])];return o<=r&&n<=i?[o,n,r,i]:null}function Qe([t,e,o,n]){return[o-t,n-e].map(i=>BigInt(i)+1n).map(i=>i.toLocaleString("en")).join(" \xD7 ")}var yt=([t,e,o,n],r)=>[t-r,e-r,o+r,n+r];function*Pr([t,e,o,n]){for(let r=e;r<=n;r++)for(let i=t;i<=o;i++)yield[i,r]}function et(t,e){return t===e||t.population===e.population&&B(t,e).tiles.size===0}function B(t,e){let o=new Map;for(let[n,r]of t.tiles){let i=e.tiles.get(n)?.rows,s=i?r.rows.map((a,l)=>a&~i[l]):r.rows;s.some(Boolean)&&o.set(n,{...r,rows:s})}return new M(o)}function ie(t,[e,o,n,r]){let i=a=>a>=32?-1:a<=0?0:~(-1<<a),s=new Map;for(let[a,l]of t.tiles){let[c,d]=[l.x*32,l.y*32],u=i(n+1-c)&~i(e-c);if(u===-1&&d>=o&&d+32-1<=r)s.set(a,l);else{let p=l.rows.map((m,f)=>d+f<o||d+f>r?0:m&u);p.some(Boolean)&&s.set(a,{...l,rows:p})}}return new M(s)}function ke(t,[e,o]){return M.of(t.list().map(([n,r])=>[n+e,r+o]))}function Y(t,e){let o=[...t.tiles.values()].sort((r,i)=>i.y-r.y),n=[];for(let r=0,i=0;r<o.length&&i<e;){let s=new Map;for(let{y:a}=o[r];o[r]?.y===a;r++)s.set(W(o[r].x,a),o[r]);n.push(new M(s).list()),i+=n[n.length-1].length}return n.flat().slice(0,e)}var R=class extends Error{constructor(o,n){super(o);this.index=n}index};var fl={p:"plane",t:"torus",k:"Klein bottle",c:"cross-surface",s:"sphere"},hl=2e9,Tr=String.raw`(\d+)(\*?)([+-]\d+)?`,Zo=class{constructor(e,o,n,r,i){this.kind=e;this.width=o;this.height=n;this.twists=r;this.shifts=i;let[[s,a],[l,c]]=[Ar(o),Ar(n)];this.bounds=[s,0-c,a,0-l]}kind;width;height;twists;shifts;bounds;get text(){if(this.kind==="sphere")return`S${this.width}`;let e=[this.width,this.height].map((o,n)=>{let r=this.twists[n]&&this.kind==="Klein bottle"?"*":"",i=this.shifts[n];return`${o}${r}${i>0?"+":""}${i||""}`});return this.kind[0].toUpperCase()+e.join(",")}contains([e,o]){let[n,r,i,s]=this.bounds;return n<=e&&e<=i&&r<=o&&o<=s}beyond(e){if(this.contains(e))return e;let[o,n]=e,{kind:r,width:i,height:s,twists:a,shifts:l}=this,[c,d,u,p]=this.bounds,[m,f]=[+(o>u)-+(o<c),+(n<d)-+(n>p)];if(r==="plane"||m&&!i||f&&!s)return null;if(m&&f&&(r==="cross-surface"||r==="sphere"))return[o-m,n+f];let[b,g]=[o-c,p-n];return r==="sphere"?[b,g]=[g-f,b-m]:(f&&(b=a[0]?i-1-b-l[0]:b+f*l[0]),m&&(g=a[1]?s-1-g-l[1]:g+m*l[1])),[i?c+Lr(b,i):o,s?p-Lr(g,s):n]}copies(e){let o=new Map;for(let n of this.#e(e)){let r=this.beyond(n);for(let i of r?this.#e(r):[]){let s=this.beyond(i);s&&We(s,e)===0&&o.set(W(...i),i)}}return[...o.values()].sort(We)}onEdge(e){let[o,n,r,i]=this.bounds;return B(e,ie(e,[o+1,n+1,r-1,i-1])).list()}#e([e,o]){let n=[];for(let r=0;r<9;r++){let i=[e-1+r%3,o-1+Math.floor(r/3)];this.contains(i)||n.push(i)}return n}};function ze(t,e){if(!e||e.kind==="plane")return t;let o=e.onEdge(t).flatMap(n=>e.copies(n));return t.with(o,!0)}var Br=(t,e)=>e?ie(t,e.bounds):t;function wt(t,e){let o=e&&t.bounds;if(!e||!o)return null;for(let n of[0,1]){let[r,i,s]=["xy"[n],o[n],o[n+2]],[a,l]=[e.bounds[n],e.bounds[n+2]];if(i>=a&&s<=l)continue;let c=`where ${r} is from ${a} to ${l}`;return`the cells reach ${r} = ${i<a?i:s}, outside the grid ${e.text}, ${c}`}return null}function Ht(t){let e=t.toLowerCase().replaceAll(" ","").match(`^([ptkcs])${Tr}(?:,${Tr})?$`);if(!e)throw new R("a grid is P, T, K, C or S and a size, as in ':T40,30'");let o=fl[e[1]],[n,r]=[+e[2],+(e[5]??e[2])],i=[!!e[3],!!e[6]],s=[+(e[4]??0),+(e[7]??0)],a=s.some(Boolean);if(Math.max(n,r,...s.map(Math.abs))>hl)throw new R("a grid's sizes and shifts are at most 2,000,000,000");if(!(n&&r)&&(o!=="plane"&&o!=="torus"||a))throw new R("only a plane or a torus with no shift can have an endless side");if(o==="sphere"&&n!==r)throw new R("a sphere's width and height are the same");if(+i[0]+ +i[1]>+(o==="Klein bottle"))throw new R("only a Klein bottle has a '*', and on one side only");if(s.every(Boolean)||a&&o!=="torus"&&o!=="Klein bottle")throw new R("only a torus or a Klein bottle has a shift, and on one side only");if(o==="Klein bottle"){if(i=[i[0],!i[0]],s[+i[0]])throw new R("a Klein bottle's shift goes on the side with the '*'");s=[+(s[0]!==0&&n%2===0),+(s[1]!==0&&r%2===0)]}else o==="cross-surface"?i=[!0,!0]:a&&(s=[s[0]%n,s[1]%r]);return n||r?new Zo(o,n,r,i,s):null}var Ar=t=>t?[0-Math.floor(t/2),Math.ceil(t/2)-1]:[-4503599627370496,4503599627370496],Lr=(t,e)=>(t%e+e)%e;var Jo=new Int32Array(32),Rr=new WeakMap;function Ft(t){let e=De(t);for(let o of e.cells.tiles.values())Math.max(Math.abs(o.x),Math.abs(o.y))>=4503599627370496/32&&bl(o);return e}function De(t){let{rule:e,background:o}=t,n=ze(t.cells,e.grid),r=wl(e,o),i=new Map;for(let[s,[a,l]]of gl(n)){let c={x:a,y:l,rows:yl(n,a,l,r)};c.rows.some(Boolean)&&i.set(s,c)}return{cells:Br(new M(i),e.grid),rule:e,generation:t.generation+1,background:e.nextBackground(o)}}function bl(t){let[e,o,n,r]=Yo(t);if(!J([e,o])||!J([n,r]))throw new RangeError("the pattern has reached the end of the plane, at \xB12^52")}function gl(t){let e=new Map,o=(r,i)=>e.set(W(r,i),[r,i]),n=(r,i,s)=>{s!==0&&o(r,i),s&1&&o(r-1,i),s<0&&o(r+1,i)};for(let{x:r,y:i,rows:s}of t.tiles.values()){let a=0;for(let l=0;l<32;l++)a|=s[l];n(r,i,a),n(r,i-1,s[0]),n(r,i+1,s[31])}return e}var Or=new Int32Array(34),Ir=new Int32Array(34);function yl(t,e,o,n){let r=(s,a,l,c)=>{let d=t.tiles.get(W(e-1,o+s))?.rows??Jo,u=t.tiles.get(W(e,o+s))?.rows??Jo,p=t.tiles.get(W(e+1,o+s))?.rows??Jo;for(let m=0;m<l;m++)Or[c+m]=(u[a+m]&131071)<<1|d[a+m]>>>31,Ir[c+m]=u[a+m]>>>15|(p[a+m]&1)<<17};r(-1,31,1,0),r(0,0,32,1),r(1,0,1,33);let i=new Int32Array(32);for(let s=0;s<32;s++)i[s]=zr(Or,s,n)|zr(Ir,s,n)<<16;return i}function zr(t,e,o){let n=t[e],r=t[e+1],i=t[e+2],s=0;for(let a=0;a<16&&(n|r|i)!==0;a+=2)s|=o[i&15|(r&15)<<4|(n&15)<<8]<<a,n>>=2,r>>=2,i>>=2;return s}function wl(t,e){let o=Rr.get(t)??[];Rr.set(t,o);let n=t.nextBackground(e),r=i=>{let s=i>>4,a=i&7|(s&1)<<3|(s&4)<<2|(i>>8&7)<<5;return+(t.next((s&2)!==0,a)!==n)};return o[+e]??=Uint8Array.from({length:4096},(i,s)=>{let a=e?~s:s;return r(a)|r(a>>1)<<1}),o[+e]}var _e="system-ui, sans-serif",me=8,ae=24;function vt({camera:t,ratio:e}){return t.zoom>=me*e?Math.max(1,Math.floor(e)):0}function ee(t,[e,o]){let{camera:n}=t,r=vt(t),i=Math.round(N(n,e))+r,s=Math.round(_(n,o+1))+r;return[i,s,Math.round(N(n,e+1))-i,Math.round(_(n,o))-s]}function Gt({camera:t,ratio:e},o,n){let[r,i,s,a]=o,l=(m,f,b)=>{let g=Math.max(0,n*e-(f-m))/2;return[m-g,f+g].map(y=>Math.round(O(y,-20,b+20)))},[c,d]=l(N(t,r),N(t,s)+t.zoom,t.width),[u,p]=l(_(t,a)-t.zoom,_(t,i),t.height);return[c,u,d-c,p-u]}function Qo(t,[e,o]){let{camera:n}=t;return{...t,camera:{...n,center:[n.center[0]-e,n.center[1]-o]}}}function re(t,e,o,n,r=n){let{context:i}=t,[s,a]=ee(t,n),[l,c,d,u]=ee(t,r),p=Math.round(o*t.ratio);i.strokeStyle=e,i.lineWidth=p,i.strokeRect(s+p/2,a+p/2,l+d-s-p,c+u-a-p)}var vl=4,Dr=.55;function H(t,e,o,n=1){let{context:r,camera:i}=t;if(r.globalAlpha=n,r.fillStyle=o,i.zoom<vl)xl(t,_r(t,e),o);else for(let s of te(t,e))r.fillRect(...ee(t,s));r.globalAlpha=1}function te(t,e){let[o,n,r,i]=Z(t.camera),s=[];for(let a of _r(t,e))ge(a,(l,c)=>{let d=a.x*32+l,u=a.y*32+c;d>=o&&d<=r&&u>=n&&u<=i&&s.push([d,u])});return s}function _r({camera:t},e){let[o,n,r,i]=Z(t).map(s=>Math.floor(s/32));return[...e.tiles.values()].filter(({x:s,y:a})=>s>=o&&s<=r&&a>=n&&a<=i)}function en(t){let e=Number.parseInt(t.slice(1),16),o=e>>16|e&65280|(e&255)<<16;return n=>o|Math.min(1,Dr+(1-Dr)*n)*255<<24}var Vt;function xl(t,e,o){let{width:n,height:r,zoom:i}=t.camera;(Vt?.image.width!==n||Vt.image.height!==r)&&(Vt={canvas:Object.assign(document.createElement("canvas"),{width:n,height:r}),image:new ImageData(n,r),counts:new Float32Array(n*r)});let{canvas:s,image:a,counts:l}=Vt;l.fill(0);for(let p of e)Sl(t,p,l);let c=en(o),d=Math.min(1,i*i),u=new Uint32Array(a.data.buffer).fill(0);for(let p=0;p<l.length;p++)l[p]>0&&(u[p]=c(l[p]*d));s.getContext("2d")?.putImageData(a,0,0),t.context.drawImage(s,0,0)}function Sl({camera:t},e,o){let{width:n,height:r,zoom:i}=t,s=N(t,e.x*32),a=_(t,e.y*32),l=(c,d,u)=>{c>=0&&c<n&&d>=0&&d<r&&(o[d*n+c]+=u)};if(i*32<1){let c=e.rows.reduce((d,u)=>d+ne(u),0);l(Math.floor(s),Math.floor(a),c)}else i<=1?ge(e,(c,d)=>{l(Math.floor(s+(c+.5)*i),Math.floor(a-(d+.5)*i),1)}):ge(e,(c,d)=>{let[u,p]=[Math.round(s+c*i),Math.round(s+(c+1)*i)],m=Math.round(a-d*i);for(let f=Math.round(a-(d+1)*i);f<m;f++)for(let b=u;b<p;b++)l(b,f,1)})}var Nr="M-1 0H1M0 -1V1",tt="M-.8 -.8L.8 .8M-.8 .8L.8 -.8",Hr="M-1 .1L-.3 .8L1 -.7",jt="M0 -1V.2M0 .95V1";function $e(t,e,o,n,r){let{context:i}=t,[s,a,l,c]=ee(t,e),[d,u,p]=r?[.81,.19,.085]:[.5,.5,.17];i.save(),i.translate(s+l*d,a+c*u),i.scale(l*p,l*p),i.strokeStyle=n,i.lineWidth=.45,i.lineCap="round",i.stroke(new Path2D(o)),i.restore()}function tn(t,e,o,n=!1){let{palette:r}=t,i=t.camera.zoom/t.ratio;if(H(t,e,r.born),H(t,o,i>=me?r.paper:r.dying),!(i<me)){for(let s of te(t,e))$e(t,s,Nr,r.paper,n);for(let s of te(t,o))re(t,r.dying,Math.max(1.5,i/18),s),$e(t,s,tt,r.dying,n)}}var on=({rule:t,background:e})=>t.nextBackground(e)===e;function Fr(t,e){let{remote:o,rule:n,background:r}=e,i=Z(t.camera),s=o?.window&&yt(o.window,-1),a=o?s&&Je(i,s):i;if(!a||!on(e))return;let l=n.grid?e.cells:ie(e.cells,yt(a,1)),[c,d]=[l,De({...e,cells:l}).cells].map(m=>ie(m,a)),[u,p]=[B(d,c),B(c,d)];tn(t,r?p:u,r?u:p)}function Gr(t,e){let{palette:o}=t,[n,r]=[M.of(e.missing),M.of(e.extra)],i=t.camera.zoom/t.ratio;if(H(t,r,o.dying),i<me){H(t,n,o.born);return}for(let s of te(t,r))$e(t,s,tt,o.paper,!1);for(let s of te(t,n))re(t,o.born,Math.max(1.5,i/12),s),$e(t,s,jt,o.born,!1)}function Vr(t){let{context:e,camera:o,palette:n}=t,r=vt(t);if(r===0)return;let[i,s,a,l]=Z(o),c=u=>e.fillRect(Math.round(N(o,u)),0,r,o.height),d=u=>e.fillRect(0,Math.round(_(o,u)),o.width,r);e.fillStyle=n.grid;for(let u=i;u<=a;u++)c(u);for(let u=s;u<=l;u++)d(u);e.fillStyle=n.axis,i<=0&&a>=0&&c(0),s<=0&&l>=0&&d(0)}function jr(t,e){let{context:o,camera:n,palette:r,ratio:i}=t,[s,a,l,c]=Z(n),d=w=>`${w}`.replace("-","\u2212"),u=e*i;o.font=`${u}px ${_e}`,o.textAlign="center",o.textBaseline="middle";let p=(...w)=>Math.max(...w.map(x=>o.measureText(d(x)).width))+.6*u,m=Math.round(p(a,c)),f=Math.round(n.height-1.5*u),b=(f+n.height)/2;o.fillStyle=r.paper,o.fillRect(0,0,m,f),o.fillRect(0,f,n.width,n.height),o.fillStyle=r.quiet;let g=p(s,l),y=Math.ceil(g/n.zoom);for(let w=s;w<=l;w++){let x=N(n,w)+n.zoom/2;x>m+g/2&&x<n.width-1.2*u-g/2&&w%y===0&&o.fillText(d(w),x,b)}for(let w=a;w<=c;w++){let x=_(n,w)-n.zoom/2;x>2*u&&x<f-u/2&&o.fillText(d(w),m/2,x)}o.font=`italic 600 ${u}px ${_e}`,o.fillText("x",n.width-.7*u,b),o.fillText("y",m/2,.8*u)}var Me={colours:["yellow","blue","green","red"],highlight:{wash:.25,ring:2,gap:2,gapBelowZoom:4},label:{share:.42,sizes:[12,28],pad:3,pin:6,stalk:6,rows:4}};var $l=[28,18],nn=new WeakMap;function qr(t,e){if(!e){nn.delete(t.context);return}let{center:o,zoom:n,width:r,height:i}=t.camera,s=[e,t.palette,t.ratio,...o,n,r,i],a=nn.get(t.context),l=a?.canvas??document.createElement("canvas");if(s.some((c,d)=>c!==a?.drawnFor[d])){let c=Object.assign(l,{width:r,height:i}).getContext("2d");if(!c)return;Ml({...t,context:c},e.highlights),El({...t,context:c},e.labels),nn.set(t.context,{canvas:l,drawnFor:s})}t.context.drawImage(l,0,0)}function Ml(t,e){let{context:o,camera:n,palette:r,ratio:i}=t,{wash:s,ring:a,gap:l,gapBelowZoom:c}=Me.highlight,d=n.zoom<c*i?Math.round(l*i):0,u=d+Math.round(a*i),p=[0,0,n.width,n.height];for(let[m,f]of e){let b=f.map(g=>Kr(t,g)).filter(g=>sn(g,p));o.fillStyle=r[m],o.globalAlpha=1;for(let g of b)o.fillRect(...ot(g,u));o.globalAlpha=s;for(let g of b)o.clearRect(...ot(g,d)),o.fillRect(...ot(g,d))}o.globalAlpha=1}function El(t,e){let{context:o,camera:n,palette:r,ratio:i}=t,{share:s,sizes:a}=Me.label,[l,c]=[Me.label.pad,Me.label.pin].map(y=>Math.round(y*i)),d=Math.floor(O(n.zoom*s,a[0]*i,a[1]*i)),[u,p]=$l.map(y=>n.zoom>=ae*i?Math.round(y*i):0),m=[u,0,n.width-u,n.height-p];o.font=`${d}px ${_e}`,o.textAlign="center";let f=e.flatMap(([y,w])=>{let x=Kr(t,y);if(!sn(xt(x,1,1),m))return[];let v=d+2*l,E=O(Math.ceil(o.measureText(w).width)+3*l,v,m[2]),P=E+2*l<=x[2];return{text:w,square:x,fits:P,textBox:xt(x,E,v)}}),b=f.map(({square:y,fits:w,textBox:x})=>w?x:xt(y,c,c));o.fillStyle=r.stamp,f.map(({square:y,fits:w,textBox:x})=>{if(w)return x;let v=xt(y,c,c),E=Cl(y[2]>c?y:v,x,i).map(P=>Ur(P,m)).find(P=>!b.some(L=>sn(P,L)));return rn(o,v,l),E&&(o.fillRect(...Pl(y,E,Math.round(2*i))),b.push(E)),E}).forEach((y,w)=>{if(!y)return;let[x,v,E,P]=y;o.fillStyle=r.stamp,rn(o,y,l),o.fillStyle=r.paper,rn(o,ot(y,-Math.round(i)),l-i),o.fillStyle=r.text,o.fillText(f[w].text,x+E/2,v+P/2+.35*d,E-l)})}function rn(t,e,o){t.beginPath(),t.roundRect(...e,o),t.fill()}function Kr(t,e){let[o,n,r,i]=ot(ee(t,e),vt(t));return[o,n,Math.max(1,r),Math.max(1,i)]}function Cl(t,[e,o,n,r],i){let[s,a,l,c]=ot(t,Math.round(Me.label.stalk*i)),d=Array.from({length:Me.label.rows},(u,p)=>{let m=p*(r+Math.round(Me.label.pad*i));return[[e,a-r-m],[e,a+c+m]]}).flat();return d.splice(2,0,[s+l,o],[s-n,o]),d.map(([u,p])=>[u,p,n,r])}function Pl(t,e,o){let n=xt(t,o,o),[[r,i],[s,a]]=[n,Ur(n,e)];return[Math.min(r,s),Math.min(i,a),Math.abs(r-s)+o,Math.abs(i-a)+o]}var Ur=([t,e,o,n],[r,i,s,a])=>[O(t,r,r+s-o),O(e,i,i+a-n),o,n],xt=([t,e,o,n],r,i)=>[t+Math.floor((o-r)/2),e+Math.floor((n-i)/2),r,i],ot=([t,e,o,n],r)=>[t-r,e-r,o+2*r,n+2*r],sn=(t,e)=>t[0]<e[0]+e[2]&&e[0]<t[0]+t[2]&&t[1]<e[1]+e[3]&&e[1]<t[1]+t[3];var Tl=.16,[Wr,an,Al]=[2,5,48];function Yr(t,e){let{context:o,camera:n,palette:r,ratio:i}=t,[s,a,l,c]=e.bounds,d=Math.round(Wr*i),u=(P,L)=>Math.round(O(P,-9*d,L+9*d)),[p,m]=[s,l+1].map(P=>u(N(n,P),n.width)),[f,b]=[c+1,a].map(P=>u(_(n,P),n.height));o.save();let g=new Path2D;g.rect(0,0,n.width,n.height),g.rect(p,f,m-p,b-f),o.fillStyle=r.paper,o.fill(g,"evenodd"),o.fillStyle=r.quiet,o.globalAlpha=Tl,o.fill(g,"evenodd"),o.globalAlpha=1;let y=e.kind!=="plane";o.strokeStyle=r.quiet,o.lineWidth=d,y&&o.setLineDash([3*d,2*d]);let[w,x]=[p-d/2,f-d/2],[v,E]=[m-p+d,b-f+d];if(o.strokeRect(w,x,v,E),o.setLineDash([]),y&&Math.min(v,E)>=Al*i){let[P,L]=[w+v/2,x+E/2],be=e.kind==="sphere";qt(t,P,x,0,1),qt(t,P,x+E,e.twists[0]?2:0,be?2:1),qt(t,w,L,1,be?1:2),qt(t,w+v,L,e.twists[1]?3:1,2)}o.restore()}function qt(t,e,o,n,r){let{context:i,ratio:s}=t;i.save(),i.translate(e,o),i.rotate(n*Math.PI/2),i.scale(an*s,an*s),i.lineWidth=Wr/an,i.stroke(new Path2D(r===1?"M-.5 -1l1 1l-1 1":"M-1.1 -1l1 1l-1 1M.1 -1l1 1l-1 1")),i.restore()}function Xr({left:t,bottom:e,columns:o,rows:n,shift:r}){let i=2**r;return[t*i,e*i,(t+o)*i-1,(e+n)*i-1]}var Ll=.25,Zr=new WeakMap;function Qr(t,{window:e,pictures:o},n){let{context:r,camera:i}=t,[s,a]=o,l=e??(a&&Xr(a));if(a&&Jr(t,a,n),!s||!l)return;r.save();let c=new Path2D;c.rect(0,0,i.width,i.height),c.rect(...Bl(t,l)),r.clip(c,"evenodd"),r.globalAlpha=Ll,Jr(t,s,n),r.restore()}function Bl({camera:t},[e,o,n,r]){let[i,s]=[e,n+1].map(c=>O(N(t,c),0,t.width)),[a,l]=[r+1,o].map(c=>O(_(t,c),0,t.height));return[i,a,s-i,l-a]}function Jr(t,e,o){let{context:n,camera:r}=t,{left:i,bottom:s,columns:a,rows:l,shift:c}=e,d=2**c,[u,p,m,f]=Z(r).map(L=>Math.floor(L/d)),[b,g]=[u,m+1].map(L=>O(L,i,i+a)),[y,w]=[p,f+1].map(L=>O(L,s,s+l));if(b===g||y===w)return;let[x,v]=[b,g].map(L=>Math.round(N(r,L*d))),[E,P]=[w,y].map(L=>Math.round(_(r,L*d)));n.imageSmoothingEnabled=d*r.zoom<1,n.drawImage(Rl(e,o),b-i,s+l-w,g-b,w-y,x,E,Math.max(1,v-x),Math.max(1,P-E))}function Rl(t,e){let o=Zr.get(t);if(o?.colour===e)return o.canvas;let{columns:n,rows:r,densities:i}=t,s=new ImageData(n,r),a=new Uint32Array(s.data.buffer),l=en(e);for(let d=0;d<r;d++)for(let u=0;u<n;u++){let p=i[d*n+u];p>0&&(a[(r-1-d)*n+u]=l(p/255))}let c=Object.assign(document.createElement("canvas"),{width:n,height:r});return c.getContext("2d")?.putImageData(s,0,0),Zr.set(t,{colour:e,canvas:c}),c}function Ee(t,e,o,n=!0){let{context:r,camera:i,palette:s}=t,a=e.background&&!o;r.fillStyle=a?s.live:s.paper,r.fillRect(0,0,i.width,i.height),r.globalAlpha=a?.3:1,Vr(n?t:{...t,palette:{...s,axis:s.grid}}),r.globalAlpha=1;let l=a?s.paper:s.live;e.remote&&Qr(t,e.remote,l),H(t,e.cells,l),e.rule.grid&&Yr(t,e.rule.grid)}function ei({rule:t}){return t.nextBackground(!1)&&!t.nextBackground(!0)}var Ol=.12,ln=.8;function ti(t,e){let{context:o,palette:n,ratio:r}=t,i=Gt(t,e,3);o.save(),o.globalAlpha=Ol,o.fillStyle=n.born,o.fillRect(...i),o.globalAlpha=1,o.lineWidth=4*Math.round(r),o.strokeStyle=n.paper,o.strokeRect(...i),o.lineWidth=2*Math.round(r),o.setLineDash([6*r,3*r]),o.strokeStyle=n.born,o.strokeRect(...i),o.restore()}function oi(t,e,o,n){H(t,e,n,ln),H(Qo(t,o),e,t.palette.born,ln)}function ni(t,e,o){let{context:n,palette:r,ratio:i}=t,s=Qo(t,o),[a,l,c,d]=e.bounds??[0,0,0,0];H(s,e,r.born,ln),n.setLineDash([4*i,3*i]),re(s,r.born,1,[a,d],[c,l]),n.setLineDash([])}var Kt={light:{paper:"#FFFFFF",chrome:"#F6F7F9",grid:"#E6E9ED",axis:"#BCC4CE",text:"#1F2933",quiet:"#59636E",live:"#1F2933",born:"#0072B2",dying:"#D55E00",stamp:"#CC79A7",alarm:"#A84300",yellow:"#CC9A00",blue:"#3A5BDB",green:"#12A67F",red:"#C4321C"},dark:{paper:"#14181D",chrome:"#1E242B",grid:"#272E37",axis:"#48535F",text:"#E6EAF0",quiet:"#A0AAB6",live:"#E6EAF0",born:"#56B4E9",dying:"#E69F00",stamp:"#CC79A7",alarm:"#E69F00",yellow:"#E0B400",blue:"#5F74FF",green:"#22BD97",red:"#DB4528"}};var ri="(prefers-color-scheme: dark)",ii="(forced-colors: active)",zl=[['[data-jp-theme-light="false"]',"dark"],['[data-jp-theme-light="true"], .vscode-light, .vscode-high-contrast-light',"light"],['.vscode-dark, .vscode-high-contrast, .dark, [theme="dark"], [data-theme="dark"]',"dark"],['.light, [theme="light"], [data-theme="light"]',"light"]];function si(){let t=[document.body,document.documentElement],e=zl.find(([o])=>t.some(n=>n.matches(o)));return e&&!matchMedia(ii).matches?e[1]:matchMedia(ri).matches?"dark":"light"}function ai(t,e){let o=new MutationObserver(t),n=["class","theme","data-theme","data-jp-theme-light"];o.observe(document.body,{attributeFilter:n}),o.observe(document.documentElement,{attributeFilter:n});for(let r of[ri,ii])matchMedia(r).addEventListener("change",t,{signal:e});e.addEventListener("abort",()=>o.disconnect())}function li(t,e){if(t.style.colorScheme!==e){t.style.colorScheme=e;for(let[o,n]of Object.entries(Kt[e]))t.style.setProperty(`--${o}`,n)}}var cn=5,nt=(t,e)=>Math.hypot(t[0]-e[0],t[1]-e[1]),Ne=t=>t[t.length-1];function ci(t,e,o,n){let{placement:r,selector:i,tool:s,camera:a}=t,l=j(a,o),c=e.pointerType==="touch",d=()=>dn(t,o),u=()=>Nl(t,l),p=()=>Hl(t,l);if(e.button!==0||e.shiftKey)return d();if((e.ctrlKey||e.metaKey)&&!r)return u();if(s==="pan")return d();if(r)return Ce(o,c?()=>Dl(t,o):d,()=>{r.moveTo(l),c||t.place()});if(s==="moveSelection")return Ce(o,p);let m=t.isOnSelection(l);if(s==="select")return m?Ce(o,p):Ce(o,u,()=>i.select(null));if(t.panel?.picks?.()||!t.editable)return Ce(o,d,()=>t.pick(l));let f=()=>_l(t,o,c),b=t.tooSmallToAim?()=>t.zoomInToAim(o):()=>f().end?.(!0);return m?Ce(o,p,b):a.zoom<1?Ce(o,d,b):c||n||t.tooSmallToAim?Ce(o,f,b):f()}function Ce(t,e,o){let n;return{move(r){nt(Ne(r),t)>=cn&&(n??=e()),n?.move(r)},end(r){n?n.end?.(r):r&&o?.()}}}function dn(t,e){return{move(o){let n=Ne(o);t.setPose(we(t.camera,n[0]-e[0],n[1]-e[1])),e=n}}}function Dl(t,e){return{move(o){let[n,r]=[e,Ne(o)].map(i=>j(t.camera,i));t.placement?.moveBy([r[0]-n[0],r[1]-n[1]]),e=Ne(o)}}}function _l(t,e,o){let{session:n}=t,r=j(t.camera,e),i=!G(n.pattern,...r),s=M.none,a=d=>H(d,s,i?d.palette.live:d.palette.paper),l=d=>{let u=d.filter(p=>Q(n.pattern,p));o?s=s.with(u,!0):t.paint(u,i)};Q(n.pattern,r)&&t.set({picked:r}),o&&t.set({preview:{draw:a}});let c=o?null:n.group();return l([r]),{move(d){if(t.camera.zoom<1)return;let u=[e,...d].map(p=>j(t.camera,p));l(u.slice(1).flatMap((p,m)=>Er(u[m],p))),e=Ne(d)},end(d){c?.(),d&&t.paint(s.list(),i),t.set({preview:null})}}}function Nl(t,e){let o=t.clampToGrid(e),n=Xe(o,o);return t.set({preview:{selection:n}}),{move(r){let i=t.clampToGrid(j(t.camera,Ne(r)));n=Xe(o,i),t.set({preview:{selection:n},picked:i})},end(r){r&&t.selector.select(n),t.set({preview:null})}}}function Hl(t,e){let{selector:o,session:n}=t,r=[0,0],i=s=>{let{live:a,paper:l}=s.palette;oi(s,o.cells,r,n.pattern.background?a:l)};return n.running&&n.pause(),{move(s){let a=j(t.camera,Ne(s));r=[a[0]-e[0],a[1]-e[1]];let{bounds:l}=o;t.set({preview:l&&{selection:Nt(l,r),draw:i}})},end(s){s&&o.move(r),t.set({preview:null})}}}var di=({editable:t,tool:e,panel:o})=>t&&e==="draw"&&!o?.picks?.();function pn(t){let{session:e,tool:o,placement:n}=t,r=di(t)&&t.tooSmallToAim,i=!n&&!r&&(o==="draw"||o==="pan");return e.hasKernel&&e.view._clickable&&i}function un(t,e){let o=pn(t)&&Q(t.session.pattern,e);return()=>o&&t.session.click(e,di(t))}function pi(t,e,o,n){let r=un(t,j(t.camera,o)),i=e.button===0&&!(e.shiftKey||e.ctrlKey||e.metaKey);return{move(s){i&&=s.every(a=>nt(a,o)<cn),n.move(s)},end(s){n.end?.(s),s&&i&&r()}}}function ui(t,e,o){let n=new Map,r=null,[i,s]=[!1,!1],a=d=>{let u=t.getBoundingClientRect();return[(d.clientX-u.left)*e.size.width/u.width,(d.clientY-u.top)*e.size.height/u.height]},l=d=>{let u=r;r=null,u?.end?.(d)};o.addEventListener("abort",()=>l(!1)),t.addEventListener("keydown",d=>{d.key!=="Escape"||!e.preview||(d.preventDefault(),l(!1))}),t.addEventListener("pointerdown",d=>{t.setPointerCapture(d.pointerId);let u=a(d);n.set(d.pointerId,u),e.set({pointer:u,pointerDown:!0,cursorShown:!1}),l(!1),n.size===1&&(r=pi(e,d,u,ci(e,d,u,i))),[s,i]=[i,e.tooSmallToAim]}),t.addEventListener("pointermove",d=>{let u=a(d),p=n.get(d.pointerId);e.set({pointer:u});let{placement:m,camera:f}=e;if(m&&d.pointerType!=="touch"&&(m.hovered=j(f,u)),!p)return;n.set(d.pointerId,u);let b=[...n].find(([g])=>g!==d.pointerId)?.[1];b?Fl(e,p,u,b):r?.move([...(d.getCoalescedEvents?.()??[]).map(a),u])});let c=d=>{if(!n.delete(d.pointerId))return;l(d.type==="pointerup"),e.set({pointerDown:n.size>0});let[u]=n.values();n.size===1&&(r=dn(e,u))};t.addEventListener("pointerup",c),t.addEventListener("pointercancel",c),t.addEventListener("pointerleave",()=>{e.placement&&(e.placement.hovered=null),e.set({pointer:null})}),t.addEventListener("contextmenu",d=>d.preventDefault()),t.addEventListener("mousedown",d=>{d.preventDefault(),d.stopPropagation(),t.focus({preventScroll:!0}),d.detail>1&&s&&!e.tooSmallToAim&&l(!1)}),t.addEventListener("wheel",d=>{if(!d.ctrlKey&&!d.metaKey)return;d.preventDefault();let u=d.deltaY*(d.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:30);e.zoomBy(2**(-Math.sign(u)*Math.min(Math.abs(u)/60,.5)),a(d))},{passive:!1})}function Fl(t,e,o,n){let[r,i]=[o[0]-e[0],o[1]-e[1]],s=Math.max(nt(o,n),1)/Math.max(nt(e,n),1),a=[(e[0]+n[0])/2,(e[1]+n[1])/2];t.setPose(we(bt(t.camera,s,a),r/2,i/2))}var mi=700;function fi({session:t,size:e,panel:o}){let{fitRequest:n,view:r}=t,i=r._tour?.stops[r._tour.shown];if(!i||o?.fitPose&&!i.hasCamera||(n?n!==r._tour?.fitRequest:r.panel!==i.view.panel))return null;let{center:s,zoom:a}=i.view;return{center:s,zoom:i.fit?Oe(i.fit,e).zoom:a}}function Gl(t,e,o){let n=t.zoom*(e.zoom/t.zoom)**o,r=1/e.zoom-1/t.zoom,i=Math.abs(r*n)<1e-6?1-o:(1/e.zoom-1/n)/r,s=a=>e.center[a]+(t.center[a]-e.center[a])*i;return{center:[s(0),s(1)],zoom:n}}function hi(t){let e=A(),o=null,n=null;return r=>{let i=performance.now();if(e(t.session.view._tour?.shown)&&o&&!Ue()&&(n={from:o,began:i}),n&&(i>=n.began+mi||t.pointerDown)&&(n=null),o=r,n){let s=(i-n.began)/mi;o=Gl(n.from,r,(1-Math.cos(Math.PI*s))/2),t.changed.emit()}return o}}var bi={generations:4,seconds:.35},Vl=1/4,jl=.2;function fn([t,e,o,n]){return[t+(o-t+1)/2,e+(n-e+1)/2]}var mn=class{constructor(e){this.goal=e}goal;#e=0;#t=0;get position(){return this.goal+this.#t}aim(e,o,n){let r=O(this.goal,e-o,e+o);this.#e=O(this.#e+(this.goal-r),-n,n),this.#t=O(this.#t+(this.goal-r),-n,n),this.goal=r}ease(e,o){return this.#e-=this.#e*e,this.#t+=(this.#e-this.#t)*e,Math.max(Math.abs(this.#e),Math.abs(this.#t))>o?!0:(this.#e=this.#t=0,!1)}},Ut=class{#e;constructor(e){this.#e=e.map(o=>new mn(o))}get center(){return[this.#e[0].position,this.#e[1].position]}aim(e,{width:o,height:n,zoom:r},i=!1){let s=fn(e),a=[o,n].map(l=>Vl*l/r);i&&s.every((l,c)=>Math.abs(l-this.center[c])<=a[c])||this.#e.forEach((l,c)=>{let d=Math.min(Math.max(1,(e[c+2]-e[c])/16),a[c]/2);i?l.aim(s[c],0,0):l.aim(s[c],d,a[c])})}ease(e,o,n){let r=1-Math.exp(-e/Math.min(bi.generations/o,bi.seconds));return this.#e.map(i=>i.ease(r,jl/n)).some(Boolean)}};var ql=500,Kl=100;function gi(t){let{session:e}=t,[o,n]=[A(),A()],r=null,[i,s]=[0,0],a=e.view.center;return{update:()=>{let{pattern:c,view:d,running:u,fitRequest:p}=e,[m,f]=[o(c),n(c.generation)];if(!d.follow||p||t.size.width===0){t.followCenter&&d.center===a&&!p&&t.setPose(t.camera),r=t.followCenter=null;return}let b=!r||!t.followCenter&&`${d.center}`!=`${r.center}`;(b||!r)&&(r=new Ut(d.center));let g=(b||m)&&Re(c);g&&(b||f||!Ze(Z(t.camera),fn(g)))&&r.aim(g,t.camera,Ue());let y=performance.now(),w=Math.min(y-i,Kl)/1e3,x=r.ease(w,u?d.speed:0,d.zoom);i=y;let{center:v}=r,E=!x&&!u;`${v}`!=`${d.center}`&&(y-s>=ql||E&&!f)&&(s=y,e.setView({center:v})),a=e.view.center,t.followCenter=`${v}`==`${a}`&&!x?null:v,t.followCenter&&t.changed.emit()}}}function yi(t,e){let{session:o}=t,n=h("canvas",{tabindex:0,role:"application","aria-label":"Life board","aria-description":"The arrow keys move a cursor from cell to cell. ? lists every key."}),r=n.getContext("2d",{alpha:!1});if(!r)throw new Error("This browser cannot draw on a canvas.");ui(n,t,e);let i=gi(t),s=hi(t),a=A(),l=new ResizeObserver(([{contentRect:u}])=>{let{width:p,height:m}=u;o.setShown(t,p>0&&m>0?{width:p,height:m}:null);let f=n.closest(".app"),b=a(f?.clientWidth,f?.clientHeight)&&t.large;t.set({size:{width:p,height:m},needsFit:t.needsFit||b&&t.panel?.fitPose!==void 0})});l.observe(n),e.addEventListener("abort",()=>{l.disconnect(),o.setShown(t,null)});let c=()=>{t.changed.emit(),matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change",c,{once:!0,signal:e})};return c(),{element:n,update:()=>{if(o.fitRequest||t.needsFit){let{width:y,height:w}=getComputedStyle(n),x={width:Number.parseFloat(y),height:Number.parseFloat(w)};n.clientWidth>0&&n.clientHeight>0&&(t.size=x,t.fit(!1))}i.update();let u=devicePixelRatio,p=Math.round(t.size.width*u),m=Math.round(t.size.height*u);if(p===0||m===0)return;(n.width!==p||n.height!==m)&&Object.assign(n,{width:p,height:m});let{center:f,zoom:b}=s(t.camera),g={center:f,zoom:b*u,width:p,height:m};S(n,{"data-drag":wi(t)}),Ul({context:r,camera:g,ratio:u,palette:Kt[t.scheme]},t)}}}function wi(t){let{tool:e,hovered:o,editable:n,camera:r}=t;if(e==="pan"||e==="moveSelection")return e;let i=e==="draw"&&t.panel?.picks?.();return o&&t.isOnSelection(o)&&!t.placement&&!i?"moveSelection":e==="draw"&&(r.zoom<1||!(n||i||pn(t)))?"pan":e}function Ul(t,e){let{pattern:o,view:n}=e.session,{panel:r,placement:i,preview:s,hovered:a,inspected:l,cursor:c}=e,{born:d}=t.palette;r?.draw?r.draw(t):Ee(t,o,e.showsDifference,F(n,"axes")),e.showsChanges&&Fr(t,o),e.session.stepper&&!r?.draw&&Gr(t,e.session.stepper),s?.draw?.(t),qr(t,n._marks);let u=s?.selection??n.selection;if(u&&ti(t,u),i)ni(t,i.cells,i.at);else{let p=["draw","select"].includes(wi(e))&&!s;a&&p&&n.zoom>=me&&re(t,d,1.5,a),r?.draw&&l&&re(t,d,e.large?5:3,l),c&&Wl(t,c)}n.zoom>=ae&&F(n,"axes")&&jr(t,e.large?Math.min(32,n.zoom*.42):11),F(n,"view")&&Cr(t,o)}function Wl(t,[e,o]){let{context:n,palette:r,ratio:i}=t,s=Gt(t,[e,o,e,o],10);for(let[a,l]of[[r.paper,6],[r.born,3]])n.strokeStyle=a,n.lineWidth=l*i,n.strokeRect(...s)}function vi(t,e){let o=!1,n=()=>t.matches(":fullscreen");return t.addEventListener("fullscreenchange",()=>e.setLarge(n())),()=>{o!==e.large&&(o=e.large,t.toggleAttribute("data-large",o),o&&!n()&&t.requestFullscreen?.().catch(()=>{}),!o&&n()&&document.exitFullscreen(),o&&t.querySelector("canvas")?.focus({preventScroll:!0}))}}var oe={neighbourhoods:[{suffix:"",mapBits:[1,2,4,8,256,16,32,64,128]},{suffix:"H",mapBits:[64,128,8,256,16,1,2]},{suffix:"V",mapBits:[2,8,256,16,64]}],shapes:[{"":0},{c:1,e:2},{c:5,e:10,k:12,a:3,i:24,n:36},{c:37,e:26,k:50,a:11,i:7,n:13,y:49,q:38,j:14,r:25},{c:165,e:90,k:51,a:15,i:29,n:39,y:53,q:54,j:58,r:27,t:57,w:46,z:60},{c:91,e:167,k:117,a:47,i:31,n:59,y:93,q:62,j:55,r:61},{c:95,e:175,k:119,a:63,i:189,n:126},{c:127,e:191},{"":255}],names:[{name:"Life",text:"B3/S23",aliases:["Conway","Conway's Life","Game of Life","Conway's Game of Life","LifeHistory"]},{name:"HighLife",text:"B36/S23",aliases:[]},{name:"Seeds",text:"B2/S",aliases:[]},{name:"Day & Night",text:"B3678/S34678",aliases:["Day and Night"]},{name:"Life without Death",text:"B3/S012345678",aliases:[]},{name:"Diamoeba",text:"B35678/S5678",aliases:[]},{name:"Replicator",text:"B1357/S1357",aliases:[]},{name:"Fredkin",text:"B1357/S02468",aliases:[]},{name:"Morley",text:"B368/S245",aliases:["Move"]},{name:"34 Life",text:"B34/S34",aliases:[]},{name:"AntiLife",text:"B0123478/S01234678",aliases:[]},{name:"2x2",text:"B36/S125",aliases:[]},{name:"Maze",text:"B3/S12345",aliases:[]},{name:"Coral",text:"B3/S45678",aliases:[]},{name:"Anneal",text:"B4678/S35678",aliases:[]},{name:"Gnarl",text:"B1/S1",aliases:[]},{name:"DryLife",text:"B37/S23",aliases:[]},{name:"Just Friends",text:"B2-a/S12",aliases:[]},{name:"tlife",text:"B3/S2-i34q",aliases:[]}],unsupported:[{pattern:"[bs]?[-0-9cekainyqjrtwz]*/[bs]?[-0-9cekainyqjrtwz]*/[cg]?[0-9]+[hv]?|g[0-9]+b[-0-9cekainyqjrtwz]*s[-0-9cekainyqjrtwz]*|brian'?s ?brain|star ?wars",reason:"Generations rules have more than two states"},{pattern:"r[0-9]+,.*",reason:"Larger than Life rules look beyond the eight neighbours"},{pattern:"(w|rule ?)[0-9]+",reason:"Wolfram's one-dimensional rules are not supported"},{pattern:"wire ?world|langton'?s[- ]?(ant|loop).*",reason:"rules with more than two states are not supported"}],lookalikes:{"	":" ","\n":" ","\r":" ","\xA0":" ","\u2019":"'","\u2013":"-","\u2212":"-","\xD7":"x"}};var le=[[-1,1],[0,1],[1,1],[-1,0],[1,0],[-1,-1],[0,-1],[1,-1]],X=class t{constructor(e,o=null){this.bytes=e;this.grid=o}bytes;grid;static from(e){let o=new Uint8Array(64);for(let n=0;n<512;n++)e(n>=256,n&255)&&(o[n>>3]|=1<<(n&7));return new t(o)}next(e,o){return(this.bytes[(e?32:0)+(o>>3)]>>(o&7)&1)===1}nextBackground(e){return this.next(e,e?255:0)}withGrid(e){return e===this.grid?this:new t(this.bytes,e)}equals(e){return this.sameEntries(e)&&this.grid?.text===e.grid?.text}sameEntries(e){return this.bytes.every((o,n)=>o===e.bytes[n])}};function ki(t){let e=le.map(([o,n])=>{let[r,i]=t(o,n);return le.findIndex(([s,a])=>s===r&&a===i)});return o=>e.reduce((n,r,i)=>n|(o>>i&1)<<r,0)}var xi=ki((t,e)=>[-e,t]),Si=ki((t,e)=>[-t,e]),Xl={none:[],mirror:[Si],rotation:[xi],all:[Si,xi]};function Wt(t,e){let o=new Set([t]);for(let n of o)for(let r of Xl[e])o.add(r(n));return[...o].sort((n,r)=>n-r)}var St=oe.shapes.flatMap((t,e)=>Object.entries(t).map(([o,n])=>({name:`${e}${o}`,count:e,entries:Wt(n,"all")})));var Ei=new Map(oe.neighbourhoods.map(({suffix:t,mapBits:e})=>[t,e.reduce((o,n)=>o|n)&255])),bn=Array.from({length:256},(t,e)=>e),gn=oe.shapes.map((t,e)=>St.filter(o=>o.count===e)),hn="it needs one B part and one S part";function Ci(t){let e=/[hv]?$/.exec(t)?.[0]??"",o=Ei.get(e.toUpperCase())??255,n=t.slice(0,t.length-e.length),[,r,i,s,a,l,c]=/^([bs]?)([^bs/_]*)([/_]?)([bs]?)([^bs/_]*)(.*)$/.exec(n)??[],d=n.length-c.length-l.length,u=[$i(i,r.length,o),$i(l,d,o)];if(a&&a===r)throw new R(hn,d-1);if(c)throw new R(hn,n.length-c.length);if(!s&&!(r&&a))throw new R(hn);return r!=="b"&&a!=="s"&&u.reverse(),X.from((p,m)=>u[+p].has(m))}function $i(t,e,o){if(/^[^0-9]/.test(t))throw new R("expected a count of neighbours",e);return new Set([...t.matchAll(/([0-9])([^0-9]*)/g)].flatMap(n=>Zl(+n[1],n[2],e+n.index,o)))}function Zl(t,e,o,n){if(t>ne(n))throw new R(`a cell has only ${ne(n)} neighbours`,o);if(!e)return bn.filter(l=>ne(l&n)===t);if(n!==255)throw new R("hexagonal and von Neumann rules take only counts",o+1);let r=e.startsWith("-"),i=e.slice(+r),s=gn[t].map(({name:l})=>l.slice(1)).sort(),a=[...i].findIndex(l=>!s.includes(l));if(a>=0||!i){let l=s[0]?`takes only the letters ${s.join("")}`:"takes no letters";throw new R(`the count ${t} ${l}`,o+1+ +r+a)}return gn[t].filter(({name:l})=>i.includes(l[1])!==r).flatMap(({entries:l})=>l)}function rt(t,e){return Pi(t,e,255)}function Pi(t,e,o){let n=s=>ne(s&o),r=new Set(bn.filter(s=>t.next(e,s)).map(n));return bn.every(s=>t.next(e,s)===r.has(n(s)))?[...r].sort():null}function yn(t){return[!1,!0].every(e=>St.every(({entries:o})=>o.every(n=>t.next(e,n)===t.next(e,o[0]))))}function Ti(t){for(let[e,o]of Ei){let[n,r]=[!1,!0].map(i=>Pi(t,i,o));if(n&&r)return`B${n.join("")}/S${r.join("")}${e}`}return yn(t)?`B${Mi(t,!1)}/S${Mi(t,!0)}`:null}function Mi(t,e){return gn.map((o,n)=>{let[r,i]=[!0,!1].map(s=>o.filter(({entries:a})=>t.next(e,a[0])===s).map(({name:a})=>a.slice(1)).sort());return r.length?i.length?n+(i.length+1<r.length?["-",...i]:r).join(""):`${n}`:""}).join("")}var Jl=new Map(oe.neighbourhoods.map(({mapBits:t})=>[Math.ceil(2**t.length/6),t]));function Ai(t,e){return e.reduce((o,n)=>2*o+(t&n?1:0),0)}function Li(t){let e=t.slice(3).replace(/==$/,""),o=e.search(/[^A-Za-z0-9+/]/);if(o>=0)throw new R("MAP takes only base64",3+o);let n=Jl.get(e.length);if(!n){let i="86 characters (22 if hexagonal, 6 if von Neumann)";throw new R(`MAP takes ${i}, not ${e.length}`)}let r=atob(e);return X.from((i,s)=>{let a=Ai(256*+i+s,n);return(r.charCodeAt(a>>3)&128>>(a&7))!==0})}function Bi(t){let e=new Uint8Array(64);for(let o=0;o<512;o++){let n=Ai(o,oe.neighbourhoods[0].mapBits);t.next(o>=256,o&255)&&(e[n>>3]|=128>>(n&7))}return`MAP${btoa(String.fromCharCode(...e)).slice(0,-2)}`}var Ri=oe.names.map(({name:t,text:e})=>({name:t,text:e})),wn=t=>t.toLowerCase().replace(/[ -/:-@[-`{-~]/g,""),Oi=new Map(oe.names.flatMap(({name:t,text:e,aliases:o})=>[t,...o].map(n=>[wn(n),{name:n,text:e}])));function Ii(t){return Oi.get(wn(t))?.text}function zi(t){let e=wn(t).slice(0,40),o,n=Number.POSITIVE_INFINITY;for(let[r,i]of Oi){let s=e.length>2&&r.startsWith(e)?1:Ql(e,r);s<n&&3*s<=r.length+2&&([o,n]=[i.name,s])}return o}function Ql(t,e){let o=Array.from({length:e.length+1},(n,r)=>r);for(let n of t){let r=[o[0]+1];for(let i=0;i<e.length;i++)r.push(Math.min(r[i]+1,o[i+1]+1,o[i]+ +(n!==e[i])));o=r}return o[e.length]}var Yt="no rule of that name is known",ec=oe.lookalikes,Di=500,_i=100;function ce(t){let e=[...t.trim()].slice(0,Di+1).map(n=>ec[n]??n),o=e.map(n=>/^[ -~]$/.test(n)?n:"\0").join("");try{if(o.length>Di)throw new R("it is far too long");let n=o.indexOf(":");if(n<0)return vn(o);if(n===0)throw new R("a grid goes after a rule, as in 'B3/S23:T40,30'");return vn(o.slice(0,n).trimEnd()).withGrid(Ht(o.slice(n+1)))}catch(n){throw n instanceof R?new Error(tc(e,o,n)):n}}function de(t){return(Ti(t)??Bi(t))+(t.grid?`:${t.grid.text}`:"")}function Ni(t){return rt(t,!1)&&rt(t,!0)?"counts":yn(t)?"isotropic":"positional"}function vn(t){if(!t)throw new R("it is empty");let e=t.toLowerCase();for(let{pattern:n,reason:r}of oe.unsupported)if(new RegExp(`^(?:${n})$`).test(e))throw new R(r);let o=Ii(e);if(o)return vn(o);if(/^MAP|^[Mm]ap.{6}/.test(t))return Li(t);if(!/\/|^[bs]{0,2} *[0-9_]|^[bs]{1,2}$/.test(e))throw new R(Yt);try{return Ci(e.replaceAll(" ",""))}catch(n){throw!(n instanceof R)||n.index===void 0?n:new R(n.message,[...e.matchAll(/[^ ]/g)][n.index].index)}}function tc(t,e,{message:o,index:n}){let r=t.slice(0,_i).join(""),i=t.length>_i?"\u2026":"",s=n===void 0?"":` ('${t[n]}' at character ${n+1})`,a=!e.includes(":")&&zi(e),l=a?`Did you mean '${a}'?`:"Try 'B3/S23' or a name such as 'HighLife'.";return`'${r}${i}' is not a rule: ${o}${s}. ${l}`.replace(/[\p{Cc}\p{Cs}]/gu,"\uFFFD")}var fe=class extends Error{},oc=[["\x8B","compressed with gzip"],["\xFF\xFE\0\0","in UTF-32"],["\0\0\xFE\xFF","in UTF-32"]],nc={zip:"PK",xz:"\xFD7zXZ",bzip2:"BZh91AY","7-Zip":"7z\xBC\xAF"},rc=/\r\r\n|\r\n?|[\x85\u2028\u2029]/g,ic=/[\v\f\x1a\xa0\xad\u2002\u2003\u2007\u2009\u200b\u200e\u200f\u202f\u2060\u3000\ufeff]/g,sc=/\x1b\[[0-9;]*[mK]/g,ac=/\[\/?code(?:=\w*)?\]/gi,lc=/^[ \t]*(?:```|~~~)[`~]*(?:[\w-]*[ \t]*$)?|(?<!`)`+[ \t]*$/gm,cc=/^[ \t]*(?![ \t#!]).*?(?:\[\/?code|```|~~~)/im;function Hi(t){let o=dc(t).replace(/(?<!\0)\0+$/,"").replace(rc,`
`).replace(ic," ").replace(sc,ve);return cc.test(o)?o.replace(ac,ve).replace(lc,ve):o}var ve=t=>"	".repeat(t.length);function Xt(t){return z(t,t.trimEnd().length,"the text ends before any cells.")}function z(t,e,o){let n=t.slice(0,e).split(`
`),r=[...n[n.length-1]].length+1;return new Error(`Line ${n.length}, column ${r}: ${o}`)}function it(t,e){let o=String.fromCodePoint(t.codePointAt(e)??0);return`'${o<" "?JSON.stringify(o).slice(1,-1):o}'`}function Fi(t,e){let o=t.indexOf(`
`,e);return o<0?t.length:o}function dc(t){let e=String.fromCharCode(...t.subarray(0,8));for(let[i,s]of oc)if(e.startsWith(i))throw new fe(`It is ${s}.`);for(let[i,s]of Object.entries(nc))if(e.startsWith(s))throw new Error(`Files compressed with ${i} are not supported. Unpack it first.`);let o=Array.from(t.subarray(0,4),i=>+(i===0)).join(""),n=(i,s=0)=>new TextDecoder(i).decode(t.subarray(s));if(e.startsWith("\xFF\xFE")||o==="0101")return n("utf-16le");if(e.startsWith("\xFE\xFF")||o==="1010")return n("utf-16be");let r=t.subarray(0,1024).indexOf(0);if(r>=0&&t.subarray(r).some(Boolean))throw new Error(`This is binary data, not the text of a pattern: byte ${r+1} is 0.`);try{return new TextDecoder("utf-8",{fatal:!0}).decode(t)}catch{return n("windows-1252",e.startsWith("\xEF\xBB\xBF")?3:0)}}var Zt=["sparselife background=dead","sparselife background=live"],he=class{constructor(e){this.text=e}text;rule;isHistory=!1;topLeft;generation=0;background;name="";author="";comments=[];#e=new Set;#t=0;#o=0;at(e,o){this.#t=e;try{o()}catch(n){throw z(this.text,e,n.message)}}readRule(e){let o=e.replace(/^[ \t,;"']+|(?<![ \t,;"'])[ \t,;"']+$/g,""),n=/^b[0-8]+$/i.test(o)?`${o}/S`:o;this.isHistory=/^lifehistory\s*(?::|$)/i.test(n);try{[this.rule,this.#o]=[ce(n),this.#t]}catch(r){let i=`${Yt}, and Golly's rule tables are not supported`;throw new Error(r.message.replace(Yt,i))}}readHashComment(e){let[o,n]=xn(e);o==="#N"&&!this.name?this.name=n.trim():o==="#O"&&!this.author?this.author=n.trim():this.readComment(/^#[CDNO]?$/.test(o)?n:e.slice(1))}readCreditOrComment(e){let[,o,n]=/^\s*(name|author)\s*:(.*)$/i.exec(e)??[],r=o?.toLowerCase();!r||this.#e.has(r)||this[r]?this.readComment(e):this[r]=n.trim(),this.#e.add(r)}readComment(e){let o=Zt.indexOf(e.toLowerCase());o>=0?this.background=o===1:this.comments.push(e)}joinedWith(e){let{rule:o=ce("B3/S23"),generation:n,name:r,author:i,comments:s}=this,a=o.grid&&!this.topLeft&&e.bounds,l=e;if(a){let[p,m]=Jt(a[2]-a[0]+1,a[3]-a[1]+1);l=ke(e,[p-a[0],m-a[3]])}let c=wt(l,o.grid);if(c)throw z(this.text,this.#o,`${c}.`);let d=this.background??Sn(o,n);return{pattern:{cells:l,rule:o,generation:n,background:d,info:{name:r,author:i,comments:s}},name:r,statesRule:!!this.rule}}};function Jt(t,e){return[0-Math.floor(t/2),Math.floor(e/2)]}function xn(t){let e=t.replace("	"," "),[o]=e.split(" ",1);return[o.toUpperCase(),e.slice(o.length+1)]}function Sn(t,e){return t.nextBackground(!1)&&(t.nextBackground(!0)||e%2===1)}var Gi="this run goes past the limit on coordinates, \xB12^52.";function Vi({text:t,start:e,stop:o,topLeft:n,isHistory:r},i){let[s,a]=pc(t.slice(e,o),r),[l,c]=n,d=0,u=-1;for(let p=e;p<o;p++){let m=t[p];if(m===" "||m===`
`||m==="	")continue;if(m>="0"&&m<="9"){if(u<0&&([d,u]=[0,p]),+m>2*4503599627370496-10*d)throw z(t,u,Gi);d=10*d+ +m;continue}let f=a.includes(m);if(!f&&m!=="$"&&!s.includes(m))throw uc(t,p);if(u<0&&([d,u]=[1,p]),d===0)throw z(t,u,"a count cannot be 0.");if(f){if(!J([l+(d-1),c]))throw z(t,u,Gi);i.add(l,c,d)}m==="$"?[l,c]=[n[0],c-d]:l+=d,u=-1}if(u>=0)throw z(t,u,"this count has no b, o or $ after it.");return n[1]-c+1}function ji(t,[e,o]){let n=[],r=(a,l)=>{a>0&&n.push(a>1?a+l:l)},[i,s]=[e,o];for(let a=0;a<t.length;){let[l,c]=t[a],d=1;for(;t[a+d]?.[0]===l+d&&t[a+d][1]===c;)d++;r(s-c,"$"),r(l-(c===s?i:e),"b"),r(d,"o"),[i,s,a]=[l+d,c,a+d]}return`${n.join("")}!`.match(/.{0,69}[bo$!]/g)??[]}function pc(t,e){return e?[".bBD","oACE"]:t.includes("A")?[".b","oA"]:[".bB","oOxXyY"]}function uc(t,e){let o="BCDEF".includes(t[e])?"is a state that is neither dead nor alive.":"does not belong in RLE, which has counts, b (dead), o (live), $ and !.";return z(t,e,`${it(t,e)} ${o}`)}var Pe=class{constructor(e){this.room=e}room;#e=[];#t=new Set;#o=0;add(e,o,n=1){let{cells:r,tiles:i}=this.room;if(this.#o+=n,this.#o>r)throw new fe(`It has more than ${r.toLocaleString("en")} cells.`);if(this.#t.add(W(Math.floor(e/32),Math.floor(o/32))).size>i){let s=i.toLocaleString("en");throw new fe(`Its cells lie in more than ${s} squares of 32 \xD7 32.`)}this.#e.push([e,o,n])}get cells(){return M.of(this.#n())}*#n(){for(let[e,o,n]of this.#e)for(let r=0;r<n;r++)yield[e+r,o]}};var mc=/^\s*x\s*=\s*(\d{1,30})[\s,;]*y\s*=\s*(\d{1,30})[\s,;]*(?:rule\s*=\s*(.*))?/i,qi=/^[ \t]*#.*/gm,fc=/^[ \t]*(?:[\dbo$]+!|[\dbo]*\$[\dbo$]*[ \t]*$)/im,kn=/^#[PR]\s*([-+]?\d{1,20})[\s,]+([-+]?\d{1,20})$/i,hc=/\b(Pos|Gen)\s*=\s*([^\s,]*(?:\s*,\s*[-+\d]\S*)?)/gi;function kt(t,e){let{header:o,start:n}=gc(t),r=t.replace(qi,ve),i=r.indexOf("!",n),s=i<0?t.length:i,a=r.slice(n).search(/[^ \t\n]/),l=a<0?1/0:n+a,c=new he(t);for(let y of t.matchAll(qi)){let w=t.indexOf("#",y.index);if(w>s)break;c.at(w,()=>wc(c,y[0].trim(),w>l))}o?.rule&&c.at(n-o.rule.length,()=>c.readRule(o.rule));let d=t.slice(s+1).trim();for(let y of d?d.split(`
`):[])c.readComment(y.replace(/^[ \t]*#[CD](?: |$)/i,"").trimEnd());let{width:u=0,height:p=0}=o??{};if(a<0&&(!o||u*p>0))throw Xt(t);if(!o&&l===i)throw z(t,s,"this ! ends the pattern before any cells.");o&&c.rule?.grid&&(c.topLeft??=yc(c.rule.grid,u,p));let m=new Pe(e),{topLeft:f=[0,0],isHistory:b}=c,g=Vi({text:r,start:n,stop:s,topLeft:f,isHistory:b},m);if(i<0&&u>0&&g<p){let[y,w]=[g,p].map(v=>v.toLocaleString("en")),x=`the text is cut short in row ${y} of the header's ${w}.`;throw z(t,t.trimEnd().length,`${x} If it is whole, end it with !.`)}return c.joinedWith(m.cells)}function se({cells:t,rule:e,generation:o,background:n,info:r}){let[i,s,a,l]=t.bounds??[0,1,-1,0],c=[];(i||l||o||e.grid)&&c.push(`#CXRLE Pos=${i},${-l}${o?` Gen=${o}`:""}`),c.push(...bc(r??ht)),n!==Sn(e,o)&&c.push(`#C ${Zt[+n]}`);let[d,u]=[a-i,l-s].map(p=>BigInt(p)+1n);return c.push(`x = ${d}, y = ${u}, rule = ${de(e)}`),`${c.concat(ji(t.list(),[i,l])).join(`
`)}
`}function bc({name:t,author:e,comments:o}){let n=(i,s)=>`${i} ${s.replace(/[\n\r\0]/g," ")}`.trimEnd(),r=o.filter(i=>!Zt.includes(i.trim().toLowerCase()));return[...t?[n("#N",t)]:[],...e?[n("#O",e)]:[],...r.map(i=>n("#C",i))]}function $n(t){let e=t.search(/^[ \t]*x[ \t]*=/im);return e<0||fc.test(t.slice(0,e))?-1:e}function gc(t){let e=$n(t);if(e<0)return{start:0};let o=Fi(t,e),[n="",r,i,s]=mc.exec(t.slice(e,o))??[];if(e+n.length<o)throw z(t,e+n.length,"a header is a line such as 'x = 3, y = 3, rule = B3/S23'.");return{header:{width:+r,height:+i,rule:s},start:o}}function yc(t,e,o){let n=(r,i)=>r>0&&r<=(i||r);return n(e,t.width)&&n(o,t.height)?Jt(e,o):Jt(t.width,t.height)}function wc(t,e,o){let[n,r]=xn(e);if(kn.test(e)){if(o)throw new Error("a position cannot come after the first cells.");t.topLeft=Ki(e)}else{if(n==="#P")throw new Error("#P takes two integers, as in '#P -5 7'.");if(n==="#CXRLE")for(let[,i,s]of r.matchAll(hc))vc(t,i,s);else/^#R(?:[BS]?\d*\/[BS]?\d*)?$/.test(n)?t.readRule(e.slice(2)):t.readHashComment(e)}}function vc(t,e,o){let n=`'${o.slice(0,40)}'`;if(e.toLowerCase()==="gen"){if(!/^\d{1,30}$/.test(o))throw new Error(`Gen= takes a whole number, not ${n}.`);if(!Number.isSafeInteger(+o))throw new Error("generations reach 2^53 - 1.");t.generation=+o}else if(kn.test(`#P${o}`))t.topLeft=Ki(`#P${o}`);else throw new Error(`Pos= takes two integers, as in 'Pos=-5,7', not ${n}.`)}function Ki(t){let[,e,o]=kn.exec(t)??[],n=[+e,0-+o];if(!J(n))throw new Error("this position is past the limit on coordinates, \xB12^52.");return n}var xc=6e4,Sc=80,Ui="If no download began, this page forbids it.";function Mn({session:t},e){return e.remote?(t.tell('This pattern is too large for the page to hold. In Python: life.save("board.mc").'),null):se(e)}function st(t,e){let o=Mn(t,e);if(o===null)return;let{generation:n}=e;Yi(t,n?`-generation-${n}.rle`:".rle",o),parent!==window&&En(t,o,Ui)}function En(t,e,o){let n=`${o} Copy the text below.`;t.set({textPrompt:{title:"The cells as RLE",advice:n,label:"Pattern text",text:e}})}function Qt(t){t.page&&(Yi(t,"-copy.html",t.page.html()),parent!==window&&t.showToast(`${Ui} Use Copy as RLE.`))}async function Wi(t){let e=await t.page?.link?.();if(!e){t.session.tell("This pattern is too large for a link. Use Save a copy, and send the file.");return}let o="The link has been copied.";try{await navigator.clipboard.writeText(e)}catch{o="Copy the link below."}let n=e.startsWith("file:")?`${o} This page is a file, so it works only on this computer. To send it, use Save a copy.`:`${o} It opens this page with the pattern, rule and view that you see now.`;t.set({textPrompt:{title:"Share this board",advice:n,label:"Link",text:e}})}function Yi({page:t,session:e},o,n){let r=(t?.name||e.pattern.info?.name||"pattern").slice(0,Sc),i=URL.createObjectURL(new Blob([n],{type:"application/octet-stream"}));h("a",{href:i,download:r+o}).click(),setTimeout(()=>URL.revokeObjectURL(i),xc)}var kc=["undo","redo","step","back","startOver","seek","stop"],Tn=t=>!kc.includes(t.kind),Xi=k.messageBytes/2,xe=t=>({pattern:t,start:t,replayable:!0});function Zi({pattern:t},{pattern:e}){let o=({generation:r,background:i,cells:s,remote:a,info:l=ht})=>JSON.stringify([r,i,s.population,!a,l]),n=()=>B(t.cells,e.cells).population===0;return o(t)===o(e)&&t.rule.equals(e.rule)&&n()}function Ji(t,e){let[o,n]=[t.start,e.start],r=o.remote||n.remote?o.remote?.population===n.remote?.population:et(o.cells,n.cells),i=e.pattern.generation>=t.pattern.generation;return r&&i&&e.pattern.rule.equals(t.pattern.rule)}function An({pattern:t,start:e},o){return Tn(o)?o.kind==="advance"?!t.remote:o.kind!=="reset"||!e.remote:!1}function Te(t,e){let{pattern:o,start:n}=t;if(!An(t,e))throw new RangeError("this pattern is too large to run without Python");switch(e.kind){case"paint":{o.rule.grid&&Cn(M.of(Pn(e.cells)),o.rule.grid);let r=o.cells.with(Pn(e.cells),e.alive!==o.background);if(r.population===o.cells.population)return t;let i=BigInt(o.remote?r.population-o.cells.population:0),s=o.remote&&{...o.remote,population:o.remote.population+i};return xe({...o,cells:r,remote:s})}case"rule":{let r=ce(e.text);return r.equals(o.rule)?t:(Cn(o.cells,r.grid),n===o||wt(n.cells,r.grid)?xe({...o,rule:r}):{pattern:{...o,rule:r},start:{...n,rule:r},replayable:!1})}case"advance":{let r=o;for(;r.generation<e.to;)r=Ft(Mc(r));return r===o?t:{...t,pattern:{...r,info:o.info}}}case"reset":return n===o?t:xe(n);case"clear":return o.cells.population||o.remote||o.background||o.generation?xe({cells:M.none,rule:o.rule,generation:0,background:!1}):t;case"load":{let{generation:r,background:i,info:s}=e,a=M.of(Pn(e.cells)),l=ce(e.rule);return Cn(a,l.grid),xe({cells:a,rule:l,generation:r,background:i,info:s})}case"click":case"file":return t}}function Ae(t,e){let o=[];for(let n=0;n<t.length;n+=k.paintCells)o.push({kind:"paint",cells:t.slice(n,n+k.paintCells).flat(),alive:e});return o}function eo(t){let{cells:e,rule:o,generation:n,background:r}=t,[i,s]=[e.list(),$c(t.info??ht)],a=JSON.stringify(s).length>k.messageBytes/20?0:k.paintCells;return[{kind:"load",cells:i.slice(0,a).flat(),rule:de(o),generation:n,background:r,info:s},...Ae(i.slice(a),!r)]}function $c({name:t,author:e,comments:o}){let n=(s,a)=>[...s].slice(0,a).join(""),r=o.join(`
`),i=n(r,k.commentsLength-1);return{name:n(t,k.creditLength),author:n(e,k.creditLength),comments:i===r?o:`${i}\u2026`.split(`
`)}}function Qi(t){let e=[];for(let o=0;o<t.length;o+=Xi){let n=t.subarray(o,o+Xi),r=btoa(Array.from(n,i=>String.fromCharCode(i)).join(""));e.push({kind:"file",data:r,offset:o,size:t.length})}return e}function Cn(t,e){let o=wt(t,e);if(o)throw new RangeError(o)}function Mc(t){let{population:e,tiles:o}=t.cells;if(t.generation>=Number.MAX_SAFE_INTEGER)throw new RangeError("generation 2^53 - 1 is the last");if(e>k.playPopulation)throw new RangeError(`play stops above ${k.playPopulation.toLocaleString("en")} cells`);if(o.size>k.playTiles){let n=k.playTiles.toLocaleString("en");throw new RangeError(`play stops when cells lie in more than ${n} squares of 32 \xD7 32`)}return t}function*Pn(t){for(let e=0;e<t.length;e+=2)yield[t[e],t[e+1]]}var Ln=/x([spq])(\d{1,9})_/i,Ec=1e5;function es(t,e){let[o="",n,r]=Ln.exec(t)??[],i=t.indexOf(o)+o.length,s=t.slice(i).trimEnd(),[a]=s.split("/",1);if(a.length>Ec)throw new Error("An apgcode may have at most 100,000 characters.");if(!a.trim())throw z(t,i,"the apgcode ends before any cells.");let l=a.search(/(?<=\s)\S/);if(l>=0)throw z(t,i+l,"only one apgcode can be read, in one piece.");let c=new he(t),d=a.length+1;a!==s&&c.at(i+d,()=>c.readRule(s.slice(d)));let u=new Pe(e),[p,m]=[0,0];for(let{0:b,index:g}of a.matchAll(/y[0-9a-z]|\S/gi)){let y=Number.parseInt(b.slice(-1),36);if(b.length===2)p+=4+y;else if(y===35)[p,m]=[0,m-5];else if(y===32||y===33)p+=y-30;else if(y<32){for(let w=0;w<5;w++)y>>w&1&&u.add(p,m-w);p++}else{let w=y===34?"needs a digit or a letter after it":"is not 0-9 or a-z";throw z(t,i+g,`${it(a,g)} in an apgcode ${w}.`)}}let{cells:f}=u;if(/s/i.test(n)&&+r!==f.population){let[b,g]=[+r,f.population].map(w=>w.toLocaleString("en")),y=`the apgcode promises ${b} cells, but has ${g}.`;throw z(t,i-r.length-1,y)}return c.joinedWith(f)}var ts=/^[ \t]*[!#].*/gm,Cc=/[^.*OoXx \t\n]|(?<=\S)[ \t]+(?=\S)/;function Bn(t,e){let o=new he(t),n=(t.match(ts)??[]).map(s=>s.trim());for(let s of n)s[0]==="#"?o.readHashComment(s):o.readCreditOrComment(s.replace(/^! ?/,""));Pc(t,t.replace(ts,ve));let r=t.replace(/^[ \t]*[!#].*\n?/gm,"");n.length>0&&!/\S[ \t]*\n[ \t]*\S/.test(t)&&(r=r.replace(/\n[ \t]*\n/g,`
`));let i=new Pe(e);for(let[s,a]of r.trim().split(`
`).entries())for(let l of a.trim().matchAll(/[^.]+/g))i.add(l.index,0-s,l[0].length);return o.joinedWith(i.cells)}function Pc(t,e){if(!e.trim())throw Xt(t);let o=e.search(Cc);if(o>=0)throw z(t,o,`${it(e,o)} does not belong in a row, which has . (dead) and O or * (live).`);if(e.includes("."))return;let n;for(let r of e.matchAll(/^[ \t]*\S/gm)){let i=/^\t*( *)/.exec(r[0])?.[1];if(n??=i,i!==n)throw z(t,r.index,"these spaces could be indentation or dead cells. Write dead cells as dots.")}}var Tc=2**16,Ac=[[/^[ \t]*#MCell/im,"MCell files are not supported. Golly can save one as RLE."],[/^local \w+ *= *golly *\(|^(?:import|from) (?:golly|glife)\b/im,"this is a Golly script, not a pattern. Run it in Golly, and save the result as RLE."],[/^\s*(?:<!doctype html|<html)/i,"this is a web page, not a pattern. Copy the pattern out."],[/^\s*\{\\rtf/i,"this is rich text (RTF). Save it as plain text."],[/^\s*@RULE/i,"this is a Golly rule table, not a pattern."],[/^\s*(?:yl\d+|ov|zz)_\w+\s*$/i,"this kind of apgcode holds no cells; xs, xp and xq do."]],Lc={macrocell:/^[ \t]*\[M2\]/im,"Life 1.05":/^[ \t]*#Life\s*1\.05/im,"Life 1.06":/^[ \t]*#Life\s*1\.06/im},os=String.raw`[-+]?\d+(?:[ \t]*[,;][ \t]*|[ \t]+)[-+]?\d+`,Bc=new RegExp(String.raw`^[ \t]*(?:[\d.*$bo]+(?:!|[ \t]*$)|${os}[ \t]*$)`,"im"),Rc=/^(?![#!.*[]|x[spq]\d+_)(?=.*?[c-np-wz])(?=(?:[^a-np-w]*[a-np-w]){2})[^$]*$/i;function oo(t,e){let o=Hi(t),n=o.slice(0,Tc);for(let[i,s]of Ac)if(i.test(n))throw z(o,n.search(i),s);if($n(o)>=0)return kt(o,e);for(let[i,s]of Object.entries(Lc)){let a=n.search(s);if(a>=0&&!Bc.test(n.slice(0,a)))throw to(i)}let r=zc(o,n);return Oc(r)?.(r,e)??kt(o,e)}function Oc(t){let e=/^[ \t]*([^#!\s].*)/m.exec(t),o=t.slice(0,e?.index),n=e?.[1].trimEnd()??"";if(n.search(Ln)===0&&!o.trim())return es;if(/^[ \t]*!/m.test(o))return Bn;if(n.replaceAll("\u2212","-").match(`^${os}$`))throw to("Life 1.06");if(/^[.*$]*\$$/.test(n)&&/\*|^[ \t]*4 \d/m.test(t))throw to("macrocell");if(!Ic(n,t.slice(o.length)))return null;if(/^[ \t]*#[PR]\b/im.test(o))throw to("Life 1.05");return Bn}function Ic(t,e){return!t||/[$!]/.test(t)?!1:t.includes("*")||t.includes(".")&&/o/i.test(t)?!0:/^[.ox \t]+$/i.test(t)&&!/^[ \t]*[^#!\s].*?[$!]/m.test(e)}function zc(t,e){let o=0;for(let n of e.split(`
`).slice(0,-1)){if(n.trim()&&!Rc.test(n.trim()))break;o+=n.length+1}return t.slice(0,o).replace(/.+/g,ve)+t.slice(o)}var to=t=>new fe(`It is in the ${t} format.`);var Dc=1e5,ns=`The board takes at most ${k.fileBytes/1e6} MB. In Python, sl.read takes more.`;function no(t,e){t.session.edit(eo(e))&&(as(t),t.fit())}function rs(t){let e=h("input",{type:"file"});e.addEventListener("change",()=>e.files?.[0]&&ro(t,e.files[0])),e.click()}async function ro(t,e){try{if(e.size>k.fileBytes)throw new RangeError(ns);let o=new Uint8Array(await e.arrayBuffer()),n=is(t,o);n?no(t,n.pattern):ss(t,o)}catch(o){t.session.tell(`${e.name} was not opened. ${o.message}`)}}function io(t,e){let{session:o}=t,n=new TextEncoder().encode(e);if(n.length>k.fileBytes)throw new RangeError(ns);let r=!o.pattern.remote&&o.pattern.cells.population===0,i=is(t,n);if(!i){if(r)ss(t,n);else throw new Error("Only Python can read this, in place of the board. Clear the board first.");return}let{pattern:s,name:a,statesRule:l}=i,c=()=>no(t,s),d=l||s.rule.equals(o.pattern.rule);if(r&&d&&!o.view.selection)c();else{if(s.cells.population===0)throw new Error("This pattern has no cells.");o.tell(""),t.startPlacement({name:a||"Pasted pattern",pattern:s,open:c})}}function is({session:t},e){try{let o=t.hasKernel?Dc:k.playPopulation;return oo(e,{cells:o,tiles:k.playTiles})}catch(o){if(!(o instanceof fe))throw o;if(t.hasKernel)return null;throw new Error(`${o.message} With no kernel, the board reads RLE, plaintext and apgcodes. Gzip, macrocell, Life 1.05, Life 1.06 and larger patterns need Python.`)}}function ss(t,e){t.session.edit(Qi(e))&&(as(t),t.showToast("Sent to Python to read"))}function as(t){t.session.setView({playing:!1}),t.session.tell(""),t.selector.select(null),t.set({placement:null})}var ls="Copied as RLE";async function cs(t){let e="";try{e=await navigator.clipboard.readText()}catch{}e.trim()?On(t,e):t.set({textPrompt:{title:"Paste a pattern",advice:"RLE, plaintext or an apgcode.",label:"Pattern text"}})}function Rn(t){if(!t.selector.bounds)return Mn(t,t.session.pattern);let e=t.selector.copy();return e&&se(e)}function ds(t){let e=t.selector.bounds&&t.editable?Rn(t):null;return e!==null&&t.selector.clear(),e}var so=t=>us(t,Rn(t)),ps=t=>us(t,ds(t));async function us(t,e){if(e!==null)try{await navigator.clipboard.writeText(e),t.showToast(ls)}catch{En(t,e,"This page may not use the clipboard.")}}function ms(t,e,o,n){let r=(s,a)=>{let l=c=>{!c.clipboardData||!_c(t,s,o)||(c.preventDefault(),c.stopPropagation(),a(c.clipboardData))};addEventListener(s,l,{capture:!0,signal:n})},i=(s,a)=>{a!==null&&(s.setData("text/plain",a),e.showToast(ls))};r("copy",s=>i(s,Rn(e))),r("cut",s=>i(s,ds(e))),r("paste",s=>{if(!e.editable)return;let a=s.getData("text/plain");s.files.length>0&&!a.includes(`
`)?ro(e,s.files[0]):On(e,a)})}function fs(t,e){let o=(n,r)=>t.addEventListener(n,i=>{let s=i.dataTransfer,a=s?.types.includes("text/plain")&&!hs(i.target);!s||!(a||s.types.includes("Files"))||(i.preventDefault(),i.stopPropagation(),s.dropEffect=e.editable?"copy":"none",e.editable&&(t.toggleAttribute("data-dropping",n!=="drop"),r?.(s)))});o("dragenter"),o("dragover"),o("drop",n=>{n.files.length>1?e.session.tell("Drop one file at a time."):n.files.length===1?ro(e,n.files[0]):On(e,n.getData("text/plain"))}),t.addEventListener("dragleave",()=>t.removeAttribute("data-dropping"))}function _c(t,e,o){let{activeElement:n}=t.getRootNode();return n instanceof HTMLCanvasElement?!0:hs(n)||t.querySelector("dialog[open]")||e!=="paste"&&getSelection()?.toString()?!1:o||n!==null}function hs(t){return t instanceof Element&&t.matches("textarea, input[type='text']")}function On(t,e){try{io(t,e)}catch(o){t.session.tell(`Nothing was pasted. ${o.message}`)}}var Nc=X.from((t,e)=>t||e!==0);function Mt(t,e){let o=Nc.withGrid(e);return De({cells:t,rule:o,generation:0,background:!1}).cells}function ao(t,[e,o]){let{grid:n}=t.rule;return n&&!n.contains([e,o])?t.background?255:0:le.reduce((r,[i,s],a)=>{let l=[e+i,o+s];return r|+G(t,...n?.beyond(l)??l)<<a},0)}var bs=(t,e)=>256*+G(t,...e)+ao(t,e),He=({background:t})=>t?511:0,lo=t=>t.toString(2).padStart(8,"0"),$t=34,Hc=[...le,[0,0]].map(([t,e])=>e*$t+t);function co(t,e){let{grid:o}=t.rule,n=ze(t.cells,o),r=He(t),i=new Uint8Array($t*$t);for(let s of Mt(t.cells,o).tiles.values()){let a=[-1,0,1].map(l=>[-1,0,1].map(c=>n.tiles.get(W(s.x+c,s.y+l))?.rows));for(let l=-1;l<=32;l++){let c=a[(l>>5)+1];for(let d=-1;d<=32;d++){let u=c[(d>>5)+1]?.[l&31]??0;i[(l+1)*$t+d+1]=u>>>(d&31)&1}}ge(s,(l,c)=>{let d=(c+1)*$t+l+1,u=0;for(let p=0;p<9;p++)u|=i[d+Hc[p]]<<p;e(u^r,s.x*32+l,s.y*32+c)})}}var pe=["population","expand","tally","select","next"],at=[...le.slice(0,4),[0,0],...le.slice(4)],In=[128,64,32,16,0,8,4,2,1],D=([t,e])=>`(${t}, ${e})`,Fc=([t,e])=>at.map(([o,n])=>[t+o,e+n]);function Fe({rule:t,background:e}){let o=rt(t,!1),n=rt(t,!0);return!o||!n||o.includes(0)||e?null:{dead:o,live:n.map(r=>r+1)}}var po=class{constructor(e,o){this.pattern=e;this.bits=o;this.stamped=Mt(e.cells,e.rule.grid),this.next=Ft(e)}pattern;bits;stamped;next;size(e){let{population:o}=this.pattern.cells;return e==="population"?o:e==="expand"?this.entriesOf(this.pattern.cells):(e==="tally"?this.stamped:this.next.cells).population}sources(e){return[e,...this.pattern.rule.grid?.copies(e)??[]]}stamp(e){return this.sources(e).flatMap(o=>Fc(o).map((n,r)=>({cell:n,weight:In[r]}))).filter(({cell:o})=>Q(this.pattern,o))}entriesOf(e){let o=this.pattern.rule.grid?.onEdge(e)??[],n=at.length*(e.population-o.length);return o.reduce((r,i)=>r+this.stamp(i).length,n)}entriesAfter(e){return this.entriesOf(M.of(Y(this.pattern.cells,e)))}total(e){let o=ao({...this.pattern,background:!1},e);return this.bits?o:ne(o)+ +this.pattern.cells.has(...e)}liveAmongStamped({cells:e,background:o}){return o?B(this.stamped,e):e}fate(e){let o=G(this.next,...e);return G(this.pattern,...e)?o?"survives":"dies":o?"is born":"stays dead"}why(e){if(this.pattern.rule.grid?.contains(e)===!1)return`${D(e)} is outside the grid.`;let o=G(this.pattern,...e),n=G(this.next,...e),r=o?"is alive":"is not alive",i=`so it ${this.fate(e)}.`;if(this.bits){let c=ao(this.pattern,e),d=`Entry ${c} of the ${o?"live":"dead"} table is ${+n}`;return`${D(e)} ${r} and its neighbour byte is ${c} (${lo(c)}). ${d}, ${i}`}let s=this.total(e);if(s===0)return`${D(e)} was never stamped, ${i}`;let a=["once","twice"][s-1]??`${s} times`,l=Fe(this.pattern)?.[o?"dead":"live"].includes(s);return`${D(e)} was stamped ${a} ${l&&!n?"but":"and"} ${r}, ${i}`}};function uo(t,[e,o]){let n=zn(t),r=n?[n[0]+e,n[1]+o]:xs(t),i=Q(t.session.pattern,r)?r:n;t.set({picked:i,cursorShown:!0}),i&&t.reveal(i)}function gs(t,e){let o=zn(t)??xs(t),{bounds:n}=t.selector,r=a=>n?.[o[a]===n[a]?a+2:a]??0,i=[r(0),r(1)],s=Ie(Xe(o,i),n)?i:o;t.picked=o,uo(t,e),t.selector.select(Xe(s,t.picked))}function ys(t){let e=zn(t),o=t.panel?.picks?.();if(!e||!(o||t.cursorShown)){uo(t,[0,0]);return}let n=un(t,e);o?t.pick(e):t.editable&&t.tooSmallToAim?t.zoomInToAim([N(t.camera,e[0]),_(t.camera,e[1])]):t.editable&&t.paint([e],!G(t.session.pattern,...e)),n()}function ws(t){let e=h("p",{class:"spoken","aria-live":"polite","aria-atomic":"true"}),o="";return{element:e,update:()=>{let{session:r,cursor:i,placement:s,selector:a}=t,{bounds:l}=a,c=`${i} ${l} ${s?.at}`;if(r.running&&c===o)return;o=c;let d=[s?t.cursorShown&&`Placing at ${D(s.at)}.`:Gc(t),l&&`${Qe(l)} selected, from ${D([l[0],l[3]])}.`];$(e,vs(...d))}}}function Gc({session:{pattern:t,view:e},cursor:o,panel:n}){if(!o)return"";let r=G(t,...o)?"alive":"dead",i=([l,c])=>l===o[0]&&c===o[1],s=e._marks?.labels.find(([l])=>i(l)),a=e._marks?.highlights.find(([,l])=>l.some(i));return vs(`${D(o)}: ${_t(t,o)?r:"not known yet"}.`,s&&`Labelled \u201C${s[1]}\u201D.`,a&&`Highlighted ${a[0]}.`,n?.describe?.(o))}var vs=(...t)=>t.filter(Boolean).join(" ");function zn({picked:t,camera:e,session:o}){return t&&Ze(Z(e),t)&&Q(o.pattern,t)?t:null}function xs(t){let{camera:e}=t;return t.clampToGrid(j(e,[e.width/2,e.height/2]))}var Vc={" ":"Space",mod:"Ctrl/\u2318","-":"\u2212"};function Et({key:t,ctrlKey:e,metaKey:o,shiftKey:n,altKey:r}){if(e&&r&&/^[^\p{L}\d]$/u.test(t))return t;let i=e||o;return[...[i&&"mod",r&&"alt",i&&n&&"shift"].filter(Boolean),t.toLowerCase()].join("+")}function mo(t){return t.split(/\+(?=.)/).map(e=>Vc[e]??e.replace(/^./,o=>o.toUpperCase())).join("-")}function fo(t){!t.hidden&&!t.disabled&&t.run()}var jc={play:["","M4.5 2.5v11l9-5.5z"],pause:["","M3.5 2.5h3.2v11H3.5zM9.3 2.5h3.2v11H9.3z"],step:["M12.5 3v10","M3 2.8v10.4L10.4 8z"],goTo:["M3 3.5 7.5 8 3 12.5M8.5 3.5 13 8l-4.5 4.5"],rewind:["M2.5 3v10","M8.8 3.5v9L3.6 8zM14.2 3.5v9L9 8z"],reset:["M2.9 6A5.4 5.4 0 1 1 2.8 9.8M2.5 2.5v3.7h3.7"],fit:["M2 5.5V2h3.5M10.5 2H14v3.5M14 10.5V14h-3.5M5.5 14H2v-3.5","M6 6h4v4H6z"],zoomIn:["M7 2.3a4.7 4.7 0 1 0 .01 0M10.5 10.5 14 14M5 7h4M7 5v4"],zoomOut:["M7 2.3a4.7 4.7 0 1 0 .01 0M10.5 10.5 14 14M5 7h4"],move:["M8 1.5v13M1.5 8h13M6 3.5l2-2 2 2M6 12.5l2 2 2-2M3.5 6l-2 2 2 2M12.5 6l2 2-2 2"],soup:["M4 2h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2z","M4.4 4.4h2v2h-2zM7 7h2v2H7zM9.6 9.6h2v2h-2z"],clear:["M2.5 4h11M6 4V2h4v2M4 4l.6 10h6.8L12 4M6.7 7v4.3M9.3 7v4.3"],theme:["M8 2a6 6 0 1 0 .01 0","M8 2a6 6 0 0 1 0 12z"],more:["","M1.8 6.8h2.4v2.4H1.8zM6.8 6.8h2.4v2.4H6.8zM11.8 6.8h2.4v2.4h-2.4z"],left:["M10 3 5 8l5 5"],right:["M6 3l5 5-5 5"],explain:["M2 2.5h12v9H7.5L4.5 14v-2.5H2zM5 5.5h6M5 8.5h3.5"],rule:["M2 2h12v12H2zM6 2v12M10 2v12M2 6h12M2 10h12","M6 2h4v4H6zM10 6h4v4h-4zM2 10h4v4H2z"],enlarge:["M9.5 2H14v4.5M14 2 9.5 6.5M6.5 14H2V9.5M2 14l4.5-4.5"],shrink:["M13.5 6.5h-4v-4M9.5 6.5 14 2M2.5 9.5h4v4M6.5 9.5 2 14"],patterns:["","M6.2 1.8h3.6v3.6H6.2zM10.6 6.2h3.6v3.6h-3.6zM1.8 10.6h3.6v3.6H1.8zM6.2 10.6h3.6v3.6H6.2zM10.6 10.6h3.6v3.6h-3.6z"],rotate:["M2.5 7.5h6v6h-6zM6 3.5h3a4 4 0 0 1 4 4v2M11 7.8l2 2 2-2"],flip:["M8 1.5v13M5.5 4.5v8h-4z","M10 3v10h5z"],open:["M2 13V3h4l1.5 2H13v2M2 13l2-6h10.5l-2 6z"],paste:["M5.5 3H3v11h10V3h-2.5M5.5 2h5v2.5h-5z"],copy:["M5.5 5.5H14V14H5.5zM10.5 3V2H2v8.5h1"],download:["M8 2v8.5M4.5 7 8 10.5 11.5 7M2.5 13.5h11"],select:["M2 4V2h2M6.6 2h1.8M11 2h2v2M4 13H2v-2M2 8.4V6.6","M6.5 6.5 15 9.7l-3.7 1.6L9.7 15z"],cut:["M4.2 10a2 2 0 1 0 .01 0M11.8 10a2 2 0 1 0 .01 0M5.4 10.4 11.5 2M10.6 10.4 4.5 2"],flipY:["M1.5 8h13M4.5 5.5h8v-4z","M3 10h10v5z"],invert:["M2.5 2.5h11v11h-11z","M13.5 2.5v11h-11z"],follow:["M8 3.5a4.5 4.5 0 1 0 .01 0M8 1v2.5M8 12.5V15M1 8h2.5M12.5 8H15","M6.7 6.7h2.6v2.6H6.7z"],changes:["M4.5 1.8v5.4M1.8 4.5h5.4M9.5 9.5 14 14M14 9.5 9.5 14"],help:["M8 1.7a6.3 6.3 0 1 0 .01 0M6.2 6.3a1.8 1.8 0 1 1 2.6 1.6c-.5.3-.8.6-.8 1.2M8 11.3v.1"],back:["M3.5 3v10","M13 2.8v10.4L5.6 8z"],undo:["M5.5 2.5 2.5 5.5l3 3M2.5 5.5h7a3.8 3.8 0 0 1 0 7.6H6"],redo:["M10.5 2.5l3 3-3 3M13.5 5.5h-7a3.8 3.8 0 0 0 0 7.6H10"],chart:["M2 2v12h12M4.5 10.5l2.7-4 2.6 2.3L13.5 4"],identify:["M2 2h5.5L14 8.5 8.5 14 2 7.5z","M4.2 4.2h2v2h-2z"],census:["M7 3.5h7M7 8h7M7 12.5h7","M2 2.2h2.6v2.6H2zM2 6.7h2.6v2.6H2zM2 11.2h2.6v2.6H2z"],page:["M3.5 2H9l3.5 3.5V14h-9zM9 2v3.5h3.5M6 8.5h4M6 11h4"],link:["M6.2 9.8l3.6-3.6M7 4.5l1.3-1.3a3.1 3.1 0 0 1 4.5 4.5L11.5 9M9 11.5l-1.3 1.3a3.1 3.1 0 0 1-4.5-4.5L4.5 7"],close:["M4 4l8 8M12 4l-8 8"]};function q(t){let[e,o=""]=jc[t];return U("svg",{class:"icon",viewBox:"0 0 16 16","aria-hidden":"true"},U("path",{d:e,class:"stroked"}),U("path",{d:o}))}var Ss=7,qc=16,Kc=60;function ho(t){let[e,o,n,r]=t.bounds??[0,0,0,0],[i,s]=[n-e+1,r-o+1],[a,l]=[Math.max(i,Ss),Math.max(s,Ss)],c=Math.max(a,l),d=c<=qc?.88:Math.max(1,c/Kc),u=t.list().map(([f,b])=>`M${f-e} ${r-b}h${d}v${d}h-${d}z`),p=`${(i-a)/2} ${(s-l)/2} ${a} ${l}`,m=U("path",{d:u.join("")});return U("svg",{class:"thumbnail",viewBox:p,"aria-hidden":"true"},m)}var Dn={identify:"Identify",census:"Census"},ks="Waiting for Python\u2026",lt=new WeakMap;function _n(t,e){lt.set(t,e),t.changed.emit()}async function Ct(t,e){let{session:o}=t,n=lt.get(t);if(n?.kind===e&&!n.outcome)return;o.pause();let{selection:r}=o.view,i=o.arriving?void 0:o.board,s={kind:e,board:i,subject:r?"Selection":"Whole board"};_n(t,s);let a=await o.ask({kind:e,selection:r}).catch(l=>l);lt.get(t)===s&&_n(t,{...s,board:o.board,outcome:a})}function $s(t,e){let[o,n]=[h("b"),h("span")],r=h("div",{class:"findings scrolling",tabindex:0,role:"region","aria-label":"Findings"}),i=()=>{e.focus({preventScroll:!0}),_n(t,null)},s=T({"aria-label":"Close",title:"Close (Escape)"},i,q("close")),a=h("div",{class:"heading"},o,n,s),l=h("div",{class:"analysis raised",role:"group",hidden:!0},a,r);l.addEventListener("keydown",p=>{p.key==="Escape"&&(p.preventDefault(),i())});let c=h("div",{class:"spoken",role:"status"}),d=A(),u=()=>{let p=lt.get(t)?.board;p&&!Ji(p,t.session.board)&&lt.delete(t);let m=lt.get(t);if(!d(m))return;let f=l.hidden||!m?.outcome;l.hidden=!m,$(c,m?Yc(m):""),m&&(S(l,{"aria-label":Dn[m.kind]}),$(o,Dn[m.kind]),$(n,Ms(m)),r.replaceChildren(...Uc(m)),f&&r.focus({preventScroll:!0}))};return{element:h("div",{class:"analysis-holder"},l,c),update:u}}function Ms({subject:t,outcome:e}){return!e||e instanceof Error?t:`${t}, generation ${e.generation.toLocaleString("en")}`}function Uc({outcome:t}){if(!t)return[h("p",{class:"waiting"},ks)];if(t instanceof Error)return[h("p",{class:"complaint"},t.message)];let e=t.notes.map(o=>h("p",{},o));return t.rows.length?[...e,h("ul",{},...t.rows.map(Wc))]:e}function Wc({title:t,detail:e,apgcode:o,cells:n}){let r=h("div",{},h("b",{},t)," ",h("span",{},e));return o&&r.append(" ",h("code",{title:o},o)),h("li",{},...n.length?[ho(M.of(n))]:[],r)}function Yc(t){let{kind:e,outcome:o}=t,n=`${Dn[e]}. ${Ms(t)}.`;if(!o)return`${n} ${ks}`;if(o instanceof Error)return`${n} ${o.message}`;let r=o.rows.map(({title:i,detail:s})=>e==="identify"?`${i}: ${s}.`:`${i}.`);return[n,...o.notes,...r].join(" ")}var Xc=["edit","view","menu"];function Pt(t,e){for(let o of Object.values(e))o.control??=o.edits?"edit":t;return e}function bo({session:t,editable:e},o){let{edits:n,needsKernel:r,control:i="menu"}=o;return n&&!e||r&&!t.hasKernel?!1:Xc.includes(i)||F(t.view,i)}function Es({session:t},{hidden:e,control:o="menu"}){return!e&&F(t.view,o)}function Cs(t){let{selector:e}=t,o={hidden:!e.bounds},n={...o,edits:!0};return{select:{label:"Select",icon:"select",keys:["s"],tip:"Drag to select, as Ctrl/\u2318-drag does",pressed:t.tool==="select"||t.tool==="moveSelection",run:()=>t.set({tool:["select","moveSelection"].includes(t.tool)?"draw":"select"})},selectAll:{label:"Select all",icon:"select",keys:["mod+a"],run:()=>e.selectAll()},moveSelection:{label:"Move selection",word:"Move",icon:"move",keys:["v"],tip:"Move the selection with the arrows, or with a drag from anywhere",pressed:t.tool==="moveSelection",...n,run:()=>t.set({tool:t.tool==="moveSelection"?"select":"moveSelection"})},copySelection:{label:"Copy selection",word:"Copy",icon:"copy",keys:["mod+c"],native:!0,tip:"Copy the selection as RLE",...o,run:()=>so(t)},cut:{label:"Cut selection",word:"Cut",icon:"cut",keys:["mod+x"],native:!0,...n,run:()=>ps(t)},rotate:{label:"Rotate selection",word:"Rotate",icon:"rotate",keys:[">"],tip:"Rotate the selection clockwise",...n,run:()=>e.rotate(-1)},rotateBack:{label:"Rotate the selection anticlockwise",icon:"rotate",keys:["<"],...n,run:()=>e.rotate(1)},flipX:{label:"Flip left and right",word:"Flip",icon:"flip",keys:["x"],...n,run:()=>e.flip("x")},flipY:{label:"Flip top and bottom",word:"Flip",icon:"flipY",keys:["y"],...n,run:()=>e.flip("y")},invert:{label:"Invert selection",word:"Invert",icon:"invert",keys:["i"],...n,run:()=>e.invert()},fill:{label:"Fill selection at random",word:"Fill",icon:"soup",keys:["%"],...n,run:()=>e.fill()},clearSelection:{label:"Clear selection",word:"Clear",icon:"clear",keys:["delete","backspace"],tip:"Clear the selected cells",...n,run:()=>e.clear()},identifySelection:{label:"Identify selection",word:"Identify",icon:"identify",tip:"Identify what the selected cells are",needsKernel:!0,...o,run:()=>Ct(t,"identify")},deselect:{label:"Deselect",icon:"close",keys:["escape"],...o,run:()=>e.select(null)}}}function Nn(t){return{Time:Zc(t),View:Pt("view",Jc(t)),Board:Pt("menu",Qc(t)),Selection:Pt("edit",Cs(t)),Panels:Pt("panels",ed(t))}}function ct(t){let{Time:e,View:o,Board:n,Selection:r,Panels:i}=Nn(t),s={...e,...o,...n,...r,...i};for(let a of Object.values(s))a.hidden||=!bo(t,a);return s}function Zc(t){let{session:e,goTo:o}=t,{first:n}=e.past,r=e.running;return{play:{label:r?"Pause":"Play",icon:r?"pause":"play",keys:[" "],control:"play",run:()=>r?e.pause():e.setView({playing:!0})},step:{label:"Step",icon:"step",keys:["n"],control:"step",tip:"Step one generation",run:()=>e.step()},back:{label:"Back",icon:"back",keys:["b"],control:"back",tip:"Go back one generation",disabled:!e.canGoBack,run:()=>e.back()},goTo:{label:"Go to generation",icon:"goTo",keys:["g"],control:"status",run:()=>o.emit()},reset:{label:"Reset",icon:"reset",keys:["r"],control:"reset",tip:"Reset to the pattern as last set or edited",run:()=>{if(!e.edit([{kind:"reset"}])||e.board.start.generation<=n)return;let i=`Reset goes to your last edit. For generation ${n}, press 0 or choose Rewind in the \u22EF menu.`;t.showToast(i)}},rewind:{label:`Rewind to ${n}`,icon:"rewind",keys:["0","home"],control:"back",tip:`Rewind to generation ${n}, before any play or later edit`,disabled:!e.canGoBack,run:()=>e.toStart()}}}function Jc(t){let{session:e}=t,{follow:o,changes:n}=e.view,r=t.scheme==="dark"?"light":"dark";return{pan:{label:"Move",icon:"move",keys:["m"],tip:"Move the view with a drag or the arrows",pressed:t.tool==="pan",run:()=>t.set({tool:t.tool==="pan"?"draw":"pan"})},zoomIn:{label:"Zoom in",icon:"zoomIn",keys:["+","="],run:()=>t.zoomBy(2)},zoomOut:{label:"Zoom out",icon:"zoomOut",keys:["-","_"],run:()=>t.zoomBy(1/2)},fit:{label:"Fit",icon:"fit",keys:["f"],tip:"Fit every cell in view",run:()=>t.fit()},follow:{label:"Follow",icon:"follow",keys:["t"],tip:"Follow: keep a moving pattern in the middle",pressed:o,run:()=>e.setView({follow:!o})},changes:{label:"Born and dying",icon:"changes",keys:["d"],tip:"Mark the cells that are born or die next",pressed:n,run:()=>e.setView({changes:!n})},large:{label:t.large?"Leave full screen":"Full screen",icon:t.large?"shrink":"enlarge",keys:["l"],run:()=>t.setLarge(!t.large)},theme:{label:r==="dark"?"Dark theme":"Light theme",icon:"theme",run:()=>e.setView({theme:r})}}}function Qc(t){let{session:e}=t,{original:o,pattern:{generation:n},board:{start:r}}=e;return{undo:{label:"Undo",icon:"undo",keys:["mod+z"],edits:!0,disabled:!e.canUndo,run:()=>e.undo()},redo:{label:"Redo",icon:"redo",keys:["mod+shift+z","mod+y"],edits:!0,disabled:!e.canRedo,run:()=>e.redo()},soup:{label:"Random soup",icon:"soup",edits:!0,run:()=>t.randomSoup()},clear:{label:"Clear",icon:"clear",edits:!0,run:()=>e.edit([{kind:"clear"}])},startOver:{label:"Start over",icon:"reset",tip:"Go back to the cells that the notebook's code gave. Undo brings your work back",hidden:!e.canStartOver,run:()=>e.startOver()},open:{label:"Open",icon:"open",keys:["o"],tip:"Open a pattern file in place of the board",edits:!0,run:()=>rs(t)},copy:{label:"Copy as RLE",icon:"copy",keys:["mod+c"],native:!0,tip:"Copy the selection, or else the board, as RLE",run:()=>so(t)},paste:{label:"Paste",icon:"paste",keys:["mod+v"],native:!0,tip:"Paste RLE, plaintext or an apgcode",edits:!0,run:()=>cs(t)},download:{label:"Download",icon:"download",tip:"Download the generation on show as an RLE file",run:()=>st(t,e.pattern)},downloadOriginal:{label:"Download as drawn",icon:"download",tip:"Download the pattern as it was before any play",hidden:!o||o.generation===n,run:()=>o&&st(t,o)},downloadEdited:{label:"Download last edit",icon:"download",tip:"Download the pattern as last edited, which Reset goes to",hidden:[n,o?.generation].includes(r.generation),run:()=>st(t,r)},saveCopy:{label:"Save a copy",icon:"page",tip:"Save this page, with your changes, as one HTML file",hidden:!t.page,run:()=>Qt(t)},share:{label:"Share",icon:"link",tip:"Get a link to this pattern, rule and view",hidden:!t.page?.link,run:()=>Wi(t)}}}function ed(t){let{session:e}=t,o=n=>({pressed:e.view.panel===n,run:()=>{e.view.panel===n?e.setView({panel:null}):n==="explain"?e.setView({panel:n,playing:!1}):e.setView({panel:n})}});return{explain:{label:"Explain",icon:"explain",keys:["e"],tip:"Explain how the next generation is computed",...o("explain")},rule:{label:"Rule",icon:"rule",keys:["u"],tip:"See the rule, entry by entry",...o("rule")},patterns:{label:"Patterns",icon:"patterns",keys:["p"],control:"panels",tip:"Find a classic pattern, and place it",edits:e.view.panel!=="patterns",...o("patterns")},chart:{label:"Chart",icon:"chart",keys:["c"],tip:"Chart the population, and go to any generation",...o("chart")},identify:{label:"Identify",icon:"identify",keys:["w"],needsKernel:!0,tip:"Identify what the selection, or the board, is",run:()=>Ct(t,"identify")},census:{label:"Census",icon:"census",keys:["#"],needsKernel:!0,tip:"Count the objects in the selection, or on the board",run:()=>Ct(t,"census")},help:{label:"Keys",icon:"help",keys:["?"],control:"menu",tip:"List every key",run:()=>t.set({helpRequested:!0})}}}function Hn(t,e){let{placement:o}=t;if(!o)return!1;if(e==="r")o.rotate();else if(e==="f")o.flip();else if(e==="enter")t.place();else if(e==="escape")t.session.tell(""),t.set({placement:null});else return!1;return!0}function Ps(t,e){let o=(d,u,p)=>T({"aria-label":d,title:`${d} (${u})`},()=>Hn(t,u.toLowerCase()),q(p)),n=h("span",{role:"status"}),r=T({class:"outlined",title:"Put it in place of the board, under its own rule"},()=>t.placement?.source.open?.(),"Open instead"),i=T({class:"primary",title:"Place it here (Enter, or click the board)"},()=>t.place(),"Place"),s=[o("Rotate","R","rotate"),o("Flip","F","flip")],a=h("div",{class:"placement raised",role:"group","aria-label":"Pattern to place",hidden:!0},n,h("span",{class:"tools"},...s,i,r,o("Cancel","Escape","close"))),l=A();return{element:a,update:()=>{let d=t.placement?.source;if(l(d)&&(d?(e.focus({preventScroll:!0}),e.scrollIntoView({block:"nearest"})):a.matches(":focus-within")&&e.focus({preventScroll:!0})),a.hidden=!d,!d)return;let{rule:u}=d.pattern,p=!u.sameEntries(t.session.pattern.rule);$(n,p?`${d.name}, made for ${de(u)}`:d.name),r.hidden=!d.open}}}function go(t,e){let o=t.stopAskedFor+e;return t.view._tour?.stops[o]?(t.goToStop(o),!0):!1}function Ts({session:t}){let e=h("p"),o=h("span",{class:"count"}),n=h("span",{class:"spoken"}),r=h("div",{"aria-live":"polite","aria-atomic":"true"},n,e),i=h("div",{class:"words"},r),s=T({class:"outlined","aria-label":"Previous stop",title:"Previous stop (Page Up)"},()=>go(t,-1),q("left")),a=T({class:"primary","aria-label":"Next stop",title:"Next stop (Page Down)"},()=>go(t,1),q("right")),l=h("span",{class:"end-buttons"},s,o,a),c=h("div",{class:"tour",role:"group","aria-label":"Tour"},i,l),d=A();return{element:c,update:()=>{let p=t.view._tour;if(!d(p))return;if(c.hidden=!p,!p)return $(e,"");let{stops:m,shown:f}=p;for(let b of i.querySelectorAll("[data-caption]"))b.remove();i.append(...m.map(b=>h("div",{"data-caption":b.caption}))),$(e,m[f].caption),$(o,`${f+1} / ${m.length}`),o.style.minWidth=`${2*`${m.length}`.length+2}ch`,$(n,`Stop ${f+1} of ${m.length}. `),ue(s,f>0),ue(a,f<m.length-1)}}}var Fn={PageDown:1,PageUp:-1},Le={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,1],ArrowDown:[0,-1]};var As=60,td=4,Bs="input[type='text'], textarea, select",Rs=[["Arrows","Move the cursor"],["Enter","Do what a click on its cell would"],["Shift-arrows","Select"],["Alt-arrows","Move the selection"],["Ctrl/\u2318-arrows","Move the view"],["Page Down","Go on in a tour or the explainer; Page Up goes back"],["Escape","Give the keyboard back to the notebook"]];function Os(t,e,o,n,r){let i=a=>{if(!a.composedPath().includes(e))return;let l=Ls(o,a)||Et(a).length===1;t.toggleAttribute("data-lm-suppress-shortcuts",l)};addEventListener("keydown",i,{capture:!0,signal:n});let s=!1;e.addEventListener("focusin",({target:a})=>{s=a.matches(":focus-visible")}),e.addEventListener("pointerdown",()=>{s=!1}),e.addEventListener("keydown",a=>{let l=Ls(o,a);if(l&&!a.defaultPrevented&&!e.querySelector("dialog[open]")){if(nd(o,a,s,r))a.preventDefault();else if(a.key==="Escape")return od(t)}l?a.stopPropagation():a.key==="Enter"&&Gn(e)})}function Ls(t,e){let{key:o,ctrlKey:n,metaKey:r,altKey:i,shiftKey:s}=e,a=Et(e);if(/^F\d+$/.test(o))return!1;if(e.composedPath()[0].matches(Bs))return!/^mod\+(shift\+.|.)$/.test(a)||/^mod\+([acvxyz]|shift\+[vz])$/.test(a);let l=n||r||i;return o==="Enter"?!l&&!s:o in Le||o.length>1&&!l?!0:Object.values(ct(t)).some(({keys:c})=>c?.includes(a))}function Gn(t){t.closest(".app")?.querySelector(".board canvas")?.focus({preventScroll:!0})}function od(t){t.shadowRoot?.querySelector(":focus")?.blur(),t.closest(".jp-Cell")?.focus({preventScroll:!0})}function nd(t,e,o,n){let{key:r}=e,i=e.target;if(r in Fn&&Et(e)===r.toLowerCase())return rd(t,Fn[r],n);let s=i instanceof HTMLButtonElement,a=i instanceof HTMLCanvasElement;return i.matches(Bs)?(r==="Escape"&&Gn(i),r==="Escape"):s&&(r==="Enter"||r===" "&&o)||!s&&!a&&/^(Arrow|Enter|Home)/.test(r)&&!i.matches(".app")||!id(t,e)?!1:(s&&(r in Le||r===" ")&&Gn(i),!0)}function rd(t,e,o){let{session:n,panel:r}=t,i=n.view._tour;return(i?go(n,e):r?.stepBy?.(e,!o))?!0:o?(t.large&&t.setLarge(!1),o(e),!0):!!(i??r?.stepBy)}function id(t,e){let o=Et(e);if(Hn(t,o))return!0;let n=ct(t);if(e.repeat&&n.zoomIn.keys?.includes(o)&&t.camera.zoom>=td)return!0;let i=Object.values(n).find(({keys:s,native:a,hidden:l})=>s?.includes(o)&&!a&&!l);if(i)fo(i);else if(e.key in Le)sd(t,e);else if(o==="enter")ys(t);else if(o==="escape"&&t.large)t.setLarge(!1);else if(o==="escape"&&t.cursorShown)t.set({cursorShown:!1});else return!1;return!0}function sd(t,{key:e,shiftKey:o,altKey:n,ctrlKey:r,metaKey:i}){let{camera:s,tool:a,placement:l,selector:c}=t,d=Le[e],u=()=>t.setPose(we(s,-d[0]*As,d[1]*As));r||i?u():l?(t.cursorShown=!0,l.moveBy(d),t.reveal(l.at)):o?gs(t,d):n||a==="moveSelection"?t.editable&&c.move(d):a==="pan"||s.zoom<1?u():uo(t,d)}var ad="button:not([hidden]), textarea, [tabindex='0']";function yo(t,e,...o){let n=h("b"),r=T({"aria-label":"Close",title:"Close (Escape)"},u,q("close")),i=h("div",{class:"head"},n,r),s=h("dialog",{class:`raised ${t}`,tabindex:-1},i,...o),a=h("div",{class:"backdrop",tabindex:-1,hidden:!0},s),l=null,c=p=>{s.open=p,a.hidden=!p;for(let m of a.parentElement?.children??[])S(m,{inert:p&&!m.matches(".backdrop")})};function d(p,m){s.open||(l=a.parentElement?.querySelector(":focus")??null),$(n,p),S(s,{"aria-label":p}),c(!0),m.focus()}function u(){c(!1),(l?.offsetParent?l:e).focus({preventScroll:!0})}return a.addEventListener("keydown",p=>{if(p.key!=="Escape"&&p.key!=="Tab")return;if(p.preventDefault(),p.key==="Escape")return u();let m=[...s.querySelectorAll(ad)],f=m.indexOf(p.target);m.at(p.shiftKey?Math.max(f,0)-1:(f+1)%m.length)?.focus()}),{element:a,open:d,close:u}}var ld=[["Shift-drag","Move the view, as two fingers do"],["Ctrl/\u2318-drag","Select"],["Ctrl/\u2318-wheel","Zoom, as a pinch does"]];function Is(t,e){let o=h("div",{class:"sections"}),n=h("div",{class:"scrolling",tabindex:0,role:"region","aria-label":"List of keys"},o),r=yo("help",e,n);r.element.addEventListener("keydown",a=>{a.key==="?"&&(a.preventDefault(),r.close())});let i=()=>{if(!t.helpRequested)return;t.helpRequested=!1;let a=Object.entries(Nn(t)).flatMap(([l,c])=>{let d=Object.values(c).flatMap(s);return d.length>0?Vn(l,d):[]});o.replaceChildren(Vn("Cursor",Rs),...a,Vn("Pointer",ld)),r.open("Keys",n)};return{element:r.element,update:i};function s(a){let{keys:l=[],label:c,tip:d=c}=a;return l.length>0&&bo(t,a)?[[mo(l[0]),d]]:[]}}function Vn(t,e){let o=e.map(([n,r])=>zt(h("kbd",{},n),r));return h("table",{},h("caption",{},t),h("tbody",{},...o))}var jn=()=>matchMedia("(pointer: coarse)").matches,zs=t=>jn()?t.replace(/\bClick\b/g,"Tap").replace(/\bclick\b/g,"tap"):t;var Ds="Pinch to zoom, and drag with two fingers to move.";function _s({session:t}){let e=h("span",{role:"alert",tabindex:0}),o=T({"aria-label":"Dismiss"},()=>t.tell(""),q("close")),n=h("div",{class:"notice raised",hidden:!0},e,o);return{element:n,update:()=>{n.hidden=t.notice==="",$(e,t.notice)}}}function Ns(t){let{session:e}=t,o=h("p",{class:"hint"});return{element:o,update:()=>{if(o.hidden=!t.editable||t.tool!=="draw"||t.cursorShown||t.preview!==null||e.view.selection!==null||t.panel!==null||t.placement!==null||ye(e.pattern)>0||e.pattern.background,o.hidden)return;let r=F(e.view,"play")?", then press Play":"",i=zs(`Click or drag to draw cells${r}.`);$(o,jn()?`${i} ${Ds}`:i)}}}function Hs(t,e){let o=h("div",{class:"toasts",role:"status"});e.addEventListener("touchstart",()=>t.showToast(Ds),{once:!0,passive:!0});let n=A();return o.addEventListener("animationend",()=>o.replaceChildren()),{element:o,update:()=>{let{toast:i}=t;n(i)&&o.replaceChildren(i?h("p",{class:"toast raised"},i.text):"")}}}function wo(t){let e=new Map;return{add(o,n=""){let r=T({class:n},()=>fo(ct(t)[o]));return e.set(r,o),r},update(){let o=ct(t);for(let[n,r]of e)cd(n,o[r],Es(t,o[r]))}}}function cd(t,e,o){let{label:n,tip:r=n,keys:i=[],word:s=n,pressed:a,disabled:l}=e;if(S(t,{"aria-pressed":a?.toString(),hidden:!o}),ue(t,!l),t.getAttribute("aria-label")===n)return;let c=i.length>0?`${r} (${mo(i[0])})`:r;S(t,{"aria-label":n,title:c}),t.replaceChildren(q(e.icon),h("span",{class:"label"},s))}var dd=["moveSelection","rotate","flipX","flipY","copySelection","cut","paste","invert","fill","clearSelection","identifySelection","deselect"],pd=12;function Fs(t){let e=wo(t),o=h("div",{class:"selecting raised",role:"group","aria-label":"Selection",hidden:!0},...dd.map(r=>e.add(r)));return{element:o,update:()=>{let{camera:r,selector:i}=t,{bounds:s}=i;if(o.hidden=!s||t.placement!==null||!F(t.session.view,"edit"),!s||o.hidden||(e.update(),o.matches(":hover")))return;let[a,l]=[s[3]+1,s[1]].map(d=>_(r,d)),c=o.offsetHeight+pd;S(o,{"data-low":a<c&&l<r.height-c})}}}function Gs(t,e){let n=[Fs,Ps,$s,Hs,_s].map(r=>r(t,e));return{element:h("div",{class:"stack"},...n.map(r=>r.element)),update:()=>Dt(n)}}function Vs(t,e){let o=h("p"),n=h("p",{class:"complaint",role:"alert"}),r=h("textarea",{rows:8,spellcheck:"false"}),s=T({class:"primary"},()=>{try{io(t,r.value),a.close(),e.focus({preventScroll:!0})}catch(d){$(n,d.message),n.scrollIntoView({block:"nearest"})}},"Use this pattern"),a=yo("",e,o,r,n,s),l=A(),c=()=>{let{textPrompt:d}=t;if(!l(d)||!d)return;let{title:u,label:p,text:m=""}=d;$(o,d.advice),$(n,""),Object.assign(r,{value:m,readOnly:m!==""}),r.setAttribute("aria-label",p),s.hidden=r.readOnly,a.open(u,r),r.select(),r.scrollTop=0};return{element:a.element,update:c}}function js(t,{title:e,author:o,framed:n}){let r=h("h1",{},e,...o?[" ",h("small",{},o)]:[]);return{element:r,update:()=>{let s=!n&&!t.large&&F(t.session.view,"status");r.className=s?"title":"spoken"}}}function qn(t,e){let o=10**Math.max(0,Math.floor(Math.log10(t/e)));return o*([1,2,5].find(n=>n*o*e>=t)??10)}function Kn(t,e,o){let n=Math.ceil(t/o);return Array.from({length:Math.floor(e/o)-n+1},(r,i)=>(n+i)*o)}var ud=new Intl.NumberFormat("en",{notation:"compact",maximumSignificantDigits:4});function Un(t,e){return t<1e4||t>100*e?t.toLocaleString("en"):t<1e15?ud.format(t):t.toExponential(1)}var Ge=1e3,md=.65,vo=class{#e=U("path",{class:"line"});#t=U("path",{class:"area"});#o=U("path",{class:"rules"});#n=U("path",{class:"edits"});#r=h("i",{class:"present"});#a=h("i",{class:"future"});#l=h("i",{class:"hover"});yLabels=h("div",{class:"heights","aria-hidden":"true"});xLabels=h("div",{class:"times","aria-hidden":"true"});element=h("div",{class:"plot",role:"img","aria-label":"Population against generation"},U("svg",{viewBox:`0 0 ${Ge} ${Ge}`,preserveAspectRatio:"none"},this.#o,this.#t,this.#n,this.#e),this.#a,this.#l,this.#r);#i=0;#s=0;draw({first:e,last:o,points:n,edits:r}){[this.#i,this.#s]=[e,o];let i=n.map(([,g])=>g),s=Math.max(0,...i),a=qn(Math.max(s,1),4),l=a*Math.ceil(Math.max(s,1)/a),c=g=>(Ge*this.#d(g)).toFixed(2),d=g=>(Ge*(1-g/l)).toFixed(1),u=n.map(([g,y])=>`${c(g)} ${d(y)}`).join("L"),p=Kn(0,l,a);S(this.#e,{d:u&&`M${u}h0`}),S(this.#t,{d:u&&`M${u}V${Ge}H${c(n[0][0])}Z`}),S(this.#o,{d:p.map(g=>`M0 ${d(g)}H${Ge}`).join("")}),S(this.#n,{d:r.map(g=>`M${c(g)} 0V${Ge}`).join("")}),S(this.element,{"aria-label":`Population from generation ${e} to ${o}: at least ${Math.min(s,...i)}, at most ${s}`}),this.yLabels.replaceChildren(...p.reverse().map(g=>h("span",{},Un(g,a))));let f=Number.parseFloat(getComputedStyle(this.xLabels).fontSize)*(3+md*o.toLocaleString("en").length),b=qn(Math.max(o-e,1),O(this.xLabels.clientWidth/f,1,10));this.xLabels.replaceChildren(...Kn(e,o,b).map(g=>{let y=h("span",{},Un(g,b));return y.style.setProperty("--at",`${this.#d(g)}`),y}))}point(e,o){this.element.style.setProperty("--present",`${this.#d(e)}`),this.element.style.setProperty("--hover",`${this.#d(o??0)}`),this.#l.hidden=o===null,this.#a.hidden=e>=this.#s}generationAt({clientX:e}){let{left:o,width:n}=this.element.getBoundingClientRect(),r=O((e-o)/n,0,1);return this.#i+Math.round(r*(this.#s-this.#i))}#d(e){return O((e-this.#i)/Math.max(this.#s-this.#i,1),0,1)}};var fd=100;function qs(t){let{session:e}=t,o=new vo,n=h("input",{type:"range","aria-label":"Timeline"}),r=h("span",{class:"quiet"}),i=h("span",{class:"quiet edit-key"},"edit"),s=null,a="",l=!1,c=null,d=null,u=null,p=A(),m=async()=>{l=!0;try{[s,a]=[await e.chart(),""]}catch(v){a=`The chart stops here: ${v.message}`}t.changed.emit(),setTimeout(()=>{l=!1,t.changed.emit()},fd)},f=v=>{v===(d??e.pattern.generation)&&!e.running||(d=v,e.scrub(v))};n.addEventListener("input",()=>f(n.valueAsNumber));let b=()=>{u?.(),u=null};for(let v of[n,o.element]){v.addEventListener("pointerdown",({button:E})=>{E===0&&(u=e.group())});for(let E of["pointerup","pointercancel","lostpointercapture","blur"])v.addEventListener(E,b)}let g=v=>{c=o.generationAt(v),u&&f(c),t.changed.emit()};o.element.addEventListener("pointerdown",v=>{o.element.setPointerCapture(v.pointerId),g(v)}),o.element.addEventListener("pointermove",g),o.element.addEventListener("pointerleave",()=>{c=null,t.changed.emit()});let y=A(),w=()=>{let v=s?.complete===!1&&!a;!l&&(p(e.board,e.running,e.hasKernel)||v)&&m(),s&&y(s,t.size.width)&&o.draw(s),e.arriving||(d=null);let P=d??e.pattern.generation;S(n,{min:e.past.first,max:e.past.last}),n.value=`${P}`,S(n,{"aria-valuetext":`Generation ${P}`}),o.point(P,c),i.hidden=!s?.edits.length,$(r,a||(s?hd(s,c,e.running):""))},x=h("p",{},h("b",{},"Population"),r,i);return{below:h("div",{class:"chart"},x,o.yLabels,o.element,o.xLabels,n),update:w}}function hd(t,e,o){if(t.first===t.last)return"Play or step, and the chart follows.";if(e===null||t.points.length===0)return t.complete||o?"Click to go to a generation.":"Counting\u2026";let n=([s])=>Math.abs(s-e),[r,i]=t.points.reduce((s,a)=>n(a)<n(s)?a:s);return`${i.toLocaleString("en")} at generation ${r.toLocaleString("en")}`}var Be=(t,e,o=`${e}s`)=>`${t} ${t===1?e:o}`,Wn=({background:t})=>t?"dead cell":"live cell";function Ks(t,e){let{destination:o,view:n,pattern:r}=e;if(o!==null)return`On the way to generation ${o}.`;if(n.playing)return"Pause to explain a generation.";if(Ye(r))return"Zoom in to explain a part of this large pattern.";let{trace:i}=t;return i?(r.remote?"Of this large pattern, only the cells near the view are counted. ":"")+bd(t,i):"This pattern has reached the end of the plane."}function bd(t,e){if(t.mode==="predict")return vd(t,e);let{pattern:o,next:n,bits:r}=e,{population:i}=o.cells;switch(t.stage){case"population":return o.background?`Generation ${o.generation} has a live background, so we list its ${Be(i,"dead cell")} instead.`:`Generation ${o.generation} has ${Be(i,"live cell")}. That list is all we store.`;case"expand":{let{stamper:s,stamps:a}=t,l=r?"its weights on the 3 \xD7 3 square":"the 3 \xD7 3 square";return s?`${`Stamp ${a} of ${i}`}: ${D(s)} stamps ${l} around it${gd(e,s)}. The list now has ${e.entriesAfter(a)} entries.`:i===0?`There is no ${Wn(o)}, so nothing is stamped.`:`Each ${Wn(o)} has stamped ${l} around it: ${e.size("expand")} entries in all.`}case"tally":{let s=Be(e.size("tally"),"cell");return r?o.background?`The weights add up to a byte of dead neighbours for ${s}. Flip its bits to get the live ones.`:`The weights add up to a neighbour byte for each of ${s}: one bit for each live neighbour.`:`Counting the dots in each square turns ${e.size("expand")} entries into totals for ${s}.`}case"select":return`${r?"The dead and live tables decide":"The totals decide"}: ${yd(e)}${wd(e)}`;case"next":{let s=Be(n.cells.population,Wn(n));return`The selected cells are generation ${n.generation}: ${s}${n.background?" on a live background":""}.`}}}function gd(t,e){return t.sources(e).length>1?", and what crosses the edge wraps round":t.stamp(e).length<at.length?", and what crosses the edge is lost":""}function yd(t){let e=t.liveAmongStamped(t.pattern),o=t.liveAmongStamped(t.next),n=B(o,e).population,r=o.population-n,i=e.population-r;return`${Be(n,"is born","are born")} (+), ${Be(r,"survives","survive")} and ${Be(i,"dies","die")} (\xD7).`}function wd({pattern:t,next:e}){return!t.background&&!e.background?"":t.background?e.background?" Live entry 255 is 1, so the background stays alive.":" Live entry 255 is 0, so the whole background dies.":" Dead entry 0 is 1, so the whole background comes alive."}function vd({guesses:t,revealed:e},{next:o}){if(!e)return`Mark every cell that you expect to be ${o.background?"dead next, when the background is alive":"alive next"}. Marked: ${t.population}.`;let n=B(t,o.cells).population,r=t.population-n,i=o.cells.population-r;return i+n===0?`Exactly right: ${Be(r,"cell")}, none missed and none extra.`:`${r} right, ${i} missed and ${n} extra.`}var Xn=.42,Us=14,Yn=(t,e)=>We(t,e)===0,Tt=({camera:t,ratio:e})=>t.zoom/e;function Ws(t,e,o,n){let{stage:r,mode:i}=e,s=r==="next"?o.next:o.pattern;Ee(t,s,!1),s.rule.grid&&xd(t,s),i==="predict"?Md(t,e,o):r==="expand"?Sd(t,e,o,n):r==="tally"?kd(t,o):r==="select"&&$d(t,o)}function xd(t,{cells:e,rule:o,background:n}){let{paper:r,live:i}=t.palette,s=B(ze(e,o.grid),e);H(t,s,n?r:i,n?1:.22)}var Ys=({palette:t},{pattern:e},o)=>G(e,...o)?t.paper:t.text;function Sd(t,e,o,n){let{context:r,palette:i}=t,{stamper:s,stamps:a}=e,{cells:l}=o.pattern,c=s&&a<l.population,{grid:d}=o.pattern.rule,u=c?M.of(Y(l,a)):l,p=c?Mt(u,d):o.stamped,m=ze(u,d),f=s?o.sources(s):[];H(t,B(p,l),i.stamp,Tt(t)<Us?.5:.06);let b=s&&o.bits&&Tt(t)>=ae?o.stamp(s):[];for(let v of Tt(t)<Us?[]:te(t,p)){let E=b.some(P=>Yn(P.cell,v));for(let[P,L]of at){let be=[v[0]+P,v[1]+L];if(!m.has(...be)||o.bits&&P===0&&L===0)continue;let[Ot,qe,Ke,Uo]=ee(t,v),It=E?.05:.095*(f.some(pl=>Yn(pl,be))?n:1),K=E?.37:.29;r.fillStyle=i.stamp,r.beginPath(),r.arc(Ot+Ke*(.5+K*P),qe+Uo*(.5-K*L),Ke*It,0,2*Math.PI),r.fill()}}for(let{cell:v}of b){let E=b.reduce((P,L)=>P+(Yn(L.cell,v)?L.weight:0),0);Zn(t,v,`${E}`,Ys(t,o,v))}let[g,y,w,x]=d?.bounds??[-1/0,-1/0,1/0,1/0];for(let[v,E]of f){let P=.35*(1-n);re(t,i.stamp,3,[Math.max(v-1,g)-P,Math.min(E+1,x)+P],[Math.min(v+1,w)+P,Math.max(E-1,y)-P])}}function kd(t,e){let o=Tt(t)>=ae;H(t,B(e.stamped,e.pattern.cells),t.palette.stamp,o?.06:.5);for(let n of o?te(t,e.stamped):[])Zn(t,n,`${e.total(n)}`,Ys(t,e,n))}function $d(t,e){let{palette:o}=t,[n,r]=[e.pattern,e.next].map(s=>e.liveAmongStamped(s)),i=Tt(t)>=ae;tn(t,B(r,n),B(n,r),i);for(let s of i?te(t,e.stamped):[]){let a=e.fate(s),l={"is born":o.paper,survives:o.paper,dies:o.alarm,"stays dead":o.quiet}[a];Zn(t,s,`${e.total(s)}`,l,a==="stays dead"?400:600)}}function Md(t,e,{next:o}){let{palette:n,context:r}=t,i=e.revealed?B(o.cells,e.guesses):M.none;for(let s of[e.guesses,i].flatMap(a=>te(t,a))){let a=e.revealed?e.verdict(s):null,[l,c,d,u]=ee(t,s),p=a==="missed"||a==="extra"?n.dying:n.born;if(r.beginPath(),r.arc(l+d/2,c+u/2,Math.max(d*.33,2),0,2*Math.PI),r.fillStyle=a==="missed"?n.paper:p,r.fill(),r.strokeStyle=p,r.lineWidth=Math.max(1,d/16),r.stroke(),!a)continue;let m={right:Hr,extra:tt,missed:jt}[a];$e(t,s,m,a==="missed"?p:n.paper,!1)}}function Zn(t,e,o,n,r=600){let{context:i,camera:s}=t,[a,l,c,d]=ee(t,e),u=Math.ceil(s.zoom*Xn);i.font=`${r} ${u}px ${_e}`,i.textAlign="center",i.textBaseline="alphabetic",i.fillStyle=n,i.fillText(o,a+c/2,l+d/2+.36*u,.84*c)}var Ed=2e4,xo=class{constructor(e){this.session=e}session;mode="edit";guesses=M.none;revealed=!1;animationStart=-1/0;#e=null;#t=null;#o;dropStaleState(){this.stage!=="expand"&&(this.#e=null),this.stage!=="population"&&this.mode==="predict"&&(this.mode="ask")}get stage(){return this.session.view.stage}get trace(){let{pattern:e,view:o}=this.session,n=this.#o;if(n?.pattern===e&&n.bits===o.bits)return this.#t;n&&n.pattern.generation!==e.generation&&this.#r(),this.#o={pattern:e,bits:o.bits};try{let r=Ye(e);this.#t=r?null:new po(e,o.bits||!Fe(e))}catch{this.#t=null}return this.#t}get stamps(){return Math.min(this.#e??1/0,this.session.pattern.cells.population)}get stamper(){return this.stage!=="expand"||this.#e===null?null:Y(this.session.pattern.cells,this.stamps).at(-1)??null}get guessing(){return this.mode==="predict"&&!this.revealed}go(e,o=null){this.#e=this.session.pattern.remote?null:o,this.session.setView({stage:e,playing:!1})}setMode(e){e==="predict"&&(this.#r(),this.go("population"),this.session.setPrediction([])),this.mode=e,this.session.changed.emit()}toggleGuess(e){this.guesses=this.guesses.with([e],!this.guesses.has(...e)),this.session.setPrediction(this.guesses.list()),this.session.changed.emit()}reveal(e){this.revealed=e,this.session.setPrediction(this.guesses.list()),this.session.changed.emit()}forward(e){let{population:o}=this.session.pattern.cells;if(this.guessing)this.reveal(!0);else if(this.stage==="population")this.#n(1);else if(this.stage==="expand"&&this.stamps<o)this.#n(this.stamps+1);else if(this.stage!=="next")this.go(pe[pe.indexOf(this.stage)+1]);else if(e)this.session.destination===null&&(this.session.step(),this.go("population"));else return!1;return!0}backward(){if(this.mode==="predict"&&this.revealed)this.reveal(!1);else if(this.stage==="tally")this.go("expand",this.session.pattern.cells.population);else if(this.stage==="expand"&&this.stamps>1&&!this.session.pattern.remote)this.go("expand",this.stamps-1);else if(this.stage!=="population")this.go(pe[pe.indexOf(this.stage)-1]);else{if(this.session.destination!==null)return!0;if(this.#a())this.go("next");else return!1}return!0}verdict(e){let o=this.trace?.next,n=o!==void 0&&G(o,...e)!==o.background;return this.guesses.has(...e)?n?"right":"extra":n?"missed":null}#n(e){this.animationStart=performance.now(),this.go("expand",e)}#r(){this.guesses=M.none,this.revealed=!1}#a(){let{pattern:e,start:o,replayable:n}=this.session.board,r=e.generation-o.generation;if(!n||r<1)return!1;let i=e.generation-1,s=Math.max(1,e.cells.tiles.size,o.cells.tiles.size);return r*s<=Ed&&!e.remote&&!o.remote&&!this.session.stepper&&this.session.past.last===e.generation?this.session.edit([{kind:"reset"},{kind:"advance",to:i}]):(this.session.goTo(i),!0)}};var Xs=32;function Zs(t,e,o,n,r=gt(t)){let i=o?1.5*Xs:16,s={...e,width:e.width-i,height:e.height-i},a=Cd(t,s,o,n,r);return a.zoom<ae||t.remote?a:we(a,i/2,-i/2)}function Cd(t,e,o,n,r){let i=o?Math.ceil(Xs/Xn):ae+4,{cells:s}=t,a=w=>Oe(yt(w,1),e,o?160:56),l=s.bounds??[-1,-1,1,1],[c,d,u,p]=l,[m,f]=[a(r??l),a(l)];if(n||m.zoom>=i)return m;if(t.remote)return{center:e.center,zoom:Math.max(i,e.zoom)};if(f.zoom>=i)return f;if((u-c+1)*i<=e.width&&(p-d+1)*i<=e.height||s.population===0)return{center:f.center,zoom:i};let[g,y]=Pd(s,e.center);return{center:[g+.5,y+.5],zoom:i}}function Pd({tiles:t},[e,o]){let n=([a,l])=>Math.hypot(a-e,l-o),r=({x:a,y:l})=>n([(a+.5)*32,(l+.5)*32]),i=[...t.values()].reduce((a,l)=>Math.min(a,r(l)),1/0),s=[...t].filter(([,a])=>r(a)<=i+64);return new M(new Map(s)).list().reduce((a,l)=>n(l)<n(a)?l:a)}var Jn=`"""The Game of Life as a tally.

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
`;var Ad="count == 3 or (count == 4 and cell in population)";function Ld(t,{bits:e,pattern:o,next:n}){let r=o.rule.grid?"_on_grid":"";if(!e){let l=`step${r}`;return{population:[[l],"def step"],expand:[[l,`expand${r}`],"entries ="],tally:[[l,"tally"],"counts ="],select:[["select",l],"if count"],next:[[l],"return set"]}[t]}let i=`weighted_tally${r}`,s=r||o.background||n.background?"step_on_background":"step_by_table";return{population:[[s],"def step"],expand:[[i,"expand"],"totals[entry]"],tally:[[i],"return totals"],select:[[s],"if rule["],next:[[s],"}"]}[t]}function Js(t,e){let[o,n]=Ld(t,e),r=o.map(Bd).join(`

`).split(`
`),i=r.findIndex(a=>a.trimStart().startsWith(n)),s=Fe(e.pattern);return s&&!e.bits&&(r[i]=r[i].replace(Ad,Rd(s))),{lines:r,running:i}}function Bd(t){let e=Jn.indexOf(`def ${t}(`),[o]=Jn.slice(e).split(/\r?\n\r?\n/);return o.replace(/\r/g,"").replace(/\n +""".*"""/,"").trimEnd()}function Rd({dead:t,live:e}){let o=s=>s.length===1?`count == ${s[0]}`:`count in {${s.join(", ")}}`,r=[[t.filter(s=>e.includes(s)),""],[e.filter(s=>!t.includes(s))," and cell in population"],[t.filter(s=>!e.includes(s))," and cell not in population"]].filter(([s])=>s.length>0);return r.map(([s,a])=>a&&r.length>1?`(${o(s)}${a})`:o(s)+a).join(" or ")||"False"}var Qn=180;function Qs(t,e,o,n=Qn){let r=e==="expand"&&o!==null?t.entriesAfter(o):t.size(e),i=(l,c,d,u=0)=>({title:`${l}: ${r} ${r===1?c.replace(/s$/,""):c}`,entries:d,before:u,after:r-u-d.length}),s=l=>({cell:l,text:D(l)}),a=l=>({cell:l,text:`${D(l)}: ${t.total(l)}`});switch(e){case"population":return i("population","cells",Y(t.pattern.cells,n).map(s));case"expand":{let l=Math.floor(n/9),c=Y(t.pattern.cells,o??l),d=c.slice(-l).flatMap(u=>t.stamp(u).map(({cell:p,weight:m})=>({cell:p,text:t.bits?`${D(p)} +${m}`:D(p),fresh:o!==null&&u===c.at(-1)})));return i("entries","in the list",d,t.entriesAfter(c.length)-d.length)}case"tally":return i(t.bits?"totals":"counts","cells",Y(t.stamped,n).map(a));case"select":return i("selected","cells",Y(t.next.cells,n).map(a));case"next":return i("next population","cells",Y(t.next.cells,n).map(s))}}var Od=/(\b(?:def|return|for|in|if|or|and|not|else)\b|->)/,Id=60,zd={right:"\u2713 Right",missed:"! Missed",extra:"\xD7 Extra"};function oa(t,e){let o=h("div",{class:"source",tabindex:0,role:"region","aria-label":"Python source"}),n=new Map,r=A(),i=A(),s=(p,m,...f)=>{let b=h("li",{class:m},...f);return n.set(b,p),b},a=({target:p})=>n.get(p.closest("li"))??null;o.addEventListener("pointerover",p=>t.set({pointed:a(p)})),o.addEventListener("pointerleave",()=>t.set({pointed:null})),o.addEventListener("click",p=>t.set({picked:a(p)}));let l=({title:p,entries:m,before:f,after:b})=>{let g=(x,v)=>x>0?[h("li",{class:"rest"},`\u2026 ${x} ${v}`)]:[],y=m.map(({cell:x,text:v,fresh:E})=>s(x,E?"fresh":"",v)),w=h("ul",{tabindex:0,"aria-label":p},...g(f,"earlier"),...y,...g(b,"more"));return h("div",{class:"value"},h("b",{},p),w)},c=p=>{let{stage:m,stamper:f,stamps:b}=e,{lines:g,running:y}=Js(m,p),w=l(Qs(p,m,f?b:null));return g.flatMap((x,v)=>v===y?[ea(x,!0),w]:[ea(x,!1)])},d=p=>{let m=B(e.guesses,p.next.cells),b=[["missed",B(p.next.cells,e.guesses)],["extra",m],["right",B(e.guesses,m)]].flatMap(([g,y])=>Y(y,Id).map(w=>s(w,g,h("b",{},zd[g])," ",p.why(w))));return[h("ul",{class:"verdicts",tabindex:0,"aria-label":"Verdicts"},...b)]};return{element:o,update:()=>{let{trace:p,stage:m,stamper:f,stamps:b,mode:g,revealed:y,guesses:w}=e,x=g==="predict"&&y,v=r(p,m,f&&b,x&&w,t.large);v&&(o.matches(":focus-within")&&o.focus({preventScroll:!0}),n.clear(),o.replaceChildren(...p?x?d(p):c(p):[]),ta([...o.querySelectorAll(".fresh")].at(-1)));let E=t.inspected&&D(t.inspected);if(!(!i(E)&&!v)){for(let[P,L]of n)P.classList.toggle("pointed",D(L)===E);!t.pointed&&!v&&ta(o.querySelector(".pointed"))}}}}function ea(t,e){let o=t.trimStart().split(Od),n=h("code",{class:e?"running":void 0,"aria-current":e?"step":void 0},...o.map((r,i)=>i%2?h("b",{},r):r));return n.style.setProperty("--indent",`${(t.length-t.trimStart().length)/2}ch`),n}function ta(t){let e=t?.parentElement;if(!t||!e)return;let o=t.offsetTop+t.offsetHeight-e.clientHeight;e.scrollTop=Math.min(t.offsetTop,Math.max(e.scrollTop,o))}function na({session:t},e){let o=h("div",{class:"spoken"}),n=A();return{element:o,update:()=>{let{stage:i}=e,s=(i==="tally"||i==="select")&&!t.running&&e.trace;n(s,i)&&o.replaceChildren(s?Dd(s,i==="select"):"")}}}function Dd(t,e){let o=Y(t.stamped,Qn),n=t.size("tally"),r=o.length<n?`the first ${o.length} of `:"",i=c=>e?[c]:[],s=["Cell",t.bits?"Total":"Count","Now",...i("Next")],a=o.map(c=>zt(D(c),`${t.total(c)}`,G(t.pattern,...c)?"alive":"dead",...i(t.fate(c)))),l=s.map(c=>h("th",{scope:"col"},c));return h("table",{},h("caption",{},`Tally: ${r}${n} cells, top row first`),h("thead",{},h("tr",{},...l)),h("tbody",{},...a))}var _d=160,Nd={edit:"Click a cell to change it and see what would happen.",ask:"Click any cell to ask why.",predict:"Click a cell to mark it, and again to take the mark off."};function ra(t){let{session:e}=t,o=new xo(e),n=(i,s)=>{t.set({picked:null});let a=i>0?o.forward(s):o.backward();return o.stamper&&t.reveal(o.stamper),a},r=[Hd(o),oa(t,o),Fd(t,o,n),na(t,o)];return{above:r[0].element,beside:r[1].element,below:h("div",{class:"explained"},r[2].element,r[3].element),update(){o.dropStaleState(),o.mode==="edit"&&!t.editable&&(o.mode="ask");for(let i of r)i.update()},draw(i){let{trace:s,animationStart:a}=o,l=Ue()?1:Math.min(1,(performance.now()-a)/_d);s&&!e.running?Ws(i,o,s,l):Ee(i,e.pattern,t.showsDifference),l<1&&t.changed.emit()},picks:()=>o.mode!=="edit",pick:i=>o.guessing&&o.toggleGuess(i),describe:i=>o.guessing&&o.guesses.has(...i)?"Marked.":"",fitPose:i=>Zs(e.pattern,t.camera,t.large,i,t.extent),stepBy:n,shownGeneration(){let i=o.stage==="next"&&!e.running&&o.trace?.next;return i&&!e.pattern.remote?{generation:i.generation,population:i.cells.population}:null}}}function Hd(t){let e=pe.map(()=>h("b")),o=pe.map((i,s)=>T({},()=>t.go(i),h("span",{},i)," ",e[s])),n=()=>{pe.forEach((i,s)=>{let a=t.guessing&&s>2;$(e[s],a?"?":`${t.trace?.size(i)??""}`),S(o[s],{"aria-current":i===t.stage?"step":void 0})})},r=o.map(i=>h("li",{},i));return{element:h("ol",{class:"rail","aria-label":"Stages"},...r),update:n}}function Fd(t,e,o){let{session:n}=t,r=h("p",{class:"caption"}),i=h("p",{class:"why"}),s=h("span"),a=T({"aria-label":"Previous",title:"Previous (Page Up)",class:"outlined"},()=>o(-1,!0),q("left")),l=T({class:"primary forward",title:"Continue (Page Down)"},()=>o(1,!0),s,q("right")),c=T({class:"outlined",title:"Skip to the end of expand"},()=>{l.focus(),e.go("expand")},"Stamp all"),d=[ft("A click on the board",[["edit","Edit","A click changes a cell"],["ask","Ask why","A click asks what happens to a cell, and why"],["predict","Predict","Mark the cells that you expect next, then reveal them"]],{get:()=>e.mode,set:f=>e.setMode(f),allows:f=>f!=="edit"||t.editable}),ft("The stamp",[[!1,"Counts","The stamp of ones, for a rule of counts on a dead background"],[!0,"Bits","The weighted stamp, for any rule"]],{get:()=>e.trace?.bits??!1,set:f=>n.setView({bits:f}),allows:f=>f||Fe(n.pattern)!==null})],u=h("div",{class:"words"},r,i),p=h("div",{class:"controls"},...d.map(f=>f.element),h("span",{class:"end-buttons"},c,a,l)),m=()=>{let{trace:f,mode:b,guessing:g,stage:y,stamps:w}=e,{running:x}=n;S(u,{"aria-live":x?"off":"polite"}),$(r,Ks(e,n));let v=!g&&!x&&t.inspected;$(i,v&&f?f.why(v):Nd[b==="predict"&&!g?"ask":b]),i.classList.toggle("answer",!!v),$(s,g?"Reveal":"Continue"),ue(l,f!==null),c.hidden=y!=="expand"||w===n.pattern.cells.population;for(let E of d)E.update()};return{element:h("div",{class:"narration"},u,p),update:m}}var ia=[{name:"L",kind:"other",description:"Four cells that settle into a beehive: the worked example of the tally.",finder:"",rule:"B3/S23",rle:"o$3o!",top_left:[0,1]},{name:"block",kind:"still life",description:"Four cells that never change.",finder:"",rule:"B3/S23",rle:"2o$2o!"},{name:"beehive",kind:"still life",description:"Six cells that never change.",finder:"",rule:"B3/S23",rle:"b2o$o2bo$b2o!"},{name:"loaf",kind:"still life",description:"Seven cells that never change, often left behind by a soup.",finder:"",rule:"B3/S23",rle:"b2o$o2bo$bobo$2bo!"},{name:"boat",kind:"still life",description:"The only still life of five cells.",finder:"",rule:"B3/S23",rle:"2o$obo$bo!"},{name:"tub",kind:"still life",description:"Four cells round an empty middle.",finder:"",rule:"B3/S23",rle:"bo$obo$bo!"},{name:"ship",kind:"still life",description:"A boat with one more cell. In spite of its name it never moves.",finder:"",rule:"B3/S23",rle:"2o$obo$b2o!"},{name:"barge",kind:"still life",description:"A tub made one step longer, along the diagonal.",finder:"",rule:"B3/S23",rle:"bo$obo$bobo$2bo!"},{name:"long boat",kind:"still life",description:"A boat made one step longer, along the diagonal.",finder:"",rule:"B3/S23",rle:"bo$obo$bobo$2b2o!"},{name:"pond",kind:"still life",description:"A ring of eight cells that never changes.",finder:"",rule:"B3/S23",rle:"b2o$o2bo$o2bo$b2o!"},{name:"eater",kind:"still life",description:"A hook of seven cells that can swallow a glider and mend itself.",finder:"",rule:"B3/S23",rle:"2o$o$b3o$3bo!"},{name:"blinker",kind:"oscillator",description:"Three cells in a line that turn from flat to upright and back.",finder:"John Conway",rule:"B3/S23",rle:"3o!"},{name:"toad",kind:"oscillator",description:"Six cells that repeat every 2 generations.",finder:"Simon Norton",rule:"B3/S23",rle:"b3o$3o!"},{name:"beacon",kind:"oscillator",description:"Two blocks whose touching corners blink, every 2 generations.",finder:"John Conway",rule:"B3/S23",rle:"2o$o$3bo$2b2o!"},{name:"clock",kind:"oscillator",description:"Six cells that seem to tick round, every 2 generations.",finder:"Simon Norton",rule:"B3/S23",rle:"2bo$obo$bobo$bo!"},{name:"pulsar",kind:"oscillator",description:"A large, symmetric oscillator that repeats every 3 generations.",finder:"John Conway",rule:"B3/S23",rle:"2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!"},{name:"mold",kind:"oscillator",description:"A loaf with a flickering rim that repeats every 4 generations.",finder:"Achim Flammenkamp",rule:"B3/S23",rle:"3b2o$2bo2bo$o2bobo$4bo$ob2o$bo!"},{name:"octagon 2",kind:"oscillator",description:"A ring that swells and shrinks every 5 generations.",finder:"Sol Goodman and Arthur Taber",rule:"B3/S23",rle:"3b2o$2bo2bo$bo4bo$o6bo$o6bo$bo4bo$2bo2bo$3b2o!"},{name:"figure eight",kind:"oscillator",description:"Two squares that burst and form again every 8 generations.",finder:"Simon Norton",rule:"B3/S23",rle:"3o$3o$3o$3b3o$3b3o$3b3o!"},{name:"kok's galaxy",kind:"oscillator",description:"Four arms that swirl and return every 8 generations.",finder:"Jan Kok",rule:"B3/S23",rle:"6ob2o$6ob2o$7b2o$2o5b2o$2o5b2o$2o5b2o$2o$2ob6o$2ob6o!"},{name:"tumbler",kind:"oscillator",description:"Turns upside down and back again every 14 generations.",finder:"George Collins",rule:"B3/S23",rle:"bo5bo$obo3bobo$o2bobo2bo$2bo3bo$2b2ob2o!"},{name:"pentadecathlon",kind:"oscillator",description:"An oscillator that repeats every 15 generations.",finder:"John Conway",rule:"B3/S23",rle:"2bo4bo$2ob4ob2o$2bo4bo!"},{name:"queen bee shuttle",kind:"oscillator",description:"Goes to and fro every 30 generations; two of them make the first gun.",finder:"Bill Gosper",rule:"B3/S23",rle:"9bo$7bobo$6bobo$2o3bo2bo$2o4bobo$7bobo8b2o$9bo8bobo$20bo$20b2o!"},{name:"twin bees shuttle",kind:"oscillator",description:"A mirrored pair that goes to and fro every 46 generations.",finder:"Bill Gosper",rule:"B3/S23",rle:"b2o$b2o2$15bo$2o13b2o8b2o$2o14b2o7b2o$11b2o2b2o4$11b2o2b2o$2o14b2o$2o13b2o$15bo2$b2o$b2o!"},{name:"glider",kind:"spaceship",description:"Five cells that travel one cell diagonally every 4 generations.",finder:"Richard K. Guy",rule:"B3/S23",rle:"bo$2bo$3o!"},{name:"lightweight spaceship",short:"LWSS",kind:"spaceship",description:"Nine cells that travel two cells sideways every 4 generations.",finder:"John Conway",rule:"B3/S23",rle:"o2bo$4bo$o3bo$b4o!"},{name:"middleweight spaceship",short:"MWSS",kind:"spaceship",description:"One cell longer than the lightweight, and just as fast.",finder:"John Conway",rule:"B3/S23",rle:"2bo$o3bo$5bo$o4bo$b5o!"},{name:"heavyweight spaceship",short:"HWSS",kind:"spaceship",description:"Two cells longer than the lightweight, and just as fast.",finder:"John Conway",rule:"B3/S23",rle:"2b2o$o4bo$6bo$o5bo$b6o!"},{name:"canada goose",kind:"spaceship",description:"A glider that tows a long body, one cell diagonally every 4 generations.",finder:"Jason Summers",rule:"B3/S23",rle:"3o$o9b2o$bo6b3obo$3b2o2b2o$4bo$8bo$4b2o3bo$3bobob2o$3bobo2bob2o$2bo4b2o$2b2o$2b2o!"},{name:"spider",kind:"spaceship",description:"A wide ship that crawls one cell every 5 generations.",finder:"David Bell",rule:"B3/S23",rle:"9bo7bo$3b2obobob2o3b2obobob2o$3obob3o9b3obob3o$o3bobo5bobo5bobo3bo$4b2o6bobo6b2o$b2o9bobo9b2o$b2ob2o15b2ob2o$5bo15bo!"},{name:"weekender",kind:"spaceship",description:"Travels two cells every 7 generations.",finder:"David Eppstein",rule:"B3/S23",rle:"bo12bo$bo12bo$obo10bobo$bo12bo$bo12bo$2bo3b4o3bo$6b4o$2b4o4b4o2$4bo6bo$5b2o2b2o!"},{name:"loafer",kind:"spaceship",description:"Pushes a loaf one cell every 7 generations; unknown until 2013.",finder:"Josh Ball",rule:"B3/S23",rle:"b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o!"},{name:"copperhead",kind:"spaceship",description:"Creeps one cell every 10 generations; unknown until 2016.",finder:"zdr",rule:"B3/S23",rle:"b4o2$bo2bo$ob2obo$o4bo2$o4bo$2o2b2o$6o$bo2bo$2b2o$2b2o!"},{name:"gosper glider gun",kind:"gun",description:"Sends out a glider every 30 generations, and so grows for ever.",finder:"Bill Gosper",rule:"B3/S23",rle:"24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"},{name:"new gun",kind:"gun",description:"Two twin bees shuttles that send out a glider every 46 generations.",finder:"Bill Gosper",rule:"B3/S23",rle:"25b2o5b2o$25b2o5b2o12$27b2ob2o$26bo5bo2$25bo7bo$25bo2bobo2bo$25b3o3b3o5$17bo$2o15b2o$2o16b2o$13b2o2b2o4$13b2o2b2o$2o16b2o7b2o$2o15b2o8b2o$17bo!"},{name:"b-52 bomber",kind:"gun",description:"Has two barrels, and each sends out a glider every 104 generations.",finder:"Noam Elkies",rule:"B3/S23",rle:"b2o$b2o17bo$19bobo12bobo$20bo12bo$2o7b2o23bo2bo$2obo5b2o23bobobo$3bo23bo7bo2bo$3bo23b2o7b2o$o2bo17b2o5bo$b2o18bo$21b3o$36b2o$36b2o$b2o$o2bo$obobo16bobo4b2o5b2o$bo2bo17b2o4b2o5b2obo$5bo12bo3bo15bo$2bobo12bobo18bo$18bo16bo2bo$36b2o!"},{name:"simkin glider gun",kind:"gun",description:"Just 36 cells that send out a glider every 120 generations.",finder:"Michael Simkin",rule:"B3/S23",rle:"2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$20bo$21b3o$23bo!"},{name:"r-pentomino",kind:"methuselah",description:"Five cells that take 1,103 generations to settle.",finder:"",rule:"B3/S23",rle:"b2o$2o$bo!"},{name:"b-heptomino",kind:"methuselah",description:"Seven cells that settle after 148 generations, with two gliders away.",finder:"",rule:"B3/S23",rle:"ob2o$3o$bo!"},{name:"pi-heptomino",kind:"methuselah",description:"An arch of seven cells that takes 173 generations to settle.",finder:"",rule:"B3/S23",rle:"3o$obo$obo!"},{name:"thunderbird",kind:"methuselah",description:"Six cells that stay symmetric through the 243 generations they take to settle.",finder:"",rule:"B3/S23",rle:"3o2$bo$bo$bo!"},{name:"diehard",kind:"methuselah",description:"Seven cells that vanish after 130 generations.",finder:"",rule:"B3/S23",rle:"6bo$2o$bo3b3o!"},{name:"acorn",kind:"methuselah",description:"Seven cells that take 5,206 generations to settle.",finder:"Charles Corderman",rule:"B3/S23",rle:"bo$3bo$2o2b3o!"},{name:"rabbits",kind:"methuselah",description:"Nine cells that take 17,331 generations to settle.",finder:"Andrew Trevorrow",rule:"B3/S23",rle:"o3b3o$3o2bo$bo!"},{name:"blinker puffer",kind:"puffer",description:"Flies at half a cell a generation, and drops a blinker every 8.",finder:"Robert Wainwright",rule:"B3/S23",rle:"3bo$bo3bo$o$o4bo$5o4$b2o$2ob3o$b4o$2b2o2$5b2o$3bo4bo$2bo$2bo5bo$2b6o!"},{name:"puffer train",kind:"puffer",description:"Two spaceships escort an engine that leaves a wide, smoking trail.",finder:"Bill Gosper",rule:"B3/S23",rle:"b3o11b3o$o2bo10bo2bo$3bo4b3o6bo$3bo4bo2bo5bo$2bo4bo8bo!"},{name:"space rake",kind:"puffer",description:"A fleet that sends out a glider every 20 generations as it flies.",finder:"",rule:"B3/S23",rle:"11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$8b4o3b2ob2o$11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o!"},{name:"noah's ark",kind:"puffer",description:"Sixteen cells that crawl diagonally for ever, strewing many kinds of debris.",finder:"Charles Corderman",rule:"B3/S23",rle:"10bobo$9bo$10bo2bo$12b3o6$bo$obo2$o2bo$2b2o$3bo!"},{name:"ten-cell growth",kind:"puffer",description:"Only ten cells, yet they go on laying blocks for ever.",finder:"Paul Callahan",rule:"B3/S23",rle:"6bo$4bob2o$4bobo$4bo$2bo$obo!"},{name:"max",kind:"other",description:"Grows in all four directions, and fills the plane with stripes.",finder:"Tim Coe",rule:"B3/S23",rle:"18bo$17b3o$12b3o4b2o$11bo2b3o2bob2o$10bo3bobo2bobo$10bo4bobobobob2o$12bo4bobo3b2o$4o5bobo4bo3bob3o$o3b2obob3ob2o9b2o$o5b2o5bo$bo2b2obo2bo2bob2o$7bobobobobobo5b4o$bo2b2obo2bo2bo2b2obob2o3bo$o5b2o3bobobo3b2o5bo$o3b2obob2o2bo2bo2bob2o2bo$4o5bobobobobobo$10b2obo2bo2bob2o2bo$13bo5b2o5bo$b2o9b2ob3obob2o3bo$2b3obo3bo4bobo5b4o$2b2o3bobo4bo$2b2obobobobo4bo$5bobo2bobo3bo$4b2obo2b3o2bo$6b2o4b3o$7b3o$8bo!"},{name:"highlife replicator",kind:"other",description:"In HighLife, it becomes two copies of itself in 12 generations.",finder:"Nathan Thompson",rule:"B36/S23",rle:"2b3o$bo2bo$o3bo$o2bo$3o!"},{name:"seeds moon",kind:"spaceship",description:"In Seeds, four cells that go one cell a generation, the most that anything can.",finder:"",rule:"B2/S",rle:"o$bo$bo$o!"},{name:"tlife t",kind:"spaceship",description:"In tlife, the T of four cells flies one cell every 5 generations.",finder:"",rule:"B3/S2-i34q",rle:"3o$bo!"},{name:"move puffer",kind:"puffer",description:"In the rule Move, a small engine that leaves a trail behind it.",finder:"",rule:"B368/S245",rle:"o$bo$bo$bo$bo$o!"},{name:"aircraft carrier",kind:"still life",description:"Two corners of three cells that hold each other still.",finder:"",rule:"B3/S23",rle:"2o$o$2bo$b2o!"},{name:"beehive with tail",kind:"still life",description:"A beehive with a hook of four cells.",finder:"",rule:"B3/S23",rle:"2o$bo$bob2o$2bo2bo$3b2o!"},{name:"bi-pond",kind:"still life",description:"Two ponds that touch.",finder:"",rule:"B3/S23",rle:"4b2o$3bo2bo$3bo2bo$b2ob2o$o2bo$o2bo$b2o!"},{name:"big S",kind:"still life",description:"Fourteen cells in the shape of the letter.",finder:"",rule:"B3/S23",rle:"3b2o$3bobo$5bo$b4o$o$obo$b2o!"},{name:"bipole",kind:"oscillator",description:"The shortest barber pole, which repeats every 2 generations.",finder:"",rule:"B3/S23",rle:"2o$obo2$2bobo$3b2o!"},{name:"block on table",kind:"still life",description:"A block that holds a table of six cells still.",finder:"",rule:"B3/S23",rle:"o2bo$4o2$2b2o$2b2o!"},{name:"boat-tie",kind:"still life",description:"Two boats, bow to bow.",finder:"",rule:"B3/S23",rle:"4bo$3bobo$3b2o$b2o$obo$bo!"},{name:"boat with long tail",kind:"still life",description:"A boat with a tail of five cells.",finder:"",rule:"B3/S23",rle:"ob2o$2o2bo$3bobo$4b2o!"},{name:"canoe",kind:"still life",description:"A diagonal line with both ends turned the same way.",finder:"",rule:"B3/S23",rle:"2o$obo$3bo$4bo$3b2o!"},{name:"dead spark coil",kind:"still life",description:"A spark coil whose halves are too close to spark.",finder:"",rule:"B3/S23",rle:"2o3b2o$obobobo$2bobo$obobobo$2o3b2o!"},{name:"elevener",kind:"still life",description:"Eleven cells that never change.",finder:"",rule:"B3/S23",rle:"4b2o$5bo$2b3o$2bo$obo$2o!"},{name:"half-bakery",kind:"still life",description:"Two loaves that touch, also called a bi-loaf.",finder:"",rule:"B3/S23",rle:"4b2o$3bo2bo$3bobo$b2obo$o2bo$obo$bo!"},{name:"hat",kind:"still life",description:"Nine cells in a crown and a brim.",finder:"",rule:"B3/S23",rle:"2bo$bobo$bobo$2ob2o!"},{name:"integral sign",kind:"still life",description:"Nine cells in the shape of the symbol.",finder:"",rule:"B3/S23",rle:"2o$obo$2bo$2bobo$3b2o!"},{name:"long barge",kind:"still life",description:"A tub made two steps longer.",finder:"",rule:"B3/S23",rle:"bo$obo$bobo$2bobo$3bo!"},{name:"long ship",kind:"still life",description:"A ship made one step longer.",finder:"",rule:"B3/S23",rle:"2o$obo$bobo$2b2o!"},{name:"long snake",kind:"still life",description:"A snake with one more cell in its middle.",finder:"",rule:"B3/S23",rle:"2o$o$bo$2bo$b2o!"},{name:"loop",kind:"still life",description:"Ten cells that curl round and never change.",finder:"",rule:"B3/S23",rle:"bobo$ob2o$o$b3o$3bo!"},{name:"mango",kind:"still life",description:"A slanting ring of eight cells.",finder:"",rule:"B3/S23",rle:"bo$obo$o2bo$bobo$2bo!"},{name:"moose antlers",kind:"still life",description:"Two hooks that branch from one cell.",finder:"",rule:"B3/S23",rle:"2o5b2o$o7bo$b3ob3o$3bobo$4bo!"},{name:"paperclip",kind:"still life",description:"Fourteen cells bent round on themselves.",finder:"",rule:"B3/S23",rle:"b2o$ob3o$o4bo$b3obo$3b2o!"},{name:"shillelagh",kind:"still life",description:"Eight cells in the shape of a club.",finder:"",rule:"B3/S23",rle:"2o$obo$2bo$bo$b2o!"},{name:"ship on boat",kind:"still life",description:"A ship and a boat, bow to bow.",finder:"",rule:"B3/S23",rle:"4bo$3bobo$3b2o$b2o$obo$2o!"},{name:"ship-tie",kind:"still life",description:"Two ships, bow to bow.",finder:"",rule:"B3/S23",rle:"4b2o$3bobo$3b2o$b2o$obo$2o!"},{name:"snake",kind:"still life",description:"Six cells that wind through two rows.",finder:"",rule:"B3/S23",rle:"ob2o$2obo!"},{name:"spark coil",kind:"oscillator",description:"A spark that flickers between two halves, every 2 generations.",finder:"",rule:"B3/S23",rle:"2o4b2o$obo2bobo$2bo2bo$obo2bobo$2o4b2o!"},{name:"table on table",kind:"still life",description:"Two tables of six cells that hold each other still.",finder:"",rule:"B3/S23",rle:"o2bo$4o2$4o$o2bo!"},{name:"trans-boat with tail",kind:"still life",description:"A boat with a hook of four cells.",finder:"",rule:"B3/S23",rle:"2o$bo$bobo$2bobo$3b2o!"},{name:"tub with tail",kind:"still life",description:"A tub with a hook of four cells.",finder:"",rule:"B3/S23",rle:"2o$bo$bobo$2bobo$3bo!"},{name:"very long boat",kind:"still life",description:"A boat made two steps longer.",finder:"",rule:"B3/S23",rle:"bo$obo$bobo$2bobo$3b2o!"}];var So=ia;function At(t){let{rle:e,rule:o,top_left:[n,r]=[0,0]}=t,i=new he(o);[i.name,i.author]=[t.name,t.finder],i.readComment(t.description),i.readRule(o);let{cells:s}=kt(e,{cells:1/0,tiles:1/0}).pattern;return i.joinedWith(ke(s,[n,r])).pattern}function sa(t){let e=t.split(/\s+/).map(er).filter(Boolean);if(e.length===0)return[...So];let o=(...r)=>{let i=r.map(er);return e.every(s=>i.some(a=>a.includes(s.replace(/(?<=...)s$/,""))))},n=[({name:r,short:i=""})=>[r,i].map(er).includes(e.join("")),({name:r})=>o(r),({name:r,kind:i})=>o(r,i),r=>o(r.name,r.kind,r.finder,r.rule,r.description)];return[...new Set(n.flatMap(r=>So.filter(r)))]}function er(t){return t.normalize("NFD").toLowerCase().replace(/[^\p{L}\p{N}]/gu,"")}function aa(t){let e,o=f=>{e=f;for(let[b,g]of r){let y=b===f;S(g,{"aria-current":y&&"true",tabindex:y?0:-1})}m.style.visibility=f?"":"hidden",f&&($(c,f.name),$(d,Vd(f)),$(u,f.description))},n=f=>{o(f),f&&t.startPlacement({name:f.name,pattern:At(f)})},r=new Map(So.map(f=>{let b=ho(At(f).cells),g=h("span",{},f.name),y=T({title:f.description},()=>n(f),b,g);return y.addEventListener("focus",()=>o(f)),[f,y]})),i=h("div",{class:"cards",role:"group","aria-label":"Library"});i.addEventListener("keydown",f=>jd(i,f));let s=h("p",{class:"no-match",role:"status"}),a=h("input",{type:"text","aria-label":"Search patterns",placeholder:"Search by name, kind or finder",spellcheck:"false",autocomplete:"off",autocapitalize:"off"}),l=()=>{let f=sa(a.value);i.replaceChildren(...f.flatMap(b=>r.get(b)??[])),i.scrollTop=0,$(s,f.length>0?"":`No pattern matches \u201C${a.value.trim()}\u201D.`),o(f[0])};a.addEventListener("input",l),a.addEventListener("keydown",({key:f})=>f==="Enter"&&n(e));let[c,d,u]=[h("b"),h("span"),h("p")],p=T({class:"outlined",title:"Put it in place of the board, under its own rule"},()=>e&&no(t,At(e)),"Open as board"),m=h("div",{class:"pattern-details"},h("div",{},h("p",{},c," ",d),u),p);return l(),{beside:h("div",{class:"library"},a,s,i),below:m,update:()=>S(p,{hidden:!t.editable})}}function Vd(t){let{kind:e,rule:o,finder:n}=t,r=`${At(t).cells.population} cells`;return[e!=="other"&&e,r,o,n&&`found by ${n}`].filter(Boolean).join(" \xB7 ")}function jd(t,e){let o=getComputedStyle(t).gridTemplateColumns.split(" ").length,n={ArrowLeft:-1,ArrowRight:1,ArrowUp:-o,ArrowDown:o}[e.key];if(!n)return;e.preventDefault();let r=[...t.querySelectorAll("button")];r[r.indexOf(e.target)+n]?.focus()}var qd={none:"No symmetry",mirror:"Mirror",rotation:"Rotation",all:"All eight"};function la(t,e,o){let n=e.map(([i,s])=>h("option",{value:i,hidden:i===""},s)),r=h("select",{"aria-label":t,title:t},...n);return r.addEventListener("change",()=>o(r.value)),r}function ca(t,e){let o=ft("Level of detail",[["counts","9 counts","Group the entries by the number of neighbours"],["shapes","51 shapes","Group the entries that are turns and mirror images of each other"],["entries","256 entries","Show every entry"]],{get:()=>t.level,set:p=>t.set({level:p,picked:null})}),n=Ri.map(({name:p,text:m})=>({name:p,rule:ce(m)})),r=la("Preset",[["","Presets"],...n.map(({name:p})=>[p,p])],p=>t.change(ce(p))),i=la("Symmetry lock",Object.entries(qd),p=>t.setLock(p)),s=(p,m,f)=>T({class:"outlined",title:m},f,p),a=s("Inspect","A click picks a cell or an entry, and changes nothing",()=>t.set({inspecting:!t.inspecting})),l=h("span",{class:"end-buttons"},s("Random","A random rule at this level of detail",()=>t.randomise()),s("Mutate","Flip one entry that this pattern uses",()=>e(t.mutate()))),c=[a,r,i,l];return{element:h("div",{class:"controls rule-actions"},o.element,...c),update:()=>{for(let m of c)S(m,{hidden:!t.editable});o.update();let p=n.find(({rule:m})=>m.sameEntries(t.rule))?.name??"";r.value!==p&&(r.value=p),i.value!==t.lock&&(i.value=t.lock),S(a,{"aria-pressed":`${t.inspecting}`})}}}var tr=Array.from({length:256},(t,e)=>e),da=[0,1,2,3,4,5,6,7,8],or={counts:da.map(t=>[{name:`${t}`,bytes:tr.filter(e=>ne(e)===t)}]),shapes:da.map(t=>St.filter(e=>e.count===t).map(({name:e,entries:o})=>({name:e,bytes:o}))),entries:tr.slice(0,16).map(t=>tr.slice(16*t,16*t+16).map(e=>({name:`${e}`,bytes:[e]})))},ko=(t,{bytes:e})=>e.map(o=>256*+t+o),nr=(t,e)=>t.next(e>=256,e&255),Lt=(t,e)=>e.filter(o=>nr(t,o)).length,pa=(t,e)=>ko(t>=256,{bytes:Wt(t&255,e)});function rr(t,e,o,n){let r=new Set(e.flatMap(i=>pa(i,n)));return X.from((i,s)=>r.has(256*+i+s)?o:t.next(i,s))}function ir(t,e){return X.from((o,n)=>{let r=pa(256*+o+n,e);return 2*Lt(t,r)>=r.length})}var Kd=.22,Ud=.45;function ua(t,e){let o=X.from(()=>!1);for(let n of[!1,!0]){let r=or[t].flat().filter(({bytes:[i]})=>(t!=="entries"||i===Math.min(...Wt(i,e)))&&(n||ne(i)>1)&&Math.random()<(n?Ud:Kd));o=rr(o,r.flatMap(i=>ko(n,i)),!0,e)}return o}var Wd=1e4,ma=(t,e)=>t.generation===e.generation&&t.background===e.background&&et(t.cells,e.cells),$o=class{used=new Set;#e;#t;#o;follow({pattern:e,start:o},n){if(e===this.#o)return!0;let r=performance.now()+n,i=this.#t;for(!i||!this.#e||!ma(o,this.#e)||i.generation>e.generation?(this.used.clear(),i=this.#n(o.generation<=e.generation&&!e.remote&&!o.remote?o:e)):(!i.rule.equals(e.rule)||e.remote)&&(i=this.#n(e)),e.generation-i.generation>Wd&&(i=this.#n(e)),this.#e=o;i.generation<e.generation&&performance.now()<r;)i=this.#n(i.cells.population>k.playPopulation?e:De(i));return i.generation<e.generation?!1:(ma(i,e)||(this.used.clear(),this.#n(e)),this.#o=e,!0)}#n(e){let o=new Uint8Array(512);o[He(e)]=1,co(e,n=>{o[n]=1});for(let[n,r]of o.entries())r&&this.used.add(n);return this.#t=e,e}};var Yd={counts:"counts",isotropic:"shapes",positional:"entries"},Mo=class{constructor(e){this.session=e;this.level=Yd[Ni(this.rule)]}session;level;lock="none";pointed=null;picked=null;usage=new $o;#e=!1;get rule(){return this.session.pattern.rule}get editable(){return this.session.view.editable}get inspecting(){return this.#e||!this.editable}set inspecting(e){this.#e=e}set(e){Object.assign(this,e),this.session.changed.emit()}change(e){e.sameEntries(this.rule)||this.session.edit([{kind:"rule",text:de(e.withGrid(this.rule.grid))}])}dropStaleState(){this.lock==="none"||ir(this.rule,this.lock).sameEntries(this.rule)||(this.lock="none")}beginDrag(){let e=this.session.group(),o=new AbortController;o.signal.addEventListener("abort",e);for(let n of["pointerup","pointercancel","blur"])addEventListener(n,()=>o.abort(),{capture:n!=="blur",signal:o.signal})}setEntries(e,o){this.change(rr(this.rule,e,o,this.lock))}flipped(e){return!e.every(o=>nr(this.rule,o))}flip(e){this.setEntries(e,this.flipped(e))}setLock(e){this.change(ir(this.rule,e)),this.set({lock:e})}randomise(){this.change(ua(this.level,this.lock))}mutate(){let e=He(this.session.pattern),o=[...this.usage.used].filter(r=>r!==e),n=o[Math.floor(Math.random()*o.length)]??e;return this.flip([n]),n}},Ve=t=>t?"Live":"Dead";function Bt(t){return{name:`${Ve(t>=256)} entry ${t&255}`,entries:[t]}}function Eo(t,e,o,n){S(t,{spellcheck:"false",autocomplete:"off",autocapitalize:"off"});let r=null,i="",s=u=>{(u||e.notice===i)&&e.tell(u),i=u,S(t,{"aria-invalid":u?"true":void 0})},a=()=>{r=e.pattern.rule,t.value=o(),S(t,{"data-long":t.value.length>11}),i&&s("")},l=()=>{try{e.view.editable&&n(t.value),a()}catch(u){s(u.message)}},c=t;return c.addEventListener("change",l),c.addEventListener("keydown",u=>{u.key==="Escape"&&a(),u.key==="Enter"&&(u.preventDefault(),l())}),{element:t,update:()=>{S(t,{readonly:!e.view.editable}),r?.equals(e.pattern.rule)||a()}}}function fa(t,e,o){let n=o?32:0,r=h("textarea",{class:"hex",rows:2,"aria-label":`${Ve(o)} table in hex`});return Eo(r,t,()=>Array.from(e.rule.bytes.slice(n,n+32),a=>a.toString(16).padStart(2,"0")).join(""),a=>{let l=a.replace(/\s/g,""),c=/[^0-9a-f]/i.exec(l);if(c)throw new Error(`'${c[0]}', character ${c.index+1}, is not a hex digit.`);if(l.length!==64)throw new Error(`A table is 32 bytes: 64 hex digits, not ${l.length}.`);let d=e.rule.bytes.slice();d.set(Array.from({length:32},(u,p)=>Number.parseInt(l.slice(2*p,2*p+2),16)),n),e.change(new X(d))})}var sr=In.toReversed();function ha(t,e,o){let n=sr.map(d=>h("span",{},d?`${d}`:"")),r=h("div",{class:"weights","aria-hidden":"true"},...n),[i,s]=[h("p",{class:"caption"}),h("p",{class:"why"})],a=T({class:"outlined"},()=>{let d=o();d&&e.flip(d.entrySet.entries)}),l=()=>{let d=o(),u=d?.entrySet.entries??[],p=u[0]??0;sr.forEach((b,g)=>{S(n[g],{"data-live":(p&(b||256))!==0})});let[m,f]=d?Xd(e,d):["Point at a cell to see the entry that decides it, or at an entry to see its cells.",e.editable?"To pick one without changing it, switch on Inspect.":"This board's rule cannot be changed."];S(c,{"aria-live":t.running?"off":"polite"}),$(i,m),$(s,f),$(a,u.length>1?"Flip these entries":"Flip this entry"),ue(a,d!==null),S(a,{hidden:!e.editable})},c=h("div",{class:"words"},i,s);return{element:h("div",{class:"inspector"},r,c,a),update:l}}function Xd({rule:t},{entrySet:e,cell:o,governs:n}){let{name:r,entries:i}=e,s=i[0]>=256,a=Lt(t,i),l=[["stays dead","is born"],["dies","survives"]][+s][+(a>0)];if(i.length>1){let m=a===0||a===i.length?`: such a cell ${l}`:"";return[`${r} is ${i.length} entries, of which ${a} are set${m}.`,n]}let c=i[0]&255,d=sr.filter(m=>c&m),u=d.length>1?` = ${d.join(" + ")}`:"",p=`byte ${lo(c)}${u} = ${c}`;return o?[`${o} is ${s?"alive":"dead"}, with neighbour ${p}.`,`${r} is ${a}, so it ${l}. ${n}`]:[`${r} is ${a}: such a cell ${l}.`,`Neighbour ${p}. ${n}`]}function ba(t,e){let o=h("span"),n=h("div",{role:"group","aria-label":`${Ve(e)} table`}),r=h("span",{class:"purpose"},e?"survives":"is born"),i=h("p",{},h("b",{},Ve(e))," ",o,r),s=h("p",{class:"columns"},h("span",{},"live neighbours"),h("span",{},"entries set")),a=new Map,l=[],c=A(),d=A(),u=f=>{a.clear(),l=or[f].map(g=>g.map(y=>{let w=Zd(f,e,y),{name:x}=w,v=h("button",{type:"button",tabindex:-1,"aria-label":x,title:x},...Jd(f,e,y));return a.set(v,w),v})),l[0][0].tabIndex=0,S(n,{class:`groups ${f}-level`}),s.hidden=f!=="counts";let b=()=>f==="counts"?h("span"):"";n.replaceChildren(...l.map(g=>h("div",{},...g,b())))};Qd(n,t,f=>a.get(f?.closest("button"))??null),ep(n,()=>l);let p=()=>{let{level:f,rule:b,usage:g}=t;if(c(f)&&u(f),!d(f,b,[...g.used].join()))return;let y=0;for(let[w,{entries:x}]of a){let v=Lt(b,x),E=x.some(L=>g.used.has(L));y+=v,S(w,{"aria-pressed":v===0||v===x.length?`${v>0}`:"mixed","aria-description":E?"used by this pattern":void 0,"data-used":E});let P=f==="counts"&&w.nextElementSibling;P&&$(P,`${v}/${x.length}`)}$(o,`${y}/256`)},m=f=>{for(let[b,{entries:g}]of a)b.classList.toggle("marked",f.length===1?g.includes(f[0]):f.includes(g[0]))};return{element:h("div",{class:"table"},i,s,n),update:p,mark:m}}function Zd(t,e,o){let n=ko(e,o);return t==="entries"?Bt(n[0]):{name:`${Ve(e)} ${t==="counts"?"count":"shape"} ${o.name}`,entries:n}}function Jd(t,e,{name:o,bytes:[n]}){let r=(l,c)=>`M${4*(l+1)} ${4*(1-c)}h3.4v3.4h-3.4z`,i=l=>le.map(([c,d],u)=>(n>>u&1)===l?r(c,d):"").join(""),a=U("svg",{viewBox:"0 0 11.4 11.4","aria-hidden":"true"},U("path",{d:i(1)+(e?"M5.7 4a1.7 1.7 0 1 0 .01 0z":"")}),U("path",{d:i(0),opacity:.13}));return t==="entries"?[a]:[a,h("span",{},o)]}function Qd(t,e,o){let n=null,r=(i,s)=>o(t.getRootNode().elementFromPoint(i,s));t.addEventListener("pointerdown",({target:i,button:s,clientX:a,clientY:l})=>{let c=o(i);n=c&&s===0&&!e.inspecting?{from:c,last:[a,l]}:null}),t.addEventListener("pointermove",({clientX:i,clientY:s,buttons:a})=>{let l=r(i,s);if(l!==e.pointed&&e.set({pointed:l}),!n||a!==1)return;let[c,d]=n.last,u=Math.ceil(Math.hypot(i-c,s-d)/4),p=new Set;for(let f=1;f<=u;f++)p.add(r(c+(i-c)*f/u,d+(s-d)*f/u));n.last=[i,s],p.delete(n.from);let m=[...p].flatMap(f=>f?.entries??[]);m.length!==0&&(n.value===void 0&&e.beginDrag(),n.value??=e.flipped(n.from.entries),e.setEntries([...n.from.entries,...m],n.value))}),t.addEventListener("click",({target:i,detail:s})=>{let a=o(i);!a||s>0&&n?.value!==void 0||(e.set({picked:a}),e.inspecting||e.flip(a.entries))}),t.addEventListener("pointerleave",()=>e.set({pointed:null})),t.addEventListener("focusin",({target:i})=>e.set({picked:o(i)}))}function ep(t,e){t.addEventListener("keydown",o=>{if(!(o.key in Le))return;o.preventDefault();let n=e(),r=o.target,i=n.findIndex(d=>d.includes(r)),[s,a]=Le[o.key],l=n[i-a];(s?n.flat()[n.flat().indexOf(r)+s]:l?.[n[i].indexOf(r)]??l?.at(-1))?.focus()}),t.addEventListener("focusin",({target:o})=>{for(let n of e().flat())n.tabIndex=n===o?0:-1})}var tp=6;function ga(t){let{session:e}=t,o=new Mo(e),n=null,r=M.none,[i,s,a]=[A(),A(),A()],l=[!1,!0].map(f=>ba(o,f)),c=[!1,!0].map(f=>fa(e,o,f)),d=ca(o,f=>o.set({picked:Bt(f)})),u=ha(e,o,()=>n),p=l.map((f,b)=>h("div",{},f.element,c[b].element)),m=()=>{let{pattern:f}=e;i(t.picked)&&t.picked&&(o.picked=null),s(o.picked)&&o.picked&&(t.picked=null),t.hovered&&(o.pointed=null);let b=o.pointed?null:t.inspected,g=b?Bt(bs(f,b)):o.pointed??o.picked;if(a(f.cells,f.background,g?.name)&&(r=g?np(f,g.entries):M.none),!g)return null;let{population:y}=r,w=Ye(f),x=g.entries.includes(He(f))?"It governs the whole background.":w?"Zoom in to see the cells that it governs.":`It governs ${y} cell${y===1?"":"s"} ${f.remote?"near the view":"now"}.`;return{entrySet:g,governs:x,cell:b?D(b):void 0}};return{above:d.element,beside:h("div",{class:"tables"},...p,op()),below:u.element,update(){o.dropStaleState(),o.usage.follow(e.board,tp)||t.changed.emit(),n=m();for(let f of[d,u,...l,...c])f.update();for(let f of l)f.mark(n?.entrySet.entries??[])},draw(f){Ee(f,e.pattern,t.showsDifference),rp(f,r)},picks:()=>o.inspecting,fitPose:f=>{let{camera:b,fitPose:g}=t;return f||e.fitRequest||g.zoom>=b.zoom/4?g:{center:b.center,zoom:b.zoom}}}}function op(){let t=(e,o)=>h("span",{},h("i",e),o);return h("p",{class:"legend"},t({class:"set"},"alive next"),t({class:"mixed"},"mixed"),t({"data-used":""},"used by this pattern"))}function np(t,e){let o=new Set(e),n=[];return co(t,(r,i,s)=>o.has(r)&&n.push([i,s])),M.of(n)}function rp(t,e){let{context:o,camera:n,palette:r,ratio:i}=t;if(n.zoom<me*i){H(t,e,r.stamp);return}for(let s of te(t,e)){let[a,l,c,d]=ee(t,s);re(t,r.stamp,2,s),o.fillStyle=r.stamp,o.fillRect(a+c*.3,l+d*.3,c*.4,d*.4)}}var ip={explain:ra,rule:ga,patterns:aa,chart:qs},ya=["above","beside","below"];function wa(t,e){let[o,n,r]=ya.map(c=>h("div",{class:c})),i={above:o,beside:n,below:r},s={},a=!0;return{...i,update:()=>{let c=e.session.view.panel;c&&(s[c]??=ip[c](e));let d=(c&&s[c])??null;if(d!==e.panel){Object.assign(e,{panel:d,picked:null,pointed:null}),e.needsFit||=!a&&d?.fitPose!==void 0;for(let u of ya)i[u].replaceChildren(d?.[u]??"")}a=!1,S(t,{"data-panel":c??!1,"data-beside":!!d?.beside}),d?.update()}}}var je=class{#e=new Set;listen(e){return this.#e.add(e),()=>this.#e.delete(e)}emit(){for(let e of[...this.#e])e()}};var Co=class{constructor(e,o,n){this.source=e;this.anchor=o;this.onChange=n;let{cells:r}=e.pattern,[i,s,a,l]=r.bounds??[0,0,0,0],[c,d]=[i+Math.floor((a-i)/2),s+Math.floor((l-s)/2)];this.cells=ke(r,[-c,-d])}source;anchor;onChange;cells;hovered=null;get at(){return this.hovered??this.anchor}moveTo(e){[this.anchor,this.hovered]=[e,null],this.onChange()}moveBy([e,o]){this.moveTo([this.at[0]+e,this.at[1]+o])}rotate(){this.#e(([e,o])=>[o,-e])}flip(){this.#e(([e,o])=>[-e,o])}#e(e){this.cells=M.of(this.cells.list().map(e)),this.onChange()}};function ar(t,e,o){let n=ie(t,e);return o&&Ie(o.bounds,e)&&et(B(n,Po(o)),o.covered)&&B(o.cells,n).population===0?o:{bounds:e,cells:n,covered:M.none}}var Po=({cells:t,covered:e})=>B(t,e);function va(t,e,o){return{...t,covered:B(ie(e,t.bounds),Po(o))}}function xa({bounds:t,cells:e},o){return{bounds:Ma(Nt(t,o)),cells:ke(e,o),covered:M.none}}function Sa(t,e){let[o,n,r,i]=t.bounds,[s,a]=[r-o,i-n],l=Math.trunc((s-a)/2),[c,d]=[o+l,n-l];return $a(t,Ma([c,d,c+a,d+s]),([u,p])=>e>0?[c+(i-p),d+(u-o)]:[c+(p-n),d+(r-u)])}function ka(t,e){let[o,n,r,i]=t.bounds;return $a(t,t.bounds,([s,a])=>e==="x"?[o+(r-s),a]:[s,n+(i-a)])}function $a({cells:t},e,o){return{bounds:e,cells:M.of(t.list().map(o)),covered:M.none}}function Ma(t){if(J([t[0],t[1]])&&J([t[2],t[3]]))return t;throw new RangeError("it goes past the limit on coordinates, \xB12^52")}var sp=.5,lr=k.playPopulation,Ea=`the limit is ${lr.toLocaleString("en")} cells`,To=class{constructor(e){this.session=e}session;#e=null;#t="";get bounds(){return this.session.view.selection}get cells(){let{bounds:e}=this;return e?ar(this.session.pattern.cells,e,this.#e).cells:M.none}select(e){this.#e=null,Ie(e,this.bounds)||this.session.setView({selection:e})}selectAll(){this.select(Re(this.session.pattern))}copy(){return this.#i(e=>{this.#a(e);let{pattern:o}=this.session;return{...o,cells:ie(o.cells,e),remote:void 0,info:void 0}})}move(e){this.#o(o=>xa(o,e))}rotate(e){this.#o(o=>Sa(o,e))}flip(e){this.#o(o=>ka(o,e))}clear(){this.#i(e=>this.#l(this.#r(e),M.none))}invert(){this.#n(e=>!this.session.pattern.cells.has(...e))}fill(){this.#n(()=>Math.random()<sp!==this.session.pattern.background)}#o(e){this.#i(o=>{let n=ar(this.#r(o),o,this.#e),r=va(e(n),this.session.pattern.cells,n);this.#a(r.bounds),this.#l(Po(n),r.cells)&&(this.select(r.bounds),this.#e=r)})}#n(e){this.#i(o=>{let n=Je(o,this.session.pattern.rule.grid?.bounds??o);if(!n)return;let[r,i,s,a]=n;if((s-r+1)*(a-i+1)>lr)throw new RangeError(`${Qe(n)} is too large to invert or fill: ${Ea}`);this.#l(this.#r(n),M.of([...Pr(n)].filter(e)))})}#r(e){let{pattern:o,view:n,arriving:r,hasKernel:i}=this.session,s=n.playing&&(o.remote||n.speed>k.predictedSpeed);if(i&&(s||r))throw new RangeError("Python is ahead of what the board shows. Pause first");this.#a(e);let a=ie(o.cells,e);if(a.population<=lr)return a;throw new RangeError(`the selection holds too many cells for the page: ${Ea}`)}#a(e){let{remote:o}=this.session.pattern,n=o&&Je(e,o.bounds);if(!(!n||o.window&&Ie(Je(n,o.window),n)))throw new RangeError("the page holds only a part of this large pattern, and not all of the selection. Zoom in on a smaller one, or use life.selected and its commands in Python")}#l(e,o){let{background:n}=this.session.pattern,r=[...Ae(B(e,o).list(),n),...Ae(B(o,e).list(),!n)];return r.length===0||this.session.edit(r)?!0:(this.#t=this.session.notice,!1)}#i(e){let{session:o,bounds:n}=this;if(!n)return null;o.notice===this.#t&&o.tell("");try{return e(n)}catch(r){if(!(r instanceof RangeError))throw r;return this.#t=`That was refused: ${r.message}.`,o.tell(this.#t),null}}};var ap=[-4503599627370496,-4503599627370496,4503599627370496,4503599627370496],lp=2,Ca=4,cp=.375,dp=[8,256],Ao=class{constructor(e,o){this.session=e;this.page=o;this.selector=new To(e)}session;page;changed=new je;goTo=new je;size={width:0,height:0};tool="draw";pointer=null;pointerDown=!1;preview=null;followCenter=null;pointed=null;picked=null;cursorShown=!1;helpRequested=!1;large=!1;needsFit=!1;panel=null;placement=null;textPrompt=null;toast=null;selector;get camera(){let{center:e,zoom:o}=this.session.view;return{center:this.followCenter??e,zoom:o,...this.size}}get extent(){let{pattern:e,view:o}=this.session,{highlights:n=[],labels:r=[]}=o._marks??{},s=[...n.flatMap(([,a])=>a),...r.map(([a])=>a)].map(a=>[...a,...a]);return s.length>0?s.reduce(Xo,gt(e)??s[0]):gt(e)}get fitPose(){return Oe(this.extent,this.size,(this.large?lp:1)*k.fit.zoom)}get editable(){return this.session.view.editable}get tooSmallToAim(){return this.session.view.zoom<Ca}get cursor(){return this.cursorShown?this.picked:null}get showsChanges(){let{view:e,pattern:o}=this.session;return e.changes&&!this.panel?.draw&&on(o)}get hovered(){let e=this.pointer&&j(this.camera,this.pointer);return e&&Q(this.session.pattern,e)?e:null}get inspected(){let e=this.pointed??this.cursor??(this.panel?.picks?.()?this.picked??this.hovered:this.hovered??this.picked);return e&&_t(this.session.pattern,e)?e:null}get scheme(){let{theme:e}=this.session.view;return e==="auto"?si():e}get showsDifference(){return this.session.running&&ei(this.session.pattern)}set(e){Object.assign(this,e),this.changed.emit()}setLarge(e){this.set({large:e,needsFit:!0})}showToast(e){this.set({toast:{text:e}})}dropStaleState(){this.editable||(this.placement=null),this.tool==="moveSelection"&&!(this.editable&&this.selector.bounds)&&(this.tool="select")}isOnSelection(e){let{bounds:o}=this.selector;return this.editable&&o!==null&&Ze(o,e)}clampToGrid([e,o]){let[n,r,i,s]=this.session.pattern.rule.grid?.bounds??ap;return[O(e,n,i),O(o,r,s)]}paint(e,o){e.length>0&&this.session.edit(Ae(e,o))}setPose({center:e,zoom:o}){let n=this.session.view.follow&&`${e}`!=`${this.camera.center}`;this.followCenter=null,n&&this.session.setView({follow:!1}),this.session.setView({center:e,zoom:o})}zoomBy(e,o){this.setPose(bt(this.camera,e,this.session.view.follow?void 0:o))}zoomInToAim(e){this.setPose(bt(this.camera,Ca,e)),this.showToast("Zoomed in: the cells were too small to draw on")}fit(e=!0){let{session:o}=this,n=(e?null:fi(this))??this.panel?.fitPose?.(e)??this.fitPose;this.needsFit=!1,this.followCenter=null,o.setView(n,o.fitRequest)}pick(e){Q(this.session.pattern,e)&&(this.set({picked:e}),this.panel?.pick?.(e))}reveal(e){let o=Mr(this.camera,e);o&&this.setPose(o)}startPlacement(e){if(!this.editable)return;let{camera:o}=this,{zoom:n}=Oe(e.pattern.cells.bounds,o,1/0);n<o.zoom&&this.setPose({center:o.center,zoom:n});let r=this.cursor??j(o,[o.width/2,o.height/2]);this.set({placement:new Co(e,r,()=>this.changed.emit())})}place(){let{session:e,placement:o}=this;if(!o)return;let[n,r]=o.at,i=o.cells.list().map(([s,a])=>[s+n,a+r]);i.every(J)?e.edit(Ae(i,!e.pattern.background))&&(e.tell(""),this.set({placement:null})):e.tell("That was refused: it goes past the limit on coordinates, \xB12^52.")}randomSoup(){let{width:e,height:o,zoom:n,center:r}=this.camera,[i,s]=[e,o].map(p=>O(Math.round(.6*p/n),...dp)),a=Math.round(r[0]-i/2),l=Math.round(r[1]-s/2),c=Array.from({length:i*s},(p,m)=>[a+m%i,l+Math.floor(m/i)]).filter(p=>Q(this.session.pattern,p));if(c.length===0){this.session.tell("A soup goes in the middle of the view, which is outside the grid. Press Fit.");return}let d=c.filter(()=>Math.random()<cp);this.session.edit([{kind:"clear"},...Ae(d,!0)])&&(s*n>o||s*n<o/4)&&this.fit()}};function pp(t){let{session:e,page:o}=t,n=[],r=(s,a)=>n.push({text:s,role:"alert",actions:a}),i={"Download the drawing":()=>st(t,e.board.start)};if(e.orphaned&&r("Python is no longer connected. Run the cell again, or download the drawing.",i),e.stepper?.failure&&r(e.stepper.failure,{}),e.saveError&&r(e.saveError,i),o?.autosave.atRisk&&r("This browser cannot store your changes here. They will be lost when you leave.",{"Save the page":()=>Qt(t)}),o?.autosave.offer){let{autosave:s}=o,{time:a,hasOriginal:l}=o.autosave.offer,c=new Date(a).toLocaleString("en",{dateStyle:"medium",timeStyle:"short"}),d={"Restore my changes":()=>s.restore("edited"),...l&&{"Restore as first drawn":()=>s.restore("original")},Discard:()=>s.discard()};n.push({text:`You changed this board on ${c}.`,role:"status",actions:d})}return n}function Pa(t){let e=h("div",{class:"banners"}),o=A();return{element:e,update:()=>{if(t.pointerDown)return;let r=pp(t);if(!o(r.map(({text:s,actions:a})=>s+Object.keys(a)).join()))return;let i=r.map(({text:s,role:a,actions:l})=>{let c=Object.entries(l).map(([d,u],p)=>T({class:p===0?"primary":"outlined"},u,d));return h("div",{class:"banner"},h("p",{role:a},s),...c)});e.replaceChildren(...i)}}}function up(t){let e=/^(\d+)(?:(e|\^|\*\*)(\d+))?$/i.exec(t.replace(/[\s,_]/g,""));if(!e)return null;let[,o,n,r]=e,i=Number(o),s=n?/e/i.test(n)?+`${i}e${r}`:i**Number(r):i;return Number.isSafeInteger(Math.round(s))?Math.round(s):null}function Ta({session:t,goTo:e},o){let n=T({class:"go-to",title:"Go to a generation (G)"},()=>i(!0)),r=h("input",{type:"text",hidden:!0,"aria-label":"Go to generation",placeholder:"Go to: 500, 2^20","data-long":!0}),i=s=>{r.hidden=!s,r.value="",s&&r.focus()};return e.listen(()=>i(!0)),r.addEventListener("blur",()=>i(!1)),r.addEventListener("keydown",s=>{if(s.key!=="Enter"&&s.key!=="Escape")return;s.preventDefault();let a=up(r.value);if(s.key==="Enter"&&a===null){t.tell("A generation is a whole number below 2^53, such as 500, 1e6 or 2^20.");return}s.key==="Enter"&&a!==null&&t.goTo(a),n.focus()}),{element:h("span",{class:"generation"},n,r),update:()=>$(n,o())}}function Aa(t){let o=h("input",{type:"text","aria-label":"Rule text",title:"Type a rule, such as B36/S23 or HighLife, and press Enter"}),n=i=>{let s=ce(i);s.equals(t.pattern.rule)||t.edit([{kind:"rule",text:de(s)}])},{update:r}=Eo(o,t,()=>de(t.pattern.rule),n);return{element:h("label",{class:"rule-field"},"Rule",o),update:r}}function La(t){let{session:e}=t,[o,n,r,i]=["count","details","warning","pointer"].map(p=>h("span",{class:p})),s=p=>{let m=t.panel?.shownGeneration?.();return m?` \u2192 ${m[p]}`:""},a=Ta(t,()=>`Generation ${e.pattern.generation}${s("generation")}`),l=Aa(e),c=()=>{a.update(),$(o,`Population ${ye(e.pattern)}${s("population")}`),$(r,fp(t).join(" \xB7 ")),$(n,mp(t).join(" \xB7 "));let p=t.cursor??t.hovered;$(i,p?D(p):""),l.update()},d=h("span",{class:"rest-of-line"},n," ",i),u=[a.element,o,l.element,r,d].flatMap(p=>[p," "]);return{element:h("div",{class:"status"},...u),update:c}}function mp({session:{view:t,stepper:e},preview:o,showsChanges:n}){let r=o?.selection??t.selection,i=[];return r&&i.push(`Selection ${Qe(r)}`),e?.firstDeparture===null&&i.push(`Running ${e.name}`),t.follow&&i.push("Following"),n&&i.push("Next: + born, \xD7 dying"),i}function fp({session:t,showsDifference:e}){let o=[];e?o.push("The background flashes: showing the cells that differ from it"):t.pattern.background&&o.push("The background is alive: counting dead cells");let{stepper:n}=t;if(n&&n.firstDeparture!==null){let r=`first departed from the rule at generation ${n.firstDeparture}`;o.push(`${n.name} ${r} (\xD7 extra, ! missing)`)}return t.destination!==null&&o.push(`Going to generation ${t.destination}`),t.orphaned&&o.push("No kernel: this board is on its own"),t.stalled&&o.push("Waiting for Python"),o}var Ba=`.analysis-holder {
  display: contents;
}

.analysis {
  display: flex;
  flex-direction: column;
  align-self: end;
  width: 25.5em;
  min-height: 0;
}

.analysis .heading {
  display: flex;
  align-items: center;
  gap: 0.6em;
  padding: 2px 2px 2px 0.8em;
  border-bottom: 1px solid var(--grid);
}

.analysis .heading span {
  flex: 1;
  color: var(--quiet);
  font-size: var(--small);
}

.analysis .findings {
  display: grid;
  gap: 0.5em;
  padding: 0.6em 0.8em;
  border-radius: 0 0 5px 5px;
  overflow-wrap: anywhere;
}

.analysis .findings:focus-visible {
  outline-width: 1px;
  outline-offset: 0;
}

.analysis ul {
  display: grid;
  gap: 0.4em;
  margin: 0;
  padding: 0;
}

.analysis li {
  display: flex;
  align-items: center;
  gap: 0.7em;
}

.analysis .thumbnail {
  flex: none;
  width: 2.9em;
  height: 2.9em;
  padding: 2px;
  border: 1px solid var(--grid);
  border-radius: 4px;
  background: var(--paper);
}

.analysis li div {
  display: grid;
  flex: 1;
  grid-template-columns: auto minmax(25%, 1fr);
  align-items: baseline;
  column-gap: 0.7em;
}

.analysis li span {
  grid-area: 2 / 1 / auto / -1;
  color: var(--quiet);
}

.analysis code {
  overflow: hidden;
  color: var(--quiet);
  font: var(--small) var(--mono);
  text-align: right;
  text-overflow: ellipsis;
  white-space: nowrap;
  user-select: all;
}

.analysis .complaint {
  color: var(--alarm);
}

.analysis .waiting {
  display: flex;
  align-items: center;
  gap: 0.6em;
  color: var(--quiet);
}

.analysis .waiting::before {
  content: "";
  width: 0.8em;
  height: 0.8em;
  border: 2px solid var(--axis);
  border-top-color: var(--born);
  border-radius: 50%;
}

@keyframes analysis-waiting {
  to {
    rotate: 1turn;
  }
}

@media (prefers-reduced-motion: no-preference) {
  .analysis .waiting::before {
    animation: analysis-waiting 1s linear infinite;
  }
}

/* On a narrow board the card is as wide as the board, so it leaves the top of it in view. */
@container (width < 30em) {
  .analysis {
    order: 1;
    width: 100%;
    max-height: 60%;
  }
}
`;var Ra=`dialog[open].help {
  width: 74em;
}

.help .scrolling {
  outline-width: 1px;
  outline-offset: 3px;
}

.help .sections {
  columns: 19em;
  column-gap: 1.8em;
}

.help table {
  width: 100%;
  margin-bottom: 0.9em;
  border-collapse: collapse;
  break-inside: avoid;
  color: inherit;
  font: inherit;
}

.help caption {
  margin-bottom: 0.3em;
  border-bottom: 1px solid var(--axis);
  font-weight: 600;
  text-align: left;
}

.help :is(th, td) {
  padding: 0.15em 0;
  vertical-align: baseline;
}

.help th {
  width: 2.6em;
  padding-right: 0.7em;
  font-weight: 400;
  text-align: left;
  white-space: nowrap;
}

kbd {
  padding: 0 0.4em;
  font: inherit;
  font-size: var(--small);
}
`;var Oa=`.selecting {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  justify-content: center;
  padding: 3px;
}

.selecting[data-low] {
  order: 1;
}

.app .selecting button {
  flex-direction: column;
  gap: 1px;
  min-width: max(3.3em, var(--button));
  height: auto;
  min-height: var(--button);
  padding: 0.3em 0.3em 0.15em;
}

.selecting .label {
  display: block;
  font-size: 0.85em;
}
`;var Ia=`/* What is shown over the canvas. */

.raised {
  border: 1px solid var(--axis);
  border-radius: 6px;
  background: var(--chrome);
  box-shadow: 0 2px 10px #0002;
}

/* A shadow at the bottom shows that there is more, until the end scrolls over it. */
.scrolling {
  background:
    linear-gradient(transparent, var(--chrome) 50%) bottom / 100% 28px no-repeat local,
    linear-gradient(transparent, var(--axis)) bottom / 100% 10px no-repeat scroll var(--chrome);
  overflow: hidden auto;
}

/* One column, so that none of these covers another. */
.stack {
  position: absolute;
  z-index: 1;
  inset: 8px;
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 6px;
  pointer-events: none;
}

.stack > :is(.selecting, .placement, .notice),
.stack .analysis {
  max-width: 100%;
  pointer-events: auto;
}

.stack > .toasts {
  margin-top: auto;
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
  display: flex;
  align-items: center;
  gap: 0.5em;
  min-height: calc(var(--button) + 6px);
  padding: 2px 2px 2px 0.8em;
  border-color: var(--dying);
  border-left-width: 4px;
  overflow-wrap: anywhere;
}

.notice span {
  align-self: stretch;
  align-content: safe center;
  overflow-y: auto;
}

.toast {
  padding: 0.4em 0.9em;
  animation: toast 4s;
}

@keyframes toast {
  85% {
    opacity: 1;
  }

  to {
    opacity: 0;
  }
}

.backdrop {
  position: absolute;
  z-index: 4;
  inset: 0;
  padding: 6px;
  border-radius: inherit;
  background: #0004;
  outline: 0;
}

dialog[open] {
  position: static;
  display: flex;
  flex-direction: column;
  gap: 0.4em;
  width: 44em;
  max-width: 100%;
  max-height: 100%;
  margin: 0 auto;
  padding: 0.2em 0.9em 0.7em;
  overflow-y: auto;
  color: inherit;
  outline: 0;
}

dialog .head {
  display: flex;
  align-items: center;
  justify-content: space-between;
  margin-right: -0.6em;
  font-size: 1.1em;
}

.placement,
.placement .tools {
  display: flex;
  align-items: center;
  gap: 0.25em;
}

.placement {
  flex: none;
  flex-wrap: wrap;
  justify-content: center;
  padding: 3px 3px 3px 0.8em;
}

.placement [role="status"] {
  margin-right: 0.4em;
  max-height: 2.8em;
  overflow: hidden;
  overflow-wrap: anywhere;
}

.placement .primary,
dialog .primary {
  padding: 0 0.8em;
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

dialog textarea {
  min-height: 2.4em;
  width: 100%;
  padding: 0.4em;
  color: inherit;
  font: var(--small) / 1.4 var(--mono);
  word-break: break-all;
  resize: none;
}

dialog .complaint {
  color: var(--alarm);
  overflow-wrap: anywhere;
}

dialog .primary {
  align-self: end;
}
`;var za=`.chart {
  --thumb: 16px;
  display: grid;
  grid-template:
    "title title"
    "heights plot" 8em
    ". times" 1.7em
    ". slider" / minmax(2em, auto) minmax(0, 1fr);
  gap: 0 0.5em;
  padding: 0.5em 1.2em 0.3em 0.8em;
  border-bottom: 1px solid var(--grid);
}

[data-large] .chart {
  grid-template-rows: auto 6em 1.7em auto;
}

.chart > p {
  display: flex;
  grid-area: title;
  gap: 0.8em;
  margin-bottom: 0.9em;
}

.chart :is(.quiet, .heights, .times) {
  color: var(--quiet);
}

.edit-key {
  margin-left: auto;
  padding-left: 0.5em;
  border-left: 2px dashed var(--dying);
}

.heights,
.times {
  font-size: var(--small);
}

.heights {
  display: flex;
  flex-direction: column;
  grid-area: heights;
  justify-content: space-between;
  line-height: 0;
  text-align: right;
}

.times {
  position: relative;
  grid-area: times;
}

.times span {
  position: absolute;
  top: 0.3em;
  left: calc(100% * var(--at));
  transform: translateX(-50%);
}

.plot {
  position: relative;
  grid-area: plot;
  background: var(--paper);
  cursor: pointer;
  touch-action: none;
  user-select: none;
}

.plot > * {
  position: absolute;
  top: 0;
  height: 100%;
}

.plot svg {
  width: 100%;
  overflow: visible;
  fill: none;
}

.plot path {
  vector-effect: non-scaling-stroke;
}

.plot .rules {
  stroke: var(--grid);
}

.plot .area {
  fill: var(--born);
  opacity: 0.12;
}

.plot .line {
  stroke: var(--born);
  stroke-width: 0.13em;
  stroke-linecap: round;
  stroke-linejoin: round;
}

.plot .edits {
  stroke: var(--dying);
  stroke-width: 1.5;
  stroke-dasharray: 4 3;
}

.plot .future {
  right: 0;
  left: calc(100% * var(--present));
  background: var(--paper);
  opacity: 0.55;
}

.plot .present {
  left: calc(100% * var(--present) - 1px);
  border-left: 2px solid var(--text);
}

.plot .hover {
  left: calc(100% * var(--hover));
  border-left: 1px solid var(--quiet);
}

/* Wider than the plot by a thumb, so that the thumb's middle is under its generation. */
.chart input {
  grid-area: slider;
  width: calc(100% + var(--thumb));
  height: 24px;
  margin: 0 calc(var(--thumb) / -2);
  accent-color: var(--born);
  cursor: pointer;
}
`;var Da=`.rail {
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
  white-space: nowrap;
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

.explained {
  position: relative;
}

.narration {
  padding: 0.5em 10px;
  border-bottom: 1px solid var(--grid);
}

/* A steady height, so that the buttons stay under the pointer from one stage to the next. */
.narration .words {
  min-height: 3.4em;
}

.why.answer {
  color: var(--born);
  font-weight: 600;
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

@container (width >= 52em) {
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

@container (width < 34em) {
  /* The last stage's figures take a second line, which would move the buttons. */
  [data-panel="explain"] .status {
    align-content: start;
    min-height: calc(3.2em + 6px);
  }
}
`;var _a=`.library {
  display: flex;
  flex-direction: column;
  height: 100%;
}

.library input[type="text"] {
  flex: none;
  width: auto;
  height: 2.154em;
  margin: 0.5em;
}

.library .no-match {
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

.cards .thumbnail {
  width: 90%;
  height: 3.8em;
}

.pattern-details {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 1em;
  min-height: 3.8em;
  padding: 0.4em 10px;
  border-bottom: 1px solid var(--grid);
}

.pattern-details span {
  margin-left: 0.4em;
  color: var(--quiet);
}

@container (width < 620px) {
  [data-panel="patterns"] .beside {
    flex: 1 0 auto;
    height: 16em;
  }
}

@container (width < 30em) {
  .pattern-details {
    flex-direction: column;
    align-items: start;
    gap: 0.4em;
  }
}
`;var Na=`.rule-actions {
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

.table .columns {
  justify-content: space-between;
  margin-bottom: 0.1em;
  color: var(--quiet);
  font-size: var(--small);
}

.counts-level > div {
  grid-template-columns: 1fr 4em;
  align-items: center;
}

.counts-level button {
  justify-content: start;
  gap: 0.8em;
  height: 2.154em;
  padding: 0 0.7em;
  font-weight: 600;
}

.counts-level svg {
  width: 1.3em;
}

.counts-level button + span {
  color: var(--quiet);
  text-align: right;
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

  .tables :is(button, textarea) {
    scroll-margin-bottom: 12em;
  }

  .inspector .caption {
    font-size: 1em;
  }

  .rule-actions .end-buttons {
    margin-left: 0;
  }
}
`;var Ha=`.status {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 6px 1.2em;
  padding: 3px 10px;
  color: var(--quiet);
}

.status .warning {
  color: var(--alarm);
}

.status .warning:empty {
  display: none;
}

.banners {
  display: grid;
  gap: 4px;
  padding: 0 4px 4px;
}

.banners:empty {
  display: none;
}

.banner {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 0.6em;
  padding: 4px 0.7em;
  border-left: 4px solid var(--born);
  border-radius: 4px;
  background: var(--paper);
  overflow-wrap: anywhere;
}

.banner:has([role="alert"]) {
  border-color: var(--dying);
}

.banner p {
  white-space: pre-line;
}

.banner button {
  padding: 0 0.7em;
}

.rest-of-line {
  display: flex;
  flex: 1 1 0;
  justify-content: space-between;
  gap: 0.6em;
  min-width: 0;
  /* With the gap before it, even an empty one could start a new line. */
  margin-left: -1.2em;
  overflow: hidden;
  white-space: nowrap;
}

.rest-of-line .details {
  margin-left: 1.2em;
  overflow: hidden;
  text-overflow: ellipsis;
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

@container (width < 30em) {
  .rest-of-line {
    display: none;
  }
}
`;var Fa=`.label {
  display: none;
  pointer-events: none;
}

.toolbar {
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
  padding: 4px;
}

.half,
.set {
  display: flex;
  align-items: center;
  gap: 2px;
}

.half {
  flex: 1 1 auto;
  flex-wrap: wrap;
}

.half.time {
  flex-grow: 10000;
}

.set:not(:has(> :not([hidden]))) {
  display: none;
}

.set::after {
  content: "";
  width: 1px;
  height: 1.3em;
  margin: 0 3px;
  background: var(--axis);
}

.spacer {
  flex: 1;
}

.speed {
  display: flex;
  flex: 100 1 auto;
  align-items: center;
  gap: 0.4em;
  max-width: 11.5em;
  margin-left: 4px;
  color: var(--quiet);
}

.speed input {
  flex: auto;
  width: 4.5em;
  height: var(--button);
  margin: 0;
  accent-color: var(--born);
}

.speed span {
  min-width: 3.6em;
}

.menu {
  display: inline-flex;
}

.entries {
  position: absolute;
  z-index: 3;
  top: var(--top);
  right: 4px;
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  gap: 4px;
  width: max-content;
  max-width: calc(100% - 8px);
  max-height: calc(100% - var(--top) - 4px);
  padding: 4px;
}

.entries > div {
  display: grid;
  gap: 1px;
}

.entry {
  justify-content: start;
  gap: 0.55em;
}

.entry .label {
  display: inline;
}

/* What \`compact.ts\` gives up as room runs short. */

.toolbar:not([data-without~="extra-labels"]) .labelled-if-wide,
.toolbar:not([data-without~="labels"]) .labelled {
  padding: 0 0.7em 0 0.5em;
}

.toolbar:not([data-without~="extra-labels"]) .labelled-if-wide .label,
.toolbar:not([data-without~="labels"]) .labelled .label {
  display: inline;
}

.toolbar:not([data-without~="labels"]) .labelled.primary {
  width: 5.8em;
}

.toolbar:not([data-without~="wide"]) .below-wide,
.toolbar:not([data-without~="medium"]) .below-medium,
.toolbar:not([data-without~="narrow"]) .below-narrow,
[data-without~="wide"] .from-wide,
[data-without~="medium"] .from-medium,
[data-without~="narrow"] .from-narrow,
[data-without~="trimmings"] .speed span {
  display: none;
}

[data-without~="slider"] .speed input {
  width: 44px;
}

[data-without~="narrow"] .half {
  gap: 0;
}

.toolbar:is([data-without~="trimmings"], [data-chosen]) .set::after {
  content: none;
}

[data-wrapped] .set:is(:has(+ .spacer), :last-child)::after {
  visibility: hidden;
}
`;var Ga=`.tour {
  display: flex;
  align-items: center;
  gap: 0.4em 1em;
  padding: 6px 6px 6px 12px;
  border-top: 1px solid var(--grid);
}

.tour:first-child {
  border-top: 0;
}

.tour .words {
  display: grid;
  flex: 1;
  align-items: center;
  min-width: 0;
  font-size: clamp(17px, 2.7cqw, 36px);
  line-height: 1.25;
  white-space: pre-line;
  overflow-wrap: anywhere;
}

.tour .words > * {
  grid-area: 1 / 1;
}

.tour [data-caption]::before {
  content: attr(data-caption);
  visibility: hidden;
}

.tour .end-buttons {
  align-items: center;
}

.tour button {
  width: 2.6em;
  height: 2.6em;
}

.tour .count {
  color: var(--quiet);
  text-align: center;
  white-space: nowrap;
}

@container (width < 34em) {
  .tour {
    flex-direction: column;
    align-items: stretch;
  }
}
`;var Va=`/* The colours are custom properties, set from palette.json. */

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
  --button: 2.154em;
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "Liberation Mono", monospace;
  position: relative;
  container-type: inline-size;
  /* A container has no width of its own, and would vanish in a host's row of widgets. */
  contain-intrinsic-inline-size: 640px;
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
  min-width: var(--button);
  height: var(--button);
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

.caption {
  font-size: 1.154em;
}

.why {
  color: var(--quiet);
}

.end-buttons {
  display: flex;
  gap: 4px;
  margin-left: auto;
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

.thumbnail {
  fill: var(--live);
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

.board canvas[data-drag="pan"] {
  cursor: grab;
}

.board canvas[data-drag="select"] {
  cursor: cell;
}

.board canvas[data-drag="moveSelection"] {
  cursor: move;
}

/* Visually hidden, but read by screen readers. */
.spoken {
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
}

input[type="text"],
textarea,
kbd {
  border: 1px solid var(--axis);
  border-radius: 4px;
  background: var(--paper);
}

input[type="text"] {
  width: 7.5em;
  padding: 1px 0.4em;
  color: var(--text);
  font: inherit;
  text-overflow: ellipsis;
}

::placeholder {
  color: var(--quiet);
}

input[type="text"][data-long] {
  width: 14em;
}

input[type="text"][readonly] {
  border-color: transparent;
  background: none;
}

input[type="text"][aria-invalid] {
  border-color: var(--dying);
  outline-color: var(--dying);
}
`;var ja=`/* Forced colours take away backgrounds and shadows, so what they showed gets an outline. */

@media (forced-colors: active) {
  button.primary,
  button.outlined,
  .choice,
  .app .cards button {
    border: 1px solid ButtonText;
  }

  button[aria-pressed="true"],
  button[aria-current],
  .source :is(.running, .pointed) {
    outline: 2px solid Highlight;
    outline-offset: -2px;
  }

  .source .fresh {
    text-decoration: underline;
  }

  button[aria-disabled] {
    border-color: GrayText;
    color: GrayText;
    opacity: 1;
  }

  /* These are pictures of data, so they keep the palette, as the board does. */
  .groups button,
  .legend i,
  .weights,
  .plot,
  .thumbnail {
    forced-color-adjust: none;
  }

  .groups button {
    color: var(--text);
  }

  .groups button[aria-pressed="true"]:not(.marked, :focus-visible) {
    outline: 0;
  }

  .groups button:enabled:hover {
    background: var(--grid);
  }

  .thumbnail {
    background: var(--paper);
  }

  .app button:focus-visible {
    outline: 2px dashed CanvasText;
    outline-offset: 0;
  }

  .board canvas:focus-visible {
    outline: 2px solid Highlight;
    outline-offset: -2px;
  }
}
`;var qa=`/* How the board and a panel share the space. Sizes in em follow the large layout's type. */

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

[data-beside] .beside {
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
  border-radius: 0;
  overflow: auto;
}

.app:fullscreen {
  border: 0;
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

.title {
  margin: 0;
  padding: 6px 10px 0;
  overflow: hidden;
  flex: none;
  font-size: 1.25em;
  font-weight: 600;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.title small {
  margin-left: 0.4em;
  color: var(--quiet);
  font-size: 0.8em;
  font-weight: normal;
}

.app:has(> .toolbar[hidden]) .title {
  padding-bottom: 6px;
}

/* With no row above or below it, the board reaches the frame's round corners. */
.app:not([data-fill]):has(> :is(.toolbar, .status)[hidden]) .board canvas {
  border-radius: 4px;
}

.app:has(> .toolbar[hidden]) .body {
  border-top-color: transparent;
}

.app:has(> .status[hidden]) .body {
  border-bottom-color: transparent;
}

/* The status line keeps to one row. */
@container (width < 26em) {
  .status {
    column-gap: 0.8em;
  }

  .status .rule-field {
    flex: 1 1 6.5em;
  }

  .status .rule-field input[type="text"] {
    flex: 1;
    width: 0;
  }

  .status .rule-field:has([readonly]) {
    display: none;
  }
}

@media (pointer: coarse) {
  .app {
    --button: 44px;
  }

  /* A tablet keeps every button in one row. */
  @media (width > 960px) {
    .app {
      --button: 38px;
    }
  }

  /* Safari zooms the whole page in on a smaller field. */
  .app:not([data-large]) :is(input[type="text"], textarea):focus {
    font-size: 16px;
  }

  :is(.toolbar, .stack) .icon {
    width: 1.5em;
    height: 1.5em;
  }
}

@container (width < 620px) {
  [data-beside] .body {
    flex: none;
    flex-direction: column;
    height: auto;
  }

  [data-beside] .board {
    flex: none;
    height: min(var(--height), 300px);
  }

  [data-beside]:is([data-fill], [data-large]) .body {
    flex: 1 0 auto;
  }

  [data-panel="explain"]:is([data-fill], [data-large]) .board {
    flex: 1 0 auto;
    height: min(var(--height), 220px);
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
`;var Tp=[Da,Na,_a,za,Oa,Ra,Ba,Ga],Ka=[Va,Ha,Fa,qa,Ia,...Tp,ja].join("");var Ap=["extra-labels","wide","slider","labels","medium","trimmings","narrow"],Lp=["wide","medium","narrow"];function Ua(t,e){let o=Ap.filter(a=>e||!Lp.includes(a)),n=a=>S(t,{"data-without":o.slice(0,a).join(" ")}),r=Array.from({length:o.length+1},(a,l)=>(n(l),t.offsetHeight));n(r.indexOf(Math.min(...r)));let[i,s]=t.children;S(t,{"data-wrapped":s.offsetTop>i.offsetTop})}var Bp={ArrowDown:1,ArrowUp:-1};function Wa(...t){let e=T({"aria-label":"More",title:"More","aria-expanded":"false"},()=>r(o.hidden===!0),q("more")),o=h("div",{class:"entries raised scrolling",hidden:!0},...t.map(s=>h("div",{},...s))),n=h("span",{class:"menu"},e,o),r=s=>{o.hidden=!s,o.style.setProperty("--top",`${e.offsetTop+e.offsetHeight+2}px`),S(e,{"aria-expanded":`${s}`})},i=()=>{e.focus(),r(!1)};return o.addEventListener("click",i,{capture:!0}),n.addEventListener("keydown",s=>{let a=Bp[s.key];if(o.hidden||!(a||s.key==="Escape"))return;if(s.preventDefault(),!a)return i();let l=[...o.querySelectorAll("button")].filter(d=>d.offsetParent),c=l.indexOf(s.target);l.at((c<0?Math.min(a,0):c+a)%l.length)?.focus()}),n.addEventListener("focusout",({relatedTarget:s})=>{n.contains(s)||r(!1)}),n}var cr=[1,2,3,5,10,15,20,30,60,...[7,8,10,12,14,16,20,24,30].map(t=>2**t)],Rp=":scope > :not(.set, .spacer, [hidden]), .set > :not([hidden])";function Ya(t){let e=wo(t),o=Op(t),n=e.add,r=(c,...d)=>d.map(u=>n(u,`entry ${c}`)),i=(c,...d)=>h("span",{class:c},...d),s=h("div",{class:"toolbar",role:"group","aria-label":"Board controls"},i("half time",n("play","primary labelled"),n("back"),n("step"),n("reset"),o.element,i("spacer"),i("set",n("undo"),n("redo"))),i("half",i("set",n("soup","from-medium"),n("clear","from-medium"),n("select","from-narrow")),i("set",n("pan","from-narrow"),n("zoomOut","from-medium"),n("zoomIn","from-medium"),n("fit")),i("spacer"),n("patterns","labelled-if-wide"),n("explain","labelled"),n("rule","labelled"),n("chart","from-wide"),n("large","from-wide"),Wa([...r("","startOver"),...r("below-medium","soup","clear"),...r("below-narrow","select"),...r("","selectAll","open","paste","copy"),...r("","download","downloadOriginal","downloadEdited","saveCopy","share")],[...r("","rewind","goTo"),...r("below-narrow","pan"),...r("below-medium","zoomIn","zoomOut"),...r("below-wide","chart","large"),...r("","identify","census","follow","changes","theme","help")]))),a=A();return{element:s,update:()=>{let{view:c}=t.session;e.update(),o.update();let d=[...s.querySelectorAll("button")].map(u=>u.hidden);if(a(c.controls,`${d}`,s.isConnected,t.size.width,t.large)){o.element.hidden=!F(c,"speed");for(let u of s.querySelectorAll(".menu"))S(u,{hidden:!F(c,"menu")});for(let u of s.children)S(u,{hidden:!u.querySelector(Rp)});S(s,{hidden:!s.querySelector(".half:not([hidden])"),"data-chosen":c.controls!==null}),Ua(s,F(c,"menu"))}}}}function Op({session:t}){let e=h("input",{type:"range",max:cr.length-1,"aria-label":"Speed",title:"Generations a second"}),o=h("span",{"aria-hidden":"true"});e.addEventListener("input",()=>t.setView({speed:cr[e.valueAsNumber]}));let n=()=>{let{speed:r}=t.view,i=Math.log2(r),s=i>10&&Number.isInteger(i)?`2^${i}`:`${Number(r.toPrecision(4))}`;e.value=`${Math.max(0,cr.findLastIndex(a=>a<=r))}`,S(e,{"aria-valuetext":`${s} generations a second`}),$(o,`${s}/s`)};return{element:h("span",{class:"speed"},e,o),update:n}}var Ip=[Ns,Gs,ws];function dt(t,e,{fill:o,alone:n=!1,passToDeck:r,page:i,heading:s}={}){let a=new AbortController,l=new Ao(e,i),c=yi(l,a.signal),d=h("div",{class:"app","data-fill":o,tabindex:-1}),[u,p,m]=[Ya(l),La(l),wa(d,l)],[f,b]=[Pa(l),Ts(l)],g=Ip.map(K=>K(l,c.element)),y=[c,...g].map(K=>K.element),w=h("div",{class:"board"},...y),x=h("div",{class:"body"},w,m.beside),v=[Vs,Is].map(K=>K(l,c.element));d.append(u.element,f.element,b.element,m.above,x,m.below,p.element),d.append(...v.map(K=>K.element));let E=s?[js(l,s)]:[];d.prepend(...E.map(K=>K.element));let P=vi(d,l),L=h("div",{class:"sparselife","data-jp-suppress-context-menu":"true"});L.attachShadow({mode:"open"}).append(h("style",{},Ka),d),o&&(L.style.height="100%"),Os(L,d,l,a.signal,r),ms(d,l,n,a.signal),fs(d,l);let be=0,Ot=()=>{be=0,li(d,l.scheme),d.style.setProperty("--height",`${e.view.height}px`),p.element.hidden=!F(e.view,"status"),P(),l.dropStaleState();let K=[...E,m,u,f,b,...g,p,...v,c];kr(d,c.element,()=>Dt(K))},qe=()=>{be||=requestAnimationFrame(Ot)},Ke=!0,Uo=e.changed.listen(()=>{(Ke||!e.view.playing)&&qe()});l.changed.listen(qe);let It=new IntersectionObserver(K=>{Ke=K[K.length-1].isIntersecting,e.setInSight(l,Ke),qe()});return It.observe(L),ai(qe,a.signal),Ot(),t.append(L),()=>{a.abort(),Uo(),It.disconnect(),e.setInSight(l,!1),cancelAnimationFrame(be),L.remove()}}function Lo(t,e,o=[]){let n=`sparselife-draft-1 ${location.pathname.replace(/index\.html$/,"")} `,r=o.indexOf(e),i=n+JSON.stringify([Date.now(),r,e]),s=[];try{s=Object.keys(localStorage).filter(l=>l.startsWith(n)).flatMap(l=>{let[c,d,u]=JSON.parse(l.slice(n.length)),p=r>=0&&!o.includes(u)&&Math.min(d,o.length-1)===r;return u===e||p?{key:l,time:c,text:localStorage[l]}:[]}).sort((l,c)=>c.time-l.time)}catch{}t.found(s);let a=l=>l.preventDefault();return{save(l){removeEventListener("beforeunload",a);try{l===null?localStorage.removeItem(i):localStorage.setItem(i,l);for(let{key:c}of s.slice(4))localStorage.removeItem(c);t.saved(!0)}catch{l!==null&&addEventListener("beforeunload",a),t.saved(!1)}},discard(l){s.some(c=>c.key===l)&&localStorage.removeItem(l)}}}var dr="sparselife-frame-1";function Se(t,e){t?.postMessage({[dr]:e},"*")}function pr(t){addEventListener("message",({data:e,source:o})=>{e?.[dr]&&t(e[dr],o)})}function Xa(t,e){t.postMessage(JSON.stringify({method:e>0?"next":"prev",args:[]}),"*")}function Rt(t){let e=ArrayBuffer.isView(t)?new DataView(t.buffer,t.byteOffset,t.byteLength):new DataView(t),o=(p,m)=>new Uint8Array(e.buffer,e.byteOffset+p,m).slice(),n=e.getUint32(0,!0),{grid:r,replayable:i,info:s,moments:a,...l}=JSON.parse(new TextDecoder().decode(o(4,n))),c=()=>{let p=new X(o(4+n,64),r?Ht(r):null),m={at:4+n+64},f=y=>{let w=o(m.at,y.columns*y.rows);return m.at+=w.length,{...y,densities:w}},[b,g=b]=a.map(({remote:y,...w})=>({...w,rule:p,info:s,cells:zp(e,m),remote:y&&{...y,population:BigInt(y.population),pictures:y.pictures.map(f)}}));return{pattern:b,start:g,replayable:i}},[{generation:d,remote:u}]=a;return{...l,generation:d,streamed:u!==void 0,board:c}}function zp(t,e){let o=t.getUint32(e.at,!0),n=e.at+4,r=n+16*o;e.at=r+8*o;let i=new Map;for(let s=0;s<o;s++){let a=2*t.getFloat64(n+16*s,!0),l=2*t.getFloat64(n+16*s+8,!0);for(let c of[0,1]){let d=t.getInt32(r+8*s+4*c,!0);if(d===0)continue;let u=[new Int32Array(32),new Int32Array(32)];for(let p=0;p<32;p++)(d>>>p&1)!==0&&(u[0][p]=t.getInt32(e.at,!0),u[1][p]=t.getInt32(e.at+4,!0),e.at+=8);u.forEach((p,m)=>{let f={x:a+m,y:l+c,rows:p};p.some(Boolean)&&i.set(W(f.x,f.y),f)})}}return new M(i)}var pt=k.pageHistoryBytes,Za=250,Dp=500,_p=1e3,ut=({cells:t})=>t.tiles.size*Dp+_p,Bo=class{constructor(e){this.limit=e}limit;used=0;#e=new Set;take({pattern:e,start:o},{overhead:n=0,force:r=!1}={}){let i=[...new Set([e,o])].filter(a=>!this.#e.has(a)),s=i.reduce((a,l)=>a+ut(l),n);if(s>0&&this.used+s>this.limit&&!r)return!1;this.used+=s;for(let a of i)this.#e.add(a);return!0}};var Np=512,I=t=>t.pattern.generation,ur=class{constructor(e,o){this.first=e;this.previous=o}first;previous;*andEarlier(){for(let e=this;e;e=e.previous)yield e}},Ro=class{#e=[];#t=0;nearest(e,o){let n=e.first;for(let[r,i]of this.#e){let s=I(r)>I(n);i===e.first&&s&&I(r)<=o&&(n=r)}return n}add(e,o){this.#e.push([o,e.first]),this.#t+=ut(o.pattern),(this.#e.length>Np||this.#t>pt/4)&&this.#o(I(o))}#o(e){let o=new Map;for(let r of this.#e.sort(([i],[s])=>I(s)-I(i))){let i=I(r[0])-e,s=Math.floor(4*Math.log2(Math.abs(i)+1));o.set(Math.sign(i)*s,r)}this.#e=[...o.values()];let n=()=>this.#e.reduce((r,[i])=>r+ut(i.pattern),0);for(;n()>pt/8;)this.#e=this.#e.filter((r,i)=>i%2);this.#t=n()}},Oo=class t{constructor(e,o,n,r,i){this.board=e;this.segment=o;this.latest=n;this.last=r;this.checkpoints=i}board;segment;latest;last;checkpoints;static of(e,o,n=null){let r=new ur(e,n);return new t(e,r,r,I(e),o)}get firstBoard(){return this.#e(-1).first}get first(){return I(this.firstBoard)}restarted(e){return this.first===this.last&&this.board.start===this.board.pattern&&Zi(this.board,e)?this:t.of(e,this.checkpoints)}edited(e){if(e===this.board)return this;let o=I(e),n=this.#e(o-1),r=I(n.first)<o&&o<=I(this.board);return t.of(e,this.checkpoints,r?n:null)}advanced(e){let o=I(e);if(o===I(this.board))return this;let{segment:n,latest:r,last:i,checkpoints:s}=this;return s.add(n,e),this.#e(o)===n?new t(e,n,r,Math.max(i,o),s):new t(e,n,n,o,s)}near(e){let o=this.#e(e),n=this.checkpoints.nearest(o,e),r=I(this.board);if(I(n)<=r&&r<=e)return this;let i=Math.max(this.last,I(n));return new t(n,o,this.latest,i,this.checkpoints)}repaired(){let{board:e,segment:o,checkpoints:n}=this;return[...this.latest.andEarlier()].includes(o)?this:new t(e,o,o,I(e),n)}#e(e){let o=this.latest;for(;o.previous&&I(o.first)>e;)o=o.previous;return o}};function Hp(t,e){let o=1;for(;o*k.chartPoints<e-t;)o*=2;let n=[t];for(let r=t-t%o+o;r<e;r+=o)n.push(r);return e>t?[...n,e]:n}var Io=class{#e=new Map;#t;count(e,o){let{first:n,last:r,checkpoints:i}=e,s=Hp(n,r),a=[...e.latest.andEarlier()],l=a.slice(0,-1).map(p=>I(p.first)),c=this.#e;this.#e=new Map;for(let p of s){for(;a.length>1&&l[a.length-2]<=p;)a.pop();let m=a[a.length-1],f=c.get(p);if(f?.[0]===m.first)this.#e.set(p,f);else if(performance.now()<o){let b=this.#o(i.nearest(m,p),m.first,p,o);if(I(b)<p)continue;this.#e.set(p,[m.first,Number(ye(b.pattern))])}}let d=[...this.#e].map(([p,[,m]])=>[p,m]),u=d.length===s.length;return{first:n,last:r,edits:l.slice(0,k.chartPoints),points:d,complete:u}}#o(e,o,n,r){let[i,s=e]=this.#t??[],a=I(e)<I(s)&&I(s)<=n;for(i===o&&a&&(e=s);I(e)<n&&performance.now()<r;)e=Te(e,{kind:"advance",to:I(e)+1});return this.#t=[o,e],e}};var zo=class{constructor(e){this.board=e}board;#e=null;#t=null;#o=0;#n=0;set running(e){e!==(this.#e!==null)&&(this.#e!==null&&cancelAnimationFrame(this.#e),this.#e=e?requestAnimationFrame(this.#r):null,this.#t=null,this.#o=1,this.#n=this.board.generation())}#r=e=>{this.#e=requestAnimationFrame(this.#r);let o=Math.min(this.board.speed(),Number.MAX_SAFE_INTEGER),n=(e-(this.#t??e))/1e3;this.#t=e,this.board.generation()>this.#n?this.#o=0:this.#o=Math.min(this.#o+n*o,1+.25*o);let r=performance.now()+12;for(;this.#o>=1;){let i=this.board.advance(Math.floor(this.#o));if(this.#o-=i,i===0||performance.now()>r)break}this.#n=this.board.generation()}};var Fp=2,Gp=100,Do=class{constructor(e,o,n){this.replica=e;this.sender=o;this.owner=n}replica;sender;owner;destination=null;#e={isPlay:!0};#t=!1;#o=new zo({speed:()=>this.destination===null?this.owner.view().speed:1/0,generation:()=>this.#a(),advance:e=>this.#l(e)});setShown(e){this.#t=e,!e&&this.owner.view().playing&&this.stop(),this.#n()}#n(){let e=this.destination!==null&&this.replica.alone;this.#o.running=(this.owner.view().playing||e)&&this.#t}beginRun(){this.#e={isPlay:!0}}step(){this.destination!==null&&this.stop(),this.replica.asked?this.owner.submit([{kind:"step"}],{urgent:!0}):this.#s(this.#r+1,{urgent:!0})}back(){this.stop(),this.replica.alone?this.#r>this.replica.past.first&&this.goTo(this.#r-1):this.owner.submit([{kind:"back"}],{urgent:!0})}goTo(e,{cancellable:o=!0,action:n={}}={}){this.stop();let{first:r}=this.replica.past;if(e<r){this.owner.tell(`Cannot go back to generation ${e}: the timeline begins at generation ${r}.`);return}this.owner.tell(""),this.#e=n;let i={urgent:!0,action:n};if(this.owner.submit([{kind:"seek",to:e}],i)){if(this.replica.alone){let s=performance.now()+Gp;for(;this.#r<e&&performance.now()<s;)if(!this.#s(this.#r+1,i))return}(this.replica.alone?this.#r<e:o)&&(this.destination=e),this.#n()}}stop(){let e=this.destination===null?"advance":"seek";this.destination=null,this.replica.cancel(e)&&this.sender.edited({urgent:!0}),this.#n()}get#r(){return this.replica.board.pattern.generation}#a(){let{asked:e}=this.replica;return Math.max(this.#r,e?.kind==="advance"?e.to:0)}#l(e){let{generation:o,remote:n}=this.replica.board.pattern;o===this.destination&&this.owner.pause();let{playing:r,speed:i}=this.owner.view();if(!r&&this.destination===null||this.replica.asked||this.#i(i))return 0;let{alone:s,stepper:a}=this.replica,l=!s&&(n||a||i>k.predictedSpeed),c=l?2**Math.floor(Math.log2(e)):1,d=Math.min(o+c,Math.max(o+1,Number.MAX_SAFE_INTEGER)),u={urgent:!1,predict:!l,action:this.#e};return this.#s(d,u)?c:0}#i(e){let o=this.#r-this.replica.confirmed,n=Math.max(1,Fp*e);return this.replica.waiting&&this.sender.answering&&o>=n}#s(e,o){let n=this.owner.submit([{kind:"advance",to:e}],{...o,refusal:"Paused"});return n||this.owner.pause(),n}};var _o=class{#e=new Map;ask(e){let[o]=crypto.getRandomValues(new Uint32Array(1));return new Promise((n,r)=>this.#e.set(o,{question:e,resolve:n,reject:r}))}send(e){for(let[o,n]of this.#e){let{question:r}=n;n.question=null,r&&e({number:o,question:r})}}receive({number:e,answer:o,refusal:n}){let r=this.#e.get(e);this.#e.delete(e),n===void 0?r?.resolve(o):r?.reject(new Error(n))}rejectAll(e){for(let o of[...this.#e.keys()])this.receive({number:o,refusal:e})}};var No=class{now;#e;#t=[];#o;#n=0;constructor(e,o=[]){let n=new Ro;this.now=mr(e,n),this.#e=o.map(r=>({timeline:mr(r,n),view:{}}))}get past(){let{first:e,last:o}=this.now;return{first:e,last:o,undo:this.#e.length,redo:this.#t.length}}apply(e,o){let{kind:n,view:r={}}=e[0]??{},i=n==="advance"||n==="seek";this.#r(e.reduce(Vp,this.now),o,i?null:r)}restartAt(e,o){e!==this.now.board&&this.#r(mr(e,this.now.checkpoints),{},o)}reverse(e,o){let[n,r]=e==="undo"?[this.#e,this.#t]:[this.#t,this.#e],i=n.pop();if(!i)return{};let s=Object.entries(o).filter(([a])=>a in(i.view??{}));return r.push({timeline:this.now,view:i.view&&Object.fromEntries(s)}),this.now=i.timeline.repaired(),this.#o=void 0,i.view??{}}#r(e,o,n){let r=this.now;if(e===r)return;let i=o===this.#o&&this.#e.at(-1);i?n&&(i.view={...n,...i.view}):this.#e.push({timeline:r,view:n}),e.latest===r.latest&&e.last===r.last||(this.#t=[]),this.#o=o,this.now=e,this.#n+=ut(e.board.pattern),this.#n>pt*3/4&&this.#a(new Bo(pt/2))}#a(e){let{now:o}=this,n=(a,l)=>e.take(a.timeline.board,{overhead:Za,force:l<k.keptSteps});e.take(o.board,{force:!0});for(let a of o.latest.andEarlier())if(e.take(a.first,{force:!0}),a===o.segment)break;let r=[this.#e,this.#t].map(a=>{let l=[...a].reverse(),c=l.findIndex((d,u)=>!Ja(l,u)&&!n(d,u));return c<0?l:l.slice(0,c)}),i=new Set,s=[o,...r.flat().map(a=>a.timeline)];for(let a of s.flatMap(({latest:l,segment:c})=>[l,c]))for(let l of a.andEarlier()){if(i.has(l))break;i.add(l),l.previous&&!e.take(l.previous.first)&&(l.previous=null)}[this.#e,this.#t]=r.map(a=>a.filter((l,c)=>!Ja(a,c)||n(l,c)).reverse()),this.#n=e.used}};function Ja(t,e){return t[e].view===null&&t[e+1]?.view===null}function Vp(t,e){if(!Tn(e))return e.kind==="seek"?t.near(e.to):t;let o=Te(t.board,e);return e.kind==="advance"?t.advanced(o):e.kind==="load"?t.restarted(o):t.edited(o)}function mr(t,e){let{start:o,replayable:n}=t,r=n&&!o.remote&&o.generation<I(t);return Oo.of(r?xe(o):t,e).advanced(t)}var jp=1e3,qp=200,Ho=class{page=crypto.getRandomValues(new Uint32Array(3)).join("-");confirmed;history=null;stepper;#e;#t=[];#o=0;#n=new WeakMap;#r;#a;#l=!1;constructor(e){this.#e=e.board(),this.confirmed=e.generation,this.#r=e.revision,this.#a=e.past,this.stepper=e.stepper??null}get board(){return this.history?.now.board??this.#e}get waiting(){return this.#t.length>0}disconnect(){let e=this.#t.filter(({action:o,predicted:n},r)=>n&&o!==this.#t[r-1]?.action);this.history??=new No(this.board,e.map(({before:o})=>o)),this.#t=[],this.stepper=null}get alone(){return this.history!==null}get past(){if(this.history)return this.history.past;let{first:e,last:o,undo:n,redo:r}=this.#a,{generation:i}=this.board.pattern,s=this.#t.filter(({edit:l})=>l.kind!=="click").length,a=this.#t.filter(({edit:l})=>l.kind==="undo").length;return{first:Math.min(e,i),last:Math.max(o,i),undo:n+s,redo:r+a}}get asked(){return this.#t.findLast(({predicted:e})=>!e)?.edit}submit(e,o={},n=!0){if(this.history){this.history.apply(e,o);return}let r=n&&e.every(s=>this.#i(s)),i=r?e.reduce(Te,this.board):this.board;this.#s(e,o,r),this.#e=i,this.#l||=!r}cancel(e){let o=this.#t.at(-1);return o?.edit.kind!==e||o.predicted||o.edit.kind==="advance"&&o.edit.to===0?!1:(this.submit([{kind:"advance",to:0}],o.action,!1),!0)}outbox(){let e=k.messageBytes-jp,o=[];for(let{edit:n,bytes:r}of this.#t){if(e-=r,e<0)break;o.push(n)}return o}receive(e){if(e.revision<this.#r)return;let o=e.writers[this.page]?.applied??0,n=Object.entries(e.writers).filter(([a])=>a!==this.page),r=Math.max(...n.map(([,a])=>a.changed)),i=Math.max(...n.map(([,a])=>a.replaced));this.#t=this.#t.filter(({edit:a})=>a.number>o&&!(a.kind==="advance"&&a.seen<i)),this.stepper=e.stepper??null;let s=e.streamed||this.board.pattern.remote;(r>this.#r||this.#l||s)&&this.#d(e.board()),this.#r=e.revision,this.#a=e.past,this.confirmed=e.generation}#i(e){return An(this.board,e)&&!(this.stepper&&e.kind==="advance")}#s(e,o,n){let r=this.#n.get(o)??this.#o+1;this.#n.set(o,r);let i=this.#t.at(-1),s=p=>p==="advance"||p==="seek",a=i?.action===o&&s(i.edit.kind)&&s(e[0]?.kind),l=a?i.before:this.board,c={seen:this.#r,action:r,play:o.isPlay},d=e.map(p=>{let m={...p,...c,number:++this.#o};return{edit:m,action:o,bytes:JSON.stringify(m).length+1,predicted:n,before:l}}),u=this.#t.slice(0,a?-1:void 0).concat(d);if(u.reduce((p,{bytes:m})=>p+m,0)>k.backlogBytes)throw new RangeError("too many edits are waiting for Python, which is busy or gone");this.#t=u}#d(e){let o=performance.now()+qp;this.#e=e,this.#l&&=this.waiting;for(let n of this.#t){let{edit:r}=n;if(n.predicted&&=this.#i(r),this.#l||=!n.predicted,!!n.predicted)try{r.kind==="advance"?this.#p(r.to,o):this.#e=Te(this.board,r)}catch{this.#l=!0}}}#p(e,o){for(;this.board.pattern.generation<e;){if(performance.now()>o)throw new RangeError("too far ahead to replay");this.#e=Te(this.board,{kind:"advance",to:this.board.pattern.generation+1})}}};var Fo=class{constructor(e,o){this.replica=e;this.send=o}replica;send;watched=!0;#e=0;#t=0;#o=0;#n=-1/0;#r=null;#a;#l=1/0;get answering(){return this.#r===null||performance.now()-this.#r<1500}edited({urgent:e}){e?this.#s(40):this.#s(this.#r===null?this.#i:1e3)}receive(e){let{attempt:o=0,applied:n=0}=e.writers[this.replica.page]??{},r=o>=this.#e;r||!this.replica.waiting?this.#r=null:o>this.#o&&(this.#r=performance.now()),this.#o=o,this.replica.waiting?r&&this.#s(n<this.#t?40:this.#i):this.stop()}flush(){if(this.stop(),!this.replica.waiting)return;this.#n=performance.now(),this.#r??=this.#n,this.#s(1e3);let e=this.replica.outbox();this.#t=e[e.length-1].number,this.send({page:this.replica.page,attempt:++this.#e,edits:e})}stop(){clearTimeout(this.#a),this.#l=1/0}get#i(){return this.watched||this.replica.asked?40:800}#s(e){let o=this.#n+e,n=o-performance.now();n<=0?this.flush():o<this.#l&&(this.stop(),this.#l=o,this.#a=setTimeout(()=>this.flush(),n))}};var Kp=5e3,Up=20,Qa="That needs Python, and this board has no kernel.",mt=class{changed=new je;view;fitRequest=0;notice="";orphaned=!1;stopBoards=[];#e;#t;#o=null;#n={};#r="";#a;#l=-1/0;#i;#s;#d=new Map;#p=new Set;#c;#f=new Io;#u=new _o;constructor(e,o,n){this.view=o,this.#e=n,this.#a=e.notices,this.#t=e.saveError,this.#i=new Ho(e),this.#s=new Fo(this.#i,r=>{this.#e?.sendEdits(r),this.stalled&&this.#y(),this.changed.emit()}),this.#c=new Do(this.#i,this.#s,{view:()=>this.view,submit:(r,i)=>this.#m(r,i),tell:r=>this.tell(r),pause:()=>this.pause()}),n||this.#i.disconnect()}get board(){return this.#i.board}get pattern(){return this.#i.board.pattern}get original(){let{start:e}=this.board,n=e.generation===this.past.first?e:this.#i.history?.now.firstBoard.pattern;return n&&!n.remote?n:null}get saveError(){return this.#t??""}get stepper(){return this.#i.stepper}get canStartOver(){return this.hasKernel&&this.view.editable&&typeof this.#t=="string"}get hasKernel(){return this.#e!==null}get stalled(){return this.#i.waiting&&!this.#s.answering}get destination(){return this.#c.destination}get running(){return this.view.playing||this.destination!==null}get arriving(){return this.destination!==null||!this.view.playing&&this.#i.asked!==void 0}get past(){return this.#i.past}get canGoBack(){return this.pattern.generation>this.past.first||this.arriving}get canUndo(){return this.view.editable&&this.past.undo>0}get canRedo(){return this.view.editable&&this.past.redo>0}edit(e){if(!this.view.editable&&e.some(({kind:c})=>c!=="reset"&&c!=="advance"))return this.tell("This board can be played, but not changed."),!1;this.#c.stop(),this.#c.beginRun();let{selection:o,center:n,zoom:r}=this.view,s=["load","file","startOver"].includes(e[0]?.kind)?{selection:o,center:n,zoom:r}:{selection:o},a=e[0]?.kind==="file"?e.length-1:0,l=e.map((c,d)=>d===a?{...c,view:s}:c);return this.#m(l,{urgent:!0})}click(e,o){this.#m([{kind:"click",cell:e}],{urgent:!0,action:o?this.#n:{}})}startOver(){!this.canStartOver||!this.edit([{kind:"startOver"}])||this.setView({playing:!1,selection:null})}group(){let e={};return this.#o=e,()=>{this.#o===e&&(this.#o=null)}}undo(){this.canUndo&&this.#b("undo")}redo(){this.canRedo&&this.#b("redo")}async chart(){let{history:e}=this.#i;return e?this.#f.count(e.now,performance.now()+Up):this.ask({kind:"chart"})}ask(e){let o=this.#u.ask(e);return this.#h(),o}step(){this.setView({playing:!1}),this.#c.step()}back(){this.setView({playing:!1}),this.#c.back()}goTo(e){this.setView({playing:!1}),this.#c.goTo(e)}toStart(){this.goTo(this.past.first)}scrub(e){this.setView({playing:!1}),this.#c.goTo(e,{cancellable:!1,action:this.#o??{}})}get stopAskedFor(){let{asked:e}=this.#i;return e?.kind==="stop"?e.index:this.view._tour?.shown??0}goToStop(e){let{_tour:o,center:n,zoom:r}=this.view;this.#c.stop(),this.#c.beginRun(),this.hasKernel?this.#m([{kind:"stop",index:e}],{urgent:!0}):!o||!this.stopBoards[e]?this.tell(Qa):(this.#i.history?.restartAt(this.stopBoards[e],{center:n,zoom:r}),this.setView({...o.stops[e].view,_tour:{...o,shown:e,fitRequest:1}}),this.receiveFitRequest(1))}pause(){this.#c.stop(),this.setView({playing:!1})}setView(e,o){(e.center||e.zoom)&&(this.fitRequest=0),e.playing&&(this.notice=""),this.receiveView(e),this.#e?.sendView(e,o)}setPrediction(e){this.#e&&this.#s.flush(),this.#e?.sendPrediction(e)}tell(e){this.notice=e,this.changed.emit()}setShown(e,o){o?this.#d.set(e,o):this.#d.delete(e),this.#c.setShown(this.#d.size>0),this.#g()}setInSight(e,o){o?this.#p.add(e):this.#p.delete(e),this.#s.watched=this.#p.size>0}receiveFrame(e){let o=ye(this.pattern);this.#i.receive(e),this.#i.asked||(this.#c.destination=null),this.#g();let n=k.playPopulation;this.view.playing&&o<=n&&ye(this.pattern)>n&&(this.pause(),this.notice=`Paused: the population has passed ${n.toLocaleString("en")} cells. Play goes on from here.`),this.#s.receive(e),e.notices>this.#a&&(this.notice=e.notice),this.#a=e.notices,this.#t=e.saveError,this.#h(),this.changed.emit()}receiveReply(e){this.#u.receive(e)}reconnect(){this.#u.rejectAll("The connection to Python was lost. Try again.")}receiveView(e){let o=this.view.playing&&e.playing===!1,n=!this.view.playing&&e.playing,r=this.view.playing&&(e.speed??1/0)<this.view.speed;this.view={...this.view,...e},(o||r||e.playing)&&this.#c.stop(),n&&this.#c.beginRun(),o&&this.#s.flush(),this.changed.emit()}receiveFitRequest(e){this.fitRequest=e,this.changed.emit()}loseKernel(){this.#e=null,this.orphaned=!0,this.#i.disconnect(),this.#s.stop(),this.#h(),this.destination!==null&&this.goTo(this.destination),this.changed.emit()}close(){this.#d.clear(),this.#c.setShown(!1),this.#s.stop()}#b(e){this.pause(),this.notice="";let{history:o}=this.#i;o?this.setView(o.reverse(e,this.view)):this.#m([{kind:e}],{urgent:!0})}#y(){performance.now()<this.#l+Kp||(this.#l=performance.now(),this.#e?.isGone()&&this.loseKernel())}#h(){let e=this.#e;if(!e)this.#u.rejectAll(Qa);else if(this.running||!this.#i.waiting)try{this.#u.send(o=>e.sendQuestion(o))}catch{this.loseKernel()}}#g(){if(!this.pattern.remote||this.#d.size===0)return;let e=[...this.#d.values()],o=r=>Math.ceil(Math.max(...e.map(i=>i[r]))),n=[o("width"),o("height")];`${n}`!==this.#r&&this.#e?.sendSize(n),this.#r=`${n}`}#m(e,o){let n=this.#o??o.action??{};try{this.#i.submit(e,n,o.predict)}catch(r){return this.tell(`${o.refusal??"That was refused"}: ${r.message}.`),!1}return n!==this.#n&&!n.isPlay&&(this.notice=""),n.isPlay||(this.#n=n),this.#s.edited(o),this.changed.emit(),!0}};function Go(t){let e=new Blob([Uint8Array.from(atob(t),o=>o.charCodeAt(0))]);return new Response(e.stream().pipeThrough(new DecompressionStream("gzip")))}function el(t){let e=new Blob([t]).stream().pipeThrough(new CompressionStream("gzip"));return new Response(e).arrayBuffer()}var Vo=(t,e)=>t.getElementById(e)?.textContent??"";var yr="#board=",br=8e3,fr=(t,e)=>o=>typeof o=="number"&&t<=o&&o<=e,gr=t=>e=>t.includes(e),hr=gr([!0,!1]),Wp={center:t=>Array.isArray(t)&&t.length===2&&t.every(fr(-4503599627370496-1,4503599627370496+1)),zoom:fr(k.zoom[0],k.zoom[1]),speed:fr(k.speed[0],k.speed[1]),panel:gr([null,"explain","rule","patterns","chart"]),stage:gr(pe),bits:hr,follow:hr,changes:hr};function tl(t){let e=Object.entries(Wp).filter(([o,n])=>n(t[o]));return Object.fromEntries(e.map(([o])=>[o,t[o]]))}function jo(t,e=1/0){let o={cells:k.playPopulation,tiles:e};return oo(new TextEncoder().encode(t),o).pattern}var wr=(t,e)=>JSON.stringify({rle:t,view:tl(e),stop:e._tour?.shown});function vr(t,e){let{rle:o,view:n,stop:r}=JSON.parse(t);return{pattern:jo(o,e),view:tl(n),stop:Number(r??0)}}async function ol(t,e){let o=new Uint8Array(await el(wr(se(t),e)));if(o.length>br)return null;let n=btoa(String.fromCharCode(...o)),r=yr+n.replaceAll("+","-").replaceAll("/","_").replace(/=/g,"");return r.length>br?null:location.href.split("#")[0]+r}var qo=()=>location.hash.startsWith(yr);async function nl(){if(location.hash.length>br)throw new RangeError("The link is too long.");let t=location.hash.slice(yr.length).replaceAll("-","+").replaceAll("_","/");return vr(await Go(t).text(),k.playTiles)}var Yp=10,xr=`
`,Ko=class{constructor(e,o){this.session=e;this.#t=this.#n=e.board.start,this.#e=o({found:n=>{this.#l??=[...n],this.#a=!0,this.#r&&this.#c(),e.changed.emit()},saved:n=>{this.#a=n,n&&this.#i&&this.#e.discard(this.#i.key),e.changed.emit()}}),e.changed.listen(()=>this.#p()),addEventListener("pagehide",()=>this.#s&&this.#f())}session;#e;#t;#o;#n;#r=!1;#a=!1;#l=null;#i;#s;#d=0;get atRisk(){return this.#r&&!this.#a}get offer(){let[e]=this.#l??[];return!e||!this.session.view.editable?null:{time:e.time,hasOriginal:e.text.includes(xr)}}restore(e){let{session:o}=this,[n]=this.#l??[],[r,i]=n.text.split(xr);try{let{pattern:s,view:a,stop:l}=vr({edited:r,original:i}[e]);if(o.stopBoards[l]&&o.goToStop(l),!o.edit(eo(s)))return;let{center:c=o.view.center,zoom:d=o.view.zoom}=a;this.#l=[],i||(this.#i=n),o.setView({center:c,zoom:d,playing:!1,selection:null})}catch(s){o.tell(`Your earlier changes could not be read. ${s.message}`)}}discard(){let e=this.#l?.shift();e&&this.#e.discard(e.key),this.session.changed.emit()}#p(){let{board:e,past:o}=this.session,{generation:n}=this.#n,r=e.start.generation<n&&n<=o.last,i=this.session.stopBoards.some(({start:s})=>s===e.start);e.start===this.#n||r||i||(this.#n=e.start,this.#c())}#c(){this.#s??=setTimeout(()=>this.#f(),this.#d-performance.now())}#f(){let e=performance.now();this.#s=void 0,this.#o??=se(this.#t);let{original:o,view:n}=this.session,r=[this.#n];o&&o.generation<this.#n.generation&&r.push(o);let i=r.map(se).filter(s=>s!==this.#o);this.#r=i.length>0,this.#e.save(i.map(s=>wr(s,n)).join(xr)||null),this.session.changed.emit(),this.#d=e+Yp*(performance.now()-e)}};async function Sr(t,e,o,n){let{view:r,fit:i,copied:s,stopFrames:a}=JSON.parse(Vo(t,"opening")),l=await rl(Vo(t,"frame")),c=n?xe(n.pattern):s?Qp(s):l.board(),d=n?Jp(r,n):r,u=new mt({...l,board:()=>c},d,null),p=await Zp(t);u.stopBoards=a.map(f=>p[f]);let m={name:e,autosave:new Ko(u,o),html:()=>eu(t,u,a)};return{session:u,page:m,fit:i&&!n?.view.zoom}}async function Xp(t,e,o){let{session:n,page:r,fit:i}=await Sr(e,o,s=>Lo(s,o));return i&&n.receiveFitRequest(1),dt(t,n,{page:r})}var rl=async t=>Rt(await Go(t).arrayBuffer());async function Zp(t){let e=Vo(t,"stops").split(" ").filter(Boolean);return(await Promise.all(e.map(rl))).map(o=>o.board())}function Jp(t,{view:e,stop:o}){let n=t._tour?.stops[o]?{...t._tour,shown:o}:t._tour;return{...t,playing:!1,selection:null,...e,_tour:n}}function Qp({pattern:t,start:e,replayable:o}){let n=jo(t);return{pattern:n,start:e?jo(e):n,replayable:o}}function eu(t,{board:e,view:o},n){let{pattern:r,start:i,replayable:s}=e,a={pattern:se(r),start:i===r?null:se(i),replayable:s},l={view:o,fit:!1,stopFrames:n,copied:a},c=t.documentElement.cloneNode(!0);for(let d of c.querySelectorAll(".sparselife, #unpacked"))d.remove();return c.removeAttribute("data-theme"),c.querySelector("body")?.removeAttribute("style"),c.querySelector("#opening")?.replaceChildren(JSON.stringify(l).replaceAll("<","\\u003c")),`<!doctype html>
${c.outerHTML}
`}var tu="This link is damaged or cut short, so the page shows its own pattern. Ask for the link again.";async function sl(){let t=parent!==window,e=location.protocol==="about:",o=e?ru:p=>Lo(p,""),n=qo()?await nl().catch(()=>{}):void 0,{session:r,page:i,fit:s}=await Sr(document,ou(),o,n);qo()&&!n&&r.tell(tu),e||(i.link=()=>ol(r.pattern,r.view)),addEventListener("hashchange",()=>qo()&&location.reload());let a=!1,l=p=>{if(a)return Se(parent,{kind:"declined",direction:p});parent.focus(),Xa(parent,p)},c=document.querySelector("meta[name=author]")?.content??"",d=p=>{s&&r.receiveFitRequest(1);let m=document.querySelector("main")??document.body;return dt(m,r,{fill:p,page:i,heading:{title:document.title,author:c,framed:t},alone:!0,passToDeck:t?l:void 0})},u=d(!0);addEventListener("keydown",p=>{p.target===document.body&&il(p)?p.preventDefault():p.key==="Escape"&&t&&parent.focus()}),t&&(pr((p,m)=>{m===parent&&(p.kind==="hello"&&Se(parent,{kind:"ready"}),p.kind==="scheme"&&(document.documentElement.dataset.theme=p.scheme),p.kind==="density"&&(Object.assign(window,{devicePixelRatio:p.ratio}),r.changed.emit()),p.kind==="flow"&&document.body.style.height!=="auto"&&(u(),d(!1),nu()),p.kind==="turn"&&(a=!0,il({key:p.direction>0?"PageDown":"PageUp",bubbles:!0}),a=!1))}),Se(parent,{kind:"ready"}))}function ou(){let[,t="index"]=/([^/]+)\.html?$/i.exec(location.pathname)??[],e=new URLSearchParams(`name=${t.replace(/[+&]/g,encodeURIComponent)}`);return t==="index"?document.title:`${e.get("name")}`}function il(t){return document.querySelector(".sparselife")?.shadowRoot?.querySelector(".board canvas")?.dispatchEvent(new KeyboardEvent("keydown",t))===!1}function nu(){document.body.style.height="auto",new ResizeObserver(([{contentRect:t}])=>{let e=Math.ceil(t.height);e>0&&!document.fullscreenElement&&Se(parent,{kind:"height",pixels:e})}).observe(document.body)}var ru=t=>(pr((e,o)=>{o===parent&&(e.kind==="hello"&&Se(parent,{kind:"open-drafts"}),e.kind==="drafts"&&t.found(e.drafts),e.kind==="saved"&&t.saved(e.succeeded))}),Se(parent,{kind:"open-drafts"}),{save:e=>Se(parent,{kind:"save",text:e}),discard:e=>Se(parent,{kind:"discard",key:e})});function al(t,e){let o=t.get("_saved_output"),n=[`.jp-OutputArea:has(.sparselife-live-${o}) > :has(.sparselife-saved-${o})`,`.sparselife-saved-${o}:not(.jp-Notebook *)`];e.classList.add(`sparselife-live-${o}`),e.append(h("style",{},`${n} { display: none !important }`))}function ll(t){let e=t.widget_manager?.context?.model?.cells;if(!e||t.get("_restored")===0)return;let o=`sparselife-saved-${t.get("_saved_output")}`;t.on("msg:custom",({savedOutput:n})=>{if(n)for(let{outputs:r}of e)for(let i=0;r&&i<r.length;i++){let s=r.get(i),a=`${s.data["text/html"]}`;a.includes(o)&&a!==n["text/html"]&&s.setData({data:n})}}),t.send({wantsSavedOutput:!0})}var iu=100,su=".sparselife-widget { flex: 1 1 auto; min-width: 0; }",au={none:!0},cl=t=>JSON.parse(JSON.stringify(t,(e,o)=>o===null?au:o));function dl(t,e){let o=t.get(e);return o?.none?null:o}function lu(t){t?._pending_msgs&&t._handle_status?.({content:{execution_state:"idle"}})}function cu(t){let e={},o,n=!1,r=l=>{clearTimeout(o),o=void 0,n=!0;for(let[c,d]of Object.entries({...e,...l}))t.set(c,cl(d));n=!1,e={},t.save_changes()},i={sendEdits:l=>r({_outbox:l}),sendSize:l=>r({_size:l}),sendQuestion:l=>t.send(cl(l)),sendPrediction:l=>r({_prediction:{id:Math.random(),cells:l.flat()}}),sendView(l,c){if(c)return r({...l,_fitted:c});if(!l.center)return r(l);Object.assign(e,l),o??=setTimeout(()=>r({}),iu)},isGone(){try{return t.send({}),!1}catch{return!0}}},s=Object.fromEntries(Wo.map(l=>[l,dl(t,l)])),a=new mt(Rt(t.get("_frame")),s,i);a.receiveFitRequest(t.get("_fit")),t.on("change:_frame",()=>a.receiveFrame(Rt(t.get("_frame")))),t.on("change:_fit",()=>a.receiveFitRequest(t.get("_fit")));for(let l of Wo)t.on(`change:${l}`,()=>{!n&&!(l in e)&&a.receiveView({[l]:dl(t,l)})});return t.on("comm_live_update",()=>a.loseKernel()),t.on("change:_restored",lu),t.on("change:_restored",()=>a.reconnect()),t.on("msg:custom",l=>a.receiveReply(l)),{session:a,disconnect(){clearTimeout(o),a.close()}}}var du=()=>{let t;return{initialize({model:e}){let o=cu(e);return t=o.session,ll(e),o.disconnect},render({model:e,el:o}){return o.classList.add("sparselife-widget"),o.append(h("style",{},su)),al(e,o),dt(o,t)}}},pu=du;document.documentElement.hasAttribute("data-sparselife-page")&&sl();export{pu as default,Xp as mountPage};
