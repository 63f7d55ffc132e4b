/*! Built from web/; do not edit.

It includes three, under this licence:

The MIT License

Copyright © 2010-2026 three.js authors

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in
all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN
THE SOFTWARE.

It includes three-mesh-bvh, under this licence:

MIT License

Copyright (c) 2018 Garrett Johnson

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
var Zn=(i,t,e)=>Math.min(e,Math.max(t,i)),On=(i,t,e)=>i+(t-i)*e,Be=i=>[i[0],i[2]??i[1]],oe=(i,t,e)=>i.length===3?[i[0]+t,i[1],i[2]+e]:[i[0]+t,i[1]+e];function Ze(i,t,e){let[n,s]=[On(i[0],t[0],e),On(i[1],t[1],e)];return i.length===3&&t.length===3?[n,s,On(i[2],t[2],e)]:[n,s]}var _e=(i,t)=>Math.hypot(i[0]-t[0],i[1]-t[1],(i[2]??0)-(t[2]??0));function xs(i,t){return Array.from({length:49},(n,s)=>{let r=2*Math.PI*s/48;return oe(i,t*Math.cos(r),t*Math.sin(r))})}function ys(i){let t=10**Math.floor(Math.
log10(i));return t*([5,2].find(e=>e*t<=i)??1)}function yf(i,t,e,[n,s]){let r=Zn(i.span/e,n,s);return{...i,span:r,centre:Ze(t,i.centre,r/i.span)}}function ma(i,t,e){let s=(i.yaw-t*.3)%360;return{...i,yaw:s,pitch:Zn(i.pitch+e*.3,2,90)}}function _f(i,t,e){let n=e*e*(3-2*e),s=Math.max(0,_e(i.centre,t.centre)-Math.max(i.span,t.span))*2*n*(1-n);return{centre:Ze(i.centre,t.centre,n),span:i.span*(t.span/i.span)**n+s,yaw:On(i.yaw,t.yaw,n),pitch:On(i.pitch,t.pitch,n)}}var ix=56,ga=i=>i/Math.max(i/2,i-2*ix);var sx={uint8:Uint8Array,int32:Int32Array,float32:Float32Array};function vf(i){let t=new DataView(i).getUint32(0,!0),{scene:e,arrays:n}=JSON.parse(new TextDecoder().decode(new Uint8Array(i,4,t))),s=n.map(r=>[r.name,new sx[r.type](i,4+t+r.offset,r.length)]);return{...e,...Object.fromEntries(s)}}function Ae({bounds:{min:i,max:t}}){return Math.max(...t.map((e,n)=>e-(i[n]??e)))||1}var rx=new Intl.NumberFormat("en",{maximumFractionDigits:2,signDisplay:"negative"}),Ct=i=>rx.format(i),ke=(i,t)=>`${Ct(i)} ${t}${i===1?"":"s"}`,Jn=i=>Number(i.toFixed(3)),Kn=i=>i.map(t=>Number(t.toFixed(2))).join(", ");function jn(i){let t=i.split(",").map(e=>e.trim()===""?Number.NaN:Number(e));return t.every(Number.isFinite)?t:[]}function Bn([i,t,e,...n]){return i===void 0||t===void 0||n.length>0?null:e===void 0?[i,t]:[i,t,e]}function Ws(i){if(i<99.95)return`${i.toFixed(1)} s`;let t=Math.round(
i);return`${Math.floor(t/60)}:${String(t%60).padStart(2,"0")} min`}var fn=i=>i instanceof Error?i.message:String(i);var Qn=i=>({...i,undoable:!0}),ti=i=>({initial:i,read:t=>t,write:t=>t}),di={initial:!1,read:i=>i==="1",write:i=>i?"1":"0"},Pu={initial:null,read:i=>Bn(jn(i)),write:String};function an(i){return{initial:i,read:t=>jn(t)[0]??null,write:String}}function xa(i,t){return{initial:i,read:n=>/^[1-9]\d*$/.test(n)?Math.min(t,Number(n)):null,write:String}}function Kr(i){return{initial:[],read:t=>t.split(";").flatMap(e=>[i.read(e)].filter(n=>n!==null)),write:t=>t.map(i.write).join(";")}}var Ai=["#ff9f43","#54c8ff","#f78fff","#b8f34a","#ffffff","#a99bff"],Iu=500,bf=Kr({read(i){let[t=null,e=null]=i.split("~").map(n=>Bn(jn(n)));return t&&{from:t,to:e}},write:({from:i,to:t})=>(t?[i,t]:[i]).join("~")}),Sf={groups:Qn({...bf,read:i=>bf.read(i)?.slice(0,Ai.length)??null}),agents:xa(30,Iu)};var Mf={finding:an(0),instance:an(1),showFindings:{...di,initial:!0}};var Lu=64,wf=i=>i.replaceAll("%","%25").replaceAll(";","%3b"),Tf=i=>i.replaceAll("%3b",";").replaceAll("%25","%"),ox=Kr({read(i){let[,t,e=""]=/^(.+),([^,]+,[^,]+)$/.exec(i)??[],n=Bn(jn(e));return t&&n?{type:Tf(t),position:n}:null},write:({type:i,position:t})=>[wf(i),...t].join()}),ax=Kr({read:i=>Bn(jn(i))??(Tf(i)||null),write:i=>wf(String(i))}),Af={buildings:Qn(ox),building:ti("hwtw"),via:Qn(ax),spots:di,camps:di,review:di,walker:xa(2,Lu),table:ti(""),cell:ti("")};var lx={initial:[],read:i=>i.split(";").flatMap(t=>{let e=jn(t),[n,s]=[e.pop(),Bn(e)];return s&&n&&n>0?[{centre:s,radius:n}]:[]}),write:i=>i.map(({centre:t,radius:e})=>[...t,e].join()).join(";")},cx={initial:null,read(i){let[t=0,e=0,n=0,...s]=jn(i),r=Bn(s);return r&&t>0?{centre:r,span:t,yaw:e,pitch:n}:null},write:i=>i?[i.span,i.yaw,i.pitch,...i.centre].map(Jn).join():""},jr={map:ti(""),from:Qn(Pu),to:Qn(Pu),fromPlace:Qn(ti("")),toPlace:Qn(ti("")),height:an(null),step:an(null),maxSlope:an(null),gap:an(
null),move:ti("walk"),size:an(1),radius:an(0),include:an(0),exclude:an(0),speed:an(null),anyAngle:di,game:di,obstacles:Qn(lx),obstacleRadius:an(null),tool:ti("route"),shading:ti(""),flipped:{initial:[],read:i=>i.split(","),write:i=>i.join()},top:di,cut:an(null),...Mf,...Sf,...Af,camera:cx},Ei=Object.keys(jr),Qr=Ei.filter(i=>jr[i].undoable);function ya(i){let t=new URLSearchParams(i.replace(/^#/,"")),e=n=>{let s=t.get(n);return(s===null?null:jr[n].read(s))??jr[n].initial};return Object.fromEntries(
Ei.map(n=>[n,e(n)]))}function _s(i){let t=e=>{let{write:n,initial:s}=jr[e],r=n(i[e]);return r===n(s)?[]:[`${e}=${encodeURIComponent(r).replace(/%2C|%3A|%3B/g,decodeURIComponent)}`]};return`#${Ei.flatMap(t).join("&")}`}var ux=550,_a=class{values;features=[];watchers=[];flight=0;constructor(t){this.values={...t,open:null,viewport:{width:1,height:1},routes:null,findings:null,hovered:null,redraws:0}}set(t){let e=this.values;this.values={...e,...t};let n=s=>s in t&&t[s]!==e[s];for(let{keys:s,react:r}of this.watchers)s.some(n)&&r()}watch(t,e){this.watchers.push({keys:t,react:()=>e(this.values)}),e(this.values)}redraw(){this.set({redraws:this.values.redraws+1})}get tools(){return this.features.flatMap(({tools:t=[]})=>t).
filter(t=>t.applies(this.values))}switchTo(t){this.go({...ya(""),map:t})}go(t){cancelAnimationFrame(this.flight),this.set(t.map===this.values.map?t:{...t,open:null,routes:null,findings:null,hovered:null})}get camera(){let{camera:t,open:e,viewport:n,top:s}=this.values;return t??e?.stage.home(n,s)??{centre:[0,0],span:1,yaw:0,pitch:0}}get speed(){let{speed:t,open:e}=this.values;return t!==null||!e?t??1:e.scene.kind==="grid"&&e.scene.warcraft?270:ys(e.ground?.height?1.2*e.ground.height:Ae(e.scene)/40)}get obstacleRadius(){
let{obstacleRadius:t,open:e}=this.values;return t!==null||!e?t??1:e.scene.kind==="grid"?5*e.scene.cell_size:ys(Ae(e.scene)/30)}moveCamera(t){cancelAnimationFrame(this.flight),this.set({camera:t})}get orbits(){return this.values.open?.scene.kind==="mesh"&&!this.values.top}pan(t,e){let n=this.values.open?.stage;n&&this.moveCamera({...this.camera,centre:n.panned(t,e)})}zoom(t,e=null){let n=this.values.open?.stage;n&&this.moveCamera(yf(this.camera,e??this.camera.centre,t,n.spans))}fly(t){let{open:e,
viewport:n,top:s}=this.values;if(!e)return;let[r,o,a]=[this.camera,t??e.stage.home(n,s),performance.now()],l=matchMedia("(prefers-reduced-motion: reduce)").matches,c=()=>{let u=l?1:(performance.now()-a)/ux;this.set({camera:u<1?_f(r,o,u):t}),u<1&&(this.flight=requestAnimationFrame(c))};cancelAnimationFrame(this.flight),c()}};async function Xs(i,t={}){let e=await fetch(i,t).catch(s=>{throw new Error("walkmap does not answer. Is walkmap view still running?",{cause:s})});if(e.ok)return e;let n=await e.json().catch(()=>({}));throw new Error(n.detail??`${e.status} ${e.statusText}`)}async function Sn(i,t,e,n){let s={method:"POST",headers:{"Content-Type":"application/json"},body:JSON.stringify(e),signal:n};return(await Xs(`v1/maps/${encodeURIComponent(i)}/${t}`,s)).json()}function vs({open:i,move:t,size:e,radius:n,anyAngle:s,
include:r,exclude:o}){return i?.scene.kind==="mesh"?{radius:n,...i.scene.kinds.length>0&&{include:r,exclude:o}}:n?{move:t,radius:n}:{move:t,size:e,any_angle:s}}function pn({values:i,features:t},e){let n=i.obstacles.map(({centre:o,radius:a})=>({circle:o,radius:a})),s=t.map(o=>o!==e&&o.changes?.(i)||{}),r={};for(let[o,a]of[...s,{obstacles:n}].flatMap(Object.entries))a.length>0&&(r[o]=[...r[o]??[],...a]);return r}var to=({from:i,fromPlace:t,to:e,toPlace:n})=>({from:t||i,to:n||e}),Nu=({anyAngle:i,radius:t})=>!i&&
!t;function qs(i,t){let{values:e}=i,n=to(e);if(!e.open||!n.from||!n.to)return null;let s=Object.assign(pn(i,t),...i.features.map(o=>o.route?.(e))),r={...n,unit:vs(e),speed:i.speed,partial:!0,...s};return e.open.scene.kind==="mesh"?{...r,follow:!0}:{...r,game:e.game&&Nu(e)}}function hx(i){let t=n=>oe(n,.5,.5),e=i.nearest&&{...i.nearest,point:t(i.nearest.point)};return{...i,points:i.points.map(t),nearest:e}}function dx({from:i,to:t,via:e=[]},{status:n,legs:s=[]}){if(n==="ok")return null;let r=s.length;
return{from:e[r-1]??i,to:e[r]??t,checkpoint:r<e.length?r+1:0}}async function Ef(i){let[{open:t,anyAngle:e,radius:n},s]=[i.values,qs(i)];if(!t||!s)return null;performance.clearResourceTimings();let r=performance.now(),o=await Sn(t.name,"path",s),l=performance.getEntriesByType("resource").find(({name:u})=>u.endsWith("/path"))?.duration??performance.now()-r;t.scene.kind==="grid"&&!t.scene.warcraft&&!e&&!n&&(o=hx(o));let c=o.shortest??o;return{shortest:c,stopped:dx(s,c),likely:o.shortest?o:null,milliseconds:l}}function zi(i){let t=null,e=!1;return async n=>{if(t=[n],!e){e=!0;try{for(;t;){let[s]=t;t=null,await i(s)}}finally{e=!1}}}}var Je=class{constructor(t,e,n){this.app=t;this.query=e;this.request=n}app;query;request;answer=null;answered=null;error="";busy=!1;question={open:null,request:null,text:"null"};aborter=new AbortController;send=zi(t=>this.fetch(t));follow(t){this.react=t,this.app.watch(["open","redraws","hovered",...Ei],e=>this.update(e))}react=()=>{};update(t){let e=t.open&&this.request(t),[n,s]=[this.question,{open:t.open,request:e,text:JSON.stringify(e)}];s.text===n.text&&(s.open===n.open||!e)||(this.question=
s,this.busy=e!==null,(!e||s.open!==n.open)&&(this.aborter.abort(),this.aborter=new AbortController,Object.assign(this,{answer:null,answered:null,error:""})),this.send(s),this.react())}async fetch(t){let[{open:e,request:n},{signal:s}]=[t,this.aborter];if(!e||!n)return;let r=await Sn(e.name,this.query,n,s).then(o=>({answer:o,error:""}),o=>({answer:null,error:fn(o)}));s.aborted||(Object.assign(this,r,{answered:n,busy:t!==this.question}),this.react())}};function Ce(i,t){let e=document.getElementById(i);if(!(e instanceof t))throw new Error(`the page has no #${i}`);return e}var At=i=>Ce(i,HTMLElement);function Q(i,t,...e){let n=document.createElement(i);return t&&(n.className=t),n.append(...e),n}var Vi=(i,t)=>i.setAttribute("aria-pressed",String(t));function eo(i){let t=i.getContext("2d");if(!t)throw new Error("This browser cannot draw on a canvas.");return t}function va(i){let t=Math.round(i.clientWidth*devicePixelRatio),e=Math.round(i.clientHeight*
devicePixelRatio);(i.width!==t||i.height!==e)&&Object.assign(i,{width:t,height:e});let n=eo(i);return n.reset(),n.scale(devicePixelRatio,devicePixelRatio),n}function Gi(i){At("error-text").textContent=fn(i),At("error").hidden=!1}function no(){At("error").hidden=!0}function mn(i,t){return Object.assign(Q("button","",i),{type:"button",onclick:t})}function io(i,t,e){let n=Object.assign(Q("input",""),{type:"checkbox"});return n.onchange=()=>i.set({[e]:n.checked}),i.watch([e],s=>{n.checked=s[e]}),Q("label","switch",n,t)}function ba(i,t,e,n){let s=Object.assign(Q("input",""),{type:"number",min:1,max:n,required:!0});return s.oninput=()=>s.validity.valid&&i.set({[e]:s.valueAsNumber}),s.onchange=()=>s.reportValidity(),i.watch([e],r=>{s.valueAsNumber!==r[e]&&(s.valueAsNumber=
r[e])}),Q("label","",t,s)}function Hi(i){let t=Q("i","swatch");return t.style.background=i,t}var ze=i=>Q("p","quiet",i),we=i=>Q("p","problem",i);function bs(i=[]){if(i.length===0)return[];let t=ze("Part of the map could not be read, so this may be wrong. See the notes on loading.");return t.title=i.join(`
`),[t]}function Sa(i,t,e,n){t.parentElement?.firstElementChild?.after(t);let s=i.values.tool;return()=>{let{tool:r}=i.values,o=e.includes(r)&&i.tools.some(({id:a})=>a===r);t.hidden=!o&&!n(),o&&r!==s&&t.scrollIntoView({block:"nearest"}),s=r}}var so=(i,t)=>i.on!==t.flipped.includes(i.id),Wi=(i,t)=>new Set(i.filter(e=>so(e,t)).map(e=>e.id)),Ss=(i,t)=>Object.hasOwn(i,t)?t:Object.keys(i)[0]??"";var ro=["from","to"],fx=18,Ms=({open:i})=>i?.scene.kind==="grid"?i.scene.places:[],Ys=(i,t)=>typeof t=="string"?Ms(i).find(({name:e})=>e===t)?.position??null:t;function Ma(i,{shortest:t,stopped:e}){return e&&Ys(i,t.status==="start-blocked"?e.from:e.to)}function $s(i,t){let e=t&&"name"in t;return{[i]:e?t.position:t,[`${i}Place`]:e?t.name:""}}var wa={...$s("from",null),...$s("to",null)};function oo(i,t){let e=i.open?.stage,n=e?.project(t);if(!e||!n||!e.layers.some(o=>o.id==="places"&&so(o,i)))return;
let s=({position:o})=>_e(e.project(o)??n,n),r=({kind:o,box:[a,l]})=>o==="mine"&&a[0]<=t[0]&&t[0]<l[0]&&a[1]<=t[1]&&t[1]<l[1];return Ms(i).filter(o=>o.kind!=="region"&&(s(o)<=fx||r(o))).sort((o,a)=>s(o)-s(a))[0]}function Zs(i,t,e){i.set($s(t,oo(i.values,e)??e))}function px(i,t){let e=`${t}Place`;i.watch(["open",e],n=>{let s=n[e]&&Ys(n,n[e]);s&&String(s)!==String(n[t])&&i.set({[t]:s})})}var Rf=i=>{for(let t of ro)px(i,t);return{handles:()=>ro.toReversed().flatMap(t=>{let e=i.values[t];return e?[{point:e,
move:s=>Zs(i,t,s),remove:()=>i.set($s(t,null))}]:[]})}};var mx=String.raw`[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?`,gx=new RegExp(`^(?:([xyz])=)?(${mx})f?$`);function Cf(i){let t=i.toLowerCase().replaceAll("\u2212","-").replace(/["']/g,"").replace(/^\s*\w*\s*[=:]?\s*[([{<](.*)[)\]}>]\s*$/,"$1").replace(/\s*[=:]\s*/g,"=").trim(),e=[";",","].find(l=>t.includes(l))??/\s+/,n=t.split(e).map(l=>gx.exec(l.trim()));if(!n.every(l=>l!==null))return null;let s=n.toSorted((l,c)=>(l[1]??"").localeCompare(c[1]??"")),r=s.map(l=>l[1]??"").join(""),o=s.map(l=>Number(l[2]));
return(r===""||r.length===n.length&&["xy","xz","xyz"].includes(r))&&o.every(Number.isFinite)?Bn(o):null}function Pf(i,t){let e=s=>s.toLowerCase().replace(/[^\p{L}\p{Nd}]/gu,"");return[s=>s===t||s===`region:${t}`,s=>e(s)===e(t),s=>e(s)===`region${e(t)}`].map(s=>i.filter(({name:r})=>s(r))).find(s=>s.length>0)??[]}function Js(i,t,e,n=[]){let s=Q("section","",Q("h2","",t,Q("span","",...n)),...e);return At(i==="controls"?"display-section":"notes-section").before(s),s}function ao(i,t,e){let n=Object.entries(t).map(([s,r])=>Object.assign(mn(r,()=>e(s)),{value:s}));return At(i).replaceChildren(...n),s=>{for(let r of n)Vi(r,r.value===s)}}function Xi(i,t,e,n){let s=Ce(t,HTMLInputElement);s.oninput=()=>s.validity.valid&&i.set({[e]:s.valueAsNumber}),s.onchange=()=>s.reportValidity(),i.watch([e,"open"],r=>{s.valueAsNumber!==
n(r)&&(s.valueAsNumber=n(r))})}function ws(i,t,e){let n=s=>{let{open:r}=i.values;if(!r||s==="")return void e(null);let o=Cf(s);if(o?.length===3&&r.scene.kind==="grid")return"A point on a grid has two numbers";if(o)return void e(r.stage.settle(o));let[a,...l]=Pf(Ms(i.values),s);return l.length>0?"Several places have that name":a?void e(a.position,a):`Type a point such as ${r.scene.kind==="grid"?"-120, 40":"135 0 -1027"}${Ms(i.values).length>0?", or a place such as start:1":""}`};t.setAttribute("l\
ist","places"),t.oninput=()=>t.setCustomValidity(""),t.onchange=()=>{t.setCustomValidity(n(t.value.trim())??""),t.reportValidity()}}function If(){for(let i of document.querySelectorAll("aside > section > h2")){let t=i.firstChild;if(!(t instanceof Text))continue;let e=Object.assign(Q("button","fold"),{type:"button",ariaExpanded:"true"});e.ariaLabel=`${t.data.trim()} section`,e.onclick=()=>{e.ariaExpanded=String(!i.parentElement?.classList.toggle("folded"))},i.prepend(e),e.append(t)}}function Ve(i,t){
return Object.assign(Ce(i,HTMLButtonElement),{onclick:t})}var As=20,Ts={ticks:100,every:2},[xx,yx]=[12e3,3e6],_x=25e4,vx=5,bx=["idle","arrived","unreachable","stranded"],Sx=({states:i})=>i.flatMap(Object.keys).every(t=>bx.includes(t)),Ta=class{constructor(t,e,n){this.map=t;this.request=e;this.agents=n[0]?.positions.length??0,this.append(n)}map;request;error="";rested=!1;agents;frames=[];fetching=!1;aborter=new AbortController;get end(){return this.frames.at(-1)?.tick??0}get limit(){return Math.min(xx,Ts.every*Math.floor(yx/this.agents/Ts.every))}get cutOff(){
return!this.rested&&this.end>=this.limit}get complete(){return this.rested||this.cutOff||this.error!==""}append(t){this.frames=this.frames.concat(t);let e=this.frames.findLastIndex(n=>!Sx(n));this.rested=e<this.frames.length-1,this.rested&&(this.frames=this.frames.slice(0,e<0?1:e+2+vx))}async reach(t){if(this.complete||this.fetching||this.end>t)return!1;this.fetching=!0;let e=Ts.every*Math.floor(_x/this.agents),n={since:this.end+1,ticks:Math.min(2*this.end,this.end+e,this.limit)};try{this.append(
(await Sn(this.map,"simulate",{...this.request,...n},this.aborter.signal)).frames)}catch(s){this.error=fn(s)}return this.fetching=!1,!this.aborter.signal.aborted}abandon(){this.aborter.abort()}statesAt(t){return this.frames[Math.floor(t/Ts.every)]?.states??[]}positionsAt(t){let e=t/Ts.every,[n,s]=[this.frames[Math.floor(e)],this.frames[Math.ceil(e)]];return n?.positions.map((r,o)=>Ze(r,s?.positions[o]??r,e%1))??[]}};function lo({open:i,radius:t,size:e}){if(t>0||!i)return t;let{scene:n}=i;return n.kind==="grid"?(e/2-1/32)*n.cell_size:Math.min(5,ys(Ae(n)/150))}function Lf(i){let{values:t}=i;return t.groups.length===0?null:{groups:t.groups.map(e=>({...e,count:t.agents})),unit:vs({...t,radius:lo(t)}),speed:i.speed,...Ts,...pn(i)}}var Mx={idle:"without a goal","on-link":"on a link",blocked:"held up",unreachable:"with no way there",stranded:"without ground"},wx=["blocked","unreachable","stranded"];function Tx(i,t){let e=Object.entries(i).map(([r,o])=>`${o} ${Mx[r]??r}`),n=wx.some(r=>r in i),s=Q("span",n?"problem":"",`Group ${t+1}: ${e.join(", ")}`);return Q("li","",Hi(Ai[t]??""),s)}function Ax({values:i},{run:t},{answer:e,error:n}){if(i.groups.length===0)return[ze("Click the map to place a group, and again for its goal.")];
let s=(n||t?.error)?.replace(/^groups\[(\d+)\]/,(o,a)=>`Group ${Number(a)+1}`),r=i.open?.scene.kind==="grid"?"to fit its size":"which is a guess";return[s&&we(s),t?.cutOff&&we(`The run is cut off after ${Ws(t.end/As)}, before all have arrived.`),...bs(e?.warnings),i.groups.length===Ai.length&&ze(`${Ai.length} groups are the most.`),!i.radius&&ze(`The unit has no radius, so agents get ${Ct(lo(i))}, ${r}.`)].filter(o=>o instanceof HTMLElement)}function Ex(i){let t=mn("Play",()=>i.playing?i.pause():
i.play()),e=Object.assign(Q("input",""),{type:"range",min:0,ariaLabel:"Time of the crowd"});e.oninput=()=>{let a=e.valueAsNumber;i.pause(),i.seek(a)};let n=[1,4,16].map(a=>new Option(`${a}\xD7`,String(a))),s=Object.assign(Q("select","",...n),{ariaLabel:"Pace of the crowd"});s.onchange=()=>{i.rate=Number(s.value)};let r=Q("output","quiet");r.ariaLive="off";let o=()=>{let{run:a,tick:l,playing:c}=i,u=c?"Pause":"Play";t.textContent!==u&&(t.textContent=u),t.disabled=e.disabled=!a?.end,Object.assign(e,
{max:a?.end??0,valueAsNumber:Math.round(l)});let h=`${a?.complete?"":"over "}${Ws((a?.end??0)/As)}`;r.value=a?.end?`${Ws(l/As)} of ${h}`:""};return{parts:[Q("div","clock",t,e,s),r],show:o}}function Nf(i,t,e){let[n,s,{parts:r,show:o}]=[Q("ul","groups"),Q("div","remarks"),Ex(t)],a=mn("Remove groups",()=>i.set({groups:[]})),l=[ba(i,"Agents in a group","agents",Iu),...r,n,s],c=Object.assign(Js("controls","Crowd",l,[a]),{id:"crowd"}),u=Sa(i,c,["crowd"],()=>i.values.groups.length>0),h=()=>{o(),a.disabled=
i.values.groups.length===0,c.ariaBusy=String(e.busy),n.replaceChildren(...(t.run?.statesAt(t.tick)??[]).map(Tx)),s.replaceChildren(...Ax(i,t,e)),u()};return i.watch(["open","tool","groups"],h),h}var[Rx,Cx]=[20,.25],Aa=class{constructor(t){this.changed=t}changed;run=null;tick=0;rate=1;playing=!1;frame=0;load(t){this.run?.abandon(),this.run=t,this.tick=0,t&&!matchMedia("(prefers-reduced-motion: reduce)").matches?this.play():this.pause()}play(){cancelAnimationFrame(this.frame),this.playing=!0;let t=performance.now(),e=()=>{let n=performance.now(),s=Math.min(Cx,(n-t)/1e3);t=n,this.seek(this.tick+s*this.rate*As),this.atEnd?this.pause():this.frame=requestAnimationFrame(e)};this.atEnd&&(this.tick=
0),e()}pause(){cancelAnimationFrame(this.frame),this.playing=!1,this.seek(this.tick)}get atEnd(){return!this.run||this.run.complete&&this.tick>=this.run.end}seek(t){this.tick=Math.min(t,this.run?.end??0);let e=this.tick+Math.max(this.tick/2,Rx*this.rate*As);this.run?.reach(e).then(n=>n&&this.seek(this.tick)),this.changed()}};var Ea=18;function Px(i,t){let{groups:e}=i.values,n=e.findIndex(({to:s})=>!s);n>=0?Du(i,n,{to:t}):e.length<Ai.length&&i.set({groups:[...e,{from:t,to:null}]})}function Du(i,t,e){i.set({groups:i.values.groups.map((n,s)=>s===t?{...n,...e}:n)})}function Ix(i,{from:t,to:e},n){let s={point:t,lift:Ea,move:o=>Du(i,n,{from:o}),remove:()=>i.set({groups:i.values.groups.toSpliced(n,1)})},r=o=>Du(i,n,{to:o});return e?[s,{point:e,lift:-Ea,move:r,remove:()=>r(null)}]:[s]}function Lx(i,{from:t,to:e},n){let s=Ai[n]??
"",r=(o,a,l)=>{i.dot(o,2.5,"#ffffff"),i.tag(o,`${a} ${n+1}`,s,l)};r(t,"Group",Ea),e&&r(e,"Goal",-Ea)}var Df=i=>{let t=new Je(i,"simulate",()=>Lf(i)),e=new Aa(()=>{n(),i.redraw()}),n=Nf(i,e,t),s=t.answer;return t.follow(()=>{let[{answer:o,answered:a},{open:l}]=[t,i.values];if(o===s)return n();s=o,e.load(l&&o&&a&&new Ta(l.name,a,o.frames))}),i.watch(["groups"],()=>i.redraw()),{tools:[{id:"crowd",label:"Crowd",hint:"Click to place a group, and again for its goal",applies:()=>!0,click:o=>Px(i,o)}],handles:()=>i.
values.groups.flatMap((o,a)=>Ix(i,o,a)),paint(o,a){let l=e.run?.positionsAt(e.tick)??[],c=e.run?.statesAt(0)??[],u=l.length/c.length;for(let h of c.keys())o.discs(l.slice(h*u,(h+1)*u),lo(a),Ai[h]??"")},label(o,a){for(let[l,c]of a.groups.entries())Lx(o,c,l)}}};var Ff=({scene:i},t)=>i.kind==="mesh"&&i.baked?t:0;async function Uf(i,t,e){return(await Sn(i,"check",{illustrate:!0,radius:t},e)).findings??[]}var Of=1e-6,co=({findings:i})=>i instanceof Error?null:i;function gn(i){let t=co(i)?.[i.finding-1];if(!t)return null;let{instances:e}=t.illustration;return{finding:t,instance:e[i.instance-1]??e[0]}}function Bf({finding:i,instance:t},e){let n={finding:0,instance:1},s=1/0;for(let[r,o]of e.entries()){if(o.code!==i.code||o.subject!==i.subject)continue;let{instances:a}=o.illustration,l=a.map(c=>(t?_e(c.position,t.position):0)+(c.message===t?.message?0:Of));for(let[c,u]of(l.length>0?l:[0]).entries()){
let h=u+(o.rank===i.rank?0:Of);h>=s||(s=h,n={finding:r+1,instance:c+1})}}return n}var kf={error:"#ff6b6b",warning:"#ffa528",note:"#82beff"},Fu=["#ff2e88","#ffe93d","#3dffc5","#ffffff"],Nx=40,Dx=2;function Ra({shapes:i}){let t=[...new Set(i.map(({label:e})=>e))];return new Map(t.map((e,n)=>[e,Fu[n%Fu.length]??""]))}var zf=({kind:i})=>i==="boxes"||i==="triangles";function Gf({finding:i,instance:t}){if(!t)return[];let e=i.illustration.instances.flatMap(a=>a===t?[]:a.shapes.slice(0,1)),n=({points:a})=>`${a.length} ${a.slice(0,3)}`,s=new Map(e.filter(zf).map(a=>[n(a),a.points]));for(let a of t.
shapes)s.delete(n(a));let r=Ra(t),o=t.shapes.filter(zf).map(({points:a,label:l})=>({points:a,color:r.get(l)??"",strong:!0}));return[...[...s.values()].map(a=>({points:a,color:Fu[0]??"",strong:!1})),...o.reverse()]}var Vf=(i,t)=>Array.from({length:i.length/t},(e,n)=>i.slice(n*t,(n+1)*t));function Fx(i,{kind:t,points:e},n){if(t==="route"&&i.line(e,n,3),t==="points")for(let s of e)i.dot(s,4.5,n);if(t==="segments")for(let s of Vf(e,2))i.line(s,n,3,e[0]?.length===2?[6,8]:[]);if(t==="triangles"&&e.length<=
3*Dx)for(let s of Vf(e,3))i.line([...s,...s.slice(0,1)],n,1.5)}function Uu(i){let t=gn(i),e=(co(i)??[]).slice(0,Nx).flatMap((l,c)=>{let u=l.illustration.instances[0]?.position,h={radius:8,lift:20,color:kf[l.rank],text:String(c+1)};return u&&l!==t?.finding?[{point:u,finding:c+1,instance:1,...h}]:[]});if(e.reverse(),!t?.instance)return e;let{finding:n}=i,{instances:s}=t.finding.illustration,r=kf[t.finding.rank],o=s.map(({position:l},c)=>({point:l,finding:n,instance:c+1,radius:4,lift:0,color:r,text:""})),
a=o.splice(s.indexOf(t.instance),1);return[...e,...o,...a.map(l=>({...l,radius:11,lift:26,text:String(n)}))]}function Hf(i,t){let e=gn(t)?.instance;if(!e)return;let n=Ra(e);for(let s of e.shapes.toReversed())Fx(i,s,n.get(s.label)??"")}function Wf(i,t){for(let{point:e,radius:n,color:s,text:r,lift:o}of Uu(t))i.dot(e,n,s,r,o)}function Ux(i,t){let e=Object.assign(Q("input",""),{type:"checkbox"});return e.onchange=()=>{let n=i.values.flipped.filter(s=>s!==t.id);i.set({flipped:e.checked===t.on?n:[...n,t.id]})},{layer:t,box:e,label:Q("label","switch",e,Hi(t.color),t.label)}}function Ou({color:i,label:t}){let e=Q("i","");return e.style.background=i,Q("li","",e,t)}function Ox({ramp:i,key:t}){let e=Q("ul","key",...t.map(Ou));if(!i)return[e];let n=Q("i","");return n.style.background=`linear-gradient(to right, ${i.colors.join()}\
)`,[Q("div","ramp",i.low,n,i.high),e]}function Bx(i){let e=Object.assign(Q("input",""),{type:"range",id:"cut",min:"1",max:String(200)}),n=Q("span",""),s=Q("label","",n,e);At("layers").after(s),i.watch(["open","cut"],({open:r,cut:o})=>{let[a=0,l=0]=[r?.scene.bounds.min[1],r?.scene.bounds.max[1]];s.hidden=r?.scene.kind!=="mesh"||a===l,n.textContent=o===null?"Cut above":`Cut above ${Ct(o)}`,e.value=String(o===null?200:200*(o-a)/(l-a)),e.oninput=()=>{let c=e.valueAsNumber/200;i.set({cut:c<1?Jn(a+c*(l-
a)):null})}})}function Xf(i){let t=[],e;i.watch(["open"],({open:n})=>{let s=n?.stage.shadings??{};e=ao("shading",s,r=>i.set({shading:r})),At("shading").hidden=Object.keys(s).length===0,t=n?.stage.layers.map(r=>Ux(i,r))??[],At("layers").replaceChildren(...t.map(({label:r})=>r))}),i.watch(["open","shading","flipped"],n=>{let s=n.open?.stage;e(Ss(s?.shadings??{},n.shading)),At("legend").replaceChildren(...s?Ox(s.legend(n)):[]);for(let{layer:r,box:o}of t)o.checked=so(r,n)}),Bx(i)}var kx=({illustration:{instances:i,unlisted:t=0}})=>i.length+t;function zx(i,t,e){let n=kx(i),s=n===0?["whole map"]:n>1?[ke(n,"place")]:[],r=Q("small","",[i.rank,i.code,...s].join(" \xB7 ")),o=Q("span","",i.message),a=Q("button","finding",Q("b","",String(t)),r,o);return Object.assign(a,{type:"button",onclick:e}),{finding:i,text:o,opener:a,item:Q("li",i.rank,a)}}function Vx(i,t){let e=(x,_,p)=>Object.assign(mn(x,p),{title:_,ariaLabel:_}),n=Object.assign(Q("output",""),{id:"instance-number"}),s=Object.
assign(e("\u2039","Previous place",()=>t.step(-1)),{id:"previous-instance"}),r=Object.assign(e("\u203A","Next place",()=>t.step(1)),{id:"next-instance"}),o=Q("div","stepper",s,n,r),a=Object.assign(Q("p",""),{id:"instance-text",ariaLive:"polite"}),l=Object.assign(Q("ul","key"),{id:"instance-key"}),c=e("Close up","Close up",()=>t.framePin()),u=e("All places","All places",()=>t.frameAll()),h=e("Done","Done",()=>i.set({finding:0,instance:1}));return{box:Q("div","details",o,a,l,Q("div","actions",c,u,
h)),show:({finding:x,instance:_})=>{let{instances:p,unlisted:m}=x.illustration;if(o.hidden=u.hidden=p.length<2,c.hidden=!_,l.replaceChildren(),a.textContent="This is about the map as a whole.",!!_){n.value=`${p.indexOf(_)+1} of ${p.length}`,a.replaceChildren(_.message??"",Q("small","",`at ${Kn(_.position)}`)),m&&a.append(Q("small","",`${Ct(m)} more are not listed`));for(let[y,M]of Ra(_)){let v=_.shapes.some(S=>S.label===y&&S.partial);l.append(Ou({color:M,label:v?`${y} (too large to draw whole)`:
y}))}}}}}function qf(i,t){let e=At("findings-status"),n=Vx(i,t),s=[];i.watch(["findings","open"],o=>{let{findings:a,open:l}=o,c=co(o);s=c?.map((u,h)=>zx(u,h+1,()=>t.choose(h+1)))??[],At("findings").replaceChildren(...s.map(({item:u})=>u)),At("finding-count").textContent=c?String(c.length):"",e.textContent=l&&!a?"Checking\u2026":"",a instanceof Error&&(e.textContent=`Not checked: ${a.message}`),c?.length===0&&(e.textContent="The checks found nothing.")}),i.watch(["findings","open","finding","inst\
ance"],o=>{let a=gn(o);for(let{finding:c,text:u,opener:h}of s)Vi(h,c===a?.finding),u.textContent=c===a?.finding?c.illustration.summary:c.message;let l=s[o.finding-1]?.item;if(!a||!l)return n.box.remove();e.textContent="",n.show(a),n.box.parentElement!==l&&(l.append(n.box),l.scrollIntoView({block:"nearest"}))});let r=Ve("toggle-findings",()=>i.set({showFindings:!i.values.showFindings}));return i.watch(["showFindings"],({showFindings:o})=>{At("report").hidden=!o,Vi(r,o)}),({finding:o})=>{e.textContent=
`The ${o.code} that you had chosen is gone. ${e.textContent}`}}var Gx=[{codes:/hall/,layers:["walk","build","objects","places"]},{codes:/^way-gates/,layers:["walk","objects","gates"]},{codes:/^(unit|guard|passive)-/,layers:["walk","objects","units"]},{codes:/^(start-|mine-|uneven-|asymmetric-place)/,layers:["walk","objects","places","gates"]},{codes:/^stitched-seam/,layers:["seams"]},{codes:/^(flipped-triangle|inside-out|degenerate-triangle)/,layers:["walls","wireframe"]},{codes:/triangle|^t-junction|^wrong-|^broken-polygon|^one-sided-edge/,layers:["wirefra\
me"]},{codes:/^tree-/,layers:["quadtree"]},{codes:/^no-way-|^loose-connection/,layers:["links","outline"]},{codes:/^too-steep/,layers:["walls","outline"],shading:"slope"},{codes:/^no-ground/,layers:["walls"]},{codes:/./,layers:["walk","objects","outline"]}],Ca=class{constructor(t){this.app=t;t.watch(["map"],()=>this.forget())}app;lent=[];shading=null;cut=null;forget(){this.lent=[],this.shading=null,this.cut=null}uncover(t){let{open:e,cut:n}=this.app.values;if(e?.scene.kind!=="mesh")return;let s=t.
reduce((l,c)=>Math.max(l,c[1]),-1/0),r=t.filter((l,c)=>c%Math.ceil(t.length/30)===0),o=r.map(l=>e.stage.topAt(l)).filter(l=>l>s+Ae(e.scene)/1e3),a=n!==null&&n!==this.cut&&n>s?n:null;this.cut=o.length>r.length/2?Jn(On(s,Math.min(...o),.4)):null,this.app.set({cut:a??this.cut})}showFor(t){let{values:e}=this.app,n=e.open?.stage.layers??[],s=t&&Gx.find(({codes:l})=>l.test(t.code)),r=new Set(Wi(n,e));for(let l of this.lent)r.delete(l);let o=e.shading===this.shading?.lent?this.shading.before:e.shading;
this.lent=s?.layers.filter(l=>!r.has(l))??[],this.shading=s?.shading?{before:o,lent:s.shading}:null;for(let l of this.lent)r.add(l);let a=n.filter(({id:l,on:c})=>c!==r.has(l)).map(({id:l})=>l);this.app.set({flipped:a,shading:s?.shading??o,cut:e.cut===this.cut?null:e.cut})}};var Hx=1.25,$f=({position:i,shapes:t})=>[i,...t.flatMap(({points:e})=>e)],Pa=class{constructor(t){this.app=t;this.layers=new Ca(t),t.watch(["finding"],({finding:e,open:n})=>n&&e===0&&this.layers.showFor(void 0))}app;layers;choose(t,e=1){let{app:n}=this,s=t!==n.values.finding;n.set({finding:t,instance:e});let r=gn(n.values);s&&this.layers.showFor(r?.finding),r?.instance?this.frame($f(r.instance)):n.fly(null)}step(t){let e=gn(this.app.values);if(!e?.instance)return;let{instances:n}=e.finding.illustration,
s=(n.indexOf(e.instance)+t+n.length)%n.length;this.choose(this.app.values.finding,s+1)}frameAll(){this.frame(gn(this.app.values)?.finding.illustration.instances.flatMap($f)??[])}framePin(){let t=gn(this.app.values)?.instance?.position;t&&this.frame([t])}frame(t){let{app:e}=this,{open:n,viewport:s,top:r}=e.values;if(!n||t.length===0)return;let{scene:o,stage:a}=n,l=a.frame(t,e.camera,s,r),c=gn(e.values)?.finding.radius||Ae(o)/100,u=Zn(4*l.span,c/2,Math.min(4*c,Ae(o)/2)),h=o.kind==="grid"?56*o.cell_size:
u;this.layers.uncover(t),e.fly({...l,span:Math.max(h,a.spans[0],Hx*l.span)})}};function Wx(i,t){let e=null,n=new AbortController,s=null;i.watch(["map"],()=>{s=null}),i.watch(["findings","finding","instance"],o=>{(Array.isArray(o.findings)||o.finding===0)&&(s=gn(o))});let r=async(o,a,l)=>{let c=await Uf(o.name,a,l).catch(d=>new Error(fn(d)));if(l.aborted)return;let u=s,h=u&&!(c instanceof Error)?Bf(u,c):null;i.set({findings:c,...h}),u&&h?.finding===0&&t(u)};i.watch(["open","radius"],({open:o,radius:a})=>{let l=o&&{open:o,radius:Ff(o,a)};l?.open===e?.open&&l?.radius===e?.radius||
(e=l,n.abort(),n=new AbortController,i.set({findings:null}),l&&r(l.open,l.radius,n.signal))})}var Yf=i=>{let t=new Pa(i);return Wx(i,qf(i,t)),i.watch(["open","findings","finding","instance","showFindings"],e=>{let n=e.showFindings?gn(e):null;e.open?.stage.highlight(n?.instance?Gf(n):null)}),{handles:()=>(i.values.showFindings?Uu(i.values):[]).toReversed().map(({point:e,lift:n,finding:s,instance:r})=>({point:e,lift:n,select:()=>t.choose(s,r)})),paint(e,n){n.showFindings&&Hf(e,n)},label(e,n){n.showFindings&&
Wf(e,n)}}};var Xx=13;function Bu(i,t,e){let n=i.camera.span/1e3,s=t;for(let r=0;r<12;r++){let[o,a,l]=[s,oe(s,n,0),oe(s,0,n)].map(h=>i.values.open?.stage.project(h));if(!o||!a||!l)return null;if(_e(o,e)<.01)return s;let c=(h,d)=>(h[0]-o[0])*(d[1]-o[1])-(h[1]-o[1])*(d[0]-o[0]),u=n/c(a,l);s=oe(s,u*c(e,l),u*c(a,e))}return null}function Ks(i,t){let e=i.features.flatMap(r=>r.handles?.()??[]).flatMap(r=>{let o=i.values.open?.stage.project(r.point);return o?[{handle:r,at:o,away:_e([o[0],o[1]-(r.lift??0)],t)}]:[]}),
[n]=e.filter(({handle:r,away:o})=>o<=(r.reach??Xx)).sort((r,o)=>r.away-o.away);if(n)return{handle:n.handle,offset:null};let s=e.find(({handle:r})=>{let o=r.covers&&Bu(i,r.point,t);return o&&r.covers?.(o)});return s?{handle:s.handle,offset:[s.at[0]-t[0],s.at[1]-t[1]]}:null}var qx=1500,Zf=0;function Ia({values:{open:i}},t){let e=i?.stage.pick(t)??null,n=At("miss");return clearTimeout(Zf),n.hidden=!i||e!==null,n.hidden?e:(n.textContent=i?.scene.kind==="grid"?"Outside the map":"No floor here",Object.assign(n.style,{left:`${t[0]}px`,top:`${t[1]}px`}),Zf=window.setTimeout(()=>n.toggleAttribute("hidden",!0),qx),null)}var Jf=6,$x=14,La=({centre:i},t)=>_e(Be(i),Be(t)),Kf=new WeakMap;function Da(i,t){let e=Kf.get(t);if(e?.stage.deref()===i)return e.points;let n=xs(t.centre,t.radius).map(s=>i.drape(t.centre,s));return Kf.set(t,{stage:new WeakRef(i),points:n}),n}var jf=({values:{open:i}},t)=>(i&&Da(i.stage,t)[0])??t.centre,Qf=i=>i.camera.span/i.values.viewport.height,tp=(i,{radius:t})=>t>=$x*Qf(i);function uo(i,t){i.set({obstacles:[...i.values.obstacles,{centre:t,radius:i.obstacleRadius}]})}function Na(i,t,e){i.set(
{obstacles:i.values.obstacles.map((n,s)=>s===t?{...n,...e}:n)})}var ku=(i,t)=>i.set({obstacles:i.values.obstacles.toSpliced(t,1)});function ep(i,t,e){e>0&&Na(i,t,{radius:Number(e.toPrecision(3))})}function zu(i,t,e){let{obstacles:n}=i.values,s=n.findLastIndex(o=>t&&La(o,t)<=o.radius),r=n[s];r?ep(i,s,r.radius*e):i.set({obstacleRadius:Number((i.obstacleRadius*e).toPrecision(3))})}function Yx(i,t,e){let n=tp(i,t)?Math.min(t.radius/4,Jf*Qf(i)):0,s={point:t.centre,covers:o=>La(t,o)<t.radius-n,move:o=>Na(
i,e,{centre:o}),remove:()=>ku(i,e)},r={point:jf(i,t),reach:Jf,covers:o=>La(t,o)<=t.radius+n,stretch:o=>ep(i,e,La(t,o)),remove:s.remove};return n>0?[s,r]:[s]}function Zx(i,t){let e=`obstacle ${t+1}`,n=Object.assign(Q("input",""),{ariaLabel:`Centre of ${e}`,spellcheck:!1});ws(i,n,a=>a?Na(i,t,{centre:a}):ku(i,t));let s=Object.assign(Q("input",""),{type:"number",min:"0.001",step:"any",required:!0});s.ariaLabel=s.title=`Radius of ${e}`,s.onchange=()=>s.reportValidity()&&Na(i,t,{radius:s.valueAsNumber});
let r=mn("\xD7",()=>ku(i,t));r.ariaLabel=`Remove ${e}`;let o=a=>{n.value=Kn(a.centre),n.setCustomValidity(""),s.valueAsNumber=a.radius};return{item:Q("li","",n,Q("span","quiet","r"),s,r),show:o}}function Jx(i){Xi(i,"obstacle-radius","obstacleRadius",()=>i.obstacleRadius);let t=Ce("next-obstacle",HTMLInputElement);ws(i,t,s=>{s&&uo(i,s),t.value=""});let e=Ve("clear-obstacles",()=>i.set({obstacles:[]})),n=[];i.watch(["obstacles"],({obstacles:s})=>{for(let{item:r}of n.splice(s.length))r.remove();for(let[
r,o]of s.entries())n[r]??=Zx(i,r),n[r].show(o);At("obstacles").append(...n.map(({item:r})=>r).filter(r=>!r.isConnected)),e.disabled=s.length===0,e.title=`Remove ${ke(s.length,"obstacle")}`})}var np=i=>(Jx(i),{handles:()=>i.values.obstacles.map((t,e)=>Yx(i,t,e)).reverse().flat(),paint(t,e){for(let n of e.obstacles.filter(s=>tp(i,s)))t.dot(jf(i,n),4.5,"#ffd9da")}});var Kx=4;function Vu(i,t){let{tool:e,from:n}=i.values,s=Ks(i,t);if(s?.handle.select)return s.handle.select();if(s&&!s.offset&&!s.handle.covers)return;let r=Ia(i,t);if(!r)return;let o=i.tools.find(({id:a})=>a===e);o?o.click(r):e==="obstacle"?uo(i,r):Zs(i,n?"to":"from",r)}function jx(i){return i?i.handle.stretch?"ew-resize":i.handle.move?"grab":"pointer":""}var Fa=class{constructor(t,e,n,s){this.app=t;this.canvas=e;this.history=n;this.hover=s}app;canvas;history;hover;pointers=new Map;press=null;listen(){
let{canvas:t}=this;t.addEventListener("pointerdown",e=>this.down(e)),t.addEventListener("pointermove",e=>this.move(e)),t.addEventListener("pointerup",e=>this.up(e)),t.addEventListener("pointercancel",e=>this.up(e)),t.addEventListener("pointerleave",()=>this.hover(null)),t.addEventListener("wheel",e=>this.wheel(e),{passive:!1}),t.addEventListener("contextmenu",e=>e.preventDefault())}get stage(){return this.app.values.open?.stage}down(t){let e=[t.offsetX,t.offsetY];this.canvas.setPointerCapture(t.
pointerId),this.pointers.set(t.pointerId,e);let n=t.button!==0||t.shiftKey;this.press=this.pointers.size>1?null:{start:e,grab:Ks(this.app,e),dragged:!1,other:n},this.history.hold()}move(t){let e=[t.offsetX,t.offsetY],n=this.pointers.get(t.pointerId);if(!n)this.canvas.style.cursor=jx(Ks(this.app,e)),this.hover(e);else if(!this.press||this.press.dragged||_e(e,this.press.start)>Kx){this.pointers.set(t.pointerId,e);let s=[...this.pointers].find(([r])=>r!==t.pointerId)?.[1];s?this.pinch(n,e,s):this.press&&
this.drag(this.press,n,e)}}drag(t,e,n){let{app:s}=this;t.dragged||this.hover(null),t.dragged=!0;let[r,o]=[n[0]-e[0],n[1]-e[1]],{handle:a,offset:l}=!t.other&&t.grab||{};if(a?.stretch||(this.canvas.style.cursor="grabbing"),a?.stretch){let c=Bu(s,a.point,n);c&&a.stretch(c)}else if(a?.move){let[c,u]=l??[0,a.lift??0],h=this.stage?.pick([n[0]+c,n[1]+u]);h&&a.move(h)}else s.orbits&&!t.other?s.moveCamera(ma(s.camera,r,o)):s.pan(r,o)}pinch(t,e,n){this.app.pan((e[0]-t[0])/2,(e[1]-t[1])/2);let[s,r]=Ze(e,n,
.5);this.app.zoom((_e(e,n)+1)/(_e(t,n)+1),this.stage?.anchor([s,r]))}up(t){let{press:e}=this;this.pointers.delete(t.pointerId),this.press=null,this.canvas.style.cursor="",this.history.release(),!(!e||e.dragged||t.type==="pointercancel")&&(e.other?e.grab?.handle.remove?.():Vu(this.app,e.start))}wheel(t){t.preventDefault();let e=t.deltaY*(t.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:32),n=t.ctrlKey?.01:.002;this.app.zoom(Math.exp(-e*n),this.stage?.anchor([t.offsetX,t.offsetY]))}};var Qx=200,Ua=class{constructor(t){this.app=t;let{map:e,open:n}=t.values;this.present=this.snapshot(),t.watch(["map","open",...Qr],s=>{s.map!==e&&Object.assign(this,{past:[],future:[]}),s.map===e&&s.open===n&&this.record(),{map:e,open:n}=s,this.present=this.snapshot()})}app;past=[];future=[];present={};press=null;get canUndo(){return this.past.length>0}get canRedo(){return this.future.length>0}hold(){this.press={stepped:!1}}release(){this.press=null}undo(){this.travel(this.past,this.future)}redo(){
this.travel(this.future,this.past)}snapshot(){return Object.fromEntries(Qr.map(t=>[t,this.app.values[t]]))}record(){let{values:t}=this.app;_s({...t,...this.present})!==_s(t)&&(this.press?.stepped||(this.past=[...this.past.slice(1-Qx),this.present]),this.press&&(this.press.stepped=!0),this.future=[])}travel(t,e){let n=t.pop();n&&(e.push(this.present),this.present=n,this.app.set(n),this.app.redraw())}};var[Gu,ty]=[60,6];function ey({target:i,key:t}){return i instanceof Element?i.matches("input:not([type=checkbox]), select, textarea")?!0:t==="Enter"&&i.matches("button, a, summary, input, [tabindex]:not(canvas)"):!1}var Oa=class{constructor(t,e,n){this.app=t;this.history=e;this.hover=n}app;history;hover;crosshair=At("crosshair");pointer=null;listen(t){addEventListener("keydown",e=>this.key(e)),t.addEventListener("pointermove",e=>{this.pointer=[e.offsetX,e.offsetY],this.crosshair.hidden=!0}),t.addEventListener(
"pointerenter",()=>{document.activeElement instanceof HTMLSelectElement&&document.activeElement.blur()}),t.addEventListener("pointerleave",()=>{this.pointer=null}),t.addEventListener("focus",()=>t.matches(":focus-visible")&&this.aim()),this.app.watch(["camera","top"],()=>this.crosshair.hidden||this.aim())}aim(){let{width:t,height:e}=this.app.values.viewport,n=[t/2,e/2];return this.pointer=null,this.crosshair.hidden=!1,this.hover(n),n}get pixel(){return this.pointer??this.aim()}get point(){return this.
app.values.open?.stage.pick(this.pixel)??null}key(t){let e=t.getModifierState("AltGraph");if(t.defaultPrevented||t.altKey&&!e)return;if(ey(t)){t.key==="Escape"&&At("overlay").focus();return}let n=t.key.length===1?t.key.toLowerCase():t.key,r=((t.ctrlKey||t.metaKey)&&!e?this.commands(t):this.actions(t))[n];r&&(t.preventDefault(),r())}commands({shiftKey:t}){let{history:e}=this;return{z:()=>t?e.redo():e.undo(),y:()=>e.redo()}}actions({shiftKey:t}){let{app:e}=this,n=At("keys"),s=(u,h)=>()=>{let d=t?ty:
Gu;this.aim(),e.pan(u*d,h*d)},r=u=>()=>e.orbits&&e.moveCamera(ma(e.camera,u,0)),o=u=>()=>{let h=Ia(e,this.pixel);h&&u(h)},a=()=>Ks(e,this.pixel)?.handle.remove?.(),l=()=>{n.matches(":popover-open")?n.hidePopover():e.set(e.values.finding>0?{finding:0,instance:1}:wa)},c=[...At("tools").querySelectorAll("button")].map((u,h)=>[h+1,()=>u.click()]);return{ArrowLeft:s(1,0),ArrowRight:s(-1,0),ArrowUp:s(0,1),ArrowDown:s(0,-1),"+":()=>e.zoom(1.5),"=":()=>e.zoom(1.5),"-":()=>e.zoom(1/1.5),q:r(-Gu),e:r(Gu),
f:()=>e.fly(null),a:o(u=>Zs(e,"from",u)),b:o(u=>Zs(e,"to",u)),o:o(u=>uo(e,u)),"[":()=>zu(e,this.point,1/1.2),"]":()=>zu(e,this.point,1.2),n:()=>document.getElementById("next-instance")?.click(),p:()=>document.getElementById("previous-instance")?.click(),Enter:()=>Vu(e,this.pixel),Delete:a,Backspace:a,Escape:l,"?":()=>n.togglePopover(),...Object.fromEntries(c)}}};var ho={height:"height",step:"step",maxSlope:"max_slope",gap:"gap"},qi=Object.keys(ho);function fo(i){let t=qi.filter(n=>i[n]!==null),e=new URLSearchParams(t.map(n=>[ho[n],String(i[n])]));return t.length>0?`${i.map}?${e}`:i.map}var po=async()=>(await Xs("view/maps")).json(),ip=async(i,t)=>(await Xs(`view/maps/${encodeURIComponent(i)}`,{signal:t})).json();async function sp(i,t){let e=await Xs(`view/scenes/${encodeURIComponent(i)}`,{signal:t});return vf(await e.arrayBuffer())}async function rp(i){
let t=new FormData;for(let[n,s]of i)t.append(encodeURIComponent(n),s);let{names:e}=await(await Xs("view/maps",{method:"POST",body:t})).json();return e}var Hu=0;function Ba(i){let t=performance.now(),e=()=>{let n=Math.floor((performance.now()-t)/1e3);At("loading-text").textContent=`${i}\u2026${n>0?` ${n} s`:""}`};clearInterval(Hu),Hu=window.setInterval(e,250),e(),At("loading").hidden=!1}function ka(){clearInterval(Hu),At("loading").hidden=!0}var Wu=class{constructor(t){this.limits=t}limits;files=new Map;bytes=0;add(t,e){let{max_drop_bytes:n,max_drop_files:s}=this.limits;if(this.files.set(t,e),this.bytes+=e.size+3*(t.length+e.name.length)+200,this.bytes<=n&&this.files.size<=s)return;let r=`${Ct(n/2**20)} MB in ${ke(s,"file")}`;throw new Error(`The page takes up to ${r}. For more, name the map to walkmap view.`)}async addEntry(t){if(t.isFile){let n=await new Promise((s,r)=>t.file(s,r));return this.add(t.fullPath.slice(1),n)}let e=t.createReader();
for(;;){let n=await new Promise((s,r)=>e.readEntries(s,r));if(n.length===0)return;for(let s of n)s.name.startsWith(".")||await this.addEntry(s)}}};function op(i,t){let e=async o=>{if(o.length!==0){Ba("Reading the files");try{let a=new Wu(i);for(let l of o)l instanceof File?a.add(l.webkitRelativePath||l.name,l):await a.addEntry(l);await t(await rp(a.files))}catch(a){ka(),Gi(a)}}};for(let o of["files","folder"]){let a=Ce(`pick-${o}`,HTMLInputElement);Ve(`open-${o}`,()=>a.click()),a.onchange=()=>{e(
[...a.files??[]]),a.value=""}}let n=At("drop"),s=o=>o.dataTransfer?.types.includes("Files"),r=o=>{s(o)&&(o.preventDefault(),n.hidden=!1)};addEventListener("dragenter",r),addEventListener("dragover",r),addEventListener("dragleave",o=>{o.relatedTarget||(n.hidden=!0)}),addEventListener("drop",o=>{s(o)&&(o.preventDefault(),n.hidden=!0,e([...o.dataTransfer?.items??[]].flatMap(a=>a.webkitGetAsEntry()??a.getAsFile()??[])))})}var mo="#11151c",Xu=.38,[ny,iy]=[2,3],ap=8,sy=[0,-21,21],ry=(i,t)=>i[0]<t[2]&&t[0]<i[2]&&i[1]<t[3]&&t[1]<i[3],js=class{constructor(t,e){this.context=t;this.stage=e;Object.assign(t,{lineJoin:"round",lineCap:"round",textAlign:"center",textBaseline:"middle"}),t.font="bold 11px system-ui, sans-serif"}context;stage;taken=[];lastSeen(t,e){let[n,s]=[t,e];for(let r=0;r<16;r++){let o=Ze(n,s,.5);this.stage.project(o)?n=o:s=o}return this.stage.project(n)}trace(t){let e=new Path2D,n=null;for(let s of t){let r=this.
stage.project(s),o=r&&n&&!n.pixel&&this.lastSeen(s,n.point),a=r??(n?.pixel&&this.lastSeen(n.point,s));o&&e.moveTo(...o),a&&e.lineTo(...a),n={point:s,pixel:r}}return e}stroke(t,e,n){Object.assign(this.context,{strokeStyle:e,lineWidth:n}),this.context.stroke(t)}fill(t,e){this.context.fillStyle=e,this.context.fill(t)}line(t,e,n,s=[]){for(let r of this.stage.sight(t)){let o=this.trace(r.points),a=r.hidden?1.5:n;this.context.setLineDash(r.hidden?[.5,5]:s),this.stroke(o,`${mo}c0`,a+2.5),this.stroke(o,
e,a)}this.context.setLineDash([])}area(t,e,n="30"){let s=this.trace(t),r=Math.ceil(t.length/12),o=t.every((a,l)=>l%r!==0||this.stage.hides(a));this.context.globalAlpha=o?Xu:1,this.fill(s,e+n),this.stroke(s,e,1.5),this.context.globalAlpha=1}at(t,e,n){let s=this.stage.project(t);s&&(this.context.globalAlpha=this.stage.hides(t)?Xu:1,n([s[0],s[1]-e]),this.context.globalAlpha=1)}dot(t,e,n,s="",r=0){this.at(t,r,o=>{let a=new Path2D;if(a.arc(...o,e,0,2*Math.PI),r>e){let u=new Path2D(`M${o[0]-e/2} ${o[1]}\
l${e/2} ${r}l${e/2} ${-r}`);this.badge(u,o,n,"",3)}this.badge(a,o,n,s,Math.min(3,e/2));let[l,c]=o;s&&this.taken.push([l-e,c-e,l+e,c+Math.max(e,r)])})}boxOf([t,e],n){let s=this.context.measureText(n).width/2+4;return[t-s,e-ap,t+s,e+ap]}plate(t,e,n){let s=this.boxOf(t,e),r=new Path2D;return r.roundRect(s[0],s[1],s[2]-s[0],s[3]-s[1],4),this.badge(r,t,n,e,2),s}tag(t,e,n,s=0){this.at(t,s,r=>this.taken.push(this.plate(r,e,n)))}name(t,e,n,s=0){this.at(t,s,([r,o])=>{let a=l=>{let c=this.boxOf(l,e);return!this.
taken.some(u=>ry(c,u))};this.plate(sy.map(l=>[r,o-l]).find(a)??[r,o],e,n)})}label(t,e,n="#ffffff",s=0){this.at(t,s,r=>{Object.assign(this.context,{strokeStyle:mo,lineWidth:3,fillStyle:n}),this.context.strokeText(e,...r),this.context.fillText(e,...r)})}badge(t,[e,n],s,r,o){this.stroke(t,mo,o),this.fill(t,s),this.context.fillStyle=mo,r&&this.context.fillText(r,e,n+.5)}discs(t,e,n){let{context:s,stage:r}=this,{clientWidth:o,clientHeight:a}=s.canvas;Object.assign(s,{fillStyle:n,strokeStyle:mo,lineWidth:1});
for(let l of t){let[c,u]=r.project(l)??[-1/0,0],h=Math.max(ny,e*r.scaleAt(l));c>-h&&u>-h&&c<o+h&&u<a+h&&(s.globalAlpha=r.hides(l)?Xu:1,s.beginPath(),s.arc(c,u,h,0,2*Math.PI),s.fill(),h>=iy&&s.stroke())}s.globalAlpha=1}cells(t){let[e]=t.cells;e?.centre.length===2?this.picture(t):this.squares(t)}picture({picture:t,low:e,side:n}){let{context:s}=this,[r,o]=[-.5,.5].map(a=>this.stage.project(oe(e,a*n,a*n)));!r||!o||(s.save(),s.transform(o[0]-r[0],0,0,o[1]-r[1],...r),s.imageSmoothingEnabled=!1,s.drawImage(
t,0,0),s.restore())}squares({cells:t,side:e}){let n=e/2;for(let{centre:s,color:r}of t){let o=[oe(s,-n,-n),oe(s,n,-n),oe(s,n,n)];this.at(s,0,()=>this.fill(this.trace([...o,oe(s,-n,n)]),r))}}};var oy=i=>`0x${i.toString(16).toUpperCase().padStart(2,"0")}`;function ay({what:i,object:t,forbids:e},{walkable:n,floatable:s}){return`${[n&&s&&i==="terrain or doodad"?"shallow water":i,t?.type,t?.name&&`\u201C${t.name}\u201D`].filter(Boolean).join(" ")} (no ${e.join(", ")})`}function lp(i,t,e){if(!e.cell||!e.inside)return[];let n=e.cell[1]*i.width+e.cell[0],s=i.stored[n]??0,r=[["Cell",Kn(e.cell)]];if(!i.warcraft)return[...r,["Ground",e.walkable?"passable":"blocked"]];let{walkable:o,flyable:a,buildable:l,
floatable:c,amphibious:u}=e,h=Object.entries({walk:o,fly:a,build:l,float:c,amphibious:u}).flatMap(([_,p])=>p?[_]:[]);r.unshift(["Position",Kn(t)]),e.ground_height!==void 0&&r.push(["Height",Ct(e.ground_height)]),r.push(["Flags",oy(i.stamped[n]??s)+(e.blight?", blighted":"")]),r.push(["Allows",h.join(", ")||"nothing"]);let d=_=>(e.obstructions??[]).filter(p=>p.forbids.includes("walk")===_).map(p=>ay(p,e)),f=d(!0);f.length===0&&!o&&f.push("the stored pathing");let x=(_,p)=>p.map((m,y)=>[y===0?_:"",
m]);return[...r,...x("Blocked by",f),...x("Limited by",d(!1))]}var Es=i=>(i.match(/\w\w/g)??[]).map(t=>Number.parseInt(t,16)),go=i=>`#${i.map(t=>Math.round(t).toString(16).padStart(2,"0")).join("")}`;function qu(i,t,e){let n=Es(t);return go(Es(i).map((s,r)=>On(s,n[r]??s,e)))}function Va(i,t){let e=Zn(t,0,1)*(i.length-1);return qu(i[Math.floor(e)]??"",i[Math.ceil(e)]??"",e%1)}var za=class{constructor(t,e){this.side=t;this.cells=e;for(let{centre:n}of e){let[s,r]=Be(n);this.low=[Math.min(this.low[0],s),Math.min(this.low[1],r)],this.high=[Math.max(this.high[0],
s),Math.max(this.high[1],r)]}}side;cells;low=[1/0,1/0];high=[-1/0,-1/0];painted;get picture(){if(this.painted)return this.painted;let t=(r,o)=>Math.round((Be(r)[o]-this.low[o])/this.side),[e,n]=[t(this.high,0)+1,t(this.high,1)+1],s=new ImageData(e,n);for(let{centre:r,color:o}of this.cells){let[a=0,l=0,c=0,u=255]=Es(o);s.data.set([a,l,c,u],4*(t(r,1)*e+t(r,0)))}return this.painted=Object.assign(Q("canvas",""),{width:e,height:n}),eo(this.painted).putImageData(s,0,0),this.painted}};var[cp,ly,cy,uy,up,hy]=[2,4,8,32,64,128],$i=i=>t=>(t&i)!==0,dy=i=>$i(hy)(i)||$i(cp)(i)&&$i(up)(i),Ke={open:"#d5d6bd",noBuild:"#b3ad8c",shallow:"#9ccbe0",deep:"#2c5f96",noWalk:"#414854",noFly:"#b9a8f0",night:"#14171f",blight:"#b07a9a",stranded:"#e0566b"},$u=[{id:"build",label:"No building",color:Ke.noBuild,on:!0,has:$i(cy)},{id:"blight",label:"Blight",color:Ke.blight,on:!0,has:$i(uy)},{id:"walk",label:"No walking",color:Ke.noWalk,on:!0,has:$i(cp)},{id:"float",label:"Water",color:Ke.deep,on:!0,has:i=>!$i(
up)(i)},{id:"fly",label:"No flying",color:Ke.noFly,on:!0,has:$i(ly)},{id:"amphibious",label:"No amphibious",color:Ke.stranded,on:!1,has:dy}],fy={tree:{label:"Tree",color:"#3f7f4f"},blocker:{label:"Pathing blocker",color:"#8c8c3c"},gate:{label:"Gate",color:"#c8642f"},destructible:{label:"Destructible",color:"#8c694b"},building:{label:"Building",color:"#a5604f"},mine:{label:"Gold mine",color:"#e8b923"}};function py(i){return i.has("walk")&&i.has("float")?{label:"Deep water",color:Ke.deep}:i.has("w\
alk")?{label:"Blocked",color:Ke.noWalk}:i.has("float")?{label:"Shallow water",color:Ke.shallow}:i.has("build")?{label:"No building",color:Ke.noBuild}:{label:"Open",color:Ke.open}}function my(i){let t=i.has("walk"),e=[{id:"blight",label:"blight",color:Ke.blight,share:t?.2:.55},{id:"fly",label:"no flying",color:t?Ke.night:Ke.noFly,share:.6},{id:"amphibious",label:"no amphibious",color:Ke.stranded,share:.4}],n=py(i);for(let{id:s,label:r,color:o,share:a}of e)i.has(s)&&(n={label:`${n.label}, ${r}`,color:qu(
n.color,o,a)});return n}function gy(i){let t=["walk","fly","build"],e=t.filter(s=>i.has(s)),n=go(t.map(s=>i.has(s)?208:36));return{label:e.length>0?`No ${e.join(", ")}`:"Open",color:n}}function xy(i,t,e){let n=new Set($u.filter(s=>e.has(s.id)&&s.has(i)).map(({id:s})=>s));return t==="editor"?gy(n):my(n)}function hp(i,t,e){let n=[...Array.from({length:256},(h,d)=>xy(d,t,e)),...i.object_kinds.map(h=>fy[h]??{label:h,color:Ke.noWalk})],s=new Uint32Array(new Uint8Array(n.flatMap(({color:h})=>[...Es(h),
255])).buffer),r=new Uint8Array(n.length),o=e.has("objects"),a=o?i.stamped:i.stored,l=new ImageData(i.width,i.height),c=new Uint32Array(l.data.buffer);for(let h=0;h<c.length;h++){let d=o?i.owners[h]:0,f=d?255+d:a[h]??0;c[h]=s[f]??0,r[f]=1}let u=(h,d)=>[...new Map(n.flatMap((x,_)=>r[_]&&h<=_&&_<d?[[x.label,x]]:[])).values()].sort((x,_)=>x.label.localeCompare(_.label));return{image:l,key:[...u(0,256),...u(256,n.length)]}}var Ga=class{ends=new Map;add(t,e,n){let s=this.ends.get(t)??[];s.push(e,n),this.ends.set(t,s)}*outer(){for(let[t,e]of this.ends){e.sort((n,s)=>n-s);for(let n=0;n<e.length;n+=2){let[s=0,r=0]=e.slice(n,n+2);s<r&&(yield[t,s,r])}}}};function yy(i){let[t,e,n,s]=[new Path2D,new Path2D,new Ga,new Ga];for(let o=0;o<i.length;o+=2){let[[a,l]=[0,0],[c,u]=[0,0]]=i.slice(o,o+2);t.rect(a,l,c-a,u-l);for(let h of[l,u])n.add(h,a,c);for(let h of[a,c])s.add(h,l,u)}let r=(o,a)=>{e.moveTo(...o),e.lineTo(...a)};for(let[
o,a,l]of n.outer())r([a,o],[l,o]);for(let[o,a,l]of s.outer())r([o,a],[o,l]);return{area:t,outline:e}}function dp(i){let t=i.map(e=>({...e,...yy(e.points)}));return(e,n,s)=>{e.save(),e.transform(s[0],0,0,s[1],...n),e.lineCap="square";for(let{area:r,color:o,strong:a}of t)e.fillStyle=o+(a?"8c":"48"),e.fill(r);for(let{outline:r,color:o,strong:a}of t)Object.assign(e,{strokeStyle:o,lineWidth:(a?2:.75)/s[0]}),e.stroke(r);e.restore()}}var fp=16384,_y=9,[pp,Yu,Zu,mp]=["#e8743b","#c58bff","#e6a8ff","#f0c83c"];function vy(i){let t=i.places.filter(n=>n.kind==="region").length,e=(n,s)=>n>0?[s]:[];return[...$u.filter(n=>i.warcraft||n.id==="walk"),...e(i.owners.length,{id:"objects",label:"Objects",color:"#3f7f4f",on:!0}),...e(i.units.length,{id:"units",label:"Units, items",color:pp,on:!0}),...e(i.places.length-t,{id:"places",label:"Starts, mines",color:mp,on:!0}),...e(i.way_gates.length,{id:"gates",label:"Way Gates",color:Zu,on:!0}),
...e(t,{id:"regions",label:"Regions",color:Yu,on:!1})]}var Ha=class{constructor(t){this.scene=t;let{width:e,height:n}=t;if(Math.min(e,n)===0||Math.max(e,n)>fp)throw new Error(`The grid has ${e} \xD7 ${n} cells; the viewer shows 1 to ${fp} a side.`);Object.assign(this.cells,{width:e,height:n}),this.shadings=t.warcraft?{terrain:"Terrain",editor:"Editor colours"}:{},this.layers=vy(t),this.spans=[6*t.cell_size,8*Ae(t)]}scene;canvas=Q("canvas","");shadings;layers;spans;cells=Q("canvas","");painted={look:"\
?",key:[]};patches=null;centre=[0,0];size={width:1,height:1};scale=[1,1];home(t){let{bounds:e,width:n,height:s,cell_size:r}=this.scene,o=r*Math.max(ga(t.height)*s,1.06*n*t.height/t.width);return{centre:Ze(e.min,e.max,.5),span:o,yaw:0,pitch:0}}frame(t,e,n){let s=u=>[Math.min,Math.max].map(h=>t.reduce((d,f)=>h(d,f[u]),t[0]?.[u]??0)),[[r=0,o=0],[a=0,l=0]]=[s(0),s(1)],c=Math.max(l-a,(o-r)*n.height/n.width);return{...e,centre:[(r+o)/2,(a+l)/2],span:c}}highlight(t){this.patches=t&&dp(t)}look(t,e){let n=e.
height/t.span;this.centre=t.centre,this.size=e,this.scale=[n,this.scene.warcraft?-n:n]}project([t,e]){let{size:n,centre:s,scale:r}=this;return[n.width/2+(t-s[0])*r[0],n.height/2+(e-s[1])*r[1]]}panned(t,e){return[this.centre[0]-t/this.scale[0],this.centre[1]-e/this.scale[1]]}anchor([t,e]){return this.panned(this.size.width/2-t,this.size.height/2-e)}cellAt(t){let{bounds:e,cell_size:n}=this.scene,[s,r]=this.anchor(t);return[Math.floor((s-e.min[0])/n),Math.floor((r-e.min[1])/n)]}corner(t,e){let{bounds:n,
cell_size:s}=this.scene;return[n.min[0]+t*s,n.min[1]+e*s]}pick(t){let[e,n]=this.cellAt(t);return e>=0&&n>=0&&e<this.scene.width&&n<this.scene.height?this.corner(e+.5,n+.5):null}settle(t){return!this.scene.warcraft&&t.every(Number.isInteger)?oe(t,.5,.5):t}sight=t=>[{points:[...t],hidden:!1}];scaleAt=()=>this.scale[0];drape=(t,e)=>e;hides=()=>!1;topAt=()=>-1/0;dispose(){}describe(t,e){let n=this.pick(t);return n?lp(this.scene,n,e):[]}paint(t){let[e,n]=[Ss(this.shadings,t.shading),Wi(this.layers,t)],
s=[e,...n].join();if(s!==this.painted.look){let{image:r,key:o}=hp(this.scene,e,n);eo(this.cells).putImageData(r,0,0),this.painted={look:s,key:o}}return this.painted.key}legend=t=>({key:this.paint(t)});draw(t){this.paint(t);let e=va(this.canvas);this.drawCells(e),this.patches?.(e,this.project([0,0]),this.scale),this.drawMarks(new js(e,this),Wi(this.layers,t))}drawCells(t){let[e,n]=[this.cellAt([0,0]),this.cellAt([this.size.width,this.size.height])],s=(d,f,x)=>[Zn(Math.min(d,f),0,x),Zn(Math.max(d,
f)+1,0,x)],[r,o]=s(e[0],n[0],this.scene.width),[a,l]=s(e[1],n[1],this.scene.height),{cellPixels:c}=this;t.save(),t.translate(...this.project(this.corner(r,a))),t.scale(c,Math.sign(this.scale[1])*c),t.imageSmoothingEnabled=c*devicePixelRatio<2;let[u,h]=[o-r,l-a];if(t.drawImage(this.cells,r,a,u,h,0,0,u,h),this.patches&&(t.fillStyle="#11151c50",t.fillRect(0,0,u,h)),c>=_y){t.fillStyle="#00000024";for(let d=0;d<=u;d++)t.fillRect(d,0,1/c,h);for(let d=0;d<=h;d++)t.fillRect(0,d,u,1/c)}t.restore()}get cellPixels(){
return this.scale[0]*this.scene.cell_size}drawMarks(t,e){let{units:n,way_gates:s,places:r}=this.scene;if(e.has("units"))for(let o of n)t.dot(o,Zn(this.cellPixels*.6,1.5,7),pp);if(e.has("gates"))for(let o of s)t.area(o,Zu);if(e.has("regions"))for(let{name:o,kind:a,position:l,box:c}of r){if(a!=="region")continue;let[u,h]=c;t.area([u,[h[0],u[1]],h,[u[0],h[1]],u],Yu),(h[0]-u[0])*this.scale[0]>60&&t.tag(l,o.slice(a.length+1),Yu)}}label(t,e){let n=Wi(this.layers,e),s=this.cellPixels<3,r=this.patches&&
this.cellPixels>6?-30:0;for(let[o,[a]]of(n.has("gates")?this.scene.way_gates:[]).entries())a&&t.name(a,s?`G${o+1}`:`Way Gate ${o+1}`,Zu);for(let{name:o,kind:a,position:l}of n.has("places")?this.scene.places:[]){let c=o.slice(a.length+1);a==="start"&&t.name(l,s?`S${c}`:`Start ${c}`,"#ffffff",r),a==="mine"&&t.name(l,s?`M${c}`:`Mine ${c}`,mp,r)}}};var Jp=0,Eh=1,Kp=2;var Vo=1,jp=2,Er=3,Rn=0,De=1,en=2,Ds=0,Rr=1,Rh=2,Ch=3,Ph=4,Qp=5;var Fs=100,tm=101,em=102,nm=103,im=104,sm=200,rm=201,om=202,am=203,Ih=204,Lh=205,lm=206,cm=207,um=208,hm=209,dm=210,fm=211,pm=212,mm=213,gm=214,Sl=0,Ml=1,wl=2,ji=3,Tl=4,Al=5,mr=6,El=7,Nh=0,xm=1,ym=2,_i=0,Dh=1,Fh=2,Uh=3,Oh=4,Bh=5,kh=6,zh=7;var Vh=300,Ui=301,rs=302,Go=303,Ho=304,Rl=1e3,mi=1001,Cl=1002,ve=1003,jl=1004;var Gh=1005;var cn=1006,_m=1007;var Us=1008;var Cn=1009,Hh=1010,Wh=1011,Cr=1012,Ql=1013,ai=1014,_n=1015,li=1016,tc=1017,ec=1018,Os=1020,Xh=35902,qh=35899,$h=1021,Yh=1022,Pn=1023,xi=1026,vi=1027,Zh=1028,nc=1029,os=1030,ic=1031;var sc=1033,Wo=33776,Xo=33777,qo=33778,$o=33779,rc=35840,oc=35841,ac=35842,lc=35843,cc=36196,uc=37492,hc=37496,dc=37488,fc=37489,Yo=37490,pc=37491,mc=37808,gc=37809,xc=37810,yc=37811,_c=37812,vc=37813,bc=37814,Sc=37815,Mc=37816,wc=37817,Tc=37818,Ac=37819,Ec=37820,Rc=37821,Cc=36492,Pc=36494,Ic=36495,Lc=36283,Nc=36284,Zo=36285,Dc=36286;var wo=2300,Pl=2301,vl=2302,_h=2303,vh=2400,bh=2401,Sh=2402;var vm=3200;var Jh=0,bm=1,Oi="",Tn="srgb",To="srgb-linear",Ao="linear",ie="srgb";var bl=7680;var Sm=519,Mm=512,wm=513,Tm=514,Kh=515,Am=516,Em=517,jh=518,Qh=519,Rm=35044;var td="300 es",zn=2e3,Eo=2001;function by(i){for(let t=i.length-1;t>=0;--t)if(i[t]>=65535)return!0;return!1}var Sy={Int8Array,Uint8Array,Uint8ClampedArray,Int16Array,Uint16Array,Int32Array,Uint32Array,Float32Array,Float64Array};typeof Float16Array<"u"&&(Sy.Float16Array=Float16Array);function My(i){return ArrayBuffer.isView(i)&&!(i instanceof DataView)}function Ro(i){return document.createElementNS("http://www.w3.org/1999/xhtml",i)}function Cm(){let i=Ro("canvas");return i.style.display="block",i}var gp={},gr=null;function ed(...i){let t="THREE."+i.shift();gr?gr("log",t,...i):console.log(t,...i)}function Pm(i){let t=i[0];if(typeof t=="string"&&t.startsWith("TSL:")){let e=i[1];e&&e.isStackTrace?i[0]+=" "+e.getLocation():i[1]='Stack trace not available. Enable "THREE.Node.captureStackTrace" to capture stack traces.'}return i}function It(...i){i=Pm(i);let t="THREE."+i.shift();if(gr)gr("warn",t,...i);else{let e=i[0];e&&e.isStackTrace?console.warn(e.getError(t)):console.warn(t,...i)}}function Lt(...i){i=Pm(i);
let t="THREE."+i.shift();if(gr)gr("error",t,...i);else{let e=i[0];e&&e.isStackTrace?console.error(e.getError(t)):console.error(t,...i)}}function gi(...i){let t=i.join(" ");t in gp||(gp[t]=!0,It(...i))}function Im(i,t,e){return new Promise(function(n,s){function r(){switch(i.clientWaitSync(t,i.SYNC_FLUSH_COMMANDS_BIT,0)){case i.WAIT_FAILED:s();break;case i.TIMEOUT_EXPIRED:setTimeout(r,e);break;default:n()}}setTimeout(r,e)})}var Lm={[Sl]:Sl,[wl]:mr,[Tl]:Tl,[ji]:Al,[Ml]:Ml,[mr]:wl,[El]:El,[Al]:ji},yi=class{addEventListener(t,e){this._listeners===void 0&&(this._listeners={});let n=this._listeners;n[t]===void 0&&(n[t]=[]),n[t].indexOf(e)===-1&&n[t].push(e)}hasEventListener(t,e){let n=this._listeners;
return n===void 0?!1:n[t]!==void 0&&n[t].indexOf(e)!==-1}removeEventListener(t,e){let n=this._listeners;if(n===void 0)return;let s=n[t];if(s!==void 0){let r=s.indexOf(e);r!==-1&&s.splice(r,1)}}dispatchEvent(t){let e=this._listeners;if(e===void 0)return;let n=e[t.type];if(n!==void 0){t.target=this;let s=n.slice(0);for(let r=0,o=s.length;r<o;r++)s[r].call(this,t);t.target=null}}},je=["00","01","02","03","04","05","06","07","08","09","0a","0b","0c","0d","0e","0f","10","11","12","13","14","15","16",
"17","18","19","1a","1b","1c","1d","1e","1f","20","21","22","23","24","25","26","27","28","29","2a","2b","2c","2d","2e","2f","30","31","32","33","34","35","36","37","38","39","3a","3b","3c","3d","3e","3f","40","41","42","43","44","45","46","47","48","49","4a","4b","4c","4d","4e","4f","50","51","52","53","54","55","56","57","58","59","5a","5b","5c","5d","5e","5f","60","61","62","63","64","65","66","67","68","69","6a","6b","6c","6d","6e","6f","70","71","72","73","74","75","76","77","78","79","7a",
"7b","7c","7d","7e","7f","80","81","82","83","84","85","86","87","88","89","8a","8b","8c","8d","8e","8f","90","91","92","93","94","95","96","97","98","99","9a","9b","9c","9d","9e","9f","a0","a1","a2","a3","a4","a5","a6","a7","a8","a9","aa","ab","ac","ad","ae","af","b0","b1","b2","b3","b4","b5","b6","b7","b8","b9","ba","bb","bc","bd","be","bf","c0","c1","c2","c3","c4","c5","c6","c7","c8","c9","ca","cb","cc","cd","ce","cf","d0","d1","d2","d3","d4","d5","d6","d7","d8","d9","da","db","dc","dd","de",
"df","e0","e1","e2","e3","e4","e5","e6","e7","e8","e9","ea","eb","ec","ed","ee","ef","f0","f1","f2","f3","f4","f5","f6","f7","f8","f9","fa","fb","fc","fd","fe","ff"],xp=1234567,So=Math.PI/180,xr=180/Math.PI;function Pr(){let i=Math.random()*4294967295|0,t=Math.random()*4294967295|0,e=Math.random()*4294967295|0,n=Math.random()*4294967295|0;return(je[i&255]+je[i>>8&255]+je[i>>16&255]+je[i>>24&255]+"-"+je[t&255]+je[t>>8&255]+"-"+je[t>>16&15|64]+je[t>>24&255]+"-"+je[e&63|128]+je[e>>8&255]+"-"+je[e>>
16&255]+je[e>>24&255]+je[n&255]+je[n>>8&255]+je[n>>16&255]+je[n>>24&255]).toLowerCase()}function kt(i,t,e){return Math.max(t,Math.min(e,i))}function nd(i,t){return(i%t+t)%t}function wy(i,t,e,n,s){return n+(i-t)*(s-n)/(e-t)}function Ty(i,t,e){return i!==t?(e-i)/(t-i):0}function Mo(i,t,e){return(1-e)*i+e*t}function Ay(i,t,e,n){return Mo(i,t,1-Math.exp(-e*n))}function Ey(i,t=1){return t-Math.abs(nd(i,t*2)-t)}function Ry(i,t,e){return i<=t?0:i>=e?1:(i=(i-t)/(e-t),i*i*(3-2*i))}function Cy(i,t,e){return i<=
t?0:i>=e?1:(i=(i-t)/(e-t),i*i*i*(i*(i*6-15)+10))}function Py(i,t){return i+Math.floor(Math.random()*(t-i+1))}function Iy(i,t){return i+Math.random()*(t-i)}function Ly(i){return i*(.5-Math.random())}function Ny(i){i!==void 0&&(xp=i);let t=xp+=1831565813;return t=Math.imul(t^t>>>15,t|1),t^=t+Math.imul(t^t>>>7,t|61),((t^t>>>14)>>>0)/4294967296}function Dy(i){return i*So}function Fy(i){return i*xr}function Uy(i){return i>0&&Number.isInteger(i)&&2**Math.round(Math.log2(i))===i}function Oy(i){return Math.
pow(2,Math.ceil(Math.log2(i)))}function Jo(i){return Math.pow(2,Math.floor(Math.log2(i)))}function By(i,t,e,n,s){let r=Math.cos,o=Math.sin,a=r(e/2),l=o(e/2),c=r((t+n)/2),u=o((t+n)/2),h=r((t-n)/2),d=o((t-n)/2),f=r((n-t)/2),x=o((n-t)/2);switch(s){case"XYX":i.set(a*u,l*h,l*d,a*c);break;case"YZY":i.set(l*d,a*u,l*h,a*c);break;case"ZXZ":i.set(l*h,l*d,a*u,a*c);break;case"XZX":i.set(a*u,l*x,l*f,a*c);break;case"YXY":i.set(l*f,a*u,l*x,a*c);break;case"ZYZ":i.set(l*x,l*f,a*u,a*c);break;default:It("MathUtils\
: .setQuaternionFromProperEuler() encountered an unknown order: "+s)}}function id(i){switch(i.constructor){case Uint32Array:return 4294967295;case Uint16Array:return 65535;case Uint8Array:case Uint8ClampedArray:return 255;case Int32Array:return 2147483647;case Int16Array:return 32767;case Int8Array:return 127;default:return}}function Nm(i,t){if(t.constructor===Float32Array||typeof Float16Array<"u"&&t.constructor===Float16Array)return i;let e=id(t);if(e===void 0)throw new Error("THREE.MathUtils: \
Invalid component type.");return Math.max(i/e,-1)}function Dm(i,t){if(t.constructor===Float32Array||typeof Float16Array<"u"&&t.constructor===Float16Array)return i;let e=id(t);if(e===void 0)throw new Error("THREE.MathUtils: Invalid component type.");return Math.round(i*e)}var as={DEG2RAD:So,RAD2DEG:xr,generateUUID:Pr,clamp:kt,euclideanModulo:nd,mapLinear:wy,inverseLerp:Ty,lerp:Mo,damp:Ay,pingpong:Ey,smoothstep:Ry,smootherstep:Cy,randInt:Py,randFloat:Iy,randFloatSpread:Ly,seededRandom:Ny,degToRad:Dy,
radToDeg:Fy,isPowerOfTwo:Uy,ceilPowerOfTwo:Oy,floorPowerOfTwo:Jo,setQuaternionFromProperEuler:By,normalize:Dm,denormalize:Nm},Et=class{static{this.prototype.isVector2=!0}constructor(t=0,e=0){this.x=t,this.y=e}get width(){return this.x}set width(t){this.x=t}get height(){return this.y}set height(t){this.y=t}set(t,e){return this.x=t,this.y=e,this}setScalar(t){return this.x=t,this.y=t,this}setX(t){return this.x=t,this}setY(t){return this.y=t,this}setComponent(t,e){switch(t){case 0:this.x=e;break;case 1:
this.y=e;break;default:throw new Error("THREE.Vector2: index is out of range: "+t)}return this}getComponent(t){switch(t){case 0:return this.x;case 1:return this.y;default:throw new Error("THREE.Vector2: index is out of range: "+t)}}clone(){return new this.constructor(this.x,this.y)}copy(t){return this.x=t.x,this.y=t.y,this}add(t){return this.x+=t.x,this.y+=t.y,this}addScalar(t){return this.x+=t,this.y+=t,this}addVectors(t,e){return this.x=t.x+e.x,this.y=t.y+e.y,this}addScaledVector(t,e){return this.
x+=t.x*e,this.y+=t.y*e,this}sub(t){return this.x-=t.x,this.y-=t.y,this}subScalar(t){return this.x-=t,this.y-=t,this}subVectors(t,e){return this.x=t.x-e.x,this.y=t.y-e.y,this}multiply(t){return this.x*=t.x,this.y*=t.y,this}multiplyScalar(t){return this.x*=t,this.y*=t,this}divide(t){return this.x/=t.x,this.y/=t.y,this}divideScalar(t){return this.multiplyScalar(1/t)}applyMatrix3(t){let e=this.x,n=this.y,s=t.elements;return this.x=s[0]*e+s[3]*n+s[6],this.y=s[1]*e+s[4]*n+s[7],this}min(t){return this.
x=Math.min(this.x,t.x),this.y=Math.min(this.y,t.y),this}max(t){return this.x=Math.max(this.x,t.x),this.y=Math.max(this.y,t.y),this}clamp(t,e){return this.x=kt(this.x,t.x,e.x),this.y=kt(this.y,t.y,e.y),this}clampScalar(t,e){return this.x=kt(this.x,t,e),this.y=kt(this.y,t,e),this}clampLength(t,e){let n=this.length();return this.divideScalar(n||1).multiplyScalar(kt(n,t,e))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(
this.y),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this}negate(){return this.x=-this.x,this.y=-this.y,this}dot(t){return this.x*t.x+this.y*t.y}cross(t){return this.x*t.y-this.y*t.x}lengthSq(){return this.x*this.x+this.y*this.y}length(){return Math.sqrt(this.x*this.x+this.y*this.y)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)}normalize(){return this.divideScalar(this.length()||
1)}angle(){return Math.atan2(-this.y,-this.x)+Math.PI}angleTo(t){let e=Math.sqrt(this.lengthSq()*t.lengthSq());if(e===0)return Math.PI/2;let n=this.dot(t)/e;return Math.acos(kt(n,-1,1))}distanceTo(t){return Math.sqrt(this.distanceToSquared(t))}distanceToSquared(t){let e=this.x-t.x,n=this.y-t.y;return e*e+n*n}manhattanDistanceTo(t){return Math.abs(this.x-t.x)+Math.abs(this.y-t.y)}setLength(t){return this.normalize().multiplyScalar(t)}lerp(t,e){return this.x+=(t.x-this.x)*e,this.y+=(t.y-this.y)*e,
this}lerpVectors(t,e,n){return this.x=t.x+(e.x-t.x)*n,this.y=t.y+(e.y-t.y)*n,this}equals(t){return t.x===this.x&&t.y===this.y}fromArray(t,e=0){return this.x=t[e],this.y=t[e+1],this}toArray(t=[],e=0){return t[e]=this.x,t[e+1]=this.y,t}fromBufferAttribute(t,e){return this.x=t.getX(e),this.y=t.getY(e),this}rotateAround(t,e){let n=Math.cos(e),s=Math.sin(e),r=this.x-t.x,o=this.y-t.y;return this.x=r*n-o*s+t.x,this.y=r*s+o*n+t.y,this}random(){return this.x=Math.random(),this.y=Math.random(),this}*[Symbol.
iterator](){yield this.x,yield this.y}},Vn=class{constructor(t=0,e=0,n=0,s=1){this.isQuaternion=!0,this._x=t,this._y=e,this._z=n,this._w=s}static slerpFlat(t,e,n,s,r,o,a){let l=n[s+0],c=n[s+1],u=n[s+2],h=n[s+3],d=r[o+0],f=r[o+1],x=r[o+2],_=r[o+3];if(h!==_||l!==d||c!==f||u!==x){let p=l*d+c*f+u*x+h*_;p<0&&(d=-d,f=-f,x=-x,_=-_,p=-p);let m=1-a;if(p<.9995){let y=Math.acos(p),M=Math.sin(y);m=Math.sin(m*y)/M,a=Math.sin(a*y)/M,l=l*m+d*a,c=c*m+f*a,u=u*m+x*a,h=h*m+_*a}else{l=l*m+d*a,c=c*m+f*a,u=u*m+x*a,h=
h*m+_*a;let y=1/Math.sqrt(l*l+c*c+u*u+h*h);l*=y,c*=y,u*=y,h*=y}}t[e]=l,t[e+1]=c,t[e+2]=u,t[e+3]=h}static multiplyQuaternionsFlat(t,e,n,s,r,o){let a=n[s],l=n[s+1],c=n[s+2],u=n[s+3],h=r[o],d=r[o+1],f=r[o+2],x=r[o+3];return t[e]=a*x+u*h+l*f-c*d,t[e+1]=l*x+u*d+c*h-a*f,t[e+2]=c*x+u*f+a*d-l*h,t[e+3]=u*x-a*h-l*d-c*f,t}get x(){return this._x}set x(t){this._x=t,this._onChangeCallback()}get y(){return this._y}set y(t){this._y=t,this._onChangeCallback()}get z(){return this._z}set z(t){this._z=t,this._onChangeCallback()}get w(){
return this._w}set w(t){this._w=t,this._onChangeCallback()}set(t,e,n,s){return this._x=t,this._y=e,this._z=n,this._w=s,this._onChangeCallback(),this}clone(){return new this.constructor(this._x,this._y,this._z,this._w)}copy(t){return this._x=t.x,this._y=t.y,this._z=t.z,this._w=t.w,this._onChangeCallback(),this}setFromEuler(t,e=!0){let n=t._x,s=t._y,r=t._z,o=t._order,a=Math.cos,l=Math.sin,c=a(n/2),u=a(s/2),h=a(r/2),d=l(n/2),f=l(s/2),x=l(r/2);switch(o){case"XYZ":this._x=d*u*h+c*f*x,this._y=c*f*h-d*
u*x,this._z=c*u*x+d*f*h,this._w=c*u*h-d*f*x;break;case"YXZ":this._x=d*u*h+c*f*x,this._y=c*f*h-d*u*x,this._z=c*u*x-d*f*h,this._w=c*u*h+d*f*x;break;case"ZXY":this._x=d*u*h-c*f*x,this._y=c*f*h+d*u*x,this._z=c*u*x+d*f*h,this._w=c*u*h-d*f*x;break;case"ZYX":this._x=d*u*h-c*f*x,this._y=c*f*h+d*u*x,this._z=c*u*x-d*f*h,this._w=c*u*h+d*f*x;break;case"YZX":this._x=d*u*h+c*f*x,this._y=c*f*h+d*u*x,this._z=c*u*x-d*f*h,this._w=c*u*h-d*f*x;break;case"XZY":this._x=d*u*h-c*f*x,this._y=c*f*h-d*u*x,this._z=c*u*x+d*
f*h,this._w=c*u*h+d*f*x;break;default:It("Quaternion: .setFromEuler() encountered an unknown order: "+o)}return e===!0&&this._onChangeCallback(),this}setFromAxisAngle(t,e){let n=e/2,s=Math.sin(n);return this._x=t.x*s,this._y=t.y*s,this._z=t.z*s,this._w=Math.cos(n),this._onChangeCallback(),this}setFromRotationMatrix(t){let e=t.elements,n=e[0],s=e[4],r=e[8],o=e[1],a=e[5],l=e[9],c=e[2],u=e[6],h=e[10],d=n+a+h;if(d>0){let f=.5/Math.sqrt(d+1);this._w=.25/f,this._x=(u-l)*f,this._y=(r-c)*f,this._z=(o-s)*
f}else if(n>a&&n>h){let f=2*Math.sqrt(1+n-a-h);this._w=(u-l)/f,this._x=.25*f,this._y=(s+o)/f,this._z=(r+c)/f}else if(a>h){let f=2*Math.sqrt(1+a-n-h);this._w=(r-c)/f,this._x=(s+o)/f,this._y=.25*f,this._z=(l+u)/f}else{let f=2*Math.sqrt(1+h-n-a);this._w=(o-s)/f,this._x=(r+c)/f,this._y=(l+u)/f,this._z=.25*f}return this._onChangeCallback(),this}setFromUnitVectors(t,e){let n=t.dot(e)+1;return n<1e-8?(n=0,Math.abs(t.x)>Math.abs(t.z)?(this._x=-t.y,this._y=t.x,this._z=0,this._w=n):(this._x=0,this._y=-t.z,
this._z=t.y,this._w=n)):(this._x=t.y*e.z-t.z*e.y,this._y=t.z*e.x-t.x*e.z,this._z=t.x*e.y-t.y*e.x,this._w=n),this.normalize()}angleTo(t){return 2*Math.acos(Math.abs(kt(this.dot(t),-1,1)))}rotateTowards(t,e){let n=this.angleTo(t);if(n===0)return this;let s=Math.min(1,e/n);return this.slerp(t,s),this}identity(){return this.set(0,0,0,1)}invert(){return this.conjugate()}conjugate(){return this._x*=-1,this._y*=-1,this._z*=-1,this._onChangeCallback(),this}dot(t){return this._x*t._x+this._y*t._y+this._z*
t._z+this._w*t._w}lengthSq(){return this._x*this._x+this._y*this._y+this._z*this._z+this._w*this._w}length(){return Math.sqrt(this._x*this._x+this._y*this._y+this._z*this._z+this._w*this._w)}normalize(){let t=this.length();return t===0?(this._x=0,this._y=0,this._z=0,this._w=1):(t=1/t,this._x=this._x*t,this._y=this._y*t,this._z=this._z*t,this._w=this._w*t),this._onChangeCallback(),this}multiply(t){return this.multiplyQuaternions(this,t)}premultiply(t){return this.multiplyQuaternions(t,this)}multiplyQuaternions(t,e){
let n=t._x,s=t._y,r=t._z,o=t._w,a=e._x,l=e._y,c=e._z,u=e._w;return this._x=n*u+o*a+s*c-r*l,this._y=s*u+o*l+r*a-n*c,this._z=r*u+o*c+n*l-s*a,this._w=o*u-n*a-s*l-r*c,this._onChangeCallback(),this}slerp(t,e){let n=t._x,s=t._y,r=t._z,o=t._w,a=this.dot(t);a<0&&(n=-n,s=-s,r=-r,o=-o,a=-a);let l=1-e;if(a<.9995){let c=Math.acos(a),u=Math.sin(c);l=Math.sin(l*c)/u,e=Math.sin(e*c)/u,this._x=this._x*l+n*e,this._y=this._y*l+s*e,this._z=this._z*l+r*e,this._w=this._w*l+o*e,this._onChangeCallback()}else this._x=this.
_x*l+n*e,this._y=this._y*l+s*e,this._z=this._z*l+r*e,this._w=this._w*l+o*e,this.normalize();return this}slerpQuaternions(t,e,n){return this.copy(t).slerp(e,n)}random(){let t=2*Math.PI*Math.random(),e=2*Math.PI*Math.random(),n=Math.random(),s=Math.sqrt(1-n),r=Math.sqrt(n);return this.set(s*Math.sin(t),s*Math.cos(t),r*Math.sin(e),r*Math.cos(e))}equals(t){return t._x===this._x&&t._y===this._y&&t._z===this._z&&t._w===this._w}fromArray(t,e=0){return this._x=t[e],this._y=t[e+1],this._z=t[e+2],this._w=
t[e+3],this._onChangeCallback(),this}toArray(t=[],e=0){return t[e]=this._x,t[e+1]=this._y,t[e+2]=this._z,t[e+3]=this._w,t}fromBufferAttribute(t,e){return this._x=t.getX(e),this._y=t.getY(e),this._z=t.getZ(e),this._w=t.getW(e),this._onChangeCallback(),this}toJSON(){return this.toArray()}_onChange(t){return this._onChangeCallback=t,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._w}},D=class{static{this.prototype.isVector3=!0}constructor(t=0,e=0,n=0){
this.x=t,this.y=e,this.z=n}set(t,e,n){return n===void 0&&(n=this.z),this.x=t,this.y=e,this.z=n,this}setScalar(t){return this.x=t,this.y=t,this.z=t,this}setX(t){return this.x=t,this}setY(t){return this.y=t,this}setZ(t){return this.z=t,this}setComponent(t,e){switch(t){case 0:this.x=e;break;case 1:this.y=e;break;case 2:this.z=e;break;default:throw new Error("THREE.Vector3: index is out of range: "+t)}return this}getComponent(t){switch(t){case 0:return this.x;case 1:return this.y;case 2:return this.
z;default:throw new Error("THREE.Vector3: index is out of range: "+t)}}clone(){return new this.constructor(this.x,this.y,this.z)}copy(t){return this.x=t.x,this.y=t.y,this.z=t.z,this}add(t){return this.x+=t.x,this.y+=t.y,this.z+=t.z,this}addScalar(t){return this.x+=t,this.y+=t,this.z+=t,this}addVectors(t,e){return this.x=t.x+e.x,this.y=t.y+e.y,this.z=t.z+e.z,this}addScaledVector(t,e){return this.x+=t.x*e,this.y+=t.y*e,this.z+=t.z*e,this}sub(t){return this.x-=t.x,this.y-=t.y,this.z-=t.z,this}subScalar(t){
return this.x-=t,this.y-=t,this.z-=t,this}subVectors(t,e){return this.x=t.x-e.x,this.y=t.y-e.y,this.z=t.z-e.z,this}multiply(t){return this.x*=t.x,this.y*=t.y,this.z*=t.z,this}multiplyScalar(t){return this.x*=t,this.y*=t,this.z*=t,this}multiplyVectors(t,e){return this.x=t.x*e.x,this.y=t.y*e.y,this.z=t.z*e.z,this}applyEuler(t){return this.applyQuaternion(yp.setFromEuler(t))}applyAxisAngle(t,e){return this.applyQuaternion(yp.setFromAxisAngle(t,e))}applyMatrix3(t){let e=this.x,n=this.y,s=this.z,r=t.
elements;return this.x=r[0]*e+r[3]*n+r[6]*s,this.y=r[1]*e+r[4]*n+r[7]*s,this.z=r[2]*e+r[5]*n+r[8]*s,this}applyNormalMatrix(t){return this.applyMatrix3(t).normalize()}applyMatrix4(t){let e=this.x,n=this.y,s=this.z,r=t.elements,o=1/(r[3]*e+r[7]*n+r[11]*s+r[15]);return this.x=(r[0]*e+r[4]*n+r[8]*s+r[12])*o,this.y=(r[1]*e+r[5]*n+r[9]*s+r[13])*o,this.z=(r[2]*e+r[6]*n+r[10]*s+r[14])*o,this}applyQuaternion(t){let e=this.x,n=this.y,s=this.z,r=t.x,o=t.y,a=t.z,l=t.w,c=2*(o*s-a*n),u=2*(a*e-r*s),h=2*(r*n-o*
e);return this.x=e+l*c+o*h-a*u,this.y=n+l*u+a*c-r*h,this.z=s+l*h+r*u-o*c,this}project(t){return this.applyMatrix4(t.matrixWorldInverse).applyMatrix4(t.projectionMatrix)}unproject(t){return this.applyMatrix4(t.projectionMatrixInverse).applyMatrix4(t.matrixWorld)}transformDirection(t){let e=this.x,n=this.y,s=this.z,r=t.elements;return this.x=r[0]*e+r[4]*n+r[8]*s,this.y=r[1]*e+r[5]*n+r[9]*s,this.z=r[2]*e+r[6]*n+r[10]*s,this.normalize()}divide(t){return this.x/=t.x,this.y/=t.y,this.z/=t.z,this}divideScalar(t){
return this.multiplyScalar(1/t)}min(t){return this.x=Math.min(this.x,t.x),this.y=Math.min(this.y,t.y),this.z=Math.min(this.z,t.z),this}max(t){return this.x=Math.max(this.x,t.x),this.y=Math.max(this.y,t.y),this.z=Math.max(this.z,t.z),this}clamp(t,e){return this.x=kt(this.x,t.x,e.x),this.y=kt(this.y,t.y,e.y),this.z=kt(this.z,t.z,e.z),this}clampScalar(t,e){return this.x=kt(this.x,t,e),this.y=kt(this.y,t,e),this.z=kt(this.z,t,e),this}clampLength(t,e){let n=this.length();return this.divideScalar(n||1).
multiplyScalar(kt(n,t,e))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this.z=Math.round(this.z),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this.z=Math.trunc(this.z),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this}dot(t){return this.
x*t.x+this.y*t.y+this.z*t.z}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)+Math.abs(this.z)}normalize(){return this.divideScalar(this.length()||1)}setLength(t){return this.normalize().multiplyScalar(t)}lerp(t,e){return this.x+=(t.x-this.x)*e,this.y+=(t.y-this.y)*e,this.z+=(t.z-this.z)*e,this}lerpVectors(t,e,n){return this.x=t.x+(e.x-t.x)*n,this.y=t.y+(e.y-t.
y)*n,this.z=t.z+(e.z-t.z)*n,this}cross(t){return this.crossVectors(this,t)}crossVectors(t,e){let n=t.x,s=t.y,r=t.z,o=e.x,a=e.y,l=e.z;return this.x=s*l-r*a,this.y=r*o-n*l,this.z=n*a-s*o,this}projectOnVector(t){let e=t.lengthSq();if(e===0)return this.set(0,0,0);let n=t.dot(this)/e;return this.copy(t).multiplyScalar(n)}projectOnPlane(t){return Ju.copy(this).projectOnVector(t),this.sub(Ju)}reflect(t){return this.sub(Ju.copy(t).multiplyScalar(2*this.dot(t)))}angleTo(t){let e=Math.sqrt(this.lengthSq()*
t.lengthSq());if(e===0)return Math.PI/2;let n=this.dot(t)/e;return Math.acos(kt(n,-1,1))}distanceTo(t){return Math.sqrt(this.distanceToSquared(t))}distanceToSquared(t){let e=this.x-t.x,n=this.y-t.y,s=this.z-t.z;return e*e+n*n+s*s}manhattanDistanceTo(t){return Math.abs(this.x-t.x)+Math.abs(this.y-t.y)+Math.abs(this.z-t.z)}setFromSpherical(t){return this.setFromSphericalCoords(t.radius,t.phi,t.theta)}setFromSphericalCoords(t,e,n){let s=Math.sin(e)*t;return this.x=s*Math.sin(n),this.y=Math.cos(e)*t,
this.z=s*Math.cos(n),this}setFromCylindrical(t){return this.setFromCylindricalCoords(t.radius,t.theta,t.y)}setFromCylindricalCoords(t,e,n){return this.x=t*Math.sin(e),this.y=n,this.z=t*Math.cos(e),this}setFromMatrixPosition(t){let e=t.elements;return this.x=e[12],this.y=e[13],this.z=e[14],this}setFromMatrixScale(t){let e=this.setFromMatrixColumn(t,0).length(),n=this.setFromMatrixColumn(t,1).length(),s=this.setFromMatrixColumn(t,2).length();return this.x=e,this.y=n,this.z=s,this}setFromMatrixColumn(t,e){
return this.fromArray(t.elements,e*4)}setFromMatrix3Column(t,e){return this.fromArray(t.elements,e*3)}setFromEuler(t){return this.x=t._x,this.y=t._y,this.z=t._z,this}setFromColor(t){return this.x=t.r,this.y=t.g,this.z=t.b,this}equals(t){return t.x===this.x&&t.y===this.y&&t.z===this.z}fromArray(t,e=0){return this.x=t[e],this.y=t[e+1],this.z=t[e+2],this}toArray(t=[],e=0){return t[e]=this.x,t[e+1]=this.y,t[e+2]=this.z,t}fromBufferAttribute(t,e){return this.x=t.getX(e),this.y=t.getY(e),this.z=t.getZ(
e),this}random(){return this.x=Math.random(),this.y=Math.random(),this.z=Math.random(),this}randomDirection(){let t=Math.random()*Math.PI*2,e=Math.random()*2-1,n=Math.sqrt(1-e*e);return this.x=n*Math.cos(t),this.y=e,this.z=n*Math.sin(t),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z}},Ju=new D,yp=new Vn,Ut=class{static{this.prototype.isMatrix3=!0}constructor(t,e,n,s,r,o,a,l,c){this.elements=[1,0,0,0,1,0,0,0,1],t!==void 0&&this.set(t,e,n,s,r,o,a,l,c)}set(t,e,n,s,r,o,a,l,c){let u=this.
elements;return u[0]=t,u[1]=s,u[2]=a,u[3]=e,u[4]=r,u[5]=l,u[6]=n,u[7]=o,u[8]=c,this}identity(){return this.set(1,0,0,0,1,0,0,0,1),this}copy(t){let e=this.elements,n=t.elements;return e[0]=n[0],e[1]=n[1],e[2]=n[2],e[3]=n[3],e[4]=n[4],e[5]=n[5],e[6]=n[6],e[7]=n[7],e[8]=n[8],this}extractBasis(t,e,n){return t.setFromMatrix3Column(this,0),e.setFromMatrix3Column(this,1),n.setFromMatrix3Column(this,2),this}setFromMatrix4(t){let e=t.elements;return this.set(e[0],e[4],e[8],e[1],e[5],e[9],e[2],e[6],e[10]),
this}multiply(t){return this.multiplyMatrices(this,t)}premultiply(t){return this.multiplyMatrices(t,this)}multiplyMatrices(t,e){let n=t.elements,s=e.elements,r=this.elements,o=n[0],a=n[3],l=n[6],c=n[1],u=n[4],h=n[7],d=n[2],f=n[5],x=n[8],_=s[0],p=s[3],m=s[6],y=s[1],M=s[4],v=s[7],S=s[2],T=s[5],g=s[8];return r[0]=o*_+a*y+l*S,r[3]=o*p+a*M+l*T,r[6]=o*m+a*v+l*g,r[1]=c*_+u*y+h*S,r[4]=c*p+u*M+h*T,r[7]=c*m+u*v+h*g,r[2]=d*_+f*y+x*S,r[5]=d*p+f*M+x*T,r[8]=d*m+f*v+x*g,this}multiplyScalar(t){let e=this.elements;
return e[0]*=t,e[3]*=t,e[6]*=t,e[1]*=t,e[4]*=t,e[7]*=t,e[2]*=t,e[5]*=t,e[8]*=t,this}determinant(){let t=this.elements,e=t[0],n=t[1],s=t[2],r=t[3],o=t[4],a=t[5],l=t[6],c=t[7],u=t[8];return e*o*u-e*a*c-n*r*u+n*a*l+s*r*c-s*o*l}invert(){let t=this.elements,e=t[0],n=t[1],s=t[2],r=t[3],o=t[4],a=t[5],l=t[6],c=t[7],u=t[8],h=u*o-a*c,d=a*l-u*r,f=c*r-o*l,x=e*h+n*d+s*f;if(x===0)return this.set(0,0,0,0,0,0,0,0,0);let _=1/x;return t[0]=h*_,t[1]=(s*c-u*n)*_,t[2]=(a*n-s*o)*_,t[3]=d*_,t[4]=(u*e-s*l)*_,t[5]=(s*r-
a*e)*_,t[6]=f*_,t[7]=(n*l-c*e)*_,t[8]=(o*e-n*r)*_,this}transpose(){let t,e=this.elements;return t=e[1],e[1]=e[3],e[3]=t,t=e[2],e[2]=e[6],e[6]=t,t=e[5],e[5]=e[7],e[7]=t,this}getNormalMatrix(t){return this.setFromMatrix4(t).invert().transpose()}transposeIntoArray(t){let e=this.elements;return t[0]=e[0],t[1]=e[3],t[2]=e[6],t[3]=e[1],t[4]=e[4],t[5]=e[7],t[6]=e[2],t[7]=e[5],t[8]=e[8],this}setUvTransform(t,e,n,s,r,o,a){let l=Math.cos(r),c=Math.sin(r);return this.set(n*l,n*c,-n*(l*o+c*a)+o+t,-s*c,s*l,-s*
(-c*o+l*a)+a+e,0,0,1),this}scale(t,e){return gi("Matrix3: .scale() is deprecated. Use .makeScale() instead."),this.premultiply(Ku.makeScale(t,e)),this}rotate(t){return gi("Matrix3: .rotate() is deprecated. Use .makeRotation() instead."),this.premultiply(Ku.makeRotation(-t)),this}translate(t,e){return gi("Matrix3: .translate() is deprecated. Use .makeTranslation() instead."),this.premultiply(Ku.makeTranslation(t,e)),this}makeTranslation(t,e){return t.isVector2?this.set(1,0,t.x,0,1,t.y,0,0,1):this.
set(1,0,t,0,1,e,0,0,1),this}makeRotation(t){let e=Math.cos(t),n=Math.sin(t);return this.set(e,-n,0,n,e,0,0,0,1),this}makeScale(t,e){return this.set(t,0,0,0,e,0,0,0,1),this}equals(t){let e=this.elements,n=t.elements;for(let s=0;s<9;s++)if(e[s]!==n[s])return!1;return!0}fromArray(t,e=0){for(let n=0;n<9;n++)this.elements[n]=t[n+e];return this}toArray(t=[],e=0){let n=this.elements;return t[e]=n[0],t[e+1]=n[1],t[e+2]=n[2],t[e+3]=n[3],t[e+4]=n[4],t[e+5]=n[5],t[e+6]=n[6],t[e+7]=n[7],t[e+8]=n[8],t}clone(){
return new this.constructor().fromArray(this.elements)}},Ku=new Ut,_p=new Ut().set(.4123908,.3575843,.1804808,.212639,.7151687,.0721923,.0193308,.1191948,.9505322),vp=new Ut().set(3.2409699,-1.5373832,-.4986108,-.9692436,1.8759675,.0415551,.0556301,-.203977,1.0569715);function ky(){let i={enabled:!0,workingColorSpace:To,spaces:{},convert:function(s,r,o){return this.enabled===!1||r===o||!r||!o||(this.spaces[r].transfer===ie&&(s.r=Ni(s.r),s.g=Ni(s.g),s.b=Ni(s.b)),this.spaces[r].primaries!==this.spaces[o].
primaries&&(s.applyMatrix3(this.spaces[r].toXYZ),s.applyMatrix3(this.spaces[o].fromXYZ)),this.spaces[o].transfer===ie&&(s.r=pr(s.r),s.g=pr(s.g),s.b=pr(s.b))),s},workingToColorSpace:function(s,r){return this.convert(s,this.workingColorSpace,r)},colorSpaceToWorking:function(s,r){return this.convert(s,r,this.workingColorSpace)},getPrimaries:function(s){return this.spaces[s].primaries},getTransfer:function(s){return s===Oi?Ao:this.spaces[s].transfer},getToneMappingMode:function(s){return this.spaces[s].
outputColorSpaceConfig.toneMappingMode||"standard"},getLuminanceCoefficients:function(s,r=this.workingColorSpace){return s.fromArray(this.spaces[r].luminanceCoefficients)},define:function(s){Object.assign(this.spaces,s)},_getMatrix:function(s,r,o){return s.copy(this.spaces[o].fromXYZ).multiply(this.spaces[r].toXYZ)},_getDrawingBufferColorSpace:function(s){return this.spaces[s].outputColorSpaceConfig.drawingBufferColorSpace},_getUnpackColorSpace:function(s=this.workingColorSpace){return this.spaces[s].
workingColorSpaceConfig.unpackColorSpace}},t=[.64,.33,.3,.6,.15,.06],e=[.2126,.7152,.0722],n=[.3127,.329];return i.define({[To]:{primaries:t,whitePoint:n,transfer:Ao,toXYZ:_p,fromXYZ:vp,luminanceCoefficients:e,workingColorSpaceConfig:{unpackColorSpace:Tn},outputColorSpaceConfig:{drawingBufferColorSpace:Tn}},[Tn]:{primaries:t,whitePoint:n,transfer:ie,toXYZ:_p,fromXYZ:vp,luminanceCoefficients:e,outputColorSpaceConfig:{drawingBufferColorSpace:Tn}}}),i}var Zt=ky();function Ni(i){return i<.04045?i*.0773993808:
Math.pow(i*.9478672986+.0521327014,2.4)}function pr(i){return i<.0031308?i*12.92:1.055*Math.pow(i,.41666)-.055}var Qs,Il=class{static getDataURL(t,e="image/png"){if(/^data:/i.test(t.src)||typeof HTMLCanvasElement>"u")return t.src;let n;if(t instanceof HTMLCanvasElement)n=t;else{Qs===void 0&&(Qs=Ro("canvas")),Qs.width=t.width,Qs.height=t.height;let s=Qs.getContext("2d");t instanceof ImageData?s.putImageData(t,0,0):s.drawImage(t,0,0,t.width,t.height),n=Qs}return n.toDataURL(e)}static sRGBToLinear(t){
if(typeof HTMLImageElement<"u"&&t instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&t instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&t instanceof ImageBitmap){let e=Ro("canvas");e.width=t.width,e.height=t.height;let n=e.getContext("2d");n.drawImage(t,0,0,t.width,t.height);let s=n.getImageData(0,0,t.width,t.height),r=s.data;for(let o=0;o<r.length;o++)r[o]=Ni(r[o]/255)*255;return n.putImageData(s,0,0),e}else if(t.data){let e=t.data.slice(0);for(let n=0;n<e.length;n++)e instanceof Uint8Array||
e instanceof Uint8ClampedArray?e[n]=Math.floor(Ni(e[n]/255)*255):e[n]=Ni(e[n]);return{data:e,width:t.width,height:t.height}}else return It("ImageUtils.sRGBToLinear(): Unsupported image type. No color space conversion applied."),t}},zy=0,yr=class{constructor(t=null){this.isTextureSource=!0,Object.defineProperty(this,"id",{value:zy++}),this.uuid=Pr(),this.data=t,this.dataReady=!0,this.version=0}getSize(t){let e=this.data;return typeof HTMLVideoElement<"u"&&e instanceof HTMLVideoElement?t.set(e.videoWidth,
e.videoHeight,0):typeof VideoFrame<"u"&&e instanceof VideoFrame?t.set(e.displayWidth,e.displayHeight,0):e!==null?t.set(e.width||0,e.height||0,e.depth||0):t.set(0,0,0),t}set needsUpdate(t){t===!0&&this.version++}toJSON(t){let e=t===void 0||typeof t=="string";if(!e&&t.images[this.uuid]!==void 0)return t.images[this.uuid];let n={uuid:this.uuid,url:""},s=this.data;if(s!==null){let r;if(Array.isArray(s)){r=[];for(let o=0,a=s.length;o<a;o++)s[o].isDataTexture?r.push(ju(s[o].image)):r.push(ju(s[o]))}else
r=ju(s);n.url=r}return e||(t.images[this.uuid]=n),n}};function ju(i){return typeof HTMLImageElement<"u"&&i instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&i instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&i instanceof ImageBitmap?Il.getDataURL(i):i.data?{data:Array.from(i.data),width:i.width,height:i.height,type:i.data.constructor.name}:(It("Texture: Unable to serialize Texture."),{})}var Vy=0,Qu=new D,yn=class i extends yi{constructor(t=i.DEFAULT_IMAGE,e=i.DEFAULT_MAPPING,n=mi,s=mi,r=cn,o=Us,a=Pn,l=Cn,c=i.DEFAULT_ANISOTROPY,u=Oi){super(),this.isTexture=!0,Object.defineProperty(this,"id",{value:Vy++}),this.uuid=Pr(),this.name="",this.source=new yr(t),this.mipmaps=[],this.mapping=e,this.channel=0,this.wrapS=n,this.wrapT=s,this.magFilter=r,this.minFilter=o,this.anisotropy=c,this.format=a,this.internalFormat=null,this.type=l,this.offset=new Et(0,0),this.repeat=new Et(1,1),this.center=
new Et(0,0),this.rotation=0,this.matrixAutoUpdate=!0,this.matrix=new Ut,this.generateMipmaps=!0,this.mipmapsAutoUpdate=!0,this.premultiplyAlpha=!1,this.flipY=!0,this.unpackAlignment=4,this.colorSpace=u,this.userData={},this.updateRanges=[],this.version=0,this.onUpdate=null,this.renderTarget=null,this.isRenderTargetTexture=!1,this.isArrayTexture=!!(t&&t.depth&&t.depth>1),this.pmremVersion=0,this.isPMREMTexture=!1,this.normalized=!1}get width(){return this.source.getSize(Qu).x}get height(){return this.
source.getSize(Qu).y}get depth(){return this.source.getSize(Qu).z}get image(){return this.source.data}set image(t){this.source.data=t}updateMatrix(){this.matrix.setUvTransform(this.offset.x,this.offset.y,this.repeat.x,this.repeat.y,this.rotation,this.center.x,this.center.y)}addUpdateRange(t,e){this.updateRanges.push({start:t,count:e})}clearUpdateRanges(){this.updateRanges.length=0}clone(){return new this.constructor().copy(this)}copy(t){return this.name=t.name,this.source=t.source,this.mipmaps=t.
mipmaps.slice(0),this.mapping=t.mapping,this.channel=t.channel,this.wrapS=t.wrapS,this.wrapT=t.wrapT,this.magFilter=t.magFilter,this.minFilter=t.minFilter,this.anisotropy=t.anisotropy,this.format=t.format,this.internalFormat=t.internalFormat,this.type=t.type,this.normalized=t.normalized,this.offset.copy(t.offset),this.repeat.copy(t.repeat),this.center.copy(t.center),this.rotation=t.rotation,this.matrixAutoUpdate=t.matrixAutoUpdate,this.matrix.copy(t.matrix),this.generateMipmaps=t.generateMipmaps,
this.mipmapsAutoUpdate=t.mipmapsAutoUpdate,this.premultiplyAlpha=t.premultiplyAlpha,this.flipY=t.flipY,this.unpackAlignment=t.unpackAlignment,this.colorSpace=t.colorSpace,this.renderTarget=t.renderTarget,this.isRenderTargetTexture=t.isRenderTargetTexture,this.isPMREMTexture=t.isPMREMTexture,this.isArrayTexture=t.isArrayTexture,this.userData=JSON.parse(JSON.stringify(t.userData)),this.needsUpdate=!0,this}setValues(t){for(let e in t){let n=t[e];if(n===void 0){It(`Texture.setValues(): parameter '${e}\
' has value of undefined.`);continue}let s=this[e];if(s===void 0){It(`Texture.setValues(): property '${e}' does not exist.`);continue}s&&n&&s.isVector2&&n.isVector2||s&&n&&s.isVector3&&n.isVector3||s&&n&&s.isMatrix3&&n.isMatrix3?s.copy(n):this[e]=n}}toJSON(t){let e=t===void 0||typeof t=="string";if(!e&&t.textures[this.uuid]!==void 0)return t.textures[this.uuid];let n={metadata:{version:4.7,type:"Texture",generator:"Texture.toJSON"},uuid:this.uuid,name:this.name,image:this.source.toJSON(t).uuid,mapping:this.
mapping,channel:this.channel,repeat:[this.repeat.x,this.repeat.y],offset:[this.offset.x,this.offset.y],center:[this.center.x,this.center.y],rotation:this.rotation,wrap:[this.wrapS,this.wrapT],format:this.format,internalFormat:this.internalFormat,type:this.type,normalized:this.normalized,colorSpace:this.colorSpace,minFilter:this.minFilter,magFilter:this.magFilter,anisotropy:this.anisotropy,flipY:this.flipY,generateMipmaps:this.generateMipmaps,mipmapsAutoUpdate:this.mipmapsAutoUpdate,premultiplyAlpha:this.
premultiplyAlpha,unpackAlignment:this.unpackAlignment};return Object.keys(this.userData).length>0&&(n.userData=this.userData),e||(t.textures[this.uuid]=n),n}dispose(){this.dispatchEvent({type:"dispose"})}transformUv(t){if(this.mapping!==Vh)return t;if(t.applyMatrix3(this.matrix),t.x<0||t.x>1)switch(this.wrapS){case Rl:t.x=t.x-Math.floor(t.x);break;case mi:t.x=t.x<0?0:1;break;case Cl:Math.abs(Math.floor(t.x)%2)===1?t.x=Math.ceil(t.x)-t.x:t.x=t.x-Math.floor(t.x);break}if(t.y<0||t.y>1)switch(this.wrapT){case Rl:
t.y=t.y-Math.floor(t.y);break;case mi:t.y=t.y<0?0:1;break;case Cl:Math.abs(Math.floor(t.y)%2)===1?t.y=Math.ceil(t.y)-t.y:t.y=t.y-Math.floor(t.y);break}return this.flipY&&(t.y=1-t.y),t}set needsUpdate(t){t===!0&&(this.version++,this.source.needsUpdate=!0)}set needsPMREMUpdate(t){t===!0&&this.pmremVersion++}};yn.DEFAULT_IMAGE=null;yn.DEFAULT_MAPPING=Vh;yn.DEFAULT_ANISOTROPY=1;var re=class{static{this.prototype.isVector4=!0}constructor(t=0,e=0,n=0,s=1){this.x=t,this.y=e,this.z=n,this.w=s}get width(){
return this.z}set width(t){this.z=t}get height(){return this.w}set height(t){this.w=t}set(t,e,n,s){return this.x=t,this.y=e,this.z=n,this.w=s,this}setScalar(t){return this.x=t,this.y=t,this.z=t,this.w=t,this}setX(t){return this.x=t,this}setY(t){return this.y=t,this}setZ(t){return this.z=t,this}setW(t){return this.w=t,this}setComponent(t,e){switch(t){case 0:this.x=e;break;case 1:this.y=e;break;case 2:this.z=e;break;case 3:this.w=e;break;default:throw new Error("THREE.Vector4: index is out of rang\
e: "+t)}return this}getComponent(t){switch(t){case 0:return this.x;case 1:return this.y;case 2:return this.z;case 3:return this.w;default:throw new Error("THREE.Vector4: index is out of range: "+t)}}clone(){return new this.constructor(this.x,this.y,this.z,this.w)}copy(t){return this.x=t.x,this.y=t.y,this.z=t.z,this.w=t.w!==void 0?t.w:1,this}add(t){return this.x+=t.x,this.y+=t.y,this.z+=t.z,this.w+=t.w,this}addScalar(t){return this.x+=t,this.y+=t,this.z+=t,this.w+=t,this}addVectors(t,e){return this.
x=t.x+e.x,this.y=t.y+e.y,this.z=t.z+e.z,this.w=t.w+e.w,this}addScaledVector(t,e){return this.x+=t.x*e,this.y+=t.y*e,this.z+=t.z*e,this.w+=t.w*e,this}sub(t){return this.x-=t.x,this.y-=t.y,this.z-=t.z,this.w-=t.w,this}subScalar(t){return this.x-=t,this.y-=t,this.z-=t,this.w-=t,this}subVectors(t,e){return this.x=t.x-e.x,this.y=t.y-e.y,this.z=t.z-e.z,this.w=t.w-e.w,this}multiply(t){return this.x*=t.x,this.y*=t.y,this.z*=t.z,this.w*=t.w,this}multiplyScalar(t){return this.x*=t,this.y*=t,this.z*=t,this.
w*=t,this}applyMatrix4(t){let e=this.x,n=this.y,s=this.z,r=this.w,o=t.elements;return this.x=o[0]*e+o[4]*n+o[8]*s+o[12]*r,this.y=o[1]*e+o[5]*n+o[9]*s+o[13]*r,this.z=o[2]*e+o[6]*n+o[10]*s+o[14]*r,this.w=o[3]*e+o[7]*n+o[11]*s+o[15]*r,this}divide(t){return this.x/=t.x,this.y/=t.y,this.z/=t.z,this.w/=t.w,this}divideScalar(t){return this.multiplyScalar(1/t)}setAxisAngleFromQuaternion(t){let e=kt(t.w,-1,1);this.w=2*Math.acos(e);let n=Math.sqrt(1-e*e);return n<1e-4?(this.x=1,this.y=0,this.z=0):(this.x=
t.x/n,this.y=t.y/n,this.z=t.z/n),this}setAxisAngleFromRotationMatrix(t){let e,n,s,r,l=t.elements,c=l[0],u=l[4],h=l[8],d=l[1],f=l[5],x=l[9],_=l[2],p=l[6],m=l[10];if(Math.abs(u-d)<.01&&Math.abs(h-_)<.01&&Math.abs(x-p)<.01){if(Math.abs(u+d)<.1&&Math.abs(h+_)<.1&&Math.abs(x+p)<.1&&Math.abs(c+f+m-3)<.1)return this.set(1,0,0,0),this;e=Math.PI;let M=(c+1)/2,v=(f+1)/2,S=(m+1)/2,T=(u+d)/4,g=(h+_)/4,b=(x+p)/4;return M>v&&M>S?M<.01?(n=0,s=.707106781,r=.707106781):(n=Math.sqrt(M),s=T/n,r=g/n):v>S?v<.01?(n=.707106781,
s=0,r=.707106781):(s=Math.sqrt(v),n=T/s,r=b/s):S<.01?(n=.707106781,s=.707106781,r=0):(r=Math.sqrt(S),n=g/r,s=b/r),this.set(n,s,r,e),this}let y=Math.sqrt((p-x)*(p-x)+(h-_)*(h-_)+(d-u)*(d-u));return Math.abs(y)<.001&&(y=1),this.x=(p-x)/y,this.y=(h-_)/y,this.z=(d-u)/y,this.w=Math.acos((c+f+m-1)/2),this}setFromMatrixPosition(t){let e=t.elements;return this.x=e[12],this.y=e[13],this.z=e[14],this.w=e[15],this}min(t){return this.x=Math.min(this.x,t.x),this.y=Math.min(this.y,t.y),this.z=Math.min(this.z,
t.z),this.w=Math.min(this.w,t.w),this}max(t){return this.x=Math.max(this.x,t.x),this.y=Math.max(this.y,t.y),this.z=Math.max(this.z,t.z),this.w=Math.max(this.w,t.w),this}clamp(t,e){return this.x=kt(this.x,t.x,e.x),this.y=kt(this.y,t.y,e.y),this.z=kt(this.z,t.z,e.z),this.w=kt(this.w,t.w,e.w),this}clampScalar(t,e){return this.x=kt(this.x,t,e),this.y=kt(this.y,t,e),this.z=kt(this.z,t,e),this.w=kt(this.w,t,e),this}clampLength(t,e){let n=this.length();return this.divideScalar(n||1).multiplyScalar(kt(n,
t,e))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this.w=Math.floor(this.w),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this.w=Math.ceil(this.w),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this.z=Math.round(this.z),this.w=Math.round(this.w),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this.z=Math.trunc(this.z),this.w=Math.trunc(this.w),this}negate(){
return this.x=-this.x,this.y=-this.y,this.z=-this.z,this.w=-this.w,this}dot(t){return this.x*t.x+this.y*t.y+this.z*t.z+this.w*t.w}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)+Math.abs(this.z)+Math.abs(this.w)}normalize(){return this.divideScalar(this.length()||1)}setLength(t){return this.normalize().multiplyScalar(t)}lerp(t,e){
return this.x+=(t.x-this.x)*e,this.y+=(t.y-this.y)*e,this.z+=(t.z-this.z)*e,this.w+=(t.w-this.w)*e,this}lerpVectors(t,e,n){return this.x=t.x+(e.x-t.x)*n,this.y=t.y+(e.y-t.y)*n,this.z=t.z+(e.z-t.z)*n,this.w=t.w+(e.w-t.w)*n,this}equals(t){return t.x===this.x&&t.y===this.y&&t.z===this.z&&t.w===this.w}fromArray(t,e=0){return this.x=t[e],this.y=t[e+1],this.z=t[e+2],this.w=t[e+3],this}toArray(t=[],e=0){return t[e]=this.x,t[e+1]=this.y,t[e+2]=this.z,t[e+3]=this.w,t}fromBufferAttribute(t,e){return this.
x=t.getX(e),this.y=t.getY(e),this.z=t.getZ(e),this.w=t.getW(e),this}random(){return this.x=Math.random(),this.y=Math.random(),this.z=Math.random(),this.w=Math.random(),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z,yield this.w}},Ll=class extends yi{constructor(t=1,e=1,n={}){super(),n=Object.assign({generateMipmaps:!1,internalFormat:null,minFilter:cn,depthBuffer:!0,stencilBuffer:!1,resolveColorBuffer:!0,resolveDepthBuffer:!0,resolveStencilBuffer:!0,storeMultisampledColorBuffer:!0,
storeMultisampledDepthBuffer:!0,storeMultisampledStencilBuffer:!0,depthTexture:null,samples:0,count:1,depth:1,multiview:!1,useArrayDepthTexture:!1},n),this.isRenderTarget=!0,this.width=t,this.height=e,this.depth=n.depth,this.scissor=new re(0,0,t,e),this.scissorTest=!1,this.viewport=new re(0,0,t,e),this.textures=[];let s=n.count;for(let r=0;r<s;r++)this.textures[r]=new yn({width:t,height:e,depth:n.depth}),this.textures[r].isRenderTargetTexture=!0,this.textures[r].renderTarget=this;this._setTextureOptions(
n),this.depthBuffer=n.depthBuffer,this.stencilBuffer=n.stencilBuffer,this.resolveColorBuffer=n.resolveColorBuffer,this.resolveDepthBuffer=n.resolveDepthBuffer,this.resolveStencilBuffer=n.resolveStencilBuffer,this.storeMultisampledColorBuffer=n.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=n.storeMultisampledDepthBuffer,this.storeMultisampledStencilBuffer=n.storeMultisampledStencilBuffer,this._depthTexture=null,this.depthTexture=n.depthTexture,this.samples=n.samples,this.multiview=
n.multiview,this.useArrayDepthTexture=n.useArrayDepthTexture}_setTextureOptions(t={}){let e={minFilter:cn,generateMipmaps:!1,flipY:!1,internalFormat:null};t.mapping!==void 0&&(e.mapping=t.mapping),t.wrapS!==void 0&&(e.wrapS=t.wrapS),t.wrapT!==void 0&&(e.wrapT=t.wrapT),t.wrapR!==void 0&&(e.wrapR=t.wrapR),t.magFilter!==void 0&&(e.magFilter=t.magFilter),t.minFilter!==void 0&&(e.minFilter=t.minFilter),t.format!==void 0&&(e.format=t.format),t.type!==void 0&&(e.type=t.type),t.anisotropy!==void 0&&(e.anisotropy=
t.anisotropy),t.colorSpace!==void 0&&(e.colorSpace=t.colorSpace),t.flipY!==void 0&&(e.flipY=t.flipY),t.generateMipmaps!==void 0&&(e.generateMipmaps=t.generateMipmaps),t.mipmapsAutoUpdate!==void 0&&(e.mipmapsAutoUpdate=t.mipmapsAutoUpdate),t.internalFormat!==void 0&&(e.internalFormat=t.internalFormat);for(let n=0;n<this.textures.length;n++)this.textures[n].setValues(e)}get texture(){return this.textures[0]}set texture(t){this.textures[0]=t}set depthTexture(t){this._depthTexture!==null&&this._depthTexture.
renderTarget===this&&(this._depthTexture.renderTarget=null),t!==null&&t.renderTarget===null&&(t.renderTarget=this),this._depthTexture=t}get depthTexture(){return this._depthTexture}setSize(t,e,n=1){if(this.width!==t||this.height!==e||this.depth!==n){this.width=t,this.height=e,this.depth=n;for(let r=0,o=this.textures.length;r<o;r++){let a=this.textures[r],l=a.images?a.images[0]:a.image;l.width=t,l.height=e,l.depth=n,a.isData3DTexture!==!0&&(a.isArrayTexture=l.depth>1)}let s=this._depthTexture;this.
textures.length===0&&s!==null&&s.renderTarget===this&&(s.image.width=t,s.image.height=e,s.image.depth=n),this.dispose()}this.viewport.set(0,0,t,e),this.scissor.set(0,0,t,e)}clone(){return new this.constructor().copy(this)}copy(t){this.width=t.width,this.height=t.height,this.depth=t.depth,this.scissor.copy(t.scissor),this.scissorTest=t.scissorTest,this.viewport.copy(t.viewport),this.textures.length=0;for(let e=0,n=t.textures.length;e<n;e++){this.textures[e]=t.textures[e].clone(),this.textures[e].
isRenderTargetTexture=!0,this.textures[e].renderTarget=this;let s=Object.assign({},t.textures[e].image);this.textures[e].source=new yr(s)}if(this.depthBuffer=t.depthBuffer,this.stencilBuffer=t.stencilBuffer,this.resolveColorBuffer=t.resolveColorBuffer,this.resolveDepthBuffer=t.resolveDepthBuffer,this.resolveStencilBuffer=t.resolveStencilBuffer,this.storeMultisampledColorBuffer=t.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=t.storeMultisampledDepthBuffer,this.storeMultisampledStencilBuffer=
t.storeMultisampledStencilBuffer,t.depthTexture!==null)if(t.depthTexture.renderTarget===t){let e=t.depthTexture.clone();e.renderTarget=null,this.depthTexture=e}else this.depthTexture=t.depthTexture;else this.depthTexture=null;return this.samples=t.samples,this.multiview=t.multiview,this.useArrayDepthTexture=t.useArrayDepthTexture,this}dispose(){this.dispatchEvent({type:"dispose"})}},An=class extends Ll{constructor(t=1,e=1,n={}){super(t,e,n),this.isWebGLRenderTarget=!0}},Co=class extends yn{constructor(t=null,e=1,n=1,s=1){
super(null),this.isDataArrayTexture=!0,this.image={data:t,width:e,height:n,depth:s},this.magFilter=ve,this.minFilter=ve,this.wrapR=mi,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1,this.layerUpdates=new Set}copy(t){return super.copy(t),this.wrapR=t.wrapR,this}addLayerUpdate(t){this.layerUpdates.add(t)}clearLayerUpdates(){this.layerUpdates.clear()}};var Nl=class extends yn{constructor(t=null,e=1,n=1,s=1){super(null),this.isData3DTexture=!0,this.image={data:t,width:e,height:n,depth:s},this.magFilter=ve,this.minFilter=ve,this.wrapR=mi,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}copy(t){return super.copy(t),this.wrapR=t.wrapR,this}};var zt=class i{static{this.prototype.isMatrix4=!0}constructor(t,e,n,s,r,o,a,l,c,u,h,d,f,x,_,p){this.elements=[1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1],t!==void 0&&this.set(t,e,n,s,r,o,a,l,c,u,h,d,f,x,_,p)}set(t,e,n,s,r,o,a,l,c,u,h,d,f,x,_,p){let m=this.elements;return m[0]=t,m[4]=e,m[8]=n,m[12]=s,m[1]=r,m[5]=o,m[9]=a,m[13]=l,m[2]=c,m[6]=u,m[10]=h,m[14]=d,m[3]=f,m[7]=x,m[11]=_,m[15]=p,this}identity(){return this.set(1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1),this}clone(){return new i().fromArray(this.elements)}copy(t){
let e=this.elements,n=t.elements;return e[0]=n[0],e[1]=n[1],e[2]=n[2],e[3]=n[3],e[4]=n[4],e[5]=n[5],e[6]=n[6],e[7]=n[7],e[8]=n[8],e[9]=n[9],e[10]=n[10],e[11]=n[11],e[12]=n[12],e[13]=n[13],e[14]=n[14],e[15]=n[15],this}copyPosition(t){let e=this.elements,n=t.elements;return e[12]=n[12],e[13]=n[13],e[14]=n[14],this}setFromMatrix3(t){let e=t.elements;return this.set(e[0],e[3],e[6],0,e[1],e[4],e[7],0,e[2],e[5],e[8],0,0,0,0,1),this}extractBasis(t,e,n){return this.determinantAffine()===0?(t.set(1,0,0),
e.set(0,1,0),n.set(0,0,1),this):(t.setFromMatrixColumn(this,0),e.setFromMatrixColumn(this,1),n.setFromMatrixColumn(this,2),this)}makeBasis(t,e,n){return this.set(t.x,e.x,n.x,0,t.y,e.y,n.y,0,t.z,e.z,n.z,0,0,0,0,1),this}extractRotation(t){if(t.determinantAffine()===0)return this.identity();let e=this.elements,n=t.elements,s=1/tr.setFromMatrixColumn(t,0).length(),r=1/tr.setFromMatrixColumn(t,1).length(),o=1/tr.setFromMatrixColumn(t,2).length();return e[0]=n[0]*s,e[1]=n[1]*s,e[2]=n[2]*s,e[3]=0,e[4]=
n[4]*r,e[5]=n[5]*r,e[6]=n[6]*r,e[7]=0,e[8]=n[8]*o,e[9]=n[9]*o,e[10]=n[10]*o,e[11]=0,e[12]=0,e[13]=0,e[14]=0,e[15]=1,this}makeRotationFromEuler(t){let e=this.elements,n=t.x,s=t.y,r=t.z,o=Math.cos(n),a=Math.sin(n),l=Math.cos(s),c=Math.sin(s),u=Math.cos(r),h=Math.sin(r);if(t.order==="XYZ"){let d=o*u,f=o*h,x=a*u,_=a*h;e[0]=l*u,e[4]=-l*h,e[8]=c,e[1]=f+x*c,e[5]=d-_*c,e[9]=-a*l,e[2]=_-d*c,e[6]=x+f*c,e[10]=o*l}else if(t.order==="YXZ"){let d=l*u,f=l*h,x=c*u,_=c*h;e[0]=d+_*a,e[4]=x*a-f,e[8]=o*c,e[1]=o*h,e[5]=
o*u,e[9]=-a,e[2]=f*a-x,e[6]=_+d*a,e[10]=o*l}else if(t.order==="ZXY"){let d=l*u,f=l*h,x=c*u,_=c*h;e[0]=d-_*a,e[4]=-o*h,e[8]=x+f*a,e[1]=f+x*a,e[5]=o*u,e[9]=_-d*a,e[2]=-o*c,e[6]=a,e[10]=o*l}else if(t.order==="ZYX"){let d=o*u,f=o*h,x=a*u,_=a*h;e[0]=l*u,e[4]=x*c-f,e[8]=d*c+_,e[1]=l*h,e[5]=_*c+d,e[9]=f*c-x,e[2]=-c,e[6]=a*l,e[10]=o*l}else if(t.order==="YZX"){let d=o*l,f=o*c,x=a*l,_=a*c;e[0]=l*u,e[4]=_-d*h,e[8]=x*h+f,e[1]=h,e[5]=o*u,e[9]=-a*u,e[2]=-c*u,e[6]=f*h+x,e[10]=d-_*h}else if(t.order==="XZY"){let d=o*
l,f=o*c,x=a*l,_=a*c;e[0]=l*u,e[4]=-h,e[8]=c*u,e[1]=d*h+_,e[5]=o*u,e[9]=f*h-x,e[2]=x*h-f,e[6]=a*u,e[10]=_*h+d}return e[3]=0,e[7]=0,e[11]=0,e[12]=0,e[13]=0,e[14]=0,e[15]=1,this}makeRotationFromQuaternion(t){return this.compose(Gy,t,Hy)}lookAt(t,e,n){let s=this.elements;return Mn.subVectors(t,e),Mn.lengthSq()===0&&(Mn.z=1),Mn.normalize(),Yi.crossVectors(n,Mn),Yi.lengthSq()===0&&(Math.abs(n.z)===1?Mn.x+=1e-4:Mn.z+=1e-4,Mn.normalize(),Yi.crossVectors(n,Mn)),Yi.normalize(),Wa.crossVectors(Mn,Yi),s[0]=
Yi.x,s[4]=Wa.x,s[8]=Mn.x,s[1]=Yi.y,s[5]=Wa.y,s[9]=Mn.y,s[2]=Yi.z,s[6]=Wa.z,s[10]=Mn.z,this}multiply(t){return this.multiplyMatrices(this,t)}premultiply(t){return this.multiplyMatrices(t,this)}multiplyMatrices(t,e){let n=t.elements,s=e.elements,r=this.elements,o=n[0],a=n[4],l=n[8],c=n[12],u=n[1],h=n[5],d=n[9],f=n[13],x=n[2],_=n[6],p=n[10],m=n[14],y=n[3],M=n[7],v=n[11],S=n[15],T=s[0],g=s[4],b=s[8],C=s[12],E=s[1],L=s[5],P=s[9],I=s[13],F=s[2],B=s[6],W=s[10],G=s[14],K=s[3],X=s[7],j=s[11],dt=s[15];return r[0]=
o*T+a*E+l*F+c*K,r[4]=o*g+a*L+l*B+c*X,r[8]=o*b+a*P+l*W+c*j,r[12]=o*C+a*I+l*G+c*dt,r[1]=u*T+h*E+d*F+f*K,r[5]=u*g+h*L+d*B+f*X,r[9]=u*b+h*P+d*W+f*j,r[13]=u*C+h*I+d*G+f*dt,r[2]=x*T+_*E+p*F+m*K,r[6]=x*g+_*L+p*B+m*X,r[10]=x*b+_*P+p*W+m*j,r[14]=x*C+_*I+p*G+m*dt,r[3]=y*T+M*E+v*F+S*K,r[7]=y*g+M*L+v*B+S*X,r[11]=y*b+M*P+v*W+S*j,r[15]=y*C+M*I+v*G+S*dt,this}multiplyScalar(t){let e=this.elements;return e[0]*=t,e[4]*=t,e[8]*=t,e[12]*=t,e[1]*=t,e[5]*=t,e[9]*=t,e[13]*=t,e[2]*=t,e[6]*=t,e[10]*=t,e[14]*=t,e[3]*=t,e[7]*=
t,e[11]*=t,e[15]*=t,this}determinant(){let t=this.elements,e=t[0],n=t[4],s=t[8],r=t[12],o=t[1],a=t[5],l=t[9],c=t[13],u=t[2],h=t[6],d=t[10],f=t[14],x=t[3],_=t[7],p=t[11],m=t[15],y=l*f-c*d,M=a*f-c*h,v=a*d-l*h,S=o*f-c*u,T=o*d-l*u,g=o*h-a*u;return e*(_*y-p*M+m*v)-n*(x*y-p*S+m*T)+s*(x*M-_*S+m*g)-r*(x*v-_*T+p*g)}determinantAffine(){let t=this.elements,e=t[0],n=t[4],s=t[8],r=t[1],o=t[5],a=t[9],l=t[2],c=t[6],u=t[10];return e*(o*u-a*c)-n*(r*u-a*l)+s*(r*c-o*l)}transpose(){let t=this.elements,e;return e=t[1],
t[1]=t[4],t[4]=e,e=t[2],t[2]=t[8],t[8]=e,e=t[6],t[6]=t[9],t[9]=e,e=t[3],t[3]=t[12],t[12]=e,e=t[7],t[7]=t[13],t[13]=e,e=t[11],t[11]=t[14],t[14]=e,this}setPosition(t,e,n){let s=this.elements;return t.isVector3?(s[12]=t.x,s[13]=t.y,s[14]=t.z):(s[12]=t,s[13]=e,s[14]=n),this}invert(){let t=this.elements,e=t[0],n=t[1],s=t[2],r=t[3],o=t[4],a=t[5],l=t[6],c=t[7],u=t[8],h=t[9],d=t[10],f=t[11],x=t[12],_=t[13],p=t[14],m=t[15],y=e*a-n*o,M=e*l-s*o,v=e*c-r*o,S=n*l-s*a,T=n*c-r*a,g=s*c-r*l,b=u*_-h*x,C=u*p-d*x,E=u*
m-f*x,L=h*p-d*_,P=h*m-f*_,I=d*m-f*p,F=y*I-M*P+v*L+S*E-T*C+g*b;if(F===0)return this.set(0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0);let B=1/F;return t[0]=(a*I-l*P+c*L)*B,t[1]=(s*P-n*I-r*L)*B,t[2]=(_*g-p*T+m*S)*B,t[3]=(d*T-h*g-f*S)*B,t[4]=(l*E-o*I-c*C)*B,t[5]=(e*I-s*E+r*C)*B,t[6]=(p*v-x*g-m*M)*B,t[7]=(u*g-d*v+f*M)*B,t[8]=(o*P-a*E+c*b)*B,t[9]=(n*E-e*P-r*b)*B,t[10]=(x*T-_*v+m*y)*B,t[11]=(h*v-u*T-f*y)*B,t[12]=(a*C-o*L-l*b)*B,t[13]=(e*L-n*C+s*b)*B,t[14]=(_*M-x*S-p*y)*B,t[15]=(u*S-h*M+d*y)*B,this}scale(t){let e=this.
elements,n=t.x,s=t.y,r=t.z;return e[0]*=n,e[4]*=s,e[8]*=r,e[1]*=n,e[5]*=s,e[9]*=r,e[2]*=n,e[6]*=s,e[10]*=r,e[3]*=n,e[7]*=s,e[11]*=r,this}getMaxScaleOnAxis(){let t=this.elements,e=t[0]*t[0]+t[1]*t[1]+t[2]*t[2],n=t[4]*t[4]+t[5]*t[5]+t[6]*t[6],s=t[8]*t[8]+t[9]*t[9]+t[10]*t[10];return Math.sqrt(Math.max(e,n,s))}makeTranslation(t,e,n){return t.isVector3?this.set(1,0,0,t.x,0,1,0,t.y,0,0,1,t.z,0,0,0,1):this.set(1,0,0,t,0,1,0,e,0,0,1,n,0,0,0,1),this}makeRotationX(t){let e=Math.cos(t),n=Math.sin(t);return this.
set(1,0,0,0,0,e,-n,0,0,n,e,0,0,0,0,1),this}makeRotationY(t){let e=Math.cos(t),n=Math.sin(t);return this.set(e,0,n,0,0,1,0,0,-n,0,e,0,0,0,0,1),this}makeRotationZ(t){let e=Math.cos(t),n=Math.sin(t);return this.set(e,-n,0,0,n,e,0,0,0,0,1,0,0,0,0,1),this}makeRotationAxis(t,e){let n=Math.cos(e),s=Math.sin(e),r=1-n,o=t.x,a=t.y,l=t.z,c=r*o,u=r*a;return this.set(c*o+n,c*a-s*l,c*l+s*a,0,c*a+s*l,u*a+n,u*l-s*o,0,c*l-s*a,u*l+s*o,r*l*l+n,0,0,0,0,1),this}makeScale(t,e,n){return this.set(t,0,0,0,0,e,0,0,0,0,n,
0,0,0,0,1),this}makeShear(t,e,n,s,r,o){return this.set(1,n,r,0,t,1,o,0,e,s,1,0,0,0,0,1),this}compose(t,e,n){let s=this.elements,r=e._x,o=e._y,a=e._z,l=e._w,c=r+r,u=o+o,h=a+a,d=r*c,f=r*u,x=r*h,_=o*u,p=o*h,m=a*h,y=l*c,M=l*u,v=l*h,S=n.x,T=n.y,g=n.z;return s[0]=(1-(_+m))*S,s[1]=(f+v)*S,s[2]=(x-M)*S,s[3]=0,s[4]=(f-v)*T,s[5]=(1-(d+m))*T,s[6]=(p+y)*T,s[7]=0,s[8]=(x+M)*g,s[9]=(p-y)*g,s[10]=(1-(d+_))*g,s[11]=0,s[12]=t.x,s[13]=t.y,s[14]=t.z,s[15]=1,this}decompose(t,e,n){let s=this.elements;t.x=s[12],t.y=s[13],
t.z=s[14];let r=this.determinantAffine();if(r===0)return n.set(1,1,1),e.identity(),this;let o=tr.set(s[0],s[1],s[2]).length(),a=tr.set(s[4],s[5],s[6]).length(),l=tr.set(s[8],s[9],s[10]).length();r<0&&(o=-o),ei.copy(this);let c=1/o,u=1/a,h=1/l;return ei.elements[0]*=c,ei.elements[1]*=c,ei.elements[2]*=c,ei.elements[4]*=u,ei.elements[5]*=u,ei.elements[6]*=u,ei.elements[8]*=h,ei.elements[9]*=h,ei.elements[10]*=h,e.setFromRotationMatrix(ei),n.x=o,n.y=a,n.z=l,this}makePerspective(t,e,n,s,r,o,a=zn,l=!1){
let c=this.elements,u=2*r/(e-t),h=2*r/(n-s),d=(e+t)/(e-t),f=(n+s)/(n-s),x,_;if(l)x=r/(o-r),_=o*r/(o-r);else if(a===zn)x=-(o+r)/(o-r),_=-2*o*r/(o-r);else if(a===Eo)x=-o/(o-r),_=-o*r/(o-r);else throw new Error("THREE.Matrix4.makePerspective(): Invalid coordinate system: "+a);return c[0]=u,c[4]=0,c[8]=d,c[12]=0,c[1]=0,c[5]=h,c[9]=f,c[13]=0,c[2]=0,c[6]=0,c[10]=x,c[14]=_,c[3]=0,c[7]=0,c[11]=-1,c[15]=0,this}makeOrthographic(t,e,n,s,r,o,a=zn,l=!1){let c=this.elements,u=2/(e-t),h=2/(n-s),d=-(e+t)/(e-t),
f=-(n+s)/(n-s),x,_;if(l)x=1/(o-r),_=o/(o-r);else if(a===zn)x=-2/(o-r),_=-(o+r)/(o-r);else if(a===Eo)x=-1/(o-r),_=-r/(o-r);else throw new Error("THREE.Matrix4.makeOrthographic(): Invalid coordinate system: "+a);return c[0]=u,c[4]=0,c[8]=0,c[12]=d,c[1]=0,c[5]=h,c[9]=0,c[13]=f,c[2]=0,c[6]=0,c[10]=x,c[14]=_,c[3]=0,c[7]=0,c[11]=0,c[15]=1,this}equals(t){let e=this.elements,n=t.elements;for(let s=0;s<16;s++)if(e[s]!==n[s])return!1;return!0}fromArray(t,e=0){for(let n=0;n<16;n++)this.elements[n]=t[n+e];return this}toArray(t=[],e=0){
let n=this.elements;return t[e]=n[0],t[e+1]=n[1],t[e+2]=n[2],t[e+3]=n[3],t[e+4]=n[4],t[e+5]=n[5],t[e+6]=n[6],t[e+7]=n[7],t[e+8]=n[8],t[e+9]=n[9],t[e+10]=n[10],t[e+11]=n[11],t[e+12]=n[12],t[e+13]=n[13],t[e+14]=n[14],t[e+15]=n[15],t}},tr=new D,ei=new zt,Gy=new D(0,0,0),Hy=new D(1,1,1),Yi=new D,Wa=new D,Mn=new D,bp=new zt,Sp=new Vn,Qi=class i{constructor(t=0,e=0,n=0,s=i.DEFAULT_ORDER){this.isEuler=!0,this._x=t,this._y=e,this._z=n,this._order=s}get x(){return this._x}set x(t){this._x=t,this._onChangeCallback()}get y(){
return this._y}set y(t){this._y=t,this._onChangeCallback()}get z(){return this._z}set z(t){this._z=t,this._onChangeCallback()}get order(){return this._order}set order(t){this._order=t,this._onChangeCallback()}set(t,e,n,s=this._order){return this._x=t,this._y=e,this._z=n,this._order=s,this._onChangeCallback(),this}clone(){return new this.constructor(this._x,this._y,this._z,this._order)}copy(t){return this._x=t._x,this._y=t._y,this._z=t._z,this._order=t._order,this._onChangeCallback(),this}setFromRotationMatrix(t,e=this.
_order,n=!0){let s=t.elements,r=s[0],o=s[4],a=s[8],l=s[1],c=s[5],u=s[9],h=s[2],d=s[6],f=s[10];switch(e){case"XYZ":this._y=Math.asin(kt(a,-1,1)),Math.abs(a)<.9999999?(this._x=Math.atan2(-u,f),this._z=Math.atan2(-o,r)):(this._x=Math.atan2(d,c),this._z=0);break;case"YXZ":this._x=Math.asin(-kt(u,-1,1)),Math.abs(u)<.9999999?(this._y=Math.atan2(a,f),this._z=Math.atan2(l,c)):(this._y=Math.atan2(-h,r),this._z=0);break;case"ZXY":this._x=Math.asin(kt(d,-1,1)),Math.abs(d)<.9999999?(this._y=Math.atan2(-h,f),
this._z=Math.atan2(-o,c)):(this._y=0,this._z=Math.atan2(l,r));break;case"ZYX":this._y=Math.asin(-kt(h,-1,1)),Math.abs(h)<.9999999?(this._x=Math.atan2(d,f),this._z=Math.atan2(l,r)):(this._x=0,this._z=Math.atan2(-o,c));break;case"YZX":this._z=Math.asin(kt(l,-1,1)),Math.abs(l)<.9999999?(this._x=Math.atan2(-u,c),this._y=Math.atan2(-h,r)):(this._x=0,this._y=Math.atan2(a,f));break;case"XZY":this._z=Math.asin(-kt(o,-1,1)),Math.abs(o)<.9999999?(this._x=Math.atan2(d,c),this._y=Math.atan2(a,r)):(this._x=Math.
atan2(-u,f),this._y=0);break;default:It("Euler: .setFromRotationMatrix() encountered an unknown order: "+e)}return this._order=e,n===!0&&this._onChangeCallback(),this}setFromQuaternion(t,e,n){return bp.makeRotationFromQuaternion(t),this.setFromRotationMatrix(bp,e,n)}setFromVector3(t,e=this._order){return this.set(t.x,t.y,t.z,e)}reorder(t){return Sp.setFromEuler(this),this.setFromQuaternion(Sp,t)}equals(t){return t._x===this._x&&t._y===this._y&&t._z===this._z&&t._order===this._order}fromArray(t){
return this._x=t[0],this._y=t[1],this._z=t[2],t[3]!==void 0&&(this._order=t[3]),this._onChangeCallback(),this}toArray(t=[],e=0){return t[e]=this._x,t[e+1]=this._y,t[e+2]=this._z,t[e+3]=this._order,t}_onChange(t){return this._onChangeCallback=t,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._order}};Qi.DEFAULT_ORDER="XYZ";var _r=class{constructor(){this.mask=1}set(t){this.mask=(1<<t|0)>>>0}enable(t){this.mask|=1<<t|0}enableAll(){this.mask=-1}toggle(t){
this.mask^=1<<t|0}disable(t){this.mask&=~(1<<t|0)}disableAll(){this.mask=0}test(t){return(this.mask&t.mask)!==0}isEnabled(t){return(this.mask&(1<<t|0))!==0}},Wy=0,Mp=new D,er=new Vn,Ri=new zt,Xa=new D,xo=new D,Xy=new D,qy=new Vn,wp=new D(1,0,0),Tp=new D(0,1,0),Ap=new D(0,0,1),Ep={type:"added"},$y={type:"removed"},nr={type:"childadded",child:null},th={type:"childremoved",child:null},eh=!0,nh=!0,oi=class i extends yi{constructor(){super(),this.isObject3D=!0,Object.defineProperty(this,"id",{value:Wy++}),
this.uuid=Pr(),this.name="",this.type="Object3D",this.parent=null,this.children=[],this.up=i.DEFAULT_UP.clone();let t=new D,e=new Qi,n=new Vn,s=new D(1,1,1);function r(){n.setFromEuler(e,!1)}function o(){e.setFromQuaternion(n,void 0,!1)}e._onChange(r),n._onChange(o),Object.defineProperties(this,{position:{configurable:!0,enumerable:!0,value:t},rotation:{configurable:!0,enumerable:!0,value:e},quaternion:{configurable:!0,enumerable:!0,value:n},scale:{configurable:!0,enumerable:!0,value:s},modelViewMatrix:{
value:new zt},normalMatrix:{value:new Ut}}),this.matrix=new zt,this.matrixWorld=new zt,this.matrixAutoUpdate=eh,this.matrixWorldAutoUpdate=nh,this.matrixWorldNeedsUpdate=!1,this.layers=new _r,this.visible=!0,this.castShadow=!1,this.receiveShadow=!1,this.frustumCulled=!0,this.renderOrder=0,this.animations=[],this.customDepthMaterial=void 0,this.customDistanceMaterial=void 0,this.static=!1,this.userData={},this.pivot=null}onBeforeShadow(){}onAfterShadow(){}onBeforeRender(){}onAfterRender(){}applyMatrix4(t){
this.matrixAutoUpdate&&this.updateMatrix(),this.matrix.premultiply(t),this.matrix.decompose(this.position,this.quaternion,this.scale),this.pivot!==null&&this.position.copy(this.pivot).applyMatrix4(this.matrix).sub(this.pivot)}applyQuaternion(t){return this.quaternion.premultiply(t),this}setRotationFromAxisAngle(t,e){this.quaternion.setFromAxisAngle(t,e)}setRotationFromEuler(t){this.quaternion.setFromEuler(t,!0)}setRotationFromMatrix(t){this.quaternion.setFromRotationMatrix(t)}setRotationFromQuaternion(t){
this.quaternion.copy(t)}rotateOnAxis(t,e){return er.setFromAxisAngle(t,e),this.quaternion.multiply(er),this}rotateOnWorldAxis(t,e){return er.setFromAxisAngle(t,e),this.quaternion.premultiply(er),this}rotateX(t){return this.rotateOnAxis(wp,t)}rotateY(t){return this.rotateOnAxis(Tp,t)}rotateZ(t){return this.rotateOnAxis(Ap,t)}translateOnAxis(t,e){return Mp.copy(t).applyQuaternion(this.quaternion),this.position.add(Mp.multiplyScalar(e)),this}translateX(t){return this.translateOnAxis(wp,t)}translateY(t){
return this.translateOnAxis(Tp,t)}translateZ(t){return this.translateOnAxis(Ap,t)}localToWorld(t){return this.updateWorldMatrix(!0,!1),t.applyMatrix4(this.matrixWorld)}worldToLocal(t){return this.updateWorldMatrix(!0,!1),t.applyMatrix4(Ri.copy(this.matrixWorld).invert())}lookAt(t,e,n){t.isVector3?Xa.copy(t):Xa.set(t,e,n);let s=this.parent;this.updateWorldMatrix(!0,!1),xo.setFromMatrixPosition(this.matrixWorld),this.isCamera||this.isLight?Ri.lookAt(xo,Xa,this.up):Ri.lookAt(Xa,xo,this.up),this.quaternion.
setFromRotationMatrix(Ri),s&&(Ri.extractRotation(s.matrixWorld),er.setFromRotationMatrix(Ri),this.quaternion.premultiply(er.invert()))}add(t){if(arguments.length>1){for(let e=0;e<arguments.length;e++)this.add(arguments[e]);return this}return t===this?(Lt("Object3D.add: object can't be added as a child of itself.",t),this):(t&&t.isObject3D?(t.removeFromParent(),t.parent=this,this.children.push(t),t.dispatchEvent(Ep),nr.child=t,this.dispatchEvent(nr),nr.child=null):Lt("Object3D.add: object not an \
instance of THREE.Object3D.",t),this)}remove(t){if(arguments.length>1){for(let n=0;n<arguments.length;n++)this.remove(arguments[n]);return this}let e=this.children.indexOf(t);return e!==-1&&(t.parent=null,this.children.splice(e,1),t.dispatchEvent($y),th.child=t,this.dispatchEvent(th),th.child=null),this}removeFromParent(){let t=this.parent;return t!==null&&t.remove(this),this}clear(){return this.remove(...this.children)}attach(t){return this.updateWorldMatrix(!0,!1),Ri.copy(this.matrixWorld).invert(),
t.parent!==null&&(t.parent.updateWorldMatrix(!0,!1),Ri.multiply(t.parent.matrixWorld)),t.applyMatrix4(Ri),t.removeFromParent(),t.parent=this,this.children.push(t),t.updateWorldMatrix(!1,!0),t.dispatchEvent(Ep),nr.child=t,this.dispatchEvent(nr),nr.child=null,this}getObjectById(t){return this.getObjectByProperty("id",t)}getObjectByName(t){return this.getObjectByProperty("name",t)}getObjectByProperty(t,e){if(this[t]===e)return this;for(let n=0,s=this.children.length;n<s;n++){let o=this.children[n].
getObjectByProperty(t,e);if(o!==void 0)return o}}getObjectsByProperty(t,e,n=[]){this[t]===e&&n.push(this);let s=this.children;for(let r=0,o=s.length;r<o;r++)s[r].getObjectsByProperty(t,e,n);return n}getWorldPosition(t){return this.updateWorldMatrix(!0,!1),t.setFromMatrixPosition(this.matrixWorld)}getWorldQuaternion(t){return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(xo,t,Xy),t}getWorldScale(t){return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(xo,qy,t),t}getWorldDirection(t){
this.updateWorldMatrix(!0,!1);let e=this.matrixWorld.elements;return t.set(e[8],e[9],e[10]).normalize()}raycast(){}intersectsFrustum(){return!0}traverse(t){t(this);let e=this.children;for(let n=0,s=e.length;n<s;n++)e[n].traverse(t)}traverseVisible(t){if(this.visible===!1)return;t(this);let e=this.children;for(let n=0,s=e.length;n<s;n++)e[n].traverseVisible(t)}traverseAncestors(t){let e=this.parent;e!==null&&(t(e),e.traverseAncestors(t))}updateMatrix(){this.matrix.compose(this.position,this.quaternion,
this.scale);let t=this.pivot;if(t!==null){let e=t.x,n=t.y,s=t.z,r=this.matrix.elements;r[12]+=e-r[0]*e-r[4]*n-r[8]*s,r[13]+=n-r[1]*e-r[5]*n-r[9]*s,r[14]+=s-r[2]*e-r[6]*n-r[10]*s}this.matrixWorldNeedsUpdate=!0}updateMatrixWorld(t){this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||t)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.matrix)),this.matrixWorldNeedsUpdate=!1,t=
!0);let e=this.children;for(let n=0,s=e.length;n<s;n++)e[n].updateMatrixWorld(t)}updateWorldMatrix(t,e,n=!1){let s=this.parent;if(t===!0&&s!==null&&s.updateWorldMatrix(!0,!1)===!0&&(n=!0),this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||n)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.matrix)),this.matrixWorldNeedsUpdate=!1,n=!0),e===!0){let r=this.children;for(let o=0,
a=r.length;o<a;o++)r[o].updateWorldMatrix(!1,!0,n)}return n}toJSON(t){let e=t===void 0||typeof t=="string",n={};e&&(t={geometries:{},materials:{},textures:{},images:{},shapes:{},skeletons:{},animations:{},nodes:{}},n.metadata={version:4.7,type:"Object",generator:"Object3D.toJSON"});let s={};s.uuid=this.uuid,s.type=this.type,s.name=this.name,s.castShadow=this.castShadow,s.receiveShadow=this.receiveShadow,s.visible=this.visible,s.frustumCulled=this.frustumCulled,s.renderOrder=this.renderOrder,s.static=
this.static,s.matrixAutoUpdate=this.matrixAutoUpdate,s.matrixWorldAutoUpdate=this.matrixWorldAutoUpdate,Object.keys(this.userData).length>0&&(s.userData=this.userData),s.layers=this.layers.mask,s.matrix=this.matrix.toArray(),s.up=this.up.toArray(),this.pivot!==null&&(s.pivot=this.pivot.toArray()),this.morphTargetDictionary!==void 0&&(s.morphTargetDictionary=Object.assign({},this.morphTargetDictionary)),this.morphTargetInfluences!==void 0&&(s.morphTargetInfluences=this.morphTargetInfluences.slice()),
this.isMesh&&(s.count=this.count),this.isInstancedMesh&&(s.type="InstancedMesh",s.instanceMatrix=this.instanceMatrix.toJSON(),this.instanceColor!==null&&(s.instanceColor=this.instanceColor.toJSON()),this.morphTexture!==null&&(s.morphTexture=this.morphTexture.toJSON(t))),this.isBatchedMesh&&(s.type="BatchedMesh",s.perObjectFrustumCulled=this.perObjectFrustumCulled,s.sortObjects=this.sortObjects,s.drawRanges=this._drawRanges,s.reservedRanges=this._reservedRanges,s.geometryInfo=this._geometryInfo.map(
a=>({...a,boundingBox:a.boundingBox?a.boundingBox.toJSON():void 0,boundingSphere:a.boundingSphere?a.boundingSphere.toJSON():void 0})),s.instanceInfo=this._instanceInfo.map(a=>({...a})),s.availableInstanceIds=this._availableInstanceIds.slice(),s.availableGeometryIds=this._availableGeometryIds.slice(),s.nextIndexStart=this._nextIndexStart,s.nextVertexStart=this._nextVertexStart,s.geometryCount=this._geometryCount,s.maxInstanceCount=this._maxInstanceCount,s.maxVertexCount=this._maxVertexCount,s.maxIndexCount=
this._maxIndexCount,s.geometryInitialized=this._geometryInitialized,s.matricesTexture=this._matricesTexture.toJSON(t),s.indirectTexture=this._indirectTexture.toJSON(t),this._colorsTexture!==null&&(s.colorsTexture=this._colorsTexture.toJSON(t)),this.boundingSphere!==null&&(s.boundingSphere=this.boundingSphere.toJSON()),this.boundingBox!==null&&(s.boundingBox=this.boundingBox.toJSON()));function r(a,l){return a[l.uuid]===void 0&&(a[l.uuid]=l.toJSON(t)),l.uuid}if(this.isScene)this.background&&(this.
background.isColor?s.background=this.background.toJSON():this.background.isTexture&&(s.background=this.background.toJSON(t).uuid)),this.environment&&this.environment.isTexture&&this.environment.isRenderTargetTexture!==!0&&(s.environment=this.environment.toJSON(t).uuid);else if(this.isMesh||this.isLine||this.isPoints){s.geometry=r(t.geometries,this.geometry);let a=this.geometry.parameters;if(a!==void 0&&a.shapes!==void 0){let l=a.shapes;if(Array.isArray(l))for(let c=0,u=l.length;c<u;c++){let h=l[c];
r(t.shapes,h)}else r(t.shapes,l)}}if(this.isSkinnedMesh&&(s.bindMode=this.bindMode,s.bindMatrix=this.bindMatrix.toArray(),this.skeleton!==void 0&&(r(t.skeletons,this.skeleton),s.skeleton=this.skeleton.uuid)),this.material!==void 0)if(Array.isArray(this.material)){let a=[];for(let l=0,c=this.material.length;l<c;l++)a.push(r(t.materials,this.material[l]));s.material=a}else s.material=r(t.materials,this.material);if(this.children.length>0){s.children=[];for(let a=0;a<this.children.length;a++)s.children.
push(this.children[a].toJSON(t).object)}if(this.animations.length>0){s.animations=[];for(let a=0;a<this.animations.length;a++){let l=this.animations[a];s.animations.push(r(t.animations,l))}}if(e){let a=o(t.geometries),l=o(t.materials),c=o(t.textures),u=o(t.images),h=o(t.shapes),d=o(t.skeletons),f=o(t.animations),x=o(t.nodes);a.length>0&&(n.geometries=a),l.length>0&&(n.materials=l),c.length>0&&(n.textures=c),u.length>0&&(n.images=u),h.length>0&&(n.shapes=h),d.length>0&&(n.skeletons=d),f.length>0&&
(n.animations=f),x.length>0&&(n.nodes=x)}return n.object=s,n;function o(a){let l=[];for(let c in a){let u=a[c];delete u.metadata,l.push(u)}return l}}clone(t){return new this.constructor().copy(this,t)}copy(t,e=!0){if(this.name=t.name,this.up.copy(t.up),this.position.copy(t.position),this.rotation.order=t.rotation.order,this.quaternion.copy(t.quaternion),this.scale.copy(t.scale),this.pivot=t.pivot!==null?t.pivot.clone():null,this.matrix.copy(t.matrix),this.matrixWorld.copy(t.matrixWorld),this.matrixAutoUpdate=
t.matrixAutoUpdate,this.matrixWorldAutoUpdate=t.matrixWorldAutoUpdate,this.matrixWorldNeedsUpdate=t.matrixWorldNeedsUpdate,this.layers.mask=t.layers.mask,this.visible=t.visible,this.castShadow=t.castShadow,this.receiveShadow=t.receiveShadow,this.frustumCulled=t.frustumCulled,this.renderOrder=t.renderOrder,this.static=t.static,this.animations=t.animations.slice(),this.userData=JSON.parse(JSON.stringify(t.userData)),e===!0)for(let n=0;n<t.children.length;n++){let s=t.children[n];this.add(s.clone())}
return this}dispose(){this.dispatchEvent({type:"dispose"})}static get DEFAULT_MATRIX_AUTO_UPDATE(){return gi('Object3D: "DEFAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate" per object instead.'),eh}static set DEFAULT_MATRIX_AUTO_UPDATE(t){gi('Object3D: "DEFAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate" per object instead.'),eh=t}static get DEFAULT_MATRIX_WORLD_AUTO_UPDATE(){return gi('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set \
"matrixWorldAutoUpdate" per object instead.'),nh}static set DEFAULT_MATRIX_WORLD_AUTO_UPDATE(t){gi('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set "matrixWorldAutoUpdate" per object instead.'),nh=t}};oi.DEFAULT_UP=new D(0,1,0);var ri=class extends oi{constructor(){super(),this.isGroup=!0,this.type="Group"}},Yy={type:"move"},vr=class{constructor(){this._targetRay=null,this._grip=null,this._hand=null}getHandSpace(){return this._hand===null&&(this._hand=new ri,this._hand.matrixAutoUpdate=
!1,this._hand.visible=!1,this._hand.joints={},this._hand.inputState={pinching:!1}),this._hand}getTargetRaySpace(){return this._targetRay===null&&(this._targetRay=new ri,this._targetRay.matrixAutoUpdate=!1,this._targetRay.visible=!1,this._targetRay.hasLinearVelocity=!1,this._targetRay.linearVelocity=new D,this._targetRay.hasAngularVelocity=!1,this._targetRay.angularVelocity=new D),this._targetRay}getGripSpace(){return this._grip===null&&(this._grip=new ri,this._grip.matrixAutoUpdate=!1,this._grip.
visible=!1,this._grip.hasLinearVelocity=!1,this._grip.linearVelocity=new D,this._grip.hasAngularVelocity=!1,this._grip.angularVelocity=new D,this._grip.eventsEnabled=!1),this._grip}dispatchEvent(t){return this._targetRay!==null&&this._targetRay.dispatchEvent(t),this._grip!==null&&this._grip.dispatchEvent(t),this._hand!==null&&this._hand.dispatchEvent(t),this}connect(t){if(t&&t.hand){let e=this._hand;if(e)for(let n of t.hand.values())this._getHandJoint(e,n)}return this.dispatchEvent({type:"connec\
ted",data:t}),this}disconnect(t){return this.dispatchEvent({type:"disconnected",data:t}),this._targetRay!==null&&(this._targetRay.visible=!1),this._grip!==null&&(this._grip.visible=!1),this._hand!==null&&(this._hand.visible=!1),this}update(t,e,n){let s=null,r=null,o=null,a=this._targetRay,l=this._grip,c=this._hand;if(t&&e.session.visibilityState!=="visible-blurred"){if(c&&t.hand){o=!0;for(let _ of t.hand.values()){let p=e.getJointPose(_,n),m=this._getHandJoint(c,_);p!==null&&(m.matrix.fromArray(
p.transform.matrix),m.matrix.decompose(m.position,m.quaternion,m.scale),m.matrixWorldNeedsUpdate=!0,m.jointRadius=p.radius),m.visible=p!==null}let u=c.joints["index-finger-tip"],h=c.joints["thumb-tip"],d=u.position.distanceTo(h.position),f=.02,x=.005;c.inputState.pinching&&d>f+x?(c.inputState.pinching=!1,this.dispatchEvent({type:"pinchend",handedness:t.handedness,target:this})):!c.inputState.pinching&&d<=f-x&&(c.inputState.pinching=!0,this.dispatchEvent({type:"pinchstart",handedness:t.handedness,
target:this}))}else l!==null&&t.gripSpace&&(r=e.getPose(t.gripSpace,n),r!==null&&(l.matrix.fromArray(r.transform.matrix),l.matrix.decompose(l.position,l.quaternion,l.scale),l.matrixWorldNeedsUpdate=!0,r.linearVelocity?(l.hasLinearVelocity=!0,l.linearVelocity.copy(r.linearVelocity)):l.hasLinearVelocity=!1,r.angularVelocity?(l.hasAngularVelocity=!0,l.angularVelocity.copy(r.angularVelocity)):l.hasAngularVelocity=!1,l.eventsEnabled&&l.dispatchEvent({type:"gripUpdated",data:t,target:this})));a!==null&&
(s=e.getPose(t.targetRaySpace,n),s===null&&r!==null&&(s=r),s!==null&&(a.matrix.fromArray(s.transform.matrix),a.matrix.decompose(a.position,a.quaternion,a.scale),a.matrixWorldNeedsUpdate=!0,s.linearVelocity?(a.hasLinearVelocity=!0,a.linearVelocity.copy(s.linearVelocity)):a.hasLinearVelocity=!1,s.angularVelocity?(a.hasAngularVelocity=!0,a.angularVelocity.copy(s.angularVelocity)):a.hasAngularVelocity=!1,this.dispatchEvent(Yy)))}return a!==null&&(a.visible=s!==null),l!==null&&(l.visible=r!==null),c!==
null&&(c.visible=o!==null),this}_getHandJoint(t,e){if(t.joints[e.jointName]===void 0){let n=new ri;n.matrixAutoUpdate=!1,n.visible=!1,t.joints[e.jointName]=n,t.add(n)}return t.joints[e.jointName]}},Fm={aliceblue:15792383,antiquewhite:16444375,aqua:65535,aquamarine:8388564,azure:15794175,beige:16119260,bisque:16770244,black:0,blanchedalmond:16772045,blue:255,blueviolet:9055202,brown:10824234,burlywood:14596231,cadetblue:6266528,chartreuse:8388352,chocolate:13789470,coral:16744272,cornflowerblue:6591981,
cornsilk:16775388,crimson:14423100,cyan:65535,darkblue:139,darkcyan:35723,darkgoldenrod:12092939,darkgray:11119017,darkgreen:25600,darkgrey:11119017,darkkhaki:12433259,darkmagenta:9109643,darkolivegreen:5597999,darkorange:16747520,darkorchid:10040012,darkred:9109504,darksalmon:15308410,darkseagreen:9419919,darkslateblue:4734347,darkslategray:3100495,darkslategrey:3100495,darkturquoise:52945,darkviolet:9699539,deeppink:16716947,deepskyblue:49151,dimgray:6908265,dimgrey:6908265,dodgerblue:2003199,
firebrick:11674146,floralwhite:16775920,forestgreen:2263842,fuchsia:16711935,gainsboro:14474460,ghostwhite:16316671,gold:16766720,goldenrod:14329120,gray:8421504,green:32768,greenyellow:11403055,grey:8421504,honeydew:15794160,hotpink:16738740,indianred:13458524,indigo:4915330,ivory:16777200,khaki:15787660,lavender:15132410,lavenderblush:16773365,lawngreen:8190976,lemonchiffon:16775885,lightblue:11393254,lightcoral:15761536,lightcyan:14745599,lightgoldenrodyellow:16448210,lightgray:13882323,lightgreen:9498256,
lightgrey:13882323,lightpink:16758465,lightsalmon:16752762,lightseagreen:2142890,lightskyblue:8900346,lightslategray:7833753,lightslategrey:7833753,lightsteelblue:11584734,lightyellow:16777184,lime:65280,limegreen:3329330,linen:16445670,magenta:16711935,maroon:8388608,mediumaquamarine:6737322,mediumblue:205,mediumorchid:12211667,mediumpurple:9662683,mediumseagreen:3978097,mediumslateblue:8087790,mediumspringgreen:64154,mediumturquoise:4772300,mediumvioletred:13047173,midnightblue:1644912,mintcream:16121850,
mistyrose:16770273,moccasin:16770229,navajowhite:16768685,navy:128,oldlace:16643558,olive:8421376,olivedrab:7048739,orange:16753920,orangered:16729344,orchid:14315734,palegoldenrod:15657130,palegreen:10025880,paleturquoise:11529966,palevioletred:14381203,papayawhip:16773077,peachpuff:16767673,peru:13468991,pink:16761035,plum:14524637,powderblue:11591910,purple:8388736,rebeccapurple:6697881,red:16711680,rosybrown:12357519,royalblue:4286945,saddlebrown:9127187,salmon:16416882,sandybrown:16032864,seagreen:3050327,
seashell:16774638,sienna:10506797,silver:12632256,skyblue:8900331,slateblue:6970061,slategray:7372944,slategrey:7372944,snow:16775930,springgreen:65407,steelblue:4620980,tan:13808780,teal:32896,thistle:14204888,tomato:16737095,turquoise:4251856,violet:15631086,wheat:16113331,white:16777215,whitesmoke:16119285,yellow:16776960,yellowgreen:10145074},ni={h:0,s:0,l:0},Rs={h:0,s:0,l:0};function ih(i,t,e){return e<0&&(e+=1),e>1&&(e-=1),e<1/6?i+(t-i)*6*e:e<1/2?t:e<2/3?i+(t-i)*6*(2/3-e):i}var Jt=class{constructor(t,e,n){
return this.isColor=!0,this.r=1,this.g=1,this.b=1,this.set(t,e,n)}set(t,e,n){if(e===void 0&&n===void 0){let s=t;s&&s.isColor?this.copy(s):typeof s=="number"?this.setHex(s):typeof s=="string"&&this.setStyle(s)}else this.setRGB(t,e,n);return this}setScalar(t){return this.r=t,this.g=t,this.b=t,this}setHex(t,e=Tn){return t=Math.floor(t),this.r=(t>>16&255)/255,this.g=(t>>8&255)/255,this.b=(t&255)/255,Zt.colorSpaceToWorking(this,e),this}setRGB(t,e,n,s=Zt.workingColorSpace){return this.r=t,this.g=e,this.
b=n,Zt.colorSpaceToWorking(this,s),this}setHSL(t,e,n,s=Zt.workingColorSpace){if(t=nd(t,1),e=kt(e,0,1),n=kt(n,0,1),e===0)this.r=this.g=this.b=n;else{let r=n<=.5?n*(1+e):n+e-n*e,o=2*n-r;this.r=ih(o,r,t+1/3),this.g=ih(o,r,t),this.b=ih(o,r,t-1/3)}return Zt.colorSpaceToWorking(this,s),this}setStyle(t,e=Tn){function n(r){r!==void 0&&parseFloat(r)<1&&It("Color: Alpha component of "+t+" will be ignored.")}let s;if(s=/^(\w+)\(([^\)]*)\)/.exec(t)){let r,o=s[1],a=s[2];switch(o){case"rgb":case"rgba":if(r=/^\s*(\d+)\s*,\s*(\d+)\s*,\s*(\d+)\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.
exec(a))return n(r[4]),this.setRGB(Math.min(255,parseInt(r[1],10))/255,Math.min(255,parseInt(r[2],10))/255,Math.min(255,parseInt(r[3],10))/255,e);if(r=/^\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(a))return n(r[4]),this.setRGB(Math.min(100,parseFloat(r[1]))/100,Math.min(100,parseFloat(r[2]))/100,Math.min(100,parseFloat(r[3]))/100,e);break;case"hsl":case"hsla":if(r=/^\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+))\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.
exec(a))return n(r[4]),this.setHSL(parseFloat(r[1])/360,parseFloat(r[2])/100,parseFloat(r[3])/100,e);break;default:It("Color: Unknown color model "+t)}}else if(s=/^\#([A-Fa-f\d]+)$/.exec(t)){let r=s[1],o=r.length;if(o===3)return this.setRGB(parseInt(r.charAt(0),16)/15,parseInt(r.charAt(1),16)/15,parseInt(r.charAt(2),16)/15,e);if(o===6)return this.setHex(parseInt(r,16),e);It("Color: Invalid hex color "+t)}else if(t&&t.length>0)return this.setColorName(t,e);return this}setColorName(t,e=Tn){let n=Fm[t.
toLowerCase()];return n!==void 0?this.setHex(n,e):It("Color: Unknown color "+t),this}clone(){return new this.constructor(this.r,this.g,this.b)}copy(t){return this.r=t.r,this.g=t.g,this.b=t.b,this}copySRGBToLinear(t){return this.r=Ni(t.r),this.g=Ni(t.g),this.b=Ni(t.b),this}copyLinearToSRGB(t){return this.r=pr(t.r),this.g=pr(t.g),this.b=pr(t.b),this}convertSRGBToLinear(){return this.copySRGBToLinear(this),this}convertLinearToSRGB(){return this.copyLinearToSRGB(this),this}getHex(t=Tn){return Zt.workingToColorSpace(
Qe.copy(this),t),Math.round(kt(Qe.r*255,0,255))*65536+Math.round(kt(Qe.g*255,0,255))*256+Math.round(kt(Qe.b*255,0,255))}getHexString(t=Tn){return("000000"+this.getHex(t).toString(16)).slice(-6)}getHSL(t,e=Zt.workingColorSpace){Zt.workingToColorSpace(Qe.copy(this),e);let n=Qe.r,s=Qe.g,r=Qe.b,o=Math.max(n,s,r),a=Math.min(n,s,r),l,c,u=(a+o)/2;if(a===o)l=0,c=0;else{let h=o-a;switch(c=u<=.5?h/(o+a):h/(2-o-a),o){case n:l=(s-r)/h+(s<r?6:0);break;case s:l=(r-n)/h+2;break;case r:l=(n-s)/h+4;break}l/=6}return t.
h=l,t.s=c,t.l=u,t}getRGB(t,e=Zt.workingColorSpace){return Zt.workingToColorSpace(Qe.copy(this),e),t.r=Qe.r,t.g=Qe.g,t.b=Qe.b,t}getStyle(t=Tn){Zt.workingToColorSpace(Qe.copy(this),t);let e=Qe.r,n=Qe.g,s=Qe.b;return t!==Tn?`color(${t} ${e.toFixed(3)} ${n.toFixed(3)} ${s.toFixed(3)})`:`rgb(${Math.round(e*255)},${Math.round(n*255)},${Math.round(s*255)})`}offsetHSL(t,e,n){return this.getHSL(ni),this.setHSL(ni.h+t,ni.s+e,ni.l+n)}add(t){return this.r+=t.r,this.g+=t.g,this.b+=t.b,this}addColors(t,e){return this.
r=t.r+e.r,this.g=t.g+e.g,this.b=t.b+e.b,this}addScalar(t){return this.r+=t,this.g+=t,this.b+=t,this}sub(t){return this.r=Math.max(0,this.r-t.r),this.g=Math.max(0,this.g-t.g),this.b=Math.max(0,this.b-t.b),this}multiply(t){return this.r*=t.r,this.g*=t.g,this.b*=t.b,this}multiplyScalar(t){return this.r*=t,this.g*=t,this.b*=t,this}lerp(t,e){return this.r+=(t.r-this.r)*e,this.g+=(t.g-this.g)*e,this.b+=(t.b-this.b)*e,this}lerpColors(t,e,n){return this.r=t.r+(e.r-t.r)*n,this.g=t.g+(e.g-t.g)*n,this.b=t.
b+(e.b-t.b)*n,this}lerpHSL(t,e){this.getHSL(ni),t.getHSL(Rs),ni.s===0&&(ni.h=Rs.h),Rs.s===0&&(Rs.h=ni.h);let n=Mo(ni.h,Rs.h,e),s=Mo(ni.s,Rs.s,e),r=Mo(ni.l,Rs.l,e);return this.setHSL(n,s,r),this}setFromVector3(t){return this.r=t.x,this.g=t.y,this.b=t.z,this}applyMatrix3(t){let e=this.r,n=this.g,s=this.b,r=t.elements;return this.r=r[0]*e+r[3]*n+r[6]*s,this.g=r[1]*e+r[4]*n+r[7]*s,this.b=r[2]*e+r[5]*n+r[8]*s,this}equals(t){return t.r===this.r&&t.g===this.g&&t.b===this.b}fromArray(t,e=0){return this.
r=t[e],this.g=t[e+1],this.b=t[e+2],this}toArray(t=[],e=0){return t[e]=this.r,t[e+1]=this.g,t[e+2]=this.b,t}fromBufferAttribute(t,e){return this.r=t.getX(e),this.g=t.getY(e),this.b=t.getZ(e),this}toJSON(){return this.getHex()}*[Symbol.iterator](){yield this.r,yield this.g,yield this.b}},Qe=new Jt;Jt.NAMES=Fm;var ii=new D,Ci=new D,sh=new D,Pi=new D,ir=new D,sr=new D,Rp=new D,rh=new D,oh=new D,ah=new D,lh=new re,ch=new re,uh=new re,un=class i{constructor(t=new D,e=new D,n=new D){this.a=t,this.b=e,this.c=n}static getNormal(t,e,n,s){s.subVectors(n,e),ii.subVectors(t,e),s.cross(ii);let r=s.lengthSq();return r>0?s.multiplyScalar(1/Math.sqrt(r)):s.set(0,0,0)}static getBarycoord(t,e,n,s,r){ii.subVectors(s,e),Ci.subVectors(n,e),sh.subVectors(t,e);let o=ii.dot(ii),a=ii.dot(Ci),l=ii.dot(sh),c=Ci.dot(Ci),u=Ci.dot(
sh),h=o*c-a*a;if(h===0)return r.set(0,0,0),null;let d=1/h,f=(c*l-a*u)*d,x=(o*u-a*l)*d;return r.set(1-f-x,x,f)}static containsPoint(t,e,n,s){return this.getBarycoord(t,e,n,s,Pi)===null?!1:Pi.x>=0&&Pi.y>=0&&Pi.x+Pi.y<=1}static getInterpolation(t,e,n,s,r,o,a,l){return this.getBarycoord(t,e,n,s,Pi)===null?(l.x=0,l.y=0,"z"in l&&(l.z=0),"w"in l&&(l.w=0),null):(l.setScalar(0),l.addScaledVector(r,Pi.x),l.addScaledVector(o,Pi.y),l.addScaledVector(a,Pi.z),l)}static getInterpolatedAttribute(t,e,n,s,r,o){return lh.
setScalar(0),ch.setScalar(0),uh.setScalar(0),lh.fromBufferAttribute(t,e),ch.fromBufferAttribute(t,n),uh.fromBufferAttribute(t,s),o.setScalar(0),o.addScaledVector(lh,r.x),o.addScaledVector(ch,r.y),o.addScaledVector(uh,r.z),o}static isFrontFacing(t,e,n,s){return ii.subVectors(n,e),Ci.subVectors(t,e),ii.cross(Ci).dot(s)<0}set(t,e,n){return this.a.copy(t),this.b.copy(e),this.c.copy(n),this}setFromPointsAndIndices(t,e,n,s){return this.a.copy(t[e]),this.b.copy(t[n]),this.c.copy(t[s]),this}setFromAttributeAndIndices(t,e,n,s){
return this.a.fromBufferAttribute(t,e),this.b.fromBufferAttribute(t,n),this.c.fromBufferAttribute(t,s),this}clone(){return new this.constructor().copy(this)}copy(t){return this.a.copy(t.a),this.b.copy(t.b),this.c.copy(t.c),this}getArea(){return ii.subVectors(this.c,this.b),Ci.subVectors(this.a,this.b),ii.cross(Ci).length()*.5}getMidpoint(t){return t.addVectors(this.a,this.b).add(this.c).multiplyScalar(1/3)}getNormal(t){return i.getNormal(this.a,this.b,this.c,t)}getPlane(t){return t.setFromCoplanarPoints(
this.a,this.b,this.c)}getBarycoord(t,e){return i.getBarycoord(t,this.a,this.b,this.c,e)}getInterpolation(t,e,n,s,r){return i.getInterpolation(t,this.a,this.b,this.c,e,n,s,r)}containsPoint(t){return i.containsPoint(t,this.a,this.b,this.c)}isFrontFacing(t){return i.isFrontFacing(this.a,this.b,this.c,t)}intersectsBox(t){return t.intersectsTriangle(this)}closestPointToPoint(t,e){let n=this.a,s=this.b,r=this.c,o,a;ir.subVectors(s,n),sr.subVectors(r,n),rh.subVectors(t,n);let l=ir.dot(rh),c=sr.dot(rh);
if(l<=0&&c<=0)return e.copy(n);oh.subVectors(t,s);let u=ir.dot(oh),h=sr.dot(oh);if(u>=0&&h<=u)return e.copy(s);let d=l*h-u*c;if(d<=0&&l>=0&&u<=0&&l-u>0)return o=l/(l-u),e.copy(n).addScaledVector(ir,o);ah.subVectors(t,r);let f=ir.dot(ah),x=sr.dot(ah);if(x>=0&&f<=x)return e.copy(r);let _=f*c-l*x;if(_<=0&&c>=0&&x<=0)return a=c/(c-x),e.copy(n).addScaledVector(sr,a);let p=u*x-f*h;if(p<=0&&h-u>=0&&f-x>=0)return Rp.subVectors(r,s),a=(h-u)/(h-u+(f-x)),e.copy(s).addScaledVector(Rp,a);let m=1/(p+_+d);return o=
_*m,a=d*m,e.copy(n).addScaledVector(ir,o).addScaledVector(sr,a)}equals(t){return t.a.equals(this.a)&&t.b.equals(this.b)&&t.c.equals(this.c)}},he=class{constructor(t=new D(1/0,1/0,1/0),e=new D(-1/0,-1/0,-1/0)){this.isBox3=!0,this.min=t,this.max=e}set(t,e){return this.min.copy(t),this.max.copy(e),this}setFromArray(t){this.makeEmpty();for(let e=0,n=t.length;e<n;e+=3)this.expandByPoint(si.fromArray(t,e));return this}setFromBufferAttribute(t){this.makeEmpty();for(let e=0,n=t.count;e<n;e++)this.expandByPoint(
si.fromBufferAttribute(t,e));return this}setFromPoints(t){this.makeEmpty();for(let e=0,n=t.length;e<n;e++)this.expandByPoint(t[e]);return this}setFromCenterAndSize(t,e){let n=si.copy(e).multiplyScalar(.5);return this.min.copy(t).sub(n),this.max.copy(t).add(n),this}setFromObject(t,e=!1){return this.makeEmpty(),this.expandByObject(t,e)}clone(){return new this.constructor().copy(this)}copy(t){return this.min.copy(t.min),this.max.copy(t.max),this}makeEmpty(){return this.min.x=this.min.y=this.min.z=1/0,
this.max.x=this.max.y=this.max.z=-1/0,this}isEmpty(){return this.max.x<this.min.x||this.max.y<this.min.y||this.max.z<this.min.z}getCenter(t){return this.isEmpty()?t.set(0,0,0):t.addVectors(this.min,this.max).multiplyScalar(.5)}getSize(t){return this.isEmpty()?t.set(0,0,0):t.subVectors(this.max,this.min)}expandByPoint(t){return this.min.min(t),this.max.max(t),this}expandByVector(t){return this.min.sub(t),this.max.add(t),this}expandByScalar(t){return this.min.addScalar(-t),this.max.addScalar(t),this}expandByObject(t,e=!1){
t.updateWorldMatrix(!1,!1);let n=t.geometry;if(n!==void 0){let r=n.getAttribute("position");if(e===!0&&r!==void 0&&t.isInstancedMesh!==!0&&t.isBatchedMesh!==!0)for(let o=0,a=r.count;o<a;o++)t.isMesh===!0?t.getVertexPosition(o,si):si.fromBufferAttribute(r,o),si.applyMatrix4(t.matrixWorld),this.expandByPoint(si);else t.boundingBox!==void 0?(t.boundingBox===null&&t.computeBoundingBox(),qa.copy(t.boundingBox)):(n.boundingBox===null&&n.computeBoundingBox(),qa.copy(n.boundingBox)),qa.applyMatrix4(t.matrixWorld),
this.union(qa)}let s=t.children;for(let r=0,o=s.length;r<o;r++)this.expandByObject(s[r],e);return this}containsPoint(t){return t.x>=this.min.x&&t.x<=this.max.x&&t.y>=this.min.y&&t.y<=this.max.y&&t.z>=this.min.z&&t.z<=this.max.z}containsBox(t){return this.min.x<=t.min.x&&t.max.x<=this.max.x&&this.min.y<=t.min.y&&t.max.y<=this.max.y&&this.min.z<=t.min.z&&t.max.z<=this.max.z}getParameter(t,e){return e.set((t.x-this.min.x)/(this.max.x-this.min.x),(t.y-this.min.y)/(this.max.y-this.min.y),(t.z-this.min.
z)/(this.max.z-this.min.z))}intersectsBox(t){return t.max.x>=this.min.x&&t.min.x<=this.max.x&&t.max.y>=this.min.y&&t.min.y<=this.max.y&&t.max.z>=this.min.z&&t.min.z<=this.max.z}intersectsSphere(t){return t.isEmpty()?!1:(this.clampPoint(t.center,si),si.distanceToSquared(t.center)<=t.radius*t.radius)}intersectsPlane(t){let e,n;return t.normal.x>0?(e=t.normal.x*this.min.x,n=t.normal.x*this.max.x):(e=t.normal.x*this.max.x,n=t.normal.x*this.min.x),t.normal.y>0?(e+=t.normal.y*this.min.y,n+=t.normal.y*
this.max.y):(e+=t.normal.y*this.max.y,n+=t.normal.y*this.min.y),t.normal.z>0?(e+=t.normal.z*this.min.z,n+=t.normal.z*this.max.z):(e+=t.normal.z*this.max.z,n+=t.normal.z*this.min.z),e<=-t.constant&&n>=-t.constant}intersectsTriangle(t){if(this.isEmpty()||(this.getCenter(yo),$a.subVectors(this.max,yo),rr.subVectors(t.a,yo),or.subVectors(t.b,yo),ar.subVectors(t.c,yo),!hh(Zy,rr,or,ar,$a)))return!1;Zi.subVectors(or,rr),Ji.subVectors(ar,or),Cs.subVectors(rr,ar);let e=[0,-Zi.z,Zi.y,0,-Ji.z,Ji.y,0,-Cs.z,
Cs.y,Zi.z,0,-Zi.x,Ji.z,0,-Ji.x,Cs.z,0,-Cs.x,-Zi.y,Zi.x,0,-Ji.y,Ji.x,0,-Cs.y,Cs.x,0];return hh(e,rr,or,ar,$a)?(Ya.crossVectors(Zi,Ji),e=[Ya.x,Ya.y,Ya.z],hh(e,rr,or,ar,$a)):!1}clampPoint(t,e){return e.copy(t).clamp(this.min,this.max)}distanceToPoint(t){return this.clampPoint(t,si).distanceTo(t)}getBoundingSphere(t){return this.isEmpty()?t.makeEmpty():(this.getCenter(t.center),t.radius=this.getSize(si).length()*.5),t}intersect(t){return this.min.max(t.min),this.max.min(t.max),this.isEmpty()&&this.makeEmpty(),
this}union(t){return this.min.min(t.min),this.max.max(t.max),this}applyMatrix4(t){return this.isEmpty()?this:(Ii[0].set(this.min.x,this.min.y,this.min.z).applyMatrix4(t),Ii[1].set(this.min.x,this.min.y,this.max.z).applyMatrix4(t),Ii[2].set(this.min.x,this.max.y,this.min.z).applyMatrix4(t),Ii[3].set(this.min.x,this.max.y,this.max.z).applyMatrix4(t),Ii[4].set(this.max.x,this.min.y,this.min.z).applyMatrix4(t),Ii[5].set(this.max.x,this.min.y,this.max.z).applyMatrix4(t),Ii[6].set(this.max.x,this.max.
y,this.min.z).applyMatrix4(t),Ii[7].set(this.max.x,this.max.y,this.max.z).applyMatrix4(t),this.setFromPoints(Ii),this)}translate(t){return this.min.add(t),this.max.add(t),this}equals(t){return t.min.equals(this.min)&&t.max.equals(this.max)}toJSON(){return{min:this.min.toArray(),max:this.max.toArray()}}fromJSON(t){return this.min.fromArray(t.min),this.max.fromArray(t.max),this}},Ii=[new D,new D,new D,new D,new D,new D,new D,new D],si=new D,qa=new he,rr=new D,or=new D,ar=new D,Zi=new D,Ji=new D,Cs=new D,
yo=new D,$a=new D,Ya=new D,Ps=new D,Zy=[1,0,0,0,1,0,0,0,1];function hh(i,t,e,n,s){for(let r=0,o=i.length-3;r<=o;r+=3){Ps.fromArray(i,r);let a=s.x*Math.abs(Ps.x)+s.y*Math.abs(Ps.y)+s.z*Math.abs(Ps.z),l=t.dot(Ps),c=e.dot(Ps),u=n.dot(Ps);if(Math.max(-Math.max(l,c,u),Math.min(l,c,u))>a)return!1}return!0}var Pe=new D,Za=new Et,Jy=0,Xe=class extends yi{constructor(t,e,n=!1){if(super(),Array.isArray(t))throw new TypeError("THREE.BufferAttribute: array should be a Typed Array.");this.isBufferAttribute=!0,
Object.defineProperty(this,"id",{value:Jy++}),this.name="",this.array=t,this.itemSize=e,this.count=t!==void 0?t.length/e:0,this.normalized=n,this.usage=Rm,this.updateRanges=[],this.gpuType=_n,this.version=0,this._normalizationScale=t!==void 0?id(t):void 0}onUploadCallback(){}set needsUpdate(t){t===!0&&this.version++}setUsage(t){return this.usage=t,this}addUpdateRange(t,e){this.updateRanges.push({start:t,count:e})}clearUpdateRanges(){this.updateRanges.length=0}copy(t){return this.name=t.name,this.
array=new t.array.constructor(t.array),this.itemSize=t.itemSize,this.count=t.count,this.normalized=t.normalized,this.usage=t.usage,this.gpuType=t.gpuType,this._normalizationScale=t._normalizationScale,this}copyAt(t,e,n){t*=this.itemSize,n*=e.itemSize;for(let s=0,r=this.itemSize;s<r;s++)this.array[t+s]=e.array[n+s];return this}copyArray(t){return this.array.set(t),this}applyMatrix3(t){if(this.itemSize===2)for(let e=0,n=this.count;e<n;e++)Za.fromBufferAttribute(this,e),Za.applyMatrix3(t),this.setXY(
e,Za.x,Za.y);else if(this.itemSize===3)for(let e=0,n=this.count;e<n;e++)Pe.fromBufferAttribute(this,e),Pe.applyMatrix3(t),this.setXYZ(e,Pe.x,Pe.y,Pe.z);return this}applyMatrix4(t){for(let e=0,n=this.count;e<n;e++)Pe.fromBufferAttribute(this,e),Pe.applyMatrix4(t),this.setXYZ(e,Pe.x,Pe.y,Pe.z);return this}applyNormalMatrix(t){for(let e=0,n=this.count;e<n;e++)Pe.fromBufferAttribute(this,e),Pe.applyNormalMatrix(t),this.setXYZ(e,Pe.x,Pe.y,Pe.z);return this}transformDirection(t){for(let e=0,n=this.count;e<
n;e++)Pe.fromBufferAttribute(this,e),Pe.transformDirection(t),this.setXYZ(e,Pe.x,Pe.y,Pe.z);return this}set(t,e=0){return this.array.set(t,e),this}getComponent(t,e){let n=this.array[t*this.itemSize+e];return this.normalized&&(n=this._denormalize(n)),n}setComponent(t,e,n){return this.normalized&&(n=this._normalize(n)),this.array[t*this.itemSize+e]=n,this}getX(t){let e=this.array[t*this.itemSize];return this.normalized&&(e=this._denormalize(e)),e}setX(t,e){return this.normalized&&(e=this._normalize(
e)),this.array[t*this.itemSize]=e,this}getY(t){let e=this.array[t*this.itemSize+1];return this.normalized&&(e=this._denormalize(e)),e}setY(t,e){return this.normalized&&(e=this._normalize(e)),this.array[t*this.itemSize+1]=e,this}getZ(t){let e=this.array[t*this.itemSize+2];return this.normalized&&(e=this._denormalize(e)),e}setZ(t,e){return this.normalized&&(e=this._normalize(e)),this.array[t*this.itemSize+2]=e,this}getW(t){let e=this.array[t*this.itemSize+3];return this.normalized&&(e=this._denormalize(
e)),e}setW(t,e){return this.normalized&&(e=this._normalize(e)),this.array[t*this.itemSize+3]=e,this}setXY(t,e,n){return t*=this.itemSize,this.normalized&&(e=this._normalize(e),n=this._normalize(n)),this.array[t+0]=e,this.array[t+1]=n,this}setXYZ(t,e,n,s){return t*=this.itemSize,this.normalized&&(e=this._normalize(e),n=this._normalize(n),s=this._normalize(s)),this.array[t+0]=e,this.array[t+1]=n,this.array[t+2]=s,this}setXYZW(t,e,n,s,r){return t*=this.itemSize,this.normalized&&(e=this._normalize(e),
n=this._normalize(n),s=this._normalize(s),r=this._normalize(r)),this.array[t+0]=e,this.array[t+1]=n,this.array[t+2]=s,this.array[t+3]=r,this}onUpload(t){return this.onUploadCallback=t,this}clone(){return new this.constructor(this.array,this.itemSize).copy(this)}toJSON(){let t={itemSize:this.itemSize,type:this.array.constructor.name,array:Array.from(this.array),normalized:this.normalized};return t.name=this.name,t.usage=this.usage,t.gpuType=this.gpuType,t}dispose(){this.dispatchEvent({type:"dispo\
se"})}_denormalize(t){let e=this._normalizationScale;return e!==void 0?Math.max(t/e,-1):Nm(t,this.array)}_normalize(t){let e=this._normalizationScale;return e!==void 0?Math.round(t*e):Dm(t,this.array)}};var Po=class extends Xe{constructor(t,e,n){super(new Uint16Array(t),e,n)}};var Io=class extends Xe{constructor(t,e,n){super(new Uint32Array(t),e,n)}};var xn=class extends Xe{constructor(t,e,n){super(new Float32Array(t),e,n)}},Ky=new he,_o=new D,dh=new D,ts=class{constructor(t=new D,e=-1){this.isSphere=!0,this.center=t,this.radius=e}set(t,e){return this.center.copy(t),this.radius=e,this}setFromPoints(t,e){let n=this.center;e!==void 0?n.copy(e):Ky.setFromPoints(t).getCenter(n);let s=0;for(let r=0,o=t.length;r<o;r++)s=Math.max(s,n.distanceToSquared(t[r]));return this.radius=Math.sqrt(s),this}copy(t){return this.center.copy(t.center),this.radius=
t.radius,this}isEmpty(){return this.radius<0}makeEmpty(){return this.center.set(0,0,0),this.radius=-1,this}containsPoint(t){return this.radius>=0&&t.distanceToSquared(this.center)<=this.radius*this.radius}distanceToPoint(t){return t.distanceTo(this.center)-this.radius}intersectsSphere(t){if(this.isEmpty()||t.isEmpty())return!1;let e=this.radius+t.radius;return t.center.distanceToSquared(this.center)<=e*e}intersectsBox(t){return t.intersectsSphere(this)}intersectsPlane(t){return Math.abs(t.distanceToPoint(
this.center))<=this.radius}clampPoint(t,e){let n=this.center.distanceToSquared(t);return e.copy(t),n>this.radius*this.radius&&(e.sub(this.center).normalize(),e.multiplyScalar(this.radius).add(this.center)),e}getBoundingBox(t){return this.isEmpty()?(t.makeEmpty(),t):(t.set(this.center,this.center),t.expandByScalar(this.radius),t)}applyMatrix4(t){return this.center.applyMatrix4(t),this.radius=this.radius*t.getMaxScaleOnAxis(),this}translate(t){return this.center.add(t),this}expandByPoint(t){if(this.
isEmpty())return this.center.copy(t),this.radius=0,this;_o.subVectors(t,this.center);let e=_o.lengthSq();if(e>this.radius*this.radius){let n=Math.sqrt(e),s=(n-this.radius)*.5;this.center.addScaledVector(_o,s/n),this.radius+=s}return this}union(t){return t.isEmpty()?this:this.isEmpty()?(this.copy(t),this):(this.center.equals(t.center)===!0?this.radius=Math.max(this.radius,t.radius):(dh.subVectors(t.center,this.center).setLength(t.radius),this.expandByPoint(_o.copy(t.center).add(dh)),this.expandByPoint(
_o.copy(t.center).sub(dh))),this)}equals(t){return t.center.equals(this.center)&&t.radius===this.radius}clone(){return new this.constructor().copy(this)}toJSON(){return{radius:this.radius,center:this.center.toArray()}}fromJSON(t){return this.radius=t.radius,this.center.fromArray(t.center),this}},jy=0,kn=new zt,fh=new oi,lr=new D,wn=new he,vo=new he,fi=new D,Ja=new D,Ka=new D,Gn=class i extends yi{constructor(){super(),this.isBufferGeometry=!0,Object.defineProperty(this,"id",{value:jy++}),this.uuid=
Pr(),this.name="",this.type="BufferGeometry",this.index=null,this.indirect=null,this.indirectOffset=0,this.attributes={},this.morphAttributes={},this.morphTargetsRelative=!1,this.groups=[],this.boundingBox=null,this.boundingSphere=null,this.drawRange={start:0,count:1/0},this.userData={},this._transformed=!1}getIndex(){return this.index}setIndex(t){return Array.isArray(t)?this.index=new(by(t)?Io:Po)(t,1):this.index=t,this}setIndirect(t,e=0){return this.indirect=t,this.indirectOffset=e,this}getIndirect(){
return this.indirect}getAttribute(t){return this.attributes[t]}setAttribute(t,e){return this.attributes[t]=e,this}deleteAttribute(t){return delete this.attributes[t],this}hasAttribute(t){return this.attributes[t]!==void 0}addGroup(t,e,n=0){this.groups.push({start:t,count:e,materialIndex:n})}clearGroups(){this.groups=[]}setDrawRange(t,e){this.drawRange.start=t,this.drawRange.count=e}applyMatrix4(t){let e=this.attributes.position;e!==void 0&&(e.applyMatrix4(t),e.needsUpdate=!0);let n=this.attributes.
normal;if(n!==void 0){let r=new Ut().getNormalMatrix(t);n.applyNormalMatrix(r),n.needsUpdate=!0}let s=this.attributes.tangent;return s!==void 0&&(s.transformDirection(t),s.needsUpdate=!0),this.boundingBox!==null&&this.computeBoundingBox(),this.boundingSphere!==null&&this.computeBoundingSphere(),this._transformed=!0,this}applyQuaternion(t){return kn.makeRotationFromQuaternion(t),this.applyMatrix4(kn),this}rotateX(t){return kn.makeRotationX(t),this.applyMatrix4(kn),this}rotateY(t){return kn.makeRotationY(
t),this.applyMatrix4(kn),this}rotateZ(t){return kn.makeRotationZ(t),this.applyMatrix4(kn),this}translate(t,e,n){return kn.makeTranslation(t,e,n),this.applyMatrix4(kn),this}scale(t,e,n){return kn.makeScale(t,e,n),this.applyMatrix4(kn),this}lookAt(t){return fh.lookAt(t),fh.updateMatrix(),this.applyMatrix4(fh.matrix),this}center(){return this.computeBoundingBox(),this.boundingBox.getCenter(lr).negate(),this.translate(lr.x,lr.y,lr.z),this}setFromPoints(t){let e=this.getAttribute("position");if(e===void 0){
let n=[];for(let s=0,r=t.length;s<r;s++){let o=t[s];n.push(o.x,o.y,o.z||0)}this.setAttribute("position",new xn(n,3))}else{let n=Math.min(t.length,e.count);for(let s=0;s<n;s++){let r=t[s];e.setXYZ(s,r.x,r.y,r.z||0)}t.length>e.count&&It("BufferGeometry: Buffer size too small for points data. Use .dispose() and create a new geometry."),e.needsUpdate=!0}return this}computeBoundingBox(){this.boundingBox===null&&(this.boundingBox=new he);let t=this.attributes.position,e=this.morphAttributes.position;if(t&&
t.isGLBufferAttribute){Lt("BufferGeometry.computeBoundingBox(): GLBufferAttribute requires a manual bounding box.",this),this.boundingBox.set(new D(-1/0,-1/0,-1/0),new D(1/0,1/0,1/0));return}if(t!==void 0){if(this.boundingBox.setFromBufferAttribute(t),e)for(let n=0,s=e.length;n<s;n++){let r=e[n];wn.setFromBufferAttribute(r),this.morphTargetsRelative?(Ja.addVectors(this.boundingBox.min,wn.min),Ka.addVectors(this.boundingBox.max,wn.max),this.boundingBox.expandByPoint(Ja),this.boundingBox.expandByPoint(
Ka)):(this.boundingBox.expandByPoint(wn.min),this.boundingBox.expandByPoint(wn.max))}}else this.boundingBox.makeEmpty();(isNaN(this.boundingBox.min.x)||isNaN(this.boundingBox.min.y)||isNaN(this.boundingBox.min.z))&&Lt('BufferGeometry.computeBoundingBox(): Computed min/max have NaN values. The "position" attribute is likely to have NaN values.',this)}computeBoundingSphere(){this.boundingSphere===null&&(this.boundingSphere=new ts);let t=this.attributes.position,e=this.morphAttributes.position;if(t&&
t.isGLBufferAttribute){Lt("BufferGeometry.computeBoundingSphere(): GLBufferAttribute requires a manual bounding sphere.",this),this.boundingSphere.set(new D,1/0);return}if(t){let n=this.boundingSphere.center;if(wn.setFromBufferAttribute(t),e)for(let r=0,o=e.length;r<o;r++){let a=e[r];vo.setFromBufferAttribute(a),this.morphTargetsRelative?(Ja.addVectors(wn.min,vo.min),Ka.addVectors(wn.max,vo.max),wn.expandByPoint(Ja),wn.expandByPoint(Ka)):(wn.expandByPoint(vo.min),wn.expandByPoint(vo.max))}wn.getCenter(
n);let s=0;for(let r=0,o=t.count;r<o;r++)fi.fromBufferAttribute(t,r),s=Math.max(s,n.distanceToSquared(fi));if(e)for(let r=0,o=e.length;r<o;r++){let a=e[r],l=this.morphTargetsRelative;for(let c=0,u=a.count;c<u;c++)fi.fromBufferAttribute(a,c),l&&(lr.fromBufferAttribute(t,c),fi.add(lr)),s=Math.max(s,n.distanceToSquared(fi))}this.boundingSphere.radius=Math.sqrt(s),isNaN(this.boundingSphere.radius)&&Lt('BufferGeometry.computeBoundingSphere(): Computed radius is NaN. The "position" attribute is likely\
 to have NaN values.',this)}}computeTangents(){let t=this.index,e=this.attributes;if(t===null||e.position===void 0||e.normal===void 0||e.uv===void 0){Lt("BufferGeometry: .computeTangents() failed. Missing required attributes (index, position, normal or uv)");return}let n=e.position,s=e.normal,r=e.uv,o=this.getAttribute("tangent");(o===void 0||o.count!==n.count)&&(o=new Xe(new Float32Array(4*n.count),4),this.setAttribute("tangent",o));let a=[],l=[],c=new Uint8Array(n.count);for(let C=0;C<n.count;C++)
a[C]=new D,l[C]=new D;let u=new D,h=new D,d=new D,f=new Et,x=new Et,_=new Et,p=new D,m=new D;function y(C,E,L){c[C]=c[E]=c[L]=1,u.fromBufferAttribute(n,C),h.fromBufferAttribute(n,E),d.fromBufferAttribute(n,L),f.fromBufferAttribute(r,C),x.fromBufferAttribute(r,E),_.fromBufferAttribute(r,L),h.sub(u),d.sub(u),x.sub(f),_.sub(f);let P=1/(x.x*_.y-_.x*x.y);isFinite(P)&&(p.copy(h).multiplyScalar(_.y).addScaledVector(d,-x.y).multiplyScalar(P),m.copy(d).multiplyScalar(x.x).addScaledVector(h,-_.x).multiplyScalar(
P),a[C].add(p),a[E].add(p),a[L].add(p),l[C].add(m),l[E].add(m),l[L].add(m))}let M=this.groups;M.length===0&&(M=[{start:0,count:t.count}]);for(let C=0,E=M.length;C<E;++C){let L=M[C],P=L.start,I=L.count;for(let F=P,B=Math.min(t.count,P+I);F<B;F+=3)y(t.getX(F+0),t.getX(F+1),t.getX(F+2))}let v=new D,S=new D,T=new D,g=new D;function b(C){T.fromBufferAttribute(s,C),g.copy(T);let E=a[C];v.copy(E),v.sub(T.multiplyScalar(T.dot(E))).normalize(),v.lengthSq()===0&&(Math.abs(g.x)<.9?v.set(1,0,0):v.set(0,1,0),
v.crossVectors(g,v).normalize()),S.crossVectors(g,E);let P=S.dot(l[C])<0?-1:1;o.setXYZW(C,v.x,v.y,v.z,P)}for(let C=0,E=n.count;C<E;++C)c[C]&&b(C);this._transformed=!0}computeVertexNormals(){let t=this.index,e=this.getAttribute("position");if(e!==void 0){let n=this.getAttribute("normal");if(n===void 0||n.count!==e.count)n=new Xe(new Float32Array(e.count*3),3),this.setAttribute("normal",n);else for(let d=0,f=n.count;d<f;d++)n.setXYZ(d,0,0,0);let s=new D,r=new D,o=new D,a=new D,l=new D,c=new D,u=new D,
h=new D;if(t)for(let d=0,f=t.count;d<f;d+=3){let x=t.getX(d+0),_=t.getX(d+1),p=t.getX(d+2);s.fromBufferAttribute(e,x),r.fromBufferAttribute(e,_),o.fromBufferAttribute(e,p),u.subVectors(o,r),h.subVectors(s,r),u.cross(h),a.fromBufferAttribute(n,x),l.fromBufferAttribute(n,_),c.fromBufferAttribute(n,p),a.add(u),l.add(u),c.add(u),n.setXYZ(x,a.x,a.y,a.z),n.setXYZ(_,l.x,l.y,l.z),n.setXYZ(p,c.x,c.y,c.z)}else for(let d=0,f=e.count;d<f;d+=3)s.fromBufferAttribute(e,d+0),r.fromBufferAttribute(e,d+1),o.fromBufferAttribute(
e,d+2),u.subVectors(o,r),h.subVectors(s,r),u.cross(h),n.setXYZ(d+0,u.x,u.y,u.z),n.setXYZ(d+1,u.x,u.y,u.z),n.setXYZ(d+2,u.x,u.y,u.z);this.normalizeNormals(),n.needsUpdate=!0}}normalizeNormals(){let t=this.attributes.normal;for(let e=0,n=t.count;e<n;e++)fi.fromBufferAttribute(t,e),fi.normalize(),t.setXYZ(e,fi.x,fi.y,fi.z)}toNonIndexed(){function t(a,l){let c=a.array,u=a.itemSize,h=a.normalized,d=new c.constructor(l.length*u),f=0,x=0;for(let _=0,p=l.length;_<p;_++){a.isInterleavedBufferAttribute?f=
l[_]*a.data.stride+a.offset:f=l[_]*u;for(let m=0;m<u;m++)d[x++]=c[f++]}return new Xe(d,u,h)}if(this.index===null)return It("BufferGeometry.toNonIndexed(): BufferGeometry is already non-indexed."),this;let e=new i,n=this.index.array,s=this.attributes;for(let a in s){let l=s[a],c=t(l,n);e.setAttribute(a,c)}let r=this.morphAttributes;for(let a in r){let l=[],c=r[a];for(let u=0,h=c.length;u<h;u++){let d=c[u],f=t(d,n);l.push(f)}e.morphAttributes[a]=l}e.morphTargetsRelative=this.morphTargetsRelative;let o=this.
groups;for(let a=0,l=o.length;a<l;a++){let c=o[a];e.addGroup(c.start,c.count,c.materialIndex)}return e}toJSON(){let t={metadata:{version:4.7,type:"BufferGeometry",generator:"BufferGeometry.toJSON"}};if(t.uuid=this.uuid,t.type=this.parameters!==void 0&&this._transformed===!0?"BufferGeometry":this.type,t.name=this.name,Object.keys(this.userData).length>0&&(t.userData=this.userData),this.parameters!==void 0&&this._transformed!==!0){let l=this.parameters;for(let c in l)l[c]!==void 0&&(t[c]=l[c]);return t}
t.data={attributes:{}};let e=this.index;e!==null&&(t.data.index={type:e.array.constructor.name,array:Array.prototype.slice.call(e.array)});let n=this.attributes;for(let l in n){let c=n[l];t.data.attributes[l]=c.toJSON(t.data)}let s={},r=!1;for(let l in this.morphAttributes){let c=this.morphAttributes[l],u=[];for(let h=0,d=c.length;h<d;h++){let f=c[h];u.push(f.toJSON(t.data))}u.length>0&&(s[l]=u,r=!0)}r&&(t.data.morphAttributes=s,t.data.morphTargetsRelative=this.morphTargetsRelative);let o=this.groups;
o.length>0&&(t.data.groups=JSON.parse(JSON.stringify(o)));let a=this.boundingSphere;return a!==null&&(t.data.boundingSphere=a.toJSON()),t}clone(){return new this.constructor().copy(this)}copy(t){this.index=null,this.attributes={},this.morphAttributes={},this.groups=[],this.boundingBox=null,this.boundingSphere=null;let e={};this.name=t.name;let n=t.index;n!==null&&this.setIndex(n.clone());let s=t.attributes;for(let c in s){let u=s[c];this.setAttribute(c,u.clone(e))}let r=t.morphAttributes;for(let c in r){
let u=[],h=r[c];for(let d=0,f=h.length;d<f;d++)u.push(h[d].clone(e));this.morphAttributes[c]=u}this.morphTargetsRelative=t.morphTargetsRelative;let o=t.groups;for(let c=0,u=o.length;c<u;c++){let h=o[c];this.addGroup(h.start,h.count,h.materialIndex)}let a=t.boundingBox;a!==null&&(this.boundingBox=a.clone());let l=t.boundingSphere;return l!==null&&(this.boundingSphere=l.clone()),this.drawRange.start=t.drawRange.start,this.drawRange.count=t.drawRange.count,this.userData=t.userData,this._transformed=
t._transformed,this}dispose(){this.dispatchEvent({type:"dispose"})}};var ph=new D,Qy=new D,t_=new Ut,We=class{constructor(t=new D(1,0,0),e=0){this.isPlane=!0,this.normal=t,this.constant=e}set(t,e){return this.normal.copy(t),this.constant=e,this}setComponents(t,e,n,s){return this.normal.set(t,e,n),this.constant=s,this}setFromNormalAndCoplanarPoint(t,e){return this.normal.copy(t),this.constant=-e.dot(this.normal),this}setFromCoplanarPoints(t,e,n){let s=ph.subVectors(n,e).cross(Qy.subVectors(t,e)).normalize();return this.setFromNormalAndCoplanarPoint(s,t),this}copy(t){
return this.normal.copy(t.normal),this.constant=t.constant,this}normalize(){let t=1/this.normal.length();return this.normal.multiplyScalar(t),this.constant*=t,this}negate(){return this.constant*=-1,this.normal.negate(),this}distanceToPoint(t){return this.normal.dot(t)+this.constant}distanceToSphere(t){return this.distanceToPoint(t.center)-t.radius}projectPoint(t,e){return e.copy(t).addScaledVector(this.normal,-this.distanceToPoint(t))}intersectLine(t,e,n=!0){let s=t.delta(ph),r=this.normal.dot(s);
if(r===0)return this.distanceToPoint(t.start)===0?e.copy(t.start):null;let o=-(t.start.dot(this.normal)+this.constant)/r;return n===!0&&(o<0||o>1)?null:e.copy(t.start).addScaledVector(s,o)}intersectsLine(t){let e=this.distanceToPoint(t.start),n=this.distanceToPoint(t.end);return e<0&&n>0||n<0&&e>0}intersectsBox(t){return t.intersectsPlane(this)}intersectsSphere(t){return t.intersectsPlane(this)}coplanarPoint(t){return t.copy(this.normal).multiplyScalar(-this.constant)}applyMatrix4(t,e){let n=e||
t_.getNormalMatrix(t),s=this.coplanarPoint(ph).applyMatrix4(t),r=this.normal.applyMatrix3(n).normalize();return this.constant=-s.dot(r),this}translate(t){return this.constant-=t.dot(this.normal),this}equals(t){return t.normal.equals(this.normal)&&t.constant===this.constant}clone(){return new this.constructor().copy(this)}toJSON(){return{normal:this.normal.toArray(),constant:this.constant}}fromJSON(t){return this.normal.fromArray(t.normal),this.constant=t.constant,this}},e_=0,Di=class extends yi{constructor(){
super(),this.isMaterial=!0,Object.defineProperty(this,"id",{value:e_++}),this.uuid=Pr(),this.name="",this.type="Material",this.blending=Rr,this.side=Rn,this.vertexColors=!1,this.opacity=1,this.transparent=!1,this.alphaHash=!1,this.blendSrc=Ih,this.blendDst=Lh,this.blendEquation=Fs,this.blendSrcAlpha=null,this.blendDstAlpha=null,this.blendEquationAlpha=null,this.blendColor=new Jt(0,0,0),this.blendAlpha=0,this.depthFunc=ji,this.depthTest=!0,this.depthWrite=!0,this.stencilWriteMask=255,this.stencilFunc=
Sm,this.stencilRef=0,this.stencilFuncMask=255,this.stencilFail=bl,this.stencilZFail=bl,this.stencilZPass=bl,this.stencilWrite=!1,this.clippingPlanes=null,this.clipIntersection=!1,this.clipShadows=!1,this.shadowSide=null,this.colorWrite=!0,this.precision=null,this.polygonOffset=!1,this.polygonOffsetFactor=0,this.polygonOffsetUnits=0,this.dithering=!1,this.alphaToCoverage=!1,this.premultipliedAlpha=!1,this.forceSinglePass=!1,this.allowOverride=!0,this.visible=!0,this.toneMapped=!0,this.userData={},
this.version=0,this._alphaTest=0}get alphaTest(){return this._alphaTest}set alphaTest(t){this._alphaTest>0!=t>0&&this.version++,this._alphaTest=t}onBeforeRender(){}onBeforeCompile(){}customProgramCacheKey(){return this.onBeforeCompile.toString()}setValues(t){if(t!==void 0)for(let e in t){let n=t[e];if(n===void 0){It(`Material: parameter '${e}' has value of undefined.`);continue}let s=this[e];if(s===void 0){It(`Material: '${e}' is not a property of THREE.${this.type}.`);continue}s&&s.isColor?s.set(
n):s&&s.isVector2&&n&&n.isVector2||s&&s.isEuler&&n&&n.isEuler||s&&s.isVector3&&n&&n.isVector3?s.copy(n):this[e]=n}}toJSON(t){let e=t===void 0||typeof t=="string";e&&(t={textures:{},images:{}});let n={metadata:{version:4.7,type:"Material",generator:"Material.toJSON"}};n.uuid=this.uuid,n.type=this.type,n.blending=this.blending,n.side=this.side,n.shadowSide=this.shadowSide,n.vertexColors=this.vertexColors,n.opacity=this.opacity,n.transparent=this.transparent,n.blendSrc=this.blendSrc,n.blendDst=this.
blendDst,n.blendEquation=this.blendEquation,n.blendSrcAlpha=this.blendSrcAlpha,n.blendDstAlpha=this.blendDstAlpha,n.blendEquationAlpha=this.blendEquationAlpha,n.blendColor=this.blendColor.getHex(),n.blendAlpha=this.blendAlpha,n.depthFunc=this.depthFunc,n.depthTest=this.depthTest,n.depthWrite=this.depthWrite,n.colorWrite=this.colorWrite,n.clipIntersection=this.clipIntersection,n.clipShadows=this.clipShadows,n.stencilWriteMask=this.stencilWriteMask,n.stencilFunc=this.stencilFunc,n.stencilRef=this.
stencilRef,n.stencilFuncMask=this.stencilFuncMask,n.stencilFail=this.stencilFail,n.stencilZFail=this.stencilZFail,n.stencilZPass=this.stencilZPass,n.stencilWrite=this.stencilWrite,n.polygonOffset=this.polygonOffset,n.polygonOffsetFactor=this.polygonOffsetFactor,n.polygonOffsetUnits=this.polygonOffsetUnits,n.dithering=this.dithering,n.alphaTest=this.alphaTest,n.alphaHash=this.alphaHash,n.alphaToCoverage=this.alphaToCoverage,n.premultipliedAlpha=this.premultipliedAlpha,n.forceSinglePass=this.forceSinglePass,
n.allowOverride=this.allowOverride,n.visible=this.visible,n.toneMapped=this.toneMapped,n.name=this.name,this.color&&this.color.isColor&&(n.color=this.color.getHex()),this.roughness!==void 0&&(n.roughness=this.roughness),this.metalness!==void 0&&(n.metalness=this.metalness),this.sheen!==void 0&&(n.sheen=this.sheen),this.sheenColor&&this.sheenColor.isColor&&(n.sheenColor=this.sheenColor.getHex()),this.sheenRoughness!==void 0&&(n.sheenRoughness=this.sheenRoughness),this.emissive&&this.emissive.isColor&&
(n.emissive=this.emissive.getHex()),this.emissiveIntensity!==void 0&&(n.emissiveIntensity=this.emissiveIntensity),this.specular&&this.specular.isColor&&(n.specular=this.specular.getHex()),this.specularIntensity!==void 0&&(n.specularIntensity=this.specularIntensity),this.specularColor&&this.specularColor.isColor&&(n.specularColor=this.specularColor.getHex()),this.shininess!==void 0&&(n.shininess=this.shininess),this.clearcoat!==void 0&&(n.clearcoat=this.clearcoat),this.clearcoatRoughness!==void 0&&
(n.clearcoatRoughness=this.clearcoatRoughness),this.diffuseRoughness!==void 0&&(n.diffuseRoughness=this.diffuseRoughness),this.diffuseRoughnessMap&&this.diffuseRoughnessMap.isTexture&&(n.diffuseRoughnessMap=this.diffuseRoughnessMap.toJSON(t).uuid),this.clearcoatMap&&this.clearcoatMap.isTexture&&(n.clearcoatMap=this.clearcoatMap.toJSON(t).uuid),this.clearcoatRoughnessMap&&this.clearcoatRoughnessMap.isTexture&&(n.clearcoatRoughnessMap=this.clearcoatRoughnessMap.toJSON(t).uuid),this.clearcoatNormalMap&&
this.clearcoatNormalMap.isTexture&&(n.clearcoatNormalMap=this.clearcoatNormalMap.toJSON(t).uuid,n.clearcoatNormalScale=this.clearcoatNormalScale.toArray()),this.sheenColorMap&&this.sheenColorMap.isTexture&&(n.sheenColorMap=this.sheenColorMap.toJSON(t).uuid),this.sheenRoughnessMap&&this.sheenRoughnessMap.isTexture&&(n.sheenRoughnessMap=this.sheenRoughnessMap.toJSON(t).uuid),this.dispersion!==void 0&&(n.dispersion=this.dispersion),this.retroreflectivity!==void 0&&(n.retroreflectivity=this.retroreflectivity),
this.iridescence!==void 0&&(n.iridescence=this.iridescence),this.iridescenceIOR!==void 0&&(n.iridescenceIOR=this.iridescenceIOR),this.iridescenceThicknessMinimum!==void 0&&(n.iridescenceThicknessMinimum=this.iridescenceThicknessMinimum),this.iridescenceThicknessMaximum!==void 0&&(n.iridescenceThicknessMaximum=this.iridescenceThicknessMaximum),this.iridescenceMap&&this.iridescenceMap.isTexture&&(n.iridescenceMap=this.iridescenceMap.toJSON(t).uuid),this.iridescenceThicknessMap&&this.iridescenceThicknessMap.
isTexture&&(n.iridescenceThicknessMap=this.iridescenceThicknessMap.toJSON(t).uuid),this.anisotropy!==void 0&&(n.anisotropy=this.anisotropy),this.anisotropyRotation!==void 0&&(n.anisotropyRotation=this.anisotropyRotation),this.anisotropyMap&&this.anisotropyMap.isTexture&&(n.anisotropyMap=this.anisotropyMap.toJSON(t).uuid),this.map&&this.map.isTexture&&(n.map=this.map.toJSON(t).uuid),this.matcap&&this.matcap.isTexture&&(n.matcap=this.matcap.toJSON(t).uuid),this.alphaMap&&this.alphaMap.isTexture&&(n.
alphaMap=this.alphaMap.toJSON(t).uuid),this.lightMap&&this.lightMap.isTexture&&(n.lightMap=this.lightMap.toJSON(t).uuid,n.lightMapIntensity=this.lightMapIntensity),this.aoMap&&this.aoMap.isTexture&&(n.aoMap=this.aoMap.toJSON(t).uuid,n.aoMapIntensity=this.aoMapIntensity),this.bumpMap&&this.bumpMap.isTexture&&(n.bumpMap=this.bumpMap.toJSON(t).uuid,n.bumpScale=this.bumpScale),this.normalMap&&this.normalMap.isTexture&&(n.normalMap=this.normalMap.toJSON(t).uuid,n.normalMapType=this.normalMapType,n.normalScale=
this.normalScale.toArray()),this.displacementMap&&this.displacementMap.isTexture&&(n.displacementMap=this.displacementMap.toJSON(t).uuid,n.displacementScale=this.displacementScale,n.displacementBias=this.displacementBias),this.roughnessMap&&this.roughnessMap.isTexture&&(n.roughnessMap=this.roughnessMap.toJSON(t).uuid),this.metalnessMap&&this.metalnessMap.isTexture&&(n.metalnessMap=this.metalnessMap.toJSON(t).uuid),this.emissiveMap&&this.emissiveMap.isTexture&&(n.emissiveMap=this.emissiveMap.toJSON(
t).uuid),this.specularMap&&this.specularMap.isTexture&&(n.specularMap=this.specularMap.toJSON(t).uuid),this.specularIntensityMap&&this.specularIntensityMap.isTexture&&(n.specularIntensityMap=this.specularIntensityMap.toJSON(t).uuid),this.specularColorMap&&this.specularColorMap.isTexture&&(n.specularColorMap=this.specularColorMap.toJSON(t).uuid),this.envMap&&this.envMap.isTexture&&(n.envMap=this.envMap.toJSON(t).uuid,this.combine!==void 0&&(n.combine=this.combine)),this.envMapRotation!==void 0&&(n.
envMapRotation=this.envMapRotation.toArray()),this.envMapIntensity!==void 0&&(n.envMapIntensity=this.envMapIntensity),this.reflectivity!==void 0&&(n.reflectivity=this.reflectivity),this.refractionRatio!==void 0&&(n.refractionRatio=this.refractionRatio),this.gradientMap&&this.gradientMap.isTexture&&(n.gradientMap=this.gradientMap.toJSON(t).uuid),this.transmission!==void 0&&(n.transmission=this.transmission),this.transmissionMap&&this.transmissionMap.isTexture&&(n.transmissionMap=this.transmissionMap.
toJSON(t).uuid),this.thickness!==void 0&&(n.thickness=this.thickness),this.thicknessMap&&this.thicknessMap.isTexture&&(n.thicknessMap=this.thicknessMap.toJSON(t).uuid),this.attenuationDistance!==void 0&&(n.attenuationDistance=this.attenuationDistance),this.attenuationColor!==void 0&&(n.attenuationColor=this.attenuationColor.getHex()),this.size!==void 0&&(n.size=this.size),this.sizeAttenuation!==void 0&&(n.sizeAttenuation=this.sizeAttenuation),Array.isArray(this.clippingPlanes)&&this.clippingPlanes.
length>0&&(n.clippingPlanes=this.clippingPlanes.map(r=>r.toJSON())),this.rotation!==void 0&&(n.rotation=this.rotation),this.depthPacking!==void 0&&(n.depthPacking=this.depthPacking),this.linewidth!==void 0&&(n.linewidth=this.linewidth),this.linecap!==void 0&&(n.linecap=this.linecap),this.linejoin!==void 0&&(n.linejoin=this.linejoin),this.dashSize!==void 0&&(n.dashSize=this.dashSize),this.gapSize!==void 0&&(n.gapSize=this.gapSize),this.scale!==void 0&&(n.scale=this.scale),this.wireframe!==void 0&&
(n.wireframe=this.wireframe),this.wireframeLinewidth!==void 0&&(n.wireframeLinewidth=this.wireframeLinewidth),this.wireframeLinecap!==void 0&&(n.wireframeLinecap=this.wireframeLinecap),this.wireframeLinejoin!==void 0&&(n.wireframeLinejoin=this.wireframeLinejoin),this.flatShading!==void 0&&(n.flatShading=this.flatShading),this.fog!==void 0&&(n.fog=this.fog),Object.keys(this.userData).length>0&&(n.userData=this.userData);function s(r){let o=[];for(let a in r){let l=r[a];delete l.metadata,o.push(l)}
return o}if(e){let r=s(t.textures),o=s(t.images);r.length>0&&(n.textures=r),o.length>0&&(n.images=o)}return n}fromJSON(t,e){if(t.uuid!==void 0&&(this.uuid=t.uuid),t.name!==void 0&&(this.name=t.name),t.color!==void 0&&this.color!==void 0&&this.color.setHex(t.color),t.roughness!==void 0&&(this.roughness=t.roughness),t.metalness!==void 0&&(this.metalness=t.metalness),t.sheen!==void 0&&(this.sheen=t.sheen),t.sheenColor!==void 0&&(this.sheenColor=new Jt().setHex(t.sheenColor)),t.sheenRoughness!==void 0&&
(this.sheenRoughness=t.sheenRoughness),t.emissive!==void 0&&this.emissive!==void 0&&this.emissive.setHex(t.emissive),t.specular!==void 0&&this.specular!==void 0&&this.specular.setHex(t.specular),t.specularIntensity!==void 0&&(this.specularIntensity=t.specularIntensity),t.specularColor!==void 0&&this.specularColor!==void 0&&this.specularColor.setHex(t.specularColor),t.shininess!==void 0&&(this.shininess=t.shininess),t.clearcoat!==void 0&&(this.clearcoat=t.clearcoat),t.clearcoatRoughness!==void 0&&
(this.clearcoatRoughness=t.clearcoatRoughness),t.diffuseRoughness!==void 0&&(this.diffuseRoughness=t.diffuseRoughness),t.dispersion!==void 0&&(this.dispersion=t.dispersion),t.retroreflectivity!==void 0&&(this.retroreflectivity=t.retroreflectivity),t.iridescence!==void 0&&(this.iridescence=t.iridescence),t.iridescenceIOR!==void 0&&(this.iridescenceIOR=t.iridescenceIOR),t.iridescenceThicknessMinimum!==void 0&&(this.iridescenceThicknessMinimum=t.iridescenceThicknessMinimum),t.iridescenceThicknessMaximum!==
void 0&&(this.iridescenceThicknessMaximum=t.iridescenceThicknessMaximum),t.iridescenceThicknessRange!==void 0&&(this.iridescenceThicknessMinimum=t.iridescenceThicknessRange[0],this.iridescenceThicknessMaximum=t.iridescenceThicknessRange[1]),t.transmission!==void 0&&(this.transmission=t.transmission),t.thickness!==void 0&&(this.thickness=t.thickness),t.attenuationDistance!==void 0&&(this.attenuationDistance=t.attenuationDistance===null?1/0:t.attenuationDistance),t.attenuationColor!==void 0&&this.
attenuationColor!==void 0&&this.attenuationColor.setHex(t.attenuationColor),t.anisotropy!==void 0&&(this.anisotropy=t.anisotropy),t.anisotropyRotation!==void 0&&(this.anisotropyRotation=t.anisotropyRotation),t.fog!==void 0&&(this.fog=t.fog),t.flatShading!==void 0&&(this.flatShading=t.flatShading),t.blending!==void 0&&(this.blending=t.blending),t.combine!==void 0&&(this.combine=t.combine),t.side!==void 0&&(this.side=t.side),t.shadowSide!==void 0&&(this.shadowSide=t.shadowSide),t.opacity!==void 0&&
(this.opacity=t.opacity),t.transparent!==void 0&&(this.transparent=t.transparent),t.alphaTest!==void 0&&(this.alphaTest=t.alphaTest),t.alphaHash!==void 0&&(this.alphaHash=t.alphaHash),t.depthFunc!==void 0&&(this.depthFunc=t.depthFunc),t.depthTest!==void 0&&(this.depthTest=t.depthTest),t.depthWrite!==void 0&&(this.depthWrite=t.depthWrite),t.colorWrite!==void 0&&(this.colorWrite=t.colorWrite),t.clippingPlanes!==void 0&&(this.clippingPlanes=t.clippingPlanes.map(n=>new We().fromJSON(n))),t.clipIntersection!==
void 0&&(this.clipIntersection=t.clipIntersection),t.clipShadows!==void 0&&(this.clipShadows=t.clipShadows),t.depthPacking!==void 0&&(this.depthPacking=t.depthPacking),t.blendSrc!==void 0&&(this.blendSrc=t.blendSrc),t.blendDst!==void 0&&(this.blendDst=t.blendDst),t.blendEquation!==void 0&&(this.blendEquation=t.blendEquation),t.blendSrcAlpha!==void 0&&(this.blendSrcAlpha=t.blendSrcAlpha),t.blendDstAlpha!==void 0&&(this.blendDstAlpha=t.blendDstAlpha),t.blendEquationAlpha!==void 0&&(this.blendEquationAlpha=
t.blendEquationAlpha),t.blendColor!==void 0&&this.blendColor!==void 0&&this.blendColor.setHex(t.blendColor),t.blendAlpha!==void 0&&(this.blendAlpha=t.blendAlpha),t.stencilWriteMask!==void 0&&(this.stencilWriteMask=t.stencilWriteMask),t.stencilFunc!==void 0&&(this.stencilFunc=t.stencilFunc),t.stencilRef!==void 0&&(this.stencilRef=t.stencilRef),t.stencilFuncMask!==void 0&&(this.stencilFuncMask=t.stencilFuncMask),t.stencilFail!==void 0&&(this.stencilFail=t.stencilFail),t.stencilZFail!==void 0&&(this.
stencilZFail=t.stencilZFail),t.stencilZPass!==void 0&&(this.stencilZPass=t.stencilZPass),t.stencilWrite!==void 0&&(this.stencilWrite=t.stencilWrite),t.wireframe!==void 0&&(this.wireframe=t.wireframe),t.wireframeLinewidth!==void 0&&(this.wireframeLinewidth=t.wireframeLinewidth),t.wireframeLinecap!==void 0&&(this.wireframeLinecap=t.wireframeLinecap),t.wireframeLinejoin!==void 0&&(this.wireframeLinejoin=t.wireframeLinejoin),t.rotation!==void 0&&(this.rotation=t.rotation),t.linewidth!==void 0&&(this.
linewidth=t.linewidth),t.linecap!==void 0&&(this.linecap=t.linecap),t.linejoin!==void 0&&(this.linejoin=t.linejoin),t.dashSize!==void 0&&(this.dashSize=t.dashSize),t.gapSize!==void 0&&(this.gapSize=t.gapSize),t.scale!==void 0&&(this.scale=t.scale),t.polygonOffset!==void 0&&(this.polygonOffset=t.polygonOffset),t.polygonOffsetFactor!==void 0&&(this.polygonOffsetFactor=t.polygonOffsetFactor),t.polygonOffsetUnits!==void 0&&(this.polygonOffsetUnits=t.polygonOffsetUnits),t.dithering!==void 0&&(this.dithering=
t.dithering),t.alphaToCoverage!==void 0&&(this.alphaToCoverage=t.alphaToCoverage),t.premultipliedAlpha!==void 0&&(this.premultipliedAlpha=t.premultipliedAlpha),t.forceSinglePass!==void 0&&(this.forceSinglePass=t.forceSinglePass),t.allowOverride!==void 0&&(this.allowOverride=t.allowOverride),t.visible!==void 0&&(this.visible=t.visible),t.toneMapped!==void 0&&(this.toneMapped=t.toneMapped),t.userData!==void 0&&(this.userData=t.userData),t.vertexColors!==void 0&&(typeof t.vertexColors=="number"?this.
vertexColors=t.vertexColors>0:this.vertexColors=t.vertexColors),t.size!==void 0&&(this.size=t.size),t.sizeAttenuation!==void 0&&(this.sizeAttenuation=t.sizeAttenuation),t.map!==void 0&&(this.map=e[t.map]||null),t.matcap!==void 0&&(this.matcap=e[t.matcap]||null),t.alphaMap!==void 0&&(this.alphaMap=e[t.alphaMap]||null),t.bumpMap!==void 0&&(this.bumpMap=e[t.bumpMap]||null),t.bumpScale!==void 0&&(this.bumpScale=t.bumpScale),t.normalMap!==void 0&&(this.normalMap=e[t.normalMap]||null),t.normalMapType!==
void 0&&(this.normalMapType=t.normalMapType),t.normalScale!==void 0){let n=t.normalScale;Array.isArray(n)===!1&&(n=[n,n]),this.normalScale=new Et().fromArray(n)}return t.displacementMap!==void 0&&(this.displacementMap=e[t.displacementMap]||null),t.displacementScale!==void 0&&(this.displacementScale=t.displacementScale),t.displacementBias!==void 0&&(this.displacementBias=t.displacementBias),t.roughnessMap!==void 0&&(this.roughnessMap=e[t.roughnessMap]||null),t.metalnessMap!==void 0&&(this.metalnessMap=
e[t.metalnessMap]||null),t.emissiveMap!==void 0&&(this.emissiveMap=e[t.emissiveMap]||null),t.emissiveIntensity!==void 0&&(this.emissiveIntensity=t.emissiveIntensity),t.specularMap!==void 0&&(this.specularMap=e[t.specularMap]||null),t.specularIntensityMap!==void 0&&(this.specularIntensityMap=e[t.specularIntensityMap]||null),t.specularColorMap!==void 0&&(this.specularColorMap=e[t.specularColorMap]||null),t.envMap!==void 0&&(this.envMap=e[t.envMap]||null),t.envMapRotation!==void 0&&this.envMapRotation.
fromArray(t.envMapRotation),t.envMapIntensity!==void 0&&(this.envMapIntensity=t.envMapIntensity),t.reflectivity!==void 0&&(this.reflectivity=t.reflectivity),t.refractionRatio!==void 0&&(this.refractionRatio=t.refractionRatio),t.lightMap!==void 0&&(this.lightMap=e[t.lightMap]||null),t.lightMapIntensity!==void 0&&(this.lightMapIntensity=t.lightMapIntensity),t.aoMap!==void 0&&(this.aoMap=e[t.aoMap]||null),t.aoMapIntensity!==void 0&&(this.aoMapIntensity=t.aoMapIntensity),t.gradientMap!==void 0&&(this.
gradientMap=e[t.gradientMap]||null),t.clearcoatMap!==void 0&&(this.clearcoatMap=e[t.clearcoatMap]||null),t.clearcoatRoughnessMap!==void 0&&(this.clearcoatRoughnessMap=e[t.clearcoatRoughnessMap]||null),t.clearcoatNormalMap!==void 0&&(this.clearcoatNormalMap=e[t.clearcoatNormalMap]||null),t.clearcoatNormalScale!==void 0&&(this.clearcoatNormalScale=new Et().fromArray(t.clearcoatNormalScale)),t.diffuseRoughnessMap!==void 0&&(this.diffuseRoughnessMap=e[t.diffuseRoughnessMap]||null),t.iridescenceMap!==
void 0&&(this.iridescenceMap=e[t.iridescenceMap]||null),t.iridescenceThicknessMap!==void 0&&(this.iridescenceThicknessMap=e[t.iridescenceThicknessMap]||null),t.transmissionMap!==void 0&&(this.transmissionMap=e[t.transmissionMap]||null),t.thicknessMap!==void 0&&(this.thicknessMap=e[t.thicknessMap]||null),t.anisotropyMap!==void 0&&(this.anisotropyMap=e[t.anisotropyMap]||null),t.sheenColorMap!==void 0&&(this.sheenColorMap=e[t.sheenColorMap]||null),t.sheenRoughnessMap!==void 0&&(this.sheenRoughnessMap=
e[t.sheenRoughnessMap]||null),this}clone(){return new this.constructor().copy(this)}copy(t){this.name=t.name,this.blending=t.blending,this.side=t.side,this.vertexColors=t.vertexColors,this.opacity=t.opacity,this.transparent=t.transparent,this.blendSrc=t.blendSrc,this.blendDst=t.blendDst,this.blendEquation=t.blendEquation,this.blendSrcAlpha=t.blendSrcAlpha,this.blendDstAlpha=t.blendDstAlpha,this.blendEquationAlpha=t.blendEquationAlpha,this.blendColor.copy(t.blendColor),this.blendAlpha=t.blendAlpha,
this.depthFunc=t.depthFunc,this.depthTest=t.depthTest,this.depthWrite=t.depthWrite,this.stencilWriteMask=t.stencilWriteMask,this.stencilFunc=t.stencilFunc,this.stencilRef=t.stencilRef,this.stencilFuncMask=t.stencilFuncMask,this.stencilFail=t.stencilFail,this.stencilZFail=t.stencilZFail,this.stencilZPass=t.stencilZPass,this.stencilWrite=t.stencilWrite;let e=t.clippingPlanes,n=null;if(e!==null){let s=e.length;n=new Array(s);for(let r=0;r!==s;++r)n[r]=e[r].clone()}return this.clippingPlanes=n,this.
clipIntersection=t.clipIntersection,this.clipShadows=t.clipShadows,this.shadowSide=t.shadowSide,this.colorWrite=t.colorWrite,this.precision=t.precision,this.polygonOffset=t.polygonOffset,this.polygonOffsetFactor=t.polygonOffsetFactor,this.polygonOffsetUnits=t.polygonOffsetUnits,this.dithering=t.dithering,this.alphaTest=t.alphaTest,this.alphaHash=t.alphaHash,this.alphaToCoverage=t.alphaToCoverage,this.premultipliedAlpha=t.premultipliedAlpha,this.forceSinglePass=t.forceSinglePass,this.allowOverride=
t.allowOverride,this.visible=t.visible,this.toneMapped=t.toneMapped,this.userData=JSON.parse(JSON.stringify(t.userData)),this}dispose(){this.dispatchEvent({type:"dispose"})}set needsUpdate(t){t===!0&&this.version++}};var Li=new D,mh=new D,ja=new D,Qa=new D,Hn=class{constructor(t=new D,e=new D(0,0,-1)){this.origin=t,this.direction=e}set(t,e){return this.origin.copy(t),this.direction.copy(e),this}copy(t){return this.origin.copy(t.origin),this.direction.copy(t.direction),this}at(t,e){return e.copy(this.origin).addScaledVector(this.direction,t)}lookAt(t){return this.direction.copy(t).sub(this.origin).normalize(),this}recast(t){return this.origin.copy(this.at(t,Li)),this}closestPointToPoint(t,e){e.subVectors(t,this.
origin);let n=e.dot(this.direction);return n<0?e.copy(this.origin):e.copy(this.origin).addScaledVector(this.direction,n)}distanceToPoint(t){return Math.sqrt(this.distanceSqToPoint(t))}distanceSqToPoint(t){let e=Li.subVectors(t,this.origin).dot(this.direction);return e<0?this.origin.distanceToSquared(t):(Li.copy(this.origin).addScaledVector(this.direction,e),Li.distanceToSquared(t))}distanceSqToSegment(t,e,n,s){mh.copy(t).add(e).multiplyScalar(.5),ja.copy(e).sub(t).normalize(),Qa.copy(this.origin).
sub(mh);let r=t.distanceTo(e)*.5,o=-this.direction.dot(ja),a=Qa.dot(this.direction),l=-Qa.dot(ja),c=Qa.lengthSq(),u=Math.abs(1-o*o),h,d,f,x;if(u>0)if(h=o*l-a,d=o*a-l,x=r*u,h>=0)if(d>=-x)if(d<=x){let _=1/u;h*=_,d*=_,f=h*(h+o*d+2*a)+d*(o*h+d+2*l)+c}else d=r,h=Math.max(0,-(o*d+a)),f=-h*h+d*(d+2*l)+c;else d=-r,h=Math.max(0,-(o*d+a)),f=-h*h+d*(d+2*l)+c;else d<=-x?(h=Math.max(0,-(-o*r+a)),d=h>0?-r:Math.min(Math.max(-r,-l),r),f=-h*h+d*(d+2*l)+c):d<=x?(h=0,d=Math.min(Math.max(-r,-l),r),f=d*(d+2*l)+c):(h=
Math.max(0,-(o*r+a)),d=h>0?r:Math.min(Math.max(-r,-l),r),f=-h*h+d*(d+2*l)+c);else d=o>0?-r:r,h=Math.max(0,-(o*d+a)),f=-h*h+d*(d+2*l)+c;return n&&n.copy(this.origin).addScaledVector(this.direction,h),s&&s.copy(mh).addScaledVector(ja,d),f}intersectSphere(t,e){if(t.radius<0)return null;Li.subVectors(t.center,this.origin);let n=Li.dot(this.direction),s=Li.dot(Li)-n*n,r=t.radius*t.radius;if(s>r)return null;let o=Math.sqrt(r-s),a=n-o,l=n+o;return l<0?null:a<0?this.at(l,e):this.at(a,e)}intersectsSphere(t){
return t.radius<0?!1:this.distanceSqToPoint(t.center)<=t.radius*t.radius}distanceToPlane(t){let e=t.normal.dot(this.direction);if(e===0)return t.distanceToPoint(this.origin)===0?0:null;let n=-(this.origin.dot(t.normal)+t.constant)/e;return n>=0?n:null}intersectPlane(t,e){let n=this.distanceToPlane(t);return n===null?null:this.at(n,e)}intersectsPlane(t){let e=t.distanceToPoint(this.origin);return e===0||t.normal.dot(this.direction)*e<0}intersectBox(t,e){let n,s,r,o,a,l,c=1/this.direction.x,u=1/this.
direction.y,h=1/this.direction.z,d=this.origin;return c>=0?(n=(t.min.x-d.x)*c,s=(t.max.x-d.x)*c):(n=(t.max.x-d.x)*c,s=(t.min.x-d.x)*c),u>=0?(r=(t.min.y-d.y)*u,o=(t.max.y-d.y)*u):(r=(t.max.y-d.y)*u,o=(t.min.y-d.y)*u),n>o||r>s||((r>n||isNaN(n))&&(n=r),(o<s||isNaN(s))&&(s=o),h>=0?(a=(t.min.z-d.z)*h,l=(t.max.z-d.z)*h):(a=(t.max.z-d.z)*h,l=(t.min.z-d.z)*h),n>l||a>s)||((a>n||n!==n)&&(n=a),(l<s||s!==s)&&(s=l),s<0)?null:this.at(n>=0?n:s,e)}intersectsBox(t){return this.intersectBox(t,Li)!==null}intersectTriangle(t,e,n,s,r){
let o=this.origin,a=this.direction,l=a.x,c=a.y,u=a.z,h=t.x-o.x,d=t.y-o.y,f=t.z-o.z,x=e.x-o.x,_=e.y-o.y,p=e.z-o.z,m=n.x-o.x,y=n.y-o.y,M=n.z-o.z,v=Math.abs(l),S=Math.abs(c),T=Math.abs(u),g,b,C,E,L,P,I,F,B,W,G,K;if(v>=S&&v>=T?(C=l,P=h,B=x,K=m,l>=0?(g=c,b=u,E=d,L=f,I=_,F=p,W=y,G=M):(g=u,b=c,E=f,L=d,I=p,F=_,W=M,G=y)):S>=T?(C=c,P=d,B=_,K=y,c>=0?(g=u,b=l,E=f,L=h,I=p,F=x,W=M,G=m):(g=l,b=u,E=h,L=f,I=x,F=p,W=m,G=M)):(C=u,P=f,B=p,K=M,u>=0?(g=l,b=c,E=h,L=d,I=x,F=_,W=m,G=y):(g=c,b=l,E=d,L=h,I=_,F=x,W=y,G=m)),
C===0)return null;let X=g/C,j=b/C,dt=1/C,yt=E-X*P,Gt=L-j*P,Z=I-X*B,ot=F-j*B,_t=W-X*K,Rt=G-j*K,ft=_t*ot-Rt*Z,Ot=yt*Rt-Gt*_t,be=Z*Gt-ot*yt;if(s){if(ft<0||Ot<0||be<0)return null}else if((ft<0||Ot<0||be<0)&&(ft>0||Ot>0||be>0))return null;let Pt=ft+Ot+be;if(Pt===0)return null;let jt=dt*(ft*P+Ot*B+be*K);return(Pt>0?jt<0:jt>0)?null:this.at(jt/Pt,r)}applyMatrix4(t){return this.origin.applyMatrix4(t),this.direction.transformDirection(t),this}equals(t){return t.origin.equals(this.origin)&&t.direction.equals(
this.direction)}clone(){return new this.constructor().copy(this)}},es=class extends Di{constructor(t){super(),this.isMeshBasicMaterial=!0,this.type="MeshBasicMaterial",this.color=new Jt(16777215),this.map=null,this.lightMap=null,this.lightMapIntensity=1,this.aoMap=null,this.aoMapIntensity=1,this.specularMap=null,this.alphaMap=null,this.envMap=null,this.envMapRotation=new Qi,this.combine=Nh,this.reflectivity=1,this.refractionRatio=.98,this.wireframe=!1,this.wireframeLinewidth=1,this.wireframeLinecap=
"round",this.wireframeLinejoin="round",this.fog=!0,this.setValues(t)}copy(t){return super.copy(t),this.color.copy(t.color),this.map=t.map,this.lightMap=t.lightMap,this.lightMapIntensity=t.lightMapIntensity,this.aoMap=t.aoMap,this.aoMapIntensity=t.aoMapIntensity,this.specularMap=t.specularMap,this.alphaMap=t.alphaMap,this.envMap=t.envMap,this.envMapRotation.copy(t.envMapRotation),this.combine=t.combine,this.reflectivity=t.reflectivity,this.refractionRatio=t.refractionRatio,this.wireframe=t.wireframe,
this.wireframeLinewidth=t.wireframeLinewidth,this.wireframeLinecap=t.wireframeLinecap,this.wireframeLinejoin=t.wireframeLinejoin,this.fog=t.fog,this}},Cp=new zt,Is=new Hn,tl=new ts,Pp=new D,el=new D,nl=new D,il=new D,Ip=new D,Lp=new D,Np=new D,sl=new Et,rl=new Et,ol=new Et,gh=new re,al=new re,Dp=new D,ll=new D,tn=class extends oi{constructor(t=new Gn,e=new es){super(),this.isMesh=!0,this.type="Mesh",this.geometry=t,this.material=e,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,
this.count=1,this.updateMorphTargets()}copy(t,e){return super.copy(t,e),t.morphTargetInfluences!==void 0?this.morphTargetInfluences=t.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,t.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},t.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(t.material)?t.material.slice():t.material,this.geometry=t.geometry,this.count=t.count,this}updateMorphTargets(){let e=this.geometry.morphAttributes,
n=Object.keys(e);if(n.length>0){let s=e[n[0]];if(s!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let r=0,o=s.length;r<o;r++){let a=s[r].name||String(r);this.morphTargetInfluences.push(0),this.morphTargetDictionary[a]=r}}}}getVertexPosition(t,e){return this.getVertexAttribute("position",t,e)}getVertexAttribute(t,e,n){let s=this.geometry,r=s.attributes[t],o=s.morphAttributes[t],a=s.morphTargetsRelative;n.fromBufferAttribute(r,e);let l=this.morphTargetInfluences;if(o&&l){
al.setScalar(0);for(let c=0,u=o.length;c<u;c++){let h=l[c];h!==0&&(gh.fromBufferAttribute(o[c],e),a?al.addScaledVector(gh,h):al.addScaledVector(gh.sub(n),h))}n.add(al)}return n}intersectsFrustum(t){return t.intersectsObject(this)}raycast(t,e){let n=this.geometry,s=this.material,r=this.matrixWorld;s!==void 0&&(n.boundingSphere===null&&n.computeBoundingSphere(),tl.copy(n.boundingSphere),tl.applyMatrix4(r),Is.copy(t.ray).recast(t.near),!(tl.containsPoint(Is.origin)===!1&&(Is.intersectSphere(tl,Pp)===
null||Is.origin.distanceToSquared(Pp)>(t.far-t.near)**2))&&(Cp.copy(r).invert(),Is.copy(t.ray).applyMatrix4(Cp),!(n.boundingBox!==null&&Is.intersectsBox(n.boundingBox)===!1)&&this._computeIntersections(t,e,Is)))}_computeIntersections(t,e,n){let s,r=this.geometry,o=this.material,a=r.index,l=r.attributes.position,c=r.attributes.uv,u=r.attributes.uv1,h=r.attributes.normal,d=r.groups,f=r.drawRange;if(a!==null)if(Array.isArray(o))for(let x=0,_=d.length;x<_;x++){let p=d[x],m=o[p.materialIndex],y=Math.
max(p.start,f.start),M=Math.min(a.count,Math.min(p.start+p.count,f.start+f.count));for(let v=y,S=M;v<S;v+=3){let T=a.getX(v),g=a.getX(v+1),b=a.getX(v+2);s=cl(this,m,t,n,c,u,h,T,g,b),s&&(s.faceIndex=Math.floor(v/3),s.face.materialIndex=p.materialIndex,e.push(s))}}else{let x=Math.max(0,f.start),_=Math.min(a.count,f.start+f.count);for(let p=x,m=_;p<m;p+=3){let y=a.getX(p),M=a.getX(p+1),v=a.getX(p+2);s=cl(this,o,t,n,c,u,h,y,M,v),s&&(s.faceIndex=Math.floor(p/3),e.push(s))}}else if(l!==void 0)if(Array.
isArray(o))for(let x=0,_=d.length;x<_;x++){let p=d[x],m=o[p.materialIndex],y=Math.max(p.start,f.start),M=Math.min(l.count,Math.min(p.start+p.count,f.start+f.count));for(let v=y,S=M;v<S;v+=3){let T=v,g=v+1,b=v+2;s=cl(this,m,t,n,c,u,h,T,g,b),s&&(s.faceIndex=Math.floor(v/3),s.face.materialIndex=p.materialIndex,e.push(s))}}else{let x=Math.max(0,f.start),_=Math.min(l.count,f.start+f.count);for(let p=x,m=_;p<m;p+=3){let y=p,M=p+1,v=p+2;s=cl(this,o,t,n,c,u,h,y,M,v),s&&(s.faceIndex=Math.floor(p/3),e.push(
s))}}}};function n_(i,t,e,n,s,r,o,a){let l;if(t.side===De?l=n.intersectTriangle(o,r,s,!0,a):l=n.intersectTriangle(s,r,o,t.side===Rn,a),l===null)return null;ll.copy(a),ll.applyMatrix4(i.matrixWorld);let c=e.ray.origin.distanceTo(ll);return c<e.near||c>e.far?null:{distance:c,point:ll.clone(),object:i}}function cl(i,t,e,n,s,r,o,a,l,c){i.getVertexAttribute("position",a,el),i.getVertexAttribute("position",l,nl),i.getVertexAttribute("position",c,il);let u=n_(i,t,e,n,el,nl,il,Dp);if(u){let h=new D;un.getBarycoord(
Dp,el,nl,il,h),s&&(i.getVertexAttribute("uv",a,sl),i.getVertexAttribute("uv",l,rl),i.getVertexAttribute("uv",c,ol),u.uv=new Et().addScaledVector(sl,h.x).addScaledVector(rl,h.y).addScaledVector(ol,h.z)),r&&(i.getVertexAttribute("uv1",a,sl),i.getVertexAttribute("uv1",l,rl),i.getVertexAttribute("uv1",c,ol),u.uv1=new Et().addScaledVector(sl,h.x).addScaledVector(rl,h.y).addScaledVector(ol,h.z)),o&&(i.getVertexAttribute("normal",a,Ip),i.getVertexAttribute("normal",l,Lp),i.getVertexAttribute("normal",c,
Np),u.normal=new D().addScaledVector(Ip,h.x).addScaledVector(Lp,h.y).addScaledVector(Np,h.z),u.normal.dot(n.direction)>0&&u.normal.multiplyScalar(-1));let d={a,b:l,c,normal:new D,materialIndex:0};un.getNormal(el,nl,il,d.normal),u.face=d,u.barycoord=h}return u}var br=class extends yn{constructor(t=null,e=1,n=1,s,r,o,a,l,c=ve,u=ve,h,d){super(null,o,a,l,c,u,s,r,h,d),this.isDataTexture=!0,this.image={data:t,width:e,height:n},this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}};var Ls=new ts,i_=new Et(.5,.5),ul=new D,Ns=class{constructor(t=new We,e=new We,n=new We,s=new We,r=new We,o=new We){this.planes=[t,e,n,s,r,o]}set(t,e,n,s,r,o){let a=this.planes;return a[0].copy(t),a[1].copy(e),a[2].copy(n),a[3].copy(s),a[4].copy(r),a[5].copy(o),this}copy(t){let e=this.planes;for(let n=0;n<6;n++)e[n].copy(t.planes[n]);return this}setFromProjectionMatrix(t,e=zn,n=!1){let s=this.planes,r=t.elements,o=r[0],a=r[1],l=r[2],c=r[3],u=r[4],h=r[5],d=r[6],f=r[7],x=r[8],_=r[9],p=r[10],m=r[11],
y=r[12],M=r[13],v=r[14],S=r[15];if(s[0].setComponents(c-o,f-u,m-x,S-y).normalize(),s[1].setComponents(c+o,f+u,m+x,S+y).normalize(),s[2].setComponents(c+a,f+h,m+_,S+M).normalize(),s[3].setComponents(c-a,f-h,m-_,S-M).normalize(),n)s[4].setComponents(l,d,p,v).normalize(),s[5].setComponents(c-l,f-d,m-p,S-v).normalize();else if(s[4].setComponents(c-l,f-d,m-p,S-v).normalize(),e===zn)s[5].setComponents(c+l,f+d,m+p,S+v).normalize();else if(e===Eo)s[5].setComponents(l,d,p,v).normalize();else throw new Error(
"THREE.Frustum.setFromProjectionMatrix(): Invalid coordinate system: "+e);return this}intersectsObject(t){if(t.boundingSphere!==void 0)t.boundingSphere===null&&t.computeBoundingSphere(),Ls.copy(t.boundingSphere).applyMatrix4(t.matrixWorld);else{let e=t.geometry;e.boundingSphere===null&&e.computeBoundingSphere(),Ls.copy(e.boundingSphere).applyMatrix4(t.matrixWorld)}return this.intersectsSphere(Ls)}intersectsSprite(t){Ls.center.set(0,0,0);let e=i_.distanceTo(t.center);return Ls.radius=.7071067811865476+
e,Ls.applyMatrix4(t.matrixWorld),this.intersectsSphere(Ls)}intersectsSphere(t){let e=this.planes,n=t.center,s=-t.radius;for(let r=0;r<6;r++)if(e[r].distanceToPoint(n)<s)return!1;return!0}intersectsBox(t){let e=this.planes;for(let n=0;n<6;n++){let s=e[n];if(ul.x=s.normal.x>0?t.max.x:t.min.x,ul.y=s.normal.y>0?t.max.y:t.min.y,ul.z=s.normal.z>0?t.max.z:t.min.z,s.distanceToPoint(ul)<0)return!1}return!0}containsPoint(t){let e=this.planes;for(let n=0;n<6;n++)if(e[n].distanceToPoint(t)<0)return!1;return!0}clone(){
return new this.constructor().copy(this)}},Fp=new zt,Dl=class i{constructor(){this.coordinateSystem=zn,this._frustums=[],this._count=0}setFromArrayCamera(t){let e=t.cameras,n=this._frustums;for(let s=0;s<e.length;s++){let r=e[s];Fp.multiplyMatrices(r.projectionMatrix,r.matrixWorldInverse),n[s]===void 0&&(n[s]=new Ns),n[s].setFromProjectionMatrix(Fp,r.coordinateSystem,r.reversedDepth)}return this._count=e.length,this}getFrustum(t){return this._frustums[t]}intersectsObject(t){let e=this._frustums;
for(let n=0;n<this._count;n++)if(e[n].intersectsObject(t))return!0;return!1}intersectsSprite(t){let e=this._frustums;for(let n=0;n<this._count;n++)if(e[n].intersectsSprite(t))return!0;return!1}intersectsSphere(t){let e=this._frustums;for(let n=0;n<this._count;n++)if(e[n].intersectsSphere(t))return!0;return!1}intersectsBox(t){let e=this._frustums;for(let n=0;n<this._count;n++)if(e[n].intersectsBox(t))return!0;return!1}containsPoint(t){let e=this._frustums;for(let n=0;n<this._count;n++)if(e[n].containsPoint(
t))return!0;return!1}copy(t){this.coordinateSystem=t.coordinateSystem;let e=this._frustums,n=t._frustums;for(let s=0;s<t._count;s++)e[s]===void 0&&(e[s]=new Ns),e[s].copy(n[s]);return this._count=t._count,this}clone(){return new i().copy(this)}};var Sr=class extends Di{constructor(t){super(),this.isLineBasicMaterial=!0,this.type="LineBasicMaterial",this.color=new Jt(16777215),this.map=null,this.linewidth=1,this.linecap="round",this.linejoin="round",this.fog=!0,this.setValues(t)}copy(t){return super.copy(t),this.color.copy(t.color),this.map=t.map,this.linewidth=t.linewidth,this.linecap=t.linecap,this.linejoin=t.linejoin,this.fog=t.fog,this}},Fl=new D,Ul=new D,Up=new zt,bo=new Hn,hl=new ts,xh=new D,Op=new D,Ol=class extends oi{constructor(t=new Gn,e=new Sr){
super(),this.isLine=!0,this.type="Line",this.geometry=t,this.material=e,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.updateMorphTargets()}copy(t,e){return super.copy(t,e),t.morphTargetInfluences!==void 0?this.morphTargetInfluences=t.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,t.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},t.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(t.material)?
t.material.slice():t.material,this.geometry=t.geometry,this}computeLineDistances(){let t=this.geometry;if(t.index===null){let e=t.attributes.position,n=[0];for(let s=1,r=e.count;s<r;s++)Fl.fromBufferAttribute(e,s-1),Ul.fromBufferAttribute(e,s),n[s]=n[s-1],n[s]+=Fl.distanceTo(Ul);t.setAttribute("lineDistance",new xn(n,1))}else It("Line.computeLineDistances(): Computation only possible with non-indexed BufferGeometry.");return this}intersectsFrustum(t){return t.intersectsObject(this)}raycast(t,e){
let n=this.geometry,s=this.matrixWorld,r=t.params.Line.threshold,o=n.drawRange;if(n.boundingSphere===null&&n.computeBoundingSphere(),hl.copy(n.boundingSphere),hl.applyMatrix4(s),hl.radius+=r,t.ray.intersectsSphere(hl)===!1)return;Up.copy(s).invert(),bo.copy(t.ray).applyMatrix4(Up);let a=r/s.getMaxScaleOnAxis(),l=a*a,c=this.isLineSegments?2:1,u=n.index,d=n.attributes.position;if(u!==null){let f=Math.max(0,o.start),x=Math.min(u.count,o.start+o.count);for(let _=f,p=x-1;_<p;_+=c){let m=u.getX(_),y=u.
getX(_+1),M=dl(this,t,bo,l,m,y,_);M&&e.push(M)}if(this.isLineLoop){let _=u.getX(x-1),p=u.getX(f),m=dl(this,t,bo,l,_,p,x-1);m&&e.push(m)}}else{let f=Math.max(0,o.start),x=Math.min(d.count,o.start+o.count);for(let _=f,p=x-1;_<p;_+=c){let m=dl(this,t,bo,l,_,_+1,_);m&&e.push(m)}if(this.isLineLoop){let _=dl(this,t,bo,l,x-1,f,x-1);_&&e.push(_)}}}updateMorphTargets(){let e=this.geometry.morphAttributes,n=Object.keys(e);if(n.length>0){let s=e[n[0]];if(s!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary=
{};for(let r=0,o=s.length;r<o;r++){let a=s[r].name||String(r);this.morphTargetInfluences.push(0),this.morphTargetDictionary[a]=r}}}}};function dl(i,t,e,n,s,r,o){let a=i.geometry.attributes.position;if(Fl.fromBufferAttribute(a,s),Ul.fromBufferAttribute(a,r),e.distanceSqToSegment(Fl,Ul,xh,Op)>n)return;xh.applyMatrix4(i.matrixWorld);let c=t.ray.origin.distanceTo(xh);if(!(c<t.near||c>t.far))return{distance:c,point:Op.clone().applyMatrix4(i.matrixWorld),index:o,face:null,faceIndex:null,barycoord:null,
object:i}}var Bp=new D,kp=new D,Lo=class extends Ol{constructor(t,e){super(t,e),this.isLineSegments=!0,this.type="LineSegments"}computeLineDistances(){let t=this.geometry;if(t.index===null){let e=t.attributes.position,n=[];for(let s=0,r=e.count;s<r;s+=2)Bp.fromBufferAttribute(e,s),kp.fromBufferAttribute(e,s+1),n[s]=s===0?0:n[s-1],n[s+1]=n[s]+Bp.distanceTo(kp);t.setAttribute("lineDistance",new xn(n,1))}else It("LineSegments.computeLineDistances(): Computation only possible with non-indexed Buffer\
Geometry.");return this}};var Mr=class extends Di{constructor(t){super(),this.isPointsMaterial=!0,this.type="PointsMaterial",this.color=new Jt(16777215),this.map=null,this.alphaMap=null,this.size=1,this.sizeAttenuation=!0,this.fog=!0,this.setValues(t)}copy(t){return super.copy(t),this.color.copy(t.color),this.map=t.map,this.alphaMap=t.alphaMap,this.size=t.size,this.sizeAttenuation=t.sizeAttenuation,this.fog=t.fog,this}},zp=new zt,Mh=new Hn,fl=new ts,pl=new D,No=class extends oi{constructor(t=new Gn,e=new Mr){super(),this.
isPoints=!0,this.type="Points",this.geometry=t,this.material=e,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.updateMorphTargets()}copy(t,e){return super.copy(t,e),t.morphTargetInfluences!==void 0?this.morphTargetInfluences=t.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,t.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},t.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(t.material)?t.material.
slice():t.material,this.geometry=t.geometry,this}intersectsFrustum(t){return t.intersectsObject(this)}raycast(t,e){let n=this.geometry,s=this.matrixWorld,r=t.params.Points.threshold,o=n.drawRange;if(n.boundingSphere===null&&n.computeBoundingSphere(),fl.copy(n.boundingSphere),fl.applyMatrix4(s),fl.radius+=r,t.ray.intersectsSphere(fl)===!1)return;zp.copy(s).invert(),Mh.copy(t.ray).applyMatrix4(zp);let a=r/s.getMaxScaleOnAxis(),l=a*a,c=n.index,h=n.attributes.position;if(c!==null){let d=Math.max(0,o.
start),f=Math.min(c.count,o.start+o.count);for(let x=d,_=f;x<_;x++){let p=c.getX(x);pl.fromBufferAttribute(h,p),Vp(pl,p,l,s,t,e,this)}}else{let d=Math.max(0,o.start),f=Math.min(h.count,o.start+o.count);for(let x=d,_=f;x<_;x++)pl.fromBufferAttribute(h,x),Vp(pl,x,l,s,t,e,this)}}updateMorphTargets(){let e=this.geometry.morphAttributes,n=Object.keys(e);if(n.length>0){let s=e[n[0]];if(s!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let r=0,o=s.length;r<o;r++){let a=s[r].name||
String(r);this.morphTargetInfluences.push(0),this.morphTargetDictionary[a]=r}}}}};function Vp(i,t,e,n,s,r,o){let a=Mh.distanceSqToPoint(i);if(a<e){let l=new D;Mh.closestPointToPoint(i,l),l.applyMatrix4(n);let c=s.ray.origin.distanceTo(l);if(c<s.near||c>s.far)return;r.push({distance:c,distanceToRay:Math.sqrt(a),point:l,index:t,face:null,faceIndex:null,barycoord:null,object:o})}}var Do=class extends yn{constructor(t=[],e=Ui,n,s,r,o,a,l,c,u){super(t,e,n,s,r,o,a,l,c,u),this.isCubeTexture=!0,this.flipY=!1}get images(){return this.image}set images(t){this.image=t}};var Fi=class extends yn{constructor(t,e,n=ai,s,r,o,a=ve,l=ve,c,u=xi,h=1){if(u!==xi&&u!==vi)throw new Error("THREE.DepthTexture: format must be either THREE.DepthFormat or THREE.DepthStencilFormat");let d={width:t,height:e,depth:h};super(d,s,r,o,a,l,u,n,c),this.isDepthTexture=!0,this.flipY=!1,this.generateMipmaps=!1,this.compareFunction=null}copy(t){return super.copy(t),this.source=new yr(Object.assign({},t.image)),this.compareFunction=t.compareFunction,this}toJSON(t){let e=super.toJSON(t);return e.
compareFunction=this.compareFunction,e}},Fo=class extends Fi{constructor(t,e=ai,n=Ui,s,r,o=ve,a=ve,l,c=xi){let u={width:t,height:t,depth:1},h=[u,u,u,u,u,u];super(t,t,e,n,s,r,o,a,l,c),this.image=h,this.isCubeDepthTexture=!0,this.isCubeTexture=!0}get images(){return this.image}set images(t){this.image=t}},Uo=class extends yn{constructor(t=null){super(),this.sourceTexture=t,this.isExternalTexture=!0}copy(t){return super.copy(t),this.sourceTexture=t.sourceTexture,this}},wr=class i extends Gn{constructor(t=1,e=1,n=1,s=1,r=1,o=1){
super(),this.type="BoxGeometry",this.parameters={width:t,height:e,depth:n,widthSegments:s,heightSegments:r,depthSegments:o};let a=this;s=Math.floor(s),r=Math.floor(r),o=Math.floor(o);let l=[],c=[],u=[],h=[],d=0,f=0;x("z","y","x",-1,-1,n,e,t,o,r,0),x("z","y","x",1,-1,n,e,-t,o,r,1),x("x","z","y",1,1,t,n,e,s,o,2),x("x","z","y",1,-1,t,n,-e,s,o,3),x("x","y","z",1,-1,t,e,n,s,r,4),x("x","y","z",-1,-1,t,e,-n,s,r,5),this.setIndex(l),this.setAttribute("position",new xn(c,3)),this.setAttribute("normal",new xn(
u,3)),this.setAttribute("uv",new xn(h,2));function x(_,p,m,y,M,v,S,T,g,b,C){let E=v/g,L=S/b,P=v/2,I=S/2,F=T/2,B=g+1,W=b+1,G=0,K=0,X=new D;for(let j=0;j<W;j++){let dt=j*L-I;for(let yt=0;yt<B;yt++){let Gt=yt*E-P;X[_]=Gt*y,X[p]=dt*M,X[m]=F,c.push(X.x,X.y,X.z),X[_]=0,X[p]=0,X[m]=T>0?1:-1,u.push(X.x,X.y,X.z),h.push(yt/g),h.push(1-j/b),G+=1}}for(let j=0;j<b;j++)for(let dt=0;dt<g;dt++){let yt=d+dt+B*j,Gt=d+dt+B*(j+1),Z=d+(dt+1)+B*(j+1),ot=d+(dt+1)+B*j;l.push(yt,Gt,ot),l.push(Gt,Z,ot),K+=6}a.addGroup(f,
K,C),f+=K,d+=G}}copy(t){return super.copy(t),this.parameters=Object.assign({},t.parameters),this}static fromJSON(t){return new i(t.width,t.height,t.depth,t.widthSegments,t.heightSegments,t.depthSegments)}};var Oo=class i extends Gn{constructor(t=1,e=1,n=1,s=1){super(),this.type="PlaneGeometry",this.parameters={width:t,height:e,widthSegments:n,heightSegments:s};let r=t/2,o=e/2,a=Math.floor(n),l=Math.floor(s),c=a+1,u=l+1,h=t/a,d=e/l,f=[],x=[],_=[],p=[];for(let m=0;m<u;m++){let y=m*d-o;for(let M=0;M<c;M++){let v=M*h-r;x.push(v,-y,0),_.push(0,0,1),p.push(M/a),p.push(1-m/l)}}for(let m=0;m<l;m++)for(let y=0;y<a;y++){let M=y+c*m,v=y+c*(m+1),S=y+1+c*(m+1),T=y+1+c*m;f.push(M,v,T),f.push(v,S,T)}this.setIndex(
f),this.setAttribute("position",new xn(x,3)),this.setAttribute("normal",new xn(_,3)),this.setAttribute("uv",new xn(p,2))}copy(t){return super.copy(t),this.parameters=Object.assign({},t.parameters),this}static fromJSON(t){return new i(t.width,t.height,t.widthSegments,t.heightSegments)}};function Bs(i){let t={};for(let e in i){t[e]={};for(let n in i[e]){let s=i[e][n];if(Gp(s))s.isRenderTargetTexture?(It("UniformsUtils: Textures of render targets cannot be cloned via cloneUniforms() or mergeUniforms()."),t[e][n]=null):t[e][n]=s.clone();else if(Array.isArray(s))if(Gp(s[0])){let r=[];for(let o=0,a=s.length;o<a;o++)r[o]=s[o].clone();t[e][n]=r}else t[e][n]=s.slice();else t[e][n]=s}}return t}function nn(i){let t={};for(let e=0;e<i.length;e++){let n=Bs(i[e]);for(let s in n)t[s]=n[s]}return t}
function Gp(i){return i&&(i.isColor||i.isMatrix3||i.isMatrix4||i.isVector2||i.isVector3||i.isVector4||i.isTexture||i.isQuaternion)}function s_(i){let t=[];for(let e=0;e<i.length;e++)t.push(i[e].clone());return t}function sd(i){let t=i.getRenderTarget();return t===null?i.outputColorSpace:t.isXRRenderTarget===!0?t.texture.colorSpace:Zt.workingColorSpace}var Um={clone:Bs,merge:nn},r_=`void main() {
	gl_Position = projectionMatrix * modelViewMatrix * vec4( position, 1.0 );
}`,o_=`void main() {
	gl_FragColor = vec4( 1.0, 0.0, 0.0, 1.0 );
}`,Wn=class extends Di{constructor(t){super(),this.isShaderMaterial=!0,this.type="ShaderMaterial",this.defines={},this.uniforms={},this.uniformsGroups=[],this.vertexShader=r_,this.fragmentShader=o_,this.linewidth=1,this.wireframe=!1,this.wireframeLinewidth=1,this.fog=!1,this.lights=!1,this.clipping=!1,this.forceSinglePass=!0,this.extensions={clipCullDistance:!1,multiDraw:!1},this.defaultAttributeValues={color:[1,1,1],uv:[0,0],uv1:[0,0]},this.index0AttributeName=void 0,this.uniformsNeedUpdate=!1,
this.glslVersion=null,t!==void 0&&this.setValues(t)}copy(t){return super.copy(t),this.fragmentShader=t.fragmentShader,this.vertexShader=t.vertexShader,this.uniforms=Bs(t.uniforms),this.uniformsGroups=s_(t.uniformsGroups),this.defines=Object.assign({},t.defines),this.linewidth=t.linewidth,this.wireframe=t.wireframe,this.wireframeLinewidth=t.wireframeLinewidth,this.fog=t.fog,this.lights=t.lights,this.clipping=t.clipping,this.extensions=Object.assign({},t.extensions),this.glslVersion=t.glslVersion,
this.defaultAttributeValues=Object.assign({},t.defaultAttributeValues),this.index0AttributeName=t.index0AttributeName,this.uniformsNeedUpdate=t.uniformsNeedUpdate,this}toJSON(t){let e=super.toJSON(t);e.glslVersion=this.glslVersion,e.uniforms={};for(let s in this.uniforms){let o=this.uniforms[s].value;o&&o.isTexture?e.uniforms[s]={type:"t",value:o.toJSON(t).uuid}:o&&o.isColor?e.uniforms[s]={type:"c",value:o.getHex()}:o&&o.isVector2?e.uniforms[s]={type:"v2",value:o.toArray()}:o&&o.isVector3?e.uniforms[s]=
{type:"v3",value:o.toArray()}:o&&o.isVector4?e.uniforms[s]={type:"v4",value:o.toArray()}:o&&o.isMatrix3?e.uniforms[s]={type:"m3",value:o.toArray()}:o&&o.isMatrix4?e.uniforms[s]={type:"m4",value:o.toArray()}:e.uniforms[s]={value:o}}Object.keys(this.defines).length>0&&(e.defines=this.defines),e.vertexShader=this.vertexShader,e.fragmentShader=this.fragmentShader,e.lights=this.lights,e.clipping=this.clipping;let n={};for(let s in this.extensions)this.extensions[s]===!0&&(n[s]=!0);return Object.keys(
n).length>0&&(e.extensions=n),e}fromJSON(t,e){if(super.fromJSON(t,e),t.uniforms!==void 0)for(let n in t.uniforms){let s=t.uniforms[n];switch(this.uniforms[n]={},s.type){case"t":this.uniforms[n].value=e[s.value]||null;break;case"c":this.uniforms[n].value=new Jt().setHex(s.value);break;case"v2":this.uniforms[n].value=new Et().fromArray(s.value);break;case"v3":this.uniforms[n].value=new D().fromArray(s.value);break;case"v4":this.uniforms[n].value=new re().fromArray(s.value);break;case"m3":this.uniforms[n].
value=new Ut().fromArray(s.value);break;case"m4":this.uniforms[n].value=new zt().fromArray(s.value);break;default:this.uniforms[n].value=s.value}}if(t.defines!==void 0&&(this.defines=t.defines),t.vertexShader!==void 0&&(this.vertexShader=t.vertexShader),t.fragmentShader!==void 0&&(this.fragmentShader=t.fragmentShader),t.glslVersion!==void 0&&(this.glslVersion=t.glslVersion),t.extensions!==void 0)for(let n in t.extensions)this.extensions[n]=t.extensions[n];return t.lights!==void 0&&(this.lights=t.
lights),t.clipping!==void 0&&(this.clipping=t.clipping),this}},Bl=class extends Wn{constructor(t){super(t),this.isRawShaderMaterial=!0,this.type="RawShaderMaterial"}};var kl=class extends Di{constructor(t){super(),this.isMeshDepthMaterial=!0,this.type="MeshDepthMaterial",this.depthPacking=vm,this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.wireframe=!1,this.wireframeLinewidth=1,this.setValues(t)}copy(t){return super.copy(t),this.depthPacking=t.depthPacking,this.map=t.map,this.alphaMap=t.alphaMap,this.displacementMap=t.displacementMap,this.displacementScale=t.displacementScale,this.displacementBias=
t.displacementBias,this.wireframe=t.wireframe,this.wireframeLinewidth=t.wireframeLinewidth,this}},zl=class extends Di{constructor(t){super(),this.isMeshDistanceMaterial=!0,this.type="MeshDistanceMaterial",this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.setValues(t)}copy(t){return super.copy(t),this.map=t.map,this.alphaMap=t.alphaMap,this.displacementMap=t.displacementMap,this.displacementScale=t.displacementScale,this.displacementBias=
t.displacementBias,this}};function cr(i,t){return!i||i.constructor===t?i:typeof t.BYTES_PER_ELEMENT=="number"?new t(i):Array.prototype.slice.call(i)}function ml(i){return i!==void 0&&i.inTangents!==void 0&&i.outTangents!==void 0}var ns=class{constructor(t,e,n,s){this.parameterPositions=t,this._cachedIndex=0,this.resultBuffer=s!==void 0?s:new e.constructor(n),this.sampleValues=e,this.valueSize=n,this.settings=null,this.DefaultSettings_={}}evaluate(t){let e=this.parameterPositions,n=this._cachedIndex,s=e[n],r=e[n-1];n:{t:{let o;e:{i:if(!(t<s)){for(let a=n+2;;){if(s===void 0){if(t<r)break i;return n=e.length,this._cachedIndex=n,this.copySampleValue_(n-1)}if(n===a)break;if(r=s,s=e[++n],t<s)break t}o=e.length;break e}if(!(t>=
r)){let a=e[1];t<a&&(n=2,r=a);for(let l=n-2;;){if(r===void 0)return this._cachedIndex=0,this.copySampleValue_(0);if(n===l)break;if(s=r,r=e[--n-1],t>=r)break t}o=n,n=0;break e}break n}for(;n<o;){let a=n+o>>>1;t<e[a]?o=a:n=a+1}if(s=e[n],r=e[n-1],r===void 0)return this._cachedIndex=0,this.copySampleValue_(0);if(s===void 0)return n=e.length,this._cachedIndex=n,this.copySampleValue_(n-1)}this._cachedIndex=n,this.intervalChanged_(n,r,s)}return this.interpolate_(n,r,t,s)}getSettings_(){return this.settings||
this.DefaultSettings_}copySampleValue_(t){let e=this.resultBuffer,n=this.sampleValues,s=this.valueSize,r=t*s;for(let o=0;o!==s;++o)e[o]=n[r+o];return e}interpolate_(){throw new Error("THREE.Interpolant: Call to abstract method.")}intervalChanged_(){}},Vl=class extends ns{constructor(t,e,n,s){super(t,e,n,s),this._weightPrev=-0,this._offsetPrev=-0,this._weightNext=-0,this._offsetNext=-0,this.DefaultSettings_={endingStart:vh,endingEnd:vh}}intervalChanged_(t,e,n){let s=this.parameterPositions,r=t-2,
o=t+1,a=s[r],l=s[o];if(a===void 0)switch(this.getSettings_().endingStart){case bh:r=t,a=2*e-n;break;case Sh:r=s.length-2,a=e+s[r]-s[r+1];break;default:r=t,a=n}if(l===void 0)switch(this.getSettings_().endingEnd){case bh:o=t,l=2*n-e;break;case Sh:o=1,l=n+s[1]-s[0];break;default:o=t-1,l=e}let c=(n-e)*.5,u=this.valueSize;this._weightPrev=c/(e-a),this._weightNext=c/(l-n),this._offsetPrev=r*u,this._offsetNext=o*u}interpolate_(t,e,n,s){let r=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=t*a,
c=l-a,u=this._offsetPrev,h=this._offsetNext,d=this._weightPrev,f=this._weightNext,x=(n-e)/(s-e),_=x*x,p=_*x,m=-d*p+2*d*_-d*x,y=(1+d)*p+(-1.5-2*d)*_+(-.5+d)*x+1,M=(-1-f)*p+(1.5+f)*_+.5*x,v=f*p-f*_;for(let S=0;S!==a;++S)r[S]=m*o[u+S]+y*o[c+S]+M*o[l+S]+v*o[h+S];return r}},Gl=class extends ns{constructor(t,e,n,s){super(t,e,n,s)}interpolate_(t,e,n,s){let r=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=t*a,c=l-a,u=(n-e)/(s-e),h=1-u;for(let d=0;d!==a;++d)r[d]=o[c+d]*h+o[l+d]*u;return r}},Hl=class extends ns{constructor(t,e,n,s){
super(t,e,n,s)}interpolate_(t){return this.copySampleValue_(t-1)}},Wl=class extends ns{interpolate_(t,e,n,s){let r=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=t*a,c=l-a,u=this.inTangents,h=this.outTangents;if(!u||!h){let x=(n-e)/(s-e),_=1-x;for(let p=0;p!==a;++p)r[p]=o[c+p]*_+o[l+p]*x;return r}let d=a*2,f=t-1;for(let x=0;x!==a;++x){let _=o[c+x],p=o[l+x],m=f*d+x*2,y=h[m],M=h[m+1],v=t*d+x*2,S=u[v],T=u[v+1],g=l_(n,e,y,S,s);r[x]=Om(g,_,M,T,p)}return r}};function Om(i,t,e,n,s){let r=1-i;
return r*r*r*t+3*r*r*i*e+3*r*i*i*n+i*i*i*s}function a_(i,t,e,n,s){let r=1-i;return 3*r*r*(e-t)+6*r*i*(n-e)+3*i*i*(s-n)}function l_(i,t,e,n,s){let r=(i-t)/(s-t);for(let o=0;o<8;o++){let a=Om(r,t,e,n,s)-i;if(Math.abs(a)<1e-10)break;let l=a_(r,t,e,n,s);if(Math.abs(l)<1e-10)break;r=Math.max(0,Math.min(1,r-a/l))}return r}var En=class{constructor(t,e,n,s){if(t===void 0)throw new Error("THREE.KeyframeTrack: track name is undefined");if(e===void 0||e.length===0)throw new Error("THREE.KeyframeTrack: no k\
eyframes in track named "+t);this.name=t,this.times=cr(e,this.TimeBufferType),this.values=cr(n,this.ValueBufferType),this.setInterpolation(s||this.DefaultInterpolation)}static toJSON(t){let e=t.constructor,n;if(e.toJSON!==this.toJSON)n=e.toJSON(t);else{n={name:t.name,times:cr(t.times,Array),values:cr(t.values,Array)};let s=t.getInterpolation();s!==t.DefaultInterpolation&&(n.interpolation=s),ml(t.settings)&&(n.settings={inTangents:cr(t.settings.inTangents,Array),outTangents:cr(t.settings.outTangents,
Array)})}return n.type=t.ValueTypeName,n}InterpolantFactoryMethodDiscrete(t){return new Hl(this.times,this.values,this.getValueSize(),t)}InterpolantFactoryMethodLinear(t){return new Gl(this.times,this.values,this.getValueSize(),t)}InterpolantFactoryMethodSmooth(t){return new Vl(this.times,this.values,this.getValueSize(),t)}InterpolantFactoryMethodBezier(t){let e=new Wl(this.times,this.values,this.getValueSize(),t);return this.settings&&(e.inTangents=this.settings.inTangents,e.outTangents=this.settings.
outTangents),e}setInterpolation(t){let e;switch(t){case wo:e=this.InterpolantFactoryMethodDiscrete;break;case Pl:e=this.InterpolantFactoryMethodLinear;break;case vl:e=this.InterpolantFactoryMethodSmooth;break;case _h:e=this.InterpolantFactoryMethodBezier;break}if(e===void 0){let n="unsupported interpolation for "+this.ValueTypeName+" keyframe track named "+this.name;if(this.createInterpolant===void 0)if(t!==this.DefaultInterpolation)this.setInterpolation(this.DefaultInterpolation);else throw new Error(
n);return It("KeyframeTrack:",n),this}return this.createInterpolant=e,this}getInterpolation(){switch(this.createInterpolant){case this.InterpolantFactoryMethodDiscrete:return wo;case this.InterpolantFactoryMethodLinear:return Pl;case this.InterpolantFactoryMethodSmooth:return vl;case this.InterpolantFactoryMethodBezier:return _h}}getValueSize(){return this.values.length/this.times.length}shift(t){if(t!==0){let e=this.times;for(let n=0,s=e.length;n!==s;++n)e[n]+=t;ml(this.settings)&&(Hp(this.settings.
inTangents,t),Hp(this.settings.outTangents,t))}return this}scale(t){if(t!==1){let e=this.times;for(let n=0,s=e.length;n!==s;++n)e[n]*=t;ml(this.settings)&&(Wp(this.settings.inTangents,t),Wp(this.settings.outTangents,t))}return this}trim(t,e){let n=this.times,s=n.length,r=0,o=s-1;for(;r!==s&&n[r]<t;)++r;for(;o!==-1&&n[o]>e;)--o;if(++o,r!==0||o!==s){r>=o&&(o=Math.max(o,1),r=o-1);let a=this.getValueSize();this.times=n.slice(r,o),this.values=this.values.slice(r*a,o*a)}return this}validate(){let t=!0,
e=this.getValueSize();e-Math.floor(e)!==0&&(Lt("KeyframeTrack: Invalid value size in track.",this),t=!1);let n=this.times,s=this.values,r=n.length;r===0&&(Lt("KeyframeTrack: Track is empty.",this),t=!1);let o=null;for(let a=0;a!==r;a++){let l=n[a];if(typeof l=="number"&&isNaN(l)){Lt("KeyframeTrack: Time is not a valid number.",this,a,l),t=!1;break}if(o!==null&&o>l){Lt("KeyframeTrack: Out of order keys.",this,a,l,o),t=!1;break}o=l}if(s!==void 0&&My(s))for(let a=0,l=s.length;a!==l;++a){let c=s[a];
if(isNaN(c)){Lt("KeyframeTrack: Value is not a valid number.",this,a,c),t=!1;break}}return t}optimize(){let t=this.times.slice(),e=this.values.slice(),n=this.getValueSize(),s=this.getInterpolation()===vl,r=t.length-1,o=1;for(let a=1;a<r;++a){let l=!1,c=t[a],u=t[a+1];if(c!==u&&(a!==1||c!==t[0]))if(s)l=!0;else{let h=a*n,d=h-n,f=h+n;for(let x=0;x!==n;++x){let _=e[h+x];if(_!==e[d+x]||_!==e[f+x]){l=!0;break}}}if(l){if(a!==o){t[o]=t[a];let h=a*n,d=o*n;for(let f=0;f!==n;++f)e[d+f]=e[h+f]}++o}}if(r>0){t[o]=
t[r];for(let a=r*n,l=o*n,c=0;c!==n;++c)e[l+c]=e[a+c];++o}return o!==t.length?(this.times=t.slice(0,o),this.values=e.slice(0,o*n)):(this.times=t,this.values=e),this}clone(){let t=this.times.slice(),e=this.values.slice(),n=this.constructor,s=new n(this.name,t,e);return s.createInterpolant=this.createInterpolant,ml(this.settings)&&(s.settings={inTangents:this.settings.inTangents.slice(),outTangents:this.settings.outTangents.slice()}),s}};function Hp(i,t){for(let e=0,n=i.length;e!==n;e+=2)i[e]+=t}function Wp(i,t){
for(let e=0,n=i.length;e!==n;e+=2)i[e]*=t}En.prototype.ValueTypeName="";En.prototype.TimeBufferType=Float32Array;En.prototype.ValueBufferType=Float32Array;En.prototype.DefaultInterpolation=Pl;var is=class extends En{constructor(t,e,n){super(t,e,n)}};is.prototype.ValueTypeName="bool";is.prototype.ValueBufferType=Array;is.prototype.DefaultInterpolation=wo;is.prototype.InterpolantFactoryMethodLinear=void 0;is.prototype.InterpolantFactoryMethodSmooth=void 0;var Xl=class extends En{constructor(t,e,n,s){
super(t,e,n,s)}};Xl.prototype.ValueTypeName="color";var ql=class extends En{constructor(t,e,n,s){super(t,e,n,s)}};ql.prototype.ValueTypeName="number";var $l=class extends ns{constructor(t,e,n,s){super(t,e,n,s)}interpolate_(t,e,n,s){let r=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=(n-e)/(s-e),c=t*a;for(let u=c+a;c!==u;c+=4)Vn.slerpFlat(r,0,o,c-a,o,c,l);return r}},Bo=class extends En{constructor(t,e,n,s){super(t,e,n,s)}InterpolantFactoryMethodLinear(t){return new $l(this.times,this.values,
this.getValueSize(),t)}};Bo.prototype.ValueTypeName="quaternion";Bo.prototype.InterpolantFactoryMethodSmooth=void 0;var ss=class extends En{constructor(t,e,n){super(t,e,n)}};ss.prototype.ValueTypeName="string";ss.prototype.ValueBufferType=Array;ss.prototype.DefaultInterpolation=wo;ss.prototype.InterpolantFactoryMethodLinear=void 0;ss.prototype.InterpolantFactoryMethodSmooth=void 0;var Yl=class extends En{constructor(t,e,n,s){super(t,e,n,s)}};Yl.prototype.ValueTypeName="vector";var Zl=class{constructor(t,e,n){let s=this,r=!1,o=0,a=0,l,c=[];this.onStart=void 0,this.onLoad=t,this.onProgress=e,this.onError=n,this._abortController=null,this.itemStart=function(u){a++,r===!1&&s.onStart!==void 0&&s.onStart(u,o,a),r=!0},this.itemEnd=function(u){o++,s.onProgress!==void 0&&s.onProgress(u,o,a),o===a&&(r=!1,s.onLoad!==void 0&&s.onLoad())},this.itemError=function(u){s.onError!==void 0&&s.onError(u)},this.resolveURL=function(u){return u=u.normalize("NFC"),l?l(u):u},this.setURLModifier=
function(u){return l=u,this},this.addHandler=function(u,h){return c.push(u,h),this},this.removeHandler=function(u){let h=c.indexOf(u);return h!==-1&&c.splice(h,2),this},this.getHandler=function(u){for(let h=0,d=c.length;h<d;h+=2){let f=c[h],x=c[h+1];if(f.global&&(f.lastIndex=0),f.test(u))return x}return null},this.abort=function(){return this.abortController.abort(),this._abortController=null,this}}get abortController(){return this._abortController||(this._abortController=new AbortController),this.
_abortController}},Bm=new Zl,Jl=class{constructor(t){this.manager=t!==void 0?t:Bm,this.crossOrigin="anonymous",this.withCredentials=!1,this.path="",this.resourcePath="",this.requestHeader={},this.priority="auto",this.cache="default",typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}load(){}loadAsync(t,e){let n=this;return new Promise(function(s,r){n.load(t,s,e,r)})}parse(){}setCrossOrigin(t){return this.crossOrigin=t,this}setWithCredentials(t){
return this.withCredentials=t,this}setPath(t){return this.path=t,this}setResourcePath(t){return this.resourcePath=t,this}setRequestHeader(t){return this.requestHeader=t,this}setPriority(t){return this.priority=t,this}setCache(t){return this.cache=t,this}abort(){return this}};Jl.DEFAULT_MATERIAL_NAME="__DEFAULT";var gl=new D,xl=new Vn,pi=new D,ko=class extends oi{constructor(){super(),this.isCamera=!0,this.type="Camera",this.matrixWorldInverse=new zt,this.projectionMatrix=new zt,this.projectionMatrixInverse=new zt,this.coordinateSystem=zn,this._reversedDepth=!1}get reversedDepth(){return this._reversedDepth}copy(t,e){return super.copy(t,e),this.matrixWorldInverse.copy(t.matrixWorldInverse),this.projectionMatrix.copy(t.projectionMatrix),this.projectionMatrixInverse.copy(t.projectionMatrixInverse),this.coordinateSystem=
t.coordinateSystem,this}getWorldDirection(t){return super.getWorldDirection(t).negate()}updateMatrixWorld(t){super.updateMatrixWorld(t),this.matrixWorld.decompose(gl,xl,pi),pi.x===1&&pi.y===1&&pi.z===1?this.matrixWorldInverse.copy(this.matrixWorld).invert():this.matrixWorldInverse.compose(gl,xl,pi.set(1,1,1)).invert()}updateWorldMatrix(t,e,n=!1){let s=super.updateWorldMatrix(t,e,n);return this.matrixWorld.decompose(gl,xl,pi),pi.x===1&&pi.y===1&&pi.z===1?this.matrixWorldInverse.copy(this.matrixWorld).
invert():this.matrixWorldInverse.compose(gl,xl,pi.set(1,1,1)).invert(),s}clone(){return new this.constructor().copy(this)}},Ki=new D,Xp=new Et,qp=new Et,ln=class extends ko{constructor(t=50,e=1,n=.1,s=2e3){super(),this.isPerspectiveCamera=!0,this.type="PerspectiveCamera",this.fov=t,this.zoom=1,this.near=n,this.far=s,this.focus=10,this.aspect=e,this.view=null,this.filmGauge=35,this.filmOffset=0,this.updateProjectionMatrix()}copy(t,e){return super.copy(t,e),this.fov=t.fov,this.zoom=t.zoom,this.near=
t.near,this.far=t.far,this.focus=t.focus,this.aspect=t.aspect,this.view=t.view===null?null:Object.assign({},t.view),this.filmGauge=t.filmGauge,this.filmOffset=t.filmOffset,this}setFocalLength(t){let e=.5*this.getFilmHeight()/t;this.fov=xr*2*Math.atan(e),this.updateProjectionMatrix()}getFocalLength(){let t=Math.tan(So*.5*this.fov);return .5*this.getFilmHeight()/t}getEffectiveFOV(){return xr*2*Math.atan(Math.tan(So*.5*this.fov)/this.zoom)}getFilmWidth(){return this.filmGauge*Math.min(this.aspect,1)}getFilmHeight(){
return this.filmGauge/Math.max(this.aspect,1)}getViewBounds(t,e,n){Ki.set(-1,-1,.5).applyMatrix4(this.projectionMatrixInverse),e.set(Ki.x,Ki.y).multiplyScalar(-t/Ki.z),Ki.set(1,1,.5).applyMatrix4(this.projectionMatrixInverse),n.set(Ki.x,Ki.y).multiplyScalar(-t/Ki.z)}getViewSize(t,e){return this.getViewBounds(t,Xp,qp),e.subVectors(qp,Xp)}setViewOffset(t,e,n,s,r,o){this.aspect=t/e,this.view===null&&(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),this.view.enabled=
!0,this.view.fullWidth=t,this.view.fullHeight=e,this.view.offsetX=n,this.view.offsetY=s,this.view.width=r,this.view.height=o,this.updateProjectionMatrix()}clearViewOffset(){this.view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let t=this.near,e=t*Math.tan(So*.5*this.fov)/this.zoom,n=2*e,s=this.aspect*n,r=-.5*s,o=this.view;if(this.view!==null&&this.view.enabled){let l=o.fullWidth,c=o.fullHeight;r+=o.offsetX*s/l,e-=o.offsetY*n/c,s*=o.width/l,n*=o.height/c}
let a=this.filmOffset;a!==0&&(r+=t*a/this.getFilmWidth()),this.projectionMatrix.makePerspective(r,r+s,e,e-n,t,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.copy(this.projectionMatrix).invert()}toJSON(t){let e=super.toJSON(t);return e.object.fov=this.fov,e.object.zoom=this.zoom,e.object.near=this.near,e.object.far=this.far,e.object.focus=this.focus,e.object.aspect=this.aspect,this.view!==null&&(e.object.view=Object.assign({},this.view)),e.object.filmGauge=this.filmGauge,
e.object.filmOffset=this.filmOffset,e}};var Tr=class extends ko{constructor(t=-1,e=1,n=1,s=-1,r=.1,o=2e3){super(),this.isOrthographicCamera=!0,this.type="OrthographicCamera",this.zoom=1,this.view=null,this.left=t,this.right=e,this.top=n,this.bottom=s,this.near=r,this.far=o,this.updateProjectionMatrix()}copy(t,e){return super.copy(t,e),this.left=t.left,this.right=t.right,this.top=t.top,this.bottom=t.bottom,this.near=t.near,this.far=t.far,this.zoom=t.zoom,this.view=t.view===null?null:Object.assign({},t.view),this}setViewOffset(t,e,n,s,r,o){
this.view===null&&(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),this.view.enabled=!0,this.view.fullWidth=t,this.view.fullHeight=e,this.view.offsetX=n,this.view.offsetY=s,this.view.width=r,this.view.height=o,this.updateProjectionMatrix()}clearViewOffset(){this.view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let t=(this.right-this.left)/(2*this.zoom),e=(this.top-this.bottom)/(2*this.zoom),n=(this.right+this.left)/2,
s=(this.top+this.bottom)/2,r=n-t,o=n+t,a=s+e,l=s-e;if(this.view!==null&&this.view.enabled){let c=(this.right-this.left)/this.view.fullWidth/this.zoom,u=(this.top-this.bottom)/this.view.fullHeight/this.zoom;r+=c*this.view.offsetX,o=r+c*this.view.width,a-=u*this.view.offsetY,l=a-u*this.view.height}this.projectionMatrix.makeOrthographic(r,o,a,l,this.near,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.copy(this.projectionMatrix).invert()}toJSON(t){let e=super.toJSON(
t);return e.object.zoom=this.zoom,e.object.left=this.left,e.object.right=this.right,e.object.top=this.top,e.object.bottom=this.bottom,e.object.near=this.near,e.object.far=this.far,this.view!==null&&(e.object.view=Object.assign({},this.view)),e}};var ur=-90,hr=1,Ar=class extends oi{constructor(t,e,n){super(),this.type="CubeCamera",this.renderTarget=n,this.coordinateSystem=null,this.activeMipmapLevel=0;let s=new ln(ur,hr,t,e);s.layers=this.layers,this.add(s);let r=new ln(ur,hr,t,e);r.layers=this.layers,this.add(r);let o=new ln(ur,hr,t,e);o.layers=this.layers,this.add(o);let a=new ln(ur,hr,t,e);a.layers=this.layers,this.add(a);let l=new ln(ur,hr,t,e);l.layers=this.layers,this.add(l);let c=new ln(ur,hr,t,e);c.layers=this.layers,this.add(c)}updateCoordinateSystem(){
let t=this.coordinateSystem,e=this.children.concat(),[n,s,r,o,a,l]=e;for(let c of e)this.remove(c);if(t===zn)n.up.set(0,1,0),n.lookAt(1,0,0),s.up.set(0,1,0),s.lookAt(-1,0,0),r.up.set(0,0,-1),r.lookAt(0,1,0),o.up.set(0,0,1),o.lookAt(0,-1,0),a.up.set(0,1,0),a.lookAt(0,0,1),l.up.set(0,1,0),l.lookAt(0,0,-1);else if(t===Eo)n.up.set(0,-1,0),n.lookAt(-1,0,0),s.up.set(0,-1,0),s.lookAt(1,0,0),r.up.set(0,0,1),r.lookAt(0,1,0),o.up.set(0,0,-1),o.lookAt(0,-1,0),a.up.set(0,-1,0),a.lookAt(0,0,1),l.up.set(0,-1,
0),l.lookAt(0,0,-1);else throw new Error("THREE.CubeCamera.updateCoordinateSystem(): Invalid coordinate system: "+t);for(let c of e)this.add(c),c.updateMatrixWorld()}update(t,e){this.parent===null&&this.updateMatrixWorld();let{renderTarget:n,activeMipmapLevel:s}=this;this.coordinateSystem!==t.coordinateSystem&&(this.coordinateSystem=t.coordinateSystem,this.updateCoordinateSystem());let[r,o,a,l,c,u]=this.children,h=t.getRenderTarget(),d=t.getActiveCubeFace(),f=t.getActiveMipmapLevel(),x=t.xr.enabled;
t.xr.enabled=!1;let _=n.texture.mipmapsAutoUpdate;n.texture.mipmapsAutoUpdate=!1;let p=!1;t.isWebGLRenderer===!0?p=t.state.buffers.depth.getReversed():p=t.reversedDepthBuffer,t.setRenderTarget(n,0,s),p&&t.autoClear===!1&&t.clearDepth(),t.render(e,r),t.setRenderTarget(n,1,s),p&&t.autoClear===!1&&t.clearDepth(),t.render(e,o),t.setRenderTarget(n,2,s),p&&t.autoClear===!1&&t.clearDepth(),t.render(e,a),t.setRenderTarget(n,3,s),p&&t.autoClear===!1&&t.clearDepth(),t.render(e,l),t.setRenderTarget(n,4,s),
p&&t.autoClear===!1&&t.clearDepth(),t.render(e,c),n.texture.mipmapsAutoUpdate=_,t.setRenderTarget(n,5,s),p&&t.autoClear===!1&&t.clearDepth(),t.render(e,u),t.setRenderTarget(h,d,f),t.xr.enabled=x,n.texture.needsPMREMUpdate=!0}},Kl=class extends ln{constructor(t=[]){super(),this.isArrayCamera=!0,this.isMultiViewCamera=!1,this.cameras=t,this.perCameraFrustumCulled=!1}};var rd="\\[\\]\\.:\\/",c_=new RegExp("["+rd+"]","g"),od="[^"+rd+"]",u_="[^"+rd.replace("\\.","")+"]",h_=/((?:WC+[\/:])*)/.source.replace("WC",od),d_=/(WCOD+)?/.source.replace("WCOD",u_),f_=/(?:\.(WC+)(?:\[(.+)\])?)?/.source.replace("WC",od),p_=/\.(WC+)(?:\[(.+)\])?/.source.replace("WC",od),m_=new RegExp("^"+h_+d_+f_+p_+"$"),g_=["material","materials","bones","map"],yl=["__proto__","constructor","prototype"],wh=class{constructor(t,e,n){let s=n||fe.parseTrackName(e);this._targetGroup=t,this._bindings=
t.subscribe_(e,s)}getValue(t,e){this.bind();let n=this._targetGroup.nCachedObjects_,s=this._bindings[n];s!==void 0&&s.getValue(t,e)}setValue(t,e){let n=this._bindings;for(let s=this._targetGroup.nCachedObjects_,r=n.length;s!==r;++s)n[s].setValue(t,e)}bind(){let t=this._bindings;for(let e=this._targetGroup.nCachedObjects_,n=t.length;e!==n;++e)t[e].bind()}unbind(){let t=this._bindings;for(let e=this._targetGroup.nCachedObjects_,n=t.length;e!==n;++e)t[e].unbind()}},fe=class i{constructor(t,e,n){this.
path=e,this.parsedPath=n||i.parseTrackName(e),this.node=i.findNode(t,this.parsedPath.nodeName),this.rootNode=t,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}static create(t,e,n){return t&&t.isAnimationObjectGroup?new i.Composite(t,e,n):new i(t,e,n)}static sanitizeNodeName(t){return t.replace(/\s/g,"_").replace(c_,"")}static parseTrackName(t){let e=m_.exec(t);if(e===null)throw new Error("THREE.PropertyBinding: Cannot parse trackName: "+t);let n={nodeName:e[2],objectName:e[3],
objectIndex:e[4],propertyName:e[5],propertyIndex:e[6]},s=n.nodeName&&n.nodeName.lastIndexOf(".");if(s!==void 0&&s!==-1){let r=n.nodeName.substring(s+1);g_.indexOf(r)!==-1&&(n.nodeName=n.nodeName.substring(0,s),n.objectName=r)}if(n.propertyName===null||n.propertyName.length===0)throw new Error("THREE.PropertyBinding: can not parse propertyName from trackName: "+t);return n}static findNode(t,e){if(e===void 0||e===""||e==="."||e===-1||e===t.name||e===t.uuid)return t;if(t.skeleton){let n=t.skeleton.
getBoneByName(e);if(n!==void 0)return n}if(t.children){let n=function(r){for(let o=0;o<r.length;o++){let a=r[o];if(a.name===e||a.uuid===e)return a;let l=n(a.children);if(l)return l}return null},s=n(t.children);if(s)return s}return null}_getValue_unavailable(){}_setValue_unavailable(){}_getValue_direct(t,e){t[e]=this.targetObject[this.propertyName]}_getValue_array(t,e){let n=this.resolvedProperty;for(let s=0,r=n.length;s!==r;++s)t[e++]=n[s]}_getValue_arrayElement(t,e){t[e]=this.resolvedProperty[this.
propertyIndex]}_getValue_toArray(t,e){this.resolvedProperty.toArray(t,e)}_setValue_direct(t,e){this.targetObject[this.propertyName]=t[e]}_setValue_direct_setNeedsUpdate(t,e){this.targetObject[this.propertyName]=t[e],this.targetObject.needsUpdate=!0}_setValue_direct_setMatrixWorldNeedsUpdate(t,e){this.targetObject[this.propertyName]=t[e],this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_array(t,e){let n=this.resolvedProperty;for(let s=0,r=n.length;s!==r;++s)n[s]=t[e++]}_setValue_array_setNeedsUpdate(t,e){
let n=this.resolvedProperty;for(let s=0,r=n.length;s!==r;++s)n[s]=t[e++];this.targetObject.needsUpdate=!0}_setValue_array_setMatrixWorldNeedsUpdate(t,e){let n=this.resolvedProperty;for(let s=0,r=n.length;s!==r;++s)n[s]=t[e++];this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_arrayElement(t,e){this.resolvedProperty[this.propertyIndex]=t[e]}_setValue_arrayElement_setNeedsUpdate(t,e){this.resolvedProperty[this.propertyIndex]=t[e],this.targetObject.needsUpdate=!0}_setValue_arrayElement_setMatrixWorldNeedsUpdate(t,e){
this.resolvedProperty[this.propertyIndex]=t[e],this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_fromArray(t,e){this.resolvedProperty.fromArray(t,e)}_setValue_fromArray_setNeedsUpdate(t,e){this.resolvedProperty.fromArray(t,e),this.targetObject.needsUpdate=!0}_setValue_fromArray_setMatrixWorldNeedsUpdate(t,e){this.resolvedProperty.fromArray(t,e),this.targetObject.matrixWorldNeedsUpdate=!0}_getValue_unbound(t,e){this.bind(),this.getValue(t,e)}_setValue_unbound(t,e){this.bind(),this.setValue(t,
e)}bind(){let t=this.node,e=this.parsedPath,n=e.objectName,s=e.propertyName,r=e.propertyIndex;if(t||(t=i.findNode(this.rootNode,e.nodeName),this.node=t),this.getValue=this._getValue_unavailable,this.setValue=this._setValue_unavailable,!t){It("PropertyBinding: No target node found for track: "+this.path+".");return}if(yl.includes(n)||yl.includes(e.objectIndex)||yl.includes(s)||yl.includes(r)){Lt("PropertyBinding: Can not bind to unsafe property for track: "+this.path+".");return}if(n){let c=e.objectIndex;
switch(n){case"materials":if(!t.material){Lt("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!t.material.materials){Lt("PropertyBinding: Can not bind to material.materials as node.material does not have a materials array.",this);return}t=t.material.materials;break;case"bones":if(!t.skeleton){Lt("PropertyBinding: Can not bind to bones as node does not have a skeleton.",this);return}t=t.skeleton.bones;for(let u=0;u<t.length;u++)if(t[u].name===c){c=u;break}
break;case"map":if("map"in t){t=t.map;break}if(!t.material){Lt("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!t.material.map){Lt("PropertyBinding: Can not bind to material.map as node.material does not have a map.",this);return}t=t.material.map;break;default:if(t[n]===void 0){Lt("PropertyBinding: Can not bind to objectName of node undefined.",this);return}t=t[n]}if(c!==void 0){if(t[c]===void 0){Lt("PropertyBinding: Trying to bind to objectIndex of \
objectName, but is undefined.",this,t);return}t=t[c]}}let o=t[s];if(o===void 0){let c=e.nodeName;Lt("PropertyBinding: Trying to update property for track: "+c+"."+s+" but it wasn't found.",t);return}let a=this.Versioning.None;this.targetObject=t,t.isMaterial===!0?a=this.Versioning.NeedsUpdate:t.isObject3D===!0&&(a=this.Versioning.MatrixWorldNeedsUpdate);let l=this.BindingType.Direct;if(r!==void 0){if(s==="morphTargetInfluences"){if(!t.geometry){Lt("PropertyBinding: Can not bind to morphTargetInf\
luences because node does not have a geometry.",this);return}if(!t.geometry.morphAttributes){Lt("PropertyBinding: Can not bind to morphTargetInfluences because node does not have a geometry.morphAttributes.",this);return}t.morphTargetDictionary[r]!==void 0&&(r=t.morphTargetDictionary[r])}if(o[r]===void 0){Lt("PropertyBinding: Trying to update property index for track: "+this.path+" but it wasn't found.",t);return}l=this.BindingType.ArrayElement,this.resolvedProperty=o,this.propertyIndex=r}else o.
fromArray!==void 0&&o.toArray!==void 0?(l=this.BindingType.HasFromToArray,this.resolvedProperty=o):Array.isArray(o)?(l=this.BindingType.EntireArray,this.resolvedProperty=o):this.propertyName=s;this.getValue=this.GetterByBindingType[l],this.setValue=this.SetterByBindingTypeAndVersioning[l][a]}unbind(){this.node=null,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}};fe.Composite=wh;fe.prototype.BindingType={Direct:0,EntireArray:1,ArrayElement:2,HasFromToArray:3};fe.prototype.
Versioning={None:0,NeedsUpdate:1,MatrixWorldNeedsUpdate:2};fe.prototype.GetterByBindingType=[fe.prototype._getValue_direct,fe.prototype._getValue_array,fe.prototype._getValue_arrayElement,fe.prototype._getValue_toArray];fe.prototype.SetterByBindingTypeAndVersioning=[[fe.prototype._setValue_direct,fe.prototype._setValue_direct_setNeedsUpdate,fe.prototype._setValue_direct_setMatrixWorldNeedsUpdate],[fe.prototype._setValue_array,fe.prototype._setValue_array_setNeedsUpdate,fe.prototype._setValue_array_setMatrixWorldNeedsUpdate],
[fe.prototype._setValue_arrayElement,fe.prototype._setValue_arrayElement_setNeedsUpdate,fe.prototype._setValue_arrayElement_setMatrixWorldNeedsUpdate],[fe.prototype._setValue_fromArray,fe.prototype._setValue_fromArray_setNeedsUpdate,fe.prototype._setValue_fromArray_setMatrixWorldNeedsUpdate]];var eR=new Float32Array(1);var $p=new zt,zo=class{constructor(t,e,n=0,s=1/0){this.ray=new Hn(t,e),this.near=n,this.far=s,this.camera=null,this.layers=new _r,this.params={Mesh:{},Line:{threshold:1},LOD:{},Points:{threshold:1},Sprite:{}}}set(t,e){this.ray.set(t,e)}setFromCamera(t,e){e.isPerspectiveCamera?(this.ray.origin.setFromMatrixPosition(e.matrixWorld),this.ray.direction.set(t.x,t.y,.5).unproject(e).sub(this.ray.origin).normalize(),this.camera=e):e.isOrthographicCamera?(this.ray.origin.set(t.x,t.y,e.projectionMatrix.elements[14]).
unproject(e),this.ray.direction.set(0,0,-1).transformDirection(e.matrixWorld),this.camera=e):Lt("Raycaster: Unsupported camera type: "+e.type)}setFromXRController(t){return $p.identity().extractRotation(t.matrixWorld),this.ray.origin.setFromMatrixPosition(t.matrixWorld),this.ray.direction.set(0,0,-1).applyMatrix4($p),this}intersectObject(t,e=!0,n=[]){return Th(t,this,n,e),n.sort(Yp),n}intersectObjects(t,e=!0,n=[]){for(let s=0,r=t.length;s<r;s++)Th(t[s],this,n,e);return n.sort(Yp),n}};function Yp(i,t){
return i.distance-t.distance}function Th(i,t,e,n){let s=!0;if(i.layers.test(t.layers)&&i.raycast(t,e)===!1&&(s=!1),s===!0&&n===!0){let r=i.children;for(let o=0,a=r.length;o<a;o++)Th(r[o],t,e,!0)}}var Ah=class{static{this.prototype.isMatrix2=!0}constructor(t,e,n,s){this.elements=[1,0,0,1],t!==void 0&&this.set(t,e,n,s)}identity(){return this.set(1,0,0,1),this}fromArray(t,e=0){for(let n=0;n<4;n++)this.elements[n]=t[n+e];return this}set(t,e,n,s){let r=this.elements;return r[0]=t,r[2]=e,r[1]=n,r[3]=s,this}};var Zp=new D,_l=new D,dr=new D,fr=new D,yh=new D,x_=new D,y_=new D,hn=class{constructor(t=new D,e=new D){this.start=t,this.end=e}set(t,e){return this.start.copy(t),this.end.copy(e),this}copy(t){return this.start.copy(t.start),this.end.copy(t.end),this}getCenter(t){return t.addVectors(this.start,this.end).multiplyScalar(.5)}delta(t){return t.subVectors(this.end,this.start)}distanceSq(){return this.start.distanceToSquared(this.end)}distance(){return this.start.distanceTo(this.end)}at(t,e){return this.
delta(e).multiplyScalar(t).add(this.start)}closestPointToPointParameter(t,e){Zp.subVectors(t,this.start),_l.subVectors(this.end,this.start);let n=_l.dot(_l);if(n===0)return 0;let r=_l.dot(Zp)/n;return e&&(r=kt(r,0,1)),r}closestPointToPoint(t,e,n){let s=this.closestPointToPointParameter(t,e);return this.delta(n).multiplyScalar(s).add(this.start)}distanceSqToLine3(t,e=x_,n=y_){let s=10000000000000001e-32,r,o,a=this.start,l=t.start,c=this.end,u=t.end;dr.subVectors(c,a),fr.subVectors(u,l),yh.subVectors(
a,l);let h=dr.dot(dr),d=fr.dot(fr),f=fr.dot(yh);if(h<=s&&d<=s)return e.copy(a),n.copy(l),e.distanceToSquared(n);if(h<=s)r=0,o=f/d,o=kt(o,0,1);else{let x=dr.dot(yh);if(d<=s)o=0,r=kt(-x/h,0,1);else{let _=dr.dot(fr),p=h*d-_*_;p!==0?r=kt((_*f-x*d)/p,0,1):r=0,o=(_*r+f)/d,o<0?(o=0,r=kt(-x/h,0,1)):o>1&&(o=1,r=kt((_-x)/h,0,1))}}return e.copy(a).addScaledVector(dr,r),n.copy(l).addScaledVector(fr,o),e.distanceToSquared(n)}applyMatrix4(t){return this.start.applyMatrix4(t),this.end.applyMatrix4(t),this}equals(t){
return t.start.equals(this.start)&&t.end.equals(this.end)}clone(){return new this.constructor().copy(this)}};function ad(i,t,e,n){let s=__(n);switch(e){case $h:return i*t;case Zh:return i*t/s.components*s.byteLength;case nc:return i*t/s.components*s.byteLength;case os:return i*t*2/s.components*s.byteLength;case ic:return i*t*2/s.components*s.byteLength;case Yh:return i*t*3/s.components*s.byteLength;case Pn:return i*t*4/s.components*s.byteLength;case sc:return i*t*4/s.components*s.byteLength;case Wo:case Xo:return Math.floor((i+3)/4)*Math.floor((t+3)/4)*8;case qo:case $o:return Math.floor((i+3)/4)*Math.
floor((t+3)/4)*16;case oc:case lc:return Math.max(i,16)*Math.max(t,8)/4;case rc:case ac:return Math.max(i,8)*Math.max(t,8)/2;case cc:case uc:case dc:case fc:return Math.floor((i+3)/4)*Math.floor((t+3)/4)*8;case hc:case Yo:case pc:return Math.floor((i+3)/4)*Math.floor((t+3)/4)*16;case mc:return Math.floor((i+3)/4)*Math.floor((t+3)/4)*16;case gc:return Math.floor((i+4)/5)*Math.floor((t+3)/4)*16;case xc:return Math.floor((i+4)/5)*Math.floor((t+4)/5)*16;case yc:return Math.floor((i+5)/6)*Math.floor(
(t+4)/5)*16;case _c:return Math.floor((i+5)/6)*Math.floor((t+5)/6)*16;case vc:return Math.floor((i+7)/8)*Math.floor((t+4)/5)*16;case bc:return Math.floor((i+7)/8)*Math.floor((t+5)/6)*16;case Sc:return Math.floor((i+7)/8)*Math.floor((t+7)/8)*16;case Mc:return Math.floor((i+9)/10)*Math.floor((t+4)/5)*16;case wc:return Math.floor((i+9)/10)*Math.floor((t+5)/6)*16;case Tc:return Math.floor((i+9)/10)*Math.floor((t+7)/8)*16;case Ac:return Math.floor((i+9)/10)*Math.floor((t+9)/10)*16;case Ec:return Math.
floor((i+11)/12)*Math.floor((t+9)/10)*16;case Rc:return Math.floor((i+11)/12)*Math.floor((t+11)/12)*16;case Cc:case Pc:case Ic:return Math.ceil(i/4)*Math.ceil(t/4)*16;case Lc:case Nc:return Math.ceil(i/4)*Math.ceil(t/4)*8;case Zo:case Dc:return Math.ceil(i/4)*Math.ceil(t/4)*16}throw new Error(`Unable to determine texture byte length for ${e} format.`)}function __(i){switch(i){case Cn:case Hh:return{byteLength:1,components:1};case Cr:case Wh:case li:return{byteLength:2,components:1};case tc:case ec:
return{byteLength:2,components:4};case ai:case Ql:case _n:return{byteLength:4,components:1};case Xh:case qh:return{byteLength:4,components:3}}throw new Error(`THREE.TextureUtils: Unknown texture type ${i}.`)}typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("register",{detail:{revision:"188"}}));typeof window<"u"&&(window.__THREE__?It("WARNING: Multiple instances of Three.js being imported."):window.__THREE__="188");function og(){let i=null,t=!1,e=null,n=null;function s(r,o){n=i.requestAnimationFrame(s),e(r,o)}return{start:function(){t!==!0&&e!==null&&i!==null&&(n=i.requestAnimationFrame(s),t=!0)},stop:function(){i!==null&&i.cancelAnimationFrame(n),t=!1},setAnimationLoop:function(r){e=r},setContext:function(r){i=r}}}function v_(i){let t=new WeakMap;function e(l,c){let u=l.array,h=l.usage,d=u.byteLength,f=i.createBuffer();i.bindBuffer(c,f),i.bufferData(c,u,h),l.onUploadCallback();let x;if(u instanceof Float32Array)
x=i.FLOAT;else if(typeof Float16Array<"u"&&u instanceof Float16Array)x=i.HALF_FLOAT;else if(u instanceof Uint16Array)x=i.UNSIGNED_SHORT;else if(u instanceof Int16Array)x=i.SHORT;else if(u instanceof Uint32Array)x=i.UNSIGNED_INT;else if(u instanceof Int32Array)x=i.INT;else if(u instanceof Int8Array)x=i.BYTE;else if(u instanceof Uint8Array)x=i.UNSIGNED_BYTE;else if(u instanceof Uint8ClampedArray)x=i.UNSIGNED_BYTE;else throw new Error("THREE.WebGLAttributes: Unsupported buffer data format: "+u);return{
buffer:f,type:x,bytesPerElement:u.BYTES_PER_ELEMENT,version:l.version,size:d}}function n(l,c,u){let h=c.array,d=c.updateRanges;if(i.bindBuffer(u,l),d.length===0)i.bufferSubData(u,0,h);else{d.sort(s);let f=0;for(let x=1;x<d.length;x++){let _=d[f],p=d[x];p.start<=_.start+_.count+1?_.count=Math.max(_.count,p.start+p.count-_.start):(++f,d[f]=p)}d.length=f+1;for(let x=0,_=d.length;x<_;x++){let p=d[x];i.bufferSubData(u,p.start*h.BYTES_PER_ELEMENT,h,p.start,p.count)}c.clearUpdateRanges()}c.onUploadCallback()}
function s(l,c){return l.start-c.start}function r(l){return l.isInterleavedBufferAttribute&&(l=l.data),t.get(l)}function o(l){l.isInterleavedBufferAttribute&&(l=l.data);let c=t.get(l);c&&(i.deleteBuffer(c.buffer),t.delete(l))}function a(l,c){if(l.isInterleavedBufferAttribute&&(l=l.data),l.isGLBufferAttribute){let h=t.get(l);(!h||h.version<l.version)&&t.set(l,{buffer:l.buffer,type:l.type,bytesPerElement:l.elementSize,version:l.version});return}let u=t.get(l);if(u===void 0)t.set(l,e(l,c));else if(u.
version<l.version){if(u.size!==l.array.byteLength)throw new Error("THREE.WebGLAttributes: The size of the buffer attribute's array buffer does not match the original size. Resizing buffer attributes is not supported.");n(u.buffer,l,c),u.version=l.version}}return{get:r,remove:o,update:a}}var b_=`#ifdef USE_ALPHAHASH
	if ( diffuseColor.a < getAlphaHashThreshold( vPosition ) ) discard;
#endif`,S_=`#ifdef USE_ALPHAHASH
	const float ALPHA_HASH_SCALE = 0.05;
	float hash2D( vec2 value ) {
		return fract( 1.0e4 * sin( 17.0 * value.x + 0.1 * value.y ) * ( 0.1 + abs( sin( 13.0 * value.y + value.x ) ) ) );
	}
	float hash3D( vec3 value ) {
		return hash2D( vec2( hash2D( value.xy ), value.z ) );
	}
	float getAlphaHashThreshold( vec3 position ) {
		float maxDeriv = max(
			length( dFdx( position.xyz ) ),
			length( dFdy( position.xyz ) )
		);
		float pixScale = 1.0 / ( ALPHA_HASH_SCALE * maxDeriv );
		vec2 pixScales = vec2(
			exp2( floor( log2( pixScale ) ) ),
			exp2( ceil( log2( pixScale ) ) )
		);
		vec2 alpha = vec2(
			hash3D( floor( pixScales.x * position.xyz ) ),
			hash3D( floor( pixScales.y * position.xyz ) )
		);
		float lerpFactor = fract( log2( pixScale ) );
		float x = ( 1.0 - lerpFactor ) * alpha.x + lerpFactor * alpha.y;
		float a = min( lerpFactor, 1.0 - lerpFactor );
		vec3 cases = vec3(
			x * x / ( 2.0 * a * ( 1.0 - a ) ),
			( x - 0.5 * a ) / ( 1.0 - a ),
			1.0 - ( ( 1.0 - x ) * ( 1.0 - x ) / ( 2.0 * a * ( 1.0 - a ) ) )
		);
		float threshold = ( x < ( 1.0 - a ) )
			? ( ( x < a ) ? cases.x : cases.y )
			: cases.z;
		return clamp( threshold , 1.0e-6, 1.0 );
	}
#endif`,M_=`#ifdef USE_ALPHAMAP
	diffuseColor.a *= texture2D( alphaMap, vAlphaMapUv ).g;
#endif`,w_=`#ifdef USE_ALPHAMAP
	uniform sampler2D alphaMap;
#endif`,T_=`#ifdef USE_ALPHATEST
	#ifdef ALPHA_TO_COVERAGE
	diffuseColor.a = smoothstep( alphaTest, alphaTest + fwidth( diffuseColor.a ), diffuseColor.a );
	if ( diffuseColor.a == 0.0 ) discard;
	#else
	if ( diffuseColor.a < alphaTest ) discard;
	#endif
#endif`,A_=`#ifdef USE_ALPHATEST
	uniform float alphaTest;
#endif`,E_=`#ifdef USE_AOMAP
	float ambientOcclusion = ( texture2D( aoMap, vAoMapUv ).r - 1.0 ) * aoMapIntensity + 1.0;
	#if defined( STANDARD )
		reflectedLight.indirectDiffuse *= computeMultiBounceOcclusion( ambientOcclusion, material.diffuseContribution );
	#else
		reflectedLight.indirectDiffuse *= ambientOcclusion;
	#endif
	#if defined( USE_CLEARCOAT ) 
		clearcoatSpecularIndirect *= computeSpecularOcclusion( saturate( dot( geometryClearcoatNormal, geometryViewDir ) ), ambientOcclusion, material.clearcoatRoughness );
	#endif
	#if defined( USE_SHEEN ) 
		sheenSpecularIndirect *= ambientOcclusion;
	#endif
	#if defined( STANDARD )
		float dotNV = saturate( dot( geometryNormal, geometryViewDir ) );
		float specularOcclusion = computeSpecularOcclusion( dotNV, ambientOcclusion, material.roughness );
		reflectedLight.indirectSpecular *= computeMultiBounceOcclusion( specularOcclusion, material.specularColorBlended );
	#endif
#endif`,R_=`#ifdef USE_AOMAP
	uniform sampler2D aoMap;
	uniform float aoMapIntensity;
#endif`,C_=`#ifdef USE_BATCHING
	#if ! defined( GL_ANGLE_multi_draw )
	#define gl_DrawID _gl_DrawID
	uniform int _gl_DrawID;
	#endif
	uniform highp sampler2D batchingTexture;
	uniform highp usampler2D batchingIdTexture;
	mat4 getBatchingMatrix( const in float i ) {
		int size = textureSize( batchingTexture, 0 ).x;
		int j = int( i ) * 4;
		int x = j % size;
		int y = j / size;
		vec4 v1 = texelFetch( batchingTexture, ivec2( x, y ), 0 );
		vec4 v2 = texelFetch( batchingTexture, ivec2( x + 1, y ), 0 );
		vec4 v3 = texelFetch( batchingTexture, ivec2( x + 2, y ), 0 );
		vec4 v4 = texelFetch( batchingTexture, ivec2( x + 3, y ), 0 );
		return mat4( v1, v2, v3, v4 );
	}
	float getIndirectIndex( const in int i ) {
		int size = textureSize( batchingIdTexture, 0 ).x;
		int x = i % size;
		int y = i / size;
		return float( texelFetch( batchingIdTexture, ivec2( x, y ), 0 ).r );
	}
#endif
#ifdef USE_BATCHING_COLOR
	uniform sampler2D batchingColorTexture;
	vec4 getBatchingColor( const in float i ) {
		int size = textureSize( batchingColorTexture, 0 ).x;
		int j = int( i );
		int x = j % size;
		int y = j / size;
		return texelFetch( batchingColorTexture, ivec2( x, y ), 0 );
	}
#endif`,P_=`#ifdef USE_BATCHING
	mat4 batchingMatrix = getBatchingMatrix( getIndirectIndex( gl_DrawID ) );
#endif`,I_=`vec3 transformed = vec3( position );
#ifdef USE_ALPHAHASH
	vPosition = vec3( position );
#endif`,L_=`vec3 objectNormal = vec3( normal );
#ifdef USE_TANGENT
	vec3 objectTangent = vec3( tangent.xyz );
#endif`,N_=`float G_BlinnPhong_Implicit( ) {
	return 0.25;
}
float D_BlinnPhong( const in float shininess, const in float dotNH ) {
	return RECIPROCAL_PI * ( shininess * 0.5 + 1.0 ) * pow( dotNH, shininess );
}
vec3 BRDF_BlinnPhong( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in vec3 specularColor, const in float shininess ) {
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNH = saturate( dot( normal, halfDir ) );
	float dotVH = saturate( dot( viewDir, halfDir ) );
	vec3 F = F_Schlick( specularColor, 1.0, dotVH );
	float G = G_BlinnPhong_Implicit( );
	float D = D_BlinnPhong( shininess, dotNH );
	return F * ( G * D );
} // validated`,D_=`#ifdef USE_IRIDESCENCE
	const mat3 XYZ_TO_REC709 = mat3(
		 3.2404542, -0.9692660,  0.0556434,
		-1.5371385,  1.8760108, -0.2040259,
		-0.4985314,  0.0415560,  1.0572252
	);
	vec3 Fresnel0ToIor( vec3 fresnel0 ) {
		vec3 sqrtF0 = sqrt( fresnel0 );
		return ( vec3( 1.0 ) + sqrtF0 ) / ( vec3( 1.0 ) - sqrtF0 );
	}
	vec3 IorToFresnel0( vec3 transmittedIor, float incidentIor ) {
		return pow2( ( transmittedIor - vec3( incidentIor ) ) / ( transmittedIor + vec3( incidentIor ) ) );
	}
	float IorToFresnel0( float transmittedIor, float incidentIor ) {
		return pow2( ( transmittedIor - incidentIor ) / ( transmittedIor + incidentIor ));
	}
	vec3 evalSensitivity( float OPD, vec3 shift ) {
		float phase = 2.0 * PI * OPD * 1.0e-9;
		vec3 val = vec3( 5.4856e-13, 4.4201e-13, 5.2481e-13 );
		vec3 pos = vec3( 1.6810e+06, 1.7953e+06, 2.2084e+06 );
		vec3 var = vec3( 4.3278e+09, 9.3046e+09, 6.6121e+09 );
		vec3 xyz = val * sqrt( 2.0 * PI * var ) * cos( pos * phase + shift ) * exp( - pow2( phase ) * var );
		xyz.x += 9.7470e-14 * sqrt( 2.0 * PI * 4.5282e+09 ) * cos( 2.2399e+06 * phase + shift[ 0 ] ) * exp( - 4.5282e+09 * pow2( phase ) );
		xyz /= 1.0685e-7;
		vec3 rgb = XYZ_TO_REC709 * xyz;
		return rgb;
	}
	vec3 evalIridescence( float outsideIOR, float eta2, float cosTheta1, float thinFilmThickness, vec3 baseF0 ) {
		vec3 I;
		float iridescenceIOR = mix( outsideIOR, eta2, smoothstep( 0.0, 0.03, thinFilmThickness ) );
		float sinTheta2Sq = pow2( outsideIOR / iridescenceIOR ) * ( 1.0 - pow2( cosTheta1 ) );
		float cosTheta2Sq = 1.0 - sinTheta2Sq;
		if ( cosTheta2Sq < 0.0 ) {
			return vec3( 1.0 );
		}
		float cosTheta2 = sqrt( cosTheta2Sq );
		float R0 = IorToFresnel0( iridescenceIOR, outsideIOR );
		float R12 = F_Schlick( R0, 1.0, cosTheta1 );
		float T121 = 1.0 - R12;
		float phi12 = 0.0;
		if ( iridescenceIOR < outsideIOR ) phi12 = PI;
		float phi21 = PI - phi12;
		vec3 baseIOR = Fresnel0ToIor( clamp( baseF0, 0.0, 0.9999 ) );		vec3 R1 = IorToFresnel0( baseIOR, iridescenceIOR );
		vec3 R23 = F_Schlick( R1, 1.0, cosTheta2 );
		vec3 phi23 = vec3( 0.0 );
		if ( baseIOR[ 0 ] < iridescenceIOR ) phi23[ 0 ] = PI;
		if ( baseIOR[ 1 ] < iridescenceIOR ) phi23[ 1 ] = PI;
		if ( baseIOR[ 2 ] < iridescenceIOR ) phi23[ 2 ] = PI;
		float OPD = 2.0 * iridescenceIOR * thinFilmThickness * cosTheta2;
		vec3 phi = vec3( phi21 ) + phi23;
		vec3 R123 = clamp( R12 * R23, 1e-5, 0.9999 );
		vec3 r123 = sqrt( R123 );
		vec3 Rs = pow2( T121 ) * R23 / ( vec3( 1.0 ) - R123 );
		vec3 C0 = R12 + Rs;
		I = C0;
		vec3 Cm = Rs - T121;
		for ( int m = 1; m <= 2; ++ m ) {
			Cm *= r123;
			vec3 Sm = 2.0 * evalSensitivity( float( m ) * OPD, float( m ) * phi );
			I += Cm * Sm;
		}
		return max( I, vec3( 0.0 ) );
	}
#endif`,F_=`#ifdef USE_BUMPMAP
	uniform sampler2D bumpMap;
	uniform float bumpScale;
	vec2 dHdxy_fwd() {
		vec2 dSTdx = dFdx( vBumpMapUv );
		vec2 dSTdy = dFdy( vBumpMapUv );
		float Hll = bumpScale * texture2D( bumpMap, vBumpMapUv ).x;
		float dBx = bumpScale * texture2D( bumpMap, vBumpMapUv + dSTdx ).x - Hll;
		float dBy = bumpScale * texture2D( bumpMap, vBumpMapUv + dSTdy ).x - Hll;
		return vec2( dBx, dBy );
	}
	vec3 perturbNormalArb( vec3 surf_pos, vec3 surf_norm, vec2 dHdxy, float faceDirection ) {
		vec3 vSigmaX = normalize( dFdx( surf_pos.xyz ) );
		vec3 vSigmaY = normalize( dFdy( surf_pos.xyz ) );
		vec3 vN = surf_norm;
		vec3 R1 = cross( vSigmaY, vN );
		vec3 R2 = cross( vN, vSigmaX );
		float fDet = dot( vSigmaX, R1 ) * faceDirection;
		vec3 vGrad = sign( fDet ) * ( dHdxy.x * R1 + dHdxy.y * R2 );
		return normalize( abs( fDet ) * surf_norm - vGrad );
	}
#endif`,U_=`#if NUM_CLIPPING_PLANES > 0
	vec4 plane;
	#ifdef ALPHA_TO_COVERAGE
		float distanceToPlane, distanceGradient;
		float clipOpacity = 1.0;
		#pragma unroll_loop_start
		for ( int i = 0; i < UNION_CLIPPING_PLANES; i ++ ) {
			plane = clippingPlanes[ i ];
			distanceToPlane = - dot( vClipPosition, plane.xyz ) + plane.w;
			distanceGradient = fwidth( distanceToPlane ) / 2.0;
			clipOpacity *= smoothstep( - distanceGradient, distanceGradient, distanceToPlane );
			if ( clipOpacity == 0.0 ) discard;
		}
		#pragma unroll_loop_end
		#if UNION_CLIPPING_PLANES < NUM_CLIPPING_PLANES
			float unionClipOpacity = 1.0;
			#pragma unroll_loop_start
			for ( int i = UNION_CLIPPING_PLANES; i < NUM_CLIPPING_PLANES; i ++ ) {
				plane = clippingPlanes[ i ];
				distanceToPlane = - dot( vClipPosition, plane.xyz ) + plane.w;
				distanceGradient = fwidth( distanceToPlane ) / 2.0;
				unionClipOpacity *= 1.0 - smoothstep( - distanceGradient, distanceGradient, distanceToPlane );
			}
			#pragma unroll_loop_end
			clipOpacity *= 1.0 - unionClipOpacity;
		#endif
		diffuseColor.a *= clipOpacity;
		if ( diffuseColor.a == 0.0 ) discard;
	#else
		#pragma unroll_loop_start
		for ( int i = 0; i < UNION_CLIPPING_PLANES; i ++ ) {
			plane = clippingPlanes[ i ];
			if ( dot( vClipPosition, plane.xyz ) > plane.w ) discard;
		}
		#pragma unroll_loop_end
		#if UNION_CLIPPING_PLANES < NUM_CLIPPING_PLANES
			bool clipped = true;
			#pragma unroll_loop_start
			for ( int i = UNION_CLIPPING_PLANES; i < NUM_CLIPPING_PLANES; i ++ ) {
				plane = clippingPlanes[ i ];
				clipped = ( dot( vClipPosition, plane.xyz ) > plane.w ) && clipped;
			}
			#pragma unroll_loop_end
			if ( clipped ) discard;
		#endif
	#endif
#endif`,O_=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
	uniform vec4 clippingPlanes[ NUM_CLIPPING_PLANES ];
#endif`,B_=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
#endif`,k_=`#if NUM_CLIPPING_PLANES > 0
	vClipPosition = - mvPosition.xyz;
#endif`,z_=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	diffuseColor *= vColor;
#endif`,V_=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	varying vec4 vColor;
#endif`,G_=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
	varying vec4 vColor;
#endif`,H_=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
	vColor = vec4( 1.0 );
#endif
#ifdef USE_COLOR_ALPHA
	vColor *= color;
#elif defined( USE_COLOR )
	vColor.rgb *= color;
#endif
#ifdef USE_INSTANCING_COLOR
	vColor.rgb *= instanceColor.rgb;
#endif
#ifdef USE_BATCHING_COLOR
	vColor *= getBatchingColor( getIndirectIndex( gl_DrawID ) );
#endif`,W_=`#define PI 3.141592653589793
#define PI2 6.283185307179586
#define PI_HALF 1.5707963267948966
#define RECIPROCAL_PI 0.3183098861837907
#define RECIPROCAL_PI2 0.15915494309189535
#define EPSILON 1e-6
#ifndef saturate
#define saturate( a ) clamp( a, 0.0, 1.0 )
#endif
#define whiteComplement( a ) ( 1.0 - saturate( a ) )
float pow2( const in float x ) { return x*x; }
vec3 pow2( const in vec3 x ) { return x*x; }
float pow3( const in float x ) { return x*x*x; }
float pow4( const in float x ) { float x2 = x*x; return x2*x2; }
float max3( const in vec3 v ) { return max( max( v.x, v.y ), v.z ); }
float average( const in vec3 v ) { return dot( v, vec3( 0.3333333 ) ); }
highp float rand( const in vec2 uv ) {
	const highp float a = 12.9898, b = 78.233, c = 43758.5453;
	highp float dt = dot( uv.xy, vec2( a,b ) ), sn = mod( dt, PI );
	return fract( sin( sn ) * c );
}
#ifdef HIGH_PRECISION
	float precisionSafeLength( vec3 v ) { return length( v ); }
#else
	float precisionSafeLength( vec3 v ) {
		float maxComponent = max3( abs( v ) );
		return length( v / maxComponent ) * maxComponent;
	}
#endif
struct IncidentLight {
	vec3 color;
	vec3 direction;
	bool visible;
};
struct ReflectedLight {
	vec3 directDiffuse;
	vec3 directSpecular;
	vec3 indirectDiffuse;
	vec3 indirectSpecular;
};
#ifdef USE_ALPHAHASH
	varying vec3 vPosition;
#endif
vec3 transformDirection( in vec3 dir, in mat4 matrix ) {
	return normalize( ( matrix * vec4( dir, 0.0 ) ).xyz );
}
#define inverseTransformDirection transformDirectionByInverseViewMatrix
vec3 transformNormalByInverseViewMatrix( in vec3 normal, in mat4 viewMatrix ) {
	return normalize( ( vec4( normal, 0.0 ) * viewMatrix ).xyz );
}
vec3 transformDirectionByInverseViewMatrix( in vec3 dir, in mat4 viewMatrix ) {
	return normalize( ( vec4( dir, 0.0 ) * viewMatrix ).xyz );
}
bool isPerspectiveMatrix( mat4 m ) {
	return m[ 2 ][ 3 ] == - 1.0;
}
vec2 equirectUv( in vec3 dir ) {
	float u = atan( dir.z, dir.x ) * RECIPROCAL_PI2 + 0.5;
	float v = asin( clamp( dir.y, - 1.0, 1.0 ) ) * RECIPROCAL_PI + 0.5;
	return vec2( u, v );
}
vec3 BRDF_Lambert( const in vec3 diffuseColor ) {
	return RECIPROCAL_PI * diffuseColor;
}
vec3 F_Schlick( const in vec3 f0, const in float f90, const in float dotVH ) {
	float fresnel = exp2( ( - 5.55473 * dotVH - 6.98316 ) * dotVH );
	return f0 * ( 1.0 - fresnel ) + ( f90 * fresnel );
}
float F_Schlick( const in float f0, const in float f90, const in float dotVH ) {
	float fresnel = exp2( ( - 5.55473 * dotVH - 6.98316 ) * dotVH );
	return f0 * ( 1.0 - fresnel ) + ( f90 * fresnel );
} // validated`,X_=`vec3 transformedNormal = objectNormal;
#ifdef USE_TANGENT
	vec3 transformedTangent = objectTangent;
#endif
#ifdef USE_BATCHING
	mat3 bm = mat3( batchingMatrix );
	transformedNormal /= vec3( dot( bm[ 0 ], bm[ 0 ] ), dot( bm[ 1 ], bm[ 1 ] ), dot( bm[ 2 ], bm[ 2 ] ) );
	transformedNormal = bm * transformedNormal;
	#ifdef USE_TANGENT
		transformedTangent = bm * transformedTangent;
	#endif
#endif
#ifdef USE_INSTANCING
	mat3 im = mat3( instanceMatrix );
	transformedNormal /= vec3( dot( im[ 0 ], im[ 0 ] ), dot( im[ 1 ], im[ 1 ] ), dot( im[ 2 ], im[ 2 ] ) );
	transformedNormal = im * transformedNormal;
	#ifdef USE_TANGENT
		transformedTangent = im * transformedTangent;
	#endif
#endif
transformedNormal = normalMatrix * transformedNormal;
#ifdef FLIP_SIDED
	transformedNormal = - transformedNormal;
#endif
#ifdef USE_TANGENT
	transformedTangent = ( modelViewMatrix * vec4( transformedTangent, 0.0 ) ).xyz;
#endif`,q_=`#ifdef USE_DISPLACEMENTMAP
	uniform sampler2D displacementMap;
	uniform float displacementScale;
	uniform float displacementBias;
#endif`,$_=`#ifdef USE_DISPLACEMENTMAP
	transformed += normalize( objectNormal ) * ( texture2D( displacementMap, vDisplacementMapUv ).x * displacementScale + displacementBias );
#endif`,Y_=`#ifdef USE_EMISSIVEMAP
	vec4 emissiveColor = texture2D( emissiveMap, vEmissiveMapUv );
	#ifdef DECODE_VIDEO_TEXTURE_EMISSIVE
		emissiveColor = sRGBTransferEOTF( emissiveColor );
	#endif
	totalEmissiveRadiance *= emissiveColor.rgb;
#endif`,Z_=`#ifdef USE_EMISSIVEMAP
	uniform sampler2D emissiveMap;
#endif`,J_="gl_FragColor = linearToOutputTexel( gl_FragColor );",K_=`vec4 LinearTransferOETF( in vec4 value ) {
	return value;
}
vec4 sRGBTransferEOTF( in vec4 value ) {
	return vec4( mix( pow( value.rgb * 0.9478672986 + vec3( 0.0521327014 ), vec3( 2.4 ) ), value.rgb * 0.0773993808, vec3( lessThanEqual( value.rgb, vec3( 0.04045 ) ) ) ), value.a );
}
vec4 sRGBTransferOETF( in vec4 value ) {
	return vec4( mix( pow( value.rgb, vec3( 0.41666 ) ) * 1.055 - vec3( 0.055 ), value.rgb * 12.92, vec3( lessThanEqual( value.rgb, vec3( 0.0031308 ) ) ) ), value.a );
}`,j_=`#ifdef USE_ENVMAP
	#ifdef ENV_WORLDPOS
		vec3 cameraToFrag;
		if ( isOrthographic ) {
			cameraToFrag = normalize( vec3( - viewMatrix[ 0 ][ 2 ], - viewMatrix[ 1 ][ 2 ], - viewMatrix[ 2 ][ 2 ] ) );
		} else {
			cameraToFrag = normalize( vWorldPosition - cameraPosition );
		}
		vec3 worldNormal = transformNormalByInverseViewMatrix( normal, viewMatrix );
		#ifdef ENVMAP_MODE_REFLECTION
			vec3 reflectVec = reflect( cameraToFrag, worldNormal );
		#else
			vec3 reflectVec = refract( cameraToFrag, worldNormal, refractionRatio );
		#endif
	#else
		vec3 reflectVec = vReflect;
	#endif
	#ifdef ENVMAP_TYPE_CUBE
		vec4 envColor = textureCube( envMap, envMapRotation * reflectVec );
		#ifdef ENVMAP_BLENDING_MULTIPLY
			outgoingLight = mix( outgoingLight, outgoingLight * envColor.xyz, specularStrength * reflectivity );
		#elif defined( ENVMAP_BLENDING_MIX )
			outgoingLight = mix( outgoingLight, envColor.xyz, specularStrength * reflectivity );
		#elif defined( ENVMAP_BLENDING_ADD )
			outgoingLight += envColor.xyz * specularStrength * reflectivity;
		#endif
	#endif
#endif`,Q_=`#ifdef USE_ENVMAP
	uniform float envMapIntensity;
	uniform mat3 envMapRotation;
	uniform samplerCube envMap;
	#ifdef ENVMAP_TYPE_PMREM
		float roughnessToMip( const in float roughness ) {
			float r = clamp( roughness, 0.0, 1.0 );
			return ENVMAP_MAX_LOD * r * ( 2.0 - r );
		}
	#endif
#endif`,tv=`#ifdef USE_ENVMAP
	uniform float reflectivity;
	#if defined( USE_BUMPMAP ) || defined( USE_NORMALMAP ) || defined( PHONG ) || defined( LAMBERT )
		#define ENV_WORLDPOS
	#endif
	#ifdef ENV_WORLDPOS
		varying vec3 vWorldPosition;
		uniform float refractionRatio;
	#else
		varying vec3 vReflect;
	#endif
#endif`,ev=`#ifdef USE_ENVMAP
	#if defined( USE_BUMPMAP ) || defined( USE_NORMALMAP ) || defined( PHONG ) || defined( LAMBERT )
		#define ENV_WORLDPOS
	#endif
	#ifdef ENV_WORLDPOS
		
		varying vec3 vWorldPosition;
	#else
		varying vec3 vReflect;
		uniform float refractionRatio;
	#endif
#endif`,nv=`#ifdef USE_ENVMAP
	#ifdef ENV_WORLDPOS
		vWorldPosition = worldPosition.xyz;
	#else
		vec3 cameraToVertex;
		if ( isOrthographic ) {
			cameraToVertex = normalize( vec3( - viewMatrix[ 0 ][ 2 ], - viewMatrix[ 1 ][ 2 ], - viewMatrix[ 2 ][ 2 ] ) );
		} else {
			cameraToVertex = normalize( worldPosition.xyz - cameraPosition );
		}
		vec3 worldNormal = transformNormalByInverseViewMatrix( transformedNormal, viewMatrix );
		#ifdef ENVMAP_MODE_REFLECTION
			vReflect = reflect( cameraToVertex, worldNormal );
		#else
			vReflect = refract( cameraToVertex, worldNormal, refractionRatio );
		#endif
	#endif
#endif`,iv=`#ifdef USE_FOG
	vFogDepth = - mvPosition.z;
#endif`,sv=`#ifdef USE_FOG
	varying float vFogDepth;
#endif`,rv=`#ifdef USE_FOG
	#ifdef FOG_EXP2
		float fogFactor = 1.0 - exp( - fogDensity * fogDensity * vFogDepth * vFogDepth );
	#else
		float fogFactor = smoothstep( fogNear, fogFar, vFogDepth );
	#endif
	gl_FragColor.rgb = mix( gl_FragColor.rgb, fogColor, fogFactor );
#endif`,ov=`#ifdef USE_FOG
	uniform vec3 fogColor;
	varying float vFogDepth;
	#ifdef FOG_EXP2
		uniform float fogDensity;
	#else
		uniform float fogNear;
		uniform float fogFar;
	#endif
#endif`,av=`#ifdef USE_GRADIENTMAP
	uniform sampler2D gradientMap;
#endif
vec3 getGradientIrradiance( vec3 normal, vec3 lightDirection ) {
	float dotNL = dot( normal, lightDirection );
	vec2 coord = vec2( dotNL * 0.5 + 0.5, 0.0 );
	#ifdef USE_GRADIENTMAP
		return vec3( textureLod( gradientMap, coord, 0.0 ).r );
	#else
		vec2 fw = fwidth( coord ) * 0.5;
		return mix( vec3( 0.7 ), vec3( 1.0 ), smoothstep( 0.7 - fw.x, 0.7 + fw.x, coord.x ) );
	#endif
}`,lv=`#ifdef USE_LIGHTMAP
	uniform sampler2D lightMap;
	uniform float lightMapIntensity;
#endif`,cv=`LambertMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularStrength = specularStrength;`,uv=`varying vec3 vViewPosition;
struct LambertMaterial {
	vec3 diffuseColor;
	float specularStrength;
};
void RE_Direct_Lambert( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in LambertMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
void RE_IndirectDiffuse_Lambert( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in LambertMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_Lambert
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Lambert`,hv=`uniform bool receiveShadow;
uniform vec3 ambientLightColor;
vec3 getAmbientLightIrradiance( const in vec3 ambientLightColor ) {
	vec3 irradiance = ambientLightColor;
	return irradiance;
}
float getDistanceAttenuation( const in float lightDistance, const in float cutoffDistance, const in float decayExponent ) {
	float distanceFalloff = 1.0 / max( pow( lightDistance, decayExponent ), 0.01 );
	if ( cutoffDistance > 0.0 ) {
		distanceFalloff *= pow2( saturate( 1.0 - pow4( lightDistance / cutoffDistance ) ) );
	}
	return distanceFalloff;
}
float getSpotAttenuation( const in float coneCosine, const in float penumbraCosine, const in float angleCosine ) {
	return smoothstep( coneCosine, penumbraCosine, angleCosine );
}
#if NUM_SUN_LIGHTS > 0
	struct SunLight {
		vec3 direction;
		vec3 color;
	};
	uniform SunLight sunLights[ NUM_SUN_LIGHTS ];
	void getSunLightInfo( const in SunLight sunLight, out IncidentLight light ) {
		light.color = sunLight.color;
		light.direction = sunLight.direction;
		light.visible = true;
	}
#endif
#if NUM_DIR_LIGHTS > 0
	struct DirectionalLight {
		vec3 direction;
		vec3 color;
	};
	uniform DirectionalLight directionalLights[ NUM_DIR_LIGHTS ];
	void getDirectionalLightInfo( const in DirectionalLight directionalLight, out IncidentLight light ) {
		light.color = directionalLight.color;
		light.direction = directionalLight.direction;
		light.visible = true;
	}
#endif
#if NUM_POINT_LIGHTS > 0
	struct PointLight {
		vec3 position;
		vec3 color;
		float distance;
		float decay;
	};
	uniform PointLight pointLights[ NUM_POINT_LIGHTS ];
	void getPointLightInfo( const in PointLight pointLight, const in vec3 geometryPosition, out IncidentLight light ) {
		vec3 lVector = pointLight.position - geometryPosition;
		light.direction = normalize( lVector );
		float lightDistance = length( lVector );
		light.color = pointLight.color;
		light.color *= getDistanceAttenuation( lightDistance, pointLight.distance, pointLight.decay );
		light.visible = ( light.color != vec3( 0.0 ) );
	}
#endif
#if NUM_SPOT_LIGHTS > 0
	struct SpotLight {
		vec3 position;
		vec3 direction;
		vec3 color;
		float distance;
		float decay;
		float coneCos;
		float penumbraCos;
	};
	uniform SpotLight spotLights[ NUM_SPOT_LIGHTS ];
	void getSpotLightInfo( const in SpotLight spotLight, const in vec3 geometryPosition, out IncidentLight light ) {
		vec3 lVector = spotLight.position - geometryPosition;
		light.direction = normalize( lVector );
		float angleCos = dot( light.direction, spotLight.direction );
		float spotAttenuation = getSpotAttenuation( spotLight.coneCos, spotLight.penumbraCos, angleCos );
		if ( spotAttenuation > 0.0 ) {
			float lightDistance = length( lVector );
			light.color = spotLight.color * spotAttenuation;
			light.color *= getDistanceAttenuation( lightDistance, spotLight.distance, spotLight.decay );
			light.visible = ( light.color != vec3( 0.0 ) );
		} else {
			light.color = vec3( 0.0 );
			light.visible = false;
		}
	}
#endif
#if NUM_RECT_AREA_LIGHTS > 0
	struct RectAreaLight {
		vec3 color;
		vec3 position;
		vec3 halfWidth;
		vec3 halfHeight;
	};
	uniform sampler2D ltc_1;	uniform sampler2D ltc_2;
	uniform RectAreaLight rectAreaLights[ NUM_RECT_AREA_LIGHTS ];
#endif
#if NUM_HEMI_LIGHTS > 0
	struct HemisphereLight {
		vec3 direction;
		vec3 skyColor;
		vec3 groundColor;
	};
	uniform HemisphereLight hemisphereLights[ NUM_HEMI_LIGHTS ];
	vec3 getHemisphereLightIrradiance( const in HemisphereLight hemiLight, const in vec3 normal ) {
		float dotNL = dot( normal, hemiLight.direction );
		float hemiDiffuseWeight = 0.5 * dotNL + 0.5;
		vec3 irradiance = mix( hemiLight.groundColor, hemiLight.skyColor, hemiDiffuseWeight );
		return irradiance;
	}
	vec3 getHemisphereLightRadiance( const in HemisphereLight hemiLight, const in vec3 radianceVec, const in float roughness ) {
		float alpha = pow2( roughness );
		float t = 2.0 * alpha / ( 1.0 + alpha );
		float dotRL = dot( radianceVec, hemiLight.direction );
		float pixelHalfWidth = 0.5 * length( vec2( dFdx( dotRL ), dFdy( dotRL ) ) );
		float lobeWidth2 = pow2( t ) * ( 1.0 - pow2( dotRL ) );
		float upper = sqrt( pow2( dotRL + pixelHalfWidth ) + lobeWidth2 );
		float lower = sqrt( pow2( dotRL - pixelHalfWidth ) + lobeWidth2 );
		float hemiSpecularWeight = saturate( dotRL / max( upper + lower, 2e-4 ) + 0.5 );
		return mix( hemiLight.groundColor, hemiLight.skyColor, hemiSpecularWeight ) * RECIPROCAL_PI;
	}
#endif
vec3 getIndirectLightRadiance( const in vec3 lookupVec, const in vec3 lookupNormal, const in float roughness ) {
	vec3 radiance = getAmbientLightIrradiance( ambientLightColor ) * RECIPROCAL_PI;
	#if ( NUM_HEMI_LIGHTS > 0 )
		vec3 radianceVec = normalize( mix( lookupVec, lookupNormal, pow4( roughness ) ) );
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_HEMI_LIGHTS; i ++ ) {
			radiance += getHemisphereLightRadiance( hemisphereLights[ i ], radianceVec, roughness );
		}
		#pragma unroll_loop_end
	#endif
	return radiance;
}
#include <lightprobes_pars_fragment>`,dv=`#ifdef USE_ANISOTROPY
	vec3 getAnisotropyBentNormal( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
		vec3 bentNormal = cross( bitangent, viewDir );
		bentNormal = normalize( cross( bentNormal, bitangent ) );
		return normalize( mix( bentNormal, normal, pow2( pow2( 1.0 - anisotropy * ( 1.0 - roughness ) ) ) ) );
	}
#endif
#ifdef USE_ENVMAP
	vec3 getIBLIrradiance( const in vec3 normal ) {
		#ifdef ENVMAP_TYPE_PMREM
			vec3 worldNormal = transformNormalByInverseViewMatrix( normal, viewMatrix );
			vec4 envMapColor = textureLod( envMap, envMapRotation * worldNormal, ENVMAP_MAX_LOD );
			return PI * envMapColor.rgb * envMapIntensity;
		#else
			return vec3( 0.0 );
		#endif
	}
	vec3 getIBLRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness ) {
		#ifdef ENVMAP_TYPE_PMREM
			vec3 reflectVec = reflect( - viewDir, normal );
			reflectVec = normalize( mix( reflectVec, normal, pow4( roughness ) ) );
			reflectVec = transformDirectionByInverseViewMatrix( reflectVec, viewMatrix );
			vec4 envMapColor = textureLod( envMap, envMapRotation * reflectVec, roughnessToMip( roughness ) );
			return envMapColor.rgb * envMapIntensity;
		#else
			return vec3( 0.0 );
		#endif
	}
	#ifdef USE_RETROREFLECTION
		vec3 getIBLRetroRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness ) {
			#ifdef ENVMAP_TYPE_PMREM
				vec3 retroVec = normalize( mix( viewDir, normal, pow4( roughness ) ) );
				retroVec = transformDirectionByInverseViewMatrix( retroVec, viewMatrix );
				vec4 envMapColor = textureLod( envMap, envMapRotation * retroVec, roughnessToMip( roughness ) );
				return envMapColor.rgb * envMapIntensity;
			#else
				return vec3( 0.0 );
			#endif
		}
	#endif
	#ifdef USE_ANISOTROPY
		vec3 getIBLAnisotropyRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
			#ifdef ENVMAP_TYPE_PMREM
				return getIBLRadiance( viewDir, getAnisotropyBentNormal( viewDir, normal, roughness, bitangent, anisotropy ), roughness );
			#else
				return vec3( 0.0 );
			#endif
		}
		#ifdef USE_RETROREFLECTION
			vec3 getIBLAnisotropyRetroRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
				#ifdef ENVMAP_TYPE_PMREM
					return getIBLRetroRadiance( viewDir, getAnisotropyBentNormal( viewDir, normal, roughness, bitangent, anisotropy ), roughness );
				#else
					return vec3( 0.0 );
				#endif
			}
		#endif
	#endif
#endif`,fv=`ToonMaterial material;
material.diffuseColor = diffuseColor.rgb;`,pv=`varying vec3 vViewPosition;
struct ToonMaterial {
	vec3 diffuseColor;
};
void RE_Direct_Toon( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in ToonMaterial material, inout ReflectedLight reflectedLight ) {
	vec3 irradiance = getGradientIrradiance( geometryNormal, directLight.direction ) * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
void RE_IndirectDiffuse_Toon( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in ToonMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_Toon
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Toon`,mv=`BlinnPhongMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularColor = specular;
material.specularShininess = shininess;
material.specularStrength = specularStrength;`,gv=`varying vec3 vViewPosition;
struct BlinnPhongMaterial {
	vec3 diffuseColor;
	vec3 specularColor;
	float specularShininess;
	float specularStrength;
};
void RE_Direct_BlinnPhong( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in BlinnPhongMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
	reflectedLight.directSpecular += irradiance * BRDF_BlinnPhong( directLight.direction, geometryViewDir, geometryNormal, material.specularColor, material.specularShininess ) * material.specularStrength;
}
void RE_IndirectDiffuse_BlinnPhong( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in BlinnPhongMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_BlinnPhong
#define RE_IndirectDiffuse		RE_IndirectDiffuse_BlinnPhong`,xv=`PhysicalMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.diffuseContribution = diffuseColor.rgb * ( 1.0 - metalnessFactor );
material.metalness = metalnessFactor;
vec3 dxy = max( abs( dFdx( nonPerturbedNormal ) ), abs( dFdy( nonPerturbedNormal ) ) );
float geometryRoughness = max( max( dxy.x, dxy.y ), dxy.z );
material.roughness = max( roughnessFactor, 0.045 );
material.roughness += geometryRoughness;
material.roughness = min( material.roughness, 1.0 );
#ifdef USE_DIFFUSE_ROUGHNESS
	float diffuseRoughnessFactor = diffuseRoughness;
	#ifdef USE_DIFFUSE_ROUGHNESSMAP
		diffuseRoughnessFactor *= texture2D( diffuseRoughnessMap, vDiffuseRoughnessMapUv ).r;
	#endif
	material.diffuseRoughness = saturate( diffuseRoughnessFactor );
#endif
#ifdef IOR
	material.ior = ior;
	#ifdef USE_SPECULAR
		float specularIntensityFactor = specularIntensity;
		vec3 specularColorFactor = specularColor;
		#ifdef USE_SPECULAR_COLORMAP
			specularColorFactor *= texture2D( specularColorMap, vSpecularColorMapUv ).rgb;
		#endif
		#ifdef USE_SPECULAR_INTENSITYMAP
			specularIntensityFactor *= texture2D( specularIntensityMap, vSpecularIntensityMapUv ).a;
		#endif
		material.specularF90 = mix( specularIntensityFactor, 1.0, metalnessFactor );
	#else
		float specularIntensityFactor = 1.0;
		vec3 specularColorFactor = vec3( 1.0 );
		material.specularF90 = 1.0;
	#endif
	material.specularColor = min( pow2( ( material.ior - 1.0 ) / ( material.ior + 1.0 ) ) * specularColorFactor, vec3( 1.0 ) ) * specularIntensityFactor;
	material.specularColorBlended = mix( material.specularColor, diffuseColor.rgb, metalnessFactor );
#else
	material.specularColor = vec3( 0.04 );
	material.specularColorBlended = mix( material.specularColor, diffuseColor.rgb, metalnessFactor );
	material.specularF90 = 1.0;
#endif
#ifdef USE_CLEARCOAT
	material.clearcoat = clearcoat;
	material.clearcoatRoughness = clearcoatRoughness;
	material.clearcoatF0 = vec3( 0.04 );
	material.clearcoatF90 = 1.0;
	#ifdef USE_CLEARCOATMAP
		material.clearcoat *= texture2D( clearcoatMap, vClearcoatMapUv ).x;
	#endif
	#ifdef USE_CLEARCOAT_ROUGHNESSMAP
		material.clearcoatRoughness *= texture2D( clearcoatRoughnessMap, vClearcoatRoughnessMapUv ).y;
	#endif
	material.clearcoat = saturate( material.clearcoat );	material.clearcoatRoughness = max( material.clearcoatRoughness, 0.045 );
	material.clearcoatRoughness += geometryRoughness;
	material.clearcoatRoughness = min( material.clearcoatRoughness, 1.0 );
#endif
#ifdef USE_DISPERSION
	material.dispersion = dispersion;
#endif
#ifdef USE_RETROREFLECTION
	material.retroreflectivity = retroreflectivity;
#endif
#ifdef USE_IRIDESCENCE
	material.iridescence = iridescence;
	material.iridescenceIOR = iridescenceIOR;
	#ifdef USE_IRIDESCENCEMAP
		material.iridescence *= texture2D( iridescenceMap, vIridescenceMapUv ).r;
	#endif
	#ifdef USE_IRIDESCENCE_THICKNESSMAP
		material.iridescenceThickness = (iridescenceThicknessMaximum - iridescenceThicknessMinimum) * texture2D( iridescenceThicknessMap, vIridescenceThicknessMapUv ).g + iridescenceThicknessMinimum;
	#else
		material.iridescenceThickness = iridescenceThicknessMaximum;
	#endif
#endif
#ifdef USE_SHEEN
	material.sheenColor = sheenColor;
	#ifdef USE_SHEEN_COLORMAP
		material.sheenColor *= texture2D( sheenColorMap, vSheenColorMapUv ).rgb;
	#endif
	material.sheenRoughness = clamp( sheenRoughness, 0.0001, 1.0 );
	#ifdef USE_SHEEN_ROUGHNESSMAP
		material.sheenRoughness *= texture2D( sheenRoughnessMap, vSheenRoughnessMapUv ).a;
	#endif
#endif
#ifdef USE_ANISOTROPY
	#ifdef USE_ANISOTROPYMAP
		mat2 anisotropyMat = mat2( anisotropyVector.x, anisotropyVector.y, - anisotropyVector.y, anisotropyVector.x );
		vec3 anisotropyPolar = texture2D( anisotropyMap, vAnisotropyMapUv ).rgb;
		vec2 anisotropyV = anisotropyMat * normalize( 2.0 * anisotropyPolar.rg - vec2( 1.0 ) ) * anisotropyPolar.b;
	#else
		vec2 anisotropyV = anisotropyVector;
	#endif
	material.anisotropy = length( anisotropyV );
	if( material.anisotropy == 0.0 ) {
		anisotropyV = vec2( 1.0, 0.0 );
	} else {
		anisotropyV /= material.anisotropy;
		material.anisotropy = saturate( material.anisotropy );
	}
	material.alphaT = mix( pow2( material.roughness ), 1.0, pow2( material.anisotropy ) );
	material.anisotropyT = tbn[ 0 ] * anisotropyV.x + tbn[ 1 ] * anisotropyV.y;
	material.anisotropyB = tbn[ 1 ] * anisotropyV.x - tbn[ 0 ] * anisotropyV.y;
#endif`,yv=`uniform sampler2D dfgLUT;
struct PhysicalMaterial {
	vec3 diffuseColor;
	vec3 diffuseContribution;
	vec3 specularColor;
	vec3 specularColorBlended;
	float roughness;
	float metalness;
	float specularF90;
	float dispersion;
	vec2 dfg;
	vec3 multiScatteringCompensation;
	#ifdef USE_DIFFUSE_ROUGHNESS
		float diffuseRoughness;
	#endif
	#ifdef USE_RETROREFLECTION
		float retroreflectivity;
	#endif
	#ifdef USE_CLEARCOAT
		float clearcoat;
		float clearcoatRoughness;
		vec3 clearcoatF0;
		float clearcoatF90;
	#endif
	#ifdef USE_IRIDESCENCE
		float iridescence;
		float iridescenceIOR;
		float iridescenceThickness;
		vec3 iridescenceFresnel;
		vec3 iridescenceF0Dielectric;
		vec3 iridescenceF0Metallic;
	#endif
	#ifdef USE_SHEEN
		vec3 sheenColor;
		float sheenRoughness;
	#endif
	#ifdef IOR
		float ior;
	#endif
	#ifdef USE_TRANSMISSION
		float transmission;
		float transmissionAlpha;
		float thickness;
		float attenuationDistance;
		vec3 attenuationColor;
	#endif
	#ifdef USE_ANISOTROPY
		float anisotropy;
		float alphaT;
		vec3 anisotropyT;
		vec3 anisotropyB;
	#endif
};
vec3 clearcoatSpecularDirect = vec3( 0.0 );
vec3 clearcoatSpecularIndirect = vec3( 0.0 );
vec3 sheenSpecularDirect = vec3( 0.0 );
vec3 sheenSpecularIndirect = vec3(0.0 );
vec3 Schlick_to_F0( const in vec3 f, const in float f90, const in float dotVH ) {
    float x = clamp( 1.0 - dotVH, 0.0, 1.0 );
    float x2 = x * x;
    float x5 = clamp( x * x2 * x2, 0.0, 0.9999 );
    return ( f - vec3( f90 ) * x5 ) / ( 1.0 - x5 );
}
#ifdef USE_DIFFUSE_ROUGHNESS
	const float EON_EPSILON = 1e-7;
	float FON_DirectionalAlbedo( const in float mu, const in float roughness, const in float A ) {
		float muComp = 1.0 - mu;
		float gOverPi = muComp * ( 0.0571085289 + muComp * ( 0.491881867 + muComp * ( - 0.332181442 + muComp * 0.0714429953 ) ) );
		return A * ( 1.0 + roughness * gOverPi );
	}
	vec3 BRDF_EON( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in vec3 diffuseColor, const in float roughness ) {
		vec3 rho = saturate( diffuseColor );
		if ( roughness <= EON_EPSILON ) return BRDF_Lambert( rho );
		float dotNL = saturate( dot( normal, lightDir ) );
		float dotNV = saturate( dot( normal, viewDir ) );
		float s = dot( lightDir, viewDir ) - dotNL * dotNV;
		float sOverT = ( s > 0.0 ) ? s / max( max( dotNL, dotNV ), EON_EPSILON ) : s;
		float A = 1.0 / ( 1.0 + ( 0.5 - 2.0 / ( 3.0 * PI ) ) * roughness );
		vec3 singleScatter = rho * RECIPROCAL_PI * A * ( 1.0 + roughness * sOverT );
		float averageAlbedo = A * ( 1.0 + ( 2.0 / 3.0 - 28.0 / ( 15.0 * PI ) ) * roughness );
		float albedoV = FON_DirectionalAlbedo( dotNV, roughness, A );
		float albedoL = FON_DirectionalAlbedo( dotNL, roughness, A );
		vec3 rhoMultiScatter = rho * rho * averageAlbedo / max( vec3( EON_EPSILON ), vec3( 1.0 ) - rho * ( 1.0 - averageAlbedo ) );
		vec3 multiScatter = rhoMultiScatter * RECIPROCAL_PI
			* max( EON_EPSILON, 1.0 - albedoV )
			* max( EON_EPSILON, 1.0 - albedoL )
			/ max( EON_EPSILON, 1.0 - averageAlbedo );
		return singleScatter + multiScatter;
	}
	vec3 EON_DirectionalAlbedo( const in vec3 diffuseColor, const in float roughness, const in float dotNV ) {
		vec3 rho = saturate( diffuseColor );
		if ( roughness <= EON_EPSILON ) return rho;
		float A = 1.0 / ( 1.0 + ( 0.5 - 2.0 / ( 3.0 * PI ) ) * roughness );
		float directionalAlbedo = FON_DirectionalAlbedo( dotNV, roughness, A );
		float averageAlbedo = A * ( 1.0 + ( 2.0 / 3.0 - 28.0 / ( 15.0 * PI ) ) * roughness );
		vec3 rhoMultiScatter = rho * rho * averageAlbedo / max( vec3( EON_EPSILON ), vec3( 1.0 ) - rho * ( 1.0 - averageAlbedo ) );
		return rho * directionalAlbedo + rhoMultiScatter * ( 1.0 - directionalAlbedo );
	}
#endif
float V_GGX_SmithCorrelated( const in float alpha, const in float dotNL, const in float dotNV ) {
	float a2 = pow2( alpha );
	float gv = dotNL * sqrt( a2 + ( 1.0 - a2 ) * pow2( dotNV ) );
	float gl = dotNV * sqrt( a2 + ( 1.0 - a2 ) * pow2( dotNL ) );
	return 0.5 / max( gv + gl, EPSILON );
}
float D_GGX( const in float alpha, const in float dotNH ) {
	float a2 = pow2( alpha );
	float denom = pow2( dotNH ) * ( a2 - 1.0 ) + 1.0;
	return RECIPROCAL_PI * a2 / pow2( denom );
}
#ifdef USE_ANISOTROPY
	float V_GGX_SmithCorrelated_Anisotropic( const in float alphaT, const in float alphaB, const in float dotTV, const in float dotBV, const in float dotTL, const in float dotBL, const in float dotNV, const in float dotNL ) {
		float gv = dotNL * length( vec3( alphaT * dotTV, alphaB * dotBV, dotNV ) );
		float gl = dotNV * length( vec3( alphaT * dotTL, alphaB * dotBL, dotNL ) );
		return 0.5 / max( gv + gl, EPSILON );
	}
	float D_GGX_Anisotropic( const in float alphaT, const in float alphaB, const in float dotNH, const in float dotTH, const in float dotBH ) {
		float a2 = alphaT * alphaB;
		highp vec3 v = vec3( alphaB * dotTH, alphaT * dotBH, a2 * dotNH );
		highp float v2 = dot( v, v );
		float w2 = a2 / v2;
		return RECIPROCAL_PI * a2 * pow2 ( w2 );
	}
#endif
#ifdef USE_CLEARCOAT
	vec3 BRDF_GGX_Clearcoat( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in PhysicalMaterial material) {
		vec3 f0 = material.clearcoatF0;
		float f90 = material.clearcoatF90;
		float roughness = max( material.clearcoatRoughness, 0.045 );
		float alpha = pow2( roughness );
		vec3 halfDir = normalize( lightDir + viewDir );
		float dotNL = saturate( dot( normal, lightDir ) );
		float dotNV = saturate( dot( normal, viewDir ) );
		float dotNH = saturate( dot( normal, halfDir ) );
		float dotVH = saturate( dot( viewDir, halfDir ) );
		vec3 F = F_Schlick( f0, f90, dotVH );
		float V = V_GGX_SmithCorrelated( alpha, dotNL, dotNV );
		float D = D_GGX( alpha, dotNH );
		return F * ( V * D );
	}
#endif
vec3 BRDF_GGX( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in PhysicalMaterial material ) {
	vec3 f0 = material.specularColorBlended;
	float f90 = material.specularF90;
	float roughness = max( material.roughness, 0.045 );
	float alpha = pow2( roughness );
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNL = saturate( dot( normal, lightDir ) );
	float dotNV = saturate( dot( normal, viewDir ) );
	float dotNH = saturate( dot( normal, halfDir ) );
	float dotVH = saturate( dot( viewDir, halfDir ) );
	vec3 F = F_Schlick( f0, f90, dotVH );
	#ifdef USE_IRIDESCENCE
		F = mix( F, material.iridescenceFresnel, material.iridescence );
	#endif
	#ifdef USE_ANISOTROPY
		float dotTL = dot( material.anisotropyT, lightDir );
		float dotTV = dot( material.anisotropyT, viewDir );
		float dotTH = dot( material.anisotropyT, halfDir );
		float dotBL = dot( material.anisotropyB, lightDir );
		float dotBV = dot( material.anisotropyB, viewDir );
		float dotBH = dot( material.anisotropyB, halfDir );
		float alphaT = max( material.alphaT, alpha );
		float V = V_GGX_SmithCorrelated_Anisotropic( alphaT, alpha, dotTV, dotBV, dotTL, dotBL, dotNV, dotNL );
		float D = D_GGX_Anisotropic( alphaT, alpha, dotNH, dotTH, dotBH );
	#else
		float V = V_GGX_SmithCorrelated( alpha, dotNL, dotNV );
		float D = D_GGX( alpha, dotNH );
	#endif
	return F * ( V * D );
}
vec2 LTC_Uv( const in vec3 N, const in vec3 V, const in float roughness ) {
	const float LUT_SIZE = 64.0;
	const float LUT_SCALE = ( LUT_SIZE - 1.0 ) / LUT_SIZE;
	const float LUT_BIAS = 0.5 / LUT_SIZE;
	float dotNV = saturate( dot( N, V ) );
	vec2 uv = vec2( roughness, sqrt( 1.0 - dotNV ) );
	uv = uv * LUT_SCALE + LUT_BIAS;
	return uv;
}
float LTC_ClippedSphereFormFactor( const in vec3 f ) {
	float l = length( f );
	return max( ( l * l + f.z ) / ( l + 1.0 ), 0.0 );
}
vec3 LTC_EdgeVectorFormFactor( const in vec3 v1, const in vec3 v2 ) {
	float x = dot( v1, v2 );
	float y = abs( x );
	float a = 0.8543985 + ( 0.4965155 + 0.0145206 * y ) * y;
	float b = 3.4175940 + ( 4.1616724 + y ) * y;
	float v = a / b;
	float theta_sintheta = ( x > 0.0 ) ? v : 0.5 * inversesqrt( max( 1.0 - x * x, 1e-7 ) ) - v;
	return cross( v1, v2 ) * theta_sintheta;
}
vec3 LTC_Evaluate( const in vec3 N, const in vec3 V, const in vec3 P, const in mat3 mInv, const in vec3 rectCoords[ 4 ] ) {
	vec3 v1 = rectCoords[ 1 ] - rectCoords[ 0 ];
	vec3 v2 = rectCoords[ 3 ] - rectCoords[ 0 ];
	vec3 lightNormal = cross( v1, v2 );
	if( dot( lightNormal, P - rectCoords[ 0 ] ) < 0.0 ) return vec3( 0.0 );
	vec3 T1, T2;
	T1 = normalize( V - N * dot( V, N ) );
	T2 = - cross( N, T1 );
	mat3 mat = mInv * transpose( mat3( T1, T2, N ) );
	vec3 coords[ 4 ];
	coords[ 0 ] = mat * ( rectCoords[ 0 ] - P );
	coords[ 1 ] = mat * ( rectCoords[ 1 ] - P );
	coords[ 2 ] = mat * ( rectCoords[ 2 ] - P );
	coords[ 3 ] = mat * ( rectCoords[ 3 ] - P );
	coords[ 0 ] = normalize( coords[ 0 ] );
	coords[ 1 ] = normalize( coords[ 1 ] );
	coords[ 2 ] = normalize( coords[ 2 ] );
	coords[ 3 ] = normalize( coords[ 3 ] );
	vec3 vectorFormFactor = vec3( 0.0 );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 0 ], coords[ 1 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 1 ], coords[ 2 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 2 ], coords[ 3 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 3 ], coords[ 0 ] );
	float result = LTC_ClippedSphereFormFactor( vectorFormFactor );
	return vec3( result );
}
#if defined( USE_SHEEN )
float D_Charlie( float roughness, float dotNH ) {
	float alpha = pow2( roughness );
	float invAlpha = 1.0 / alpha;
	float cos2h = dotNH * dotNH;
	float sin2h = max( 1.0 - cos2h, 0.0078125 );
	return ( 2.0 + invAlpha ) * pow( sin2h, invAlpha * 0.5 ) / ( 2.0 * PI );
}
float V_Neubelt( float dotNV, float dotNL ) {
	return saturate( 1.0 / ( 4.0 * ( dotNL + dotNV - dotNL * dotNV ) ) );
}
vec3 BRDF_Sheen( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, vec3 sheenColor, const in float sheenRoughness ) {
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNL = saturate( dot( normal, lightDir ) );
	float dotNV = saturate( dot( normal, viewDir ) );
	float dotNH = saturate( dot( normal, halfDir ) );
	float D = D_Charlie( sheenRoughness, dotNH );
	float V = V_Neubelt( dotNV, dotNL );
	return sheenColor * ( D * V );
}
#endif
float IBLSheenBRDF( const in vec3 normal, const in vec3 viewDir, const in float roughness ) {
	float dotNV = saturate( dot( normal, viewDir ) );
	float r2 = roughness * roughness;
	float rInv = 1.0 / ( roughness + 0.1 );
	float a = -1.9362 + 1.0678 * roughness + 0.4573 * r2 - 0.8469 * rInv;
	float b = -0.6014 + 0.5538 * roughness - 0.4670 * r2 - 0.1255 * rInv;
	float DG = exp( a * dotNV + b );
	return saturate( DG );
}
vec3 EnvironmentBRDF( const in vec3 normal, const in vec3 viewDir, const in vec3 specularColor, const in float specularF90, const in float roughness ) {
	float dotNV = saturate( dot( normal, viewDir ) );
	vec2 fab = textureLod( dfgLUT, vec2( roughness, dotNV ), 0.0 ).rg;
	return specularColor * fab.x + specularF90 * fab.y;
}
#ifdef USE_IRIDESCENCE
void computeMultiscatteringIridescence( const in vec2 fab, const in vec3 specularColor, const in float specularF90, const in float iridescence, const in vec3 iridescenceF0, inout vec3 singleScatter, inout vec3 multiScatter ) {
#else
void computeMultiscattering( const in vec2 fab, const in vec3 specularColor, const in float specularF90, inout vec3 singleScatter, inout vec3 multiScatter ) {
#endif
	#ifdef USE_IRIDESCENCE
		vec3 Fr = mix( specularColor, iridescenceF0, iridescence );
	#else
		vec3 Fr = specularColor;
	#endif
	vec3 FssEss = Fr * fab.x + specularF90 * fab.y;
	float Ess = fab.x + fab.y;
	float Ems = 1.0 - Ess;
	vec3 Favg = Fr + ( 1.0 - Fr ) * 0.047619;	vec3 Fms = FssEss * Favg / ( 1.0 - Ems * Favg );
	singleScatter += FssEss;
	multiScatter += Fms * Ems;
}
#if NUM_RECT_AREA_LIGHTS > 0
	void RE_Direct_RectArea_Physical( const in RectAreaLight rectAreaLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
		vec3 normal = geometryNormal;
		vec3 viewDir = geometryViewDir;
		vec3 position = geometryPosition;
		vec3 lightPos = rectAreaLight.position;
		vec3 halfWidth = rectAreaLight.halfWidth;
		vec3 halfHeight = rectAreaLight.halfHeight;
		vec3 lightColor = rectAreaLight.color;
		float roughness = material.roughness;
		vec3 rectCoords[ 4 ];
		rectCoords[ 0 ] = lightPos + halfWidth - halfHeight;		rectCoords[ 1 ] = lightPos - halfWidth - halfHeight;
		rectCoords[ 2 ] = lightPos - halfWidth + halfHeight;
		rectCoords[ 3 ] = lightPos + halfWidth + halfHeight;
		vec2 uv = LTC_Uv( normal, viewDir, roughness );
		vec4 t1 = textureLod( ltc_1, uv, 0.0 );
		vec4 t2 = textureLod( ltc_2, uv, 0.0 );
		mat3 mInv = mat3(
			vec3( t1.x, 0, t1.y ),
			vec3(    0, 1,    0 ),
			vec3( t1.z, 0, t1.w )
		);
		vec3 fresnel = ( material.specularColorBlended * t2.x + ( material.specularF90 - material.specularColorBlended ) * t2.y );
		reflectedLight.directSpecular += lightColor * fresnel * LTC_Evaluate( normal, viewDir, position, mInv, rectCoords );
		reflectedLight.directDiffuse += lightColor * material.diffuseContribution * LTC_Evaluate( normal, viewDir, position, mat3( 1.0 ), rectCoords );
		#ifdef USE_CLEARCOAT
			vec3 Ncc = geometryClearcoatNormal;
			vec2 uvClearcoat = LTC_Uv( Ncc, viewDir, material.clearcoatRoughness );
			vec4 t1Clearcoat = textureLod( ltc_1, uvClearcoat, 0.0 );
			vec4 t2Clearcoat = textureLod( ltc_2, uvClearcoat, 0.0 );
			mat3 mInvClearcoat = mat3(
				vec3( t1Clearcoat.x, 0, t1Clearcoat.y ),
				vec3(             0, 1,             0 ),
				vec3( t1Clearcoat.z, 0, t1Clearcoat.w )
			);
			vec3 fresnelClearcoat = material.clearcoatF0 * t2Clearcoat.x + ( material.clearcoatF90 - material.clearcoatF0 ) * t2Clearcoat.y;
			clearcoatSpecularDirect += lightColor * fresnelClearcoat * LTC_Evaluate( Ncc, viewDir, position, mInvClearcoat, rectCoords );
		#endif
	}
#endif
void RE_Direct_Physical( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	#ifdef USE_CLEARCOAT
		float dotNLcc = saturate( dot( geometryClearcoatNormal, directLight.direction ) );
		vec3 ccIrradiance = dotNLcc * directLight.color;
		clearcoatSpecularDirect += ccIrradiance * BRDF_GGX_Clearcoat( directLight.direction, geometryViewDir, geometryClearcoatNormal, material );
	#endif
	#ifdef USE_SHEEN
 
 		sheenSpecularDirect += irradiance * BRDF_Sheen( directLight.direction, geometryViewDir, geometryNormal, material.sheenColor, material.sheenRoughness );
 
 		float sheenAlbedoV = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
 		float sheenAlbedoL = IBLSheenBRDF( geometryNormal, directLight.direction, material.sheenRoughness );
 
 		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * max( sheenAlbedoV, sheenAlbedoL );
 
 		irradiance *= sheenEnergyComp;
 
 	#endif
	vec3 specularBRDF = BRDF_GGX( directLight.direction, geometryViewDir, geometryNormal, material );
	#ifdef USE_RETROREFLECTION
		vec3 retroViewDir = reflect( - geometryViewDir, geometryNormal );
		vec3 retroSpecularBRDF = BRDF_GGX( directLight.direction, retroViewDir, geometryNormal, material );
		specularBRDF = mix( specularBRDF, retroSpecularBRDF, saturate( material.retroreflectivity ) );
	#endif
	reflectedLight.directSpecular += irradiance * specularBRDF * material.multiScatteringCompensation;
	vec3 halfDir = normalize( directLight.direction + geometryViewDir );
	float dotVH = saturate( dot( geometryViewDir, halfDir ) );
	vec3 F = F_Schlick( material.specularColor, material.specularF90, dotVH );
	#ifdef USE_RETROREFLECTION
		vec3 retroHalfDir = normalize( directLight.direction + retroViewDir );
		float dotRetroVH = saturate( dot( retroViewDir, retroHalfDir ) );
		vec3 retroF = F_Schlick( material.specularColor, material.specularF90, dotRetroVH );
		F = mix( F, retroF, saturate( material.retroreflectivity ) );
	#endif
	#ifdef USE_DIFFUSE_ROUGHNESS
		vec3 diffuseBRDF = BRDF_EON( directLight.direction, geometryViewDir, geometryNormal, material.diffuseColor, material.diffuseRoughness ) * ( 1.0 - material.metalness );
	#else
		vec3 diffuseBRDF = BRDF_Lambert( material.diffuseContribution );
	#endif
	reflectedLight.directDiffuse += irradiance * diffuseBRDF * ( 1.0 - F );
}
void RE_IndirectDiffuse_Physical( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
	vec3 singleScattering = vec3( 0.0 );
	vec3 multiScattering = vec3( 0.0 );
	#ifdef USE_IRIDESCENCE
		computeMultiscatteringIridescence( material.dfg, material.specularColor, material.specularF90, material.iridescence, material.iridescenceF0Dielectric, singleScattering, multiScattering );
	#else
		computeMultiscattering( material.dfg, material.specularColor, material.specularF90, singleScattering, multiScattering );
	#endif
	#ifdef USE_DIFFUSE_ROUGHNESS
		float dotNV = saturate( dot( geometryNormal, geometryViewDir ) );
		vec3 diffuseAlbedo = EON_DirectionalAlbedo( material.diffuseColor, material.diffuseRoughness, dotNV ) * ( 1.0 - material.metalness );
		vec3 diffuse = irradiance * RECIPROCAL_PI * diffuseAlbedo * ( 1.0 - singleScattering - multiScattering );
	#else
		vec3 diffuse = irradiance * BRDF_Lambert( material.diffuseContribution ) * ( 1.0 - singleScattering - multiScattering );
	#endif
	#ifdef USE_SHEEN
		float sheenAlbedo = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
		sheenSpecularIndirect += irradiance * material.sheenColor * sheenAlbedo * RECIPROCAL_PI;
		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * sheenAlbedo;
		diffuse *= sheenEnergyComp;
	#endif
	reflectedLight.indirectDiffuse += diffuse;
}
void RE_IndirectSpecular_Physical( const in vec3 radiance, const in vec3 clearcoatRadiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight) {
	#ifdef USE_CLEARCOAT
		clearcoatSpecularIndirect += clearcoatRadiance * EnvironmentBRDF( geometryClearcoatNormal, geometryViewDir, material.clearcoatF0, material.clearcoatF90, material.clearcoatRoughness );
	#endif
	vec3 singleScatteringDielectric = vec3( 0.0 );
	vec3 multiScatteringDielectric = vec3( 0.0 );
	vec3 singleScatteringMetallic = vec3( 0.0 );
	vec3 multiScatteringMetallic = vec3( 0.0 );
	#ifdef USE_IRIDESCENCE
		computeMultiscatteringIridescence( material.dfg, material.specularColor, material.specularF90, material.iridescence, material.iridescenceF0Dielectric, singleScatteringDielectric, multiScatteringDielectric );
		computeMultiscatteringIridescence( material.dfg, material.diffuseColor, material.specularF90, material.iridescence, material.iridescenceF0Metallic, singleScatteringMetallic, multiScatteringMetallic );
	#else
		computeMultiscattering( material.dfg, material.specularColor, material.specularF90, singleScatteringDielectric, multiScatteringDielectric );
		computeMultiscattering( material.dfg, material.diffuseColor, material.specularF90, singleScatteringMetallic, multiScatteringMetallic );
	#endif
	vec3 singleScattering = mix( singleScatteringDielectric, singleScatteringMetallic, material.metalness );
	vec3 multiScattering = mix( multiScatteringDielectric, multiScatteringMetallic, material.metalness );
	vec3 indirectSpecular = radiance * ( singleScattering + multiScattering );
	#ifdef USE_SHEEN
		float sheenAlbedo = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * sheenAlbedo;
		indirectSpecular *= sheenEnergyComp;
	#endif
	reflectedLight.indirectSpecular += indirectSpecular;
}
#define RE_Direct				RE_Direct_Physical
#define RE_Direct_RectArea		RE_Direct_RectArea_Physical
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Physical
#define RE_IndirectSpecular		RE_IndirectSpecular_Physical
float computeSpecularOcclusion( const in float dotNV, const in float ambientOcclusion, const in float roughness ) {
	return saturate( pow( dotNV + ambientOcclusion, exp2( - 16.0 * roughness - 1.0 ) ) - 1.0 + ambientOcclusion );
}
vec3 computeMultiBounceOcclusion( const in float visibility, const in vec3 albedo ) {
	vec3 a = 2.0404 * albedo - 0.3324;
	vec3 b = - 4.7951 * albedo + 0.6417;
	vec3 c = 2.7552 * albedo + 0.6903;
	return max( vec3( visibility ), ( ( visibility * a + b ) * visibility + c ) * visibility );
}`,_v=`
vec3 geometryPosition = - vViewPosition;
vec3 geometryNormal = normal;
vec3 geometryViewDir = ( isOrthographic ) ? vec3( 0, 0, 1 ) : normalize( vViewPosition );
vec3 geometryClearcoatNormal = vec3( 0.0 );
#ifdef USE_CLEARCOAT
	geometryClearcoatNormal = clearcoatNormal;
#endif
#ifdef USE_IRIDESCENCE
	float dotNVi = saturate( dot( normal, geometryViewDir ) );
	if ( material.iridescenceThickness == 0.0 ) {
		material.iridescence = 0.0;
	} else {
		material.iridescence = saturate( material.iridescence );
	}
	if ( material.iridescence > 0.0 ) {
		vec3 iridescenceFresnelDielectric = evalIridescence( 1.0, material.iridescenceIOR, dotNVi, material.iridescenceThickness, material.specularColor );
		vec3 iridescenceFresnelMetallic = evalIridescence( 1.0, material.iridescenceIOR, dotNVi, material.iridescenceThickness, material.diffuseColor );
		material.iridescenceFresnel = mix( iridescenceFresnelDielectric, iridescenceFresnelMetallic, material.metalness );
		material.iridescenceF0Dielectric = Schlick_to_F0( iridescenceFresnelDielectric, 1.0, dotNVi );
		material.iridescenceF0Metallic = Schlick_to_F0( iridescenceFresnelMetallic, 1.0, dotNVi );
	}
#endif
#ifdef STANDARD
	float dotNVms = saturate( dot( geometryNormal, geometryViewDir ) );
	material.dfg = textureLod( dfgLUT, vec2( material.roughness, dotNVms ), 0.0 ).rg;
	#if ( NUM_SUN_LIGHTS > 0 || NUM_DIR_LIGHTS > 0 || NUM_POINT_LIGHTS > 0 || NUM_SPOT_LIGHTS > 0 )
		float EssMs = material.dfg.x + material.dfg.y;
		material.multiScatteringCompensation = 1.0 + material.specularColorBlended * ( 1.0 / EssMs - 1.0 );
	#endif
#endif
IncidentLight directLight;
#if ( NUM_POINT_LIGHTS > 0 ) && defined( RE_Direct )
	PointLight pointLight;
	#if defined( USE_SHADOWMAP ) && NUM_POINT_LIGHT_SHADOWS > 0
	PointLightShadow pointLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_POINT_LIGHTS; i ++ ) {
		pointLight = pointLights[ i ];
		getPointLightInfo( pointLight, geometryPosition, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_POINT_LIGHT_SHADOWS ) && ( defined( SHADOWMAP_TYPE_PCF ) || defined( SHADOWMAP_TYPE_BASIC ) )
		pointLightShadow = pointLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getPointShadow( pointShadowMap[ i ], pointLightShadow.shadowMapSize, pointLightShadow.shadowIntensity, pointLightShadow.shadowBias, pointLightShadow.shadowRadius, vPointShadowCoord[ i ], pointLightShadow.shadowCameraNear, pointLightShadow.shadowCameraFar ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_SPOT_LIGHTS > 0 ) && defined( RE_Direct )
	SpotLight spotLight;
	vec4 spotColor;
	vec3 spotLightCoord;
	bool inSpotLightMap;
	#if defined( USE_SHADOWMAP ) && NUM_SPOT_LIGHT_SHADOWS > 0
	SpotLightShadow spotLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHTS; i ++ ) {
		spotLight = spotLights[ i ];
		getSpotLightInfo( spotLight, geometryPosition, directLight );
		#if ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS )
		#define SPOT_LIGHT_MAP_INDEX UNROLLED_LOOP_INDEX
		#elif ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
		#define SPOT_LIGHT_MAP_INDEX NUM_SPOT_LIGHT_MAPS
		#else
		#define SPOT_LIGHT_MAP_INDEX ( UNROLLED_LOOP_INDEX - NUM_SPOT_LIGHT_SHADOWS + NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS )
		#endif
		#if ( SPOT_LIGHT_MAP_INDEX < NUM_SPOT_LIGHT_MAPS )
			spotLightCoord = vSpotLightCoord[ i ].xyz / vSpotLightCoord[ i ].w;
			inSpotLightMap = all( lessThan( abs( spotLightCoord * 2. - 1. ), vec3( 1.0 ) ) );
			spotColor = texture2D( spotLightMap[ SPOT_LIGHT_MAP_INDEX ], spotLightCoord.xy );
			directLight.color = inSpotLightMap ? directLight.color * spotColor.rgb : directLight.color;
		#endif
		#undef SPOT_LIGHT_MAP_INDEX
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
		spotLightShadow = spotLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getShadow( spotShadowMap[ i ], spotLightShadow.shadowMapSize, spotLightShadow.shadowIntensity, spotLightShadow.shadowBias, spotLightShadow.shadowRadius, vSpotLightCoord[ i ] ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_SUN_LIGHTS > 0 ) && defined( RE_Direct )
	SunLight sunLight;
	#if defined( USE_SHADOWMAP ) && NUM_SUN_LIGHT_SHADOWS > 0
	SunLightShadow sunLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SUN_LIGHTS; i ++ ) {
		sunLight = sunLights[ i ];
		getSunLightInfo( sunLight, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_SUN_LIGHT_SHADOWS )
		sunLightShadow = sunLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getSunShadow( sunShadowMap[ i ], sunLightShadow, UNROLLED_LOOP_INDEX ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_DIR_LIGHTS > 0 ) && defined( RE_Direct )
	DirectionalLight directionalLight;
	#if defined( USE_SHADOWMAP ) && NUM_DIR_LIGHT_SHADOWS > 0
	DirectionalLightShadow directionalLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_DIR_LIGHTS; i ++ ) {
		directionalLight = directionalLights[ i ];
		getDirectionalLightInfo( directionalLight, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_DIR_LIGHT_SHADOWS )
		directionalLightShadow = directionalLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getShadow( directionalShadowMap[ i ], directionalLightShadow.shadowMapSize, directionalLightShadow.shadowIntensity, directionalLightShadow.shadowBias, directionalLightShadow.shadowRadius, vDirectionalShadowCoord[ i ] ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_RECT_AREA_LIGHTS > 0 ) && defined( RE_Direct_RectArea )
	RectAreaLight rectAreaLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_RECT_AREA_LIGHTS; i ++ ) {
		rectAreaLight = rectAreaLights[ i ];
		RE_Direct_RectArea( rectAreaLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if defined( RE_IndirectDiffuse )
	vec3 irradiance = getAmbientLightIrradiance( ambientLightColor );
	#if ( NUM_HEMI_LIGHTS > 0 )
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_HEMI_LIGHTS; i ++ ) {
			irradiance += getHemisphereLightIrradiance( hemisphereLights[ i ], geometryNormal );
		}
		#pragma unroll_loop_end
	#endif
	#if NUM_LIGHT_PROBE_GRIDS > 0
		vec3 probeWorldPos = ( ( vec4( geometryPosition, 1.0 ) - viewMatrix[ 3 ] ) * viewMatrix ).xyz;
		vec3 probeWorldNormal = transformNormalByInverseViewMatrix( geometryNormal, viewMatrix );
		int probeGrid = - 1;
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_LIGHT_PROBE_GRIDS; i ++ ) {
			if ( isInsideLightProbeGrid( probeWorldPos, probeWorldNormal, probesMin[ i ], probesMax[ i ], probesResolution[ i ] ) ) probeGrid = UNROLLED_LOOP_INDEX;
		}
		#pragma unroll_loop_end
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_LIGHT_PROBE_GRIDS; i ++ ) {
			if ( probeGrid == UNROLLED_LOOP_INDEX ) irradiance += getLightProbeGridIrradiance( probesSH[ i ], probesMin[ i ], probesMax[ i ], probesResolution[ i ], probeWorldPos, probeWorldNormal ) * probesIntensity[ i ];
		}
		#pragma unroll_loop_end
	#endif
#endif
#if defined( RE_IndirectSpecular )
	#ifdef USE_ANISOTROPY
		vec3 radianceNormal = getAnisotropyBentNormal( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
	#else
		vec3 radianceNormal = geometryNormal;
	#endif
	vec3 radiance = getIndirectLightRadiance( reflect( - geometryViewDir, radianceNormal ), radianceNormal, material.roughness );
	#ifdef USE_RETROREFLECTION
		radiance = mix( radiance, getIndirectLightRadiance( geometryViewDir, radianceNormal, material.roughness ), saturate( material.retroreflectivity ) );
	#endif
	vec3 clearcoatRadiance = vec3( 0.0 );
	#ifdef USE_CLEARCOAT
		clearcoatRadiance += getIndirectLightRadiance( reflect( - geometryViewDir, geometryClearcoatNormal ), geometryClearcoatNormal, material.clearcoatRoughness );
	#endif
#endif`,vv=`#if defined( RE_IndirectDiffuse )
	#ifdef USE_LIGHTMAP
		vec4 lightMapTexel = texture2D( lightMap, vLightMapUv );
		vec3 lightMapIrradiance = lightMapTexel.rgb * lightMapIntensity;
		irradiance += lightMapIrradiance;
	#endif
	#if defined( USE_ENVMAP ) && defined( ENVMAP_TYPE_PMREM )
		#if defined( STANDARD ) || defined( LAMBERT ) || defined( PHONG )
			irradiance += getIBLIrradiance( geometryNormal );
		#endif
	#endif
#endif
#if defined( USE_ENVMAP ) && defined( RE_IndirectSpecular )
	#ifdef USE_ANISOTROPY
		vec3 iblRadiance = getIBLAnisotropyRadiance( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
	#else
		vec3 iblRadiance = getIBLRadiance( geometryViewDir, geometryNormal, material.roughness );
	#endif
	#ifdef USE_RETROREFLECTION
		#ifdef USE_ANISOTROPY
			vec3 retroIBLRadiance = getIBLAnisotropyRetroRadiance( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
		#else
			vec3 retroIBLRadiance = getIBLRetroRadiance( geometryViewDir, geometryNormal, material.roughness );
		#endif
		iblRadiance = mix( iblRadiance, retroIBLRadiance, saturate( material.retroreflectivity ) );
	#endif
	radiance += iblRadiance;
	#ifdef USE_CLEARCOAT
		clearcoatRadiance += getIBLRadiance( geometryViewDir, geometryClearcoatNormal, material.clearcoatRoughness );
	#endif
#endif`,bv=`#if defined( RE_IndirectDiffuse )
	RE_IndirectDiffuse( irradiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif
#if defined( RE_IndirectSpecular )
	RE_IndirectSpecular( radiance, clearcoatRadiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif`,Sv=`#if NUM_LIGHT_PROBE_GRIDS > 0
uniform highp sampler3D probesSH[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesMin[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesMax[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesResolution[ NUM_LIGHT_PROBE_GRIDS ];
uniform float probesIntensity[ NUM_LIGHT_PROBE_GRIDS ];
bool isInsideLightProbeGrid( vec3 worldPos, vec3 worldNormal, vec3 probesMin, vec3 probesMax, vec3 probesResolution ) {
	vec3 spacing = ( probesMax - probesMin ) / probesResolution;
	vec3 samplePos = worldPos + worldNormal * spacing * 0.5 * step( 1.5, probesResolution );
	vec3 margin = spacing * 0.01;
	return all( greaterThanEqual( samplePos, probesMin - margin ) ) && all( lessThanEqual( samplePos, probesMax + margin ) );
}
vec3 getLightProbeGridIrradiance( highp sampler3D probesSH, vec3 probesMin, vec3 probesMax, vec3 probesResolution, vec3 worldPos, vec3 worldNormal ) {
	vec3 res = probesResolution;
	vec3 gridRange = probesMax - probesMin;
	vec3 probeSpacing = gridRange / res;
	vec3 samplePos = worldPos + worldNormal * probeSpacing * 0.5;
	vec3 uvw = clamp( ( samplePos - probesMin ) / gridRange, 0.5 / res, 1.0 - 0.5 / res );
	float nz          = res.z;
	float paddedSlices = nz + 2.0;
	float atlasDepth  = 7.0 * paddedSlices;
	float uvZBase     = uvw.z * nz + 1.0;
	vec4 s0 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase                       ) / atlasDepth ), 0.0 );
	vec4 s1 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase +       paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s2 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 2.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s3 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 3.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s4 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 4.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s5 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 5.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s6 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 6.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec3 c0 = s0.xyz;
	vec3 c1 = vec3( s0.w, s1.xy );
	vec3 c2 = vec3( s1.zw, s2.x );
	vec3 c3 = s2.yzw;
	vec3 c4 = s3.xyz;
	vec3 c5 = vec3( s3.w, s4.xy );
	vec3 c6 = vec3( s4.zw, s5.x );
	vec3 c7 = s5.yzw;
	vec3 c8 = s6.xyz;
	float x = worldNormal.x, y = worldNormal.y, z = worldNormal.z;
	vec3 result = c0 * 0.886227;
	result += c1 * 2.0 * 0.511664 * y;
	result += c2 * 2.0 * 0.511664 * z;
	result += c3 * 2.0 * 0.511664 * x;
	result += c4 * 2.0 * 0.429043 * x * y;
	result += c5 * 2.0 * 0.429043 * y * z;
	result += c6 * ( 0.743125 * z * z - 0.247708 );
	result += c7 * 2.0 * 0.429043 * x * z;
	result += c8 * 0.429043 * ( x * x - y * y );
	return max( result, vec3( 0.0 ) );
}
#endif`,Mv=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	gl_FragDepth = vIsPerspective == 0.0 ? gl_FragCoord.z : log2( vFragDepth ) * logDepthBufFC * 0.5;
#endif`,wv=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	uniform float logDepthBufFC;
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,Tv=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,Av=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	vFragDepth = 1.0 + gl_Position.w;
	vIsPerspective = float( isPerspectiveMatrix( projectionMatrix ) );
#endif`,Ev=`#ifdef USE_MAP
	vec4 sampledDiffuseColor = texture2D( map, vMapUv );
	#ifdef DECODE_VIDEO_TEXTURE
		sampledDiffuseColor = sRGBTransferEOTF( sampledDiffuseColor );
	#endif
	diffuseColor *= sampledDiffuseColor;
#endif`,Rv=`#ifdef USE_MAP
	uniform sampler2D map;
#endif`,Cv=`#if defined( USE_MAP ) || defined( USE_ALPHAMAP )
	#if defined( USE_POINTS_UV )
		vec2 uv = vUv;
	#else
		vec2 uv = ( uvTransform * vec3( gl_PointCoord.x, 1.0 - gl_PointCoord.y, 1 ) ).xy;
	#endif
#endif
#ifdef USE_MAP
	diffuseColor *= texture2D( map, uv );
#endif
#ifdef USE_ALPHAMAP
	diffuseColor.a *= texture2D( alphaMap, uv ).g;
#endif`,Pv=`#if defined( USE_POINTS_UV )
	varying vec2 vUv;
#else
	#if defined( USE_MAP ) || defined( USE_ALPHAMAP )
		uniform mat3 uvTransform;
	#endif
#endif
#ifdef USE_MAP
	uniform sampler2D map;
#endif
#ifdef USE_ALPHAMAP
	uniform sampler2D alphaMap;
#endif`,Iv=`float metalnessFactor = metalness;
#ifdef USE_METALNESSMAP
	vec4 texelMetalness = texture2D( metalnessMap, vMetalnessMapUv );
	metalnessFactor *= texelMetalness.b;
#endif`,Lv=`#ifdef USE_METALNESSMAP
	uniform sampler2D metalnessMap;
#endif`,Nv=`#ifdef USE_INSTANCING_MORPH
	float morphTargetInfluences[ MORPHTARGETS_COUNT ];
	float morphTargetBaseInfluence = texelFetch( morphTexture, ivec2( 0, gl_InstanceID ), 0 ).r;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		morphTargetInfluences[i] =  texelFetch( morphTexture, ivec2( i + 1, gl_InstanceID ), 0 ).r;
	}
#endif`,Dv=`#if defined( USE_MORPHCOLORS )
	#if defined( USE_COLOR_ALPHA )
		vColor *= morphTargetBaseInfluence;
	#elif defined( USE_COLOR )
		vColor.rgb *= morphTargetBaseInfluence;
	#endif
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		#if defined( USE_COLOR_ALPHA )
			if ( morphTargetInfluences[ i ] != 0.0 ) vColor += getMorph( gl_VertexID, i, 2 ) * morphTargetInfluences[ i ];
		#elif defined( USE_COLOR )
			if ( morphTargetInfluences[ i ] != 0.0 ) vColor.rgb += getMorph( gl_VertexID, i, 2 ).rgb * morphTargetInfluences[ i ];
		#endif
	}
#endif`,Fv=`#ifdef USE_MORPHNORMALS
	objectNormal *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) objectNormal += getMorph( gl_VertexID, i, 1 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,Uv=`#ifdef USE_MORPHTARGETS
	#ifndef USE_INSTANCING_MORPH
		uniform float morphTargetBaseInfluence;
		uniform float morphTargetInfluences[ MORPHTARGETS_COUNT ];
	#endif
	uniform sampler2DArray morphTargetsTexture;
	uniform ivec2 morphTargetsTextureSize;
	vec4 getMorph( const in int vertexIndex, const in int morphTargetIndex, const in int offset ) {
		int texelIndex = vertexIndex * MORPHTARGETS_TEXTURE_STRIDE + offset;
		int y = texelIndex / morphTargetsTextureSize.x;
		int x = texelIndex - y * morphTargetsTextureSize.x;
		ivec3 morphUV = ivec3( x, y, morphTargetIndex );
		return texelFetch( morphTargetsTexture, morphUV, 0 );
	}
#endif`,Ov=`#ifdef USE_MORPHTARGETS
	transformed *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) transformed += getMorph( gl_VertexID, i, 0 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,Bv=`float faceDirection = gl_FrontFacing ? 1.0 : - 1.0;
#ifdef FLAT_SHADED
	vec3 fdx = dFdx( vViewPosition );
	vec3 fdy = dFdy( vViewPosition );
	vec3 normal = normalize( cross( fdx, fdy ) );
#else
	vec3 normal = normalize( vNormal );
	#ifdef DOUBLE_SIDED
		normal *= faceDirection;
	#endif
#endif
#if defined( USE_NORMALMAP_TANGENTSPACE ) || defined( USE_CLEARCOAT_NORMALMAP ) || defined( USE_ANISOTROPY )
	#ifdef USE_TANGENT
		mat3 tbn = mat3( normalize( vTangent ), normalize( vBitangent ), normal );
	#else
		mat3 tbn = getTangentFrame( - vViewPosition, normal,
		#if defined( USE_NORMALMAP )
			vNormalMapUv
		#elif defined( USE_CLEARCOAT_NORMALMAP )
			vClearcoatNormalMapUv
		#else
			vUv
		#endif
		);
	#endif
	#ifdef DOUBLE_SIDED
		tbn[0] *= faceDirection;
		tbn[1] *= faceDirection;
	#endif
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	#ifdef USE_TANGENT
		mat3 tbn2 = mat3( normalize( vTangent ), normalize( vBitangent ), normal );
	#else
		mat3 tbn2 = getTangentFrame( - vViewPosition, normal, vClearcoatNormalMapUv );
	#endif
	#ifdef DOUBLE_SIDED
		tbn2[0] *= faceDirection;
		tbn2[1] *= faceDirection;
	#endif
#endif
vec3 nonPerturbedNormal = normal;`,kv=`#ifdef USE_NORMALMAP_OBJECTSPACE
	normal = texture2D( normalMap, vNormalMapUv ).xyz * 2.0 - 1.0;
	#ifdef FLIP_SIDED
		normal = - normal;
	#endif
	#ifdef DOUBLE_SIDED
		normal = normal * faceDirection;
	#endif
	normal = normalize( normalMatrix * normal );
#elif defined( USE_NORMALMAP_TANGENTSPACE )
	vec3 mapN = texture2D( normalMap, vNormalMapUv ).xyz * 2.0 - 1.0;
	#if defined( USE_PACKED_NORMALMAP )
		mapN = vec3( mapN.xy, sqrt( saturate( 1.0 - dot( mapN.xy, mapN.xy ) ) ) );
	#endif
	mapN.xy *= normalScale;
	normal = normalize( tbn * mapN );
#elif defined( USE_BUMPMAP )
	normal = perturbNormalArb( - vViewPosition, normal, dHdxy_fwd(), faceDirection );
#endif`,zv=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,Vv=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,Gv=`#ifndef FLAT_SHADED
	vNormal = normalize( transformedNormal );
	#ifdef USE_TANGENT
		vTangent = normalize( transformedTangent );
		vBitangent = normalize( cross( vNormal, vTangent ) * tangent.w );
		#ifdef FLIP_SIDED
			vBitangent = - vBitangent;
		#endif
	#endif
#endif`,Hv=`#ifdef USE_NORMALMAP
	uniform sampler2D normalMap;
	uniform vec2 normalScale;
#endif
#ifdef USE_NORMALMAP_OBJECTSPACE
	uniform mat3 normalMatrix;
#endif
#if ! defined ( USE_TANGENT ) && ( defined ( USE_NORMALMAP_TANGENTSPACE ) || defined ( USE_CLEARCOAT_NORMALMAP ) || defined( USE_ANISOTROPY ) )
	mat3 getTangentFrame( vec3 eye_pos, vec3 surf_norm, vec2 uv ) {
		vec3 q0 = dFdx( eye_pos.xyz );
		vec3 q1 = dFdy( eye_pos.xyz );
		vec2 st0 = dFdx( uv.st );
		vec2 st1 = dFdy( uv.st );
		vec3 N = surf_norm;
		vec3 q1perp = cross( q1, N );
		vec3 q0perp = cross( N, q0 );
		vec3 T = q1perp * st0.x + q0perp * st1.x;
		vec3 B = q1perp * st0.y + q0perp * st1.y;
		float det = max( dot( T, T ), dot( B, B ) );
		float scale = ( det == 0.0 ) ? 0.0 : inversesqrt( det );
		return mat3( T * scale, B * scale, N );
	}
#endif`,Wv=`#ifdef USE_CLEARCOAT
	vec3 clearcoatNormal = nonPerturbedNormal;
#endif`,Xv=`#ifdef USE_CLEARCOAT_NORMALMAP
	vec3 clearcoatMapN = texture2D( clearcoatNormalMap, vClearcoatNormalMapUv ).xyz * 2.0 - 1.0;
	clearcoatMapN.xy *= clearcoatNormalScale;
	clearcoatNormal = normalize( tbn2 * clearcoatMapN );
#endif`,qv=`#ifdef USE_CLEARCOATMAP
	uniform sampler2D clearcoatMap;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	uniform sampler2D clearcoatNormalMap;
	uniform vec2 clearcoatNormalScale;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	uniform sampler2D clearcoatRoughnessMap;
#endif`,$v=`#ifdef USE_IRIDESCENCEMAP
	uniform sampler2D iridescenceMap;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	uniform sampler2D iridescenceThicknessMap;
#endif`,Yv=`#ifdef OPAQUE
diffuseColor.a = 1.0;
#endif
#ifdef USE_TRANSMISSION
diffuseColor.a *= material.transmissionAlpha;
#endif
gl_FragColor = vec4( outgoingLight, diffuseColor.a );`,Zv=`vec3 packNormalToRGB( const in vec3 normal ) {
	return normalize( normal ) * 0.5 + 0.5;
}
vec3 unpackRGBToNormal( const in vec3 rgb ) {
	return 2.0 * rgb.xyz - 1.0;
}
const float PackUpscale = 256. / 255.;const float UnpackDownscale = 255. / 256.;const float ShiftRight8 = 1. / 256.;
const float Inv255 = 1. / 255.;
const vec4 PackFactors = vec4( 1.0, 256.0, 256.0 * 256.0, 256.0 * 256.0 * 256.0 );
const vec2 UnpackFactors2 = vec2( UnpackDownscale, 1.0 / PackFactors.g );
const vec3 UnpackFactors3 = vec3( UnpackDownscale / PackFactors.rg, 1.0 / PackFactors.b );
const vec4 UnpackFactors4 = vec4( UnpackDownscale / PackFactors.rgb, 1.0 / PackFactors.a );
vec4 packDepthToRGBA( const in float v ) {
	if( v <= 0.0 )
		return vec4( 0., 0., 0., 0. );
	if( v >= 1.0 )
		return vec4( 1., 1., 1., 1. );
	float vuf;
	float af = modf( v * PackFactors.a, vuf );
	float bf = modf( vuf * ShiftRight8, vuf );
	float gf = modf( vuf * ShiftRight8, vuf );
	return vec4( vuf * Inv255, gf * PackUpscale, bf * PackUpscale, af );
}
vec3 packDepthToRGB( const in float v ) {
	if( v <= 0.0 )
		return vec3( 0., 0., 0. );
	if( v >= 1.0 )
		return vec3( 1., 1., 1. );
	float vuf;
	float bf = modf( v * PackFactors.b, vuf );
	float gf = modf( vuf * ShiftRight8, vuf );
	return vec3( vuf * Inv255, gf * PackUpscale, bf );
}
vec2 packDepthToRG( const in float v ) {
	if( v <= 0.0 )
		return vec2( 0., 0. );
	if( v >= 1.0 )
		return vec2( 1., 1. );
	float vuf;
	float gf = modf( v * 256., vuf );
	return vec2( vuf * Inv255, gf );
}
float unpackRGBAToDepth( const in vec4 v ) {
	return dot( v, UnpackFactors4 );
}
float unpackRGBToDepth( const in vec3 v ) {
	return dot( v, UnpackFactors3 );
}
float unpackRGToDepth( const in vec2 v ) {
	return v.r * UnpackFactors2.r + v.g * UnpackFactors2.g;
}
vec4 pack2HalfToRGBA( const in vec2 v ) {
	vec4 r = vec4( v.x, fract( v.x * 255.0 ), v.y, fract( v.y * 255.0 ) );
	return vec4( r.x - r.y / 255.0, r.y, r.z - r.w / 255.0, r.w );
}
vec2 unpackRGBATo2Half( const in vec4 v ) {
	return vec2( v.x + ( v.y / 255.0 ), v.z + ( v.w / 255.0 ) );
}
float viewZToOrthographicDepth( const in float viewZ, const in float near, const in float far ) {
	return ( viewZ + near ) / ( near - far );
}
float orthographicDepthToViewZ( const in float depth, const in float near, const in float far ) {
	#ifdef USE_REVERSED_DEPTH_BUFFER
	
		return depth * ( far - near ) - far;
	#else
		return depth * ( near - far ) - near;
	#endif
}
float viewZToPerspectiveDepth( const in float viewZ, const in float near, const in float far ) {
	return ( ( near + viewZ ) * far ) / ( ( far - near ) * viewZ );
}
float perspectiveDepthToViewZ( const in float depth, const in float near, const in float far ) {
	
	#ifdef USE_REVERSED_DEPTH_BUFFER
		return ( near * far ) / ( ( near - far ) * depth - near );
	#else
		return ( near * far ) / ( ( far - near ) * depth - far );
	#endif
}`,Jv=`#ifdef PREMULTIPLIED_ALPHA
	gl_FragColor.rgb *= gl_FragColor.a;
#endif`,Kv=`vec4 mvPosition = vec4( transformed, 1.0 );
#ifdef USE_BATCHING
	mvPosition = batchingMatrix * mvPosition;
#endif
#ifdef USE_INSTANCING
	mvPosition = instanceMatrix * mvPosition;
#endif
mvPosition = modelViewMatrix * mvPosition;
gl_Position = projectionMatrix * mvPosition;`,jv=`#ifdef DITHERING
	gl_FragColor.rgb = dithering( gl_FragColor.rgb );
#endif`,Qv=`#ifdef DITHERING
	vec3 dithering( vec3 color ) {
		float grid_position = rand( gl_FragCoord.xy );
		vec3 dither_shift_RGB = vec3( 0.25 / 255.0, -0.25 / 255.0, 0.25 / 255.0 );
		dither_shift_RGB = mix( 2.0 * dither_shift_RGB, -2.0 * dither_shift_RGB, grid_position );
		return color + dither_shift_RGB;
	}
#endif`,tb=`float roughnessFactor = roughness;
#ifdef USE_ROUGHNESSMAP
	vec4 texelRoughness = texture2D( roughnessMap, vRoughnessMapUv );
	roughnessFactor *= texelRoughness.g;
#endif`,eb=`#ifdef USE_ROUGHNESSMAP
	uniform sampler2D roughnessMap;
#endif`,nb=`#if NUM_SPOT_LIGHT_COORDS > 0
	varying vec4 vSpotLightCoord[ NUM_SPOT_LIGHT_COORDS ];
#endif
#if NUM_SPOT_LIGHT_MAPS > 0
	uniform sampler2D spotLightMap[ NUM_SPOT_LIGHT_MAPS ];
#endif
#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
		#define SUN_LIGHT_CASCADES 2
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow sunShadowMap[ NUM_SUN_LIGHT_SHADOWS ];
		#else
			uniform sampler2D sunShadowMap[ NUM_SUN_LIGHT_SHADOWS ];
		#endif
		uniform mat4 sunShadowMatrix[ NUM_SUN_LIGHT_SHADOWS * SUN_LIGHT_CASCADES ];
		uniform vec4 sunShadowCascade[ NUM_SUN_LIGHT_SHADOWS * SUN_LIGHT_CASCADES ];
		varying vec4 vSunShadowWorldPosition;
		varying vec3 vSunShadowWorldNormal;
		struct SunLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SunLightShadow sunLightShadows[ NUM_SUN_LIGHT_SHADOWS ];
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow directionalShadowMap[ NUM_DIR_LIGHT_SHADOWS ];
		#else
			uniform sampler2D directionalShadowMap[ NUM_DIR_LIGHT_SHADOWS ];
		#endif
		varying vec4 vDirectionalShadowCoord[ NUM_DIR_LIGHT_SHADOWS ];
		struct DirectionalLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform DirectionalLightShadow directionalLightShadows[ NUM_DIR_LIGHT_SHADOWS ];
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow spotShadowMap[ NUM_SPOT_LIGHT_SHADOWS ];
		#else
			uniform sampler2D spotShadowMap[ NUM_SPOT_LIGHT_SHADOWS ];
		#endif
		struct SpotLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SpotLightShadow spotLightShadows[ NUM_SPOT_LIGHT_SHADOWS ];
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform samplerCubeShadow pointShadowMap[ NUM_POINT_LIGHT_SHADOWS ];
		#elif defined( SHADOWMAP_TYPE_BASIC )
			uniform samplerCube pointShadowMap[ NUM_POINT_LIGHT_SHADOWS ];
		#endif
		varying vec4 vPointShadowCoord[ NUM_POINT_LIGHT_SHADOWS ];
		struct PointLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
			float shadowCameraNear;
			float shadowCameraFar;
		};
		uniform PointLightShadow pointLightShadows[ NUM_POINT_LIGHT_SHADOWS ];
	#endif
	#if defined( SHADOWMAP_TYPE_PCF )
		float interleavedGradientNoise( vec2 position ) {
			return fract( 52.9829189 * fract( dot( position, vec2( 0.06711056, 0.00583715 ) ) ) );
		}
		vec2 vogelDiskSample( int sampleIndex, int samplesCount, float phi ) {
			const float goldenAngle = 2.399963229728653;
			float r = sqrt( ( float( sampleIndex ) + 0.5 ) / float( samplesCount ) );
			float theta = float( sampleIndex ) * goldenAngle + phi;
			return vec2( cos( theta ), sin( theta ) ) * r;
		}
	#endif
	#if defined( SHADOWMAP_TYPE_PCF )
		float getShadow( sampler2DShadow shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				vec2 texelSize = vec2( 1.0 ) / shadowMapSize;
				vec2 radius = shadowRadius * texelSize;
				float phi = interleavedGradientNoise( gl_FragCoord.xy ) * PI2;
				shadow = (
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 0, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 1, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 2, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 3, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 4, 5, phi ) * radius, shadowCoord.z ) )
				) * 0.2;
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#elif defined( SHADOWMAP_TYPE_VSM )
		float getShadow( sampler2D shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				vec2 distribution = textureLod( shadowMap, shadowCoord.xy, 0.0 ).rg;
				float mean = distribution.x;
				float variance = distribution.y * distribution.y;
				#ifdef USE_REVERSED_DEPTH_BUFFER
					float hard_shadow = step( mean, shadowCoord.z );
				#else
					float hard_shadow = step( shadowCoord.z, mean );
				#endif
				
				if ( hard_shadow == 1.0 ) {
					shadow = 1.0;
				} else {
					variance = max( variance, 0.0000001 );
					float d = shadowCoord.z - mean;
					float p_max = variance / ( variance + d * d );
					p_max = clamp( ( p_max - 0.3 ) / 0.65, 0.0, 1.0 );
					shadow = max( hard_shadow, p_max );
				}
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#else
		float getShadow( sampler2D shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				float depth = textureLod( shadowMap, shadowCoord.xy, 0.0 ).r;
				#ifdef USE_REVERSED_DEPTH_BUFFER
					shadow = step( depth, shadowCoord.z );
				#else
					shadow = step( shadowCoord.z, depth );
				#endif
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#endif
	#if NUM_SUN_LIGHT_SHADOWS > 0
		float getSunShadow(
			#if defined( SHADOWMAP_TYPE_PCF )
				sampler2DShadow shadowMap,
			#else
				sampler2D shadowMap,
			#endif
			SunLightShadow sunLightShadow,
			int shadowIndex
		) {
			vec4 shadowWorldPosition = vec4( vSunShadowWorldPosition.xyz + vSunShadowWorldNormal * sunLightShadow.shadowNormalBias, 1.0 );
			float viewDepth = vSunShadowWorldPosition.w;
			int cascadeOffset = shadowIndex * SUN_LIGHT_CASCADES;
			float shadow = 1.0;
			for ( int i = SUN_LIGHT_CASCADES - 1; i >= 0; i -- ) {
				vec4 cascade = sunShadowCascade[ cascadeOffset + i ];
				if ( viewDepth >= cascade.x && viewDepth < cascade.y ) {
					float cascadeShadow = getShadow(
						shadowMap,
						sunLightShadow.shadowMapSize,
						sunLightShadow.shadowIntensity,
						sunLightShadow.shadowBias,
						sunLightShadow.shadowRadius,
						sunShadowMatrix[ cascadeOffset + i ] * shadowWorldPosition
					);
					shadow = mix( cascadeShadow, shadow, smoothstep( cascade.z, cascade.y, viewDepth ) );
				}
			}
			return shadow;
		}
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
	#if defined( SHADOWMAP_TYPE_PCF )
	float getPointShadow( samplerCubeShadow shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord, float shadowCameraNear, float shadowCameraFar ) {
		float shadow = 1.0;
		vec3 lightToPosition = shadowCoord.xyz;
		vec3 bd3D = normalize( lightToPosition );
		vec3 absVec = abs( lightToPosition );
		float viewSpaceZ = max( max( absVec.x, absVec.y ), absVec.z );
		if ( viewSpaceZ - shadowCameraFar <= 0.0 && viewSpaceZ - shadowCameraNear >= 0.0 ) {
			float lightDistance = length( lightToPosition );
			float depthRange = shadowCameraFar - shadowCameraNear;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				float depthA = - shadowCameraNear / depthRange - shadowBias;
				float depthB = shadowCameraNear * shadowCameraFar / ( depthRange * lightDistance );
			#else
				float depthA = shadowCameraFar / depthRange + shadowBias;
				float depthB = - shadowCameraNear * shadowCameraFar / ( depthRange * lightDistance );
			#endif
			float texelSize = shadowRadius / shadowMapSize.x;
			vec3 absDir = abs( bd3D );
			vec3 tangent = absDir.x > absDir.z ? vec3( 0.0, 1.0, 0.0 ) : vec3( 1.0, 0.0, 0.0 );
			tangent = normalize( cross( bd3D, tangent ) );
			vec3 bitangent = cross( bd3D, tangent );
			float phi = interleavedGradientNoise( gl_FragCoord.xy ) * PI2;
			shadow = 0.0;
			for ( int i = 0; i < 5; i ++ ) {
				vec2 offset = vogelDiskSample( i, 5, phi );
				vec3 direction = bd3D + ( tangent * offset.x + bitangent * offset.y ) * texelSize;
				vec3 absDirection = abs( direction );
				float dp = depthA + depthB / max( max( absDirection.x, absDirection.y ), absDirection.z );
				shadow += texture( shadowMap, vec4( direction, dp ) );
			}
			shadow *= 0.2;
		}
		return mix( 1.0, shadow, shadowIntensity );
	}
	#elif defined( SHADOWMAP_TYPE_BASIC )
	float getPointShadow( samplerCube shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord, float shadowCameraNear, float shadowCameraFar ) {
		float shadow = 1.0;
		vec3 lightToPosition = shadowCoord.xyz;
		vec3 absVec = abs( lightToPosition );
		float viewSpaceZ = max( max( absVec.x, absVec.y ), absVec.z );
		if ( viewSpaceZ - shadowCameraFar <= 0.0 && viewSpaceZ - shadowCameraNear >= 0.0 ) {
			float dp = ( shadowCameraFar * ( viewSpaceZ - shadowCameraNear ) ) / ( viewSpaceZ * ( shadowCameraFar - shadowCameraNear ) );
			dp += shadowBias;
			vec3 bd3D = normalize( lightToPosition );
			float depth = textureLod( shadowMap, bd3D, 0.0 ).r;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				depth = 1.0 - depth;
			#endif
			shadow = step( dp, depth );
		}
		return mix( 1.0, shadow, shadowIntensity );
	}
	#endif
	#endif
#endif`,ib=`#if NUM_SPOT_LIGHT_COORDS > 0
	uniform mat4 spotLightMatrix[ NUM_SPOT_LIGHT_COORDS ];
	varying vec4 vSpotLightCoord[ NUM_SPOT_LIGHT_COORDS ];
#endif
#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
		varying vec4 vSunShadowWorldPosition;
		varying vec3 vSunShadowWorldNormal;
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		uniform mat4 directionalShadowMatrix[ NUM_DIR_LIGHT_SHADOWS ];
		varying vec4 vDirectionalShadowCoord[ NUM_DIR_LIGHT_SHADOWS ];
		struct DirectionalLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform DirectionalLightShadow directionalLightShadows[ NUM_DIR_LIGHT_SHADOWS ];
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
		struct SpotLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SpotLightShadow spotLightShadows[ NUM_SPOT_LIGHT_SHADOWS ];
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		uniform mat4 pointShadowMatrix[ NUM_POINT_LIGHT_SHADOWS ];
		varying vec4 vPointShadowCoord[ NUM_POINT_LIGHT_SHADOWS ];
		struct PointLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
			float shadowCameraNear;
			float shadowCameraFar;
		};
		uniform PointLightShadow pointLightShadows[ NUM_POINT_LIGHT_SHADOWS ];
	#endif
#endif`,sb=`#if ( defined( USE_SHADOWMAP ) && ( NUM_DIR_LIGHT_SHADOWS > 0 || NUM_SUN_LIGHT_SHADOWS > 0 || NUM_POINT_LIGHT_SHADOWS > 0 ) ) || ( NUM_SPOT_LIGHT_COORDS > 0 )
	#ifdef HAS_NORMAL
		vec3 shadowWorldNormal = transformNormalByInverseViewMatrix( transformedNormal, viewMatrix );
	#else
		vec3 shadowWorldNormal = vec3( 0.0 );
	#endif
	vec4 shadowWorldPosition;
#endif
#if defined( USE_SHADOWMAP )
	#if NUM_SUN_LIGHT_SHADOWS > 0
		vSunShadowWorldPosition = vec4( worldPosition.xyz, - mvPosition.z );
		vSunShadowWorldNormal = shadowWorldNormal;
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_DIR_LIGHT_SHADOWS; i ++ ) {
			shadowWorldPosition = worldPosition + vec4( shadowWorldNormal * directionalLightShadows[ i ].shadowNormalBias, 0 );
			vDirectionalShadowCoord[ i ] = directionalShadowMatrix[ i ] * shadowWorldPosition;
		}
		#pragma unroll_loop_end
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_POINT_LIGHT_SHADOWS; i ++ ) {
			shadowWorldPosition = worldPosition + vec4( shadowWorldNormal * pointLightShadows[ i ].shadowNormalBias, 0 );
			vPointShadowCoord[ i ] = pointShadowMatrix[ i ] * shadowWorldPosition;
		}
		#pragma unroll_loop_end
	#endif
#endif
#if NUM_SPOT_LIGHT_COORDS > 0
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHT_COORDS; i ++ ) {
		shadowWorldPosition = worldPosition;
		#if ( defined( USE_SHADOWMAP ) && UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
			shadowWorldPosition.xyz += shadowWorldNormal * spotLightShadows[ i ].shadowNormalBias;
		#endif
		vSpotLightCoord[ i ] = spotLightMatrix[ i ] * shadowWorldPosition;
	}
	#pragma unroll_loop_end
#endif`,rb=`float getShadowMask() {
	float shadow = 1.0;
	#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
	SunLightShadow sunLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SUN_LIGHT_SHADOWS; i ++ ) {
		sunLight = sunLightShadows[ i ];
		shadow *= receiveShadow ? getSunShadow( sunShadowMap[ i ], sunLight, UNROLLED_LOOP_INDEX ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
	DirectionalLightShadow directionalLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_DIR_LIGHT_SHADOWS; i ++ ) {
		directionalLight = directionalLightShadows[ i ];
		shadow *= receiveShadow ? getShadow( directionalShadowMap[ i ], directionalLight.shadowMapSize, directionalLight.shadowIntensity, directionalLight.shadowBias, directionalLight.shadowRadius, vDirectionalShadowCoord[ i ] ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
	SpotLightShadow spotLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHT_SHADOWS; i ++ ) {
		spotLight = spotLightShadows[ i ];
		shadow *= receiveShadow ? getShadow( spotShadowMap[ i ], spotLight.shadowMapSize, spotLight.shadowIntensity, spotLight.shadowBias, spotLight.shadowRadius, vSpotLightCoord[ i ] ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0 && ( defined( SHADOWMAP_TYPE_PCF ) || defined( SHADOWMAP_TYPE_BASIC ) )
	PointLightShadow pointLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_POINT_LIGHT_SHADOWS; i ++ ) {
		pointLight = pointLightShadows[ i ];
		shadow *= receiveShadow ? getPointShadow( pointShadowMap[ i ], pointLight.shadowMapSize, pointLight.shadowIntensity, pointLight.shadowBias, pointLight.shadowRadius, vPointShadowCoord[ i ], pointLight.shadowCameraNear, pointLight.shadowCameraFar ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#endif
	return shadow;
}`,ob=`#ifdef USE_SKINNING
	mat4 boneMatX = getBoneMatrix( skinIndex.x );
	mat4 boneMatY = getBoneMatrix( skinIndex.y );
	mat4 boneMatZ = getBoneMatrix( skinIndex.z );
	mat4 boneMatW = getBoneMatrix( skinIndex.w );
#endif`,ab=`#ifdef USE_SKINNING
	uniform mat4 bindMatrix;
	uniform mat4 bindMatrixInverse;
	uniform highp sampler2D boneTexture;
	mat4 getBoneMatrix( const in float i ) {
		int size = textureSize( boneTexture, 0 ).x;
		int j = int( i ) * 4;
		int x = j % size;
		int y = j / size;
		vec4 v1 = texelFetch( boneTexture, ivec2( x, y ), 0 );
		vec4 v2 = texelFetch( boneTexture, ivec2( x + 1, y ), 0 );
		vec4 v3 = texelFetch( boneTexture, ivec2( x + 2, y ), 0 );
		vec4 v4 = texelFetch( boneTexture, ivec2( x + 3, y ), 0 );
		return mat4( v1, v2, v3, v4 );
	}
#endif`,lb=`#ifdef USE_SKINNING
	vec4 skinVertex = bindMatrix * vec4( transformed, 1.0 );
	vec4 skinned = vec4( 0.0 );
	skinned += boneMatX * skinVertex * skinWeight.x;
	skinned += boneMatY * skinVertex * skinWeight.y;
	skinned += boneMatZ * skinVertex * skinWeight.z;
	skinned += boneMatW * skinVertex * skinWeight.w;
	transformed = ( bindMatrixInverse * skinned ).xyz;
#endif`,cb=`#ifdef USE_SKINNING
	mat4 skinMatrix = mat4( 0.0 );
	skinMatrix += skinWeight.x * boneMatX;
	skinMatrix += skinWeight.y * boneMatY;
	skinMatrix += skinWeight.z * boneMatZ;
	skinMatrix += skinWeight.w * boneMatW;
	skinMatrix = bindMatrixInverse * skinMatrix * bindMatrix;
	objectNormal = vec4( skinMatrix * vec4( objectNormal, 0.0 ) ).xyz;
	#ifdef USE_TANGENT
		objectTangent = vec4( skinMatrix * vec4( objectTangent, 0.0 ) ).xyz;
	#endif
#endif`,ub=`float specularStrength;
#ifdef USE_SPECULARMAP
	vec4 texelSpecular = texture2D( specularMap, vSpecularMapUv );
	specularStrength = texelSpecular.r;
#else
	specularStrength = 1.0;
#endif`,hb=`#ifdef USE_SPECULARMAP
	uniform sampler2D specularMap;
#endif`,db=`#if defined( TONE_MAPPING )
	gl_FragColor.rgb = toneMapping( gl_FragColor.rgb );
#endif`,fb=`#ifndef saturate
#define saturate( a ) clamp( a, 0.0, 1.0 )
#endif
uniform float toneMappingExposure;
vec3 LinearToneMapping( vec3 color ) {
	return saturate( toneMappingExposure * color );
}
vec3 ReinhardToneMapping( vec3 color ) {
	color *= toneMappingExposure;
	return saturate( color / ( vec3( 1.0 ) + color ) );
}
vec3 CineonToneMapping( vec3 color ) {
	color *= toneMappingExposure;
	color = max( vec3( 0.0 ), color - 0.004 );
	return pow( ( color * ( 6.2 * color + 0.5 ) ) / ( color * ( 6.2 * color + 1.7 ) + 0.06 ), vec3( 2.2 ) );
}
vec3 RRTAndODTFit( vec3 v ) {
	vec3 a = v * ( v + 0.0245786 ) - 0.000090537;
	vec3 b = v * ( 0.983729 * v + 0.4329510 ) + 0.238081;
	return a / b;
}
vec3 ACESFilmicToneMapping( vec3 color ) {
	const mat3 ACESInputMat = mat3(
		vec3( 0.59719, 0.07600, 0.02840 ),		vec3( 0.35458, 0.90834, 0.13383 ),
		vec3( 0.04823, 0.01566, 0.83777 )
	);
	const mat3 ACESOutputMat = mat3(
		vec3(  1.60475, -0.10208, -0.00327 ),		vec3( -0.53108,  1.10813, -0.07276 ),
		vec3( -0.07367, -0.00605,  1.07602 )
	);
	color *= toneMappingExposure / 0.6;
	color = ACESInputMat * color;
	color = RRTAndODTFit( color );
	color = ACESOutputMat * color;
	return saturate( color );
}
const mat3 LINEAR_REC2020_TO_LINEAR_SRGB = mat3(
	vec3( 1.6605, - 0.1246, - 0.0182 ),
	vec3( - 0.5876, 1.1329, - 0.1006 ),
	vec3( - 0.0728, - 0.0083, 1.1187 )
);
const mat3 LINEAR_SRGB_TO_LINEAR_REC2020 = mat3(
	vec3( 0.6274, 0.0691, 0.0164 ),
	vec3( 0.3293, 0.9195, 0.0880 ),
	vec3( 0.0433, 0.0113, 0.8956 )
);
vec3 agxDefaultContrastApprox( vec3 x ) {
	vec3 x2 = x * x;
	vec3 x4 = x2 * x2;
	return + 15.5 * x4 * x2
		- 40.14 * x4 * x
		+ 31.96 * x4
		- 6.868 * x2 * x
		+ 0.4298 * x2
		+ 0.1191 * x
		- 0.00232;
}
vec3 AgXToneMapping( vec3 color ) {
	const mat3 AgXInsetMatrix = mat3(
		vec3( 0.856627153315983, 0.137318972929847, 0.11189821299995 ),
		vec3( 0.0951212405381588, 0.761241990602591, 0.0767994186031903 ),
		vec3( 0.0482516061458583, 0.101439036467562, 0.811302368396859 )
	);
	const mat3 AgXOutsetMatrix = mat3(
		vec3( 1.1271005818144368, - 0.1413297634984383, - 0.14132976349843826 ),
		vec3( - 0.11060664309660323, 1.157823702216272, - 0.11060664309660294 ),
		vec3( - 0.016493938717834573, - 0.016493938717834257, 1.2519364065950405 )
	);
	const float AgxMinEv = - 12.47393;	const float AgxMaxEv = 4.026069;
	color *= toneMappingExposure;
	color = LINEAR_SRGB_TO_LINEAR_REC2020 * color;
	color = AgXInsetMatrix * color;
	color = max( color, 1e-10 );	color = log2( color );
	color = ( color - AgxMinEv ) / ( AgxMaxEv - AgxMinEv );
	color = clamp( color, 0.0, 1.0 );
	color = agxDefaultContrastApprox( color );
	color = AgXOutsetMatrix * color;
	color = pow( max( vec3( 0.0 ), color ), vec3( 2.2 ) );
	color = LINEAR_REC2020_TO_LINEAR_SRGB * color;
	color = clamp( color, 0.0, 1.0 );
	return color;
}
vec3 NeutralToneMapping( vec3 color ) {
	const float StartCompression = 0.8 - 0.04;
	const float Desaturation = 0.15;
	color *= toneMappingExposure;
	float x = min( color.r, min( color.g, color.b ) );
	float offset = x < 0.08 ? x - 6.25 * x * x : 0.04;
	color -= offset;
	float peak = max( color.r, max( color.g, color.b ) );
	if ( peak < StartCompression ) return color;
	float d = 1. - StartCompression;
	float newPeak = 1. - d * d / ( peak + d - StartCompression );
	color *= newPeak / peak;
	float g = 1. - 1. / ( Desaturation * ( peak - newPeak ) + 1. );
	return mix( color, vec3( newPeak ), g );
}
vec3 CustomToneMapping( vec3 color ) { return color; }`,pb=`#ifdef USE_TRANSMISSION
	material.transmission = transmission;
	material.transmissionAlpha = 1.0;
	material.thickness = thickness;
	material.attenuationDistance = attenuationDistance;
	material.attenuationColor = attenuationColor;
	#ifdef USE_TRANSMISSIONMAP
		material.transmission *= texture2D( transmissionMap, vTransmissionMapUv ).r;
	#endif
	#ifdef USE_THICKNESSMAP
		material.thickness *= texture2D( thicknessMap, vThicknessMapUv ).g;
	#endif
	vec3 pos = vWorldPosition;
	vec3 v = normalize( cameraPosition - pos );
	vec3 n = transformNormalByInverseViewMatrix( normal, viewMatrix );
	vec4 transmitted = getIBLVolumeRefraction(
		n, v, material.roughness, material.diffuseContribution, material.specularColorBlended, material.specularF90,
		pos, modelMatrix, viewMatrix, projectionMatrix, material.dispersion, material.ior, material.thickness,
		material.attenuationColor, material.attenuationDistance );
	material.transmissionAlpha = mix( material.transmissionAlpha, transmitted.a, material.transmission );
	totalDiffuse = mix( totalDiffuse, transmitted.rgb, material.transmission );
#endif`,mb=`#ifdef USE_TRANSMISSION
	uniform float transmission;
	uniform float thickness;
	uniform float attenuationDistance;
	uniform vec3 attenuationColor;
	#ifdef USE_TRANSMISSIONMAP
		uniform sampler2D transmissionMap;
	#endif
	#ifdef USE_THICKNESSMAP
		uniform sampler2D thicknessMap;
	#endif
	uniform vec2 transmissionSamplerSize;
	uniform sampler2D transmissionSamplerMap;
	uniform mat4 modelMatrix;
	uniform mat4 projectionMatrix;
	varying vec3 vWorldPosition;
	float w0( float a ) {
		return ( 1.0 / 6.0 ) * ( a * ( a * ( - a + 3.0 ) - 3.0 ) + 1.0 );
	}
	float w1( float a ) {
		return ( 1.0 / 6.0 ) * ( a *  a * ( 3.0 * a - 6.0 ) + 4.0 );
	}
	float w2( float a ){
		return ( 1.0 / 6.0 ) * ( a * ( a * ( - 3.0 * a + 3.0 ) + 3.0 ) + 1.0 );
	}
	float w3( float a ) {
		return ( 1.0 / 6.0 ) * ( a * a * a );
	}
	float g0( float a ) {
		return w0( a ) + w1( a );
	}
	float g1( float a ) {
		return w2( a ) + w3( a );
	}
	float h0( float a ) {
		return - 1.0 + w1( a ) / ( w0( a ) + w1( a ) );
	}
	float h1( float a ) {
		return 1.0 + w3( a ) / ( w2( a ) + w3( a ) );
	}
	vec4 bicubic( sampler2D tex, vec2 uv, vec4 texelSize, float lod ) {
		uv = uv * texelSize.zw + 0.5;
		vec2 iuv = floor( uv );
		vec2 fuv = fract( uv );
		float g0x = g0( fuv.x );
		float g1x = g1( fuv.x );
		float h0x = h0( fuv.x );
		float h1x = h1( fuv.x );
		float h0y = h0( fuv.y );
		float h1y = h1( fuv.y );
		vec2 p0 = ( vec2( iuv.x + h0x, iuv.y + h0y ) - 0.5 ) * texelSize.xy;
		vec2 p1 = ( vec2( iuv.x + h1x, iuv.y + h0y ) - 0.5 ) * texelSize.xy;
		vec2 p2 = ( vec2( iuv.x + h0x, iuv.y + h1y ) - 0.5 ) * texelSize.xy;
		vec2 p3 = ( vec2( iuv.x + h1x, iuv.y + h1y ) - 0.5 ) * texelSize.xy;
		return g0( fuv.y ) * ( g0x * textureLod( tex, p0, lod ) + g1x * textureLod( tex, p1, lod ) ) +
			g1( fuv.y ) * ( g0x * textureLod( tex, p2, lod ) + g1x * textureLod( tex, p3, lod ) );
	}
	vec4 textureBicubic( sampler2D sampler, vec2 uv, float lod ) {
		vec2 fLodSize = vec2( textureSize( sampler, int( lod ) ) );
		vec2 cLodSize = vec2( textureSize( sampler, int( lod + 1.0 ) ) );
		vec2 fLodSizeInv = 1.0 / fLodSize;
		vec2 cLodSizeInv = 1.0 / cLodSize;
		vec4 fSample = bicubic( sampler, uv, vec4( fLodSizeInv, fLodSize ), floor( lod ) );
		vec4 cSample = bicubic( sampler, uv, vec4( cLodSizeInv, cLodSize ), ceil( lod ) );
		return mix( fSample, cSample, fract( lod ) );
	}
	vec3 getVolumeTransmissionRay( const in vec3 n, const in vec3 v, const in float thickness, const in float ior, const in mat4 modelMatrix ) {
		vec3 refractionVector = refract( - v, normalize( n ), 1.0 / ior );
		vec3 modelScale;
		modelScale.x = length( vec3( modelMatrix[ 0 ].xyz ) );
		modelScale.y = length( vec3( modelMatrix[ 1 ].xyz ) );
		modelScale.z = length( vec3( modelMatrix[ 2 ].xyz ) );
		return normalize( refractionVector ) * thickness * modelScale;
	}
	float applyIorToRoughness( const in float roughness, const in float ior ) {
		return roughness * clamp( ior * 2.0 - 2.0, 0.0, 1.0 );
	}
	vec4 getTransmissionSample( const in vec2 fragCoord, const in float roughness, const in float ior ) {
		float lod = log2( transmissionSamplerSize.x ) * applyIorToRoughness( roughness, ior );
		return textureBicubic( transmissionSamplerMap, fragCoord.xy, lod );
	}
	vec3 volumeAttenuation( const in float transmissionDistance, const in vec3 attenuationColor, const in float attenuationDistance ) {
		if ( isinf( attenuationDistance ) ) {
			return vec3( 1.0 );
		} else {
			vec3 attenuationCoefficient = -log( attenuationColor ) / attenuationDistance;
			vec3 transmittance = exp( - attenuationCoefficient * transmissionDistance );			return transmittance;
		}
	}
	vec4 getIBLVolumeRefraction( const in vec3 n, const in vec3 v, const in float roughness, const in vec3 diffuseColor,
		const in vec3 specularColor, const in float specularF90, const in vec3 position, const in mat4 modelMatrix,
		const in mat4 viewMatrix, const in mat4 projMatrix, const in float dispersion, const in float ior, const in float thickness,
		const in vec3 attenuationColor, const in float attenuationDistance ) {
		vec4 transmittedLight;
		vec3 transmittance;
		#ifdef USE_DISPERSION
			float halfSpread = ( ior - 1.0 ) * 0.025 * dispersion;
			vec3 iors = vec3( ior - halfSpread, ior, ior + halfSpread );
			for ( int i = 0; i < 3; i ++ ) {
				vec3 transmissionRay = getVolumeTransmissionRay( n, v, thickness, iors[ i ], modelMatrix );
				vec3 refractedRayExit = position + transmissionRay;
				vec4 ndcPos = projMatrix * viewMatrix * vec4( refractedRayExit, 1.0 );
				vec2 refractionCoords = ndcPos.xy / ndcPos.w;
				refractionCoords += 1.0;
				refractionCoords /= 2.0;
				vec4 transmissionSample = getTransmissionSample( refractionCoords, roughness, iors[ i ] );
				transmittedLight[ i ] = transmissionSample[ i ];
				transmittedLight.a += transmissionSample.a;
				transmittance[ i ] = diffuseColor[ i ] * volumeAttenuation( length( transmissionRay ), attenuationColor, attenuationDistance )[ i ];
			}
			transmittedLight.a /= 3.0;
		#else
			vec3 transmissionRay = getVolumeTransmissionRay( n, v, thickness, ior, modelMatrix );
			vec3 refractedRayExit = position + transmissionRay;
			vec4 ndcPos = projMatrix * viewMatrix * vec4( refractedRayExit, 1.0 );
			vec2 refractionCoords = ndcPos.xy / ndcPos.w;
			refractionCoords += 1.0;
			refractionCoords /= 2.0;
			transmittedLight = getTransmissionSample( refractionCoords, roughness, ior );
			transmittance = diffuseColor * volumeAttenuation( length( transmissionRay ), attenuationColor, attenuationDistance );
		#endif
		vec3 attenuatedColor = transmittance * transmittedLight.rgb;
		vec3 F = EnvironmentBRDF( n, v, specularColor, specularF90, roughness );
		float transmittanceFactor = ( transmittance.r + transmittance.g + transmittance.b ) / 3.0;
		return vec4( ( 1.0 - F ) * attenuatedColor, 1.0 - ( 1.0 - transmittedLight.a ) * transmittanceFactor );
	}
#endif`,gb=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	varying vec2 vUv;
#endif
#ifdef USE_MAP
	varying vec2 vMapUv;
#endif
#ifdef USE_ALPHAMAP
	varying vec2 vAlphaMapUv;
#endif
#ifdef USE_LIGHTMAP
	varying vec2 vLightMapUv;
#endif
#ifdef USE_AOMAP
	varying vec2 vAoMapUv;
#endif
#ifdef USE_BUMPMAP
	varying vec2 vBumpMapUv;
#endif
#ifdef USE_NORMALMAP
	varying vec2 vNormalMapUv;
#endif
#ifdef USE_EMISSIVEMAP
	varying vec2 vEmissiveMapUv;
#endif
#ifdef USE_METALNESSMAP
	varying vec2 vMetalnessMapUv;
#endif
#ifdef USE_ROUGHNESSMAP
	varying vec2 vRoughnessMapUv;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	varying vec2 vDiffuseRoughnessMapUv;
#endif
#ifdef USE_ANISOTROPYMAP
	varying vec2 vAnisotropyMapUv;
#endif
#ifdef USE_CLEARCOATMAP
	varying vec2 vClearcoatMapUv;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	varying vec2 vClearcoatNormalMapUv;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	varying vec2 vClearcoatRoughnessMapUv;
#endif
#ifdef USE_IRIDESCENCEMAP
	varying vec2 vIridescenceMapUv;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	varying vec2 vIridescenceThicknessMapUv;
#endif
#ifdef USE_SHEEN_COLORMAP
	varying vec2 vSheenColorMapUv;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	varying vec2 vSheenRoughnessMapUv;
#endif
#ifdef USE_SPECULARMAP
	varying vec2 vSpecularMapUv;
#endif
#ifdef USE_SPECULAR_COLORMAP
	varying vec2 vSpecularColorMapUv;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	varying vec2 vSpecularIntensityMapUv;
#endif
#ifdef USE_TRANSMISSIONMAP
	uniform mat3 transmissionMapTransform;
	varying vec2 vTransmissionMapUv;
#endif
#ifdef USE_THICKNESSMAP
	uniform mat3 thicknessMapTransform;
	varying vec2 vThicknessMapUv;
#endif`,xb=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	varying vec2 vUv;
#endif
#ifdef USE_MAP
	uniform mat3 mapTransform;
	varying vec2 vMapUv;
#endif
#ifdef USE_ALPHAMAP
	uniform mat3 alphaMapTransform;
	varying vec2 vAlphaMapUv;
#endif
#ifdef USE_LIGHTMAP
	uniform mat3 lightMapTransform;
	varying vec2 vLightMapUv;
#endif
#ifdef USE_AOMAP
	uniform mat3 aoMapTransform;
	varying vec2 vAoMapUv;
#endif
#ifdef USE_BUMPMAP
	uniform mat3 bumpMapTransform;
	varying vec2 vBumpMapUv;
#endif
#ifdef USE_NORMALMAP
	uniform mat3 normalMapTransform;
	varying vec2 vNormalMapUv;
#endif
#ifdef USE_DISPLACEMENTMAP
	uniform mat3 displacementMapTransform;
	varying vec2 vDisplacementMapUv;
#endif
#ifdef USE_EMISSIVEMAP
	uniform mat3 emissiveMapTransform;
	varying vec2 vEmissiveMapUv;
#endif
#ifdef USE_METALNESSMAP
	uniform mat3 metalnessMapTransform;
	varying vec2 vMetalnessMapUv;
#endif
#ifdef USE_ROUGHNESSMAP
	uniform mat3 roughnessMapTransform;
	varying vec2 vRoughnessMapUv;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	uniform mat3 diffuseRoughnessMapTransform;
	varying vec2 vDiffuseRoughnessMapUv;
#endif
#ifdef USE_ANISOTROPYMAP
	uniform mat3 anisotropyMapTransform;
	varying vec2 vAnisotropyMapUv;
#endif
#ifdef USE_CLEARCOATMAP
	uniform mat3 clearcoatMapTransform;
	varying vec2 vClearcoatMapUv;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	uniform mat3 clearcoatNormalMapTransform;
	varying vec2 vClearcoatNormalMapUv;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	uniform mat3 clearcoatRoughnessMapTransform;
	varying vec2 vClearcoatRoughnessMapUv;
#endif
#ifdef USE_SHEEN_COLORMAP
	uniform mat3 sheenColorMapTransform;
	varying vec2 vSheenColorMapUv;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	uniform mat3 sheenRoughnessMapTransform;
	varying vec2 vSheenRoughnessMapUv;
#endif
#ifdef USE_IRIDESCENCEMAP
	uniform mat3 iridescenceMapTransform;
	varying vec2 vIridescenceMapUv;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	uniform mat3 iridescenceThicknessMapTransform;
	varying vec2 vIridescenceThicknessMapUv;
#endif
#ifdef USE_SPECULARMAP
	uniform mat3 specularMapTransform;
	varying vec2 vSpecularMapUv;
#endif
#ifdef USE_SPECULAR_COLORMAP
	uniform mat3 specularColorMapTransform;
	varying vec2 vSpecularColorMapUv;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	uniform mat3 specularIntensityMapTransform;
	varying vec2 vSpecularIntensityMapUv;
#endif
#ifdef USE_TRANSMISSIONMAP
	uniform mat3 transmissionMapTransform;
	varying vec2 vTransmissionMapUv;
#endif
#ifdef USE_THICKNESSMAP
	uniform mat3 thicknessMapTransform;
	varying vec2 vThicknessMapUv;
#endif`,yb=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	vUv = vec3( uv, 1 ).xy;
#endif
#ifdef USE_MAP
	vMapUv = ( mapTransform * vec3( MAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ALPHAMAP
	vAlphaMapUv = ( alphaMapTransform * vec3( ALPHAMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_LIGHTMAP
	vLightMapUv = ( lightMapTransform * vec3( LIGHTMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_AOMAP
	vAoMapUv = ( aoMapTransform * vec3( AOMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_BUMPMAP
	vBumpMapUv = ( bumpMapTransform * vec3( BUMPMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_NORMALMAP
	vNormalMapUv = ( normalMapTransform * vec3( NORMALMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_DISPLACEMENTMAP
	vDisplacementMapUv = ( displacementMapTransform * vec3( DISPLACEMENTMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_EMISSIVEMAP
	vEmissiveMapUv = ( emissiveMapTransform * vec3( EMISSIVEMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_METALNESSMAP
	vMetalnessMapUv = ( metalnessMapTransform * vec3( METALNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ROUGHNESSMAP
	vRoughnessMapUv = ( roughnessMapTransform * vec3( ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	vDiffuseRoughnessMapUv = ( diffuseRoughnessMapTransform * vec3( DIFFUSE_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ANISOTROPYMAP
	vAnisotropyMapUv = ( anisotropyMapTransform * vec3( ANISOTROPYMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOATMAP
	vClearcoatMapUv = ( clearcoatMapTransform * vec3( CLEARCOATMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	vClearcoatNormalMapUv = ( clearcoatNormalMapTransform * vec3( CLEARCOAT_NORMALMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	vClearcoatRoughnessMapUv = ( clearcoatRoughnessMapTransform * vec3( CLEARCOAT_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_IRIDESCENCEMAP
	vIridescenceMapUv = ( iridescenceMapTransform * vec3( IRIDESCENCEMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	vIridescenceThicknessMapUv = ( iridescenceThicknessMapTransform * vec3( IRIDESCENCE_THICKNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SHEEN_COLORMAP
	vSheenColorMapUv = ( sheenColorMapTransform * vec3( SHEEN_COLORMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	vSheenRoughnessMapUv = ( sheenRoughnessMapTransform * vec3( SHEEN_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULARMAP
	vSpecularMapUv = ( specularMapTransform * vec3( SPECULARMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULAR_COLORMAP
	vSpecularColorMapUv = ( specularColorMapTransform * vec3( SPECULAR_COLORMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	vSpecularIntensityMapUv = ( specularIntensityMapTransform * vec3( SPECULAR_INTENSITYMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_TRANSMISSIONMAP
	vTransmissionMapUv = ( transmissionMapTransform * vec3( TRANSMISSIONMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_THICKNESSMAP
	vThicknessMapUv = ( thicknessMapTransform * vec3( THICKNESSMAP_UV, 1 ) ).xy;
#endif`,_b=`#if defined( USE_ENVMAP ) || defined( DISTANCE ) || defined ( USE_SHADOWMAP ) || defined ( USE_TRANSMISSION ) || NUM_SPOT_LIGHT_COORDS > 0
	vec4 worldPosition = vec4( transformed, 1.0 );
	#ifdef USE_BATCHING
		worldPosition = batchingMatrix * worldPosition;
	#endif
	#ifdef USE_INSTANCING
		worldPosition = instanceMatrix * worldPosition;
	#endif
	worldPosition = modelMatrix * worldPosition;
#endif`,vb=`varying vec2 vUv;
uniform mat3 uvTransform;
void main() {
	vUv = ( uvTransform * vec3( uv, 1 ) ).xy;
	gl_Position = vec4( position.xy, 1.0, 1.0 );
}`,bb=`uniform sampler2D t2D;
uniform float backgroundIntensity;
varying vec2 vUv;
void main() {
	vec4 texColor = texture2D( t2D, vUv );
	#ifdef DECODE_VIDEO_TEXTURE
		texColor = vec4( mix( pow( texColor.rgb * 0.9478672986 + vec3( 0.0521327014 ), vec3( 2.4 ) ), texColor.rgb * 0.0773993808, vec3( lessThanEqual( texColor.rgb, vec3( 0.04045 ) ) ) ), texColor.w );
	#endif
	texColor.rgb *= backgroundIntensity;
	gl_FragColor = texColor;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,Sb=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,Mb=`uniform float backgroundBlurriness;
uniform float backgroundIntensity;
uniform mat3 backgroundRotation;
varying vec3 vWorldDirection;
#include <envmap_common_pars_fragment>
#ifndef ENVMAP_TYPE_PMREM
vec3 cubeDirection( int axis, float side, vec2 uv ) {
	vec3 d = vec3( 2.0 * uv - 1.0, side );
	return axis == 0 ? d.zxy : axis == 1 ? d.yzx : d;
}
vec4 sampleBlurred( vec3 direction ) {
	vec3 a = abs( direction );
	int axis = a.x > a.z && a.x > a.y ? 0 : a.z > a.y ? 2 : 1;
	vec3 d = direction / max( max( a.x, a.y ), a.z );
	float side = d[ axis ];
	vec2 uv = 0.5 * ( axis == 0 ? d.yz : axis == 1 ? d.zx : d.xy ) + 0.5;
	float size = float( textureSize( envMap, 0 ).x );
	vec2 p = uv * size - 0.5;
	vec2 i = floor( p );
	vec2 f = p - i;
	vec2 s1 = ( 1.0 + f * ( 3.0 + f * ( 3.0 - 2.0 * f ) ) ) / 6.0;
	vec2 s0 = 1.0 - s1;
	vec2 q = 1.0 - f;
	vec2 t0 = ( i + 0.5 - q * q * q / ( 6.0 * s0 ) ) / size;
	vec2 t1 = ( i + 1.5 + f * f * f / ( 6.0 * s1 ) ) / size;
	return mix(
		mix( textureCube( envMap, cubeDirection( axis, side, t0 ) ), textureCube( envMap, cubeDirection( axis, side, vec2( t1.x, t0.y ) ) ), s1.x ),
		mix( textureCube( envMap, cubeDirection( axis, side, vec2( t0.x, t1.y ) ) ), textureCube( envMap, cubeDirection( axis, side, t1 ) ), s1.x ),
		s1.y
	);
}
#endif
void main() {
	#ifdef ENVMAP_TYPE_PMREM
		vec4 texColor = textureLod( envMap, backgroundRotation * vWorldDirection, roughnessToMip( backgroundBlurriness ) );
	#else
		vec3 direction = backgroundRotation * vWorldDirection;
		vec4 texColor;
		if ( backgroundBlurriness > 0.0 ) {
			texColor = sampleBlurred( direction );
		} else {
			texColor = textureCube( envMap, direction );
		}
	#endif
	texColor.rgb *= backgroundIntensity;
	gl_FragColor = texColor;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,wb=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,Tb=`uniform samplerCube tCube;
uniform float tFlip;
uniform float opacity;
varying vec3 vWorldDirection;
void main() {
	vec4 texColor = textureCube( tCube, vec3( tFlip * vWorldDirection.x, vWorldDirection.yz ) );
	gl_FragColor = texColor;
	gl_FragColor.a *= opacity;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,Ab=`#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
varying vec2 vHighPrecisionZW;
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <skinbase_vertex>
	#include <morphinstance_vertex>
	#ifdef USE_DISPLACEMENTMAP
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vHighPrecisionZW = gl_Position.zw;
}`,Eb=`#if DEPTH_PACKING == 3200
	uniform float opacity;
#endif
#include <common>
#include <packing>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
varying vec2 vHighPrecisionZW;
void main() {
	vec4 diffuseColor = vec4( 1.0 );
	#include <clipping_planes_fragment>
	#if DEPTH_PACKING == 3200
		diffuseColor.a = opacity;
	#endif
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <logdepthbuf_fragment>
	#ifdef USE_REVERSED_DEPTH_BUFFER
		float fragCoordZ = vHighPrecisionZW[ 0 ] / vHighPrecisionZW[ 1 ];
	#else
		float fragCoordZ = 0.5 * vHighPrecisionZW[ 0 ] / vHighPrecisionZW[ 1 ] + 0.5;
	#endif
	#if DEPTH_PACKING == 3200
		gl_FragColor = vec4( vec3( 1.0 - fragCoordZ ), opacity );
	#elif DEPTH_PACKING == 3201
		gl_FragColor = packDepthToRGBA( fragCoordZ );
	#elif DEPTH_PACKING == 3202
		gl_FragColor = vec4( packDepthToRGB( fragCoordZ ), 1.0 );
	#elif DEPTH_PACKING == 3203
		gl_FragColor = vec4( packDepthToRG( fragCoordZ ), 0.0, 1.0 );
	#endif
}`,Rb=`#define DISTANCE
varying vec3 vWorldPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <skinbase_vertex>
	#include <morphinstance_vertex>
	#ifdef USE_DISPLACEMENTMAP
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <worldpos_vertex>
	#include <clipping_planes_vertex>
	vWorldPosition = worldPosition.xyz;
}`,Cb=`#define DISTANCE
uniform vec3 referencePosition;
uniform float nearDistance;
uniform float farDistance;
varying vec3 vWorldPosition;
#include <common>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( 1.0 );
	#include <clipping_planes_fragment>
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	float dist = length( vWorldPosition - referencePosition );
	dist = ( dist - nearDistance ) / ( farDistance - nearDistance );
	dist = saturate( dist );
	gl_FragColor = vec4( dist, 0.0, 0.0, 1.0 );
}`,Pb=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
}`,Ib=`uniform sampler2D tEquirect;
varying vec3 vWorldDirection;
#include <common>
void main() {
	vec3 direction = normalize( vWorldDirection );
	vec2 sampleUV = equirectUv( direction );
	gl_FragColor = texture2D( tEquirect, sampleUV );
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,Lb=`uniform float scale;
attribute float lineDistance;
varying float vLineDistance;
#include <common>
#include <uv_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	vLineDistance = scale * lineDistance;
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
}`,Nb=`uniform vec3 diffuse;
uniform float opacity;
uniform float dashSize;
uniform float totalSize;
varying float vLineDistance;
#include <common>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	if ( mod( vLineDistance, totalSize ) > dashSize ) {
		discard;
	}
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,Db=`#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#if defined ( USE_ENVMAP ) || defined ( USE_SKINNING )
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinbase_vertex>
		#include <skinnormal_vertex>
		#include <defaultnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <fog_vertex>
}`,Fb=`uniform vec3 diffuse;
uniform float opacity;
#ifndef FLAT_SHADED
	varying vec3 vNormal;
#endif
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <fog_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	#ifdef USE_LIGHTMAP
		vec4 lightMapTexel = texture2D( lightMap, vLightMapUv );
		reflectedLight.indirectDiffuse += lightMapTexel.rgb * lightMapIntensity * RECIPROCAL_PI;
	#else
		reflectedLight.indirectDiffuse += vec3( 1.0 );
	#endif
	#include <aomap_fragment>
	reflectedLight.indirectDiffuse *= diffuseColor.rgb;
	vec3 outgoingLight = reflectedLight.indirectDiffuse;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,Ub=`#define LAMBERT
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,Ob=`#define LAMBERT
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_lambert_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_lambert_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + totalEmissiveRadiance;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,Bb=`#define MATCAP
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <color_pars_vertex>
#include <displacementmap_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
	vViewPosition = - mvPosition.xyz;
}`,kb=`#define MATCAP
uniform vec3 diffuse;
uniform float opacity;
uniform sampler2D matcap;
varying vec3 vViewPosition;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <normal_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	vec3 viewDir = normalize( vViewPosition );
	vec3 x = normalize( vec3( viewDir.z, 0.0, - viewDir.x ) );
	vec3 y = cross( viewDir, x );
	vec2 uv = vec2( dot( x, normal ), dot( y, normal ) ) * 0.495 + 0.5;
	#ifdef USE_MATCAP
		vec4 matcapColor = texture2D( matcap, uv );
	#else
		vec4 matcapColor = vec4( vec3( mix( 0.2, 0.8, uv.y ) ), 1.0 );
	#endif
	vec3 outgoingLight = diffuseColor.rgb * matcapColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,zb=`#define NORMAL
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	varying vec3 vViewPosition;
#endif
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	vViewPosition = - mvPosition.xyz;
#endif
}`,Vb=`#define NORMAL
uniform float opacity;
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	varying vec3 vViewPosition;
#endif
#include <uv_pars_fragment>
#include <normal_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( 0.0, 0.0, 0.0, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	gl_FragColor = vec4( normalize( normal ) * 0.5 + 0.5, diffuseColor.a );
	#ifdef OPAQUE
		gl_FragColor.a = 1.0;
	#endif
}`,Gb=`#define PHONG
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,Hb=`#define PHONG
uniform vec3 diffuse;
uniform vec3 emissive;
uniform vec3 specular;
uniform float shininess;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_phong_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_phong_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + reflectedLight.directSpecular + reflectedLight.indirectSpecular + totalEmissiveRadiance;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,Wb=`#define STANDARD
varying vec3 vViewPosition;
#ifdef USE_TRANSMISSION
	varying vec3 vWorldPosition;
#endif
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
#ifdef USE_TRANSMISSION
	vWorldPosition = worldPosition.xyz;
#endif
}`,Xb=`#define STANDARD
#ifdef PHYSICAL
	#define IOR
	#define USE_SPECULAR
#endif
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float roughness;
uniform float metalness;
uniform float opacity;
#ifdef IOR
	uniform float ior;
#endif
#ifdef USE_SPECULAR
	uniform float specularIntensity;
	uniform vec3 specularColor;
	#ifdef USE_SPECULAR_COLORMAP
		uniform sampler2D specularColorMap;
	#endif
	#ifdef USE_SPECULAR_INTENSITYMAP
		uniform sampler2D specularIntensityMap;
	#endif
#endif
#ifdef USE_CLEARCOAT
	uniform float clearcoat;
	uniform float clearcoatRoughness;
#endif
#ifdef USE_DIFFUSE_ROUGHNESS
	uniform float diffuseRoughness;
	#ifdef USE_DIFFUSE_ROUGHNESSMAP
		uniform sampler2D diffuseRoughnessMap;
	#endif
#endif
#ifdef USE_DISPERSION
	uniform float dispersion;
#endif
#ifdef USE_RETROREFLECTION
	uniform float retroreflectivity;
#endif
#ifdef USE_IRIDESCENCE
	uniform float iridescence;
	uniform float iridescenceIOR;
	uniform float iridescenceThicknessMinimum;
	uniform float iridescenceThicknessMaximum;
#endif
#ifdef USE_SHEEN
	uniform vec3 sheenColor;
	uniform float sheenRoughness;
	#ifdef USE_SHEEN_COLORMAP
		uniform sampler2D sheenColorMap;
	#endif
	#ifdef USE_SHEEN_ROUGHNESSMAP
		uniform sampler2D sheenRoughnessMap;
	#endif
#endif
#ifdef USE_ANISOTROPY
	uniform vec2 anisotropyVector;
	#ifdef USE_ANISOTROPYMAP
		uniform sampler2D anisotropyMap;
	#endif
#endif
varying vec3 vViewPosition;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <iridescence_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_physical_pars_fragment>
#include <transmission_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <clearcoat_pars_fragment>
#include <iridescence_pars_fragment>
#include <roughnessmap_pars_fragment>
#include <metalnessmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <roughnessmap_fragment>
	#include <metalnessmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <clearcoat_normal_fragment_begin>
	#include <clearcoat_normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_physical_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 totalDiffuse = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse;
	vec3 totalSpecular = reflectedLight.directSpecular + reflectedLight.indirectSpecular;
	#include <transmission_fragment>
	vec3 outgoingLight = totalDiffuse + totalSpecular + totalEmissiveRadiance;
	#ifdef USE_SHEEN
 
		outgoingLight = outgoingLight + sheenSpecularDirect + sheenSpecularIndirect;
 
 	#endif
	#ifdef USE_CLEARCOAT
		float dotNVcc = saturate( dot( geometryClearcoatNormal, geometryViewDir ) );
		vec3 Fcc = F_Schlick( material.clearcoatF0, material.clearcoatF90, dotNVcc );
		outgoingLight = outgoingLight * ( 1.0 - material.clearcoat * Fcc ) + ( clearcoatSpecularDirect + clearcoatSpecularIndirect ) * material.clearcoat;
	#endif
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,qb=`#define TOON
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,$b=`#define TOON
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <gradientmap_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_toon_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_toon_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + totalEmissiveRadiance;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,Yb=`uniform float size;
uniform float scale;
#include <common>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
#ifdef USE_POINTS_UV
	varying vec2 vUv;
	uniform mat3 uvTransform;
#endif
void main() {
	#ifdef USE_POINTS_UV
		vUv = ( uvTransform * vec3( uv, 1 ) ).xy;
	#endif
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <project_vertex>
	gl_PointSize = size;
	#ifdef USE_SIZEATTENUATION
		bool isPerspective = isPerspectiveMatrix( projectionMatrix );
		if ( isPerspective ) gl_PointSize *= ( scale / - mvPosition.z );
	#endif
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <worldpos_vertex>
	#include <fog_vertex>
}`,Zb=`uniform vec3 diffuse;
uniform float opacity;
#include <common>
#include <color_pars_fragment>
#include <map_particle_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_particle_fragment>
	#include <color_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,Jb=`#include <common>
#include <batching_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <shadowmap_pars_vertex>
void main() {
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,Kb=`uniform vec3 color;
uniform float opacity;
#include <common>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <logdepthbuf_pars_fragment>
#include <shadowmap_pars_fragment>
#include <shadowmask_pars_fragment>
void main() {
	#include <logdepthbuf_fragment>
	gl_FragColor = vec4( color, opacity * ( 1.0 - getShadowMask() ) );
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,jb=`uniform float rotation;
uniform vec2 center;
#include <common>
#include <uv_pars_vertex>
#include <fog_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	vec4 mvPosition = modelViewMatrix[ 3 ];
	vec2 scale = vec2( length( modelMatrix[ 0 ].xyz ), length( modelMatrix[ 1 ].xyz ) );
	#ifndef USE_SIZEATTENUATION
		bool isPerspective = isPerspectiveMatrix( projectionMatrix );
		if ( isPerspective ) scale *= - mvPosition.z;
	#endif
	vec2 alignedPosition = ( position.xy - ( center - vec2( 0.5 ) ) ) * scale;
	vec2 rotatedPosition;
	rotatedPosition.x = cos( rotation ) * alignedPosition.x - sin( rotation ) * alignedPosition.y;
	rotatedPosition.y = sin( rotation ) * alignedPosition.x + cos( rotation ) * alignedPosition.y;
	mvPosition.xy += rotatedPosition;
	gl_Position = projectionMatrix * mvPosition;
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
}`,Qb=`uniform vec3 diffuse;
uniform float opacity;
#include <common>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
}`,Wt={alphahash_fragment:b_,alphahash_pars_fragment:S_,alphamap_fragment:M_,alphamap_pars_fragment:w_,alphatest_fragment:T_,alphatest_pars_fragment:A_,aomap_fragment:E_,aomap_pars_fragment:R_,batching_pars_vertex:C_,batching_vertex:P_,begin_vertex:I_,beginnormal_vertex:L_,bsdfs:N_,iridescence_fragment:D_,bumpmap_pars_fragment:F_,clipping_planes_fragment:U_,clipping_planes_pars_fragment:O_,clipping_planes_pars_vertex:B_,clipping_planes_vertex:k_,color_fragment:z_,color_pars_fragment:V_,color_pars_vertex:G_,
color_vertex:H_,common:W_,defaultnormal_vertex:X_,displacementmap_pars_vertex:q_,displacementmap_vertex:$_,emissivemap_fragment:Y_,emissivemap_pars_fragment:Z_,colorspace_fragment:J_,colorspace_pars_fragment:K_,envmap_fragment:j_,envmap_common_pars_fragment:Q_,envmap_pars_fragment:tv,envmap_pars_vertex:ev,envmap_physical_pars_fragment:dv,envmap_vertex:nv,fog_vertex:iv,fog_pars_vertex:sv,fog_fragment:rv,fog_pars_fragment:ov,gradientmap_pars_fragment:av,lightmap_pars_fragment:lv,lights_lambert_fragment:cv,
lights_lambert_pars_fragment:uv,lights_pars_begin:hv,lights_toon_fragment:fv,lights_toon_pars_fragment:pv,lights_phong_fragment:mv,lights_phong_pars_fragment:gv,lights_physical_fragment:xv,lights_physical_pars_fragment:yv,lights_fragment_begin:_v,lights_fragment_maps:vv,lights_fragment_end:bv,lightprobes_pars_fragment:Sv,logdepthbuf_fragment:Mv,logdepthbuf_pars_fragment:wv,logdepthbuf_pars_vertex:Tv,logdepthbuf_vertex:Av,map_fragment:Ev,map_pars_fragment:Rv,map_particle_fragment:Cv,map_particle_pars_fragment:Pv,
metalnessmap_fragment:Iv,metalnessmap_pars_fragment:Lv,morphinstance_vertex:Nv,morphcolor_vertex:Dv,morphnormal_vertex:Fv,morphtarget_pars_vertex:Uv,morphtarget_vertex:Ov,normal_fragment_begin:Bv,normal_fragment_maps:kv,normal_pars_fragment:zv,normal_pars_vertex:Vv,normal_vertex:Gv,normalmap_pars_fragment:Hv,clearcoat_normal_fragment_begin:Wv,clearcoat_normal_fragment_maps:Xv,clearcoat_pars_fragment:qv,iridescence_pars_fragment:$v,opaque_fragment:Yv,packing:Zv,premultiplied_alpha_fragment:Jv,project_vertex:Kv,
dithering_fragment:jv,dithering_pars_fragment:Qv,roughnessmap_fragment:tb,roughnessmap_pars_fragment:eb,shadowmap_pars_fragment:nb,shadowmap_pars_vertex:ib,shadowmap_vertex:sb,shadowmask_pars_fragment:rb,skinbase_vertex:ob,skinning_pars_vertex:ab,skinning_vertex:lb,skinnormal_vertex:cb,specularmap_fragment:ub,specularmap_pars_fragment:hb,tonemapping_fragment:db,tonemapping_pars_fragment:fb,transmission_fragment:pb,transmission_pars_fragment:mb,uv_pars_fragment:gb,uv_pars_vertex:xb,uv_vertex:yb,worldpos_vertex:_b,
background_vert:vb,background_frag:bb,backgroundCube_vert:Sb,backgroundCube_frag:Mb,cube_vert:wb,cube_frag:Tb,depth_vert:Ab,depth_frag:Eb,distance_vert:Rb,distance_frag:Cb,equirect_vert:Pb,equirect_frag:Ib,linedashed_vert:Lb,linedashed_frag:Nb,meshbasic_vert:Db,meshbasic_frag:Fb,meshlambert_vert:Ub,meshlambert_frag:Ob,meshmatcap_vert:Bb,meshmatcap_frag:kb,meshnormal_vert:zb,meshnormal_frag:Vb,meshphong_vert:Gb,meshphong_frag:Hb,meshphysical_vert:Wb,meshphysical_frag:Xb,meshtoon_vert:qb,meshtoon_frag:$b,
points_vert:Yb,points_frag:Zb,shadow_vert:Jb,shadow_frag:Kb,sprite_vert:jb,sprite_frag:Qb},Qo=class extends An{constructor(t=1,e={}){super(t,t,e),this.isWebGLCubeRenderTarget=!0;let n={width:t,height:t,depth:1},s=[n,n,n,n,n,n];this.texture=new Do(s),this._setTextureOptions(e),this.texture.isRenderTargetTexture=!0}fromEquirectangularTexture(t,e){this.texture.type=e.type,this.texture.colorSpace=e.colorSpace,this.texture.generateMipmaps=e.generateMipmaps,this.texture.minFilter=e.minFilter,this.texture.
magFilter=e.magFilter;let n={uniforms:{tEquirect:{value:null}},vertexShader:`

				varying vec3 vWorldDirection;

				vec3 transformDirection( in vec3 dir, in mat4 matrix ) {

					return normalize( ( matrix * vec4( dir, 0.0 ) ).xyz );

				}

				void main() {

					vWorldDirection = transformDirection( position, modelMatrix );

					#include <begin_vertex>
					#include <project_vertex>

				}
			`,fragmentShader:`

				uniform sampler2D tEquirect;

				varying vec3 vWorldDirection;

				#include <common>

				void main() {

					vec3 direction = normalize( vWorldDirection );

					vec2 sampleUV = equirectUv( direction );

					gl_FragColor = texture2D( tEquirect, sampleUV );

				}
			`},s=new wr(5,5,5),r=new Wn({name:"CubemapFromEquirect",uniforms:Bs(n.uniforms),vertexShader:n.vertexShader,fragmentShader:n.fragmentShader,side:De,blending:Ds});r.uniforms.tEquirect.value=e;let o=new tn(s,r),a=e.minFilter;return e.minFilter===Us&&(e.minFilter=cn),new Ar(1,10,this).update(t,o),e.minFilter=a,o.geometry.dispose(),o.material.dispose(),this}clear(t,e=!0,n=!0,s=!0){let r=t.getRenderTarget();for(let o=0;o<6;o++)t.setRenderTarget(this,o),t.clear(e,n,s);t.setRenderTarget(r)}},Oc=class{constructor(t,e){
this._renderer=t,this._name=e,this._cubeCamera=new Ar(1,10,null),this._boxMesh=new tn(new wr(5,5,5),null),this._cubemapMaterial=null,this._equirectMaterial=null}fromTexture(t,e){let n;return t.mapping===Ui||t.mapping===rs?(this._cubemapMaterial===null&&(this._cubemapMaterial=zm(this._name)),n=this._cubemapMaterial,n.uniforms.flipEnvMap.value=t.isRenderTargetTexture===!1?-1:1):(this._equirectMaterial===null&&(this._equirectMaterial=km(this._name)),n=this._equirectMaterial),n.uniforms.envMap.value=
t,this.render(e,0,n),e}render(t,e,n){let s=this._boxMesh,r=this._cubeCamera;s.material=n,r.renderTarget=t,r.activeMipmapLevel=e;let o=t.width>>e;t.viewport.set(0,0,o,o),r.update(this._renderer,s),t.viewport.set(0,0,t.width,t.height)}compileCubemapShader(){this._cubemapMaterial===null&&(this._cubemapMaterial=zm(this._name),this._compileMaterial(this._cubemapMaterial))}compileEquirectangularShader(){this._equirectMaterial===null&&(this._equirectMaterial=km(this._name),this._compileMaterial(this._equirectMaterial))}dispose(){
this._cubemapMaterial!==null&&this._cubemapMaterial.dispose(),this._equirectMaterial!==null&&this._equirectMaterial.dispose(),this._boxMesh.geometry.dispose()}_compileMaterial(t){this._boxMesh.material=t,this._renderer.compile(this._boxMesh,this._cubeCamera.children[0])}};function Bc(i,t,e){return new Qo(i,{minFilter:Us,generateMipmaps:t,type:li,colorSpace:To,depthBuffer:e})}function Lr(i,t,e){return new Wn({name:i,uniforms:t,vertexShader:Wt.cube_vert,fragmentShader:e,side:De,blending:Ds,depthTest:!1,
depthWrite:!1})}function km(i){return Lr(i+"EquirectangularToCubemap",{envMap:{value:null}},`

		varying vec3 vWorldDirection;

		uniform sampler2D envMap;

		#include <common>

		void main() {

			// Average four subpixel samples to preserve small, bright features.
			vec3 direction = normalize( vWorldDirection );
			vec3 dx = dFdx( direction ) * 0.25;
			vec3 dy = dFdy( direction ) * 0.25;

			vec3 color = textureLod( envMap, equirectUv( normalize( direction - dx - dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction + dx - dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction - dx + dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction + dx + dy ) ), 0.0 ).rgb;
			gl_FragColor = vec4( color * 0.25, 1.0 );

		}
	`)}function zm(i){return Lr(i+"CubemapToCubemap",{envMap:{value:null},flipEnvMap:{value:-1}},`

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float flipEnvMap;

		void main() {

			gl_FragColor = vec4( textureLod( envMap, vec3( flipEnvMap * vWorldDirection.x, vWorldDirection.yz ), 0.0 ).rgb, 1.0 );

		}
	`)}var tS=256,Vm=256,eS=512,ud=class{constructor(t){this._cubeMapGenerator=new Oc(t,"BackgroundBlur"),this._sourceTarget=null,this._blurMaterial=null}fromTexture(t,e,n=null){let s=e*9-1,r=(s<0?Math.max(s+1,0):Math.pow(2,s))/64,o=Math.min(Math.max(Jo(6/r),16),tS),a=Math.min(2*o,Vm),l=2/a,c=2/o,u=Math.max(Math.sqrt(Math.max(r*r-c*c/3-l*l/6,0)),.25*c);n!==null&&n.width!==o&&(n.dispose(),n=null),n===null&&(n=Bc(o,!1,!1),n.texture.minFilter=cn);let h=this._getSourceTarget(t);this._blurMaterial===null&&
(this._blurMaterial=nS());let d=this._blurMaterial.uniforms;return d.envMap.value=h.texture,d.falloff.value=-.5/(u*u),d.level.value=Math.log2(h.width/a),d.sourceSize.value=a,d.radius.value=o>16?Math.ceil(4*u/l):0,this._cubeMapGenerator.render(n,0,this._blurMaterial),n}dispose(){this._sourceTarget!==null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._cubeMapGenerator.dispose()}_getSourceTarget(t){let e=t.image,s=t.mapping===Ui||t.mapping===rs?e[0].width||
e[0].image.width:e.width/8,r=Math.min(Math.max(Jo(s),Vm),eS);return this._sourceTarget!==null&&this._sourceTarget.width!==r&&(this._sourceTarget.dispose(),this._sourceTarget=null),this._sourceTarget===null&&(this._sourceTarget=Bc(r,!0,!1)),this._cubeMapGenerator.fromTexture(t,this._sourceTarget),this._sourceTarget}};function nS(){return Lr("BackgroundBlur",{envMap:{value:null},falloff:{value:0},level:{value:0},sourceSize:{value:0},radius:{value:0}},`

		#include <common>

		uniform samplerCube envMap;
		uniform float falloff;
		uniform float level;
		uniform int sourceSize;
		uniform int radius;

		varying vec3 vWorldDirection;

		// The texels of a cube map get smaller towards the edges of a face.
		// Taps read a coarser level there, so that they do not skip texels.
		vec3 sampleSource( vec3 tap ) {

			vec3 a = abs( tap );

			float m = max( a.x, max( a.y, a.z ) );

			return textureLod( envMap, tap, m < 1.0 ? level - 2.0 * log2( m ) : level ).rgb;

		}

		void main() {

			vec3 direction = normalize( vWorldDirection );
			float spacing = 2.0 / float( sourceSize );
			vec3 color = vec3( 0.0 );
			float weightSum = 0.0;

			if ( radius > 0 ) {

				vec3 up = abs( direction.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
				vec3 tangent = normalize( cross( up, direction ) );
				vec3 bitangent = cross( direction, tangent );

				// Weight tangent-plane taps by angular Gaussian and solid angle.
				// Uniform bounds prevent loop unrolling.
				int radius2 = radius * radius;

				for ( int i = - radius; i <= radius; i ++ ) {

					int jMax = int( sqrt( float( radius2 - i * i ) + 0.5 ) );
					float ox = float( i ) * spacing;
					vec3 row = direction + ox * tangent;

					for ( int j = 0; j <= jMax; j ++ ) {

						float oy = float( j ) * spacing;
						float r2 = ox * ox + oy * oy;
						float theta = atan( sqrt( r2 ) );
						float invR = inversesqrt( 1.0 + r2 );
						float weight = exp( falloff * theta * theta ) * invR * invR * invR;
						vec3 dy = oy * bitangent;

						color += weight * sampleSource( row + dy );
						weightSum += weight;

						// Mirrored taps share Gaussian and solid angle weights.
						if ( j > 0 ) {

							color += weight * sampleSource( row - dy );
							weightSum += weight;

						}

					}

				}

			} else {

				// Wide blurs pair every texel of the source with its antipode.
				for ( int axis = 0; axis < 3; axis ++ ) {

					for ( int y = 0; y < sourceSize; y ++ ) {

						for ( int x = 0; x < sourceSize; x ++ ) {

							vec2 st = ( vec2( float( x ), float( y ) ) + 0.5 ) * spacing - 1.0;

							vec3 d = axis == 0 ? vec3( 1.0, st ) : axis == 1 ? vec3( st.x, 1.0, st.y ) : vec3( st, 1.0 );
							float r2 = dot( d, d );
							float solidAngle = inversesqrt( r2 * r2 * r2 );
							float theta = acos( clamp( dot( direction, d * inversesqrt( r2 ) ), - 1.0, 1.0 ) );
							float weight = exp( falloff * theta * theta ) * solidAngle;

							color += weight * textureLod( envMap, d, level ).rgb;
							weightSum += weight;

							theta = PI - theta;
							weight = exp( falloff * theta * theta ) * solidAngle;

							color += weight * textureLod( envMap, - d, level ).rgb;
							weightSum += weight;

						}

					}

				}

			}

			gl_FragColor = vec4( color / weightSum, 1.0 );

		}
	`)}var gt={common:{diffuse:{value:new Jt(16777215)},opacity:{value:1},map:{value:null},mapTransform:{value:new Ut},alphaMap:{value:null},alphaMapTransform:{value:new Ut},alphaTest:{value:0}},specularmap:{specularMap:{value:null},specularMapTransform:{value:new Ut}},envmap:{envMap:{value:null},envMapRotation:{value:new Ut},reflectivity:{value:1},ior:{value:1.5},refractionRatio:{value:.98},dfgLUT:{value:null}},aomap:{aoMap:{value:null},aoMapIntensity:{value:1},aoMapTransform:{value:new Ut}},lightmap:{
lightMap:{value:null},lightMapIntensity:{value:1},lightMapTransform:{value:new Ut}},bumpmap:{bumpMap:{value:null},bumpMapTransform:{value:new Ut},bumpScale:{value:1}},normalmap:{normalMap:{value:null},normalMapTransform:{value:new Ut},normalScale:{value:new Et(1,1)}},displacementmap:{displacementMap:{value:null},displacementMapTransform:{value:new Ut},displacementScale:{value:1},displacementBias:{value:0}},emissivemap:{emissiveMap:{value:null},emissiveMapTransform:{value:new Ut}},metalnessmap:{metalnessMap:{
value:null},metalnessMapTransform:{value:new Ut}},roughnessmap:{roughnessMap:{value:null},roughnessMapTransform:{value:new Ut}},gradientmap:{gradientMap:{value:null}},fog:{fogDensity:{value:25e-5},fogNear:{value:1},fogFar:{value:2e3},fogColor:{value:new Jt(16777215)}},lights:{ambientLightColor:{value:[]},sunLights:{value:[],properties:{direction:{},color:{}}},sunLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},sunShadowMatrix:{
value:[]},sunShadowCascade:{value:[]},directionalLights:{value:[],properties:{direction:{},color:{}}},directionalLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},directionalShadowMatrix:{value:[]},spotLights:{value:[],properties:{color:{},position:{},direction:{},distance:{},coneCos:{},penumbraCos:{},decay:{}}},spotLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},
spotLightMap:{value:[]},spotLightMatrix:{value:[]},pointLights:{value:[],properties:{color:{},position:{},decay:{},distance:{}}},pointLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{},shadowCameraNear:{},shadowCameraFar:{}}},pointShadowMatrix:{value:[]},hemisphereLights:{value:[],properties:{direction:{},skyColor:{},groundColor:{}}},rectAreaLights:{value:[],properties:{color:{},position:{},width:{},height:{}}},ltc_1:{value:null},
ltc_2:{value:null},probesSH:{value:[]},probesMin:{value:[]},probesMax:{value:[]},probesResolution:{value:[]},probesIntensity:{value:[]}},points:{diffuse:{value:new Jt(16777215)},opacity:{value:1},size:{value:1},scale:{value:1},map:{value:null},alphaMap:{value:null},alphaMapTransform:{value:new Ut},alphaTest:{value:0},uvTransform:{value:new Ut}},sprite:{diffuse:{value:new Jt(16777215)},opacity:{value:1},center:{value:new Et(.5,.5)},rotation:{value:0},map:{value:null},mapTransform:{value:new Ut},alphaMap:{
value:null},alphaMapTransform:{value:new Ut},alphaTest:{value:0}}},Si={basic:{uniforms:nn([gt.common,gt.specularmap,gt.envmap,gt.aomap,gt.lightmap,gt.fog]),vertexShader:Wt.meshbasic_vert,fragmentShader:Wt.meshbasic_frag},lambert:{uniforms:nn([gt.common,gt.specularmap,gt.envmap,gt.aomap,gt.lightmap,gt.emissivemap,gt.bumpmap,gt.normalmap,gt.displacementmap,gt.fog,gt.lights,{emissive:{value:new Jt(0)},envMapIntensity:{value:1}}]),vertexShader:Wt.meshlambert_vert,fragmentShader:Wt.meshlambert_frag},
phong:{uniforms:nn([gt.common,gt.specularmap,gt.envmap,gt.aomap,gt.lightmap,gt.emissivemap,gt.bumpmap,gt.normalmap,gt.displacementmap,gt.fog,gt.lights,{emissive:{value:new Jt(0)},specular:{value:new Jt(1118481)},shininess:{value:30},envMapIntensity:{value:1}}]),vertexShader:Wt.meshphong_vert,fragmentShader:Wt.meshphong_frag},standard:{uniforms:nn([gt.common,gt.envmap,gt.aomap,gt.lightmap,gt.emissivemap,gt.bumpmap,gt.normalmap,gt.displacementmap,gt.roughnessmap,gt.metalnessmap,gt.fog,gt.lights,{emissive:{
value:new Jt(0)},roughness:{value:1},metalness:{value:0},envMapIntensity:{value:1}}]),vertexShader:Wt.meshphysical_vert,fragmentShader:Wt.meshphysical_frag},toon:{uniforms:nn([gt.common,gt.aomap,gt.lightmap,gt.emissivemap,gt.bumpmap,gt.normalmap,gt.displacementmap,gt.gradientmap,gt.fog,gt.lights,{emissive:{value:new Jt(0)}}]),vertexShader:Wt.meshtoon_vert,fragmentShader:Wt.meshtoon_frag},matcap:{uniforms:nn([gt.common,gt.bumpmap,gt.normalmap,gt.displacementmap,gt.fog,{matcap:{value:null}}]),vertexShader:Wt.
meshmatcap_vert,fragmentShader:Wt.meshmatcap_frag},points:{uniforms:nn([gt.points,gt.fog]),vertexShader:Wt.points_vert,fragmentShader:Wt.points_frag},dashed:{uniforms:nn([gt.common,gt.fog,{scale:{value:1},dashSize:{value:1},totalSize:{value:2}}]),vertexShader:Wt.linedashed_vert,fragmentShader:Wt.linedashed_frag},depth:{uniforms:nn([gt.common,gt.displacementmap]),vertexShader:Wt.depth_vert,fragmentShader:Wt.depth_frag},normal:{uniforms:nn([gt.common,gt.bumpmap,gt.normalmap,gt.displacementmap,{opacity:{
value:1}}]),vertexShader:Wt.meshnormal_vert,fragmentShader:Wt.meshnormal_frag},sprite:{uniforms:nn([gt.sprite,gt.fog]),vertexShader:Wt.sprite_vert,fragmentShader:Wt.sprite_frag},background:{uniforms:{uvTransform:{value:new Ut},t2D:{value:null},backgroundIntensity:{value:1}},vertexShader:Wt.background_vert,fragmentShader:Wt.background_frag},backgroundCube:{uniforms:{envMap:{value:null},backgroundBlurriness:{value:0},backgroundIntensity:{value:1},backgroundRotation:{value:new Ut}},vertexShader:Wt.
backgroundCube_vert,fragmentShader:Wt.backgroundCube_frag},cube:{uniforms:{tCube:{value:null},tFlip:{value:-1},opacity:{value:1}},vertexShader:Wt.cube_vert,fragmentShader:Wt.cube_frag},equirect:{uniforms:{tEquirect:{value:null}},vertexShader:Wt.equirect_vert,fragmentShader:Wt.equirect_frag},distance:{uniforms:nn([gt.common,gt.displacementmap,{referencePosition:{value:new D},nearDistance:{value:1},farDistance:{value:1e3}}]),vertexShader:Wt.distance_vert,fragmentShader:Wt.distance_frag},shadow:{uniforms:nn(
[gt.lights,gt.fog,{color:{value:new Jt(0)},opacity:{value:1}}]),vertexShader:Wt.shadow_vert,fragmentShader:Wt.shadow_frag}};Si.physical={uniforms:nn([Si.standard.uniforms,{clearcoat:{value:0},clearcoatMap:{value:null},clearcoatMapTransform:{value:new Ut},clearcoatNormalMap:{value:null},clearcoatNormalMapTransform:{value:new Ut},clearcoatNormalScale:{value:new Et(1,1)},clearcoatRoughness:{value:0},clearcoatRoughnessMap:{value:null},clearcoatRoughnessMapTransform:{value:new Ut},diffuseRoughness:{value:0},
diffuseRoughnessMap:{value:null},diffuseRoughnessMapTransform:{value:new Ut},dispersion:{value:0},retroreflectivity:{value:0},iridescence:{value:0},iridescenceMap:{value:null},iridescenceMapTransform:{value:new Ut},iridescenceIOR:{value:1.3},iridescenceThicknessMinimum:{value:100},iridescenceThicknessMaximum:{value:400},iridescenceThicknessMap:{value:null},iridescenceThicknessMapTransform:{value:new Ut},sheen:{value:0},sheenColor:{value:new Jt(0)},sheenColorMap:{value:null},sheenColorMapTransform:{
value:new Ut},sheenRoughness:{value:1},sheenRoughnessMap:{value:null},sheenRoughnessMapTransform:{value:new Ut},transmission:{value:0},transmissionMap:{value:null},transmissionMapTransform:{value:new Ut},transmissionSamplerSize:{value:new Et},transmissionSamplerMap:{value:null},thickness:{value:0},thicknessMap:{value:null},thicknessMapTransform:{value:new Ut},attenuationDistance:{value:0},attenuationColor:{value:new Jt(0)},specularColor:{value:new Jt(1,1,1)},specularColorMap:{value:null},specularColorMapTransform:{
value:new Ut},specularIntensity:{value:1},specularIntensityMap:{value:null},specularIntensityMapTransform:{value:new Ut},anisotropyVector:{value:new Et},anisotropyMap:{value:null},anisotropyMapTransform:{value:new Ut}}]),vertexShader:Wt.meshphysical_vert,fragmentShader:Wt.meshphysical_frag};var Fc={r:0,b:0,g:0},iS=new zt,ag=new Ut;ag.set(-1,0,0,0,1,0,0,0,1);function sS(i,t,e,n,s,r){let o=new Jt(0),a=s===!0?0:1,l,c,u=null,h=0,d=null,f=new WeakMap,x=null;function _(S){let T=S.isScene===!0?S.background:
null;if(T&&T.isTexture){let g=T.mapping;(g===Ui||g===rs||g===Go||g===Ho)&&S.backgroundBlurriness>0&&T.isPMREMTexture===!1?T=p(S):T=t.get(T)}return T}function p(S){let T=S.background,g=f.get(S);g===void 0&&(g={texture:null,version:0,blurriness:0,renderTarget:null,onTextureDispose:function(){g.texture.removeEventListener("dispose",g.onTextureDispose),g.texture=null,g.renderTarget.dispose(),g.renderTarget=null}},f.set(S,g));let b=S.backgroundBlurriness;if(g.texture!==T||g.version!==T.pmremVersion||
g.blurriness!==b){let C=T.image;if(!(C&&(T.isCubeTexture===!0?C.length===6&&C.includes(void 0)===!1:C.height>0)))return null;x===null&&(x=new ud(i)),g.renderTarget=x.fromTexture(T,b,g.renderTarget),g.texture!==T&&(g.texture!==null&&g.texture.removeEventListener("dispose",g.onTextureDispose),T.addEventListener("dispose",g.onTextureDispose),g.texture=T),g.version=T.pmremVersion,g.blurriness=b}return g.renderTarget.texture}function m(S){let T=!1,g=_(S);g===null?M(o,a):g&&g.isColor&&(M(g,1),T=!0);let b=i.
xr.getEnvironmentBlendMode();b==="additive"?e.buffers.color.setClear(0,0,0,1,r):b==="alpha-blend"&&e.buffers.color.setClear(0,0,0,0,r),(i.autoClear||T)&&(e.buffers.depth.setTest(!0),e.buffers.depth.setMask(!0),e.buffers.color.setMask(!0),i.clear(i.autoClearColor,i.autoClearDepth,i.autoClearStencil))}function y(S,T){let g=_(T);g&&g.isCubeTexture?(c===void 0&&(c=new tn(new wr(1,1,1),new Wn({name:"BackgroundCubeMaterial",uniforms:Bs(Si.backgroundCube.uniforms),vertexShader:Si.backgroundCube.vertexShader,
fragmentShader:Si.backgroundCube.fragmentShader,side:De,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),c.geometry.deleteAttribute("normal"),c.geometry.deleteAttribute("uv"),c.onBeforeRender=function(b,C,E){this.matrixWorld.copyPosition(E.matrixWorld)},Object.defineProperty(c.material,"envMap",{get:function(){return this.uniforms.envMap.value}}),n.update(c)),c.material.uniforms.envMap.value=g,c.material.uniforms.backgroundBlurriness.value=T.backgroundBlurriness,c.material.uniforms.backgroundIntensity.
value=T.backgroundIntensity,c.material.uniforms.backgroundRotation.value.setFromMatrix4(iS.makeRotationFromEuler(T.backgroundRotation)).transpose(),g.isRenderTargetTexture===!1&&c.material.uniforms.backgroundRotation.value.premultiply(ag),c.material.toneMapped=Zt.getTransfer(g.colorSpace)!==ie,(u!==g||h!==g.version||d!==i.toneMapping)&&(c.material.needsUpdate=!0,u=g,h=g.version,d=i.toneMapping),c.layers.enableAll(),S.unshift(c,c.geometry,c.material,0,0,null)):g&&g.isTexture&&(l===void 0&&(l=new tn(
new Oo(2,2),new Wn({name:"BackgroundMaterial",uniforms:Bs(Si.background.uniforms),vertexShader:Si.background.vertexShader,fragmentShader:Si.background.fragmentShader,side:Rn,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),l.geometry.deleteAttribute("normal"),Object.defineProperty(l.material,"map",{get:function(){return this.uniforms.t2D.value}}),n.update(l)),l.material.uniforms.t2D.value=g,l.material.uniforms.backgroundIntensity.value=T.backgroundIntensity,l.material.toneMapped=Zt.getTransfer(
g.colorSpace)!==ie,g.matrixAutoUpdate===!0&&g.updateMatrix(),l.material.uniforms.uvTransform.value.copy(g.matrix),(u!==g||h!==g.version||d!==i.toneMapping)&&(l.material.needsUpdate=!0,u=g,h=g.version,d=i.toneMapping),l.layers.enableAll(),S.unshift(l,l.geometry,l.material,0,0,null))}function M(S,T){S.getRGB(Fc,sd(i)),e.buffers.color.setClear(Fc.r,Fc.g,Fc.b,T,r)}function v(){c!==void 0&&(c.geometry.dispose(),c.material.dispose(),c=void 0),l!==void 0&&(l.geometry.dispose(),l.material.dispose(),l=void 0),
f=new WeakMap,x!==null&&(x.dispose(),x=null)}return{getClearColor:function(){return o},setClearColor:function(S,T=1){o.set(S),a=T,M(o,a)},getClearAlpha:function(){return a},setClearAlpha:function(S){a=S,M(o,a)},render:m,addToRenderList:y,dispose:v}}function rS(i,t){let e=i.getParameter(i.MAX_VERTEX_ATTRIBS),n={},s=d(null),r=s,o=!1;function a(L,P,I,F,B){let W=!1,G=h(L,F,I,P);r!==G&&(r=G,c(r.object)),W=f(L,F,I,B),W&&x(L,F,I,B),B!==null&&t.update(B,i.ELEMENT_ARRAY_BUFFER),(W||o)&&(o=!1,v(L,P,I,F),B!==
null&&i.bindBuffer(i.ELEMENT_ARRAY_BUFFER,t.get(B).buffer))}function l(){return i.createVertexArray()}function c(L){return i.bindVertexArray(L)}function u(L){return i.deleteVertexArray(L)}function h(L,P,I,F){let B=F.wireframe===!0,W=n[P.id];W===void 0&&(W={},n[P.id]=W);let G=L.isInstancedMesh===!0?L.id:0,K=W[G];K===void 0&&(K={},W[G]=K);let X=K[I.id];X===void 0&&(X={},K[I.id]=X);let j=X[B];return j===void 0&&(j=d(l()),X[B]=j),j}function d(L){let P=[],I=[],F=[];for(let B=0;B<e;B++)P[B]=0,I[B]=0,F[B]=
0;return{geometry:null,program:null,wireframe:!1,newAttributes:P,enabledAttributes:I,attributeDivisors:F,object:L,attributes:{},index:null}}function f(L,P,I,F){let B=r.attributes,W=P.attributes,G=0,K=I.getAttributes();for(let X in K)if(K[X].location>=0){let dt=B[X],yt=W[X];if(yt===void 0&&(X==="instanceMatrix"&&L.instanceMatrix&&(yt=L.instanceMatrix),X==="instanceColor"&&L.instanceColor&&(yt=L.instanceColor)),dt===void 0||dt.attribute!==yt||yt&&dt.data!==yt.data)return!0;G++}return r.attributesNum!==
G||r.index!==F}function x(L,P,I,F){let B={},W=P.attributes,G=0,K=I.getAttributes();for(let X in K)if(K[X].location>=0){let dt=W[X];dt===void 0&&(X==="instanceMatrix"&&L.instanceMatrix&&(dt=L.instanceMatrix),X==="instanceColor"&&L.instanceColor&&(dt=L.instanceColor));let yt={};yt.attribute=dt,dt&&dt.data&&(yt.data=dt.data),B[X]=yt,G++}r.attributes=B,r.attributesNum=G,r.index=F}function _(){let L=r.newAttributes;for(let P=0,I=L.length;P<I;P++)L[P]=0}function p(L){m(L,0)}function m(L,P){let I=r.newAttributes,
F=r.enabledAttributes,B=r.attributeDivisors;I[L]=1,F[L]===0&&(i.enableVertexAttribArray(L),F[L]=1),B[L]!==P&&(i.vertexAttribDivisor(L,P),B[L]=P)}function y(){let L=r.newAttributes,P=r.enabledAttributes;for(let I=0,F=P.length;I<F;I++)P[I]!==L[I]&&(i.disableVertexAttribArray(I),P[I]=0)}function M(L,P,I,F,B,W,G){G===!0?i.vertexAttribIPointer(L,P,I,B,W):i.vertexAttribPointer(L,P,I,F,B,W)}function v(L,P,I,F){_();let B=F.attributes,W=I.getAttributes(),G=P.defaultAttributeValues;for(let K in W){let X=W[K];
if(X.location>=0){let j=B[K];if(j===void 0&&(K==="instanceMatrix"&&L.instanceMatrix&&(j=L.instanceMatrix),K==="instanceColor"&&L.instanceColor&&(j=L.instanceColor)),j!==void 0){let dt=j.normalized,yt=j.itemSize,Gt=t.get(j);if(Gt===void 0)continue;let Z=Gt.buffer,ot=Gt.type,_t=Gt.bytesPerElement,Rt=ot===i.INT||ot===i.UNSIGNED_INT||j.gpuType===Ql;if(j.isInterleavedBufferAttribute){let ft=j.data,Ot=ft.isInterleavedBuffer===!0?ft.stride:ft.itemSize,be=j.offset;if(ft.isInstancedInterleavedBuffer||ft.
isInstancedBufferAttribute){for(let Pt=0;Pt<X.locationSize;Pt++)m(X.location+Pt,ft.meshPerAttribute);L.isInstancedMesh!==!0&&F._maxInstanceCount===void 0&&(F._maxInstanceCount=ft.meshPerAttribute*ft.count)}else for(let Pt=0;Pt<X.locationSize;Pt++)p(X.location+Pt);i.bindBuffer(i.ARRAY_BUFFER,Z);for(let Pt=0;Pt<X.locationSize;Pt++)M(X.location+Pt,yt/X.locationSize,ot,dt,Ot*_t,(be+yt/X.locationSize*Pt)*_t,Rt)}else{if(j.isInstancedBufferAttribute){for(let ft=0;ft<X.locationSize;ft++)m(X.location+ft,
j.meshPerAttribute);L.isInstancedMesh!==!0&&F._maxInstanceCount===void 0&&(F._maxInstanceCount=j.meshPerAttribute*j.count)}else for(let ft=0;ft<X.locationSize;ft++)p(X.location+ft);i.bindBuffer(i.ARRAY_BUFFER,Z);for(let ft=0;ft<X.locationSize;ft++)M(X.location+ft,yt/X.locationSize,ot,dt,yt*_t,yt/X.locationSize*ft*_t,Rt)}}else if(G!==void 0){let dt=G[K];if(dt!==void 0)switch(dt.length){case 2:i.vertexAttrib2fv(X.location,dt);break;case 3:i.vertexAttrib3fv(X.location,dt);break;case 4:i.vertexAttrib4fv(
X.location,dt);break;default:i.vertexAttrib1fv(X.location,dt)}}}}y()}function S(){C();for(let L in n){let P=n[L];for(let I in P){let F=P[I];for(let B in F){let W=F[B];for(let G in W)u(W[G].object),delete W[G];delete F[B]}}delete n[L]}}function T(L){if(n[L.id]===void 0)return;let P=n[L.id];for(let I in P){let F=P[I];for(let B in F){let W=F[B];for(let G in W)u(W[G].object),delete W[G];delete F[B]}}delete n[L.id]}function g(L){for(let P in n){let I=n[P];for(let F in I){let B=I[F];if(B[L.id]===void 0)
continue;let W=B[L.id];for(let G in W)u(W[G].object),delete W[G];delete B[L.id]}}}function b(L){for(let P in n){let I=n[P],F=L.isInstancedMesh===!0?L.id:0,B=I[F];if(B!==void 0){for(let W in B){let G=B[W];for(let K in G)u(G[K].object),delete G[K];delete B[W]}delete I[F],Object.keys(I).length===0&&delete n[P]}}}function C(){E(),o=!0,r!==s&&(r=s,c(r.object))}function E(){s.geometry=null,s.program=null,s.wireframe=!1}return{setup:a,reset:C,resetDefaultState:E,dispose:S,releaseStatesOfGeometry:T,releaseStatesOfObject:b,
releaseStatesOfProgram:g,initAttributes:_,enableAttribute:p,disableUnusedAttributes:y}}function oS(i,t,e){let n;function s(l){n=l}function r(l,c){i.drawArrays(n,l,c),e.update(c,n,1)}function o(l,c,u){u!==0&&(i.drawArraysInstanced(n,l,c,u),e.update(c,n,u))}function a(l,c,u){if(u===0)return;t.get("WEBGL_multi_draw").multiDrawArraysWEBGL(n,l,0,c,0,u);let d=0;for(let f=0;f<u;f++)d+=c[f];e.update(d,n,1)}this.setMode=s,this.render=r,this.renderInstances=o,this.renderMultiDraw=a}function aS(i,t,e,n){let s;
function r(){if(s!==void 0)return s;if(t.has("EXT_texture_filter_anisotropic")===!0){let g=t.get("EXT_texture_filter_anisotropic");s=i.getParameter(g.MAX_TEXTURE_MAX_ANISOTROPY_EXT)}else s=0;return s}function o(g){return!(g!==Pn&&n.convert(g)!==i.getParameter(i.IMPLEMENTATION_COLOR_READ_FORMAT))}function a(g){let b=g===li&&(t.has("EXT_color_buffer_half_float")||t.has("EXT_color_buffer_float"));return!(g!==Cn&&g!==_n&&!b&&n.convert(g)!==i.getParameter(i.IMPLEMENTATION_COLOR_READ_TYPE))}function l(g){
if(g==="highp"){if(i.getShaderPrecisionFormat(i.VERTEX_SHADER,i.HIGH_FLOAT).precision>0&&i.getShaderPrecisionFormat(i.FRAGMENT_SHADER,i.HIGH_FLOAT).precision>0)return"highp";g="mediump"}return g==="mediump"&&i.getShaderPrecisionFormat(i.VERTEX_SHADER,i.MEDIUM_FLOAT).precision>0&&i.getShaderPrecisionFormat(i.FRAGMENT_SHADER,i.MEDIUM_FLOAT).precision>0?"mediump":"lowp"}let c=e.precision!==void 0?e.precision:"highp",u=l(c);u!==c&&(It("WebGLRenderer:",c,"not supported, using",u,"instead."),c=u);let h=e.
reversedDepthBuffer===!0&&t.has("EXT_clip_control"),d=e.logarithmicDepthBuffer===!0&&h===!1;e.reversedDepthBuffer===!0&&h===!1&&It("WebGLRenderer: Unable to use reversed depth buffer due to missing EXT_clip_control extension. Fallback to default depth buffer."),e.logarithmicDepthBuffer===!0&&h===!0&&It("WebGLRenderer: Logarithmic depth buffer is ignored when reversed depth buffer is enabled.");let f=i.getParameter(i.MAX_TEXTURE_IMAGE_UNITS),x=i.getParameter(i.MAX_VERTEX_TEXTURE_IMAGE_UNITS),_=i.
getParameter(i.MAX_TEXTURE_SIZE),p=i.getParameter(i.MAX_CUBE_MAP_TEXTURE_SIZE),m=i.getParameter(i.MAX_VERTEX_ATTRIBS),y=i.getParameter(i.MAX_VERTEX_UNIFORM_VECTORS),M=i.getParameter(i.MAX_VARYING_VECTORS),v=i.getParameter(i.MAX_FRAGMENT_UNIFORM_VECTORS),S=i.getParameter(i.MAX_SAMPLES),T=i.getParameter(i.SAMPLES);return{isWebGL2:!0,getMaxAnisotropy:r,getMaxPrecision:l,textureFormatReadable:o,textureTypeReadable:a,precision:c,logarithmicDepthBuffer:d,reversedDepthBuffer:h,maxTextures:f,maxVertexTextures:x,
maxTextureSize:_,maxCubemapSize:p,maxAttributes:m,maxVertexUniforms:y,maxVaryings:M,maxFragmentUniforms:v,maxSamples:S,samples:T}}function lS(i){let t=this,e=null,n=0,s=!1,r=!1,o=new We,a=new Ut,l={value:null,needsUpdate:!1};this.uniform=l,this.numPlanes=0,this.numIntersection=0,this.init=function(h,d){let f=h.length!==0||d||n!==0||s;return s=d,n=h.length,f},this.beginShadows=function(){r=!0,u(null)},this.endShadows=function(){r=!1},this.setGlobalState=function(h,d){e=u(h,d,0)},this.setState=function(h,d,f){
let x=h.clippingPlanes,_=h.clipIntersection,p=h.clipShadows,m=i.get(h);if(!s||x===null||x.length===0||r&&!p)r?u(null):c();else{let y=r?0:n,M=y*4,v=m.clippingState||null;l.value=v,v=u(x,d,M,f);for(let S=0;S!==M;++S)v[S]=e[S];m.clippingState=v,this.numIntersection=_?this.numPlanes:0,this.numPlanes+=y}};function c(){l.value!==e&&(l.value=e,l.needsUpdate=n>0),t.numPlanes=n,t.numIntersection=0}function u(h,d,f,x){let _=h!==null?h.length:0,p=null;if(_!==0){if(p=l.value,x!==!0||p===null){let m=f+_*4,y=d.
matrixWorldInverse;a.getNormalMatrix(y),(p===null||p.length<m)&&(p=new Float32Array(m));for(let M=0,v=f;M!==_;++M,v+=4)o.copy(h[M]).applyMatrix4(y,a),o.normal.toArray(p,v),p[v+3]=o.constant}l.value=p,l.needsUpdate=!0}return t.numPlanes=_,t.numIntersection=0,p}}var Gm=256,cS=3,uS=20,lg=256,cg=16,hS=3,dS=new D,fS=new Jt,kc=class i{constructor(t){this._renderer=t,this._cubeSize=0,this._sourceTarget=null,this._cubeMapGenerator=new Oc(t,"PMREM"),this._blurMaterial=null,this._ggxMaterial=null,this._integrationMaterial=
null}fromScene(t,e=0,n=.1,s=100,r={}){let{size:o=256,position:a=dS}=r,l=this._renderer;this._setSize(o);let c=this._allocateTarget(),u=this._getSourceTarget(!0);e>0&&(u.texture.mipmapsAutoUpdate=!1);let h=l.autoClear,d=l.autoClearColor,f=l.autoClearDepth,x=l.autoClearStencil,_=t.background;l.autoClear=!0,l.autoClearColor=!0,l.autoClearDepth=!0,l.autoClearStencil=!0,_===null&&(t.background=l.getClearColor(fS));let p=new Ar(n,s,u);return p.position.copy(a),p.update(l,t),l.autoClear=h,l.autoClearColor=
d,l.autoClearDepth=f,l.autoClearStencil=x,t.background=_,e>0&&(u.texture.mipmapsAutoUpdate=!0,this._blur(c,e)),this._applyPMREM(c),c}fromEquirectangular(t,e=null){return this._fromTexture(t,e)}fromCubemap(t,e=null){return this._fromTexture(t,e)}compileCubemapShader(){this._cubeMapGenerator.compileCubemapShader()}compileEquirectangularShader(){this._cubeMapGenerator.compileEquirectangularShader()}dispose(){this._sourceTarget!==null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.
dispose(),this._ggxMaterial!==null&&this._ggxMaterial.dispose(),this._integrationMaterial!==null&&this._integrationMaterial.dispose(),this._cubeMapGenerator.dispose()}static lodToRoughness(t,e){return e>0?1-Math.sqrt(1-t/e):0}_setSize(t){this._cubeSize=Math.max(Gm,Jo(t))}_fromTexture(t,e){t.mapping===Ui||t.mapping===rs?this._setSize(t.image.length===0?Gm:t.image[0].width||t.image[0].image.width):this._setSize(t.image.width/4);let n=e||this._allocateTarget();return this._cubeMapGenerator.fromTexture(
t,this._getSourceTarget()),this._applyPMREM(n),n}_allocateTarget(){let t=this._cubeSize,e=Bc(t,!1,!1),n=Math.log2(t)-cS;for(let s=0;s<=n;s++)e.texture.mipmaps.push({width:t>>s,height:t>>s});return e.texture.name="PMREM",e.texture.isPMREMTexture=!0,e}_getSourceTarget(t=!1){let e=this._cubeSize,n=this._sourceTarget;return(n===null||n.width!==e||t&&n.depthBuffer===!1)&&(n!==null&&n.dispose(),this._sourceTarget=Bc(e,!0,t)),this._sourceTarget}_applyPMREM(t){this._ggxMaterial===null&&(this._ggxMaterial=
pS(),this._integrationMaterial=mS());let e=this._cubeSize,n=t.texture.mipmaps.length-1,s=this._ggxMaterial.uniforms;s.envMap.value=this._sourceTarget.texture;let r=this._integrationMaterial.uniforms;r.envMap.value=this._sourceTarget.texture,r.sourceLod.value=Math.log2(e/cg);for(let o=0;o<=n;o++){let a=i.lodToRoughness(o,n);if(o>n-hS)r.roughness.value=a,this._cubeMapGenerator.render(t,o,this._integrationMaterial);else{let l=a>0?Math.log2(e)+.5*Math.log2(6/(lg*Math.pow(a,4)))+.5:0;s.roughness.value=
a,s.lodBias.value=l,this._cubeMapGenerator.render(t,o,this._ggxMaterial)}}}_blur(t,e){this._blurMaterial===null&&(this._blurMaterial=gS());let n=this._blurMaterial,s=n.uniforms,r=this._sourceTarget;s.sigma.value=Math.min(e,Math.PI)/Math.SQRT2,s.envMap.value=r.texture,this._cubeMapGenerator.render(t,0,n),s.envMap.value=t.texture,this._cubeMapGenerator.render(r,0,n)}};function pS(){return Lr("PMREMGGXConvolution",{envMap:{value:null},roughness:{value:0},lodBias:{value:0}},`

		#define GGX_SAMPLES ${lg}u

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float roughness;
		uniform float lodBias;

		#include <common>

		// Van der Corput radical inverse
		float radicalInverse_VdC( uint bits ) {

			bits = ( bits << 16u ) | ( bits >> 16u );
			bits = ( ( bits & 0x55555555u ) << 1u ) | ( ( bits & 0xAAAAAAAAu ) >> 1u );
			bits = ( ( bits & 0x33333333u ) << 2u ) | ( ( bits & 0xCCCCCCCCu ) >> 2u );
			bits = ( ( bits & 0x0F0F0F0Fu ) << 4u ) | ( ( bits & 0xF0F0F0F0u ) >> 4u );
			bits = ( ( bits & 0x00FF00FFu ) << 8u ) | ( ( bits & 0xFF00FF00u ) >> 8u );
			return float( bits ) * 2.3283064365386963e-10; // / 0x100000000

		}

		// Hammersley sequence
		vec2 hammersley( uint i, uint N ) {

			return vec2( float( i ) / float( N ), radicalInverse_VdC( i ) );

		}

		void main() {

			vec3 N = normalize( vWorldDirection );

			// For very low roughness, just sample the environment directly
			if ( roughness < 0.001 ) {

				gl_FragColor = vec4( textureLod( envMap, N, 0.0 ).rgb, 1.0 );
				return;

			}

			float alpha = roughness * roughness;
			float alpha2 = alpha * alpha;

			// Tangent space basis for VNDF sampling
			vec3 up = abs( N.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
			vec3 tangent = normalize( cross( up, N ) );
			vec3 bitangent = cross( N, tangent );

			vec3 prefilteredColor = vec3( 0.0 );
			float totalWeight = 0.0;

			for ( uint i = 0u; i < GGX_SAMPLES; i ++ ) {

				vec2 Xi = hammersley( i, GGX_SAMPLES );

				// With V = N, sample the reflected direction directly.
				float invQ = 1.0 / ( 1.0 - Xi.x + alpha2 * Xi.x );
				float NdotL = ( 1.0 - Xi.x - alpha2 * Xi.x ) * invQ;

				if ( NdotL > 0.0 ) {

					float phi = 2.0 * PI * Xi.y;
					float sinTheta = 2.0 * alpha * sqrt( Xi.x * ( 1.0 - Xi.x ) ) * invQ;
					vec3 L = N * NdotL + ( tangent * cos( phi ) + bitangent * sin( phi ) ) * sinTheta;

					// Match the source mip to the sample's solid angle. The terms
					// independent of the sample are precomputed in lodBias.
					float d = alpha2 * invQ;
					float lod = max( log2( d ) + lodBias, 0.0 );

					// Weight by NdotL for the split-sum approximation
					prefilteredColor += textureLod( envMap, L, lod ).rgb * NdotL;
					totalWeight += NdotL;

				}

			}

			gl_FragColor = vec4( prefilteredColor / totalWeight, 1.0 );

		}
	`)}function mS(){return Lr("PMREMGGXIntegration",{envMap:{value:null},roughness:{value:0},sourceLod:{value:0},sourceSize:{value:cg}},`

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float roughness;
		uniform float sourceLod;
		uniform int sourceSize;

		void main() {

			vec3 N = normalize( vWorldDirection );

			float alpha = roughness * roughness;
			float alpha2 = alpha * alpha;

			float texelSize = 2.0 / float( sourceSize );

			vec3 prefilteredColor = vec3( 0.0 );
			float totalWeight = 0.0;

			// Pair opposite texels: only the one in N's hemisphere contributes.
			for ( int face = 0; face < 3; face ++ ) {

				for ( int y = 0; y < sourceSize; y ++ ) {

					for ( int x = 0; x < sourceSize; x ++ ) {

						vec2 uv = ( vec2( x, y ) + 0.5 ) * texelSize - 1.0;
						vec3 texelDirection = face == 0 ? vec3( 1.0, uv ) : ( face == 1 ? vec3( uv.x, 1.0, uv.y ) : vec3( uv, 1.0 ) );

						float invDistance = inversesqrt( 1.0 + dot( uv, uv ) );
						float NdotL = dot( N, texelDirection );
						texelDirection *= NdotL < 0.0 ? - 1.0 : 1.0;
						NdotL = abs( NdotL ) * invDistance;

						// With V = N, NdotH squared is ( 1 + NdotL ) / 2. Common factors
						// in the GGX distribution and texel solid angle cancel when normalized.
						float d = 1.0 + alpha2 + ( alpha2 - 1.0 ) * NdotL;
						float weight = NdotL * invDistance * invDistance * invDistance / ( d * d );

						prefilteredColor += textureLod( envMap, texelDirection, sourceLod ).rgb * weight;
						totalWeight += weight;

					}

				}

			}

			gl_FragColor = vec4( prefilteredColor / totalWeight, 1.0 );

		}
	`)}function gS(){return Lr("PMREMSphericalGaussianBlur",{envMap:{value:null},sigma:{value:0}},`

		#define SAMPLES ${uS}
		#define GOLDEN_ANGLE 2.39996322973

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float sigma;

		#include <common>

		void main() {

			vec3 outputDirection = normalize( vWorldDirection );

			vec3 up = abs( outputDirection.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
			vec3 tangent = normalize( cross( up, outputDirection ) );
			vec3 bitangent = cross( outputDirection, tangent );

			// Truncate the kernel at three standard deviations or at the antipode.
			float thetaMax = min( 3.0 * sigma, PI );
			float truncation = 1.0 - exp( - 0.5 * thetaMax * thetaMax / ( sigma * sigma ) );

			vec3 accumColor = vec3( 0.0 );
			float accumWeight = 0.0;

			for ( int i = 0; i < SAMPLES; i ++ ) {

				// Stratified inverse-CDF sampling of the Gaussian, placed on a golden-angle spiral.
				float stratum = ( float( i ) + 0.5 ) / float( SAMPLES );
				float theta = sigma * sqrt( - 2.0 * log( 1.0 - stratum * truncation ) );
				float phi = float( i ) * GOLDEN_ANGLE;

				vec3 offset = cos( phi ) * tangent + sin( phi ) * bitangent;
				vec3 sampleDirection = cos( theta ) * outputDirection + sin( theta ) * offset;

				// Correct the planar sample density to solid angle.
				float weight = sin( theta ) / theta;

				accumColor += weight * textureLod( envMap, sampleDirection, 0.0 ).rgb;
				accumWeight += weight;

			}

			gl_FragColor = vec4( accumColor / accumWeight, 1.0 );

		}
	`)}function xS(i){let t=new WeakMap,e=new WeakMap,n=null;function s(d,f=!1){return d==null?null:f?o(d):r(d)}function r(d){if(d&&d.isTexture){let f=d.mapping;if(f===Go||f===Ho)if(t.has(d)){let x=t.get(d).texture;return a(x,d.mapping)}else{let x=d.image;if(x&&x.height>0){let _=new Qo(x.height);return _.fromEquirectangularTexture(i,d),t.set(d,_),d.addEventListener("dispose",c),a(_.texture,d.mapping)}else return null}}return d}function o(d){if(d&&d.isTexture&&d.isPMREMTexture!==!0){let f=d.mapping,
x=f===Go||f===Ho,_=f===Ui||f===rs;if(x||_){let p=e.get(d),m=p!==void 0?p.texture.pmremVersion:0;if(d.isRenderTargetTexture&&d.pmremVersion!==m)return n===null&&(n=new kc(i)),p=x?n.fromEquirectangular(d,p):n.fromCubemap(d,p),p.texture.pmremVersion=d.pmremVersion,e.set(d,p),p.texture;if(p!==void 0)return p.texture;{let y=d.image;return x&&y&&y.height>0||_&&y&&l(y)?(n===null&&(n=new kc(i)),p=x?n.fromEquirectangular(d):n.fromCubemap(d),p.texture.pmremVersion=d.pmremVersion,e.set(d,p),d.addEventListener(
"dispose",u),p.texture):null}}}return d}function a(d,f){return f===Go?d.mapping=Ui:f===Ho&&(d.mapping=rs),d}function l(d){let f=0,x=6;for(let _=0;_<x;_++)d[_]!==void 0&&f++;return f===x}function c(d){let f=d.target;f.removeEventListener("dispose",c);let x=t.get(f);x!==void 0&&(t.delete(f),x.dispose())}function u(d){let f=d.target;f.removeEventListener("dispose",u);let x=e.get(f);x!==void 0&&(e.delete(f),x.dispose())}function h(){t=new WeakMap,e=new WeakMap,n!==null&&(n.dispose(),n=null)}return{get:s,
dispose:h}}function yS(i){let t={};function e(n){if(t[n]!==void 0)return t[n];let s=i.getExtension(n);return t[n]=s,s}return{has:function(n){return e(n)!==null},init:function(){e("EXT_color_buffer_float"),e("WEBGL_clip_cull_distance"),e("OES_texture_float_linear"),e("EXT_color_buffer_half_float"),e("WEBGL_multisampled_render_to_texture"),e("WEBGL_render_shared_exponent")},get:function(n){let s=e(n);return s===null&&gi("WebGLRenderer: "+n+" extension not supported."),s}}}function _S(i,t,e,n){let s={},
r=new WeakMap,o=new FinalizationRegistry(x=>delete s[x]);function a(x){l(x.target)}function l(x){x.index!==null&&t.remove(x.index);for(let p in x.attributes)t.remove(x.attributes[p]);x.removeEventListener("dispose",a),delete s[x.id],o.unregister(x);let _=r.get(x);_&&(t.remove(_),r.delete(x)),n.releaseStatesOfGeometry(x),x.isInstancedBufferGeometry===!0&&delete x._maxInstanceCount,e.memory.geometries--}function c(x,_){return s[_.id]!==void 0||(_.addEventListener("dispose",a),s[_.id]=new WeakRef(_),
o.register(_,_.id,_),e.memory.geometries++),_}function u(x){let _=x.attributes;for(let p in _)t.update(_[p],i.ARRAY_BUFFER)}function h(x){let _=x.index,p=x.attributes.position,m=0;if(p===void 0)return;let y=_!==null?_.count:p.count-1,M=p.count>=65535?Io:Po,v=new M(Math.ceil(y/3)*6,1),S=v.array;if(_!==null){let g=_.array;m=_.version;for(let b=0,C=0;b<y;b+=3){let E=g[b+0],L=g[b+1],P=g[b+2];S[C++]=E,S[C++]=L,S[C++]=L,S[C++]=P,S[C++]=P,S[C++]=E}}else{m=p.version;for(let g=0,b=0;g<y;g+=3){let C=g+0,E=g+
1,L=g+2;S[b++]=C,S[b++]=E,S[b++]=E,S[b++]=L,S[b++]=L,S[b++]=C}}v.version=m;let T=r.get(x);T&&t.remove(T),r.set(x,v)}function d(x){let _=r.get(x);if(_){let p=x.index;p!==null&&_.version<p.version&&h(x)}else h(x);return r.get(x)}function f(){for(let x in s){let _=s[x].deref();_!==void 0&&l(_)}}return{get:c,update:u,getWireframeAttribute:d,dispose:f}}function vS(i,t,e){let n;function s(h){n=h}let r,o;function a(h){r=h.type,o=h.bytesPerElement}function l(h,d){i.drawElements(n,d,r,h*o),e.update(d,n,1)}
function c(h,d,f){f!==0&&(i.drawElementsInstanced(n,d,r,h*o,f),e.update(d,n,f))}function u(h,d,f){if(f===0)return;t.get("WEBGL_multi_draw").multiDrawElementsWEBGL(n,d,0,r,h,0,f);let _=0;for(let p=0;p<f;p++)_+=d[p];e.update(_,n,1)}this.setMode=s,this.setIndex=a,this.render=l,this.renderInstances=c,this.renderMultiDraw=u}function bS(i){let t={geometries:0,textures:0},e={frame:0,calls:0,triangles:0,points:0,lines:0};function n(r,o,a){switch(e.calls++,o){case i.TRIANGLES:e.triangles+=a*(r/3);break;case i.
LINES:e.lines+=a*(r/2);break;case i.LINE_STRIP:e.lines+=a*(r-1);break;case i.LINE_LOOP:e.lines+=a*r;break;case i.POINTS:e.points+=a*r;break;default:Lt("WebGLInfo: Unknown draw mode:",o);break}}function s(){e.calls=0,e.triangles=0,e.points=0,e.lines=0}return{memory:t,render:e,programs:null,autoReset:!0,reset:s,update:n}}function SS(i,t,e){let n=new WeakMap,s=new re;function r(o,a,l){let c=o.morphTargetInfluences,u=a.morphAttributes.position||a.morphAttributes.normal||a.morphAttributes.color,h=u!==
void 0?u.length:0,d=n.get(a);if(d===void 0||d.count!==h){let C=function(){g.dispose(),n.delete(a),a.removeEventListener("dispose",C)};d!==void 0&&d.texture.dispose();let f=a.morphAttributes.position!==void 0,x=a.morphAttributes.normal!==void 0,_=a.morphAttributes.color!==void 0,p=a.morphAttributes.position||[],m=a.morphAttributes.normal||[],y=a.morphAttributes.color||[],M=0;f===!0&&(M=1),x===!0&&(M=2),_===!0&&(M=3);let v=a.attributes.position.count*M,S=1;v>t.maxTextureSize&&(S=Math.ceil(v/t.maxTextureSize),
v=t.maxTextureSize);let T=new Float32Array(v*S*4*h),g=new Co(T,v,S,h);g.type=_n,g.needsUpdate=!0;let b=M*4;for(let E=0;E<h;E++){let L=p[E],P=m[E],I=y[E],F=v*S*4*E;for(let B=0;B<L.count;B++){let W=B*b;f===!0&&(s.fromBufferAttribute(L,B),T[F+W+0]=s.x,T[F+W+1]=s.y,T[F+W+2]=s.z,T[F+W+3]=0),x===!0&&(s.fromBufferAttribute(P,B),T[F+W+4]=s.x,T[F+W+5]=s.y,T[F+W+6]=s.z,T[F+W+7]=0),_===!0&&(s.fromBufferAttribute(I,B),T[F+W+8]=s.x,T[F+W+9]=s.y,T[F+W+10]=s.z,T[F+W+11]=I.itemSize===4?s.w:1)}}d={count:h,texture:g,
size:new Et(v,S)},n.set(a,d),a.addEventListener("dispose",C)}if(o.isInstancedMesh===!0&&o.morphTexture!==null)l.getUniforms().setValue(i,"morphTexture",o.morphTexture,e);else{let f=0;for(let _=0;_<c.length;_++)f+=c[_];let x=a.morphTargetsRelative?1:1-f;l.getUniforms().setValue(i,"morphTargetBaseInfluence",x),l.getUniforms().setValue(i,"morphTargetInfluences",c)}l.getUniforms().setValue(i,"morphTargetsTexture",d.texture,e),l.getUniforms().setValue(i,"morphTargetsTextureSize",d.size)}return{update:r}}
function MS(i,t,e,n,s){let r=new WeakMap;function o(c){let u=s.render.frame,h=c.geometry,d=t.get(c,h);if(r.get(d)!==u&&(t.update(d),r.set(d,u)),c.isInstancedMesh&&(c.hasEventListener("dispose",l)===!1&&c.addEventListener("dispose",l),r.get(c)!==u&&(e.update(c.instanceMatrix,i.ARRAY_BUFFER),c.instanceColor!==null&&e.update(c.instanceColor,i.ARRAY_BUFFER),r.set(c,u))),c.isSkinnedMesh){let f=c.skeleton;r.get(f)!==u&&(f.update(),r.set(f,u))}return d}function a(){r=new WeakMap}function l(c){let u=c.target;
u.removeEventListener("dispose",l),n.releaseStatesOfObject(u),e.remove(u.instanceMatrix),u.instanceColor!==null&&e.remove(u.instanceColor)}return{update:o,dispose:a}}var wS={[Dh]:"LINEAR_TONE_MAPPING",[Fh]:"REINHARD_TONE_MAPPING",[Uh]:"CINEON_TONE_MAPPING",[Oh]:"ACES_FILMIC_TONE_MAPPING",[kh]:"AGX_TONE_MAPPING",[zh]:"NEUTRAL_TONE_MAPPING",[Bh]:"CUSTOM_TONE_MAPPING"};function TS(i,t,e,n,s,r){let o=new An(t,e,{type:i,depthBuffer:s,stencilBuffer:r,samples:n?4:0,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,
resolveDepthBuffer:!1,resolveStencilBuffer:!1}),a=null,l=null,c=null,u=new Gn;u.setAttribute("position",new xn([-1,3,0,-1,-1,0,3,-1,0],3)),u.setAttribute("uv",new xn([0,2,0,0,2,0],2));let h=new Bl({uniforms:{tDiffuse:{value:null}},vertexShader:`
			precision highp float;

			uniform mat4 modelViewMatrix;
			uniform mat4 projectionMatrix;

			attribute vec3 position;
			attribute vec2 uv;

			varying vec2 vUv;

			void main() {
				vUv = uv;
				gl_Position = projectionMatrix * modelViewMatrix * vec4( position, 1.0 );
			}`,fragmentShader:`
			precision highp float;

			uniform sampler2D tDiffuse;

			varying vec2 vUv;

			#include <tonemapping_pars_fragment>
			#include <colorspace_pars_fragment>

			void main() {
				gl_FragColor = texture2D( tDiffuse, vUv );

				#ifdef LINEAR_TONE_MAPPING
					gl_FragColor.rgb = LinearToneMapping( gl_FragColor.rgb );
				#elif defined( REINHARD_TONE_MAPPING )
					gl_FragColor.rgb = ReinhardToneMapping( gl_FragColor.rgb );
				#elif defined( CINEON_TONE_MAPPING )
					gl_FragColor.rgb = CineonToneMapping( gl_FragColor.rgb );
				#elif defined( ACES_FILMIC_TONE_MAPPING )
					gl_FragColor.rgb = ACESFilmicToneMapping( gl_FragColor.rgb );
				#elif defined( AGX_TONE_MAPPING )
					gl_FragColor.rgb = AgXToneMapping( gl_FragColor.rgb );
				#elif defined( NEUTRAL_TONE_MAPPING )
					gl_FragColor.rgb = NeutralToneMapping( gl_FragColor.rgb );
				#elif defined( CUSTOM_TONE_MAPPING )
					gl_FragColor.rgb = CustomToneMapping( gl_FragColor.rgb );
				#endif

				#ifdef SRGB_TRANSFER
					gl_FragColor = sRGBTransferOETF( gl_FragColor );
				#endif
			}`,depthTest:!1,depthWrite:!1}),d=new tn(u,h),f=new Tr(-1,1,1,-1,0,1),x=null,_=null,p=!1,m,y=null,M=[],v=!1,S=performance.now();this.setSize=function(T,g){o.setSize(T,g),a!==null&&a.setSize(T,g),l!==null&&l.setSize(T,g);for(let b=0;b<M.length;b++){let C=M[b];C.setSize&&C.setSize(T,g)}},this.setEffects=function(T){M=T,v=M.length>0&&M[0].isRenderPass===!0;let g=o.width,b=o.height;M.length>0&&a===null&&(a=new An(g,b,{type:li,depthBuffer:!1,stencilBuffer:!1}),l=new An(g,b,{type:li,depthBuffer:!1,
stencilBuffer:!1}));let C=s===!0&&M.some(E=>E.needsDepthTexture===!0);C!==(o.depthTexture!==null)&&(C===!0&&c===null&&(c=new Fi(g,b),r===!0&&(c.format=vi,c.type=Os)),o.dispose(),o.depthTexture=C?c:null,o.resolveDepthBuffer=C,o.storeMultisampledDepthBuffer=C);for(let E=0;E<M.length;E++){let L=M[E];L.setSize&&L.setSize(g,b),C&&L.needsDepthTexture===!0&&L.setDepthTexture&&L.setDepthTexture(c)}},this.begin=function(T,g){if(p||T.toneMapping===_i&&M.length===0)return!1;if(y=g,g!==null){let b=g.width,C=g.
height;(o.width!==b||o.height!==C)&&this.setSize(b,C)}return v===!1&&T.setRenderTarget(o),m=T.toneMapping,T.toneMapping=_i,!0},this.hasRenderPass=function(){return v},this.end=function(T){T.toneMapping=m,p=!0;let g=performance.now(),b=(g-S)/1e3;S=g;let C=o,E=a;for(let L=0;L<M.length;L++){let P=M[L];P.enabled!==!1&&(P.render(T,E,C,b),P.needsSwap!==!1&&(C=E,E=E===a?l:a))}if(x!==T.outputColorSpace||_!==T.toneMapping){x=T.outputColorSpace,_=T.toneMapping,h.defines={},Zt.getTransfer(x)===ie&&(h.defines.
SRGB_TRANSFER="");let L=wS[_];L&&(h.defines[L]=""),h.needsUpdate=!0}h.uniforms.tDiffuse.value=C.texture,T.setRenderTarget(y),T.render(d,f),y=null,p=!1},this.isCompositing=function(){return p},this.dispose=function(){o.dispose(),a!==null&&a.dispose(),l!==null&&l.dispose(),c!==null&&c.dispose(),u.dispose(),h.dispose()}}var ug=new yn,hg=new Fi(1,1),dg=new Fo(1),fg=new Co,pg=new Nl,mg=new Do,Hm=[],Wm=[],Xm=new Float32Array(16),qm=new Float32Array(9),$m=new Float32Array(4);function Nr(i,t,e){let n=i[0];
if(n<=0||n>0)return i;let s=t*e,r=Hm[s];if(r===void 0&&(r=new Float32Array(s),Hm[s]=r),t!==0){n.toArray(r,0);for(let o=1,a=0;o!==t;++o)a+=e,i[o].toArray(r,a)}return r}function Fe(i,t){if(i.length!==t.length)return!1;for(let e=0,n=i.length;e<n;e++)if(i[e]!==t[e])return!1;return!0}function Ue(i,t){for(let e=0,n=t.length;e<n;e++)i[e]=t[e]}function Gc(i,t){let e=Wm[t];e===void 0&&(e=new Int32Array(t),Wm[t]=e);for(let n=0;n!==t;++n)e[n]=i.allocateTextureUnit();return e}function AS(i,t){let e=this.cache;
e[0]!==t&&(i.uniform1f(this.addr,t),e[0]=t)}function ES(i,t){let e=this.cache;if(t.x!==void 0)(e[0]!==t.x||e[1]!==t.y)&&(i.uniform2f(this.addr,t.x,t.y),e[0]=t.x,e[1]=t.y);else{if(Fe(e,t))return;i.uniform2fv(this.addr,t),Ue(e,t)}}function RS(i,t){let e=this.cache;if(t.x!==void 0)(e[0]!==t.x||e[1]!==t.y||e[2]!==t.z)&&(i.uniform3f(this.addr,t.x,t.y,t.z),e[0]=t.x,e[1]=t.y,e[2]=t.z);else if(t.r!==void 0)(e[0]!==t.r||e[1]!==t.g||e[2]!==t.b)&&(i.uniform3f(this.addr,t.r,t.g,t.b),e[0]=t.r,e[1]=t.g,e[2]=t.
b);else{if(Fe(e,t))return;i.uniform3fv(this.addr,t),Ue(e,t)}}function CS(i,t){let e=this.cache;if(t.x!==void 0)(e[0]!==t.x||e[1]!==t.y||e[2]!==t.z||e[3]!==t.w)&&(i.uniform4f(this.addr,t.x,t.y,t.z,t.w),e[0]=t.x,e[1]=t.y,e[2]=t.z,e[3]=t.w);else{if(Fe(e,t))return;i.uniform4fv(this.addr,t),Ue(e,t)}}function PS(i,t){let e=this.cache,n=t.elements;if(n===void 0){if(Fe(e,t))return;i.uniformMatrix2fv(this.addr,!1,t),Ue(e,t)}else{if(Fe(e,n))return;$m.set(n),i.uniformMatrix2fv(this.addr,!1,$m),Ue(e,n)}}function IS(i,t){
let e=this.cache,n=t.elements;if(n===void 0){if(Fe(e,t))return;i.uniformMatrix3fv(this.addr,!1,t),Ue(e,t)}else{if(Fe(e,n))return;qm.set(n),i.uniformMatrix3fv(this.addr,!1,qm),Ue(e,n)}}function LS(i,t){let e=this.cache,n=t.elements;if(n===void 0){if(Fe(e,t))return;i.uniformMatrix4fv(this.addr,!1,t),Ue(e,t)}else{if(Fe(e,n))return;Xm.set(n),i.uniformMatrix4fv(this.addr,!1,Xm),Ue(e,n)}}function NS(i,t){let e=this.cache;t=Number(t),e[0]!==t&&(i.uniform1i(this.addr,t),e[0]=t)}function DS(i,t){let e=this.
cache;if(t.x!==void 0)(e[0]!==t.x||e[1]!==t.y)&&(i.uniform2i(this.addr,t.x,t.y),e[0]=t.x,e[1]=t.y);else{if(Fe(e,t))return;i.uniform2iv(this.addr,t),Ue(e,t)}}function FS(i,t){let e=this.cache;if(t.x!==void 0)(e[0]!==t.x||e[1]!==t.y||e[2]!==t.z)&&(i.uniform3i(this.addr,t.x,t.y,t.z),e[0]=t.x,e[1]=t.y,e[2]=t.z);else{if(Fe(e,t))return;i.uniform3iv(this.addr,t),Ue(e,t)}}function US(i,t){let e=this.cache;if(t.x!==void 0)(e[0]!==t.x||e[1]!==t.y||e[2]!==t.z||e[3]!==t.w)&&(i.uniform4i(this.addr,t.x,t.y,t.
z,t.w),e[0]=t.x,e[1]=t.y,e[2]=t.z,e[3]=t.w);else{if(Fe(e,t))return;i.uniform4iv(this.addr,t),Ue(e,t)}}function OS(i,t){let e=this.cache;e[0]!==t&&(i.uniform1ui(this.addr,t),e[0]=t)}function BS(i,t){let e=this.cache;if(t.x!==void 0)(e[0]!==t.x||e[1]!==t.y)&&(i.uniform2ui(this.addr,t.x,t.y),e[0]=t.x,e[1]=t.y);else{if(Fe(e,t))return;i.uniform2uiv(this.addr,t),Ue(e,t)}}function kS(i,t){let e=this.cache;if(t.x!==void 0)(e[0]!==t.x||e[1]!==t.y||e[2]!==t.z)&&(i.uniform3ui(this.addr,t.x,t.y,t.z),e[0]=t.
x,e[1]=t.y,e[2]=t.z);else{if(Fe(e,t))return;i.uniform3uiv(this.addr,t),Ue(e,t)}}function zS(i,t){let e=this.cache;if(t.x!==void 0)(e[0]!==t.x||e[1]!==t.y||e[2]!==t.z||e[3]!==t.w)&&(i.uniform4ui(this.addr,t.x,t.y,t.z,t.w),e[0]=t.x,e[1]=t.y,e[2]=t.z,e[3]=t.w);else{if(Fe(e,t))return;i.uniform4uiv(this.addr,t),Ue(e,t)}}function Hc(i){return i.version===0&&(i.compareFunction=Qh,i.needsUpdate=!0),i}function VS(i,t,e){let n=this.cache,s=e.allocateTextureUnit();n[0]!==s&&(i.uniform1i(this.addr,s),n[0]=s);
let r;this.type===i.SAMPLER_2D_SHADOW?r=Hc(hg):r=ug,e.setTexture2D(t||r,s)}function GS(i,t,e){let n=this.cache,s=e.allocateTextureUnit();n[0]!==s&&(i.uniform1i(this.addr,s),n[0]=s),e.setTexture3D(t||pg,s)}function HS(i,t,e){let n=this.cache,s=e.allocateTextureUnit();n[0]!==s&&(i.uniform1i(this.addr,s),n[0]=s);let r;this.type===i.SAMPLER_CUBE_SHADOW?r=Hc(dg):r=mg,e.setTextureCube(t||r,s)}function WS(i,t,e){let n=this.cache,s=e.allocateTextureUnit();n[0]!==s&&(i.uniform1i(this.addr,s),n[0]=s),e.setTexture2DArray(
t||fg,s)}function XS(i){switch(i){case 5126:return AS;case 35664:return ES;case 35665:return RS;case 35666:return CS;case 35674:return PS;case 35675:return IS;case 35676:return LS;case 5124:case 35670:return NS;case 35667:case 35671:return DS;case 35668:case 35672:return FS;case 35669:case 35673:return US;case 5125:return OS;case 36294:return BS;case 36295:return kS;case 36296:return zS;case 35678:case 36198:case 36298:case 36306:case 35682:return VS;case 35679:case 36299:case 36307:return GS;case 35680:case 36300:case 36308:case 36293:
return HS;case 36289:case 36303:case 36311:case 36292:return WS}}function qS(i,t){i.uniform1fv(this.addr,t)}function $S(i,t){let e=Nr(t,this.size,2);i.uniform2fv(this.addr,e)}function YS(i,t){let e=Nr(t,this.size,3);i.uniform3fv(this.addr,e)}function ZS(i,t){let e=Nr(t,this.size,4);i.uniform4fv(this.addr,e)}function JS(i,t){let e=Nr(t,this.size,4);i.uniformMatrix2fv(this.addr,!1,e)}function KS(i,t){let e=Nr(t,this.size,9);i.uniformMatrix3fv(this.addr,!1,e)}function jS(i,t){let e=Nr(t,this.size,16);
i.uniformMatrix4fv(this.addr,!1,e)}function QS(i,t){i.uniform1iv(this.addr,t)}function tM(i,t){i.uniform2iv(this.addr,t)}function eM(i,t){i.uniform3iv(this.addr,t)}function nM(i,t){i.uniform4iv(this.addr,t)}function iM(i,t){i.uniform1uiv(this.addr,t)}function sM(i,t){i.uniform2uiv(this.addr,t)}function rM(i,t){i.uniform3uiv(this.addr,t)}function oM(i,t){i.uniform4uiv(this.addr,t)}function aM(i,t,e){let n=this.cache,s=t.length,r=Gc(e,s);Fe(n,r)||(i.uniform1iv(this.addr,r),Ue(n,r));let o;this.type===
i.SAMPLER_2D_SHADOW?o=Hc(hg):o=ug;for(let a=0;a!==s;++a)e.setTexture2D(t[a]||o,r[a])}function lM(i,t,e){let n=this.cache,s=t.length,r=Gc(e,s);Fe(n,r)||(i.uniform1iv(this.addr,r),Ue(n,r));for(let o=0;o!==s;++o)e.setTexture3D(t[o]||pg,r[o])}function cM(i,t,e){let n=this.cache,s=t.length,r=Gc(e,s);Fe(n,r)||(i.uniform1iv(this.addr,r),Ue(n,r));let o;this.type===i.SAMPLER_CUBE_SHADOW?o=Hc(dg):o=mg;for(let a=0;a!==s;++a)e.setTextureCube(t[a]||o,r[a])}function uM(i,t,e){let n=this.cache,s=t.length,r=Gc(
e,s);Fe(n,r)||(i.uniform1iv(this.addr,r),Ue(n,r));for(let o=0;o!==s;++o)e.setTexture2DArray(t[o]||fg,r[o])}function hM(i){switch(i){case 5126:return qS;case 35664:return $S;case 35665:return YS;case 35666:return ZS;case 35674:return JS;case 35675:return KS;case 35676:return jS;case 5124:case 35670:return QS;case 35667:case 35671:return tM;case 35668:case 35672:return eM;case 35669:case 35673:return nM;case 5125:return iM;case 36294:return sM;case 36295:return rM;case 36296:return oM;case 35678:case 36198:case 36298:case 36306:case 35682:
return aM;case 35679:case 36299:case 36307:return lM;case 35680:case 36300:case 36308:case 36293:return cM;case 36289:case 36303:case 36311:case 36292:return uM}}var hd=class{constructor(t,e,n){this.id=t,this.addr=n,this.cache=[],this.type=e.type,this.setValue=XS(e.type)}},dd=class{constructor(t,e,n){this.id=t,this.addr=n,this.cache=[],this.type=e.type,this.size=e.size,this.setValue=hM(e.type)}},fd=class{constructor(t){this.id=t,this.seq=[],this.map={}}setValue(t,e,n){let s=this.seq;for(let r=0,
o=s.length;r!==o;++r){let a=s[r];a.setValue(t,e[a.id],n)}}},ld=/(\w+)(\])?(\[|\.)?/g;function Ym(i,t){i.seq.push(t),i.map[t.id]=t}function dM(i,t,e){let n=i.name,s=n.length;for(ld.lastIndex=0;;){let r=ld.exec(n),o=ld.lastIndex,a=r[1],l=r[2]==="]",c=r[3];if(l&&(a=a|0),c===void 0||c==="["&&o+2===s){Ym(e,c===void 0?new hd(a,i,t):new dd(a,i,t));break}else{let h=e.map[a];h===void 0&&(h=new fd(a),Ym(e,h)),e=h}}}var Ir=class{constructor(t,e){this.seq=[],this.map={};let n=t.getProgramParameter(e,t.ACTIVE_UNIFORMS);
for(let o=0;o<n;++o){let a=t.getActiveUniform(e,o),l=t.getUniformLocation(e,a.name);dM(a,l,this)}let s=[],r=[];for(let o of this.seq)o.type===t.SAMPLER_2D_SHADOW||o.type===t.SAMPLER_CUBE_SHADOW||o.type===t.SAMPLER_2D_ARRAY_SHADOW?s.push(o):r.push(o);s.length>0&&(this.seq=s.concat(r))}setValue(t,e,n,s){let r=this.map[e];r!==void 0&&r.setValue(t,n,s)}setOptional(t,e,n){let s=e[n];s!==void 0&&this.setValue(t,n,s)}static upload(t,e,n,s){for(let r=0,o=e.length;r!==o;++r){let a=e[r],l=n[a.id];l.needsUpdate!==
!1&&a.setValue(t,l.value,s)}}static seqWithValue(t,e){let n=[];for(let s=0,r=t.length;s!==r;++s){let o=t[s];o.id in e&&n.push(o)}return n}};function Zm(i,t,e){let n=i.createShader(t);return i.shaderSource(n,e),i.compileShader(n),n}var fM=37297,pM=0;function mM(i,t){let e=i.split(`
`),n=[],s=Math.max(t-6,0),r=Math.min(t+6,e.length);for(let o=s;o<r;o++){let a=o+1;n.push(`${a===t?">":" "} ${a}: ${e[o]}`)}return n.join(`
`)}var Jm=new Ut;function gM(i){Zt._getMatrix(Jm,Zt.workingColorSpace,i);let t=`mat3( ${Jm.elements.map(e=>e.toFixed(4))} )`;switch(Zt.getTransfer(i)){case Ao:return[t,"LinearTransferOETF"];case ie:return[t,"sRGBTransferOETF"];default:return It("WebGLProgram: Unsupported color space: ",i),[t,"LinearTransferOETF"]}}function Km(i,t,e){let n=i.getShaderParameter(t,i.COMPILE_STATUS),r=(i.getShaderInfoLog(t)||"").trim();if(n&&r==="")return"";let o=/ERROR: 0:(\d+)/.exec(r);if(o){let a=parseInt(o[1]);return e.
toUpperCase()+`

`+r+`

`+mM(i.getShaderSource(t),a)}else return r}function xM(i,t){let e=gM(t);return[`vec4 ${i}( vec4 value ) {`,`	return ${e[1]}( vec4( ${e[0]} * value.rgb, value.a ) );`,"}"].join(`
`)}var yM={[Dh]:"Linear",[Fh]:"Reinhard",[Uh]:"Cineon",[Oh]:"ACESFilmic",[kh]:"AgX",[zh]:"Neutral",[Bh]:"Custom"};function _M(i,t){let e=yM[t];return e===void 0?(It("WebGLProgram: Unsupported toneMapping:",t),"vec3 "+i+"( vec3 color ) { return LinearToneMapping( color ); }"):"vec3 "+i+"( vec3 color ) { return "+e+"ToneMapping( color ); }"}var Uc=new D;function vM(){Zt.getLuminanceCoefficients(Uc);let i=Uc.x.toFixed(4),t=Uc.y.toFixed(4),e=Uc.z.toFixed(4);return["float luminance( const in vec3 rgb\
 ) {",`	const vec3 weights = vec3( ${i}, ${t}, ${e} );`,"	return dot( weights, rgb );","}"].join(`
`)}function bM(i){return[i.extensionClipCullDistance?"#extension GL_ANGLE_clip_cull_distance : require":"",i.extensionMultiDraw?"#extension GL_ANGLE_multi_draw : require":""].filter(jo).join(`
`)}function SM(i){let t=[];for(let e in i){let n=i[e];n!==!1&&t.push("#define "+e+" "+n)}return t.join(`
`)}function MM(i,t){let e={},n=i.getProgramParameter(t,i.ACTIVE_ATTRIBUTES);for(let s=0;s<n;s++){let r=i.getActiveAttrib(t,s),o=r.name,a=1;r.type===i.FLOAT_MAT2&&(a=2),r.type===i.FLOAT_MAT3&&(a=3),r.type===i.FLOAT_MAT4&&(a=4),e[o]={type:r.type,location:i.getAttribLocation(t,o),locationSize:a}}return e}function jo(i){return i!==""}function jm(i,t){let e=t.numSpotLightShadows+t.numSpotLightMaps-t.numSpotLightShadowsWithMaps;return i.replace(/NUM_SUN_LIGHTS/g,t.numSunLights).replace(/NUM_DIR_LIGHTS/g,
t.numDirLights).replace(/NUM_SPOT_LIGHTS/g,t.numSpotLights).replace(/NUM_SPOT_LIGHT_MAPS/g,t.numSpotLightMaps).replace(/NUM_SPOT_LIGHT_COORDS/g,e).replace(/NUM_RECT_AREA_LIGHTS/g,t.numRectAreaLights).replace(/NUM_POINT_LIGHTS/g,t.numPointLights).replace(/NUM_HEMI_LIGHTS/g,t.numHemiLights).replace(/NUM_SUN_LIGHT_SHADOWS/g,t.numSunLightShadows).replace(/NUM_DIR_LIGHT_SHADOWS/g,t.numDirLightShadows).replace(/NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS/g,t.numSpotLightShadowsWithMaps).replace(/NUM_SPOT_LIGHT_SHADOWS/g,
t.numSpotLightShadows).replace(/NUM_POINT_LIGHT_SHADOWS/g,t.numPointLightShadows).replace(/NUM_LIGHT_PROBE_GRIDS/g,t.numLightProbeGrids)}function Qm(i,t){return i.replace(/NUM_CLIPPING_PLANES/g,t.numClippingPlanes).replace(/UNION_CLIPPING_PLANES/g,t.numClippingPlanes-t.numClipIntersection)}var wM=/^[ \t]*#include +<([\w\d./]+)>/gm;function pd(i){return i.replace(wM,TM)}function TM(i,t){let e=Wt[t];if(e===void 0)throw new Error("THREE.WebGLProgram: Can not resolve #include <"+t+">");return pd(e)}
var AM=/#pragma unroll_loop_start\s+for\s*\(\s*int\s+i\s*=\s*(\d+)\s*;\s*i\s*<\s*(\d+)\s*;\s*i\s*\+\+\s*\)\s*{([\s\S]+?)}\s+#pragma unroll_loop_end/g;function tg(i){return i.replace(AM,EM)}function EM(i,t,e,n){let s="";for(let r=parseInt(t);r<parseInt(e);r++)s+=n.replace(/\[\s*i\s*\]/g,"[ "+r+" ]").replace(/UNROLLED_LOOP_INDEX/g,r);return s}function eg(i){let t=`precision ${i.precision} float;
	precision ${i.precision} int;
	precision ${i.precision} sampler2D;
	precision ${i.precision} samplerCube;
	precision ${i.precision} sampler3D;
	precision ${i.precision} sampler2DArray;
	precision ${i.precision} sampler2DShadow;
	precision ${i.precision} samplerCubeShadow;
	precision ${i.precision} sampler2DArrayShadow;
	precision ${i.precision} isampler2D;
	precision ${i.precision} isampler3D;
	precision ${i.precision} isamplerCube;
	precision ${i.precision} isampler2DArray;
	precision ${i.precision} usampler2D;
	precision ${i.precision} usampler3D;
	precision ${i.precision} usamplerCube;
	precision ${i.precision} usampler2DArray;
	`;return i.precision==="highp"?t+=`
#define HIGH_PRECISION`:i.precision==="mediump"?t+=`
#define MEDIUM_PRECISION`:i.precision==="lowp"&&(t+=`
#define LOW_PRECISION`),t}var RM={[Vo]:"SHADOWMAP_TYPE_PCF",[Er]:"SHADOWMAP_TYPE_VSM"};function CM(i){return RM[i.shadowMapType]||"SHADOWMAP_TYPE_BASIC"}var PM={[rs]:"ENVMAP_MODE_REFRACTION"};function IM(i){return i.envMap===!1?"ENVMAP_MODE_REFLECTION":PM[i.envMapMode]||"ENVMAP_MODE_REFLECTION"}var LM={[Nh]:"ENVMAP_BLENDING_MULTIPLY",[xm]:"ENVMAP_BLENDING_MIX",[ym]:"ENVMAP_BLENDING_ADD"};function NM(i){return i.envMap===!1?"ENVMAP_BLENDING_NONE":LM[i.combine]||"ENVMAP_BLENDING_NONE"}function DM(i,t,e,n){
let s=i.getContext(),r=e.defines,o=e.vertexShader,a=e.fragmentShader,l=CM(e),c=e.envMapPMREM===!0?"ENVMAP_TYPE_PMREM":"ENVMAP_TYPE_CUBE",u=IM(e),h=NM(e),d=bM(e),f=SM(r),x=s.createProgram(),_,p,m=e.glslVersion?"#version "+e.glslVersion+`
`:"";e.isRawShaderMaterial?(_=["#define SHADER_TYPE "+e.shaderType,"#define SHADER_NAME "+e.shaderName,f].filter(jo).join(`
`),_.length>0&&(_+=`
`),p=["#define SHADER_TYPE "+e.shaderType,"#define SHADER_NAME "+e.shaderName,f].filter(jo).join(`
`),p.length>0&&(p+=`
`)):(_=[eg(e),"#define SHADER_TYPE "+e.shaderType,"#define SHADER_NAME "+e.shaderName,f,e.extensionClipCullDistance?"#define USE_CLIP_DISTANCE":"",e.batching?"#define USE_BATCHING":"",e.batchingColor?"#define USE_BATCHING_COLOR":"",e.instancing?"#define USE_INSTANCING":"",e.instancingColor?"#define USE_INSTANCING_COLOR":"",e.instancingMorph?"#define USE_INSTANCING_MORPH":"",e.useFog&&e.fog?"#define USE_FOG":"",e.useFog&&e.fogExp2?"#define FOG_EXP2":"",e.map?"#define USE_MAP":"",e.envMap?"#define\
 USE_ENVMAP":"",e.envMap?"#define "+u:"",e.lightMap?"#define USE_LIGHTMAP":"",e.aoMap?"#define USE_AOMAP":"",e.bumpMap?"#define USE_BUMPMAP":"",e.normalMap?"#define USE_NORMALMAP":"",e.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",e.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTSPACE":"",e.displacementMap?"#define USE_DISPLACEMENTMAP":"",e.emissiveMap?"#define USE_EMISSIVEMAP":"",e.anisotropy?"#define USE_ANISOTROPY":"",e.anisotropyMap?"#define USE_ANISOTROPYMAP":"",e.clearcoatMap?
"#define USE_CLEARCOATMAP":"",e.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",e.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",e.diffuseRoughnessMap?"#define USE_DIFFUSE_ROUGHNESSMAP":"",e.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",e.iridescenceThicknessMap?"#define USE_IRIDESCENCE_THICKNESSMAP":"",e.specularMap?"#define USE_SPECULARMAP":"",e.specularColorMap?"#define USE_SPECULAR_COLORMAP":"",e.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",e.roughnessMap?
"#define USE_ROUGHNESSMAP":"",e.metalnessMap?"#define USE_METALNESSMAP":"",e.alphaMap?"#define USE_ALPHAMAP":"",e.alphaHash?"#define USE_ALPHAHASH":"",e.transmission?"#define USE_TRANSMISSION":"",e.transmissionMap?"#define USE_TRANSMISSIONMAP":"",e.thicknessMap?"#define USE_THICKNESSMAP":"",e.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",e.sheenRoughnessMap?"#define USE_SHEEN_ROUGHNESSMAP":"",e.mapUv?"#define MAP_UV "+e.mapUv:"",e.alphaMapUv?"#define ALPHAMAP_UV "+e.alphaMapUv:"",e.lightMapUv?"#\
define LIGHTMAP_UV "+e.lightMapUv:"",e.aoMapUv?"#define AOMAP_UV "+e.aoMapUv:"",e.emissiveMapUv?"#define EMISSIVEMAP_UV "+e.emissiveMapUv:"",e.bumpMapUv?"#define BUMPMAP_UV "+e.bumpMapUv:"",e.normalMapUv?"#define NORMALMAP_UV "+e.normalMapUv:"",e.displacementMapUv?"#define DISPLACEMENTMAP_UV "+e.displacementMapUv:"",e.metalnessMapUv?"#define METALNESSMAP_UV "+e.metalnessMapUv:"",e.roughnessMapUv?"#define ROUGHNESSMAP_UV "+e.roughnessMapUv:"",e.anisotropyMapUv?"#define ANISOTROPYMAP_UV "+e.anisotropyMapUv:
"",e.clearcoatMapUv?"#define CLEARCOATMAP_UV "+e.clearcoatMapUv:"",e.clearcoatNormalMapUv?"#define CLEARCOAT_NORMALMAP_UV "+e.clearcoatNormalMapUv:"",e.clearcoatRoughnessMapUv?"#define CLEARCOAT_ROUGHNESSMAP_UV "+e.clearcoatRoughnessMapUv:"",e.diffuseRoughnessMapUv?"#define DIFFUSE_ROUGHNESSMAP_UV "+e.diffuseRoughnessMapUv:"",e.iridescenceMapUv?"#define IRIDESCENCEMAP_UV "+e.iridescenceMapUv:"",e.iridescenceThicknessMapUv?"#define IRIDESCENCE_THICKNESSMAP_UV "+e.iridescenceThicknessMapUv:"",e.sheenColorMapUv?
"#define SHEEN_COLORMAP_UV "+e.sheenColorMapUv:"",e.sheenRoughnessMapUv?"#define SHEEN_ROUGHNESSMAP_UV "+e.sheenRoughnessMapUv:"",e.specularMapUv?"#define SPECULARMAP_UV "+e.specularMapUv:"",e.specularColorMapUv?"#define SPECULAR_COLORMAP_UV "+e.specularColorMapUv:"",e.specularIntensityMapUv?"#define SPECULAR_INTENSITYMAP_UV "+e.specularIntensityMapUv:"",e.transmissionMapUv?"#define TRANSMISSIONMAP_UV "+e.transmissionMapUv:"",e.thicknessMapUv?"#define THICKNESSMAP_UV "+e.thicknessMapUv:"",e.vertexTangents&&
e.flatShading===!1?"#define USE_TANGENT":"",e.vertexNormals?"#define HAS_NORMAL":"",e.vertexColors?"#define USE_COLOR":"",e.vertexAlphas?"#define USE_COLOR_ALPHA":"",e.vertexUv1s?"#define USE_UV1":"",e.vertexUv2s?"#define USE_UV2":"",e.vertexUv3s?"#define USE_UV3":"",e.pointsUvs?"#define USE_POINTS_UV":"",e.flatShading?"#define FLAT_SHADED":"",e.skinning?"#define USE_SKINNING":"",e.morphTargets?"#define USE_MORPHTARGETS":"",e.morphNormals&&e.flatShading===!1?"#define USE_MORPHNORMALS":"",e.morphColors?
"#define USE_MORPHCOLORS":"",e.morphTargetsCount>0?"#define MORPHTARGETS_TEXTURE_STRIDE "+e.morphTextureStride:"",e.morphTargetsCount>0?"#define MORPHTARGETS_COUNT "+e.morphTargetsCount:"",e.doubleSided?"#define DOUBLE_SIDED":"",e.flipSided?"#define FLIP_SIDED":"",e.shadowMapEnabled?"#define USE_SHADOWMAP":"",e.shadowMapEnabled?"#define "+l:"",e.sizeAttenuation?"#define USE_SIZEATTENUATION":"",e.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",e.reversedDepthBuffer?"#define USE_R\
EVERSED_DEPTH_BUFFER":"","uniform mat4 modelMatrix;","uniform mat4 modelViewMatrix;","uniform mat4 projectionMatrix;","uniform mat4 viewMatrix;","uniform mat3 normalMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;","#ifdef USE_INSTANCING","	attribute mat4 instanceMatrix;","#endif","#ifdef USE_INSTANCING_COLOR","	attribute vec3 instanceColor;","#endif","#ifdef USE_INSTANCING_MORPH","	uniform sampler2D morphTexture;","#endif","attribute vec3 position;","attribute vec3 normal;",
"attribute vec2 uv;","#ifdef USE_UV1","	attribute vec2 uv1;","#endif","#ifdef USE_UV2","	attribute vec2 uv2;","#endif","#ifdef USE_UV3","	attribute vec2 uv3;","#endif","#ifdef USE_TANGENT","	attribute vec4 tangent;","#endif","#if defined( USE_COLOR_ALPHA )","	attribute vec4 color;","#elif defined( USE_COLOR )","	attribute vec3 color;","#endif","#ifdef USE_SKINNING","	attribute vec4 skinIndex;","	attribute vec4 skinWeight;","#endif",`
`].filter(jo).join(`
`),p=[eg(e),"#define SHADER_TYPE "+e.shaderType,"#define SHADER_NAME "+e.shaderName,f,e.useFog&&e.fog?"#define USE_FOG":"",e.useFog&&e.fogExp2?"#define FOG_EXP2":"",e.alphaToCoverage?"#define ALPHA_TO_COVERAGE":"",e.map?"#define USE_MAP":"",e.matcap?"#define USE_MATCAP":"",e.envMap?"#define USE_ENVMAP":"",e.envMap?"#define "+c:"",e.envMap?"#define "+u:"",e.envMap?"#define "+h:"",e.envMapPMREM?"#define ENVMAP_MAX_LOD "+e.envMapMaxLod+".0":"",e.envMapPMREM?"#define ENVMAP_SIZE "+e.envMapSize+".0":
"",e.lightMap?"#define USE_LIGHTMAP":"",e.aoMap?"#define USE_AOMAP":"",e.bumpMap?"#define USE_BUMPMAP":"",e.normalMap?"#define USE_NORMALMAP":"",e.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",e.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTSPACE":"",e.packedNormalMap?"#define USE_PACKED_NORMALMAP":"",e.emissiveMap?"#define USE_EMISSIVEMAP":"",e.anisotropy?"#define USE_ANISOTROPY":"",e.anisotropyMap?"#define USE_ANISOTROPYMAP":"",e.clearcoat?"#define USE_CLEARCOAT":"",e.clearcoatMap?
"#define USE_CLEARCOATMAP":"",e.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",e.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",e.diffuseRoughness?"#define USE_DIFFUSE_ROUGHNESS":"",e.diffuseRoughnessMap?"#define USE_DIFFUSE_ROUGHNESSMAP":"",e.dispersion?"#define USE_DISPERSION":"",e.retroreflection?"#define USE_RETROREFLECTION":"",e.iridescence?"#define USE_IRIDESCENCE":"",e.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",e.iridescenceThicknessMap?"#define USE_IRIDESCENCE\
_THICKNESSMAP":"",e.specularMap?"#define USE_SPECULARMAP":"",e.specularColorMap?"#define USE_SPECULAR_COLORMAP":"",e.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",e.roughnessMap?"#define USE_ROUGHNESSMAP":"",e.metalnessMap?"#define USE_METALNESSMAP":"",e.alphaMap?"#define USE_ALPHAMAP":"",e.alphaTest?"#define USE_ALPHATEST":"",e.alphaHash?"#define USE_ALPHAHASH":"",e.sheen?"#define USE_SHEEN":"",e.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",e.sheenRoughnessMap?"#define USE_SHEEN_\
ROUGHNESSMAP":"",e.transmission?"#define USE_TRANSMISSION":"",e.transmissionMap?"#define USE_TRANSMISSIONMAP":"",e.thicknessMap?"#define USE_THICKNESSMAP":"",e.vertexTangents&&e.flatShading===!1?"#define USE_TANGENT":"",e.vertexColors||e.instancingColor?"#define USE_COLOR":"",e.vertexAlphas||e.batchingColor?"#define USE_COLOR_ALPHA":"",e.vertexUv1s?"#define USE_UV1":"",e.vertexUv2s?"#define USE_UV2":"",e.vertexUv3s?"#define USE_UV3":"",e.pointsUvs?"#define USE_POINTS_UV":"",e.gradientMap?"#defin\
e USE_GRADIENTMAP":"",e.flatShading?"#define FLAT_SHADED":"",e.doubleSided?"#define DOUBLE_SIDED":"",e.flipSided?"#define FLIP_SIDED":"",e.shadowMapEnabled?"#define USE_SHADOWMAP":"",e.shadowMapEnabled?"#define "+l:"",e.premultipliedAlpha?"#define PREMULTIPLIED_ALPHA":"",e.decodeVideoTexture?"#define DECODE_VIDEO_TEXTURE":"",e.decodeVideoTextureEmissive?"#define DECODE_VIDEO_TEXTURE_EMISSIVE":"",e.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",e.reversedDepthBuffer?"#define USE\
_REVERSED_DEPTH_BUFFER":"","uniform mat4 viewMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;",e.toneMapping!==_i?"#define TONE_MAPPING":"",e.toneMapping!==_i?Wt.tonemapping_pars_fragment:"",e.toneMapping!==_i?_M("toneMapping",e.toneMapping):"",e.dithering?"#define DITHERING":"",e.opaque?"#define OPAQUE":"",Wt.colorspace_pars_fragment,xM("linearToOutputTexel",e.outputColorSpace),vM(),e.useDepthPacking?"#define DEPTH_PACKING "+e.depthPacking:"",`
`].filter(jo).join(`
`)),o=pd(o),o=jm(o,e),o=Qm(o,e),a=pd(a),a=jm(a,e),a=Qm(a,e),o=tg(o),a=tg(a),e.isRawShaderMaterial!==!0&&(m=`#version 300 es
`,_=[d,"#define attribute in","#define varying out","#define texture2D texture"].join(`
`)+`
`+_,p=["#define varying in",e.glslVersion===td?"":"layout(location = 0) out highp vec4 pc_fragColor;",e.glslVersion===td?"":"#define gl_FragColor pc_fragColor","#define gl_FragDepthEXT gl_FragDepth","#define texture2D texture","#define textureCube texture","#define texture2DProj textureProj","#define texture2DLodEXT textureLod","#define texture2DProjLodEXT textureProjLod","#define textureCubeLodEXT textureLod","#define texture2DGradEXT textureGrad","#define texture2DProjGradEXT textureProjGrad",
"#define textureCubeGradEXT textureGrad"].join(`
`)+`
`+p);let y=m+_+o,M=m+p+a,v=Zm(s,s.VERTEX_SHADER,y),S=Zm(s,s.FRAGMENT_SHADER,M);s.attachShader(x,v),s.attachShader(x,S),e.index0AttributeName!==void 0?s.bindAttribLocation(x,0,e.index0AttributeName):e.hasPositionAttribute===!0&&s.bindAttribLocation(x,0,"position"),s.linkProgram(x);function T(E){if(i.debug.checkShaderErrors){let L=s.getProgramInfoLog(x)||"",P=s.getShaderInfoLog(v)||"",I=s.getShaderInfoLog(S)||"",F=L.trim(),B=P.trim(),W=I.trim(),G=!0,K=!0;if(s.getProgramParameter(x,s.LINK_STATUS)===
!1)if(G=!1,typeof i.debug.onShaderError=="function")i.debug.onShaderError(s,x,v,S);else{let X=Km(s,v,"vertex"),j=Km(s,S,"fragment");Lt("WebGLProgram: Shader Error "+s.getError()+" - VALIDATE_STATUS "+s.getProgramParameter(x,s.VALIDATE_STATUS)+`

Material Name: `+E.name+`
Material Type: `+E.type+`

Program Info Log: `+F+`
`+X+`
`+j)}else F!==""?It("WebGLProgram: Program Info Log:",F):(B===""||W==="")&&(K=!1);K&&(E.diagnostics={runnable:G,programLog:F,vertexShader:{log:B,prefix:_},fragmentShader:{log:W,prefix:p}})}s.deleteShader(v),s.deleteShader(S),g=new Ir(s,x),b=MM(s,x)}let g;this.getUniforms=function(){return g===void 0&&T(this),g};let b;this.getAttributes=function(){return b===void 0&&T(this),b};let C=e.rendererExtensionParallelShaderCompile===!1;return this.isReady=function(){return C===!1&&(C=s.getProgramParameter(
x,fM)),C},this.destroy=function(){n.releaseStatesOfProgram(this),s.deleteProgram(x),this.program=void 0},this.type=e.shaderType,this.name=e.shaderName,this.id=pM++,this.cacheKey=t,this.usedTimes=1,this.program=x,this.vertexShader=v,this.fragmentShader=S,this}var FM=0,md=class{constructor(){this.shaderCache=new Map,this.materialCache=new Map}update(t,e,n){let s=this._getShaderCacheForMaterial(t);return s.has(e)===!1&&(s.add(e),e.usedTimes++),s.has(n)===!1&&(s.add(n),n.usedTimes++),this}remove(t){
let e=this.materialCache.get(t);for(let n of e)n.usedTimes--,n.usedTimes===0&&this.shaderCache.delete(n.code);return this.materialCache.delete(t),this}getVertexShaderStage(t){return this._getShaderStage(t.vertexShader)}getFragmentShaderStage(t){return this._getShaderStage(t.fragmentShader)}dispose(){this.shaderCache.clear(),this.materialCache.clear()}_getShaderCacheForMaterial(t){let e=this.materialCache,n=e.get(t);return n===void 0&&(n=new Set,e.set(t,n)),n}_getShaderStage(t){let e=this.shaderCache,
n=e.get(t);return n===void 0&&(n=new gd(t),e.set(t,n)),n}},gd=class{constructor(t){this.id=FM++,this.code=t,this.usedTimes=0}};function UM(i){return i===os||i===Yo||i===Zo}function OM(i,t,e,n,s,r){let o=new _r,a=new md,l=new Set,c=[],u=new Map,h=n.logarithmicDepthBuffer,d={MeshDepthMaterial:"depth",MeshDistanceMaterial:"distance",MeshNormalMaterial:"normal",MeshBasicMaterial:"basic",MeshLambertMaterial:"lambert",MeshPhongMaterial:"phong",MeshToonMaterial:"toon",MeshStandardMaterial:"physical",MeshPhysicalMaterial:"\
physical",MeshMatcapMaterial:"matcap",LineBasicMaterial:"basic",LineDashedMaterial:"dashed",PointsMaterial:"points",ShadowMaterial:"shadow",SpriteMaterial:"sprite"};function f(g){return l.add(g),g===0?"uv":`uv${g}`}function x(g,b,C,E,L,P){let I=E.fog,F=L.geometry,B=g.isMeshStandardMaterial||g.isMeshLambertMaterial||g.isMeshPhongMaterial?E.environment:null,W=g.isMeshStandardMaterial||g.isMeshLambertMaterial&&!g.envMap||g.isMeshPhongMaterial&&!g.envMap,G=t.get(g.envMap||B,W),K=d[g.type],X=n.precision;
g.precision!==null&&(X=n.getMaxPrecision(g.precision),X!==g.precision&&It("WebGLProgram.getParameters:",g.precision,"not supported, using",X,"instead."));let j=F.morphAttributes.position||F.morphAttributes.normal||F.morphAttributes.color,dt=j!==void 0?j.length:0,yt=0;F.morphAttributes.position!==void 0&&(yt=1),F.morphAttributes.normal!==void 0&&(yt=2),F.morphAttributes.color!==void 0&&(yt=3);let Gt,Z,ot,_t;if(K){let mt=Si[K];Gt=mt.vertexShader,Z=mt.fragmentShader}else{Gt=g.vertexShader,Z=g.fragmentShader;
let mt=a.getVertexShaderStage(g),Ht=a.getFragmentShaderStage(g);a.update(g,mt,Ht),ot=mt.id,_t=Ht.id}let Rt=i.getRenderTarget(),ft=i.state.buffers.depth.getReversed(),Ot=L.isInstancedMesh===!0,be=L.isBatchedMesh===!0,Pt=!!g.map,jt=!!g.matcap,me=!!G,$t=me&&G.isPMREMTexture===!0,Ge=!!g.aoMap,Se=!!g.lightMap,Nn=!!g.bumpMap&&g.wireframe===!1,ge=!!g.normalMap,qn=!!g.displacementMap,He=!!g.emissiveMap,bn=!!g.metalnessMap,Dn=!!g.roughnessMap,Fn=g.anisotropy>0,O=g.clearcoat>0,Un=g.diffuseRoughness>0,xe=g.
dispersion>0,ye=g.retroreflectivity>0,at=g.iridescence>0,Le=g.sheen>0,Nt=g.transmission>0,Bt=Fn&&!!g.anisotropyMap,R=O&&!!g.clearcoatMap,w=O&&!!g.clearcoatNormalMap,k=O&&!!g.clearcoatRoughnessMap,tt=Un&&!!g.diffuseRoughnessMap,J=at&&!!g.iridescenceMap,st=at&&!!g.iridescenceThicknessMap,lt=Le&&!!g.sheenColorMap,$=Le&&!!g.sheenRoughnessMap,Y=!!g.specularMap,rt=!!g.specularColorMap,vt=!!g.specularIntensityMap,N=Nt&&!!g.transmissionMap,q=Nt&&!!g.thicknessMap,et=!!g.gradientMap,it=!!g.alphaMap,ht=g.alphaTest>
0,pt=!!g.alphaHash,Dt=!!g.extensions,nt=_i;g.toneMapped&&(Rt===null||Rt.isXRRenderTarget===!0)&&(nt=i.toneMapping);let Vt=$t?G.isCompressedCubeTexture?G.image[0].mipmaps:G.mipmaps:null,wt={shaderID:K,shaderType:g.type,shaderName:g.name,vertexShader:Gt,fragmentShader:Z,defines:g.defines,customVertexShaderID:ot,customFragmentShaderID:_t,isRawShaderMaterial:g.isRawShaderMaterial===!0,glslVersion:g.glslVersion,precision:X,batching:be,batchingColor:be&&L._colorsTexture!==null,instancing:Ot,instancingColor:Ot&&
L.instanceColor!==null,instancingMorph:Ot&&L.morphTexture!==null,outputColorSpace:Rt===null?i.outputColorSpace:Rt.isXRRenderTarget===!0?Rt.texture.colorSpace:Zt.workingColorSpace,alphaToCoverage:!!g.alphaToCoverage,map:Pt,matcap:jt,envMap:me,envMapMode:me&&G.mapping,envMapPMREM:$t,envMapMaxLod:$t?Vt.length-1:null,envMapSize:$t?Vt[0].width:null,aoMap:Ge,lightMap:Se,bumpMap:Nn,normalMap:ge,displacementMap:qn,emissiveMap:He,normalMapObjectSpace:ge&&g.normalMapType===bm,normalMapTangentSpace:ge&&g.normalMapType===
Jh,packedNormalMap:ge&&g.normalMapType===Jh&&UM(g.normalMap.format),metalnessMap:bn,roughnessMap:Dn,anisotropy:Fn,anisotropyMap:Bt,clearcoat:O,clearcoatMap:R,clearcoatNormalMap:w,clearcoatRoughnessMap:k,diffuseRoughness:Un,diffuseRoughnessMap:tt,dispersion:xe,retroreflection:ye,iridescence:at,iridescenceMap:J,iridescenceThicknessMap:st,sheen:Le,sheenColorMap:lt,sheenRoughnessMap:$,specularMap:Y,specularColorMap:rt,specularIntensityMap:vt,transmission:Nt,transmissionMap:N,thicknessMap:q,gradientMap:et,
opaque:g.transparent===!1&&g.blending===Rr&&g.alphaToCoverage===!1,alphaMap:it,alphaTest:ht,alphaHash:pt,combine:g.combine,mapUv:Pt&&f(g.map.channel),aoMapUv:Ge&&f(g.aoMap.channel),lightMapUv:Se&&f(g.lightMap.channel),bumpMapUv:Nn&&f(g.bumpMap.channel),normalMapUv:ge&&f(g.normalMap.channel),displacementMapUv:qn&&f(g.displacementMap.channel),emissiveMapUv:He&&f(g.emissiveMap.channel),metalnessMapUv:bn&&f(g.metalnessMap.channel),roughnessMapUv:Dn&&f(g.roughnessMap.channel),anisotropyMapUv:Bt&&f(g.
anisotropyMap.channel),clearcoatMapUv:R&&f(g.clearcoatMap.channel),clearcoatNormalMapUv:w&&f(g.clearcoatNormalMap.channel),clearcoatRoughnessMapUv:k&&f(g.clearcoatRoughnessMap.channel),diffuseRoughnessMapUv:tt&&f(g.diffuseRoughnessMap.channel),iridescenceMapUv:J&&f(g.iridescenceMap.channel),iridescenceThicknessMapUv:st&&f(g.iridescenceThicknessMap.channel),sheenColorMapUv:lt&&f(g.sheenColorMap.channel),sheenRoughnessMapUv:$&&f(g.sheenRoughnessMap.channel),specularMapUv:Y&&f(g.specularMap.channel),
specularColorMapUv:rt&&f(g.specularColorMap.channel),specularIntensityMapUv:vt&&f(g.specularIntensityMap.channel),transmissionMapUv:N&&f(g.transmissionMap.channel),thicknessMapUv:q&&f(g.thicknessMap.channel),alphaMapUv:it&&f(g.alphaMap.channel),vertexTangents:!!F.attributes.tangent&&(ge||Fn),vertexNormals:!!F.attributes.normal,vertexColors:g.vertexColors,vertexAlphas:g.vertexColors===!0&&!!F.attributes.color&&F.attributes.color.itemSize===4,pointsUvs:L.isPoints===!0&&!!F.attributes.uv&&(Pt||it),
fog:!!I,useFog:g.fog===!0,fogExp2:!!I&&I.isFogExp2,flatShading:g.wireframe===!1&&(g.flatShading===!0||F.attributes.normal===void 0&&ge===!1&&(g.isMeshLambertMaterial||g.isMeshPhongMaterial||g.isMeshStandardMaterial||g.isMeshPhysicalMaterial)),sizeAttenuation:g.sizeAttenuation===!0,logarithmicDepthBuffer:h,reversedDepthBuffer:ft,skinning:L.isSkinnedMesh===!0,hasPositionAttribute:F.attributes.position!==void 0,morphTargets:F.morphAttributes.position!==void 0,morphNormals:F.morphAttributes.normal!==
void 0,morphColors:F.morphAttributes.color!==void 0,morphTargetsCount:dt,morphTextureStride:yt,numSunLights:b.sun.length,numDirLights:b.directional.length,numPointLights:b.point.length,numSpotLights:b.spot.length,numSpotLightMaps:b.spotLightMap.length,numRectAreaLights:b.rectArea.length,numHemiLights:b.hemi.length,numSunLightShadows:b.sunShadowMap.length,numDirLightShadows:b.directionalShadowMap.length,numPointLightShadows:b.pointShadowMap.length,numSpotLightShadows:b.spotShadowMap.length,numSpotLightShadowsWithMaps:b.
numSpotLightShadowsWithMaps,numLightProbeGrids:P.filter(mt=>mt.texture!==null).length,numClippingPlanes:r.numPlanes,numClipIntersection:r.numIntersection,dithering:g.dithering,shadowMapEnabled:i.shadowMap.enabled&&C.length>0,shadowMapType:i.shadowMap.type,toneMapping:nt,decodeVideoTexture:Pt&&g.map.isVideoTexture===!0&&Zt.getTransfer(g.map.colorSpace)===ie,decodeVideoTextureEmissive:He&&g.emissiveMap.isVideoTexture===!0&&Zt.getTransfer(g.emissiveMap.colorSpace)===ie,premultipliedAlpha:g.premultipliedAlpha,
doubleSided:g.side===en,flipSided:g.side===De,useDepthPacking:g.depthPacking>=0,depthPacking:g.depthPacking||0,index0AttributeName:g.index0AttributeName,extensionClipCullDistance:Dt&&g.extensions.clipCullDistance===!0&&e.has("WEBGL_clip_cull_distance"),extensionMultiDraw:(Dt&&g.extensions.multiDraw===!0||be)&&e.has("WEBGL_multi_draw"),rendererExtensionParallelShaderCompile:e.has("KHR_parallel_shader_compile"),customProgramCacheKey:g.customProgramCacheKey()};return wt.vertexUv1s=l.has(1),wt.vertexUv2s=
l.has(2),wt.vertexUv3s=l.has(3),l.clear(),wt}function _(g){let b=[];if(g.shaderID?b.push(g.shaderID):(b.push(g.customVertexShaderID),b.push(g.customFragmentShaderID)),g.defines!==void 0)for(let C in g.defines)b.push(C),b.push(g.defines[C]);return g.isRawShaderMaterial===!1&&(p(b,g),m(b,g)),b.push(g.customProgramCacheKey),b.join()}function p(g,b){g.push(b.precision),g.push(b.outputColorSpace),g.push(b.envMapMode),g.push(b.envMapPMREM),g.push(b.envMapMaxLod),g.push(b.envMapSize),g.push(b.mapUv),g.
push(b.alphaMapUv),g.push(b.lightMapUv),g.push(b.aoMapUv),g.push(b.bumpMapUv),g.push(b.normalMapUv),g.push(b.displacementMapUv),g.push(b.emissiveMapUv),g.push(b.metalnessMapUv),g.push(b.roughnessMapUv),g.push(b.anisotropyMapUv),g.push(b.clearcoatMapUv),g.push(b.clearcoatNormalMapUv),g.push(b.clearcoatRoughnessMapUv),g.push(b.diffuseRoughnessMapUv),g.push(b.iridescenceMapUv),g.push(b.iridescenceThicknessMapUv),g.push(b.sheenColorMapUv),g.push(b.sheenRoughnessMapUv),g.push(b.specularMapUv),g.push(
b.specularColorMapUv),g.push(b.specularIntensityMapUv),g.push(b.transmissionMapUv),g.push(b.thicknessMapUv),g.push(b.combine),g.push(b.fogExp2),g.push(b.sizeAttenuation),g.push(b.morphTargetsCount),g.push(b.numSunLights),g.push(b.numDirLights),g.push(b.numPointLights),g.push(b.numSpotLights),g.push(b.numSpotLightMaps),g.push(b.numHemiLights),g.push(b.numRectAreaLights),g.push(b.numSunLightShadows),g.push(b.numDirLightShadows),g.push(b.numPointLightShadows),g.push(b.numSpotLightShadows),g.push(b.
numSpotLightShadowsWithMaps),g.push(b.numLightProbeGrids),g.push(b.shadowMapType),g.push(b.toneMapping),g.push(b.numClippingPlanes),g.push(b.numClipIntersection),g.push(b.depthPacking)}function m(g,b){o.disableAll(),b.instancing&&o.enable(0),b.instancingColor&&o.enable(1),b.instancingMorph&&o.enable(2),b.matcap&&o.enable(3),b.envMap&&o.enable(4),b.normalMapObjectSpace&&o.enable(5),b.normalMapTangentSpace&&o.enable(6),b.clearcoat&&o.enable(7),b.iridescence&&o.enable(8),b.alphaTest&&o.enable(9),b.
vertexColors&&o.enable(10),b.vertexAlphas&&o.enable(11),b.vertexUv1s&&o.enable(12),b.vertexUv2s&&o.enable(13),b.vertexUv3s&&o.enable(14),b.vertexTangents&&o.enable(15),b.anisotropy&&o.enable(16),b.alphaHash&&o.enable(17),b.batching&&o.enable(18),b.dispersion&&o.enable(19),b.retroreflection&&o.enable(24),b.diffuseRoughness&&o.enable(25),b.batchingColor&&o.enable(20),b.gradientMap&&o.enable(21),b.packedNormalMap&&o.enable(22),b.vertexNormals&&o.enable(23),g.push(o.mask),o.disableAll(),b.fog&&o.enable(
0),b.useFog&&o.enable(1),b.flatShading&&o.enable(2),b.logarithmicDepthBuffer&&o.enable(3),b.reversedDepthBuffer&&o.enable(4),b.skinning&&o.enable(5),b.morphTargets&&o.enable(6),b.morphNormals&&o.enable(7),b.morphColors&&o.enable(8),b.premultipliedAlpha&&o.enable(9),b.shadowMapEnabled&&o.enable(10),b.doubleSided&&o.enable(11),b.flipSided&&o.enable(12),b.useDepthPacking&&o.enable(13),b.dithering&&o.enable(14),b.transmission&&o.enable(15),b.sheen&&o.enable(16),b.opaque&&o.enable(17),b.pointsUvs&&o.
enable(18),b.decodeVideoTexture&&o.enable(19),b.decodeVideoTextureEmissive&&o.enable(20),b.alphaToCoverage&&o.enable(21),b.numLightProbeGrids>0&&o.enable(22),b.hasPositionAttribute&&o.enable(23),g.push(o.mask)}function y(g){let b=d[g.type],C;if(b){let E=Si[b];C=Um.clone(E.uniforms)}else C=g.uniforms;return C}function M(g,b){let C=u.get(b);return C!==void 0?++C.usedTimes:(C=new DM(i,b,g,s),c.push(C),u.set(b,C)),C}function v(g){if(--g.usedTimes===0){let b=c.indexOf(g);c[b]=c[c.length-1],c.pop(),u.
delete(g.cacheKey),g.destroy()}}function S(g){a.remove(g)}function T(){a.dispose()}return{getParameters:x,getProgramCacheKey:_,getUniforms:y,acquireProgram:M,releaseProgram:v,releaseShaderCache:S,programs:c,dispose:T}}function BM(){let i=new WeakMap;function t(o){return i.has(o)}function e(o){let a=i.get(o);return a===void 0&&(a={},i.set(o,a)),a}function n(o){i.delete(o)}function s(o,a,l){i.get(o)[a]=l}function r(){i=new WeakMap}return{has:t,get:e,remove:n,update:s,dispose:r}}function kM(i,t){return i.
groupOrder!==t.groupOrder?i.groupOrder-t.groupOrder:i.renderOrder!==t.renderOrder?i.renderOrder-t.renderOrder:i.material.id!==t.material.id?i.material.id-t.material.id:i.materialVariant!==t.materialVariant?i.materialVariant-t.materialVariant:i.z!==t.z?i.z-t.z:i.id-t.id}function ng(i,t){return i.groupOrder!==t.groupOrder?i.groupOrder-t.groupOrder:i.renderOrder!==t.renderOrder?i.renderOrder-t.renderOrder:i.z!==t.z?t.z-i.z:i.id-t.id}function ig(){let i=[],t=0,e=[],n=[],s=[];function r(){t=0,e.length=
0,n.length=0,s.length=0}function o(d){let f=0;return d.isInstancedMesh&&(f+=2),d.isSkinnedMesh&&(f+=1),f}function a(d,f,x,_,p,m){let y=i[t];return y===void 0?(y={id:d.id,object:d,geometry:f,material:x,materialVariant:o(d),groupOrder:_,renderOrder:d.renderOrder,z:p,group:m},i[t]=y):(y.id=d.id,y.object=d,y.geometry=f,y.material=x,y.materialVariant=o(d),y.groupOrder=_,y.renderOrder=d.renderOrder,y.z=p,y.group=m),t++,y}function l(d,f,x,_,p,m,y){y.reversedDepth===!0&&(p=-p);let M=a(d,f,x,_,p,m);x.transmission>
0?n.push(M):x.transparent===!0?s.push(M):e.push(M)}function c(d,f,x,_,p,m){let y=a(d,f,x,_,p,m);x.transmission>0?n.unshift(y):x.transparent===!0?s.unshift(y):e.unshift(y)}function u(d,f){e.length>1&&e.sort(d||kM),n.length>1&&n.sort(f||ng),s.length>1&&s.sort(f||ng)}function h(){for(let d=t,f=i.length;d<f;d++){let x=i[d];if(x.id===null)break;x.id=null,x.object=null,x.geometry=null,x.material=null,x.group=null}}return{opaque:e,transmissive:n,transparent:s,init:r,push:l,unshift:c,finish:h,sort:u}}function zM(){
let i=new WeakMap;function t(n,s){let r=i.get(n),o;return r===void 0?(o=new ig,i.set(n,[o])):s>=r.length?(o=new ig,r.push(o)):o=r[s],o}function e(){i=new WeakMap}return{get:t,dispose:e}}function VM(){let i={};return{get:function(t){if(i[t.id]!==void 0)return i[t.id];let e;switch(t.type){case"SunLight":case"DirectionalLight":e={direction:new D,color:new Jt};break;case"SpotLight":e={position:new D,direction:new D,color:new Jt,distance:0,coneCos:0,penumbraCos:0,decay:0};break;case"PointLight":e={position:new D,
color:new Jt,distance:0,decay:0};break;case"HemisphereLight":e={direction:new D,skyColor:new Jt,groundColor:new Jt};break;case"RectAreaLight":e={color:new Jt,position:new D,halfWidth:new D,halfHeight:new D};break}return i[t.id]=e,e}}}function GM(){let i={};return{get:function(t){if(i[t.id]!==void 0)return i[t.id];let e;switch(t.type){case"SunLight":case"DirectionalLight":e={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new Et};break;case"SpotLight":e={shadowIntensity:1,
shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new Et};break;case"PointLight":e={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new Et,shadowCameraNear:1,shadowCameraFar:1e3};break}return i[t.id]=e,e}}}var HM=0;function WM(i,t){return(t.castShadow?2:0)-(i.castShadow?2:0)+(t.map?1:0)-(i.map?1:0)}function XM(i){let t=new VM,e=GM(),n={version:0,hash:{sunLength:-1,directionalLength:-1,pointLength:-1,spotLength:-1,rectAreaLength:-1,hemiLength:-1,numSunShadows:-1,
numDirectionalShadows:-1,numPointShadows:-1,numSpotShadows:-1,numSpotMaps:-1},ambient:[0,0,0],sun:[],sunShadow:[],sunShadowMap:[],sunShadowMatrix:[],sunShadowCascade:[],directional:[],directionalShadow:[],directionalShadowMap:[],directionalShadowMatrix:[],spot:[],spotLightMap:[],spotShadow:[],spotShadowMap:[],spotLightMatrix:[],rectArea:[],rectAreaLTC1:null,rectAreaLTC2:null,point:[],pointShadow:[],pointShadowMap:[],pointShadowMatrix:[],hemi:[],numSpotLightShadowsWithMaps:0},s=new D,r=new zt,o=new zt;
function a(c){let u=0,h=0,d=0,f=0,x=0,_=0,p=0,m=0,y=0,M=0,v=0,S=0,T=0,g=0,b=0,C=0;c.sort(WM);for(let L=0,P=c.length;L<P;L++){let I=c[L],F=I.color,B=I.intensity,W=I.distance,G=null;if(I.shadow&&I.shadow.map&&(I.shadow.map.texture.format===os?G=I.shadow.map.texture:G=I.shadow.map.depthTexture||I.shadow.map.texture),I.isAmbientLight)u+=F.r*B,h+=F.g*B,d+=F.b*B;else if(I.isSunLight){let K=t.get(I);if(K.color.copy(I.color).multiplyScalar(I.intensity),I.castShadow){let X=I.shadow,j=e.get(I);j.shadowIntensity=
X.intensity,j.shadowBias=X.bias,j.shadowNormalBias=X.normalBias,j.shadowRadius=X.radius,j.shadowMapSize.copy(X.mapSize).multiply(X.getFrameExtents()),n.sunShadow[x]=j,n.sunShadowMap[x]=G;let dt=X.getViewportCount();for(let yt=0;yt<dt;yt++)n.sunShadowMatrix[_+yt]=X.getMatrix(yt),n.sunShadowCascade[_+yt]=X._cascadeData[yt];_+=dt,x++}n.sun[f]=K,f++}else if(I.isDirectionalLight){let K=t.get(I);if(K.color.copy(I.color).multiplyScalar(I.intensity),I.castShadow){let X=I.shadow,j=e.get(I);j.shadowIntensity=
X.intensity,j.shadowBias=X.bias,j.shadowNormalBias=X.normalBias,j.shadowRadius=X.radius,j.shadowMapSize=X.mapSize,n.directionalShadow[p]=j,n.directionalShadowMap[p]=G,n.directionalShadowMatrix[p]=I.shadow.matrix,S++}n.directional[p]=K,p++}else if(I.isSpotLight){let K=t.get(I);K.position.setFromMatrixPosition(I.matrixWorld),K.color.copy(F).multiplyScalar(B),K.distance=W,K.coneCos=Math.cos(I.angle),K.penumbraCos=Math.cos(I.angle*(1-I.penumbra)),K.decay=I.decay,n.spot[y]=K;let X=I.shadow;if(I.map&&
(n.spotLightMap[b]=I.map,b++,X.updateMatrices(I),I.castShadow&&C++),n.spotLightMatrix[y]=X.matrix,I.castShadow){let j=e.get(I);j.shadowIntensity=X.intensity,j.shadowBias=X.bias,j.shadowNormalBias=X.normalBias,j.shadowRadius=X.radius,j.shadowMapSize=X.mapSize,n.spotShadow[y]=j,n.spotShadowMap[y]=G,g++}y++}else if(I.isRectAreaLight){let K=t.get(I);K.color.copy(F).multiplyScalar(B),K.halfWidth.set(I.width*.5,0,0),K.halfHeight.set(0,I.height*.5,0),n.rectArea[M]=K,M++}else if(I.isPointLight){let K=t.
get(I);if(K.color.copy(I.color).multiplyScalar(I.intensity),K.distance=I.distance,K.decay=I.decay,I.castShadow){let X=I.shadow,j=e.get(I);j.shadowIntensity=X.intensity,j.shadowBias=X.bias,j.shadowNormalBias=X.normalBias,j.shadowRadius=X.radius,j.shadowMapSize=X.mapSize,j.shadowCameraNear=X.camera.near,j.shadowCameraFar=X.camera.far,n.pointShadow[m]=j,n.pointShadowMap[m]=G,n.pointShadowMatrix[m]=I.shadow.matrix,T++}n.point[m]=K,m++}else if(I.isHemisphereLight){let K=t.get(I);K.skyColor.copy(I.color).
multiplyScalar(B),K.groundColor.copy(I.groundColor).multiplyScalar(B),n.hemi[v]=K,v++}}M>0&&(i.has("OES_texture_float_linear")===!0?(n.rectAreaLTC1=gt.LTC_FLOAT_1,n.rectAreaLTC2=gt.LTC_FLOAT_2):(n.rectAreaLTC1=gt.LTC_HALF_1,n.rectAreaLTC2=gt.LTC_HALF_2)),n.ambient[0]=u,n.ambient[1]=h,n.ambient[2]=d;let E=n.hash;(E.sunLength!==f||E.directionalLength!==p||E.pointLength!==m||E.spotLength!==y||E.rectAreaLength!==M||E.hemiLength!==v||E.numSunShadows!==x||E.numDirectionalShadows!==S||E.numPointShadows!==
T||E.numSpotShadows!==g||E.numSpotMaps!==b)&&(n.sun.length=f,n.directional.length=p,n.spot.length=y,n.rectArea.length=M,n.point.length=m,n.hemi.length=v,n.sunShadow.length=x,n.sunShadowMap.length=x,n.sunShadowMatrix.length=_,n.sunShadowCascade.length=_,n.directionalShadow.length=S,n.directionalShadowMap.length=S,n.directionalShadowMatrix.length=S,n.pointShadow.length=T,n.pointShadowMap.length=T,n.pointShadowMatrix.length=T,n.spotShadow.length=g,n.spotShadowMap.length=g,n.spotLightMatrix.length=g+
b-C,n.spotLightMap.length=b,n.numSpotLightShadowsWithMaps=C,E.sunLength=f,E.directionalLength=p,E.pointLength=m,E.spotLength=y,E.rectAreaLength=M,E.hemiLength=v,E.numSunShadows=x,E.numDirectionalShadows=S,E.numPointShadows=T,E.numSpotShadows=g,E.numSpotMaps=b,n.version=HM++)}function l(c,u){let h=0,d=0,f=0,x=0,_=0,p=0,m=u.matrixWorldInverse;for(let y=0,M=c.length;y<M;y++){let v=c[y];if(v.isSunLight){let S=n.sun[h];S.direction.setFromMatrixPosition(v.matrixWorld),S.direction.transformDirection(m),
h++}else if(v.isDirectionalLight){let S=n.directional[d];S.direction.setFromMatrixPosition(v.matrixWorld),s.setFromMatrixPosition(v.target.matrixWorld),S.direction.sub(s),S.direction.transformDirection(m),d++}else if(v.isSpotLight){let S=n.spot[x];S.position.setFromMatrixPosition(v.matrixWorld),S.position.applyMatrix4(m),S.direction.setFromMatrixPosition(v.matrixWorld),s.setFromMatrixPosition(v.target.matrixWorld),S.direction.sub(s),S.direction.transformDirection(m),x++}else if(v.isRectAreaLight){
let S=n.rectArea[_];S.position.setFromMatrixPosition(v.matrixWorld),S.position.applyMatrix4(m),o.identity(),r.copy(v.matrixWorld),r.premultiply(m),o.extractRotation(r),S.halfWidth.set(v.width*.5,0,0),S.halfHeight.set(0,v.height*.5,0),S.halfWidth.applyMatrix4(o),S.halfHeight.applyMatrix4(o),_++}else if(v.isPointLight){let S=n.point[f];S.position.setFromMatrixPosition(v.matrixWorld),S.position.applyMatrix4(m),f++}else if(v.isHemisphereLight){let S=n.hemi[p];S.direction.setFromMatrixPosition(v.matrixWorld),
S.direction.transformDirection(m),p++}}}return{setup:a,setupView:l,state:n}}function sg(i){let t=new XM(i),e=[],n=[],s=[];function r(h){u.camera=h,e.length=0,n.length=0,s.length=0}function o(h){h.isLightProbeGrid?s.push(h):e.push(h)}function a(h){n.push(h)}function l(){t.setup(e),s.sort((h,d)=>h.priority-d.priority||h.id-d.id)}function c(h){t.setupView(e,h)}let u={lightsArray:e,shadowsArray:n,lightProbeGridArray:s,camera:null,lights:t,transmissionRenderTarget:{},textureUnits:0};return{init:r,state:u,
setupLights:l,setupLightsView:c,pushLight:o,pushShadow:a}}function qM(i){let t=new WeakMap;function e(s,r=0){let o=t.get(s),a;return o===void 0?(a=new sg(i),t.set(s,[a])):r>=o.length?(a=new sg(i),o.push(a)):a=o[r],a}function n(){t=new WeakMap}return{get:e,dispose:n}}var $M=`void main() {
	gl_Position = vec4( position, 1.0 );
}`,YM=`uniform sampler2D shadow_pass;
uniform vec2 resolution;
uniform float radius;
void main() {
	const float samples = float( VSM_SAMPLES );
	float mean = 0.0;
	float squared_mean = 0.0;
	float uvStride = samples <= 1.0 ? 0.0 : 2.0 / ( samples - 1.0 );
	float uvStart = samples <= 1.0 ? 0.0 : - 1.0;
	for ( float i = 0.0; i < samples; i ++ ) {
		float uvOffset = uvStart + i * uvStride;
		#ifdef HORIZONTAL_PASS
			vec2 distribution = textureLod( shadow_pass, ( gl_FragCoord.xy + vec2( uvOffset, 0.0 ) * radius ) / resolution, 0.0 ).rg;
			mean += distribution.x;
			squared_mean += distribution.y * distribution.y + distribution.x * distribution.x;
		#else
			float depth = textureLod( shadow_pass, ( gl_FragCoord.xy + vec2( 0.0, uvOffset ) * radius ) / resolution, 0.0 ).r;
			mean += depth;
			squared_mean += depth * depth;
		#endif
	}
	mean = mean / samples;
	squared_mean = squared_mean / samples;
	float std_dev = sqrt( max( 0.0, squared_mean - mean * mean ) );
	gl_FragColor = vec4( mean, std_dev, 0.0, 1.0 );
}`,ZM=[new D(1,0,0),new D(-1,0,0),new D(0,1,0),new D(0,-1,0),new D(0,0,1),new D(0,0,-1)],JM=[new D(0,-1,0),new D(0,-1,0),new D(0,0,1),new D(0,0,-1),new D(0,-1,0),new D(0,-1,0)],rg=new zt,Ko=new D,cd=new D;function KM(i,t,e){let n=new Ns,s=new Et,r=new Et,o=new re,a=new kl,l=new zl,c={},u=e.maxTextureSize,h={[Rn]:De,[De]:Rn,[en]:en},d=new Wn({defines:{VSM_SAMPLES:8},uniforms:{shadow_pass:{value:null},resolution:{value:new Et},radius:{value:4}},vertexShader:$M,fragmentShader:YM}),f=d.clone();f.defines.
HORIZONTAL_PASS=1;let x=new Gn;x.setAttribute("position",new Xe(new Float32Array([-1,-1,.5,3,-1,.5,-1,3,.5]),3));let _=new tn(x,d),p=this;this.enabled=!1,this.autoUpdate=!0,this.needsUpdate=!1,this.type=Vo;let m=this.type;this.render=function(T,g,b){if(p.enabled===!1||p.autoUpdate===!1&&p.needsUpdate===!1||T.length===0)return;this.type===jp&&(It("WebGLShadowMap: PCFSoftShadowMap has been removed. Using PCFShadowMap instead."),this.type=Vo);let C=i.getRenderTarget(),E=i.getActiveCubeFace(),L=i.getActiveMipmapLevel(),
P=i.state;P.setBlending(Ds),P.buffers.depth.getReversed()===!0?P.buffers.color.setClear(0,0,0,0):P.buffers.color.setClear(1,1,1,1),P.buffers.depth.setTest(!0),P.setScissorTest(!1);let I=m!==this.type;I&&g.traverse(function(F){F.material&&(Array.isArray(F.material)?F.material.forEach(B=>B.needsUpdate=!0):F.material.needsUpdate=!0)});for(let F=0,B=T.length;F<B;F++){let W=T[F],G=W.shadow;if(G===void 0){It("WebGLShadowMap:",W,"has no shadow.");continue}if(G.autoUpdate===!1&&G.needsUpdate===!1)continue;
s.copy(G.mapSize);let K=G.getFrameExtents();s.multiply(K),r.copy(G.mapSize),(s.x>u||s.y>u)&&(s.x>u&&(r.x=Math.floor(u/K.x),s.x=r.x*K.x,G.mapSize.x=r.x),s.y>u&&(r.y=Math.floor(u/K.y),s.y=r.y*K.y,G.mapSize.y=r.y));let X=i.state.buffers.depth.getReversed();if(G.camera._reversedDepth=X,G.map===null||I===!0){if(G.map!==null&&(G.map.depthTexture!==null&&(G.map.depthTexture.dispose(),G.map.depthTexture=null),G.map.dispose()),this.type===Er){if(W.isPointLight){It("WebGLShadowMap: VSM shadow maps are not\
 supported for PointLights. Use PCF or BasicShadowMap instead.");continue}G.map=new An(s.x,s.y,{format:os,type:li,minFilter:cn,magFilter:cn,generateMipmaps:!1}),G.map.texture.name=W.name+".shadowMap",G.map.depthTexture=new Fi(s.x,s.y,_n),G.map.depthTexture.name=W.name+".shadowMapDepth",G.map.depthTexture.format=xi,G.map.depthTexture.compareFunction=null,G.map.depthTexture.minFilter=ve,G.map.depthTexture.magFilter=ve}else W.isPointLight?(G.map=new Qo(s.x),G.map.depthTexture=new Fo(s.x,ai)):(G.map=
new An(s.x,s.y),G.map.depthTexture=new Fi(s.x,s.y,ai)),G.map.depthTexture.name=W.name+".shadowMap",G.map.depthTexture.format=xi,this.type===Vo?(G.map.depthTexture.compareFunction=X?jh:Kh,G.map.depthTexture.minFilter=cn,G.map.depthTexture.magFilter=cn):(G.map.depthTexture.compareFunction=null,G.map.depthTexture.minFilter=ve,G.map.depthTexture.magFilter=ve);G.camera.updateProjectionMatrix()}G.map.isWebGLCubeRenderTarget!==!0&&(G.map.width!==s.x||G.map.height!==s.y)&&G.map.setSize(s.x,s.y);let j=G.
map.isWebGLCubeRenderTarget?6:G.getViewportCount();W.isPointLight!==!0&&G.updateMatrices(W,b);let dt=(G.camera.layers.mask&4294967294)!==0?G.camera.layers:b.layers;for(let yt=0;yt<j;yt++){let Gt=G.getCamera(yt);if(W.isPointLight){let Z=G.camera,ot=G.matrix,_t=W.distance||Z.far;_t!==Z.far&&(Z.far=_t,Z.updateProjectionMatrix()),Ko.setFromMatrixPosition(W.matrixWorld),Z.position.copy(Ko),cd.copy(Z.position),cd.add(ZM[yt]),Z.up.copy(JM[yt]),Z.lookAt(cd),Z.updateMatrixWorld(),ot.makeTranslation(-Ko.x,
-Ko.y,-Ko.z),rg.multiplyMatrices(Z.projectionMatrix,Z.matrixWorldInverse),G._frustum.setFromProjectionMatrix(rg,Z.coordinateSystem,Z.reversedDepth)}if(G.map.isWebGLCubeRenderTarget)i.setRenderTarget(G.map,yt),i.clear();else{yt===0&&(i.setRenderTarget(G.map),i.clear());let Z=G.getViewport(yt);o.set(r.x*Z.x,r.y*Z.y,r.x*Z.z,r.y*Z.w),P.viewport(o)}n=G.getFrustum(yt),v(g,b,Gt,W,dt,this.type)}G.isPointLightShadow!==!0&&this.type===Er&&y(G,b),G.needsUpdate=!1}m=this.type,p.needsUpdate=!1,i.setRenderTarget(
C,E,L)};function y(T,g){let b=t.update(_);d.defines.VSM_SAMPLES!==T.blurSamples&&(d.defines.VSM_SAMPLES=T.blurSamples,f.defines.VSM_SAMPLES=T.blurSamples,d.needsUpdate=!0,f.needsUpdate=!0),T.mapPass===null?T.mapPass=new An(s.x,s.y,{format:os,type:li}):(T.mapPass.width!==T.map.width||T.mapPass.height!==T.map.height)&&T.mapPass.setSize(T.map.width,T.map.height),d.uniforms.shadow_pass.value=T.map.depthTexture,d.uniforms.resolution.value.set(T.map.width,T.map.height),d.uniforms.radius.value=T.radius,
i.setRenderTarget(T.mapPass),i.clear(),i.renderBufferDirect(g,null,b,d,_,null),f.uniforms.shadow_pass.value=T.mapPass.texture,f.uniforms.resolution.value.set(T.map.width,T.map.height),f.uniforms.radius.value=T.radius,i.setRenderTarget(T.map),i.clear(),i.renderBufferDirect(g,null,b,f,_,null)}function M(T,g,b,C){let E=null,L=b.isPointLight===!0?T.customDistanceMaterial:T.customDepthMaterial;if(L!==void 0)E=L;else if(E=b.isPointLight===!0?l:a,i.localClippingEnabled&&g.clipShadows===!0&&Array.isArray(
g.clippingPlanes)&&g.clippingPlanes.length!==0||g.displacementMap&&g.displacementScale!==0||g.alphaMap&&g.alphaTest>0||g.map&&g.alphaTest>0||g.alphaToCoverage===!0){let P=E.uuid,I=g.uuid,F=c[P];F===void 0&&(F={},c[P]=F);let B=F[I];B===void 0&&(B=E.clone(),F[I]=B,g.addEventListener("dispose",S)),E=B}if(E.visible=g.visible,E.wireframe=g.wireframe,C===Er?E.side=g.shadowSide!==null?g.shadowSide:g.side:E.side=g.shadowSide!==null?g.shadowSide:h[g.side],E.alphaMap=g.alphaMap,E.alphaTest=g.alphaToCoverage===
!0?.5:g.alphaTest,E.map=g.map,E.clipShadows=g.clipShadows,E.clippingPlanes=g.clippingPlanes,E.clipIntersection=g.clipIntersection,E.displacementMap=g.displacementMap,E.displacementScale=g.displacementScale,E.displacementBias=g.displacementBias,E.wireframeLinewidth=g.wireframeLinewidth,E.linewidth=g.linewidth,b.isPointLight===!0&&E.isMeshDistanceMaterial===!0){let P=i.properties.get(E);P.light=b}return E}function v(T,g,b,C,E,L){if(T.visible===!1)return;if(T.layers.test(E)&&(T.isMesh||T.isLine||T.
isPoints)&&(T.castShadow||T.receiveShadow&&L===Er)&&(!T.frustumCulled||T.intersectsFrustum(n))){T.modelViewMatrix.multiplyMatrices(b.matrixWorldInverse,T.matrixWorld);let F=t.update(T),B=T.material;if(Array.isArray(B)){let W=F.groups;for(let G=0,K=W.length;G<K;G++){let X=W[G],j=B[X.materialIndex];if(j&&j.visible){let dt=M(T,j,C,L);T.onBeforeShadow(i,T,g,b,F,dt,X),i.renderBufferDirect(b,null,F,dt,T,X),T.onAfterShadow(i,T,g,b,F,dt,X)}}}else if(B.visible){let W=M(T,B,C,L);T.onBeforeShadow(i,T,g,b,F,
W,null),i.renderBufferDirect(b,null,F,W,T,null),T.onAfterShadow(i,T,g,b,F,W,null)}}let I=T.children;for(let F=0,B=I.length;F<B;F++)v(I[F],g,b,C,E,L)}function S(T){T.target.removeEventListener("dispose",S);for(let b in c){let C=c[b],E=T.target.uuid;E in C&&(C[E].dispose(),delete C[E])}}}function jM(i,t){function e(){let N=!1,q=new re,et=null,it=new re(0,0,0,0);return{setMask:function(ht){et!==ht&&!N&&(i.colorMask(ht,ht,ht,ht),et=ht)},setLocked:function(ht){N=ht},setClear:function(ht,pt,Dt,nt,Vt){
Vt===!0&&(ht*=nt,pt*=nt,Dt*=nt),q.set(ht,pt,Dt,nt),it.equals(q)===!1&&(i.clearColor(ht,pt,Dt,nt),it.copy(q))},reset:function(){N=!1,et=null,it.set(-1,0,0,0)}}}function n(){let N=!1,q=!1,et=null,it=null,ht=null;return{setReversed:function(pt){if(q!==pt){let Dt=t.get("EXT_clip_control");pt?Dt.clipControlEXT(Dt.LOWER_LEFT_EXT,Dt.ZERO_TO_ONE_EXT):Dt.clipControlEXT(Dt.LOWER_LEFT_EXT,Dt.NEGATIVE_ONE_TO_ONE_EXT),q=pt;let nt=ht;ht=null,this.setClear(nt)}},getReversed:function(){return q},setTest:function(pt){
pt?ft(i.DEPTH_TEST):Ot(i.DEPTH_TEST)},setMask:function(pt){et!==pt&&!N&&(i.depthMask(pt),et=pt)},setFunc:function(pt){if(q&&(pt=Lm[pt]),it!==pt){switch(pt){case Sl:i.depthFunc(i.NEVER);break;case Ml:i.depthFunc(i.ALWAYS);break;case wl:i.depthFunc(i.LESS);break;case ji:i.depthFunc(i.LEQUAL);break;case Tl:i.depthFunc(i.EQUAL);break;case Al:i.depthFunc(i.GEQUAL);break;case mr:i.depthFunc(i.GREATER);break;case El:i.depthFunc(i.NOTEQUAL);break;default:i.depthFunc(i.LEQUAL)}it=pt}},setLocked:function(pt){
N=pt},setClear:function(pt){ht!==pt&&(ht=pt,q&&(pt=1-pt),i.clearDepth(pt))},reset:function(){N=!1,et=null,it=null,ht=null,q=!1}}}function s(){let N=!1,q=null,et=null,it=null,ht=null,pt=null,Dt=null,nt=null,Vt=null;return{setTest:function(wt){N||(wt?ft(i.STENCIL_TEST):Ot(i.STENCIL_TEST))},setMask:function(wt){q!==wt&&!N&&(i.stencilMask(wt),q=wt)},setFunc:function(wt,mt,Ht){(et!==wt||it!==mt||ht!==Ht)&&(i.stencilFunc(wt,mt,Ht),et=wt,it=mt,ht=Ht)},setOp:function(wt,mt,Ht){(pt!==wt||Dt!==mt||nt!==Ht)&&
(i.stencilOp(wt,mt,Ht),pt=wt,Dt=mt,nt=Ht)},setLocked:function(wt){N=wt},setClear:function(wt){Vt!==wt&&(i.clearStencil(wt),Vt=wt)},reset:function(){N=!1,q=null,et=null,it=null,ht=null,pt=null,Dt=null,nt=null,Vt=null}}}let r=new e,o=new n,a=new s,l={},c=new WeakMap,u={},h={},d={},f=new WeakMap,x=[],_=null,p=!1,m=null,y=null,M=null,v=null,S=null,T=null,g=null,b=new Jt(0,0,0),C=0,E=!1,L=null,P=null,I=null,F=null,B=null,W=i.getParameter(i.MAX_COMBINED_TEXTURE_IMAGE_UNITS),G=!1,K=0,X=i.getParameter(i.
VERSION);X.indexOf("WebGL")!==-1?(K=parseFloat(/^WebGL (\d)/.exec(X)[1]),G=K>=1):X.indexOf("OpenGL ES")!==-1&&(K=parseFloat(/^OpenGL ES (\d)/.exec(X)[1]),G=K>=2);let j=null,dt={},yt=i.getParameter(i.SCISSOR_BOX),Gt=i.getParameter(i.VIEWPORT),Z=new re().fromArray(yt),ot=new re().fromArray(Gt);function _t(N,q,et,it){let ht=new Uint8Array(4),pt=i.createTexture();i.bindTexture(N,pt),i.texParameteri(N,i.TEXTURE_MIN_FILTER,i.NEAREST),i.texParameteri(N,i.TEXTURE_MAG_FILTER,i.NEAREST);for(let Dt=0;Dt<et;Dt++)
N===i.TEXTURE_3D||N===i.TEXTURE_2D_ARRAY?i.texImage3D(q,0,i.RGBA,1,1,it,0,i.RGBA,i.UNSIGNED_BYTE,ht):i.texImage2D(q+Dt,0,i.RGBA,1,1,0,i.RGBA,i.UNSIGNED_BYTE,ht);return pt}let Rt={};Rt[i.TEXTURE_2D]=_t(i.TEXTURE_2D,i.TEXTURE_2D,1),Rt[i.TEXTURE_CUBE_MAP]=_t(i.TEXTURE_CUBE_MAP,i.TEXTURE_CUBE_MAP_POSITIVE_X,6),Rt[i.TEXTURE_2D_ARRAY]=_t(i.TEXTURE_2D_ARRAY,i.TEXTURE_2D_ARRAY,1,1),Rt[i.TEXTURE_3D]=_t(i.TEXTURE_3D,i.TEXTURE_3D,1,1),r.setClear(0,0,0,1),o.setClear(1),a.setClear(0),ft(i.DEPTH_TEST),o.setFunc(
ji),ge(!1),qn(Eh),ft(i.CULL_FACE),Se(Ds);function ft(N){u[N]!==!0&&(i.enable(N),u[N]=!0)}function Ot(N){u[N]!==!1&&(i.disable(N),u[N]=!1)}function be(N,q){return N===i.FRAMEBUFFER?d[i.DRAW_FRAMEBUFFER]===q&&d[i.READ_FRAMEBUFFER]===q?!1:(i.bindFramebuffer(i.FRAMEBUFFER,q),d[i.DRAW_FRAMEBUFFER]=q,d[i.READ_FRAMEBUFFER]=q,!0):d[N]===q?!1:(i.bindFramebuffer(N,q),d[N]=q,!0)}function Pt(N){return N===i.FRAMEBUFFER&&(N=i.DRAW_FRAMEBUFFER),d[N]||null}function jt(N,q){let et=x,it=!1;if(N){et=f.get(q),et===
void 0&&(et=[],f.set(q,et));let ht=N.textures;if(et.length!==ht.length||et[0]!==i.COLOR_ATTACHMENT0){for(let pt=0,Dt=ht.length;pt<Dt;pt++)et[pt]=i.COLOR_ATTACHMENT0+pt;et.length=ht.length,it=!0}}else et[0]!==i.BACK&&(et[0]=i.BACK,it=!0);it&&i.drawBuffers(et)}function me(N){return _!==N?(i.useProgram(N),_=N,!0):!1}let $t={[Fs]:i.FUNC_ADD,[tm]:i.FUNC_SUBTRACT,[em]:i.FUNC_REVERSE_SUBTRACT};$t[nm]=i.MIN,$t[im]=i.MAX;let Ge={[sm]:i.ZERO,[rm]:i.ONE,[om]:i.SRC_COLOR,[Ih]:i.SRC_ALPHA,[dm]:i.SRC_ALPHA_SATURATE,
[um]:i.DST_COLOR,[lm]:i.DST_ALPHA,[am]:i.ONE_MINUS_SRC_COLOR,[Lh]:i.ONE_MINUS_SRC_ALPHA,[hm]:i.ONE_MINUS_DST_COLOR,[cm]:i.ONE_MINUS_DST_ALPHA,[fm]:i.CONSTANT_COLOR,[pm]:i.ONE_MINUS_CONSTANT_COLOR,[mm]:i.CONSTANT_ALPHA,[gm]:i.ONE_MINUS_CONSTANT_ALPHA};function Se(N,q,et,it,ht,pt,Dt,nt,Vt,wt){if(N===Ds){p===!0&&(Ot(i.BLEND),p=!1);return}if(p===!1&&(ft(i.BLEND),p=!0),N!==Qp){if(N!==m||wt!==E){if((y!==Fs||S!==Fs)&&(i.blendEquation(i.FUNC_ADD),y=Fs,S=Fs),wt)switch(N){case Rr:i.blendFuncSeparate(i.ONE,
i.ONE_MINUS_SRC_ALPHA,i.ONE,i.ONE_MINUS_SRC_ALPHA);break;case Rh:i.blendFunc(i.ONE,i.ONE);break;case Ch:i.blendFuncSeparate(i.ZERO,i.ONE_MINUS_SRC_COLOR,i.ZERO,i.ONE);break;case Ph:i.blendFuncSeparate(i.DST_COLOR,i.ONE_MINUS_SRC_ALPHA,i.ZERO,i.ONE);break;default:Lt("WebGLState: Invalid blending: ",N);break}else switch(N){case Rr:i.blendFuncSeparate(i.SRC_ALPHA,i.ONE_MINUS_SRC_ALPHA,i.ONE,i.ONE_MINUS_SRC_ALPHA);break;case Rh:i.blendFuncSeparate(i.SRC_ALPHA,i.ONE,i.ONE,i.ONE);break;case Ch:Lt("Web\
GLState: SubtractiveBlending requires material.premultipliedAlpha = true");break;case Ph:Lt("WebGLState: MultiplyBlending requires material.premultipliedAlpha = true");break;default:Lt("WebGLState: Invalid blending: ",N);break}M=null,v=null,T=null,g=null,b.set(0,0,0),C=0,m=N,E=wt}return}ht=ht||q,pt=pt||et,Dt=Dt||it,(q!==y||ht!==S)&&(i.blendEquationSeparate($t[q],$t[ht]),y=q,S=ht),(et!==M||it!==v||pt!==T||Dt!==g)&&(i.blendFuncSeparate(Ge[et],Ge[it],Ge[pt],Ge[Dt]),M=et,v=it,T=pt,g=Dt),(nt.equals(b)===
!1||Vt!==C)&&(i.blendColor(nt.r,nt.g,nt.b,Vt),b.copy(nt),C=Vt),m=N,E=!1}function Nn(N,q){N.side===en?Ot(i.CULL_FACE):ft(i.CULL_FACE);let et=N.side===De;q&&(et=!et),ge(et),N.blending===Rr&&N.transparent===!1?Se(Ds):Se(N.blending,N.blendEquation,N.blendSrc,N.blendDst,N.blendEquationAlpha,N.blendSrcAlpha,N.blendDstAlpha,N.blendColor,N.blendAlpha,N.premultipliedAlpha),o.setFunc(N.depthFunc),o.setTest(N.depthTest),o.setMask(N.depthWrite),r.setMask(N.colorWrite);let it=N.stencilWrite;a.setTest(it),it&&
(a.setMask(N.stencilWriteMask),a.setFunc(N.stencilFunc,N.stencilRef,N.stencilFuncMask),a.setOp(N.stencilFail,N.stencilZFail,N.stencilZPass)),bn(N.polygonOffset,N.polygonOffsetFactor,N.polygonOffsetUnits),N.alphaToCoverage===!0?ft(i.SAMPLE_ALPHA_TO_COVERAGE):Ot(i.SAMPLE_ALPHA_TO_COVERAGE)}function ge(N){L!==N&&(N?i.frontFace(i.CW):i.frontFace(i.CCW),L=N)}function qn(N){N!==Jp?(ft(i.CULL_FACE),N!==P&&(N===Eh?i.cullFace(i.BACK):N===Kp?i.cullFace(i.FRONT):i.cullFace(i.FRONT_AND_BACK))):Ot(i.CULL_FACE),
P=N}function He(N){N!==I&&(G&&i.lineWidth(N),I=N)}function bn(N,q,et){N?(ft(i.POLYGON_OFFSET_FILL),(F!==q||B!==et)&&(F=q,B=et,o.getReversed()&&(q=-q,et=-et),i.polygonOffset(q,et))):Ot(i.POLYGON_OFFSET_FILL)}function Dn(N){N?ft(i.SCISSOR_TEST):Ot(i.SCISSOR_TEST)}function Fn(N){N===void 0&&(N=i.TEXTURE0+W-1),j!==N&&(i.activeTexture(N),j=N)}function O(N,q,et){et===void 0&&(j===null?et=i.TEXTURE0+W-1:et=j);let it=dt[et];it===void 0&&(it={type:void 0,texture:void 0},dt[et]=it),(it.type!==N||it.texture!==
q)&&(j!==et&&(i.activeTexture(et),j=et),i.bindTexture(N,q||Rt[N]),it.type=N,it.texture=q)}function Un(){let N=dt[j];N!==void 0&&N.type!==void 0&&(i.bindTexture(N.type,null),N.type=void 0,N.texture=void 0)}function xe(){try{i.compressedTexImage2D(...arguments)}catch(N){Lt("WebGLState:",N)}}function ye(){try{i.compressedTexImage3D(...arguments)}catch(N){Lt("WebGLState:",N)}}function at(){try{i.texSubImage2D(...arguments)}catch(N){Lt("WebGLState:",N)}}function Le(){try{i.texSubImage3D(...arguments)}catch(N){
Lt("WebGLState:",N)}}function Nt(){try{i.compressedTexSubImage2D(...arguments)}catch(N){Lt("WebGLState:",N)}}function Bt(){try{i.compressedTexSubImage3D(...arguments)}catch(N){Lt("WebGLState:",N)}}function R(){try{i.texStorage2D(...arguments)}catch(N){Lt("WebGLState:",N)}}function w(){try{i.texStorage3D(...arguments)}catch(N){Lt("WebGLState:",N)}}function k(){try{i.texImage2D(...arguments)}catch(N){Lt("WebGLState:",N)}}function tt(){try{i.texImage3D(...arguments)}catch(N){Lt("WebGLState:",N)}}function J(N){
return h[N]!==void 0?h[N]:i.getParameter(N)}function st(N,q){h[N]!==q&&(i.pixelStorei(N,q),h[N]=q)}function lt(N){Z.equals(N)===!1&&(i.scissor(N.x,N.y,N.z,N.w),Z.copy(N))}function $(N){ot.equals(N)===!1&&(i.viewport(N.x,N.y,N.z,N.w),ot.copy(N))}function Y(N,q){let et=c.get(q);et===void 0&&(et=new WeakMap,c.set(q,et));let it=et.get(N);it===void 0&&(it=i.getUniformBlockIndex(q,N.name),i.uniformBlockBinding(q,it,it),et.set(N,it))}function rt(N,q,et){let ht=c.get(q).get(N);l[ht]!==et&&(i.bindBufferBase(
i.UNIFORM_BUFFER,ht,et),l[ht]=et)}function vt(){i.disable(i.BLEND),i.disable(i.CULL_FACE),i.disable(i.DEPTH_TEST),i.disable(i.POLYGON_OFFSET_FILL),i.disable(i.SCISSOR_TEST),i.disable(i.STENCIL_TEST),i.disable(i.SAMPLE_ALPHA_TO_COVERAGE),i.blendEquation(i.FUNC_ADD),i.blendFunc(i.ONE,i.ZERO),i.blendFuncSeparate(i.ONE,i.ZERO,i.ONE,i.ZERO),i.blendColor(0,0,0,0),i.colorMask(!0,!0,!0,!0),i.clearColor(0,0,0,0),i.depthMask(!0),i.depthFunc(i.LESS),o.setReversed(!1),i.clearDepth(1),i.stencilMask(4294967295),
i.stencilFunc(i.ALWAYS,0,4294967295),i.stencilOp(i.KEEP,i.KEEP,i.KEEP),i.clearStencil(0),i.cullFace(i.BACK),i.frontFace(i.CCW),i.polygonOffset(0,0),i.activeTexture(i.TEXTURE0),i.bindFramebuffer(i.FRAMEBUFFER,null),i.bindFramebuffer(i.DRAW_FRAMEBUFFER,null),i.bindFramebuffer(i.READ_FRAMEBUFFER,null),i.useProgram(null),i.lineWidth(1),i.scissor(0,0,i.canvas.width,i.canvas.height),i.viewport(0,0,i.canvas.width,i.canvas.height),i.pixelStorei(i.PACK_ALIGNMENT,4),i.pixelStorei(i.UNPACK_ALIGNMENT,4),i.pixelStorei(
i.UNPACK_FLIP_Y_WEBGL,!1),i.pixelStorei(i.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!1),i.pixelStorei(i.UNPACK_COLORSPACE_CONVERSION_WEBGL,i.BROWSER_DEFAULT_WEBGL),i.pixelStorei(i.PACK_ROW_LENGTH,0),i.pixelStorei(i.PACK_SKIP_PIXELS,0),i.pixelStorei(i.PACK_SKIP_ROWS,0),i.pixelStorei(i.UNPACK_ROW_LENGTH,0),i.pixelStorei(i.UNPACK_IMAGE_HEIGHT,0),i.pixelStorei(i.UNPACK_SKIP_PIXELS,0),i.pixelStorei(i.UNPACK_SKIP_ROWS,0),i.pixelStorei(i.UNPACK_SKIP_IMAGES,0),u={},h={},j=null,dt={},d={},l={},f=new WeakMap,x=[],_=
null,p=!1,m=null,y=null,M=null,v=null,S=null,T=null,g=null,b=new Jt(0,0,0),C=0,E=!1,L=null,P=null,I=null,F=null,B=null,Z.set(0,0,i.canvas.width,i.canvas.height),ot.set(0,0,i.canvas.width,i.canvas.height),r.reset(),o.reset(),a.reset()}return{buffers:{color:r,depth:o,stencil:a},enable:ft,disable:Ot,bindFramebuffer:be,getBoundFramebuffer:Pt,drawBuffers:jt,useProgram:me,setBlending:Se,setMaterial:Nn,setFlipSided:ge,setCullFace:qn,setLineWidth:He,setPolygonOffset:bn,setScissorTest:Dn,activeTexture:Fn,
bindTexture:O,unbindTexture:Un,compressedTexImage2D:xe,compressedTexImage3D:ye,texImage2D:k,texImage3D:tt,pixelStorei:st,getParameter:J,updateUBOMapping:Y,uniformBlockBinding:rt,texStorage2D:R,texStorage3D:w,texSubImage2D:at,texSubImage3D:Le,compressedTexSubImage2D:Nt,compressedTexSubImage3D:Bt,scissor:lt,viewport:$,reset:vt}}function QM(i,t,e,n,s,r,o){let a=t.has("WEBGL_multisampled_render_to_texture")?t.get("WEBGL_multisampled_render_to_texture"):null,l=typeof navigator>"u"?!1:/OculusBrowser/g.
test(navigator.userAgent),c=new Et,u=new WeakMap,h=new Set,d,f=new WeakMap,x=new Set,_=new FinalizationRegistry(R=>x.delete(R)),p=!1;try{p=typeof OffscreenCanvas<"u"&&new OffscreenCanvas(1,1).getContext("2d")!==null}catch{}function m(R,w){return p?new OffscreenCanvas(R,w):Ro("canvas")}function y(R,w,k){let tt=1,J=Bt(R);if((J.width>k||J.height>k)&&(tt=k/Math.max(J.width,J.height)),tt<1)if(typeof HTMLImageElement<"u"&&R instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&R instanceof HTMLCanvasElement||
typeof ImageBitmap<"u"&&R instanceof ImageBitmap||typeof VideoFrame<"u"&&R instanceof VideoFrame){let st=Math.floor(tt*J.width),lt=Math.floor(tt*J.height);d===void 0&&(d=m(st,lt));let $=w?m(st,lt):d;return $.width=st,$.height=lt,$.getContext("2d").drawImage(R,0,0,st,lt),It("WebGLRenderer: Texture has been resized from ("+J.width+"x"+J.height+") to ("+st+"x"+lt+")."),$}else return"data"in R&&It("WebGLRenderer: Image in DataTexture is too big ("+J.width+"x"+J.height+")."),R;return R}function M(R){
return R.type===_n&&(t.has("OES_texture_float_linear")===!1||t.has("EXT_color_buffer_float")===!1)?!1:R.generateMipmaps}function v(R){i.generateMipmap(R)}function S(R){return R.isWebGLCubeRenderTarget?i.TEXTURE_CUBE_MAP:R.isWebGL3DRenderTarget?i.TEXTURE_3D:R.isWebGLArrayRenderTarget||R.isCompressedArrayTexture?i.TEXTURE_2D_ARRAY:i.TEXTURE_2D}function T(R,w,k,tt,J,st=!1){if(R!==null){if(i[R]!==void 0)return i[R];It("WebGLRenderer: Attempt to use non-existing WebGL internal format '"+R+"'")}let lt;
tt&&(lt=t.get("EXT_texture_norm16"),lt||It("WebGLRenderer: Unable to use normalized textures without EXT_texture_norm16 extension"));let $=w;if(w===i.RED&&(k===i.FLOAT&&($=i.R32F),k===i.HALF_FLOAT&&($=i.R16F),k===i.UNSIGNED_BYTE&&($=i.R8),k===i.UNSIGNED_SHORT&&lt&&($=lt.R16_EXT),k===i.SHORT&&lt&&($=lt.R16_SNORM_EXT)),w===i.RED_INTEGER&&(k===i.UNSIGNED_BYTE&&($=i.R8UI),k===i.UNSIGNED_SHORT&&($=i.R16UI),k===i.UNSIGNED_INT&&($=i.R32UI),k===i.BYTE&&($=i.R8I),k===i.SHORT&&($=i.R16I),k===i.INT&&($=i.R32I)),
w===i.RG&&(k===i.FLOAT&&($=i.RG32F),k===i.HALF_FLOAT&&($=i.RG16F),k===i.UNSIGNED_BYTE&&($=i.RG8),k===i.UNSIGNED_SHORT&&lt&&($=lt.RG16_EXT),k===i.SHORT&&lt&&($=lt.RG16_SNORM_EXT)),w===i.RG_INTEGER&&(k===i.UNSIGNED_BYTE&&($=i.RG8UI),k===i.UNSIGNED_SHORT&&($=i.RG16UI),k===i.UNSIGNED_INT&&($=i.RG32UI),k===i.BYTE&&($=i.RG8I),k===i.SHORT&&($=i.RG16I),k===i.INT&&($=i.RG32I)),w===i.RGB_INTEGER&&(k===i.UNSIGNED_BYTE&&($=i.RGB8UI),k===i.UNSIGNED_SHORT&&($=i.RGB16UI),k===i.UNSIGNED_INT&&($=i.RGB32UI),k===i.
BYTE&&($=i.RGB8I),k===i.SHORT&&($=i.RGB16I),k===i.INT&&($=i.RGB32I)),w===i.RGBA_INTEGER&&(k===i.UNSIGNED_BYTE&&($=i.RGBA8UI),k===i.UNSIGNED_SHORT&&($=i.RGBA16UI),k===i.UNSIGNED_INT&&($=i.RGBA32UI),k===i.BYTE&&($=i.RGBA8I),k===i.SHORT&&($=i.RGBA16I),k===i.INT&&($=i.RGBA32I)),w===i.RGB&&(k===i.UNSIGNED_SHORT&&lt&&($=lt.RGB16_EXT),k===i.SHORT&&lt&&($=lt.RGB16_SNORM_EXT),k===i.UNSIGNED_INT_5_9_9_9_REV&&($=i.RGB9_E5),k===i.UNSIGNED_INT_10F_11F_11F_REV&&($=i.R11F_G11F_B10F)),w===i.RGBA){let Y=st?Ao:Zt.
getTransfer(J);k===i.FLOAT&&($=i.RGBA32F),k===i.HALF_FLOAT&&($=i.RGBA16F),k===i.UNSIGNED_BYTE&&($=Y===ie?i.SRGB8_ALPHA8:i.RGBA8),k===i.UNSIGNED_SHORT&&lt&&($=lt.RGBA16_EXT),k===i.SHORT&&lt&&($=lt.RGBA16_SNORM_EXT),k===i.UNSIGNED_SHORT_4_4_4_4&&($=i.RGBA4),k===i.UNSIGNED_SHORT_5_5_5_1&&($=i.RGB5_A1)}return($===i.R16F||$===i.R32F||$===i.RG16F||$===i.RG32F||$===i.RGBA16F||$===i.RGBA32F)&&t.get("EXT_color_buffer_float"),$}function g(R,w){let k;return R?w===null||w===ai||w===Os?k=i.DEPTH24_STENCIL8:w===
_n?k=i.DEPTH32F_STENCIL8:w===Cr&&(k=i.DEPTH24_STENCIL8,It("DepthTexture: 16 bit depth attachment is not supported with stencil. Using 24-bit attachment.")):w===null||w===ai||w===Os?k=i.DEPTH_COMPONENT24:w===_n?k=i.DEPTH_COMPONENT32F:w===Cr&&(k=i.DEPTH_COMPONENT16),k}function b(R,w){return M(R)===!0||R.isFramebufferTexture&&R.minFilter!==ve&&R.minFilter!==cn?Math.log2(Math.max(w.width,w.height))+1:R.mipmaps.length>0?R.mipmaps.length:R.isCompressedTexture&&Array.isArray(R.image)?w.mipmaps.length:1}
function C(R){let w=new WeakRef(R);n.get(R).__ref=w,x.add(w),_.register(R,w,w)}function E(R){let w=n.get(R).__ref;w!==void 0&&(x.delete(w),_.unregister(w))}function L(R){I(R.target)}function P(R){F(R.target)}function I(R){R.removeEventListener("dispose",L),E(R),W(R),R.isVideoTexture&&u.delete(R),R.isHTMLTexture&&h.delete(R)}function F(R){R.removeEventListener("dispose",P),E(R),K(R)}function B(){for(let R of x){let w=R.deref();w!==void 0&&(w.isRenderTarget===!0?F(w):I(w))}x.clear(),h.clear()}function W(R){
let w=n.get(R);if(w.__webglInit===void 0)return;let k=R.source,tt=f.get(k);if(tt){let J=tt[w.__cacheKey];J.usedTimes--,J.usedTimes===0&&G(R),Object.keys(tt).length===0&&f.delete(k)}n.remove(R)}function G(R){let w=n.get(R);i.deleteTexture(w.__webglTexture);let k=R.source,tt=f.get(k);delete tt[w.__cacheKey],o.memory.textures--}function K(R){let w=n.get(R);w.__depthDisposeCallback&&w.__depthDisposeCallback();let k=R.depthTexture;if(k&&k.renderTarget===R&&I(k),R.isWebGLCubeRenderTarget)for(let J=0;J<
6;J++){if(Array.isArray(w.__webglFramebuffer[J]))for(let st=0;st<w.__webglFramebuffer[J].length;st++)i.deleteFramebuffer(w.__webglFramebuffer[J][st]);else i.deleteFramebuffer(w.__webglFramebuffer[J]);w.__webglDepthbuffer&&i.deleteRenderbuffer(w.__webglDepthbuffer[J])}else{if(Array.isArray(w.__webglFramebuffer))for(let J=0;J<w.__webglFramebuffer.length;J++)i.deleteFramebuffer(w.__webglFramebuffer[J]);else i.deleteFramebuffer(w.__webglFramebuffer);if(w.__webglDepthbuffer&&i.deleteRenderbuffer(w.__webglDepthbuffer),
w.__webglMultisampledFramebuffer&&i.deleteFramebuffer(w.__webglMultisampledFramebuffer),w.__webglColorRenderbuffer)for(let J=0;J<w.__webglColorRenderbuffer.length;J++)w.__webglColorRenderbuffer[J]&&i.deleteRenderbuffer(w.__webglColorRenderbuffer[J]);w.__webglDepthRenderbuffer&&i.deleteRenderbuffer(w.__webglDepthRenderbuffer)}let tt=R.textures;for(let J=0,st=tt.length;J<st;J++){let lt=n.get(tt[J]);lt.__webglTexture&&(i.deleteTexture(lt.__webglTexture),o.memory.textures--),n.remove(tt[J])}n.remove(
R)}let X=0;function j(){X=0}function dt(){return X}function yt(R){X=R}function Gt(){let R=X;return R>=s.maxTextures&&It("WebGLTextures: Trying to use "+(R+1)+" texture units while this GPU supports only "+s.maxTextures),X+=1,R}function Z(R){let w=[];return w.push(R.wrapS),w.push(R.wrapT),w.push(R.wrapR||0),w.push(R.magFilter),w.push(R.minFilter),w.push(R.anisotropy),w.push(R.internalFormat),w.push(R.format),w.push(R.type),w.push(R.generateMipmaps),w.push(R.mipmapsAutoUpdate),w.push(R.premultiplyAlpha),
w.push(R.flipY),w.push(R.unpackAlignment),w.push(R.colorSpace),w.join()}function ot(R,w){let k=n.get(R);if(R.isVideoTexture&&Le(R),R.isRenderTargetTexture===!1&&R.isExternalTexture!==!0&&R.version>0&&k.__version!==R.version){let tt=R.image;if(tt===null)It("WebGLRenderer: Texture marked for update but no image data found.");else if(tt.complete===!1)It("WebGLRenderer: Texture marked for update but image is incomplete");else{Se(k,R,w);return}}else R.isExternalTexture&&(k.__webglTexture=R.sourceTexture?
R.sourceTexture:null);e.bindTexture(i.TEXTURE_2D,k.__webglTexture,i.TEXTURE0+w)}function _t(R,w){let k=n.get(R);if(R.isRenderTargetTexture===!1&&R.version>0&&k.__version!==R.version){Se(k,R,w);return}else R.isExternalTexture&&(k.__webglTexture=R.sourceTexture?R.sourceTexture:null);e.bindTexture(i.TEXTURE_2D_ARRAY,k.__webglTexture,i.TEXTURE0+w)}function Rt(R,w){let k=n.get(R);if(R.isRenderTargetTexture===!1&&R.version>0&&k.__version!==R.version){Se(k,R,w);return}e.bindTexture(i.TEXTURE_3D,k.__webglTexture,
i.TEXTURE0+w)}function ft(R,w){let k=n.get(R);if(R.version>0&&k.__version!==R.version){Nn(k,R,w);return}e.bindTexture(i.TEXTURE_CUBE_MAP,k.__webglTexture,i.TEXTURE0+w)}let Ot={[Rl]:i.REPEAT,[mi]:i.CLAMP_TO_EDGE,[Cl]:i.MIRRORED_REPEAT},be={[ve]:i.NEAREST,[jl]:i.NEAREST_MIPMAP_NEAREST,[Gh]:i.NEAREST_MIPMAP_LINEAR,[cn]:i.LINEAR,[_m]:i.LINEAR_MIPMAP_NEAREST,[Us]:i.LINEAR_MIPMAP_LINEAR},Pt={[Mm]:i.NEVER,[Qh]:i.ALWAYS,[wm]:i.LESS,[Kh]:i.LEQUAL,[Tm]:i.EQUAL,[jh]:i.GEQUAL,[Am]:i.GREATER,[Em]:i.NOTEQUAL};
function jt(R,w){let k=w.magFilter,tt=w.minFilter;if(w.type===_n&&w.format!==xi&&w.format!==vi&&t.has("OES_texture_float_linear")===!1&&((k!==ve||tt!==ve&&tt!==jl)&&gi("WebGLRenderer: Unable to use linear filtering with floating point textures. OES_texture_float_linear not supported on this device. Falling back to nearest filtering."),k=ve,tt=tt!==ve&&tt!==cn&&w.mipmaps.length>0?jl:ve),i.texParameteri(R,i.TEXTURE_WRAP_S,Ot[w.wrapS]),i.texParameteri(R,i.TEXTURE_WRAP_T,Ot[w.wrapT]),(R===i.TEXTURE_3D||
R===i.TEXTURE_2D_ARRAY)&&i.texParameteri(R,i.TEXTURE_WRAP_R,Ot[w.wrapR]),i.texParameteri(R,i.TEXTURE_MAG_FILTER,be[k]),i.texParameteri(R,i.TEXTURE_MIN_FILTER,be[tt]),w.compareFunction&&(i.texParameteri(R,i.TEXTURE_COMPARE_MODE,i.COMPARE_REF_TO_TEXTURE),i.texParameteri(R,i.TEXTURE_COMPARE_FUNC,Pt[w.compareFunction])),t.has("EXT_texture_filter_anisotropic")===!0){if(w.magFilter===ve||w.minFilter!==Gh&&w.minFilter!==Us||w.type===_n&&t.has("OES_texture_float_linear")===!1)return;if(w.anisotropy>1||n.
get(w).__currentAnisotropy){let J=t.get("EXT_texture_filter_anisotropic");i.texParameterf(R,J.TEXTURE_MAX_ANISOTROPY_EXT,Math.min(w.anisotropy,s.getMaxAnisotropy())),n.get(w).__currentAnisotropy=w.anisotropy}}}function me(R,w){let k=!1;R.__webglInit===void 0&&(R.__webglInit=!0,w.addEventListener("dispose",L),C(w));let tt=w.source,J=f.get(tt);J===void 0&&(J={},f.set(tt,J));let st=Z(w);if(st!==R.__cacheKey){J[st]===void 0&&(J[st]={texture:i.createTexture(),usedTimes:0},o.memory.textures++,k=!0),J[st].
usedTimes++;let lt=J[R.__cacheKey];lt!==void 0&&(J[R.__cacheKey].usedTimes--,lt.usedTimes===0&&G(w)),R.__cacheKey=st,R.__webglTexture=J[st].texture}return k}function $t(R,w,k){return Math.floor(Math.floor(R/k)/w)}function Ge(R,w,k,tt){let st=R.updateRanges;if(st.length===0)e.texSubImage2D(i.TEXTURE_2D,0,0,0,w.width,w.height,k,tt,w.data);else{st.sort((vt,N)=>vt.start-N.start);let lt=0;for(let vt=1;vt<st.length;vt++){let N=st[lt],q=st[vt],et=N.start+N.count,it=$t(q.start,w.width,4),ht=$t(N.start,w.
width,4);q.start<=et+1&&it===ht&&$t(q.start+q.count-1,w.width,4)===it?N.count=Math.max(N.count,q.start+q.count-N.start):(++lt,st[lt]=q)}st.length=lt+1;let $=e.getParameter(i.UNPACK_ROW_LENGTH),Y=e.getParameter(i.UNPACK_SKIP_PIXELS),rt=e.getParameter(i.UNPACK_SKIP_ROWS);e.pixelStorei(i.UNPACK_ROW_LENGTH,w.width);for(let vt=0,N=st.length;vt<N;vt++){let q=st[vt],et=Math.floor(q.start/4),it=Math.ceil(q.count/4),ht=et%w.width,pt=Math.floor(et/w.width),Dt=it,nt=1;e.pixelStorei(i.UNPACK_SKIP_PIXELS,ht),
e.pixelStorei(i.UNPACK_SKIP_ROWS,pt),e.texSubImage2D(i.TEXTURE_2D,0,ht,pt,Dt,nt,k,tt,w.data)}R.clearUpdateRanges(),e.pixelStorei(i.UNPACK_ROW_LENGTH,$),e.pixelStorei(i.UNPACK_SKIP_PIXELS,Y),e.pixelStorei(i.UNPACK_SKIP_ROWS,rt)}}function Se(R,w,k){let tt=i.TEXTURE_2D;(w.isDataArrayTexture||w.isCompressedArrayTexture)&&(tt=i.TEXTURE_2D_ARRAY),w.isData3DTexture&&(tt=i.TEXTURE_3D);let J=me(R,w),st=w.source;e.bindTexture(tt,R.__webglTexture,i.TEXTURE0+k);let lt=n.get(st);if(st.version!==lt.__version||
J===!0){if(e.activeTexture(i.TEXTURE0+k),(typeof ImageBitmap<"u"&&w.image instanceof ImageBitmap)===!1){let nt=Zt.getPrimaries(Zt.workingColorSpace),Vt=w.colorSpace===Oi?null:Zt.getPrimaries(w.colorSpace),wt=w.colorSpace===Oi||nt===Vt?i.NONE:i.BROWSER_DEFAULT_WEBGL;e.pixelStorei(i.UNPACK_FLIP_Y_WEBGL,w.flipY),e.pixelStorei(i.UNPACK_PREMULTIPLY_ALPHA_WEBGL,w.premultiplyAlpha),e.pixelStorei(i.UNPACK_COLORSPACE_CONVERSION_WEBGL,wt)}e.pixelStorei(i.UNPACK_ALIGNMENT,w.unpackAlignment);let Y=y(w.image,
!1,s.maxTextureSize);Y=Nt(w,Y);let rt=r.convert(w.format,w.colorSpace),vt=r.convert(w.type),N=T(w.internalFormat,rt,vt,w.normalized,w.colorSpace,w.isVideoTexture);jt(tt,w);let q,et=w.mipmaps,it=w.isVideoTexture!==!0,ht=lt.__version===void 0||J===!0,pt=st.dataReady,Dt=b(w,Y);if(w.isDepthTexture)N=g(w.format===vi,w.type),ht&&(it?e.texStorage2D(i.TEXTURE_2D,1,N,Y.width,Y.height):e.texImage2D(i.TEXTURE_2D,0,N,Y.width,Y.height,0,rt,vt,null));else if(w.isDataTexture)if(et.length>0){it&&ht&&e.texStorage2D(
i.TEXTURE_2D,Dt,N,et[0].width,et[0].height);for(let nt=0,Vt=et.length;nt<Vt;nt++)q=et[nt],it?pt&&e.texSubImage2D(i.TEXTURE_2D,nt,0,0,q.width,q.height,rt,vt,q.data):e.texImage2D(i.TEXTURE_2D,nt,N,q.width,q.height,0,rt,vt,q.data);w.generateMipmaps=!1}else it?(ht&&e.texStorage2D(i.TEXTURE_2D,Dt,N,Y.width,Y.height),pt&&Ge(w,Y,rt,vt)):e.texImage2D(i.TEXTURE_2D,0,N,Y.width,Y.height,0,rt,vt,Y.data);else if(w.isCompressedTexture)if(w.isCompressedArrayTexture){it&&ht&&e.texStorage3D(i.TEXTURE_2D_ARRAY,Dt,
N,et[0].width,et[0].height,Y.depth);for(let nt=0,Vt=et.length;nt<Vt;nt++)if(q=et[nt],w.format!==Pn)if(rt!==null)if(it){if(pt)if(w.layerUpdates.size>0){let wt=ad(q.width,q.height,w.format,w.type);for(let mt of w.layerUpdates){let Ht=q.data.subarray(mt*wt/q.data.BYTES_PER_ELEMENT,(mt+1)*wt/q.data.BYTES_PER_ELEMENT);e.compressedTexSubImage3D(i.TEXTURE_2D_ARRAY,nt,0,0,mt,q.width,q.height,1,rt,Ht)}}else e.compressedTexSubImage3D(i.TEXTURE_2D_ARRAY,nt,0,0,0,q.width,q.height,Y.depth,rt,q.data)}else e.compressedTexImage3D(
i.TEXTURE_2D_ARRAY,nt,N,q.width,q.height,Y.depth,0,q.data,0,0);else It("WebGLRenderer: Attempt to load unsupported compressed texture format in .uploadTexture()");else it?pt&&e.texSubImage3D(i.TEXTURE_2D_ARRAY,nt,0,0,0,q.width,q.height,Y.depth,rt,vt,q.data):e.texImage3D(i.TEXTURE_2D_ARRAY,nt,N,q.width,q.height,Y.depth,0,rt,vt,q.data);w.layerUpdates.size>0&&w.clearLayerUpdates()}else{it&&ht&&e.texStorage2D(i.TEXTURE_2D,Dt,N,et[0].width,et[0].height);for(let nt=0,Vt=et.length;nt<Vt;nt++)q=et[nt],w.
format!==Pn?rt!==null?it?pt&&e.compressedTexSubImage2D(i.TEXTURE_2D,nt,0,0,q.width,q.height,rt,q.data):e.compressedTexImage2D(i.TEXTURE_2D,nt,N,q.width,q.height,0,q.data):It("WebGLRenderer: Attempt to load unsupported compressed texture format in .uploadTexture()"):it?pt&&e.texSubImage2D(i.TEXTURE_2D,nt,0,0,q.width,q.height,rt,vt,q.data):e.texImage2D(i.TEXTURE_2D,nt,N,q.width,q.height,0,rt,vt,q.data)}else if(w.isDataArrayTexture)if(it){if(ht&&e.texStorage3D(i.TEXTURE_2D_ARRAY,Dt,N,Y.width,Y.height,
Y.depth),pt)if(w.layerUpdates.size>0){let nt=ad(Y.width,Y.height,w.format,w.type);for(let Vt of w.layerUpdates){let wt=Y.data.subarray(Vt*nt/Y.data.BYTES_PER_ELEMENT,(Vt+1)*nt/Y.data.BYTES_PER_ELEMENT);e.texSubImage3D(i.TEXTURE_2D_ARRAY,0,0,0,Vt,Y.width,Y.height,1,rt,vt,wt)}w.clearLayerUpdates()}else e.texSubImage3D(i.TEXTURE_2D_ARRAY,0,0,0,0,Y.width,Y.height,Y.depth,rt,vt,Y.data)}else e.texImage3D(i.TEXTURE_2D_ARRAY,0,N,Y.width,Y.height,Y.depth,0,rt,vt,Y.data);else if(w.isData3DTexture)it?(ht&&
e.texStorage3D(i.TEXTURE_3D,Dt,N,Y.width,Y.height,Y.depth),pt&&e.texSubImage3D(i.TEXTURE_3D,0,0,0,0,Y.width,Y.height,Y.depth,rt,vt,Y.data)):e.texImage3D(i.TEXTURE_3D,0,N,Y.width,Y.height,Y.depth,0,rt,vt,Y.data);else if(w.isFramebufferTexture){if(ht)if(it)e.texStorage2D(i.TEXTURE_2D,Dt,N,Y.width,Y.height);else{let nt=Y.width,Vt=Y.height;for(let wt=0;wt<Dt;wt++)e.texImage2D(i.TEXTURE_2D,wt,N,nt,Vt,0,rt,vt,null),nt>>=1,Vt>>=1}}else if(w.isHTMLTexture){if(typeof i.texElementSubImage2D=="function"){let nt=i.
canvas;if(nt.getAttribute("content")!=="drawable"&&nt.setAttribute("content","drawable"),Y.hasAttribute("drawable")||Y.setAttribute("drawable",""),Y.parentNode!==nt){nt.appendChild(Y),h.add(w),nt.onpaint=Ht=>{let Re=Ht.changedElements;for(let $n of h)Re.includes($n.image)&&($n.needsUpdate=!0)},nt.requestPaint();return}let Vt;try{Vt=nt.getElementImageDefaultSize(Y)}catch(Ht){if(Ht.name!=="InvalidStateError")throw Ht;nt.requestPaint();return}let wt=Math.ceil(Vt.width),mt=Math.ceil(Vt.height);if(wt===
0||mt===0)return;(ht||R.__width!==wt||R.__height!==mt)&&(e.texImage2D(i.TEXTURE_2D,0,i.RGBA8,wt,mt,0,i.RGBA,i.UNSIGNED_BYTE,null),R.__width=wt,R.__height=mt),i.texElementSubImage2D(i.TEXTURE_2D,0,0,0,Y,{width:wt,height:mt}),i.texParameteri(i.TEXTURE_2D,i.TEXTURE_MIN_FILTER,i.LINEAR),i.texParameteri(i.TEXTURE_2D,i.TEXTURE_WRAP_S,i.CLAMP_TO_EDGE),i.texParameteri(i.TEXTURE_2D,i.TEXTURE_WRAP_T,i.CLAMP_TO_EDGE)}}else if(et.length>0){if(it&&ht){let nt=Bt(et[0]);e.texStorage2D(i.TEXTURE_2D,Dt,N,nt.width,
nt.height)}for(let nt=0,Vt=et.length;nt<Vt;nt++)q=et[nt],it?pt&&e.texSubImage2D(i.TEXTURE_2D,nt,0,0,rt,vt,q):e.texImage2D(i.TEXTURE_2D,nt,N,rt,vt,q);w.generateMipmaps=!1}else if(it){if(ht){let nt=Bt(Y);e.texStorage2D(i.TEXTURE_2D,Dt,N,nt.width,nt.height)}pt&&e.texSubImage2D(i.TEXTURE_2D,0,0,0,rt,vt,Y)}else e.texImage2D(i.TEXTURE_2D,0,N,rt,vt,Y);M(w)&&w.mipmapsAutoUpdate===!0&&v(tt),lt.__version=st.version,w.onUpdate&&w.onUpdate(w)}R.__version=w.version}function Nn(R,w,k){if(w.image.length!==6)return;
let tt=me(R,w),J=w.source;e.bindTexture(i.TEXTURE_CUBE_MAP,R.__webglTexture,i.TEXTURE0+k);let st=n.get(J);if(J.version!==st.__version||tt===!0){e.activeTexture(i.TEXTURE0+k);let lt=Zt.getPrimaries(Zt.workingColorSpace),$=w.colorSpace===Oi?null:Zt.getPrimaries(w.colorSpace),Y=w.colorSpace===Oi||lt===$?i.NONE:i.BROWSER_DEFAULT_WEBGL;e.pixelStorei(i.UNPACK_FLIP_Y_WEBGL,w.flipY),e.pixelStorei(i.UNPACK_PREMULTIPLY_ALPHA_WEBGL,w.premultiplyAlpha),e.pixelStorei(i.UNPACK_ALIGNMENT,w.unpackAlignment),e.pixelStorei(
i.UNPACK_COLORSPACE_CONVERSION_WEBGL,Y);let rt=w.isCompressedTexture||w.image[0].isCompressedTexture,vt=w.image[0]&&w.image[0].isDataTexture,N=[];for(let mt=0;mt<6;mt++)!rt&&!vt?N[mt]=y(w.image[mt],!0,s.maxCubemapSize):N[mt]=vt?w.image[mt].image:w.image[mt],N[mt]=Nt(w,N[mt]);let q=N[0],et=r.convert(w.format,w.colorSpace),it=r.convert(w.type),ht=T(w.internalFormat,et,it,w.normalized,w.colorSpace),pt=w.isVideoTexture!==!0,Dt=st.__version===void 0||tt===!0,nt=J.dataReady,Vt=b(w,q);jt(i.TEXTURE_CUBE_MAP,
w);let wt;if(w.isDepthTexture){if(ht=g(w.format===vi,w.type),Dt)if(pt)e.texStorage2D(i.TEXTURE_CUBE_MAP,1,ht,q.width,q.height);else for(let mt=0;mt<6;mt++)e.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+mt,0,ht,q.width,q.height,0,et,it,null)}else if(rt){pt&&Dt&&e.texStorage2D(i.TEXTURE_CUBE_MAP,Vt,ht,q.width,q.height);for(let mt=0;mt<6;mt++){wt=N[mt].mipmaps;for(let Ht=0;Ht<wt.length;Ht++){let Re=wt[Ht];w.format!==Pn?et!==null?pt?nt&&e.compressedTexSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+mt,Ht,0,0,Re.
width,Re.height,et,Re.data):e.compressedTexImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+mt,Ht,ht,Re.width,Re.height,0,Re.data):It("WebGLRenderer: Attempt to load unsupported compressed texture format in .setTextureCube()"):pt?nt&&e.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+mt,Ht,0,0,Re.width,Re.height,et,it,Re.data):e.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+mt,Ht,ht,Re.width,Re.height,0,et,it,Re.data)}}}else{if(wt=w.mipmaps,pt&&Dt){wt.length>0&&Vt++;let mt=Bt(N[0]);e.texStorage2D(i.TEXTURE_CUBE_MAP,
Vt,ht,mt.width,mt.height)}for(let mt=0;mt<6;mt++)if(vt){pt?nt&&e.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+mt,0,0,0,N[mt].width,N[mt].height,et,it,N[mt].data):e.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+mt,0,ht,N[mt].width,N[mt].height,0,et,it,N[mt].data);for(let Ht=0;Ht<wt.length;Ht++){let $n=wt[Ht].image[mt].image;pt?nt&&e.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+mt,Ht+1,0,0,$n.width,$n.height,et,it,$n.data):e.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+mt,Ht+1,ht,$n.width,$n.height,0,et,it,$n.
data)}}else{pt?nt&&e.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+mt,0,0,0,et,it,N[mt]):e.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+mt,0,ht,et,it,N[mt]);for(let Ht=0;Ht<wt.length;Ht++){let Re=wt[Ht];pt?nt&&e.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+mt,Ht+1,0,0,et,it,Re.image[mt]):e.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+mt,Ht+1,ht,et,it,Re.image[mt])}}}M(w)&&w.mipmapsAutoUpdate===!0&&v(i.TEXTURE_CUBE_MAP),st.__version=J.version,w.onUpdate&&w.onUpdate(w)}R.__version=w.version}function ge(R,w,k,tt,J,st){
let lt=r.convert(k.format,k.colorSpace),$=r.convert(k.type),Y=T(k.internalFormat,lt,$,k.normalized,k.colorSpace),rt=n.get(w),vt=n.get(k);if(vt.__renderTarget=w,!rt.__hasExternalTextures){let N=Math.max(1,w.width>>st),q=Math.max(1,w.height>>st);J===i.TEXTURE_3D||J===i.TEXTURE_2D_ARRAY?e.texImage3D(J,st,Y,N,q,w.depth,0,lt,$,null):e.texImage2D(J,st,Y,N,q,0,lt,$,null)}e.bindFramebuffer(i.FRAMEBUFFER,R),at(w)?a.framebufferTexture2DMultisampleEXT(i.FRAMEBUFFER,tt,J,vt.__webglTexture,0,ye(w)):(J===i.TEXTURE_2D||
J>=i.TEXTURE_CUBE_MAP_POSITIVE_X&&J<=i.TEXTURE_CUBE_MAP_NEGATIVE_Z)&&i.framebufferTexture2D(i.FRAMEBUFFER,tt,J,vt.__webglTexture,st),e.bindFramebuffer(i.FRAMEBUFFER,null)}function qn(R,w,k){if(i.bindRenderbuffer(i.RENDERBUFFER,R),w.depthBuffer){let tt=w.depthTexture,J=tt&&tt.isDepthTexture?tt.type:null,st=g(w.stencilBuffer,J),lt=w.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT;at(w)?a.renderbufferStorageMultisampleEXT(i.RENDERBUFFER,ye(w),st,w.width,w.height):k?i.renderbufferStorageMultisample(
i.RENDERBUFFER,ye(w),st,w.width,w.height):i.renderbufferStorage(i.RENDERBUFFER,st,w.width,w.height),i.framebufferRenderbuffer(i.FRAMEBUFFER,lt,i.RENDERBUFFER,R)}else{let tt=w.textures;for(let J=0;J<tt.length;J++){let st=tt[J],lt=r.convert(st.format,st.colorSpace),$=r.convert(st.type),Y=T(st.internalFormat,lt,$,st.normalized,st.colorSpace);at(w)?a.renderbufferStorageMultisampleEXT(i.RENDERBUFFER,ye(w),Y,w.width,w.height):k?i.renderbufferStorageMultisample(i.RENDERBUFFER,ye(w),Y,w.width,w.height):
i.renderbufferStorage(i.RENDERBUFFER,Y,w.width,w.height)}}i.bindRenderbuffer(i.RENDERBUFFER,null)}function He(R,w,k){let tt=w.isWebGLCubeRenderTarget===!0;if(e.bindFramebuffer(i.FRAMEBUFFER,R),!(w.depthTexture&&w.depthTexture.isDepthTexture))throw new Error("THREE.WebGLTextures: renderTarget.depthTexture must be an instance of THREE.DepthTexture.");let J=n.get(w.depthTexture);J.__renderTarget=w;let st=tt?w.depthTexture.image[0]:w.depthTexture.image;(!J.__webglTexture||st.width!==w.width||st.height!==
w.height)&&(st.width=w.width,st.height=w.height,w.depthTexture.needsUpdate=!0),tt?ft(w.depthTexture,0):ot(w.depthTexture,0);let lt=J.__webglTexture,$=ye(w),Y=tt?i.TEXTURE_CUBE_MAP_POSITIVE_X+k:i.TEXTURE_2D,rt=w.depthTexture.format===vi?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT;if(w.depthTexture.format===xi)at(w)?a.framebufferTexture2DMultisampleEXT(i.FRAMEBUFFER,rt,Y,lt,0,$):i.framebufferTexture2D(i.FRAMEBUFFER,rt,Y,lt,0);else if(w.depthTexture.format===vi)at(w)?a.framebufferTexture2DMultisampleEXT(
i.FRAMEBUFFER,rt,Y,lt,0,$):i.framebufferTexture2D(i.FRAMEBUFFER,rt,Y,lt,0);else throw new Error("THREE.WebGLTextures: Unknown depthTexture format.")}function bn(R){let w=n.get(R),k=R.isWebGLCubeRenderTarget===!0;if(w.__boundDepthTexture!==R.depthTexture){let tt=R.depthTexture;if(w.__depthDisposeCallback&&w.__depthDisposeCallback(),tt){let J=()=>{delete w.__boundDepthTexture,delete w.__depthDisposeCallback,tt.removeEventListener("dispose",J)};tt.addEventListener("dispose",J),w.__depthDisposeCallback=
J}w.__boundDepthTexture=tt}if(R.depthTexture&&!w.__autoAllocateDepthBuffer)if(k)for(let tt=0;tt<6;tt++)He(w.__webglFramebuffer[tt],R,tt);else R.texture.mipmaps.length>0?He(w.__webglFramebuffer[0],R,0):He(w.__webglFramebuffer,R,0);else if(k){w.__webglDepthbuffer=[];for(let tt=0;tt<6;tt++)if(e.bindFramebuffer(i.FRAMEBUFFER,w.__webglFramebuffer[tt]),w.__webglDepthbuffer[tt]===void 0)w.__webglDepthbuffer[tt]=i.createRenderbuffer(),qn(w.__webglDepthbuffer[tt],R,!1);else{let J=R.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:
i.DEPTH_ATTACHMENT,st=w.__webglDepthbuffer[tt];i.bindRenderbuffer(i.RENDERBUFFER,st),i.framebufferRenderbuffer(i.FRAMEBUFFER,J,i.RENDERBUFFER,st)}}else if(R.texture.mipmaps.length>0?e.bindFramebuffer(i.FRAMEBUFFER,w.__webglFramebuffer[0]):e.bindFramebuffer(i.FRAMEBUFFER,w.__webglFramebuffer),w.__webglDepthbuffer===void 0)w.__webglDepthbuffer=i.createRenderbuffer(),qn(w.__webglDepthbuffer,R,!1);else{let J=R.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT,st=w.__webglDepthbuffer;i.bindRenderbuffer(
i.RENDERBUFFER,st),i.framebufferRenderbuffer(i.FRAMEBUFFER,J,i.RENDERBUFFER,st)}e.bindFramebuffer(i.FRAMEBUFFER,null)}function Dn(R,w,k){let tt=n.get(R);w!==void 0&&ge(tt.__webglFramebuffer,R,R.texture,i.COLOR_ATTACHMENT0,i.TEXTURE_2D,0),k!==void 0&&bn(R)}function Fn(R){let w=R.texture,k=n.get(R),tt=n.get(w);R.addEventListener("dispose",P),C(R);let J=R.textures,st=R.isWebGLCubeRenderTarget===!0,lt=J.length>1;if(lt||(tt.__webglTexture===void 0&&(tt.__webglTexture=i.createTexture()),tt.__version=w.
version,o.memory.textures++),st){k.__webglFramebuffer=[];for(let $=0;$<6;$++)if(w.mipmaps.length>0){k.__webglFramebuffer[$]=[];for(let Y=0;Y<w.mipmaps.length;Y++)k.__webglFramebuffer[$][Y]=i.createFramebuffer()}else k.__webglFramebuffer[$]=i.createFramebuffer()}else{if(w.mipmaps.length>0){k.__webglFramebuffer=[];for(let $=0;$<w.mipmaps.length;$++)k.__webglFramebuffer[$]=i.createFramebuffer()}else k.__webglFramebuffer=i.createFramebuffer();if(lt)for(let $=0,Y=J.length;$<Y;$++){let rt=n.get(J[$]);
rt.__webglTexture===void 0&&(rt.__webglTexture=i.createTexture(),o.memory.textures++)}if(R.samples>0&&at(R)===!1){k.__webglMultisampledFramebuffer=i.createFramebuffer(),k.__webglColorRenderbuffer=[],e.bindFramebuffer(i.FRAMEBUFFER,k.__webglMultisampledFramebuffer);for(let $=0;$<J.length;$++){let Y=J[$];k.__webglColorRenderbuffer[$]=i.createRenderbuffer(),i.bindRenderbuffer(i.RENDERBUFFER,k.__webglColorRenderbuffer[$]);let rt=r.convert(Y.format,Y.colorSpace),vt=r.convert(Y.type),N=T(Y.internalFormat,
rt,vt,Y.normalized,Y.colorSpace,R.isXRRenderTarget===!0),q=ye(R);i.renderbufferStorageMultisample(i.RENDERBUFFER,q,N,R.width,R.height),i.framebufferRenderbuffer(i.FRAMEBUFFER,i.COLOR_ATTACHMENT0+$,i.RENDERBUFFER,k.__webglColorRenderbuffer[$])}i.bindRenderbuffer(i.RENDERBUFFER,null),R.depthBuffer&&(k.__webglDepthRenderbuffer=i.createRenderbuffer(),qn(k.__webglDepthRenderbuffer,R,!0)),e.bindFramebuffer(i.FRAMEBUFFER,null)}}if(st){e.bindTexture(i.TEXTURE_CUBE_MAP,tt.__webglTexture),jt(i.TEXTURE_CUBE_MAP,
w);for(let $=0;$<6;$++)if(w.mipmaps.length>0)for(let Y=0;Y<w.mipmaps.length;Y++)ge(k.__webglFramebuffer[$][Y],R,w,i.COLOR_ATTACHMENT0,i.TEXTURE_CUBE_MAP_POSITIVE_X+$,Y);else ge(k.__webglFramebuffer[$],R,w,i.COLOR_ATTACHMENT0,i.TEXTURE_CUBE_MAP_POSITIVE_X+$,0);M(w)?v(i.TEXTURE_CUBE_MAP):w.mipmaps.length>0&&i.texParameteri(i.TEXTURE_CUBE_MAP,i.TEXTURE_MAX_LEVEL,w.mipmaps.length-1),e.unbindTexture()}else if(lt){for(let $=0,Y=J.length;$<Y;$++){let rt=J[$],vt=n.get(rt),N=i.TEXTURE_2D;(R.isWebGL3DRenderTarget||
R.isWebGLArrayRenderTarget)&&(N=R.isWebGL3DRenderTarget?i.TEXTURE_3D:i.TEXTURE_2D_ARRAY),e.bindTexture(N,vt.__webglTexture),jt(N,rt),ge(k.__webglFramebuffer,R,rt,i.COLOR_ATTACHMENT0+$,N,0),M(rt)&&v(N)}e.unbindTexture()}else{let $=i.TEXTURE_2D;if((R.isWebGL3DRenderTarget||R.isWebGLArrayRenderTarget)&&($=R.isWebGL3DRenderTarget?i.TEXTURE_3D:i.TEXTURE_2D_ARRAY),e.bindTexture($,tt.__webglTexture),jt($,w),w.mipmaps.length>0)for(let Y=0;Y<w.mipmaps.length;Y++)ge(k.__webglFramebuffer[Y],R,w,i.COLOR_ATTACHMENT0,
$,Y);else ge(k.__webglFramebuffer,R,w,i.COLOR_ATTACHMENT0,$,0);M(w)?v($):w.mipmaps.length>0&&i.texParameteri($,i.TEXTURE_MAX_LEVEL,w.mipmaps.length-1),e.unbindTexture()}R.depthBuffer&&bn(R)}function O(R){let w=R.textures;for(let k=0,tt=w.length;k<tt;k++){let J=w[k];if(M(J)&&J.mipmapsAutoUpdate===!0){let st=S(R),lt=n.get(J).__webglTexture;e.bindTexture(st,lt),v(st),e.unbindTexture()}}}let Un=[];function xe(R){if(R.samples>0){if(at(R)===!1){let w=R.textures,k=R.width,tt=R.height,J=i.COLOR_BUFFER_BIT,
st=R.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT,lt=n.get(R),$=w.length>1;if($)for(let rt=0;rt<w.length;rt++)e.bindFramebuffer(i.FRAMEBUFFER,lt.__webglMultisampledFramebuffer),i.framebufferRenderbuffer(i.FRAMEBUFFER,i.COLOR_ATTACHMENT0+rt,i.RENDERBUFFER,null),e.bindFramebuffer(i.FRAMEBUFFER,lt.__webglFramebuffer),i.framebufferTexture2D(i.DRAW_FRAMEBUFFER,i.COLOR_ATTACHMENT0+rt,i.TEXTURE_2D,null,0);e.bindFramebuffer(i.READ_FRAMEBUFFER,lt.__webglMultisampledFramebuffer),R.texture.mipmaps.
length>0?e.bindFramebuffer(i.DRAW_FRAMEBUFFER,lt.__webglFramebuffer[0]):e.bindFramebuffer(i.DRAW_FRAMEBUFFER,lt.__webglFramebuffer);for(let rt=0;rt<w.length;rt++){if(R.resolveDepthBuffer&&(R.depthBuffer&&(J|=i.DEPTH_BUFFER_BIT),R.stencilBuffer&&R.resolveStencilBuffer&&(J|=i.STENCIL_BUFFER_BIT)),$){i.framebufferRenderbuffer(i.READ_FRAMEBUFFER,i.COLOR_ATTACHMENT0,i.RENDERBUFFER,lt.__webglColorRenderbuffer[rt]);let vt=n.get(w[rt]).__webglTexture;i.framebufferTexture2D(i.DRAW_FRAMEBUFFER,i.COLOR_ATTACHMENT0,
i.TEXTURE_2D,vt,0)}i.blitFramebuffer(0,0,k,tt,0,0,k,tt,J,i.NEAREST),l===!0&&(Un.length=0,Un.push(i.COLOR_ATTACHMENT0+rt),R.depthBuffer&&R.storeMultisampledDepthBuffer===!1&&Un.push(st),i.invalidateFramebuffer(i.READ_FRAMEBUFFER,Un))}if(e.bindFramebuffer(i.READ_FRAMEBUFFER,null),e.bindFramebuffer(i.DRAW_FRAMEBUFFER,null),$)for(let rt=0;rt<w.length;rt++){e.bindFramebuffer(i.FRAMEBUFFER,lt.__webglMultisampledFramebuffer),i.framebufferRenderbuffer(i.FRAMEBUFFER,i.COLOR_ATTACHMENT0+rt,i.RENDERBUFFER,
lt.__webglColorRenderbuffer[rt]);let vt=n.get(w[rt]).__webglTexture;e.bindFramebuffer(i.FRAMEBUFFER,lt.__webglFramebuffer),i.framebufferTexture2D(i.DRAW_FRAMEBUFFER,i.COLOR_ATTACHMENT0+rt,i.TEXTURE_2D,vt,0)}e.bindFramebuffer(i.DRAW_FRAMEBUFFER,lt.__webglMultisampledFramebuffer)}else if(R.depthBuffer&&R.storeMultisampledDepthBuffer===!1&&l){let w=R.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT;i.invalidateFramebuffer(i.DRAW_FRAMEBUFFER,[w])}}}function ye(R){return Math.min(s.maxSamples,
R.samples)}function at(R){let w=n.get(R);return R.samples>0&&t.has("WEBGL_multisampled_render_to_texture")===!0&&w.__useRenderToTexture!==!1}function Le(R){let w=o.render.frame;u.get(R)!==w&&(u.set(R,w),R.update())}function Nt(R,w){let k=R.colorSpace,tt=R.format,J=R.type;return R.isCompressedTexture===!0||R.isVideoTexture===!0||k!==To&&k!==Oi&&(Zt.getTransfer(k)===ie?(tt!==Pn||J!==Cn)&&It("WebGLTextures: sRGB encoded textures have to use RGBAFormat and UnsignedByteType."):Lt("WebGLTextures: Unsu\
pported texture color space:",k)),w}function Bt(R){return typeof HTMLImageElement<"u"&&R instanceof HTMLImageElement?(c.width=R.naturalWidth||R.width,c.height=R.naturalHeight||R.height):typeof VideoFrame<"u"&&R instanceof VideoFrame?(c.width=R.displayWidth,c.height=R.displayHeight):(c.width=R.width,c.height=R.height),c}this.allocateTextureUnit=Gt,this.resetTextureUnits=j,this.getTextureUnits=dt,this.setTextureUnits=yt,this.setTexture2D=ot,this.setTexture2DArray=_t,this.setTexture3D=Rt,this.setTextureCube=
ft,this.rebindTextures=Dn,this.setupRenderTarget=Fn,this.updateRenderTargetMipmap=O,this.updateMultisampleRenderTarget=xe,this.setupDepthRenderbuffer=bn,this.setupFrameBufferTexture=ge,this.useMultisampledRTT=at,this.dispose=B}function tw(i,t){function e(n,s=Oi){let r,o=Zt.getTransfer(s);if(n===Cn)return i.UNSIGNED_BYTE;if(n===tc)return i.UNSIGNED_SHORT_4_4_4_4;if(n===ec)return i.UNSIGNED_SHORT_5_5_5_1;if(n===Xh)return i.UNSIGNED_INT_5_9_9_9_REV;if(n===qh)return i.UNSIGNED_INT_10F_11F_11F_REV;if(n===
Hh)return i.BYTE;if(n===Wh)return i.SHORT;if(n===Cr)return i.UNSIGNED_SHORT;if(n===Ql)return i.INT;if(n===ai)return i.UNSIGNED_INT;if(n===_n)return i.FLOAT;if(n===li)return i.HALF_FLOAT;if(n===$h)return i.ALPHA;if(n===Yh)return i.RGB;if(n===Pn)return i.RGBA;if(n===xi)return i.DEPTH_COMPONENT;if(n===vi)return i.DEPTH_STENCIL;if(n===Zh)return i.RED;if(n===nc)return i.RED_INTEGER;if(n===os)return i.RG;if(n===ic)return i.RG_INTEGER;if(n===sc)return i.RGBA_INTEGER;if(n===Wo||n===Xo||n===qo||n===$o)if(o===
ie)if(r=t.get("WEBGL_compressed_texture_s3tc_srgb"),r!==null){if(n===Wo)return r.COMPRESSED_SRGB_S3TC_DXT1_EXT;if(n===Xo)return r.COMPRESSED_SRGB_ALPHA_S3TC_DXT1_EXT;if(n===qo)return r.COMPRESSED_SRGB_ALPHA_S3TC_DXT3_EXT;if(n===$o)return r.COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT}else return null;else if(r=t.get("WEBGL_compressed_texture_s3tc"),r!==null){if(n===Wo)return r.COMPRESSED_RGB_S3TC_DXT1_EXT;if(n===Xo)return r.COMPRESSED_RGBA_S3TC_DXT1_EXT;if(n===qo)return r.COMPRESSED_RGBA_S3TC_DXT3_EXT;if(n===
$o)return r.COMPRESSED_RGBA_S3TC_DXT5_EXT}else return null;if(n===rc||n===oc||n===ac||n===lc)if(r=t.get("WEBGL_compressed_texture_pvrtc"),r!==null){if(n===rc)return r.COMPRESSED_RGB_PVRTC_4BPPV1_IMG;if(n===oc)return r.COMPRESSED_RGB_PVRTC_2BPPV1_IMG;if(n===ac)return r.COMPRESSED_RGBA_PVRTC_4BPPV1_IMG;if(n===lc)return r.COMPRESSED_RGBA_PVRTC_2BPPV1_IMG}else return null;if(n===cc||n===uc||n===hc||n===dc||n===fc||n===Yo||n===pc)if(r=t.get("WEBGL_compressed_texture_etc"),r!==null){if(n===cc||n===uc)
return o===ie?r.COMPRESSED_SRGB8_ETC2:r.COMPRESSED_RGB8_ETC2;if(n===hc)return o===ie?r.COMPRESSED_SRGB8_ALPHA8_ETC2_EAC:r.COMPRESSED_RGBA8_ETC2_EAC;if(n===dc)return r.COMPRESSED_R11_EAC;if(n===fc)return r.COMPRESSED_SIGNED_R11_EAC;if(n===Yo)return r.COMPRESSED_RG11_EAC;if(n===pc)return r.COMPRESSED_SIGNED_RG11_EAC}else return null;if(n===mc||n===gc||n===xc||n===yc||n===_c||n===vc||n===bc||n===Sc||n===Mc||n===wc||n===Tc||n===Ac||n===Ec||n===Rc)if(r=t.get("WEBGL_compressed_texture_astc"),r!==null){
if(n===mc)return o===ie?r.COMPRESSED_SRGB8_ALPHA8_ASTC_4x4_KHR:r.COMPRESSED_RGBA_ASTC_4x4_KHR;if(n===gc)return o===ie?r.COMPRESSED_SRGB8_ALPHA8_ASTC_5x4_KHR:r.COMPRESSED_RGBA_ASTC_5x4_KHR;if(n===xc)return o===ie?r.COMPRESSED_SRGB8_ALPHA8_ASTC_5x5_KHR:r.COMPRESSED_RGBA_ASTC_5x5_KHR;if(n===yc)return o===ie?r.COMPRESSED_SRGB8_ALPHA8_ASTC_6x5_KHR:r.COMPRESSED_RGBA_ASTC_6x5_KHR;if(n===_c)return o===ie?r.COMPRESSED_SRGB8_ALPHA8_ASTC_6x6_KHR:r.COMPRESSED_RGBA_ASTC_6x6_KHR;if(n===vc)return o===ie?r.COMPRESSED_SRGB8_ALPHA8_ASTC_8x5_KHR:
r.COMPRESSED_RGBA_ASTC_8x5_KHR;if(n===bc)return o===ie?r.COMPRESSED_SRGB8_ALPHA8_ASTC_8x6_KHR:r.COMPRESSED_RGBA_ASTC_8x6_KHR;if(n===Sc)return o===ie?r.COMPRESSED_SRGB8_ALPHA8_ASTC_8x8_KHR:r.COMPRESSED_RGBA_ASTC_8x8_KHR;if(n===Mc)return o===ie?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x5_KHR:r.COMPRESSED_RGBA_ASTC_10x5_KHR;if(n===wc)return o===ie?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x6_KHR:r.COMPRESSED_RGBA_ASTC_10x6_KHR;if(n===Tc)return o===ie?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x8_KHR:r.COMPRESSED_RGBA_ASTC_10x8_KHR;
if(n===Ac)return o===ie?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x10_KHR:r.COMPRESSED_RGBA_ASTC_10x10_KHR;if(n===Ec)return o===ie?r.COMPRESSED_SRGB8_ALPHA8_ASTC_12x10_KHR:r.COMPRESSED_RGBA_ASTC_12x10_KHR;if(n===Rc)return o===ie?r.COMPRESSED_SRGB8_ALPHA8_ASTC_12x12_KHR:r.COMPRESSED_RGBA_ASTC_12x12_KHR}else return null;if(n===Cc||n===Pc||n===Ic)if(r=t.get("EXT_texture_compression_bptc"),r!==null){if(n===Cc)return o===ie?r.COMPRESSED_SRGB_ALPHA_BPTC_UNORM_EXT:r.COMPRESSED_RGBA_BPTC_UNORM_EXT;if(n===Pc)return r.
COMPRESSED_RGB_BPTC_SIGNED_FLOAT_EXT;if(n===Ic)return r.COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT_EXT}else return null;if(n===Lc||n===Nc||n===Zo||n===Dc)if(r=t.get("EXT_texture_compression_rgtc"),r!==null){if(n===Lc)return r.COMPRESSED_RED_RGTC1_EXT;if(n===Nc)return r.COMPRESSED_SIGNED_RED_RGTC1_EXT;if(n===Zo)return r.COMPRESSED_RED_GREEN_RGTC2_EXT;if(n===Dc)return r.COMPRESSED_SIGNED_RED_GREEN_RGTC2_EXT}else return null;return n===Os?i.UNSIGNED_INT_24_8:i[n]!==void 0?i[n]:null}return{convert:e}}var ew=`\

void main() {

	gl_Position = vec4( position, 1.0 );

}`,nw=`
uniform sampler2DArray depthColor;
uniform float depthWidth;
uniform float depthHeight;

void main() {

	vec2 coord = vec2( gl_FragCoord.x / depthWidth, gl_FragCoord.y / depthHeight );

	if ( coord.x >= 1.0 ) {

		gl_FragDepth = texture( depthColor, vec3( coord.x - 1.0, coord.y, 1 ) ).r;

	} else {

		gl_FragDepth = texture( depthColor, vec3( coord.x, coord.y, 0 ) ).r;

	}

}`,xd=class{constructor(){this.texture=null,this.mesh=null,this.depthNear=0,this.depthFar=0}init(t,e){if(this.texture===null){let n=new Uo(t.texture);(t.depthNear!==e.depthNear||t.depthFar!==e.depthFar)&&(this.depthNear=t.depthNear,this.depthFar=t.depthFar),this.texture=n}}getMesh(t){if(this.texture!==null&&this.mesh===null){let e=t.cameras[0].viewport,n=new Wn({vertexShader:ew,fragmentShader:nw,uniforms:{depthColor:{value:this.texture},depthWidth:{value:e.z},depthHeight:{value:e.w}}});this.mesh=
new tn(new Oo(20,20),n)}return this.mesh}reset(){this.texture=null,this.mesh=null}getDepthTexture(){return this.texture}},yd=class extends yi{constructor(t,e){super();let n=this,s=null,r=1,o=null,a="local-floor",l=1,c=null,u=null,h=null,d=null,f=null,x=null,_=typeof XRWebGLBinding<"u",p=new xd,m={},y=e.getContextAttributes(),M=null,v=null,S=[],T=[],g=new Et,b=null,C=null,E=new ln;E.viewport=new re;let L=new ln;L.viewport=new re;let P=[E,L],I=new Kl,F=null,B=null;this.cameraAutoUpdate=!0,this.enabled=
!1,this.isPresenting=!1,this.getController=function(Z){let ot=S[Z];return ot===void 0&&(ot=new vr,S[Z]=ot),ot.getTargetRaySpace()},this.getControllerGrip=function(Z){let ot=S[Z];return ot===void 0&&(ot=new vr,S[Z]=ot),ot.getGripSpace()},this.getHand=function(Z){let ot=S[Z];return ot===void 0&&(ot=new vr,S[Z]=ot),ot.getHandSpace()};function W(Z){let ot=T.indexOf(Z.inputSource);if(ot===-1)return;let _t=S[ot];_t!==void 0&&(_t.update(Z.inputSource,Z.frame,c||o),_t.dispatchEvent({type:Z.type,data:Z.inputSource}))}
function G(){s.removeEventListener("select",W),s.removeEventListener("selectstart",W),s.removeEventListener("selectend",W),s.removeEventListener("squeeze",W),s.removeEventListener("squeezestart",W),s.removeEventListener("squeezeend",W),s.removeEventListener("end",G),s.removeEventListener("inputsourceschange",K);for(let Z=0;Z<S.length;Z++){let ot=T[Z];ot!==null&&(T[Z]=null,S[Z].disconnect(ot))}F=null,B=null,p.reset();for(let Z in m)delete m[Z];if(t.setRenderTarget(M),f=null,d=null,h=null,s=null,v=
null,Gt.stop(),n.isPresenting=!1,t.setPixelRatio(b),t.setSize(g.width,g.height,!1),C!==null){let Z=C.camera;Z.fov=C.fov,Z.zoom=C.zoom,Z.updateProjectionMatrix(),C=null}n.dispatchEvent({type:"sessionend"})}this.setFramebufferScaleFactor=function(Z){r=Z,n.isPresenting===!0&&It("WebXRManager: Cannot change framebuffer scale while presenting.")},this.setReferenceSpaceType=function(Z){a=Z,n.isPresenting===!0&&It("WebXRManager: Cannot change reference space type while presenting.")},this.getReferenceSpace=
function(){return c||o},this.setReferenceSpace=function(Z){c=Z},this.getBaseLayer=function(){return d!==null?d:f},this.getBinding=function(){return h===null&&_&&(h=new XRWebGLBinding(s,e)),h},this.getFrame=function(){return x},this.getSession=function(){return s},this.setSession=async function(Z){if(s=Z,s!==null){if(M=t.getRenderTarget(),s.addEventListener("select",W),s.addEventListener("selectstart",W),s.addEventListener("selectend",W),s.addEventListener("squeeze",W),s.addEventListener("squeeze\
start",W),s.addEventListener("squeezeend",W),s.addEventListener("end",G),s.addEventListener("inputsourceschange",K),y.xrCompatible!==!0&&await e.makeXRCompatible(),b=t.getPixelRatio(),t.getSize(g),_&&"createProjectionLayer"in XRWebGLBinding.prototype){let _t=null,Rt=null,ft=null;y.depth&&(ft=y.stencil?e.DEPTH24_STENCIL8:e.DEPTH_COMPONENT24,_t=y.stencil?vi:xi,Rt=y.stencil?Os:ai);let Ot={colorFormat:e.RGBA8,depthFormat:ft,scaleFactor:r};h=this.getBinding(),d=h.createProjectionLayer(Ot),s.updateRenderState(
{layers:[d]}),t.setPixelRatio(1),t.setSize(d.textureWidth,d.textureHeight,!1),v=new An(d.textureWidth,d.textureHeight,{format:Pn,type:Cn,depthTexture:new Fi(d.textureWidth,d.textureHeight,Rt,void 0,void 0,void 0,void 0,void 0,void 0,_t),stencilBuffer:y.stencil,colorSpace:t.outputColorSpace,samples:y.antialias?4:0,resolveDepthBuffer:d.ignoreDepthValues===!1,resolveStencilBuffer:d.ignoreDepthValues===!1,storeMultisampledDepthBuffer:d.ignoreDepthValues===!1,storeMultisampledStencilBuffer:d.ignoreDepthValues===
!1})}else{let _t={antialias:y.antialias,alpha:!0,depth:y.depth,stencil:y.stencil,framebufferScaleFactor:r};f=new XRWebGLLayer(s,e,_t),s.updateRenderState({baseLayer:f}),t.setPixelRatio(1),t.setSize(f.framebufferWidth,f.framebufferHeight,!1),v=new An(f.framebufferWidth,f.framebufferHeight,{format:Pn,type:Cn,colorSpace:t.outputColorSpace,stencilBuffer:y.stencil,resolveDepthBuffer:f.ignoreDepthValues===!1,resolveStencilBuffer:f.ignoreDepthValues===!1,storeMultisampledDepthBuffer:f.ignoreDepthValues===
!1,storeMultisampledStencilBuffer:f.ignoreDepthValues===!1})}v.isXRRenderTarget=!0,this.setFoveation(l),c=null,o=await s.requestReferenceSpace(a),Gt.setContext(s),Gt.start(),n.isPresenting=!0,n.dispatchEvent({type:"sessionstart"})}},this.getEnvironmentBlendMode=function(){if(s!==null)return s.environmentBlendMode},this.getDepthTexture=function(){return p.getDepthTexture()};function K(Z){for(let ot=0;ot<Z.removed.length;ot++){let _t=Z.removed[ot],Rt=T.indexOf(_t);Rt>=0&&(T[Rt]=null,S[Rt].disconnect(
_t))}for(let ot=0;ot<Z.added.length;ot++){let _t=Z.added[ot],Rt=T.indexOf(_t);if(Rt===-1){for(let Ot=0;Ot<S.length;Ot++)if(Ot>=T.length){T.push(_t),Rt=Ot;break}else if(T[Ot]===null){T[Ot]=_t,Rt=Ot;break}if(Rt===-1)break}let ft=S[Rt];ft&&ft.connect(_t)}}function X(Z,ot){ot===null?Z.matrixWorld.copy(Z.matrix):Z.matrixWorld.multiplyMatrices(ot.matrixWorld,Z.matrix),Z.matrixWorldInverse.copy(Z.matrixWorld).invert()}this.updateCamera=function(Z){if(s===null)return;let ot=Z.near,_t=Z.far;p.texture!==null&&
(p.depthNear>0&&(ot=p.depthNear),p.depthFar>0&&(_t=p.depthFar)),I.near=L.near=E.near=ot,I.far=L.far=E.far=_t,(F!==I.near||B!==I.far)&&(s.updateRenderState({depthNear:I.near,depthFar:I.far}),F=I.near,B=I.far),I.layers.mask=Z.layers.mask|6,E.layers.mask=I.layers.mask&-5,L.layers.mask=I.layers.mask&-3;let Rt=Z.parent,ft=I.cameras;X(I,Rt);for(let Ot=0;Ot<ft.length;Ot++)X(ft[Ot],Rt);I.projectionMatrix.copy(E.projectionMatrix),I.projectionMatrixInverse.copy(E.projectionMatrixInverse),C===null&&Z.isPerspectiveCamera&&
(C={camera:Z,fov:Z.fov,zoom:Z.zoom}),j(Z,I,Rt)};function j(Z,ot,_t){_t===null?Z.matrix.copy(ot.matrixWorld):(Z.matrix.copy(_t.matrixWorld),Z.matrix.invert(),Z.matrix.multiply(ot.matrixWorld)),Z.matrix.decompose(Z.position,Z.quaternion,Z.scale),Z.updateMatrixWorld(!0),Z.projectionMatrix.copy(ot.projectionMatrix),Z.projectionMatrixInverse.copy(ot.projectionMatrixInverse),Z.isPerspectiveCamera&&(Z.fov=xr*2*Math.atan(1/Z.projectionMatrix.elements[5]),Z.zoom=1)}this.getCamera=function(){return I},this.
getFoveation=function(){if(!(d===null&&f===null))return l},this.setFoveation=function(Z){l=Z,d!==null&&(d.fixedFoveation=Z),f!==null&&f.fixedFoveation!==void 0&&(f.fixedFoveation=Z)},this.hasDepthSensing=function(){return p.texture!==null},this.getDepthSensingMesh=function(){return p.getMesh(I)},this.getCameraTexture=function(Z){return m[Z]};let dt=null;function yt(Z,ot){if(u=ot.getViewerPose(c||o),x=ot,u!==null){let _t=u.views;f!==null&&(t.setRenderTargetFramebuffer(v,f.framebuffer),t.setRenderTarget(
v));let Rt=!1;_t.length!==I.cameras.length&&(I.cameras.length=0,Rt=!0);for(let Pt=0;Pt<_t.length;Pt++){let jt=_t[Pt],me=null;if(f!==null)me=f.getViewport(jt);else{let Ge=h.getViewSubImage(d,jt);me=Ge.viewport,Pt===0&&(t.setRenderTargetTextures(v,Ge.colorTexture,Ge.depthStencilTexture),t.setRenderTarget(v))}let $t=P[Pt];$t===void 0&&($t=new ln,$t.layers.enable(Pt),$t.viewport=new re,P[Pt]=$t),$t.matrix.fromArray(jt.transform.matrix),$t.matrix.decompose($t.position,$t.quaternion,$t.scale),$t.projectionMatrix.
fromArray(jt.projectionMatrix),$t.projectionMatrixInverse.copy($t.projectionMatrix).invert(),$t.viewport.set(me.x,me.y,me.width,me.height),Pt===0&&(I.matrix.copy($t.matrix),I.matrix.decompose(I.position,I.quaternion,I.scale)),Rt===!0&&I.cameras.push($t)}let ft=s.enabledFeatures;if(ft&&ft.includes("depth-sensing")&&s.depthUsage=="gpu-optimized"&&_){h=n.getBinding();let Pt=h.getDepthInformation(_t[0]);Pt&&Pt.isValid&&Pt.texture&&p.init(Pt,s.renderState)}if(ft&&ft.includes("camera-access")&&_){t.state.
unbindTexture(),h=n.getBinding();for(let Pt=0;Pt<_t.length;Pt++){let jt=_t[Pt].camera;if(jt){let me=m[jt];me||(me=new Uo,m[jt]=me);let $t=h.getCameraImage(jt);me.sourceTexture=$t}}}}for(let _t=0;_t<S.length;_t++){let Rt=T[_t],ft=S[_t];Rt!==null&&ft!==void 0&&ft.update(Rt,ot,c||o)}dt&&dt(Z,ot),ot.detectedPlanes&&n.dispatchEvent({type:"planesdetected",data:ot}),x=null}let Gt=new og;Gt.setAnimationLoop(yt),this.setAnimationLoop=function(Z){dt=Z},this.dispose=function(){}}},iw=new zt,gg=new Ut;gg.set(
-1,0,0,0,1,0,0,0,1);function sw(i,t){function e(p,m){p.matrixAutoUpdate===!0&&p.updateMatrix(),m.value.copy(p.matrix)}function n(p,m){m.color.getRGB(p.fogColor.value,sd(i)),m.isFog?(p.fogNear.value=m.near,p.fogFar.value=m.far):m.isFogExp2&&(p.fogDensity.value=m.density)}function s(p,m,y,M,v){m.isNodeMaterial?m.uniformsNeedUpdate=!1:m.isMeshBasicMaterial?r(p,m):m.isMeshLambertMaterial?(r(p,m),m.envMap&&(p.envMapIntensity.value=m.envMapIntensity)):m.isMeshToonMaterial?(r(p,m),h(p,m)):m.isMeshPhongMaterial?
(r(p,m),u(p,m),m.envMap&&(p.envMapIntensity.value=m.envMapIntensity)):m.isMeshStandardMaterial?(r(p,m),d(p,m),m.isMeshPhysicalMaterial&&f(p,m,v)):m.isMeshMatcapMaterial?(r(p,m),x(p,m)):m.isMeshDepthMaterial?r(p,m):m.isMeshDistanceMaterial?(r(p,m),_(p,m)):m.isMeshNormalMaterial?r(p,m):m.isLineBasicMaterial?(o(p,m),m.isLineDashedMaterial&&a(p,m)):m.isPointsMaterial?l(p,m,y,M):m.isSpriteMaterial?c(p,m):m.isShadowMaterial?(p.color.value.copy(m.color),p.opacity.value=m.opacity):m.isShaderMaterial&&(m.
uniformsNeedUpdate=!1)}function r(p,m){p.opacity.value=m.opacity,m.color&&p.diffuse.value.copy(m.color),m.emissive&&p.emissive.value.copy(m.emissive).multiplyScalar(m.emissiveIntensity),m.map&&(p.map.value=m.map,e(m.map,p.mapTransform)),m.alphaMap&&(p.alphaMap.value=m.alphaMap,e(m.alphaMap,p.alphaMapTransform)),m.bumpMap&&(p.bumpMap.value=m.bumpMap,e(m.bumpMap,p.bumpMapTransform),p.bumpScale.value=m.bumpScale,m.side===De&&(p.bumpScale.value*=-1)),m.normalMap&&(p.normalMap.value=m.normalMap,e(m.normalMap,
p.normalMapTransform),p.normalScale.value.copy(m.normalScale),m.side===De&&p.normalScale.value.negate()),m.displacementMap&&(p.displacementMap.value=m.displacementMap,e(m.displacementMap,p.displacementMapTransform),p.displacementScale.value=m.displacementScale,p.displacementBias.value=m.displacementBias),m.emissiveMap&&(p.emissiveMap.value=m.emissiveMap,e(m.emissiveMap,p.emissiveMapTransform)),m.specularMap&&(p.specularMap.value=m.specularMap,e(m.specularMap,p.specularMapTransform)),m.alphaTest>
0&&(p.alphaTest.value=m.alphaTest);let y=t.get(m),M=y.envMap,v=y.envMapRotation;M&&(p.envMap.value=M,p.envMapRotation.value.setFromMatrix4(iw.makeRotationFromEuler(v)).transpose(),M.isCubeTexture&&M.isRenderTargetTexture===!1&&p.envMapRotation.value.premultiply(gg),p.reflectivity.value=m.reflectivity,p.ior.value=m.ior,p.refractionRatio.value=m.refractionRatio),m.lightMap&&(p.lightMap.value=m.lightMap,p.lightMapIntensity.value=m.lightMapIntensity,e(m.lightMap,p.lightMapTransform)),m.aoMap&&(p.aoMap.
value=m.aoMap,p.aoMapIntensity.value=m.aoMapIntensity,e(m.aoMap,p.aoMapTransform))}function o(p,m){p.diffuse.value.copy(m.color),p.opacity.value=m.opacity,m.map&&(p.map.value=m.map,e(m.map,p.mapTransform))}function a(p,m){p.dashSize.value=m.dashSize,p.totalSize.value=m.dashSize+m.gapSize,p.scale.value=m.scale}function l(p,m,y,M){p.diffuse.value.copy(m.color),p.opacity.value=m.opacity,p.size.value=m.size*y,p.scale.value=M*.5,m.map&&(p.map.value=m.map,e(m.map,p.uvTransform)),m.alphaMap&&(p.alphaMap.
value=m.alphaMap,e(m.alphaMap,p.alphaMapTransform)),m.alphaTest>0&&(p.alphaTest.value=m.alphaTest)}function c(p,m){p.diffuse.value.copy(m.color),p.opacity.value=m.opacity,p.rotation.value=m.rotation,m.map&&(p.map.value=m.map,e(m.map,p.mapTransform)),m.alphaMap&&(p.alphaMap.value=m.alphaMap,e(m.alphaMap,p.alphaMapTransform)),m.alphaTest>0&&(p.alphaTest.value=m.alphaTest)}function u(p,m){p.specular.value.copy(m.specular),p.shininess.value=Math.max(m.shininess,1e-4)}function h(p,m){m.gradientMap&&(p.
gradientMap.value=m.gradientMap)}function d(p,m){p.metalness.value=m.metalness,m.metalnessMap&&(p.metalnessMap.value=m.metalnessMap,e(m.metalnessMap,p.metalnessMapTransform)),p.roughness.value=m.roughness,m.roughnessMap&&(p.roughnessMap.value=m.roughnessMap,e(m.roughnessMap,p.roughnessMapTransform)),m.envMap&&(p.envMapIntensity.value=m.envMapIntensity)}function f(p,m,y){p.ior.value=m.ior,m.diffuseRoughness>0&&(p.diffuseRoughness.value=m.diffuseRoughness,m.diffuseRoughnessMap&&(p.diffuseRoughnessMap.
value=m.diffuseRoughnessMap,e(m.diffuseRoughnessMap,p.diffuseRoughnessMapTransform))),m.sheen>0&&(p.sheenColor.value.copy(m.sheenColor).multiplyScalar(m.sheen),p.sheenRoughness.value=m.sheenRoughness,m.sheenColorMap&&(p.sheenColorMap.value=m.sheenColorMap,e(m.sheenColorMap,p.sheenColorMapTransform)),m.sheenRoughnessMap&&(p.sheenRoughnessMap.value=m.sheenRoughnessMap,e(m.sheenRoughnessMap,p.sheenRoughnessMapTransform))),m.clearcoat>0&&(p.clearcoat.value=m.clearcoat,p.clearcoatRoughness.value=m.clearcoatRoughness,
m.clearcoatMap&&(p.clearcoatMap.value=m.clearcoatMap,e(m.clearcoatMap,p.clearcoatMapTransform)),m.clearcoatRoughnessMap&&(p.clearcoatRoughnessMap.value=m.clearcoatRoughnessMap,e(m.clearcoatRoughnessMap,p.clearcoatRoughnessMapTransform)),m.clearcoatNormalMap&&(p.clearcoatNormalMap.value=m.clearcoatNormalMap,e(m.clearcoatNormalMap,p.clearcoatNormalMapTransform),p.clearcoatNormalScale.value.copy(m.clearcoatNormalScale),m.side===De&&p.clearcoatNormalScale.value.negate())),m.dispersion>0&&(p.dispersion.
value=m.dispersion),m.retroreflectivity>0&&(p.retroreflectivity.value=m.retroreflectivity),m.iridescence>0&&(p.iridescence.value=m.iridescence,p.iridescenceIOR.value=m.iridescenceIOR,p.iridescenceThicknessMinimum.value=m.iridescenceThicknessMinimum,p.iridescenceThicknessMaximum.value=m.iridescenceThicknessMaximum,m.iridescenceMap&&(p.iridescenceMap.value=m.iridescenceMap,e(m.iridescenceMap,p.iridescenceMapTransform)),m.iridescenceThicknessMap&&(p.iridescenceThicknessMap.value=m.iridescenceThicknessMap,
e(m.iridescenceThicknessMap,p.iridescenceThicknessMapTransform))),m.transmission>0&&(p.transmission.value=m.transmission,p.transmissionSamplerMap.value=y.texture,p.transmissionSamplerSize.value.set(y.width,y.height),m.transmissionMap&&(p.transmissionMap.value=m.transmissionMap,e(m.transmissionMap,p.transmissionMapTransform)),p.thickness.value=m.thickness,m.thicknessMap&&(p.thicknessMap.value=m.thicknessMap,e(m.thicknessMap,p.thicknessMapTransform)),p.attenuationDistance.value=m.attenuationDistance,
p.attenuationColor.value.copy(m.attenuationColor)),m.anisotropy>0&&(p.anisotropyVector.value.set(m.anisotropy*Math.cos(m.anisotropyRotation),m.anisotropy*Math.sin(m.anisotropyRotation)),m.anisotropyMap&&(p.anisotropyMap.value=m.anisotropyMap,e(m.anisotropyMap,p.anisotropyMapTransform))),p.specularIntensity.value=m.specularIntensity,p.specularColor.value.copy(m.specularColor),m.specularColorMap&&(p.specularColorMap.value=m.specularColorMap,e(m.specularColorMap,p.specularColorMapTransform)),m.specularIntensityMap&&
(p.specularIntensityMap.value=m.specularIntensityMap,e(m.specularIntensityMap,p.specularIntensityMapTransform))}function x(p,m){m.matcap&&(p.matcap.value=m.matcap)}function _(p,m){let y=t.get(m).light;p.referencePosition.value.setFromMatrixPosition(y.matrixWorld),p.nearDistance.value=y.shadow.camera.near,p.farDistance.value=y.shadow.camera.far}return{refreshFogUniforms:n,refreshMaterialUniforms:s}}function rw(i,t,e,n){let s={},r={};function o(y,M){let v=M.program;n.uniformBlockBinding(y,v,s[y.id])}
function a(y,M){let v=s[y.id];v===void 0&&(x(y),v=l(y),s[y.id]=v,y.addEventListener("dispose",p));let S=M.program;n.updateUBOMapping(y,S);let T=t.render.frame;r[y.id]!==T&&(c(y),r[y.id]=T)}function l(y){let M=i.createBuffer(),v=y.__size,S=y.usage;return i.bindBuffer(i.UNIFORM_BUFFER,M),i.bufferData(i.UNIFORM_BUFFER,v,S),i.bindBuffer(i.UNIFORM_BUFFER,null),M}function c(y){let M=s[y.id],v=y.uniforms,S=y.__cache;i.bindBuffer(i.UNIFORM_BUFFER,M);for(let T=0,g=v.length;T<g;T++){let b=v[T];if(Array.isArray(
b))for(let C=0,E=b.length;C<E;C++)u(b[C],T,C,S);else u(b,T,0,S)}i.bindBuffer(i.UNIFORM_BUFFER,null)}function u(y,M,v,S){if(d(y,M,v,S)===!0){let T=y.__offset,g=y.value;if(Array.isArray(g)){let b=0;for(let C=0;C<g.length;C++){let E=g[C],L=_(E,!0);h(E,y.__data,b),b+=L.storage/Float32Array.BYTES_PER_ELEMENT}}else h(g,y.__data,0);i.bufferSubData(i.UNIFORM_BUFFER,T,y.__data)}}function h(y,M,v){typeof y=="number"||typeof y=="boolean"?M[v]=y:y.isMatrix3?(M[v]=y.elements[0],M[v+1]=y.elements[1],M[v+2]=y.
elements[2],M[v+3]=0,M[v+4]=y.elements[3],M[v+5]=y.elements[4],M[v+6]=y.elements[5],M[v+7]=0,M[v+8]=y.elements[6],M[v+9]=y.elements[7],M[v+10]=y.elements[8],M[v+11]=0):ArrayBuffer.isView(y)?M.set(y.subarray(0,M.length-v),v):y.toArray(M,v)}function d(y,M,v,S){let T=y.value,g=M+"_"+v;if(Array.isArray(T)){S[g]===void 0&&(S[g]=[]);let b=S[g],C=!1;for(let E=0;E<T.length;E++)f(T[E],b,E)===!0&&(C=!0);return C}return f(T,S,g)}function f(y,M,v){if(M[v]===void 0)return typeof y=="number"||typeof y=="boole\
an"?M[v]=y:ArrayBuffer.isView(y)?M[v]=y.slice():M[v]=y.clone(),!0;{let S=M[v];if(typeof y=="number"||typeof y=="boolean"){if(S!==y)return M[v]=y,!0}else{if(ArrayBuffer.isView(y))return!0;if(S.equals(y)===!1)return S.copy(y),!0}}return!1}function x(y){let M=y.uniforms,v=0,S=16;for(let g=0,b=M.length;g<b;g++){let C=Array.isArray(M[g])?M[g]:[M[g]];for(let E=0,L=C.length;E<L;E++){let P=C[E],I=Array.isArray(P.value)?P.value:[P.value],F=Array.isArray(M[g])||Array.isArray(P.value),B=v;for(let G=0,K=I.length;G<
K;G++){let X=I[G],j=_(X,F),dt=v%S,yt=dt%j.boundary,Gt=dt+yt;v+=yt,Gt!==0&&S-Gt<j.storage&&(v+=S-Gt),G===0&&(B=v),v+=j.storage}let W=P.type==="int"?Int32Array:P.type==="uint"?Uint32Array:Float32Array;P.__data=new W((v-B)/Float32Array.BYTES_PER_ELEMENT),P.__offset=B}}let T=v%S;return T>0&&(v+=S-T),y.__size=v,y.__cache={},this}function _(y,M){let v={boundary:0,storage:0};return typeof y=="number"||typeof y=="boolean"?(v.boundary=4,v.storage=4):y.isVector2?(v.boundary=8,v.storage=8):y.isVector3||y.isColor?
(v.boundary=16,v.storage=12):y.isVector4?(v.boundary=16,v.storage=16):y.isMatrix3?(v.boundary=16,v.storage=48):y.isMatrix4?(v.boundary=16,v.storage=64):y.isTexture?It("WebGLRenderer: Texture samplers can not be part of an uniforms group."):ArrayBuffer.isView(y)?(v.boundary=16,v.storage=y.byteLength):It("WebGLRenderer: Unsupported uniform value type.",y),M===!0&&(v.boundary=16,v.storage=Math.ceil(v.storage/16)*16),v}function p(y){let M=y.target;M.removeEventListener("dispose",p),i.deleteBuffer(s[M.
id]),delete s[M.id],delete r[M.id]}function m(){for(let y in s)i.deleteBuffer(s[y]);s={},r={}}return{bind:o,update:a,dispose:m}}var ow=new Uint16Array([12469,15057,12620,14925,13266,14620,13807,14376,14323,13990,14545,13625,14713,13328,14840,12882,14931,12528,14996,12233,15039,11829,15066,11525,15080,11295,15085,10976,15082,10705,15073,10495,13880,14564,13898,14542,13977,14430,14158,14124,14393,13732,14556,13410,14702,12996,14814,12596,14891,12291,14937,11834,14957,11489,14958,11194,14943,10803,
14921,10506,14893,10278,14858,9960,14484,14039,14487,14025,14499,13941,14524,13740,14574,13468,14654,13106,14743,12678,14818,12344,14867,11893,14889,11509,14893,11180,14881,10751,14852,10428,14812,10128,14765,9754,14712,9466,14764,13480,14764,13475,14766,13440,14766,13347,14769,13070,14786,12713,14816,12387,14844,11957,14860,11549,14868,11215,14855,10751,14825,10403,14782,10044,14729,9651,14666,9352,14599,9029,14967,12835,14966,12831,14963,12804,14954,12723,14936,12564,14917,12347,14900,11958,14886,
11569,14878,11247,14859,10765,14828,10401,14784,10011,14727,9600,14660,9289,14586,8893,14508,8533,15111,12234,15110,12234,15104,12216,15092,12156,15067,12010,15028,11776,14981,11500,14942,11205,14902,10752,14861,10393,14812,9991,14752,9570,14682,9252,14603,8808,14519,8445,14431,8145,15209,11449,15208,11451,15202,11451,15190,11438,15163,11384,15117,11274,15055,10979,14994,10648,14932,10343,14871,9936,14803,9532,14729,9218,14645,8742,14556,8381,14461,8020,14365,7603,15273,10603,15272,10607,15267,10619,
15256,10631,15231,10614,15182,10535,15118,10389,15042,10167,14963,9787,14883,9447,14800,9115,14710,8665,14615,8318,14514,7911,14411,7507,14279,7198,15314,9675,15313,9683,15309,9712,15298,9759,15277,9797,15229,9773,15166,9668,15084,9487,14995,9274,14898,8910,14800,8539,14697,8234,14590,7790,14479,7409,14367,7067,14178,6621,15337,8619,15337,8631,15333,8677,15325,8769,15305,8871,15264,8940,15202,8909,15119,8775,15022,8565,14916,8328,14804,8009,14688,7614,14569,7287,14448,6888,14321,6483,14088,6171,
15350,7402,15350,7419,15347,7480,15340,7613,15322,7804,15287,7973,15229,8057,15148,8012,15046,7846,14933,7611,14810,7357,14682,7069,14552,6656,14421,6316,14251,5948,14007,5528,15356,5942,15356,5977,15353,6119,15348,6294,15332,6551,15302,6824,15249,7044,15171,7122,15070,7050,14949,6861,14818,6611,14679,6349,14538,6067,14398,5651,14189,5311,13935,4958,15359,4123,15359,4153,15356,4296,15353,4646,15338,5160,15311,5508,15263,5829,15188,6042,15088,6094,14966,6001,14826,5796,14678,5543,14527,5287,14377,
4985,14133,4586,13869,4257,15360,1563,15360,1642,15358,2076,15354,2636,15341,3350,15317,4019,15273,4429,15203,4732,15105,4911,14981,4932,14836,4818,14679,4621,14517,4386,14359,4156,14083,3795,13808,3437,15360,122,15360,137,15358,285,15355,636,15344,1274,15322,2177,15281,2765,15215,3223,15120,3451,14995,3569,14846,3567,14681,3466,14511,3305,14344,3121,14037,2800,13753,2467,15360,0,15360,1,15359,21,15355,89,15346,253,15325,479,15287,796,15225,1148,15133,1492,15008,1749,14856,1882,14685,1886,14506,
1783,14324,1608,13996,1398,13702,1183]),bi=null;function aw(){return bi===null&&(bi=new br(ow,16,16,os,li),bi.name="DFG_LUT",bi.minFilter=cn,bi.magFilter=cn,bi.wrapS=mi,bi.wrapT=mi,bi.generateMipmaps=!1,bi.needsUpdate=!0),bi}var zc=class{constructor(t={}){let{canvas:e=Cm(),context:n=null,depth:s=!0,stencil:r=!1,alpha:o=!1,antialias:a=!1,premultipliedAlpha:l=!0,preserveDrawingBuffer:c=!1,powerPreference:u="default",failIfMajorPerformanceCaveat:h=!1,reversedDepthBuffer:d=!1,outputBufferType:f=Cn}=t;
this.isWebGLRenderer=!0;let x;if(n!==null){if(typeof WebGLRenderingContext<"u"&&n instanceof WebGLRenderingContext)throw new Error("THREE.WebGLRenderer: WebGL 1 is not supported since r163.");x=n.getContextAttributes().alpha}else x=o;let _=f,p=new Set([sc,ic,nc]),m=new Set([Cn,ai,Cr,Os,tc,ec]),y=new Uint32Array(4),M=new Int32Array(4),v={textures:[],min:[],max:[],resolution:[],intensity:[]},S=null,T=null,g=[],b=[],C=null;this.domElement=e,this.debug={checkShaderErrors:!0,diagnostics:{keywords:!1},
onShaderError:null},this.autoClear=!0,this.autoClearColor=!0,this.autoClearDepth=!0,this.autoClearStencil=!0,this.sortObjects=!0,this.clippingPlanes=[],this.localClippingEnabled=!1,this.toneMapping=_i,this.toneMappingExposure=1,this.transmissionResolutionScale=1;let E=this,L=!1,P=null,I=null,F=null,B=null;this._outputColorSpace=Tn;let W=0,G=0,K=null,X=-1,j=null,dt=new re,yt=new re,Gt=null,Z=new Jt(0),ot=0,_t=e.width,Rt=e.height,ft=1,Ot=null,be=null,Pt=new re(0,0,_t,Rt),jt=new re(0,0,_t,Rt),me=!1,
$t=new Ns,Ge=new Dl,Se=!1,Nn=!1,ge=new zt,qn=new D,He=new re,bn={background:null,fog:null,environment:null,overrideMaterial:null,isScene:!0},Dn=!1;function Fn(){return K===null?ft:1}let O=n;function Un(A,U){return e.getContext(A,U)}let xe,ye,at,Le,Nt,Bt,R,w,k,tt,J,st,lt,$,Y,rt,vt,N,q,et,it,ht,pt;try{let A={alpha:!0,depth:s,stencil:r,antialias:a,premultipliedAlpha:l,preserveDrawingBuffer:c,powerPreference:u,failIfMajorPerformanceCaveat:h};if("setAttribute"in e&&e.setAttribute("data-engine",`three\
.js r${"188"}`),e.addEventListener("webglcontextlost",Vt,!1),e.addEventListener("webglcontextrestored",wt,!1),e.addEventListener("webglcontextcreationerror",mt,!1),O===null){let U="webgl2";if(O=Un(U,A),O===null)throw Un(U)?new Error("THREE.WebGLRenderer: Error creating WebGL context with your selected attributes."):new Error("THREE.WebGLRenderer: Error creating WebGL context.")}Dt()}catch(A){throw e.removeEventListener("webglcontextlost",Vt,!1),e.removeEventListener("webglcontextrestored",wt,!1),
e.removeEventListener("webglcontextcreationerror",mt,!1),Lt("WebGLRenderer: "+A.message),A}function Dt(){xe=new yS(O),xe.init(),it=new tw(O,xe),ye=new aS(O,xe,t,it),at=new jM(O,xe),ye.reversedDepthBuffer&&d&&at.buffers.depth.setReversed(!0),I=O.createFramebuffer(),F=O.createFramebuffer(),B=O.createFramebuffer(),Le=new bS(O),Nt=new BM,Bt=new QM(O,xe,at,Nt,ye,it,Le),R=new xS(E),w=new v_(O),ht=new rS(O,w),k=new _S(O,w,Le,ht),tt=new MS(O,k,w,ht,Le),N=new SS(O,ye,Bt),Y=new lS(Nt),J=new OM(E,R,xe,ye,ht,
Y),st=new sw(E,Nt),lt=new zM,$=new qM(xe),vt=new sS(E,R,at,tt,x,l),rt=new KM(E,tt,ye),pt=new rw(O,Le,ye,at),q=new oS(O,xe,Le),et=new vS(O,xe,Le),Le.programs=J.programs,E.capabilities=ye,E.extensions=xe,E.properties=Nt,E.renderLists=lt,E.shadowMap=rt,E.state=at,E.info=Le}_!==Cn&&(C=new TS(_,e.width,e.height,a,s,r));let nt=new yd(E,O);this.xr=nt,this.getContext=function(){return O},this.getContextAttributes=function(){return O.getContextAttributes()},this.forceContextLoss=function(){let A=xe.get("\
WEBGL_lose_context");A&&A.loseContext()},this.forceContextRestore=function(){let A=xe.get("WEBGL_lose_context");A&&A.restoreContext()},this.getPixelRatio=function(){return ft},this.setPixelRatio=function(A){A===void 0||A===ft||(ft=A,this.setSize(_t,Rt,!1))},this.getSize=function(A){return A.set(_t,Rt)},this.setSize=function(A,U,H=!0){if(nt.isPresenting){It("WebGLRenderer: Can't change size while VR device is presenting.");return}_t=A,Rt=U,e.width=Math.floor(A*ft),e.height=Math.floor(U*ft),H===!0&&
(e.style.width=A+"px",e.style.height=U+"px"),C!==null&&C.setSize(e.width,e.height),this.setViewport(0,0,A,U)},this.getDrawingBufferSize=function(A){return A.set(_t*ft,Rt*ft).floor()},this.setDrawingBufferSize=function(A,U,H){_t=A,Rt=U,ft=H,e.width=Math.floor(A*H),e.height=Math.floor(U*H),C!==null&&C.setSize(e.width,e.height),this.setViewport(0,0,A,U)},this.setEffects=function(A){if(_===Cn){Lt("WebGLRenderer: setEffects() requires outputBufferType set to HalfFloatType or FloatType.");return}if(A){
for(let U=0;U<A.length;U++)if(A[U].isOutputPass===!0){It("WebGLRenderer: OutputPass is not needed in setEffects(). Tone mapping and color space conversion are applied automatically.");break}}C.setEffects(A||[])},this.getCurrentViewport=function(A){return A.copy(dt)},this.getViewport=function(A){return A.copy(Pt)},this.setViewport=function(A,U,H,z){A.isVector4?Pt.set(A.x,A.y,A.z,A.w):Pt.set(A,U,H,z),at.viewport(dt.copy(Pt).multiplyScalar(Fn()).round())},this.getScissor=function(A){return A.copy(jt)},
this.setScissor=function(A,U,H,z){A.isVector4?jt.set(A.x,A.y,A.z,A.w):jt.set(A,U,H,z),at.scissor(yt.copy(jt).multiplyScalar(Fn()).round())},this.getScissorTest=function(){return me},this.setScissorTest=function(A){at.setScissorTest(me=A)},this.setOpaqueSort=function(A){Ot=A},this.setTransparentSort=function(A){be=A},this.getClearColor=function(A){return A.copy(vt.getClearColor())},this.setClearColor=function(){vt.setClearColor(...arguments)},this.getClearAlpha=function(){return vt.getClearAlpha()},
this.setClearAlpha=function(){vt.setClearAlpha(...arguments)},this.clear=function(A=!0,U=!0,H=!0){let z=0;if(A){let V=!1;if(K!==null){let ct=K.texture.format;V=p.has(ct)}if(V){let ct=K.texture.type,bt=m.has(ct),ut=vt.getClearColor(),xt=vt.getClearAlpha(),Tt=ut.r,Ft=ut.g,Yt=ut.b;bt?(y[0]=Tt,y[1]=Ft,y[2]=Yt,y[3]=xt,O.clearBufferuiv(O.COLOR,0,y)):(M[0]=Tt,M[1]=Ft,M[2]=Yt,M[3]=xt,O.clearBufferiv(O.COLOR,0,M))}else z|=O.COLOR_BUFFER_BIT}U&&(z|=O.DEPTH_BUFFER_BIT,this.state.buffers.depth.setMask(!0)),
H&&(z|=O.STENCIL_BUFFER_BIT,this.state.buffers.stencil.setMask(4294967295)),z!==0&&O.clear(z)},this.clearColor=function(){this.clear(!0,!1,!1)},this.clearDepth=function(){this.clear(!1,!0,!1)},this.clearStencil=function(){this.clear(!1,!1,!0)},this.setNodesHandler=function(A){A.setRenderer(this),P=A},this.dispose=function(){e.removeEventListener("webglcontextlost",Vt,!1),e.removeEventListener("webglcontextrestored",wt,!1),e.removeEventListener("webglcontextcreationerror",mt,!1),C!==null&&C.dispose(),
vt.dispose(),lt.dispose(),$.dispose(),Bt.dispose(),Nt.dispose(),R.dispose(),tt.dispose(),k.dispose(),ht.dispose(),pt.dispose(),J.dispose(),nt.dispose(),nt.removeEventListener("sessionstart",lf),nt.removeEventListener("sessionend",cf),ps.stop()};function Vt(A){A.preventDefault(),ed("WebGLRenderer: Context Lost."),L=!0}function wt(){ed("WebGLRenderer: Context Restored."),L=!1;let A=Le.autoReset,U=rt.enabled,H=rt.autoUpdate,z=rt.needsUpdate,V=rt.type;Dt(),Le.autoReset=A,rt.enabled=U,rt.autoUpdate=H,
rt.needsUpdate=z,rt.type=V}function mt(A){Lt("WebGLRenderer: A WebGL context could not be created. Reason: ",A.statusMessage)}function Ht(A){let U=A.target;U.removeEventListener("dispose",Ht),Re(U)}function Re(A){$n(A),Nt.remove(A)}function $n(A){let U=Nt.get(A).programs;U!==void 0&&(U.forEach(function(H){J.releaseProgram(H)}),(A.isShaderMaterial||A.isNodeMaterial)&&J.releaseShaderCache(A))}this.renderBufferDirect=function(A,U,H,z,V,ct){U===null&&(U=bn);let bt=V.isMesh&&V.matrixWorld.determinantAffine()<
0,ut=tx(A,U,H,z,V);at.setMaterial(z,bt);let xt=H.index,Tt=1;if(z.wireframe===!0){if(xt=k.getWireframeAttribute(H),xt===void 0)return;Tt=2}let Ft=H.drawRange,Yt=H.attributes.position,Mt=Ft.start*Tt,Xt=(Ft.start+Ft.count)*Tt;ct!==null&&(Mt=Math.max(Mt,ct.start*Tt),Xt=Math.min(Xt,(ct.start+ct.count)*Tt)),xt!==null?(Mt=Math.max(Mt,0),Xt=Math.min(Xt,xt.count)):Yt!=null&&(Mt=Math.max(Mt,0),Xt=Math.min(Xt,Yt.count));let Me=Xt-Mt;if(Me<0||Me===1/0)return;ht.setup(V,z,ut,H,xt);let ue,le=q;if(xt!==null&&(ue=
w.get(xt),le=et,le.setIndex(ue)),V.isMesh)z.wireframe===!0?(at.setLineWidth(z.wireframeLinewidth*Fn()),le.setMode(O.LINES)):le.setMode(O.TRIANGLES);else if(V.isLine){let $e=z.linewidth;$e===void 0&&($e=1),at.setLineWidth($e*Fn()),V.isLineSegments?le.setMode(O.LINES):V.isLineLoop?le.setMode(O.LINE_LOOP):le.setMode(O.LINE_STRIP)}else V.isPoints?le.setMode(O.POINTS):V.isSprite&&le.setMode(O.TRIANGLES);if(V.isBatchedMesh)if(xe.get("WEBGL_multi_draw"))le.renderMultiDraw(V._multiDrawStarts,V._multiDrawCounts,
V._multiDrawCount);else{let $e=V._multiDrawStarts,St=V._multiDrawCounts,on=V._multiDrawCount,te=xt?w.get(xt).bytesPerElement:1,ms=Nt.get(z).currentProgram.getUniforms();for(let Ye=0;Ye<on;Ye++)ms.setValue(O,"_gl_DrawID",Ye),le.render($e[Ye]/te,St[Ye])}else if(V.isInstancedMesh)le.renderInstances(Mt,Me,V.count);else if(H.isInstancedBufferGeometry){let $e=H._maxInstanceCount!==void 0?H._maxInstanceCount:1/0,St=Math.min(H.instanceCount,$e);le.renderInstances(Mt,Me,St)}else le.render(Mt,Me)};function af(A,U,H,z){
P!==null&&A.isNodeMaterial&&P.setObject(z,A),Se===!0&&Y.setState(A,H,!1),A.transparent===!0&&A.side===en&&A.forceSinglePass===!1?(A.side=De,A.needsUpdate=!0,Jr(A,U,z),A.side=Rn,A.needsUpdate=!0,Jr(A,U,z),A.side=en):Jr(A,U,z)}this.compile=function(A,U,H=null){H===null&&(H=A),P!==null&&P.renderStart(A,U,H),T=$.get(H),T.init(U),b.push(T),H.traverseVisible(function(V){V.isLight&&V.layers.test(U.layers)&&(T.pushLight(V),V.castShadow&&T.pushShadow(V))}),A!==H&&A.traverseVisible(function(V){V.isLight&&
V.layers.test(U.layers)&&(T.pushLight(V),V.castShadow&&T.pushShadow(V))}),T.setupLights(),P!==null&&P.updateLights(T.state.lightsArray),Nn=this.localClippingEnabled,Se=Y.init(this.clippingPlanes,Nn),Se===!0&&Y.setGlobalState(this.clippingPlanes,U),P!==null&&rt.render(T.state.shadowsArray,H,U);let z=new Set;return A.traverse(function(V){if(!(V.isMesh||V.isPoints||V.isLine||V.isSprite))return;let ct=V.material;if(ct)if(Array.isArray(ct))for(let bt=0;bt<ct.length;bt++){let ut=ct[bt];af(ut,H,U,V),z.
add(ut)}else af(ct,H,U,V),z.add(ct)}),T=b.pop(),P!==null&&P.renderEnd(),z},this.compileAsync=function(A,U,H=null){let z=this.compile(A,U,H);return new Promise(V=>{function ct(){if(z.forEach(function(bt){let xt=Nt.get(bt).currentProgram;(xt===void 0||xt.isReady())&&z.delete(bt)}),z.size===0){V(A);return}setTimeout(ct,10)}xe.get("KHR_parallel_shader_compile")!==null?ct():setTimeout(ct,10)})};let Ru=null;function j0(A){Ru&&Ru(A)}function lf(){ps.stop()}function cf(){ps.start()}let ps=new og;ps.setAnimationLoop(
j0),typeof self<"u"&&ps.setContext(self),this.setAnimationLoop=function(A){Ru=A,nt.setAnimationLoop(A),A===null?ps.stop():ps.start()},nt.addEventListener("sessionstart",lf),nt.addEventListener("sessionend",cf),this.render=function(A,U){if(U!==void 0&&U.isCamera!==!0){Lt("WebGLRenderer.render: camera is not an instance of THREE.Camera.");return}if(L===!0)return;P!==null&&P.renderStart(A,U);let H=nt.enabled===!0&&nt.isPresenting===!0,z=C!==null&&(K===null||H)&&C.begin(E,K);if(A.matrixWorldAutoUpdate===
!0&&A.updateMatrixWorld(),U.parent===null&&U.matrixWorldAutoUpdate===!0&&U.updateMatrixWorld(),nt.enabled===!0&&nt.isPresenting===!0&&(C===null||C.isCompositing()===!1)&&(nt.cameraAutoUpdate===!0&&nt.updateCamera(U),U=nt.getCamera()),A.isScene===!0&&A.onBeforeRender(E,A,U,K),T=$.get(A,b.length),T.init(U),T.state.textureUnits=Bt.getTextureUnits(),b.push(T),ge.multiplyMatrices(U.projectionMatrix,U.matrixWorldInverse),U.isArrayCamera?Ge.setFromArrayCamera(U):$t.setFromProjectionMatrix(ge,zn,U.reversedDepth),
Nn=this.localClippingEnabled,Se=Y.init(this.clippingPlanes,Nn),S=lt.get(A,g.length),S.init(),g.push(S),this.info.render.frame++,nt.enabled===!0&&nt.isPresenting===!0){let bt=E.xr.getDepthSensingMesh();bt!==null&&Cu(bt,U,-1/0,E.sortObjects)}Cu(A,U,0,E.sortObjects),S.finish(),P!==null&&P.updateLights(T.state.lightsArray),E.sortObjects===!0&&S.sort(Ot,be),Dn=nt.enabled===!1||nt.isPresenting===!1||nt.hasDepthSensing()===!1,Dn&&vt.addToRenderList(S,A),this.info.autoReset===!0&&this.info.reset(),Se===
!0&&Y.beginShadows();let V=T.state.shadowsArray;if(rt.render(V,A,U),Se===!0&&Y.endShadows(),(z&&C.hasRenderPass())===!1){let bt=S.opaque,ut=S.transmissive;if(T.setupLights(),U.isArrayCamera){let xt=U.cameras;if(ut.length>0)for(let Tt=0,Ft=xt.length;Tt<Ft;Tt++){let Yt=xt[Tt];hf(bt,ut,A,Yt)}Dn&&vt.render(A);for(let Tt=0,Ft=xt.length;Tt<Ft;Tt++){let Yt=xt[Tt];uf(S,A,Yt,Yt.viewport)}}else ut.length>0&&hf(bt,ut,A,U),Dn&&vt.render(A),uf(S,A,U)}K!==null&&G===0&&(Bt.updateMultisampleRenderTarget(K),Bt.updateRenderTargetMipmap(
K)),z&&C.end(E),A.isScene===!0&&A.onAfterRender(E,A,U),ht.resetDefaultState(),X=-1,j=null,b.pop(),b.length>0?(T=b[b.length-1],Bt.setTextureUnits(T.state.textureUnits),Se===!0&&Y.setGlobalState(E.clippingPlanes,T.state.camera)):T=null,g.pop(),g.length>0?S=g[g.length-1]:S=null,P!==null&&P.renderEnd()};function Cu(A,U,H,z){if(A.visible===!1)return;if(A.layers.test(U.layers)){if(A.isGroup)H=A.renderOrder;else if(A.isLOD)A.autoUpdate===!0&&A.update(U);else if(A.isLight)T.pushLight(A),A.castShadow&&T.
pushShadow(A);else if(A.isSprite){let bt=U.isArrayCamera?Ge:$t;if(!A.frustumCulled||A.intersectsFrustum(bt)){z&&He.setFromMatrixPosition(A.matrixWorld).applyMatrix4(ge);let ut=tt.update(A),xt=A.material;xt.visible&&S.push(A,ut,xt,H,He.z,null,U)}}else if(A.isMesh||A.isLine||A.isPoints){let bt=U.isArrayCamera?Ge:$t;if(!A.frustumCulled||A.intersectsFrustum(bt)){let ut=tt.update(A),xt=A.material;if(z&&(A.boundingSphere!==void 0?(A.boundingSphere===null&&A.computeBoundingSphere(),He.copy(A.boundingSphere.
center)):(ut.boundingSphere===null&&ut.computeBoundingSphere(),He.copy(ut.boundingSphere.center)),He.applyMatrix4(A.matrixWorld).applyMatrix4(ge)),Array.isArray(xt)){let Tt=ut.groups;for(let Ft=0,Yt=Tt.length;Ft<Yt;Ft++){let Mt=Tt[Ft],Xt=xt[Mt.materialIndex];Xt&&Xt.visible&&S.push(A,ut,Xt,H,He.z,Mt,U)}}else xt.visible&&S.push(A,ut,xt,H,He.z,null,U)}}}let ct=A.children;for(let bt=0,ut=ct.length;bt<ut;bt++)Cu(ct[bt],U,H,z)}function uf(A,U,H,z){let{opaque:V,transmissive:ct,transparent:bt}=A;T.setupLightsView(
H),Se===!0&&Y.setGlobalState(E.clippingPlanes,H),z&&at.viewport(dt.copy(z)),V.length>0&&fa(V,U,H),ct.length>0&&fa(ct,U,H),bt.length>0&&fa(bt,U,H),at.buffers.depth.setTest(!0),at.buffers.depth.setMask(!0),at.buffers.color.setMask(!0),at.setPolygonOffset(!1)}function hf(A,U,H,z){if((H.isScene===!0?H.overrideMaterial:null)!==null)return;if(T.state.transmissionRenderTarget[z.id]===void 0){let Mt=xe.has("EXT_color_buffer_half_float")||xe.has("EXT_color_buffer_float");T.state.transmissionRenderTarget[z.
id]=new An(1,1,{generateMipmaps:!0,type:Mt?li:Cn,minFilter:Us,samples:Math.max(4,ye.samples),stencilBuffer:r,resolveDepthBuffer:!1,resolveStencilBuffer:!1,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,colorSpace:Zt.workingColorSpace})}let ct=T.state.transmissionRenderTarget[z.id],bt=z.viewport||dt;ct.setSize(bt.z*E.transmissionResolutionScale,bt.w*E.transmissionResolutionScale);let ut=E.getRenderTarget(),xt=E.getActiveCubeFace(),Tt=E.getActiveMipmapLevel();E.setRenderTarget(ct),
E.getClearColor(Z),ot=E.getClearAlpha(),ot<1&&E.setClearColor(16777215,.5),E.clear(),Dn&&vt.render(H);let Ft=E.toneMapping;E.toneMapping=_i;let Yt=z.viewport;if(z.viewport!==void 0&&(z.viewport=void 0),T.setupLightsView(z),Se===!0&&Y.setGlobalState(E.clippingPlanes,z),fa(A,H,z),Bt.updateMultisampleRenderTarget(ct),Bt.updateRenderTargetMipmap(ct),xe.has("WEBGL_multisampled_render_to_texture")===!1){let Mt=!1;for(let Xt=0,Me=U.length;Xt<Me;Xt++){let ue=U[Xt],{object:le,geometry:$e,material:St,group:on}=ue;
if(St.side===en&&le.layers.test(z.layers)){let te=St.side;St.side=De,St.needsUpdate=!0,df(le,H,z,$e,St,on),St.side=te,St.needsUpdate=!0,Mt=!0}}Mt===!0&&(Bt.updateMultisampleRenderTarget(ct),Bt.updateRenderTargetMipmap(ct))}E.setRenderTarget(ut,xt,Tt),E.setClearColor(Z,ot),Yt!==void 0&&(z.viewport=Yt),E.toneMapping=Ft}function fa(A,U,H){let z=U.isScene===!0?U.overrideMaterial:null;for(let V=0,ct=A.length;V<ct;V++){let bt=A[V],{object:ut,geometry:xt,group:Tt}=bt,Ft=bt.material;Ft.allowOverride===!0&&
z!==null&&(Ft=z),ut.layers.test(H.layers)&&df(ut,U,H,xt,Ft,Tt)}}function df(A,U,H,z,V,ct){P!==null&&V.isNodeMaterial&&P.setObject(A,V),A.onBeforeRender(E,U,H,z,V,ct),A.modelViewMatrix.multiplyMatrices(H.matrixWorldInverse,A.matrixWorld),A.normalMatrix.getNormalMatrix(A.modelViewMatrix),V.onBeforeRender(E,U,H,z,A,ct),V.transparent===!0&&V.side===en&&V.forceSinglePass===!1?(V.side=De,V.needsUpdate=!0,E.renderBufferDirect(H,U,z,V,A,ct),V.side=Rn,V.needsUpdate=!0,E.renderBufferDirect(H,U,z,V,A,ct),V.
side=en):E.renderBufferDirect(H,U,z,V,A,ct),A.onAfterRender(E,U,H,z,V,ct)}function ff(A){let U=0;for(let H of A)H.texture!==null&&U++;return U}function Jr(A,U,H){U.isScene!==!0&&(U=bn);let z=Nt.get(A),V=T.state.lights,ct=T.state.shadowsArray,bt=V.state.version,ut=J.getParameters(A,V.state,ct,U,H,T.state.lightProbeGridArray),xt=J.getProgramCacheKey(ut),Tt=z.programs;z.environment=A.isMeshStandardMaterial||A.isMeshLambertMaterial||A.isMeshPhongMaterial?U.environment:null,z.fog=U.fog;let Ft=A.isMeshStandardMaterial||
A.isMeshLambertMaterial&&!A.envMap||A.isMeshPhongMaterial&&!A.envMap;z.envMap=R.get(A.envMap||z.environment,Ft),z.envMapRotation=z.environment!==null&&A.envMap===null?U.environmentRotation:A.envMapRotation,Tt===void 0&&(A.addEventListener("dispose",Ht),Tt=new Map,z.programs=Tt,z.programVariants=new Map);let Yt=Tt.get(xt);if(Yt!==void 0){if(z.currentProgram===Yt&&z.lightsStateVersion===bt)return mf(A,ut),Yt}else ut.uniforms=J.getUniforms(A),P!==null&&A.isNodeMaterial&&P.build(A,H,ut),A.onBeforeCompile(
ut,E),Yt=J.acquireProgram(ut,xt),Tt.set(xt,Yt),z.uniforms=ut.uniforms;let Mt=z.uniforms;return(!A.isShaderMaterial&&!A.isRawShaderMaterial||A.clipping===!0)&&(Mt.clippingPlanes=Y.uniform),mf(A,ut),z.needsLights=nx(A),z.lightsStateVersion=bt,z.needsLights&&(Mt.ambientLightColor.value=V.state.ambient,Mt.sunLights.value=V.state.sun,Mt.sunLightShadows.value=V.state.sunShadow,Mt.directionalLights.value=V.state.directional,Mt.directionalLightShadows.value=V.state.directionalShadow,Mt.spotLights.value=
V.state.spot,Mt.spotLightShadows.value=V.state.spotShadow,Mt.rectAreaLights.value=V.state.rectArea,Mt.ltc_1.value=V.state.rectAreaLTC1,Mt.ltc_2.value=V.state.rectAreaLTC2,Mt.pointLights.value=V.state.point,Mt.pointLightShadows.value=V.state.pointShadow,Mt.hemisphereLights.value=V.state.hemi,Mt.sunShadowMatrix.value=V.state.sunShadowMatrix,Mt.sunShadowCascade.value=V.state.sunShadowCascade,Mt.directionalShadowMatrix.value=V.state.directionalShadowMatrix,Mt.spotLightMatrix.value=V.state.spotLightMatrix,
Mt.spotLightMap.value=V.state.spotLightMap,Mt.pointShadowMatrix.value=V.state.pointShadowMatrix),z.numLightProbeGrids=ff(T.state.lightProbeGridArray),z.currentProgram=Yt,z.uniformsList=null,Yt}function Q0(A,U,H,z,V){let ct=Nt.get(A),bt=ct.currentProgram.id+","+z+","+V,ut=ct.programVariants.get(bt);return ut===void 0?(ut=Jr(A,U,H),ct.programVariants.set(bt,ut)):(ct.currentProgram=ut,ct.uniformsList=null,ct.outputColorSpace=z,ct.toneMapping=V),ut}function pf(A){if(A.uniformsList===null){let U=A.currentProgram.
getUniforms();A.uniformsList=Ir.seqWithValue(U.seq,A.uniforms)}return A.uniformsList}function mf(A,U){let H=Nt.get(A);H.outputColorSpace=U.outputColorSpace,H.batching=U.batching,H.batchingColor=U.batchingColor,H.instancing=U.instancing,H.instancingColor=U.instancingColor,H.instancingMorph=U.instancingMorph,H.skinning=U.skinning,H.morphTargets=U.morphTargets,H.morphNormals=U.morphNormals,H.morphColors=U.morphColors,H.morphTargetsCount=U.morphTargetsCount,H.numClippingPlanes=U.numClippingPlanes,H.
numIntersection=U.numClipIntersection,H.vertexAlphas=U.vertexAlphas,H.vertexTangents=U.vertexTangents,H.toneMapping=U.toneMapping}function tx(A,U,H,z,V){U.isScene!==!0&&(U=bn),Bt.resetTextureUnits();let ct=U.fog,bt=z.isMeshStandardMaterial||z.isMeshLambertMaterial||z.isMeshPhongMaterial?U.environment:null,ut=K===null?E.outputColorSpace:K.isXRRenderTarget===!0?K.texture.colorSpace:Zt.workingColorSpace,xt=z.isMeshStandardMaterial||z.isMeshLambertMaterial&&!z.envMap||z.isMeshPhongMaterial&&!z.envMap,
Tt=R.get(z.envMap||bt,xt),Ft=z.vertexColors===!0&&!!H.attributes.color&&H.attributes.color.itemSize===4,Yt=!!H.attributes.tangent&&(!!z.normalMap||z.anisotropy>0),Mt=!!H.morphAttributes.position,Xt=!!H.morphAttributes.normal,Me=!!H.morphAttributes.color,ue=_i;z.toneMapped&&(K===null||K.isXRRenderTarget===!0)&&(ue=E.toneMapping);let le=H.morphAttributes.position||H.morphAttributes.normal||H.morphAttributes.color,$e=le!==void 0?le.length:0,St=Nt.get(z),on=T.state.lights;if(Se===!0&&(Nn===!0||A!==j)){
let de=A===j&&z.id===X;Y.setState(z,A,de)}let te=!1,ms=!1;z.version===St.__version?St.needsLights&&St.lightsStateVersion!==on.state.version||V.isBatchedMesh&&St.batching===!1||!V.isBatchedMesh&&St.batching===!0||V.isBatchedMesh&&St.batchingColor===!0&&V._colorsTexture===null||V.isBatchedMesh&&St.batchingColor===!1&&V._colorsTexture!==null||V.isInstancedMesh&&St.instancing===!1||!V.isInstancedMesh&&St.instancing===!0||V.isSkinnedMesh&&St.skinning===!1||!V.isSkinnedMesh&&St.skinning===!0||V.isInstancedMesh&&
St.instancingColor===!0&&V.instanceColor===null||V.isInstancedMesh&&St.instancingColor===!1&&V.instanceColor!==null||V.isInstancedMesh&&St.instancingMorph===!0&&V.morphTexture===null||V.isInstancedMesh&&St.instancingMorph===!1&&V.morphTexture!==null||St.envMap!==Tt||z.fog===!0&&St.fog!==ct||St.numClippingPlanes!==void 0&&(St.numClippingPlanes!==Y.numPlanes||St.numIntersection!==Y.numIntersection)||St.vertexAlphas!==Ft||St.vertexTangents!==Yt||St.morphTargets!==Mt||St.morphNormals!==Xt||St.morphColors!==
Me||St.morphTargetsCount!==$e||St.numLightProbeGrids!==ff(T.state.lightProbeGridArray)?te=!0:(St.outputColorSpace!==ut||St.toneMapping!==ue)&&(ms=!0):(te=!0,St.__version=z.version);let Ye=St.currentProgram;(te===!0||ms===!0)&&(Ye=ms===!0?Q0(z,U,V,ut,ue):Jr(z,U,V),P&&z.isNodeMaterial&&P.onUpdateProgram(z,Ye,St));let pa=!1,ki=!1,gs=!1,Qt=Ye.getUniforms(),Oe=St.uniforms;if(at.useProgram(Ye.program)&&(pa=!0,ki=!0,gs=!0),z.id!==X&&(X=z.id,ki=!0),pa||j!==A){at.buffers.depth.getReversed()&&A.reversedDepth!==
!0&&(A._reversedDepth=!0,A.updateProjectionMatrix()),Qt.setValue(O,"projectionMatrix",A.projectionMatrix),Qt.setValue(O,"viewMatrix",A.matrixWorldInverse);let Ne=Qt.map.cameraPosition;Ne!==void 0&&Ne.setValue(O,qn.setFromMatrixPosition(A.matrixWorld)),ye.logarithmicDepthBuffer&&Qt.setValue(O,"logDepthBufFC",2/(Math.log(A.far+1)/Math.LN2)),(z.isMeshPhongMaterial||z.isMeshToonMaterial||z.isMeshLambertMaterial||z.isMeshBasicMaterial||z.isMeshStandardMaterial||z.isShaderMaterial)&&Qt.setValue(O,"isO\
rthographic",A.isOrthographicCamera===!0),j!==A&&(j=A,ki=!0,gs=!0)}if(St.needsLights&&(on.state.sunShadowMap.length>0&&Qt.setValue(O,"sunShadowMap",on.state.sunShadowMap,Bt),on.state.directionalShadowMap.length>0&&Qt.setValue(O,"directionalShadowMap",on.state.directionalShadowMap,Bt),on.state.spotShadowMap.length>0&&Qt.setValue(O,"spotShadowMap",on.state.spotShadowMap,Bt),on.state.pointShadowMap.length>0&&Qt.setValue(O,"pointShadowMap",on.state.pointShadowMap,Bt)),V.isSkinnedMesh){Qt.setOptional(
O,V,"bindMatrix"),Qt.setOptional(O,V,"bindMatrixInverse");let de=V.skeleton;de&&(de.boneTexture===null&&de.computeBoneTexture(),Qt.setValue(O,"boneTexture",de.boneTexture,Bt))}V.isBatchedMesh&&(Qt.setOptional(O,V,"batchingTexture"),Qt.setValue(O,"batchingTexture",V._matricesTexture,Bt),Qt.setOptional(O,V,"batchingIdTexture"),Qt.setValue(O,"batchingIdTexture",V._indirectTexture,Bt),Qt.setOptional(O,V,"batchingColorTexture"),V._colorsTexture!==null&&Qt.setValue(O,"batchingColorTexture",V._colorsTexture,
Bt));let Yn=H.morphAttributes;if((Yn.position!==void 0||Yn.normal!==void 0||Yn.color!==void 0)&&N.update(V,H,Ye),(ki||St.receiveShadow!==V.receiveShadow)&&(St.receiveShadow=V.receiveShadow,Qt.setValue(O,"receiveShadow",V.receiveShadow)),(z.isMeshStandardMaterial||z.isMeshLambertMaterial||z.isMeshPhongMaterial)&&z.envMap===null&&U.environment!==null&&(Oe.envMapIntensity.value=U.environmentIntensity),Oe.dfgLUT!==void 0&&(Oe.dfgLUT.value=aw()),ki){if(Qt.setValue(O,"toneMappingExposure",E.toneMappingExposure),
St.needsLights&&ex(Oe,gs),ct&&z.fog===!0&&st.refreshFogUniforms(Oe,ct),st.refreshMaterialUniforms(Oe,z,ft,Rt,T.state.transmissionRenderTarget[A.id]),St.needsLights&&St.numLightProbeGrids>0){let de=v,Ne=0;for(let hi of T.state.lightProbeGridArray)hi.texture!==null&&(de.textures[Ne]=hi.texture,de.min[Ne]=hi.boundingBox.min,de.max[Ne]=hi.boundingBox.max,de.resolution[Ne]=hi.resolution,de.intensity[Ne]=hi.intensity,Ne++);for(let hi in de)de[hi].length=Ne;Oe.probesSH.value=de.textures,Oe.probesMin.value=
de.min,Oe.probesMax.value=de.max,Oe.probesResolution.value=de.resolution,Oe.probesIntensity.value=de.intensity}Ir.upload(O,pf(St),Oe,Bt)}if(z.isShaderMaterial&&z.uniformsNeedUpdate===!0&&(Ir.upload(O,pf(St),Oe,Bt),z.uniformsNeedUpdate=!1),z.isSpriteMaterial&&Qt.setValue(O,"center",V.center),Qt.setValue(O,"modelViewMatrix",V.modelViewMatrix),Qt.setValue(O,"normalMatrix",V.normalMatrix),Qt.setValue(O,"modelMatrix",V.matrixWorld),z.uniformsGroups!==void 0){let de=z.uniformsGroups;for(let Ne=0,hi=de.
length;Ne<hi;Ne++){let xf=de[Ne];pt.update(xf,Ye),pt.bind(xf,Ye)}}return Ye}function ex(A,U){A.ambientLightColor.needsUpdate=U,A.sunLights.needsUpdate=U,A.sunLightShadows.needsUpdate=U,A.directionalLights.needsUpdate=U,A.directionalLightShadows.needsUpdate=U,A.pointLights.needsUpdate=U,A.pointLightShadows.needsUpdate=U,A.spotLights.needsUpdate=U,A.spotLightShadows.needsUpdate=U,A.rectAreaLights.needsUpdate=U,A.hemisphereLights.needsUpdate=U}function nx(A){return A.isMeshLambertMaterial||A.isMeshToonMaterial||
A.isMeshPhongMaterial||A.isMeshStandardMaterial||A.isShadowMaterial||A.isShaderMaterial&&A.lights===!0}this.getActiveCubeFace=function(){return W},this.getActiveMipmapLevel=function(){return G},this.getRenderTarget=function(){return K},this.setRenderTargetTextures=function(A,U,H){let z=Nt.get(A);z.__autoAllocateDepthBuffer=A.resolveDepthBuffer===!1,z.__autoAllocateDepthBuffer===!1&&(z.__useRenderToTexture=!1),Nt.get(A.texture).__webglTexture=U,Nt.get(A.depthTexture).__webglTexture=z.__autoAllocateDepthBuffer?
void 0:H,z.__hasExternalTextures=!0},this.setRenderTargetFramebuffer=function(A,U){let H=Nt.get(A);H.__webglFramebuffer=U,H.__useDefaultFramebuffer=U===void 0},this.setRenderTarget=function(A,U=0,H=0){K=A,W=U,G=H;let z=null,V=!1,ct=!1;if(A){let ut=Nt.get(A);if(ut.__useDefaultFramebuffer!==void 0){at.bindFramebuffer(O.FRAMEBUFFER,ut.__webglFramebuffer),dt.copy(A.viewport),yt.copy(A.scissor),Gt=A.scissorTest,at.viewport(dt),at.scissor(yt),at.setScissorTest(Gt),X=-1;return}else if(ut.__webglFramebuffer===
void 0)Bt.setupRenderTarget(A);else if(ut.__hasExternalTextures)Bt.rebindTextures(A,Nt.get(A.texture).__webglTexture,Nt.get(A.depthTexture).__webglTexture);else if(A.depthBuffer){let Ft=A.depthTexture;if(ut.__boundDepthTexture!==Ft){if(Ft!==null&&Nt.has(Ft)&&(A.width!==Ft.image.width||A.height!==Ft.image.height))throw new Error("THREE.WebGLRenderer: Attached DepthTexture is initialized to the incorrect size.");Bt.setupDepthRenderbuffer(A)}}let xt=A.texture;(xt.isData3DTexture||xt.isDataArrayTexture||
xt.isCompressedArrayTexture)&&(ct=!0);let Tt=Nt.get(A).__webglFramebuffer;A.isWebGLCubeRenderTarget?(Array.isArray(Tt[U])?z=Tt[U][H]:z=Tt[U],V=!0):A.samples>0&&Bt.useMultisampledRTT(A)===!1?z=Nt.get(A).__webglMultisampledFramebuffer:Array.isArray(Tt)?z=Tt[H]:z=Tt,dt.copy(A.viewport),yt.copy(A.scissor),Gt=A.scissorTest}else dt.copy(Pt).multiplyScalar(ft).round(),yt.copy(jt).multiplyScalar(ft).round(),Gt=me;if(H!==0&&(z=I),at.bindFramebuffer(O.FRAMEBUFFER,z)&&at.drawBuffers(A,z),at.viewport(dt),at.
scissor(yt),at.setScissorTest(Gt),V){let ut=Nt.get(A.texture);O.framebufferTexture2D(O.FRAMEBUFFER,O.COLOR_ATTACHMENT0,O.TEXTURE_CUBE_MAP_POSITIVE_X+U,ut.__webglTexture,H)}else if(ct){let ut=U;for(let xt=0;xt<A.textures.length;xt++){let Tt=Nt.get(A.textures[xt]);O.framebufferTextureLayer(O.FRAMEBUFFER,O.COLOR_ATTACHMENT0+xt,Tt.__webglTexture,H,ut)}}else if(A!==null&&H!==0){let ut=Nt.get(A.texture);O.framebufferTexture2D(O.FRAMEBUFFER,O.COLOR_ATTACHMENT0,O.TEXTURE_2D,ut.__webglTexture,H)}X=-1};function gf(A){
let U=Nt.get(A);return(U.__readFormat!==A.format||U.__readType!==A.type)&&(U.__readFormat=A.format,U.__readType=A.type,U.__formatReadable=ye.textureFormatReadable(A.format),U.__typeReadable=ye.textureTypeReadable(A.type)),U}this.readRenderTargetPixels=function(A,U,H,z,V,ct,bt,ut=0){if(!(A&&A.isWebGLRenderTarget)){Lt("WebGLRenderer.readRenderTargetPixels: renderTarget is not THREE.WebGLRenderTarget.");return}let xt=Nt.get(A).__webglFramebuffer;if(A.isWebGLCubeRenderTarget&&bt!==void 0&&(xt=xt[bt]),
Array.isArray(xt)&&(xt=xt[0]),xt){let Tt=at.getBoundFramebuffer(O.READ_FRAMEBUFFER);at.bindFramebuffer(O.READ_FRAMEBUFFER,xt);try{let Ft=A.textures[ut],Yt=Ft.format,Mt=Ft.type;A.textures.length>1&&O.readBuffer(O.COLOR_ATTACHMENT0+ut);let Xt=gf(Ft);if(Xt.__formatReadable===!1){Lt("WebGLRenderer.readRenderTargetPixels: renderTarget is not in RGBA or implementation defined format.");return}if(Xt.__typeReadable===!1){Lt("WebGLRenderer.readRenderTargetPixels: renderTarget is not in UnsignedByteType o\
r implementation defined type.");return}U>=0&&U<=A.width-z&&H>=0&&H<=A.height-V&&O.readPixels(U,H,z,V,it.convert(Yt),it.convert(Mt),ct)}finally{at.bindFramebuffer(O.READ_FRAMEBUFFER,Tt)}}},this.readRenderTargetPixelsAsync=async function(A,U,H,z,V,ct,bt,ut=0){if(!(A&&A.isWebGLRenderTarget))throw new Error("THREE.WebGLRenderer.readRenderTargetPixels: renderTarget is not THREE.WebGLRenderTarget.");let xt=Nt.get(A).__webglFramebuffer;if(A.isWebGLCubeRenderTarget&&bt!==void 0&&(xt=xt[bt]),Array.isArray(
xt)&&(xt=xt[0]),xt)if(U>=0&&U<=A.width-z&&H>=0&&H<=A.height-V){let Tt=at.getBoundFramebuffer(O.READ_FRAMEBUFFER);at.bindFramebuffer(O.READ_FRAMEBUFFER,xt);let Ft=A.textures[ut],Yt=Ft.format,Mt=Ft.type;A.textures.length>1&&O.readBuffer(O.COLOR_ATTACHMENT0+ut);let Xt=gf(Ft);if(Xt.__formatReadable===!1)throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in RGBA or implementation defined format.");if(Xt.__typeReadable===!1)throw new Error("THREE.WebGLRenderer.readRe\
nderTargetPixelsAsync: renderTarget is not in UnsignedByteType or implementation defined type.");let Me=O.createBuffer();O.bindBuffer(O.PIXEL_PACK_BUFFER,Me),O.bufferData(O.PIXEL_PACK_BUFFER,ct.byteLength,O.STREAM_READ),O.readPixels(U,H,z,V,it.convert(Yt),it.convert(Mt),0),O.bindBuffer(O.PIXEL_PACK_BUFFER,null),at.bindFramebuffer(O.READ_FRAMEBUFFER,Tt);let ue=O.fenceSync(O.SYNC_GPU_COMMANDS_COMPLETE,0);return O.flush(),await Im(O,ue,4),O.bindBuffer(O.PIXEL_PACK_BUFFER,Me),O.getBufferSubData(O.PIXEL_PACK_BUFFER,
0,ct),O.bindBuffer(O.PIXEL_PACK_BUFFER,null),O.deleteBuffer(Me),O.deleteSync(ue),ct}else throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: requested read bounds are out of range.")},this.copyFramebufferToTexture=function(A,U=null,H=0){let z=Math.pow(2,-H),V=Math.floor(A.image.width*z),ct=Math.floor(A.image.height*z),bt=U!==null?U.x:0,ut=U!==null?U.y:0;Bt.setTexture2D(A,0),at.activeTexture(O.TEXTURE0),O.copyTexSubImage2D(O.TEXTURE_2D,H,0,0,bt,ut,V,ct),at.unbindTexture()},this.copyTextureToTexture=
function(A,U,H=null,z=null,V=0,ct=0){let bt,ut,xt,Tt,Ft,Yt,Mt,Xt,Me,ue=A.isCompressedTexture?A.mipmaps[ct]:A.image;if(H!==null)bt=H.max.x-H.min.x,ut=H.max.y-H.min.y,xt=H.isBox3?H.max.z-H.min.z:1,Tt=H.min.x,Ft=H.min.y,Yt=H.isBox3?H.min.z:0;else{let Qt=Math.pow(2,-V);bt=Math.floor(A.width*Qt),ut=Math.floor(A.height*Qt),A.isDataArrayTexture?xt=ue.depth:A.isData3DTexture?xt=Math.floor(ue.depth*Qt):xt=1,Tt=0,Ft=0,Yt=0}z!==null?(Mt=z.x,Xt=z.y,Me=z.z):(Mt=0,Xt=0,Me=0);let le=it.convert(U.format),$e=it.
convert(U.type),St;U.isData3DTexture?(Bt.setTexture3D(U,0),St=O.TEXTURE_3D):U.isDataArrayTexture||U.isCompressedArrayTexture?(Bt.setTexture2DArray(U,0),St=O.TEXTURE_2D_ARRAY):(Bt.setTexture2D(U,0),St=O.TEXTURE_2D),at.activeTexture(O.TEXTURE0),at.pixelStorei(O.UNPACK_FLIP_Y_WEBGL,U.flipY),at.pixelStorei(O.UNPACK_PREMULTIPLY_ALPHA_WEBGL,U.premultiplyAlpha),at.pixelStorei(O.UNPACK_ALIGNMENT,U.unpackAlignment);let on=at.getParameter(O.UNPACK_ROW_LENGTH),te=at.getParameter(O.UNPACK_IMAGE_HEIGHT),ms=at.
getParameter(O.UNPACK_SKIP_PIXELS),Ye=at.getParameter(O.UNPACK_SKIP_ROWS),pa=at.getParameter(O.UNPACK_SKIP_IMAGES);at.pixelStorei(O.UNPACK_ROW_LENGTH,ue.width),at.pixelStorei(O.UNPACK_IMAGE_HEIGHT,ue.height),at.pixelStorei(O.UNPACK_SKIP_PIXELS,Tt),at.pixelStorei(O.UNPACK_SKIP_ROWS,Ft),at.pixelStorei(O.UNPACK_SKIP_IMAGES,Yt);let ki=A.isDataArrayTexture||A.isData3DTexture,gs=U.isDataArrayTexture||U.isData3DTexture;if(A.isDepthTexture){let Qt=Nt.get(A),Oe=Nt.get(U),Yn=Nt.get(Qt.__renderTarget),de=Nt.
get(Oe.__renderTarget);at.bindFramebuffer(O.READ_FRAMEBUFFER,Yn.__webglFramebuffer),at.bindFramebuffer(O.DRAW_FRAMEBUFFER,de.__webglFramebuffer);for(let Ne=0;Ne<xt;Ne++)ki&&(O.framebufferTextureLayer(O.READ_FRAMEBUFFER,O.COLOR_ATTACHMENT0,Nt.get(A).__webglTexture,V,Yt+Ne),O.framebufferTextureLayer(O.DRAW_FRAMEBUFFER,O.COLOR_ATTACHMENT0,Nt.get(U).__webglTexture,ct,Me+Ne)),O.blitFramebuffer(Tt,Ft,Tt+bt,Ft+ut,Mt,Xt,Mt+bt,Xt+ut,O.DEPTH_BUFFER_BIT,O.NEAREST);at.bindFramebuffer(O.READ_FRAMEBUFFER,null),
at.bindFramebuffer(O.DRAW_FRAMEBUFFER,null)}else if(V!==0||A.isRenderTargetTexture||Nt.has(A)){let Qt=Nt.get(A),Oe=Nt.get(U);at.bindFramebuffer(O.READ_FRAMEBUFFER,F),at.bindFramebuffer(O.DRAW_FRAMEBUFFER,B);for(let Yn=0;Yn<xt;Yn++)ki?O.framebufferTextureLayer(O.READ_FRAMEBUFFER,O.COLOR_ATTACHMENT0,Qt.__webglTexture,V,Yt+Yn):O.framebufferTexture2D(O.READ_FRAMEBUFFER,O.COLOR_ATTACHMENT0,O.TEXTURE_2D,Qt.__webglTexture,V),gs?O.framebufferTextureLayer(O.DRAW_FRAMEBUFFER,O.COLOR_ATTACHMENT0,Oe.__webglTexture,
ct,Me+Yn):O.framebufferTexture2D(O.DRAW_FRAMEBUFFER,O.COLOR_ATTACHMENT0,O.TEXTURE_2D,Oe.__webglTexture,ct),V!==0?O.blitFramebuffer(Tt,Ft,Tt+bt,Ft+ut,Mt,Xt,Mt+bt,Xt+ut,O.COLOR_BUFFER_BIT,O.NEAREST):gs?O.copyTexSubImage3D(St,ct,Mt,Xt,Me+Yn,Tt,Ft,bt,ut):O.copyTexSubImage2D(St,ct,Mt,Xt,Tt,Ft,bt,ut);at.bindFramebuffer(O.READ_FRAMEBUFFER,null),at.bindFramebuffer(O.DRAW_FRAMEBUFFER,null)}else gs?A.isDataTexture||A.isData3DTexture?O.texSubImage3D(St,ct,Mt,Xt,Me,bt,ut,xt,le,$e,ue.data):U.isCompressedArrayTexture?
O.compressedTexSubImage3D(St,ct,Mt,Xt,Me,ue.width,ue.height,xt,le,ue.data):O.texSubImage3D(St,ct,Mt,Xt,Me,bt,ut,xt,le,$e,ue):A.isDataTexture?O.texSubImage2D(O.TEXTURE_2D,ct,Mt,Xt,bt,ut,le,$e,ue.data):A.isCompressedTexture?O.compressedTexSubImage2D(O.TEXTURE_2D,ct,Mt,Xt,ue.width,ue.height,le,ue.data):O.texSubImage2D(O.TEXTURE_2D,ct,Mt,Xt,bt,ut,le,$e,ue);at.pixelStorei(O.UNPACK_ROW_LENGTH,on),at.pixelStorei(O.UNPACK_IMAGE_HEIGHT,te),at.pixelStorei(O.UNPACK_SKIP_PIXELS,ms),at.pixelStorei(O.UNPACK_SKIP_ROWS,
Ye),at.pixelStorei(O.UNPACK_SKIP_IMAGES,pa),ct===0&&U.generateMipmaps===!0&&U.mipmapsAutoUpdate===!0&&O.generateMipmap(St),at.unbindTexture()},this.initRenderTarget=function(A){Nt.get(A).__webglFramebuffer===void 0&&Bt.setupRenderTarget(A)},this.initTexture=function(A){A.isCubeTexture?Bt.setTextureCube(A,0):A.isData3DTexture?Bt.setTexture3D(A,0):A.isDataArrayTexture||A.isCompressedArrayTexture?Bt.setTexture2DArray(A,0):Bt.setTexture2D(A,0),at.unbindTexture()},this.resetState=function(){W=0,G=0,K=
null,at.reset(),ht.reset()},typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}get coordinateSystem(){return zn}get outputColorSpace(){return this._outputColorSpace}set outputColorSpace(t){this._outputColorSpace=t;let e=this.getContext();e.drawingBufferColorSpace=Zt._getDrawingBufferColorSpace(t),e.unpackColorSpace=Zt._getUnpackColorSpace()}};var Dr=["#41867f","#72ad6e","#bcc67e","#ceaa78","#f0e8dc"],Wc=["#4f9d8b","#b9c873","#e8b04f","#dd6248","#8e2f5c"],[Xc,_d]=["#66707f","#5aa9ff"],vd={height:0,slope:1,piece:2,flags:2,plain:3},lw=`
#include <clipping_planes_pars_vertex>
attribute float piece;
varying vec3 place, corner;
flat varying float shownPiece;
void main() {
  place = position;
  shownPiece = piece;
  corner = vec3(equal(ivec3(gl_VertexID % 3), ivec3(0, 1, 2)));
  vec4 mvPosition = modelViewMatrix * vec4(position, 1.0);
  gl_Position = projectionMatrix * mvPosition;
  #include <clipping_planes_vertex>
}`,cw=`
#include <clipping_planes_pars_fragment>
uniform int mode;
uniform bool muted, wireframe, quadtree;
uniform vec2 heights;
uniform vec3 ramp[5], plain, leafColor;
uniform vec4 leafBounds;
uniform highp sampler2D leaves;
varying vec3 place, corner;
flat varying float shownPiece;

vec3 along(float share) {
  float at = clamp(share, 0.0, 0.9999) * 4.0;
  return mix(ramp[int(at)], ramp[int(at) + 1], fract(at));
}

vec3 pieceColor() {
  if (shownPiece < 0.0) return plain;
  float hue = fract(0.42 + shownPiece * 0.618034);
  return 0.62 + (shownPiece < 0.5 ? 0.12 : 0.34) * cos(6.283185 * (hue - vec3(0.0, 0.333, 0.667)));
}

void main() {
  vec3 normal = normalize(cross(dFdy(place), dFdx(place))); // towards the eye
  vec3 color = plain;
  if (mode == 0) color = along((place.y - heights.x) / (heights.y - heights.x));
  if (mode == 1) color = along(acos(min(abs(normal.y), 1.0)) / 1.570796);
  if (mode == 2) color = pieceColor();
  if (muted) color = 0.8 * mix(color, vec3(dot(color, vec3(0.3, 0.6, 0.1))), 0.55);
  color *= 0.56 + 0.52 * max(dot(normal, normalize(vec3(-0.5, 0.75, 0.45))), 0.0);
  if (wireframe) {
    vec3 pixels = corner / fwidth(corner);
    color *= mix(0.5, 1.0, smoothstep(0.0, 1.0, min(pixels.x, min(pixels.y, pixels.z))));
  }
  if (quadtree) {
    vec4 leaf = texture2D(leaves, (place.xz - leafBounds.xy) / (leafBounds.zw - leafBounds.xy));
    vec2 pixels = min(abs(place.xz - leaf.xy), abs(leaf.zw - place.xz)) / fwidth(place.xz);
    color = mix(leafColor * 0.7, color, smoothstep(0.3, 1.1, min(pixels.x, pixels.y)));
  }
  #include <clipping_planes_fragment>
  gl_FragColor = vec4(color, 1.0);
}`,ta=i=>new D(...Es(i)).divideScalar(255);function bd(i){let[t,e,n]=[.42+i*.618034,i===0?.12:.34,.947],s=r=>255*n*(.62+e*Math.cos(2*Math.PI*(t-r)));return go([0,.333,.667].map(s))}function xg(i){let t=i.length>0?512:1,e=[],n=new re(1/0,1/0,-1/0,-1/0);for(let l=0;l<i.length;l+=6){let{x:c,y:u,z:h,w:d}=new re(i[l],i[l+2],i[l+3],i[l+5]);e.push(new re(c,u,h,d)),n.set(Math.min(n.x,c),Math.min(n.y,u),Math.max(n.z,h),Math.max(n.w,d))}let s=l=>Math.round((l-n.x)/(n.z-n.x)*t),r=l=>Math.round((l-n.y)/(n.w-
n.y)*t),o=new Float32Array(t*t*4);for(let l of e)for(let c=r(l.y);c<r(l.w);c++)for(let u=s(l.x);u<s(l.z);u++)l.toArray(o,4*(c*t+u));let a=new br(o,t,t,Pn,_n);return a.needsUpdate=!0,{texture:a,bounds:n}}function Sd(i,t){let e={mode:{value:vd.plain},muted:{value:!1},wireframe:{value:!1},quadtree:{value:!1},heights:{value:new Et(...i)},ramp:{value:Dr.map(ta)},plain:{value:ta(Xc)},leafColor:{value:ta(_d)},leaves:{value:t.texture},leafBounds:{value:t.bounds}},n={polygonOffset:!0,polygonOffsetFactor:1,
polygonOffsetUnits:2};return{material:new Wn({uniforms:e,vertexShader:lw,fragmentShader:cw,clipping:!0,...n}),uniforms:e}}var yg=8;function _g(i,t,e){let n=i.slice(0,yg).map((o,a)=>({label:o,color:bd(a)})),s=t-n.length,r=[0,1,2].map(o=>bd(yg+o));return s>0?[...n,{label:`and ${ke(s,e)}`,color:`linear-gradient(${r})`}]:n}var uw=i=>i<.001?"<0.1%":`${Number((100*i).toPrecision(3))}%`;function vg(i,t,{usual:[e,n],ramp:s},r){if(t==="slope")return{ramp:{low:"0\xB0",high:"90\xB0",colors:Wc},key:[]};if(t==="piece"){let l=i.piece_shares.map((c,u)=>`Piece ${u}: ${uw(c)}`);return{key:_g(l,i.piece_count,"smaller piece")}}if(t===
"flags"){let l=i.kind_names.map(({flags:c,area:u})=>`Flags ${c}, area ${u}`);return{key:_g(l,l.length,"other")}}let o=l=>Ct(n-e<20?l+r:Math.round(l+r)),a=Array.from({length:9},(l,c)=>Va(Dr,(On(e,n,c/8)-s[0])/(s[1]-s[0])));return o(e)===o(n)?{key:[{label:`Flat, at ${o(e)}`,color:a[4]??""}]}:{ramp:{low:o(e),high:o(n),colors:a},key:[]}}var Fr=Math.pow(2,-24),ea=Symbol("SKIP_GENERATION"),qc={strategy:0,maxDepth:40,targetLeafSize:10,useSharedArrayBuffer:!1,setBoundingBox:!0,onProgress:null,indirect:!1,verbose:!0,range:null,[ea]:!1};function ce(i,t,e){return e.min.x=t[i],e.min.y=t[i+1],e.min.z=t[i+2],e.max.x=t[i+3],e.max.y=t[i+4],e.max.z=t[i+5],e}function na(i){let t=-1,e=-1/0;for(let n=0;n<3;n++){let s=i[n+3]-i[n];s>e&&(e=s,t=n)}return t}function Md(i,t,e){for(let n=0;n<3;n++){let s=t[i+2*n],r=t[i+2*n+1],o=s-r,a=s+r;o<e[n]&&(e[n]=o),a>e[n+3]&&(e[n+3]=a)}}function $c(i){let t=i[3]-i[0],e=i[4]-i[1],n=i[5]-i[2];return 2*(t*e+e*n+n*t)}function Kt(i,t){return t[i+15]===65535}function se(i,t){return t[i+6]}function ae(i,t){return t[i+14]}function ee(i){return i+8}function ne(i,t){let e=t[i+6];return i+e*8}function Ur(i,t){return t[i+7]}function Yc(i,t,e,n,s){let r=1/0,o=1/0,a=1/0,l=-1/0,c=-1/0,u=-1/0,h=1/0,d=1/0,f=1/0,x=-1/0,_=-1/0,p=-1/0,m=i.offset||0;for(let y=(t-m)*6,M=(t+e-m)*6;y<M;y+=6){let v=i[y+0],S=i[y+1],T=v-S,g=v+S;T<r&&(r=T),g>l&&(l=g),v<h&&(h=v),v>x&&(x=v);let b=i[y+2],C=i[y+3],E=b-C,L=b+C;E<o&&(o=E),L>c&&(c=L),b<d&&(d=b),b>_&&(_=b);let P=i[y+4],I=i[y+5],F=P-I,B=P+I;F<a&&(a=F),B>u&&(u=B),P<f&&(f=P),P>p&&(p=P)}n[0]=r,n[1]=o,n[2]=a,n[3]=l,n[4]=c,n[5]=u,s[0]=h,s[1]=d,s[2]=f,s[3]=x,s[4]=_,s[5]=p}var wi=8,Td=8,wd=new Int32Array(wi),Mi=new Float32Array(wi*6),Or=new Float32Array(wi*6),ci=new Float32Array(6),Zc=new Float32Array(6),ls=new Int32Array(Td),Sg=new Float32Array(Td*6);function fw(i,t,e,n){for(let s=0;s<3;s++){let r=t[i+2*s],o=t[i+2*s+1],a=r-o,l=r+o;a<e[n+s]&&(e[n+s]=a),l>e[n+s+3]&&(e[n+s+3]=l)}}function Mg(i,t){let e=i[t+3]-i[t],n=i[t+4]-i[t+1],s=i[t+5]-i[t+2];return 2*(e*n+n*s+s*e)}function wg(i,t,e,n,s,r){let o=-1,a=0;if(r===0)o=na(t),o!==-1&&(a=(t[o]+t[o+3])/2);else if(r===1)o=
na(i),o!==-1&&(a=pw(e,n,s,o));else if(r===2){let l=$c(i),c=1.25*s,u=e.offset||0,h=(n-u)*6,d=(n+s-u)*6;for(let f=0;f<3;f++){let x=t[f],m=(t[f+3]-x)/wi;if(s<Td){for(let y=0;y<s;y++){let M=h+y*6,v=e[M+2*f],S=y;for(;S>0&&e[ls[S-1]+2*f]>v;)ls[S]=ls[S-1],S--;ls[S]=M}for(let y=0;y<3;y++)ci[y]=1/0,ci[y+3]=-1/0,Zc[y]=1/0,Zc[y+3]=-1/0;for(let y=s-1;y>=0;y--)Md(ls[y],e,Zc),Sg.set(Zc,y*6);for(let y=0;y<s-1;y++){Md(ls[y],e,ci);let M=e[ls[y+1]+2*f];if(e[ls[y]+2*f]===M)continue;let v=y+1,S=s-v,T=$c(ci)/l,g=Mg(
Sg,v*6)/l,b=1+1.25*(T*v+g*S);b<c&&(o=f,c=b,a=M)}}else{for(let v=0;v<wi;v++){wd[v]=0;for(let S=0;S<3;S++)Mi[v*6+S]=1/0,Mi[v*6+S+3]=-1/0}for(let v=h;v<d;v+=6){let g=~~((e[v+2*f]-x)/m);g>=wi&&(g=wi-1),wd[g]++,fw(v,e,Mi,g*6)}let y=(wi-1)*6;for(let v=0;v<6;v++)Or[y+v]=Mi[y+v];for(let v=wi-2;v>=0;v--){let S=v*6,T=S+6;for(let g=0;g<3;g++)Or[S+g]=Math.min(Mi[S+g],Or[T+g]),Or[S+g+3]=Math.max(Mi[S+g+3],Or[T+g+3])}let M=0;for(let v=0;v<wi-1;v++){let S=v*6,T=wd[v];if(T!==0)for(let L=0;L<3;L++)M===0?(ci[L]=Mi[S+
L],ci[L+3]=Mi[S+L+3]):(ci[L]=Math.min(ci[L],Mi[S+L]),ci[L+3]=Math.max(ci[L+3],Mi[S+L+3]));M+=T;let g=0,b=0;M!==0&&(g=$c(ci)/l);let C=s-M;C!==0&&(b=Mg(Or,S+6)/l);let E=1+1.25*(g*M+b*C);E<c&&(o=f,c=E,a=x+m+v*m)}}}}else typeof r=="function"?{axis:o,pos:a}=r(i,t,e,n,s,e.offset):console.warn(`BVH: Invalid build strategy value ${r} used.`);return{axis:o,pos:a}}function pw(i,t,e,n){let s=0,r=i.offset;for(let o=t,a=t+e;o<a;o++)s+=i[(o-r)*6+n*2];return s/e}function Tg(i,t,e,n,s,r){let o=n,a=n+s-1,l=r.pos,c=r.axis*2,u=e.offset||0;for(;;){for(;o<=a&&e[(o-u)*6+c]<l;)o++;for(;o<=a&&e[(a-u)*6+c]>=l;)a--;if(o<a){for(let h=0;h<t;h++){let d=i[o*t+h];i[o*t+h]=i[a*t+h],i[a*t+h]=d}for(let h=0;h<6;h++){let d=o-u,f=a-u,x=e[d*6+h];e[d*6+h]=e[f*6+h],e[f*6+h]=x}o++,a--}else return o}}var mw=Math.pow(2,32),Br=new Float32Array(6),Jc=new Float32Array(6);function gw(i,t,e,n,s,r){let{maxDepth:o,verbose:a,targetLeafSize:l,_strictLeafSize:c=1/0,strategy:u,onProgress:h,useSharedArrayBuffer:d=!1}=s,f=i.primitiveBuffer,x=i.primitiveBufferStride,_=d?SharedArrayBuffer:ArrayBuffer,p=new _(32*Math.max(1,2*Math.ceil(n)-1)),m=new Float32Array(p),y=new Uint32Array(p),M=new Uint16Array(p),v=0,S=!1;return Yc(t,e,n,Br,Jc),b(e,n,0),p.slice(0,v*32);function T(C){h&&h((C-r.offset)/r.count)}function g(C,E,L){
let P=C*2;y[C+6]=E,M[P+14]=L,M[P+15]=65535,T(E+L)}function b(C,E,L){let P=v++,I=P*8;m.set(Br,I),!S&&L>=o&&(S=!0,a&&console.warn(`BVH: Max depth of ${o} reached when generating BVH. Consider increasing maxDepth.`));let F=E>c;if(E<=l&&!F||L>=o){g(I,C,E);return}let B=wg(Br,Jc,t,C,E,u),W=B.axis===-1?-1:Tg(f,x,t,C,E,B);if(B.axis===-1||W===C||W===C+E){if(!F){g(I,C,E);return}B.axis=Math.max(0,na(Br)),W=C+Math.max(1,Math.floor(E/2))}y[I+7]=B.axis;let G=W-C;Yc(t,C,G,Br,Jc),b(C,G,L+1);let K=v-P;if(K>mw)throw new Error(
"MeshBVH: Cannot store relative child node offset greater than 32 bits.");y[I+6]=K;let X=E-G;Yc(t,W,X,Br,Jc),b(W,X,L+1)}}function Ag(i,t){let e=i.getRootRanges(t.range),n=e[0],s=e[e.length-1],r={offset:n.offset,count:s.offset+s.count-n.offset},o=new Float32Array(6*r.count);o.offset=r.offset,i.computePrimitiveBounds(r.offset,r.count,o),i._roots=e.map(a=>gw(i,o,a.offset,a.count,t,r))}var cs=class{constructor(t){this._getNewPrimitive=t,this._primitives=[]}getPrimitive(){let t=this._primitives;return t.length===0?this._getNewPrimitive():t.pop()}releasePrimitive(t){this._primitives.push(t)}};var Ad=class{constructor(){this.float32Array=null,this.uint16Array=null,this.uint32Array=null;let t=[],e=null;this.setBuffer=n=>{e&&t.push(e),e=n,this.float32Array=new Float32Array(n),this.uint16Array=new Uint16Array(n),this.uint32Array=new Uint32Array(n)},this.clearBuffer=()=>{e=null,this.float32Array=null,this.uint16Array=null,this.uint32Array=null,t.length!==0&&this.setBuffer(t.pop())}}},qt=new Ad;var us,zr,kr=[],Kc=new cs(()=>new he);function Eg(i,t,e,n,s,r){us=Kc.getPrimitive(),zr=Kc.getPrimitive(),kr.push(us,zr),qt.setBuffer(i._roots[t]);let o=Ed(0,i.geometry,e,n,s,r);qt.clearBuffer(),Kc.releasePrimitive(us),Kc.releasePrimitive(zr),kr.pop(),kr.pop();let a=kr.length;return a>0&&(zr=kr[a-1],us=kr[a-2]),o}function Ed(i,t,e,n,s=null,r=0,o=0){let{float32Array:a,uint16Array:l,uint32Array:c}=qt,u=i*2;if(Kt(u,l)){let d=se(i,c),f=ae(u,l);return ce(i,a,us),n(d,f,!1,o,r+i/8,us)}else{let E=function(P){
let{uint16Array:I,uint32Array:F}=qt,B=P*2;for(;!Kt(B,I);)P=ee(P),B=P*2;return se(P,F)},L=function(P){let{uint16Array:I,uint32Array:F}=qt,B=P*2;for(;!Kt(B,I);)P=ne(P,F),B=P*2;return se(P,F)+ae(B,I)},d=ee(i),f=ne(i,c),x=d,_=f,p,m,y,M;if(s&&(y=us,M=zr,ce(x,a,y),ce(_,a,M),p=s(y),m=s(M),m<p)){x=f,_=d;let P=p;p=m,m=P,y=M}y||(y=us,ce(x,a,y));let v=Kt(x*2,l),S=e(y,v,p,o+1,r+x/8),T;if(S===2){let P=E(x),F=L(x)-P;T=n(P,F,!0,o+1,r+x/8,y)}else T=S&&Ed(x,t,e,n,s,r,o+1);if(T)return!0;M=zr,ce(_,a,M);let g=Kt(_*
2,l),b=e(M,g,m,o+1,r+_/8),C;if(b===2){let P=E(_),F=L(_)-P;C=n(P,F,!0,o+1,r+_/8,M)}else C=b&&Ed(_,t,e,n,s,r,o+1);return!!C}}var ia=new qt.constructor,jc=new qt.constructor,hs=new cs(()=>new he),Vr=new he,Gr=new he,Cd=new he,Pd=new he,Id=!1;function Rg(i,t,e,n){if(Id)throw new Error("MeshBVH: Recursive calls to bvhcast not supported.");Id=!0;let s=i._roots,r=t._roots,o,a=0,l=0,c=new zt().copy(e).invert();for(let u=0,h=s.length;u<h;u++){ia.setBuffer(s[u]),l=0;let d=hs.getPrimitive();ce(0,ia.float32Array,d),d.applyMatrix4(c);for(let f=0,x=r.length;f<x&&(jc.setBuffer(r[f]),o=ui(0,0,e,c,n,a,l,0,0,d),jc.clearBuffer(),l+=r[f].
byteLength/32,!o);f++);if(hs.releasePrimitive(d),ia.clearBuffer(),a+=s[u].byteLength/32,o)break}return Id=!1,o}function ui(i,t,e,n,s,r=0,o=0,a=0,l=0,c=null,u=!1){let h,d;u?(h=jc,d=ia):(h=ia,d=jc);let f=h.float32Array,x=h.uint32Array,_=h.uint16Array,p=d.float32Array,m=d.uint32Array,y=d.uint16Array,M=i*2,v=t*2,S=Kt(M,_),T=Kt(v,y),g=!1;if(T&&S)u?g=s(se(t,m),ae(t*2,y),se(i,x),ae(i*2,_),l,o+t/8,a,r+i/8):g=s(se(i,x),ae(i*2,_),se(t,m),ae(t*2,y),a,r+i/8,l,o+t/8);else if(T){let b=hs.getPrimitive();ce(t,p,
b),b.applyMatrix4(e);let C=ee(i),E=ne(i,x);ce(C,f,Vr),ce(E,f,Gr);let L=b.intersectsBox(Vr),P=b.intersectsBox(Gr);g=L&&ui(t,C,n,e,s,o,r,l,a+1,b,!u)||P&&ui(t,E,n,e,s,o,r,l,a+1,b,!u),hs.releasePrimitive(b)}else{let b=ee(t),C=ne(t,m);ce(b,p,Cd),ce(C,p,Pd);let E=c.intersectsBox(Cd),L=c.intersectsBox(Pd);if(E&&L)g=ui(i,b,e,n,s,r,o,a,l+1,c,u)||ui(i,C,e,n,s,r,o,a,l+1,c,u);else if(E)if(S)g=ui(i,b,e,n,s,r,o,a,l+1,c,u);else{let P=hs.getPrimitive();P.copy(Cd).applyMatrix4(e);let I=ee(i),F=ne(i,x);ce(I,f,Vr),
ce(F,f,Gr);let B=P.intersectsBox(Vr),W=P.intersectsBox(Gr);g=B&&ui(b,I,n,e,s,o,r,l,a+1,P,!u)||W&&ui(b,F,n,e,s,o,r,l,a+1,P,!u),hs.releasePrimitive(P)}else if(L)if(S)g=ui(i,C,e,n,s,r,o,a,l+1,c,u);else{let P=hs.getPrimitive();P.copy(Pd).applyMatrix4(e);let I=ee(i),F=ne(i,x);ce(I,f,Vr),ce(F,f,Gr);let B=P.intersectsBox(Vr),W=P.intersectsBox(Gr);g=B&&ui(C,I,n,e,s,o,r,l,a+1,P,!u)||W&&ui(C,F,n,e,s,o,r,l,a+1,P,!u),hs.releasePrimitive(P)}}return g}var Qc=new class{constructor(){let i=null,t=null,e=null,n=!1;this.root=null,this.buffer=null,this.uint32Array=null,this.uint16Array=null,this.setBVH=(r,o)=>{if(n)throw new Error("BVHTraversalHelper: cannot call setBVH during an active traversal.");this.root=o,this.buffer=i=r._roots[o],this.uint16Array=e=new Uint16Array(i),this.uint32Array=t=new Uint32Array(i)},this.reset=()=>{this.root=null,this.buffer=i=null,this.uint16Array=e=null,this.uint32Array=t=null},this.getRangeStart=r=>{let o=r*2;for(;!Kt(
o,e);)r=ee(r),o=r*2;return se(r,t)},this.getRangeEnd=r=>{let o=r*2;for(;!Kt(o,e);)r=ne(r,t),o=r*2;return se(r,t)+ae(o,e)};let s=(r,o,a)=>{let l=o*2,c=Kt(l,e);if(!r(a,c,o)&&!c){let h=ee(o),d=ne(o,t);s(r,h,a+1),s(r,d,a+1)}};this.traverseBuffer=r=>{if(n)throw new Error("BVHTraversalHelper: cannot start a traversal during an active traversal.");n=!0;try{s(r,0,0)}finally{n=!1}},this.traverse=r=>{this.traverseBuffer((o,a,l)=>{if(a){let c=l*2,u=t[l+6],h=e[c+14];return r(o,a,new Float32Array(i,l*4,6),u,
h)}else{let c=Ur(l,t);return r(o,a,new Float32Array(i,l*4,6),c)}})}}};var Cg="0.10.0";var Pg=new he,Hr=new Float32Array(6);typeof window<"u"&&(window.__THREE_MESH_BVH__?console.warn("three-mesh-bvh: Multiple instances of three-mesh-bvh being imported."):window.__THREE_MESH_BVH__=Cg);var tu=class{constructor(){this._roots=null,this.primitiveBuffer=null,this.primitiveBufferStride=null}init(t){t={...qc,...t},Ag(this,t)}getRootRanges(){throw new Error("BVH: getRootRanges() not implemented")}writePrimitiveBounds(){throw new Error("BVH: writePrimitiveBounds() not implemented")}writePrimitiveRangeBounds(t,e,n,s){
let r=1/0,o=1/0,a=1/0,l=-1/0,c=-1/0,u=-1/0;for(let h=t,d=t+e;h<d;h++){this.writePrimitiveBounds(h,Hr,0);let[f,x,_,p,m,y]=Hr;f<r&&(r=f),p>l&&(l=p),x<o&&(o=x),m>c&&(c=m),_<a&&(a=_),y>u&&(u=y)}return n[s+0]=r,n[s+1]=o,n[s+2]=a,n[s+3]=l,n[s+4]=c,n[s+5]=u,n}computePrimitiveBounds(t,e,n){let s=n.offset||0;for(let r=t,o=t+e;r<o;r++){this.writePrimitiveBounds(r,Hr,0);let[a,l,c,u,h,d]=Hr,f=(a+u)/2,x=(l+h)/2,_=(c+d)/2,p=(u-a)/2,m=(h-l)/2,y=(d-c)/2,M=(r-s)*6;n[M+0]=f,n[M+1]=p+(Math.abs(f)+p)*Fr,n[M+2]=x,n[M+
3]=m+(Math.abs(x)+m)*Fr,n[M+4]=_,n[M+5]=y+(Math.abs(_)+y)*Fr}return n}shiftPrimitiveOffsets(t){let e=this._indirectBuffer;if(e){if(e.BYTES_PER_ELEMENT===2&&e.some(n=>n+t>=2**16)){let n=e.buffer.constructor;e=new Uint32Array(new n(4*e.length)),e.set(this._indirectBuffer),this._indirectBuffer=e}for(let n=0,s=e.length;n<s;n++)e[n]+=t}else{let n=this._roots;for(let s=0;s<n.length;s++){let r=n[s],o=new Uint32Array(r),a=new Uint16Array(r),l=r.byteLength/32;for(let c=0;c<l;c++){let u=8*c,h=2*u;Kt(h,a)&&
(o[u+6]+=t)}}}}traverse(t,e=0){Qc.setBVH(this,e),Qc.traverse(t),Qc.reset()}refit(){let t=this._roots;for(let e=0,n=t.length;e<n;e++){let s=t[e],r=new Uint32Array(s),o=new Uint16Array(s),a=new Float32Array(s),l=s.byteLength/32;for(let c=l-1;c>=0;c--){let u=c*8,h=u*2;if(Kt(h,o)){let f=se(u,r),x=ae(h,o);this.writePrimitiveRangeBounds(f,x,Hr,0),a.set(Hr,u)}else{let f=ee(u),x=ne(u,r);for(let _=0;_<3;_++){let p=a[f+_],m=a[f+_+3],y=a[x+_],M=a[x+_+3];a[u+_]=p<y?p:y,a[u+_+3]=m>M?m:M}}}}}getBoundingBox(t){
return t.makeEmpty(),this._roots.forEach(n=>{ce(0,new Float32Array(n),Pg),t.union(Pg)}),t}shapecast(t){let{boundsTraverseOrder:e,intersectsBounds:n,intersectsRange:s,intersectsPrimitive:r,scratchPrimitive:o,iterate:a}=t;if(s&&r){let h=s;s=(d,f,x,_,p)=>h(d,f,x,_,p)?!0:a(d,f,this,r,x,_,o)}else s||(r?s=(h,d,f,x)=>a(h,d,this,r,f,x,o):s=(h,d,f)=>f);let l=!1,c=0,u=this._roots;for(let h=0,d=u.length;h<d;h++){let f=u[h];if(l=Eg(this,h,n,s,e,c),l)break;c+=f.byteLength/32}return l}bvhcast(t,e,n){let{intersectsRanges:s}=n;
return Rg(this,t,e,s)}};function Ig(){return typeof SharedArrayBuffer<"u"}function Ld(i){return i.index?i.index.count:i.attributes.position.count}function ds(i){return Ld(i)/3}function yw(i,t=ArrayBuffer){return i>65535?new Uint32Array(new t(4*i)):new Uint16Array(new t(2*i))}function Lg(i,t){if(!i.index){let e=i.attributes.position.count,n=t.useSharedArrayBuffer?SharedArrayBuffer:ArrayBuffer,s=yw(e,n);i.setIndex(new Xe(s,1));for(let r=0;r<e;r++)s[r]=r}}function _w(i,t,e){let n=Ld(i)/e,s=t||i.drawRange,r=s.start/e,o=(s.start+s.count)/e,a=Math.max(0,r),l=Math.min(n,o)-a;
return{offset:Math.floor(a),count:Math.floor(l)}}function vw(i,t){return i.groups.map(e=>({offset:e.start/t,count:e.count/t}))}function Nd(i,t,e){let n=_w(i,t,e),s=vw(i,e);if(!s.length)return[n];let r=[],o=n.offset,a=n.offset+n.count,l=Ld(i)/e,c=[];for(let d of s){let{offset:f,count:x}=d,_=f,p=isFinite(x)?x:l-f,m=f+p;_<a&&m>o&&(c.push({pos:Math.max(o,_),isStart:!0}),c.push({pos:Math.min(a,m),isStart:!1}))}c.sort((d,f)=>d.pos!==f.pos?d.pos-f.pos:d.type==="end"?-1:1);let u=0,h=null;for(let d of c){
let f=d.pos;u!==0&&f!==h&&r.push({offset:h,count:f-h}),u+=d.isStart?1:-1,h=f}return r}function bw(i,t){let e=i[i.length-1],n=e.offset+e.count>2**16,s=i.reduce((c,u)=>c+u.count,0),r=n?4:2,o=t?new SharedArrayBuffer(s*r):new ArrayBuffer(s*r),a=n?new Uint32Array(o):new Uint16Array(o),l=0;for(let c=0;c<i.length;c++){let{offset:u,count:h}=i[c];for(let d=0;d<h;d++)a[l+d]=u+d;l+=h}return a}var eu=class extends tu{get indirect(){return!!this._indirectBuffer}get primitiveStride(){return null}get primitiveBufferStride(){return this.indirect?1:this.primitiveStride}set primitiveBufferStride(t){}get primitiveBuffer(){
return this.indirect?this._indirectBuffer:this.geometry.index.array}set primitiveBuffer(t){}constructor(t,e={}){if(t.isBufferGeometry){if(t.index&&t.index.isInterleavedBufferAttribute)throw new Error("BVH: InterleavedBufferAttribute is not supported for the index attribute.")}else throw new Error("BVH: Only BufferGeometries are supported.");if(e.useSharedArrayBuffer&&!Ig())throw new Error("BVH: SharedArrayBuffer is not available.");super(),this.geometry=t,this.resolvePrimitiveIndex=e.indirect?n=>this.
_indirectBuffer[n]:n=>n,this.primitiveBuffer=null,this.primitiveBufferStride=null,this._indirectBuffer=null,e={...qc,...e},e[ea]||this.init(e)}init(t){let{geometry:e,primitiveStride:n}=this;if(t.indirect){let s=Nd(e,t.range,n),r=bw(s,t.useSharedArrayBuffer);this._indirectBuffer=r}else Lg(e,t);super.init(t),!e.boundingBox&&t.setBoundingBox&&(e.boundingBox=this.getBoundingBox(new he))}getRootRanges(t){return this.indirect?[{offset:0,count:this._indirectBuffer.length}]:Nd(this.geometry,t,this.primitiveStride)}raycastObject3D(){
throw new Error("BVH: raycastObject3D() not implemented")}};var Ln=class{constructor(){this.min=1/0,this.max=-1/0}setFromPointsField(t,e){let n=1/0,s=-1/0;for(let r=0,o=t.length;r<o;r++){let l=t[r][e];n=l<n?l:n,s=l>s?l:s}this.min=n,this.max=s}setFromPoints(t,e){let n=1/0,s=-1/0;for(let r=0,o=e.length;r<o;r++){let a=e[r],l=t.dot(a);n=l<n?l:n,s=l>s?l:s}this.min=n,this.max=s}isSeparated(t){return this.min>t.max||t.min>this.max}};Ln.prototype.setFromBox=(function(){let i=new D;return function(e,n){let s=n.min,r=n.max,o=1/0,a=-1/0;for(let l=0;l<=1;l++)for(let c=0;c<=
1;c++)for(let u=0;u<=1;u++){i.x=s.x*l+r.x*(1-l),i.y=s.y*c+r.y*(1-c),i.z=s.z*u+r.z*(1-u);let h=e.dot(i);o=Math.min(h,o),a=Math.max(h,a)}this.min=o,this.max=a}})();var Sw=(function(){let i=new D,t=new D,e=new D;return function(s,r,o){let a=s.start,l=i,c=r.start,u=t;e.subVectors(a,c),i.subVectors(s.end,s.start),t.subVectors(r.end,r.start);let h=e.dot(u),d=u.dot(l),f=u.dot(u),x=e.dot(l),p=l.dot(l)*f-d*d,m,y;p!==0?m=(h*d-x*f)/p:m=0,y=(h+m*d)/f,o.x=m,o.y=y}})(),sa=(function(){let i=new Et,t=new D,e=new D;return function(s,r,o,a){Sw(s,r,i);let l=i.x,c=i.y;if(l>=0&&l<=1&&c>=0&&c<=1){s.at(l,o),r.at(c,a);return}else if(l>=0&&l<=1){c<0?r.at(0,a):r.at(1,a),s.closestPointToPoint(
a,!0,o);return}else if(c>=0&&c<=1){l<0?s.at(0,o):s.at(1,o),r.closestPointToPoint(o,!0,a);return}else{let u;l<0?u=s.start:u=s.end;let h;c<0?h=r.start:h=r.end;let d=t,f=e;if(s.closestPointToPoint(h,!0,t),r.closestPointToPoint(u,!0,e),d.distanceToSquared(h)<=f.distanceToSquared(u)){o.copy(d),a.copy(h);return}else{o.copy(u),a.copy(f);return}}}})(),Ng=(function(){let i=new D,t=new D,e=new We,n=new hn;return function(r,o){let{radius:a,center:l}=r,{a:c,b:u,c:h}=o;if(n.start=c,n.end=u,n.closestPointToPoint(
l,!0,i).distanceTo(l)<=a||(n.start=c,n.end=h,n.closestPointToPoint(l,!0,i).distanceTo(l)<=a)||(n.start=u,n.end=h,n.closestPointToPoint(l,!0,i).distanceTo(l)<=a))return!0;let _=o.getPlane(e);if(Math.abs(_.distanceToPoint(l))<=a){let m=_.projectPoint(l,t);if(o.containsPoint(m))return!0}return!1}})();var Mw=["x","y","z"],Bi=1e-15,Dg=Bi*Bi;function Xn(i){return Math.abs(i)<Bi}var qe=class extends un{constructor(...t){super(...t),this.isExtendedTriangle=!0,this.satAxes=new Array(4).fill().map(()=>new D),this.satBounds=new Array(4).fill().map(()=>new Ln),this.points=[this.a,this.b,this.c],this.plane=new We,this.isDegenerateIntoSegment=!1,this.isDegenerateIntoPoint=!1,this.degenerateSegment=new hn,this.needsUpdate=!0}intersectsSphere(t){return Ng(t,this)}update(){let t=this.a,e=this.b,n=this.c,s=this.
points,r=this.satAxes,o=this.satBounds,a=r[0],l=o[0];this.getNormal(a),l.setFromPoints(a,s);let c=r[1],u=o[1];c.subVectors(t,e),u.setFromPoints(c,s);let h=r[2],d=o[2];h.subVectors(e,n),d.setFromPoints(h,s);let f=r[3],x=o[3];f.subVectors(n,t),x.setFromPoints(f,s);let _=c.length(),p=h.length(),m=f.length();this.isDegenerateIntoPoint=!1,this.isDegenerateIntoSegment=!1,_<Bi?p<Bi||m<Bi?this.isDegenerateIntoPoint=!0:(this.isDegenerateIntoSegment=!0,this.degenerateSegment.start.copy(t),this.degenerateSegment.
end.copy(n)):p<Bi?m<Bi?this.isDegenerateIntoPoint=!0:(this.isDegenerateIntoSegment=!0,this.degenerateSegment.start.copy(e),this.degenerateSegment.end.copy(t)):m<Bi&&(this.isDegenerateIntoSegment=!0,this.degenerateSegment.start.copy(n),this.degenerateSegment.end.copy(e)),this.plane.setFromNormalAndCoplanarPoint(a,t),this.needsUpdate=!1}};qe.prototype.closestPointToSegment=(function(){let i=new D,t=new D,e=new hn;return function(s,r=null,o=null){this.needsUpdate&&this.update();let{start:a,end:l}=s,
c=this.points,u,h=1/0,d=this.plane.distanceToPoint(a),f=this.plane.distanceToPoint(l);if(d*f<0&&this.plane.intersectLine(s,i)!==null&&this.containsPoint(i))return r&&r.copy(i),o&&o.copy(i),0;for(let x=0;x<3;x++){let _=(x+1)%3;e.start.copy(c[x]),e.end.copy(c[_]),sa(e,s,i,t),u=i.distanceToSquared(t),u<h&&(h=u,r&&r.copy(i),o&&o.copy(t))}return this.closestPointToPoint(a,i),u=a.distanceToSquared(i),u<h&&(h=u,r&&r.copy(i),o&&o.copy(a)),this.closestPointToPoint(l,i),u=l.distanceToSquared(i),u<h&&(h=u,
r&&r.copy(i),o&&o.copy(l)),Math.sqrt(h)}})();qe.prototype.intersectsTriangle=(function(){let i=new qe,t=new Ln,e=new Ln,n=new D,s=new D,r=new D,o=new D,a=new hn,l=new hn,c=new D,u=new Et,h=new Et;function d(M,v,S,T){let g=n;!M.isDegenerateIntoPoint&&!M.isDegenerateIntoSegment?g.copy(M.plane.normal):g.copy(v.plane.normal);let b=M.satBounds,C=M.satAxes;for(let P=1;P<4;P++){let I=b[P],F=C[P];if(t.setFromPoints(F,v.points),I.isSeparated(t)||(o.copy(g).cross(F),t.setFromPoints(o,M.points),e.setFromPoints(
o,v.points),t.isSeparated(e)))return!1}let E=v.satBounds,L=v.satAxes;for(let P=1;P<4;P++){let I=E[P],F=L[P];if(t.setFromPoints(F,M.points),I.isSeparated(t)||(o.crossVectors(g,F),t.setFromPoints(o,M.points),e.setFromPoints(o,v.points),t.isSeparated(e)))return!1}return S&&(T||console.warn("ExtendedTriangle.intersectsTriangle: Triangles are coplanar which does not support an output edge. Setting edge to 0, 0, 0."),S.start.set(0,0,0),S.end.set(0,0,0)),!0}function f(M,v,S,T,g,b,C,E,L,P,I){let F=C/(C-
E);P.x=T+(g-T)*F,I.start.subVectors(v,M).multiplyScalar(F).add(M),F=C/(C-L),P.y=T+(b-T)*F,I.end.subVectors(S,M).multiplyScalar(F).add(M)}function x(M,v,S,T,g,b,C,E,L,P,I){if(g>0)f(M.c,M.a,M.b,T,v,S,L,C,E,P,I);else if(b>0)f(M.b,M.a,M.c,S,v,T,E,C,L,P,I);else if(E*L>0||C!=0)f(M.a,M.b,M.c,v,S,T,C,E,L,P,I);else if(E!=0)f(M.b,M.a,M.c,S,v,T,E,C,L,P,I);else if(L!=0)f(M.c,M.a,M.b,T,v,S,L,C,E,P,I);else return!0;return!1}function _(M,v,S,T){let g=v.degenerateSegment,b=M.plane.distanceToPoint(g.start),C=M.plane.
distanceToPoint(g.end);return Xn(b)?Xn(C)?d(M,v,S,T):(S&&(S.start.copy(g.start),S.end.copy(g.start)),M.containsPoint(g.start)):Xn(C)?(S&&(S.start.copy(g.end),S.end.copy(g.end)),M.containsPoint(g.end)):M.plane.intersectLine(g,n)!=null?(S&&(S.start.copy(n),S.end.copy(n)),M.containsPoint(n)):!1}function p(M,v,S){let T=v.a;return Xn(M.plane.distanceToPoint(T))&&M.containsPoint(T)?(S&&(S.start.copy(T),S.end.copy(T)),!0):!1}function m(M,v,S){let T=M.degenerateSegment,g=v.a;return T.closestPointToPoint(
g,!0,n),g.distanceToSquared(n)<Dg?(S&&(S.start.copy(g),S.end.copy(g)),!0):!1}function y(M,v,S,T){if(M.isDegenerateIntoSegment)if(v.isDegenerateIntoSegment){let g=M.degenerateSegment,b=v.degenerateSegment,C=s,E=r;g.delta(C),b.delta(E);let L=n.subVectors(b.start,g.start),P=C.x*E.y-C.y*E.x;if(Xn(P))return!1;let I=(L.x*E.y-L.y*E.x)/P,F=-(C.x*L.y-C.y*L.x)/P;if(I<0||I>1||F<0||F>1)return!1;let B=g.start.z+C.z*I,W=b.start.z+E.z*F;return Xn(B-W)?(S&&(S.start.copy(g.start).addScaledVector(C,I),S.end.copy(
g.start).addScaledVector(C,I)),!0):!1}else return v.isDegenerateIntoPoint?m(M,v,S):_(v,M,S,T);else{if(M.isDegenerateIntoPoint)return v.isDegenerateIntoPoint?v.a.distanceToSquared(M.a)<Dg?(S&&(S.start.copy(M.a),S.end.copy(M.a)),!0):!1:v.isDegenerateIntoSegment?m(v,M,S):p(v,M,S);if(v.isDegenerateIntoPoint)return p(M,v,S);if(v.isDegenerateIntoSegment)return _(M,v,S,T)}}return function(v,S=null,T=!1){this.needsUpdate&&this.update(),v.isExtendedTriangle?v.needsUpdate&&v.update():(i.copy(v),i.update(),
v=i);let g=y(this,v,S,T);if(g!==void 0)return g;let b=this.plane,C=v.plane,E=C.distanceToPoint(this.a),L=C.distanceToPoint(this.b),P=C.distanceToPoint(this.c);Xn(E)&&(E=0),Xn(L)&&(L=0),Xn(P)&&(P=0);let I=E*L,F=E*P;if(I>0&&F>0)return!1;let B=b.distanceToPoint(v.a),W=b.distanceToPoint(v.b),G=b.distanceToPoint(v.c);Xn(B)&&(B=0),Xn(W)&&(W=0),Xn(G)&&(G=0);let K=B*W,X=B*G;if(K>0&&X>0)return!1;s.copy(b.normal),r.copy(C.normal);let j=s.cross(r),dt=0,yt=Math.abs(j.x),Gt=Math.abs(j.y);Gt>yt&&(yt=Gt,dt=1),
Math.abs(j.z)>yt&&(dt=2);let ot=Mw[dt],_t=this.a[ot],Rt=this.b[ot],ft=this.c[ot],Ot=v.a[ot],be=v.b[ot],Pt=v.c[ot];if(x(this,_t,Rt,ft,I,F,E,L,P,u,a))return d(this,v,S,T);if(x(v,Ot,be,Pt,K,X,B,W,G,h,l))return d(this,v,S,T);if(u.y<u.x){let jt=u.y;u.y=u.x,u.x=jt,c.copy(a.start),a.start.copy(a.end),a.end.copy(c)}if(h.y<h.x){let jt=h.y;h.y=h.x,h.x=jt,c.copy(l.start),l.start.copy(l.end),l.end.copy(c)}return u.y<h.x||h.y<u.x?!1:(S&&(h.x>u.x?S.start.copy(l.start):S.start.copy(a.start),h.y<u.y?S.end.copy(
l.end):S.end.copy(a.end)),!0)}})();qe.prototype.distanceToPoint=(function(){let i=new D;return function(e){return this.closestPointToPoint(e,i),e.distanceTo(i)}})();qe.prototype.distanceToTriangle=(function(){let i=new D,t=new D,e=["a","b","c"],n=new hn,s=new hn;return function(o,a=null,l=null){let c=a||l?n:null;if(this.intersectsTriangle(o,c,!0))return(a||l)&&(a&&c.getCenter(a),l&&c.getCenter(l)),0;let u=1/0;for(let h=0;h<3;h++){let d,f=e[h],x=o[f];this.closestPointToPoint(x,i),d=x.distanceToSquared(
i),d<u&&(u=d,a&&a.copy(i),l&&l.copy(x));let _=this[f];o.closestPointToPoint(_,i),d=_.distanceToSquared(i),d<u&&(u=d,a&&a.copy(_),l&&l.copy(i))}for(let h=0;h<3;h++){let d=e[h],f=e[(h+1)%3];n.set(this[d],this[f]);for(let x=0;x<3;x++){let _=e[x],p=e[(x+1)%3];s.set(o[_],o[p]),sa(n,s,i,t);let m=i.distanceToSquared(t);m<u&&(u=m,a&&a.copy(i),l&&l.copy(t))}}return Math.sqrt(u)}})();var Te=class{constructor(t,e,n){this.isOrientedBox=!0,this.min=new D,this.max=new D,this.matrix=new zt,this.invMatrix=new zt,this.points=new Array(8).fill().map(()=>new D),this.satAxes=new Array(3).fill().map(()=>new D),this.satBounds=new Array(3).fill().map(()=>new Ln),this.alignedSatBounds=new Array(3).fill().map(()=>new Ln),this.needsUpdate=!1,t&&this.min.copy(t),e&&this.max.copy(e),n&&this.matrix.copy(n)}set(t,e,n){this.min.copy(t),this.max.copy(e),this.matrix.copy(n),this.needsUpdate=!0}copy(t){
this.min.copy(t.min),this.max.copy(t.max),this.matrix.copy(t.matrix),this.needsUpdate=!0}};Te.prototype.update=(function(){return function(){let t=this.matrix,e=this.min,n=this.max,s=this.points;for(let c=0;c<=1;c++)for(let u=0;u<=1;u++)for(let h=0;h<=1;h++){let d=1*c|2*u|4*h,f=s[d];f.x=c?n.x:e.x,f.y=u?n.y:e.y,f.z=h?n.z:e.z,f.applyMatrix4(t)}let r=this.satBounds,o=this.satAxes,a=s[0];for(let c=0;c<3;c++){let u=o[c],h=r[c],d=1<<c,f=s[d];u.subVectors(a,f),h.setFromPoints(u,s)}let l=this.alignedSatBounds;
l[0].setFromPointsField(s,"x"),l[1].setFromPointsField(s,"y"),l[2].setFromPointsField(s,"z"),this.invMatrix.copy(this.matrix).invert(),this.needsUpdate=!1}})();Te.prototype.intersectsBox=(function(){let i=new Ln;return function(e){this.needsUpdate&&this.update();let n=e.min,s=e.max,r=this.satBounds,o=this.satAxes,a=this.alignedSatBounds;if(i.min=n.x,i.max=s.x,a[0].isSeparated(i)||(i.min=n.y,i.max=s.y,a[1].isSeparated(i))||(i.min=n.z,i.max=s.z,a[2].isSeparated(i)))return!1;for(let l=0;l<3;l++){let c=o[l],
u=r[l];if(i.setFromBox(c,e),u.isSeparated(i))return!1}return!0}})();Te.prototype.intersectsTriangle=(function(){let i=new qe,t=new Array(3),e=new Ln,n=new Ln,s=new D;return function(o){this.needsUpdate&&this.update(),o.isExtendedTriangle?o.needsUpdate&&o.update():(i.copy(o),i.update(),o=i);let a=this.satBounds,l=this.satAxes;t[0]=o.a,t[1]=o.b,t[2]=o.c;for(let d=0;d<3;d++){let f=a[d],x=l[d];if(e.setFromPoints(x,t),f.isSeparated(e))return!1}let c=o.satBounds,u=o.satAxes,h=this.points;for(let d=0;d<
3;d++){let f=c[d],x=u[d];if(e.setFromPoints(x,h),f.isSeparated(e))return!1}for(let d=0;d<3;d++){let f=l[d];for(let x=0;x<4;x++){let _=u[x];if(s.crossVectors(f,_),e.setFromPoints(s,t),n.setFromPoints(s,h),e.isSeparated(n))return!1}}return!0}})();Te.prototype.closestPointToPoint=(function(){return function(t,e){return this.needsUpdate&&this.update(),e.copy(t).applyMatrix4(this.invMatrix).clamp(this.min,this.max).applyMatrix4(this.matrix),e}})();Te.prototype.distanceToPoint=(function(){let i=new D;
return function(e){return this.closestPointToPoint(e,i),e.distanceTo(i)}})();Te.prototype.distanceToBox=(function(){let i=["x","y","z"],t=new Array(12).fill().map(()=>new hn),e=new Array(12).fill().map(()=>new hn),n=new D,s=new D;return function(o,a=0,l=null,c=null){if(this.needsUpdate&&this.update(),this.intersectsBox(o))return(l||c)&&(o.getCenter(s),this.closestPointToPoint(s,n),o.clampPoint(n,s),l&&l.copy(n),c&&c.copy(s)),0;let u=a*a,h=o.min,d=o.max,f=this.points,x=1/0;for(let p=0;p<8;p++){let m=f[p];
s.copy(m).clamp(h,d);let y=m.distanceToSquared(s);if(y<x&&(x=y,l&&l.copy(m),c&&c.copy(s),y<u))return Math.sqrt(y)}let _=0;for(let p=0;p<3;p++)for(let m=0;m<=1;m++)for(let y=0;y<=1;y++){let M=(p+1)%3,v=(p+2)%3,S=m<<M|y<<v,T=1<<p|m<<M|y<<v,g=f[S],b=f[T];t[_].set(g,b);let E=i[p],L=i[M],P=i[v],I=e[_],F=I.start,B=I.end;F[E]=h[E],F[L]=m?h[L]:d[L],F[P]=y?h[P]:d[P],B[E]=d[E],B[L]=m?h[L]:d[L],B[P]=y?h[P]:d[P],_++}for(let p=0;p<=1;p++)for(let m=0;m<=1;m++)for(let y=0;y<=1;y++){s.x=p?d.x:h.x,s.y=m?d.y:h.y,
s.z=y?d.z:h.z,this.closestPointToPoint(s,n);let M=s.distanceToSquared(n);if(M<x&&(x=M,l&&l.copy(n),c&&c.copy(s),M<u))return Math.sqrt(M)}for(let p=0;p<12;p++){let m=t[p];for(let y=0;y<12;y++){let M=e[y];sa(m,M,n,s);let v=n.distanceToSquared(s);if(v<x&&(x=v,l&&l.copy(n),c&&c.copy(s),v<u))return Math.sqrt(v)}}return Math.sqrt(x)}})();var Dd=class extends cs{constructor(){super(()=>new qe)}},dn=new Dd;var ra=new D,Fd=new D;function Fg(i,t,e={},n=0,s=1/0){let r=n*n,o=s*s,a=1/0,l=null;if(i.shapecast({boundsTraverseOrder:u=>(ra.copy(t).clamp(u.min,u.max),ra.distanceToSquared(t)),intersectsBounds:(u,h,d)=>d<a&&d<o,intersectsTriangle:(u,h)=>{u.closestPointToPoint(t,ra);let d=t.distanceToSquared(ra);return d<a&&(Fd.copy(ra),a=d,l=h),d<r}}),a===1/0)return null;let c=Math.sqrt(a);return e.point?e.point.copy(Fd):e.point=Fd.clone(),e.distance=c,e.faceIndex=l,e}var nu=parseInt("188")>=169,ww=parseInt("188")<=161,ks=new D,zs=new D,Vs=new D,iu=new Et,su=new Et,ru=new Et,Ug=new D,Og=new D,Bg=new D,oa=new D;function Tw(i,t,e,n,s,r,o,a){let l;if(r===De?l=i.intersectTriangle(n,e,t,!0,s):l=i.intersectTriangle(t,e,n,r!==en,s),l===null)return null;let c=i.origin.distanceTo(s);return c<o||c>a?null:{distance:c,point:s.clone()}}function kg(i,t,e,n,s,r,o,a,l,c,u){ks.fromBufferAttribute(t,r),zs.fromBufferAttribute(t,o),Vs.fromBufferAttribute(t,a);let h=Tw(i,ks,zs,Vs,
oa,l,c,u);if(h){if(n){iu.fromBufferAttribute(n,r),su.fromBufferAttribute(n,o),ru.fromBufferAttribute(n,a),h.uv=new Et;let f=un.getInterpolation(oa,ks,zs,Vs,iu,su,ru,h.uv);nu||(h.uv=f)}if(s){iu.fromBufferAttribute(s,r),su.fromBufferAttribute(s,o),ru.fromBufferAttribute(s,a),h.uv1=new Et;let f=un.getInterpolation(oa,ks,zs,Vs,iu,su,ru,h.uv1);nu||(h.uv1=f),ww&&(h.uv2=h.uv1)}if(e){Ug.fromBufferAttribute(e,r),Og.fromBufferAttribute(e,o),Bg.fromBufferAttribute(e,a),h.normal=new D;let f=un.getInterpolation(
oa,ks,zs,Vs,Ug,Og,Bg,h.normal);h.normal.dot(i.direction)>0&&h.normal.multiplyScalar(-1),nu||(h.normal=f)}let d={a:r,b:o,c:a,normal:new D,materialIndex:0};if(un.getNormal(ks,zs,Vs,d.normal),h.face=d,h.faceIndex=r,nu){let f=new D;un.getBarycoord(oa,ks,zs,Vs,f),h.barycoord=f}}return h}function zg(i){return i&&i.isMaterial?i.side:i}function Wr(i,t,e,n,s,r,o){let a=n*3,l=a+0,c=a+1,u=a+2,{index:h,groups:d}=i;i.index&&(l=h.getX(l),c=h.getX(c),u=h.getX(u));let{position:f,normal:x,uv:_,uv1:p}=i.attributes;
if(Array.isArray(t)){let m=n*3;for(let y=0,M=d.length;y<M;y++){let{start:v,count:S,materialIndex:T}=d[y];if(m>=v&&m<v+S){let g=zg(t[T]),b=kg(e,f,x,_,p,l,c,u,g,r,o);if(b)if(b.faceIndex=n,b.face.materialIndex=T,s)s.push(b);else return b}}}else{let m=zg(t),y=kg(e,f,x,_,p,l,c,u,m,r,o);if(y)if(y.faceIndex=n,y.face.materialIndex=0,s)s.push(y);else return y}return null}function pe(i,t,e,n){let s=i.a,r=i.b,o=i.c,a=t,l=t+1,c=t+2;e&&(a=e.getX(a),l=e.getX(l),c=e.getX(c)),s.x=n.getX(a),s.y=n.getY(a),s.z=n.getZ(a),r.x=n.getX(l),r.y=n.getY(l),r.z=n.getZ(l),o.x=n.getX(c),o.y=n.getY(c),o.z=n.getZ(c)}function Vg(i,t,e,n,s,r,o,a){let{geometry:l,_indirectBuffer:c}=i;for(let u=n,h=n+s;u<h;u++)Wr(l,t,e,u,r,o,a)}function Gg(i,t,e,n,s,r,o){let{geometry:a,_indirectBuffer:l}=i,c=1/0,u=null;for(let h=n,d=n+s;h<d;h++){let f;f=Wr(a,t,e,h,null,r,o),f&&f.distance<c&&(u=f,c=f.distance)}return u}function Hg(i,t,e,n,s,r,o){let{geometry:a}=e,{index:l}=a,c=a.attributes.position;for(let u=i,h=t+i;u<h;u++){let d;if(d=u,pe(o,d*3,l,c),o.needsUpdate=!0,n(o,d,s,r))return!0}return!1}function Wg(i,t=null){t&&Array.isArray(t)&&(t=new Set(t));let e=i.geometry,n=e.index?e.index.array:null,s=e.attributes.position,r,o,a,l,c=0,u=i._roots;for(let d=0,f=u.length;d<f;d++)r=u[d],o=new Uint32Array(r),a=new Uint16Array(r),l=new Float32Array(r),h(0,c),c+=r.byteLength;function h(d,f,x=!1){let _=d*2;if(Kt(_,a)){let p=se(d,o),m=ae(_,a),y=1/0,M=1/0,v=1/0,S=-1/0,T=-1/0,g=-1/0;for(let b=3*p,C=3*(p+m);b<C;b++){let E=n[b],L=s.getX(E),P=s.getY(E),I=s.getZ(E);L<y&&(y=L),L>S&&(S=L),P<M&&(M=P),P>T&&
(T=P),I<v&&(v=I),I>g&&(g=I)}return l[d+0]!==y||l[d+1]!==M||l[d+2]!==v||l[d+3]!==S||l[d+4]!==T||l[d+5]!==g?(l[d+0]=y,l[d+1]=M,l[d+2]=v,l[d+3]=S,l[d+4]=T,l[d+5]=g,!0):!1}else{let p=ee(d),m=ne(d,o),y=x,M=!1,v=!1;if(t){if(!y){let E=p/8+f/32,L=m/8+f/32;M=t.has(E),v=t.has(L),y=!M&&!v}}else M=!0,v=!0;let S=y||M,T=y||v,g=!1;S&&(g=h(p,f,y));let b=!1;T&&(b=h(m,f,y));let C=g||b;if(C)for(let E=0;E<3;E++){let L=p+E,P=m+E,I=l[L],F=l[L+3],B=l[P],W=l[P+3];l[d+E]=I<B?I:B,l[d+E+3]=F>W?F:W}return C}}}function sn(i,t,e,n,s){let r,o,a,l,c,u,h=1/e.direction.x,d=1/e.direction.y,f=1/e.direction.z,x=e.origin.x,_=e.origin.y,p=e.origin.z,m=t[i],y=t[i+3],M=t[i+1],v=t[i+3+1],S=t[i+2],T=t[i+3+2];return h>=0?(r=(m-x)*h,o=(y-x)*h):(r=(y-x)*h,o=(m-x)*h),d>=0?(a=(M-_)*d,l=(v-_)*d):(a=(v-_)*d,l=(M-_)*d),r>l||a>o||((a>r||isNaN(r))&&(r=a),(l<o||isNaN(o))&&(o=l),f>=0?(c=(S-p)*f,u=(T-p)*f):(c=(T-p)*f,u=(S-p)*f),r>u||c>o)?!1:((c>r||r!==r)&&(r=c),(u<o||o!==o)&&(o=u),r<=s&&o>=n)}function Xg(i,t,e,n,s,r,o,a){let{geometry:l,_indirectBuffer:c}=i;for(let u=n,h=n+s;u<h;u++){let d=c?c[u]:u;Wr(l,t,e,d,r,o,a)}}function qg(i,t,e,n,s,r,o){let{geometry:a,_indirectBuffer:l}=i,c=1/0,u=null;for(let h=n,d=n+s;h<d;h++){let f;f=Wr(a,t,e,l?l[h]:h,null,r,o),f&&f.distance<c&&(u=f,c=f.distance)}return u}function $g(i,t,e,n,s,r,o){let{geometry:a}=e,{index:l}=a,c=a.attributes.position;for(let u=i,h=t+i;u<h;u++){let d;if(d=e.resolveTriangleIndex(u),pe(o,d*3,l,c),o.needsUpdate=!0,n(o,d,s,r))return!0}
return!1}function Yg(i,t,e,n,s,r,o){qt.setBuffer(i._roots[t]),sn(0,qt.float32Array,n,r,o)&&Ud(0,i,e,n,s,r,o),qt.clearBuffer()}function Ud(i,t,e,n,s,r,o){let{float32Array:a,uint16Array:l,uint32Array:c}=qt,u=i*2;if(Kt(u,l)){let d=se(i,c),f=ae(u,l);Vg(t,e,n,d,f,s,r,o)}else{let d=ee(i);sn(d,a,n,r,o)&&Ud(d,t,e,n,s,r,o);let f=ne(i,c);sn(f,a,n,r,o)&&Ud(f,t,e,n,s,r,o)}}var Aw=["x","y","z"];function Zg(i,t,e,n,s,r){qt.setBuffer(i._roots[t]);let o=null;return sn(0,qt.float32Array,n,s,r)&&(o=Od(0,i,e,n,s,r)),qt.clearBuffer(),o}function Od(i,t,e,n,s,r){let{float32Array:o,uint16Array:a,uint32Array:l}=qt,c=i*2;if(Kt(c,a)){let h=se(i,l),d=ae(c,a);return Gg(t,e,n,h,d,s,r)}else{let h=Ur(i,l),d=Aw[h],x=n.direction[d]>=0,_,p;x?(_=ee(i),p=ne(i,l)):(_=ne(i,l),p=ee(i));let y=sn(_,o,n,s,r)?Od(_,t,e,n,s,r):null;if(y){let S=y.point[d];if(x?S<=o[p+h]:S>=o[p+h+3])return y}let v=sn(
p,o,n,s,r)?Od(p,t,e,n,s,r):null;return y&&v?y.distance<=v.distance?y:v:y||v||null}}var ou=new he,Xr=new qe,qr=new qe,aa=new zt,Jg=new Te,au=new Te;function Kg(i,t,e,n){qt.setBuffer(i._roots[t]);let s=Bd(0,i,e,n);return qt.clearBuffer(),s}function Bd(i,t,e,n,s=null){let{float32Array:r,uint16Array:o,uint32Array:a}=qt,l=i*2;if(s===null&&(e.boundingBox||e.computeBoundingBox(),Jg.set(e.boundingBox.min,e.boundingBox.max,n),s=Jg),Kt(l,o)){let u=t.geometry,h=u.index,d=u.attributes.position,f=e.index,x=e.attributes.position,_=se(i,a),p=ae(l,o);if(aa.copy(n).invert(),e.boundsTree)return ce(
i,r,au),au.matrix.copy(aa),au.needsUpdate=!0,e.boundsTree.shapecast({intersectsBounds:y=>au.intersectsBox(y),intersectsTriangle:y=>{y.a.applyMatrix4(n),y.b.applyMatrix4(n),y.c.applyMatrix4(n),y.needsUpdate=!0;for(let M=_*3,v=(p+_)*3;M<v;M+=3)if(pe(qr,M,h,d),qr.needsUpdate=!0,y.intersectsTriangle(qr))return!0;return!1}});{let m=ds(e);for(let y=_*3,M=(p+_)*3;y<M;y+=3){pe(Xr,y,h,d),Xr.a.applyMatrix4(aa),Xr.b.applyMatrix4(aa),Xr.c.applyMatrix4(aa),Xr.needsUpdate=!0;for(let v=0,S=m*3;v<S;v+=3)if(pe(qr,
v,f,x),qr.needsUpdate=!0,Xr.intersectsTriangle(qr))return!0}}}else{let u=ee(i),h=ne(i,a);return ce(u,r,ou),!!(s.intersectsBox(ou)&&Bd(u,t,e,n,s)||(ce(h,r,ou),s.intersectsBox(ou)&&Bd(h,t,e,n,s)))}}var lu=new zt,kd=new Te,la=new Te,Ew=new D,Rw=new D,Cw=new D,Pw=new D;function jg(i,t,e,n={},s={},r=0,o=1/0){t.boundingBox||t.computeBoundingBox(),kd.set(t.boundingBox.min,t.boundingBox.max,e),kd.needsUpdate=!0;let a=i.geometry,l=a.attributes.position,c=a.index,u=t.attributes.position,h=t.index,d=dn.getPrimitive(),f=dn.getPrimitive(),x=Ew,_=Rw,p=null,m=null;s&&(p=Cw,m=Pw);let y=1/0,M=null,v=null;return lu.copy(e).invert(),la.matrix.copy(lu),i.shapecast({boundsTraverseOrder:S=>kd.distanceToBox(S),
intersectsBounds:(S,T,g)=>g<y&&g<o?(T&&(la.min.copy(S.min),la.max.copy(S.max),la.needsUpdate=!0),!0):!1,intersectsRange:(S,T)=>{if(t.boundsTree)return t.boundsTree.shapecast({boundsTraverseOrder:b=>la.distanceToBox(b),intersectsBounds:(b,C,E)=>E<y&&E<o,intersectsRange:(b,C)=>{for(let E=b,L=b+C;E<L;E++){pe(f,3*E,h,u),f.a.applyMatrix4(e),f.b.applyMatrix4(e),f.c.applyMatrix4(e),f.needsUpdate=!0;for(let P=S,I=S+T;P<I;P++){pe(d,3*P,c,l),d.needsUpdate=!0;let F=d.distanceToTriangle(f,x,p);if(F<y&&(_.copy(
x),m&&m.copy(p),y=F,M=P,v=E),F<r)return!0}}}});{let g=ds(t);for(let b=0,C=g;b<C;b++){pe(f,3*b,h,u),f.a.applyMatrix4(e),f.b.applyMatrix4(e),f.c.applyMatrix4(e),f.needsUpdate=!0;for(let E=S,L=S+T;E<L;E++){pe(d,3*E,c,l),d.needsUpdate=!0;let P=d.distanceToTriangle(f,x,p);if(P<y&&(_.copy(x),m&&m.copy(p),y=P,M=E,v=b),P<r)return!0}}}}}),dn.releasePrimitive(d),dn.releasePrimitive(f),y===1/0?null:(n.point?n.point.copy(_):n.point=_.clone(),n.distance=y,n.faceIndex=M,s&&(s.point?s.point.copy(m):s.point=m.clone(),
s.point.applyMatrix4(lu),_.applyMatrix4(lu),s.distance=_.sub(s.point).length(),s.faceIndex=v),n)}function Qg(i,t=null){t&&Array.isArray(t)&&(t=new Set(t));let e=i.geometry,n=e.index?e.index.array:null,s=e.attributes.position,r,o,a,l,c=0,u=i._roots;for(let d=0,f=u.length;d<f;d++)r=u[d],o=new Uint32Array(r),a=new Uint16Array(r),l=new Float32Array(r),h(0,c),c+=r.byteLength;function h(d,f,x=!1){let _=d*2;if(Kt(_,a)){let p=se(d,o),m=ae(_,a),y=1/0,M=1/0,v=1/0,S=-1/0,T=-1/0,g=-1/0;for(let b=p,C=p+m;b<C;b++){let E=3*i.resolveTriangleIndex(b);for(let L=0;L<3;L++){let P=E+L;P=n?n[P]:P;let I=s.getX(P),
F=s.getY(P),B=s.getZ(P);I<y&&(y=I),I>S&&(S=I),F<M&&(M=F),F>T&&(T=F),B<v&&(v=B),B>g&&(g=B)}}return l[d+0]!==y||l[d+1]!==M||l[d+2]!==v||l[d+3]!==S||l[d+4]!==T||l[d+5]!==g?(l[d+0]=y,l[d+1]=M,l[d+2]=v,l[d+3]=S,l[d+4]=T,l[d+5]=g,!0):!1}else{let p=ee(d),m=ne(d,o),y=x,M=!1,v=!1;if(t){if(!y){let E=p/8+f/32,L=m/8+f/32;M=t.has(E),v=t.has(L),y=!M&&!v}}else M=!0,v=!0;let S=y||M,T=y||v,g=!1;S&&(g=h(p,f,y));let b=!1;T&&(b=h(m,f,y));let C=g||b;if(C)for(let E=0;E<3;E++){let L=p+E,P=m+E,I=l[L],F=l[L+3],B=l[P],W=l[P+
3];l[d+E]=I<B?I:B,l[d+E+3]=F>W?F:W}return C}}}function t0(i,t,e,n,s,r,o){qt.setBuffer(i._roots[t]),sn(0,qt.float32Array,n,r,o)&&zd(0,i,e,n,s,r,o),qt.clearBuffer()}function zd(i,t,e,n,s,r,o){let{float32Array:a,uint16Array:l,uint32Array:c}=qt,u=i*2;if(Kt(u,l)){let d=se(i,c),f=ae(u,l);Xg(t,e,n,d,f,s,r,o)}else{let d=ee(i);sn(d,a,n,r,o)&&zd(d,t,e,n,s,r,o);let f=ne(i,c);sn(f,a,n,r,o)&&zd(f,t,e,n,s,r,o)}}var Iw=["x","y","z"];function e0(i,t,e,n,s,r){qt.setBuffer(i._roots[t]);let o=null;return sn(0,qt.float32Array,n,s,r)&&(o=Vd(0,i,e,n,s,r)),qt.clearBuffer(),o}function Vd(i,t,e,n,s,r){let{float32Array:o,uint16Array:a,uint32Array:l}=qt,c=i*2;if(Kt(c,a)){let h=se(i,l),d=ae(c,a);return qg(t,e,n,h,d,s,r)}else{let h=Ur(i,l),d=Iw[h],x=n.direction[d]>=0,_,p;x?(_=ee(i),p=ne(i,l)):(_=ne(i,l),p=ee(i));let y=sn(_,o,n,s,r)?Vd(_,t,e,n,s,r):null;if(y){let S=y.point[d];if(x?S<=o[p+h]:S>=o[p+h+3])return y}let v=sn(
p,o,n,s,r)?Vd(p,t,e,n,s,r):null;return y&&v?y.distance<=v.distance?y:v:y||v||null}}var cu=new he,$r=new qe,Yr=new qe,ca=new zt,n0=new Te,uu=new Te;function i0(i,t,e,n){qt.setBuffer(i._roots[t]);let s=Gd(0,i,e,n);return qt.clearBuffer(),s}function Gd(i,t,e,n,s=null){let{float32Array:r,uint16Array:o,uint32Array:a}=qt,l=i*2;if(s===null&&(e.boundingBox||e.computeBoundingBox(),n0.set(e.boundingBox.min,e.boundingBox.max,n),s=n0),Kt(l,o)){let u=t.geometry,h=u.index,d=u.attributes.position,f=e.index,x=e.attributes.position,_=se(i,a),p=ae(l,o);if(ca.copy(n).invert(),e.boundsTree)return ce(
i,r,uu),uu.matrix.copy(ca),uu.needsUpdate=!0,e.boundsTree.shapecast({intersectsBounds:y=>uu.intersectsBox(y),intersectsTriangle:y=>{y.a.applyMatrix4(n),y.b.applyMatrix4(n),y.c.applyMatrix4(n),y.needsUpdate=!0;for(let M=_,v=p+_;M<v;M++)if(pe(Yr,3*t.resolveTriangleIndex(M),h,d),Yr.needsUpdate=!0,y.intersectsTriangle(Yr))return!0;return!1}});{let m=ds(e);for(let y=_,M=p+_;y<M;y++){let v=t.resolveTriangleIndex(y);pe($r,3*v,h,d),$r.a.applyMatrix4(ca),$r.b.applyMatrix4(ca),$r.c.applyMatrix4(ca),$r.needsUpdate=
!0;for(let S=0,T=m*3;S<T;S+=3)if(pe(Yr,S,f,x),Yr.needsUpdate=!0,$r.intersectsTriangle(Yr))return!0}}}else{let u=ee(i),h=ne(i,a);return ce(u,r,cu),!!(s.intersectsBox(cu)&&Gd(u,t,e,n,s)||(ce(h,r,cu),s.intersectsBox(cu)&&Gd(h,t,e,n,s)))}}var hu=new zt,Hd=new Te,ua=new Te,Lw=new D,Nw=new D,Dw=new D,Fw=new D;function s0(i,t,e,n={},s={},r=0,o=1/0){t.boundingBox||t.computeBoundingBox(),Hd.set(t.boundingBox.min,t.boundingBox.max,e),Hd.needsUpdate=!0;let a=i.geometry,l=a.attributes.position,c=a.index,u=t.attributes.position,h=t.index,d=dn.getPrimitive(),f=dn.getPrimitive(),x=Lw,_=Nw,p=null,m=null;s&&(p=Dw,m=Fw);let y=1/0,M=null,v=null;return hu.copy(e).invert(),ua.matrix.copy(hu),i.shapecast({boundsTraverseOrder:S=>Hd.distanceToBox(S),
intersectsBounds:(S,T,g)=>g<y&&g<o?(T&&(ua.min.copy(S.min),ua.max.copy(S.max),ua.needsUpdate=!0),!0):!1,intersectsRange:(S,T)=>{if(t.boundsTree){let g=t.boundsTree;return g.shapecast({boundsTraverseOrder:b=>ua.distanceToBox(b),intersectsBounds:(b,C,E)=>E<y&&E<o,intersectsRange:(b,C)=>{for(let E=b,L=b+C;E<L;E++){let P=g.resolveTriangleIndex(E);pe(f,3*P,h,u),f.a.applyMatrix4(e),f.b.applyMatrix4(e),f.c.applyMatrix4(e),f.needsUpdate=!0;for(let I=S,F=S+T;I<F;I++){let B=i.resolveTriangleIndex(I);pe(d,
3*B,c,l),d.needsUpdate=!0;let W=d.distanceToTriangle(f,x,p);if(W<y&&(_.copy(x),m&&m.copy(p),y=W,M=I,v=E),W<r)return!0}}}})}else{let g=ds(t);for(let b=0,C=g;b<C;b++){pe(f,3*b,h,u),f.a.applyMatrix4(e),f.b.applyMatrix4(e),f.c.applyMatrix4(e),f.needsUpdate=!0;for(let E=S,L=S+T;E<L;E++){let P=i.resolveTriangleIndex(E);pe(d,3*P,c,l),d.needsUpdate=!0;let I=d.distanceToTriangle(f,x,p);if(I<y&&(_.copy(x),m&&m.copy(p),y=I,M=E,v=b),I<r)return!0}}}}}),dn.releasePrimitive(d),dn.releasePrimitive(f),y===1/0?null:
(n.point?n.point.copy(_):n.point=_.clone(),n.distance=y,n.faceIndex=M,s&&(s.point?s.point.copy(m):s.point=m.clone(),s.point.applyMatrix4(hu),_.applyMatrix4(hu),s.distance=_.sub(s.point).length(),s.faceIndex=v),n)}function Wd(i,t,e){return i===null?null:(i.point.applyMatrix4(t.matrixWorld),i.distance=i.point.distanceTo(e.ray.origin),i.object=t,i)}var du=new Te,fu=new Hn,r0=new D,o0=new zt,a0=new D,Xd=["getX","getY","getZ"],pu=class i extends eu{static serialize(t,e={}){e={cloneBuffers:!0,...e};let n=t.geometry,s=t._roots,r=t._indirectBuffer,o=n.getIndex(),a={version:1,roots:null,index:null,indirectBuffer:null};return e.cloneBuffers?(a.roots=s.map(l=>l.slice()),a.index=o?o.array.slice():null,a.indirectBuffer=r?r.slice():null):(a.roots=s,a.index=o?o.array:null,a.indirectBuffer=r),a}static deserialize(t,e,n={}){n={setIndex:!0,indirect:!!t.indirectBuffer,
...n};let{index:s,roots:r,indirectBuffer:o}=t;t.version||(console.warn("MeshBVH.deserialize: Serialization format has been changed and will be fixed up. It is recommended to regenerate any stored serialized data."),l(r));let a=new i(e,{...n,[ea]:!0});if(a._roots=r,a._indirectBuffer=o||null,n.setIndex){let c=e.getIndex();if(c===null){let u=new Xe(t.index,1,!1);e.setIndex(u)}else c.array!==s&&(c.array.set(s),c.needsUpdate=!0)}return a;function l(c){for(let u=0;u<c.length;u++){let h=c[u],d=new Uint32Array(
h),f=new Uint16Array(h);for(let x=0,_=h.byteLength/32;x<_;x++){let p=8*x,m=2*p;Kt(m,f)||(d[p+6]=d[p+6]/8-x)}}}}get primitiveStride(){return 3}get resolveTriangleIndex(){return this.resolvePrimitiveIndex}shiftTriangleOffsets(t){return super.shiftPrimitiveOffsets(t)}writePrimitiveBounds(t,e,n){let s=this.geometry,r=this._indirectBuffer,o=s.attributes.position,a=s.index?s.index.array:null,c=(r?r[t]:t)*3,u=c+0,h=c+1,d=c+2;a&&(u=a[u],h=a[h],d=a[d]);for(let f=0;f<3;f++){let x=o[Xd[f]](u),_=o[Xd[f]](h),
p=o[Xd[f]](d),m=x;_<m&&(m=_),p<m&&(m=p);let y=x;_>y&&(y=_),p>y&&(y=p),e[n+f]=m,e[n+f+3]=y}return e}computePrimitiveBounds(t,e,n){let s=this.geometry,r=this._indirectBuffer,o=s.attributes.position,a=s.index?s.index.array:null,l=o.normalized;if(t<0||e+t-n.offset>n.length/6)throw new Error("MeshBVH: compute triangle bounds range is invalid.");let c=o.array,u=o.offset||0,h=3;o.isInterleavedBufferAttribute&&(h=o.data.stride);let d=["getX","getY","getZ"],f=n.offset;for(let x=t,_=t+e;x<_;x++){let m=(r?
r[x]:x)*3,y=(x-f)*6,M=m+0,v=m+1,S=m+2;a&&(M=a[M],v=a[v],S=a[S]),l||(M=M*h+u,v=v*h+u,S=S*h+u);for(let T=0;T<3;T++){let g,b,C;l?(g=o[d[T]](M),b=o[d[T]](v),C=o[d[T]](S)):(g=c[M+T],b=c[v+T],C=c[S+T]);let E=g;b<E&&(E=b),C<E&&(E=C);let L=g;b>L&&(L=b),C>L&&(L=C);let P=(L-E)/2,I=T*2;n[y+I+0]=E+P,n[y+I+1]=P+(Math.abs(E)+P)*Fr}}return n}raycastObject3D(t,e,n=[]){let{material:s}=t;if(s===void 0)return;o0.copy(t.matrixWorld).invert(),fu.copy(e.ray).applyMatrix4(o0),a0.setFromMatrixScale(t.matrixWorld),r0.copy(
fu.direction).multiply(a0);let r=r0.length(),o=e.near/r,a=e.far/r;if(e.firstHitOnly===!0){let l=this.raycastFirst(fu,s,o,a);l=Wd(l,t,e),l&&n.push(l)}else{let l=this.raycast(fu,s,o,a);for(let c=0,u=l.length;c<u;c++){let h=Wd(l[c],t,e);h&&n.push(h)}}return n}refit(t=null){return(this.indirect?Qg:Wg)(this,t)}raycast(t,e=Rn,n=0,s=1/0){let r=this._roots,o=[],a=this.indirect?t0:Yg;for(let l=0,c=r.length;l<c;l++)a(this,l,e,t,o,n,s);return o}raycastFirst(t,e=Rn,n=0,s=1/0){let r=this._roots,o=null,a=this.
indirect?e0:Zg;for(let l=0,c=r.length;l<c;l++){let u=a(this,l,e,t,n,s);u!=null&&(o==null||u.distance<o.distance)&&(o=u)}return o}intersectsGeometry(t,e){let n=!1,s=this._roots,r=this.indirect?i0:Kg;for(let o=0,a=s.length;o<a&&(n=r(this,o,t,e),!n);o++);return n}shapecast(t){let e=dn.getPrimitive(),n=super.shapecast({...t,intersectsPrimitive:t.intersectsTriangle,scratchPrimitive:e,iterate:this.indirect?$g:Hg});return dn.releasePrimitive(e),n}bvhcast(t,e,n){let{intersectsRanges:s,intersectsTriangles:r}=n,
o=dn.getPrimitive(),a=this.geometry.index,l=this.geometry.attributes.position,c=dn.getPrimitive(),u=t.geometry.index,h=t.geometry.attributes.position;if(r){if(!(t instanceof i))throw new Error('MeshBVH: "intersectsTriangles" callback can only be used with another MeshBVH.');let d=(f,x,_,p,m,y,M,v)=>{for(let S=_,T=_+p;S<T;S++){let g=t.resolveTriangleIndex(S);pe(c,g*3,u,h),c.a.applyMatrix4(e),c.b.applyMatrix4(e),c.c.applyMatrix4(e),c.needsUpdate=!0;for(let b=f,C=f+x;b<C;b++){let E=this.resolveTriangleIndex(
b);if(pe(o,E*3,a,l),o.needsUpdate=!0,r(o,c,E,g,m,y,M,v))return!0}}return!1};if(s){let f=s;s=function(x,_,p,m,y,M,v,S){return f(x,_,p,m,y,M,v,S)?!0:d(x,_,p,m,y,M,v,S)}}else s=d}return super.bvhcast(t,e,{intersectsRanges:s})}intersectsBox(t,e){return du.set(t.min,t.max,e),du.needsUpdate=!0,this.shapecast({intersectsBounds:n=>du.intersectsBox(n),intersectsTriangle:n=>du.intersectsTriangle(n)})}intersectsSphere(t){return this.shapecast({intersectsBounds:e=>t.intersectsBox(e),intersectsTriangle:e=>e.
intersectsSphere(t)})}closestPointToGeometry(t,e,n={},s={},r=0,o=1/0){return(this.indirect?s0:jg)(this,t,e,n,s,r,o)}closestPointToPoint(t,e={},n=0,s=1/0){return Fg(this,t,e,n,s)}};var[u0,$d,Yd]=["#ffffff","#ffb020","#c85aff"],Uw=.02;function h0(i){return[{id:"surface",label:"Baked surface",color:Dr[1]??"",on:!0,content:i.baked?i.floors:[]},{id:"walls",label:i.baked?"Level":i.kind_names.length>0?"No ground":"Walls",color:Xc,on:!0,content:i.walls},{id:"wireframe",label:"Wireframe",color:"#2c333d",on:!1,content:i.floors},{id:"outline",label:"Outline",color:u0,on:i.baked,content:i.outline},{id:"seams",label:"Seams",color:$d,on:!1,content:i.seams},{id:"links",label:i.baked?"Li\
nks":"Off-mesh links",color:Yd,on:!0,content:i.links},{id:"quadtree",label:"Quadtree",color:_d,on:!1,content:i.quadtree}].filter(t=>t.content.length>0)}var Gs=i=>new Gn().setAttribute("position",new Xe(i,3)),mu=(i,t)=>new Lo(Gs(i),new Sr({color:t})),l0=i=>new Xe(Float32Array.from({length:3*i.length},(t,e)=>i[Math.floor(e/3)]??-1),1),c0=(i,t,e)=>new No(Gs(i),new Mr({color:t,size:e,sizeAttenuation:!1,depthTest:!1,transparent:!0}));function Ow(i){let t=i.floors.filter((o,a)=>a%3===1).sort(),e=o=>t[Math.
floor(o*t.length)]??0,[n,s]=[e(.01),e(.99)],r=Math.max(0,Uw*Ae(i)-(s-n));return{usual:[n,s],ramp:[n-r/3,s+2*r/3]}}function Bw(i){let[t,e]=[new un,new D],n=[];for(let r=0;r<i.length;r+=9){for(let[o,a]of[t.a,t.b,t.c].entries())a.fromArray(i,r+3*o);Math.abs(t.getNormal(e).y)<.3&&n.push(...i.subarray(r,r+9))}let s={color:Xc,side:De,transparent:!0,opacity:.35,depthWrite:!1};return new tn(Gs(Float32Array.from(n)),new es(s))}function kw(i,t){let e=new Float32Array(i.length*4);for(let n=0;n<i.length;n+=
6){let[s=0,,r=0,o=0,,a=0]=i.subarray(n,n+6);e.set([s,t,r,o,t,r,o,t,r,o,t,a,o,t,a,s,t,a,s,t,a,s,t,r],n*4)}return e}function qd({geometry:i},t,e,n){return i.getAttribute("position").count===0||!(e<n)?null:(i.boundsTree??=new pu(i,{indirect:!0}),i.boundsTree.raycastFirst(t,Rn,e,n))}var gu=class extends ri{floors;ceiling=1/0;heights;someCorners=[];floorLook;wallLook;parts;pieces;kinds;baked;slack;constructor(t){super(),this.heights=Ow(t),this.slack=Ae(t)*1e-5;let e=xg(t.quadtree);this.floorLook=Sd(this.
heights.ramp,e),this.wallLook=Sd(this.heights.ramp,e),t.floors.length===0&&(this.wallLook.material.side=en),t.baked&&Object.assign(this.wallLook.material,{polygonOffsetFactor:2,polygonOffsetUnits:64}),this.baked=t.baked,this.pieces=l0(t.pieces),this.kinds=l0(t.kinds),this.floors=new tn(Gs(t.floors),this.floorLook.material);let n=(t.bounds.min[1]-t.bounds.max[1])/2;this.parts={walls:new tn(Gs(t.walls),this.wallLook.material),outline:mu(t.outline,u0),seams:mu(t.seams,$d).add(c0(t.seams,$d,3)),links:mu(
t.links,Yd).add(c0(t.links,Yd,7)),quadtree:mu(kw(t.quadtree,n-1),"#27405e")},t.baked&&this.parts.walls.add(Bw(t.walls)),this.parts.quadtree.renderOrder=-1,this.parts.quadtree.material.depthTest=!1,this.add(this.floors,...Object.values(this.parts)),this.scale.z=-1,this.updateMatrixWorld();let s=3*Math.ceil(t.floors.length/3/4e3);for(let r=0;r<t.floors.length;r+=s)this.someCorners.push(this.localToWorld(new D().fromArray(t.floors,r)))}castAtFloors=t=>qd(this.floors,t,0,1/0);cast(t,e=1/0,n=this.ceiling){
let s=(n-t.origin.y)/t.direction.y,r=t.direction.y<0?Math.max(0,s):0,o=t.direction.y<0?e:Math.min(e,s),a=qd(this.floors,t,r,o),{walls:l}=this.parts,c=l.visible?qd(l,t,r,a?a.distance-this.slack:o):null;return c?{...c,isFloor:!1}:a&&{...a,isFloor:!0}}show(t,e,n){this.floors.visible=!this.baked||e.has("surface");for(let[r,o]of Object.entries(this.parts))o.visible=e.has(r);let{uniforms:s}=this.floorLook;this.floors.geometry.setAttribute("piece",t==="flags"?this.kinds:this.pieces),s.mode.value=vd[t],
s.ramp.value=(t==="slope"?Wc:Dr).map(ta),s.muted.value=n,s.quadtree.value=e.has("quadtree"),s.wireframe.value=this.wallLook.uniforms.wireframe.value=e.has("wireframe")}};var xu=class extends ri{meshes=[];set(t,e){for(let r of this.meshes.splice(0))r.geometry.dispose(),r.material.dispose();this.clear();let n=t.filter(({strong:r})=>!r),s=n.slice(0,1).map(r=>({...r,points:n.flatMap(({points:o})=>o)}));for(let{points:r,color:o,strong:a}of[...s,...t.filter(({strong:l})=>l)]){let l=r.flatMap(([u,h,d=0])=>[u-e.x,h-e.y,d-e.z]),c=Gs(Float32Array.from(l));for(let[u,h]of[[mr,.35],[ji,1]]){let f={transparent:!0,opacity:h*(a?.7:.3),depthWrite:!1,side:en,forceSinglePass:!0},x={
polygonOffset:!0,polygonOffsetFactor:-1,polygonOffsetUnits:-2},_=new tn(c,new es({color:o,depthFunc:u,...f,...x}));_.renderOrder=this.meshes.push(_),this.add(_)}}}};function d0(i,t,e){let n=[];for(let[s,r]of i.entries()){let o=i[s-1];if(!o)continue;let a=Math.ceil(_e(o,r)/t);for(let l=0;l<a;l++){let c=d=>Ze(o,r,(l+d)/a),[u,h]=[e(c(.5)),n.at(-1)];h?.hidden===u?h.points.push(c(1)):n.push({points:[c(0),c(1)],hidden:u})}}return n}var zw=400,Zd=8,Vw=80,Gw=40,f0=40,Jd=.5/Math.tan(as.degToRad(f0/2)),Kd=(i,t)=>new Qi(as.degToRad(-t),as.degToRad(i),0,"YXZ");function Hw(i){try{return new zc({canvas:i,antialias:!0,alpha:!0})}catch(t){throw new Error("Meshes are drawn with WebGL 2, which this browser does not offer.",{cause:t})}}var yu=class{constructor(t){this.scene=t;this.model=new gu(t).add(this.patches);let e=t.kinds.length>0;this.shadings={height:"Height",slope:"Slope",piece:"Piece",...e&&{flags:"Flags"}},this.layers=h0(t),
this.middle=new D(...Ze(t.bounds.min,t.bounds.max,.5)),this.spans=[Ae(t)/5e3,Ae(t)*8]}scene;canvas=Q("canvas","");shadings;layers;spans;renderer=Hw(this.canvas);model;patches=new xu;muted=!1;middle;perspective=new ln(f0);fromAbove=new Tr;eye=this.perspective;toEye=new zt;seen=new D;caster=new zo;camera={centre:[0,0,0],span:1,yaw:0,pitch:90};size={width:1,height:1};local(t){return new D(...this.settle(t)).sub(this.middle)}toModel(t){return this.model.localToWorld(this.local(t))}fromModel(t){return this.
model.worldToLocal(t.clone()).add(this.middle).toArray()}home(t,e){let{min:n,max:s}=this.scene.bounds,r=this.model.someCorners.map(l=>this.fromModel(l)),o={centre:n,span:1,yaw:20,pitch:48},a=this.frame(r.length>0?r:[n,s],o,t,e);return{...a,span:Math.max(1.08*a.span,this.spans[0])}}frame(t,e,n,s){let r=t.map(h=>this.toModel(h)),o=new he().setFromPoints(r).getCenter(new D),[a,l]=[e.yaw,Math.max(e.pitch,Gw)],c=new Vn().setFromEuler(s?Kd(0,90):Kd(a,l)).invert(),u=0;for(let h of r){let{x:d,y:f,z:x}=h.
sub(o).applyQuaternion(c),_=2*Math.max(Math.abs(f),Math.abs(d)*n.height/n.width);u=Math.max(u,_+(s?0:x/Jd))}return{centre:this.fromModel(o),span:u,yaw:a,pitch:l}}highlight(t){this.muted=t!==null,this.patches.set(t??[],this.middle)}look(t,e,n){this.camera=n?{...t,yaw:0,pitch:90}:t,this.size=e;let{span:s,yaw:r,pitch:o,centre:a}=this.camera,[l,c]=[e.width/e.height,this.toModel(a)],u=2*Ae(this.scene)+c.length(),h=n?u:s*Jd,[d,f]=[s*l/2,s/2];Object.assign(this.perspective,{aspect:l,near:h/50,far:h+u}),
Object.assign(this.fromAbove,{left:-d,right:d,top:f,bottom:-f,near:0,far:2*u}),this.eye=n?this.fromAbove:this.perspective,this.eye.rotation.copy(Kd(r,o)),this.eye.position.copy(c),this.eye.translateZ(h),this.eye.updateProjectionMatrix(),this.eye.updateMatrixWorld(),this.toEye.multiplyMatrices(this.eye.matrixWorldInverse,this.model.matrixWorld)}draw(t){this.model.show(Ss(this.shadings,t.shading),Wi(this.layers,t),this.muted);let e=(t.cut??1/0)-this.middle.y+this.model.slack;this.model.ceiling=e,this.
renderer.clippingPlanes=t.cut===null?[]:[new We(new D(0,-1,0),e)];let{width:n,height:s}=this.size;(!this.renderer.getSize(new Et).equals(new Et(n,s))||this.renderer.getPixelRatio()!==devicePixelRatio)&&this.renderer.setDrawingBufferSize(n,s,devicePixelRatio),this.renderer.render(this.model,this.eye)}legend(t){return vg(this.scene,Ss(this.shadings,t.shading),this.model.heights,this.middle.y)}depthOf(t){return-this.seen.copy(this.local(t)).applyMatrix4(this.toEye).z}project(t){if(this.depthOf(t)<this.
eye.near)return null;let{x:e,y:n}=this.seen.applyMatrix4(this.eye.projectionMatrix);return[(1+e)*this.size.width/2,(1-n)*this.size.height/2]}scaleAt(t){let e=this.eye===this.fromAbove?this.camera.span:this.depthOf(t)/Jd;return this.size.height/e}rayAt([t,e]){let n=new Et(2*t/this.size.width-1,1-2*e/this.size.height);return this.caster.setFromCamera(n,this.eye),this.caster.ray.applyMatrix4(this.model.matrixWorld)}hit(t){let e=this.model.cast(this.rayAt(t));if(!e?.face)return null;let[n,s,r]=e.point.
add(this.middle).toArray(),o=[Jn(n),Jn(s),Jn(r)],a=as.radToDeg(Math.acos(Math.min(1,e.face.normal.y)));return{point:o,slope:a,floor:e.isFloor?e.face.a/3:null}}pick(t){let e=this.hit(t);return e&&(e.floor!==null||e.slope<Vw)?e.point:null}hides(t){let e=2/this.scaleAt(t),n=[t[0],t[1]+e,t[2]??0],s=this.project(n);if(!s)return!1;let r=this.rayAt(s);return this.model.cast(r,r.origin.distanceTo(this.local(n))-e)!==null}sight(t){let e=t.reduce((s,r,o)=>s+_e(r,t[o-1]??r),0),n=this.camera.span/this.size.
height;return d0(t,Math.max(3*n,e/zw),s=>this.hides(s))}anchor(t){return this.hit(t)?.point??null}panned(t,e){let{centre:n,span:s,yaw:r,pitch:o}=this.camera,a=e/Math.max(.3,Math.sin(as.degToRad(o))),l=new Et(-t,a).rotateAround(new Et,as.degToRad(r));return l.multiplyScalar(s/this.size.height),oe(n,l.x,l.y)}fromSky(t,e){return new Hn(this.local([t,this.scene.bounds.max[1]+1,e]),new D(0,-1,0))}settle(t){if(t.length===3)return t;let e=this.model.castAtFloors(this.fromSky(...t));return[t[0],Jn((e?.point.
y??0)+this.middle.y),t[1]]}drape(t,e){let n=_e(Be(t),Be(e))/Zd,s=t[1];for(let r=1;r<=Zd;r++){let[o,a]=Be(Ze(t,e,r/Zd)),l=this.model.castAtFloors(new Hn(this.local([o,s+n,a]),new D(0,-1,0)));l&&l.distance<=2*n&&(s=l.point.y+this.middle.y)}return[e[0],s,Be(e)[1]]}topAt(t){return(this.model.cast(this.fromSky(...Be(t)),1/0,1/0)?.point.y??-1/0)+this.middle.y}describe(t,e){let n=this.hit(t);if(!n)return[];let s=[["X, Z",Kn(Be(n.point))],["Height",Ct(n.floor===null?n.point[1]:e.height??n.point[1])],["S\
lope",`${n.slope.toFixed(1)}\xB0`]];if(n.floor===null||e.height===void 0)return[...s,["Ground","none here"]];let r=this.scene.pieces[n.floor]??-1;return s.push(["Triangle",`${e.triangle}${r<0?"":`, in piece ${r}`}`]),e.flags&&s.push(["Flags",`${e.flags} (0x${e.flags.toString(16)}), area ${e.area}`]),e.heights&&e.heights.length>1&&s.push(["All floors",e.heights.map(Ct).join(" / ")]),s}dispose(){this.renderer.dispose(),this.renderer.forceContextLoss()}};function _u(i){let t=At("stale");t.hidden=!i,t.textContent!==i&&(t.textContent=i)}var ha=class{constructor(t){this.app=t}app;stopping=new AbortController;shown=null;version="";failure="";loads=0;finished=0;check=zi(()=>this.update());load(){let{height:t}=this.app.values;this.failure="",this.loads++,no(),Ba(t?`Baking for a height of ${Ct(t)}`:"Loading"),this.check()}stop(){this.stopping.abort(),this.show(null),_u("")}isWanted(t){return!this.stopping.signal.aborted&&t===fo(this.app.values)}async update(){
let t=fo(this.app.values),e=this.loads;try{let n=await ip(t,this.stopping.signal);if(n.version!==this.version&&this.isWanted(t)&&await this.open(t,n),!this.isWanted(t))return;_u(n.problem&&`${n.problem}. You are looking at the last version that could be read.`)}catch(n){this.isWanted(t)&&this.fail(t,fn(n))}!this.isWanted(t)||e!==this.loads||e===this.finished||(this.finished=e,ka())}async open(t,{version:e,ground:n}){let s=await sp(t,this.stopping.signal);if(!this.isWanted(t))return;this.show(null),
this.version=e;let r=s.kind==="grid"?new Ha(s):new yu(s);this.failure&&no(),this.failure="",this.show({name:t,version:e,scene:s,stage:r,ground:n})}show(t){let e=this.shown;this.shown=t,this.version=t?.version??"",this.app.set({open:t,routes:null,findings:null,hovered:null}),e?.stage.dispose()}fail(t,e){if(this.shown?.name===t)return _u(e);this.shown&&this.show(null),_u(""),e!==this.failure&&Gi(e),this.failure=e}};var p0={height:1.8,radius:.3};function Ww({open:i}){return i?i.ground?i.ground.height?i.ground.person?`This map was opened for a person, so a radius of 0 counts as ${p0.radius}.`:"":"With a height, walls and ceilings block. Without, only the floors count.":"A Detour mesh is baked already, so these do not apply.":""}function m0(i){let t=qi.map(s=>{let r=Ce(ho[s],HTMLInputElement);return r.onchange=()=>r.reportValidity()&&i.set({[s]:r.value?r.valueAsNumber:null}),i.watch([s],o=>{r.value=String(o[s]??
"")}),{input:r,option:ho[s]}}),e=Ve("person",()=>i.set(p0)),n=Ve("reset-ground",()=>i.set(Object.fromEntries(qi.map(s=>[s,null]))));i.watch(["open",...qi],s=>{let{open:r}=s,o=r!==null&&!r.ground;n.disabled=qi.every(a=>s[a]===null),e.disabled=o,At("ground-section").hidden=r?r.scene.kind!=="mesh":n.disabled,At("ground-advice").textContent=Ww(s);for(let{input:a,option:l}of t){let c=r?.ground?.[l];a.disabled=o;let u=c===0&&(l==="height"||l==="max_slope");a.placeholder=u?"none":String(c===void 0?"":Number(
c.toPrecision(4)))}})}var g0=1e3;function Xw(i){let t=i.kind==="grid"?[`${Ct(i.width)} \xD7 ${Ct(i.height)} cells`]:[ke(i.triangles,"triangle"),ke(i.piece_count,"piece")];return[i.title,...t].filter(Boolean).join("  \xB7  ")}function qw(i){let t=i?.scene,e=[t?.kind,t?.kind==="grid"&&t.warcraft&&"warcraft",t?.kind==="mesh"&&t.kinds.length>0&&"detour"];for(let n of document.querySelectorAll("[data-needs]"))n.hidden=!e.includes(n.dataset.needs);for(let n of document.querySelectorAll("#controls > :not(#ground-section)"))
n.inert=!i;At("facts").textContent=t?Xw(t):"",At("notes").replaceChildren(...(t?.notes??[]).map(n=>Q("li","",n))),At("notes-section").hidden=!t?.notes.length}function x0(i,t){let e=Ce("map",HTMLSelectElement),n=l=>{let{map:c}=i.values,u=l.includes(c)?l:[c,...l],h=u.length===e.length&&u.every((d,f)=>d===e.options[f]?.value);h||e.replaceChildren(...u.map(d=>new Option(d,d))),e.value!==c&&(!h||document.activeElement!==e)&&(e.value=c)},s=l=>{history.replaceState(null,"",_s(i.values)),history.pushState(
null,""),i.switchTo(l)};n(t.names),e.onchange=()=>s(e.value),i.watch(["open"],({open:l})=>qw(l)),m0(i);let r=new ha(i),o={map:i.values.map,name:""};i.watch(["map",...qi],l=>{let c=o;o={map:l.map,name:fo(l)},o.map!==c.map&&(r.stop(),r=new ha(i)),e.value=l.map,document.title=`${l.map} \u2013 walkmap`,o.name!==c.name&&r.load()}),op(t,async l=>{n((await po()).names);let{map:c,open:u}=i.values,h=!u&&l.find(d=>d===`dropped: ${c}`);l.includes(c)?r.load():h?i.set({map:h}):l[0]&&s(l[0])});let a=async()=>{
if(!document.hidden){let l=await po().catch(()=>null);l&&n(l.names),r.check()}setTimeout(a,g0)};setTimeout(a,g0)}var y0=40;function _0(i,[t,e]){i.classList.remove("aside");let n=t<i.offsetLeft+i.offsetWidth+y0&&e>i.offsetTop-y0;i.classList.toggle("aside",n)}function v0(i){let[t,e]=[At("hover"),At("snap")],n=null,s=a=>{t.hidden=a.length===0,t.replaceChildren(...a.flatMap(([l,c])=>[Q("dt","",l),Q("dd","",c)])),n&&_0(t,n)},r=zi(async a=>{let{open:l,tool:c}=i.values,u=(a&&l?.stage.pick(a))??null;i.set({hovered:u});let h=u&&c==="route"?oo(i.values,u):void 0,d=h&&l?.stage.project(h.position);if(e.hidden=!d,d&&Object.
assign(e.style,{left:`${d[0]}px`,top:`${d[1]}px`}),!l||!a||!u)return s([]);try{let f=await Sn(l.name,"at",{point:u,...pn(i)}),x=h?[["Snaps to",h.name]]:[];l===i.values.open&&s([...l.stage.describe(a,f),...x])}catch(f){s([["Error",fn(f)]])}}),o=a=>{n=a,a&&_0(t,a),r(a)};return i.watch(["open","camera","top"],()=>o(null)),o}function b0(i,t){let[e,n]=[Ve("undo",()=>t.undo()),Ve("redo",()=>t.redo())];i.watch(["map","redraws",...Qr],()=>{e.disabled=!t.canUndo,n.disabled=!t.canRedo});let s;i.watch(["open"],()=>{let o=Object.fromEntries(i.tools.map(({id:a,label:l})=>[a,l]));s=ao("tools",{route:"Route",obstacle:"Obstacle",...o},a=>i.set({tool:a}))});let r=ao("projection",{orbit:"3D",top:"Top"},o=>i.set({top:o==="top"}));Ve("zoom-in",()=>i.zoom(1.6)),Ve("zoom-out",()=>i.zoom(1/1.6)),Ve("fit",()=>i.fly(null)),i.watch(["ope\
n","tool","top"],({tool:o,top:a})=>{s(o==="obstacle"||i.tools.some(({id:l})=>l===o)?o:"route"),r(a?"top":"orbit"),At("hint").textContent=[i.tools.find(({id:l})=>l===o)?.hint??(o==="obstacle"?"Click to drop an obstacle, drag its rim to resize it":"Click to set the ends"),"Drag a mark to move it, right-click to remove it",i.orbits?"Drag to orbit, right-drag to pan":"Drag to pan","Scroll to zoom"].join("  \xB7  ")})}var $w={boundary:"the map's boundary","deep water":"deep water","terrain or doodad":"the terrain or a doodad"};function Yw({what:i,object:t}){return $w[i]??`a ${i}${t?` (${t.name??t.type})`:""}`}var jd=class{constructor(t,e,{features:n}){this.values=t;this.open=e;this.unit=vs(t),this.changes=pn({values:t,features:n}),this.othersChanges=pn({values:{...t,obstacles:[]},features:n})}values;open;unit;changes;othersChanges;async reach(t,e,n=this.unit,s=this.changes){return(await Sn(this.open.name,"rea\
ch",{from:t,to:e,unit:n,...s})).status}async added(t,e){let{values:n,unit:s}=this,r=async(a,l)=>await this.reach(t,e,a,l)==="ok";if(n.obstacles.length>0&&await r(s,this.othersChanges))return"obstacle";if(Object.keys(this.othersChanges).length>0&&await r(s,{}))return"building";let o=vs({...n,include:0,exclude:0});return(n.include||n.exclude)&&await r(o,{})?"filter":null}get width(){let{radius:t,size:e}=this.values;return t>0?`a radius of ${Ct(t)}`:this.open.ground?.person?"a person's radius":this.
open.scene.kind==="grid"&&e>1?`a size of ${e}`:null}async blocked(t){let e=Ys(this.values,t),n=await this.added(t,t);if(n==="obstacle")return this.values.obstacles.some(o=>e&&_e(Be(o.centre),Be(e))<=o.radius)?"it is inside your obstacle":"it is too near your obstacle";if(n==="building")return"a building that you placed is in the way";if(n==="filter")return"the flags leave out the ground there";if(typeof t=="string")return`${t} has no room for this unit`;let s=await Sn(this.open.name,"at",{point:t});
return this.open.scene.kind==="grid"?this.onGrid(s):this.onMesh(s,t)}onGrid(t){let{move:e}=this.values,n={fly:t.flyable,float:t.floatable,amphibious:t.amphibious}[e]??t.walkable;if(!t.inside)return"it is outside the map";if(n)return this.width?`it is too near a wall for ${this.width}`:"it is on the edge of a wall";let s=e==="fly"?"fly":"walk",r=(t.obstructions??[]).filter(({forbids:a})=>a.includes(s));if(e==="float"&&!r.some(({object:a})=>a))return"it is not on water that ships can use";let o=r.
at(-1);return o?`it is blocked by ${Yw(o)}`:"the map marks that cell as blocked"}async onMesh(t,e){if(t.walkable&&this.width)return`it is too near a wall or an edge for ${this.width}`;if(t.walkable)return t.flags===0?"the polygon there has no flags":"the floor there is a sliver";let{height:n=0,max_slope:s=0}=this.open.ground??{};if(!n||e.length===2)return`there is no floor there${s?" that is flat enough":""}`;let[r,o,a]=e,l=h=>{let d=[r,o+n/100,a];return Sn(this.open.name,"ray",{from:d,to:[r,o+h,
a]})},[c,u]=await Promise.all([l(n),l(-n)]);return c.hit?`there is ${Ct(c.point[1]-o)} of headroom, for a height of ${Ct(n)}`:u.hit?"the floor there is too steep, or inside a solid":t.height===void 0?"there is no floor there":`the ground there is on another floor, at a height of ${Ct(t.height)}`}async cutOff(t,e,{nearest:n}){let s=await this.added(t,e);if(s==="filter")return"every way crosses ground that the flags leave out";if(s)return`your ${s}s shut every way`;let r=vs({...this.values,radius:0,
size:1,anyAngle:!1});return this.width&&await this.reach(t,e,r)==="ok"?`every way is too narrow for ${this.width}`:(n&&typeof e!="string"?vu(n.point,e):0)?"it is on another floor, to which no way leads":"its ground is not joined to the start's"}};function vu(i,t){let e=i.length===3&&t.length===3?t[1]-i[1]:0;return Math.abs(e)>_e(Be(i),Be(t))?e:0}async function S0(i,t,{shortest:e,stopped:n}){if(!n||!t.open)return null;let{from:s,to:r}=n,o=new jd(t,t.open,i),a=await o.reach(s,r);return a==="start-\
blocked"?{status:a,text:await o.blocked(s)}:a==="goal-blocked"?{status:a,text:await o.blocked(r)}:a==="unreachable"?{status:a,text:await o.cutOff(s,r,e)}:null}function Zw(i,t){let e=t?`checkpoint ${t}`:"the goal";return i==="start-blocked"?"The unit cannot stand at the start":i==="goal-blocked"?`The unit cannot stand at ${e}`:i==="cut-short"?"The search ran out of time":`The unit cannot reach ${e}`}var Jw={forks:"the search reached its bound among stacked floors",game:"it is the game's likely way",costs:"with costs it is within 1% as a rule"};function M0(i,t,e){let n=(a,l)=>Q("div","",a,Q("b","",l)),s=i.status!=="ok",r=n(s?`${e} so far`:e,Ct(i.length)),
o=n(s?"Time so far":"Time",Ws(i.seconds??0));return Q("div",`figures ${t}${s?" partial":""}`,r,o)}function Kw({status:i,nearest:t},e){if(!t||!e)return"";let n=vu(e,t.point),[s,r]=[Ct(Math.abs(n)||t.distance),n>0?"above":"below"];return s==="0"?"":i==="partial"?` The route ends ${s} ${n?r:"short of"} it.`:` The nearest ground is ${s} ${n?r:"away"}${t.other_storey?", on another floor":""}.`}function jw({status:i,points:t},{open:e,from:n,to:s}){if(i!=="ok"||e?.scene.kind!=="mesh")return[];let r=Math.
max(e.ground?.height??0,e.ground?.step??0,Ae(e.scene)/100),o=(a,l,c)=>{let u=l&&c?vu(c,l):0,h=`The ${a} is ${Ct(Math.abs(u))} ${u>0?"above":"below"} the floor that was taken.`;return Math.abs(u)>r?[we(h)]:[]};return[...o("start",n,t[0]),...o("goal",s,t.at(-1))]}function Qw(i,t,e){let{shortest:n,stopped:s,likely:r,milliseconds:o}=i,{status:a,unproved:l}=n,c=[];if(a==="partial"&&c.push(Q("p","verdict","Partial route")),n.points.length>0&&c.push(M0(n,"shortest",r?"Shortest":"Length")),r&&c.push(M0(
r,"likely","Game's likely")),s){let u=Zw(t?.status??a,s.checkpoint);c.push(we(`${u}${t?`: ${t.text}`:""}.${Kw(n,Ma(e,i))}`))}else r&&r.status!=="ok"&&c.push(we("The game is likely to stop short of the goal."));return c.push(...jw(n,e)),l&&c.push(we(`Not proved to be the shortest: ${Jw[l]??l}.`)),e.game&&!Nu(e)&&c.push(we("The game's route is not shown with a radius or any angle.")),c.push(...bs((r??n).warnings)),c.push(ze(`Answered in ${o.toFixed(o<10?1:0)} ms`)),c}function w0(i){let t=At("resul\
t"),e=l=>t.replaceChildren(...l),n=l=>e([ze(l)]),s={open:i.values.open,query:""},r=({open:l})=>l===i.values.open&&qs(i)!==null,o=async l=>{let c=await Ef(i).catch(h=>new Error(fn(h)));if(!c||!r(l))return;if(i.set({routes:c}),c instanceof Error)return e([we(c.message)]);let u=await S0(i,l,c).catch(()=>null);r(l)&&e(Qw(c,u,l))},a=zi(async l=>{await o(i.values),t.ariaBusy=String(l!==s)});i.watch(["open","redraws",...Ei],({open:l,game:c})=>{let u=qs(i),h=JSON.stringify([u,c]);l===s.open&&h===s.query||
(s={open:l,query:h},u||i.set({routes:null}),t.ariaBusy="true",a(s))}),i.watch(["routes","from","to"],l=>{let{from:c,to:u}=to(l);l.routes||n(c&&u?"Searching\u2026":`Click the map to set the ${c?"goal":"start"}.`)})}function tT(i,t){let e=Ce(t,HTMLInputElement),n=()=>{let s=i.values[t];e.value=i.values[`${t}Place`]||(s?Kn(s):""),e.setCustomValidity("")};ws(i,e,(s,r)=>{i.set($s(t,r??s)),n()}),i.watch([t,`${t}Place`],n)}function eT(i){Xi(i,"size","size",({size:s})=>s),Xi(i,"radius","radius",({radius:s})=>s),Xi(i,"include","include",({include:s})=>s),Xi(i,"exclude","exclude",({exclude:s})=>s),Xi(i,"speed","speed",()=>i.speed);let[t,e]=[Ce("move",HTMLSelectElement),Ce("game",HTMLInputElement)];t.onchange=()=>i.
set({move:t.value}),e.onchange=()=>i.set({game:e.checked});let n=Ce("any-angle",HTMLInputElement);n.onchange=()=>i.set({anyAngle:n.checked}),i.watch(["move","game","anyAngle","radius"],s=>{let r=s.radius>0;t.value=s.move,e.checked=s.game,n.checked=s.anyAngle||r,n.disabled=Ce("size",HTMLInputElement).disabled=r})}function T0(i){for(let n of ro)tT(i,n);eT(i);let t=Ve("swap",()=>{let{from:n,fromPlace:s,to:r,toPlace:o}=i.values;i.set({from:r,fromPlace:o,to:n,toPlace:s})}),e=Ve("clear-route",()=>i.set(
wa));i.watch(ro,({from:n,to:s})=>{t.disabled=e.disabled=!n&&!s}),i.watch(["open"],n=>{At("places").replaceChildren(...Ms(n).map(({name:s})=>new Option(s)))}),w0(i)}var fs={route:"#28c8ff",game:"#ff8c14",partial:"#ffd23f",start:"#3ddc84",goal:"#ff5d6c",obstacle:"#e5484d"};function A0(i,{points:t,links:e=[],status:n},s,r){let o=n==="ok",a=0;for(let l of[...e.map(c=>c.at),t.length])i.line(t.slice(a,l+1),s,r,o?[]:[9,9]),i.line(t.slice(l,l+2),s,1.5,[6,8]),a=l+1}function nT(i,t,e){let{shortest:n,likely:s}=t,r=n.status==="ok";A0(i,n,r?fs.route:fs.partial,s?9:3),s&&A0(i,s,fs.game,2.5);let o=Ma(e,t);n.nearest&&o&&(i.line([n.nearest.point,o],"#ffffff",1.5,[2,6]),i.dot(
n.nearest.point,3.5,"#ffffff"));let a=n.points.at(-1);a&&!r&&i.dot(a,7,fs.partial,"\xD7")}function iT({scene:i},{size:t,radius:e},n){if(e>0)return xs(n,e);if(i.kind==="mesh")return[];let s=(-Math.floor(t/2)-.5)*i.cell_size,r=s+t*i.cell_size;return[oe(n,s,s),oe(n,r,s),oe(n,r,r),oe(n,s,r),oe(n,s,s)]}function sT(i,{viewport:t},e){let n=ys(130*e/t.height),s=n*t.height/e,[r,o]=[t.width-22-s,t.height-19];i.fillStyle="#1a2029dd",i.beginPath(),i.roundRect(r-10,o-21,s+20,28,6),i.fill(),i.fillStyle="#e4e9\
f0",i.fillRect(r,o-1,s,2),i.fillText(Ct(n),r+s/2,o-10)}function E0(i,t){let e=va(i),{values:n}=t,{open:s,routes:r,hovered:o}=n;if(!s)return;let a=new js(e,s.stage);for(let l of t.features)l.paint?.(a,n);for(let l of n.obstacles)a.area(Da(s.stage,l),fs.obstacle,"90"),a.dot(l.centre,4,"#ffffff");r&&!(r instanceof Error)&&nT(a,r,n),o&&n.tool==="obstacle"?a.area(Da(s.stage,{centre:o,radius:t.obstacleRadius}),fs.obstacle):o&&a.area(iT(s,n,o),"#ffffff");for(let l of t.features.toReversed())l.label?.(a,
n);n.from&&a.dot(n.from,9,fs.start,"A"),n.to&&a.dot(n.to,9,fs.goal,"B"),s.stage.label?.(a,n),(s.scene.kind==="grid"||n.top)&&sT(e,n,t.camera.span)}function R0(i,t){let e=0,n=!1,s=()=>{e=0,n&&i.values.open?.stage.draw(i.values),n=!1,E0(t,i)},r=()=>{e===0&&(e=requestAnimationFrame(s))},o=()=>{i.set({viewport:{width:t.clientWidth||1,height:t.clientHeight||1}})};o(),new ResizeObserver(o).observe(t),i.watch(["open"],({open:l})=>At("stage").replaceChildren(...l?[l.stage.canvas]:[]));let a=["findings","finding","instance","showFindings"];i.watch(["open","camera","viewport","top","shading","flipped","cut",...a],({open:l,viewport:c,top:u})=>{l?.stage.
look(i.camera,c,u),n=!0,r()}),i.watch(["from","to","routes","obstacles","hovered","tool","redraws"],r)}var rn=({open:i})=>i?.scene.kind==="grid"&&i.scene.warcraft;var C0=32,Qd={standing:"#8a5a2b",refused:"#ff2d2d",free:"#17b862"},Su=(i,t)=>[i,[t[0],i[1]],t,[i[0],t[1]],i],P0=({bounds:[i,t]},[e,n])=>i[0]<=e&&e<t[0]&&i[1]<=n&&n<t[1];function rT({rows:i,bounds:[t,e]}){return i.flatMap((n,s)=>{if(n===i[s-1])return[];let r=[...i.slice(s),""].findIndex(a=>a!==n),o=(a,l)=>oe([t[0],e[1]],a*C0,-l*C0);return[...n.matchAll(/X+/g)].map(a=>Su(o(a.index,s+r),o(a.index+a[0].length,s)))})}function I0(i,t,e,n){let[s,r]=t.refused?[Qd.refused,"50"]:[e,n];t.rows.some(o=>/[^X]/.
test(o))&&i.area(Su(...t.bounds),s,"20");for(let o of rT(t))i.area(o,s,r);t.refused&&i.label(t.position,"\u2715")}var bu=class{constructor(t){this.app=t;this.fits=new Je(t,"fit",e=>rn(e)&&e.buildings.length>0?{buildings:e.buildings}:null),this.next=new Je(t,"fit",e=>{let{tool:n,hovered:s,building:r}=e;return!rn(e)||n!==this.tool.id||!s||this.taken(s)?null:{buildings:[{type:r,position:s}],place:this.standing(e)}})}app;fits;next;fitting=null;tool={id:"building",label:"Building",hint:"Click to plac\
e a building",applies:rn,click:t=>{let{buildings:e,building:n}=this.app.values;this.taken(t)||this.app.set({buildings:[...e,{type:n,position:t}]})}};follow(t){this.app.watch(["open"],({buildings:e})=>{this.fitting=e.length>0?null:[]}),this.fits.follow(()=>{let{answer:e,busy:n}=this.fits,s=e?.buildings.filter(({refused:r})=>!r);(s||!n)&&(this.fitting=s?.map(({type:r,position:o})=>({type:r,position:o}))??[]),t()}),this.next.follow(()=>this.app.redraw())}get all(){return this.fits.answer?.buildings??
[]}standing(t){return rn(t)?this.fitting??t.buildings:[]}taken(t){return this.all.some(e=>P0(e,t))}handles(){let{app:t,all:e}=this;if(e.length!==t.values.buildings.length)return[];let n=(s,r)=>({point:s.position,covers:o=>P0(s,o),move:o=>t.set({buildings:t.values.buildings.map((a,l)=>l===r?{...a,position:o}:a)}),remove:()=>t.set({buildings:t.values.buildings.toSpliced(r,1)})});return e.map(n).reverse()}paint(t){for(let e of this.all)I0(t,e,Qd.standing,"e0");for(let e of this.next.answer?.buildings??
[])I0(t,e,Qd.free,"70")}};var L0="#a8ecff",N0=18,tf=i=>rn(i)?i.via:[],ef=(i,t)=>i.set({via:[...i.values.via,t]}),D0=(i,t)=>oo(i.values,t)?.name??t;function F0(i){return tf(i).flatMap((t,e)=>{let n=Ys(i,t);return n?[{point:n,index:e}]:[]})}var U0=i=>({id:"checkpoint",label:"Checkpoint",hint:"Click to add a checkpoint to the route",applies:rn,click:t=>ef(i,D0(i,t))}),O0=i=>F0(i.values).map(({point:t,index:e})=>({point:t,lift:N0,move:n=>i.set({via:i.values.via.map((s,r)=>r===e?D0(i,n):s)}),remove:()=>i.set({via:i.values.via.
toSpliced(e,1)})}));function B0(i,t){for(let{point:e,index:n}of F0(t))i.dot(e,5,L0),i.tag(e,`Via ${n+1}`,L0,N0)}var k0=["building","checkpoint"],oT=2,z0=i=>rn(i)&&(i.buildings.length+i.via.length>0||i.spots||k0.includes(i.tool));function aT(i){let t=Object.assign(Q("select",""),{ariaLabel:"Type of building"});t.onchange=()=>i.set({building:t.value});let e=new Je(i,"buildings",o=>z0(o)?{}:null),n=({type:o,name:a,cells:l})=>new Option(`${a||"Unnamed"} (${o}), ${l.join(" \xD7 ")}`,o),s=(o,a)=>{let l=a.toSorted((c,u)=>c.name.localeCompare(u.name)).map(n);return a.length>0?[Object.assign(Q("optgroup","",...l),
{label:o})]:[]},r=()=>{let[o,{building:a}]=[e.answer?.types??[],i.values];t.replaceChildren(...o.some(({type:l})=>l===a)?[]:[new Option(a)],...s("The map's own",o.filter(({own:l})=>l)),...s("The game's",o.filter(({own:l})=>!l))),t.value=a};return e.follow(r),i.watch(["building"],({building:o})=>t.value===o||r()),t}function lT(i){let t=Object.assign(Q("input",""),{placeholder:"add at\u2026",spellcheck:!1});return ws(i,t,(e,n)=>{e&&ef(i,n?.name??e),t.value=""}),Q("label","","Checkpoint",t)}function cT({
routes:i,via:t},e){if(!i)return[ze("Set both ends of the route to see its length.")];if(i instanceof Error)return[];let{status:n,length:s,legs:r=[]}=i.shortest;if(n!=="ok"){let c=r.length<t.length?`checkpoint ${r.length+1}`:"the goal";return[we(e?.status==="ok"?`The buildings close the way to ${c}.`:`There is no way to ${c}.`)]}let o=(c,u)=>Q("div","",c,Q("b","",u)),a=e?.status==="ok"?[o("The buildings add",Ct(s-e.length))]:[],l=[Q("div","figures",o("Maze",Ct(s)),...a)];return r.length>1&&l.push(
ze(`Legs: ${r.map(c=>Ct(Math.round(c))).join(" + ")}`)),l}function uT(i){let t=i.flatMap(({refused:o})=>o?[`Left out: ${o}.`]:[]),e=t.splice(oT).length;e>0&&t.push(`${Ct(e)} more in red are left out too.`);let n=i.filter(({footprint:o})=>o==="approximate").map(({name:o,type:a})=>o||a);n.length>0&&t.push(`The footprint is a guess for ${[...new Set(n)].join(", ")}.`);let r=`${ke(i.filter(({refused:o})=>!o).length,"building")}. Only the ground is tested: not blight, units, obstacles or the distance\
 to a mine.`;return i.length>0?[...t.map(we),ze(r)]:[]}function V0(i,t,e,n){let s=new Je(i,"path",d=>{let f=e.standing(d).length>0&&qs(i,t);return f?{...f,game:!1,distance_only:!0}:null}),[r,o]=[Q("div","result"),Q("div","spots")],a=mn("Clear maze",()=>i.set({buildings:[],via:[]})),l=[aT(i),lT(i),r,io(i,"Heat map of spots","spots"),o],c=Object.assign(Js("controls","Maze",l,[a]),{id:"maze"}),u=Sa(i,c,k0,()=>z0(i.values)),h=()=>{let[{values:d},{error:f,busy:x}]=[i,e.fits];a.disabled=d.buildings.length+
d.via.length===0;let _=f?[we(`All buildings are left out: ${f}`)]:uT(e.all);r.replaceChildren(...cT(d,s.answer),..._),r.ariaBusy=String(x||s.busy),o.replaceChildren(...n.describe(d)),o.ariaBusy=String(n.inquiry.busy),u()};return s.follow(h),i.watch(["open","tool","routes","buildings","via","spots","radius","anyAngle","game"],h),h}var nf=({key:i},t=0)=>t>0?`${i}.${t}`:i,Mu=class{constructor(t,e){this.app=t;this.choose=e;let n=Object.assign(mn("\xD7",()=>t.set({review:!1})),{ariaLabel:"Close the review"});this.element.append(Q("div","bar",Q("div","lead",this.tabs,this.status),n),this.remarks,this.sheet),document.querySelector("main")?.after(this.element)}app;choose;element=Object.assign(Q("div",""),{id:"review",role:"region",ariaLabel:"Review"});tabs=Q("div","segments");status=Q("p","status");remarks=Q("div","remarks");sheet=Q(
"div","sheet");buttons=new Map;table;cell="";tell(t,e){this.status.textContent=t,this.remarks.replaceChildren(...e)}show(t,e,n){let s=e!==this.table;if(s&&(this.tabs.replaceChildren(...t.map(r=>this.tab(r,r===e))),this.tabs.hidden=!e,this.buttons=new Map,this.sheet.replaceChildren(...e?[this.build(e),Q("p","quiet",e.note)]:[]),e?.id!==this.table?.id&&this.sheet.scrollTo(0,0)),s||n!==this.cell){for(let[r,o]of this.buttons)Vi(o,r===n);this.buttons.get(n)?.scrollIntoView({block:"nearest",inline:"ne\
arest"})}Object.assign(this,{table:e,cell:n})}tab({id:t,title:e},n){let s=mn(e,()=>{this.app.set({table:t,cell:""}),this.tabs.querySelector("[aria-pressed=true]")?.focus()});return Vi(s,n),s}build({head:t,rows:e}){let n=t.map(({text:r,className:o=""})=>Q("th",o,r)),s=e.map(r=>{let o=Q("tr","",...r.cells.map((a,l)=>this.buildCell(a,nf(r,l))));return o.onclick=({target:a})=>this.choose(a instanceof HTMLButtonElement?a.value:r.key),o});return Q("table","",Q("thead","",Q("tr","",...n)),Q("tbody","",
...s))}buildCell({text:t,className:e="",subject:n},s){if(!n)return Q("td",e,t);let r=Object.assign(Q("button","",t),{type:"button",value:s});return this.buttons.set(s,r),Q("td",e,r)}};var da="#ff5ce1",hT=64,dT=400,G0=(i,t)=>[oe(i,-t,-t),oe(i,t,t)];function H0(i,t){for(let[e,n]of t.entries())i.line(n,da,3),i.line([...n.slice(-1),...t[e+1]?.slice(0,1)??[]],da,1.5,[6,8])}function fT({points:i,links:t=[]}){let e=[0,...t.map(({at:n})=>n+1)];return e.map((n,s)=>i.slice(n,e[s+1]))}function pT(i,t){t.kind==="legs"&&H0(i,t.legs),t.kind==="ring"&&i.area(xs(t.at,t.radius),da,"18"),t.kind==="tree"&&i.area(Su(...G0(t.at,hT)),da,"80")}function mT(i){return i.kind==="walk"?[]:i.kind==="legs"?
i.legs.flat():i.kind==="ring"?xs(i.at,i.radius):[i.at]}var wu=class{constructor(t,e){this.app=t;this.subject=e;this.walks=new Je(t,"path/batch",({walker:n})=>{let r=e().filter(o=>o.kind==="walk").map(({from:o,to:a})=>({from:o,to:a,unit:{size:n}}));return r.length>0?{queries:r,...pn(t)}:null})}app;subject;walks;wantsFrame=!1;follow(t){this.walks.follow(()=>{this.wantsFrame&&this.frame(),t()})}get routes(){return!this.walks.busy&&this.walks.answer?.answers||[]}frame(){this.wantsFrame=this.walks.busy;
let{open:t,viewport:e,top:n}=this.app.values,s=[...this.subject().flatMap(mT),...this.routes.flatMap(l=>l.points)];if(!t||this.wantsFrame||s.length===0)return;let r=s.flatMap(l=>G0(l,dT)),o=ga(e.height),a=t.stage.frame(r,this.app.camera,{...e,height:e.height/o},n);this.app.fly({...a,span:a.span*o})}describe(){let t=this.routes.map(({length:e})=>Ct(Math.round(e)));return this.walks.error||(t.length>0?`On the map: ${t.join(" \xB7 ")}`:"")}paintGround(t){for(let e of this.routes)H0(t,fT(e));for(let e of this.
subject())pT(t,e)}paintLabels(t){for(let e of this.subject())e.kind==="place"&&t.tag(e.at,e.label,da,19)}};var[X0,gT]=[1536,20],xT={start:"S",mine:"M",camp:"C",shop:"B"},Ti=i=>i.replace(/^(\w+):/,(t,e)=>xT[e]??t),Tu=({level:i,unknown_levels:t})=>`${i}${t?"+":""}`,Ie=i=>({text:i}),vn=(i,t)=>({text:i,className:"number",subject:t}),sf=(i,t)=>({text:i.join(t),className:"wide"}),rf=i=>Ie(i.map(Math.round).join(", ")),of=i=>i.starts.map(({name:t})=>vn(Ti(t)));function Hs({starts:i,camps:t,sites:e},n=""){let s=[...i,...t,...e].find(r=>r.name===n);return s?[{kind:"place",at:s.position,label:Ti(n)}]:[]}var W0=({
from:i,end:t})=>({kind:"walk",from:i,to:t}),q0=i=>i?.back_door?.trees.map(t=>({kind:"tree",at:t}))??[];function yT(i,{of:t,unit:e,places:n},s){let[r,o,a]=[i.starts[s],i.bases[s],n[s]];if(!r)return[];let l=r.name;if(a){let h=[...i.camps,...i.sites].find(({name:d})=>d===a)?.walks?.find(d=>d.from===l)?.end??a;return[...Hs(i,a),...e==="length"?[{kind:"walk",from:l,to:h}]:[]]}let c=Hs(i,l);return t==="back door"?[...c,...q0(o)]:e==="length"?o?.tree_end?[...c,{kind:"walk",from:l,to:o.tree_end}]:c:[...c,
{kind:"ring",at:r.position,radius:X0}]}function _T(i){let t=e=>{let n=e.values.map((o,a)=>{if(o===null)return vn("none");let l=`${Ct(o)} (${(o/i.speed).toFixed(1)} s)`,c=e.unit==="gold"?`${Ct(o)} gold`:ke(o,e.unit.slice(0,-1));return vn(e.unit==="length"?l:c,yT(i,e,a))}),s={text:e.of,subject:n.flatMap(({subject:o=[]})=>o)},r=e.unequal?{text:"unequal",className:"unequal"}:Ie("");return{key:e.of,cells:[s,r,...n]}};return{id:"players",title:"Players",note:`Lumber is within ${X0} of the start, and b\
uilding room within a walk of that; a farm covers one tile. A back door is the fewest trees to fell for a new way into the base; none means over ${gT}.`,head:[Ie(""),Ie(""),...of(i)],rows:(i.measures??[]).map(t)}}function vT(i){let t=e=>{if(!e.back_door)return[];let{trees:n,saves:s}=e.back_door,r={text:Ti(e.start),subject:[...Hs(i,e.start),...q0(e)]},o=[...n.slice(0,1),...n.slice(-1)].map(rf);return[{key:e.start,cells:[r,vn(Ct(n.length)),...o,vn(Ct(Math.round(s)))]}]};return{id:"doors",title:"Ba\
ck doors",note:"With how much shorter the walk from the start to the outer end becomes.",head:[Ie(""),vn("trees"),Ie("from"),Ie("to"),vn("saves")],rows:i.bases.flatMap(t)}}function $0(i,{name:t,walks:e},n){let s=Hs(i,t),r=e.toSorted((a,l)=>a.length-l.length).slice(0,1),o=i.starts.map(a=>{let l=e.find(({from:u})=>u===a.name);if(!l)return vn("none");let c=l.seconds===r[0]?.seconds?"number best":"number";return{text:n(l),className:c,subject:[...s,W0(l)]}});return{title:{text:Ti(t),subject:[...s,...r.
map(W0)]},cells:o}}function bT(i){let t=e=>{let{title:n,cells:s}=$0(i,e,({seconds:l})=>l.toFixed(1)),r=e.members.map(({name:l,level:c,count:u})=>`${u>1?`${u} `:""}${l} (${c<0?"?":c})`),o={...n,text:`${n.text} ${e.colour}`,className:e.colour},a=Ie(rf(e.position).text+(e.start?` on ${Ti(e.start)}`:""));return{key:e.name,cells:[o,vn(Tu(e)),a,...s,sf(r,", "),sf(e.drops,"; ")]}};return{id:"camps",title:"Creep camps",note:"With the seconds from each start to the nearest creep. A camp on a start is rem\
oved if a player begins there. A + means that creeps of a random or unknown level are not counted.",head:[Ie(""),vn("level"),Ie("at"),...of(i),Ie("creeps"),Ie("drops")],rows:i.camps.map(t)}}function ST(i){let t=e=>{let{title:n,cells:s}=$0(i,e,({length:c,seconds:u})=>`${Ct(c)} (${u.toFixed(1)} s)`),r=i.camps.find(({name:c})=>c===e.guard),o=[...Hs(i,e.name),...Hs(i,e.guard)],a=r?{text:`${Ti(r.name)} (${Tu(r)})`,subject:o}:Ie(""),l=Ie(e.type_name+(e.gold?` (${Ct(e.gold)})`:""));return{key:e.name,cells:[
n,l,rf(e.position),a,...s]}};return{id:"sites",title:"Mines and shops",note:"With the walk from each start to the edge.",head:[Ie(""),Ie(""),Ie("at"),Ie("guard"),...of(i)],rows:i.sites.map(t)}}function MT(i){let t=({from:e,to:n,length:s,seconds:r,wakes:o,legs:a})=>{let l=[{kind:"legs",legs:a},...o.flatMap(h=>Hs(i,h))],c={text:`${Ti(e)} to ${Ti(n)}`,subject:l},u=sf(o.length>0?o.map(Ti):["none"]," ");return{key:c.text,cells:[c,vn(Ct(s)),vn(r.toFixed(1)),u]}};return{id:"routes",title:"Routes",note:"\
Routes between bases are drawn pulled straight. Which camps attack by day is a model, and was not compared with the game.",head:[Ie(""),vn("length"),vn("seconds"),Ie("wakes")],rows:i.routes.map(t)}}var Y0=i=>[_T,vT,bT,ST,MT].map(t=>t(i)).filter(({rows:t})=>t.length>0);function Z0(i){let{starts:t,symmetry:e,teams:n,size:s,speed:r}=i,o=(i.measures??[]).filter(l=>l.unequal).length,a=o>0?`Unequal in ${ke(o,"figure")}.`:"The sides are equal in all that is measured.";return[t.length>1&&a,e&&`The map r\
epeats by ${e}.`,n&&`Teams: ${n.map(l=>l.map(Ti).join(" ")).join(" against ")}.`,`Times are for a walker of size ${s} at speed ${Ct(r)}.`].filter(Boolean).join(" ")}var J0={green:{color:"#6edc6e",levels:"1\u20139"},orange:{color:"#ffa528",levels:"10\u201319"},red:{color:"#ff6464",levels:"20 up"}};function wT(i){if(i.length===0)return[ze("No creeps are placed on this map. Those that its script makes are not seen.")];let t=Object.entries(J0).map(([n,{color:s,levels:r}])=>Q("li","",Hi(s),`${i.filter(o=>o.colour===n).length} of level ${r}`)),e=i.some(n=>n.unknown_levels);return[Q("ul","tally",...t),...e?[we("A + marks creeps of a random or unknown level.")]:[]]}
function TT({warnings:i,findings:t}){let e=t?.some(({code:n})=>n==="not-melee");return[...bs(i),...e?[we("This is no melee map, so play need not begin on its starts.")]:[]]}var Au=class{constructor(t){this.app=t;this.inquiry=new Je(t,"review",s=>rn(s)&&(s.camps||s.review)?{size:s.walker,speed:t.speed,...pn(t)}:null),this.showing=new wu(t,()=>this.subject),this.drawer=new Mu(t,s=>this.choose(s));let e=Q("div","switches",io(t,"Creep camps","camps"),io(t,"Tables","review")),n=ba(t,"Walker's size","\
walker",Lu);this.section=Object.assign(Js("controls","Review",[e,n,this.key]),{id:"camps"}),t.watch(["review"],({review:s})=>{n.hidden=!s})}app;inquiry;showing;drawer;key=Q("div","");section;tables=[];follow(){let t=this.inquiry.answer;this.inquiry.follow(()=>{let{answer:e}=this.inquiry;e!==t&&(this.tables=e?Y0(e):[]),t=e,this.update()}),this.showing.follow(()=>this.update()),this.app.watch(["open","camps","review","table","cell"],()=>this.update())}get table(){let{review:t,table:e}=this.app.values;
return t?this.tables.find(({id:n})=>n===e)??this.tables[0]:void 0}get subject(){let{cell:t}=this.app.values,e=this.table?.rows.find(({key:n})=>t===n||t.startsWith(`${n}.`));return e?.cells.find((n,s)=>nf(e,s)===t)?.subject??[]}get camps(){return this.app.values.camps&&this.inquiry.answer?.camps||[]}choose(t){this.app.set({table:this.table?.id,cell:t===this.app.values.cell?"":t}),this.showing.frame()}update(){let[{values:t},{answer:e,error:n,busy:s},r]=[this.app,this.inquiry,this.drawer],o=()=>n?
[we(`There is no review: ${n}.`)]:[ze("Reviewing\u2026")];this.section.hidden=!rn(t),this.key.replaceChildren(...e?wT(e.camps):o()),e&&!t.review&&this.key.append(...bs(e.warnings)),this.key.hidden=!t.camps,r.element.hidden=!rn(t)||!t.review,this.key.ariaBusy=r.element.ariaBusy=String(s||this.showing.walks.busy),r.tell(this.showing.describe(),e?[ze(Z0(e)),...TT(e)]:o()),r.show(this.tables,this.table,t.cell),this.app.redraw()}handles(){let t=({name:n})=>this.app.set({review:!0,table:"camps",cell:n});
return(this.app.values.tool==="route"?this.camps:[]).map(n=>({point:n.position,select:()=>t(n)}))}paint(t){this.showing.paintGround(t)}label(t){for(let e of this.camps)t.tag(e.position,`Lv ${Tu(e)}`,J0[e.colour].color);this.showing.paintLabels(t)}};var Zr={idle:"#7f86a0",blocks:"#e11428",ramp:["#fff08c","#46be96","#285abe","#3c146e"]},AT=64;function ET(i,t){let[{from:e,to:n},{spots:s,via:r,size:o,move:a,building:l}]=[to(t),t];return!rn(t)||!s||!e||!n?null:{from:e,to:n,via:r,size:o,move:a,tower:l,...pn(i)}}function RT(i){let t=i.reduce((r,{longer:o})=>Math.max(r,o),0),e=i.map(({position:r,longer:o,blocks:a})=>{if(a)return{centre:r,color:`${Zr.blocks}e6`};let l=o>0?`${Va(Zr.ramp,Math.sqrt(o/t))}e6`:`${Zr.idle}50`;return{centre:r,color:l}}),n=i.
filter(({blocks:r})=>r).length,s=i.filter(({longer:r})=>r>0).length;return{tint:new za(AT,e),most:t,blocking:n,lengthening:s,idle:i.length-n-s}}var Eu=class{inquiry;shown=null;constructor(t){this.inquiry=new Je(t,"spots",e=>ET(t,e))}follow(t){let e=this.inquiry.answer;this.inquiry.follow(()=>{let{answer:n}=this.inquiry;n!==e&&(this.shown=n?.spots?RT(n.spots):null),e=n,t()})}describe(t){let[{answer:e,error:n,busy:s},{shown:r}]=[this.inquiry,this];if(!t.spots)return[];if(n)return[we(n)];if(!e)return[
ze(s?"Trying every spot\u2026":"The heat map needs both ends of the route.")];if(!r)return[we(`There is no heat map: ${e.message?.replace(/^unreachable: /,"")}.`)];let o=(u,h)=>Q("li","",Hi(u),h),a=`linear-gradient(to right, ${Zr.ramp})`,l=[o(Zr.blocks,`${ke(r.blocking,"spot")} would close the route`),o(a,`${Ct(r.lengthening)} lengthen it${r.most>0?`, by up to ${Ct(r.most)}`:""}`),o(`${Zr.idle}80`,`${Ct(r.idle)} change nothing`)],c=[Q("ul","tally",...l)];return(t.radius>0||t.anyAngle||t.game)&&c.
push(we(`The heat map is for the shortest route from cell to cell, at size ${t.size}.`)),c}paint(t){this.shown?.tint.cells.length&&t.cells(this.shown.tint)}};var K0=i=>{let[t,e,n]=[new bu(i),new Eu(i),new Au(i)],s={tools:[t.tool,U0(i)],handles:()=>[...O0(i),...t.handles(),...n.handles()],changes:a=>({place:t.standing(a)}),route:a=>tf(a).length>0?{via:a.via}:{},paint(a){e.paint(a),t.paint(a),n.paint(a)},label(a,l){n.label(a),B0(a,l)}},r=()=>{i.redraw(),o()};t.follow(r);let o=V0(i,s,t,e);return e.follow(r),n.follow(),i.watch(["via"],()=>i.redraw()),s};var CT=150;function PT(i,t){let e=0;i.watch(Ei,()=>{clearTimeout(e),e=window.setTimeout(()=>history.replaceState(null,"",_s(i.values)),CT)}),addEventListener("popstate",()=>i.go(t()))}async function IT(){let i=await po(),t=()=>{let o=ya(location.hash);return{...o,map:o.map||(i.names[0]??"")}},e=new _a(t()),n=Ce("overlay",HTMLCanvasElement);e.features.push(Rf(e),np(e),K0(e),Df(e),Yf(e)),R0(e,n),PT(e,t),T0(e),Xf(e);let s=new Ua(e);b0(e,s);let r=v0(e);new Fa(e,n,s,r).listen(),new Oa(e,s,r).listen(n),
If(),x0(e,i)}addEventListener("error",i=>Gi(i.error??i.message));addEventListener("unhandledrejection",i=>Gi(i.reason));At("dismiss").onclick=no;IT().catch(i=>{At("loading").hidden=!0,Gi(i)});
