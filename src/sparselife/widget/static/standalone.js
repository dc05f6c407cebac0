var N=(t,e)=>`${t},${e}`,Y=([t,e])=>Math.abs(t)<=4503599627370496&&Math.abs(e)<=4503599627370496,Le=(t,e)=>e[1]-t[1]||t[0]-e[0],Oo=t=>31-Math.clz32(t&-t);function K(t){let e=t-(t>>>1&1431655765),o=(e&858993459)+(e>>>2&858993459);return Math.imul(o+(o>>>4)&252645135,16843009)>>>24}function ae({rows:t},e){for(let o=0;o<32;o++)for(let n=t[o];n!==0;n&=n-1)e(Oo(n),o)}function Bt({x:t,y:e,rows:o}){let n=0;for(let r=0;r<32;r++)n|=o[r];return[t*32+Oo(n),e*32+o.findIndex(Boolean),t*32+31-Math.clz32(n),e*32+o.findLastIndex(Boolean)]}var T=class t{constructor(e){this.tiles=e}tiles;static none=new t(new Map);#e;static of(e){return t.none.with(e,!0)}get population(){if(this.#e===void 0){let e=0;for(let{rows:o}of this.tiles.values())for(let n=0;n<32;n++)e+=K(o[n]);this.#e=e}return this.#e}get bounds(){let e=null;for(let o of this.tiles.values()){let n=Bt(o);e=e?$i(e,n):n}return e}has(e,o){let n=this.tiles.get(N(Math.floor(e/32),Math.floor(o/32)));return n?(n.rows[o-n.y*32]>>>e-n.x*32&1)===1:!1}with(e,o){let n=new Map;for(let[i,s]of e){let a=Math.floor(i/32),l=Math.floor(s/32),c=N(a,l),d=n.get(c);d||(d={x:a,y:l,rows:this.tiles.get(c)?.rows.slice()??new Int32Array(32)},n.set(c,d));let p=1<<i-a*32;o?d.rows[s-l*32]|=p:d.rows[s-l*32]&=~p}let r=new Map(this.tiles);for(let[i,s]of n)s.rows.some(Boolean)?r.set(i,s):r.delete(i);return new t(r)}list(){let e=[];for(let o of this.tiles.values())ae(o,(n,r)=>e.push([o.x*32+n,o.y*32+r]));return e.sort(Le)}};function $i(t,e){return[Math.min(t[0],e[0]),Math.min(t[1],e[1]),Math.max(t[2],e[2]),Math.max(t[3],e[3])]}function zo(t,e){return t===e||t.population===e.population&&O(t,e).tiles.size===0}function O(t,e){let o=new Map;for(let[n,r]of t.tiles){let i=e.tiles.get(n)?.rows,s=i?r.rows.map((a,l)=>a&~i[l]):r.rows;s.some(Boolean)&&o.set(n,{...r,rows:s})}return new T(o)}function It(t,[e,o,n,r]){let i=a=>a>=32?-1:a<=0?0:~(-1<<a),s=new Map;for(let[a,l]of t.tiles){let[c,d]=[l.x*32,l.y*32],p=i(n+1-c)&~i(e-c);if(p===-1&&d>=o&&d+32-1<=r)s.set(a,l);else{let u=l.rows.map((m,h)=>d+h<o||d+h>r?0:m&p);u.some(Boolean)&&s.set(a,{...l,rows:u})}}return new T(s)}function Re(t,[e,o]){return T.of(t.list().map(([n,r])=>[n+e,r+o]))}function j(t,e){let o=[...t.tiles.values()].sort((r,i)=>i.y-r.y),n=[];for(let r=0,i=0;r<o.length&&i<e;){let s=new Map;for(let{y:a}=o[r];o[r]?.y===a;r++)s.set(N(o[r].x,a),o[r]);n.push(new T(s).list()),i+=n[n.length-1].length}return n.flat().slice(0,e)}var A=class extends Error{constructor(o,n){super(o);this.index=n}index};var Ei={p:"plane",t:"torus",k:"Klein bottle",c:"cross-surface",s:"sphere"},Mi=2e9,No=String.raw`(\d+)(\*?)([+-]\d+)?`,Ot=class{constructor(e,o,n,r,i){this.kind=e;this.width=o;this.height=n;this.twists=r;this.shifts=i;let[[s,a],[l,c]]=[Do(o),Do(n)];this.bounds=[s,0-c,a,0-l]}kind;width;height;twists;shifts;bounds;get text(){if(this.kind==="sphere")return`S${this.width}`;let e=[this.width,this.height].map((o,n)=>{let r=this.twists[n]&&this.kind==="Klein bottle"?"*":"",i=this.shifts[n];return`${o}${r}${i>0?"+":""}${i||""}`});return this.kind[0].toUpperCase()+e.join(",")}contains([e,o]){let[n,r,i,s]=this.bounds;return n<=e&&e<=i&&r<=o&&o<=s}beyond(e){if(this.contains(e))return e;let[o,n]=e,{kind:r,width:i,height:s,twists:a,shifts:l}=this,[c,d,p,u]=this.bounds,[m,h]=[+(o>p)-+(o<c),+(n<d)-+(n>u)];if(r==="plane"||m&&!i||h&&!s)return null;if(m&&h&&(r==="cross-surface"||r==="sphere"))return[o-m,n+h];let[g,b]=[o-c,u-n];return r==="sphere"?[g,b]=[b-h,g-m]:(h&&(g=a[0]?i-1-g-l[0]:g+h*l[0]),m&&(b=a[1]?s-1-b-l[1]:b+m*l[1])),[i?c+Ho(g,i):o,s?u-Ho(b,s):n]}copies(e){let o=new Map;for(let n of this.#e(e)){let r=this.beyond(n);for(let i of r?this.#e(r):[]){let s=this.beyond(i);s&&Le(s,e)===0&&o.set(N(...i),i)}}return[...o.values()].sort(Le)}onEdge(e){let[o,n,r,i]=this.bounds;return O(e,It(e,[o+1,n+1,r-1,i-1])).list()}#e([e,o]){let n=[];for(let r=0;r<9;r++){let i=[e-1+r%3,o-1+Math.floor(r/3)];this.contains(i)||n.push(i)}return n}};function xe(t,e){if(!e||e.kind==="plane")return t;let o=e.onEdge(t).flatMap(n=>e.copies(n));return t.with(o,!0)}var _o=(t,e)=>e?It(t,e.bounds):t;function _e(t,e){let o=e&&t.bounds;if(!e||!o)return null;for(let n of[0,1]){let[r,i,s]=["xy"[n],o[n],o[n+2]],[a,l]=[e.bounds[n],e.bounds[n+2]];if(i>=a&&s<=l)continue;let c=`where ${r} is from ${a} to ${l}`;return`the cells reach ${r} = ${i<a?i:s}, outside the grid ${e.text}, ${c}`}return null}function et(t){let e=t.toLowerCase().replaceAll(" ","").match(`^([ptkcs])${No}(?:,${No})?$`);if(!e)throw new A("a grid is P, T, K, C or S and a size, as in ':T40,30'");let o=Ei[e[1]],[n,r]=[+e[2],+(e[5]??e[2])],i=[!!e[3],!!e[6]],s=[+(e[4]??0),+(e[7]??0)],a=s.some(Boolean);if(Math.max(n,r,...s.map(Math.abs))>Mi)throw new A("a grid's sizes and shifts are at most 2,000,000,000");if(!(n&&r)&&(o!=="plane"&&o!=="torus"||a))throw new A("only a plane or a torus with no shift can have an endless side");if(o==="sphere"&&n!==r)throw new A("a sphere's width and height are the same");if(+i[0]+ +i[1]>+(o==="Klein bottle"))throw new A("only a Klein bottle has a '*', and on one side only");if(s.every(Boolean)||a&&o!=="torus"&&o!=="Klein bottle")throw new A("only a torus or a Klein bottle has a shift, and on one side only");if(o==="Klein bottle"){if(i=[i[0],!i[0]],s[+i[0]])throw new A("a Klein bottle's shift goes on the side with the '*'");s=[+(s[0]!==0&&n%2===0),+(s[1]!==0&&r%2===0)]}else o==="cross-surface"?i=[!0,!0]:a&&(s=[s[0]%n,s[1]%r]);return n||r?new Ot(o,n,r,i,s):null}var Do=t=>t?[0-Math.floor(t/2),Math.ceil(t/2)-1]:[-4503599627370496,4503599627370496],Ho=(t,e)=>(t%e+e)%e;var X=[[-1,1],[0,1],[1,1],[-1,0],[1,0],[-1,-1],[0,-1],[1,-1]],H=class t{constructor(e,o=null){this.bytes=e;this.grid=o}bytes;grid;static from(e){let o=new Uint8Array(64);for(let n=0;n<512;n++)e(n>=256,n&255)&&(o[n>>3]|=1<<(n&7));return new t(o)}next(e,o){return(this.bytes[(e?32:0)+(o>>3)]>>(o&7)&1)===1}nextBackground(e){return this.next(e,e?255:0)}withGrid(e){return e===this.grid?this:new t(this.bytes,e)}equals(e){return this.sameEntries(e)&&this.grid?.text===e.grid?.text}sameEntries(e){return this.bytes.every((o,n)=>o===e.bytes[n])}};function Fo(t){let e=ArrayBuffer.isView(t)?new DataView(t.buffer,t.byteOffset,t.byteLength):new DataView(t),o=(p,u)=>new Uint8Array(e.buffer,e.byteOffset+p,u).slice(),n=e.getUint32(0,!0),{grid:r,replayable:i,moments:s,...a}=JSON.parse(new TextDecoder().decode(o(4,n))),l=()=>{let p=new H(o(4+n,64),r?et(r):null),u={at:4+n+64},m=b=>{let y=o(u.at,b.columns*b.rows);return u.at+=y.length,{...b,densities:y}},[h,g=h]=s.map(({remote:b,...y})=>({...y,rule:p,cells:Ci(e,u),remote:b&&{...b,population:BigInt(b.population),pictures:b.pictures.map(m)}}));return{pattern:h,start:g,replayable:i}},[{generation:c,remote:d}]=s;return{...a,generation:c,streamed:d!==void 0,board:l}}function Ci(t,e){let o=t.getUint32(e.at,!0),n=e.at+4,r=n+16*o;e.at=r+8*o;let i=new Map;for(let s=0;s<o;s++){let a=2*t.getFloat64(n+16*s,!0),l=2*t.getFloat64(n+16*s+8,!0);for(let c of[0,1]){let d=t.getInt32(r+8*s+4*c,!0);if(d===0)continue;let p=[new Int32Array(32),new Int32Array(32)];for(let u=0;u<32;u++)(d>>>u&1)!==0&&(p[0][u]=t.getInt32(e.at,!0),p[1][u]=t.getInt32(e.at+4,!0),e.at+=8);p.forEach((u,m)=>{let h={x:a+m,y:l+c,rows:u};u.some(Boolean)&&i.set(N(h.x,h.y),h)})}}return new T(i)}var ue=({cells:t,remote:e})=>e?.population??t.population,zt=({cells:t,remote:e})=>e?.bounds??t.bounds,J=({rule:t},e)=>t.grid?.contains(e)??Y(e);function Go({remote:t},[e,o]){if(!t?.window)return!t;let[n,r,i,s]=t.window;return n<e&&e<i&&r<o&&o<s}function q({cells:t,background:e},o,n){return t.has(o,n)!==e}var U={neighbourhoods:[{suffix:"",mapBits:[1,2,4,8,256,16,32,64,128]},{suffix:"H",mapBits:[64,128,8,256,16,1,2]},{suffix:"V",mapBits:[2,8,256,16,64]}],shapes:[{"":0},{c:1,e:2},{c:5,e:10,k:12,a:3,i:24,n:36},{c:37,e:26,k:50,a:11,i:7,n:13,y:49,q:38,j:14,r:25},{c:165,e:90,k:51,a:15,i:29,n:39,y:53,q:54,j:58,r:27,t:57,w:46,z:60},{c:91,e:167,k:117,a:47,i:31,n:59,y:93,q:62,j:55,r:61},{c:95,e:175,k:119,a:63,i:189,n:126},{c:127,e:191},{"":255}],names:[{name:"Life",text:"B3/S23",aliases:["Conway","Conway's Life","Game of Life","Conway's Game of Life","LifeHistory"]},{name:"HighLife",text:"B36/S23",aliases:[]},{name:"Seeds",text:"B2/S",aliases:[]},{name:"Day & Night",text:"B3678/S34678",aliases:["Day and Night"]},{name:"Life without Death",text:"B3/S012345678",aliases:[]},{name:"Diamoeba",text:"B35678/S5678",aliases:[]},{name:"Replicator",text:"B1357/S1357",aliases:[]},{name:"Fredkin",text:"B1357/S02468",aliases:[]},{name:"Morley",text:"B368/S245",aliases:["Move"]},{name:"34 Life",text:"B34/S34",aliases:[]},{name:"AntiLife",text:"B0123478/S01234678",aliases:[]},{name:"2x2",text:"B36/S125",aliases:[]},{name:"Maze",text:"B3/S12345",aliases:[]},{name:"Coral",text:"B3/S45678",aliases:[]},{name:"Anneal",text:"B4678/S35678",aliases:[]},{name:"Gnarl",text:"B1/S1",aliases:[]},{name:"DryLife",text:"B37/S23",aliases:[]},{name:"Just Friends",text:"B2-a/S12",aliases:[]},{name:"tlife",text:"B3/S2-i34q",aliases:[]}],foreign:[{pattern:"[bs]?[-0-9cekainyqjrtwz]*/[bs]?[-0-9cekainyqjrtwz]*/[cg]?[0-9]+[hv]?|g[0-9]+b[-0-9cekainyqjrtwz]*s[-0-9cekainyqjrtwz]*|brian'?s ?brain|star ?wars",reason:"Generations rules have more than two states"},{pattern:"r[0-9]+,.*",reason:"Larger than Life rules look beyond the eight neighbours"},{pattern:"(w|rule ?)[0-9]+",reason:"Wolfram's one-dimensional rules are not supported"},{pattern:"wire ?world|langton'?s[- ]?(ant|loop).*",reason:"Golly's rule tables have more than two states"}],lookalikes:{"	":" ","\n":" ","\r":" ","\xA0":" ","\u2019":"'","\u2013":"-","\u2212":"-","\xD7":"x"}};function qo(t){let e=X.map(([o,n])=>{let[r,i]=t(o,n);return X.findIndex(([s,a])=>s===r&&a===i)});return o=>e.reduce((n,r,i)=>n|(o>>i&1)<<r,0)}var Vo=qo((t,e)=>[-e,t]),jo=qo((t,e)=>[-t,e]),Pi={none:[],mirror:[jo],rotation:[Vo],all:[jo,Vo]};function tt(t,e){let o=new Set([t]);for(let n of o)for(let r of Pi[e])o.add(r(n));return[...o].sort((n,r)=>n-r)}var Fe=U.shapes.flatMap((t,e)=>Object.entries(t).map(([o,n])=>({name:`${e}${o}`,count:e,entries:tt(n,"all")})));var Wo=new Map(U.neighbourhoods.map(({suffix:t,mapBits:e})=>[t,e.reduce((o,n)=>o|n)&255])),Dt=Array.from({length:256},(t,e)=>e),Ht=U.shapes.map((t,e)=>Fe.filter(o=>o.count===e)),Nt="it needs one B part and one S part";function Yo(t){let e=/[hv]?$/.exec(t)?.[0]??"",o=Wo.get(e.toUpperCase())??255,n=t.slice(0,t.length-e.length),[,r,i,s,a,l,c]=/^([bs]?)([^bs/_]*)([/_]?)([bs]?)([^bs/_]*)(.*)$/.exec(n)??[],d=n.length-c.length-l.length,p=[Uo(i,r.length,o),Uo(l,d,o)];if(a&&a===r)throw new A(Nt,d-1);if(c)throw new A(Nt,n.length-c.length);if(!s&&!(r&&a))throw new A(Nt);return r!=="b"&&a!=="s"&&p.reverse(),H.from((u,m)=>p[+u].has(m))}function Uo(t,e,o){if(/^[^0-9]/.test(t))throw new A("expected a count of neighbours",e);return new Set([...t.matchAll(/([0-9])([^0-9]*)/g)].flatMap(n=>Ai(+n[1],n[2],e+n.index,o)))}function Ai(t,e,o,n){if(t>K(n))throw new A(`a cell has only ${K(n)} neighbours`,o);if(!e)return Dt.filter(l=>K(l&n)===t);if(n!==255)throw new A("hexagonal and von Neumann rules take only counts",o+1);let r=e.startsWith("-"),i=e.slice(+r),s=Ht[t].map(({name:l})=>l.slice(1)).sort(),a=[...i].findIndex(l=>!s.includes(l));if(a>=0||!i){let l=s[0]?`takes only the letters ${s.join("")}`:"takes no letters";throw new A(`the count ${t} ${l}`,o+1+ +r+a)}return Ht[t].filter(({name:l})=>i.includes(l[1])!==r).flatMap(({entries:l})=>l)}function Be(t,e){return Zo(t,e,255)}function Zo(t,e,o){let n=s=>K(s&o),r=new Set(Dt.filter(s=>t.next(e,s)).map(n));return Dt.every(s=>t.next(e,s)===r.has(n(s)))?[...r].sort():null}function _t(t){return[!1,!0].every(e=>Fe.every(({entries:o})=>o.every(n=>t.next(e,n)===t.next(e,o[0]))))}function Xo(t){for(let[e,o]of Wo){let[n,r]=[!1,!0].map(i=>Zo(t,i,o));if(n&&r)return`B${n.join("")}/S${r.join("")}${e}`}return _t(t)?`B${Ko(t,!1)}/S${Ko(t,!0)}`:null}function Ko(t,e){return Ht.map((o,n)=>{let[r,i]=[!0,!1].map(s=>o.filter(({entries:a})=>t.next(e,a[0])===s).map(({name:a})=>a.slice(1)).sort());return r.length?i.length?n+(i.length+1<r.length?["-",...i]:r).join(""):`${n}`:""}).join("")}var Li=new Map(U.neighbourhoods.map(({mapBits:t})=>[Math.ceil(2**t.length/6),t]));function Jo(t,e){return e.reduce((o,n)=>2*o+(t&n?1:0),0)}function Qo(t){let e=t.slice(3).replace(/==$/,""),o=e.search(/[^A-Za-z0-9+/]/);if(o>=0)throw new A("MAP takes only base64",3+o);let n=Li.get(e.length);if(!n){let i="86 characters (22 if hexagonal, 6 if von Neumann)";throw new A(`MAP takes ${i}, not ${e.length}`)}let r=atob(e);return H.from((i,s)=>{let a=Jo(256*+i+s,n);return(r.charCodeAt(a>>3)&128>>(a&7))!==0})}function en(t){let e=new Uint8Array(64);for(let o=0;o<512;o++){let n=Jo(o,U.neighbourhoods[0].mapBits);t.next(o>=256,o&255)&&(e[n>>3]|=128>>(n&7))}return`MAP${btoa(String.fromCharCode(...e)).slice(0,-2)}`}var tn=U.names.map(({name:t,text:e})=>({name:t,text:e})),Ft=t=>t.toLowerCase().replace(/[ -/:-@[-`{-~]/g,""),on=new Map(U.names.flatMap(({name:t,text:e,aliases:o})=>[t,...o].map(n=>[Ft(n),{name:n,text:e}])));function nn(t){return on.get(Ft(t))?.text}function rn(t){let e=Ft(t).slice(0,40),o,n=Number.POSITIVE_INFINITY;for(let[r,i]of on){let s=e.length>2&&r.startsWith(e)?1:Ri(e,r);s<n&&3*s<=r.length+2&&([o,n]=[i.name,s])}return o}function Ri(t,e){let o=Array.from({length:e.length+1},(n,r)=>r);for(let n of t){let r=[o[0]+1];for(let i=0;i<e.length;i++)r.push(Math.min(r[i]+1,o[i+1]+1,o[i]+ +(n!==e[i])));o=r}return o[e.length]}var Bi=U.lookalikes,sn=500,an=100;function Q(t){let e=[...t.trim()].slice(0,sn+1).map(n=>Bi[n]??n),o=e.map(n=>/^[ -~]$/.test(n)?n:"\0").join("");try{if(o.length>sn)throw new A("it is far too long");let n=o.indexOf(":");if(n<0)return Gt(o);if(n===0)throw new A("a grid goes after a rule, as in 'B3/S23:T40,30'");return Gt(o.slice(0,n).trimEnd()).withGrid(et(o.slice(n+1)))}catch(n){throw n instanceof A?new Error(Ii(e,o,n)):n}}function ee(t){return(Xo(t)??en(t))+(t.grid?`:${t.grid.text}`:"")}function ln(t){return Be(t,!1)&&Be(t,!0)?"counts":_t(t)?"isotropic":"positional"}function Gt(t){if(!t)throw new A("it is empty");let e=t.toLowerCase();for(let{pattern:n,reason:r}of U.foreign)if(new RegExp(`^(?:${n})$`).test(e))throw new A(r);let o=nn(e);if(o)return Gt(o);if(/^MAP|^[Mm]ap.{6}/.test(t))return Qo(t);if(!/\/|^[bs]{0,2} *[0-9_]|^[bs]{1,2}$/.test(e))throw new A("the name is unknown, and Golly's rule tables are not supported");try{return Yo(e.replaceAll(" ",""))}catch(n){throw!(n instanceof A)||n.index===void 0?n:new A(n.message,[...e.matchAll(/[^ ]/g)][n.index].index)}}function Ii(t,e,{message:o,index:n}){let r=t.slice(0,an).join(""),i=t.length>an?"\u2026":"",s=n===void 0?"":` ('${t[n]}' at character ${n+1})`,a=!e.includes(":")&&rn(e),l=a?`Did you mean '${a}'?`:"Try 'B3/S23' or a name such as 'HighLife'.";return`'${r}${i}' is not a rule: ${o}${s}. ${l}`.replace(/[\p{Cc}\p{Cs}]/gu,"\uFFFD")}var Vt=new Int32Array(32),cn=new WeakMap;function ot(t){let e=Ge(t);for(let o of e.cells.tiles.values())Math.max(Math.abs(o.x),Math.abs(o.y))>=4503599627370496/32&&Oi(o);return e}function Ge(t){let{rule:e,background:o}=t,n=xe(t.cells,e.grid),r=Di(e,o),i=new Map;for(let[s,[a,l]]of zi(n)){let c={x:a,y:l,rows:Ni(n,a,l,r)};c.rows.some(Boolean)&&i.set(s,c)}return{cells:_o(new T(i),e.grid),rule:e,generation:t.generation+1,background:e.nextBackground(o)}}function Oi(t){let[e,o,n,r]=Bt(t);if(!Y([e,o])||!Y([n,r]))throw new RangeError("the pattern has reached the end of the plane, at \xB12^52")}function zi(t){let e=new Map,o=(r,i)=>e.set(N(r,i),[r,i]),n=(r,i,s)=>{s!==0&&o(r,i),s&1&&o(r-1,i),s<0&&o(r+1,i)};for(let{x:r,y:i,rows:s}of t.tiles.values()){let a=0;for(let l=0;l<32;l++)a|=s[l];n(r,i,a),n(r,i-1,s[0]),n(r,i+1,s[31])}return e}var dn=new Int32Array(34),pn=new Int32Array(34);function Ni(t,e,o,n){let r=(s,a,l,c)=>{let d=t.tiles.get(N(e-1,o+s))?.rows??Vt,p=t.tiles.get(N(e,o+s))?.rows??Vt,u=t.tiles.get(N(e+1,o+s))?.rows??Vt;for(let m=0;m<l;m++)dn[c+m]=(p[a+m]&131071)<<1|d[a+m]>>>31,pn[c+m]=p[a+m]>>>15|(u[a+m]&1)<<17};r(-1,31,1,0),r(0,0,32,1),r(1,0,1,33);let i=new Int32Array(32);for(let s=0;s<32;s++)i[s]=un(dn,s,n)|un(pn,s,n)<<16;return i}function un(t,e,o){let n=t[e],r=t[e+1],i=t[e+2],s=0;for(let a=0;a<16&&(n|r|i)!==0;a+=2)s|=o[i&15|(r&15)<<4|(n&15)<<8]<<a,n>>=2,r>>=2,i>>=2;return s}function Di(t,e){let o=cn.get(t)??[];cn.set(t,o);let n=t.nextBackground(e),r=i=>{let s=i>>4,a=i&7|(s&1)<<3|(s&4)<<2|(i>>8&7)<<5;return+(t.next((s&2)!==0,a)!==n)};return o[+e]??=Uint8Array.from({length:4096},(i,s)=>{let a=e?~s:s;return r(a)|r(a>>1)<<1}),o[+e]}var $={playPopulation:1e6,copyPopulation:3e5,copyBytes:38e4,predictedSpeed:1024,playTiles:3e4,messageBytes:256e3,paintCells:6e3,fileBytes:1e7,backlogBytes:16e6,chartPoints:2048,keptSteps:4,pageHistoryBytes:134217728,speed:[.01,1099511627776],zoom:[1e-15,256],height:[100,4e3],fit:{margin:.8,zoom:32,emptyZoom:20,gridSide:2e3}};var _i=["undo","redo","step","back","seek"],Ut=t=>!_i.includes(t.kind),mn=$.messageBytes/2,ve=t=>({pattern:t,start:t,replayable:!0});function nt({pattern:t,start:e},o){return Ut(o)?o.kind==="advance"?!t.remote:o.kind!=="reset"||!e.remote:!1}function me(t,e){let{pattern:o,start:n}=t;if(!nt(t,e))throw new RangeError("this pattern is too large to run without Python");switch(e.kind){case"paint":{o.rule.grid&&jt(T.of(qt(e.cells)),o.rule.grid);let r=o.cells.with(qt(e.cells),e.alive!==o.background);if(n===o&&r.population===o.cells.population)return t;let i=BigInt(o.remote?r.population-o.cells.population:0),s=o.remote&&{...o.remote,population:o.remote.population+i};return ve({...o,cells:r,remote:s})}case"rule":{let r=Q(e.text);return jt(o.cells,r.grid),n===o||_e(n.cells,r.grid)?ve({...o,rule:r}):{pattern:{...o,rule:r},start:{...n,rule:r},replayable:!1}}case"advance":{let r=o;for(;r.generation<e.to;)r=ot(Fi(r));return{...t,pattern:r}}case"reset":return n===o?t:ve(n);case"clear":return ve({cells:T.none,rule:o.rule,generation:0,background:!1});case"load":{let{generation:r,background:i}=e,s=T.of(qt(e.cells)),a=Q(e.rule);return jt(s,a.grid),ve({cells:s,rule:a,generation:r,background:i})}case"file":return t}}function ke(t,e){let o=[];for(let n=0;n<t.length;n+=$.paintCells)o.push({kind:"paint",cells:t.slice(n,n+$.paintCells).flat(),alive:e});return o}function hn({cells:t,rule:e,generation:o,background:n}){let r=t.list();return[{kind:"load",cells:r.slice(0,$.paintCells).flat(),rule:ee(e),generation:o,background:n},...ke(r.slice($.paintCells),!n)]}function fn(t){let e=[];for(let o=0;o<t.length;o+=mn){let n=t.subarray(o,o+mn),r=btoa(Array.from(n,i=>String.fromCharCode(i)).join(""));e.push({kind:"file",data:r,offset:o,size:t.length})}return e}function jt(t,e){let o=_e(t,e);if(o)throw new RangeError(o)}function Fi(t){let{population:e,tiles:o}=t.cells;if(t.generation>=Number.MAX_SAFE_INTEGER)throw new RangeError("generation 2^53 - 1 is the last");if(e>$.playPopulation)throw new RangeError(`play stops above ${$.playPopulation.toLocaleString("en")} cells`);if(o.size>$.playTiles){let n=$.playTiles.toLocaleString("en");throw new RangeError(`play stops when cells lie in more than ${n} squares of 32 \xD7 32`)}return t}function*qt(t){for(let e=0;e<t.length;e+=2)yield[t[e],t[e+1]]}var R=t=>t.pattern.generation,Kt=class{constructor(e,o){this.first=e;this.previous=o}first;previous;checkpoints=new Map;populations=new Map;#e=256;nearest(e){let o=[...this.checkpoints.keys()].filter(n=>n<=e);return this.checkpoints.get(Math.max(...o))??this.first}remember(e,o){this.checkpoints.set(R(e),e),this.checkpoints.size>this.#e&&this.thin(o)}thin(e){let o=new Map;for(let n of[...this.checkpoints].sort(([r],[i])=>i-r)){let r=n[0]-e,i=Math.floor(Math.log2(Math.abs(r)+1)*8);o.set(Math.sign(r)*i,n)}this.checkpoints=new Map(o.values()),this.#e=o.size+256}*andEarlier(){for(let e=this;e;e=e.previous)yield e}},Ie=class t{constructor(e,o,n,r){this.board=e;this.chapter=o;this.latest=n;this.last=r}board;chapter;latest;last;static of(e,o=null){let n=new Kt(e,o);return new t(e,n,n,R(e))}get first(){return R(this.#e(-1).first)}edited(e){if(e===this.board)return this;let o=R(e),n=this.#e(o-1),r=R(n.first)<o&&o<=R(this.board);return t.of(e,r?n:null)}advanced(e){let o=R(e);if(o===R(this.board))return this;let{chapter:n,latest:r,last:i}=this;return n.remember(e,o),this.#e(o)===n?new t(e,n,r,Math.max(i,o)):new t(e,n,n,o)}near(e){let o=this.#e(e),n=o.nearest(e),r=R(this.board);return R(n)<=r&&r<=e?this:new t(n,o,this.latest,Math.max(this.last,R(n)))}#e(e){let o=this.latest;for(;o.previous&&R(o.first)>e;)o=o.previous;return o}};function Gi(t,e){let o=1;for(;o*$.chartPoints<e-t;)o*=2;let n=[t];for(let r=t-t%o+o;r<e;r+=o)n.push(r);return e>t?[...n,e]:n}function bn(t,e){let{now:o}=t,{first:n,last:r}=o,i=Gi(n,r),s=[...o.latest.andEarlier()].reverse(),a=s.map(p=>R(p.first)),l=0,c=s.flatMap((p,u)=>{let m=p.populations;p.populations=new Map;let h;for(;i[l]<(a[u+1]??1/0);l++){let g=i[l],b=m.get(g);if(b===void 0&&performance.now()<e){for(h=p.checkpoints.get(g)??h??p.nearest(g);R(h)<g&&performance.now()<e;)h=me(h,{kind:"advance",to:R(h)+1});R(h)===g&&(b=Number(ue(h.pattern)))}b!==void 0&&p.populations.set(g,b)}return h&&(p.remember(h,R(o.board)),t.weigh(h)),[...p.populations]}),d=a.slice(1).reverse().slice(0,$.chartPoints);return{first:n,last:r,edits:d,points:c,complete:c.length===i.length}}var rt=class{constructor(e,o){this.replica=e;this.send=o}replica;send;#e=0;#o=0;#n=-1/0;#t=null;#i;#r=1/0;get answering(){return this.#t===null||performance.now()-this.#t<1500}edited({urgent:e}){this.#a(e||this.#t===null?40:1e3)}heard(e){let o=e.writers[this.replica.page]?.attempt??0,n=o>=this.#e;n||!this.replica.waiting?this.#t=null:o>this.#o&&(this.#t=performance.now()),this.#o=o,this.replica.waiting?n&&this.#a(40):this.stop()}flush(){this.stop(),this.replica.waiting&&(this.#n=performance.now(),this.#t??=this.#n,this.#a(1e3),this.send({page:this.replica.page,attempt:++this.#e,edits:this.replica.outbox()}))}stop(){clearTimeout(this.#i),this.#r=1/0}#a(e){let o=this.#n+e,n=o-performance.now();n<=0?this.flush():o<this.#r&&(this.stop(),this.#r=o,this.#i=setTimeout(()=>this.flush(),n))}};var it=class{#e=new Map;ask(e){let[o]=crypto.getRandomValues(new Uint32Array(1));return new Promise((n,r)=>this.#e.set(o,{question:e,resolve:n,reject:r}))}send(e){for(let[o,n]of this.#e){let{question:r}=n;n.question=null,r&&e({number:o,question:r})}}hear({number:e,answer:o,refusal:n}){let r=this.#e.get(e);this.#e.delete(e),n===void 0?r?.resolve(o):r?.reject(new Error(n))}abandon(e){for(let o of[...this.#e.keys()])this.hear({number:o,refusal:e})}};var[Vi,ji,qi,Ui]=[1/2,1/4,1/8,1/8].map(t=>t*$.pageHistoryBytes),Ki=500,Wi=1e3,Yt=({cells:t})=>t.tiles.size*Ki+Wi,yn=t=>t>Ui,Wt=class{left=0;#e=new Set;pays(e,o=!1){let r=[...new Set([...e].flatMap(({pattern:s,start:a})=>[s,a]))].filter(s=>!this.#e.has(s)),i=r.reduce((s,a)=>s+Yt(a),0);if(i>Math.max(this.left,0)&&!o)return!1;this.left-=i;for(let s of r)this.#e.add(s);return!0}};function wn(t,e){let o=new Wt;o.pays(gn(t),!0),o.left=qi;let n=e.map(a=>Yi(a,o));o.left=Vi;let r=n.map(a=>{let l=a.length-$.keptSteps,c=a.findLastIndex((d,p)=>!o.pays(gn(d.timeline),p>=l));return a.slice(c+1)}),i=new Set;for(let{timeline:a}of[...r.flat(),{timeline:t}].reverse())for(let l of a.latest.andEarlier()){if(i.has(l))break;i.add(l),l.previous&&!o.pays([l.previous.first])&&(l.previous=null)}o.left=ji;let s=new Set(t.latest.andEarlier());for(let a of new Set([t.chapter,...i])){for(a.thin(R(t.board));!o.pays(a.checkpoints.values());)a.checkpoints=new Map([...a.checkpoints].filter((l,c)=>c%2));s.has(a)||a.populations.clear()}return r}function Yi(t,e){let o=(n,r,i)=>!(n.travels&&i[r+1]?.travels)||e.pays([n.timeline.board]);return[...t].reverse().filter(o).reverse()}function*gn({board:t,chapter:e,latest:o}){yield t;for(let n of o.andEarlier())if(yield n.first,n===e)return}var st=class{now;#e;#o=[];#n;#t=0;constructor(e,o=[]){this.now=xn(e),this.#e=o.map(n=>({timeline:xn(n),travels:!1}))}get past(){let{first:e,last:o}=this.now;return{first:e,last:o,undo:this.#e.length,redo:this.#o.length}}apply(e,o){let n=e[0]?.kind;n==="undo"?this.#i(this.#e,this.#o):n==="redo"?this.#i(this.#o,this.#e):this.#r(e.reduce(Zi,this.now),o,n==="advance"||n==="seek")}weigh(e){this.#t+=Yt(e.pattern),yn(this.#t)&&([this.#e,this.#o]=wn(this.now,[this.#e,this.#o]),this.#t=0)}#i(e,o){let n=e.pop();n&&(o.push({timeline:this.now,travels:n.travels}),this.now=n.timeline,this.#n=void 0)}#r(e,o,n){if(e===this.now)return;let r=o===this.#n&&this.#e.at(-1);r?r.travels&&=n:(this.#e.push({timeline:this.now,travels:n}),this.#o=[],this.#n=o),this.now=e,this.weigh(e.board)}};function Zi(t,e){if(!Ut(e))return e.kind==="seek"?t.near(e.to):t;let o=me(t.board,e);return e.kind==="advance"?t.advanced(o):e.kind==="load"?Ie.of(o):t.edited(o)}function xn(t){let{start:e,replayable:o}=t;return o&&!e.remote&&e.generation<R(t)?Ie.of(ve(e)).advanced(t):Ie.of(t)}var Xi=1e3,Ji=200,at=class{page=crypto.getRandomValues(new Uint32Array(3)).join("-");board;confirmed;history=null;#e=[];#o=0;#n=new WeakMap;#t;#i;#r=!1;constructor(e){this.board=e.board(),this.confirmed=e.generation,this.#t=e.revision,this.#i=e.past}get waiting(){return this.#e.length>0}goAlone(){let e=this.#e.filter(({action:o,predicted:n},r)=>n&&o!==this.#e[r-1]?.action);this.history??=new st(this.board,e.map(({before:o})=>o)),this.#e=[]}get alone(){return this.history!==null}get past(){if(this.history)return this.history.past;let{first:e,last:o,undo:n,redo:r}=this.#i,{generation:i}=this.board.pattern,s=this.#e.length,a=this.#e.filter(({edit:l})=>l.kind==="undo").length;return{first:Math.min(e,i),last:Math.max(o,i),undo:n+s,redo:r+a}}get asked(){return this.#e.findLast(({predicted:e})=>!e)?.edit}submit(e,o={},n=!0){if(this.history){this.history.apply(e,o),this.board=this.history.now.board;return}let r=n&&e.every(s=>nt(this.board,s)),i=r?e.reduce(me,this.board):this.board;this.#a(e,o,r),this.board=i,this.#r||=!r}callOff(e){let o=this.#e.at(-1);return o?.edit.kind!==e||o.predicted||o.edit.kind==="advance"&&o.edit.to===0?!1:(this.submit([{kind:"advance",to:0}],o.action,!1),!0)}outbox(){let e=$.messageBytes-Xi,o=[];for(let{edit:n,bytes:r}of this.#e){if(e-=r,e<0)break;o.push(n)}return o}receive(e){if(e.revision<this.#t)return;let o=e.writers[this.page]?.applied??0,n=Object.entries(e.writers).filter(([a])=>a!==this.page),r=Math.max(...n.map(([,a])=>a.changed)),i=Math.max(...n.map(([,a])=>a.replaced));this.#e=this.#e.filter(({edit:a})=>a.number>o&&!(a.kind==="advance"&&a.seen<i));let s=e.streamed||this.board.pattern.remote;(r>this.#t||this.#r||s)&&this.#l(e.board()),this.#t=e.revision,this.#i=e.past,this.confirmed=e.generation}#a(e,o,n){let r=this.#n.get(o)??this.#o+1;this.#n.set(o,r);let i=this.#e.at(-1),s=u=>u==="advance"||u==="seek",a=i?.action===o&&s(i.edit.kind)&&s(e[0]?.kind),l=a?i.before:this.board,c={seen:this.#t,action:r,play:o.isPlay},d=e.map(u=>{let m={...u,...c,number:++this.#o};return{edit:m,action:o,bytes:JSON.stringify(m).length+1,predicted:n,before:l}}),p=this.#e.slice(0,a?-1:void 0).concat(d);if(p.reduce((u,{bytes:m})=>u+m,0)>$.backlogBytes)throw new RangeError("too many edits are waiting for Python, which is busy or gone");this.#e=p}#l(e){let o=performance.now()+Ji;this.board=e,this.#r&&=this.waiting;for(let n of this.#e){let{edit:r}=n;if(n.predicted&&=nt(this.board,r),this.#r||=!n.predicted,!!n.predicted)try{r.kind==="advance"?this.#s(r.to,o):this.board=me(this.board,r)}catch{this.#r=!0}}}#s(e,o){for(;this.board.pattern.generation<e;){if(performance.now()>o)throw new RangeError("too far ahead to replay");this.board=me(this.board,{kind:"advance",to:this.board.pattern.generation+1})}}};var Se=class{#e=new Set;listen(e){return this.#e.add(e),()=>this.#e.delete(e)}emit(){for(let e of[...this.#e])e()}};var lt=class{constructor(e){this.board=e}board;#e=null;#o=null;#n=0;#t=0;set running(e){e!==(this.#e!==null)&&(this.#e!==null&&cancelAnimationFrame(this.#e),this.#e=e?requestAnimationFrame(this.#i):null,this.#o=null,this.#n=1,this.#t=this.board.generation())}#i=e=>{this.#e=requestAnimationFrame(this.#i);let o=Math.min(this.board.speed(),Number.MAX_SAFE_INTEGER),n=(e-(this.#o??e))/1e3;this.#o=e,this.board.generation()>this.#t?this.#n=0:this.#n=Math.min(this.#n+n*o,1+.25*o);let r=performance.now()+12;for(;this.#n>=1;){let i=this.board.advance(Math.floor(this.#n));if(this.#n-=i,i===0||performance.now()>r)break}this.#t=this.board.generation()}};var Qi=2,es=100,ct=class{constructor(e,o,n){this.replica=e;this.courier=o;this.owner=n}replica;courier;owner;destination=null;#e={isPlay:!0};#o=!1;#n=new lt({speed:()=>this.destination===null?this.owner.view().speed:1/0,generation:()=>this.#i(),advance:e=>this.#r(e)});setShown(e){this.#o=e,!e&&this.owner.view().playing&&this.stop(),this.runOrRest()}runOrRest(){let e=this.destination!==null&&this.replica.alone;this.#n.running=(this.owner.view().playing||e)&&this.#o}beginRun(){this.#e={isPlay:!0}}step(){this.destination!==null&&this.stop(),this.replica.asked?this.owner.submit([{kind:"step"}],{urgent:!0}):this.#l(this.#t+1,{urgent:!0})}back(){this.stop(),this.replica.alone?this.#t>this.replica.past.first&&this.goTo(this.#t-1):this.owner.submit([{kind:"back"}],{urgent:!0})}goTo(e,{journey:o=!0,action:n={}}={}){this.stop();let{first:r}=this.replica.past;if(e<r){this.owner.tell(`Cannot go back to generation ${e}: the timeline begins at generation ${r}.`);return}this.owner.tell(""),this.#e=n;let i={urgent:!0,action:n};if(this.owner.submit([{kind:"seek",to:e}],i)){if(this.replica.alone){let s=performance.now()+es;for(;this.#t<e&&performance.now()<s;)if(!this.#l(this.#t+1,i))return}(this.replica.alone?this.#t<e:o)&&(this.destination=e),this.runOrRest()}}stop(){let e=this.destination===null?"advance":"seek";this.destination=null,this.replica.callOff(e)&&this.courier.edited({urgent:!0}),this.runOrRest()}get#t(){return this.replica.board.pattern.generation}#i(){let{asked:e}=this.replica;return Math.max(this.#t,e?.kind==="advance"?e.to:0)}#r(e){let{generation:o,remote:n}=this.replica.board.pattern;o===this.destination&&this.owner.pause();let{playing:r,speed:i}=this.owner.view();if(!r&&this.destination===null||this.replica.asked||this.#a(i))return 0;let s=!this.replica.alone&&(n||i>$.predictedSpeed),a=s?2**Math.floor(Math.log2(e)):1,l=Math.min(o+a,Math.max(o+1,Number.MAX_SAFE_INTEGER)),c={urgent:!1,predict:!s,action:this.#e};return this.#l(l,c)?a:0}#a(e){let o=this.#t-this.replica.confirmed,n=Math.max(1,Qi*e);return this.replica.waiting&&this.courier.answering&&o>=n}#l(e,o){let n=this.owner.submit([{kind:"advance",to:e}],{...o,refusal:"Paused"});return n||this.owner.pause(),n}};var ts=5e3,os=20,ns="That needs Python, and this board has no kernel.",dt=class{changed=new Se;view;fitRequest=0;notice="";orphaned=!1;#e;#o=null;#n="";#t;#i=-1/0;#r;#a;#l=new Map;#s;#c=new it;constructor(e,o,n){this.view=o,this.#e=n,this.#t=e.notices,this.#r=new at(e),this.#a=new rt(this.#r,r=>{this.#e?.sendEdits(r),this.stalled&&this.#h(),this.changed.emit()}),this.#s=new ct(this.#r,this.#a,{view:()=>this.view,submit:(r,i)=>this.#p(r,i),tell:r=>this.tell(r),pause:()=>this.pause()}),n||this.#r.goAlone()}get board(){return this.#r.board}get pattern(){return this.#r.board.pattern}get hasKernel(){return this.#e!==null}get stalled(){return this.#r.waiting&&!this.#a.answering}get destination(){return this.#s.destination}get running(){return this.view.playing||this.destination!==null}get arriving(){return this.destination!==null||!this.view.playing&&this.#r.asked!==void 0}get past(){return this.#r.past}get canGoBack(){return this.pattern.generation>this.past.first||this.arriving}get canUndo(){return this.view.editable&&this.past.undo>0}get canRedo(){return this.view.editable&&this.past.redo>0}edit(e){return!this.view.editable&&e.some(({kind:o})=>o!=="reset")?(this.tell("This board can be played, but not changed."),!1):(this.#s.stop(),this.#s.beginRun(),this.#p(e,{urgent:!0}))}group(){let e={};return this.#o=e,()=>{this.#o===e&&(this.#o=null)}}undo(){this.canUndo&&this.#u("undo")}redo(){this.canRedo&&this.#u("redo")}async chart(){let{history:e}=this.#r;return e?bn(e,performance.now()+os):this.ask({kind:"chart"})}ask(e){let o=this.#c.ask(e);return this.#d(),o}step(){this.setView({playing:!1}),this.#s.step()}back(){this.setView({playing:!1}),this.#s.back()}goTo(e){this.setView({playing:!1}),this.#s.goTo(e)}scrub(e){this.setView({playing:!1}),this.#s.goTo(e,{journey:!1,action:this.#o??{}})}pause(){this.#s.stop(),this.setView({playing:!1})}setView(e,o){(e.center||e.zoom)&&(this.fitRequest=0),e.playing&&(this.notice=""),this.receiveView(e),this.#e?.sendView(e,o)}tell(e){this.notice=e,this.changed.emit()}setShown(e,o){o?this.#l.set(e,o):this.#l.delete(e),this.#s.setShown(this.#l.size>0),this.#m()}receiveFrame(e){let o=ue(this.pattern);this.#r.receive(e),this.#r.asked||(this.#s.destination=null),this.#m();let n=$.playPopulation;this.view.playing&&o<=n&&ue(this.pattern)>n&&(this.pause(),this.notice=`Paused: the population has passed ${n.toLocaleString("en")} cells. Play goes on from here.`),this.#a.heard(e),e.notices>this.#t&&(this.notice=e.notice),this.#t=e.notices,this.#d(),this.changed.emit()}receiveReply(e){this.#c.hear(e)}reconnect(){this.#c.abandon("The connection to Python was lost. Try again.")}receiveView(e){let o=this.view.playing&&e.playing===!1,n=!this.view.playing&&e.playing,r=this.view.playing&&(e.speed??1/0)<this.view.speed;this.view={...this.view,...e},(o||r||e.playing)&&this.#s.stop(),n&&this.#s.beginRun(),o&&this.#a.flush(),this.changed.emit()}receiveFitRequest(e){this.fitRequest=e,this.changed.emit()}loseKernel(){this.#e=null,this.orphaned=!0,this.#r.goAlone(),this.#a.stop(),this.#d(),this.destination!==null&&this.goTo(this.destination),this.changed.emit()}close(){this.#l.clear(),this.#s.setShown(!1),this.#a.stop()}#u(e){this.pause(),this.#p([{kind:e}],{urgent:!0})}#h(){performance.now()<this.#i+ts||(this.#i=performance.now(),this.#e?.isGone()&&this.loseKernel())}#d(){let e=this.#e;if(!e)this.#c.abandon(ns);else if(this.running||!this.#r.waiting)try{this.#c.send(o=>e.sendQuestion(o))}catch{this.loseKernel()}}#m(){if(!this.pattern.remote||this.#l.size===0)return;let e=[...this.#l.values()],o=r=>Math.ceil(Math.max(...e.map(i=>i[r]))),n=[o("width"),o("height")];`${n}`!==this.#n&&this.#e?.sendSize(n),this.#n=`${n}`}#p(e,o){try{this.#r.submit(e,this.#o??o.action,o.predict)}catch(n){return this.tell(`${o.refusal??"That was refused"}: ${n.message}.`),!1}return this.#a.edited(o),this.changed.emit(),!0}};function f(t,e={},...o){let n=document.createElement(t);return S(n,e),n.append(...o),n}function D(t,e,...o){let n=document.createElementNS("http://www.w3.org/2000/svg",t);return S(n,e),n.append(...o),n}function S(t,e){for(let[o,n]of Object.entries(e)){let r=n===!0?"":`${n}`;n===void 0||n===!1?t.removeAttribute(o):t.getAttribute(o)!==r&&t.setAttribute(o,r)}}function E(t,e){t.textContent!==e&&(t.textContent=e)}function vn(t){for(let e of t)try{e.update()}catch(o){reportError(o)}}function kn(t,e,o){let n=t.querySelector(":focus");if(o(),!n||n===e)return;t.querySelector(":focus")?.getClientRects().length||e.focus({preventScroll:!0})}function I(t,e,...o){let n=f("button",{type:"button",...t},...o);return n.addEventListener("click",e),n}function $e(t,e){S(t,{"aria-disabled":e?void 0:"true"})}function Ve(t,e,o){let n=a=>o.allows?.(a)??!0,r=e.map(([a,l,c])=>I({title:c},()=>n(a)&&o.set(a),l)),i=()=>{e.forEach(([a],l)=>{S(r[l],{"aria-pressed":`${a===o.get()}`}),$e(r[l],n(a))})};return{element:f("span",{class:"choice",role:"group","aria-label":t},...r),update:i}}function B(){let t;return(...e)=>{let o=!t||e.some((n,r)=>n!==t?.[r]);return t=e,o}}var _=(t,e,o)=>Math.min(Math.max(t,e),o);function V({center:t,zoom:e,width:o,height:n},[r,i]){let s=(a,l)=>{let c=Math.floor(a);return c+Math.floor(a-c+l/e)};return[s(t[0],r-o/2),s(t[1],n/2-i)]}var F=({center:t,zoom:e,width:o},n)=>o/2+(n-t[0])*e,G=({center:t,zoom:e,height:o},n)=>o/2-(n-t[1])*e;function le(t){return[...V(t,[0,t.height]),...V(t,[t.width,0])]}function he({center:t,zoom:e},o,n){let r=_(t[0]-o/e,-4503599627370496,4503599627370496),i=_(t[1]+n/e,-4503599627370496,4503599627370496);return{center:[r,i],zoom:e}}function pt(t,e,o){let n=_(t.zoom*e,$.zoom[0],$.zoom[1]),r=o?o[0]-t.width/2:0,i=o?o[1]-t.height/2:0,s=1-n/t.zoom;return he({center:t.center,zoom:n},r*s,i*s)}function Oe(t){let{grid:e}=t.rule,o=[e?.width,e?.height].map(i=>i&&i<=$.fit.gridSide);if(!e||!o.some(Boolean))return zt(t);let n=zt(t)??[0,0,0,0],r=i=>(o[i%2]?e.bounds:n)[i];return[r(0),r(1),r(2),r(3)]}function fe(t,{width:e,height:o},n=$.fit.zoom){if(!t)return{center:[0,0],zoom:$.fit.emptyZoom};let[r,i,s,a]=t,l=s-r+1,c=a-i+1,{margin:d}=$.fit,p=Math.min(d*e/l,d*o/c,n);return{center:[r+l/2,i+c/2],zoom:p>=2?Math.floor(p):Math.max(p,$.zoom[0])}}function ze(t,[e,o]){let[n,r,i,s]=le(t);return e-1>=n&&e+1<=i&&o-1>=r&&o+1<=s?null:{center:[e+.5,o+.5],zoom:t.zoom}}function Sn(t,e){let o=e[0]-t[0],n=e[1]-t[1],r=Math.max(Math.abs(o),Math.abs(n));return Array.from({length:r},(i,s)=>{let a=(s+1)/r;return[t[0]+Math.round(o*a),t[1]+Math.round(n*a)]})}function rs(t,e,o){let{width:n,height:r,zoom:i}=t,s=new Map,a=(p,u,m)=>{let h=p-n/2,g=u-r/2;if(Math.abs(h)<n/2+m&&Math.abs(g)<r/2+m)return;let b=Math.round(Math.atan2(g/r,h/n)*4/Math.PI)&7,y=s.get(b);(!y||h*h+g*g<y[0]**2+y[1]**2)&&s.set(b,[h,g])};if(o){let{left:p,bottom:u,columns:m,shift:h,densities:g}=o,b=2**h;for(let[y,w]of g.entries()){if(w===0)continue;let v=(p+y%m+.5)*b,x=(u+Math.floor(y/m)+.5)*b;a(F(t,v),G(t,x),b*i/2)}}let l=32*i;for(let p of e.tiles.values()){let u=F(t,p.x*32),m=G(t,p.y*32);if(u>=0&&u+l<=n&&m<=r&&m-l>=0)continue;u>n+l||u<-2*l||m<-l||m>r+2*l||l<16?a(u+l/2,m-l/2,0):ae(p,(g,b)=>a(u+(g+.5)*i,m-(b+.5)*i,i/2))}let c=([p,u],[m,h])=>Math.abs(Math.atan2(p*h-u*m,p*m+u*h)),d=[...s.values()];return d.filter((p,u)=>d.slice(0,u).every(m=>c(p,m)>.25))}function $n({context:t,camera:e,palette:o,ratio:n},{cells:r,remote:i}){let s=13*n;for(let[a,l]of rs(e,r,i?.pictures[0])){let c=Math.min((e.width/2-s)/Math.abs(a),(e.height/2-s)/Math.abs(l));t.save(),t.translate(e.width/2+a*c,e.height/2+l*c),t.rotate(Math.atan2(l,a)),t.scale(n,n);let d=new Path2D("M8 0L-6 6.5L-3 0L-6 -6.5Z");t.lineJoin="round",t.lineWidth=4,t.strokeStyle=o.paper,t.stroke(d),t.fillStyle=o.born,t.fill(d),t.restore()}}var je="system-ui, sans-serif",Ee=8,ce=24;function Zt({camera:t,ratio:e}){return t.zoom>=Ee*e?Math.max(1,Math.floor(e)):0}function te(t,[e,o]){let{camera:n}=t,r=Zt(t),i=Math.round(F(n,e))+r,s=Math.round(G(n,o+1))+r;return[i,s,Math.round(F(n,e+1))-i,Math.round(G(n,o))-s]}function oe(t,e,o,n,r=n){let{context:i}=t,[s,a]=te(t,n),[l,c,d,p]=te(t,r),u=Math.round(o*t.ratio);i.strokeStyle=e,i.lineWidth=u,i.strokeRect(s+u/2,a+u/2,l+d-s-u,c+p-a-u)}function En(t){let{context:e,camera:o,palette:n}=t,r=Zt(t);if(r===0)return;let[i,s,a,l]=le(o),c=p=>e.fillRect(Math.round(F(o,p)),0,r,o.height),d=p=>e.fillRect(0,Math.round(G(o,p)),o.width,r);e.fillStyle=n.grid;for(let p=i;p<=a;p++)c(p);for(let p=s;p<=l;p++)d(p);e.fillStyle=n.axis,i<=0&&a>=0&&c(0),s<=0&&l>=0&&d(0)}function Mn(t,e){let{context:o,camera:n,palette:r,ratio:i}=t,[s,a,l,c]=le(n),d=w=>`${w}`.replace("-","\u2212"),p=e*i;o.font=`${p}px ${je}`,o.textAlign="center",o.textBaseline="middle";let u=(...w)=>Math.max(...w.map(v=>o.measureText(d(v)).width))+.6*p,m=Math.round(u(a,c)),h=Math.round(n.height-1.5*p),g=(h+n.height)/2;o.fillStyle=r.paper,o.fillRect(0,0,m,h),o.fillRect(0,h,n.width,n.height),o.fillStyle=r.quiet;let b=u(s,l),y=Math.ceil(b/n.zoom);for(let w=s;w<=l;w++){let v=F(n,w)+n.zoom/2;v>m+b/2&&v<n.width-1.2*p-b/2&&w%y===0&&o.fillText(d(w),v,g)}for(let w=a;w<=c;w++){let v=G(n,w)-n.zoom/2;v>2*p&&v<h-p/2&&o.fillText(d(w),m/2,v)}o.font=`italic 600 ${p}px ${je}`,o.fillText("x",n.width-.7*p,g),o.fillText("y",m/2,.8*p)}var is=4,Cn=.55;function ne(t,e,o){if(t.camera.zoom<is){ss(t,Tn(t,e),o);return}t.context.fillStyle=o;for(let n of be(t,e))t.context.fillRect(...te(t,n))}function be(t,e){let[o,n,r,i]=le(t.camera),s=[];for(let a of Tn(t,e))ae(a,(l,c)=>{let d=a.x*32+l,p=a.y*32+c;d>=o&&d<=r&&p>=n&&p<=i&&s.push([d,p])});return s}function Tn({camera:t},e){let[o,n,r,i]=le(t).map(s=>Math.floor(s/32));return[...e.tiles.values()].filter(({x:s,y:a})=>s>=o&&s<=r&&a>=n&&a<=i)}function Xt(t){let e=Number.parseInt(t.slice(1),16),o=e>>16|e&65280|(e&255)<<16;return n=>o|Math.min(1,Cn+(1-Cn)*n)*255<<24}var ut;function ss(t,e,o){let{width:n,height:r,zoom:i}=t.camera;(ut?.image.width!==n||ut.image.height!==r)&&(ut={canvas:Object.assign(document.createElement("canvas"),{width:n,height:r}),image:new ImageData(n,r),counts:new Float32Array(n*r)});let{canvas:s,image:a,counts:l}=ut;l.fill(0);for(let u of e)as(t,u,l);let c=Xt(o),d=Math.min(1,i*i),p=new Uint32Array(a.data.buffer).fill(0);for(let u=0;u<l.length;u++)l[u]>0&&(p[u]=c(l[u]*d));s.getContext("2d")?.putImageData(a,0,0),t.context.drawImage(s,0,0)}function as({camera:t},e,o){let{width:n,height:r,zoom:i}=t,s=F(t,e.x*32),a=G(t,e.y*32),l=(c,d,p)=>{c>=0&&c<n&&d>=0&&d<r&&(o[d*n+c]+=p)};if(i*32<1){let c=e.rows.reduce((d,p)=>d+K(p),0);l(Math.floor(s),Math.floor(a),c)}else i<=1?ae(e,(c,d)=>{l(Math.floor(s+(c+.5)*i),Math.floor(a-(d+.5)*i),1)}):ae(e,(c,d)=>{let[p,u]=[Math.round(s+c*i),Math.round(s+(c+1)*i)],m=Math.round(a-d*i);for(let h=Math.round(a-(d+1)*i);h<m;h++)for(let g=p;g<u;g++)l(g,h,1)})}var ls=.16,[Pn,Jt,cs]=[2,5,48];function An(t,e){let{context:o,camera:n,palette:r,ratio:i}=t,[s,a,l,c]=e.bounds,d=Math.round(Pn*i),p=(P,C)=>Math.round(_(P,-9*d,C+9*d)),[u,m]=[s,l+1].map(P=>p(F(n,P),n.width)),[h,g]=[c+1,a].map(P=>p(G(n,P),n.height));o.save();let b=new Path2D;b.rect(0,0,n.width,n.height),b.rect(u,h,m-u,g-h),o.fillStyle=r.paper,o.fill(b,"evenodd"),o.fillStyle=r.quiet,o.globalAlpha=ls,o.fill(b,"evenodd"),o.globalAlpha=1;let y=e.kind!=="plane";o.strokeStyle=r.quiet,o.lineWidth=d,y&&o.setLineDash([3*d,2*d]);let[w,v]=[u-d/2,h-d/2],[x,M]=[m-u+d,g-h+d];if(o.strokeRect(w,v,x,M),o.setLineDash([]),y&&Math.min(x,M)>=cs*i){let[P,C]=[w+x/2,v+M/2],we=e.kind==="sphere";mt(t,P,v,0,1),mt(t,P,v+M,e.twists[0]?2:0,we?2:1),mt(t,w,C,1,we?1:2),mt(t,w+x,C,e.twists[1]?3:1,2)}o.restore()}function mt(t,e,o,n,r){let{context:i,ratio:s}=t;i.save(),i.translate(e,o),i.rotate(n*Math.PI/2),i.scale(Jt*s,Jt*s),i.lineWidth=Pn/Jt,i.stroke(new Path2D(r===1?"M-.5 -1l1 1l-1 1":"M-1.1 -1l1 1l-1 1M.1 -1l1 1l-1 1")),i.restore()}function Ln({left:t,bottom:e,columns:o,rows:n,shift:r}){let i=2**r;return[t*i,e*i,(t+o)*i-1,(e+n)*i-1]}var ds=.25,Rn=new WeakMap;function In(t,{window:e,pictures:o},n){let{context:r,camera:i}=t,[s,a]=o,l=e??(a&&Ln(a));if(a&&Bn(t,a,n),!s||!l)return;r.save();let c=new Path2D;c.rect(0,0,i.width,i.height),c.rect(...ps(t,l)),r.clip(c,"evenodd"),r.globalAlpha=ds,Bn(t,s,n),r.restore()}function ps({camera:t},[e,o,n,r]){let[i,s]=[e,n+1].map(c=>_(F(t,c),0,t.width)),[a,l]=[r+1,o].map(c=>_(G(t,c),0,t.height));return[i,a,s-i,l-a]}function Bn(t,e,o){let{context:n,camera:r}=t,{left:i,bottom:s,columns:a,rows:l,shift:c}=e,d=2**c,[p,u,m,h]=le(r).map(C=>Math.floor(C/d)),[g,b]=[p,m+1].map(C=>_(C,i,i+a)),[y,w]=[u,h+1].map(C=>_(C,s,s+l));if(g===b||y===w)return;let[v,x]=[g,b].map(C=>Math.round(F(r,C*d))),[M,P]=[w,y].map(C=>Math.round(G(r,C*d)));n.imageSmoothingEnabled=d*r.zoom<1,n.drawImage(us(e,o),g-i,s+l-w,b-g,w-y,v,M,Math.max(1,x-v),Math.max(1,P-M))}function us(t,e){let o=Rn.get(t);if(o?.colour===e)return o.canvas;let{columns:n,rows:r,densities:i}=t,s=new ImageData(n,r),a=new Uint32Array(s.data.buffer),l=Xt(e);for(let d=0;d<r;d++)for(let p=0;p<n;p++){let u=i[d*n+p];u>0&&(a[(r-1-d)*n+p]=l(u/255))}let c=Object.assign(document.createElement("canvas"),{width:n,height:r});return c.getContext("2d")?.putImageData(s,0,0),Rn.set(t,{colour:e,canvas:c}),c}function W(t,e,o){let{context:n,camera:r,palette:i}=t,s=e.background&&!o;n.fillStyle=s?i.live:i.paper,n.fillRect(0,0,r.width,r.height),n.globalAlpha=s?.3:1,En(t),n.globalAlpha=1;let a=s?i.paper:i.live;e.remote&&In(t,e.remote,a),ne(t,e.cells,a),e.rule.grid&&An(t,e.rule.grid)}function On({rule:t}){return t.nextBackground(!1)&&!t.nextBackground(!0)}var ms=5,Qt=(t,e)=>Math.hypot(t[0]-e[0],t[1]-e[1]);function zn(t,e){let{session:o}=e,n=new Map,r=null,i=c=>{let d=t.getBoundingClientRect();return[(c.clientX-d.left)*e.size.width/d.width,(c.clientY-d.top)*e.size.height/d.height]},s=(c,d)=>{let p=c.filter(u=>J(o.pattern,u));p.length>0&&o.edit(ke(p,d))},a=c=>{let d=V(e.camera,c),p=!q(o.pattern,...d);return s([d],p),e.panel&&J(o.pattern,d)&&e.set({picked:d}),{kind:"paint",last:c,alive:p}};t.addEventListener("pointerdown",c=>{t.setPointerCapture(c.pointerId);let d=i(c);n.set(c.pointerId,d),e.set({pointer:d});let p=c.button===0&&!c.shiftKey&&!e.moving,u=p&&!e.panel?.picks()&&e.camera.zoom>=1?"paint":"pan";if(n.size>1)r={kind:"pan"};else if(e.placing){let m=p&&c.pointerType==="touch";r={kind:"press",at:d,drag:m?"carry":"pan",clicks:p}}else u==="paint"&&c.pointerType!=="touch"?r=a(d):r={kind:"press",at:d,drag:u,clicks:p}}),t.addEventListener("pointermove",c=>{let d=i(c),p=n.get(c.pointerId);if(e.set({pointer:d}),c.pointerType!=="touch"&&e.placing?.hover(V(e.camera,d)),!(!p||!r)){if(r.kind==="press"){if(Qt(d,r.at)<ms)return;r.drag==="paint"?r=a(r.at):r=r.drag==="carry"?{kind:"carry"}:{kind:"pan"}}if(n.set(c.pointerId,d),r.kind==="pan"){let u=[...n].find(([m])=>m!==c.pointerId)?.[1];hs(e,p,d,u)}else if(r.kind==="carry"){let[u,m]=[p,d].map(h=>V(e.camera,h));e.placing?.moveBy([m[0]-u[0],m[1]-u[1]])}else if(r.kind==="paint"&&e.camera.zoom>=1){let u=c.getCoalescedEvents?.()??[],m=[r.last,...u.map(i),d].map(h=>V(e.camera,h));s(m.slice(1).flatMap((h,g)=>Sn(m[g],h)),r.alive),r.last=d}}});let l=c=>{n.delete(c.pointerId)&&(c.type==="pointerup"&&r?.kind==="press"&&r.clicks&&(e.placing?(e.placing.moveTo(V(e.camera,r.at)),c.pointerType!=="touch"&&e.placing.place()):e.panel?.picks()?e.pick(V(e.camera,r.at)):a(r.at)),n.size===0&&(r=null))};t.addEventListener("pointerup",l),t.addEventListener("pointercancel",l),t.addEventListener("pointerleave",()=>{e.placing?.hover(null),e.set({pointer:null})}),t.addEventListener("contextmenu",c=>c.preventDefault()),t.addEventListener("mousedown",c=>{c.preventDefault(),c.stopPropagation(),t.focus({preventScroll:!0})}),t.addEventListener("wheel",c=>{if(!c.ctrlKey&&!c.metaKey)return;c.preventDefault();let d=c.deltaY*(c.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:30);e.zoomBy(2**(-Math.sign(d)*Math.min(Math.abs(d)/60,.5)),i(c))},{passive:!1})}function hs(t,e,o,n){let[r,i]=[o[0]-e[0],o[1]-e[1]];if(!n){t.look(he(t.camera,r,i));return}let s=Math.max(Qt(o,n),1)/Math.max(Qt(e,n),1),a=[(e[0]+n[0])/2,(e[1]+n[1])/2];t.look(he(pt(t.camera,s,a),r/2,i/2))}var ht={light:{paper:"#FFFFFF",chrome:"#F6F7F9",grid:"#E6E9ED",axis:"#BCC4CE",text:"#1F2933",quiet:"#59636E",live:"#1F2933",born:"#0072B2",dying:"#D55E00",stamp:"#CC79A7",alarm:"#A84300",yellow:"#CC9A00",blue:"#3A5BDB",green:"#12A67F",red:"#C4321C"},dark:{paper:"#14181D",chrome:"#1E242B",grid:"#272E37",axis:"#48535F",text:"#E6EAF0",quiet:"#A0AAB6",live:"#E6EAF0",born:"#56B4E9",dying:"#E69F00",stamp:"#CC79A7",alarm:"#E69F00",yellow:"#E0B400",blue:"#5F74FF",green:"#22BD97",red:"#DB4528"}};var Nn="(prefers-color-scheme: dark)",bs=[['[data-jp-theme-light="false"]',"dark"],['[data-jp-theme-light="true"], .vscode-light, .vscode-high-contrast-light',"light"],['.vscode-dark, .vscode-high-contrast, .dark, [theme="dark"], [data-theme="dark"]',"dark"],['.light, [theme="light"], [data-theme="light"]',"light"]];function Dn(){let t=[document.body,document.documentElement];return bs.find(([o])=>t.some(n=>n.matches(o)))?.[1]??(matchMedia(Nn).matches?"dark":"light")}function Hn(t,e){let o=new MutationObserver(t),n=["class","theme","data-theme","data-jp-theme-light"];o.observe(document.body,{attributeFilter:n}),o.observe(document.documentElement,{attributeFilter:n}),matchMedia(Nn).addEventListener("change",t,{signal:e}),e.addEventListener("abort",()=>o.disconnect())}function _n(t,e){if(t.style.colorScheme!==e){t.style.colorScheme=e;for(let[o,n]of Object.entries(ht[e]))t.style.setProperty(`--${o}`,n)}}function Fn(t,e){let{session:o}=t,n=f("canvas",{tabindex:0,role:"application","aria-label":"Life board"}),r=n.getContext("2d",{alpha:!1});if(!r)throw new Error("This browser cannot draw on a canvas.");zn(n,t);let i=B(),s=new ResizeObserver(([{contentRect:c}])=>{let{width:d,height:p}=c;o.setShown(t,d>0&&p>0?{width:d,height:p}:null);let u=n.closest(".app"),m=i(u?.clientWidth,u?.clientHeight)&&t.large;t.set({size:{width:d,height:p},unframed:t.unframed||m&&t.panel?.frame!==void 0})});s.observe(n),e.addEventListener("abort",()=>{s.disconnect(),o.setShown(t,null)});let a=()=>{t.changed.emit(),matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change",a,{once:!0,signal:e})};return a(),{element:n,update:()=>{if(o.fitRequest||t.unframed){let{width:g,height:b}=getComputedStyle(n),y={width:Number.parseFloat(g),height:Number.parseFloat(b)};n.clientWidth>0&&n.clientHeight>0&&(t.size=y,t.fit(!1))}let c=devicePixelRatio,d=Math.round(t.size.width*c),p=Math.round(t.size.height*c);if(d===0||p===0)return;(n.width!==d||n.height!==p)&&Object.assign(n,{width:d,height:p});let{center:u,zoom:m}=t.camera,h={center:u,zoom:m*c,width:d,height:p};S(n,{"data-moving":t.moving||m<1}),gs({context:r,camera:h,ratio:c,palette:ht[t.scheme]},t)}}}function gs(t,e){let{pattern:o,view:n}=e.session;e.panel?e.panel.draw(t):W(t,o,e.showsDifference),e.placing?e.placing.draw(t):e.hovered&&!e.moving&&n.zoom>=Ee&&oe(t,t.palette.born,1.5,e.hovered),e.panel&&e.inspected&&!e.placing&&oe(t,t.palette.born,e.large?5:3,e.inspected),n.zoom>=ce&&Mn(t,e.large?Math.min(32,n.zoom*.42):11),$n(t,o)}var Gn=`.rail {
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
`;var eo={PageDown:1,PageUp:-1};var re=class extends Error{},ws=[["\x8B","compressed with gzip"],["\xFF\xFE\0\0","in UTF-32"],["\0\0\xFE\xFF","in UTF-32"]],xs={zip:"PK",xz:"\xFD7zXZ",bzip2:"BZh91AY","7-Zip":"7z\xBC\xAF"},vs=/\r\r\n|\r\n?|[\x85\u2028\u2029]/g,ks=/[\v\f\x1a\xa0\xad\u2002\u2003\u2007\u2009\u200b\u200e\u200f\u202f\u2060\u3000\ufeff]/g,Ss=/\x1b\[[0-9;]*[mK]/g,$s=/\[\/?code(?:=\w*)?\]/gi,Es=/^[ \t]*(?:```|~~~)[`~]*(?:[\w-]*[ \t]*$)?|(?<!`)`+[ \t]*$/gm,Ms=/^[ \t]*(?![ \t#!]).*?(?:\[\/?code|```|~~~)/im;function Vn(t){let o=Cs(t).replace(/(?<!\0)\0+$/,"").replace(vs,`
`).replace(ks," ").replace(Ss,de);return Ms.test(o)?o.replace($s,de).replace(Es,de):o}var de=t=>"	".repeat(t.length);function ft(t){return L(t,t.trimEnd().length,"the text ends before any cells.")}function L(t,e,o){let n=t.slice(0,e).split(`
`),r=[...n[n.length-1]].length+1;return new Error(`Line ${n.length}, column ${r}: ${o}`)}function Ne(t,e){let o=String.fromCodePoint(t.codePointAt(e)??0);return`'${o<" "?JSON.stringify(o).slice(1,-1):o}'`}function jn(t,e){let o=t.indexOf(`
`,e);return o<0?t.length:o}function Cs(t){let e=String.fromCharCode(...t.subarray(0,8));for(let[i,s]of ws)if(e.startsWith(i))throw new re(`It is ${s}.`);for(let[i,s]of Object.entries(xs))if(e.startsWith(s))throw new Error(`Files compressed with ${i} are not supported. Unpack it first.`);let o=Array.from(t.subarray(0,4),i=>+(i===0)).join(""),n=(i,s=0)=>new TextDecoder(i).decode(t.subarray(s));if(e.startsWith("\xFF\xFE")||o==="0101")return n("utf-16le");if(e.startsWith("\xFE\xFF")||o==="1010")return n("utf-16be");let r=t.subarray(0,1024).indexOf(0);if(r>=0&&t.subarray(r).some(Boolean))throw new Error(`This is binary data, not the text of a pattern: byte ${r+1} is 0.`);try{return new TextDecoder("utf-8",{fatal:!0}).decode(t)}catch{return n("windows-1252",e.startsWith("\xEF\xBB\xBF")?3:0)}}var to=["sparselife background=dead","sparselife background=live"],ie=class{constructor(e){this.text=e}text;rule;isHistory=!1;topLeft;generation=0;background;name="";#e=0;#o=0;at(e,o){this.#e=e;try{o()}catch(n){throw L(this.text,e,n.message)}}takeRule(e){let o=e.replace(/^[ \t,;"']+|(?<![ \t,;"'])[ \t,;"']+$/g,""),n=/^b[0-8]+$/i.test(o)?`${o}/S`:o;this.isHistory=/^lifehistory\s*(?::|$)/i.test(n),[this.rule,this.#o]=[Q(n),this.#e]}takeRemark(e){let[o,n]=oo(e);o==="#N"?this.name||=n.trim():this.takeComment(["#","#C","#D"].includes(o)?n:e.slice(1))}takeComment(e){let o=to.indexOf(e.toLowerCase());o>=0&&(this.background=o===1)}joinedWith(e){let{rule:o=Q("B3/S23"),generation:n,name:r}=this,i=o.grid&&!this.topLeft&&e.bounds,s=e;if(i){let[c,d]=bt(i[2]-i[0]+1,i[3]-i[1]+1);s=Re(e,[c-i[0],d-i[3]])}let a=_e(s,o.grid);if(a)throw L(this.text,this.#o,`${a}.`);let l=this.background??no(o,n);return{pattern:{cells:s,rule:o,generation:n,background:l},name:r,statesRule:!!this.rule}}};function bt(t,e){return[0-Math.floor(t/2),Math.floor(e/2)]}function oo(t){let[e]=t.split(/[ \t]/,1);return[e.toUpperCase(),t.slice(e.length+1)]}function no(t,e){return t.nextBackground(!1)&&(t.nextBackground(!0)||e%2===1)}var qn="this run goes past the limit on coordinates, \xB12^52.";function Un({text:t,start:e,stop:o,topLeft:n,isHistory:r},i){let[s,a]=Ts(t.slice(e,o),r),[l,c]=n,d=0,p=-1;for(let u=e;u<o;u++){let m=t[u];if(m===" "||m===`
`||m==="	")continue;if(m>="0"&&m<="9"){if(p<0&&([d,p]=[0,u]),+m>2*4503599627370496-10*d)throw L(t,p,qn);d=10*d+ +m;continue}let h=a.includes(m);if(!h&&m!=="$"&&!s.includes(m))throw Ps(t,u);if(p<0&&([d,p]=[1,u]),d===0)throw L(t,p,"a count cannot be 0.");if(h){if(!Y([l+(d-1),c]))throw L(t,p,qn);i.add(l,c,d)}m==="$"?[l,c]=[n[0],c-d]:l+=d,p=-1}if(p>=0)throw L(t,p,"this count has no b, o or $ after it.");return n[1]-c+1}function Kn(t,[e,o]){let n=[],r=(a,l)=>{a>0&&n.push(a>1?a+l:l)},[i,s]=[e,o];for(let a=0;a<t.length;){let[l,c]=t[a],d=1;for(;t[a+d]?.[0]===l+d&&t[a+d][1]===c;)d++;r(s-c,"$"),r(l-(c===s?i:e),"b"),r(d,"o"),[i,s,a]=[l+d,c,a+d]}return`${n.join("")}!`.match(/.{0,69}[bo$!]/g)??[]}function Ts(t,e){return e?[".bBD","oACE"]:t.includes("A")?[".b","oA"]:[".bB","oOxXyY"]}function Ps(t,e){let o="BCDEF".includes(t[e])?"is a state that is neither dead nor alive.":"does not belong in RLE, which has counts, b (dead), o (live), $ and !.";return L(t,e,`${Ne(t,e)} ${o}`)}var ge=class{constructor(e){this.room=e}room;#e=[];#o=new Set;#n=0;add(e,o,n=1){let{cells:r,tiles:i}=this.room;if(this.#n+=n,this.#n>r)throw new re(`It has more than ${r.toLocaleString("en")} cells.`);if(this.#o.add(N(Math.floor(e/32),Math.floor(o/32))).size>i){let s=i.toLocaleString("en");throw new re(`Its cells lie in more than ${s} squares of 32 \xD7 32.`)}this.#e.push([e,o,n])}get cells(){return T.of(this.#t())}*#t(){for(let[e,o,n]of this.#e)for(let r=0;r<n;r++)yield[e+r,o]}};var As=/^\s*x\s*=\s*(\d{1,30})[\s,;]*y\s*=\s*(\d{1,30})[\s,;]*(?:rule\s*=\s*(.*))?/i,Wn=/^[ \t]*#.*/gm,Ls=/^[ \t]*(?:[\dbo$]+!|[\dbo]*\$[\dbo$]*[ \t]*$)/im,ro=/^#[PR]\s*([-+]?\d{1,20})[\s,]+([-+]?\d{1,20})$/i,Rs=/\b(Pos|Gen)\s*=\s*([^\s,]*(?:\s*,\s*[-+\d]\S*)?)/gi;function qe(t,e){let{header:o,start:n}=Bs(t),r=t.replace(Wn,de),i=r.indexOf("!",n),s=i<0?t.length:i,a=r.slice(n).search(/[^ \t\n]/),l=a<0?1/0:n+a,c=new ie(t);for(let b of t.matchAll(Wn)){let y=t.indexOf("#",b.index);if(y>s)break;c.at(y,()=>Os(c,b[0].trim(),y>l))}o?.rule&&c.at(n-o.rule.length,()=>c.takeRule(o.rule));for(let b of t.slice(s+1).trim().split(`
`))c.takeComment(b.replace(/^[ \t]*#[CD] /i,"").trimEnd());let{width:d=0,height:p=0}=o??{};if(a<0&&(!o||d*p>0))throw ft(t);if(!o&&l===i)throw L(t,s,"this ! ends the pattern before any cells.");o&&c.rule?.grid&&(c.topLeft??=Is(c.rule.grid,d,p));let u=new ge(e),{topLeft:m=[0,0],isHistory:h}=c,g=Un({text:r,start:n,stop:s,topLeft:m,isHistory:h},u);if(i<0&&d>0&&g<p){let[b,y]=[g,p].map(v=>v.toLocaleString("en")),w=`the text is cut short in row ${b} of the header's ${y}.`;throw L(t,t.trimEnd().length,`${w} If it is whole, end it with !.`)}return c.joinedWith(u.cells)}function Yn({cells:t,rule:e,generation:o,background:n}){let[r,i,s,a]=t.bounds??[0,1,-1,0],l=[];(r||a||o||e.grid)&&l.push(`#CXRLE Pos=${r},${-a}${o?` Gen=${o}`:""}`),n!==no(e,o)&&l.push(`#C ${to[+n]}`);let[c,d]=[s-r,a-i].map(p=>BigInt(p)+1n);return l.push(`x = ${c}, y = ${d}, rule = ${ee(e)}`),`${l.concat(Kn(t.list(),[r,a])).join(`
`)}
`}function io(t){let e=t.search(/^[ \t]*x[ \t]*=/im);return e<0||Ls.test(t.slice(0,e))?-1:e}function Bs(t){let e=io(t);if(e<0)return{start:0};let o=jn(t,e),[n="",r,i,s]=As.exec(t.slice(e,o))??[];if(e+n.length<o)throw L(t,e+n.length,"a header is a line such as 'x = 3, y = 3, rule = B3/S23'.");return{header:{width:+r,height:+i,rule:s},start:o}}function Is(t,e,o){let n=(r,i)=>r>0&&r<=(i||r);return n(e,t.width)&&n(o,t.height)?bt(e,o):bt(t.width,t.height)}function Os(t,e,o){let[n,r]=oo(e);if(ro.test(e)){if(o)throw new Error("a position cannot come after the first cells.");t.topLeft=Zn(e)}else{if(n==="#P")throw new Error("#P takes two integers, as in '#P -5 7'.");if(n==="#CXRLE")for(let[,i,s]of r.matchAll(Rs))zs(t,i,s);else/^#R(?:[BS]?\d*\/[BS]?\d*)?$/.test(n)?t.takeRule(e.slice(2)):t.takeRemark(e)}}function zs(t,e,o){let n=`'${o.slice(0,40)}'`;if(e.toLowerCase()==="gen"){if(!/^\d{1,30}$/.test(o))throw new Error(`Gen= takes a whole number, not ${n}.`);if(!Number.isSafeInteger(+o))throw new Error("generations reach 2^53 - 1.");t.generation=+o}else if(ro.test(`#P${o}`))t.topLeft=Zn(`#P${o}`);else throw new Error(`Pos= takes two integers, as in 'Pos=-5,7', not ${n}.`)}function Zn(t){let[,e,o]=ro.exec(t)??[],n=[+e,0-+o];if(!Y(n))throw new Error("this position is past the limit on coordinates, \xB12^52.");return n}var so=/x([spq])(\d{1,9})_/i,Ns=1e5;function Xn(t,e){let[o="",n,r]=so.exec(t)??[],i=t.indexOf(o)+o.length,s=t.slice(i).trimEnd(),[a]=s.split("/",1);if(a.length>Ns)throw new Error("An apgcode may have at most 100,000 characters.");if(!a.trim())throw L(t,i,"the apgcode ends before any cells.");let l=a.search(/(?<=\s)\S/);if(l>=0)throw L(t,i+l,"only one apgcode can be read, in one piece.");let c=new ie(t);c.name=(o+a).trim();let d=a.length+1;a!==s&&c.at(i+d,()=>c.takeRule(s.slice(d)));let p=new ge(e),[u,m]=[0,0];for(let{0:g,index:b}of a.matchAll(/y[0-9a-z]|\S/gi)){let y=Number.parseInt(g.slice(-1),36);if(g.length===2)u+=4+y;else if(y===35)[u,m]=[0,m-5];else if(y===32||y===33)u+=y-30;else if(y<32){for(let w=0;w<5;w++)y>>w&1&&p.add(u,m-w);u++}else{let w=y===34?"needs a digit or a letter after it":"is not 0-9 or a-z";throw L(t,i+b,`${Ne(a,b)} in an apgcode ${w}.`)}}let{cells:h}=p;if(/s/i.test(n)&&+r!==h.population){let[g,b]=[+r,h.population].map(w=>w.toLocaleString("en")),y=`the apgcode promises ${g} cells, but has ${b}.`;throw L(t,i-r.length-1,y)}return c.joinedWith(h)}var Jn=/^[ \t]*[!#].*/gm,Ds=/[^.*OoXx \t\n]|(?<=\S)[ \t]+(?=\S)/;function ao(t,e){let o=new ie(t),n=(t.match(Jn)??[]).map(s=>s.trim());for(let s of n)s[0]==="#"?o.takeRemark(s):o.takeComment(s.replace(/^! ?/,"")),o.name||=/^!\s*name\s*:(.*)/i.exec(s)?.[1].trim()??"";Hs(t,t.replace(Jn,de));let r=t.replace(/^[ \t]*[!#].*\n?/gm,"");n.length>0&&!/\S[ \t]*\n[ \t]*\S/.test(t)&&(r=r.replace(/\n[ \t]*\n/g,`
`));let i=new ge(e);for(let[s,a]of r.trim().split(`
`).entries())for(let l of a.trim().matchAll(/[^.]+/g))i.add(l.index,0-s,l[0].length);return o.joinedWith(i.cells)}function Hs(t,e){if(!e.trim())throw ft(t);let o=e.search(Ds);if(o>=0)throw L(t,o,`${Ne(e,o)} does not belong in a row, which has . (dead) and O or * (live).`);if(e.includes("."))return;let n;for(let r of e.matchAll(/^[ \t]*\S/gm)){let i=/^\t*( *)/.exec(r[0])?.[1];if(n??=i,i!==n)throw L(t,r.index,"these spaces could be indentation or dead cells. Write dead cells as dots.")}}var _s=2**16,Fs=[[/^[ \t]*#MCell/im,"MCell files are not supported. Golly can save one as RLE."],[/^local \w+ *= *golly *\(|^(?:import|from) (?:golly|glife)\b/im,"this is a Golly script, not a pattern. Run it in Golly, and save the result as RLE."],[/^\s*(?:<!doctype html|<html)/i,"this is a web page, not a pattern. Copy the pattern out."],[/^\s*\{\\rtf/i,"this is rich text (RTF). Save it as plain text."],[/^\s*@RULE/i,"this is a Golly rule table, not a pattern."],[/^\s*(?:yl\d+|ov|zz)_\w+\s*$/i,"this kind of apgcode holds no cells; xs, xp and xq do."]],Gs={macrocell:/^[ \t]*\[M2\]/im,"Life 1.05":/^[ \t]*#Life\s*1\.05/im,"Life 1.06":/^[ \t]*#Life\s*1\.06/im},Qn=String.raw`[-+]?\d+(?:[ \t]*[,;][ \t]*|[ \t]+)[-+]?\d+`,Vs=new RegExp(String.raw`^[ \t]*(?:[\d.*$bo]+(?:!|[ \t]*$)|${Qn}[ \t]*$)`,"im"),js=/^(?![#!.*[]|x[spq]\d+_)(?=.*?[c-np-wz])(?=(?:[^a-np-w]*[a-np-w]){2})[^$]*$/i;function er(t,e){let o=Vn(t),n=o.slice(0,_s);for(let[i,s]of Fs)if(i.test(n))throw L(o,n.search(i),s);if(io(o)>=0)return qe(o,e);for(let[i,s]of Object.entries(Gs)){let a=n.search(s);if(a>=0&&!Vs.test(n.slice(0,a)))throw gt(i)}let r=Ks(o,n);return qs(r)?.(r,e)??qe(o,e)}function qs(t){let e=/^[ \t]*([^#!\s].*)/m.exec(t),o=t.slice(0,e?.index),n=e?.[1].trimEnd()??"";if(n.search(so)===0&&!o.trim())return Xn;if(/^[ \t]*!/m.test(o))return ao;if(n.replaceAll("\u2212","-").match(`^${Qn}$`))throw gt("Life 1.06");if(/^[.*$]*\$$/.test(n)&&/\*|^[ \t]*4 \d/m.test(t))throw gt("macrocell");if(!Us(n,t.slice(o.length)))return null;if(/^[ \t]*#[PR]\b/im.test(o))throw gt("Life 1.05");return ao}function Us(t,e){return!t||/[$!]/.test(t)?!1:t.includes("*")||t.includes(".")&&/o/i.test(t)?!0:/^[.ox \t]+$/i.test(t)&&!/^[ \t]*[^#!\s].*?[$!]/m.test(e)}function Ks(t,e){let o=0;for(let n of e.split(`
`).slice(0,-1)){if(n.trim()&&!js.test(n.trim()))break;o+=n.length+1}return t.slice(0,o).replace(/.+/g,de)+t.slice(o)}var gt=t=>new re(`It is in the ${t} format.`);var De=class t{constructor(e,o){this.screen=e;this.offer=o;let{camera:n}=e,{cells:r}=o.pattern,[i,s,a,l]=r.bounds??[0,0,0,0],[c,d]=[i+Math.floor((a-i)/2),s+Math.floor((l-s)/2)];this.#e=Re(r,[-c,-d]),this.#o=V(n,[n.width/2,n.height/2])}screen;offer;#e;#o;#n=null;static begin(e,o){let{camera:n}=e,{zoom:r}=fe(o.pattern.cells.bounds,n,1/0);r<n.zoom&&e.look({center:n.center,zoom:r}),e.set({placing:new t(e,o)})}get at(){return this.#n??this.#o}hover(e){this.#n=e}moveTo(e){[this.#o,this.#n]=[e,null],this.screen.changed.emit()}moveBy([e,o]){this.moveTo([this.at[0]+e,this.at[1]+o])}nudge(e){this.moveBy(e);let o=ze(this.screen.camera,this.at);o&&this.screen.look(o)}rotate(){this.#t(([e,o])=>[o,-e])}flip(){this.#t(([e,o])=>[-e,o])}place(){let{session:e}=this.screen,[o,n]=this.at,r=this.#e.list().map(([i,s])=>[i+o,s+n]);r.every(Y)?e.edit(ke(r,!e.pattern.background))&&(e.tell(""),this.cancel()):e.tell("That was refused: it goes past the limit on coordinates, \xB12^52.")}cancel(){this.screen.set({placing:null})}draw(e){let{camera:o,context:n,palette:r}=e,i=[o.center[0]-this.at[0],o.center[1]-this.at[1]],s={...e,camera:{...o,center:i}},[a,l,c,d]=this.#e.bounds??[0,0,0,0];n.globalAlpha=.8,ne(s,this.#e,r.born),n.globalAlpha=1,n.setLineDash([4*e.ratio,3*e.ratio]),oe(s,r.born,1,[a,d],[c,l]),n.setLineDash([])}#t(e){this.#e=T.of(this.#e.list().map(e)),this.screen.changed.emit()}};var Ws=1e5,tr=`The board takes at most ${$.fileBytes/1e6} MB. In Python, sl.read takes more.`;function yt(t,e){t.session.edit(hn(e))&&(rr(t),t.fit())}async function wt(t,e){try{if(e.size>$.fileBytes)throw new RangeError(tr);let o=new Uint8Array(await e.arrayBuffer()),n=or(t,o);n?yt(t,n.pattern):nr(t,o)}catch(o){t.session.tell(`${e.name} was not opened. ${o.message}`)}}function xt(t,e){let{session:o}=t,n=new TextEncoder().encode(e);if(n.length>$.fileBytes)throw new RangeError(tr);let r=!o.pattern.remote&&o.pattern.cells.population===0,i=or(t,n);if(!i){if(r)nr(t,n);else throw new Error("Only Python can read this, in place of the board. Clear the board first.");return}let{pattern:s,name:a,statesRule:l}=i,c=()=>yt(t,s);if(r&&(l||s.rule.equals(o.pattern.rule)))c();else{if(s.cells.population===0)throw new Error("This pattern has no cells.");o.tell(""),De.begin(t,{name:a||"Pasted pattern",pattern:s,open:c})}}function or({session:t},e){try{let o=t.hasKernel?Ws:$.playPopulation;return er(e,{cells:o,tiles:$.playTiles})}catch(o){if(!(o instanceof re))throw o;if(t.hasKernel)return null;throw new Error(`${o.message} With no kernel, the board reads RLE, plaintext and apgcodes. Gzip, macrocell, Life 1.05, Life 1.06 and larger patterns need Python.`)}}function nr(t,e){t.session.edit(fn(e))&&(rr(t),t.set({toast:{text:"Sent to Python to read"}}))}function rr(t){t.session.setView({playing:!1}),t.session.tell(""),t.set({placing:null})}var Ys=6e4;function ir(t){let e=f("input",{type:"file"});e.addEventListener("change",()=>e.files?.[0]&&wt(t,e.files[0])),e.click()}async function sr(t){let e="";try{e=await navigator.clipboard.readText()}catch{}e.trim()?co(t,e):t.set({sheet:{kind:"paste"}})}function lo({session:t}){return t.pattern.remote?(t.tell('This pattern is too large for the page to hold. In Python: life.save("board.mc").'),null):Yn(t.pattern)}async function ar(t){let e=lo(t);if(e!==null)try{await navigator.clipboard.writeText(e),ur(t)}catch{t.set({sheet:{kind:"copy",text:e,why:"This page may not use the clipboard."}})}}function lr(t){let{pattern:e}=t.session,o=lo(t);if(o===null)return;let n=URL.createObjectURL(new Blob([o],{type:"application/octet-stream"}));f("a",{href:n,download:`generation-${e.generation}.rle`}).click(),setTimeout(()=>URL.revokeObjectURL(n),Ys),parent!==window&&t.set({sheet:{kind:"copy",text:o,why:"If no download began, this page forbids it."}})}function cr(t,e,o){let n=(r,i)=>{let s=a=>{!a.clipboardData||!Zs(t,r)||(a.preventDefault(),a.stopPropagation(),i(a.clipboardData))};addEventListener(r,s,{capture:!0,signal:o})};n("copy",r=>{let i=lo(e);i!==null&&(r.setData("text/plain",i),ur(e))}),n("paste",r=>{let i=r.getData("text/plain");r.files.length>0&&!i.includes(`
`)?wt(e,r.files[0]):co(e,i)})}function dr(t,e){let o=(n,r)=>t.addEventListener(n,i=>{let s=i.dataTransfer,a=s?.types.includes("text/plain")&&!pr(i.target);!s||!(a||s.types.includes("Files"))||(i.preventDefault(),i.stopPropagation(),s.dropEffect="copy",t.toggleAttribute("data-dropping",n!=="drop"),r?.(s))});o("dragenter"),o("dragover"),o("drop",n=>{n.files.length>1?e.session.tell("Drop one file at a time."):n.files.length===1?wt(e,n.files[0]):co(e,n.getData("text/plain"))}),t.addEventListener("dragleave",()=>t.removeAttribute("data-dropping"))}function Zs(t,e){let{activeElement:o,host:n}=t.getRootNode();return o instanceof HTMLCanvasElement?!0:pr(o)||t.querySelector("dialog[open]")||e==="copy"&&getSelection()?.toString()?!1:o!==null||n.parentNode===document.body&&!document.body.matches(":focus-within")}function pr(t){return t instanceof Element&&t.matches("textarea, input[type='text']")}function co(t,e){try{xt(t,e)}catch(o){t.session.tell(`Nothing was pasted. ${o.message}`)}}function ur(t){t.set({toast:{text:"Copied as RLE"}})}function Ue(t){let{session:e}=t,o=e.running,n=t.scheme==="dark"?"light":"dark",r=i=>({pressed:e.view.panel===i,run:()=>{e.view.panel===i?e.setView({panel:null}):i==="explain"?e.setView({panel:i,playing:!1}):e.setView({panel:i})}});return{explain:{label:"Explain",icon:"explain",keys:["e"],tip:"Explain how the next generation is computed",...r("explain")},rule:{label:"Rule",icon:"rule",keys:["u"],tip:"See and edit the rule",...r("rule")},patterns:{label:"Patterns",icon:"patterns",keys:["p"],tip:"Find a classic pattern, and place it",...r("patterns")},open:{label:"Open",icon:"open",keys:["o"],tip:"Open a pattern file in place of the board",run:()=>ir(t)},paste:{label:"Paste",icon:"paste",keys:[],tip:"Paste RLE, plaintext or an apgcode (Ctrl/\u2318-V)",run:()=>sr(t)},copy:{label:"Copy as RLE",icon:"copy",keys:[],tip:"Copy the board as RLE (Ctrl/\u2318-C)",run:()=>ar(t)},download:{label:"Download",icon:"download",keys:[],tip:"Download the board as an RLE file",run:()=>lr(t)},large:{label:t.large?"Leave full screen":"Full screen",icon:t.large?"shrink":"enlarge",keys:["l"],run:()=>t.set({large:!t.large,unframed:!0})},play:{label:o?"Pause":"Play",icon:o?"pause":"play",keys:[" "],run:()=>o?e.pause():e.setView({playing:!0})},step:{label:"Step",icon:"step",keys:["n"],tip:"Step one generation",run:()=>e.step()},goTo:{label:"Go to generation",icon:"goTo",keys:["g"],run:()=>t.goTo.emit()},reset:{label:"Reset",icon:"reset",keys:["r"],tip:"Reset to the pattern as last set or edited",run:()=>e.edit([{kind:"reset"}])},move:{label:"Move",icon:"move",keys:["m"],tip:"Drag to move the view, as Shift-drag does",pressed:t.moving,run:()=>t.set({moving:!t.moving})},zoomOut:{label:"Zoom out",icon:"zoomOut",keys:["-","_"],run:()=>t.zoomBy(1/2)},zoomIn:{label:"Zoom in",icon:"zoomIn",keys:["+","="],run:()=>t.zoomBy(2)},fit:{label:"Fit",icon:"fit",keys:["f"],tip:"Fit every cell in view",run:()=>t.fit()},soup:{label:"Random soup",icon:"soup",keys:[],run:()=>t.soup()},clear:{label:"Clear",icon:"clear",keys:[],run:()=>e.edit([{kind:"clear"}])},theme:{label:n==="dark"?"Dark theme":"Light theme",icon:"theme",keys:[],run:()=>e.setView({theme:n})}}}function mr({keys:[t]}){return t===" "?"Space":(t??"").replace(/^./,e=>e.toUpperCase())}var Xs={play:["","M4.5 2.5v11l9-5.5z"],pause:["","M3.5 2.5h3.2v11H3.5zM9.3 2.5h3.2v11H9.3z"],step:["M12.5 3v10","M3 2.8v10.4L10.4 8z"],goTo:["M3 3.5 7.5 8 3 12.5M8.5 3.5 13 8l-4.5 4.5"],reset:["M2.9 6A5.4 5.4 0 1 1 2.8 9.8M2.5 2.5v3.7h3.7"],fit:["M2 5.5V2h3.5M10.5 2H14v3.5M14 10.5V14h-3.5M5.5 14H2v-3.5","M6 6h4v4H6z"],zoomIn:["M7 2.3a4.7 4.7 0 1 0 .01 0M10.5 10.5 14 14M5 7h4M7 5v4"],zoomOut:["M7 2.3a4.7 4.7 0 1 0 .01 0M10.5 10.5 14 14M5 7h4"],move:["M8 1.5v13M1.5 8h13M6 3.5l2-2 2 2M6 12.5l2 2 2-2M3.5 6l-2 2 2 2M12.5 6l2 2-2 2"],soup:["M4 2h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2z","M4.4 4.4h2v2h-2zM7 7h2v2H7zM9.6 9.6h2v2h-2z"],clear:["M2.5 4h11M6 4V2h4v2M4 4l.6 10h6.8L12 4M6.7 7v4.3M9.3 7v4.3"],theme:["M8 2a6 6 0 1 0 .01 0","M8 2a6 6 0 0 1 0 12z"],more:["","M1.8 6.8h2.4v2.4H1.8zM6.8 6.8h2.4v2.4H6.8zM11.8 6.8h2.4v2.4h-2.4z"],left:["M10 3 5 8l5 5"],right:["M6 3l5 5-5 5"],explain:["M2 2.5h12v9H7.5L4.5 14v-2.5H2zM5 5.5h6M5 8.5h3.5"],rule:["M2 2h12v12H2zM6 2v12M10 2v12M2 6h12M2 10h12","M6 2h4v4H6zM10 6h4v4h-4zM2 10h4v4H2z"],enlarge:["M9.5 2H14v4.5M14 2 9.5 6.5M6.5 14H2V9.5M2 14l4.5-4.5"],shrink:["M13.5 6.5h-4v-4M9.5 6.5 14 2M2.5 9.5h4v4M6.5 9.5 2 14"],patterns:["","M6.2 1.8h3.6v3.6H6.2zM10.6 6.2h3.6v3.6h-3.6zM1.8 10.6h3.6v3.6H1.8zM6.2 10.6h3.6v3.6H6.2zM10.6 10.6h3.6v3.6h-3.6z"],rotate:["M2.5 7.5h6v6h-6zM6 3.5h3a4 4 0 0 1 4 4v2M11 7.8l2 2 2-2"],flip:["M8 1.5v13M5.5 4.5v8h-4z","M10 3v10h5z"],open:["M2 13V3h4l1.5 2H13v2M2 13l2-6h10.5l-2 6z"],paste:["M5.5 3H3v11h10V3h-2.5M5.5 2h5v2.5h-5z"],copy:["M5.5 5.5H14V14H5.5zM10.5 3V2H2v8.5h1"],download:["M8 2v8.5M4.5 7 8 10.5 11.5 7M2.5 13.5h11"],close:["M4 4l8 8M12 4l-8 8"]};function se(t){let[e,o=""]=Xs[t];return D("svg",{class:"icon",viewBox:"0 0 16 16","aria-hidden":"true"},D("path",{d:e,class:"stroked"}),D("path",{d:o}))}var Js={r:"rotate",f:"flip",enter:"place",escape:"cancel"};function po({placing:t},e){let o=Js[e.toLowerCase()];return o&&t?.[o](),!!(o&&t)}function hr(t,e){let o=(d,p,u)=>I({"aria-label":d,title:`${d} (${p})`},()=>po(t,p),se(u)),n=f("span",{role:"status"}),r=I({class:"outlined",title:"Put it in place of the board, under its own rule"},()=>t.placing?.offer.open?.(),"Open instead"),i=I({class:"primary",title:"Place it here (Enter, or click the board)"},()=>t.placing?.place(),"Place"),s=[o("Rotate","R","rotate"),o("Flip","F","flip")],a=f("div",{class:"placing floating",role:"group","aria-label":"Pattern in hand",hidden:!0},n,f("span",{class:"tools"},...s,i,r,o("Cancel","Escape","close"))),l=B();return{element:a,update:()=>{let d=t.placing?.offer;if(l(d)&&(d?(e.focus({preventScroll:!0}),e.scrollIntoView({block:"nearest"})):a.matches(":focus-within")&&e.focus({preventScroll:!0})),a.hidden=!d,!d)return;let{rule:p}=d.pattern,u=!p.sameEntries(t.session.pattern.rule);E(n,u?`${d.name}, made for ${ee(p)}`:d.name),r.hidden=!d.open}}}var fr=60,Ke={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,1],ArrowDown:[0,-1]};function br(t,e,o){if(e.ctrlKey||e.metaKey||e.altKey||e.defaultPrevented)return;let{key:n,target:r}=e;(n in eo?ea(t,eo[n],o):!Qs(r,n)&&ta(t,e))&&e.preventDefault()}function Qs(t,e){return t instanceof HTMLInputElement?t.type==="text"||e.length>1:t instanceof HTMLButtonElement?e===" "||e==="Enter":!(t instanceof HTMLCanvasElement)&&e in Ke||t instanceof HTMLSelectElement||t instanceof HTMLTextAreaElement}function ea(t,e,o){return t.panel?.turn?.(e,!o)?!0:o?(t.large&&t.set({large:!1,unframed:!0}),o(e),!0):t.panel?.turn!==void 0}function ta(t,{key:e}){if(po(t,e))return!0;let n=Object.values(Ue(t)).find(({keys:r})=>r.includes(e.toLowerCase()));if(n)n.run();else if(e in Ke&&t.placing)t.placing.nudge(Ke[e]);else if(e in Ke)oa(t,Ke[e]);else if(e==="Enter"&&t.picked&&t.panel?.picks())t.pick(t.picked);else if(e==="Escape"&&t.large)t.set({large:!1,unframed:!0});else return!1;return!0}function oa(t,[e,o]){let{camera:n,picked:r}=t;if(!t.panel?.picks()){t.look(he(n,-e*fr,o*fr));return}let i=r?[r[0]+e,r[1]+o]:V(n,[n.width/2,n.height/2]);if(!J(t.session.pattern,i))return;t.set({picked:i});let s=ze(n,i);s&&t.look(s)}var gr=`/* How the board and a panel share the room. Sizes in em follow the large layout's type. */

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
`;function yr(t,e){let o=!1,n=()=>t.matches(":fullscreen");return t.addEventListener("fullscreenchange",()=>e.set({large:n(),unframed:!0})),()=>{o!==e.large&&(o=e.large,t.toggleAttribute("data-large",o),o&&!n()&&t.requestFullscreen?.().catch(()=>{}),!o&&n()&&document.exitFullscreen(),o&&t.querySelector("canvas")?.focus({preventScroll:!0}))}}function wr(t,e){let[o,n]=[f("b"),f("p")],r=f("p",{class:"complaint",role:"alert"}),i=f("textarea",{rows:8,spellcheck:"false","aria-label":"Pattern text"}),a=I({class:"primary"},()=>{try{xt(t,i.value),d.close()}catch(m){E(r,m.message)}},"Use this pattern"),l=I({class:"outlined"},()=>d.close(),"Close"),c=f("div",{class:"controls"},l,a),d=f("dialog",{},o,n,i,r,c);d.addEventListener("close",()=>{i.value="",e.focus({preventScroll:!0})}),d.addEventListener("keydown",m=>m.stopPropagation());let p=B();return{element:d,update:()=>{let{sheet:m}=t;if(!p(m)||!m)return;let h=m.kind==="copy",g=h?"The board as RLE":"Paste a pattern";E(o,g),S(d,{"aria-label":g}),E(n,h?`${m.why} Copy the text below.`:"RLE, plaintext or an apgcode."),E(r,""),Object.assign(i,{value:h?m.text:"",readOnly:h}),a.hidden=h,d.showModal(),i.focus(),i.select(),i.scrollTop=0}}}function xr(t,e){let o=[hr(t,e),wr(t,e),ra(t)],n=()=>{for(let r of o)r.update()};return{element:f("div",{},...o.map(r=>r.element)),update:n}}function ra(t){let e=f("div",{role:"status"}),o=B();return e.addEventListener("animationend",()=>e.replaceChildren()),{element:e,update:()=>{!o(t.toast)||!t.toast||e.replaceChildren(f("p",{class:"toast floating"},t.toast.text))}}}var vr=`.shelf {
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
`;var kr=`.rule-actions {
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
`;var aa=.375,la=[8,256],vt=class{constructor(e){this.session=e}session;changed=new Se;goTo=new Se;size={width:0,height:0};pointer=null;moving=!1;pointed=null;picked=null;large=!1;unframed=!1;panel=null;placing=null;sheet=null;toast=null;get camera(){let{center:e,zoom:o}=this.session.view;return{center:e,zoom:o,...this.size}}get hovered(){let e=this.pointer&&V(this.camera,this.pointer);return e&&J(this.session.pattern,e)?e:null}get inspected(){let e=this.pointed??(this.panel?.picks()?this.picked??this.hovered:this.hovered??this.picked);return e&&Go(this.session.pattern,e)?e:null}get scheme(){let{theme:e}=this.session.view;return e==="auto"?Dn():e}get showsDifference(){return this.session.running&&On(this.session.pattern)}set(e){Object.assign(this,e),this.changed.emit()}look(e){this.session.setView(e)}zoomBy(e,o){this.look(pt(this.camera,e,o))}fit(e=!0){let{session:o}=this,n=this.panel?.frame?.(this.camera,e)??fe(Oe(o.pattern),this.size);this.unframed=!1,o.setView(n,o.fitRequest)}pick(e){J(this.session.pattern,e)&&(this.set({picked:e}),this.panel?.pick?.(e))}soup(){let{width:e,height:o,zoom:n,center:r}=this.camera,[i,s]=[e,o].map(u=>_(Math.round(.6*u/n),...la)),a=Math.round(r[0]-i/2),l=Math.round(r[1]-s/2),c=Array.from({length:i*s},(u,m)=>[a+m%i,l+Math.floor(m/i)]).filter(u=>J(this.session.pattern,u));if(c.length===0){this.session.tell("A soup goes in the middle of the view, which is outside the grid. Press Fit.");return}let d=c.filter(()=>Math.random()<aa);this.session.edit([{kind:"clear"},...ke(d,!0)])&&(s*n>o||s*n<o/4)&&this.fit()}};function uo(t,e){let o=10**Math.max(0,Math.floor(Math.log10(t/e)));return o*([1,2,5].find(n=>n*o*e>=t)??10)}function mo(t,e,o){let n=Math.ceil(t/o);return Array.from({length:Math.floor(e/o)-n+1},(r,i)=>(n+i)*o)}var ca=new Intl.NumberFormat("en",{notation:"compact",maximumSignificantDigits:4});function ho(t,e){return t<1e4||t>100*e?t.toLocaleString("en"):t<1e15?ca.format(t):t.toExponential(1)}var Me=1e3,da=.65,kt=class{#e=D("path",{class:"line"});#o=D("path",{class:"area"});#n=D("path",{class:"rules"});#t=D("path",{class:"edits"});#i=f("i",{class:"present"});#r=f("i",{class:"future"});#a=f("i",{class:"aim"});heights=f("div",{class:"heights","aria-hidden":"true"});times=f("div",{class:"times","aria-hidden":"true"});element=f("div",{class:"plot",role:"img","aria-label":"Population against generation"},D("svg",{viewBox:`0 0 ${Me} ${Me}`,preserveAspectRatio:"none"},this.#n,this.#o,this.#t,this.#e),this.#r,this.#a,this.#i);#l=0;#s=0;draw({first:e,last:o,points:n,edits:r}){[this.#l,this.#s]=[e,o];let i=n.map(([,b])=>b),s=Math.max(0,...i),a=uo(Math.max(s,1),4),l=a*Math.ceil(Math.max(s,1)/a),c=b=>(Me*this.#c(b)).toFixed(2),d=b=>(Me*(1-b/l)).toFixed(1),p=n.map(([b,y])=>`${c(b)} ${d(y)}`).join("L"),u=mo(0,l,a);S(this.#e,{d:p&&`M${p}h0`}),S(this.#o,{d:p&&`M${p}V${Me}H${c(n[0][0])}Z`}),S(this.#n,{d:u.map(b=>`M0 ${d(b)}H${Me}`).join("")}),S(this.#t,{d:r.map(b=>`M${c(b)} 0V${Me}`).join("")}),S(this.element,{"aria-label":`Population from generation ${e} to ${o}: at least ${Math.min(s,...i)}, at most ${s}`}),this.heights.replaceChildren(...u.reverse().map(b=>f("span",{},ho(b,a))));let h=Number.parseFloat(getComputedStyle(this.times).fontSize)*(3+da*o.toLocaleString("en").length),g=uo(Math.max(o-e,1),_(this.times.clientWidth/h,1,10));this.times.replaceChildren(...mo(e,o,g).map(b=>{let y=f("span",{},ho(b,g));return y.style.setProperty("--at",`${this.#c(b)}`),y}))}point(e,o){this.element.style.setProperty("--present",`${this.#c(e)}`),this.element.style.setProperty("--aim",`${this.#c(o??0)}`),this.#a.hidden=o===null,this.#r.hidden=e>=this.#s}generationAt({clientX:e}){let{left:o,width:n}=this.element.getBoundingClientRect(),r=_((e-o)/n,0,1);return this.#l+Math.round(r*(this.#s-this.#l))}#c(e){return _((e-this.#l)/Math.max(this.#s-this.#l,1),0,1)}};var pa=100;function Sr(t){let{session:e}=t,o=new kt,n=f("input",{type:"range","aria-label":"Timeline"}),r=f("span",{class:"quiet"}),i=f("span",{class:"quiet edit-key"},"edit"),s=null,a="",l=!1,c=null,d=null,p=null,u=B(),m=async()=>{l=!0;try{[s,a]=[await e.chart(),""]}catch(x){a=`The chart stops here: ${x.message}`}t.changed.emit(),setTimeout(()=>{l=!1,t.changed.emit()},pa)},h=x=>{x===(d??e.pattern.generation)&&!e.running||(d=x,e.scrub(x))};n.addEventListener("input",()=>h(n.valueAsNumber));let g=()=>{p?.(),p=null};for(let x of[n,o.element]){x.addEventListener("pointerdown",({button:M})=>{M===0&&(p=e.group())});for(let M of["pointerup","pointercancel","lostpointercapture","blur"])x.addEventListener(M,g)}let b=x=>{c=o.generationAt(x),p&&h(c),t.changed.emit()};o.element.addEventListener("pointerdown",x=>{o.element.setPointerCapture(x.pointerId),b(x)}),o.element.addEventListener("pointermove",b),o.element.addEventListener("pointerleave",()=>{c=null,t.changed.emit()});let y=B(),w=()=>{let x=s?.complete===!1&&!a;!l&&(u(e.board,e.running,e.hasKernel)||x)&&m(),s&&y(s,t.size.width)&&o.draw(s),e.arriving||(d=null);let P=d??e.pattern.generation;S(n,{min:e.past.first,max:e.past.last}),n.value=`${P}`,S(n,{"aria-valuetext":`Generation ${P}`}),o.point(P,c),i.hidden=!s?.edits.length,E(r,a||(s?ua(s,c,e.running):""))},v=f("p",{},f("b",{},"Population"),r,i);return{beside:f("div"),below:f("div",{class:"chart"},v,o.heights,o.element,o.times,n),update:w,draw:x=>W(x,e.pattern,t.showsDifference),picks:()=>!1}}function ua(t,e,o){if(t.first===t.last)return"Play or step, and the chart follows.";if(e===null||t.points.length===0)return t.complete||o?"Click to go to a generation.":"Counting\u2026";let n=([s])=>Math.abs(s-e),[r,i]=t.points.reduce((s,a)=>n(a)<n(s)?a:s);return`${i.toLocaleString("en")} at generation ${r.toLocaleString("en")}`}var ma=H.from((t,e)=>t||e!==0);function Ye(t,e){let o=ma.withGrid(e);return Ge({cells:t,rule:o,generation:0,background:!1}).cells}function St(t,[e,o]){let{grid:n}=t.rule;return n&&!n.contains([e,o])?t.background?255:0:X.reduce((r,[i,s],a)=>{let l=[e+i,o+s];return r|+q(t,...n?.beyond(l)??l)<<a},0)}var $r=(t,e)=>256*+q(t,...e)+St(t,e),Ce=({background:t})=>t?511:0,$t=t=>t.toString(2).padStart(8,"0"),We=34,ha=[...X,[0,0]].map(([t,e])=>e*We+t);function Et(t,e){let{grid:o}=t.rule,n=xe(t.cells,o),r=Ce(t),i=new Uint8Array(We*We);for(let s of Ye(t.cells,o).tiles.values()){let a=[-1,0,1].map(l=>[-1,0,1].map(c=>n.tiles.get(N(s.x+c,s.y+l))?.rows));for(let l=-1;l<=32;l++){let c=a[(l>>5)+1];for(let d=-1;d<=32;d++){let p=c[(d>>5)+1]?.[l&31]??0;i[(l+1)*We+d+1]=p>>>(d&31)&1}}ae(s,(l,c)=>{let d=(c+1)*We+l+1,p=0;for(let u=0;u<9;u++)p|=i[d+ha[u]]<<u;e(p^r,s.x*32+l,s.y*32+c)})}}var pe=["population","expand","tally","select","next"],He=[...X.slice(0,4),[0,0],...X.slice(4)],fo=[128,64,32,16,0,8,4,2,1],z=([t,e])=>`(${t}, ${e})`,fa=([t,e])=>He.map(([o,n])=>[t+o,e+n]);function Te({rule:t,background:e}){let o=Be(t,!1),n=Be(t,!0);return!o||!n||o.includes(0)||e?null:{dead:o,live:n.map(r=>r+1)}}var Mt=class{constructor(e,o){this.pattern=e;this.bits=o;this.stamped=Ye(e.cells,e.rule.grid),this.next=ot(e)}pattern;bits;stamped;next;size(e){let{population:o}=this.pattern.cells;return e==="population"?o:e==="expand"?this.entriesOf(this.pattern.cells):(e==="tally"?this.stamped:this.next.cells).population}sources(e){return[e,...this.pattern.rule.grid?.copies(e)??[]]}stamp(e){return this.sources(e).flatMap(o=>fa(o).map((n,r)=>({cell:n,weight:fo[r]}))).filter(({cell:o})=>J(this.pattern,o))}entriesOf(e){let o=this.pattern.rule.grid?.onEdge(e)??[],n=He.length*(e.population-o.length);return o.reduce((r,i)=>r+this.stamp(i).length,n)}entriesAfter(e){return this.entriesOf(T.of(j(this.pattern.cells,e)))}total(e){let o=St({...this.pattern,background:!1},e);return this.bits?o:K(o)+ +this.pattern.cells.has(...e)}liveAmongStamped({cells:e,background:o}){return o?O(this.stamped,e):e}fate(e){let o=q(this.next,...e);return q(this.pattern,...e)?o?"survives":"dies":o?"is born":"stays dead"}why(e){if(this.pattern.rule.grid?.contains(e)===!1)return`${z(e)} is outside the grid.`;let o=q(this.pattern,...e),n=q(this.next,...e),r=o?"is alive":"is not alive",i=`so it ${this.fate(e)}.`;if(this.bits){let c=St(this.pattern,e),d=`Entry ${c} of the ${o?"live":"dead"} table is ${+n}`;return`${z(e)} ${r} and its neighbour byte is ${c} (${$t(c)}). ${d}, ${i}`}let s=this.total(e);if(s===0)return`${z(e)} was never stamped, ${i}`;let a=["once","twice"][s-1]??`${s} times`,l=Te(this.pattern)?.[o?"dead":"live"].includes(s);return`${z(e)} was stamped ${a} ${l&&!n?"but":"and"} ${r}, ${i}`}};var ye=(t,e,o=`${e}s`)=>`${t} ${t===1?e:o}`,bo=({background:t})=>t?"dead cell":"live cell";function Er(t,e){let{destination:o,view:n,pattern:r}=e;if(o!==null)return`On the way to generation ${o}.`;if(n.playing)return"Pause to explain a generation.";if(r.remote&&!r.remote.window)return"Zoom in to explain a part of this large pattern.";let{trace:i}=t;return i?(r.remote?"Of this large pattern, only the cells near the view are counted. ":"")+ba(t,i):"This pattern has reached the end of the plane."}function ba(t,e){if(t.tool==="predict")return xa(t,e);let{pattern:o,next:n,bits:r}=e,{population:i}=o.cells;switch(t.stage){case"population":return o.background?`Generation ${o.generation} has a live background, so we list its ${ye(i,"dead cell")} instead.`:`Generation ${o.generation} has ${ye(i,"live cell")}. That list is all we store.`;case"expand":{let{stamper:s,stamps:a}=t,l=r?"its weights on the 3 \xD7 3 square":"the 3 \xD7 3 square";return s?`${`Stamp ${a} of ${i}`}: ${z(s)} stamps ${l} around it${ga(e,s)}. The list now has ${e.entriesAfter(a)} entries.`:i===0?`There is no ${bo(o)}, so nothing is stamped.`:`Each ${bo(o)} has stamped ${l} around it: ${e.size("expand")} entries in all.`}case"tally":{let s=ye(e.size("tally"),"cell");return r?o.background?`The weights add up to a byte of dead neighbours for ${s}. Flip its bits to get the live ones.`:`The weights add up to a neighbour byte for each of ${s}: one bit for each live neighbour.`:`Counting the dots in each square turns ${e.size("expand")} entries into totals for ${s}.`}case"select":return`${r?"The dead and live tables decide":"The totals decide"}: ${ya(e)}${wa(e)}`;case"next":{let s=ye(n.cells.population,bo(n));return`The selected cells are generation ${n.generation}: ${s}${n.background?" on a live background":""}.`}}}function ga(t,e){return t.sources(e).length>1?", and what crosses the edge wraps round":t.stamp(e).length<He.length?", and what crosses the edge is lost":""}function ya(t){let e=t.liveAmongStamped(t.pattern),o=t.liveAmongStamped(t.next),n=O(o,e).population,r=o.population-n,i=e.population-r;return`${ye(n,"is born","are born")} (+), ${ye(r,"survives","survive")} and ${ye(i,"dies","die")} (\xD7).`}function wa({pattern:t,next:e}){return!t.background&&!e.background?"":t.background?e.background?" Live entry 255 is 1, so the background stays alive.":" Live entry 255 is 0, so the whole background dies.":" Dead entry 0 is 1, so the whole background comes alive."}function xa({marks:t,revealed:e},{next:o}){if(!e)return`Mark every cell that you expect to be ${o.background?"dead next, when the background is alive":"alive next"}. Marked: ${t.population}.`;let n=O(t,o.cells).population,r=t.population-n,i=o.cells.population-r;return i+n===0?`Exactly right: ${ye(r,"cell")}, none missed and none extra.`:`${r} right, ${i} missed and ${n} extra.`}var yo=.42,Mr=14,go=(t,e)=>Le(t,e)===0,Pe=({camera:t,ratio:e})=>t.zoom/e;function Cr(t,e,o,n){let{stage:r,tool:i}=e,s=r==="next"?o.next:o.pattern;W(t,s,!1),s.rule.grid&&va(t,s),i==="predict"?Ea(t,e,o):r==="expand"?ka(t,e,o,n):r==="tally"?Sa(t,o):r==="select"&&$a(t,o)}function va(t,{cells:e,rule:o,background:n}){let{paper:r,live:i}=t.palette,s=O(xe(e,o.grid),e);wo(t,s,n?r:i,n?1:.22)}function wo(t,e,o,n){t.context.globalAlpha=n,ne(t,e,o),t.context.globalAlpha=1}var Tr=({palette:t},{pattern:e},o)=>q(e,...o)?t.paper:t.text;function ka(t,e,o,n){let{context:r,palette:i}=t,{stamper:s,stamps:a}=e,{cells:l}=o.pattern,c=s&&a<l.population,{grid:d}=o.pattern.rule,p=c?T.of(j(l,a)):l,u=c?Ye(p,d):o.stamped,m=xe(p,d),h=s?o.sources(s):[];wo(t,O(u,l),i.stamp,Pe(t)<Mr?.5:.06);let g=s&&o.bits&&Pe(t)>=ce?o.stamp(s):[];for(let x of Pe(t)<Mr?[]:be(t,u)){let M=g.some(P=>go(P.cell,x));for(let[P,C]of He){let we=[x[0]+P,x[1]+C];if(!m.has(...we)||o.bits&&P===0&&C===0)continue;let[wi,xi,Bo,vi]=te(t,x),ki=M?.05:.095*(h.some(Si=>go(Si,we))?n:1),Io=M?.37:.29;r.fillStyle=i.stamp,r.beginPath(),r.arc(wi+Bo*(.5+Io*P),xi+vi*(.5-Io*C),Bo*ki,0,2*Math.PI),r.fill()}}for(let{cell:x}of g){let M=g.reduce((P,C)=>P+(go(C.cell,x)?C.weight:0),0);xo(t,x,`${M}`,Tr(t,o,x))}let[b,y,w,v]=d?.bounds??[-1/0,-1/0,1/0,1/0];for(let[x,M]of h){let P=.35*(1-n);oe(t,i.stamp,3,[Math.max(x-1,b)-P,Math.min(M+1,v)+P],[Math.min(x+1,w)+P,Math.max(M-1,y)-P])}}function Sa(t,e){let o=Pe(t)>=ce;wo(t,O(e.stamped,e.pattern.cells),t.palette.stamp,o?.06:.5);for(let n of o?be(t,e.stamped):[])xo(t,n,`${e.total(n)}`,Tr(t,e,n))}function $a(t,e){let{palette:o}=t,[n,r]=[e.pattern,e.next].map(a=>e.liveAmongStamped(a)),i=Pe(t)>=Ee;ne(t,O(r,n),o.born),ne(t,O(n,r),i?o.paper:o.dying);let s=Pe(t)>=ce;for(let a of i?be(t,e.stamped):[]){let l=e.fate(a),c={"is born":o.paper,survives:o.paper,dies:o.alarm,"stays dead":o.quiet}[l];l==="dies"&&oe(t,o.dying,Math.max(1.5,Pe(t)/18),a),s&&xo(t,a,`${e.total(a)}`,c,l==="stays dead"?400:600),(l==="is born"||l==="dies")&&Ar(t,a,l==="dies"?Pr:Ma,c,s)}}function Ea(t,e,{next:o}){let{palette:n,context:r}=t,i=e.revealed?O(o.cells,e.marks):T.none;for(let s of[e.marks,i].flatMap(a=>be(t,a))){let a=e.revealed?e.verdict(s):null,[l,c,d,p]=te(t,s),u=a==="missed"||a==="extra"?n.dying:n.born;if(r.beginPath(),r.arc(l+d/2,c+p/2,Math.max(d*.33,2),0,2*Math.PI),r.fillStyle=a==="missed"?n.paper:u,r.fill(),r.strokeStyle=u,r.lineWidth=Math.max(1,d/16),r.stroke(),!a)continue;let m={right:Ca,extra:Pr,missed:Ta}[a];Ar(t,s,m,a==="missed"?u:n.paper,!1)}}var Ma="M-1 0H1M0 -1V1",Pr="M-.8 -.8L.8 .8M-.8 .8L.8 -.8",Ca="M-1 .1L-.3 .8L1 -.7",Ta="M0 -1V.2M0 .95V1";function Ar(t,e,o,n,r){let{context:i}=t,[s,a,l,c]=te(t,e),[d,p,u]=r?[.81,.19,.085]:[.5,.5,.17];i.save(),i.translate(s+l*d,a+c*p),i.scale(l*u,l*u),i.strokeStyle=n,i.lineWidth=.45,i.lineCap="round",i.stroke(new Path2D(o)),i.restore()}function xo(t,e,o,n,r=600){let{context:i,camera:s}=t,[a,l,c,d]=te(t,e),p=Math.ceil(s.zoom*yo);i.font=`${r} ${p}px ${je}`,i.textAlign="center",i.textBaseline="alphabetic",i.fillStyle=n,i.fillText(o,a+c/2,l+d/2+.36*p,.84*c)}var Pa=2e4,Ct=class{constructor(e){this.session=e}session;tool="edit";marks=T.none;revealed=!1;landedAt=-1/0;#e=null;#o=null;#n;settle(){this.stage!=="expand"&&(this.#e=null),this.stage!=="population"&&this.tool==="predict"&&(this.tool="ask")}get stage(){return this.session.view.stage}get trace(){let{pattern:e,view:o}=this.session;if(this.#n?.pattern===e&&this.#n.bits===o.bits)return this.#o;this.#n&&this.#n.pattern.generation!==e.generation&&this.#i(),this.#n={pattern:e,bits:o.bits};try{let n=e.remote&&!e.remote.window;this.#o=n?null:new Mt(e,o.bits||!Te(e))}catch{this.#o=null}return this.#o}get stamps(){return Math.min(this.#e??1/0,this.session.pattern.cells.population)}get stamper(){return this.stage!=="expand"||this.#e===null?null:j(this.session.pattern.cells,this.stamps).at(-1)??null}get guessing(){return this.tool==="predict"&&!this.revealed}go(e,o=null){this.#e=this.session.pattern.remote?null:o,this.session.setView({stage:e,playing:!1})}use(e){e==="predict"&&(this.#i(),this.go("population")),this.tool=e,this.session.changed.emit()}mark(e){this.marks=this.marks.with([e],!this.marks.has(...e)),this.session.changed.emit()}reveal(e){this.revealed=e,this.session.changed.emit()}forward(e){let{population:o}=this.session.pattern.cells;if(this.guessing)this.reveal(!0);else if(this.stage==="population")this.#t(1);else if(this.stage==="expand"&&this.stamps<o)this.#t(this.stamps+1);else if(this.stage!=="next")this.go(pe[pe.indexOf(this.stage)+1]);else if(e)this.session.destination===null&&(this.session.step(),this.go("population"));else return!1;return!0}backward(){if(this.tool==="predict"&&this.revealed)this.reveal(!1);else if(this.stage==="tally")this.go("expand",this.session.pattern.cells.population);else if(this.stage==="expand"&&this.stamps>1&&!this.session.pattern.remote)this.go("expand",this.stamps-1);else if(this.stage!=="population")this.go(pe[pe.indexOf(this.stage)-1]);else{if(this.session.destination!==null)return!0;if(this.#r())this.go("next");else return!1}return!0}verdict(e){let o=this.trace?.next,n=o!==void 0&&q(o,...e)!==o.background;return this.marks.has(...e)?n?"right":"extra":n?"missed":null}#t(e){this.landedAt=performance.now(),this.go("expand",e)}#i(){this.marks=T.none,this.revealed=!1}#r(){let{pattern:e,start:o,replayable:n}=this.session.board,r=e.generation-o.generation;if(!n||r<1)return!1;let i=e.generation-1,s=Math.max(1,e.cells.tiles.size,o.cells.tiles.size);return r*s<=Pa&&!e.remote&&!o.remote?this.session.edit([{kind:"reset"},{kind:"advance",to:i}]):(this.session.goTo(i),!0)}};var Lr=32;function Rr(t,e,o,n){let r=o?1.5*Lr:16,i={...e,width:e.width-r,height:e.height-r},s=Aa(t,i,o,n);return s.zoom<ce||t.remote?s:he(s,r/2,-r/2)}function Aa(t,e,o,n){let r=o?Math.ceil(Lr/yo):ce+4,{cells:i}=t,s=([y,w,v,x])=>fe([y-1,w-1,v+1,x+1],e,o?160:56),a=i.bounds??[-1,-1,1,1],[l,c,d,p]=a,[u,m]=[s(Oe(t)??a),s(a)];if(n||u.zoom>=r)return u;if(t.remote)return{center:e.center,zoom:Math.max(r,e.zoom)};if(m.zoom>=r)return m;if((d-l+1)*r<=e.width&&(p-c+1)*r<=e.height||i.population===0)return{center:m.center,zoom:r};let[g,b]=La(i,e.center);return{center:[g+.5,b+.5],zoom:r}}function La({tiles:t},[e,o]){let n=([a,l])=>Math.hypot(a-e,l-o),r=({x:a,y:l})=>n([(a+.5)*32,(l+.5)*32]),i=[...t.values()].reduce((a,l)=>Math.min(a,r(l)),1/0),s=[...t].filter(([,a])=>r(a)<=i+64);return new T(new Map(s)).list().reduce((a,l)=>n(l)<n(a)?l:a)}var vo=`"""The Game of Life as a tally.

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
`;var Ba="count == 3 or (count == 4 and cell in population)";function Ia(t,{bits:e,pattern:o,next:n}){let r=o.rule.grid?"_on_grid":"";if(!e){let l=`step${r}`;return{population:[[l],"def step"],expand:[[l,`expand${r}`],"entries ="],tally:[[l,"tally"],"counts ="],select:[["select",l],"if count"],next:[[l],"return set"]}[t]}let i=`weighted_tally${r}`,s=r||o.background||n.background?"step_on_background":"step_by_table";return{population:[[s],"def step"],expand:[[i,"expand"],"totals[entry]"],tally:[[i],"return totals"],select:[[s],"if rule["],next:[[s],"}"]}[t]}function Br(t,e){let[o,n]=Ia(t,e),r=o.map(Oa).join(`

`).split(`
`),i=r.findIndex(a=>a.trimStart().startsWith(n)),s=Te(e.pattern);return s&&!e.bits&&(r[i]=r[i].replace(Ba,za(s))),{lines:r,running:i}}function Oa(t){let e=vo.indexOf(`def ${t}(`),[o]=vo.slice(e).split(/\r?\n\r?\n/);return o.replace(/\r/g,"").replace(/\n +""".*"""/,"").trimEnd()}function za({dead:t,live:e}){let o=s=>s.length===1?`count == ${s[0]}`:`count in {${s.join(", ")}}`,r=[[t.filter(s=>e.includes(s)),""],[e.filter(s=>!t.includes(s))," and cell in population"],[t.filter(s=>!e.includes(s))," and cell not in population"]].filter(([s])=>s.length>0);return r.map(([s,a])=>a&&r.length>1?`(${o(s)}${a})`:o(s)+a).join(" or ")||"False"}function Ir(t,e,o,n=180){let r=e==="expand"&&o!==null?t.entriesAfter(o):t.size(e),i=(l,c,d,p=0)=>({title:`${l}: ${r} ${r===1?c.replace(/s$/,""):c}`,entries:d,before:p,after:r-p-d.length}),s=l=>({cell:l,text:z(l)}),a=l=>({cell:l,text:`${z(l)}: ${t.total(l)}`});switch(e){case"population":return i("population","cells",j(t.pattern.cells,n).map(s));case"expand":{let l=Math.floor(n/9),c=j(t.pattern.cells,o??l),d=c.slice(-l).flatMap(p=>t.stamp(p).map(({cell:u,weight:m})=>({cell:u,text:t.bits?`${z(u)} +${m}`:z(u),fresh:o!==null&&p===c.at(-1)})));return i("entries","in the list",d,t.entriesAfter(c.length)-d.length)}case"tally":return i(t.bits?"totals":"counts","cells",j(t.stamped,n).map(a));case"select":return i("selected","cells",j(t.next.cells,n).map(a));case"next":return i("next population","cells",j(t.next.cells,n).map(s))}}var Na=/\b(def|return|for|in|if|or|and|not|else)\b/,Da=60,Ha={right:"\u2713 Right",missed:"! Missed",extra:"\xD7 Extra"};function Nr(t,e){let o=f("div",{class:"source",tabindex:0,role:"region","aria-label":"Python source"}),n=new Map,r=B(),i=B(),s=(u,m,...h)=>{let g=f("li",{class:m},...h);return n.set(g,u),g},a=({target:u})=>n.get(u.closest("li"))??null;o.addEventListener("pointerover",u=>t.set({pointed:a(u)})),o.addEventListener("pointerleave",()=>t.set({pointed:null})),o.addEventListener("click",u=>t.set({picked:a(u)}));let l=({title:u,entries:m,before:h,after:g})=>{let b=(v,x)=>v>0?[f("li",{class:"rest"},`\u2026 ${v} ${x}`)]:[],y=m.map(({cell:v,text:x,fresh:M})=>s(v,M?"fresh":"",x)),w=f("ul",{tabindex:0,"aria-label":u},...b(h,"earlier"),...y,...b(g,"more"));return f("div",{class:"value"},f("b",{},u),w)},c=u=>{let{stage:m,stamper:h,stamps:g}=e,{lines:b,running:y}=Br(m,u),w=l(Ir(u,m,h?g:null));return b.flatMap((v,x)=>x===y?[Or(v,!0),w]:[Or(v,!1)])},d=u=>{let m=O(e.marks,u.next.cells),g=[["missed",O(u.next.cells,e.marks)],["extra",m],["right",O(e.marks,m)]].flatMap(([b,y])=>j(y,Da).map(w=>s(w,b,f("b",{},Ha[b])," ",u.why(w))));return[f("ul",{class:"verdicts"},...g)]};return{element:o,update:()=>{let{trace:u,stage:m,stamper:h,stamps:g,tool:b,revealed:y,marks:w}=e,v=b==="predict"&&y,x=r(u,m,h&&g,v&&w,t.large);x&&(o.matches(":focus-within")&&o.focus({preventScroll:!0}),n.clear(),o.replaceChildren(...u?v?d(u):c(u):[]),zr([...o.querySelectorAll(".fresh")].at(-1)));let M=t.inspected&&z(t.inspected);if(!(!i(M)&&!x)){for(let[P,C]of n)P.classList.toggle("pointed",z(C)===M);!t.pointed&&!x&&zr(o.querySelector(".pointed"))}}}}function Or(t,e){let o=t.trimStart().split(Na),n=f("code",{class:e?"running":void 0,"aria-current":e?"step":void 0},...o.map((r,i)=>i%2?f("b",{},r):r));return n.style.setProperty("--indent",`${(t.length-t.trimStart().length)/2}ch`),n}function zr(t){let e=t?.parentElement;if(!t||!e)return;let o=t.offsetTop+t.offsetHeight-e.clientHeight;e.scrollTop=Math.min(t.offsetTop,Math.max(e.scrollTop,o))}var _a=160,Fa={edit:"Click a cell to change it and see what would happen.",ask:"Click any cell to ask why.",predict:"Click a cell to mark it, and again to take the mark off."};function Dr(t){let{session:e}=t,o=new Ct(e),n=(i,s)=>{t.set({picked:null});let a=i>0?o.forward(s):o.backward(),l=o.stamper&&ze(t.camera,o.stamper);return l&&t.look(l),a},r=[Ga(o),Nr(t,o),Va(t,o,n)];return{above:r[0].element,beside:r[1].element,below:r[2].element,update(){o.settle();for(let i of r)i.update()},draw(i){let{trace:s,landedAt:a}=o,c=matchMedia("(prefers-reduced-motion: reduce)").matches?1:Math.min(1,(performance.now()-a)/_a);s&&!e.running?Cr(i,o,s,c):W(i,e.pattern,t.showsDifference),c<1&&t.changed.emit()},picks:()=>o.tool!=="edit",pick:i=>o.guessing&&o.mark(i),frame:(i,s)=>Rr(e.pattern,i,t.large,s),turn:n,ahead(){let i=o.stage==="next"&&!e.running&&o.trace?.next;return i&&!e.pattern.remote?{generation:i.generation,population:i.cells.population}:null}}}function Ga(t){let e=pe.map(()=>f("b")),o=pe.map((i,s)=>I({},()=>t.go(i),f("span",{},i)," ",e[s])),n=()=>{pe.forEach((i,s)=>{let a=t.guessing&&s>2;E(e[s],a?"?":`${t.trace?.size(i)??""}`),S(o[s],{"aria-current":i===t.stage?"step":void 0})})},r=o.map(i=>f("li",{},i));return{element:f("ol",{class:"rail","aria-label":"Stages"},...r),update:n}}function Va(t,e,o){let{session:n}=t,r=f("p",{class:"caption"}),i=f("p",{class:"why"}),s=f("span"),a=I({"aria-label":"Previous",title:"Previous (Page Up)",class:"outlined"},()=>o(-1,!0),se("left")),l=I({class:"primary forward",title:"Continue (Page Down)"},()=>o(1,!0),s,se("right")),c=I({class:"outlined",title:"Skip to the end of expand"},()=>{l.focus(),e.go("expand")},"Stamp all"),d=[Ve("A click on the board",[["edit","Edit","A click changes a cell"],["ask","Ask why","A click asks what happens to a cell, and why"],["predict","Predict","Mark the cells that you expect next, then reveal them"]],{get:()=>e.tool,set:h=>e.use(h)}),Ve("The stamp",[[!1,"Counts","The stamp of ones, for a rule of counts on a dead background"],[!0,"Bits","The weighted stamp, for any rule"]],{get:()=>e.trace?.bits??!1,set:h=>n.setView({bits:h}),allows:h=>h||Te(n.pattern)!==null})],p=f("div",{class:"words"},r,i),u=f("div",{class:"controls"},...d.map(h=>h.element),f("span",{class:"turns"},c,a,l)),m=()=>{let{trace:h,tool:g,guessing:b,stage:y,stamps:w}=e,{running:v}=n;S(p,{"aria-live":v?"off":"polite"}),E(r,Er(e,n));let x=!b&&!v&&t.inspected;E(i,x&&h?h.why(x):Fa[g==="predict"&&!b?"ask":g]),i.classList.toggle("answer",!!x),E(s,b?"Reveal":"Continue"),$e(l,h!==null),c.hidden=y!=="expand"||w===n.pattern.cells.population;for(let M of d)M.update()};return{element:f("div",{class:"narration"},p,u),update:m}}var Hr=[{name:"L",kind:"other",description:"Four cells that settle into a beehive: the worked example of the tally.",finder:"",rule:"B3/S23",rle:"o$3o!",top_left:[0,1]},{name:"block",kind:"still life",description:"Four cells that never change.",finder:"",rule:"B3/S23",rle:"2o$2o!"},{name:"beehive",kind:"still life",description:"Six cells that never change.",finder:"",rule:"B3/S23",rle:"b2o$o2bo$b2o!"},{name:"loaf",kind:"still life",description:"Seven cells that never change, often left behind by a soup.",finder:"",rule:"B3/S23",rle:"b2o$o2bo$bobo$2bo!"},{name:"boat",kind:"still life",description:"The only still life of five cells.",finder:"",rule:"B3/S23",rle:"2o$obo$bo!"},{name:"tub",kind:"still life",description:"Four cells round an empty middle.",finder:"",rule:"B3/S23",rle:"bo$obo$bo!"},{name:"pond",kind:"still life",description:"A ring of eight cells that never changes.",finder:"",rule:"B3/S23",rle:"b2o$o2bo$o2bo$b2o!"},{name:"eater",kind:"still life",description:"A hook of seven cells that can swallow a glider and mend itself.",finder:"",rule:"B3/S23",rle:"2o$o$b3o$3bo!"},{name:"blinker",kind:"oscillator",description:"Three cells in a line that turn from flat to upright and back.",finder:"John Conway",rule:"B3/S23",rle:"3o!"},{name:"toad",kind:"oscillator",description:"Six cells that repeat every 2 generations.",finder:"Simon Norton",rule:"B3/S23",rle:"b3o$3o!"},{name:"beacon",kind:"oscillator",description:"Two blocks whose touching corners blink, every 2 generations.",finder:"John Conway",rule:"B3/S23",rle:"2o$o$3bo$2b2o!"},{name:"clock",kind:"oscillator",description:"Six cells that seem to tick round, every 2 generations.",finder:"Simon Norton",rule:"B3/S23",rle:"2bo$obo$bobo$bo!"},{name:"pulsar",kind:"oscillator",description:"A large, symmetric oscillator that repeats every 3 generations.",finder:"John Conway",rule:"B3/S23",rle:"2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!"},{name:"mold",kind:"oscillator",description:"A loaf with a flickering rim that repeats every 4 generations.",finder:"Achim Flammenkamp",rule:"B3/S23",rle:"3b2o$2bo2bo$o2bobo$4bo$ob2o$bo!"},{name:"octagon 2",kind:"oscillator",description:"A ring that swells and shrinks every 5 generations.",finder:"Sol Goodman and Arthur Taber",rule:"B3/S23",rle:"3b2o$2bo2bo$bo4bo$o6bo$o6bo$bo4bo$2bo2bo$3b2o!"},{name:"figure eight",kind:"oscillator",description:"Two squares that burst and form again every 8 generations.",finder:"Simon Norton",rule:"B3/S23",rle:"3o$3o$3o$3b3o$3b3o$3b3o!"},{name:"kok's galaxy",kind:"oscillator",description:"Four arms that swirl and return every 8 generations.",finder:"Jan Kok",rule:"B3/S23",rle:"6ob2o$6ob2o$7b2o$2o5b2o$2o5b2o$2o5b2o$2o$2ob6o$2ob6o!"},{name:"tumbler",kind:"oscillator",description:"Turns upside down and back again every 14 generations.",finder:"George Collins",rule:"B3/S23",rle:"bo5bo$obo3bobo$o2bobo2bo$2bo3bo$2b2ob2o!"},{name:"pentadecathlon",kind:"oscillator",description:"An oscillator that repeats every 15 generations.",finder:"John Conway",rule:"B3/S23",rle:"2bo4bo$2ob4ob2o$2bo4bo!"},{name:"queen bee shuttle",kind:"oscillator",description:"Goes to and fro every 30 generations; two of them make the first gun.",finder:"Bill Gosper",rule:"B3/S23",rle:"9bo$7bobo$6bobo$2o3bo2bo$2o4bobo$7bobo8b2o$9bo8bobo$20bo$20b2o!"},{name:"twin bees shuttle",kind:"oscillator",description:"A mirrored pair that goes to and fro every 46 generations.",finder:"Bill Gosper",rule:"B3/S23",rle:"b2o$b2o2$15bo$2o13b2o8b2o$2o14b2o7b2o$11b2o2b2o4$11b2o2b2o$2o14b2o$2o13b2o$15bo2$b2o$b2o!"},{name:"glider",kind:"spaceship",description:"Five cells that travel one cell diagonally every 4 generations.",finder:"Richard K. Guy",rule:"B3/S23",rle:"bo$2bo$3o!"},{name:"lightweight spaceship",kind:"spaceship",description:"Nine cells that travel two cells sideways every 4 generations.",finder:"John Conway",rule:"B3/S23",rle:"o2bo$4bo$o3bo$b4o!"},{name:"middleweight spaceship",kind:"spaceship",description:"One cell longer than the lightweight, and just as fast.",finder:"John Conway",rule:"B3/S23",rle:"2bo$o3bo$5bo$o4bo$b5o!"},{name:"heavyweight spaceship",kind:"spaceship",description:"Two cells longer than the lightweight, and just as fast.",finder:"John Conway",rule:"B3/S23",rle:"2b2o$o4bo$6bo$o5bo$b6o!"},{name:"canada goose",kind:"spaceship",description:"A glider that tows a long body, one cell diagonally every 4 generations.",finder:"Jason Summers",rule:"B3/S23",rle:"3o$o9b2o$bo6b3obo$3b2o2b2o$4bo$8bo$4b2o3bo$3bobob2o$3bobo2bob2o$2bo4b2o$2b2o$2b2o!"},{name:"spider",kind:"spaceship",description:"A wide ship that crawls one cell every 5 generations.",finder:"David Bell",rule:"B3/S23",rle:"9bo7bo$3b2obobob2o3b2obobob2o$3obob3o9b3obob3o$o3bobo5bobo5bobo3bo$4b2o6bobo6b2o$b2o9bobo9b2o$b2ob2o15b2ob2o$5bo15bo!"},{name:"weekender",kind:"spaceship",description:"Travels two cells every 7 generations.",finder:"David Eppstein",rule:"B3/S23",rle:"bo12bo$bo12bo$obo10bobo$bo12bo$bo12bo$2bo3b4o3bo$6b4o$2b4o4b4o2$4bo6bo$5b2o2b2o!"},{name:"loafer",kind:"spaceship",description:"Pushes a loaf one cell every 7 generations; unknown until 2013.",finder:"Josh Ball",rule:"B3/S23",rle:"b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o!"},{name:"copperhead",kind:"spaceship",description:"Creeps one cell every 10 generations; unknown until 2016.",finder:"zdr",rule:"B3/S23",rle:"b4o2$bo2bo$ob2obo$o4bo2$o4bo$2o2b2o$6o$bo2bo$2b2o$2b2o!"},{name:"gosper glider gun",kind:"gun",description:"Sends out a glider every 30 generations, and so grows for ever.",finder:"Bill Gosper",rule:"B3/S23",rle:"24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"},{name:"new gun",kind:"gun",description:"Two twin bees shuttles that send out a glider every 46 generations.",finder:"Bill Gosper",rule:"B3/S23",rle:"25b2o5b2o$25b2o5b2o12$27b2ob2o$26bo5bo2$25bo7bo$25bo2bobo2bo$25b3o3b3o5$17bo$2o15b2o$2o16b2o$13b2o2b2o4$13b2o2b2o$2o16b2o7b2o$2o15b2o8b2o$17bo!"},{name:"b-52 bomber",kind:"gun",description:"Has two barrels, and each sends out a glider every 104 generations.",finder:"Noam Elkies",rule:"B3/S23",rle:"b2o$b2o17bo$19bobo12bobo$20bo12bo$2o7b2o23bo2bo$2obo5b2o23bobobo$3bo23bo7bo2bo$3bo23b2o7b2o$o2bo17b2o5bo$b2o18bo$21b3o$36b2o$36b2o$b2o$o2bo$obobo16bobo4b2o5b2o$bo2bo17b2o4b2o5b2obo$5bo12bo3bo15bo$2bobo12bobo18bo$18bo16bo2bo$36b2o!"},{name:"simkin glider gun",kind:"gun",description:"Just 36 cells that send out a glider every 120 generations.",finder:"Michael Simkin",rule:"B3/S23",rle:"2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$20bo$21b3o$23bo!"},{name:"r-pentomino",kind:"methuselah",description:"Five cells that take 1,103 generations to settle.",finder:"",rule:"B3/S23",rle:"b2o$2o$bo!"},{name:"b-heptomino",kind:"methuselah",description:"Seven cells that settle after 148 generations, with two gliders away.",finder:"",rule:"B3/S23",rle:"ob2o$3o$bo!"},{name:"pi-heptomino",kind:"methuselah",description:"An arch of seven cells that takes 173 generations to settle.",finder:"",rule:"B3/S23",rle:"3o$obo$obo!"},{name:"thunderbird",kind:"methuselah",description:"Six cells that stay symmetric through the 243 generations they take to settle.",finder:"",rule:"B3/S23",rle:"3o2$bo$bo$bo!"},{name:"diehard",kind:"methuselah",description:"Seven cells that vanish after 130 generations.",finder:"",rule:"B3/S23",rle:"6bo$2o$bo3b3o!"},{name:"acorn",kind:"methuselah",description:"Seven cells that take 5,206 generations to settle.",finder:"Charles Corderman",rule:"B3/S23",rle:"bo$3bo$2o2b3o!"},{name:"rabbits",kind:"methuselah",description:"Nine cells that take 17,331 generations to settle.",finder:"Andrew Trevorrow",rule:"B3/S23",rle:"o3b3o$3o2bo$bo!"},{name:"blinker puffer",kind:"puffer",description:"Flies at half a cell a generation, and drops a blinker every 8.",finder:"Robert Wainwright",rule:"B3/S23",rle:"3bo$bo3bo$o$o4bo$5o4$b2o$2ob3o$b4o$2b2o2$5b2o$3bo4bo$2bo$2bo5bo$2b6o!"},{name:"puffer train",kind:"puffer",description:"Two spaceships escort an engine that leaves a wide, smoking trail.",finder:"Bill Gosper",rule:"B3/S23",rle:"b3o11b3o$o2bo10bo2bo$3bo4b3o6bo$3bo4bo2bo5bo$2bo4bo8bo!"},{name:"space rake",kind:"puffer",description:"A fleet that sends out a glider every 20 generations as it flies.",finder:"",rule:"B3/S23",rle:"11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$8b4o3b2ob2o$11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o!"},{name:"noah's ark",kind:"puffer",description:"Sixteen cells that crawl diagonally for ever, strewing many kinds of debris.",finder:"Charles Corderman",rule:"B3/S23",rle:"10bobo$9bo$10bo2bo$12b3o6$bo$obo2$o2bo$2b2o$3bo!"},{name:"ten-cell growth",kind:"puffer",description:"Only ten cells, yet they go on laying blocks for ever.",finder:"Paul Callahan",rule:"B3/S23",rle:"6bo$4bob2o$4bobo$4bo$2bo$obo!"},{name:"max",kind:"other",description:"Grows in all four directions, and fills the plane with stripes.",finder:"Tim Coe",rule:"B3/S23",rle:"18bo$17b3o$12b3o4b2o$11bo2b3o2bob2o$10bo3bobo2bobo$10bo4bobobobob2o$12bo4bobo3b2o$4o5bobo4bo3bob3o$o3b2obob3ob2o9b2o$o5b2o5bo$bo2b2obo2bo2bob2o$7bobobobobobo5b4o$bo2b2obo2bo2bo2b2obob2o3bo$o5b2o3bobobo3b2o5bo$o3b2obob2o2bo2bo2bob2o2bo$4o5bobobobobobo$10b2obo2bo2bob2o2bo$13bo5b2o5bo$b2o9b2ob3obob2o3bo$2b3obo3bo4bobo5b4o$2b2o3bobo4bo$2b2obobobobo4bo$5bobo2bobo3bo$4b2obo2b3o2bo$6b2o4b3o$7b3o$8bo!"},{name:"highlife replicator",kind:"other",description:"In HighLife, it becomes two copies of itself in 12 generations.",finder:"Nathan Thompson",rule:"B36/S23",rle:"2b3o$bo2bo$o3bo$o2bo$3o!"},{name:"seeds moon",kind:"spaceship",description:"In Seeds, four cells that go one cell a generation, the most that anything can.",finder:"",rule:"B2/S",rle:"o$bo$bo$o!"},{name:"tlife t",kind:"spaceship",description:"In tlife, the T of four cells flies one cell every 5 generations.",finder:"",rule:"B3/S2-i34q",rle:"3o$bo!"},{name:"move puffer",kind:"puffer",description:"In the rule Move, a small engine that leaves a trail behind it.",finder:"",rule:"B368/S245",rle:"o$bo$bo$bo$bo$o!"}];var Tt=Hr;function Ze({rle:t,rule:e,top_left:[o,n]=[0,0]}){let r=new ie(e);r.takeRule(e);let{cells:i}=qe(t,{cells:1/0,tiles:1/0}).pattern;return r.joinedWith(Re(i,[o,n])).pattern}function _r(t){let e=t.split(/\s+/).map(ko).filter(Boolean);if(e.length===0)return[...Tt];let o=(...r)=>{let i=r.map(ko);return e.every(s=>i.some(a=>a.includes(s.replace(/(?<=...)s$/,""))))},n=[({name:r})=>ko(r)===e.join(""),({name:r})=>o(r),({name:r,kind:i})=>o(r,i),r=>o(r.name,r.kind,r.finder,r.rule,r.description)];return[...new Set(n.flatMap(r=>Tt.filter(r)))]}function ko(t){return t.normalize("NFD").toLowerCase().replace(/[^\p{L}\p{N}]/gu,"")}var Fr=7,qa=16,Ua=60;function Gr(t){let[e,o,n,r]=t.bounds??[0,0,0,0],[i,s]=[n-e+1,r-o+1],[a,l]=[Math.max(i,Fr),Math.max(s,Fr)],c=Math.max(a,l),d=c<=qa?.88:Math.max(1,c/Ua),p=t.list().map(([h,g])=>`M${h-e} ${r-g}h${d}v${d}h-${d}z`),u=`${(i-a)/2} ${(s-l)/2} ${a} ${l}`,m=D("path",{d:p.join("")});return D("svg",{viewBox:u,"aria-hidden":"true"},m)}function Vr(t){let e,o=m=>{e=m;for(let[h,g]of r){let b=h===m;S(g,{"aria-current":b&&"true",tabindex:b?0:-1})}u.style.visibility=m?"":"hidden",m&&(E(c,m.name),E(d,Ka(m)),E(p,m.description))},n=m=>{o(m),m&&De.begin(t,{name:m.name,pattern:Ze(m)})},r=new Map(Tt.map(m=>{let h=Gr(Ze(m).cells),g=f("span",{},m.name),b=I({title:m.description},()=>n(m),h,g);return b.addEventListener("focus",()=>o(m)),[m,b]})),i=f("div",{class:"cards",role:"group","aria-label":"Library"});i.addEventListener("keydown",m=>Wa(i,m));let s=f("p",{class:"nothing",role:"status"}),a=f("input",{type:"text","aria-label":"Search patterns",placeholder:"Search by name, kind or finder",spellcheck:"false",autocomplete:"off",autocapitalize:"off"}),l=()=>{let m=_r(a.value);i.replaceChildren(...m.flatMap(h=>r.get(h)??[])),i.scrollTop=0,E(s,m.length>0?"":`No pattern matches \u201C${a.value.trim()}\u201D.`),o(m[0])};a.addEventListener("input",l),a.addEventListener("keydown",({key:m})=>m==="Enter"&&n(e));let[c,d,p]=[f("b"),f("span"),f("p")],u=f("div",{class:"story"},f("div",{},f("p",{},c," ",d),p),I({class:"outlined",title:"Put it in place of the board, under its own rule"},()=>e&&yt(t,Ze(e)),"Open as board"));return l(),{beside:f("div",{class:"shelf"},a,s,i),below:u,update(){},draw:m=>W(m,t.session.pattern,t.showsDifference),picks:()=>!1}}function Ka(t){let{kind:e,rule:o,finder:n}=t,r=`${Ze(t).cells.population} cells`;return[e,r,o,n&&`found by ${n}`].filter(Boolean).join(" \xB7 ")}function Wa(t,e){let o=getComputedStyle(t).gridTemplateColumns.split(" ").length,n={ArrowLeft:-1,ArrowRight:1,ArrowUp:-o,ArrowDown:o}[e.key];if(!n)return;e.preventDefault();let r=[...t.querySelectorAll("button")];r[r.indexOf(e.target)+n]?.focus()}var Ya={none:"No symmetry",mirror:"Mirror",rotation:"Rotation",all:"All eight"};function jr(t,e,o){let n=e.map(([i,s])=>f("option",{value:i,hidden:i===""},s)),r=f("select",{"aria-label":t,title:t},...n);return r.addEventListener("change",()=>o(r.value)),r}function qr(t,e){let o=Ve("Level of detail",[["counts","9 counts","Group the entries by the number of neighbours"],["shapes","51 shapes","Group the entries that are turns and mirror images of each other"],["entries","256 entries","Show every entry"]],{get:()=>t.level,set:p=>t.set({level:p,picked:null})}),n=tn.map(({name:p,text:u})=>({name:p,rule:Q(u)})),r=jr("Preset",[["","Presets"],...n.map(({name:p})=>[p,p])],p=>t.load(Q(p))),i=jr("Symmetry lock",Object.entries(Ya),p=>t.setLock(p)),s=(p,u,m)=>I({class:"outlined",title:u},m,p),a=s("Inspect","A click picks a cell or an entry, and changes nothing",()=>t.set({inspecting:!t.inspecting})),l=s("Take back","Take back the last change made here",()=>t.takeBack());return{element:f("div",{class:"controls rule-actions"},o.element,a,r,i,f("span",{class:"turns"},s("Random","A random rule at this level of detail",()=>t.randomise()),s("Mutate","Flip one entry that this pattern uses",()=>e(t.mutate())),l)),update:()=>{o.update();let p=n.find(({rule:u})=>u.sameEntries(t.rule))?.name??"";r.value!==p&&(r.value=p),i.value!==t.lock&&(i.value=t.lock),S(a,{"aria-pressed":`${t.inspecting}`}),$e(l,t.canTakeBack)}}}var So=Array.from({length:256},(t,e)=>e),Ur=[0,1,2,3,4,5,6,7,8],$o={counts:Ur.map(t=>[{name:`${t}`,bytes:So.filter(e=>K(e)===t)}]),shapes:Ur.map(t=>Fe.filter(e=>e.count===t).map(({name:e,entries:o})=>({name:e,bytes:o}))),entries:So.slice(0,16).map(t=>So.slice(16*t,16*t+16).map(e=>({name:`${e}`,bytes:[e]})))},Pt=(t,{bytes:e})=>e.map(o=>256*+t+o),Eo=(t,e)=>t.next(e>=256,e&255),Xe=(t,e)=>e.filter(o=>Eo(t,o)).length,Kr=(t,e)=>Pt(t>=256,{bytes:tt(t&255,e)});function Mo(t,e,o,n){let r=new Set(e.flatMap(i=>Kr(i,n)));return H.from((i,s)=>r.has(256*+i+s)?o:t.next(i,s))}function Co(t,e){return H.from((o,n)=>{let r=Kr(256*+o+n,e);return 2*Xe(t,r)>=r.length})}var Za=.22,Xa=.45;function Wr(t,e){let o=H.from(()=>!1);for(let n of[!1,!0]){let r=$o[t].flat().filter(({bytes:[i]})=>(t!=="entries"||i===Math.min(...tt(i,e)))&&(n||K(i)>1)&&Math.random()<(n?Xa:Za));o=Mo(o,r.flatMap(i=>Pt(n,i)),!0,e)}return o}var Ja=1e4,Yr=(t,e)=>t.generation===e.generation&&t.background===e.background&&zo(t.cells,e.cells),At=class{used=new Set;#e;#o;#n;follow({pattern:e,start:o},n){if(e===this.#n)return!0;let r=performance.now()+n,i=this.#o;for(!i||!this.#e||!Yr(o,this.#e)||i.generation>e.generation?(this.used.clear(),i=this.#t(o.generation<=e.generation&&!e.remote&&!o.remote?o:e)):(!i.rule.equals(e.rule)||e.remote)&&(i=this.#t(e)),e.generation-i.generation>Ja&&(i=this.#t(e)),this.#e=o;i.generation<e.generation&&performance.now()<r;)i=this.#t(i.cells.population>$.playPopulation?e:Ge(i));return i.generation<e.generation?!1:(Yr(i,e)||(this.used.clear(),this.#t(e)),this.#n=e,!0)}#t(e){let o=new Uint8Array(512);o[Ce(e)]=1,Et(e,n=>{o[n]=1});for(let[n,r]of o.entries())r&&this.used.add(n);return this.#o=e,e}};var Qa={counts:"counts",isotropic:"shapes",positional:"entries"},el=500,Lt=class{constructor(e){this.session=e;this.level=Qa[ln(this.rule)]}session;level;lock="none";inspecting=!1;pointed=null;picked=null;usage=new At;#e=[];get rule(){return this.session.pattern.rule}get canTakeBack(){return this.#e.length>0}set(e){Object.assign(this,e),this.session.changed.emit()}change(e,{lock:o=this.lock,continuing:n=!1}={}){if(e.sameEntries(this.rule)&&o===this.lock)return;let r={rule:this.rule,lock:this.lock};this.#o(e,o)&&!n&&(this.#e=[...this.#e.slice(-el),r])}setEntries(e,o,n=!1){this.change(Mo(this.rule,e,o,this.lock),{continuing:n})}flipped(e){return!e.every(o=>Eo(this.rule,o))}flip(e){this.setEntries(e,this.flipped(e))}setLock(e){this.change(Co(this.rule,e),{lock:e})}load(e){this.change(e,{lock:Co(e,this.lock).sameEntries(e)?this.lock:"none"})}randomise(){this.change(Wr(this.level,this.lock))}mutate(){let e=Ce(this.session.pattern),o=[...this.usage.used].filter(r=>r!==e),n=o[Math.floor(Math.random()*o.length)]??e;return this.flip([n]),n}takeBack(){let e=this.#e.at(-1);e&&this.#o(e.rule,e.lock)&&this.#e.pop()}#o(e,o){let n=e.withGrid(this.rule.grid),r=n.equals(this.rule)||this.session.edit([{kind:"rule",text:ee(n)}]);return r&&(this.lock=o),this.session.changed.emit(),r}},Ae=t=>t?"Live":"Dead";function Je(t){return{name:`${Ae(t>=256)} entry ${t&255}`,entries:[t]}}function Rt(t,e,o,n){S(t,{spellcheck:"false",autocomplete:"off",autocapitalize:"off"});let r=null,i="",s=d=>{(d||e.notice===i)&&e.tell(d),i=d,S(t,{"aria-invalid":d?"true":void 0})},a=()=>{r=e.pattern.rule,t.value=o(),S(t,{"data-long":t.value.length>11}),i&&s("")},l=()=>{try{n(t.value),a()}catch(d){s(d.message)}},c=t;return c.addEventListener("change",l),c.addEventListener("keydown",d=>{d.key==="Escape"&&a(),d.key==="Enter"&&(d.preventDefault(),l())}),{element:t,update:()=>r?.equals(e.pattern.rule)||a()}}function Zr(t,e,o){let n=o?32:0,r=f("textarea",{class:"hex",rows:2,"aria-label":`${Ae(o)} table in hex`});return Rt(r,t,()=>Array.from(e.rule.bytes.slice(n,n+32),a=>a.toString(16).padStart(2,"0")).join(""),a=>{let l=a.replace(/\s/g,""),c=/[^0-9a-f]/i.exec(l);if(c)throw new Error(`'${c[0]}', character ${c.index+1}, is not a hex digit.`);if(l.length!==64)throw new Error(`A table is 32 bytes: 64 hex digits, not ${l.length}.`);let d=e.rule.bytes.slice();d.set(Array.from({length:32},(p,u)=>Number.parseInt(l.slice(2*u,2*u+2),16)),n),e.load(new H(d))})}var To=fo.toReversed();function Xr(t,e){let o=To.map(c=>f("span",{},c?`${c}`:"")),n=f("div",{class:"weights","aria-hidden":"true"},...o),[r,i]=[f("p",{class:"caption"}),f("p",{class:"why"})],s=I({class:"outlined"},()=>{let c=e();c&&t.flip(c.selection.entries)}),a=()=>{let c=e(),d=c?.selection.entries??[],p=d[0]??0;To.forEach((h,g)=>{S(o[g],{"data-live":(p&(h||256))!==0})});let[u,m]=c?tl(t,c):["Point at a cell to see the entry that decides it, or at an entry to see its cells.","To pick one without changing it, switch on Inspect."];E(r,u),E(i,m),E(s,d.length>1?"Flip these entries":"Flip this entry"),$e(s,c!==null)},l=f("div",{class:"words"},r,i);return{element:f("div",{class:"inspector"},n,l,s),update:a}}function tl({rule:t},{selection:e,cell:o,governs:n}){let{name:r,entries:i}=e,s=i[0]>=256,a=Xe(t,i),l=[["stays dead","is born"],["dies","survives"]][+s][+(a>0)];if(i.length>1){let m=a===0||a===i.length?`: such a cell ${l}`:"";return[`${r} is ${i.length} entries, of which ${a} are set${m}.`,n]}let c=i[0]&255,d=To.filter(m=>c&m),p=d.length>1?` = ${d.join(" + ")}`:"",u=`byte ${$t(c)}${p} = ${c}`;return o?[`${o} is ${s?"alive":"dead"}, with neighbour ${u}.`,`${r} is ${a}, so it ${l}. ${n}`]:[`${r} is ${a}: such a cell ${l}.`,`Neighbour ${u}. ${n}`]}var Jr={ArrowLeft:[0,-1],ArrowRight:[0,1],ArrowUp:[-1,0],ArrowDown:[1,0]};function Qr(t,e){let o=f("span"),n=f("div",{role:"group","aria-label":`${Ae(e)} table`}),r=f("span",{class:"purpose"},e?"survives":"is born"),i=f("p",{},f("b",{},Ae(e))," ",o,r),s=new Map,a=[],l=B(),c=B(),d=m=>{s.clear(),a=$o[m].map(h=>h.map(g=>{let b=ol(m,e,g),{name:y}=b,w=f("button",{type:"button",tabindex:-1,"aria-label":y,title:y},...nl(m,e,g));return s.set(w,b),w})),a[0][0].tabIndex=0,S(n,{class:`groups ${m}-level`}),n.replaceChildren(...a.map(h=>f("div",{},...h)))};rl(n,t,m=>s.get(m?.closest("button"))??null),il(n,()=>a);let p=()=>{let{level:m,rule:h,usage:g}=t;if(l(m)&&d(m),!c(m,h,[...g.used].join()))return;let b=0;for(let[y,{entries:w}]of s){let v=Xe(h,w),x=w.some(M=>g.used.has(M));b+=v,S(y,{"aria-pressed":v===0||v===w.length?`${v>0}`:"mixed","aria-description":x?"used by this pattern":void 0,"data-used":x}),m==="counts"&&E(y.children[2],`${v}/${w.length}`)}E(o,`${b}/256`)},u=m=>{for(let[h,{entries:g}]of s)h.classList.toggle("marked",m.length===1?g.includes(m[0]):m.includes(g[0]))};return{element:f("div",{class:"table"},i,n),update:p,mark:u}}function ol(t,e,o){let n=Pt(e,o);return t==="entries"?Je(n[0]):{name:`${Ae(e)} ${t==="counts"?"count":"shape"} ${o.name}`,entries:n}}function nl(t,e,{name:o,bytes:[n]}){let r=(l,c)=>`M${4*(l+1)} ${4*(1-c)}h3.4v3.4h-3.4z`,i=l=>X.map(([c,d],p)=>(n>>p&1)===l?r(c,d):"").join(""),a=D("svg",{viewBox:"0 0 11.4 11.4","aria-hidden":"true"},D("path",{d:i(1)+(e?"M5.7 4a1.7 1.7 0 1 0 .01 0z":"")}),D("path",{d:i(0),opacity:.13}));return t==="entries"?[a]:t==="shapes"?[a,f("span",{},o)]:[a,f("span",{},`${o} neighbour${o==="1"?"":"s"}`),f("span")]}function rl(t,e,o){let n=null,r=(i,s)=>o(t.getRootNode().elementFromPoint(i,s));t.addEventListener("pointerdown",({target:i,button:s,clientX:a,clientY:l})=>{let c=o(i);n=c&&s===0&&!e.inspecting?{from:c,last:[a,l]}:null}),t.addEventListener("pointermove",({clientX:i,clientY:s,buttons:a})=>{let l=r(i,s);if(l!==e.pointed&&e.set({pointed:l}),!n||a!==1)return;let[c,d]=n.last,p=Math.ceil(Math.hypot(i-c,s-d)/4),u=new Set;for(let g=1;g<=p;g++)u.add(r(c+(i-c)*g/p,d+(s-d)*g/p));n.last=[i,s],u.delete(n.from);let m=[...u].flatMap(g=>g?.entries??[]);if(m.length===0)return;let h=n.value!==void 0;n.value??=e.flipped(n.from.entries),e.setEntries([...n.from.entries,...m],n.value,h)}),t.addEventListener("click",({target:i,detail:s})=>{let a=o(i);!a||s>0&&n?.value!==void 0||(e.set({picked:a}),e.inspecting||e.flip(a.entries))}),t.addEventListener("pointerleave",()=>e.set({pointed:null})),t.addEventListener("focusin",({target:i})=>e.set({picked:o(i)}))}function il(t,e){t.addEventListener("keydown",o=>{if(!(o.key in Jr))return;o.preventDefault();let n=e(),r=o.target,i=n.findIndex(d=>d.includes(r)),[s,a]=Jr[o.key],l=n[i+s];(a?n.flat()[n.flat().indexOf(r)+a]:l?.[n[i].indexOf(r)]??l?.at(-1))?.focus()}),t.addEventListener("focusin",({target:o})=>{for(let n of e().flat())n.tabIndex=n===o?0:-1})}var sl=6;function ei(t){let{session:e}=t,o=new Lt(e),n=null,r=T.none,[i,s,a]=[B(),B(),B()],l=[!1,!0].map(h=>Qr(o,h)),c=[!1,!0].map(h=>Zr(e,o,h)),d=qr(o,h=>o.set({picked:Je(h)})),p=Xr(o,()=>n),u=l.map((h,g)=>f("div",{},h.element,c[g].element)),m=()=>{let{pattern:h}=e;i(t.picked)&&t.picked&&(o.picked=null),s(o.picked)&&o.picked&&(t.picked=null),t.hovered&&(o.pointed=null);let g=o.pointed?null:t.inspected,b=g?Je($r(h,g)):o.pointed??o.picked;if(a(h.cells,h.background,b?.name)&&(r=b?ll(h,b.entries):T.none),!b)return null;let{population:y}=r,w=h.remote&&!h.remote.window,v=b.entries.includes(Ce(h))?"It governs the whole background.":w?"Zoom in to see the cells that it governs.":`It governs ${y} cell${y===1?"":"s"} ${h.remote?"near the view":"now"}.`;return{selection:b,governs:v,cell:g?z(g):void 0}};return{above:d.element,beside:f("div",{class:"tables"},...u,al()),below:p.element,update(){o.usage.follow(e.board,sl)||t.changed.emit(),n=m();for(let h of[d,p,...l,...c])h.update();for(let h of l)h.mark(n?.selection.entries??[])},draw(h){W(h,e.pattern,t.showsDifference),cl(h,r)},picks:()=>o.inspecting,frame:(h,g)=>{let b=fe(Oe(e.pattern),h);return g||e.fitRequest||b.zoom>=h.zoom/4?b:{center:h.center,zoom:h.zoom}}}}function al(){let t=(e,o)=>f("span",{},f("i",e),o);return f("p",{class:"legend"},t({class:"set"},"alive next"),t({class:"mixed"},"mixed"),t({"data-used":""},"used by this pattern"))}function ll(t,e){let o=new Set(e),n=[];return Et(t,(r,i,s)=>o.has(r)&&n.push([i,s])),T.of(n)}function cl(t,e){let{context:o,camera:n,palette:r,ratio:i}=t;if(n.zoom<Ee*i){ne(t,e,r.stamp);return}for(let s of be(t,e)){let[a,l,c,d]=te(t,s);oe(t,r.stamp,2,s),o.fillStyle=r.stamp,o.fillRect(a+c*.3,l+d*.3,c*.4,d*.4)}}var dl={explain:Dr,rule:ei,patterns:Vr,chart:Sr},ti=["above","beside","below"];function oi(t){let[e,o,n]=ti.map(l=>f("div",{class:l})),r={above:e,beside:o,below:n},i={},s=!0;return{...r,update:()=>{let l=t.session.view.panel;l&&(i[l]??=dl[l](t));let c=(l&&i[l])??null;if(c!==t.panel){Object.assign(t,{panel:c,picked:null,pointed:null}),t.unframed||=!s&&c?.frame!==void 0;for(let d of ti)r[d].replaceChildren(c?.[d]??"")}s=!1,c?.update()}}}function pl(t){let e=/^(\d+)(?:(e|\^|\*\*)(\d+))?$/i.exec(t.replace(/[\s,_]/g,""));if(!e)return null;let[,o,n,r]=e,i=Number(o),s=n?/e/i.test(n)?+`${i}e${r}`:i**Number(r):i;return Number.isSafeInteger(Math.round(s))?Math.round(s):null}function ni({session:t,goTo:e},o){let n=f("button",{type:"button",class:"go-to",title:"Go to a generation (G)"}),r=f("input",{type:"text",hidden:!0,"aria-label":"Go to generation",placeholder:"Go to: 500, 2^20","data-long":!0}),i=s=>{r.hidden=!s,r.value="",s&&r.focus()};return n.addEventListener("click",()=>i(!0)),e.listen(()=>i(!0)),r.addEventListener("blur",()=>i(!1)),r.addEventListener("keydown",s=>{if(s.key!=="Enter"&&s.key!=="Escape")return;s.preventDefault();let a=pl(r.value);if(s.key==="Enter"&&a===null){t.tell("A generation is a whole number below 2^53, such as 500, 1e6 or 2^20.");return}s.key==="Enter"&&a!==null&&t.goTo(a),n.focus()}),{element:f("span",{class:"generation"},n,r),update:()=>E(n,o())}}function ri(t){let o=f("input",{type:"text","aria-label":"Rule text",title:"Type a rule, such as B36/S23 or HighLife, and press Enter"}),n=i=>{let s=Q(i);s.equals(t.pattern.rule)||t.edit([{kind:"rule",text:ee(s)}])},{update:r}=Rt(o,t,()=>ee(t.pattern.rule),n);return{element:f("label",{class:"rule-field"},"Rule",o),update:r}}function ii(t){let{session:e}=t,[o,n,r]=["count","remark","pointer"].map(d=>f("span",{class:d})),i=d=>{let p=t.panel?.ahead?.();return p?` \u2192 ${p[d]}`:""},s=ni(t,()=>`Generation ${e.pattern.generation}${i("generation")}`),a=ri(e),l=()=>{s.update(),E(o,`Population ${ue(e.pattern)}${i("population")}`),E(n,ul(t).join(" \xB7 ")),E(r,t.hovered?z(t.hovered):""),a.update()},c=[s.element,o,a.element,n,r].flatMap(d=>[d," "]);return{element:f("div",{class:"status"},...c),update:l}}function ul({session:t,showsDifference:e}){let o=[];return e?o.push("The background flashes: showing the cells that differ from it"):t.pattern.background&&o.push("The background is alive: counting dead cells"),t.destination!==null&&o.push(`Going to generation ${t.destination}`),t.orphaned&&o.push("No kernel: this board is on its own"),t.stalled&&o.push("Waiting for Python"),o}function si({session:t}){let e=f("span",{role:"alert"}),o=f("button",{type:"button","aria-label":"Dismiss"},se("close")),n=f("div",{class:"notice",hidden:!0},e,o);return o.addEventListener("click",()=>t.tell("")),{element:n,update:()=>{n.hidden=t.notice==="",E(e,t.notice)}}}function ai(t){let{session:e}=t,o=f("p",{class:"hint"},"Click or drag to draw cells, then press Play.");return{element:o,update:()=>{o.hidden=t.panel!==null||t.placing!==null||ue(e.pattern)>0||e.pattern.background}}}var li=`/* The colours are custom properties, set from palette.json. */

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
`;var Po=[1,2,3,5,10,15,20,30,60,...[7,8,10,12,14,16,20,24,30].map(t=>2**t)];function ci(t){let e=[],o=l=>(e.push(l),l.element),n=(l,c="")=>o(hl(t,l,c)),r=["zoomOut","zoomIn","soup","clear","move","large"],i=["goTo","open","paste","copy","download","theme"];return{element:f("div",{class:"toolbar",role:"group","aria-label":"Board controls"},n("play","primary worded"),n("step"),n("reset"),o(fl(t)),f("span",{class:"spacer"}),n("move","roomy"),n("zoomOut","roomy"),n("zoomIn","roomy"),n("fit"),f("span",{class:"divider roomy"}),n("soup","roomy"),n("clear","roomy"),f("span",{class:"divider roomy"}),n("patterns","worded"),n("explain","worded"),n("rule","worded"),n("large","roomy"),bl([...r.map(l=>n(l,"entry cramped")),...i.map(l=>n(l,"entry"))])),update:()=>{for(let l of e)l.update()}}}function hl(t,e,o){let n=f("button",{type:"button",class:o});return n.addEventListener("click",()=>Ue(t)[e].run()),{element:n,update:()=>{let i=Ue(t)[e],{label:s,tip:a=s,pressed:l}=i;if(S(n,{"aria-pressed":l===void 0?void 0:`${l}`}),n.getAttribute("aria-label")===s)return;let c=mr(i);S(n,{"aria-label":s,title:c?`${a} (${c})`:a}),n.replaceChildren(se(i.icon),f("span",{class:"word"},s))}}}function fl({session:t}){let e=f("input",{type:"range",max:Po.length-1,"aria-label":"Speed",title:"Generations a second"}),o=f("span",{"aria-hidden":"true"});e.addEventListener("input",()=>t.setView({speed:Po[e.valueAsNumber]}));let n=()=>{let{speed:r}=t.view,i=Math.log2(r),s=i>10&&Number.isInteger(i)?`2^${i}`:`${Number(r.toPrecision(4))}`;e.value=`${Math.max(0,Po.findLastIndex(a=>a<=r))}`,S(e,{"aria-valuetext":`${s} generations a second`}),E(o,`${s}/s`)};return{element:f("span",{class:"speed"},e,o),update:n}}function bl(t){let e=f("button",{type:"button","aria-label":"More",title:"More","aria-expanded":"false"},se("more")),o=f("div",{class:"entries",hidden:!0},...t),n=f("span",{class:"menu"},e,o),r=s=>{o.hidden=!s,S(e,{"aria-expanded":`${s}`})},i=()=>{e.focus(),r(!1)};return e.addEventListener("click",()=>r(o.hidden===!0)),o.addEventListener("click",i,{capture:!0}),n.addEventListener("keydown",({key:s})=>s==="Escape"&&i()),n.addEventListener("focusout",({relatedTarget:s})=>{n.contains(s)||r(!1)}),n}function di(t,e,{fill:o,leave:n}={}){let r=new AbortController,i=new vt(e),s=Fn(i,r.signal),[a,l,c,d]=[ci,ai,si,ii].map(C=>C(i)),p=xr(i,s.element),u=[s,l,p,c].map(C=>C.element),m=f("div",{class:"board"},...u),h=oi(i),g=f("div",{class:"body"},m,h.beside),b=f("div",{class:"app","data-fill":o,tabindex:-1},a.element,h.above,g,h.below,d.element),y=yr(b,i),w=f("div",{class:"sparselife","data-lm-suppress-shortcuts":"true","data-jp-suppress-context-menu":"true"});w.attachShadow({mode:"open"}).append(f("style",{},li,gr,Gn,kr,vr),b),o&&(w.style.height="100%"),b.addEventListener("keydown",C=>br(i,C,n)),cr(b,i,r.signal),dr(b,i);for(let C of["keydown","keypress","keyup"])b.addEventListener(C,we=>we.stopPropagation());let v=0,x=()=>{v=0,_n(b,i.scheme),b.style.setProperty("--height",`${e.view.height}px`),S(b,{"data-panel":e.view.panel??void 0}),y();let C=[h,a,l,p,c,d,s];kn(b,s.element,()=>vn(C))},M=()=>{v||=requestAnimationFrame(x)},P=e.changed.listen(M);return i.changed.listen(M),Hn(M,r.signal),x(),t.append(w),()=>{r.abort(),P(),cancelAnimationFrame(v),w.remove()}}var Ao="sparselife-frame-1";function Qe(t,e){t?.postMessage({[Ao]:e},"*")}function pi(t){addEventListener("message",({data:e,source:o})=>{e?.[Ao]&&t(e[Ao],o)})}function ui(t,e){t.postMessage(JSON.stringify({method:e>0?"next":"prev",args:[]}),"*")}function mi(t){let e=atob(document.getElementById(t)?.textContent??""),o=new Blob([Uint8Array.from(e,n=>n.charCodeAt(0))]);return new Response(o.stream().pipeThrough(new DecompressionStream("gzip")))}var fi=JSON.parse(document.getElementById("opening")?.textContent??""),Lo=new dt(Fo(await mi("frame").arrayBuffer()),fi.view,null),bi=parent!==window,Ro=!1;function gl(t){Ro?Qe(parent,{kind:"declined",direction:t}):(parent.focus(),ui(parent,t))}function gi(t){return document.querySelector(".sparselife")?.shadowRoot?.querySelector(".board canvas")?.dispatchEvent(new KeyboardEvent("keydown",t))===!1}function yi(t){return fi.fit&&Lo.receiveFitRequest(1),di(document.body,Lo,{fill:t,leave:bi?gl:void 0})}function yl(){document.body.style.height!=="auto"&&(hi(),hi=yi(!1),document.body.style.height="auto",new ResizeObserver(([{contentRect:t}])=>{let e=Math.ceil(t.height);e>0&&!document.fullscreenElement&&Qe(parent,{kind:"height",pixels:e})}).observe(document.body))}var hi=yi(!0);addEventListener("keydown",t=>{t.target===document.body&&gi(t)&&t.preventDefault()});bi&&(pi((t,e)=>{e===parent&&(t.kind==="hello"&&Qe(parent,{kind:"ready"}),t.kind==="scheme"&&(document.documentElement.dataset.theme=t.scheme),t.kind==="density"&&(Object.assign(window,{devicePixelRatio:t.ratio}),Lo.changed.emit()),t.kind==="flow"&&yl(),t.kind==="turn"&&(Ro=!0,gi({key:t.direction>0?"PageDown":"PageUp",bubbles:!0}),Ro=!1))}),Qe(parent,{kind:"ready"}));
