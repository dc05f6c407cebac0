var F=({controls:t},e)=>t?.includes(e)??!0,xn=["playing","speed","center","zoom","height","theme","panel","stage","bits","selection","follow","islands","_fixed_zoom","changes","editable","controls","_clickable","_marks","_tour"];function f(t,e={},...o){let n=document.createElement(t);return S(n,e),n.append(...o),n}function U(t,e,...o){let n=document.createElementNS("http://www.w3.org/2000/svg",t);return S(n,e),n.append(...o),n}function Jt(t,...e){let o=e.map(n=>f("td",{},n));return f("tr",{},f("th",{scope:"row"},t),...o)}function S(t,e){for(let[o,n]of Object.entries(e)){let r=n===!0?"":`${n}`;n===void 0||n===!1?t.removeAttribute(o):t.getAttribute(o)!==r&&t.setAttribute(o,r)}}function P(t,e){t.textContent!==e&&(t.textContent=e)}function Qt(t){for(let e of t)try{e.update()}catch(o){reportError(o)}}function ni(t,e,o){let n=t.querySelector(":focus");if(o(),!n||n===e)return;t.querySelector(":focus")?.getClientRects().length||e.focus({preventScroll:!0})}var Be=()=>matchMedia("(prefers-reduced-motion: reduce)").matches;function A(t,e,...o){let n=f("button",{type:"button",...t},...o);return n.addEventListener("click",e),n}function ge(t,e){S(t,{"aria-disabled":e?void 0:"true"})}function At(t,e,o){let n=a=>o.allows?.(a)??!0,r=e.map(([a,l,c])=>A({title:c},()=>n(a)&&o.set(a),l)),i=()=>{e.forEach(([a],l)=>{S(r[l],{"aria-pressed":`${a===o.get()}`}),ge(r[l],n(a))})};return{element:f("span",{class:"choice",role:"group","aria-label":t},...r),update:i}}function T(){let t;return(...e)=>{let o=!t||e.some((n,r)=>n!==t?.[r]);return t=e,o}}var it=(t,e)=>[Math.min(t[0],e[0]),Math.min(t[1],e[1]),Math.max(t[0],e[0]),Math.max(t[1],e[1])],eo=([t,e,o,n],[r,i])=>[t+r,e+i,o+r,n+i],Le=([t,e,o,n],[r,i])=>t<=r&&r<=o&&e<=i&&i<=n,qe=(t,e)=>`${t}`==`${e}`;function oe(t,e){let[o,n]=[Math.max(t[0],e[0]),Math.max(t[1],e[1])],[r,i]=[Math.min(t[2],e[2]),Math.min(t[3],e[3])];return o<=r&&n<=i?[o,n,r,i]:null}function st([t,e,o,n]){return[o-t,n-e].map(i=>BigInt(i)+1n).map(i=>i.toLocaleString("en")).join(" \xD7 ")}var Me=([t,e,o,n],r)=>[t-r,e-r,o+r,n+r];function*ri([t,e,o,n]){for(let r=e;r<=n;r++)for(let i=t;i<=o;i++)yield[i,r]}var k={playPopulation:1e6,copyPopulation:3e5,copyBytes:38e4,predictedSpeed:1024,playTiles:3e4,messageBytes:256e3,paintCells:6e3,fileBytes:1e7,backlogBytes:16e6,creditLength:500,commentsLength:3e4,chartPoints:2048,keptSteps:4,pageHistoryBytes:134217728,speed:[.01,1099511627776],zoom:[1e-15,256],height:[100,4e3],fit:{margin:.8,zoom:32,emptyZoom:20,gridSide:2e3}};var j=(t,e)=>`${t},${e}`,ne=([t,e])=>Math.abs(t)<=4503599627370496&&Math.abs(e)<=4503599627370496,at=(t,e)=>e[1]-t[1]||t[0]-e[0],Sn=t=>31-Math.clz32(t&-t);function ee(t){let e=t-(t>>>1&1431655765),o=(e&858993459)+(e>>>2&858993459);return Math.imul(o+(o>>>4)&252645135,16843009)>>>24}function Re({rows:t},e){for(let o=0;o<32;o++)for(let n=t[o];n!==0;n&=n-1)e(Sn(n),o)}function Ke({x:t,y:e,rows:o}){let n=0;for(let r=0;r<32;r++)n|=o[r];return[t*32+Sn(n),e*32+o.findIndex(Boolean),t*32+31-Math.clz32(n),e*32+o.findLastIndex(Boolean)]}var M=class t{constructor(e){this.tiles=e}tiles;static none=new t(new Map);#e;static of(e){return t.none.with(e,!0)}get population(){if(this.#e===void 0){let e=0;for(let{rows:o}of this.tiles.values())for(let n=0;n<32;n++)e+=ee(o[n]);this.#e=e}return this.#e}get bounds(){let e=null;for(let o of this.tiles.values()){let n=Ke(o);e=e?Bt(e,n):n}return e}has(e,o){let n=this.tiles.get(j(Math.floor(e/32),Math.floor(o/32)));return n?(n.rows[o-n.y*32]>>>e-n.x*32&1)===1:!1}with(e,o){let n=new Map,r;for(let s of e){let[a,l]=[s[0],s[1]],c=Math.floor(a/32),d=Math.floor(l/32);if(r?.x!==c||r.y!==d){let p=j(c,d);r=n.get(p)??{x:c,y:d,rows:this.tiles.get(p)?.rows.slice()??new Int32Array(32)},n.set(p,r)}let m=1<<a-c*32;o?r.rows[l-d*32]|=m:r.rows[l-d*32]&=~m}let i=new Map(this.tiles);for(let[s,a]of n)a.rows.some(Boolean)?i.set(s,a):i.delete(s);return new t(i)}*each(e=o=>o){for(let{x:o,y:n,rows:r}of this.tiles.values())for(let i=0;i<32;i++)for(let s=r[i];s!==0;s&=s-1)yield e([o*32+Sn(s),n*32+i])}list(){return[...this.each()].sort(at)}};function Bt(t,e){return[Math.min(t[0],e[0]),Math.min(t[1],e[1]),Math.max(t[2],e[2]),Math.max(t[3],e[3])]}var Lt=t=>[t,...t.islands?.shown??[]].flatMap(({window:e})=>e?[e]:[]);function to({left:t,bottom:e,columns:o,rows:n,shift:r}){let i=2**r;return[t*i,e*i,(t+o)*i-1,(e+n)*i-1]}function oo({left:t,bottom:e,columns:o,shift:n},r){let i=2**n,[s,a]=[t+r%o,e+Math.floor(r/o)];return[s*i,a*i,(s+1)*i-1,(a+1)*i-1]}var Rt={name:"",author:"",comments:[]},Ee=({cells:t,remote:e})=>e?.population??t.population,We=({cells:t,remote:e})=>e?.bounds??t.bounds,re=({rule:t},e)=>t.grid?.contains(e)??ne(e);function no({remote:t},[e,o]){let n=([r,i,s,a])=>r<e&&e<s&&i<o&&o<a;return!t||Lt(t).some(n)}var lt=({remote:t})=>!!t&&Lt(t).length===0;function G({cells:t,background:e},o,n){return t.has(o,n)!==e}var O=(t,e,o)=>Math.min(Math.max(t,e),o);function q({center:t,zoom:e,width:o,height:n},[r,i]){let s=(a,l)=>{let c=Math.floor(a);return c+Math.floor(a-c+l/e)};return[s(t[0],r-o/2),s(t[1],n/2-i)]}var K=({center:t,zoom:e,width:o},n)=>o/2+(n-t[0])*e,N=({center:t,zoom:e,height:o},n)=>o/2-(n-t[1])*e;function _(t){return[...q(t,[0,t.height]),...q(t,[t.width,0])]}function ie([t,e,o,n]){return[t+(o-t+1)/2,e+(n-e+1)/2]}function kn({center:[t,e],width:o,height:n},r){let i=Math.max(t-r[0],r[2]+1-t),s=Math.max(e-r[1],r[3]+1-e);return Math.min(o/i,n/s)/2}var Oe=(t,e)=>kn(t,e)>=t.zoom,Mn=t=>t>=2?Math.floor(t):Math.max(t,k.zoom[0]);function $e({center:t,zoom:e},o,n){let r=O(t[0]-o/e,-4503599627370496,4503599627370496),i=O(t[1]+n/e,-4503599627370496,4503599627370496);return{center:[r,i],zoom:e}}function Ue(t,e,o){let n=O(t.zoom*e,k.zoom[0],k.zoom[1]),r=o?o[0]-t.width/2:0,i=o?o[1]-t.height/2:0,s=1-n/t.zoom;return $e({center:t.center,zoom:n},r*s,i*s)}function Ot(t){let{grid:e}=t.rule,o=[e?.width,e?.height].map(i=>i&&i<=k.fit.gridSide);if(!e||!o.some(Boolean))return We(t);let n=We(t)??[0,0,0,0],r=i=>(o[i%2]?e.bounds:n)[i];return[r(0),r(1),r(2),r(3)]}function ye(t,{width:e,height:o},n=k.fit.zoom){if(!t)return{center:[0,0],zoom:k.fit.emptyZoom};let[r,i,s,a]=t,l=s-r+1,c=a-i+1,{margin:d}=k.fit,m=Math.min(d*e/l,d*o/c,n);return{center:ie(t),zoom:Mn(m)}}function ii(t,[e,o]){let[n,r,i,s]=_(t);return e-1>=n&&e+1<=i&&o-1>=r&&o+1<=s?null:{center:[e+.5,o+.5],zoom:t.zoom}}function si(t,e){let o=e[0]-t[0],n=e[1]-t[1],r=Math.max(Math.abs(o),Math.abs(n));return Array.from({length:r},(i,s)=>{let a=(s+1)/r;return[t[0]+Math.round(o*a),t[1]+Math.round(n*a)]})}var sc=16,ac=.8;function En(t,e,o,n,{skipsVisible:r=!1}={}){let{densities:i=[]}=o??{};for(let l=0;o&&l<i.length;l++)i[l]>0&&n(oo(o,l));let s=_(t),a=Me(s,32);for(let l of e.tiles.values()){let[c,d]=[l.x*32,l.y*32];s[0]<c&&c+32<=s[2]&&s[1]<d&&d+32<=s[3]&&r||(32*t.zoom<sc||!oe(a,[c,d,c+32,d+32])?n(Ke(l)):Re(l,(p,u)=>n([c+p,d+u,c+p,d+u])))}}function ro(t,e,o,n){let r=Ue(t,e);if(e<=1)return r;let{center:i,zoom:s,width:a,height:l}=t,[c,d]=[i,1];return En(t,o,n,m=>{let p=ie(m),[u,h]=[p[0]-i[0],p[1]-i[1]],g=2*s*Math.max(Math.abs(u)/a,Math.abs(h)/l);g<d&&([c,d]=[p,g])}),d*e<=ac?r:{center:c,zoom:r.zoom}}var ai=13;function lc(t,{cells:e,remote:o},n=o?.pictures[0]){let{width:r,height:i,zoom:s,center:a}=t,l=_(t),c=new Map;En(t,e,n,p=>{if(oe(l,p))return;let u=w=>(O(a[w],p[w]+.5,p[w+2]+.5)-a[w])*s,[h,g]=[u(0),-u(1)],y=Math.round(Math.atan2(g/i,h/r)*4/Math.PI)&7,b=c.get(y);(!b||h*h+g*g<b.x**2+b.y**2)&&c.set(y,{x:h,y:g,target:p})},{skipsVisible:!0});let m=[...c.values()];return m.filter(({x:p,y:u},h)=>m.slice(0,h).every(({x:g,y})=>Math.abs(Math.atan2(p*y-u*g,p*g+u*y))>.25))}function li(t,e,o){let{context:n,camera:r,palette:i,ratio:s,excerpt:a}=t,[l,c]=[r.width/2,r.height/2];return lc(r,e,a?.pictures[0]).map(({x:d,y:m,target:p})=>{let u=Math.min((l-ai*s-(d<0?o[0]:0))/Math.abs(d),(c-ai*s-(m>0?o[1]:0))/Math.abs(m)),[h,g]=[l+d*u,c+m*u];n.save(),n.translate(h,g),n.rotate(Math.atan2(m,d)),n.scale(s,s);let y=new Path2D("M8 0L-6 6.5L-3 0L-6 -6.5Z");return n.lineJoin="round",n.lineWidth=4,n.strokeStyle=i.paper,n.stroke(y),n.fillStyle=i.born,n.fill(y),n.restore(),{at:[h/s,g/s],target:p}})}function ct(t,e){return t===e||t.population===e.population&&B(t,e).tiles.size===0}function B(t,e){let o=new Map;for(let[n,r]of t.tiles){let i=e.tiles.get(n)?.rows,s=i?r.rows.map((a,l)=>a&~i[l]):r.rows;s.some(Boolean)&&o.set(n,{...r,rows:s})}return new M(o)}function se(t,[e,o,n,r]){let i=a=>a>=32?-1:a<=0?0:~(-1<<a),s=new Map;for(let[a,l]of t.tiles){let[c,d]=[l.x*32,l.y*32],m=i(n+1-c)&~i(e-c);if(m===-1&&d>=o&&d+32-1<=r)s.set(a,l);else{let p=l.rows.map((u,h)=>d+h<o||d+h>r?0:u&m);p.some(Boolean)&&s.set(a,{...l,rows:p})}}return new M(s)}function Ie(t,[e,o]){return M.of(t.each(([n,r])=>[n+e,r+o]))}function $n(t,e){let[o,n,r,i]=t.map(a=>Math.floor(a/32)),s=new Map;for(let[a,l]of ri([o,n,r,i])){let c=new Int32Array(32).map(e);c.some(Boolean)&&s.set(j(a,l),{x:a,y:l,rows:c})}return se(new M(s),t)}function X(t,e){let o=[...t.tiles.values()].sort((r,i)=>i.y-r.y),n=[];for(let r=0,i=0;r<o.length&&i<e;){let s=new Map;for(let{y:a}=o[r];o[r]?.y===a;r++)s.set(j(o[r].x,a),o[r]);n.push(new M(s).list()),i+=n[n.length-1].length}return n.flat().slice(0,e)}var I=class extends Error{constructor(o,n){super(o);this.index=n}index};var cc={p:"plane",t:"torus",k:"Klein bottle",c:"cross-surface",s:"sphere"},dc=2e9,ci=String.raw`(\d+)(\*?)([+-]\d+)?`,Cn=class{constructor(e,o,n,r,i){this.kind=e;this.width=o;this.height=n;this.twists=r;this.shifts=i;let[[s,a],[l,c]]=[di(o),di(n)];this.bounds=[s,0-c,a,0-l]}kind;width;height;twists;shifts;bounds;get text(){if(this.kind==="sphere")return`S${this.width}`;let e=[this.width,this.height].map((o,n)=>{let r=this.twists[n]&&this.kind==="Klein bottle"?"*":"",i=this.shifts[n];return`${o}${r}${i>0?"+":""}${i||""}`});return this.kind[0].toUpperCase()+e.join(",")}contains([e,o]){let[n,r,i,s]=this.bounds;return n<=e&&e<=i&&r<=o&&o<=s}beyond(e){if(this.contains(e))return e;let[o,n]=e,{kind:r,width:i,height:s,twists:a,shifts:l}=this,[c,d,m,p]=this.bounds,[u,h]=[+(o>m)-+(o<c),+(n<d)-+(n>p)];if(r==="plane"||u&&!i||h&&!s)return null;if(u&&h&&(r==="cross-surface"||r==="sphere"))return[o-u,n+h];let[g,y]=[o-c,p-n];return r==="sphere"?[g,y]=[y-h,g-u]:(h&&(g=a[0]?i-1-g-l[0]:g+h*l[0]),u&&(y=a[1]?s-1-y-l[1]:y+u*l[1])),[i?c+pi(g,i):o,s?p-pi(y,s):n]}copies(e){let o=new Map;for(let n of this.#e(e)){let r=this.beyond(n);for(let i of r?this.#e(r):[]){let s=this.beyond(i);s&&at(s,e)===0&&o.set(j(...i),i)}}return[...o.values()].sort(at)}onEdge(e){let[o,n,r,i]=this.bounds;return B(e,se(e,[o+1,n+1,r-1,i-1])).list()}#e([e,o]){let n=[];for(let r=0;r<9;r++){let i=[e-1+r%3,o-1+Math.floor(r/3)];this.contains(i)||n.push(i)}return n}};function Ye(t,e){if(!e||e.kind==="plane")return t;let o=e.onEdge(t).flatMap(n=>e.copies(n));return t.with(o,!0)}var ui=(t,e)=>e?se(t,e.bounds):t;function It(t,e){let o=e&&t.bounds;if(!e||!o)return null;for(let n of[0,1]){let[r,i,s]=["xy"[n],o[n],o[n+2]],[a,l]=[e.bounds[n],e.bounds[n+2]];if(i>=a&&s<=l)continue;let c=`where ${r} is from ${a} to ${l}`;return`the cells reach ${r} = ${i<a?i:s}, outside the grid ${e.text}, ${c}`}return null}function io(t){let e=t.toLowerCase().replaceAll(" ","").match(`^([ptkcs])${ci}(?:,${ci})?$`);if(!e)throw new I("a grid is P, T, K, C or S and a size, as in ':T40,30'");let o=cc[e[1]],[n,r]=[+e[2],+(e[5]??e[2])],i=[!!e[3],!!e[6]],s=[+(e[4]??0),+(e[7]??0)],a=s.some(Boolean);if(Math.max(n,r,...s.map(Math.abs))>dc)throw new I("a grid's sizes and shifts are at most 2,000,000,000");if(!(n&&r)&&(o!=="plane"&&o!=="torus"||a))throw new I("only a plane or a torus with no shift can have an endless side");if(o==="sphere"&&n!==r)throw new I("a sphere's width and height are the same");if(+i[0]+ +i[1]>+(o==="Klein bottle"))throw new I("only a Klein bottle has a '*', and on one side only");if(s.every(Boolean)||a&&o!=="torus"&&o!=="Klein bottle")throw new I("only a torus or a Klein bottle has a shift, and on one side only");if(o==="Klein bottle"){if(i=[i[0],!i[0]],s[+i[0]])throw new I("a Klein bottle's shift goes on the side with the '*'");s=[+(s[0]!==0&&n%2===0),+(s[1]!==0&&r%2===0)]}else o==="cross-surface"?i=[!0,!0]:a&&(s=[s[0]%n,s[1]%r]);return n||r?new Cn(o,n,r,i,s):null}var di=t=>t?[0-Math.floor(t/2),Math.ceil(t/2)-1]:[-4503599627370496,4503599627370496],pi=(t,e)=>(t%e+e)%e;var Pn=new Int32Array(32),mi=new WeakMap;function so(t){let e=Xe(t);for(let o of e.cells.tiles.values())Math.max(Math.abs(o.x),Math.abs(o.y))>=4503599627370496/32&&pc(o);return e}function Xe(t){let{rule:e,background:o}=t,n=Ye(t.cells,e.grid),r=hc(e,o),i=new Map;for(let[s,[a,l]]of uc(n)){let c={x:a,y:l,rows:mc(n,a,l,r)};c.rows.some(Boolean)&&i.set(s,c)}return{cells:ui(new M(i),e.grid),rule:e,generation:t.generation+1,background:e.nextBackground(o)}}function pc(t){let[e,o,n,r]=Ke(t);if(!ne([e,o])||!ne([n,r]))throw new RangeError("the pattern has reached the end of the plane, at \xB12^52")}function uc(t){let e=new Map,o=(r,i)=>e.set(j(r,i),[r,i]),n=(r,i,s)=>{s!==0&&o(r,i),s&1&&o(r-1,i),s<0&&o(r+1,i)};for(let{x:r,y:i,rows:s}of t.tiles.values()){let a=0;for(let l=0;l<32;l++)a|=s[l];n(r,i,a),n(r,i-1,s[0]),n(r,i+1,s[31])}return e}var hi=new Int32Array(34),fi=new Int32Array(34);function mc(t,e,o,n){let r=(s,a,l,c)=>{let d=t.tiles.get(j(e-1,o+s))?.rows??Pn,m=t.tiles.get(j(e,o+s))?.rows??Pn,p=t.tiles.get(j(e+1,o+s))?.rows??Pn;for(let u=0;u<l;u++)hi[c+u]=(m[a+u]&131071)<<1|d[a+u]>>>31,fi[c+u]=m[a+u]>>>15|(p[a+u]&1)<<17};r(-1,31,1,0),r(0,0,32,1),r(1,0,1,33);let i=new Int32Array(32);for(let s=0;s<32;s++)i[s]=bi(hi,s,n)|bi(fi,s,n)<<16;return i}function bi(t,e,o){let n=t[e],r=t[e+1],i=t[e+2],s=0;for(let a=0;a<16&&(n|r|i)!==0;a+=2)s|=o[i&15|(r&15)<<4|(n&15)<<8]<<a,n>>=2,r>>=2,i>>=2;return s}function hc(t,e){let o=mi.get(t)??[];mi.set(t,o);let n=t.nextBackground(e),r=i=>{let s=i>>4,a=i&7|(s&1)<<3|(s&4)<<2|(i>>8&7)<<5;return+(t.next((s&2)!==0,a)!==n)};return o[+e]??=Uint8Array.from({length:4096},(i,s)=>{let a=e?~s:s;return r(a)|r(a>>1)<<1}),o[+e]}function ao({camera:t,ratio:e}){let o=t.zoom/e;return Math.round(e*(o>=1?0:o>=.5?2:o>=.25?4:5))}function lo(t,e,o){let n=t.length/e,r=Math.ceil(e/o)+2,i=new Uint16Array(r*(Math.ceil(n/o)+2));for(let l=0;l<n;l++){let c=(Math.floor(l/o)+1)*r+1;for(let d=0;d<e;d++)t[l*e+d]>0&&i[c+Math.floor(d/o)]++}let s=[],a=l=>i[l-1]+i[l]+i[l+1];return i.forEach((l,c)=>{if(!l||a(c-r)+a(c)+a(c+r)>7*o)return;let[d,m]=[(c%r-1)*o,(Math.floor(c/r)-1)*o];for(let p=m;p<Math.min(m+o,n);p++)for(let u=d;u<Math.min(d+o,e);u++)t[p*e+u]>0&&s.push(p*e+u)}),s}function co({context:t},e,o,n){t.fillRect(Math.round(e-n/2),Math.round(o-n/2),n,n)}var Ze="system-ui, sans-serif",we=8,ue=24;function zt({camera:t,ratio:e}){return t.zoom>=we*e?Math.max(1,Math.floor(e)):0}function ae(t,[e,o]){let{camera:n}=t,r=zt(t),i=Math.round(K(n,e))+r,s=Math.round(N(n,o+1))+r;return[i,s,Math.round(K(n,e+1))-i,Math.round(N(n,o))-s]}function po({camera:t,ratio:e},o,n){let[r,i,s,a]=o,l=(u,h,g)=>{let y=Math.max(0,n*e-(h-u))/2;return[u-y,h+y].map(b=>Math.round(O(b,-20,g+20)))},[c,d]=l(K(t,r),K(t,s)+t.zoom,t.width),[m,p]=l(N(t,a)-t.zoom,N(t,i),t.height);return[c,m,d-c,p-m]}function Tn(t,[e,o]){let{camera:n}=t;return{...t,camera:{...n,center:[n.center[0]-e,n.center[1]-o]}}}function ce(t,e,o,n,r=n){let{context:i}=t,[s,a]=ae(t,n),[l,c,d,m]=ae(t,r),p=Math.round(o*t.ratio);i.strokeStyle=e,i.lineWidth=p,i.strokeRect(s+p/2,a+p/2,l+d-s-p,c+m-a-p)}var fc=4,gi=.7;function H(t,e,o,n=1){let{context:r,camera:i}=t;if(r.globalAlpha=n,r.fillStyle=o,i.zoom<fc)gc(t,yi(t,e),o);else for(let s of le(t,e))r.fillRect(...ae(t,s));r.globalAlpha=1}function le(t,e){let[o,n,r,i]=_(t.camera),s=[];for(let a of yi(t,e))Re(a,(l,c)=>{let d=a.x*32+l,m=a.y*32+c;d>=o&&d<=r&&m>=n&&m<=i&&s.push([d,m])});return s}function yi({camera:t},e){let[o,n,r,i]=_(t).map(s=>Math.floor(s/32));return[...e.tiles.values()].filter(({x:s,y:a})=>s>=o&&s<=r&&a>=n&&a<=i)}function Bn(t){let e=Number.parseInt(t.slice(1),16),o=e>>16|e&65280|(e&255)<<16;return n=>o|Math.min(1,gi+(1-gi)*n)*255<<24}var Dt;function bc(t,e){let o=Dt?.canvas??{width:0,height:0};if(o.width<t||o.height<e){let n={width:Math.max(t,o.width),height:Math.max(e,o.height)},r=Object.assign(document.createElement("canvas"),n),i=n.width*n.height;Dt={canvas:r,words:new Uint32Array(i),sums:new Float32Array(i)}}return{canvas:Dt.canvas,pixels:Dt.words.subarray(0,t*e).fill(0),counts:Dt.sums.subarray(0,t*e).fill(0)}}function gc(t,e,o){if(e.length===0)return;let{width:n,height:r,zoom:i}=t.camera,{canvas:s,pixels:a,counts:l}=bc(n,r);for(let u of e)yc(t,u,l);let c=Bn(o),d=Math.min(1,i*i);for(let u=0;u<l.length;u++)l[u]>0&&(a[u]=c(l[u]*d));let m=new Uint8ClampedArray(a.buffer,0,a.byteLength);s.getContext("2d")?.putImageData(new ImageData(m,n,r),0,0),t.context.drawImage(s,0,0,n,r,0,0,n,r);let p=ao(t);if(p!==0)for(let u of lo(l,n,Math.round(8*t.ratio)))co(t,u%n+.5,Math.floor(u/n)+.5,p)}function yc({camera:t},e,o){let{width:n,height:r,zoom:i}=t,s=K(t,e.x*32),a=N(t,e.y*32),l=(c,d,m)=>{c>=0&&c<n&&d>=0&&d<r&&(o[d*n+c]+=m)};if(i*32<1){let c=e.rows.reduce((d,m)=>d+ee(m),0);l(Math.floor(s),Math.floor(a),c)}else i<=1?Re(e,(c,d)=>{l(Math.floor(s+(c+.5)*i),Math.floor(a-(d+.5)*i),1)}):Re(e,(c,d)=>{let[m,p]=[Math.round(s+c*i),Math.round(s+(c+1)*i)],u=Math.round(a-d*i);for(let h=Math.round(a-(d+1)*i);h<u;h++)for(let g=m;g<p;g++)l(g,h,1)})}var wi="M-1 0H1M0 -1V1",dt="M-.8 -.8L.8 .8M-.8 .8L.8 -.8",vi="M-1 .1L-.3 .8L1 -.7",uo="M0 -1V.2M0 .95V1";function ze(t,e,o,n,r){let{context:i}=t,[s,a,l,c]=ae(t,e),[d,m,p]=r?[.81,.19,.085]:[.5,.5,.17];i.save(),i.translate(s+l*d,a+c*m),i.scale(l*p,l*p),i.strokeStyle=n,i.lineWidth=.45,i.lineCap="round",i.stroke(new Path2D(o)),i.restore()}function Ln(t,e,o,n=!1){let{palette:r}=t,i=t.camera.zoom/t.ratio;if(H(t,e,r.born),H(t,o,i>=we?r.paper:r.dying),!(i<we)){for(let s of le(t,e))ze(t,s,wi,r.paper,n);for(let s of le(t,o))ce(t,r.dying,Math.max(1.5,i/18),s),ze(t,s,dt,r.dying,n)}}var Rn=({rule:t,background:e})=>t.nextBackground(e)===e;function xi(t,e){let{rule:o,background:n}=e,r=t.excerpt??e.remote,i=_(t.camera),s=r?.window&&Me(r.window,-1),a=r?s&&oe(i,s):i;if(!a||!Rn(e))return;let l=o.grid?e.cells:se(e.cells,Me(a,1)),[c,d]=[l,Xe({...e,cells:l}).cells].map(u=>se(u,a)),[m,p]=[B(d,c),B(c,d)];Ln(t,n?p:m,n?m:p)}function Si(t,e){let{palette:o}=t,[n,r]=[M.of(e.missing),M.of(e.extra)],i=t.camera.zoom/t.ratio;if(H(t,r,o.dying),i<we){H(t,n,o.born);return}for(let s of le(t,r))ze(t,s,dt,o.paper,!1);for(let s of le(t,n))ce(t,o.born,Math.max(1.5,i/12),s),ze(t,s,uo,o.born,!1)}function ki(t){let{context:e,camera:o,palette:n}=t,r=zt(t);if(r===0)return;let[i,s,a,l]=_(o),c=m=>e.fillRect(Math.round(K(o,m)),0,r,o.height),d=m=>e.fillRect(0,Math.round(N(o,m)),o.width,r);e.fillStyle=n.grid;for(let m=i;m<=a;m++)c(m);for(let m=s;m<=l;m++)d(m);e.fillStyle=n.axis,i<=0&&a>=0&&c(0),s<=0&&l>=0&&d(0)}function Mi(t,e){let{context:o,camera:n,palette:r,ratio:i}=t,[s,a,l,c]=_(n),d=w=>`${w}`.replace("-","\u2212"),m=e*i;o.font=`${m}px ${Ze}`,o.textAlign="center",o.textBaseline="middle";let p=(...w)=>Math.max(...w.map(v=>o.measureText(d(v)).width))+.6*m,u=Math.round(p(a,c)),h=Math.round(n.height-1.5*m),g=(h+n.height)/2;o.fillStyle=r.paper,o.fillRect(0,0,u,h),o.fillRect(0,h,n.width,n.height),o.fillStyle=r.quiet;let y=p(s,l),b=Math.ceil(y/n.zoom);for(let w=s;w<=l;w++){let v=K(n,w)+n.zoom/2;v>u+y/2&&v<n.width-1.2*m-y/2&&w%b===0&&o.fillText(d(w),v,g)}for(let w=a;w<=c;w++){let v=N(n,w)-n.zoom/2;v>2*m&&v<h-m/2&&o.fillText(d(w),u/2,v)}return o.font=`italic 600 ${m}px ${Ze}`,o.fillText("x",n.width-.7*m,g),o.fillText("y",u/2,.8*m),[u,n.height-h]}var De={colours:["yellow","blue","green","red"],highlight:{wash:.25,ring:2,gap:2,gapBelowZoom:4},label:{share:.42,sizes:[12,28],pad:3,pin:6,stalk:6,rows:4}};var vc=[28,18],On=new WeakMap;function Ei(t,e){if(!e){On.delete(t.context);return}let{center:o,zoom:n,width:r,height:i}=t.camera,s=[e,t.palette,t.ratio,...o,n,r,i],a=On.get(t.context),l=a?.canvas??document.createElement("canvas");if(s.some((c,d)=>c!==a?.drawnFor[d])){let c=Object.assign(l,{width:r,height:i}).getContext("2d");if(!c)return;xc({...t,context:c},e.highlights),Sc({...t,context:c},e.labels),On.set(t.context,{canvas:l,drawnFor:s})}t.context.drawImage(l,0,0)}function xc(t,e){let{context:o,camera:n,palette:r,ratio:i}=t,{wash:s,ring:a,gap:l,gapBelowZoom:c}=De.highlight,d=n.zoom<c*i?Math.round(l*i):0,m=d+Math.round(a*i),p=[0,0,n.width,n.height];for(let[u,h]of e){let g=h.map(y=>$i(t,y)).filter(y=>zn(y,p));o.fillStyle=r[u],o.globalAlpha=1;for(let y of g)o.fillRect(...pt(y,m));o.globalAlpha=s;for(let y of g)o.clearRect(...pt(y,d)),o.fillRect(...pt(y,d))}o.globalAlpha=1}function Sc(t,e){let{context:o,camera:n,palette:r,ratio:i}=t,{share:s,sizes:a}=De.label,[l,c]=[De.label.pad,De.label.pin].map(b=>Math.round(b*i)),d=Math.floor(O(n.zoom*s,a[0]*i,a[1]*i)),[m,p]=vc.map(b=>n.zoom>=ue*i?Math.round(b*i):0),u=[m,0,n.width-m,n.height-p];o.font=`${d}px ${Ze}`,o.textAlign="center";let h=e.flatMap(([b,w])=>{let v=$i(t,b);if(!zn(_t(v,1,1),u))return[];let x=d+2*l,$=O(Math.ceil(o.measureText(w).width)+3*l,x,u[2]),C=$+2*l<=v[2];return{text:w,square:v,fits:C,textBox:_t(v,$,x)}}),g=h.map(({square:b,fits:w,textBox:v})=>w?v:_t(b,c,c));o.fillStyle=r.stamp,h.map(({square:b,fits:w,textBox:v})=>{if(w)return v;let x=_t(b,c,c),$=kc(b[2]>c?b:x,v,i).map(C=>Ci(C,u)).find(C=>!g.some(R=>zn(C,R)));return In(o,x,l),$&&(o.fillRect(...Mc(b,$,Math.round(2*i))),g.push($)),$}).forEach((b,w)=>{if(!b)return;let[v,x,$,C]=b;o.fillStyle=r.stamp,In(o,b,l),o.fillStyle=r.paper,In(o,pt(b,-Math.round(i)),l-i),o.fillStyle=r.text,o.fillText(h[w].text,v+$/2,x+C/2+.35*d,$-l)})}function In(t,e,o){t.beginPath(),t.roundRect(...e,o),t.fill()}function $i(t,e){let[o,n,r,i]=pt(ae(t,e),zt(t));return[o,n,Math.max(1,r),Math.max(1,i)]}function kc(t,[e,o,n,r],i){let[s,a,l,c]=pt(t,Math.round(De.label.stalk*i)),d=Array.from({length:De.label.rows},(m,p)=>{let u=p*(r+Math.round(De.label.pad*i));return[[e,a-r-u],[e,a+c+u]]}).flat();return d.splice(2,0,[s+l,o],[s-n,o]),d.map(([m,p])=>[m,p,n,r])}function Mc(t,e,o){let n=_t(t,o,o),[[r,i],[s,a]]=[n,Ci(n,e)];return[Math.min(r,s),Math.min(i,a),Math.abs(r-s)+o,Math.abs(i-a)+o]}var Ci=([t,e,o,n],[r,i,s,a])=>[O(t,r,r+s-o),O(e,i,i+a-n),o,n],_t=([t,e,o,n],r,i)=>[t+Math.floor((o-r)/2),e+Math.floor((n-i)/2),r,i],pt=([t,e,o,n],r)=>[t-r,e-r,o+2*r,n+2*r],zn=(t,e)=>t[0]<e[0]+e[2]&&e[0]<t[0]+t[2]&&t[1]<e[1]+e[3]&&e[1]<t[1]+t[3];var Ec=.16,[Pi,Dn,$c]=[2,5,48];function Ti(t,e){let{context:o,camera:n,palette:r,ratio:i}=t,[s,a,l,c]=e.bounds,d=Math.round(Pi*i),m=(C,R)=>Math.round(O(C,-9*d,R+9*d)),[p,u]=[s,l+1].map(C=>m(K(n,C),n.width)),[h,g]=[c+1,a].map(C=>m(N(n,C),n.height));o.save();let y=new Path2D;y.rect(0,0,n.width,n.height),y.rect(p,h,u-p,g-h),o.fillStyle=r.paper,o.fill(y,"evenodd"),o.fillStyle=r.quiet,o.globalAlpha=Ec,o.fill(y,"evenodd"),o.globalAlpha=1;let b=e.kind!=="plane";o.strokeStyle=r.quiet,o.lineWidth=d,b&&o.setLineDash([3*d,2*d]);let[w,v]=[p-d/2,h-d/2],[x,$]=[u-p+d,g-h+d];if(o.strokeRect(w,v,x,$),o.setLineDash([]),b&&Math.min(x,$)>=$c*i){let[C,R]=[w+x/2,v+$/2],Q=e.kind==="sphere";mo(t,C,v,0,1),mo(t,C,v+$,e.twists[0]?2:0,Q?2:1),mo(t,w,R,1,Q?1:2),mo(t,w+x,R,e.twists[1]?3:1,2)}o.restore()}function mo(t,e,o,n,r){let{context:i,ratio:s}=t;i.save(),i.translate(e,o),i.rotate(n*Math.PI/2),i.scale(Dn*s,Dn*s),i.lineWidth=Pi/Dn,i.stroke(new Path2D(r===1?"M-.5 -1l1 1l-1 1":"M-1.1 -1l1 1l-1 1M.1 -1l1 1l-1 1")),i.restore()}var Cc=.25,Ai=new WeakMap,Bi=new WeakMap;function Ri(t,{window:e,pictures:o},n){let{context:r,camera:i}=t,[s,a]=o,l=e??(a&&to(a));if(a&&(Li(t,a,n),Tc(t,a,n)),!s||!l)return;r.save();let c=new Path2D;c.rect(0,0,i.width,i.height),c.rect(...Pc(t,l)),r.clip(c,"evenodd"),r.globalAlpha=Cc,Li(t,s,n),r.restore()}function Pc({camera:t},[e,o,n,r]){let[i,s]=[e,n+1].map(c=>O(K(t,c),0,t.width)),[a,l]=[r+1,o].map(c=>O(N(t,c),0,t.height));return[i,a,s-i,l-a]}function Li(t,e,o){let{context:n,camera:r}=t,{left:i,bottom:s,columns:a,rows:l,shift:c}=e,d=2**c,[m,p,u,h]=_(r).map(R=>Math.floor(R/d)),[g,y]=[m,u+1].map(R=>O(R,i,i+a)),[b,w]=[p,h+1].map(R=>O(R,s,s+l));if(g===y||b===w)return;let[v,x]=[g,y].map(R=>Math.round(K(r,R*d))),[$,C]=[w,b].map(R=>Math.round(N(r,R*d)));n.imageSmoothingEnabled=d*r.zoom<1,n.drawImage(Ac(e,o),g-i,s+l-w,y-g,w-b,v,$,Math.max(1,x-v),Math.max(1,C-$))}function Tc(t,e,o){let{context:n,camera:r}=t,i=ao(t);if(i<=r.zoom*2**e.shift)return;let s=Bi.get(e)??lo(e.densities,e.columns,8);Bi.set(e,s),n.fillStyle=o;for(let a of s){let[l,c]=ie(oo(e,a));co(t,K(r,l),N(r,c),i)}}function Ac(t,e){let o=Ai.get(t);if(o?.colour===e)return o.canvas;let{columns:n,rows:r,densities:i}=t,s=new ImageData(n,r),a=new Uint32Array(s.data.buffer),l=Bn(e);for(let d=0;d<r;d++)for(let m=0;m<n;m++){let p=i[d*n+m];p>0&&(a[(r-1-d)*n+m]=l(p/255))}let c=Object.assign(document.createElement("canvas"),{width:n,height:r});return c.getContext("2d")?.putImageData(s,0,0),Ai.set(t,{colour:e,canvas:c}),c}function _e(t,e,o,n=!0){let{context:r,camera:i,palette:s}=t,a=e.background&&!o;r.fillStyle=a?s.live:s.paper,r.fillRect(0,0,i.width,i.height),r.globalAlpha=a?.3:1,ki(n?t:{...t,palette:{...s,axis:s.grid}}),r.globalAlpha=1;let l=a?s.paper:s.live;e.remote&&Ri(t,t.excerpt??e.remote,l),H(t,e.cells,l),e.rule.grid&&Ti(t,e.rule.grid)}function Oi({rule:t}){return t.nextBackground(!1)&&!t.nextBackground(!0)}var Bc=.12,_n=.8;function Ii(t,e){let{context:o,palette:n,ratio:r}=t,i=po(t,e,3);o.save(),o.globalAlpha=Bc,o.fillStyle=n.born,o.fillRect(...i),o.globalAlpha=1,o.lineWidth=4*Math.round(r),o.strokeStyle=n.paper,o.strokeRect(...i),o.lineWidth=2*Math.round(r),o.setLineDash([6*r,3*r]),o.strokeStyle=n.born,o.strokeRect(...i),o.restore()}function zi(t,e,o,n){H(t,e,n,_n),H(Tn(t,o),e,t.palette.born,_n)}function Di(t,e,o){let{context:n,palette:r,ratio:i}=t,s=Tn(t,o),[a,l,c,d]=e.bounds??[0,0,0,0];H(s,e,r.born,_n),n.setLineDash([4*i,3*i]),ce(s,r.born,1,[a,d],[c,l]),n.setLineDash([])}var ho={light:{paper:"#FFFFFF",chrome:"#F6F7F9",grid:"#E6E9ED",axis:"#BCC4CE",text:"#1F2933",quiet:"#59636E",live:"#1F2933",born:"#0072B2",dying:"#D55E00",stamp:"#CC79A7",alarm:"#A84300",yellow:"#CC9A00",blue:"#3A5BDB",green:"#12A67F",red:"#C4321C"},dark:{paper:"#14181D",chrome:"#1E242B",grid:"#272E37",axis:"#48535F",text:"#E6EAF0",quiet:"#A0AAB6",live:"#E6EAF0",born:"#56B4E9",dying:"#E69F00",stamp:"#CC79A7",alarm:"#E69F00",yellow:"#E0B400",blue:"#5F74FF",green:"#22BD97",red:"#DB4528"}};var _i="(prefers-color-scheme: dark)",Ni="(forced-colors: active)",Rc=[['[data-jp-theme-light="false"]',"dark"],['[data-jp-theme-light="true"], .vscode-light, .vscode-high-contrast-light',"light"],['.vscode-dark, .vscode-high-contrast, .dark, [theme="dark"], [data-theme="dark"]',"dark"],['.light, [theme="light"], [data-theme="light"]',"light"]];function Hi(){let t=[document.body,document.documentElement],e=Rc.find(([o])=>t.some(n=>n.matches(o)));return e&&!matchMedia(Ni).matches?e[1]:matchMedia(_i).matches?"dark":"light"}function Fi(t,e){let o=new MutationObserver(t),n=["class","theme","data-theme","data-jp-theme-light"];o.observe(document.body,{attributeFilter:n}),o.observe(document.documentElement,{attributeFilter:n});for(let r of[_i,Ni])matchMedia(r).addEventListener("change",t,{signal:e});e.addEventListener("abort",()=>o.disconnect())}function Gi(t,e){if(t.style.colorScheme!==e){t.style.colorScheme=e;for(let[o,n]of Object.entries(ho[e]))t.style.setProperty(`--${o}`,n)}}var Nn=5,Qe=(t,e)=>Math.hypot(t[0]-e[0],t[1]-e[1]),Je=t=>t[t.length-1];function Vi(t,e,o,n){let{placement:r,selector:i,tool:s,camera:a}=t,l=q(a,o),c=e.pointerType==="touch",d=()=>fo(t,o),m=()=>zc(t,l),p=()=>Dc(t,l);if(e.button!==0||e.shiftKey)return d();if((e.ctrlKey||e.metaKey)&&!r)return m();if(s==="pan")return d();if(r)return Ce(o,c?()=>Oc(t,o):d,()=>{r.moveTo(l),c||t.place()});if(s==="moveSelection")return Ce(o,p);let u=t.isOnSelection(l);if(s==="select")return u?Ce(o,p):Ce(o,m,()=>i.select(null));if(t.panel?.picks?.()||!t.editable)return Ce(o,d,()=>t.pick(l));let h=()=>Ic(t,o,c),g=t.tooSmallToAim?()=>t.zoomInToAim(o):()=>h().end?.(!0);return u?Ce(o,p,g):a.zoom<1?Ce(o,d,g):c||n||t.tooSmallToAim?Ce(o,h,g):h()}function ji(t,e,o){let n=e.button===0&&t.arrowAt(o,e.pointerType==="touch");return n?Ce(o,()=>fo(t,o),()=>t.goToCells(n.target)):null}function Ce(t,e,o){let n;return{move(r){Qe(Je(r),t)>=Nn&&(n??=e()),n?.move(r)},end(r){n?n.end?.(r):r&&o?.()}}}function fo(t,e){return{move(o){let n=Je(o);t.setPose($e(t.camera,n[0]-e[0],n[1]-e[1])),e=n}}}function Oc(t,e){return{move(o){let[n,r]=[e,Je(o)].map(i=>q(t.camera,i));t.placement?.moveBy([r[0]-n[0],r[1]-n[1]]),e=Je(o)}}}function Ic(t,e,o){let{session:n}=t,r=q(t.camera,e),i=!G(n.pattern,...r),s=M.none,a=d=>H(d,s,i?d.palette.live:d.palette.paper),l=d=>{let m=d.filter(p=>re(n.pattern,p));o?s=s.with(m,!0):t.paint(m,i)};re(n.pattern,r)&&t.set({picked:r}),o&&t.set({preview:{draw:a}});let c=o?null:n.group();return l([r]),{move(d){if(t.camera.zoom<1)return;let m=[e,...d].map(p=>q(t.camera,p));l(m.slice(1).flatMap((p,u)=>si(m[u],p))),e=Je(d)},end(d){c?.(),d&&t.paint(s.list(),i),t.set({preview:null})}}}function zc(t,e){let o=t.clampToGrid(e),n=it(o,o);return t.set({preview:{selection:n}}),{move(r){let i=t.clampToGrid(q(t.camera,Je(r)));n=it(o,i),t.set({preview:{selection:n},picked:i})},end(r){r&&t.selector.select(n),t.set({preview:null})}}}function Dc(t,e){let{selector:o,session:n}=t,r=[0,0],i=s=>{let{live:a,paper:l}=s.palette;zi(s,o.cells,r,n.pattern.background?a:l)};return n.running&&n.pause(),{move(s){let a=q(t.camera,Je(s));r=[a[0]-e[0],a[1]-e[1]];let{bounds:l}=o;t.set({preview:l&&{selection:eo(l,r),draw:i}})},end(s){s&&o.move(r),t.set({preview:null})}}}var qi=({editable:t,tool:e,panel:o})=>t&&e==="draw"&&!o?.picks?.();function Hn(t){let{session:e,tool:o,placement:n}=t,r=qi(t)&&t.tooSmallToAim,i=!n&&!r&&(o==="draw"||o==="pan");return e.hasKernel&&e.view._clickable&&i}function Fn(t,e){let o=Hn(t)&&re(t.session.pattern,e);return()=>o&&t.session.click(e,qi(t))}function Ki(t,e,o,n){let r=Fn(t,q(t.camera,o)),i=t.arrowAt(o,e.pointerType==="touch"),s=e.button===0&&!(i||e.shiftKey||e.ctrlKey||e.metaKey);return{move(a){s&&=a.every(l=>Qe(l,o)<Nn),n.move(a)},end(a){n.end?.(a),a&&s&&r()}}}var _c=80;function Wi(t,e,o){let n=new Map,r=null,[i,s]=[!1,!1],a=p=>{let u=t.getBoundingClientRect();return[(p.clientX-u.left)*e.size.width/u.width,(p.clientY-u.top)*e.size.height/u.height]},l=p=>{let[[u,h],[g,y]]=[a(p),e.panes.active?.box??[0,0]];return[u-g,h-y]},c=p=>n.size>0||e.panes.activateAt(a(p)),d=p=>{let u=r;r=null,u?.end?.(p)};o.addEventListener("abort",()=>d(!1)),t.addEventListener("keydown",p=>{p.key!=="Escape"||!e.preview||(p.preventDefault(),d(!1))}),t.addEventListener("pointerdown",p=>{if(!c(p))return;t.setPointerCapture(p.pointerId);let u=l(p);n.set(p.pointerId,u),e.set({pointer:u,pointerDown:!0,cursorShown:!1}),d(!1),n.size===1&&(r=ji(e,p,u)??Ki(e,p,u,Vi(e,p,u,i))),[s,i]=[i,e.tooSmallToAim]}),t.addEventListener("pointermove",p=>{if(!c(p))return e.set({pointer:null});let u=l(p),h=n.get(p.pointerId);e.set({pointer:u});let{placement:g,camera:y}=e;if(g&&p.pointerType!=="touch"&&g.hover(q(y,u)),!h)return;n.set(p.pointerId,u);let b=[...n].find(([w])=>w!==p.pointerId)?.[1];b?Hc(e,h,u,b):r?.move([...(p.getCoalescedEvents?.()??[]).map(l),u])});let m=p=>{if(!n.delete(p.pointerId))return;d(p.type==="pointerup"),e.set({pointerDown:n.size>0});let[u]=n.values();n.size===1&&(r=fo(e,u))};t.addEventListener("pointerup",m),t.addEventListener("pointercancel",m),t.addEventListener("pointerleave",p=>{let{placement:u,pointer:h}=e;h&&Qe(h,l(p))>_c&&u?.moveTo(u.at),u?.hover(null),e.set({pointer:null})});for(let p of["contextmenu","mouseup","auxclick"])t.addEventListener(p,u=>u.preventDefault());t.addEventListener("mousedown",p=>{p.preventDefault(),p.stopPropagation(),t.focus({preventScroll:!0}),p.detail>1&&s&&!e.tooSmallToAim&&d(!1)}),t.addEventListener("wheel",p=>{if(!p.ctrlKey&&!p.metaKey&&(p.deltaY===0||Nc(p))||(p.preventDefault(),!c(p)))return;let u=p.deltaY*(p.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:30);e.zoomBy(2**(-Math.sign(u)*Math.min(Math.abs(u)/60,.5)),l(p))},{passive:!1})}function Nc(t){for(let e of t.composedPath()){if(!(e instanceof Element))continue;if((e===document.scrollingElement||/auto|scroll/.test(getComputedStyle(e).overflowY))&&e.scrollHeight>e.clientHeight+1)return!0;if(e.matches(":fullscreen"))return!1}return parent!==window}function Hc(t,e,o,n){let[r,i]=[o[0]-e[0],o[1]-e[1]],s=Math.max(Qe(o,n),1)/Math.max(Qe(e,n),1),a=[(e[0]+n[0])/2,(e[1]+n[1])/2];t.setPose($e(Ue(t.camera,s,a),r/2,i/2))}var Ui=700;function Yi({session:t,size:e,panel:o}){let{fitRequest:n,view:r}=t,i=r._tour?.stops[r._tour.shown];if(!i||o?.fitPose&&!i.hasCamera||(n?n!==r._tour?.fitRequest:r.panel!==i.view.panel))return null;let{center:s,zoom:a}=i.view;return{center:s,zoom:i.fit?ye(i.fit,e).zoom:a}}function Fc(t,e,o){let n=t.zoom*(e.zoom/t.zoom)**o,r=1/e.zoom-1/t.zoom,i=Math.abs(r*n)<1e-6?1-o:(1/e.zoom-1/n)/r,s=a=>e.center[a]+(t.center[a]-e.center[a])*i;return{center:[s(0),s(1)],zoom:n}}function Xi(t){let e=T(),o=null,n=null;return r=>{let i=performance.now();if(e(t.session.view._tour?.shown)&&o&&!Be()&&(n={from:o,began:i}),n&&(i>=n.began+Ui||t.pointerDown)&&(n=null),o=r,n){let s=(i-n.began)/Ui;o=Fc(n.from,r,(1-Math.cos(Math.PI*s))/2),t.changed.emit()}return o}}var Zi=32,Gc=8;function Ji(t){let{approachZoom:e,camera:o,session:n,panes:r}=t,{remote:i,cells:s}=n.pattern;if(e===null||!i||e<=o.zoom)return;let{window:a,pictures:l}=(r.active&&r.excerptFor(r.active))??i,[,c]=l,d=c&&o.zoom*2**c.shift<=Gc,m=a??(d?to(c):null);!m||!Le(m,o.center)||(t.setPose(ro(o,Math.min(Zi,e/o.zoom),s,c)),t.approachZoom=e>Zi*o.zoom?e:null)}var Qi={generations:4,seconds:.35},Vc=1/4,jc=.2,qc=100;function bo(){let t=0;return()=>{let e=t;return t=performance.now(),Math.min(t-e,qc)/1e3}}var Gn=class{constructor(e){this.goal=e}goal;#e=0;#t=0;get position(){return this.goal+this.#t}aim(e,o,n){let r=O(this.goal,e-o,e+o);this.#e=O(this.#e+(this.goal-r),-n,n),this.#t=O(this.#t+(this.goal-r),-n,n),this.goal=r}ease(e,o){return this.#e-=this.#e*e,this.#t+=(this.#e-this.#t)*e,Math.max(Math.abs(this.#e),Math.abs(this.#t))>o?!0:(this.#e=this.#t=0,!1)}},ve=class{#e;constructor(e){this.#e=e.map(o=>new Gn(o))}get center(){return[this.#e[0].position,this.#e[1].position]}aim(e,{width:o,height:n,zoom:r},i=!1){let s=ie(e),a=[o,n].map(l=>Vc*l/r);i&&s.every((l,c)=>Math.abs(l-this.center[c])<=a[c])||this.#e.forEach((l,c)=>{let d=Math.min(Math.max(1,(e[c+2]-e[c])/16),a[c]/2);i?l.aim(s[c],0,0):l.aim(s[c],d,a[c])})}ease(e,o,n){let r=1-Math.exp(-e/Math.min(Qi.generations/o,Qi.seconds));return this.#e.map(i=>i.ease(r,jc/n)).some(Boolean)}};var Kc=500,Wc=.96;function es(t){let{session:e}=t,[o,n]=[T(),T()],r=null,[i,s]=[T(),bo()],a=0,l=!0,c=e.view.center;return{update:()=>{let{pattern:m,view:p,running:u,fitRequest:h}=e,[g,y]=[o(m),n(m.generation)];if(!p.follow||h||t.size.width===0||t.panes.active){t.followCenter&&p.center===c&&!h&&e.setView({center:t.followCenter}),r=t.followCenter=null;return}let b=!r||!t.followCenter&&`${p.center}`!=`${r.center}`;r||(l=!0);let w=i(p.zoom)&&r!==null;(b||!r)&&(r=new ve(p.center));let v=(b||g||w)&&We(m);if(v&&w&&(l=!1),v&&(b||y||!Le(_(t.camera),ie(v)))&&r.aim(v,t.camera,Be()),v&&!p._fixed_zoom){let Q={...t.camera,center:r.center},Ae=kn(Q,v);l&&p.zoom>Ae*(y?Wc:1)&&(e.setView({center:r.center,zoom:Mn(k.fit.margin*Ae)}),i(e.view.zoom)),l||=Oe(Q,v)}let x=performance.now(),$=r.ease(s(),u?p.speed:0,p.zoom),{center:C}=r,R=!$&&!u;`${C}`!=`${p.center}`&&(x-a>=Kc||R&&!y)&&(a=x,e.setView({center:C})),c=e.view.center,t.followCenter=`${C}`==`${c}`&&!$?null:C,t.followCenter&&t.changed.emit()}}}function ts(t,e){let{session:o}=t,n=f("canvas",{tabindex:0,role:"application","aria-label":"Life board","aria-description":"The arrow keys move a cursor from cell to cell. ? lists every key."}),r=n.getContext("2d",{alpha:!1});if(!r)throw new Error("This browser cannot draw on a canvas.");Wi(n,t,e);let i=es(t),s=Xi(t),a=T(),l=new ResizeObserver(([{contentRect:m}])=>{let{width:p,height:u}=m;o.setShown(t,p>0&&u>0?{width:p,height:u}:null);let h=n.closest(".app"),g=a(h?.clientWidth,h?.clientHeight)&&t.large;t.set({size:{width:p,height:u},needsFit:t.needsFit||g&&t.panel?.fitPose!==void 0})});l.observe(n),e.addEventListener("abort",()=>{l.disconnect(),o.setShown(t,null)});let c=()=>{t.changed.emit(),matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change",c,{once:!0,signal:e})};return c(),{element:n,update:()=>{if(o.fitRequest||t.needsFit){let{width:b,height:w}=getComputedStyle(n),v={width:Number.parseFloat(b),height:Number.parseFloat(w)};n.clientWidth>0&&n.clientHeight>0&&(t.size=v,t.fit(!1))}i.update(),Ji(t);let m=devicePixelRatio,p=Math.round(t.size.width*m),u=Math.round(t.size.height*m);if(p===0||u===0)return;(n.width!==p||n.height!==u)&&Object.assign(n,{width:p,height:u});let h=ho[t.scheme],g={context:r,camera:os({...t.size,...s(t.camera)},m),ratio:m,palette:h};t.arrows=t.panes.active?Uc(g,t):rs(g,t);let y=t.pointer&&!t.pointerDown&&t.arrowAt(t.pointer);S(n,{"data-drag":y?"arrow":ns(t),title:y?"Go to these cells":void 0})}}}var os=({center:t,zoom:e,width:o,height:n},r)=>({center:t,zoom:e*r,width:Math.max(1,Math.round(o*r)),height:Math.max(1,Math.round(n*r))});function ns(t){let{tool:e,hovered:o,editable:n,camera:r}=t;if(e==="pan"||e==="moveSelection")return e;let i=e==="draw"&&t.panel?.picks?.();return o&&t.isOnSelection(o)&&!t.placement&&!i?"moveSelection":e==="draw"&&(r.zoom<1||!(n||i||Hn(t)))?"pan":e}function Uc(t,e){let{context:o,ratio:n,palette:r}=t,{panes:i}=e;return o.fillStyle=r.chrome,o.fillRect(0,0,o.canvas.width,o.canvas.height),i.all.flatMap(s=>{let a=os(s.camera,n),l=Math.ceil(n);o.save(),o.translate(Math.round(s.box[0]*n),Math.round(s.box[1]*n)),o.fillStyle=r.axis,o.fillRect(-l,-l,a.width+2*l,a.height+2*l),o.beginPath(),o.rect(0,0,a.width,a.height),o.clip();let c=rs({...t,camera:a,excerpt:i.excerptFor(s)},e,s);return o.restore(),s===i.active?c:[]})}function rs(t,e,o){let{zoom:n}=o?.camera??e.camera,{pattern:r,view:i}=e.session,{panel:s,placement:a,preview:l,hovered:c,inspected:d,cursor:m}=e,{born:p}=t.palette;s?.draw?s.draw(t):_e(t,r,e.showsDifference,F(i,"axes")),e.showsChanges&&xi(t,r),e.session.stepper&&!s?.draw&&Si(t,e.session.stepper),l?.draw?.(t),Ei(t,i._marks);let u=l?.selection??i.selection;if(u&&Ii(t,u),a)Di(t,a.cells,a.at);else{let w=["draw","select"].includes(ns(e))&&!l;c&&w&&n>=we&&ce(t,p,1.5,c),s?.draw&&d&&ce(t,p,e.large?5:3,d),m&&Yc(t,m)}let h=e.large?Math.min(32,n*.42):11,y=n>=ue&&F(i,"axes")&&(!o||o.isAdjusted)?Mi(t,h):[0,0];return F(i,"view")&&(!o||o.isHeld)?li(t,r,y):[]}function Yc(t,[e,o]){let{context:n,palette:r,ratio:i}=t,s=po(t,[e,o,e,o],10);for(let[a,l]of[[r.paper,6],[r.born,3]])n.strokeStyle=a,n.lineWidth=l*i,n.strokeRect(...s)}function is(t,e){let o=!1,n=()=>t.matches(":fullscreen");return t.addEventListener("fullscreenchange",()=>e.setLarge(n())),()=>{o!==e.large&&(o=e.large,t.toggleAttribute("data-large",o),o&&!n()&&t.requestFullscreen?.().catch(()=>{}),!o&&n()&&document.exitFullscreen(),o&&t.querySelector("canvas")?.focus({preventScroll:!0}))}}var Z={joinGap:40,splitGap:56,rounds:8,candidates:256,shown:6,wideSide:{from:24,downTo:14},pane:{place:120,minWidth:84,gutter:8,wideShare:4,zoom:16,margin:3}};var Vn={shown:[],count:0,generation:0},Zc=256,go=(t,e)=>Math.max(t[0]-e[2],e[0]-t[2],t[1]-e[3],e[1]-t[3])-1;function ss(t,e,o){let{remote:n,generation:r}=t,i=n?n.islands?.shown??[]:Qc(Jc(t),e.shown),s=[...i].sort((c,d)=>d.population-c.population),a=Math.abs(r-e.generation);return{shown:td(s.slice(0,Z.candidates),e.shown,a,o),count:n?.islands?.count??i.length,generation:r}}function Jc({cells:t,rule:{grid:e}}){return e&&[e.width,e.height].every(o=>0<o&&o<=Zc)?t.population>0?[{bounds:e.bounds,population:t.population}]:[]:Array.from(t.tiles.values(),o=>({bounds:Ke(o),population:o.rows.reduce((n,r)=>n+ee(r),0)}))}function Qc(t,e){let o=t.length>0?[t]:[];for(let n=0;n<Z.rounds;n++){let r=o.length;for(let i of[0,1])o=o.flatMap(s=>ed(s,i,e));if(o.length===r)break}return o.map(n=>({bounds:n.map(({bounds:r})=>r).reduce(Bt),population:n.reduce((r,{population:i})=>r+i,0)}))}function ed(t,e,o){let n=[],r=-1/0;for(let i of t.sort((s,a)=>s.bounds[e]-a.bounds[e])){let s=i.bounds[e]-r-1,a=({bounds:l})=>l[e]<r+s/2&&go(l,i.bounds)<Z.joinGap/2;(s>Z.splitGap||s>Z.joinGap&&!o.some(a))&&n.push([]),n[n.length-1].push(i),r=Math.max(r,i.bounds[e+2])}return n}function td(t,e,o,n){let r=od(e,t,o),i=new Map([...r].map(([u,h])=>[h,u])),s=u=>u.population*(i.has(u)?2:1),a=u=>{let[h,g,y,b]=u.bounds,w=Z.wideSide[i.get(u)?.isWide?"downTo":"from"];return Math.max(y-h,b-g)>=w},l=[...t].sort((u,h)=>s(h)-s(u)).slice(0,Z.shown),c=n-(l.slice(0,n).some(a)?2:0),d=l.slice(0,Math.max(2,c)),m=e.flatMap(u=>d.filter(h=>h===r.get(u)));for(let u of d.filter(h=>!i.has(h))){let h=m.findIndex(({bounds:g})=>g[0]>u.bounds[0]);m.splice(h<0?m.length:h,0,u)}let p=Math.max(0,...e.map(({id:u})=>u));return m.map(u=>{let{bounds:h,population:g}=u;return{bounds:h,population:g,id:i.get(u)?.id??++p,isWide:a(u)}})}function od(t,e,o){let n=t.flatMap(i=>e.map(s=>[i,s])).filter(([i,s])=>go(i.bounds,s.bounds)<=o).sort((i,s)=>ut(...i)-ut(...s)),r=[];for(let[i,s]of n)r.some(a=>a[0]===i||a[1]===s)||r.push([i,s]);for(let i of r)for(let s of r)ut(i[0],s[1])+ut(s[0],i[1])<ut(...i)+ut(...s)&&([i[1],s[1]]=[s[1],i[1]]);return new Map(r)}var ut=({bounds:t},{bounds:e})=>(t[0]-e[0]+(t[2]-e[2]))**2+(t[1]-e[1]+(t[3]-e[3]))**2;var nd=7;function jn(t,e){let o=t.toLocaleString("en"),n=`\u2248${t.toExponential(1).replace("+","")}`;return(o.length<=Math.max(e,n.length)?o:n).replace("-","\u2212")}function as(t){let e=Array.from({length:Z.shown},()=>{let[i,s]=["place","gap"].map(a=>f("span",{class:a}));return{item:f("li",{},i," ",s),place:i,gap:s}}),o=f("li",{class:"rest"}),n=f("ol",{class:"islands","aria-label":"Islands",hidden:!0},...e.map(({item:i})=>i),o);return{element:n,update:()=>{let{all:i,active:s,count:a}=t.panes;if(n.hidden=a<2,n.hidden)return;let l=c=>c/t.scale/nd;e.forEach(({item:c,place:d,gap:m},p)=>{let[u,h]=[i[p],i[p+1]];if(c.hidden=!u,!u)return;let[g,,y]=u.box,{bounds:b}=u.island;Object.assign(c.style,{left:`${g}px`,width:`${y}px`}),S(c,{"aria-current":u===s&&t.cursorShown&&"true"});let w=u.isHeld?u.camera.center:ie(b),[v,x]=w.map(C=>jn(Math.floor(C),l(y)-2));P(d,`x ${v}
y ${x}`);let $=h&&l(Math.min(y,h.box[2]))-6;P(m,h?`${jn(go(b,h.island.bounds),$)} apart`:"")}),o.hidden=a===i.length,P(o,`+${jn(a-i.length,5)} more`)}}}function ls(t,e,o,n){let r=()=>{let{clientWidth:i,clientHeight:s}=t;e.size.width===0&&(e.size={width:i,height:s}),o()};addEventListener("beforeprint",r,{signal:n})}var te={neighbourhoods:[{suffix:"",mapBits:[1,2,4,8,256,16,32,64,128]},{suffix:"H",mapBits:[64,128,8,256,16,1,2]},{suffix:"V",mapBits:[2,8,256,16,64]}],shapes:[{"":0},{c:1,e:2},{c:5,e:10,k:12,a:3,i:24,n:36},{c:37,e:26,k:50,a:11,i:7,n:13,y:49,q:38,j:14,r:25},{c:165,e:90,k:51,a:15,i:29,n:39,y:53,q:54,j:58,r:27,t:57,w:46,z:60},{c:91,e:167,k:117,a:47,i:31,n:59,y:93,q:62,j:55,r:61},{c:95,e:175,k:119,a:63,i:189,n:126},{c:127,e:191},{"":255}],names:[{name:"Life",text:"B3/S23",aliases:["Conway","Conway's Life","Game of Life","Conway's Game of Life","LifeHistory"]},{name:"HighLife",text:"B36/S23",aliases:[]},{name:"Seeds",text:"B2/S",aliases:[]},{name:"Day & Night",text:"B3678/S34678",aliases:["Day and Night"]},{name:"Life without Death",text:"B3/S012345678",aliases:[]},{name:"Diamoeba",text:"B35678/S5678",aliases:[]},{name:"Replicator",text:"B1357/S1357",aliases:[]},{name:"Fredkin",text:"B1357/S02468",aliases:[]},{name:"Morley",text:"B368/S245",aliases:["Move"]},{name:"34 Life",text:"B34/S34",aliases:[]},{name:"AntiLife",text:"B0123478/S01234678",aliases:[]},{name:"2x2",text:"B36/S125",aliases:[]},{name:"Maze",text:"B3/S12345",aliases:[]},{name:"Coral",text:"B3/S45678",aliases:[]},{name:"Anneal",text:"B4678/S35678",aliases:[]},{name:"Gnarl",text:"B1/S1",aliases:[]},{name:"DryLife",text:"B37/S23",aliases:[]},{name:"Just Friends",text:"B2-a/S12",aliases:[]},{name:"tlife",text:"B3/S2-i34q",aliases:[]},{name:"Conway++",text:"B3/S234c",aliases:[],isRare:!0},{name:"EightLife",text:"B3/S238",aliases:[],isRare:!0},{name:"HoneyLife",text:"B38/S238",aliases:[],isRare:!0},{name:"Pedestrian Life",text:"B38/S23",aliases:[],isRare:!0},{name:"LeapLife",text:"B2n3/S23-q",aliases:[],isRare:!0},{name:"Mazectric",text:"B3/S1234",aliases:[],isRare:!0},{name:"Serviettes",text:"B234/S",aliases:["Persian Rug"],isRare:!0},{name:"LongLife",text:"B345/S5",aliases:[],isRare:!0}],unsupported:[{pattern:"[bs]?[-0-9cekainyqjrtwz]*/[bs]?[-0-9cekainyqjrtwz]*/[cg]?[0-9]+[hv]?|g[0-9]+b[-0-9cekainyqjrtwz]*s[-0-9cekainyqjrtwz]*|brian'?s ?brain|star ?wars",reason:"Generations rules have more than two states"},{pattern:"r[0-9]+,.*",reason:"Larger than Life rules look beyond the eight neighbours"},{pattern:"(w|rule ?)[0-9]+",reason:"Wolfram's one-dimensional rules are not supported"},{pattern:"wire ?world|langton'?s[- ]?(ant|loop).*",reason:"rules with more than two states are not supported"}],lookalikes:{"	":" ","\n":" ","\r":" ","\xA0":" ","\u2019":"'","\u2013":"-","\u2212":"-","\xD7":"x"}};var me=[[-1,1],[0,1],[1,1],[-1,0],[1,0],[-1,-1],[0,-1],[1,-1]],J=class t{constructor(e,o=null){this.bytes=e;this.grid=o}bytes;grid;static from(e){let o=new Uint8Array(64);for(let n=0;n<512;n++)e(n>=256,n&255)&&(o[n>>3]|=1<<(n&7));return new t(o)}next(e,o){return(this.bytes[(e?32:0)+(o>>3)]>>(o&7)&1)===1}nextBackground(e){return this.next(e,e?255:0)}withGrid(e){return e===this.grid?this:new t(this.bytes,e)}equals(e){return this.sameEntries(e)&&this.grid?.text===e.grid?.text}sameEntries(e){return this.bytes.every((o,n)=>o===e.bytes[n])}};function ps(t){let e=me.map(([o,n])=>{let[r,i]=t(o,n);return me.findIndex(([s,a])=>s===r&&a===i)});return o=>e.reduce((n,r,i)=>n|(o>>i&1)<<r,0)}var cs=ps((t,e)=>[-e,t]),ds=ps((t,e)=>[-t,e]),id={none:[],mirror:[ds],rotation:[cs],all:[ds,cs]};function yo(t,e){let o=new Set([t]);for(let n of o)for(let r of id[e])o.add(r(n));return[...o].sort((n,r)=>n-r)}var Nt=te.shapes.flatMap((t,e)=>Object.entries(t).map(([o,n])=>({name:`${e}${o}`,count:e,entries:yo(n,"all")})));var hs=new Map(te.neighbourhoods.map(({suffix:t,mapBits:e})=>[t,e.reduce((o,n)=>o|n)&255])),Kn=Array.from({length:256},(t,e)=>e),Wn=te.shapes.map((t,e)=>Nt.filter(o=>o.count===e)),qn="it needs one B part and one S part";function fs(t){let e=/[hv]?$/.exec(t)?.[0]??"",o=hs.get(e.toUpperCase())??255,n=t.slice(0,t.length-e.length),[,r,i,s,a,l,c]=/^([bs]?)([^bs/_]*)([/_]?)([bs]?)([^bs/_]*)(.*)$/.exec(n)??[],d=n.length-c.length-l.length,m=[us(i,r.length,o),us(l,d,o)];if(a&&a===r)throw new I(qn,d-1);if(c)throw new I(qn,n.length-c.length);if(!s&&!(r&&a))throw new I(qn);return r!=="b"&&a!=="s"&&m.reverse(),J.from((p,u)=>m[+p].has(u))}function us(t,e,o){if(/^[^0-9]/.test(t))throw new I("expected a count of neighbours",e);return new Set([...t.matchAll(/([0-9])([^0-9]*)/g)].flatMap(n=>sd(+n[1],n[2],e+n.index,o)))}function sd(t,e,o,n){if(t>ee(n))throw new I(`a cell has only ${ee(n)} neighbours`,o);if(!e)return Kn.filter(l=>ee(l&n)===t);if(n!==255)throw new I("hexagonal and von Neumann rules take only counts",o+1);let r=e.startsWith("-"),i=e.slice(+r),s=Wn[t].map(({name:l})=>l.slice(1)).sort(),a=[...i].findIndex(l=>!s.includes(l));if(a>=0||!i){let l=s[0]?`takes only the letters ${s.join("")}`:"takes no letters";throw new I(`the count ${t} ${l}`,o+1+ +r+a)}return Wn[t].filter(({name:l})=>i.includes(l[1])!==r).flatMap(({entries:l})=>l)}function mt(t,e){return bs(t,e,255)}function bs(t,e,o){let n=s=>ee(s&o),r=new Set(Kn.filter(s=>t.next(e,s)).map(n));return Kn.every(s=>t.next(e,s)===r.has(n(s)))?[...r].sort():null}function Un(t){return[!1,!0].every(e=>Nt.every(({entries:o})=>o.every(n=>t.next(e,n)===t.next(e,o[0]))))}function gs(t){for(let[e,o]of hs){let[n,r]=[!1,!0].map(i=>bs(t,i,o));if(n&&r)return`B${n.join("")}/S${r.join("")}${e}`}return Un(t)?`B${ms(t,!1)}/S${ms(t,!0)}`:null}function ms(t,e){return Wn.map((o,n)=>{let[r,i]=[!0,!1].map(s=>o.filter(({entries:a})=>t.next(e,a[0])===s).map(({name:a})=>a.slice(1)).sort());return r.length?i.length?n+(i.length+1<r.length?["-",...i]:r).join(""):`${n}`:""}).join("")}var ad=new Map(te.neighbourhoods.map(({mapBits:t})=>[Math.ceil(2**t.length/6),t]));function ys(t,e){return e.reduce((o,n)=>2*o+(t&n?1:0),0)}function ws(t){let e=t.slice(3).replace(/==$/,""),o=e.search(/[^A-Za-z0-9+/]/);if(o>=0)throw new I("MAP takes only base64",3+o);let n=ad.get(e.length);if(!n){let i="86 characters (22 if hexagonal, 6 if von Neumann)";throw new I(`MAP takes ${i}, not ${e.length}`)}let r=atob(e);return J.from((i,s)=>{let a=ys(256*+i+s,n);return(r.charCodeAt(a>>3)&128>>(a&7))!==0})}function vs(t){let e=new Uint8Array(64);for(let o=0;o<512;o++){let n=ys(o,te.neighbourhoods[0].mapBits);t.next(o>=256,o&255)&&(e[n>>3]|=128>>(n&7))}return`MAP${btoa(String.fromCharCode(...e)).slice(0,-2)}`}var ld=te.names.map(({name:t,text:e})=>({name:t,text:e})),xs=ld.filter((t,e)=>!te.names[e].isRare),cd=/[ !"'(),.;?[\]`]/g,dd=/(?<=[a-z0-9])(?!\+\+)[!-/:-@[-`{-~]+(?=[a-z0-9])/g,Yn=t=>t.toLowerCase().replace(cd,"").replace(dd,""),Ss=new Map(te.names.flatMap(({name:t,text:e,aliases:o})=>[t,...o].map(n=>[Yn(n),{name:n,text:e}])));function ks(t){return Ss.get(Yn(t))?.text}function Ms(t){let e=Yn(t).slice(0,40),o,n=Number.POSITIVE_INFINITY;for(let[r,i]of Ss){let s=e.length>2&&r.startsWith(e)?1:pd(e,r);s<n&&3*s<=r.length+2&&([o,n]=[i.name,s])}return o}function pd(t,e){let o=Array.from({length:e.length+1},(n,r)=>r);for(let n of t){let r=[o[0]+1];for(let i=0;i<e.length;i++)r.push(Math.min(r[i]+1,o[i+1]+1,o[i]+ +(n!==e[i])));o=r}return o[e.length]}var Ht="no rule of that name is known",ud=te.lookalikes,md=/(?<=.)[-_ ]*(?:history|super)$/i,Es=500,$s=100;function de(t){let e=[...t.trim()].slice(0,Es+1).map(n=>ud[n]??n),o=e.map(n=>/^[ -~]$/.test(n)?n:"\0").join("");try{if(o.length>Es)throw new I("it is far too long");let n=o.indexOf(":");if(n===0)throw new I("a grid goes after a rule, as in 'B3/S23:T40,30'");let r=Ps(o.split(":",1)[0].trimEnd().replace(md,""));return n<0?r:r.withGrid(io(o.slice(n+1)))}catch(n){throw n instanceof I?new Error(hd(e,o,n)):n}}function he(t){return(gs(t)??vs(t))+(t.grid?`:${t.grid.text}`:"")}function Cs(t){return mt(t,!1)&&mt(t,!0)?"counts":Un(t)?"isotropic":"positional"}function Ps(t){if(!t)throw new I("it is empty");let e=t.toLowerCase();for(let{pattern:n,reason:r}of te.unsupported)if(new RegExp(`^(?:${n})$`).test(e))throw new I(r);let o=ks(e);if(o)return Ps(o);if(/^MAP|^[Mm]ap.{6}/.test(t))return ws(t);if(!/\/|^[bs]{0,2} *[0-9_]|^[bs]{1,2}$/.test(e))throw new I(Ht);try{return fs(e.replaceAll(" ",""))}catch(n){throw!(n instanceof I)||n.index===void 0?n:new I(n.message,[...e.matchAll(/[^ ]/g)][n.index].index)}}function hd(t,e,{message:o,index:n}){let r=t.slice(0,$s).join(""),i=t.length>$s?"\u2026":"",s=n===void 0?"":` ('${t[n]}' at character ${n+1})`,a=!e.includes(":")&&Ms(e),l=a?`Did you mean '${a}'?`:"Try 'B3/S23' or a name such as 'HighLife'.";return o===Ht&&(l+=" For any other rule, give its B/S text."),`'${r}${i}' is not a rule: ${o}${s}. ${l}`.replace(/[\p{Cc}\p{Cs}]/gu,"\uFFFD")}var xe=class extends Error{},Ne=()=>new xe("It is not plain RLE, plaintext or an apgcode."),fd=[["\x8B","compressed with gzip"],["\xFF\xFE\0\0","in UTF-32"],["\0\0\xFE\xFF","in UTF-32"]],bd={zip:"PK",xz:"\xFD7zXZ",bzip2:"BZh91AY","7-Zip":"7z\xBC\xAF"},gd=/\r\r\n|\r\n?|[\x85\u2028\u2029]/g,yd=/[\v\f\x1a\xa0\xad\u2002\u2003\u2007\u2009\u200b\u200e\u200f\u202f\u2060\u3000\ufeff]/g,wd=/\x1b\[[0-9;]*[mK]/g,vd=/\[\/?code(?:=\w*)?\]/gi,xd=/^[ \t]*(?:```|~~~)[`~]*(?:[\w-]*[ \t]*$)?|(?<!`)`+[ \t]*$/gm,Sd=/^[ \t]*(?![ \t#!]).*?(?:\[\/?code|```|~~~)/im;function Ts(t){let o=kd(t).replace(/(?<!\0)\0+$/,"").replace(gd,`
`).replace(yd," ").replace(wd,Pe);return Sd.test(o)?o.replace(vd,Pe).replace(xd,Pe):o}var Pe=t=>"	".repeat(t.length);function wo(t){return z(t,t.trimEnd().length,"the text ends before any cells.")}function z(t,e,o){let n=t.slice(0,e).split(`
`),r=[...n[n.length-1]].length+1;return new Error(`Line ${n.length}, column ${r}: ${o}`)}function ht(t,e){let o=String.fromCodePoint(t.codePointAt(e)??0);return`'${o<" "?JSON.stringify(o).slice(1,-1):o}'`}function As(t,e){let o=t.indexOf(`
`,e);return o<0?t.length:o}function kd(t){let e=String.fromCharCode(...t.subarray(0,8));for(let[i,s]of fd)if(e.startsWith(i))throw new xe(`It is ${s}.`);for(let[i,s]of Object.entries(bd))if(e.startsWith(s))throw new Error(`Files compressed with ${i} are not supported. Unpack it first.`);let o=Array.from(t.subarray(0,4),i=>+(i===0)).join(""),n=(i,s=0)=>new TextDecoder(i).decode(t.subarray(s));if(e.startsWith("\xFF\xFE")||o==="0101")return n("utf-16le");if(e.startsWith("\xFE\xFF")||o==="1010")return n("utf-16be");let r=t.subarray(0,1024).indexOf(0);if(r>=0&&t.subarray(r).some(Boolean))throw new Error(`This is binary data, not the text of a pattern: byte ${r+1} is 0.`);try{return new TextDecoder("utf-8",{fatal:!0}).decode(t)}catch{return n("windows-1252",e.startsWith("\xEF\xBB\xBF")?3:0)}}var vo=["sparselife background=dead","sparselife background=live"],Md=/\b(?:PASTE|RANDOMIZE)\b/,Ed="The LifeViewer script in this file's comments adds cells, and is not run.",$d={history:7,super:26},Se=class{constructor(e){this.text=e}text;rule;states=2;topLeft;generation=0;background;name="";author="";warning="";comments=[];#e=new Set;#t=0;#o=0;at(e,o){this.#t=e;try{o()}catch(n){throw z(this.text,e,n.message)}}readRule(e){let o=e.replace(/^[ \t,;"']+|(?<![ \t,;"'])[ \t,;"']+$/g,""),n=/^b[0-8]+$/i.test(o)?`${o}/S`:o,r=/(history|super)\s*(?::|$)/.exec(n.toLowerCase());this.states=r?$d[r[1]]:2;try{[this.rule,this.#o]=[de(n),this.#t]}catch(i){let s=`${Ht}, and Golly's rule tables are not supported`;throw new Error(i.message.replace(Ht,s))}}readHashComment(e){let[o,n]=Xn(e);o==="#N"&&!this.name?this.name=n.trim():o==="#O"&&!this.author?this.author=n.trim():this.readComment(/^#[CDNO]?$/.test(o)?n:e.slice(1))}readCreditOrComment(e){let[,o,n]=/^\s*(name|author)\s*:(.*)$/i.exec(e)??[],r=o?.toLowerCase();!r||this.#e.has(r)||this[r]?this.readComment(e):this[r]=n.trim(),this.#e.add(r)}readComment(e){let o=vo.indexOf(e.toLowerCase());o>=0?this.background=o===1:this.comments.push(e)}joinedWith(e){let{rule:o=de("B3/S23"),generation:n,name:r,author:i,comments:s}=this,a=o.grid&&!this.topLeft&&e.bounds,l=e;if(a){let[u,h]=xo(a[2]-a[0]+1,a[3]-a[1]+1);l=Ie(e,[u-a[0],h-a[3]])}let c=It(l,o.grid);if(c)throw z(this.text,this.#o,`${c}.`);let d=this.background??Zn(o,n),m={name:r,author:i,comments:s},p=s.some(u=>u.includes("[["))?s.join(`
`):"";return{pattern:{cells:l,rule:o,generation:n,background:d,info:m},name:r,statesRule:!!this.rule,warning:Md.test(p)?Ed:this.warning}}};function xo(t,e){return[0-Math.floor(t/2),Math.floor(e/2)]}function Xn(t){let e=t.replace("	"," "),[o]=e.split(" ",1);return[o.toUpperCase(),e.slice(o.length+1)]}function Zn(t,e){return t.nextBackground(!1)&&(t.nextBackground(!0)||e%2===1)}var Bs="this run goes past the limit on coordinates, \xB12^52.";function Ls({text:t,start:e,stop:o,topLeft:n,states:r},i){let[s,a]=Cd(t.slice(e,o),r),[l,c]=n,d=0,m=-1;for(let p=e;p<o;p++){let u=t[p];if(u===" "||u===`
`||u==="	"||r>25&&t.startsWith("pA",p))continue;if(u>="0"&&u<="9"){if(m<0&&([d,m]=[0,p]),+u>2*4503599627370496-10*d)throw z(t,m,Bs);d=10*d+ +u;continue}let h=a.includes(u);if(!h&&u!=="$"&&!s.includes(u))throw Pd(t,p);if(m<0&&([d,m]=[1,p]),d===0)throw z(t,m,"a count cannot be 0.");if(h){if(!ne([l+(d-1),c]))throw z(t,m,Bs);i.add(l,c,d)}u==="$"?[l,c]=[n[0],c-d]:l+=d,m=-1}if(m>=0)throw z(t,m,"this count has no b, o or $ after it.");return n[1]-c+1}function Rs(t,[e,o]){let n=[],r=(a,l)=>{a>0&&n.push(a>1?a+l:l)},[i,s]=[e,o];for(let a=0;a<t.length;){let[l,c]=t[a],d=1;for(;t[a+d]?.[0]===l+d&&t[a+d][1]===c;)d++;r(s-c,"$"),r(l-(c===s?i:e),"b"),r(d,"o"),[i,s,a]=[l+d,c,a+d]}return`${n.join("")}!`.match(/.{0,69}[bo$!]/g)??[]}function Cd(t,e){return e>7?[".bBDHJLNPRTVX","oACEGIKMOQSUW"]:e>2?[".bBD","oACE"]:t.includes("A")?[".b","oA"]:[".bB","oOxXyY"]}function Pd(t,e){let o="BCDEF".includes(t[e])?"is a state that is neither dead nor alive.":"does not belong in RLE, which has counts, b (dead), o (live), $ and !.";return z(t,e,`${ht(t,e)} ${o}`)}var ft=class extends xe{},He=class{constructor(e){this.room=e}room;#e=[];#t=new Set;#o=0;add(e,o,n=1){let{cells:r,tiles:i}=this.room;if(this.#o+=n,this.#o>r)throw new ft(`It has more than ${r.toLocaleString("en")} cells.`);if(this.#t.add(j(Math.floor(e/32),Math.floor(o/32))).size>i){let s=i.toLocaleString("en");throw new ft(`Its cells lie in more than ${s} squares of 32 \xD7 32.`)}this.#e.push([e,o,n])}get cells(){return M.of(this.#n())}*#n(){for(let[e,o,n]of this.#e)for(let r=0;r<n;r++)yield[e+r,o]}};var Td=/^\s*x\s*=\s*(\d{1,30})[\s,;]*y\s*=\s*(\d{1,30})[\s,;]*/i,Ad=/(([a-z]\w*)\s*=\s*)(.*?)(?:(?:(?<![=\s,;])|(?<===))[\s,;]+(?=[a-z]\w*\s*=)|$)/giy,Bd=/(?<=[^=\s]|==)\s+(?!\d+\s)(?=[\dbopxy.A-X\s]*[$!])/,Ld=1e3,Os=/^[ \t]*#.*/gm,Rd=/^[ \t]*(?:[\dbo$]+!|[\dbo]*\$[\dbo$]*[ \t]*$)/im,Jn=/^#[PR]\s*([-+]?\d{1,20})[\s,]+([-+]?\d{1,20})$/i,Od=/\b(Pos|Gen)\s*=\s*([^\s,]*(?:\s*,\s*[-+\d]\S*)?)/gi;function Ft(t,e){let{header:o,start:n}=zd(t),r=t.replace(Os,Pe),i=r.indexOf("!",n),s=i<0?t.length:i,a=r.slice(n).search(/[^ \t\n]/),l=a<0?1/0:n+a,c=new Se(t);for(let b of t.matchAll(Os)){let w=t.indexOf("#",b.index);if(w>s)break;c.at(w,()=>_d(c,b[0].trim(),w>l))}o?.rule&&c.at(o.ruleOffset,()=>c.readRule(o.rule));let d=t.slice(s+1).trim();for(let b of d?d.split(`
`):[])c.readComment(b.replace(/^[ \t]*#[CD](?: |$)/i,"").trimEnd());let{width:m=0,height:p=0}=o??{};if(a<0&&(!o||m*p>0))throw wo(t);if(!o&&l===i)throw z(t,s,"this ! ends the pattern before any cells.");o&&c.rule?.grid&&(c.topLeft??=Dd(c.rule.grid,m,p));let u=new He(e),{topLeft:h=[0,0],states:g}=c,y=Ls({text:r,start:n,stop:s,topLeft:h,states:g},u);if(i<0&&m>0&&y<p){let[b,w]=[y,p].map(x=>x.toLocaleString("en")),v=`the text is cut short in row ${b} of the header's ${w}.`;throw z(t,t.trimEnd().length,`${v} If it is whole, end it with !.`)}return c.joinedWith(u.cells)}function pe({cells:t,rule:e,generation:o,background:n,info:r}){let[i,s,a,l]=t.bounds??[0,1,-1,0],c=[];(i||l||o||e.grid)&&c.push(`#CXRLE Pos=${i},${-l}${o?` Gen=${o}`:""}`),c.push(...Id(r??Rt)),n!==Zn(e,o)&&c.push(`#C ${vo[+n]}`);let[d,m]=[a-i,l-s].map(p=>BigInt(p)+1n);return c.push(`x = ${d}, y = ${m}, rule = ${he(e)}`),`${c.concat(Rs(t.list(),[i,l])).join(`
`)}
`}function Id({name:t,author:e,comments:o}){let n=(i,s)=>`${i} ${s.replace(/[\n\r\0]/g," ")}`.trimEnd(),r=o.filter(i=>!vo.includes(i.trim().toLowerCase()));return[...t?[n("#N",t)]:[],...e?[n("#O",e)]:[],...r.map(i=>n("#C",i))]}function Qn(t){let e=t.search(/^[ \t]*x[ \t]*=/im);return e<0||Rd.test(t.slice(0,e))?-1:e}function zd(t){let e=Qn(t);if(e<0)return{start:0};let o=t.slice(e,As(t,e)),n=Bd.exec(o.slice(0,Ld))?.index??o.length,[r="",i,s]=Td.exec(o.slice(0,n))??[],a=r?[...o.slice(r.length,n).matchAll(Ad)]:[],l=a.filter(p=>/^rule$/i.test(p[2])).pop(),c=a.find(([p,,,u])=>/^r/i.test(p)||u.includes("/"));if(a.length>0?!l&&c:r.length<n)throw z(t,e+r.length+(c?.index??0),"a header is a line such as 'x = 3, y = 3, rule = B3/S23'.");let d=e+r.length+(l?l.index+l[1].length:0);return{header:{width:+i,height:+s,rule:l?.[3]??"",ruleOffset:d},start:e+n}}function Dd(t,e,o){let n=(r,i)=>r>0&&r<=(i||r);return n(e,t.width)&&n(o,t.height)?xo(e,o):xo(t.width,t.height)}function _d(t,e,o){let[n,r]=Xn(e);if(Jn.test(e)){if(o)throw new Error("a position cannot come after the first cells.");t.topLeft=Is(e)}else{if(n==="#P")throw new Error("#P takes two integers, as in '#P -5 7'.");if(n==="#CXRLE")for(let[,i,s]of r.matchAll(Od))Nd(t,i,s);else/^#R(?:[BS]?\d*\/[BS]?\d*)?$/.test(n)?t.readRule(e.slice(2)):t.readHashComment(e)}}function Nd(t,e,o){let n=`'${o.slice(0,40)}'`;if(e.toLowerCase()==="gen"){if(!/^\d{1,30}$/.test(o))throw new Error(`Gen= takes a whole number, not ${n}.`);if(!Number.isSafeInteger(+o))throw new Error("generations reach 2^53 - 1.");t.generation=+o}else if(Jn.test(`#P${o}`))t.topLeft=Is(`#P${o}`);else throw new Error(`Pos= takes two integers, as in 'Pos=-5,7', not ${n}.`)}function Is(t){let[,e,o]=Jn.exec(t)??[],n=[+e,0-+o];if(!ne(n))throw new Error("this position is past the limit on coordinates, \xB12^52.");return n}var Hd=6e4,Fd=80,zs="If no download began, this page forbids it.";function er({session:t},e){return e.remote?(t.tell('This pattern is too large for the page to hold. In Python: life.save("board.mc").'),null):pe(e)}function bt(t,e){let o=er(t,e);if(o===null)return;let{generation:n}=e;_s(t,n?`-generation-${n}.rle`:".rle",o),parent!==window&&tr(t,o,zs)}function tr(t,e,o){let n=`${o} Copy the text below.`;t.set({textPrompt:{title:"The cells as RLE",advice:n,label:"Pattern text",text:e}})}function So(t){t.page&&(_s(t,"-copy.html",t.page.html()),parent!==window&&t.showToast(`${zs} Use Copy as RLE.`))}async function Ds(t){let e=await t.page?.link?.();if(!e){t.session.tell("This pattern is too large for a link. Use Save a copy, and send the file.");return}let o="The link has been copied.";try{await navigator.clipboard.writeText(e)}catch{o="Copy the link below."}let n=e.startsWith("file:")?`${o} This page is a file, so it works only on this computer. To send it, use Save a copy.`:`${o} It opens this page with the pattern, rule and view that you see now.`;t.set({textPrompt:{title:"Share this board",advice:n,label:"Link",text:e}})}function _s({page:t,session:e},o,n){let r=(t?.name||e.pattern.info?.name||"pattern").slice(0,Fd),i=URL.createObjectURL(new Blob([n],{type:"application/octet-stream"}));f("a",{href:i,download:r+o}).click(),setTimeout(()=>URL.revokeObjectURL(i),Hd)}var Gd=["undo","redo","step","back","startOver","seek","stop"],rr=t=>!Gd.includes(t.kind),Ns=k.messageBytes/2,Te=t=>({pattern:t,start:t,replayable:!0});function Hs({pattern:t},{pattern:e}){let o=({generation:r,background:i,cells:s,remote:a,info:l=Rt})=>JSON.stringify([r,i,s.population,!a,l]),n=()=>B(t.cells,e.cells).population===0;return o(t)===o(e)&&t.rule.equals(e.rule)&&n()}function Fs(t,e){let[o,n]=[t.start,e.start],r=o.remote||n.remote?o.remote?.population===n.remote?.population:ct(o.cells,n.cells),i=e.pattern.generation>=t.pattern.generation;return r&&i&&e.pattern.rule.equals(t.pattern.rule)}function ir({pattern:t,start:e},o){return rr(o)?o.kind==="advance"?!t.remote:o.kind!=="reset"||!e.remote:!1}function ke(t,e){let{pattern:o,start:n}=t;if(!ir(t,e))throw new RangeError("this pattern is too large to run without Python");switch(e.kind){case"paint":{o.rule.grid&&or(M.of(nr(e.cells)),o.rule.grid);let r=o.cells.with(nr(e.cells),e.alive!==o.background);if(r.population===o.cells.population)return t;let i=BigInt(o.remote?r.population-o.cells.population:0),s=o.remote&&{...o.remote,population:o.remote.population+i};return Te({...o,cells:r,remote:s})}case"rule":{let r=de(e.text);return r.equals(o.rule)?t:(or(o.cells,r.grid),n===o||It(n.cells,r.grid)?Te({...o,rule:r}):{pattern:{...o,rule:r},start:{...n,rule:r},replayable:!1})}case"advance":{let r=o;for(;r.generation<e.to;)r=so(jd(r));return r===o?t:{...t,pattern:{...r,info:o.info}}}case"reset":return n===o?t:Te(n);case"clear":return o.cells.population||o.remote||o.background||o.generation?Te({cells:M.none,rule:o.rule,generation:0,background:!1}):t;case"load":{let{generation:r,background:i,info:s}=e,a=M.of(nr(e.cells)),l=de(e.rule);return or(a,l.grid),Te({cells:a,rule:l,generation:r,background:i,info:s})}case"click":case"file":return t}}function Fe(t,e){let o=[],n=[];for(let r of t)n.length===2*k.paintCells&&(n=[]),n.length===0&&o.push({kind:"paint",cells:n,alive:e}),n.push(r[0],r[1]);return o}function ko(t){let{cells:e,rule:o,generation:n,background:r}=t,[i,s]=[e.list(),Vd(t.info??Rt)],a=JSON.stringify(s).length>k.messageBytes/20?0:k.paintCells;return[{kind:"load",cells:i.slice(0,a).flat(),rule:he(o),generation:n,background:r,info:s},...Fe(i.slice(a),!r)]}function Vd({name:t,author:e,comments:o}){let n=(s,a)=>[...s].slice(0,a).join(""),r=o.join(`
`),i=n(r,k.commentsLength-1);return{name:n(t,k.creditLength),author:n(e,k.creditLength),comments:i===r?o:`${i}\u2026`.split(`
`)}}function Gs(t){let e=[];for(let o=0;o<t.length;o+=Ns){let n=t.subarray(o,o+Ns),r=btoa(Array.from(n,i=>String.fromCharCode(i)).join(""));e.push({kind:"file",data:r,offset:o,size:t.length})}return e}function or(t,e){let o=It(t,e);if(o)throw new RangeError(o)}function jd(t){let{population:e,tiles:o}=t.cells;if(t.generation>=Number.MAX_SAFE_INTEGER)throw new RangeError("generation 2^53 - 1 is the last");if(e>k.playPopulation)throw new RangeError(`play stops above ${k.playPopulation.toLocaleString("en")} cells`);if(o.size>k.playTiles){let n=k.playTiles.toLocaleString("en");throw new RangeError(`play stops when cells lie in more than ${n} squares of 32 \xD7 32`)}return t}function*nr(t){for(let e=0;e<t.length;e+=2)yield[t[e],t[e+1]]}var sr=/x([spq])(\d{1,9})_/i,qd=1e5;function Vs(t,e){let[o="",n,r]=sr.exec(t)??[],i=t.indexOf(o)+o.length,s=t.slice(i).trimEnd(),[a]=s.split("/",1);if(a.length>qd)throw new Error("An apgcode may have at most 100,000 characters.");if(!a.trim())throw z(t,i,"the apgcode ends before any cells.");let l=a.search(/(?<=\s)\S/);if(l>=0)throw z(t,i+l,"only one apgcode can be read, in one piece.");let c=new Se(t),d=a.length+1;a!==s&&c.at(i+d,()=>c.readRule(s.slice(d)));let m=new He(e),[p,u]=[0,0];for(let{0:g,index:y}of a.matchAll(/y[0-9a-z]|\S/gi)){let b=Number.parseInt(g.slice(-1),36);if(g.length===2)p+=4+b;else if(b===35)[p,u]=[0,u-5];else if(b===32||b===33)p+=b-30;else if(b<32){for(let w=0;w<5;w++)b>>w&1&&m.add(p,u-w);p++}else{let w=b===34?"needs a digit or a letter after it":"is not 0-9 or a-z";throw z(t,i+y,`${ht(a,y)} in an apgcode ${w}.`)}}let{cells:h}=m;if(/s/i.test(n)&&+r!==h.population){let[g,y]=[+r,h.population].map(w=>w.toLocaleString("en")),b=`the apgcode promises ${g} cells, but has ${y}.`;throw z(t,i-r.length-1,b)}return c.joinedWith(h)}var js=/^[ \t]*[!#].*/gm,ar=/^[ \t]*#(?:[^a-z\n]|[bdfox])*$/im,Kd=/[^.*OoXx \t\n]|(?<=\S)[ \t]+(?=\S)/;function lr(t,e){let o=new Se(t),n=(t.match(js)??[]).map(l=>l.trim());for(let l of n)l[0]==="#"?o.readHashComment(l):o.readCreditOrComment(l.replace(/^! ?/,""));let r=t.replace(js,Pe);Wd(t,r);let i=[..."*OoXx"].filter(l=>r.includes(l));i.length>1&&!r.includes(".")&&(o.warning=`${i.join(" and ")} were both read as alive. If one is dead, write it as a dot.`);let s=t.replace(/^[ \t]*[!#].*\n?/gm,"");n.length>0&&!/\S[ \t]*\n[ \t]*\S/.test(t)&&(s=s.replace(/\n[ \t]*\n/g,`
`));let a=new He(e);for(let[l,c]of s.trim().split(`
`).entries())for(let d of c.trim().matchAll(/[^.]+/g))a.add(d.index,0-l,d[0].length);return o.joinedWith(a.cells)}function Wd(t,e){let o=e.includes(".")&&/[*ox]/i.test(e),n=!/\S\S/.test(e)&&/\t\S|\S\t/.test(e);if(!o&&(ar.test(t)||n))throw Ne();if(!e.trim())throw wo(t);let r=e.search(Kd);if(r>=0)throw!o||!/[a-z?]/i.test(e[r])?Ne():z(t,r,`${ht(e,r)} does not belong in a row, which has . (dead) and O or * (live). To read one symbol as alive and all others as dead, name it with live=.`);if(e.includes("."))return;let i;for(let s of e.matchAll(/^[ \t]*\S/gm)){let a=/^\t*( *)/.exec(s[0])?.[1];if(i??=a,a!==i)throw/ $/m.test(e)?Ne():z(t,s.index,"these spaces could be indentation or dead cells. Write dead cells as dots, or name the live symbol with live=.")}}var Ud=2**16,Yd=[[/^[ \t]*#MCell/im,"MCell files are not supported. Golly can save one as RLE."],[/^local \w+ *= *golly *\(|^(?:import|from) (?:golly|glife)\b/im,"this is a Golly script, not a pattern. Run it in Golly, and save the result as RLE."],[/^\s*(?:<!doctype html|<html)/i,"this is a web page, not a pattern. Copy the pattern out."],[/^\s*\{\\rtf/i,"this is rich text (RTF). Save it as plain text."],[/^\s*@RULE/i,"this is a Golly rule table, not a pattern."],[/^\s*(?:yl\d+|ov|zz)_\w+\s*$/i,"this kind of apgcode holds no cells; xs, xp and xq do."]],Xd={macrocell:/^[ \t]*\[M2\]/im,"Life 1.05":/^[ \t]*#Life\s*1\.05/im,"Life 1.06":/^[ \t]*#Life\s*1\.06/im},qs=String.raw`[-+]?\d+(?:[ \t]*[,;][ \t]*|[ \t]+)[-+]?\d+`,Zd=new RegExp(String.raw`^[ \t]*(?:[\d.*$bo]+(?:!|[ \t]*$)|${qs}[ \t]*$)`,"im"),Jd=/^(?![#!.*[]|x[spq]\d+_)(?=.*?[c-np-wz])(?=(?:[^a-np-w]*[a-np-w]){2})[^$]*$/i;function Eo(t,e){let o=Ts(t),n=o.slice(0,Ud);for(let[i,s]of Yd)if(i.test(n))throw z(o,n.search(i),s);if(Qn(o)>=0)return Ft(o,e);for(let[i,s]of Object.entries(Xd)){let a=n.search(s);if(a>=0&&!Zd.test(n.slice(0,a)))throw Mo(i)}let r=op(o,n);return ep(r)?.(r,e)??Qd(o,r,e)}function Qd(t,e,o){let n=t.replace(/^[ \t]*#.*/gm,"").trim();if(n?!/\$|\S.*!|[1-9][bo]/.test(n):ar.test(t))throw Ne();try{return Ft(t,o)}catch(r){let i=/^[ \t]*([^#!\s][^!\n]*!?)/m.exec(e)?.[1].trimEnd().slice(0,100)??"",s=/^[^>]*[bo$!]/.test(i)&&i.replace(/[\d$!bo.A]/g,"").length<=i.length/2;throw!n||s?r:Ne()}}function ep(t){let e=/^[ \t]*([^#!\s].*)/m.exec(t),o=t.slice(0,e?.index),n=e?.[1].trimEnd()??"";if(n.search(sr)===0&&!o.trim())return Vs;if(/^[ \t]*!/m.test(o))return lr;if(n.replaceAll("\u2212","-").match(`^${qs}$`))throw Mo("Life 1.06");if(/^[.*$]*\$$/.test(n)&&/\*|^[ \t]*4 \d/m.test(t))throw Mo("macrocell");if(!tp(n,t.slice(o.length)))return null;if(/^[ \t]*#[PR]\b/im.test(o))throw Mo("Life 1.05");return lr}function tp(t,e){return!t||/[$!]/.test(t)?!1:t.includes("*")||t.includes(".")&&/o/i.test(t)?!0:/^[.ox \t]+$/i.test(t)&&!/^[ \t]*[^#!\s].*?[$!]/m.test(e)}function op(t,e){let o=0;for(let n of e.split(`
`).slice(0,-1)){if(n.trim()&&!Jd.test(n.trim()))break;if(n.trim()&&new Set(n.replace(/[\s,;"']/g,"")).size<=2)throw Ne();o+=n.length+1}return t.slice(0,o).replace(/.+/g,Pe)+t.slice(o)}var Mo=t=>new xe(`It is in the ${t} format.`);var np=1e5,Ks=`The board takes at most ${k.fileBytes/1e6} MB. In Python, sl.read takes more.`,rp=k.messageBytes/2,Ws="Sent to Python to read",ip="This page has no Python. Open it on a board in a notebook, or in Golly.",sp="This page has no Python. Give it RLE or rows of . and O, or open it on a board in a notebook. To convert a file: sparselife run FILE -n 0 -o new.rle";function dr(t,e){return t.session.edit(ko(e))?(Js(t),t.fit(),!0):!1}function $o(t){let e=f("input",{type:"file"});e.addEventListener("change",()=>e.files?.[0]&&Co(t,e.files[0])),e.click()}async function Co(t,e){try{if(e.size>k.fileBytes)throw new RangeError(Ks);let o=new Uint8Array(await e.arrayBuffer()),n=pr(t,o);n?Xs(t,n):Zs(t,o)}catch(o){t.session.tell(`${e.name} was not opened. ${o.message}`)}}function gt(t,e,o=!1){let n=new TextEncoder().encode(e);if(n.length>k.fileBytes)throw new RangeError(Ks);let r=pr(t,n);r?Us(t,r,o):n.length<=rp?ap(t,e,o):Ys(t,n,o)}function Us(t,e,o){let{session:n}=t,{pattern:r,name:i,statesRule:s,warning:a}=e,l=()=>Xs(t,e),c=s||r.rule.equals(n.pattern.rule),d=o||cr(t)&&!n.view.selection;if(r.cells.population===0&&!(cr(t)&&d&&c))throw new Error(`This pattern has no cells. ${a}`.trim());d&&c?l():(n.tell(a),t.startPlacement({name:i||"Pasted pattern",pattern:r,open:l}))}async function ap(t,e,o){let{session:n}=t;t.showToast(Ws);try{let{rle:r,warning:i}=await n.ask({kind:"paste",text:e}),s=r?pr(t,new TextEncoder().encode(r)):null;if(!s)return Ys(t,new TextEncoder().encode(e),o);let a=!s.pattern.rule.equals(de("B3/S23"));Us(t,{...s,statesRule:a,warning:i},o)}catch(r){n.tell(`Nothing was pasted. ${r.message}`)}}function Ys(t,e,o){if(o||cr(t))Zs(t,e);else throw new Error("This is too large to place. Clear the board first, and it will open.")}function Xs(t,{pattern:e,warning:o}){if(!dr(t,e))return;let r=!!e.info?.comments.length?" Its comments, and any text after its end, were ignored.":"";t.session.tell(o||(e.cells.population?"":`No cells were read.${r}`))}var cr=({session:t})=>!t.pattern.remote&&t.pattern.cells.population===0;function pr({session:t},e){try{let o=t.hasKernel?np:k.playPopulation;return Eo(e,{cells:o,tiles:k.playTiles})}catch(o){if(!(o instanceof xe))throw o;if(t.hasKernel)return null;let n=o instanceof ft?ip:sp;throw new Error(`${o.message} ${n}`)}}function Zs(t,e){t.session.edit(Gs(e))&&(Js(t),t.showToast(Ws))}function Js(t){t.session.setView({playing:!1}),t.session.tell(""),t.selector.select(null),t.set({placement:null})}var Qs="Copied as RLE";async function Po(t){let e="";try{e=await navigator.clipboard.readText()}catch{}e.trim()?mr(t,e):t.set({textPrompt:{title:"Paste a pattern",advice:"RLE, plaintext or an apgcode.",label:"Pattern text"}})}function ur(t){if(!t.selector.bounds)return er(t,t.session.pattern);let e=t.selector.copy();return e&&pe(e)}function ea(t){let e=t.selector.bounds&&t.editable?ur(t):null;return e!==null&&t.selector.clear(),e}var To=t=>oa(t,ur(t)),ta=t=>oa(t,ea(t));async function oa(t,e){if(e!==null)try{await navigator.clipboard.writeText(e),t.showToast(Qs)}catch{tr(t,e,"This page may not use the clipboard.")}}function na(t,e,o,n){let r=(s,a)=>{let l=c=>{!c.clipboardData||!lp(t,s,o)||(c.preventDefault(),c.stopPropagation(),a(c.clipboardData))};addEventListener(s,l,{capture:!0,signal:n})},i=(s,a)=>{a!==null&&(s.setData("text/plain",a),e.showToast(Qs))};r("copy",s=>i(s,ur(e))),r("cut",s=>i(s,ea(e))),r("paste",s=>{if(!e.editable)return;let a=s.getData("text/plain");s.files.length>0&&!a.includes(`
`)?Co(e,s.files[0]):mr(e,a)})}function ra(t,e){let o=(n,r)=>t.addEventListener(n,i=>{let s=i.dataTransfer,a=s?.types.includes("text/plain")&&!ia(i.target);!s||!(a||s.types.includes("Files"))||(i.preventDefault(),i.stopPropagation(),s.dropEffect=e.editable?"copy":"none",e.editable&&(t.toggleAttribute("data-dropping",n!=="drop"),r?.(s)))});o("dragenter"),o("dragover"),o("drop",n=>{n.files.length>1?e.session.tell("Drop one file at a time."):n.files.length===1?Co(e,n.files[0]):mr(e,n.getData("text/plain"))}),t.addEventListener("dragleave",()=>t.removeAttribute("data-dropping"))}function lp(t,e,o){let{activeElement:n}=t.getRootNode();return n instanceof HTMLCanvasElement?!0:ia(n)||t.querySelector("dialog[open]")||e!=="paste"&&getSelection()?.toString()?!1:o||n!==null}function ia(t){return t instanceof Element&&t.matches("textarea, input[type='text']")}function mr(t,e){try{gt(t,e)}catch(o){t.session.tell(`Nothing was pasted. ${o.message}`)}}var cp=J.from((t,e)=>t||e!==0);function Vt(t,e){let o=cp.withGrid(e);return Xe({cells:t,rule:o,generation:0,background:!1}).cells}function Ao(t,[e,o]){let{grid:n}=t.rule;return n&&!n.contains([e,o])?t.background?255:0:me.reduce((r,[i,s],a)=>{let l=[e+i,o+s];return r|+G(t,...n?.beyond(l)??l)<<a},0)}var sa=(t,e)=>256*+G(t,...e)+Ao(t,e),et=({background:t})=>t?511:0,Bo=t=>t.toString(2).padStart(8,"0"),Gt=34,dp=[...me,[0,0]].map(([t,e])=>e*Gt+t);function Lo(t,e){let{grid:o}=t.rule,n=Ye(t.cells,o),r=et(t),i=new Uint8Array(Gt*Gt);for(let s of Vt(t.cells,o).tiles.values()){let a=[-1,0,1].map(l=>[-1,0,1].map(c=>n.tiles.get(j(s.x+c,s.y+l))?.rows));for(let l=-1;l<=32;l++){let c=a[(l>>5)+1];for(let d=-1;d<=32;d++){let m=c[(d>>5)+1]?.[l&31]??0;i[(l+1)*Gt+d+1]=m>>>(d&31)&1}}Re(s,(l,c)=>{let d=(c+1)*Gt+l+1,m=0;for(let p=0;p<9;p++)m|=i[d+dp[p]]<<p;e(m^r,s.x*32+l,s.y*32+c)})}}var fe=["population","expand","tally","select","next"],yt=[...me.slice(0,4),[0,0],...me.slice(4)],hr=[128,64,32,16,0,8,4,2,1],D=([t,e])=>`(${t}, ${e})`,pp=([t,e])=>yt.map(([o,n])=>[t+o,e+n]);function tt({rule:t,background:e}){let o=mt(t,!1),n=mt(t,!0);return!o||!n||o.includes(0)||e?null:{dead:o,live:n.map(r=>r+1)}}var Ro=class{constructor(e,o){this.pattern=e;this.bits=o;this.stamped=Vt(e.cells,e.rule.grid),this.next=so(e)}pattern;bits;stamped;next;size(e){let{population:o}=this.pattern.cells;return e==="population"?o:e==="expand"?this.entriesOf(this.pattern.cells):(e==="tally"?this.stamped:this.next.cells).population}sources(e){return[e,...this.pattern.rule.grid?.copies(e)??[]]}stamp(e){return this.sources(e).flatMap(o=>pp(o).map((n,r)=>({cell:n,weight:hr[r]}))).filter(({cell:o})=>re(this.pattern,o))}entriesOf(e){let o=this.pattern.rule.grid?.onEdge(e)??[],n=yt.length*(e.population-o.length);return o.reduce((r,i)=>r+this.stamp(i).length,n)}entriesAfter(e){return this.entriesOf(M.of(X(this.pattern.cells,e)))}total(e){let o=Ao({...this.pattern,background:!1},e);return this.bits?o:ee(o)+ +this.pattern.cells.has(...e)}liveAmongStamped({cells:e,background:o}){return o?B(this.stamped,e):e}fate(e){let o=G(this.next,...e);return G(this.pattern,...e)?o?"survives":"dies":o?"is born":"stays dead"}why(e){if(this.pattern.rule.grid?.contains(e)===!1)return`${D(e)} is outside the grid.`;let o=G(this.pattern,...e),n=G(this.next,...e),r=o?"is alive":"is not alive",i=`so it ${this.fate(e)}.`;if(this.bits){let c=Ao(this.pattern,e),d=`Entry ${c} of the ${o?"live":"dead"} table is ${+n}`;return`${D(e)} ${r} and its neighbour byte is ${c} (${Bo(c)}). ${d}, ${i}`}let s=this.total(e);if(s===0)return`${D(e)} was never stamped, ${i}`;let a=["once","twice"][s-1]??`${s} times`,l=tt(this.pattern)?.[o?"dead":"live"].includes(s);return`${D(e)} was stamped ${a} ${l&&!n?"but":"and"} ${r}, ${i}`}};function Oo(t,[e,o]){let n=fr(t),r=n?[n[0]+e,n[1]+o]:pa(t),i=re(t.session.pattern,r)?r:n;t.set({picked:i,cursorShown:!0}),i&&t.reveal(i)}function aa(t,e){let o=fr(t)??pa(t),{bounds:n}=t.selector,r=a=>n?.[o[a]===n[a]?a+2:a]??0,i=[r(0),r(1)],s=qe(it(o,i),n)?i:o;t.picked=o,Oo(t,e),t.selector.select(it(s,t.picked))}function la(t){let e=fr(t),o=t.panel?.picks?.();if(!e||!(o||t.cursorShown)){Oo(t,[0,0]);return}let n=Fn(t,e);o?t.pick(e):t.editable&&t.tooSmallToAim?t.zoomInToAim([K(t.camera,e[0]),N(t.camera,e[1])]):t.editable&&t.paint([e],!G(t.session.pattern,...e)),n()}function ca(t){let e=f("p",{class:"spoken","aria-live":"polite","aria-atomic":"true"}),o="";return{element:e,update:()=>{let{session:r,cursor:i,placement:s,selector:a}=t,{bounds:l}=a,c=`${i} ${l} ${s?.at}`;if(r.running&&c===o)return;o=c;let d=[s?t.cursorShown&&`Placing at ${D(s.at)}.`:up(t),l&&`${st(l)} selected, from ${D([l[0],l[3]])}.`];P(e,da(...d))}}}function up({session:{pattern:t,view:e},cursor:o,panel:n}){if(!o)return"";let r=G(t,...o)?"alive":"dead",i=([l,c])=>l===o[0]&&c===o[1],s=e._marks?.labels.find(([l])=>i(l)),a=e._marks?.highlights.find(([,l])=>l.some(i));return da(`${D(o)}: ${no(t,o)?r:"not known yet"}.`,s&&`Labelled \u201C${s[1]}\u201D.`,a&&`Highlighted ${a[0]}.`,n?.describe?.(o))}var da=(...t)=>t.filter(Boolean).join(" ");function fr({picked:t,camera:e,session:o}){return t&&Le(_(e),t)&&re(o.pattern,t)?t:null}function pa(t){let{camera:e}=t;return t.clampToGrid(q(e,[e.width/2,e.height/2]))}var mp={" ":"Space",mod:"Ctrl/\u2318","-":"\u2212"};function jt({key:t,ctrlKey:e,metaKey:o,shiftKey:n,altKey:r}){if(e&&r&&/^[^\p{L}\d]$/u.test(t))return t;let i=e||o;return[...[i&&"mod",r&&"alt",i&&n&&"shift"].filter(Boolean),t.toLowerCase()].join("+")}function Io(t){return t.split(/\+(?=.)/).map(e=>mp[e]??e.replace(/^./,o=>o.toUpperCase())).join("-")}function zo(t){!t.hidden&&!t.disabled&&t.run()}var hp={play:["","M4.5 2.5v11l9-5.5z"],pause:["","M3.5 2.5h3.2v11H3.5zM9.3 2.5h3.2v11H9.3z"],step:["M12.5 3v10","M3 2.8v10.4L10.4 8z"],goTo:["M3 3.5 7.5 8 3 12.5M8.5 3.5 13 8l-4.5 4.5"],rewind:["M2.5 3v10","M8.8 3.5v9L3.6 8zM14.2 3.5v9L9 8z"],reset:["M2.9 6A5.4 5.4 0 1 1 2.8 9.8M2.5 2.5v3.7h3.7"],fit:["M2 5.5V2h3.5M10.5 2H14v3.5M14 10.5V14h-3.5M5.5 14H2v-3.5","M6 6h4v4H6z"],zoomIn:["M7 2.3a4.7 4.7 0 1 0 .01 0M10.5 10.5 14 14M5 7h4M7 5v4"],zoomOut:["M7 2.3a4.7 4.7 0 1 0 .01 0M10.5 10.5 14 14M5 7h4"],move:["M8 1.5v13M1.5 8h13M6 3.5l2-2 2 2M6 12.5l2 2 2-2M3.5 6l-2 2 2 2M12.5 6l2 2-2 2"],soup:["M4 2h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2z","M4.4 4.4h2v2h-2zM7 7h2v2H7zM9.6 9.6h2v2h-2z"],clear:["M2.5 4h11M6 4V2h4v2M4 4l.6 10h6.8L12 4M6.7 7v4.3M9.3 7v4.3"],theme:["M8 2a6 6 0 1 0 .01 0","M8 2a6 6 0 0 1 0 12z"],more:["","M1.8 6.8h2.4v2.4H1.8zM6.8 6.8h2.4v2.4H6.8zM11.8 6.8h2.4v2.4h-2.4z"],left:["M10 3 5 8l5 5"],right:["M6 3l5 5-5 5"],explain:["M2 2.5h12v9H7.5L4.5 14v-2.5H2zM5 5.5h6M5 8.5h3.5"],rule:["M2 2h12v12H2zM6 2v12M10 2v12M2 6h12M2 10h12","M6 2h4v4H6zM10 6h4v4h-4zM2 10h4v4H2z"],enlarge:["M9.5 2H14v4.5M14 2 9.5 6.5M6.5 14H2V9.5M2 14l4.5-4.5"],shrink:["M13.5 6.5h-4v-4M9.5 6.5 14 2M2.5 9.5h4v4M6.5 9.5 2 14"],patterns:["","M6.2 1.8h3.6v3.6H6.2zM10.6 6.2h3.6v3.6h-3.6zM1.8 10.6h3.6v3.6H1.8zM6.2 10.6h3.6v3.6H6.2zM10.6 10.6h3.6v3.6h-3.6z"],rotate:["M2.5 7.5h6v6h-6zM6 3.5h3a4 4 0 0 1 4 4v2M11 7.8l2 2 2-2"],flip:["M8 1.5v13M5.5 4.5v8h-4z","M10 3v10h5z"],open:["M2 13V3h4l1.5 2H13v2M2 13l2-6h10.5l-2 6z"],paste:["M5.5 3H3v11h10V3h-2.5M5.5 2h5v2.5h-5z"],copy:["M5.5 5.5H14V14H5.5zM10.5 3V2H2v8.5h1"],download:["M8 2v8.5M4.5 7 8 10.5 11.5 7M2.5 13.5h11"],select:["M2 4V2h2M6.6 2h1.8M11 2h2v2M4 13H2v-2M2 8.4V6.6","M6.5 6.5 15 9.7l-3.7 1.6L9.7 15z"],cut:["M4.2 10a2 2 0 1 0 .01 0M11.8 10a2 2 0 1 0 .01 0M5.4 10.4 11.5 2M10.6 10.4 4.5 2"],flipY:["M1.5 8h13M4.5 5.5h8v-4z","M3 10h10v5z"],invert:["M2.5 2.5h11v11h-11z","M13.5 2.5v11h-11z"],follow:["M8 3.5a4.5 4.5 0 1 0 .01 0M8 1v2.5M8 12.5V15M1 8h2.5M12.5 8H15","M6.7 6.7h2.6v2.6H6.7z"],islands:["M1.5 3h5v10h-5zM9.5 3h5v10h-5z","M3 8.8h2v2H3zM11 5.2h2v2h-2z"],changes:["M4.5 1.8v5.4M1.8 4.5h5.4M9.5 9.5 14 14M14 9.5 9.5 14"],help:["M8 1.7a6.3 6.3 0 1 0 .01 0M6.2 6.3a1.8 1.8 0 1 1 2.6 1.6c-.5.3-.8.6-.8 1.2M8 11.3v.1"],back:["M3.5 3v10","M13 2.8v10.4L5.6 8z"],undo:["M5.5 2.5 2.5 5.5l3 3M2.5 5.5h7a3.8 3.8 0 0 1 0 7.6H6"],redo:["M10.5 2.5l3 3-3 3M13.5 5.5h-7a3.8 3.8 0 0 0 0 7.6H10"],chart:["M2 2v12h12M4.5 10.5l2.7-4 2.6 2.3L13.5 4"],identify:["M2 2h5.5L14 8.5 8.5 14 2 7.5z","M4.2 4.2h2v2h-2z"],census:["M7 3.5h7M7 8h7M7 12.5h7","M2 2.2h2.6v2.6H2zM2 6.7h2.6v2.6H2zM2 11.2h2.6v2.6H2z"],page:["M3.5 2H9l3.5 3.5V14h-9zM9 2v3.5h3.5M6 8.5h4M6 11h4"],link:["M6.2 9.8l3.6-3.6M7 4.5l1.3-1.3a3.1 3.1 0 0 1 4.5 4.5L11.5 9M9 11.5l-1.3 1.3a3.1 3.1 0 0 1-4.5-4.5L4.5 7"],close:["M4 4l8 8M12 4l-8 8"]};function W(t){let[e,o=""]=hp[t];return U("svg",{class:"icon",viewBox:"0 0 16 16","aria-hidden":"true"},U("path",{d:e,class:"stroked"}),U("path",{d:o}))}var ua=7,fp=16,bp=60;function Do(t){let[e,o,n,r]=t.bounds??[0,0,0,0],[i,s]=[n-e+1,r-o+1],[a,l]=[Math.max(i,ua),Math.max(s,ua)],c=Math.max(a,l),d=c<=fp?.88:Math.max(1,c/bp),m=t.list().map(([h,g])=>`M${h-e} ${r-g}h${d}v${d}h-${d}z`),p=`${(i-a)/2} ${(s-l)/2} ${a} ${l}`,u=U("path",{d:m.join("")});return U("svg",{class:"thumbnail",viewBox:p,"aria-hidden":"true"},u)}var br={identify:"Identify",census:"Census"},ma="Waiting for Python\u2026",wt=new WeakMap;function gr(t,e){wt.set(t,e),t.changed.emit()}async function qt(t,e){let{session:o}=t,n=wt.get(t);if(n?.kind===e&&!n.outcome)return;o.pause();let{selection:r}=o.view,i=o.arriving?void 0:o.board,s={kind:e,board:i,subject:r?"Selection":"Whole board"};gr(t,s);let a=await o.ask({kind:e,selection:r}).catch(l=>l);wt.get(t)===s&&gr(t,{...s,board:o.board,outcome:a})}function ha(t,e){let[o,n]=[f("b"),f("span")],r=f("div",{class:"findings scrolling",tabindex:0,role:"region","aria-label":"Findings"}),i=()=>{e.focus({preventScroll:!0}),gr(t,null)},s=A({"aria-label":"Close",title:"Close (Escape)"},i,W("close")),a=f("div",{class:"heading"},o,n,s),l=f("div",{class:"analysis raised",role:"group",hidden:!0},a,r);l.addEventListener("keydown",p=>{p.key==="Escape"&&(p.preventDefault(),i())});let c=f("div",{class:"spoken",role:"status"}),d=T(),m=()=>{let p=wt.get(t)?.board;p&&!Fs(p,t.session.board)&&wt.delete(t);let u=wt.get(t);if(!d(u))return;let h=l.hidden||!u?.outcome;l.hidden=!u,P(c,u?wp(u):""),u&&(S(l,{"aria-label":br[u.kind]}),P(o,br[u.kind]),P(n,fa(u)),r.replaceChildren(...gp(u)),h&&r.focus({preventScroll:!0}))};return{element:f("div",{class:"analysis-holder"},l,c),update:m}}function fa({subject:t,outcome:e}){return!e||e instanceof Error?t:`${t}, generation ${e.generation.toLocaleString("en")}`}function gp({outcome:t}){if(!t)return[f("p",{class:"waiting"},ma)];if(t instanceof Error)return[f("p",{class:"complaint"},t.message)];let e=t.notes.map(o=>f("p",{},o));return t.rows.length?[...e,f("ul",{},...t.rows.map(yp))]:e}function yp({title:t,detail:e,apgcode:o,cells:n}){let r=f("div",{},f("b",{},t)," ",f("span",{},e));return o&&r.append(" ",f("code",{title:o},o)),f("li",{},...n.length?[Do(M.of(n))]:[],r)}function wp(t){let{kind:e,outcome:o}=t,n=`${br[e]}. ${fa(t)}.`;if(!o)return`${n} ${ma}`;if(o instanceof Error)return`${n} ${o.message}`;let r=o.rows.map(({title:i,detail:s})=>e==="identify"?`${i}: ${s}.`:`${i}.`);return[n,...o.notes,...r].join(" ")}var vp=["edit","view","menu"];function Kt(t,e){for(let o of Object.values(e))o.control??=o.edits?"edit":t;return e}function _o({session:t,editable:e},o){let{edits:n,needsKernel:r,control:i="menu"}=o;return n&&!e||r&&!t.hasKernel?!1:vp.includes(i)||F(t.view,i)}function ba({session:t},{hidden:e,control:o="menu"}){return!e&&F(t.view,o)}function ga(t){let{selector:e}=t,o={hidden:!e.bounds},n={...o,edits:!0};return{select:{label:"Select",icon:"select",keys:["s"],tip:"Drag to select, as Ctrl/\u2318-drag does",pressed:t.tool==="select"||t.tool==="moveSelection",run:()=>t.set({tool:["select","moveSelection"].includes(t.tool)?"draw":"select"})},selectAll:{label:"Select all",icon:"select",keys:["mod+a"],run:()=>e.selectAll()},moveSelection:{label:"Move selection",word:"Move",icon:"move",keys:["v"],tip:"Move the selection with the arrows, or with a drag from anywhere",pressed:t.tool==="moveSelection",...n,run:()=>t.set({tool:t.tool==="moveSelection"?"select":"moveSelection"})},copySelection:{label:"Copy selection",word:"Copy",icon:"copy",keys:["mod+c"],native:!0,tip:"Copy the selection as RLE",...o,run:()=>To(t)},cut:{label:"Cut selection",word:"Cut",icon:"cut",keys:["mod+x"],native:!0,...n,run:()=>ta(t)},rotate:{label:"Rotate selection",word:"Rotate",icon:"rotate",keys:[">"],tip:"Rotate the selection clockwise",...n,run:()=>e.rotate(-1)},rotateBack:{label:"Rotate the selection anticlockwise",icon:"rotate",keys:["<"],...n,run:()=>e.rotate(1)},flipX:{label:"Flip left and right",word:"Flip",icon:"flip",keys:["x"],...n,run:()=>e.flip("x")},flipY:{label:"Flip top and bottom",word:"Flip",icon:"flipY",keys:["y"],...n,run:()=>e.flip("y")},invert:{label:"Invert selection",word:"Invert",icon:"invert",keys:["i"],...n,run:()=>e.invert()},fill:{label:"Fill selection at random",word:"Fill",icon:"soup",keys:["%"],...n,run:()=>e.fill()},clearSelection:{label:"Clear selection",word:"Clear",icon:"clear",keys:["delete","backspace"],tip:"Clear the selected cells",...n,run:()=>e.clear()},identifySelection:{label:"Identify selection",word:"Identify",icon:"identify",tip:"Identify what the selected cells are",needsKernel:!0,...o,run:()=>qt(t,"identify")},deselect:{label:"Deselect",icon:"close",keys:["escape"],...o,run:()=>e.select(null)}}}function yr(t){return{Time:xp(t),View:Kt("view",Sp(t)),Board:Kt("menu",kp(t)),Selection:Kt("edit",ga(t)),Panels:Kt("panels",Mp(t))}}function vt(t){let{Time:e,View:o,Board:n,Selection:r,Panels:i}=yr(t),s={...e,...o,...n,...r,...i};for(let a of Object.values(s))a.hidden||=!_o(t,a);return s}function xp(t){let{session:e,goTo:o}=t,{first:n}=e.past,r=e.running;return{play:{label:r?"Pause":"Play",icon:r?"pause":"play",keys:[" "],control:"play",run:()=>r?e.pause():e.setView({playing:!0})},step:{label:"Step",icon:"step",keys:["n"],control:"step",tip:"Step one generation",run:()=>e.step()},back:{label:"Back",icon:"back",keys:["b"],control:"back",tip:"Go back one generation",disabled:!e.canGoBack,run:()=>e.back()},goTo:{label:"Go to generation",icon:"goTo",keys:["g"],control:"status",run:()=>o.emit()},reset:{label:"Reset",icon:"reset",keys:["r"],control:"reset",tip:"Reset to the pattern as last set or edited",run:()=>{if(!e.edit([{kind:"reset"}])||e.board.start.generation<=n)return;let i=`Reset goes to your last edit. For generation ${n}, press 0 or choose Rewind in the \u22EF menu.`;t.showToast(i)}},rewind:{label:`Rewind to ${n}`,icon:"rewind",keys:["0","home"],control:"back",tip:`Rewind to generation ${n}, before any play or later edit`,disabled:!e.canGoBack,run:()=>e.toStart()}}}function Sp(t){let{session:e}=t,{follow:o,islands:n,changes:r}=e.view,i=t.scheme==="dark"?"light":"dark";return{pan:{label:"Move",icon:"move",keys:["m"],tip:"Move the view with a drag or the arrows",pressed:t.tool==="pan",run:()=>t.set({tool:t.tool==="pan"?"draw":"pan"})},zoomIn:{label:"Zoom in",icon:"zoomIn",keys:["+","="],run:()=>t.zoomBy(2)},zoomOut:{label:"Zoom out",icon:"zoomOut",keys:["-","_"],run:()=>t.zoomBy(1/2)},fit:{label:"Fit",icon:"fit",keys:["f"],tip:"Fit every cell in view",run:()=>t.fit()},follow:{label:"Follow",icon:"follow",keys:["t"],tip:"Follow: keep a moving pattern in view",pressed:o,run:()=>e.setView({follow:!o})},islands:{label:"Islands",icon:"islands",keys:["j"],tip:"Islands: give each far-apart group of cells a pane",pressed:n,run:()=>e.setView({islands:!n})},nextIsland:{label:"Next island",icon:"islands",keys:["k"],tip:"Move the cursor to the next island",disabled:t.panes.all.length<2,run:()=>t.pickNextPane()},changes:{label:"Born and dying",icon:"changes",keys:["d"],tip:"Mark the cells that are born or die next",pressed:r,run:()=>e.setView({changes:!r})},large:{label:t.large?"Leave full screen":"Full screen",icon:t.large?"shrink":"enlarge",keys:["l"],run:()=>t.setLarge(!t.large)},theme:{label:i==="dark"?"Dark theme":"Light theme",icon:"theme",run:()=>e.setView({theme:i})}}}function kp(t){let{session:e}=t,{original:o,pattern:{generation:n},board:{start:r}}=e;return{undo:{label:"Undo",icon:"undo",keys:["mod+z"],edits:!0,disabled:!e.canUndo,run:()=>e.undo()},redo:{label:"Redo",icon:"redo",keys:["mod+shift+z","mod+y"],edits:!0,disabled:!e.canRedo,run:()=>e.redo()},soup:{label:"Random soup",icon:"soup",edits:!0,run:()=>t.randomSoup()},clear:{label:"Clear",icon:"clear",edits:!0,run:()=>e.edit([{kind:"clear"}])},startOver:{label:"Start over",icon:"reset",tip:"Go back to the cells that the notebook's code gave. Undo brings your work back",hidden:!e.canStartOver,run:()=>e.startOver()},open:{label:"Open",icon:"open",keys:["o"],tip:"Open a pattern file in place of the board",edits:!0,run:()=>$o(t)},copy:{label:"Copy as RLE",icon:"copy",keys:["mod+c"],native:!0,tip:"Copy the selection, or else the board, as RLE",run:()=>To(t)},paste:{label:"Paste",icon:"paste",keys:["mod+v"],native:!0,tip:"Paste RLE, plaintext or an apgcode",edits:!0,run:()=>Po(t)},download:{label:"Download",icon:"download",tip:"Download the generation on show as an RLE file",run:()=>bt(t,e.pattern)},downloadOriginal:{label:"Download as drawn",icon:"download",tip:"Download the pattern as it was before any play",hidden:!o||o.generation===n,run:()=>o&&bt(t,o)},downloadEdited:{label:"Download last edit",icon:"download",tip:"Download the pattern as last edited, which Reset goes to",hidden:[n,o?.generation].includes(r.generation),run:()=>bt(t,r)},saveCopy:{label:"Save a copy",icon:"page",tip:"Save this page, with your changes, as one HTML file",hidden:!t.page,run:()=>So(t)},share:{label:"Share",icon:"link",tip:"Get a link to this pattern, rule and view",hidden:!t.page?.link,run:()=>Ds(t)}}}function Mp(t){let{session:e}=t,o=n=>({pressed:e.view.panel===n,run:()=>{e.view.panel===n?e.setView({panel:null}):n==="explain"?e.setView({panel:n,playing:!1}):e.setView({panel:n})}});return{explain:{label:"Explain",icon:"explain",keys:["e"],tip:"Explain how the next generation is computed",...o("explain")},rule:{label:"Rule",icon:"rule",keys:["u"],tip:"See the rule, entry by entry",...o("rule")},patterns:{label:"Patterns",icon:"patterns",keys:["p"],control:"panels",tip:"Find a classic pattern, and place it",edits:e.view.panel!=="patterns",...o("patterns")},chart:{label:"Chart",icon:"chart",keys:["c"],tip:"Chart the population, and go to any generation",...o("chart")},identify:{label:"Identify",icon:"identify",keys:["w"],needsKernel:!0,tip:"Identify what the selection, or the board, is",run:()=>qt(t,"identify")},census:{label:"Census",icon:"census",keys:["#"],needsKernel:!0,tip:"Count the objects in the selection, or on the board",run:()=>qt(t,"census")},help:{label:"Keys",icon:"help",keys:["?"],control:"menu",tip:"List every key",run:()=>t.set({helpRequested:!0})}}}function wr(t,e){let{placement:o}=t;if(!o)return!1;if(e==="r")o.rotate();else if(e==="f")o.flip();else if(e==="enter")t.place();else if(e==="escape")t.session.tell(""),t.set({placement:null});else return!1;return!0}function ya(t,e){let o=(d,m,p)=>A({"aria-label":d,title:`${d} (${m})`},()=>wr(t,m.toLowerCase()),W(p)),n=f("span",{role:"status"}),r=A({class:"outlined",title:"Put it in place of the board, under its own rule"},()=>t.placement?.source.open?.(),"Open instead"),i=A({class:"primary",title:"Place it here (Enter, or click the board)"},()=>t.place(),"Place"),s=[o("Rotate","R","rotate"),o("Flip","F","flip")],a=f("div",{class:"placement raised",role:"group","aria-label":"Pattern to place",hidden:!0},n,f("span",{class:"tools"},...s,i,r,o("Cancel","Escape","close"))),l=T();return{element:a,update:()=>{let d=t.placement?.source;if(l(d)&&(d?(e.focus({preventScroll:!0}),e.scrollIntoView({block:"nearest"})):a.matches(":focus-within")&&e.focus({preventScroll:!0})),a.hidden=!d,!d)return;let{rule:m}=d.pattern,p=!m.sameEntries(t.session.pattern.rule);P(n,p?`${d.name}, made for ${he(m)}`:d.name),r.hidden=!d.open}}}function No(t,e){let o=t.stopAskedFor+e;return t.view._tour?.stops[o]?(t.goToStop(o),!0):!1}function wa({session:t}){let e=f("p"),o=f("span",{class:"count"}),n=f("span",{class:"spoken"}),r=f("div",{"aria-live":"polite","aria-atomic":"true"},n,e),i=f("div",{class:"words"},r),s=A({class:"outlined","aria-label":"Previous stop",title:"Previous stop (Page Up)"},()=>No(t,-1),W("left")),a=A({class:"primary","aria-label":"Next stop",title:"Next stop (Page Down)"},()=>No(t,1),W("right")),l=f("span",{class:"end-buttons"},s,o,a),c=f("div",{class:"tour",role:"group","aria-label":"Tour"},i,l),d=T();return{element:c,update:()=>{let p=t.view._tour;if(!d(p))return;if(c.hidden=!p,!p)return P(e,"");let{stops:u,shown:h}=p;for(let g of i.querySelectorAll("[data-caption]"))g.remove();i.append(...u.map(g=>f("div",{"data-caption":g.caption}))),P(e,u[h].caption),P(o,`${h+1} / ${u.length}`),o.style.minWidth=`${2*`${u.length}`.length+2}ch`,P(n,`Stop ${h+1} of ${u.length}. `),ge(s,h>0),ge(a,h<u.length-1)}}}var vr={PageDown:1,PageUp:-1},Ge={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,1],ArrowDown:[0,-1]};var va=60,Ep=4,$p=200,xa=0,ka="input[type='text'], textarea, select",Ma=[["Arrows","Move the cursor"],["Enter","Do what a click on its cell would"],["Shift-arrows","Select"],["Alt-arrows","Move the selection"],["Ctrl/\u2318-arrows","Move the view"],["Page Down","Go on in a tour or the explainer; Page Up goes back"],["Escape","Give the keyboard back to the notebook"]];function Ea(t,e,o,n,r){let i=a=>{if(!a.composedPath().includes(e))return;let l=Sa(o,a)||jt(a).length===1;t.toggleAttribute("data-lm-suppress-shortcuts",l)};addEventListener("keydown",i,{capture:!0,signal:n});let s=!1;e.addEventListener("focusin",({target:a})=>{s=a.matches(":focus-visible")}),e.addEventListener("pointerdown",()=>{s=!1}),e.addEventListener("keydown",a=>{let l=Sa(o,a);if(l&&!a.defaultPrevented&&!e.querySelector("dialog[open]")){if(Pp(o,a,s,r))a.preventDefault();else if(a.key==="Escape")return Cp(t)}l?a.stopPropagation():a.key==="Enter"&&xr(e)})}function Sa(t,e){let{key:o,ctrlKey:n,metaKey:r,altKey:i,shiftKey:s}=e,a=jt(e);if(/^F\d+$/.test(o))return!1;if(e.composedPath()[0].matches(ka))return!/^mod\+(shift\+.|.)$/.test(a)||/^mod\+([acvxyz]|shift\+[vz])$/.test(a);let l=n||r||i;return o==="Enter"?!l&&!s:o in Ge||o.length>1&&!l?!0:Object.values(vt(t)).some(({keys:c})=>c?.includes(a))}function xr(t){t.closest(".app")?.querySelector(".board canvas")?.focus({preventScroll:!0})}function Cp(t){t.shadowRoot?.querySelector(":focus")?.blur(),t.closest(".jp-Cell")?.focus({preventScroll:!0})}function Pp(t,e,o,n){let{key:r}=e,i=e.target;if(r in vr&&jt(e)===r.toLowerCase())return Tp(t,vr[r],n);let s=i instanceof HTMLButtonElement,a=i instanceof HTMLCanvasElement;return i.matches(ka)?(r==="Escape"&&xr(i),r==="Escape"):s&&(r==="Enter"||r===" "&&o)||!s&&!a&&/^(Arrow|Enter|Home)/.test(r)&&!i.matches(".app")||!Ap(t,e)?!1:(s&&(r in Ge||r===" ")&&xr(i),!0)}function Tp(t,e,o){let{session:n,panel:r}=t,i=n.view._tour;return(i?No(n,e):r?.stepBy?.(e,!o))?!0:o?(t.large&&t.setLarge(!1),o(e),!0):!!(i??r?.stepBy)}function Ap(t,e){let o=jt(e);if(wr(t,o))return!0;let n=vt(t),r=n.zoomIn.keys?.includes(o);if(r||n.zoomOut.keys?.includes(o)){let a=e.timeStamp<xa+$p;if(e.repeat&&(a||r&&t.camera.zoom>=Ep))return!0;xa=e.timeStamp}let s=Object.values(n).find(({keys:a,native:l,hidden:c})=>a?.includes(o)&&!l&&!c);if(s)zo(s);else if(e.key in Ge)Bp(t,e);else if(o==="enter")la(t);else if(o==="escape"&&t.large)t.setLarge(!1);else if(o==="escape"&&t.cursorShown)t.set({cursorShown:!1});else return!1;return!0}function Bp(t,{key:e,shiftKey:o,altKey:n,ctrlKey:r,metaKey:i}){let{camera:s,tool:a,placement:l,selector:c}=t,d=Ge[e],m=()=>t.setPose($e(s,-d[0]*va,d[1]*va));r||i?m():l?(t.cursorShown=!0,l.moveBy(d),t.reveal(l.at)):o?aa(t,d):n||a==="moveSelection"?t.editable&&c.move(d):a==="pan"||s.zoom<1?m():Oo(t,d)}var Lp="button:not([hidden]), textarea, [tabindex='0']";function Ho(t,e,...o){let n=f("b"),r=A({"aria-label":"Close",title:"Close (Escape)"},m,W("close")),i=f("div",{class:"head"},n,r),s=f("dialog",{class:`raised ${t}`,tabindex:-1},i,...o),a=f("div",{class:"backdrop",tabindex:-1,hidden:!0},s),l=null,c=p=>{s.open=p,a.hidden=!p;for(let u of a.parentElement?.children??[])S(u,{inert:p&&!u.matches(".backdrop")})};function d(p,u){s.open||(l=a.parentElement?.querySelector(":focus")??null),P(n,p),S(s,{"aria-label":p}),c(!0),u.focus()}function m(){c(!1),(l?.offsetParent?l:e).focus({preventScroll:!0})}return a.addEventListener("keydown",p=>{if(p.key!=="Escape"&&p.key!=="Tab")return;if(p.preventDefault(),p.key==="Escape")return m();let u=[...s.querySelectorAll(Lp)],h=u.indexOf(p.target);u.at(p.shiftKey?Math.max(h,0)-1:(h+1)%u.length)?.focus()}),{element:a,open:d,close:m}}var Rp=[["Shift-drag","Move the view, as two fingers do"],["Ctrl/\u2318-drag","Select"],["Ctrl/\u2318-wheel","Zoom, as a pinch does"]];function $a(t,e){let o=f("div",{class:"sections"}),n=f("div",{class:"scrolling",tabindex:0,role:"region","aria-label":"List of keys"},o),r=Ho("help",e,n);r.element.addEventListener("keydown",a=>{a.key==="?"&&(a.preventDefault(),r.close())});let i=()=>{if(!t.helpRequested)return;t.helpRequested=!1;let a=Object.entries(yr(t)).flatMap(([l,c])=>{let d=Object.values(c).flatMap(s);return d.length>0?Sr(l,d):[]});o.replaceChildren(Sr("Cursor",Ma),...a,Sr("Pointer",Rp)),r.open("Keys",n)};return{element:r.element,update:i};function s(a){let{keys:l=[],label:c,tip:d=c}=a;return l.length>0&&_o(t,a)?[[Io(l[0]),d]]:[]}}function Sr(t,e){let o=e.map(([n,r])=>Jt(f("kbd",{},n),r));return f("table",{},f("caption",{},t),f("tbody",{},...o))}var kr=()=>matchMedia("(pointer: coarse)").matches,xt=t=>kr()?t.replace(/\bClick\b/g,"Tap").replace(/\bclick\b/g,"tap"):t;var Ca="Pinch to zoom, and drag with two fingers to move.";function Pa({session:t}){let e=f("span",{role:"alert",tabindex:0}),o=A({"aria-label":"Dismiss"},()=>t.tell(""),W("close")),n=f("div",{class:"notice raised",hidden:!0},e,o);return{element:n,update:()=>{n.hidden=t.notice==="",P(e,t.notice)}}}function Ta(t){let{session:e}=t,o=f("p",{class:"hint"});return{element:o,update:()=>{if(o.hidden=!t.editable||t.tool!=="draw"||t.cursorShown||t.preview!==null||e.view.selection!==null||t.panel!==null||t.placement!==null||Ee(e.pattern)>0||e.pattern.background,o.hidden)return;let r=F(e.view,"play")?", then press Play":"",i=xt(`Click or drag to draw cells${r}.`);P(o,kr()?`${i} ${Ca}`:i)}}}function Aa(t,e){let o=f("div",{class:"toasts",role:"status"});e.addEventListener("touchstart",()=>t.showToast(Ca),{once:!0,passive:!0});let n=T();return o.addEventListener("animationend",()=>o.replaceChildren()),{element:o,update:()=>{let{toast:i}=t;n(i)&&o.replaceChildren(i?f("p",{class:"toast raised"},i.text):"")}}}function Fo(t){let e=new Map;return{add(o,n=""){let r=A({class:n},()=>zo(vt(t)[o]));return e.set(r,o),r},update(){let o=vt(t);for(let[n,r]of e)Op(n,o[r],ba(t,o[r]))}}}function Op(t,e,o){let{label:n,tip:r=n,keys:i=[],word:s=n,pressed:a,disabled:l}=e;if(S(t,{"aria-pressed":a?.toString(),hidden:!o}),ge(t,!l),t.getAttribute("aria-label")===n)return;let c=i.length>0?`${r} (${Io(i[0])})`:r;S(t,{"aria-label":n,title:c}),t.replaceChildren(W(e.icon),f("span",{class:"label"},s))}var Ip=["moveSelection","rotate","flipX","flipY","copySelection","cut","paste","invert","fill","clearSelection","identifySelection","deselect"],zp=12;function Ba(t){let e=Fo(t),o=f("div",{class:"selecting raised",role:"group","aria-label":"Selection",hidden:!0},...Ip.map(r=>e.add(r)));return{element:o,update:()=>{let{camera:r,selector:i}=t,{bounds:s}=i;if(o.hidden=!s||t.placement!==null||!F(t.session.view,"edit"),!s||o.hidden||(e.update(),o.matches(":hover")))return;let[a,l]=[s[3]+1,s[1]].map(d=>N(r,d)),c=o.offsetHeight+zp;S(o,{"data-low":a<c&&l<r.height-c})}}}function La(t,e){let n=[Ba,ya,ha,Aa,Pa].map(r=>r(t,e));return{element:f("div",{class:"stack"},...n.map(r=>r.element)),update:()=>Qt(n)}}function Ra(t,e){let o=f("p"),n=f("p",{class:"complaint",role:"alert"}),r=f("textarea",{rows:8,spellcheck:"false"}),s=A({class:"primary"},()=>{try{gt(t,r.value),a.close(),e.focus({preventScroll:!0})}catch(d){P(n,d.message),n.scrollIntoView({block:"nearest"})}},"Use this pattern"),a=Ho("",e,o,r,n,s),l=T(),c=()=>{let{textPrompt:d}=t;if(!l(d)||!d)return;let{title:m,label:p,text:u=""}=d;P(o,d.advice),P(n,""),Object.assign(r,{value:u,readOnly:u!==""}),r.setAttribute("aria-label",p),s.hidden=r.readOnly,a.open(m,r),r.select(),r.scrollTop=0};return{element:a.element,update:c}}function Oa(t,{title:e,author:o,framed:n}){let r=f("h1",{},e,...o?[" ",f("small",{},o)]:[]);return{element:r,update:()=>{let s=!n&&!t.large&&F(t.session.view,"status");r.className=s?"title":"spoken"}}}function Mr(t,e){let o=10**Math.max(0,Math.floor(Math.log10(t/e)));return o*([1,2,5].find(n=>n*o*e>=t)??10)}function Er(t,e,o){let n=Math.ceil(t/o);return Array.from({length:Math.floor(e/o)-n+1},(r,i)=>(n+i)*o)}var Dp=new Intl.NumberFormat("en",{notation:"compact",maximumSignificantDigits:4});function $r(t,e){return t<1e4||t>100*e?t.toLocaleString("en"):t<1e15?Dp.format(t):t.toExponential(1)}var ot=1e3,_p=.65,Go=class{#e=U("path",{class:"line"});#t=U("path",{class:"area"});#o=U("path",{class:"rules"});#n=U("path",{class:"edits"});#r=f("i",{class:"present"});#s=f("i",{class:"future"});#a=f("i",{class:"hover"});yLabels=f("div",{class:"heights","aria-hidden":"true"});xLabels=f("div",{class:"times","aria-hidden":"true"});element=f("div",{class:"plot",role:"img","aria-label":"Population against generation"},U("svg",{viewBox:`0 0 ${ot} ${ot}`,preserveAspectRatio:"none"},this.#o,this.#t,this.#n,this.#e),this.#s,this.#a,this.#r);#l=0;#i=0;draw({first:e,last:o,points:n,edits:r}){[this.#l,this.#i]=[e,o];let i=n.map(([,y])=>y),s=Math.max(0,...i),a=Mr(Math.max(s,1),4),l=a*Math.ceil(Math.max(s,1)/a),c=y=>(ot*this.#c(y)).toFixed(2),d=y=>(ot*(1-y/l)).toFixed(1),m=n.map(([y,b])=>`${c(y)} ${d(b)}`).join("L"),p=Er(0,l,a);S(this.#e,{d:m&&`M${m}h0`}),S(this.#t,{d:m&&`M${m}V${ot}H${c(n[0][0])}Z`}),S(this.#o,{d:p.map(y=>`M0 ${d(y)}H${ot}`).join("")}),S(this.#n,{d:r.map(y=>`M${c(y)} 0V${ot}`).join("")}),S(this.element,{"aria-label":`Population from generation ${e} to ${o}: at least ${Math.min(s,...i)}, at most ${s}`}),this.yLabels.replaceChildren(...p.reverse().map(y=>f("span",{},$r(y,a))));let h=Number.parseFloat(getComputedStyle(this.xLabels).fontSize)*(3+_p*o.toLocaleString("en").length),g=Mr(Math.max(o-e,1),O(this.xLabels.clientWidth/h,1,10));this.xLabels.replaceChildren(...Er(e,o,g).map(y=>{let b=f("span",{},$r(y,g));return b.style.setProperty("--at",`${this.#c(y)}`),b}))}point(e,o){this.element.style.setProperty("--present",`${this.#c(e)}`),this.element.style.setProperty("--hover",`${this.#c(o??0)}`),this.#a.hidden=o===null,this.#s.hidden=e>=this.#i}generationAt({clientX:e}){let{left:o,width:n}=this.element.getBoundingClientRect(),r=O((e-o)/n,0,1);return this.#l+Math.round(r*(this.#i-this.#l))}#c(e){return O((e-this.#l)/Math.max(this.#i-this.#l,1),0,1)}};var Np=100;function Ia(t){let{session:e}=t,o=new Go,n=f("input",{type:"range","aria-label":"Timeline"}),r=f("span",{class:"quiet"}),i=f("span",{class:"quiet edit-key"},"edit"),s=null,a="",l=!1,c=null,d=null,m=null,p=T(),u=async()=>{l=!0;try{[s,a]=[await e.chart(),""]}catch(x){a=`The chart stops here: ${x.message}`}t.changed.emit(),setTimeout(()=>{l=!1,t.changed.emit()},Np)},h=x=>{x===(d??e.pattern.generation)&&!e.running||(d=x,e.scrub(x))};n.addEventListener("input",()=>h(n.valueAsNumber));let g=()=>{m?.(),m=null};for(let x of[n,o.element]){x.addEventListener("pointerdown",({button:$})=>{$===0&&(m=e.group())});for(let $ of["pointerup","pointercancel","lostpointercapture","blur"])x.addEventListener($,g)}let y=x=>{c=o.generationAt(x),m&&h(c),t.changed.emit()};o.element.addEventListener("pointerdown",x=>{o.element.setPointerCapture(x.pointerId),y(x)}),o.element.addEventListener("pointermove",y),o.element.addEventListener("pointerleave",()=>{c=null,t.changed.emit()});let b=T(),w=()=>{let x=s?.complete===!1&&!a;!l&&(p(e.board,e.running,e.hasKernel)||x)&&u(),s&&b(s,t.size.width)&&o.draw(s),e.arriving||(d=null);let C=d??e.pattern.generation;S(n,{min:e.past.first,max:e.past.last}),n.value=`${C}`,S(n,{"aria-valuetext":`Generation ${C}`}),o.point(C,c),i.hidden=!s?.edits.length,P(r,a||(s?Hp(s,c,e.running):""))},v=f("p",{},f("b",{},"Population"),r,i);return{below:f("div",{class:"chart"},v,o.yLabels,o.element,o.xLabels,n),update:w}}function Hp(t,e,o){if(t.first===t.last)return"Play or step, and the chart follows.";if(e===null||t.points.length===0)return t.complete||o?xt("Click to go to a generation."):"Counting\u2026";let n=([s])=>Math.abs(s-e),[r,i]=t.points.reduce((s,a)=>n(a)<n(s)?a:s);return`${i.toLocaleString("en")} at generation ${r.toLocaleString("en")}`}var Ve=(t,e,o=`${e}s`)=>`${t} ${t===1?e:o}`,Cr=({background:t})=>t?"dead cell":"live cell";function za(t,e){let{destination:o,view:n,pattern:r}=e;if(o!==null)return`On the way to generation ${o}.`;if(n.playing)return"Pause to explain a generation.";if(lt(r))return"Zoom in to explain a part of this large pattern.";let{trace:i}=t;return i?(r.remote?"Of this large pattern, only the cells near the view are counted. ":"")+Fp(t,i):"This pattern has reached the end of the plane."}function Fp(t,e){if(t.mode==="predict")return qp(t,e);let{pattern:o,next:n,bits:r}=e,{population:i}=o.cells;switch(t.stage){case"population":return o.background?`Generation ${o.generation} has a live background, so we list its ${Ve(i,"dead cell")} instead.`:`Generation ${o.generation} has ${Ve(i,"live cell")}. That list is all we store.`;case"expand":{let{stamper:s,stamps:a}=t,l=r?"its weights on the 3 \xD7 3 square":"the 3 \xD7 3 square";return s?`${`Stamp ${a} of ${i}`}: ${D(s)} stamps ${l} around it${Gp(e,s)}. The list now has ${e.entriesAfter(a)} entries.`:i===0?`There is no ${Cr(o)}, so nothing is stamped.`:`Each ${Cr(o)} has stamped ${l} around it: ${e.size("expand")} entries in all.`}case"tally":{let s=Ve(e.size("tally"),"cell");return r?o.background?`The weights add up to a byte of dead neighbours for ${s}. Flip its bits to get the live ones.`:`The weights add up to a neighbour byte for each of ${s}: one bit for each live neighbour.`:`Counting the dots in each square turns ${e.size("expand")} entries into totals for ${s}.`}case"select":return`${r?"The dead and live tables decide":"The totals decide"}: ${Vp(e)}${jp(e)}`;case"next":{let s=Ve(n.cells.population,Cr(n));return`The selected cells are generation ${n.generation}: ${s}${n.background?" on a live background":""}.`}}}function Gp(t,e){return t.sources(e).length>1?", and what crosses the edge wraps round":t.stamp(e).length<yt.length?", and what crosses the edge is lost":""}function Vp(t){let e=t.liveAmongStamped(t.pattern),o=t.liveAmongStamped(t.next),n=B(o,e).population,r=o.population-n,i=e.population-r;return`${Ve(n,"is born","are born")} (+), ${Ve(r,"survives","survive")} and ${Ve(i,"dies","die")} (\xD7).`}function jp({pattern:t,next:e}){return!t.background&&!e.background?"":t.background?e.background?" Live entry 255 is 1, so the background stays alive.":" Live entry 255 is 0, so the whole background dies.":" Dead entry 0 is 1, so the whole background comes alive."}function qp({guesses:t,revealed:e},{next:o}){if(!e)return`Mark every cell that you expect to be ${o.background?"dead next, when the background is alive":"alive next"}. Marked: ${t.population}.`;let n=B(t,o.cells).population,r=t.population-n,i=o.cells.population-r;return i+n===0?`Exactly right: ${Ve(r,"cell")}, none missed and none extra.`:`${r} right, ${i} missed and ${n} extra.`}var Tr=.42,Da=14,Pr=(t,e)=>at(t,e)===0,Wt=({camera:t,ratio:e})=>t.zoom/e;function _a(t,e,o,n){let{stage:r,mode:i}=e,s=r==="next"?o.next:o.pattern;_e(t,s,!1),s.rule.grid&&Kp(t,s),i==="predict"?Xp(t,e,o):r==="expand"?Wp(t,e,o,n):r==="tally"?Up(t,o):r==="select"&&Yp(t,o)}function Kp(t,{cells:e,rule:o,background:n}){let{paper:r,live:i}=t.palette,s=B(Ye(e,o.grid),e);H(t,s,n?r:i,n?1:.22)}var Na=({palette:t},{pattern:e},o)=>G(e,...o)?t.paper:t.text;function Wp(t,e,o,n){let{context:r,palette:i}=t,{stamper:s,stamps:a}=e,{cells:l}=o.pattern,c=s&&a<l.population,{grid:d}=o.pattern.rule,m=c?M.of(X(l,a)):l,p=c?Vt(m,d):o.stamped,u=Ye(m,d),h=s?o.sources(s):[];H(t,B(p,l),i.stamp,Wt(t)<Da?.5:.06);let g=s&&o.bits&&Wt(t)>=ue?o.stamp(s):[];for(let x of Wt(t)<Da?[]:le(t,p)){let $=g.some(C=>Pr(C.cell,x));for(let[C,R]of yt){let Q=[x[0]+C,x[1]+R];if(!u.has(...Q)||o.bits&&C===0&&R===0)continue;let[Ae,Ct,je,Pt]=ae(t,x),vn=$?.05:.095*(h.some(Y=>Pr(Y,Q))?n:1),Tt=$?.37:.29;r.fillStyle=i.stamp,r.beginPath(),r.arc(Ae+je*(.5+Tt*C),Ct+Pt*(.5-Tt*R),je*vn,0,2*Math.PI),r.fill()}}for(let{cell:x}of g){let $=g.reduce((C,R)=>C+(Pr(R.cell,x)?R.weight:0),0);Ar(t,x,`${$}`,Na(t,o,x))}let[y,b,w,v]=d?.bounds??[-1/0,-1/0,1/0,1/0];for(let[x,$]of h){let C=.35*(1-n);ce(t,i.stamp,3,[Math.max(x-1,y)-C,Math.min($+1,v)+C],[Math.min(x+1,w)+C,Math.max($-1,b)-C])}}function Up(t,e){let o=Wt(t)>=ue;H(t,B(e.stamped,e.pattern.cells),t.palette.stamp,o?.06:.5);for(let n of o?le(t,e.stamped):[])Ar(t,n,`${e.total(n)}`,Na(t,e,n))}function Yp(t,e){let{palette:o}=t,[n,r]=[e.pattern,e.next].map(s=>e.liveAmongStamped(s)),i=Wt(t)>=ue;Ln(t,B(r,n),B(n,r),i);for(let s of i?le(t,e.stamped):[]){let a=e.fate(s),l={"is born":o.paper,survives:o.paper,dies:o.alarm,"stays dead":o.quiet}[a];Ar(t,s,`${e.total(s)}`,l,a==="stays dead"?400:600)}}function Xp(t,e,{next:o}){let{palette:n,context:r}=t,i=e.revealed?B(o.cells,e.guesses):M.none;for(let s of[e.guesses,i].flatMap(a=>le(t,a))){let a=e.revealed?e.verdict(s):null,[l,c,d,m]=ae(t,s),p=a==="missed"||a==="extra"?n.dying:n.born;if(r.beginPath(),r.arc(l+d/2,c+m/2,Math.max(d*.33,2),0,2*Math.PI),r.fillStyle=a==="missed"?n.paper:p,r.fill(),r.strokeStyle=p,r.lineWidth=Math.max(1,d/16),r.stroke(),!a)continue;let u={right:vi,extra:dt,missed:uo}[a];ze(t,s,u,a==="missed"?p:n.paper,!1)}}function Ar(t,e,o,n,r=600){let{context:i,camera:s}=t,[a,l,c,d]=ae(t,e),m=Math.ceil(s.zoom*Tr);i.font=`${r} ${m}px ${Ze}`,i.textAlign="center",i.textBaseline="alphabetic",i.fillStyle=n,i.fillText(o,a+c/2,l+d/2+.36*m,.84*c)}var Zp=2e4,Vo=class{constructor(e){this.session=e}session;mode="edit";guesses=M.none;revealed=!1;animationStart=-1/0;#e=null;#t=null;#o;dropStaleState(){this.stage!=="expand"&&(this.#e=null),this.stage!=="population"&&this.mode==="predict"&&(this.mode="ask")}get stage(){return this.session.view.stage}get trace(){let{pattern:e,view:o}=this.session,n=this.#o;if(n?.pattern===e&&n.bits===o.bits)return this.#t;n&&n.pattern.generation!==e.generation&&this.#r(),this.#o={pattern:e,bits:o.bits};try{let r=lt(e);this.#t=r?null:new Ro(e,o.bits||!tt(e))}catch{this.#t=null}return this.#t}get stamps(){return Math.min(this.#e??1/0,this.session.pattern.cells.population)}get stamper(){return this.stage!=="expand"||this.#e===null?null:X(this.session.pattern.cells,this.stamps).at(-1)??null}get guessing(){return this.mode==="predict"&&!this.revealed}go(e,o=null){this.#e=this.session.pattern.remote?null:o,this.session.setView({stage:e,playing:!1})}setMode(e){e==="predict"&&(this.#r(),this.go("population"),this.session.setPrediction([])),this.mode=e,this.session.changed.emit()}toggleGuess(e){this.guesses=this.guesses.with([e],!this.guesses.has(...e)),this.session.setPrediction(this.guesses.list()),this.session.changed.emit()}reveal(e){this.revealed=e,this.session.setPrediction(this.guesses.list()),this.session.changed.emit()}forward(e){let{population:o}=this.session.pattern.cells;if(this.guessing)this.reveal(!0);else if(this.stage==="population")this.#n(1);else if(this.stage==="expand"&&this.stamps<o)this.#n(this.stamps+1);else if(this.stage!=="next")this.go(fe[fe.indexOf(this.stage)+1]);else if(e)this.session.destination===null&&(this.session.step(),this.go("population"));else return!1;return!0}backward(){if(this.mode==="predict"&&this.revealed)this.reveal(!1);else if(this.stage==="tally")this.go("expand",this.session.pattern.cells.population);else if(this.stage==="expand"&&this.stamps>1&&!this.session.pattern.remote)this.go("expand",this.stamps-1);else if(this.stage!=="population")this.go(fe[fe.indexOf(this.stage)-1]);else{if(this.session.destination!==null)return!0;if(this.#s())this.go("next");else return!1}return!0}verdict(e){let o=this.trace?.next,n=o!==void 0&&G(o,...e)!==o.background;return this.guesses.has(...e)?n?"right":"extra":n?"missed":null}#n(e){this.animationStart=performance.now(),this.go("expand",e)}#r(){this.guesses=M.none,this.revealed=!1}#s(){let{pattern:e,start:o,replayable:n}=this.session.board,r=e.generation-o.generation;if(!n||r<1)return!1;let i=e.generation-1,s=Math.max(1,e.cells.tiles.size,o.cells.tiles.size);return r*s<=Zp&&!e.remote&&!o.remote&&!this.session.stepper&&this.session.past.last===e.generation?this.session.edit([{kind:"reset"},{kind:"advance",to:i}]):(this.session.goTo(i),!0)}};var Ha=32;function Fa(t,e,o,n,r=Ot(t)){let i=o?1.5*Ha:16,s={...e,width:e.width-i,height:e.height-i},a=Jp(t,s,o,n,r);return a.zoom<ue||t.remote?a:$e(a,i/2,-i/2)}function Jp(t,e,o,n,r){let i=o?Math.ceil(Ha/Tr):ue+4,{cells:s}=t,a=w=>ye(Me(w,1),e,o?160:56),l=s.bounds??[-1,-1,1,1],[c,d,m,p]=l,[u,h]=[a(r??l),a(l)];if(n||u.zoom>=i)return u;if(t.remote)return{center:e.center,zoom:Math.max(i,e.zoom)};if(h.zoom>=i)return h;if((m-c+1)*i<=e.width&&(p-d+1)*i<=e.height||s.population===0)return{center:h.center,zoom:i};let[y,b]=Qp(s,e.center);return{center:[y+.5,b+.5],zoom:i}}function Qp({tiles:t},[e,o]){let n=([a,l])=>Math.hypot(a-e,l-o),r=({x:a,y:l})=>n([(a+.5)*32,(l+.5)*32]),i=[...t.values()].reduce((a,l)=>Math.min(a,r(l)),1/0),s=[...t].filter(([,a])=>r(a)<=i+64);return new M(new Map(s)).list().reduce((a,l)=>n(l)<n(a)?l:a)}var Br=`"""The Game of Life as a tally.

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
`;var tu="count == 3 or (count == 4 and cell in population)";function ou(t,{bits:e,pattern:o,next:n}){let r=o.rule.grid?"_on_grid":"";if(!e){let l=`step${r}`;return{population:[[l],"def step"],expand:[[l,`expand${r}`],"entries ="],tally:[[l,"tally"],"counts ="],select:[["select",l],"if count"],next:[[l],"return set"]}[t]}let i=`weighted_tally${r}`,s=r||o.background||n.background?"step_on_background":"step_by_table";return{population:[[s],"def step"],expand:[[i,"expand"],"totals[entry]"],tally:[[i],"return totals"],select:[[s],"if rule["],next:[[s],"}"]}[t]}function Ga(t,e){let[o,n]=ou(t,e),r=o.map(nu).join(`

`).split(`
`),i=r.findIndex(a=>a.trimStart().startsWith(n)),s=tt(e.pattern);return s&&!e.bits&&(r[i]=r[i].replace(tu,ru(s))),{lines:r,running:i}}function nu(t){let e=Br.indexOf(`def ${t}(`),[o]=Br.slice(e).split(/\r?\n\r?\n/);return o.replace(/\r/g,"").replace(/\n +""".*"""/,"").trimEnd()}function ru({dead:t,live:e}){let o=s=>s.length===1?`count == ${s[0]}`:`count in {${s.join(", ")}}`,r=[[t.filter(s=>e.includes(s)),""],[e.filter(s=>!t.includes(s))," and cell in population"],[t.filter(s=>!e.includes(s))," and cell not in population"]].filter(([s])=>s.length>0);return r.map(([s,a])=>a&&r.length>1?`(${o(s)}${a})`:o(s)+a).join(" or ")||"False"}var Lr=180;function Va(t,e,o,n=Lr){let r=e==="expand"&&o!==null?t.entriesAfter(o):t.size(e),i=(l,c,d,m=0)=>({title:`${l}: ${r} ${r===1?c.replace(/s$/,""):c}`,entries:d,before:m,after:r-m-d.length}),s=l=>({cell:l,text:D(l)}),a=l=>({cell:l,text:`${D(l)}: ${t.total(l)}`});switch(e){case"population":return i("population","cells",X(t.pattern.cells,n).map(s));case"expand":{let l=Math.floor(n/9),c=X(t.pattern.cells,o??l),d=c.slice(-l).flatMap(m=>t.stamp(m).map(({cell:p,weight:u})=>({cell:p,text:t.bits?`${D(p)} +${u}`:D(p),fresh:o!==null&&m===c.at(-1)})));return i("entries","in the list",d,t.entriesAfter(c.length)-d.length)}case"tally":return i(t.bits?"totals":"counts","cells",X(t.stamped,n).map(a));case"select":return i("selected","cells",X(t.next.cells,n).map(a));case"next":return i("next population","cells",X(t.next.cells,n).map(s))}}var iu=/(\b(?:def|return|for|in|if|or|and|not|else)\b|->)/,su=60,au={right:"\u2713 Right",missed:"! Missed",extra:"\xD7 Extra"};function Ka(t,e){let o=f("div",{class:"source",tabindex:0,role:"region","aria-label":"Python source"}),n=new Map,r=T(),i=T(),s=(p,u,...h)=>{let g=f("li",{class:u},...h);return n.set(g,p),g},a=({target:p})=>n.get(p.closest("li"))??null;o.addEventListener("pointerover",p=>t.set({pointed:a(p)})),o.addEventListener("pointerleave",()=>t.set({pointed:null})),o.addEventListener("click",p=>t.set({picked:a(p)}));let l=({title:p,entries:u,before:h,after:g})=>{let y=(v,x)=>v>0?[f("li",{class:"rest"},`\u2026 ${v} ${x}`)]:[],b=u.map(({cell:v,text:x,fresh:$})=>s(v,$?"fresh":"",x)),w=f("ul",{tabindex:0,"aria-label":p},...y(h,"earlier"),...b,...y(g,"more"));return f("div",{class:"value"},f("b",{},p),w)},c=p=>{let{stage:u,stamper:h,stamps:g}=e,{lines:y,running:b}=Ga(u,p),w=l(Va(p,u,h?g:null));return y.flatMap((v,x)=>x===b?[ja(v,!0),w]:[ja(v,!1)])},d=p=>{let u=B(e.guesses,p.next.cells),g=[["missed",B(p.next.cells,e.guesses)],["extra",u],["right",B(e.guesses,u)]].flatMap(([y,b])=>X(b,su).map(w=>s(w,y,f("b",{},au[y])," ",p.why(w))));return[f("ul",{class:"verdicts",tabindex:0,"aria-label":"Verdicts"},...g)]};return{element:o,update:()=>{let{trace:p,stage:u,stamper:h,stamps:g,mode:y,revealed:b,guesses:w}=e,v=y==="predict"&&b,x=r(p,u,h&&g,v&&w,t.large);x&&(o.matches(":focus-within")&&o.focus({preventScroll:!0}),n.clear(),o.replaceChildren(...p?v?d(p):c(p):[]),qa([...o.querySelectorAll(".fresh")].at(-1)));let $=t.inspected&&D(t.inspected);if(!(!i($)&&!x)){for(let[C,R]of n)C.classList.toggle("pointed",D(R)===$);!t.pointed&&!x&&qa(o.querySelector(".pointed"))}}}}function ja(t,e){let o=t.trimStart().split(iu),n=f("code",{class:e?"running":void 0,"aria-current":e?"step":void 0},...o.map((r,i)=>i%2?f("b",{},r):r));return n.style.setProperty("--indent",`${(t.length-t.trimStart().length)/2}ch`),n}function qa(t){let e=t?.parentElement;if(!t||!e)return;let o=t.offsetTop+t.offsetHeight-e.clientHeight;e.scrollTop=Math.min(t.offsetTop,Math.max(e.scrollTop,o))}function Wa({session:t},e){let o=f("div",{class:"spoken"}),n=T();return{element:o,update:()=>{let{stage:i}=e,s=(i==="tally"||i==="select")&&!t.running&&e.trace;n(s,i)&&o.replaceChildren(s?lu(s,i==="select"):"")}}}function lu(t,e){let o=X(t.stamped,Lr),n=t.size("tally"),r=o.length<n?`the first ${o.length} of `:"",i=c=>e?[c]:[],s=["Cell",t.bits?"Total":"Count","Now",...i("Next")],a=o.map(c=>Jt(D(c),`${t.total(c)}`,G(t.pattern,...c)?"alive":"dead",...i(t.fate(c)))),l=s.map(c=>f("th",{scope:"col"},c));return f("table",{},f("caption",{},`Tally: ${r}${n} cells, top row first`),f("thead",{},f("tr",{},...l)),f("tbody",{},...a))}var cu=160,du={edit:"Click a cell to change it and see what would happen.",ask:"Click any cell to ask why.",predict:"Click a cell to mark it, and again to take the mark off."};function Ua(t){let{session:e}=t,o=new Vo(e),n=(i,s)=>{t.set({picked:null});let a=i>0?o.forward(s):o.backward();return o.stamper&&t.reveal(o.stamper),a},r=[pu(o),Ka(t,o),uu(t,o,n),Wa(t,o)];return{above:r[0].element,beside:r[1].element,below:f("div",{class:"explained"},r[2].element,r[3].element),update(){o.dropStaleState(),o.mode==="edit"&&!t.editable&&(o.mode="ask");for(let i of r)i.update()},draw(i){let{trace:s,animationStart:a}=o,l=Be()?1:Math.min(1,(performance.now()-a)/cu);s&&!e.running?_a(i,o,s,l):_e(i,e.pattern,t.showsDifference),l<1&&t.changed.emit()},picks:()=>o.mode!=="edit",pick:i=>o.guessing&&o.toggleGuess(i),describe:i=>o.guessing&&o.guesses.has(...i)?"Marked.":"",fitPose:i=>Fa(e.pattern,t.camera,t.large,i,t.extent),stepBy:n,shownGeneration(){let i=o.stage==="next"&&!e.running&&o.trace?.next;return i&&!e.pattern.remote?{generation:i.generation,population:i.cells.population}:null}}}function pu(t){let e=fe.map(()=>f("b")),o=fe.map((i,s)=>A({},()=>t.go(i),f("span",{},i)," ",e[s])),n=()=>{fe.forEach((i,s)=>{let a=t.guessing&&s>2;P(e[s],a?"?":`${t.trace?.size(i)??""}`),S(o[s],{"aria-current":i===t.stage?"step":void 0})})},r=o.map(i=>f("li",{},i));return{element:f("ol",{class:"rail","aria-label":"Stages"},...r),update:n}}function uu(t,e,o){let{session:n}=t,r=f("p",{class:"caption"}),i=f("p",{class:"why"}),s=f("span"),a=A({"aria-label":"Previous",title:"Previous (Page Up)",class:"outlined"},()=>o(-1,!0),W("left")),l=A({class:"primary forward",title:"Continue (Page Down)"},()=>o(1,!0),s,W("right")),c=A({class:"outlined",title:"Skip to the end of expand"},()=>{l.focus(),e.go("expand")},"Stamp all"),d=[At("A click on the board",[["edit","Edit","A click changes a cell"],["ask","Ask why","A click asks what happens to a cell, and why"],["predict","Predict","Mark the cells that you expect next, then reveal them"]],{get:()=>e.mode,set:h=>e.setMode(h),allows:h=>h!=="edit"||t.editable}),At("The stamp",[[!1,"Counts","The stamp of ones, for a rule of counts on a dead background"],[!0,"Bits","The weighted stamp, for any rule"]],{get:()=>e.trace?.bits??!1,set:h=>n.setView({bits:h}),allows:h=>h||tt(n.pattern)!==null})],m=f("div",{class:"words"},r,i),p=f("div",{class:"controls"},...d.map(h=>h.element),f("span",{class:"end-buttons"},c,a,l)),u=()=>{let{trace:h,mode:g,guessing:y,stage:b,stamps:w}=e,{running:v}=n;S(m,{"aria-live":v?"off":"polite"}),P(r,za(e,n));let x=!y&&!v&&t.inspected;P(i,x&&h?h.why(x):xt(du[g==="predict"&&!y?"ask":g])),i.classList.toggle("answer",!!x),P(s,y?"Reveal":"Continue"),ge(l,h!==null),c.hidden=b!=="expand"||w===n.pattern.cells.population;for(let $ of d)$.update()};return{element:f("div",{class:"narration"},m,p),update:u}}var Ya=[{name:"L",kind:"other",description:"Four cells that settle into a beehive: the worked example of the tally.",finder:"",rule:"B3/S23",rle:"o$3o!",top_left:[0,1]},{name:"block",kind:"still life",description:"Four cells that never change.",finder:"",rule:"B3/S23",rle:"2o$2o!"},{name:"beehive",kind:"still life",description:"Six cells that never change.",finder:"",rule:"B3/S23",rle:"b2o$o2bo$b2o!"},{name:"loaf",kind:"still life",description:"Seven cells that never change, often left behind by a soup.",finder:"",rule:"B3/S23",rle:"b2o$o2bo$bobo$2bo!"},{name:"boat",kind:"still life",description:"The only still life of five cells.",finder:"",rule:"B3/S23",rle:"2o$obo$bo!"},{name:"tub",kind:"still life",description:"Four cells round an empty middle.",finder:"",rule:"B3/S23",rle:"bo$obo$bo!"},{name:"ship",kind:"still life",description:"A boat with one more cell. In spite of its name it never moves.",finder:"",rule:"B3/S23",rle:"2o$obo$b2o!"},{name:"barge",kind:"still life",description:"A tub made one step longer, along the diagonal.",finder:"",rule:"B3/S23",rle:"bo$obo$bobo$2bo!"},{name:"long boat",kind:"still life",description:"A boat made one step longer, along the diagonal.",finder:"",rule:"B3/S23",rle:"bo$obo$bobo$2b2o!"},{name:"pond",kind:"still life",description:"A ring of eight cells that never changes.",finder:"",rule:"B3/S23",rle:"b2o$o2bo$o2bo$b2o!"},{name:"eater",kind:"still life",description:"A hook of seven cells that can swallow a glider and mend itself.",finder:"",rule:"B3/S23",rle:"2o$o$b3o$3bo!"},{name:"blinker",kind:"oscillator",description:"Three cells in a line that turn from flat to upright and back.",finder:"John Conway",rule:"B3/S23",rle:"3o!"},{name:"toad",kind:"oscillator",description:"Six cells that repeat every 2 generations.",finder:"Simon Norton",rule:"B3/S23",rle:"b3o$3o!"},{name:"beacon",kind:"oscillator",description:"Two blocks whose touching corners blink, every 2 generations.",finder:"John Conway",rule:"B3/S23",rle:"2o$o$3bo$2b2o!"},{name:"clock",kind:"oscillator",description:"Six cells that seem to tick round, every 2 generations.",finder:"Simon Norton",rule:"B3/S23",rle:"2bo$obo$bobo$bo!"},{name:"pulsar",kind:"oscillator",description:"A large, symmetric oscillator that repeats every 3 generations.",finder:"John Conway",rule:"B3/S23",rle:"2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!"},{name:"mold",kind:"oscillator",description:"A loaf with a flickering rim that repeats every 4 generations.",finder:"Achim Flammenkamp",rule:"B3/S23",rle:"3b2o$2bo2bo$o2bobo$4bo$ob2o$bo!"},{name:"octagon 2",kind:"oscillator",description:"A ring that swells and shrinks every 5 generations.",finder:"Sol Goodman and Arthur Taber",rule:"B3/S23",rle:"3b2o$2bo2bo$bo4bo$o6bo$o6bo$bo4bo$2bo2bo$3b2o!"},{name:"figure eight",kind:"oscillator",description:"Two squares that burst and form again every 8 generations.",finder:"Simon Norton",rule:"B3/S23",rle:"3o$3o$3o$3b3o$3b3o$3b3o!"},{name:"kok's galaxy",kind:"oscillator",description:"Four arms that swirl and return every 8 generations.",finder:"Jan Kok",rule:"B3/S23",rle:"6ob2o$6ob2o$7b2o$2o5b2o$2o5b2o$2o5b2o$2o$2ob6o$2ob6o!"},{name:"tumbler",kind:"oscillator",description:"Turns upside down and back again every 14 generations.",finder:"George Collins",rule:"B3/S23",rle:"bo5bo$obo3bobo$o2bobo2bo$2bo3bo$2b2ob2o!"},{name:"pentadecathlon",kind:"oscillator",description:"An oscillator that repeats every 15 generations.",finder:"John Conway",rule:"B3/S23",rle:"2bo4bo$2ob4ob2o$2bo4bo!"},{name:"queen bee shuttle",kind:"oscillator",description:"Goes to and fro every 30 generations; two of them make the first gun.",finder:"Bill Gosper",rule:"B3/S23",rle:"9bo$7bobo$6bobo$2o3bo2bo$2o4bobo$7bobo8b2o$9bo8bobo$20bo$20b2o!"},{name:"twin bees shuttle",kind:"oscillator",description:"A mirrored pair that goes to and fro every 46 generations.",finder:"Bill Gosper",rule:"B3/S23",rle:"b2o$b2o2$15bo$2o13b2o8b2o$2o14b2o7b2o$11b2o2b2o4$11b2o2b2o$2o14b2o$2o13b2o$15bo2$b2o$b2o!"},{name:"glider",kind:"spaceship",description:"Five cells that travel one cell diagonally every 4 generations.",finder:"Richard K. Guy",rule:"B3/S23",rle:"bo$2bo$3o!"},{name:"lightweight spaceship",short:"LWSS",kind:"spaceship",description:"Nine cells that travel two cells sideways every 4 generations.",finder:"John Conway",rule:"B3/S23",rle:"o2bo$4bo$o3bo$b4o!"},{name:"middleweight spaceship",short:"MWSS",kind:"spaceship",description:"One cell longer than the lightweight, and just as fast.",finder:"John Conway",rule:"B3/S23",rle:"2bo$o3bo$5bo$o4bo$b5o!"},{name:"heavyweight spaceship",short:"HWSS",kind:"spaceship",description:"Two cells longer than the lightweight, and just as fast.",finder:"John Conway",rule:"B3/S23",rle:"2b2o$o4bo$6bo$o5bo$b6o!"},{name:"canada goose",kind:"spaceship",description:"A glider that tows a long body, one cell diagonally every 4 generations.",finder:"Jason Summers",rule:"B3/S23",rle:"3o$o9b2o$bo6b3obo$3b2o2b2o$4bo$8bo$4b2o3bo$3bobob2o$3bobo2bob2o$2bo4b2o$2b2o$2b2o!"},{name:"spider",kind:"spaceship",description:"A wide ship that crawls one cell every 5 generations.",finder:"David Bell",rule:"B3/S23",rle:"9bo7bo$3b2obobob2o3b2obobob2o$3obob3o9b3obob3o$o3bobo5bobo5bobo3bo$4b2o6bobo6b2o$b2o9bobo9b2o$b2ob2o15b2ob2o$5bo15bo!"},{name:"weekender",kind:"spaceship",description:"Travels two cells every 7 generations.",finder:"David Eppstein",rule:"B3/S23",rle:"bo12bo$bo12bo$obo10bobo$bo12bo$bo12bo$2bo3b4o3bo$6b4o$2b4o4b4o2$4bo6bo$5b2o2b2o!"},{name:"loafer",kind:"spaceship",description:"Pushes a loaf one cell every 7 generations; unknown until 2013.",finder:"Josh Ball",rule:"B3/S23",rle:"b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o!"},{name:"copperhead",kind:"spaceship",description:"Creeps one cell every 10 generations; unknown until 2016.",finder:"zdr",rule:"B3/S23",rle:"b4o2$bo2bo$ob2obo$o4bo2$o4bo$2o2b2o$6o$bo2bo$2b2o$2b2o!"},{name:"gosper glider gun",kind:"gun",description:"Sends out a glider every 30 generations, and so grows for ever.",finder:"Bill Gosper",rule:"B3/S23",rle:"24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"},{name:"new gun",kind:"gun",description:"Two twin bees shuttles that send out a glider every 46 generations.",finder:"Bill Gosper",rule:"B3/S23",rle:"25b2o5b2o$25b2o5b2o12$27b2ob2o$26bo5bo2$25bo7bo$25bo2bobo2bo$25b3o3b3o5$17bo$2o15b2o$2o16b2o$13b2o2b2o4$13b2o2b2o$2o16b2o7b2o$2o15b2o8b2o$17bo!"},{name:"b-52 bomber",kind:"gun",description:"Has two barrels, and each sends out a glider every 104 generations.",finder:"Noam Elkies",rule:"B3/S23",rle:"b2o$b2o17bo$19bobo12bobo$20bo12bo$2o7b2o23bo2bo$2obo5b2o23bobobo$3bo23bo7bo2bo$3bo23b2o7b2o$o2bo17b2o5bo$b2o18bo$21b3o$36b2o$36b2o$b2o$o2bo$obobo16bobo4b2o5b2o$bo2bo17b2o4b2o5b2obo$5bo12bo3bo15bo$2bobo12bobo18bo$18bo16bo2bo$36b2o!"},{name:"simkin glider gun",kind:"gun",description:"Just 36 cells that send out a glider every 120 generations.",finder:"Michael Simkin",rule:"B3/S23",rle:"2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$20bo$21b3o$23bo!"},{name:"r-pentomino",kind:"methuselah",description:"Five cells that take 1,103 generations to settle.",finder:"",rule:"B3/S23",rle:"b2o$2o$bo!"},{name:"b-heptomino",kind:"methuselah",description:"Seven cells that settle after 148 generations, with two gliders away.",finder:"",rule:"B3/S23",rle:"ob2o$3o$bo!"},{name:"pi-heptomino",kind:"methuselah",description:"An arch of seven cells that takes 173 generations to settle.",finder:"",rule:"B3/S23",rle:"3o$obo$obo!"},{name:"thunderbird",kind:"methuselah",description:"Six cells that stay symmetric through the 243 generations they take to settle.",finder:"",rule:"B3/S23",rle:"3o2$bo$bo$bo!"},{name:"diehard",kind:"methuselah",description:"Seven cells that vanish after 130 generations.",finder:"",rule:"B3/S23",rle:"6bo$2o$bo3b3o!"},{name:"acorn",kind:"methuselah",description:"Seven cells that take 5,206 generations to settle.",finder:"Charles Corderman",rule:"B3/S23",rle:"bo$3bo$2o2b3o!"},{name:"rabbits",kind:"methuselah",description:"Nine cells that take 17,331 generations to settle.",finder:"Andrew Trevorrow",rule:"B3/S23",rle:"o3b3o$3o2bo$bo!"},{name:"blinker puffer",kind:"puffer",description:"Flies at half a cell a generation, and drops a blinker every 8.",finder:"Robert Wainwright",rule:"B3/S23",rle:"3bo$bo3bo$o$o4bo$5o4$b2o$2ob3o$b4o$2b2o2$5b2o$3bo4bo$2bo$2bo5bo$2b6o!"},{name:"puffer train",kind:"puffer",description:"Two spaceships escort an engine that leaves a wide, smoking trail.",finder:"Bill Gosper",rule:"B3/S23",rle:"b3o11b3o$o2bo10bo2bo$3bo4b3o6bo$3bo4bo2bo5bo$2bo4bo8bo!"},{name:"space rake",kind:"puffer",description:"A fleet that sends out a glider every 20 generations as it flies.",finder:"",rule:"B3/S23",rle:"11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$8b4o3b2ob2o$11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o!"},{name:"noah's ark",kind:"puffer",description:"Sixteen cells that crawl diagonally for ever, strewing many kinds of debris.",finder:"Charles Corderman",rule:"B3/S23",rle:"10bobo$9bo$10bo2bo$12b3o6$bo$obo2$o2bo$2b2o$3bo!"},{name:"ten-cell growth",kind:"puffer",description:"Only ten cells, yet they go on laying blocks for ever.",finder:"Paul Callahan",rule:"B3/S23",rle:"6bo$4bob2o$4bobo$4bo$2bo$obo!"},{name:"max",kind:"other",description:"Grows in all four directions, and fills the plane with stripes.",finder:"Tim Coe",rule:"B3/S23",rle:"18bo$17b3o$12b3o4b2o$11bo2b3o2bob2o$10bo3bobo2bobo$10bo4bobobobob2o$12bo4bobo3b2o$4o5bobo4bo3bob3o$o3b2obob3ob2o9b2o$o5b2o5bo$bo2b2obo2bo2bob2o$7bobobobobobo5b4o$bo2b2obo2bo2bo2b2obob2o3bo$o5b2o3bobobo3b2o5bo$o3b2obob2o2bo2bo2bob2o2bo$4o5bobobobobobo$10b2obo2bo2bob2o2bo$13bo5b2o5bo$b2o9b2ob3obob2o3bo$2b3obo3bo4bobo5b4o$2b2o3bobo4bo$2b2obobobobo4bo$5bobo2bobo3bo$4b2obo2b3o2bo$6b2o4b3o$7b3o$8bo!"},{name:"highlife replicator",kind:"other",description:"In HighLife, it becomes two copies of itself in 12 generations.",finder:"Nathan Thompson",rule:"B36/S23",rle:"2b3o$bo2bo$o3bo$o2bo$3o!"},{name:"seeds moon",kind:"spaceship",description:"In Seeds, four cells that go one cell a generation, the most that anything can.",finder:"",rule:"B2/S",rle:"o$bo$bo$o!"},{name:"tlife t",kind:"spaceship",description:"In tlife, the T of four cells flies one cell every 5 generations.",finder:"",rule:"B3/S2-i34q",rle:"3o$bo!"},{name:"move puffer",kind:"puffer",description:"In the rule Move, a small engine that leaves a trail behind it.",finder:"",rule:"B368/S245",rle:"o$bo$bo$bo$bo$o!"},{name:"aircraft carrier",kind:"still life",description:"Two corners of three cells that hold each other still.",finder:"",rule:"B3/S23",rle:"2o$o$2bo$b2o!"},{name:"beehive with tail",kind:"still life",description:"A beehive with a hook of four cells.",finder:"",rule:"B3/S23",rle:"2o$bo$bob2o$2bo2bo$3b2o!"},{name:"bi-pond",kind:"still life",description:"Two ponds that touch.",finder:"",rule:"B3/S23",rle:"4b2o$3bo2bo$3bo2bo$b2ob2o$o2bo$o2bo$b2o!"},{name:"big S",kind:"still life",description:"Fourteen cells in the shape of the letter.",finder:"",rule:"B3/S23",rle:"3b2o$3bobo$5bo$b4o$o$obo$b2o!"},{name:"bipole",kind:"oscillator",description:"The shortest barber pole, which repeats every 2 generations.",finder:"",rule:"B3/S23",rle:"2o$obo2$2bobo$3b2o!"},{name:"block on table",kind:"still life",description:"A block that holds a table of six cells still.",finder:"",rule:"B3/S23",rle:"o2bo$4o2$2b2o$2b2o!"},{name:"boat-tie",kind:"still life",description:"Two boats, bow to bow.",finder:"",rule:"B3/S23",rle:"4bo$3bobo$3b2o$b2o$obo$bo!"},{name:"boat with long tail",kind:"still life",description:"A boat with a tail of five cells.",finder:"",rule:"B3/S23",rle:"ob2o$2o2bo$3bobo$4b2o!"},{name:"canoe",kind:"still life",description:"A diagonal line with both ends turned the same way.",finder:"",rule:"B3/S23",rle:"2o$obo$3bo$4bo$3b2o!"},{name:"dead spark coil",kind:"still life",description:"A spark coil whose halves are too close to spark.",finder:"",rule:"B3/S23",rle:"2o3b2o$obobobo$2bobo$obobobo$2o3b2o!"},{name:"elevener",kind:"still life",description:"Eleven cells that never change.",finder:"",rule:"B3/S23",rle:"4b2o$5bo$2b3o$2bo$obo$2o!"},{name:"half-bakery",kind:"still life",description:"Two loaves that touch, also called a bi-loaf.",finder:"",rule:"B3/S23",rle:"4b2o$3bo2bo$3bobo$b2obo$o2bo$obo$bo!"},{name:"hat",kind:"still life",description:"Nine cells in a crown and a brim.",finder:"",rule:"B3/S23",rle:"2bo$bobo$bobo$2ob2o!"},{name:"integral sign",kind:"still life",description:"Nine cells in the shape of the symbol.",finder:"",rule:"B3/S23",rle:"2o$obo$2bo$2bobo$3b2o!"},{name:"long barge",kind:"still life",description:"A tub made two steps longer.",finder:"",rule:"B3/S23",rle:"bo$obo$bobo$2bobo$3bo!"},{name:"long ship",kind:"still life",description:"A ship made one step longer.",finder:"",rule:"B3/S23",rle:"2o$obo$bobo$2b2o!"},{name:"long snake",kind:"still life",description:"A snake with one more cell in its middle.",finder:"",rule:"B3/S23",rle:"2o$o$bo$2bo$b2o!"},{name:"loop",kind:"still life",description:"Ten cells that curl round and never change.",finder:"",rule:"B3/S23",rle:"bobo$ob2o$o$b3o$3bo!"},{name:"mango",kind:"still life",description:"A slanting ring of eight cells.",finder:"",rule:"B3/S23",rle:"bo$obo$o2bo$bobo$2bo!"},{name:"moose antlers",kind:"still life",description:"Two hooks that branch from one cell.",finder:"",rule:"B3/S23",rle:"2o5b2o$o7bo$b3ob3o$3bobo$4bo!"},{name:"paperclip",kind:"still life",description:"Fourteen cells bent round on themselves.",finder:"",rule:"B3/S23",rle:"b2o$ob3o$o4bo$b3obo$3b2o!"},{name:"shillelagh",kind:"still life",description:"Eight cells in the shape of a club.",finder:"",rule:"B3/S23",rle:"2o$obo$2bo$bo$b2o!"},{name:"ship on boat",kind:"still life",description:"A ship and a boat, bow to bow.",finder:"",rule:"B3/S23",rle:"4bo$3bobo$3b2o$b2o$obo$2o!"},{name:"ship-tie",kind:"still life",description:"Two ships, bow to bow.",finder:"",rule:"B3/S23",rle:"4b2o$3bobo$3b2o$b2o$obo$2o!"},{name:"snake",kind:"still life",description:"Six cells that wind through two rows.",finder:"",rule:"B3/S23",rle:"ob2o$2obo!"},{name:"spark coil",kind:"oscillator",description:"A spark that flickers between two halves, every 2 generations.",finder:"",rule:"B3/S23",rle:"2o4b2o$obo2bobo$2bo2bo$obo2bobo$2o4b2o!"},{name:"table on table",kind:"still life",description:"Two tables of six cells that hold each other still.",finder:"",rule:"B3/S23",rle:"o2bo$4o2$4o$o2bo!"},{name:"trans-boat with tail",kind:"still life",description:"A boat with a hook of four cells.",finder:"",rule:"B3/S23",rle:"2o$bo$bobo$2bobo$3b2o!"},{name:"tub with tail",kind:"still life",description:"A tub with a hook of four cells.",finder:"",rule:"B3/S23",rle:"2o$bo$bobo$2bobo$3bo!"},{name:"very long boat",kind:"still life",description:"A boat made two steps longer.",finder:"",rule:"B3/S23",rle:"bo$obo$bobo$2bobo$3b2o!"}];var jo=Ya;function Ut(t){let{rle:e,rule:o,top_left:[n,r]=[0,0]}=t,i=new Se(o);[i.name,i.author]=[t.name,t.finder],i.readComment(t.description),i.readRule(o);let{cells:s}=Ft(e,{cells:1/0,tiles:1/0}).pattern;return i.joinedWith(Ie(s,[n,r])).pattern}function Xa(t){let e=t.split(/\s+/).map(Rr).filter(Boolean);if(e.length===0)return[...jo];let o=(...r)=>{let i=r.map(Rr);return e.every(s=>i.some(a=>a.includes(s.replace(/(?<=...)s$/,""))))},n=[({name:r,short:i=""})=>[r,i].map(Rr).includes(e.join("")),({name:r})=>o(r),({name:r,kind:i})=>o(r,i),r=>o(r.name,r.kind,r.finder,r.rule,r.description)];return[...new Set(n.flatMap(r=>jo.filter(r)))]}function Rr(t){return t.normalize("NFD").toLowerCase().replace(/[^\p{L}\p{N}]/gu,"")}var hu=/[\d$][bo.A-X]*\s*!|[bo]\$.*!|\bx\s*=\s*\d.*!/,fu=/\S\s*\n\s*\S|[bo]\d*\$|^\s*x[spq]\d+_\w/;function Za(t){let e,o=b=>{e=b;for(let[w,v]of r){let x=w===b;S(v,{"aria-current":x&&"true",tabindex:x?0:-1})}h.style.visibility=b?"":"hidden",b&&(P(d,b.name),P(m,bu(b)),P(p,b.description))},n=b=>{o(b),b&&t.startPlacement({name:b.name,pattern:Ut(b)})},r=new Map(jo.map(b=>{let w=Do(Ut(b).cells),v=f("span",{},b.name),x=A({title:b.description},()=>n(b),w,v);return x.addEventListener("focus",()=>o(b)),[b,x]})),i=f("div",{class:"cards",role:"group","aria-label":"Library"});i.addEventListener("keydown",b=>gu(i,b));let s=f("p",{class:"no-match",role:"status"}),a=f("input",{type:"text","aria-label":"Search patterns",placeholder:"Search by name, kind or finder",spellcheck:"false",autocomplete:"off",autocapitalize:"off"}),l=()=>{let b=Xa(a.value);i.replaceChildren(...b.flatMap(w=>r.get(w)??[])),i.scrollTop=0,P(s,b.length>0?"":`No pattern matches \u201C${a.value.trim()}\u201D.`),o(b[0])},c=b=>{a.value="";try{gt(t,b,!0)}catch(w){t.session.tell(`Nothing was opened. ${w.message}`)}l()};a.addEventListener("input",()=>t.editable&&hu.test(a.value)?c(a.value):l()),a.addEventListener("paste",b=>{let w=b.clipboardData?.getData("text/plain")??"";!t.editable||!fu.test(w)||(b.preventDefault(),c(w))}),a.addEventListener("keydown",({key:b})=>b==="Enter"&&n(e));let[d,m,p]=[f("b"),f("span"),f("p")],u=A({class:"outlined",title:"Put it in place of the board, under its own rule"},()=>e&&dr(t,Ut(e)),"Open as board"),h=f("div",{class:"pattern-details"},f("div",{},f("p",{},d," ",m),p),u),g=(b,w,v)=>A({class:"outlined",title:w},v,b),y=f("div",{class:"own-pattern",role:"group","aria-label":"Your own pattern"},f("span",{},"Your own:"),g("Open","Open a pattern file in place of the board",()=>$o(t)),g("Paste","Paste a pattern from the clipboard",()=>Po(t)));return l(),{beside:f("div",{class:"library"},a,s,i,y),below:h,update:()=>{for(let b of[u,y])S(b,{hidden:!t.editable})}}}function bu(t){let{kind:e,rule:o,finder:n}=t,r=`${Ut(t).cells.population} cells`;return[e!=="other"&&e,r,o,n&&`found by ${n}`].filter(Boolean).join(" \xB7 ")}function gu(t,e){let o=getComputedStyle(t).gridTemplateColumns.split(" ").length,n={ArrowLeft:-1,ArrowRight:1,ArrowUp:-o,ArrowDown:o}[e.key];if(!n)return;e.preventDefault();let r=[...t.querySelectorAll("button")];r[r.indexOf(e.target)+n]?.focus()}var yu={none:"No symmetry",mirror:"Mirror",rotation:"Rotation",all:"All eight"};function Ja(t,e,o){let n=e.map(([i,s])=>f("option",{value:i,hidden:i===""},s)),r=f("select",{"aria-label":t,title:t},...n);return r.addEventListener("change",()=>o(r.value)),r}function Qa(t,e){let o=At("Level of detail",[["counts","9 counts","Group the entries by the number of neighbours"],["shapes","51 shapes","Group the entries that are turns and mirror images of each other"],["entries","256 entries","Show every entry"]],{get:()=>t.level,set:p=>t.set({level:p,picked:null})}),n=xs.map(({name:p,text:u})=>({name:p,rule:de(u)})),r=Ja("Preset",[["","Presets"],...n.map(({name:p})=>[p,p])],p=>t.change(de(p))),i=Ja("Symmetry lock",Object.entries(yu),p=>t.setLock(p)),s=(p,u,h)=>A({class:"outlined",title:u},h,p),a=s("Inspect","A click picks a cell or an entry, and changes nothing",()=>t.set({inspecting:!t.inspecting})),l=f("span",{class:"end-buttons"},s("Random","A random rule at this level of detail",()=>t.randomise()),s("Mutate","Flip one entry that this pattern uses",()=>e(t.mutate()))),c=[a,r,i,l];return{element:f("div",{class:"controls rule-actions"},o.element,...c),update:()=>{for(let u of c)S(u,{hidden:!t.editable});o.update();let p=n.find(({rule:u})=>u.sameEntries(t.rule))?.name??"";r.value!==p&&(r.value=p),i.value!==t.lock&&(i.value=t.lock),S(a,{"aria-pressed":`${t.inspecting}`})}}}var Or=Array.from({length:256},(t,e)=>e),el=[0,1,2,3,4,5,6,7,8],Ir={counts:el.map(t=>[{name:`${t}`,bytes:Or.filter(e=>ee(e)===t)}]),shapes:el.map(t=>Nt.filter(e=>e.count===t).map(({name:e,entries:o})=>({name:e,bytes:o}))),entries:Or.slice(0,16).map(t=>Or.slice(16*t,16*t+16).map(e=>({name:`${e}`,bytes:[e]})))},qo=(t,{bytes:e})=>e.map(o=>256*+t+o),zr=(t,e)=>t.next(e>=256,e&255),Yt=(t,e)=>e.filter(o=>zr(t,o)).length,tl=(t,e)=>qo(t>=256,{bytes:yo(t&255,e)});function Dr(t,e,o,n){let r=new Set(e.flatMap(i=>tl(i,n)));return J.from((i,s)=>r.has(256*+i+s)?o:t.next(i,s))}function _r(t,e){return J.from((o,n)=>{let r=tl(256*+o+n,e);return 2*Yt(t,r)>=r.length})}var wu=.22,vu=.45;function ol(t,e){let o=J.from(()=>!1);for(let n of[!1,!0]){let r=Ir[t].flat().filter(({bytes:[i]})=>(t!=="entries"||i===Math.min(...yo(i,e)))&&(n||ee(i)>1)&&Math.random()<(n?vu:wu));o=Dr(o,r.flatMap(i=>qo(n,i)),!0,e)}return o}var xu=1e4,nl=(t,e)=>t.generation===e.generation&&t.background===e.background&&ct(t.cells,e.cells),Ko=class{used=new Set;#e;#t;#o;follow({pattern:e,start:o},n){if(e===this.#o)return!0;let r=performance.now()+n,i=this.#t;for(!i||!this.#e||!nl(o,this.#e)||i.generation>e.generation?(this.used.clear(),i=this.#n(o.generation<=e.generation&&!e.remote&&!o.remote?o:e)):(!i.rule.equals(e.rule)||e.remote)&&(i=this.#n(e)),e.generation-i.generation>xu&&(i=this.#n(e)),this.#e=o;i.generation<e.generation&&performance.now()<r;)i=this.#n(i.cells.population>k.playPopulation?e:Xe(i));return i.generation<e.generation?!1:(nl(i,e)||(this.used.clear(),this.#n(e)),this.#o=e,!0)}#n(e){let o=new Uint8Array(512);o[et(e)]=1,Lo(e,n=>{o[n]=1});for(let[n,r]of o.entries())r&&this.used.add(n);return this.#t=e,e}};var Su={counts:"counts",isotropic:"shapes",positional:"entries"},Wo=class{constructor(e){this.session=e;this.level=Su[Cs(this.rule)]}session;level;lock="none";pointed=null;picked=null;usage=new Ko;#e=!1;get rule(){return this.session.pattern.rule}get editable(){return this.session.view.editable}get inspecting(){return this.#e||!this.editable}set inspecting(e){this.#e=e}set(e){Object.assign(this,e),this.session.changed.emit()}change(e){e.sameEntries(this.rule)||this.session.edit([{kind:"rule",text:he(e.withGrid(this.rule.grid))}])}dropStaleState(){this.lock==="none"||_r(this.rule,this.lock).sameEntries(this.rule)||(this.lock="none")}beginDrag(){let e=this.session.group(),o=new AbortController;o.signal.addEventListener("abort",e);for(let n of["pointerup","pointercancel","blur"])addEventListener(n,()=>o.abort(),{capture:n!=="blur",signal:o.signal})}setEntries(e,o){this.change(Dr(this.rule,e,o,this.lock))}flipped(e){return!e.every(o=>zr(this.rule,o))}flip(e){this.setEntries(e,this.flipped(e))}setLock(e){this.change(_r(this.rule,e)),this.set({lock:e})}randomise(){this.change(ol(this.level,this.lock))}mutate(){let e=et(this.session.pattern),o=[...this.usage.used].filter(r=>r!==e),n=o[Math.floor(Math.random()*o.length)]??e;return this.flip([n]),n}},nt=t=>t?"Live":"Dead";function Xt(t){return{name:`${nt(t>=256)} entry ${t&255}`,entries:[t]}}function Uo(t,e,o,n){S(t,{spellcheck:"false",autocomplete:"off",autocapitalize:"off"});let r=null,i="",s=m=>{(m||e.notice===i)&&e.tell(m),i=m,S(t,{"aria-invalid":m?"true":void 0})},a=()=>{r=e.pattern.rule,t.value=o(),S(t,{"data-long":t.value.length>11}),i&&s("")},l=()=>{try{e.view.editable&&n(t.value),a()}catch(m){s(m.message)}},c=t;return c.addEventListener("change",l),c.addEventListener("keydown",m=>{m.key==="Escape"&&a(),m.key==="Enter"&&(m.preventDefault(),l())}),{element:t,update:()=>{S(t,{readonly:!e.view.editable}),r?.equals(e.pattern.rule)||a()}}}function rl(t,e,o){let n=o?32:0,r=f("textarea",{class:"hex",rows:2,"aria-label":`${nt(o)} table in hex`});return Uo(r,t,()=>Array.from(e.rule.bytes.slice(n,n+32),a=>a.toString(16).padStart(2,"0")).join(""),a=>{let l=a.replace(/\s/g,""),c=/[^0-9a-f]/i.exec(l);if(c)throw new Error(`'${c[0]}', character ${c.index+1}, is not a hex digit.`);if(l.length!==64)throw new Error(`A table is 32 bytes: 64 hex digits, not ${l.length}.`);let d=e.rule.bytes.slice();d.set(Array.from({length:32},(m,p)=>Number.parseInt(l.slice(2*p,2*p+2),16)),n),e.change(new J(d))})}var Nr=hr.toReversed();function il(t,e,o){let n=Nr.map(d=>f("span",{},d?`${d}`:"")),r=f("div",{class:"weights","aria-hidden":"true"},...n),[i,s]=[f("p",{class:"caption"}),f("p",{class:"why"})],a=A({class:"outlined"},()=>{let d=o();d&&e.flip(d.entrySet.entries)}),l=()=>{let d=o(),m=d?.entrySet.entries??[],p=m[0]??0;Nr.forEach((g,y)=>{S(n[y],{"data-live":(p&(g||256))!==0})});let[u,h]=d?ku(e,d):["Point at a cell to see the entry that decides it, or at an entry to see its cells.",e.editable?"To pick one without changing it, switch on Inspect.":"This board's rule cannot be changed."];S(c,{"aria-live":t.running?"off":"polite"}),P(i,u),P(s,h),P(a,m.length>1?"Flip these entries":"Flip this entry"),ge(a,d!==null),S(a,{hidden:!e.editable})},c=f("div",{class:"words"},i,s);return{element:f("div",{class:"inspector"},r,c,a),update:l}}function ku({rule:t},{entrySet:e,cell:o,governs:n}){let{name:r,entries:i}=e,s=i[0]>=256,a=Yt(t,i),l=[["stays dead","is born"],["dies","survives"]][+s][+(a>0)];if(i.length>1){let u=a===0||a===i.length?`: such a cell ${l}`:"";return[`${r} is ${i.length} entries, of which ${a} are set${u}.`,n]}let c=i[0]&255,d=Nr.filter(u=>c&u),m=d.length>1?` = ${d.join(" + ")}`:"",p=`byte ${Bo(c)}${m} = ${c}`;return o?[`${o} is ${s?"alive":"dead"}, with neighbour ${p}.`,`${r} is ${a}, so it ${l}. ${n}`]:[`${r} is ${a}: such a cell ${l}.`,`Neighbour ${p}. ${n}`]}function sl(t,e){let o=f("span"),n=f("div",{role:"group","aria-label":`${nt(e)} table`}),r=f("span",{class:"purpose"},e?"survives":"is born"),i=f("p",{},f("b",{},nt(e))," ",o,r),s=f("p",{class:"columns"},f("span",{},"live neighbours"),f("span",{},"entries set")),a=new Map,l=[],c=T(),d=T(),m=h=>{a.clear(),l=Ir[h].map(y=>y.map(b=>{let w=Mu(h,e,b),{name:v}=w,x=f("button",{type:"button",tabindex:-1,"aria-label":v,title:v},...Eu(h,e,b));return a.set(x,w),x})),l[0][0].tabIndex=0,S(n,{class:`groups ${h}-level`}),s.hidden=h!=="counts";let g=()=>h==="counts"?f("span"):"";n.replaceChildren(...l.map(y=>f("div",{},...y,g())))};$u(n,t,h=>a.get(h?.closest("button"))??null),Cu(n,()=>l);let p=()=>{let{level:h,rule:g,usage:y}=t;if(c(h)&&m(h),!d(h,g,[...y.used].join()))return;let b=0;for(let[w,{entries:v}]of a){let x=Yt(g,v),$=v.some(R=>y.used.has(R));b+=x,S(w,{"aria-pressed":x===0||x===v.length?`${x>0}`:"mixed","aria-description":$?"used by this pattern":void 0,"data-used":$});let C=h==="counts"&&w.nextElementSibling;C&&P(C,`${x}/${v.length}`)}P(o,`${b}/256`)},u=h=>{for(let[g,{entries:y}]of a)g.classList.toggle("marked",h.length===1?y.includes(h[0]):h.includes(y[0]))};return{element:f("div",{class:"table"},i,s,n),update:p,mark:u}}function Mu(t,e,o){let n=qo(e,o);return t==="entries"?Xt(n[0]):{name:`${nt(e)} ${t==="counts"?"count":"shape"} ${o.name}`,entries:n}}function Eu(t,e,{name:o,bytes:[n]}){let r=(l,c)=>`M${4*(l+1)} ${4*(1-c)}h3.4v3.4h-3.4z`,i=l=>me.map(([c,d],m)=>(n>>m&1)===l?r(c,d):"").join(""),a=U("svg",{viewBox:"0 0 11.4 11.4","aria-hidden":"true"},U("path",{d:i(1)+(e?"M5.7 4a1.7 1.7 0 1 0 .01 0z":"")}),U("path",{d:i(0),opacity:.13}));return t==="entries"?[a]:[a,f("span",{},o)]}function $u(t,e,o){let n=null,r=(i,s)=>o(t.getRootNode().elementFromPoint(i,s));t.addEventListener("pointerdown",({target:i,button:s,clientX:a,clientY:l})=>{let c=o(i);n=c&&s===0&&!e.inspecting?{from:c,last:[a,l]}:null}),t.addEventListener("pointermove",({clientX:i,clientY:s,buttons:a})=>{let l=r(i,s);if(l!==e.pointed&&e.set({pointed:l}),!n||a!==1)return;let[c,d]=n.last,m=Math.ceil(Math.hypot(i-c,s-d)/4),p=new Set;for(let h=1;h<=m;h++)p.add(r(c+(i-c)*h/m,d+(s-d)*h/m));n.last=[i,s],p.delete(n.from);let u=[...p].flatMap(h=>h?.entries??[]);u.length!==0&&(n.value===void 0&&e.beginDrag(),n.value??=e.flipped(n.from.entries),e.setEntries([...n.from.entries,...u],n.value))}),t.addEventListener("click",({target:i,detail:s})=>{let a=o(i);!a||s>0&&n?.value!==void 0||(e.set({picked:a}),e.inspecting||e.flip(a.entries))}),t.addEventListener("pointerleave",()=>e.set({pointed:null})),t.addEventListener("focusin",({target:i})=>e.set({picked:o(i)}))}function Cu(t,e){t.addEventListener("keydown",o=>{if(!(o.key in Ge))return;o.preventDefault();let n=e(),r=o.target,i=n.findIndex(d=>d.includes(r)),[s,a]=Ge[o.key],l=n[i-a];(s?n.flat()[n.flat().indexOf(r)+s]:l?.[n[i].indexOf(r)]??l?.at(-1))?.focus()}),t.addEventListener("focusin",({target:o})=>{for(let n of e().flat())n.tabIndex=n===o?0:-1})}var Pu=6;function al(t){let{session:e}=t,o=new Wo(e),n=null,r=M.none,[i,s,a]=[T(),T(),T()],l=[!1,!0].map(h=>sl(o,h)),c=[!1,!0].map(h=>rl(e,o,h)),d=Qa(o,h=>o.set({picked:Xt(h)})),m=il(e,o,()=>n),p=l.map((h,g)=>f("div",{},h.element,c[g].element)),u=()=>{let{pattern:h}=e;i(t.picked)&&t.picked&&(o.picked=null),s(o.picked)&&o.picked&&(t.picked=null),t.hovered&&(o.pointed=null);let g=o.pointed?null:t.inspected,y=g?Xt(sa(h,g)):o.pointed??o.picked;if(a(h.cells,h.background,y?.name)&&(r=y?Au(h,y.entries):M.none),!y)return null;let{population:b}=r,w=lt(h),v=y.entries.includes(et(h))?"It governs the whole background.":w?"Zoom in to see the cells that it governs.":`It governs ${b} cell${b===1?"":"s"} ${h.remote?"near the view":"now"}.`;return{entrySet:y,governs:v,cell:g?D(g):void 0}};return{above:d.element,beside:f("div",{class:"tables"},...p,Tu()),below:m.element,update(){o.dropStaleState(),o.usage.follow(e.board,Pu)||t.changed.emit(),n=u();for(let h of[d,m,...l,...c])h.update();for(let h of l)h.mark(n?.entrySet.entries??[])},draw(h){_e(h,e.pattern,t.showsDifference),Bu(h,r)},picks:()=>o.inspecting,fitPose:h=>{let{camera:g,fitPose:y}=t;return h||e.fitRequest||y.zoom>=g.zoom/4?y:{center:g.center,zoom:g.zoom}}}}function Tu(){let t=(e,o)=>f("span",{},f("i",e),o);return f("p",{class:"legend"},t({class:"set"},"alive next"),t({class:"mixed"},"mixed"),t({"data-used":""},"used by this pattern"))}function Au(t,e){let o=new Set(e),n=[];return Lo(t,(r,i,s)=>o.has(r)&&n.push([i,s])),M.of(n)}function Bu(t,e){let{context:o,camera:n,palette:r,ratio:i}=t;if(n.zoom<we*i){H(t,e,r.stamp);return}for(let s of le(t,e)){let[a,l,c,d]=ae(t,s);ce(t,r.stamp,2,s),o.fillStyle=r.stamp,o.fillRect(a+c*.3,l+d*.3,c*.4,d*.4)}}var Lu={explain:Ua,rule:al,patterns:Za,chart:Ia},ll=["above","beside","below"];function cl(t,e){let[o,n,r]=ll.map(c=>f("div",{class:c})),i={above:o,beside:n,below:r},s={},a=!0;return{...i,update:()=>{let c=e.session.view.panel;c&&(s[c]??=Lu[c](e));let d=(c&&s[c])??null;if(d!==e.panel){Object.assign(e,{panel:d,picked:null,pointed:null}),e.needsFit||=!a&&d?.fitPose!==void 0;for(let m of ll)i[m].replaceChildren(d?.[m]??"")}a=!1,S(t,{"data-panel":c??!1,"data-beside":!!d?.beside}),d?.update()}}}var rt=class{#e=new Set;listen(e){return this.#e.add(e),()=>this.#e.delete(e)}emit(){for(let e of[...this.#e])e()}};var Ru=64,dl=1.1,Yo=class{constructor(e,o){this.island=e;let n=o&&Oe(o,e.bounds);this.#e=new ve(n?o.center:ie(e.bounds)),n&&([this.#t,this.box]=[o.zoom,[0,0,o.width,o.height]])}island;box=[0,0,0,0];isHeld=!1;isAdjusted=!1;#e;#t=0;#o=null;#n=0;get camera(){let[,,e,o]=this.box;return{center:this.#e.center,zoom:this.#t,width:e,height:o}}follow(e,o,n,r,i){let s=o[2]!==this.box[2]||o[3]!==this.box[3],a=n!==(this.#o??n);[this.island,this.box,this.#o]=[e,o,n];let{bounds:l}=e;if(this.isHeld||!(s||a||!Oe(this.camera,l)))return;if(oe(_(this.camera),l)||(this.#e=new ve(ie(l))),this.isAdjusted){this.#e.aim(l,this.camera,i);return}let c={width:dl*o[2],height:dl*o[3]},d=ye(Me(l,Z.pane.margin),c,r),m=d.zoom>=2*this.#t;(s||!m)&&(this.#n=n);let p=Math.abs(n-this.#n)>=Ru;(s||p||this.#t>2*d.zoom)&&([this.#e,this.#t]=[new ve(d.center),d.zoom]),this.#e.aim(l,this.camera,i),!Oe(this.camera,l)&&(this.#t>d.zoom&&(this.#t=d.zoom),Oe(this.camera,l)||(this.#e=new ve(d.center)))}ease(e,o){return this.#e.ease(e,o,this.#t)}keepsUp(e){let o={...this.camera,zoom:this.#t*e};return!this.isHeld&&(e<1||Oe(o,this.island.bounds))}setPose({center:e,zoom:o}){`${e}`!=`${this.#e.center}`&&([this.#e,this.isHeld]=[new ve(e),!0]),[this.#t,this.isAdjusted]=[o,!0]}};var Xo={above:34,below:20,rest:48},Zo=class{constructor(e){this.session=e}session;all=[];active=null;#e=Vn;#t=T();#o=!1;#n=bo();get count(){return this.#e.count}reset(){[this.all,this.active,this.#o]=[[],null,!1],this.#t=T()}update({camera:e,scale:o,reducedMotion:n}){let{pattern:r,view:i,running:s}=this.session;if(!i.islands||i.panel==="explain"||e.width===0)return this.reset(),this.#e=Vn,!1;if(this.#t(r,e.width,e.height,o)){let l=Math.floor(e.width/o/Z.pane.place);this.#e=ss(r,this.#e,l);let{shown:c,count:d}=this.#e,m=Ou(c,d,e,o),p=this.#o?e:void 0;this.all=c.map((u,h)=>{let g=this.all.find(b=>b.island.id===u.id)??new Yo(u,p),y=o*Z.pane.zoom;return g.follow(u,m[h],r.generation,y,n),g}),this.#o=d===0&&!r.remote,(!this.active||!this.all.includes(this.active))&&(this.active=this.all[0]??null)}let a=this.#n();return this.all.map(l=>l.ease(a,s?i.speed:0)).some(Boolean)}activateAt([e,o]){let n=this.all.find(({box:[r,i,s,a]})=>r<=e&&e<r+s&&i<=o&&o<i+a);return this.active=n??this.active,n!==void 0||this.all.length===0}get toZoom(){let e=this.all.filter(({isAdjusted:n})=>n),o=Math.min(...this.all.map(({camera:n})=>n.zoom));return e.length>0?e:this.all.filter(({camera:n})=>n.zoom<2*o)}excerptFor(e){let{pattern:o,view:n}=this.session,{remote:r}=o,i=r?.islands?.shown.find(({bounds:a})=>oe(a,e.island.bounds));if(!r||!i||i.window)return i;let[s]=i.pictures;return e.isAdjusted&&e.camera.zoom===n.zoom?{window:r.window,pictures:[s,...r.pictures.slice(1)]}:{window:null,pictures:[s,s]}}};function Ou(t,e,o,n){if(e===1)return[[0,0,o.width,o.height]];let{gutter:r,minWidth:i,wideShare:s}=Z.pane,a=e>t.length?n*Xo.rest:0,l=o.width-a-r*(t.length-1),c=t.filter(({isWide:g})=>g).length,d=t.length-c,m=Math.min(n*i,l/t.length),p=Math.max(m,l/(d+s*c)),u=Math.max(1,o.height-n*(Xo.above+Xo.below)),h=0;return t.map(({isWide:g})=>{let y=Math.floor(g?(l-d*p)/c:p);return h+=y+r,[h-y-r,n*Xo.above,Math.max(1,y),u]})}var Iu=400,Jo=class{constructor(e,o,n){this.source=e;this.anchor=o;this.onChange=n;let{cells:r}=e.pattern,[i,s,a,l]=r.bounds??[0,0,0,0],[c,d]=[i+Math.floor((a-i)/2),s+Math.floor((l-s)/2)];this.cells=Ie(r,[-c,-d])}source;anchor;onChange;cells;#e=null;#t=0;get at(){return this.#e??this.anchor}hover(e){`${e}`!=`${this.#e}`&&(performance.now()-this.#t>=Iu&&(this.anchor=this.at),[this.#e,this.#t]=[e,performance.now()])}moveTo(e){[this.anchor,this.#e]=[e,null],this.onChange()}moveBy([e,o]){this.moveTo([this.at[0]+e,this.at[1]+o])}rotate(){this.#o(([e,o])=>[o,-e])}flip(){this.#o(([e,o])=>[-e,o])}#o(e){this.cells=M.of(this.cells.each(e)),this.onChange()}};function Hr(t,e,o){let n=se(t,e);return o&&qe(o.bounds,e)&&ct(B(n,Qo(o)),o.covered)&&B(o.cells,n).population===0?o:{bounds:e,cells:n,covered:M.none}}var Qo=({cells:t,covered:e})=>B(t,e);function pl(t,e,o){return{...t,covered:B(se(e,t.bounds),Qo(o))}}function ul({bounds:t,cells:e},o){return{bounds:bl(eo(t,o)),cells:Ie(e,o),covered:M.none}}function ml(t,e){let[o,n,r,i]=t.bounds,[s,a]=[r-o,i-n],l=Math.trunc((s-a)/2),[c,d]=[o+l,n-l];return fl(t,bl([c,d,c+a,d+s]),([m,p])=>e>0?[c+(i-p),d+(m-o)]:[c+(p-n),d+(r-m)])}function hl(t,e){let[o,n,r,i]=t.bounds;return fl(t,t.bounds,([s,a])=>e==="x"?[o+(r-s),a]:[s,n+(i-a)])}function fl({cells:t},e,o){return{bounds:e,cells:M.of(t.each(o)),covered:M.none}}function bl(t){if(ne([t[0],t[1]])&&ne([t[2],t[3]]))return t;throw new RangeError("it goes past the limit on coordinates, \xB12^52")}var Fr=k.playPopulation,gl=`the limit is ${Fr.toLocaleString("en")} cells`,en=class{constructor(e){this.session=e}session;#e=null;#t="";get bounds(){return this.session.view.selection}get cells(){let{bounds:e}=this;return e?Hr(this.session.pattern.cells,e,this.#e).cells:M.none}select(e){this.#e=null,this.session.notice===this.#t&&this.session.tell(""),qe(e,this.bounds)||this.session.setView({selection:e})}selectPlaced(e,o){let{bounds:n}=e;this.select(n),this.#e=n&&{bounds:n,cells:e,covered:se(o,n)}}selectAll(){this.select(We(this.session.pattern))}copy(){return this.#l(e=>{this.#s(e);let{pattern:o}=this.session;return{...o,cells:se(o.cells,e),remote:void 0,info:void 0}})}move(e){this.#o(o=>ul(o,e))}rotate(e){this.#o(o=>ml(o,e))}flip(e){this.#o(o=>hl(o,e))}clear(){this.#l(e=>this.#a(this.#r(e),M.none))}invert(){this.#n(e=>B($n(e,()=>-1),this.session.pattern.cells))}fill(){this.#n(e=>$n(e,()=>Math.random()*2**32))}#o(e){this.#l(o=>{let n=Hr(this.#r(o),o,this.#e),r=pl(e(n),this.session.pattern.cells,n);this.#s(r.bounds),this.#a(Qo(n),r.cells)&&(this.select(r.bounds),this.#e=r)})}#n(e){this.#l(o=>{let n=oe(o,this.session.pattern.rule.grid?.bounds??o);if(!n)return;let[r,i,s,a]=n;if((s-r+1)*(a-i+1)>Fr)throw new RangeError(`${st(n)} is too large to invert or fill: ${gl}`);this.#a(this.#r(n),e(n))})}#r(e){let{pattern:o,view:n,arriving:r,hasKernel:i}=this.session,s=n.playing&&(o.remote||n.speed>k.predictedSpeed);if(i&&(s||r))throw new RangeError("Python is ahead of what the board shows. Pause first");this.#s(e);let a=se(o.cells,e);if(a.population<=Fr)return a;throw new RangeError(`the selection holds too many cells for the page: ${gl}`)}#s(e){let{remote:o}=this.session.pattern,n=o&&oe(e,o.bounds);if(!(!n||Lt(o).some(r=>qe(oe(n,r),n))))throw new RangeError("the page holds only a part of this large pattern, and not all of the selection. Zoom in on a smaller one, or use life.selected and its commands in Python")}#a(e,o){let{background:n}=this.session.pattern,r=[...Fe(B(e,o).each(),n),...Fe(B(o,e).each(),!n)];return r.length===0||this.session.edit(r)?!0:(this.#t=this.session.notice,!1)}#l(e){let{session:o,bounds:n}=this;if(!n)return null;o.notice===this.#t&&o.tell("");try{return e(n)}catch(r){if(!(r instanceof RangeError))throw r;return this.#t=`That was refused: ${r.message}.`,o.tell(this.#t),null}}};var zu=[-4503599627370496,-4503599627370496,4503599627370496,4503599627370496],Du=2,yl=4,_u={mouse:12,finger:22},Nu=.375,Hu=[8,256],tn=class{constructor(e,o){this.session=e;this.page=o;this.selector=new en(e),this.panes=new Zo(e)}session;page;changed=new rt;goTo=new rt;size={width:0,height:0};tool="draw";pointer=null;pointerDown=!1;preview=null;followCenter=null;arrows=[];approachZoom=null;pointed=null;picked=null;cursorShown=!1;helpRequested=!1;large=!1;needsFit=!1;panel=null;placement=null;textPrompt=null;toast=null;selector;panes;get camera(){return this.panes.active?.camera??this.#e}get scale(){return this.large?Du:1}get#e(){let{center:e,zoom:o}=this.session.view;return{center:this.followCenter??e,zoom:o,...this.size}}get extent(){let{pattern:e,view:o}=this.session,{highlights:n=[],labels:r=[]}=o._marks??{},s=[...n.flatMap(([,a])=>a),...r.map(([a])=>a)].map(a=>[...a,...a]);return s.length>0?s.reduce(Bt,Ot(e)??s[0]):Ot(e)}get fitPose(){return ye(this.extent,this.size,this.scale*k.fit.zoom)}get editable(){return this.session.view.editable}get tooSmallToAim(){return this.camera.zoom<yl}get cursor(){return this.cursorShown?this.picked:null}get showsChanges(){let{view:e,pattern:o}=this.session;return e.changes&&!this.panel?.draw&&Rn(o)}get hovered(){let e=this.pointer&&q(this.camera,this.pointer);return e&&re(this.session.pattern,e)?e:null}get inspected(){let e=this.pointed??this.cursor??(this.panel?.picks?.()?this.picked??this.hovered:this.hovered??this.picked);return e&&no(this.session.pattern,e)?e:null}get scheme(){let{theme:e}=this.session.view;return e==="auto"?Hi():e}get showsDifference(){return this.session.running&&Oi(this.session.pattern)}set(e){Object.assign(this,e),this.changed.emit()}setLarge(e){this.set({large:e,needsFit:!0})}showToast(e){this.set({toast:{text:e}})}dropStaleState(){this.editable||(this.placement=null),this.tool==="moveSelection"&&!(this.editable&&this.selector.bounds)&&(this.tool="select")}isOnSelection(e){let{bounds:o}=this.selector;return this.editable&&o!==null&&Le(o,e)}clampToGrid([e,o]){let[n,r,i,s]=this.session.pattern.rule.grid?.bounds??zu;return[O(e,n,i),O(o,r,s)]}paint(e,o){e.length>0&&this.session.edit(Fe(e,o))}setPose({center:e,zoom:o},n=this.panes.active){let{session:r}=this;if(this.approachZoom=null,n){n.setPose({center:e,zoom:o}),this.changed.emit(),this.panes.excerptFor(n)?.pictures.length&&r.setView({center:e,zoom:o});return}let i=r.view.follow&&`${e}`!=`${this.camera.center}`;this.followCenter=null,i&&r.setView({follow:!1}),o!==r.view.zoom&&this.#t(),r.setView({center:e,zoom:o})}zoomBy(e,o){let{panes:n,camera:r}=this,{view:i,pattern:s}=this.session;if(o){let l=n.active?n.active.keepsUp(e):i.follow;this.setPose(Ue(r,e,l?void 0:o));return}let a=!n.active||this.pointer||this.cursorShown;for(let l of a?[n.active]:n.toZoom){let c=(l?n.excerptFor(l):s.remote)?.pictures[1],d=l?.camera??r;this.setPose(ro(d,e,s.cells,c),l)}}arrowAt([e,o],n=!1){let r=_u[n?"finger":"mouse"];return this.arrows.find(({at:i})=>Math.hypot(i[0]-e,i[1]-o)<=r)}goToCells(e){let{camera:o}=this,{center:n,zoom:r}=ye(e,o,1/0);this.setPose({center:n,zoom:Math.min(r,o.zoom)}),r<o.zoom&&this.session.pattern.remote&&(this.approachZoom=o.zoom)}updatePanes(){if(this.pointerDown&&this.session.view.islands)return;let e=Be(),o={camera:this.#e,scale:this.scale,reducedMotion:e};this.panes.update(o)&&this.changed.emit()}pickNextPane(){let{panes:e}=this,o=e.active&&this.cursorShown?e.all.indexOf(e.active)+1:0;e.active=e.all[o%e.all.length];let[n,r]=this.camera.center.map(Math.floor);this.set({picked:[n,r],cursorShown:!0,pointer:null})}#t(){this.session.view._fixed_zoom&&this.session.setView({_fixed_zoom:!1})}zoomInToAim(e){this.setPose(Ue(this.camera,yl,e)),this.showToast("Zoomed in: the cells were too small to draw on")}fit(e=!0){let{session:o}=this;this.panes.reset(),this.approachZoom=null;let n=(e?null:Yi(this))??this.panel?.fitPose?.(e)??this.fitPose;this.needsFit=!1,this.followCenter=null,e&&this.#t(),o.setView(n,o.fitRequest),this.updatePanes()}pick(e){re(this.session.pattern,e)&&(this.set({picked:e}),this.panel?.pick?.(e))}reveal(e){let o=ii(this.camera,e);o&&this.setPose(o)}startPlacement(e){if(!this.editable)return;let{camera:o}=this,{zoom:n}=ye(e.pattern.cells.bounds,o,1/0);n<o.zoom&&this.setPose({center:o.center,zoom:n});let r=q(o,[o.width/2,o.height/2]),i=this.cursor??this.hovered??r;this.set({toast:null,placement:new Jo(e,i,()=>this.changed.emit())})}place(){let{session:e,placement:o}=this;if(!o)return;let[n,r]=o.at,i=[...o.cells.each(([a,l])=>[a+n,l+r])],s=e.pattern.cells;i.every(ne)?e.edit(Fe(i,!e.pattern.background))&&(this.selector.bounds&&this.selector.selectPlaced(M.of(i),s),this.set({placement:null})):e.tell("That was refused: it goes past the limit on coordinates, \xB12^52.")}randomSoup(){let{width:e,height:o,zoom:n,center:r}=this.camera,[i,s]=[e,o].map(p=>O(Math.round(.6*p/n),...Hu)),a=Math.round(r[0]-i/2),l=Math.round(r[1]-s/2),c=Array.from({length:i*s},(p,u)=>[a+u%i,l+Math.floor(u/i)]).filter(p=>re(this.session.pattern,p));if(c.length===0){this.session.tell("A soup goes in the middle of the view, which is outside the grid. Press Fit.");return}let d=c.filter(()=>Math.random()<Nu);this.session.edit([{kind:"clear"},...Fe(d,!0)])&&(s*n>o||s*n<o/4)&&this.fit()}};function Fu(t){let{session:e,page:o}=t,n=[],r=(s,a)=>n.push({text:s,role:"alert",actions:a}),i={"Download the drawing":()=>bt(t,e.board.start)};if(e.orphaned&&r("Python is no longer connected. Run the cell again, or download the drawing.",i),e.stepper?.failure&&r(e.stepper.failure,{}),e.saveError&&r(e.saveError,i),o?.autosave.atRisk&&r("This browser cannot store your changes here. They will be lost when you leave.",{"Save the page":()=>So(t)}),o?.autosave.offer){let{autosave:s}=o,{time:a,hasOriginal:l}=o.autosave.offer,c=new Date(a).toLocaleString("en",{dateStyle:"medium",timeStyle:"short"}),d={"Restore my changes":()=>s.restore("edited"),...l&&{"Restore as first drawn":()=>s.restore("original")},Discard:()=>s.discard()};n.push({text:`You changed this board on ${c}.`,role:"status",actions:d})}return n}function wl(t){let e=f("div",{class:"banners"}),o=T();return{element:e,update:()=>{if(t.pointerDown)return;let r=Fu(t);if(!o(r.map(({text:s,actions:a})=>s+Object.keys(a)).join()))return;let i=r.map(({text:s,role:a,actions:l})=>{let c=Object.entries(l).map(([d,m],p)=>A({class:p===0?"primary":"outlined"},m,d));return f("div",{class:"banner"},f("p",{role:a},s),...c)});e.replaceChildren(...i)}}}function St(t,e){if(t.textContent===e)return;let o=e.split(/(\d{5,})/).flatMap((n,r)=>{if(r%2===0)return n;let[i,...s]=n.split(/(?=(?:\d{3})+$)/);return[i,...s.map(a=>f("span",{class:"thousands"},a))]});t.replaceChildren(o.length>1?f("span",{},...o):e)}function Gu(t){let e=/^(\d+)(?:(e|\^|\*\*)(\d+))?$/i.exec(t.replace(/[\s,_]/g,""));if(!e)return null;let[,o,n,r]=e,i=Number(o),s=n?/e/i.test(n)?+`${i}e${r}`:i**Number(r):i;return Number.isSafeInteger(Math.round(s))?Math.round(s):null}function vl({session:t,goTo:e},o){let n=A({class:"go-to",title:"Go to a generation (G)"},()=>i(!0)),r=f("input",{type:"text",hidden:!0,"aria-label":"Go to generation",placeholder:"Go to: 500, 2^20","data-long":!0}),i=s=>{r.hidden=!s,r.value="",s&&r.focus()};return e.listen(()=>i(!0)),r.addEventListener("blur",()=>i(!1)),r.addEventListener("keydown",s=>{if(s.key!=="Enter"&&s.key!=="Escape")return;s.preventDefault();let a=Gu(r.value);if(s.key==="Enter"&&a===null){t.tell("A generation is a whole number below 2^53, such as 500, 1e6 or 2^20.");return}s.key==="Enter"&&a!==null&&t.goTo(a),n.focus()}),{element:f("span",{class:"generation"},n,r),update:()=>St(n,o())}}function xl(t){let o=f("input",{type:"text","aria-label":"Rule text",title:"Type a rule, such as B36/S23 or HighLife, and press Enter"}),n=i=>{let s=de(i);s.equals(t.pattern.rule)||t.edit([{kind:"rule",text:he(s)}])},{update:r}=Uo(o,t,()=>he(t.pattern.rule),n);return{element:f("label",{class:"rule-field"},"Rule",o),update:r}}function Sl(t){let{session:e}=t,[o,n,r,i]=["count","details","warning","pointer"].map(p=>f("span",{class:p})),s=p=>{let u=t.panel?.shownGeneration?.();return u?` \u2192 ${u[p]}`:""},a=vl(t,()=>`Generation ${e.pattern.generation}${s("generation")}`),l=xl(e),c=()=>{a.update(),St(o,`Population ${Ee(e.pattern)}${s("population")}`),St(r,ju(t).join(" \xB7 ")),P(n,Vu(t).join(" \xB7 "));let p=t.cursor??t.hovered;St(i,p?D(p):""),l.update()},d=f("span",{class:"rest-of-line"},n," ",i),m=[a.element,o,l.element,r,d].flatMap(p=>[p," "]);return{element:f("div",{class:"status"},...m),update:c}}function Vu({session:{view:t,stepper:e},preview:o,showsChanges:n,panes:r}){let i=o?.selection??t.selection,s=[];return i&&s.push(`Selection ${st(i)}`),e?.firstDeparture===null&&s.push(`Running ${e.name}`),r.active&&s.push(`${r.count} island${r.count===1?"":"s"}`),r.all.some(({isHeld:a})=>a)&&s.push("Press Fit to follow again"),t.follow&&!r.active&&s.push("Following"),n&&s.push("Next: + born, \xD7 dying"),s}function ju({session:t,showsDifference:e}){let o=[];e?o.push("The background flashes: showing the cells that differ from it"):t.pattern.background&&o.push("The background is alive: counting dead cells");let{stepper:n}=t;if(n&&n.firstDeparture!==null){let r=`first departed from the rule at generation ${n.firstDeparture}`;o.push(`${n.name} ${r} (\xD7 extra, ! missing)`)}return t.destination!==null&&o.push(`Going to generation ${t.destination}`),t.replayed!==null&&o.push(`Computed again up to ${t.replayed}`),t.orphaned&&o.push("No kernel: this board is on its own"),t.stalled&&o.push("Waiting for Python"),o}var kl=`/* The sizes are those of CAPTIONS in panes.ts, at 12px to the em. */

.islands {
  position: absolute;
  inset: 0;
  margin: 0;
  padding: 0;
  overflow: hidden;
  color: var(--quiet);
  font-size: var(--small);
  line-height: 1.25;
  list-style: none;
  pointer-events: none;
}

.islands li {
  position: absolute;
  inset-block: 0;
}

.islands .place {
  display: block;
  width: fit-content;
  margin: 0.15em auto 0;
  color: var(--text);
  white-space: pre;
}

.islands [aria-current] .place {
  font-weight: 700;
}

/* Centred on the gutter, under a mark like the break in a chart's axis. */
.islands .gap:not(:empty) {
  position: absolute;
  bottom: 0.2em;
  left: calc(100% + 4px);
  translate: -50%;
  white-space: nowrap;
}

.islands .gap:not(:empty)::before {
  content: "";
  position: absolute;
  bottom: 1.5em;
  left: calc(50% - 3px);
  width: 6px;
  height: 1em;
  border-inline: 1.5px solid;
  transform: skewX(-20deg);
}

.islands .rest:not([hidden]) {
  right: 0;
  display: grid;
  place-content: center;
  width: 4em;
  padding: 0 0.4em;
  text-align: center;
  word-spacing: 4em;
}
`;var Ml=`.analysis-holder {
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
`;var El=`dialog[open].help {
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
`;var $l=`.selecting {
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
`;var Cl=`/* What is shown over the canvas. */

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
`;var Pl=`.chart {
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
`;var Tl=`.rail {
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
`;var Al=`.library {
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

.own-pattern {
  display: flex;
  flex: none;
  align-items: center;
  gap: 0.4em;
  margin-top: auto;
  padding: 0.4em 0.5em 0.4em 0.9em;
  border-top: 1px solid var(--grid);
}

.own-pattern span {
  margin-right: auto;
  color: var(--quiet);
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
`;var Bl=`.rule-actions {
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
`;var Ll=`.status {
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

.thousands {
  margin-left: 0.3em;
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
`;var Rl=`.label {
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
`;var Ol=`.tour {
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
`;var Il=`/* The colours are custom properties, set from palette.json. */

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

/* A page of paper has another width than the screen had, and cells must stay square. */
@media print {
  .board canvas {
    object-fit: contain;
  }

  .app {
    print-color-adjust: exact;
    break-inside: avoid;
  }
}

/* Until it is first drawn, a canvas is black. */
.board canvas:not([width]) {
  opacity: 0;
}

.board canvas:focus-visible {
  outline: 1px solid var(--born);
  outline-offset: 0;
}

.board canvas[data-drag="pan"] {
  cursor: grab;
}

.board canvas[data-drag="arrow"] {
  cursor: pointer;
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
`;var zl=`/* Forced colours take away backgrounds and shadows, so what they showed gets an outline. */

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
`;var Dl=`/* How the board and a panel share the space. Sizes in em follow the large layout's type. */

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
`;var sm=[Tl,Bl,Al,Pl,$l,El,Ml,Ol,kl],_l=[Il,Ll,Rl,Dl,Cl,...sm,zl].join("");var am=["extra-labels","wide","slider","labels","medium","trimmings","narrow"],lm=["wide","medium","narrow"];function Nl(t,e){let o=am.filter(a=>e||!lm.includes(a)),n=a=>S(t,{"data-without":o.slice(0,a).join(" ")}),r=Array.from({length:o.length+1},(a,l)=>(n(l),t.offsetHeight));n(r.indexOf(Math.min(...r)));let[i,s]=t.children;S(t,{"data-wrapped":s.offsetTop>i.offsetTop})}var cm={ArrowDown:1,ArrowUp:-1};function Hl(...t){let e=A({"aria-label":"More",title:"More","aria-expanded":"false"},()=>r(o.hidden===!0),W("more")),o=f("div",{class:"entries raised scrolling",hidden:!0},...t.map(s=>f("div",{},...s))),n=f("span",{class:"menu"},e,o),r=s=>{o.hidden=!s,o.style.setProperty("--top",`${e.offsetTop+e.offsetHeight+2}px`),S(e,{"aria-expanded":`${s}`})},i=()=>{e.focus(),r(!1)};return o.addEventListener("click",i,{capture:!0}),n.addEventListener("keydown",s=>{let a=cm[s.key];if(o.hidden||!(a||s.key==="Escape"))return;if(s.preventDefault(),!a)return i();let l=[...o.querySelectorAll("button")].filter(d=>d.offsetParent),c=l.indexOf(s.target);l.at((c<0?Math.min(a,0):c+a)%l.length)?.focus()}),n.addEventListener("focusout",({relatedTarget:s})=>{n.contains(s)||r(!1)}),n}var Gr=[1,2,3,5,10,15,20,30,60,...[7,8,10,12,14,16,20,24,30].map(t=>2**t)],dm=":scope > :not(.set, .spacer, [hidden]), .set > :not([hidden])";function Fl(t){let e=Fo(t),o=pm(t),n=e.add,r=(c,...d)=>d.map(m=>n(m,`entry ${c}`)),i=(c,...d)=>f("span",{class:c},...d),s=f("div",{class:"toolbar",role:"group","aria-label":"Board controls"},i("half time",n("play","primary labelled"),n("back"),n("step"),n("reset"),o.element,i("spacer"),i("set",n("undo"),n("redo"))),i("half",i("set",n("soup","from-medium"),n("clear","from-medium"),n("select","from-narrow")),i("set",n("pan","from-narrow"),n("zoomOut","from-medium"),n("zoomIn","from-medium"),n("fit"),n("islands","from-medium")),i("spacer"),n("patterns","labelled-if-wide"),n("explain","labelled"),n("rule","labelled"),n("chart","from-wide"),n("large","from-wide"),Hl([...r("","startOver"),...r("below-medium","soup","clear"),...r("below-narrow","select"),...r("","selectAll","open","paste","copy"),...r("","download","downloadOriginal","downloadEdited","saveCopy","share")],[...r("","rewind","goTo"),...r("below-narrow","pan"),...r("below-medium","zoomIn","zoomOut","islands"),...r("below-wide","chart","large"),...r("","identify","census","follow","changes","theme","help")]))),a=T();return{element:s,update:()=>{let{view:c}=t.session;e.update(),o.update();let d=[...s.querySelectorAll("button")].map(m=>m.hidden);if(a(c.controls,`${d}`,s.isConnected,t.size.width,t.large)){o.element.hidden=!F(c,"speed");for(let m of s.querySelectorAll(".menu"))S(m,{hidden:!F(c,"menu")});for(let m of s.children)S(m,{hidden:!m.querySelector(dm)});S(s,{hidden:!s.querySelector(".half:not([hidden])"),"data-chosen":c.controls!==null}),Nl(s,F(c,"menu"))}}}}function pm({session:t}){let e=f("input",{type:"range",max:Gr.length-1,"aria-label":"Speed",title:"Generations a second"}),o=f("span",{"aria-hidden":"true"});e.addEventListener("input",()=>t.setView({speed:Gr[e.valueAsNumber]}));let n=()=>{let{speed:r}=t.view,i=Math.log2(r),s=i>10&&Number.isInteger(i)?`2^${i}`:`${Number(r.toPrecision(4))}`;e.value=`${Math.max(0,Gr.findLastIndex(a=>a<=r))}`,S(e,{"aria-valuetext":`${s} generations a second`}),P(o,`${s}/s`)};return{element:f("span",{class:"speed"},e,o),update:n}}var um=[as,Ta,La,ca];function kt(t,e,{fill:o,alone:n=!1,passToDeck:r,page:i,heading:s}={}){let a=new AbortController,l=new tn(e,i),c=ts(l,a.signal),d=f("div",{class:"app","data-fill":o,tabindex:-1}),[m,p,u]=[Fl(l),Sl(l),cl(d,l)],[h,g]=[wl(l),wa(l)],y=um.map(Y=>Y(l,c.element)),b=[c,...y].map(Y=>Y.element),w=f("div",{class:"board"},...b),v=f("div",{class:"body"},w,u.beside),x=[Ra,$a].map(Y=>Y(l,c.element));d.append(m.element,h.element,g.element,u.above,v,u.below,p.element),d.append(...x.map(Y=>Y.element));let $=s?[Oa(l,s)]:[];d.prepend(...$.map(Y=>Y.element));let C={update:()=>l.updatePanes()},R=is(d,l),Q=f("div",{class:"sparselife","data-jp-suppress-context-menu":"true"});Q.attachShadow({mode:"open"}).append(f("style",{},_l),d),o&&(Q.style.height="100%"),Ea(Q,d,l,a.signal,r),na(d,l,n,a.signal),ra(d,l);let Ae=0,Ct=()=>{Ae=0,Gi(d,l.scheme),d.style.setProperty("--height",`${e.view.height}px`),p.element.hidden=!F(e.view,"status"),R(),l.dropStaleState();let Y=[...$,u,C,m,h,g,...y,p,...x,c];ni(d,c.element,()=>Qt(Y))},je=()=>{Ae||=requestAnimationFrame(Ct)},Pt=!0,vn=e.changed.listen(()=>{(Pt||!e.view.playing)&&je()});l.changed.listen(je);let Tt=new IntersectionObserver(Y=>{Pt=Y[Y.length-1].isIntersecting,e.setInSight(l,Pt),je()});return Tt.observe(Q),Fi(je,a.signal),ls(c.element,l,Ct,a.signal),Ct(),t.append(Q),()=>{a.abort(),vn(),Tt.disconnect(),e.setInSight(l,!1),cancelAnimationFrame(Ae),Q.remove()}}var Vr="sparselife-frame-1";function be(t,e){t?.postMessage({[Vr]:e},"*")}function jr(t){addEventListener("message",({data:e,source:o})=>{e?.[Vr]&&t(e[Vr],o)})}function Gl(t,e){let o=JSON.stringify({method:e>0?"next":"prev",args:[]});t===window?dispatchEvent(new MessageEvent("message",{data:o})):t.postMessage(o,"*")}var Vl={ArrowRight:1,ArrowDown:1,ArrowLeft:-1,ArrowUp:-1},mm="input[type='text'], textarea, select, dialog";function qr(){parent.focus(),be(parent,{kind:"release"})}function Kr(t){qr(),Gl(parent,t)}function jl(t){let e=!1,o={capture:!0};addEventListener("keyup",({key:r})=>e||=r==="Tab",o),addEventListener("pointerdown",()=>e=!1,o);let n=r=>{let{key:i,ctrlKey:s,metaKey:a,altKey:l,shiftKey:c}=r;!(i in Vl)||s||a||l||c||!t()||e||r.composedPath()[0].closest(mm)||(r.preventDefault(),r.stopPropagation(),document.fullscreenElement&&document.exitFullscreen(),Kr(Vl[i]))};addEventListener("keydown",n,o)}function on(t,e,o=[]){let n=`sparselife-draft-1 ${location.pathname.replace(/index\.html$/,"")} `,r=o.indexOf(e),i=n+JSON.stringify([Date.now(),r,e]),s=[];try{s=Object.keys(localStorage).filter(l=>l.startsWith(n)).flatMap(l=>{let[c,d,m]=JSON.parse(l.slice(n.length)),p=r>=0&&!o.includes(m)&&Math.min(d,o.length-1)===r;return m===e||p?{key:l,time:c,text:localStorage[l]}:[]}).sort((l,c)=>c.time-l.time)}catch{}t.found(s);let a=l=>l.preventDefault();return{save(l){removeEventListener("beforeunload",a);try{l===null?localStorage.removeItem(i):localStorage.setItem(i,l);for(let{key:c}of s.slice(4))localStorage.removeItem(c);t.saved(!0)}catch{l!==null&&addEventListener("beforeunload",a),t.saved(!1)}},discard(l){s.some(c=>c.key===l)&&localStorage.removeItem(l)}}}function Zt(t){let e=ArrayBuffer.isView(t)?new DataView(t.buffer,t.byteOffset,t.byteLength):new DataView(t),o=(p,u)=>new Uint8Array(e.buffer,e.byteOffset+p,u).slice(),n=e.getUint32(0,!0),{grid:r,replayable:i,info:s,moments:a,...l}=JSON.parse(new TextDecoder().decode(o(4,n))),c=()=>{let p=new J(o(4+n,64),r?io(r):null),u={at:4+n+64},h=b=>{let w=o(u.at,b.columns*b.rows);return u.at+=w.length,{...b,densities:w}},[g,y=g]=a.map(({remote:b,...w})=>({...w,rule:p,info:s,cells:hm(e,u),remote:b&&{...b,population:BigInt(b.population),pictures:b.pictures.map(h),islands:b.islands&&{count:b.islands.count,shown:b.islands.shown.map(v=>({...v,pictures:v.pictures.map(h)}))}}}));return{pattern:g,start:y,replayable:i}},[{generation:d,remote:m}]=a;return{...l,generation:d,streamed:m!==void 0,board:c}}function hm(t,e){let o=t.getUint32(e.at,!0),n=e.at+4,r=n+16*o;e.at=r+8*o;let i=new Map;for(let s=0;s<o;s++){let a=2*t.getFloat64(n+16*s,!0),l=2*t.getFloat64(n+16*s+8,!0);for(let c of[0,1]){let d=t.getInt32(r+8*s+4*c,!0);if(d===0)continue;let m=[new Int32Array(32),new Int32Array(32)];for(let p=0;p<32;p++)(d>>>p&1)!==0&&(m[0][p]=t.getInt32(e.at,!0),m[1][p]=t.getInt32(e.at+4,!0),e.at+=8);m.forEach((p,u)=>{let h={x:a+u,y:l+c,rows:p};p.some(Boolean)&&i.set(j(h.x,h.y),h)})}}return new M(i)}var Mt=k.pageHistoryBytes,ql=250,fm=500,bm=1e3,Et=({cells:t})=>t.tiles.size*fm+bm,nn=class{constructor(e){this.limit=e}limit;used=0;#e=new Set;take({pattern:e,start:o},{overhead:n=0,force:r=!1}={}){let i=[...new Set([e,o])].filter(a=>!this.#e.has(a)),s=i.reduce((a,l)=>a+Et(l),n);if(s>0&&this.used+s>this.limit&&!r)return!1;this.used+=s;for(let a of i)this.#e.add(a);return!0}};var gm=512,L=t=>t.pattern.generation,Wr=class{constructor(e,o){this.first=e;this.previous=o}first;previous;*andEarlier(){for(let e=this;e;e=e.previous)yield e}},rn=class{#e=[];#t=0;nearest(e,o){let n=e.first;for(let[r,i]of this.#e){let s=L(r)>L(n);i===e.first&&s&&L(r)<=o&&(n=r)}return n}add(e,o){this.#e.push([o,e.first]),this.#t+=Et(o.pattern),(this.#e.length>gm||this.#t>Mt/4)&&this.#o(L(o))}#o(e){let o=new Map;for(let r of this.#e.sort(([i],[s])=>L(s)-L(i))){let i=L(r[0])-e,s=Math.floor(4*Math.log2(Math.abs(i)+1));o.set(Math.sign(i)*s,r)}this.#e=[...o.values()];let n=()=>this.#e.reduce((r,[i])=>r+Et(i.pattern),0);for(;n()>Mt/8;)this.#e=this.#e.filter((r,i)=>i%2);this.#t=n()}},sn=class t{constructor(e,o,n,r,i){this.board=e;this.segment=o;this.latest=n;this.last=r;this.checkpoints=i}board;segment;latest;last;checkpoints;static of(e,o,n=null){let r=new Wr(e,n);return new t(e,r,r,L(e),o)}get firstBoard(){return this.#e(-1).first}get first(){return L(this.firstBoard)}restarted(e){return this.first===this.last&&this.board.start===this.board.pattern&&Hs(this.board,e)?this:t.of(e,this.checkpoints)}edited(e){if(e===this.board)return this;let o=L(e),n=this.#e(o-1),r=L(n.first)<o&&o<=L(this.board);return t.of(e,this.checkpoints,r?n:null)}advanced(e){let o=L(e);if(o===L(this.board))return this;let{segment:n,latest:r,last:i,checkpoints:s}=this;return s.add(n,e),this.#e(o)===n?new t(e,n,r,Math.max(i,o),s):new t(e,n,n,o,s)}near(e){let o=this.#e(e),n=this.checkpoints.nearest(o,e),r=L(this.board);if(L(n)<=r&&r<=e)return this;let i=Math.max(this.last,L(n));return new t(n,o,this.latest,i,this.checkpoints)}repaired(){let{board:e,segment:o,checkpoints:n}=this;return[...this.latest.andEarlier()].includes(o)?this:new t(e,o,o,L(e),n)}#e(e){let o=this.latest;for(;o.previous&&L(o.first)>e;)o=o.previous;return o}};function ym(t,e){let o=1;for(;o*k.chartPoints<e-t;)o*=2;let n=[t];for(let r=t-t%o+o;r<e;r+=o)n.push(r);return e>t?[...n,e]:n}var an=class{#e=new Map;#t;count(e,o){let{first:n,last:r,checkpoints:i}=e,s=ym(n,r),a=[...e.latest.andEarlier()],l=a.slice(0,-1).map(p=>L(p.first)),c=this.#e;this.#e=new Map;for(let p of s){for(;a.length>1&&l[a.length-2]<=p;)a.pop();let u=a[a.length-1],h=c.get(p);if(h?.[0]===u.first)this.#e.set(p,h);else if(performance.now()<o){let g=this.#o(i.nearest(u,p),u.first,p,o);if(L(g)<p)continue;this.#e.set(p,[u.first,Number(Ee(g.pattern))])}}let d=[...this.#e].map(([p,[,u]])=>[p,u]),m=d.length===s.length;return{first:n,last:r,edits:l.slice(0,k.chartPoints),points:d,complete:m}}#o(e,o,n,r){let[i,s=e]=this.#t??[],a=L(e)<L(s)&&L(s)<=n;for(i===o&&a&&(e=s);L(e)<n&&performance.now()<r;)e=ke(e,{kind:"advance",to:L(e)+1});return this.#t=[o,e],e}};var ln=class{constructor(e){this.board=e}board;#e=null;#t=null;#o=0;#n=0;set running(e){e!==(this.#e!==null)&&(this.#e!==null&&cancelAnimationFrame(this.#e),this.#e=e?requestAnimationFrame(this.#r):null,this.#t=null,this.#o=1,this.#n=this.board.generation())}#r=e=>{this.#e=requestAnimationFrame(this.#r);let o=Math.min(this.board.speed(),Number.MAX_SAFE_INTEGER),n=(e-(this.#t??e))/1e3;this.#t=e,this.board.generation()>this.#n?this.#o=0:this.#o=Math.min(this.#o+n*o,1+.25*o);let r=performance.now()+12;for(;this.#o>=1;){let i=this.board.advance(Math.floor(this.#o));if(this.#o-=i,i===0||performance.now()>r)break}this.#n=this.board.generation()}};var wm=2,vm=50,cn=class{constructor(e,o,n){this.replica=e;this.sender=o;this.owner=n}replica;sender;owner;destination=null;#e={isPlay:!0};#t=!1;#o=null;#n=new ln({speed:()=>this.destination===null?this.owner.view().speed:1/0,generation:()=>this.#a(),advance:e=>this.#l(e)});get replayed(){return this.#o&&L(this.#o.board)}setShown(e){this.#t=e,!e&&this.owner.view().playing&&this.stop(),this.#r()}#r(){let e=this.destination!==null&&this.replica.alone;this.#n.running=(this.owner.view().playing||e)&&this.#t}beginRun(){this.#e={isPlay:!0}}step(){this.destination!==null&&this.stop(),this.replica.asked?this.owner.submit([{kind:"step"}],{urgent:!0}):this.#p(this.#s+1,{urgent:!0})}back(){let e=(this.#o&&this.destination)??this.#s;this.stop(),this.replica.alone?this.goTo(Math.max(e-1,this.replica.past.first)):this.owner.submit([{kind:"back"}],{urgent:!0})}goTo(e,{cancellable:o=!0,action:n={}}={}){this.stop();let{first:r}=this.replica.past;if(e<r){this.owner.tell(`Cannot go back to generation ${e}: the timeline begins at generation ${r}.`);return}this.owner.tell(""),this.#e=n;let{history:i}=this.replica;if(i&&e<this.#s)this.#o=i.now.near(e);else if(!this.owner.submit([{kind:"seek",to:e}],{urgent:!0,action:n}))return;(i||o)&&(this.destination=e);let s=performance.now()+vm;for(;i&&this.destination!==null&&performance.now()<s;)this.#l(1);this.#r()}stop(){let e=this.destination===null?"advance":"seek";[this.destination,this.#o]=[null,null],this.replica.cancel(e)&&this.sender.edited({urgent:!0}),this.#r()}get#s(){return this.replica.board.pattern.generation}#a(){let{asked:e}=this.replica;return Math.max(this.#s,e?.kind==="advance"?e.to:0)}#l(e){if(this.#o)return this.#i(this.#o);let{generation:o,remote:n}=this.replica.board.pattern;o===this.destination&&this.owner.pause();let{playing:r,speed:i}=this.owner.view();if(!r&&this.destination===null||this.replica.asked||this.#c(i))return 0;let{alone:s,stepper:a}=this.replica,l=!s&&(n||a||i>k.predictedSpeed),c=l?2**Math.floor(Math.log2(e)):1,d=Math.min(o+c,Math.max(o+1,Number.MAX_SAFE_INTEGER)),m={urgent:!1,predict:!l,action:this.#e};return this.#p(d,m)?c:0}#i(e){let{board:o}=e;try{if(L(o)!==this.destination){let n=L(o)+1;return this.#o=e.advanced(ke(o,{kind:"advance",to:n})),this.owner.changed(),1}this.replica.history?.travel(e,this.#e)}catch(n){this.owner.tell(`Cannot go back: ${n.message}.`)}return this.owner.pause(),0}#c(e){let o=this.#s-this.replica.confirmed,n=Math.max(1,wm*e);return this.replica.waiting&&this.sender.answering&&o>=n}#p(e,o){let n=this.owner.submit([{kind:"advance",to:e}],{...o,refusal:"Paused"});return n||this.owner.pause(),n}};var dn=class{#e=new Map;ask(e){let[o]=crypto.getRandomValues(new Uint32Array(1));return new Promise((n,r)=>this.#e.set(o,{question:e,resolve:n,reject:r}))}send(e){for(let[o,n]of this.#e){let{question:r}=n;n.question=null,r&&e({number:o,question:r})}}receive({number:e,answer:o,refusal:n}){let r=this.#e.get(e);this.#e.delete(e),n===void 0?r?.resolve(o):r?.reject(new Error(n))}rejectAll(e){for(let o of[...this.#e.keys()])this.receive({number:o,refusal:e})}};var pn=class{now;#e;#t=[];#o;#n=0;constructor(e,o=[]){let n=new rn;this.now=Ur(e,n),this.#e=o.map(r=>({timeline:Ur(r,n),view:{}}))}get past(){let{first:e,last:o}=this.now;return{first:e,last:o,undo:this.#e.length,redo:this.#t.length}}apply(e,o){let{kind:n,view:r={}}=e[0]??{},i=n==="advance"||n==="seek";this.#r(e.reduce(xm,this.now),o,i?null:r)}restartAt(e,o){e!==this.now.board&&this.#r(Ur(e,this.now.checkpoints),{},o)}travel(e,o){this.#r(e,o,null)}reverse(e,o){let[n,r]=e==="undo"?[this.#e,this.#t]:[this.#t,this.#e],i=n.pop();if(!i)return{};let s=Object.entries(o).filter(([a])=>a in(i.view??{}));return r.push({timeline:this.now,view:i.view&&Object.fromEntries(s)}),this.now=i.timeline.repaired(),this.#o=void 0,i.view??{}}#r(e,o,n){let r=this.now;if(e===r)return;let i=o===this.#o&&this.#e.at(-1);i?n&&(i.view={...n,...i.view}):this.#e.push({timeline:r,view:n}),e.latest===r.latest&&e.last===r.last||(this.#t=[]),this.#o=o,this.now=e,this.#n+=Et(e.board.pattern),this.#n>Mt*3/4&&this.#s(new nn(Mt/2))}#s(e){let{now:o}=this,n=(a,l)=>e.take(a.timeline.board,{overhead:ql,force:l<k.keptSteps});e.take(o.board,{force:!0});for(let a of o.latest.andEarlier())if(e.take(a.first,{force:!0}),a===o.segment)break;let r=[this.#e,this.#t].map(a=>{let l=[...a].reverse(),c=l.findIndex((d,m)=>!Kl(l,m)&&!n(d,m));return c<0?l:l.slice(0,c)}),i=new Set,s=[o,...r.flat().map(a=>a.timeline)];for(let a of s.flatMap(({latest:l,segment:c})=>[l,c]))for(let l of a.andEarlier()){if(i.has(l))break;i.add(l),l.previous&&!e.take(l.previous.first)&&(l.previous=null)}[this.#e,this.#t]=r.map(a=>a.filter((l,c)=>!Kl(a,c)||n(l,c)).reverse()),this.#n=e.used}};function Kl(t,e){return t[e].view===null&&t[e+1]?.view===null}function xm(t,e){if(!rr(e))return e.kind==="seek"?t.near(e.to):t;let o=ke(t.board,e);return e.kind==="advance"?t.advanced(o):e.kind==="load"?t.restarted(o):t.edited(o)}function Ur(t,e){let{start:o,replayable:n}=t,r=n&&!o.remote&&o.generation<L(t);return sn.of(r?Te(o):t,e).advanced(t)}var Sm=1e3,km=200,un=class{page=crypto.getRandomValues(new Uint32Array(3)).join("-");confirmed;history=null;stepper;#e;#t=[];#o=0;#n=new WeakMap;#r;#s;#a=!1;constructor(e){this.#e=e.board(),this.confirmed=e.generation,this.#r=e.revision,this.#s=e.past,this.stepper=e.stepper??null}get board(){return this.history?.now.board??this.#e}get waiting(){return this.#t.length>0}disconnect(){let e=this.#t.filter(({action:o,predicted:n},r)=>n&&o!==this.#t[r-1]?.action);this.history??=new pn(this.board,e.map(({before:o})=>o)),this.#t=[],this.stepper=null}get alone(){return this.history!==null}get past(){if(this.history)return this.history.past;let{first:e,last:o,undo:n,redo:r}=this.#s,{generation:i}=this.board.pattern,s=this.#t.filter(({edit:l})=>l.kind!=="click").length,a=this.#t.filter(({edit:l})=>l.kind==="undo").length;return{first:Math.min(e,i),last:Math.max(o,i),undo:n+s,redo:r+a}}get asked(){return this.#t.findLast(({predicted:e})=>!e)?.edit}submit(e,o={},n=!0){if(this.history){this.history.apply(e,o);return}let r=n&&e.every(s=>this.#l(s)),i=r?e.reduce(ke,this.board):this.board;this.#i(e,o,r),this.#e=i,this.#a||=!r}cancel(e){let o=this.#t.at(-1);return o?.edit.kind!==e||o.predicted||o.edit.kind==="advance"&&o.edit.to===0?!1:(this.submit([{kind:"advance",to:0}],o.action,!1),!0)}outbox(){let e=k.messageBytes-Sm,o=[];for(let{edit:n,bytes:r}of this.#t){if(e-=r,e<0)break;o.push(n)}return o}receive(e){if(e.revision<this.#r)return;let o=e.writers[this.page]?.applied??0,n=Object.entries(e.writers).filter(([a])=>a!==this.page),r=Math.max(...n.map(([,a])=>a.changed)),i=Math.max(...n.map(([,a])=>a.replaced));this.#t=this.#t.filter(({edit:a})=>a.number>o&&!(a.kind==="advance"&&a.seen<i)),this.stepper=e.stepper??null;let s=e.streamed||this.board.pattern.remote;(r>this.#r||this.#a||s)&&this.#c(e.board()),this.#r=e.revision,this.#s=e.past,this.confirmed=e.generation}#l(e){return ir(this.board,e)&&!(this.stepper&&e.kind==="advance")}#i(e,o,n){let r=this.#n.get(o)??this.#o+1;this.#n.set(o,r);let i=this.#t.at(-1),s=p=>p==="advance"||p==="seek",a=i?.action===o&&s(i.edit.kind)&&s(e[0]?.kind),l=a?i.before:this.board,c={seen:this.#r,action:r,play:o.isPlay},d=e.map(p=>{let u={...p,...c,number:++this.#o};return{edit:u,action:o,bytes:JSON.stringify(u).length+1,predicted:n,before:l}}),m=this.#t.slice(0,a?-1:void 0).concat(d);if(m.reduce((p,{bytes:u})=>p+u,0)>k.backlogBytes)throw new RangeError("too many edits are waiting for Python, which is busy or gone");this.#t=m}#c(e){let o=performance.now()+km;this.#e=e,this.#a&&=this.waiting;for(let n of this.#t){let{edit:r}=n;if(n.predicted&&=this.#l(r),this.#a||=!n.predicted,!!n.predicted)try{r.kind==="advance"?this.#p(r.to,o):this.#e=ke(this.board,r)}catch{this.#a=!0}}}#p(e,o){for(;this.board.pattern.generation<e;){if(performance.now()>o)throw new RangeError("too far ahead to replay");this.#e=ke(this.board,{kind:"advance",to:this.board.pattern.generation+1})}}};var mn=class{constructor(e,o){this.replica=e;this.send=o}replica;send;watched=!0;#e=0;#t=0;#o=0;#n=-1/0;#r=null;#s;#a=1/0;get answering(){return this.#r===null||performance.now()-this.#r<1500}edited({urgent:e}){e?this.#i(40):this.#i(this.#r===null?this.#l:1e3)}receive(e){let{attempt:o=0,applied:n=0}=e.writers[this.replica.page]??{},r=o>=this.#e;r||!this.replica.waiting?this.#r=null:o>this.#o&&(this.#r=performance.now()),this.#o=o,this.replica.waiting?r&&this.#i(n<this.#t?40:this.#l):this.stop()}flush(){if(this.stop(),!this.replica.waiting)return;this.#n=performance.now(),this.#r??=this.#n,this.#i(1e3);let e=this.replica.outbox();this.#t=e[e.length-1].number,this.send({page:this.replica.page,attempt:++this.#e,edits:e})}stop(){clearTimeout(this.#s),this.#a=1/0}get#l(){return this.watched||this.replica.asked?40:800}#i(e){let o=this.#n+e,n=o-performance.now();n<=0?this.flush():o<this.#a&&(this.stop(),this.#a=o,this.#s=setTimeout(()=>this.flush(),n))}};var Mm=5e3,Em=20,Wl="That needs Python, and this board has no kernel.",$t=class{changed=new rt;view;fitRequest=0;notice="";orphaned=!1;stopBoards=[];#e;#t;#o=null;#n={};#r="";#s;#a;#l=-1/0;#i;#c;#p=new Map;#u=new Set;#d;#y=new an;#m=new dn;constructor(e,o,n){this.view=o,this.#e=n,this.#s=e.notices,this.#a=e.writers.python?.replaced??0,this.#t=e.saveError,this.#i=new un(e),this.#c=new mn(this.#i,r=>{this.#e?.sendEdits(r),this.stalled&&this.#w(),this.changed.emit()}),this.#d=new cn(this.#i,this.#c,{view:()=>this.view,submit:(r,i)=>this.#h(r,i),tell:r=>this.tell(r),pause:()=>this.pause(),changed:()=>this.changed.emit()}),n||this.#i.disconnect()}get board(){return this.#i.board}get pattern(){return this.#i.board.pattern}get original(){let{start:e}=this.board,n=e.generation===this.past.first?e:this.#i.history?.now.firstBoard.pattern;return n&&!n.remote?n:null}get saveError(){return this.#t??""}get stepper(){return this.#i.stepper}get canStartOver(){return this.hasKernel&&this.view.editable&&typeof this.#t=="string"}get hasKernel(){return this.#e!==null}get stalled(){return this.#i.waiting&&!this.#c.answering}get destination(){return this.#d.destination}get replayed(){return this.#d.replayed}get running(){return this.view.playing||this.destination!==null}get arriving(){return this.destination!==null||!this.view.playing&&this.#i.asked!==void 0}get past(){return this.#i.past}get canGoBack(){return this.pattern.generation>this.past.first||this.arriving}get canUndo(){return this.view.editable&&this.past.undo>0}get canRedo(){return this.view.editable&&this.past.redo>0}edit(e){if(!this.view.editable&&e.some(({kind:c})=>c!=="reset"&&c!=="advance"))return this.tell("This board can be played, but not changed."),!1;this.#d.stop(),this.#d.beginRun();let{selection:o,center:n,zoom:r}=this.view,s=["load","file","startOver"].includes(e[0]?.kind)?{selection:o,center:n,zoom:r}:{selection:o},a=e[0]?.kind==="file"?e.length-1:0,l=e.map((c,d)=>d===a?{...c,view:s}:c);return this.#h(l,{urgent:!0})}click(e,o){this.#h([{kind:"click",cell:e}],{urgent:!0,action:o?this.#n:{}})}startOver(){!this.canStartOver||!this.edit([{kind:"startOver"}])||this.setView({playing:!1,selection:null})}group(){let e={};return this.#o=e,()=>{this.#o===e&&(this.#o=null)}}undo(){this.canUndo&&this.#b("undo")}redo(){this.canRedo&&this.#b("redo")}async chart(){let{history:e}=this.#i;return e?this.#y.count(e.now,performance.now()+Em):this.ask({kind:"chart"})}ask(e){let o=this.#m.ask(e);return this.#f(),o}step(){this.setView({playing:!1}),this.#d.step()}back(){this.setView({playing:!1}),this.#d.back()}goTo(e){this.setView({playing:!1}),this.#d.goTo(e)}toStart(){this.goTo(this.past.first)}scrub(e){this.setView({playing:!1}),this.#d.goTo(e,{cancellable:!1,action:this.#o??{}})}get stopAskedFor(){let{asked:e}=this.#i;return e?.kind==="stop"?e.index:this.view._tour?.shown??0}goToStop(e){let{_tour:o,center:n,zoom:r}=this.view;this.#d.stop(),this.#d.beginRun(),this.hasKernel?this.#h([{kind:"stop",index:e}],{urgent:!0}):!o||!this.stopBoards[e]?this.tell(Wl):(this.#i.history?.restartAt(this.stopBoards[e],{center:n,zoom:r}),this.setView({...o.stops[e].view,_tour:{...o,shown:e,fitRequest:1}}),this.receiveFitRequest(1))}pause(){this.#d.stop(),this.setView({playing:!1})}setView(e,o){(e.center||e.zoom)&&(this.fitRequest=0),e.playing&&(this.notice=""),this.receiveView(e),this.#e?.sendView(e,o)}setPrediction(e){this.#e&&this.#c.flush(),this.#e?.sendPrediction(e)}tell(e){this.notice=e,this.changed.emit()}setShown(e,o){o?this.#p.set(e,o):this.#p.delete(e),this.#d.setShown(this.#p.size>0),this.#g()}setInSight(e,o){o?this.#u.add(e):this.#u.delete(e),this.#c.watched=this.#u.size>0}receiveFrame(e){let o=Ee(this.pattern);this.#i.receive(e),this.#i.asked||(this.#d.destination=null),this.#g();let n=e.writers.python?.replaced??0;n>this.#a&&this.notice!==e.notice&&(this.notice=""),this.#a=n;let r=k.playPopulation;this.view.playing&&o<=r&&Ee(this.pattern)>r&&(this.pause(),this.notice=`Paused: the population has passed ${r.toLocaleString("en")} cells. Play goes on from here.`),this.#c.receive(e),e.notices>this.#s&&(this.notice=e.notice),this.#s=e.notices,this.#t=e.saveError,this.#f(),this.changed.emit()}receiveReply(e){this.#m.receive(e)}reconnect(){this.#m.rejectAll("The connection to Python was lost. Try again.")}receiveView(e){let o=this.view.playing&&e.playing===!1,n=!this.view.playing&&e.playing,r=this.view.playing&&(e.speed??1/0)<this.view.speed;this.view={...this.view,...e},(o||r||e.playing)&&this.#d.stop(),n&&this.#d.beginRun(),o&&this.#c.flush(),this.changed.emit()}receiveFitRequest(e){this.fitRequest=e,this.changed.emit()}loseKernel(){this.#e=null,this.orphaned=!0,this.#i.disconnect(),this.#c.stop(),this.#f(),this.destination!==null&&this.goTo(this.destination),this.changed.emit()}close(){this.#p.clear(),this.#d.setShown(!1),this.#c.stop()}#b(e){this.pause(),this.notice="";let{history:o}=this.#i;o?this.setView(o.reverse(e,this.view)):this.#h([{kind:e}],{urgent:!0})}#w(){performance.now()<this.#l+Mm||(this.#l=performance.now(),this.#e?.isGone()&&this.loseKernel())}#f(){let e=this.#e;if(!e)this.#m.rejectAll(Wl);else if(this.running||!this.#i.waiting)try{this.#m.send(o=>e.sendQuestion(o))}catch{this.loseKernel()}}#g(){if(!this.pattern.remote||this.#p.size===0)return;let e=[...this.#p.values()],o=r=>Math.ceil(Math.max(...e.map(i=>i[r]))),n=[o("width"),o("height")];`${n}`!==this.#r&&this.#e?.sendSize(n),this.#r=`${n}`}#h(e,o){let n=this.#o??o.action??{};try{this.#i.submit(e,n,o.predict)}catch(r){return this.tell(`${o.refusal??"That was refused"}: ${r.message}.`),!1}return n!==this.#n&&!n.isPlay&&(this.notice=""),n.isPlay||(this.#n=n),this.#c.edited(o),this.changed.emit(),!0}};function hn(t){let e=new Blob([Uint8Array.from(atob(t),o=>o.charCodeAt(0))]);return new Response(e.stream().pipeThrough(new DecompressionStream("gzip")))}function Ul(t){let e=new Blob([t]).stream().pipeThrough(new CompressionStream("gzip"));return new Response(e).arrayBuffer()}var fn=(t,e)=>t.getElementById(e)?.textContent??"";var Jr="#board=",Xr=8e3,Yr=(t,e)=>o=>typeof o=="number"&&t<=o&&o<=e,Zr=t=>e=>t.includes(e),bn=Zr([!0,!1]),$m={center:t=>Array.isArray(t)&&t.length===2&&t.every(Yr(-4503599627370496-1,4503599627370496+1)),zoom:Yr(k.zoom[0],k.zoom[1]),speed:Yr(k.speed[0],k.speed[1]),panel:Zr([null,"explain","rule","patterns","chart"]),stage:Zr(fe),bits:bn,follow:bn,islands:bn,changes:bn};function Yl(t){let e=Object.entries($m).filter(([o,n])=>n(t[o]));return Object.fromEntries(e.map(([o])=>[o,t[o]]))}function gn(t,e=1/0){let o={cells:k.playPopulation,tiles:e};return Eo(new TextEncoder().encode(t),o).pattern}var Qr=(t,e)=>JSON.stringify({rle:t,view:Yl(e),stop:e._tour?.shown});function ei(t,e){let{rle:o,view:n,stop:r}=JSON.parse(t);return{pattern:gn(o,e),view:Yl(n),stop:Number(r??0)}}async function Xl(t,e){let o=new Uint8Array(await Ul(Qr(pe(t),e)));if(o.length>Xr)return null;let n=btoa(String.fromCharCode(...o)),r=Jr+n.replaceAll("+","-").replaceAll("/","_").replace(/=/g,"");return r.length>Xr?null:location.href.split("#")[0]+r}var yn=()=>location.hash.startsWith(Jr);async function Zl(){if(location.hash.length>Xr)throw new RangeError("The link is too long.");let t=location.hash.slice(Jr.length).replaceAll("-","+").replaceAll("_","/");return ei(await hn(t).text(),k.playTiles)}var Cm=10,ti=`
`,wn=class{constructor(e,o){this.session=e;this.#t=this.#n=e.board.start,this.#e=o({found:n=>{this.#a??=[...n],this.#s=!0,this.#r&&this.#u(),e.changed.emit()},saved:n=>{this.#s=n,n&&this.#l&&this.#e.discard(this.#l.key),e.changed.emit()}}),e.changed.listen(()=>this.#p()),addEventListener("pagehide",()=>this.#i&&this.#d())}session;#e;#t;#o;#n;#r=!1;#s=!1;#a=null;#l;#i;#c=0;get atRisk(){return this.#r&&!this.#s}get offer(){let[e]=this.#a??[];return!e||!this.session.view.editable?null:{time:e.time,hasOriginal:e.text.includes(ti)}}restore(e){let{session:o}=this,[n]=this.#a??[],[r,i]=n.text.split(ti);try{let{pattern:s,view:a,stop:l}=ei({edited:r,original:i}[e]);if(o.stopBoards[l]&&o.goToStop(l),!o.edit(ko(s)))return;let{center:c=o.view.center,zoom:d=o.view.zoom}=a;this.#a=[],i||(this.#l=n),o.setView({center:c,zoom:d,playing:!1,selection:null})}catch(s){o.tell(`Your earlier changes could not be read. ${s.message}`)}}discard(){let e=this.#a?.shift();e&&this.#e.discard(e.key),this.session.changed.emit()}#p(){let{board:e,past:o}=this.session,{generation:n}=this.#n,r=e.start.generation<n&&n<=o.last,i=this.session.stopBoards.some(({start:s})=>s===e.start);e.start===this.#n||r||i||(this.#n=e.start,this.#u())}#u(){this.#i??=setTimeout(()=>this.#d(),this.#c-performance.now())}#d(){let e=performance.now();this.#i=void 0,this.#o??=pe(this.#t);let{original:o,view:n}=this.session,r=[this.#n];o&&o.generation<this.#n.generation&&r.push(o);let i=r.map(pe).filter(s=>s!==this.#o);this.#r=i.length>0,this.#e.save(i.map(s=>Qr(s,n)).join(ti)||null),this.session.changed.emit(),this.#c=e+Cm*(performance.now()-e)}};async function oi(t,e,o,n){let{view:r,fit:i,copied:s,stopFrames:a}=JSON.parse(fn(t,"opening")),l=await Jl(fn(t,"frame")),c=n?Te(n.pattern):s?Bm(s):l.board(),d=n?Am(r,n):r,m=new $t({...l,board:()=>c},d,null),p=await Tm(t);m.stopBoards=a.map(h=>p[h]);let u={name:e,autosave:new wn(m,o),html:()=>Lm(t,m,a)};return{session:m,page:u,fit:i&&!n?.view.zoom}}async function Pm(t,e,o){let{session:n,page:r,fit:i}=await oi(e,o,s=>on(s,o));return i&&n.receiveFitRequest(1),kt(t,n,{page:r})}var Jl=async t=>Zt(await hn(t).arrayBuffer());async function Tm(t){let e=fn(t,"stops").split(" ").filter(Boolean);return(await Promise.all(e.map(Jl))).map(o=>o.board())}function Am(t,{view:e,stop:o}){let n=t._tour?.stops[o]?{...t._tour,shown:o}:t._tour;return{...t,playing:!1,selection:null,...e,_tour:n}}function Bm({pattern:t,start:e,replayable:o}){let n=gn(t);return{pattern:n,start:e?gn(e):n,replayable:o}}function Lm(t,{board:e,view:o},n){let{pattern:r,start:i,replayable:s}=e,a={pattern:pe(r),start:i===r?null:pe(i),replayable:s},l={view:o,fit:!1,stopFrames:n,copied:a},c=t.documentElement.cloneNode(!0);for(let d of c.querySelectorAll(".sparselife, #unpacked"))d.remove();return c.removeAttribute("data-theme"),c.querySelector("body")?.removeAttribute("style"),c.querySelector("#opening")?.replaceChildren(JSON.stringify(l).replaceAll("<","\\u003c")),`<!doctype html>
${c.outerHTML}
`}var Rm="This link is damaged or cut short, so the page shows its own pattern. Ask for the link again.";async function ec(){let t=parent!==window,e=location.protocol==="about:",o=e?zm:u=>on(u,""),n=yn()?await Zl().catch(()=>{}):void 0,{session:r,page:i,fit:s}=await oi(document,Om(),o,n);yn()&&!n&&r.tell(Rm),e||(i.link=()=>Xl(r.pattern,r.view)),addEventListener("hashchange",()=>yn()&&location.reload());let a=!1,l=u=>{a?be(parent,{kind:"declined",direction:u}):Kr(u)},c=document.querySelector("meta[name=author]")?.content??"",d=u=>{s&&r.receiveFitRequest(1);let h=document.querySelector("main")??document.body;return kt(h,r,{fill:u,page:i,heading:{title:document.title,author:c,framed:t},alone:!0,passToDeck:t?l:void 0})},m=d(!0);if(addEventListener("keydown",u=>{u.target===document.body&&Ql(u)?u.preventDefault():u.key==="Escape"&&t&&qr()}),!t)return;let p=!1;jl(()=>p),jr((u,h)=>{h===parent&&(u.kind==="hello"&&be(parent,{kind:"ready"}),u.kind==="scheme"&&(document.documentElement.dataset.theme=u.scheme),u.kind==="density"&&(p=!0,Object.assign(window,{devicePixelRatio:u.ratio}),r.changed.emit()),u.kind==="flow"&&document.body.style.height!=="auto"&&(m(),d(!1),Im()),u.kind==="turn"&&(a=!0,Ql({key:u.direction>0?"PageDown":"PageUp",bubbles:!0}),a=!1))}),be(parent,{kind:"ready"})}function Om(){let[,t="index"]=/([^/]+)\.html?$/i.exec(location.pathname)??[],e=new URLSearchParams(`name=${t.replace(/[+&]/g,encodeURIComponent)}`);return t==="index"?document.title:`${e.get("name")}`}function Ql(t){return document.querySelector(".sparselife")?.shadowRoot?.querySelector(".board canvas")?.dispatchEvent(new KeyboardEvent("keydown",t))===!1}function Im(){document.body.style.height="auto";let t=()=>{let e=Math.ceil(document.body.getBoundingClientRect().height);e>0&&!document.fullscreenElement&&be(parent,{kind:"height",pixels:e})};new ResizeObserver(t).observe(document.body),t()}var zm=t=>(jr((e,o)=>{o===parent&&(e.kind==="hello"&&be(parent,{kind:"open-drafts"}),e.kind==="drafts"&&t.found(e.drafts),e.kind==="saved"&&t.saved(e.succeeded))}),be(parent,{kind:"open-drafts"}),{save:e=>be(parent,{kind:"save",text:e}),discard:e=>be(parent,{kind:"discard",key:e})});function tc(t,e){let o=t.get("_saved_output"),n=[`.jp-OutputArea:has(.sparselife-live-${o}) > :has(.sparselife-saved-${o})`,`.sparselife-saved-${o}:not(.jp-Notebook *)`];e.classList.add(`sparselife-live-${o}`),e.append(f("style",{},`${n} { display: none !important }`))}function oc(t){let e=t.widget_manager?.context?.model?.cells;if(!e||t.get("_restored")===0)return;let o=`sparselife-saved-${t.get("_saved_output")}`;t.on("msg:custom",({savedOutput:n})=>{if(n)for(let{outputs:r}of e)for(let i=0;r&&i<r.length;i++){let s=r.get(i),a=`${s.data["text/html"]}`;a.includes(o)&&a!==n["text/html"]&&s.setData({data:n})}}),t.send({wantsSavedOutput:!0})}var Dm=100,_m=".sparselife-widget { flex: 1 1 auto; min-width: 0; }",Nm={none:!0},nc=t=>JSON.parse(JSON.stringify(t,(e,o)=>o===null?Nm:o));function rc(t,e){let o=t.get(e);return o?.none?null:o}function Hm(t){t?._pending_msgs&&t._handle_status?.({content:{execution_state:"idle"}})}function Fm(t){let e={},o,n=!1,r=l=>{clearTimeout(o),o=void 0,n=!0;for(let[c,d]of Object.entries({...e,...l}))t.set(c,nc(d));n=!1,e={},t.save_changes()},i={sendEdits:l=>r({_outbox:l}),sendSize:l=>r({_size:l}),sendQuestion:l=>t.send(nc(l)),sendPrediction:l=>r({_prediction:{id:Math.random(),cells:l.flat()}}),sendView(l,c){if(c)return r({...l,_fitted:c});if(!l.center)return r(l);Object.assign(e,l),o??=setTimeout(()=>r({}),Dm)},isGone(){try{return t.send({}),!1}catch{return!0}}},s=Object.fromEntries(xn.map(l=>[l,rc(t,l)])),a=new $t(Zt(t.get("_frame")),s,i);a.receiveFitRequest(t.get("_fit")),t.on("change:_frame",()=>a.receiveFrame(Zt(t.get("_frame")))),t.on("change:_fit",()=>a.receiveFitRequest(t.get("_fit")));for(let l of xn)t.on(`change:${l}`,()=>{!n&&!(l in e)&&a.receiveView({[l]:rc(t,l)})});return t.on("comm_live_update",()=>a.loseKernel()),t.on("change:_restored",Hm),t.on("change:_restored",()=>a.reconnect()),t.on("msg:custom",l=>a.receiveReply(l)),{session:a,disconnect(){clearTimeout(o),a.close()}}}var Gm=()=>{let t;return{initialize({model:e}){let o=Fm(e);return t=o.session,oc(e),o.disconnect},render({model:e,el:o}){return o.classList.add("sparselife-widget"),o.append(f("style",{},_m)),tc(e,o),kt(o,t)}}},Vm=Gm;document.documentElement.hasAttribute("data-sparselife-page")&&ec();export{Vm as default,Pm as mountPage};
