var _=(t,e)=>`${t},${e}`,Z=([t,e])=>Math.abs(t)<=4503599627370496&&Math.abs(e)<=4503599627370496,De=(t,e)=>e[1]-t[1]||t[0]-e[0],_n=t=>31-Math.clz32(t&-t);function ee(t){let e=t-(t>>>1&1431655765),o=(e&858993459)+(e>>>2&858993459);return Math.imul(o+(o>>>4)&252645135,16843009)>>>24}function pe({rows:t},e){for(let o=0;o<32;o++)for(let n=t[o];n!==0;n&=n-1)e(_n(n),o)}function Mo({x:t,y:e,rows:o}){let n=0;for(let r=0;r<32;r++)n|=o[r];return[t*32+_n(n),e*32+o.findIndex(Boolean),t*32+31-Math.clz32(n),e*32+o.findLastIndex(Boolean)]}var M=class t{constructor(e){this.tiles=e}tiles;static none=new t(new Map);#e;static of(e){return t.none.with(e,!0)}get population(){if(this.#e===void 0){let e=0;for(let{rows:o}of this.tiles.values())for(let n=0;n<32;n++)e+=ee(o[n]);this.#e=e}return this.#e}get bounds(){let e=null;for(let o of this.tiles.values()){let n=Mo(o);e=e?Eo(e,n):n}return e}has(e,o){let n=this.tiles.get(_(Math.floor(e/32),Math.floor(o/32)));return n?(n.rows[o-n.y*32]>>>e-n.x*32&1)===1:!1}with(e,o){let n=new Map;for(let[i,s]of e){let a=Math.floor(i/32),l=Math.floor(s/32),c=_(a,l),d=n.get(c);d||(d={x:a,y:l,rows:this.tiles.get(c)?.rows.slice()??new Int32Array(32)},n.set(c,d));let u=1<<i-a*32;o?d.rows[s-l*32]|=u:d.rows[s-l*32]&=~u}let r=new Map(this.tiles);for(let[i,s]of n)s.rows.some(Boolean)?r.set(i,s):r.delete(i);return new t(r)}list(){let e=[];for(let o of this.tiles.values())pe(o,(n,r)=>e.push([o.x*32+n,o.y*32+r]));return e.sort(De)}};function Eo(t,e){return[Math.min(t[0],e[0]),Math.min(t[1],e[1]),Math.max(t[2],e[2]),Math.max(t[3],e[3])]}function wt(t,e){return t===e||t.population===e.population&&P(t,e).tiles.size===0}function P(t,e){let o=new Map;for(let[n,r]of t.tiles){let i=e.tiles.get(n)?.rows,s=i?r.rows.map((a,l)=>a&~i[l]):r.rows;s.some(Boolean)&&o.set(n,{...r,rows:s})}return new M(o)}function te(t,[e,o,n,r]){let i=a=>a>=32?-1:a<=0?0:~(-1<<a),s=new Map;for(let[a,l]of t.tiles){let[c,d]=[l.x*32,l.y*32],u=i(n+1-c)&~i(e-c);if(u===-1&&d>=o&&d+32-1<=r)s.set(a,l);else{let p=l.rows.map((h,m)=>d+m<o||d+m>r?0:h&u);p.some(Boolean)&&s.set(a,{...l,rows:p})}}return new M(s)}function we(t,[e,o]){return M.of(t.list().map(([n,r])=>[n+e,r+o]))}function q(t,e){let o=[...t.tiles.values()].sort((r,i)=>i.y-r.y),n=[];for(let r=0,i=0;r<o.length&&i<e;){let s=new Map;for(let{y:a}=o[r];o[r]?.y===a;r++)s.set(_(o[r].x,a),o[r]);n.push(new M(s).list()),i+=n[n.length-1].length}return n.flat().slice(0,e)}var A=class extends Error{constructor(o,n){super(o);this.index=n}index};var fa={p:"plane",t:"torus",k:"Klein bottle",c:"cross-surface",s:"sphere"},ba=2e9,Gn=String.raw`(\d+)(\*?)([+-]\d+)?`,Co=class{constructor(e,o,n,r,i){this.kind=e;this.width=o;this.height=n;this.twists=r;this.shifts=i;let[[s,a],[l,c]]=[jn(o),jn(n)];this.bounds=[s,0-c,a,0-l]}kind;width;height;twists;shifts;bounds;get text(){if(this.kind==="sphere")return`S${this.width}`;let e=[this.width,this.height].map((o,n)=>{let r=this.twists[n]&&this.kind==="Klein bottle"?"*":"",i=this.shifts[n];return`${o}${r}${i>0?"+":""}${i||""}`});return this.kind[0].toUpperCase()+e.join(",")}contains([e,o]){let[n,r,i,s]=this.bounds;return n<=e&&e<=i&&r<=o&&o<=s}beyond(e){if(this.contains(e))return e;let[o,n]=e,{kind:r,width:i,height:s,twists:a,shifts:l}=this,[c,d,u,p]=this.bounds,[h,m]=[+(o>u)-+(o<c),+(n<d)-+(n>p)];if(r==="plane"||h&&!i||m&&!s)return null;if(h&&m&&(r==="cross-surface"||r==="sphere"))return[o-h,n+m];let[g,b]=[o-c,p-n];return r==="sphere"?[g,b]=[b-m,g-h]:(m&&(g=a[0]?i-1-g-l[0]:g+m*l[0]),h&&(b=a[1]?s-1-b-l[1]:b+h*l[1])),[i?c+qn(g,i):o,s?p-qn(b,s):n]}copies(e){let o=new Map;for(let n of this.#e(e)){let r=this.beyond(n);for(let i of r?this.#e(r):[]){let s=this.beyond(i);s&&De(s,e)===0&&o.set(_(...i),i)}}return[...o.values()].sort(De)}onEdge(e){let[o,n,r,i]=this.bounds;return P(e,te(e,[o+1,n+1,r-1,i-1])).list()}#e([e,o]){let n=[];for(let r=0;r<9;r++){let i=[e-1+r%3,o-1+Math.floor(r/3)];this.contains(i)||n.push(i)}return n}};function Ce(t,e){if(!e||e.kind==="plane")return t;let o=e.onEdge(t).flatMap(n=>e.copies(n));return t.with(o,!0)}var Vn=(t,e)=>e?te(t,e.bounds):t;function tt(t,e){let o=e&&t.bounds;if(!e||!o)return null;for(let n of[0,1]){let[r,i,s]=["xy"[n],o[n],o[n+2]],[a,l]=[e.bounds[n],e.bounds[n+2]];if(i>=a&&s<=l)continue;let c=`where ${r} is from ${a} to ${l}`;return`the cells reach ${r} = ${i<a?i:s}, outside the grid ${e.text}, ${c}`}return null}function xt(t){let e=t.toLowerCase().replaceAll(" ","").match(`^([ptkcs])${Gn}(?:,${Gn})?$`);if(!e)throw new A("a grid is P, T, K, C or S and a size, as in ':T40,30'");let o=fa[e[1]],[n,r]=[+e[2],+(e[5]??e[2])],i=[!!e[3],!!e[6]],s=[+(e[4]??0),+(e[7]??0)],a=s.some(Boolean);if(Math.max(n,r,...s.map(Math.abs))>ba)throw new A("a grid's sizes and shifts are at most 2,000,000,000");if(!(n&&r)&&(o!=="plane"&&o!=="torus"||a))throw new A("only a plane or a torus with no shift can have an endless side");if(o==="sphere"&&n!==r)throw new A("a sphere's width and height are the same");if(+i[0]+ +i[1]>+(o==="Klein bottle"))throw new A("only a Klein bottle has a '*', and on one side only");if(s.every(Boolean)||a&&o!=="torus"&&o!=="Klein bottle")throw new A("only a torus or a Klein bottle has a shift, and on one side only");if(o==="Klein bottle"){if(i=[i[0],!i[0]],s[+i[0]])throw new A("a Klein bottle's shift goes on the side with the '*'");s=[+(s[0]!==0&&n%2===0),+(s[1]!==0&&r%2===0)]}else o==="cross-surface"?i=[!0,!0]:a&&(s=[s[0]%n,s[1]%r]);return n||r?new Co(o,n,r,i,s):null}var jn=t=>t?[0-Math.floor(t/2),Math.ceil(t/2)-1]:[-4503599627370496,4503599627370496],qn=(t,e)=>(t%e+e)%e;var ne=[[-1,1],[0,1],[1,1],[-1,0],[1,0],[-1,-1],[0,-1],[1,-1]],U=class t{constructor(e,o=null){this.bytes=e;this.grid=o}bytes;grid;static from(e){let o=new Uint8Array(64);for(let n=0;n<512;n++)e(n>=256,n&255)&&(o[n>>3]|=1<<(n&7));return new t(o)}next(e,o){return(this.bytes[(e?32:0)+(o>>3)]>>(o&7)&1)===1}nextBackground(e){return this.next(e,e?255:0)}withGrid(e){return e===this.grid?this:new t(this.bytes,e)}equals(e){return this.sameEntries(e)&&this.grid?.text===e.grid?.text}sameEntries(e){return this.bytes.every((o,n)=>o===e.bytes[n])}};function Un(t){let e=ArrayBuffer.isView(t)?new DataView(t.buffer,t.byteOffset,t.byteLength):new DataView(t),o=(p,h)=>new Uint8Array(e.buffer,e.byteOffset+p,h).slice(),n=e.getUint32(0,!0),{grid:r,replayable:i,info:s,moments:a,...l}=JSON.parse(new TextDecoder().decode(o(4,n))),c=()=>{let p=new U(o(4+n,64),r?xt(r):null),h={at:4+n+64},m=y=>{let w=o(h.at,y.columns*y.rows);return h.at+=w.length,{...y,densities:w}},[g,b=g]=a.map(({remote:y,...w})=>({...w,rule:p,info:s,cells:ga(e,h),remote:y&&{...y,population:BigInt(y.population),pictures:y.pictures.map(m)}}));return{pattern:g,start:b,replayable:i}},[{generation:d,remote:u}]=a;return{...l,generation:d,streamed:u!==void 0,board:c}}function ga(t,e){let o=t.getUint32(e.at,!0),n=e.at+4,r=n+16*o;e.at=r+8*o;let i=new Map;for(let s=0;s<o;s++){let a=2*t.getFloat64(n+16*s,!0),l=2*t.getFloat64(n+16*s+8,!0);for(let c of[0,1]){let d=t.getInt32(r+8*s+4*c,!0);if(d===0)continue;let u=[new Int32Array(32),new Int32Array(32)];for(let p=0;p<32;p++)(d>>>p&1)!==0&&(u[0][p]=t.getInt32(e.at,!0),u[1][p]=t.getInt32(e.at+4,!0),e.at+=8);u.forEach((p,h)=>{let m={x:a+h,y:l+c,rows:p};p.some(Boolean)&&i.set(_(m.x,m.y),m)})}}return new M(i)}var ot={name:"",author:"",comments:[]},ue=({cells:t,remote:e})=>e?.population??t.population,Te=({cells:t,remote:e})=>e?.bounds??t.bounds,oe=({rule:t},e)=>t.grid?.contains(e)??Z(e);function vt({remote:t},[e,o]){if(!t?.window)return!t;let[n,r,i,s]=t.window;return n<e&&e<i&&r<o&&o<s}var Fe=({remote:t})=>!!t&&!t.window;function D({cells:t,background:e},o,n){return t.has(o,n)!==e}var J={neighbourhoods:[{suffix:"",mapBits:[1,2,4,8,256,16,32,64,128]},{suffix:"H",mapBits:[64,128,8,256,16,1,2]},{suffix:"V",mapBits:[2,8,256,16,64]}],shapes:[{"":0},{c:1,e:2},{c:5,e:10,k:12,a:3,i:24,n:36},{c:37,e:26,k:50,a:11,i:7,n:13,y:49,q:38,j:14,r:25},{c:165,e:90,k:51,a:15,i:29,n:39,y:53,q:54,j:58,r:27,t:57,w:46,z:60},{c:91,e:167,k:117,a:47,i:31,n:59,y:93,q:62,j:55,r:61},{c:95,e:175,k:119,a:63,i:189,n:126},{c:127,e:191},{"":255}],names:[{name:"Life",text:"B3/S23",aliases:["Conway","Conway's Life","Game of Life","Conway's Game of Life","LifeHistory"]},{name:"HighLife",text:"B36/S23",aliases:[]},{name:"Seeds",text:"B2/S",aliases:[]},{name:"Day & Night",text:"B3678/S34678",aliases:["Day and Night"]},{name:"Life without Death",text:"B3/S012345678",aliases:[]},{name:"Diamoeba",text:"B35678/S5678",aliases:[]},{name:"Replicator",text:"B1357/S1357",aliases:[]},{name:"Fredkin",text:"B1357/S02468",aliases:[]},{name:"Morley",text:"B368/S245",aliases:["Move"]},{name:"34 Life",text:"B34/S34",aliases:[]},{name:"AntiLife",text:"B0123478/S01234678",aliases:[]},{name:"2x2",text:"B36/S125",aliases:[]},{name:"Maze",text:"B3/S12345",aliases:[]},{name:"Coral",text:"B3/S45678",aliases:[]},{name:"Anneal",text:"B4678/S35678",aliases:[]},{name:"Gnarl",text:"B1/S1",aliases:[]},{name:"DryLife",text:"B37/S23",aliases:[]},{name:"Just Friends",text:"B2-a/S12",aliases:[]},{name:"tlife",text:"B3/S2-i34q",aliases:[]}],foreign:[{pattern:"[bs]?[-0-9cekainyqjrtwz]*/[bs]?[-0-9cekainyqjrtwz]*/[cg]?[0-9]+[hv]?|g[0-9]+b[-0-9cekainyqjrtwz]*s[-0-9cekainyqjrtwz]*|brian'?s ?brain|star ?wars",reason:"Generations rules have more than two states"},{pattern:"r[0-9]+,.*",reason:"Larger than Life rules look beyond the eight neighbours"},{pattern:"(w|rule ?)[0-9]+",reason:"Wolfram's one-dimensional rules are not supported"},{pattern:"wire ?world|langton'?s[- ]?(ant|loop).*",reason:"Golly's rule tables have more than two states"}],lookalikes:{"	":" ","\n":" ","\r":" ","\xA0":" ","\u2019":"'","\u2013":"-","\u2212":"-","\xD7":"x"}};function Yn(t){let e=ne.map(([o,n])=>{let[r,i]=t(o,n);return ne.findIndex(([s,a])=>s===r&&a===i)});return o=>e.reduce((n,r,i)=>n|(o>>i&1)<<r,0)}var Kn=Yn((t,e)=>[-e,t]),Wn=Yn((t,e)=>[-t,e]),wa={none:[],mirror:[Wn],rotation:[Kn],all:[Wn,Kn]};function St(t,e){let o=new Set([t]);for(let n of o)for(let r of wa[e])o.add(r(n));return[...o].sort((n,r)=>n-r)}var nt=J.shapes.flatMap((t,e)=>Object.entries(t).map(([o,n])=>({name:`${e}${o}`,count:e,entries:St(n,"all")})));var Jn=new Map(J.neighbourhoods.map(({suffix:t,mapBits:e})=>[t,e.reduce((o,n)=>o|n)&255])),Po=Array.from({length:256},(t,e)=>e),Bo=J.shapes.map((t,e)=>nt.filter(o=>o.count===e)),To="it needs one B part and one S part";function Qn(t){let e=/[hv]?$/.exec(t)?.[0]??"",o=Jn.get(e.toUpperCase())??255,n=t.slice(0,t.length-e.length),[,r,i,s,a,l,c]=/^([bs]?)([^bs/_]*)([/_]?)([bs]?)([^bs/_]*)(.*)$/.exec(n)??[],d=n.length-c.length-l.length,u=[Xn(i,r.length,o),Xn(l,d,o)];if(a&&a===r)throw new A(To,d-1);if(c)throw new A(To,n.length-c.length);if(!s&&!(r&&a))throw new A(To);return r!=="b"&&a!=="s"&&u.reverse(),U.from((p,h)=>u[+p].has(h))}function Xn(t,e,o){if(/^[^0-9]/.test(t))throw new A("expected a count of neighbours",e);return new Set([...t.matchAll(/([0-9])([^0-9]*)/g)].flatMap(n=>xa(+n[1],n[2],e+n.index,o)))}function xa(t,e,o,n){if(t>ee(n))throw new A(`a cell has only ${ee(n)} neighbours`,o);if(!e)return Po.filter(l=>ee(l&n)===t);if(n!==255)throw new A("hexagonal and von Neumann rules take only counts",o+1);let r=e.startsWith("-"),i=e.slice(+r),s=Bo[t].map(({name:l})=>l.slice(1)).sort(),a=[...i].findIndex(l=>!s.includes(l));if(a>=0||!i){let l=s[0]?`takes only the letters ${s.join("")}`:"takes no letters";throw new A(`the count ${t} ${l}`,o+1+ +r+a)}return Bo[t].filter(({name:l})=>i.includes(l[1])!==r).flatMap(({entries:l})=>l)}function _e(t,e){return er(t,e,255)}function er(t,e,o){let n=s=>ee(s&o),r=new Set(Po.filter(s=>t.next(e,s)).map(n));return Po.every(s=>t.next(e,s)===r.has(n(s)))?[...r].sort():null}function Ao(t){return[!1,!0].every(e=>nt.every(({entries:o})=>o.every(n=>t.next(e,n)===t.next(e,o[0]))))}function tr(t){for(let[e,o]of Jn){let[n,r]=[!1,!0].map(i=>er(t,i,o));if(n&&r)return`B${n.join("")}/S${r.join("")}${e}`}return Ao(t)?`B${Zn(t,!1)}/S${Zn(t,!0)}`:null}function Zn(t,e){return Bo.map((o,n)=>{let[r,i]=[!0,!1].map(s=>o.filter(({entries:a})=>t.next(e,a[0])===s).map(({name:a})=>a.slice(1)).sort());return r.length?i.length?n+(i.length+1<r.length?["-",...i]:r).join(""):`${n}`:""}).join("")}var va=new Map(J.neighbourhoods.map(({mapBits:t})=>[Math.ceil(2**t.length/6),t]));function or(t,e){return e.reduce((o,n)=>2*o+(t&n?1:0),0)}function nr(t){let e=t.slice(3).replace(/==$/,""),o=e.search(/[^A-Za-z0-9+/]/);if(o>=0)throw new A("MAP takes only base64",3+o);let n=va.get(e.length);if(!n){let i="86 characters (22 if hexagonal, 6 if von Neumann)";throw new A(`MAP takes ${i}, not ${e.length}`)}let r=atob(e);return U.from((i,s)=>{let a=or(256*+i+s,n);return(r.charCodeAt(a>>3)&128>>(a&7))!==0})}function rr(t){let e=new Uint8Array(64);for(let o=0;o<512;o++){let n=or(o,J.neighbourhoods[0].mapBits);t.next(o>=256,o&255)&&(e[n>>3]|=128>>(n&7))}return`MAP${btoa(String.fromCharCode(...e)).slice(0,-2)}`}var ir=J.names.map(({name:t,text:e})=>({name:t,text:e})),Lo=t=>t.toLowerCase().replace(/[ -/:-@[-`{-~]/g,""),sr=new Map(J.names.flatMap(({name:t,text:e,aliases:o})=>[t,...o].map(n=>[Lo(n),{name:n,text:e}])));function ar(t){return sr.get(Lo(t))?.text}function lr(t){let e=Lo(t).slice(0,40),o,n=Number.POSITIVE_INFINITY;for(let[r,i]of sr){let s=e.length>2&&r.startsWith(e)?1:Sa(e,r);s<n&&3*s<=r.length+2&&([o,n]=[i.name,s])}return o}function Sa(t,e){let o=Array.from({length:e.length+1},(n,r)=>r);for(let n of t){let r=[o[0]+1];for(let i=0;i<e.length;i++)r.push(Math.min(r[i]+1,o[i+1]+1,o[i]+ +(n!==e[i])));o=r}return o[e.length]}var ka=J.lookalikes,cr=500,dr=100;function re(t){let e=[...t.trim()].slice(0,cr+1).map(n=>ka[n]??n),o=e.map(n=>/^[ -~]$/.test(n)?n:"\0").join("");try{if(o.length>cr)throw new A("it is far too long");let n=o.indexOf(":");if(n<0)return Ro(o);if(n===0)throw new A("a grid goes after a rule, as in 'B3/S23:T40,30'");return Ro(o.slice(0,n).trimEnd()).withGrid(xt(o.slice(n+1)))}catch(n){throw n instanceof A?new Error($a(e,o,n)):n}}function ie(t){return(tr(t)??rr(t))+(t.grid?`:${t.grid.text}`:"")}function pr(t){return _e(t,!1)&&_e(t,!0)?"counts":Ao(t)?"isotropic":"positional"}function Ro(t){if(!t)throw new A("it is empty");let e=t.toLowerCase();for(let{pattern:n,reason:r}of J.foreign)if(new RegExp(`^(?:${n})$`).test(e))throw new A(r);let o=ar(e);if(o)return Ro(o);if(/^MAP|^[Mm]ap.{6}/.test(t))return nr(t);if(!/\/|^[bs]{0,2} *[0-9_]|^[bs]{1,2}$/.test(e))throw new A("the name is unknown, and Golly's rule tables are not supported");try{return Qn(e.replaceAll(" ",""))}catch(n){throw!(n instanceof A)||n.index===void 0?n:new A(n.message,[...e.matchAll(/[^ ]/g)][n.index].index)}}function $a(t,e,{message:o,index:n}){let r=t.slice(0,dr).join(""),i=t.length>dr?"\u2026":"",s=n===void 0?"":` ('${t[n]}' at character ${n+1})`,a=!e.includes(":")&&lr(e),l=a?`Did you mean '${a}'?`:"Try 'B3/S23' or a name such as 'HighLife'.";return`'${r}${i}' is not a rule: ${o}${s}. ${l}`.replace(/[\p{Cc}\p{Cs}]/gu,"\uFFFD")}var Oo=new Int32Array(32),ur=new WeakMap;function kt(t){let e=Pe(t);for(let o of e.cells.tiles.values())Math.max(Math.abs(o.x),Math.abs(o.y))>=4503599627370496/32&&Ma(o);return e}function Pe(t){let{rule:e,background:o}=t,n=Ce(t.cells,e.grid),r=Ta(e,o),i=new Map;for(let[s,[a,l]]of Ea(n)){let c={x:a,y:l,rows:Ca(n,a,l,r)};c.rows.some(Boolean)&&i.set(s,c)}return{cells:Vn(new M(i),e.grid),rule:e,generation:t.generation+1,background:e.nextBackground(o)}}function Ma(t){let[e,o,n,r]=Mo(t);if(!Z([e,o])||!Z([n,r]))throw new RangeError("the pattern has reached the end of the plane, at \xB12^52")}function Ea(t){let e=new Map,o=(r,i)=>e.set(_(r,i),[r,i]),n=(r,i,s)=>{s!==0&&o(r,i),s&1&&o(r-1,i),s<0&&o(r+1,i)};for(let{x:r,y:i,rows:s}of t.tiles.values()){let a=0;for(let l=0;l<32;l++)a|=s[l];n(r,i,a),n(r,i-1,s[0]),n(r,i+1,s[31])}return e}var mr=new Int32Array(34),hr=new Int32Array(34);function Ca(t,e,o,n){let r=(s,a,l,c)=>{let d=t.tiles.get(_(e-1,o+s))?.rows??Oo,u=t.tiles.get(_(e,o+s))?.rows??Oo,p=t.tiles.get(_(e+1,o+s))?.rows??Oo;for(let h=0;h<l;h++)mr[c+h]=(u[a+h]&131071)<<1|d[a+h]>>>31,hr[c+h]=u[a+h]>>>15|(p[a+h]&1)<<17};r(-1,31,1,0),r(0,0,32,1),r(1,0,1,33);let i=new Int32Array(32);for(let s=0;s<32;s++)i[s]=fr(mr,s,n)|fr(hr,s,n)<<16;return i}function fr(t,e,o){let n=t[e],r=t[e+1],i=t[e+2],s=0;for(let a=0;a<16&&(n|r|i)!==0;a+=2)s|=o[i&15|(r&15)<<4|(n&15)<<8]<<a,n>>=2,r>>=2,i>>=2;return s}function Ta(t,e){let o=ur.get(t)??[];ur.set(t,o);let n=t.nextBackground(e),r=i=>{let s=i>>4,a=i&7|(s&1)<<3|(s&4)<<2|(i>>8&7)<<5;return+(t.next((s&2)!==0,a)!==n)};return o[+e]??=Uint8Array.from({length:4096},(i,s)=>{let a=e?~s:s;return r(a)|r(a>>1)<<1}),o[+e]}var k={playPopulation:1e6,copyPopulation:3e5,copyBytes:38e4,predictedSpeed:1024,playTiles:3e4,messageBytes:256e3,paintCells:6e3,fileBytes:1e7,backlogBytes:16e6,creditLength:500,commentsLength:3e4,chartPoints:2048,keptSteps:4,pageHistoryBytes:134217728,speed:[.01,1099511627776],zoom:[1e-15,256],height:[100,4e3],fit:{margin:.8,zoom:32,emptyZoom:20,gridSide:2e3}};var Ba=["undo","redo","step","back","startOver","seek"],No=t=>!Ba.includes(t.kind),br=k.messageBytes/2,Be=t=>({pattern:t,start:t,replayable:!0});function gr({pattern:t},{pattern:e}){let o=({generation:r,background:i,cells:s,remote:a,info:l=ot})=>JSON.stringify([r,i,s.population,!a,l]),n=()=>P(t.cells,e.cells).population===0;return o(t)===o(e)&&t.rule.equals(e.rule)&&n()}function $t({pattern:t,start:e},o){return No(o)?o.kind==="advance"?!t.remote:o.kind!=="reset"||!e.remote:!1}function xe(t,e){let{pattern:o,start:n}=t;if(!$t(t,e))throw new RangeError("this pattern is too large to run without Python");switch(e.kind){case"paint":{o.rule.grid&&Io(M.of(zo(e.cells)),o.rule.grid);let r=o.cells.with(zo(e.cells),e.alive!==o.background);if(r.population===o.cells.population)return t;let i=BigInt(o.remote?r.population-o.cells.population:0),s=o.remote&&{...o.remote,population:o.remote.population+i};return Be({...o,cells:r,remote:s})}case"rule":{let r=re(e.text);return r.equals(o.rule)?t:(Io(o.cells,r.grid),n===o||tt(n.cells,r.grid)?Be({...o,rule:r}):{pattern:{...o,rule:r},start:{...n,rule:r},replayable:!1})}case"advance":{let r=o;for(;r.generation<e.to;)r=kt(La(r));return r===o?t:{...t,pattern:{...r,info:o.info}}}case"reset":return n===o?t:Be(n);case"clear":return o.cells.population||o.remote||o.background||o.generation?Be({cells:M.none,rule:o.rule,generation:0,background:!1}):t;case"load":{let{generation:r,background:i,info:s}=e,a=M.of(zo(e.cells)),l=re(e.rule);return Io(a,l.grid),Be({cells:a,rule:l,generation:r,background:i,info:s})}case"file":return t}}function me(t,e){let o=[];for(let n=0;n<t.length;n+=k.paintCells)o.push({kind:"paint",cells:t.slice(n,n+k.paintCells).flat(),alive:e});return o}function yr(t){let{cells:e,rule:o,generation:n,background:r}=t,[i,s]=[e.list(),Aa(t.info??ot)],a=JSON.stringify(s).length>k.messageBytes/20?0:k.paintCells;return[{kind:"load",cells:i.slice(0,a).flat(),rule:ie(o),generation:n,background:r,info:s},...me(i.slice(a),!r)]}function Aa({name:t,author:e,comments:o}){let n=(s,a)=>[...s].slice(0,a).join(""),r=o.join(`
`),i=n(r,k.commentsLength-1);return{name:n(t,k.creditLength),author:n(e,k.creditLength),comments:i===r?o:`${i}\u2026`.split(`
`)}}function wr(t){let e=[];for(let o=0;o<t.length;o+=br){let n=t.subarray(o,o+br),r=btoa(Array.from(n,i=>String.fromCharCode(i)).join(""));e.push({kind:"file",data:r,offset:o,size:t.length})}return e}function Io(t,e){let o=tt(t,e);if(o)throw new RangeError(o)}function La(t){let{population:e,tiles:o}=t.cells;if(t.generation>=Number.MAX_SAFE_INTEGER)throw new RangeError("generation 2^53 - 1 is the last");if(e>k.playPopulation)throw new RangeError(`play stops above ${k.playPopulation.toLocaleString("en")} cells`);if(o.size>k.playTiles){let n=k.playTiles.toLocaleString("en");throw new RangeError(`play stops when cells lie in more than ${n} squares of 32 \xD7 32`)}return t}function*zo(t){for(let e=0;e<t.length;e+=2)yield[t[e],t[e+1]]}var Ge=k.pageHistoryBytes,xr=250,Ra=500,Oa=1e3,je=({cells:t})=>t.tiles.size*Ra+Oa,Mt=class{constructor(e){this.limit=e}limit;used=0;#e=new Set;take({pattern:e,start:o},{overhead:n=0,force:r=!1}={}){let i=[...new Set([e,o])].filter(a=>!this.#e.has(a)),s=i.reduce((a,l)=>a+je(l),n);if(s>0&&this.used+s>this.limit&&!r)return!1;this.used+=s;for(let a of i)this.#e.add(a);return!0}};var Ia=512,R=t=>t.pattern.generation,Ho=class{constructor(e,o){this.first=e;this.previous=o}first;previous;*andEarlier(){for(let e=this;e;e=e.previous)yield e}},Et=class{#e=[];#t=0;nearest(e,o){let n=e.first;for(let[r,i]of this.#e){let s=R(r)>R(n);i===e.first&&s&&R(r)<=o&&(n=r)}return n}add(e,o){this.#e.push([o,e.first]),this.#t+=je(o.pattern),(this.#e.length>Ia||this.#t>Ge/4)&&this.#o(R(o))}#o(e){let o=new Map;for(let r of this.#e.sort(([i],[s])=>R(s)-R(i))){let i=R(r[0])-e,s=Math.floor(4*Math.log2(Math.abs(i)+1));o.set(Math.sign(i)*s,r)}this.#e=[...o.values()];let n=()=>this.#e.reduce((r,[i])=>r+je(i.pattern),0);for(;n()>Ge/8;)this.#e=this.#e.filter((r,i)=>i%2);this.#t=n()}},Ct=class t{constructor(e,o,n,r,i){this.board=e;this.segment=o;this.latest=n;this.last=r;this.checkpoints=i}board;segment;latest;last;checkpoints;static of(e,o,n=null){let r=new Ho(e,n);return new t(e,r,r,R(e),o)}get firstBoard(){return this.#e(-1).first}get first(){return R(this.firstBoard)}restarted(e){return this.first===this.last&&this.board.start===this.board.pattern&&gr(this.board,e)?this:t.of(e,this.checkpoints)}edited(e){if(e===this.board)return this;let o=R(e),n=this.#e(o-1),r=R(n.first)<o&&o<=R(this.board);return t.of(e,this.checkpoints,r?n:null)}advanced(e){let o=R(e);if(o===R(this.board))return this;let{segment:n,latest:r,last:i,checkpoints:s}=this;return s.add(n,e),this.#e(o)===n?new t(e,n,r,Math.max(i,o),s):new t(e,n,n,o,s)}near(e){let o=this.#e(e),n=this.checkpoints.nearest(o,e),r=R(this.board);if(R(n)<=r&&r<=e)return this;let i=Math.max(this.last,R(n));return new t(n,o,this.latest,i,this.checkpoints)}repaired(){let{board:e,segment:o,checkpoints:n}=this;return[...this.latest.andEarlier()].includes(o)?this:new t(e,o,o,R(e),n)}#e(e){let o=this.latest;for(;o.previous&&R(o.first)>e;)o=o.previous;return o}};function za(t,e){let o=1;for(;o*k.chartPoints<e-t;)o*=2;let n=[t];for(let r=t-t%o+o;r<e;r+=o)n.push(r);return e>t?[...n,e]:n}var Tt=class{#e=new Map;#t;count(e,o){let{first:n,last:r,checkpoints:i}=e,s=za(n,r),a=[...e.latest.andEarlier()],l=a.slice(0,-1).map(p=>R(p.first)),c=this.#e;this.#e=new Map;for(let p of s){for(;a.length>1&&l[a.length-2]<=p;)a.pop();let h=a[a.length-1],m=c.get(p);if(m?.[0]===h.first)this.#e.set(p,m);else if(performance.now()<o){let g=this.#o(i.nearest(h,p),h.first,p,o);if(R(g)<p)continue;this.#e.set(p,[h.first,Number(ue(g.pattern))])}}let d=[...this.#e].map(([p,[,h]])=>[p,h]),u=d.length===s.length;return{first:n,last:r,edits:l.slice(0,k.chartPoints),points:d,complete:u}}#o(e,o,n,r){let[i,s=e]=this.#t??[],a=R(e)<R(s)&&R(s)<=n;for(i===o&&a&&(e=s);R(e)<n&&performance.now()<r;)e=xe(e,{kind:"advance",to:R(e)+1});return this.#t=[o,e],e}};var Pt=class{constructor(e,o){this.replica=e;this.send=o}replica;send;watched=!0;#e=0;#t=0;#o=0;#n=-1/0;#i=null;#a;#r=1/0;get answering(){return this.#i===null||performance.now()-this.#i<1500}edited({urgent:e}){e?this.#l(40):this.#l(this.#i===null?this.#s:1e3)}heard(e){let{attempt:o=0,applied:n=0}=e.writers[this.replica.page]??{},r=o>=this.#e;r||!this.replica.waiting?this.#i=null:o>this.#o&&(this.#i=performance.now()),this.#o=o,this.replica.waiting?r&&this.#l(n<this.#t?40:this.#s):this.stop()}flush(){if(this.stop(),!this.replica.waiting)return;this.#n=performance.now(),this.#i??=this.#n,this.#l(1e3);let e=this.replica.outbox();this.#t=e[e.length-1].number,this.send({page:this.replica.page,attempt:++this.#e,edits:e})}stop(){clearTimeout(this.#a),this.#r=1/0}get#s(){return this.watched||this.replica.asked?40:800}#l(e){let o=this.#n+e,n=o-performance.now();n<=0?this.flush():o<this.#r&&(this.stop(),this.#r=o,this.#a=setTimeout(()=>this.flush(),n))}};var Bt=class{#e=new Map;ask(e){let[o]=crypto.getRandomValues(new Uint32Array(1));return new Promise((n,r)=>this.#e.set(o,{question:e,resolve:n,reject:r}))}send(e){for(let[o,n]of this.#e){let{question:r}=n;n.question=null,r&&e({number:o,question:r})}}hear({number:e,answer:o,refusal:n}){let r=this.#e.get(e);this.#e.delete(e),n===void 0?r?.resolve(o):r?.reject(new Error(n))}abandon(e){for(let o of[...this.#e.keys()])this.hear({number:o,refusal:e})}};var At=class{now;#e;#t=[];#o;#n=0;constructor(e,o=[]){let n=new Et;this.now=Sr(e,n),this.#e=o.map(r=>({timeline:Sr(r,n),view:{}}))}get past(){let{first:e,last:o}=this.now;return{first:e,last:o,undo:this.#e.length,redo:this.#t.length}}apply(e,o){let{kind:n,view:r={}}=e[0]??{},i=n==="advance"||n==="seek";this.#i(e.reduce(Na,this.now),o,i?null:r)}reverse(e,o){let[n,r]=e==="undo"?[this.#e,this.#t]:[this.#t,this.#e],i=n.pop();if(!i)return{};let s=Object.entries(o).filter(([a])=>a in(i.view??{}));return r.push({timeline:this.now,view:i.view&&Object.fromEntries(s)}),this.now=i.timeline.repaired(),this.#o=void 0,i.view??{}}#i(e,o,n){let r=this.now;if(e===r)return;let i=o===this.#o&&this.#e.at(-1);i?n&&(i.view={...n,...i.view}):this.#e.push({timeline:r,view:n}),e.latest===r.latest&&e.last===r.last||(this.#t=[]),this.#o=o,this.now=e,this.#n+=je(e.board.pattern),this.#n>Ge*3/4&&this.#a(new Mt(Ge/2))}#a(e){let{now:o}=this,n=(a,l)=>e.take(a.timeline.board,{overhead:xr,force:l<k.keptSteps});e.take(o.board,{force:!0});for(let a of o.latest.andEarlier())if(e.take(a.first,{force:!0}),a===o.segment)break;let r=[this.#e,this.#t].map(a=>{let l=[...a].reverse(),c=l.findIndex((d,u)=>!vr(l,u)&&!n(d,u));return c<0?l:l.slice(0,c)}),i=new Set,s=[o,...r.flat().map(a=>a.timeline)];for(let a of s.flatMap(({latest:l,segment:c})=>[l,c]))for(let l of a.andEarlier()){if(i.has(l))break;i.add(l),l.previous&&!e.take(l.previous.first)&&(l.previous=null)}[this.#e,this.#t]=r.map(a=>a.filter((l,c)=>!vr(a,c)||n(l,c)).reverse()),this.#n=e.used}};function vr(t,e){return t[e].view===null&&t[e+1]?.view===null}function Na(t,e){if(!No(e))return e.kind==="seek"?t.near(e.to):t;let o=xe(t.board,e);return e.kind==="advance"?t.advanced(o):e.kind==="load"?t.restarted(o):t.edited(o)}function Sr(t,e){let{start:o,replayable:n}=t,r=n&&!o.remote&&o.generation<R(t);return Ct.of(r?Be(o):t,e).advanced(t)}var Ha=1e3,Da=200,Lt=class{page=crypto.getRandomValues(new Uint32Array(3)).join("-");confirmed;history=null;#e;#t=[];#o=0;#n=new WeakMap;#i;#a;#r=!1;constructor(e){this.#e=e.board(),this.confirmed=e.generation,this.#i=e.revision,this.#a=e.past}get board(){return this.history?.now.board??this.#e}get waiting(){return this.#t.length>0}goAlone(){let e=this.#t.filter(({action:o,predicted:n},r)=>n&&o!==this.#t[r-1]?.action);this.history??=new At(this.board,e.map(({before:o})=>o)),this.#t=[]}get alone(){return this.history!==null}get past(){if(this.history)return this.history.past;let{first:e,last:o,undo:n,redo:r}=this.#a,{generation:i}=this.board.pattern,s=this.#t.length,a=this.#t.filter(({edit:l})=>l.kind==="undo").length;return{first:Math.min(e,i),last:Math.max(o,i),undo:n+s,redo:r+a}}get asked(){return this.#t.findLast(({predicted:e})=>!e)?.edit}submit(e,o={},n=!0){if(this.history){this.history.apply(e,o);return}let r=n&&e.every(s=>$t(this.board,s)),i=r?e.reduce(xe,this.board):this.board;this.#s(e,o,r),this.#e=i,this.#r||=!r}callOff(e){let o=this.#t.at(-1);return o?.edit.kind!==e||o.predicted||o.edit.kind==="advance"&&o.edit.to===0?!1:(this.submit([{kind:"advance",to:0}],o.action,!1),!0)}outbox(){let e=k.messageBytes-Ha,o=[];for(let{edit:n,bytes:r}of this.#t){if(e-=r,e<0)break;o.push(n)}return o}receive(e){if(e.revision<this.#i)return;let o=e.writers[this.page]?.applied??0,n=Object.entries(e.writers).filter(([a])=>a!==this.page),r=Math.max(...n.map(([,a])=>a.changed)),i=Math.max(...n.map(([,a])=>a.replaced));this.#t=this.#t.filter(({edit:a})=>a.number>o&&!(a.kind==="advance"&&a.seen<i));let s=e.streamed||this.board.pattern.remote;(r>this.#i||this.#r||s)&&this.#l(e.board()),this.#i=e.revision,this.#a=e.past,this.confirmed=e.generation}#s(e,o,n){let r=this.#n.get(o)??this.#o+1;this.#n.set(o,r);let i=this.#t.at(-1),s=p=>p==="advance"||p==="seek",a=i?.action===o&&s(i.edit.kind)&&s(e[0]?.kind),l=a?i.before:this.board,c={seen:this.#i,action:r,play:o.isPlay},d=e.map(p=>{let h={...p,...c,number:++this.#o};return{edit:h,action:o,bytes:JSON.stringify(h).length+1,predicted:n,before:l}}),u=this.#t.slice(0,a?-1:void 0).concat(d);if(u.reduce((p,{bytes:h})=>p+h,0)>k.backlogBytes)throw new RangeError("too many edits are waiting for Python, which is busy or gone");this.#t=u}#l(e){let o=performance.now()+Da;this.#e=e,this.#r&&=this.waiting;for(let n of this.#t){let{edit:r}=n;if(n.predicted&&=$t(this.board,r),this.#r||=!n.predicted,!!n.predicted)try{r.kind==="advance"?this.#d(r.to,o):this.#e=xe(this.board,r)}catch{this.#r=!0}}}#d(e,o){for(;this.board.pattern.generation<e;){if(performance.now()>o)throw new RangeError("too far ahead to replay");this.#e=xe(this.board,{kind:"advance",to:this.board.pattern.generation+1})}}};var Ae=class{#e=new Set;listen(e){return this.#e.add(e),()=>this.#e.delete(e)}emit(){for(let e of[...this.#e])e()}};var Rt=class{constructor(e){this.board=e}board;#e=null;#t=null;#o=0;#n=0;set running(e){e!==(this.#e!==null)&&(this.#e!==null&&cancelAnimationFrame(this.#e),this.#e=e?requestAnimationFrame(this.#i):null,this.#t=null,this.#o=1,this.#n=this.board.generation())}#i=e=>{this.#e=requestAnimationFrame(this.#i);let o=Math.min(this.board.speed(),Number.MAX_SAFE_INTEGER),n=(e-(this.#t??e))/1e3;this.#t=e,this.board.generation()>this.#n?this.#o=0:this.#o=Math.min(this.#o+n*o,1+.25*o);let r=performance.now()+12;for(;this.#o>=1;){let i=this.board.advance(Math.floor(this.#o));if(this.#o-=i,i===0||performance.now()>r)break}this.#n=this.board.generation()}};var Fa=2,_a=100,Ot=class{constructor(e,o,n){this.replica=e;this.courier=o;this.owner=n}replica;courier;owner;destination=null;#e={isPlay:!0};#t=!1;#o=new Rt({speed:()=>this.destination===null?this.owner.view().speed:1/0,generation:()=>this.#i(),advance:e=>this.#a(e)});setShown(e){this.#t=e,!e&&this.owner.view().playing&&this.stop(),this.runOrRest()}runOrRest(){let e=this.destination!==null&&this.replica.alone;this.#o.running=(this.owner.view().playing||e)&&this.#t}beginRun(){this.#e={isPlay:!0}}step(){this.destination!==null&&this.stop(),this.replica.asked?this.owner.submit([{kind:"step"}],{urgent:!0}):this.#s(this.#n+1,{urgent:!0})}back(){this.stop(),this.replica.alone?this.#n>this.replica.past.first&&this.goTo(this.#n-1):this.owner.submit([{kind:"back"}],{urgent:!0})}goTo(e,{journey:o=!0,action:n={}}={}){this.stop();let{first:r}=this.replica.past;if(e<r){this.owner.tell(`Cannot go back to generation ${e}: the timeline begins at generation ${r}.`);return}this.owner.tell(""),this.#e=n;let i={urgent:!0,action:n};if(this.owner.submit([{kind:"seek",to:e}],i)){if(this.replica.alone){let s=performance.now()+_a;for(;this.#n<e&&performance.now()<s;)if(!this.#s(this.#n+1,i))return}(this.replica.alone?this.#n<e:o)&&(this.destination=e),this.runOrRest()}}stop(){let e=this.destination===null?"advance":"seek";this.destination=null,this.replica.callOff(e)&&this.courier.edited({urgent:!0}),this.runOrRest()}get#n(){return this.replica.board.pattern.generation}#i(){let{asked:e}=this.replica;return Math.max(this.#n,e?.kind==="advance"?e.to:0)}#a(e){let{generation:o,remote:n}=this.replica.board.pattern;o===this.destination&&this.owner.pause();let{playing:r,speed:i}=this.owner.view();if(!r&&this.destination===null||this.replica.asked||this.#r(i))return 0;let s=!this.replica.alone&&(n||i>k.predictedSpeed),a=s?2**Math.floor(Math.log2(e)):1,l=Math.min(o+a,Math.max(o+1,Number.MAX_SAFE_INTEGER)),c={urgent:!1,predict:!s,action:this.#e};return this.#s(l,c)?a:0}#r(e){let o=this.#n-this.replica.confirmed,n=Math.max(1,Fa*e);return this.replica.waiting&&this.courier.answering&&o>=n}#s(e,o){let n=this.owner.submit([{kind:"advance",to:e}],{...o,refusal:"Paused"});return n||this.owner.pause(),n}};var Ga=5e3,ja=20,qa="That needs Python, and this board has no kernel.",It=class{changed=new Ae;view;fitRequest=0;notice="";orphaned=!1;#e;#t;#o=null;#n="";#i;#a=-1/0;#r;#s;#l=new Map;#d=new Set;#c;#b=new Tt;#p=new Bt;constructor(e,o,n){this.view=o,this.#e=n,this.#i=e.notices,this.#t=e.saveError,this.#r=new Lt(e),this.#s=new Pt(this.#r,r=>{this.#e?.sendEdits(r),this.stalled&&this.#g(),this.changed.emit()}),this.#c=new Ot(this.#r,this.#s,{view:()=>this.view,submit:(r,i)=>this.#m(r,i),tell:r=>this.tell(r),pause:()=>this.pause()}),n||this.#r.goAlone()}get board(){return this.#r.board}get pattern(){return this.#r.board.pattern}get original(){let{start:e}=this.board,n=e.generation===this.past.first?e:this.#r.history?.now.firstBoard.pattern;return n&&!n.remote?n:null}get saveError(){return this.#t??""}get canStartOver(){return this.hasKernel&&this.view.editable&&typeof this.#t=="string"}get hasKernel(){return this.#e!==null}get stalled(){return this.#r.waiting&&!this.#s.answering}get destination(){return this.#c.destination}get running(){return this.view.playing||this.destination!==null}get arriving(){return this.destination!==null||!this.view.playing&&this.#r.asked!==void 0}get past(){return this.#r.past}get canGoBack(){return this.pattern.generation>this.past.first||this.arriving}get canUndo(){return this.view.editable&&this.past.undo>0}get canRedo(){return this.view.editable&&this.past.redo>0}edit(e){if(!this.view.editable&&e.some(({kind:c})=>c!=="reset"&&c!=="advance"))return this.tell("This board can be played, but not changed."),!1;this.#c.stop(),this.#c.beginRun();let{selection:o,center:n,zoom:r}=this.view,s=["load","file","startOver"].includes(e[0]?.kind)?{selection:o,center:n,zoom:r}:{selection:o},a=e[0]?.kind==="file"?e.length-1:0,l=e.map((c,d)=>d===a?{...c,view:s}:c);return this.#m(l,{urgent:!0})}startOver(){!this.canStartOver||!this.edit([{kind:"startOver"}])||this.setView({playing:!1,selection:null})}group(){let e={};return this.#o=e,()=>{this.#o===e&&(this.#o=null)}}undo(){this.canUndo&&this.#h("undo")}redo(){this.canRedo&&this.#h("redo")}async chart(){let{history:e}=this.#r;return e?this.#b.count(e.now,performance.now()+ja):this.ask({kind:"chart"})}ask(e){let o=this.#p.ask(e);return this.#u(),o}step(){this.setView({playing:!1}),this.#c.step()}back(){this.setView({playing:!1}),this.#c.back()}goTo(e){this.setView({playing:!1}),this.#c.goTo(e)}toStart(){this.goTo(this.past.first)}scrub(e){this.setView({playing:!1}),this.#c.goTo(e,{journey:!1,action:this.#o??{}})}pause(){this.#c.stop(),this.setView({playing:!1})}setView(e,o){(e.center||e.zoom)&&(this.fitRequest=0),e.playing&&(this.notice=""),this.receiveView(e),this.#e?.sendView(e,o)}tell(e){this.notice=e,this.changed.emit()}setShown(e,o){o?this.#l.set(e,o):this.#l.delete(e),this.#c.setShown(this.#l.size>0),this.#f()}setInSight(e,o){o?this.#d.add(e):this.#d.delete(e),this.#s.watched=this.#d.size>0}receiveFrame(e){let o=ue(this.pattern);this.#r.receive(e),this.#r.asked||(this.#c.destination=null),this.#f();let n=k.playPopulation;this.view.playing&&o<=n&&ue(this.pattern)>n&&(this.pause(),this.notice=`Paused: the population has passed ${n.toLocaleString("en")} cells. Play goes on from here.`),this.#s.heard(e),e.notices>this.#i&&(this.notice=e.notice),this.#i=e.notices,this.#t=e.saveError,this.#u(),this.changed.emit()}receiveReply(e){this.#p.hear(e)}reconnect(){this.#p.abandon("The connection to Python was lost. Try again.")}receiveView(e){let o=this.view.playing&&e.playing===!1,n=!this.view.playing&&e.playing,r=this.view.playing&&(e.speed??1/0)<this.view.speed;this.view={...this.view,...e},(o||r||e.playing)&&this.#c.stop(),n&&this.#c.beginRun(),o&&this.#s.flush(),this.changed.emit()}receiveFitRequest(e){this.fitRequest=e,this.changed.emit()}loseKernel(){this.#e=null,this.orphaned=!0,this.#r.goAlone(),this.#s.stop(),this.#u(),this.destination!==null&&this.goTo(this.destination),this.changed.emit()}close(){this.#l.clear(),this.#c.setShown(!1),this.#s.stop()}#h(e){this.pause();let{history:o}=this.#r;o?this.setView(o.reverse(e,this.view)):this.#m([{kind:e}],{urgent:!0})}#g(){performance.now()<this.#a+Ga||(this.#a=performance.now(),this.#e?.isGone()&&this.loseKernel())}#u(){let e=this.#e;if(!e)this.#p.abandon(qa);else if(this.running||!this.#r.waiting)try{this.#p.send(o=>e.sendQuestion(o))}catch{this.loseKernel()}}#f(){if(!this.pattern.remote||this.#l.size===0)return;let e=[...this.#l.values()],o=r=>Math.ceil(Math.max(...e.map(i=>i[r]))),n=[o("width"),o("height")];`${n}`!==this.#n&&this.#e?.sendSize(n),this.#n=`${n}`}#m(e,o){try{this.#r.submit(e,this.#o??o.action,o.predict)}catch(n){return this.tell(`${o.refusal??"That was refused"}: ${n.message}.`),!1}return this.#s.edited(o),this.changed.emit(),!0}};function f(t,e={},...o){let n=document.createElement(t);return S(n,e),n.append(...o),n}function G(t,e,...o){let n=document.createElementNS("http://www.w3.org/2000/svg",t);return S(n,e),n.append(...o),n}function zt(t,...e){let o=e.map(n=>f("td",{},n));return f("tr",{},f("th",{scope:"row"},t),...o)}function S(t,e){for(let[o,n]of Object.entries(e)){let r=n===!0?"":`${n}`;n===void 0||n===!1?t.removeAttribute(o):t.getAttribute(o)!==r&&t.setAttribute(o,r)}}function T(t,e){t.textContent!==e&&(t.textContent=e)}function kr(t){for(let e of t)try{e.update()}catch(o){reportError(o)}}function $r(t,e,o){let n=t.querySelector(":focus");if(o(),!n||n===e)return;t.querySelector(":focus")?.getClientRects().length||e.focus({preventScroll:!0})}var Nt=()=>matchMedia("(prefers-reduced-motion: reduce)").matches;function B(t,e,...o){let n=f("button",{type:"button",...t},...o);return n.addEventListener("click",e),n}function he(t,e){S(t,{"aria-disabled":e?void 0:"true"})}function rt(t,e,o){let n=a=>o.allows?.(a)??!0,r=e.map(([a,l,c])=>B({title:c},()=>n(a)&&o.set(a),l)),i=()=>{e.forEach(([a],l)=>{S(r[l],{"aria-pressed":`${a===o.get()}`}),he(r[l],n(a))})};return{element:f("span",{class:"choice",role:"group","aria-label":t},...r),update:i}}function I(){let t;return(...e)=>{let o=!t||e.some((n,r)=>n!==t?.[r]);return t=e,o}}var Va={play:["","M4.5 2.5v11l9-5.5z"],pause:["","M3.5 2.5h3.2v11H3.5zM9.3 2.5h3.2v11H9.3z"],step:["M12.5 3v10","M3 2.8v10.4L10.4 8z"],goTo:["M3 3.5 7.5 8 3 12.5M8.5 3.5 13 8l-4.5 4.5"],reset:["M2.9 6A5.4 5.4 0 1 1 2.8 9.8M2.5 2.5v3.7h3.7"],fit:["M2 5.5V2h3.5M10.5 2H14v3.5M14 10.5V14h-3.5M5.5 14H2v-3.5","M6 6h4v4H6z"],zoomIn:["M7 2.3a4.7 4.7 0 1 0 .01 0M10.5 10.5 14 14M5 7h4M7 5v4"],zoomOut:["M7 2.3a4.7 4.7 0 1 0 .01 0M10.5 10.5 14 14M5 7h4"],move:["M8 1.5v13M1.5 8h13M6 3.5l2-2 2 2M6 12.5l2 2 2-2M3.5 6l-2 2 2 2M12.5 6l2 2-2 2"],soup:["M4 2h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2z","M4.4 4.4h2v2h-2zM7 7h2v2H7zM9.6 9.6h2v2h-2z"],clear:["M2.5 4h11M6 4V2h4v2M4 4l.6 10h6.8L12 4M6.7 7v4.3M9.3 7v4.3"],theme:["M8 2a6 6 0 1 0 .01 0","M8 2a6 6 0 0 1 0 12z"],more:["","M1.8 6.8h2.4v2.4H1.8zM6.8 6.8h2.4v2.4H6.8zM11.8 6.8h2.4v2.4h-2.4z"],left:["M10 3 5 8l5 5"],right:["M6 3l5 5-5 5"],explain:["M2 2.5h12v9H7.5L4.5 14v-2.5H2zM5 5.5h6M5 8.5h3.5"],rule:["M2 2h12v12H2zM6 2v12M10 2v12M2 6h12M2 10h12","M6 2h4v4H6zM10 6h4v4h-4zM2 10h4v4H2z"],enlarge:["M9.5 2H14v4.5M14 2 9.5 6.5M6.5 14H2V9.5M2 14l4.5-4.5"],shrink:["M13.5 6.5h-4v-4M9.5 6.5 14 2M2.5 9.5h4v4M6.5 9.5 2 14"],patterns:["","M6.2 1.8h3.6v3.6H6.2zM10.6 6.2h3.6v3.6h-3.6zM1.8 10.6h3.6v3.6H1.8zM6.2 10.6h3.6v3.6H6.2zM10.6 10.6h3.6v3.6h-3.6z"],rotate:["M2.5 7.5h6v6h-6zM6 3.5h3a4 4 0 0 1 4 4v2M11 7.8l2 2 2-2"],flip:["M8 1.5v13M5.5 4.5v8h-4z","M10 3v10h5z"],open:["M2 13V3h4l1.5 2H13v2M2 13l2-6h10.5l-2 6z"],paste:["M5.5 3H3v11h10V3h-2.5M5.5 2h5v2.5h-5z"],copy:["M5.5 5.5H14V14H5.5zM10.5 3V2H2v8.5h1"],download:["M8 2v8.5M4.5 7 8 10.5 11.5 7M2.5 13.5h11"],select:["M2 4V2h2M6.6 2h1.8M11 2h2v2M4 13H2v-2M2 8.4V6.6","M6.5 6.5 15 9.7l-3.7 1.6L9.7 15z"],cut:["M4.2 10a2 2 0 1 0 .01 0M11.8 10a2 2 0 1 0 .01 0M5.4 10.4 11.5 2M10.6 10.4 4.5 2"],flipY:["M1.5 8h13M4.5 5.5h8v-4z","M3 10h10v5z"],invert:["M2.5 2.5h11v11h-11z","M13.5 2.5v11h-11z"],follow:["M8 3.5a4.5 4.5 0 1 0 .01 0M8 1v2.5M8 12.5V15M1 8h2.5M12.5 8H15","M6.7 6.7h2.6v2.6H6.7z"],changes:["M4.5 1.8v5.4M1.8 4.5h5.4M9.5 9.5 14 14M14 9.5 9.5 14"],help:["M8 1.7a6.3 6.3 0 1 0 .01 0M6.2 6.3a1.8 1.8 0 1 1 2.6 1.6c-.5.3-.8.6-.8 1.2M8 11.3v.1"],back:["M3.5 3v10","M13 2.8v10.4L5.6 8z"],undo:["M5.5 2.5 2.5 5.5l3 3M2.5 5.5h7a3.8 3.8 0 0 1 0 7.6H6"],redo:["M10.5 2.5l3 3-3 3M13.5 5.5h-7a3.8 3.8 0 0 0 0 7.6H10"],chart:["M2 2v12h12M4.5 10.5l2.7-4 2.6 2.3L13.5 4"],identify:["M2 2h5.5L14 8.5 8.5 14 2 7.5z","M4.2 4.2h2v2h-2z"],census:["M7 3.5h7M7 8h7M7 12.5h7","M2 2.2h2.6v2.6H2zM2 6.7h2.6v2.6H2zM2 11.2h2.6v2.6H2z"],close:["M4 4l8 8M12 4l-8 8"]};function W(t){let[e,o=""]=Va[t];return G("svg",{class:"icon",viewBox:"0 0 16 16","aria-hidden":"true"},G("path",{d:e,class:"stroked"}),G("path",{d:o}))}var Mr=7,Ua=16,Ka=60;function Ht(t){let[e,o,n,r]=t.bounds??[0,0,0,0],[i,s]=[n-e+1,r-o+1],[a,l]=[Math.max(i,Mr),Math.max(s,Mr)],c=Math.max(a,l),d=c<=Ua?.88:Math.max(1,c/Ka),u=t.list().map(([m,g])=>`M${m-e} ${r-g}h${d}v${d}h-${d}z`),p=`${(i-a)/2} ${(s-l)/2} ${a} ${l}`,h=G("path",{d:u.join("")});return G("svg",{class:"thumbnail",viewBox:p,"aria-hidden":"true"},h)}var Do={identify:"Identify",census:"Census"},Er="Waiting for Python\u2026",Dt=new WeakMap;function Fo(t,e){Dt.set(t,e),t.changed.emit()}async function _o(t,e){let{session:o}=t,n=Dt.get(t);if(n?.kind===e&&!n.outcome)return;o.pause();let{selection:r}=o.view,i={kind:e,subject:r?"Selection":"Whole board"};Fo(t,i);let s=await o.ask({kind:e,selection:r}).catch(a=>a);Dt.get(t)===i&&Fo(t,{...i,outcome:s})}function Cr(t,e){let[o,n]=[f("b"),f("span")],r=f("div",{class:"findings scrolling",tabindex:0,role:"region","aria-label":"Findings"}),i=()=>{e.focus({preventScroll:!0}),Fo(t,null)},s=B({"aria-label":"Close",title:"Close (Escape)"},i,W("close")),a=f("div",{class:"heading"},o,n,s),l=f("div",{class:"analysis raised",role:"group",hidden:!0},a,r);l.addEventListener("keydown",p=>{p.key==="Escape"&&(p.preventDefault(),i())});let c=f("div",{class:"spoken",role:"status"}),d=I(),u=()=>{let p=Dt.get(t);if(!d(p))return;let h=l.hidden||!p?.outcome;l.hidden=!p,T(c,p?Xa(p):""),p&&(S(l,{"aria-label":Do[p.kind]}),T(o,Do[p.kind]),T(n,Tr(p)),r.replaceChildren(...Wa(p)),h&&r.focus({preventScroll:!0}))};return{element:f("div",{},l,c),update:u}}function Tr({subject:t,outcome:e}){return!e||e instanceof Error?t:`${t}, generation ${e.generation.toLocaleString("en")}`}function Wa({outcome:t}){if(!t)return[f("p",{class:"waiting"},Er)];if(t instanceof Error)return[f("p",{class:"complaint"},t.message)];let e=t.notes.map(o=>f("p",{},o));return t.rows.length?[...e,f("ul",{},...t.rows.map(Ya))]:e}function Ya({title:t,detail:e,apgcode:o,cells:n}){let r=f("div",{},f("b",{},t)," ",f("span",{},e));return o&&r.append(" ",f("code",{title:o},o)),f("li",{},...n.length?[Ht(M.of(n))]:[],r)}function Xa(t){let{kind:e,outcome:o}=t,n=`${Do[e]}. ${Tr(t)}.`;if(!o)return`${n} ${Er}`;if(o instanceof Error)return`${n} ${o.message}`;let r=o.rows.map(({title:i,detail:s})=>e==="identify"?`${i}: ${s}.`:`${i}.`);return[n,...o.notes,...r].join(" ")}var O=(t,e,o)=>Math.min(Math.max(t,e),o);function j({center:t,zoom:e,width:o,height:n},[r,i]){let s=(a,l)=>{let c=Math.floor(a);return c+Math.floor(a-c+l/e)};return[s(t[0],r-o/2),s(t[1],n/2-i)]}var F=({center:t,zoom:e,width:o},n)=>o/2+(n-t[0])*e,H=({center:t,zoom:e,height:o},n)=>o/2-(n-t[1])*e;function Y(t){return[...j(t,[0,t.height]),...j(t,[t.width,0])]}function fe({center:t,zoom:e},o,n){let r=O(t[0]-o/e,-4503599627370496,4503599627370496),i=O(t[1]+n/e,-4503599627370496,4503599627370496);return{center:[r,i],zoom:e}}function Ft(t,e,o){let n=O(t.zoom*e,k.zoom[0],k.zoom[1]),r=o?o[0]-t.width/2:0,i=o?o[1]-t.height/2:0,s=1-n/t.zoom;return fe({center:t.center,zoom:n},r*s,i*s)}function it(t){let{grid:e}=t.rule,o=[e?.width,e?.height].map(i=>i&&i<=k.fit.gridSide);if(!e||!o.some(Boolean))return Te(t);let n=Te(t)??[0,0,0,0],r=i=>(o[i%2]?e.bounds:n)[i];return[r(0),r(1),r(2),r(3)]}function qe(t,{width:e,height:o},n=k.fit.zoom){if(!t)return{center:[0,0],zoom:k.fit.emptyZoom};let[r,i,s,a]=t,l=s-r+1,c=a-i+1,{margin:d}=k.fit,u=Math.min(d*e/l,d*o/c,n);return{center:[r+l/2,i+c/2],zoom:u>=2?Math.floor(u):Math.max(u,k.zoom[0])}}function Ve(t,[e,o]){let[n,r,i,s]=Y(t);return e-1>=n&&e+1<=i&&o-1>=r&&o+1<=s?null:{center:[e+.5,o+.5],zoom:t.zoom}}function Pr(t,e){let o=e[0]-t[0],n=e[1]-t[1],r=Math.max(Math.abs(o),Math.abs(n));return Array.from({length:r},(i,s)=>{let a=(s+1)/r;return[t[0]+Math.round(o*a),t[1]+Math.round(n*a)]})}function Za(t,e,o){let{width:n,height:r,zoom:i}=t,s=new Map,a=(u,p,h)=>{let m=u-n/2,g=p-r/2;if(Math.abs(m)<n/2+h&&Math.abs(g)<r/2+h)return;let b=Math.round(Math.atan2(g/r,m/n)*4/Math.PI)&7,y=s.get(b);(!y||m*m+g*g<y[0]**2+y[1]**2)&&s.set(b,[m,g])};if(o){let{left:u,bottom:p,columns:h,shift:m,densities:g}=o,b=2**m;for(let[y,w]of g.entries()){if(w===0)continue;let v=(u+y%h+.5)*b,x=(p+Math.floor(y/h)+.5)*b;a(F(t,v),H(t,x),b*i/2)}}let l=32*i;for(let u of e.tiles.values()){let p=F(t,u.x*32),h=H(t,u.y*32);if(p>=0&&p+l<=n&&h<=r&&h-l>=0)continue;p>n+l||p<-2*l||h<-l||h>r+2*l||l<16?a(p+l/2,h-l/2,0):pe(u,(g,b)=>a(p+(g+.5)*i,h-(b+.5)*i,i/2))}let c=([u,p],[h,m])=>Math.abs(Math.atan2(u*m-p*h,u*h+p*m)),d=[...s.values()];return d.filter((u,p)=>d.slice(0,p).every(h=>c(u,h)>.25))}function Br({context:t,camera:e,palette:o,ratio:n},{cells:r,remote:i}){let s=13*n;for(let[a,l]of Za(e,r,i?.pictures[0])){let c=Math.min((e.width/2-s)/Math.abs(a),(e.height/2-s)/Math.abs(l));t.save(),t.translate(e.width/2+a*c,e.height/2+l*c),t.rotate(Math.atan2(l,a)),t.scale(n,n);let d=new Path2D("M8 0L-6 6.5L-3 0L-6 -6.5Z");t.lineJoin="round",t.lineWidth=4,t.strokeStyle=o.paper,t.stroke(d),t.fillStyle=o.born,t.fill(d),t.restore()}}var Ue=(t,e)=>[Math.min(t[0],e[0]),Math.min(t[1],e[1]),Math.max(t[0],e[0]),Math.max(t[1],e[1])],_t=([t,e,o,n],[r,i])=>[t+r,e+i,o+r,n+i],Ke=([t,e,o,n],[r,i])=>t<=r&&r<=o&&e<=i&&i<=n,Le=(t,e)=>`${t}`==`${e}`;function We(t,e){let[o,n]=[Math.max(t[0],e[0]),Math.max(t[1],e[1])],[r,i]=[Math.min(t[2],e[2]),Math.min(t[3],e[3])];return o<=r&&n<=i?[o,n,r,i]:null}function Ye([t,e,o,n]){return[o-t,n-e].map(i=>BigInt(i)+1n).map(i=>i.toLocaleString("en")).join(" \xD7 ")}var st=([t,e,o,n],r)=>[t-r,e-r,o+r,n+r];function*Ar([t,e,o,n]){for(let r=e;r<=n;r++)for(let i=t;i<=o;i++)yield[i,r]}var Re="system-ui, sans-serif",ve=8,se=24;function at({camera:t,ratio:e}){return t.zoom>=ve*e?Math.max(1,Math.floor(e)):0}function Q(t,[e,o]){let{camera:n}=t,r=at(t),i=Math.round(F(n,e))+r,s=Math.round(H(n,o+1))+r;return[i,s,Math.round(F(n,e+1))-i,Math.round(H(n,o))-s]}function Gt({camera:t,ratio:e},o,n){let[r,i,s,a]=o,l=(h,m,g)=>{let b=Math.max(0,n*e-(m-h))/2;return[h-b,m+b].map(y=>Math.round(O(y,-20,g+20)))},[c,d]=l(F(t,r),F(t,s)+t.zoom,t.width),[u,p]=l(H(t,a)-t.zoom,H(t,i),t.height);return[c,u,d-c,p-u]}function jt(t,[e,o]){let{camera:n}=t;return{...t,camera:{...n,center:[n.center[0]-e,n.center[1]-o]}}}function ae(t,e,o,n,r=n){let{context:i}=t,[s,a]=Q(t,n),[l,c,d,u]=Q(t,r),p=Math.round(o*t.ratio);i.strokeStyle=e,i.lineWidth=p,i.strokeRect(s+p/2,a+p/2,l+d-s-p,c+u-a-p)}var Ja=4,Lr=.55;function K(t,e,o){if(t.camera.zoom<Ja){Qa(t,Rr(t,e),o);return}t.context.fillStyle=o;for(let n of le(t,e))t.context.fillRect(...Q(t,n))}function le(t,e){let[o,n,r,i]=Y(t.camera),s=[];for(let a of Rr(t,e))pe(a,(l,c)=>{let d=a.x*32+l,u=a.y*32+c;d>=o&&d<=r&&u>=n&&u<=i&&s.push([d,u])});return s}function Rr({camera:t},e){let[o,n,r,i]=Y(t).map(s=>Math.floor(s/32));return[...e.tiles.values()].filter(({x:s,y:a})=>s>=o&&s<=r&&a>=n&&a<=i)}function Go(t){let e=Number.parseInt(t.slice(1),16),o=e>>16|e&65280|(e&255)<<16;return n=>o|Math.min(1,Lr+(1-Lr)*n)*255<<24}var qt;function Qa(t,e,o){let{width:n,height:r,zoom:i}=t.camera;(qt?.image.width!==n||qt.image.height!==r)&&(qt={canvas:Object.assign(document.createElement("canvas"),{width:n,height:r}),image:new ImageData(n,r),counts:new Float32Array(n*r)});let{canvas:s,image:a,counts:l}=qt;l.fill(0);for(let p of e)el(t,p,l);let c=Go(o),d=Math.min(1,i*i),u=new Uint32Array(a.data.buffer).fill(0);for(let p=0;p<l.length;p++)l[p]>0&&(u[p]=c(l[p]*d));s.getContext("2d")?.putImageData(a,0,0),t.context.drawImage(s,0,0)}function el({camera:t},e,o){let{width:n,height:r,zoom:i}=t,s=F(t,e.x*32),a=H(t,e.y*32),l=(c,d,u)=>{c>=0&&c<n&&d>=0&&d<r&&(o[d*n+c]+=u)};if(i*32<1){let c=e.rows.reduce((d,u)=>d+ee(u),0);l(Math.floor(s),Math.floor(a),c)}else i<=1?pe(e,(c,d)=>{l(Math.floor(s+(c+.5)*i),Math.floor(a-(d+.5)*i),1)}):pe(e,(c,d)=>{let[u,p]=[Math.round(s+c*i),Math.round(s+(c+1)*i)],h=Math.round(a-d*i);for(let m=Math.round(a-(d+1)*i);m<h;m++)for(let g=u;g<p;g++)l(g,m,1)})}var Or="M-1 0H1M0 -1V1",Vt="M-.8 -.8L.8 .8M-.8 .8L.8 -.8",Ir="M-1 .1L-.3 .8L1 -.7",zr="M0 -1V.2M0 .95V1";function lt(t,e,o,n,r){let{context:i}=t,[s,a,l,c]=Q(t,e),[d,u,p]=r?[.81,.19,.085]:[.5,.5,.17];i.save(),i.translate(s+l*d,a+c*u),i.scale(l*p,l*p),i.strokeStyle=n,i.lineWidth=.45,i.lineCap="round",i.stroke(new Path2D(o)),i.restore()}function jo(t,e,o,n=!1){let{palette:r}=t,i=t.camera.zoom/t.ratio;if(K(t,e,r.born),K(t,o,i>=ve?r.paper:r.dying),!(i<ve)){for(let s of le(t,e))lt(t,s,Or,r.paper,n);for(let s of le(t,o))ae(t,r.dying,Math.max(1.5,i/18),s),lt(t,s,Vt,r.alarm,n)}}var qo=({rule:t,background:e})=>t.nextBackground(e)===e;function Nr(t,e){let{remote:o,rule:n,background:r}=e,i=Y(t.camera),s=o?.window&&st(o.window,-1),a=o?s&&We(i,s):i;if(!a||!qo(e))return;let l=n.grid?e.cells:te(e.cells,st(a,1)),[c,d]=[l,Pe({...e,cells:l}).cells].map(h=>te(h,a)),[u,p]=[P(d,c),P(c,d)];jo(t,r?p:u,r?u:p)}function Hr(t){let{context:e,camera:o,palette:n}=t,r=at(t);if(r===0)return;let[i,s,a,l]=Y(o),c=u=>e.fillRect(Math.round(F(o,u)),0,r,o.height),d=u=>e.fillRect(0,Math.round(H(o,u)),o.width,r);e.fillStyle=n.grid;for(let u=i;u<=a;u++)c(u);for(let u=s;u<=l;u++)d(u);e.fillStyle=n.axis,i<=0&&a>=0&&c(0),s<=0&&l>=0&&d(0)}function Dr(t,e){let{context:o,camera:n,palette:r,ratio:i}=t,[s,a,l,c]=Y(n),d=w=>`${w}`.replace("-","\u2212"),u=e*i;o.font=`${u}px ${Re}`,o.textAlign="center",o.textBaseline="middle";let p=(...w)=>Math.max(...w.map(v=>o.measureText(d(v)).width))+.6*u,h=Math.round(p(a,c)),m=Math.round(n.height-1.5*u),g=(m+n.height)/2;o.fillStyle=r.paper,o.fillRect(0,0,h,m),o.fillRect(0,m,n.width,n.height),o.fillStyle=r.quiet;let b=p(s,l),y=Math.ceil(b/n.zoom);for(let w=s;w<=l;w++){let v=F(n,w)+n.zoom/2;v>h+b/2&&v<n.width-1.2*u-b/2&&w%y===0&&o.fillText(d(w),v,g)}for(let w=a;w<=c;w++){let v=H(n,w)-n.zoom/2;v>2*u&&v<m-u/2&&o.fillText(d(w),h/2,v)}o.font=`italic 600 ${u}px ${Re}`,o.fillText("x",n.width-.7*u,g),o.fillText("y",h/2,.8*u)}var Se={colours:["yellow","blue","green","red"],highlight:{wash:.25,ring:2,gap:2,gapBelowZoom:4},label:{share:.42,sizes:[12,28],pad:3,pin:6,stalk:6,rows:4}};var ol=[28,18],Vo=new WeakMap;function Fr(t,e){if(!e){Vo.delete(t.context);return}let{center:o,zoom:n,width:r,height:i}=t.camera,s=[e,t.palette,t.ratio,...o,n,r,i],a=Vo.get(t.context),l=a?.canvas??document.createElement("canvas");if(s.some((c,d)=>c!==a?.drawnFor[d])){let c=Object.assign(l,{width:r,height:i}).getContext("2d");if(!c)return;nl({...t,context:c},e.highlights),rl({...t,context:c},e.labels),Vo.set(t.context,{canvas:l,drawnFor:s})}t.context.drawImage(l,0,0)}function nl(t,e){let{context:o,camera:n,palette:r,ratio:i}=t,{wash:s,ring:a,gap:l,gapBelowZoom:c}=Se.highlight,d=n.zoom<c*i?Math.round(l*i):0,u=d+Math.round(a*i),p=[0,0,n.width,n.height];for(let[h,m]of e){let g=m.map(b=>_r(t,b)).filter(b=>Ko(b,p));o.fillStyle=r[h],o.globalAlpha=1;for(let b of g)o.fillRect(...Xe(b,u));o.globalAlpha=s;for(let b of g)o.clearRect(...Xe(b,d)),o.fillRect(...Xe(b,d))}o.globalAlpha=1}function rl(t,e){let{context:o,camera:n,palette:r,ratio:i}=t,{share:s,sizes:a}=Se.label,[l,c]=[Se.label.pad,Se.label.pin].map(y=>Math.round(y*i)),d=Math.floor(O(n.zoom*s,a[0]*i,a[1]*i)),[u,p]=ol.map(y=>n.zoom>=se*i?Math.round(y*i):0),h=[u,0,n.width-u,n.height-p];o.font=`${d}px ${Re}`,o.textAlign="center";let m=e.flatMap(([y,w])=>{let v=_r(t,y);if(!Ko(ct(v,1,1),h))return[];let x=d+2*l,$=O(Math.ceil(o.measureText(w).width)+3*l,x,h[2]),E=$+2*l<=v[2];return{text:w,square:v,fits:E,plate:ct(v,$,x)}}),g=m.map(({square:y,fits:w,plate:v})=>w?v:ct(y,c,c));o.fillStyle=r.stamp,m.map(({square:y,fits:w,plate:v})=>{if(w)return v;let x=ct(y,c,c),$=il(y[2]>c?y:x,v,i).map(E=>Gr(E,h)).find(E=>!g.some(L=>Ko(E,L)));return Uo(o,x,l),$&&(o.fillRect(...sl(y,$,Math.round(2*i))),g.push($)),$}).forEach((y,w)=>{if(!y)return;let[v,x,$,E]=y;o.fillStyle=r.stamp,Uo(o,y,l),o.fillStyle=r.paper,Uo(o,Xe(y,-Math.round(i)),l-i),o.fillStyle=r.text,o.fillText(m[w].text,v+$/2,x+E/2+.35*d,$-l)})}function Uo(t,e,o){t.beginPath(),t.roundRect(...e,o),t.fill()}function _r(t,e){let[o,n,r,i]=Xe(Q(t,e),at(t));return[o,n,Math.max(1,r),Math.max(1,i)]}function il(t,[e,o,n,r],i){let[s,a,l,c]=Xe(t,Math.round(Se.label.stalk*i)),d=Array.from({length:Se.label.rows},(u,p)=>{let h=p*(r+Math.round(Se.label.pad*i));return[[e,a-r-h],[e,a+c+h]]}).flat();return d.splice(2,0,[s+l,o],[s-n,o]),d.map(([u,p])=>[u,p,n,r])}function sl(t,e,o){let n=ct(t,o,o),[[r,i],[s,a]]=[n,Gr(n,e)];return[Math.min(r,s),Math.min(i,a),Math.abs(r-s)+o,Math.abs(i-a)+o]}var Gr=([t,e,o,n],[r,i,s,a])=>[O(t,r,r+s-o),O(e,i,i+a-n),o,n],ct=([t,e,o,n],r,i)=>[t+Math.floor((o-r)/2),e+Math.floor((n-i)/2),r,i],Xe=([t,e,o,n],r)=>[t-r,e-r,o+2*r,n+2*r],Ko=(t,e)=>t[0]<e[0]+e[2]&&e[0]<t[0]+t[2]&&t[1]<e[1]+e[3]&&e[1]<t[1]+t[3];var al=.16,[jr,Wo,ll]=[2,5,48];function qr(t,e){let{context:o,camera:n,palette:r,ratio:i}=t,[s,a,l,c]=e.bounds,d=Math.round(jr*i),u=(E,L)=>Math.round(O(E,-9*d,L+9*d)),[p,h]=[s,l+1].map(E=>u(F(n,E),n.width)),[m,g]=[c+1,a].map(E=>u(H(n,E),n.height));o.save();let b=new Path2D;b.rect(0,0,n.width,n.height),b.rect(p,m,h-p,g-m),o.fillStyle=r.paper,o.fill(b,"evenodd"),o.fillStyle=r.quiet,o.globalAlpha=al,o.fill(b,"evenodd"),o.globalAlpha=1;let y=e.kind!=="plane";o.strokeStyle=r.quiet,o.lineWidth=d,y&&o.setLineDash([3*d,2*d]);let[w,v]=[p-d/2,m-d/2],[x,$]=[h-p+d,g-m+d];if(o.strokeRect(w,v,x,$),o.setLineDash([]),y&&Math.min(x,$)>=ll*i){let[E,L]=[w+x/2,v+$/2],ye=e.kind==="sphere";Ut(t,E,v,0,1),Ut(t,E,v+$,e.twists[0]?2:0,ye?2:1),Ut(t,w,L,1,ye?1:2),Ut(t,w+x,L,e.twists[1]?3:1,2)}o.restore()}function Ut(t,e,o,n,r){let{context:i,ratio:s}=t;i.save(),i.translate(e,o),i.rotate(n*Math.PI/2),i.scale(Wo*s,Wo*s),i.lineWidth=jr/Wo,i.stroke(new Path2D(r===1?"M-.5 -1l1 1l-1 1":"M-1.1 -1l1 1l-1 1M.1 -1l1 1l-1 1")),i.restore()}function Vr({left:t,bottom:e,columns:o,rows:n,shift:r}){let i=2**r;return[t*i,e*i,(t+o)*i-1,(e+n)*i-1]}var cl=.25,Ur=new WeakMap;function Wr(t,{window:e,pictures:o},n){let{context:r,camera:i}=t,[s,a]=o,l=e??(a&&Vr(a));if(a&&Kr(t,a,n),!s||!l)return;r.save();let c=new Path2D;c.rect(0,0,i.width,i.height),c.rect(...dl(t,l)),r.clip(c,"evenodd"),r.globalAlpha=cl,Kr(t,s,n),r.restore()}function dl({camera:t},[e,o,n,r]){let[i,s]=[e,n+1].map(c=>O(F(t,c),0,t.width)),[a,l]=[r+1,o].map(c=>O(H(t,c),0,t.height));return[i,a,s-i,l-a]}function Kr(t,e,o){let{context:n,camera:r}=t,{left:i,bottom:s,columns:a,rows:l,shift:c}=e,d=2**c,[u,p,h,m]=Y(r).map(L=>Math.floor(L/d)),[g,b]=[u,h+1].map(L=>O(L,i,i+a)),[y,w]=[p,m+1].map(L=>O(L,s,s+l));if(g===b||y===w)return;let[v,x]=[g,b].map(L=>Math.round(F(r,L*d))),[$,E]=[w,y].map(L=>Math.round(H(r,L*d)));n.imageSmoothingEnabled=d*r.zoom<1,n.drawImage(pl(e,o),g-i,s+l-w,b-g,w-y,v,$,Math.max(1,x-v),Math.max(1,E-$))}function pl(t,e){let o=Ur.get(t);if(o?.colour===e)return o.canvas;let{columns:n,rows:r,densities:i}=t,s=new ImageData(n,r),a=new Uint32Array(s.data.buffer),l=Go(e);for(let d=0;d<r;d++)for(let u=0;u<n;u++){let p=i[d*n+u];p>0&&(a[(r-1-d)*n+u]=l(p/255))}let c=Object.assign(document.createElement("canvas"),{width:n,height:r});return c.getContext("2d")?.putImageData(s,0,0),Ur.set(t,{colour:e,canvas:c}),c}function ke(t,e,o){let{context:n,camera:r,palette:i}=t,s=e.background&&!o;n.fillStyle=s?i.live:i.paper,n.fillRect(0,0,r.width,r.height),n.globalAlpha=s?.3:1,Hr(t),n.globalAlpha=1;let a=s?i.paper:i.live;e.remote&&Wr(t,e.remote,a),K(t,e.cells,a),e.rule.grid&&qr(t,e.rule.grid)}function Yr({rule:t}){return t.nextBackground(!1)&&!t.nextBackground(!0)}var Xr={generations:4,seconds:.35},ul=1/4,ml=.2;function Xo([t,e,o,n]){return[t+(o-t+1)/2,e+(n-e+1)/2]}var Yo=class{constructor(e){this.goal=e}goal;#e=0;#t=0;get position(){return this.goal+this.#t}aim(e,o,n){let r=O(this.goal,e-o,e+o);this.#e=O(this.#e+(this.goal-r),-n,n),this.#t=O(this.#t+(this.goal-r),-n,n),this.goal=r}ease(e,o){return this.#e-=this.#e*e,this.#t+=(this.#e-this.#t)*e,Math.max(Math.abs(this.#e),Math.abs(this.#t))>o?!0:(this.#e=this.#t=0,!1)}},Kt=class{#e;constructor(e){this.#e=e.map(o=>new Yo(o))}get center(){return[this.#e[0].position,this.#e[1].position]}aim(e,{width:o,height:n,zoom:r},i=!1){let s=Xo(e),a=[o,n].map(l=>ul*l/r);i&&s.every((l,c)=>Math.abs(l-this.center[c])<=a[c])||this.#e.forEach((l,c)=>{let d=Math.min(Math.max(1,(e[c+2]-e[c])/16),a[c]/2);i?l.aim(s[c],0,0):l.aim(s[c],d,a[c])})}ease(e,o,n){let r=1-Math.exp(-e/Math.min(Xr.generations/o,Xr.seconds));return this.#e.map(i=>i.ease(r,ml/n)).some(Boolean)}};var hl=500,fl=100;function Zr(t){let{session:e}=t,[o,n]=[I(),I()],r=null,[i,s]=[0,0],a=e.view.center;return{update:()=>{let{pattern:c,view:d,running:u,fitRequest:p}=e,[h,m]=[o(c),n(c.generation)];if(!d.follow||p||t.size.width===0){t.gliding&&d.center===a&&!p&&t.look(t.camera),r=t.gliding=null;return}let g=!r||!t.gliding&&`${d.center}`!=`${r.center}`;(g||!r)&&(r=new Kt(d.center));let b=(g||h)&&Te(c);b&&(g||m||!Ke(Y(t.camera),Xo(b)))&&r.aim(b,t.camera,Nt());let y=performance.now(),w=Math.min(y-i,fl)/1e3,v=r.ease(w,u?d.speed:0,d.zoom);i=y;let{center:x}=r,$=!v&&!u;`${x}`!=`${d.center}`&&(y-s>=hl||$&&!m)&&(s=y,e.setView({center:x})),a=e.view.center,t.gliding=`${x}`==`${a}`&&!v?null:x,t.gliding&&t.changed.emit()}}}var bl=.12;function Jr(t,e){let{context:o,palette:n,ratio:r}=t,i=Gt(t,e,3);o.save(),o.globalAlpha=bl,o.fillStyle=n.born,o.fillRect(...i),o.globalAlpha=1,o.lineWidth=4*Math.round(r),o.strokeStyle=n.paper,o.strokeRect(...i),o.lineWidth=2*Math.round(r),o.setLineDash([6*r,3*r]),o.strokeStyle=n.born,o.strokeRect(...i),o.restore()}function Qr(t,e,o,n){t.context.globalAlpha=.8,K(t,e,n),K(jt(t,o),e,t.palette.born),t.context.globalAlpha=1}var gl=5,Wt=(t,e)=>Math.hypot(t[0]-e[0],t[1]-e[1]),Oe=t=>t[t.length-1];function ei(t,e,o){let{placing:n,selector:r,tool:i,camera:s}=t,a=j(s,o),l=e.pointerType==="touch",c=()=>Jo(t,o),d=()=>wl(t,a),u=()=>xl(t,a);if(e.button!==0||e.shiftKey)return c();if((e.ctrlKey||e.metaKey)&&!n)return d();if(i==="move")return c();if(n)return $e(o,l?()=>yl(t,o):c,()=>{n.moveTo(a),l||n.place()});if(i==="carry")return $e(o,u);let p=t.grabs(a);if(i==="select")return p?$e(o,u):$e(o,d,()=>r.select(null));if(t.panel?.picks?.()||!t.editable)return $e(o,c,()=>t.pick(a));let h=()=>Zo(t,o,l).end?.(!0);return p?$e(o,u,h):s.zoom<1?$e(o,c,h):l?$e(o,()=>Zo(t,o,!0),h):Zo(t,o,!1)}function $e(t,e,o){let n;return{move(r){Wt(Oe(r),t)>=gl&&(n??=e()),n?.move(r)},end(r){n?n.end?.(r):r&&o?.()}}}function Jo(t,e){return{move(o){let n=Oe(o);t.look(fe(t.camera,n[0]-e[0],n[1]-e[1])),e=n}}}function yl(t,e){return{move(o){let[n,r]=[e,Oe(o)].map(i=>j(t.camera,i));t.placing?.moveBy([r[0]-n[0],r[1]-n[1]]),e=Oe(o)}}}function Zo(t,e,o){let{session:n}=t,r=j(t.camera,e),i=!D(n.pattern,...r),s=M.none,a=d=>K(d,s,i?d.palette.live:d.palette.paper),l=d=>{let u=d.filter(p=>oe(n.pattern,p));o?s=s.with(u,!0):t.paint(u,i)};oe(n.pattern,r)&&t.set({picked:r}),o&&t.set({draft:{draw:a}});let c=o?null:n.group();return l([r]),{move(d){if(t.camera.zoom<1)return;let u=[e,...d].map(p=>j(t.camera,p));l(u.slice(1).flatMap((p,h)=>Pr(u[h],p))),e=Oe(d)},end(d){c?.(),d&&t.paint(s.list(),i),t.set({draft:null})}}}function wl(t,e){let o=t.nearestPlace(e),n=Ue(o,o);return t.set({draft:{selection:n}}),{move(r){let i=t.nearestPlace(j(t.camera,Oe(r)));n=Ue(o,i),t.set({draft:{selection:n},picked:i})},end(r){r&&t.selector.select(n),t.set({draft:null})}}}function xl(t,e){let{selector:o,session:n}=t,r=[0,0],i=s=>{let{live:a,paper:l}=s.palette;Qr(s,o.cells,r,n.pattern.background?a:l)};return n.running&&n.pause(),{move(s){let a=j(t.camera,Oe(s));r=[a[0]-e[0],a[1]-e[1]];let{bounds:l}=o;t.set({draft:l&&{selection:_t(l,r),draw:i}})},end(s){s&&o.move(r),t.set({draft:null})}}}function ti(t,e,o){let n=new Map,r=null,i=l=>{let c=t.getBoundingClientRect();return[(l.clientX-c.left)*e.size.width/c.width,(l.clientY-c.top)*e.size.height/c.height]},s=l=>{let c=r;r=null,c?.end?.(l)};o.addEventListener("abort",()=>s(!1)),t.addEventListener("keydown",l=>{l.key!=="Escape"||!e.draft||(l.preventDefault(),s(!1))}),t.addEventListener("pointerdown",l=>{t.setPointerCapture(l.pointerId);let c=i(l);n.set(l.pointerId,c),e.set({pointer:c,steering:!1}),s(!1),n.size===1&&(r=ei(e,l,c))}),t.addEventListener("pointermove",l=>{let c=i(l),d=n.get(l.pointerId);if(e.set({pointer:c}),l.pointerType!=="touch"&&e.placing?.hover(j(e.camera,c)),!d)return;n.set(l.pointerId,c);let u=[...n].find(([p])=>p!==l.pointerId)?.[1];u?vl(e,d,c,u):r?.move([...(l.getCoalescedEvents?.()??[]).map(i),c])});let a=l=>{if(!n.delete(l.pointerId))return;s(l.type==="pointerup");let[c]=n.values();n.size===1&&(r=Jo(e,c))};t.addEventListener("pointerup",a),t.addEventListener("pointercancel",a),t.addEventListener("pointerleave",()=>{e.placing?.hover(null),e.set({pointer:null})}),t.addEventListener("contextmenu",l=>l.preventDefault()),t.addEventListener("mousedown",l=>{l.preventDefault(),l.stopPropagation(),t.focus({preventScroll:!0})}),t.addEventListener("wheel",l=>{if(!l.ctrlKey&&!l.metaKey)return;l.preventDefault();let c=l.deltaY*(l.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:30);e.zoomBy(2**(-Math.sign(c)*Math.min(Math.abs(c)/60,.5)),i(l))},{passive:!1})}function vl(t,e,o,n){let[r,i]=[o[0]-e[0],o[1]-e[1]],s=Math.max(Wt(o,n),1)/Math.max(Wt(e,n),1),a=[(e[0]+n[0])/2,(e[1]+n[1])/2];t.look(fe(Ft(t.camera,s,a),r/2,i/2))}var Yt={light:{paper:"#FFFFFF",chrome:"#F6F7F9",grid:"#E6E9ED",axis:"#BCC4CE",text:"#1F2933",quiet:"#59636E",live:"#1F2933",born:"#0072B2",dying:"#D55E00",stamp:"#CC79A7",alarm:"#A84300",yellow:"#CC9A00",blue:"#3A5BDB",green:"#12A67F",red:"#C4321C"},dark:{paper:"#14181D",chrome:"#1E242B",grid:"#272E37",axis:"#48535F",text:"#E6EAF0",quiet:"#A0AAB6",live:"#E6EAF0",born:"#56B4E9",dying:"#E69F00",stamp:"#CC79A7",alarm:"#E69F00",yellow:"#E0B400",blue:"#5F74FF",green:"#22BD97",red:"#DB4528"}};var oi="(prefers-color-scheme: dark)",ni="(forced-colors: active)",kl=[['[data-jp-theme-light="false"]',"dark"],['[data-jp-theme-light="true"], .vscode-light, .vscode-high-contrast-light',"light"],['.vscode-dark, .vscode-high-contrast, .dark, [theme="dark"], [data-theme="dark"]',"dark"],['.light, [theme="light"], [data-theme="light"]',"light"]];function ri(){let t=[document.body,document.documentElement],e=kl.find(([o])=>t.some(n=>n.matches(o)));return e&&!matchMedia(ni).matches?e[1]:matchMedia(oi).matches?"dark":"light"}function ii(t,e){let o=new MutationObserver(t),n=["class","theme","data-theme","data-jp-theme-light"];o.observe(document.body,{attributeFilter:n}),o.observe(document.documentElement,{attributeFilter:n});for(let r of[oi,ni])matchMedia(r).addEventListener("change",t,{signal:e});e.addEventListener("abort",()=>o.disconnect())}function si(t,e){if(t.style.colorScheme!==e){t.style.colorScheme=e;for(let[o,n]of Object.entries(Yt[e]))t.style.setProperty(`--${o}`,n)}}function ai(t,e){let{session:o}=t,n=f("canvas",{tabindex:0,role:"application","aria-label":"Life board","aria-description":"The arrow keys move a cursor from cell to cell. ? lists every key."}),r=n.getContext("2d",{alpha:!1});if(!r)throw new Error("This browser cannot draw on a canvas.");ti(n,t,e);let i=Zr(t),s=I(),a=new ResizeObserver(([{contentRect:d}])=>{let{width:u,height:p}=d;o.setShown(t,u>0&&p>0?{width:u,height:p}:null);let h=n.closest(".app"),m=s(h?.clientWidth,h?.clientHeight)&&t.large;t.set({size:{width:u,height:p},unframed:t.unframed||m&&t.panel?.frame!==void 0})});a.observe(n),e.addEventListener("abort",()=>{a.disconnect(),o.setShown(t,null)});let l=()=>{t.changed.emit(),matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change",l,{once:!0,signal:e})};return l(),{element:n,update:()=>{if(o.fitRequest||t.unframed){let{width:b,height:y}=getComputedStyle(n),w={width:Number.parseFloat(b),height:Number.parseFloat(y)};n.clientWidth>0&&n.clientHeight>0&&(t.size=w,t.fit(!1))}i.update();let d=devicePixelRatio,u=Math.round(t.size.width*d),p=Math.round(t.size.height*d);if(u===0||p===0)return;(n.width!==u||n.height!==p)&&Object.assign(n,{width:u,height:p});let{center:h,zoom:m}=t.camera,g={center:h,zoom:m*d,width:u,height:p};S(n,{"data-drag":li(t)}),$l({context:r,camera:g,ratio:d,palette:Yt[t.scheme]},t)}}}function li(t){let{tool:e,hovered:o,editable:n,camera:r}=t;if(e==="move"||e==="carry")return e;let i=e==="draw"&&t.panel?.picks?.();return o&&t.grabs(o)&&!t.placing&&!i?"carry":e==="draw"&&(r.zoom<1||!(n||i))?"move":e}function $l(t,e){let{pattern:o,view:n}=e.session,{panel:r,placing:i,draft:s,hovered:a,inspected:l,cursor:c}=e,{born:d}=t.palette;r?.draw?r.draw(t):ke(t,o,e.showsDifference),e.showsChanges&&Nr(t,o),s?.draw?.(t),Fr(t,n._marks);let u=s?.selection??n.selection;if(u&&Jr(t,u),i)i.draw(t);else{let p=["draw","select"].includes(li(e))&&!s;a&&p&&n.zoom>=ve&&ae(t,d,1.5,a),r?.draw&&l&&ae(t,d,e.large?5:3,l),c&&Ml(t,c)}n.zoom>=se&&Dr(t,e.large?Math.min(32,n.zoom*.42):11),Br(t,o)}function Ml(t,[e,o]){let{context:n,palette:r,ratio:i}=t,s=Gt(t,[e,o,e,o],10);for(let[a,l]of[[r.paper,6],[r.born,3]])n.strokeStyle=a,n.lineWidth=l*i,n.strokeRect(...s)}var El=U.from((t,e)=>t||e!==0);function pt(t,e){let o=El.withGrid(e);return Pe({cells:t,rule:o,generation:0,background:!1}).cells}function Xt(t,[e,o]){let{grid:n}=t.rule;return n&&!n.contains([e,o])?t.background?255:0:ne.reduce((r,[i,s],a)=>{let l=[e+i,o+s];return r|+D(t,...n?.beyond(l)??l)<<a},0)}var ci=(t,e)=>256*+D(t,...e)+Xt(t,e),Ie=({background:t})=>t?511:0,Zt=t=>t.toString(2).padStart(8,"0"),dt=34,Cl=[...ne,[0,0]].map(([t,e])=>e*dt+t);function Jt(t,e){let{grid:o}=t.rule,n=Ce(t.cells,o),r=Ie(t),i=new Uint8Array(dt*dt);for(let s of pt(t.cells,o).tiles.values()){let a=[-1,0,1].map(l=>[-1,0,1].map(c=>n.tiles.get(_(s.x+c,s.y+l))?.rows));for(let l=-1;l<=32;l++){let c=a[(l>>5)+1];for(let d=-1;d<=32;d++){let u=c[(d>>5)+1]?.[l&31]??0;i[(l+1)*dt+d+1]=u>>>(d&31)&1}}pe(s,(l,c)=>{let d=(c+1)*dt+l+1,u=0;for(let p=0;p<9;p++)u|=i[d+Cl[p]]<<p;e(u^r,s.x*32+l,s.y*32+c)})}}var be=["population","expand","tally","select","next"],Ze=[...ne.slice(0,4),[0,0],...ne.slice(4)],Qo=[128,64,32,16,0,8,4,2,1],z=([t,e])=>`(${t}, ${e})`,Tl=([t,e])=>Ze.map(([o,n])=>[t+o,e+n]);function ze({rule:t,background:e}){let o=_e(t,!1),n=_e(t,!0);return!o||!n||o.includes(0)||e?null:{dead:o,live:n.map(r=>r+1)}}var Qt=class{constructor(e,o){this.pattern=e;this.bits=o;this.stamped=pt(e.cells,e.rule.grid),this.next=kt(e)}pattern;bits;stamped;next;size(e){let{population:o}=this.pattern.cells;return e==="population"?o:e==="expand"?this.entriesOf(this.pattern.cells):(e==="tally"?this.stamped:this.next.cells).population}sources(e){return[e,...this.pattern.rule.grid?.copies(e)??[]]}stamp(e){return this.sources(e).flatMap(o=>Tl(o).map((n,r)=>({cell:n,weight:Qo[r]}))).filter(({cell:o})=>oe(this.pattern,o))}entriesOf(e){let o=this.pattern.rule.grid?.onEdge(e)??[],n=Ze.length*(e.population-o.length);return o.reduce((r,i)=>r+this.stamp(i).length,n)}entriesAfter(e){return this.entriesOf(M.of(q(this.pattern.cells,e)))}total(e){let o=Xt({...this.pattern,background:!1},e);return this.bits?o:ee(o)+ +this.pattern.cells.has(...e)}liveAmongStamped({cells:e,background:o}){return o?P(this.stamped,e):e}fate(e){let o=D(this.next,...e);return D(this.pattern,...e)?o?"survives":"dies":o?"is born":"stays dead"}why(e){if(this.pattern.rule.grid?.contains(e)===!1)return`${z(e)} is outside the grid.`;let o=D(this.pattern,...e),n=D(this.next,...e),r=o?"is alive":"is not alive",i=`so it ${this.fate(e)}.`;if(this.bits){let c=Xt(this.pattern,e),d=`Entry ${c} of the ${o?"live":"dead"} table is ${+n}`;return`${z(e)} ${r} and its neighbour byte is ${c} (${Zt(c)}). ${d}, ${i}`}let s=this.total(e);if(s===0)return`${z(e)} was never stamped, ${i}`;let a=["once","twice"][s-1]??`${s} times`,l=ze(this.pattern)?.[o?"dead":"live"].includes(s);return`${z(e)} was stamped ${a} ${l&&!n?"but":"and"} ${r}, ${i}`}};function eo(t,[e,o]){let n=en(t),r=n?[n[0]+e,n[1]+o]:hi(t),i=oe(t.session.pattern,r)?r:n;t.set({picked:i,steering:!0});let s=i&&Ve(t.camera,i);s&&t.look(s)}function di(t,e){let o=en(t)??hi(t),{bounds:n}=t.selector,r=a=>n?.[o[a]===n[a]?a+2:a]??0,i=[r(0),r(1)],s=Le(Ue(o,i),n)?i:o;t.picked=o,eo(t,e),t.selector.select(Ue(s,t.picked))}function pi(t){let e=en(t);e&&t.panel?.picks?.()?t.pick(e):!e||!t.steering?eo(t,[0,0]):t.editable&&t.paint([e],!D(t.session.pattern,...e))}function ui(t){let e=f("p",{class:"spoken","aria-live":"polite","aria-atomic":"true"}),o="";return{element:e,update:()=>{let{session:r,cursor:i,placing:s,selector:a}=t,{bounds:l}=a,c=`${i} ${l} ${s?.at}`;if(r.running&&c===o)return;o=c;let d=[s?t.steering&&`In hand at ${z(s.at)}.`:Pl(t),l&&`${Ye(l)} selected, from ${z([l[0],l[3]])}.`];T(e,mi(...d))}}}function Pl({session:{pattern:t,view:e},cursor:o,panel:n}){if(!o)return"";let r=D(t,...o)?"alive":"dead",i=([l,c])=>l===o[0]&&c===o[1],s=e._marks?.labels.find(([l])=>i(l)),a=e._marks?.highlights.find(([,l])=>l.some(i));return mi(`${z(o)}: ${vt(t,o)?r:"not known yet"}.`,s&&`Labelled \u201C${s[1]}\u201D.`,a&&`Highlighted ${a[0]}.`,n?.remark?.(o))}var mi=(...t)=>t.filter(Boolean).join(" ");function en({picked:t,camera:e,session:o}){return t&&Ke(Y(e),t)&&oe(o.pattern,t)?t:null}function hi(t){let{camera:e}=t;return t.nearestPlace(j(e,[e.width/2,e.height/2]))}var Bl={" ":"Space",mod:"Ctrl/\u2318","-":"\u2212"};function ut({key:t,ctrlKey:e,metaKey:o,shiftKey:n,altKey:r}){if(e&&r&&/^[^\p{L}\d]$/u.test(t))return t;let i=e||o;return[...[i&&"mod",r&&"alt",i&&n&&"shift"].filter(Boolean),t.toLowerCase()].join("+")}function to(t){return t.split(/\+(?=.)/).map(e=>Bl[e]??e.replace(/^./,o=>o.toUpperCase())).join("-")}function oo(t){!t.absent&&!t.idle&&t.run()}var ce=class extends Error{},Al=[["\x8B","compressed with gzip"],["\xFF\xFE\0\0","in UTF-32"],["\0\0\xFE\xFF","in UTF-32"]],Ll={zip:"PK",xz:"\xFD7zXZ",bzip2:"BZh91AY","7-Zip":"7z\xBC\xAF"},Rl=/\r\r\n|\r\n?|[\x85\u2028\u2029]/g,Ol=/[\v\f\x1a\xa0\xad\u2002\u2003\u2007\u2009\u200b\u200e\u200f\u202f\u2060\u3000\ufeff]/g,Il=/\x1b\[[0-9;]*[mK]/g,zl=/\[\/?code(?:=\w*)?\]/gi,Nl=/^[ \t]*(?:```|~~~)[`~]*(?:[\w-]*[ \t]*$)?|(?<!`)`+[ \t]*$/gm,Hl=/^[ \t]*(?![ \t#!]).*?(?:\[\/?code|```|~~~)/im;function fi(t){let o=Dl(t).replace(/(?<!\0)\0+$/,"").replace(Rl,`
`).replace(Ol," ").replace(Il,ge);return Hl.test(o)?o.replace(zl,ge).replace(Nl,ge):o}var ge=t=>"	".repeat(t.length);function no(t){return N(t,t.trimEnd().length,"the text ends before any cells.")}function N(t,e,o){let n=t.slice(0,e).split(`
`),r=[...n[n.length-1]].length+1;return new Error(`Line ${n.length}, column ${r}: ${o}`)}function Je(t,e){let o=String.fromCodePoint(t.codePointAt(e)??0);return`'${o<" "?JSON.stringify(o).slice(1,-1):o}'`}function bi(t,e){let o=t.indexOf(`
`,e);return o<0?t.length:o}function Dl(t){let e=String.fromCharCode(...t.subarray(0,8));for(let[i,s]of Al)if(e.startsWith(i))throw new ce(`It is ${s}.`);for(let[i,s]of Object.entries(Ll))if(e.startsWith(s))throw new Error(`Files compressed with ${i} are not supported. Unpack it first.`);let o=Array.from(t.subarray(0,4),i=>+(i===0)).join(""),n=(i,s=0)=>new TextDecoder(i).decode(t.subarray(s));if(e.startsWith("\xFF\xFE")||o==="0101")return n("utf-16le");if(e.startsWith("\xFE\xFF")||o==="1010")return n("utf-16be");let r=t.subarray(0,1024).indexOf(0);if(r>=0&&t.subarray(r).some(Boolean))throw new Error(`This is binary data, not the text of a pattern: byte ${r+1} is 0.`);try{return new TextDecoder("utf-8",{fatal:!0}).decode(t)}catch{return n("windows-1252",e.startsWith("\xEF\xBB\xBF")?3:0)}}var ro=["sparselife background=dead","sparselife background=live"],de=class{constructor(e){this.text=e}text;rule;isHistory=!1;topLeft;generation=0;background;name="";author="";comments=[];#e=new Set;#t=0;#o=0;at(e,o){this.#t=e;try{o()}catch(n){throw N(this.text,e,n.message)}}takeRule(e){let o=e.replace(/^[ \t,;"']+|(?<![ \t,;"'])[ \t,;"']+$/g,""),n=/^b[0-8]+$/i.test(o)?`${o}/S`:o;this.isHistory=/^lifehistory\s*(?::|$)/i.test(n),[this.rule,this.#o]=[re(n),this.#t]}takeRemark(e){let[o,n]=tn(e);o==="#N"&&!this.name?this.name=n.trim():o==="#O"&&!this.author?this.author=n.trim():this.takeComment(/^#[CDNO]?$/.test(o)?n:e.slice(1))}takeProse(e){let[,o,n]=/^\s*(name|author)\s*:(.*)$/i.exec(e)??[],r=o?.toLowerCase();!r||this.#e.has(r)||this[r]?this.takeComment(e):this[r]=n.trim(),this.#e.add(r)}takeComment(e){let o=ro.indexOf(e.toLowerCase());o>=0?this.background=o===1:this.comments.push(e)}joinedWith(e){let{rule:o=re("B3/S23"),generation:n,name:r,author:i,comments:s}=this,a=o.grid&&!this.topLeft&&e.bounds,l=e;if(a){let[p,h]=io(a[2]-a[0]+1,a[3]-a[1]+1);l=we(e,[p-a[0],h-a[3]])}let c=tt(l,o.grid);if(c)throw N(this.text,this.#o,`${c}.`);let d=this.background??on(o,n);return{pattern:{cells:l,rule:o,generation:n,background:d,info:{name:r,author:i,comments:s}},name:r,statesRule:!!this.rule}}};function io(t,e){return[0-Math.floor(t/2),Math.floor(e/2)]}function tn(t){let e=t.replace("	"," "),[o]=e.split(" ",1);return[o.toUpperCase(),e.slice(o.length+1)]}function on(t,e){return t.nextBackground(!1)&&(t.nextBackground(!0)||e%2===1)}var gi="this run goes past the limit on coordinates, \xB12^52.";function yi({text:t,start:e,stop:o,topLeft:n,isHistory:r},i){let[s,a]=Fl(t.slice(e,o),r),[l,c]=n,d=0,u=-1;for(let p=e;p<o;p++){let h=t[p];if(h===" "||h===`
`||h==="	")continue;if(h>="0"&&h<="9"){if(u<0&&([d,u]=[0,p]),+h>2*4503599627370496-10*d)throw N(t,u,gi);d=10*d+ +h;continue}let m=a.includes(h);if(!m&&h!=="$"&&!s.includes(h))throw _l(t,p);if(u<0&&([d,u]=[1,p]),d===0)throw N(t,u,"a count cannot be 0.");if(m){if(!Z([l+(d-1),c]))throw N(t,u,gi);i.add(l,c,d)}h==="$"?[l,c]=[n[0],c-d]:l+=d,u=-1}if(u>=0)throw N(t,u,"this count has no b, o or $ after it.");return n[1]-c+1}function wi(t,[e,o]){let n=[],r=(a,l)=>{a>0&&n.push(a>1?a+l:l)},[i,s]=[e,o];for(let a=0;a<t.length;){let[l,c]=t[a],d=1;for(;t[a+d]?.[0]===l+d&&t[a+d][1]===c;)d++;r(s-c,"$"),r(l-(c===s?i:e),"b"),r(d,"o"),[i,s,a]=[l+d,c,a+d]}return`${n.join("")}!`.match(/.{0,69}[bo$!]/g)??[]}function Fl(t,e){return e?[".bBD","oACE"]:t.includes("A")?[".b","oA"]:[".bB","oOxXyY"]}function _l(t,e){let o="BCDEF".includes(t[e])?"is a state that is neither dead nor alive.":"does not belong in RLE, which has counts, b (dead), o (live), $ and !.";return N(t,e,`${Je(t,e)} ${o}`)}var Me=class{constructor(e){this.room=e}room;#e=[];#t=new Set;#o=0;add(e,o,n=1){let{cells:r,tiles:i}=this.room;if(this.#o+=n,this.#o>r)throw new ce(`It has more than ${r.toLocaleString("en")} cells.`);if(this.#t.add(_(Math.floor(e/32),Math.floor(o/32))).size>i){let s=i.toLocaleString("en");throw new ce(`Its cells lie in more than ${s} squares of 32 \xD7 32.`)}this.#e.push([e,o,n])}get cells(){return M.of(this.#n())}*#n(){for(let[e,o,n]of this.#e)for(let r=0;r<n;r++)yield[e+r,o]}};var Gl=/^\s*x\s*=\s*(\d{1,30})[\s,;]*y\s*=\s*(\d{1,30})[\s,;]*(?:rule\s*=\s*(.*))?/i,xi=/^[ \t]*#.*/gm,jl=/^[ \t]*(?:[\dbo$]+!|[\dbo]*\$[\dbo$]*[ \t]*$)/im,nn=/^#[PR]\s*([-+]?\d{1,20})[\s,]+([-+]?\d{1,20})$/i,ql=/\b(Pos|Gen)\s*=\s*([^\s,]*(?:\s*,\s*[-+\d]\S*)?)/gi;function mt(t,e){let{header:o,start:n}=Ul(t),r=t.replace(xi,ge),i=r.indexOf("!",n),s=i<0?t.length:i,a=r.slice(n).search(/[^ \t\n]/),l=a<0?1/0:n+a,c=new de(t);for(let y of t.matchAll(xi)){let w=t.indexOf("#",y.index);if(w>s)break;c.at(w,()=>Wl(c,y[0].trim(),w>l))}o?.rule&&c.at(n-o.rule.length,()=>c.takeRule(o.rule));let d=t.slice(s+1).trim();for(let y of d?d.split(`
`):[])c.takeComment(y.replace(/^[ \t]*#[CD](?: |$)/i,"").trimEnd());let{width:u=0,height:p=0}=o??{};if(a<0&&(!o||u*p>0))throw no(t);if(!o&&l===i)throw N(t,s,"this ! ends the pattern before any cells.");o&&c.rule?.grid&&(c.topLeft??=Kl(c.rule.grid,u,p));let h=new Me(e),{topLeft:m=[0,0],isHistory:g}=c,b=yi({text:r,start:n,stop:s,topLeft:m,isHistory:g},h);if(i<0&&u>0&&b<p){let[y,w]=[b,p].map(x=>x.toLocaleString("en")),v=`the text is cut short in row ${y} of the header's ${w}.`;throw N(t,t.trimEnd().length,`${v} If it is whole, end it with !.`)}return c.joinedWith(h.cells)}function rn({cells:t,rule:e,generation:o,background:n,info:r}){let[i,s,a,l]=t.bounds??[0,1,-1,0],c=[];(i||l||o||e.grid)&&c.push(`#CXRLE Pos=${i},${-l}${o?` Gen=${o}`:""}`),c.push(...Vl(r??ot)),n!==on(e,o)&&c.push(`#C ${ro[+n]}`);let[d,u]=[a-i,l-s].map(p=>BigInt(p)+1n);return c.push(`x = ${d}, y = ${u}, rule = ${ie(e)}`),`${c.concat(wi(t.list(),[i,l])).join(`
`)}
`}function Vl({name:t,author:e,comments:o}){let n=(i,s)=>`${i} ${s.replace(/[\n\r\0]/g," ")}`.trimEnd(),r=o.filter(i=>!ro.includes(i.trim().toLowerCase()));return[...t?[n("#N",t)]:[],...e?[n("#O",e)]:[],...r.map(i=>n("#C",i))]}function sn(t){let e=t.search(/^[ \t]*x[ \t]*=/im);return e<0||jl.test(t.slice(0,e))?-1:e}function Ul(t){let e=sn(t);if(e<0)return{start:0};let o=bi(t,e),[n="",r,i,s]=Gl.exec(t.slice(e,o))??[];if(e+n.length<o)throw N(t,e+n.length,"a header is a line such as 'x = 3, y = 3, rule = B3/S23'.");return{header:{width:+r,height:+i,rule:s},start:o}}function Kl(t,e,o){let n=(r,i)=>r>0&&r<=(i||r);return n(e,t.width)&&n(o,t.height)?io(e,o):io(t.width,t.height)}function Wl(t,e,o){let[n,r]=tn(e);if(nn.test(e)){if(o)throw new Error("a position cannot come after the first cells.");t.topLeft=vi(e)}else{if(n==="#P")throw new Error("#P takes two integers, as in '#P -5 7'.");if(n==="#CXRLE")for(let[,i,s]of r.matchAll(ql))Yl(t,i,s);else/^#R(?:[BS]?\d*\/[BS]?\d*)?$/.test(n)?t.takeRule(e.slice(2)):t.takeRemark(e)}}function Yl(t,e,o){let n=`'${o.slice(0,40)}'`;if(e.toLowerCase()==="gen"){if(!/^\d{1,30}$/.test(o))throw new Error(`Gen= takes a whole number, not ${n}.`);if(!Number.isSafeInteger(+o))throw new Error("generations reach 2^53 - 1.");t.generation=+o}else if(nn.test(`#P${o}`))t.topLeft=vi(`#P${o}`);else throw new Error(`Pos= takes two integers, as in 'Pos=-5,7', not ${n}.`)}function vi(t){let[,e,o]=nn.exec(t)??[],n=[+e,0-+o];if(!Z(n))throw new Error("this position is past the limit on coordinates, \xB12^52.");return n}var an=/x([spq])(\d{1,9})_/i,Xl=1e5;function Si(t,e){let[o="",n,r]=an.exec(t)??[],i=t.indexOf(o)+o.length,s=t.slice(i).trimEnd(),[a]=s.split("/",1);if(a.length>Xl)throw new Error("An apgcode may have at most 100,000 characters.");if(!a.trim())throw N(t,i,"the apgcode ends before any cells.");let l=a.search(/(?<=\s)\S/);if(l>=0)throw N(t,i+l,"only one apgcode can be read, in one piece.");let c=new de(t),d=a.length+1;a!==s&&c.at(i+d,()=>c.takeRule(s.slice(d)));let u=new Me(e),[p,h]=[0,0];for(let{0:g,index:b}of a.matchAll(/y[0-9a-z]|\S/gi)){let y=Number.parseInt(g.slice(-1),36);if(g.length===2)p+=4+y;else if(y===35)[p,h]=[0,h-5];else if(y===32||y===33)p+=y-30;else if(y<32){for(let w=0;w<5;w++)y>>w&1&&u.add(p,h-w);p++}else{let w=y===34?"needs a digit or a letter after it":"is not 0-9 or a-z";throw N(t,i+b,`${Je(a,b)} in an apgcode ${w}.`)}}let{cells:m}=u;if(/s/i.test(n)&&+r!==m.population){let[g,b]=[+r,m.population].map(w=>w.toLocaleString("en")),y=`the apgcode promises ${g} cells, but has ${b}.`;throw N(t,i-r.length-1,y)}return c.joinedWith(m)}var ki=/^[ \t]*[!#].*/gm,Zl=/[^.*OoXx \t\n]|(?<=\S)[ \t]+(?=\S)/;function ln(t,e){let o=new de(t),n=(t.match(ki)??[]).map(s=>s.trim());for(let s of n)s[0]==="#"?o.takeRemark(s):o.takeProse(s.replace(/^! ?/,""));Jl(t,t.replace(ki,ge));let r=t.replace(/^[ \t]*[!#].*\n?/gm,"");n.length>0&&!/\S[ \t]*\n[ \t]*\S/.test(t)&&(r=r.replace(/\n[ \t]*\n/g,`
`));let i=new Me(e);for(let[s,a]of r.trim().split(`
`).entries())for(let l of a.trim().matchAll(/[^.]+/g))i.add(l.index,0-s,l[0].length);return o.joinedWith(i.cells)}function Jl(t,e){if(!e.trim())throw no(t);let o=e.search(Zl);if(o>=0)throw N(t,o,`${Je(e,o)} does not belong in a row, which has . (dead) and O or * (live).`);if(e.includes("."))return;let n;for(let r of e.matchAll(/^[ \t]*\S/gm)){let i=/^\t*( *)/.exec(r[0])?.[1];if(n??=i,i!==n)throw N(t,r.index,"these spaces could be indentation or dead cells. Write dead cells as dots.")}}var Ql=2**16,ec=[[/^[ \t]*#MCell/im,"MCell files are not supported. Golly can save one as RLE."],[/^local \w+ *= *golly *\(|^(?:import|from) (?:golly|glife)\b/im,"this is a Golly script, not a pattern. Run it in Golly, and save the result as RLE."],[/^\s*(?:<!doctype html|<html)/i,"this is a web page, not a pattern. Copy the pattern out."],[/^\s*\{\\rtf/i,"this is rich text (RTF). Save it as plain text."],[/^\s*@RULE/i,"this is a Golly rule table, not a pattern."],[/^\s*(?:yl\d+|ov|zz)_\w+\s*$/i,"this kind of apgcode holds no cells; xs, xp and xq do."]],tc={macrocell:/^[ \t]*\[M2\]/im,"Life 1.05":/^[ \t]*#Life\s*1\.05/im,"Life 1.06":/^[ \t]*#Life\s*1\.06/im},$i=String.raw`[-+]?\d+(?:[ \t]*[,;][ \t]*|[ \t]+)[-+]?\d+`,oc=new RegExp(String.raw`^[ \t]*(?:[\d.*$bo]+(?:!|[ \t]*$)|${$i}[ \t]*$)`,"im"),nc=/^(?![#!.*[]|x[spq]\d+_)(?=.*?[c-np-wz])(?=(?:[^a-np-w]*[a-np-w]){2})[^$]*$/i;function Mi(t,e){let o=fi(t),n=o.slice(0,Ql);for(let[i,s]of ec)if(i.test(n))throw N(o,n.search(i),s);if(sn(o)>=0)return mt(o,e);for(let[i,s]of Object.entries(tc)){let a=n.search(s);if(a>=0&&!oc.test(n.slice(0,a)))throw so(i)}let r=sc(o,n);return rc(r)?.(r,e)??mt(o,e)}function rc(t){let e=/^[ \t]*([^#!\s].*)/m.exec(t),o=t.slice(0,e?.index),n=e?.[1].trimEnd()??"";if(n.search(an)===0&&!o.trim())return Si;if(/^[ \t]*!/m.test(o))return ln;if(n.replaceAll("\u2212","-").match(`^${$i}$`))throw so("Life 1.06");if(/^[.*$]*\$$/.test(n)&&/\*|^[ \t]*4 \d/m.test(t))throw so("macrocell");if(!ic(n,t.slice(o.length)))return null;if(/^[ \t]*#[PR]\b/im.test(o))throw so("Life 1.05");return ln}function ic(t,e){return!t||/[$!]/.test(t)?!1:t.includes("*")||t.includes(".")&&/o/i.test(t)?!0:/^[.ox \t]+$/i.test(t)&&!/^[ \t]*[^#!\s].*?[$!]/m.test(e)}function sc(t,e){let o=0;for(let n of e.split(`
`).slice(0,-1)){if(n.trim()&&!nc.test(n.trim()))break;o+=n.length+1}return t.slice(0,o).replace(/.+/g,ge)+t.slice(o)}var so=t=>new ce(`It is in the ${t} format.`);var Qe=class t{constructor(e,o){this.screen=e;this.offer=o;let{camera:n}=e,{cells:r}=o.pattern,[i,s,a,l]=r.bounds??[0,0,0,0],[c,d]=[i+Math.floor((a-i)/2),s+Math.floor((l-s)/2)];this.#e=we(r,[-c,-d]),this.#t=e.cursor??j(n,[n.width/2,n.height/2])}screen;offer;#e;#t;#o=null;static begin(e,o){if(!e.editable)return;let{camera:n}=e,{zoom:r}=qe(o.pattern.cells.bounds,n,1/0);r<n.zoom&&e.look({center:n.center,zoom:r}),e.set({placing:new t(e,o)})}get at(){return this.#o??this.#t}hover(e){this.#o=e}moveTo(e){[this.#t,this.#o]=[e,null],this.screen.changed.emit()}moveBy([e,o]){this.moveTo([this.at[0]+e,this.at[1]+o])}nudge(e){this.moveBy(e);let o=Ve(this.screen.camera,this.at);o&&this.screen.look(o)}rotate(){this.#n(([e,o])=>[o,-e])}flip(){this.#n(([e,o])=>[-e,o])}place(){let{session:e}=this.screen,[o,n]=this.at,r=this.#e.list().map(([i,s])=>[i+o,s+n]);r.every(Z)?e.edit(me(r,!e.pattern.background))&&(e.tell(""),this.cancel()):e.tell("That was refused: it goes past the limit on coordinates, \xB12^52.")}cancel(){this.screen.set({placing:null})}draw(e){let{context:o,palette:n}=e,r=jt(e,this.at),[i,s,a,l]=this.#e.bounds??[0,0,0,0];o.globalAlpha=.8,K(r,this.#e,n.born),o.globalAlpha=1,o.setLineDash([4*e.ratio,3*e.ratio]),ae(r,n.born,1,[i,l],[a,s]),o.setLineDash([])}#n(e){this.#e=M.of(this.#e.list().map(e)),this.screen.changed.emit()}};var ac=1e5,Ei=`The board takes at most ${k.fileBytes/1e6} MB. In Python, sl.read takes more.`;function ao(t,e){t.session.edit(yr(e))&&(Pi(t),t.fit())}async function lo(t,e){try{if(e.size>k.fileBytes)throw new RangeError(Ei);let o=new Uint8Array(await e.arrayBuffer()),n=Ci(t,o);n?ao(t,n.pattern):Ti(t,o)}catch(o){t.session.tell(`${e.name} was not opened. ${o.message}`)}}function co(t,e){let{session:o}=t,n=new TextEncoder().encode(e);if(n.length>k.fileBytes)throw new RangeError(Ei);let r=!o.pattern.remote&&o.pattern.cells.population===0,i=Ci(t,n);if(!i){if(r)Ti(t,n);else throw new Error("Only Python can read this, in place of the board. Clear the board first.");return}let{pattern:s,name:a,statesRule:l}=i,c=()=>ao(t,s),d=l||s.rule.equals(o.pattern.rule);if(r&&d&&!o.view.selection)c();else{if(s.cells.population===0)throw new Error("This pattern has no cells.");o.tell(""),Qe.begin(t,{name:a||"Pasted pattern",pattern:s,open:c})}}function Ci({session:t},e){try{let o=t.hasKernel?ac:k.playPopulation;return Mi(e,{cells:o,tiles:k.playTiles})}catch(o){if(!(o instanceof ce))throw o;if(t.hasKernel)return null;throw new Error(`${o.message} With no kernel, the board reads RLE, plaintext and apgcodes. Gzip, macrocell, Life 1.05, Life 1.06 and larger patterns need Python.`)}}function Ti(t,e){t.session.edit(wr(e))&&(Pi(t),t.set({toast:{text:"Sent to Python to read"}}))}function Pi(t){t.session.setView({playing:!1}),t.session.tell(""),t.selector.select(null),t.set({placing:null})}var lc=6e4;function Bi(t){let e=f("input",{type:"file"});e.addEventListener("change",()=>e.files?.[0]&&lo(t,e.files[0])),e.click()}async function Ai(t){let e="";try{e=await navigator.clipboard.readText()}catch{}e.trim()?dn(t,e):t.set({sheet:{kind:"paste"}})}function Li({session:t}){return t.pattern.remote?(t.tell('This pattern is too large for the page to hold. In Python: life.save("board.mc").'),null):rn(t.pattern)}function cn(t){if(!t.selector.bounds)return Li(t);let e=t.selector.copy();return e&&rn(e)}function Ri(t){let e=t.selector.bounds&&t.editable?cn(t):null;return e!==null&&t.selector.clear(),e}var po=t=>Ii(t,cn(t)),Oi=t=>Ii(t,Ri(t));async function Ii(t,e){if(e!==null)try{await navigator.clipboard.writeText(e),Fi(t)}catch{t.set({sheet:{kind:"copy",text:e,why:"This page may not use the clipboard."}})}}function zi(t){let{pattern:e}=t.session,o=Li(t);if(o===null)return;let n=URL.createObjectURL(new Blob([o],{type:"application/octet-stream"}));f("a",{href:n,download:`generation-${e.generation}.rle`}).click(),setTimeout(()=>URL.revokeObjectURL(n),lc),parent!==window&&t.set({sheet:{kind:"copy",text:o,why:"If no download began, this page forbids it."}})}function Ni(t,e,o,n){let r=(s,a)=>{let l=c=>{!c.clipboardData||!cc(t,s,o)||(c.preventDefault(),c.stopPropagation(),a(c.clipboardData))};addEventListener(s,l,{capture:!0,signal:n})},i=(s,a)=>{a!==null&&(s.setData("text/plain",a),Fi(e))};r("copy",s=>i(s,cn(e))),r("cut",s=>i(s,Ri(e))),r("paste",s=>{if(!e.editable)return;let a=s.getData("text/plain");s.files.length>0&&!a.includes(`
`)?lo(e,s.files[0]):dn(e,a)})}function Hi(t,e){let o=(n,r)=>t.addEventListener(n,i=>{let s=i.dataTransfer,a=s?.types.includes("text/plain")&&!Di(i.target);!s||!(a||s.types.includes("Files"))||(i.preventDefault(),i.stopPropagation(),s.dropEffect=e.editable?"copy":"none",e.editable&&(t.toggleAttribute("data-dropping",n!=="drop"),r?.(s)))});o("dragenter"),o("dragover"),o("drop",n=>{n.files.length>1?e.session.tell("Drop one file at a time."):n.files.length===1?lo(e,n.files[0]):dn(e,n.getData("text/plain"))}),t.addEventListener("dragleave",()=>t.removeAttribute("data-dropping"))}function cc(t,e,o){let{activeElement:n}=t.getRootNode();return n instanceof HTMLCanvasElement?!0:Di(n)||t.querySelector("dialog[open]")||e!=="paste"&&getSelection()?.toString()?!1:o||n!==null}function Di(t){return t instanceof Element&&t.matches("textarea, input[type='text']")}function dn(t,e){try{co(t,e)}catch(o){t.session.tell(`Nothing was pasted. ${o.message}`)}}function Fi(t){t.set({toast:{text:"Copied as RLE"}})}function _i(t){let{selector:e}=t,o={absent:!e.bounds},n={...o,edits:!0};return{select:{label:"Select",icon:"select",keys:["s"],tip:"Drag to select, as Ctrl/\u2318-drag does",pressed:t.tool==="select"||t.tool==="carry",run:()=>t.use(["select","carry"].includes(t.tool)?"draw":"select")},selectAll:{label:"Select all",icon:"select",keys:["mod+a"],run:()=>e.selectAll()},carry:{label:"Move selection",icon:"move",keys:["v"],tip:"Move the selection with the arrows, or with a drag from anywhere",pressed:t.tool==="carry",...n,run:()=>t.use(t.tool==="carry"?"select":"carry")},copySelection:{label:"Copy selection",icon:"copy",keys:["mod+c"],native:!0,tip:"Copy the selection as RLE",...o,run:()=>po(t)},cut:{label:"Cut selection",icon:"cut",keys:["mod+x"],native:!0,...n,run:()=>Oi(t)},rotate:{label:"Rotate selection",icon:"rotate",keys:[">"],tip:"Rotate the selection clockwise",...n,run:()=>e.rotate(-1)},rotateBack:{label:"Rotate the selection anticlockwise",icon:"rotate",keys:["<"],...n,run:()=>e.rotate(1)},flipX:{label:"Flip left and right",icon:"flip",keys:["x"],...n,run:()=>e.flip("x")},flipY:{label:"Flip top and bottom",icon:"flipY",keys:["y"],...n,run:()=>e.flip("y")},invert:{label:"Invert selection",icon:"invert",keys:["i"],...n,run:()=>e.invert()},fill:{label:"Fill selection at random",icon:"soup",keys:["%"],...n,run:()=>e.fill()},clearSelection:{label:"Clear selection",icon:"clear",keys:["delete","backspace"],tip:"Clear the selected cells",...n,run:()=>e.clear()},deselect:{label:"Deselect",icon:"close",keys:["escape"],...o,run:()=>e.select(null)}}}function pn(t){return{Time:dc(t),View:pc(t),Board:uc(t),Selection:_i(t),Panels:mc(t)}}function et(t){let{Time:e,View:o,Board:n,Selection:r,Panels:i}=pn(t),s={...e,...o,...n,...r,...i};for(let a of Object.values(s))a.absent||=a.edits&&!t.editable;return s}function dc({session:t,goTo:e}){let o=t.running;return{play:{label:o?"Pause":"Play",icon:o?"pause":"play",keys:[" "],run:()=>o?t.pause():t.setView({playing:!0})},step:{label:"Step",icon:"step",keys:["n"],tip:"Step one generation",run:()=>t.step()},back:{label:"Back",icon:"back",keys:["b"],tip:"Go back one generation",idle:!t.canGoBack,run:()=>t.back()},goTo:{label:"Go to generation",icon:"goTo",keys:["g"],run:()=>e.emit()},reset:{label:"Reset",icon:"reset",keys:["r"],tip:"Reset to the pattern as last set or edited",run:()=>t.edit([{kind:"reset"}])}}}function pc(t){let{session:e}=t,{follow:o,changes:n}=e.view,r=t.scheme==="dark"?"light":"dark";return{move:{label:"Move",icon:"move",keys:["m"],tip:"Move the view with a drag or the arrows",pressed:t.tool==="move",run:()=>t.use(t.tool==="move"?"draw":"move")},zoomIn:{label:"Zoom in",icon:"zoomIn",keys:["+","="],run:()=>t.zoomBy(2)},zoomOut:{label:"Zoom out",icon:"zoomOut",keys:["-","_"],run:()=>t.zoomBy(1/2)},fit:{label:"Fit",icon:"fit",keys:["f"],tip:"Fit every cell in view",run:()=>t.fit()},follow:{label:"Follow",icon:"follow",keys:["t"],tip:"Follow: keep a moving pattern in the middle",pressed:o,run:()=>e.setView({follow:!o})},changes:{label:"Born and dying",icon:"changes",keys:["d"],tip:"Mark the cells that are born or die next",pressed:n,run:()=>e.setView({changes:!n})},large:{label:t.large?"Leave full screen":"Full screen",icon:t.large?"shrink":"enlarge",keys:["l"],run:()=>t.enlarge(!t.large)},theme:{label:r==="dark"?"Dark theme":"Light theme",icon:"theme",keys:[],run:()=>e.setView({theme:r})}}}function uc(t){let{session:e}=t;return{undo:{label:"Undo",icon:"undo",keys:["mod+z"],edits:!0,idle:!e.canUndo,run:()=>e.undo()},redo:{label:"Redo",icon:"redo",keys:["mod+shift+z","mod+y"],edits:!0,idle:!e.canRedo,run:()=>e.redo()},soup:{label:"Random soup",icon:"soup",keys:[],edits:!0,run:()=>t.soup()},clear:{label:"Clear",icon:"clear",keys:[],edits:!0,run:()=>e.edit([{kind:"clear"}])},open:{label:"Open",icon:"open",keys:["o"],tip:"Open a pattern file in place of the board",edits:!0,run:()=>Bi(t)},copy:{label:"Copy as RLE",icon:"copy",keys:["mod+c"],native:!0,tip:"Copy the selection, or else the board, as RLE",run:()=>po(t)},paste:{label:"Paste",icon:"paste",keys:["mod+v"],native:!0,tip:"Paste RLE, plaintext or an apgcode",edits:!0,run:()=>Ai(t)},download:{label:"Download",icon:"download",keys:[],tip:"Download the board as an RLE file",run:()=>zi(t)}}}function mc(t){let{session:e}=t,o=n=>({pressed:e.view.panel===n,run:()=>{e.view.panel===n?e.setView({panel:null}):n==="explain"?e.setView({panel:n,playing:!1}):e.setView({panel:n})}});return{explain:{label:"Explain",icon:"explain",keys:["e"],tip:"Explain how the next generation is computed",...o("explain")},rule:{label:"Rule",icon:"rule",keys:["u"],tip:"See the rule, entry by entry",...o("rule")},patterns:{label:"Patterns",icon:"patterns",keys:["p"],tip:"Find a classic pattern, and place it",edits:e.view.panel!=="patterns",...o("patterns")},chart:{label:"Chart",icon:"chart",keys:["c"],tip:"Chart the population, and go to any generation",...o("chart")},identify:{label:"Identify",icon:"identify",keys:["w"],tip:"Identify what the selection, or the board, is",run:()=>_o(t,"identify")},census:{label:"Census",icon:"census",keys:["#"],tip:"Count the objects in the selection, or on the board",run:()=>_o(t,"census")},help:{label:"Keys",icon:"help",keys:["?"],tip:"List every key",run:()=>t.set({helping:!0})}}}var hc="button:not([hidden]), textarea, [tabindex='0']";function uo(t,e,...o){let n=f("b"),r=B({"aria-label":"Close",title:"Close (Escape)"},u,W("close")),i=f("div",{class:"head"},n,r),s=f("dialog",{class:`raised ${t}`,tabindex:-1},i,...o),a=f("div",{class:"backdrop",tabindex:-1,hidden:!0},s),l=null,c=p=>{s.open=p,a.hidden=!p;for(let h of a.parentElement?.children??[])S(h,{inert:p&&!h.matches(".backdrop")})};function d(p,h){s.open||(l=a.parentElement?.querySelector(":focus")??null),T(n,p),S(s,{"aria-label":p}),c(!0),h.focus()}function u(){c(!1),(l?.offsetParent?l:e).focus({preventScroll:!0})}return a.addEventListener("keydown",p=>{if(p.key!=="Escape"&&p.key!=="Tab")return;if(p.preventDefault(),p.key==="Escape")return u();let h=[...s.querySelectorAll(hc)],m=h.indexOf(p.target);h.at(p.shiftKey?Math.max(m,0)-1:(m+1)%h.length)?.focus()}),{element:a,open:d,close:u}}var un={PageDown:1,PageUp:-1};var fc={r:"rotate",f:"flip",enter:"place",escape:"cancel"};function mn({placing:t},e){let o=fc[e.toLowerCase()];return o&&t?.[o](),!!(o&&t)}function Gi(t,e){let o=(d,u,p)=>B({"aria-label":d,title:`${d} (${u})`},()=>mn(t,u),W(p)),n=f("span",{role:"status"}),r=B({class:"outlined",title:"Put it in place of the board, under its own rule"},()=>t.placing?.offer.open?.(),"Open instead"),i=B({class:"primary",title:"Place it here (Enter, or click the board)"},()=>t.placing?.place(),"Place"),s=[o("Rotate","R","rotate"),o("Flip","F","flip")],a=f("div",{class:"placing floating raised",role:"group","aria-label":"Pattern in hand",hidden:!0},n,f("span",{class:"tools"},...s,i,r,o("Cancel","Escape","close"))),l=I();return{element:a,update:()=>{let d=t.placing?.offer;if(l(d)&&(d?(e.focus({preventScroll:!0}),e.scrollIntoView({block:"nearest"})):a.matches(":focus-within")&&e.focus({preventScroll:!0})),a.hidden=!d,!d)return;let{rule:u}=d.pattern,p=!u.sameEntries(t.session.pattern.rule);T(n,p?`${d.name}, made for ${ie(u)}`:d.name),r.hidden=!d.open}}}var ji=60,mo={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,1],ArrowDown:[0,-1]},Vi="input[type='text'], textarea, select",Ui=[["Arrows","Move the cursor"],["Enter","Do what a click on its cell would"],["Shift-arrows","Select"],["Alt-arrows","Move the selection"],["Ctrl/\u2318-arrows","Move the view"],["Page Down","Go on in the explainer; Page Up goes back"],["Escape","Give the keyboard back to the notebook"]];function Ki(t,e,o,n,r){let i=a=>{if(!a.composedPath().includes(e))return;let l=qi(o,a)||ut(a).length===1;t.toggleAttribute("data-lm-suppress-shortcuts",l)};addEventListener("keydown",i,{capture:!0,signal:n});let s=!1;e.addEventListener("focusin",({target:a})=>{s=a.matches(":focus-visible")}),e.addEventListener("pointerdown",()=>{s=!1}),e.addEventListener("keydown",a=>{let l=qi(o,a);if(l&&!a.defaultPrevented&&!e.querySelector("dialog[open]")){if(gc(o,a,s,r))a.preventDefault();else if(a.key==="Escape")return bc(t)}l&&a.stopPropagation()})}function qi(t,e){let{key:o,ctrlKey:n,metaKey:r,altKey:i,shiftKey:s}=e,a=ut(e);if(/^F\d+$/.test(o))return!1;if(e.composedPath()[0].matches(Vi))return!/^mod\+(shift\+.|.)$/.test(a)||/^mod\+([acvxyz]|shift\+[vz])$/.test(a);let l=n||r||i;return o==="Enter"?!l&&!s:o in mo||o.length>1&&!l?!0:Object.values(et(t)).some(({keys:c})=>c.includes(a))}function bc(t){t.shadowRoot?.querySelector(":focus")?.blur(),t.closest(".jp-Cell")?.focus({preventScroll:!0})}function gc(t,e,o,n){let{key:r}=e,i=e.target;if(r in un&&ut(e)===r.toLowerCase())return yc(t,un[r],n);let s=i instanceof HTMLButtonElement,a=i instanceof HTMLCanvasElement,l=()=>(i.closest(".app")?.querySelector(".board canvas")?.focus({preventScroll:!0}),!0);return i.matches(Vi)?r==="Escape"&&l():s&&(r==="Enter"||r===" "&&o)||!s&&!a&&/^(Arrow|Enter|Home)/.test(r)&&!i.matches(".app")||!wc(t,e)?!1:(s&&(r in mo||r===" ")&&l(),!0)}function yc(t,e,o){return t.panel?.turn?.(e,!o)?!0:o?(t.large&&t.enlarge(!1),o(e),!0):t.panel?.turn!==void 0}function wc(t,e){let o=ut(e);if(mn(t,o))return!0;let r=Object.values(et(t)).find(({keys:i,native:s,absent:a})=>i.includes(o)&&!s&&!a);if(r)oo(r);else if(e.key in mo)xc(t,e);else if(o==="enter")pi(t);else if(o==="escape"&&t.large)t.enlarge(!1);else if(o==="escape"&&t.steering)t.set({steering:!1});else return!1;return!0}function xc(t,{key:e,shiftKey:o,altKey:n,ctrlKey:r,metaKey:i}){let{camera:s,tool:a,placing:l,selector:c}=t,d=mo[e],u=()=>t.look(fe(s,-d[0]*ji,d[1]*ji));r||i?u():l?(t.steering=!0,l.nudge(d)):o?di(t,d):n||a==="carry"?t.editable&&c.move(d):a==="move"||s.zoom<1?u():eo(t,d)}var vc=[["Shift-drag","Move the view, as two fingers do"],["Ctrl/\u2318-drag","Select"],["Ctrl/\u2318-wheel","Zoom, as a pinch does"]];function Wi(t,e){let o=f("div",{class:"sections"}),n=f("div",{class:"scrolling",tabindex:0,role:"region","aria-label":"List of keys"},o),r=uo("help",e,n);r.element.addEventListener("keydown",a=>{a.key==="?"&&(a.preventDefault(),r.close())});let i=()=>{if(!t.helping)return;t.helping=!1;let a=Object.entries(pn(t)).map(([l,c])=>hn(l,Object.values(c).flatMap(s)));o.replaceChildren(hn("Cursor",Ui),...a,hn("Pointer",vc)),r.open("Keys",n)};return{element:r.element,update:i};function s({keys:a,label:l,tip:c=l,edits:d}){return a.length>0&&(t.editable||!d)?[[to(a[0]),c]]:[]}}function hn(t,e){let o=e.map(([n,r])=>zt(f("kbd",{},n),r));return f("table",{},f("caption",{},t),f("tbody",{},...o))}function Yi(t,e){let o=!1,n=()=>t.matches(":fullscreen");return t.addEventListener("fullscreenchange",()=>e.enlarge(n())),()=>{o!==e.large&&(o=e.large,t.toggleAttribute("data-large",o),o&&!n()&&t.requestFullscreen?.().catch(()=>{}),!o&&n()&&document.exitFullscreen(),o&&t.querySelector("canvas")?.focus({preventScroll:!0}))}}function Xi({session:t}){let e=f("span",{role:"alert",tabindex:0}),o=B({"aria-label":"Dismiss"},()=>t.tell(""),W("close")),n=f("div",{class:"notice raised",hidden:!0},e,o);return{element:n,update:()=>{n.hidden=t.notice==="",T(e,t.notice)}}}function Zi(t){let{session:e}=t,o=f("p",{class:"hint"},"Click or drag to draw cells, then press Play.");return{element:o,update:()=>{o.hidden=!t.editable||t.tool!=="draw"||t.steering||t.draft!==null||e.view.selection!==null||t.panel!==null||t.placing!==null||ue(e.pattern)>0||e.pattern.background}}}function Ji(t){let e=f("div",{role:"status"}),o=I();return e.addEventListener("animationend",()=>e.replaceChildren()),{element:e,update:()=>{!o(t.toast)||!t.toast||e.replaceChildren(f("p",{class:"toast floating raised"},t.toast.text))}}}function Qi(t,e){let o=f("p"),n=f("p",{class:"complaint",role:"alert"}),r=f("textarea",{rows:8,spellcheck:"false","aria-label":"Pattern text"}),s=B({class:"primary"},()=>{try{co(t,r.value),a.close(),e.focus({preventScroll:!0})}catch(d){T(n,d.message),n.scrollIntoView({block:"nearest"})}},"Use this pattern"),a=uo("",e,o,r,n,s),l=I(),c=()=>{let{sheet:d}=t;if(!l(d)||!d)return;let u=d.kind==="copy";T(o,u?`${d.why} Copy the text below.`:"RLE, plaintext or an apgcode."),T(n,""),Object.assign(r,{value:u?d.text:"",readOnly:u}),s.hidden=u,a.open(u?"The cells as RLE":"Paste a pattern",r),r.select(),r.scrollTop=0};return{element:a.element,update:c}}function fn(t,e,o){let n=te(t,e);return o&&Le(o.bounds,e)&&wt(P(n,ho(o)),o.covered)&&P(o.cells,n).population===0?o:{bounds:e,cells:n,covered:M.none}}var ho=({cells:t,covered:e})=>P(t,e);function es(t,e,o){return{...t,covered:P(te(e,t.bounds),ho(o))}}function ts({bounds:t,cells:e},o){return{bounds:is(_t(t,o)),cells:we(e,o),covered:M.none}}function os(t,e){let[o,n,r,i]=t.bounds,[s,a]=[r-o,i-n],l=Math.trunc((s-a)/2),[c,d]=[o+l,n-l];return rs(t,is([c,d,c+a,d+s]),([u,p])=>e>0?[c+(i-p),d+(u-o)]:[c+(p-n),d+(r-u)])}function ns(t,e){let[o,n,r,i]=t.bounds;return rs(t,t.bounds,([s,a])=>e==="x"?[o+(r-s),a]:[s,n+(i-a)])}function rs({cells:t},e,o){return{bounds:e,cells:M.of(t.list().map(o)),covered:M.none}}function is(t){if(Z([t[0],t[1]])&&Z([t[2],t[3]]))return t;throw new RangeError("it goes past the limit on coordinates, \xB12^52")}var Sc=.5,bn=k.playPopulation,ss=`the limit is ${bn.toLocaleString("en")} cells`,fo=class{constructor(e){this.session=e}session;#e=null;#t="";get bounds(){return this.session.view.selection}get cells(){let{bounds:e}=this;return e?fn(this.session.pattern.cells,e,this.#e).cells:M.none}select(e){this.#e=null,Le(e,this.bounds)||this.session.setView({selection:e})}selectAll(){this.select(Te(this.session.pattern))}copy(){return this.#s(e=>{this.#a(e);let{pattern:o}=this.session;return{...o,cells:te(o.cells,e),remote:void 0}})}move(e){this.#o(o=>ts(o,e))}rotate(e){this.#o(o=>os(o,e))}flip(e){this.#o(o=>ns(o,e))}clear(){this.#s(e=>this.#r(this.#i(e),M.none))}invert(){this.#n(e=>!this.session.pattern.cells.has(...e))}fill(){this.#n(()=>Math.random()<Sc!==this.session.pattern.background)}#o(e){this.#s(o=>{let n=fn(this.#i(o),o,this.#e),r=es(e(n),this.session.pattern.cells,n);this.#a(r.bounds),this.#r(ho(n),r.cells)&&(this.select(r.bounds),this.#e=r)})}#n(e){this.#s(o=>{let n=We(o,this.session.pattern.rule.grid?.bounds??o);if(!n)return;let[r,i,s,a]=n;if((s-r+1)*(a-i+1)>bn)throw new RangeError(`${Ye(n)} is too large to invert or fill: ${ss}`);this.#r(this.#i(n),M.of([...Ar(n)].filter(e)))})}#i(e){let{pattern:o,view:n,arriving:r,hasKernel:i}=this.session,s=n.playing&&(o.remote||n.speed>k.predictedSpeed);if(i&&(s||r))throw new RangeError("Python is ahead of what the board shows. Pause first");this.#a(e);let a=te(o.cells,e);if(a.population<=bn)return a;throw new RangeError(`the selection holds too many cells for the page: ${ss}`)}#a(e){let{remote:o}=this.session.pattern,n=o&&We(e,o.bounds);if(!(!n||o.window&&Le(We(n,o.window),n)))throw new RangeError("the page holds only a part of this large pattern, and not all of the selection. Zoom in on a smaller one, or use life.selected and its commands in Python")}#r(e,o){let{background:n}=this.session.pattern,r=[...me(P(e,o).list(),n),...me(P(o,e).list(),!n)];return r.length===0||this.session.edit(r)?!0:(this.#t=this.session.notice,!1)}#s(e){let{session:o,bounds:n}=this;if(!n)return null;o.notice===this.#t&&o.tell("");try{return e(n)}catch(r){if(!(r instanceof RangeError))throw r;return this.#t=`That was refused: ${r.message}.`,o.tell(this.#t),null}}};var kc=[-4503599627370496,-4503599627370496,4503599627370496,4503599627370496],$c=2,Mc=.375,Ec=[8,256],bo=class{constructor(e){this.session=e;this.selector=new fo(e)}session;changed=new Ae;goTo=new Ae;size={width:0,height:0};pointer=null;draft=null;gliding=null;pointed=null;picked=null;steering=!1;helping=!1;large=!1;unframed=!1;panel=null;placing=null;sheet=null;toast=null;selector;#e="draw";get camera(){let{center:e,zoom:o}=this.session.view;return{center:this.gliding??e,zoom:o,...this.size}}get extent(){let{pattern:e,view:o}=this.session,{highlights:n=[],labels:r=[]}=o._marks??{},s=[...n.flatMap(([,a])=>a),...r.map(([a])=>a)].map(a=>[...a,...a]);return s.length>0?s.reduce(Eo,it(e)??s[0]):it(e)}get fitting(){return qe(this.extent,this.size,(this.large?$c:1)*k.fit.zoom)}get editable(){return this.session.view.editable}get tool(){return this.#e}get cursor(){return this.steering?this.picked:null}get showsChanges(){let{view:e,pattern:o}=this.session;return e.changes&&!this.panel?.draw&&qo(o)}get hovered(){let e=this.pointer&&j(this.camera,this.pointer);return e&&oe(this.session.pattern,e)?e:null}get inspected(){let e=this.pointed??this.cursor??(this.panel?.picks?.()?this.picked??this.hovered:this.hovered??this.picked);return e&&vt(this.session.pattern,e)?e:null}get scheme(){let{theme:e}=this.session.view;return e==="auto"?ri():e}get showsDifference(){return this.session.running&&Yr(this.session.pattern)}set(e){Object.assign(this,e),this.changed.emit()}enlarge(e){this.large=e,this.set({unframed:!0})}use(e){this.#e=e,this.changed.emit()}settle(){this.editable||(this.placing=null),this.#e==="carry"&&!(this.editable&&this.selector.bounds)&&(this.#e="select")}grabs(e){let{bounds:o}=this.selector;return this.editable&&o!==null&&Ke(o,e)}nearestPlace([e,o]){let[n,r,i,s]=this.session.pattern.rule.grid?.bounds??kc;return[O(e,n,i),O(o,r,s)]}paint(e,o){e.length>0&&this.session.edit(me(e,o))}look({center:e,zoom:o}){let n=this.session.view.follow&&`${e}`!=`${this.camera.center}`;this.gliding=null,n&&this.session.setView({follow:!1}),this.session.setView({center:e,zoom:o})}zoomBy(e,o){this.look(Ft(this.camera,e,this.session.view.follow?void 0:o))}fit(e=!0){let{session:o}=this,n=this.panel?.frame?.(e)??this.fitting;this.unframed=!1,this.gliding=null,o.setView(n,o.fitRequest)}pick(e){oe(this.session.pattern,e)&&(this.set({picked:e}),this.panel?.pick?.(e))}soup(){let{width:e,height:o,zoom:n,center:r}=this.camera,[i,s]=[e,o].map(p=>O(Math.round(.6*p/n),...Ec)),a=Math.round(r[0]-i/2),l=Math.round(r[1]-s/2),c=Array.from({length:i*s},(p,h)=>[a+h%i,l+Math.floor(h/i)]).filter(p=>oe(this.session.pattern,p));if(c.length===0){this.session.tell("A soup goes in the middle of the view, which is outside the grid. Press Fit.");return}let d=c.filter(()=>Math.random()<Mc);this.session.edit([{kind:"clear"},...me(d,!0)])&&(s*n>o||s*n<o/4)&&this.fit()}};function go(t){let e=new Map;return{add(o,n=""){let r=B({class:n},()=>oo(et(t)[o]));return e.set(r,o),r},update(){let o=et(t);for(let[n,r]of e)Cc(n,o[r])}}}function Cc(t,e){let{label:o,tip:n=o,keys:r,pressed:i,absent:s,idle:a}=e;if(S(t,{"aria-pressed":i?.toString(),hidden:s}),he(t,!a),t.getAttribute("aria-label")===o)return;let l=r.length>0?`${n} (${to(r[0])})`:n;S(t,{"aria-label":o,title:l}),t.replaceChildren(W(e.icon),f("span",{class:"word"},o))}var Tc=["carry","rotate","flipX","flipY","copySelection","cut","paste","invert","fill","clearSelection","deselect"],as=48;function ls(t){let e=go(t),o=f("div",{class:"selecting floating raised",role:"group","aria-label":"Selection",hidden:!0},...Tc.map(r=>e.add(r)));return{element:o,update:()=>{let{camera:r,selector:i}=t,{bounds:s}=i;if(o.hidden=!s||t.placing!==null,!s||(e.update(),o.matches(":hover")))return;let[a,l]=[s[3]+1,s[1]].map(c=>H(r,c));S(o,{"data-low":a<as&&l<r.height-as})}}}function gn(t,e){let o=10**Math.max(0,Math.floor(Math.log10(t/e)));return o*([1,2,5].find(n=>n*o*e>=t)??10)}function yn(t,e,o){let n=Math.ceil(t/o);return Array.from({length:Math.floor(e/o)-n+1},(r,i)=>(n+i)*o)}var Pc=new Intl.NumberFormat("en",{notation:"compact",maximumSignificantDigits:4});function wn(t,e){return t<1e4||t>100*e?t.toLocaleString("en"):t<1e15?Pc.format(t):t.toExponential(1)}var Ne=1e3,Bc=.65,yo=class{#e=G("path",{class:"line"});#t=G("path",{class:"area"});#o=G("path",{class:"rules"});#n=G("path",{class:"edits"});#i=f("i",{class:"present"});#a=f("i",{class:"future"});#r=f("i",{class:"aim"});heights=f("div",{class:"heights","aria-hidden":"true"});times=f("div",{class:"times","aria-hidden":"true"});element=f("div",{class:"plot",role:"img","aria-label":"Population against generation"},G("svg",{viewBox:`0 0 ${Ne} ${Ne}`,preserveAspectRatio:"none"},this.#o,this.#t,this.#n,this.#e),this.#a,this.#r,this.#i);#s=0;#l=0;draw({first:e,last:o,points:n,edits:r}){[this.#s,this.#l]=[e,o];let i=n.map(([,b])=>b),s=Math.max(0,...i),a=gn(Math.max(s,1),4),l=a*Math.ceil(Math.max(s,1)/a),c=b=>(Ne*this.#d(b)).toFixed(2),d=b=>(Ne*(1-b/l)).toFixed(1),u=n.map(([b,y])=>`${c(b)} ${d(y)}`).join("L"),p=yn(0,l,a);S(this.#e,{d:u&&`M${u}h0`}),S(this.#t,{d:u&&`M${u}V${Ne}H${c(n[0][0])}Z`}),S(this.#o,{d:p.map(b=>`M0 ${d(b)}H${Ne}`).join("")}),S(this.#n,{d:r.map(b=>`M${c(b)} 0V${Ne}`).join("")}),S(this.element,{"aria-label":`Population from generation ${e} to ${o}: at least ${Math.min(s,...i)}, at most ${s}`}),this.heights.replaceChildren(...p.reverse().map(b=>f("span",{},wn(b,a))));let m=Number.parseFloat(getComputedStyle(this.times).fontSize)*(3+Bc*o.toLocaleString("en").length),g=gn(Math.max(o-e,1),O(this.times.clientWidth/m,1,10));this.times.replaceChildren(...yn(e,o,g).map(b=>{let y=f("span",{},wn(b,g));return y.style.setProperty("--at",`${this.#d(b)}`),y}))}point(e,o){this.element.style.setProperty("--present",`${this.#d(e)}`),this.element.style.setProperty("--aim",`${this.#d(o??0)}`),this.#r.hidden=o===null,this.#a.hidden=e>=this.#l}generationAt({clientX:e}){let{left:o,width:n}=this.element.getBoundingClientRect(),r=O((e-o)/n,0,1);return this.#s+Math.round(r*(this.#l-this.#s))}#d(e){return O((e-this.#s)/Math.max(this.#l-this.#s,1),0,1)}};var Ac=100;function cs(t){let{session:e}=t,o=new yo,n=f("input",{type:"range","aria-label":"Timeline"}),r=f("span",{class:"quiet"}),i=f("span",{class:"quiet edit-key"},"edit"),s=null,a="",l=!1,c=null,d=null,u=null,p=I(),h=async()=>{l=!0;try{[s,a]=[await e.chart(),""]}catch(x){a=`The chart stops here: ${x.message}`}t.changed.emit(),setTimeout(()=>{l=!1,t.changed.emit()},Ac)},m=x=>{x===(d??e.pattern.generation)&&!e.running||(d=x,e.scrub(x))};n.addEventListener("input",()=>m(n.valueAsNumber));let g=()=>{u?.(),u=null};for(let x of[n,o.element]){x.addEventListener("pointerdown",({button:$})=>{$===0&&(u=e.group())});for(let $ of["pointerup","pointercancel","lostpointercapture","blur"])x.addEventListener($,g)}let b=x=>{c=o.generationAt(x),u&&m(c),t.changed.emit()};o.element.addEventListener("pointerdown",x=>{o.element.setPointerCapture(x.pointerId),b(x)}),o.element.addEventListener("pointermove",b),o.element.addEventListener("pointerleave",()=>{c=null,t.changed.emit()});let y=I(),w=()=>{let x=s?.complete===!1&&!a;!l&&(p(e.board,e.running,e.hasKernel)||x)&&h(),s&&y(s,t.size.width)&&o.draw(s),e.arriving||(d=null);let E=d??e.pattern.generation;S(n,{min:e.past.first,max:e.past.last}),n.value=`${E}`,S(n,{"aria-valuetext":`Generation ${E}`}),o.point(E,c),i.hidden=!s?.edits.length,T(r,a||(s?Lc(s,c,e.running):""))},v=f("p",{},f("b",{},"Population"),r,i);return{below:f("div",{class:"chart"},v,o.heights,o.element,o.times,n),update:w}}function Lc(t,e,o){if(t.first===t.last)return"Play or step, and the chart follows.";if(e===null||t.points.length===0)return t.complete||o?"Click to go to a generation.":"Counting\u2026";let n=([s])=>Math.abs(s-e),[r,i]=t.points.reduce((s,a)=>n(a)<n(s)?a:s);return`${i.toLocaleString("en")} at generation ${r.toLocaleString("en")}`}var Ee=(t,e,o=`${e}s`)=>`${t} ${t===1?e:o}`,xn=({background:t})=>t?"dead cell":"live cell";function ds(t,e){let{destination:o,view:n,pattern:r}=e;if(o!==null)return`On the way to generation ${o}.`;if(n.playing)return"Pause to explain a generation.";if(Fe(r))return"Zoom in to explain a part of this large pattern.";let{trace:i}=t;return i?(r.remote?"Of this large pattern, only the cells near the view are counted. ":"")+Rc(t,i):"This pattern has reached the end of the plane."}function Rc(t,e){if(t.tool==="predict")return Nc(t,e);let{pattern:o,next:n,bits:r}=e,{population:i}=o.cells;switch(t.stage){case"population":return o.background?`Generation ${o.generation} has a live background, so we list its ${Ee(i,"dead cell")} instead.`:`Generation ${o.generation} has ${Ee(i,"live cell")}. That list is all we store.`;case"expand":{let{stamper:s,stamps:a}=t,l=r?"its weights on the 3 \xD7 3 square":"the 3 \xD7 3 square";return s?`${`Stamp ${a} of ${i}`}: ${z(s)} stamps ${l} around it${Oc(e,s)}. The list now has ${e.entriesAfter(a)} entries.`:i===0?`There is no ${xn(o)}, so nothing is stamped.`:`Each ${xn(o)} has stamped ${l} around it: ${e.size("expand")} entries in all.`}case"tally":{let s=Ee(e.size("tally"),"cell");return r?o.background?`The weights add up to a byte of dead neighbours for ${s}. Flip its bits to get the live ones.`:`The weights add up to a neighbour byte for each of ${s}: one bit for each live neighbour.`:`Counting the dots in each square turns ${e.size("expand")} entries into totals for ${s}.`}case"select":return`${r?"The dead and live tables decide":"The totals decide"}: ${Ic(e)}${zc(e)}`;case"next":{let s=Ee(n.cells.population,xn(n));return`The selected cells are generation ${n.generation}: ${s}${n.background?" on a live background":""}.`}}}function Oc(t,e){return t.sources(e).length>1?", and what crosses the edge wraps round":t.stamp(e).length<Ze.length?", and what crosses the edge is lost":""}function Ic(t){let e=t.liveAmongStamped(t.pattern),o=t.liveAmongStamped(t.next),n=P(o,e).population,r=o.population-n,i=e.population-r;return`${Ee(n,"is born","are born")} (+), ${Ee(r,"survives","survive")} and ${Ee(i,"dies","die")} (\xD7).`}function zc({pattern:t,next:e}){return!t.background&&!e.background?"":t.background?e.background?" Live entry 255 is 1, so the background stays alive.":" Live entry 255 is 0, so the whole background dies.":" Dead entry 0 is 1, so the whole background comes alive."}function Nc({marks:t,revealed:e},{next:o}){if(!e)return`Mark every cell that you expect to be ${o.background?"dead next, when the background is alive":"alive next"}. Marked: ${t.population}.`;let n=P(t,o.cells).population,r=t.population-n,i=o.cells.population-r;return i+n===0?`Exactly right: ${Ee(r,"cell")}, none missed and none extra.`:`${r} right, ${i} missed and ${n} extra.`}var Sn=.42,ps=14,vn=(t,e)=>De(t,e)===0,ht=({camera:t,ratio:e})=>t.zoom/e;function us(t,e,o,n){let{stage:r,tool:i}=e,s=r==="next"?o.next:o.pattern;ke(t,s,!1),s.rule.grid&&Hc(t,s),i==="predict"?Gc(t,e,o):r==="expand"?Dc(t,e,o,n):r==="tally"?Fc(t,o):r==="select"&&_c(t,o)}function Hc(t,{cells:e,rule:o,background:n}){let{paper:r,live:i}=t.palette,s=P(Ce(e,o.grid),e);kn(t,s,n?r:i,n?1:.22)}function kn(t,e,o,n){t.context.globalAlpha=n,K(t,e,o),t.context.globalAlpha=1}var ms=({palette:t},{pattern:e},o)=>D(e,...o)?t.paper:t.text;function Dc(t,e,o,n){let{context:r,palette:i}=t,{stamper:s,stamps:a}=e,{cells:l}=o.pattern,c=s&&a<l.population,{grid:d}=o.pattern.rule,u=c?M.of(q(l,a)):l,p=c?pt(u,d):o.stamped,h=Ce(u,d),m=s?o.sources(s):[];kn(t,P(p,l),i.stamp,ht(t)<ps?.5:.06);let g=s&&o.bits&&ht(t)>=se?o.stamp(s):[];for(let x of ht(t)<ps?[]:le(t,p)){let $=g.some(E=>vn(E.cell,x));for(let[E,L]of Ze){let ye=[x[0]+E,x[1]+L];if(!h.has(...ye)||o.bits&&E===0&&L===0)continue;let[X,pa,Dn,ua]=Q(t,x),ma=$?.05:.095*(m.some(ha=>vn(ha,ye))?n:1),Fn=$?.37:.29;r.fillStyle=i.stamp,r.beginPath(),r.arc(X+Dn*(.5+Fn*E),pa+ua*(.5-Fn*L),Dn*ma,0,2*Math.PI),r.fill()}}for(let{cell:x}of g){let $=g.reduce((E,L)=>E+(vn(L.cell,x)?L.weight:0),0);$n(t,x,`${$}`,ms(t,o,x))}let[b,y,w,v]=d?.bounds??[-1/0,-1/0,1/0,1/0];for(let[x,$]of m){let E=.35*(1-n);ae(t,i.stamp,3,[Math.max(x-1,b)-E,Math.min($+1,v)+E],[Math.min(x+1,w)+E,Math.max($-1,y)-E])}}function Fc(t,e){let o=ht(t)>=se;kn(t,P(e.stamped,e.pattern.cells),t.palette.stamp,o?.06:.5);for(let n of o?le(t,e.stamped):[])$n(t,n,`${e.total(n)}`,ms(t,e,n))}function _c(t,e){let{palette:o}=t,[n,r]=[e.pattern,e.next].map(s=>e.liveAmongStamped(s)),i=ht(t)>=se;jo(t,P(r,n),P(n,r),i);for(let s of i?le(t,e.stamped):[]){let a=e.fate(s),l={"is born":o.paper,survives:o.paper,dies:o.alarm,"stays dead":o.quiet}[a];$n(t,s,`${e.total(s)}`,l,a==="stays dead"?400:600)}}function Gc(t,e,{next:o}){let{palette:n,context:r}=t,i=e.revealed?P(o.cells,e.marks):M.none;for(let s of[e.marks,i].flatMap(a=>le(t,a))){let a=e.revealed?e.verdict(s):null,[l,c,d,u]=Q(t,s),p=a==="missed"||a==="extra"?n.dying:n.born;if(r.beginPath(),r.arc(l+d/2,c+u/2,Math.max(d*.33,2),0,2*Math.PI),r.fillStyle=a==="missed"?n.paper:p,r.fill(),r.strokeStyle=p,r.lineWidth=Math.max(1,d/16),r.stroke(),!a)continue;let h={right:Ir,extra:Vt,missed:zr}[a];lt(t,s,h,a==="missed"?p:n.paper,!1)}}function $n(t,e,o,n,r=600){let{context:i,camera:s}=t,[a,l,c,d]=Q(t,e),u=Math.ceil(s.zoom*Sn);i.font=`${r} ${u}px ${Re}`,i.textAlign="center",i.textBaseline="alphabetic",i.fillStyle=n,i.fillText(o,a+c/2,l+d/2+.36*u,.84*c)}var jc=2e4,wo=class{constructor(e){this.session=e}session;tool="edit";marks=M.none;revealed=!1;landedAt=-1/0;#e=null;#t=null;#o;settle(){this.stage!=="expand"&&(this.#e=null),this.stage!=="population"&&this.tool==="predict"&&(this.tool="ask")}get stage(){return this.session.view.stage}get trace(){let{pattern:e,view:o}=this.session;if(this.#o?.pattern===e&&this.#o.bits===o.bits)return this.#t;this.#o&&this.#o.pattern.generation!==e.generation&&this.#i(),this.#o={pattern:e,bits:o.bits};try{let n=Fe(e);this.#t=n?null:new Qt(e,o.bits||!ze(e))}catch{this.#t=null}return this.#t}get stamps(){return Math.min(this.#e??1/0,this.session.pattern.cells.population)}get stamper(){return this.stage!=="expand"||this.#e===null?null:q(this.session.pattern.cells,this.stamps).at(-1)??null}get guessing(){return this.tool==="predict"&&!this.revealed}go(e,o=null){this.#e=this.session.pattern.remote?null:o,this.session.setView({stage:e,playing:!1})}use(e){e==="predict"&&(this.#i(),this.go("population")),this.tool=e,this.session.changed.emit()}mark(e){this.marks=this.marks.with([e],!this.marks.has(...e)),this.session.changed.emit()}reveal(e){this.revealed=e,this.session.changed.emit()}forward(e){let{population:o}=this.session.pattern.cells;if(this.guessing)this.reveal(!0);else if(this.stage==="population")this.#n(1);else if(this.stage==="expand"&&this.stamps<o)this.#n(this.stamps+1);else if(this.stage!=="next")this.go(be[be.indexOf(this.stage)+1]);else if(e)this.session.destination===null&&(this.session.step(),this.go("population"));else return!1;return!0}backward(){if(this.tool==="predict"&&this.revealed)this.reveal(!1);else if(this.stage==="tally")this.go("expand",this.session.pattern.cells.population);else if(this.stage==="expand"&&this.stamps>1&&!this.session.pattern.remote)this.go("expand",this.stamps-1);else if(this.stage!=="population")this.go(be[be.indexOf(this.stage)-1]);else{if(this.session.destination!==null)return!0;if(this.#a())this.go("next");else return!1}return!0}verdict(e){let o=this.trace?.next,n=o!==void 0&&D(o,...e)!==o.background;return this.marks.has(...e)?n?"right":"extra":n?"missed":null}#n(e){this.landedAt=performance.now(),this.go("expand",e)}#i(){this.marks=M.none,this.revealed=!1}#a(){let{pattern:e,start:o,replayable:n}=this.session.board,r=e.generation-o.generation;if(!n||r<1)return!1;let i=e.generation-1,s=Math.max(1,e.cells.tiles.size,o.cells.tiles.size);return r*s<=jc&&!e.remote&&!o.remote&&this.session.past.last===e.generation?this.session.edit([{kind:"reset"},{kind:"advance",to:i}]):(this.session.goTo(i),!0)}};var hs=32;function fs(t,e,o,n,r=it(t)){let i=o?1.5*hs:16,s={...e,width:e.width-i,height:e.height-i},a=qc(t,s,o,n,r);return a.zoom<se||t.remote?a:fe(a,i/2,-i/2)}function qc(t,e,o,n,r){let i=o?Math.ceil(hs/Sn):se+4,{cells:s}=t,a=w=>qe(st(w,1),e,o?160:56),l=s.bounds??[-1,-1,1,1],[c,d,u,p]=l,[h,m]=[a(r??l),a(l)];if(n||h.zoom>=i)return h;if(t.remote)return{center:e.center,zoom:Math.max(i,e.zoom)};if(m.zoom>=i)return m;if((u-c+1)*i<=e.width&&(p-d+1)*i<=e.height||s.population===0)return{center:m.center,zoom:i};let[b,y]=Vc(s,e.center);return{center:[b+.5,y+.5],zoom:i}}function Vc({tiles:t},[e,o]){let n=([a,l])=>Math.hypot(a-e,l-o),r=({x:a,y:l})=>n([(a+.5)*32,(l+.5)*32]),i=[...t.values()].reduce((a,l)=>Math.min(a,r(l)),1/0),s=[...t].filter(([,a])=>r(a)<=i+64);return new M(new Map(s)).list().reduce((a,l)=>n(l)<n(a)?l:a)}var Mn=`"""The Game of Life as a tally.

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
`;var Kc="count == 3 or (count == 4 and cell in population)";function Wc(t,{bits:e,pattern:o,next:n}){let r=o.rule.grid?"_on_grid":"";if(!e){let l=`step${r}`;return{population:[[l],"def step"],expand:[[l,`expand${r}`],"entries ="],tally:[[l,"tally"],"counts ="],select:[["select",l],"if count"],next:[[l],"return set"]}[t]}let i=`weighted_tally${r}`,s=r||o.background||n.background?"step_on_background":"step_by_table";return{population:[[s],"def step"],expand:[[i,"expand"],"totals[entry]"],tally:[[i],"return totals"],select:[[s],"if rule["],next:[[s],"}"]}[t]}function bs(t,e){let[o,n]=Wc(t,e),r=o.map(Yc).join(`

`).split(`
`),i=r.findIndex(a=>a.trimStart().startsWith(n)),s=ze(e.pattern);return s&&!e.bits&&(r[i]=r[i].replace(Kc,Xc(s))),{lines:r,running:i}}function Yc(t){let e=Mn.indexOf(`def ${t}(`),[o]=Mn.slice(e).split(/\r?\n\r?\n/);return o.replace(/\r/g,"").replace(/\n +""".*"""/,"").trimEnd()}function Xc({dead:t,live:e}){let o=s=>s.length===1?`count == ${s[0]}`:`count in {${s.join(", ")}}`,r=[[t.filter(s=>e.includes(s)),""],[e.filter(s=>!t.includes(s))," and cell in population"],[t.filter(s=>!e.includes(s))," and cell not in population"]].filter(([s])=>s.length>0);return r.map(([s,a])=>a&&r.length>1?`(${o(s)}${a})`:o(s)+a).join(" or ")||"False"}var En=180;function gs(t,e,o,n=En){let r=e==="expand"&&o!==null?t.entriesAfter(o):t.size(e),i=(l,c,d,u=0)=>({title:`${l}: ${r} ${r===1?c.replace(/s$/,""):c}`,entries:d,before:u,after:r-u-d.length}),s=l=>({cell:l,text:z(l)}),a=l=>({cell:l,text:`${z(l)}: ${t.total(l)}`});switch(e){case"population":return i("population","cells",q(t.pattern.cells,n).map(s));case"expand":{let l=Math.floor(n/9),c=q(t.pattern.cells,o??l),d=c.slice(-l).flatMap(u=>t.stamp(u).map(({cell:p,weight:h})=>({cell:p,text:t.bits?`${z(p)} +${h}`:z(p),fresh:o!==null&&u===c.at(-1)})));return i("entries","in the list",d,t.entriesAfter(c.length)-d.length)}case"tally":return i(t.bits?"totals":"counts","cells",q(t.stamped,n).map(a));case"select":return i("selected","cells",q(t.next.cells,n).map(a));case"next":return i("next population","cells",q(t.next.cells,n).map(s))}}var Zc=/(\b(?:def|return|for|in|if|or|and|not|else)\b|->)/,Jc=60,Qc={right:"\u2713 Right",missed:"! Missed",extra:"\xD7 Extra"};function xs(t,e){let o=f("div",{class:"source",tabindex:0,role:"region","aria-label":"Python source"}),n=new Map,r=I(),i=I(),s=(p,h,...m)=>{let g=f("li",{class:h},...m);return n.set(g,p),g},a=({target:p})=>n.get(p.closest("li"))??null;o.addEventListener("pointerover",p=>t.set({pointed:a(p)})),o.addEventListener("pointerleave",()=>t.set({pointed:null})),o.addEventListener("click",p=>t.set({picked:a(p)}));let l=({title:p,entries:h,before:m,after:g})=>{let b=(v,x)=>v>0?[f("li",{class:"rest"},`\u2026 ${v} ${x}`)]:[],y=h.map(({cell:v,text:x,fresh:$})=>s(v,$?"fresh":"",x)),w=f("ul",{tabindex:0,"aria-label":p},...b(m,"earlier"),...y,...b(g,"more"));return f("div",{class:"value"},f("b",{},p),w)},c=p=>{let{stage:h,stamper:m,stamps:g}=e,{lines:b,running:y}=bs(h,p),w=l(gs(p,h,m?g:null));return b.flatMap((v,x)=>x===y?[ys(v,!0),w]:[ys(v,!1)])},d=p=>{let h=P(e.marks,p.next.cells),g=[["missed",P(p.next.cells,e.marks)],["extra",h],["right",P(e.marks,h)]].flatMap(([b,y])=>q(y,Jc).map(w=>s(w,b,f("b",{},Qc[b])," ",p.why(w))));return[f("ul",{class:"verdicts",tabindex:0,"aria-label":"Verdicts"},...g)]};return{element:o,update:()=>{let{trace:p,stage:h,stamper:m,stamps:g,tool:b,revealed:y,marks:w}=e,v=b==="predict"&&y,x=r(p,h,m&&g,v&&w,t.large);x&&(o.matches(":focus-within")&&o.focus({preventScroll:!0}),n.clear(),o.replaceChildren(...p?v?d(p):c(p):[]),ws([...o.querySelectorAll(".fresh")].at(-1)));let $=t.inspected&&z(t.inspected);if(!(!i($)&&!x)){for(let[E,L]of n)E.classList.toggle("pointed",z(L)===$);!t.pointed&&!x&&ws(o.querySelector(".pointed"))}}}}function ys(t,e){let o=t.trimStart().split(Zc),n=f("code",{class:e?"running":void 0,"aria-current":e?"step":void 0},...o.map((r,i)=>i%2?f("b",{},r):r));return n.style.setProperty("--indent",`${(t.length-t.trimStart().length)/2}ch`),n}function ws(t){let e=t?.parentElement;if(!t||!e)return;let o=t.offsetTop+t.offsetHeight-e.clientHeight;e.scrollTop=Math.min(t.offsetTop,Math.max(e.scrollTop,o))}function vs({session:t},e){let o=f("div",{class:"spoken"}),n=I();return{element:o,update:()=>{let{stage:i}=e,s=(i==="tally"||i==="select")&&!t.running&&e.trace;n(s,i)&&o.replaceChildren(s?ed(s,i==="select"):"")}}}function ed(t,e){let o=q(t.stamped,En),n=t.size("tally"),r=o.length<n?`the first ${o.length} of `:"",i=c=>e?[c]:[],s=["Cell",t.bits?"Total":"Count","Now",...i("Next")],a=o.map(c=>zt(z(c),`${t.total(c)}`,D(t.pattern,...c)?"alive":"dead",...i(t.fate(c)))),l=s.map(c=>f("th",{scope:"col"},c));return f("table",{},f("caption",{},`Tally: ${r}${n} cells, top row first`),f("thead",{},f("tr",{},...l)),f("tbody",{},...a))}var td=160,od={edit:"Click a cell to change it and see what would happen.",ask:"Click any cell to ask why.",predict:"Click a cell to mark it, and again to take the mark off."};function Ss(t){let{session:e}=t,o=new wo(e),n=(i,s)=>{t.set({picked:null});let a=i>0?o.forward(s):o.backward(),l=o.stamper&&Ve(t.camera,o.stamper);return l&&t.look(l),a},r=[nd(o),xs(t,o),rd(t,o,n),vs(t,o)];return{above:r[0].element,beside:r[1].element,below:f("div",{class:"explained"},r[2].element,r[3].element),update(){o.settle(),o.tool==="edit"&&!t.editable&&(o.tool="ask");for(let i of r)i.update()},draw(i){let{trace:s,landedAt:a}=o,l=Nt()?1:Math.min(1,(performance.now()-a)/td);s&&!e.running?us(i,o,s,l):ke(i,e.pattern,t.showsDifference),l<1&&t.changed.emit()},picks:()=>o.tool!=="edit",pick:i=>o.guessing&&o.mark(i),remark:i=>o.guessing&&o.marks.has(...i)?"Marked.":"",frame:i=>fs(e.pattern,t.camera,t.large,i,t.extent),turn:n,ahead(){let i=o.stage==="next"&&!e.running&&o.trace?.next;return i&&!e.pattern.remote?{generation:i.generation,population:i.cells.population}:null}}}function nd(t){let e=be.map(()=>f("b")),o=be.map((i,s)=>B({},()=>t.go(i),f("span",{},i)," ",e[s])),n=()=>{be.forEach((i,s)=>{let a=t.guessing&&s>2;T(e[s],a?"?":`${t.trace?.size(i)??""}`),S(o[s],{"aria-current":i===t.stage?"step":void 0})})},r=o.map(i=>f("li",{},i));return{element:f("ol",{class:"rail","aria-label":"Stages"},...r),update:n}}function rd(t,e,o){let{session:n}=t,r=f("p",{class:"caption"}),i=f("p",{class:"why"}),s=f("span"),a=B({"aria-label":"Previous",title:"Previous (Page Up)",class:"outlined"},()=>o(-1,!0),W("left")),l=B({class:"primary forward",title:"Continue (Page Down)"},()=>o(1,!0),s,W("right")),c=B({class:"outlined",title:"Skip to the end of expand"},()=>{l.focus(),e.go("expand")},"Stamp all"),d=[rt("A click on the board",[["edit","Edit","A click changes a cell"],["ask","Ask why","A click asks what happens to a cell, and why"],["predict","Predict","Mark the cells that you expect next, then reveal them"]],{get:()=>e.tool,set:m=>e.use(m),allows:m=>m!=="edit"||t.editable}),rt("The stamp",[[!1,"Counts","The stamp of ones, for a rule of counts on a dead background"],[!0,"Bits","The weighted stamp, for any rule"]],{get:()=>e.trace?.bits??!1,set:m=>n.setView({bits:m}),allows:m=>m||ze(n.pattern)!==null})],u=f("div",{class:"words"},r,i),p=f("div",{class:"controls"},...d.map(m=>m.element),f("span",{class:"turns"},c,a,l)),h=()=>{let{trace:m,tool:g,guessing:b,stage:y,stamps:w}=e,{running:v}=n;S(u,{"aria-live":v?"off":"polite"}),T(r,ds(e,n));let x=!b&&!v&&t.inspected;T(i,x&&m?m.why(x):od[g==="predict"&&!b?"ask":g]),i.classList.toggle("answer",!!x),T(s,b?"Reveal":"Continue"),he(l,m!==null),c.hidden=y!=="expand"||w===n.pattern.cells.population;for(let $ of d)$.update()};return{element:f("div",{class:"narration"},u,p),update:h}}var ks=[{name:"L",kind:"other",description:"Four cells that settle into a beehive: the worked example of the tally.",finder:"",rule:"B3/S23",rle:"o$3o!",top_left:[0,1]},{name:"block",kind:"still life",description:"Four cells that never change.",finder:"",rule:"B3/S23",rle:"2o$2o!"},{name:"beehive",kind:"still life",description:"Six cells that never change.",finder:"",rule:"B3/S23",rle:"b2o$o2bo$b2o!"},{name:"loaf",kind:"still life",description:"Seven cells that never change, often left behind by a soup.",finder:"",rule:"B3/S23",rle:"b2o$o2bo$bobo$2bo!"},{name:"boat",kind:"still life",description:"The only still life of five cells.",finder:"",rule:"B3/S23",rle:"2o$obo$bo!"},{name:"tub",kind:"still life",description:"Four cells round an empty middle.",finder:"",rule:"B3/S23",rle:"bo$obo$bo!"},{name:"ship",kind:"still life",description:"A boat with one more cell. In spite of its name it never moves.",finder:"",rule:"B3/S23",rle:"2o$obo$b2o!"},{name:"barge",kind:"still life",description:"A tub made one step longer, along the diagonal.",finder:"",rule:"B3/S23",rle:"bo$obo$bobo$2bo!"},{name:"long boat",kind:"still life",description:"A boat made one step longer, along the diagonal.",finder:"",rule:"B3/S23",rle:"bo$obo$bobo$2b2o!"},{name:"pond",kind:"still life",description:"A ring of eight cells that never changes.",finder:"",rule:"B3/S23",rle:"b2o$o2bo$o2bo$b2o!"},{name:"eater",kind:"still life",description:"A hook of seven cells that can swallow a glider and mend itself.",finder:"",rule:"B3/S23",rle:"2o$o$b3o$3bo!"},{name:"blinker",kind:"oscillator",description:"Three cells in a line that turn from flat to upright and back.",finder:"John Conway",rule:"B3/S23",rle:"3o!"},{name:"toad",kind:"oscillator",description:"Six cells that repeat every 2 generations.",finder:"Simon Norton",rule:"B3/S23",rle:"b3o$3o!"},{name:"beacon",kind:"oscillator",description:"Two blocks whose touching corners blink, every 2 generations.",finder:"John Conway",rule:"B3/S23",rle:"2o$o$3bo$2b2o!"},{name:"clock",kind:"oscillator",description:"Six cells that seem to tick round, every 2 generations.",finder:"Simon Norton",rule:"B3/S23",rle:"2bo$obo$bobo$bo!"},{name:"pulsar",kind:"oscillator",description:"A large, symmetric oscillator that repeats every 3 generations.",finder:"John Conway",rule:"B3/S23",rle:"2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!"},{name:"mold",kind:"oscillator",description:"A loaf with a flickering rim that repeats every 4 generations.",finder:"Achim Flammenkamp",rule:"B3/S23",rle:"3b2o$2bo2bo$o2bobo$4bo$ob2o$bo!"},{name:"octagon 2",kind:"oscillator",description:"A ring that swells and shrinks every 5 generations.",finder:"Sol Goodman and Arthur Taber",rule:"B3/S23",rle:"3b2o$2bo2bo$bo4bo$o6bo$o6bo$bo4bo$2bo2bo$3b2o!"},{name:"figure eight",kind:"oscillator",description:"Two squares that burst and form again every 8 generations.",finder:"Simon Norton",rule:"B3/S23",rle:"3o$3o$3o$3b3o$3b3o$3b3o!"},{name:"kok's galaxy",kind:"oscillator",description:"Four arms that swirl and return every 8 generations.",finder:"Jan Kok",rule:"B3/S23",rle:"6ob2o$6ob2o$7b2o$2o5b2o$2o5b2o$2o5b2o$2o$2ob6o$2ob6o!"},{name:"tumbler",kind:"oscillator",description:"Turns upside down and back again every 14 generations.",finder:"George Collins",rule:"B3/S23",rle:"bo5bo$obo3bobo$o2bobo2bo$2bo3bo$2b2ob2o!"},{name:"pentadecathlon",kind:"oscillator",description:"An oscillator that repeats every 15 generations.",finder:"John Conway",rule:"B3/S23",rle:"2bo4bo$2ob4ob2o$2bo4bo!"},{name:"queen bee shuttle",kind:"oscillator",description:"Goes to and fro every 30 generations; two of them make the first gun.",finder:"Bill Gosper",rule:"B3/S23",rle:"9bo$7bobo$6bobo$2o3bo2bo$2o4bobo$7bobo8b2o$9bo8bobo$20bo$20b2o!"},{name:"twin bees shuttle",kind:"oscillator",description:"A mirrored pair that goes to and fro every 46 generations.",finder:"Bill Gosper",rule:"B3/S23",rle:"b2o$b2o2$15bo$2o13b2o8b2o$2o14b2o7b2o$11b2o2b2o4$11b2o2b2o$2o14b2o$2o13b2o$15bo2$b2o$b2o!"},{name:"glider",kind:"spaceship",description:"Five cells that travel one cell diagonally every 4 generations.",finder:"Richard K. Guy",rule:"B3/S23",rle:"bo$2bo$3o!"},{name:"lightweight spaceship",short:"LWSS",kind:"spaceship",description:"Nine cells that travel two cells sideways every 4 generations.",finder:"John Conway",rule:"B3/S23",rle:"o2bo$4bo$o3bo$b4o!"},{name:"middleweight spaceship",short:"MWSS",kind:"spaceship",description:"One cell longer than the lightweight, and just as fast.",finder:"John Conway",rule:"B3/S23",rle:"2bo$o3bo$5bo$o4bo$b5o!"},{name:"heavyweight spaceship",short:"HWSS",kind:"spaceship",description:"Two cells longer than the lightweight, and just as fast.",finder:"John Conway",rule:"B3/S23",rle:"2b2o$o4bo$6bo$o5bo$b6o!"},{name:"canada goose",kind:"spaceship",description:"A glider that tows a long body, one cell diagonally every 4 generations.",finder:"Jason Summers",rule:"B3/S23",rle:"3o$o9b2o$bo6b3obo$3b2o2b2o$4bo$8bo$4b2o3bo$3bobob2o$3bobo2bob2o$2bo4b2o$2b2o$2b2o!"},{name:"spider",kind:"spaceship",description:"A wide ship that crawls one cell every 5 generations.",finder:"David Bell",rule:"B3/S23",rle:"9bo7bo$3b2obobob2o3b2obobob2o$3obob3o9b3obob3o$o3bobo5bobo5bobo3bo$4b2o6bobo6b2o$b2o9bobo9b2o$b2ob2o15b2ob2o$5bo15bo!"},{name:"weekender",kind:"spaceship",description:"Travels two cells every 7 generations.",finder:"David Eppstein",rule:"B3/S23",rle:"bo12bo$bo12bo$obo10bobo$bo12bo$bo12bo$2bo3b4o3bo$6b4o$2b4o4b4o2$4bo6bo$5b2o2b2o!"},{name:"loafer",kind:"spaceship",description:"Pushes a loaf one cell every 7 generations; unknown until 2013.",finder:"Josh Ball",rule:"B3/S23",rle:"b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o!"},{name:"copperhead",kind:"spaceship",description:"Creeps one cell every 10 generations; unknown until 2016.",finder:"zdr",rule:"B3/S23",rle:"b4o2$bo2bo$ob2obo$o4bo2$o4bo$2o2b2o$6o$bo2bo$2b2o$2b2o!"},{name:"gosper glider gun",kind:"gun",description:"Sends out a glider every 30 generations, and so grows for ever.",finder:"Bill Gosper",rule:"B3/S23",rle:"24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"},{name:"new gun",kind:"gun",description:"Two twin bees shuttles that send out a glider every 46 generations.",finder:"Bill Gosper",rule:"B3/S23",rle:"25b2o5b2o$25b2o5b2o12$27b2ob2o$26bo5bo2$25bo7bo$25bo2bobo2bo$25b3o3b3o5$17bo$2o15b2o$2o16b2o$13b2o2b2o4$13b2o2b2o$2o16b2o7b2o$2o15b2o8b2o$17bo!"},{name:"b-52 bomber",kind:"gun",description:"Has two barrels, and each sends out a glider every 104 generations.",finder:"Noam Elkies",rule:"B3/S23",rle:"b2o$b2o17bo$19bobo12bobo$20bo12bo$2o7b2o23bo2bo$2obo5b2o23bobobo$3bo23bo7bo2bo$3bo23b2o7b2o$o2bo17b2o5bo$b2o18bo$21b3o$36b2o$36b2o$b2o$o2bo$obobo16bobo4b2o5b2o$bo2bo17b2o4b2o5b2obo$5bo12bo3bo15bo$2bobo12bobo18bo$18bo16bo2bo$36b2o!"},{name:"simkin glider gun",kind:"gun",description:"Just 36 cells that send out a glider every 120 generations.",finder:"Michael Simkin",rule:"B3/S23",rle:"2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$20bo$21b3o$23bo!"},{name:"r-pentomino",kind:"methuselah",description:"Five cells that take 1,103 generations to settle.",finder:"",rule:"B3/S23",rle:"b2o$2o$bo!"},{name:"b-heptomino",kind:"methuselah",description:"Seven cells that settle after 148 generations, with two gliders away.",finder:"",rule:"B3/S23",rle:"ob2o$3o$bo!"},{name:"pi-heptomino",kind:"methuselah",description:"An arch of seven cells that takes 173 generations to settle.",finder:"",rule:"B3/S23",rle:"3o$obo$obo!"},{name:"thunderbird",kind:"methuselah",description:"Six cells that stay symmetric through the 243 generations they take to settle.",finder:"",rule:"B3/S23",rle:"3o2$bo$bo$bo!"},{name:"diehard",kind:"methuselah",description:"Seven cells that vanish after 130 generations.",finder:"",rule:"B3/S23",rle:"6bo$2o$bo3b3o!"},{name:"acorn",kind:"methuselah",description:"Seven cells that take 5,206 generations to settle.",finder:"Charles Corderman",rule:"B3/S23",rle:"bo$3bo$2o2b3o!"},{name:"rabbits",kind:"methuselah",description:"Nine cells that take 17,331 generations to settle.",finder:"Andrew Trevorrow",rule:"B3/S23",rle:"o3b3o$3o2bo$bo!"},{name:"blinker puffer",kind:"puffer",description:"Flies at half a cell a generation, and drops a blinker every 8.",finder:"Robert Wainwright",rule:"B3/S23",rle:"3bo$bo3bo$o$o4bo$5o4$b2o$2ob3o$b4o$2b2o2$5b2o$3bo4bo$2bo$2bo5bo$2b6o!"},{name:"puffer train",kind:"puffer",description:"Two spaceships escort an engine that leaves a wide, smoking trail.",finder:"Bill Gosper",rule:"B3/S23",rle:"b3o11b3o$o2bo10bo2bo$3bo4b3o6bo$3bo4bo2bo5bo$2bo4bo8bo!"},{name:"space rake",kind:"puffer",description:"A fleet that sends out a glider every 20 generations as it flies.",finder:"",rule:"B3/S23",rle:"11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$8b4o3b2ob2o$11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o!"},{name:"noah's ark",kind:"puffer",description:"Sixteen cells that crawl diagonally for ever, strewing many kinds of debris.",finder:"Charles Corderman",rule:"B3/S23",rle:"10bobo$9bo$10bo2bo$12b3o6$bo$obo2$o2bo$2b2o$3bo!"},{name:"ten-cell growth",kind:"puffer",description:"Only ten cells, yet they go on laying blocks for ever.",finder:"Paul Callahan",rule:"B3/S23",rle:"6bo$4bob2o$4bobo$4bo$2bo$obo!"},{name:"max",kind:"other",description:"Grows in all four directions, and fills the plane with stripes.",finder:"Tim Coe",rule:"B3/S23",rle:"18bo$17b3o$12b3o4b2o$11bo2b3o2bob2o$10bo3bobo2bobo$10bo4bobobobob2o$12bo4bobo3b2o$4o5bobo4bo3bob3o$o3b2obob3ob2o9b2o$o5b2o5bo$bo2b2obo2bo2bob2o$7bobobobobobo5b4o$bo2b2obo2bo2bo2b2obob2o3bo$o5b2o3bobobo3b2o5bo$o3b2obob2o2bo2bo2bob2o2bo$4o5bobobobobobo$10b2obo2bo2bob2o2bo$13bo5b2o5bo$b2o9b2ob3obob2o3bo$2b3obo3bo4bobo5b4o$2b2o3bobo4bo$2b2obobobobo4bo$5bobo2bobo3bo$4b2obo2b3o2bo$6b2o4b3o$7b3o$8bo!"},{name:"highlife replicator",kind:"other",description:"In HighLife, it becomes two copies of itself in 12 generations.",finder:"Nathan Thompson",rule:"B36/S23",rle:"2b3o$bo2bo$o3bo$o2bo$3o!"},{name:"seeds moon",kind:"spaceship",description:"In Seeds, four cells that go one cell a generation, the most that anything can.",finder:"",rule:"B2/S",rle:"o$bo$bo$o!"},{name:"tlife t",kind:"spaceship",description:"In tlife, the T of four cells flies one cell every 5 generations.",finder:"",rule:"B3/S2-i34q",rle:"3o$bo!"},{name:"move puffer",kind:"puffer",description:"In the rule Move, a small engine that leaves a trail behind it.",finder:"",rule:"B368/S245",rle:"o$bo$bo$bo$bo$o!"},{name:"aircraft carrier",kind:"still life",description:"Two corners of three cells that hold each other still.",finder:"",rule:"B3/S23",rle:"2o$o$2bo$b2o!"},{name:"beehive with tail",kind:"still life",description:"A beehive with a hook of four cells.",finder:"",rule:"B3/S23",rle:"2o$bo$bob2o$2bo2bo$3b2o!"},{name:"bi-pond",kind:"still life",description:"Two ponds that touch.",finder:"",rule:"B3/S23",rle:"4b2o$3bo2bo$3bo2bo$b2ob2o$o2bo$o2bo$b2o!"},{name:"big S",kind:"still life",description:"Fourteen cells in the shape of the letter.",finder:"",rule:"B3/S23",rle:"3b2o$3bobo$5bo$b4o$o$obo$b2o!"},{name:"bipole",kind:"oscillator",description:"The shortest barber pole, which repeats every 2 generations.",finder:"",rule:"B3/S23",rle:"2o$obo2$2bobo$3b2o!"},{name:"block on table",kind:"still life",description:"A block that holds a table of six cells still.",finder:"",rule:"B3/S23",rle:"o2bo$4o2$2b2o$2b2o!"},{name:"boat-tie",kind:"still life",description:"Two boats, bow to bow.",finder:"",rule:"B3/S23",rle:"4bo$3bobo$3b2o$b2o$obo$bo!"},{name:"boat with long tail",kind:"still life",description:"A boat with a tail of five cells.",finder:"",rule:"B3/S23",rle:"ob2o$2o2bo$3bobo$4b2o!"},{name:"canoe",kind:"still life",description:"A diagonal line with both ends turned the same way.",finder:"",rule:"B3/S23",rle:"2o$obo$3bo$4bo$3b2o!"},{name:"dead spark coil",kind:"still life",description:"A spark coil whose halves are too close to spark.",finder:"",rule:"B3/S23",rle:"2o3b2o$obobobo$2bobo$obobobo$2o3b2o!"},{name:"elevener",kind:"still life",description:"Eleven cells that never change.",finder:"",rule:"B3/S23",rle:"4b2o$5bo$2b3o$2bo$obo$2o!"},{name:"half-bakery",kind:"still life",description:"Two loaves that touch, also called a bi-loaf.",finder:"",rule:"B3/S23",rle:"4b2o$3bo2bo$3bobo$b2obo$o2bo$obo$bo!"},{name:"hat",kind:"still life",description:"Nine cells in a crown and a brim.",finder:"",rule:"B3/S23",rle:"2bo$bobo$bobo$2ob2o!"},{name:"integral sign",kind:"still life",description:"Nine cells in the shape of the symbol.",finder:"",rule:"B3/S23",rle:"2o$obo$2bo$2bobo$3b2o!"},{name:"long barge",kind:"still life",description:"A tub made two steps longer.",finder:"",rule:"B3/S23",rle:"bo$obo$bobo$2bobo$3bo!"},{name:"long ship",kind:"still life",description:"A ship made one step longer.",finder:"",rule:"B3/S23",rle:"2o$obo$bobo$2b2o!"},{name:"long snake",kind:"still life",description:"A snake with one more cell in its middle.",finder:"",rule:"B3/S23",rle:"2o$o$bo$2bo$b2o!"},{name:"loop",kind:"still life",description:"Ten cells that curl round and never change.",finder:"",rule:"B3/S23",rle:"bobo$ob2o$o$b3o$3bo!"},{name:"mango",kind:"still life",description:"A slanting ring of eight cells.",finder:"",rule:"B3/S23",rle:"bo$obo$o2bo$bobo$2bo!"},{name:"moose antlers",kind:"still life",description:"Two hooks that branch from one cell.",finder:"",rule:"B3/S23",rle:"2o5b2o$o7bo$b3ob3o$3bobo$4bo!"},{name:"paperclip",kind:"still life",description:"Fourteen cells bent round on themselves.",finder:"",rule:"B3/S23",rle:"b2o$ob3o$o4bo$b3obo$3b2o!"},{name:"shillelagh",kind:"still life",description:"Eight cells in the shape of a club.",finder:"",rule:"B3/S23",rle:"2o$obo$2bo$bo$b2o!"},{name:"ship on boat",kind:"still life",description:"A ship and a boat, bow to bow.",finder:"",rule:"B3/S23",rle:"4bo$3bobo$3b2o$b2o$obo$2o!"},{name:"ship-tie",kind:"still life",description:"Two ships, bow to bow.",finder:"",rule:"B3/S23",rle:"4b2o$3bobo$3b2o$b2o$obo$2o!"},{name:"snake",kind:"still life",description:"Six cells that wind through two rows.",finder:"",rule:"B3/S23",rle:"ob2o$2obo!"},{name:"spark coil",kind:"oscillator",description:"A spark that flickers between two halves, every 2 generations.",finder:"",rule:"B3/S23",rle:"2o4b2o$obo2bobo$2bo2bo$obo2bobo$2o4b2o!"},{name:"table on table",kind:"still life",description:"Two tables of six cells that hold each other still.",finder:"",rule:"B3/S23",rle:"o2bo$4o2$4o$o2bo!"},{name:"trans-boat with tail",kind:"still life",description:"A boat with a hook of four cells.",finder:"",rule:"B3/S23",rle:"2o$bo$bobo$2bobo$3b2o!"},{name:"tub with tail",kind:"still life",description:"A tub with a hook of four cells.",finder:"",rule:"B3/S23",rle:"2o$bo$bobo$2bobo$3bo!"},{name:"very long boat",kind:"still life",description:"A boat made two steps longer.",finder:"",rule:"B3/S23",rle:"bo$obo$bobo$2bobo$3b2o!"}];var xo=ks;function ft(t){let{rle:e,rule:o,top_left:[n,r]=[0,0]}=t,i=new de(o);[i.name,i.author]=[t.name,t.finder],i.takeComment(t.description),i.takeRule(o);let{cells:s}=mt(e,{cells:1/0,tiles:1/0}).pattern;return i.joinedWith(we(s,[n,r])).pattern}function $s(t){let e=t.split(/\s+/).map(Cn).filter(Boolean);if(e.length===0)return[...xo];let o=(...r)=>{let i=r.map(Cn);return e.every(s=>i.some(a=>a.includes(s.replace(/(?<=...)s$/,""))))},n=[({name:r,short:i=""})=>[r,i].map(Cn).includes(e.join("")),({name:r})=>o(r),({name:r,kind:i})=>o(r,i),r=>o(r.name,r.kind,r.finder,r.rule,r.description)];return[...new Set(n.flatMap(r=>xo.filter(r)))]}function Cn(t){return t.normalize("NFD").toLowerCase().replace(/[^\p{L}\p{N}]/gu,"")}function Ms(t){let e,o=m=>{e=m;for(let[g,b]of r){let y=g===m;S(b,{"aria-current":y&&"true",tabindex:y?0:-1})}h.style.visibility=m?"":"hidden",m&&(T(c,m.name),T(d,sd(m)),T(u,m.description))},n=m=>{o(m),m&&Qe.begin(t,{name:m.name,pattern:ft(m)})},r=new Map(xo.map(m=>{let g=Ht(ft(m).cells),b=f("span",{},m.name),y=B({title:m.description},()=>n(m),g,b);return y.addEventListener("focus",()=>o(m)),[m,y]})),i=f("div",{class:"cards",role:"group","aria-label":"Library"});i.addEventListener("keydown",m=>ad(i,m));let s=f("p",{class:"nothing",role:"status"}),a=f("input",{type:"text","aria-label":"Search patterns",placeholder:"Search by name, kind or finder",spellcheck:"false",autocomplete:"off",autocapitalize:"off"}),l=()=>{let m=$s(a.value);i.replaceChildren(...m.flatMap(g=>r.get(g)??[])),i.scrollTop=0,T(s,m.length>0?"":`No pattern matches \u201C${a.value.trim()}\u201D.`),o(m[0])};a.addEventListener("input",l),a.addEventListener("keydown",({key:m})=>m==="Enter"&&n(e));let[c,d,u]=[f("b"),f("span"),f("p")],p=B({class:"outlined",title:"Put it in place of the board, under its own rule"},()=>e&&ao(t,ft(e)),"Open as board"),h=f("div",{class:"story"},f("div",{},f("p",{},c," ",d),u),p);return l(),{beside:f("div",{class:"shelf"},a,s,i),below:h,update:()=>S(p,{hidden:!t.editable})}}function sd(t){let{kind:e,rule:o,finder:n}=t,r=`${ft(t).cells.population} cells`;return[e!=="other"&&e,r,o,n&&`found by ${n}`].filter(Boolean).join(" \xB7 ")}function ad(t,e){let o=getComputedStyle(t).gridTemplateColumns.split(" ").length,n={ArrowLeft:-1,ArrowRight:1,ArrowUp:-o,ArrowDown:o}[e.key];if(!n)return;e.preventDefault();let r=[...t.querySelectorAll("button")];r[r.indexOf(e.target)+n]?.focus()}var ld={none:"No symmetry",mirror:"Mirror",rotation:"Rotation",all:"All eight"};function Es(t,e,o){let n=e.map(([i,s])=>f("option",{value:i,hidden:i===""},s)),r=f("select",{"aria-label":t,title:t},...n);return r.addEventListener("change",()=>o(r.value)),r}function Cs(t,e){let o=rt("Level of detail",[["counts","9 counts","Group the entries by the number of neighbours"],["shapes","51 shapes","Group the entries that are turns and mirror images of each other"],["entries","256 entries","Show every entry"]],{get:()=>t.level,set:h=>t.set({level:h,picked:null})}),n=ir.map(({name:h,text:m})=>({name:h,rule:re(m)})),r=Es("Preset",[["","Presets"],...n.map(({name:h})=>[h,h])],h=>t.load(re(h))),i=Es("Symmetry lock",Object.entries(ld),h=>t.setLock(h)),s=(h,m,g)=>B({class:"outlined",title:m},g,h),a=s("Inspect","A click picks a cell or an entry, and changes nothing",()=>t.set({inspecting:!t.inspecting})),l=s("Take back","Take back the last change made here",()=>t.takeBack()),c=f("span",{class:"turns"},s("Random","A random rule at this level of detail",()=>t.randomise()),s("Mutate","Flip one entry that this pattern uses",()=>e(t.mutate())),l),d=[a,r,i,c];return{element:f("div",{class:"controls rule-actions"},o.element,...d),update:()=>{for(let m of d)S(m,{hidden:!t.editable});o.update();let h=n.find(({rule:m})=>m.sameEntries(t.rule))?.name??"";r.value!==h&&(r.value=h),i.value!==t.lock&&(i.value=t.lock),S(a,{"aria-pressed":`${t.inspecting}`}),he(l,t.canTakeBack)}}}var Tn=Array.from({length:256},(t,e)=>e),Ts=[0,1,2,3,4,5,6,7,8],Pn={counts:Ts.map(t=>[{name:`${t}`,bytes:Tn.filter(e=>ee(e)===t)}]),shapes:Ts.map(t=>nt.filter(e=>e.count===t).map(({name:e,entries:o})=>({name:e,bytes:o}))),entries:Tn.slice(0,16).map(t=>Tn.slice(16*t,16*t+16).map(e=>({name:`${e}`,bytes:[e]})))},vo=(t,{bytes:e})=>e.map(o=>256*+t+o),Bn=(t,e)=>t.next(e>=256,e&255),bt=(t,e)=>e.filter(o=>Bn(t,o)).length,Ps=(t,e)=>vo(t>=256,{bytes:St(t&255,e)});function An(t,e,o,n){let r=new Set(e.flatMap(i=>Ps(i,n)));return U.from((i,s)=>r.has(256*+i+s)?o:t.next(i,s))}function Ln(t,e){return U.from((o,n)=>{let r=Ps(256*+o+n,e);return 2*bt(t,r)>=r.length})}var cd=.22,dd=.45;function Bs(t,e){let o=U.from(()=>!1);for(let n of[!1,!0]){let r=Pn[t].flat().filter(({bytes:[i]})=>(t!=="entries"||i===Math.min(...St(i,e)))&&(n||ee(i)>1)&&Math.random()<(n?dd:cd));o=An(o,r.flatMap(i=>vo(n,i)),!0,e)}return o}var pd=1e4,As=(t,e)=>t.generation===e.generation&&t.background===e.background&&wt(t.cells,e.cells),So=class{used=new Set;#e;#t;#o;follow({pattern:e,start:o},n){if(e===this.#o)return!0;let r=performance.now()+n,i=this.#t;for(!i||!this.#e||!As(o,this.#e)||i.generation>e.generation?(this.used.clear(),i=this.#n(o.generation<=e.generation&&!e.remote&&!o.remote?o:e)):(!i.rule.equals(e.rule)||e.remote)&&(i=this.#n(e)),e.generation-i.generation>pd&&(i=this.#n(e)),this.#e=o;i.generation<e.generation&&performance.now()<r;)i=this.#n(i.cells.population>k.playPopulation?e:Pe(i));return i.generation<e.generation?!1:(As(i,e)||(this.used.clear(),this.#n(e)),this.#o=e,!0)}#n(e){let o=new Uint8Array(512);o[Ie(e)]=1,Jt(e,n=>{o[n]=1});for(let[n,r]of o.entries())r&&this.used.add(n);return this.#t=e,e}};var ud={counts:"counts",isotropic:"shapes",positional:"entries"},md=500,ko=class{constructor(e){this.session=e;this.level=ud[pr(this.rule)]}session;level;lock="none";pointed=null;picked=null;usage=new So;#e=!1;#t=[];get rule(){return this.session.pattern.rule}get editable(){return this.session.view.editable}get inspecting(){return this.#e||!this.editable}set inspecting(e){this.#e=e}get canTakeBack(){return this.#t.length>0}set(e){Object.assign(this,e),this.session.changed.emit()}change(e,{lock:o=this.lock,continuing:n=!1}={}){if(e.sameEntries(this.rule)&&o===this.lock)return;let r={rule:this.rule,lock:this.lock};this.#o(e,o)&&!n&&(this.#t=[...this.#t.slice(-md),r])}beginDrag(){let e=this.session.group(),o=new AbortController;o.signal.addEventListener("abort",e);for(let n of["pointerup","pointercancel","blur"])addEventListener(n,()=>o.abort(),{capture:n!=="blur",signal:o.signal})}setEntries(e,o,n=!1){this.change(An(this.rule,e,o,this.lock),{continuing:n})}flipped(e){return!e.every(o=>Bn(this.rule,o))}flip(e){this.setEntries(e,this.flipped(e))}setLock(e){this.change(Ln(this.rule,e),{lock:e})}load(e){this.change(e,{lock:Ln(e,this.lock).sameEntries(e)?this.lock:"none"})}randomise(){this.change(Bs(this.level,this.lock))}mutate(){let e=Ie(this.session.pattern),o=[...this.usage.used].filter(r=>r!==e),n=o[Math.floor(Math.random()*o.length)]??e;return this.flip([n]),n}takeBack(){let e=this.#t.at(-1);e&&this.#o(e.rule,e.lock)&&this.#t.pop()}#o(e,o){let n=e.withGrid(this.rule.grid),r=n.equals(this.rule)||this.session.edit([{kind:"rule",text:ie(n)}]);return r&&(this.lock=o),this.session.changed.emit(),r}},He=t=>t?"Live":"Dead";function gt(t){return{name:`${He(t>=256)} entry ${t&255}`,entries:[t]}}function $o(t,e,o,n){S(t,{spellcheck:"false",autocomplete:"off",autocapitalize:"off"});let r=null,i="",s=u=>{(u||e.notice===i)&&e.tell(u),i=u,S(t,{"aria-invalid":u?"true":void 0})},a=()=>{r=e.pattern.rule,t.value=o(),S(t,{"data-long":t.value.length>11}),i&&s("")},l=()=>{try{e.view.editable&&n(t.value),a()}catch(u){s(u.message)}},c=t;return c.addEventListener("change",l),c.addEventListener("keydown",u=>{u.key==="Escape"&&a(),u.key==="Enter"&&(u.preventDefault(),l())}),{element:t,update:()=>{S(t,{readonly:!e.view.editable}),r?.equals(e.pattern.rule)||a()}}}function Ls(t,e,o){let n=o?32:0,r=f("textarea",{class:"hex",rows:2,"aria-label":`${He(o)} table in hex`});return $o(r,t,()=>Array.from(e.rule.bytes.slice(n,n+32),a=>a.toString(16).padStart(2,"0")).join(""),a=>{let l=a.replace(/\s/g,""),c=/[^0-9a-f]/i.exec(l);if(c)throw new Error(`'${c[0]}', character ${c.index+1}, is not a hex digit.`);if(l.length!==64)throw new Error(`A table is 32 bytes: 64 hex digits, not ${l.length}.`);let d=e.rule.bytes.slice();d.set(Array.from({length:32},(u,p)=>Number.parseInt(l.slice(2*p,2*p+2),16)),n),e.load(new U(d))})}var Rn=Qo.toReversed();function Rs(t,e,o){let n=Rn.map(d=>f("span",{},d?`${d}`:"")),r=f("div",{class:"weights","aria-hidden":"true"},...n),[i,s]=[f("p",{class:"caption"}),f("p",{class:"why"})],a=B({class:"outlined"},()=>{let d=o();d&&e.flip(d.selection.entries)}),l=()=>{let d=o(),u=d?.selection.entries??[],p=u[0]??0;Rn.forEach((g,b)=>{S(n[b],{"data-live":(p&(g||256))!==0})});let[h,m]=d?hd(e,d):["Point at a cell to see the entry that decides it, or at an entry to see its cells.",e.editable?"To pick one without changing it, switch on Inspect.":"This board's rule cannot be changed."];S(c,{"aria-live":t.running?"off":"polite"}),T(i,h),T(s,m),T(a,u.length>1?"Flip these entries":"Flip this entry"),he(a,d!==null),S(a,{hidden:!e.editable})},c=f("div",{class:"words"},i,s);return{element:f("div",{class:"inspector"},r,c,a),update:l}}function hd({rule:t},{selection:e,cell:o,governs:n}){let{name:r,entries:i}=e,s=i[0]>=256,a=bt(t,i),l=[["stays dead","is born"],["dies","survives"]][+s][+(a>0)];if(i.length>1){let h=a===0||a===i.length?`: such a cell ${l}`:"";return[`${r} is ${i.length} entries, of which ${a} are set${h}.`,n]}let c=i[0]&255,d=Rn.filter(h=>c&h),u=d.length>1?` = ${d.join(" + ")}`:"",p=`byte ${Zt(c)}${u} = ${c}`;return o?[`${o} is ${s?"alive":"dead"}, with neighbour ${p}.`,`${r} is ${a}, so it ${l}. ${n}`]:[`${r} is ${a}: such a cell ${l}.`,`Neighbour ${p}. ${n}`]}var Os={ArrowLeft:[0,-1],ArrowRight:[0,1],ArrowUp:[-1,0],ArrowDown:[1,0]};function Is(t,e){let o=f("span"),n=f("div",{role:"group","aria-label":`${He(e)} table`}),r=f("span",{class:"purpose"},e?"survives":"is born"),i=f("p",{},f("b",{},He(e))," ",o,r),s=f("p",{class:"columns"},f("span",{},"live neighbours"),f("span",{},"entries set")),a=new Map,l=[],c=I(),d=I(),u=m=>{a.clear(),l=Pn[m].map(b=>b.map(y=>{let w=fd(m,e,y),{name:v}=w,x=f("button",{type:"button",tabindex:-1,"aria-label":v,title:v},...bd(m,e,y));return a.set(x,w),x})),l[0][0].tabIndex=0,S(n,{class:`groups ${m}-level`}),s.hidden=m!=="counts";let g=()=>m==="counts"?f("span"):"";n.replaceChildren(...l.map(b=>f("div",{},...b,g())))};gd(n,t,m=>a.get(m?.closest("button"))??null),yd(n,()=>l);let p=()=>{let{level:m,rule:g,usage:b}=t;if(c(m)&&u(m),!d(m,g,[...b.used].join()))return;let y=0;for(let[w,{entries:v}]of a){let x=bt(g,v),$=v.some(L=>b.used.has(L));y+=x,S(w,{"aria-pressed":x===0||x===v.length?`${x>0}`:"mixed","aria-description":$?"used by this pattern":void 0,"data-used":$});let E=m==="counts"&&w.nextElementSibling;E&&T(E,`${x}/${v.length}`)}T(o,`${y}/256`)},h=m=>{for(let[g,{entries:b}]of a)g.classList.toggle("marked",m.length===1?b.includes(m[0]):m.includes(b[0]))};return{element:f("div",{class:"table"},i,s,n),update:p,mark:h}}function fd(t,e,o){let n=vo(e,o);return t==="entries"?gt(n[0]):{name:`${He(e)} ${t==="counts"?"count":"shape"} ${o.name}`,entries:n}}function bd(t,e,{name:o,bytes:[n]}){let r=(l,c)=>`M${4*(l+1)} ${4*(1-c)}h3.4v3.4h-3.4z`,i=l=>ne.map(([c,d],u)=>(n>>u&1)===l?r(c,d):"").join(""),a=G("svg",{viewBox:"0 0 11.4 11.4","aria-hidden":"true"},G("path",{d:i(1)+(e?"M5.7 4a1.7 1.7 0 1 0 .01 0z":"")}),G("path",{d:i(0),opacity:.13}));return t==="entries"?[a]:[a,f("span",{},o)]}function gd(t,e,o){let n=null,r=(i,s)=>o(t.getRootNode().elementFromPoint(i,s));t.addEventListener("pointerdown",({target:i,button:s,clientX:a,clientY:l})=>{let c=o(i);n=c&&s===0&&!e.inspecting?{from:c,last:[a,l]}:null}),t.addEventListener("pointermove",({clientX:i,clientY:s,buttons:a})=>{let l=r(i,s);if(l!==e.pointed&&e.set({pointed:l}),!n||a!==1)return;let[c,d]=n.last,u=Math.ceil(Math.hypot(i-c,s-d)/4),p=new Set;for(let g=1;g<=u;g++)p.add(r(c+(i-c)*g/u,d+(s-d)*g/u));n.last=[i,s],p.delete(n.from);let h=[...p].flatMap(g=>g?.entries??[]);if(h.length===0)return;let m=n.value!==void 0;m||e.beginDrag(),n.value??=e.flipped(n.from.entries),e.setEntries([...n.from.entries,...h],n.value,m)}),t.addEventListener("click",({target:i,detail:s})=>{let a=o(i);!a||s>0&&n?.value!==void 0||(e.set({picked:a}),e.inspecting||e.flip(a.entries))}),t.addEventListener("pointerleave",()=>e.set({pointed:null})),t.addEventListener("focusin",({target:i})=>e.set({picked:o(i)}))}function yd(t,e){t.addEventListener("keydown",o=>{if(!(o.key in Os))return;o.preventDefault();let n=e(),r=o.target,i=n.findIndex(d=>d.includes(r)),[s,a]=Os[o.key],l=n[i+s];(a?n.flat()[n.flat().indexOf(r)+a]:l?.[n[i].indexOf(r)]??l?.at(-1))?.focus()}),t.addEventListener("focusin",({target:o})=>{for(let n of e().flat())n.tabIndex=n===o?0:-1})}var wd=6;function zs(t){let{session:e}=t,o=new ko(e),n=null,r=M.none,[i,s,a]=[I(),I(),I()],l=[!1,!0].map(m=>Is(o,m)),c=[!1,!0].map(m=>Ls(e,o,m)),d=Cs(o,m=>o.set({picked:gt(m)})),u=Rs(e,o,()=>n),p=l.map((m,g)=>f("div",{},m.element,c[g].element)),h=()=>{let{pattern:m}=e;i(t.picked)&&t.picked&&(o.picked=null),s(o.picked)&&o.picked&&(t.picked=null),t.hovered&&(o.pointed=null);let g=o.pointed?null:t.inspected,b=g?gt(ci(m,g)):o.pointed??o.picked;if(a(m.cells,m.background,b?.name)&&(r=b?vd(m,b.entries):M.none),!b)return null;let{population:y}=r,w=Fe(m),v=b.entries.includes(Ie(m))?"It governs the whole background.":w?"Zoom in to see the cells that it governs.":`It governs ${y} cell${y===1?"":"s"} ${m.remote?"near the view":"now"}.`;return{selection:b,governs:v,cell:g?z(g):void 0}};return{above:d.element,beside:f("div",{class:"tables"},...p,xd()),below:u.element,update(){o.usage.follow(e.board,wd)||t.changed.emit(),n=h();for(let m of[d,u,...l,...c])m.update();for(let m of l)m.mark(n?.selection.entries??[])},draw(m){ke(m,e.pattern,t.showsDifference),Sd(m,r)},picks:()=>o.inspecting,frame:m=>{let{camera:g,fitting:b}=t;return m||e.fitRequest||b.zoom>=g.zoom/4?b:{center:g.center,zoom:g.zoom}}}}function xd(){let t=(e,o)=>f("span",{},f("i",e),o);return f("p",{class:"legend"},t({class:"set"},"alive next"),t({class:"mixed"},"mixed"),t({"data-used":""},"used by this pattern"))}function vd(t,e){let o=new Set(e),n=[];return Jt(t,(r,i,s)=>o.has(r)&&n.push([i,s])),M.of(n)}function Sd(t,e){let{context:o,camera:n,palette:r,ratio:i}=t;if(n.zoom<ve*i){K(t,e,r.stamp);return}for(let s of le(t,e)){let[a,l,c,d]=Q(t,s);ae(t,r.stamp,2,s),o.fillStyle=r.stamp,o.fillRect(a+c*.3,l+d*.3,c*.4,d*.4)}}var kd={explain:Ss,rule:zs,patterns:Ms,chart:cs},Ns=["above","beside","below"];function Hs(t,e){let[o,n,r]=Ns.map(c=>f("div",{class:c})),i={above:o,beside:n,below:r},s={},a=!0;return{...i,update:()=>{let c=e.session.view.panel;c&&(s[c]??=kd[c](e));let d=(c&&s[c])??null;if(d!==e.panel){Object.assign(e,{panel:d,picked:null,pointed:null}),e.unframed||=!a&&d?.frame!==void 0;for(let u of Ns)i[u].replaceChildren(d?.[u]??"")}a=!1,S(t,{"data-panel":c??!1,"data-beside":!!d?.beside}),d?.update()}}}function $d(t){let e=/^(\d+)(?:(e|\^|\*\*)(\d+))?$/i.exec(t.replace(/[\s,_]/g,""));if(!e)return null;let[,o,n,r]=e,i=Number(o),s=n?/e/i.test(n)?+`${i}e${r}`:i**Number(r):i;return Number.isSafeInteger(Math.round(s))?Math.round(s):null}function Ds({session:t,goTo:e},o){let n=B({class:"go-to",title:"Go to a generation (G)"},()=>i(!0)),r=f("input",{type:"text",hidden:!0,"aria-label":"Go to generation",placeholder:"Go to: 500, 2^20","data-long":!0}),i=s=>{r.hidden=!s,r.value="",s&&r.focus()};return e.listen(()=>i(!0)),r.addEventListener("blur",()=>i(!1)),r.addEventListener("keydown",s=>{if(s.key!=="Enter"&&s.key!=="Escape")return;s.preventDefault();let a=$d(r.value);if(s.key==="Enter"&&a===null){t.tell("A generation is a whole number below 2^53, such as 500, 1e6 or 2^20.");return}s.key==="Enter"&&a!==null&&t.goTo(a),n.focus()}),{element:f("span",{class:"generation"},n,r),update:()=>T(n,o())}}function Fs(t){let o=f("input",{type:"text","aria-label":"Rule text",title:"Type a rule, such as B36/S23 or HighLife, and press Enter"}),n=i=>{let s=re(i);s.equals(t.pattern.rule)||t.edit([{kind:"rule",text:ie(s)}])},{update:r}=$o(o,t,()=>ie(t.pattern.rule),n);return{element:f("label",{class:"rule-field"},"Rule",o),update:r}}function _s(t){let{session:e}=t,[o,n,r,i]=["count","aside","remark","pointer"].map(p=>f("span",{class:p})),s=p=>{let h=t.panel?.ahead?.();return h?` \u2192 ${h[p]}`:""},a=Ds(t,()=>`Generation ${e.pattern.generation}${s("generation")}`),l=Fs(e),c=()=>{a.update(),T(o,`Population ${ue(e.pattern)}${s("population")}`),T(r,Ed(t).join(" \xB7 ")),T(n,Md(t).join(" \xB7 "));let p=t.cursor??t.hovered;T(i,p?z(p):""),l.update()},d=f("span",{class:"rest-of-line"},n," ",i),u=[a.element,o,l.element,r,d].flatMap(p=>[p," "]);return{element:f("div",{class:"status"},...u),update:c}}function Md({session:{view:t},draft:e,showsChanges:o}){let n=e?.selection??t.selection,r=[];return n&&r.push(`Selection ${Ye(n)}`),t.follow&&r.push("Following"),o&&r.push("Next: + born, \xD7 dying"),r}function Ed({session:t,showsDifference:e}){let o=[];return e?o.push("The background flashes: showing the cells that differ from it"):t.pattern.background&&o.push("The background is alive: counting dead cells"),t.destination!==null&&o.push(`Going to generation ${t.destination}`),t.orphaned&&o.push("No kernel: this board is on its own"),t.stalled&&o.push("Waiting for Python"),o}var Gs=`.analysis {
  position: absolute;
  z-index: 1;
  top: 8px;
  right: 8px;
  display: flex;
  flex-direction: column;
  width: 25.5em;
  max-width: calc(100% - 16px);
  max-height: calc(100% - 16px);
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
    inset: auto 8px 8px;
    width: auto;
    max-height: 60%;
  }
}
`;var js=`.chart {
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

.plot .aim {
  left: calc(100% * var(--aim));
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
`;var qs=`.rail {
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
`;var Vs=`/* Forced colours take away backgrounds and shadows, so what they showed gets an outline. */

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
`;var Us=`dialog[open].help {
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
`;var Ks=`/* How the board and a panel share the room. Sizes in em follow the large layout's type. */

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
`;var Ws=`/* What lies over the board. */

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

.floating {
  position: absolute;
  z-index: 1;
  inset: 8px 8px auto;
  width: fit-content;
  max-width: calc(100% - 16px);
  margin: auto;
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
  max-height: calc(100% - 16px);
  margin: auto;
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
`;var Ys=`.shelf {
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

.cards .thumbnail {
  width: 90%;
  height: 3.8em;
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
  resize: none;
}

dialog .complaint {
  color: var(--alarm);
  overflow-wrap: anywhere;
}

dialog .primary {
  align-self: end;
}

@container (width < 620px) {
  [data-panel="patterns"] .beside {
    flex: 1 0 auto;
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
`;var Xs=`.rule-actions {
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

  .rule-actions .turns {
    margin-left: 0;
  }
}
`;var Zs=`.selecting {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  padding: 3px;
}

.selecting[data-low] {
  inset: auto 8px 8px;
}

.board:has(.selecting:not([hidden], [data-low])) .toast {
  top: calc(16px + 2.6em);
}

@container (width >= 30em) {
  .board:has(.selecting:not([hidden], [data-low])) .analysis {
    top: calc(16px + 2.6em);
    max-height: calc(100% - 24px - 2.6em);
  }
}

.board:has(.selecting[data-low]:not([hidden])) .notice {
  bottom: calc(16px + 2.6em);
}
`;var Js=`/* The colours are custom properties, set from palette.json. */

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

.caption {
  font-size: 1.154em;
}

.why {
  color: var(--quiet);
}

.turns {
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

.board canvas[data-drag="move"] {
  cursor: grab;
}

.board canvas[data-drag="select"] {
  cursor: cell;
}

.board canvas[data-drag="carry"] {
  cursor: move;
}

/* For a screen reader alone. */
.spoken {
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
}

.status {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 6px 1.2em;
  padding: 3px 10px;
  color: var(--quiet);
}

.status .remark {
  color: var(--alarm);
}

.status .remark:empty {
  display: none;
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

.rest-of-line .aside {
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

@container (width < 30em) {
  .rest-of-line {
    display: none;
  }
}
`;var Qs=`.word {
  display: none;
  pointer-events: none;
}

.toolbar {
  display: flex;
  gap: 2px;
  padding: 4px;
}

.half,
.set {
  display: flex;
  align-items: center;
  gap: 2px;
}

.half.time {
  flex: 1;
}

.set:has(> :not([hidden]))::after {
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
  flex: 100 1 44px;
  min-width: 0;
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
  gap: 0.7em;
  padding-right: 1.2em;
}

.entry .word {
  display: inline;
}

@container (width >= 74em) {
  .wordy .word {
    display: inline;
  }

  .wordy {
    padding: 0 0.7em 0 0.5em;
  }

  .snug {
    display: none;
  }
}

@container (width < 74em) {
  .spacious {
    display: none;
  }
}

@container (width >= 61em) or (26em <= width < 42em) {
  .worded .word {
    display: inline;
  }

  .worded {
    padding: 0 0.7em 0 0.5em;
  }

  .worded.primary {
    width: 5.8em;
  }
}

@container (width >= 52em) {
  .cramped {
    display: none;
  }
}

@container (width < 52em) {
  .roomy {
    display: none;
  }
}

@container (width < 42em) {
  .toolbar {
    flex-direction: column;
  }

  .half {
    flex-wrap: wrap;
  }

  .toolbar .half .set:is(:has(+ .spacer), :last-child)::after {
    content: none;
  }
}

@container (width < 30em) {
  .speed span {
    display: none;
  }
}
`;var Dd=[qs,Xs,Ys,js,Zs,Us,Gs],ea=[Js,Qs,Ks,Ws,...Dd,Vs].join("");var Fd={ArrowDown:1,ArrowUp:-1};function ta(...t){let e=B({"aria-label":"More",title:"More","aria-expanded":"false"},()=>r(o.hidden===!0),W("more")),o=f("div",{class:"entries raised scrolling",hidden:!0},...t.map(s=>f("div",{},...s))),n=f("span",{class:"menu"},e,o),r=s=>{o.hidden=!s,o.style.setProperty("--top",`${e.offsetTop+e.offsetHeight+2}px`),S(e,{"aria-expanded":`${s}`})},i=()=>{e.focus(),r(!1)};return o.addEventListener("click",i,{capture:!0}),n.addEventListener("keydown",s=>{let a=Fd[s.key];if(o.hidden||!(a||s.key==="Escape"))return;if(s.preventDefault(),!a)return i();let l=[...o.querySelectorAll("button")].filter(d=>d.offsetParent),c=l.indexOf(s.target);l.at((c<0?Math.min(a,0):c+a)%l.length)?.focus()}),n.addEventListener("focusout",({relatedTarget:s})=>{n.contains(s)||r(!1)}),n}var On=[1,2,3,5,10,15,20,30,60,...[7,8,10,12,14,16,20,24,30].map(t=>2**t)];function oa(t){let e=go(t),o=_d(t),n=e.add,r=(l,...c)=>c.map(d=>n(d,`entry ${l}`)),i=(l,...c)=>f("span",{class:l},...c);return{element:f("div",{class:"toolbar",role:"group","aria-label":"Board controls"},i("half time",n("play","primary worded"),n("back"),n("step"),n("reset"),o.element,i("spacer"),i("set",n("undo"),n("redo"))),i("half",i("set",n("soup","roomy"),n("clear","roomy"),n("select")),i("set",n("move"),n("zoomOut","roomy"),n("zoomIn","roomy"),n("fit")),i("spacer"),n("patterns","wordy"),n("explain","worded"),n("rule","worded"),n("chart","spacious"),n("large","spacious"),ta([...r("cramped","soup","clear"),...r("","goTo","selectAll","open","paste","copy","download")],[...r("cramped","zoomIn","zoomOut"),...r("snug","chart","large"),...r("","identify","census","follow","changes","theme","help")]))),update:()=>{e.update(),o.update()}}}function _d({session:t}){let e=f("input",{type:"range",max:On.length-1,"aria-label":"Speed",title:"Generations a second"}),o=f("span",{"aria-hidden":"true"});e.addEventListener("input",()=>t.setView({speed:On[e.valueAsNumber]}));let n=()=>{let{speed:r}=t.view,i=Math.log2(r),s=i>10&&Number.isInteger(i)?`2^${i}`:`${Number(r.toPrecision(4))}`;e.value=`${Math.max(0,On.findLastIndex(a=>a<=r))}`,S(e,{"aria-valuetext":`${s} generations a second`}),T(o,`${s}/s`)};return{element:f("span",{class:"speed"},e,o),update:n}}var Gd=[Zi,ls,Gi,Ji,Cr,Xi,ui];function na(t,e,{fill:o,alone:n=!1,leave:r}={}){let i=new AbortController,s=new bo(e),a=ai(s,i.signal),l=f("div",{class:"app","data-fill":o,tabindex:-1}),[c,d,u]=[oa(s),_s(s),Hs(l,s)],p=Gd.map(X=>X(s,a.element)),h=[a,...p].map(X=>X.element),m=f("div",{class:"board"},...h),g=f("div",{class:"body"},m,u.beside),b=[Qi,Wi].map(X=>X(s,a.element));l.append(c.element,u.above,g,u.below,d.element),l.append(...b.map(X=>X.element));let y=Yi(l,s),w=f("div",{class:"sparselife","data-jp-suppress-context-menu":"true"});w.attachShadow({mode:"open"}).append(f("style",{},ea),l),o&&(w.style.height="100%"),Ki(w,l,s,i.signal,r),Ni(l,s,n,i.signal),Hi(l,s);let v=0,x=()=>{v=0,si(l,s.scheme),l.style.setProperty("--height",`${e.view.height}px`),y(),s.settle();let X=[u,c,...p,d,...b,a];$r(l,a.element,()=>kr(X))},$=()=>{v||=requestAnimationFrame(x)},E=!0,L=e.changed.listen(()=>{(E||!e.view.playing)&&$()});s.changed.listen($);let ye=new IntersectionObserver(X=>{E=X[X.length-1].isIntersecting,e.setInSight(s,E),$()});return ye.observe(w),ii($,i.signal),x(),t.append(w),()=>{i.abort(),L(),ye.disconnect(),e.setInSight(s,!1),cancelAnimationFrame(v),w.remove()}}var In="sparselife-frame-1";function yt(t,e){t?.postMessage({[In]:e},"*")}function ra(t){addEventListener("message",({data:e,source:o})=>{e?.[In]&&t(e[In],o)})}function ia(t,e){t.postMessage(JSON.stringify({method:e>0?"next":"prev",args:[]}),"*")}function sa(t){let e=atob(document.getElementById(t)?.textContent??""),o=new Blob([Uint8Array.from(e,n=>n.charCodeAt(0))]);return new Response(o.stream().pipeThrough(new DecompressionStream("gzip")))}var la=JSON.parse(document.getElementById("opening")?.textContent??""),zn=new It(Un(await sa("frame").arrayBuffer()),la.view,null),jd=document.querySelector("main")??document.body,Hn=parent!==window,Nn=!1;function qd(t){Nn?yt(parent,{kind:"declined",direction:t}):(parent.focus(),ia(parent,t))}function ca(t){return document.querySelector(".sparselife")?.shadowRoot?.querySelector(".board canvas")?.dispatchEvent(new KeyboardEvent("keydown",t))===!1}function da(t){return la.fit&&zn.receiveFitRequest(1),na(jd,zn,{fill:t,alone:!0,leave:Hn?qd:void 0})}function Vd(){document.body.style.height!=="auto"&&(aa(),aa=da(!1),document.body.style.height="auto",new ResizeObserver(([{contentRect:t}])=>{let e=Math.ceil(t.height);e>0&&!document.fullscreenElement&&yt(parent,{kind:"height",pixels:e})}).observe(document.body))}var aa=da(!0);addEventListener("keydown",t=>{t.target===document.body&&ca(t)?t.preventDefault():t.key==="Escape"&&Hn&&parent.focus()});Hn&&(ra((t,e)=>{e===parent&&(t.kind==="hello"&&yt(parent,{kind:"ready"}),t.kind==="scheme"&&(document.documentElement.dataset.theme=t.scheme),t.kind==="density"&&(Object.assign(window,{devicePixelRatio:t.ratio}),zn.changed.emit()),t.kind==="flow"&&Vd(),t.kind==="turn"&&(Nn=!0,ca({key:t.direction>0?"PageDown":"PageUp",bubbles:!0}),Nn=!1))}),yt(parent,{kind:"ready"}));
