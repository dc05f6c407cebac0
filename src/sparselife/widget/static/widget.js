var H=(t,e)=>`${t},${e}`,de=([t,e])=>Math.abs(t)<=4503599627370496&&Math.abs(e)<=4503599627370496,zt=(t,e)=>e[1]-t[1]||t[0]-e[0],io=t=>31-Math.clz32(t&-t);function ne(t){let e=t-(t>>>1&1431655765),o=(e&858993459)+(e>>>2&858993459);return Math.imul(o+(o>>>4)&252645135,16843009)>>>24}function De({rows:t},e){for(let o=0;o<32;o++)for(let n=t[o];n!==0;n&=n-1)e(io(n),o)}function Ye({x:t,y:e,rows:o}){let n=0;for(let r=0;r<32;r++)n|=o[r];return[t*32+io(n),e*32+o.findIndex(Boolean),t*32+31-Math.clz32(n),e*32+o.findLastIndex(Boolean)]}var P=class t{constructor(e){this.tiles=e}tiles;static none=new t(new Map);#e;static of(e){return t.none.with(e,!0)}get population(){if(this.#e===void 0){let e=0;for(let{rows:o}of this.tiles.values())for(let n=0;n<32;n++)e+=ne(o[n]);this.#e=e}return this.#e}get bounds(){let e=null;for(let o of this.tiles.values()){let n=Ye(o);e=e?Dt(e,n):n}return e}has(e,o){let n=this.tiles.get(H(Math.floor(e/32),Math.floor(o/32)));return n?(n.rows[o-n.y*32]>>>e-n.x*32&1)===1:!1}with(e,o){let n=new Map,r;for(let s of e){let[a,l]=[s[0],s[1]],c=Math.floor(a/32),d=Math.floor(l/32);if(r?.x!==c||r.y!==d){let p=H(c,d);r=n.get(p)??{x:c,y:d,rows:this.tiles.get(p)?.rows.slice()??new Int32Array(32)},n.set(p,r)}let m=1<<a-c*32;o?r.rows[l-d*32]|=m:r.rows[l-d*32]&=~m}let i=new Map(this.tiles);for(let[s,a]of n)a.rows.some(Boolean)?i.set(s,a):i.delete(s);return new t(i)}*each(e=o=>o){for(let{x:o,y:n,rows:r}of this.tiles.values())for(let i=0;i<32;i++)for(let s=r[i];s!==0;s&=s-1)yield e([o*32+io(s),n*32+i])}list(e=1/0){let o=[...this.tiles.values()].sort((r,i)=>i.y-r.y||r.x-i.x),n=[];for(let r=0,i=0;r<o.length;r=i){for(;o[i]?.y===o[r].y;)i++;for(let s=31;s>=0;s--)for(let a=r;a<i;a++){let{x:l,y:c,rows:d}=o[a];for(let m=d[s];m!==0;m&=m-1){if(n.length>=e)return n;n.push([l*32+io(m),c*32+s])}}}return n}};function Dt(t,e){return[Math.min(t[0],e[0]),Math.min(t[1],e[1]),Math.max(t[2],e[2]),Math.max(t[3],e[3])]}var pt=(t,e)=>[Math.min(t[0],e[0]),Math.min(t[1],e[1]),Math.max(t[0],e[0]),Math.max(t[1],e[1])],so=([t,e,o,n],[r,i])=>[t+r,e+i,o+r,n+i],ke=([t,e,o,n],[r,i])=>t<=r&&r<=o&&e<=i&&i<=n,Be=(t,e)=>`${t}`==`${e}`;function Z(t,e){let[o,n]=[Math.max(t[0],e[0]),Math.max(t[1],e[1])],[r,i]=[Math.min(t[2],e[2]),Math.min(t[3],e[3])];return o<=r&&n<=i?[o,n,r,i]:null}function ut([t,e,o,n]){return[o-t,n-e].map(i=>BigInt(i)+1n).map(i=>i.toLocaleString("en")).join(" \xD7 ")}var fe=([t,e,o,n],r)=>[t-r,e-r,o+r,n+r];function*Bn([t,e,o,n]){for(let r=e;r<=n;r++)for(let i=t;i<=o;i++)yield[i,r]}function _e(t,e){return t===e||t.population===e.population&&R(t,e).tiles.size===0}function R(t,e){let o=new Map;for(let[n,r]of t.tiles){let i=e.tiles.get(n)?.rows,s=i?r.rows.map((a,l)=>a&~i[l]):r.rows;s.some(Boolean)&&o.set(n,{...r,rows:s})}return new P(o)}function J(t,[e,o,n,r]){let i=a=>a>=32?-1:a<=0?0:~(-1<<a),s=new Map;for(let[a,l]of t.tiles){let[c,d]=[l.x*32,l.y*32],m=i(n+1-c)&~i(e-c);if(m===-1&&d>=o&&d+32-1<=r)s.set(a,l);else{let p=l.rows.map((u,f)=>d+f<o||d+f>r?0:u&m);p.some(Boolean)&&s.set(a,{...l,rows:p})}}return new P(s)}function Ne(t,[e,o]){let[n,r]=[Math.floor(e/32),Math.floor(o/32)],[i,s]=[e-n*32,o-r*32],a=new Map;for(let l of t.tiles.values())for(let[c,d]of Bn([0,0,i&&1,s&&1])){let[m,p]=[l.x+n+c,l.y+r+d],u=H(m,p),f=a.get(u)?.rows??new Int32Array(32),[y,b]=d?[32-s,32]:[0,32-s];for(let g=y;g<b;g++){let w=l.rows[g];f[(g+s)%32]|=c?w>>>32-i:w<<i}f.some(Boolean)&&a.set(u,{x:m,y:p,rows:f})}return new P(a)}function Rn(t,e){let[o,n,r,i]=t.map(a=>Math.floor(a/32)),s=new Map;for(let[a,l]of Bn([o,n,r,i])){let c=new Int32Array(32).map(e);c.some(Boolean)&&s.set(H(a,l),{x:a,y:l,rows:c})}return J(new P(s),t)}var Q=(t,e)=>t.list(e);var I=class extends Error{constructor(o,n){super(o);this.index=n}index};var Bc={p:"plane",t:"torus",k:"Klein bottle",c:"cross-surface",s:"sphere"},Rc=2e9,xi=String.raw`(\d+)(\*?)([+-]\d+)?`,On=class{constructor(e,o,n,r,i){this.kind=e;this.width=o;this.height=n;this.twists=r;this.shifts=i;let[[s,a],[l,c]]=[vi(o),vi(n)];this.bounds=[s,0-c,a,0-l]}kind;width;height;twists;shifts;bounds;get text(){if(this.kind==="sphere")return`S${this.width}`;let e=[this.width,this.height].map((o,n)=>{let r=this.twists[n]&&this.kind==="Klein bottle"?"*":"",i=this.shifts[n];return`${o}${r}${i>0?"+":""}${i||""}`});return this.kind[0].toUpperCase()+e.join(",")}contains([e,o]){let[n,r,i,s]=this.bounds;return n<=e&&e<=i&&r<=o&&o<=s}beyond(e){if(this.contains(e))return e;let[o,n]=e,{kind:r,width:i,height:s,twists:a,shifts:l}=this,[c,d,m,p]=this.bounds,[u,f]=[+(o>m)-+(o<c),+(n<d)-+(n>p)];if(r==="plane"||u&&!i||f&&!s)return null;if(u&&f&&(r==="cross-surface"||r==="sphere"))return[o-u,n+f];let[y,b]=[o-c,p-n];return r==="sphere"?[y,b]=[b-f,y-u]:(f&&(y=a[0]?i-1-y-l[0]:y+f*l[0]),u&&(b=a[1]?s-1-b-l[1]:b+u*l[1])),[i?c+Si(y,i):o,s?p-Si(b,s):n]}copies(e){let o=new Map;for(let n of this.#e(e)){let r=this.beyond(n);for(let i of r?this.#e(r):[]){let s=this.beyond(i);s&&zt(s,e)===0&&o.set(H(...i),i)}}return[...o.values()].sort(zt)}onEdge(e){let[o,n,r,i]=this.bounds;return R(e,J(e,[o+1,n+1,r-1,i-1])).list()}#e([e,o]){let n=[];for(let r=0;r<9;r++){let i=[e-1+r%3,o-1+Math.floor(r/3)];this.contains(i)||n.push(i)}return n}};function Xe(t,e){if(!e||e.kind==="plane")return t;let o=e.onEdge(t).flatMap(n=>e.copies(n));return t.with(o,!0)}var ki=(t,e)=>e?J(t,e.bounds):t;function _t(t,e){let o=e&&t.bounds;if(!e||!o)return null;for(let n of[0,1]){let[r,i,s]=["xy"[n],o[n],o[n+2]],[a,l]=[e.bounds[n],e.bounds[n+2]];if(i>=a&&s<=l)continue;let c=`where ${r} is from ${a} to ${l}`;return`the cells reach ${r} = ${i<a?i:s}, outside the grid ${e.text}, ${c}`}return null}function ao(t){let e=t.toLowerCase().replaceAll(" ","").match(`^([ptkcs])${xi}(?:,${xi})?$`);if(!e)throw new I("a grid is P, T, K, C or S and a size, as in ':T40,30'");let o=Bc[e[1]],[n,r]=[+e[2],+(e[5]??e[2])],i=[!!e[3],!!e[6]],s=[+(e[4]??0),+(e[7]??0)],a=s.some(Boolean);if(Math.max(n,r,...s.map(Math.abs))>Rc)throw new I("a grid's sizes and shifts are at most 2,000,000,000");if(!(n&&r)&&(o!=="plane"&&o!=="torus"||a))throw new I("only a plane or a torus with no shift can have an endless side");if(o==="sphere"&&n!==r)throw new I("a sphere's width and height are the same");if(+i[0]+ +i[1]>+(o==="Klein bottle"))throw new I("only a Klein bottle has a '*', and on one side only");if(s.every(Boolean)||a&&o!=="torus"&&o!=="Klein bottle")throw new I("only a torus or a Klein bottle has a shift, and on one side only");if(o==="Klein bottle"){if(i=[i[0],!i[0]],s[+i[0]])throw new I("a Klein bottle's shift goes on the side with the '*'");s=[+(s[0]!==0&&n%2===0),+(s[1]!==0&&r%2===0)]}else o==="cross-surface"?i=[!0,!0]:a&&(s=[s[0]%n,s[1]%r]);return n||r?new On(o,n,r,i,s):null}var vi=t=>t?[0-Math.floor(t/2),Math.ceil(t/2)-1]:[-4503599627370496,4503599627370496],Si=(t,e)=>(t%e+e)%e;var Nt=t=>[t,...t.islands?.shown??[]].flatMap(({window:e})=>e?[e]:[]);function lo({left:t,bottom:e,columns:o,rows:n,shift:r}){let i=2**r;return[t*i,e*i,(t+o)*i-1,(e+n)*i-1]}function co({left:t,bottom:e,columns:o,shift:n},r){let i=2**n,[s,a]=[t+r%o,e+Math.floor(r/o)];return[s*i,a*i,(s+1)*i-1,(a+1)*i-1]}var Ht={name:"",author:"",comments:[]},Re=({cells:t,remote:e})=>e?.population??t.population,Ze=({cells:t,remote:e})=>e?.bounds??t.bounds,pe=({rule:t},e)=>t.grid?.contains(e)??de(e);function mt({remote:t},[e,o]){let n=([r,i,s,a])=>r<e&&e<s&&i<o&&o<a;return!t||Nt(t).some(n)}var ht=({remote:t})=>!!t&&Nt(t).length===0;function F({cells:t,background:e},o,n){return t.has(o,n)!==e}var we=[[-1,1],[0,1],[1,1],[-1,0],[1,0],[-1,-1],[0,-1],[1,-1]],ee=class t{constructor(e,o=null){this.bytes=e;this.grid=o}bytes;grid;static from(e){let o=new Uint8Array(64);for(let n=0;n<512;n++)e(n>=256,n&255)&&(o[n>>3]|=1<<(n&7));return new t(o)}next(e,o){return(this.bytes[(e?32:0)+(o>>3)]>>(o&7)&1)===1}nextBackground(e){return this.next(e,e?255:0)}withGrid(e){return e===this.grid?this:new t(this.bytes,e)}equals(e){return this.sameEntries(e)&&this.grid?.text===e.grid?.text}sameEntries(e){return this.bytes.every((o,n)=>o===e.bytes[n])}};var In=new Int32Array(32),Mi=new WeakMap;function po(t){let e=Je(t);for(let o of e.cells.tiles.values())Math.max(Math.abs(o.x),Math.abs(o.y))>=4503599627370496/32&&Oc(o);return e}function Je(t){let{rule:e,background:o}=t,n=Xe(t.cells,e.grid),r=Dc(e,o),i=new Map;for(let[s,[a,l]]of Ic(n)){let c={x:a,y:l,rows:zc(n,a,l,r)};c.rows.some(Boolean)&&i.set(s,c)}return{cells:ki(new P(i),e.grid),rule:e,generation:t.generation+1,background:e.nextBackground(o)}}function Oc(t){let[e,o,n,r]=Ye(t);if(!de([e,o])||!de([n,r]))throw new RangeError("the pattern has reached the end of the plane, at \xB12^52")}function Ic(t){let e=new Map,o=(r,i)=>e.set(H(r,i),[r,i]),n=(r,i,s)=>{s!==0&&o(r,i),s&1&&o(r-1,i),s<0&&o(r+1,i)};for(let{x:r,y:i,rows:s}of t.tiles.values()){let a=0;for(let l=0;l<32;l++)a|=s[l];n(r,i,a),n(r,i-1,s[0]),n(r,i+1,s[31])}return e}var Ei=new Int32Array(34),$i=new Int32Array(34);function zc(t,e,o,n){let r=(s,a,l,c)=>{let d=t.tiles.get(H(e-1,o+s))?.rows??In,m=t.tiles.get(H(e,o+s))?.rows??In,p=t.tiles.get(H(e+1,o+s))?.rows??In;for(let u=0;u<l;u++)Ei[c+u]=(m[a+u]&131071)<<1|d[a+u]>>>31,$i[c+u]=m[a+u]>>>15|(p[a+u]&1)<<17};r(-1,31,1,0),r(0,0,32,1),r(1,0,1,33);let i=new Int32Array(32);for(let s=0;s<32;s++)i[s]=Ci(Ei,s,n)|Ci($i,s,n)<<16;return i}function Ci(t,e,o){let n=t[e],r=t[e+1],i=t[e+2],s=0;for(let a=0;a<16&&(n|r|i)!==0;a+=2)s|=o[i&15|(r&15)<<4|(n&15)<<8]<<a,n>>=2,r>>=2,i>>=2;return s}function Dc(t,e){let o=Mi.get(t)??[];Mi.set(t,o);let n=t.nextBackground(e),r=i=>{let s=i>>4,a=i&7|(s&1)<<3|(s&4)<<2|(i>>8&7)<<5;return+(t.next((s&2)!==0,a)!==n)};return o[+e]??=Uint8Array.from({length:4096},(i,s)=>{let a=e?~s:s;return r(a)|r(a>>1)<<1}),o[+e]}var _c=ee.from((t,e)=>t||e!==0);function Gt(t,e){let o=_c.withGrid(e);return Je({cells:t,rule:o,generation:0,background:!1}).cells}function uo(t,[e,o]){let{grid:n}=t.rule;return n&&!n.contains([e,o])?t.background?255:0:we.reduce((r,[i,s],a)=>{let l=[e+i,o+s];return r|+F(t,...n?.beyond(l)??l)<<a},0)}var Pi=(t,e)=>256*+F(t,...e)+uo(t,e),Qe=({background:t})=>t?511:0,mo=t=>t.toString(2).padStart(8,"0"),Ft=34,Nc=[...we,[0,0]].map(([t,e])=>e*Ft+t);function ho(t,e){let{grid:o}=t.rule,n=Xe(t.cells,o),r=Qe(t),i=new Uint8Array(Ft*Ft);for(let s of Gt(t.cells,o).tiles.values()){let a=[-1,0,1].map(l=>[-1,0,1].map(c=>n.tiles.get(H(s.x+c,s.y+l))?.rows));for(let l=-1;l<=32;l++){let c=a[(l>>5)+1];for(let d=-1;d<=32;d++){let m=c[(d>>5)+1]?.[l&31]??0;i[(l+1)*Ft+d+1]=m>>>(d&31)&1}}De(s,(l,c)=>{let d=(c+1)*Ft+l+1,m=0;for(let p=0;p<9;p++)m|=i[d+Nc[p]]<<p;e(m^r,s.x*32+l,s.y*32+c)})}}var re={neighbourhoods:[{suffix:"",mapBits:[1,2,4,8,256,16,32,64,128]},{suffix:"H",mapBits:[64,128,8,256,16,1,2]},{suffix:"V",mapBits:[2,8,256,16,64]}],shapes:[{"":0},{c:1,e:2},{c:5,e:10,k:12,a:3,i:24,n:36},{c:37,e:26,k:50,a:11,i:7,n:13,y:49,q:38,j:14,r:25},{c:165,e:90,k:51,a:15,i:29,n:39,y:53,q:54,j:58,r:27,t:57,w:46,z:60},{c:91,e:167,k:117,a:47,i:31,n:59,y:93,q:62,j:55,r:61},{c:95,e:175,k:119,a:63,i:189,n:126},{c:127,e:191},{"":255}],names:[{name:"Life",text:"B3/S23",aliases:["Conway","Conway's Life","Game of Life","Conway's Game of Life","LifeHistory"]},{name:"HighLife",text:"B36/S23",aliases:[]},{name:"Seeds",text:"B2/S",aliases:[]},{name:"Day & Night",text:"B3678/S34678",aliases:["Day and Night"]},{name:"Life without Death",text:"B3/S012345678",aliases:[]},{name:"Diamoeba",text:"B35678/S5678",aliases:[]},{name:"Replicator",text:"B1357/S1357",aliases:[]},{name:"Fredkin",text:"B1357/S02468",aliases:[]},{name:"Morley",text:"B368/S245",aliases:["Move"]},{name:"34 Life",text:"B34/S34",aliases:[]},{name:"AntiLife",text:"B0123478/S01234678",aliases:[]},{name:"2x2",text:"B36/S125",aliases:[]},{name:"Maze",text:"B3/S12345",aliases:[]},{name:"Coral",text:"B3/S45678",aliases:[]},{name:"Anneal",text:"B4678/S35678",aliases:[]},{name:"Gnarl",text:"B1/S1",aliases:[]},{name:"DryLife",text:"B37/S23",aliases:[]},{name:"Just Friends",text:"B2-a/S12",aliases:[]},{name:"tlife",text:"B3/S2-i34q",aliases:[]},{name:"Conway++",text:"B3/S234c",aliases:[],isRare:!0},{name:"EightLife",text:"B3/S238",aliases:[],isRare:!0},{name:"HoneyLife",text:"B38/S238",aliases:[],isRare:!0},{name:"Pedestrian Life",text:"B38/S23",aliases:[],isRare:!0},{name:"LeapLife",text:"B2n3/S23-q",aliases:[],isRare:!0},{name:"Mazectric",text:"B3/S1234",aliases:[],isRare:!0},{name:"Serviettes",text:"B234/S",aliases:["Persian Rug"],isRare:!0},{name:"LongLife",text:"B345/S5",aliases:[],isRare:!0}],unsupported:[{pattern:"[bs]?[-0-9cekainyqjrtwz]*/[bs]?[-0-9cekainyqjrtwz]*/[cg]?[0-9]+[hv]?|g[0-9]+b[-0-9cekainyqjrtwz]*s[-0-9cekainyqjrtwz]*|brian'?s ?brain|star ?wars",reason:"Generations rules have more than two states"},{pattern:"r[0-9]+,.*",reason:"Larger than Life rules look beyond the eight neighbours"},{pattern:"(w|rule ?)[0-9]+",reason:"Wolfram's one-dimensional rules are not supported"},{pattern:"wire ?world|langton'?s[- ]?(ant|loop).*",reason:"rules with more than two states are not supported"}],lookalikes:{"	":" ","\n":" ","\r":" ","\xA0":" ","\u2019":"'","\u2013":"-","\u2212":"-","\xD7":"x"}};function Li(t){let e=we.map(([o,n])=>{let[r,i]=t(o,n);return we.findIndex(([s,a])=>s===r&&a===i)});return o=>e.reduce((n,r,i)=>n|(o>>i&1)<<r,0)}var Ti=Li((t,e)=>[-e,t]),Ai=Li((t,e)=>[-t,e]),Fc={none:[],mirror:[Ai],rotation:[Ti],all:[Ai,Ti]};function fo(t,e){let o=new Set([t]);for(let n of o)for(let r of Fc[e])o.add(r(n));return[...o].sort((n,r)=>n-r)}var jt=re.shapes.flatMap((t,e)=>Object.entries(t).map(([o,n])=>({name:`${e}${o}`,count:e,entries:fo(n,"all")})));var Oi=new Map(re.neighbourhoods.map(({suffix:t,mapBits:e})=>[t,e.reduce((o,n)=>o|n)&255])),Dn=Array.from({length:256},(t,e)=>e),_n=re.shapes.map((t,e)=>jt.filter(o=>o.count===e)),zn="it needs one B part and one S part";function Ii(t){let e=/[hv]?$/.exec(t)?.[0]??"",o=Oi.get(e.toUpperCase())??255,n=t.slice(0,t.length-e.length),[,r,i,s,a,l,c]=/^([bs]?)([^bs/_]*)([/_]?)([bs]?)([^bs/_]*)(.*)$/.exec(n)??[],d=n.length-c.length-l.length,m=[Bi(i,r.length,o),Bi(l,d,o)];if(a&&a===r)throw new I(zn,d-1);if(c)throw new I(zn,n.length-c.length);if(!s&&!(r&&a))throw new I(zn);return r!=="b"&&a!=="s"&&m.reverse(),ee.from((p,u)=>m[+p].has(u))}function Bi(t,e,o){if(/^[^0-9]/.test(t))throw new I("expected a count of neighbours",e);return new Set([...t.matchAll(/([0-9])([^0-9]*)/g)].flatMap(n=>Gc(+n[1],n[2],e+n.index,o)))}function Gc(t,e,o,n){if(t>ne(n))throw new I(`a cell has only ${ne(n)} neighbours`,o);if(!e)return Dn.filter(l=>ne(l&n)===t);if(n!==255)throw new I("hexagonal and von Neumann rules take only counts",o+1);let r=e.startsWith("-"),i=e.slice(+r),s=_n[t].map(({name:l})=>l.slice(1)).sort(),a=[...i].findIndex(l=>!s.includes(l));if(a>=0||!i){let l=s[0]?`takes only the letters ${s.join("")}`:"takes no letters";throw new I(`the count ${t} ${l}`,o+1+ +r+a)}return _n[t].filter(({name:l})=>i.includes(l[1])!==r).flatMap(({entries:l})=>l)}function ft(t,e){return zi(t,e,255)}function zi(t,e,o){let n=s=>ne(s&o),r=new Set(Dn.filter(s=>t.next(e,s)).map(n));return Dn.every(s=>t.next(e,s)===r.has(n(s)))?[...r].sort():null}function Nn(t){return[!1,!0].every(e=>jt.every(({entries:o})=>o.every(n=>t.next(e,n)===t.next(e,o[0]))))}function Di(t){for(let[e,o]of Oi){let[n,r]=[!1,!0].map(i=>zi(t,i,o));if(n&&r)return`B${n.join("")}/S${r.join("")}${e}`}return Nn(t)?`B${Ri(t,!1)}/S${Ri(t,!0)}`:null}function Ri(t,e){return _n.map((o,n)=>{let[r,i]=[!0,!1].map(s=>o.filter(({entries:a})=>t.next(e,a[0])===s).map(({name:a})=>a.slice(1)).sort());return r.length?i.length?n+(i.length+1<r.length?["-",...i]:r).join(""):`${n}`:""}).join("")}var jc=new Map(re.neighbourhoods.map(({mapBits:t})=>[Math.ceil(2**t.length/6),t]));function _i(t,e){return e.reduce((o,n)=>2*o+(t&n?1:0),0)}function Ni(t){let e=t.slice(3).replace(/==$/,""),o=e.search(/[^A-Za-z0-9+/]/);if(o>=0)throw new I("MAP takes only base64",3+o);let n=jc.get(e.length);if(!n){let i="86 characters (22 if hexagonal, 6 if von Neumann)";throw new I(`MAP takes ${i}, not ${e.length}`)}let r=atob(e);return ee.from((i,s)=>{let a=_i(256*+i+s,n);return(r.charCodeAt(a>>3)&128>>(a&7))!==0})}function Hi(t){let e=new Uint8Array(64);for(let o=0;o<512;o++){let n=_i(o,re.neighbourhoods[0].mapBits);t.next(o>=256,o&255)&&(e[n>>3]|=128>>(n&7))}return`MAP${btoa(String.fromCharCode(...e)).slice(0,-2)}`}var Hn=re.names.map(({name:t,text:e})=>({name:t,text:e})),Fi=Hn.filter((t,e)=>!re.names[e].isRare),Vc=/[ !"'(),.;?[\]`]/g,qc=/(?<=[a-z0-9])(?!\+\+)[!-/:-@[-`{-~]+(?=[a-z0-9])/g,Fn=t=>t.toLowerCase().replace(Vc,"").replace(qc,""),Gi=new Map(re.names.flatMap(({name:t,text:e,aliases:o})=>[t,...o].map(n=>[Fn(n),{name:n,text:e}])));function ji(t){return Gi.get(Fn(t))?.text}function Vi(t){let e=Fn(t).slice(0,40),o,n=Number.POSITIVE_INFINITY;for(let[r,i]of Gi){let s=e.length>2&&r.startsWith(e)?1:Kc(e,r);s<n&&3*s<=r.length+2&&([o,n]=[i.name,s])}return o}function Kc(t,e){let o=Array.from({length:e.length+1},(n,r)=>r);for(let n of t){let r=[o[0]+1];for(let i=0;i<e.length;i++)r.push(Math.min(r[i]+1,o[i+1]+1,o[i]+ +(n!==e[i])));o=r}return o[e.length]}var Vt="no rule of that name is known",Wc=re.lookalikes,Uc=/(?<=.)[-_ ]*(?:history|super)$/i,qi=500,Ki=100;function ie(t){let e=[...t.trim()].slice(0,qi+1).map(n=>Wc[n]??n),o=e.map(n=>/^[ -~]$/.test(n)?n:"\0").join("");try{if(o.length>qi)throw new I("it is far too long");let n=o.indexOf(":");if(n===0)throw new I("a grid goes after a rule, as in 'B3/S23:T40,30'");let r=Ui(o.split(":",1)[0].trimEnd().replace(Uc,""));return n<0?r:r.withGrid(ao(o.slice(n+1)))}catch(n){throw n instanceof I?new Error(Yc(e,o,n)):n}}function me(t){return(Di(t)??Hi(t))+(t.grid?`:${t.grid.text}`:"")}function Wi(t){return ft(t,!1)&&ft(t,!0)?"counts":Nn(t)?"isotropic":"positional"}function Ui(t){if(!t)throw new I("it is empty");let e=t.toLowerCase();for(let{pattern:n,reason:r}of re.unsupported)if(new RegExp(`^(?:${n})$`).test(e))throw new I(r);let o=ji(e);if(o)return Ui(o);if(/^MAP|^[Mm]ap.{6}/.test(t))return Ni(t);if(!/\/|^[bs]{0,2} *[0-9_]|^[bs]{1,2}$/.test(e))throw new I(Vt);try{return Ii(e.replaceAll(" ",""))}catch(n){throw!(n instanceof I)||n.index===void 0?n:new I(n.message,[...e.matchAll(/[^ ]/g)][n.index].index)}}function Yc(t,e,{message:o,index:n}){let r=t.slice(0,Ki).join(""),i=t.length>Ki?"\u2026":"",s=n===void 0?"":` ('${t[n]}' at character ${n+1})`,a=!e.includes(":")&&Vi(e),l=a?`Did you mean '${a}'?`:"Try 'B3/S23' or a name such as 'HighLife'.";return o===Vt&&(l+=" For any other rule, give its B/S text."),`'${r}${i}' is not a rule: ${o}${s}. ${l}`.replace(/[\p{Cc}\p{Cs}]/gu,"\uFFFD")}var xe=["population","expand","tally","select","next"],bt=[...we.slice(0,4),[0,0],...we.slice(4)],Gn=[128,64,32,16,0,8,4,2,1],z=([t,e])=>`(${t}, ${e})`,Xc=([t,e])=>bt.map(([o,n])=>[t+o,e+n]);function et({rule:t,background:e}){let o=ft(t,!1),n=ft(t,!0);return!o||!n||o.includes(0)||e?null:{dead:o,live:n.map(r=>r+1)}}var bo=class{constructor(e,o){this.pattern=e;this.bits=o;this.stamped=Gt(e.cells,e.rule.grid),this.next=po(e)}pattern;bits;stamped;next;size(e){let{population:o}=this.pattern.cells;return e==="population"?o:e==="expand"?this.entriesOf(this.pattern.cells):(e==="tally"?this.stamped:this.next.cells).population}sources(e){return[e,...this.pattern.rule.grid?.copies(e)??[]]}stamp(e){return this.sources(e).flatMap(o=>Xc(o).map((n,r)=>({cell:n,weight:Gn[r]}))).filter(({cell:o})=>pe(this.pattern,o))}entriesOf(e){let o=this.pattern.rule.grid?.onEdge(e)??[],n=bt.length*(e.population-o.length);return o.reduce((r,i)=>r+this.stamp(i).length,n)}entriesAfter(e){return this.entriesOf(P.of(Q(this.pattern.cells,e)))}total(e){let o=uo({...this.pattern,background:!1},e);return this.bits?o:ne(o)+ +this.pattern.cells.has(...e)}liveAmongStamped({cells:e,background:o}){return o?R(this.stamped,e):e}fate(e){let o=F(this.next,...e);return F(this.pattern,...e)?o?"survives":"dies":o?"is born":"stays dead"}why(e){if(this.pattern.rule.grid?.contains(e)===!1)return`${z(e)} is outside the grid.`;let o=F(this.pattern,...e),n=F(this.next,...e),r=o?"is alive":"is not alive",i=`so it ${this.fate(e)}.`;if(this.bits){let c=uo(this.pattern,e),d=`Entry ${c} of the ${o?"live":"dead"} table is ${+n}`;return`${z(e)} ${r} and its neighbour byte is ${c} (${mo(c)}). ${d}, ${i}`}let s=this.total(e);if(s===0)return`${z(e)} was never stamped, ${i}`;let a=["once","twice"][s-1]??`${s} times`,l=et(this.pattern)?.[o?"dead":"live"].includes(s);return`${z(e)} was stamped ${a} ${l&&!n?"but":"and"} ${r}, ${i}`}};var $={playPopulation:1e6,copyPopulation:3e5,copyBytes:38e4,predictedSpeed:1024,playTiles:3e4,messageBytes:256e3,paintCells:6e3,fileBytes:1e7,backlogBytes:16e6,creditLength:500,commentsLength:3e4,chartPoints:2048,keptSteps:4,pageHistoryBytes:134217728,speed:[.01,1099511627776],zoom:[1e-15,256],height:[100,4e3],fit:{margin:.8,zoom:32,emptyZoom:20,gridSide:2e3}};var Jc=["explain","rule","patterns","chart"],q=({controls:t},e)=>t?.includes(e)??!0,G=t=>({check:t}),jn=([t,e])=>o=>typeof o=="number"&&t<=o&&o<=e,Vn=t=>e=>t.includes(e),go=Vn([!0,!1]),Qc=t=>Array.isArray(t)&&t.length===2&&t.every(jn([-4503599627370496-1,4503599627370496+1])),Yi={playing:G(),speed:G(jn($.speed)),center:G(Qc),zoom:G(jn($.zoom)),height:G(),theme:G(),panel:G(Vn([null,...Jc])),stage:G(Vn(xe)),bits:G(go),selection:G(),follow:G(go),islands:G(go),_fixed_zoom:G(),changes:G(go),editable:G(),controls:G(),_clickable:G(),_shading:G(),_marks:G(),_tour:G()},yo=Object.keys(Yi);function qn(t){let e=yo.filter(o=>Yi[o].check?.(t[o]));return Object.fromEntries(e.map(o=>[o,t[o]]))}function h(t,e={},...o){let n=document.createElement(t);return S(n,e),n.append(...o),n}function X(t,e,...o){let n=document.createElementNS("http://www.w3.org/2000/svg",t);return S(n,e),n.append(...o),n}function wo(t,...e){let o=e.map(n=>h("td",{},n));return h("tr",{},h("th",{scope:"row"},t),...o)}function S(t,e){for(let[o,n]of Object.entries(e)){let r=n===!0?"":`${n}`;n===void 0||n===!1?t.removeAttribute(o):t.getAttribute(o)!==r&&t.setAttribute(o,r)}}function C(t,e){t.textContent!==e&&(t.textContent=e)}function xo(t){for(let e of t)try{e.update()}catch(o){reportError(o)}}function Xi(t,e,o){let n=t.querySelector(":focus");if(o(),!n||n===e)return;t.querySelector(":focus")?.getClientRects().length||e.focus({preventScroll:!0})}var He=()=>matchMedia("(prefers-reduced-motion: reduce)").matches;function L(t,e,...o){let n=h("button",{type:"button",...t},...o);return n.addEventListener("click",e),n}function Me(t,e){S(t,{"aria-disabled":e?void 0:"true"})}function qt(t,e,o){let n=a=>o.allows?.(a)??!0,r=e.map(([a,l,c])=>L({title:c},()=>n(a)&&o.set(a),l)),i=()=>{e.forEach(([a],l)=>{S(r[l],{"aria-pressed":`${a===o.get()}`}),Me(r[l],n(a))})};return{element:h("span",{class:"choice",role:"group","aria-label":t},...r),update:i}}function T(){let t;return(...e)=>{let o=!t||e.some((n,r)=>n!==t?.[r]);return t=e,o}}var B=(t,e,o)=>Math.min(Math.max(t,e),o);function K({center:t,zoom:e,width:o,height:n},[r,i]){let s=(a,l)=>{let c=Math.floor(a);return c+Math.floor(a-c+l/e)};return[s(t[0],r-o/2),s(t[1],n/2-i)]}var W=({center:t,zoom:e,width:o},n)=>o/2+(n-t[0])*e,j=({center:t,zoom:e,height:o},n)=>o/2-(n-t[1])*e;function D(t){return[...K(t,[0,t.height]),...K(t,[t.width,0])]}function ue([t,e,o,n]){return[t+(o-t+1)/2,e+(n-e+1)/2]}function Kn({center:[t,e],width:o,height:n},r){let i=Math.max(t-r[0],r[2]+1-t),s=Math.max(e-r[1],r[3]+1-e);return Math.min(o/i,n/s)/2}var Fe=(t,e)=>Kn(t,e)>=t.zoom,Wn=t=>t>=2?Math.floor(t):Math.max(t,$.zoom[0]);function tt({center:t,zoom:e},o,n){let r=B(t[0]-o/e,-4503599627370496,4503599627370496),i=B(t[1]+n/e,-4503599627370496,4503599627370496);return{center:[r,i],zoom:e}}function ot(t,e,o){let n=B(t.zoom*e,$.zoom[0],$.zoom[1]),r=o?o[0]-t.width/2:0,i=o?o[1]-t.height/2:0,s=1-n/t.zoom;return tt({center:t.center,zoom:n},r*s,i*s)}function Kt(t){let{grid:e}=t.rule,o=[e?.width,e?.height].map(i=>i&&i<=$.fit.gridSide);if(!e||!o.some(Boolean))return Ze(t);let n=Ze(t)??[0,0,0,0],r=i=>(o[i%2]?e.bounds:n)[i];return[r(0),r(1),r(2),r(3)]}function ve(t,{width:e,height:o},n=$.fit.zoom){if(!t)return{center:[0,0],zoom:$.fit.emptyZoom};let[r,i,s,a]=t,l=s-r+1,c=a-i+1,{margin:d}=$.fit,m=Math.min(d*e/l,d*o/c,n);return{center:ue(t),zoom:Wn(m)}}function Zi(t,[e,o]){let[n,r,i,s]=D(t);return e-1>=n&&e+1<=i&&o-1>=r&&o+1<=s?null:{center:[e+.5,o+.5],zoom:t.zoom}}function Ji(t,e){let o=e[0]-t[0],n=e[1]-t[1],r=Math.max(Math.abs(o),Math.abs(n));return Array.from({length:r},(i,s)=>{let a=(s+1)/r;return[t[0]+Math.round(o*a),t[1]+Math.round(n*a)]})}var ed=16,td=.8;function Un(t,e,o,n,{skipsVisible:r=!1}={}){let{densities:i=[]}=o??{};for(let l=0;o&&l<i.length;l++)i[l]>0&&n(co(o,l));let s=D(t),a=fe(s,32);for(let l of e.tiles.values()){let[c,d]=[l.x*32,l.y*32];s[0]<c&&c+32<=s[2]&&s[1]<d&&d+32<=s[3]&&r||(32*t.zoom<ed||!Z(a,[c,d,c+32,d+32])?n(Ye(l)):De(l,(p,u)=>n([c+p,d+u,c+p,d+u])))}}function vo(t,e,o,n){let r=ot(t,e);if(e<=1)return r;let{center:i,zoom:s,width:a,height:l}=t,[c,d]=[i,1];return Un(t,o,n,m=>{let p=ue(m),[u,f]=[p[0]-i[0],p[1]-i[1]],y=2*s*Math.max(Math.abs(u)/a,Math.abs(f)/l);y<d&&([c,d]=[p,y])}),d*e<=td?r:{center:c,zoom:r.zoom}}var Qi=13;function od(t,{cells:e,remote:o},n=o?.densityMaps[0]){let{width:r,height:i,zoom:s,center:a}=t,l=D(t),c=new Map;Un(t,e,n,p=>{if(Z(l,p))return;let u=w=>(B(a[w],p[w]+.5,p[w+2]+.5)-a[w])*s,[f,y]=[u(0),-u(1)],b=Math.round(Math.atan2(y/i,f/r)*4/Math.PI)&7,g=c.get(b);(!g||f*f+y*y<g.x**2+g.y**2)&&c.set(b,{x:f,y,target:p})},{skipsVisible:!0});let m=[...c.values()];return m.filter(({x:p,y:u},f)=>m.slice(0,f).every(({x:y,y:b})=>Math.abs(Math.atan2(p*b-u*y,p*y+u*b))>.25))}function es(t,e,o){let{context:n,camera:r,palette:i,ratio:s,excerpt:a}=t,[l,c]=[r.width/2,r.height/2];return od(r,e,a?.densityMaps[0]).map(({x:d,y:m,target:p})=>{let u=Math.min((l-Qi*s-(d<0?o[0]:0))/Math.abs(d),(c-Qi*s-(m>0?o[1]:0))/Math.abs(m)),[f,y]=[l+d*u,c+m*u];n.save(),n.translate(f,y),n.rotate(Math.atan2(m,d)),n.scale(s,s);let b=new Path2D("M8 0L-6 6.5L-3 0L-6 -6.5Z");return n.lineJoin="round",n.lineWidth=4,n.strokeStyle=i.paper,n.stroke(b),n.fillStyle=i.born,n.fill(b),n.restore(),{at:[f/s,y/s],target:p}})}function So({camera:t,ratio:e}){let o=t.zoom/e;return Math.round(e*(o>=1?0:o>=.5?2:o>=.25?4:5))}function ko(t,e,o){let n=t.length/e,r=Math.ceil(e/o)+2,i=new Uint16Array(r*(Math.ceil(n/o)+2));for(let l=0;l<n;l++){let c=(Math.floor(l/o)+1)*r+1;for(let d=0;d<e;d++)t[l*e+d]>0&&i[c+Math.floor(d/o)]++}let s=[],a=l=>i[l-1]+i[l]+i[l+1];return i.forEach((l,c)=>{if(!l||a(c-r)+a(c)+a(c+r)>7*o)return;let[d,m]=[(c%r-1)*o,(Math.floor(c/r)-1)*o];for(let p=m;p<Math.min(m+o,n);p++)for(let u=d;u<Math.min(d+o,e);u++)t[p*e+u]>0&&s.push(p*e+u)}),s}function Mo({context:t},e,o,n){t.fillRect(Math.round(e-n/2),Math.round(o-n/2),n,n)}var nt="system-ui, sans-serif",Ee=8,se=24;function $e({camera:t,ratio:e}){return t.zoom>=Ee*e?Math.max(1,Math.floor(e)):0}function U(t,[e,o]){let{camera:n}=t,r=$e(t),i=Math.round(W(n,e))+r,s=Math.round(j(n,o+1))+r;return[i,s,Math.round(W(n,e+1))-i,Math.round(j(n,o))-s]}function Eo({camera:t,ratio:e},o,n){let[r,i,s,a]=o,l=(u,f,y)=>{let b=Math.max(0,n*e-(f-u))/2;return[u-b,f+b].map(g=>Math.round(B(g,-20,y+20)))},[c,d]=l(W(t,r),W(t,s)+t.zoom,t.width),[m,p]=l(j(t,a)-t.zoom,j(t,i),t.height);return[c,m,d-c,p-m]}function Yn(t,[e,o]){let{camera:n}=t;return{...t,camera:{...n,center:[n.center[0]-e,n.center[1]-o]}}}function he(t,e,o,n,r=n){let{context:i}=t,[s,a]=U(t,n),[l,c,d,m]=U(t,r),p=Math.round(o*t.ratio);i.strokeStyle=e,i.lineWidth=p,i.strokeRect(s+p/2,a+p/2,l+d-s-p,c+m-a-p)}var nd=4,ts=.7;function N(t,e,o,n=1){let{context:r,camera:i}=t;if(r.globalAlpha=n,r.fillStyle=o,i.zoom<nd)id(t,os(t,e),o);else for(let s of ae(t,e))r.fillRect(...U(t,s));r.globalAlpha=1}function ae(t,e){let[o,n,r,i]=D(t.camera),s=[];for(let a of os(t,e))De(a,(l,c)=>{let d=a.x*32+l,m=a.y*32+c;d>=o&&d<=r&&m>=n&&m<=i&&s.push([d,m])});return s}function os({camera:t},e){let[o,n,r,i]=D(t).map(s=>Math.floor(s/32));return[...e.tiles.values()].filter(({x:s,y:a})=>s>=o&&s<=r&&a>=n&&a<=i)}function Zn(t){let e=Number.parseInt(t.slice(1),16),o=e>>16|e&65280|(e&255)<<16;return n=>o|Math.min(1,ts+(1-ts)*n)*255<<24}var Wt;function rd(t,e){let o=Wt?.canvas??{width:0,height:0};if(o.width<t||o.height<e){let n={width:Math.max(t,o.width),height:Math.max(e,o.height)},r=Object.assign(document.createElement("canvas"),n),i=n.width*n.height;Wt={canvas:r,words:new Uint32Array(i),sums:new Float32Array(i)}}return{canvas:Wt.canvas,pixels:Wt.words.subarray(0,t*e).fill(0),counts:Wt.sums.subarray(0,t*e).fill(0)}}function id(t,e,o){if(e.length===0)return;let{width:n,height:r,zoom:i}=t.camera,{canvas:s,pixels:a,counts:l}=rd(n,r);for(let u of e)sd(t,u,l);let c=Zn(o),d=Math.min(1,i*i);for(let u=0;u<l.length;u++)l[u]>0&&(a[u]=c(l[u]*d));let m=new Uint8ClampedArray(a.buffer,0,a.byteLength);s.getContext("2d")?.putImageData(new ImageData(m,n,r),0,0),t.context.drawImage(s,0,0,n,r,0,0,n,r);let p=So(t);if(p!==0)for(let u of ko(l,n,Math.round(8*t.ratio)))Mo(t,u%n+.5,Math.floor(u/n)+.5,p)}function sd({camera:t},e,o){let{width:n,height:r,zoom:i}=t,s=W(t,e.x*32),a=j(t,e.y*32),l=(c,d,m)=>{c>=0&&c<n&&d>=0&&d<r&&(o[d*n+c]+=m)};if(i*32<1){let c=e.rows.reduce((d,m)=>d+ne(m),0);l(Math.floor(s),Math.floor(a),c)}else i<=1?De(e,(c,d)=>{l(Math.floor(s+(c+.5)*i),Math.floor(a-(d+.5)*i),1)}):De(e,(c,d)=>{let[m,p]=[Math.round(s+c*i),Math.round(s+(c+1)*i)],u=Math.round(a-d*i);for(let f=Math.round(a-(d+1)*i);f<u;f++)for(let y=m;y<p;y++)l(y,f,1)})}var ns="M-1 0H1M0 -1V1",gt="M-.8 -.8L.8 .8M-.8 .8L.8 -.8",rs="M-1 .1L-.3 .8L1 -.7",$o="M0 -1V.2M0 .95V1";function Ge(t,e,o,n,r){let{context:i}=t,[s,a,l,c]=U(t,e),[d,m,p]=r?[.81,.19,.085]:[.5,.5,.17];i.save(),i.translate(s+l*d,a+c*m),i.scale(l*p,l*p),i.strokeStyle=n,i.lineWidth=.45,i.lineCap="round",i.stroke(new Path2D(o)),i.restore()}function Jn(t,e,o,n=!1){let{palette:r}=t,i=t.camera.zoom/t.ratio;if(N(t,e,r.born),N(t,o,i>=Ee?r.paper:r.dying),!(i<Ee)){for(let s of ae(t,e))Ge(t,s,ns,r.paper,n);for(let s of ae(t,o))he(t,r.dying,Math.max(1.5,i/18),s),Ge(t,s,gt,r.dying,n)}}var Qn=({rule:t,background:e})=>t.nextBackground(e)===e;function is(t,e){let{rule:o,background:n}=e,r=t.excerpt??e.remote,i=D(t.camera),s=r?.window&&fe(r.window,-1),a=r?s&&Z(i,s):i;if(!a||!Qn(e))return;let l=o.grid?e.cells:J(e.cells,fe(a,1)),[c,d]=[l,Je({...e,cells:l}).cells].map(u=>J(u,a)),[m,p]=[R(d,c),R(c,d)];Jn(t,n?p:m,n?m:p)}function ss(t,e){let{palette:o}=t,[n,r]=[P.of(e.missing),P.of(e.extra)],i=t.camera.zoom/t.ratio;if(N(t,r,o.dying),i<Ee){N(t,n,o.born);return}for(let s of ae(t,r))Ge(t,s,gt,o.paper,!1);for(let s of ae(t,n))he(t,o.born,Math.max(1.5,i/12),s),Ge(t,s,$o,o.born,!1)}function as(t){let{context:e,camera:o,palette:n}=t,r=$e(t);if(r===0)return;let[i,s,a,l]=D(o),c=m=>e.fillRect(Math.round(W(o,m)),0,r,o.height),d=m=>e.fillRect(0,Math.round(j(o,m)),o.width,r);e.fillStyle=n.grid;for(let m=i;m<=a;m++)c(m);for(let m=s;m<=l;m++)d(m);e.fillStyle=n.axis,i<=0&&a>=0&&c(0),s<=0&&l>=0&&d(0)}function ls(t,e){let{context:o,camera:n,palette:r,ratio:i}=t,[s,a,l,c]=D(n),d=w=>`${w}`.replace("-","\u2212"),m=e*i;o.font=`${m}px ${nt}`,o.textAlign="center",o.textBaseline="middle";let p=(...w)=>Math.max(...w.map(x=>o.measureText(d(x)).width))+.6*m,u=Math.round(p(a,c)),f=Math.round(n.height-1.5*m),y=(f+n.height)/2;o.fillStyle=r.paper,o.fillRect(0,0,u,f),o.fillRect(0,f,n.width,n.height),o.fillStyle=r.quiet;let b=p(s,l),g=Math.ceil(b/n.zoom);for(let w=s;w<=l;w++){let x=W(n,w)+n.zoom/2;x>u+b/2&&x<n.width-1.2*m-b/2&&w%g===0&&o.fillText(d(w),x,y)}for(let w=a;w<=c;w++){let x=j(n,w)-n.zoom/2;x>2*m&&x<f-m/2&&o.fillText(d(w),u/2,x)}return o.font=`italic 600 ${m}px ${nt}`,o.fillText("x",n.width-.7*m,y),o.fillText("y",u/2,.8*m),[u,n.height-f]}var be={colours:["yellow","blue","green","red"],highlight:{wash:.25,ring:2,gap:2,gapBelowZoom:4},shading:{margin:.24,haloFrom:12,smallCellOpacity:.5},label:{share:.42,sizes:[12,28],pad:3,pin:6,stalk:6,rows:4}};var ld=[28,18],er=new WeakMap;function cs(t,e){if(!e){er.delete(t.context);return}let{center:o,zoom:n,width:r,height:i}=t.camera,s=[e,t.palette,t.ratio,...o,n,r,i],a=er.get(t.context),l=a?.canvas??document.createElement("canvas");if(s.some((c,d)=>c!==a?.drawnFor[d])){let c=Object.assign(l,{width:r,height:i}).getContext("2d");if(!c)return;cd({...t,context:c},e.highlights),dd({...t,context:c},e.labels),er.set(t.context,{canvas:l,drawnFor:s})}t.context.drawImage(l,0,0)}function cd(t,e){let{context:o,camera:n,palette:r,ratio:i}=t,{wash:s,ring:a,gap:l,gapBelowZoom:c}=be.highlight,d=n.zoom<c*i?Math.round(l*i):0,m=d+Math.round(a*i),p=[0,0,n.width,n.height];for(let[u,f]of e){let y=f.map(b=>ds(t,b)).filter(b=>or(b,p));o.fillStyle=r[u],o.globalAlpha=1;for(let b of y)o.fillRect(...yt(b,m));o.globalAlpha=s;for(let b of y)o.clearRect(...yt(b,d)),o.fillRect(...yt(b,d))}o.globalAlpha=1}function dd(t,e){let{context:o,camera:n,palette:r,ratio:i}=t,{share:s,sizes:a}=be.label,[l,c]=[be.label.pad,be.label.pin].map(g=>Math.round(g*i)),d=Math.floor(B(n.zoom*s,a[0]*i,a[1]*i)),[m,p]=ld.map(g=>n.zoom>=se*i?Math.round(g*i):0),u=[m,0,n.width-m,n.height-p];o.font=`${d}px ${nt}`,o.textAlign="center";let f=e.flatMap(([g,w])=>{let x=ds(t,g);if(!or(Ut(x,1,1),u))return[];let v=d+2*l,k=B(Math.ceil(o.measureText(w).width)+3*l,v,u[2]),M=k+2*l<=x[2];return{text:w,square:x,fits:M,textBox:Ut(x,k,v)}}),y=f.map(({square:g,fits:w,textBox:x})=>w?x:Ut(g,c,c));o.fillStyle=r.stamp,f.map(({square:g,fits:w,textBox:x})=>{if(w)return x;let v=Ut(g,c,c),k=pd(g[2]>c?g:v,x,i).map(M=>ps(M,u)).find(M=>!y.some(A=>or(M,A)));return tr(o,v,l),k&&(o.fillRect(...ud(g,k,Math.round(2*i))),y.push(k)),k}).forEach((g,w)=>{if(!g)return;let[x,v,k,M]=g;o.fillStyle=r.stamp,tr(o,g,l),o.fillStyle=r.paper,tr(o,yt(g,-Math.round(i)),l-i),o.fillStyle=r.text,o.fillText(f[w].text,x+k/2,v+M/2+.35*d,k-l)})}function tr(t,e,o){t.beginPath(),t.roundRect(...e,o),t.fill()}function ds(t,e){let[o,n,r,i]=yt(U(t,e),$e(t));return[o,n,Math.max(1,r),Math.max(1,i)]}function pd(t,[e,o,n,r],i){let[s,a,l,c]=yt(t,Math.round(be.label.stalk*i)),d=Array.from({length:be.label.rows},(m,p)=>{let u=p*(r+Math.round(be.label.pad*i));return[[e,a-r-u],[e,a+c+u]]}).flat();return d.splice(2,0,[s+l,o],[s-n,o]),d.map(([m,p])=>[m,p,n,r])}function ud(t,e,o){let n=Ut(t,o,o),[[r,i],[s,a]]=[n,ps(n,e)];return[Math.min(r,s),Math.min(i,a),Math.abs(r-s)+o,Math.abs(i-a)+o]}var ps=([t,e,o,n],[r,i,s,a])=>[B(t,r,r+s-o),B(e,i,i+a-n),o,n],Ut=([t,e,o,n],r,i)=>[t+Math.floor((o-r)/2),e+Math.floor((n-i)/2),r,i],yt=([t,e,o,n],r)=>[t-r,e-r,o+2*r,n+2*r],or=(t,e)=>t[0]<e[0]+e[2]&&e[0]<t[0]+t[2]&&t[1]<e[1]+e[3]&&e[1]<t[1]+t[3];var md=.16,[us,nr,hd]=[2,5,48];function ms(t,e){let{context:o,camera:n,palette:r,ratio:i}=t,[s,a,l,c]=e.bounds,d=Math.round(us*i),m=(M,A)=>Math.round(B(M,-9*d,A+9*d)),[p,u]=[s,l+1].map(M=>m(W(n,M),n.width)),[f,y]=[c+1,a].map(M=>m(j(n,M),n.height));o.save();let b=new Path2D;b.rect(0,0,n.width,n.height),b.rect(p,f,u-p,y-f),o.fillStyle=r.paper,o.fill(b,"evenodd"),o.fillStyle=r.quiet,o.globalAlpha=md,o.fill(b,"evenodd"),o.globalAlpha=1;let g=e.kind!=="plane";o.strokeStyle=r.quiet,o.lineWidth=d,g&&o.setLineDash([3*d,2*d]);let[w,x]=[p-d/2,f-d/2],[v,k]=[u-p+d,y-f+d];if(o.strokeRect(w,x,v,k),o.setLineDash([]),g&&Math.min(v,k)>=hd*i){let[M,A]=[w+v/2,x+k/2],oe=e.kind==="sphere";Co(t,M,x,0,1),Co(t,M,x+k,e.twists[0]?2:0,oe?2:1),Co(t,w,A,1,oe?1:2),Co(t,w+v,A,e.twists[1]?3:1,2)}o.restore()}function Co(t,e,o,n,r){let{context:i,ratio:s}=t;i.save(),i.translate(e,o),i.rotate(n*Math.PI/2),i.scale(nr*s,nr*s),i.lineWidth=us/nr,i.stroke(new Path2D(r===1?"M-.5 -1l1 1l-1 1":"M-1.1 -1l1 1l-1 1M.1 -1l1 1l-1 1")),i.restore()}var fd=.25,hs=new WeakMap,fs=new WeakMap;function gs(t,{window:e,densityMaps:o},n){let{context:r,camera:i}=t,[s,a]=o,l=e??(a&&lo(a));if(a&&(bs(t,a,n),gd(t,a,n)),!s||!l)return;r.save();let c=new Path2D;c.rect(0,0,i.width,i.height),c.rect(...bd(t,l)),r.clip(c,"evenodd"),r.globalAlpha=fd,bs(t,s,n),r.restore()}function bd({camera:t},[e,o,n,r]){let[i,s]=[e,n+1].map(c=>B(W(t,c),0,t.width)),[a,l]=[r+1,o].map(c=>B(j(t,c),0,t.height));return[i,a,s-i,l-a]}function bs(t,e,o){let{context:n,camera:r}=t,{left:i,bottom:s,columns:a,rows:l,shift:c}=e,d=2**c,[m,p,u,f]=D(r).map(A=>Math.floor(A/d)),[y,b]=[m,u+1].map(A=>B(A,i,i+a)),[g,w]=[p,f+1].map(A=>B(A,s,s+l));if(y===b||g===w)return;let[x,v]=[y,b].map(A=>Math.round(W(r,A*d))),[k,M]=[w,g].map(A=>Math.round(j(r,A*d)));n.imageSmoothingEnabled=d*r.zoom<1,n.drawImage(yd(e,o),y-i,s+l-w,b-y,w-g,x,k,Math.max(1,v-x),Math.max(1,M-k))}function gd(t,e,o){let{context:n,camera:r}=t,i=So(t);if(i<=r.zoom*2**e.shift)return;let s=fs.get(e)??ko(e.densities,e.columns,8);fs.set(e,s),n.fillStyle=o;for(let a of s){let[l,c]=ue(co(e,a));Mo(t,W(r,l),j(r,c),i)}}function yd(t,e){let o=hs.get(t);if(o?.colour===e)return o.canvas;let{columns:n,rows:r,densities:i}=t,s=new ImageData(n,r),a=new Uint32Array(s.data.buffer),l=Zn(e);for(let d=0;d<r;d++)for(let m=0;m<n;m++){let p=i[d*n+m];p>0&&(a[(r-1-d)*n+m]=l(p/255))}let c=Object.assign(document.createElement("canvas"),{width:n,height:r});return c.getContext("2d")?.putImageData(s,0,0),hs.set(t,{colour:e,canvas:c}),c}function je(t,e,o,n=!0){let{context:r,camera:i,palette:s}=t,a=e.background&&!o;r.fillStyle=a?s.live:s.paper,r.fillRect(0,0,i.width,i.height),r.globalAlpha=a?.3:1,as(n?t:{...t,palette:{...s,axis:s.grid}}),r.globalAlpha=1;let l=a?s.paper:s.live;e.remote&&gs(t,t.excerpt??e.remote,l),N(t,e.cells,l),e.rule.grid&&ms(t,e.rule.grid)}function ys({rule:t}){return t.nextBackground(!1)&&!t.nextBackground(!0)}var wd=.12,rr=.8;function ws(t,e){let{context:o,palette:n,ratio:r}=t,i=Eo(t,e,3);o.save(),o.globalAlpha=wd,o.fillStyle=n.born,o.fillRect(...i),o.globalAlpha=1,o.lineWidth=4*Math.round(r),o.strokeStyle=n.paper,o.strokeRect(...i),o.lineWidth=2*Math.round(r),o.setLineDash([6*r,3*r]),o.strokeStyle=n.born,o.strokeRect(...i),o.restore()}function xs(t,e,o,n){N(t,e,n,rr),N(Yn(t,o),e,t.palette.born,rr)}function vs(t,e,o){let{context:n,palette:r,ratio:i}=t,s=Yn(t,o),[a,l,c,d]=e.bounds??[0,0,0,0];N(s,e,r.born,rr),n.setLineDash([4*i,3*i]),he(s,r.born,1,[a,d],[c,l]),n.setLineDash([])}function Ss(t,e,o,n,r){let{context:i,palette:s}=t,[a,l]=r?[s.paper,s.live]:[s.live,s.paper],c=D(t.camera),d=$e(t)>0,m=[];for(let{fill:p,cells:u}of e.groups){i.fillStyle=p[o];for(let f=0;f<u.length;f+=2){let y=[u[f],u[f+1]];if(!ke(c,y))continue;let[b,g,w,x]=U(t,y);i.fillRect(b,g,Math.max(1,w),Math.max(1,x)),d&&n.has(...y)&&m.push(y)}}if(d)for(let p of m)xd(t,p,a,l);else N(t,n,a,be.shading.smallCellOpacity)}function xd(t,e,o,n){let{context:r,ratio:i}=t,[s,a,l,c]=U(t,e),d=Math.round(l*be.shading.margin),m=(p,u)=>{r.fillStyle=p,r.fillRect(s+u,a+u,l-2*u,c-2*u)};l>=be.shading.haloFrom*i&&m(n,d-Math.round(i)),m(o,d)}var ir=new WeakMap;function Po(t,e){if(!t)return"";if(!ir.has(t)){let n=t.groups.flatMap(({cells:r,numbers:i})=>i.map((s,a)=>[H(r[2*a],r[2*a+1]),s]));ir.set(t,new Map(n))}let o=ir.get(t)?.get(H(...e));return o===void 0?"":`${Number.isInteger(o)?o:Number(o.toPrecision(6))}`.replace("-","\u2212")}var To={light:{paper:"#FFFFFF",chrome:"#F6F7F9",grid:"#E6E9ED",axis:"#BCC4CE",text:"#1F2933",quiet:"#59636E",live:"#1F2933",born:"#0072B2",dying:"#D55E00",stamp:"#CC79A7",alarm:"#A84300",yellow:"#CC9A00",blue:"#3A5BDB",green:"#12A67F",red:"#C4321C"},dark:{paper:"#14181D",chrome:"#1E242B",grid:"#272E37",axis:"#48535F",text:"#E6EAF0",quiet:"#A0AAB6",live:"#E6EAF0",born:"#56B4E9",dying:"#E69F00",stamp:"#CC79A7",alarm:"#E69F00",yellow:"#E0B400",blue:"#5F74FF",green:"#22BD97",red:"#DB4528"}};var ks="(prefers-color-scheme: dark)",Ms="(forced-colors: active)",Sd=[['[data-jp-theme-light="false"]',"dark"],['[data-jp-theme-light="true"], .vscode-light, .vscode-high-contrast-light',"light"],['.vscode-dark, .vscode-high-contrast, .dark, [theme="dark"], [data-theme="dark"]',"dark"],['.light, [theme="light"], [data-theme="light"]',"light"]];function Es(){let t=[document.body,document.documentElement],e=Sd.find(([o])=>t.some(n=>n.matches(o)));return e&&!matchMedia(Ms).matches?e[1]:matchMedia(ks).matches?"dark":"light"}function $s(t,e){let o=new MutationObserver(t),n=["class","theme","data-theme","data-jp-theme-light"];o.observe(document.body,{attributeFilter:n}),o.observe(document.documentElement,{attributeFilter:n});for(let r of[ks,Ms])matchMedia(r).addEventListener("change",t,{signal:e});e.addEventListener("abort",()=>o.disconnect())}function Cs(t,e){if(t.style.colorScheme!==e){t.style.colorScheme=e;for(let[o,n]of Object.entries(To[e]))t.style.setProperty(`--${o}`,n)}}var sr=5,it=(t,e)=>Math.hypot(t[0]-e[0],t[1]-e[1]),rt=t=>t[t.length-1];function Ps(t,e,o,n){let{placement:r,selector:i,tool:s,camera:a}=t,l=K(a,o),c=e.pointerType==="touch",d=()=>Ao(t,o),m=()=>Ed(t,l),p=()=>$d(t,l);if(e.button!==0||e.shiftKey)return d();if((e.ctrlKey||e.metaKey)&&!r)return m();if(s==="pan")return d();if(r)return Oe(o,c?()=>kd(t,o):d,()=>{r.moveTo(l),c||t.place()});if(s==="moveSelection")return Oe(o,p);let u=t.isOnSelection(l);if(s==="select")return u?Oe(o,p):Oe(o,m,()=>i.select(null));if(t.panel?.picks?.()||!t.editable)return Oe(o,d,()=>t.pick(l));let f=()=>Md(t,o,c),y=t.tooSmallToAim?()=>t.zoomInToAim(o):()=>f().end?.(!0);return u?Oe(o,p,y):a.zoom<1?Oe(o,d,y):c||n||t.tooSmallToAim?Oe(o,f,y):f()}function Ts(t,e,o){let n=e.button===0&&t.arrowAt(o,e.pointerType==="touch");return n?Oe(o,()=>Ao(t,o),()=>t.goToCells(n.target)):null}function Oe(t,e,o){let n;return{move(r){it(rt(r),t)>=sr&&(n??=e()),n?.move(r)},end(r){n?n.end?.(r):r&&o?.()}}}function Ao(t,e){return{move(o){let n=rt(o);t.setPose(tt(t.camera,n[0]-e[0],n[1]-e[1])),e=n}}}function kd(t,e){return{move(o){let[n,r]=[e,rt(o)].map(i=>K(t.camera,i));t.placement?.moveBy([r[0]-n[0],r[1]-n[1]]),e=rt(o)}}}function Md(t,e,o){let{session:n}=t,r=K(t.camera,e),i=!F(n.pattern,...r),s=P.none,a=d=>N(d,s,i?d.palette.live:d.palette.paper),l=d=>{let m=d.filter(p=>pe(n.pattern,p));o?s=s.with(m,!0):t.paint(m,i)};pe(n.pattern,r)&&t.set({picked:r}),o&&t.set({preview:{draw:a}});let c=o?null:n.group();return l([r]),{move(d){if(t.camera.zoom<1)return;let m=[e,...d].map(p=>K(t.camera,p));l(m.slice(1).flatMap((p,u)=>Ji(m[u],p))),e=rt(d)},end(d){c?.(),d&&t.paint(s.list(),i),t.set({preview:null})}}}function Ed(t,e){let o=t.clampToGrid(e),n=pt(o,o);return t.set({preview:{selection:n}}),{move(r){let i=t.clampToGrid(K(t.camera,rt(r)));n=pt(o,i),t.set({preview:{selection:n},picked:i})},end(r){r&&t.selector.select(n),t.set({preview:null})}}}function $d(t,e){let{selector:o,session:n}=t,r=[0,0],i=s=>{let{live:a,paper:l}=s.palette;xs(s,o.cells,r,n.pattern.background?a:l)};return n.running&&n.pause(),{move(s){let a=K(t.camera,rt(s));r=[a[0]-e[0],a[1]-e[1]];let{bounds:l}=o;t.set({preview:l&&{selection:so(l,r),draw:i}})},end(s){s&&o.move(r),t.set({preview:null})}}}var As=({editable:t,tool:e,panel:o})=>t&&e==="draw"&&!o?.picks?.();function ar(t){let{session:e,tool:o,placement:n}=t,r=As(t)&&t.tooSmallToAim,i=!n&&!r&&(o==="draw"||o==="pan");return e.hasKernel&&e.view._clickable&&i}function lr(t,e){let o=ar(t)&&pe(t.session.pattern,e);return()=>o&&t.session.click(e,As(t))}function Ls(t,e,o,n){let r=lr(t,K(t.camera,o)),i=t.arrowAt(o,e.pointerType==="touch"),s=e.button===0&&!(i||e.shiftKey||e.ctrlKey||e.metaKey);return{move(a){s&&=a.every(l=>it(l,o)<sr),n.move(a)},end(a){n.end?.(a),a&&s&&r()}}}var Cd=80;function Bs(t,e,o){let n=new Map,r=null,[i,s]=[!1,!1],a=p=>{let u=t.getBoundingClientRect();return[(p.clientX-u.left)*e.size.width/u.width,(p.clientY-u.top)*e.size.height/u.height]},l=p=>{let[[u,f],[y,b]]=[a(p),e.panes.active?.box??[0,0]];return[u-y,f-b]},c=p=>n.size>0||e.panes.activateAt(a(p)),d=p=>{let u=r;r=null,u?.end?.(p)};o.addEventListener("abort",()=>d(!1)),t.addEventListener("keydown",p=>{p.key!=="Escape"||!e.preview||(p.preventDefault(),d(!1))}),t.addEventListener("pointerdown",p=>{if(!c(p))return;t.setPointerCapture(p.pointerId);let u=l(p);n.set(p.pointerId,u),e.set({pointer:u,pointerDown:!0,cursorShown:!1}),d(!1),n.size===1&&(r=Ts(e,p,u)??Ls(e,p,u,Ps(e,p,u,i))),[s,i]=[i,e.tooSmallToAim]}),t.addEventListener("pointermove",p=>{if(!c(p))return e.set({pointer:null});let u=l(p),f=n.get(p.pointerId);e.set({pointer:u});let{placement:y,camera:b}=e;if(y&&p.pointerType!=="touch"&&y.hover(K(b,u)),!f)return;n.set(p.pointerId,u);let g=[...n].find(([w])=>w!==p.pointerId)?.[1];g?Td(e,f,u,g):r?.move([...(p.getCoalescedEvents?.()??[]).map(l),u])});let m=p=>{if(!n.delete(p.pointerId))return;d(p.type==="pointerup"),e.set({pointerDown:n.size>0});let[u]=n.values();n.size===1&&(r=Ao(e,u))};t.addEventListener("pointerup",m),t.addEventListener("pointercancel",m),t.addEventListener("pointerleave",p=>{let{placement:u,pointer:f}=e;f&&it(f,l(p))>Cd&&u?.moveTo(u.at),u?.hover(null),e.set({pointer:null})});for(let p of["contextmenu","mouseup","auxclick"])t.addEventListener(p,u=>u.preventDefault());t.addEventListener("mousedown",p=>{p.preventDefault(),p.stopPropagation(),t.focus({preventScroll:!0}),p.detail>1&&s&&!e.tooSmallToAim&&d(!1)}),t.addEventListener("wheel",p=>{if(!p.ctrlKey&&!p.metaKey&&(p.deltaY===0||Pd(p))||(p.preventDefault(),!c(p)))return;let u=p.deltaY*(p.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:30);e.zoomBy(2**(-Math.sign(u)*Math.min(Math.abs(u)/60,.5)),l(p))},{passive:!1})}function Pd(t){for(let e of t.composedPath()){if(!(e instanceof Element))continue;if((e===document.scrollingElement||/auto|scroll/.test(getComputedStyle(e).overflowY))&&e.scrollHeight>e.clientHeight+1)return!0;if(e.matches(":fullscreen"))return!1}return parent!==window}function Td(t,e,o,n){let[r,i]=[o[0]-e[0],o[1]-e[1]],s=Math.max(it(o,n),1)/Math.max(it(e,n),1),a=[(e[0]+n[0])/2,(e[1]+n[1])/2];t.setPose(tt(ot(t.camera,s,a),r/2,i/2))}var Rs=700;function Os({session:t,size:e}){let{fitRequest:o,view:n}=t,r=n._tour?.stops[n._tour.shown];if(!r||r.explainerFrames||(o?o!==n._tour?.fitRequest:n.panel!==r.view.panel))return null;let{center:i,zoom:s}=r.view;return{center:i,zoom:r.fit?ve(r.fit,e).zoom:s}}function Ad(t,e,o){let n=t.zoom*(e.zoom/t.zoom)**o,r=1/e.zoom-1/t.zoom,i=Math.abs(r*n)<1e-6?1-o:(1/e.zoom-1/n)/r,s=a=>e.center[a]+(t.center[a]-e.center[a])*i;return{center:[s(0),s(1)],zoom:n}}function Is(t){let e=T(),o=null,n=null;return r=>{let i=performance.now();if(e(t.session.view._tour?.shown)&&o&&!He()&&(n={from:o,began:i}),n&&(i>=n.began+Rs||t.pointerDown)&&(n=null),o=r,n){let s=(i-n.began)/Rs;o=Ad(n.from,r,(1-Math.cos(Math.PI*s))/2),t.changed.emit()}return o}}var zs=32,Ld=8;function Ds(t){let{approachZoom:e,camera:o,session:n,panes:r}=t,{remote:i,cells:s}=n.pattern;if(e===null||!i||e<=o.zoom)return;let{window:a,densityMaps:l}=(r.active&&r.excerptFor(r.active))??i,[,c]=l,d=c&&o.zoom*2**c.shift<=Ld,m=a??(d?lo(c):null);!m||!ke(m,o.center)||(t.setPose(vo(o,Math.min(zs,e/o.zoom),s,c)),t.approachZoom=e>zs*o.zoom?e:null)}var _s={generations:4,seconds:.35},Bd=1/4,Rd=.2,Od=100;function Lo(){let t=0;return()=>{let e=t;return t=performance.now(),Math.min(t-e,Od)/1e3}}var cr=class{constructor(e){this.goal=e}goal;#e=0;#t=0;get position(){return this.goal+this.#t}aim(e,o,n){let r=B(this.goal,e-o,e+o);this.#e=B(this.#e+(this.goal-r),-n,n),this.#t=B(this.#t+(this.goal-r),-n,n),this.goal=r}ease(e,o){return this.#e-=this.#e*e,this.#t+=(this.#e-this.#t)*e,Math.max(Math.abs(this.#e),Math.abs(this.#t))>o?!0:(this.#e=this.#t=0,!1)}},Ce=class{#e;constructor(e){this.#e=e.map(o=>new cr(o))}get center(){return[this.#e[0].position,this.#e[1].position]}aim(e,{width:o,height:n,zoom:r},i=!1){let s=ue(e),a=[o,n].map(l=>Bd*l/r);i&&s.every((l,c)=>Math.abs(l-this.center[c])<=a[c])||this.#e.forEach((l,c)=>{let d=Math.min(Math.max(1,(e[c+2]-e[c])/16),a[c]/2);i?l.aim(s[c],0,0):l.aim(s[c],d,a[c])})}ease(e,o,n){let r=1-Math.exp(-e/Math.min(_s.generations/o,_s.seconds));return this.#e.map(i=>i.ease(r,Rd/n)).some(Boolean)}};var Id=500,zd=.96;function Ns(t){let{session:e}=t,[o,n]=[T(),T()],r=null,[i,s]=[T(),Lo()],a=0,l=!0,c=e.view.center;return{update:()=>{let{pattern:m,view:p,running:u,fitRequest:f}=e,[y,b]=[o(m),n(m.generation)];if(!p.follow||f||t.size.width===0||t.panes.active){t.followCenter&&p.center===c&&!f&&e.setView({center:t.followCenter}),r=t.followCenter=null;return}let g=!r||!t.followCenter&&`${p.center}`!=`${r.center}`;r||(l=!0);let w=i(p.zoom)&&r!==null;(g||!r)&&(r=new Ce(p.center));let x=(g||y||w)&&Ze(m);if(x&&w&&(l=!1),x&&(g||b||!ke(D(t.camera),ue(x)))&&r.aim(x,t.camera,He()),x&&!p._fixed_zoom){let oe={...t.camera,center:r.center},le=Kn(oe,x);l&&p.zoom>le*(b?zd:1)&&(e.setView({center:r.center,zoom:Wn($.fit.margin*le)}),i(e.view.zoom)),l||=Fe(oe,x)}let v=performance.now(),k=r.ease(s(),u?p.speed:0,p.zoom),{center:M}=r,A=!k&&!u;`${M}`!=`${p.center}`&&(v-a>=Id||A&&!b)&&(a=v,e.setView({center:M})),c=e.view.center,t.followCenter=`${M}`==`${c}`&&!k?null:M,t.followCenter&&t.changed.emit()}}}function Hs(t,e){let{session:o}=t,n=h("canvas",{tabindex:0,role:"application","aria-label":"Life board","aria-description":"The arrow keys move a cursor from cell to cell. ? lists every key."}),r=n.getContext("2d",{alpha:!1});if(!r)throw new Error("This browser cannot draw on a canvas.");Bs(n,t,e);let i=Ns(t),s=Is(t),a=T(),l=new ResizeObserver(([{contentRect:m}])=>{let{width:p,height:u}=m;o.setShown(t,p>0&&u>0?{width:p,height:u}:null);let f=n.closest(".app"),y=a(f?.clientWidth,f?.clientHeight)&&t.large;t.set({size:{width:p,height:u},needsFit:t.needsFit||y&&t.panel?.fitPose!==void 0})});l.observe(n),e.addEventListener("abort",()=>{l.disconnect(),o.setShown(t,null)});let c=()=>{t.changed.emit(),matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change",c,{once:!0,signal:e})};return c(),{element:n,update:()=>{if(o.fitRequest||t.needsFit){let{width:g,height:w}=getComputedStyle(n),x={width:Number.parseFloat(g),height:Number.parseFloat(w)};n.clientWidth>0&&n.clientHeight>0&&(t.size=x,t.fit(!1))}i.update(),Ds(t);let m=devicePixelRatio,p=Math.round(t.size.width*m),u=Math.round(t.size.height*m);if(p===0||u===0)return;(n.width!==p||n.height!==u)&&Object.assign(n,{width:p,height:u});let f=To[t.scheme],y={context:r,camera:Fs({...t.size,...s(t.camera)},m),ratio:m,palette:f};t.arrows=t.panes.active?Dd(y,t):js(y,t);let b=t.pointer&&!t.pointerDown&&t.arrowAt(t.pointer);S(n,{"data-drag":b?"arrow":Gs(t),title:b?"Go to these cells":void 0})}}}var Fs=({center:t,zoom:e,width:o,height:n},r)=>({center:t,zoom:e*r,width:Math.max(1,Math.round(o*r)),height:Math.max(1,Math.round(n*r))});function Gs(t){let{tool:e,hovered:o,editable:n,camera:r}=t;if(e==="pan"||e==="moveSelection")return e;let i=e==="draw"&&t.panel?.picks?.();return o&&t.isOnSelection(o)&&!t.placement&&!i?"moveSelection":e==="draw"&&(r.zoom<1||!(n||i||ar(t)))?"pan":e}function Dd(t,e){let{context:o,ratio:n,palette:r}=t,{panes:i}=e;return o.fillStyle=r.chrome,o.fillRect(0,0,o.canvas.width,o.canvas.height),i.all.flatMap(s=>{let a=Fs(s.camera,n),l=Math.ceil(n);o.save(),o.translate(Math.round(s.box[0]*n),Math.round(s.box[1]*n)),o.fillStyle=r.axis,o.fillRect(-l,-l,a.width+2*l,a.height+2*l),o.beginPath(),o.rect(0,0,a.width,a.height),o.clip();let c=js({...t,camera:a,excerpt:i.excerptFor(s)},e,s);return o.restore(),s===i.active?c:[]})}function js(t,e,o){let{zoom:n}=o?.camera??e.camera,{pattern:r,view:i}=e.session,{panel:s,placement:a,preview:l,hovered:c,inspected:d,cursor:m}=e,{born:p}=t.palette;if(s?.draw?s.draw(t):je(t,r,e.showsDifference,q(i,"axes")),i._shading&&!s?.draw){let w=r.background&&!e.showsDifference;Ss(t,i._shading,e.scheme,r.cells,w)}e.showsChanges&&is(t,r),e.session.stepper&&!s?.draw&&ss(t,e.session.stepper),l?.draw?.(t),cs(t,i._marks);let u=l?.selection??i.selection;if(u&&ws(t,u),a)vs(t,a.cells,a.at);else{let w=["draw","select"].includes(Gs(e))&&!l;c&&w&&n>=Ee&&he(t,p,1.5,c),s?.draw&&d&&he(t,p,e.large?5:3,d),m&&_d(t,m)}let f=e.large?Math.min(32,n*.42):11,b=n>=se&&q(i,"axes")&&(!o||o.isAdjusted)?ls(t,f):[0,0];return q(i,"view")&&(!o||o.isHeld)?es(t,r,b):[]}function _d(t,[e,o]){let{context:n,palette:r,ratio:i}=t,s=Eo(t,[e,o,e,o],10);for(let[a,l]of[[r.paper,6],[r.born,3]])n.strokeStyle=a,n.lineWidth=l*i,n.strokeRect(...s)}var ge=({large:t})=>t||"sparselifeSlide"in document.documentElement.dataset;function Vs(t,e){return ge(t)?Math.min(t.large?32:20,.42*e):11}function qs(t,e){let o=!1,n=()=>t.matches(":fullscreen");return t.addEventListener("fullscreenchange",()=>e.setLarge(n())),()=>{t.toggleAttribute("data-projected",ge(e)),t.toggleAttribute("data-slide",ge(e)&&!e.large),o!==e.large&&(o=e.large,t.toggleAttribute("data-large",o),o&&!n()&&t.requestFullscreen?.().catch(()=>{}),!o&&n()&&document.exitFullscreen(),o&&t.querySelector("canvas")?.focus({preventScroll:!0}))}}var te={joinGap:40,splitGap:56,rounds:8,candidates:256,shown:6,wideSide:{from:24,downTo:14},pane:{place:120,minWidth:84,gutter:8,wideShare:4,zoom:16,margin:3}};var dr={shown:[],count:0,generation:0},Hd=256,Bo=(t,e)=>Math.max(t[0]-e[2],e[0]-t[2],t[1]-e[3],e[1]-t[3])-1;function Ks(t,e,o){let{remote:n,generation:r}=t,i=n?n.islands?.shown??[]:Gd(Fd(t),e.shown),s=[...i].sort((c,d)=>d.population-c.population),a=Math.abs(r-e.generation);return{shown:Vd(s.slice(0,te.candidates),e.shown,a,o),count:n?.islands?.count??i.length,generation:r}}function Fd({cells:t,rule:{grid:e}}){return e&&[e.width,e.height].every(o=>0<o&&o<=Hd)?t.population>0?[{bounds:e.bounds,population:t.population}]:[]:Array.from(t.tiles.values(),o=>({bounds:Ye(o),population:o.rows.reduce((n,r)=>n+ne(r),0)}))}function Gd(t,e){let o=t.length>0?[t]:[];for(let n=0;n<te.rounds;n++){let r=o.length;for(let i of[0,1])o=o.flatMap(s=>jd(s,i,e));if(o.length===r)break}return o.map(n=>({bounds:n.map(({bounds:r})=>r).reduce(Dt),population:n.reduce((r,{population:i})=>r+i,0)}))}function jd(t,e,o){let n=[],r=-1/0;for(let i of t.sort((s,a)=>s.bounds[e]-a.bounds[e])){let s=i.bounds[e]-r-1,a=({bounds:l})=>l[e]<r+s/2&&Bo(l,i.bounds)<te.joinGap/2;(s>te.splitGap||s>te.joinGap&&!o.some(a))&&n.push([]),n[n.length-1].push(i),r=Math.max(r,i.bounds[e+2])}return n}function Vd(t,e,o,n){let r=qd(e,t,o),i=new Map([...r].map(([u,f])=>[f,u])),s=u=>u.population*(i.has(u)?2:1),a=u=>{let[f,y,b,g]=u.bounds,w=te.wideSide[i.get(u)?.isWide?"downTo":"from"];return Math.max(b-f,g-y)>=w},l=[...t].sort((u,f)=>s(f)-s(u)).slice(0,te.shown),c=n-(l.slice(0,n).some(a)?2:0),d=l.slice(0,Math.max(2,c)),m=e.flatMap(u=>d.filter(f=>f===r.get(u)));for(let u of d.filter(f=>!i.has(f))){let f=m.findIndex(({bounds:y})=>y[0]>u.bounds[0]);m.splice(f<0?m.length:f,0,u)}let p=Math.max(0,...e.map(({id:u})=>u));return m.map(u=>{let{bounds:f,population:y}=u;return{bounds:f,population:y,id:i.get(u)?.id??++p,isWide:a(u)}})}function qd(t,e,o){let n=t.flatMap(i=>e.map(s=>[i,s])).filter(([i,s])=>Bo(i.bounds,s.bounds)<=o).sort((i,s)=>wt(...i)-wt(...s)),r=[];for(let[i,s]of n)r.some(a=>a[0]===i||a[1]===s)||r.push([i,s]);for(let i of r)for(let s of r)wt(i[0],s[1])+wt(s[0],i[1])<wt(...i)+wt(...s)&&([i[1],s[1]]=[s[1],i[1]]);return new Map(r)}var wt=({bounds:t},{bounds:e})=>(t[0]-e[0]+(t[2]-e[2]))**2+(t[1]-e[1]+(t[3]-e[3]))**2;var Kd=7;function pr(t,e){let o=t.toLocaleString("en"),n=`\u2248${t.toExponential(1).replace("+","")}`;return(o.length<=Math.max(e,n.length)?o:n).replace("-","\u2212")}function Ws(t){let e=Array.from({length:te.shown},()=>{let[i,s]=["place","gap"].map(a=>h("span",{class:a}));return{item:h("li",{},i," ",s),place:i,gap:s}}),o=h("li",{class:"rest"}),n=h("ol",{class:"islands","aria-label":"Islands",hidden:!0},...e.map(({item:i})=>i),o);return{element:n,update:()=>{let{all:i,active:s,count:a}=t.panes;if(n.hidden=a<2,n.hidden)return;let l=c=>c/t.scale/Kd;e.forEach(({item:c,place:d,gap:m},p)=>{let[u,f]=[i[p],i[p+1]];if(c.hidden=!u,!u)return;let[y,,b]=u.box,{bounds:g}=u.island;Object.assign(c.style,{left:`${y}px`,width:`${b}px`}),S(c,{"aria-current":u===s&&t.cursorShown&&"true"});let w=u.isHeld?u.camera.center:ue(g),[x,v]=w.map(M=>pr(Math.floor(M),l(b)-2));C(d,`x ${x}
y ${v}`);let k=f&&l(Math.min(b,f.box[2]))-6;C(m,f?`${pr(Bo(g,f.island.bounds),k)} apart`:"")}),o.hidden=a===i.length,C(o,`+${pr(a-i.length,5)} more`)}}}function Us(t,e,o,n){let r=()=>{let{clientWidth:i,clientHeight:s}=t;e.size.width===0&&(e.size={width:i,height:s}),o()};addEventListener("beforeprint",r,{signal:n})}var Pe=class extends Error{},Ve=()=>new Pe("It is not plain RLE, plaintext or an apgcode."),Wd=[["\x8B","compressed with gzip"],["\xFF\xFE\0\0","in UTF-32"],["\0\0\xFE\xFF","in UTF-32"]],Ud={zip:"PK",xz:"\xFD7zXZ",bzip2:"BZh91AY","7-Zip":"7z\xBC\xAF"},Yd=/\r\r\n|\r\n?|[\x85\u2028\u2029]/g,Xd=/[\v\f\x1a\xa0\xad\u2002\u2003\u2007\u2009\u200b\u200e\u200f\u202f\u2060\u3000\ufeff]/g,Zd=/\x1b\[[0-9;]*[mK]/g,Jd=/\[\/?code(?:=\w*)?\]/gi,Qd=/^[ \t]*(?:```|~~~)[`~]*(?:[\w-]*[ \t]*$)?|(?<!`)`+[ \t]*$/gm,ep=/^[ \t]*(?![ \t#!]).*?(?:\[\/?code|```|~~~)/im;function Ys(t){let o=tp(t).replace(/(?<!\0)\0+$/,"").replace(Yd,`
`).replace(Xd," ").replace(Zd,Ie);return ep.test(o)?o.replace(Jd,Ie).replace(Qd,Ie):o}var Ie=t=>"	".repeat(t.length);function Ro(t){return _(t,t.trimEnd().length,"the text ends before any cells.")}function _(t,e,o){let n=t.slice(0,e).split(`
`),r=[...n[n.length-1]].length+1;return new Error(`Line ${n.length}, column ${r}: ${o}`)}function xt(t,e){let o=String.fromCodePoint(t.codePointAt(e)??0);return`'${o<" "?JSON.stringify(o).slice(1,-1):o}'`}function Xs(t,e){let o=t.indexOf(`
`,e);return o<0?t.length:o}function tp(t){let e=String.fromCharCode(...t.subarray(0,8));for(let[i,s]of Wd)if(e.startsWith(i))throw new Pe(`It is ${s}.`);for(let[i,s]of Object.entries(Ud))if(e.startsWith(s))throw new Error(`Files compressed with ${i} are not supported. Unpack it first.`);let o=Array.from(t.subarray(0,4),i=>+(i===0)).join(""),n=(i,s=0)=>new TextDecoder(i).decode(t.subarray(s));if(e.startsWith("\xFF\xFE")||o==="0101")return n("utf-16le");if(e.startsWith("\xFE\xFF")||o==="1010")return n("utf-16be");let r=t.subarray(0,1024).indexOf(0);if(r>=0&&t.subarray(r).some(Boolean))throw new Error(`This is binary data, not the text of a pattern: byte ${r+1} is 0.`);try{return new TextDecoder("utf-8",{fatal:!0}).decode(t)}catch{return n("windows-1252",e.startsWith("\xEF\xBB\xBF")?3:0)}}var Oo=["sparselife background=dead","sparselife background=live"],op=/\b(?:PASTE|RANDOMIZE)\b/,np="The LifeViewer script in this file's comments adds cells, and is not run.",rp={history:7,super:26},Te=class{constructor(e){this.text=e}text;rule;states=2;topLeft;generation=0;background;name="";author="";warning="";comments=[];#e=new Set;#t=0;#o=0;at(e,o){this.#t=e;try{o()}catch(n){throw _(this.text,e,n.message)}}readRule(e){let o=e.replace(/^[ \t,;"']+|(?<![ \t,;"'])[ \t,;"']+$/g,""),n=/^b[0-8]+$/i.test(o)?`${o}/S`:o,r=/(history|super)\s*(?::|$)/.exec(n.toLowerCase());this.states=r?rp[r[1]]:2;try{[this.rule,this.#o]=[ie(n),this.#t]}catch(i){let s=`${Vt}, and Golly's rule tables are not supported`;throw new Error(i.message.replace(Vt,s))}}readHashComment(e){let[o,n]=ur(e);o==="#N"&&!this.name?this.name=n.trim():o==="#O"&&!this.author?this.author=n.trim():this.readComment(/^#[CDNO]?$/.test(o)?n:e.slice(1))}readCreditOrComment(e){let[,o,n]=/^\s*(name|author)\s*:(.*)$/i.exec(e)??[],r=o?.toLowerCase();!r||this.#e.has(r)||this[r]?this.readComment(e):this[r]=n.trim(),this.#e.add(r)}readComment(e){let o=Oo.indexOf(e.toLowerCase());o>=0?this.background=o===1:this.comments.push(e)}joinedWith(e){let{rule:o=ie("B3/S23"),generation:n,name:r,author:i,comments:s}=this,a=o.grid&&!this.topLeft&&e.bounds,l=e;if(a){let[u,f]=Io(a[2]-a[0]+1,a[3]-a[1]+1);l=Ne(e,[u-a[0],f-a[3]])}let c=_t(l,o.grid);if(c)throw _(this.text,this.#o,`${c}.`);let d=this.background??mr(o,n),m={name:r,author:i,comments:s},p=s.some(u=>u.includes("[["))?s.join(`
`):"";return{pattern:{cells:l,rule:o,generation:n,background:d,info:m},name:r,statesRule:!!this.rule,warning:op.test(p)?np:this.warning}}};function Io(t,e){return[0-Math.floor(t/2),Math.floor(e/2)]}function ur(t){let e=t.replace("	"," "),[o]=e.split(" ",1);return[o.toUpperCase(),e.slice(o.length+1)]}function mr(t,e){return t.nextBackground(!1)&&(t.nextBackground(!0)||e%2===1)}var Zs="this run goes past the limit on coordinates, \xB12^52.";function Js({text:t,start:e,stop:o,topLeft:n,states:r},i){let[s,a]=ip(t.slice(e,o),r),[l,c]=n,d=0,m=-1;for(let p=e;p<o;p++){let u=t[p];if(u===" "||u===`
`||u==="	"||r>25&&t.startsWith("pA",p))continue;if(u>="0"&&u<="9"){if(m<0&&([d,m]=[0,p]),+u>2*4503599627370496-10*d)throw _(t,m,Zs);d=10*d+ +u;continue}let f=a.includes(u);if(!f&&u!=="$"&&!s.includes(u))throw sp(t,p);if(m<0&&([d,m]=[1,p]),d===0)throw _(t,m,"a count cannot be 0.");if(f){if(!de([l+(d-1),c]))throw _(t,m,Zs);i.add(l,c,d)}u==="$"?[l,c]=[n[0],c-d]:l+=d,m=-1}if(m>=0)throw _(t,m,"this count has no b, o or $ after it.");return n[1]-c+1}function Qs(t,[e,o]){let n=[],r=(a,l)=>{a>0&&n.push(a>1?a+l:l)},[i,s]=[e,o];for(let a=0;a<t.length;){let[l,c]=t[a],d=1;for(;t[a+d]?.[0]===l+d&&t[a+d][1]===c;)d++;r(s-c,"$"),r(l-(c===s?i:e),"b"),r(d,"o"),[i,s,a]=[l+d,c,a+d]}return`${n.join("")}!`.match(/.{0,69}[bo$!]/g)??[]}function ip(t,e){return e>7?[".bBDHJLNPRTVX","oACEGIKMOQSUW"]:e>2?[".bBD","oACE"]:t.includes("A")?[".b","oA"]:[".bB","oOxXyY"]}function sp(t,e){let o="BCDEF".includes(t[e])?"is a state that is neither dead nor alive.":"does not belong in RLE, which has counts, b (dead), o (live), $ and !.";return _(t,e,`${xt(t,e)} ${o}`)}var vt=class extends Pe{},qe=class{constructor(e){this.limits=e}limits;#e=[];#t=new Set;#o=0;add(e,o,n=1){let{cells:r,tiles:i}=this.limits;if(this.#o+=n,this.#o>r)throw new vt(`It has more than ${r.toLocaleString("en")} cells.`);if(this.#t.add(H(Math.floor(e/32),Math.floor(o/32))).size>i){let s=i.toLocaleString("en");throw new vt(`Its cells lie in more than ${s} squares of 32 \xD7 32.`)}this.#e.push([e,o,n])}get cells(){return P.of(this.#n())}*#n(){for(let[e,o,n]of this.#e)for(let r=0;r<n;r++)yield[e+r,o]}};var ap=/^\s*x\s*=\s*(\d{1,30})[\s,;]*y\s*=\s*(\d{1,30})[\s,;]*/i,lp=/(([a-z]\w*)\s*=\s*)(.*?)(?:(?:(?<![=\s,;])|(?<===))[\s,;]+(?=[a-z]\w*\s*=)|$)/giy,cp=/(?<=[^=\s]|==)\s+(?!\d+\s)(?=[\dbopxy.A-X\s]*[$!])/,dp=1e3,ea=/^[ \t]*#.*/gm,pp=/^[ \t]*(?:[\dbo$]+!|[\dbo]*\$[\dbo$]*[ \t]*$)/im,hr=/^#[PR]\s*([-+]?\d{1,20})[\s,]+([-+]?\d{1,20})$/i,up=/\b(Pos|Gen)\s*=\s*([^\s,]*(?:\s*,\s*[-+\d]\S*)?)/gi;function Yt(t,e){let{header:o,start:n}=hp(t),r=t.replace(ea,Ie),i=r.indexOf("!",n),s=i<0?t.length:i,a=r.slice(n).search(/[^ \t\n]/),l=a<0?1/0:n+a,c=new Te(t);for(let g of t.matchAll(ea)){let w=t.indexOf("#",g.index);if(w>s)break;c.at(w,()=>bp(c,g[0].trim(),w>l))}o?.rule&&c.at(o.ruleOffset,()=>c.readRule(o.rule));let d=t.slice(s+1).trim();for(let g of d?d.split(`
`):[])c.readComment(g.replace(/^[ \t]*#[CD](?: |$)/i,"").trimEnd());let{width:m=0,height:p=0}=o??{};if(a<0&&(!o||m*p>0))throw Ro(t);if(!o&&l===i)throw _(t,s,"this ! ends the pattern before any cells.");o&&c.rule?.grid&&(c.topLeft??=fp(c.rule.grid,m,p));let u=new qe(e),{topLeft:f=[0,0],states:y}=c,b=Js({text:r,start:n,stop:s,topLeft:f,states:y},u);if(i<0&&m>0&&b<p){let[g,w]=[b,p].map(v=>v.toLocaleString("en")),x=`the text is cut short in row ${g} of the header's ${w}.`;throw _(t,t.trimEnd().length,`${x} If it is whole, end it with !.`)}return c.joinedWith(u.cells)}function ye({cells:t,rule:e,generation:o,background:n,info:r}){let[i,s,a,l]=t.bounds??[0,1,-1,0],c=[];(i||l||o||e.grid)&&c.push(`#CXRLE Pos=${i},${-l}${o?` Gen=${o}`:""}`),c.push(...mp(r??Ht)),n!==mr(e,o)&&c.push(`#C ${Oo[+n]}`);let[d,m]=[a-i,l-s].map(p=>BigInt(p)+1n);return c.push(`x = ${d}, y = ${m}, rule = ${me(e)}`),`${c.concat(Qs(t.list(),[i,l])).join(`
`)}
`}function mp({name:t,author:e,comments:o}){let n=(i,s)=>`${i} ${s.replace(/[\n\r\0]/g," ")}`.trimEnd(),r=o.filter(i=>!Oo.includes(i.trim().toLowerCase()));return[...t?[n("#N",t)]:[],...e?[n("#O",e)]:[],...r.map(i=>n("#C",i))]}function fr(t){let e=t.search(/^[ \t]*x[ \t]*=/im);return e<0||pp.test(t.slice(0,e))?-1:e}function hp(t){let e=fr(t);if(e<0)return{start:0};let o=t.slice(e,Xs(t,e)),n=cp.exec(o.slice(0,dp))?.index??o.length,[r="",i,s]=ap.exec(o.slice(0,n))??[],a=r?[...o.slice(r.length,n).matchAll(lp)]:[],l=a.filter(p=>/^rule$/i.test(p[2])).pop(),c=a.find(([p,,,u])=>/^r/i.test(p)||u.includes("/"));if(a.length>0?!l&&c:r.length<n)throw _(t,e+r.length+(c?.index??0),"a header is a line such as 'x = 3, y = 3, rule = B3/S23'.");let d=e+r.length+(l?l.index+l[1].length:0);return{header:{width:+i,height:+s,rule:l?.[3]??"",ruleOffset:d},start:e+n}}function fp(t,e,o){let n=(r,i)=>r>0&&r<=(i||r);return n(e,t.width)&&n(o,t.height)?Io(e,o):Io(t.width,t.height)}function bp(t,e,o){let[n,r]=ur(e);if(hr.test(e)){if(o)throw new Error("a position cannot come after the first cells.");t.topLeft=ta(e)}else{if(n==="#P")throw new Error("#P takes two integers, as in '#P -5 7'.");if(n==="#CXRLE")for(let[,i,s]of r.matchAll(up))gp(t,i,s);else/^#R(?:[BS]?\d*\/[BS]?\d*)?$/.test(n)?t.readRule(e.slice(2)):t.readHashComment(e)}}function gp(t,e,o){let n=`'${o.slice(0,40)}'`;if(e.toLowerCase()==="gen"){if(!/^\d{1,30}$/.test(o))throw new Error(`Gen= takes a whole number, not ${n}.`);if(!Number.isSafeInteger(+o))throw new Error("generations reach 2^53 - 1.");t.generation=+o}else if(hr.test(`#P${o}`))t.topLeft=ta(`#P${o}`);else throw new Error(`Pos= takes two integers, as in 'Pos=-5,7', not ${n}.`)}function ta(t){let[,e,o]=hr.exec(t)??[],n=[+e,0-+o];if(!de(n))throw new Error("this position is past the limit on coordinates, \xB12^52.");return n}var yp=6e4,wp=80,oa="If no download began, this page forbids it.";function br({session:t},e){return e.remote?(t.tell('This pattern is too large for the page to hold. In Python: life.save("board.mc").'),null):ye(e)}function St(t,e){let o=br(t,e);if(o===null)return;let{generation:n}=e;ra(t,n?`-generation-${n}.rle`:".rle",o),parent!==window&&gr(t,o,oa)}function gr(t,e,o){let n=`${o} Copy the text below.`;t.set({textPrompt:{title:"The cells as RLE",advice:n,label:"Pattern text",text:e}})}function zo(t){t.page&&(ra(t,"-copy.html",t.page.html()),parent!==window&&t.showToast(`${oa} Use Copy as RLE.`))}async function na(t){let e=await t.page?.link?.();if(!e){t.session.tell("This pattern is too large for a link. Use Save a copy, and send the file.");return}let o="The link has been copied.";try{await navigator.clipboard.writeText(e)}catch{o="Copy the link below."}let n=e.startsWith("file:")?`${o} This page is a file, so it works only on this computer. To send it, use Save a copy.`:`${o} It opens this page with the pattern, rule and view that you see now.`;t.set({textPrompt:{title:"Share this board",advice:n,label:"Link",text:e}})}function ra({page:t,session:e},o,n){let r=(t?.name||e.pattern.info?.name||"pattern").slice(0,wp),i=URL.createObjectURL(new Blob([n],{type:"application/octet-stream"}));h("a",{href:i,download:r+o}).click(),setTimeout(()=>URL.revokeObjectURL(i),yp)}var xp=["undo","redo","step","back","startOver","seek","stop"],xr=t=>!xp.includes(t.kind),ia=$.messageBytes/2,ze=t=>({pattern:t,start:t,replayable:!0});function sa({pattern:t},{pattern:e}){let o=({generation:r,background:i,cells:s,remote:a,info:l=Ht})=>JSON.stringify([r,i,s.population,!a,l]),n=()=>R(t.cells,e.cells).population===0;return o(t)===o(e)&&t.rule.equals(e.rule)&&n()}function aa(t,e){let[o,n]=[t.start,e.start],r=o.remote||n.remote?o.remote?.population===n.remote?.population:_e(o.cells,n.cells),i=e.pattern.generation>=t.pattern.generation;return r&&i&&e.pattern.rule.equals(t.pattern.rule)}function vr({pattern:t,start:e},o){return xr(o)?o.kind==="advance"?!t.remote:o.kind!=="reset"||!e.remote:!1}function Ae(t,e){let{pattern:o,start:n}=t;if(!vr(t,e))throw new RangeError("this pattern is too large to run without Python");switch(e.kind){case"paint":{o.rule.grid&&yr(P.of(wr(e.cells)),o.rule.grid);let r=o.cells.with(wr(e.cells),e.alive!==o.background);if(r.population===o.cells.population)return t;let i=BigInt(o.remote?r.population-o.cells.population:0),s=o.remote&&{...o.remote,population:o.remote.population+i};return ze({...o,cells:r,remote:s})}case"rule":{let r=ie(e.text);return r.equals(o.rule)?t:(yr(o.cells,r.grid),n===o||_t(n.cells,r.grid)?ze({...o,rule:r}):{pattern:{...o,rule:r},start:{...n,rule:r},replayable:!1})}case"advance":{let r=o;for(;r.generation<e.to;)r=po(Sp(r));return r===o?t:{...t,pattern:{...r,info:o.info}}}case"reset":return n===o?t:ze(n);case"clear":return o.cells.population||o.remote||o.background||o.generation?ze({cells:P.none,rule:o.rule,generation:0,background:!1}):t;case"load":{let{generation:r,background:i,info:s}=e,a=P.of(wr(e.cells)),l=ie(e.rule);return yr(a,l.grid),ze({cells:a,rule:l,generation:r,background:i,info:s})}case"click":case"file":return t}}function Le(t,e){let o=[],n=[];for(let r of t)n.length===2*$.paintCells&&(n=[]),n.length===0&&o.push({kind:"paint",cells:n,alive:e}),n.push(r[0],r[1]);return o}function kt(t){let{cells:e,rule:o,generation:n,background:r}=t,[i,s]=[e.list(),vp(t.info??Ht)],a=JSON.stringify(s).length>$.messageBytes/20?0:$.paintCells;return[{kind:"load",cells:i.slice(0,a).flat(),rule:me(o),generation:n,background:r,info:s},...Le(i.slice(a),!r)]}function vp({name:t,author:e,comments:o}){let n=(s,a)=>[...s].slice(0,a).join(""),r=o.join(`
`),i=n(r,$.commentsLength-1);return{name:n(t,$.creditLength),author:n(e,$.creditLength),comments:i===r?o:`${i}\u2026`.split(`
`)}}function la(t){let e=[];for(let o=0;o<t.length;o+=ia){let n=t.subarray(o,o+ia),r=btoa(Array.from(n,i=>String.fromCharCode(i)).join(""));e.push({kind:"file",data:r,offset:o,size:t.length})}return e}function yr(t,e){let o=_t(t,e);if(o)throw new RangeError(o)}function Sp(t){let{population:e,tiles:o}=t.cells;if(t.generation>=Number.MAX_SAFE_INTEGER)throw new RangeError("generation 2^53 - 1 is the last");if(e>$.playPopulation)throw new RangeError(`play stops above ${$.playPopulation.toLocaleString("en")} cells`);if(o.size>$.playTiles){let n=$.playTiles.toLocaleString("en");throw new RangeError(`play stops when cells lie in more than ${n} squares of 32 \xD7 32`)}return t}function*wr(t){for(let e=0;e<t.length;e+=2)yield[t[e],t[e+1]]}var Sr=/x([spq])(\d{1,9})_/i,kp=1e5;function ca(t,e){let[o="",n,r]=Sr.exec(t)??[],i=t.indexOf(o)+o.length,s=t.slice(i).trimEnd(),[a]=s.split("/",1);if(a.length>kp)throw new Error("An apgcode may have at most 100,000 characters.");if(!a.trim())throw _(t,i,"the apgcode ends before any cells.");let l=a.search(/(?<=\s)\S/);if(l>=0)throw _(t,i+l,"only one apgcode can be read, in one piece.");let c=new Te(t),d=a.length+1;a!==s&&c.at(i+d,()=>c.readRule(s.slice(d)));let m=new qe(e),[p,u]=[0,0];for(let{0:y,index:b}of a.matchAll(/y[0-9a-z]|\S/gi)){let g=Number.parseInt(y.slice(-1),36);if(y.length===2)p+=4+g;else if(g===35)[p,u]=[0,u-5];else if(g===32||g===33)p+=g-30;else if(g<32){for(let w=0;w<5;w++)g>>w&1&&m.add(p,u-w);p++}else{let w=g===34?"needs a digit or a letter after it":"is not 0-9 or a-z";throw _(t,i+b,`${xt(a,b)} in an apgcode ${w}.`)}}let{cells:f}=m;if(/s/i.test(n)&&+r!==f.population){let[y,b]=[+r,f.population].map(w=>w.toLocaleString("en")),g=`the apgcode promises ${y} cells, but has ${b}.`;throw _(t,i-r.length-1,g)}return c.joinedWith(f)}var da=/^[ \t]*[!#].*/gm,kr=/^[ \t]*#(?:[^a-z\n]|[bdfox])*$/im,Mp=/[^.*OoXx \t\n]|(?<=\S)[ \t]+(?=\S)/;function Mr(t,e){let o=new Te(t),n=(t.match(da)??[]).map(l=>l.trim());for(let l of n)l[0]==="#"?o.readHashComment(l):o.readCreditOrComment(l.replace(/^! ?/,""));let r=t.replace(da,Ie);Ep(t,r);let i=[..."*OoXx"].filter(l=>r.includes(l));i.length>1&&!r.includes(".")&&(o.warning=`${i.join(" and ")} were both read as alive. If one is dead, write it as a dot.`);let s=t.replace(/^[ \t]*[!#].*\n?/gm,"");n.length>0&&!/\S[ \t]*\n[ \t]*\S/.test(t)&&(s=s.replace(/\n[ \t]*\n/g,`
`));let a=new qe(e);for(let[l,c]of s.trim().split(`
`).entries())for(let d of c.trim().matchAll(/[^.]+/g))a.add(d.index,0-l,d[0].length);return o.joinedWith(a.cells)}function Ep(t,e){let o=e.includes(".")&&/[*ox]/i.test(e),n=!/\S\S/.test(e)&&/\t\S|\S\t/.test(e);if(!o&&(kr.test(t)||n))throw Ve();if(!e.trim())throw Ro(t);let r=e.search(Mp);if(r>=0)throw!o||!/[a-z?]/i.test(e[r])?Ve():_(t,r,`${xt(e,r)} does not belong in a row, which has . (dead) and O or * (live). To read one symbol as alive and all others as dead, name it with live=.`);if(e.includes("."))return;let i;for(let s of e.matchAll(/^[ \t]*\S/gm)){let a=/^\t*( *)/.exec(s[0])?.[1];if(i??=a,a!==i)throw/ $/m.test(e)?Ve():_(t,s.index,"these spaces could be indentation or dead cells. Write dead cells as dots, or name the live symbol with live=.")}}var $p=2**16,Cp=[[/^[ \t]*#MCell/im,"MCell files are not supported. Golly can save one as RLE."],[/^local \w+ *= *golly *\(|^(?:import|from) (?:golly|glife)\b/im,"this is a Golly script, not a pattern. Run it in Golly, and save the result as RLE."],[/^\s*(?:<!doctype html|<html)/i,"this is a web page, not a pattern. Copy the pattern out."],[/^\s*\{\\rtf/i,"this is rich text (RTF). Save it as plain text."],[/^\s*@RULE/i,"this is a Golly rule table, not a pattern."],[/^\s*(?:yl\d+|ov|zz)_\w+\s*$/i,"this kind of apgcode holds no cells; xs, xp and xq do."]],Pp={macrocell:/^[ \t]*\[M2\]/im,"Life 1.05":/^[ \t]*#Life\s*1\.05/im,"Life 1.06":/^[ \t]*#Life\s*1\.06/im},pa=String.raw`[-+]?\d+(?:[ \t]*[,;][ \t]*|[ \t]+)[-+]?\d+`,Tp=new RegExp(String.raw`^[ \t]*(?:[\d.*$bo]+(?:!|[ \t]*$)|${pa}[ \t]*$)`,"im"),Ap=/^(?![#!.*[]|x[spq]\d+_)(?=.*?[c-np-wz])(?=(?:[^a-np-w]*[a-np-w]){2})[^$]*$/i;function _o(t,e){let o=Ys(t),n=o.slice(0,$p);for(let[i,s]of Cp)if(i.test(n))throw _(o,n.search(i),s);if(fr(o)>=0)return Yt(o,e);for(let[i,s]of Object.entries(Pp)){let a=n.search(s);if(a>=0&&!Tp.test(n.slice(0,a)))throw Do(i)}let r=Op(o,n);return Bp(r)?.(r,e)??Lp(o,r,e)}function Lp(t,e,o){let n=t.replace(/^[ \t]*#.*/gm,"").trim();if(n?!/\$|\S.*!|[1-9][bo]/.test(n):kr.test(t))throw Ve();try{return Yt(t,o)}catch(r){let i=/^[ \t]*([^#!\s][^!\n]*!?)/m.exec(e)?.[1].trimEnd().slice(0,100)??"",s=/^[^>]*[bo$!]/.test(i)&&i.replace(/[\d$!bo.A]/g,"").length<=i.length/2;throw!n||s?r:Ve()}}function Bp(t){let e=/^[ \t]*([^#!\s].*)/m.exec(t),o=t.slice(0,e?.index),n=e?.[1].trimEnd()??"";if(n.search(Sr)===0&&!o.trim())return ca;if(/^[ \t]*!/m.test(o))return Mr;if(n.replaceAll("\u2212","-").match(`^${pa}$`))throw Do("Life 1.06");if(/^[.*$]*\$$/.test(n)&&/\*|^[ \t]*4 \d/m.test(t))throw Do("macrocell");if(!Rp(n,t.slice(o.length)))return null;if(/^[ \t]*#[PR]\b/im.test(o))throw Do("Life 1.05");return Mr}function Rp(t,e){return!t||/[$!]/.test(t)?!1:t.includes("*")||t.includes(".")&&/o/i.test(t)?!0:/^[.ox \t]+$/i.test(t)&&!/^[ \t]*[^#!\s].*?[$!]/m.test(e)}function Op(t,e){let o=0;for(let n of e.split(`
`).slice(0,-1)){if(n.trim()&&!Ap.test(n.trim()))break;if(n.trim()&&new Set(n.replace(/[\s,;"']/g,"")).size<=2)throw Ve();o+=n.length+1}return t.slice(0,o).replace(/.+/g,Ie)+t.slice(o)}var Do=t=>new Pe(`It is in the ${t} format.`);var Ip=1e5,ua=`The board takes at most ${$.fileBytes/1e6} MB. In Python, sl.read takes more.`,zp=$.messageBytes/2,ma="Sent to Python to read",Dp="This page has no Python. Open it on a board in a notebook, or in Golly.",_p="This page has no Python. Give it RLE or rows of . and O, or open it on a board in a notebook. To convert a file: sparselife run FILE -n 0 -o new.rle";function $r(t,e){return t.session.edit(kt(e))?(ya(t),t.fit(),!0):!1}function No(t){let e=h("input",{type:"file"});e.addEventListener("change",()=>e.files?.[0]&&Ho(t,e.files[0])),e.click()}async function Ho(t,e){try{if(e.size>$.fileBytes)throw new RangeError(ua);let o=new Uint8Array(await e.arrayBuffer()),n=Cr(t,o);n?ba(t,n):ga(t,o)}catch(o){t.session.tell(`${e.name} was not opened. ${o.message}`)}}function Mt(t,e,o=!1){let n=new TextEncoder().encode(e);if(n.length>$.fileBytes)throw new RangeError(ua);let r=Cr(t,n);r?ha(t,r,o):n.length<=zp?Np(t,e,o):fa(t,n,o)}function ha(t,e,o){let{session:n}=t,{pattern:r,name:i,statesRule:s,warning:a}=e,l=()=>ba(t,e),c=s||r.rule.equals(n.pattern.rule),d=o||Er(t)&&!n.view.selection;if(r.cells.population===0&&!(Er(t)&&d&&c))throw new Error(`This pattern has no cells. ${a}`.trim());d&&c?l():(n.tell(a),t.startPlacement({name:i||"Pasted pattern",pattern:r,open:l}))}async function Np(t,e,o){let{session:n}=t;t.showToast(ma);try{let{rle:r,warning:i}=await n.ask({kind:"paste",text:e}),s=r?Cr(t,new TextEncoder().encode(r)):null;if(!s)return fa(t,new TextEncoder().encode(e),o);let a=!s.pattern.rule.equals(ie("B3/S23"));ha(t,{...s,statesRule:a,warning:i},o)}catch(r){n.tell(`Nothing was pasted. ${r.message}`)}}function fa(t,e,o){if(o||Er(t))ga(t,e);else throw new Error("This is too large to place. Clear the board first, and it will open.")}function ba(t,{pattern:e,warning:o}){if(!$r(t,e))return;let r=!!e.info?.comments.length?" Its comments, and any text after its end, were ignored.":"";t.session.tell(o||(e.cells.population?"":`No cells were read.${r}`))}var Er=({session:t})=>!t.pattern.remote&&t.pattern.cells.population===0;function Cr({session:t},e){try{let o=t.hasKernel?Ip:$.playPopulation;return _o(e,{cells:o,tiles:$.playTiles})}catch(o){if(!(o instanceof Pe))throw o;if(t.hasKernel)return null;let n=o instanceof vt?Dp:_p;throw new Error(`${o.message} ${n}`)}}function ga(t,e){t.session.edit(la(e))&&(ya(t),t.showToast(ma))}function ya(t){t.session.setView({playing:!1}),t.session.tell(""),t.selector.select(null),t.set({placement:null})}var wa="Copied as RLE";async function Fo(t){let e="";try{e=await navigator.clipboard.readText()}catch{}e.trim()?Tr(t,e):t.set({textPrompt:{title:"Paste a pattern",advice:"RLE, plaintext or an apgcode.",label:"Pattern text"}})}function Pr(t){if(!t.selector.bounds)return br(t,t.session.pattern);let e=t.selector.copy();return e&&ye(e)}function xa(t){let e=t.selector.bounds&&t.editable?Pr(t):null;return e!==null&&t.selector.clear(),e}var Go=t=>Sa(t,Pr(t)),va=t=>Sa(t,xa(t));async function Sa(t,e){if(e!==null)try{await navigator.clipboard.writeText(e),t.showToast(wa)}catch{gr(t,e,"This page may not use the clipboard.")}}function ka(t,e,o,n){let r=(s,a)=>{let l=c=>{!c.clipboardData||!Hp(t,s,o)||(c.preventDefault(),c.stopPropagation(),a(c.clipboardData))};addEventListener(s,l,{capture:!0,signal:n})},i=(s,a)=>{a!==null&&(s.setData("text/plain",a),e.showToast(wa))};r("copy",s=>i(s,Pr(e))),r("cut",s=>i(s,xa(e))),r("paste",s=>{if(!e.editable)return;let a=s.getData("text/plain");s.files.length>0&&!a.includes(`
`)?Ho(e,s.files[0]):Tr(e,a)})}function Ma(t,e){let o=(n,r)=>t.addEventListener(n,i=>{let s=i.dataTransfer,a=s?.types.includes("text/plain")&&!Ea(i.target);!s||!(a||s.types.includes("Files"))||(i.preventDefault(),i.stopPropagation(),s.dropEffect=e.editable?"copy":"none",e.editable&&(t.toggleAttribute("data-dropping",n!=="drop"),r?.(s)))});o("dragenter"),o("dragover"),o("drop",n=>{n.files.length>1?e.session.tell("Drop one file at a time."):n.files.length===1?Ho(e,n.files[0]):Tr(e,n.getData("text/plain"))}),t.addEventListener("dragleave",()=>t.removeAttribute("data-dropping"))}function Hp(t,e,o){let{activeElement:n}=t.getRootNode();return n instanceof HTMLCanvasElement?!0:Ea(n)||t.querySelector("dialog[open]")||e!=="paste"&&getSelection()?.toString()?!1:o||n!==null}function Ea(t){return t instanceof Element&&t.matches("textarea, input[type='text']")}function Tr(t,e){try{Mt(t,e)}catch(o){t.session.tell(`Nothing was pasted. ${o.message}`)}}function jo(t,[e,o]){let n=Ar(t),r=n?[n[0]+e,n[1]+o]:Aa(t),i=pe(t.session.pattern,r)?r:n;t.set({picked:i,cursorShown:!0}),i&&t.reveal(i)}function $a(t,e){let o=Ar(t)??Aa(t),{bounds:n}=t.selector,r=a=>n?.[o[a]===n[a]?a+2:a]??0,i=[r(0),r(1)],s=Be(pt(o,i),n)?i:o;t.picked=o,jo(t,e),t.selector.select(pt(s,t.picked))}function Ca(t){let e=Ar(t),o=t.panel?.picks?.();if(!e||!(o||t.cursorShown)){jo(t,[0,0]);return}let n=lr(t,e);o?t.pick(e):t.editable&&t.tooSmallToAim?t.zoomInToAim([W(t.camera,e[0]),j(t.camera,e[1])]):t.editable&&t.paint([e],!F(t.session.pattern,...e)),n()}function Pa(t){let e=h("p",{class:"spoken","aria-live":"polite","aria-atomic":"true"}),o="";return{element:e,update:()=>{let{session:r,cursor:i,placement:s,selector:a}=t,{bounds:l}=a,c=`${i} ${l} ${s?.at}`;if(r.running&&c===o)return;o=c;let d=[s?t.cursorShown&&`Placing at ${z(s.at)}.`:Fp(t),l&&`${ut(l)} selected, from ${z([l[0],l[3]])}.`];C(e,Ta(...d))}}}function Fp({session:{pattern:t,view:e},cursor:o,panel:n}){if(!o)return"";let r=F(t,...o)?"alive":"dead",i=([c,d])=>c===o[0]&&d===o[1],s=e._marks?.labels.find(([c])=>i(c)),a=e._marks?.highlights.find(([,c])=>c.some(i)),l=Po(e._shading,o);return Ta(`${z(o)}: ${mt(t,o)?r:"not known yet"}.`,s&&`Labelled \u201C${s[1]}\u201D.`,a&&`Highlighted ${a[0]}.`,l&&`Shaded ${l}.`,n?.describe?.(o))}var Ta=(...t)=>t.filter(Boolean).join(" ");function Ar({picked:t,camera:e,session:o}){return t&&ke(D(e),t)&&pe(o.pattern,t)?t:null}function Aa(t){let{camera:e}=t;return t.clampToGrid(K(e,[e.width/2,e.height/2]))}var Gp={" ":"Space",mod:"Ctrl/\u2318","-":"\u2212"};function Xt({key:t,ctrlKey:e,metaKey:o,shiftKey:n,altKey:r}){if(e&&r&&/^[^\p{L}\d]$/u.test(t))return t;let i=e||o;return[...[i&&"mod",r&&"alt",i&&n&&"shift"].filter(Boolean),t.toLowerCase()].join("+")}function Vo(t){return t.split(/\+(?=.)/).map(e=>Gp[e]??e.replace(/^./,o=>o.toUpperCase())).join("-")}function qo(t){!t.hidden&&!t.disabled&&t.run()}var jp={play:["","M4.5 2.5v11l9-5.5z"],pause:["","M3.5 2.5h3.2v11H3.5zM9.3 2.5h3.2v11H9.3z"],step:["M12.5 3v10","M3 2.8v10.4L10.4 8z"],goTo:["M3 3.5 7.5 8 3 12.5M8.5 3.5 13 8l-4.5 4.5"],rewind:["M2.5 3v10","M8.8 3.5v9L3.6 8zM14.2 3.5v9L9 8z"],reset:["M2.9 6A5.4 5.4 0 1 1 2.8 9.8M2.5 2.5v3.7h3.7"],fit:["M2 5.5V2h3.5M10.5 2H14v3.5M14 10.5V14h-3.5M5.5 14H2v-3.5","M6 6h4v4H6z"],zoomIn:["M7 2.3a4.7 4.7 0 1 0 .01 0M10.5 10.5 14 14M5 7h4M7 5v4"],zoomOut:["M7 2.3a4.7 4.7 0 1 0 .01 0M10.5 10.5 14 14M5 7h4"],move:["M8 1.5v13M1.5 8h13M6 3.5l2-2 2 2M6 12.5l2 2 2-2M3.5 6l-2 2 2 2M12.5 6l2 2-2 2"],soup:["M4 2h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2z","M4.4 4.4h2v2h-2zM7 7h2v2H7zM9.6 9.6h2v2h-2z"],clear:["M2.5 4h11M6 4V2h4v2M4 4l.6 10h6.8L12 4M6.7 7v4.3M9.3 7v4.3"],theme:["M8 2a6 6 0 1 0 .01 0","M8 2a6 6 0 0 1 0 12z"],more:["","M1.8 6.8h2.4v2.4H1.8zM6.8 6.8h2.4v2.4H6.8zM11.8 6.8h2.4v2.4h-2.4z"],left:["M10 3 5 8l5 5"],right:["M6 3l5 5-5 5"],explain:["M2 2.5h12v9H7.5L4.5 14v-2.5H2zM5 5.5h6M5 8.5h3.5"],rule:["M2 2h12v12H2zM6 2v12M10 2v12M2 6h12M2 10h12","M6 2h4v4H6zM10 6h4v4h-4zM2 10h4v4H2z"],enlarge:["M9.5 2H14v4.5M14 2 9.5 6.5M6.5 14H2V9.5M2 14l4.5-4.5"],shrink:["M13.5 6.5h-4v-4M9.5 6.5 14 2M2.5 9.5h4v4M6.5 9.5 2 14"],patterns:["","M6.2 1.8h3.6v3.6H6.2zM10.6 6.2h3.6v3.6h-3.6zM1.8 10.6h3.6v3.6H1.8zM6.2 10.6h3.6v3.6H6.2zM10.6 10.6h3.6v3.6h-3.6z"],rotate:["M2.5 7.5h6v6h-6zM6 3.5h3a4 4 0 0 1 4 4v2M11 7.8l2 2 2-2"],flip:["M8 1.5v13M5.5 4.5v8h-4z","M10 3v10h5z"],open:["M2 13V3h4l1.5 2H13v2M2 13l2-6h10.5l-2 6z"],paste:["M5.5 3H3v11h10V3h-2.5M5.5 2h5v2.5h-5z"],copy:["M5.5 5.5H14V14H5.5zM10.5 3V2H2v8.5h1"],download:["M8 2v8.5M4.5 7 8 10.5 11.5 7M2.5 13.5h11"],select:["M2 4V2h2M6.6 2h1.8M11 2h2v2M4 13H2v-2M2 8.4V6.6","M6.5 6.5 15 9.7l-3.7 1.6L9.7 15z"],cut:["M4.2 10a2 2 0 1 0 .01 0M11.8 10a2 2 0 1 0 .01 0M5.4 10.4 11.5 2M10.6 10.4 4.5 2"],flipY:["M1.5 8h13M4.5 5.5h8v-4z","M3 10h10v5z"],invert:["M2.5 2.5h11v11h-11z","M13.5 2.5v11h-11z"],follow:["M8 3.5a4.5 4.5 0 1 0 .01 0M8 1v2.5M8 12.5V15M1 8h2.5M12.5 8H15","M6.7 6.7h2.6v2.6H6.7z"],islands:["M1.5 3h5v10h-5zM9.5 3h5v10h-5z","M3 8.8h2v2H3zM11 5.2h2v2h-2z"],changes:["M4.5 1.8v5.4M1.8 4.5h5.4M9.5 9.5 14 14M14 9.5 9.5 14"],help:["M8 1.7a6.3 6.3 0 1 0 .01 0M6.2 6.3a1.8 1.8 0 1 1 2.6 1.6c-.5.3-.8.6-.8 1.2M8 11.3v.1"],back:["M3.5 3v10","M13 2.8v10.4L5.6 8z"],undo:["M5.5 2.5 2.5 5.5l3 3M2.5 5.5h7a3.8 3.8 0 0 1 0 7.6H6"],redo:["M10.5 2.5l3 3-3 3M13.5 5.5h-7a3.8 3.8 0 0 0 0 7.6H10"],chart:["M2 2v12h12M4.5 10.5l2.7-4 2.6 2.3L13.5 4"],identify:["M2 2h5.5L14 8.5 8.5 14 2 7.5z","M4.2 4.2h2v2h-2z"],census:["M7 3.5h7M7 8h7M7 12.5h7","M2 2.2h2.6v2.6H2zM2 6.7h2.6v2.6H2zM2 11.2h2.6v2.6H2z"],page:["M3.5 2H9l3.5 3.5V14h-9zM9 2v3.5h3.5M6 8.5h4M6 11h4"],link:["M6.2 9.8l3.6-3.6M7 4.5l1.3-1.3a3.1 3.1 0 0 1 4.5 4.5L11.5 9M9 11.5l-1.3 1.3a3.1 3.1 0 0 1-4.5-4.5L4.5 7"],close:["M4 4l8 8M12 4l-8 8"]};function Y(t){let[e,o=""]=jp[t];return X("svg",{class:"icon",viewBox:"0 0 16 16","aria-hidden":"true"},X("path",{d:e,class:"stroked"}),X("path",{d:o}))}var La=7,Vp=16,qp=60;function Ko(t){let[e,o,n,r]=t.bounds??[0,0,0,0],[i,s]=[n-e+1,r-o+1],[a,l]=[Math.max(i,La),Math.max(s,La)],c=Math.max(a,l),d=c<=Vp?.88:Math.max(1,c/qp),m=t.list().map(([f,y])=>`M${f-e} ${r-y}h${d}v${d}h-${d}z`),p=`${(i-a)/2} ${(s-l)/2} ${a} ${l}`,u=X("path",{d:m.join("")});return X("svg",{class:"thumbnail",viewBox:p,"aria-hidden":"true"},u)}var Lr={identify:"Identify",census:"Census"},Ba="Waiting for Python\u2026",Et=new WeakMap;function Br(t,e){Et.set(t,e),t.changed.emit()}async function Zt(t,e){let{session:o}=t,n=Et.get(t);if(n?.kind===e&&!n.outcome)return;o.pause();let{selection:r}=o.view,i=o.arriving?void 0:o.board,s={kind:e,board:i,subject:r?"Selection":"Whole board"};Br(t,s);let a=await o.ask({kind:e,selection:r}).catch(l=>l);Et.get(t)===s&&Br(t,{...s,board:o.board,outcome:a})}function Ra(t,e){let[o,n]=[h("b"),h("span")],r=h("div",{class:"findings scrolling",tabindex:0,role:"region","aria-label":"Findings"}),i=()=>{e.focus({preventScroll:!0}),Br(t,null)},s=L({"aria-label":"Close",title:"Close (Escape)"},i,Y("close")),a=h("div",{class:"heading"},o,n,s),l=h("div",{class:"analysis raised",role:"group",hidden:!0},a,r);l.addEventListener("keydown",p=>{p.key==="Escape"&&(p.preventDefault(),i())});let c=h("div",{class:"spoken",role:"status"}),d=T(),m=()=>{let p=Et.get(t)?.board;p&&!aa(p,t.session.board)&&Et.delete(t);let u=Et.get(t);if(!d(u))return;let f=l.hidden||!u?.outcome;l.hidden=!u,C(c,u?Up(u):""),u&&(S(l,{"aria-label":Lr[u.kind]}),C(o,Lr[u.kind]),C(n,Oa(u)),r.replaceChildren(...Kp(u)),f&&r.focus({preventScroll:!0}))};return{element:h("div",{class:"analysis-holder"},l,c),update:m}}function Oa({subject:t,outcome:e}){return!e||e instanceof Error?t:`${t}, generation ${e.generation.toLocaleString("en")}`}function Kp({outcome:t}){if(!t)return[h("p",{class:"waiting"},Ba)];if(t instanceof Error)return[h("p",{class:"complaint"},t.message)];let e=t.notes.map(o=>h("p",{},o));return t.rows.length?[...e,h("ul",{},...t.rows.map(Wp))]:e}function Wp({title:t,detail:e,apgcode:o,cells:n}){let r=h("div",{},h("b",{},t)," ",h("span",{},e));return o&&r.append(" ",h("code",{title:o},o)),h("li",{},...n.length?[Ko(P.of(n))]:[],r)}function Up(t){let{kind:e,outcome:o}=t,n=`${Lr[e]}. ${Oa(t)}.`;if(!o)return`${n} ${Ba}`;if(o instanceof Error)return`${n} ${o.message}`;let r=o.rows.map(({title:i,detail:s})=>e==="identify"?`${i}: ${s}.`:`${i}.`);return[n,...o.notes,...r].join(" ")}var Yp=["edit","view","menu"];function Jt(t,e){for(let o of Object.values(e))o.control??=o.edits?"edit":t;return e}function Wo({session:t,editable:e},o){let{edits:n,needsKernel:r,control:i="menu"}=o;return n&&!e||r&&!t.hasKernel?!1:Yp.includes(i)||q(t.view,i)}function Ia({session:t},{hidden:e,control:o="menu"}){return!e&&q(t.view,o)}function za(t){let{selector:e}=t,o={hidden:!e.bounds},n={...o,edits:!0};return{select:{label:"Select",icon:"select",keys:["s"],tip:"Drag to select, as Ctrl/\u2318-drag does",pressed:t.tool==="select"||t.tool==="moveSelection",run:()=>t.set({tool:["select","moveSelection"].includes(t.tool)?"draw":"select"})},selectAll:{label:"Select all",icon:"select",keys:["mod+a"],run:()=>e.selectAll()},moveSelection:{label:"Move selection",word:"Move",icon:"move",keys:["v"],tip:"Move the selection with the arrows, or with a drag from anywhere",pressed:t.tool==="moveSelection",...n,run:()=>t.set({tool:t.tool==="moveSelection"?"select":"moveSelection"})},copySelection:{label:"Copy selection",word:"Copy",icon:"copy",keys:["mod+c"],native:!0,tip:"Copy the selection as RLE",...o,run:()=>Go(t)},cut:{label:"Cut selection",word:"Cut",icon:"cut",keys:["mod+x"],native:!0,...n,run:()=>va(t)},rotate:{label:"Rotate selection",word:"Rotate",icon:"rotate",keys:[">"],tip:"Rotate the selection clockwise",...n,run:()=>e.rotate(-1)},rotateBack:{label:"Rotate the selection anticlockwise",icon:"rotate",keys:["<"],...n,run:()=>e.rotate(1)},flipX:{label:"Flip left and right",word:"Flip",icon:"flip",keys:["x"],...n,run:()=>e.flip("x")},flipY:{label:"Flip top and bottom",word:"Flip",icon:"flipY",keys:["y"],...n,run:()=>e.flip("y")},invert:{label:"Invert selection",word:"Invert",icon:"invert",keys:["i"],...n,run:()=>e.invert()},fill:{label:"Fill selection at random",word:"Fill",icon:"soup",keys:["%"],...n,run:()=>e.fill()},clearSelection:{label:"Clear selection",word:"Clear",icon:"clear",keys:["delete","backspace"],tip:"Clear the selected cells",...n,run:()=>e.clear()},identifySelection:{label:"Identify selection",word:"Identify",icon:"identify",tip:"Identify what the selected cells are",needsKernel:!0,...o,run:()=>Zt(t,"identify")},deselect:{label:"Deselect",icon:"close",keys:["escape"],...o,run:()=>e.select(null)}}}function Rr(t){return{Time:Xp(t),View:Jt("view",Zp(t)),Board:Jt("menu",Jp(t)),Selection:Jt("edit",za(t)),Panels:Jt("panels",Qp(t))}}function $t(t){let{Time:e,View:o,Board:n,Selection:r,Panels:i}=Rr(t),s={...e,...o,...n,...r,...i};for(let a of Object.values(s))a.hidden||=!Wo(t,a);return s}function Xp(t){let{session:e,goTo:o}=t,{first:n}=e.past,r=e.running;return{play:{label:r?"Pause":"Play",icon:r?"pause":"play",keys:[" "],control:"play",run:()=>r?e.pause():e.setView({playing:!0})},step:{label:"Step",icon:"step",keys:["n"],control:"step",tip:"Step one generation",run:()=>e.step()},back:{label:"Back",icon:"back",keys:["b"],control:"back",tip:"Go back one generation",disabled:!e.canGoBack,run:()=>e.back()},goTo:{label:"Go to generation",icon:"goTo",keys:["g"],control:"status",run:()=>o.emit()},reset:{label:"Reset",icon:"reset",keys:["r"],control:"reset",tip:"Reset to the pattern as last set or edited",run:()=>{if(!e.edit([{kind:"reset"}])||e.board.start.generation<=n)return;let i=`Reset goes to your last edit. For generation ${n}, press 0 or choose Rewind in the \u22EF menu.`;t.showToast(i)}},rewind:{label:`Rewind to ${n}`,icon:"rewind",keys:["0","home"],control:"back",tip:`Rewind to generation ${n}, before any play or later edit`,disabled:!e.canGoBack,run:()=>e.toStart()}}}function Zp(t){let{session:e}=t,{follow:o,islands:n,changes:r}=e.view,i=t.scheme==="dark"?"light":"dark";return{pan:{label:"Move",icon:"move",keys:["m"],tip:"Move the view with a drag or the arrows",pressed:t.tool==="pan",run:()=>t.set({tool:t.tool==="pan"?"draw":"pan"})},zoomIn:{label:"Zoom in",icon:"zoomIn",keys:["+","="],run:()=>t.zoomBy(2)},zoomOut:{label:"Zoom out",icon:"zoomOut",keys:["-","_"],run:()=>t.zoomBy(1/2)},fit:{label:"Fit",icon:"fit",keys:["f"],tip:"Fit every cell in view",run:()=>t.fit()},follow:{label:"Follow",icon:"follow",keys:["t"],tip:"Follow: keep a moving pattern in view",pressed:o,run:()=>e.setView({follow:!o})},islands:{label:"Islands",icon:"islands",keys:["j"],tip:"Islands: give each far-apart group of cells a pane",pressed:n,run:()=>e.setView({islands:!n})},nextIsland:{label:"Next island",icon:"islands",keys:["k"],tip:"Move the cursor to the next island",disabled:t.panes.all.length<2,run:()=>t.pickNextPane()},changes:{label:"Born and dying",icon:"changes",keys:["d"],tip:"Mark the cells that are born or die next",pressed:r,run:()=>e.setView({changes:!r})},large:{label:t.large?"Leave full screen":"Full screen",icon:t.large?"shrink":"enlarge",keys:["l"],run:()=>t.setLarge(!t.large)},theme:{label:i==="dark"?"Dark theme":"Light theme",icon:"theme",run:()=>e.setView({theme:i})}}}function Jp(t){let{session:e}=t,{original:o,pattern:{generation:n},board:{start:r}}=e;return{undo:{label:"Undo",icon:"undo",keys:["mod+z"],edits:!0,disabled:!e.canUndo,run:()=>e.undo()},redo:{label:"Redo",icon:"redo",keys:["mod+shift+z","mod+y"],edits:!0,disabled:!e.canRedo,run:()=>e.redo()},soup:{label:"Random soup",icon:"soup",edits:!0,run:()=>t.randomSoup()},clear:{label:"Clear",icon:"clear",edits:!0,run:()=>e.edit([{kind:"clear"}])},startOver:{label:"Start over",icon:"reset",tip:"Go back to the cells that the notebook's code gave. Undo brings your work back",hidden:!e.canStartOver,run:()=>e.startOver()},open:{label:"Open",icon:"open",keys:["o"],tip:"Open a pattern file in place of the board",edits:!0,run:()=>No(t)},copy:{label:"Copy as RLE",icon:"copy",keys:["mod+c"],native:!0,tip:"Copy the selection, or else the board, as RLE",run:()=>Go(t)},paste:{label:"Paste",icon:"paste",keys:["mod+v"],native:!0,tip:"Paste RLE, plaintext or an apgcode",edits:!0,run:()=>Fo(t)},download:{label:"Download",icon:"download",tip:"Download the generation on show as an RLE file",run:()=>St(t,e.pattern)},downloadOriginal:{label:"Download as drawn",icon:"download",tip:"Download the pattern as it was before any play",hidden:!o||o.generation===n,run:()=>o&&St(t,o)},downloadEdited:{label:"Download last edit",icon:"download",tip:"Download the pattern as last edited, which Reset goes to",hidden:[n,o?.generation].includes(r.generation),run:()=>St(t,r)},saveCopy:{label:"Save a copy",icon:"page",tip:"Save this page, with your changes, as one HTML file",hidden:!t.page,run:()=>zo(t)},share:{label:"Share",icon:"link",tip:"Get a link to this pattern, rule and view",hidden:!t.page?.link,run:()=>na(t)}}}function Qp(t){let{session:e}=t,o=n=>({pressed:e.view.panel===n,run:()=>{e.view.panel===n?e.setView({panel:null}):n==="explain"?e.setView({panel:n,playing:!1}):e.setView({panel:n})}});return{explain:{label:"Explain",icon:"explain",keys:["e"],tip:"Explain how the next generation is computed",...o("explain")},rule:{label:"Rule",icon:"rule",keys:["u"],tip:"See the rule, entry by entry",...o("rule")},patterns:{label:"Patterns",icon:"patterns",keys:["p"],control:"panels",tip:"Find a classic pattern, and place it",edits:e.view.panel!=="patterns",...o("patterns")},chart:{label:"Chart",icon:"chart",keys:["c"],tip:"Chart the population, and go to any generation",...o("chart")},identify:{label:"Identify",icon:"identify",keys:["w"],needsKernel:!0,tip:"Identify what the selection, or the board, is",run:()=>Zt(t,"identify")},census:{label:"Census",icon:"census",keys:["#"],needsKernel:!0,tip:"Count the objects in the selection, or on the board",run:()=>Zt(t,"census")},help:{label:"Keys",icon:"help",keys:["?"],control:"menu",tip:"List every key",run:()=>t.set({helpRequested:!0})}}}function Or(t,e){let{placement:o}=t;if(!o)return!1;if(e==="r")o.rotate();else if(e==="f")o.flip();else if(e==="enter")t.place();else if(e==="escape")t.session.tell(""),t.set({placement:null});else return!1;return!0}function Da(t,e){let o=(d,m,p)=>L({"aria-label":d,title:`${d} (${m})`},()=>Or(t,m.toLowerCase()),Y(p)),n=h("span",{role:"status"}),r=L({class:"outlined",title:"Put it in place of the board, under its own rule"},()=>t.placement?.source.open?.(),"Open instead"),i=L({class:"primary",title:"Place it here (Enter, or click the board)"},()=>t.place(),"Place"),s=[o("Rotate","R","rotate"),o("Flip","F","flip")],a=h("div",{class:"placement raised",role:"group","aria-label":"Pattern to place",hidden:!0},n,h("span",{class:"tools"},...s,i,r,o("Cancel","Escape","close"))),l=T();return{element:a,update:()=>{let d=t.placement?.source;if(l(d)&&(d?(e.focus({preventScroll:!0}),e.scrollIntoView({block:"nearest"})):a.matches(":focus-within")&&e.focus({preventScroll:!0})),a.hidden=!d,!d)return;let{rule:m}=d.pattern,p=!m.sameEntries(t.session.pattern.rule);C(n,p?`${d.name}, made for ${me(m)}`:d.name),r.hidden=!d.open}}}function Uo(t,e){let o=t.stopAskedFor+e;return t.view._tour?.stops[o]?(t.goToStop(o),!0):!1}function _a({session:t}){let e=h("p"),o=h("span",{class:"count"}),n=h("span",{class:"spoken"}),r=h("div",{"aria-live":"polite","aria-atomic":"true"},n,e),i=h("div",{class:"words"},r),s=L({class:"outlined","aria-label":"Previous stop",title:"Previous stop (Page Up)"},()=>Uo(t,-1),Y("left")),a=L({class:"primary","aria-label":"Next stop",title:"Next stop (Page Down)"},()=>Uo(t,1),Y("right")),l=h("span",{class:"end-buttons"},s,o,a),c=h("div",{class:"tour",role:"group","aria-label":"Tour"},i,l),d=T();return{element:c,update:()=>{let p=t.view._tour;if(!d(p))return;if(c.hidden=!p,!p)return C(e,"");let{stops:u,shown:f}=p;for(let y of i.querySelectorAll("[data-caption]"))y.remove();i.append(...u.map(y=>h("div",{"data-caption":y.caption}))),C(e,u[f].caption),C(o,`${f+1} / ${u.length}`),o.style.minWidth=`${2*`${u.length}`.length+2}ch`,C(n,`Stop ${f+1} of ${u.length}. `),Me(s,f>0),Me(a,f<u.length-1)}}}var Ir={PageDown:1,PageUp:-1},Ke={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,1],ArrowDown:[0,-1]};var Na=60,eu=4,tu=200,Ha=0,Ga="input[type='text'], textarea, select",ja=[["Arrows","Move the cursor"],["Enter","Do what a click on its cell would"],["Shift-arrows","Select"],["Alt-arrows","Move the selection"],["Ctrl/\u2318-arrows","Move the view"],["Page Down","Go on in a tour or the explainer; Page Up goes back"],["Escape","Give the keyboard back to the notebook"]];function Va(t,e,o,n,r){let i=a=>{if(!a.composedPath().includes(e))return;let l=Fa(o,a)||Xt(a).length===1;t.toggleAttribute("data-lm-suppress-shortcuts",l)};addEventListener("keydown",i,{capture:!0,signal:n});let s=!1;e.addEventListener("focusin",({target:a})=>{s=a.matches(":focus-visible")}),e.addEventListener("pointerdown",()=>{s=!1}),e.addEventListener("keydown",a=>{let l=Fa(o,a);if(l&&!a.defaultPrevented&&!e.querySelector("dialog[open]")){if(nu(o,a,s,r))a.preventDefault();else if(a.key==="Escape")return ou(t)}l?a.stopPropagation():a.key==="Enter"&&zr(e)})}function Fa(t,e){let{key:o,ctrlKey:n,metaKey:r,altKey:i,shiftKey:s}=e,a=Xt(e);if(/^F\d+$/.test(o))return!1;if(e.composedPath()[0].matches(Ga))return!/^mod\+(shift\+.|.)$/.test(a)||/^mod\+([acvxyz]|shift\+[vz])$/.test(a);let l=n||r||i;return o==="Enter"?!l&&!s:o in Ke||o.length>1&&!l?!0:Object.values($t(t)).some(({keys:c})=>c?.includes(a))}function zr(t){t.closest(".app")?.querySelector(".board canvas")?.focus({preventScroll:!0})}function ou(t){t.shadowRoot?.querySelector(":focus")?.blur(),t.closest(".jp-Cell")?.focus({preventScroll:!0})}function nu(t,e,o,n){let{key:r}=e,i=e.target;if(r in Ir&&Xt(e)===r.toLowerCase())return ru(t,Ir[r],n);let s=i instanceof HTMLButtonElement,a=i instanceof HTMLCanvasElement;return i.matches(Ga)?(r==="Escape"&&zr(i),r==="Escape"):s&&(r==="Enter"||r===" "&&o)||!s&&!a&&/^(Arrow|Enter|Home)/.test(r)&&!i.matches(".app")||!iu(t,e)?!1:(s&&(r in Ke||r===" ")&&zr(i),!0)}function ru(t,e,o){let{session:n,panel:r}=t,i=n.view._tour;return(i?Uo(n,e):r?.stepBy?.(e,!o))?!0:o?(t.large&&t.setLarge(!1),o(e),!0):!!(i??r?.stepBy)}function iu(t,e){let o=Xt(e);if(Or(t,o))return!0;let n=$t(t),r=n.zoomIn.keys?.includes(o);if(r||n.zoomOut.keys?.includes(o)){let a=e.timeStamp<Ha+tu;if(e.repeat&&(a||r&&t.camera.zoom>=eu))return!0;Ha=e.timeStamp}let s=Object.values(n).find(({keys:a,native:l,hidden:c})=>a?.includes(o)&&!l&&!c);if(s)qo(s);else if(e.key in Ke)su(t,e);else if(o==="enter")Ca(t);else if(o==="escape"&&t.large)t.setLarge(!1);else if(o==="escape"&&t.cursorShown)t.set({cursorShown:!1});else return!1;return!0}function su(t,{key:e,shiftKey:o,altKey:n,ctrlKey:r,metaKey:i}){let{camera:s,tool:a,placement:l,selector:c}=t,d=Ke[e],m=()=>t.setPose(tt(s,-d[0]*Na,d[1]*Na));r||i?m():l?(t.cursorShown=!0,l.moveBy(d),t.reveal(l.at)):o?$a(t,d):n||a==="moveSelection"?t.editable&&c.move(d):a==="pan"||s.zoom<1?m():jo(t,d)}var au="button:not([hidden]), textarea, [tabindex='0']";function Yo(t,e,...o){let n=h("b"),r=L({"aria-label":"Close",title:"Close (Escape)"},m,Y("close")),i=h("div",{class:"head"},n,r),s=h("dialog",{class:`raised ${t}`,tabindex:-1},i,...o),a=h("div",{class:"backdrop",tabindex:-1,hidden:!0},s),l=null,c=p=>{s.open=p,a.hidden=!p;for(let u of a.parentElement?.children??[])S(u,{inert:p&&!u.matches(".backdrop")})};function d(p,u){s.open||(l=a.parentElement?.querySelector(":focus")??null),C(n,p),S(s,{"aria-label":p}),c(!0),u.focus()}function m(){c(!1),(l?.offsetParent?l:e).focus({preventScroll:!0})}return a.addEventListener("keydown",p=>{if(p.key!=="Escape"&&p.key!=="Tab")return;if(p.preventDefault(),p.key==="Escape")return m();let u=[...s.querySelectorAll(au)],f=u.indexOf(p.target);u.at(p.shiftKey?Math.max(f,0)-1:(f+1)%u.length)?.focus()}),{element:a,open:d,close:m}}var lu=[["Shift-drag","Move the view, as two fingers do"],["Ctrl/\u2318-drag","Select"],["Ctrl/\u2318-wheel","Zoom, as a pinch does"]];function qa(t,e){let o=h("div",{class:"sections"}),n=h("div",{class:"scrolling",tabindex:0,role:"region","aria-label":"List of keys"},o),r=Yo("help",e,n);r.element.addEventListener("keydown",a=>{a.key==="?"&&(a.preventDefault(),r.close())});let i=()=>{if(!t.helpRequested)return;t.helpRequested=!1;let a=Object.entries(Rr(t)).flatMap(([l,c])=>{let d=Object.values(c).flatMap(s);return d.length>0?Dr(l,d):[]});o.replaceChildren(Dr("Cursor",ja),...a,Dr("Pointer",lu)),r.open("Keys",n)};return{element:r.element,update:i};function s(a){let{keys:l=[],label:c,tip:d=c}=a;return l.length>0&&Wo(t,a)?[[Vo(l[0]),d]]:[]}}function Dr(t,e){let o=e.map(([n,r])=>wo(h("kbd",{},n),r));return h("table",{},h("caption",{},t),h("tbody",{},...o))}function Ka(t){let e=h("span",{class:"scale",role:"img"}),o=h("span",{class:"reading"}),n=h("div",{class:"shading-legend",hidden:!0},e,o),r=T();return{element:n,update:()=>{let{session:s,scheme:a,panel:l}=t,c=l?.draw?null:s.view._shading,d=t.cursor??t.hovered,m=d&&Po(c,d);if(C(o,m?`${z(d)}: ${m}`:""),t.pointerDown||!r(c,a))return;let{fills:p=[],texts:u=[]}=c?.legend??{};n.hidden=u.length===0;let f=p.map(b=>{let g=h("i");return g.style.backgroundColor=b[a],g}),y=p.length>u.length?[h("span",{},u[0],h("span",{class:"range"},...f),u[1])]:u.map((b,g)=>h("span",{},f[g],b));e.replaceChildren(...y),S(e,{"aria-label":`Shaded from ${u[0]} to ${u.at(-1)}`})}}}var _r=()=>matchMedia("(pointer: coarse)").matches,Ct=t=>_r()?t.replace(/\bClick\b/g,"Tap").replace(/\bclick\b/g,"tap"):t;var Wa="Pinch to zoom. Two fingers move the view.";function Ua({session:t}){let e=h("span",{role:"alert",tabindex:0}),o=L({"aria-label":"Dismiss"},()=>t.tell(""),Y("close")),n=h("div",{class:"notice raised",hidden:!0},e,o);return{element:n,update:()=>{n.hidden=t.notice==="",C(e,t.notice)}}}function Ya(t){let{session:e}=t,o=h("p",{class:"hint"});return{element:o,update:()=>{if(o.hidden=!t.editable||t.tool!=="draw"||t.cursorShown||e.view._shading!==null||t.preview!==null||e.view.selection!==null||t.panel!==null||t.placement!==null||Re(e.pattern)>0||e.pattern.background,o.hidden)return;let r=q(e.view,"play")?", then press Play":"",i=Ct(`Click or drag to draw cells${r}.`);C(o,_r()?`${i} ${Wa}`:i)}}}function Xa(t,e){let o=h("div",{class:"toasts",role:"status"});e.addEventListener("touchstart",()=>t.showToast(Wa),{once:!0,passive:!0});let n=T();return o.addEventListener("animationend",()=>o.replaceChildren()),{element:o,update:()=>{let{toast:i}=t;n(i)&&o.replaceChildren(i?h("p",{class:"toast raised"},i.text):"")}}}function Xo(t){let e=new Map;return{add(o,n=""){let r=L({class:n},()=>qo($t(t)[o]));return e.set(r,o),r},update(){let o=$t(t);for(let[n,r]of e)cu(n,o[r],Ia(t,o[r]))}}}function cu(t,e,o){let{label:n,tip:r=n,keys:i=[],word:s=n,pressed:a,disabled:l}=e;if(S(t,{"aria-pressed":a?.toString(),hidden:!o}),Me(t,!l),t.getAttribute("aria-label")===n)return;let c=i.length>0?`${r} (${Vo(i[0])})`:r;S(t,{"aria-label":n,title:c}),t.replaceChildren(Y(e.icon),h("span",{class:"label"},s))}var du=["moveSelection","rotate","flipX","flipY","copySelection","cut","paste","invert","fill","clearSelection","identifySelection","deselect"],pu=12;function Za(t){let e=Xo(t),o=h("div",{class:"selecting raised",role:"group","aria-label":"Selection",hidden:!0},...du.map(r=>e.add(r)));return{element:o,update:()=>{let{camera:r,selector:i}=t,{bounds:s}=i;if(o.hidden=!s||t.placement!==null||!q(t.session.view,"edit"),!s||o.hidden||(e.update(),o.matches(":hover")))return;let[a,l]=[s[3]+1,s[1]].map(d=>j(r,d)),c=o.offsetHeight+pu;S(o,{"data-low":a<c&&l<r.height-c})}}}function Ja(t,e){let n=[Za,Da,Ra,Xa,Ua].map(r=>r(t,e));return{element:h("div",{class:"stack"},...n.map(r=>r.element)),update:()=>xo(n)}}function Qa(t,e){let o=h("p"),n=h("p",{class:"complaint",role:"alert"}),r=h("textarea",{rows:8,spellcheck:"false"}),s=L({class:"primary"},()=>{try{Mt(t,r.value),a.close(),e.focus({preventScroll:!0})}catch(d){C(n,d.message),n.scrollIntoView({block:"nearest"})}},"Use this pattern"),a=Yo("",e,o,r,n,s),l=T(),c=()=>{let{textPrompt:d}=t;if(!l(d)||!d)return;let{title:m,label:p,text:u=""}=d;C(o,d.advice),C(n,""),Object.assign(r,{value:u,readOnly:u!==""}),r.setAttribute("aria-label",p),s.hidden=r.readOnly,a.open(m,r),r.select(),r.scrollTop=0};return{element:a.element,update:c}}function el(t,{title:e,author:o,framed:n}){let r=h("h1",{},e,...o?[" ",h("small",{},o)]:[]);return{element:r,update:()=>{let s=!n&&!t.large&&q(t.session.view,"status");r.className=s?"title":"spoken"}}}function Nr(t,e){let o=10**Math.max(0,Math.floor(Math.log10(t/e)));return o*([1,2,5].find(n=>n*o*e>=t)??10)}function Hr(t,e,o){let n=Math.ceil(t/o);return Array.from({length:Math.floor(e/o)-n+1},(r,i)=>(n+i)*o)}var uu=new Intl.NumberFormat("en",{notation:"compact",maximumSignificantDigits:4});function Fr(t,e){return t<1e4||t>100*e?t.toLocaleString("en"):t<1e15?uu.format(t):t.toExponential(1)}var st=1e3,mu=.65,Zo=class{#e=X("path",{class:"line"});#t=X("path",{class:"area"});#o=X("path",{class:"rules"});#n=X("path",{class:"edits"});#r=h("i",{class:"present"});#s=h("i",{class:"future"});#a=h("i",{class:"hover"});yLabels=h("div",{class:"heights","aria-hidden":"true"});xLabels=h("div",{class:"times","aria-hidden":"true"});element=h("div",{class:"plot",role:"img","aria-label":"Population against generation"},X("svg",{viewBox:`0 0 ${st} ${st}`,preserveAspectRatio:"none"},this.#o,this.#t,this.#n,this.#e),this.#s,this.#a,this.#r);#l=0;#i=0;draw({first:e,last:o,points:n,edits:r}){[this.#l,this.#i]=[e,o];let i=n.map(([,b])=>b),s=Math.max(0,...i),a=Nr(Math.max(s,1),4),l=a*Math.ceil(Math.max(s,1)/a),c=b=>(st*this.#c(b)).toFixed(2),d=b=>(st*(1-b/l)).toFixed(1),m=n.map(([b,g])=>`${c(b)} ${d(g)}`).join("L"),p=Hr(0,l,a);S(this.#e,{d:m&&`M${m}h0`}),S(this.#t,{d:m&&`M${m}V${st}H${c(n[0][0])}Z`}),S(this.#o,{d:p.map(b=>`M0 ${d(b)}H${st}`).join("")}),S(this.#n,{d:r.map(b=>`M${c(b)} 0V${st}`).join("")}),S(this.element,{"aria-label":`Population from generation ${e} to ${o}: at least ${Math.min(s,...i)}, at most ${s}`}),this.yLabels.replaceChildren(...p.reverse().map(b=>h("span",{},Fr(b,a))));let f=Number.parseFloat(getComputedStyle(this.xLabels).fontSize)*(3+mu*o.toLocaleString("en").length),y=Nr(Math.max(o-e,1),B(this.xLabels.clientWidth/f,1,10));this.xLabels.replaceChildren(...Hr(e,o,y).map(b=>{let g=h("span",{},Fr(b,y));return g.style.setProperty("--at",`${this.#c(b)}`),g}))}point(e,o){this.element.style.setProperty("--present",`${this.#c(e)}`),this.element.style.setProperty("--hover",`${this.#c(o??0)}`),this.#a.hidden=o===null,this.#s.hidden=e>=this.#i}generationAt({clientX:e}){let{left:o,width:n}=this.element.getBoundingClientRect(),r=B((e-o)/n,0,1);return this.#l+Math.round(r*(this.#i-this.#l))}#c(e){return B((e-this.#l)/Math.max(this.#i-this.#l,1),0,1)}};var hu=100;function tl(t){let{session:e}=t,o=new Zo,n=h("input",{type:"range","aria-label":"Timeline"}),r=h("span",{class:"quiet"}),i=h("span",{class:"quiet edit-key"},"edit"),s=null,a="",l=!1,c=null,d=null,m=null,p=T(),u=async()=>{l=!0;try{[s,a]=[await e.chart(),""]}catch(v){a=`The chart stops here: ${v.message}`}t.changed.emit(),setTimeout(()=>{l=!1,t.changed.emit()},hu)},f=v=>{v===(d??e.pattern.generation)&&!e.running||(d=v,e.scrub(v))};n.addEventListener("input",()=>f(n.valueAsNumber));let y=()=>{m?.(),m=null};for(let v of[n,o.element]){v.addEventListener("pointerdown",({button:k})=>{k===0&&(m=e.group())});for(let k of["pointerup","pointercancel","lostpointercapture","blur"])v.addEventListener(k,y)}let b=v=>{c=o.generationAt(v),m&&f(c),t.changed.emit()};o.element.addEventListener("pointerdown",v=>{o.element.setPointerCapture(v.pointerId),b(v)}),o.element.addEventListener("pointermove",b),o.element.addEventListener("pointerleave",()=>{c=null,t.changed.emit()});let g=T(),w=()=>{let v=s?.complete===!1&&!a;!l&&(p(e.board,e.running,e.hasKernel)||v)&&u(),s&&g(s,t.size.width)&&o.draw(s),e.arriving||(d=null);let M=d??e.pattern.generation;S(n,{min:e.past.first,max:e.past.last}),n.value=`${M}`,S(n,{"aria-valuetext":`Generation ${M}`}),o.point(M,c),i.hidden=!s?.edits.length,C(r,a||(s?fu(s,c,e.running):""))},x=h("p",{},h("b",{},"Population"),r,i);return{below:h("div",{class:"chart"},x,o.yLabels,o.element,o.xLabels,n),update:w}}function fu(t,e,o){if(t.first===t.last)return"Play or step, and the chart follows.";if(e===null||t.points.length===0)return t.complete||o?Ct("Click to go to a generation."):"Counting\u2026";let n=([s])=>Math.abs(s-e),[r,i]=t.points.reduce((s,a)=>n(a)<n(s)?a:s);return`${i.toLocaleString("en")} at generation ${r.toLocaleString("en")}`}var We=(t,e,o=`${e}s`)=>`${t} ${t===1?e:o}`,Gr=({background:t})=>t?"dead cell":"live cell";function ol(t,e){let{destination:o,view:n,pattern:r}=e;if(o!==null)return`On the way to generation ${o}.`;if(n.playing)return"Pause to explain a generation.";if(ht(r))return"Zoom in to explain a part of this large pattern.";let{trace:i}=t;return i?(r.remote?"Of this large pattern, only the cells near the view are counted. ":"")+bu(t,i):"This pattern has reached the end of the plane."}function bu(t,e){if(t.mode==="predict")return xu(t,e);let{pattern:o,next:n,bits:r}=e,{population:i}=o.cells;switch(t.stage){case"population":return o.background?`Generation ${o.generation} has a live background, so we list its ${We(i,"dead cell")} instead.`:`Generation ${o.generation} has ${We(i,"live cell")}. That list is all we store.`;case"expand":{let{stamper:s,stamps:a}=t,l=`${r?"its weights on ":""}the 3\xA0\xD7\xA03 square`;return s?`${`Stamp ${a} of ${i}`}: ${z(s)} stamps ${l} around it${gu(e,s)}. The list now has ${e.entriesAfter(a)} entries.`:i===0?`There is no ${Gr(o)}, so nothing is stamped.`:`Each ${Gr(o)} has stamped ${l} around it: ${e.size("expand")} entries in all.`}case"tally":{let s=We(e.size("tally"),"cell");return r?o.background?`The weights add up to a byte of dead neighbours for ${s}. Flip its bits to get the live ones.`:`The weights add up to a neighbour byte for each of ${s}: one bit for each live neighbour.`:`Each number says how often its square was stamped: ${e.size("expand")} entries make counts for ${s}.`}case"select":return`${r?"The dead and live tables decide":"The totals decide"}: ${yu(e)}${wu(e)}`;case"next":{let s=We(n.cells.population,Gr(n));return`The selected cells are generation ${n.generation}: ${s}${n.background?" on a live background":""}.`}}}function gu(t,e){return t.sources(e).length>1?", and what crosses the edge wraps round":t.stamp(e).length<bt.length?", and what crosses the edge is lost":""}function yu(t){let e=t.liveAmongStamped(t.pattern),o=t.liveAmongStamped(t.next),n=R(o,e).population,r=o.population-n,i=e.population-r;return`${We(n,"is born","are born")} (+), ${We(r,"survives","survive")} and ${We(i,"dies","die")} (\xD7).`}function wu({pattern:t,next:e}){return!t.background&&!e.background?"":t.background?e.background?" Live entry 255 is 1, so the background stays alive.":" Live entry 255 is 0, so the whole background dies.":" Dead entry 0 is 1, so the whole background comes alive."}function xu({guesses:t,revealed:e},{next:o}){if(!e)return`Mark every cell that you expect to be ${o.background?"dead next, when the background is alive":"alive next"}. Marked: ${t.population}.`;let n=R(t,o.cells).population,r=t.population-n,i=o.cells.population-r;return i+n===0?`Exactly right: ${We(r,"cell")}, none missed and none extra.`:`${r} right, ${i} missed and ${n} extra.`}var vu=.42,Jo=14,jr=(t,e)=>zt(t,e)===0,Ue=({camera:t,ratio:e})=>t.zoom/e;function nl(t,e,o,n){let{stage:r}=e,{palette:i}=t,s=r==="next"?o.next:o.pattern,a={...i,grid:i.axis,axis:i.quiet};je(Ue(t)<Jo?t:{...t,palette:a},s,!1),s.rule.grid&&Su(t,s),e.showsGuesses?$u(t,e,o):r==="expand"?ku(t,e,o,n):r==="tally"?Mu(t,o):r==="select"&&Eu(t,o)}function Su(t,{cells:e,rule:o,background:n}){let{paper:r,live:i}=t.palette,s=R(Xe(e,o.grid),e);N(t,s,n?r:i,n?1:.22)}function rl(t,e){let{context:o,camera:n,palette:r}=t;if(Ue(t)<Jo)return;let i=Math.max($e(t),Math.round(n.zoom/32)),s=i%2/2-$e(t),a=new Path2D;for(let l of ae(t,e)){let[c,d,m,p]=U(t,l);a.rect(c+s,d+s,m,p)}o.lineWidth=i,o.strokeStyle=r.axis,o.stroke(a),o.strokeStyle=`${r.quiet}99`,o.stroke(a)}var il=({palette:t},{pattern:e},o)=>F(e,...o)?t.paper:t.text;function ku(t,e,o,n){let{context:r,palette:i}=t,{stamper:s,stamps:a}=e,{cells:l}=o.pattern,c=s&&a<l.population,{grid:d}=o.pattern.rule,m=c?P.of(Q(l,a)):l,p=c?Gt(m,d):o.stamped,u=Xe(m,d),f=s?o.sources(s):[];N(t,R(p,l),i.stamp,Ue(t)<Jo?.5:.06),rl(t,p);let y=s&&o.bits&&Ue(t)>=se?o.stamp(s):[];for(let v of Ue(t)<Jo?[]:ae(t,p)){let k=y.some(M=>jr(M.cell,v));for(let[M,A]of bt){let oe=[v[0]+M,v[1]+A];if(!u.has(...oe)||o.bits&&M===0&&A===0)continue;let[le,Ot,ct,dt]=U(t,v),It=k?.05:.095*(f.some(ro=>jr(ro,oe))?n:1),no=k?.37:.29;r.fillStyle=i.stamp,r.beginPath(),r.arc(le+ct*(.5+no*M),Ot+dt*(.5-no*A),ct*It,0,2*Math.PI),r.fill()}}for(let{cell:v}of y){let k=y.reduce((M,A)=>M+(jr(A.cell,v)?A.weight:0),0);Vr(t,v,`${k}`,il(t,o,v))}let[b,g,w,x]=d?.bounds??[-1/0,-1/0,1/0,1/0];for(let[v,k]of f){let M=.35*(1-n);he(t,i.stamp,Math.max(3,Ue(t)/14),[Math.max(v-1,b)-M,Math.min(k+1,x)+M],[Math.min(v+1,w)+M,Math.max(k-1,g)-M])}}function Mu(t,e){let o=Ue(t)>=se;N(t,R(e.stamped,e.pattern.cells),t.palette.stamp,o?.06:.5),rl(t,e.stamped);for(let n of o?ae(t,e.stamped):[])Vr(t,n,`${e.total(n)}`,il(t,e,n))}function Eu(t,e){let{palette:o}=t,[n,r]=[e.pattern,e.next].map(s=>e.liveAmongStamped(s)),i=Ue(t)>=se;Jn(t,R(r,n),R(n,r),i);for(let s of i?ae(t,e.stamped):[]){let a=e.fate(s),l={"is born":o.paper,survives:o.paper,dies:o.alarm,"stays dead":o.quiet}[a];Vr(t,s,`${e.total(s)}`,l,a==="stays dead"?400:600)}}function $u(t,e,{next:o}){let{palette:n,context:r}=t,i=e.revealed?R(o.cells,e.guesses):P.none;for(let s of[e.guesses,i].flatMap(a=>ae(t,a))){let a=e.revealed?e.verdict(s):null,[l,c,d,m]=U(t,s),p=a==="missed"||a==="extra"?n.dying:n.born;if(r.beginPath(),r.arc(l+d/2,c+m/2,Math.max(d*.33,2),0,2*Math.PI),r.fillStyle=a==="missed"?n.paper:p,r.fill(),r.strokeStyle=p,r.lineWidth=Math.max(1,d/16),r.stroke(),!a)continue;let u={right:rs,extra:gt,missed:$o}[a];Ge(t,s,u,a==="missed"?p:n.paper,!1)}}function Vr(t,e,o,n,r=600){let{context:i,camera:s}=t,[a,l,c,d]=U(t,e),m=Math.ceil(s.zoom*vu);i.font=`${r} ${m}px ${nt}`,i.textAlign="center",i.textBaseline="alphabetic",i.fillStyle=n,i.fillText(o,a+c/2,l+d/2+.36*m,.84*c)}var Qo=class{#e=[];find({generation:e,cells:o,remote:n}){return this.#e.find(({about:r})=>r.generation===e&&(n||_e(r.cells,o)))}findOrBegin(e){let o=this.find(e);if(o)return o;let n={about:e,guesses:P.none,revealed:!1};return this.#e.push(n),n}};var Cu=2e4,en=class{constructor(e){this.session=e}session;mode="edit";animationStart=-1/0;#e=null;#t=null;#o;#n=new Qo;#r;#s=!1;#a=!1;sync(){let{stage:e,session:o}=this;if(e!=="expand"&&(this.#e=null),e!=="population"&&this.mode==="predict"&&(this.mode="ask"),this.mode==="edit"&&!o.view.editable&&(this.mode="ask"),o.running||o.arriving){this.#r=void 0;return}let n=this.#i;this.#s&&n&&this.mode==="ask"&&(this.mode="predict"),this.#s=!1,n&&n!==this.#r&&o.setPrediction(this.guesses.list()),this.#r=n}get stage(){return this.session.view.stage}get trace(){let{pattern:e,view:o}=this.session,n=this.#o;if(n?.pattern===e&&n.bits===o.bits)return this.#t;this.#o={pattern:e,bits:o.bits};try{let r=ht(e);this.#t=r?null:new bo(e,o.bits||!et(e))}catch{this.#t=null}return this.#t}get stamps(){return Math.min(this.#e??1/0,this.session.pattern.cells.population)}get stamper(){return this.stage!=="expand"||this.#e===null?null:Q(this.session.pattern.cells,this.stamps).at(-1)??null}get guesses(){return this.#i?.guesses??P.none}get revealed(){return this.#i?.revealed??!1}get guessing(){return this.mode==="predict"&&!this.revealed}get showsGuesses(){return this.stage==="population"&&this.mode!=="edit"&&this.#i!==void 0}conceals(e){let o=n=>n==="select"||n==="next";return o(e)&&!o(this.stage)&&!this.revealed}go(e,o=null){this.#e=this.session.pattern.remote?null:o,this.#s=e==="population",this.session.setView({stage:e,playing:!1})}setMode(e){e==="predict"&&(this.go("population"),this.#c({})),this.#s=!1,this.mode=e,this.session.changed.emit()}toggleGuess(e){this.#c({guesses:this.guesses.with([e],!this.guesses.has(...e))})}clearGuesses(){this.#c({guesses:P.none,revealed:!1})}flipInNext(e){let{session:o,trace:n}=this;if(!n)return;let r=o.group();o.step(),this.go("population"),o.edit(Le([e],!F(n.next,...e))),r()}forward(e){this.sync();let{population:o}=this.session.pattern.cells;if(this.guessing)this.#c({revealed:!0});else if(this.stage==="population")this.#l(1);else if(this.stage==="expand"&&this.stamps<o)this.#l(this.stamps+1);else if(this.stage!=="next")this.go(xe[xe.indexOf(this.stage)+1]);else if(e)this.session.destination===null&&(this.#p(),this.go("population"));else return!1;return!0}backward(){if(this.sync(),this.mode==="predict"&&this.revealed)this.#c({revealed:!1});else if(this.stage==="tally")this.go("expand",this.session.pattern.cells.population);else if(this.stage==="expand"&&this.stamps>1&&!this.session.pattern.remote)this.go("expand",this.stamps-1);else if(this.stage!=="population")this.go(xe[xe.indexOf(this.stage)-1]);else{if(this.session.destination!==null)return!0;if(this.#u())this.go("next");else return!1}return!0}verdict(e){let o=this.trace?.next,n=o!==void 0&&F(o,...e)!==o.background;return this.guesses.has(...e)?n?"right":"extra":n?"missed":null}#l(e){this.animationStart=performance.now(),this.go("expand",e)}get#i(){return this.#n.find(this.session.pattern)}#c(e){this.#r=Object.assign(this.#n.findOrBegin(this.session.pattern),e),this.session.setPrediction(this.#r.guesses.list()),this.session.changed.emit()}#p(){let{session:e}=this,o=e.pattern.generation+1;this.#a&&o<=e.past.last?e.goTo(o):e.step()}#u(){let{session:e}=this,{pattern:o,start:n,replayable:r}=e.board,i=o.generation-1;if(i<e.past.first&&!(r&&i>=n.generation))return!1;let s=o.generation-n.generation,a=Math.max(1,o.cells.tiles.size,n.cells.tiles.size),l=s*a<=Cu&&!o.remote&&!n.remote,c=r&&s>0&&l&&!e.stepper;return this.#a=!c||e.past.last>o.generation,this.#a?(e.goTo(i),!0):e.edit([{kind:"reset"},{kind:"advance",to:i}])}};var sl=.2,al=56,qr=({cells:t})=>fe(t.bounds??[-1,-1,1,1],1);function cl(t,e,o,n=Kt(t)){let r=qr(t),i=n?fe(n,1):r,s=ll(i,e);if(s||o)return s??ve(i,e,se-1);let a=e.projected?dl(e):se+4;if(t.remote)return{center:e.center,zoom:Math.max(a,e.zoom)};let l=ll(r,e);if(l||t.cells.population===0)return l??ve(r,e,a);let[c,d]=Kr(t.cells,e.center);return{center:[c+.5,d+.5],zoom:a}}function tn(t,e){let o=pl(t,e,e.zoom);if(!o)return null;let[n,r]=o.map(([i,s],a)=>B(e.center[a],i,s));return{center:[n,r],zoom:e.zoom}}var dl=({projected:t,height:e})=>t?Math.round(B(e/6.5,al,160)):al;function ll(t,e){for(let o=dl(e);o>=se;o--){let n=pl(t,e,o)?.map(([r,i])=>r+(i-r)/2);if(n)return{center:[n[0],n[1]],zoom:o}}return null}function pl(t,e,o){let n=o<se?0:e.labelSize(o),r=Math.ceil(e.height/o),s=[(.7*Math.max(`${t[1]-r}`.length,`${t[3]+r}`.length)+.6)*n,1.5*n],a=[e.width,e.height].map((l,c)=>[t[c+2]+(1+sl-l/2/o),t[c]+((l/2-s[c])/o-sl)]);return a.every(([l,c])=>l<=c)?a:null}function Kr({tiles:t},[e,o]){let n=([a,l])=>Math.hypot(a-e,l-o),r=({x:a,y:l})=>n([(a+.5)*32,(l+.5)*32]),i=[...t.values()].reduce((a,l)=>Math.min(a,r(l)),1/0),s=[...t].filter(([,a])=>r(a)<=i+64);return new P(new Map(s)).list().reduce((a,l)=>n(l)<n(a)?l:a)}var Wr=(t,e)=>t.zoom===e.zoom&&`${t.center}`==`${e.center}`,on=class{constructor(e,o){this.screen=e;this.explainer=o}screen;explainer;#e=null;#t;#o;#n=0;#r=!1;#s=!1;#a=T();open(e){let{camera:o,large:n,session:r}=this.screen,i=!e&&!r.fitRequest;this.#e=i?{camera:o,large:n,showedCells:this.#p(o)}:null,this.#n=o.zoom,this.#r=ge(this.screen),this.#s=!1}close(){let{screen:e}=this,o=this.#e,n=![this.#t,this.#o].some(a=>a&&Wr(a,this.#i));if(!o||n||e.session.fitRequest)return;let r=o.showedCells&&!this.#p(o.camera);e.needsFit=r||o.large!==e.large,e.followCenter=null;let{center:i,zoom:s}=o.camera;e.needsFit||e.session.setView({center:i,zoom:s})}request(){this.#s=!0}update(){let{screen:e}=this,{session:o,size:n}=e,{pattern:r,view:i,running:s,arriving:a,fitRequest:l}=o;this.#t=this.#i;let c=this.#o!==void 0&&Wr(this.#o,this.#t);if(e.needsFit||=c&&this.#r!==ge(e),this.#r=ge(e),s||a)return;let d=this.#a(r.generation,i.stage,n.width,n.height),m=this.#s||d&&c;this.#s=!1,!(!m||e.needsFit||l||i.follow||n.width===0)&&(this.#o=this.#l()??this.#t,Wr(this.#o,this.#t)||o.setView(this.#o))}pose(e){let{session:o,extent:n}=this.screen;return this.#o=cl(o.pattern,this.#c,e,n),this.#n=this.#o.zoom,this.#o}get showsOnlyPart(){let{session:e,needsFit:o,camera:n}=this.screen,{bounds:r}=e.pattern.cells;return!r||o||e.fitRequest||e.running||!n.width?!1:!Be(Z(r,D(n)),r)}#l(){let e=this.#c,{pattern:o}=this.screen.session,{trace:n,stamper:r}=this.explainer;if(!n||o.remote||o.cells.population===0)return null;let i=n.stamped.bounds??qr(o),s=tn(i,e);if(s)return s;if(e.zoom===this.#n&&tn(i,{...e,zoom:se}))return this.pose(!1);if(!r&&this.#p(e))return null;let[l,c]=r??Kr(o.cells,e.center);return tn(fe([l,c,l,c],1),e)??{center:[l+.5,c+.5],zoom:e.zoom}}get#i(){let{center:e,zoom:o}=this.screen.camera;return{center:e,zoom:o}}get#c(){let{screen:e}=this,o=ge(e);return{...e.camera,projected:o,labelSize:n=>Vs(e,n)}}#p(e){let{cells:o,remote:n}=this.screen.session.pattern,r=J(o,D(e));return!!n||r.population>0}};function Ur(t,e,o,n,r){let i=(d,m)=>d>0?[h("li",{class:"rest"},`\u2026 ${d} ${m}`)]:[],s=h("ul",{tabindex:0,"aria-label":e},...i(n,"earlier"),...o,...i(r,"more")),a=h("span",{class:"unseen","aria-hidden":"true"}),l=h("p",{},h("b",{},e),a),c=()=>{let[d,m]=[s.scrollTop-2,s.scrollTop+s.clientHeight+2],p=n+o.filter(y=>y.offsetTop<d).length,u=r+o.filter(y=>ul(y)>m).length,f=[p&&`\u2191${p}`,u&&`\u2193${u}`].filter(Boolean);C(a,f.length===1?`${f[0]} more`:f.join(" ")),S(s,{"data-above":d>0,"data-below":m<s.scrollHeight})};return s.addEventListener("scroll",c),{element:h("div",{class:`listed ${t}`},l,s),show(d){if(d){let m=ul(d)-s.clientHeight;s.scrollTop=Math.min(d.offsetTop,Math.max(s.scrollTop,m))}c()}}}var ul=t=>t.offsetTop+t.offsetHeight;var Yr=`"""The Game of Life as a tally.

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
`;var Tu="count == 3 or (count == 4 and cell in population)";function Au(t,{bits:e,pattern:o,next:n}){let r=o.rule.grid?"_on_grid":"";if(!e){let l=`step${r}`;return{population:[[l],"def step"],expand:[[l,`expand${r}`],"entries ="],tally:[[l,"tally"],"counts ="],select:[["select",l],"if count"],next:[[l],"return set"]}[t]}let i=`weighted_tally${r}`,s=r||o.background||n.background?"step_on_background":"step_by_table";return{population:[[s],"def step"],expand:[[i,"expand"],"totals[entry]"],tally:[[s,i],s==="step_by_table"?"for cell, neighbours":"totals ="],select:[[s],"if rule["],next:[[s],"return {"]}[t]}function ml(t,e){let[o,n]=Au(t,e),r=o.map(Lu).join(`

`),i=(t==="next"?Bu(r):r).split(`
`),s=i.findIndex(l=>l.trimStart().startsWith(n)),a=et(e.pattern);return a&&!e.bits&&(i[s]=i[s].replace(Tu,Ru(a))),{lines:i,running:s}}function Lu(t){let e=Yr.indexOf(`def ${t}(`),[o]=Yr.slice(e).split(/\r?\n\r?\n/);return o.replace(/\r/g,"").replace(/\n +""".*"""/,"").trimEnd()}function Bu(t){return t.replace(/\{\n([^}]*)\}/,(e,o)=>`{${o.trim().replace(/\n +/g," ")}}`)}function Ru({dead:t,live:e}){let o=s=>s.length===1?`count == ${s[0]}`:`count in {${s.join(", ")}}`,r=[[t.filter(s=>e.includes(s)),""],[e.filter(s=>!t.includes(s))," and cell in population"],[t.filter(s=>!e.includes(s))," and cell not in population"]].filter(([s])=>s.length>0);return r.map(([s,a])=>a&&r.length>1?`(${o(s)}${a})`:o(s)+a).join(" or ")||"False"}var Xr=180;function hl(t,e,o,n=Xr){let r=e==="expand"&&o!==null?t.entriesAfter(o):t.size(e),i=(l,c,d,m=0)=>({title:`${l}: ${r} ${r===1?c.replace(/s$/,""):c}`,entries:d,before:m,after:r-m-d.length}),s=l=>({cell:l,text:z(l)}),a=l=>({cell:l,text:`${z(l)}: ${t.total(l)}`});switch(e){case"population":return i("population","cells",Q(t.pattern.cells,n).map(s));case"expand":{let l=Math.floor(n/9),c=Q(t.pattern.cells,o??l),d=c.slice(-l).flatMap(m=>t.stamp(m).map(({cell:p,weight:u})=>({cell:p,text:t.bits?`${z(p)} +${u}`:z(p),fresh:o!==null&&m===c.at(-1)})));return i("entries","in the list",d,t.entriesAfter(c.length)-d.length)}case"tally":return i(t.bits?"totals":"counts","cells",Q(t.stamped,n).map(a));case"select":return i("selected","cells",Q(t.next.cells,n).map(a));case"next":return i("next population","cells",Q(t.next.cells,n).map(s))}}var Ou=/(\b(?:def|return|for|in|if|or|and|not|else)\b|->)/,Iu=60,zu={right:"\u2713 Right",missed:"! Missed",extra:"\xD7 Extra"};function bl(t,e){let o=h("div",{class:"source",tabindex:0,role:"region","aria-label":"Python source"}),n=new Map,r=T(),i=T(),s=(f,y,...b)=>{let g=h("li",{class:y},...b);return n.set(g,f),g},a=({target:f})=>n.get(f.closest("li"))??null;o.addEventListener("pointerover",f=>t.set({pointed:a(f)})),o.addEventListener("pointerleave",()=>t.set({pointed:null})),o.addEventListener("click",f=>t.set({picked:a(f)}));let l=null,c=({title:f,entries:y,before:b,after:g})=>{let w=y.map(({cell:x,text:v,fresh:k})=>s(x,k?"fresh":"",v));return l=Ur("value",f,w,b,g),l.element},d=f=>{let{stage:y,stamper:b,stamps:g}=e,{lines:w,running:x}=ml(y,f),v=c(hl(f,y,b?g:null)),k=w.includes("")?w.indexOf(""):w.length;return w.flatMap((M,A)=>A===x?[fl(M,"running"),v]:[fl(M,A<k?"near":"far")])},m=f=>{let y=R(e.guesses,f.next.cells),b=[["missed",R(f.next.cells,e.guesses)],["extra",y],["right",R(e.guesses,y)]],g=b.flatMap(([x,v])=>Q(v,Iu).map(k=>s(k,x,h("b",{},zu[x])," ",f.why(k)))),w=b.reduce((x,[,v])=>x+v.population,0);return l=Ur("verdicts","Verdicts",g,0,w-g.length),[l.element]},p=()=>{for(let f of["all","function","line"])if(o.dataset.detail=f,o.scrollHeight<=o.clientHeight)break;l?.show([...o.querySelectorAll(".fresh")].at(-1))};return new ResizeObserver(p).observe(o),{element:o,update:()=>{let{trace:f,stage:y,stamper:b,stamps:g,mode:w,revealed:x,guesses:v}=e,k=w==="predict"&&x,M=r(f,y,b&&g,k&&v);M&&(o.matches(":focus-within")&&o.focus({preventScroll:!0}),n.clear(),o.replaceChildren(...f?k?m(f):d(f):[]),p());let A=t.inspected&&z(t.inspected);if(!(!i(A)&&!M)){for(let[oe,le]of n)oe.classList.toggle("pointed",z(le)===A);!t.pointed&&!M&&l?.show(o.querySelector(".pointed"))}}}}function fl(t,e){let o=t.trimStart().split(Ou),n=h("code",{class:e,"aria-current":e==="running"?"step":void 0},...o.map((r,i)=>i%2?h("b",{},r):r));return n.style.setProperty("--indent",`${(t.length-t.trimStart().length)/2}ch`),n}function gl({session:t},e){let o=h("div",{class:"spoken"}),n=T();return{element:o,update:()=>{let{stage:i}=e,s=(i==="tally"||i==="select")&&!t.running&&e.trace;n(s,i)&&o.replaceChildren(s?Du(s,i==="select"):"")}}}function Du(t,e){let o=Q(t.stamped,Xr),n=t.size("tally"),r=o.length<n?`the first ${o.length} of `:"",i=c=>e?[c]:[],s=["Cell",t.bits?"Total":"Count","Now",...i("Next")],a=o.map(c=>wo(z(c),`${t.total(c)}`,F(t.pattern,...c)?"alive":"dead",...i(t.fate(c)))),l=s.map(c=>h("th",{scope:"col"},c));return h("table",{},h("caption",{},`Tally: ${r}${n} cells, top row first`),h("thead",{},h("tr",{},...l)),h("tbody",{},...a))}var _u=160,Nu={edit:"Click a cell to change it and see what would happen.",ask:"Click any cell to ask why.",predict:"Click a cell to mark it, and again to take the mark off."},Hu="Click a cell to go on to this generation and change it there.",Fu="The bits are turned by 180\xB0: this cell is the bottom-right neighbour of the 128.";function yl(t){let{session:e}=t,o=new en(e),n=new on(t,o),r=(b,g)=>(t.set({picked:null}),n.request(),b>0?o.forward(g):o.backward()),i=b=>{n.request(),o.go(b)},s=Gu(o,i),a=bl(t,o),l=ju(t,o,n),c=Vu(t,o,i,r),d=gl(t,o),m=h("div",{class:"column"},a.element),p=h("div",{class:"narration"}),[u,f]=[T(),T()],y=()=>o.stage==="next"&&!e.running;return{above:s.element,beside:m,below:h("div",{class:"explained"},p,d.element),open:b=>n.open(b),close:()=>n.close(),update(){if(u(ge(t))){let g=ge(t)?m:p;g.prepend(l.element),g.append(c.element)}let b=!!(t.placement||t.preview);f(b)&&b&&y()&&o.go("population"),o.sync(),n.update();for(let g of[s,l,c,a,d])g.update()},draw(b){let{trace:g,animationStart:w}=o,x=He()?1:Math.min(1,(performance.now()-w)/_u);g&&!e.running?nl(b,o,g,x):je(b,e.pattern,t.showsDifference),x<1&&t.changed.emit()},picks:()=>o.mode!=="edit"||y(),pick(b){if(o.guessing)o.toggleGuess(b);else{if(o.mode!=="edit"||!t.editable)return;t.tooSmallToAim?t.pointer&&t.zoomInToAim(t.pointer):o.flipInNext(b)}},describe:b=>o.guessing&&o.guesses.has(...b)?"Marked.":"",fitPose:b=>n.pose(b),stepBy:r,shownGeneration(){let b=y()&&o.trace?.next;return b&&!e.pattern.remote?{generation:b.generation,population:b.cells.population}:null}}}function Gu(t,e){let o=xe.map(()=>h("b")),n=xe.map((s,a)=>L({},()=>e(s),h("span",{},s)," ",o[a])),r=()=>{xe.forEach((s,a)=>{let l=t.conceals(s)?"?":t.trace?.size(s);C(o[a],`${l??""}`),S(n[a],{"aria-current":s===t.stage?"step":void 0})})},i=n.map(s=>h("li",{},s));return{element:h("ol",{class:"rail","aria-label":"Stages"},...i),update:r}}function ju(t,e,o){let{session:n}=t,r=h("p",{class:"caption"}),i=h("p",{class:"why"}),s=h("div",{class:"words"},r,i),a=()=>{let{trace:c,mode:d,guessing:m,stage:p,stamper:u,stamps:f}=e,b=!m&&!n.running&&(p!=="population"||d!=="edit")&&t.inspected;return b&&c?[c.why(b),"answer"]:c?.bits&&u&&f===1?[Fu,"note"]:o.showsOnlyPart?["Only a part is in view.","note"]:d==="edit"&&p==="next"?[Hu,"hint"]:[Nu[d==="predict"&&!m?"ask":d],"hint"]};return{element:s,update:()=>{let[c,d]=a();S(s,{"aria-live":n.running?"off":"polite"}),C(r,ol(e,n)),C(i,d==="hint"?Ct(c):c),S(i,{"data-kind":d})}}}function Vu(t,e,o,n){let{session:r}=t,i=h("span"),s=L({"aria-label":"Previous",title:"Previous (Page Up)",class:"outlined"},()=>n(-1,!0),Y("left")),a=L({class:"primary forward",title:"Continue (Page Down)"},()=>n(1,!0),i,Y("right")),l=L({class:"outlined",title:"Skip to the end of expand"},()=>{a.focus(),o("expand")},"Stamp all"),c=L({class:"outlined",title:"Take every mark off, and predict again"},()=>e.clearGuesses(),"Clear marks"),d=[qt("A click on the board",[["edit","Edit","A click changes a cell"],["ask","Ask why","A click asks what happens to a cell, and why"],["predict","Predict","Mark the cells that you expect next, then reveal them"]],{get:()=>e.mode,set:u=>e.setMode(u),allows:u=>u!=="edit"||t.editable}),qt("The stamp",[[!1,"Counts","The stamp of ones, for a rule of counts on a dead background"],[!0,"Bits","The weighted stamp, for any rule"]],{get:()=>e.trace?.bits??!1,set:u=>r.setView({bits:u}),allows:u=>u||et(r.pattern)!==null})];return{element:h("div",{class:"controls"},...d.map(u=>u.element),h("span",{class:"end-buttons"},c,l,s,a)),update:()=>{let{trace:u,mode:f,guessing:y,guesses:b,stage:g,stamps:w}=e;C(i,y?"Reveal":"Continue"),Me(a,u!==null),l.hidden=g!=="expand"||w===r.pattern.cells.population,c.hidden=f!=="predict"||b.population===0;for(let x of d)x.update()}}}var wl=[{name:"L",kind:"other",description:"Four cells that settle into a beehive: the worked example of the tally.",finder:"",rule:"B3/S23",rle:"o$3o!",top_left:[0,1]},{name:"block",kind:"still life",description:"Four cells that never change.",finder:"",rule:"B3/S23",rle:"2o$2o!"},{name:"beehive",kind:"still life",description:"Six cells that never change.",finder:"",rule:"B3/S23",rle:"b2o$o2bo$b2o!"},{name:"loaf",kind:"still life",description:"Seven cells that never change, often left behind by a soup.",finder:"",rule:"B3/S23",rle:"b2o$o2bo$bobo$2bo!"},{name:"boat",kind:"still life",description:"The only still life of five cells.",finder:"",rule:"B3/S23",rle:"2o$obo$bo!"},{name:"tub",kind:"still life",description:"Four cells round an empty middle.",finder:"",rule:"B3/S23",rle:"bo$obo$bo!"},{name:"ship",kind:"still life",description:"A boat with one more cell. In spite of its name it never moves.",finder:"",rule:"B3/S23",rle:"2o$obo$b2o!"},{name:"barge",kind:"still life",description:"A tub made one step longer, along the diagonal.",finder:"",rule:"B3/S23",rle:"bo$obo$bobo$2bo!"},{name:"long boat",kind:"still life",description:"A boat made one step longer, along the diagonal.",finder:"",rule:"B3/S23",rle:"bo$obo$bobo$2b2o!"},{name:"pond",kind:"still life",description:"A ring of eight cells that never changes.",finder:"",rule:"B3/S23",rle:"b2o$o2bo$o2bo$b2o!"},{name:"eater",kind:"still life",description:"A hook of seven cells that can swallow a glider and mend itself.",finder:"",rule:"B3/S23",rle:"2o$o$b3o$3bo!"},{name:"blinker",kind:"oscillator",description:"Three cells in a line that turn from flat to upright and back.",finder:"John Conway",rule:"B3/S23",rle:"3o!"},{name:"toad",kind:"oscillator",description:"Six cells that repeat every 2 generations.",finder:"Simon Norton",rule:"B3/S23",rle:"b3o$3o!"},{name:"beacon",kind:"oscillator",description:"Two blocks whose touching corners blink, every 2 generations.",finder:"John Conway",rule:"B3/S23",rle:"2o$o$3bo$2b2o!"},{name:"clock",kind:"oscillator",description:"Six cells that seem to tick round, every 2 generations.",finder:"Simon Norton",rule:"B3/S23",rle:"2bo$obo$bobo$bo!"},{name:"pulsar",kind:"oscillator",description:"A large, symmetric oscillator that repeats every 3 generations.",finder:"John Conway",rule:"B3/S23",rle:"2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!"},{name:"mold",kind:"oscillator",description:"A loaf with a flickering rim that repeats every 4 generations.",finder:"Achim Flammenkamp",rule:"B3/S23",rle:"3b2o$2bo2bo$o2bobo$4bo$ob2o$bo!"},{name:"octagon 2",kind:"oscillator",description:"A ring that swells and shrinks every 5 generations.",finder:"Sol Goodman and Arthur Taber",rule:"B3/S23",rle:"3b2o$2bo2bo$bo4bo$o6bo$o6bo$bo4bo$2bo2bo$3b2o!"},{name:"figure eight",kind:"oscillator",description:"Two squares that burst and form again every 8 generations.",finder:"Simon Norton",rule:"B3/S23",rle:"3o$3o$3o$3b3o$3b3o$3b3o!"},{name:"kok's galaxy",kind:"oscillator",description:"Four arms that swirl and return every 8 generations.",finder:"Jan Kok",rule:"B3/S23",rle:"6ob2o$6ob2o$7b2o$2o5b2o$2o5b2o$2o5b2o$2o$2ob6o$2ob6o!"},{name:"tumbler",kind:"oscillator",description:"Turns upside down and back again every 14 generations.",finder:"George Collins",rule:"B3/S23",rle:"bo5bo$obo3bobo$o2bobo2bo$2bo3bo$2b2ob2o!"},{name:"pentadecathlon",kind:"oscillator",description:"An oscillator that repeats every 15 generations.",finder:"John Conway",rule:"B3/S23",rle:"2bo4bo$2ob4ob2o$2bo4bo!"},{name:"queen bee shuttle",kind:"oscillator",description:"Goes to and fro every 30 generations; two of them make the first gun.",finder:"Bill Gosper",rule:"B3/S23",rle:"9bo$7bobo$6bobo$2o3bo2bo$2o4bobo$7bobo8b2o$9bo8bobo$20bo$20b2o!"},{name:"twin bees shuttle",kind:"oscillator",description:"A mirrored pair that goes to and fro every 46 generations.",finder:"Bill Gosper",rule:"B3/S23",rle:"b2o$b2o2$15bo$2o13b2o8b2o$2o14b2o7b2o$11b2o2b2o4$11b2o2b2o$2o14b2o$2o13b2o$15bo2$b2o$b2o!"},{name:"glider",kind:"spaceship",description:"Five cells that travel one cell diagonally every 4 generations.",finder:"Richard K. Guy",rule:"B3/S23",rle:"bo$2bo$3o!"},{name:"lightweight spaceship",short:"LWSS",kind:"spaceship",description:"Nine cells that travel two cells sideways every 4 generations.",finder:"John Conway",rule:"B3/S23",rle:"o2bo$4bo$o3bo$b4o!"},{name:"middleweight spaceship",short:"MWSS",kind:"spaceship",description:"One cell longer than the lightweight, and just as fast.",finder:"John Conway",rule:"B3/S23",rle:"2bo$o3bo$5bo$o4bo$b5o!"},{name:"heavyweight spaceship",short:"HWSS",kind:"spaceship",description:"Two cells longer than the lightweight, and just as fast.",finder:"John Conway",rule:"B3/S23",rle:"2b2o$o4bo$6bo$o5bo$b6o!"},{name:"canada goose",kind:"spaceship",description:"A glider that tows a long body, one cell diagonally every 4 generations.",finder:"Jason Summers",rule:"B3/S23",rle:"3o$o9b2o$bo6b3obo$3b2o2b2o$4bo$8bo$4b2o3bo$3bobob2o$3bobo2bob2o$2bo4b2o$2b2o$2b2o!"},{name:"spider",kind:"spaceship",description:"A wide ship that crawls one cell every 5 generations.",finder:"David Bell",rule:"B3/S23",rle:"9bo7bo$3b2obobob2o3b2obobob2o$3obob3o9b3obob3o$o3bobo5bobo5bobo3bo$4b2o6bobo6b2o$b2o9bobo9b2o$b2ob2o15b2ob2o$5bo15bo!"},{name:"weekender",kind:"spaceship",description:"Travels two cells every 7 generations.",finder:"David Eppstein",rule:"B3/S23",rle:"bo12bo$bo12bo$obo10bobo$bo12bo$bo12bo$2bo3b4o3bo$6b4o$2b4o4b4o2$4bo6bo$5b2o2b2o!"},{name:"loafer",kind:"spaceship",description:"Pushes a loaf one cell every 7 generations; unknown until 2013.",finder:"Josh Ball",rule:"B3/S23",rle:"b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o!"},{name:"copperhead",kind:"spaceship",description:"Creeps one cell every 10 generations; unknown until 2016.",finder:"zdr",rule:"B3/S23",rle:"b4o2$bo2bo$ob2obo$o4bo2$o4bo$2o2b2o$6o$bo2bo$2b2o$2b2o!"},{name:"gosper glider gun",kind:"gun",description:"Sends out a glider every 30 generations, and so grows for ever.",finder:"Bill Gosper",rule:"B3/S23",rle:"24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"},{name:"new gun",kind:"gun",description:"Two twin bees shuttles that send out a glider every 46 generations.",finder:"Bill Gosper",rule:"B3/S23",rle:"25b2o5b2o$25b2o5b2o12$27b2ob2o$26bo5bo2$25bo7bo$25bo2bobo2bo$25b3o3b3o5$17bo$2o15b2o$2o16b2o$13b2o2b2o4$13b2o2b2o$2o16b2o7b2o$2o15b2o8b2o$17bo!"},{name:"b-52 bomber",kind:"gun",description:"Has two barrels, and each sends out a glider every 104 generations.",finder:"Noam Elkies",rule:"B3/S23",rle:"b2o$b2o17bo$19bobo12bobo$20bo12bo$2o7b2o23bo2bo$2obo5b2o23bobobo$3bo23bo7bo2bo$3bo23b2o7b2o$o2bo17b2o5bo$b2o18bo$21b3o$36b2o$36b2o$b2o$o2bo$obobo16bobo4b2o5b2o$bo2bo17b2o4b2o5b2obo$5bo12bo3bo15bo$2bobo12bobo18bo$18bo16bo2bo$36b2o!"},{name:"simkin glider gun",kind:"gun",description:"Just 36 cells that send out a glider every 120 generations.",finder:"Michael Simkin",rule:"B3/S23",rle:"2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$20bo$21b3o$23bo!"},{name:"r-pentomino",kind:"methuselah",description:"Five cells that take 1,103 generations to settle.",finder:"",rule:"B3/S23",rle:"b2o$2o$bo!"},{name:"b-heptomino",kind:"methuselah",description:"Seven cells that settle after 148 generations, with two gliders away.",finder:"",rule:"B3/S23",rle:"ob2o$3o$bo!"},{name:"pi-heptomino",kind:"methuselah",description:"An arch of seven cells that takes 173 generations to settle.",finder:"",rule:"B3/S23",rle:"3o$obo$obo!"},{name:"thunderbird",kind:"methuselah",description:"Six cells that stay symmetric through the 243 generations they take to settle.",finder:"",rule:"B3/S23",rle:"3o2$bo$bo$bo!"},{name:"diehard",kind:"methuselah",description:"Seven cells that vanish after 130 generations.",finder:"",rule:"B3/S23",rle:"6bo$2o$bo3b3o!"},{name:"acorn",kind:"methuselah",description:"Seven cells that take 5,206 generations to settle.",finder:"Charles Corderman",rule:"B3/S23",rle:"bo$3bo$2o2b3o!"},{name:"rabbits",kind:"methuselah",description:"Nine cells that take 17,331 generations to settle.",finder:"Andrew Trevorrow",rule:"B3/S23",rle:"o3b3o$3o2bo$bo!"},{name:"blinker puffer",kind:"puffer",description:"Flies at half a cell a generation, and drops a blinker every 8.",finder:"Robert Wainwright",rule:"B3/S23",rle:"3bo$bo3bo$o$o4bo$5o4$b2o$2ob3o$b4o$2b2o2$5b2o$3bo4bo$2bo$2bo5bo$2b6o!"},{name:"puffer train",kind:"puffer",description:"Two spaceships escort an engine that leaves a wide, smoking trail.",finder:"Bill Gosper",rule:"B3/S23",rle:"b3o11b3o$o2bo10bo2bo$3bo4b3o6bo$3bo4bo2bo5bo$2bo4bo8bo!"},{name:"space rake",kind:"puffer",description:"A fleet that sends out a glider every 20 generations as it flies.",finder:"",rule:"B3/S23",rle:"11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$8b4o3b2ob2o$11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o!"},{name:"noah's ark",kind:"puffer",description:"Sixteen cells that crawl diagonally for ever, strewing many kinds of debris.",finder:"Charles Corderman",rule:"B3/S23",rle:"10bobo$9bo$10bo2bo$12b3o6$bo$obo2$o2bo$2b2o$3bo!"},{name:"ten-cell growth",kind:"puffer",description:"Only ten cells, yet they go on laying blocks for ever.",finder:"Paul Callahan",rule:"B3/S23",rle:"6bo$4bob2o$4bobo$4bo$2bo$obo!"},{name:"max",kind:"other",description:"Grows in all four directions, and fills the plane with stripes.",finder:"Tim Coe",rule:"B3/S23",rle:"18bo$17b3o$12b3o4b2o$11bo2b3o2bob2o$10bo3bobo2bobo$10bo4bobobobob2o$12bo4bobo3b2o$4o5bobo4bo3bob3o$o3b2obob3ob2o9b2o$o5b2o5bo$bo2b2obo2bo2bob2o$7bobobobobobo5b4o$bo2b2obo2bo2bo2b2obob2o3bo$o5b2o3bobobo3b2o5bo$o3b2obob2o2bo2bo2bob2o2bo$4o5bobobobobobo$10b2obo2bo2bob2o2bo$13bo5b2o5bo$b2o9b2ob3obob2o3bo$2b3obo3bo4bobo5b4o$2b2o3bobo4bo$2b2obobobobo4bo$5bobo2bobo3bo$4b2obo2b3o2bo$6b2o4b3o$7b3o$8bo!"},{name:"highlife replicator",kind:"other",description:"In HighLife, it becomes two copies of itself in 12 generations.",finder:"Nathan Thompson",rule:"B36/S23",rle:"2b3o$bo2bo$o3bo$o2bo$3o!"},{name:"seeds moon",kind:"spaceship",description:"In Seeds, four cells that go one cell a generation, the most that anything can.",finder:"",rule:"B2/S",rle:"o$bo$bo$o!"},{name:"tlife t",kind:"spaceship",description:"In tlife, the T of four cells flies one cell every 5 generations.",finder:"",rule:"B3/S2-i34q",rle:"3o$bo!"},{name:"move puffer",kind:"puffer",description:"In the rule Move, a small engine that leaves a trail behind it.",finder:"",rule:"B368/S245",rle:"o$bo$bo$bo$bo$o!"},{name:"aircraft carrier",kind:"still life",description:"Two corners of three cells that hold each other still.",finder:"",rule:"B3/S23",rle:"2o$o$2bo$b2o!"},{name:"beehive with tail",kind:"still life",description:"A beehive with a hook of four cells.",finder:"",rule:"B3/S23",rle:"2o$bo$bob2o$2bo2bo$3b2o!"},{name:"bi-pond",kind:"still life",description:"Two ponds that touch.",finder:"",rule:"B3/S23",rle:"4b2o$3bo2bo$3bo2bo$b2ob2o$o2bo$o2bo$b2o!"},{name:"big S",kind:"still life",description:"Fourteen cells in the shape of the letter.",finder:"",rule:"B3/S23",rle:"3b2o$3bobo$5bo$b4o$o$obo$b2o!"},{name:"bipole",kind:"oscillator",description:"The shortest barber pole, which repeats every 2 generations.",finder:"",rule:"B3/S23",rle:"2o$obo2$2bobo$3b2o!"},{name:"block on table",kind:"still life",description:"A block that holds a table of six cells still.",finder:"",rule:"B3/S23",rle:"o2bo$4o2$2b2o$2b2o!"},{name:"boat-tie",kind:"still life",description:"Two boats, bow to bow.",finder:"",rule:"B3/S23",rle:"4bo$3bobo$3b2o$b2o$obo$bo!"},{name:"boat with long tail",kind:"still life",description:"A boat with a tail of five cells.",finder:"",rule:"B3/S23",rle:"ob2o$2o2bo$3bobo$4b2o!"},{name:"canoe",kind:"still life",description:"A diagonal line with both ends turned the same way.",finder:"",rule:"B3/S23",rle:"2o$obo$3bo$4bo$3b2o!"},{name:"dead spark coil",kind:"still life",description:"A spark coil whose halves are too close to spark.",finder:"",rule:"B3/S23",rle:"2o3b2o$obobobo$2bobo$obobobo$2o3b2o!"},{name:"elevener",kind:"still life",description:"Eleven cells that never change.",finder:"",rule:"B3/S23",rle:"4b2o$5bo$2b3o$2bo$obo$2o!"},{name:"half-bakery",kind:"still life",description:"Two loaves that touch, also called a bi-loaf.",finder:"",rule:"B3/S23",rle:"4b2o$3bo2bo$3bobo$b2obo$o2bo$obo$bo!"},{name:"hat",kind:"still life",description:"Nine cells in a crown and a brim.",finder:"",rule:"B3/S23",rle:"2bo$bobo$bobo$2ob2o!"},{name:"integral sign",kind:"still life",description:"Nine cells in the shape of the symbol.",finder:"",rule:"B3/S23",rle:"2o$obo$2bo$2bobo$3b2o!"},{name:"long barge",kind:"still life",description:"A tub made two steps longer.",finder:"",rule:"B3/S23",rle:"bo$obo$bobo$2bobo$3bo!"},{name:"long ship",kind:"still life",description:"A ship made one step longer.",finder:"",rule:"B3/S23",rle:"2o$obo$bobo$2b2o!"},{name:"long snake",kind:"still life",description:"A snake with one more cell in its middle.",finder:"",rule:"B3/S23",rle:"2o$o$bo$2bo$b2o!"},{name:"loop",kind:"still life",description:"Ten cells that curl round and never change.",finder:"",rule:"B3/S23",rle:"bobo$ob2o$o$b3o$3bo!"},{name:"mango",kind:"still life",description:"A slanting ring of eight cells.",finder:"",rule:"B3/S23",rle:"bo$obo$o2bo$bobo$2bo!"},{name:"moose antlers",kind:"still life",description:"Two hooks that branch from one cell.",finder:"",rule:"B3/S23",rle:"2o5b2o$o7bo$b3ob3o$3bobo$4bo!"},{name:"paperclip",kind:"still life",description:"Fourteen cells bent round on themselves.",finder:"",rule:"B3/S23",rle:"b2o$ob3o$o4bo$b3obo$3b2o!"},{name:"shillelagh",kind:"still life",description:"Eight cells in the shape of a club.",finder:"",rule:"B3/S23",rle:"2o$obo$2bo$bo$b2o!"},{name:"ship on boat",kind:"still life",description:"A ship and a boat, bow to bow.",finder:"",rule:"B3/S23",rle:"4bo$3bobo$3b2o$b2o$obo$2o!"},{name:"ship-tie",kind:"still life",description:"Two ships, bow to bow.",finder:"",rule:"B3/S23",rle:"4b2o$3bobo$3b2o$b2o$obo$2o!"},{name:"snake",kind:"still life",description:"Six cells that wind through two rows.",finder:"",rule:"B3/S23",rle:"ob2o$2obo!"},{name:"spark coil",kind:"oscillator",description:"A spark that flickers between two halves, every 2 generations.",finder:"",rule:"B3/S23",rle:"2o4b2o$obo2bobo$2bo2bo$obo2bobo$2o4b2o!"},{name:"table on table",kind:"still life",description:"Two tables of six cells that hold each other still.",finder:"",rule:"B3/S23",rle:"o2bo$4o2$4o$o2bo!"},{name:"trans-boat with tail",kind:"still life",description:"A boat with a hook of four cells.",finder:"",rule:"B3/S23",rle:"2o$bo$bobo$2bobo$3b2o!"},{name:"tub with tail",kind:"still life",description:"A tub with a hook of four cells.",finder:"",rule:"B3/S23",rle:"2o$bo$bobo$2bobo$3bo!"},{name:"very long boat",kind:"still life",description:"A boat made two steps longer.",finder:"",rule:"B3/S23",rle:"bo$obo$bobo$2bobo$3b2o!"}];var nn=wl;function Qt(t){let{rle:e,rule:o,top_left:[n,r]=[0,0]}=t,i=new Te(o);[i.name,i.author]=[t.name,t.finder],i.readComment(t.description),i.readRule(o);let{cells:s}=Yt(e,{cells:1/0,tiles:1/0}).pattern;return i.joinedWith(Ne(s,[n,r])).pattern}function xl(t){let e=t.split(/\s+/).map(Zr).filter(Boolean);if(e.length===0)return[...nn];let o=(...r)=>{let i=r.map(Zr);return e.every(s=>i.some(a=>a.includes(s.replace(/(?<=...)s$/,""))))},n=[({name:r,short:i=""})=>[r,i].map(Zr).includes(e.join("")),({name:r})=>o(r),({name:r,kind:i})=>o(r,i),r=>o(r.name,r.kind,r.finder,r.rule,r.description)];return[...new Set(n.flatMap(r=>nn.filter(r)))]}function Zr(t){return t.normalize("NFD").toLowerCase().replace(/[^\p{L}\p{N}]/gu,"")}var Ku=/[\d$][bo.A-X]*\s*!|[bo]\$.*!|\bx\s*=\s*\d.*!/,Wu=/\S\s*\n\s*\S|[bo]\d*\$|^\s*x[spq]\d+_\w/;function vl(t){let e,o=g=>{e=g;for(let[w,x]of r){let v=w===g;S(x,{"aria-current":v&&"true",tabindex:v?0:-1})}f.style.visibility=g?"":"hidden",g&&(C(d,g.name),C(m,Uu(g)),C(p,g.description))},n=g=>{o(g),g&&t.startPlacement({name:g.name,pattern:Qt(g)})},r=new Map(nn.map(g=>{let w=Ko(Qt(g).cells),x=h("span",{},g.name),v=L({title:g.description},()=>n(g),w,x);return v.addEventListener("focus",()=>o(g)),[g,v]})),i=h("div",{class:"cards",role:"group","aria-label":"Library"});i.addEventListener("keydown",g=>Yu(i,g));let s=h("p",{class:"no-match",role:"status"}),a=h("input",{type:"text","aria-label":"Search patterns",placeholder:"Search by name, kind or finder",spellcheck:"false",autocomplete:"off",autocapitalize:"off"}),l=()=>{let g=xl(a.value);i.replaceChildren(...g.flatMap(w=>r.get(w)??[])),i.scrollTop=0,C(s,g.length>0?"":`No pattern matches \u201C${a.value.trim()}\u201D.`),o(g[0])},c=g=>{a.value="";try{Mt(t,g,!0)}catch(w){t.session.tell(`Nothing was opened. ${w.message}`)}l()};a.addEventListener("input",()=>t.editable&&Ku.test(a.value)?c(a.value):l()),a.addEventListener("paste",g=>{let w=g.clipboardData?.getData("text/plain")??"";!t.editable||!Wu.test(w)||(g.preventDefault(),c(w))}),a.addEventListener("keydown",({key:g})=>g==="Enter"&&n(e));let[d,m,p]=[h("b"),h("span"),h("p")],u=L({class:"outlined",title:"Put it in place of the board, under its own rule"},()=>e&&$r(t,Qt(e)),"Open as board"),f=h("div",{class:"pattern-details"},h("div",{},h("p",{},d," ",m),p),u),y=(g,w,x)=>L({class:"outlined",title:w},x,g),b=h("div",{class:"own-pattern",role:"group","aria-label":"Your own pattern"},h("span",{},"Your own file or text"),y("Open","Open a pattern file in place of the board",()=>No(t)),y("Paste","Paste a pattern from the clipboard",()=>Fo(t)));return l(),{beside:h("div",{class:"library"},a,s,i,b),below:f,update:()=>{for(let g of[u,b])S(g,{hidden:!t.editable})}}}function Uu(t){let{kind:e,rule:o,finder:n}=t,r=`${Qt(t).cells.population} cells`;return[e!=="other"&&e,r,o,n&&`found by ${n}`].filter(Boolean).join(" \xB7 ")}function Yu(t,e){let o=getComputedStyle(t).gridTemplateColumns.split(" ").length,n={ArrowLeft:-1,ArrowRight:1,ArrowUp:-o,ArrowDown:o}[e.key];if(!n)return;e.preventDefault();let r=[...t.querySelectorAll("button")];r[r.indexOf(e.target)+n]?.focus()}var Xu={none:"No symmetry",mirror:"Mirror",rotation:"Rotation",all:"All eight"};function Sl(t,e,o){let n=e.map(([i,s])=>h("option",{value:i,hidden:i===""},s)),r=h("select",{"aria-label":t,title:t},...n);return r.addEventListener("change",()=>o(r.value)),r}function kl(t,e){let o=qt("Level of detail",[["counts","9 counts","Group the entries by the number of neighbours"],["shapes","51 shapes","Group the entries that are turns and mirror images of each other"],["entries","256 entries","Show every entry"]],{get:()=>t.level,set:p=>t.set({level:p,picked:null})}),n=Fi.map(({name:p,text:u})=>({name:p,rule:ie(u)})),r=Sl("Preset",[["","Presets"],...n.map(({name:p})=>[p,p])],p=>t.change(ie(p))),i=Sl("Symmetry lock",Object.entries(Xu),p=>t.setLock(p)),s=(p,u,f)=>L({class:"outlined",title:u},f,p),a=s("Inspect","A click picks a cell or an entry, and changes nothing",()=>t.set({inspecting:!t.inspecting})),l=h("span",{class:"end-buttons"},s("Random","A random rule at this level of detail",()=>t.randomise()),s("Mutate","Flip one entry that this pattern uses",()=>e(t.mutate()))),c=[a,r,i,l];return{element:h("div",{class:"controls rule-actions"},o.element,...c),update:()=>{for(let u of c)S(u,{hidden:!t.editable});o.update();let p=n.find(({rule:u})=>u.sameEntries(t.rule))?.name??"";r.value!==p&&(r.value=p),i.value!==t.lock&&(i.value=t.lock),S(a,{"aria-pressed":`${t.inspecting}`})}}}var rn=class{rested=null;#e=0;#t=null;#o=0;point(e,o){if(e?.name===this.#t?.name)return;let n=Math.min(o-this.#o,300);this.#t&&n>=this.#e&&([this.rested,this.#e]=[this.#t,n]),[this.#t,this.#o]=[e,o]}reset(e){[this.rested,this.#e,this.#o]=[null,300,e]}};var Jr=Array.from({length:256},(t,e)=>e),Ml=[0,1,2,3,4,5,6,7,8],Qr={counts:Ml.map(t=>[{name:`${t}`,bytes:Jr.filter(e=>ne(e)===t)}]),shapes:Ml.map(t=>jt.filter(e=>e.count===t).map(({name:e,entries:o})=>({name:e,bytes:o}))),entries:Jr.slice(0,16).map(t=>Jr.slice(16*t,16*t+16).map(e=>({name:`${e}`,bytes:[e]})))},sn=(t,{bytes:e})=>e.map(o=>256*+t+o),ei=(t,e)=>t.next(e>=256,e&255),eo=(t,e)=>e.filter(o=>ei(t,o)).length,El=(t,e)=>sn(t>=256,{bytes:fo(t&255,e)});function ti(t,e,o,n){let r=new Set(e.flatMap(i=>El(i,n)));return ee.from((i,s)=>r.has(256*+i+s)?o:t.next(i,s))}function oi(t,e){return ee.from((o,n)=>{let r=El(256*+o+n,e);return 2*eo(t,r)>=r.length})}var Zu=.22,Ju=.45;function $l(t,e){let o=ee.from(()=>!1);for(let n of[!1,!0]){let r=Qr[t].flat().filter(({bytes:[i]})=>(t!=="entries"||i===Math.min(...fo(i,e)))&&(n||ne(i)>1)&&Math.random()<(n?Ju:Zu));o=ti(o,r.flatMap(i=>sn(n,i)),!0,e)}return o}var Qu=1e4,Cl=(t,e)=>t.generation===e.generation&&t.background===e.background&&_e(t.cells,e.cells),an=class{used=new Set;#e;#t;#o;follow({pattern:e,start:o},n){if(e===this.#o)return!0;let r=performance.now()+n,i=this.#t;for(!i||!this.#e||!Cl(o,this.#e)||i.generation>e.generation?(this.used.clear(),i=this.#n(o.generation<=e.generation&&!e.remote&&!o.remote?o:e)):(!i.rule.equals(e.rule)||e.remote)&&(i=this.#n(e)),e.generation-i.generation>Qu&&(i=this.#n(e)),this.#e=o;i.generation<e.generation&&performance.now()<r;)i=this.#n(i.cells.population>$.playPopulation?e:Je(i));return i.generation<e.generation?!1:(Cl(i,e)||(this.used.clear(),this.#n(e)),this.#o=e,!0)}#n(e){let o=new Uint8Array(512);o[Qe(e)]=1,ho(e,n=>{o[n]=1});for(let[n,r]of o.entries())r&&this.used.add(n);return this.#t=e,e}};var em={counts:"counts",isotropic:"shapes",positional:"entries"},ln=class{constructor(e){this.session=e;this.level=em[Wi(this.rule)]}session;level;lock="none";pointed=null;picked=null;usage=new an;#e=!1;get rule(){return this.session.pattern.rule}get editable(){return this.session.view.editable}get inspecting(){return this.#e||!this.editable}set inspecting(e){this.#e=e}set(e){Object.assign(this,e),this.session.changed.emit()}change(e){e.sameEntries(this.rule)||this.session.edit([{kind:"rule",text:me(e.withGrid(this.rule.grid))}])}dropStaleState(){this.lock==="none"||oi(this.rule,this.lock).sameEntries(this.rule)||(this.lock="none")}beginDrag(){let e=this.session.group(),o=new AbortController;o.signal.addEventListener("abort",e);for(let n of["pointerup","pointercancel","blur"])addEventListener(n,()=>o.abort(),{capture:n!=="blur",signal:o.signal})}setEntries(e,o){this.change(ti(this.rule,e,o,this.lock))}flipped(e){return!e.every(o=>ei(this.rule,o))}flip(e){this.setEntries(e,this.flipped(e))}setLock(e){this.change(oi(this.rule,e)),this.set({lock:e})}randomise(){this.change($l(this.level,this.lock))}mutate(){let e=Qe(this.session.pattern),o=[...this.usage.used].filter(r=>r!==e),n=o[Math.floor(Math.random()*o.length)]??e;return this.flip([n]),n}},at=t=>t?"Live":"Dead";function to(t){return{name:`${at(t>=256)} entry ${t&255}`,entries:[t]}}function cn(t,e,o,n){S(t,{spellcheck:"false",autocomplete:"off",autocapitalize:"off"});let r=null,i="",s=m=>{(m||e.notice===i)&&e.tell(m),i=m,S(t,{"aria-invalid":m?"true":void 0})},a=()=>{r=e.pattern.rule,t.value=o(),S(t,{"data-long":t.value.length>11}),i&&s("")},l=()=>{try{e.view.editable&&n(t.value),a()}catch(m){s(m.message)}},c=t;return c.addEventListener("change",l),c.addEventListener("keydown",m=>{m.key==="Escape"&&a(),m.key==="Enter"&&(m.preventDefault(),l())}),{element:t,update:()=>{S(t,{readonly:!e.view.editable}),r?.equals(e.pattern.rule)||a()}}}function Pl(t,e,o){let n=o?32:0,r=h("textarea",{class:"hex",rows:2,"aria-label":`${at(o)} table in hex`});return cn(r,t,()=>Array.from(e.rule.bytes.slice(n,n+32),a=>a.toString(16).padStart(2,"0")).join(""),a=>{let l=a.replace(/\s/g,""),c=/[^0-9a-f]/i.exec(l);if(c)throw new Error(`'${c[0]}', character ${c.index+1}, is not a hex digit.`);if(l.length!==64)throw new Error(`A table is 32 bytes: 64 hex digits, not ${l.length}.`);let d=e.rule.bytes.slice();d.set(Array.from({length:32},(m,p)=>Number.parseInt(l.slice(2*p,2*p+2),16)),n),e.change(new ee(d))})}var ni=Gn.toReversed();function Tl(t,e,o){let n=ni.map(d=>h("span",{},d?`${d}`:"")),r=h("div",{class:"weights","aria-hidden":"true"},...n),[i,s]=[h("p",{class:"caption"}),h("p",{class:"why"})],a=L({class:"outlined"},()=>{let d=o();d&&e.flip(d.entrySet.entries)}),l=()=>{let d=o(),m=d?.entrySet.entries??[],p=m[0]??0;ni.forEach((y,b)=>{S(n[b],{"data-live":(p&(y||256))!==0})});let[u,f]=d?tm(e,d):["Point at a cell to see the entry that decides it, or at an entry to see its cells.",e.editable?"To pick one without changing it, switch on Inspect.":"This board's rule cannot be changed."];S(c,{"aria-live":t.running?"off":"polite"}),C(i,u),C(s,f),C(a,m.length>1?"Flip these entries":"Flip this entry"),Me(a,d!==null),S(a,{hidden:!e.editable})},c=h("div",{class:"words"},i,s);return{element:h("div",{class:"inspector"},r,c,a),update:l}}function tm({rule:t},{entrySet:e,cell:o,governs:n}){let{name:r,entries:i}=e,s=i[0]>=256,a=eo(t,i),l=[["stays dead","is born"],["dies","survives"]][+s][+(a>0)];if(i.length>1){let u=a===0||a===i.length?`: such a cell ${l}`:"";return[`${r} is ${i.length} entries, of which ${a} are set${u}.`,n]}let c=i[0]&255,d=ni.filter(u=>c&u),m=d.length>1?` = ${d.join(" + ")}`:"",p=`byte ${mo(c)}${m} = ${c}`;return o?[`${o} is ${s?"alive":"dead"}, with neighbour ${p}.`,`${r} is ${a}, so it ${l}. ${n}`]:[`${r} is ${a}: such a cell ${l}.`,`Neighbour ${p}. ${n}`]}function Al(t,e){let o=h("span"),n=h("div",{role:"group","aria-label":`${at(e)} table`}),r=h("span",{class:"purpose"},e?"survives":"is born"),i=h("p",{},h("b",{},at(e))," ",o,r),s=h("p",{class:"columns"},h("span",{},"live neighbours"),h("span",{},"entries set")),a=new Map,l=[],c=T(),d=T(),m=f=>{a.clear(),l=Qr[f].map(w=>w.map(x=>{let v=om(f,e,x),{name:k}=v,M=h("button",{type:"button",tabindex:-1,"aria-label":k,title:k},...nm(f,e,x));return a.set(M,v),M})),l[0][0].tabIndex=0,S(n,{class:`groups ${f}-level`}),s.hidden=f!=="counts";let y=()=>f==="counts"?h("span"):"",b=w=>f==="entries"?h("small",{"aria-hidden":"true"},`${w}`):"",g=l.map((w,x)=>[b(16*x),...w,y()]);f==="entries"&&g.unshift(["+",...l.keys()].map(b)),n.replaceChildren(...g.map(w=>h("div",{},...w)))};rm(n,t,f=>a.get(f?.closest("button"))??null),im(n,()=>l);let p=()=>{let{level:f,rule:y,usage:b}=t;if(c(f)&&m(f),!d(f,y,[...b.used].join()))return;let g=0;for(let[w,{entries:x}]of a){let v=eo(y,x),k=x.some(A=>b.used.has(A));g+=v,S(w,{"aria-pressed":v===0||v===x.length?`${v>0}`:"mixed","aria-description":k?"used by this pattern":void 0,"data-used":k});let M=f==="counts"&&w.nextElementSibling;M&&C(M,`${v}/${x.length}`)}C(o,`${g}/256`)},u=f=>{for(let[y,{entries:b}]of a)y.classList.toggle("marked",f.length===1?b.includes(f[0]):f.includes(b[0]))};return{element:h("div",{class:"table"},i,s,n),update:p,mark:u}}function om(t,e,o){let n=sn(e,o);return t==="entries"?to(n[0]):{name:`${at(e)} ${t==="counts"?"count":"shape"} ${o.name}`,entries:n}}function nm(t,e,{name:o,bytes:[n]}){let r=(l,c)=>`M${4*(l+1)} ${4*(1-c)}h3.4v3.4h-3.4z`,i=l=>we.map(([c,d],m)=>(n>>m&1)===l?r(c,d):"").join(""),a=X("svg",{viewBox:"0 0 11.4 11.4","aria-hidden":"true"},X("path",{d:i(1)+(e?"M5.7 4a1.7 1.7 0 1 0 .01 0z":"")}),X("path",{d:i(0),opacity:.13}));return t==="entries"?[a]:[a,h("span",{},o)]}function rm(t,e,o){let n=null,r=(i,s)=>o(t.getRootNode().elementFromPoint(i,s));t.addEventListener("pointerdown",({target:i,button:s,clientX:a,clientY:l})=>{let c=o(i);n=c&&s===0&&!e.inspecting?{from:c,last:[a,l]}:null}),t.addEventListener("pointermove",({clientX:i,clientY:s,buttons:a})=>{let l=r(i,s);if(l!==e.pointed&&e.set({pointed:l}),!n||a!==1)return;let[c,d]=n.last,m=Math.ceil(Math.hypot(i-c,s-d)/4),p=new Set;for(let f=1;f<=m;f++)p.add(r(c+(i-c)*f/m,d+(s-d)*f/m));n.last=[i,s],p.delete(n.from);let u=[...p].flatMap(f=>f?.entries??[]);u.length!==0&&(n.value===void 0&&e.beginDrag(),n.value??=e.flipped(n.from.entries),e.setEntries([...n.from.entries,...u],n.value))}),t.addEventListener("click",({target:i,detail:s})=>{let a=o(i);!a||s>0&&n?.value!==void 0||(e.set({picked:a}),e.inspecting||e.flip(a.entries))}),t.addEventListener("pointerleave",()=>e.set({pointed:null})),t.addEventListener("focusin",({target:i})=>e.set({picked:o(i)}))}function im(t,e){t.addEventListener("keydown",o=>{if(!(o.key in Ke))return;o.preventDefault();let n=e(),r=o.target,i=n.findIndex(d=>d.includes(r)),[s,a]=Ke[o.key],l=n[i-a];(s?n.flat()[n.flat().indexOf(r)+s]:l?.[n[i].indexOf(r)]??l?.at(-1))?.focus()}),t.addEventListener("focusin",({target:o})=>{for(let n of e().flat())n.tabIndex=n===o?0:-1})}var sm=6;function Ll(t){let{session:e}=t,o=new ln(e),n=null,r=P.none,i=new rn,[s,a,l]=[T(),T(),T()],c=[!1,!0].map(b=>Al(o,b)),d=[!1,!0].map(b=>Pl(e,o,b)),m=kl(o,b=>o.set({picked:to(b)})),p=Tl(e,o,()=>n),u=c.map((b,g)=>h("div",{},b.element,d[g].element)),f=()=>{let{hovered:b,inspected:g,cursor:w}=t;b&&(o.pointed=null);let{pointed:x,picked:v,inspecting:k}=o,M=x?{name:x.name,entrySet:x}:b&&{name:z(b),cell:b};i.point(M,performance.now());let{rested:A}=i;return M||(w||k&&(g||v))||!A?[x?null:g,x??v]:[A.cell&&mt(e.pattern,A.cell)?A.cell:null,A.entrySet??null]},y=()=>{let{pattern:b}=e,g=s(t.picked)&&t.picked;g&&(o.picked=null);let w=a(o.picked)&&o.picked;w&&(t.picked=null),(g||w)&&i.reset(performance.now());let[x,v]=f(),k=x?to(Pi(b,x)):v;if(l(b.cells,b.background,k?.name)&&(r=k?lm(b,k.entries):P.none),!k)return null;let{population:M}=r,A=ht(b),oe=k.entries.includes(Qe(b))?"It governs the whole background.":A?"Zoom in to see the cells that it governs.":`It governs ${M} cell${M===1?"":"s"} ${b.remote?"near the view":"now"}.`;return{entrySet:k,governs:oe,cell:x?z(x):void 0}};return{above:m.element,beside:h("div",{class:"tables"},...u,am()),below:p.element,update(){o.dropStaleState(),o.usage.follow(e.board,sm)||t.changed.emit(),n=y();for(let b of[m,p,...c,...d])b.update();for(let b of c)b.mark(n?.entrySet.entries??[])},draw(b){je(b,e.pattern,t.showsDifference),cm(b,r)},picks:()=>o.inspecting,fitPose:b=>{let{camera:g,fitPose:w}=t;return b||e.fitRequest||w.zoom>=g.zoom/4?w:{center:g.center,zoom:g.zoom}}}}function am(){let t=(e,o)=>h("span",{},h("i",e),o);return h("p",{class:"legend"},t({class:"alive"},"alive next"),t({class:"mixed"},"mixed"),t({"data-used":""},"used by this pattern"))}function lm(t,e){let o=new Set(e),n=[];return ho(t,(r,i,s)=>o.has(r)&&n.push([i,s])),P.of(n)}function cm(t,e){let{context:o,camera:n,palette:r,ratio:i}=t;if(n.zoom<Ee*i){N(t,e,r.stamp);return}for(let s of ae(t,e)){let[a,l,c,d]=U(t,s);he(t,r.stamp,2,s),o.fillStyle=r.stamp,o.fillRect(a+c*.3,l+d*.3,c*.4,d*.4)}}var dm={explain:yl,rule:Ll,patterns:vl,chart:tl},Bl=["above","beside","below"];function Rl(t,e){let[o,n,r]=Bl.map(c=>h("div",{class:c})),i={above:o,beside:n,below:r},s={},a=!0;return{...i,update:()=>{let c=e.session.view.panel;c&&(s[c]??=dm[c](e));let d=(c&&s[c])??null;if(d!==e.panel){e.panel?.close?.(),d?.open?.(a),Object.assign(e,{panel:d,picked:null,pointed:null}),e.needsFit||=!a&&d?.fitPose!==void 0;for(let m of Bl)i[m].replaceChildren(d?.[m]??"")}a=!1,S(t,{"data-panel":c??!1,"data-beside":!!d?.beside}),d?.update()}}}var lt=class{#e=new Set;listen(e){return this.#e.add(e),()=>this.#e.delete(e)}emit(){for(let e of[...this.#e])e()}};var pm=64,Ol=1.1,dn=class{constructor(e,o){this.island=e;let n=o&&Fe(o,e.bounds);this.#e=new Ce(n?o.center:ue(e.bounds)),n&&([this.#t,this.box]=[o.zoom,[0,0,o.width,o.height]])}island;box=[0,0,0,0];isHeld=!1;isAdjusted=!1;#e;#t=0;#o=null;#n=0;get camera(){let[,,e,o]=this.box;return{center:this.#e.center,zoom:this.#t,width:e,height:o}}follow(e,o,n,r,i){let s=o[2]!==this.box[2]||o[3]!==this.box[3],a=n!==(this.#o??n);[this.island,this.box,this.#o]=[e,o,n];let{bounds:l}=e;if(this.isHeld||!(s||a||!Fe(this.camera,l)))return;if(Z(D(this.camera),l)||(this.#e=new Ce(ue(l))),this.isAdjusted){this.#e.aim(l,this.camera,i);return}let c={width:Ol*o[2],height:Ol*o[3]},d=ve(fe(l,te.pane.margin),c,r),m=d.zoom>=2*this.#t;(s||!m)&&(this.#n=n);let p=Math.abs(n-this.#n)>=pm;(s||p||this.#t>2*d.zoom)&&([this.#e,this.#t]=[new Ce(d.center),d.zoom]),this.#e.aim(l,this.camera,i),!Fe(this.camera,l)&&(this.#t>d.zoom&&(this.#t=d.zoom),Fe(this.camera,l)||(this.#e=new Ce(d.center)))}ease(e,o){return this.#e.ease(e,o,this.#t)}keepsUp(e){let o={...this.camera,zoom:this.#t*e};return!this.isHeld&&(e<1||Fe(o,this.island.bounds))}setPose({center:e,zoom:o}){`${e}`!=`${this.#e.center}`&&([this.#e,this.isHeld]=[new Ce(e),!0]),[this.#t,this.isAdjusted]=[o,!0]}};var pn={above:34,below:20,rest:48},un=class{constructor(e){this.session=e}session;all=[];active=null;#e=dr;#t=T();#o=!1;#n=Lo();get count(){return this.#e.count}reset(){[this.all,this.active,this.#o]=[[],null,!1],this.#t=T()}update({camera:e,scale:o,reducedMotion:n}){let{pattern:r,view:i,running:s}=this.session;if(!i.islands||i.panel==="explain"||e.width===0)return this.reset(),this.#e=dr,!1;if(this.#t(r,e.width,e.height,o)){let l=Math.floor(e.width/o/te.pane.place);this.#e=Ks(r,this.#e,l);let{shown:c,count:d}=this.#e,m=um(c,d,e,o),p=this.#o?e:void 0;this.all=c.map((u,f)=>{let y=this.all.find(g=>g.island.id===u.id)??new dn(u,p),b=o*te.pane.zoom;return y.follow(u,m[f],r.generation,b,n),y}),this.#o=d===0&&!r.remote,(!this.active||!this.all.includes(this.active))&&(this.active=this.all[0]??null)}let a=this.#n();return this.all.map(l=>l.ease(a,s?i.speed:0)).some(Boolean)}activateAt([e,o]){let n=this.all.find(({box:[r,i,s,a]})=>r<=e&&e<r+s&&i<=o&&o<i+a);return this.active=n??this.active,n!==void 0||this.all.length===0}get toZoom(){let e=this.all.filter(({isAdjusted:n})=>n),o=Math.min(...this.all.map(({camera:n})=>n.zoom));return e.length>0?e:this.all.filter(({camera:n})=>n.zoom<2*o)}excerptFor(e){let{pattern:o,view:n}=this.session,{remote:r}=o,i=r?.islands?.shown.find(({bounds:a})=>Z(a,e.island.bounds));if(!r||!i||i.window)return i;let[s]=i.densityMaps;return e.isAdjusted&&e.camera.zoom===n.zoom?{window:r.window,densityMaps:[s,...r.densityMaps.slice(1)]}:{window:null,densityMaps:[s,s]}}};function um(t,e,o,n){if(e===1)return[[0,0,o.width,o.height]];let{gutter:r,minWidth:i,wideShare:s}=te.pane,a=e>t.length?n*pn.rest:0,l=o.width-a-r*(t.length-1),c=t.filter(({isWide:y})=>y).length,d=t.length-c,m=Math.min(n*i,l/t.length),p=Math.max(m,l/(d+s*c)),u=Math.max(1,o.height-n*(pn.above+pn.below)),f=0;return t.map(({isWide:y})=>{let b=Math.floor(y?(l-d*p)/c:p);return f+=b+r,[f-b-r,n*pn.above,Math.max(1,b),u]})}var mm=400,mn=class{constructor(e,o,n){this.source=e;this.anchor=o;this.onChange=n;let{cells:r}=e.pattern,[i,s,a,l]=r.bounds??[0,0,0,0],[c,d]=[i+Math.floor((a-i)/2),s+Math.floor((l-s)/2)];this.cells=Ne(r,[-c,-d])}source;anchor;onChange;cells;#e=null;#t=0;get at(){return this.#e??this.anchor}hover(e){`${e}`!=`${this.#e}`&&(performance.now()-this.#t>=mm&&(this.anchor=this.at),[this.#e,this.#t]=[e,performance.now()])}moveTo(e){[this.anchor,this.#e]=[e,null],this.onChange()}moveBy([e,o]){this.moveTo([this.at[0]+e,this.at[1]+o])}rotate(){this.#o(([e,o])=>[o,-e])}flip(){this.#o(([e,o])=>[-e,o])}#o(e){this.cells=P.of(this.cells.each(e)),this.onChange()}};function ri(t,e,o){let n=J(t,e);return o&&Be(o.bounds,e)&&_e(R(n,hn(o)),o.covered)&&R(o.cells,n).population===0?o:{bounds:e,cells:n,covered:P.none}}var hn=({cells:t,covered:e})=>R(t,e);function Il(t,e,o){return{...t,covered:R(J(e,t.bounds),hn(o))}}function zl({bounds:t,cells:e},o){return{bounds:Hl(so(t,o)),cells:Ne(e,o),covered:P.none}}function Dl(t,e){let[o,n,r,i]=t.bounds,[s,a]=[r-o,i-n],l=Math.trunc((s-a)/2),[c,d]=[o+l,n-l];return Nl(t,Hl([c,d,c+a,d+s]),([m,p])=>e>0?[c+(i-p),d+(m-o)]:[c+(p-n),d+(r-m)])}function _l(t,e){let[o,n,r,i]=t.bounds;return Nl(t,t.bounds,([s,a])=>e==="x"?[o+(r-s),a]:[s,n+(i-a)])}function Nl({cells:t},e,o){return{bounds:e,cells:P.of(t.each(o)),covered:P.none}}function Hl(t){if(de([t[0],t[1]])&&de([t[2],t[3]]))return t;throw new RangeError("it goes past the limit on coordinates, \xB12^52")}var ii=$.playPopulation,Fl=`the limit is ${ii.toLocaleString("en")} cells`,fn=class{constructor(e){this.session=e}session;#e=null;#t="";get bounds(){return this.session.view.selection}get cells(){let{bounds:e}=this;return e?ri(this.session.pattern.cells,e,this.#e).cells:P.none}select(e){this.#e=null,this.session.notice===this.#t&&this.session.tell(""),Be(e,this.bounds)||this.session.setView({selection:e})}selectPlaced(e,o){let{bounds:n}=e;this.select(n),this.#e=n&&{bounds:n,cells:e,covered:J(o,n)}}selectAll(){this.select(Ze(this.session.pattern))}copy(){return this.#l(e=>{this.#s(e);let{pattern:o}=this.session;return{...o,cells:J(o.cells,e),remote:void 0,info:void 0}})}move(e){this.#o(o=>zl(o,e))}rotate(e){this.#o(o=>Dl(o,e))}flip(e){this.#o(o=>_l(o,e))}clear(){this.#l(e=>this.#a(this.#r(e),P.none))}invert(){this.#n(e=>R(Rn(e,()=>-1),this.session.pattern.cells))}fill(){this.#n(e=>Rn(e,()=>Math.random()*2**32))}#o(e){this.#l(o=>{let n=ri(this.#r(o),o,this.#e),r=Il(e(n),this.session.pattern.cells,n);this.#s(r.bounds),this.#a(hn(n),r.cells)&&(this.select(r.bounds),this.#e=r)})}#n(e){this.#l(o=>{let n=Z(o,this.session.pattern.rule.grid?.bounds??o);if(!n)return;let[r,i,s,a]=n;if((s-r+1)*(a-i+1)>ii)throw new RangeError(`${ut(n)} is too large to invert or fill: ${Fl}`);this.#a(this.#r(n),e(n))})}#r(e){let{pattern:o,view:n,arriving:r,hasKernel:i}=this.session,s=n.playing&&(o.remote||n.speed>$.predictedSpeed);if(i&&(s||r))throw new RangeError("Python is ahead of what the board shows. Pause first");this.#s(e);let a=J(o.cells,e);if(a.population<=ii)return a;throw new RangeError(`the selection holds too many cells for the page: ${Fl}`)}#s(e){let{remote:o}=this.session.pattern,n=o&&Z(e,o.bounds);if(!(!n||Nt(o).some(r=>Be(Z(n,r),n))))throw new RangeError("the page holds only a part of this large pattern, and not all of the selection. Zoom in on a smaller one, or use life.selected and its commands in Python")}#a(e,o){let{background:n}=this.session.pattern,r=[...Le(R(e,o).each(),n),...Le(R(o,e).each(),!n)];return r.length===0||this.session.edit(r)?!0:(this.#t=this.session.notice,!1)}#l(e){let{session:o,bounds:n}=this;if(!n)return null;o.notice===this.#t&&o.tell("");try{return e(n)}catch(r){if(!(r instanceof RangeError))throw r;return this.#t=`That was refused: ${r.message}.`,o.tell(this.#t),null}}};var hm=[-4503599627370496,-4503599627370496,4503599627370496,4503599627370496],fm=2,Gl=4,bm={mouse:12,finger:22},gm=.375,ym=[8,256],bn=class{constructor(e,o){this.session=e;this.page=o;this.selector=new fn(e),this.panes=new un(e)}session;page;changed=new lt;goTo=new lt;size={width:0,height:0};tool="draw";pointer=null;pointerDown=!1;preview=null;followCenter=null;arrows=[];approachZoom=null;pointed=null;picked=null;cursorShown=!1;helpRequested=!1;large=!1;needsFit=!1;panel=null;placement=null;textPrompt=null;toast=null;selector;panes;get camera(){return this.panes.active?.camera??this.#e}get scale(){return this.large?fm:1}get#e(){let{center:e,zoom:o}=this.session.view;return{center:this.followCenter??e,zoom:o,...this.size}}get extent(){let{pattern:e,view:o}=this.session,{highlights:n=[],labels:r=[]}=o._marks??{},s=[...n.flatMap(([,a])=>a),...r.map(([a])=>a)].map(a=>[...a,...a]);return o._shading&&s.push(o._shading.bounds),s.length>0?s.reduce(Dt,Kt(e)??s[0]):Kt(e)}get fitPose(){return ve(this.extent,this.size,this.scale*$.fit.zoom)}get editable(){return this.session.view.editable}get tooSmallToAim(){return this.camera.zoom<Gl}get cursor(){return this.cursorShown?this.picked:null}get showsChanges(){let{view:e,pattern:o}=this.session;return e.changes&&!this.panel?.draw&&Qn(o)}get hovered(){let e=this.pointer&&K(this.camera,this.pointer);return e&&pe(this.session.pattern,e)?e:null}get inspected(){let e=this.pointed??this.cursor??(this.panel?.picks?.()?this.picked??this.hovered:this.hovered??this.picked);return e&&mt(this.session.pattern,e)?e:null}get scheme(){let{theme:e}=this.session.view;return e==="auto"?Es():e}get showsDifference(){return this.session.running&&ys(this.session.pattern)}set(e){Object.assign(this,e),this.changed.emit()}setLarge(e){this.set({large:e,needsFit:!0})}showToast(e){this.set({toast:{text:e}})}dropStaleState(){this.editable||(this.placement=null),this.tool==="moveSelection"&&!(this.editable&&this.selector.bounds)&&(this.tool="select")}isOnSelection(e){let{bounds:o}=this.selector;return this.editable&&o!==null&&ke(o,e)}clampToGrid([e,o]){let[n,r,i,s]=this.session.pattern.rule.grid?.bounds??hm;return[B(e,n,i),B(o,r,s)]}paint(e,o){e.length>0&&this.session.edit(Le(e,o))}setPose({center:e,zoom:o},n=this.panes.active){let{session:r}=this;if(this.approachZoom=null,n){n.setPose({center:e,zoom:o}),this.changed.emit(),this.panes.excerptFor(n)?.densityMaps.length&&r.setView({center:e,zoom:o});return}let i=r.view.follow&&`${e}`!=`${this.camera.center}`;this.followCenter=null,i&&r.setView({follow:!1}),o!==r.view.zoom&&this.#t(),r.setView({center:e,zoom:o})}zoomBy(e,o){let{panes:n,camera:r}=this,{view:i,pattern:s}=this.session;if(o){let l=n.active?n.active.keepsUp(e):i.follow;this.setPose(ot(r,e,l?void 0:o));return}let a=!n.active||this.pointer||this.cursorShown;for(let l of a?[n.active]:n.toZoom){let c=(l?n.excerptFor(l):s.remote)?.densityMaps[1],d=l?.camera??r;this.setPose(vo(d,e,s.cells,c),l)}}arrowAt([e,o],n=!1){let r=bm[n?"finger":"mouse"];return this.arrows.find(({at:i})=>Math.hypot(i[0]-e,i[1]-o)<=r)}goToCells(e){let{camera:o}=this,{center:n,zoom:r}=ve(e,o,1/0);this.setPose({center:n,zoom:Math.min(r,o.zoom)}),r<o.zoom&&this.session.pattern.remote&&(this.approachZoom=o.zoom)}updatePanes(){if(this.pointerDown&&this.session.view.islands)return;let e=He(),o={camera:this.#e,scale:this.scale,reducedMotion:e};this.panes.update(o)&&this.changed.emit()}pickNextPane(){let{panes:e}=this,o=e.active&&this.cursorShown?e.all.indexOf(e.active)+1:0;e.active=e.all[o%e.all.length];let[n,r]=this.camera.center.map(Math.floor);this.set({picked:[n,r],cursorShown:!0,pointer:null})}#t(){this.session.view._fixed_zoom&&this.session.setView({_fixed_zoom:!1})}zoomInToAim(e){this.setPose(ot(this.camera,Gl,e)),this.showToast("Zoomed in: the cells were too small to draw on")}fit(e=!0){let{session:o}=this;this.panes.reset(),this.approachZoom=null;let n=(e?null:Os(this))??this.panel?.fitPose?.(e)??this.fitPose;this.needsFit=!1,this.followCenter=null,e&&this.#t(),o.setView(n,o.fitRequest),this.updatePanes()}pick(e){pe(this.session.pattern,e)&&(this.set({picked:e}),this.panel?.pick?.(e))}reveal(e){let o=Zi(this.camera,e);o&&this.setPose(o)}startPlacement(e){if(!this.editable)return;let{camera:o}=this,{zoom:n}=ve(e.pattern.cells.bounds,o,1/0);n<o.zoom&&this.setPose({center:o.center,zoom:n});let r=K(o,[o.width/2,o.height/2]),i=this.cursor??this.hovered??r;this.set({toast:null,placement:new mn(e,i,()=>this.changed.emit())})}place(){let{session:e,placement:o}=this;if(!o)return;let[n,r]=o.at,i=[...o.cells.each(([a,l])=>[a+n,l+r])],s=e.pattern.cells;i.every(de)?e.edit(Le(i,!e.pattern.background))&&(this.selector.bounds&&this.selector.selectPlaced(P.of(i),s),this.set({placement:null})):e.tell("That was refused: it goes past the limit on coordinates, \xB12^52.")}randomSoup(){let{width:e,height:o,zoom:n,center:r}=this.camera,[i,s]=[e,o].map(p=>B(Math.round(.6*p/n),...ym)),a=Math.round(r[0]-i/2),l=Math.round(r[1]-s/2),c=Array.from({length:i*s},(p,u)=>[a+u%i,l+Math.floor(u/i)]).filter(p=>pe(this.session.pattern,p));if(c.length===0){this.showToast("A soup goes in the middle of the view, which is outside the grid. Press Fit.");return}let d=c.filter(()=>Math.random()<gm);this.session.edit([{kind:"clear"},...Le(d,!0)])&&(s*n>o||s*n<o/4)&&this.fit()}};function wm(t){let{session:e,page:o}=t,n=[],r=(s,a)=>n.push({text:s,role:"alert",actions:a}),i={"Download the drawing":()=>St(t,e.board.start)};if(e.orphaned&&r("Python is no longer connected. Run the cell again, or download the drawing.",i),e.stepper?.failure&&r(e.stepper.failure,{}),e.saveError&&r(e.saveError,i),o?.autosave.atRisk&&r("This browser cannot store your changes here. They will be lost when you leave.",{"Save the page":()=>zo(t)}),o?.autosave.offer){let{autosave:s}=o,{time:a,hasOriginal:l}=o.autosave.offer,c=new Date(a).toLocaleString("en",{dateStyle:"medium",timeStyle:"short"}),d={"Restore my changes":()=>s.restore("edited"),...l&&{"Restore as first drawn":()=>s.restore("original")},Discard:()=>s.discard()};n.push({text:`You changed this board on ${c}.`,role:"status",actions:d})}return n}function jl(t){let e=h("div",{class:"banners"}),o=T();return{element:e,update:()=>{if(t.pointerDown)return;let r=wm(t);if(!o(r.map(({text:s,actions:a})=>s+Object.keys(a)).join()))return;let i=r.map(({text:s,role:a,actions:l})=>{let c=Object.entries(l).map(([d,m],p)=>L({class:p===0?"primary":"outlined"},m,d));return h("div",{class:"banner"},h("p",{role:a},s),...c)});e.replaceChildren(...i)}}}function Pt(t,e){if(t.textContent===e)return;let o=e.split(/(\d{5,})/).flatMap((n,r)=>{if(r%2===0)return n;let[i,...s]=n.split(/(?=(?:\d{3})+$)/);return[i,...s.map(a=>h("span",{class:"thousands"},a))]});t.replaceChildren(o.length>1?h("span",{},...o):e)}function xm(t){let e=/^(\d+)(?:(e|\^|\*\*)(\d+))?$/i.exec(t.replace(/[\s,_]/g,""));if(!e)return null;let[,o,n,r]=e,i=Number(o),s=n?/e/i.test(n)?+`${i}e${r}`:i**Number(r):i;return Number.isSafeInteger(Math.round(s))?Math.round(s):null}function Vl({session:t,goTo:e},o){let n=L({class:"go-to",title:"Go to a generation (G)"},()=>i(!0)),r=h("input",{type:"text",hidden:!0,"aria-label":"Go to generation",placeholder:"Go to: 500, 2^20","data-long":!0}),i=s=>{r.hidden=!s,r.value="",s&&r.focus()};return e.listen(()=>i(!0)),r.addEventListener("blur",()=>i(!1)),r.addEventListener("keydown",s=>{if(s.key!=="Enter"&&s.key!=="Escape")return;s.preventDefault();let a=xm(r.value);if(s.key==="Enter"&&a===null){t.tell("A generation is a whole number below 2^53, such as 500, 1e6 or 2^20.");return}s.key==="Enter"&&a!==null&&t.goTo(a),n.focus()}),{element:h("span",{class:"generation"},n,r),update:()=>Pt(n,o())}}var vm=8,ql=t=>t&&(t&1)+ql(t>>1),Sm=(t,e)=>t.bytes.reduce((o,n,r)=>o+ql(n^e.bytes[r]),0),si;function Kl(t){if(!me(t).startsWith("MAP"))return;si??=Hn.map(({name:r,text:i})=>({name:r,rule:ie(i)}));let e=si.map(r=>Sm(t,r.rule)),o=Math.min(...e);return o===0||o>vm?void 0:`${si[e.indexOf(o)].name+(t.grid?`:${t.grid.text}`:"")} but for ${o} ${o===1?"entry":"entries"}`}function Wl(t){let o=h("input",{type:"text","aria-label":"Rule text",title:"Type a rule, such as B36/S23 or HighLife, and press Enter"}),n=l=>{let c=ie(l);c.equals(t.pattern.rule)||t.edit([{kind:"rule",text:me(c)}])},r=h("span",{class:"near-rule","aria-hidden":"true"}),i=()=>{let l=Kl(t.pattern.rule);return r.textContent=l??"",S(o,{"aria-description":l}),me(t.pattern.rule)},{update:s}=cn(o,t,i,n),a=h("span",{class:"rule-box"},o,r);return{element:h("label",{class:"rule-field"},"Rule",a),update:s}}function Ul(t){let{session:e}=t,[o,n,r,i]=["count","details","warning","pointer"].map(p=>h("span",{class:p})),s=p=>{let u=t.panel?.shownGeneration?.();return u?` \u2192 ${u[p]}`:""},a=Vl(t,()=>`Generation ${e.pattern.generation}${s("generation")}`),l=Wl(e),c=()=>{a.update(),Pt(o,`Population ${Re(e.pattern)}${s("population")}`),Pt(r,Mm(t).join(" \xB7 ")),C(n,km(t).join(" \xB7 "));let p=t.cursor??t.hovered;Pt(i,p?z(p):""),l.update()},d=h("span",{class:"rest-of-line"},n," ",i),m=[a.element,o,l.element,r,d].flatMap(p=>[p," "]);return{element:h("div",{class:"status"},...m),update:c}}function km({session:{view:t,stepper:e},preview:o,showsChanges:n,panes:r}){let i=o?.selection??t.selection,s=[];return i&&s.push(`Selection ${ut(i)}`),e?.firstDeparture===null&&s.push(`Running ${e.name}`),r.active&&s.push(`${r.count} island${r.count===1?"":"s"}`),r.all.some(({isHeld:a})=>a)&&s.push("Press Fit to follow again"),t.follow&&!r.active&&s.push("Following"),n&&s.push("Next: + born, \xD7 dying"),s}function Mm({session:t,showsDifference:e}){let o=[];e?o.push("The background flashes: showing the cells that differ from it"):t.pattern.background&&o.push("The background is alive: counting dead cells");let{stepper:n}=t;if(n&&n.firstDeparture!==null){let r=`first departed from the rule at generation ${n.firstDeparture}`;o.push(`${n.name} ${r} (\xD7 extra, ! missing)`)}return t.destination!==null&&o.push(`Going to generation ${t.destination}`),t.replayed!==null&&o.push(`Computed again up to ${t.replayed}`),t.orphaned&&o.push("No kernel: this board is on its own"),t.stalled&&o.push("Waiting for Python"),o}var Yl=`/* The sizes are those of CAPTIONS in panes.ts, at 12px to the em. */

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
`;var Xl=`.analysis-holder {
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
`;var Zl=`dialog[open].help {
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
`;var Jl=`.shading-legend {
  display: flex;
  justify-content: space-between;
  padding: 4px 10px 3px;
  color: var(--quiet);
  font-size: var(--small);
}

.shading-legend .scale {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.9em;
}

.shading-legend .scale > span {
  display: flex;
  align-items: center;
  gap: 0.35em;
}

.shading-legend i {
  width: 1em;
  height: 1em;
  forced-color-adjust: none;
}

.shading-legend .range {
  display: flex;
}

.shading-legend .range i {
  width: 0.5em;
}

/* It changes as the pointer moves, so it must never wrap and resize the board. */
.shading-legend .reading {
  flex: 1 1 0;
  min-width: 0;
  overflow: hidden;
  text-align: right;
  white-space: nowrap;
}
`;var Ql=`.selecting {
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
`;var ec=`/* What is shown over the canvas. */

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
`;var tc=`.chart {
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
`;var oc=`.rail {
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

.column {
  display: flex;
  flex-direction: column;
  height: 100%;
}

.source {
  display: flex;
  flex: 1 1 0;
  flex-direction: column;
  min-height: 0;
  padding: 0.6em 0;
  overflow: auto;
}

[data-detail="function"] .far,
[data-detail="line"] :is(.far, .near) {
  display: none;
}

/* Lines wrap on paper, where nothing is measured again, and the list needs the room more. */
@media print {
  .source .far {
    display: none;
  }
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

.listed {
  display: flex;
  flex-direction: column;
  min-height: 4.2em;
  margin: 0.35em 0.6em 0.45em;
  padding: 0.3em 0.4em;
  border: 1px solid var(--grid);
  border-radius: 5px;
  background: var(--paper);
}

.listed > p {
  display: flex;
  justify-content: space-between;
  gap: 0.5em;
  padding: 0 0.25em;
  white-space: nowrap;
}

.listed > p b {
  overflow: hidden;
  font-weight: 600;
  text-overflow: ellipsis;
}

.unseen {
  color: var(--quiet);
}

.source ul {
  position: relative;
  margin: 0;
  padding: 0;
  overflow: auto;
  list-style: none;
  mask: linear-gradient(#0000, #000 var(--above, 0%), #000 calc(100% - var(--below, 0%)), #0000);
}

.source ul[data-above] {
  --above: 1em;
}

.source ul[data-below] {
  --below: 1em;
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

.listed .rest {
  background: none;
  color: var(--quiet);
}

.source .pointed {
  box-shadow: inset 0 0 0 2px var(--born);
}

.verdicts li {
  padding: 0.2em 0.25em;
}

.verdicts li b {
  color: var(--alarm);
}

.verdicts li.right b {
  color: var(--born);
}

.explained {
  position: relative;
}

.narration {
  padding: 0.5em 10px;
  border-bottom: 1px solid var(--grid);
}

.narration:empty {
  display: none;
}

/* A steady height, so that the buttons stay under the pointer from one stage to the next. */
.narration .words {
  min-height: 3.4em;
}

.why[data-kind="answer"] {
  color: var(--born);
  font-weight: 600;
}

.forward {
  min-width: 7.4em;
  padding-left: 0.8em;
}

/* Full screen or on a slide: the words are beside the board, in type for the back of a hall. */

[data-large] :is(.rail, .column) {
  --small: 1em;
  font-size: max(min(24px, 3.6cqw), min(1.9cqw, 3.3vh));
}

[data-slide] :is(.rail, .column) {
  --small: 0.87em;
  font-size: clamp(13px, min(2.3cqw, 4.7vh), 30px);
}

[data-projected][data-panel="explain"] .beside {
  width: 47%;
}

[data-projected] .rail {
  padding-block: 2px;
}

[data-projected] .rail button {
  height: 1.5em;
}

.column .words {
  min-height: 4.3em;
  padding: 0.4em 0.5em 0;
  line-height: 1.25;
}

.column .caption {
  font-size: 1em;
}

.column .why {
  margin-top: 0.2em;
  font-size: var(--small);
}

[data-projected] :is(.why[data-kind="hint"], .source .far, .source .near) {
  display: none;
}

[data-projected] .source {
  padding: 0.3em 0 0;
}

[data-projected] .source .running {
  padding-left: calc(0.5em + 1ch);
  line-height: 1.25;
  text-indent: -1ch;
}

[data-projected] .listed {
  min-height: 3.3em;
  margin: 0.3em 0.4em 0;
  padding: 0.15em 0.2em;
}

[data-projected] .value ul {
  line-height: 1.25;
}

[data-slide] .listed {
  font-size: var(--small);
}

[data-slide] .value ul {
  font-size: 1em;
}

.column .controls {
  gap: 4px 0.4em;
  padding: 6px 8px;
}

[data-large] .column .controls button {
  height: 1.5em;
}

[data-slide] .column .controls {
  column-gap: 1.2em;
  font-size: 13px;
}

/* A row of their own, so that a button that comes and goes moves no other. */
[data-slide] .column .end-buttons {
  flex-basis: 100%;
  justify-content: end;
}

@container (width < 620px) {
  .source code:not(.running) {
    display: none;
  }

  [data-projected][data-panel="explain"] .beside {
    width: auto;
    height: auto;
  }

  [data-projected] .source {
    flex-basis: 9em;
  }
}

@container (width < 38em) {
  .app .rail button {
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
`;var nc=`.library {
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
`;var rc=`.rule-actions {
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
.legend .alive {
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
  grid-template-columns: 1.7em repeat(16, minmax(0, 1fr));
  align-items: center;
}

.entries-level small {
  color: var(--quiet);
  font-size: 0.72em;
  letter-spacing: -0.04em;
  line-height: 1.1;
  text-align: center;
}

.entries-level small:first-child {
  padding-right: 0.15em;
  text-align: right;
}

.entries-level button {
  align-items: start;
  height: 1.33em;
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

/* A frame cannot grow for printing, so on paper the tables stay beside the board. */
@media print {
  [data-panel="rule"] .beside {
    width: min(72%, 54em);
  }
}

@media screen {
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

/* A clicker cannot scroll, so on a slide the rows share the height that there is. */
[data-slide] .tables {
  grid-template-rows: 1fr;
  min-height: 100%;
  padding-block: 0.2em;
  row-gap: 0.2em;
}

[data-slide] :is(.tables > div, .table) {
  display: flex;
  flex: 1;
  flex-direction: column;
}

[data-slide] .groups {
  flex: 1;
}

[data-slide] .groups button {
  align-self: stretch;
  height: auto;
  padding-top: 0;
}

[data-slide] .counts-level {
  font-size: 1.2em;
  line-height: 1.1;
}

[data-slide] .groups [data-used]::after {
  height: 2px;
  box-shadow: none;
}

[data-slide] .hex {
  display: none;
}

[data-slide] .inspector .words {
  font-size: clamp(13px, 1.75cqw, 24px);
  line-height: 1.25;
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
`;var ic=`.status {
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

.rule-box {
  position: relative;
  display: flex;
  flex: 1 1 auto;
  min-width: 0;
}

.near-rule {
  position: absolute;
  inset: 0;
  align-content: center;
  padding: 0 calc(0.4em + 1px);
  overflow: hidden;
  color: var(--text);
  text-overflow: ellipsis;
  white-space: nowrap;
  pointer-events: none;
}

.rule-box input:is(:focus, [aria-invalid]) + .near-rule {
  display: none;
}

.status .rule-box input[aria-description]:not(:focus, [aria-invalid]) {
  color: transparent;
  forced-color-adjust: none;
  background: none;
}

@container (width < 30em) {
  .rest-of-line {
    display: none;
  }
}
`;var sc=`.label {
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
.toolbar:not([data-without~="small"]) .below-small,
.toolbar:not([data-without~="narrow"]) .below-narrow,
[data-without~="wide"] .from-wide,
[data-without~="medium"] .from-medium,
[data-without~="small"] .from-small,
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
`;var ac=`.tour {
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
`;var lc=`/* The colours are custom properties, set from palette.json. */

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

  /* It would take a second row, and push the status line out of a frame. */
  @container (width < 75em) {
    .app .toolbar {
      display: none;
    }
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
`;var cc=`/* Forced colours take away backgrounds and shadows, so what they showed gets an outline. */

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
`;var dc=`/* How the board and a panel share the space. Sizes in em follow the large layout's type. */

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

/* With no panel to scroll to, a short window keeps its status line in view. */
:is([data-large], [data-fill]):not([data-panel]) .body {
  flex-basis: 100px;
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

/* The status line keeps to one row, while that has room for B3/S23. */
@container (width < 26em) {
  .status {
    gap: 2px 0.6em;
    padding-inline: 6px;
  }

  .status .rule-field {
    flex: 1 1 7.4em;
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

  .app :is(select, .library input[type="text"]) {
    min-height: var(--button);
  }

  .app .status :is(.go-to, input[type="text"]) {
    min-height: 32px;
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
`;var Fm=[oc,rc,nc,tc,Ql,Zl,Jl,Xl,ac,Yl],pc=[lc,ic,sc,dc,ec,...Fm,cc].join("");var Gm=["extra-labels","wide","slider","labels","medium","trimmings","small","narrow"],jm=["wide","medium","small","narrow"];function uc(t,e){let o=Gm.filter(a=>e||!jm.includes(a)),n=a=>S(t,{"data-without":o.slice(0,a).join(" ")}),r=Array.from({length:o.length+1},(a,l)=>(n(l),t.offsetHeight));n(r.indexOf(Math.min(...r)));let[i,s]=t.children;S(t,{"data-wrapped":s.offsetTop>i.offsetTop})}var Vm={ArrowDown:1,ArrowUp:-1};function mc(...t){let e=L({"aria-label":"More",title:"More","aria-expanded":"false"},()=>r(o.hidden===!0),Y("more")),o=h("div",{class:"entries raised scrolling",hidden:!0},...t.map(s=>h("div",{},...s))),n=h("span",{class:"menu"},e,o),r=s=>{o.hidden=!s,o.style.setProperty("--top",`${e.offsetTop+e.offsetHeight+2}px`),S(e,{"aria-expanded":`${s}`})},i=()=>{e.focus(),r(!1)};return o.addEventListener("click",i,{capture:!0}),n.addEventListener("keydown",s=>{let a=Vm[s.key];if(o.hidden||!(a||s.key==="Escape"))return;if(s.preventDefault(),!a)return i();let l=[...o.querySelectorAll("button")].filter(d=>d.offsetParent),c=l.indexOf(s.target);l.at((c<0?Math.min(a,0):c+a)%l.length)?.focus()}),n.addEventListener("focusout",({relatedTarget:s})=>{n.contains(s)||r(!1)}),n}var ai=[1,2,3,5,10,15,20,30,60,...[7,8,10,12,14,16,20,24,30].map(t=>2**t)],qm=":scope > :not(.set, .spacer, [hidden]), .set > :not([hidden])";function hc(t){let e=Xo(t),o=Km(t),n=e.add,r=(c,...d)=>d.map(m=>n(m,`entry ${c}`)),i=(c,...d)=>h("span",{class:c},...d),s=h("div",{class:"toolbar",role:"group","aria-label":"Board controls"},i("half time",n("play","primary labelled"),n("back"),n("step"),n("reset"),o.element,i("spacer"),i("set",n("undo"),n("redo"))),i("half",i("set",n("soup","from-medium"),n("clear","from-medium"),n("select","from-narrow")),i("set",n("pan","from-narrow"),n("zoomOut","from-medium"),n("zoomIn","from-medium"),n("fit"),n("islands","from-medium")),i("spacer"),n("patterns","labelled-if-wide"),n("explain","labelled"),n("rule","labelled"),n("chart","from-wide"),n("large","from-small"),mc([...r("","startOver"),...r("below-medium","soup","clear"),...r("below-narrow","select"),...r("","selectAll","open","paste","copy"),...r("","download","downloadOriginal","downloadEdited","saveCopy","share")],[...r("","rewind","goTo"),...r("below-narrow","pan"),...r("below-medium","zoomIn","zoomOut","islands"),...r("below-wide","chart"),...r("below-small","large"),...r("","identify","census","follow","changes","theme","help")]))),a=T();return{element:s,update:()=>{let{view:c}=t.session;e.update(),o.update();let d=[...s.querySelectorAll("button")].map(m=>m.hidden);if(a(c.controls,`${d}`,s.isConnected,t.size.width,t.large)){o.element.hidden=!q(c,"speed");for(let m of s.querySelectorAll(".menu"))S(m,{hidden:!q(c,"menu")});for(let m of s.children)S(m,{hidden:!m.querySelector(qm)});S(s,{hidden:!s.querySelector(".half:not([hidden])"),"data-chosen":c.controls!==null}),uc(s,q(c,"menu"))}}}}function Km({session:t}){let e=h("input",{type:"range",max:ai.length-1,"aria-label":"Speed",title:"Generations a second"}),o=h("span",{"aria-hidden":"true"});e.addEventListener("input",()=>t.setView({speed:ai[e.valueAsNumber]}));let n=()=>{let{speed:r}=t.view,i=Math.log2(r),s=i>10&&Number.isInteger(i)?`2^${i}`:`${Number(r.toPrecision(4))}`;e.value=`${Math.max(0,ai.findLastIndex(a=>a<=r))}`,S(e,{"aria-valuetext":`${s} generations a second`}),C(o,`${s}/s`)};return{element:h("span",{class:"speed"},e,o),update:n}}var Wm=[Ws,Ya,Ja,Pa];function Tt(t,e,{fill:o,alone:n=!1,passToDeck:r,page:i,heading:s}={}){let a=new AbortController,l=new bn(e,i),c=Hs(l,a.signal),d=h("div",{class:"app","data-fill":o,tabindex:-1}),[m,p,u]=[hc(l),Ul(l),Rl(d,l)],[f,y]=[jl(l),_a(l)],b=Ka(l),g=Wm.map(ce=>ce(l,c.element)),w=[c,...g].map(ce=>ce.element),x=h("div",{class:"board"},...w),v=h("div",{class:"body"},x,u.beside),k=[Qa,qa].map(ce=>ce(l,c.element));d.append(m.element,f.element,y.element,u.above,v,b.element,u.below,p.element),d.append(...k.map(ce=>ce.element));let M=s?[el(l,s)]:[];d.prepend(...M.map(ce=>ce.element));let A={update:()=>l.updatePanes()},oe=qs(d,l),le=h("div",{class:"sparselife","data-jp-suppress-context-menu":"true"});le.attachShadow({mode:"open"}).append(h("style",{},pc),d),o&&(le.style.height="100%"),Va(le,d,l,a.signal,r),ka(d,l,n,a.signal),Ma(d,l);let Ot=0,ct=()=>{Ot=0,Cs(d,l.scheme),d.style.setProperty("--height",`${e.view.height}px`),p.element.hidden=!q(e.view,"status"),oe(),l.dropStaleState();let ce=[...M,u,A,m,f,y,...g,b,p,...k,c];Xi(d,c.element,()=>xo(ce))},dt=()=>{Ot||=requestAnimationFrame(ct)},It=!0,no=e.changed.listen(()=>{(It||!e.view.playing)&&dt()});l.changed.listen(dt);let ro=new IntersectionObserver(ce=>{It=ce[ce.length-1].isIntersecting,e.setInSight(l,It),dt()});return ro.observe(le),$s(dt,a.signal),Us(c.element,l,ct,a.signal),ct(),t.append(le),()=>{a.abort(),no(),ro.disconnect(),e.setInSight(l,!1),cancelAnimationFrame(Ot),le.remove()}}var li="sparselife-frame-1";function Se(t,e){t?.postMessage({[li]:e},"*")}function ci(t){addEventListener("message",({data:e,source:o})=>{e?.[li]&&t(e[li],o)})}function fc(t,e){let o=JSON.stringify({method:e>0?"next":"prev",args:[]});t===window?dispatchEvent(new MessageEvent("message",{data:o})):t.postMessage(o,"*")}var bc={ArrowRight:1,ArrowDown:1,ArrowLeft:-1,ArrowUp:-1},Um="input[type='text'], textarea, select, dialog";function di(){parent.focus(),Se(parent,{kind:"release"})}function pi(t){di(),fc(parent,t)}function gc(t){let e=!1,o={capture:!0};addEventListener("keyup",({key:r})=>e||=r==="Tab",o),addEventListener("pointerdown",()=>e=!1,o);let n=r=>{let{key:i,ctrlKey:s,metaKey:a,altKey:l,shiftKey:c}=r;!(i in bc)||s||a||l||c||!t()||e||r.composedPath()[0].closest(Um)||(r.preventDefault(),r.stopPropagation(),document.fullscreenElement&&document.exitFullscreen(),pi(bc[i]))};addEventListener("keydown",n,o)}function gn(t,e,o=[]){let n=`sparselife-draft-1 ${location.pathname.replace(/index\.html$/,"")} `,r=o.indexOf(e),i=n+JSON.stringify([Date.now(),r,e]),s=[];try{s=Object.keys(localStorage).filter(l=>l.startsWith(n)).flatMap(l=>{let[c,d,m]=JSON.parse(l.slice(n.length)),p=r>=0&&!o.includes(m)&&Math.min(d,o.length-1)===r;return m===e||p?{key:l,time:c,text:localStorage[l]}:[]}).sort((l,c)=>c.time-l.time)}catch{}t.found(s);let a=l=>l.preventDefault();return{save(l){removeEventListener("beforeunload",a);try{l===null?localStorage.removeItem(i):localStorage.setItem(i,l);for(let{key:c}of s.slice(4))localStorage.removeItem(c);t.saved(!0)}catch{l!==null&&addEventListener("beforeunload",a),t.saved(!1)}},discard(l){s.some(c=>c.key===l)&&localStorage.removeItem(l)}}}function oo(t){let e=ArrayBuffer.isView(t)?new DataView(t.buffer,t.byteOffset,t.byteLength):new DataView(t),o=(p,u)=>new Uint8Array(e.buffer,e.byteOffset+p,u).slice(),n=e.getUint32(0,!0),{grid:r,replayable:i,info:s,moments:a,...l}=JSON.parse(new TextDecoder().decode(o(4,n))),c=()=>{let p=new ee(o(4+n,64),r?ao(r):null),u={at:4+n+64},f=w=>{let x=o(u.at,w.columns*w.rows);return u.at+=x.length,{...w,densities:x}},[y,b=y,g]=a.map(({remote:w,...x})=>({...x,rule:p,info:s,cells:Ym(e,u),remote:w&&{...w,population:BigInt(w.population),densityMaps:w.pictures.map(f),islands:w.islands&&{count:w.islands.count,shown:w.islands.shown.map(v=>({...v,densityMaps:v.pictures.map(f)}))}}}));return{pattern:y,start:b,replayable:i,checkpoint:g}},[{generation:d,remote:m}]=a;return{...l,generation:d,streamed:m!==void 0,board:c}}function Ym(t,e){let o=t.getUint32(e.at,!0),n=e.at+4,r=n+16*o;e.at=r+8*o;let i=new Map;for(let s=0;s<o;s++){let a=2*t.getFloat64(n+16*s,!0),l=2*t.getFloat64(n+16*s+8,!0);for(let c of[0,1]){let d=t.getInt32(r+8*s+4*c,!0);if(d===0)continue;let m=[new Int32Array(32),new Int32Array(32)];for(let p=0;p<32;p++)(d>>>p&1)!==0&&(m[0][p]=t.getInt32(e.at,!0),m[1][p]=t.getInt32(e.at+4,!0),e.at+=8);m.forEach((p,u)=>{let f={x:a+u,y:l+c,rows:p};p.some(Boolean)&&i.set(H(f.x,f.y),f)})}}return new P(i)}var At=$.pageHistoryBytes,yc=250,Xm=500,Zm=1e3,Lt=({cells:t})=>t.tiles.size*Xm+Zm,yn=class{constructor(e){this.limit=e}limit;used=0;#e=new Set;take({pattern:e,start:o},{overhead:n=0,force:r=!1}={}){let i=[...new Set([e,o])].filter(a=>!this.#e.has(a)),s=i.reduce((a,l)=>a+Lt(l),n);if(s>0&&this.used+s>this.limit&&!r)return!1;this.used+=s;for(let a of i)this.#e.add(a);return!0}};var Jm=512,O=t=>t.pattern.generation,ui=class{constructor(e,o){this.first=e;this.previous=o}first;previous;*andEarlier(){for(let e=this;e;e=e.previous)yield e}},wn=class{#e=[];#t=0;nearest(e,o){let n=e.first;for(let[r,i]of this.#e){let s=O(r)>O(n);i===e.first&&s&&O(r)<=o&&(n=r)}return n}add(e,o){this.#e.push([o,e.first]),this.#t+=Lt(o.pattern),(this.#e.length>Jm||this.#t>At/4)&&this.#o(O(o))}#o(e){let o=new Map;for(let r of this.#e.sort(([i],[s])=>O(s)-O(i))){let i=O(r[0])-e,s=Math.floor(4*Math.log2(Math.abs(i)+1));o.set(Math.sign(i)*s,r)}this.#e=[...o.values()];let n=()=>this.#e.reduce((r,[i])=>r+Lt(i.pattern),0);for(;n()>At/8;)this.#e=this.#e.filter((r,i)=>i%2);this.#t=n()}},xn=class t{constructor(e,o,n,r,i){this.board=e;this.segment=o;this.latest=n;this.last=r;this.checkpoints=i}board;segment;latest;last;checkpoints;static of(e,o,n=null){let r=new ui(e,n);return new t(e,r,r,O(e),o)}get firstBoard(){return this.#e(-1).first}get first(){return O(this.firstBoard)}restarted(e){return this.first===this.last&&this.board.start===this.board.pattern&&sa(this.board,e)?this:t.of(e,this.checkpoints)}edited(e){if(e===this.board)return this;let o=O(e),n=this.#e(o-1),r=O(n.first)<o&&o<=O(this.board);return t.of(e,this.checkpoints,r?n:null)}advanced(e){let o=O(e);if(o===O(this.board))return this;let{segment:n,latest:r,last:i,checkpoints:s}=this;return s.add(n,e),this.#e(o)===n?new t(e,n,r,Math.max(i,o),s):new t(e,n,n,o,s)}near(e){let o=this.#e(e),n=this.checkpoints.nearest(o,e),r=O(this.board);if(O(n)<=r&&r<=e)return this;let i=Math.max(this.last,O(n));return new t(n,o,this.latest,i,this.checkpoints)}repaired(){let{board:e,segment:o,checkpoints:n}=this;return[...this.latest.andEarlier()].includes(o)?this:new t(e,o,o,O(e),n)}#e(e){let o=this.latest;for(;o.previous&&O(o.first)>e;)o=o.previous;return o}};function Qm(t,e){let o=1;for(;o*$.chartPoints<e-t;)o*=2;let n=[t];for(let r=t-t%o+o;r<e;r+=o)n.push(r);return e>t?[...n,e]:n}var vn=class{#e=new Map;#t;count(e,o){let{first:n,last:r,checkpoints:i}=e,s=Qm(n,r),a=[...e.latest.andEarlier()],l=a.slice(0,-1).map(p=>O(p.first)),c=this.#e;this.#e=new Map;for(let p of s){for(;a.length>1&&l[a.length-2]<=p;)a.pop();let u=a[a.length-1],f=c.get(p);if(f?.[0]===u.first)this.#e.set(p,f);else if(performance.now()<o){let y=this.#o(i.nearest(u,p),u.first,p,o);if(O(y)<p)continue;this.#e.set(p,[u.first,Number(Re(y.pattern))])}}let d=[...this.#e].map(([p,[,u]])=>[p,u]),m=d.length===s.length;return{first:n,last:r,edits:l.slice(0,$.chartPoints),points:d,complete:m}}#o(e,o,n,r){let[i,s=e]=this.#t??[],a=O(e)<O(s)&&O(s)<=n;for(i===o&&a&&(e=s);O(e)<n&&performance.now()<r;)e=Ae(e,{kind:"advance",to:O(e)+1});return this.#t=[o,e],e}};var Sn=class{constructor(e){this.board=e}board;#e=null;#t=null;#o=0;#n=0;set running(e){e!==(this.#e!==null)&&(this.#e!==null&&cancelAnimationFrame(this.#e),this.#e=e?requestAnimationFrame(this.#r):null,this.#t=null,this.#o=1,this.#n=this.board.generation())}#r=e=>{this.#e=requestAnimationFrame(this.#r);let o=Math.min(this.board.speed(),Number.MAX_SAFE_INTEGER),n=(e-(this.#t??e))/1e3;this.#t=e,this.board.generation()>this.#n?this.#o=0:this.#o=Math.min(this.#o+n*o,1+.25*o);let r=performance.now()+12;for(;this.#o>=1;){let i=this.board.advance(Math.floor(this.#o));if(this.#o-=i,i===0||performance.now()>r)break}this.#n=this.board.generation()}};var eh=2,th=50,kn=class{constructor(e,o,n){this.replica=e;this.sender=o;this.owner=n}replica;sender;owner;destination=null;#e={isPlay:!0};#t=!1;#o=null;#n=new Sn({speed:()=>this.destination===null?this.owner.view().speed:1/0,generation:()=>this.#a(),advance:e=>this.#l(e)});get replayed(){return this.#o&&O(this.#o.board)}setShown(e){this.#t=e,!e&&this.owner.view().playing&&this.stop(),this.#r()}#r(){let e=this.destination!==null&&this.replica.alone;this.#n.running=(this.owner.view().playing||e)&&this.#t}beginRun(){this.#e={isPlay:!0}}step(){this.destination!==null&&this.stop(),this.replica.asked?this.owner.submit([{kind:"step"}],{urgent:!0}):this.#p(this.#s+1,{urgent:!0})}back(){let e=(this.#o&&this.destination)??this.#s;this.stop(),this.replica.alone?this.goTo(Math.max(e-1,this.replica.past.first)):this.owner.submit([{kind:"back"}],{urgent:!0})}goTo(e,{cancellable:o=!0,action:n={}}={}){this.stop();let{first:r}=this.replica.past;if(e<r){this.owner.tell(`Cannot go back to generation ${e}: the timeline begins at generation ${r}.`);return}this.owner.tell(""),this.#e=n;let{history:i}=this.replica;if(i&&e<this.#s)this.#o=i.now.near(e);else if(!this.owner.submit([{kind:"seek",to:e}],{urgent:!0,action:n}))return;(i||o)&&(this.destination=e);let s=performance.now()+th;for(;i&&this.destination!==null&&performance.now()<s;)this.#l(1);this.#r()}stop(){let e=this.destination===null?"advance":"seek";[this.destination,this.#o]=[null,null],this.replica.cancel(e)&&this.sender.edited({urgent:!0}),this.#r()}get#s(){return this.replica.board.pattern.generation}#a(){let{asked:e}=this.replica;return Math.max(this.#s,e?.kind==="advance"?e.to:0)}#l(e){if(this.#o)return this.#i(this.#o);let{generation:o,remote:n}=this.replica.board.pattern;o===this.destination&&this.owner.pause();let{playing:r,speed:i}=this.owner.view();if(!r&&this.destination===null||this.replica.asked||this.#c(i))return 0;let{alone:s,stepper:a}=this.replica,l=!s&&(n||a||i>$.predictedSpeed),c=l?2**Math.floor(Math.log2(e)):1,d=Math.min(o+c,Math.max(o+1,Number.MAX_SAFE_INTEGER)),m={urgent:!1,predict:!l,action:this.#e};return this.#p(d,m)?c:0}#i(e){let{board:o}=e;try{if(O(o)!==this.destination){let n=O(o)+1;return this.#o=e.advanced(Ae(o,{kind:"advance",to:n})),this.owner.changed(),1}this.replica.history?.travel(e,this.#e)}catch(n){this.owner.tell(`Cannot go back: ${n.message}.`)}return this.owner.pause(),0}#c(e){let o=this.#s-this.replica.confirmed,n=Math.max(1,eh*e);return this.replica.waiting&&this.sender.answering&&o>=n}#p(e,o){let n=this.owner.submit([{kind:"advance",to:e}],{...o,refusal:"Paused"});return n||this.owner.pause(),n}};var Mn=class{#e=new Map;ask(e){let[o]=crypto.getRandomValues(new Uint32Array(1));return new Promise((n,r)=>this.#e.set(o,{question:e,resolve:n,reject:r}))}send(e){for(let[o,n]of this.#e){let{question:r}=n;n.question=null,r&&e({number:o,question:r})}}receive({number:e,answer:o,refusal:n}){let r=this.#e.get(e);this.#e.delete(e),n===void 0?r?.resolve(o):r?.reject(new Error(n))}rejectAll(e){for(let o of[...this.#e.keys()])this.receive({number:o,refusal:e})}};var En=class{now;#e;#t=[];#o;#n=0;constructor(e,o=[]){let n=new wn;this.now=mi(e,n),this.#e=o.map(r=>({timeline:mi(r,n),view:{}}))}get past(){let{first:e,last:o}=this.now;return{first:e,last:o,undo:this.#e.length,redo:this.#t.length}}apply(e,o){let{kind:n,view:r={}}=e[0]??{},i=n==="advance"||n==="seek";this.#r(e.reduce(oh,this.now),o,i?null:r)}restartAt(e,o){e!==this.now.board&&this.#r(mi(e,this.now.checkpoints),{},o)}travel(e,o){this.#r(e,o,null)}reverse(e,o){let[n,r]=e==="undo"?[this.#e,this.#t]:[this.#t,this.#e],i=n.pop();if(!i)return{};let s=Object.entries(o).filter(([a])=>a in(i.view??{}));return r.push({timeline:this.now,view:i.view&&Object.fromEntries(s)}),this.now=i.timeline.repaired(),this.#o=void 0,i.view??{}}#r(e,o,n){let r=this.now;if(e===r)return;let i=o===this.#o&&this.#e.at(-1);i?n&&(i.view={...n,...i.view}):this.#e.push({timeline:r,view:n}),e.latest===r.latest&&e.last===r.last||(this.#t=[]),this.#o=o,this.now=e,this.#n+=Lt(e.board.pattern),this.#n>At*3/4&&this.#s(new yn(At/2))}#s(e){let{now:o}=this,n=(a,l)=>e.take(a.timeline.board,{overhead:yc,force:l<$.keptSteps});e.take(o.board,{force:!0});for(let a of o.latest.andEarlier())if(e.take(a.first,{force:!0}),a===o.segment)break;let r=[this.#e,this.#t].map(a=>{let l=[...a].reverse(),c=l.findIndex((d,m)=>!wc(l,m)&&!n(d,m));return c<0?l:l.slice(0,c)}),i=new Set,s=[o,...r.flat().map(a=>a.timeline)];for(let a of s.flatMap(({latest:l,segment:c})=>[l,c]))for(let l of a.andEarlier()){if(i.has(l))break;i.add(l),l.previous&&!e.take(l.previous.first)&&(l.previous=null)}[this.#e,this.#t]=r.map(a=>a.filter((l,c)=>!wc(a,c)||n(l,c)).reverse()),this.#n=e.used}};function wc(t,e){return t[e].view===null&&t[e+1]?.view===null}function oh(t,e){if(!xr(e))return e.kind==="seek"?t.near(e.to):t;let o=Ae(t.board,e);return e.kind==="advance"?t.advanced(o):e.kind==="load"?t.restarted(o):t.edited(o)}function mi(t,e){let{start:o,replayable:n,checkpoint:r}=t,i=n&&!o.remote&&o.generation<O(t),s=xn.of(i?ze(o):t,e);return r&&e.add(s.segment,{...t,pattern:r}),s.advanced(t)}var nh=1e3,rh=200,$n=class{page=crypto.getRandomValues(new Uint32Array(3)).join("-");confirmed;history=null;stepper;#e;#t=[];#o=0;#n=new WeakMap;#r;#s;#a=!1;constructor(e){this.#e=e.board(),this.confirmed=e.generation,this.#r=e.revision,this.#s=e.past,this.stepper=e.stepper??null}get board(){return this.history?.now.board??this.#e}get waiting(){return this.#t.length>0}disconnect(){let e=this.#t.filter(({action:o,predicted:n},r)=>n&&o!==this.#t[r-1]?.action);this.history??=new En(this.board,e.map(({before:o})=>o)),this.#t=[],this.stepper=null}get alone(){return this.history!==null}get past(){if(this.history)return this.history.past;let{first:e,last:o,undo:n,redo:r}=this.#s,{generation:i}=this.board.pattern,s=this.#t.filter(({edit:l})=>l.kind!=="click").length,a=this.#t.filter(({edit:l})=>l.kind==="undo").length;return{first:Math.min(e,i),last:Math.max(o,i),undo:n+s,redo:r+a}}get asked(){return this.#t.findLast(({predicted:e})=>!e)?.edit}submit(e,o={},n=!0){if(this.history){this.history.apply(e,o);return}let r=n&&e.every(s=>this.#l(s)),i=r?e.reduce(Ae,this.board):this.board;this.#i(e,o,r),this.#e=i,this.#a||=!r}cancel(e){let o=this.#t.at(-1);return o?.edit.kind!==e||o.predicted||o.edit.kind==="advance"&&o.edit.to===0?!1:(this.submit([{kind:"advance",to:0}],o.action,!1),!0)}outbox(){let e=$.messageBytes-nh,o=[];for(let{edit:n,bytes:r}of this.#t){if(e-=r,e<0)break;o.push(n)}return o}receive(e){if(e.revision<this.#r)return;let o=e.writers[this.page]?.applied??0,n=Object.entries(e.writers).filter(([a])=>a!==this.page),r=Math.max(...n.map(([,a])=>a.changed)),i=Math.max(...n.map(([,a])=>a.replaced));this.#t=this.#t.filter(({edit:a})=>a.number>o&&!(a.kind==="advance"&&a.seen<i)),this.stepper=e.stepper??null;let s=e.streamed||this.board.pattern.remote;(r>this.#r||this.#a||s)&&this.#c(e.board()),this.#r=e.revision,this.#s=e.past,this.confirmed=e.generation}#l(e){return vr(this.board,e)&&!(this.stepper&&e.kind==="advance")}#i(e,o,n){let r=this.#n.get(o)??this.#o+1;this.#n.set(o,r);let i=this.#t.at(-1),s=p=>p==="advance"||p==="seek",a=i?.action===o&&s(i.edit.kind)&&s(e[0]?.kind),l=a?i.before:this.board,c={seen:this.#r,action:r,play:o.isPlay},d=e.map(p=>{let u={...p,...c,number:++this.#o};return{edit:u,action:o,bytes:JSON.stringify(u).length+1,predicted:n,before:l}}),m=this.#t.slice(0,a?-1:void 0).concat(d);if(m.reduce((p,{bytes:u})=>p+u,0)>$.backlogBytes)throw new RangeError("too many edits are waiting for Python, which is busy or gone");this.#t=m}#c(e){let o=performance.now()+rh;this.#e=e,this.#a&&=this.waiting;for(let n of this.#t){let{edit:r}=n;if(n.predicted&&=this.#l(r),this.#a||=!n.predicted,!!n.predicted)try{r.kind==="advance"?this.#p(r.to,o):this.#e=Ae(this.board,r)}catch{this.#a=!0}}}#p(e,o){for(;this.board.pattern.generation<e;){if(performance.now()>o)throw new RangeError("too far ahead to replay");this.#e=Ae(this.board,{kind:"advance",to:this.board.pattern.generation+1})}}};var Cn=class{constructor(e,o){this.replica=e;this.send=o}replica;send;watched=!0;#e=0;#t=0;#o=0;#n=-1/0;#r=null;#s;#a=1/0;get answering(){return this.#r===null||performance.now()-this.#r<1500}edited({urgent:e}){e?this.#i(40):this.#i(this.#r===null?this.#l:1e3)}receive(e){let{attempt:o=0,applied:n=0}=e.writers[this.replica.page]??{},r=o>=this.#e;r||!this.replica.waiting?this.#r=null:o>this.#o&&(this.#r=performance.now()),this.#o=o,this.replica.waiting?r&&this.#i(n<this.#t?40:this.#l):this.stop()}flush(){if(this.stop(),!this.replica.waiting)return;this.#n=performance.now(),this.#r??=this.#n,this.#i(1e3);let e=this.replica.outbox();this.#t=e[e.length-1].number,this.send({page:this.replica.page,attempt:++this.#e,edits:e})}stop(){clearTimeout(this.#s),this.#a=1/0}get#l(){return this.watched||this.replica.asked?40:800}#i(e){let o=this.#n+e,n=o-performance.now();n<=0?this.flush():o<this.#a&&(this.stop(),this.#a=o,this.#s=setTimeout(()=>this.flush(),n))}};var ih=5e3,sh=20,xc="That needs Python, and this board has no kernel.",Bt=class{changed=new lt;view;fitRequest=0;notice="";orphaned=!1;stopBoards=[];#e;#t;#o=null;#n={};#r="";#s;#a;#l=-1/0;#i;#c;#p=new Map;#u=new Set;#d;#y=new vn;#m=new Mn;constructor(e,o,n){this.view=o,this.#e=n,this.#s=e.notices,this.#a=e.writers.python?.replaced??0,this.#t=e.saveError,this.#i=new $n(e),this.#c=new Cn(this.#i,r=>{this.#e?.sendEdits(r),this.stalled&&this.#w(),this.changed.emit()}),this.#d=new kn(this.#i,this.#c,{view:()=>this.view,submit:(r,i)=>this.#h(r,i),tell:r=>this.tell(r),pause:()=>this.pause(),changed:()=>this.changed.emit()}),n||this.#i.disconnect()}get board(){return this.#i.board}get pattern(){return this.#i.board.pattern}get original(){let{start:e}=this.board,n=e.generation===this.past.first?e:this.#i.history?.now.firstBoard.pattern;return n&&!n.remote?n:null}get saveError(){return this.#t??""}get stepper(){return this.#i.stepper}get canStartOver(){return this.hasKernel&&this.view.editable&&typeof this.#t=="string"}get hasKernel(){return this.#e!==null}get stalled(){return this.#i.waiting&&!this.#c.answering}get destination(){return this.#d.destination}get replayed(){return this.#d.replayed}get running(){return this.view.playing||this.destination!==null}get arriving(){return this.destination!==null||!this.view.playing&&this.#i.asked!==void 0}get past(){return this.#i.past}get canGoBack(){return this.pattern.generation>this.past.first||this.arriving}get canUndo(){return this.view.editable&&this.past.undo>0}get canRedo(){return this.view.editable&&this.past.redo>0}edit(e){if(!this.view.editable&&e.some(({kind:c})=>c!=="reset"&&c!=="advance"))return this.tell("This board can be played, but not changed."),!1;this.#d.stop(),this.#d.beginRun();let{selection:o,center:n,zoom:r}=this.view,s=["load","file","startOver"].includes(e[0]?.kind)?{selection:o,center:n,zoom:r}:{selection:o},a=e[0]?.kind==="file"?e.length-1:0,l=e.map((c,d)=>d===a?{...c,view:s}:c);return this.#h(l,{urgent:!0})}click(e,o){this.#h([{kind:"click",cell:e}],{urgent:!0,action:o?this.#n:{}})}startOver(){!this.canStartOver||!this.edit([{kind:"startOver"}])||this.setView({playing:!1,selection:null})}group(){let e={};return this.#o=e,()=>{this.#o===e&&(this.#o=null)}}undo(){this.canUndo&&this.#b("undo")}redo(){this.canRedo&&this.#b("redo")}async chart(){let{history:e}=this.#i;return e?this.#y.count(e.now,performance.now()+sh):this.ask({kind:"chart"})}ask(e){let o=this.#m.ask(e);return this.#f(),o}step(){this.setView({playing:!1}),this.#d.step()}back(){this.setView({playing:!1}),this.#d.back()}goTo(e){this.setView({playing:!1}),this.#d.goTo(e)}toStart(){this.goTo(this.past.first)}scrub(e){this.setView({playing:!1}),this.#d.goTo(e,{cancellable:!1,action:this.#o??{}})}get stopAskedFor(){let{asked:e}=this.#i;return e?.kind==="stop"?e.index:this.view._tour?.shown??0}goToStop(e){let{_tour:o,center:n,zoom:r}=this.view;this.#d.stop(),this.#d.beginRun(),this.hasKernel?this.#h([{kind:"stop",index:e}],{urgent:!0}):!o||!this.stopBoards[e]?this.tell(xc):(this.#i.history?.restartAt(this.stopBoards[e],{center:n,zoom:r}),this.setView({...o.stops[e].view,_tour:{...o,shown:e,fitRequest:1}}),this.receiveFitRequest(1))}pause(){this.#d.stop(),this.setView({playing:!1})}setView(e,o){(e.center||e.zoom)&&(this.fitRequest=0),e.playing&&(this.notice=""),this.receiveView(e),this.#e?.sendView(e,o)}setPrediction(e){this.#e&&this.#c.flush(),this.#e?.sendPrediction(e)}tell(e){this.notice=e,this.changed.emit()}setShown(e,o){o?this.#p.set(e,o):this.#p.delete(e),this.#d.setShown(this.#p.size>0),this.#g()}setInSight(e,o){o?this.#u.add(e):this.#u.delete(e),this.#c.watched=this.#u.size>0}receiveFrame(e){let o=Re(this.pattern);this.#i.receive(e),this.#i.asked||(this.#d.destination=null),this.#g();let n=e.writers.python?.replaced??0;n>this.#a&&(this.notice=""),this.#a=n;let r=$.playPopulation;this.view.playing&&o<=r&&Re(this.pattern)>r&&(this.pause(),this.notice=`Paused: the population has passed ${r.toLocaleString("en")} cells. Play goes on from here.`),this.#c.receive(e),e.notices>this.#s&&(this.notice=e.notice),this.#s=e.notices,this.#t=e.saveError,this.#f(),this.changed.emit()}receiveReply(e){this.#m.receive(e)}reconnect(){this.#m.rejectAll("The connection to Python was lost. Try again.")}receiveView(e){let o=this.view.playing&&e.playing===!1,n=!this.view.playing&&e.playing,r=this.view.playing&&(e.speed??1/0)<this.view.speed;this.view={...this.view,...e},(o||r||e.playing)&&this.#d.stop(),n&&this.#d.beginRun(),o&&this.#c.flush(),this.changed.emit()}receiveFitRequest(e){this.fitRequest=e,this.changed.emit()}loseKernel(){this.#e=null,this.orphaned=!0,this.#i.disconnect(),this.#c.stop(),this.#f(),this.destination!==null&&this.goTo(this.destination),this.changed.emit()}close(){this.#p.clear(),this.#d.setShown(!1),this.#c.stop()}#b(e){this.pause(),this.notice="";let{history:o}=this.#i;o?this.setView(o.reverse(e,this.view)):this.#h([{kind:e}],{urgent:!0})}#w(){performance.now()<this.#l+ih||(this.#l=performance.now(),this.#e?.isGone()&&this.loseKernel())}#f(){let e=this.#e;if(!e)this.#m.rejectAll(xc);else if(this.running||!this.#i.waiting)try{this.#m.send(o=>e.sendQuestion(o))}catch{this.loseKernel()}}#g(){if(!this.pattern.remote||this.#p.size===0)return;let e=[...this.#p.values()],o=r=>Math.ceil(Math.max(...e.map(i=>i[r]))),n=[o("width"),o("height")];`${n}`!==this.#r&&this.#e?.sendSize(n),this.#r=`${n}`}#h(e,o){let n=this.#o??o.action??{};try{this.#i.submit(e,n,o.predict)}catch(r){return this.tell(`${o.refusal??"That was refused"}: ${r.message}.`),!1}return n!==this.#n&&!n.isPlay&&(this.notice=""),n.isPlay||(this.#n=n),this.#c.edited(o),this.changed.emit(),!0}};function Pn(t){let e=new Blob([Uint8Array.from(atob(t),o=>o.charCodeAt(0))]);return new Response(e.stream().pipeThrough(new DecompressionStream("gzip")))}function vc(t){let e=new Blob([t]).stream().pipeThrough(new CompressionStream("gzip"));return new Response(e).arrayBuffer()}var Tn=(t,e)=>t.getElementById(e)?.textContent??"";var fi="#board=",hi=8e3;function Rt(t,e=1/0){let o={cells:$.playPopulation,tiles:e};return _o(new TextEncoder().encode(t),o).pattern}var bi=(t,e)=>JSON.stringify({rle:t,view:qn(e),stop:e._tour?.shown});function gi(t,e){let{rle:o,view:n,stop:r}=JSON.parse(t);return{pattern:Rt(o,e),view:qn(n),stop:Number(r??0)}}async function Sc(t,e){let o=new Uint8Array(await vc(bi(ye(t),e)));if(o.length>hi)return null;let n=btoa(String.fromCharCode(...o)),r=fi+n.replaceAll("+","-").replaceAll("/","_").replace(/=/g,"");return r.length>hi?null:location.href.split("#")[0]+r}var An=()=>location.hash.startsWith(fi);async function kc(){if(location.hash.length>hi)throw new RangeError("The link is too long.");let t=location.hash.slice(fi.length).replaceAll("-","+").replaceAll("_","/");return gi(await Pn(t).text(),$.playTiles)}var ah=10,yi=`
`,Ln=class{constructor(e,o){this.session=e;this.#t=this.#n=e.board.start,this.#e=o({found:n=>{this.#a??=[...n],this.#s=!0,this.#r&&this.#u(),e.changed.emit()},saved:n=>{this.#s=n,n&&this.#l&&this.#e.discard(this.#l.key),e.changed.emit()}}),e.changed.listen(()=>this.#p()),addEventListener("pagehide",()=>this.#i&&this.#d())}session;#e;#t;#o;#n;#r=!1;#s=!1;#a=null;#l;#i;#c=0;get atRisk(){return this.#r&&!this.#s}get offer(){let[e]=this.#a??[];return!e||!this.session.view.editable?null:{time:e.time,hasOriginal:e.text.includes(yi)}}restore(e){let{session:o}=this,[n]=this.#a??[],[r,i]=n.text.split(yi);try{let{pattern:s,view:a,stop:l}=gi({edited:r,original:i}[e]);if(o.stopBoards[l]&&o.goToStop(l),!o.edit(kt(s)))return;let{center:c=o.view.center,zoom:d=o.view.zoom}=a;this.#a=[],i||(this.#l=n),o.setView({center:c,zoom:d,playing:!1,selection:null})}catch(s){o.tell(`Your earlier changes could not be read. ${s.message}`)}}startAfresh(){this.#t=this.#n=this.session.board.start,this.#o=void 0}discard(){let e=this.#a?.shift();e&&this.#e.discard(e.key),this.session.changed.emit()}#p(){let{board:e,past:o}=this.session,{generation:n}=this.#n,r=e.start.generation<n&&n<=o.last,i=this.session.stopBoards.some(({start:s})=>s===e.start);e.start===this.#n||r||i||(this.#n=e.start,this.#u())}#u(){this.#i??=setTimeout(()=>this.#d(),this.#c-performance.now())}#d(){let e=performance.now();this.#i=void 0,this.#o??=ye(this.#t);let{original:o,view:n}=this.session,r=[this.#n];o&&o.generation<this.#n.generation&&r.push(o);let i=r.map(ye).filter(s=>s!==this.#o);this.#r=i.length>0,this.#e.save(i.map(s=>bi(s,n)).join(yi)||null),this.session.changed.emit(),this.#c=e+ah*(performance.now()-e)}};function Mc(t,e,o){let n=[...t.querySelectorAll("#gallery [data-rle]")];for(let r of n)r.addEventListener("click",()=>{if(e.edit(kt(Rt(r.dataset.rle??"")))){o.startAfresh(),e.setView({playing:!1,selection:null,follow:!0}),e.receiveFitRequest(1);for(let i of n)i.ariaCurrent=i===r?"true":null}})}async function wi(t,e,o,n){let{view:r,fit:i,copied:s,stopFrames:a}=JSON.parse(Tn(t,"opening")),l=await Ec(Tn(t,"frame")),c=n?ze(n.pattern):s?ph(s):l.board(),d=n?dh(r,n):r,m=new Bt({...l,board:()=>c},d,null),p=await ch(t);m.stopBoards=a.map(y=>p[y]);let u=new Ln(m,o);return Mc(t,m,u),{session:m,page:{name:e,autosave:u,html:()=>uh(t,m,a)},fit:i&&!n?.view.zoom}}async function lh(t,e,o){let{session:n,page:r,fit:i}=await wi(e,o,s=>gn(s,o));return i&&n.receiveFitRequest(1),Tt(t,n,{page:r})}var Ec=async t=>oo(await Pn(t).arrayBuffer());async function ch(t){let e=Tn(t,"stops").split(" ").filter(Boolean);return(await Promise.all(e.map(Ec))).map(o=>o.board())}function dh(t,{view:e,stop:o}){let n=t._tour?.stops[o]?{...t._tour,shown:o}:t._tour;return{...t,playing:!1,selection:null,...e,_tour:n}}function ph({pattern:t,start:e,replayable:o}){let n=Rt(t);return{pattern:n,start:e?Rt(e):n,replayable:o}}function uh(t,{board:e,view:o},n){let{pattern:r,start:i,replayable:s}=e,a={pattern:ye(r),start:i===r?null:ye(i),replayable:s},l={view:o,fit:!1,stopFrames:n,copied:a},c=t.documentElement.cloneNode(!0);for(let d of c.querySelectorAll(".sparselife, #unpacked"))d.remove();return c.removeAttribute("data-theme"),c.querySelector("body")?.removeAttribute("style"),c.querySelector("#opening")?.replaceChildren(JSON.stringify(l).replaceAll("<","\\u003c")),`<!doctype html>
${c.outerHTML}
`}var mh="This link is damaged or cut short, so the page shows its own pattern. Ask for the link again.";async function Cc(){let t=parent!==window,e=location.protocol==="about:",o=e?bh:u=>gn(u,""),n=An()?await kc().catch(()=>{}):void 0,{session:r,page:i,fit:s}=await wi(document,hh(),o,n);An()&&!n&&r.tell(mh),e||(i.link=()=>Sc(r.pattern,r.view)),addEventListener("hashchange",()=>An()&&location.reload());let a=!1,l=u=>{a?Se(parent,{kind:"declined",direction:u}):pi(u)},c=document.querySelector("meta[name=author]")?.content??"",d=u=>{s&&r.receiveFitRequest(1);let f=document.querySelector("main")??document.body;return Tt(f,r,{fill:u,page:i,heading:{title:document.title,author:c,framed:t},alone:!0,passToDeck:t?l:void 0})},m=d(!0);if(addEventListener("keydown",u=>{u.target===document.body&&$c(u)?u.preventDefault():u.key==="Escape"&&t&&di()}),!t)return;let p=!1;gc(()=>p),ci((u,f)=>{f===parent&&(u.kind==="hello"&&Se(parent,{kind:"ready"}),u.kind==="scheme"&&(document.documentElement.dataset.theme=u.scheme),u.kind==="density"&&(p=!0,document.documentElement.dataset.sparselifeSlide="",Object.assign(window,{devicePixelRatio:u.ratio}),r.changed.emit()),u.kind==="flow"&&document.body.style.height!=="auto"&&(m(),d(!1),fh()),u.kind==="turn"&&(a=!0,$c({key:u.direction>0?"PageDown":"PageUp",bubbles:!0}),a=!1))}),Se(parent,{kind:"ready"})}function hh(){let[,t="index"]=/([^/]+)\.html?$/i.exec(location.pathname)??[],e=new URLSearchParams(`name=${t.replace(/[+&]/g,encodeURIComponent)}`);return t==="index"?document.title:`${e.get("name")}`}function $c(t){return document.querySelector(".sparselife")?.shadowRoot?.querySelector(".board canvas")?.dispatchEvent(new KeyboardEvent("keydown",t))===!1}function fh(){document.body.style.height="auto";let t=()=>{let e=Math.ceil(document.body.getBoundingClientRect().height);e>0&&!document.fullscreenElement&&Se(parent,{kind:"height",pixels:e})};new ResizeObserver(t).observe(document.body),t()}var bh=t=>(ci((e,o)=>{o===parent&&(e.kind==="hello"&&Se(parent,{kind:"open-drafts"}),e.kind==="drafts"&&t.found(e.drafts),e.kind==="saved"&&t.saved(e.succeeded))}),Se(parent,{kind:"open-drafts"}),{save:e=>Se(parent,{kind:"save",text:e}),discard:e=>Se(parent,{kind:"discard",key:e})});function Pc(t,e){let o=t.get("_saved_output"),n=[`.jp-OutputArea:has(.sparselife-live-${o}) > :has(.sparselife-saved-${o})`,`.sparselife-saved-${o}:not(.jp-Notebook *)`];e.classList.add(`sparselife-live-${o}`),e.append(h("style",{},`${n} { display: none !important }`))}function Tc(t){let e=t.widget_manager?.context?.model?.cells;if(!e||t.get("_restored")===0)return;let o=`sparselife-saved-${t.get("_saved_output")}`;t.on("msg:custom",({savedOutput:n})=>{if(n)for(let{outputs:r}of e)for(let i=0;r&&i<r.length;i++){let s=r.get(i),a=`${s.data["text/html"]}`;a.includes(o)&&a!==n["text/html"]&&s.setData({data:n})}}),t.send({wantsSavedOutput:!0})}var gh=100,yh=".sparselife-widget { flex: 1 1 auto; min-width: 0; }",wh={none:!0},Ac=t=>JSON.parse(JSON.stringify(t,(e,o)=>o===null?wh:o));function Lc(t,e){let o=t.get(e);return o?.none?null:o}function xh(t){t?._pending_msgs&&t._handle_status?.({content:{execution_state:"idle"}})}function vh(t){let e={},o,n=!1,r=l=>{clearTimeout(o),o=void 0,n=!0;for(let[c,d]of Object.entries({...e,...l}))t.set(c,Ac(d));n=!1,e={},t.save_changes()},i={sendEdits:l=>r({_outbox:l}),sendSize:l=>r({_size:l}),sendQuestion:l=>t.send(Ac(l)),sendPrediction:l=>r({_prediction:{id:Math.random(),cells:l.flat()}}),sendView(l,c){if(c)return r({...l,_fitted:c});if(!l.center)return r(l);Object.assign(e,l),o??=setTimeout(()=>r({}),gh)},isGone(){try{return t.send({}),!1}catch{return!0}}},s=Object.fromEntries(yo.map(l=>[l,Lc(t,l)])),a=new Bt(oo(t.get("_frame")),s,i);a.receiveFitRequest(t.get("_fit")),t.on("change:_frame",()=>a.receiveFrame(oo(t.get("_frame")))),t.on("change:_fit",()=>a.receiveFitRequest(t.get("_fit")));for(let l of yo)t.on(`change:${l}`,()=>{!n&&!(l in e)&&a.receiveView({[l]:Lc(t,l)})});return t.on("comm_live_update",()=>a.loseKernel()),t.on("change:_restored",xh),t.on("change:_restored",()=>a.reconnect()),t.on("msg:custom",l=>a.receiveReply(l)),{session:a,disconnect(){clearTimeout(o),a.close()}}}var Sh=()=>{let t;return{initialize({model:e}){let o=vh(e);return t=o.session,Tc(e),o.disconnect},render({model:e,el:o}){return o.classList.add("sparselife-widget"),o.append(h("style",{},yh)),Pc(e,o),Tt(o,t)}}},kh=Sh;document.documentElement.hasAttribute("data-sparselife-page")&&Cc();export{kh as default,lh as mountPage};
