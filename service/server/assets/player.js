// Generated from service/server/view. The licences are in licenses.txt.
var dy=Object.defineProperty;var hy=(i,e)=>{for(var t in e)dy(i,t,{get:e[t],enumerable:!0})};var ft,Xp,fy,ds,Bd,il,Kp,$a,Qp,Vd,Pd,py,Ao=Symbol.for("pv"),sl={},rl=[],my=/^m(i|n|o|s|text|space)$/,Jp=Array.isArray,jp=rl.slice,Ws=Object.assign;function Zs(i){i&&i.parentNode&&i.remove()}function el(i,e,t,n,s){var r={type:i,props:e,key:t,ref:n,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Ao,__v:s||++Xp,__i:-1,__u:0};return!s&&ft.vnode&&ft.vnode(r),r}function Hi(i){return i.children}function tl(i,e){this.props=i,this.context=e,this.__g=0}function zs(i,e){if(e!=null){for(var t;e<i.__k.length;e++)if((t=i.__k[e])&&t.__e)return t.__e;if(typeof i.type!="function"||i.props.__P)return null}return i.__&&zs(i.__,i.__i+1)}function Yp(i){(8&i.__g||(i.__g|=8,ds.push(i),il++))&&Bd==ft.debounceRendering||((Bd=ft.debounceRendering)||queueMicrotask)(qp)}function qp(){try{for(var i,e,t,n,s,r,o,a=1;ds.length;)if(ft.__k&&ft.__k(),ds.length>a&&ds.sort(Kp),i=ds.shift(),a=ds.length,i&&8&i.__g&&(s=i.__P)&&(n=(e=i.__v).__e,r=[],o=[],(t=Ws({constructor:Ao},e)).__v=e.__v+1,ft.vnode&&ft.vnode(t),Dd(s,t,e,i.__n,s.namespaceURI,32&e.__u?[n]:null,r,n||zs(e),32&e.__u,o),t.__v=e.__v,t.__.__k[t.__i]=t,nm(r,t,o),e.__=e.__e=null,t.__e!=n))for(;(t=t.__)&&t.__c&&!t.props.__P;)t.__e=null,t.__k.some(function(l){return l&&(t.__e=l.__e)})}finally{(il=ds.length)&&(Bd||queueMicrotask)(qp)}}function $p(i,e,t,n,s,r,o,a,l,c,u){var h,d,f,m,S,p,g,x=n.__k||rl;for(Jp(e)||(e=[e]),l=gy(t,e,x,l,p=e.length),h=0;h<p;h++)(f=t.__k[h])!=null&&(d=~f.__i&&x[f.__i]||sl,f.__i=h,g=Dd(i,f,d,s,r,o,a,l,c,u),m=f.__e,(d.ref!=f.ref||8&d.__u)&&(d.ref&&Gd(d.ref,null,f,d),f.ref&&u.push(f.ref,f.__c||m,f)),S=S||m,!(4&f.__u)||f.__v&&l&&l==d.__e&&typeof f.type=="function"?typeof f.type=="function"&&g!==void 0?l=g:m&&(l=m.nextSibling):l=em(f,l,i,!d.__v),d.__&&(d.__=d.__e=null),f.__u&=-21);return t.__e=S,l}function gy(i,e,t,n,s){var r,o,a,l,c,u,h,d,f,m=t.length,S=m,p=0,g=0,x=i.__k=Array(s);for(r=0;r<s;r++)(o=e[r])!=null&&typeof o!="boolean"&&typeof o!="function"?(typeof o!="object"||o.constructor===String?o=x[r]=el(null,o):Jp(o)?o=x[r]=el(Hi,{children:o}):o.constructor===Ao&&o.__b?o=x[r]=el(o.type,o.props,o.key,o.ref,o.__v):x[r]=o,l=r+p,o.__=i,o.__b=i.__b+1,a=null,~(c=o.__i=_y(o,t,l,S))&&(S--,(a=t[c])&&(a.__u|=2)),a&&a.__v?(o.__u|=16,c==l-1?p--:c==l+1?p++:c!=l&&(c>l?p--:p++,g=1)):(~c||(s>m?p--:s<m&&p++),typeof o.type!="function"&&(o.__u|=4))):x[r]=null;if(g){for(u=[],h=[],r=0;r<s;r++)if((o=x[r])&&16&o.__u){for(p=0,d=u.length;p<d;)u[f=p+d>>1]<o.__i?p=f+1:d=f;u[p]=o.__i,h[r]=p+1}for(p=u.length;r--;)h[r]&&(h[r]==p?p--:x[r].__u|=4)}if(S)for(r=0;r<m;r++)!(a=t[r])||2&a.__u||(a.__e==n&&(n=zs(a)),Od(a,a));return n}function em(i,e,t,n){var s,r,o,a,l;if(typeof i.type=="function"){if(i.props.__P)return e;if(s=i.__k)for(r=0;r<s.length;r++)(o=s[r])&&(o.__=i,e=em(o,e,t,!1));return e}for(e&&!e.parentNode&&(e=zs(i))&&!e.parentNode&&(e=null),a=i.__e,l=e;l&&l.nodeType==8;)l=l.nextSibling;for(a!=l&&(!n&&t.moveBefore&&a.parentNode?t.moveBefore(a,e):t.insertBefore(a,e||null)),e=a;(e=e&&e.nextSibling)&&e.nodeType==8&&!e.data.startsWith("$s"););return e}function _y(i,e,t,n){var s,r=i.key,o=i.type,a=e[t],l=a&&!(2&a.__u);if(a===null&&r==null||l&&r==a.key&&o==a.type)return t;if(n>(l?1:0)){for(s=t-1;s>=0;s--)if((a=e[s])&&!(2&a.__u)&&r==a.key&&o==a.type)return s;for(s=t+1;s<e.length;s++)if((a=e[s])&&!(2&a.__u)&&r==a.key&&o==a.type)return s}return-1}function Hp(i,e,t){t==null&&(t=""),e[0]=="-"?i.setProperty(e,t):i[e]=t}function qa(i,e,t,n,s){var r,o;if(e=="style")if(typeof t=="string")i.style.cssText=t;else{if(typeof n=="string"&&(i.style.cssText=n=""),n)for(e in n)t&&e in t||Hp(i.style,e);if(t)for(e in t)n&&t[e]===n[e]||Hp(i.style,e,t[e])}else if(e[0]=="o"&&e[1]=="n")typeof t!="function"&&(t=null),(i.__e||(i.__e={}))[e]=t,t&&typeof n=="function"||(o=Pd[e]||(Pd[e]=xy(e)),(i.__a||(i.__a={}))[e]=Vd,r=e!=(e=e.replace(Qp,"$1")),(e=e.slice(2))[0]<"a"&&(e=e.toLowerCase()),t?i.addEventListener(e,o,r):i.removeEventListener(e,o,r));else{if(s=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="list"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in i)try{return void(i[e]=t??"")}catch{}if(typeof t=="function")return;t==null||t===!1&&e[4]!="-"?i.removeAttribute(e):i.setAttribute(e,e=="popover"&&t==1?"":t)}}function xy(i){return function(e){var t=this.__e;if(t){if(t=t[i],e[$a]==null)e[$a]=Vd++;else if(e[$a]<this.__a[i])return;return t(ft.event?ft.event(e):e)}}}function Dd(i,e,t,n,s,r,o,a,l,c){var u,h,d,f,m,S,p,g,x,v,y,b,A,_,E,w,M,C,I=e.type;if(e.constructor!==Ao)return null;128&t.__u&&(l=32&t.__u,u=t.__c.__z)&&(e.__u|=l,h=r=[],u.nodeType==8?a=nl(u,r):r.push(u),a=r[0]||a),(u=ft.__b)&&u(e);e:if(typeof I=="function"){d=o.length;try{if(g=e.props,x=(u=I.prototype)&&u.render,v=(u=I.contextType)&&n[u.__c],y=u?v?v.props.value:u.__:n,(f=t.__c)?(e.__c=f,2&f.__g&&(f.__g|=1)):(x?e.__c=f=new I(g,y):(e.__c=f=new tl(g,y),f.constructor=I,f.render=yy),v&&v.sub(f),f.state||(f.state={}),f.__n=n,f.__g|=8,f.__h=[],f.__k=[]),x&&(f.__s||(f.__s=f.state),I.getDerivedStateFromProps&&(f.__s==f.state&&(f.__s=Ws({},f.__s)),Ws(f.__s,I.getDerivedStateFromProps(g,f.__s)))),m=f.props,S=f.state,f.__v=e,t.__c){if(g!==m&&x&&!I.getDerivedStateFromProps&&f.componentWillReceiveProps&&f.componentWillReceiveProps(g,y),e.__v==t.__v&&!(8&f.__g)||!(4&f.__g)&&f.shouldComponentUpdate&&f.shouldComponentUpdate(g,f.__s,y)===!1){e.__v!=t.__v&&(f.props=g,f.state=f.__s,f.__g&=-9),e.__e=t.__e,e.__k=t.__k,e.__k.some(function(F){F&&(F.__=e)}),rl.push.apply(f.__h,f.__k),f.__k=[],f.__h.length&&o.push(f),a=zs(t);break e}f.componentWillUpdate&&f.componentWillUpdate(g,f.__s,y),x&&f.componentDidUpdate&&f.__h.push(function(){f.componentDidUpdate(m,S,p)})}else x&&!I.getDerivedStateFromProps&&f.componentWillMount&&f.componentWillMount(),x&&f.componentDidMount&&f.__h.push(f.componentDidMount);f.context=y,f.props=g,f.__P=i,f.__g&=-5,b=ft.__r,A=x?1:25;do f.__g&=-9,b&&b(e),u=f.render(f.props,f.state=f.__s,f.context);while(8&f.__g&&--A);x&&(rl.push.apply(f.__h,f.__k),f.__k=[]),f.state=f.__s,f.getChildContext&&(n=Ws({},n,f.getChildContext())),x&&t.__c&&f.getSnapshotBeforeUpdate&&(p=f.getSnapshotBeforeUpdate(m,S)),_=u&&u.type===Hi&&u.key==null?u.props.children:u,g.__P&&(u=a,s=(i=g.__P).namespaceURI,l=r=null,t.props&&t.props.__P!=i&&(t.__k.some(function(F){F&&Od(F,F)}),t.__k=null),a=t.__k&&zs(t,0)),a=$p(i,_,e,t,n,s,r,o,a,l,c),g.__P&&(e.__e=null,a=u),e.__u&=-161,h&&h.some(Zs),f.__h.length&&o.push(f),1&f.__g&&(f.__g&=-4)}catch(F){if(o.length=d,e.__v=null,l||r)if(F&&F.then){if(e.__u|=128|l,r){for(~(M=r.indexOf(a||void 0))||(M=r.length);(C=r[M-1])&&C.nodeType==8;)M--;for(;M<r.length;M++)if(C=r[M])if(r[M]=null,E){if(C==w)break}else{if(C.nodeType!=8)break;C.data.startsWith("$s")&&(w=nl(E=C))}}if(!E){for(;a&&a.nodeType==8&&a.nextSibling;)a=a.nextSibling;E=a}(u=nl(E=e.__c.__z||(e.__c.__z=E)))?(e.__e=E,a=u):e.__e=a,a=a&&a.nextSibling}else r&&r.some(Zs);else e.__e=t.__e;e.__k||(e.__k=t.__k||[]),e.__k.some(function(N){N&&(N.__=e)}),F&&F.then||tm(e),(u=t.__c)&&u.__v!=e&&((e.__c=u).__v=e),ft.__e(F,e,t)}}else a=e.__e=Sy(t.__e,e,t,n,s,r,o,l,c,i);return(u=ft.diffed)&&u(e),a}function nl(i,e){if(i&&i.nodeType==8&&i.data.startsWith("$s"))for(var t=1;i=i.nextSibling;){if(i.nodeType==8){if(i.data.startsWith("$s"))t++;else if(i.data.startsWith("/$s")&&!--t)return i}e&&e.push(i)}}function tm(i){i&&(i.__c&&(i.__c.__g|=4),i.__k&&i.__k.some(tm))}function nm(i,e,t){for(var n=0;n<t.length;)Gd(t[n++],t[n++],t[n++]);ft.__c&&ft.__c(e,i),i.some(function(s){try{i=s.__h,s.__h=[],i.some(function(r){r.call(s)})}catch(r){ft.__e(r,s.__v)}})}function Sy(i,e,t,n,s,r,o,a,l,c){var u,h,d,f,m,S,p,g,x=t.props||sl,v=e.props,y=e.type;if(y=="svg"?s="http://www.w3.org/2000/svg":y=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),r){for(u=0;u<r.length;u++)if((m=r[u])&&(y?m.localName==y:m.nodeType==3)){i=m,r[u]=null;break}}if(!i){if(g=c.ownerDocument||document,!y)return g.createTextNode(v);i=g.createElementNS(s,y,v.is?v:c),a&&(ft.__m&&ft.__m(e,r),a=!1),r=null}if(y){if(c=y=="template"&&i.content||i,r=y=="textarea"&&v.defaultValue!=null?null:r&&jp.call(c.childNodes),!a&&r)for(x={},u=0;u<i.attributes.length;u++)x[(m=i.attributes[u]).name]=m.value;for(u in x)m=x[u],u=="dangerouslySetInnerHTML"?d=m:u=="children"||u in v||u=="value"&&"defaultValue"in v||u=="checked"&&"defaultChecked"in v||qa(i,u,null,m,s);for(u in v)m=v[u],u=="children"?f=m:u=="dangerouslySetInnerHTML"?h=m:u=="value"?S=m:u=="checked"?p=m:a&&typeof m!="function"||x[u]===m||qa(i,u,m,x[u],s);h?(a||d&&(h.__html==d.__html||h.__html==i.innerHTML)||(i.innerHTML=h.__html),e.__k=[]):(d&&(i.textContent=""),(y=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&my.test(y))&&(s="http://www.w3.org/1999/xhtml"),$p(c,f,e,t,n,s,r,o,r?r[0]:t.__k&&zs(t,0),a,l),r&&r.some(Zs)),a&&y!="textarea"||(u="value",y=="progress"&&S==null?i.removeAttribute(u):S==null||S===i[u]&&(y!="progress"||S)||qa(i,u,S,x[u],s),u="checked",p!=null&&p!=i[u]&&qa(i,u,p,x[u],s))}else x===v||a&&i.data==v||(i.data=v);return i}function Gd(i,e,t,n){try{typeof i=="function"?e?e.__x=i(e)||1:n&&(n=n.__c||n.__e)&&(e=n.__x)&&(n.__x=null,typeof e=="function"?e():i(null)):i.current=e}catch(s){ft.__e(s,t)}}function Od(i,e,t){var n,s,r,o;if(ft.unmount&&ft.unmount(i),!(n=i.ref)||n.current&&n.current!=i.__e||Gd(n,null,e,i),n=i.__c){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(a){ft.__e(a,e)}n.__P=n.__n=null}if(n=i.__k)for(o=0;o<n.length;o++)n[o]&&Od(n[o],e,typeof i.type!="function"||t&&!i.props.__P);t||((n=i.__c)&&(n=n.__z)&&(s=nl(n,r=[]))&&(n==i.__e&&r.some(Zs),Zs(s),Zs(n)),Zs(i.__e)),i.__e=i.__c=i.__=null}function yy(i,e,t){return this.constructor(i,t)}function im(i,e){var t,n,s,r;ft.__&&ft.__(i,e),e.nodeType==9&&(e=e.documentElement),n=(t=i&&32&i.__u)?null:e.__k,e.__k=el(Hi,{children:[i]}),s=[],r=[],Dd(e,e.__k,n||sl,sl,e.namespaceURI,n?null:e.firstChild?jp.call(e.childNodes):null,s,n?n.__e:e.firstChild,t,r),nm(s,e.__k,r),e.__k.props.children=null}ft={__e:function(i,e,t,n){for(var s,r,o;e=e.__;)if((s=e.__c)&&(e=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((o=(r=s.constructor)&&r.getDerivedStateFromError)&&s.setState(r.getDerivedStateFromError(i)),s.componentDidCatch&&(s.componentDidCatch(i,n||{}),o=1),o&&8&s.__g)return void(s.__g|=2)}catch(a){i=a}}throw il=0,i}},Xp=0,fy=function(i){return i!=null&&i.constructor===Ao},tl.prototype.setState=function(i,e){var t=this.__s;t&&t!=this.state||(t=this.__s=Ws({},this.state)),typeof i=="function"&&(i=i(Ws({},t),this.props)),i&&(Ws(t,i),this.__v&&(e&&this.__k.push(e),Yp(this)))},tl.prototype.forceUpdate=function(i){this.__v&&(this.__g|=4,i&&this.__h.push(i),Yp(this))},tl.prototype.render=Hi,ds=[],il=0,Kp=function(i,e){return i.__v.__b-e.__v.__b},$a=Symbol(),Qp=/(PointerCapture)$|Capture$/i,Vd=0,Pd={},py=0;function kd(i,e){return i!==null&&typeof i=="object"&&"$typeName"in i&&typeof i.$typeName=="string"?e===void 0?!0:e.typeName===i.$typeName:!1}var re;(function(i){i[i.DOUBLE=1]="DOUBLE",i[i.FLOAT=2]="FLOAT",i[i.INT64=3]="INT64",i[i.UINT64=4]="UINT64",i[i.INT32=5]="INT32",i[i.FIXED64=6]="FIXED64",i[i.FIXED32=7]="FIXED32",i[i.BOOL=8]="BOOL",i[i.STRING=9]="STRING",i[i.BYTES=12]="BYTES",i[i.UINT32=13]="UINT32",i[i.SFIXED32=15]="SFIXED32",i[i.SFIXED64=16]="SFIXED64",i[i.SINT32=17]="SINT32",i[i.SINT64=18]="SINT64"})(re||(re={}));function rm(){let i=this.buf,e=this.pos,t=0,n=0;for(let r=0;r<28;r+=7){let o=i[e++];if(t|=(o&127)<<r,(o&128)==0){this.pos=e,this.assertBounds(),this.varint64Lo=t,this.varint64Hi=n;return}}let s=i[e++];if(t|=(s&15)<<28,n=(s&112)>>4,(s&128)==0){this.pos=e,this.assertBounds(),this.varint64Lo=t,this.varint64Hi=n;return}for(let r=3;r<=31;r+=7){let o=i[e++];if(n|=(o&127)<<r,(o&128)==0){this.pos=e,this.assertBounds(),this.varint64Lo=t,this.varint64Hi=n;return}}throw new Error("invalid varint")}var ol=4294967296;function Zd(i){let e=i[0]==="-";e&&(i=i.slice(1));let t=1e6,n=0,s=0;function r(o,a){let l=Number(i.slice(o,a));s*=t,n=n*t+l,n>=ol&&(s=s+(n/ol|0),n=n%ol)}return r(-24,-18),r(-18,-12),r(-12,-6),r(-6),e?am(n,s):zd(n,s)}function om(i,e){let t=zd(i,e),n=t.hi&2147483648;n&&(t=am(t.lo,t.hi));let s=Wd(t.lo,t.hi);return n?"-"+s:s}function Wd(i,e){if({lo:i,hi:e}=vy(i,e),e<=2097151)return String(ol*e+i);let t=i&16777215,n=(i>>>24|e<<8)&16777215,s=e>>16&65535,r=t+n*6777216+s*6710656,o=n+s*8147497,a=s*2,l=1e7;return r>=l&&(o+=Math.floor(r/l),r%=l),o>=l&&(a+=Math.floor(o/l),o%=l),a.toString()+sm(o)+sm(r)}function vy(i,e){return{lo:i>>>0,hi:e>>>0}}function zd(i,e){return{lo:i|0,hi:e|0}}function am(i,e){return e=~e,i?i=~i+1:e+=1,zd(i,e)}var sm=i=>{let e=String(i);return"0000000".slice(e.length)+e};function lm(i,e){if(i>>>0<128){e.push(i);return}if(i>=0){for(;i>127;)e.push(i&127|128),i=i>>>7;e.push(i)}else{for(let t=0;t<9;t++)e.push(i&127|128),i=i>>7;e.push(1)}}function cm(){let i=this.buf[this.pos++];if((i&128)===0)return this.assertBounds(),i;let e=i&127;if(i=this.buf[this.pos++],e|=(i&127)<<7,(i&128)===0)return this.assertBounds(),e;if(i=this.buf[this.pos++],e|=(i&127)<<14,(i&128)===0)return this.assertBounds(),e;if(i=this.buf[this.pos++],e|=(i&127)<<21,(i&128)===0)return this.assertBounds(),e;i=this.buf[this.pos++],e|=(i&15)<<28;for(let t=5;(i&128)!==0&&t<10;t++)i=this.buf[this.pos++];if((i&128)!==0)throw new Error("invalid varint");return this.assertBounds(),e>>>0}var Xt=Ey();function Ey(){let i=new DataView(new ArrayBuffer(8));if(typeof BigInt=="function"&&typeof i.getBigInt64=="function"&&typeof i.getBigUint64=="function"&&typeof i.setBigInt64=="function"&&typeof i.setBigUint64=="function"&&(!!globalThis.Deno||!!globalThis.Bun||typeof process!="object"||typeof process.env!="object"||process.env.BUF_BIGINT_DISABLE!=="1")){let t=BigInt("-9223372036854775808"),n=BigInt("9223372036854775807"),s=BigInt("0"),r=BigInt("18446744073709551615");return{zero:BigInt(0),supported:!0,parse(o){let a=typeof o=="bigint"?o:BigInt(o);if(a>n||a<t)throw new Error(`invalid int64: ${o}`);return a},uParse(o){let a=typeof o=="bigint"?o:BigInt(o);if(a>r||a<s)throw new Error(`invalid uint64: ${o}`);return a},enc(o){return i.setBigInt64(0,this.parse(o),!0),{lo:i.getInt32(0,!0),hi:i.getInt32(4,!0)}},uEnc(o){return i.setBigInt64(0,this.uParse(o),!0),{lo:i.getInt32(0,!0),hi:i.getInt32(4,!0)}},dec(o,a){return i.setInt32(0,o,!0),i.setInt32(4,a,!0),i.getBigInt64(0,!0)},uDec(o,a){return i.setInt32(0,o,!0),i.setInt32(4,a,!0),i.getBigUint64(0,!0)}}}return{zero:"0",supported:!1,parse(t){return typeof t!="string"&&(t=t.toString()),um(t),t},uParse(t){return typeof t!="string"&&(t=t.toString()),dm(t),t},enc(t){return typeof t!="string"&&(t=t.toString()),um(t),Zd(t)},uEnc(t){return typeof t!="string"&&(t=t.toString()),dm(t),Zd(t)},dec(t,n){return om(t,n)},uDec(t,n){return Wd(t,n)}}}function um(i){if(!/^-?[0-9]+$/.test(i))throw new Error("invalid int64: "+i)}function dm(i){if(!/^[0-9]+$/.test(i))throw new Error("invalid uint64: "+i)}function Mo(i,e){switch(i){case re.STRING:return"";case re.BOOL:return!1;case re.DOUBLE:case re.FLOAT:return 0;case re.INT64:case re.UINT64:case re.SFIXED64:case re.FIXED64:case re.SINT64:return e?"0":Xt.zero;case re.BYTES:return new Uint8Array(0);default:return 0}}function Ys(i,e){return Object.prototype.hasOwnProperty.call(i,e)&&i[e]!==void 0}function Hs(i,e,t){e==="__proto__"?Object.defineProperty(i,"__proto__",{value:t,writable:!0,enumerable:!0,configurable:!0}):i[e]=t}function To(i){return i!==null&&typeof i=="object"&&!Array.isArray(i)}function al(i){let e=i.fields[0];return Ay(i.typeName)&&e!==void 0&&e.fieldKind=="scalar"&&e.name=="value"&&e.number==1}var by=new Set(["google.protobuf.DoubleValue","google.protobuf.FloatValue","google.protobuf.Int64Value","google.protobuf.UInt64Value","google.protobuf.Int32Value","google.protobuf.UInt32Value","google.protobuf.BoolValue","google.protobuf.StringValue","google.protobuf.BytesValue"]);function Ay(i){return by.has(i)}var My=999,Ty=998,fm=2;function en(i,e){return kd(e,i)?e:pm(i)(e)}var hm=new WeakMap;function pm(i){let e=hm.get(i);return e===void 0&&(e=Ry(i),hm.set(i,e)),e}var Yd=0,mm=1,gm=2,_m=3;function Ry(i){let e=i.typeName,{properties:t,prototype:n}=Iy(i);return s=>{let r;n!==void 0?(r=Object.create(n),r.$typeName=e):r={$typeName:e};for(let o=0;o<t.length;o++){let a=t[o],l=a.name,c=s?.[l];switch(a.kind){case Yd:c!=null?r[l]=a.convert!==void 0?a.convert(c):c:a.constant!==void 0&&(r[l]=a.constant);break;case mm:r[l]=a.convert!==void 0&&Array.isArray(c)?c.map(a.convert):c??[];break;case gm:if(a.convert===void 0||!To(c))r[l]=c??{};else{let u={},h=Object.keys(c);for(let d=0;d<h.length;d++)Hs(u,h[d],a.convert(c[h[d]]));r[l]=u}break;case _m:{let u=c;if(u?.case!=null){let h=a.convert.get(u.case);if(h!==void 0){r[l]={case:u.case,value:h(u.value)};break}}r[l]={case:void 0};break}}}return r}}function Iy(i){var e,t;let n=[],s={},r=Cy(i);for(let o of i.members){let a=o.localName;if(o.kind=="oneof"){n.push({name:a,kind:_m,constant:void 0,convert:wy(o)});continue}switch(o.fieldKind){case"message":{n.push({name:a,kind:Yd,constant:void 0,convert:ll(o)});break}case"list":{n.push({name:a,kind:mm,constant:void 0,convert:o.listKind=="message"?(e=ll(o))!==null&&e!==void 0?e:(l=>l):o.scalar==re.BYTES?Ro:void 0});break}case"map":{n.push({name:a,kind:gm,constant:void 0,convert:o.mapKind=="message"?(t=ll(o))!==null&&t!==void 0?t:(l=>l):o.scalar==re.BYTES?Ro:void 0});break}default:{let l=Ny(o);n.push({name:a,kind:Yd,constant:o.presence==fm?l:void 0,convert:o.fieldKind=="scalar"&&o.scalar==re.BYTES?Ro:void 0}),r&&(s[a]=l);break}}}return{properties:n,prototype:r?s:void 0}}function wy(i){let e=new Map;for(let t of i.fields){let n;t.fieldKind=="message"?n=ll(t):t.fieldKind=="scalar"&&t.scalar==re.BYTES&&(n=Ro),e.set(t.localName,n??(s=>s))}return e}function ll(i){if(i.fieldKind=="message"&&!i.oneof&&al(i.message))return i.message.fields[0].scalar==re.BYTES?Ro:void 0;if(i.message.typeName=="google.protobuf.Struct"&&i.parent.typeName!=="google.protobuf.Value")return;let e=i.message,t;return n=>!To(n)||kd(n,e)?n:(t??(t=pm(e)),t(n))}function Ro(i){return Array.isArray(i)?new Uint8Array(i):i}function Cy(i){switch(i.file.edition){case My:return!1;case Ty:return!0;default:return i.fields.some(e=>e.presence!=fm&&e.fieldKind!="message"&&!e.oneof)}}function Ny(i){let e=i.getDefaultValue();return e!==void 0?i.fieldKind=="scalar"&&i.longAsString?e.toString():e:i.fieldKind=="scalar"?Mo(i.scalar,i.longAsString):i.enum.values[0].number}var cl=class extends Error{constructor(e,t,n="FieldValueInvalidError"){super(t),this.name=n,this.field=()=>e}};var Hd;function Uy(i){var e;Hd=Object.assign(Object.assign({},i),{encodeUtf8Into:(e=i.encodeUtf8Into)!==null&&e!==void 0?e:Kd(i.encodeUtf8.bind(i))})}function Xd(){if(!Hd){let i=globalThis;if(!i.TextEncoder||!i.TextDecoder)throw new Error("encoding API missing: install TextEncoder and TextDecoder on globalThis");let e=new i.TextEncoder,t=new i.TextDecoder("utf-8",{ignoreBOM:!0}),n,s={encodeUtf8(o){return e.encode(o)},decodeUtf8(o,a){return a?(n||(n=new i.TextDecoder("utf-8",{fatal:!0,ignoreBOM:!0})),n.decode(o)):t.decode(o)},checkUtf8(o){try{return encodeURIComponent(o),!0}catch{return!1}}};e.encodeInto&&(s.encodeUtf8Into=e.encodeInto.bind(e));let r=String.prototype.isWellFormed;r&&(s.checkUtf8=o=>r.call(o)),Uy(s)}return Hd}function Kd(i){return(e,t)=>{let n=i(e);return t.set(n),{written:n.byteLength}}}var At;(function(i){i[i.Varint=0]="Varint",i[i.Bit64=1]="Bit64",i[i.LengthDelimited=2]="LengthDelimited",i[i.StartGroup=3]="StartGroup",i[i.EndGroup=4]="EndGroup",i[i.Bit32=5]="Bit32"})(At||(At={}));var Fy=4294967295,Ly=2147483647,By=-2147483648,ul=class{constructor(e){this.stackPos=[],this.encodeUtf8Into=e?Kd(e):Xd().encodeUtf8Into,this.buffer=Sm,this.viewCache=Vy,this.pos=0}ensureCapacity(e){let t=this.pos+e;if(t>this.buffer.length){let n=this.buffer.length||Py;for(;n<t;)n*=2;let s=new Uint8Array(n);this.pos>0&&s.set(this.buffer),this.buffer=s}}view(){let e=this.buffer,t=this.viewCache;if(t.byteLength===e.byteLength)return t;let n=new DataView(e.buffer);return this.viewCache=n,n}finish(){let e=this.buffer.slice(0,this.pos);return this.pos=0,this.stackPos=[],e}fork(){return this.stackPos.push(this.pos),this.ensureCapacity(Io),this.buffer[this.pos++]=0,this}join(){let e=this.stackPos.pop();if(e===void 0)throw new Error("invalid state, fork stack empty");let t=this.pos-e-Io,n=Qd(t);return n>Io&&(this.ensureCapacity(n-Io),this.buffer.copyWithin(e+n,e+Io,this.pos)),this.pos=e,this.uint32(t),this.pos+=t,this}tag(e,t){return this.uint32((e<<3|t)>>>0)}raw(e){return this.ensureCapacity(e.length),this.buffer.set(e,this.pos),this.pos+=e.length,this}uint32(e){if(xm(e),this.ensureCapacity(5),e<128)return this.buffer[this.pos++]=e,this;for(;e>127;)this.buffer[this.pos++]=e&127|128,e>>>=7;return this.buffer[this.pos++]=e,this}int32(e){if(Jd(e),e>=0)return this.uint32(e);this.ensureCapacity(10);for(let t=0;t<9;t++)this.buffer[this.pos++]=e&127|128,e>>=7;return this.buffer[this.pos++]=1,this}bool(e){return this.ensureCapacity(1),this.buffer[this.pos++]=e?1:0,this}bytes(e){return this.uint32(e.byteLength),this.raw(e)}string(e){typeof e!="string"&&(e=String(e));let t=e.length;if(t<=ym){this.ensureCapacity(t+1);let l=this.buffer,c=this.pos;l[c++]=t;let u=0;for(;u<t;u++){let h=e.charCodeAt(u);if(h>127)break;l[c++]=h}if(u==t)return this.pos=c,this}this.ensureCapacity(t*3+5);let n=Qd(t),s=this.buffer,r=this.pos,{written:o}=this.encodeUtf8Into(e,s.subarray(r+n)),a=Qd(o);return a!=n&&s.copyWithin(r+a,r+n,r+n+o),this.uint32(o),this.pos+=o,this}float(e){return Dy(e),this.ensureCapacity(4),this.view().setFloat32(this.pos,e,!0),this.pos+=4,this}double(e){return this.ensureCapacity(8),this.view().setFloat64(this.pos,e,!0),this.pos+=8,this}fixed32(e){return xm(e),this.ensureCapacity(4),this.view().setUint32(this.pos,e,!0),this.pos+=4,this}sfixed32(e){return Jd(e),this.ensureCapacity(4),this.view().setInt32(this.pos,e,!0),this.pos+=4,this}sint32(e){return Jd(e),this.uint32((e<<1^e>>31)>>>0)}sfixed64(e){let t=Xt.enc(e);this.ensureCapacity(8);let n=this.view();return n.setInt32(this.pos,t.lo,!0),n.setInt32(this.pos+4,t.hi,!0),this.pos+=8,this}fixed64(e){let t=Xt.uEnc(e);this.ensureCapacity(8);let n=this.view();return n.setInt32(this.pos,t.lo,!0),n.setInt32(this.pos+4,t.hi,!0),this.pos+=8,this}int64(e){let t=Xt.enc(e);return this.writeVarint64(t.lo,t.hi)}sint64(e){let t=Xt.enc(e),n=t.hi>>31,s=t.lo<<1^n,r=(t.hi<<1|t.lo>>>31)^n;return this.writeVarint64(s,r)}uint64(e){let t=Xt.uEnc(e);return this.writeVarint64(t.lo,t.hi)}writeVarint64(e,t){this.ensureCapacity(10);let n=this.buffer,s=this.pos;for(let a=0;a<28;a=a+7){let l=e>>>a,c=!(!(l>>>7)&&t==0);if(n[s++]=(c?l|128:l)&255,!c)return this.pos=s,this}let r=e>>>28&15|(t&7)<<4,o=t>>3!=0;if(n[s++]=(o?r|128:r)&255,!o)return this.pos=s,this;for(let a=3;a<31;a=a+7){let l=t>>>a,c=!!(l>>>7);if(n[s++]=(c?l|128:l)&255,!c)return this.pos=s,this}return n[s++]=t>>>31&1,this.pos=s,this}},Py=128,Io=1,Sm=new Uint8Array(0),Vy=new DataView(Sm.buffer),ym=32;function Qd(i){return i<128?1:i<16384?2:i<2097152?3:i<268435456?4:5}var Xs=class{constructor(e,t=Xd().decodeUtf8){this.decodeUtf8=t,this.varint64Lo=0,this.varint64Hi=0,this.varint64=rm,this.uint32=cm,this.buf=e,this.len=e.length,this.pos=0,this.view=new DataView(e.buffer,e.byteOffset,e.byteLength)}tag(){let e=this.pos,t=this.uint32(),n=this.pos-e;if(n>5||n==5&&this.buf[this.pos-1]>15)throw new Error("illegal tag: varint overflows uint32");let s=t>>>3,r=t&7;if(s<=0||r>5)throw new Error("illegal tag: field no "+s+" wire type "+r);return[s,r]}skip(e,t,n=100){let s=this.pos;switch(e){case At.Varint:for(;this.buf[this.pos++]&128;);break;case At.Bit64:this.pos+=4;case At.Bit32:this.pos+=4;break;case At.LengthDelimited:let r=this.uint32();this.pos+=r;break;case At.StartGroup:if(n<=0)throw new Error("maximum recursion depth reached");for(;;){let[o,a]=this.tag();if(a===At.EndGroup){if(t!==void 0&&o!==t)throw new Error("invalid end group tag");break}this.skip(a,o,n-1)}break;default:throw new Error("cant skip wire type "+e)}return this.assertBounds(),this.buf.subarray(s,this.pos)}assertBounds(){if(this.pos>this.len)throw new RangeError("premature EOF")}int32(){return this.uint32()|0}sint32(){let e=this.uint32();return e>>>1^-(e&1)}int64(){return this.varint64(),Xt.dec(this.varint64Lo,this.varint64Hi)}uint64(){return this.varint64(),Xt.uDec(this.varint64Lo,this.varint64Hi)}sint64(){this.varint64();let e=this.varint64Lo,t=this.varint64Hi,n=-(e&1);return e=(e>>>1|(t&1)<<31)^n,t=t>>>1^n,Xt.dec(e,t)}bool(){let e=this.buf[this.pos];return e<128?(this.pos++,e!==0):(this.varint64(),this.varint64Lo!==0||this.varint64Hi!==0)}fixed32(){return this.view.getUint32((this.pos+=4)-4,!0)}sfixed32(){return this.view.getInt32((this.pos+=4)-4,!0)}fixed64(){return Xt.uDec(this.sfixed32(),this.sfixed32())}sfixed64(){return Xt.dec(this.sfixed32(),this.sfixed32())}float(){return this.view.getFloat32((this.pos+=4)-4,!0)}double(){return this.view.getFloat64((this.pos+=8)-8,!0)}bytes(){let e=this.uint32(),t=this.pos;return this.pos+=e,this.assertBounds(),this.buf.subarray(t,t+e)}string(e){let t=this.uint32(),n=this.pos;this.pos+=t,this.assertBounds();let s=this.buf;if(t<=ym){let r=new Array(t);for(let o=0;o<t;o++){let a=s[n+o];if(a>127)return this.decodeUtf8(s.subarray(n,this.pos),e);r[o]=a}return String.fromCharCode.apply(String,r)}return this.decodeUtf8(s.subarray(n,this.pos),e)}};function Jd(i){if(typeof i=="string")i=Number(i);else if(typeof i!="number")throw new Error("invalid int32: "+typeof i);if(!Number.isInteger(i)||i>Ly||i<By)throw new Error("invalid int32: "+i)}function xm(i){if(typeof i=="string")i=Number(i);else if(typeof i!="number")throw new Error("invalid uint32: "+typeof i);if(!Number.isInteger(i)||i>Fy||i<0)throw new Error("invalid uint32: "+i)}function Dy(i){if(typeof i=="string"){let e=i;if(i=Number(i),Number.isNaN(i)&&e!=="NaN")throw new Error("invalid float32: "+e)}else if(typeof i!="number")throw new Error("invalid float32: "+typeof i);if(!Number.isFinite(Math.fround(i))&&Number.isFinite(i))throw new Error("invalid float32: "+i)}var Gy=0;function hs(i){if(Oy(i))return{toMessage:t=>vm(t),toLocal:t=>Em(t)};if(i.fieldKind=="message"&&!i.oneof&&al(i.message)){let t=i.message,n=t.fields[0].localName;return{toMessage:s=>{let r=en(t);return s!==void 0&&(r[n]=s),r},toLocal:s=>s[n]}}let e=i.message;return{toMessage:t=>t===void 0?en(e):t,toLocal:t=>t}}function Oy(i){return i.message.typeName=="google.protobuf.Struct"&&i.parent.typeName!="google.protobuf.Value"}function vm(i){let e={$typeName:"google.protobuf.Struct",fields:{}};if(To(i))for(let t of Object.keys(i))Hs(e.fields,t,Am(i[t]));return e}function Em(i){let e={};for(let t of Object.keys(i.fields))Hs(e,t,bm(i.fields[t]));return e}function bm(i){switch(i.kind.case){case"structValue":return Em(i.kind.value);case"listValue":return i.kind.value.values.map(bm);case"nullValue":case void 0:return null;default:return i.kind.value}}function Am(i){let e={$typeName:"google.protobuf.Value",kind:{case:void 0}};switch(typeof i){case"number":e.kind={case:"numberValue",value:i};break;case"string":e.kind={case:"stringValue",value:i};break;case"boolean":e.kind={case:"boolValue",value:i};break;case"object":if(i===null)e.kind={case:"nullValue",value:Gy};else if(Array.isArray(i)){let t={$typeName:"google.protobuf.ListValue",values:[]};if(Array.isArray(i))for(let n of i)t.values.push(Am(n));e.kind={case:"listValue",value:t}}else e.kind={case:"structValue",value:vm(i)};break}return e}var Mm=Uint8Array.prototype.setFromBase64;function hl(i){let e=i.length,t=e-(e+3>>2);(e&3)==0&&i[e-1]=="="&&(t-=i[e-2]=="="?2:1);let n=new Uint8Array(t),s=-1;if(Mm)try{let r=Mm.call(n,i);r.read==e&&(s=r.written)}catch{}return s<0&&(s=ky(n,i)),s==t?n:n.subarray(0,s)}function ky(i,e){let t=Wy(),n=0,s=0,r,o=0;for(let a=0;a<e.length;a++){if(r=t[e.charCodeAt(a)],r===void 0)switch(e[a]){case"=":s=0;case`
`:case"\r":case"	":case" ":continue;default:throw Error("invalid base64 string")}switch(s){case 0:o=r,s=1;break;case 1:i[n++]=o<<2|(r&48)>>4,o=r,s=2;break;case 2:i[n++]=(o&15)<<4|(r&60)>>2,o=r,s=3;break;case 3:i[n++]=(o&3)<<6|r,s=0;break}}if(s==1)throw Error("invalid base64 string");return n}var Tm=Uint8Array.prototype.toBase64,Zy={std:{alphabet:"base64",omitPadding:!1},std_raw:{alphabet:"base64",omitPadding:!0},url:{alphabet:"base64url",omitPadding:!0}};function Im(i,e="std"){if(Tm)return Tm.call(i,Zy[e]);let t=wm(e),n=e=="std",s="",r=0,o,a=0;for(let l=0;l<i.length;l++)switch(o=i[l],r){case 0:s+=t[o>>2],a=(o&3)<<4,r=1;break;case 1:s+=t[a|o>>4],a=(o&15)<<2,r=2;break;case 2:s+=t[a|o>>6],s+=t[o&63],r=0;break}return r&&(s+=t[a],n&&(s+="=",r==1&&(s+="="))),s}var dl,Rm,_r;function wm(i){return dl||(dl="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".split(""),Rm=dl.slice(0,-2).concat("-","_")),i=="url"?Rm:dl}function Wy(){if(!_r){_r=[];let i=wm("std");for(let e=0;e<i.length;e++)_r[i[e].charCodeAt(0)]=e;_r[45]=i.indexOf("+"),_r[95]=i.indexOf("/")}return _r}function xr(i){let e=!1,t=[];for(let n=0;n<i.length;n++){let s=i.charAt(n);switch(s){case"_":e=!0;break;case"0":case"1":case"2":case"3":case"4":case"5":case"6":case"7":case"8":case"9":t.push(s),e=!1;break;default:e&&(e=!1,s=s.toUpperCase()),t.push(s);break}}return t.join("")}var zy=new Set(["constructor","toString","toJSON","valueOf"]);function Sr(i){return zy.has(i)?i+"$":i}function wo(i){for(let e of i.field)Ys(e,"jsonName")||(e.jsonName=xr(e.name));i.nestedType.forEach(wo)}function Cm(i,e){let t=i.values.find(n=>n.name===e);if(!t)throw new Error(`cannot parse ${i} default value: ${e}`);return t.number}function Nm(i,e){switch(i){case re.STRING:return e;case re.BYTES:{let t=Yy(e);if(t===!1)throw new Error(`cannot parse ${re[i]} default value: ${e}`);return t}case re.INT64:case re.SFIXED64:case re.SINT64:return Xt.parse(e);case re.UINT64:case re.FIXED64:return Xt.uParse(e);case re.DOUBLE:case re.FLOAT:switch(e){case"inf":return Number.POSITIVE_INFINITY;case"-inf":return Number.NEGATIVE_INFINITY;case"nan":return Number.NaN;default:return parseFloat(e)}case re.BOOL:return e==="true";case re.INT32:case re.UINT32:case re.SINT32:case re.FIXED32:case re.SFIXED32:return parseInt(e,10)}}function Yy(i){let e=[],t={tail:i,c:"",next(){return this.tail.length==0?!1:(this.c=this.tail[0],this.tail=this.tail.substring(1),!0)},take(n){if(this.tail.length>=n){let s=this.tail.substring(0,n);return this.tail=this.tail.substring(n),s}return!1}};for(;t.next();)switch(t.c){case"\\":if(t.next())switch(t.c){case"\\":e.push(t.c.charCodeAt(0));break;case"b":e.push(8);break;case"f":e.push(12);break;case"n":e.push(10);break;case"r":e.push(13);break;case"t":e.push(9);break;case"v":e.push(11);break;case"0":case"1":case"2":case"3":case"4":case"5":case"6":case"7":{let n=t.c,s=t.take(2);if(s===!1)return!1;let r=parseInt(n+s,8);if(Number.isNaN(r))return!1;e.push(r);break}case"x":{let n=t.c,s=t.take(2);if(s===!1)return!1;let r=parseInt(n+s,16);if(Number.isNaN(r))return!1;e.push(r);break}case"u":{let n=t.c,s=t.take(4);if(s===!1)return!1;let r=parseInt(n+s,16);if(Number.isNaN(r))return!1;let o=new Uint8Array(4);new DataView(o.buffer).setInt32(0,r,!0),e.push(o[0],o[1],o[2],o[3]);break}case"U":{let n=t.c,s=t.take(8);if(s===!1)return!1;let r=Xt.uEnc(n+s),o=new Uint8Array(8),a=new DataView(o.buffer);a.setInt32(0,r.lo,!0),a.setInt32(4,r.hi,!0),e.push(o[0],o[1],o[2],o[3],o[4],o[5],o[6],o[7]);break}}break;default:e.push(t.c.charCodeAt(0))}return new Uint8Array(e)}function*fl(i){switch(i.kind){case"file":for(let e of i.messages)yield e,yield*fl(e);yield*i.enums,yield*i.services,yield*i.extensions;break;case"message":for(let e of i.nestedMessages)yield e,yield*fl(e);yield*i.nestedEnums,yield*i.nestedExtensions;break}}function pl(i,e){return Hy([i,e])}function Hy(i,e){let t=Xy();if(!i.length)return t;if("$typeName"in i[0]&&i[0].$typeName=="google.protobuf.FileDescriptorSet"){for(let s of i[0].file)e?.(s),Bm(s,t);return t}if("$typeName"in i[0]){let a=function(l){let c=[];for(let u of l.dependency){if(t.getFile(u)!=null||o.has(u))continue;let h=r(u);if(!h)throw new Error(`Unable to resolve ${u}, imported by ${l.name}`);"kind"in h?t.addFile(h,!1,!0):(o.add(h.name),c.push(h))}return c.concat(...c.map(a))};var n=a;let s=i[0],r=i[1],o=new Set;for(let l of[s,...a(s)].reverse())e?.(l),Bm(l,t)}else for(let s of i)for(let r of s.files)t.addFile(r);return t}function Xy(){let i=new Map,e=new Map,t=new Map;return{kind:"registry",types:i,extendees:e,[Symbol.iterator](){return i.values()},get files(){return t.values()},addFile(n,s,r){if(t.set(n.proto.name,n),!s)for(let o of fl(n))this.add(o);if(r)for(let o of n.dependencies)this.addFile(o,s,r)},add(n){if(n.kind=="extension"){let s=e.get(n.extendee.typeName);s||e.set(n.extendee.typeName,s=new Map),s.set(n.number,n)}i.set(n.typeName,n)},get(n){return i.get(n)},getFile(n){return t.get(n)},getMessage(n){let s=i.get(n);return s?.kind=="message"?s:void 0},getEnum(n){let s=i.get(n);return s?.kind=="enum"?s:void 0},getExtension(n){let s=i.get(n);return s?.kind=="extension"?s:void 0},getExtensionFor(n,s){var r;return(r=e.get(n.typeName))===null||r===void 0?void 0:r.get(s)},getService(n){let s=i.get(n);return s?.kind=="service"?s:void 0}}}var Ky=998,Qy=999,Jy=9999,jy=9,No=10,Co=11,qy=12,Um=14,th=3,$y=2,Fm=1,ev=0,jd=1,Lm=2,tv=3,nv=1,iv=2,sv=1,rv=2;var ov=1002,Vm={998:{fieldPresence:1,enumType:2,repeatedFieldEncoding:2,utf8Validation:3,messageEncoding:1,jsonFormat:2,enforceNamingStyle:2,defaultSymbolVisibility:1,enforceProtoLimits:1},999:{fieldPresence:2,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:2,defaultSymbolVisibility:1,enforceProtoLimits:1},1e3:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:2,defaultSymbolVisibility:1,enforceProtoLimits:1},1001:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:1,defaultSymbolVisibility:2,enforceProtoLimits:1},1002:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:3,defaultSymbolVisibility:4,enforceProtoLimits:2}};function Bm(i,e){var t,n;let s={kind:"file",proto:i,deprecated:(n=(t=i.options)===null||t===void 0?void 0:t.deprecated)!==null&&n!==void 0?n:!1,edition:uv(i),name:i.name.replace(/\.proto$/,""),dependencies:dv(i,e),enums:[],messages:[],extensions:[],services:[],toString(){return`file ${i.name}`}},r=new Map,o={get(a){return r.get(a)},add(a){var l;pi(((l=a.proto.options)===null||l===void 0?void 0:l.mapEntry)===!0),r.set(a.typeName,a)}};for(let a of i.enumType)Dm(a,s,void 0,e);for(let a of i.messageType)Gm(a,s,void 0,e,o);for(let a of i.service)av(a,s,e);qd(s,e);for(let a of r.values())$d(a,e,o);for(let a of s.messages)$d(a,e,o),qd(a,e);e.addFile(s,!0)}function qd(i,e){switch(i.kind){case"file":for(let t of i.proto.extension){let n=eh(t,i,e);i.extensions.push(n),e.add(n)}break;case"message":for(let t of i.proto.extension){let n=eh(t,i,e);i.nestedExtensions.push(n),e.add(n)}for(let t of i.nestedMessages)qd(t,e);break}}function $d(i,e,t){let n=i.proto.oneofDecl.map(r=>cv(r,i)),s=new Set;for(let r of i.proto.field){let o=mv(r,n),a=eh(r,i,e,o,t);i.fields.push(a),i.field[a.localName]=a,o===void 0?i.members.push(a):(o.fields.push(a),s.has(o)||(s.add(o),i.members.push(o)))}for(let r of n.filter(o=>s.has(o)))i.oneofs.push(r);for(let r of i.nestedMessages)$d(r,e,t)}function Dm(i,e,t,n){var s,r,o,a,l,c,u,h,d;let f=hv(i.name,i.value),m={kind:"enum",proto:i,deprecated:(r=(s=i.options)===null||s===void 0?void 0:s.deprecated)!==null&&r!==void 0?r:!1,file:e,parent:t,open:!0,name:i.name,typeName:ml(i,t,e),value:{},values:[],sharedPrefix:f,toString(){return`enum ${this.typeName}`}};m.open=Sv(m),n.add(m);for(let S of i.value){let p=S.name,g={kind:"enum_value",proto:S,deprecated:(a=(o=S.options)===null||o===void 0?void 0:o.deprecated)!==null&&a!==void 0?a:!1,parent:m,name:p,localName:Sr(f==null?p:p.substring(f.length)),number:S.number,jsonName:(l=fv(S))!==null&&l!==void 0?l:p,toString(){return`enum value ${m.typeName}.${p}`}};m.values.push(g),(c=(h=m.value)[d=S.number])!==null&&c!==void 0||(h[d]=g)}((u=t?.nestedEnums)!==null&&u!==void 0?u:e.enums).push(m)}function Gm(i,e,t,n,s){var r,o,a,l;let c={kind:"message",proto:i,deprecated:(o=(r=i.options)===null||r===void 0?void 0:r.deprecated)!==null&&o!==void 0?o:!1,file:e,parent:t,name:i.name,typeName:ml(i,t,e),fields:[],field:{},oneofs:[],members:[],nestedEnums:[],nestedMessages:[],nestedExtensions:[],toString(){return`message ${this.typeName}`}};((a=i.options)===null||a===void 0?void 0:a.mapEntry)===!0?s.add(c):(((l=t?.nestedMessages)!==null&&l!==void 0?l:e.messages).push(c),n.add(c));for(let u of i.enumType)Dm(u,e,c,n);for(let u of i.nestedType)Gm(u,e,c,n,s)}function av(i,e,t){var n,s;let r={kind:"service",proto:i,deprecated:(s=(n=i.options)===null||n===void 0?void 0:n.deprecated)!==null&&s!==void 0?s:!1,file:e,name:i.name,typeName:ml(i,void 0,e),methods:[],method:{},toString(){return`service ${this.typeName}`}};e.services.push(r),t.add(r);for(let o of i.method){let a=lv(o,r,t);r.methods.push(a),r.method[a.localName]=a}}function lv(i,e,t){var n,s,r,o;let a;i.clientStreaming&&i.serverStreaming?a="bidi_streaming":i.clientStreaming?a="client_streaming":i.serverStreaming?a="server_streaming":a="unary";let l=t.getMessage(Xi(i.inputType)),c=t.getMessage(Xi(i.outputType));pi(l,`invalid MethodDescriptorProto: input_type ${i.inputType} not found`),pi(c,`invalid MethodDescriptorProto: output_type ${i.inputType} not found`);let u=i.name;return{kind:"rpc",proto:i,deprecated:(s=(n=i.options)===null||n===void 0?void 0:n.deprecated)!==null&&s!==void 0?s:!1,parent:e,name:u,localName:Sr(u.length?Sr(u[0].toLowerCase()+u.substring(1)):u),methodKind:a,input:l,output:c,idempotency:(o=(r=i.options)===null||r===void 0?void 0:r.idempotencyLevel)!==null&&o!==void 0?o:ev,toString(){return`rpc ${e.typeName}.${u}`}}}function cv(i,e){return{kind:"oneof",proto:i,deprecated:!1,parent:e,fields:[],name:i.name,localName:Sr(xr(i.name)),toString(){return`oneof ${e.typeName}.${this.name}`}}}function eh(i,e,t,n,s){var r,o,a;let l=s===void 0,c={kind:"field",proto:i,deprecated:(o=(r=i.options)===null||r===void 0?void 0:r.deprecated)!==null&&o!==void 0?o:!1,name:i.name,number:i.number,scalar:void 0,message:void 0,enum:void 0,presence:gv(i,n,l,e),utf8Validation:yv(i,e),listKind:void 0,mapKind:void 0,mapKey:void 0,delimitedEncoding:void 0,packed:void 0,longAsString:!1,getDefaultValue:void 0},u;if(l){let m=e.kind=="file"?e:e.file,S=e.kind=="file"?void 0:e,p=ml(i,S,m);c.kind="extension",c.file=m,c.parent=S,c.oneof=void 0,c.typeName=p,c.jsonName=`[${p}]`,u=()=>`extension ${p}`;let g=t.getMessage(Xi(i.extendee));pi(g,`invalid FieldDescriptorProto: extendee ${i.extendee} not found`),c.extendee=g}else{let m=e;pi(m.kind=="message"),c.parent=m,c.oneof=n,c.localName=n?xr(i.name):Sr(xr(i.name)),c.jsonName=i.jsonName,u=()=>`field ${m.typeName}.${i.name}`}Object.defineProperty(c,"toString",{value:u,writable:!0,enumerable:!0,configurable:!0});let h=i.label,d=i.type,f=(a=i.options)===null||a===void 0?void 0:a.jstype;if(h===th){let m=d==Co?s?.get(Xi(i.typeName)):void 0;if(m){c.fieldKind="map";let{key:S,value:p}=xv(m);return c.mapKey=S.scalar,c.mapKind=p.fieldKind,c.message=p.message,c.delimitedEncoding=!1,c.enum=p.enum,c.scalar=p.scalar,c}switch(c.fieldKind="list",d){case Co:case No:c.listKind="message",c.message=t.getMessage(Xi(i.typeName)),pi(c.message),c.delimitedEncoding=Pm(i,e);break;case Um:c.listKind="enum",c.enum=t.getEnum(Xi(i.typeName)),pi(c.enum);break;default:c.listKind="scalar",c.scalar=d,c.longAsString=f==Fm;break}return c.packed=_v(i,e),c}switch(d){case Co:case No:c.fieldKind="message",c.message=t.getMessage(Xi(i.typeName)),pi(c.message,`invalid FieldDescriptorProto: type_name ${i.typeName} not found`),c.delimitedEncoding=Pm(i,e),c.getDefaultValue=()=>{};break;case Um:{let m=t.getEnum(Xi(i.typeName));pi(m!==void 0,`invalid FieldDescriptorProto: type_name ${i.typeName} not found`),c.fieldKind="enum",c.enum=t.getEnum(Xi(i.typeName)),c.getDefaultValue=()=>Ys(i,"defaultValue")?Cm(m,i.defaultValue):void 0;break}default:{c.fieldKind="scalar",c.scalar=d,c.longAsString=f==Fm,c.getDefaultValue=()=>Ys(i,"defaultValue")?Nm(d,i.defaultValue):void 0;break}}return c}function uv(i){switch(i.syntax){case"":case"proto2":return Ky;case"proto3":return Qy;case"editions":if(i.edition===Jy)return ov;if(i.edition in Vm)return i.edition;throw new Error(`${i.name}: unsupported edition`);default:throw new Error(`${i.name}: unsupported syntax "${i.syntax}"`)}}function dv(i,e){return i.dependency.map(t=>{let n=e.getFile(t);if(!n)throw new Error(`Cannot find ${t}, imported by ${i.name}`);return n})}function hv(i,e){let t=pv(i)+"_";for(let n of e){if(!n.name.toLowerCase().startsWith(t))return;let s=n.name.substring(t.length);if(s.length==0||/^\d/.test(s))return}return t}function fv(i){var e,t;let r;for(let o of(t=(e=i.options)===null||e===void 0?void 0:e.$unknown)!==null&&t!==void 0?t:[]){if(o.no!==998||o.wireType!==At.LengthDelimited)continue;let a=new Xs(new Xs(o.data).bytes());for(;a.pos<a.len;){let[l,c]=a.tag();l===1&&c===At.LengthDelimited?r=a.string():a.skip(c,l)}}return r}function pv(i){return(i.substring(0,1)+i.substring(1).replace(/[A-Z]/g,e=>"_"+e)).toLowerCase()}function ml(i,e,t){let n;return e?n=`${e.typeName}.${i.name}`:t.proto.package.length>0?n=`${t.proto.package}.${i.name}`:n=`${i.name}`,n}function Xi(i){return i.startsWith(".")?i.substring(1):i}function mv(i,e){if(!Ys(i,"oneofIndex")||i.proto3Optional)return;let t=e[i.oneofIndex];return pi(t,`invalid FieldDescriptorProto: oneof #${i.oneofIndex} for field #${i.number} not found`),t}function gv(i,e,t,n){if(i.label==$y)return tv;if(i.label==th)return Lm;if(e||i.proto3Optional||t)return jd;let s=Ks("fieldPresence",{proto:i,parent:n});return s==Lm&&(i.type==Co||i.type==No)?jd:s}function _v(i,e){if(i.label!=th)return!1;switch(i.type){case jy:case qy:case No:case Co:return!1}let t=i.options;return t&&Ys(t,"packed")?t.packed:nv==Ks("repeatedFieldEncoding",{proto:i,parent:e})}function xv(i){let e=i.fields.find(n=>n.number===1),t=i.fields.find(n=>n.number===2);return pi(e&&e.fieldKind=="scalar"&&e.scalar!=re.BYTES&&e.scalar!=re.FLOAT&&e.scalar!=re.DOUBLE&&t&&t.fieldKind!="list"&&t.fieldKind!="map"),{key:e,value:t}}function Sv(i){var e;return sv==Ks("enumType",{proto:i.proto,parent:(e=i.parent)!==null&&e!==void 0?e:i.file})}function Pm(i,e){return i.type==No?!0:iv==Ks("messageEncoding",{proto:i,parent:e})}function yv(i,e){return rv==Ks("utf8Validation",{proto:i,parent:e})}function Ks(i,e){var t,n;let s=(t=e.proto.options)===null||t===void 0?void 0:t.features;if(s){let r=s[i];if(r!=0)return r}if("kind"in e){if(e.kind=="message")return Ks(i,(n=e.parent)!==null&&n!==void 0?n:e.file);let r=Vm[e.edition];if(!r)throw new Error(`feature default for edition ${e.edition} not found`);return r[i]}return Ks(i,e.parent)}function pi(i,e){if(!i)throw new Error(e)}function Om(i){let e=vv(i);return e.messageType.forEach(wo),pl(e,()=>{}).getFile(e.name)}function vv(i){return Object.assign(Object.create({syntax:"",edition:0}),Object.assign(Object.assign({$typeName:"google.protobuf.FileDescriptorProto",dependency:[],publicDependency:[],weakDependency:[],optionDependency:[],service:[],extension:[]},i),{messageType:i.messageType.map(km),enumType:i.enumType.map(Zm)}))}function km(i){var e,t,n,s,r,o,a,l;return Object.assign(Object.create({visibility:0}),{$typeName:"google.protobuf.DescriptorProto",name:i.name,field:(t=(e=i.field)===null||e===void 0?void 0:e.map(Ev))!==null&&t!==void 0?t:[],extension:[],nestedType:(s=(n=i.nestedType)===null||n===void 0?void 0:n.map(km))!==null&&s!==void 0?s:[],enumType:(o=(r=i.enumType)===null||r===void 0?void 0:r.map(Zm))!==null&&o!==void 0?o:[],extensionRange:(l=(a=i.extensionRange)===null||a===void 0?void 0:a.map(u=>Object.assign({$typeName:"google.protobuf.DescriptorProto.ExtensionRange"},u)))!==null&&l!==void 0?l:[],oneofDecl:[],reservedRange:[],reservedName:[]})}function Ev(i){return Object.assign(Object.create({label:1,typeName:"",extendee:"",defaultValue:"",oneofIndex:0,jsonName:"",proto3Optional:!1}),Object.assign(Object.assign({$typeName:"google.protobuf.FieldDescriptorProto"},i),{options:i.options?bv(i.options):void 0}))}function bv(i){var e,t,n;return Object.assign(Object.create({ctype:0,packed:!1,jstype:0,lazy:!1,unverifiedLazy:!1,deprecated:!1,weak:!1,debugRedact:!1,retention:0}),Object.assign(Object.assign({$typeName:"google.protobuf.FieldOptions"},i),{targets:(e=i.targets)!==null&&e!==void 0?e:[],editionDefaults:(n=(t=i.editionDefaults)===null||t===void 0?void 0:t.map(r=>Object.assign({$typeName:"google.protobuf.FieldOptions.EditionDefault"},r)))!==null&&n!==void 0?n:[],uninterpretedOption:[]}))}function Zm(i){return Object.assign(Object.create({visibility:0}),{$typeName:"google.protobuf.EnumDescriptorProto",name:i.name,reservedName:[],reservedRange:[],value:i.value.map(t=>Object.assign({$typeName:"google.protobuf.EnumValueDescriptorProto"},t))})}function B(i,e,...t){return t.reduce((n,s)=>n.nestedMessages[s],i.messages[e])}function we(i,e,...t){if(t.length==0)return i.enums[e];let n=t.pop();return t.reduce((s,r)=>s.nestedMessages[r],i.messages[e]).nestedEnums[n]}var Av=Om({name:"google/protobuf/descriptor.proto",package:"google.protobuf",messageType:[{name:"FileDescriptorSet",field:[{name:"file",number:1,type:11,label:3,typeName:".google.protobuf.FileDescriptorProto"}],extensionRange:[{start:536e6,end:536000001}]},{name:"FileDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"package",number:2,type:9,label:1},{name:"dependency",number:3,type:9,label:3},{name:"public_dependency",number:10,type:5,label:3},{name:"weak_dependency",number:11,type:5,label:3},{name:"option_dependency",number:15,type:9,label:3},{name:"message_type",number:4,type:11,label:3,typeName:".google.protobuf.DescriptorProto"},{name:"enum_type",number:5,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto"},{name:"service",number:6,type:11,label:3,typeName:".google.protobuf.ServiceDescriptorProto"},{name:"extension",number:7,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"options",number:8,type:11,label:1,typeName:".google.protobuf.FileOptions"},{name:"source_code_info",number:9,type:11,label:1,typeName:".google.protobuf.SourceCodeInfo"},{name:"syntax",number:12,type:9,label:1},{name:"edition",number:14,type:14,label:1,typeName:".google.protobuf.Edition"}]},{name:"DescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"field",number:2,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"extension",number:6,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"nested_type",number:3,type:11,label:3,typeName:".google.protobuf.DescriptorProto"},{name:"enum_type",number:4,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto"},{name:"extension_range",number:5,type:11,label:3,typeName:".google.protobuf.DescriptorProto.ExtensionRange"},{name:"oneof_decl",number:8,type:11,label:3,typeName:".google.protobuf.OneofDescriptorProto"},{name:"options",number:7,type:11,label:1,typeName:".google.protobuf.MessageOptions"},{name:"reserved_range",number:9,type:11,label:3,typeName:".google.protobuf.DescriptorProto.ReservedRange"},{name:"reserved_name",number:10,type:9,label:3},{name:"visibility",number:11,type:14,label:1,typeName:".google.protobuf.SymbolVisibility"}],nestedType:[{name:"ExtensionRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.ExtensionRangeOptions"}]},{name:"ReservedRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1}]}]},{name:"ExtensionRangeOptions",field:[{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"},{name:"declaration",number:2,type:11,label:3,typeName:".google.protobuf.ExtensionRangeOptions.Declaration",options:{retention:2}},{name:"features",number:50,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"verification",number:3,type:14,label:1,typeName:".google.protobuf.ExtensionRangeOptions.VerificationState",defaultValue:"UNVERIFIED",options:{retention:2}}],nestedType:[{name:"Declaration",field:[{name:"number",number:1,type:5,label:1},{name:"full_name",number:2,type:9,label:1},{name:"type",number:3,type:9,label:1},{name:"reserved",number:5,type:8,label:1},{name:"repeated",number:6,type:8,label:1}]}],enumType:[{name:"VerificationState",value:[{name:"DECLARATION",number:0},{name:"UNVERIFIED",number:1}]}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"FieldDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"number",number:3,type:5,label:1},{name:"label",number:4,type:14,label:1,typeName:".google.protobuf.FieldDescriptorProto.Label"},{name:"type",number:5,type:14,label:1,typeName:".google.protobuf.FieldDescriptorProto.Type"},{name:"type_name",number:6,type:9,label:1},{name:"extendee",number:2,type:9,label:1},{name:"default_value",number:7,type:9,label:1},{name:"oneof_index",number:9,type:5,label:1},{name:"json_name",number:10,type:9,label:1},{name:"options",number:8,type:11,label:1,typeName:".google.protobuf.FieldOptions"},{name:"proto3_optional",number:17,type:8,label:1}],enumType:[{name:"Type",value:[{name:"TYPE_DOUBLE",number:1},{name:"TYPE_FLOAT",number:2},{name:"TYPE_INT64",number:3},{name:"TYPE_UINT64",number:4},{name:"TYPE_INT32",number:5},{name:"TYPE_FIXED64",number:6},{name:"TYPE_FIXED32",number:7},{name:"TYPE_BOOL",number:8},{name:"TYPE_STRING",number:9},{name:"TYPE_GROUP",number:10},{name:"TYPE_MESSAGE",number:11},{name:"TYPE_BYTES",number:12},{name:"TYPE_UINT32",number:13},{name:"TYPE_ENUM",number:14},{name:"TYPE_SFIXED32",number:15},{name:"TYPE_SFIXED64",number:16},{name:"TYPE_SINT32",number:17},{name:"TYPE_SINT64",number:18}]},{name:"Label",value:[{name:"LABEL_OPTIONAL",number:1},{name:"LABEL_REPEATED",number:3},{name:"LABEL_REQUIRED",number:2}]}]},{name:"OneofDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"options",number:2,type:11,label:1,typeName:".google.protobuf.OneofOptions"}]},{name:"EnumDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"value",number:2,type:11,label:3,typeName:".google.protobuf.EnumValueDescriptorProto"},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.EnumOptions"},{name:"reserved_range",number:4,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto.EnumReservedRange"},{name:"reserved_name",number:5,type:9,label:3},{name:"visibility",number:6,type:14,label:1,typeName:".google.protobuf.SymbolVisibility"}],nestedType:[{name:"EnumReservedRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1}]}]},{name:"EnumValueDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"number",number:2,type:5,label:1},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.EnumValueOptions"}]},{name:"ServiceDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"method",number:2,type:11,label:3,typeName:".google.protobuf.MethodDescriptorProto"},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.ServiceOptions"}]},{name:"MethodDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"input_type",number:2,type:9,label:1},{name:"output_type",number:3,type:9,label:1},{name:"options",number:4,type:11,label:1,typeName:".google.protobuf.MethodOptions"},{name:"client_streaming",number:5,type:8,label:1,defaultValue:"false"},{name:"server_streaming",number:6,type:8,label:1,defaultValue:"false"}]},{name:"FileOptions",field:[{name:"java_package",number:1,type:9,label:1},{name:"java_outer_classname",number:8,type:9,label:1},{name:"java_multiple_files",number:10,type:8,label:1,defaultValue:"false",options:{}},{name:"java_generate_equals_and_hash",number:20,type:8,label:1,options:{deprecated:!0}},{name:"java_string_check_utf8",number:27,type:8,label:1,defaultValue:"false"},{name:"optimize_for",number:9,type:14,label:1,typeName:".google.protobuf.FileOptions.OptimizeMode",defaultValue:"SPEED"},{name:"go_package",number:11,type:9,label:1},{name:"cc_generic_services",number:16,type:8,label:1,defaultValue:"false"},{name:"java_generic_services",number:17,type:8,label:1,defaultValue:"false"},{name:"py_generic_services",number:18,type:8,label:1,defaultValue:"false"},{name:"deprecated",number:23,type:8,label:1,defaultValue:"false"},{name:"cc_enable_arenas",number:31,type:8,label:1,defaultValue:"true",options:{}},{name:"objc_class_prefix",number:36,type:9,label:1},{name:"csharp_namespace",number:37,type:9,label:1},{name:"swift_prefix",number:39,type:9,label:1},{name:"php_class_prefix",number:40,type:9,label:1},{name:"php_namespace",number:41,type:9,label:1},{name:"php_metadata_namespace",number:44,type:9,label:1},{name:"ruby_package",number:45,type:9,label:1},{name:"features",number:50,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],enumType:[{name:"OptimizeMode",value:[{name:"SPEED",number:1},{name:"CODE_SIZE",number:2},{name:"LITE_RUNTIME",number:3}]}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"MessageOptions",field:[{name:"message_set_wire_format",number:1,type:8,label:1,defaultValue:"false"},{name:"no_standard_descriptor_accessor",number:2,type:8,label:1,defaultValue:"false"},{name:"deprecated",number:3,type:8,label:1,defaultValue:"false"},{name:"map_entry",number:7,type:8,label:1},{name:"deprecated_legacy_json_field_conflicts",number:11,type:8,label:1,options:{deprecated:!0}},{name:"features",number:12,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"FieldOptions",field:[{name:"ctype",number:1,type:14,label:1,typeName:".google.protobuf.FieldOptions.CType",defaultValue:"STRING"},{name:"packed",number:2,type:8,label:1},{name:"jstype",number:6,type:14,label:1,typeName:".google.protobuf.FieldOptions.JSType",defaultValue:"JS_NORMAL"},{name:"lazy",number:5,type:8,label:1,defaultValue:"false"},{name:"unverified_lazy",number:15,type:8,label:1,defaultValue:"false"},{name:"deprecated",number:3,type:8,label:1,defaultValue:"false"},{name:"weak",number:10,type:8,label:1,defaultValue:"false",options:{deprecated:!0}},{name:"debug_redact",number:16,type:8,label:1,defaultValue:"false"},{name:"retention",number:17,type:14,label:1,typeName:".google.protobuf.FieldOptions.OptionRetention"},{name:"targets",number:19,type:14,label:3,typeName:".google.protobuf.FieldOptions.OptionTargetType"},{name:"edition_defaults",number:20,type:11,label:3,typeName:".google.protobuf.FieldOptions.EditionDefault"},{name:"features",number:21,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"feature_support",number:22,type:11,label:1,typeName:".google.protobuf.FieldOptions.FeatureSupport"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],nestedType:[{name:"EditionDefault",field:[{name:"edition",number:3,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"value",number:2,type:9,label:1}]},{name:"FeatureSupport",field:[{name:"edition_introduced",number:1,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"edition_deprecated",number:2,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"deprecation_warning",number:3,type:9,label:1},{name:"edition_removed",number:4,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"removal_error",number:5,type:9,label:1}]}],enumType:[{name:"CType",value:[{name:"STRING",number:0},{name:"CORD",number:1},{name:"STRING_PIECE",number:2}]},{name:"JSType",value:[{name:"JS_NORMAL",number:0},{name:"JS_STRING",number:1},{name:"JS_NUMBER",number:2}]},{name:"OptionRetention",value:[{name:"RETENTION_UNKNOWN",number:0},{name:"RETENTION_RUNTIME",number:1},{name:"RETENTION_SOURCE",number:2}]},{name:"OptionTargetType",value:[{name:"TARGET_TYPE_UNKNOWN",number:0},{name:"TARGET_TYPE_FILE",number:1},{name:"TARGET_TYPE_EXTENSION_RANGE",number:2},{name:"TARGET_TYPE_MESSAGE",number:3},{name:"TARGET_TYPE_FIELD",number:4},{name:"TARGET_TYPE_ONEOF",number:5},{name:"TARGET_TYPE_ENUM",number:6},{name:"TARGET_TYPE_ENUM_ENTRY",number:7},{name:"TARGET_TYPE_SERVICE",number:8},{name:"TARGET_TYPE_METHOD",number:9}]}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"OneofOptions",field:[{name:"features",number:1,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"EnumOptions",field:[{name:"allow_alias",number:2,type:8,label:1},{name:"deprecated",number:3,type:8,label:1,defaultValue:"false"},{name:"deprecated_legacy_json_field_conflicts",number:6,type:8,label:1,options:{deprecated:!0}},{name:"features",number:7,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"EnumValueOptions",field:[{name:"deprecated",number:1,type:8,label:1,defaultValue:"false"},{name:"features",number:2,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"debug_redact",number:3,type:8,label:1,defaultValue:"false"},{name:"feature_support",number:4,type:11,label:1,typeName:".google.protobuf.FieldOptions.FeatureSupport"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"ServiceOptions",field:[{name:"features",number:34,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"deprecated",number:33,type:8,label:1,defaultValue:"false"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"MethodOptions",field:[{name:"deprecated",number:33,type:8,label:1,defaultValue:"false"},{name:"idempotency_level",number:34,type:14,label:1,typeName:".google.protobuf.MethodOptions.IdempotencyLevel",defaultValue:"IDEMPOTENCY_UNKNOWN"},{name:"features",number:35,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],enumType:[{name:"IdempotencyLevel",value:[{name:"IDEMPOTENCY_UNKNOWN",number:0},{name:"NO_SIDE_EFFECTS",number:1},{name:"IDEMPOTENT",number:2}]}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"UninterpretedOption",field:[{name:"name",number:2,type:11,label:3,typeName:".google.protobuf.UninterpretedOption.NamePart"},{name:"identifier_value",number:3,type:9,label:1},{name:"positive_int_value",number:4,type:4,label:1},{name:"negative_int_value",number:5,type:3,label:1},{name:"double_value",number:6,type:1,label:1},{name:"string_value",number:7,type:12,label:1},{name:"aggregate_value",number:8,type:9,label:1}],nestedType:[{name:"NamePart",field:[{name:"name_part",number:1,type:9,label:2},{name:"is_extension",number:2,type:8,label:2}]}]},{name:"FeatureSet",field:[{name:"field_presence",number:1,type:14,label:1,typeName:".google.protobuf.FeatureSet.FieldPresence",options:{retention:1,targets:[4,1],editionDefaults:[{value:"EXPLICIT",edition:900},{value:"IMPLICIT",edition:999},{value:"EXPLICIT",edition:1e3}]}},{name:"enum_type",number:2,type:14,label:1,typeName:".google.protobuf.FeatureSet.EnumType",options:{retention:1,targets:[6,1],editionDefaults:[{value:"CLOSED",edition:900},{value:"OPEN",edition:999}]}},{name:"repeated_field_encoding",number:3,type:14,label:1,typeName:".google.protobuf.FeatureSet.RepeatedFieldEncoding",options:{retention:1,targets:[4,1],editionDefaults:[{value:"EXPANDED",edition:900},{value:"PACKED",edition:999}]}},{name:"utf8_validation",number:4,type:14,label:1,typeName:".google.protobuf.FeatureSet.Utf8Validation",options:{retention:1,targets:[4,1],editionDefaults:[{value:"NONE",edition:900},{value:"VERIFY",edition:999}]}},{name:"message_encoding",number:5,type:14,label:1,typeName:".google.protobuf.FeatureSet.MessageEncoding",options:{retention:1,targets:[4,1],editionDefaults:[{value:"LENGTH_PREFIXED",edition:900}]}},{name:"json_format",number:6,type:14,label:1,typeName:".google.protobuf.FeatureSet.JsonFormat",options:{retention:1,targets:[3,6,1],editionDefaults:[{value:"LEGACY_BEST_EFFORT",edition:900},{value:"ALLOW",edition:999}]}},{name:"enforce_naming_style",number:7,type:14,label:1,typeName:".google.protobuf.FeatureSet.EnforceNamingStyle",options:{retention:2,targets:[1,2,3,4,5,6,7,8,9],editionDefaults:[{value:"STYLE_LEGACY",edition:900},{value:"STYLE2024",edition:1001},{value:"STYLE2026",edition:1002}]}},{name:"default_symbol_visibility",number:8,type:14,label:1,typeName:".google.protobuf.FeatureSet.VisibilityFeature.DefaultSymbolVisibility",options:{retention:2,targets:[1],editionDefaults:[{value:"EXPORT_ALL",edition:900},{value:"EXPORT_TOP_LEVEL",edition:1001},{value:"STRICT",edition:1002}]}},{name:"enforce_proto_limits",number:9,type:14,label:1,typeName:".google.protobuf.FeatureSet.ProtoLimitsFeature.EnforceProtoLimits",options:{retention:2,targets:[6,3,4,5],editionDefaults:[{value:"LEGACY_NO_EXPLICIT_LIMITS",edition:900},{value:"PROTO_LIMITS2026",edition:1002}]}}],nestedType:[{name:"VisibilityFeature",enumType:[{name:"DefaultSymbolVisibility",value:[{name:"DEFAULT_SYMBOL_VISIBILITY_UNKNOWN",number:0},{name:"EXPORT_ALL",number:1},{name:"EXPORT_TOP_LEVEL",number:2},{name:"LOCAL_ALL",number:3},{name:"STRICT",number:4}]}]},{name:"ProtoLimitsFeature",enumType:[{name:"EnforceProtoLimits",value:[{name:"PROTO_LIMITS_UNKNOWN",number:0},{name:"LEGACY_NO_EXPLICIT_LIMITS",number:1},{name:"PROTO_LIMITS2026",number:2}]}]}],enumType:[{name:"FieldPresence",value:[{name:"FIELD_PRESENCE_UNKNOWN",number:0},{name:"EXPLICIT",number:1},{name:"IMPLICIT",number:2},{name:"LEGACY_REQUIRED",number:3}]},{name:"EnumType",value:[{name:"ENUM_TYPE_UNKNOWN",number:0},{name:"OPEN",number:1},{name:"CLOSED",number:2}]},{name:"RepeatedFieldEncoding",value:[{name:"REPEATED_FIELD_ENCODING_UNKNOWN",number:0},{name:"PACKED",number:1},{name:"EXPANDED",number:2}]},{name:"Utf8Validation",value:[{name:"UTF8_VALIDATION_UNKNOWN",number:0},{name:"VERIFY",number:2},{name:"NONE",number:3}]},{name:"MessageEncoding",value:[{name:"MESSAGE_ENCODING_UNKNOWN",number:0},{name:"LENGTH_PREFIXED",number:1},{name:"DELIMITED",number:2}]},{name:"JsonFormat",value:[{name:"JSON_FORMAT_UNKNOWN",number:0},{name:"ALLOW",number:1},{name:"LEGACY_BEST_EFFORT",number:2}]},{name:"EnforceNamingStyle",value:[{name:"ENFORCE_NAMING_STYLE_UNKNOWN",number:0},{name:"STYLE2024",number:1},{name:"STYLE_LEGACY",number:2},{name:"STYLE2026",number:3}]}],extensionRange:[{start:1e3,end:9995},{start:9995,end:1e4},{start:1e4,end:10001}]},{name:"FeatureSetDefaults",field:[{name:"defaults",number:1,type:11,label:3,typeName:".google.protobuf.FeatureSetDefaults.FeatureSetEditionDefault"},{name:"minimum_edition",number:4,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"maximum_edition",number:5,type:14,label:1,typeName:".google.protobuf.Edition"}],nestedType:[{name:"FeatureSetEditionDefault",field:[{name:"edition",number:3,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"overridable_features",number:4,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"fixed_features",number:5,type:11,label:1,typeName:".google.protobuf.FeatureSet"}]}]},{name:"SourceCodeInfo",field:[{name:"location",number:1,type:11,label:3,typeName:".google.protobuf.SourceCodeInfo.Location"}],nestedType:[{name:"Location",field:[{name:"path",number:1,type:5,label:3,options:{packed:!0}},{name:"span",number:2,type:5,label:3,options:{packed:!0}},{name:"leading_comments",number:3,type:9,label:1},{name:"trailing_comments",number:4,type:9,label:1},{name:"leading_detached_comments",number:6,type:9,label:3}]}],extensionRange:[{start:536e6,end:536000001}]},{name:"GeneratedCodeInfo",field:[{name:"annotation",number:1,type:11,label:3,typeName:".google.protobuf.GeneratedCodeInfo.Annotation"}],nestedType:[{name:"Annotation",field:[{name:"path",number:1,type:5,label:3,options:{packed:!0}},{name:"source_file",number:2,type:9,label:1},{name:"begin",number:3,type:5,label:1},{name:"end",number:4,type:5,label:1},{name:"semantic",number:5,type:14,label:1,typeName:".google.protobuf.GeneratedCodeInfo.Annotation.Semantic"}],enumType:[{name:"Semantic",value:[{name:"NONE",number:0},{name:"SET",number:1},{name:"ALIAS",number:2}]}]}]}],enumType:[{name:"Edition",value:[{name:"EDITION_UNKNOWN",number:0},{name:"EDITION_LEGACY",number:900},{name:"EDITION_PROTO2",number:998},{name:"EDITION_PROTO3",number:999},{name:"EDITION_2023",number:1e3},{name:"EDITION_2024",number:1001},{name:"EDITION_2026",number:1002},{name:"EDITION_UNSTABLE",number:9999},{name:"EDITION_1_TEST_ONLY",number:1},{name:"EDITION_2_TEST_ONLY",number:2},{name:"EDITION_99997_TEST_ONLY",number:99997},{name:"EDITION_99998_TEST_ONLY",number:99998},{name:"EDITION_99999_TEST_ONLY",number:99999},{name:"EDITION_MAX",number:2147483647}]},{name:"SymbolVisibility",value:[{name:"VISIBILITY_UNSET",number:0},{name:"VISIBILITY_LOCAL",number:1},{name:"VISIBILITY_EXPORT",number:2}]}]});var ug=B(Av,1);var Wm;(function(i){i[i.DECLARATION=0]="DECLARATION",i[i.UNVERIFIED=1]="UNVERIFIED"})(Wm||(Wm={}));var zm;(function(i){i[i.DOUBLE=1]="DOUBLE",i[i.FLOAT=2]="FLOAT",i[i.INT64=3]="INT64",i[i.UINT64=4]="UINT64",i[i.INT32=5]="INT32",i[i.FIXED64=6]="FIXED64",i[i.FIXED32=7]="FIXED32",i[i.BOOL=8]="BOOL",i[i.STRING=9]="STRING",i[i.GROUP=10]="GROUP",i[i.MESSAGE=11]="MESSAGE",i[i.BYTES=12]="BYTES",i[i.UINT32=13]="UINT32",i[i.ENUM=14]="ENUM",i[i.SFIXED32=15]="SFIXED32",i[i.SFIXED64=16]="SFIXED64",i[i.SINT32=17]="SINT32",i[i.SINT64=18]="SINT64"})(zm||(zm={}));var Ym;(function(i){i[i.OPTIONAL=1]="OPTIONAL",i[i.REPEATED=3]="REPEATED",i[i.REQUIRED=2]="REQUIRED"})(Ym||(Ym={}));var Hm;(function(i){i[i.SPEED=1]="SPEED",i[i.CODE_SIZE=2]="CODE_SIZE",i[i.LITE_RUNTIME=3]="LITE_RUNTIME"})(Hm||(Hm={}));var Xm;(function(i){i[i.STRING=0]="STRING",i[i.CORD=1]="CORD",i[i.STRING_PIECE=2]="STRING_PIECE"})(Xm||(Xm={}));var Km;(function(i){i[i.JS_NORMAL=0]="JS_NORMAL",i[i.JS_STRING=1]="JS_STRING",i[i.JS_NUMBER=2]="JS_NUMBER"})(Km||(Km={}));var Qm;(function(i){i[i.RETENTION_UNKNOWN=0]="RETENTION_UNKNOWN",i[i.RETENTION_RUNTIME=1]="RETENTION_RUNTIME",i[i.RETENTION_SOURCE=2]="RETENTION_SOURCE"})(Qm||(Qm={}));var Jm;(function(i){i[i.TARGET_TYPE_UNKNOWN=0]="TARGET_TYPE_UNKNOWN",i[i.TARGET_TYPE_FILE=1]="TARGET_TYPE_FILE",i[i.TARGET_TYPE_EXTENSION_RANGE=2]="TARGET_TYPE_EXTENSION_RANGE",i[i.TARGET_TYPE_MESSAGE=3]="TARGET_TYPE_MESSAGE",i[i.TARGET_TYPE_FIELD=4]="TARGET_TYPE_FIELD",i[i.TARGET_TYPE_ONEOF=5]="TARGET_TYPE_ONEOF",i[i.TARGET_TYPE_ENUM=6]="TARGET_TYPE_ENUM",i[i.TARGET_TYPE_ENUM_ENTRY=7]="TARGET_TYPE_ENUM_ENTRY",i[i.TARGET_TYPE_SERVICE=8]="TARGET_TYPE_SERVICE",i[i.TARGET_TYPE_METHOD=9]="TARGET_TYPE_METHOD"})(Jm||(Jm={}));var jm;(function(i){i[i.IDEMPOTENCY_UNKNOWN=0]="IDEMPOTENCY_UNKNOWN",i[i.NO_SIDE_EFFECTS=1]="NO_SIDE_EFFECTS",i[i.IDEMPOTENT=2]="IDEMPOTENT"})(jm||(jm={}));var qm;(function(i){i[i.DEFAULT_SYMBOL_VISIBILITY_UNKNOWN=0]="DEFAULT_SYMBOL_VISIBILITY_UNKNOWN",i[i.EXPORT_ALL=1]="EXPORT_ALL",i[i.EXPORT_TOP_LEVEL=2]="EXPORT_TOP_LEVEL",i[i.LOCAL_ALL=3]="LOCAL_ALL",i[i.STRICT=4]="STRICT"})(qm||(qm={}));var $m;(function(i){i[i.PROTO_LIMITS_UNKNOWN=0]="PROTO_LIMITS_UNKNOWN",i[i.LEGACY_NO_EXPLICIT_LIMITS=1]="LEGACY_NO_EXPLICIT_LIMITS",i[i.PROTO_LIMITS2026=2]="PROTO_LIMITS2026"})($m||($m={}));var eg;(function(i){i[i.FIELD_PRESENCE_UNKNOWN=0]="FIELD_PRESENCE_UNKNOWN",i[i.EXPLICIT=1]="EXPLICIT",i[i.IMPLICIT=2]="IMPLICIT",i[i.LEGACY_REQUIRED=3]="LEGACY_REQUIRED"})(eg||(eg={}));var tg;(function(i){i[i.ENUM_TYPE_UNKNOWN=0]="ENUM_TYPE_UNKNOWN",i[i.OPEN=1]="OPEN",i[i.CLOSED=2]="CLOSED"})(tg||(tg={}));var ng;(function(i){i[i.REPEATED_FIELD_ENCODING_UNKNOWN=0]="REPEATED_FIELD_ENCODING_UNKNOWN",i[i.PACKED=1]="PACKED",i[i.EXPANDED=2]="EXPANDED"})(ng||(ng={}));var ig;(function(i){i[i.UTF8_VALIDATION_UNKNOWN=0]="UTF8_VALIDATION_UNKNOWN",i[i.VERIFY=2]="VERIFY",i[i.NONE=3]="NONE"})(ig||(ig={}));var sg;(function(i){i[i.MESSAGE_ENCODING_UNKNOWN=0]="MESSAGE_ENCODING_UNKNOWN",i[i.LENGTH_PREFIXED=1]="LENGTH_PREFIXED",i[i.DELIMITED=2]="DELIMITED"})(sg||(sg={}));var rg;(function(i){i[i.JSON_FORMAT_UNKNOWN=0]="JSON_FORMAT_UNKNOWN",i[i.ALLOW=1]="ALLOW",i[i.LEGACY_BEST_EFFORT=2]="LEGACY_BEST_EFFORT"})(rg||(rg={}));var og;(function(i){i[i.ENFORCE_NAMING_STYLE_UNKNOWN=0]="ENFORCE_NAMING_STYLE_UNKNOWN",i[i.STYLE2024=1]="STYLE2024",i[i.STYLE_LEGACY=2]="STYLE_LEGACY",i[i.STYLE2026=3]="STYLE2026"})(og||(og={}));var ag;(function(i){i[i.NONE=0]="NONE",i[i.SET=1]="SET",i[i.ALIAS=2]="ALIAS"})(ag||(ag={}));var lg;(function(i){i[i.EDITION_UNKNOWN=0]="EDITION_UNKNOWN",i[i.EDITION_LEGACY=900]="EDITION_LEGACY",i[i.EDITION_PROTO2=998]="EDITION_PROTO2",i[i.EDITION_PROTO3=999]="EDITION_PROTO3",i[i.EDITION_2023=1e3]="EDITION_2023",i[i.EDITION_2024=1001]="EDITION_2024",i[i.EDITION_2026=1002]="EDITION_2026",i[i.EDITION_UNSTABLE=9999]="EDITION_UNSTABLE",i[i.EDITION_1_TEST_ONLY=1]="EDITION_1_TEST_ONLY",i[i.EDITION_2_TEST_ONLY=2]="EDITION_2_TEST_ONLY",i[i.EDITION_99997_TEST_ONLY=99997]="EDITION_99997_TEST_ONLY",i[i.EDITION_99998_TEST_ONLY=99998]="EDITION_99998_TEST_ONLY",i[i.EDITION_99999_TEST_ONLY=99999]="EDITION_99999_TEST_ONLY",i[i.EDITION_MAX=2147483647]="EDITION_MAX"})(lg||(lg={}));var cg;(function(i){i[i.VISIBILITY_UNSET=0]="VISIBILITY_UNSET",i[i.VISIBILITY_LOCAL=1]="VISIBILITY_LOCAL",i[i.VISIBILITY_EXPORT=2]="VISIBILITY_EXPORT"})(cg||(cg={}));function Mv(i){return Object.assign(Object.assign({readUnknownFields:!0,recursionLimit:100},i),{depth:0})}function mi(i,e,t){let n=en(i);return nh(i).read(n,new Xs(e),Mv(t),e.byteLength),n}var dg=new WeakMap;function nh(i){let e=dg.get(i);return e===void 0&&(e=Tv(i)),e}function Tv(i){let e=String(i),t=new Map,n={read:Rv(e,t),readGroup:Iv(e,t)};dg.set(i,n);for(let s of i.fields)t.set(s.number,wv(s));return n}function Rv(i,e){return(t,n,s,r)=>{var o;if(++s.depth>s.recursionLimit)throw new Error(`cannot decode ${i} from binary: maximum recursion depth of ${s.recursionLimit} reached`);let a=n.pos+r,l=(o=t.$unknown)!==null&&o!==void 0?o:[];for(;n.pos<a;){let[c,u]=n.tag(),h=e.get(c);if(h===void 0){let d=n.skip(u,c,s.recursionLimit-s.depth);s.readUnknownFields&&l.push({no:c,wireType:u,data:d});continue}h(t,n,s,u)}l.length>0&&(t.$unknown=l),s.depth--}}function Iv(i,e){return(t,n,s,r)=>{var o;if(++s.depth>s.recursionLimit)throw new Error(`cannot decode ${i} from binary: maximum recursion depth of ${s.recursionLimit} reached`);let a,l,c=(o=t.$unknown)!==null&&o!==void 0?o:[];for(;n.pos<n.len&&([a,l]=n.tag(),l!=At.EndGroup);){let u=e.get(a);if(u===void 0){let h=n.skip(l,a,s.recursionLimit-s.depth);s.readUnknownFields&&c.push({no:a,wireType:l,data:h});continue}u(t,n,s,l)}if(l!=At.EndGroup||a!==r)throw new Error("invalid end group tag");c.length>0&&(t.$unknown=c),s.depth--}}function wv(i){switch(i.fieldKind){case"scalar":return Cv(i);case"enum":return Nv(i);case"message":return Uv(i);case"list":return Fv(i);case"map":return Lv(i)}}function Cv(i){let e=gl(i.scalar,i.utf8Validation,i.longAsString),t=i.localName;if(i.oneof){let n=i.oneof.localName;return(s,r)=>{s[n]={case:t,value:e(r)}}}return(n,s)=>{n[t]=e(s)}}function Nv(i){var e;let t=i.localName,n=(e=i.oneof)===null||e===void 0?void 0:e.localName;if(i.enum.open)return n!==void 0?(o,a)=>{o[n]={case:t,value:a.int32()}}:(o,a)=>{o[t]=a.int32()};let s=i.enum.values,r=i.number;return(o,a,l,c)=>{var u;let h=a.int32();if(s.some(d=>d.number===h))n!==void 0?o[n]={case:t,value:h}:o[t]=h;else if(l.readUnknownFields){let d=[];lm(h,d);let f=(u=o.$unknown)!==null&&u!==void 0?u:[];f.push({no:r,wireType:c,data:new Uint8Array(d)}),o.$unknown=f}}}function Uv(i){let e=i.localName,{toMessage:t,toLocal:n}=hs(i),s=hg(i);if(i.oneof){let r=i.oneof.localName;return(o,a,l)=>{let c=o[r],u=t(c.case===e?c.value:void 0);s(u,a,l),o[r]={case:e,value:n(u)}}}return(r,o,a)=>{let l=t(r[e]);s(l,o,a),r[e]=n(l)}}function hg(i){let e=nh(i.message);if(i.delimitedEncoding){let t=i.number;return(n,s,r)=>e.readGroup(n,s,r,t)}return(t,n,s)=>e.read(t,n,s,n.uint32())}function Fv(i){let e=i.localName;if(i.listKind=="message"){let{toMessage:o,toLocal:a}=hs(i),l=hg(i);return(c,u,h)=>{let d=o(void 0);l(d,u,h),c[e].push(a(d))}}let t=i.listKind=="enum"?re.INT32:i.scalar,n=i.listKind=="scalar"?i.longAsString:!1,s=gl(t,i.utf8Validation,n),r=t!=re.STRING&&t!=re.BYTES;return(o,a,l,c)=>{let u=o[e];if(c==At.LengthDelimited&&r){let h=a.uint32()+a.pos;for(;a.pos<h;)u.push(s(a))}else u.push(s(a))}}function Lv(i){let e=i.localName,t=gl(i.mapKey,i.utf8Validation,!1),n=Mo(i.mapKey,!1),s,r;switch(i.mapKind){case"scalar":{let o=i.scalar,a=gl(o,i.utf8Validation,!1);if(s=l=>a(l),o==re.BYTES)r=()=>new Uint8Array(0);else{let l=Mo(o,!1);r=()=>l}break}case"enum":{let o=i.enum.values[0].number;s=a=>a.int32(),r=()=>o;break}case"message":{let{toMessage:o,toLocal:a}=hs(i),l=nh(i.message).read;s=(c,u,h)=>{let d=o(h);return l(d,c,u,c.uint32()),a(d)},r=()=>a(o(void 0));break}}return(o,a,l)=>{let c=o[e],u,h,d=a.uint32(),f=a.pos+d;for(;a.pos<f;){let[m,S]=a.tag();switch(m){case 1:u=t(a);break;case 2:h=s(a,l,h);break;default:a.skip(S,m,l.recursionLimit-l.depth)}}u===void 0&&(u=n),h===void 0&&(h=r()),Hs(c,u,h)}}function gl(i,e,t){switch(i){case re.STRING:return n=>n.string(e);case re.BOOL:return n=>n.bool();case re.DOUBLE:return n=>n.double();case re.FLOAT:return n=>n.float();case re.INT32:return n=>n.int32();case re.INT64:return t?n=>String(n.int64()):n=>n.int64();case re.UINT64:return t?n=>String(n.uint64()):n=>n.uint64();case re.FIXED64:return t?n=>String(n.fixed64()):n=>n.fixed64();case re.BYTES:return n=>n.bytes();case re.FIXED32:return n=>n.fixed32();case re.SFIXED32:return n=>n.sfixed32();case re.SFIXED64:return t?n=>String(n.sfixed64()):n=>n.sfixed64();case re.SINT64:return t?n=>String(n.sint64()):n=>n.sint64();case re.UINT32:return n=>n.uint32();case re.SINT32:return n=>n.sint32()}}function Ye(i,e){var t;let n=mi(ug,hl(i));return n.messageType.forEach(wo),n.dependency=(t=e?.map(r=>r.proto.name))!==null&&t!==void 0?t:[],pl(n,r=>e?.find(o=>o.proto.name===r)).getFile(n.name)}var Bv=2,Pv=3,fg={writeUnknownFields:!0};function Vv(i){return i?Object.assign(Object.assign({},fg),i):fg}function fs(i,e,t){let n=new ul;return ih(i)(n,Vv(t),e),n.finish()}var pg=new WeakMap;function ih(i){let e=pg.get(i);return e===void 0&&(e=Dv(i)),e}function Dv(i){let e=i.typeName,t=i.fields.concat().sort((o,a)=>o.number-a.number),n=t[0],s=[],r=(o,a,l)=>{if(l.$typeName!==e&&n!==void 0)throw new cl(n,`cannot use ${n} with message ${l.$typeName}`,"ForeignFieldError");for(let u=0;u<s.length;u++)s[u](o,a,l);let c=l.$unknown;if(c!==void 0&&a.writeUnknownFields)for(let u=0;u<c.length;u++){let{no:h,wireType:d,data:f}=c[u];o.tag(h,d).raw(f)}};pg.set(i,r);for(let o of t)s.push(Gv(o));return r}function Gv(i){switch(i.fieldKind){case"message":case"scalar":case"enum":return Ov(i);case"list":return Zv(i);case"map":return Wv(i)}}function Ov(i){let e=kv(i),t=i.localName;if(i.oneof){let n=i.oneof.localName;return(s,r,o)=>{let a=o[n];a.case===t&&e(s,r,a.value)}}if(i.presence!=Bv){let n=i.presence==Pv?`cannot encode ${i} to binary: required field not set`:void 0;return(s,r,o)=>{let a=o[t];if(a!==void 0&&Object.prototype.hasOwnProperty.call(o,t))e(s,r,a);else if(n!==void 0)throw new Error(n)}}if(i.fieldKind=="enum"){let n=i.enum.values[0].number;return(s,r,o)=>{let a=o[t];a!==n&&e(s,r,a)}}switch(i.scalar){case re.BOOL:return(n,s,r)=>{let o=r[t];o!==!1&&e(n,s,o)};case re.STRING:return(n,s,r)=>{let o=r[t];o!==""&&e(n,s,o)};case re.BYTES:return(n,s,r)=>{let o=r[t];(!(o instanceof Uint8Array)||o.byteLength>0)&&e(n,s,o)};case re.DOUBLE:case re.FLOAT:return(n,s,r)=>{let o=r[t];Object.is(o,0)||e(n,s,o)};default:return(n,s,r)=>{let o=r[t];o!=0&&e(n,s,o)}}}function kv(i){switch(i.fieldKind){case"message":{let{toMessage:e}=hs(i),t=mg(i);return(n,s,r)=>{t(n,s,e(r))}}case"scalar":case"enum":{let e=i.fieldKind=="enum"?re.INT32:i.scalar,t=i.number,n=xl(e),s=_l(e,i.parent.typeName,i.name);return(r,o,a)=>{r.tag(t,n),s(r,a)}}}}function Zv(i){let e=i.localName,t=i.number;switch(i.listKind){case"message":{let{toMessage:n}=hs(i),s=mg(i);return(r,o,a)=>{let l=a[e];for(let c=0;c<l.length;c++)s(r,o,n(l[c]))}}case"scalar":case"enum":{let n=i.listKind=="enum"?re.INT32:i.scalar,s=_l(n,i.parent.typeName,i.name);if(i.packed)return(o,a,l)=>{let c=l[e];if(c.length!=0){o.tag(t,At.LengthDelimited).fork();for(let u=0;u<c.length;u++)s(o,c[u]);o.join()}};let r=xl(n);return(o,a,l)=>{let c=l[e];for(let u=0;u<c.length;u++)o.tag(t,r),s(o,c[u])}}}}function Wv(i){let e=i.localName,t=i.number,n=zv(i);if(i.mapKind=="message"){let{toMessage:a}=hs(i),l=ih(i.message);return(c,u,h)=>{let d=h[e],f=Object.keys(d);for(let m=0;m<f.length;m++){let S=f[m];c.tag(t,At.LengthDelimited).fork(),n(c,S),c.tag(2,At.LengthDelimited).fork(),l(c,u,a(d[S])),c.join(),c.join()}}}let s=i.mapKind=="enum"?re.INT32:i.scalar,r=xl(s),o=_l(s,i.parent.typeName,i.name);return(a,l,c)=>{let u=c[e],h=Object.keys(u);for(let d=0;d<h.length;d++){let f=h[d];a.tag(t,At.LengthDelimited).fork(),n(a,f),a.tag(2,r),o(a,u[f]),a.join()}}}function zv(i){let e=xl(i.mapKey),t=_l(i.mapKey,i.parent.typeName,i.name),n=Yv(i.mapKey);return(s,r)=>{s.tag(1,e),t(s,n(r))}}function Yv(i){switch(i){case re.STRING:return e=>e;case re.BOOL:return e=>e==="true"?!0:e==="false"?!1:e;case re.UINT64:case re.FIXED64:return e=>{try{return Xt.uParse(e)}catch{return e}};case re.INT64:case re.SFIXED64:case re.SINT64:return e=>{try{return Xt.parse(e)}catch{return e}};default:return e=>{let t=Number.parseInt(e);return Number.isFinite(t)?t:e}}}function _l(i,e,t){let n=Hv(i);return(s,r)=>{try{n(s,r)}catch(o){throw o instanceof Error?new Error(`cannot encode field ${e}.${t} to binary: ${o.message}`):o}}}function Hv(i){switch(i){case re.STRING:return(e,t)=>e.string(t);case re.BOOL:return(e,t)=>e.bool(t);case re.DOUBLE:return(e,t)=>e.double(t);case re.FLOAT:return(e,t)=>e.float(t);case re.INT32:return(e,t)=>e.int32(t);case re.INT64:return(e,t)=>e.int64(t);case re.UINT64:return(e,t)=>e.uint64(t);case re.FIXED64:return(e,t)=>e.fixed64(t);case re.BYTES:return(e,t)=>e.bytes(t);case re.FIXED32:return(e,t)=>e.fixed32(t);case re.SFIXED32:return(e,t)=>e.sfixed32(t);case re.SFIXED64:return(e,t)=>e.sfixed64(t);case re.SINT64:return(e,t)=>e.sint64(t);case re.UINT32:return(e,t)=>e.uint32(t);case re.SINT32:return(e,t)=>e.sint32(t)}}function mg(i){let e=i.number,t=ih(i.message);return i.delimitedEncoding?(n,s,r)=>{n.tag(e,At.StartGroup),t(n,s,r),n.tag(e,At.EndGroup)}:(n,s,r)=>{n.tag(e,At.LengthDelimited).fork(),t(n,s,r),n.join()}}function xl(i){switch(i){case re.BYTES:case re.STRING:return At.LengthDelimited;case re.DOUBLE:case re.FIXED64:case re.SFIXED64:return At.Bit64;case re.FIXED32:case re.SFIXED32:case re.FLOAT:return At.Bit32;default:return At.Varint}}var Xv=Ye("Chtnb29nbGUvcHJvdG9idWYvZW1wdHkucHJvdG8SD2dvb2dsZS5wcm90b2J1ZiIHCgVFbXB0eUJ9ChNjb20uZ29vZ2xlLnByb3RvYnVmQgpFbXB0eVByb3RvUAFaLmdvb2dsZS5nb2xhbmcub3JnL3Byb3RvYnVmL3R5cGVzL2tub3duL2VtcHR5cGL4AQGiAgNHUEKqAh5Hb29nbGUuUHJvdG9idWYuV2VsbEtub3duVHlwZXNiBnByb3RvMw"),Uo=B(Xv,0);var oe={};hy(oe,{ActionCheckedSchema:()=>GA,ActionDoneSchema:()=>LM,ActivityChangedSchema:()=>kE,ActorChannel:()=>qg,ActorChannelSchema:()=>eM,ActorDetailSchema:()=>rT,ActorFlag:()=>$g,ActorFlagSchema:()=>tM,ActorOutputSchema:()=>WM,AiActivity:()=>Cg,AiActivitySchema:()=>KE,AiOutputSchema:()=>GE,AiReason:()=>wg,AiReasonSchema:()=>XE,AiSchema:()=>DE,AimPose:()=>zg,AimPoseChangedSchema:()=>TA,AimPoseSchema:()=>Bb,AnswerBatchSchema:()=>Xb,AnswerSchema:()=>Wb,ApplyDamageSchema:()=>RM,BlindFire:()=>Yg,BlindFireSchema:()=>Pb,BodySchema:()=>SE,BoxSchema:()=>ob,BulletinSchema:()=>jA,ButtonsSchema:()=>_E,CanTransitionToSchema:()=>FM,Capability:()=>yg,CapabilitySchema:()=>tE,CapsuleSchema:()=>yE,CarriedChangedSchema:()=>rA,CarriedWeaponSchema:()=>iE,CastSchema:()=>kb,CheckActionSchema:()=>UM,CheckPermissionRequestSchema:()=>wT,CheckPermissionResponseSchema:()=>CT,ClaimShotSchema:()=>dM,ClaimTermsSchema:()=>rE,ClaimedPelletSchema:()=>hM,ClearFlagSchema:()=>VM,ClearLeftHandSchema:()=>uM,CloseReason:()=>ah,CloseReasonSchema:()=>aT,CloseSchema:()=>eT,CloseSessionRequestSchema:()=>VT,CloseSessionResponseSchema:()=>DT,ClosedSchema:()=>tT,CommandResultSchema:()=>pM,CommandSchema:()=>fM,ControlsSchema:()=>yl,Coordinates:()=>_g,CoordinatesSchema:()=>qv,CornerTurnedSchema:()=>bA,CoverAnimationSchema:()=>Fb,CoverCameraSchema:()=>Ub,CoverEnteredSchema:()=>vA,CoverLeftSchema:()=>EA,CoverMode:()=>n0,CoverModeSchema:()=>OM,CoverNodeSchema:()=>EE,CoverNodeType:()=>Tg,CoverNodeTypeSchema:()=>BE,CoverOutputSchema:()=>Cb,CoverPhase:()=>Wg,CoverPhaseSchema:()=>Lb,CoverReason:()=>Xg,CoverReasonSchema:()=>Db,CoverTargetSchema:()=>Nb,CueMoment:()=>jg,CueMomentSchema:()=>gA,CueSchema:()=>aA,CylinderSchema:()=>ab,DamageSchema:()=>eA,DefiladeService:()=>lh,DespawnSchema:()=>_M,DespawnedSchema:()=>SA,DropWeaponSchema:()=>sM,EquipSchema:()=>rM,EquippedChangedSchema:()=>sA,EventSchema:()=>_A,ExplodeSchema:()=>qE,ExplodedSchema:()=>nb,ExportSnapshotRequestSchema:()=>GT,ExportSnapshotResponseSchema:()=>OT,FacingStyle:()=>Hg,FacingStyleSchema:()=>Vb,FindPlaceSchema:()=>Jb,FireRefusedSchema:()=>iA,FlagExpiredSchema:()=>UA,FlagRegisteredSchema:()=>NA,FlagSchema:()=>Sb,ForcePoppedSchema:()=>LA,ForcePushedSchema:()=>FA,ForceStateSchema:()=>CM,FreeLook:()=>Vg,FreeLookSchema:()=>Ab,GamePhase:()=>Dg,GamePhaseSchema:()=>Mb,GetActorRequestSchema:()=>NT,GetActorResponseSchema:()=>UT,GetLevelRequestSchema:()=>bT,GetLevelResponseSchema:()=>AT,GetSessionRequestSchema:()=>RT,GetSessionResponseSchema:()=>IT,GetTuningRequestSchema:()=>FT,GetTuningResponseSchema:()=>LT,GiveWeaponSchema:()=>iM,HealthMode:()=>s0,HealthModeSchema:()=>ZM,HeartRateChangedSchema:()=>PA,HelloSchema:()=>Sl,HitBoxSchema:()=>lE,HitBoxesSchema:()=>aE,HitSchema:()=>zb,HitZone:()=>Ag,HitZoneSchema:()=>mE,HoldSchema:()=>zE,HullSchema:()=>lb,ImpactSchema:()=>$b,InjuryChangedSchema:()=>VA,InputSchema:()=>gE,IssueTicketRequestSchema:()=>mT,IssueTicketResponseSchema:()=>gT,JoinEndReason:()=>e0,JoinEndReasonSchema:()=>nM,JoinEndedSchema:()=>$A,JoinRequestSchema:()=>kA,JoinResponseSchema:()=>HA,LeaveSchema:()=>ZA,LevelSchema:()=>sb,LevelSummarySchema:()=>hb,LifeChangedSchema:()=>eb,ListSessionsRequestSchema:()=>MT,ListSessionsResponseSchema:()=>TT,LoadActorSchema:()=>bM,LoadoutSchema:()=>gM,LogSchema:()=>yA,MeshCollision:()=>Lg,MeshCollisionSchema:()=>pb,MeshExporter:()=>Fg,MeshExporterSchema:()=>fb,MeshFormat:()=>Bg,MeshFormatSchema:()=>mb,MeshPartSchema:()=>XA,MeshSchema:()=>cb,MoveShapeSchema:()=>ub,MovementMode:()=>t0,MovementModeSchema:()=>GM,MovementPermissionsSchema:()=>vb,MultiplayerSchema:()=>OA,NameSchema:()=>Qv,NameTable:()=>Sg,NameTableSchema:()=>eE,NodeObjection:()=>Rg,NodeObjectionCountSchema:()=>OE,NodeObjectionSchema:()=>PE,NodePassedOverSchema:()=>NE,NodeRatingSchema:()=>CE,NodeReleasedSchema:()=>LE,NodeRemovedSchema:()=>UE,NodeReservedSchema:()=>FE,NodeStatusSchema:()=>bE,NodesRankedSchema:()=>wE,NotificationDismissedSchema:()=>pA,NotificationSchema:()=>oE,NotificationShownSchema:()=>fA,NotificationSubject:()=>vg,NotificationSubjectSchema:()=>hE,NotifySchema:()=>lM,OpenSchema:()=>QM,OpenedSchema:()=>jM,OrderEndReason:()=>Ug,OrderEndReasonSchema:()=>JE,OrderEndedSchema:()=>HE,OrderKind:()=>Ng,OrderKindSchema:()=>QE,OrderSchema:()=>WE,Overlay:()=>Og,OverlayChangedSchema:()=>CA,OverlaySchema:()=>Rb,PackedShotSchema:()=>qA,ParticipantSchema:()=>JA,PastTransitionSchema:()=>xb,PathQuerySchema:()=>Zb,PathSchema:()=>Yb,PatrolSchema:()=>YE,PeerSchema:()=>jv,PelletEndSchema:()=>HM,PermissionResult:()=>kg,PermissionResultSchema:()=>Ib,PermissionSchema:()=>Eb,PickupSchema:()=>dE,PickupTakenSchema:()=>dA,PlayRequestSchema:()=>dT,PlayResponseSchema:()=>hT,PlayerBaselineSchema:()=>QA,PlayerChangeSchema:()=>pT,PlayerClaimSchema:()=>zA,PlayerFrameSchema:()=>rh,PlayerInputSchema:()=>WA,PlayerPelletSchema:()=>YA,PlayerStatsSchema:()=>XM,PlayerStatus:()=>oh,PlayerStatusSchema:()=>KM,PlayerUpdateSchema:()=>KA,PressesSchema:()=>xE,ProbeBatchSchema:()=>Hb,ProbeRecordSchema:()=>Kb,ProbeSchema:()=>Ob,ProjectileBouncedSchema:()=>cA,ProjectileLandedSchema:()=>uA,ProjectileSpawnedSchema:()=>lA,PromptChangedSchema:()=>hA,Purpose:()=>Qg,PurposeSchema:()=>Qb,PushSchema:()=>$E,QueryAnswerSchema:()=>jb,QueuedRequestSchema:()=>yb,RankNodesSchema:()=>RE,RefusalCode:()=>xg,RefusalCodeSchema:()=>$v,RefusalSchema:()=>sh,RelayedPlayerSchema:()=>fT,ReleaseNodeSchema:()=>TE,ReleaseReason:()=>Ig,ReleaseReasonSchema:()=>VE,ReloadSchema:()=>oA,RemoveCoverNodeSchema:()=>AE,RemovePickupSchema:()=>aM,RemoveShapeSchema:()=>db,RepeatSchema:()=>uT,RequestStateSchema:()=>wM,ReserveNodeSchema:()=>ME,RespawnSchema:()=>jE,RespawnedSchema:()=>tb,RestoreStateSchema:()=>NM,ResumeSchema:()=>lT,ResumedSchema:()=>cT,RetuneRequestSchema:()=>BT,RetuneResponseSchema:()=>PT,RevokeTicketsSchema:()=>yM,SaveActorSchema:()=>EM,SaveRecordingRequestSchema:()=>kT,SaveRecordingResponseSchema:()=>ZT,SeenActorSchema:()=>zM,SeenShotSchema:()=>YM,SessionHealthSchema:()=>iT,SessionLabelSchema:()=>JM,SessionSummarySchema:()=>nT,SessionViewSchema:()=>sT,SetControlSchema:()=>vM,SetFlagSchema:()=>PM,SetLeftHandSchema:()=>cM,SetOverlaySchema:()=>BM,SetPhaseSchema:()=>DM,SetProfileSchema:()=>TM,SetShotModeSchema:()=>SM,SetTargetsSchema:()=>MM,SetTeamSchema:()=>AM,SetVitalsSchema:()=>IM,SettingKey:()=>Kg,SettingKeySchema:()=>Gb,ShapeDamageSchema:()=>ib,ShapeSchema:()=>rb,ShotConfirmedSchema:()=>tA,ShotFiredSchema:()=>qb,ShotMode:()=>i0,ShotModeSchema:()=>kM,ShotReason:()=>Jg,ShotReasonSchema:()=>mA,ShotRejectedSchema:()=>nA,Side:()=>Mg,SideSchema:()=>vE,SpawnPickupSchema:()=>oM,SpawnSchema:()=>mM,SpawnedSchema:()=>xA,State:()=>Gg,StateCause:()=>Pg,StateCauseSchema:()=>bb,StateChangeDeniedSchema:()=>wA,StateChangeRequestedSchema:()=>IA,StateChangedSchema:()=>RA,StateDetailSchema:()=>_b,StateOutputSchema:()=>gb,StateSchema:()=>Tb,SwatTurnStartedSchema:()=>MA,TargetChangedSchema:()=>ZE,TeleportSchema:()=>xM,ThreatSchema:()=>IE,TickResultSchema:()=>$M,TickSchema:()=>qM,Traces:()=>r0,TracesSchema:()=>oT,TransitionCheckedSchema:()=>DA,Trigger:()=>Eg,TriggerSchema:()=>fE,TuningSchema:()=>Jv,UploadLevelRequestSchema:()=>vT,UploadLevelResponseSchema:()=>ET,VaultReadySchema:()=>AA,Vec3Schema:()=>Kv,VitalSignal:()=>Zg,VitalSignalChangedSchema:()=>BA,VitalSignalSchema:()=>wb,WatchGapSchema:()=>yT,WatchRequestSchema:()=>_T,WatchResponseSchema:()=>xT,WatchUpdateSchema:()=>ST,WeaponDescriptionSchema:()=>cE,WeaponFeelSchema:()=>sE,WeaponOutputSchema:()=>nE,WeaponSettingSchema:()=>uE,WeaponSlot:()=>bg,WeaponSlotSchema:()=>pE,file_defilade_v1_ai:()=>Kt,file_defilade_v1_combat:()=>ii,file_defilade_v1_command:()=>rt,file_defilade_v1_common:()=>Oe,file_defilade_v1_cover:()=>dn,file_defilade_v1_event:()=>ut,file_defilade_v1_input:()=>tn,file_defilade_v1_level:()=>wt,file_defilade_v1_node:()=>Mt,file_defilade_v1_output:()=>ps,file_defilade_v1_player:()=>vt,file_defilade_v1_player_frame:()=>Js,file_defilade_v1_probe:()=>zt,file_defilade_v1_query:()=>Qs,file_defilade_v1_resume:()=>yr,file_defilade_v1_service:()=>ot,file_defilade_v1_session:()=>ln,file_defilade_v1_state:()=>St,file_defilade_v1_weapon:()=>pt,file_defilade_v1_weapon_command:()=>Wn,file_defilade_v1_weapon_event:()=>Ot});function gg(i,e,...t){if(t.length>0)throw new Error;return i.services[e]}var Oe=Ye("ChhkZWZpbGFkZS92MS9jb21tb24ucHJvdG8SC2RlZmlsYWRlLnYxIicKBFZlYzMSCQoBeBgBIAEoARIJCgF5GAIgASgBEgkKAXoYAyABKAEiXQoHUmVmdXNhbBImCgRjb2RlGAEgASgOMhguZGVmaWxhZGUudjEuUmVmdXNhbENvZGUSDQoFZmllbGQYAiABKAkSDQoFdmFsdWUYAyABKAkSDAoEcnVsZRgEIAEoCSJLCgROYW1lEiUKBXRhYmxlGAEgASgOMhYuZGVmaWxhZGUudjEuTmFtZVRhYmxlEg4KBm51bWJlchgCIAEoDRIMCgR0ZXh0GAMgASgJIhYKBlR1bmluZxIMCgR0ZXh0GAEgASgJIlQKBFBlZXISDAoEbmFtZRgBIAEoCRIPCgd2ZXJzaW9uGAIgASgJEi0KDGNhcGFiaWxpdGllcxgDIAMoDjIXLmRlZmlsYWRlLnYxLkNhcGFiaWxpdHkqhgEKC0Nvb3JkaW5hdGVzEhsKF0NPT1JESU5BVEVTX1VOU1BFQ0lGSUVEEAASFgoSQ09PUkRJTkFURVNfVU5SRUFMEAESFQoRQ09PUkRJTkFURVNfVU5JVFkQAhIVChFDT09SRElOQVRFU19HT0RPVBADEhQKEENPT1JESU5BVEVTX1pfVVAQBCrQAQoLUmVmdXNhbENvZGUSHAoYUkVGVVNBTF9DT0RFX1VOU1BFQ0lGSUVEEAASGAoUUkVGVVNBTF9DT0RFX0lOVkFMSUQQARIYChRSRUZVU0FMX0NPREVfVU5LTk9XThACEhoKFlJFRlVTQUxfQ09ERV9EVVBMSUNBVEUQAxIWChJSRUZVU0FMX0NPREVfTElNSVQQBBIbChdSRUZVU0FMX0NPREVfVU5FWFBFQ1RFRBAFEh4KGlJFRlVTQUxfQ09ERV9OT1RfUEVSTUlUVEVEEAYq+AEKCU5hbWVUYWJsZRIaChZOQU1FX1RBQkxFX1VOU1BFQ0lGSUVEEAASFQoRTkFNRV9UQUJMRV9BQ1RPUlMQARIWChJOQU1FX1RBQkxFX0FDVElPTlMQAhIVChFOQU1FX1RBQkxFX1NUQVRFUxADEhcKE05BTUVfVEFCTEVfT1ZFUkxBWVMQBBITCg9OQU1FX1RBQkxFX1RBR1MQBRIWChJOQU1FX1RBQkxFX1dFQVBPTlMQBhIVChFOQU1FX1RBQkxFX0xBQkVMUxAHEhYKEk5BTUVfVEFCTEVfUElDS1VQUxAIEhQKEE5BTUVfVEFCTEVfTk9ERVMQCSqgAQoKQ2FwYWJpbGl0eRIaChZDQVBBQklMSVRZX1VOU1BFQ0lGSUVEEAASHAoYQ0FQQUJJTElUWV9IT1NURURfVFJBQ0VTEAESHAoYQ0FQQUJJTElUWV9FTkdJTkVfVFJBQ0VTEAISHgoaQ0FQQUJJTElUWV9IT1NURURfTU9WRU1FTlQQAxIaChZDQVBBQklMSVRZX1BBVEhfUFJPQkVTEARCQgoLZGVmaWxhZGUudjFCC0NvbW1vblByb3RvUAFaFmRlZmlsYWRlL3YxO2RlZmlsYWRldjGqAgtEZWZpbGFkZS5WMWIGcHJvdG8z"),Kv=B(Oe,0),sh=B(Oe,1),Qv=B(Oe,2),Jv=B(Oe,3),jv=B(Oe,4),_g=(r=>(r[r.UNSPECIFIED=0]="UNSPECIFIED",r[r.UNREAL=1]="UNREAL",r[r.UNITY=2]="UNITY",r[r.GODOT=3]="GODOT",r[r.Z_UP=4]="Z_UP",r))(_g||{}),qv=we(Oe,0),xg=(a=>(a[a.UNSPECIFIED=0]="UNSPECIFIED",a[a.INVALID=1]="INVALID",a[a.UNKNOWN=2]="UNKNOWN",a[a.DUPLICATE=3]="DUPLICATE",a[a.LIMIT=4]="LIMIT",a[a.UNEXPECTED=5]="UNEXPECTED",a[a.NOT_PERMITTED=6]="NOT_PERMITTED",a))(xg||{}),$v=we(Oe,1),Sg=(u=>(u[u.UNSPECIFIED=0]="UNSPECIFIED",u[u.ACTORS=1]="ACTORS",u[u.ACTIONS=2]="ACTIONS",u[u.STATES=3]="STATES",u[u.OVERLAYS=4]="OVERLAYS",u[u.TAGS=5]="TAGS",u[u.WEAPONS=6]="WEAPONS",u[u.LABELS=7]="LABELS",u[u.PICKUPS=8]="PICKUPS",u[u.NODES=9]="NODES",u))(Sg||{}),eE=we(Oe,2),yg=(r=>(r[r.UNSPECIFIED=0]="UNSPECIFIED",r[r.HOSTED_TRACES=1]="HOSTED_TRACES",r[r.ENGINE_TRACES=2]="ENGINE_TRACES",r[r.HOSTED_MOVEMENT=3]="HOSTED_MOVEMENT",r[r.PATH_PROBES=4]="PATH_PROBES",r))(yg||{}),tE=we(Oe,3);var pt=Ye("ChhkZWZpbGFkZS92MS93ZWFwb24ucHJvdG8SC2RlZmlsYWRlLnYxIvQCCgxXZWFwb25PdXRwdXQSEAoIZXF1aXBwZWQYASABKA0SDAoEYW1tbxgCIAEoDRIrCgdjYXJyaWVkGAMgAygLMhouZGVmaWxhZGUudjEuQ2FycmllZFdlYXBvbhIQCghtYWdhemluZRgEIAEoDRIPCgdyZXNlcnZlGAUgASgNEhMKC3JlbG9hZF9sZWZ0GAYgASgBEg4KBnByb21wdBgHIAEoDRIvCgxub3RpZmljYXRpb24YCCABKAsyGS5kZWZpbGFkZS52MS5Ob3RpZmljYXRpb24SFAoMcmVjb2lsX3BpdGNoGAkgASgBEhIKCnJlY29pbF95YXcYCiABKAESJQoEZmVlbBgLIAEoCzIXLmRlZmlsYWRlLnYxLldlYXBvbkZlZWwSJwoGY2xhaW1zGAwgASgLMhcuZGVmaWxhZGUudjEuQ2xhaW1UZXJtcxIkCgl0aHJvd19hcmMYDSADKAsyES5kZWZpbGFkZS52MS5WZWMzIlEKDUNhcnJpZWRXZWFwb24SDgoGd2VhcG9uGAEgASgNEgwKBGFtbW8YAiABKA0SEAoIbWF4X2FtbW8YAyABKA0SEAoIbWFnYXppbmUYBCABKA0inwMKCldlYXBvbkZlZWwSGAoQcmVjb2lsX21hZ25pdHVkZRgBIAEoARIQCghraWNrYmFjaxgCIAEoARIVCg1sYXRlcmFsX3NoaWZ0GAMgASgBEg4KBnNwcmVhZBgEIAEoARIRCglhaW1fYWxwaGEYBSABKAESEgoKc3dheV9yaWdodBgGIAEoARIPCgdzd2F5X3VwGAcgASgBEhEKCWxhZ19waXRjaBgIIAEoARIPCgdsYWdfeWF3GAkgASgBEhIKCm9ic3RydWN0ZWQYCiABKAgSGQoRb2JzdHJ1Y3Rpb25fYWxwaGEYCyABKAESDwoHaG9zdGlsZRgMIAEoCBIeChZsZWZ0X2hhbmRfZmlyc3RfcGVyc29uGA0gASgBEh4KFmxlZnRfaGFuZF90aGlyZF9wZXJzb24YDiABKAESLQoSbGVmdF9oYW5kX3Bvc2l0aW9uGA8gASgLMhEuZGVmaWxhZGUudjEuVmVjMxIYChBzZWNvbmRhcnlfc3ByZWFkGBAgASgBEhkKEXNlY29uZGFyeV9ob3N0aWxlGBEgASgIIl4KCkNsYWltVGVybXMSFAoMbGFzdF9zaG90X2lkGAEgASgEEh0KFW1heF91bnZhbGlkYXRlZF9zaG90cxgCIAEoDRIbChN2YWxpZGF0aW9uX2ludGVydmFsGAMgASgBImIKDE5vdGlmaWNhdGlvbhIxCgdzdWJqZWN0GAEgASgOMiAuZGVmaWxhZGUudjEuTm90aWZpY2F0aW9uU3ViamVjdBIOCgZ3ZWFwb24YAiABKA0SDwoHc2Vjb25kcxgDIAEoASIuCghIaXRCb3hlcxIiCgVib3hlcxgBIAMoCzITLmRlZmlsYWRlLnYxLkhpdEJveCJ+CgZIaXRCb3gSIAoFc3RhcnQYASABKAsyES5kZWZpbGFkZS52MS5WZWMzEh4KA2VuZBgCIAEoCzIRLmRlZmlsYWRlLnYxLlZlYzMSDgoGcmFkaXVzGAMgASgBEiIKBHpvbmUYBCABKA4yFC5kZWZpbGFkZS52MS5IaXRab25lIlEKEVdlYXBvbkRlc2NyaXB0aW9uEg4KBndlYXBvbhgBIAEoDRIsCghzZXR0aW5ncxgCIAMoCzIaLmRlZmlsYWRlLnYxLldlYXBvblNldHRpbmciVQoNV2VhcG9uU2V0dGluZxILCgNrZXkYASABKAkSDgoEdGV4dBgCIAEoCUgAEhAKBm51bWJlchgDIAEoAUgAEgwKAm9uGAQgASgISABCBwoFdmFsdWUiWwoGUGlja3VwEg4KBnBpY2t1cBgBIAEoDRIOCgZ3ZWFwb24YAiABKA0SDAoEYW1tbxgDIAEoDRIjCghwb3NpdGlvbhgEIAEoCzIRLmRlZmlsYWRlLnYxLlZlYzMqnAEKE05vdGlmaWNhdGlvblN1YmplY3QSJAogTk9USUZJQ0FUSU9OX1NVQkpFQ1RfVU5TUEVDSUZJRUQQABIdChlOT1RJRklDQVRJT05fU1VCSkVDVF9BTU1PEAESHwobTk9USUZJQ0FUSU9OX1NVQkpFQ1RfV0VBUE9OEAISHwobTk9USUZJQ0FUSU9OX1NVQkpFQ1RfQ1VTVE9NEAMqTgoHVHJpZ2dlchIXChNUUklHR0VSX1VOU1BFQ0lGSUVEEAASEwoPVFJJR0dFUl9QUklNQVJZEAESFQoRVFJJR0dFUl9TRUNPTkRBUlkQAipuCgpXZWFwb25TbG90EhsKF1dFQVBPTl9TTE9UX1VOU1BFQ0lGSUVEEAASFQoRV0VBUE9OX1NMT1RfSEFORFMQARIVChFXRUFQT05fU0xPVF9USFJPVxACEhUKEVdFQVBPTl9TTE9UX01FTEVFEAMqXAoHSGl0Wm9uZRIYChRISVRfWk9ORV9VTlNQRUNJRklFRBAAEhEKDUhJVF9aT05FX0hFQUQQARIRCg1ISVRfWk9ORV9CT0RZEAISEQoNSElUX1pPTkVfTEVHUxADQkIKC2RlZmlsYWRlLnYxQgtXZWFwb25Qcm90b1ABWhZkZWZpbGFkZS92MTtkZWZpbGFkZXYxqgILRGVmaWxhZGUuVjFiBnByb3RvMw",[Oe]),nE=B(pt,0),iE=B(pt,1),sE=B(pt,2),rE=B(pt,3),oE=B(pt,4),aE=B(pt,5),lE=B(pt,6),cE=B(pt,7),uE=B(pt,8),dE=B(pt,9),vg=(s=>(s[s.UNSPECIFIED=0]="UNSPECIFIED",s[s.AMMO=1]="AMMO",s[s.WEAPON=2]="WEAPON",s[s.CUSTOM=3]="CUSTOM",s))(vg||{}),hE=we(pt,0),Eg=(n=>(n[n.UNSPECIFIED=0]="UNSPECIFIED",n[n.PRIMARY=1]="PRIMARY",n[n.SECONDARY=2]="SECONDARY",n))(Eg||{}),fE=we(pt,1),bg=(s=>(s[s.UNSPECIFIED=0]="UNSPECIFIED",s[s.HANDS=1]="HANDS",s[s.THROW=2]="THROW",s[s.MELEE=3]="MELEE",s))(bg||{}),pE=we(pt,2),Ag=(s=>(s[s.UNSPECIFIED=0]="UNSPECIFIED",s[s.HEAD=1]="HEAD",s[s.BODY=2]="BODY",s[s.LEGS=3]="LEGS",s))(Ag||{}),mE=we(pt,3);var tn=Ye("ChdkZWZpbGFkZS92MS9pbnB1dC5wcm90bxILZGVmaWxhZGUudjEi3gQKBUlucHV0Eg8KBWFjdG9yGAEgASgJSAASEAoGaGFuZGxlGAIgASgNSAASEAoIc2VxdWVuY2UYAyABKA0SHwoEbW92ZRgEIAEoCzIRLmRlZmlsYWRlLnYxLlZlYzMSIQoEbG9vaxgFIAEoCzIRLmRlZmlsYWRlLnYxLlZlYzNIARIkCgdsb29rX2F0GAYgASgLMhEuZGVmaWxhZGUudjEuVmVjM0gBEiMKBmN1cnNvchgHIAEoCzIRLmRlZmlsYWRlLnYxLlZlYzNIARIjCgZjYW1lcmEYCCABKAsyES5kZWZpbGFkZS52MS5WZWMzSAISGAoOY2FtZXJhX2F0X2V5ZXMYCSABKAhIAhIjCghzaG91bGRlchgKIAEoDjIRLmRlZmlsYWRlLnYxLlNpZGUSFgoMZmlyc3RfcGVyc29uGAsgASgISAMSJQoHYnV0dG9ucxgMIAEoCzIULmRlZmlsYWRlLnYxLkJ1dHRvbnMSJQoHcHJlc3NlcxgNIAEoCzIULmRlZmlsYWRlLnYxLlByZXNzZXMSHwoEYm9keRgOIAEoCzIRLmRlZmlsYWRlLnYxLkJvZHkSGAoOcmVwb3J0ZWRfY292ZXIYDyABKARIBBIoCgloaXRfYm94ZXMYECABKAsyFS5kZWZpbGFkZS52MS5IaXRCb3hlcxIeChRzZWVuX3RhcmdldF9kaXN0YW5jZRgRIAEoAUgFQgUKA3dob0IGCgR2aWV3QgsKCXZpZXdwb2ludEINCgtwZXJzcGVjdGl2ZUIICgZyZXBvcnRCDQoLc2Vlbl90YXJnZXQiswEKB0J1dHRvbnMSDQoFY292ZXIYASABKAgSDgoGY3JvdWNoGAIgASgIEg4KBnNwcmludBgDIAEoCBIMCgRqdW1wGAQgASgIEgsKA2FpbRgFIAEoCBIMCgRmaXJlGAYgASgIEhAKCGFsdF9maXJlGAcgASgIEg4KBnJlbG9hZBgIIAEoCBIQCghpbnRlcmFjdBgJIAEoCBINCgV0aHJvdxgKIAEoCBINCgVtZWxlZRgLIAEoCCKGAQoHUHJlc3NlcxINCgVjb3ZlchgBIAEoDRIMCgRqdW1wGAIgASgNEgwKBGZpcmUYAyABKA0SEAoIYWx0X2ZpcmUYBCABKA0SDgoGcmVsb2FkGAUgASgNEhAKCGludGVyYWN0GAYgASgNEg0KBXRocm93GAcgASgNEg0KBW1lbGVlGAggASgNIooCCgRCb2R5EiMKCHBvc2l0aW9uGAEgASgLMhEuZGVmaWxhZGUudjEuVmVjMxIjCgh2ZWxvY2l0eRgCIAEoCzIRLmRlZmlsYWRlLnYxLlZlYzMSIQoGZmFjaW5nGAMgASgLMhEuZGVmaWxhZGUudjEuVmVjMxIQCghncm91bmRlZBgEIAEoCBIQCghjcm91Y2hlZBgFIAEoCBISCgp0ZWxlcG9ydGVkGAYgASgIEiUKB2NhcHN1bGUYByABKAsyFC5kZWZpbGFkZS52MS5DYXBzdWxlEiEKBm11enpsZRgIIAEoCzIRLmRlZmlsYWRlLnYxLlZlYzMSEwoLYmVmb3JlX21vdmUYCSABKAgiSwoHQ2Fwc3VsZRIOCgZyYWRpdXMYASABKAESFwoPc3RhbmRpbmdfaGVpZ2h0GAIgASgBEhcKD2Nyb3VjaGVkX2hlaWdodBgDIAEoASo7CgRTaWRlEhQKEFNJREVfVU5TUEVDSUZJRUQQABINCglTSURFX0xFRlQQARIOCgpTSURFX1JJR0hUEAJCQQoLZGVmaWxhZGUudjFCCklucHV0UHJvdG9QAVoWZGVmaWxhZGUvdjE7ZGVmaWxhZGV2MaoCC0RlZmlsYWRlLlYxYgZwcm90bzM",[Oe,pt]),gE=B(tn,0),_E=B(tn,1),xE=B(tn,2),SE=B(tn,3),yE=B(tn,4),Mg=(n=>(n[n.UNSPECIFIED=0]="UNSPECIFIED",n[n.LEFT=1]="LEFT",n[n.RIGHT=2]="RIGHT",n))(Mg||{}),vE=we(tn,0);var Mt=Ye("ChZkZWZpbGFkZS92MS9ub2RlLnByb3RvEgtkZWZpbGFkZS52MSKiAgoJQ292ZXJOb2RlEgoKAmlkGAEgASgJEiMKCHBvc2l0aW9uGAIgASgLMhEuZGVmaWxhZGUudjEuVmVjMxIiCgdmb3J3YXJkGAMgASgLMhEuZGVmaWxhZGUudjEuVmVjMxIoCgR0eXBlGAQgASgOMhouZGVmaWxhZGUudjEuQ292ZXJOb2RlVHlwZRIVCgthbmdsZV9saW1pdBgFIAEoAUgAEg0KBWxheWVyGAYgASgNEh8KBGVkZ2UYByABKA4yES5kZWZpbGFkZS52MS5TaWRlEg4KBmhlaWdodBgIIAEoARIkChpnZXRfbGluZV9vZl9zaWdodF9wb3NpdGlvbhgJIAEoCEgBQggKBnNlY3RvckIPCg1saW5lX29mX3NpZ2h0IlcKCk5vZGVTdGF0dXMSDAoEbm9kZRgBIAEoDRIrCgtkZXNjcmlwdGlvbhgCIAEoCzIWLmRlZmlsYWRlLnYxLkNvdmVyTm9kZRIOCgZob2xkZXIYAyABKA0iHQoPUmVtb3ZlQ292ZXJOb2RlEgoKAmlkGAEgASgJIioKC1Jlc2VydmVOb2RlEg0KBWFjdG9yGAEgASgJEgwKBG5vZGUYAiABKAkiHAoLUmVsZWFzZU5vZGUSDQoFYWN0b3IYASABKAkiYQoJUmFua05vZGVzEg0KBWFjdG9yGAEgASgJEiQKB3RocmVhdHMYAiADKAsyEy5kZWZpbGFkZS52MS5UaHJlYXQSDgoGbGF5ZXJzGAMgAygNEg8KB25lYXJlc3QYBCABKA0iagoGVGhyZWF0Eg8KBWFjdG9yGAEgASgJSAASJQoIcG9zaXRpb24YAiABKAsyES5kZWZpbGFkZS52MS5WZWMzSAASIQoGZmFjaW5nGAMgASgLMhEuZGVmaWxhZGUudjEuVmVjM0IFCgN3aG8idgoLTm9kZXNSYW5rZWQSDAoEbm9kZRgBIAEoDRInCgZwYXNzZWQYAiADKAsyFy5kZWZpbGFkZS52MS5Ob2RlUmF0aW5nEjAKC3Bhc3NlZF9vdmVyGAMgAygLMhsuZGVmaWxhZGUudjEuTm9kZVBhc3NlZE92ZXIiggEKCk5vZGVSYXRpbmcSDAoEbm9kZRgBIAEoDRIrCgtkZXNjcmlwdGlvbhgCIAEoCzIWLmRlZmlsYWRlLnYxLkNvdmVyTm9kZRISCgpwcm90ZWN0aW9uGAMgASgBEhAKCGhhc192aWV3GAQgASgIEhMKC3BhdGhfbGVuZ3RoGAUgASgBIoYBCg5Ob2RlUGFzc2VkT3ZlchIMCgRub2RlGAEgASgNEioKBnJlYXNvbhgCIAEoDjIaLmRlZmlsYWRlLnYxLk5vZGVPYmplY3Rpb24SFAoMcmVhc29uX3ZhbHVlGAMgASgBEhQKDHJlYXNvbl9saW1pdBgEIAEoARIOCgZob2xkZXIYBSABKA0iGwoLTm9kZVJlbW92ZWQSDAoEbm9kZRgBIAEoDSIcCgxOb2RlUmVzZXJ2ZWQSDAoEbm9kZRgBIAEoDSJICgxOb2RlUmVsZWFzZWQSDAoEbm9kZRgBIAEoDRIqCgZyZWFzb24YAiABKA4yGi5kZWZpbGFkZS52MS5SZWxlYXNlUmVhc29uKpEBCg1Db3Zlck5vZGVUeXBlEh8KG0NPVkVSX05PREVfVFlQRV9VTlNQRUNJRklFRBAAEiMKH0NPVkVSX05PREVfVFlQRV9DUk9VQ0hfQU5EX1BFRUsQARIfChtDT1ZFUl9OT0RFX1RZUEVfQ1JPVUNIX09OQ0UQAhIZChVDT1ZFUl9OT0RFX1RZUEVfU1RBTkQQAyq5AwoNTm9kZU9iamVjdGlvbhIeChpOT0RFX09CSkVDVElPTl9VTlNQRUNJRklFRBAAEhgKFE5PREVfT0JKRUNUSU9OX0xBWUVSEAESGwoXTk9ERV9PQkpFQ1RJT05fT0NDVVBJRUQQAhIgChxOT0RFX09CSkVDVElPTl9CRUhJTkRfVEhSRUFUEAMSIwofTk9ERV9PQkpFQ1RJT05fVEhSRUFUX1RPT19DTE9TRRAEEicKI05PREVfT0JKRUNUSU9OX0VORU1ZX05PREVfVE9PX0NMT1NFEAUSJgoiTk9ERV9PQkpFQ1RJT05fT1VUU0lERV9BTkdMRV9MSU1JVBAGEhoKFk5PREVfT0JKRUNUSU9OX1RPT19GQVIQBxIeChpOT0RFX09CSkVDVElPTl9VTlJFQUNIQUJMRRAIEh0KGU5PREVfT0JKRUNUSU9OX0NPVkVSX0dPTkUQCRIfChtOT0RFX09CSkVDVElPTl9WSUVXX0JMT0NLRUQQChIbChdOT0RFX09CSkVDVElPTl9HSVZFTl9VUBALEiAKHE5PREVfT0JKRUNUSU9OX09VVFNJREVfT1JERVIQDCrZAgoNUmVsZWFzZVJlYXNvbhIeChpSRUxFQVNFX1JFQVNPTl9VTlNQRUNJRklFRBAAEhgKFFJFTEVBU0VfUkVBU09OX01PVkVEEAESGgoWUkVMRUFTRV9SRUFTT05fRkxBTktFRBACEiMKH1JFTEVBU0VfUkVBU09OX1RIUkVBVF9UT09fQ0xPU0UQAxIdChlSRUxFQVNFX1JFQVNPTl9DT1ZFUl9HT05FEAQSHwobUkVMRUFTRV9SRUFTT05fVklFV19CTE9DS0VEEAUSHgoaUkVMRUFTRV9SRUFTT05fVU5SRUFDSEFCTEUQBhIcChhSRUxFQVNFX1JFQVNPTl9OT19USFJFQVQQBxIXChNSRUxFQVNFX1JFQVNPTl9ESUVEEAgSGgoWUkVMRUFTRV9SRUFTT05fUkVNT1ZFRBAJEhoKFlJFTEVBU0VfUkVBU09OX0NPTU1BTkQQCkJACgtkZWZpbGFkZS52MUIJTm9kZVByb3RvUAFaFmRlZmlsYWRlL3YxO2RlZmlsYWRldjGqAgtEZWZpbGFkZS5WMWIGcHJvdG8z",[Oe,tn]),EE=B(Mt,0),bE=B(Mt,1),AE=B(Mt,2),ME=B(Mt,3),TE=B(Mt,4),RE=B(Mt,5),IE=B(Mt,6),wE=B(Mt,7),CE=B(Mt,8),NE=B(Mt,9),UE=B(Mt,10),FE=B(Mt,11),LE=B(Mt,12),Tg=(s=>(s[s.UNSPECIFIED=0]="UNSPECIFIED",s[s.CROUCH_AND_PEEK=1]="CROUCH_AND_PEEK",s[s.CROUCH_ONCE=2]="CROUCH_ONCE",s[s.STAND=3]="STAND",s))(Tg||{}),BE=we(Mt,0),Rg=(f=>(f[f.UNSPECIFIED=0]="UNSPECIFIED",f[f.LAYER=1]="LAYER",f[f.OCCUPIED=2]="OCCUPIED",f[f.BEHIND_THREAT=3]="BEHIND_THREAT",f[f.THREAT_TOO_CLOSE=4]="THREAT_TOO_CLOSE",f[f.ENEMY_NODE_TOO_CLOSE=5]="ENEMY_NODE_TOO_CLOSE",f[f.OUTSIDE_ANGLE_LIMIT=6]="OUTSIDE_ANGLE_LIMIT",f[f.TOO_FAR=7]="TOO_FAR",f[f.UNREACHABLE=8]="UNREACHABLE",f[f.COVER_GONE=9]="COVER_GONE",f[f.VIEW_BLOCKED=10]="VIEW_BLOCKED",f[f.GIVEN_UP=11]="GIVEN_UP",f[f.OUTSIDE_ORDER=12]="OUTSIDE_ORDER",f))(Rg||{}),PE=we(Mt,1),Ig=(h=>(h[h.UNSPECIFIED=0]="UNSPECIFIED",h[h.MOVED=1]="MOVED",h[h.FLANKED=2]="FLANKED",h[h.THREAT_TOO_CLOSE=3]="THREAT_TOO_CLOSE",h[h.COVER_GONE=4]="COVER_GONE",h[h.VIEW_BLOCKED=5]="VIEW_BLOCKED",h[h.UNREACHABLE=6]="UNREACHABLE",h[h.NO_THREAT=7]="NO_THREAT",h[h.DIED=8]="DIED",h[h.REMOVED=9]="REMOVED",h[h.COMMAND=10]="COMMAND",h))(Ig||{}),VE=we(Mt,2);var Kt=Ye("ChRkZWZpbGFkZS92MS9haS5wcm90bxILZGVmaWxhZGUudjEiJQoCQWkSDwoHdGFyZ2V0cxgBIAMoCRIOCgZsYXllcnMYAiADKA0iyQIKCEFpT3V0cHV0EikKCGFjdGl2aXR5GAEgASgOMhcuZGVmaWxhZGUudjEuQWlBY3Rpdml0eRIOCgZ0YXJnZXQYAiABKA0SHwoEbG9vaxgDIAEoCzIRLmRlZmlsYWRlLnYxLlZlYzMSDAoEbm9kZRgEIAEoDRIfCgRwYXRoGAUgAygLMhEuZGVmaWxhZGUudjEuVmVjMxIOCgZhaW1pbmcYBiABKAgSDgoGZmlyaW5nGAcgASgIEiUKBnJlYXNvbhgIIAEoDjIVLmRlZmlsYWRlLnYxLkFpUmVhc29uEiUKBW9yZGVyGAkgASgOMhYuZGVmaWxhZGUudjEuT3JkZXJLaW5kEhIKCnN1cHByZXNzZWQYCiABKAgSMAoHbm9fbm9kZRgLIAMoCzIfLmRlZmlsYWRlLnYxLk5vZGVPYmplY3Rpb25Db3VudCJPChJOb2RlT2JqZWN0aW9uQ291bnQSKgoGcmVhc29uGAEgASgOMhouZGVmaWxhZGUudjEuTm9kZU9iamVjdGlvbhINCgVjb3VudBgCIAEoDSJdCg9BY3Rpdml0eUNoYW5nZWQSJQoEZnJvbRgBIAEoDjIXLmRlZmlsYWRlLnYxLkFpQWN0aXZpdHkSIwoCdG8YAiABKA4yFy5kZWZpbGFkZS52MS5BaUFjdGl2aXR5Ih8KDVRhcmdldENoYW5nZWQSDgoGdGFyZ2V0GAEgASgNIrMBCgVPcmRlchINCgVhY3RvchgBIAEoCRIkCgdtb3ZlX3RvGAIgASgLMhEuZGVmaWxhZGUudjEuVmVjM0gAEiEKBGhvbGQYAyABKAsyES5kZWZpbGFkZS52MS5Ib2xkSAASEAoGZm9sbG93GAQgASgJSAASJQoGcGF0cm9sGAUgASgLMhMuZGVmaWxhZGUudjEuUGF0cm9sSAASEQoHYXNzYXVsdBgGIAEoCUgAQgYKBHRhc2siOwoESG9sZBIjCghwb3NpdGlvbhgBIAEoCzIRLmRlZmlsYWRlLnYxLlZlYzMSDgoGcmFkaXVzGAIgASgBIisKBlBhdHJvbBIhCgZwb2ludHMYASADKAsyES5kZWZpbGFkZS52MS5WZWMzIjkKCk9yZGVyRW5kZWQSKwoGcmVhc29uGAEgASgOMhsuZGVmaWxhZGUudjEuT3JkZXJFbmRSZWFzb24q1QMKCEFpUmVhc29uEhkKFUFJX1JFQVNPTl9VTlNQRUNJRklFRBAAEhYKEkFJX1JFQVNPTl9OT19FTkVNWRABEhUKEUFJX1JFQVNPTl9IVU5USU5HEAISFgoSQUlfUkVBU09OX0ZJR0hUSU5HEAMSHQoZQUlfUkVBU09OX05PX0xJTkVfT0ZfRklSRRAEEhUKEUFJX1JFQVNPTl9DTE9TSU5HEAUSGQoVQUlfUkVBU09OX0JBQ0tJTkdfT0ZGEAYSHwobQUlfUkVBU09OX0ZSSUVORF9JTl9USEVfV0FZEAcSGAoUQUlfUkVBU09OX1NVUFBSRVNTRUQQCBIZChVBSV9SRUFTT05fT1VUX09GX0FNTU8QCRITCg9BSV9SRUFTT05fT1JERVIQChIYChRBSV9SRUFTT05fVU5ERVJfRklSRRALEhUKEUFJX1JFQVNPTl9FVkFESU5HEAwSFgoSQUlfUkVBU09OX1JFVklWSU5HEA0SFgoSQUlfUkVBU09OX1RIUk9XSU5HEA4SFgoSQUlfUkVBU09OX0ZMQU5LSU5HEA8SGwoXQUlfUkVBU09OX0NPVkVSSU5HX0ZJUkUQEBIVChFBSV9SRUFTT05fUElOTklORxARKooBCgpBaUFjdGl2aXR5EhsKF0FJX0FDVElWSVRZX1VOU1BFQ0lGSUVEEAASFAoQQUlfQUNUSVZJVFlfSURMRRABEhYKEkFJX0FDVElWSVRZX01PVklORxACEhYKEkFJX0FDVElWSVRZX0hJRElORxADEhkKFUFJX0FDVElWSVRZX0FUVEFDS0lORxAEKq8BCglPcmRlcktpbmQSGgoWT1JERVJfS0lORF9VTlNQRUNJRklFRBAAEhMKD09SREVSX0tJTkRfTk9ORRABEhYKEk9SREVSX0tJTkRfTU9WRV9UTxACEhMKD09SREVSX0tJTkRfSE9MRBADEhUKEU9SREVSX0tJTkRfRk9MTE9XEAQSFQoRT1JERVJfS0lORF9QQVRST0wQBRIWChJPUkRFUl9LSU5EX0FTU0FVTFQQBiqOAQoOT3JkZXJFbmRSZWFzb24SIAocT1JERVJfRU5EX1JFQVNPTl9VTlNQRUNJRklFRBAAEhkKFU9SREVSX0VORF9SRUFTT05fRE9ORRABEiAKHE9SREVSX0VORF9SRUFTT05fVU5SRUFDSEFCTEUQAhIdChlPUkRFUl9FTkRfUkVBU09OX1JFUExBQ0VEEANCPgoLZGVmaWxhZGUudjFCB0FpUHJvdG9QAVoWZGVmaWxhZGUvdjE7ZGVmaWxhZGV2MaoCC0RlZmlsYWRlLlYxYgZwcm90bzM",[Oe,Mt]),DE=B(Kt,0),GE=B(Kt,1),OE=B(Kt,2),kE=B(Kt,3),ZE=B(Kt,4),WE=B(Kt,5),zE=B(Kt,6),YE=B(Kt,7),HE=B(Kt,8),wg=(x=>(x[x.UNSPECIFIED=0]="UNSPECIFIED",x[x.NO_ENEMY=1]="NO_ENEMY",x[x.HUNTING=2]="HUNTING",x[x.FIGHTING=3]="FIGHTING",x[x.NO_LINE_OF_FIRE=4]="NO_LINE_OF_FIRE",x[x.CLOSING=5]="CLOSING",x[x.BACKING_OFF=6]="BACKING_OFF",x[x.FRIEND_IN_THE_WAY=7]="FRIEND_IN_THE_WAY",x[x.SUPPRESSED=8]="SUPPRESSED",x[x.OUT_OF_AMMO=9]="OUT_OF_AMMO",x[x.ORDER=10]="ORDER",x[x.UNDER_FIRE=11]="UNDER_FIRE",x[x.EVADING=12]="EVADING",x[x.REVIVING=13]="REVIVING",x[x.THROWING=14]="THROWING",x[x.FLANKING=15]="FLANKING",x[x.COVERING_FIRE=16]="COVERING_FIRE",x[x.PINNING=17]="PINNING",x))(wg||{}),XE=we(Kt,0),Cg=(r=>(r[r.UNSPECIFIED=0]="UNSPECIFIED",r[r.IDLE=1]="IDLE",r[r.MOVING=2]="MOVING",r[r.HIDING=3]="HIDING",r[r.ATTACKING=4]="ATTACKING",r))(Cg||{}),KE=we(Kt,1),Ng=(a=>(a[a.UNSPECIFIED=0]="UNSPECIFIED",a[a.NONE=1]="NONE",a[a.MOVE_TO=2]="MOVE_TO",a[a.HOLD=3]="HOLD",a[a.FOLLOW=4]="FOLLOW",a[a.PATROL=5]="PATROL",a[a.ASSAULT=6]="ASSAULT",a))(Ng||{}),QE=we(Kt,2),Ug=(s=>(s[s.UNSPECIFIED=0]="UNSPECIFIED",s[s.DONE=1]="DONE",s[s.UNREACHABLE=2]="UNREACHABLE",s[s.REPLACED=3]="REPLACED",s))(Ug||{}),JE=we(Kt,3);var ii=Ye("ChhkZWZpbGFkZS92MS9jb21iYXQucHJvdG8SC2RlZmlsYWRlLnYxIl4KB1Jlc3Bhd24SDQoFYWN0b3IYASABKAkSIwoIcG9zaXRpb24YAiABKAsyES5kZWZpbGFkZS52MS5WZWMzEh8KBGxvb2sYAyABKAsyES5kZWZpbGFkZS52MS5WZWMzImIKB0V4cGxvZGUSIwoIcG9zaXRpb24YASABKAsyES5kZWZpbGFkZS52MS5WZWMzEg4KBnJhZGl1cxgCIAEoARIOCgZkYW1hZ2UYAyABKAESEgoKaW5zdGlnYXRvchgEIAEoCSI6CgRQdXNoEg0KBWFjdG9yGAEgASgJEiMKCHZlbG9jaXR5GAIgASgLMhEuZGVmaWxhZGUudjEuVmVjMyItCgtMaWZlQ2hhbmdlZBIOCgZ0YXJnZXQYASABKA0SDgoGd2VhcG9uGAIgASgNIlEKCVJlc3Bhd25lZBIjCghwb3NpdGlvbhgBIAEoCzIRLmRlZmlsYWRlLnYxLlZlYzMSHwoEbG9vaxgCIAEoCzIRLmRlZmlsYWRlLnYxLlZlYzMiXwoIRXhwbG9kZWQSIwoIcG9zaXRpb24YASABKAsyES5kZWZpbGFkZS52MS5WZWMzEg4KBnJhZGl1cxgCIAEoARIOCgZ3ZWFwb24YAyABKA0SDgoGZGFtYWdlGAQgASgBIkkKC1NoYXBlRGFtYWdlEgoKAmlkGAEgASgJEg4KBmFtb3VudBgCIAEoARIOCgZoZWFsdGgYAyABKAESDgoGd2VhcG9uGAQgASgNQkIKC2RlZmlsYWRlLnYxQgtDb21iYXRQcm90b1ABWhZkZWZpbGFkZS92MTtkZWZpbGFkZXYxqgILRGVmaWxhZGUuVjFiBnByb3RvMw",[Oe]),jE=B(ii,0),qE=B(ii,1),$E=B(ii,2),eb=B(ii,3),tb=B(ii,4),nb=B(ii,5),ib=B(ii,6);var wt=Ye("ChdkZWZpbGFkZS92MS9sZXZlbC5wcm90bxILZGVmaWxhZGUudjEilwEKBUxldmVsEh8KBG1lc2gYASABKAsyES5kZWZpbGFkZS52MS5NZXNoEiIKBnNoYXBlcxgCIAMoCzISLmRlZmlsYWRlLnYxLlNoYXBlEisKC2NvdmVyX25vZGVzGAMgAygLMhYuZGVmaWxhZGUudjEuQ292ZXJOb2RlEhwKFGdlbmVyYXRlX2NvdmVyX25vZGVzGAQgASgIIvgBCgVTaGFwZRIKCgJpZBgBIAEoCRIfCgNib3gYAiABKAsyEC5kZWZpbGFkZS52MS5Cb3hIABIpCghjeWxpbmRlchgDIAEoCzIVLmRlZmlsYWRlLnYxLkN5bGluZGVySAASIQoEaHVsbBgEIAEoCzIRLmRlZmlsYWRlLnYxLkh1bGxIABIhCgRtZXNoGAUgASgLMhEuZGVmaWxhZGUudjEuTWVzaEgAEhAKCG5vX2NvdmVyGAYgASgIEiMKCHZlbG9jaXR5GAcgASgLMhEuZGVmaWxhZGUudjEuVmVjMxIOCgZoZWFsdGgYCCABKAFCCgoIZ2VvbWV0cnkizAEKA0JveBIeCgNtaW4YASABKAsyES5kZWZpbGFkZS52MS5WZWMzEh4KA21heBgCIAEoCzIRLmRlZmlsYWRlLnYxLlZlYzMSIQoGY2VudGVyGAMgASgLMhEuZGVmaWxhZGUudjEuVmVjMxIfCgRzaXplGAQgASgLMhEuZGVmaWxhZGUudjEuVmVjMxIiCgdmb3J3YXJkGAUgASgLMhEuZGVmaWxhZGUudjEuVmVjMxIdCgJ1cBgGIAEoCzIRLmRlZmlsYWRlLnYxLlZlYzMiagoIQ3lsaW5kZXISHwoEYmFzZRgBIAEoCzIRLmRlZmlsYWRlLnYxLlZlYzMSDgoGcmFkaXVzGAIgASgBEg4KBmhlaWdodBgDIAEoARIdCgJ1cBgEIAEoCzIRLmRlZmlsYWRlLnYxLlZlYzMikQEKBEh1bGwSIQoGcG9pbnRzGAEgAygLMhEuZGVmaWxhZGUudjEuVmVjMxIjCghwb3NpdGlvbhgCIAEoCzIRLmRlZmlsYWRlLnYxLlZlYzMSIgoHZm9yd2FyZBgDIAEoCzIRLmRlZmlsYWRlLnYxLlZlYzMSHQoCdXAYBCABKAsyES5kZWZpbGFkZS52MS5WZWMzIqMCCgRNZXNoEgwKBGhhc2gYASABKAkSLQoLY29vcmRpbmF0ZXMYAiABKA4yGC5kZWZpbGFkZS52MS5Db29yZGluYXRlcxIPCgVzY2FsZRgDIAEoAUgAEiMKCHBvc2l0aW9uGAQgASgLMhEuZGVmaWxhZGUudjEuVmVjMxIiCgdmb3J3YXJkGAUgASgLMhEuZGVmaWxhZGUudjEuVmVjMxIdCgJ1cBgGIAEoCzIRLmRlZmlsYWRlLnYxLlZlYzMSKwoIZXhwb3J0ZXIYByABKA4yGS5kZWZpbGFkZS52MS5NZXNoRXhwb3J0ZXISLQoJY29sbGlzaW9uGAggASgOMhouZGVmaWxhZGUudjEuTWVzaENvbGxpc2lvbkIJCgdzY2FsaW5nIqQBCglNb3ZlU2hhcGUSCgoCaWQYASABKAkSIwoIcG9zaXRpb24YAiABKAsyES5kZWZpbGFkZS52MS5WZWMzEiIKB2ZvcndhcmQYAyABKAsyES5kZWZpbGFkZS52MS5WZWMzEh0KAnVwGAQgASgLMhEuZGVmaWxhZGUudjEuVmVjMxIjCgh2ZWxvY2l0eRgFIAEoCzIRLmRlZmlsYWRlLnYxLlZlYzMiGQoLUmVtb3ZlU2hhcGUSCgoCaWQYASABKAkipQEKDExldmVsU3VtbWFyeRIMCgRoYXNoGAEgASgJEhEKCXRyaWFuZ2xlcxgCIAEoBBIMCgRhcmVhGAMgASgBEh4KA21pbhgEIAEoCzIRLmRlZmlsYWRlLnYxLlZlYzMSHgoDbWF4GAUgASgLMhEuZGVmaWxhZGUudjEuVmVjMxImCgh3YXJuaW5ncxgGIAMoCzIULmRlZmlsYWRlLnYxLlJlZnVzYWwqlAEKDE1lc2hFeHBvcnRlchIdChlNRVNIX0VYUE9SVEVSX1VOU1BFQ0lGSUVEEAASFwoTTUVTSF9FWFBPUlRFUl9VTklUWRABEhgKFE1FU0hfRVhQT1JURVJfVU5SRUFMEAISFwoTTUVTSF9FWFBPUlRFUl9HT0RPVBADEhkKFU1FU0hfRVhQT1JURVJfQkxFTkRFUhAEKmEKDU1lc2hDb2xsaXNpb24SHgoaTUVTSF9DT0xMSVNJT05fVU5TUEVDSUZJRUQQABIWChJNRVNIX0NPTExJU0lPTl9BTEwQARIYChRNRVNIX0NPTExJU0lPTl9OQU1FRBACKlQKCk1lc2hGb3JtYXQSGwoXTUVTSF9GT1JNQVRfVU5TUEVDSUZJRUQQABIUChBNRVNIX0ZPUk1BVF9HTFRGEAESEwoPTUVTSF9GT1JNQVRfT0JKEAJCQQoLZGVmaWxhZGUudjFCCkxldmVsUHJvdG9QAVoWZGVmaWxhZGUvdjE7ZGVmaWxhZGV2MaoCC0RlZmlsYWRlLlYxYgZwcm90bzM",[Oe,Mt]),sb=B(wt,0),rb=B(wt,1),ob=B(wt,2),ab=B(wt,3),lb=B(wt,4),cb=B(wt,5),ub=B(wt,6),db=B(wt,7),hb=B(wt,8),Fg=(r=>(r[r.UNSPECIFIED=0]="UNSPECIFIED",r[r.UNITY=1]="UNITY",r[r.UNREAL=2]="UNREAL",r[r.GODOT=3]="GODOT",r[r.BLENDER=4]="BLENDER",r))(Fg||{}),fb=we(wt,0),Lg=(n=>(n[n.UNSPECIFIED=0]="UNSPECIFIED",n[n.ALL=1]="ALL",n[n.NAMED=2]="NAMED",n))(Lg||{}),pb=we(wt,1),Bg=(n=>(n[n.UNSPECIFIED=0]="UNSPECIFIED",n[n.GLTF=1]="GLTF",n[n.OBJ=2]="OBJ",n))(Bg||{}),mb=we(wt,2);var St=Ye("ChdkZWZpbGFkZS92MS9zdGF0ZS5wcm90bxILZGVmaWxhZGUudjEiggQKC1N0YXRlT3V0cHV0EiMKB2N1cnJlbnQYASABKA4yEi5kZWZpbGFkZS52MS5TdGF0ZRIkCghwcmV2aW91cxgCIAEoDjISLmRlZmlsYWRlLnYxLlN0YXRlEiUKB292ZXJsYXkYAyABKA4yFC5kZWZpbGFkZS52MS5PdmVybGF5EhMKC2ZvcmNlX2RlcHRoGAQgASgNEgwKBHRhZ3MYBSADKA0SEQoJcGVybWl0dGVkGAYgASgMEjIKCG1vdmVtZW50GAcgASgLMiAuZGVmaWxhZGUudjEuTW92ZW1lbnRQZXJtaXNzaW9ucxISCgpoZWFydF9yYXRlGAggASgBEi4KDHZpdGFsX3NpZ25hbBgJIAEoDjIYLmRlZmlsYWRlLnYxLlZpdGFsU2lnbmFsEg8KB2luanVyZWQYCiABKAgSEQoJaW5fY29tYmF0GAsgASgIEhEKCWluX2FjdGlvbhgMIAEoCBIYChBhY3Rpb25faW50ZW5zaXR5GA0gASgBEhgKEG1vdmVtZW50X2Jsb2NrZWQYDiABKAgSGwoTbW92ZW1lbnRfcmVzdHJpY3RlZBgPIAEoCBIMCgRkZWFkGBAgASgIEhMKC2Rvd25lZF9sZWZ0GBEgASgBEhcKD3Jldml2ZV9wcm9ncmVzcxgSIAEoARIPCgdyZXZpdmVyGBMgASgNIvcBCgtTdGF0ZURldGFpbBInCgtmb3JjZV9zdGFjaxgBIAMoDjISLmRlZmlsYWRlLnYxLlN0YXRlEiwKB2hpc3RvcnkYAiADKAsyGy5kZWZpbGFkZS52MS5QYXN0VHJhbnNpdGlvbhIgCgVmbGFncxgDIAMoCzIRLmRlZmlsYWRlLnYxLkZsYWcSDwoHc3RhbWluYRgEIAEoARIOCgZzdHJlc3MYBSABKAESDAoEZmVhchgGIAEoCBIVCg10cmFuc2l0aW9uaW5nGAcgASgIEikKBXF1ZXVlGAggAygLMhouZGVmaWxhZGUudjEuUXVldWVkUmVxdWVzdCKIAQoOUGFzdFRyYW5zaXRpb24SIAoEZnJvbRgBIAEoDjISLmRlZmlsYWRlLnYxLlN0YXRlEh4KAnRvGAIgASgOMhIuZGVmaWxhZGUudjEuU3RhdGUSJgoFY2F1c2UYAyABKA4yFy5kZWZpbGFkZS52MS5TdGF0ZUNhdXNlEgwKBHRpbWUYBCABKAEiMgoERmxhZxILCgN0YWcYASABKAkSEQoHc2Vjb25kcxgCIAEoAUgAQgoKCGR1cmF0aW9uIngKDVF1ZXVlZFJlcXVlc3QSIQoFc3RhdGUYASABKA4yEi5kZWZpbGFkZS52MS5TdGF0ZRIRCglyZXF1ZXN0ZXIYAiABKAkSEAoIcHJpb3JpdHkYAyABKA0SDgoGcmVhc29uGAQgASgJEg8KB3NlY29uZHMYBSABKAEiqgEKE01vdmVtZW50UGVybWlzc2lvbnMSDAoEd2FsaxgBIAEoCBIOCgZzcHJpbnQYAiABKAgSDAoEanVtcBgDIAEoCBIOCgZjcm91Y2gYBCABKAgSGAoQc3BlZWRfbXVsdGlwbGllchgFIAEoARITCgttdXN0X2Nyb3VjaBgGIAEoCBIoCglmcmVlX2xvb2sYByABKA4yFS5kZWZpbGFkZS52MS5GcmVlTG9vayJLCgpQZXJtaXNzaW9uEi0KBnJlc3VsdBgBIAEoDjIdLmRlZmlsYWRlLnYxLlBlcm1pc3Npb25SZXN1bHQSDgoGcmVhc29uGAIgASgJKqoBCgpTdGF0ZUNhdXNlEhsKF1NUQVRFX0NBVVNFX1VOU1BFQ0lGSUVEEAASFwoTU1RBVEVfQ0FVU0VfREVSSVZFRBABEhkKFVNUQVRFX0NBVVNFX1JFUVVFU1RFRBACEhYKElNUQVRFX0NBVVNFX0ZPUkNFRBADEhgKFFNUQVRFX0NBVVNFX1JFU1RPUkVEEAQSGQoVU1RBVEVfQ0FVU0VfUkVTUEFXTkVEEAUq3wEKCEZyZWVMb29rEhkKFUZSRUVfTE9PS19VTlNQRUNJRklFRBAAEhIKDkZSRUVfTE9PS19GUkVFEAESFwoTRlJFRV9MT09LX0hFQURfT05MWRACEhUKEUZSRUVfTE9PS19MSU1JVEVEEAMSEwoPRlJFRV9MT09LX0ZJWEVEEAQSFAoQRlJFRV9MT09LX0xPQ0tFRBAFEhkKFUZSRUVfTE9PS19HUk9VTkRfVklFVxAGEhMKD0ZSRUVfTE9PS19KRVJLWRAHEhkKFUZSRUVfTE9PS19GUkVFX0NBTUVSQRAIKqEBCglHYW1lUGhhc2USGgoWR0FNRV9QSEFTRV9VTlNQRUNJRklFRBAAEhYKEkdBTUVfUEhBU0VfSU5fR0FNRRABEhgKFEdBTUVfUEhBU0VfTUFJTl9NRU5VEAISFgoSR0FNRV9QSEFTRV9MT0FESU5HEAMSFQoRR0FNRV9QSEFTRV9QQVVTRUQQBBIXChNHQU1FX1BIQVNFX0NVVFNDRU5FEAUqlwgKBVN0YXRlEhUKEVNUQVRFX1VOU1BFQ0lGSUVEEAASDgoKU1RBVEVfSURMRRABEhEKDVNUQVRFX1dBTEtJTkcQAhIRCg1TVEFURV9KT0dHSU5HEAMSEwoPU1RBVEVfU1BSSU5USU5HEAQSEwoPU1RBVEVfQ1JPVUNISU5HEAUSEgoOU1RBVEVfQ1JBV0xJTkcQBhIRCg1TVEFURV9TSVRUSU5HEAcSEgoOU1RBVEVfVkFVTFRJTkcQCBISCg5TVEFURV9DTElNQklORxAJEhEKDVNUQVRFX1NMSURJTkcQChIVChFTVEFURV9JTlRFUkFDVElORxALEhQKEFNUQVRFX0lOU1BFQ1RJTkcQDBIWChJTVEFURV9JTl9JTlZFTlRPUlkQDRIUChBTVEFURV9JTl9KT1VSTkFMEA4SFwoTU1RBVEVfSU5fUEFVU0VfTUVOVRAPEhUKEVNUQVRFX0lOX0RJQUxPR1VFEBASFQoRU1RBVEVfSU5fQ1VUU0NFTkUQERIVChFTVEFURV9TV0lOR19NRUxFRRASEhgKFFNUQVRFX0FJTUlOR19GSVJFQVJNEBMSGAoUU1RBVEVfRklSSU5HX0ZJUkVBUk0QFBITCg9TVEFURV9SRUxPQURJTkcQFRIaChZTVEFURV9ERVBMT1lJTkdfU0hJRUxEEBYSEAoMU1RBVEVfSElESU5HEBcSEQoNU1RBVEVfUEVFS0lORxAYEhkKFVNUQVRFX0dSQUJCSU5HX09CSkVDVBAZEhYKElNUQVRFX1VTSU5HX09CSkVDVBAaEg4KClNUQVRFX0RFQUQQGxIXChNTVEFURV9JTl9WT0lEX1NQQUNFEBwSEwoPU1RBVEVfSU5fUFVaWkxFEB0SGwoXU1RBVEVfSU5fVFJJQUxfU0NFTkFSSU8QHhIWChJTVEFURV9JTl9NQUlOX01FTlUQHxIRCg1TVEFURV9MT0FESU5HECASGQoVU1RBVEVfRFJBR0dJTkdfQ09SUFNFECESGAoUU1RBVEVfSE9MRElOR19CUkVBVEgQIhIRCg1TVEFURV9JTkpVUkVEECMSEwoPU1RBVEVfU1RBR0dFUkVEECQSFgoSU1RBVEVfS05PQ0tFRF9ET1dOECUSEwoPU1RBVEVfRVhIQVVTVEVEECYSEgoOU1RBVEVfUEFOSUNLRUQQJxIYChRTVEFURV9QVVNISU5HX09CSkVDVBAoEhoKFlNUQVRFX0FJTUlOR19USFJPV0FCTEUQKRIXChNTVEFURV9USFJPV0lOR19JVEVNECoSGgoWU1RBVEVfVVNJTkdfQ09OU1VNQUJMRRArEhcKE1NUQVRFX0lOX1BIT1RPX01PREUQLBIXChNTVEFURV9DVVNUT01fQUNUSU9OEC0q7QMKB092ZXJsYXkSFwoTT1ZFUkxBWV9VTlNQRUNJRklFRBAAEhEKDU9WRVJMQVlfRU1QVFkQARIWChJPVkVSTEFZX0ZMQVNITElHSFQQAhIcChhPVkVSTEFZX01FTEVFX09ORV9IQU5ERUQQAxIcChhPVkVSTEFZX01FTEVFX1RXT19IQU5ERUQQBBISCg5PVkVSTEFZX1BJU1RPTBAFEhMKD09WRVJMQVlfU0hPVEdVThAGEhEKDU9WRVJMQVlfUklGTEUQBxISCg5PVkVSTEFZX1NISUVMRBAIEhwKGE9WRVJMQVlfU0hJRUxEX0FORF9NRUxFRRAJEh0KGU9WRVJMQVlfU0hJRUxEX0FORF9QSVNUT0wQChIWChJPVkVSTEFZX0RVQUxfV0lFTEQQCxITCg9PVkVSTEFZX0lOU1BFQ1QQDBImCiJPVkVSTEFZX0RVQUxfSEFORF9GTEFTSExJR0hUX01FTEVFEA0SEwoPT1ZFUkxBWV9JTkpVUkVEEA4SFQoRT1ZFUkxBWV9USFJPV0FCTEUQDxIWChJPVkVSTEFZX0NPTlNVTUFCTEUQEBIcChhPVkVSTEFZX1RXT19IQU5ERURfSEVBVlkQERIeChpPVkVSTEFZX0VNUFRZX0hBTkRTX1JBSVNFRBASKu8CChBQZXJtaXNzaW9uUmVzdWx0EiEKHVBFUk1JU1NJT05fUkVTVUxUX1VOU1BFQ0lGSUVEEAASHwobUEVSTUlTU0lPTl9SRVNVTFRfUEVSTUlUVEVEEAESKwonUEVSTUlTU0lPTl9SRVNVTFRfQkxPQ0tFRF9DVVJSRU5UX1NUQVRFEAISKAokUEVSTUlTU0lPTl9SRVNVTFRfQkxPQ0tFRF9HQU1FX1BIQVNFEAMSIgoeUEVSTUlTU0lPTl9SRVNVTFRfQkxPQ0tFRF9ERUFEEAQSJQohUEVSTUlTU0lPTl9SRVNVTFRfQkxPQ0tFRF9TVEFNSU5BEAUSJwojUEVSTUlTU0lPTl9SRVNVTFRfQkxPQ0tFRF9FUVVJUE1FTlQQBhImCiJQRVJNSVNTSU9OX1JFU1VMVF9CTE9DS0VEX0NPT0xET1dOEAcSJAogUEVSTUlTU0lPTl9SRVNVTFRfQkxPQ0tFRF9DVVNUT00QCCqrAQoLVml0YWxTaWduYWwSHAoYVklUQUxfU0lHTkFMX1VOU1BFQ0lGSUVEEAASFwoTVklUQUxfU0lHTkFMX05PUk1BTBABEhkKFVZJVEFMX1NJR05BTF9FTEVWQVRFRBACEhUKEVZJVEFMX1NJR05BTF9ISUdIEAMSGQoVVklUQUxfU0lHTkFMX0NSSVRJQ0FMEAQSGAoUVklUQUxfU0lHTkFMX0VSUkFUSUMQBUJBCgtkZWZpbGFkZS52MUIKU3RhdGVQcm90b1ABWhZkZWZpbGFkZS92MTtkZWZpbGFkZXYxqgILRGVmaWxhZGUuVjFiBnByb3RvMw"),gb=B(St,0),_b=B(St,1),xb=B(St,2),Sb=B(St,3),yb=B(St,4),vb=B(St,5),Eb=B(St,6),Pg=(o=>(o[o.UNSPECIFIED=0]="UNSPECIFIED",o[o.DERIVED=1]="DERIVED",o[o.REQUESTED=2]="REQUESTED",o[o.FORCED=3]="FORCED",o[o.RESTORED=4]="RESTORED",o[o.RESPAWNED=5]="RESPAWNED",o))(Pg||{}),bb=we(St,0),Vg=(c=>(c[c.UNSPECIFIED=0]="UNSPECIFIED",c[c.FREE=1]="FREE",c[c.HEAD_ONLY=2]="HEAD_ONLY",c[c.LIMITED=3]="LIMITED",c[c.FIXED=4]="FIXED",c[c.LOCKED=5]="LOCKED",c[c.GROUND_VIEW=6]="GROUND_VIEW",c[c.JERKY=7]="JERKY",c[c.FREE_CAMERA=8]="FREE_CAMERA",c))(Vg||{}),Ab=we(St,1),Dg=(o=>(o[o.UNSPECIFIED=0]="UNSPECIFIED",o[o.IN_GAME=1]="IN_GAME",o[o.MAIN_MENU=2]="MAIN_MENU",o[o.LOADING=3]="LOADING",o[o.PAUSED=4]="PAUSED",o[o.CUTSCENE=5]="CUTSCENE",o))(Dg||{}),Mb=we(St,2),Gg=(ee=>(ee[ee.UNSPECIFIED=0]="UNSPECIFIED",ee[ee.IDLE=1]="IDLE",ee[ee.WALKING=2]="WALKING",ee[ee.JOGGING=3]="JOGGING",ee[ee.SPRINTING=4]="SPRINTING",ee[ee.CROUCHING=5]="CROUCHING",ee[ee.CRAWLING=6]="CRAWLING",ee[ee.SITTING=7]="SITTING",ee[ee.VAULTING=8]="VAULTING",ee[ee.CLIMBING=9]="CLIMBING",ee[ee.SLIDING=10]="SLIDING",ee[ee.INTERACTING=11]="INTERACTING",ee[ee.INSPECTING=12]="INSPECTING",ee[ee.IN_INVENTORY=13]="IN_INVENTORY",ee[ee.IN_JOURNAL=14]="IN_JOURNAL",ee[ee.IN_PAUSE_MENU=15]="IN_PAUSE_MENU",ee[ee.IN_DIALOGUE=16]="IN_DIALOGUE",ee[ee.IN_CUTSCENE=17]="IN_CUTSCENE",ee[ee.SWING_MELEE=18]="SWING_MELEE",ee[ee.AIMING_FIREARM=19]="AIMING_FIREARM",ee[ee.FIRING_FIREARM=20]="FIRING_FIREARM",ee[ee.RELOADING=21]="RELOADING",ee[ee.DEPLOYING_SHIELD=22]="DEPLOYING_SHIELD",ee[ee.HIDING=23]="HIDING",ee[ee.PEEKING=24]="PEEKING",ee[ee.GRABBING_OBJECT=25]="GRABBING_OBJECT",ee[ee.USING_OBJECT=26]="USING_OBJECT",ee[ee.DEAD=27]="DEAD",ee[ee.IN_VOID_SPACE=28]="IN_VOID_SPACE",ee[ee.IN_PUZZLE=29]="IN_PUZZLE",ee[ee.IN_TRIAL_SCENARIO=30]="IN_TRIAL_SCENARIO",ee[ee.IN_MAIN_MENU=31]="IN_MAIN_MENU",ee[ee.LOADING=32]="LOADING",ee[ee.DRAGGING_CORPSE=33]="DRAGGING_CORPSE",ee[ee.HOLDING_BREATH=34]="HOLDING_BREATH",ee[ee.INJURED=35]="INJURED",ee[ee.STAGGERED=36]="STAGGERED",ee[ee.KNOCKED_DOWN=37]="KNOCKED_DOWN",ee[ee.EXHAUSTED=38]="EXHAUSTED",ee[ee.PANICKED=39]="PANICKED",ee[ee.PUSHING_OBJECT=40]="PUSHING_OBJECT",ee[ee.AIMING_THROWABLE=41]="AIMING_THROWABLE",ee[ee.THROWING_ITEM=42]="THROWING_ITEM",ee[ee.USING_CONSUMABLE=43]="USING_CONSUMABLE",ee[ee.IN_PHOTO_MODE=44]="IN_PHOTO_MODE",ee[ee.CUSTOM_ACTION=45]="CUSTOM_ACTION",ee))(Gg||{}),Tb=we(St,3),Og=(v=>(v[v.UNSPECIFIED=0]="UNSPECIFIED",v[v.EMPTY=1]="EMPTY",v[v.FLASHLIGHT=2]="FLASHLIGHT",v[v.MELEE_ONE_HANDED=3]="MELEE_ONE_HANDED",v[v.MELEE_TWO_HANDED=4]="MELEE_TWO_HANDED",v[v.PISTOL=5]="PISTOL",v[v.SHOTGUN=6]="SHOTGUN",v[v.RIFLE=7]="RIFLE",v[v.SHIELD=8]="SHIELD",v[v.SHIELD_AND_MELEE=9]="SHIELD_AND_MELEE",v[v.SHIELD_AND_PISTOL=10]="SHIELD_AND_PISTOL",v[v.DUAL_WIELD=11]="DUAL_WIELD",v[v.INSPECT=12]="INSPECT",v[v.DUAL_HAND_FLASHLIGHT_MELEE=13]="DUAL_HAND_FLASHLIGHT_MELEE",v[v.INJURED=14]="INJURED",v[v.THROWABLE=15]="THROWABLE",v[v.CONSUMABLE=16]="CONSUMABLE",v[v.TWO_HANDED_HEAVY=17]="TWO_HANDED_HEAVY",v[v.EMPTY_HANDS_RAISED=18]="EMPTY_HANDS_RAISED",v))(Og||{}),Rb=we(St,4),kg=(c=>(c[c.UNSPECIFIED=0]="UNSPECIFIED",c[c.PERMITTED=1]="PERMITTED",c[c.BLOCKED_CURRENT_STATE=2]="BLOCKED_CURRENT_STATE",c[c.BLOCKED_GAME_PHASE=3]="BLOCKED_GAME_PHASE",c[c.BLOCKED_DEAD=4]="BLOCKED_DEAD",c[c.BLOCKED_STAMINA=5]="BLOCKED_STAMINA",c[c.BLOCKED_EQUIPMENT=6]="BLOCKED_EQUIPMENT",c[c.BLOCKED_COOLDOWN=7]="BLOCKED_COOLDOWN",c[c.BLOCKED_CUSTOM=8]="BLOCKED_CUSTOM",c))(kg||{}),Ib=we(St,5),Zg=(o=>(o[o.UNSPECIFIED=0]="UNSPECIFIED",o[o.NORMAL=1]="NORMAL",o[o.ELEVATED=2]="ELEVATED",o[o.HIGH=3]="HIGH",o[o.CRITICAL=4]="CRITICAL",o[o.ERRATIC=5]="ERRATIC",o))(Zg||{}),wb=we(St,6);var dn=Ye("ChdkZWZpbGFkZS92MS9jb3Zlci5wcm90bxILZGVmaWxhZGUudjEiiAgKC0NvdmVyT3V0cHV0EiYKBXBoYXNlGAEgASgOMhcuZGVmaWxhZGUudjEuQ292ZXJQaGFzZRIOCgZzdGlja3kYAiABKAgSCwoDbG93GAMgASgIEiEKBm5vcm1hbBgEIAEoCzIRLmRlZmlsYWRlLnYxLlZlYzMSIAoFcG9pbnQYBSABKAsyES5kZWZpbGFkZS52MS5WZWMzEhIKCnRvcF9oZWlnaHQYBiABKAESEQoJZWRnZV9sZWZ0GAcgASgIEhIKCmVkZ2VfcmlnaHQYCCABKAgSDgoGb2JqZWN0GAkgASgEEiUKCm1vdmVfaW5wdXQYCiABKAsyES5kZWZpbGFkZS52MS5WZWMzEhEKCW1heF9zcGVlZBgLIAEoARIrChBkZXNpcmVkX3ZlbG9jaXR5GAwgASgLMhEuZGVmaWxhZGUudjEuVmVjMxIhCgZmYWNpbmcYDSABKAsyES5kZWZpbGFkZS52MS5WZWMzEhQKDGZvcmNlX2Nyb3VjaBgOIAEoCBIWCg5jcm91Y2hfYmxvY2tlZBgPIAEoCBIOCgZjcm91Y2gYECABKAgSDgoGc3ByaW50GBEgASgIEgwKBGp1bXAYEiABKAgSDgoGZ3VpZGVkGBMgASgIEhUKDW1vdmVtZW50X21vZGUYFCABKA0SDQoFbG93ZXIYFSABKAESJgoIYWltX3Bvc2UYFiABKA4yFC5kZWZpbGFkZS52MS5BaW1Qb3NlEigKBnRhcmdldBgXIAEoCzIYLmRlZmlsYWRlLnYxLkNvdmVyVGFyZ2V0EigKBmNhbWVyYRgYIAEoCzIYLmRlZmlsYWRlLnYxLkNvdmVyQ2FtZXJhEi4KCWFuaW1hdGlvbhgZIAEoCzIbLmRlZmlsYWRlLnYxLkNvdmVyQW5pbWF0aW9uEigKBnJlYXNvbhgaIAEoDjIYLmRlZmlsYWRlLnYxLkNvdmVyUmVhc29uEhQKDHJlYXNvbl92YWx1ZRgbIAEoARIUCgxyZWFzb25fbGltaXQYHCABKAESDwoHY29tcGFjdBgdIAEoBBIlCgphaW1fdGFyZ2V0GB4gASgLMhEuZGVmaWxhZGUudjEuVmVjMxIRCglhaW1fY2xlYXIYHyABKAgSKgoKYmxpbmRfZmlyZRggIAEoDjIWLmRlZmlsYWRlLnYxLkJsaW5kRmlyZRIhCgZtdXp6bGUYISABKAsyES5kZWZpbGFkZS52MS5WZWMzEhEKCXVuY2hhbmdlZBgiIAEoBBIvCg5yZWFzb25fc2V0dGluZxgjIAEoDjIXLmRlZmlsYWRlLnYxLlNldHRpbmdLZXkSKAoMcmVhc29uX3N0YXRlGCQgASgOMhIuZGVmaWxhZGUudjEuU3RhdGUidgoLQ292ZXJUYXJnZXQSDQoFYWltZWQYASABKAgSIAoFcG9pbnQYAiABKAsyES5kZWZpbGFkZS52MS5WZWMzEiEKBm5vcm1hbBgDIAEoCzIRLmRlZmlsYWRlLnYxLlZlYzMSEwoLc2hvd19tYXJrZXIYBCABKAgiTwoLQ292ZXJDYW1lcmESEQoJbG93X2NvdmVyGAEgASgIEhEKCWVkZ2Vfc2lkZRgCIAEoERIaChJmb3JjZV90aGlyZF9wZXJzb24YAyABKAgi7gMKDkNvdmVyQW5pbWF0aW9uEi4KDGZhY2luZ19zdHlsZRgBIAEoDjIYLmRlZmlsYWRlLnYxLkZhY2luZ1N0eWxlEh8KBHNpZGUYAiABKA4yES5kZWZpbGFkZS52MS5TaWRlEioKD3Ntb290aGVkX2ZhY2luZxgDIAEoCzIRLmRlZmlsYWRlLnYxLlZlYzMSEAoIbWVzaF95YXcYBCABKAESKwoQY29ybmVyX2RpcmVjdGlvbhgFIAEoDjIRLmRlZmlsYWRlLnYxLlNpZGUSFwoPY29ybmVyX3Byb2dyZXNzGAYgASgBEhUKDXZhdWx0X3BlbmRpbmcYByABKAgSKgoPc3RlcF9vdXRfdGFyZ2V0GAggASgLMhEuZGVmaWxhZGUudjEuVmVjMxIjCghydW5fcGF0aBgJIAMoCzIRLmRlZmlsYWRlLnYxLlZlYzMSFgoOdmF1bHRfcHJvZ3Jlc3MYCiABKAESFAoMc3ByaW50X3ZhdWx0GAsgASgIEi4KE3N3YXRfdHVybl9kaXJlY3Rpb24YDCABKA4yES5kZWZpbGFkZS52MS5TaWRlEhoKEnN3YXRfdHVybl9wcm9ncmVzcxgNIAEoARIlCgplbnRyeV9zaWRlGA4gASgOMhEuZGVmaWxhZGUudjEuU2lkZSqKAQoKQ292ZXJQaGFzZRIbChdDT1ZFUl9QSEFTRV9VTlNQRUNJRklFRBAAEhYKEkNPVkVSX1BIQVNFX05PUk1BTBABEhcKE0NPVkVSX1BIQVNFX1JVTk5JTkcQAhIXChNDT1ZFUl9QSEFTRV9TTElESU5HEAMSFQoRQ09WRVJfUEhBU0VfQ09WRVIQBCqRAQoHQWltUG9zZRIYChRBSU1fUE9TRV9VTlNQRUNJRklFRBAAEhEKDUFJTV9QT1NFX05PTkUQARIVChFBSU1fUE9TRV9JTl9QTEFDRRACEhYKEkFJTV9QT1NFX0VER0VfTEVGVBADEhcKE0FJTV9QT1NFX0VER0VfUklHSFQQBBIRCg1BSU1fUE9TRV9PVkVSEAUqhgEKCUJsaW5kRmlyZRIaChZCTElORF9GSVJFX1VOU1BFQ0lGSUVEEAASEwoPQkxJTkRfRklSRV9OT05FEAESGAoUQkxJTkRfRklSRV9FREdFX0xFRlQQAhIZChVCTElORF9GSVJFX0VER0VfUklHSFQQAxITCg9CTElORF9GSVJFX09WRVIQBCqJAQoLRmFjaW5nU3R5bGUSHAoYRkFDSU5HX1NUWUxFX1VOU1BFQ0lGSUVEEAASGgoWRkFDSU5HX1NUWUxFX0ZBQ0VfV0FMTBABEiEKHUZBQ0lOR19TVFlMRV9TSE9VTERFUl9UT19XQUxMEAISHQoZRkFDSU5HX1NUWUxFX0JBQ0tfVE9fV0FMTBADKvsHCgtDb3ZlclJlYXNvbhIcChhDT1ZFUl9SRUFTT05fVU5TUEVDSUZJRUQQABIVChFDT1ZFUl9SRUFTT05fTk9ORRABEhgKFENPVkVSX1JFQVNPTl9UT09fRkFSEAISGAoUQ09WRVJfUkVBU09OX1RPT19MT1cQAxIdChlDT1ZFUl9SRUFTT05fTkVFRFNfQ1JPVUNIEAQSGQoVQ09WRVJfUkVBU09OX0NPT0xET1dOEAUSGQoVQ09WRVJfUkVBU09OX0RJU0FCTEVEEAYSHgoaQ09WRVJfUkVBU09OX05PVF9QRVJNSVRURUQQBxIYChRDT1ZFUl9SRUFTT05fTk9fV0FMTBAIEhwKGENPVkVSX1JFQVNPTl9UT09fU0xBTlRFRBAJEiAKHENPVkVSX1JFQVNPTl9NQVJLRURfTk9fQ09WRVIQChIgChxDT1ZFUl9SRUFTT05fTk9UX1RPV0FSRF9XQUxMEAsSHQoZQ09WRVJfUkVBU09OX0ZJUlNUX1BFUlNPThAMEhkKFUNPVkVSX1JFQVNPTl9BSVJCT1JORRANEhwKGENPVkVSX1JFQVNPTl9QVUxMRURfQVdBWRAOEhcKE0NPVkVSX1JFQVNPTl9UQVBQRUQQDxIbChdDT1ZFUl9SRUFTT05fV0FMTF9FTkRFRBAQEhoKFkNPVkVSX1JFQVNPTl9UT09fU0hBUlAQERIbChdDT1ZFUl9SRUFTT05fVE9PX05BUlJPVxASEhYKEkNPVkVSX1JFQVNPTl9BSU1FRBATEhsKF0NPVkVSX1JFQVNPTl9URUxFUE9SVEVEEBQSHAoYQ09WRVJfUkVBU09OX1JVTl9TVEFSVEVEEBUSHQoZQ09WRVJfUkVBU09OX1JVTl9SRUxFQVNFRBAWEh4KGkNPVkVSX1JFQVNPTl9SVU5fVElNRURfT1VUEBcSGAoUQ09WRVJfUkVBU09OX0JMT0NLRUQQGBIYChRDT1ZFUl9SRUFTT05fVkFVTFRFRBAZEhkKFUNPVkVSX1JFQVNPTl9UT09fSElHSBAaEiAKHENPVkVSX1JFQVNPTl9OT19ST09NX1RPX1BBU1MQGxIgChxDT1ZFUl9SRUFTT05fTk9fUk9PTV9UT19MQU5EEBwSFgoSQ09WRVJfUkVBU09OX0xFREdFEB0SGQoVQ09WRVJfUkVBU09OX1JFUE9SVEVEEB4SIAocQ09WRVJfUkVBU09OX1JFUE9SVF9NSVNNQVRDSBAfEhwKGENPVkVSX1JFQVNPTl9NT1NUTFlfT1BFThAgEhgKFENPVkVSX1JFQVNPTl9OT19QQVRIECESGQoVQ09WRVJfUkVBU09OX09DQ1VQSUVEECIqgAkKClNldHRpbmdLZXkSGwoXU0VUVElOR19LRVlfVU5TUEVDSUZJRUQQABIdChlTRVRUSU5HX0tFWV9DT1ZFUl9FTkFCTEVEEAESIgoeU0VUVElOR19LRVlfQ09WRVJfU09GVF9FTkFCTEVEEAISJAogU0VUVElOR19LRVlfQ09WRVJfU1RJQ0tZX0VOQUJMRUQQAxInCiNTRVRUSU5HX0tFWV9DT1ZFUl9GSVJTVF9QRVJTT05fU09GVBAEEikKJVNFVFRJTkdfS0VZX0NPVkVSX0ZJUlNUX1BFUlNPTl9TVElDS1kQBRInCiNTRVRUSU5HX0tFWV9DT1ZFUl9FTlRFUl9ESVNUQU5DRV9DTRAGEiYKIlNFVFRJTkdfS0VZX0NPVkVSX0hPTERfRElTVEFOQ0VfQ00QBxIlCiFTRVRUSU5HX0tFWV9DT1ZFUl9TVElDS1lfUkVBQ0hfQ00QCBIiCh5TRVRUSU5HX0tFWV9DT1ZFUl9SVU5fUkFOR0VfQ00QCRIrCidTRVRUSU5HX0tFWV9DT1ZFUl9TUFJJTlRfVkFVTFRfUkVBQ0hfQ00QChImCiJTRVRUSU5HX0tFWV9DT1ZFUl9TV0FUX1RVUk5fR0FQX0NNEAsSIwofU0VUVElOR19LRVlfQ09WRVJfTUlOX0hFSUdIVF9DTRAMEiIKHlNFVFRJTkdfS0VZX0NPVkVSX01BWF9MRUFOX0RFRxANEiEKHVNFVFRJTkdfS0VZX0NPVkVSX0VOR0FHRV9SVUxFEA4SIAocU0VUVElOR19LRVlfQ09WRVJfQ09PTERPV05fUxAPEiUKIVNFVFRJTkdfS0VZX0NPVkVSX0VOVEVSX0lOUFVUX0RPVBAQEiIKHlNFVFRJTkdfS0VZX0NPVkVSX0VYSVRfREVMQVlfUxAREikKJVNFVFRJTkdfS0VZX0NPVkVSX1NUSUNLWV9FWElUX0RFTEFZX1MQEhIiCh5TRVRUSU5HX0tFWV9DT1ZFUl9TVElDS1lfVEFQX1MQExIjCh9TRVRUSU5HX0tFWV9DT1ZFUl9TVE9QX0FUX0VER0VTEBQSJAogU0VUVElOR19LRVlfQ09WRVJfQ09STkVSX01BWF9ERUcQFRIiCh5TRVRUSU5HX0tFWV9DT1ZFUl9NQVhfVFVSTl9ERUcQFhIpCiVTRVRUSU5HX0tFWV9DT1ZFUl9DT1JORVJfTUlOX1dJRFRIX0NNEBcSIQodU0VUVElOR19LRVlfQ09WRVJfQUlNX0VOQUJMRUQQGBImCiJTRVRUSU5HX0tFWV9DT1ZFUl9SVU5fU1BBUkVfVElNRV9TEBkSKgomU0VUVElOR19LRVlfQ09WRVJfSElHSF9BQk9WRV9DRU5URVJfQ00QGhInCiNTRVRUSU5HX0tFWV9DT1ZFUl9WQVVMVF9NQVhfRFJPUF9DTRAbEiMKH1NFVFRJTkdfS0VZX0JPRFlfU1RFUF9IRUlHSFRfQ00QHBIgChxTRVRUSU5HX0tFWV9CT0RZX0VZRV9EUk9QX0NNEB1CQQoLZGVmaWxhZGUudjFCCkNvdmVyUHJvdG9QAVoWZGVmaWxhZGUvdjE7ZGVmaWxhZGV2MaoCC0RlZmlsYWRlLlYxYgZwcm90bzM",[Oe,tn,St]),Cb=B(dn,0),Nb=B(dn,1),Ub=B(dn,2),Fb=B(dn,3),Wg=(r=>(r[r.UNSPECIFIED=0]="UNSPECIFIED",r[r.NORMAL=1]="NORMAL",r[r.RUNNING=2]="RUNNING",r[r.SLIDING=3]="SLIDING",r[r.COVER=4]="COVER",r))(Wg||{}),Lb=we(dn,0),zg=(o=>(o[o.UNSPECIFIED=0]="UNSPECIFIED",o[o.NONE=1]="NONE",o[o.IN_PLACE=2]="IN_PLACE",o[o.EDGE_LEFT=3]="EDGE_LEFT",o[o.EDGE_RIGHT=4]="EDGE_RIGHT",o[o.OVER=5]="OVER",o))(zg||{}),Bb=we(dn,1),Yg=(r=>(r[r.UNSPECIFIED=0]="UNSPECIFIED",r[r.NONE=1]="NONE",r[r.EDGE_LEFT=2]="EDGE_LEFT",r[r.EDGE_RIGHT=3]="EDGE_RIGHT",r[r.OVER=4]="OVER",r))(Yg||{}),Pb=we(dn,2),Hg=(s=>(s[s.UNSPECIFIED=0]="UNSPECIFIED",s[s.FACE_WALL=1]="FACE_WALL",s[s.SHOULDER_TO_WALL=2]="SHOULDER_TO_WALL",s[s.BACK_TO_WALL=3]="BACK_TO_WALL",s))(Hg||{}),Vb=we(dn,3),Xg=(V=>(V[V.UNSPECIFIED=0]="UNSPECIFIED",V[V.NONE=1]="NONE",V[V.TOO_FAR=2]="TOO_FAR",V[V.TOO_LOW=3]="TOO_LOW",V[V.NEEDS_CROUCH=4]="NEEDS_CROUCH",V[V.COOLDOWN=5]="COOLDOWN",V[V.DISABLED=6]="DISABLED",V[V.NOT_PERMITTED=7]="NOT_PERMITTED",V[V.NO_WALL=8]="NO_WALL",V[V.TOO_SLANTED=9]="TOO_SLANTED",V[V.MARKED_NO_COVER=10]="MARKED_NO_COVER",V[V.NOT_TOWARD_WALL=11]="NOT_TOWARD_WALL",V[V.FIRST_PERSON=12]="FIRST_PERSON",V[V.AIRBORNE=13]="AIRBORNE",V[V.PULLED_AWAY=14]="PULLED_AWAY",V[V.TAPPED=15]="TAPPED",V[V.WALL_ENDED=16]="WALL_ENDED",V[V.TOO_SHARP=17]="TOO_SHARP",V[V.TOO_NARROW=18]="TOO_NARROW",V[V.AIMED=19]="AIMED",V[V.TELEPORTED=20]="TELEPORTED",V[V.RUN_STARTED=21]="RUN_STARTED",V[V.RUN_RELEASED=22]="RUN_RELEASED",V[V.RUN_TIMED_OUT=23]="RUN_TIMED_OUT",V[V.BLOCKED=24]="BLOCKED",V[V.VAULTED=25]="VAULTED",V[V.TOO_HIGH=26]="TOO_HIGH",V[V.NO_ROOM_TO_PASS=27]="NO_ROOM_TO_PASS",V[V.NO_ROOM_TO_LAND=28]="NO_ROOM_TO_LAND",V[V.LEDGE=29]="LEDGE",V[V.REPORTED=30]="REPORTED",V[V.REPORT_MISMATCH=31]="REPORT_MISMATCH",V[V.MOSTLY_OPEN=32]="MOSTLY_OPEN",V[V.NO_PATH=33]="NO_PATH",V[V.OCCUPIED=34]="OCCUPIED",V))(Xg||{}),Db=we(dn,4),Kg=(N=>(N[N.UNSPECIFIED=0]="UNSPECIFIED",N[N.COVER_ENABLED=1]="COVER_ENABLED",N[N.COVER_SOFT_ENABLED=2]="COVER_SOFT_ENABLED",N[N.COVER_STICKY_ENABLED=3]="COVER_STICKY_ENABLED",N[N.COVER_FIRST_PERSON_SOFT=4]="COVER_FIRST_PERSON_SOFT",N[N.COVER_FIRST_PERSON_STICKY=5]="COVER_FIRST_PERSON_STICKY",N[N.COVER_ENTER_DISTANCE_CM=6]="COVER_ENTER_DISTANCE_CM",N[N.COVER_HOLD_DISTANCE_CM=7]="COVER_HOLD_DISTANCE_CM",N[N.COVER_STICKY_REACH_CM=8]="COVER_STICKY_REACH_CM",N[N.COVER_RUN_RANGE_CM=9]="COVER_RUN_RANGE_CM",N[N.COVER_SPRINT_VAULT_REACH_CM=10]="COVER_SPRINT_VAULT_REACH_CM",N[N.COVER_SWAT_TURN_GAP_CM=11]="COVER_SWAT_TURN_GAP_CM",N[N.COVER_MIN_HEIGHT_CM=12]="COVER_MIN_HEIGHT_CM",N[N.COVER_MAX_LEAN_DEG=13]="COVER_MAX_LEAN_DEG",N[N.COVER_ENGAGE_RULE=14]="COVER_ENGAGE_RULE",N[N.COVER_COOLDOWN_S=15]="COVER_COOLDOWN_S",N[N.COVER_ENTER_INPUT_DOT=16]="COVER_ENTER_INPUT_DOT",N[N.COVER_EXIT_DELAY_S=17]="COVER_EXIT_DELAY_S",N[N.COVER_STICKY_EXIT_DELAY_S=18]="COVER_STICKY_EXIT_DELAY_S",N[N.COVER_STICKY_TAP_S=19]="COVER_STICKY_TAP_S",N[N.COVER_STOP_AT_EDGES=20]="COVER_STOP_AT_EDGES",N[N.COVER_CORNER_MAX_DEG=21]="COVER_CORNER_MAX_DEG",N[N.COVER_MAX_TURN_DEG=22]="COVER_MAX_TURN_DEG",N[N.COVER_CORNER_MIN_WIDTH_CM=23]="COVER_CORNER_MIN_WIDTH_CM",N[N.COVER_AIM_ENABLED=24]="COVER_AIM_ENABLED",N[N.COVER_RUN_SPARE_TIME_S=25]="COVER_RUN_SPARE_TIME_S",N[N.COVER_HIGH_ABOVE_CENTER_CM=26]="COVER_HIGH_ABOVE_CENTER_CM",N[N.COVER_VAULT_MAX_DROP_CM=27]="COVER_VAULT_MAX_DROP_CM",N[N.BODY_STEP_HEIGHT_CM=28]="BODY_STEP_HEIGHT_CM",N[N.BODY_EYE_DROP_CM=29]="BODY_EYE_DROP_CM",N))(Kg||{}),Gb=we(dn,5);var zt=Ye("ChdkZWZpbGFkZS92MS9wcm9iZS5wcm90bxILZGVmaWxhZGUudjEiagoFUHJvYmUSDQoFYWN0b3IYASABKA0SIQoEY2FzdBgCIAEoCzIRLmRlZmlsYWRlLnYxLkNhc3RIABImCgRwYXRoGAMgASgLMhYuZGVmaWxhZGUudjEuUGF0aFF1ZXJ5SABCBwoFcXVlcnkiqwEKBENhc3QSJQoHcHVycG9zZRgBIAEoDjIULmRlZmlsYWRlLnYxLlB1cnBvc2USIQoGb3JpZ2luGAIgASgLMhEuZGVmaWxhZGUudjEuVmVjMxIkCglkaXJlY3Rpb24YAyABKAsyES5kZWZpbGFkZS52MS5WZWMzEg4KBmxlbmd0aBgEIAEoARIOCgZyYWRpdXMYBSABKAESEwoLc2Vjb25kc19hZ28YBiABKAEibgoJUGF0aFF1ZXJ5EiAKBXN0YXJ0GAEgASgLMhEuZGVmaWxhZGUudjEuVmVjMxIfCgRnb2FsGAIgASgLMhEuZGVmaWxhZGUudjEuVmVjMxIOCgZyYWRpdXMYAyABKAESDgoGaGVpZ2h0GAQgASgBIlUKBkFuc3dlchIfCgNoaXQYASABKAsyEC5kZWZpbGFkZS52MS5IaXRIABIhCgRwYXRoGAIgASgLMhEuZGVmaWxhZGUudjEuUGF0aEgAQgcKBWZvdW5kIrsBCgNIaXQSEAoIZGlzdGFuY2UYASABKAESIAoFcG9pbnQYAiABKAsyES5kZWZpbGFkZS52MS5WZWMzEiEKBm5vcm1hbBgDIAEoCzIRLmRlZmlsYWRlLnYxLlZlYzMSDgoGb2JqZWN0GAQgASgEEiMKCHZlbG9jaXR5GAUgASgLMhEuZGVmaWxhZGUudjEuVmVjMxIQCghub19jb3ZlchgGIAEoCBIWCg5zdGFydGVkX2luc2lkZRgHIAEoCCIpCgRQYXRoEiEKBnBvaW50cxgBIAMoCzIRLmRlZmlsYWRlLnYxLlZlYzMicwoKUHJvYmVCYXRjaBIMCgR0aWNrGAEgASgEEg0KBXJvdW5kGAIgASgNEiIKBnByb2JlcxgDIAMoCzISLmRlZmlsYWRlLnYxLlByb2JlEiQKB3JldHVuZXMYBCADKAsyEy5kZWZpbGFkZS52MS5UdW5pbmciMwoLQW5zd2VyQmF0Y2gSJAoHYW5zd2VycxgBIAMoCzITLmRlZmlsYWRlLnYxLkFuc3dlciJVCgtQcm9iZVJlY29yZBIhCgVwcm9iZRgBIAEoCzISLmRlZmlsYWRlLnYxLlByb2JlEiMKBmFuc3dlchgCIAEoCzITLmRlZmlsYWRlLnYxLkFuc3dlcipcCgdQdXJwb3NlEhcKE1BVUlBPU0VfVU5TUEVDSUZJRUQQABIRCg1QVVJQT1NFX0NPVkVSEAESEgoOUFVSUE9TRV9CVUxMRVQQAhIRCg1QVVJQT1NFX1NJR0hUEANCQQoLZGVmaWxhZGUudjFCClByb2JlUHJvdG9QAVoWZGVmaWxhZGUvdjE7ZGVmaWxhZGV2MaoCC0RlZmlsYWRlLlYxYgZwcm90bzM",[Oe]),Ob=B(zt,0),kb=B(zt,1),Zb=B(zt,2),Wb=B(zt,3),zb=B(zt,4),Yb=B(zt,5),Hb=B(zt,6),Xb=B(zt,7),Kb=B(zt,8),Qg=(s=>(s[s.UNSPECIFIED=0]="UNSPECIFIED",s[s.COVER=1]="COVER",s[s.BULLET=2]="BULLET",s[s.SIGHT=3]="SIGHT",s))(Qg||{}),Qb=we(zt,0);var Qs=Ye("ChdkZWZpbGFkZS92MS9xdWVyeS5wcm90bxILZGVmaWxhZGUudjEijQEKCUZpbmRQbGFjZRIhCgZhcm91bmQYASABKAsyES5kZWZpbGFkZS52MS5WZWMzEg4KBnJhZGl1cxgCIAEoARIMCgR0ZWFtGAMgASgJEhoKEm1pbl9lbmVteV9kaXN0YW5jZRgEIAEoARISCgphbGxvd19zZWVuGAUgASgIEg8KB3Byb2ZpbGUYBiABKAkijQEKC1F1ZXJ5QW5zd2VyEg0KBWZvdW5kGAEgASgIEh0KA2hpdBgCIAEoCzIQLmRlZmlsYWRlLnYxLkhpdBINCgVzaGFwZRgDIAEoCRIfCgRwYXRoGAQgAygLMhEuZGVmaWxhZGUudjEuVmVjMxIgCgVwbGFjZRgFIAEoCzIRLmRlZmlsYWRlLnYxLlZlYzNCQQoLZGVmaWxhZGUudjFCClF1ZXJ5UHJvdG9QAVoWZGVmaWxhZGUvdjE7ZGVmaWxhZGV2MaoCC0RlZmlsYWRlLlYxYgZwcm90bzM",[Oe,zt]),Jb=B(Qs,0),jb=B(Qs,1);var Ot=Ye("Ch5kZWZpbGFkZS92MS93ZWFwb25fZXZlbnQucHJvdG8SC2RlZmlsYWRlLnYxItABCglTaG90RmlyZWQSDgoGd2VhcG9uGAEgASgNEiUKB3RyaWdnZXIYAiABKA4yFC5kZWZpbGFkZS52MS5UcmlnZ2VyEiEKBm9yaWdpbhgDIAEoCzIRLmRlZmlsYWRlLnYxLlZlYzMSJAoJZGlyZWN0aW9uGAQgASgLMhEuZGVmaWxhZGUudjEuVmVjMxIPCgdzaG90X2lkGAUgASgEEhIKCmZpcmVkX3RpbWUYBiABKAESDgoGc3ByZWFkGAcgASgBEg4KBnJld2luZBgIIAEoASLpAQoGSW1wYWN0Eg4KBndlYXBvbhgBIAEoDRIgCgVwb2ludBgCIAEoCzIRLmRlZmlsYWRlLnYxLlZlYzMSIQoGbm9ybWFsGAMgASgLMhEuZGVmaWxhZGUudjEuVmVjMxIOCgZ0YXJnZXQYBCABKA0SDgoGb2JqZWN0GAUgASgEEg8KB3Nob3RfaWQYBiABKAQSIgoEem9uZRgHIAEoDjIULmRlZmlsYWRlLnYxLkhpdFpvbmUSJQoHdHJpZ2dlchgIIAEoDjIULmRlZmlsYWRlLnYxLlRyaWdnZXISDgoGZGFtYWdlGAkgASgBIlwKBkRhbWFnZRIOCgZ0YXJnZXQYASABKA0SDgoGYW1vdW50GAIgASgBEg4KBndlYXBvbhgDIAEoDRIiCgR6b25lGAQgASgOMhQuZGVmaWxhZGUudjEuSGl0Wm9uZSJiCg1TaG90Q29uZmlybWVkEg8KB3Nob3RfaWQYASABKAQSDgoGcGVsbGV0GAIgASgNEg4KBnRhcmdldBgDIAEoDRIgCgVwb2ludBgEIAEoCzIRLmRlZmlsYWRlLnYxLlZlYzMilAEKDFNob3RSZWplY3RlZBIPCgdzaG90X2lkGAEgASgEEicKBnJlYXNvbhgCIAEoDjIXLmRlZmlsYWRlLnYxLlNob3RSZWFzb24SFAoMcmVhc29uX3ZhbHVlGAMgASgBEhQKDHJlYXNvbl9saW1pdBgEIAEoARIOCgZwZWxsZXQYBSABKA0SDgoGdGFyZ2V0GAYgASgNIrABCgtGaXJlUmVmdXNlZBInCgZyZWFzb24YASABKA4yFy5kZWZpbGFkZS52MS5TaG90UmVhc29uEhQKDHJlYXNvbl92YWx1ZRgCIAEoARIUCgxyZWFzb25fbGltaXQYAyABKAESJQoHdHJpZ2dlchgEIAEoDjIULmRlZmlsYWRlLnYxLlRyaWdnZXISJQoEc2xvdBgFIAEoDjIXLmRlZmlsYWRlLnYxLldlYXBvblNsb3QiMwoPRXF1aXBwZWRDaGFuZ2VkEg4KBndlYXBvbhgBIAEoDRIQCghwcmV2aW91cxgCIAEoDSIxCg5DYXJyaWVkQ2hhbmdlZBIOCgZ3ZWFwb24YASABKA0SDwoHY2FycmllZBgCIAEoCCIpCgZSZWxvYWQSDgoGd2VhcG9uGAEgASgNEg8KB3NlY29uZHMYAiABKAEizwEKA0N1ZRImCgZtb21lbnQYASABKA4yFi5kZWZpbGFkZS52MS5DdWVNb21lbnQSCwoDdGFnGAIgASgNEg4KBndlYXBvbhgDIAEoDRIjCghwb3NpdGlvbhgEIAEoCzIRLmRlZmlsYWRlLnYxLlZlYzMSJAoJZGlyZWN0aW9uGAUgASgLMhEuZGVmaWxhZGUudjEuVmVjMxIRCglwcmVkaWN0ZWQYBiABKAgSJQoHdHJpZ2dlchgHIAEoDjIULmRlZmlsYWRlLnYxLlRyaWdnZXIi6AEKEVByb2plY3RpbGVTcGF3bmVkEg4KBndlYXBvbhgBIAEoDRIlCgd0cmlnZ2VyGAIgASgOMhQuZGVmaWxhZGUudjEuVHJpZ2dlchIPCgdzaG90X2lkGAMgASgEEg4KBnBlbGxldBgEIAEoDRIjCghwb3NpdGlvbhgFIAEoCzIRLmRlZmlsYWRlLnYxLlZlYzMSIwoIdmVsb2NpdHkYBiABKAsyES5kZWZpbGFkZS52MS5WZWMzEg8KB2dyYXZpdHkYByABKAESEgoKZmlyZWRfdGltZRgIIAEoARIMCgRmdXNlGAkgASgBIq0BChFQcm9qZWN0aWxlQm91bmNlZBIOCgZ3ZWFwb24YASABKA0SDwoHc2hvdF9pZBgCIAEoBBIOCgZwZWxsZXQYAyABKA0SIwoIcG9zaXRpb24YBCABKAsyES5kZWZpbGFkZS52MS5WZWMzEiMKCHZlbG9jaXR5GAUgASgLMhEuZGVmaWxhZGUudjEuVmVjMxIMCgR0aW1lGAYgASgBEg8KB3Jlc3RpbmcYByABKAgiiQEKEFByb2plY3RpbGVMYW5kZWQSDgoGd2VhcG9uGAEgASgNEg8KB3Nob3RfaWQYAiABKAQSDgoGcGVsbGV0GAMgASgNEiMKCHBvc2l0aW9uGAQgASgLMhEuZGVmaWxhZGUudjEuVmVjMxIOCgZ0YXJnZXQYBSABKA0SDwoHZXhwaXJlZBgGIAEoCCJPCgtQaWNrdXBUYWtlbhIOCgZwaWNrdXAYASABKA0SDgoGd2VhcG9uGAIgASgNEgwKBGFtbW8YAyABKA0SEgoKbmV3X3dlYXBvbhgEIAEoCCIvCg1Qcm9tcHRDaGFuZ2VkEg4KBnBpY2t1cBgBIAEoDRIOCgZ3ZWFwb24YAiABKA0iqgEKEU5vdGlmaWNhdGlvblNob3duEjEKB3N1YmplY3QYASABKA4yIC5kZWZpbGFkZS52MS5Ob3RpZmljYXRpb25TdWJqZWN0Eg4KBndlYXBvbhgCIAEoDRIPCgdzZWNvbmRzGAMgASgBEg8KB21lc3NhZ2UYBCABKAkSEwoLc3ViX21lc3NhZ2UYBSABKAkSDAoEaWNvbhgGIAEoCRINCgVzb3VuZBgHIAEoCSIXChVOb3RpZmljYXRpb25EaXNtaXNzZWQqmgIKClNob3RSZWFzb24SGwoXU0hPVF9SRUFTT05fVU5TUEVDSUZJRUQQABIZChVTSE9UX1JFQVNPTl9EVVBMSUNBVEUQARIdChlTSE9UX1JFQVNPTl9OT1RfUEVSTUlUVEVEEAISFwoTU0hPVF9SRUFTT05fTk9fQU1NTxADEhcKE1NIT1RfUkVBU09OX1RPT19PTEQQBBIZChVTSE9UX1JFQVNPTl9GSVJFX1JBVEUQBRIaChZTSE9UX1JFQVNPTl9CQURfT1JJR0lOEAYSGgoWU0hPVF9SRUFTT05fQkFEX1NQUkVBRBAHEhgKFFNIT1RfUkVBU09OX09DQ0xVREVEEAgSFgoSU0hPVF9SRUFTT05fTk9fSElUEAkqgwEKCUN1ZU1vbWVudBIaChZDVUVfTU9NRU5UX1VOU1BFQ0lGSUVEEAASEwoPQ1VFX01PTUVOVF9GSVJFEAESGAoUQ1VFX01PTUVOVF9TVE9QX0ZJUkUQAhIUChBDVUVfTU9NRU5UX0VRVUlQEAMSFQoRQ1VFX01PTUVOVF9JTVBBQ1QQBEJHCgtkZWZpbGFkZS52MUIQV2VhcG9uRXZlbnRQcm90b1ABWhZkZWZpbGFkZS92MTtkZWZpbGFkZXYxqgILRGVmaWxhZGUuVjFiBnByb3RvMw",[Oe,pt]),qb=B(Ot,0),$b=B(Ot,1),eA=B(Ot,2),tA=B(Ot,3),nA=B(Ot,4),iA=B(Ot,5),sA=B(Ot,6),rA=B(Ot,7),oA=B(Ot,8),aA=B(Ot,9),lA=B(Ot,10),cA=B(Ot,11),uA=B(Ot,12),dA=B(Ot,13),hA=B(Ot,14),fA=B(Ot,15),pA=B(Ot,16),Jg=(u=>(u[u.UNSPECIFIED=0]="UNSPECIFIED",u[u.DUPLICATE=1]="DUPLICATE",u[u.NOT_PERMITTED=2]="NOT_PERMITTED",u[u.NO_AMMO=3]="NO_AMMO",u[u.TOO_OLD=4]="TOO_OLD",u[u.FIRE_RATE=5]="FIRE_RATE",u[u.BAD_ORIGIN=6]="BAD_ORIGIN",u[u.BAD_SPREAD=7]="BAD_SPREAD",u[u.OCCLUDED=8]="OCCLUDED",u[u.NO_HIT=9]="NO_HIT",u))(Jg||{}),mA=we(Ot,0),jg=(r=>(r[r.UNSPECIFIED=0]="UNSPECIFIED",r[r.FIRE=1]="FIRE",r[r.STOP_FIRE=2]="STOP_FIRE",r[r.EQUIP=3]="EQUIP",r[r.IMPACT=4]="IMPACT",r))(jg||{}),gA=we(Ot,1);var ut=Ye("ChdkZWZpbGFkZS92MS9ldmVudC5wcm90bxILZGVmaWxhZGUudjEimxoKBUV2ZW50EgwKBHRpY2sYASABKAQSDQoFaW5kZXgYAiABKA0SDQoFYWN0b3IYAyABKA0SJwoHc3Bhd25lZBgEIAEoCzIULmRlZmlsYWRlLnYxLlNwYXduZWRIABIrCglkZXNwYXduZWQYBSABKAsyFi5kZWZpbGFkZS52MS5EZXNwYXduZWRIABIpCgtzaGFwZV9hZGRlZBgGIAEoCzISLmRlZmlsYWRlLnYxLlNoYXBlSAASLQoLc2hhcGVfbW92ZWQYByABKAsyFi5kZWZpbGFkZS52MS5Nb3ZlU2hhcGVIABIxCg1zaGFwZV9yZW1vdmVkGAggASgLMhguZGVmaWxhZGUudjEuUmVtb3ZlU2hhcGVIABIfCgNsb2cYCSABKAsyEC5kZWZpbGFkZS52MS5Mb2dIABIrCglyZXNwYXduZWQYCiABKAsyFi5kZWZpbGFkZS52MS5SZXNwYXduZWRIABIyCg5xdWVyeV9hbnN3ZXJlZBgLIAEoCzIYLmRlZmlsYWRlLnYxLlF1ZXJ5QW5zd2VySAASMQoNc2hhcGVfZGFtYWdlZBgMIAEoCzIYLmRlZmlsYWRlLnYxLlNoYXBlRGFtYWdlSAASMAoMc2hhcGVfYnJva2VuGA0gASgLMhguZGVmaWxhZGUudjEuU2hhcGVEYW1hZ2VIABIyCg1jb3Zlcl9lbnRlcmVkGBQgASgLMhkuZGVmaWxhZGUudjEuQ292ZXJFbnRlcmVkSAASLAoKY292ZXJfbGVmdBgVIAEoCzIWLmRlZmlsYWRlLnYxLkNvdmVyTGVmdEgAEjIKDWNvcm5lcl90dXJuZWQYFiABKAsyGS5kZWZpbGFkZS52MS5Db3JuZXJUdXJuZWRIABIuCgt2YXVsdF9yZWFkeRgXIAEoCzIXLmRlZmlsYWRlLnYxLlZhdWx0UmVhZHlIABI3ChBhaW1fcG9zZV9jaGFuZ2VkGBggASgLMhsuZGVmaWxhZGUudjEuQWltUG9zZUNoYW5nZWRIABI5ChFzd2F0X3R1cm5fc3RhcnRlZBgZIAEoCzIcLmRlZmlsYWRlLnYxLlN3YXRUdXJuU3RhcnRlZEgAEjIKDXN0YXRlX2NoYW5nZWQYKCABKAsyGS5kZWZpbGFkZS52MS5TdGF0ZUNoYW5nZWRIABJDChZzdGF0ZV9jaGFuZ2VfcmVxdWVzdGVkGCkgASgLMiEuZGVmaWxhZGUudjEuU3RhdGVDaGFuZ2VSZXF1ZXN0ZWRIABI9ChNzdGF0ZV9jaGFuZ2VfZGVuaWVkGCogASgLMh4uZGVmaWxhZGUudjEuU3RhdGVDaGFuZ2VEZW5pZWRIABI2Cg9vdmVybGF5X2NoYW5nZWQYKyABKAsyGy5kZWZpbGFkZS52MS5PdmVybGF5Q2hhbmdlZEgAEjYKD2ZsYWdfcmVnaXN0ZXJlZBgsIAEoCzIbLmRlZmlsYWRlLnYxLkZsYWdSZWdpc3RlcmVkSAASMAoMZmxhZ19leHBpcmVkGC0gASgLMhguZGVmaWxhZGUudjEuRmxhZ0V4cGlyZWRIABIwCgxmb3JjZV9wdXNoZWQYLiABKAsyGC5kZWZpbGFkZS52MS5Gb3JjZVB1c2hlZEgAEjAKDGZvcmNlX3BvcHBlZBgvIAEoCzIYLmRlZmlsYWRlLnYxLkZvcmNlUG9wcGVkSAASPwoUdml0YWxfc2lnbmFsX2NoYW5nZWQYMCABKAsyHy5kZWZpbGFkZS52MS5WaXRhbFNpZ25hbENoYW5nZWRIABI7ChJoZWFydF9yYXRlX2NoYW5nZWQYMSABKAsyHS5kZWZpbGFkZS52MS5IZWFydFJhdGVDaGFuZ2VkSAASNAoOaW5qdXJ5X2NoYW5nZWQYMiABKAsyGi5kZWZpbGFkZS52MS5Jbmp1cnlDaGFuZ2VkSAASNAoOYWN0aW9uX2NoZWNrZWQYMyABKAsyGi5kZWZpbGFkZS52MS5BY3Rpb25DaGVja2VkSAASPAoSdHJhbnNpdGlvbl9jaGVja2VkGDQgASgLMh4uZGVmaWxhZGUudjEuVHJhbnNpdGlvbkNoZWNrZWRIABIsCgpzaG90X2ZpcmVkGEYgASgLMhYuZGVmaWxhZGUudjEuU2hvdEZpcmVkSAASJQoGaW1wYWN0GEcgASgLMhMuZGVmaWxhZGUudjEuSW1wYWN0SAASJQoGZGFtYWdlGEggASgLMhMuZGVmaWxhZGUudjEuRGFtYWdlSAASNAoOc2hvdF9jb25maXJtZWQYSSABKAsyGi5kZWZpbGFkZS52MS5TaG90Q29uZmlybWVkSAASMgoNc2hvdF9yZWplY3RlZBhKIAEoCzIZLmRlZmlsYWRlLnYxLlNob3RSZWplY3RlZEgAEjAKDGZpcmVfcmVmdXNlZBhLIAEoCzIYLmRlZmlsYWRlLnYxLkZpcmVSZWZ1c2VkSAASOAoQZXF1aXBwZWRfY2hhbmdlZBhMIAEoCzIcLmRlZmlsYWRlLnYxLkVxdWlwcGVkQ2hhbmdlZEgAEjYKD2NhcnJpZWRfY2hhbmdlZBhNIAEoCzIbLmRlZmlsYWRlLnYxLkNhcnJpZWRDaGFuZ2VkSAASMgoMYW1tb19jaGFuZ2VkGE4gASgLMhouZGVmaWxhZGUudjEuQ2FycmllZFdlYXBvbkgAEi0KDnJlbG9hZF9zdGFydGVkGE8gASgLMhMuZGVmaWxhZGUudjEuUmVsb2FkSAASLgoPcmVsb2FkX2ZpbmlzaGVkGFAgASgLMhMuZGVmaWxhZGUudjEuUmVsb2FkSAASLwoQcmVsb2FkX2NhbmNlbGxlZBhRIAEoCzITLmRlZmlsYWRlLnYxLlJlbG9hZEgAEh8KA2N1ZRhSIAEoCzIQLmRlZmlsYWRlLnYxLkN1ZUgAEjwKEnByb2plY3RpbGVfc3Bhd25lZBhTIAEoCzIeLmRlZmlsYWRlLnYxLlByb2plY3RpbGVTcGF3bmVkSAASOgoRcHJvamVjdGlsZV9sYW5kZWQYVCABKAsyHS5kZWZpbGFkZS52MS5Qcm9qZWN0aWxlTGFuZGVkSAASLQoOcGlja3VwX3NwYXduZWQYVSABKAsyEy5kZWZpbGFkZS52MS5QaWNrdXBIABItCg5waWNrdXBfcmVtb3ZlZBhWIAEoCzITLmRlZmlsYWRlLnYxLlBpY2t1cEgAEjAKDHBpY2t1cF90YWtlbhhXIAEoCzIYLmRlZmlsYWRlLnYxLlBpY2t1cFRha2VuSAASNAoOcHJvbXB0X2NoYW5nZWQYWCABKAsyGi5kZWZpbGFkZS52MS5Qcm9tcHRDaGFuZ2VkSAASPAoSbm90aWZpY2F0aW9uX3Nob3duGFkgASgLMh4uZGVmaWxhZGUudjEuTm90aWZpY2F0aW9uU2hvd25IABJEChZub3RpZmljYXRpb25fZGlzbWlzc2VkGFogASgLMiIuZGVmaWxhZGUudjEuTm90aWZpY2F0aW9uRGlzbWlzc2VkSAASOAoOd2VhcG9uX2RlZmluZWQYWyABKAsyHi5kZWZpbGFkZS52MS5XZWFwb25EZXNjcmlwdGlvbkgAEjwKEnByb2plY3RpbGVfYm91bmNlZBhcIAEoCzIeLmRlZmlsYWRlLnYxLlByb2plY3RpbGVCb3VuY2VkSAASKQoIZXhwbG9kZWQYXSABKAsyFS5kZWZpbGFkZS52MS5FeHBsb2RlZEgAEioKBmtpbGxlZBheIAEoCzIYLmRlZmlsYWRlLnYxLkxpZmVDaGFuZ2VkSAASKgoGZG93bmVkGF8gASgLMhguZGVmaWxhZGUudjEuTGlmZUNoYW5nZWRIABIrCgdyZXZpdmVkGGAgASgLMhguZGVmaWxhZGUudjEuTGlmZUNoYW5nZWRIABItCgpub2RlX2FkZGVkGG4gASgLMhcuZGVmaWxhZGUudjEuTm9kZVN0YXR1c0gAEjAKDG5vZGVfcmVtb3ZlZBhvIAEoCzIYLmRlZmlsYWRlLnYxLk5vZGVSZW1vdmVkSAASMgoNbm9kZV9yZXNlcnZlZBhwIAEoCzIZLmRlZmlsYWRlLnYxLk5vZGVSZXNlcnZlZEgAEjIKDW5vZGVfcmVsZWFzZWQYcSABKAsyGS5kZWZpbGFkZS52MS5Ob2RlUmVsZWFzZWRIABIwCgxub2Rlc19yYW5rZWQYciABKAsyGC5kZWZpbGFkZS52MS5Ob2Rlc1JhbmtlZEgAEjgKEGFjdGl2aXR5X2NoYW5nZWQYcyABKAsyHC5kZWZpbGFkZS52MS5BY3Rpdml0eUNoYW5nZWRIABI0Cg50YXJnZXRfY2hhbmdlZBh0IAEoCzIaLmRlZmlsYWRlLnYxLlRhcmdldENoYW5nZWRIABIuCgtvcmRlcl9lbmRlZBh1IAEoCzIXLmRlZmlsYWRlLnYxLk9yZGVyRW5kZWRIAEIGCgRraW5kIhcKB1NwYXduZWQSDAoEdGVhbRgBIAEoCSILCglEZXNwYXduZWQiJwoDTG9nEg8KB3dhcm5pbmcYASABKAgSDwoHbWVzc2FnZRgCIAEoCSIrCgxDb3ZlckVudGVyZWQSDgoGc3RpY2t5GAEgASgIEgsKA2xvdxgCIAEoCCJhCglDb3ZlckxlZnQSKAoGcmVhc29uGAEgASgOMhguZGVmaWxhZGUudjEuQ292ZXJSZWFzb24SFAoMcmVhc29uX3ZhbHVlGAIgASgBEhQKDHJlYXNvbl9saW1pdBgDIAEoASI/CgxDb3JuZXJUdXJuZWQSHwoEc2lkZRgBIAEoDjIRLmRlZmlsYWRlLnYxLlNpZGUSDgoGaW5zaWRlGAIgASgIImUKClZhdWx0UmVhZHkSHgoDdG9wGAEgASgLMhEuZGVmaWxhZGUudjEuVmVjMxIiCgdsYW5kaW5nGAIgASgLMhEuZGVmaWxhZGUudjEuVmVjMxITCgtmcm9tX3NwcmludBgDIAEoCCJTCg9Td2F0VHVyblN0YXJ0ZWQSHwoEc2lkZRgBIAEoDjIRLmRlZmlsYWRlLnYxLlNpZGUSHwoEZ29hbBgCIAEoCzIRLmRlZmlsYWRlLnYxLlZlYzMiVgoOQWltUG9zZUNoYW5nZWQSIgoEZnJvbRgBIAEoDjIULmRlZmlsYWRlLnYxLkFpbVBvc2USIAoCdG8YAiABKA4yFC5kZWZpbGFkZS52MS5BaW1Qb3NlIngKDFN0YXRlQ2hhbmdlZBIgCgRmcm9tGAEgASgOMhIuZGVmaWxhZGUudjEuU3RhdGUSHgoCdG8YAiABKA4yEi5kZWZpbGFkZS52MS5TdGF0ZRImCgVjYXVzZRgDIAEoDjIXLmRlZmlsYWRlLnYxLlN0YXRlQ2F1c2UibgoUU3RhdGVDaGFuZ2VSZXF1ZXN0ZWQSIQoFc3RhdGUYASABKA4yEi5kZWZpbGFkZS52MS5TdGF0ZRIRCglyZXF1ZXN0ZXIYAiABKAkSEAoIcHJpb3JpdHkYAyABKA0SDgoGcmVhc29uGAQgASgJIrIBChFTdGF0ZUNoYW5nZURlbmllZBIhCgVzdGF0ZRgBIAEoDjISLmRlZmlsYWRlLnYxLlN0YXRlEhEKCXJlcXVlc3RlchgCIAEoCRIQCghwcmlvcml0eRgDIAEoDRItCgZyZXN1bHQYBCABKA4yHS5kZWZpbGFkZS52MS5QZXJtaXNzaW9uUmVzdWx0Eg4KBnJlYXNvbhgFIAEoCRIWCg5yZXF1ZXN0X3JlYXNvbhgGIAEoCSJWCg5PdmVybGF5Q2hhbmdlZBIiCgRmcm9tGAEgASgOMhQuZGVmaWxhZGUudjEuT3ZlcmxheRIgCgJ0bxgCIAEoDjIULmRlZmlsYWRlLnYxLk92ZXJsYXkiPAoORmxhZ1JlZ2lzdGVyZWQSCwoDdGFnGAEgASgJEhEKB3NlY29uZHMYAiABKAFIAEIKCghkdXJhdGlvbiIaCgtGbGFnRXhwaXJlZBILCgN0YWcYASABKAkiZgoLRm9yY2VQdXNoZWQSIQoFc3RhdGUYASABKA4yEi5kZWZpbGFkZS52MS5TdGF0ZRIkCghwcmV2aW91cxgCIAEoDjISLmRlZmlsYWRlLnYxLlN0YXRlEg4KBnJlYXNvbhgDIAEoCSIwCgtGb3JjZVBvcHBlZBIhCgVzdGF0ZRgBIAEoDjISLmRlZmlsYWRlLnYxLlN0YXRlImIKElZpdGFsU2lnbmFsQ2hhbmdlZBImCgRmcm9tGAEgASgOMhguZGVmaWxhZGUudjEuVml0YWxTaWduYWwSJAoCdG8YAiABKA4yGC5kZWZpbGFkZS52MS5WaXRhbFNpZ25hbCIfChBIZWFydFJhdGVDaGFuZ2VkEgsKA2JwbRgBIAEoASI2Cg1Jbmp1cnlDaGFuZ2VkEg8KB2luanVyZWQYASABKAgSFAoMaGVhbHRoX3JhdGlvGAIgASgBInUKEVRyYW5zaXRpb25DaGVja2VkEiEKBXN0YXRlGAEgASgOMhIuZGVmaWxhZGUudjEuU3RhdGUSLQoGcmVzdWx0GAIgASgOMh0uZGVmaWxhZGUudjEuUGVybWlzc2lvblJlc3VsdBIOCgZyZWFzb24YAyABKAkiXgoNQWN0aW9uQ2hlY2tlZBIOCgZhY3Rpb24YASABKAkSLQoGcmVzdWx0GAIgASgOMh0uZGVmaWxhZGUudjEuUGVybWlzc2lvblJlc3VsdBIOCgZyZWFzb24YAyABKAlCQQoLZGVmaWxhZGUudjFCCkV2ZW50UHJvdG9QAVoWZGVmaWxhZGUvdjE7ZGVmaWxhZGV2MaoCC0RlZmlsYWRlLlYxYgZwcm90bzM",[Kt,ii,Oe,dn,tn,wt,Mt,Qs,St,pt,Ot]),_A=B(ut,0),xA=B(ut,1),SA=B(ut,2),yA=B(ut,3),vA=B(ut,4),EA=B(ut,5),bA=B(ut,6),AA=B(ut,7),MA=B(ut,8),TA=B(ut,9),RA=B(ut,10),IA=B(ut,11),wA=B(ut,12),CA=B(ut,13),NA=B(ut,14),UA=B(ut,15),FA=B(ut,16),LA=B(ut,17),BA=B(ut,18),PA=B(ut,19),VA=B(ut,20),DA=B(ut,21),GA=B(ut,22);var vt=Ye("ChhkZWZpbGFkZS92MS9wbGF5ZXIucHJvdG8SC2RlZmlsYWRlLnYxImUKC011bHRpcGxheWVyEhEKCXRpY2tfcmF0ZRgBIAEoDRIWCg5yZXZlYWxfZW5lbWllcxgCIAEoCBIUCgxjYW1lcmFfcmVhY2gYAyABKAESFQoNaGVhcmluZ19yYW5nZRgEIAEoASKdAQoLSm9pblJlcXVlc3QSIwoFaGVsbG8YASABKAsyEi5kZWZpbGFkZS52MS5IZWxsb0gAEikKBWlucHV0GAIgASgLMhguZGVmaWxhZGUudjEuUGxheWVySW5wdXRIABIjCgVsZWF2ZRgDIAEoCzISLmRlZmlsYWRlLnYxLkxlYXZlSAASEQoJc2Vlbl9zdGVwGAQgASgNQgYKBGtpbmQieQoFSGVsbG8SDgoGdGlja2V0GAEgASgJEhIKCnNlc3Npb25faWQYAiABKAkSDQoFYWN0b3IYAyABKAkSFQoNcnVsZXNfdmVyc2lvbhgEIAEoDRIOCgZtZXNoZXMYBSADKAkSFgoOd2l0aG91dF9tZXNoZXMYBiABKAgiBwoFTGVhdmUivQIKCENvbnRyb2xzEh8KBG1vdmUYASABKAsyES5kZWZpbGFkZS52MS5WZWMzEiEKBGxvb2sYAiABKAsyES5kZWZpbGFkZS52MS5WZWMzSAASIwoGY3Vyc29yGAMgASgLMhEuZGVmaWxhZGUudjEuVmVjM0gAEigKDWNhbWVyYV9vZmZzZXQYBCABKAsyES5kZWZpbGFkZS52MS5WZWMzEiMKCHNob3VsZGVyGAUgASgOMhEuZGVmaWxhZGUudjEuU2lkZRIUCgxmaXJzdF9wZXJzb24YBiABKAgSJQoHYnV0dG9ucxgHIAEoCzIULmRlZmlsYWRlLnYxLkJ1dHRvbnMSJQoHcHJlc3NlcxgIIAEoCzIULmRlZmlsYWRlLnYxLlByZXNzZXMSDQoFZXF1aXAYCSABKA1CBgoEdmlldyLCAQoLUGxheWVySW5wdXQSDAoEc3RlcBgBIAEoDRInCghjb250cm9scxgCIAEoCzIVLmRlZmlsYWRlLnYxLkNvbnRyb2xzEigKBmNsYWltcxgDIAMoCzIYLmRlZmlsYWRlLnYxLlBsYXllckNsYWltEg4KBmRpZ2VzdBgEIAEoBxITCgtjb3JyZWN0aW9ucxgFIAEoDRIeChRzZWVuX3RhcmdldF9kaXN0YW5jZRgGIAEoAUgAQg0KC3NlZW5fdGFyZ2V0IpECCgtQbGF5ZXJDbGFpbRIPCgdzaG90X2lkGAEgASgEEg4KBndlYXBvbhgCIAEoDRIlCgd0cmlnZ2VyGAMgASgOMhQuZGVmaWxhZGUudjEuVHJpZ2dlchISCgpmaXJlZF90aW1lGAQgASgBEhEKCXNlZW5fdGltZRgFIAEoARIhCgZvcmlnaW4YBiABKAsyES5kZWZpbGFkZS52MS5WZWMzEioKB3BlbGxldHMYByADKAsyGS5kZWZpbGFkZS52MS5QbGF5ZXJQZWxsZXQSHwoEZmVldBgIIAEoCzIRLmRlZmlsYWRlLnYxLlZlYzMSIwoIYWltZWRfYXQYCSABKAsyES5kZWZpbGFkZS52MS5WZWMzIkQKDFBsYXllclBlbGxldBIkCglkaXJlY3Rpb24YASABKAsyES5kZWZpbGFkZS52MS5WZWMzEg4KBnRhcmdldBgCIAEoDSKTAQoMSm9pblJlc3BvbnNlEiUKBG1lc2gYASABKAsyFS5kZWZpbGFkZS52MS5NZXNoUGFydEgAEisKBnVwZGF0ZRgCIAEoCzIZLmRlZmlsYWRlLnYxLlBsYXllclVwZGF0ZUgAEicKBWVuZGVkGAMgASgLMhYuZGVmaWxhZGUudjEuSm9pbkVuZGVkSABCBgoEa2luZCJyCghNZXNoUGFydBIMCgRoYXNoGAEgASgJEhAKCHZlcnRpY2VzGAIgAygBEg8KB2luZGljZXMYAyADKA0SDAoEbGFzdBgEIAEoCBInCgZmb3JtYXQYBSABKA4yFy5kZWZpbGFkZS52MS5NZXNoRm9ybWF0IpUDCgxQbGF5ZXJVcGRhdGUSDAoEc3RlcBgBIAEoDRIMCgR0aW1lGAIgASgBEg8KB2NoYW5nZXMYAyADKBESJgoFc2hvdHMYBCADKAsyFy5kZWZpbGFkZS52MS5QYWNrZWRTaG90EiIKBmV2ZW50cxgFIAMoCzISLmRlZmlsYWRlLnYxLkV2ZW50EhYKDnRpZ2h0ZXN0X2lucHV0GAYgASgNEhMKC2lucHV0X3NsYWNrGAcgASgREi4KDHBhcnRpY2lwYW50cxgIIAMoCzIYLmRlZmlsYWRlLnYxLlBhcnRpY2lwYW50EhEKCWRlc3Bhd25lZBgJIAMoDRIgCgVuYW1lcxgKIAMoCzIRLmRlZmlsYWRlLnYxLk5hbWUSJwoIYnVsbGV0aW4YCyABKAsyFS5kZWZpbGFkZS52MS5CdWxsZXRpbhISCgpjb3JyZWN0aW9uGAwgASgMEg4KBnR1bmluZxgNIAEoDBItCghiYXNlbGluZRgOIAEoCzIbLmRlZmlsYWRlLnYxLlBsYXllckJhc2VsaW5lIq0CCg5QbGF5ZXJCYXNlbGluZRISCgpzZXNzaW9uX2lkGAEgASgJEg4KBmhhbmRsZRgCIAEoDRItCgtjb29yZGluYXRlcxgDIAEoDjIYLmRlZmlsYWRlLnYxLkNvb3JkaW5hdGVzEi0KC211bHRpcGxheWVyGAQgASgLMhguZGVmaWxhZGUudjEuTXVsdGlwbGF5ZXISIQoFbGV2ZWwYBSABKAsyEi5kZWZpbGFkZS52MS5MZXZlbBIvCgd3ZWFwb25zGAYgAygLMh4uZGVmaWxhZGUudjEuV2VhcG9uRGVzY3JpcHRpb24SJAoHcGlja3VwcxgHIAMoCzITLmRlZmlsYWRlLnYxLlBpY2t1cBIQCghwcmVkaWN0cxgIIAEoCBINCgV3b3JsZBgJIAEoDCI3CgtQYXJ0aWNpcGFudBIOCgZoYW5kbGUYASABKA0SCgoCaWQYAiABKAkSDAoEdGVhbRgDIAEoCSIYCghCdWxsZXRpbhIMCgR0ZXh0GAEgASgJIkwKClBhY2tlZFNob3QSDQoFYWN0b3IYASABKA0SDgoGd2VhcG9uGAIgASgNEhEKCXNlY29uZGFyeRgDIAEoCBIMCgRlbmRzGAQgAygRIlsKCUpvaW5FbmRlZBIqCgZyZWFzb24YASABKA4yGi5kZWZpbGFkZS52MS5Kb2luRW5kUmVhc29uEg8KB21lc3NhZ2UYAiABKAkSEQoJbWF5X3JldHJ5GAMgASgIKvQFCgxBY3RvckNoYW5uZWwSHQoZQUNUT1JfQ0hBTk5FTF9VTlNQRUNJRklFRBAAEhMKD0FDVE9SX0NIQU5ORUxfWBABEhMKD0FDVE9SX0NIQU5ORUxfWRACEhMKD0FDVE9SX0NIQU5ORUxfWhADEhoKFkFDVE9SX0NIQU5ORUxfRkFDSU5HX1gQBBIaChZBQ1RPUl9DSEFOTkVMX0ZBQ0lOR19ZEAUSGgoWQUNUT1JfQ0hBTk5FTF9GQUNJTkdfWhAGEhgKFEFDVE9SX0NIQU5ORUxfTE9PS19YEAcSGAoUQUNUT1JfQ0hBTk5FTF9MT09LX1kQCBIYChRBQ1RPUl9DSEFOTkVMX0xPT0tfWhAJEhcKE0FDVE9SX0NIQU5ORUxfRkxBR1MQChIXChNBQ1RPUl9DSEFOTkVMX1NUQVRFEAsSFwoTQUNUT1JfQ0hBTk5FTF9MT1dFUhAMEh0KGUFDVE9SX0NIQU5ORUxfQ09WRVJfUEhBU0UQDRIaChZBQ1RPUl9DSEFOTkVMX0FJTV9QT1NFEA4SHAoYQUNUT1JfQ0hBTk5FTF9CTElORF9GSVJFEA8SGgoWQUNUT1JfQ0hBTk5FTF9OT1JNQUxfWBAQEhoKFkFDVE9SX0NIQU5ORUxfTk9STUFMX1kQERIaChZBQ1RPUl9DSEFOTkVMX05PUk1BTF9aEBISGQoVQUNUT1JfQ0hBTk5FTF9PVkVSTEFZEBMSGAoUQUNUT1JfQ0hBTk5FTF9XRUFQT04QFBIYChRBQ1RPUl9DSEFOTkVMX0hFQUxUSBAVEhgKFEFDVE9SX0NIQU5ORUxfU0hJRUxEEBYSFgoSQUNUT1JfQ0hBTk5FTF9BTU1PEBcSGgoWQUNUT1JfQ0hBTk5FTF9NQUdBWklORRAYEhsKF0FDVE9SX0NIQU5ORUxfVEVMRVBPUlRTEBkSGAoUQUNUT1JfQ0hBTk5FTF9SQURJVVMQGhIYChRBQ1RPUl9DSEFOTkVMX0hFSUdIVBAbKrQCCglBY3RvckZsYWcSGgoWQUNUT1JfRkxBR19VTlNQRUNJRklFRBAAEhYKEkFDVE9SX0ZMQUdfTE9DQVRFRBABEhMKD0FDVE9SX0ZMQUdfREVBRBACEhUKEUFDVE9SX0ZMQUdfRE9XTkVEEAMSEgoOQUNUT1JfRkxBR19CT1QQBBIXChNBQ1RPUl9GTEFHX0NST1VDSEVEEAUSFwoTQUNUT1JfRkxBR19HUk9VTkRFRBAGEhUKEUFDVE9SX0ZMQUdfQUlNSU5HEAcSGwoXQUNUT1JfRkxBR19TVElDS1lfQ09WRVIQCBIYChRBQ1RPUl9GTEFHX0xPV19DT1ZFUhAJEhgKFEFDVE9SX0ZMQUdfRURHRV9MRUZUEAoSGQoVQUNUT1JfRkxBR19FREdFX1JJR0hUEAsqqQMKDUpvaW5FbmRSZWFzb24SHwobSk9JTl9FTkRfUkVBU09OX1VOU1BFQ0lGSUVEEAASGAoUSk9JTl9FTkRfUkVBU09OX0xFRlQQARIdChlKT0lOX0VORF9SRUFTT05fTElOS19MT1NUEAISHgoaSk9JTl9FTkRfUkVBU09OX0JBRF9USUNLRVQQAxIhCh1KT0lOX0VORF9SRUFTT05fV1JPTkdfU0VTU0lPThAEEh8KG0pPSU5fRU5EX1JFQVNPTl9XUk9OR19BQ1RPUhAFEhsKF0pPSU5fRU5EX1JFQVNPTl9FWFBJUkVEEAYSGwoXSk9JTl9FTkRfUkVBU09OX1JFVk9LRUQQBxIcChhKT0lOX0VORF9SRUFTT05fUkVQTEFDRUQQCBIfChtKT0lOX0VORF9SRUFTT05fQkFEX01FU1NBR0UQCRIgChxKT0lOX0VORF9SRUFTT05fVE9PX0ZSRVFVRU5UEAoSHgoaSk9JTl9FTkRfUkVBU09OX01BVENIX09WRVIQCxIfChtKT0lOX0VORF9SRUFTT05fVU5BVkFJTEFCTEUQDEJCCgtkZWZpbGFkZS52MUILUGxheWVyUHJvdG9QAVoWZGVmaWxhZGUvdjE7ZGVmaWxhZGV2MaoCC0RlZmlsYWRlLlYxYgZwcm90bzM",[Oe,ut,tn,wt,pt]),OA=B(vt,0),kA=B(vt,1),Sl=B(vt,2),ZA=B(vt,3),yl=B(vt,4),WA=B(vt,5),zA=B(vt,6),YA=B(vt,7),HA=B(vt,8),XA=B(vt,9),KA=B(vt,10),QA=B(vt,11),JA=B(vt,12),jA=B(vt,13),qA=B(vt,14),$A=B(vt,15),qg=(I=>(I[I.UNSPECIFIED=0]="UNSPECIFIED",I[I.X=1]="X",I[I.Y=2]="Y",I[I.Z=3]="Z",I[I.FACING_X=4]="FACING_X",I[I.FACING_Y=5]="FACING_Y",I[I.FACING_Z=6]="FACING_Z",I[I.LOOK_X=7]="LOOK_X",I[I.LOOK_Y=8]="LOOK_Y",I[I.LOOK_Z=9]="LOOK_Z",I[I.FLAGS=10]="FLAGS",I[I.STATE=11]="STATE",I[I.LOWER=12]="LOWER",I[I.COVER_PHASE=13]="COVER_PHASE",I[I.AIM_POSE=14]="AIM_POSE",I[I.BLIND_FIRE=15]="BLIND_FIRE",I[I.NORMAL_X=16]="NORMAL_X",I[I.NORMAL_Y=17]="NORMAL_Y",I[I.NORMAL_Z=18]="NORMAL_Z",I[I.OVERLAY=19]="OVERLAY",I[I.WEAPON=20]="WEAPON",I[I.HEALTH=21]="HEALTH",I[I.SHIELD=22]="SHIELD",I[I.AMMO=23]="AMMO",I[I.MAGAZINE=24]="MAGAZINE",I[I.TELEPORTS=25]="TELEPORTS",I[I.RADIUS=26]="RADIUS",I[I.HEIGHT=27]="HEIGHT",I))(qg||{}),eM=we(vt,0),$g=(d=>(d[d.UNSPECIFIED=0]="UNSPECIFIED",d[d.LOCATED=1]="LOCATED",d[d.DEAD=2]="DEAD",d[d.DOWNED=3]="DOWNED",d[d.BOT=4]="BOT",d[d.CROUCHED=5]="CROUCHED",d[d.GROUNDED=6]="GROUNDED",d[d.AIMING=7]="AIMING",d[d.STICKY_COVER=8]="STICKY_COVER",d[d.LOW_COVER=9]="LOW_COVER",d[d.EDGE_LEFT=10]="EDGE_LEFT",d[d.EDGE_RIGHT=11]="EDGE_RIGHT",d))($g||{}),tM=we(vt,1),e0=(f=>(f[f.UNSPECIFIED=0]="UNSPECIFIED",f[f.LEFT=1]="LEFT",f[f.LINK_LOST=2]="LINK_LOST",f[f.BAD_TICKET=3]="BAD_TICKET",f[f.WRONG_SESSION=4]="WRONG_SESSION",f[f.WRONG_ACTOR=5]="WRONG_ACTOR",f[f.EXPIRED=6]="EXPIRED",f[f.REVOKED=7]="REVOKED",f[f.REPLACED=8]="REPLACED",f[f.BAD_MESSAGE=9]="BAD_MESSAGE",f[f.TOO_FREQUENT=10]="TOO_FREQUENT",f[f.MATCH_OVER=11]="MATCH_OVER",f[f.UNAVAILABLE=12]="UNAVAILABLE",f))(e0||{}),nM=we(vt,2);var Wn=Ye("CiBkZWZpbGFkZS92MS93ZWFwb25fY29tbWFuZC5wcm90bxILZGVmaWxhZGUudjEiQwoKR2l2ZVdlYXBvbhINCgVhY3RvchgBIAEoCRIOCgZ3ZWFwb24YAiABKAkSDgoEYW1tbxgDIAEoDUgAQgYKBGxvYWQiOwoKRHJvcFdlYXBvbhINCgVhY3RvchgBIAEoCRIOCgZ3ZWFwb24YAiABKAkSDgoGcGlja3VwGAMgASgJIiYKBUVxdWlwEg0KBWFjdG9yGAEgASgJEg4KBndlYXBvbhgCIAEoCSJmCgtTcGF3blBpY2t1cBIKCgJpZBgBIAEoCRIOCgZ3ZWFwb24YAiABKAkSDgoEYW1tbxgDIAEoDUgAEiMKCHBvc2l0aW9uGAQgASgLMhEuZGVmaWxhZGUudjEuVmVjM0IGCgRsb2FkIhoKDFJlbW92ZVBpY2t1cBIKCgJpZBgBIAEoCSJ7CgZOb3RpZnkSDQoFYWN0b3IYASABKAkSDwoHbWVzc2FnZRgCIAEoCRITCgtzdWJfbWVzc2FnZRgDIAEoCRIOCgZ3ZWFwb24YBCABKAkSDAoEaWNvbhgFIAEoCRINCgVzb3VuZBgGIAEoCRIPCgdzZWNvbmRzGAcgASgBIlEKC1NldExlZnRIYW5kEg0KBWFjdG9yGAEgASgJEg4KBndlaWdodBgCIAEoARIjCghwb3NpdGlvbhgDIAEoCzIRLmRlZmlsYWRlLnYxLlZlYzMiHgoNQ2xlYXJMZWZ0SGFuZBINCgVhY3RvchgBIAEoCSK7AgoJQ2xhaW1TaG90Eg0KBWFjdG9yGAEgASgJEg8KB3Nob3RfaWQYAiABKAQSDgoGd2VhcG9uGAMgASgJEiUKB3RyaWdnZXIYBCABKA4yFC5kZWZpbGFkZS52MS5UcmlnZ2VyEhQKCmZpcmVkX3RpbWUYBSABKAFIABIVCgtzZWNvbmRzX2FnbxgGIAEoAUgAEhMKCXNlZW5fdGltZRgHIAEoAUgBEiEKBm9yaWdpbhgIIAEoCzIRLmRlZmlsYWRlLnYxLlZlYzMSKwoHcGVsbGV0cxgJIAMoCzIaLmRlZmlsYWRlLnYxLkNsYWltZWRQZWxsZXQSJAoJZGlyZWN0aW9uGAogASgLMhEuZGVmaWxhZGUudjEuVmVjMxIOCgZ0YXJnZXQYCyABKAlCBwoFZmlyZWRCBgoEc2VlbiJFCg1DbGFpbWVkUGVsbGV0EiQKCWRpcmVjdGlvbhgBIAEoCzIRLmRlZmlsYWRlLnYxLlZlYzMSDgoGdGFyZ2V0GAIgASgJQkkKC2RlZmlsYWRlLnYxQhJXZWFwb25Db21tYW5kUHJvdG9QAVoWZGVmaWxhZGUvdjE7ZGVmaWxhZGV2MaoCC0RlZmlsYWRlLlYxYgZwcm90bzM",[Oe,pt]),iM=B(Wn,0),sM=B(Wn,1),rM=B(Wn,2),oM=B(Wn,3),aM=B(Wn,4),lM=B(Wn,5),cM=B(Wn,6),uM=B(Wn,7),dM=B(Wn,8),hM=B(Wn,9);var rt=Ye("ChlkZWZpbGFkZS92MS9jb21tYW5kLnByb3RvEgtkZWZpbGFkZS52MSL2EQoHQ29tbWFuZBIjCgVzcGF3bhgBIAEoCzISLmRlZmlsYWRlLnYxLlNwYXduSAASJwoHZGVzcGF3bhgCIAEoCzIULmRlZmlsYWRlLnYxLkRlc3Bhd25IABIpCgh0ZWxlcG9ydBgDIAEoCzIVLmRlZmlsYWRlLnYxLlRlbGVwb3J0SAASLgoLc2V0X2NvbnRyb2wYBCABKAsyFy5kZWZpbGFkZS52MS5TZXRDb250cm9sSAASKAoIc2V0X3RlYW0YBSABKAsyFC5kZWZpbGFkZS52MS5TZXRUZWFtSAASLgoLc2V0X3RhcmdldHMYBiABKAsyFy5kZWZpbGFkZS52MS5TZXRUYXJnZXRzSAASLgoLc2V0X3Byb2ZpbGUYByABKAsyFy5kZWZpbGFkZS52MS5TZXRQcm9maWxlSAASMAoMYXBwbHlfZGFtYWdlGAggASgLMhguZGVmaWxhZGUudjEuQXBwbHlEYW1hZ2VIABIsCgpzZXRfdml0YWxzGAkgASgLMhYuZGVmaWxhZGUudjEuU2V0Vml0YWxzSAASMgoNcmVxdWVzdF9zdGF0ZRgKIAEoCzIZLmRlZmlsYWRlLnYxLlJlcXVlc3RTdGF0ZUgAEi4KC2ZvcmNlX3N0YXRlGAsgASgLMhcuZGVmaWxhZGUudjEuRm9yY2VTdGF0ZUgAEjIKDXJlc3RvcmVfc3RhdGUYDCABKAsyGS5kZWZpbGFkZS52MS5SZXN0b3JlU3RhdGVIABIwCgxjaGVja19hY3Rpb24YDSABKAsyGC5kZWZpbGFkZS52MS5DaGVja0FjdGlvbkgAEi4KC3NldF9vdmVybGF5GA4gASgLMhcuZGVmaWxhZGUudjEuU2V0T3ZlcmxheUgAEigKCHNldF9mbGFnGA8gASgLMhQuZGVmaWxhZGUudjEuU2V0RmxhZ0gAEiwKCmNsZWFyX2ZsYWcYECABKAsyFi5kZWZpbGFkZS52MS5DbGVhckZsYWdIABIqCglzZXRfcGhhc2UYESABKAsyFS5kZWZpbGFkZS52MS5TZXRQaGFzZUgAEikKCnNldF90dW5pbmcYEiABKAsyEy5kZWZpbGFkZS52MS5UdW5pbmdIABInCglhZGRfc2hhcGUYEyABKAsyEi5kZWZpbGFkZS52MS5TaGFwZUgAEiwKCm1vdmVfc2hhcGUYFCABKAsyFi5kZWZpbGFkZS52MS5Nb3ZlU2hhcGVIABIwCgxyZW1vdmVfc2hhcGUYFSABKAsyGC5kZWZpbGFkZS52MS5SZW1vdmVTaGFwZUgAEi4KC2dpdmVfd2VhcG9uGBYgASgLMhcuZGVmaWxhZGUudjEuR2l2ZVdlYXBvbkgAEi4KC2Ryb3Bfd2VhcG9uGBcgASgLMhcuZGVmaWxhZGUudjEuRHJvcFdlYXBvbkgAEiMKBWVxdWlwGBggASgLMhIuZGVmaWxhZGUudjEuRXF1aXBIABI5ChFjYW5fdHJhbnNpdGlvbl90bxgZIAEoCzIcLmRlZmlsYWRlLnYxLkNhblRyYW5zaXRpb25Ub0gAEi4KC2FjdGlvbl9kb25lGBogASgLMhcuZGVmaWxhZGUudjEuQWN0aW9uRG9uZUgAEiwKCnNhdmVfYWN0b3IYGyABKAsyFi5kZWZpbGFkZS52MS5TYXZlQWN0b3JIABIsCgpsb2FkX2FjdG9yGBwgASgLMhYuZGVmaWxhZGUudjEuTG9hZEFjdG9ySAASJwoHcmVzcGF3bhgdIAEoCzIULmRlZmlsYWRlLnYxLlJlc3Bhd25IABInCgdleHBsb2RlGB4gASgLMhQuZGVmaWxhZGUudjEuRXhwbG9kZUgAEiEKBHB1c2gYHyABKAsyES5kZWZpbGFkZS52MS5QdXNoSAASIQoEY2FzdBggIAEoCzIRLmRlZmlsYWRlLnYxLkNhc3RIABIrCglmaW5kX3BhdGgYISABKAsyFi5kZWZpbGFkZS52MS5QYXRoUXVlcnlIABIsCgpmaW5kX3BsYWNlGCIgASgLMhYuZGVmaWxhZGUudjEuRmluZFBsYWNlSAASIwoFb3JkZXIYIyABKAsyEi5kZWZpbGFkZS52MS5PcmRlckgAEjEKDXNldF9zaG90X21vZGUYJCABKAsyGC5kZWZpbGFkZS52MS5TZXRTaG90TW9kZUgAEjQKDnJldm9rZV90aWNrZXRzGCUgASgLMhouZGVmaWxhZGUudjEuUmV2b2tlVGlja2V0c0gAEi0KDHNldF9idWxsZXRpbhgmIAEoCzIVLmRlZmlsYWRlLnYxLkJ1bGxldGluSAASLAoKY2xhaW1fc2hvdBgoIAEoCzIWLmRlZmlsYWRlLnYxLkNsYWltU2hvdEgAEjAKDHNwYXduX3BpY2t1cBgpIAEoCzIYLmRlZmlsYWRlLnYxLlNwYXduUGlja3VwSAASMgoNcmVtb3ZlX3BpY2t1cBgqIAEoCzIZLmRlZmlsYWRlLnYxLlJlbW92ZVBpY2t1cEgAEiUKBm5vdGlmeRgrIAEoCzITLmRlZmlsYWRlLnYxLk5vdGlmeUgAEjEKDXNldF9sZWZ0X2hhbmQYLCABKAsyGC5kZWZpbGFkZS52MS5TZXRMZWZ0SGFuZEgAEjUKD2NsZWFyX2xlZnRfaGFuZBgtIAEoCzIaLmRlZmlsYWRlLnYxLkNsZWFyTGVmdEhhbmRIABIwCg5hZGRfY292ZXJfbm9kZRg8IAEoCzIWLmRlZmlsYWRlLnYxLkNvdmVyTm9kZUgAEjkKEXJlbW92ZV9jb3Zlcl9ub2RlGD0gASgLMhwuZGVmaWxhZGUudjEuUmVtb3ZlQ292ZXJOb2RlSAASMAoMcmVzZXJ2ZV9ub2RlGD4gASgLMhguZGVmaWxhZGUudjEuUmVzZXJ2ZU5vZGVIABIwCgxyZWxlYXNlX25vZGUYPyABKAsyGC5kZWZpbGFkZS52MS5SZWxlYXNlTm9kZUgAEiwKCnJhbmtfbm9kZXMYQCABKAsyFi5kZWZpbGFkZS52MS5SYW5rTm9kZXNIAEIGCgRraW5kIsEBCg1Db21tYW5kUmVzdWx0EicKB3JlZnVzYWwYASABKAsyFC5kZWZpbGFkZS52MS5SZWZ1c2FsSAASEAoGaGFuZGxlGAIgASgNSAASLQoKcGVybWlzc2lvbhgDIAEoCzIXLmRlZmlsYWRlLnYxLlBlcm1pc3Npb25IABIPCgVzYXZlZBgEIAEoDEgAEioKBmFuc3dlchgFIAEoCzIYLmRlZmlsYWRlLnYxLlF1ZXJ5QW5zd2VySABCCQoHb3V0Y29tZSKIAwoFU3Bhd24SCgoCaWQYASABKAkSIwoIcG9zaXRpb24YAiABKAsyES5kZWZpbGFkZS52MS5WZWMzEh8KBGxvb2sYAyABKAsyES5kZWZpbGFkZS52MS5WZWMzEgwKBHRlYW0YBCABKAkSJQoHd2VhcG9ucxgFIAEoCzIULmRlZmlsYWRlLnYxLkxvYWRvdXQSKwoIbW92ZW1lbnQYBiABKA4yGS5kZWZpbGFkZS52MS5Nb3ZlbWVudE1vZGUSJQoFY292ZXIYByABKA4yFi5kZWZpbGFkZS52MS5Db3Zlck1vZGUSJAoFc2hvdHMYCCABKA4yFS5kZWZpbGFkZS52MS5TaG90TW9kZRInCgZoZWFsdGgYCSABKA4yFy5kZWZpbGFkZS52MS5IZWFsdGhNb2RlEg8KB3Byb2ZpbGUYCiABKAkSGwoCYWkYCyABKAsyDy5kZWZpbGFkZS52MS5BaRIUCgxjb3Zlcl90YXJnZXQYDCABKAgSEQoJY29zbWV0aWNzGA0gASgIIhgKB0xvYWRvdXQSDQoFbmFtZXMYASADKAkiGAoHRGVzcGF3bhINCgVhY3RvchgBIAEoCSI+CghUZWxlcG9ydBINCgVhY3RvchgBIAEoCRIjCghwb3NpdGlvbhgCIAEoCzIRLmRlZmlsYWRlLnYxLlZlYzMiQgoLU2V0U2hvdE1vZGUSDQoFYWN0b3IYASABKAkSJAoFc2hvdHMYAiABKA4yFS5kZWZpbGFkZS52MS5TaG90TW9kZSIeCg1SZXZva2VUaWNrZXRzEg0KBWFjdG9yGAEgASgJIjgKClNldENvbnRyb2wSDQoFYWN0b3IYASABKAkSGwoCYWkYAiABKAsyDy5kZWZpbGFkZS52MS5BaSIaCglTYXZlQWN0b3ISDQoFYWN0b3IYASABKAkiKQoJTG9hZEFjdG9yEg0KBWFjdG9yGAEgASgJEg0KBXNhdmVkGAIgASgMIiYKB1NldFRlYW0SDQoFYWN0b3IYASABKAkSDAoEdGVhbRgCIAEoCSIsCgpTZXRUYXJnZXRzEg0KBWFjdG9yGAEgASgJEg8KB3RhcmdldHMYAiADKAkiLAoKU2V0UHJvZmlsZRINCgVhY3RvchgBIAEoCRIPCgdwcm9maWxlGAIgASgJIkAKC0FwcGx5RGFtYWdlEg0KBWFjdG9yGAEgASgJEg4KBmFtb3VudBgCIAEoARISCgppbnN0aWdhdG9yGAMgASgJIrgBCglTZXRWaXRhbHMSDQoFYWN0b3IYASABKAkSEAoGaGVhbHRoGAIgASgBSAASEQoHc3RhbWluYRgDIAEoAUgBEhAKBnN0cmVzcxgEIAEoAUgCEg4KBGZlYXIYBSABKAhIAxIQCgZzaGllbGQYBiABKAFIBEIMCgpuZXdfaGVhbHRoQg0KC25ld19zdGFtaW5hQgwKCm5ld19zdHJlc3NCCgoIbmV3X2ZlYXJCDAoKbmV3X3NoaWVsZCJyCgxSZXF1ZXN0U3RhdGUSDQoFYWN0b3IYASABKAkSDQoFc3RhdGUYAiABKAkSEAoIcHJpb3JpdHkYAyABKA0SEQoJcmVxdWVzdGVyGAQgASgJEg4KBnJlYXNvbhgFIAEoCRIPCgdzZWNvbmRzGAYgASgBIjoKCkZvcmNlU3RhdGUSDQoFYWN0b3IYASABKAkSDQoFc3RhdGUYAiABKAkSDgoGcmVhc29uGAMgASgJIh0KDFJlc3RvcmVTdGF0ZRINCgVhY3RvchgBIAEoCSIsCgtDaGVja0FjdGlvbhINCgVhY3RvchgBIAEoCRIOCgZhY3Rpb24YAiABKAkiVAoPQ2FuVHJhbnNpdGlvblRvEg0KBWFjdG9yGAEgASgJEg0KBXN0YXRlGAIgASgJEhAKCHByaW9yaXR5GAMgASgNEhEKCXJlcXVlc3RlchgEIAEoCSIrCgpBY3Rpb25Eb25lEg0KBWFjdG9yGAEgASgJEg4KBmFjdGlvbhgCIAEoCSIsCgpTZXRPdmVybGF5Eg0KBWFjdG9yGAEgASgJEg8KB292ZXJsYXkYAiABKAkiRAoHU2V0RmxhZxINCgVhY3RvchgBIAEoCRILCgN0YWcYAiABKAkSEQoHc2Vjb25kcxgDIAEoAUgAQgoKCGR1cmF0aW9uIicKCUNsZWFyRmxhZxINCgVhY3RvchgBIAEoCRILCgN0YWcYAiABKAkiMQoIU2V0UGhhc2USJQoFcGhhc2UYASABKA4yFi5kZWZpbGFkZS52MS5HYW1lUGhhc2UqYQoMTW92ZW1lbnRNb2RlEh0KGU1PVkVNRU5UX01PREVfVU5TUEVDSUZJRUQQABIYChRNT1ZFTUVOVF9NT0RFX0VOR0lORRABEhgKFE1PVkVNRU5UX01PREVfSE9TVEVEEAIqbgoJQ292ZXJNb2RlEhoKFkNPVkVSX01PREVfVU5TUEVDSUZJRUQQABIYChRDT1ZFUl9NT0RFX1NJTVVMQVRFRBABEhcKE0NPVkVSX01PREVfUkVQT1JURUQQAhISCg5DT1ZFUl9NT0RFX09GRhADKmgKCFNob3RNb2RlEhkKFVNIT1RfTU9ERV9VTlNQRUNJRklFRBAAEhcKE1NIT1RfTU9ERV9TSU1VTEFURUQQARIRCg1TSE9UX01PREVfT0ZGEAISFQoRU0hPVF9NT0RFX0NMQUlNRUQQAypZCgpIZWFsdGhNb2RlEhsKF0hFQUxUSF9NT0RFX1VOU1BFQ0lGSUVEEAASFgoSSEVBTFRIX01PREVfSE9TVEVEEAESFgoSSEVBTFRIX01PREVfRU5HSU5FEAJCQwoLZGVmaWxhZGUudjFCDENvbW1hbmRQcm90b1ABWhZkZWZpbGFkZS92MTtkZWZpbGFkZXYxqgILRGVmaWxhZGUuVjFiBnByb3RvMw",[Kt,ii,Oe,wt,Mt,vt,zt,Qs,St,Wn]),fM=B(rt,0),pM=B(rt,1),mM=B(rt,2),gM=B(rt,3),_M=B(rt,4),xM=B(rt,5),SM=B(rt,6),yM=B(rt,7),vM=B(rt,8),EM=B(rt,9),bM=B(rt,10),AM=B(rt,11),MM=B(rt,12),TM=B(rt,13),RM=B(rt,14),IM=B(rt,15),wM=B(rt,16),CM=B(rt,17),NM=B(rt,18),UM=B(rt,19),FM=B(rt,20),LM=B(rt,21),BM=B(rt,22),PM=B(rt,23),VM=B(rt,24),DM=B(rt,25),t0=(n=>(n[n.UNSPECIFIED=0]="UNSPECIFIED",n[n.ENGINE=1]="ENGINE",n[n.HOSTED=2]="HOSTED",n))(t0||{}),GM=we(rt,0),n0=(s=>(s[s.UNSPECIFIED=0]="UNSPECIFIED",s[s.SIMULATED=1]="SIMULATED",s[s.REPORTED=2]="REPORTED",s[s.OFF=3]="OFF",s))(n0||{}),OM=we(rt,1),i0=(s=>(s[s.UNSPECIFIED=0]="UNSPECIFIED",s[s.SIMULATED=1]="SIMULATED",s[s.OFF=2]="OFF",s[s.CLAIMED=3]="CLAIMED",s))(i0||{}),kM=we(rt,2),s0=(n=>(n[n.UNSPECIFIED=0]="UNSPECIFIED",n[n.HOSTED=1]="HOSTED",n[n.ENGINE=2]="ENGINE",n))(s0||{}),ZM=we(rt,3);var ps=Ye("ChhkZWZpbGFkZS92MS9vdXRwdXQucHJvdG8SC2RlZmlsYWRlLnYxIqUDCgtBY3Rvck91dHB1dBIOCgZoYW5kbGUYASABKA0SEAoIc2VxdWVuY2UYAiABKA0SIwoIcG9zaXRpb24YAyABKAsyES5kZWZpbGFkZS52MS5WZWMzEiMKCHZlbG9jaXR5GAQgASgLMhEuZGVmaWxhZGUudjEuVmVjMxIhCgZmYWNpbmcYBSABKAsyES5kZWZpbGFkZS52MS5WZWMzEhAKCGNyb3VjaGVkGAYgASgIEhAKCGdyb3VuZGVkGAcgASgIEg4KBmhlYWx0aBgIIAEoARInCgVjb3ZlchgJIAEoCzIYLmRlZmlsYWRlLnYxLkNvdmVyT3V0cHV0EicKBXN0YXRlGAogASgLMhguZGVmaWxhZGUudjEuU3RhdGVPdXRwdXQSKQoGd2VhcG9uGAsgASgLMhkuZGVmaWxhZGUudjEuV2VhcG9uT3V0cHV0EiEKAmFpGAwgASgLMhUuZGVmaWxhZGUudjEuQWlPdXRwdXQSEAoIZGVmZXJyZWQYDSABKAgSEQoJdW5jaGFuZ2VkGA4gASgEEg4KBnNoaWVsZBgPIAEoAUJCCgtkZWZpbGFkZS52MUILT3V0cHV0UHJvdG9QAVoWZGVmaWxhZGUvdjE7ZGVmaWxhZGV2MaoCC0RlZmlsYWRlLlYxYgZwcm90bzM",[Kt,Oe,dn,St,pt]),WM=B(ps,0);var Js=Ye("Ch5kZWZpbGFkZS92MS9wbGF5ZXJfZnJhbWUucHJvdG8SC2RlZmlsYWRlLnYxIo0ECgtQbGF5ZXJGcmFtZRIpCgZzdGF0dXMYASABKA4yGS5kZWZpbGFkZS52MS5QbGF5ZXJTdGF0dXMSJQoFZW5kZWQYAiABKAsyFi5kZWZpbGFkZS52MS5Kb2luRW5kZWQSKwoJcHJlZGljdGVkGAMgASgLMhguZGVmaWxhZGUudjEuQWN0b3JPdXRwdXQSJgoGYWN0b3JzGAQgAygLMhYuZGVmaWxhZGUudjEuU2VlbkFjdG9yEg4KBmhhbmRsZRgFIAEoDRIMCgR0aW1lGAYgASgBEhEKCXNlZW5fdGltZRgHIAEoARIiCgZldmVudHMYCCADKAsyEi5kZWZpbGFkZS52MS5FdmVudBIkCgVzaG90cxgJIAMoCzIVLmRlZmlsYWRlLnYxLlNlZW5TaG90EiAKBW5hbWVzGAogAygLMhEuZGVmaWxhZGUudjEuTmFtZRIQCghidWxsZXRpbhgLIAEoCRItCghiYXNlbGluZRgMIAEoCzIbLmRlZmlsYWRlLnYxLlBsYXllckJhc2VsaW5lEiUKBm1lc2hlcxgNIAMoCzIVLmRlZmlsYWRlLnYxLk1lc2hQYXJ0EicKBXN0YXRzGA4gASgLMhguZGVmaWxhZGUudjEuUGxheWVyU3RhdHMSKQoNbW92aW5nX3NoYXBlcxgPIAMoCzISLmRlZmlsYWRlLnYxLlNoYXBlIpYECglTZWVuQWN0b3ISDgoGaGFuZGxlGAEgASgNEgoKAmlkGAIgASgJEgwKBHRlYW0YAyABKAkSCwoDYm90GAQgASgIEgwKBGRlYWQYBSABKAgSDgoGZG93bmVkGAYgASgIEg8KB2xvY2F0ZWQYByABKAgSIwoIcG9zaXRpb24YCCABKAsyES5kZWZpbGFkZS52MS5WZWMzEiMKCHZlbG9jaXR5GAkgASgLMhEuZGVmaWxhZGUudjEuVmVjMxIhCgZmYWNpbmcYCiABKAsyES5kZWZpbGFkZS52MS5WZWMzEh8KBGxvb2sYCyABKAsyES5kZWZpbGFkZS52MS5WZWMzEhAKCGNyb3VjaGVkGAwgASgIEhAKCGdyb3VuZGVkGA0gASgIEg4KBmFpbWluZxgOIAEoCBIOCgZyYWRpdXMYDyABKAESDgoGaGVpZ2h0GBAgASgBEiEKBXN0YXRlGBEgASgOMhIuZGVmaWxhZGUudjEuU3RhdGUSJQoHb3ZlcmxheRgSIAEoDjIULmRlZmlsYWRlLnYxLk92ZXJsYXkSJwoFY292ZXIYEyABKAsyGC5kZWZpbGFkZS52MS5Db3Zlck91dHB1dBIOCgZ3ZWFwb24YFCABKA0SDgoGaGVhbHRoGBUgASgBEg4KBnNoaWVsZBgWIAEoARIMCgRhbW1vGBcgASgNEhAKCG1hZ2F6aW5lGBggASgNInYKCFNlZW5TaG90Eg0KBWFjdG9yGAEgASgNEg4KBndlYXBvbhgCIAEoDRIlCgd0cmlnZ2VyGAMgASgOMhQuZGVmaWxhZGUudjEuVHJpZ2dlchIkCgRlbmRzGAQgAygLMhYuZGVmaWxhZGUudjEuUGVsbGV0RW5kIkoKCVBlbGxldEVuZBIgCgVwb2ludBgBIAEoCzIRLmRlZmlsYWRlLnYxLlZlYzMSCwoDaGl0GAIgASgIEg4KBnRhcmdldBgDIAEoDSJ1CgtQbGF5ZXJTdGF0cxIMCgRsZWFkGAEgASgBEg0KBWRlbGF5GAIgASgBEg0KBXN0ZXBzGAMgASgEEhMKC2NvcnJlY3Rpb25zGAQgASgEEhQKDGNvcnJlY3RlZF9ieRgFIAEoARIPCgdyZWpvaW5zGAYgASgNKpkBCgxQbGF5ZXJTdGF0dXMSHQoZUExBWUVSX1NUQVRVU19VTlNQRUNJRklFRBAAEhkKFVBMQVlFUl9TVEFUVVNfSk9JTklORxABEhkKFVBMQVlFUl9TVEFUVVNfUExBWUlORxACEhsKF1BMQVlFUl9TVEFUVVNfUkVKT0lOSU5HEAMSFwoTUExBWUVSX1NUQVRVU19FTkRFRBAEQkcKC2RlZmlsYWRlLnYxQhBQbGF5ZXJGcmFtZVByb3RvUAFaFmRlZmlsYWRlL3YxO2RlZmlsYWRldjGqAgtEZWZpbGFkZS5WMWIGcHJvdG8z",[Oe,dn,ut,wt,ps,vt,St,pt]),rh=B(Js,0),zM=B(Js,1),YM=B(Js,2),HM=B(Js,3),XM=B(Js,4),oh=(r=>(r[r.UNSPECIFIED=0]="UNSPECIFIED",r[r.JOINING=1]="JOINING",r[r.PLAYING=2]="PLAYING",r[r.REJOINING=3]="REJOINING",r[r.ENDED=4]="ENDED",r))(oh||{}),KM=we(Js,0);var ln=Ye("ChlkZWZpbGFkZS92MS9zZXNzaW9uLnByb3RvEgtkZWZpbGFkZS52MSKzAwoET3BlbhISCgpzZXNzaW9uX2lkGAEgASgJEiEKBmNsaWVudBgCIAEoCzIRLmRlZmlsYWRlLnYxLlBlZXISLQoLY29vcmRpbmF0ZXMYAyABKA4yGC5kZWZpbGFkZS52MS5Db29yZGluYXRlcxIjCgZ0cmFjZXMYBCABKA4yEy5kZWZpbGFkZS52MS5UcmFjZXMSDAoEc2VlZBgFIAEoBBIhCgVsZXZlbBgGIAEoCzISLmRlZmlsYWRlLnYxLkxldmVsEiMKBnR1bmluZxgHIAEoCzITLmRlZmlsYWRlLnYxLlR1bmluZxIiCgZhY3RvcnMYCCADKAsyEi5kZWZpbGFkZS52MS5TcGF3bhIUCgxyZXN1bWVfdG9rZW4YCSABKAkSEAoIc25hcHNob3QYCiABKAwSDgoGcmVjb3JkGAsgASgIEhQKDGNoYW5nZXNfb25seRgMIAEoCBItCgttdWx0aXBsYXllchgNIAEoCzIYLmRlZmlsYWRlLnYxLk11bHRpcGxheWVyEikKBmxhYmVscxgOIAMoCzIZLmRlZmlsYWRlLnYxLlNlc3Npb25MYWJlbCIrCgxTZXNzaW9uTGFiZWwSDAoEbmFtZRgBIAEoCRINCgV2YWx1ZRgCIAEoCSLzAQoGT3BlbmVkEhIKCnNlc3Npb25faWQYASABKAkSIgoHc2VydmljZRgCIAEoCzIRLmRlZmlsYWRlLnYxLlBlZXISIAoFbmFtZXMYAyADKAsyES5kZWZpbGFkZS52MS5OYW1lEigKBmFjdG9ycxgEIAMoCzIYLmRlZmlsYWRlLnYxLkFjdG9yT3V0cHV0Ei8KB3dlYXBvbnMYBSADKAsyHi5kZWZpbGFkZS52MS5XZWFwb25EZXNjcmlwdGlvbhImCgh3YXJuaW5ncxgGIAMoCzIULmRlZmlsYWRlLnYxLlJlZnVzYWwSDAoEdGljaxgHIAEoBCJ1CgRUaWNrEgoKAmR0GAEgASgBEiIKBmlucHV0cxgCIAMoCzISLmRlZmlsYWRlLnYxLklucHV0EiYKCGNvbW1hbmRzGAMgAygLMhQuZGVmaWxhZGUudjEuQ29tbWFuZBIVCg1yZXR1cm5fcHJvYmVzGAQgASgIIuICCgpUaWNrUmVzdWx0EgwKBHRpY2sYASABKAQSDAoEdGltZRgCIAEoARIoCgZhY3RvcnMYAyADKAsyGC5kZWZpbGFkZS52MS5BY3Rvck91dHB1dBIiCgZldmVudHMYBCADKAsyEi5kZWZpbGFkZS52MS5FdmVudBIrCgdyZXN1bHRzGAUgAygLMhouZGVmaWxhZGUudjEuQ29tbWFuZFJlc3VsdBImCghyZWZ1c2FscxgGIAMoCzIULmRlZmlsYWRlLnYxLlJlZnVzYWwSIAoFbmFtZXMYByADKAsyES5kZWZpbGFkZS52MS5OYW1lEhQKDHByb2JlX3JvdW5kcxgIIAEoDRINCgVoaXRjaBgJIAEoCBIkCgdyZXR1bmVzGAogAygLMhMuZGVmaWxhZGUudjEuVHVuaW5nEigKBnByb2JlcxgLIAMoCzIYLmRlZmlsYWRlLnYxLlByb2JlUmVjb3JkIhUKBUNsb3NlEgwKBGxvc3QYASABKAgiRgoGQ2xvc2VkEigKBnJlYXNvbhgBIAEoDjIYLmRlZmlsYWRlLnYxLkNsb3NlUmVhc29uEhIKCnN0YXRlX2hhc2gYAiABKAYi3QIKDlNlc3Npb25TdW1tYXJ5EhIKCnNlc3Npb25faWQYASABKAkSLQoLY29vcmRpbmF0ZXMYAiABKA4yGC5kZWZpbGFkZS52MS5Db29yZGluYXRlcxIjCgZ0cmFjZXMYAyABKA4yEy5kZWZpbGFkZS52MS5UcmFjZXMSDAoEdGljaxgEIAEoBBIMCgR0aW1lGAUgASgBEhMKC2FjdG9yX2NvdW50GAYgASgNEiEKBmNsaWVudBgHIAEoCzIRLmRlZmlsYWRlLnYxLlBlZXISEQoJY29ubmVjdGVkGAggASgIEiUKBXBoYXNlGAkgASgOMhYuZGVmaWxhZGUudjEuR2FtZVBoYXNlEioKBmhlYWx0aBgKIAEoCzIaLmRlZmlsYWRlLnYxLlNlc3Npb25IZWFsdGgSKQoGbGFiZWxzGAsgAygLMhkuZGVmaWxhZGUudjEuU2Vzc2lvbkxhYmVsIk4KDVNlc3Npb25IZWFsdGgSFQoNdGlja19kdXJhdGlvbhgBIAEoARIPCgdkdXJhYmxlGAIgASgIEhUKDXN0b3JlX2ZhaWxpbmcYAyABKAgi1AIKC1Nlc3Npb25WaWV3EiwKB3N1bW1hcnkYASABKAsyGy5kZWZpbGFkZS52MS5TZXNzaW9uU3VtbWFyeRIgCgVuYW1lcxgCIAMoCzIRLmRlZmlsYWRlLnYxLk5hbWUSKAoGYWN0b3JzGAMgAygLMhguZGVmaWxhZGUudjEuQWN0b3JPdXRwdXQSKQoHZGV0YWlscxgEIAMoCzIYLmRlZmlsYWRlLnYxLkFjdG9yRGV0YWlsEiEKBWxldmVsGAUgASgLMhIuZGVmaWxhZGUudjEuTGV2ZWwSLwoHd2VhcG9ucxgGIAMoCzIeLmRlZmlsYWRlLnYxLldlYXBvbkRlc2NyaXB0aW9uEiQKB3BpY2t1cHMYByADKAsyEy5kZWZpbGFkZS52MS5QaWNrdXASJgoFbm9kZXMYCCADKAsyFy5kZWZpbGFkZS52MS5Ob2RlU3RhdHVzImEKC0FjdG9yRGV0YWlsEgoKAmlkGAEgASgJEgwKBHRlYW0YAiABKAkSDwoHcHJvZmlsZRgDIAEoCRInCgVzdGF0ZRgEIAEoCzIYLmRlZmlsYWRlLnYxLlN0YXRlRGV0YWlsKkYKBlRyYWNlcxIWChJUUkFDRVNfVU5TUEVDSUZJRUQQABIRCg1UUkFDRVNfSE9TVEVEEAESEQoNVFJBQ0VTX0VOR0lORRACKp8CCgtDbG9zZVJlYXNvbhIcChhDTE9TRV9SRUFTT05fVU5TUEVDSUZJRUQQABIVChFDTE9TRV9SRUFTT05fSE9TVBABEhYKEkNMT1NFX1JFQVNPTl9BRE1JThACEhgKFENMT1NFX1JFQVNPTl9FWFBJUkVEEAMSGQoVQ0xPU0VfUkVBU09OX1NIVVRET1dOEAQSFgoSQ0xPU0VfUkVBU09OX0ZBVUxUEAUSGwoXQ0xPU0VfUkVBU09OX1NVUEVSU0VERUQQBhIdChlDTE9TRV9SRUFTT05fU0VTU0lPTl9MT1NUEAcSHAoYQ0xPU0VfUkVBU09OX1FVQVJBTlRJTkVEEAgSHAoYQ0xPU0VfUkVBU09OX1VOQVZBSUxBQkxFEAlCQwoLZGVmaWxhZGUudjFCDFNlc3Npb25Qcm90b1ABWhZkZWZpbGFkZS92MTtkZWZpbGFkZXYxqgILRGVmaWxhZGUuVjFiBnByb3RvMw",[rt,Oe,ut,tn,wt,Mt,ps,vt,zt,St,pt]),QM=B(ln,0),JM=B(ln,1),jM=B(ln,2),qM=B(ln,3),$M=B(ln,4),eT=B(ln,5),tT=B(ln,6),nT=B(ln,7),iT=B(ln,8),sT=B(ln,9),rT=B(ln,10),r0=(n=>(n[n.UNSPECIFIED=0]="UNSPECIFIED",n[n.HOSTED=1]="HOSTED",n[n.ENGINE=2]="ENGINE",n))(r0||{}),oT=we(ln,0),ah=(u=>(u[u.UNSPECIFIED=0]="UNSPECIFIED",u[u.HOST=1]="HOST",u[u.ADMIN=2]="ADMIN",u[u.EXPIRED=3]="EXPIRED",u[u.SHUTDOWN=4]="SHUTDOWN",u[u.FAULT=5]="FAULT",u[u.SUPERSEDED=6]="SUPERSEDED",u[u.SESSION_LOST=7]="SESSION_LOST",u[u.QUARANTINED=8]="QUARANTINED",u[u.UNAVAILABLE=9]="UNAVAILABLE",u))(ah||{}),aT=we(ln,1);var yr=Ye("ChhkZWZpbGFkZS92MS9yZXN1bWUucHJvdG8SC2RlZmlsYWRlLnYxIqYBCgZSZXN1bWUSEgoKc2Vzc2lvbl9pZBgBIAEoCRIUCgxyZXN1bWVfdG9rZW4YAiABKAkSDQoFZXBvY2gYAyABKAQSFgoOYW5zd2VyZWRfZXBvY2gYBCABKAQSFAoMYXdhaXRlZF90aWNrGAUgASgEEh8KBG9wZW4YBiABKAsyES5kZWZpbGFkZS52MS5PcGVuEhQKDGNoYW5nZXNfb25seRgHIAEoCCLFAQoHUmVzdW1lZBIlCgZvcGVuZWQYASABKAsyEy5kZWZpbGFkZS52MS5PcGVuZWRIABIpCgZyZXN1bHQYAiABKAsyFy5kZWZpbGFkZS52MS5UaWNrUmVzdWx0SAASKQoGcHJvYmVzGAMgASgLMhcuZGVmaWxhZGUudjEuUHJvYmVCYXRjaEgAEg0KBWVwb2NoGAQgASgEEiYKBHZpZXcYBSABKAsyGC5kZWZpbGFkZS52MS5TZXNzaW9uVmlld0IGCgRsYXN0Ik8KBlJlcGVhdBIfCgR0aWNrGAEgASgLMhEuZGVmaWxhZGUudjEuVGljaxIkCgdyZXR1bmVzGAIgAygLMhMuZGVmaWxhZGUudjEuVHVuaW5nQkIKC2RlZmlsYWRlLnYxQgtSZXN1bWVQcm90b1ABWhZkZWZpbGFkZS92MTtkZWZpbGFkZXYxqgILRGVmaWxhZGUuVjFiBnByb3RvMw",[Oe,zt,ln]),lT=B(yr,0),cT=B(yr,1),uT=B(yr,2);var ot=Ye("ChlkZWZpbGFkZS92MS9zZXJ2aWNlLnByb3RvEgtkZWZpbGFkZS52MSL7AQoLUGxheVJlcXVlc3QSIQoEb3BlbhgBIAEoCzIRLmRlZmlsYWRlLnYxLk9wZW5IABIhCgR0aWNrGAIgASgLMhEuZGVmaWxhZGUudjEuVGlja0gAEisKB2Fuc3dlcnMYAyABKAsyGC5kZWZpbGFkZS52MS5BbnN3ZXJCYXRjaEgAEiMKBWNsb3NlGAQgASgLMhIuZGVmaWxhZGUudjEuQ2xvc2VIABIlCgZyZXN1bWUYBSABKAsyEy5kZWZpbGFkZS52MS5SZXN1bWVIABIlCgZyZXBlYXQYBiABKAsyEy5kZWZpbGFkZS52MS5SZXBlYXRIAEIGCgRraW5kIvQCCgxQbGF5UmVzcG9uc2USJQoGb3BlbmVkGAEgASgLMhMuZGVmaWxhZGUudjEuT3BlbmVkSAASKQoGcmVzdWx0GAIgASgLMhcuZGVmaWxhZGUudjEuVGlja1Jlc3VsdEgAEikKBnByb2JlcxgDIAEoCzIXLmRlZmlsYWRlLnYxLlByb2JlQmF0Y2hIABInCgdyZWZ1c2FsGAQgASgLMhQuZGVmaWxhZGUudjEuUmVmdXNhbEgAEiUKBmNsb3NlZBgFIAEoCzITLmRlZmlsYWRlLnYxLkNsb3NlZEgAEicKB3Jlc3VtZWQYBiABKAsyFC5kZWZpbGFkZS52MS5SZXN1bWVkSAASDgoGZGlnZXN0GAcgASgGEhQKDGR1cmFibGVfdGljaxgIIAEoBBITCgtub3RfZHVyYWJsZRgJIAEoCBIrCgdwbGF5ZXJzGAogAygLMhouZGVmaWxhZGUudjEuUmVsYXllZFBsYXllckIGCgRraW5kIpQBCg1SZWxheWVkUGxheWVyEg4KBmhhbmRsZRgBIAEoDRIhCgVpbnB1dBgCIAEoCzISLmRlZmlsYWRlLnYxLklucHV0EiYKCGNvbW1hbmRzGAMgAygLMhQuZGVmaWxhZGUudjEuQ29tbWFuZBIoCgRnb25lGAQgASgOMhouZGVmaWxhZGUudjEuSm9pbkVuZFJlYXNvbiJHCgxQbGF5ZXJDaGFuZ2USDQoFYWN0b3IYASABKAkSKAoEZ29uZRgCIAEoDjIaLmRlZmlsYWRlLnYxLkpvaW5FbmRSZWFzb24iSAoSSXNzdWVUaWNrZXRSZXF1ZXN0EhIKCnNlc3Npb25faWQYASABKAkSDQoFYWN0b3IYAiABKAkSDwoHc2Vjb25kcxgDIAEoASIlChNJc3N1ZVRpY2tldFJlc3BvbnNlEg4KBnRpY2tldBgBIAEoCSIyCgxXYXRjaFJlcXVlc3QSEgoKc2Vzc2lvbl9pZBgBIAEoCRIOCgZwcm9iZXMYAiABKAgivgEKDVdhdGNoUmVzcG9uc2USLAoIYmFzZWxpbmUYASABKAsyGC5kZWZpbGFkZS52MS5TZXNzaW9uVmlld0gAEioKBnVwZGF0ZRgCIAEoCzIYLmRlZmlsYWRlLnYxLldhdGNoVXBkYXRlSAASJAoDZ2FwGAMgASgLMhUuZGVmaWxhZGUudjEuV2F0Y2hHYXBIABIlCgZjbG9zZWQYBCABKAsyEy5kZWZpbGFkZS52MS5DbG9zZWRIAEIGCgRraW5kIsMBCgtXYXRjaFVwZGF0ZRIMCgR0aWNrGAEgASgEEgwKBHRpbWUYAiABKAESKAoGYWN0b3JzGAMgAygLMhguZGVmaWxhZGUudjEuQWN0b3JPdXRwdXQSIgoGZXZlbnRzGAQgAygLMhIuZGVmaWxhZGUudjEuRXZlbnQSIAoFbmFtZXMYBSADKAsyES5kZWZpbGFkZS52MS5OYW1lEigKBnByb2JlcxgGIAMoCzIYLmRlZmlsYWRlLnYxLlByb2JlUmVjb3JkIiIKCFdhdGNoR2FwEhYKDm1pc3NlZF91cGRhdGVzGAEgASgEIiMKElVwbG9hZExldmVsUmVxdWVzdBINCgVjaHVuaxgBIAEoDCI/ChNVcGxvYWRMZXZlbFJlc3BvbnNlEigKBWxldmVsGAEgASgLMhkuZGVmaWxhZGUudjEuTGV2ZWxTdW1tYXJ5Ih8KD0dldExldmVsUmVxdWVzdBIMCgRoYXNoGAEgASgJIjwKEEdldExldmVsUmVzcG9uc2USKAoFbGV2ZWwYASABKAsyGS5kZWZpbGFkZS52MS5MZXZlbFN1bW1hcnkiFQoTTGlzdFNlc3Npb25zUmVxdWVzdCJFChRMaXN0U2Vzc2lvbnNSZXNwb25zZRItCghzZXNzaW9ucxgBIAMoCzIbLmRlZmlsYWRlLnYxLlNlc3Npb25TdW1tYXJ5IicKEUdldFNlc3Npb25SZXF1ZXN0EhIKCnNlc3Npb25faWQYASABKAkiPwoSR2V0U2Vzc2lvblJlc3BvbnNlEikKB3Nlc3Npb24YASABKAsyGC5kZWZpbGFkZS52MS5TZXNzaW9uVmlldyJLChZDaGVja1Blcm1pc3Npb25SZXF1ZXN0EhIKCnNlc3Npb25faWQYASABKAkSDQoFYWN0b3IYAiABKAkSDgoGYWN0aW9uGAMgASgJIkYKF0NoZWNrUGVybWlzc2lvblJlc3BvbnNlEisKCnBlcm1pc3Npb24YASABKAsyFy5kZWZpbGFkZS52MS5QZXJtaXNzaW9uIjQKD0dldEFjdG9yUmVxdWVzdBISCgpzZXNzaW9uX2lkGAEgASgJEg0KBWFjdG9yGAIgASgJIpcBChBHZXRBY3RvclJlc3BvbnNlEigKBm91dHB1dBgBIAEoCzIYLmRlZmlsYWRlLnYxLkFjdG9yT3V0cHV0EigKBmRldGFpbBgCIAEoCzIYLmRlZmlsYWRlLnYxLkFjdG9yRGV0YWlsEi8KC3Blcm1pc3Npb25zGAMgAygLMhouZGVmaWxhZGUudjEuQWN0aW9uQ2hlY2tlZCImChBHZXRUdW5pbmdSZXF1ZXN0EhIKCnNlc3Npb25faWQYASABKAkidAoRR2V0VHVuaW5nUmVzcG9uc2USJQoIc2V0dGluZ3MYASABKAsyEy5kZWZpbGFkZS52MS5UdW5pbmcSJAoHY2hhbmdlcxgCIAEoCzITLmRlZmlsYWRlLnYxLlR1bmluZxISCgpvd25fdGFibGVzGAMgASgIIkgKDVJldHVuZVJlcXVlc3QSEgoKc2Vzc2lvbl9pZBgBIAEoCRIjCgZ0dW5pbmcYAiABKAsyEy5kZWZpbGFkZS52MS5UdW5pbmciEAoOUmV0dW5lUmVzcG9uc2UiKQoTQ2xvc2VTZXNzaW9uUmVxdWVzdBISCgpzZXNzaW9uX2lkGAEgASgJIhYKFENsb3NlU2Vzc2lvblJlc3BvbnNlIisKFUV4cG9ydFNuYXBzaG90UmVxdWVzdBISCgpzZXNzaW9uX2lkGAEgASgJIkwKFkV4cG9ydFNuYXBzaG90UmVzcG9uc2USEAoIc25hcHNob3QYASABKAwSDAoEdGljaxgCIAEoBBISCgpzdGF0ZV9oYXNoGAMgASgGIioKFFNhdmVSZWNvcmRpbmdSZXF1ZXN0EhIKCnNlc3Npb25faWQYASABKAkiJgoVU2F2ZVJlY29yZGluZ1Jlc3BvbnNlEg0KBWNodW5rGAEgASgMMqgJCg9EZWZpbGFkZVNlcnZpY2USPwoEUGxheRIYLmRlZmlsYWRlLnYxLlBsYXlSZXF1ZXN0GhkuZGVmaWxhZGUudjEuUGxheVJlc3BvbnNlKAEwARJACgVXYXRjaBIZLmRlZmlsYWRlLnYxLldhdGNoUmVxdWVzdBoaLmRlZmlsYWRlLnYxLldhdGNoUmVzcG9uc2UwARJSCgtVcGxvYWRMZXZlbBIfLmRlZmlsYWRlLnYxLlVwbG9hZExldmVsUmVxdWVzdBogLmRlZmlsYWRlLnYxLlVwbG9hZExldmVsUmVzcG9uc2UoARJHCghHZXRMZXZlbBIcLmRlZmlsYWRlLnYxLkdldExldmVsUmVxdWVzdBodLmRlZmlsYWRlLnYxLkdldExldmVsUmVzcG9uc2USUwoMTGlzdFNlc3Npb25zEiAuZGVmaWxhZGUudjEuTGlzdFNlc3Npb25zUmVxdWVzdBohLmRlZmlsYWRlLnYxLkxpc3RTZXNzaW9uc1Jlc3BvbnNlEk0KCkdldFNlc3Npb24SHi5kZWZpbGFkZS52MS5HZXRTZXNzaW9uUmVxdWVzdBofLmRlZmlsYWRlLnYxLkdldFNlc3Npb25SZXNwb25zZRJcCg9DaGVja1Blcm1pc3Npb24SIy5kZWZpbGFkZS52MS5DaGVja1Blcm1pc3Npb25SZXF1ZXN0GiQuZGVmaWxhZGUudjEuQ2hlY2tQZXJtaXNzaW9uUmVzcG9uc2USRwoIR2V0QWN0b3ISHC5kZWZpbGFkZS52MS5HZXRBY3RvclJlcXVlc3QaHS5kZWZpbGFkZS52MS5HZXRBY3RvclJlc3BvbnNlEkoKCUdldFR1bmluZxIdLmRlZmlsYWRlLnYxLkdldFR1bmluZ1JlcXVlc3QaHi5kZWZpbGFkZS52MS5HZXRUdW5pbmdSZXNwb25zZRJBCgZSZXR1bmUSGi5kZWZpbGFkZS52MS5SZXR1bmVSZXF1ZXN0GhsuZGVmaWxhZGUudjEuUmV0dW5lUmVzcG9uc2USUwoMQ2xvc2VTZXNzaW9uEiAuZGVmaWxhZGUudjEuQ2xvc2VTZXNzaW9uUmVxdWVzdBohLmRlZmlsYWRlLnYxLkNsb3NlU2Vzc2lvblJlc3BvbnNlElkKDkV4cG9ydFNuYXBzaG90EiIuZGVmaWxhZGUudjEuRXhwb3J0U25hcHNob3RSZXF1ZXN0GiMuZGVmaWxhZGUudjEuRXhwb3J0U25hcHNob3RSZXNwb25zZRJYCg1TYXZlUmVjb3JkaW5nEiEuZGVmaWxhZGUudjEuU2F2ZVJlY29yZGluZ1JlcXVlc3QaIi5kZWZpbGFkZS52MS5TYXZlUmVjb3JkaW5nUmVzcG9uc2UwARJQCgtJc3N1ZVRpY2tldBIfLmRlZmlsYWRlLnYxLklzc3VlVGlja2V0UmVxdWVzdBogLmRlZmlsYWRlLnYxLklzc3VlVGlja2V0UmVzcG9uc2USPwoESm9pbhIYLmRlZmlsYWRlLnYxLkpvaW5SZXF1ZXN0GhkuZGVmaWxhZGUudjEuSm9pblJlc3BvbnNlKAEwAUJDCgtkZWZpbGFkZS52MUIMU2VydmljZVByb3RvUAFaFmRlZmlsYWRlL3YxO2RlZmlsYWRldjGqAgtEZWZpbGFkZS5WMWIGcHJvdG8z",[rt,Oe,ut,tn,wt,ps,vt,zt,yr,ln,St]),dT=B(ot,0),hT=B(ot,1),fT=B(ot,2),pT=B(ot,3),mT=B(ot,4),gT=B(ot,5),_T=B(ot,6),xT=B(ot,7),ST=B(ot,8),yT=B(ot,9),vT=B(ot,10),ET=B(ot,11),bT=B(ot,12),AT=B(ot,13),MT=B(ot,14),TT=B(ot,15),RT=B(ot,16),IT=B(ot,17),wT=B(ot,18),CT=B(ot,19),NT=B(ot,20),UT=B(ot,21),FT=B(ot,22),LT=B(ot,23),BT=B(ot,24),PT=B(ot,25),VT=B(ot,26),DT=B(ot,27),GT=B(ot,28),OT=B(ot,29),kT=B(ot,30),ZT=B(ot,31),lh=gg(ot,0);var hh=(p=>(p[p.CANCELLED=1]="CANCELLED",p[p.UNKNOWN=2]="UNKNOWN",p[p.INVALID_ARGUMENT=3]="INVALID_ARGUMENT",p[p.DEADLINE_EXCEEDED=4]="DEADLINE_EXCEEDED",p[p.NOT_FOUND=5]="NOT_FOUND",p[p.ALREADY_EXISTS=6]="ALREADY_EXISTS",p[p.PERMISSION_DENIED=7]="PERMISSION_DENIED",p[p.RESOURCE_EXHAUSTED=8]="RESOURCE_EXHAUSTED",p[p.FAILED_PRECONDITION=9]="FAILED_PRECONDITION",p[p.ABORTED=10]="ABORTED",p[p.OUT_OF_RANGE=11]="OUT_OF_RANGE",p[p.UNIMPLEMENTED=12]="UNIMPLEMENTED",p[p.INTERNAL=13]="INTERNAL",p[p.UNAVAILABLE=14]="UNAVAILABLE",p[p.DATA_LOSS=15]="DATA_LOSS",p[p.UNAUTHENTICATED=16]="UNAUTHENTICATED",p))(hh||{}),RV={1:"its host closed it",2:"someone called CloseSession",3:"it expired, as its host was away for longer than the service's --keep-lost-session",4:"the service is stopping",5:"the service met a fault of its own",6:"another host has taken it over",7:"it is lost, and cannot be resumed",8:"one of its ticks brought it down three times",9:"the service cannot resume it just now"},ms=class extends Error{name="DefiladeError"},Ii=class extends ms{name="BadConfiguration"};var ch=class extends ms{name="Unauthenticated"},uh=class extends ms{name="Denied"};var vl=class extends ms{name="ProtocolError"},dh=class extends ms{constructor(t){let n=[t.field,t.value].filter(Boolean).join(" = ");super(n?`${n}: ${t.rule}`:t.rule);this.refusal=t;this.code=t.code,this.field=t.field,this.value=t.value,this.rule=t.rule}refusal;name="Refused";code;field;value;rule};var gs=class extends ms{constructor(t,n){super(`the call failed (${hh[t]??t}): ${n}`);this.code=t;this.details=n}code;details;name="CallFailed"};function o0(i,e,t){return t?new dh(mi(sh,hl(t))):i===16?new ch(e):i===7?new uh(e):new gs(i,e)}function a0(i){return new Promise(e=>setTimeout(e,i))}var vr=class{#e=[];#t=new Set;#n;get length(){return this.#e.length}push(e){this.#n||(this.#e.push(e),this.#i())}end(e){this.#n??={failure:e},this.#i()}take(){let e=this.#e.shift();if(!e&&this.#n?.failure)throw this.#n.failure;return e}async ready(e){this.#e.length>0||this.#n||await new Promise(t=>{let n=()=>{clearTimeout(s),this.#t.delete(n),t()},s=e===void 0?void 0:setTimeout(n,e);this.#t.add(n)})}async*[Symbol.asyncIterator](){for(;;){let e=this.take();if(e)yield e;else{if(this.#n)return;await this.ready()}}}#i(){for(let e of this.#t)e()}};var Ki=class{#e=new Map;#t=new Map;#n=new Map;text(e,t){return this.#e.get(`${e} ${t}`)}number(e,t){return this.#t.get(`${e} ${t}`)}permitted(e,t){let n=this.#n.get(t.toLowerCase());return n!==void 0&&((e?.permitted[n>>3]??0)&1<<n%8)!==0}hasTag(e,t){let n=`${t.toLowerCase()}.`;return(e?.tags??[]).some(s=>{let r=this.text(5,s);return r!==void 0&&`${r.toLowerCase()}.`.startsWith(n)})}learn(e){for(let{table:t,number:n,text:s}of e)this.#e.set(`${t} ${n}`,s),this.#t.set(`${t} ${s}`,Math.max(n,this.number(t,s)??0)),t===2&&this.#n.set(s.toLowerCase(),n)}};function l0(i){let[,e,t,n,s]=/^http(s?):\/\/([^/?#]+)([^?#]*)[^#]*#(.+)$/.exec(i.trim())??[];if(!s)throw new Ii("a link to join reads `http[s]://HOST:PORT/#TICKET`");return{grpc:`http${e}://${t}`,websocket:`ws${e}://${t}${n}`,ticket:s}}var El=()=>performance.now()/1e3,bl=class i{#e;#t;constructor(e,t,n){this.#e=e.exports,this.#n(fs(Sl,en(Sl,t))),this.#t=this.#e.player_new(Number(n))}static async load(e,t,n){try{return new i(await WebAssembly.instantiate(await WT(e)),t,n)}catch(s){let r=s instanceof Error?s.message:s;throw new Ii(`cannot load player.wasm: ${r}`,{cause:s})}}pollLink(){return this.#e.player_poll_link(this.#t,El())}handleMessage(e){this.#n(e),this.#e.player_handle_message(this.#t,El())}handleLinkLost(e){this.#n(new TextEncoder().encode(e)),this.#e.player_handle_link_lost(this.#t,El())}advance(e){this.#n(fs(yl,en(yl,e)));let t=this.#e.player_advance(this.#t,El());return mi(rh,this.#i(t))}pollMessage(){let e=this.#e.player_poll_message(this.#t);return e<0?void 0:this.#i(e)}leave(){this.#e.player_leave(this.#t)}#n(e){let t=this.#e.argument(e.length)>>>0;new Uint8Array(this.#e.memory.buffer,t,e.length).set(e)}#i(e){let t=this.#e.result()>>>0;return new Uint8Array(this.#e.memory.buffer,t,e).slice()}};async function WT(i){if(i instanceof ArrayBuffer||ArrayBuffer.isView(i))return WebAssembly.compile(i);if(typeof i!="string"&&!(i instanceof URL))return i;let e=await fetch(i);if(!e.ok)throw new Error(`${i} has the status ${e.status}`);return WebAssembly.compile(await e.arrayBuffer())}var zT=50,YT=1e3,HT={...lh.method.join,input:Uo,output:Uo},Al=class i{names=new Ki;#e;#t;#n;#i;#s;#o;constructor(e,t){this.#e=e,this.#t=t,this.#n=setInterval(()=>this.#a(),zT),this.#a()}static async start(e,t,n,{predicts:s=!0,sessionId:r,actor:o}){return new i(await bl.load(n,{ticket:t,sessionId:r,actor:o},s),e)}advance(e={}){if(this.#o)throw this.#o;let t=this.#e.advance(e);return t.baseline&&(this.names=new Ki),this.names.learn(t.names),this.#s||(this.#c(),t.status===4&&this.#h()),t}leave(){return this.#s??=this.#r(),this.#s}async[Symbol.asyncDispose](){await this.leave()}async#r(){if(this.#o)return;this.#e.leave(),this.#l(),this.#i?.requests.end();let e=setTimeout(()=>this.#d(),YT);await this.#i?.ended,clearTimeout(e),this.#h()}#a(e){if(!this.#s)try{e?.(),this.#c()}catch(t){this.#o=t,this.#h()}}#c(){let e=this.#e.pollLink();if(e!==0&&this.#d(),e===1){let t=new vr,n=new AbortController;this.#i={requests:t,cancel:n,ended:this.#u(t,n.signal)}}this.#l()}#l(){for(let e=this.#e.pollMessage();e;e=this.#e.pollMessage())this.#i?.requests.push(mi(Uo,e))}async#u(e,t){let n="the stream ended";try{let s=this.#t.start({method:HT,requests:e,token:"",signal:t});for await(let r of s){if(t.aborted)return;this.#a(()=>this.#e.handleMessage(fs(Uo,r)))}}catch(s){n=s instanceof gs?s.details:`${s}`}t.aborted||(this.#d(),this.#a(()=>this.#e.handleLinkLost(n)))}#d(){let e=this.#i;e&&(this.#i=void 0,this.#t.retireChannel?.(e.cancel.signal),e.requests.end(),e.cancel.abort())}#h(){clearInterval(this.#n),this.#d(),this.#t.close?.()}};var fh=1,XT=1e3,KT=1<<20,QT=2,JT={maxPayload:2**31-1},Ml=class{constructor(e,t=globalThis.WebSocket){this.endpoint=e;if(!jT(e))throw new Ii(`\`${e}\` is not an endpoint: write \`ws://HOST:PORT\` or \`wss://HOST:PORT\``);if(!t)throw new Ii("there is no global WebSocket: give `connect` one");this.#e=t}endpoint;sendsPings=!1;hasFlowControl=!1;#e;async*start(e){let t=this.#t(e),n=qT(t);t.addEventListener("open",()=>{eR(t,e).catch(s=>n.end(s))}),e.signal.addEventListener("abort",()=>{n.end(new gs(1,"the call was cancelled")),t.close()});for await(let s of n)yield mi(e.method.output,s)}#t({method:e,token:t}){let n=`${this.endpoint.replace(/\/+$/,"")}/${e.parent.typeName}/${e.name}`,s=["defilade.v1"];t&&s.push(`defilade.token.${Im(new TextEncoder().encode(t),"url")}`);try{return new this.#e(n,s,JT)}catch(r){throw new Ii(`cannot use ${this.endpoint}: ${r}`,{cause:r})}}};function jT(i){try{return/^wss?:\/\/[^?#]+$/.test(i)&&new URL(i).host!==""}catch{return!1}}function qT(i){let e=new vr,t=n=>e.end(new gs(14,n));return i.binaryType="arraybuffer",i.addEventListener("message",({data:n})=>{typeof n=="string"?e.end($T(n)):e.push(new Uint8Array(n))}),i.addEventListener("error",n=>{t("message"in n?String(n.message):"the socket failed: the service is down, or does not allow this page's origin")}),i.addEventListener("close",({code:n})=>{n===XT?e.end():t(`the socket closed with the code ${n}`)}),e}function $T(i){try{let{code:e,message:t,refusal:n}=JSON.parse(i);return o0(e,t,n)}catch{return new vl("the service sent text that is no status")}}async function eR(i,{method:e,requests:t}){let n=e.input;for await(let s of t){for(;i.readyState===fh&&i.bufferedAmount>KT;)await a0(QT);if(i.readyState!==fh)return;i.send(fs(n,en(n,s)))}i.readyState===fh&&i.send("end")}async function c0(i,e={}){let{websocket:t,ticket:n}=l0(i),s=new Ml(t,e.WebSocket),r=e.module??new URL("./player.wasm",import.meta.url);return Al.start(s,n,r,e)}var _0,si,u0,ph=Object.is,Tl=0,x0=[],Rl=[],hn=ft,d0=hn.__r,h0=hn.diffed,f0=hn.__c,p0=hn.unmount;function gh(i){var e=_0++;hn.__h&&hn.__h(si,e,Tl||i),Tl=0;var t=si.__H||(si.__H={__:[],__h:[]});return t.__[e]||(t.__[e]={})}function _h(i){return Tl=1,xh(E0,i)}function xh(i,e,t){var n,s=gh(2);return s.t=i,s.__c||(s.__=[t?t(e):E0(void 0,e),function(r){var o=(s.__N||s.__)[0],a=s.t(o,r);ph(o,a)||(s.__N=[a,s.__[1]],s.__c.setState({}))}],s.__c=si,si.__f||(si.__f=!0,si.shouldComponentUpdate=(n=si.shouldComponentUpdate,function(r,o,a){var l=this.__H;if(!l)return!0;var c=!1,u=this.props!=r;if(l.__.some(function(d){d.__N&&(c=!0,ph(d.__[0],d.__N[0])||(u=!0))}),n){var h=n.call(this,r,o,a);return c?h||u:h}return!c||u}))),s.__}function Lo(i,e){var t=gh(3);!hn.__s&&v0(t.__H,e)&&(t.__P=!0,t.__=i,t.u=e,si.__H.__h.push(t))}function S0(i){return Tl=5,tR(function(){return{current:i}},[])}function tR(i,e){var t=gh(7);return v0(t.__H,e)&&(t.__=i(),t.__H=e),t.__}function y0(i){for(var e,t=[],n=function(){try{Fo(e)}catch(s){i?hn.__e(s,{__:(e=e.__P)&&e.__v}):(e.__c=function(){throw s},t.push(e))}};e=Rl.shift();)n();Rl=t}function nR(){var i;do for(y0(1);i=x0.shift();){var e=i.__H;if(i.__P&&e)try{e.__h.some(Fo),e.__h.some(mh),e.__h=[]}catch(t){e.__h=[],hn.__e(t,i.__v)}}while(Rl.length)}hn.__k=y0,hn.__r=function(i){d0&&d0(i);var e=i.__c,t=e.__H;t&&(si==e?e.__h=[]:(t.__h.some(Fo),t.__h.some(mh)),t.__h=[],t.__.some(function(n){n.__N&&(n.__=n.__N),n.u=n.__N=void 0})),si=e,_0=0},hn.diffed=function(i){h0&&h0(i);var e=i.__c;e&&e.__H&&(e.__H.__h.length&&g0(x0.push(e)),e.__H.__.some(function(t){t.u&&(t.__H=t.u)})),si=null},hn.__c=function(i,e){e.some(function(t){try{t.__h.some(Fo),t.__h=t.__h.filter(function(n){return!n.__||mh(n)})}catch(n){t.__h=[function(){throw n}]}}),f0&&f0(i,e)},hn.unmount=function(i){p0&&p0(i);var e,t,n=i.__c;n&&n.__H&&(n.__H.__.some(function(s){try{if(s.__P&&s.__c){if(t===void 0){for(t=i.__;t&&(!t.__c||!t.__c.__P);)t=t.__;t=t&&t.__c}s.__P=t,g0(Rl.push(s))}else Fo(s)}catch(r){e=r}}),n.__H=void 0,e&&hn.__e(e,n.__v))};var m0=typeof requestAnimationFrame=="function";function iR(i){var e=function(){clearTimeout(t),m0&&cancelAnimationFrame(n),setTimeout(i)},t=setTimeout(e,35),n=m0&&requestAnimationFrame(e)}function g0(i){i!=1&&u0==hn.requestAnimationFrame||((u0=hn.requestAnimationFrame)||iR)(nR)}function Fo(i){var e=i.__c;typeof e=="function"&&(i.__c=void 0,e())}function mh(i){i.__c=i.__()}function v0(i,e){return!i||i.length!=e.length||e.some(function(t,n){return!ph(t,i[n])})}function E0(i,e){return typeof e=="function"?e(i):e}var js=i=>i instanceof Error?i.message:`${i}`;function sR(){let[,i]=xh((e,t)=>e+1,0);return()=>i(void 0)}function b0(i){let e=sR();Lo(()=>{let t=setInterval(e,i);return()=>clearInterval(t)},[i])}function A0(i,e){Lo(()=>(addEventListener(i,e),()=>removeEventListener(i,e)))}var rR=Symbol.for("pv"),oR=0;function q(i,e,t,n,s,r){e||(e={});var o,a,l=e;if("ref"in l&&typeof i!="function")for(a in l={},e)a=="ref"?o=e[a]:l[a]=e[a];var c={type:i,props:l,key:t,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:rR,__v:--oR,__i:-1,__u:0};return(s||r)&&(c.__source=s,c.__self=r),ft.vnode&&ft.vnode(c),c}var Il=()=>q("span",{class:"logo",children:[q("svg",{viewBox:"0 0 24 24","aria-hidden":"true",children:[q("path",{d:"M14 4h6v17h-6z"}),q("circle",{cx:"7.5",cy:"16.5",r:"4.5"})]}),"Defilade"]}),qs=({tone:i="",children:e})=>q("span",{class:`badge ${i}`,children:e});var Sh=({share:i,color:e})=>q("span",{class:"meter",style:{"--share":`${i}`,"--color":e}});var Xe={cover:"#3fd6a8",edge:"#ffd166",aim:"#f78cff",blocked:"#ff6b6b",shot:"#ffe3a3",blast:"#ff9f43",shield:"#8fe3ff",node:"#8ea3c4",path:"#7cc7ff",probe:"#b6f36b",white:"#ffffff"},aR=new Map([["","#c9ced8"],["blue","#4f9dff"],["red","#ff6459"],["green","#5ed36a"],["yellow","#f4cf4a"]]);function Qi(i){let e=[...i].reduce((t,n)=>(t*31+n.charCodeAt(0))%9973,0);return aR.get(i.toLowerCase())??`hsl(${Math.round(e*137.5)%360}, 75%, 62%)`}var M0=i=>typeof i=="object"&&i!==null&&!Array.isArray(i),lR=(i,e)=>i&&Object.hasOwn(i,e)?i[e]:void 0;function cR(i,e){let t=(n,s)=>M0(n)?lR(n,s):void 0;return e.reduce(t,i)}function yh(i,e){let t=cR(i,e);return M0(t)?void 0:t}var p_=0,sf=1,m_=2;var xa=1,g_=2,Jr=3,vi=0,pn=1,Gn=2,or=0,jr=1,rf=2,of=3,af=4,__=5;var ar=100,x_=101,S_=102,y_=103,v_=104,E_=200,b_=201,A_=202,M_=203,lf=204,cf=205,T_=206,R_=207,I_=208,w_=209,C_=210,N_=211,U_=212,F_=213,L_=214,cc=0,uc=1,dc=2,Dr=3,hc=4,fc=5,pc=6,mc=7,kc=0,B_=1,P_=2,Di=0,uf=1,df=2,hf=3,ff=4,pf=5,mf=6,gf=7;var _f=300,os=301,Rs=302,Sa=303,ya=304,gc=1e3,Fi=1001,_c=1002,Pt=1003,Zc=1004;var xf=1005;var Nn=1006,V_=1007;var lr=1008;var On=1009,Sf=1010,yf=1011,qr=1012,Wc=1013,ci=1014,Vn=1015,Ei=1016,zc=1017,Yc=1018,cr=1020,vf=35902,Ef=35899,bf=1021,Af=1022,Kn=1023,Bi=1026,Gi=1027,Mf=1028,va=1029,Is=1030,Hc=1031;var Xc=1033,Ea=33776,ba=33777,Aa=33778,Ma=33779,Kc=35840,Qc=35841,Jc=35842,jc=35843,qc=36196,$c=37492,eu=37496,tu=37488,nu=37489,Ta=37490,iu=37491,su=37808,ru=37809,ou=37810,au=37811,lu=37812,cu=37813,uu=37814,du=37815,hu=37816,fu=37817,pu=37818,mu=37819,gu=37820,_u=37821,xu=36492,Su=36494,yu=36495,vu=36283,Eu=36284,Ra=36285,bu=36286;var Zo=2300,xc=2301,ac=2302,Xh=2303,Kh=2400,Qh=2401,Jh=2402;var D_=3200;var Au=0,G_=1,as="",Hn="srgb",Wo="srgb-linear",zo="linear",_t="srgb";var lc=7680;var O_=519,k_=512,Z_=513,W_=514,Tf=515,z_=516,Y_=517,Rf=518,If=519,wf=35044;var Cf="300 es",oi=2e3,Gr=2001;function uR(i){for(let e=i.length-1;e>=0;--e)if(i[e]>=65535)return!0;return!1}function T0(i,e){let t=i.length;for(i.push(e);t>0;){let n=t-1>>1;if(i[n]<=e)break;i[t]=i[n],t=n}i[t]=e}function R0(i){let e=i[0],t=i.pop(),n=i.length;if(n===0)return e;let s=0,r;for(;(r=2*s+1)<n&&(r+1<n&&i[r+1]<i[r]&&r++,!(i[r]>=t));)i[s]=i[r],s=r;return i[s]=t,e}var dR={Int8Array,Uint8Array,Uint8ClampedArray,Int16Array,Uint16Array,Int32Array,Uint32Array,Float32Array,Float64Array};typeof Float16Array<"u"&&(dR.Float16Array=Float16Array);function hR(i){return ArrayBuffer.isView(i)&&!(i instanceof DataView)}function Yo(i){return document.createElementNS("http://www.w3.org/1999/xhtml",i)}function H_(){let i=Yo("canvas");return i.style.display="block",i}var I0={},Or=null;function Ho(...i){let e="THREE."+i.shift();Or?Or("log",e,...i):console.log(e,...i)}function X_(i){let e=i[0];if(typeof e=="string"&&e.startsWith("TSL:")){let t=i[1];t&&t.isStackTrace?i[0]+=" "+t.getLocation():i[1]='Stack trace not available. Enable "THREE.Node.captureStackTrace" to capture stack traces.'}return i}function Be(...i){i=X_(i);let e="THREE."+i.shift();if(Or)Or("warn",e,...i);else{let t=i[0];t&&t.isStackTrace?console.warn(t.getError(e)):console.warn(e,...i)}}function Pe(...i){i=X_(i);let e="THREE."+i.shift();if(Or)Or("error",e,...i);else{let t=i[0];t&&t.isStackTrace?console.error(t.getError(e)):console.error(e,...i)}}function Li(...i){let e=i.join(" ");e in I0||(I0[e]=!0,Be(...i))}function K_(i,e,t){return new Promise(function(n,s){function r(){switch(i.clientWaitSync(e,i.SYNC_FLUSH_COMMANDS_BIT,0)){case i.WAIT_FAILED:s();break;case i.TIMEOUT_EXPIRED:setTimeout(r,t);break;default:n()}}setTimeout(r,t)})}var Q_={[cc]:cc,[dc]:pc,[hc]:hc,[Dr]:fc,[uc]:uc,[pc]:dc,[mc]:mc,[fc]:Dr},Pi=class{addEventListener(e,t){this._listeners===void 0&&(this._listeners={});let n=this._listeners;n[e]===void 0&&(n[e]=[]),n[e].indexOf(t)===-1&&n[e].push(t)}hasEventListener(e,t){let n=this._listeners;return n===void 0?!1:n[e]!==void 0&&n[e].indexOf(t)!==-1}removeEventListener(e,t){let n=this._listeners;if(n===void 0)return;let s=n[e];if(s!==void 0){let r=s.indexOf(t);r!==-1&&s.splice(r,1)}}dispatchEvent(e){let t=this._listeners;if(t===void 0)return;let n=t[e.type];if(n!==void 0){e.target=this;let s=n.slice(0);for(let r=0,o=s.length;r<o;r++)s[r].call(this,e);e.target=null}}},En=["00","01","02","03","04","05","06","07","08","09","0a","0b","0c","0d","0e","0f","10","11","12","13","14","15","16","17","18","19","1a","1b","1c","1d","1e","1f","20","21","22","23","24","25","26","27","28","29","2a","2b","2c","2d","2e","2f","30","31","32","33","34","35","36","37","38","39","3a","3b","3c","3d","3e","3f","40","41","42","43","44","45","46","47","48","49","4a","4b","4c","4d","4e","4f","50","51","52","53","54","55","56","57","58","59","5a","5b","5c","5d","5e","5f","60","61","62","63","64","65","66","67","68","69","6a","6b","6c","6d","6e","6f","70","71","72","73","74","75","76","77","78","79","7a","7b","7c","7d","7e","7f","80","81","82","83","84","85","86","87","88","89","8a","8b","8c","8d","8e","8f","90","91","92","93","94","95","96","97","98","99","9a","9b","9c","9d","9e","9f","a0","a1","a2","a3","a4","a5","a6","a7","a8","a9","aa","ab","ac","ad","ae","af","b0","b1","b2","b3","b4","b5","b6","b7","b8","b9","ba","bb","bc","bd","be","bf","c0","c1","c2","c3","c4","c5","c6","c7","c8","c9","ca","cb","cc","cd","ce","cf","d0","d1","d2","d3","d4","d5","d6","d7","d8","d9","da","db","dc","dd","de","df","e0","e1","e2","e3","e4","e5","e6","e7","e8","e9","ea","eb","ec","ed","ee","ef","f0","f1","f2","f3","f4","f5","f6","f7","f8","f9","fa","fb","fc","fd","fe","ff"],w0=1234567,Oo=Math.PI/180,kr=180/Math.PI;function ws(){let i=Math.random()*4294967295|0,e=Math.random()*4294967295|0,t=Math.random()*4294967295|0,n=Math.random()*4294967295|0;return(En[i&255]+En[i>>8&255]+En[i>>16&255]+En[i>>24&255]+"-"+En[e&255]+En[e>>8&255]+"-"+En[e>>16&15|64]+En[e>>24&255]+"-"+En[t&63|128]+En[t>>8&255]+"-"+En[t>>16&255]+En[t>>24&255]+En[n&255]+En[n>>8&255]+En[n>>16&255]+En[n>>24&255]).toLowerCase()}function He(i,e,t){return Math.max(e,Math.min(t,i))}function Nf(i,e){return(i%e+e)%e}function fR(i,e,t,n,s){return n+(i-e)*(s-n)/(t-e)}function pR(i,e,t){return i!==e?(t-i)/(e-i):0}function ko(i,e,t){return(1-t)*i+t*e}function mR(i,e,t,n){return ko(i,e,1-Math.exp(-t*n))}function gR(i,e=1){return e-Math.abs(Nf(i,e*2)-e)}function _R(i,e,t){return i<=e?0:i>=t?1:(i=(i-e)/(t-e),i*i*(3-2*i))}function xR(i,e,t){return i<=e?0:i>=t?1:(i=(i-e)/(t-e),i*i*i*(i*(i*6-15)+10))}function SR(i,e){return i+Math.floor(Math.random()*(e-i+1))}function yR(i,e){return i+Math.random()*(e-i)}function vR(i){return i*(.5-Math.random())}function ER(i){i!==void 0&&(w0=i);let e=w0+=1831565813;return e=Math.imul(e^e>>>15,e|1),e^=e+Math.imul(e^e>>>7,e|61),((e^e>>>14)>>>0)/4294967296}function bR(i){return i*Oo}function AR(i){return i*kr}function MR(i){return i>0&&Number.isInteger(i)&&2**Math.round(Math.log2(i))===i}function TR(i){return Math.pow(2,Math.ceil(Math.log2(i)))}function Ia(i){return Math.pow(2,Math.floor(Math.log2(i)))}function RR(i,e,t,n,s){let r=Math.cos,o=Math.sin,a=r(t/2),l=o(t/2),c=r((e+n)/2),u=o((e+n)/2),h=r((e-n)/2),d=o((e-n)/2),f=r((n-e)/2),m=o((n-e)/2);switch(s){case"XYX":i.set(a*u,l*h,l*d,a*c);break;case"YZY":i.set(l*d,a*u,l*h,a*c);break;case"ZXZ":i.set(l*h,l*d,a*u,a*c);break;case"XZX":i.set(a*u,l*m,l*f,a*c);break;case"YXY":i.set(l*f,a*u,l*m,a*c);break;case"ZYZ":i.set(l*m,l*f,a*u,a*c);break;default:Be("MathUtils: .setQuaternionFromProperEuler() encountered an unknown order: "+s)}}function Mu(i){switch(i.constructor){case Uint32Array:return 4294967295;case Uint16Array:return 65535;case Uint8Array:case Uint8ClampedArray:return 255;case Int32Array:return 2147483647;case Int16Array:return 32767;case Int8Array:return 127;default:return}}function Uf(i,e){if(e.constructor===Float32Array||typeof Float16Array<"u"&&e.constructor===Float16Array)return i;let t=Mu(e);if(t===void 0)throw new Error("THREE.MathUtils: Invalid component type.");return Math.max(i/t,-1)}function Ff(i,e){if(e.constructor===Float32Array||typeof Float16Array<"u"&&e.constructor===Float16Array)return i;let t=Mu(e);if(t===void 0)throw new Error("THREE.MathUtils: Invalid component type.");return Math.round(i*t)}var Zt={DEG2RAD:Oo,RAD2DEG:kr,generateUUID:ws,clamp:He,euclideanModulo:Nf,mapLinear:fR,inverseLerp:pR,lerp:ko,damp:mR,pingpong:gR,smoothstep:_R,smootherstep:xR,randInt:SR,randFloat:yR,randFloatSpread:vR,seededRandom:ER,degToRad:bR,radToDeg:AR,isPowerOfTwo:MR,ceilPowerOfTwo:TR,floorPowerOfTwo:Ia,setQuaternionFromProperEuler:RR,normalize:Ff,denormalize:Uf},Ue=class{static{this.prototype.isVector2=!0}constructor(e=0,t=0){this.x=e,this.y=t}get width(){return this.x}set width(e){this.x=e}get height(){return this.y}set height(e){this.y=e}set(e,t){return this.x=e,this.y=t,this}setScalar(e){return this.x=e,this.y=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;default:throw new Error("THREE.Vector2: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.y;default:throw new Error("THREE.Vector2: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y)}copy(e){return this.x=e.x,this.y=e.y,this}add(e){return this.x+=e.x,this.y+=e.y,this}addScalar(e){return this.x+=e,this.y+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this}subScalar(e){return this.x-=e,this.y-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this}multiply(e){return this.x*=e.x,this.y*=e.y,this}multiplyScalar(e){return this.x*=e,this.y*=e,this}divide(e){return this.x/=e.x,this.y/=e.y,this}divideScalar(e){return this.multiplyScalar(1/e)}applyMatrix3(e){let t=this.x,n=this.y,s=e.elements;return this.x=s[0]*t+s[3]*n+s[6],this.y=s[1]*t+s[4]*n+s[7],this}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this}clamp(e,t){return this.x=He(this.x,e.x,t.x),this.y=He(this.y,e.y,t.y),this}clampScalar(e,t){return this.x=He(this.x,e,t),this.y=He(this.y,e,t),this}clampLength(e,t){let n=this.length();return this.divideScalar(n||1).multiplyScalar(He(n,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this}negate(){return this.x=-this.x,this.y=-this.y,this}dot(e){return this.x*e.x+this.y*e.y}cross(e){return this.x*e.y-this.y*e.x}lengthSq(){return this.x*this.x+this.y*this.y}length(){return Math.sqrt(this.x*this.x+this.y*this.y)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)}normalize(){return this.divideScalar(this.length()||1)}angle(){return Math.atan2(-this.y,-this.x)+Math.PI}angleTo(e){let t=Math.sqrt(this.lengthSq()*e.lengthSq());if(t===0)return Math.PI/2;let n=this.dot(e)/t;return Math.acos(He(n,-1,1))}distanceTo(e){return Math.sqrt(this.distanceToSquared(e))}distanceToSquared(e){let t=this.x-e.x,n=this.y-e.y;return t*t+n*n}manhattanDistanceTo(e){return Math.abs(this.x-e.x)+Math.abs(this.y-e.y)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this}lerpVectors(e,t,n){return this.x=e.x+(t.x-e.x)*n,this.y=e.y+(t.y-e.y)*n,this}equals(e){return e.x===this.x&&e.y===this.y}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this}rotateAround(e,t){let n=Math.cos(t),s=Math.sin(t),r=this.x-e.x,o=this.y-e.y;return this.x=r*n-o*s+e.x,this.y=r*s+o*n+e.y,this}random(){return this.x=Math.random(),this.y=Math.random(),this}*[Symbol.iterator](){yield this.x,yield this.y}},Un=class{constructor(e=0,t=0,n=0,s=1){this.isQuaternion=!0,this._x=e,this._y=t,this._z=n,this._w=s}static slerpFlat(e,t,n,s,r,o,a){let l=n[s+0],c=n[s+1],u=n[s+2],h=n[s+3],d=r[o+0],f=r[o+1],m=r[o+2],S=r[o+3];if(h!==S||l!==d||c!==f||u!==m){let p=l*d+c*f+u*m+h*S;p<0&&(d=-d,f=-f,m=-m,S=-S,p=-p);let g=1-a;if(p<.9995){let x=Math.acos(p),v=Math.sin(x);g=Math.sin(g*x)/v,a=Math.sin(a*x)/v,l=l*g+d*a,c=c*g+f*a,u=u*g+m*a,h=h*g+S*a}else{l=l*g+d*a,c=c*g+f*a,u=u*g+m*a,h=h*g+S*a;let x=1/Math.sqrt(l*l+c*c+u*u+h*h);l*=x,c*=x,u*=x,h*=x}}e[t]=l,e[t+1]=c,e[t+2]=u,e[t+3]=h}static multiplyQuaternionsFlat(e,t,n,s,r,o){let a=n[s],l=n[s+1],c=n[s+2],u=n[s+3],h=r[o],d=r[o+1],f=r[o+2],m=r[o+3];return e[t]=a*m+u*h+l*f-c*d,e[t+1]=l*m+u*d+c*h-a*f,e[t+2]=c*m+u*f+a*d-l*h,e[t+3]=u*m-a*h-l*d-c*f,e}get x(){return this._x}set x(e){this._x=e,this._onChangeCallback()}get y(){return this._y}set y(e){this._y=e,this._onChangeCallback()}get z(){return this._z}set z(e){this._z=e,this._onChangeCallback()}get w(){return this._w}set w(e){this._w=e,this._onChangeCallback()}set(e,t,n,s){return this._x=e,this._y=t,this._z=n,this._w=s,this._onChangeCallback(),this}clone(){return new this.constructor(this._x,this._y,this._z,this._w)}copy(e){return this._x=e.x,this._y=e.y,this._z=e.z,this._w=e.w,this._onChangeCallback(),this}setFromEuler(e,t=!0){let n=e._x,s=e._y,r=e._z,o=e._order,a=Math.cos,l=Math.sin,c=a(n/2),u=a(s/2),h=a(r/2),d=l(n/2),f=l(s/2),m=l(r/2);switch(o){case"XYZ":this._x=d*u*h+c*f*m,this._y=c*f*h-d*u*m,this._z=c*u*m+d*f*h,this._w=c*u*h-d*f*m;break;case"YXZ":this._x=d*u*h+c*f*m,this._y=c*f*h-d*u*m,this._z=c*u*m-d*f*h,this._w=c*u*h+d*f*m;break;case"ZXY":this._x=d*u*h-c*f*m,this._y=c*f*h+d*u*m,this._z=c*u*m+d*f*h,this._w=c*u*h-d*f*m;break;case"ZYX":this._x=d*u*h-c*f*m,this._y=c*f*h+d*u*m,this._z=c*u*m-d*f*h,this._w=c*u*h+d*f*m;break;case"YZX":this._x=d*u*h+c*f*m,this._y=c*f*h+d*u*m,this._z=c*u*m-d*f*h,this._w=c*u*h-d*f*m;break;case"XZY":this._x=d*u*h-c*f*m,this._y=c*f*h-d*u*m,this._z=c*u*m+d*f*h,this._w=c*u*h+d*f*m;break;default:Be("Quaternion: .setFromEuler() encountered an unknown order: "+o)}return t===!0&&this._onChangeCallback(),this}setFromAxisAngle(e,t){let n=t/2,s=Math.sin(n);return this._x=e.x*s,this._y=e.y*s,this._z=e.z*s,this._w=Math.cos(n),this._onChangeCallback(),this}setFromRotationMatrix(e){let t=e.elements,n=t[0],s=t[4],r=t[8],o=t[1],a=t[5],l=t[9],c=t[2],u=t[6],h=t[10],d=n+a+h;if(d>0){let f=.5/Math.sqrt(d+1);this._w=.25/f,this._x=(u-l)*f,this._y=(r-c)*f,this._z=(o-s)*f}else if(n>a&&n>h){let f=2*Math.sqrt(1+n-a-h);this._w=(u-l)/f,this._x=.25*f,this._y=(s+o)/f,this._z=(r+c)/f}else if(a>h){let f=2*Math.sqrt(1+a-n-h);this._w=(r-c)/f,this._x=(s+o)/f,this._y=.25*f,this._z=(l+u)/f}else{let f=2*Math.sqrt(1+h-n-a);this._w=(o-s)/f,this._x=(r+c)/f,this._y=(l+u)/f,this._z=.25*f}return this._onChangeCallback(),this}setFromUnitVectors(e,t){let n=e.dot(t)+1;return n<1e-8?(n=0,Math.abs(e.x)>Math.abs(e.z)?(this._x=-e.y,this._y=e.x,this._z=0,this._w=n):(this._x=0,this._y=-e.z,this._z=e.y,this._w=n)):(this._x=e.y*t.z-e.z*t.y,this._y=e.z*t.x-e.x*t.z,this._z=e.x*t.y-e.y*t.x,this._w=n),this.normalize()}angleTo(e){return 2*Math.acos(Math.abs(He(this.dot(e),-1,1)))}rotateTowards(e,t){let n=this.angleTo(e);if(n===0)return this;let s=Math.min(1,t/n);return this.slerp(e,s),this}identity(){return this.set(0,0,0,1)}invert(){return this.conjugate()}conjugate(){return this._x*=-1,this._y*=-1,this._z*=-1,this._onChangeCallback(),this}dot(e){return this._x*e._x+this._y*e._y+this._z*e._z+this._w*e._w}lengthSq(){return this._x*this._x+this._y*this._y+this._z*this._z+this._w*this._w}length(){return Math.sqrt(this._x*this._x+this._y*this._y+this._z*this._z+this._w*this._w)}normalize(){let e=this.length();return e===0?(this._x=0,this._y=0,this._z=0,this._w=1):(e=1/e,this._x=this._x*e,this._y=this._y*e,this._z=this._z*e,this._w=this._w*e),this._onChangeCallback(),this}multiply(e){return this.multiplyQuaternions(this,e)}premultiply(e){return this.multiplyQuaternions(e,this)}multiplyQuaternions(e,t){let n=e._x,s=e._y,r=e._z,o=e._w,a=t._x,l=t._y,c=t._z,u=t._w;return this._x=n*u+o*a+s*c-r*l,this._y=s*u+o*l+r*a-n*c,this._z=r*u+o*c+n*l-s*a,this._w=o*u-n*a-s*l-r*c,this._onChangeCallback(),this}slerp(e,t){let n=e._x,s=e._y,r=e._z,o=e._w,a=this.dot(e);a<0&&(n=-n,s=-s,r=-r,o=-o,a=-a);let l=1-t;if(a<.9995){let c=Math.acos(a),u=Math.sin(c);l=Math.sin(l*c)/u,t=Math.sin(t*c)/u,this._x=this._x*l+n*t,this._y=this._y*l+s*t,this._z=this._z*l+r*t,this._w=this._w*l+o*t,this._onChangeCallback()}else this._x=this._x*l+n*t,this._y=this._y*l+s*t,this._z=this._z*l+r*t,this._w=this._w*l+o*t,this.normalize();return this}slerpQuaternions(e,t,n){return this.copy(e).slerp(t,n)}random(){let e=2*Math.PI*Math.random(),t=2*Math.PI*Math.random(),n=Math.random(),s=Math.sqrt(1-n),r=Math.sqrt(n);return this.set(s*Math.sin(e),s*Math.cos(e),r*Math.sin(t),r*Math.cos(t))}equals(e){return e._x===this._x&&e._y===this._y&&e._z===this._z&&e._w===this._w}fromArray(e,t=0){return this._x=e[t],this._y=e[t+1],this._z=e[t+2],this._w=e[t+3],this._onChangeCallback(),this}toArray(e=[],t=0){return e[t]=this._x,e[t+1]=this._y,e[t+2]=this._z,e[t+3]=this._w,e}fromBufferAttribute(e,t){return this._x=e.getX(t),this._y=e.getY(t),this._z=e.getZ(t),this._w=e.getW(t),this._onChangeCallback(),this}toJSON(){return this.toArray()}_onChange(e){return this._onChangeCallback=e,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._w}},L=class{static{this.prototype.isVector3=!0}constructor(e=0,t=0,n=0){this.x=e,this.y=t,this.z=n}set(e,t,n){return n===void 0&&(n=this.z),this.x=e,this.y=t,this.z=n,this}setScalar(e){return this.x=e,this.y=e,this.z=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setZ(e){return this.z=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;case 2:this.z=t;break;default:throw new Error("THREE.Vector3: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.y;case 2:return this.z;default:throw new Error("THREE.Vector3: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y,this.z)}copy(e){return this.x=e.x,this.y=e.y,this.z=e.z,this}add(e){return this.x+=e.x,this.y+=e.y,this.z+=e.z,this}addScalar(e){return this.x+=e,this.y+=e,this.z+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this.z=e.z+t.z,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this.z+=e.z*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this.z-=e.z,this}subScalar(e){return this.x-=e,this.y-=e,this.z-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this.z=e.z-t.z,this}multiply(e){return this.x*=e.x,this.y*=e.y,this.z*=e.z,this}multiplyScalar(e){return this.x*=e,this.y*=e,this.z*=e,this}multiplyVectors(e,t){return this.x=e.x*t.x,this.y=e.y*t.y,this.z=e.z*t.z,this}applyEuler(e){return this.applyQuaternion(C0.setFromEuler(e))}applyAxisAngle(e,t){return this.applyQuaternion(C0.setFromAxisAngle(e,t))}applyMatrix3(e){let t=this.x,n=this.y,s=this.z,r=e.elements;return this.x=r[0]*t+r[3]*n+r[6]*s,this.y=r[1]*t+r[4]*n+r[7]*s,this.z=r[2]*t+r[5]*n+r[8]*s,this}applyNormalMatrix(e){return this.applyMatrix3(e).normalize()}applyMatrix4(e){let t=this.x,n=this.y,s=this.z,r=e.elements,o=1/(r[3]*t+r[7]*n+r[11]*s+r[15]);return this.x=(r[0]*t+r[4]*n+r[8]*s+r[12])*o,this.y=(r[1]*t+r[5]*n+r[9]*s+r[13])*o,this.z=(r[2]*t+r[6]*n+r[10]*s+r[14])*o,this}applyQuaternion(e){let t=this.x,n=this.y,s=this.z,r=e.x,o=e.y,a=e.z,l=e.w,c=2*(o*s-a*n),u=2*(a*t-r*s),h=2*(r*n-o*t);return this.x=t+l*c+o*h-a*u,this.y=n+l*u+a*c-r*h,this.z=s+l*h+r*u-o*c,this}project(e){return this.applyMatrix4(e.matrixWorldInverse).applyMatrix4(e.projectionMatrix)}unproject(e){return this.applyMatrix4(e.projectionMatrixInverse).applyMatrix4(e.matrixWorld)}transformDirection(e){let t=this.x,n=this.y,s=this.z,r=e.elements;return this.x=r[0]*t+r[4]*n+r[8]*s,this.y=r[1]*t+r[5]*n+r[9]*s,this.z=r[2]*t+r[6]*n+r[10]*s,this.normalize()}divide(e){return this.x/=e.x,this.y/=e.y,this.z/=e.z,this}divideScalar(e){return this.multiplyScalar(1/e)}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this.z=Math.min(this.z,e.z),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this.z=Math.max(this.z,e.z),this}clamp(e,t){return this.x=He(this.x,e.x,t.x),this.y=He(this.y,e.y,t.y),this.z=He(this.z,e.z,t.z),this}clampScalar(e,t){return this.x=He(this.x,e,t),this.y=He(this.y,e,t),this.z=He(this.z,e,t),this}clampLength(e,t){let n=this.length();return this.divideScalar(n||1).multiplyScalar(He(n,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this.z=Math.round(this.z),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this.z=Math.trunc(this.z),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this}dot(e){return this.x*e.x+this.y*e.y+this.z*e.z}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)+Math.abs(this.z)}normalize(){return this.divideScalar(this.length()||1)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this.z+=(e.z-this.z)*t,this}lerpVectors(e,t,n){return this.x=e.x+(t.x-e.x)*n,this.y=e.y+(t.y-e.y)*n,this.z=e.z+(t.z-e.z)*n,this}cross(e){return this.crossVectors(this,e)}crossVectors(e,t){let n=e.x,s=e.y,r=e.z,o=t.x,a=t.y,l=t.z;return this.x=s*l-r*a,this.y=r*o-n*l,this.z=n*a-s*o,this}projectOnVector(e){let t=e.lengthSq();if(t===0)return this.set(0,0,0);let n=e.dot(this)/t;return this.copy(e).multiplyScalar(n)}projectOnPlane(e){return vh.copy(this).projectOnVector(e),this.sub(vh)}reflect(e){return this.sub(vh.copy(e).multiplyScalar(2*this.dot(e)))}angleTo(e){let t=Math.sqrt(this.lengthSq()*e.lengthSq());if(t===0)return Math.PI/2;let n=this.dot(e)/t;return Math.acos(He(n,-1,1))}distanceTo(e){return Math.sqrt(this.distanceToSquared(e))}distanceToSquared(e){let t=this.x-e.x,n=this.y-e.y,s=this.z-e.z;return t*t+n*n+s*s}manhattanDistanceTo(e){return Math.abs(this.x-e.x)+Math.abs(this.y-e.y)+Math.abs(this.z-e.z)}setFromSpherical(e){return this.setFromSphericalCoords(e.radius,e.phi,e.theta)}setFromSphericalCoords(e,t,n){let s=Math.sin(t)*e;return this.x=s*Math.sin(n),this.y=Math.cos(t)*e,this.z=s*Math.cos(n),this}setFromCylindrical(e){return this.setFromCylindricalCoords(e.radius,e.theta,e.y)}setFromCylindricalCoords(e,t,n){return this.x=e*Math.sin(t),this.y=n,this.z=e*Math.cos(t),this}setFromMatrixPosition(e){let t=e.elements;return this.x=t[12],this.y=t[13],this.z=t[14],this}setFromMatrixScale(e){let t=this.setFromMatrixColumn(e,0).length(),n=this.setFromMatrixColumn(e,1).length(),s=this.setFromMatrixColumn(e,2).length();return this.x=t,this.y=n,this.z=s,this}setFromMatrixColumn(e,t){return this.fromArray(e.elements,t*4)}setFromMatrix3Column(e,t){return this.fromArray(e.elements,t*3)}setFromEuler(e){return this.x=e._x,this.y=e._y,this.z=e._z,this}setFromColor(e){return this.x=e.r,this.y=e.g,this.z=e.b,this}equals(e){return e.x===this.x&&e.y===this.y&&e.z===this.z}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this.z=e[t+2],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e[t+2]=this.z,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this.z=e.getZ(t),this}random(){return this.x=Math.random(),this.y=Math.random(),this.z=Math.random(),this}randomDirection(){let e=Math.random()*Math.PI*2,t=Math.random()*2-1,n=Math.sqrt(1-t*t);return this.x=n*Math.cos(e),this.y=t,this.z=n*Math.sin(e),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z}},vh=new L,C0=new Un,Ze=class{static{this.prototype.isMatrix3=!0}constructor(e,t,n,s,r,o,a,l,c){this.elements=[1,0,0,0,1,0,0,0,1],e!==void 0&&this.set(e,t,n,s,r,o,a,l,c)}set(e,t,n,s,r,o,a,l,c){let u=this.elements;return u[0]=e,u[1]=s,u[2]=a,u[3]=t,u[4]=r,u[5]=l,u[6]=n,u[7]=o,u[8]=c,this}identity(){return this.set(1,0,0,0,1,0,0,0,1),this}copy(e){let t=this.elements,n=e.elements;return t[0]=n[0],t[1]=n[1],t[2]=n[2],t[3]=n[3],t[4]=n[4],t[5]=n[5],t[6]=n[6],t[7]=n[7],t[8]=n[8],this}extractBasis(e,t,n){return e.setFromMatrix3Column(this,0),t.setFromMatrix3Column(this,1),n.setFromMatrix3Column(this,2),this}setFromMatrix4(e){let t=e.elements;return this.set(t[0],t[4],t[8],t[1],t[5],t[9],t[2],t[6],t[10]),this}multiply(e){return this.multiplyMatrices(this,e)}premultiply(e){return this.multiplyMatrices(e,this)}multiplyMatrices(e,t){let n=e.elements,s=t.elements,r=this.elements,o=n[0],a=n[3],l=n[6],c=n[1],u=n[4],h=n[7],d=n[2],f=n[5],m=n[8],S=s[0],p=s[3],g=s[6],x=s[1],v=s[4],y=s[7],b=s[2],A=s[5],_=s[8];return r[0]=o*S+a*x+l*b,r[3]=o*p+a*v+l*A,r[6]=o*g+a*y+l*_,r[1]=c*S+u*x+h*b,r[4]=c*p+u*v+h*A,r[7]=c*g+u*y+h*_,r[2]=d*S+f*x+m*b,r[5]=d*p+f*v+m*A,r[8]=d*g+f*y+m*_,this}multiplyScalar(e){let t=this.elements;return t[0]*=e,t[3]*=e,t[6]*=e,t[1]*=e,t[4]*=e,t[7]*=e,t[2]*=e,t[5]*=e,t[8]*=e,this}determinant(){let e=this.elements,t=e[0],n=e[1],s=e[2],r=e[3],o=e[4],a=e[5],l=e[6],c=e[7],u=e[8];return t*o*u-t*a*c-n*r*u+n*a*l+s*r*c-s*o*l}invert(){let e=this.elements,t=e[0],n=e[1],s=e[2],r=e[3],o=e[4],a=e[5],l=e[6],c=e[7],u=e[8],h=u*o-a*c,d=a*l-u*r,f=c*r-o*l,m=t*h+n*d+s*f;if(m===0)return this.set(0,0,0,0,0,0,0,0,0);let S=1/m;return e[0]=h*S,e[1]=(s*c-u*n)*S,e[2]=(a*n-s*o)*S,e[3]=d*S,e[4]=(u*t-s*l)*S,e[5]=(s*r-a*t)*S,e[6]=f*S,e[7]=(n*l-c*t)*S,e[8]=(o*t-n*r)*S,this}transpose(){let e,t=this.elements;return e=t[1],t[1]=t[3],t[3]=e,e=t[2],t[2]=t[6],t[6]=e,e=t[5],t[5]=t[7],t[7]=e,this}getNormalMatrix(e){return this.setFromMatrix4(e).invert().transpose()}transposeIntoArray(e){let t=this.elements;return e[0]=t[0],e[1]=t[3],e[2]=t[6],e[3]=t[1],e[4]=t[4],e[5]=t[7],e[6]=t[2],e[7]=t[5],e[8]=t[8],this}setUvTransform(e,t,n,s,r,o,a){let l=Math.cos(r),c=Math.sin(r);return this.set(n*l,n*c,-n*(l*o+c*a)+o+e,-s*c,s*l,-s*(-c*o+l*a)+a+t,0,0,1),this}scale(e,t){return Li("Matrix3: .scale() is deprecated. Use .makeScale() instead."),this.premultiply(Eh.makeScale(e,t)),this}rotate(e){return Li("Matrix3: .rotate() is deprecated. Use .makeRotation() instead."),this.premultiply(Eh.makeRotation(-e)),this}translate(e,t){return Li("Matrix3: .translate() is deprecated. Use .makeTranslation() instead."),this.premultiply(Eh.makeTranslation(e,t)),this}makeTranslation(e,t){return e.isVector2?this.set(1,0,e.x,0,1,e.y,0,0,1):this.set(1,0,e,0,1,t,0,0,1),this}makeRotation(e){let t=Math.cos(e),n=Math.sin(e);return this.set(t,-n,0,n,t,0,0,0,1),this}makeScale(e,t){return this.set(e,0,0,0,t,0,0,0,1),this}equals(e){let t=this.elements,n=e.elements;for(let s=0;s<9;s++)if(t[s]!==n[s])return!1;return!0}fromArray(e,t=0){for(let n=0;n<9;n++)this.elements[n]=e[n+t];return this}toArray(e=[],t=0){let n=this.elements;return e[t]=n[0],e[t+1]=n[1],e[t+2]=n[2],e[t+3]=n[3],e[t+4]=n[4],e[t+5]=n[5],e[t+6]=n[6],e[t+7]=n[7],e[t+8]=n[8],e}clone(){return new this.constructor().fromArray(this.elements)}},Eh=new Ze,N0=new Ze().set(.4123908,.3575843,.1804808,.212639,.7151687,.0721923,.0193308,.1191948,.9505322),U0=new Ze().set(3.2409699,-1.5373832,-.4986108,-.9692436,1.8759675,.0415551,.0556301,-.203977,1.0569715);function IR(){let i={enabled:!0,workingColorSpace:Wo,spaces:{},convert:function(s,r,o){return this.enabled===!1||r===o||!r||!o||(this.spaces[r].transfer===_t&&(s.r=ts(s.r),s.g=ts(s.g),s.b=ts(s.b)),this.spaces[r].primaries!==this.spaces[o].primaries&&(s.applyMatrix3(this.spaces[r].toXYZ),s.applyMatrix3(this.spaces[o].fromXYZ)),this.spaces[o].transfer===_t&&(s.r=Vr(s.r),s.g=Vr(s.g),s.b=Vr(s.b))),s},workingToColorSpace:function(s,r){return this.convert(s,this.workingColorSpace,r)},colorSpaceToWorking:function(s,r){return this.convert(s,r,this.workingColorSpace)},getPrimaries:function(s){return this.spaces[s].primaries},getTransfer:function(s){return s===as?zo:this.spaces[s].transfer},getToneMappingMode:function(s){return this.spaces[s].outputColorSpaceConfig.toneMappingMode||"standard"},getLuminanceCoefficients:function(s,r=this.workingColorSpace){return s.fromArray(this.spaces[r].luminanceCoefficients)},define:function(s){Object.assign(this.spaces,s)},_getMatrix:function(s,r,o){return s.copy(this.spaces[o].fromXYZ).multiply(this.spaces[r].toXYZ)},_getDrawingBufferColorSpace:function(s){return this.spaces[s].outputColorSpaceConfig.drawingBufferColorSpace},_getUnpackColorSpace:function(s=this.workingColorSpace){return this.spaces[s].workingColorSpaceConfig.unpackColorSpace}},e=[.64,.33,.3,.6,.15,.06],t=[.2126,.7152,.0722],n=[.3127,.329];return i.define({[Wo]:{primaries:e,whitePoint:n,transfer:zo,toXYZ:N0,fromXYZ:U0,luminanceCoefficients:t,workingColorSpaceConfig:{unpackColorSpace:Hn},outputColorSpaceConfig:{drawingBufferColorSpace:Hn}},[Hn]:{primaries:e,whitePoint:n,transfer:_t,toXYZ:N0,fromXYZ:U0,luminanceCoefficients:t,outputColorSpaceConfig:{drawingBufferColorSpace:Hn}}}),i}var $e=IR();function ts(i){return i<.04045?i*.0773993808:Math.pow(i*.9478672986+.0521327014,2.4)}function Vr(i){return i<.0031308?i*12.92:1.055*Math.pow(i,.41666)-.055}var Er,Sc=class{static getDataURL(e,t="image/png"){if(/^data:/i.test(e.src)||typeof HTMLCanvasElement>"u")return e.src;let n;if(e instanceof HTMLCanvasElement)n=e;else{Er===void 0&&(Er=Yo("canvas")),Er.width=e.width,Er.height=e.height;let s=Er.getContext("2d");e instanceof ImageData?s.putImageData(e,0,0):s.drawImage(e,0,0,e.width,e.height),n=Er}return n.toDataURL(t)}static sRGBToLinear(e){if(typeof HTMLImageElement<"u"&&e instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&e instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&e instanceof ImageBitmap){let t=Yo("canvas");t.width=e.width,t.height=e.height;let n=t.getContext("2d");n.drawImage(e,0,0,e.width,e.height);let s=n.getImageData(0,0,e.width,e.height),r=s.data;for(let o=0;o<r.length;o++)r[o]=ts(r[o]/255)*255;return n.putImageData(s,0,0),t}else if(e.data){let t=e.data.slice(0);for(let n=0;n<t.length;n++)t instanceof Uint8Array||t instanceof Uint8ClampedArray?t[n]=Math.floor(ts(t[n]/255)*255):t[n]=ts(t[n]);return{data:t,width:e.width,height:e.height}}else return Be("ImageUtils.sRGBToLinear(): Unsupported image type. No color space conversion applied."),e}},wR=0,Zr=class{constructor(e=null){this.isTextureSource=!0,Object.defineProperty(this,"id",{value:wR++}),this.uuid=ws(),this.data=e,this.dataReady=!0,this.version=0}getSize(e){let t=this.data;return typeof HTMLVideoElement<"u"&&t instanceof HTMLVideoElement?e.set(t.videoWidth,t.videoHeight,0):typeof VideoFrame<"u"&&t instanceof VideoFrame?e.set(t.displayWidth,t.displayHeight,0):t!==null?e.set(t.width||0,t.height||0,t.depth||0):e.set(0,0,0),e}set needsUpdate(e){e===!0&&this.version++}toJSON(e){let t=e===void 0||typeof e=="string";if(!t&&e.images[this.uuid]!==void 0)return e.images[this.uuid];let n={uuid:this.uuid,url:""},s=this.data;if(s!==null){let r;if(Array.isArray(s)){r=[];for(let o=0,a=s.length;o<a;o++)s[o].isDataTexture?r.push(bh(s[o].image)):r.push(bh(s[o]))}else r=bh(s);n.url=r}return t||(e.images[this.uuid]=n),n}};function bh(i){return typeof HTMLImageElement<"u"&&i instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&i instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&i instanceof ImageBitmap?Sc.getDataURL(i):i.data?{data:Array.from(i.data),width:i.width,height:i.height,type:i.data.constructor.name}:(Be("Texture: Unable to serialize Texture."),{})}var CR=0,Ah=new L,Dn=class i extends Pi{constructor(e=i.DEFAULT_IMAGE,t=i.DEFAULT_MAPPING,n=Fi,s=Fi,r=Nn,o=lr,a=Kn,l=On,c=i.DEFAULT_ANISOTROPY,u=as){super(),this.isTexture=!0,Object.defineProperty(this,"id",{value:CR++}),this.uuid=ws(),this.name="",this.source=new Zr(e),this.mipmaps=[],this.mapping=t,this.channel=0,this.wrapS=n,this.wrapT=s,this.magFilter=r,this.minFilter=o,this.anisotropy=c,this.format=a,this.internalFormat=null,this.type=l,this.offset=new Ue(0,0),this.repeat=new Ue(1,1),this.center=new Ue(0,0),this.rotation=0,this.matrixAutoUpdate=!0,this.matrix=new Ze,this.generateMipmaps=!0,this.mipmapsAutoUpdate=!0,this.premultiplyAlpha=!1,this.flipY=!0,this.unpackAlignment=4,this.colorSpace=u,this.userData={},this.updateRanges=[],this.version=0,this.onUpdate=null,this.renderTarget=null,this.isRenderTargetTexture=!1,this.isArrayTexture=!!(e&&e.depth&&e.depth>1),this.pmremVersion=0,this.isPMREMTexture=!1,this.normalized=!1}get width(){return this.source.getSize(Ah).x}get height(){return this.source.getSize(Ah).y}get depth(){return this.source.getSize(Ah).z}get image(){return this.source.data}set image(e){this.source.data=e}updateMatrix(){this.matrix.setUvTransform(this.offset.x,this.offset.y,this.repeat.x,this.repeat.y,this.rotation,this.center.x,this.center.y)}addUpdateRange(e,t){this.updateRanges.push({start:e,count:t})}clearUpdateRanges(){this.updateRanges.length=0}clone(){return new this.constructor().copy(this)}copy(e){return this.name=e.name,this.source=e.source,this.mipmaps=e.mipmaps.slice(0),this.mapping=e.mapping,this.channel=e.channel,this.wrapS=e.wrapS,this.wrapT=e.wrapT,this.magFilter=e.magFilter,this.minFilter=e.minFilter,this.anisotropy=e.anisotropy,this.format=e.format,this.internalFormat=e.internalFormat,this.type=e.type,this.normalized=e.normalized,this.offset.copy(e.offset),this.repeat.copy(e.repeat),this.center.copy(e.center),this.rotation=e.rotation,this.matrixAutoUpdate=e.matrixAutoUpdate,this.matrix.copy(e.matrix),this.generateMipmaps=e.generateMipmaps,this.mipmapsAutoUpdate=e.mipmapsAutoUpdate,this.premultiplyAlpha=e.premultiplyAlpha,this.flipY=e.flipY,this.unpackAlignment=e.unpackAlignment,this.colorSpace=e.colorSpace,this.renderTarget=e.renderTarget,this.isRenderTargetTexture=e.isRenderTargetTexture,this.isPMREMTexture=e.isPMREMTexture,this.isArrayTexture=e.isArrayTexture,this.userData=JSON.parse(JSON.stringify(e.userData)),this.needsUpdate=!0,this}setValues(e){for(let t in e){let n=e[t];if(n===void 0){Be(`Texture.setValues(): parameter '${t}' has value of undefined.`);continue}let s=this[t];if(s===void 0){Be(`Texture.setValues(): property '${t}' does not exist.`);continue}s&&n&&s.isVector2&&n.isVector2||s&&n&&s.isVector3&&n.isVector3||s&&n&&s.isMatrix3&&n.isMatrix3?s.copy(n):this[t]=n}}toJSON(e){let t=e===void 0||typeof e=="string";if(!t&&e.textures[this.uuid]!==void 0)return e.textures[this.uuid];let n={metadata:{version:4.7,type:"Texture",generator:"Texture.toJSON"},uuid:this.uuid,name:this.name,image:this.source.toJSON(e).uuid,mapping:this.mapping,channel:this.channel,repeat:[this.repeat.x,this.repeat.y],offset:[this.offset.x,this.offset.y],center:[this.center.x,this.center.y],rotation:this.rotation,wrap:[this.wrapS,this.wrapT],format:this.format,internalFormat:this.internalFormat,type:this.type,normalized:this.normalized,colorSpace:this.colorSpace,minFilter:this.minFilter,magFilter:this.magFilter,anisotropy:this.anisotropy,flipY:this.flipY,generateMipmaps:this.generateMipmaps,mipmapsAutoUpdate:this.mipmapsAutoUpdate,premultiplyAlpha:this.premultiplyAlpha,unpackAlignment:this.unpackAlignment};return Object.keys(this.userData).length>0&&(n.userData=this.userData),t||(e.textures[this.uuid]=n),n}dispose(){this.dispatchEvent({type:"dispose"})}transformUv(e){if(this.mapping!==_f)return e;if(e.applyMatrix3(this.matrix),e.x<0||e.x>1)switch(this.wrapS){case gc:e.x=e.x-Math.floor(e.x);break;case Fi:e.x=e.x<0?0:1;break;case _c:Math.abs(Math.floor(e.x)%2)===1?e.x=Math.ceil(e.x)-e.x:e.x=e.x-Math.floor(e.x);break}if(e.y<0||e.y>1)switch(this.wrapT){case gc:e.y=e.y-Math.floor(e.y);break;case Fi:e.y=e.y<0?0:1;break;case _c:Math.abs(Math.floor(e.y)%2)===1?e.y=Math.ceil(e.y)-e.y:e.y=e.y-Math.floor(e.y);break}return this.flipY&&(e.y=1-e.y),e}set needsUpdate(e){e===!0&&(this.version++,this.source.needsUpdate=!0)}set needsPMREMUpdate(e){e===!0&&this.pmremVersion++}};Dn.DEFAULT_IMAGE=null;Dn.DEFAULT_MAPPING=_f;Dn.DEFAULT_ANISOTROPY=1;var dt=class{static{this.prototype.isVector4=!0}constructor(e=0,t=0,n=0,s=1){this.x=e,this.y=t,this.z=n,this.w=s}get width(){return this.z}set width(e){this.z=e}get height(){return this.w}set height(e){this.w=e}set(e,t,n,s){return this.x=e,this.y=t,this.z=n,this.w=s,this}setScalar(e){return this.x=e,this.y=e,this.z=e,this.w=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setZ(e){return this.z=e,this}setW(e){return this.w=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;case 2:this.z=t;break;case 3:this.w=t;break;default:throw new Error("THREE.Vector4: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.y;case 2:return this.z;case 3:return this.w;default:throw new Error("THREE.Vector4: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y,this.z,this.w)}copy(e){return this.x=e.x,this.y=e.y,this.z=e.z,this.w=e.w!==void 0?e.w:1,this}add(e){return this.x+=e.x,this.y+=e.y,this.z+=e.z,this.w+=e.w,this}addScalar(e){return this.x+=e,this.y+=e,this.z+=e,this.w+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this.z=e.z+t.z,this.w=e.w+t.w,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this.z+=e.z*t,this.w+=e.w*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this.z-=e.z,this.w-=e.w,this}subScalar(e){return this.x-=e,this.y-=e,this.z-=e,this.w-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this.z=e.z-t.z,this.w=e.w-t.w,this}multiply(e){return this.x*=e.x,this.y*=e.y,this.z*=e.z,this.w*=e.w,this}multiplyScalar(e){return this.x*=e,this.y*=e,this.z*=e,this.w*=e,this}applyMatrix4(e){let t=this.x,n=this.y,s=this.z,r=this.w,o=e.elements;return this.x=o[0]*t+o[4]*n+o[8]*s+o[12]*r,this.y=o[1]*t+o[5]*n+o[9]*s+o[13]*r,this.z=o[2]*t+o[6]*n+o[10]*s+o[14]*r,this.w=o[3]*t+o[7]*n+o[11]*s+o[15]*r,this}divide(e){return this.x/=e.x,this.y/=e.y,this.z/=e.z,this.w/=e.w,this}divideScalar(e){return this.multiplyScalar(1/e)}setAxisAngleFromQuaternion(e){let t=He(e.w,-1,1);this.w=2*Math.acos(t);let n=Math.sqrt(1-t*t);return n<1e-4?(this.x=1,this.y=0,this.z=0):(this.x=e.x/n,this.y=e.y/n,this.z=e.z/n),this}setAxisAngleFromRotationMatrix(e){let t,n,s,r,l=e.elements,c=l[0],u=l[4],h=l[8],d=l[1],f=l[5],m=l[9],S=l[2],p=l[6],g=l[10];if(Math.abs(u-d)<.01&&Math.abs(h-S)<.01&&Math.abs(m-p)<.01){if(Math.abs(u+d)<.1&&Math.abs(h+S)<.1&&Math.abs(m+p)<.1&&Math.abs(c+f+g-3)<.1)return this.set(1,0,0,0),this;t=Math.PI;let v=(c+1)/2,y=(f+1)/2,b=(g+1)/2,A=(u+d)/4,_=(h+S)/4,E=(m+p)/4;return v>y&&v>b?v<.01?(n=0,s=.707106781,r=.707106781):(n=Math.sqrt(v),s=A/n,r=_/n):y>b?y<.01?(n=.707106781,s=0,r=.707106781):(s=Math.sqrt(y),n=A/s,r=E/s):b<.01?(n=.707106781,s=.707106781,r=0):(r=Math.sqrt(b),n=_/r,s=E/r),this.set(n,s,r,t),this}let x=Math.sqrt((p-m)*(p-m)+(h-S)*(h-S)+(d-u)*(d-u));return Math.abs(x)<.001&&(x=1),this.x=(p-m)/x,this.y=(h-S)/x,this.z=(d-u)/x,this.w=Math.acos((c+f+g-1)/2),this}setFromMatrixPosition(e){let t=e.elements;return this.x=t[12],this.y=t[13],this.z=t[14],this.w=t[15],this}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this.z=Math.min(this.z,e.z),this.w=Math.min(this.w,e.w),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this.z=Math.max(this.z,e.z),this.w=Math.max(this.w,e.w),this}clamp(e,t){return this.x=He(this.x,e.x,t.x),this.y=He(this.y,e.y,t.y),this.z=He(this.z,e.z,t.z),this.w=He(this.w,e.w,t.w),this}clampScalar(e,t){return this.x=He(this.x,e,t),this.y=He(this.y,e,t),this.z=He(this.z,e,t),this.w=He(this.w,e,t),this}clampLength(e,t){let n=this.length();return this.divideScalar(n||1).multiplyScalar(He(n,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this.w=Math.floor(this.w),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this.w=Math.ceil(this.w),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this.z=Math.round(this.z),this.w=Math.round(this.w),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this.z=Math.trunc(this.z),this.w=Math.trunc(this.w),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this.w=-this.w,this}dot(e){return this.x*e.x+this.y*e.y+this.z*e.z+this.w*e.w}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)+Math.abs(this.z)+Math.abs(this.w)}normalize(){return this.divideScalar(this.length()||1)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this.z+=(e.z-this.z)*t,this.w+=(e.w-this.w)*t,this}lerpVectors(e,t,n){return this.x=e.x+(t.x-e.x)*n,this.y=e.y+(t.y-e.y)*n,this.z=e.z+(t.z-e.z)*n,this.w=e.w+(t.w-e.w)*n,this}equals(e){return e.x===this.x&&e.y===this.y&&e.z===this.z&&e.w===this.w}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this.z=e[t+2],this.w=e[t+3],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e[t+2]=this.z,e[t+3]=this.w,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this.z=e.getZ(t),this.w=e.getW(t),this}random(){return this.x=Math.random(),this.y=Math.random(),this.z=Math.random(),this.w=Math.random(),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z,yield this.w}},yc=class extends Pi{constructor(e=1,t=1,n={}){super(),n=Object.assign({generateMipmaps:!1,internalFormat:null,minFilter:Nn,depthBuffer:!0,stencilBuffer:!1,resolveColorBuffer:!0,resolveDepthBuffer:!0,resolveStencilBuffer:!0,storeMultisampledColorBuffer:!0,storeMultisampledDepthBuffer:!0,storeMultisampledStencilBuffer:!0,depthTexture:null,samples:0,count:1,depth:1,multiview:!1,useArrayDepthTexture:!1},n),this.isRenderTarget=!0,this.width=e,this.height=t,this.depth=n.depth,this.scissor=new dt(0,0,e,t),this.scissorTest=!1,this.viewport=new dt(0,0,e,t),this.textures=[];let s=n.count;for(let r=0;r<s;r++)this.textures[r]=new Dn({width:e,height:t,depth:n.depth}),this.textures[r].isRenderTargetTexture=!0,this.textures[r].renderTarget=this;this._setTextureOptions(n),this.depthBuffer=n.depthBuffer,this.stencilBuffer=n.stencilBuffer,this.resolveColorBuffer=n.resolveColorBuffer,this.resolveDepthBuffer=n.resolveDepthBuffer,this.resolveStencilBuffer=n.resolveStencilBuffer,this.storeMultisampledColorBuffer=n.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=n.storeMultisampledDepthBuffer,this.storeMultisampledStencilBuffer=n.storeMultisampledStencilBuffer,this._depthTexture=null,this.depthTexture=n.depthTexture,this.samples=n.samples,this.multiview=n.multiview,this.useArrayDepthTexture=n.useArrayDepthTexture}_setTextureOptions(e={}){let t={minFilter:Nn,generateMipmaps:!1,flipY:!1,internalFormat:null};e.mapping!==void 0&&(t.mapping=e.mapping),e.wrapS!==void 0&&(t.wrapS=e.wrapS),e.wrapT!==void 0&&(t.wrapT=e.wrapT),e.wrapR!==void 0&&(t.wrapR=e.wrapR),e.magFilter!==void 0&&(t.magFilter=e.magFilter),e.minFilter!==void 0&&(t.minFilter=e.minFilter),e.format!==void 0&&(t.format=e.format),e.type!==void 0&&(t.type=e.type),e.anisotropy!==void 0&&(t.anisotropy=e.anisotropy),e.colorSpace!==void 0&&(t.colorSpace=e.colorSpace),e.flipY!==void 0&&(t.flipY=e.flipY),e.generateMipmaps!==void 0&&(t.generateMipmaps=e.generateMipmaps),e.mipmapsAutoUpdate!==void 0&&(t.mipmapsAutoUpdate=e.mipmapsAutoUpdate),e.internalFormat!==void 0&&(t.internalFormat=e.internalFormat);for(let n=0;n<this.textures.length;n++)this.textures[n].setValues(t)}get texture(){return this.textures[0]}set texture(e){this.textures[0]=e}set depthTexture(e){this._depthTexture!==null&&this._depthTexture.renderTarget===this&&(this._depthTexture.renderTarget=null),e!==null&&e.renderTarget===null&&(e.renderTarget=this),this._depthTexture=e}get depthTexture(){return this._depthTexture}setSize(e,t,n=1){if(this.width!==e||this.height!==t||this.depth!==n){this.width=e,this.height=t,this.depth=n;for(let r=0,o=this.textures.length;r<o;r++){let a=this.textures[r],l=a.images?a.images[0]:a.image;l.width=e,l.height=t,l.depth=n,a.isData3DTexture!==!0&&(a.isArrayTexture=l.depth>1)}let s=this._depthTexture;this.textures.length===0&&s!==null&&s.renderTarget===this&&(s.image.width=e,s.image.height=t,s.image.depth=n),this.dispose()}this.viewport.set(0,0,e,t),this.scissor.set(0,0,e,t)}clone(){return new this.constructor().copy(this)}copy(e){this.width=e.width,this.height=e.height,this.depth=e.depth,this.scissor.copy(e.scissor),this.scissorTest=e.scissorTest,this.viewport.copy(e.viewport),this.textures.length=0;for(let t=0,n=e.textures.length;t<n;t++){this.textures[t]=e.textures[t].clone(),this.textures[t].isRenderTargetTexture=!0,this.textures[t].renderTarget=this;let s=Object.assign({},e.textures[t].image);this.textures[t].source=new Zr(s)}if(this.depthBuffer=e.depthBuffer,this.stencilBuffer=e.stencilBuffer,this.resolveColorBuffer=e.resolveColorBuffer,this.resolveDepthBuffer=e.resolveDepthBuffer,this.resolveStencilBuffer=e.resolveStencilBuffer,this.storeMultisampledColorBuffer=e.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=e.storeMultisampledDepthBuffer,this.storeMultisampledStencilBuffer=e.storeMultisampledStencilBuffer,e.depthTexture!==null)if(e.depthTexture.renderTarget===e){let t=e.depthTexture.clone();t.renderTarget=null,this.depthTexture=t}else this.depthTexture=e.depthTexture;else this.depthTexture=null;return this.samples=e.samples,this.multiview=e.multiview,this.useArrayDepthTexture=e.useArrayDepthTexture,this}dispose(){this.dispatchEvent({type:"dispose"})}},Qn=class extends yc{constructor(e=1,t=1,n={}){super(e,t,n),this.isWebGLRenderTarget=!0}},Xo=class extends Dn{constructor(e=null,t=1,n=1,s=1){super(null),this.isDataArrayTexture=!0,this.image={data:e,width:t,height:n,depth:s},this.magFilter=Pt,this.minFilter=Pt,this.wrapR=Fi,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1,this.layerUpdates=new Set}copy(e){return super.copy(e),this.wrapR=e.wrapR,this}addLayerUpdate(e){this.layerUpdates.add(e)}clearLayerUpdates(){this.layerUpdates.clear()}};var vc=class extends Dn{constructor(e=null,t=1,n=1,s=1){super(null),this.isData3DTexture=!0,this.image={data:e,width:t,height:n,depth:s},this.magFilter=Pt,this.minFilter=Pt,this.wrapR=Fi,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}copy(e){return super.copy(e),this.wrapR=e.wrapR,this}};var Fe=class i{static{this.prototype.isMatrix4=!0}constructor(e,t,n,s,r,o,a,l,c,u,h,d,f,m,S,p){this.elements=[1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1],e!==void 0&&this.set(e,t,n,s,r,o,a,l,c,u,h,d,f,m,S,p)}set(e,t,n,s,r,o,a,l,c,u,h,d,f,m,S,p){let g=this.elements;return g[0]=e,g[4]=t,g[8]=n,g[12]=s,g[1]=r,g[5]=o,g[9]=a,g[13]=l,g[2]=c,g[6]=u,g[10]=h,g[14]=d,g[3]=f,g[7]=m,g[11]=S,g[15]=p,this}identity(){return this.set(1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1),this}clone(){return new i().fromArray(this.elements)}copy(e){let t=this.elements,n=e.elements;return t[0]=n[0],t[1]=n[1],t[2]=n[2],t[3]=n[3],t[4]=n[4],t[5]=n[5],t[6]=n[6],t[7]=n[7],t[8]=n[8],t[9]=n[9],t[10]=n[10],t[11]=n[11],t[12]=n[12],t[13]=n[13],t[14]=n[14],t[15]=n[15],this}copyPosition(e){let t=this.elements,n=e.elements;return t[12]=n[12],t[13]=n[13],t[14]=n[14],this}setFromMatrix3(e){let t=e.elements;return this.set(t[0],t[3],t[6],0,t[1],t[4],t[7],0,t[2],t[5],t[8],0,0,0,0,1),this}extractBasis(e,t,n){return this.determinantAffine()===0?(e.set(1,0,0),t.set(0,1,0),n.set(0,0,1),this):(e.setFromMatrixColumn(this,0),t.setFromMatrixColumn(this,1),n.setFromMatrixColumn(this,2),this)}makeBasis(e,t,n){return this.set(e.x,t.x,n.x,0,e.y,t.y,n.y,0,e.z,t.z,n.z,0,0,0,0,1),this}extractRotation(e){if(e.determinantAffine()===0)return this.identity();let t=this.elements,n=e.elements,s=1/br.setFromMatrixColumn(e,0).length(),r=1/br.setFromMatrixColumn(e,1).length(),o=1/br.setFromMatrixColumn(e,2).length();return t[0]=n[0]*s,t[1]=n[1]*s,t[2]=n[2]*s,t[3]=0,t[4]=n[4]*r,t[5]=n[5]*r,t[6]=n[6]*r,t[7]=0,t[8]=n[8]*o,t[9]=n[9]*o,t[10]=n[10]*o,t[11]=0,t[12]=0,t[13]=0,t[14]=0,t[15]=1,this}makeRotationFromEuler(e){let t=this.elements,n=e.x,s=e.y,r=e.z,o=Math.cos(n),a=Math.sin(n),l=Math.cos(s),c=Math.sin(s),u=Math.cos(r),h=Math.sin(r);if(e.order==="XYZ"){let d=o*u,f=o*h,m=a*u,S=a*h;t[0]=l*u,t[4]=-l*h,t[8]=c,t[1]=f+m*c,t[5]=d-S*c,t[9]=-a*l,t[2]=S-d*c,t[6]=m+f*c,t[10]=o*l}else if(e.order==="YXZ"){let d=l*u,f=l*h,m=c*u,S=c*h;t[0]=d+S*a,t[4]=m*a-f,t[8]=o*c,t[1]=o*h,t[5]=o*u,t[9]=-a,t[2]=f*a-m,t[6]=S+d*a,t[10]=o*l}else if(e.order==="ZXY"){let d=l*u,f=l*h,m=c*u,S=c*h;t[0]=d-S*a,t[4]=-o*h,t[8]=m+f*a,t[1]=f+m*a,t[5]=o*u,t[9]=S-d*a,t[2]=-o*c,t[6]=a,t[10]=o*l}else if(e.order==="ZYX"){let d=o*u,f=o*h,m=a*u,S=a*h;t[0]=l*u,t[4]=m*c-f,t[8]=d*c+S,t[1]=l*h,t[5]=S*c+d,t[9]=f*c-m,t[2]=-c,t[6]=a*l,t[10]=o*l}else if(e.order==="YZX"){let d=o*l,f=o*c,m=a*l,S=a*c;t[0]=l*u,t[4]=S-d*h,t[8]=m*h+f,t[1]=h,t[5]=o*u,t[9]=-a*u,t[2]=-c*u,t[6]=f*h+m,t[10]=d-S*h}else if(e.order==="XZY"){let d=o*l,f=o*c,m=a*l,S=a*c;t[0]=l*u,t[4]=-h,t[8]=c*u,t[1]=d*h+S,t[5]=o*u,t[9]=f*h-m,t[2]=m*h-f,t[6]=a*u,t[10]=S*h+d}return t[3]=0,t[7]=0,t[11]=0,t[12]=0,t[13]=0,t[14]=0,t[15]=1,this}makeRotationFromQuaternion(e){return this.compose(NR,e,UR)}lookAt(e,t,n){let s=this.elements;return zn.subVectors(e,t),zn.lengthSq()===0&&(zn.z=1),zn.normalize(),_s.crossVectors(n,zn),_s.lengthSq()===0&&(Math.abs(n.z)===1?zn.x+=1e-4:zn.z+=1e-4,zn.normalize(),_s.crossVectors(n,zn)),_s.normalize(),wl.crossVectors(zn,_s),s[0]=_s.x,s[4]=wl.x,s[8]=zn.x,s[1]=_s.y,s[5]=wl.y,s[9]=zn.y,s[2]=_s.z,s[6]=wl.z,s[10]=zn.z,this}multiply(e){return this.multiplyMatrices(this,e)}premultiply(e){return this.multiplyMatrices(e,this)}multiplyMatrices(e,t){let n=e.elements,s=t.elements,r=this.elements,o=n[0],a=n[4],l=n[8],c=n[12],u=n[1],h=n[5],d=n[9],f=n[13],m=n[2],S=n[6],p=n[10],g=n[14],x=n[3],v=n[7],y=n[11],b=n[15],A=s[0],_=s[4],E=s[8],w=s[12],M=s[1],C=s[5],I=s[9],F=s[13],N=s[2],G=s[6],Y=s[10],k=s[14],$=s[3],V=s[7],te=s[11],_e=s[15];return r[0]=o*A+a*M+l*N+c*$,r[4]=o*_+a*C+l*G+c*V,r[8]=o*E+a*I+l*Y+c*te,r[12]=o*w+a*F+l*k+c*_e,r[1]=u*A+h*M+d*N+f*$,r[5]=u*_+h*C+d*G+f*V,r[9]=u*E+h*I+d*Y+f*te,r[13]=u*w+h*F+d*k+f*_e,r[2]=m*A+S*M+p*N+g*$,r[6]=m*_+S*C+p*G+g*V,r[10]=m*E+S*I+p*Y+g*te,r[14]=m*w+S*F+p*k+g*_e,r[3]=x*A+v*M+y*N+b*$,r[7]=x*_+v*C+y*G+b*V,r[11]=x*E+v*I+y*Y+b*te,r[15]=x*w+v*F+y*k+b*_e,this}multiplyScalar(e){let t=this.elements;return t[0]*=e,t[4]*=e,t[8]*=e,t[12]*=e,t[1]*=e,t[5]*=e,t[9]*=e,t[13]*=e,t[2]*=e,t[6]*=e,t[10]*=e,t[14]*=e,t[3]*=e,t[7]*=e,t[11]*=e,t[15]*=e,this}determinant(){let e=this.elements,t=e[0],n=e[4],s=e[8],r=e[12],o=e[1],a=e[5],l=e[9],c=e[13],u=e[2],h=e[6],d=e[10],f=e[14],m=e[3],S=e[7],p=e[11],g=e[15],x=l*f-c*d,v=a*f-c*h,y=a*d-l*h,b=o*f-c*u,A=o*d-l*u,_=o*h-a*u;return t*(S*x-p*v+g*y)-n*(m*x-p*b+g*A)+s*(m*v-S*b+g*_)-r*(m*y-S*A+p*_)}determinantAffine(){let e=this.elements,t=e[0],n=e[4],s=e[8],r=e[1],o=e[5],a=e[9],l=e[2],c=e[6],u=e[10];return t*(o*u-a*c)-n*(r*u-a*l)+s*(r*c-o*l)}transpose(){let e=this.elements,t;return t=e[1],e[1]=e[4],e[4]=t,t=e[2],e[2]=e[8],e[8]=t,t=e[6],e[6]=e[9],e[9]=t,t=e[3],e[3]=e[12],e[12]=t,t=e[7],e[7]=e[13],e[13]=t,t=e[11],e[11]=e[14],e[14]=t,this}setPosition(e,t,n){let s=this.elements;return e.isVector3?(s[12]=e.x,s[13]=e.y,s[14]=e.z):(s[12]=e,s[13]=t,s[14]=n),this}invert(){let e=this.elements,t=e[0],n=e[1],s=e[2],r=e[3],o=e[4],a=e[5],l=e[6],c=e[7],u=e[8],h=e[9],d=e[10],f=e[11],m=e[12],S=e[13],p=e[14],g=e[15],x=t*a-n*o,v=t*l-s*o,y=t*c-r*o,b=n*l-s*a,A=n*c-r*a,_=s*c-r*l,E=u*S-h*m,w=u*p-d*m,M=u*g-f*m,C=h*p-d*S,I=h*g-f*S,F=d*g-f*p,N=x*F-v*I+y*C+b*M-A*w+_*E;if(N===0)return this.set(0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0);let G=1/N;return e[0]=(a*F-l*I+c*C)*G,e[1]=(s*I-n*F-r*C)*G,e[2]=(S*_-p*A+g*b)*G,e[3]=(d*A-h*_-f*b)*G,e[4]=(l*M-o*F-c*w)*G,e[5]=(t*F-s*M+r*w)*G,e[6]=(p*y-m*_-g*v)*G,e[7]=(u*_-d*y+f*v)*G,e[8]=(o*I-a*M+c*E)*G,e[9]=(n*M-t*I-r*E)*G,e[10]=(m*A-S*y+g*x)*G,e[11]=(h*y-u*A-f*x)*G,e[12]=(a*w-o*C-l*E)*G,e[13]=(t*C-n*w+s*E)*G,e[14]=(S*v-m*b-p*x)*G,e[15]=(u*b-h*v+d*x)*G,this}scale(e){let t=this.elements,n=e.x,s=e.y,r=e.z;return t[0]*=n,t[4]*=s,t[8]*=r,t[1]*=n,t[5]*=s,t[9]*=r,t[2]*=n,t[6]*=s,t[10]*=r,t[3]*=n,t[7]*=s,t[11]*=r,this}getMaxScaleOnAxis(){let e=this.elements,t=e[0]*e[0]+e[1]*e[1]+e[2]*e[2],n=e[4]*e[4]+e[5]*e[5]+e[6]*e[6],s=e[8]*e[8]+e[9]*e[9]+e[10]*e[10];return Math.sqrt(Math.max(t,n,s))}makeTranslation(e,t,n){return e.isVector3?this.set(1,0,0,e.x,0,1,0,e.y,0,0,1,e.z,0,0,0,1):this.set(1,0,0,e,0,1,0,t,0,0,1,n,0,0,0,1),this}makeRotationX(e){let t=Math.cos(e),n=Math.sin(e);return this.set(1,0,0,0,0,t,-n,0,0,n,t,0,0,0,0,1),this}makeRotationY(e){let t=Math.cos(e),n=Math.sin(e);return this.set(t,0,n,0,0,1,0,0,-n,0,t,0,0,0,0,1),this}makeRotationZ(e){let t=Math.cos(e),n=Math.sin(e);return this.set(t,-n,0,0,n,t,0,0,0,0,1,0,0,0,0,1),this}makeRotationAxis(e,t){let n=Math.cos(t),s=Math.sin(t),r=1-n,o=e.x,a=e.y,l=e.z,c=r*o,u=r*a;return this.set(c*o+n,c*a-s*l,c*l+s*a,0,c*a+s*l,u*a+n,u*l-s*o,0,c*l-s*a,u*l+s*o,r*l*l+n,0,0,0,0,1),this}makeScale(e,t,n){return this.set(e,0,0,0,0,t,0,0,0,0,n,0,0,0,0,1),this}makeShear(e,t,n,s,r,o){return this.set(1,n,r,0,e,1,o,0,t,s,1,0,0,0,0,1),this}compose(e,t,n){let s=this.elements,r=t._x,o=t._y,a=t._z,l=t._w,c=r+r,u=o+o,h=a+a,d=r*c,f=r*u,m=r*h,S=o*u,p=o*h,g=a*h,x=l*c,v=l*u,y=l*h,b=n.x,A=n.y,_=n.z;return s[0]=(1-(S+g))*b,s[1]=(f+y)*b,s[2]=(m-v)*b,s[3]=0,s[4]=(f-y)*A,s[5]=(1-(d+g))*A,s[6]=(p+x)*A,s[7]=0,s[8]=(m+v)*_,s[9]=(p-x)*_,s[10]=(1-(d+S))*_,s[11]=0,s[12]=e.x,s[13]=e.y,s[14]=e.z,s[15]=1,this}decompose(e,t,n){let s=this.elements;e.x=s[12],e.y=s[13],e.z=s[14];let r=this.determinantAffine();if(r===0)return n.set(1,1,1),t.identity(),this;let o=br.set(s[0],s[1],s[2]).length(),a=br.set(s[4],s[5],s[6]).length(),l=br.set(s[8],s[9],s[10]).length();r<0&&(o=-o),gi.copy(this);let c=1/o,u=1/a,h=1/l;return gi.elements[0]*=c,gi.elements[1]*=c,gi.elements[2]*=c,gi.elements[4]*=u,gi.elements[5]*=u,gi.elements[6]*=u,gi.elements[8]*=h,gi.elements[9]*=h,gi.elements[10]*=h,t.setFromRotationMatrix(gi),n.x=o,n.y=a,n.z=l,this}makePerspective(e,t,n,s,r,o,a=oi,l=!1){let c=this.elements,u=2*r/(t-e),h=2*r/(n-s),d=(t+e)/(t-e),f=(n+s)/(n-s),m,S;if(l)m=r/(o-r),S=o*r/(o-r);else if(a===oi)m=-(o+r)/(o-r),S=-2*o*r/(o-r);else if(a===Gr)m=-o/(o-r),S=-o*r/(o-r);else throw new Error("THREE.Matrix4.makePerspective(): Invalid coordinate system: "+a);return c[0]=u,c[4]=0,c[8]=d,c[12]=0,c[1]=0,c[5]=h,c[9]=f,c[13]=0,c[2]=0,c[6]=0,c[10]=m,c[14]=S,c[3]=0,c[7]=0,c[11]=-1,c[15]=0,this}makeOrthographic(e,t,n,s,r,o,a=oi,l=!1){let c=this.elements,u=2/(t-e),h=2/(n-s),d=-(t+e)/(t-e),f=-(n+s)/(n-s),m,S;if(l)m=1/(o-r),S=o/(o-r);else if(a===oi)m=-2/(o-r),S=-(o+r)/(o-r);else if(a===Gr)m=-1/(o-r),S=-r/(o-r);else throw new Error("THREE.Matrix4.makeOrthographic(): Invalid coordinate system: "+a);return c[0]=u,c[4]=0,c[8]=0,c[12]=d,c[1]=0,c[5]=h,c[9]=0,c[13]=f,c[2]=0,c[6]=0,c[10]=m,c[14]=S,c[3]=0,c[7]=0,c[11]=0,c[15]=1,this}equals(e){let t=this.elements,n=e.elements;for(let s=0;s<16;s++)if(t[s]!==n[s])return!1;return!0}fromArray(e,t=0){for(let n=0;n<16;n++)this.elements[n]=e[n+t];return this}toArray(e=[],t=0){let n=this.elements;return e[t]=n[0],e[t+1]=n[1],e[t+2]=n[2],e[t+3]=n[3],e[t+4]=n[4],e[t+5]=n[5],e[t+6]=n[6],e[t+7]=n[7],e[t+8]=n[8],e[t+9]=n[9],e[t+10]=n[10],e[t+11]=n[11],e[t+12]=n[12],e[t+13]=n[13],e[t+14]=n[14],e[t+15]=n[15],e}},br=new L,gi=new Fe,NR=new L(0,0,0),UR=new L(1,1,1),_s=new L,wl=new L,zn=new L,F0=new Fe,L0=new Un,ns=class i{constructor(e=0,t=0,n=0,s=i.DEFAULT_ORDER){this.isEuler=!0,this._x=e,this._y=t,this._z=n,this._order=s}get x(){return this._x}set x(e){this._x=e,this._onChangeCallback()}get y(){return this._y}set y(e){this._y=e,this._onChangeCallback()}get z(){return this._z}set z(e){this._z=e,this._onChangeCallback()}get order(){return this._order}set order(e){this._order=e,this._onChangeCallback()}set(e,t,n,s=this._order){return this._x=e,this._y=t,this._z=n,this._order=s,this._onChangeCallback(),this}clone(){return new this.constructor(this._x,this._y,this._z,this._order)}copy(e){return this._x=e._x,this._y=e._y,this._z=e._z,this._order=e._order,this._onChangeCallback(),this}setFromRotationMatrix(e,t=this._order,n=!0){let s=e.elements,r=s[0],o=s[4],a=s[8],l=s[1],c=s[5],u=s[9],h=s[2],d=s[6],f=s[10];switch(t){case"XYZ":this._y=Math.asin(He(a,-1,1)),Math.abs(a)<.9999999?(this._x=Math.atan2(-u,f),this._z=Math.atan2(-o,r)):(this._x=Math.atan2(d,c),this._z=0);break;case"YXZ":this._x=Math.asin(-He(u,-1,1)),Math.abs(u)<.9999999?(this._y=Math.atan2(a,f),this._z=Math.atan2(l,c)):(this._y=Math.atan2(-h,r),this._z=0);break;case"ZXY":this._x=Math.asin(He(d,-1,1)),Math.abs(d)<.9999999?(this._y=Math.atan2(-h,f),this._z=Math.atan2(-o,c)):(this._y=0,this._z=Math.atan2(l,r));break;case"ZYX":this._y=Math.asin(-He(h,-1,1)),Math.abs(h)<.9999999?(this._x=Math.atan2(d,f),this._z=Math.atan2(l,r)):(this._x=0,this._z=Math.atan2(-o,c));break;case"YZX":this._z=Math.asin(He(l,-1,1)),Math.abs(l)<.9999999?(this._x=Math.atan2(-u,c),this._y=Math.atan2(-h,r)):(this._x=0,this._y=Math.atan2(a,f));break;case"XZY":this._z=Math.asin(-He(o,-1,1)),Math.abs(o)<.9999999?(this._x=Math.atan2(d,c),this._y=Math.atan2(a,r)):(this._x=Math.atan2(-u,f),this._y=0);break;default:Be("Euler: .setFromRotationMatrix() encountered an unknown order: "+t)}return this._order=t,n===!0&&this._onChangeCallback(),this}setFromQuaternion(e,t,n){return F0.makeRotationFromQuaternion(e),this.setFromRotationMatrix(F0,t,n)}setFromVector3(e,t=this._order){return this.set(e.x,e.y,e.z,t)}reorder(e){return L0.setFromEuler(this),this.setFromQuaternion(L0,e)}equals(e){return e._x===this._x&&e._y===this._y&&e._z===this._z&&e._order===this._order}fromArray(e){return this._x=e[0],this._y=e[1],this._z=e[2],e[3]!==void 0&&(this._order=e[3]),this._onChangeCallback(),this}toArray(e=[],t=0){return e[t]=this._x,e[t+1]=this._y,e[t+2]=this._z,e[t+3]=this._order,e}_onChange(e){return this._onChangeCallback=e,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._order}};ns.DEFAULT_ORDER="XYZ";var Wr=class{constructor(){this.mask=1}set(e){this.mask=(1<<e|0)>>>0}enable(e){this.mask|=1<<e|0}enableAll(){this.mask=-1}toggle(e){this.mask^=1<<e|0}disable(e){this.mask&=~(1<<e|0)}disableAll(){this.mask=0}test(e){return(this.mask&e.mask)!==0}isEnabled(e){return(this.mask&(1<<e|0))!==0}},FR=0,B0=new L,Ar=new Un,Ji=new Fe,Cl=new L,Bo=new L,LR=new L,BR=new Un,P0=new L(1,0,0),V0=new L(0,1,0),D0=new L(0,0,1),G0={type:"added"},PR={type:"removed"},Mr={type:"childadded",child:null},Mh={type:"childremoved",child:null},Th=!0,Rh=!0,Mn=class i extends Pi{constructor(){super(),this.isObject3D=!0,Object.defineProperty(this,"id",{value:FR++}),this.uuid=ws(),this.name="",this.type="Object3D",this.parent=null,this.children=[],this.up=i.DEFAULT_UP.clone();let e=new L,t=new ns,n=new Un,s=new L(1,1,1);function r(){n.setFromEuler(t,!1)}function o(){t.setFromQuaternion(n,void 0,!1)}t._onChange(r),n._onChange(o),Object.defineProperties(this,{position:{configurable:!0,enumerable:!0,value:e},rotation:{configurable:!0,enumerable:!0,value:t},quaternion:{configurable:!0,enumerable:!0,value:n},scale:{configurable:!0,enumerable:!0,value:s},modelViewMatrix:{value:new Fe},normalMatrix:{value:new Ze}}),this.matrix=new Fe,this.matrixWorld=new Fe,this.matrixAutoUpdate=Th,this.matrixWorldAutoUpdate=Rh,this.matrixWorldNeedsUpdate=!1,this.layers=new Wr,this.visible=!0,this.castShadow=!1,this.receiveShadow=!1,this.frustumCulled=!0,this.renderOrder=0,this.animations=[],this.customDepthMaterial=void 0,this.customDistanceMaterial=void 0,this.static=!1,this.userData={},this.pivot=null}onBeforeShadow(){}onAfterShadow(){}onBeforeRender(){}onAfterRender(){}applyMatrix4(e){this.matrixAutoUpdate&&this.updateMatrix(),this.matrix.premultiply(e),this.matrix.decompose(this.position,this.quaternion,this.scale),this.pivot!==null&&this.position.copy(this.pivot).applyMatrix4(this.matrix).sub(this.pivot)}applyQuaternion(e){return this.quaternion.premultiply(e),this}setRotationFromAxisAngle(e,t){this.quaternion.setFromAxisAngle(e,t)}setRotationFromEuler(e){this.quaternion.setFromEuler(e,!0)}setRotationFromMatrix(e){this.quaternion.setFromRotationMatrix(e)}setRotationFromQuaternion(e){this.quaternion.copy(e)}rotateOnAxis(e,t){return Ar.setFromAxisAngle(e,t),this.quaternion.multiply(Ar),this}rotateOnWorldAxis(e,t){return Ar.setFromAxisAngle(e,t),this.quaternion.premultiply(Ar),this}rotateX(e){return this.rotateOnAxis(P0,e)}rotateY(e){return this.rotateOnAxis(V0,e)}rotateZ(e){return this.rotateOnAxis(D0,e)}translateOnAxis(e,t){return B0.copy(e).applyQuaternion(this.quaternion),this.position.add(B0.multiplyScalar(t)),this}translateX(e){return this.translateOnAxis(P0,e)}translateY(e){return this.translateOnAxis(V0,e)}translateZ(e){return this.translateOnAxis(D0,e)}localToWorld(e){return this.updateWorldMatrix(!0,!1),e.applyMatrix4(this.matrixWorld)}worldToLocal(e){return this.updateWorldMatrix(!0,!1),e.applyMatrix4(Ji.copy(this.matrixWorld).invert())}lookAt(e,t,n){e.isVector3?Cl.copy(e):Cl.set(e,t,n);let s=this.parent;this.updateWorldMatrix(!0,!1),Bo.setFromMatrixPosition(this.matrixWorld),this.isCamera||this.isLight?Ji.lookAt(Bo,Cl,this.up):Ji.lookAt(Cl,Bo,this.up),this.quaternion.setFromRotationMatrix(Ji),s&&(Ji.extractRotation(s.matrixWorld),Ar.setFromRotationMatrix(Ji),this.quaternion.premultiply(Ar.invert()))}add(e){if(arguments.length>1){for(let t=0;t<arguments.length;t++)this.add(arguments[t]);return this}return e===this?(Pe("Object3D.add: object can't be added as a child of itself.",e),this):(e&&e.isObject3D?(e.removeFromParent(),e.parent=this,this.children.push(e),e.dispatchEvent(G0),Mr.child=e,this.dispatchEvent(Mr),Mr.child=null):Pe("Object3D.add: object not an instance of THREE.Object3D.",e),this)}remove(e){if(arguments.length>1){for(let n=0;n<arguments.length;n++)this.remove(arguments[n]);return this}let t=this.children.indexOf(e);return t!==-1&&(e.parent=null,this.children.splice(t,1),e.dispatchEvent(PR),Mh.child=e,this.dispatchEvent(Mh),Mh.child=null),this}removeFromParent(){let e=this.parent;return e!==null&&e.remove(this),this}clear(){return this.remove(...this.children)}attach(e){return this.updateWorldMatrix(!0,!1),Ji.copy(this.matrixWorld).invert(),e.parent!==null&&(e.parent.updateWorldMatrix(!0,!1),Ji.multiply(e.parent.matrixWorld)),e.applyMatrix4(Ji),e.removeFromParent(),e.parent=this,this.children.push(e),e.updateWorldMatrix(!1,!0),e.dispatchEvent(G0),Mr.child=e,this.dispatchEvent(Mr),Mr.child=null,this}getObjectById(e){return this.getObjectByProperty("id",e)}getObjectByName(e){return this.getObjectByProperty("name",e)}getObjectByProperty(e,t){if(this[e]===t)return this;for(let n=0,s=this.children.length;n<s;n++){let o=this.children[n].getObjectByProperty(e,t);if(o!==void 0)return o}}getObjectsByProperty(e,t,n=[]){this[e]===t&&n.push(this);let s=this.children;for(let r=0,o=s.length;r<o;r++)s[r].getObjectsByProperty(e,t,n);return n}getWorldPosition(e){return this.updateWorldMatrix(!0,!1),e.setFromMatrixPosition(this.matrixWorld)}getWorldQuaternion(e){return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(Bo,e,LR),e}getWorldScale(e){return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(Bo,BR,e),e}getWorldDirection(e){this.updateWorldMatrix(!0,!1);let t=this.matrixWorld.elements;return e.set(t[8],t[9],t[10]).normalize()}raycast(){}intersectsFrustum(){return!0}traverse(e){e(this);let t=this.children;for(let n=0,s=t.length;n<s;n++)t[n].traverse(e)}traverseVisible(e){if(this.visible===!1)return;e(this);let t=this.children;for(let n=0,s=t.length;n<s;n++)t[n].traverseVisible(e)}traverseAncestors(e){let t=this.parent;t!==null&&(e(t),t.traverseAncestors(e))}updateMatrix(){this.matrix.compose(this.position,this.quaternion,this.scale);let e=this.pivot;if(e!==null){let t=e.x,n=e.y,s=e.z,r=this.matrix.elements;r[12]+=t-r[0]*t-r[4]*n-r[8]*s,r[13]+=n-r[1]*t-r[5]*n-r[9]*s,r[14]+=s-r[2]*t-r[6]*n-r[10]*s}this.matrixWorldNeedsUpdate=!0}updateMatrixWorld(e){this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||e)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.matrix)),this.matrixWorldNeedsUpdate=!1,e=!0);let t=this.children;for(let n=0,s=t.length;n<s;n++)t[n].updateMatrixWorld(e)}updateWorldMatrix(e,t,n=!1){let s=this.parent;if(e===!0&&s!==null&&s.updateWorldMatrix(!0,!1)===!0&&(n=!0),this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||n)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.matrix)),this.matrixWorldNeedsUpdate=!1,n=!0),t===!0){let r=this.children;for(let o=0,a=r.length;o<a;o++)r[o].updateWorldMatrix(!1,!0,n)}return n}toJSON(e){let t=e===void 0||typeof e=="string",n={};t&&(e={geometries:{},materials:{},textures:{},images:{},shapes:{},skeletons:{},animations:{},nodes:{}},n.metadata={version:4.7,type:"Object",generator:"Object3D.toJSON"});let s={};s.uuid=this.uuid,s.type=this.type,s.name=this.name,s.castShadow=this.castShadow,s.receiveShadow=this.receiveShadow,s.visible=this.visible,s.frustumCulled=this.frustumCulled,s.renderOrder=this.renderOrder,s.static=this.static,s.matrixAutoUpdate=this.matrixAutoUpdate,s.matrixWorldAutoUpdate=this.matrixWorldAutoUpdate,Object.keys(this.userData).length>0&&(s.userData=this.userData),s.layers=this.layers.mask,s.matrix=this.matrix.toArray(),s.up=this.up.toArray(),this.pivot!==null&&(s.pivot=this.pivot.toArray()),this.morphTargetDictionary!==void 0&&(s.morphTargetDictionary=Object.assign({},this.morphTargetDictionary)),this.morphTargetInfluences!==void 0&&(s.morphTargetInfluences=this.morphTargetInfluences.slice()),this.isMesh&&(s.count=this.count),this.isInstancedMesh&&(s.type="InstancedMesh",s.instanceMatrix=this.instanceMatrix.toJSON(),this.instanceColor!==null&&(s.instanceColor=this.instanceColor.toJSON()),this.morphTexture!==null&&(s.morphTexture=this.morphTexture.toJSON(e))),this.isBatchedMesh&&(s.type="BatchedMesh",s.perObjectFrustumCulled=this.perObjectFrustumCulled,s.sortObjects=this.sortObjects,s.drawRanges=this._drawRanges,s.reservedRanges=this._reservedRanges,s.geometryInfo=this._geometryInfo.map(a=>({...a,boundingBox:a.boundingBox?a.boundingBox.toJSON():void 0,boundingSphere:a.boundingSphere?a.boundingSphere.toJSON():void 0})),s.instanceInfo=this._instanceInfo.map(a=>({...a})),s.availableInstanceIds=this._availableInstanceIds.slice(),s.availableGeometryIds=this._availableGeometryIds.slice(),s.nextIndexStart=this._nextIndexStart,s.nextVertexStart=this._nextVertexStart,s.geometryCount=this._geometryCount,s.maxInstanceCount=this._maxInstanceCount,s.maxVertexCount=this._maxVertexCount,s.maxIndexCount=this._maxIndexCount,s.geometryInitialized=this._geometryInitialized,s.matricesTexture=this._matricesTexture.toJSON(e),s.indirectTexture=this._indirectTexture.toJSON(e),this._colorsTexture!==null&&(s.colorsTexture=this._colorsTexture.toJSON(e)),this.boundingSphere!==null&&(s.boundingSphere=this.boundingSphere.toJSON()),this.boundingBox!==null&&(s.boundingBox=this.boundingBox.toJSON()));function r(a,l){return a[l.uuid]===void 0&&(a[l.uuid]=l.toJSON(e)),l.uuid}if(this.isScene)this.background&&(this.background.isColor?s.background=this.background.toJSON():this.background.isTexture&&(s.background=this.background.toJSON(e).uuid)),this.environment&&this.environment.isTexture&&this.environment.isRenderTargetTexture!==!0&&(s.environment=this.environment.toJSON(e).uuid);else if(this.isMesh||this.isLine||this.isPoints){s.geometry=r(e.geometries,this.geometry);let a=this.geometry.parameters;if(a!==void 0&&a.shapes!==void 0){let l=a.shapes;if(Array.isArray(l))for(let c=0,u=l.length;c<u;c++){let h=l[c];r(e.shapes,h)}else r(e.shapes,l)}}if(this.isSkinnedMesh&&(s.bindMode=this.bindMode,s.bindMatrix=this.bindMatrix.toArray(),this.skeleton!==void 0&&(r(e.skeletons,this.skeleton),s.skeleton=this.skeleton.uuid)),this.material!==void 0)if(Array.isArray(this.material)){let a=[];for(let l=0,c=this.material.length;l<c;l++)a.push(r(e.materials,this.material[l]));s.material=a}else s.material=r(e.materials,this.material);if(this.children.length>0){s.children=[];for(let a=0;a<this.children.length;a++)s.children.push(this.children[a].toJSON(e).object)}if(this.animations.length>0){s.animations=[];for(let a=0;a<this.animations.length;a++){let l=this.animations[a];s.animations.push(r(e.animations,l))}}if(t){let a=o(e.geometries),l=o(e.materials),c=o(e.textures),u=o(e.images),h=o(e.shapes),d=o(e.skeletons),f=o(e.animations),m=o(e.nodes);a.length>0&&(n.geometries=a),l.length>0&&(n.materials=l),c.length>0&&(n.textures=c),u.length>0&&(n.images=u),h.length>0&&(n.shapes=h),d.length>0&&(n.skeletons=d),f.length>0&&(n.animations=f),m.length>0&&(n.nodes=m)}return n.object=s,n;function o(a){let l=[];for(let c in a){let u=a[c];delete u.metadata,l.push(u)}return l}}clone(e){return new this.constructor().copy(this,e)}copy(e,t=!0){if(this.name=e.name,this.up.copy(e.up),this.position.copy(e.position),this.rotation.order=e.rotation.order,this.quaternion.copy(e.quaternion),this.scale.copy(e.scale),this.pivot=e.pivot!==null?e.pivot.clone():null,this.matrix.copy(e.matrix),this.matrixWorld.copy(e.matrixWorld),this.matrixAutoUpdate=e.matrixAutoUpdate,this.matrixWorldAutoUpdate=e.matrixWorldAutoUpdate,this.matrixWorldNeedsUpdate=e.matrixWorldNeedsUpdate,this.layers.mask=e.layers.mask,this.visible=e.visible,this.castShadow=e.castShadow,this.receiveShadow=e.receiveShadow,this.frustumCulled=e.frustumCulled,this.renderOrder=e.renderOrder,this.static=e.static,this.animations=e.animations.slice(),this.userData=JSON.parse(JSON.stringify(e.userData)),t===!0)for(let n=0;n<e.children.length;n++){let s=e.children[n];this.add(s.clone())}return this}dispose(){this.dispatchEvent({type:"dispose"})}static get DEFAULT_MATRIX_AUTO_UPDATE(){return Li('Object3D: "DEFAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate" per object instead.'),Th}static set DEFAULT_MATRIX_AUTO_UPDATE(e){Li('Object3D: "DEFAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate" per object instead.'),Th=e}static get DEFAULT_MATRIX_WORLD_AUTO_UPDATE(){return Li('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set "matrixWorldAutoUpdate" per object instead.'),Rh}static set DEFAULT_MATRIX_WORLD_AUTO_UPDATE(e){Li('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set "matrixWorldAutoUpdate" per object instead.'),Rh=e}};Mn.DEFAULT_UP=new L(0,1,0);var Xn=class extends Mn{constructor(){super(),this.isGroup=!0,this.type="Group"}},VR={type:"move"},zr=class{constructor(){this._targetRay=null,this._grip=null,this._hand=null}getHandSpace(){return this._hand===null&&(this._hand=new Xn,this._hand.matrixAutoUpdate=!1,this._hand.visible=!1,this._hand.joints={},this._hand.inputState={pinching:!1}),this._hand}getTargetRaySpace(){return this._targetRay===null&&(this._targetRay=new Xn,this._targetRay.matrixAutoUpdate=!1,this._targetRay.visible=!1,this._targetRay.hasLinearVelocity=!1,this._targetRay.linearVelocity=new L,this._targetRay.hasAngularVelocity=!1,this._targetRay.angularVelocity=new L),this._targetRay}getGripSpace(){return this._grip===null&&(this._grip=new Xn,this._grip.matrixAutoUpdate=!1,this._grip.visible=!1,this._grip.hasLinearVelocity=!1,this._grip.linearVelocity=new L,this._grip.hasAngularVelocity=!1,this._grip.angularVelocity=new L,this._grip.eventsEnabled=!1),this._grip}dispatchEvent(e){return this._targetRay!==null&&this._targetRay.dispatchEvent(e),this._grip!==null&&this._grip.dispatchEvent(e),this._hand!==null&&this._hand.dispatchEvent(e),this}connect(e){if(e&&e.hand){let t=this._hand;if(t)for(let n of e.hand.values())this._getHandJoint(t,n)}return this.dispatchEvent({type:"connected",data:e}),this}disconnect(e){return this.dispatchEvent({type:"disconnected",data:e}),this._targetRay!==null&&(this._targetRay.visible=!1),this._grip!==null&&(this._grip.visible=!1),this._hand!==null&&(this._hand.visible=!1),this}update(e,t,n){let s=null,r=null,o=null,a=this._targetRay,l=this._grip,c=this._hand;if(e&&t.session.visibilityState!=="visible-blurred"){if(c&&e.hand){o=!0;for(let S of e.hand.values()){let p=t.getJointPose(S,n),g=this._getHandJoint(c,S);p!==null&&(g.matrix.fromArray(p.transform.matrix),g.matrix.decompose(g.position,g.quaternion,g.scale),g.matrixWorldNeedsUpdate=!0,g.jointRadius=p.radius),g.visible=p!==null}let u=c.joints["index-finger-tip"],h=c.joints["thumb-tip"],d=u.position.distanceTo(h.position),f=.02,m=.005;c.inputState.pinching&&d>f+m?(c.inputState.pinching=!1,this.dispatchEvent({type:"pinchend",handedness:e.handedness,target:this})):!c.inputState.pinching&&d<=f-m&&(c.inputState.pinching=!0,this.dispatchEvent({type:"pinchstart",handedness:e.handedness,target:this}))}else l!==null&&e.gripSpace&&(r=t.getPose(e.gripSpace,n),r!==null&&(l.matrix.fromArray(r.transform.matrix),l.matrix.decompose(l.position,l.quaternion,l.scale),l.matrixWorldNeedsUpdate=!0,r.linearVelocity?(l.hasLinearVelocity=!0,l.linearVelocity.copy(r.linearVelocity)):l.hasLinearVelocity=!1,r.angularVelocity?(l.hasAngularVelocity=!0,l.angularVelocity.copy(r.angularVelocity)):l.hasAngularVelocity=!1,l.eventsEnabled&&l.dispatchEvent({type:"gripUpdated",data:e,target:this})));a!==null&&(s=t.getPose(e.targetRaySpace,n),s===null&&r!==null&&(s=r),s!==null&&(a.matrix.fromArray(s.transform.matrix),a.matrix.decompose(a.position,a.quaternion,a.scale),a.matrixWorldNeedsUpdate=!0,s.linearVelocity?(a.hasLinearVelocity=!0,a.linearVelocity.copy(s.linearVelocity)):a.hasLinearVelocity=!1,s.angularVelocity?(a.hasAngularVelocity=!0,a.angularVelocity.copy(s.angularVelocity)):a.hasAngularVelocity=!1,this.dispatchEvent(VR)))}return a!==null&&(a.visible=s!==null),l!==null&&(l.visible=r!==null),c!==null&&(c.visible=o!==null),this}_getHandJoint(e,t){if(e.joints[t.jointName]===void 0){let n=new Xn;n.matrixAutoUpdate=!1,n.visible=!1,e.joints[t.jointName]=n,e.add(n)}return e.joints[t.jointName]}},J_={aliceblue:15792383,antiquewhite:16444375,aqua:65535,aquamarine:8388564,azure:15794175,beige:16119260,bisque:16770244,black:0,blanchedalmond:16772045,blue:255,blueviolet:9055202,brown:10824234,burlywood:14596231,cadetblue:6266528,chartreuse:8388352,chocolate:13789470,coral:16744272,cornflowerblue:6591981,cornsilk:16775388,crimson:14423100,cyan:65535,darkblue:139,darkcyan:35723,darkgoldenrod:12092939,darkgray:11119017,darkgreen:25600,darkgrey:11119017,darkkhaki:12433259,darkmagenta:9109643,darkolivegreen:5597999,darkorange:16747520,darkorchid:10040012,darkred:9109504,darksalmon:15308410,darkseagreen:9419919,darkslateblue:4734347,darkslategray:3100495,darkslategrey:3100495,darkturquoise:52945,darkviolet:9699539,deeppink:16716947,deepskyblue:49151,dimgray:6908265,dimgrey:6908265,dodgerblue:2003199,firebrick:11674146,floralwhite:16775920,forestgreen:2263842,fuchsia:16711935,gainsboro:14474460,ghostwhite:16316671,gold:16766720,goldenrod:14329120,gray:8421504,green:32768,greenyellow:11403055,grey:8421504,honeydew:15794160,hotpink:16738740,indianred:13458524,indigo:4915330,ivory:16777200,khaki:15787660,lavender:15132410,lavenderblush:16773365,lawngreen:8190976,lemonchiffon:16775885,lightblue:11393254,lightcoral:15761536,lightcyan:14745599,lightgoldenrodyellow:16448210,lightgray:13882323,lightgreen:9498256,lightgrey:13882323,lightpink:16758465,lightsalmon:16752762,lightseagreen:2142890,lightskyblue:8900346,lightslategray:7833753,lightslategrey:7833753,lightsteelblue:11584734,lightyellow:16777184,lime:65280,limegreen:3329330,linen:16445670,magenta:16711935,maroon:8388608,mediumaquamarine:6737322,mediumblue:205,mediumorchid:12211667,mediumpurple:9662683,mediumseagreen:3978097,mediumslateblue:8087790,mediumspringgreen:64154,mediumturquoise:4772300,mediumvioletred:13047173,midnightblue:1644912,mintcream:16121850,mistyrose:16770273,moccasin:16770229,navajowhite:16768685,navy:128,oldlace:16643558,olive:8421376,olivedrab:7048739,orange:16753920,orangered:16729344,orchid:14315734,palegoldenrod:15657130,palegreen:10025880,paleturquoise:11529966,palevioletred:14381203,papayawhip:16773077,peachpuff:16767673,peru:13468991,pink:16761035,plum:14524637,powderblue:11591910,purple:8388736,rebeccapurple:6697881,red:16711680,rosybrown:12357519,royalblue:4286945,saddlebrown:9127187,salmon:16416882,sandybrown:16032864,seagreen:3050327,seashell:16774638,sienna:10506797,silver:12632256,skyblue:8900331,slateblue:6970061,slategray:7372944,slategrey:7372944,snow:16775930,springgreen:65407,steelblue:4620980,tan:13808780,teal:32896,thistle:14204888,tomato:16737095,turquoise:4251856,violet:15631086,wheat:16113331,white:16777215,whitesmoke:16119285,yellow:16776960,yellowgreen:10145074},_i={h:0,s:0,l:0},$s={h:0,s:0,l:0};function Ih(i,e,t){return t<0&&(t+=1),t>1&&(t-=1),t<1/6?i+(e-i)*6*t:t<1/2?e:t<2/3?i+(e-i)*6*(2/3-t):i}var ke=class{constructor(e,t,n){return this.isColor=!0,this.r=1,this.g=1,this.b=1,this.set(e,t,n)}set(e,t,n){if(t===void 0&&n===void 0){let s=e;s&&s.isColor?this.copy(s):typeof s=="number"?this.setHex(s):typeof s=="string"&&this.setStyle(s)}else this.setRGB(e,t,n);return this}setScalar(e){return this.r=e,this.g=e,this.b=e,this}setHex(e,t=Hn){return e=Math.floor(e),this.r=(e>>16&255)/255,this.g=(e>>8&255)/255,this.b=(e&255)/255,$e.colorSpaceToWorking(this,t),this}setRGB(e,t,n,s=$e.workingColorSpace){return this.r=e,this.g=t,this.b=n,$e.colorSpaceToWorking(this,s),this}setHSL(e,t,n,s=$e.workingColorSpace){if(e=Nf(e,1),t=He(t,0,1),n=He(n,0,1),t===0)this.r=this.g=this.b=n;else{let r=n<=.5?n*(1+t):n+t-n*t,o=2*n-r;this.r=Ih(o,r,e+1/3),this.g=Ih(o,r,e),this.b=Ih(o,r,e-1/3)}return $e.colorSpaceToWorking(this,s),this}setStyle(e,t=Hn){function n(r){r!==void 0&&parseFloat(r)<1&&Be("Color: Alpha component of "+e+" will be ignored.")}let s;if(s=/^(\w+)\(([^\)]*)\)/.exec(e)){let r,o=s[1],a=s[2];switch(o){case"rgb":case"rgba":if(r=/^\s*(\d+)\s*,\s*(\d+)\s*,\s*(\d+)\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(a))return n(r[4]),this.setRGB(Math.min(255,parseInt(r[1],10))/255,Math.min(255,parseInt(r[2],10))/255,Math.min(255,parseInt(r[3],10))/255,t);if(r=/^\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(a))return n(r[4]),this.setRGB(Math.min(100,parseFloat(r[1]))/100,Math.min(100,parseFloat(r[2]))/100,Math.min(100,parseFloat(r[3]))/100,t);break;case"hsl":case"hsla":if(r=/^\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+))\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(a))return n(r[4]),this.setHSL(parseFloat(r[1])/360,parseFloat(r[2])/100,parseFloat(r[3])/100,t);break;default:Be("Color: Unknown color model "+e)}}else if(s=/^\#([A-Fa-f\d]+)$/.exec(e)){let r=s[1],o=r.length;if(o===3)return this.setRGB(parseInt(r.charAt(0),16)/15,parseInt(r.charAt(1),16)/15,parseInt(r.charAt(2),16)/15,t);if(o===6)return this.setHex(parseInt(r,16),t);Be("Color: Invalid hex color "+e)}else if(e&&e.length>0)return this.setColorName(e,t);return this}setColorName(e,t=Hn){let n=J_[e.toLowerCase()];return n!==void 0?this.setHex(n,t):Be("Color: Unknown color "+e),this}clone(){return new this.constructor(this.r,this.g,this.b)}copy(e){return this.r=e.r,this.g=e.g,this.b=e.b,this}copySRGBToLinear(e){return this.r=ts(e.r),this.g=ts(e.g),this.b=ts(e.b),this}copyLinearToSRGB(e){return this.r=Vr(e.r),this.g=Vr(e.g),this.b=Vr(e.b),this}convertSRGBToLinear(){return this.copySRGBToLinear(this),this}convertLinearToSRGB(){return this.copyLinearToSRGB(this),this}getHex(e=Hn){return $e.workingToColorSpace(bn.copy(this),e),Math.round(He(bn.r*255,0,255))*65536+Math.round(He(bn.g*255,0,255))*256+Math.round(He(bn.b*255,0,255))}getHexString(e=Hn){return("000000"+this.getHex(e).toString(16)).slice(-6)}getHSL(e,t=$e.workingColorSpace){$e.workingToColorSpace(bn.copy(this),t);let n=bn.r,s=bn.g,r=bn.b,o=Math.max(n,s,r),a=Math.min(n,s,r),l,c,u=(a+o)/2;if(a===o)l=0,c=0;else{let h=o-a;switch(c=u<=.5?h/(o+a):h/(2-o-a),o){case n:l=(s-r)/h+(s<r?6:0);break;case s:l=(r-n)/h+2;break;case r:l=(n-s)/h+4;break}l/=6}return e.h=l,e.s=c,e.l=u,e}getRGB(e,t=$e.workingColorSpace){return $e.workingToColorSpace(bn.copy(this),t),e.r=bn.r,e.g=bn.g,e.b=bn.b,e}getStyle(e=Hn){$e.workingToColorSpace(bn.copy(this),e);let t=bn.r,n=bn.g,s=bn.b;return e!==Hn?`color(${e} ${t.toFixed(3)} ${n.toFixed(3)} ${s.toFixed(3)})`:`rgb(${Math.round(t*255)},${Math.round(n*255)},${Math.round(s*255)})`}offsetHSL(e,t,n){return this.getHSL(_i),this.setHSL(_i.h+e,_i.s+t,_i.l+n)}add(e){return this.r+=e.r,this.g+=e.g,this.b+=e.b,this}addColors(e,t){return this.r=e.r+t.r,this.g=e.g+t.g,this.b=e.b+t.b,this}addScalar(e){return this.r+=e,this.g+=e,this.b+=e,this}sub(e){return this.r=Math.max(0,this.r-e.r),this.g=Math.max(0,this.g-e.g),this.b=Math.max(0,this.b-e.b),this}multiply(e){return this.r*=e.r,this.g*=e.g,this.b*=e.b,this}multiplyScalar(e){return this.r*=e,this.g*=e,this.b*=e,this}lerp(e,t){return this.r+=(e.r-this.r)*t,this.g+=(e.g-this.g)*t,this.b+=(e.b-this.b)*t,this}lerpColors(e,t,n){return this.r=e.r+(t.r-e.r)*n,this.g=e.g+(t.g-e.g)*n,this.b=e.b+(t.b-e.b)*n,this}lerpHSL(e,t){this.getHSL(_i),e.getHSL($s),_i.s===0&&(_i.h=$s.h),$s.s===0&&($s.h=_i.h);let n=ko(_i.h,$s.h,t),s=ko(_i.s,$s.s,t),r=ko(_i.l,$s.l,t);return this.setHSL(n,s,r),this}setFromVector3(e){return this.r=e.x,this.g=e.y,this.b=e.z,this}applyMatrix3(e){let t=this.r,n=this.g,s=this.b,r=e.elements;return this.r=r[0]*t+r[3]*n+r[6]*s,this.g=r[1]*t+r[4]*n+r[7]*s,this.b=r[2]*t+r[5]*n+r[8]*s,this}equals(e){return e.r===this.r&&e.g===this.g&&e.b===this.b}fromArray(e,t=0){return this.r=e[t],this.g=e[t+1],this.b=e[t+2],this}toArray(e=[],t=0){return e[t]=this.r,e[t+1]=this.g,e[t+2]=this.b,e}fromBufferAttribute(e,t){return this.r=e.getX(t),this.g=e.getY(t),this.b=e.getZ(t),this}toJSON(){return this.getHex()}*[Symbol.iterator](){yield this.r,yield this.g,yield this.b}},bn=new ke;ke.NAMES=J_;var Ko=class i{constructor(e,t=1,n=1e3){this.isFog=!0,this.name="",this.color=new ke(e),this.near=t,this.far=n}clone(){return new i(this.color,this.near,this.far)}toJSON(){return{type:"Fog",name:this.name,color:this.color.getHex(),near:this.near,far:this.far}}},Qo=class extends Mn{constructor(){super(),this.isScene=!0,this.type="Scene",this.background=null,this.environment=null,this.fog=null,this.backgroundBlurriness=0,this.backgroundIntensity=1,this.backgroundRotation=new ns,this.environmentIntensity=1,this.environmentRotation=new ns,this.overrideMaterial=null,typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}copy(e,t){return super.copy(e,t),this.background=e.background!==null?e.background.clone():null,this.environment=e.environment!==null?e.environment.clone():null,this.fog=e.fog!==null?e.fog.clone():null,this.backgroundBlurriness=e.backgroundBlurriness,this.backgroundIntensity=e.backgroundIntensity,this.backgroundRotation.copy(e.backgroundRotation),this.environmentIntensity=e.environmentIntensity,this.environmentRotation.copy(e.environmentRotation),this.overrideMaterial=e.overrideMaterial!==null?e.overrideMaterial.clone():null,this.matrixAutoUpdate=e.matrixAutoUpdate,this}toJSON(e){let t=super.toJSON(e);return this.fog!==null&&(t.object.fog=this.fog.toJSON()),t.object.backgroundBlurriness=this.backgroundBlurriness,t.object.backgroundIntensity=this.backgroundIntensity,t.object.backgroundRotation=this.backgroundRotation.toArray(),t.object.environmentIntensity=this.environmentIntensity,t.object.environmentRotation=this.environmentRotation.toArray(),t}},xi=new L,ji=new L,wh=new L,qi=new L,Tr=new L,Rr=new L,O0=new L,Ch=new L,Nh=new L,Uh=new L,Fh=new dt,Lh=new dt,Bh=new dt,Fn=class i{constructor(e=new L,t=new L,n=new L){this.a=e,this.b=t,this.c=n}static getNormal(e,t,n,s){s.subVectors(n,t),xi.subVectors(e,t),s.cross(xi);let r=s.lengthSq();return r>0?s.multiplyScalar(1/Math.sqrt(r)):s.set(0,0,0)}static getBarycoord(e,t,n,s,r){xi.subVectors(s,t),ji.subVectors(n,t),wh.subVectors(e,t);let o=xi.dot(xi),a=xi.dot(ji),l=xi.dot(wh),c=ji.dot(ji),u=ji.dot(wh),h=o*c-a*a;if(h===0)return r.set(0,0,0),null;let d=1/h,f=(c*l-a*u)*d,m=(o*u-a*l)*d;return r.set(1-f-m,m,f)}static containsPoint(e,t,n,s){return this.getBarycoord(e,t,n,s,qi)===null?!1:qi.x>=0&&qi.y>=0&&qi.x+qi.y<=1}static getInterpolation(e,t,n,s,r,o,a,l){return this.getBarycoord(e,t,n,s,qi)===null?(l.x=0,l.y=0,"z"in l&&(l.z=0),"w"in l&&(l.w=0),null):(l.setScalar(0),l.addScaledVector(r,qi.x),l.addScaledVector(o,qi.y),l.addScaledVector(a,qi.z),l)}static getInterpolatedAttribute(e,t,n,s,r,o){return Fh.setScalar(0),Lh.setScalar(0),Bh.setScalar(0),Fh.fromBufferAttribute(e,t),Lh.fromBufferAttribute(e,n),Bh.fromBufferAttribute(e,s),o.setScalar(0),o.addScaledVector(Fh,r.x),o.addScaledVector(Lh,r.y),o.addScaledVector(Bh,r.z),o}static isFrontFacing(e,t,n,s){return xi.subVectors(n,t),ji.subVectors(e,t),xi.cross(ji).dot(s)<0}set(e,t,n){return this.a.copy(e),this.b.copy(t),this.c.copy(n),this}setFromPointsAndIndices(e,t,n,s){return this.a.copy(e[t]),this.b.copy(e[n]),this.c.copy(e[s]),this}setFromAttributeAndIndices(e,t,n,s){return this.a.fromBufferAttribute(e,t),this.b.fromBufferAttribute(e,n),this.c.fromBufferAttribute(e,s),this}clone(){return new this.constructor().copy(this)}copy(e){return this.a.copy(e.a),this.b.copy(e.b),this.c.copy(e.c),this}getArea(){return xi.subVectors(this.c,this.b),ji.subVectors(this.a,this.b),xi.cross(ji).length()*.5}getMidpoint(e){return e.addVectors(this.a,this.b).add(this.c).multiplyScalar(1/3)}getNormal(e){return i.getNormal(this.a,this.b,this.c,e)}getPlane(e){return e.setFromCoplanarPoints(this.a,this.b,this.c)}getBarycoord(e,t){return i.getBarycoord(e,this.a,this.b,this.c,t)}getInterpolation(e,t,n,s,r){return i.getInterpolation(e,this.a,this.b,this.c,t,n,s,r)}containsPoint(e){return i.containsPoint(e,this.a,this.b,this.c)}isFrontFacing(e){return i.isFrontFacing(this.a,this.b,this.c,e)}intersectsBox(e){return e.intersectsTriangle(this)}closestPointToPoint(e,t){let n=this.a,s=this.b,r=this.c,o,a;Tr.subVectors(s,n),Rr.subVectors(r,n),Ch.subVectors(e,n);let l=Tr.dot(Ch),c=Rr.dot(Ch);if(l<=0&&c<=0)return t.copy(n);Nh.subVectors(e,s);let u=Tr.dot(Nh),h=Rr.dot(Nh);if(u>=0&&h<=u)return t.copy(s);let d=l*h-u*c;if(d<=0&&l>=0&&u<=0&&l-u>0)return o=l/(l-u),t.copy(n).addScaledVector(Tr,o);Uh.subVectors(e,r);let f=Tr.dot(Uh),m=Rr.dot(Uh);if(m>=0&&f<=m)return t.copy(r);let S=f*c-l*m;if(S<=0&&c>=0&&m<=0)return a=c/(c-m),t.copy(n).addScaledVector(Rr,a);let p=u*m-f*h;if(p<=0&&h-u>=0&&f-m>=0)return O0.subVectors(r,s),a=(h-u)/(h-u+(f-m)),t.copy(s).addScaledVector(O0,a);let g=1/(p+S+d);return o=S*g,a=d*g,t.copy(n).addScaledVector(Tr,o).addScaledVector(Rr,a)}equals(e){return e.a.equals(this.a)&&e.b.equals(this.b)&&e.c.equals(this.c)}},et=class{constructor(e=new L(1/0,1/0,1/0),t=new L(-1/0,-1/0,-1/0)){this.isBox3=!0,this.min=e,this.max=t}set(e,t){return this.min.copy(e),this.max.copy(t),this}setFromArray(e){this.makeEmpty();for(let t=0,n=e.length;t<n;t+=3)this.expandByPoint(Si.fromArray(e,t));return this}setFromBufferAttribute(e){this.makeEmpty();for(let t=0,n=e.count;t<n;t++)this.expandByPoint(Si.fromBufferAttribute(e,t));return this}setFromPoints(e){this.makeEmpty();for(let t=0,n=e.length;t<n;t++)this.expandByPoint(e[t]);return this}setFromCenterAndSize(e,t){let n=Si.copy(t).multiplyScalar(.5);return this.min.copy(e).sub(n),this.max.copy(e).add(n),this}setFromObject(e,t=!1){return this.makeEmpty(),this.expandByObject(e,t)}clone(){return new this.constructor().copy(this)}copy(e){return this.min.copy(e.min),this.max.copy(e.max),this}makeEmpty(){return this.min.x=this.min.y=this.min.z=1/0,this.max.x=this.max.y=this.max.z=-1/0,this}isEmpty(){return this.max.x<this.min.x||this.max.y<this.min.y||this.max.z<this.min.z}getCenter(e){return this.isEmpty()?e.set(0,0,0):e.addVectors(this.min,this.max).multiplyScalar(.5)}getSize(e){return this.isEmpty()?e.set(0,0,0):e.subVectors(this.max,this.min)}expandByPoint(e){return this.min.min(e),this.max.max(e),this}expandByVector(e){return this.min.sub(e),this.max.add(e),this}expandByScalar(e){return this.min.addScalar(-e),this.max.addScalar(e),this}expandByObject(e,t=!1){e.updateWorldMatrix(!1,!1);let n=e.geometry;if(n!==void 0){let r=n.getAttribute("position");if(t===!0&&r!==void 0&&e.isInstancedMesh!==!0&&e.isBatchedMesh!==!0)for(let o=0,a=r.count;o<a;o++)e.isMesh===!0?e.getVertexPosition(o,Si):Si.fromBufferAttribute(r,o),Si.applyMatrix4(e.matrixWorld),this.expandByPoint(Si);else e.boundingBox!==void 0?(e.boundingBox===null&&e.computeBoundingBox(),Nl.copy(e.boundingBox)):(n.boundingBox===null&&n.computeBoundingBox(),Nl.copy(n.boundingBox)),Nl.applyMatrix4(e.matrixWorld),this.union(Nl)}let s=e.children;for(let r=0,o=s.length;r<o;r++)this.expandByObject(s[r],t);return this}containsPoint(e){return e.x>=this.min.x&&e.x<=this.max.x&&e.y>=this.min.y&&e.y<=this.max.y&&e.z>=this.min.z&&e.z<=this.max.z}containsBox(e){return this.min.x<=e.min.x&&e.max.x<=this.max.x&&this.min.y<=e.min.y&&e.max.y<=this.max.y&&this.min.z<=e.min.z&&e.max.z<=this.max.z}getParameter(e,t){return t.set((e.x-this.min.x)/(this.max.x-this.min.x),(e.y-this.min.y)/(this.max.y-this.min.y),(e.z-this.min.z)/(this.max.z-this.min.z))}intersectsBox(e){return e.max.x>=this.min.x&&e.min.x<=this.max.x&&e.max.y>=this.min.y&&e.min.y<=this.max.y&&e.max.z>=this.min.z&&e.min.z<=this.max.z}intersectsSphere(e){return e.isEmpty()?!1:(this.clampPoint(e.center,Si),Si.distanceToSquared(e.center)<=e.radius*e.radius)}intersectsPlane(e){let t,n;return e.normal.x>0?(t=e.normal.x*this.min.x,n=e.normal.x*this.max.x):(t=e.normal.x*this.max.x,n=e.normal.x*this.min.x),e.normal.y>0?(t+=e.normal.y*this.min.y,n+=e.normal.y*this.max.y):(t+=e.normal.y*this.max.y,n+=e.normal.y*this.min.y),e.normal.z>0?(t+=e.normal.z*this.min.z,n+=e.normal.z*this.max.z):(t+=e.normal.z*this.max.z,n+=e.normal.z*this.min.z),t<=-e.constant&&n>=-e.constant}intersectsTriangle(e){if(this.isEmpty()||(this.getCenter(Po),Ul.subVectors(this.max,Po),Ir.subVectors(e.a,Po),wr.subVectors(e.b,Po),Cr.subVectors(e.c,Po),!Ph(DR,Ir,wr,Cr,Ul)))return!1;xs.subVectors(wr,Ir),Ss.subVectors(Cr,wr),er.subVectors(Ir,Cr);let t=[0,-xs.z,xs.y,0,-Ss.z,Ss.y,0,-er.z,er.y,xs.z,0,-xs.x,Ss.z,0,-Ss.x,er.z,0,-er.x,-xs.y,xs.x,0,-Ss.y,Ss.x,0,-er.y,er.x,0];return Ph(t,Ir,wr,Cr,Ul)?(Fl.crossVectors(xs,Ss),t=[Fl.x,Fl.y,Fl.z],Ph(t,Ir,wr,Cr,Ul)):!1}clampPoint(e,t){return t.copy(e).clamp(this.min,this.max)}distanceToPoint(e){return this.clampPoint(e,Si).distanceTo(e)}getBoundingSphere(e){return this.isEmpty()?e.makeEmpty():(this.getCenter(e.center),e.radius=this.getSize(Si).length()*.5),e}intersect(e){return this.min.max(e.min),this.max.min(e.max),this.isEmpty()&&this.makeEmpty(),this}union(e){return this.min.min(e.min),this.max.max(e.max),this}applyMatrix4(e){return this.isEmpty()?this:($i[0].set(this.min.x,this.min.y,this.min.z).applyMatrix4(e),$i[1].set(this.min.x,this.min.y,this.max.z).applyMatrix4(e),$i[2].set(this.min.x,this.max.y,this.min.z).applyMatrix4(e),$i[3].set(this.min.x,this.max.y,this.max.z).applyMatrix4(e),$i[4].set(this.max.x,this.min.y,this.min.z).applyMatrix4(e),$i[5].set(this.max.x,this.min.y,this.max.z).applyMatrix4(e),$i[6].set(this.max.x,this.max.y,this.min.z).applyMatrix4(e),$i[7].set(this.max.x,this.max.y,this.max.z).applyMatrix4(e),this.setFromPoints($i),this)}translate(e){return this.min.add(e),this.max.add(e),this}equals(e){return e.min.equals(this.min)&&e.max.equals(this.max)}toJSON(){return{min:this.min.toArray(),max:this.max.toArray()}}fromJSON(e){return this.min.fromArray(e.min),this.max.fromArray(e.max),this}},$i=[new L,new L,new L,new L,new L,new L,new L,new L],Si=new L,Nl=new et,Ir=new L,wr=new L,Cr=new L,xs=new L,Ss=new L,er=new L,Po=new L,Ul=new L,Fl=new L,tr=new L,DR=[1,0,0,0,1,0,0,0,1];function Ph(i,e,t,n,s){for(let r=0,o=i.length-3;r<=o;r+=3){tr.fromArray(i,r);let a=s.x*Math.abs(tr.x)+s.y*Math.abs(tr.y)+s.z*Math.abs(tr.z),l=e.dot(tr),c=t.dot(tr),u=n.dot(tr);if(Math.max(-Math.max(l,c,u),Math.min(l,c,u))>a)return!1}return!0}var Qt=new L,Ll=new Ue,GR=0,fn=class extends Pi{constructor(e,t,n=!1){if(super(),Array.isArray(e))throw new TypeError("THREE.BufferAttribute: array should be a Typed Array.");this.isBufferAttribute=!0,Object.defineProperty(this,"id",{value:GR++}),this.name="",this.array=e,this.itemSize=t,this.count=e!==void 0?e.length/t:0,this.normalized=n,this.usage=wf,this.updateRanges=[],this.gpuType=Vn,this.version=0,this._normalizationScale=e!==void 0?Mu(e):void 0}onUploadCallback(){}set needsUpdate(e){e===!0&&this.version++}setUsage(e){return this.usage=e,this}addUpdateRange(e,t){this.updateRanges.push({start:e,count:t})}clearUpdateRanges(){this.updateRanges.length=0}copy(e){return this.name=e.name,this.array=new e.array.constructor(e.array),this.itemSize=e.itemSize,this.count=e.count,this.normalized=e.normalized,this.usage=e.usage,this.gpuType=e.gpuType,this._normalizationScale=e._normalizationScale,this}copyAt(e,t,n){e*=this.itemSize,n*=t.itemSize;for(let s=0,r=this.itemSize;s<r;s++)this.array[e+s]=t.array[n+s];return this}copyArray(e){return this.array.set(e),this}applyMatrix3(e){if(this.itemSize===2)for(let t=0,n=this.count;t<n;t++)Ll.fromBufferAttribute(this,t),Ll.applyMatrix3(e),this.setXY(t,Ll.x,Ll.y);else if(this.itemSize===3)for(let t=0,n=this.count;t<n;t++)Qt.fromBufferAttribute(this,t),Qt.applyMatrix3(e),this.setXYZ(t,Qt.x,Qt.y,Qt.z);return this}applyMatrix4(e){for(let t=0,n=this.count;t<n;t++)Qt.fromBufferAttribute(this,t),Qt.applyMatrix4(e),this.setXYZ(t,Qt.x,Qt.y,Qt.z);return this}applyNormalMatrix(e){for(let t=0,n=this.count;t<n;t++)Qt.fromBufferAttribute(this,t),Qt.applyNormalMatrix(e),this.setXYZ(t,Qt.x,Qt.y,Qt.z);return this}transformDirection(e){for(let t=0,n=this.count;t<n;t++)Qt.fromBufferAttribute(this,t),Qt.transformDirection(e),this.setXYZ(t,Qt.x,Qt.y,Qt.z);return this}set(e,t=0){return this.array.set(e,t),this}getComponent(e,t){let n=this.array[e*this.itemSize+t];return this.normalized&&(n=this._denormalize(n)),n}setComponent(e,t,n){return this.normalized&&(n=this._normalize(n)),this.array[e*this.itemSize+t]=n,this}getX(e){let t=this.array[e*this.itemSize];return this.normalized&&(t=this._denormalize(t)),t}setX(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize]=t,this}getY(e){let t=this.array[e*this.itemSize+1];return this.normalized&&(t=this._denormalize(t)),t}setY(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+1]=t,this}getZ(e){let t=this.array[e*this.itemSize+2];return this.normalized&&(t=this._denormalize(t)),t}setZ(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+2]=t,this}getW(e){let t=this.array[e*this.itemSize+3];return this.normalized&&(t=this._denormalize(t)),t}setW(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+3]=t,this}setXY(e,t,n){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),n=this._normalize(n)),this.array[e+0]=t,this.array[e+1]=n,this}setXYZ(e,t,n,s){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),n=this._normalize(n),s=this._normalize(s)),this.array[e+0]=t,this.array[e+1]=n,this.array[e+2]=s,this}setXYZW(e,t,n,s,r){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),n=this._normalize(n),s=this._normalize(s),r=this._normalize(r)),this.array[e+0]=t,this.array[e+1]=n,this.array[e+2]=s,this.array[e+3]=r,this}onUpload(e){return this.onUploadCallback=e,this}clone(){return new this.constructor(this.array,this.itemSize).copy(this)}toJSON(){let e={itemSize:this.itemSize,type:this.array.constructor.name,array:Array.from(this.array),normalized:this.normalized};return e.name=this.name,e.usage=this.usage,e.gpuType=this.gpuType,e}dispose(){this.dispatchEvent({type:"dispose"})}_denormalize(e){let t=this._normalizationScale;return t!==void 0?Math.max(e/t,-1):Uf(e,this.array)}_normalize(e){let t=this._normalizationScale;return t!==void 0?Math.round(e*t):Ff(e,this.array)}};var Jo=class extends fn{constructor(e,t,n){super(new Uint16Array(e),t,n)}};var jo=class extends fn{constructor(e,t,n){super(new Uint32Array(e),t,n)}};var tt=class extends fn{constructor(e,t,n){super(new Float32Array(e),t,n)}},OR=new et,Vo=new L,Vh=new L,Jt=class{constructor(e=new L,t=-1){this.isSphere=!0,this.center=e,this.radius=t}set(e,t){return this.center.copy(e),this.radius=t,this}setFromPoints(e,t){let n=this.center;t!==void 0?n.copy(t):OR.setFromPoints(e).getCenter(n);let s=0;for(let r=0,o=e.length;r<o;r++)s=Math.max(s,n.distanceToSquared(e[r]));return this.radius=Math.sqrt(s),this}copy(e){return this.center.copy(e.center),this.radius=e.radius,this}isEmpty(){return this.radius<0}makeEmpty(){return this.center.set(0,0,0),this.radius=-1,this}containsPoint(e){return this.radius>=0&&e.distanceToSquared(this.center)<=this.radius*this.radius}distanceToPoint(e){return e.distanceTo(this.center)-this.radius}intersectsSphere(e){if(this.isEmpty()||e.isEmpty())return!1;let t=this.radius+e.radius;return e.center.distanceToSquared(this.center)<=t*t}intersectsBox(e){return e.intersectsSphere(this)}intersectsPlane(e){return Math.abs(e.distanceToPoint(this.center))<=this.radius}clampPoint(e,t){let n=this.center.distanceToSquared(e);return t.copy(e),n>this.radius*this.radius&&(t.sub(this.center).normalize(),t.multiplyScalar(this.radius).add(this.center)),t}getBoundingBox(e){return this.isEmpty()?(e.makeEmpty(),e):(e.set(this.center,this.center),e.expandByScalar(this.radius),e)}applyMatrix4(e){return this.center.applyMatrix4(e),this.radius=this.radius*e.getMaxScaleOnAxis(),this}translate(e){return this.center.add(e),this}expandByPoint(e){if(this.isEmpty())return this.center.copy(e),this.radius=0,this;Vo.subVectors(e,this.center);let t=Vo.lengthSq();if(t>this.radius*this.radius){let n=Math.sqrt(t),s=(n-this.radius)*.5;this.center.addScaledVector(Vo,s/n),this.radius+=s}return this}union(e){return e.isEmpty()?this:this.isEmpty()?(this.copy(e),this):(this.center.equals(e.center)===!0?this.radius=Math.max(this.radius,e.radius):(Vh.subVectors(e.center,this.center).setLength(e.radius),this.expandByPoint(Vo.copy(e.center).add(Vh)),this.expandByPoint(Vo.copy(e.center).sub(Vh))),this)}equals(e){return e.center.equals(this.center)&&e.radius===this.radius}clone(){return new this.constructor().copy(this)}toJSON(){return{radius:this.radius,center:this.center.toArray()}}fromJSON(e){return this.radius=e.radius,this.center.fromArray(e.center),this}},kR=0,ri=new Fe,Dh=new Mn,Nr=new L,Yn=new et,Do=new et,wi=new L,Bl=new L,Pl=new L,Vt=class i extends Pi{constructor(){super(),this.isBufferGeometry=!0,Object.defineProperty(this,"id",{value:kR++}),this.uuid=ws(),this.name="",this.type="BufferGeometry",this.index=null,this.indirect=null,this.indirectOffset=0,this.attributes={},this.morphAttributes={},this.morphTargetsRelative=!1,this.groups=[],this.boundingBox=null,this.boundingSphere=null,this.drawRange={start:0,count:1/0},this.userData={},this._transformed=!1}getIndex(){return this.index}setIndex(e){return Array.isArray(e)?this.index=new(uR(e)?jo:Jo)(e,1):this.index=e,this}setIndirect(e,t=0){return this.indirect=e,this.indirectOffset=t,this}getIndirect(){return this.indirect}getAttribute(e){return this.attributes[e]}setAttribute(e,t){return this.attributes[e]=t,this}deleteAttribute(e){return delete this.attributes[e],this}hasAttribute(e){return this.attributes[e]!==void 0}addGroup(e,t,n=0){this.groups.push({start:e,count:t,materialIndex:n})}clearGroups(){this.groups=[]}setDrawRange(e,t){this.drawRange.start=e,this.drawRange.count=t}applyMatrix4(e){let t=this.attributes.position;t!==void 0&&(t.applyMatrix4(e),t.needsUpdate=!0);let n=this.attributes.normal;if(n!==void 0){let r=new Ze().getNormalMatrix(e);n.applyNormalMatrix(r),n.needsUpdate=!0}let s=this.attributes.tangent;return s!==void 0&&(s.transformDirection(e),s.needsUpdate=!0),this.boundingBox!==null&&this.computeBoundingBox(),this.boundingSphere!==null&&this.computeBoundingSphere(),this._transformed=!0,this}applyQuaternion(e){return ri.makeRotationFromQuaternion(e),this.applyMatrix4(ri),this}rotateX(e){return ri.makeRotationX(e),this.applyMatrix4(ri),this}rotateY(e){return ri.makeRotationY(e),this.applyMatrix4(ri),this}rotateZ(e){return ri.makeRotationZ(e),this.applyMatrix4(ri),this}translate(e,t,n){return ri.makeTranslation(e,t,n),this.applyMatrix4(ri),this}scale(e,t,n){return ri.makeScale(e,t,n),this.applyMatrix4(ri),this}lookAt(e){return Dh.lookAt(e),Dh.updateMatrix(),this.applyMatrix4(Dh.matrix),this}center(){return this.computeBoundingBox(),this.boundingBox.getCenter(Nr).negate(),this.translate(Nr.x,Nr.y,Nr.z),this}setFromPoints(e){let t=this.getAttribute("position");if(t===void 0){let n=[];for(let s=0,r=e.length;s<r;s++){let o=e[s];n.push(o.x,o.y,o.z||0)}this.setAttribute("position",new tt(n,3))}else{let n=Math.min(e.length,t.count);for(let s=0;s<n;s++){let r=e[s];t.setXYZ(s,r.x,r.y,r.z||0)}e.length>t.count&&Be("BufferGeometry: Buffer size too small for points data. Use .dispose() and create a new geometry."),t.needsUpdate=!0}return this}computeBoundingBox(){this.boundingBox===null&&(this.boundingBox=new et);let e=this.attributes.position,t=this.morphAttributes.position;if(e&&e.isGLBufferAttribute){Pe("BufferGeometry.computeBoundingBox(): GLBufferAttribute requires a manual bounding box.",this),this.boundingBox.set(new L(-1/0,-1/0,-1/0),new L(1/0,1/0,1/0));return}if(e!==void 0){if(this.boundingBox.setFromBufferAttribute(e),t)for(let n=0,s=t.length;n<s;n++){let r=t[n];Yn.setFromBufferAttribute(r),this.morphTargetsRelative?(Bl.addVectors(this.boundingBox.min,Yn.min),Pl.addVectors(this.boundingBox.max,Yn.max),this.boundingBox.expandByPoint(Bl),this.boundingBox.expandByPoint(Pl)):(this.boundingBox.expandByPoint(Yn.min),this.boundingBox.expandByPoint(Yn.max))}}else this.boundingBox.makeEmpty();(isNaN(this.boundingBox.min.x)||isNaN(this.boundingBox.min.y)||isNaN(this.boundingBox.min.z))&&Pe('BufferGeometry.computeBoundingBox(): Computed min/max have NaN values. The "position" attribute is likely to have NaN values.',this)}computeBoundingSphere(){this.boundingSphere===null&&(this.boundingSphere=new Jt);let e=this.attributes.position,t=this.morphAttributes.position;if(e&&e.isGLBufferAttribute){Pe("BufferGeometry.computeBoundingSphere(): GLBufferAttribute requires a manual bounding sphere.",this),this.boundingSphere.set(new L,1/0);return}if(e){let n=this.boundingSphere.center;if(Yn.setFromBufferAttribute(e),t)for(let r=0,o=t.length;r<o;r++){let a=t[r];Do.setFromBufferAttribute(a),this.morphTargetsRelative?(Bl.addVectors(Yn.min,Do.min),Pl.addVectors(Yn.max,Do.max),Yn.expandByPoint(Bl),Yn.expandByPoint(Pl)):(Yn.expandByPoint(Do.min),Yn.expandByPoint(Do.max))}Yn.getCenter(n);let s=0;for(let r=0,o=e.count;r<o;r++)wi.fromBufferAttribute(e,r),s=Math.max(s,n.distanceToSquared(wi));if(t)for(let r=0,o=t.length;r<o;r++){let a=t[r],l=this.morphTargetsRelative;for(let c=0,u=a.count;c<u;c++)wi.fromBufferAttribute(a,c),l&&(Nr.fromBufferAttribute(e,c),wi.add(Nr)),s=Math.max(s,n.distanceToSquared(wi))}this.boundingSphere.radius=Math.sqrt(s),isNaN(this.boundingSphere.radius)&&Pe('BufferGeometry.computeBoundingSphere(): Computed radius is NaN. The "position" attribute is likely to have NaN values.',this)}}computeTangents(){let e=this.index,t=this.attributes;if(e===null||t.position===void 0||t.normal===void 0||t.uv===void 0){Pe("BufferGeometry: .computeTangents() failed. Missing required attributes (index, position, normal or uv)");return}let n=t.position,s=t.normal,r=t.uv,o=this.getAttribute("tangent");(o===void 0||o.count!==n.count)&&(o=new fn(new Float32Array(4*n.count),4),this.setAttribute("tangent",o));let a=[],l=[],c=new Uint8Array(n.count);for(let w=0;w<n.count;w++)a[w]=new L,l[w]=new L;let u=new L,h=new L,d=new L,f=new Ue,m=new Ue,S=new Ue,p=new L,g=new L;function x(w,M,C){c[w]=c[M]=c[C]=1,u.fromBufferAttribute(n,w),h.fromBufferAttribute(n,M),d.fromBufferAttribute(n,C),f.fromBufferAttribute(r,w),m.fromBufferAttribute(r,M),S.fromBufferAttribute(r,C),h.sub(u),d.sub(u),m.sub(f),S.sub(f);let I=1/(m.x*S.y-S.x*m.y);isFinite(I)&&(p.copy(h).multiplyScalar(S.y).addScaledVector(d,-m.y).multiplyScalar(I),g.copy(d).multiplyScalar(m.x).addScaledVector(h,-S.x).multiplyScalar(I),a[w].add(p),a[M].add(p),a[C].add(p),l[w].add(g),l[M].add(g),l[C].add(g))}let v=this.groups;v.length===0&&(v=[{start:0,count:e.count}]);for(let w=0,M=v.length;w<M;++w){let C=v[w],I=C.start,F=C.count;for(let N=I,G=Math.min(e.count,I+F);N<G;N+=3)x(e.getX(N+0),e.getX(N+1),e.getX(N+2))}let y=new L,b=new L,A=new L,_=new L;function E(w){A.fromBufferAttribute(s,w),_.copy(A);let M=a[w];y.copy(M),y.sub(A.multiplyScalar(A.dot(M))).normalize(),y.lengthSq()===0&&(Math.abs(_.x)<.9?y.set(1,0,0):y.set(0,1,0),y.crossVectors(_,y).normalize()),b.crossVectors(_,M);let I=b.dot(l[w])<0?-1:1;o.setXYZW(w,y.x,y.y,y.z,I)}for(let w=0,M=n.count;w<M;++w)c[w]&&E(w);this._transformed=!0}computeVertexNormals(){let e=this.index,t=this.getAttribute("position");if(t!==void 0){let n=this.getAttribute("normal");if(n===void 0||n.count!==t.count)n=new fn(new Float32Array(t.count*3),3),this.setAttribute("normal",n);else for(let d=0,f=n.count;d<f;d++)n.setXYZ(d,0,0,0);let s=new L,r=new L,o=new L,a=new L,l=new L,c=new L,u=new L,h=new L;if(e)for(let d=0,f=e.count;d<f;d+=3){let m=e.getX(d+0),S=e.getX(d+1),p=e.getX(d+2);s.fromBufferAttribute(t,m),r.fromBufferAttribute(t,S),o.fromBufferAttribute(t,p),u.subVectors(o,r),h.subVectors(s,r),u.cross(h),a.fromBufferAttribute(n,m),l.fromBufferAttribute(n,S),c.fromBufferAttribute(n,p),a.add(u),l.add(u),c.add(u),n.setXYZ(m,a.x,a.y,a.z),n.setXYZ(S,l.x,l.y,l.z),n.setXYZ(p,c.x,c.y,c.z)}else for(let d=0,f=t.count;d<f;d+=3)s.fromBufferAttribute(t,d+0),r.fromBufferAttribute(t,d+1),o.fromBufferAttribute(t,d+2),u.subVectors(o,r),h.subVectors(s,r),u.cross(h),n.setXYZ(d+0,u.x,u.y,u.z),n.setXYZ(d+1,u.x,u.y,u.z),n.setXYZ(d+2,u.x,u.y,u.z);this.normalizeNormals(),n.needsUpdate=!0}}normalizeNormals(){let e=this.attributes.normal;for(let t=0,n=e.count;t<n;t++)wi.fromBufferAttribute(e,t),wi.normalize(),e.setXYZ(t,wi.x,wi.y,wi.z)}toNonIndexed(){function e(a,l){let c=a.array,u=a.itemSize,h=a.normalized,d=new c.constructor(l.length*u),f=0,m=0;for(let S=0,p=l.length;S<p;S++){a.isInterleavedBufferAttribute?f=l[S]*a.data.stride+a.offset:f=l[S]*u;for(let g=0;g<u;g++)d[m++]=c[f++]}return new fn(d,u,h)}if(this.index===null)return Be("BufferGeometry.toNonIndexed(): BufferGeometry is already non-indexed."),this;let t=new i,n=this.index.array,s=this.attributes;for(let a in s){let l=s[a],c=e(l,n);t.setAttribute(a,c)}let r=this.morphAttributes;for(let a in r){let l=[],c=r[a];for(let u=0,h=c.length;u<h;u++){let d=c[u],f=e(d,n);l.push(f)}t.morphAttributes[a]=l}t.morphTargetsRelative=this.morphTargetsRelative;let o=this.groups;for(let a=0,l=o.length;a<l;a++){let c=o[a];t.addGroup(c.start,c.count,c.materialIndex)}return t}toJSON(){let e={metadata:{version:4.7,type:"BufferGeometry",generator:"BufferGeometry.toJSON"}};if(e.uuid=this.uuid,e.type=this.parameters!==void 0&&this._transformed===!0?"BufferGeometry":this.type,e.name=this.name,Object.keys(this.userData).length>0&&(e.userData=this.userData),this.parameters!==void 0&&this._transformed!==!0){let l=this.parameters;for(let c in l)l[c]!==void 0&&(e[c]=l[c]);return e}e.data={attributes:{}};let t=this.index;t!==null&&(e.data.index={type:t.array.constructor.name,array:Array.prototype.slice.call(t.array)});let n=this.attributes;for(let l in n){let c=n[l];e.data.attributes[l]=c.toJSON(e.data)}let s={},r=!1;for(let l in this.morphAttributes){let c=this.morphAttributes[l],u=[];for(let h=0,d=c.length;h<d;h++){let f=c[h];u.push(f.toJSON(e.data))}u.length>0&&(s[l]=u,r=!0)}r&&(e.data.morphAttributes=s,e.data.morphTargetsRelative=this.morphTargetsRelative);let o=this.groups;o.length>0&&(e.data.groups=JSON.parse(JSON.stringify(o)));let a=this.boundingSphere;return a!==null&&(e.data.boundingSphere=a.toJSON()),e}clone(){return new this.constructor().copy(this)}copy(e){this.index=null,this.attributes={},this.morphAttributes={},this.groups=[],this.boundingBox=null,this.boundingSphere=null;let t={};this.name=e.name;let n=e.index;n!==null&&this.setIndex(n.clone());let s=e.attributes;for(let c in s){let u=s[c];this.setAttribute(c,u.clone(t))}let r=e.morphAttributes;for(let c in r){let u=[],h=r[c];for(let d=0,f=h.length;d<f;d++)u.push(h[d].clone(t));this.morphAttributes[c]=u}this.morphTargetsRelative=e.morphTargetsRelative;let o=e.groups;for(let c=0,u=o.length;c<u;c++){let h=o[c];this.addGroup(h.start,h.count,h.materialIndex)}let a=e.boundingBox;a!==null&&(this.boundingBox=a.clone());let l=e.boundingSphere;return l!==null&&(this.boundingSphere=l.clone()),this.drawRange.start=e.drawRange.start,this.drawRange.count=e.drawRange.count,this.userData=e.userData,this._transformed=e._transformed,this}dispose(){this.dispatchEvent({type:"dispose"})}},Ec=class{constructor(e,t){this.isInterleavedBuffer=!0,this.array=e,this.stride=t,this.count=e!==void 0?e.length/t:0,this.usage=wf,this.updateRanges=[],this.version=0,this.uuid=ws()}onUploadCallback(){}set needsUpdate(e){e===!0&&this.version++}setUsage(e){return this.usage=e,this}addUpdateRange(e,t){this.updateRanges.push({start:e,count:t})}clearUpdateRanges(){this.updateRanges.length=0}copy(e){return this.array=new e.array.constructor(e.array),this.count=e.count,this.stride=e.stride,this.usage=e.usage,this}copyAt(e,t,n){e*=this.stride,n*=t.stride;for(let s=0,r=this.stride;s<r;s++)this.array[e+s]=t.array[n+s];return this}set(e,t=0){return this.array.set(e,t),this}clone(e){e.arrayBuffers===void 0&&(e.arrayBuffers={});let t=k0(this.array);e.arrayBuffers[t]===void 0&&(e.arrayBuffers[t]=this.array.slice(0).buffer);let n=new this.array.constructor(e.arrayBuffers[t]),s=new this.constructor(n,this.stride);return s.setUsage(this.usage),s}onUpload(e){return this.onUploadCallback=e,this}toJSON(e){e.arrayBuffers===void 0&&(e.arrayBuffers={});let t=k0(this.array);e.arrayBuffers[t]===void 0&&(e.arrayBuffers[t]=Array.from(new Uint32Array(this.array.slice(0).buffer)));let n={uuid:this.uuid,buffer:t,type:this.array.constructor.name,stride:this.stride};return n.usage=this.usage,n}};function k0(i){return i.buffer._uuid===void 0&&(i.buffer._uuid=ws()),i.byteOffset===0&&i.byteLength===i.buffer.byteLength?i.buffer._uuid:i.buffer._uuid+":"+i.byteOffset+":"+i.byteLength}var wn=new L,yi=class i{constructor(e,t,n,s=!1){this.isInterleavedBufferAttribute=!0,this.name="",this.data=e,this.itemSize=t,this.offset=n,this.normalized=s,this._normalizationScale=e!==void 0?Mu(e.array):void 0}get count(){return this.data.count}get array(){return this.data.array}set needsUpdate(e){this.data.needsUpdate=e}applyMatrix4(e){for(let t=0,n=this.data.count;t<n;t++)wn.fromBufferAttribute(this,t),wn.applyMatrix4(e),this.setXYZ(t,wn.x,wn.y,wn.z);return this}applyNormalMatrix(e){for(let t=0,n=this.count;t<n;t++)wn.fromBufferAttribute(this,t),wn.applyNormalMatrix(e),this.setXYZ(t,wn.x,wn.y,wn.z);return this}transformDirection(e){for(let t=0,n=this.count;t<n;t++)wn.fromBufferAttribute(this,t),wn.transformDirection(e),this.setXYZ(t,wn.x,wn.y,wn.z);return this}getComponent(e,t){let n=this.array[e*this.data.stride+this.offset+t];return this.normalized&&(n=this._denormalize(n)),n}setComponent(e,t,n){return this.normalized&&(n=this._normalize(n)),this.data.array[e*this.data.stride+this.offset+t]=n,this}setX(e,t){return this.normalized&&(t=this._normalize(t)),this.data.array[e*this.data.stride+this.offset]=t,this}setY(e,t){return this.normalized&&(t=this._normalize(t)),this.data.array[e*this.data.stride+this.offset+1]=t,this}setZ(e,t){return this.normalized&&(t=this._normalize(t)),this.data.array[e*this.data.stride+this.offset+2]=t,this}setW(e,t){return this.normalized&&(t=this._normalize(t)),this.data.array[e*this.data.stride+this.offset+3]=t,this}getX(e){let t=this.data.array[e*this.data.stride+this.offset];return this.normalized&&(t=this._denormalize(t)),t}getY(e){let t=this.data.array[e*this.data.stride+this.offset+1];return this.normalized&&(t=this._denormalize(t)),t}getZ(e){let t=this.data.array[e*this.data.stride+this.offset+2];return this.normalized&&(t=this._denormalize(t)),t}getW(e){let t=this.data.array[e*this.data.stride+this.offset+3];return this.normalized&&(t=this._denormalize(t)),t}setXY(e,t,n){return e=e*this.data.stride+this.offset,this.normalized&&(t=this._normalize(t),n=this._normalize(n)),this.data.array[e+0]=t,this.data.array[e+1]=n,this}setXYZ(e,t,n,s){return e=e*this.data.stride+this.offset,this.normalized&&(t=this._normalize(t),n=this._normalize(n),s=this._normalize(s)),this.data.array[e+0]=t,this.data.array[e+1]=n,this.data.array[e+2]=s,this}setXYZW(e,t,n,s,r){return e=e*this.data.stride+this.offset,this.normalized&&(t=this._normalize(t),n=this._normalize(n),s=this._normalize(s),r=this._normalize(r)),this.data.array[e+0]=t,this.data.array[e+1]=n,this.data.array[e+2]=s,this.data.array[e+3]=r,this}clone(e){if(e===void 0){Ho("InterleavedBufferAttribute.clone(): Cloning an interleaved buffer attribute will de-interleave buffer data.");let t=[];for(let n=0;n<this.count;n++){let s=n*this.data.stride+this.offset;for(let r=0;r<this.itemSize;r++)t.push(this.data.array[s+r])}return new fn(new this.array.constructor(t),this.itemSize,this.normalized)}else return e.interleavedBuffers===void 0&&(e.interleavedBuffers={}),e.interleavedBuffers[this.data.uuid]===void 0&&(e.interleavedBuffers[this.data.uuid]=this.data.clone(e)),new i(e.interleavedBuffers[this.data.uuid],this.itemSize,this.offset,this.normalized)}toJSON(e){if(e===void 0){Ho("InterleavedBufferAttribute.toJSON(): Serializing an interleaved buffer attribute will de-interleave buffer data.");let t=[];for(let n=0;n<this.count;n++){let s=n*this.data.stride+this.offset;for(let r=0;r<this.itemSize;r++)t.push(this.data.array[s+r])}return{itemSize:this.itemSize,type:this.array.constructor.name,array:t,normalized:this.normalized}}else return e.interleavedBuffers===void 0&&(e.interleavedBuffers={}),e.interleavedBuffers[this.data.uuid]===void 0&&(e.interleavedBuffers[this.data.uuid]=this.data.toJSON(e)),{isInterleavedBufferAttribute:!0,itemSize:this.itemSize,data:this.data.uuid,offset:this.offset,normalized:this.normalized}}_denormalize(e){let t=this._normalizationScale;return t!==void 0?Math.max(e/t,-1):Uf(e,this.data.array)}_normalize(e){let t=this._normalizationScale;return t!==void 0?Math.round(e*t):Ff(e,this.data.array)}},Gh=new L,ZR=new L,WR=new Ze,nn=class{constructor(e=new L(1,0,0),t=0){this.isPlane=!0,this.normal=e,this.constant=t}set(e,t){return this.normal.copy(e),this.constant=t,this}setComponents(e,t,n,s){return this.normal.set(e,t,n),this.constant=s,this}setFromNormalAndCoplanarPoint(e,t){return this.normal.copy(e),this.constant=-t.dot(this.normal),this}setFromCoplanarPoints(e,t,n){let s=Gh.subVectors(n,t).cross(ZR.subVectors(e,t)).normalize();return this.setFromNormalAndCoplanarPoint(s,e),this}copy(e){return this.normal.copy(e.normal),this.constant=e.constant,this}normalize(){let e=1/this.normal.length();return this.normal.multiplyScalar(e),this.constant*=e,this}negate(){return this.constant*=-1,this.normal.negate(),this}distanceToPoint(e){return this.normal.dot(e)+this.constant}distanceToSphere(e){return this.distanceToPoint(e.center)-e.radius}projectPoint(e,t){return t.copy(e).addScaledVector(this.normal,-this.distanceToPoint(e))}intersectLine(e,t,n=!0){let s=e.delta(Gh),r=this.normal.dot(s);if(r===0)return this.distanceToPoint(e.start)===0?t.copy(e.start):null;let o=-(e.start.dot(this.normal)+this.constant)/r;return n===!0&&(o<0||o>1)?null:t.copy(e.start).addScaledVector(s,o)}intersectsLine(e){let t=this.distanceToPoint(e.start),n=this.distanceToPoint(e.end);return t<0&&n>0||n<0&&t>0}intersectsBox(e){return e.intersectsPlane(this)}intersectsSphere(e){return e.intersectsPlane(this)}coplanarPoint(e){return e.copy(this.normal).multiplyScalar(-this.constant)}applyMatrix4(e,t){let n=t||WR.getNormalMatrix(e),s=this.coplanarPoint(Gh).applyMatrix4(e),r=this.normal.applyMatrix3(n).normalize();return this.constant=-s.dot(r),this}translate(e){return this.constant-=e.dot(this.normal),this}equals(e){return e.normal.equals(this.normal)&&e.constant===this.constant}clone(){return new this.constructor().copy(this)}toJSON(){return{normal:this.normal.toArray(),constant:this.constant}}fromJSON(e){return this.normal.fromArray(e.normal),this.constant=e.constant,this}},zR=0,Vi=class extends Pi{constructor(){super(),this.isMaterial=!0,Object.defineProperty(this,"id",{value:zR++}),this.uuid=ws(),this.name="",this.type="Material",this.blending=jr,this.side=vi,this.vertexColors=!1,this.opacity=1,this.transparent=!1,this.alphaHash=!1,this.blendSrc=lf,this.blendDst=cf,this.blendEquation=ar,this.blendSrcAlpha=null,this.blendDstAlpha=null,this.blendEquationAlpha=null,this.blendColor=new ke(0,0,0),this.blendAlpha=0,this.depthFunc=Dr,this.depthTest=!0,this.depthWrite=!0,this.stencilWriteMask=255,this.stencilFunc=O_,this.stencilRef=0,this.stencilFuncMask=255,this.stencilFail=lc,this.stencilZFail=lc,this.stencilZPass=lc,this.stencilWrite=!1,this.clippingPlanes=null,this.clipIntersection=!1,this.clipShadows=!1,this.shadowSide=null,this.colorWrite=!0,this.precision=null,this.polygonOffset=!1,this.polygonOffsetFactor=0,this.polygonOffsetUnits=0,this.dithering=!1,this.alphaToCoverage=!1,this.premultipliedAlpha=!1,this.forceSinglePass=!1,this.allowOverride=!0,this.visible=!0,this.toneMapped=!0,this.userData={},this.version=0,this._alphaTest=0}get alphaTest(){return this._alphaTest}set alphaTest(e){this._alphaTest>0!=e>0&&this.version++,this._alphaTest=e}onBeforeRender(){}onBeforeCompile(){}customProgramCacheKey(){return this.onBeforeCompile.toString()}setValues(e){if(e!==void 0)for(let t in e){let n=e[t];if(n===void 0){Be(`Material: parameter '${t}' has value of undefined.`);continue}let s=this[t];if(s===void 0){Be(`Material: '${t}' is not a property of THREE.${this.type}.`);continue}s&&s.isColor?s.set(n):s&&s.isVector2&&n&&n.isVector2||s&&s.isEuler&&n&&n.isEuler||s&&s.isVector3&&n&&n.isVector3?s.copy(n):this[t]=n}}toJSON(e){let t=e===void 0||typeof e=="string";t&&(e={textures:{},images:{}});let n={metadata:{version:4.7,type:"Material",generator:"Material.toJSON"}};n.uuid=this.uuid,n.type=this.type,n.blending=this.blending,n.side=this.side,n.shadowSide=this.shadowSide,n.vertexColors=this.vertexColors,n.opacity=this.opacity,n.transparent=this.transparent,n.blendSrc=this.blendSrc,n.blendDst=this.blendDst,n.blendEquation=this.blendEquation,n.blendSrcAlpha=this.blendSrcAlpha,n.blendDstAlpha=this.blendDstAlpha,n.blendEquationAlpha=this.blendEquationAlpha,n.blendColor=this.blendColor.getHex(),n.blendAlpha=this.blendAlpha,n.depthFunc=this.depthFunc,n.depthTest=this.depthTest,n.depthWrite=this.depthWrite,n.colorWrite=this.colorWrite,n.clipIntersection=this.clipIntersection,n.clipShadows=this.clipShadows,n.stencilWriteMask=this.stencilWriteMask,n.stencilFunc=this.stencilFunc,n.stencilRef=this.stencilRef,n.stencilFuncMask=this.stencilFuncMask,n.stencilFail=this.stencilFail,n.stencilZFail=this.stencilZFail,n.stencilZPass=this.stencilZPass,n.stencilWrite=this.stencilWrite,n.polygonOffset=this.polygonOffset,n.polygonOffsetFactor=this.polygonOffsetFactor,n.polygonOffsetUnits=this.polygonOffsetUnits,n.dithering=this.dithering,n.alphaTest=this.alphaTest,n.alphaHash=this.alphaHash,n.alphaToCoverage=this.alphaToCoverage,n.premultipliedAlpha=this.premultipliedAlpha,n.forceSinglePass=this.forceSinglePass,n.allowOverride=this.allowOverride,n.visible=this.visible,n.toneMapped=this.toneMapped,n.name=this.name,this.color&&this.color.isColor&&(n.color=this.color.getHex()),this.roughness!==void 0&&(n.roughness=this.roughness),this.metalness!==void 0&&(n.metalness=this.metalness),this.sheen!==void 0&&(n.sheen=this.sheen),this.sheenColor&&this.sheenColor.isColor&&(n.sheenColor=this.sheenColor.getHex()),this.sheenRoughness!==void 0&&(n.sheenRoughness=this.sheenRoughness),this.emissive&&this.emissive.isColor&&(n.emissive=this.emissive.getHex()),this.emissiveIntensity!==void 0&&(n.emissiveIntensity=this.emissiveIntensity),this.specular&&this.specular.isColor&&(n.specular=this.specular.getHex()),this.specularIntensity!==void 0&&(n.specularIntensity=this.specularIntensity),this.specularColor&&this.specularColor.isColor&&(n.specularColor=this.specularColor.getHex()),this.shininess!==void 0&&(n.shininess=this.shininess),this.clearcoat!==void 0&&(n.clearcoat=this.clearcoat),this.clearcoatRoughness!==void 0&&(n.clearcoatRoughness=this.clearcoatRoughness),this.diffuseRoughness!==void 0&&(n.diffuseRoughness=this.diffuseRoughness),this.diffuseRoughnessMap&&this.diffuseRoughnessMap.isTexture&&(n.diffuseRoughnessMap=this.diffuseRoughnessMap.toJSON(e).uuid),this.clearcoatMap&&this.clearcoatMap.isTexture&&(n.clearcoatMap=this.clearcoatMap.toJSON(e).uuid),this.clearcoatRoughnessMap&&this.clearcoatRoughnessMap.isTexture&&(n.clearcoatRoughnessMap=this.clearcoatRoughnessMap.toJSON(e).uuid),this.clearcoatNormalMap&&this.clearcoatNormalMap.isTexture&&(n.clearcoatNormalMap=this.clearcoatNormalMap.toJSON(e).uuid,n.clearcoatNormalScale=this.clearcoatNormalScale.toArray()),this.sheenColorMap&&this.sheenColorMap.isTexture&&(n.sheenColorMap=this.sheenColorMap.toJSON(e).uuid),this.sheenRoughnessMap&&this.sheenRoughnessMap.isTexture&&(n.sheenRoughnessMap=this.sheenRoughnessMap.toJSON(e).uuid),this.dispersion!==void 0&&(n.dispersion=this.dispersion),this.retroreflectivity!==void 0&&(n.retroreflectivity=this.retroreflectivity),this.iridescence!==void 0&&(n.iridescence=this.iridescence),this.iridescenceIOR!==void 0&&(n.iridescenceIOR=this.iridescenceIOR),this.iridescenceThicknessMinimum!==void 0&&(n.iridescenceThicknessMinimum=this.iridescenceThicknessMinimum),this.iridescenceThicknessMaximum!==void 0&&(n.iridescenceThicknessMaximum=this.iridescenceThicknessMaximum),this.iridescenceMap&&this.iridescenceMap.isTexture&&(n.iridescenceMap=this.iridescenceMap.toJSON(e).uuid),this.iridescenceThicknessMap&&this.iridescenceThicknessMap.isTexture&&(n.iridescenceThicknessMap=this.iridescenceThicknessMap.toJSON(e).uuid),this.anisotropy!==void 0&&(n.anisotropy=this.anisotropy),this.anisotropyRotation!==void 0&&(n.anisotropyRotation=this.anisotropyRotation),this.anisotropyMap&&this.anisotropyMap.isTexture&&(n.anisotropyMap=this.anisotropyMap.toJSON(e).uuid),this.map&&this.map.isTexture&&(n.map=this.map.toJSON(e).uuid),this.matcap&&this.matcap.isTexture&&(n.matcap=this.matcap.toJSON(e).uuid),this.alphaMap&&this.alphaMap.isTexture&&(n.alphaMap=this.alphaMap.toJSON(e).uuid),this.lightMap&&this.lightMap.isTexture&&(n.lightMap=this.lightMap.toJSON(e).uuid,n.lightMapIntensity=this.lightMapIntensity),this.aoMap&&this.aoMap.isTexture&&(n.aoMap=this.aoMap.toJSON(e).uuid,n.aoMapIntensity=this.aoMapIntensity),this.bumpMap&&this.bumpMap.isTexture&&(n.bumpMap=this.bumpMap.toJSON(e).uuid,n.bumpScale=this.bumpScale),this.normalMap&&this.normalMap.isTexture&&(n.normalMap=this.normalMap.toJSON(e).uuid,n.normalMapType=this.normalMapType,n.normalScale=this.normalScale.toArray()),this.displacementMap&&this.displacementMap.isTexture&&(n.displacementMap=this.displacementMap.toJSON(e).uuid,n.displacementScale=this.displacementScale,n.displacementBias=this.displacementBias),this.roughnessMap&&this.roughnessMap.isTexture&&(n.roughnessMap=this.roughnessMap.toJSON(e).uuid),this.metalnessMap&&this.metalnessMap.isTexture&&(n.metalnessMap=this.metalnessMap.toJSON(e).uuid),this.emissiveMap&&this.emissiveMap.isTexture&&(n.emissiveMap=this.emissiveMap.toJSON(e).uuid),this.specularMap&&this.specularMap.isTexture&&(n.specularMap=this.specularMap.toJSON(e).uuid),this.specularIntensityMap&&this.specularIntensityMap.isTexture&&(n.specularIntensityMap=this.specularIntensityMap.toJSON(e).uuid),this.specularColorMap&&this.specularColorMap.isTexture&&(n.specularColorMap=this.specularColorMap.toJSON(e).uuid),this.envMap&&this.envMap.isTexture&&(n.envMap=this.envMap.toJSON(e).uuid,this.combine!==void 0&&(n.combine=this.combine)),this.envMapRotation!==void 0&&(n.envMapRotation=this.envMapRotation.toArray()),this.envMapIntensity!==void 0&&(n.envMapIntensity=this.envMapIntensity),this.reflectivity!==void 0&&(n.reflectivity=this.reflectivity),this.refractionRatio!==void 0&&(n.refractionRatio=this.refractionRatio),this.gradientMap&&this.gradientMap.isTexture&&(n.gradientMap=this.gradientMap.toJSON(e).uuid),this.transmission!==void 0&&(n.transmission=this.transmission),this.transmissionMap&&this.transmissionMap.isTexture&&(n.transmissionMap=this.transmissionMap.toJSON(e).uuid),this.thickness!==void 0&&(n.thickness=this.thickness),this.thicknessMap&&this.thicknessMap.isTexture&&(n.thicknessMap=this.thicknessMap.toJSON(e).uuid),this.attenuationDistance!==void 0&&(n.attenuationDistance=this.attenuationDistance),this.attenuationColor!==void 0&&(n.attenuationColor=this.attenuationColor.getHex()),this.size!==void 0&&(n.size=this.size),this.sizeAttenuation!==void 0&&(n.sizeAttenuation=this.sizeAttenuation),Array.isArray(this.clippingPlanes)&&this.clippingPlanes.length>0&&(n.clippingPlanes=this.clippingPlanes.map(r=>r.toJSON())),this.rotation!==void 0&&(n.rotation=this.rotation),this.depthPacking!==void 0&&(n.depthPacking=this.depthPacking),this.linewidth!==void 0&&(n.linewidth=this.linewidth),this.linecap!==void 0&&(n.linecap=this.linecap),this.linejoin!==void 0&&(n.linejoin=this.linejoin),this.dashSize!==void 0&&(n.dashSize=this.dashSize),this.gapSize!==void 0&&(n.gapSize=this.gapSize),this.scale!==void 0&&(n.scale=this.scale),this.wireframe!==void 0&&(n.wireframe=this.wireframe),this.wireframeLinewidth!==void 0&&(n.wireframeLinewidth=this.wireframeLinewidth),this.wireframeLinecap!==void 0&&(n.wireframeLinecap=this.wireframeLinecap),this.wireframeLinejoin!==void 0&&(n.wireframeLinejoin=this.wireframeLinejoin),this.flatShading!==void 0&&(n.flatShading=this.flatShading),this.fog!==void 0&&(n.fog=this.fog),Object.keys(this.userData).length>0&&(n.userData=this.userData);function s(r){let o=[];for(let a in r){let l=r[a];delete l.metadata,o.push(l)}return o}if(t){let r=s(e.textures),o=s(e.images);r.length>0&&(n.textures=r),o.length>0&&(n.images=o)}return n}fromJSON(e,t){if(e.uuid!==void 0&&(this.uuid=e.uuid),e.name!==void 0&&(this.name=e.name),e.color!==void 0&&this.color!==void 0&&this.color.setHex(e.color),e.roughness!==void 0&&(this.roughness=e.roughness),e.metalness!==void 0&&(this.metalness=e.metalness),e.sheen!==void 0&&(this.sheen=e.sheen),e.sheenColor!==void 0&&(this.sheenColor=new ke().setHex(e.sheenColor)),e.sheenRoughness!==void 0&&(this.sheenRoughness=e.sheenRoughness),e.emissive!==void 0&&this.emissive!==void 0&&this.emissive.setHex(e.emissive),e.specular!==void 0&&this.specular!==void 0&&this.specular.setHex(e.specular),e.specularIntensity!==void 0&&(this.specularIntensity=e.specularIntensity),e.specularColor!==void 0&&this.specularColor!==void 0&&this.specularColor.setHex(e.specularColor),e.shininess!==void 0&&(this.shininess=e.shininess),e.clearcoat!==void 0&&(this.clearcoat=e.clearcoat),e.clearcoatRoughness!==void 0&&(this.clearcoatRoughness=e.clearcoatRoughness),e.diffuseRoughness!==void 0&&(this.diffuseRoughness=e.diffuseRoughness),e.dispersion!==void 0&&(this.dispersion=e.dispersion),e.retroreflectivity!==void 0&&(this.retroreflectivity=e.retroreflectivity),e.iridescence!==void 0&&(this.iridescence=e.iridescence),e.iridescenceIOR!==void 0&&(this.iridescenceIOR=e.iridescenceIOR),e.iridescenceThicknessMinimum!==void 0&&(this.iridescenceThicknessMinimum=e.iridescenceThicknessMinimum),e.iridescenceThicknessMaximum!==void 0&&(this.iridescenceThicknessMaximum=e.iridescenceThicknessMaximum),e.iridescenceThicknessRange!==void 0&&(this.iridescenceThicknessMinimum=e.iridescenceThicknessRange[0],this.iridescenceThicknessMaximum=e.iridescenceThicknessRange[1]),e.transmission!==void 0&&(this.transmission=e.transmission),e.thickness!==void 0&&(this.thickness=e.thickness),e.attenuationDistance!==void 0&&(this.attenuationDistance=e.attenuationDistance===null?1/0:e.attenuationDistance),e.attenuationColor!==void 0&&this.attenuationColor!==void 0&&this.attenuationColor.setHex(e.attenuationColor),e.anisotropy!==void 0&&(this.anisotropy=e.anisotropy),e.anisotropyRotation!==void 0&&(this.anisotropyRotation=e.anisotropyRotation),e.fog!==void 0&&(this.fog=e.fog),e.flatShading!==void 0&&(this.flatShading=e.flatShading),e.blending!==void 0&&(this.blending=e.blending),e.combine!==void 0&&(this.combine=e.combine),e.side!==void 0&&(this.side=e.side),e.shadowSide!==void 0&&(this.shadowSide=e.shadowSide),e.opacity!==void 0&&(this.opacity=e.opacity),e.transparent!==void 0&&(this.transparent=e.transparent),e.alphaTest!==void 0&&(this.alphaTest=e.alphaTest),e.alphaHash!==void 0&&(this.alphaHash=e.alphaHash),e.depthFunc!==void 0&&(this.depthFunc=e.depthFunc),e.depthTest!==void 0&&(this.depthTest=e.depthTest),e.depthWrite!==void 0&&(this.depthWrite=e.depthWrite),e.colorWrite!==void 0&&(this.colorWrite=e.colorWrite),e.clippingPlanes!==void 0&&(this.clippingPlanes=e.clippingPlanes.map(n=>new nn().fromJSON(n))),e.clipIntersection!==void 0&&(this.clipIntersection=e.clipIntersection),e.clipShadows!==void 0&&(this.clipShadows=e.clipShadows),e.depthPacking!==void 0&&(this.depthPacking=e.depthPacking),e.blendSrc!==void 0&&(this.blendSrc=e.blendSrc),e.blendDst!==void 0&&(this.blendDst=e.blendDst),e.blendEquation!==void 0&&(this.blendEquation=e.blendEquation),e.blendSrcAlpha!==void 0&&(this.blendSrcAlpha=e.blendSrcAlpha),e.blendDstAlpha!==void 0&&(this.blendDstAlpha=e.blendDstAlpha),e.blendEquationAlpha!==void 0&&(this.blendEquationAlpha=e.blendEquationAlpha),e.blendColor!==void 0&&this.blendColor!==void 0&&this.blendColor.setHex(e.blendColor),e.blendAlpha!==void 0&&(this.blendAlpha=e.blendAlpha),e.stencilWriteMask!==void 0&&(this.stencilWriteMask=e.stencilWriteMask),e.stencilFunc!==void 0&&(this.stencilFunc=e.stencilFunc),e.stencilRef!==void 0&&(this.stencilRef=e.stencilRef),e.stencilFuncMask!==void 0&&(this.stencilFuncMask=e.stencilFuncMask),e.stencilFail!==void 0&&(this.stencilFail=e.stencilFail),e.stencilZFail!==void 0&&(this.stencilZFail=e.stencilZFail),e.stencilZPass!==void 0&&(this.stencilZPass=e.stencilZPass),e.stencilWrite!==void 0&&(this.stencilWrite=e.stencilWrite),e.wireframe!==void 0&&(this.wireframe=e.wireframe),e.wireframeLinewidth!==void 0&&(this.wireframeLinewidth=e.wireframeLinewidth),e.wireframeLinecap!==void 0&&(this.wireframeLinecap=e.wireframeLinecap),e.wireframeLinejoin!==void 0&&(this.wireframeLinejoin=e.wireframeLinejoin),e.rotation!==void 0&&(this.rotation=e.rotation),e.linewidth!==void 0&&(this.linewidth=e.linewidth),e.linecap!==void 0&&(this.linecap=e.linecap),e.linejoin!==void 0&&(this.linejoin=e.linejoin),e.dashSize!==void 0&&(this.dashSize=e.dashSize),e.gapSize!==void 0&&(this.gapSize=e.gapSize),e.scale!==void 0&&(this.scale=e.scale),e.polygonOffset!==void 0&&(this.polygonOffset=e.polygonOffset),e.polygonOffsetFactor!==void 0&&(this.polygonOffsetFactor=e.polygonOffsetFactor),e.polygonOffsetUnits!==void 0&&(this.polygonOffsetUnits=e.polygonOffsetUnits),e.dithering!==void 0&&(this.dithering=e.dithering),e.alphaToCoverage!==void 0&&(this.alphaToCoverage=e.alphaToCoverage),e.premultipliedAlpha!==void 0&&(this.premultipliedAlpha=e.premultipliedAlpha),e.forceSinglePass!==void 0&&(this.forceSinglePass=e.forceSinglePass),e.allowOverride!==void 0&&(this.allowOverride=e.allowOverride),e.visible!==void 0&&(this.visible=e.visible),e.toneMapped!==void 0&&(this.toneMapped=e.toneMapped),e.userData!==void 0&&(this.userData=e.userData),e.vertexColors!==void 0&&(typeof e.vertexColors=="number"?this.vertexColors=e.vertexColors>0:this.vertexColors=e.vertexColors),e.size!==void 0&&(this.size=e.size),e.sizeAttenuation!==void 0&&(this.sizeAttenuation=e.sizeAttenuation),e.map!==void 0&&(this.map=t[e.map]||null),e.matcap!==void 0&&(this.matcap=t[e.matcap]||null),e.alphaMap!==void 0&&(this.alphaMap=t[e.alphaMap]||null),e.bumpMap!==void 0&&(this.bumpMap=t[e.bumpMap]||null),e.bumpScale!==void 0&&(this.bumpScale=e.bumpScale),e.normalMap!==void 0&&(this.normalMap=t[e.normalMap]||null),e.normalMapType!==void 0&&(this.normalMapType=e.normalMapType),e.normalScale!==void 0){let n=e.normalScale;Array.isArray(n)===!1&&(n=[n,n]),this.normalScale=new Ue().fromArray(n)}return e.displacementMap!==void 0&&(this.displacementMap=t[e.displacementMap]||null),e.displacementScale!==void 0&&(this.displacementScale=e.displacementScale),e.displacementBias!==void 0&&(this.displacementBias=e.displacementBias),e.roughnessMap!==void 0&&(this.roughnessMap=t[e.roughnessMap]||null),e.metalnessMap!==void 0&&(this.metalnessMap=t[e.metalnessMap]||null),e.emissiveMap!==void 0&&(this.emissiveMap=t[e.emissiveMap]||null),e.emissiveIntensity!==void 0&&(this.emissiveIntensity=e.emissiveIntensity),e.specularMap!==void 0&&(this.specularMap=t[e.specularMap]||null),e.specularIntensityMap!==void 0&&(this.specularIntensityMap=t[e.specularIntensityMap]||null),e.specularColorMap!==void 0&&(this.specularColorMap=t[e.specularColorMap]||null),e.envMap!==void 0&&(this.envMap=t[e.envMap]||null),e.envMapRotation!==void 0&&this.envMapRotation.fromArray(e.envMapRotation),e.envMapIntensity!==void 0&&(this.envMapIntensity=e.envMapIntensity),e.reflectivity!==void 0&&(this.reflectivity=e.reflectivity),e.refractionRatio!==void 0&&(this.refractionRatio=e.refractionRatio),e.lightMap!==void 0&&(this.lightMap=t[e.lightMap]||null),e.lightMapIntensity!==void 0&&(this.lightMapIntensity=e.lightMapIntensity),e.aoMap!==void 0&&(this.aoMap=t[e.aoMap]||null),e.aoMapIntensity!==void 0&&(this.aoMapIntensity=e.aoMapIntensity),e.gradientMap!==void 0&&(this.gradientMap=t[e.gradientMap]||null),e.clearcoatMap!==void 0&&(this.clearcoatMap=t[e.clearcoatMap]||null),e.clearcoatRoughnessMap!==void 0&&(this.clearcoatRoughnessMap=t[e.clearcoatRoughnessMap]||null),e.clearcoatNormalMap!==void 0&&(this.clearcoatNormalMap=t[e.clearcoatNormalMap]||null),e.clearcoatNormalScale!==void 0&&(this.clearcoatNormalScale=new Ue().fromArray(e.clearcoatNormalScale)),e.diffuseRoughnessMap!==void 0&&(this.diffuseRoughnessMap=t[e.diffuseRoughnessMap]||null),e.iridescenceMap!==void 0&&(this.iridescenceMap=t[e.iridescenceMap]||null),e.iridescenceThicknessMap!==void 0&&(this.iridescenceThicknessMap=t[e.iridescenceThicknessMap]||null),e.transmissionMap!==void 0&&(this.transmissionMap=t[e.transmissionMap]||null),e.thicknessMap!==void 0&&(this.thicknessMap=t[e.thicknessMap]||null),e.anisotropyMap!==void 0&&(this.anisotropyMap=t[e.anisotropyMap]||null),e.sheenColorMap!==void 0&&(this.sheenColorMap=t[e.sheenColorMap]||null),e.sheenRoughnessMap!==void 0&&(this.sheenRoughnessMap=t[e.sheenRoughnessMap]||null),this}clone(){return new this.constructor().copy(this)}copy(e){this.name=e.name,this.blending=e.blending,this.side=e.side,this.vertexColors=e.vertexColors,this.opacity=e.opacity,this.transparent=e.transparent,this.blendSrc=e.blendSrc,this.blendDst=e.blendDst,this.blendEquation=e.blendEquation,this.blendSrcAlpha=e.blendSrcAlpha,this.blendDstAlpha=e.blendDstAlpha,this.blendEquationAlpha=e.blendEquationAlpha,this.blendColor.copy(e.blendColor),this.blendAlpha=e.blendAlpha,this.depthFunc=e.depthFunc,this.depthTest=e.depthTest,this.depthWrite=e.depthWrite,this.stencilWriteMask=e.stencilWriteMask,this.stencilFunc=e.stencilFunc,this.stencilRef=e.stencilRef,this.stencilFuncMask=e.stencilFuncMask,this.stencilFail=e.stencilFail,this.stencilZFail=e.stencilZFail,this.stencilZPass=e.stencilZPass,this.stencilWrite=e.stencilWrite;let t=e.clippingPlanes,n=null;if(t!==null){let s=t.length;n=new Array(s);for(let r=0;r!==s;++r)n[r]=t[r].clone()}return this.clippingPlanes=n,this.clipIntersection=e.clipIntersection,this.clipShadows=e.clipShadows,this.shadowSide=e.shadowSide,this.colorWrite=e.colorWrite,this.precision=e.precision,this.polygonOffset=e.polygonOffset,this.polygonOffsetFactor=e.polygonOffsetFactor,this.polygonOffsetUnits=e.polygonOffsetUnits,this.dithering=e.dithering,this.alphaTest=e.alphaTest,this.alphaHash=e.alphaHash,this.alphaToCoverage=e.alphaToCoverage,this.premultipliedAlpha=e.premultipliedAlpha,this.forceSinglePass=e.forceSinglePass,this.allowOverride=e.allowOverride,this.visible=e.visible,this.toneMapped=e.toneMapped,this.userData=JSON.parse(JSON.stringify(e.userData)),this}dispose(){this.dispatchEvent({type:"dispose"})}set needsUpdate(e){e===!0&&this.version++}};var es=new L,Oh=new L,Vl=new L,Dl=new L,is=class{constructor(e=new L,t=new L(0,0,-1)){this.origin=e,this.direction=t}set(e,t){return this.origin.copy(e),this.direction.copy(t),this}copy(e){return this.origin.copy(e.origin),this.direction.copy(e.direction),this}at(e,t){return t.copy(this.origin).addScaledVector(this.direction,e)}lookAt(e){return this.direction.copy(e).sub(this.origin).normalize(),this}recast(e){return this.origin.copy(this.at(e,es)),this}closestPointToPoint(e,t){t.subVectors(e,this.origin);let n=t.dot(this.direction);return n<0?t.copy(this.origin):t.copy(this.origin).addScaledVector(this.direction,n)}distanceToPoint(e){return Math.sqrt(this.distanceSqToPoint(e))}distanceSqToPoint(e){let t=es.subVectors(e,this.origin).dot(this.direction);return t<0?this.origin.distanceToSquared(e):(es.copy(this.origin).addScaledVector(this.direction,t),es.distanceToSquared(e))}distanceSqToSegment(e,t,n,s){Oh.copy(e).add(t).multiplyScalar(.5),Vl.copy(t).sub(e).normalize(),Dl.copy(this.origin).sub(Oh);let r=e.distanceTo(t)*.5,o=-this.direction.dot(Vl),a=Dl.dot(this.direction),l=-Dl.dot(Vl),c=Dl.lengthSq(),u=Math.abs(1-o*o),h,d,f,m;if(u>0)if(h=o*l-a,d=o*a-l,m=r*u,h>=0)if(d>=-m)if(d<=m){let S=1/u;h*=S,d*=S,f=h*(h+o*d+2*a)+d*(o*h+d+2*l)+c}else d=r,h=Math.max(0,-(o*d+a)),f=-h*h+d*(d+2*l)+c;else d=-r,h=Math.max(0,-(o*d+a)),f=-h*h+d*(d+2*l)+c;else d<=-m?(h=Math.max(0,-(-o*r+a)),d=h>0?-r:Math.min(Math.max(-r,-l),r),f=-h*h+d*(d+2*l)+c):d<=m?(h=0,d=Math.min(Math.max(-r,-l),r),f=d*(d+2*l)+c):(h=Math.max(0,-(o*r+a)),d=h>0?r:Math.min(Math.max(-r,-l),r),f=-h*h+d*(d+2*l)+c);else d=o>0?-r:r,h=Math.max(0,-(o*d+a)),f=-h*h+d*(d+2*l)+c;return n&&n.copy(this.origin).addScaledVector(this.direction,h),s&&s.copy(Oh).addScaledVector(Vl,d),f}intersectSphere(e,t){if(e.radius<0)return null;es.subVectors(e.center,this.origin);let n=es.dot(this.direction),s=es.dot(es)-n*n,r=e.radius*e.radius;if(s>r)return null;let o=Math.sqrt(r-s),a=n-o,l=n+o;return l<0?null:a<0?this.at(l,t):this.at(a,t)}intersectsSphere(e){return e.radius<0?!1:this.distanceSqToPoint(e.center)<=e.radius*e.radius}distanceToPlane(e){let t=e.normal.dot(this.direction);if(t===0)return e.distanceToPoint(this.origin)===0?0:null;let n=-(this.origin.dot(e.normal)+e.constant)/t;return n>=0?n:null}intersectPlane(e,t){let n=this.distanceToPlane(e);return n===null?null:this.at(n,t)}intersectsPlane(e){let t=e.distanceToPoint(this.origin);return t===0||e.normal.dot(this.direction)*t<0}intersectBox(e,t){let n,s,r,o,a,l,c=1/this.direction.x,u=1/this.direction.y,h=1/this.direction.z,d=this.origin;return c>=0?(n=(e.min.x-d.x)*c,s=(e.max.x-d.x)*c):(n=(e.max.x-d.x)*c,s=(e.min.x-d.x)*c),u>=0?(r=(e.min.y-d.y)*u,o=(e.max.y-d.y)*u):(r=(e.max.y-d.y)*u,o=(e.min.y-d.y)*u),n>o||r>s||((r>n||isNaN(n))&&(n=r),(o<s||isNaN(s))&&(s=o),h>=0?(a=(e.min.z-d.z)*h,l=(e.max.z-d.z)*h):(a=(e.max.z-d.z)*h,l=(e.min.z-d.z)*h),n>l||a>s)||((a>n||n!==n)&&(n=a),(l<s||s!==s)&&(s=l),s<0)?null:this.at(n>=0?n:s,t)}intersectsBox(e){return this.intersectBox(e,es)!==null}intersectTriangle(e,t,n,s,r){let o=this.origin,a=this.direction,l=a.x,c=a.y,u=a.z,h=e.x-o.x,d=e.y-o.y,f=e.z-o.z,m=t.x-o.x,S=t.y-o.y,p=t.z-o.z,g=n.x-o.x,x=n.y-o.y,v=n.z-o.z,y=Math.abs(l),b=Math.abs(c),A=Math.abs(u),_,E,w,M,C,I,F,N,G,Y,k,$;if(y>=b&&y>=A?(w=l,I=h,G=m,$=g,l>=0?(_=c,E=u,M=d,C=f,F=S,N=p,Y=x,k=v):(_=u,E=c,M=f,C=d,F=p,N=S,Y=v,k=x)):b>=A?(w=c,I=d,G=S,$=x,c>=0?(_=u,E=l,M=f,C=h,F=p,N=m,Y=v,k=g):(_=l,E=u,M=h,C=f,F=m,N=p,Y=g,k=v)):(w=u,I=f,G=p,$=v,u>=0?(_=l,E=c,M=h,C=d,F=m,N=S,Y=g,k=x):(_=c,E=l,M=d,C=h,F=S,N=m,Y=x,k=g)),w===0)return null;let V=_/w,te=E/w,_e=1/w,Ee=M-V*I,Qe=C-te*I,J=F-V*G,ue=N-te*G,be=Y-V*$,Ne=k-te*$,xe=be*ue-Ne*J,We=Ee*Ne-Qe*be,ee=J*Qe-ue*Ee;if(s){if(xe<0||We<0||ee<0)return null}else if((xe<0||We<0||ee<0)&&(xe>0||We>0||ee>0))return null;let Le=xe+We+ee;if(Le===0)return null;let lt=_e*(xe*I+We*G+ee*$);return(Le>0?lt<0:lt>0)?null:this.at(lt/Le,r)}applyMatrix4(e){return this.origin.applyMatrix4(e),this.direction.transformDirection(e),this}equals(e){return e.origin.equals(this.origin)&&e.direction.equals(this.direction)}clone(){return new this.constructor().copy(this)}},Yr=class extends Vi{constructor(e){super(),this.isMeshBasicMaterial=!0,this.type="MeshBasicMaterial",this.color=new ke(16777215),this.map=null,this.lightMap=null,this.lightMapIntensity=1,this.aoMap=null,this.aoMapIntensity=1,this.specularMap=null,this.alphaMap=null,this.envMap=null,this.envMapRotation=new ns,this.combine=kc,this.reflectivity=1,this.refractionRatio=.98,this.wireframe=!1,this.wireframeLinewidth=1,this.wireframeLinecap="round",this.wireframeLinejoin="round",this.fog=!0,this.setValues(e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.lightMap=e.lightMap,this.lightMapIntensity=e.lightMapIntensity,this.aoMap=e.aoMap,this.aoMapIntensity=e.aoMapIntensity,this.specularMap=e.specularMap,this.alphaMap=e.alphaMap,this.envMap=e.envMap,this.envMapRotation.copy(e.envMapRotation),this.combine=e.combine,this.reflectivity=e.reflectivity,this.refractionRatio=e.refractionRatio,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this.wireframeLinecap=e.wireframeLinecap,this.wireframeLinejoin=e.wireframeLinejoin,this.fog=e.fog,this}},Z0=new Fe,nr=new is,Gl=new Jt,W0=new L,Ol=new L,kl=new L,Zl=new L,z0=new L,Y0=new L,H0=new L,Wl=new Ue,zl=new Ue,Yl=new Ue,kh=new dt,Hl=new dt,X0=new L,Xl=new L,kt=class extends Mn{constructor(e=new Vt,t=new Yr){super(),this.isMesh=!0,this.type="Mesh",this.geometry=e,this.material=t,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.count=1,this.updateMorphTargets()}copy(e,t){return super.copy(e,t),e.morphTargetInfluences!==void 0?this.morphTargetInfluences=e.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,e.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},e.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(e.material)?e.material.slice():e.material,this.geometry=e.geometry,this.count=e.count,this}updateMorphTargets(){let t=this.geometry.morphAttributes,n=Object.keys(t);if(n.length>0){let s=t[n[0]];if(s!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let r=0,o=s.length;r<o;r++){let a=s[r].name||String(r);this.morphTargetInfluences.push(0),this.morphTargetDictionary[a]=r}}}}getVertexPosition(e,t){return this.getVertexAttribute("position",e,t)}getVertexAttribute(e,t,n){let s=this.geometry,r=s.attributes[e],o=s.morphAttributes[e],a=s.morphTargetsRelative;n.fromBufferAttribute(r,t);let l=this.morphTargetInfluences;if(o&&l){Hl.setScalar(0);for(let c=0,u=o.length;c<u;c++){let h=l[c];h!==0&&(kh.fromBufferAttribute(o[c],t),a?Hl.addScaledVector(kh,h):Hl.addScaledVector(kh.sub(n),h))}n.add(Hl)}return n}intersectsFrustum(e){return e.intersectsObject(this)}raycast(e,t){let n=this.geometry,s=this.material,r=this.matrixWorld;s!==void 0&&(n.boundingSphere===null&&n.computeBoundingSphere(),Gl.copy(n.boundingSphere),Gl.applyMatrix4(r),nr.copy(e.ray).recast(e.near),!(Gl.containsPoint(nr.origin)===!1&&(nr.intersectSphere(Gl,W0)===null||nr.origin.distanceToSquared(W0)>(e.far-e.near)**2))&&(Z0.copy(r).invert(),nr.copy(e.ray).applyMatrix4(Z0),!(n.boundingBox!==null&&nr.intersectsBox(n.boundingBox)===!1)&&this._computeIntersections(e,t,nr)))}_computeIntersections(e,t,n){let s,r=this.geometry,o=this.material,a=r.index,l=r.attributes.position,c=r.attributes.uv,u=r.attributes.uv1,h=r.attributes.normal,d=r.groups,f=r.drawRange;if(a!==null)if(Array.isArray(o))for(let m=0,S=d.length;m<S;m++){let p=d[m],g=o[p.materialIndex],x=Math.max(p.start,f.start),v=Math.min(a.count,Math.min(p.start+p.count,f.start+f.count));for(let y=x,b=v;y<b;y+=3){let A=a.getX(y),_=a.getX(y+1),E=a.getX(y+2);s=Kl(this,g,e,n,c,u,h,A,_,E),s&&(s.faceIndex=Math.floor(y/3),s.face.materialIndex=p.materialIndex,t.push(s))}}else{let m=Math.max(0,f.start),S=Math.min(a.count,f.start+f.count);for(let p=m,g=S;p<g;p+=3){let x=a.getX(p),v=a.getX(p+1),y=a.getX(p+2);s=Kl(this,o,e,n,c,u,h,x,v,y),s&&(s.faceIndex=Math.floor(p/3),t.push(s))}}else if(l!==void 0)if(Array.isArray(o))for(let m=0,S=d.length;m<S;m++){let p=d[m],g=o[p.materialIndex],x=Math.max(p.start,f.start),v=Math.min(l.count,Math.min(p.start+p.count,f.start+f.count));for(let y=x,b=v;y<b;y+=3){let A=y,_=y+1,E=y+2;s=Kl(this,g,e,n,c,u,h,A,_,E),s&&(s.faceIndex=Math.floor(y/3),s.face.materialIndex=p.materialIndex,t.push(s))}}else{let m=Math.max(0,f.start),S=Math.min(l.count,f.start+f.count);for(let p=m,g=S;p<g;p+=3){let x=p,v=p+1,y=p+2;s=Kl(this,o,e,n,c,u,h,x,v,y),s&&(s.faceIndex=Math.floor(p/3),t.push(s))}}}};function YR(i,e,t,n,s,r,o,a){let l;if(e.side===pn?l=n.intersectTriangle(o,r,s,!0,a):l=n.intersectTriangle(s,r,o,e.side===vi,a),l===null)return null;Xl.copy(a),Xl.applyMatrix4(i.matrixWorld);let c=t.ray.origin.distanceTo(Xl);return c<t.near||c>t.far?null:{distance:c,point:Xl.clone(),object:i}}function Kl(i,e,t,n,s,r,o,a,l,c){i.getVertexAttribute("position",a,Ol),i.getVertexAttribute("position",l,kl),i.getVertexAttribute("position",c,Zl);let u=YR(i,e,t,n,Ol,kl,Zl,X0);if(u){let h=new L;Fn.getBarycoord(X0,Ol,kl,Zl,h),s&&(i.getVertexAttribute("uv",a,Wl),i.getVertexAttribute("uv",l,zl),i.getVertexAttribute("uv",c,Yl),u.uv=new Ue().addScaledVector(Wl,h.x).addScaledVector(zl,h.y).addScaledVector(Yl,h.z)),r&&(i.getVertexAttribute("uv1",a,Wl),i.getVertexAttribute("uv1",l,zl),i.getVertexAttribute("uv1",c,Yl),u.uv1=new Ue().addScaledVector(Wl,h.x).addScaledVector(zl,h.y).addScaledVector(Yl,h.z)),o&&(i.getVertexAttribute("normal",a,z0),i.getVertexAttribute("normal",l,Y0),i.getVertexAttribute("normal",c,H0),u.normal=new L().addScaledVector(z0,h.x).addScaledVector(Y0,h.y).addScaledVector(H0,h.z),u.normal.dot(n.direction)>0&&u.normal.multiplyScalar(-1));let d={a,b:l,c,normal:new L,materialIndex:0};Fn.getNormal(Ol,kl,Zl,d.normal),u.face=d,u.barycoord=h}return u}var sr=class extends Dn{constructor(e=null,t=1,n=1,s,r,o,a,l,c=Pt,u=Pt,h,d){super(null,o,a,l,c,u,s,r,h,d),this.isDataTexture=!0,this.image={data:e,width:t,height:n},this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}};var ir=new Jt,HR=new Ue(.5,.5),Ql=new L,ss=class{constructor(e=new nn,t=new nn,n=new nn,s=new nn,r=new nn,o=new nn){this.planes=[e,t,n,s,r,o]}set(e,t,n,s,r,o){let a=this.planes;return a[0].copy(e),a[1].copy(t),a[2].copy(n),a[3].copy(s),a[4].copy(r),a[5].copy(o),this}copy(e){let t=this.planes;for(let n=0;n<6;n++)t[n].copy(e.planes[n]);return this}setFromProjectionMatrix(e,t=oi,n=!1){let s=this.planes,r=e.elements,o=r[0],a=r[1],l=r[2],c=r[3],u=r[4],h=r[5],d=r[6],f=r[7],m=r[8],S=r[9],p=r[10],g=r[11],x=r[12],v=r[13],y=r[14],b=r[15];if(s[0].setComponents(c-o,f-u,g-m,b-x).normalize(),s[1].setComponents(c+o,f+u,g+m,b+x).normalize(),s[2].setComponents(c+a,f+h,g+S,b+v).normalize(),s[3].setComponents(c-a,f-h,g-S,b-v).normalize(),n)s[4].setComponents(l,d,p,y).normalize(),s[5].setComponents(c-l,f-d,g-p,b-y).normalize();else if(s[4].setComponents(c-l,f-d,g-p,b-y).normalize(),t===oi)s[5].setComponents(c+l,f+d,g+p,b+y).normalize();else if(t===Gr)s[5].setComponents(l,d,p,y).normalize();else throw new Error("THREE.Frustum.setFromProjectionMatrix(): Invalid coordinate system: "+t);return this}intersectsObject(e){if(e.boundingSphere!==void 0)e.boundingSphere===null&&e.computeBoundingSphere(),ir.copy(e.boundingSphere).applyMatrix4(e.matrixWorld);else{let t=e.geometry;t.boundingSphere===null&&t.computeBoundingSphere(),ir.copy(t.boundingSphere).applyMatrix4(e.matrixWorld)}return this.intersectsSphere(ir)}intersectsSprite(e){ir.center.set(0,0,0);let t=HR.distanceTo(e.center);return ir.radius=.7071067811865476+t,ir.applyMatrix4(e.matrixWorld),this.intersectsSphere(ir)}intersectsSphere(e){let t=this.planes,n=e.center,s=-e.radius;for(let r=0;r<6;r++)if(t[r].distanceToPoint(n)<s)return!1;return!0}intersectsBox(e){let t=this.planes;for(let n=0;n<6;n++){let s=t[n];if(Ql.x=s.normal.x>0?e.max.x:e.min.x,Ql.y=s.normal.y>0?e.max.y:e.min.y,Ql.z=s.normal.z>0?e.max.z:e.min.z,s.distanceToPoint(Ql)<0)return!1}return!0}containsPoint(e){let t=this.planes;for(let n=0;n<6;n++)if(t[n].distanceToPoint(e)<0)return!1;return!0}clone(){return new this.constructor().copy(this)}},K0=new Fe,qo=class i{constructor(){this.coordinateSystem=oi,this._frustums=[],this._count=0}setFromArrayCamera(e){let t=e.cameras,n=this._frustums;for(let s=0;s<t.length;s++){let r=t[s];K0.multiplyMatrices(r.projectionMatrix,r.matrixWorldInverse),n[s]===void 0&&(n[s]=new ss),n[s].setFromProjectionMatrix(K0,r.coordinateSystem,r.reversedDepth)}return this._count=t.length,this}getFrustum(e){return this._frustums[e]}intersectsObject(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsObject(e))return!0;return!1}intersectsSprite(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsSprite(e))return!0;return!1}intersectsSphere(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsSphere(e))return!0;return!1}intersectsBox(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsBox(e))return!0;return!1}containsPoint(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].containsPoint(e))return!0;return!1}copy(e){this.coordinateSystem=e.coordinateSystem;let t=this._frustums,n=e._frustums;for(let s=0;s<e._count;s++)t[s]===void 0&&(t[s]=new ss),t[s].copy(n[s]);return this._count=e._count,this}clone(){return new i().copy(this)}};function XR(i,e){return i-e}function KR(i,e){return i.z-e.z}function QR(i,e){return e.z-i.z}var jh=class{constructor(){this.index=0,this.pool=[],this.list=[]}push(e,t,n,s){let r=this.pool,o=this.list;this.index>=r.length&&r.push({start:-1,count:-1,z:-1,index:-1});let a=r[this.index];o.push(a),this.index++,a.start=e,a.count=t,a.z=n,a.index=s}reset(){this.list.length=0,this.index=0}},Pn=new Fe,JR=new ke(1,1,1),jR=new ss,qR=new qo,Jl=new et,Ci=new Jt,Zh=new L,Q0=new L,J0=new L,$R=new L,Wh=new jh,An=new kt,jl=[];function e1(i,e,t=0){let n=e.itemSize;if(i.isInterleavedBufferAttribute||i.array.constructor!==e.array.constructor){let s=i.count;for(let r=0;r<s;r++)for(let o=0;o<n;o++)e.setComponent(r+t,o,i.getComponent(r,o))}else e.array.set(i.array,t*n);e.needsUpdate=!0}function Ni(i,e){if(i.constructor!==e.constructor){let t=Math.min(i.length,e.length);for(let n=0;n<t;n++)e[n]=i[n]}else{let t=Math.min(i.length,e.length);e.set(new i.constructor(i.buffer,0,t))}}var $o=class extends kt{constructor(e,t,n=t*2,s){super(new Vt,s),this.isBatchedMesh=!0,this.perObjectFrustumCulled=!0,this.sortObjects=!0,this.boundingBox=null,this.boundingSphere=null,this.customSort=null,this._instanceInfo=[],this._geometryInfo=[],this._availableInstanceIds=[],this._availableGeometryIds=[],this._nextIndexStart=0,this._nextVertexStart=0,this._geometryCount=0,this._visibilityChanged=!0,this._geometryInitialized=!1,this._maxInstanceCount=e,this._maxVertexCount=t,this._maxIndexCount=n,this._multiDrawCounts=new Int32Array(e),this._multiDrawStarts=new Int32Array(e),this._multiDrawCount=0,this._multiDrawBytesPerElement=1,this._mergedDrawCounts=new Int32Array(e),this._mergedDrawStarts=new Int32Array(e),this._mergedDrawInstanceCounts=new Int32Array(e),this._mergedDrawCount=0,this._matricesTexture=null,this._colorsTexture=null,this._indirectTexture=this._createIndirectTexture(),this._indirectTextures=[],this._previousMatricesTexture=null,this._initMatricesTexture()}get maxInstanceCount(){return this._maxInstanceCount}get instanceCount(){return this._instanceInfo.length-this._availableInstanceIds.length}get unusedVertexCount(){return this._maxVertexCount-this._nextVertexStart}get unusedIndexCount(){return this._maxIndexCount-this._nextIndexStart}_getIndirectTexture(e){if(e===0)return this._indirectTexture;let t=this._indirectTextures,n=t[e-1];return n===void 0&&(n=this._createIndirectTexture(),t[e-1]=n),n}_createIndirectTexture(){let e=Math.sqrt(this._maxInstanceCount);e=Math.ceil(e);let t=new Uint32Array(e*e);return new sr(t,e,e,va,ci)}_initMatricesTexture(){let e=Math.sqrt(this._maxInstanceCount*4);e=Math.ceil(e/4)*4,e=Math.max(e,4);let t=new Float32Array(e*e*4),n=new sr(t,e,e,Kn,Vn);this._matricesTexture=n}_initColorsTexture(){let e=Math.sqrt(this._maxInstanceCount);e=Math.ceil(e);let t=new Float32Array(e*e*4).fill(1),n=new sr(t,e,e,Kn,Vn);n.colorSpace=$e.workingColorSpace,this._colorsTexture=n}_initializeGeometry(e){let t=this.geometry,n=this._maxVertexCount,s=this._maxIndexCount;if(this._geometryInitialized===!1){for(let r in e.attributes){let o=e.getAttribute(r),{array:a,itemSize:l,normalized:c}=o,u=new a.constructor(n*l),h=new fn(u,l,c);t.setAttribute(r,h)}if(e.getIndex()!==null){let r=n>65535?new Uint32Array(s):new Uint16Array(s);t.setIndex(new fn(r,1))}this._geometryInitialized=!0}}_validateGeometry(e){let t=this.geometry;if(!!e.getIndex()!=!!t.getIndex())throw new Error('THREE.BatchedMesh: All geometries must consistently have "index".');for(let n in t.attributes){if(!e.hasAttribute(n))throw new Error(`THREE.BatchedMesh: Added geometry missing "${n}". All geometries must have consistent attributes.`);let s=e.getAttribute(n),r=t.getAttribute(n);if(s.itemSize!==r.itemSize||s.normalized!==r.normalized)throw new Error(`THREE.BatchedMesh: Added geometry attribute "${n}" has an inconsistent itemSize or normalized value.`)}}validateInstanceId(e){let t=this._instanceInfo;if(e<0||e>=t.length||t[e].active===!1)throw new Error(`THREE.BatchedMesh: Invalid instanceId ${e}. Instance is either out of range or has been deleted.`)}validateGeometryId(e){let t=this._geometryInfo;if(e<0||e>=t.length||t[e].active===!1)throw new Error(`THREE.BatchedMesh: Invalid geometryId ${e}. Geometry is either out of range or has been deleted.`)}setCustomSort(e){return this.customSort=e,this}computeBoundingBox(){this.boundingBox===null&&(this.boundingBox=new et);let e=this.boundingBox,t=this._instanceInfo;e.makeEmpty();for(let n=0,s=t.length;n<s;n++){if(t[n].active===!1)continue;let r=t[n].geometryIndex;this.getMatrixAt(n,Pn),this.getBoundingBoxAt(r,Jl).applyMatrix4(Pn),e.union(Jl)}}computeBoundingSphere(){this.boundingSphere===null&&(this.boundingSphere=new Jt);let e=this.boundingSphere,t=this._instanceInfo;e.makeEmpty();for(let n=0,s=t.length;n<s;n++){if(t[n].active===!1)continue;let r=t[n].geometryIndex;this.getMatrixAt(n,Pn),this.getBoundingSphereAt(r,Ci).applyMatrix4(Pn),e.union(Ci)}}addInstance(e){if(this._instanceInfo.length>=this.maxInstanceCount&&this._availableInstanceIds.length===0)throw new Error("THREE.BatchedMesh: Maximum item count reached.");let n={visible:!0,active:!0,geometryIndex:e},s=null;this._availableInstanceIds.length>0?(s=R0(this._availableInstanceIds),this._instanceInfo[s]=n):(s=this._instanceInfo.length,this._instanceInfo.push(n));let r=this._matricesTexture;Pn.identity().toArray(r.image.data,s*16),r.needsUpdate=!0;let o=this._colorsTexture;return o&&(JR.toArray(o.image.data,s*4),o.needsUpdate=!0),this._visibilityChanged=!0,s}addGeometry(e,t=-1,n=-1){this._initializeGeometry(e),this._validateGeometry(e);let s={vertexStart:-1,vertexCount:-1,reservedVertexCount:-1,indexStart:-1,indexCount:-1,reservedIndexCount:-1,start:-1,count:-1,boundingBox:null,boundingSphere:null,active:!0},r=this._geometryInfo;s.vertexStart=this._nextVertexStart,s.reservedVertexCount=t===-1?e.getAttribute("position").count:t;let o=e.getIndex();if(o!==null&&(s.indexStart=this._nextIndexStart,s.reservedIndexCount=n===-1?o.count:n),s.indexStart!==-1&&s.indexStart+s.reservedIndexCount>this._maxIndexCount||s.vertexStart+s.reservedVertexCount>this._maxVertexCount)throw new Error("THREE.BatchedMesh: Reserved space request exceeds the maximum buffer size.");let l;return this._availableGeometryIds.length>0?(l=R0(this._availableGeometryIds),r[l]=s):(l=this._geometryCount,this._geometryCount++,r.push(s)),this.setGeometryAt(l,e),this._nextIndexStart=s.indexStart+s.reservedIndexCount,this._nextVertexStart=s.vertexStart+s.reservedVertexCount,l}setGeometryAt(e,t){if(e>=this._geometryCount)throw new Error("THREE.BatchedMesh: Maximum geometry count reached.");this._validateGeometry(t);let n=this.geometry,s=n.getIndex()!==null,r=n.getIndex(),o=t.getIndex(),a=this._geometryInfo[e];if(s&&o.count>a.reservedIndexCount||t.attributes.position.count>a.reservedVertexCount)throw new Error("THREE.BatchedMesh: Reserved space not large enough for provided geometry.");let l=a.vertexStart,c=a.reservedVertexCount;a.vertexCount=t.getAttribute("position").count;for(let u in n.attributes){let h=t.getAttribute(u),d=n.getAttribute(u);e1(h,d,l);let f=h.itemSize;for(let m=h.count,S=c;m<S;m++){let p=l+m;for(let g=0;g<f;g++)d.setComponent(p,g,0)}d.needsUpdate=!0,d.addUpdateRange(l*f,c*f)}if(s){let u=a.indexStart,h=a.reservedIndexCount;a.indexCount=t.getIndex().count;for(let d=0;d<o.count;d++)r.setX(u+d,l+o.getX(d));for(let d=o.count,f=h;d<f;d++)r.setX(u+d,l);r.needsUpdate=!0,r.addUpdateRange(u,a.reservedIndexCount)}return a.start=s?a.indexStart:a.vertexStart,a.count=s?a.indexCount:a.vertexCount,a.boundingBox=null,t.boundingBox!==null&&(a.boundingBox=t.boundingBox.clone()),a.boundingSphere=null,t.boundingSphere!==null&&(a.boundingSphere=t.boundingSphere.clone()),this._visibilityChanged=!0,e}deleteGeometry(e){let t=this._geometryInfo;if(e>=t.length||t[e].active===!1)return this;let n=this._instanceInfo;for(let s=0,r=n.length;s<r;s++)n[s].active&&n[s].geometryIndex===e&&this.deleteInstance(s);return t[e].active=!1,T0(this._availableGeometryIds,e),this._visibilityChanged=!0,this}deleteInstance(e){return this.validateInstanceId(e),this._instanceInfo[e].active=!1,T0(this._availableInstanceIds,e),this._visibilityChanged=!0,this}optimize(){let e=0,t=0,n=this._geometryInfo,s=n.map((o,a)=>a).sort((o,a)=>n[o].vertexStart-n[a].vertexStart),r=this.geometry;for(let o=0,a=n.length;o<a;o++){let l=s[o],c=n[l];if(c.active!==!1){if(r.index!==null){if(c.indexStart!==t){let{indexStart:u,vertexStart:h,reservedIndexCount:d}=c,f=r.index,m=f.array,S=e-h;for(let p=u;p<u+d;p++)m[p]=m[p]+S;f.array.copyWithin(t,u,u+d),f.addUpdateRange(t,d),f.needsUpdate=!0,c.indexStart=t}t+=c.reservedIndexCount}if(c.vertexStart!==e){let{vertexStart:u,reservedVertexCount:h}=c,d=r.attributes;for(let f in d){let m=d[f],{array:S,itemSize:p}=m;S.copyWithin(e*p,u*p,(u+h)*p),m.addUpdateRange(e*p,h*p),m.needsUpdate=!0}c.vertexStart=e}e+=c.reservedVertexCount,c.start=r.index?c.indexStart:c.vertexStart}}return this._nextIndexStart=t,this._nextVertexStart=e,this._visibilityChanged=!0,this}getBoundingBoxAt(e,t){if(e>=this._geometryCount)return null;let n=this.geometry,s=this._geometryInfo[e];if(s.boundingBox===null){let r=new et,o=n.index,a=n.attributes.position;for(let l=s.start,c=s.start+s.count;l<c;l++){let u=l;o&&(u=o.getX(u)),r.expandByPoint(Zh.fromBufferAttribute(a,u))}s.boundingBox=r}return t.copy(s.boundingBox),t}getBoundingSphereAt(e,t){if(e>=this._geometryCount)return null;let n=this.geometry,s=this._geometryInfo[e];if(s.boundingSphere===null){let r=new Jt;this.getBoundingBoxAt(e,Jl),Jl.getCenter(r.center);let o=n.index,a=n.attributes.position,l=0;for(let c=s.start,u=s.start+s.count;c<u;c++){let h=c;o&&(h=o.getX(h)),Zh.fromBufferAttribute(a,h),l=Math.max(l,r.center.distanceToSquared(Zh))}r.radius=Math.sqrt(l),s.boundingSphere=r}return t.copy(s.boundingSphere),t}setMatrixAt(e,t){this.validateInstanceId(e);let n=this._matricesTexture,s=this._matricesTexture.image.data;return t.toArray(s,e*16),n.needsUpdate=!0,this}getMatrixAt(e,t){return this.validateInstanceId(e),t.fromArray(this._matricesTexture.image.data,e*16)}setColorAt(e,t){return this.validateInstanceId(e),this._colorsTexture===null&&this._initColorsTexture(),t.toArray(this._colorsTexture.image.data,e*4),this._colorsTexture.needsUpdate=!0,this}getColorAt(e,t){return this.validateInstanceId(e),this._colorsTexture===null?t.isVector4?t.set(1,1,1,1):t.setRGB(1,1,1):t.fromArray(this._colorsTexture.image.data,e*4)}setVisibleAt(e,t){return this.validateInstanceId(e),this._instanceInfo[e].visible===t?this:(this._instanceInfo[e].visible=t,this._visibilityChanged=!0,this)}getVisibleAt(e){return this.validateInstanceId(e),this._instanceInfo[e].visible}setGeometryIdAt(e,t){return this.validateInstanceId(e),this.validateGeometryId(t),this._instanceInfo[e].geometryIndex=t,this._visibilityChanged=!0,this}getGeometryIdAt(e){return this.validateInstanceId(e),this._instanceInfo[e].geometryIndex}getGeometryRangeAt(e,t={}){this.validateGeometryId(e);let n=this._geometryInfo[e];return t.vertexStart=n.vertexStart,t.vertexCount=n.vertexCount,t.reservedVertexCount=n.reservedVertexCount,t.indexStart=n.indexStart,t.indexCount=n.indexCount,t.reservedIndexCount=n.reservedIndexCount,t.start=n.start,t.count=n.count,t}setInstanceCount(e){let t=this._availableInstanceIds,n=this._instanceInfo;for(t.sort(XR);t[t.length-1]===n.length-1;)n.pop(),t.pop();if(e<n.length)throw new Error(`THREE.BatchedMesh: Instance ids outside the range ${e} are being used. Cannot shrink instance count.`);let s=new Int32Array(e),r=new Int32Array(e);Ni(this._multiDrawCounts,s),Ni(this._multiDrawStarts,r),this._multiDrawCounts=s,this._multiDrawStarts=r;let o=new Int32Array(e),a=new Int32Array(e),l=new Int32Array(e);Ni(this._mergedDrawCounts,o),Ni(this._mergedDrawStarts,a),Ni(this._mergedDrawInstanceCounts,l),this._mergedDrawCounts=o,this._mergedDrawStarts=a,this._mergedDrawInstanceCounts=l,this._maxInstanceCount=e;let c=this._indirectTexture,u=this._matricesTexture,h=this._colorsTexture;c.dispose(),this._indirectTexture=this._createIndirectTexture(),Ni(c.image.data,this._indirectTexture.image.data),this._disposeIndirectTextures(),u.dispose(),this._initMatricesTexture(),Ni(u.image.data,this._matricesTexture.image.data),h&&(h.dispose(),this._initColorsTexture(),Ni(h.image.data,this._colorsTexture.image.data)),this._previousMatricesTexture!==null&&(this._previousMatricesTexture.dispose(),this._previousMatricesTexture=null)}setGeometrySize(e,t){let n=[...this._geometryInfo].filter(a=>a.active);if(Math.max(...n.map(a=>a.vertexStart+a.reservedVertexCount))>e)throw new Error(`THREE.BatchedMesh: Geometry vertex values are being used outside the range ${e}. Cannot shrink further.`);if(this.geometry.index&&Math.max(...n.map(l=>l.indexStart+l.reservedIndexCount))>t)throw new Error(`THREE.BatchedMesh: Geometry index values are being used outside the range ${t}. Cannot shrink further.`);let r=this.geometry;r.dispose(),this._maxVertexCount=e,this._maxIndexCount=t,this._geometryInitialized&&(this._geometryInitialized=!1,this.geometry=new Vt,this._initializeGeometry(r));let o=this.geometry;r.index&&Ni(r.index.array,o.index.array);for(let a in r.attributes)Ni(r.attributes[a].array,o.attributes[a].array);this._visibilityChanged=!0}raycast(e,t){let n=this._instanceInfo,s=this._geometryInfo,r=this.matrixWorld,o=this.geometry;if(this.boundingSphere===null&&this.computeBoundingSphere(),Ci.copy(this.boundingSphere),Ci.applyMatrix4(r),e.ray.intersectsSphere(Ci)!==!1){An.material=this.material,An.geometry.index=o.index,An.geometry.attributes=o.attributes,An.geometry.boundingBox===null&&(An.geometry.boundingBox=new et),An.geometry.boundingSphere===null&&(An.geometry.boundingSphere=new Jt);for(let a=0,l=n.length;a<l;a++){if(!n[a].visible||!n[a].active)continue;let c=n[a].geometryIndex,u=s[c];An.geometry.setDrawRange(u.start,u.count),this.getMatrixAt(a,An.matrixWorld).premultiply(r),this.getBoundingBoxAt(c,An.geometry.boundingBox),this.getBoundingSphereAt(c,An.geometry.boundingSphere),An.raycast(e,jl);for(let h=0,d=jl.length;h<d;h++){let f=jl[h];f.object=this,f.batchId=a,t.push(f)}jl.length=0}An.material=null,An.geometry.index=null,An.geometry.attributes={},An.geometry.setDrawRange(0,1/0)}}copy(e,t){return super.copy(e,t),this.geometry=e.geometry.clone(),this.perObjectFrustumCulled=e.perObjectFrustumCulled,this.sortObjects=e.sortObjects,this.boundingBox=e.boundingBox!==null?e.boundingBox.clone():null,this.boundingSphere=e.boundingSphere!==null?e.boundingSphere.clone():null,this.customSort=e.customSort,this._geometryInfo=e._geometryInfo.map(n=>({...n,boundingBox:n.boundingBox!==null?n.boundingBox.clone():null,boundingSphere:n.boundingSphere!==null?n.boundingSphere.clone():null})),this._instanceInfo=e._instanceInfo.map(n=>({...n})),this._availableInstanceIds=e._availableInstanceIds.slice(),this._availableGeometryIds=e._availableGeometryIds.slice(),this._nextIndexStart=e._nextIndexStart,this._nextVertexStart=e._nextVertexStart,this._geometryCount=e._geometryCount,this._visibilityChanged=!0,this._maxInstanceCount=e._maxInstanceCount,this._maxVertexCount=e._maxVertexCount,this._maxIndexCount=e._maxIndexCount,this._geometryInitialized=e._geometryInitialized,this._multiDrawCounts=e._multiDrawCounts.slice(),this._multiDrawStarts=e._multiDrawStarts.slice(),this._multiDrawBytesPerElement=e._multiDrawBytesPerElement,this._mergedDrawCounts=e._mergedDrawCounts.slice(),this._mergedDrawStarts=e._mergedDrawStarts.slice(),this._mergedDrawInstanceCounts=e._mergedDrawInstanceCounts.slice(),this._multiDrawCount=e._multiDrawCount,this._mergedDrawCount=e._mergedDrawCount,this._indirectTexture=e._indirectTexture.clone(),this._indirectTexture.image.data=this._indirectTexture.image.data.slice(),this._matricesTexture=e._matricesTexture.clone(),this._matricesTexture.image.data=this._matricesTexture.image.data.slice(),e._colorsTexture!==null?(this._colorsTexture=e._colorsTexture.clone(),this._colorsTexture.image.data=this._colorsTexture.image.data.slice()):this._colorsTexture=null,this}dispose(){super.dispose(),this.geometry.dispose(),this._matricesTexture.dispose(),this._matricesTexture=null,this._indirectTexture.dispose(),this._indirectTexture=null,this._colorsTexture!==null&&(this._colorsTexture.dispose(),this._colorsTexture=null),this._previousMatricesTexture!==null&&(this._previousMatricesTexture.dispose(),this._previousMatricesTexture=null),this._disposeIndirectTextures()}_disposeIndirectTextures(){for(let e of this._indirectTextures)e!==void 0&&e.dispose();this._indirectTextures=[]}_updateDrawParameters(e,t,n,s="multiDraw",r=this._indirectTexture){if(!this._visibilityChanged&&!this.perObjectFrustumCulled&&!this.sortObjects)return;let o=t.getIndex(),a=o===null?1:o.array.BYTES_PER_ELEMENT,l=1;n.wireframe&&(l=2,a=t.attributes.position.count>65535?4:2);let c=this._instanceInfo,u=this._multiDrawStarts,h=this._multiDrawCounts,d=this._mergedDrawStarts,f=this._mergedDrawCounts,m=this._mergedDrawInstanceCounts,S=this._geometryInfo,p=this.perObjectFrustumCulled,g=r.image.data,x=e.isArrayCamera?qR:jR;p&&(e.isArrayCamera?x.setFromArrayCamera(e):(Pn.multiplyMatrices(e.projectionMatrix,e.matrixWorldInverse).multiply(this.matrixWorld),x.setFromProjectionMatrix(Pn,e.coordinateSystem,e.reversedDepth)));let v=0,y=0;if(this.sortObjects){Pn.copy(this.matrixWorld).invert(),Q0.setFromMatrixPosition(e.matrixWorld).applyMatrix4(Pn),J0.set(0,0,-1).transformDirection(e.matrixWorld).transformDirection(Pn);for(let _=0,E=c.length;_<E;_++)if(c[_].visible&&c[_].active){let w=c[_].geometryIndex;this.getMatrixAt(_,Pn),this.getBoundingSphereAt(w,Ci).applyMatrix4(Pn);let M=!1;if(p&&(M=!x.intersectsSphere(Ci)),!M){let C=S[w],I=$R.subVectors(Ci.center,Q0).dot(J0);Wh.push(C.start,C.count,I,_)}}let b=Wh.list,A=this.customSort;A===null?b.sort(n.transparent?QR:KR):A.call(this,b,e);for(let _=0,E=b.length;_<E;_++){let w=b[_],M=w.start*a*l,C=w.count*l;s==="merged"?y>0&&d[y-1]===M&&f[y-1]===C?m[y-1]++:(d[y]=M,f[y]=C,m[y]=1,y++):(u[v]=M,h[v]=C),g[v]=w.index,v++}Wh.reset()}else for(let b=0,A=c.length;b<A;b++)if(c[b].visible&&c[b].active){let _=c[b].geometryIndex,E=!1;if(p&&(this.getMatrixAt(b,Pn),this.getBoundingSphereAt(_,Ci).applyMatrix4(Pn),E=!x.intersectsSphere(Ci)),!E){let w=S[_],M=w.start*a*l,C=w.count*l;s==="merged"?y>0&&d[y-1]===M&&f[y-1]===C?m[y-1]++:(d[y]=M,f[y]=C,m[y]=1,y++):(u[v]=M,h[v]=C),g[v]=b,v++}}r.needsUpdate=!0,this._multiDrawCount=v,this._mergedDrawCount=y,this._multiDrawBytesPerElement=a,this._visibilityChanged=!1}onBeforeRender(e,t,n,s,r){e.isWebGPURenderer===!0?(this._visibilityChanged||this.perObjectFrustumCulled||this.sortObjects)&&(this._indirectTexture.needsUpdate=!0):this._updateDrawParameters(n,s,r)}onBeforeShadow(e,t,n,s,r,o){e.isWebGPURenderer!==!0&&this._updateDrawParameters(s,r,o)}},ea=class extends Vi{constructor(e){super(),this.isLineBasicMaterial=!0,this.type="LineBasicMaterial",this.color=new ke(16777215),this.map=null,this.linewidth=1,this.linecap="round",this.linejoin="round",this.fog=!0,this.setValues(e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.linewidth=e.linewidth,this.linecap=e.linecap,this.linejoin=e.linejoin,this.fog=e.fog,this}},bc=new L,Ac=new L,j0=new Fe,Go=new is,ql=new Jt,zh=new L,q0=new L,vs=class extends Mn{constructor(e=new Vt,t=new ea){super(),this.isLine=!0,this.type="Line",this.geometry=e,this.material=t,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.updateMorphTargets()}copy(e,t){return super.copy(e,t),e.morphTargetInfluences!==void 0?this.morphTargetInfluences=e.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,e.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},e.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(e.material)?e.material.slice():e.material,this.geometry=e.geometry,this}computeLineDistances(){let e=this.geometry;if(e.index===null){let t=e.attributes.position,n=[0];for(let s=1,r=t.count;s<r;s++)bc.fromBufferAttribute(t,s-1),Ac.fromBufferAttribute(t,s),n[s]=n[s-1],n[s]+=bc.distanceTo(Ac);e.setAttribute("lineDistance",new tt(n,1))}else Be("Line.computeLineDistances(): Computation only possible with non-indexed BufferGeometry.");return this}intersectsFrustum(e){return e.intersectsObject(this)}raycast(e,t){let n=this.geometry,s=this.matrixWorld,r=e.params.Line.threshold,o=n.drawRange;if(n.boundingSphere===null&&n.computeBoundingSphere(),ql.copy(n.boundingSphere),ql.applyMatrix4(s),ql.radius+=r,e.ray.intersectsSphere(ql)===!1)return;j0.copy(s).invert(),Go.copy(e.ray).applyMatrix4(j0);let a=r/s.getMaxScaleOnAxis(),l=a*a,c=this.isLineSegments?2:1,u=n.index,d=n.attributes.position;if(u!==null){let f=Math.max(0,o.start),m=Math.min(u.count,o.start+o.count);for(let S=f,p=m-1;S<p;S+=c){let g=u.getX(S),x=u.getX(S+1),v=$l(this,e,Go,l,g,x,S);v&&t.push(v)}if(this.isLineLoop){let S=u.getX(m-1),p=u.getX(f),g=$l(this,e,Go,l,S,p,m-1);g&&t.push(g)}}else{let f=Math.max(0,o.start),m=Math.min(d.count,o.start+o.count);for(let S=f,p=m-1;S<p;S+=c){let g=$l(this,e,Go,l,S,S+1,S);g&&t.push(g)}if(this.isLineLoop){let S=$l(this,e,Go,l,m-1,f,m-1);S&&t.push(S)}}}updateMorphTargets(){let t=this.geometry.morphAttributes,n=Object.keys(t);if(n.length>0){let s=t[n[0]];if(s!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let r=0,o=s.length;r<o;r++){let a=s[r].name||String(r);this.morphTargetInfluences.push(0),this.morphTargetDictionary[a]=r}}}}};function $l(i,e,t,n,s,r,o){let a=i.geometry.attributes.position;if(bc.fromBufferAttribute(a,s),Ac.fromBufferAttribute(a,r),t.distanceSqToSegment(bc,Ac,zh,q0)>n)return;zh.applyMatrix4(i.matrixWorld);let c=e.ray.origin.distanceTo(zh);if(!(c<e.near||c>e.far))return{distance:c,point:q0.clone().applyMatrix4(i.matrixWorld),index:o,face:null,faceIndex:null,barycoord:null,object:i}}var $0=new L,e_=new L,rr=class extends vs{constructor(e,t){super(e,t),this.isLineSegments=!0,this.type="LineSegments"}computeLineDistances(){let e=this.geometry;if(e.index===null){let t=e.attributes.position,n=[];for(let s=0,r=t.count;s<r;s+=2)$0.fromBufferAttribute(t,s),e_.fromBufferAttribute(t,s+1),n[s]=s===0?0:n[s-1],n[s+1]=n[s]+$0.distanceTo(e_);e.setAttribute("lineDistance",new tt(n,1))}else Be("LineSegments.computeLineDistances(): Computation only possible with non-indexed BufferGeometry.");return this}},Hr=class extends vs{constructor(e,t){super(e,t),this.isLineLoop=!0,this.type="LineLoop"}},Mc=class extends Vi{constructor(e){super(),this.isPointsMaterial=!0,this.type="PointsMaterial",this.color=new ke(16777215),this.map=null,this.alphaMap=null,this.size=1,this.sizeAttenuation=!0,this.fog=!0,this.setValues(e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.alphaMap=e.alphaMap,this.size=e.size,this.sizeAttenuation=e.sizeAttenuation,this.fog=e.fog,this}},t_=new Fe,qh=new is,ec=new Jt,tc=new L,Xr=class extends Mn{constructor(e=new Vt,t=new Mc){super(),this.isPoints=!0,this.type="Points",this.geometry=e,this.material=t,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.updateMorphTargets()}copy(e,t){return super.copy(e,t),e.morphTargetInfluences!==void 0?this.morphTargetInfluences=e.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,e.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},e.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(e.material)?e.material.slice():e.material,this.geometry=e.geometry,this}intersectsFrustum(e){return e.intersectsObject(this)}raycast(e,t){let n=this.geometry,s=this.matrixWorld,r=e.params.Points.threshold,o=n.drawRange;if(n.boundingSphere===null&&n.computeBoundingSphere(),ec.copy(n.boundingSphere),ec.applyMatrix4(s),ec.radius+=r,e.ray.intersectsSphere(ec)===!1)return;t_.copy(s).invert(),qh.copy(e.ray).applyMatrix4(t_);let a=r/s.getMaxScaleOnAxis(),l=a*a,c=n.index,h=n.attributes.position;if(c!==null){let d=Math.max(0,o.start),f=Math.min(c.count,o.start+o.count);for(let m=d,S=f;m<S;m++){let p=c.getX(m);tc.fromBufferAttribute(h,p),n_(tc,p,l,s,e,t,this)}}else{let d=Math.max(0,o.start),f=Math.min(h.count,o.start+o.count);for(let m=d,S=f;m<S;m++)tc.fromBufferAttribute(h,m),n_(tc,m,l,s,e,t,this)}}updateMorphTargets(){let t=this.geometry.morphAttributes,n=Object.keys(t);if(n.length>0){let s=t[n[0]];if(s!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let r=0,o=s.length;r<o;r++){let a=s[r].name||String(r);this.morphTargetInfluences.push(0),this.morphTargetDictionary[a]=r}}}}};function n_(i,e,t,n,s,r,o){let a=qh.distanceSqToPoint(i);if(a<t){let l=new L;qh.closestPointToPoint(i,l),l.applyMatrix4(n);let c=s.ray.origin.distanceTo(l);if(c<s.near||c>s.far)return;r.push({distance:c,distanceToRay:Math.sqrt(a),point:l,index:e,face:null,faceIndex:null,barycoord:null,object:o})}}var ta=class extends Dn{constructor(e=[],t=os,n,s,r,o,a,l,c,u){super(e,t,n,s,r,o,a,l,c,u),this.isCubeTexture=!0,this.flipY=!1}get images(){return this.image}set images(e){this.image=e}};var rs=class extends Dn{constructor(e,t,n=ci,s,r,o,a=Pt,l=Pt,c,u=Bi,h=1){if(u!==Bi&&u!==Gi)throw new Error("THREE.DepthTexture: format must be either THREE.DepthFormat or THREE.DepthStencilFormat");let d={width:e,height:t,depth:h};super(d,s,r,o,a,l,u,n,c),this.isDepthTexture=!0,this.flipY=!1,this.generateMipmaps=!1,this.compareFunction=null}copy(e){return super.copy(e),this.source=new Zr(Object.assign({},e.image)),this.compareFunction=e.compareFunction,this}toJSON(e){let t=super.toJSON(e);return t.compareFunction=this.compareFunction,t}},na=class extends rs{constructor(e,t=ci,n=os,s,r,o=Pt,a=Pt,l,c=Bi){let u={width:e,height:e,depth:1},h=[u,u,u,u,u,u];super(e,e,t,n,s,r,o,a,l,c),this.image=h,this.isCubeDepthTexture=!0,this.isCubeTexture=!0}get images(){return this.image}set images(e){this.image=e}},ia=class extends Dn{constructor(e=null){super(),this.sourceTexture=e,this.isExternalTexture=!0}copy(e){return super.copy(e),this.sourceTexture=e.sourceTexture,this}},ai=class i extends Vt{constructor(e=1,t=1,n=1,s=1,r=1,o=1){super(),this.type="BoxGeometry",this.parameters={width:e,height:t,depth:n,widthSegments:s,heightSegments:r,depthSegments:o};let a=this;s=Math.floor(s),r=Math.floor(r),o=Math.floor(o);let l=[],c=[],u=[],h=[],d=0,f=0;m("z","y","x",-1,-1,n,t,e,o,r,0),m("z","y","x",1,-1,n,t,-e,o,r,1),m("x","z","y",1,1,e,n,t,s,o,2),m("x","z","y",1,-1,e,n,-t,s,o,3),m("x","y","z",1,-1,e,t,n,s,r,4),m("x","y","z",-1,-1,e,t,-n,s,r,5),this.setIndex(l),this.setAttribute("position",new tt(c,3)),this.setAttribute("normal",new tt(u,3)),this.setAttribute("uv",new tt(h,2));function m(S,p,g,x,v,y,b,A,_,E,w){let M=y/_,C=b/E,I=y/2,F=b/2,N=A/2,G=_+1,Y=E+1,k=0,$=0,V=new L;for(let te=0;te<Y;te++){let _e=te*C-F;for(let Ee=0;Ee<G;Ee++){let Qe=Ee*M-I;V[S]=Qe*x,V[p]=_e*v,V[g]=N,c.push(V.x,V.y,V.z),V[S]=0,V[p]=0,V[g]=A>0?1:-1,u.push(V.x,V.y,V.z),h.push(Ee/_),h.push(1-te/E),k+=1}}for(let te=0;te<E;te++)for(let _e=0;_e<_;_e++){let Ee=d+_e+G*te,Qe=d+_e+G*(te+1),J=d+(_e+1)+G*(te+1),ue=d+(_e+1)+G*te;l.push(Ee,Qe,ue),l.push(Qe,J,ue),$+=6}a.addGroup(f,$,w),f+=$,d+=k}}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new i(e.width,e.height,e.depth,e.widthSegments,e.heightSegments,e.depthSegments)}},Kr=class i extends Vt{constructor(e=1,t=1,n=4,s=8,r=1){super(),this.type="CapsuleGeometry",this.parameters={radius:e,height:t,capSegments:n,radialSegments:s,heightSegments:r},t=Math.max(0,t),n=Math.max(1,Math.floor(n)),s=Math.max(3,Math.floor(s)),r=Math.max(1,Math.floor(r));let o=[],a=[],l=[],c=[],u=t/2,h=Math.PI/2*e,d=t,f=2*h+d,m=n*2+r,S=s+1,p=new L,g=new L;for(let x=0;x<=m;x++){let v=0,y=0,b=0,A=0;if(x<=n){let w=x/n,M=w*Math.PI/2;y=-u-e*Math.cos(M),b=e*Math.sin(M),A=-e*Math.cos(M),v=w*h}else if(x<=n+r){let w=(x-n)/r;y=-u+w*t,b=e,A=0,v=h+w*d}else{let w=(x-n-r)/n,M=w*Math.PI/2;y=u+e*Math.sin(M),b=e*Math.cos(M),A=e*Math.sin(M),v=h+d+w*h}let _=Math.max(0,Math.min(1,v/f)),E=0;x===0?E=-.5/s:x===m&&(E=.5/s);for(let w=0;w<=s;w++){let M=w/s,C=M*Math.PI*2,I=Math.sin(C),F=Math.cos(C);g.x=-b*F,g.y=y,g.z=b*I,a.push(g.x,g.y,g.z),p.set(-b*F,A,b*I),p.normalize(),l.push(p.x,p.y,p.z),c.push(M+E,_)}if(x>0){let w=(x-1)*S;for(let M=0;M<s;M++){let C=w+M,I=w+M+1,F=x*S+M,N=x*S+M+1;o.push(C,I,F),o.push(I,N,F)}}}this.setIndex(o),this.setAttribute("position",new tt(a,3)),this.setAttribute("normal",new tt(l,3)),this.setAttribute("uv",new tt(c,2))}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new i(e.radius,e.height,e.capSegments,e.radialSegments,e.heightSegments)}},sa=class i extends Vt{constructor(e=1,t=32,n=0,s=Math.PI*2){super(),this.type="CircleGeometry",this.parameters={radius:e,segments:t,thetaStart:n,thetaLength:s},t=Math.max(3,t);let r=[],o=[],a=[],l=[],c=new L,u=new Ue;o.push(0,0,0),a.push(0,0,1),l.push(.5,.5);for(let h=0,d=3;h<=t;h++,d+=3){let f=n+h/t*s;c.x=e*Math.cos(f),c.y=e*Math.sin(f),o.push(c.x,c.y,c.z),a.push(0,0,1),u.x=(o[d]/e+1)/2,u.y=(o[d+1]/e+1)/2,l.push(u.x,u.y)}for(let h=1;h<=t;h++)r.push(h,h+1,0);this.setIndex(r),this.setAttribute("position",new tt(o,3)),this.setAttribute("normal",new tt(a,3)),this.setAttribute("uv",new tt(l,2))}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new i(e.radius,e.segments,e.thetaStart,e.thetaLength)}},ra=class i extends Vt{constructor(e=1,t=1,n=1,s=32,r=1,o=!1,a=0,l=Math.PI*2){super(),this.type="CylinderGeometry",this.parameters={radiusTop:e,radiusBottom:t,height:n,radialSegments:s,heightSegments:r,openEnded:o,thetaStart:a,thetaLength:l};let c=this;s=Math.floor(s),r=Math.floor(r);let u=[],h=[],d=[],f=[],m=0,S=[],p=n/2,g=0;x(),o===!1&&(e>0&&v(!0),t>0&&v(!1)),this.setIndex(u),this.setAttribute("position",new tt(h,3)),this.setAttribute("normal",new tt(d,3)),this.setAttribute("uv",new tt(f,2));function x(){let y=new L,b=new L,A=0,_=(t-e)/n;for(let E=0;E<=r;E++){let w=[],M=E/r,C=M*(t-e)+e;for(let I=0;I<=s;I++){let F=I/s,N=F*l+a,G=Math.sin(N),Y=Math.cos(N);b.x=C*G,b.y=-M*n+p,b.z=C*Y,h.push(b.x,b.y,b.z),y.set(G,_,Y).normalize(),d.push(y.x,y.y,y.z),f.push(F,1-M),w.push(m++)}S.push(w)}for(let E=0;E<s;E++)for(let w=0;w<r;w++){let M=S[w][E],C=S[w+1][E],I=S[w+1][E+1],F=S[w][E+1];(e>0||w!==0)&&(u.push(M,C,F),A+=3),(t>0||w!==r-1)&&(u.push(C,I,F),A+=3)}c.addGroup(g,A,0),g+=A}function v(y){let b=m,A=new Ue,_=new L,E=0,w=y===!0?e:t,M=y===!0?1:-1;for(let I=1;I<=s;I++)h.push(0,p*M,0),d.push(0,M,0),f.push(.5,.5),m++;let C=m;for(let I=0;I<=s;I++){let N=I/s*l+a,G=Math.cos(N),Y=Math.sin(N);_.x=w*Y,_.y=p*M,_.z=w*G,h.push(_.x,_.y,_.z),d.push(0,M,0),A.x=G*.5+.5,A.y=Y*.5*M+.5,f.push(A.x,A.y),m++}for(let I=0;I<s;I++){let F=b+I,N=C+I;y===!0?u.push(N,N+1,F):u.push(N+1,N,F),E+=3}c.addGroup(g,E,y===!0?1:2),g+=E}}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new i(e.radiusTop,e.radiusBottom,e.height,e.radialSegments,e.heightSegments,e.openEnded,e.thetaStart,e.thetaLength)}};var oa=class i extends Vt{constructor(e=1,t=1,n=1,s=1){super(),this.type="PlaneGeometry",this.parameters={width:e,height:t,widthSegments:n,heightSegments:s};let r=e/2,o=t/2,a=Math.floor(n),l=Math.floor(s),c=a+1,u=l+1,h=e/a,d=t/l,f=[],m=[],S=[],p=[];for(let g=0;g<u;g++){let x=g*d-o;for(let v=0;v<c;v++){let y=v*h-r;m.push(y,-x,0),S.push(0,0,1),p.push(v/a),p.push(1-g/l)}}for(let g=0;g<l;g++)for(let x=0;x<a;x++){let v=x+c*g,y=x+c*(g+1),b=x+1+c*(g+1),A=x+1+c*g;f.push(v,y,A),f.push(y,b,A)}this.setIndex(f),this.setAttribute("position",new tt(m,3)),this.setAttribute("normal",new tt(S,3)),this.setAttribute("uv",new tt(p,2))}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new i(e.width,e.height,e.widthSegments,e.heightSegments)}};var aa=class i extends Vt{constructor(e=1,t=32,n=16,s=0,r=Math.PI*2,o=0,a=Math.PI){super(),this.type="SphereGeometry",this.parameters={radius:e,widthSegments:t,heightSegments:n,phiStart:s,phiLength:r,thetaStart:o,thetaLength:a},t=Math.max(3,Math.floor(t)),n=Math.max(2,Math.floor(n));let l=Math.min(o+a,Math.PI),c=0,u=[],h=new L,d=new L,f=[],m=[],S=[],p=[];for(let g=0;g<=n;g++){let x=[],v=g/n,y=o+v*a,b=e*Math.cos(y),A=Math.sqrt(e*e-b*b),_=0;g===0&&o===0?_=.5/t:g===n&&l===Math.PI&&(_=-.5/t);for(let E=0;E<=t;E++){let w=E/t,M=s+w*r;h.x=-A*Math.cos(M),h.y=b,h.z=A*Math.sin(M),m.push(h.x,h.y,h.z),d.copy(h).normalize(),S.push(d.x,d.y,d.z),p.push(w+_,1-v),x.push(c++)}u.push(x)}for(let g=0;g<n;g++)for(let x=0;x<t;x++){let v=u[g][x+1],y=u[g][x],b=u[g+1][x],A=u[g+1][x+1];(g!==0||o>0)&&f.push(v,y,A),(g!==n-1||l<Math.PI)&&f.push(y,b,A)}this.setIndex(f),this.setAttribute("position",new tt(m,3)),this.setAttribute("normal",new tt(S,3)),this.setAttribute("uv",new tt(p,2))}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new i(e.radius,e.widthSegments,e.heightSegments,e.phiStart,e.phiLength,e.thetaStart,e.thetaLength)}};var la=class extends Vt{constructor(e=null){if(super(),this.type="WireframeGeometry",this.parameters={geometry:e},e!==null){let t=[],n=new Set,s=new L,r=new L;if(e.index!==null){let o=e.attributes.position,a=e.index,l=e.groups;l.length===0&&(l=[{start:0,count:a.count,materialIndex:0}]);for(let c=0,u=l.length;c<u;++c){let h=l[c],d=h.start,f=h.count;for(let m=d,S=Math.min(a.count,d+f);m<S;m+=3)for(let p=0;p<3;p++){let g=a.getX(m+p),x=a.getX(m+(p+1)%3);s.fromBufferAttribute(o,g),r.fromBufferAttribute(o,x),i_(s,r,n)===!0&&(t.push(s.x,s.y,s.z),t.push(r.x,r.y,r.z))}}}else{let o=e.attributes.position;for(let a=0,l=o.count/3;a<l;a++)for(let c=0;c<3;c++){let u=3*a+c,h=3*a+(c+1)%3;s.fromBufferAttribute(o,u),r.fromBufferAttribute(o,h),i_(s,r,n)===!0&&(t.push(s.x,s.y,s.z),t.push(r.x,r.y,r.z))}}this.setAttribute("position",new tt(t,3))}}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}};function i_(i,e,t){let n=`${i.x},${i.y},${i.z}-${e.x},${e.y},${e.z}`,s=`${e.x},${e.y},${e.z}-${i.x},${i.y},${i.z}`;return t.has(n)===!0||t.has(s)===!0?!1:(t.add(n),t.add(s),!0)}function ur(i){let e={};for(let t in i){e[t]={};for(let n in i[t]){let s=i[t][n];if(s_(s))s.isRenderTargetTexture?(Be("UniformsUtils: Textures of render targets cannot be cloned via cloneUniforms() or mergeUniforms()."),e[t][n]=null):e[t][n]=s.clone();else if(Array.isArray(s))if(s_(s[0])){let r=[];for(let o=0,a=s.length;o<a;o++)r[o]=s[o].clone();e[t][n]=r}else e[t][n]=s.slice();else e[t][n]=s}}return e}function Tn(i){let e={};for(let t=0;t<i.length;t++){let n=ur(i[t]);for(let s in n)e[s]=n[s]}return e}function s_(i){return i&&(i.isColor||i.isMatrix3||i.isMatrix4||i.isVector2||i.isVector3||i.isVector4||i.isTexture||i.isQuaternion)}function t1(i){let e=[];for(let t=0;t<i.length;t++)e.push(i[t].clone());return e}function Lf(i){let e=i.getRenderTarget();return e===null?i.outputColorSpace:e.isXRRenderTarget===!0?e.texture.colorSpace:$e.workingColorSpace}var wa={clone:ur,merge:Tn},n1=`void main() {
	gl_Position = projectionMatrix * modelViewMatrix * vec4( position, 1.0 );
}`,i1=`void main() {
	gl_FragColor = vec4( 1.0, 0.0, 0.0, 1.0 );
}`,li=class extends Vi{constructor(e){super(),this.isShaderMaterial=!0,this.type="ShaderMaterial",this.defines={},this.uniforms={},this.uniformsGroups=[],this.vertexShader=n1,this.fragmentShader=i1,this.linewidth=1,this.wireframe=!1,this.wireframeLinewidth=1,this.fog=!1,this.lights=!1,this.clipping=!1,this.forceSinglePass=!0,this.extensions={clipCullDistance:!1,multiDraw:!1},this.defaultAttributeValues={color:[1,1,1],uv:[0,0],uv1:[0,0]},this.index0AttributeName=void 0,this.uniformsNeedUpdate=!1,this.glslVersion=null,e!==void 0&&this.setValues(e)}copy(e){return super.copy(e),this.fragmentShader=e.fragmentShader,this.vertexShader=e.vertexShader,this.uniforms=ur(e.uniforms),this.uniformsGroups=t1(e.uniformsGroups),this.defines=Object.assign({},e.defines),this.linewidth=e.linewidth,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this.fog=e.fog,this.lights=e.lights,this.clipping=e.clipping,this.extensions=Object.assign({},e.extensions),this.glslVersion=e.glslVersion,this.defaultAttributeValues=Object.assign({},e.defaultAttributeValues),this.index0AttributeName=e.index0AttributeName,this.uniformsNeedUpdate=e.uniformsNeedUpdate,this}toJSON(e){let t=super.toJSON(e);t.glslVersion=this.glslVersion,t.uniforms={};for(let s in this.uniforms){let o=this.uniforms[s].value;o&&o.isTexture?t.uniforms[s]={type:"t",value:o.toJSON(e).uuid}:o&&o.isColor?t.uniforms[s]={type:"c",value:o.getHex()}:o&&o.isVector2?t.uniforms[s]={type:"v2",value:o.toArray()}:o&&o.isVector3?t.uniforms[s]={type:"v3",value:o.toArray()}:o&&o.isVector4?t.uniforms[s]={type:"v4",value:o.toArray()}:o&&o.isMatrix3?t.uniforms[s]={type:"m3",value:o.toArray()}:o&&o.isMatrix4?t.uniforms[s]={type:"m4",value:o.toArray()}:t.uniforms[s]={value:o}}Object.keys(this.defines).length>0&&(t.defines=this.defines),t.vertexShader=this.vertexShader,t.fragmentShader=this.fragmentShader,t.lights=this.lights,t.clipping=this.clipping;let n={};for(let s in this.extensions)this.extensions[s]===!0&&(n[s]=!0);return Object.keys(n).length>0&&(t.extensions=n),t}fromJSON(e,t){if(super.fromJSON(e,t),e.uniforms!==void 0)for(let n in e.uniforms){let s=e.uniforms[n];switch(this.uniforms[n]={},s.type){case"t":this.uniforms[n].value=t[s.value]||null;break;case"c":this.uniforms[n].value=new ke().setHex(s.value);break;case"v2":this.uniforms[n].value=new Ue().fromArray(s.value);break;case"v3":this.uniforms[n].value=new L().fromArray(s.value);break;case"v4":this.uniforms[n].value=new dt().fromArray(s.value);break;case"m3":this.uniforms[n].value=new Ze().fromArray(s.value);break;case"m4":this.uniforms[n].value=new Fe().fromArray(s.value);break;default:this.uniforms[n].value=s.value}}if(e.defines!==void 0&&(this.defines=e.defines),e.vertexShader!==void 0&&(this.vertexShader=e.vertexShader),e.fragmentShader!==void 0&&(this.fragmentShader=e.fragmentShader),e.glslVersion!==void 0&&(this.glslVersion=e.glslVersion),e.extensions!==void 0)for(let n in e.extensions)this.extensions[n]=e.extensions[n];return e.lights!==void 0&&(this.lights=e.lights),e.clipping!==void 0&&(this.clipping=e.clipping),this}},Tc=class extends li{constructor(e){super(e),this.isRawShaderMaterial=!0,this.type="RawShaderMaterial"}};var Es=class extends Vi{constructor(e){super(),this.isMeshLambertMaterial=!0,this.type="MeshLambertMaterial",this.color=new ke(16777215),this.map=null,this.lightMap=null,this.lightMapIntensity=1,this.aoMap=null,this.aoMapIntensity=1,this.emissive=new ke(0),this.emissiveIntensity=1,this.emissiveMap=null,this.bumpMap=null,this.bumpScale=1,this.normalMap=null,this.normalMapType=Au,this.normalScale=new Ue(1,1),this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.specularMap=null,this.alphaMap=null,this.envMap=null,this.envMapRotation=new ns,this.combine=kc,this.reflectivity=1,this.envMapIntensity=1,this.refractionRatio=.98,this.wireframe=!1,this.wireframeLinewidth=1,this.wireframeLinecap="round",this.wireframeLinejoin="round",this.flatShading=!1,this.fog=!0,this.setValues(e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.lightMap=e.lightMap,this.lightMapIntensity=e.lightMapIntensity,this.aoMap=e.aoMap,this.aoMapIntensity=e.aoMapIntensity,this.emissive.copy(e.emissive),this.emissiveMap=e.emissiveMap,this.emissiveIntensity=e.emissiveIntensity,this.bumpMap=e.bumpMap,this.bumpScale=e.bumpScale,this.normalMap=e.normalMap,this.normalMapType=e.normalMapType,this.normalScale.copy(e.normalScale),this.displacementMap=e.displacementMap,this.displacementScale=e.displacementScale,this.displacementBias=e.displacementBias,this.specularMap=e.specularMap,this.alphaMap=e.alphaMap,this.envMap=e.envMap,this.envMapRotation.copy(e.envMapRotation),this.combine=e.combine,this.reflectivity=e.reflectivity,this.envMapIntensity=e.envMapIntensity,this.refractionRatio=e.refractionRatio,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this.wireframeLinecap=e.wireframeLinecap,this.wireframeLinejoin=e.wireframeLinejoin,this.flatShading=e.flatShading,this.fog=e.fog,this}},Rc=class extends Vi{constructor(e){super(),this.isMeshDepthMaterial=!0,this.type="MeshDepthMaterial",this.depthPacking=D_,this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.wireframe=!1,this.wireframeLinewidth=1,this.setValues(e)}copy(e){return super.copy(e),this.depthPacking=e.depthPacking,this.map=e.map,this.alphaMap=e.alphaMap,this.displacementMap=e.displacementMap,this.displacementScale=e.displacementScale,this.displacementBias=e.displacementBias,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this}},Ic=class extends Vi{constructor(e){super(),this.isMeshDistanceMaterial=!0,this.type="MeshDistanceMaterial",this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.setValues(e)}copy(e){return super.copy(e),this.map=e.map,this.alphaMap=e.alphaMap,this.displacementMap=e.displacementMap,this.displacementScale=e.displacementScale,this.displacementBias=e.displacementBias,this}};function Ur(i,e){return!i||i.constructor===e?i:typeof e.BYTES_PER_ELEMENT=="number"?new e(i):Array.prototype.slice.call(i)}function nc(i){return i!==void 0&&i.inTangents!==void 0&&i.outTangents!==void 0}var bs=class{constructor(e,t,n,s){this.parameterPositions=e,this._cachedIndex=0,this.resultBuffer=s!==void 0?s:new t.constructor(n),this.sampleValues=t,this.valueSize=n,this.settings=null,this.DefaultSettings_={}}evaluate(e){let t=this.parameterPositions,n=this._cachedIndex,s=t[n],r=t[n-1];e:{t:{let o;n:{i:if(!(e<s)){for(let a=n+2;;){if(s===void 0){if(e<r)break i;return n=t.length,this._cachedIndex=n,this.copySampleValue_(n-1)}if(n===a)break;if(r=s,s=t[++n],e<s)break t}o=t.length;break n}if(!(e>=r)){let a=t[1];e<a&&(n=2,r=a);for(let l=n-2;;){if(r===void 0)return this._cachedIndex=0,this.copySampleValue_(0);if(n===l)break;if(s=r,r=t[--n-1],e>=r)break t}o=n,n=0;break n}break e}for(;n<o;){let a=n+o>>>1;e<t[a]?o=a:n=a+1}if(s=t[n],r=t[n-1],r===void 0)return this._cachedIndex=0,this.copySampleValue_(0);if(s===void 0)return n=t.length,this._cachedIndex=n,this.copySampleValue_(n-1)}this._cachedIndex=n,this.intervalChanged_(n,r,s)}return this.interpolate_(n,r,e,s)}getSettings_(){return this.settings||this.DefaultSettings_}copySampleValue_(e){let t=this.resultBuffer,n=this.sampleValues,s=this.valueSize,r=e*s;for(let o=0;o!==s;++o)t[o]=n[r+o];return t}interpolate_(){throw new Error("THREE.Interpolant: Call to abstract method.")}intervalChanged_(){}},wc=class extends bs{constructor(e,t,n,s){super(e,t,n,s),this._weightPrev=-0,this._offsetPrev=-0,this._weightNext=-0,this._offsetNext=-0,this.DefaultSettings_={endingStart:Kh,endingEnd:Kh}}intervalChanged_(e,t,n){let s=this.parameterPositions,r=e-2,o=e+1,a=s[r],l=s[o];if(a===void 0)switch(this.getSettings_().endingStart){case Qh:r=e,a=2*t-n;break;case Jh:r=s.length-2,a=t+s[r]-s[r+1];break;default:r=e,a=n}if(l===void 0)switch(this.getSettings_().endingEnd){case Qh:o=e,l=2*n-t;break;case Jh:o=1,l=n+s[1]-s[0];break;default:o=e-1,l=t}let c=(n-t)*.5,u=this.valueSize;this._weightPrev=c/(t-a),this._weightNext=c/(l-n),this._offsetPrev=r*u,this._offsetNext=o*u}interpolate_(e,t,n,s){let r=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=e*a,c=l-a,u=this._offsetPrev,h=this._offsetNext,d=this._weightPrev,f=this._weightNext,m=(n-t)/(s-t),S=m*m,p=S*m,g=-d*p+2*d*S-d*m,x=(1+d)*p+(-1.5-2*d)*S+(-.5+d)*m+1,v=(-1-f)*p+(1.5+f)*S+.5*m,y=f*p-f*S;for(let b=0;b!==a;++b)r[b]=g*o[u+b]+x*o[c+b]+v*o[l+b]+y*o[h+b];return r}},Cc=class extends bs{constructor(e,t,n,s){super(e,t,n,s)}interpolate_(e,t,n,s){let r=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=e*a,c=l-a,u=(n-t)/(s-t),h=1-u;for(let d=0;d!==a;++d)r[d]=o[c+d]*h+o[l+d]*u;return r}},Nc=class extends bs{constructor(e,t,n,s){super(e,t,n,s)}interpolate_(e){return this.copySampleValue_(e-1)}},Uc=class extends bs{interpolate_(e,t,n,s){let r=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=e*a,c=l-a,u=this.inTangents,h=this.outTangents;if(!u||!h){let m=(n-t)/(s-t),S=1-m;for(let p=0;p!==a;++p)r[p]=o[c+p]*S+o[l+p]*m;return r}let d=a*2,f=e-1;for(let m=0;m!==a;++m){let S=o[c+m],p=o[l+m],g=f*d+m*2,x=h[g],v=h[g+1],y=e*d+m*2,b=u[y],A=u[y+1],_=r1(n,t,x,b,s);r[m]=j_(_,S,v,A,p)}return r}};function j_(i,e,t,n,s){let r=1-i;return r*r*r*e+3*r*r*i*t+3*r*i*i*n+i*i*i*s}function s1(i,e,t,n,s){let r=1-i;return 3*r*r*(t-e)+6*r*i*(n-t)+3*i*i*(s-n)}function r1(i,e,t,n,s){let r=(i-e)/(s-e);for(let o=0;o<8;o++){let a=j_(r,e,t,n,s)-i;if(Math.abs(a)<1e-10)break;let l=s1(r,e,t,n,s);if(Math.abs(l)<1e-10)break;r=Math.max(0,Math.min(1,r-a/l))}return r}var Jn=class{constructor(e,t,n,s){if(e===void 0)throw new Error("THREE.KeyframeTrack: track name is undefined");if(t===void 0||t.length===0)throw new Error("THREE.KeyframeTrack: no keyframes in track named "+e);this.name=e,this.times=Ur(t,this.TimeBufferType),this.values=Ur(n,this.ValueBufferType),this.setInterpolation(s||this.DefaultInterpolation)}static toJSON(e){let t=e.constructor,n;if(t.toJSON!==this.toJSON)n=t.toJSON(e);else{n={name:e.name,times:Ur(e.times,Array),values:Ur(e.values,Array)};let s=e.getInterpolation();s!==e.DefaultInterpolation&&(n.interpolation=s),nc(e.settings)&&(n.settings={inTangents:Ur(e.settings.inTangents,Array),outTangents:Ur(e.settings.outTangents,Array)})}return n.type=e.ValueTypeName,n}InterpolantFactoryMethodDiscrete(e){return new Nc(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodLinear(e){return new Cc(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodSmooth(e){return new wc(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodBezier(e){let t=new Uc(this.times,this.values,this.getValueSize(),e);return this.settings&&(t.inTangents=this.settings.inTangents,t.outTangents=this.settings.outTangents),t}setInterpolation(e){let t;switch(e){case Zo:t=this.InterpolantFactoryMethodDiscrete;break;case xc:t=this.InterpolantFactoryMethodLinear;break;case ac:t=this.InterpolantFactoryMethodSmooth;break;case Xh:t=this.InterpolantFactoryMethodBezier;break}if(t===void 0){let n="unsupported interpolation for "+this.ValueTypeName+" keyframe track named "+this.name;if(this.createInterpolant===void 0)if(e!==this.DefaultInterpolation)this.setInterpolation(this.DefaultInterpolation);else throw new Error(n);return Be("KeyframeTrack:",n),this}return this.createInterpolant=t,this}getInterpolation(){switch(this.createInterpolant){case this.InterpolantFactoryMethodDiscrete:return Zo;case this.InterpolantFactoryMethodLinear:return xc;case this.InterpolantFactoryMethodSmooth:return ac;case this.InterpolantFactoryMethodBezier:return Xh}}getValueSize(){return this.values.length/this.times.length}shift(e){if(e!==0){let t=this.times;for(let n=0,s=t.length;n!==s;++n)t[n]+=e;nc(this.settings)&&(r_(this.settings.inTangents,e),r_(this.settings.outTangents,e))}return this}scale(e){if(e!==1){let t=this.times;for(let n=0,s=t.length;n!==s;++n)t[n]*=e;nc(this.settings)&&(o_(this.settings.inTangents,e),o_(this.settings.outTangents,e))}return this}trim(e,t){let n=this.times,s=n.length,r=0,o=s-1;for(;r!==s&&n[r]<e;)++r;for(;o!==-1&&n[o]>t;)--o;if(++o,r!==0||o!==s){r>=o&&(o=Math.max(o,1),r=o-1);let a=this.getValueSize();this.times=n.slice(r,o),this.values=this.values.slice(r*a,o*a)}return this}validate(){let e=!0,t=this.getValueSize();t-Math.floor(t)!==0&&(Pe("KeyframeTrack: Invalid value size in track.",this),e=!1);let n=this.times,s=this.values,r=n.length;r===0&&(Pe("KeyframeTrack: Track is empty.",this),e=!1);let o=null;for(let a=0;a!==r;a++){let l=n[a];if(typeof l=="number"&&isNaN(l)){Pe("KeyframeTrack: Time is not a valid number.",this,a,l),e=!1;break}if(o!==null&&o>l){Pe("KeyframeTrack: Out of order keys.",this,a,l,o),e=!1;break}o=l}if(s!==void 0&&hR(s))for(let a=0,l=s.length;a!==l;++a){let c=s[a];if(isNaN(c)){Pe("KeyframeTrack: Value is not a valid number.",this,a,c),e=!1;break}}return e}optimize(){let e=this.times.slice(),t=this.values.slice(),n=this.getValueSize(),s=this.getInterpolation()===ac,r=e.length-1,o=1;for(let a=1;a<r;++a){let l=!1,c=e[a],u=e[a+1];if(c!==u&&(a!==1||c!==e[0]))if(s)l=!0;else{let h=a*n,d=h-n,f=h+n;for(let m=0;m!==n;++m){let S=t[h+m];if(S!==t[d+m]||S!==t[f+m]){l=!0;break}}}if(l){if(a!==o){e[o]=e[a];let h=a*n,d=o*n;for(let f=0;f!==n;++f)t[d+f]=t[h+f]}++o}}if(r>0){e[o]=e[r];for(let a=r*n,l=o*n,c=0;c!==n;++c)t[l+c]=t[a+c];++o}return o!==e.length?(this.times=e.slice(0,o),this.values=t.slice(0,o*n)):(this.times=e,this.values=t),this}clone(){let e=this.times.slice(),t=this.values.slice(),n=this.constructor,s=new n(this.name,e,t);return s.createInterpolant=this.createInterpolant,nc(this.settings)&&(s.settings={inTangents:this.settings.inTangents.slice(),outTangents:this.settings.outTangents.slice()}),s}};function r_(i,e){for(let t=0,n=i.length;t!==n;t+=2)i[t]+=e}function o_(i,e){for(let t=0,n=i.length;t!==n;t+=2)i[t]*=e}Jn.prototype.ValueTypeName="";Jn.prototype.TimeBufferType=Float32Array;Jn.prototype.ValueBufferType=Float32Array;Jn.prototype.DefaultInterpolation=xc;var As=class extends Jn{constructor(e,t,n){super(e,t,n)}};As.prototype.ValueTypeName="bool";As.prototype.ValueBufferType=Array;As.prototype.DefaultInterpolation=Zo;As.prototype.InterpolantFactoryMethodLinear=void 0;As.prototype.InterpolantFactoryMethodSmooth=void 0;var Fc=class extends Jn{constructor(e,t,n,s){super(e,t,n,s)}};Fc.prototype.ValueTypeName="color";var Lc=class extends Jn{constructor(e,t,n,s){super(e,t,n,s)}};Lc.prototype.ValueTypeName="number";var Bc=class extends bs{constructor(e,t,n,s){super(e,t,n,s)}interpolate_(e,t,n,s){let r=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=(n-t)/(s-t),c=e*a;for(let u=c+a;c!==u;c+=4)Un.slerpFlat(r,0,o,c-a,o,c,l);return r}},ca=class extends Jn{constructor(e,t,n,s){super(e,t,n,s)}InterpolantFactoryMethodLinear(e){return new Bc(this.times,this.values,this.getValueSize(),e)}};ca.prototype.ValueTypeName="quaternion";ca.prototype.InterpolantFactoryMethodSmooth=void 0;var Ms=class extends Jn{constructor(e,t,n){super(e,t,n)}};Ms.prototype.ValueTypeName="string";Ms.prototype.ValueBufferType=Array;Ms.prototype.DefaultInterpolation=Zo;Ms.prototype.InterpolantFactoryMethodLinear=void 0;Ms.prototype.InterpolantFactoryMethodSmooth=void 0;var Pc=class extends Jn{constructor(e,t,n,s){super(e,t,n,s)}};Pc.prototype.ValueTypeName="vector";var Vc=class{constructor(e,t,n){let s=this,r=!1,o=0,a=0,l,c=[];this.onStart=void 0,this.onLoad=e,this.onProgress=t,this.onError=n,this._abortController=null,this.itemStart=function(u){a++,r===!1&&s.onStart!==void 0&&s.onStart(u,o,a),r=!0},this.itemEnd=function(u){o++,s.onProgress!==void 0&&s.onProgress(u,o,a),o===a&&(r=!1,s.onLoad!==void 0&&s.onLoad())},this.itemError=function(u){s.onError!==void 0&&s.onError(u)},this.resolveURL=function(u){return u=u.normalize("NFC"),l?l(u):u},this.setURLModifier=function(u){return l=u,this},this.addHandler=function(u,h){return c.push(u,h),this},this.removeHandler=function(u){let h=c.indexOf(u);return h!==-1&&c.splice(h,2),this},this.getHandler=function(u){for(let h=0,d=c.length;h<d;h+=2){let f=c[h],m=c[h+1];if(f.global&&(f.lastIndex=0),f.test(u))return m}return null},this.abort=function(){return this.abortController.abort(),this._abortController=null,this}}get abortController(){return this._abortController||(this._abortController=new AbortController),this._abortController}},q_=new Vc,Dc=class{constructor(e){this.manager=e!==void 0?e:q_,this.crossOrigin="anonymous",this.withCredentials=!1,this.path="",this.resourcePath="",this.requestHeader={},this.priority="auto",this.cache="default",typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}load(){}loadAsync(e,t){let n=this;return new Promise(function(s,r){n.load(e,s,t,r)})}parse(){}setCrossOrigin(e){return this.crossOrigin=e,this}setWithCredentials(e){return this.withCredentials=e,this}setPath(e){return this.path=e,this}setResourcePath(e){return this.resourcePath=e,this}setRequestHeader(e){return this.requestHeader=e,this}setPriority(e){return this.priority=e,this}setCache(e){return this.cache=e,this}abort(){return this}};Dc.DEFAULT_MATERIAL_NAME="__DEFAULT";var ua=class extends Mn{static registerNode(e){this.prototype._lightNode=e}constructor(e,t=1){super(),this.isLight=!0,this.type="Light",this.color=new ke(e),this.intensity=t}copy(e,t){return super.copy(e,t),this.color.copy(e.color),this.intensity=e.intensity,this}toJSON(e){let t=super.toJSON(e);return t.object.color=this.color.getHex(),t.object.intensity=this.intensity,t}},da=class extends ua{constructor(e,t,n){super(e,n),this.isHemisphereLight=!0,this.type="HemisphereLight",this.position.copy(Mn.DEFAULT_UP),this.updateMatrix(),this.groundColor=new ke(t)}copy(e,t){return super.copy(e,t),this.groundColor.copy(e.groundColor),this}toJSON(e){let t=super.toJSON(e);return t.object.groundColor=this.groundColor.getHex(),t}},Yh=new Fe,a_=new L,l_=new L,Gc=class{constructor(e){this.camera=e,this.intensity=1,this.bias=0,this.biasNode=null,this.filterNode=null,this.shadowNode=null,this.normalBias=0,this.radius=1,this.blurSamples=8,this.mapSize=new Ue(512,512),this.mapType=On,this.map=null,this.mapPass=null,this.matrix=new Fe,this.autoUpdate=!0,this.needsUpdate=!1,this._frustum=new ss,this._frameExtents=new Ue(1,1),this._viewportCount=1,this._viewports=[new dt(0,0,1,1)]}getViewportCount(){return this._viewportCount}getCamera(){return this.camera}getFrustum(){return this._frustum}updateMatrices(e){let t=this.camera;a_.setFromMatrixPosition(e.matrixWorld),t.position.copy(a_),l_.setFromMatrixPosition(e.target.matrixWorld),t.lookAt(l_),t.updateMatrixWorld(),this._updateMatrix(t,this.matrix,this._frustum)}_updateMatrix(e,t,n,s){Yh.multiplyMatrices(e.projectionMatrix,e.matrixWorldInverse),n.setFromProjectionMatrix(Yh,e.coordinateSystem,e.reversedDepth);let r=this._frameExtents,o=s?s.z/r.x:1,a=s?s.w/r.y:1,l=s?s.x/r.x:0,c=s?s.y/r.y:0;e.coordinateSystem===Gr||e.reversedDepth?t.set(.5*o,0,0,.5*o+l,0,.5*a,0,.5*a+c,0,0,1,0,0,0,0,1):t.set(.5*o,0,0,.5*o+l,0,.5*a,0,.5*a+c,0,0,.5,.5,0,0,0,1),t.multiply(Yh)}getViewport(e){return this._viewports[e]}getFrameExtents(){return this._frameExtents}dispose(){this.map&&this.map.dispose(),this.mapPass&&this.mapPass.dispose()}copy(e){return this.camera=e.camera.clone(),this.intensity=e.intensity,this.bias=e.bias,this.radius=e.radius,this.autoUpdate=e.autoUpdate,this.needsUpdate=e.needsUpdate,this.normalBias=e.normalBias,this.blurSamples=e.blurSamples,this.mapSize.copy(e.mapSize),this.mapType=e.mapType,this.biasNode=e.biasNode,this.filterNode=e.filterNode,this}clone(){return new this.constructor().copy(this)}toJSON(){let e={};return e.intensity=this.intensity,e.bias=this.bias,e.normalBias=this.normalBias,e.radius=this.radius,e.autoUpdate=this.autoUpdate,e.blurSamples=this.blurSamples,e.mapSize=this.mapSize.toArray(),e.mapType=this.mapType,e.camera=this.camera.toJSON(!1).object,delete e.camera.matrix,e}},ic=new L,sc=new Un,Ui=new L,ha=class extends Mn{constructor(){super(),this.isCamera=!0,this.type="Camera",this.matrixWorldInverse=new Fe,this.projectionMatrix=new Fe,this.projectionMatrixInverse=new Fe,this.coordinateSystem=oi,this._reversedDepth=!1}get reversedDepth(){return this._reversedDepth}copy(e,t){return super.copy(e,t),this.matrixWorldInverse.copy(e.matrixWorldInverse),this.projectionMatrix.copy(e.projectionMatrix),this.projectionMatrixInverse.copy(e.projectionMatrixInverse),this.coordinateSystem=e.coordinateSystem,this}getWorldDirection(e){return super.getWorldDirection(e).negate()}updateMatrixWorld(e){super.updateMatrixWorld(e),this.matrixWorld.decompose(ic,sc,Ui),Ui.x===1&&Ui.y===1&&Ui.z===1?this.matrixWorldInverse.copy(this.matrixWorld).invert():this.matrixWorldInverse.compose(ic,sc,Ui.set(1,1,1)).invert()}updateWorldMatrix(e,t,n=!1){let s=super.updateWorldMatrix(e,t,n);return this.matrixWorld.decompose(ic,sc,Ui),Ui.x===1&&Ui.y===1&&Ui.z===1?this.matrixWorldInverse.copy(this.matrixWorld).invert():this.matrixWorldInverse.compose(ic,sc,Ui.set(1,1,1)).invert(),s}clone(){return new this.constructor().copy(this)}},ys=new L,c_=new Ue,u_=new Ue,Cn=class extends ha{constructor(e=50,t=1,n=.1,s=2e3){super(),this.isPerspectiveCamera=!0,this.type="PerspectiveCamera",this.fov=e,this.zoom=1,this.near=n,this.far=s,this.focus=10,this.aspect=t,this.view=null,this.filmGauge=35,this.filmOffset=0,this.updateProjectionMatrix()}copy(e,t){return super.copy(e,t),this.fov=e.fov,this.zoom=e.zoom,this.near=e.near,this.far=e.far,this.focus=e.focus,this.aspect=e.aspect,this.view=e.view===null?null:Object.assign({},e.view),this.filmGauge=e.filmGauge,this.filmOffset=e.filmOffset,this}setFocalLength(e){let t=.5*this.getFilmHeight()/e;this.fov=kr*2*Math.atan(t),this.updateProjectionMatrix()}getFocalLength(){let e=Math.tan(Oo*.5*this.fov);return .5*this.getFilmHeight()/e}getEffectiveFOV(){return kr*2*Math.atan(Math.tan(Oo*.5*this.fov)/this.zoom)}getFilmWidth(){return this.filmGauge*Math.min(this.aspect,1)}getFilmHeight(){return this.filmGauge/Math.max(this.aspect,1)}getViewBounds(e,t,n){ys.set(-1,-1,.5).applyMatrix4(this.projectionMatrixInverse),t.set(ys.x,ys.y).multiplyScalar(-e/ys.z),ys.set(1,1,.5).applyMatrix4(this.projectionMatrixInverse),n.set(ys.x,ys.y).multiplyScalar(-e/ys.z)}getViewSize(e,t){return this.getViewBounds(e,c_,u_),t.subVectors(u_,c_)}setViewOffset(e,t,n,s,r,o){this.aspect=e/t,this.view===null&&(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),this.view.enabled=!0,this.view.fullWidth=e,this.view.fullHeight=t,this.view.offsetX=n,this.view.offsetY=s,this.view.width=r,this.view.height=o,this.updateProjectionMatrix()}clearViewOffset(){this.view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let e=this.near,t=e*Math.tan(Oo*.5*this.fov)/this.zoom,n=2*t,s=this.aspect*n,r=-.5*s,o=this.view;if(this.view!==null&&this.view.enabled){let l=o.fullWidth,c=o.fullHeight;r+=o.offsetX*s/l,t-=o.offsetY*n/c,s*=o.width/l,n*=o.height/c}let a=this.filmOffset;a!==0&&(r+=e*a/this.getFilmWidth()),this.projectionMatrix.makePerspective(r,r+s,t,t-n,e,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.copy(this.projectionMatrix).invert()}toJSON(e){let t=super.toJSON(e);return t.object.fov=this.fov,t.object.zoom=this.zoom,t.object.near=this.near,t.object.far=this.far,t.object.focus=this.focus,t.object.aspect=this.aspect,this.view!==null&&(t.object.view=Object.assign({},this.view)),t.object.filmGauge=this.filmGauge,t.object.filmOffset=this.filmOffset,t}};var fa=class extends ha{constructor(e=-1,t=1,n=1,s=-1,r=.1,o=2e3){super(),this.isOrthographicCamera=!0,this.type="OrthographicCamera",this.zoom=1,this.view=null,this.left=e,this.right=t,this.top=n,this.bottom=s,this.near=r,this.far=o,this.updateProjectionMatrix()}copy(e,t){return super.copy(e,t),this.left=e.left,this.right=e.right,this.top=e.top,this.bottom=e.bottom,this.near=e.near,this.far=e.far,this.zoom=e.zoom,this.view=e.view===null?null:Object.assign({},e.view),this}setViewOffset(e,t,n,s,r,o){this.view===null&&(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),this.view.enabled=!0,this.view.fullWidth=e,this.view.fullHeight=t,this.view.offsetX=n,this.view.offsetY=s,this.view.width=r,this.view.height=o,this.updateProjectionMatrix()}clearViewOffset(){this.view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let e=(this.right-this.left)/(2*this.zoom),t=(this.top-this.bottom)/(2*this.zoom),n=(this.right+this.left)/2,s=(this.top+this.bottom)/2,r=n-e,o=n+e,a=s+t,l=s-t;if(this.view!==null&&this.view.enabled){let c=(this.right-this.left)/this.view.fullWidth/this.zoom,u=(this.top-this.bottom)/this.view.fullHeight/this.zoom;r+=c*this.view.offsetX,o=r+c*this.view.width,a-=u*this.view.offsetY,l=a-u*this.view.height}this.projectionMatrix.makeOrthographic(r,o,a,l,this.near,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.copy(this.projectionMatrix).invert()}toJSON(e){let t=super.toJSON(e);return t.object.zoom=this.zoom,t.object.left=this.left,t.object.right=this.right,t.object.top=this.top,t.object.bottom=this.bottom,t.object.near=this.near,t.object.far=this.far,this.view!==null&&(t.object.view=Object.assign({},this.view)),t}},$h=class extends Gc{constructor(){super(new fa(-5,5,5,-5,.5,500)),this.isDirectionalLightShadow=!0}},pa=class extends ua{constructor(e,t){super(e,t),this.isDirectionalLight=!0,this.type="DirectionalLight",this.position.copy(Mn.DEFAULT_UP),this.updateMatrix(),this.target=new Mn,this.shadow=new $h}dispose(){super.dispose(),this.shadow.dispose()}copy(e,t){return super.copy(e,t),this.target=e.target.clone(),this.shadow=e.shadow.clone(),this}toJSON(e){let t=super.toJSON(e);return t.object.shadow=this.shadow.toJSON(),t.object.target=this.target.uuid,t}};var ma=class extends Vt{constructor(){super(),this.isInstancedBufferGeometry=!0,this.type="InstancedBufferGeometry",this.instanceCount=1/0}copy(e){return super.copy(e),this.instanceCount=e.instanceCount,this}toJSON(){let e=super.toJSON();return e.instanceCount=this.instanceCount,e.isInstancedBufferGeometry=!0,e}},Ts=class extends Ec{constructor(e,t,n=1){super(e,t),this.isInstancedInterleavedBuffer=!0,this.meshPerAttribute=n}copy(e){return super.copy(e),this.meshPerAttribute=e.meshPerAttribute,this}clone(e){let t=super.clone(e);return t.meshPerAttribute=this.meshPerAttribute,t}toJSON(e){let t=super.toJSON(e);return t.isInstancedInterleavedBuffer=!0,t.meshPerAttribute=this.meshPerAttribute,t}};var Fr=-90,Lr=1,Qr=class extends Mn{constructor(e,t,n){super(),this.type="CubeCamera",this.renderTarget=n,this.coordinateSystem=null,this.activeMipmapLevel=0;let s=new Cn(Fr,Lr,e,t);s.layers=this.layers,this.add(s);let r=new Cn(Fr,Lr,e,t);r.layers=this.layers,this.add(r);let o=new Cn(Fr,Lr,e,t);o.layers=this.layers,this.add(o);let a=new Cn(Fr,Lr,e,t);a.layers=this.layers,this.add(a);let l=new Cn(Fr,Lr,e,t);l.layers=this.layers,this.add(l);let c=new Cn(Fr,Lr,e,t);c.layers=this.layers,this.add(c)}updateCoordinateSystem(){let e=this.coordinateSystem,t=this.children.concat(),[n,s,r,o,a,l]=t;for(let c of t)this.remove(c);if(e===oi)n.up.set(0,1,0),n.lookAt(1,0,0),s.up.set(0,1,0),s.lookAt(-1,0,0),r.up.set(0,0,-1),r.lookAt(0,1,0),o.up.set(0,0,1),o.lookAt(0,-1,0),a.up.set(0,1,0),a.lookAt(0,0,1),l.up.set(0,1,0),l.lookAt(0,0,-1);else if(e===Gr)n.up.set(0,-1,0),n.lookAt(-1,0,0),s.up.set(0,-1,0),s.lookAt(1,0,0),r.up.set(0,0,1),r.lookAt(0,1,0),o.up.set(0,0,-1),o.lookAt(0,-1,0),a.up.set(0,-1,0),a.lookAt(0,0,1),l.up.set(0,-1,0),l.lookAt(0,0,-1);else throw new Error("THREE.CubeCamera.updateCoordinateSystem(): Invalid coordinate system: "+e);for(let c of t)this.add(c),c.updateMatrixWorld()}update(e,t){this.parent===null&&this.updateMatrixWorld();let{renderTarget:n,activeMipmapLevel:s}=this;this.coordinateSystem!==e.coordinateSystem&&(this.coordinateSystem=e.coordinateSystem,this.updateCoordinateSystem());let[r,o,a,l,c,u]=this.children,h=e.getRenderTarget(),d=e.getActiveCubeFace(),f=e.getActiveMipmapLevel(),m=e.xr.enabled;e.xr.enabled=!1;let S=n.texture.mipmapsAutoUpdate;n.texture.mipmapsAutoUpdate=!1;let p=!1;e.isWebGLRenderer===!0?p=e.state.buffers.depth.getReversed():p=e.reversedDepthBuffer,e.setRenderTarget(n,0,s),p&&e.autoClear===!1&&e.clearDepth(),e.render(t,r),e.setRenderTarget(n,1,s),p&&e.autoClear===!1&&e.clearDepth(),e.render(t,o),e.setRenderTarget(n,2,s),p&&e.autoClear===!1&&e.clearDepth(),e.render(t,a),e.setRenderTarget(n,3,s),p&&e.autoClear===!1&&e.clearDepth(),e.render(t,l),e.setRenderTarget(n,4,s),p&&e.autoClear===!1&&e.clearDepth(),e.render(t,c),n.texture.mipmapsAutoUpdate=S,e.setRenderTarget(n,5,s),p&&e.autoClear===!1&&e.clearDepth(),e.render(t,u),e.setRenderTarget(h,d,f),e.xr.enabled=m,n.texture.needsPMREMUpdate=!0}},Oc=class extends Cn{constructor(e=[]){super(),this.isArrayCamera=!0,this.isMultiViewCamera=!1,this.cameras=e,this.perCameraFrustumCulled=!1}};var Bf="\\[\\]\\.:\\/",o1=new RegExp("["+Bf+"]","g"),Pf="[^"+Bf+"]",a1="[^"+Bf.replace("\\.","")+"]",l1=/((?:WC+[\/:])*)/.source.replace("WC",Pf),c1=/(WCOD+)?/.source.replace("WCOD",a1),u1=/(?:\.(WC+)(?:\[(.+)\])?)?/.source.replace("WC",Pf),d1=/\.(WC+)(?:\[(.+)\])?/.source.replace("WC",Pf),h1=new RegExp("^"+l1+c1+u1+d1+"$"),f1=["material","materials","bones","map"],rc=["__proto__","constructor","prototype"],ef=class{constructor(e,t,n){let s=n||Ct.parseTrackName(t);this._targetGroup=e,this._bindings=e.subscribe_(t,s)}getValue(e,t){this.bind();let n=this._targetGroup.nCachedObjects_,s=this._bindings[n];s!==void 0&&s.getValue(e,t)}setValue(e,t){let n=this._bindings;for(let s=this._targetGroup.nCachedObjects_,r=n.length;s!==r;++s)n[s].setValue(e,t)}bind(){let e=this._bindings;for(let t=this._targetGroup.nCachedObjects_,n=e.length;t!==n;++t)e[t].bind()}unbind(){let e=this._bindings;for(let t=this._targetGroup.nCachedObjects_,n=e.length;t!==n;++t)e[t].unbind()}},Ct=class i{constructor(e,t,n){this.path=t,this.parsedPath=n||i.parseTrackName(t),this.node=i.findNode(e,this.parsedPath.nodeName),this.rootNode=e,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}static create(e,t,n){return e&&e.isAnimationObjectGroup?new i.Composite(e,t,n):new i(e,t,n)}static sanitizeNodeName(e){return e.replace(/\s/g,"_").replace(o1,"")}static parseTrackName(e){let t=h1.exec(e);if(t===null)throw new Error("THREE.PropertyBinding: Cannot parse trackName: "+e);let n={nodeName:t[2],objectName:t[3],objectIndex:t[4],propertyName:t[5],propertyIndex:t[6]},s=n.nodeName&&n.nodeName.lastIndexOf(".");if(s!==void 0&&s!==-1){let r=n.nodeName.substring(s+1);f1.indexOf(r)!==-1&&(n.nodeName=n.nodeName.substring(0,s),n.objectName=r)}if(n.propertyName===null||n.propertyName.length===0)throw new Error("THREE.PropertyBinding: can not parse propertyName from trackName: "+e);return n}static findNode(e,t){if(t===void 0||t===""||t==="."||t===-1||t===e.name||t===e.uuid)return e;if(e.skeleton){let n=e.skeleton.getBoneByName(t);if(n!==void 0)return n}if(e.children){let n=function(r){for(let o=0;o<r.length;o++){let a=r[o];if(a.name===t||a.uuid===t)return a;let l=n(a.children);if(l)return l}return null},s=n(e.children);if(s)return s}return null}_getValue_unavailable(){}_setValue_unavailable(){}_getValue_direct(e,t){e[t]=this.targetObject[this.propertyName]}_getValue_array(e,t){let n=this.resolvedProperty;for(let s=0,r=n.length;s!==r;++s)e[t++]=n[s]}_getValue_arrayElement(e,t){e[t]=this.resolvedProperty[this.propertyIndex]}_getValue_toArray(e,t){this.resolvedProperty.toArray(e,t)}_setValue_direct(e,t){this.targetObject[this.propertyName]=e[t]}_setValue_direct_setNeedsUpdate(e,t){this.targetObject[this.propertyName]=e[t],this.targetObject.needsUpdate=!0}_setValue_direct_setMatrixWorldNeedsUpdate(e,t){this.targetObject[this.propertyName]=e[t],this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_array(e,t){let n=this.resolvedProperty;for(let s=0,r=n.length;s!==r;++s)n[s]=e[t++]}_setValue_array_setNeedsUpdate(e,t){let n=this.resolvedProperty;for(let s=0,r=n.length;s!==r;++s)n[s]=e[t++];this.targetObject.needsUpdate=!0}_setValue_array_setMatrixWorldNeedsUpdate(e,t){let n=this.resolvedProperty;for(let s=0,r=n.length;s!==r;++s)n[s]=e[t++];this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_arrayElement(e,t){this.resolvedProperty[this.propertyIndex]=e[t]}_setValue_arrayElement_setNeedsUpdate(e,t){this.resolvedProperty[this.propertyIndex]=e[t],this.targetObject.needsUpdate=!0}_setValue_arrayElement_setMatrixWorldNeedsUpdate(e,t){this.resolvedProperty[this.propertyIndex]=e[t],this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_fromArray(e,t){this.resolvedProperty.fromArray(e,t)}_setValue_fromArray_setNeedsUpdate(e,t){this.resolvedProperty.fromArray(e,t),this.targetObject.needsUpdate=!0}_setValue_fromArray_setMatrixWorldNeedsUpdate(e,t){this.resolvedProperty.fromArray(e,t),this.targetObject.matrixWorldNeedsUpdate=!0}_getValue_unbound(e,t){this.bind(),this.getValue(e,t)}_setValue_unbound(e,t){this.bind(),this.setValue(e,t)}bind(){let e=this.node,t=this.parsedPath,n=t.objectName,s=t.propertyName,r=t.propertyIndex;if(e||(e=i.findNode(this.rootNode,t.nodeName),this.node=e),this.getValue=this._getValue_unavailable,this.setValue=this._setValue_unavailable,!e){Be("PropertyBinding: No target node found for track: "+this.path+".");return}if(rc.includes(n)||rc.includes(t.objectIndex)||rc.includes(s)||rc.includes(r)){Pe("PropertyBinding: Can not bind to unsafe property for track: "+this.path+".");return}if(n){let c=t.objectIndex;switch(n){case"materials":if(!e.material){Pe("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!e.material.materials){Pe("PropertyBinding: Can not bind to material.materials as node.material does not have a materials array.",this);return}e=e.material.materials;break;case"bones":if(!e.skeleton){Pe("PropertyBinding: Can not bind to bones as node does not have a skeleton.",this);return}e=e.skeleton.bones;for(let u=0;u<e.length;u++)if(e[u].name===c){c=u;break}break;case"map":if("map"in e){e=e.map;break}if(!e.material){Pe("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!e.material.map){Pe("PropertyBinding: Can not bind to material.map as node.material does not have a map.",this);return}e=e.material.map;break;default:if(e[n]===void 0){Pe("PropertyBinding: Can not bind to objectName of node undefined.",this);return}e=e[n]}if(c!==void 0){if(e[c]===void 0){Pe("PropertyBinding: Trying to bind to objectIndex of objectName, but is undefined.",this,e);return}e=e[c]}}let o=e[s];if(o===void 0){let c=t.nodeName;Pe("PropertyBinding: Trying to update property for track: "+c+"."+s+" but it wasn't found.",e);return}let a=this.Versioning.None;this.targetObject=e,e.isMaterial===!0?a=this.Versioning.NeedsUpdate:e.isObject3D===!0&&(a=this.Versioning.MatrixWorldNeedsUpdate);let l=this.BindingType.Direct;if(r!==void 0){if(s==="morphTargetInfluences"){if(!e.geometry){Pe("PropertyBinding: Can not bind to morphTargetInfluences because node does not have a geometry.",this);return}if(!e.geometry.morphAttributes){Pe("PropertyBinding: Can not bind to morphTargetInfluences because node does not have a geometry.morphAttributes.",this);return}e.morphTargetDictionary[r]!==void 0&&(r=e.morphTargetDictionary[r])}if(o[r]===void 0){Pe("PropertyBinding: Trying to update property index for track: "+this.path+" but it wasn't found.",e);return}l=this.BindingType.ArrayElement,this.resolvedProperty=o,this.propertyIndex=r}else o.fromArray!==void 0&&o.toArray!==void 0?(l=this.BindingType.HasFromToArray,this.resolvedProperty=o):Array.isArray(o)?(l=this.BindingType.EntireArray,this.resolvedProperty=o):this.propertyName=s;this.getValue=this.GetterByBindingType[l],this.setValue=this.SetterByBindingTypeAndVersioning[l][a]}unbind(){this.node=null,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}};Ct.Composite=ef;Ct.prototype.BindingType={Direct:0,EntireArray:1,ArrayElement:2,HasFromToArray:3};Ct.prototype.Versioning={None:0,NeedsUpdate:1,MatrixWorldNeedsUpdate:2};Ct.prototype.GetterByBindingType=[Ct.prototype._getValue_direct,Ct.prototype._getValue_array,Ct.prototype._getValue_arrayElement,Ct.prototype._getValue_toArray];Ct.prototype.SetterByBindingTypeAndVersioning=[[Ct.prototype._setValue_direct,Ct.prototype._setValue_direct_setNeedsUpdate,Ct.prototype._setValue_direct_setMatrixWorldNeedsUpdate],[Ct.prototype._setValue_array,Ct.prototype._setValue_array_setNeedsUpdate,Ct.prototype._setValue_array_setMatrixWorldNeedsUpdate],[Ct.prototype._setValue_arrayElement,Ct.prototype._setValue_arrayElement_setNeedsUpdate,Ct.prototype._setValue_arrayElement_setMatrixWorldNeedsUpdate],[Ct.prototype._setValue_fromArray,Ct.prototype._setValue_fromArray_setNeedsUpdate,Ct.prototype._setValue_fromArray_setMatrixWorldNeedsUpdate]];var xD=new Float32Array(1);var d_=new Fe,ga=class{constructor(e,t,n=0,s=1/0){this.ray=new is(e,t),this.near=n,this.far=s,this.camera=null,this.layers=new Wr,this.params={Mesh:{},Line:{threshold:1},LOD:{},Points:{threshold:1},Sprite:{}}}set(e,t){this.ray.set(e,t)}setFromCamera(e,t){t.isPerspectiveCamera?(this.ray.origin.setFromMatrixPosition(t.matrixWorld),this.ray.direction.set(e.x,e.y,.5).unproject(t).sub(this.ray.origin).normalize(),this.camera=t):t.isOrthographicCamera?(this.ray.origin.set(e.x,e.y,t.projectionMatrix.elements[14]).unproject(t),this.ray.direction.set(0,0,-1).transformDirection(t.matrixWorld),this.camera=t):Pe("Raycaster: Unsupported camera type: "+t.type)}setFromXRController(e){return d_.identity().extractRotation(e.matrixWorld),this.ray.origin.setFromMatrixPosition(e.matrixWorld),this.ray.direction.set(0,0,-1).applyMatrix4(d_),this}intersectObject(e,t=!0,n=[]){return tf(e,this,n,t),n.sort(h_),n}intersectObjects(e,t=!0,n=[]){for(let s=0,r=e.length;s<r;s++)tf(e[s],this,n,t);return n.sort(h_),n}};function h_(i,e){return i.distance-e.distance}function tf(i,e,t,n){let s=!0;if(i.layers.test(e.layers)&&i.raycast(e,t)===!1&&(s=!1),s===!0&&n===!0){let r=i.children;for(let o=0,a=r.length;o<a;o++)tf(r[o],e,t,!0)}}var nf=class{static{this.prototype.isMatrix2=!0}constructor(e,t,n,s){this.elements=[1,0,0,1],e!==void 0&&this.set(e,t,n,s)}identity(){return this.set(1,0,0,1),this}fromArray(e,t=0){for(let n=0;n<4;n++)this.elements[n]=e[n+t];return this}set(e,t,n,s){let r=this.elements;return r[0]=e,r[2]=t,r[1]=n,r[3]=s,this}};var f_=new L,oc=new L,Br=new L,Pr=new L,Hh=new L,p1=new L,m1=new L,sn=class{constructor(e=new L,t=new L){this.start=e,this.end=t}set(e,t){return this.start.copy(e),this.end.copy(t),this}copy(e){return this.start.copy(e.start),this.end.copy(e.end),this}getCenter(e){return e.addVectors(this.start,this.end).multiplyScalar(.5)}delta(e){return e.subVectors(this.end,this.start)}distanceSq(){return this.start.distanceToSquared(this.end)}distance(){return this.start.distanceTo(this.end)}at(e,t){return this.delta(t).multiplyScalar(e).add(this.start)}closestPointToPointParameter(e,t){f_.subVectors(e,this.start),oc.subVectors(this.end,this.start);let n=oc.dot(oc);if(n===0)return 0;let r=oc.dot(f_)/n;return t&&(r=He(r,0,1)),r}closestPointToPoint(e,t,n){let s=this.closestPointToPointParameter(e,t);return this.delta(n).multiplyScalar(s).add(this.start)}distanceSqToLine3(e,t=p1,n=m1){let s=10000000000000001e-32,r,o,a=this.start,l=e.start,c=this.end,u=e.end;Br.subVectors(c,a),Pr.subVectors(u,l),Hh.subVectors(a,l);let h=Br.dot(Br),d=Pr.dot(Pr),f=Pr.dot(Hh);if(h<=s&&d<=s)return t.copy(a),n.copy(l),t.distanceToSquared(n);if(h<=s)r=0,o=f/d,o=He(o,0,1);else{let m=Br.dot(Hh);if(d<=s)o=0,r=He(-m/h,0,1);else{let S=Br.dot(Pr),p=h*d-S*S;p!==0?r=He((S*f-m*d)/p,0,1):r=0,o=(S*r+f)/d,o<0?(o=0,r=He(-m/h,0,1)):o>1&&(o=1,r=He((S-m)/h,0,1))}}return t.copy(a).addScaledVector(Br,r),n.copy(l).addScaledVector(Pr,o),t.distanceToSquared(n)}applyMatrix4(e){return this.start.applyMatrix4(e),this.end.applyMatrix4(e),this}equals(e){return e.start.equals(this.start)&&e.end.equals(this.end)}clone(){return new this.constructor().copy(this)}};var _a=class extends rr{constructor(e=10,t=10,n=4473924,s=8947848){n=new ke(n),s=new ke(s);let r=t/2,o=e/t,a=e/2,l=[],c=[];for(let d=0,f=0,m=-a;d<=t;d++,m+=o){l.push(-a,0,m,a,0,m),l.push(m,0,-a,m,0,a);let S=d===r?n:s;S.toArray(c,f),f+=3,S.toArray(c,f),f+=3,S.toArray(c,f),f+=3,S.toArray(c,f),f+=3}let u=new Vt;u.setAttribute("position",new tt(l,3)),u.setAttribute("color",new tt(c,3));let h=new ea({vertexColors:!0,toneMapped:!1});super(u,h),this.type="GridHelper"}dispose(){super.dispose(),this.geometry.dispose(),this.material.dispose()}};function Vf(i,e,t,n){let s=g1(n);switch(t){case bf:return i*e;case Mf:return i*e/s.components*s.byteLength;case va:return i*e/s.components*s.byteLength;case Is:return i*e*2/s.components*s.byteLength;case Hc:return i*e*2/s.components*s.byteLength;case Af:return i*e*3/s.components*s.byteLength;case Kn:return i*e*4/s.components*s.byteLength;case Xc:return i*e*4/s.components*s.byteLength;case Ea:case ba:return Math.floor((i+3)/4)*Math.floor((e+3)/4)*8;case Aa:case Ma:return Math.floor((i+3)/4)*Math.floor((e+3)/4)*16;case Qc:case jc:return Math.max(i,16)*Math.max(e,8)/4;case Kc:case Jc:return Math.max(i,8)*Math.max(e,8)/2;case qc:case $c:case tu:case nu:return Math.floor((i+3)/4)*Math.floor((e+3)/4)*8;case eu:case Ta:case iu:return Math.floor((i+3)/4)*Math.floor((e+3)/4)*16;case su:return Math.floor((i+3)/4)*Math.floor((e+3)/4)*16;case ru:return Math.floor((i+4)/5)*Math.floor((e+3)/4)*16;case ou:return Math.floor((i+4)/5)*Math.floor((e+4)/5)*16;case au:return Math.floor((i+5)/6)*Math.floor((e+4)/5)*16;case lu:return Math.floor((i+5)/6)*Math.floor((e+5)/6)*16;case cu:return Math.floor((i+7)/8)*Math.floor((e+4)/5)*16;case uu:return Math.floor((i+7)/8)*Math.floor((e+5)/6)*16;case du:return Math.floor((i+7)/8)*Math.floor((e+7)/8)*16;case hu:return Math.floor((i+9)/10)*Math.floor((e+4)/5)*16;case fu:return Math.floor((i+9)/10)*Math.floor((e+5)/6)*16;case pu:return Math.floor((i+9)/10)*Math.floor((e+7)/8)*16;case mu:return Math.floor((i+9)/10)*Math.floor((e+9)/10)*16;case gu:return Math.floor((i+11)/12)*Math.floor((e+9)/10)*16;case _u:return Math.floor((i+11)/12)*Math.floor((e+11)/12)*16;case xu:case Su:case yu:return Math.ceil(i/4)*Math.ceil(e/4)*16;case vu:case Eu:return Math.ceil(i/4)*Math.ceil(e/4)*8;case Ra:case bu:return Math.ceil(i/4)*Math.ceil(e/4)*16}throw new Error(`Unable to determine texture byte length for ${t} format.`)}function g1(i){switch(i){case On:case Sf:return{byteLength:1,components:1};case qr:case yf:case Ei:return{byteLength:2,components:1};case zc:case Yc:return{byteLength:2,components:4};case ci:case Wc:case Vn:return{byteLength:4,components:1};case vf:case Ef:return{byteLength:4,components:3}}throw new Error(`THREE.TextureUtils: Unknown texture type ${i}.`)}typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("register",{detail:{revision:"188"}}));typeof window<"u"&&(window.__THREE__?Be("WARNING: Multiple instances of Three.js being imported."):window.__THREE__="188");function yx(){let i=null,e=!1,t=null,n=null;function s(r,o){n=i.requestAnimationFrame(s),t(r,o)}return{start:function(){e!==!0&&t!==null&&i!==null&&(n=i.requestAnimationFrame(s),e=!0)},stop:function(){i!==null&&i.cancelAnimationFrame(n),e=!1},setAnimationLoop:function(r){t=r},setContext:function(r){i=r}}}function _1(i){let e=new WeakMap;function t(l,c){let u=l.array,h=l.usage,d=u.byteLength,f=i.createBuffer();i.bindBuffer(c,f),i.bufferData(c,u,h),l.onUploadCallback();let m;if(u instanceof Float32Array)m=i.FLOAT;else if(typeof Float16Array<"u"&&u instanceof Float16Array)m=i.HALF_FLOAT;else if(u instanceof Uint16Array)m=i.UNSIGNED_SHORT;else if(u instanceof Int16Array)m=i.SHORT;else if(u instanceof Uint32Array)m=i.UNSIGNED_INT;else if(u instanceof Int32Array)m=i.INT;else if(u instanceof Int8Array)m=i.BYTE;else if(u instanceof Uint8Array)m=i.UNSIGNED_BYTE;else if(u instanceof Uint8ClampedArray)m=i.UNSIGNED_BYTE;else throw new Error("THREE.WebGLAttributes: Unsupported buffer data format: "+u);return{buffer:f,type:m,bytesPerElement:u.BYTES_PER_ELEMENT,version:l.version,size:d}}function n(l,c,u){let h=c.array,d=c.updateRanges;if(i.bindBuffer(u,l),d.length===0)i.bufferSubData(u,0,h);else{d.sort(s);let f=0;for(let m=1;m<d.length;m++){let S=d[f],p=d[m];p.start<=S.start+S.count+1?S.count=Math.max(S.count,p.start+p.count-S.start):(++f,d[f]=p)}d.length=f+1;for(let m=0,S=d.length;m<S;m++){let p=d[m];i.bufferSubData(u,p.start*h.BYTES_PER_ELEMENT,h,p.start,p.count)}c.clearUpdateRanges()}c.onUploadCallback()}function s(l,c){return l.start-c.start}function r(l){return l.isInterleavedBufferAttribute&&(l=l.data),e.get(l)}function o(l){l.isInterleavedBufferAttribute&&(l=l.data);let c=e.get(l);c&&(i.deleteBuffer(c.buffer),e.delete(l))}function a(l,c){if(l.isInterleavedBufferAttribute&&(l=l.data),l.isGLBufferAttribute){let h=e.get(l);(!h||h.version<l.version)&&e.set(l,{buffer:l.buffer,type:l.type,bytesPerElement:l.elementSize,version:l.version});return}let u=e.get(l);if(u===void 0)e.set(l,t(l,c));else if(u.version<l.version){if(u.size!==l.array.byteLength)throw new Error("THREE.WebGLAttributes: The size of the buffer attribute's array buffer does not match the original size. Resizing buffer attributes is not supported.");n(u.buffer,l,c),u.version=l.version}}return{get:r,remove:o,update:a}}var x1=`#ifdef USE_ALPHAHASH
	if ( diffuseColor.a < getAlphaHashThreshold( vPosition ) ) discard;
#endif`,S1=`#ifdef USE_ALPHAHASH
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
#endif`,y1=`#ifdef USE_ALPHAMAP
	diffuseColor.a *= texture2D( alphaMap, vAlphaMapUv ).g;
#endif`,v1=`#ifdef USE_ALPHAMAP
	uniform sampler2D alphaMap;
#endif`,E1=`#ifdef USE_ALPHATEST
	#ifdef ALPHA_TO_COVERAGE
	diffuseColor.a = smoothstep( alphaTest, alphaTest + fwidth( diffuseColor.a ), diffuseColor.a );
	if ( diffuseColor.a == 0.0 ) discard;
	#else
	if ( diffuseColor.a < alphaTest ) discard;
	#endif
#endif`,b1=`#ifdef USE_ALPHATEST
	uniform float alphaTest;
#endif`,A1=`#ifdef USE_AOMAP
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
#endif`,M1=`#ifdef USE_AOMAP
	uniform sampler2D aoMap;
	uniform float aoMapIntensity;
#endif`,T1=`#ifdef USE_BATCHING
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
#endif`,R1=`#ifdef USE_BATCHING
	mat4 batchingMatrix = getBatchingMatrix( getIndirectIndex( gl_DrawID ) );
#endif`,I1=`vec3 transformed = vec3( position );
#ifdef USE_ALPHAHASH
	vPosition = vec3( position );
#endif`,w1=`vec3 objectNormal = vec3( normal );
#ifdef USE_TANGENT
	vec3 objectTangent = vec3( tangent.xyz );
#endif`,C1=`float G_BlinnPhong_Implicit( ) {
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
} // validated`,N1=`#ifdef USE_IRIDESCENCE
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
#endif`,U1=`#ifdef USE_BUMPMAP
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
#endif`,F1=`#if NUM_CLIPPING_PLANES > 0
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
#endif`,L1=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
	uniform vec4 clippingPlanes[ NUM_CLIPPING_PLANES ];
#endif`,B1=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
#endif`,P1=`#if NUM_CLIPPING_PLANES > 0
	vClipPosition = - mvPosition.xyz;
#endif`,V1=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	diffuseColor *= vColor;
#endif`,D1=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	varying vec4 vColor;
#endif`,G1=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
	varying vec4 vColor;
#endif`,O1=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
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
#endif`,k1=`#define PI 3.141592653589793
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
} // validated`,Z1=`vec3 transformedNormal = objectNormal;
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
#endif`,W1=`#ifdef USE_DISPLACEMENTMAP
	uniform sampler2D displacementMap;
	uniform float displacementScale;
	uniform float displacementBias;
#endif`,z1=`#ifdef USE_DISPLACEMENTMAP
	transformed += normalize( objectNormal ) * ( texture2D( displacementMap, vDisplacementMapUv ).x * displacementScale + displacementBias );
#endif`,Y1=`#ifdef USE_EMISSIVEMAP
	vec4 emissiveColor = texture2D( emissiveMap, vEmissiveMapUv );
	#ifdef DECODE_VIDEO_TEXTURE_EMISSIVE
		emissiveColor = sRGBTransferEOTF( emissiveColor );
	#endif
	totalEmissiveRadiance *= emissiveColor.rgb;
#endif`,H1=`#ifdef USE_EMISSIVEMAP
	uniform sampler2D emissiveMap;
#endif`,X1="gl_FragColor = linearToOutputTexel( gl_FragColor );",K1=`vec4 LinearTransferOETF( in vec4 value ) {
	return value;
}
vec4 sRGBTransferEOTF( in vec4 value ) {
	return vec4( mix( pow( value.rgb * 0.9478672986 + vec3( 0.0521327014 ), vec3( 2.4 ) ), value.rgb * 0.0773993808, vec3( lessThanEqual( value.rgb, vec3( 0.04045 ) ) ) ), value.a );
}
vec4 sRGBTransferOETF( in vec4 value ) {
	return vec4( mix( pow( value.rgb, vec3( 0.41666 ) ) * 1.055 - vec3( 0.055 ), value.rgb * 12.92, vec3( lessThanEqual( value.rgb, vec3( 0.0031308 ) ) ) ), value.a );
}`,Q1=`#ifdef USE_ENVMAP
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
#endif`,J1=`#ifdef USE_ENVMAP
	uniform float envMapIntensity;
	uniform mat3 envMapRotation;
	uniform samplerCube envMap;
	#ifdef ENVMAP_TYPE_PMREM
		float roughnessToMip( const in float roughness ) {
			float r = clamp( roughness, 0.0, 1.0 );
			return ENVMAP_MAX_LOD * r * ( 2.0 - r );
		}
	#endif
#endif`,j1=`#ifdef USE_ENVMAP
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
#endif`,q1=`#ifdef USE_ENVMAP
	#if defined( USE_BUMPMAP ) || defined( USE_NORMALMAP ) || defined( PHONG ) || defined( LAMBERT )
		#define ENV_WORLDPOS
	#endif
	#ifdef ENV_WORLDPOS
		
		varying vec3 vWorldPosition;
	#else
		varying vec3 vReflect;
		uniform float refractionRatio;
	#endif
#endif`,$1=`#ifdef USE_ENVMAP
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
#endif`,eI=`#ifdef USE_FOG
	vFogDepth = - mvPosition.z;
#endif`,tI=`#ifdef USE_FOG
	varying float vFogDepth;
#endif`,nI=`#ifdef USE_FOG
	#ifdef FOG_EXP2
		float fogFactor = 1.0 - exp( - fogDensity * fogDensity * vFogDepth * vFogDepth );
	#else
		float fogFactor = smoothstep( fogNear, fogFar, vFogDepth );
	#endif
	gl_FragColor.rgb = mix( gl_FragColor.rgb, fogColor, fogFactor );
#endif`,iI=`#ifdef USE_FOG
	uniform vec3 fogColor;
	varying float vFogDepth;
	#ifdef FOG_EXP2
		uniform float fogDensity;
	#else
		uniform float fogNear;
		uniform float fogFar;
	#endif
#endif`,sI=`#ifdef USE_GRADIENTMAP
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
}`,rI=`#ifdef USE_LIGHTMAP
	uniform sampler2D lightMap;
	uniform float lightMapIntensity;
#endif`,oI=`LambertMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularStrength = specularStrength;`,aI=`varying vec3 vViewPosition;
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
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Lambert`,lI=`uniform bool receiveShadow;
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
#include <lightprobes_pars_fragment>`,cI=`#ifdef USE_ANISOTROPY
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
#endif`,uI=`ToonMaterial material;
material.diffuseColor = diffuseColor.rgb;`,dI=`varying vec3 vViewPosition;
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
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Toon`,hI=`BlinnPhongMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularColor = specular;
material.specularShininess = shininess;
material.specularStrength = specularStrength;`,fI=`varying vec3 vViewPosition;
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
#define RE_IndirectDiffuse		RE_IndirectDiffuse_BlinnPhong`,pI=`PhysicalMaterial material;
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
#endif`,mI=`uniform sampler2D dfgLUT;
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
}`,gI=`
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
#endif`,_I=`#if defined( RE_IndirectDiffuse )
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
#endif`,xI=`#if defined( RE_IndirectDiffuse )
	RE_IndirectDiffuse( irradiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif
#if defined( RE_IndirectSpecular )
	RE_IndirectSpecular( radiance, clearcoatRadiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif`,SI=`#if NUM_LIGHT_PROBE_GRIDS > 0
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
#endif`,yI=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	gl_FragDepth = vIsPerspective == 0.0 ? gl_FragCoord.z : log2( vFragDepth ) * logDepthBufFC * 0.5;
#endif`,vI=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	uniform float logDepthBufFC;
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,EI=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,bI=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	vFragDepth = 1.0 + gl_Position.w;
	vIsPerspective = float( isPerspectiveMatrix( projectionMatrix ) );
#endif`,AI=`#ifdef USE_MAP
	vec4 sampledDiffuseColor = texture2D( map, vMapUv );
	#ifdef DECODE_VIDEO_TEXTURE
		sampledDiffuseColor = sRGBTransferEOTF( sampledDiffuseColor );
	#endif
	diffuseColor *= sampledDiffuseColor;
#endif`,MI=`#ifdef USE_MAP
	uniform sampler2D map;
#endif`,TI=`#if defined( USE_MAP ) || defined( USE_ALPHAMAP )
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
#endif`,RI=`#if defined( USE_POINTS_UV )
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
#endif`,II=`float metalnessFactor = metalness;
#ifdef USE_METALNESSMAP
	vec4 texelMetalness = texture2D( metalnessMap, vMetalnessMapUv );
	metalnessFactor *= texelMetalness.b;
#endif`,wI=`#ifdef USE_METALNESSMAP
	uniform sampler2D metalnessMap;
#endif`,CI=`#ifdef USE_INSTANCING_MORPH
	float morphTargetInfluences[ MORPHTARGETS_COUNT ];
	float morphTargetBaseInfluence = texelFetch( morphTexture, ivec2( 0, gl_InstanceID ), 0 ).r;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		morphTargetInfluences[i] =  texelFetch( morphTexture, ivec2( i + 1, gl_InstanceID ), 0 ).r;
	}
#endif`,NI=`#if defined( USE_MORPHCOLORS )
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
#endif`,UI=`#ifdef USE_MORPHNORMALS
	objectNormal *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) objectNormal += getMorph( gl_VertexID, i, 1 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,FI=`#ifdef USE_MORPHTARGETS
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
#endif`,LI=`#ifdef USE_MORPHTARGETS
	transformed *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) transformed += getMorph( gl_VertexID, i, 0 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,BI=`float faceDirection = gl_FrontFacing ? 1.0 : - 1.0;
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
vec3 nonPerturbedNormal = normal;`,PI=`#ifdef USE_NORMALMAP_OBJECTSPACE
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
#endif`,VI=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,DI=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,GI=`#ifndef FLAT_SHADED
	vNormal = normalize( transformedNormal );
	#ifdef USE_TANGENT
		vTangent = normalize( transformedTangent );
		vBitangent = normalize( cross( vNormal, vTangent ) * tangent.w );
		#ifdef FLIP_SIDED
			vBitangent = - vBitangent;
		#endif
	#endif
#endif`,OI=`#ifdef USE_NORMALMAP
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
#endif`,kI=`#ifdef USE_CLEARCOAT
	vec3 clearcoatNormal = nonPerturbedNormal;
#endif`,ZI=`#ifdef USE_CLEARCOAT_NORMALMAP
	vec3 clearcoatMapN = texture2D( clearcoatNormalMap, vClearcoatNormalMapUv ).xyz * 2.0 - 1.0;
	clearcoatMapN.xy *= clearcoatNormalScale;
	clearcoatNormal = normalize( tbn2 * clearcoatMapN );
#endif`,WI=`#ifdef USE_CLEARCOATMAP
	uniform sampler2D clearcoatMap;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	uniform sampler2D clearcoatNormalMap;
	uniform vec2 clearcoatNormalScale;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	uniform sampler2D clearcoatRoughnessMap;
#endif`,zI=`#ifdef USE_IRIDESCENCEMAP
	uniform sampler2D iridescenceMap;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	uniform sampler2D iridescenceThicknessMap;
#endif`,YI=`#ifdef OPAQUE
diffuseColor.a = 1.0;
#endif
#ifdef USE_TRANSMISSION
diffuseColor.a *= material.transmissionAlpha;
#endif
gl_FragColor = vec4( outgoingLight, diffuseColor.a );`,HI=`vec3 packNormalToRGB( const in vec3 normal ) {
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
}`,XI=`#ifdef PREMULTIPLIED_ALPHA
	gl_FragColor.rgb *= gl_FragColor.a;
#endif`,KI=`vec4 mvPosition = vec4( transformed, 1.0 );
#ifdef USE_BATCHING
	mvPosition = batchingMatrix * mvPosition;
#endif
#ifdef USE_INSTANCING
	mvPosition = instanceMatrix * mvPosition;
#endif
mvPosition = modelViewMatrix * mvPosition;
gl_Position = projectionMatrix * mvPosition;`,QI=`#ifdef DITHERING
	gl_FragColor.rgb = dithering( gl_FragColor.rgb );
#endif`,JI=`#ifdef DITHERING
	vec3 dithering( vec3 color ) {
		float grid_position = rand( gl_FragCoord.xy );
		vec3 dither_shift_RGB = vec3( 0.25 / 255.0, -0.25 / 255.0, 0.25 / 255.0 );
		dither_shift_RGB = mix( 2.0 * dither_shift_RGB, -2.0 * dither_shift_RGB, grid_position );
		return color + dither_shift_RGB;
	}
#endif`,jI=`float roughnessFactor = roughness;
#ifdef USE_ROUGHNESSMAP
	vec4 texelRoughness = texture2D( roughnessMap, vRoughnessMapUv );
	roughnessFactor *= texelRoughness.g;
#endif`,qI=`#ifdef USE_ROUGHNESSMAP
	uniform sampler2D roughnessMap;
#endif`,$I=`#if NUM_SPOT_LIGHT_COORDS > 0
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
#endif`,ew=`#if NUM_SPOT_LIGHT_COORDS > 0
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
#endif`,tw=`#if ( defined( USE_SHADOWMAP ) && ( NUM_DIR_LIGHT_SHADOWS > 0 || NUM_SUN_LIGHT_SHADOWS > 0 || NUM_POINT_LIGHT_SHADOWS > 0 ) ) || ( NUM_SPOT_LIGHT_COORDS > 0 )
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
#endif`,nw=`float getShadowMask() {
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
}`,iw=`#ifdef USE_SKINNING
	mat4 boneMatX = getBoneMatrix( skinIndex.x );
	mat4 boneMatY = getBoneMatrix( skinIndex.y );
	mat4 boneMatZ = getBoneMatrix( skinIndex.z );
	mat4 boneMatW = getBoneMatrix( skinIndex.w );
#endif`,sw=`#ifdef USE_SKINNING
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
#endif`,rw=`#ifdef USE_SKINNING
	vec4 skinVertex = bindMatrix * vec4( transformed, 1.0 );
	vec4 skinned = vec4( 0.0 );
	skinned += boneMatX * skinVertex * skinWeight.x;
	skinned += boneMatY * skinVertex * skinWeight.y;
	skinned += boneMatZ * skinVertex * skinWeight.z;
	skinned += boneMatW * skinVertex * skinWeight.w;
	transformed = ( bindMatrixInverse * skinned ).xyz;
#endif`,ow=`#ifdef USE_SKINNING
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
#endif`,aw=`float specularStrength;
#ifdef USE_SPECULARMAP
	vec4 texelSpecular = texture2D( specularMap, vSpecularMapUv );
	specularStrength = texelSpecular.r;
#else
	specularStrength = 1.0;
#endif`,lw=`#ifdef USE_SPECULARMAP
	uniform sampler2D specularMap;
#endif`,cw=`#if defined( TONE_MAPPING )
	gl_FragColor.rgb = toneMapping( gl_FragColor.rgb );
#endif`,uw=`#ifndef saturate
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
vec3 CustomToneMapping( vec3 color ) { return color; }`,dw=`#ifdef USE_TRANSMISSION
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
#endif`,hw=`#ifdef USE_TRANSMISSION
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
#endif`,fw=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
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
#endif`,pw=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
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
#endif`,mw=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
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
#endif`,gw=`#if defined( USE_ENVMAP ) || defined( DISTANCE ) || defined ( USE_SHADOWMAP ) || defined ( USE_TRANSMISSION ) || NUM_SPOT_LIGHT_COORDS > 0
	vec4 worldPosition = vec4( transformed, 1.0 );
	#ifdef USE_BATCHING
		worldPosition = batchingMatrix * worldPosition;
	#endif
	#ifdef USE_INSTANCING
		worldPosition = instanceMatrix * worldPosition;
	#endif
	worldPosition = modelMatrix * worldPosition;
#endif`,_w=`varying vec2 vUv;
uniform mat3 uvTransform;
void main() {
	vUv = ( uvTransform * vec3( uv, 1 ) ).xy;
	gl_Position = vec4( position.xy, 1.0, 1.0 );
}`,xw=`uniform sampler2D t2D;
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
}`,Sw=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,yw=`uniform float backgroundBlurriness;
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
}`,vw=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,Ew=`uniform samplerCube tCube;
uniform float tFlip;
uniform float opacity;
varying vec3 vWorldDirection;
void main() {
	vec4 texColor = textureCube( tCube, vec3( tFlip * vWorldDirection.x, vWorldDirection.yz ) );
	gl_FragColor = texColor;
	gl_FragColor.a *= opacity;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,bw=`#include <common>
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
}`,Aw=`#if DEPTH_PACKING == 3200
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
}`,Mw=`#define DISTANCE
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
}`,Tw=`#define DISTANCE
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
}`,Rw=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
}`,Iw=`uniform sampler2D tEquirect;
varying vec3 vWorldDirection;
#include <common>
void main() {
	vec3 direction = normalize( vWorldDirection );
	vec2 sampleUV = equirectUv( direction );
	gl_FragColor = texture2D( tEquirect, sampleUV );
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,ww=`uniform float scale;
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
}`,Cw=`uniform vec3 diffuse;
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
}`,Nw=`#include <common>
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
}`,Uw=`uniform vec3 diffuse;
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
}`,Fw=`#define LAMBERT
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
}`,Lw=`#define LAMBERT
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
}`,Bw=`#define MATCAP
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
}`,Pw=`#define MATCAP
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
}`,Vw=`#define NORMAL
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
}`,Dw=`#define NORMAL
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
}`,Gw=`#define PHONG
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
}`,Ow=`#define PHONG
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
}`,kw=`#define STANDARD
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
}`,Zw=`#define STANDARD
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
}`,Ww=`#define TOON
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
}`,zw=`#define TOON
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
}`,Yw=`uniform float size;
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
}`,Hw=`uniform vec3 diffuse;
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
}`,Xw=`#include <common>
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
}`,Kw=`uniform vec3 color;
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
}`,Qw=`uniform float rotation;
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
}`,Jw=`uniform vec3 diffuse;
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
}`,je={alphahash_fragment:x1,alphahash_pars_fragment:S1,alphamap_fragment:y1,alphamap_pars_fragment:v1,alphatest_fragment:E1,alphatest_pars_fragment:b1,aomap_fragment:A1,aomap_pars_fragment:M1,batching_pars_vertex:T1,batching_vertex:R1,begin_vertex:I1,beginnormal_vertex:w1,bsdfs:C1,iridescence_fragment:N1,bumpmap_pars_fragment:U1,clipping_planes_fragment:F1,clipping_planes_pars_fragment:L1,clipping_planes_pars_vertex:B1,clipping_planes_vertex:P1,color_fragment:V1,color_pars_fragment:D1,color_pars_vertex:G1,color_vertex:O1,common:k1,defaultnormal_vertex:Z1,displacementmap_pars_vertex:W1,displacementmap_vertex:z1,emissivemap_fragment:Y1,emissivemap_pars_fragment:H1,colorspace_fragment:X1,colorspace_pars_fragment:K1,envmap_fragment:Q1,envmap_common_pars_fragment:J1,envmap_pars_fragment:j1,envmap_pars_vertex:q1,envmap_physical_pars_fragment:cI,envmap_vertex:$1,fog_vertex:eI,fog_pars_vertex:tI,fog_fragment:nI,fog_pars_fragment:iI,gradientmap_pars_fragment:sI,lightmap_pars_fragment:rI,lights_lambert_fragment:oI,lights_lambert_pars_fragment:aI,lights_pars_begin:lI,lights_toon_fragment:uI,lights_toon_pars_fragment:dI,lights_phong_fragment:hI,lights_phong_pars_fragment:fI,lights_physical_fragment:pI,lights_physical_pars_fragment:mI,lights_fragment_begin:gI,lights_fragment_maps:_I,lights_fragment_end:xI,lightprobes_pars_fragment:SI,logdepthbuf_fragment:yI,logdepthbuf_pars_fragment:vI,logdepthbuf_pars_vertex:EI,logdepthbuf_vertex:bI,map_fragment:AI,map_pars_fragment:MI,map_particle_fragment:TI,map_particle_pars_fragment:RI,metalnessmap_fragment:II,metalnessmap_pars_fragment:wI,morphinstance_vertex:CI,morphcolor_vertex:NI,morphnormal_vertex:UI,morphtarget_pars_vertex:FI,morphtarget_vertex:LI,normal_fragment_begin:BI,normal_fragment_maps:PI,normal_pars_fragment:VI,normal_pars_vertex:DI,normal_vertex:GI,normalmap_pars_fragment:OI,clearcoat_normal_fragment_begin:kI,clearcoat_normal_fragment_maps:ZI,clearcoat_pars_fragment:WI,iridescence_pars_fragment:zI,opaque_fragment:YI,packing:HI,premultiplied_alpha_fragment:XI,project_vertex:KI,dithering_fragment:QI,dithering_pars_fragment:JI,roughnessmap_fragment:jI,roughnessmap_pars_fragment:qI,shadowmap_pars_fragment:$I,shadowmap_pars_vertex:ew,shadowmap_vertex:tw,shadowmask_pars_fragment:nw,skinbase_vertex:iw,skinning_pars_vertex:sw,skinning_vertex:rw,skinnormal_vertex:ow,specularmap_fragment:aw,specularmap_pars_fragment:lw,tonemapping_fragment:cw,tonemapping_pars_fragment:uw,transmission_fragment:dw,transmission_pars_fragment:hw,uv_pars_fragment:fw,uv_pars_vertex:pw,uv_vertex:mw,worldpos_vertex:gw,background_vert:_w,background_frag:xw,backgroundCube_vert:Sw,backgroundCube_frag:yw,cube_vert:vw,cube_frag:Ew,depth_vert:bw,depth_frag:Aw,distance_vert:Mw,distance_frag:Tw,equirect_vert:Rw,equirect_frag:Iw,linedashed_vert:ww,linedashed_frag:Cw,meshbasic_vert:Nw,meshbasic_frag:Uw,meshlambert_vert:Fw,meshlambert_frag:Lw,meshmatcap_vert:Bw,meshmatcap_frag:Pw,meshnormal_vert:Vw,meshnormal_frag:Dw,meshphong_vert:Gw,meshphong_frag:Ow,meshphysical_vert:kw,meshphysical_frag:Zw,meshtoon_vert:Ww,meshtoon_frag:zw,points_vert:Yw,points_frag:Hw,shadow_vert:Xw,shadow_frag:Kw,sprite_vert:Qw,sprite_frag:Jw},Ua=class extends Qn{constructor(e=1,t={}){super(e,e,t),this.isWebGLCubeRenderTarget=!0;let n={width:e,height:e,depth:1},s=[n,n,n,n,n,n];this.texture=new ta(s),this._setTextureOptions(t),this.texture.isRenderTargetTexture=!0}fromEquirectangularTexture(e,t){this.texture.type=t.type,this.texture.colorSpace=t.colorSpace,this.texture.generateMipmaps=t.generateMipmaps,this.texture.minFilter=t.minFilter,this.texture.magFilter=t.magFilter;let n={uniforms:{tEquirect:{value:null}},vertexShader:`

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
			`},s=new ai(5,5,5),r=new li({name:"CubemapFromEquirect",uniforms:ur(n.uniforms),vertexShader:n.vertexShader,fragmentShader:n.fragmentShader,side:pn,blending:or});r.uniforms.tEquirect.value=t;let o=new kt(s,r),a=t.minFilter;return t.minFilter===lr&&(t.minFilter=Nn),new Qr(1,10,this).update(e,o),t.minFilter=a,o.geometry.dispose(),o.material.dispose(),this}clear(e,t=!0,n=!0,s=!0){let r=e.getRenderTarget();for(let o=0;o<6;o++)e.setRenderTarget(this,o),e.clear(t,n,s);e.setRenderTarget(r)}},Iu=class{constructor(e,t){this._renderer=e,this._name=t,this._cubeCamera=new Qr(1,10,null),this._boxMesh=new kt(new ai(5,5,5),null),this._cubemapMaterial=null,this._equirectMaterial=null}fromTexture(e,t){let n;return e.mapping===os||e.mapping===Rs?(this._cubemapMaterial===null&&(this._cubemapMaterial=ex(this._name)),n=this._cubemapMaterial,n.uniforms.flipEnvMap.value=e.isRenderTargetTexture===!1?-1:1):(this._equirectMaterial===null&&(this._equirectMaterial=$_(this._name)),n=this._equirectMaterial),n.uniforms.envMap.value=e,this.render(t,0,n),t}render(e,t,n){let s=this._boxMesh,r=this._cubeCamera;s.material=n,r.renderTarget=e,r.activeMipmapLevel=t;let o=e.width>>t;e.viewport.set(0,0,o,o),r.update(this._renderer,s),e.viewport.set(0,0,e.width,e.height)}compileCubemapShader(){this._cubemapMaterial===null&&(this._cubemapMaterial=ex(this._name),this._compileMaterial(this._cubemapMaterial))}compileEquirectangularShader(){this._equirectMaterial===null&&(this._equirectMaterial=$_(this._name),this._compileMaterial(this._equirectMaterial))}dispose(){this._cubemapMaterial!==null&&this._cubemapMaterial.dispose(),this._equirectMaterial!==null&&this._equirectMaterial.dispose(),this._boxMesh.geometry.dispose()}_compileMaterial(e){this._boxMesh.material=e,this._renderer.compile(this._boxMesh,this._cubeCamera.children[0])}};function wu(i,e,t){return new Ua(i,{minFilter:lr,generateMipmaps:e,type:Ei,colorSpace:Wo,depthBuffer:t})}function to(i,e,t){return new li({name:i,uniforms:e,vertexShader:je.cube_vert,fragmentShader:t,side:pn,blending:or,depthTest:!1,depthWrite:!1})}function $_(i){return to(i+"EquirectangularToCubemap",{envMap:{value:null}},`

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
	`)}function ex(i){return to(i+"CubemapToCubemap",{envMap:{value:null},flipEnvMap:{value:-1}},`

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float flipEnvMap;

		void main() {

			gl_FragColor = vec4( textureLod( envMap, vec3( flipEnvMap * vWorldDirection.x, vWorldDirection.yz ), 0.0 ).rgb, 1.0 );

		}
	`)}var jw=256,tx=256,qw=512,Of=class{constructor(e){this._cubeMapGenerator=new Iu(e,"BackgroundBlur"),this._sourceTarget=null,this._blurMaterial=null}fromTexture(e,t,n=null){let s=t*9-1,r=(s<0?Math.max(s+1,0):Math.pow(2,s))/64,o=Math.min(Math.max(Ia(6/r),16),jw),a=Math.min(2*o,tx),l=2/a,c=2/o,u=Math.max(Math.sqrt(Math.max(r*r-c*c/3-l*l/6,0)),.25*c);n!==null&&n.width!==o&&(n.dispose(),n=null),n===null&&(n=wu(o,!1,!1),n.texture.minFilter=Nn);let h=this._getSourceTarget(e);this._blurMaterial===null&&(this._blurMaterial=$w());let d=this._blurMaterial.uniforms;return d.envMap.value=h.texture,d.falloff.value=-.5/(u*u),d.level.value=Math.log2(h.width/a),d.sourceSize.value=a,d.radius.value=o>16?Math.ceil(4*u/l):0,this._cubeMapGenerator.render(n,0,this._blurMaterial),n}dispose(){this._sourceTarget!==null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._cubeMapGenerator.dispose()}_getSourceTarget(e){let t=e.image,s=e.mapping===os||e.mapping===Rs?t[0].width||t[0].image.width:t.width/8,r=Math.min(Math.max(Ia(s),tx),qw);return this._sourceTarget!==null&&this._sourceTarget.width!==r&&(this._sourceTarget.dispose(),this._sourceTarget=null),this._sourceTarget===null&&(this._sourceTarget=wu(r,!0,!1)),this._cubeMapGenerator.fromTexture(e,this._sourceTarget),this._sourceTarget}};function $w(){return to("BackgroundBlur",{envMap:{value:null},falloff:{value:0},level:{value:0},sourceSize:{value:0},radius:{value:0}},`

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
	`)}var me={common:{diffuse:{value:new ke(16777215)},opacity:{value:1},map:{value:null},mapTransform:{value:new Ze},alphaMap:{value:null},alphaMapTransform:{value:new Ze},alphaTest:{value:0}},specularmap:{specularMap:{value:null},specularMapTransform:{value:new Ze}},envmap:{envMap:{value:null},envMapRotation:{value:new Ze},reflectivity:{value:1},ior:{value:1.5},refractionRatio:{value:.98},dfgLUT:{value:null}},aomap:{aoMap:{value:null},aoMapIntensity:{value:1},aoMapTransform:{value:new Ze}},lightmap:{lightMap:{value:null},lightMapIntensity:{value:1},lightMapTransform:{value:new Ze}},bumpmap:{bumpMap:{value:null},bumpMapTransform:{value:new Ze},bumpScale:{value:1}},normalmap:{normalMap:{value:null},normalMapTransform:{value:new Ze},normalScale:{value:new Ue(1,1)}},displacementmap:{displacementMap:{value:null},displacementMapTransform:{value:new Ze},displacementScale:{value:1},displacementBias:{value:0}},emissivemap:{emissiveMap:{value:null},emissiveMapTransform:{value:new Ze}},metalnessmap:{metalnessMap:{value:null},metalnessMapTransform:{value:new Ze}},roughnessmap:{roughnessMap:{value:null},roughnessMapTransform:{value:new Ze}},gradientmap:{gradientMap:{value:null}},fog:{fogDensity:{value:25e-5},fogNear:{value:1},fogFar:{value:2e3},fogColor:{value:new ke(16777215)}},lights:{ambientLightColor:{value:[]},sunLights:{value:[],properties:{direction:{},color:{}}},sunLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},sunShadowMatrix:{value:[]},sunShadowCascade:{value:[]},directionalLights:{value:[],properties:{direction:{},color:{}}},directionalLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},directionalShadowMatrix:{value:[]},spotLights:{value:[],properties:{color:{},position:{},direction:{},distance:{},coneCos:{},penumbraCos:{},decay:{}}},spotLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},spotLightMap:{value:[]},spotLightMatrix:{value:[]},pointLights:{value:[],properties:{color:{},position:{},decay:{},distance:{}}},pointLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{},shadowCameraNear:{},shadowCameraFar:{}}},pointShadowMatrix:{value:[]},hemisphereLights:{value:[],properties:{direction:{},skyColor:{},groundColor:{}}},rectAreaLights:{value:[],properties:{color:{},position:{},width:{},height:{}}},ltc_1:{value:null},ltc_2:{value:null},probesSH:{value:[]},probesMin:{value:[]},probesMax:{value:[]},probesResolution:{value:[]},probesIntensity:{value:[]}},points:{diffuse:{value:new ke(16777215)},opacity:{value:1},size:{value:1},scale:{value:1},map:{value:null},alphaMap:{value:null},alphaMapTransform:{value:new Ze},alphaTest:{value:0},uvTransform:{value:new Ze}},sprite:{diffuse:{value:new ke(16777215)},opacity:{value:1},center:{value:new Ue(.5,.5)},rotation:{value:0},map:{value:null},mapTransform:{value:new Ze},alphaMap:{value:null},alphaMapTransform:{value:new Ze},alphaTest:{value:0}}},Ln={basic:{uniforms:Tn([me.common,me.specularmap,me.envmap,me.aomap,me.lightmap,me.fog]),vertexShader:je.meshbasic_vert,fragmentShader:je.meshbasic_frag},lambert:{uniforms:Tn([me.common,me.specularmap,me.envmap,me.aomap,me.lightmap,me.emissivemap,me.bumpmap,me.normalmap,me.displacementmap,me.fog,me.lights,{emissive:{value:new ke(0)},envMapIntensity:{value:1}}]),vertexShader:je.meshlambert_vert,fragmentShader:je.meshlambert_frag},phong:{uniforms:Tn([me.common,me.specularmap,me.envmap,me.aomap,me.lightmap,me.emissivemap,me.bumpmap,me.normalmap,me.displacementmap,me.fog,me.lights,{emissive:{value:new ke(0)},specular:{value:new ke(1118481)},shininess:{value:30},envMapIntensity:{value:1}}]),vertexShader:je.meshphong_vert,fragmentShader:je.meshphong_frag},standard:{uniforms:Tn([me.common,me.envmap,me.aomap,me.lightmap,me.emissivemap,me.bumpmap,me.normalmap,me.displacementmap,me.roughnessmap,me.metalnessmap,me.fog,me.lights,{emissive:{value:new ke(0)},roughness:{value:1},metalness:{value:0},envMapIntensity:{value:1}}]),vertexShader:je.meshphysical_vert,fragmentShader:je.meshphysical_frag},toon:{uniforms:Tn([me.common,me.aomap,me.lightmap,me.emissivemap,me.bumpmap,me.normalmap,me.displacementmap,me.gradientmap,me.fog,me.lights,{emissive:{value:new ke(0)}}]),vertexShader:je.meshtoon_vert,fragmentShader:je.meshtoon_frag},matcap:{uniforms:Tn([me.common,me.bumpmap,me.normalmap,me.displacementmap,me.fog,{matcap:{value:null}}]),vertexShader:je.meshmatcap_vert,fragmentShader:je.meshmatcap_frag},points:{uniforms:Tn([me.points,me.fog]),vertexShader:je.points_vert,fragmentShader:je.points_frag},dashed:{uniforms:Tn([me.common,me.fog,{scale:{value:1},dashSize:{value:1},totalSize:{value:2}}]),vertexShader:je.linedashed_vert,fragmentShader:je.linedashed_frag},depth:{uniforms:Tn([me.common,me.displacementmap]),vertexShader:je.depth_vert,fragmentShader:je.depth_frag},normal:{uniforms:Tn([me.common,me.bumpmap,me.normalmap,me.displacementmap,{opacity:{value:1}}]),vertexShader:je.meshnormal_vert,fragmentShader:je.meshnormal_frag},sprite:{uniforms:Tn([me.sprite,me.fog]),vertexShader:je.sprite_vert,fragmentShader:je.sprite_frag},background:{uniforms:{uvTransform:{value:new Ze},t2D:{value:null},backgroundIntensity:{value:1}},vertexShader:je.background_vert,fragmentShader:je.background_frag},backgroundCube:{uniforms:{envMap:{value:null},backgroundBlurriness:{value:0},backgroundIntensity:{value:1},backgroundRotation:{value:new Ze}},vertexShader:je.backgroundCube_vert,fragmentShader:je.backgroundCube_frag},cube:{uniforms:{tCube:{value:null},tFlip:{value:-1},opacity:{value:1}},vertexShader:je.cube_vert,fragmentShader:je.cube_frag},equirect:{uniforms:{tEquirect:{value:null}},vertexShader:je.equirect_vert,fragmentShader:je.equirect_frag},distance:{uniforms:Tn([me.common,me.displacementmap,{referencePosition:{value:new L},nearDistance:{value:1},farDistance:{value:1e3}}]),vertexShader:je.distance_vert,fragmentShader:je.distance_frag},shadow:{uniforms:Tn([me.lights,me.fog,{color:{value:new ke(0)},opacity:{value:1}}]),vertexShader:je.shadow_vert,fragmentShader:je.shadow_frag}};Ln.physical={uniforms:Tn([Ln.standard.uniforms,{clearcoat:{value:0},clearcoatMap:{value:null},clearcoatMapTransform:{value:new Ze},clearcoatNormalMap:{value:null},clearcoatNormalMapTransform:{value:new Ze},clearcoatNormalScale:{value:new Ue(1,1)},clearcoatRoughness:{value:0},clearcoatRoughnessMap:{value:null},clearcoatRoughnessMapTransform:{value:new Ze},diffuseRoughness:{value:0},diffuseRoughnessMap:{value:null},diffuseRoughnessMapTransform:{value:new Ze},dispersion:{value:0},retroreflectivity:{value:0},iridescence:{value:0},iridescenceMap:{value:null},iridescenceMapTransform:{value:new Ze},iridescenceIOR:{value:1.3},iridescenceThicknessMinimum:{value:100},iridescenceThicknessMaximum:{value:400},iridescenceThicknessMap:{value:null},iridescenceThicknessMapTransform:{value:new Ze},sheen:{value:0},sheenColor:{value:new ke(0)},sheenColorMap:{value:null},sheenColorMapTransform:{value:new Ze},sheenRoughness:{value:1},sheenRoughnessMap:{value:null},sheenRoughnessMapTransform:{value:new Ze},transmission:{value:0},transmissionMap:{value:null},transmissionMapTransform:{value:new Ze},transmissionSamplerSize:{value:new Ue},transmissionSamplerMap:{value:null},thickness:{value:0},thicknessMap:{value:null},thicknessMapTransform:{value:new Ze},attenuationDistance:{value:0},attenuationColor:{value:new ke(0)},specularColor:{value:new ke(1,1,1)},specularColorMap:{value:null},specularColorMapTransform:{value:new Ze},specularIntensity:{value:1},specularIntensityMap:{value:null},specularIntensityMapTransform:{value:new Ze},anisotropyVector:{value:new Ue},anisotropyMap:{value:null},anisotropyMapTransform:{value:new Ze}}]),vertexShader:je.meshphysical_vert,fragmentShader:je.meshphysical_frag};var Tu={r:0,b:0,g:0},eC=new Fe,vx=new Ze;vx.set(-1,0,0,0,1,0,0,0,1);function tC(i,e,t,n,s,r){let o=new ke(0),a=s===!0?0:1,l,c,u=null,h=0,d=null,f=new WeakMap,m=null;function S(b){let A=b.isScene===!0?b.background:null;if(A&&A.isTexture){let _=A.mapping;(_===os||_===Rs||_===Sa||_===ya)&&b.backgroundBlurriness>0&&A.isPMREMTexture===!1?A=p(b):A=e.get(A)}return A}function p(b){let A=b.background,_=f.get(b);_===void 0&&(_={texture:null,version:0,blurriness:0,renderTarget:null,onTextureDispose:function(){_.texture.removeEventListener("dispose",_.onTextureDispose),_.texture=null,_.renderTarget.dispose(),_.renderTarget=null}},f.set(b,_));let E=b.backgroundBlurriness;if(_.texture!==A||_.version!==A.pmremVersion||_.blurriness!==E){let w=A.image;if(!(w&&(A.isCubeTexture===!0?w.length===6&&w.includes(void 0)===!1:w.height>0)))return null;m===null&&(m=new Of(i)),_.renderTarget=m.fromTexture(A,E,_.renderTarget),_.texture!==A&&(_.texture!==null&&_.texture.removeEventListener("dispose",_.onTextureDispose),A.addEventListener("dispose",_.onTextureDispose),_.texture=A),_.version=A.pmremVersion,_.blurriness=E}return _.renderTarget.texture}function g(b){let A=!1,_=S(b);_===null?v(o,a):_&&_.isColor&&(v(_,1),A=!0);let E=i.xr.getEnvironmentBlendMode();E==="additive"?t.buffers.color.setClear(0,0,0,1,r):E==="alpha-blend"&&t.buffers.color.setClear(0,0,0,0,r),(i.autoClear||A)&&(t.buffers.depth.setTest(!0),t.buffers.depth.setMask(!0),t.buffers.color.setMask(!0),i.clear(i.autoClearColor,i.autoClearDepth,i.autoClearStencil))}function x(b,A){let _=S(A);_&&_.isCubeTexture?(c===void 0&&(c=new kt(new ai(1,1,1),new li({name:"BackgroundCubeMaterial",uniforms:ur(Ln.backgroundCube.uniforms),vertexShader:Ln.backgroundCube.vertexShader,fragmentShader:Ln.backgroundCube.fragmentShader,side:pn,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),c.geometry.deleteAttribute("normal"),c.geometry.deleteAttribute("uv"),c.onBeforeRender=function(E,w,M){this.matrixWorld.copyPosition(M.matrixWorld)},Object.defineProperty(c.material,"envMap",{get:function(){return this.uniforms.envMap.value}}),n.update(c)),c.material.uniforms.envMap.value=_,c.material.uniforms.backgroundBlurriness.value=A.backgroundBlurriness,c.material.uniforms.backgroundIntensity.value=A.backgroundIntensity,c.material.uniforms.backgroundRotation.value.setFromMatrix4(eC.makeRotationFromEuler(A.backgroundRotation)).transpose(),_.isRenderTargetTexture===!1&&c.material.uniforms.backgroundRotation.value.premultiply(vx),c.material.toneMapped=$e.getTransfer(_.colorSpace)!==_t,(u!==_||h!==_.version||d!==i.toneMapping)&&(c.material.needsUpdate=!0,u=_,h=_.version,d=i.toneMapping),c.layers.enableAll(),b.unshift(c,c.geometry,c.material,0,0,null)):_&&_.isTexture&&(l===void 0&&(l=new kt(new oa(2,2),new li({name:"BackgroundMaterial",uniforms:ur(Ln.background.uniforms),vertexShader:Ln.background.vertexShader,fragmentShader:Ln.background.fragmentShader,side:vi,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),l.geometry.deleteAttribute("normal"),Object.defineProperty(l.material,"map",{get:function(){return this.uniforms.t2D.value}}),n.update(l)),l.material.uniforms.t2D.value=_,l.material.uniforms.backgroundIntensity.value=A.backgroundIntensity,l.material.toneMapped=$e.getTransfer(_.colorSpace)!==_t,_.matrixAutoUpdate===!0&&_.updateMatrix(),l.material.uniforms.uvTransform.value.copy(_.matrix),(u!==_||h!==_.version||d!==i.toneMapping)&&(l.material.needsUpdate=!0,u=_,h=_.version,d=i.toneMapping),l.layers.enableAll(),b.unshift(l,l.geometry,l.material,0,0,null))}function v(b,A){b.getRGB(Tu,Lf(i)),t.buffers.color.setClear(Tu.r,Tu.g,Tu.b,A,r)}function y(){c!==void 0&&(c.geometry.dispose(),c.material.dispose(),c=void 0),l!==void 0&&(l.geometry.dispose(),l.material.dispose(),l=void 0),f=new WeakMap,m!==null&&(m.dispose(),m=null)}return{getClearColor:function(){return o},setClearColor:function(b,A=1){o.set(b),a=A,v(o,a)},getClearAlpha:function(){return a},setClearAlpha:function(b){a=b,v(o,a)},render:g,addToRenderList:x,dispose:y}}function nC(i,e){let t=i.getParameter(i.MAX_VERTEX_ATTRIBS),n={},s=d(null),r=s,o=!1;function a(C,I,F,N,G){let Y=!1,k=h(C,N,F,I);r!==k&&(r=k,c(r.object)),Y=f(C,N,F,G),Y&&m(C,N,F,G),G!==null&&e.update(G,i.ELEMENT_ARRAY_BUFFER),(Y||o)&&(o=!1,y(C,I,F,N),G!==null&&i.bindBuffer(i.ELEMENT_ARRAY_BUFFER,e.get(G).buffer))}function l(){return i.createVertexArray()}function c(C){return i.bindVertexArray(C)}function u(C){return i.deleteVertexArray(C)}function h(C,I,F,N){let G=N.wireframe===!0,Y=n[I.id];Y===void 0&&(Y={},n[I.id]=Y);let k=C.isInstancedMesh===!0?C.id:0,$=Y[k];$===void 0&&($={},Y[k]=$);let V=$[F.id];V===void 0&&(V={},$[F.id]=V);let te=V[G];return te===void 0&&(te=d(l()),V[G]=te),te}function d(C){let I=[],F=[],N=[];for(let G=0;G<t;G++)I[G]=0,F[G]=0,N[G]=0;return{geometry:null,program:null,wireframe:!1,newAttributes:I,enabledAttributes:F,attributeDivisors:N,object:C,attributes:{},index:null}}function f(C,I,F,N){let G=r.attributes,Y=I.attributes,k=0,$=F.getAttributes();for(let V in $)if($[V].location>=0){let _e=G[V],Ee=Y[V];if(Ee===void 0&&(V==="instanceMatrix"&&C.instanceMatrix&&(Ee=C.instanceMatrix),V==="instanceColor"&&C.instanceColor&&(Ee=C.instanceColor)),_e===void 0||_e.attribute!==Ee||Ee&&_e.data!==Ee.data)return!0;k++}return r.attributesNum!==k||r.index!==N}function m(C,I,F,N){let G={},Y=I.attributes,k=0,$=F.getAttributes();for(let V in $)if($[V].location>=0){let _e=Y[V];_e===void 0&&(V==="instanceMatrix"&&C.instanceMatrix&&(_e=C.instanceMatrix),V==="instanceColor"&&C.instanceColor&&(_e=C.instanceColor));let Ee={};Ee.attribute=_e,_e&&_e.data&&(Ee.data=_e.data),G[V]=Ee,k++}r.attributes=G,r.attributesNum=k,r.index=N}function S(){let C=r.newAttributes;for(let I=0,F=C.length;I<F;I++)C[I]=0}function p(C){g(C,0)}function g(C,I){let F=r.newAttributes,N=r.enabledAttributes,G=r.attributeDivisors;F[C]=1,N[C]===0&&(i.enableVertexAttribArray(C),N[C]=1),G[C]!==I&&(i.vertexAttribDivisor(C,I),G[C]=I)}function x(){let C=r.newAttributes,I=r.enabledAttributes;for(let F=0,N=I.length;F<N;F++)I[F]!==C[F]&&(i.disableVertexAttribArray(F),I[F]=0)}function v(C,I,F,N,G,Y,k){k===!0?i.vertexAttribIPointer(C,I,F,G,Y):i.vertexAttribPointer(C,I,F,N,G,Y)}function y(C,I,F,N){S();let G=N.attributes,Y=F.getAttributes(),k=I.defaultAttributeValues;for(let $ in Y){let V=Y[$];if(V.location>=0){let te=G[$];if(te===void 0&&($==="instanceMatrix"&&C.instanceMatrix&&(te=C.instanceMatrix),$==="instanceColor"&&C.instanceColor&&(te=C.instanceColor)),te!==void 0){let _e=te.normalized,Ee=te.itemSize,Qe=e.get(te);if(Qe===void 0)continue;let J=Qe.buffer,ue=Qe.type,be=Qe.bytesPerElement,Ne=ue===i.INT||ue===i.UNSIGNED_INT||te.gpuType===Wc;if(te.isInterleavedBufferAttribute){let xe=te.data,We=xe.isInterleavedBuffer===!0?xe.stride:xe.itemSize,ee=te.offset;if(xe.isInstancedInterleavedBuffer||xe.isInstancedBufferAttribute){for(let Le=0;Le<V.locationSize;Le++)g(V.location+Le,xe.meshPerAttribute);C.isInstancedMesh!==!0&&N._maxInstanceCount===void 0&&(N._maxInstanceCount=xe.meshPerAttribute*xe.count)}else for(let Le=0;Le<V.locationSize;Le++)p(V.location+Le);i.bindBuffer(i.ARRAY_BUFFER,J);for(let Le=0;Le<V.locationSize;Le++)v(V.location+Le,Ee/V.locationSize,ue,_e,We*be,(ee+Ee/V.locationSize*Le)*be,Ne)}else{if(te.isInstancedBufferAttribute){for(let xe=0;xe<V.locationSize;xe++)g(V.location+xe,te.meshPerAttribute);C.isInstancedMesh!==!0&&N._maxInstanceCount===void 0&&(N._maxInstanceCount=te.meshPerAttribute*te.count)}else for(let xe=0;xe<V.locationSize;xe++)p(V.location+xe);i.bindBuffer(i.ARRAY_BUFFER,J);for(let xe=0;xe<V.locationSize;xe++)v(V.location+xe,Ee/V.locationSize,ue,_e,Ee*be,Ee/V.locationSize*xe*be,Ne)}}else if(k!==void 0){let _e=k[$];if(_e!==void 0)switch(_e.length){case 2:i.vertexAttrib2fv(V.location,_e);break;case 3:i.vertexAttrib3fv(V.location,_e);break;case 4:i.vertexAttrib4fv(V.location,_e);break;default:i.vertexAttrib1fv(V.location,_e)}}}}x()}function b(){w();for(let C in n){let I=n[C];for(let F in I){let N=I[F];for(let G in N){let Y=N[G];for(let k in Y)u(Y[k].object),delete Y[k];delete N[G]}}delete n[C]}}function A(C){if(n[C.id]===void 0)return;let I=n[C.id];for(let F in I){let N=I[F];for(let G in N){let Y=N[G];for(let k in Y)u(Y[k].object),delete Y[k];delete N[G]}}delete n[C.id]}function _(C){for(let I in n){let F=n[I];for(let N in F){let G=F[N];if(G[C.id]===void 0)continue;let Y=G[C.id];for(let k in Y)u(Y[k].object),delete Y[k];delete G[C.id]}}}function E(C){for(let I in n){let F=n[I],N=C.isInstancedMesh===!0?C.id:0,G=F[N];if(G!==void 0){for(let Y in G){let k=G[Y];for(let $ in k)u(k[$].object),delete k[$];delete G[Y]}delete F[N],Object.keys(F).length===0&&delete n[I]}}}function w(){M(),o=!0,r!==s&&(r=s,c(r.object))}function M(){s.geometry=null,s.program=null,s.wireframe=!1}return{setup:a,reset:w,resetDefaultState:M,dispose:b,releaseStatesOfGeometry:A,releaseStatesOfObject:E,releaseStatesOfProgram:_,initAttributes:S,enableAttribute:p,disableUnusedAttributes:x}}function iC(i,e,t){let n;function s(l){n=l}function r(l,c){i.drawArrays(n,l,c),t.update(c,n,1)}function o(l,c,u){u!==0&&(i.drawArraysInstanced(n,l,c,u),t.update(c,n,u))}function a(l,c,u){if(u===0)return;e.get("WEBGL_multi_draw").multiDrawArraysWEBGL(n,l,0,c,0,u);let d=0;for(let f=0;f<u;f++)d+=c[f];t.update(d,n,1)}this.setMode=s,this.render=r,this.renderInstances=o,this.renderMultiDraw=a}function sC(i,e,t,n){let s;function r(){if(s!==void 0)return s;if(e.has("EXT_texture_filter_anisotropic")===!0){let _=e.get("EXT_texture_filter_anisotropic");s=i.getParameter(_.MAX_TEXTURE_MAX_ANISOTROPY_EXT)}else s=0;return s}function o(_){return!(_!==Kn&&n.convert(_)!==i.getParameter(i.IMPLEMENTATION_COLOR_READ_FORMAT))}function a(_){let E=_===Ei&&(e.has("EXT_color_buffer_half_float")||e.has("EXT_color_buffer_float"));return!(_!==On&&_!==Vn&&!E&&n.convert(_)!==i.getParameter(i.IMPLEMENTATION_COLOR_READ_TYPE))}function l(_){if(_==="highp"){if(i.getShaderPrecisionFormat(i.VERTEX_SHADER,i.HIGH_FLOAT).precision>0&&i.getShaderPrecisionFormat(i.FRAGMENT_SHADER,i.HIGH_FLOAT).precision>0)return"highp";_="mediump"}return _==="mediump"&&i.getShaderPrecisionFormat(i.VERTEX_SHADER,i.MEDIUM_FLOAT).precision>0&&i.getShaderPrecisionFormat(i.FRAGMENT_SHADER,i.MEDIUM_FLOAT).precision>0?"mediump":"lowp"}let c=t.precision!==void 0?t.precision:"highp",u=l(c);u!==c&&(Be("WebGLRenderer:",c,"not supported, using",u,"instead."),c=u);let h=t.reversedDepthBuffer===!0&&e.has("EXT_clip_control"),d=t.logarithmicDepthBuffer===!0&&h===!1;t.reversedDepthBuffer===!0&&h===!1&&Be("WebGLRenderer: Unable to use reversed depth buffer due to missing EXT_clip_control extension. Fallback to default depth buffer."),t.logarithmicDepthBuffer===!0&&h===!0&&Be("WebGLRenderer: Logarithmic depth buffer is ignored when reversed depth buffer is enabled.");let f=i.getParameter(i.MAX_TEXTURE_IMAGE_UNITS),m=i.getParameter(i.MAX_VERTEX_TEXTURE_IMAGE_UNITS),S=i.getParameter(i.MAX_TEXTURE_SIZE),p=i.getParameter(i.MAX_CUBE_MAP_TEXTURE_SIZE),g=i.getParameter(i.MAX_VERTEX_ATTRIBS),x=i.getParameter(i.MAX_VERTEX_UNIFORM_VECTORS),v=i.getParameter(i.MAX_VARYING_VECTORS),y=i.getParameter(i.MAX_FRAGMENT_UNIFORM_VECTORS),b=i.getParameter(i.MAX_SAMPLES),A=i.getParameter(i.SAMPLES);return{isWebGL2:!0,getMaxAnisotropy:r,getMaxPrecision:l,textureFormatReadable:o,textureTypeReadable:a,precision:c,logarithmicDepthBuffer:d,reversedDepthBuffer:h,maxTextures:f,maxVertexTextures:m,maxTextureSize:S,maxCubemapSize:p,maxAttributes:g,maxVertexUniforms:x,maxVaryings:v,maxFragmentUniforms:y,maxSamples:b,samples:A}}function rC(i){let e=this,t=null,n=0,s=!1,r=!1,o=new nn,a=new Ze,l={value:null,needsUpdate:!1};this.uniform=l,this.numPlanes=0,this.numIntersection=0,this.init=function(h,d){let f=h.length!==0||d||n!==0||s;return s=d,n=h.length,f},this.beginShadows=function(){r=!0,u(null)},this.endShadows=function(){r=!1},this.setGlobalState=function(h,d){t=u(h,d,0)},this.setState=function(h,d,f){let m=h.clippingPlanes,S=h.clipIntersection,p=h.clipShadows,g=i.get(h);if(!s||m===null||m.length===0||r&&!p)r?u(null):c();else{let x=r?0:n,v=x*4,y=g.clippingState||null;l.value=y,y=u(m,d,v,f);for(let b=0;b!==v;++b)y[b]=t[b];g.clippingState=y,this.numIntersection=S?this.numPlanes:0,this.numPlanes+=x}};function c(){l.value!==t&&(l.value=t,l.needsUpdate=n>0),e.numPlanes=n,e.numIntersection=0}function u(h,d,f,m){let S=h!==null?h.length:0,p=null;if(S!==0){if(p=l.value,m!==!0||p===null){let g=f+S*4,x=d.matrixWorldInverse;a.getNormalMatrix(x),(p===null||p.length<g)&&(p=new Float32Array(g));for(let v=0,y=f;v!==S;++v,y+=4)o.copy(h[v]).applyMatrix4(x,a),o.normal.toArray(p,y),p[y+3]=o.constant}l.value=p,l.needsUpdate=!0}return e.numPlanes=S,e.numIntersection=0,p}}var nx=256,oC=3,aC=20,Ex=256,bx=16,lC=3,cC=new L,uC=new ke,Cu=class i{constructor(e){this._renderer=e,this._cubeSize=0,this._sourceTarget=null,this._cubeMapGenerator=new Iu(e,"PMREM"),this._blurMaterial=null,this._ggxMaterial=null,this._integrationMaterial=null}fromScene(e,t=0,n=.1,s=100,r={}){let{size:o=256,position:a=cC}=r,l=this._renderer;this._setSize(o);let c=this._allocateTarget(),u=this._getSourceTarget(!0);t>0&&(u.texture.mipmapsAutoUpdate=!1);let h=l.autoClear,d=l.autoClearColor,f=l.autoClearDepth,m=l.autoClearStencil,S=e.background;l.autoClear=!0,l.autoClearColor=!0,l.autoClearDepth=!0,l.autoClearStencil=!0,S===null&&(e.background=l.getClearColor(uC));let p=new Qr(n,s,u);return p.position.copy(a),p.update(l,e),l.autoClear=h,l.autoClearColor=d,l.autoClearDepth=f,l.autoClearStencil=m,e.background=S,t>0&&(u.texture.mipmapsAutoUpdate=!0,this._blur(c,t)),this._applyPMREM(c),c}fromEquirectangular(e,t=null){return this._fromTexture(e,t)}fromCubemap(e,t=null){return this._fromTexture(e,t)}compileCubemapShader(){this._cubeMapGenerator.compileCubemapShader()}compileEquirectangularShader(){this._cubeMapGenerator.compileEquirectangularShader()}dispose(){this._sourceTarget!==null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._ggxMaterial!==null&&this._ggxMaterial.dispose(),this._integrationMaterial!==null&&this._integrationMaterial.dispose(),this._cubeMapGenerator.dispose()}static lodToRoughness(e,t){return t>0?1-Math.sqrt(1-e/t):0}_setSize(e){this._cubeSize=Math.max(nx,Ia(e))}_fromTexture(e,t){e.mapping===os||e.mapping===Rs?this._setSize(e.image.length===0?nx:e.image[0].width||e.image[0].image.width):this._setSize(e.image.width/4);let n=t||this._allocateTarget();return this._cubeMapGenerator.fromTexture(e,this._getSourceTarget()),this._applyPMREM(n),n}_allocateTarget(){let e=this._cubeSize,t=wu(e,!1,!1),n=Math.log2(e)-oC;for(let s=0;s<=n;s++)t.texture.mipmaps.push({width:e>>s,height:e>>s});return t.texture.name="PMREM",t.texture.isPMREMTexture=!0,t}_getSourceTarget(e=!1){let t=this._cubeSize,n=this._sourceTarget;return(n===null||n.width!==t||e&&n.depthBuffer===!1)&&(n!==null&&n.dispose(),this._sourceTarget=wu(t,!0,e)),this._sourceTarget}_applyPMREM(e){this._ggxMaterial===null&&(this._ggxMaterial=dC(),this._integrationMaterial=hC());let t=this._cubeSize,n=e.texture.mipmaps.length-1,s=this._ggxMaterial.uniforms;s.envMap.value=this._sourceTarget.texture;let r=this._integrationMaterial.uniforms;r.envMap.value=this._sourceTarget.texture,r.sourceLod.value=Math.log2(t/bx);for(let o=0;o<=n;o++){let a=i.lodToRoughness(o,n);if(o>n-lC)r.roughness.value=a,this._cubeMapGenerator.render(e,o,this._integrationMaterial);else{let l=a>0?Math.log2(t)+.5*Math.log2(6/(Ex*Math.pow(a,4)))+.5:0;s.roughness.value=a,s.lodBias.value=l,this._cubeMapGenerator.render(e,o,this._ggxMaterial)}}}_blur(e,t){this._blurMaterial===null&&(this._blurMaterial=fC());let n=this._blurMaterial,s=n.uniforms,r=this._sourceTarget;s.sigma.value=Math.min(t,Math.PI)/Math.SQRT2,s.envMap.value=r.texture,this._cubeMapGenerator.render(e,0,n),s.envMap.value=e.texture,this._cubeMapGenerator.render(r,0,n)}};function dC(){return to("PMREMGGXConvolution",{envMap:{value:null},roughness:{value:0},lodBias:{value:0}},`

		#define GGX_SAMPLES ${Ex}u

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
	`)}function hC(){return to("PMREMGGXIntegration",{envMap:{value:null},roughness:{value:0},sourceLod:{value:0},sourceSize:{value:bx}},`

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
	`)}function fC(){return to("PMREMSphericalGaussianBlur",{envMap:{value:null},sigma:{value:0}},`

		#define SAMPLES ${aC}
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
	`)}function pC(i){let e=new WeakMap,t=new WeakMap,n=null;function s(d,f=!1){return d==null?null:f?o(d):r(d)}function r(d){if(d&&d.isTexture){let f=d.mapping;if(f===Sa||f===ya)if(e.has(d)){let m=e.get(d).texture;return a(m,d.mapping)}else{let m=d.image;if(m&&m.height>0){let S=new Ua(m.height);return S.fromEquirectangularTexture(i,d),e.set(d,S),d.addEventListener("dispose",c),a(S.texture,d.mapping)}else return null}}return d}function o(d){if(d&&d.isTexture&&d.isPMREMTexture!==!0){let f=d.mapping,m=f===Sa||f===ya,S=f===os||f===Rs;if(m||S){let p=t.get(d),g=p!==void 0?p.texture.pmremVersion:0;if(d.isRenderTargetTexture&&d.pmremVersion!==g)return n===null&&(n=new Cu(i)),p=m?n.fromEquirectangular(d,p):n.fromCubemap(d,p),p.texture.pmremVersion=d.pmremVersion,t.set(d,p),p.texture;if(p!==void 0)return p.texture;{let x=d.image;return m&&x&&x.height>0||S&&x&&l(x)?(n===null&&(n=new Cu(i)),p=m?n.fromEquirectangular(d):n.fromCubemap(d),p.texture.pmremVersion=d.pmremVersion,t.set(d,p),d.addEventListener("dispose",u),p.texture):null}}}return d}function a(d,f){return f===Sa?d.mapping=os:f===ya&&(d.mapping=Rs),d}function l(d){let f=0,m=6;for(let S=0;S<m;S++)d[S]!==void 0&&f++;return f===m}function c(d){let f=d.target;f.removeEventListener("dispose",c);let m=e.get(f);m!==void 0&&(e.delete(f),m.dispose())}function u(d){let f=d.target;f.removeEventListener("dispose",u);let m=t.get(f);m!==void 0&&(t.delete(f),m.dispose())}function h(){e=new WeakMap,t=new WeakMap,n!==null&&(n.dispose(),n=null)}return{get:s,dispose:h}}function mC(i){let e={};function t(n){if(e[n]!==void 0)return e[n];let s=i.getExtension(n);return e[n]=s,s}return{has:function(n){return t(n)!==null},init:function(){t("EXT_color_buffer_float"),t("WEBGL_clip_cull_distance"),t("OES_texture_float_linear"),t("EXT_color_buffer_half_float"),t("WEBGL_multisampled_render_to_texture"),t("WEBGL_render_shared_exponent")},get:function(n){let s=t(n);return s===null&&Li("WebGLRenderer: "+n+" extension not supported."),s}}}function gC(i,e,t,n){let s={},r=new WeakMap,o=new FinalizationRegistry(m=>delete s[m]);function a(m){l(m.target)}function l(m){m.index!==null&&e.remove(m.index);for(let p in m.attributes)e.remove(m.attributes[p]);m.removeEventListener("dispose",a),delete s[m.id],o.unregister(m);let S=r.get(m);S&&(e.remove(S),r.delete(m)),n.releaseStatesOfGeometry(m),m.isInstancedBufferGeometry===!0&&delete m._maxInstanceCount,t.memory.geometries--}function c(m,S){return s[S.id]!==void 0||(S.addEventListener("dispose",a),s[S.id]=new WeakRef(S),o.register(S,S.id,S),t.memory.geometries++),S}function u(m){let S=m.attributes;for(let p in S)e.update(S[p],i.ARRAY_BUFFER)}function h(m){let S=m.index,p=m.attributes.position,g=0;if(p===void 0)return;let x=S!==null?S.count:p.count-1,v=p.count>=65535?jo:Jo,y=new v(Math.ceil(x/3)*6,1),b=y.array;if(S!==null){let _=S.array;g=S.version;for(let E=0,w=0;E<x;E+=3){let M=_[E+0],C=_[E+1],I=_[E+2];b[w++]=M,b[w++]=C,b[w++]=C,b[w++]=I,b[w++]=I,b[w++]=M}}else{g=p.version;for(let _=0,E=0;_<x;_+=3){let w=_+0,M=_+1,C=_+2;b[E++]=w,b[E++]=M,b[E++]=M,b[E++]=C,b[E++]=C,b[E++]=w}}y.version=g;let A=r.get(m);A&&e.remove(A),r.set(m,y)}function d(m){let S=r.get(m);if(S){let p=m.index;p!==null&&S.version<p.version&&h(m)}else h(m);return r.get(m)}function f(){for(let m in s){let S=s[m].deref();S!==void 0&&l(S)}}return{get:c,update:u,getWireframeAttribute:d,dispose:f}}function _C(i,e,t){let n;function s(h){n=h}let r,o;function a(h){r=h.type,o=h.bytesPerElement}function l(h,d){i.drawElements(n,d,r,h*o),t.update(d,n,1)}function c(h,d,f){f!==0&&(i.drawElementsInstanced(n,d,r,h*o,f),t.update(d,n,f))}function u(h,d,f){if(f===0)return;e.get("WEBGL_multi_draw").multiDrawElementsWEBGL(n,d,0,r,h,0,f);let S=0;for(let p=0;p<f;p++)S+=d[p];t.update(S,n,1)}this.setMode=s,this.setIndex=a,this.render=l,this.renderInstances=c,this.renderMultiDraw=u}function xC(i){let e={geometries:0,textures:0},t={frame:0,calls:0,triangles:0,points:0,lines:0};function n(r,o,a){switch(t.calls++,o){case i.TRIANGLES:t.triangles+=a*(r/3);break;case i.LINES:t.lines+=a*(r/2);break;case i.LINE_STRIP:t.lines+=a*(r-1);break;case i.LINE_LOOP:t.lines+=a*r;break;case i.POINTS:t.points+=a*r;break;default:Pe("WebGLInfo: Unknown draw mode:",o);break}}function s(){t.calls=0,t.triangles=0,t.points=0,t.lines=0}return{memory:e,render:t,programs:null,autoReset:!0,reset:s,update:n}}function SC(i,e,t){let n=new WeakMap,s=new dt;function r(o,a,l){let c=o.morphTargetInfluences,u=a.morphAttributes.position||a.morphAttributes.normal||a.morphAttributes.color,h=u!==void 0?u.length:0,d=n.get(a);if(d===void 0||d.count!==h){let M=function(){E.dispose(),n.delete(a),a.removeEventListener("dispose",M)};var f=M;d!==void 0&&d.texture.dispose();let m=a.morphAttributes.position!==void 0,S=a.morphAttributes.normal!==void 0,p=a.morphAttributes.color!==void 0,g=a.morphAttributes.position||[],x=a.morphAttributes.normal||[],v=a.morphAttributes.color||[],y=0;m===!0&&(y=1),S===!0&&(y=2),p===!0&&(y=3);let b=a.attributes.position.count*y,A=1;b>e.maxTextureSize&&(A=Math.ceil(b/e.maxTextureSize),b=e.maxTextureSize);let _=new Float32Array(b*A*4*h),E=new Xo(_,b,A,h);E.type=Vn,E.needsUpdate=!0;let w=y*4;for(let C=0;C<h;C++){let I=g[C],F=x[C],N=v[C],G=b*A*4*C;for(let Y=0;Y<I.count;Y++){let k=Y*w;m===!0&&(s.fromBufferAttribute(I,Y),_[G+k+0]=s.x,_[G+k+1]=s.y,_[G+k+2]=s.z,_[G+k+3]=0),S===!0&&(s.fromBufferAttribute(F,Y),_[G+k+4]=s.x,_[G+k+5]=s.y,_[G+k+6]=s.z,_[G+k+7]=0),p===!0&&(s.fromBufferAttribute(N,Y),_[G+k+8]=s.x,_[G+k+9]=s.y,_[G+k+10]=s.z,_[G+k+11]=N.itemSize===4?s.w:1)}}d={count:h,texture:E,size:new Ue(b,A)},n.set(a,d),a.addEventListener("dispose",M)}if(o.isInstancedMesh===!0&&o.morphTexture!==null)l.getUniforms().setValue(i,"morphTexture",o.morphTexture,t);else{let m=0;for(let p=0;p<c.length;p++)m+=c[p];let S=a.morphTargetsRelative?1:1-m;l.getUniforms().setValue(i,"morphTargetBaseInfluence",S),l.getUniforms().setValue(i,"morphTargetInfluences",c)}l.getUniforms().setValue(i,"morphTargetsTexture",d.texture,t),l.getUniforms().setValue(i,"morphTargetsTextureSize",d.size)}return{update:r}}function yC(i,e,t,n,s){let r=new WeakMap;function o(c){let u=s.render.frame,h=c.geometry,d=e.get(c,h);if(r.get(d)!==u&&(e.update(d),r.set(d,u)),c.isInstancedMesh&&(c.hasEventListener("dispose",l)===!1&&c.addEventListener("dispose",l),r.get(c)!==u&&(t.update(c.instanceMatrix,i.ARRAY_BUFFER),c.instanceColor!==null&&t.update(c.instanceColor,i.ARRAY_BUFFER),r.set(c,u))),c.isSkinnedMesh){let f=c.skeleton;r.get(f)!==u&&(f.update(),r.set(f,u))}return d}function a(){r=new WeakMap}function l(c){let u=c.target;u.removeEventListener("dispose",l),n.releaseStatesOfObject(u),t.remove(u.instanceMatrix),u.instanceColor!==null&&t.remove(u.instanceColor)}return{update:o,dispose:a}}var vC={[uf]:"LINEAR_TONE_MAPPING",[df]:"REINHARD_TONE_MAPPING",[hf]:"CINEON_TONE_MAPPING",[ff]:"ACES_FILMIC_TONE_MAPPING",[mf]:"AGX_TONE_MAPPING",[gf]:"NEUTRAL_TONE_MAPPING",[pf]:"CUSTOM_TONE_MAPPING"};function EC(i,e,t,n,s,r){let o=new Qn(e,t,{type:i,depthBuffer:s,stencilBuffer:r,samples:n?4:0,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,resolveDepthBuffer:!1,resolveStencilBuffer:!1}),a=null,l=null,c=null,u=new Vt;u.setAttribute("position",new tt([-1,3,0,-1,-1,0,3,-1,0],3)),u.setAttribute("uv",new tt([0,2,0,0,2,0],2));let h=new Tc({uniforms:{tDiffuse:{value:null}},vertexShader:`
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
			}`,depthTest:!1,depthWrite:!1}),d=new kt(u,h),f=new fa(-1,1,1,-1,0,1),m=null,S=null,p=!1,g,x=null,v=[],y=!1,b=performance.now();this.setSize=function(A,_){o.setSize(A,_),a!==null&&a.setSize(A,_),l!==null&&l.setSize(A,_);for(let E=0;E<v.length;E++){let w=v[E];w.setSize&&w.setSize(A,_)}},this.setEffects=function(A){v=A,y=v.length>0&&v[0].isRenderPass===!0;let _=o.width,E=o.height;v.length>0&&a===null&&(a=new Qn(_,E,{type:Ei,depthBuffer:!1,stencilBuffer:!1}),l=new Qn(_,E,{type:Ei,depthBuffer:!1,stencilBuffer:!1}));let w=s===!0&&v.some(M=>M.needsDepthTexture===!0);w!==(o.depthTexture!==null)&&(w===!0&&c===null&&(c=new rs(_,E),r===!0&&(c.format=Gi,c.type=cr)),o.dispose(),o.depthTexture=w?c:null,o.resolveDepthBuffer=w,o.storeMultisampledDepthBuffer=w);for(let M=0;M<v.length;M++){let C=v[M];C.setSize&&C.setSize(_,E),w&&C.needsDepthTexture===!0&&C.setDepthTexture&&C.setDepthTexture(c)}},this.begin=function(A,_){if(p||A.toneMapping===Di&&v.length===0)return!1;if(x=_,_!==null){let E=_.width,w=_.height;(o.width!==E||o.height!==w)&&this.setSize(E,w)}return y===!1&&A.setRenderTarget(o),g=A.toneMapping,A.toneMapping=Di,!0},this.hasRenderPass=function(){return y},this.end=function(A){A.toneMapping=g,p=!0;let _=performance.now(),E=(_-b)/1e3;b=_;let w=o,M=a;for(let C=0;C<v.length;C++){let I=v[C];I.enabled!==!1&&(I.render(A,M,w,E),I.needsSwap!==!1&&(w=M,M=M===a?l:a))}if(m!==A.outputColorSpace||S!==A.toneMapping){m=A.outputColorSpace,S=A.toneMapping,h.defines={},$e.getTransfer(m)===_t&&(h.defines.SRGB_TRANSFER="");let C=vC[S];C&&(h.defines[C]=""),h.needsUpdate=!0}h.uniforms.tDiffuse.value=w.texture,A.setRenderTarget(x),A.render(d,f),x=null,p=!1},this.isCompositing=function(){return p},this.dispose=function(){o.dispose(),a!==null&&a.dispose(),l!==null&&l.dispose(),c!==null&&c.dispose(),u.dispose(),h.dispose()}}var Ax=new Dn,Mx=new rs(1,1),Tx=new na(1),Rx=new Xo,Ix=new vc,wx=new ta,ix=[],sx=[],rx=new Float32Array(16),ox=new Float32Array(9),ax=new Float32Array(4);function no(i,e,t){let n=i[0];if(n<=0||n>0)return i;let s=e*t,r=ix[s];if(r===void 0&&(r=new Float32Array(s),ix[s]=r),e!==0){n.toArray(r,0);for(let o=1,a=0;o!==e;++o)a+=t,i[o].toArray(r,a)}return r}function rn(i,e){if(i.length!==e.length)return!1;for(let t=0,n=i.length;t<n;t++)if(i[t]!==e[t])return!1;return!0}function on(i,e){for(let t=0,n=e.length;t<n;t++)i[t]=e[t]}function Uu(i,e){let t=sx[e];t===void 0&&(t=new Int32Array(e),sx[e]=t);for(let n=0;n!==e;++n)t[n]=i.allocateTextureUnit();return t}function bC(i,e){let t=this.cache;t[0]!==e&&(i.uniform1f(this.addr,e),t[0]=e)}function AC(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(i.uniform2f(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(rn(t,e))return;i.uniform2fv(this.addr,e),on(t,e)}}function MC(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(i.uniform3f(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else if(e.r!==void 0)(t[0]!==e.r||t[1]!==e.g||t[2]!==e.b)&&(i.uniform3f(this.addr,e.r,e.g,e.b),t[0]=e.r,t[1]=e.g,t[2]=e.b);else{if(rn(t,e))return;i.uniform3fv(this.addr,e),on(t,e)}}function TC(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(i.uniform4f(this.addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(rn(t,e))return;i.uniform4fv(this.addr,e),on(t,e)}}function RC(i,e){let t=this.cache,n=e.elements;if(n===void 0){if(rn(t,e))return;i.uniformMatrix2fv(this.addr,!1,e),on(t,e)}else{if(rn(t,n))return;ax.set(n),i.uniformMatrix2fv(this.addr,!1,ax),on(t,n)}}function IC(i,e){let t=this.cache,n=e.elements;if(n===void 0){if(rn(t,e))return;i.uniformMatrix3fv(this.addr,!1,e),on(t,e)}else{if(rn(t,n))return;ox.set(n),i.uniformMatrix3fv(this.addr,!1,ox),on(t,n)}}function wC(i,e){let t=this.cache,n=e.elements;if(n===void 0){if(rn(t,e))return;i.uniformMatrix4fv(this.addr,!1,e),on(t,e)}else{if(rn(t,n))return;rx.set(n),i.uniformMatrix4fv(this.addr,!1,rx),on(t,n)}}function CC(i,e){let t=this.cache;e=Number(e),t[0]!==e&&(i.uniform1i(this.addr,e),t[0]=e)}function NC(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(i.uniform2i(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(rn(t,e))return;i.uniform2iv(this.addr,e),on(t,e)}}function UC(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(i.uniform3i(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else{if(rn(t,e))return;i.uniform3iv(this.addr,e),on(t,e)}}function FC(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(i.uniform4i(this.addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(rn(t,e))return;i.uniform4iv(this.addr,e),on(t,e)}}function LC(i,e){let t=this.cache;t[0]!==e&&(i.uniform1ui(this.addr,e),t[0]=e)}function BC(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(i.uniform2ui(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(rn(t,e))return;i.uniform2uiv(this.addr,e),on(t,e)}}function PC(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(i.uniform3ui(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else{if(rn(t,e))return;i.uniform3uiv(this.addr,e),on(t,e)}}function VC(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(i.uniform4ui(this.addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(rn(t,e))return;i.uniform4uiv(this.addr,e),on(t,e)}}function Fu(i){return i.version===0&&(i.compareFunction=If,i.needsUpdate=!0),i}function DC(i,e,t){let n=this.cache,s=t.allocateTextureUnit();n[0]!==s&&(i.uniform1i(this.addr,s),n[0]=s);let r;this.type===i.SAMPLER_2D_SHADOW?r=Fu(Mx):r=Ax,t.setTexture2D(e||r,s)}function GC(i,e,t){let n=this.cache,s=t.allocateTextureUnit();n[0]!==s&&(i.uniform1i(this.addr,s),n[0]=s),t.setTexture3D(e||Ix,s)}function OC(i,e,t){let n=this.cache,s=t.allocateTextureUnit();n[0]!==s&&(i.uniform1i(this.addr,s),n[0]=s);let r;this.type===i.SAMPLER_CUBE_SHADOW?r=Fu(Tx):r=wx,t.setTextureCube(e||r,s)}function kC(i,e,t){let n=this.cache,s=t.allocateTextureUnit();n[0]!==s&&(i.uniform1i(this.addr,s),n[0]=s),t.setTexture2DArray(e||Rx,s)}function ZC(i){switch(i){case 5126:return bC;case 35664:return AC;case 35665:return MC;case 35666:return TC;case 35674:return RC;case 35675:return IC;case 35676:return wC;case 5124:case 35670:return CC;case 35667:case 35671:return NC;case 35668:case 35672:return UC;case 35669:case 35673:return FC;case 5125:return LC;case 36294:return BC;case 36295:return PC;case 36296:return VC;case 35678:case 36198:case 36298:case 36306:case 35682:return DC;case 35679:case 36299:case 36307:return GC;case 35680:case 36300:case 36308:case 36293:return OC;case 36289:case 36303:case 36311:case 36292:return kC}}function WC(i,e){i.uniform1fv(this.addr,e)}function zC(i,e){let t=no(e,this.size,2);i.uniform2fv(this.addr,t)}function YC(i,e){let t=no(e,this.size,3);i.uniform3fv(this.addr,t)}function HC(i,e){let t=no(e,this.size,4);i.uniform4fv(this.addr,t)}function XC(i,e){let t=no(e,this.size,4);i.uniformMatrix2fv(this.addr,!1,t)}function KC(i,e){let t=no(e,this.size,9);i.uniformMatrix3fv(this.addr,!1,t)}function QC(i,e){let t=no(e,this.size,16);i.uniformMatrix4fv(this.addr,!1,t)}function JC(i,e){i.uniform1iv(this.addr,e)}function jC(i,e){i.uniform2iv(this.addr,e)}function qC(i,e){i.uniform3iv(this.addr,e)}function $C(i,e){i.uniform4iv(this.addr,e)}function eN(i,e){i.uniform1uiv(this.addr,e)}function tN(i,e){i.uniform2uiv(this.addr,e)}function nN(i,e){i.uniform3uiv(this.addr,e)}function iN(i,e){i.uniform4uiv(this.addr,e)}function sN(i,e,t){let n=this.cache,s=e.length,r=Uu(t,s);rn(n,r)||(i.uniform1iv(this.addr,r),on(n,r));let o;this.type===i.SAMPLER_2D_SHADOW?o=Fu(Mx):o=Ax;for(let a=0;a!==s;++a)t.setTexture2D(e[a]||o,r[a])}function rN(i,e,t){let n=this.cache,s=e.length,r=Uu(t,s);rn(n,r)||(i.uniform1iv(this.addr,r),on(n,r));for(let o=0;o!==s;++o)t.setTexture3D(e[o]||Ix,r[o])}function oN(i,e,t){let n=this.cache,s=e.length,r=Uu(t,s);rn(n,r)||(i.uniform1iv(this.addr,r),on(n,r));let o;this.type===i.SAMPLER_CUBE_SHADOW?o=Fu(Tx):o=wx;for(let a=0;a!==s;++a)t.setTextureCube(e[a]||o,r[a])}function aN(i,e,t){let n=this.cache,s=e.length,r=Uu(t,s);rn(n,r)||(i.uniform1iv(this.addr,r),on(n,r));for(let o=0;o!==s;++o)t.setTexture2DArray(e[o]||Rx,r[o])}function lN(i){switch(i){case 5126:return WC;case 35664:return zC;case 35665:return YC;case 35666:return HC;case 35674:return XC;case 35675:return KC;case 35676:return QC;case 5124:case 35670:return JC;case 35667:case 35671:return jC;case 35668:case 35672:return qC;case 35669:case 35673:return $C;case 5125:return eN;case 36294:return tN;case 36295:return nN;case 36296:return iN;case 35678:case 36198:case 36298:case 36306:case 35682:return sN;case 35679:case 36299:case 36307:return rN;case 35680:case 36300:case 36308:case 36293:return oN;case 36289:case 36303:case 36311:case 36292:return aN}}var kf=class{constructor(e,t,n){this.id=e,this.addr=n,this.cache=[],this.type=t.type,this.setValue=ZC(t.type)}},Zf=class{constructor(e,t,n){this.id=e,this.addr=n,this.cache=[],this.type=t.type,this.size=t.size,this.setValue=lN(t.type)}},Wf=class{constructor(e){this.id=e,this.seq=[],this.map={}}setValue(e,t,n){let s=this.seq;for(let r=0,o=s.length;r!==o;++r){let a=s[r];a.setValue(e,t[a.id],n)}}},Df=/(\w+)(\])?(\[|\.)?/g;function lx(i,e){i.seq.push(e),i.map[e.id]=e}function cN(i,e,t){let n=i.name,s=n.length;for(Df.lastIndex=0;;){let r=Df.exec(n),o=Df.lastIndex,a=r[1],l=r[2]==="]",c=r[3];if(l&&(a=a|0),c===void 0||c==="["&&o+2===s){lx(t,c===void 0?new kf(a,i,e):new Zf(a,i,e));break}else{let h=t.map[a];h===void 0&&(h=new Wf(a),lx(t,h)),t=h}}}var $r=class{constructor(e,t){this.seq=[],this.map={};let n=e.getProgramParameter(t,e.ACTIVE_UNIFORMS);for(let o=0;o<n;++o){let a=e.getActiveUniform(t,o),l=e.getUniformLocation(t,a.name);cN(a,l,this)}let s=[],r=[];for(let o of this.seq)o.type===e.SAMPLER_2D_SHADOW||o.type===e.SAMPLER_CUBE_SHADOW||o.type===e.SAMPLER_2D_ARRAY_SHADOW?s.push(o):r.push(o);s.length>0&&(this.seq=s.concat(r))}setValue(e,t,n,s){let r=this.map[t];r!==void 0&&r.setValue(e,n,s)}setOptional(e,t,n){let s=t[n];s!==void 0&&this.setValue(e,n,s)}static upload(e,t,n,s){for(let r=0,o=t.length;r!==o;++r){let a=t[r],l=n[a.id];l.needsUpdate!==!1&&a.setValue(e,l.value,s)}}static seqWithValue(e,t){let n=[];for(let s=0,r=e.length;s!==r;++s){let o=e[s];o.id in t&&n.push(o)}return n}};function cx(i,e,t){let n=i.createShader(e);return i.shaderSource(n,t),i.compileShader(n),n}var uN=37297,dN=0;function hN(i,e){let t=i.split(`
`),n=[],s=Math.max(e-6,0),r=Math.min(e+6,t.length);for(let o=s;o<r;o++){let a=o+1;n.push(`${a===e?">":" "} ${a}: ${t[o]}`)}return n.join(`
`)}var ux=new Ze;function fN(i){$e._getMatrix(ux,$e.workingColorSpace,i);let e=`mat3( ${ux.elements.map(t=>t.toFixed(4))} )`;switch($e.getTransfer(i)){case zo:return[e,"LinearTransferOETF"];case _t:return[e,"sRGBTransferOETF"];default:return Be("WebGLProgram: Unsupported color space: ",i),[e,"LinearTransferOETF"]}}function dx(i,e,t){let n=i.getShaderParameter(e,i.COMPILE_STATUS),r=(i.getShaderInfoLog(e)||"").trim();if(n&&r==="")return"";let o=/ERROR: 0:(\d+)/.exec(r);if(o){let a=parseInt(o[1]);return t.toUpperCase()+`

`+r+`

`+hN(i.getShaderSource(e),a)}else return r}function pN(i,e){let t=fN(e);return[`vec4 ${i}( vec4 value ) {`,`	return ${t[1]}( vec4( ${t[0]} * value.rgb, value.a ) );`,"}"].join(`
`)}var mN={[uf]:"Linear",[df]:"Reinhard",[hf]:"Cineon",[ff]:"ACESFilmic",[mf]:"AgX",[gf]:"Neutral",[pf]:"Custom"};function gN(i,e){let t=mN[e];return t===void 0?(Be("WebGLProgram: Unsupported toneMapping:",e),"vec3 "+i+"( vec3 color ) { return LinearToneMapping( color ); }"):"vec3 "+i+"( vec3 color ) { return "+t+"ToneMapping( color ); }"}var Ru=new L;function _N(){$e.getLuminanceCoefficients(Ru);let i=Ru.x.toFixed(4),e=Ru.y.toFixed(4),t=Ru.z.toFixed(4);return["float luminance( const in vec3 rgb ) {",`	const vec3 weights = vec3( ${i}, ${e}, ${t} );`,"	return dot( weights, rgb );","}"].join(`
`)}function xN(i){return[i.extensionClipCullDistance?"#extension GL_ANGLE_clip_cull_distance : require":"",i.extensionMultiDraw?"#extension GL_ANGLE_multi_draw : require":""].filter(Na).join(`
`)}function SN(i){let e=[];for(let t in i){let n=i[t];n!==!1&&e.push("#define "+t+" "+n)}return e.join(`
`)}function yN(i,e){let t={},n=i.getProgramParameter(e,i.ACTIVE_ATTRIBUTES);for(let s=0;s<n;s++){let r=i.getActiveAttrib(e,s),o=r.name,a=1;r.type===i.FLOAT_MAT2&&(a=2),r.type===i.FLOAT_MAT3&&(a=3),r.type===i.FLOAT_MAT4&&(a=4),t[o]={type:r.type,location:i.getAttribLocation(e,o),locationSize:a}}return t}function Na(i){return i!==""}function hx(i,e){let t=e.numSpotLightShadows+e.numSpotLightMaps-e.numSpotLightShadowsWithMaps;return i.replace(/NUM_SUN_LIGHTS/g,e.numSunLights).replace(/NUM_DIR_LIGHTS/g,e.numDirLights).replace(/NUM_SPOT_LIGHTS/g,e.numSpotLights).replace(/NUM_SPOT_LIGHT_MAPS/g,e.numSpotLightMaps).replace(/NUM_SPOT_LIGHT_COORDS/g,t).replace(/NUM_RECT_AREA_LIGHTS/g,e.numRectAreaLights).replace(/NUM_POINT_LIGHTS/g,e.numPointLights).replace(/NUM_HEMI_LIGHTS/g,e.numHemiLights).replace(/NUM_SUN_LIGHT_SHADOWS/g,e.numSunLightShadows).replace(/NUM_DIR_LIGHT_SHADOWS/g,e.numDirLightShadows).replace(/NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS/g,e.numSpotLightShadowsWithMaps).replace(/NUM_SPOT_LIGHT_SHADOWS/g,e.numSpotLightShadows).replace(/NUM_POINT_LIGHT_SHADOWS/g,e.numPointLightShadows).replace(/NUM_LIGHT_PROBE_GRIDS/g,e.numLightProbeGrids)}function fx(i,e){return i.replace(/NUM_CLIPPING_PLANES/g,e.numClippingPlanes).replace(/UNION_CLIPPING_PLANES/g,e.numClippingPlanes-e.numClipIntersection)}var vN=/^[ \t]*#include +<([\w\d./]+)>/gm;function zf(i){return i.replace(vN,EN)}function EN(i,e){let t=je[e];if(t===void 0)throw new Error("THREE.WebGLProgram: Can not resolve #include <"+e+">");return zf(t)}var bN=/#pragma unroll_loop_start\s+for\s*\(\s*int\s+i\s*=\s*(\d+)\s*;\s*i\s*<\s*(\d+)\s*;\s*i\s*\+\+\s*\)\s*{([\s\S]+?)}\s+#pragma unroll_loop_end/g;function px(i){return i.replace(bN,AN)}function AN(i,e,t,n){let s="";for(let r=parseInt(e);r<parseInt(t);r++)s+=n.replace(/\[\s*i\s*\]/g,"[ "+r+" ]").replace(/UNROLLED_LOOP_INDEX/g,r);return s}function mx(i){let e=`precision ${i.precision} float;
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
	`;return i.precision==="highp"?e+=`
#define HIGH_PRECISION`:i.precision==="mediump"?e+=`
#define MEDIUM_PRECISION`:i.precision==="lowp"&&(e+=`
#define LOW_PRECISION`),e}var MN={[xa]:"SHADOWMAP_TYPE_PCF",[Jr]:"SHADOWMAP_TYPE_VSM"};function TN(i){return MN[i.shadowMapType]||"SHADOWMAP_TYPE_BASIC"}var RN={[Rs]:"ENVMAP_MODE_REFRACTION"};function IN(i){return i.envMap===!1?"ENVMAP_MODE_REFLECTION":RN[i.envMapMode]||"ENVMAP_MODE_REFLECTION"}var wN={[kc]:"ENVMAP_BLENDING_MULTIPLY",[B_]:"ENVMAP_BLENDING_MIX",[P_]:"ENVMAP_BLENDING_ADD"};function CN(i){return i.envMap===!1?"ENVMAP_BLENDING_NONE":wN[i.combine]||"ENVMAP_BLENDING_NONE"}function NN(i,e,t,n){let s=i.getContext(),r=t.defines,o=t.vertexShader,a=t.fragmentShader,l=TN(t),c=t.envMapPMREM===!0?"ENVMAP_TYPE_PMREM":"ENVMAP_TYPE_CUBE",u=IN(t),h=CN(t),d=xN(t),f=SN(r),m=s.createProgram(),S,p,g=t.glslVersion?"#version "+t.glslVersion+`
`:"";t.isRawShaderMaterial?(S=["#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f].filter(Na).join(`
`),S.length>0&&(S+=`
`),p=["#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f].filter(Na).join(`
`),p.length>0&&(p+=`
`)):(S=[mx(t),"#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f,t.extensionClipCullDistance?"#define USE_CLIP_DISTANCE":"",t.batching?"#define USE_BATCHING":"",t.batchingColor?"#define USE_BATCHING_COLOR":"",t.instancing?"#define USE_INSTANCING":"",t.instancingColor?"#define USE_INSTANCING_COLOR":"",t.instancingMorph?"#define USE_INSTANCING_MORPH":"",t.useFog&&t.fog?"#define USE_FOG":"",t.useFog&&t.fogExp2?"#define FOG_EXP2":"",t.map?"#define USE_MAP":"",t.envMap?"#define USE_ENVMAP":"",t.envMap?"#define "+u:"",t.lightMap?"#define USE_LIGHTMAP":"",t.aoMap?"#define USE_AOMAP":"",t.bumpMap?"#define USE_BUMPMAP":"",t.normalMap?"#define USE_NORMALMAP":"",t.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",t.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTSPACE":"",t.displacementMap?"#define USE_DISPLACEMENTMAP":"",t.emissiveMap?"#define USE_EMISSIVEMAP":"",t.anisotropy?"#define USE_ANISOTROPY":"",t.anisotropyMap?"#define USE_ANISOTROPYMAP":"",t.clearcoatMap?"#define USE_CLEARCOATMAP":"",t.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",t.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",t.diffuseRoughnessMap?"#define USE_DIFFUSE_ROUGHNESSMAP":"",t.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",t.iridescenceThicknessMap?"#define USE_IRIDESCENCE_THICKNESSMAP":"",t.specularMap?"#define USE_SPECULARMAP":"",t.specularColorMap?"#define USE_SPECULAR_COLORMAP":"",t.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",t.roughnessMap?"#define USE_ROUGHNESSMAP":"",t.metalnessMap?"#define USE_METALNESSMAP":"",t.alphaMap?"#define USE_ALPHAMAP":"",t.alphaHash?"#define USE_ALPHAHASH":"",t.transmission?"#define USE_TRANSMISSION":"",t.transmissionMap?"#define USE_TRANSMISSIONMAP":"",t.thicknessMap?"#define USE_THICKNESSMAP":"",t.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",t.sheenRoughnessMap?"#define USE_SHEEN_ROUGHNESSMAP":"",t.mapUv?"#define MAP_UV "+t.mapUv:"",t.alphaMapUv?"#define ALPHAMAP_UV "+t.alphaMapUv:"",t.lightMapUv?"#define LIGHTMAP_UV "+t.lightMapUv:"",t.aoMapUv?"#define AOMAP_UV "+t.aoMapUv:"",t.emissiveMapUv?"#define EMISSIVEMAP_UV "+t.emissiveMapUv:"",t.bumpMapUv?"#define BUMPMAP_UV "+t.bumpMapUv:"",t.normalMapUv?"#define NORMALMAP_UV "+t.normalMapUv:"",t.displacementMapUv?"#define DISPLACEMENTMAP_UV "+t.displacementMapUv:"",t.metalnessMapUv?"#define METALNESSMAP_UV "+t.metalnessMapUv:"",t.roughnessMapUv?"#define ROUGHNESSMAP_UV "+t.roughnessMapUv:"",t.anisotropyMapUv?"#define ANISOTROPYMAP_UV "+t.anisotropyMapUv:"",t.clearcoatMapUv?"#define CLEARCOATMAP_UV "+t.clearcoatMapUv:"",t.clearcoatNormalMapUv?"#define CLEARCOAT_NORMALMAP_UV "+t.clearcoatNormalMapUv:"",t.clearcoatRoughnessMapUv?"#define CLEARCOAT_ROUGHNESSMAP_UV "+t.clearcoatRoughnessMapUv:"",t.diffuseRoughnessMapUv?"#define DIFFUSE_ROUGHNESSMAP_UV "+t.diffuseRoughnessMapUv:"",t.iridescenceMapUv?"#define IRIDESCENCEMAP_UV "+t.iridescenceMapUv:"",t.iridescenceThicknessMapUv?"#define IRIDESCENCE_THICKNESSMAP_UV "+t.iridescenceThicknessMapUv:"",t.sheenColorMapUv?"#define SHEEN_COLORMAP_UV "+t.sheenColorMapUv:"",t.sheenRoughnessMapUv?"#define SHEEN_ROUGHNESSMAP_UV "+t.sheenRoughnessMapUv:"",t.specularMapUv?"#define SPECULARMAP_UV "+t.specularMapUv:"",t.specularColorMapUv?"#define SPECULAR_COLORMAP_UV "+t.specularColorMapUv:"",t.specularIntensityMapUv?"#define SPECULAR_INTENSITYMAP_UV "+t.specularIntensityMapUv:"",t.transmissionMapUv?"#define TRANSMISSIONMAP_UV "+t.transmissionMapUv:"",t.thicknessMapUv?"#define THICKNESSMAP_UV "+t.thicknessMapUv:"",t.vertexTangents&&t.flatShading===!1?"#define USE_TANGENT":"",t.vertexNormals?"#define HAS_NORMAL":"",t.vertexColors?"#define USE_COLOR":"",t.vertexAlphas?"#define USE_COLOR_ALPHA":"",t.vertexUv1s?"#define USE_UV1":"",t.vertexUv2s?"#define USE_UV2":"",t.vertexUv3s?"#define USE_UV3":"",t.pointsUvs?"#define USE_POINTS_UV":"",t.flatShading?"#define FLAT_SHADED":"",t.skinning?"#define USE_SKINNING":"",t.morphTargets?"#define USE_MORPHTARGETS":"",t.morphNormals&&t.flatShading===!1?"#define USE_MORPHNORMALS":"",t.morphColors?"#define USE_MORPHCOLORS":"",t.morphTargetsCount>0?"#define MORPHTARGETS_TEXTURE_STRIDE "+t.morphTextureStride:"",t.morphTargetsCount>0?"#define MORPHTARGETS_COUNT "+t.morphTargetsCount:"",t.doubleSided?"#define DOUBLE_SIDED":"",t.flipSided?"#define FLIP_SIDED":"",t.shadowMapEnabled?"#define USE_SHADOWMAP":"",t.shadowMapEnabled?"#define "+l:"",t.sizeAttenuation?"#define USE_SIZEATTENUATION":"",t.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",t.reversedDepthBuffer?"#define USE_REVERSED_DEPTH_BUFFER":"","uniform mat4 modelMatrix;","uniform mat4 modelViewMatrix;","uniform mat4 projectionMatrix;","uniform mat4 viewMatrix;","uniform mat3 normalMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;","#ifdef USE_INSTANCING","	attribute mat4 instanceMatrix;","#endif","#ifdef USE_INSTANCING_COLOR","	attribute vec3 instanceColor;","#endif","#ifdef USE_INSTANCING_MORPH","	uniform sampler2D morphTexture;","#endif","attribute vec3 position;","attribute vec3 normal;","attribute vec2 uv;","#ifdef USE_UV1","	attribute vec2 uv1;","#endif","#ifdef USE_UV2","	attribute vec2 uv2;","#endif","#ifdef USE_UV3","	attribute vec2 uv3;","#endif","#ifdef USE_TANGENT","	attribute vec4 tangent;","#endif","#if defined( USE_COLOR_ALPHA )","	attribute vec4 color;","#elif defined( USE_COLOR )","	attribute vec3 color;","#endif","#ifdef USE_SKINNING","	attribute vec4 skinIndex;","	attribute vec4 skinWeight;","#endif",`
`].filter(Na).join(`
`),p=[mx(t),"#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f,t.useFog&&t.fog?"#define USE_FOG":"",t.useFog&&t.fogExp2?"#define FOG_EXP2":"",t.alphaToCoverage?"#define ALPHA_TO_COVERAGE":"",t.map?"#define USE_MAP":"",t.matcap?"#define USE_MATCAP":"",t.envMap?"#define USE_ENVMAP":"",t.envMap?"#define "+c:"",t.envMap?"#define "+u:"",t.envMap?"#define "+h:"",t.envMapPMREM?"#define ENVMAP_MAX_LOD "+t.envMapMaxLod+".0":"",t.envMapPMREM?"#define ENVMAP_SIZE "+t.envMapSize+".0":"",t.lightMap?"#define USE_LIGHTMAP":"",t.aoMap?"#define USE_AOMAP":"",t.bumpMap?"#define USE_BUMPMAP":"",t.normalMap?"#define USE_NORMALMAP":"",t.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",t.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTSPACE":"",t.packedNormalMap?"#define USE_PACKED_NORMALMAP":"",t.emissiveMap?"#define USE_EMISSIVEMAP":"",t.anisotropy?"#define USE_ANISOTROPY":"",t.anisotropyMap?"#define USE_ANISOTROPYMAP":"",t.clearcoat?"#define USE_CLEARCOAT":"",t.clearcoatMap?"#define USE_CLEARCOATMAP":"",t.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",t.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",t.diffuseRoughness?"#define USE_DIFFUSE_ROUGHNESS":"",t.diffuseRoughnessMap?"#define USE_DIFFUSE_ROUGHNESSMAP":"",t.dispersion?"#define USE_DISPERSION":"",t.retroreflection?"#define USE_RETROREFLECTION":"",t.iridescence?"#define USE_IRIDESCENCE":"",t.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",t.iridescenceThicknessMap?"#define USE_IRIDESCENCE_THICKNESSMAP":"",t.specularMap?"#define USE_SPECULARMAP":"",t.specularColorMap?"#define USE_SPECULAR_COLORMAP":"",t.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",t.roughnessMap?"#define USE_ROUGHNESSMAP":"",t.metalnessMap?"#define USE_METALNESSMAP":"",t.alphaMap?"#define USE_ALPHAMAP":"",t.alphaTest?"#define USE_ALPHATEST":"",t.alphaHash?"#define USE_ALPHAHASH":"",t.sheen?"#define USE_SHEEN":"",t.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",t.sheenRoughnessMap?"#define USE_SHEEN_ROUGHNESSMAP":"",t.transmission?"#define USE_TRANSMISSION":"",t.transmissionMap?"#define USE_TRANSMISSIONMAP":"",t.thicknessMap?"#define USE_THICKNESSMAP":"",t.vertexTangents&&t.flatShading===!1?"#define USE_TANGENT":"",t.vertexColors||t.instancingColor?"#define USE_COLOR":"",t.vertexAlphas||t.batchingColor?"#define USE_COLOR_ALPHA":"",t.vertexUv1s?"#define USE_UV1":"",t.vertexUv2s?"#define USE_UV2":"",t.vertexUv3s?"#define USE_UV3":"",t.pointsUvs?"#define USE_POINTS_UV":"",t.gradientMap?"#define USE_GRADIENTMAP":"",t.flatShading?"#define FLAT_SHADED":"",t.doubleSided?"#define DOUBLE_SIDED":"",t.flipSided?"#define FLIP_SIDED":"",t.shadowMapEnabled?"#define USE_SHADOWMAP":"",t.shadowMapEnabled?"#define "+l:"",t.premultipliedAlpha?"#define PREMULTIPLIED_ALPHA":"",t.decodeVideoTexture?"#define DECODE_VIDEO_TEXTURE":"",t.decodeVideoTextureEmissive?"#define DECODE_VIDEO_TEXTURE_EMISSIVE":"",t.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",t.reversedDepthBuffer?"#define USE_REVERSED_DEPTH_BUFFER":"","uniform mat4 viewMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;",t.toneMapping!==Di?"#define TONE_MAPPING":"",t.toneMapping!==Di?je.tonemapping_pars_fragment:"",t.toneMapping!==Di?gN("toneMapping",t.toneMapping):"",t.dithering?"#define DITHERING":"",t.opaque?"#define OPAQUE":"",je.colorspace_pars_fragment,pN("linearToOutputTexel",t.outputColorSpace),_N(),t.useDepthPacking?"#define DEPTH_PACKING "+t.depthPacking:"",`
`].filter(Na).join(`
`)),o=zf(o),o=hx(o,t),o=fx(o,t),a=zf(a),a=hx(a,t),a=fx(a,t),o=px(o),a=px(a),t.isRawShaderMaterial!==!0&&(g=`#version 300 es
`,S=[d,"#define attribute in","#define varying out","#define texture2D texture"].join(`
`)+`
`+S,p=["#define varying in",t.glslVersion===Cf?"":"layout(location = 0) out highp vec4 pc_fragColor;",t.glslVersion===Cf?"":"#define gl_FragColor pc_fragColor","#define gl_FragDepthEXT gl_FragDepth","#define texture2D texture","#define textureCube texture","#define texture2DProj textureProj","#define texture2DLodEXT textureLod","#define texture2DProjLodEXT textureProjLod","#define textureCubeLodEXT textureLod","#define texture2DGradEXT textureGrad","#define texture2DProjGradEXT textureProjGrad","#define textureCubeGradEXT textureGrad"].join(`
`)+`
`+p);let x=g+S+o,v=g+p+a,y=cx(s,s.VERTEX_SHADER,x),b=cx(s,s.FRAGMENT_SHADER,v);s.attachShader(m,y),s.attachShader(m,b),t.index0AttributeName!==void 0?s.bindAttribLocation(m,0,t.index0AttributeName):t.hasPositionAttribute===!0&&s.bindAttribLocation(m,0,"position"),s.linkProgram(m);function A(M){if(i.debug.checkShaderErrors){let C=s.getProgramInfoLog(m)||"",I=s.getShaderInfoLog(y)||"",F=s.getShaderInfoLog(b)||"",N=C.trim(),G=I.trim(),Y=F.trim(),k=!0,$=!0;if(s.getProgramParameter(m,s.LINK_STATUS)===!1)if(k=!1,typeof i.debug.onShaderError=="function")i.debug.onShaderError(s,m,y,b);else{let V=dx(s,y,"vertex"),te=dx(s,b,"fragment");Pe("WebGLProgram: Shader Error "+s.getError()+" - VALIDATE_STATUS "+s.getProgramParameter(m,s.VALIDATE_STATUS)+`

Material Name: `+M.name+`
Material Type: `+M.type+`

Program Info Log: `+N+`
`+V+`
`+te)}else N!==""?Be("WebGLProgram: Program Info Log:",N):(G===""||Y==="")&&($=!1);$&&(M.diagnostics={runnable:k,programLog:N,vertexShader:{log:G,prefix:S},fragmentShader:{log:Y,prefix:p}})}s.deleteShader(y),s.deleteShader(b),_=new $r(s,m),E=yN(s,m)}let _;this.getUniforms=function(){return _===void 0&&A(this),_};let E;this.getAttributes=function(){return E===void 0&&A(this),E};let w=t.rendererExtensionParallelShaderCompile===!1;return this.isReady=function(){return w===!1&&(w=s.getProgramParameter(m,uN)),w},this.destroy=function(){n.releaseStatesOfProgram(this),s.deleteProgram(m),this.program=void 0},this.type=t.shaderType,this.name=t.shaderName,this.id=dN++,this.cacheKey=e,this.usedTimes=1,this.program=m,this.vertexShader=y,this.fragmentShader=b,this}var UN=0,Yf=class{constructor(){this.shaderCache=new Map,this.materialCache=new Map}update(e,t,n){let s=this._getShaderCacheForMaterial(e);return s.has(t)===!1&&(s.add(t),t.usedTimes++),s.has(n)===!1&&(s.add(n),n.usedTimes++),this}remove(e){let t=this.materialCache.get(e);for(let n of t)n.usedTimes--,n.usedTimes===0&&this.shaderCache.delete(n.code);return this.materialCache.delete(e),this}getVertexShaderStage(e){return this._getShaderStage(e.vertexShader)}getFragmentShaderStage(e){return this._getShaderStage(e.fragmentShader)}dispose(){this.shaderCache.clear(),this.materialCache.clear()}_getShaderCacheForMaterial(e){let t=this.materialCache,n=t.get(e);return n===void 0&&(n=new Set,t.set(e,n)),n}_getShaderStage(e){let t=this.shaderCache,n=t.get(e);return n===void 0&&(n=new Hf(e),t.set(e,n)),n}},Hf=class{constructor(e){this.id=UN++,this.code=e,this.usedTimes=0}};function FN(i){return i===Is||i===Ta||i===Ra}function LN(i,e,t,n,s,r){let o=new Wr,a=new Yf,l=new Set,c=[],u=new Map,h=n.logarithmicDepthBuffer,d={MeshDepthMaterial:"depth",MeshDistanceMaterial:"distance",MeshNormalMaterial:"normal",MeshBasicMaterial:"basic",MeshLambertMaterial:"lambert",MeshPhongMaterial:"phong",MeshToonMaterial:"toon",MeshStandardMaterial:"physical",MeshPhysicalMaterial:"physical",MeshMatcapMaterial:"matcap",LineBasicMaterial:"basic",LineDashedMaterial:"dashed",PointsMaterial:"points",ShadowMaterial:"shadow",SpriteMaterial:"sprite"};function f(_){return l.add(_),_===0?"uv":`uv${_}`}function m(_,E,w,M,C,I){let F=M.fog,N=C.geometry,G=_.isMeshStandardMaterial||_.isMeshLambertMaterial||_.isMeshPhongMaterial?M.environment:null,Y=_.isMeshStandardMaterial||_.isMeshLambertMaterial&&!_.envMap||_.isMeshPhongMaterial&&!_.envMap,k=e.get(_.envMap||G,Y),$=d[_.type],V=n.precision;_.precision!==null&&(V=n.getMaxPrecision(_.precision),V!==_.precision&&Be("WebGLProgram.getParameters:",_.precision,"not supported, using",V,"instead."));let te=N.morphAttributes.position||N.morphAttributes.normal||N.morphAttributes.color,_e=te!==void 0?te.length:0,Ee=0;N.morphAttributes.position!==void 0&&(Ee=1),N.morphAttributes.normal!==void 0&&(Ee=2),N.morphAttributes.color!==void 0&&(Ee=3);let Qe,J,ue,be;if($){let ye=Ln[$];Qe=ye.vertexShader,J=ye.fragmentShader}else{Qe=_.vertexShader,J=_.fragmentShader;let ye=a.getVertexShaderStage(_),Je=a.getFragmentShaderStage(_);a.update(_,ye,Je),ue=ye.id,be=Je.id}let Ne=i.getRenderTarget(),xe=i.state.buffers.depth.getReversed(),We=C.isInstancedMesh===!0,ee=C.isBatchedMesh===!0,Le=!!_.map,lt=!!_.matcap,Ut=!!k,it=Ut&&k.isPMREMTexture===!0,cn=!!_.aoMap,Dt=!!_.lightMap,$n=!!_.bumpMap&&_.wireframe===!1,Ft=!!_.normalMap,di=!!_.displacementMap,un=!!_.emissiveMap,Zn=!!_.metalnessMap,ei=!!_.roughnessMap,ti=_.anisotropy>0,O=_.clearcoat>0,ni=_.diffuseRoughness>0,Lt=_.dispersion>0,Bt=_.retroreflectivity>0,de=_.iridescence>0,qt=_.sheen>0,Ve=_.transmission>0,ze=ti&&!!_.anisotropyMap,U=O&&!!_.clearcoatMap,T=O&&!!_.clearcoatNormalMap,Z=O&&!!_.clearcoatRoughnessMap,ne=ni&&!!_.diffuseRoughnessMap,j=de&&!!_.iridescenceMap,le=de&&!!_.iridescenceThicknessMap,he=qt&&!!_.sheenColorMap,K=qt&&!!_.sheenRoughnessMap,Q=!!_.specularMap,ce=!!_.specularColorMap,Ae=!!_.specularIntensityMap,P=Ve&&!!_.transmissionMap,X=Ve&&!!_.thicknessMap,ie=!!_.gradientMap,ae=!!_.alphaMap,ge=_.alphaTest>0,Se=!!_.alphaHash,De=!!_.extensions,se=Di;_.toneMapped&&(Ne===null||Ne.isXRRenderTarget===!0)&&(se=i.toneMapping);let Ke=it?k.isCompressedCubeTexture?k.image[0].mipmaps:k.mipmaps:null,Ie={shaderID:$,shaderType:_.type,shaderName:_.name,vertexShader:Qe,fragmentShader:J,defines:_.defines,customVertexShaderID:ue,customFragmentShaderID:be,isRawShaderMaterial:_.isRawShaderMaterial===!0,glslVersion:_.glslVersion,precision:V,batching:ee,batchingColor:ee&&C._colorsTexture!==null,instancing:We,instancingColor:We&&C.instanceColor!==null,instancingMorph:We&&C.morphTexture!==null,outputColorSpace:Ne===null?i.outputColorSpace:Ne.isXRRenderTarget===!0?Ne.texture.colorSpace:$e.workingColorSpace,alphaToCoverage:!!_.alphaToCoverage,map:Le,matcap:lt,envMap:Ut,envMapMode:Ut&&k.mapping,envMapPMREM:it,envMapMaxLod:it?Ke.length-1:null,envMapSize:it?Ke[0].width:null,aoMap:cn,lightMap:Dt,bumpMap:$n,normalMap:Ft,displacementMap:di,emissiveMap:un,normalMapObjectSpace:Ft&&_.normalMapType===G_,normalMapTangentSpace:Ft&&_.normalMapType===Au,packedNormalMap:Ft&&_.normalMapType===Au&&FN(_.normalMap.format),metalnessMap:Zn,roughnessMap:ei,anisotropy:ti,anisotropyMap:ze,clearcoat:O,clearcoatMap:U,clearcoatNormalMap:T,clearcoatRoughnessMap:Z,diffuseRoughness:ni,diffuseRoughnessMap:ne,dispersion:Lt,retroreflection:Bt,iridescence:de,iridescenceMap:j,iridescenceThicknessMap:le,sheen:qt,sheenColorMap:he,sheenRoughnessMap:K,specularMap:Q,specularColorMap:ce,specularIntensityMap:Ae,transmission:Ve,transmissionMap:P,thicknessMap:X,gradientMap:ie,opaque:_.transparent===!1&&_.blending===jr&&_.alphaToCoverage===!1,alphaMap:ae,alphaTest:ge,alphaHash:Se,combine:_.combine,mapUv:Le&&f(_.map.channel),aoMapUv:cn&&f(_.aoMap.channel),lightMapUv:Dt&&f(_.lightMap.channel),bumpMapUv:$n&&f(_.bumpMap.channel),normalMapUv:Ft&&f(_.normalMap.channel),displacementMapUv:di&&f(_.displacementMap.channel),emissiveMapUv:un&&f(_.emissiveMap.channel),metalnessMapUv:Zn&&f(_.metalnessMap.channel),roughnessMapUv:ei&&f(_.roughnessMap.channel),anisotropyMapUv:ze&&f(_.anisotropyMap.channel),clearcoatMapUv:U&&f(_.clearcoatMap.channel),clearcoatNormalMapUv:T&&f(_.clearcoatNormalMap.channel),clearcoatRoughnessMapUv:Z&&f(_.clearcoatRoughnessMap.channel),diffuseRoughnessMapUv:ne&&f(_.diffuseRoughnessMap.channel),iridescenceMapUv:j&&f(_.iridescenceMap.channel),iridescenceThicknessMapUv:le&&f(_.iridescenceThicknessMap.channel),sheenColorMapUv:he&&f(_.sheenColorMap.channel),sheenRoughnessMapUv:K&&f(_.sheenRoughnessMap.channel),specularMapUv:Q&&f(_.specularMap.channel),specularColorMapUv:ce&&f(_.specularColorMap.channel),specularIntensityMapUv:Ae&&f(_.specularIntensityMap.channel),transmissionMapUv:P&&f(_.transmissionMap.channel),thicknessMapUv:X&&f(_.thicknessMap.channel),alphaMapUv:ae&&f(_.alphaMap.channel),vertexTangents:!!N.attributes.tangent&&(Ft||ti),vertexNormals:!!N.attributes.normal,vertexColors:_.vertexColors,vertexAlphas:_.vertexColors===!0&&!!N.attributes.color&&N.attributes.color.itemSize===4,pointsUvs:C.isPoints===!0&&!!N.attributes.uv&&(Le||ae),fog:!!F,useFog:_.fog===!0,fogExp2:!!F&&F.isFogExp2,flatShading:_.wireframe===!1&&(_.flatShading===!0||N.attributes.normal===void 0&&Ft===!1&&(_.isMeshLambertMaterial||_.isMeshPhongMaterial||_.isMeshStandardMaterial||_.isMeshPhysicalMaterial)),sizeAttenuation:_.sizeAttenuation===!0,logarithmicDepthBuffer:h,reversedDepthBuffer:xe,skinning:C.isSkinnedMesh===!0,hasPositionAttribute:N.attributes.position!==void 0,morphTargets:N.morphAttributes.position!==void 0,morphNormals:N.morphAttributes.normal!==void 0,morphColors:N.morphAttributes.color!==void 0,morphTargetsCount:_e,morphTextureStride:Ee,numSunLights:E.sun.length,numDirLights:E.directional.length,numPointLights:E.point.length,numSpotLights:E.spot.length,numSpotLightMaps:E.spotLightMap.length,numRectAreaLights:E.rectArea.length,numHemiLights:E.hemi.length,numSunLightShadows:E.sunShadowMap.length,numDirLightShadows:E.directionalShadowMap.length,numPointLightShadows:E.pointShadowMap.length,numSpotLightShadows:E.spotShadowMap.length,numSpotLightShadowsWithMaps:E.numSpotLightShadowsWithMaps,numLightProbeGrids:I.filter(ye=>ye.texture!==null).length,numClippingPlanes:r.numPlanes,numClipIntersection:r.numIntersection,dithering:_.dithering,shadowMapEnabled:i.shadowMap.enabled&&w.length>0,shadowMapType:i.shadowMap.type,toneMapping:se,decodeVideoTexture:Le&&_.map.isVideoTexture===!0&&$e.getTransfer(_.map.colorSpace)===_t,decodeVideoTextureEmissive:un&&_.emissiveMap.isVideoTexture===!0&&$e.getTransfer(_.emissiveMap.colorSpace)===_t,premultipliedAlpha:_.premultipliedAlpha,doubleSided:_.side===Gn,flipSided:_.side===pn,useDepthPacking:_.depthPacking>=0,depthPacking:_.depthPacking||0,index0AttributeName:_.index0AttributeName,extensionClipCullDistance:De&&_.extensions.clipCullDistance===!0&&t.has("WEBGL_clip_cull_distance"),extensionMultiDraw:(De&&_.extensions.multiDraw===!0||ee)&&t.has("WEBGL_multi_draw"),rendererExtensionParallelShaderCompile:t.has("KHR_parallel_shader_compile"),customProgramCacheKey:_.customProgramCacheKey()};return Ie.vertexUv1s=l.has(1),Ie.vertexUv2s=l.has(2),Ie.vertexUv3s=l.has(3),l.clear(),Ie}function S(_){let E=[];if(_.shaderID?E.push(_.shaderID):(E.push(_.customVertexShaderID),E.push(_.customFragmentShaderID)),_.defines!==void 0)for(let w in _.defines)E.push(w),E.push(_.defines[w]);return _.isRawShaderMaterial===!1&&(p(E,_),g(E,_)),E.push(_.customProgramCacheKey),E.join()}function p(_,E){_.push(E.precision),_.push(E.outputColorSpace),_.push(E.envMapMode),_.push(E.envMapPMREM),_.push(E.envMapMaxLod),_.push(E.envMapSize),_.push(E.mapUv),_.push(E.alphaMapUv),_.push(E.lightMapUv),_.push(E.aoMapUv),_.push(E.bumpMapUv),_.push(E.normalMapUv),_.push(E.displacementMapUv),_.push(E.emissiveMapUv),_.push(E.metalnessMapUv),_.push(E.roughnessMapUv),_.push(E.anisotropyMapUv),_.push(E.clearcoatMapUv),_.push(E.clearcoatNormalMapUv),_.push(E.clearcoatRoughnessMapUv),_.push(E.diffuseRoughnessMapUv),_.push(E.iridescenceMapUv),_.push(E.iridescenceThicknessMapUv),_.push(E.sheenColorMapUv),_.push(E.sheenRoughnessMapUv),_.push(E.specularMapUv),_.push(E.specularColorMapUv),_.push(E.specularIntensityMapUv),_.push(E.transmissionMapUv),_.push(E.thicknessMapUv),_.push(E.combine),_.push(E.fogExp2),_.push(E.sizeAttenuation),_.push(E.morphTargetsCount),_.push(E.numSunLights),_.push(E.numDirLights),_.push(E.numPointLights),_.push(E.numSpotLights),_.push(E.numSpotLightMaps),_.push(E.numHemiLights),_.push(E.numRectAreaLights),_.push(E.numSunLightShadows),_.push(E.numDirLightShadows),_.push(E.numPointLightShadows),_.push(E.numSpotLightShadows),_.push(E.numSpotLightShadowsWithMaps),_.push(E.numLightProbeGrids),_.push(E.shadowMapType),_.push(E.toneMapping),_.push(E.numClippingPlanes),_.push(E.numClipIntersection),_.push(E.depthPacking)}function g(_,E){o.disableAll(),E.instancing&&o.enable(0),E.instancingColor&&o.enable(1),E.instancingMorph&&o.enable(2),E.matcap&&o.enable(3),E.envMap&&o.enable(4),E.normalMapObjectSpace&&o.enable(5),E.normalMapTangentSpace&&o.enable(6),E.clearcoat&&o.enable(7),E.iridescence&&o.enable(8),E.alphaTest&&o.enable(9),E.vertexColors&&o.enable(10),E.vertexAlphas&&o.enable(11),E.vertexUv1s&&o.enable(12),E.vertexUv2s&&o.enable(13),E.vertexUv3s&&o.enable(14),E.vertexTangents&&o.enable(15),E.anisotropy&&o.enable(16),E.alphaHash&&o.enable(17),E.batching&&o.enable(18),E.dispersion&&o.enable(19),E.retroreflection&&o.enable(24),E.diffuseRoughness&&o.enable(25),E.batchingColor&&o.enable(20),E.gradientMap&&o.enable(21),E.packedNormalMap&&o.enable(22),E.vertexNormals&&o.enable(23),_.push(o.mask),o.disableAll(),E.fog&&o.enable(0),E.useFog&&o.enable(1),E.flatShading&&o.enable(2),E.logarithmicDepthBuffer&&o.enable(3),E.reversedDepthBuffer&&o.enable(4),E.skinning&&o.enable(5),E.morphTargets&&o.enable(6),E.morphNormals&&o.enable(7),E.morphColors&&o.enable(8),E.premultipliedAlpha&&o.enable(9),E.shadowMapEnabled&&o.enable(10),E.doubleSided&&o.enable(11),E.flipSided&&o.enable(12),E.useDepthPacking&&o.enable(13),E.dithering&&o.enable(14),E.transmission&&o.enable(15),E.sheen&&o.enable(16),E.opaque&&o.enable(17),E.pointsUvs&&o.enable(18),E.decodeVideoTexture&&o.enable(19),E.decodeVideoTextureEmissive&&o.enable(20),E.alphaToCoverage&&o.enable(21),E.numLightProbeGrids>0&&o.enable(22),E.hasPositionAttribute&&o.enable(23),_.push(o.mask)}function x(_){let E=d[_.type],w;if(E){let M=Ln[E];w=wa.clone(M.uniforms)}else w=_.uniforms;return w}function v(_,E){let w=u.get(E);return w!==void 0?++w.usedTimes:(w=new NN(i,E,_,s),c.push(w),u.set(E,w)),w}function y(_){if(--_.usedTimes===0){let E=c.indexOf(_);c[E]=c[c.length-1],c.pop(),u.delete(_.cacheKey),_.destroy()}}function b(_){a.remove(_)}function A(){a.dispose()}return{getParameters:m,getProgramCacheKey:S,getUniforms:x,acquireProgram:v,releaseProgram:y,releaseShaderCache:b,programs:c,dispose:A}}function BN(){let i=new WeakMap;function e(o){return i.has(o)}function t(o){let a=i.get(o);return a===void 0&&(a={},i.set(o,a)),a}function n(o){i.delete(o)}function s(o,a,l){i.get(o)[a]=l}function r(){i=new WeakMap}return{has:e,get:t,remove:n,update:s,dispose:r}}function PN(i,e){return i.groupOrder!==e.groupOrder?i.groupOrder-e.groupOrder:i.renderOrder!==e.renderOrder?i.renderOrder-e.renderOrder:i.material.id!==e.material.id?i.material.id-e.material.id:i.materialVariant!==e.materialVariant?i.materialVariant-e.materialVariant:i.z!==e.z?i.z-e.z:i.id-e.id}function gx(i,e){return i.groupOrder!==e.groupOrder?i.groupOrder-e.groupOrder:i.renderOrder!==e.renderOrder?i.renderOrder-e.renderOrder:i.z!==e.z?e.z-i.z:i.id-e.id}function _x(){let i=[],e=0,t=[],n=[],s=[];function r(){e=0,t.length=0,n.length=0,s.length=0}function o(d){let f=0;return d.isInstancedMesh&&(f+=2),d.isSkinnedMesh&&(f+=1),f}function a(d,f,m,S,p,g){let x=i[e];return x===void 0?(x={id:d.id,object:d,geometry:f,material:m,materialVariant:o(d),groupOrder:S,renderOrder:d.renderOrder,z:p,group:g},i[e]=x):(x.id=d.id,x.object=d,x.geometry=f,x.material=m,x.materialVariant=o(d),x.groupOrder=S,x.renderOrder=d.renderOrder,x.z=p,x.group=g),e++,x}function l(d,f,m,S,p,g,x){x.reversedDepth===!0&&(p=-p);let v=a(d,f,m,S,p,g);m.transmission>0?n.push(v):m.transparent===!0?s.push(v):t.push(v)}function c(d,f,m,S,p,g){let x=a(d,f,m,S,p,g);m.transmission>0?n.unshift(x):m.transparent===!0?s.unshift(x):t.unshift(x)}function u(d,f){t.length>1&&t.sort(d||PN),n.length>1&&n.sort(f||gx),s.length>1&&s.sort(f||gx)}function h(){for(let d=e,f=i.length;d<f;d++){let m=i[d];if(m.id===null)break;m.id=null,m.object=null,m.geometry=null,m.material=null,m.group=null}}return{opaque:t,transmissive:n,transparent:s,init:r,push:l,unshift:c,finish:h,sort:u}}function VN(){let i=new WeakMap;function e(n,s){let r=i.get(n),o;return r===void 0?(o=new _x,i.set(n,[o])):s>=r.length?(o=new _x,r.push(o)):o=r[s],o}function t(){i=new WeakMap}return{get:e,dispose:t}}function DN(){let i={};return{get:function(e){if(i[e.id]!==void 0)return i[e.id];let t;switch(e.type){case"SunLight":case"DirectionalLight":t={direction:new L,color:new ke};break;case"SpotLight":t={position:new L,direction:new L,color:new ke,distance:0,coneCos:0,penumbraCos:0,decay:0};break;case"PointLight":t={position:new L,color:new ke,distance:0,decay:0};break;case"HemisphereLight":t={direction:new L,skyColor:new ke,groundColor:new ke};break;case"RectAreaLight":t={color:new ke,position:new L,halfWidth:new L,halfHeight:new L};break}return i[e.id]=t,t}}}function GN(){let i={};return{get:function(e){if(i[e.id]!==void 0)return i[e.id];let t;switch(e.type){case"SunLight":case"DirectionalLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new Ue};break;case"SpotLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new Ue};break;case"PointLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new Ue,shadowCameraNear:1,shadowCameraFar:1e3};break}return i[e.id]=t,t}}}var ON=0;function kN(i,e){return(e.castShadow?2:0)-(i.castShadow?2:0)+(e.map?1:0)-(i.map?1:0)}function ZN(i){let e=new DN,t=GN(),n={version:0,hash:{sunLength:-1,directionalLength:-1,pointLength:-1,spotLength:-1,rectAreaLength:-1,hemiLength:-1,numSunShadows:-1,numDirectionalShadows:-1,numPointShadows:-1,numSpotShadows:-1,numSpotMaps:-1},ambient:[0,0,0],sun:[],sunShadow:[],sunShadowMap:[],sunShadowMatrix:[],sunShadowCascade:[],directional:[],directionalShadow:[],directionalShadowMap:[],directionalShadowMatrix:[],spot:[],spotLightMap:[],spotShadow:[],spotShadowMap:[],spotLightMatrix:[],rectArea:[],rectAreaLTC1:null,rectAreaLTC2:null,point:[],pointShadow:[],pointShadowMap:[],pointShadowMatrix:[],hemi:[],numSpotLightShadowsWithMaps:0},s=new L,r=new Fe,o=new Fe;function a(c){let u=0,h=0,d=0,f=0,m=0,S=0,p=0,g=0,x=0,v=0,y=0,b=0,A=0,_=0,E=0,w=0;c.sort(kN);for(let C=0,I=c.length;C<I;C++){let F=c[C],N=F.color,G=F.intensity,Y=F.distance,k=null;if(F.shadow&&F.shadow.map&&(F.shadow.map.texture.format===Is?k=F.shadow.map.texture:k=F.shadow.map.depthTexture||F.shadow.map.texture),F.isAmbientLight)u+=N.r*G,h+=N.g*G,d+=N.b*G;else if(F.isSunLight){let $=e.get(F);if($.color.copy(F.color).multiplyScalar(F.intensity),F.castShadow){let V=F.shadow,te=t.get(F);te.shadowIntensity=V.intensity,te.shadowBias=V.bias,te.shadowNormalBias=V.normalBias,te.shadowRadius=V.radius,te.shadowMapSize.copy(V.mapSize).multiply(V.getFrameExtents()),n.sunShadow[m]=te,n.sunShadowMap[m]=k;let _e=V.getViewportCount();for(let Ee=0;Ee<_e;Ee++)n.sunShadowMatrix[S+Ee]=V.getMatrix(Ee),n.sunShadowCascade[S+Ee]=V._cascadeData[Ee];S+=_e,m++}n.sun[f]=$,f++}else if(F.isDirectionalLight){let $=e.get(F);if($.color.copy(F.color).multiplyScalar(F.intensity),F.castShadow){let V=F.shadow,te=t.get(F);te.shadowIntensity=V.intensity,te.shadowBias=V.bias,te.shadowNormalBias=V.normalBias,te.shadowRadius=V.radius,te.shadowMapSize=V.mapSize,n.directionalShadow[p]=te,n.directionalShadowMap[p]=k,n.directionalShadowMatrix[p]=F.shadow.matrix,b++}n.directional[p]=$,p++}else if(F.isSpotLight){let $=e.get(F);$.position.setFromMatrixPosition(F.matrixWorld),$.color.copy(N).multiplyScalar(G),$.distance=Y,$.coneCos=Math.cos(F.angle),$.penumbraCos=Math.cos(F.angle*(1-F.penumbra)),$.decay=F.decay,n.spot[x]=$;let V=F.shadow;if(F.map&&(n.spotLightMap[E]=F.map,E++,V.updateMatrices(F),F.castShadow&&w++),n.spotLightMatrix[x]=V.matrix,F.castShadow){let te=t.get(F);te.shadowIntensity=V.intensity,te.shadowBias=V.bias,te.shadowNormalBias=V.normalBias,te.shadowRadius=V.radius,te.shadowMapSize=V.mapSize,n.spotShadow[x]=te,n.spotShadowMap[x]=k,_++}x++}else if(F.isRectAreaLight){let $=e.get(F);$.color.copy(N).multiplyScalar(G),$.halfWidth.set(F.width*.5,0,0),$.halfHeight.set(0,F.height*.5,0),n.rectArea[v]=$,v++}else if(F.isPointLight){let $=e.get(F);if($.color.copy(F.color).multiplyScalar(F.intensity),$.distance=F.distance,$.decay=F.decay,F.castShadow){let V=F.shadow,te=t.get(F);te.shadowIntensity=V.intensity,te.shadowBias=V.bias,te.shadowNormalBias=V.normalBias,te.shadowRadius=V.radius,te.shadowMapSize=V.mapSize,te.shadowCameraNear=V.camera.near,te.shadowCameraFar=V.camera.far,n.pointShadow[g]=te,n.pointShadowMap[g]=k,n.pointShadowMatrix[g]=F.shadow.matrix,A++}n.point[g]=$,g++}else if(F.isHemisphereLight){let $=e.get(F);$.skyColor.copy(F.color).multiplyScalar(G),$.groundColor.copy(F.groundColor).multiplyScalar(G),n.hemi[y]=$,y++}}v>0&&(i.has("OES_texture_float_linear")===!0?(n.rectAreaLTC1=me.LTC_FLOAT_1,n.rectAreaLTC2=me.LTC_FLOAT_2):(n.rectAreaLTC1=me.LTC_HALF_1,n.rectAreaLTC2=me.LTC_HALF_2)),n.ambient[0]=u,n.ambient[1]=h,n.ambient[2]=d;let M=n.hash;(M.sunLength!==f||M.directionalLength!==p||M.pointLength!==g||M.spotLength!==x||M.rectAreaLength!==v||M.hemiLength!==y||M.numSunShadows!==m||M.numDirectionalShadows!==b||M.numPointShadows!==A||M.numSpotShadows!==_||M.numSpotMaps!==E)&&(n.sun.length=f,n.directional.length=p,n.spot.length=x,n.rectArea.length=v,n.point.length=g,n.hemi.length=y,n.sunShadow.length=m,n.sunShadowMap.length=m,n.sunShadowMatrix.length=S,n.sunShadowCascade.length=S,n.directionalShadow.length=b,n.directionalShadowMap.length=b,n.directionalShadowMatrix.length=b,n.pointShadow.length=A,n.pointShadowMap.length=A,n.pointShadowMatrix.length=A,n.spotShadow.length=_,n.spotShadowMap.length=_,n.spotLightMatrix.length=_+E-w,n.spotLightMap.length=E,n.numSpotLightShadowsWithMaps=w,M.sunLength=f,M.directionalLength=p,M.pointLength=g,M.spotLength=x,M.rectAreaLength=v,M.hemiLength=y,M.numSunShadows=m,M.numDirectionalShadows=b,M.numPointShadows=A,M.numSpotShadows=_,M.numSpotMaps=E,n.version=ON++)}function l(c,u){let h=0,d=0,f=0,m=0,S=0,p=0,g=u.matrixWorldInverse;for(let x=0,v=c.length;x<v;x++){let y=c[x];if(y.isSunLight){let b=n.sun[h];b.direction.setFromMatrixPosition(y.matrixWorld),b.direction.transformDirection(g),h++}else if(y.isDirectionalLight){let b=n.directional[d];b.direction.setFromMatrixPosition(y.matrixWorld),s.setFromMatrixPosition(y.target.matrixWorld),b.direction.sub(s),b.direction.transformDirection(g),d++}else if(y.isSpotLight){let b=n.spot[m];b.position.setFromMatrixPosition(y.matrixWorld),b.position.applyMatrix4(g),b.direction.setFromMatrixPosition(y.matrixWorld),s.setFromMatrixPosition(y.target.matrixWorld),b.direction.sub(s),b.direction.transformDirection(g),m++}else if(y.isRectAreaLight){let b=n.rectArea[S];b.position.setFromMatrixPosition(y.matrixWorld),b.position.applyMatrix4(g),o.identity(),r.copy(y.matrixWorld),r.premultiply(g),o.extractRotation(r),b.halfWidth.set(y.width*.5,0,0),b.halfHeight.set(0,y.height*.5,0),b.halfWidth.applyMatrix4(o),b.halfHeight.applyMatrix4(o),S++}else if(y.isPointLight){let b=n.point[f];b.position.setFromMatrixPosition(y.matrixWorld),b.position.applyMatrix4(g),f++}else if(y.isHemisphereLight){let b=n.hemi[p];b.direction.setFromMatrixPosition(y.matrixWorld),b.direction.transformDirection(g),p++}}}return{setup:a,setupView:l,state:n}}function xx(i){let e=new ZN(i),t=[],n=[],s=[];function r(h){u.camera=h,t.length=0,n.length=0,s.length=0}function o(h){h.isLightProbeGrid?s.push(h):t.push(h)}function a(h){n.push(h)}function l(){e.setup(t),s.sort((h,d)=>h.priority-d.priority||h.id-d.id)}function c(h){e.setupView(t,h)}let u={lightsArray:t,shadowsArray:n,lightProbeGridArray:s,camera:null,lights:e,transmissionRenderTarget:{},textureUnits:0};return{init:r,state:u,setupLights:l,setupLightsView:c,pushLight:o,pushShadow:a}}function WN(i){let e=new WeakMap;function t(s,r=0){let o=e.get(s),a;return o===void 0?(a=new xx(i),e.set(s,[a])):r>=o.length?(a=new xx(i),o.push(a)):a=o[r],a}function n(){e=new WeakMap}return{get:t,dispose:n}}var zN=`void main() {
	gl_Position = vec4( position, 1.0 );
}`,YN=`uniform sampler2D shadow_pass;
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
}`,HN=[new L(1,0,0),new L(-1,0,0),new L(0,1,0),new L(0,-1,0),new L(0,0,1),new L(0,0,-1)],XN=[new L(0,-1,0),new L(0,-1,0),new L(0,0,1),new L(0,0,-1),new L(0,-1,0),new L(0,-1,0)],Sx=new Fe,Ca=new L,Gf=new L;function KN(i,e,t){let n=new ss,s=new Ue,r=new Ue,o=new dt,a=new Rc,l=new Ic,c={},u=t.maxTextureSize,h={[vi]:pn,[pn]:vi,[Gn]:Gn},d=new li({defines:{VSM_SAMPLES:8},uniforms:{shadow_pass:{value:null},resolution:{value:new Ue},radius:{value:4}},vertexShader:zN,fragmentShader:YN}),f=d.clone();f.defines.HORIZONTAL_PASS=1;let m=new Vt;m.setAttribute("position",new fn(new Float32Array([-1,-1,.5,3,-1,.5,-1,3,.5]),3));let S=new kt(m,d),p=this;this.enabled=!1,this.autoUpdate=!0,this.needsUpdate=!1,this.type=xa;let g=this.type;this.render=function(A,_,E){if(p.enabled===!1||p.autoUpdate===!1&&p.needsUpdate===!1||A.length===0)return;this.type===g_&&(Be("WebGLShadowMap: PCFSoftShadowMap has been removed. Using PCFShadowMap instead."),this.type=xa);let w=i.getRenderTarget(),M=i.getActiveCubeFace(),C=i.getActiveMipmapLevel(),I=i.state;I.setBlending(or),I.buffers.depth.getReversed()===!0?I.buffers.color.setClear(0,0,0,0):I.buffers.color.setClear(1,1,1,1),I.buffers.depth.setTest(!0),I.setScissorTest(!1);let F=g!==this.type;F&&_.traverse(function(N){N.material&&(Array.isArray(N.material)?N.material.forEach(G=>G.needsUpdate=!0):N.material.needsUpdate=!0)});for(let N=0,G=A.length;N<G;N++){let Y=A[N],k=Y.shadow;if(k===void 0){Be("WebGLShadowMap:",Y,"has no shadow.");continue}if(k.autoUpdate===!1&&k.needsUpdate===!1)continue;s.copy(k.mapSize);let $=k.getFrameExtents();s.multiply($),r.copy(k.mapSize),(s.x>u||s.y>u)&&(s.x>u&&(r.x=Math.floor(u/$.x),s.x=r.x*$.x,k.mapSize.x=r.x),s.y>u&&(r.y=Math.floor(u/$.y),s.y=r.y*$.y,k.mapSize.y=r.y));let V=i.state.buffers.depth.getReversed();if(k.camera._reversedDepth=V,k.map===null||F===!0){if(k.map!==null&&(k.map.depthTexture!==null&&(k.map.depthTexture.dispose(),k.map.depthTexture=null),k.map.dispose()),this.type===Jr){if(Y.isPointLight){Be("WebGLShadowMap: VSM shadow maps are not supported for PointLights. Use PCF or BasicShadowMap instead.");continue}k.map=new Qn(s.x,s.y,{format:Is,type:Ei,minFilter:Nn,magFilter:Nn,generateMipmaps:!1}),k.map.texture.name=Y.name+".shadowMap",k.map.depthTexture=new rs(s.x,s.y,Vn),k.map.depthTexture.name=Y.name+".shadowMapDepth",k.map.depthTexture.format=Bi,k.map.depthTexture.compareFunction=null,k.map.depthTexture.minFilter=Pt,k.map.depthTexture.magFilter=Pt}else Y.isPointLight?(k.map=new Ua(s.x),k.map.depthTexture=new na(s.x,ci)):(k.map=new Qn(s.x,s.y),k.map.depthTexture=new rs(s.x,s.y,ci)),k.map.depthTexture.name=Y.name+".shadowMap",k.map.depthTexture.format=Bi,this.type===xa?(k.map.depthTexture.compareFunction=V?Rf:Tf,k.map.depthTexture.minFilter=Nn,k.map.depthTexture.magFilter=Nn):(k.map.depthTexture.compareFunction=null,k.map.depthTexture.minFilter=Pt,k.map.depthTexture.magFilter=Pt);k.camera.updateProjectionMatrix()}k.map.isWebGLCubeRenderTarget!==!0&&(k.map.width!==s.x||k.map.height!==s.y)&&k.map.setSize(s.x,s.y);let te=k.map.isWebGLCubeRenderTarget?6:k.getViewportCount();Y.isPointLight!==!0&&k.updateMatrices(Y,E);let _e=(k.camera.layers.mask&4294967294)!==0?k.camera.layers:E.layers;for(let Ee=0;Ee<te;Ee++){let Qe=k.getCamera(Ee);if(Y.isPointLight){let J=k.camera,ue=k.matrix,be=Y.distance||J.far;be!==J.far&&(J.far=be,J.updateProjectionMatrix()),Ca.setFromMatrixPosition(Y.matrixWorld),J.position.copy(Ca),Gf.copy(J.position),Gf.add(HN[Ee]),J.up.copy(XN[Ee]),J.lookAt(Gf),J.updateMatrixWorld(),ue.makeTranslation(-Ca.x,-Ca.y,-Ca.z),Sx.multiplyMatrices(J.projectionMatrix,J.matrixWorldInverse),k._frustum.setFromProjectionMatrix(Sx,J.coordinateSystem,J.reversedDepth)}if(k.map.isWebGLCubeRenderTarget)i.setRenderTarget(k.map,Ee),i.clear();else{Ee===0&&(i.setRenderTarget(k.map),i.clear());let J=k.getViewport(Ee);o.set(r.x*J.x,r.y*J.y,r.x*J.z,r.y*J.w),I.viewport(o)}n=k.getFrustum(Ee),y(_,E,Qe,Y,_e,this.type)}k.isPointLightShadow!==!0&&this.type===Jr&&x(k,E),k.needsUpdate=!1}g=this.type,p.needsUpdate=!1,i.setRenderTarget(w,M,C)};function x(A,_){let E=e.update(S);d.defines.VSM_SAMPLES!==A.blurSamples&&(d.defines.VSM_SAMPLES=A.blurSamples,f.defines.VSM_SAMPLES=A.blurSamples,d.needsUpdate=!0,f.needsUpdate=!0),A.mapPass===null?A.mapPass=new Qn(s.x,s.y,{format:Is,type:Ei}):(A.mapPass.width!==A.map.width||A.mapPass.height!==A.map.height)&&A.mapPass.setSize(A.map.width,A.map.height),d.uniforms.shadow_pass.value=A.map.depthTexture,d.uniforms.resolution.value.set(A.map.width,A.map.height),d.uniforms.radius.value=A.radius,i.setRenderTarget(A.mapPass),i.clear(),i.renderBufferDirect(_,null,E,d,S,null),f.uniforms.shadow_pass.value=A.mapPass.texture,f.uniforms.resolution.value.set(A.map.width,A.map.height),f.uniforms.radius.value=A.radius,i.setRenderTarget(A.map),i.clear(),i.renderBufferDirect(_,null,E,f,S,null)}function v(A,_,E,w){let M=null,C=E.isPointLight===!0?A.customDistanceMaterial:A.customDepthMaterial;if(C!==void 0)M=C;else if(M=E.isPointLight===!0?l:a,i.localClippingEnabled&&_.clipShadows===!0&&Array.isArray(_.clippingPlanes)&&_.clippingPlanes.length!==0||_.displacementMap&&_.displacementScale!==0||_.alphaMap&&_.alphaTest>0||_.map&&_.alphaTest>0||_.alphaToCoverage===!0){let I=M.uuid,F=_.uuid,N=c[I];N===void 0&&(N={},c[I]=N);let G=N[F];G===void 0&&(G=M.clone(),N[F]=G,_.addEventListener("dispose",b)),M=G}if(M.visible=_.visible,M.wireframe=_.wireframe,w===Jr?M.side=_.shadowSide!==null?_.shadowSide:_.side:M.side=_.shadowSide!==null?_.shadowSide:h[_.side],M.alphaMap=_.alphaMap,M.alphaTest=_.alphaToCoverage===!0?.5:_.alphaTest,M.map=_.map,M.clipShadows=_.clipShadows,M.clippingPlanes=_.clippingPlanes,M.clipIntersection=_.clipIntersection,M.displacementMap=_.displacementMap,M.displacementScale=_.displacementScale,M.displacementBias=_.displacementBias,M.wireframeLinewidth=_.wireframeLinewidth,M.linewidth=_.linewidth,E.isPointLight===!0&&M.isMeshDistanceMaterial===!0){let I=i.properties.get(M);I.light=E}return M}function y(A,_,E,w,M,C){if(A.visible===!1)return;if(A.layers.test(M)&&(A.isMesh||A.isLine||A.isPoints)&&(A.castShadow||A.receiveShadow&&C===Jr)&&(!A.frustumCulled||A.intersectsFrustum(n))){A.modelViewMatrix.multiplyMatrices(E.matrixWorldInverse,A.matrixWorld);let N=e.update(A),G=A.material;if(Array.isArray(G)){let Y=N.groups;for(let k=0,$=Y.length;k<$;k++){let V=Y[k],te=G[V.materialIndex];if(te&&te.visible){let _e=v(A,te,w,C);A.onBeforeShadow(i,A,_,E,N,_e,V),i.renderBufferDirect(E,null,N,_e,A,V),A.onAfterShadow(i,A,_,E,N,_e,V)}}}else if(G.visible){let Y=v(A,G,w,C);A.onBeforeShadow(i,A,_,E,N,Y,null),i.renderBufferDirect(E,null,N,Y,A,null),A.onAfterShadow(i,A,_,E,N,Y,null)}}let F=A.children;for(let N=0,G=F.length;N<G;N++)y(F[N],_,E,w,M,C)}function b(A){A.target.removeEventListener("dispose",b);for(let E in c){let w=c[E],M=A.target.uuid;M in w&&(w[M].dispose(),delete w[M])}}}function QN(i,e){function t(){let P=!1,X=new dt,ie=null,ae=new dt(0,0,0,0);return{setMask:function(ge){ie!==ge&&!P&&(i.colorMask(ge,ge,ge,ge),ie=ge)},setLocked:function(ge){P=ge},setClear:function(ge,Se,De,se,Ke){Ke===!0&&(ge*=se,Se*=se,De*=se),X.set(ge,Se,De,se),ae.equals(X)===!1&&(i.clearColor(ge,Se,De,se),ae.copy(X))},reset:function(){P=!1,ie=null,ae.set(-1,0,0,0)}}}function n(){let P=!1,X=!1,ie=null,ae=null,ge=null;return{setReversed:function(Se){if(X!==Se){let De=e.get("EXT_clip_control");Se?De.clipControlEXT(De.LOWER_LEFT_EXT,De.ZERO_TO_ONE_EXT):De.clipControlEXT(De.LOWER_LEFT_EXT,De.NEGATIVE_ONE_TO_ONE_EXT),X=Se;let se=ge;ge=null,this.setClear(se)}},getReversed:function(){return X},setTest:function(Se){Se?xe(i.DEPTH_TEST):We(i.DEPTH_TEST)},setMask:function(Se){ie!==Se&&!P&&(i.depthMask(Se),ie=Se)},setFunc:function(Se){if(X&&(Se=Q_[Se]),ae!==Se){switch(Se){case cc:i.depthFunc(i.NEVER);break;case uc:i.depthFunc(i.ALWAYS);break;case dc:i.depthFunc(i.LESS);break;case Dr:i.depthFunc(i.LEQUAL);break;case hc:i.depthFunc(i.EQUAL);break;case fc:i.depthFunc(i.GEQUAL);break;case pc:i.depthFunc(i.GREATER);break;case mc:i.depthFunc(i.NOTEQUAL);break;default:i.depthFunc(i.LEQUAL)}ae=Se}},setLocked:function(Se){P=Se},setClear:function(Se){ge!==Se&&(ge=Se,X&&(Se=1-Se),i.clearDepth(Se))},reset:function(){P=!1,ie=null,ae=null,ge=null,X=!1}}}function s(){let P=!1,X=null,ie=null,ae=null,ge=null,Se=null,De=null,se=null,Ke=null;return{setTest:function(Ie){P||(Ie?xe(i.STENCIL_TEST):We(i.STENCIL_TEST))},setMask:function(Ie){X!==Ie&&!P&&(i.stencilMask(Ie),X=Ie)},setFunc:function(Ie,ye,Je){(ie!==Ie||ae!==ye||ge!==Je)&&(i.stencilFunc(Ie,ye,Je),ie=Ie,ae=ye,ge=Je)},setOp:function(Ie,ye,Je){(Se!==Ie||De!==ye||se!==Je)&&(i.stencilOp(Ie,ye,Je),Se=Ie,De=ye,se=Je)},setLocked:function(Ie){P=Ie},setClear:function(Ie){Ke!==Ie&&(i.clearStencil(Ie),Ke=Ie)},reset:function(){P=!1,X=null,ie=null,ae=null,ge=null,Se=null,De=null,se=null,Ke=null}}}let r=new t,o=new n,a=new s,l={},c=new WeakMap,u={},h={},d={},f=new WeakMap,m=[],S=null,p=!1,g=null,x=null,v=null,y=null,b=null,A=null,_=null,E=new ke(0,0,0),w=0,M=!1,C=null,I=null,F=null,N=null,G=null,Y=i.getParameter(i.MAX_COMBINED_TEXTURE_IMAGE_UNITS),k=!1,$=0,V=i.getParameter(i.VERSION);V.indexOf("WebGL")!==-1?($=parseFloat(/^WebGL (\d)/.exec(V)[1]),k=$>=1):V.indexOf("OpenGL ES")!==-1&&($=parseFloat(/^OpenGL ES (\d)/.exec(V)[1]),k=$>=2);let te=null,_e={},Ee=i.getParameter(i.SCISSOR_BOX),Qe=i.getParameter(i.VIEWPORT),J=new dt().fromArray(Ee),ue=new dt().fromArray(Qe);function be(P,X,ie,ae){let ge=new Uint8Array(4),Se=i.createTexture();i.bindTexture(P,Se),i.texParameteri(P,i.TEXTURE_MIN_FILTER,i.NEAREST),i.texParameteri(P,i.TEXTURE_MAG_FILTER,i.NEAREST);for(let De=0;De<ie;De++)P===i.TEXTURE_3D||P===i.TEXTURE_2D_ARRAY?i.texImage3D(X,0,i.RGBA,1,1,ae,0,i.RGBA,i.UNSIGNED_BYTE,ge):i.texImage2D(X+De,0,i.RGBA,1,1,0,i.RGBA,i.UNSIGNED_BYTE,ge);return Se}let Ne={};Ne[i.TEXTURE_2D]=be(i.TEXTURE_2D,i.TEXTURE_2D,1),Ne[i.TEXTURE_CUBE_MAP]=be(i.TEXTURE_CUBE_MAP,i.TEXTURE_CUBE_MAP_POSITIVE_X,6),Ne[i.TEXTURE_2D_ARRAY]=be(i.TEXTURE_2D_ARRAY,i.TEXTURE_2D_ARRAY,1,1),Ne[i.TEXTURE_3D]=be(i.TEXTURE_3D,i.TEXTURE_3D,1,1),r.setClear(0,0,0,1),o.setClear(1),a.setClear(0),xe(i.DEPTH_TEST),o.setFunc(Dr),Ft(!1),di(sf),xe(i.CULL_FACE),Dt(or);function xe(P){u[P]!==!0&&(i.enable(P),u[P]=!0)}function We(P){u[P]!==!1&&(i.disable(P),u[P]=!1)}function ee(P,X){return P===i.FRAMEBUFFER?d[i.DRAW_FRAMEBUFFER]===X&&d[i.READ_FRAMEBUFFER]===X?!1:(i.bindFramebuffer(i.FRAMEBUFFER,X),d[i.DRAW_FRAMEBUFFER]=X,d[i.READ_FRAMEBUFFER]=X,!0):d[P]===X?!1:(i.bindFramebuffer(P,X),d[P]=X,!0)}function Le(P){return P===i.FRAMEBUFFER&&(P=i.DRAW_FRAMEBUFFER),d[P]||null}function lt(P,X){let ie=m,ae=!1;if(P){ie=f.get(X),ie===void 0&&(ie=[],f.set(X,ie));let ge=P.textures;if(ie.length!==ge.length||ie[0]!==i.COLOR_ATTACHMENT0){for(let Se=0,De=ge.length;Se<De;Se++)ie[Se]=i.COLOR_ATTACHMENT0+Se;ie.length=ge.length,ae=!0}}else ie[0]!==i.BACK&&(ie[0]=i.BACK,ae=!0);ae&&i.drawBuffers(ie)}function Ut(P){return S!==P?(i.useProgram(P),S=P,!0):!1}let it={[ar]:i.FUNC_ADD,[x_]:i.FUNC_SUBTRACT,[S_]:i.FUNC_REVERSE_SUBTRACT};it[y_]=i.MIN,it[v_]=i.MAX;let cn={[E_]:i.ZERO,[b_]:i.ONE,[A_]:i.SRC_COLOR,[lf]:i.SRC_ALPHA,[C_]:i.SRC_ALPHA_SATURATE,[I_]:i.DST_COLOR,[T_]:i.DST_ALPHA,[M_]:i.ONE_MINUS_SRC_COLOR,[cf]:i.ONE_MINUS_SRC_ALPHA,[w_]:i.ONE_MINUS_DST_COLOR,[R_]:i.ONE_MINUS_DST_ALPHA,[N_]:i.CONSTANT_COLOR,[U_]:i.ONE_MINUS_CONSTANT_COLOR,[F_]:i.CONSTANT_ALPHA,[L_]:i.ONE_MINUS_CONSTANT_ALPHA};function Dt(P,X,ie,ae,ge,Se,De,se,Ke,Ie){if(P===or){p===!0&&(We(i.BLEND),p=!1);return}if(p===!1&&(xe(i.BLEND),p=!0),P!==__){if(P!==g||Ie!==M){if((x!==ar||b!==ar)&&(i.blendEquation(i.FUNC_ADD),x=ar,b=ar),Ie)switch(P){case jr:i.blendFuncSeparate(i.ONE,i.ONE_MINUS_SRC_ALPHA,i.ONE,i.ONE_MINUS_SRC_ALPHA);break;case rf:i.blendFunc(i.ONE,i.ONE);break;case of:i.blendFuncSeparate(i.ZERO,i.ONE_MINUS_SRC_COLOR,i.ZERO,i.ONE);break;case af:i.blendFuncSeparate(i.DST_COLOR,i.ONE_MINUS_SRC_ALPHA,i.ZERO,i.ONE);break;default:Pe("WebGLState: Invalid blending: ",P);break}else switch(P){case jr:i.blendFuncSeparate(i.SRC_ALPHA,i.ONE_MINUS_SRC_ALPHA,i.ONE,i.ONE_MINUS_SRC_ALPHA);break;case rf:i.blendFuncSeparate(i.SRC_ALPHA,i.ONE,i.ONE,i.ONE);break;case of:Pe("WebGLState: SubtractiveBlending requires material.premultipliedAlpha = true");break;case af:Pe("WebGLState: MultiplyBlending requires material.premultipliedAlpha = true");break;default:Pe("WebGLState: Invalid blending: ",P);break}v=null,y=null,A=null,_=null,E.set(0,0,0),w=0,g=P,M=Ie}return}ge=ge||X,Se=Se||ie,De=De||ae,(X!==x||ge!==b)&&(i.blendEquationSeparate(it[X],it[ge]),x=X,b=ge),(ie!==v||ae!==y||Se!==A||De!==_)&&(i.blendFuncSeparate(cn[ie],cn[ae],cn[Se],cn[De]),v=ie,y=ae,A=Se,_=De),(se.equals(E)===!1||Ke!==w)&&(i.blendColor(se.r,se.g,se.b,Ke),E.copy(se),w=Ke),g=P,M=!1}function $n(P,X){P.side===Gn?We(i.CULL_FACE):xe(i.CULL_FACE);let ie=P.side===pn;X&&(ie=!ie),Ft(ie),P.blending===jr&&P.transparent===!1?Dt(or):Dt(P.blending,P.blendEquation,P.blendSrc,P.blendDst,P.blendEquationAlpha,P.blendSrcAlpha,P.blendDstAlpha,P.blendColor,P.blendAlpha,P.premultipliedAlpha),o.setFunc(P.depthFunc),o.setTest(P.depthTest),o.setMask(P.depthWrite),r.setMask(P.colorWrite);let ae=P.stencilWrite;a.setTest(ae),ae&&(a.setMask(P.stencilWriteMask),a.setFunc(P.stencilFunc,P.stencilRef,P.stencilFuncMask),a.setOp(P.stencilFail,P.stencilZFail,P.stencilZPass)),Zn(P.polygonOffset,P.polygonOffsetFactor,P.polygonOffsetUnits),P.alphaToCoverage===!0?xe(i.SAMPLE_ALPHA_TO_COVERAGE):We(i.SAMPLE_ALPHA_TO_COVERAGE)}function Ft(P){C!==P&&(P?i.frontFace(i.CW):i.frontFace(i.CCW),C=P)}function di(P){P!==p_?(xe(i.CULL_FACE),P!==I&&(P===sf?i.cullFace(i.BACK):P===m_?i.cullFace(i.FRONT):i.cullFace(i.FRONT_AND_BACK))):We(i.CULL_FACE),I=P}function un(P){P!==F&&(k&&i.lineWidth(P),F=P)}function Zn(P,X,ie){P?(xe(i.POLYGON_OFFSET_FILL),(N!==X||G!==ie)&&(N=X,G=ie,o.getReversed()&&(X=-X,ie=-ie),i.polygonOffset(X,ie))):We(i.POLYGON_OFFSET_FILL)}function ei(P){P?xe(i.SCISSOR_TEST):We(i.SCISSOR_TEST)}function ti(P){P===void 0&&(P=i.TEXTURE0+Y-1),te!==P&&(i.activeTexture(P),te=P)}function O(P,X,ie){ie===void 0&&(te===null?ie=i.TEXTURE0+Y-1:ie=te);let ae=_e[ie];ae===void 0&&(ae={type:void 0,texture:void 0},_e[ie]=ae),(ae.type!==P||ae.texture!==X)&&(te!==ie&&(i.activeTexture(ie),te=ie),i.bindTexture(P,X||Ne[P]),ae.type=P,ae.texture=X)}function ni(){let P=_e[te];P!==void 0&&P.type!==void 0&&(i.bindTexture(P.type,null),P.type=void 0,P.texture=void 0)}function Lt(){try{i.compressedTexImage2D(...arguments)}catch(P){Pe("WebGLState:",P)}}function Bt(){try{i.compressedTexImage3D(...arguments)}catch(P){Pe("WebGLState:",P)}}function de(){try{i.texSubImage2D(...arguments)}catch(P){Pe("WebGLState:",P)}}function qt(){try{i.texSubImage3D(...arguments)}catch(P){Pe("WebGLState:",P)}}function Ve(){try{i.compressedTexSubImage2D(...arguments)}catch(P){Pe("WebGLState:",P)}}function ze(){try{i.compressedTexSubImage3D(...arguments)}catch(P){Pe("WebGLState:",P)}}function U(){try{i.texStorage2D(...arguments)}catch(P){Pe("WebGLState:",P)}}function T(){try{i.texStorage3D(...arguments)}catch(P){Pe("WebGLState:",P)}}function Z(){try{i.texImage2D(...arguments)}catch(P){Pe("WebGLState:",P)}}function ne(){try{i.texImage3D(...arguments)}catch(P){Pe("WebGLState:",P)}}function j(P){return h[P]!==void 0?h[P]:i.getParameter(P)}function le(P,X){h[P]!==X&&(i.pixelStorei(P,X),h[P]=X)}function he(P){J.equals(P)===!1&&(i.scissor(P.x,P.y,P.z,P.w),J.copy(P))}function K(P){ue.equals(P)===!1&&(i.viewport(P.x,P.y,P.z,P.w),ue.copy(P))}function Q(P,X){let ie=c.get(X);ie===void 0&&(ie=new WeakMap,c.set(X,ie));let ae=ie.get(P);ae===void 0&&(ae=i.getUniformBlockIndex(X,P.name),i.uniformBlockBinding(X,ae,ae),ie.set(P,ae))}function ce(P,X,ie){let ge=c.get(X).get(P);l[ge]!==ie&&(i.bindBufferBase(i.UNIFORM_BUFFER,ge,ie),l[ge]=ie)}function Ae(){i.disable(i.BLEND),i.disable(i.CULL_FACE),i.disable(i.DEPTH_TEST),i.disable(i.POLYGON_OFFSET_FILL),i.disable(i.SCISSOR_TEST),i.disable(i.STENCIL_TEST),i.disable(i.SAMPLE_ALPHA_TO_COVERAGE),i.blendEquation(i.FUNC_ADD),i.blendFunc(i.ONE,i.ZERO),i.blendFuncSeparate(i.ONE,i.ZERO,i.ONE,i.ZERO),i.blendColor(0,0,0,0),i.colorMask(!0,!0,!0,!0),i.clearColor(0,0,0,0),i.depthMask(!0),i.depthFunc(i.LESS),o.setReversed(!1),i.clearDepth(1),i.stencilMask(4294967295),i.stencilFunc(i.ALWAYS,0,4294967295),i.stencilOp(i.KEEP,i.KEEP,i.KEEP),i.clearStencil(0),i.cullFace(i.BACK),i.frontFace(i.CCW),i.polygonOffset(0,0),i.activeTexture(i.TEXTURE0),i.bindFramebuffer(i.FRAMEBUFFER,null),i.bindFramebuffer(i.DRAW_FRAMEBUFFER,null),i.bindFramebuffer(i.READ_FRAMEBUFFER,null),i.useProgram(null),i.lineWidth(1),i.scissor(0,0,i.canvas.width,i.canvas.height),i.viewport(0,0,i.canvas.width,i.canvas.height),i.pixelStorei(i.PACK_ALIGNMENT,4),i.pixelStorei(i.UNPACK_ALIGNMENT,4),i.pixelStorei(i.UNPACK_FLIP_Y_WEBGL,!1),i.pixelStorei(i.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!1),i.pixelStorei(i.UNPACK_COLORSPACE_CONVERSION_WEBGL,i.BROWSER_DEFAULT_WEBGL),i.pixelStorei(i.PACK_ROW_LENGTH,0),i.pixelStorei(i.PACK_SKIP_PIXELS,0),i.pixelStorei(i.PACK_SKIP_ROWS,0),i.pixelStorei(i.UNPACK_ROW_LENGTH,0),i.pixelStorei(i.UNPACK_IMAGE_HEIGHT,0),i.pixelStorei(i.UNPACK_SKIP_PIXELS,0),i.pixelStorei(i.UNPACK_SKIP_ROWS,0),i.pixelStorei(i.UNPACK_SKIP_IMAGES,0),u={},h={},te=null,_e={},d={},l={},f=new WeakMap,m=[],S=null,p=!1,g=null,x=null,v=null,y=null,b=null,A=null,_=null,E=new ke(0,0,0),w=0,M=!1,C=null,I=null,F=null,N=null,G=null,J.set(0,0,i.canvas.width,i.canvas.height),ue.set(0,0,i.canvas.width,i.canvas.height),r.reset(),o.reset(),a.reset()}return{buffers:{color:r,depth:o,stencil:a},enable:xe,disable:We,bindFramebuffer:ee,getBoundFramebuffer:Le,drawBuffers:lt,useProgram:Ut,setBlending:Dt,setMaterial:$n,setFlipSided:Ft,setCullFace:di,setLineWidth:un,setPolygonOffset:Zn,setScissorTest:ei,activeTexture:ti,bindTexture:O,unbindTexture:ni,compressedTexImage2D:Lt,compressedTexImage3D:Bt,texImage2D:Z,texImage3D:ne,pixelStorei:le,getParameter:j,updateUBOMapping:Q,uniformBlockBinding:ce,texStorage2D:U,texStorage3D:T,texSubImage2D:de,texSubImage3D:qt,compressedTexSubImage2D:Ve,compressedTexSubImage3D:ze,scissor:he,viewport:K,reset:Ae}}function JN(i,e,t,n,s,r,o){let a=e.has("WEBGL_multisampled_render_to_texture")?e.get("WEBGL_multisampled_render_to_texture"):null,l=typeof navigator>"u"?!1:/OculusBrowser/g.test(navigator.userAgent),c=new Ue,u=new WeakMap,h=new Set,d,f=new WeakMap,m=new Set,S=new FinalizationRegistry(U=>m.delete(U)),p=!1;try{p=typeof OffscreenCanvas<"u"&&new OffscreenCanvas(1,1).getContext("2d")!==null}catch{}function g(U,T){return p?new OffscreenCanvas(U,T):Yo("canvas")}function x(U,T,Z){let ne=1,j=ze(U);if((j.width>Z||j.height>Z)&&(ne=Z/Math.max(j.width,j.height)),ne<1)if(typeof HTMLImageElement<"u"&&U instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&U instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&U instanceof ImageBitmap||typeof VideoFrame<"u"&&U instanceof VideoFrame){let le=Math.floor(ne*j.width),he=Math.floor(ne*j.height);d===void 0&&(d=g(le,he));let K=T?g(le,he):d;return K.width=le,K.height=he,K.getContext("2d").drawImage(U,0,0,le,he),Be("WebGLRenderer: Texture has been resized from ("+j.width+"x"+j.height+") to ("+le+"x"+he+")."),K}else return"data"in U&&Be("WebGLRenderer: Image in DataTexture is too big ("+j.width+"x"+j.height+")."),U;return U}function v(U){return U.type===Vn&&(e.has("OES_texture_float_linear")===!1||e.has("EXT_color_buffer_float")===!1)?!1:U.generateMipmaps}function y(U){i.generateMipmap(U)}function b(U){return U.isWebGLCubeRenderTarget?i.TEXTURE_CUBE_MAP:U.isWebGL3DRenderTarget?i.TEXTURE_3D:U.isWebGLArrayRenderTarget||U.isCompressedArrayTexture?i.TEXTURE_2D_ARRAY:i.TEXTURE_2D}function A(U,T,Z,ne,j,le=!1){if(U!==null){if(i[U]!==void 0)return i[U];Be("WebGLRenderer: Attempt to use non-existing WebGL internal format '"+U+"'")}let he;ne&&(he=e.get("EXT_texture_norm16"),he||Be("WebGLRenderer: Unable to use normalized textures without EXT_texture_norm16 extension"));let K=T;if(T===i.RED&&(Z===i.FLOAT&&(K=i.R32F),Z===i.HALF_FLOAT&&(K=i.R16F),Z===i.UNSIGNED_BYTE&&(K=i.R8),Z===i.UNSIGNED_SHORT&&he&&(K=he.R16_EXT),Z===i.SHORT&&he&&(K=he.R16_SNORM_EXT)),T===i.RED_INTEGER&&(Z===i.UNSIGNED_BYTE&&(K=i.R8UI),Z===i.UNSIGNED_SHORT&&(K=i.R16UI),Z===i.UNSIGNED_INT&&(K=i.R32UI),Z===i.BYTE&&(K=i.R8I),Z===i.SHORT&&(K=i.R16I),Z===i.INT&&(K=i.R32I)),T===i.RG&&(Z===i.FLOAT&&(K=i.RG32F),Z===i.HALF_FLOAT&&(K=i.RG16F),Z===i.UNSIGNED_BYTE&&(K=i.RG8),Z===i.UNSIGNED_SHORT&&he&&(K=he.RG16_EXT),Z===i.SHORT&&he&&(K=he.RG16_SNORM_EXT)),T===i.RG_INTEGER&&(Z===i.UNSIGNED_BYTE&&(K=i.RG8UI),Z===i.UNSIGNED_SHORT&&(K=i.RG16UI),Z===i.UNSIGNED_INT&&(K=i.RG32UI),Z===i.BYTE&&(K=i.RG8I),Z===i.SHORT&&(K=i.RG16I),Z===i.INT&&(K=i.RG32I)),T===i.RGB_INTEGER&&(Z===i.UNSIGNED_BYTE&&(K=i.RGB8UI),Z===i.UNSIGNED_SHORT&&(K=i.RGB16UI),Z===i.UNSIGNED_INT&&(K=i.RGB32UI),Z===i.BYTE&&(K=i.RGB8I),Z===i.SHORT&&(K=i.RGB16I),Z===i.INT&&(K=i.RGB32I)),T===i.RGBA_INTEGER&&(Z===i.UNSIGNED_BYTE&&(K=i.RGBA8UI),Z===i.UNSIGNED_SHORT&&(K=i.RGBA16UI),Z===i.UNSIGNED_INT&&(K=i.RGBA32UI),Z===i.BYTE&&(K=i.RGBA8I),Z===i.SHORT&&(K=i.RGBA16I),Z===i.INT&&(K=i.RGBA32I)),T===i.RGB&&(Z===i.UNSIGNED_SHORT&&he&&(K=he.RGB16_EXT),Z===i.SHORT&&he&&(K=he.RGB16_SNORM_EXT),Z===i.UNSIGNED_INT_5_9_9_9_REV&&(K=i.RGB9_E5),Z===i.UNSIGNED_INT_10F_11F_11F_REV&&(K=i.R11F_G11F_B10F)),T===i.RGBA){let Q=le?zo:$e.getTransfer(j);Z===i.FLOAT&&(K=i.RGBA32F),Z===i.HALF_FLOAT&&(K=i.RGBA16F),Z===i.UNSIGNED_BYTE&&(K=Q===_t?i.SRGB8_ALPHA8:i.RGBA8),Z===i.UNSIGNED_SHORT&&he&&(K=he.RGBA16_EXT),Z===i.SHORT&&he&&(K=he.RGBA16_SNORM_EXT),Z===i.UNSIGNED_SHORT_4_4_4_4&&(K=i.RGBA4),Z===i.UNSIGNED_SHORT_5_5_5_1&&(K=i.RGB5_A1)}return(K===i.R16F||K===i.R32F||K===i.RG16F||K===i.RG32F||K===i.RGBA16F||K===i.RGBA32F)&&e.get("EXT_color_buffer_float"),K}function _(U,T){let Z;return U?T===null||T===ci||T===cr?Z=i.DEPTH24_STENCIL8:T===Vn?Z=i.DEPTH32F_STENCIL8:T===qr&&(Z=i.DEPTH24_STENCIL8,Be("DepthTexture: 16 bit depth attachment is not supported with stencil. Using 24-bit attachment.")):T===null||T===ci||T===cr?Z=i.DEPTH_COMPONENT24:T===Vn?Z=i.DEPTH_COMPONENT32F:T===qr&&(Z=i.DEPTH_COMPONENT16),Z}function E(U,T){return v(U)===!0||U.isFramebufferTexture&&U.minFilter!==Pt&&U.minFilter!==Nn?Math.log2(Math.max(T.width,T.height))+1:U.mipmaps.length>0?U.mipmaps.length:U.isCompressedTexture&&Array.isArray(U.image)?T.mipmaps.length:1}function w(U){let T=new WeakRef(U);n.get(U).__ref=T,m.add(T),S.register(U,T,T)}function M(U){let T=n.get(U).__ref;T!==void 0&&(m.delete(T),S.unregister(T))}function C(U){F(U.target)}function I(U){N(U.target)}function F(U){U.removeEventListener("dispose",C),M(U),Y(U),U.isVideoTexture&&u.delete(U),U.isHTMLTexture&&h.delete(U)}function N(U){U.removeEventListener("dispose",I),M(U),$(U)}function G(){for(let U of m){let T=U.deref();T!==void 0&&(T.isRenderTarget===!0?N(T):F(T))}m.clear(),h.clear()}function Y(U){let T=n.get(U);if(T.__webglInit===void 0)return;let Z=U.source,ne=f.get(Z);if(ne){let j=ne[T.__cacheKey];j.usedTimes--,j.usedTimes===0&&k(U),Object.keys(ne).length===0&&f.delete(Z)}n.remove(U)}function k(U){let T=n.get(U);i.deleteTexture(T.__webglTexture);let Z=U.source,ne=f.get(Z);delete ne[T.__cacheKey],o.memory.textures--}function $(U){let T=n.get(U);T.__depthDisposeCallback&&T.__depthDisposeCallback();let Z=U.depthTexture;if(Z&&Z.renderTarget===U&&F(Z),U.isWebGLCubeRenderTarget)for(let j=0;j<6;j++){if(Array.isArray(T.__webglFramebuffer[j]))for(let le=0;le<T.__webglFramebuffer[j].length;le++)i.deleteFramebuffer(T.__webglFramebuffer[j][le]);else i.deleteFramebuffer(T.__webglFramebuffer[j]);T.__webglDepthbuffer&&i.deleteRenderbuffer(T.__webglDepthbuffer[j])}else{if(Array.isArray(T.__webglFramebuffer))for(let j=0;j<T.__webglFramebuffer.length;j++)i.deleteFramebuffer(T.__webglFramebuffer[j]);else i.deleteFramebuffer(T.__webglFramebuffer);if(T.__webglDepthbuffer&&i.deleteRenderbuffer(T.__webglDepthbuffer),T.__webglMultisampledFramebuffer&&i.deleteFramebuffer(T.__webglMultisampledFramebuffer),T.__webglColorRenderbuffer)for(let j=0;j<T.__webglColorRenderbuffer.length;j++)T.__webglColorRenderbuffer[j]&&i.deleteRenderbuffer(T.__webglColorRenderbuffer[j]);T.__webglDepthRenderbuffer&&i.deleteRenderbuffer(T.__webglDepthRenderbuffer)}let ne=U.textures;for(let j=0,le=ne.length;j<le;j++){let he=n.get(ne[j]);he.__webglTexture&&(i.deleteTexture(he.__webglTexture),o.memory.textures--),n.remove(ne[j])}n.remove(U)}let V=0;function te(){V=0}function _e(){return V}function Ee(U){V=U}function Qe(){let U=V;return U>=s.maxTextures&&Be("WebGLTextures: Trying to use "+(U+1)+" texture units while this GPU supports only "+s.maxTextures),V+=1,U}function J(U){let T=[];return T.push(U.wrapS),T.push(U.wrapT),T.push(U.wrapR||0),T.push(U.magFilter),T.push(U.minFilter),T.push(U.anisotropy),T.push(U.internalFormat),T.push(U.format),T.push(U.type),T.push(U.generateMipmaps),T.push(U.mipmapsAutoUpdate),T.push(U.premultiplyAlpha),T.push(U.flipY),T.push(U.unpackAlignment),T.push(U.colorSpace),T.join()}function ue(U,T){let Z=n.get(U);if(U.isVideoTexture&&qt(U),U.isRenderTargetTexture===!1&&U.isExternalTexture!==!0&&U.version>0&&Z.__version!==U.version){let ne=U.image;if(ne===null)Be("WebGLRenderer: Texture marked for update but no image data found.");else if(ne.complete===!1)Be("WebGLRenderer: Texture marked for update but image is incomplete");else{Dt(Z,U,T);return}}else U.isExternalTexture&&(Z.__webglTexture=U.sourceTexture?U.sourceTexture:null);t.bindTexture(i.TEXTURE_2D,Z.__webglTexture,i.TEXTURE0+T)}function be(U,T){let Z=n.get(U);if(U.isRenderTargetTexture===!1&&U.version>0&&Z.__version!==U.version){Dt(Z,U,T);return}else U.isExternalTexture&&(Z.__webglTexture=U.sourceTexture?U.sourceTexture:null);t.bindTexture(i.TEXTURE_2D_ARRAY,Z.__webglTexture,i.TEXTURE0+T)}function Ne(U,T){let Z=n.get(U);if(U.isRenderTargetTexture===!1&&U.version>0&&Z.__version!==U.version){Dt(Z,U,T);return}t.bindTexture(i.TEXTURE_3D,Z.__webglTexture,i.TEXTURE0+T)}function xe(U,T){let Z=n.get(U);if(U.version>0&&Z.__version!==U.version){$n(Z,U,T);return}t.bindTexture(i.TEXTURE_CUBE_MAP,Z.__webglTexture,i.TEXTURE0+T)}let We={[gc]:i.REPEAT,[Fi]:i.CLAMP_TO_EDGE,[_c]:i.MIRRORED_REPEAT},ee={[Pt]:i.NEAREST,[Zc]:i.NEAREST_MIPMAP_NEAREST,[xf]:i.NEAREST_MIPMAP_LINEAR,[Nn]:i.LINEAR,[V_]:i.LINEAR_MIPMAP_NEAREST,[lr]:i.LINEAR_MIPMAP_LINEAR},Le={[k_]:i.NEVER,[If]:i.ALWAYS,[Z_]:i.LESS,[Tf]:i.LEQUAL,[W_]:i.EQUAL,[Rf]:i.GEQUAL,[z_]:i.GREATER,[Y_]:i.NOTEQUAL};function lt(U,T){let Z=T.magFilter,ne=T.minFilter;if(T.type===Vn&&T.format!==Bi&&T.format!==Gi&&e.has("OES_texture_float_linear")===!1&&((Z!==Pt||ne!==Pt&&ne!==Zc)&&Li("WebGLRenderer: Unable to use linear filtering with floating point textures. OES_texture_float_linear not supported on this device. Falling back to nearest filtering."),Z=Pt,ne=ne!==Pt&&ne!==Nn&&T.mipmaps.length>0?Zc:Pt),i.texParameteri(U,i.TEXTURE_WRAP_S,We[T.wrapS]),i.texParameteri(U,i.TEXTURE_WRAP_T,We[T.wrapT]),(U===i.TEXTURE_3D||U===i.TEXTURE_2D_ARRAY)&&i.texParameteri(U,i.TEXTURE_WRAP_R,We[T.wrapR]),i.texParameteri(U,i.TEXTURE_MAG_FILTER,ee[Z]),i.texParameteri(U,i.TEXTURE_MIN_FILTER,ee[ne]),T.compareFunction&&(i.texParameteri(U,i.TEXTURE_COMPARE_MODE,i.COMPARE_REF_TO_TEXTURE),i.texParameteri(U,i.TEXTURE_COMPARE_FUNC,Le[T.compareFunction])),e.has("EXT_texture_filter_anisotropic")===!0){if(T.magFilter===Pt||T.minFilter!==xf&&T.minFilter!==lr||T.type===Vn&&e.has("OES_texture_float_linear")===!1)return;if(T.anisotropy>1||n.get(T).__currentAnisotropy){let j=e.get("EXT_texture_filter_anisotropic");i.texParameterf(U,j.TEXTURE_MAX_ANISOTROPY_EXT,Math.min(T.anisotropy,s.getMaxAnisotropy())),n.get(T).__currentAnisotropy=T.anisotropy}}}function Ut(U,T){let Z=!1;U.__webglInit===void 0&&(U.__webglInit=!0,T.addEventListener("dispose",C),w(T));let ne=T.source,j=f.get(ne);j===void 0&&(j={},f.set(ne,j));let le=J(T);if(le!==U.__cacheKey){j[le]===void 0&&(j[le]={texture:i.createTexture(),usedTimes:0},o.memory.textures++,Z=!0),j[le].usedTimes++;let he=j[U.__cacheKey];he!==void 0&&(j[U.__cacheKey].usedTimes--,he.usedTimes===0&&k(T)),U.__cacheKey=le,U.__webglTexture=j[le].texture}return Z}function it(U,T,Z){return Math.floor(Math.floor(U/Z)/T)}function cn(U,T,Z,ne){let le=U.updateRanges;if(le.length===0)t.texSubImage2D(i.TEXTURE_2D,0,0,0,T.width,T.height,Z,ne,T.data);else{le.sort((Ae,P)=>Ae.start-P.start);let he=0;for(let Ae=1;Ae<le.length;Ae++){let P=le[he],X=le[Ae],ie=P.start+P.count,ae=it(X.start,T.width,4),ge=it(P.start,T.width,4);X.start<=ie+1&&ae===ge&&it(X.start+X.count-1,T.width,4)===ae?P.count=Math.max(P.count,X.start+X.count-P.start):(++he,le[he]=X)}le.length=he+1;let K=t.getParameter(i.UNPACK_ROW_LENGTH),Q=t.getParameter(i.UNPACK_SKIP_PIXELS),ce=t.getParameter(i.UNPACK_SKIP_ROWS);t.pixelStorei(i.UNPACK_ROW_LENGTH,T.width);for(let Ae=0,P=le.length;Ae<P;Ae++){let X=le[Ae],ie=Math.floor(X.start/4),ae=Math.ceil(X.count/4),ge=ie%T.width,Se=Math.floor(ie/T.width),De=ae,se=1;t.pixelStorei(i.UNPACK_SKIP_PIXELS,ge),t.pixelStorei(i.UNPACK_SKIP_ROWS,Se),t.texSubImage2D(i.TEXTURE_2D,0,ge,Se,De,se,Z,ne,T.data)}U.clearUpdateRanges(),t.pixelStorei(i.UNPACK_ROW_LENGTH,K),t.pixelStorei(i.UNPACK_SKIP_PIXELS,Q),t.pixelStorei(i.UNPACK_SKIP_ROWS,ce)}}function Dt(U,T,Z){let ne=i.TEXTURE_2D;(T.isDataArrayTexture||T.isCompressedArrayTexture)&&(ne=i.TEXTURE_2D_ARRAY),T.isData3DTexture&&(ne=i.TEXTURE_3D);let j=Ut(U,T),le=T.source;t.bindTexture(ne,U.__webglTexture,i.TEXTURE0+Z);let he=n.get(le);if(le.version!==he.__version||j===!0){if(t.activeTexture(i.TEXTURE0+Z),(typeof ImageBitmap<"u"&&T.image instanceof ImageBitmap)===!1){let se=$e.getPrimaries($e.workingColorSpace),Ke=T.colorSpace===as?null:$e.getPrimaries(T.colorSpace),Ie=T.colorSpace===as||se===Ke?i.NONE:i.BROWSER_DEFAULT_WEBGL;t.pixelStorei(i.UNPACK_FLIP_Y_WEBGL,T.flipY),t.pixelStorei(i.UNPACK_PREMULTIPLY_ALPHA_WEBGL,T.premultiplyAlpha),t.pixelStorei(i.UNPACK_COLORSPACE_CONVERSION_WEBGL,Ie)}t.pixelStorei(i.UNPACK_ALIGNMENT,T.unpackAlignment);let Q=x(T.image,!1,s.maxTextureSize);Q=Ve(T,Q);let ce=r.convert(T.format,T.colorSpace),Ae=r.convert(T.type),P=A(T.internalFormat,ce,Ae,T.normalized,T.colorSpace,T.isVideoTexture);lt(ne,T);let X,ie=T.mipmaps,ae=T.isVideoTexture!==!0,ge=he.__version===void 0||j===!0,Se=le.dataReady,De=E(T,Q);if(T.isDepthTexture)P=_(T.format===Gi,T.type),ge&&(ae?t.texStorage2D(i.TEXTURE_2D,1,P,Q.width,Q.height):t.texImage2D(i.TEXTURE_2D,0,P,Q.width,Q.height,0,ce,Ae,null));else if(T.isDataTexture)if(ie.length>0){ae&&ge&&t.texStorage2D(i.TEXTURE_2D,De,P,ie[0].width,ie[0].height);for(let se=0,Ke=ie.length;se<Ke;se++)X=ie[se],ae?Se&&t.texSubImage2D(i.TEXTURE_2D,se,0,0,X.width,X.height,ce,Ae,X.data):t.texImage2D(i.TEXTURE_2D,se,P,X.width,X.height,0,ce,Ae,X.data);T.generateMipmaps=!1}else ae?(ge&&t.texStorage2D(i.TEXTURE_2D,De,P,Q.width,Q.height),Se&&cn(T,Q,ce,Ae)):t.texImage2D(i.TEXTURE_2D,0,P,Q.width,Q.height,0,ce,Ae,Q.data);else if(T.isCompressedTexture)if(T.isCompressedArrayTexture){ae&&ge&&t.texStorage3D(i.TEXTURE_2D_ARRAY,De,P,ie[0].width,ie[0].height,Q.depth);for(let se=0,Ke=ie.length;se<Ke;se++)if(X=ie[se],T.format!==Kn)if(ce!==null)if(ae){if(Se)if(T.layerUpdates.size>0){let Ie=Vf(X.width,X.height,T.format,T.type);for(let ye of T.layerUpdates){let Je=X.data.subarray(ye*Ie/X.data.BYTES_PER_ELEMENT,(ye+1)*Ie/X.data.BYTES_PER_ELEMENT);t.compressedTexSubImage3D(i.TEXTURE_2D_ARRAY,se,0,0,ye,X.width,X.height,1,ce,Je)}}else t.compressedTexSubImage3D(i.TEXTURE_2D_ARRAY,se,0,0,0,X.width,X.height,Q.depth,ce,X.data)}else t.compressedTexImage3D(i.TEXTURE_2D_ARRAY,se,P,X.width,X.height,Q.depth,0,X.data,0,0);else Be("WebGLRenderer: Attempt to load unsupported compressed texture format in .uploadTexture()");else ae?Se&&t.texSubImage3D(i.TEXTURE_2D_ARRAY,se,0,0,0,X.width,X.height,Q.depth,ce,Ae,X.data):t.texImage3D(i.TEXTURE_2D_ARRAY,se,P,X.width,X.height,Q.depth,0,ce,Ae,X.data);T.layerUpdates.size>0&&T.clearLayerUpdates()}else{ae&&ge&&t.texStorage2D(i.TEXTURE_2D,De,P,ie[0].width,ie[0].height);for(let se=0,Ke=ie.length;se<Ke;se++)X=ie[se],T.format!==Kn?ce!==null?ae?Se&&t.compressedTexSubImage2D(i.TEXTURE_2D,se,0,0,X.width,X.height,ce,X.data):t.compressedTexImage2D(i.TEXTURE_2D,se,P,X.width,X.height,0,X.data):Be("WebGLRenderer: Attempt to load unsupported compressed texture format in .uploadTexture()"):ae?Se&&t.texSubImage2D(i.TEXTURE_2D,se,0,0,X.width,X.height,ce,Ae,X.data):t.texImage2D(i.TEXTURE_2D,se,P,X.width,X.height,0,ce,Ae,X.data)}else if(T.isDataArrayTexture)if(ae){if(ge&&t.texStorage3D(i.TEXTURE_2D_ARRAY,De,P,Q.width,Q.height,Q.depth),Se)if(T.layerUpdates.size>0){let se=Vf(Q.width,Q.height,T.format,T.type);for(let Ke of T.layerUpdates){let Ie=Q.data.subarray(Ke*se/Q.data.BYTES_PER_ELEMENT,(Ke+1)*se/Q.data.BYTES_PER_ELEMENT);t.texSubImage3D(i.TEXTURE_2D_ARRAY,0,0,0,Ke,Q.width,Q.height,1,ce,Ae,Ie)}T.clearLayerUpdates()}else t.texSubImage3D(i.TEXTURE_2D_ARRAY,0,0,0,0,Q.width,Q.height,Q.depth,ce,Ae,Q.data)}else t.texImage3D(i.TEXTURE_2D_ARRAY,0,P,Q.width,Q.height,Q.depth,0,ce,Ae,Q.data);else if(T.isData3DTexture)ae?(ge&&t.texStorage3D(i.TEXTURE_3D,De,P,Q.width,Q.height,Q.depth),Se&&t.texSubImage3D(i.TEXTURE_3D,0,0,0,0,Q.width,Q.height,Q.depth,ce,Ae,Q.data)):t.texImage3D(i.TEXTURE_3D,0,P,Q.width,Q.height,Q.depth,0,ce,Ae,Q.data);else if(T.isFramebufferTexture){if(ge)if(ae)t.texStorage2D(i.TEXTURE_2D,De,P,Q.width,Q.height);else{let se=Q.width,Ke=Q.height;for(let Ie=0;Ie<De;Ie++)t.texImage2D(i.TEXTURE_2D,Ie,P,se,Ke,0,ce,Ae,null),se>>=1,Ke>>=1}}else if(T.isHTMLTexture){if(typeof i.texElementSubImage2D=="function"){let se=i.canvas;if(se.getAttribute("content")!=="drawable"&&se.setAttribute("content","drawable"),Q.hasAttribute("drawable")||Q.setAttribute("drawable",""),Q.parentNode!==se){se.appendChild(Q),h.add(T),se.onpaint=Je=>{let Ht=Je.changedElements;for(let hi of h)Ht.includes(hi.image)&&(hi.needsUpdate=!0)},se.requestPaint();return}let Ke;try{Ke=se.getElementImageDefaultSize(Q)}catch(Je){if(Je.name!=="InvalidStateError")throw Je;se.requestPaint();return}let Ie=Math.ceil(Ke.width),ye=Math.ceil(Ke.height);if(Ie===0||ye===0)return;(ge||U.__width!==Ie||U.__height!==ye)&&(t.texImage2D(i.TEXTURE_2D,0,i.RGBA8,Ie,ye,0,i.RGBA,i.UNSIGNED_BYTE,null),U.__width=Ie,U.__height=ye),i.texElementSubImage2D(i.TEXTURE_2D,0,0,0,Q,{width:Ie,height:ye}),i.texParameteri(i.TEXTURE_2D,i.TEXTURE_MIN_FILTER,i.LINEAR),i.texParameteri(i.TEXTURE_2D,i.TEXTURE_WRAP_S,i.CLAMP_TO_EDGE),i.texParameteri(i.TEXTURE_2D,i.TEXTURE_WRAP_T,i.CLAMP_TO_EDGE)}}else if(ie.length>0){if(ae&&ge){let se=ze(ie[0]);t.texStorage2D(i.TEXTURE_2D,De,P,se.width,se.height)}for(let se=0,Ke=ie.length;se<Ke;se++)X=ie[se],ae?Se&&t.texSubImage2D(i.TEXTURE_2D,se,0,0,ce,Ae,X):t.texImage2D(i.TEXTURE_2D,se,P,ce,Ae,X);T.generateMipmaps=!1}else if(ae){if(ge){let se=ze(Q);t.texStorage2D(i.TEXTURE_2D,De,P,se.width,se.height)}Se&&t.texSubImage2D(i.TEXTURE_2D,0,0,0,ce,Ae,Q)}else t.texImage2D(i.TEXTURE_2D,0,P,ce,Ae,Q);v(T)&&T.mipmapsAutoUpdate===!0&&y(ne),he.__version=le.version,T.onUpdate&&T.onUpdate(T)}U.__version=T.version}function $n(U,T,Z){if(T.image.length!==6)return;let ne=Ut(U,T),j=T.source;t.bindTexture(i.TEXTURE_CUBE_MAP,U.__webglTexture,i.TEXTURE0+Z);let le=n.get(j);if(j.version!==le.__version||ne===!0){t.activeTexture(i.TEXTURE0+Z);let he=$e.getPrimaries($e.workingColorSpace),K=T.colorSpace===as?null:$e.getPrimaries(T.colorSpace),Q=T.colorSpace===as||he===K?i.NONE:i.BROWSER_DEFAULT_WEBGL;t.pixelStorei(i.UNPACK_FLIP_Y_WEBGL,T.flipY),t.pixelStorei(i.UNPACK_PREMULTIPLY_ALPHA_WEBGL,T.premultiplyAlpha),t.pixelStorei(i.UNPACK_ALIGNMENT,T.unpackAlignment),t.pixelStorei(i.UNPACK_COLORSPACE_CONVERSION_WEBGL,Q);let ce=T.isCompressedTexture||T.image[0].isCompressedTexture,Ae=T.image[0]&&T.image[0].isDataTexture,P=[];for(let ye=0;ye<6;ye++)!ce&&!Ae?P[ye]=x(T.image[ye],!0,s.maxCubemapSize):P[ye]=Ae?T.image[ye].image:T.image[ye],P[ye]=Ve(T,P[ye]);let X=P[0],ie=r.convert(T.format,T.colorSpace),ae=r.convert(T.type),ge=A(T.internalFormat,ie,ae,T.normalized,T.colorSpace),Se=T.isVideoTexture!==!0,De=le.__version===void 0||ne===!0,se=j.dataReady,Ke=E(T,X);lt(i.TEXTURE_CUBE_MAP,T);let Ie;if(T.isDepthTexture){if(ge=_(T.format===Gi,T.type),De)if(Se)t.texStorage2D(i.TEXTURE_CUBE_MAP,1,ge,X.width,X.height);else for(let ye=0;ye<6;ye++)t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+ye,0,ge,X.width,X.height,0,ie,ae,null)}else if(ce){Se&&De&&t.texStorage2D(i.TEXTURE_CUBE_MAP,Ke,ge,X.width,X.height);for(let ye=0;ye<6;ye++){Ie=P[ye].mipmaps;for(let Je=0;Je<Ie.length;Je++){let Ht=Ie[Je];T.format!==Kn?ie!==null?Se?se&&t.compressedTexSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+ye,Je,0,0,Ht.width,Ht.height,ie,Ht.data):t.compressedTexImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+ye,Je,ge,Ht.width,Ht.height,0,Ht.data):Be("WebGLRenderer: Attempt to load unsupported compressed texture format in .setTextureCube()"):Se?se&&t.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+ye,Je,0,0,Ht.width,Ht.height,ie,ae,Ht.data):t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+ye,Je,ge,Ht.width,Ht.height,0,ie,ae,Ht.data)}}}else{if(Ie=T.mipmaps,Se&&De){Ie.length>0&&Ke++;let ye=ze(P[0]);t.texStorage2D(i.TEXTURE_CUBE_MAP,Ke,ge,ye.width,ye.height)}for(let ye=0;ye<6;ye++)if(Ae){Se?se&&t.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+ye,0,0,0,P[ye].width,P[ye].height,ie,ae,P[ye].data):t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+ye,0,ge,P[ye].width,P[ye].height,0,ie,ae,P[ye].data);for(let Je=0;Je<Ie.length;Je++){let hi=Ie[Je].image[ye].image;Se?se&&t.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+ye,Je+1,0,0,hi.width,hi.height,ie,ae,hi.data):t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+ye,Je+1,ge,hi.width,hi.height,0,ie,ae,hi.data)}}else{Se?se&&t.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+ye,0,0,0,ie,ae,P[ye]):t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+ye,0,ge,ie,ae,P[ye]);for(let Je=0;Je<Ie.length;Je++){let Ht=Ie[Je];Se?se&&t.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+ye,Je+1,0,0,ie,ae,Ht.image[ye]):t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+ye,Je+1,ge,ie,ae,Ht.image[ye])}}}v(T)&&T.mipmapsAutoUpdate===!0&&y(i.TEXTURE_CUBE_MAP),le.__version=j.version,T.onUpdate&&T.onUpdate(T)}U.__version=T.version}function Ft(U,T,Z,ne,j,le){let he=r.convert(Z.format,Z.colorSpace),K=r.convert(Z.type),Q=A(Z.internalFormat,he,K,Z.normalized,Z.colorSpace),ce=n.get(T),Ae=n.get(Z);if(Ae.__renderTarget=T,!ce.__hasExternalTextures){let P=Math.max(1,T.width>>le),X=Math.max(1,T.height>>le);j===i.TEXTURE_3D||j===i.TEXTURE_2D_ARRAY?t.texImage3D(j,le,Q,P,X,T.depth,0,he,K,null):t.texImage2D(j,le,Q,P,X,0,he,K,null)}t.bindFramebuffer(i.FRAMEBUFFER,U),de(T)?a.framebufferTexture2DMultisampleEXT(i.FRAMEBUFFER,ne,j,Ae.__webglTexture,0,Bt(T)):(j===i.TEXTURE_2D||j>=i.TEXTURE_CUBE_MAP_POSITIVE_X&&j<=i.TEXTURE_CUBE_MAP_NEGATIVE_Z)&&i.framebufferTexture2D(i.FRAMEBUFFER,ne,j,Ae.__webglTexture,le),t.bindFramebuffer(i.FRAMEBUFFER,null)}function di(U,T,Z){if(i.bindRenderbuffer(i.RENDERBUFFER,U),T.depthBuffer){let ne=T.depthTexture,j=ne&&ne.isDepthTexture?ne.type:null,le=_(T.stencilBuffer,j),he=T.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT;de(T)?a.renderbufferStorageMultisampleEXT(i.RENDERBUFFER,Bt(T),le,T.width,T.height):Z?i.renderbufferStorageMultisample(i.RENDERBUFFER,Bt(T),le,T.width,T.height):i.renderbufferStorage(i.RENDERBUFFER,le,T.width,T.height),i.framebufferRenderbuffer(i.FRAMEBUFFER,he,i.RENDERBUFFER,U)}else{let ne=T.textures;for(let j=0;j<ne.length;j++){let le=ne[j],he=r.convert(le.format,le.colorSpace),K=r.convert(le.type),Q=A(le.internalFormat,he,K,le.normalized,le.colorSpace);de(T)?a.renderbufferStorageMultisampleEXT(i.RENDERBUFFER,Bt(T),Q,T.width,T.height):Z?i.renderbufferStorageMultisample(i.RENDERBUFFER,Bt(T),Q,T.width,T.height):i.renderbufferStorage(i.RENDERBUFFER,Q,T.width,T.height)}}i.bindRenderbuffer(i.RENDERBUFFER,null)}function un(U,T,Z){let ne=T.isWebGLCubeRenderTarget===!0;if(t.bindFramebuffer(i.FRAMEBUFFER,U),!(T.depthTexture&&T.depthTexture.isDepthTexture))throw new Error("THREE.WebGLTextures: renderTarget.depthTexture must be an instance of THREE.DepthTexture.");let j=n.get(T.depthTexture);j.__renderTarget=T;let le=ne?T.depthTexture.image[0]:T.depthTexture.image;(!j.__webglTexture||le.width!==T.width||le.height!==T.height)&&(le.width=T.width,le.height=T.height,T.depthTexture.needsUpdate=!0),ne?xe(T.depthTexture,0):ue(T.depthTexture,0);let he=j.__webglTexture,K=Bt(T),Q=ne?i.TEXTURE_CUBE_MAP_POSITIVE_X+Z:i.TEXTURE_2D,ce=T.depthTexture.format===Gi?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT;if(T.depthTexture.format===Bi)de(T)?a.framebufferTexture2DMultisampleEXT(i.FRAMEBUFFER,ce,Q,he,0,K):i.framebufferTexture2D(i.FRAMEBUFFER,ce,Q,he,0);else if(T.depthTexture.format===Gi)de(T)?a.framebufferTexture2DMultisampleEXT(i.FRAMEBUFFER,ce,Q,he,0,K):i.framebufferTexture2D(i.FRAMEBUFFER,ce,Q,he,0);else throw new Error("THREE.WebGLTextures: Unknown depthTexture format.")}function Zn(U){let T=n.get(U),Z=U.isWebGLCubeRenderTarget===!0;if(T.__boundDepthTexture!==U.depthTexture){let ne=U.depthTexture;if(T.__depthDisposeCallback&&T.__depthDisposeCallback(),ne){let j=()=>{delete T.__boundDepthTexture,delete T.__depthDisposeCallback,ne.removeEventListener("dispose",j)};ne.addEventListener("dispose",j),T.__depthDisposeCallback=j}T.__boundDepthTexture=ne}if(U.depthTexture&&!T.__autoAllocateDepthBuffer)if(Z)for(let ne=0;ne<6;ne++)un(T.__webglFramebuffer[ne],U,ne);else U.texture.mipmaps.length>0?un(T.__webglFramebuffer[0],U,0):un(T.__webglFramebuffer,U,0);else if(Z){T.__webglDepthbuffer=[];for(let ne=0;ne<6;ne++)if(t.bindFramebuffer(i.FRAMEBUFFER,T.__webglFramebuffer[ne]),T.__webglDepthbuffer[ne]===void 0)T.__webglDepthbuffer[ne]=i.createRenderbuffer(),di(T.__webglDepthbuffer[ne],U,!1);else{let j=U.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT,le=T.__webglDepthbuffer[ne];i.bindRenderbuffer(i.RENDERBUFFER,le),i.framebufferRenderbuffer(i.FRAMEBUFFER,j,i.RENDERBUFFER,le)}}else if(U.texture.mipmaps.length>0?t.bindFramebuffer(i.FRAMEBUFFER,T.__webglFramebuffer[0]):t.bindFramebuffer(i.FRAMEBUFFER,T.__webglFramebuffer),T.__webglDepthbuffer===void 0)T.__webglDepthbuffer=i.createRenderbuffer(),di(T.__webglDepthbuffer,U,!1);else{let j=U.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT,le=T.__webglDepthbuffer;i.bindRenderbuffer(i.RENDERBUFFER,le),i.framebufferRenderbuffer(i.FRAMEBUFFER,j,i.RENDERBUFFER,le)}t.bindFramebuffer(i.FRAMEBUFFER,null)}function ei(U,T,Z){let ne=n.get(U);T!==void 0&&Ft(ne.__webglFramebuffer,U,U.texture,i.COLOR_ATTACHMENT0,i.TEXTURE_2D,0),Z!==void 0&&Zn(U)}function ti(U){let T=U.texture,Z=n.get(U),ne=n.get(T);U.addEventListener("dispose",I),w(U);let j=U.textures,le=U.isWebGLCubeRenderTarget===!0,he=j.length>1;if(he||(ne.__webglTexture===void 0&&(ne.__webglTexture=i.createTexture()),ne.__version=T.version,o.memory.textures++),le){Z.__webglFramebuffer=[];for(let K=0;K<6;K++)if(T.mipmaps.length>0){Z.__webglFramebuffer[K]=[];for(let Q=0;Q<T.mipmaps.length;Q++)Z.__webglFramebuffer[K][Q]=i.createFramebuffer()}else Z.__webglFramebuffer[K]=i.createFramebuffer()}else{if(T.mipmaps.length>0){Z.__webglFramebuffer=[];for(let K=0;K<T.mipmaps.length;K++)Z.__webglFramebuffer[K]=i.createFramebuffer()}else Z.__webglFramebuffer=i.createFramebuffer();if(he)for(let K=0,Q=j.length;K<Q;K++){let ce=n.get(j[K]);ce.__webglTexture===void 0&&(ce.__webglTexture=i.createTexture(),o.memory.textures++)}if(U.samples>0&&de(U)===!1){Z.__webglMultisampledFramebuffer=i.createFramebuffer(),Z.__webglColorRenderbuffer=[],t.bindFramebuffer(i.FRAMEBUFFER,Z.__webglMultisampledFramebuffer);for(let K=0;K<j.length;K++){let Q=j[K];Z.__webglColorRenderbuffer[K]=i.createRenderbuffer(),i.bindRenderbuffer(i.RENDERBUFFER,Z.__webglColorRenderbuffer[K]);let ce=r.convert(Q.format,Q.colorSpace),Ae=r.convert(Q.type),P=A(Q.internalFormat,ce,Ae,Q.normalized,Q.colorSpace,U.isXRRenderTarget===!0),X=Bt(U);i.renderbufferStorageMultisample(i.RENDERBUFFER,X,P,U.width,U.height),i.framebufferRenderbuffer(i.FRAMEBUFFER,i.COLOR_ATTACHMENT0+K,i.RENDERBUFFER,Z.__webglColorRenderbuffer[K])}i.bindRenderbuffer(i.RENDERBUFFER,null),U.depthBuffer&&(Z.__webglDepthRenderbuffer=i.createRenderbuffer(),di(Z.__webglDepthRenderbuffer,U,!0)),t.bindFramebuffer(i.FRAMEBUFFER,null)}}if(le){t.bindTexture(i.TEXTURE_CUBE_MAP,ne.__webglTexture),lt(i.TEXTURE_CUBE_MAP,T);for(let K=0;K<6;K++)if(T.mipmaps.length>0)for(let Q=0;Q<T.mipmaps.length;Q++)Ft(Z.__webglFramebuffer[K][Q],U,T,i.COLOR_ATTACHMENT0,i.TEXTURE_CUBE_MAP_POSITIVE_X+K,Q);else Ft(Z.__webglFramebuffer[K],U,T,i.COLOR_ATTACHMENT0,i.TEXTURE_CUBE_MAP_POSITIVE_X+K,0);v(T)?y(i.TEXTURE_CUBE_MAP):T.mipmaps.length>0&&i.texParameteri(i.TEXTURE_CUBE_MAP,i.TEXTURE_MAX_LEVEL,T.mipmaps.length-1),t.unbindTexture()}else if(he){for(let K=0,Q=j.length;K<Q;K++){let ce=j[K],Ae=n.get(ce),P=i.TEXTURE_2D;(U.isWebGL3DRenderTarget||U.isWebGLArrayRenderTarget)&&(P=U.isWebGL3DRenderTarget?i.TEXTURE_3D:i.TEXTURE_2D_ARRAY),t.bindTexture(P,Ae.__webglTexture),lt(P,ce),Ft(Z.__webglFramebuffer,U,ce,i.COLOR_ATTACHMENT0+K,P,0),v(ce)&&y(P)}t.unbindTexture()}else{let K=i.TEXTURE_2D;if((U.isWebGL3DRenderTarget||U.isWebGLArrayRenderTarget)&&(K=U.isWebGL3DRenderTarget?i.TEXTURE_3D:i.TEXTURE_2D_ARRAY),t.bindTexture(K,ne.__webglTexture),lt(K,T),T.mipmaps.length>0)for(let Q=0;Q<T.mipmaps.length;Q++)Ft(Z.__webglFramebuffer[Q],U,T,i.COLOR_ATTACHMENT0,K,Q);else Ft(Z.__webglFramebuffer,U,T,i.COLOR_ATTACHMENT0,K,0);v(T)?y(K):T.mipmaps.length>0&&i.texParameteri(K,i.TEXTURE_MAX_LEVEL,T.mipmaps.length-1),t.unbindTexture()}U.depthBuffer&&Zn(U)}function O(U){let T=U.textures;for(let Z=0,ne=T.length;Z<ne;Z++){let j=T[Z];if(v(j)&&j.mipmapsAutoUpdate===!0){let le=b(U),he=n.get(j).__webglTexture;t.bindTexture(le,he),y(le),t.unbindTexture()}}}let ni=[];function Lt(U){if(U.samples>0){if(de(U)===!1){let T=U.textures,Z=U.width,ne=U.height,j=i.COLOR_BUFFER_BIT,le=U.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT,he=n.get(U),K=T.length>1;if(K)for(let ce=0;ce<T.length;ce++)t.bindFramebuffer(i.FRAMEBUFFER,he.__webglMultisampledFramebuffer),i.framebufferRenderbuffer(i.FRAMEBUFFER,i.COLOR_ATTACHMENT0+ce,i.RENDERBUFFER,null),t.bindFramebuffer(i.FRAMEBUFFER,he.__webglFramebuffer),i.framebufferTexture2D(i.DRAW_FRAMEBUFFER,i.COLOR_ATTACHMENT0+ce,i.TEXTURE_2D,null,0);t.bindFramebuffer(i.READ_FRAMEBUFFER,he.__webglMultisampledFramebuffer),U.texture.mipmaps.length>0?t.bindFramebuffer(i.DRAW_FRAMEBUFFER,he.__webglFramebuffer[0]):t.bindFramebuffer(i.DRAW_FRAMEBUFFER,he.__webglFramebuffer);for(let ce=0;ce<T.length;ce++){if(U.resolveDepthBuffer&&(U.depthBuffer&&(j|=i.DEPTH_BUFFER_BIT),U.stencilBuffer&&U.resolveStencilBuffer&&(j|=i.STENCIL_BUFFER_BIT)),K){i.framebufferRenderbuffer(i.READ_FRAMEBUFFER,i.COLOR_ATTACHMENT0,i.RENDERBUFFER,he.__webglColorRenderbuffer[ce]);let Ae=n.get(T[ce]).__webglTexture;i.framebufferTexture2D(i.DRAW_FRAMEBUFFER,i.COLOR_ATTACHMENT0,i.TEXTURE_2D,Ae,0)}i.blitFramebuffer(0,0,Z,ne,0,0,Z,ne,j,i.NEAREST),l===!0&&(ni.length=0,ni.push(i.COLOR_ATTACHMENT0+ce),U.depthBuffer&&U.storeMultisampledDepthBuffer===!1&&ni.push(le),i.invalidateFramebuffer(i.READ_FRAMEBUFFER,ni))}if(t.bindFramebuffer(i.READ_FRAMEBUFFER,null),t.bindFramebuffer(i.DRAW_FRAMEBUFFER,null),K)for(let ce=0;ce<T.length;ce++){t.bindFramebuffer(i.FRAMEBUFFER,he.__webglMultisampledFramebuffer),i.framebufferRenderbuffer(i.FRAMEBUFFER,i.COLOR_ATTACHMENT0+ce,i.RENDERBUFFER,he.__webglColorRenderbuffer[ce]);let Ae=n.get(T[ce]).__webglTexture;t.bindFramebuffer(i.FRAMEBUFFER,he.__webglFramebuffer),i.framebufferTexture2D(i.DRAW_FRAMEBUFFER,i.COLOR_ATTACHMENT0+ce,i.TEXTURE_2D,Ae,0)}t.bindFramebuffer(i.DRAW_FRAMEBUFFER,he.__webglMultisampledFramebuffer)}else if(U.depthBuffer&&U.storeMultisampledDepthBuffer===!1&&l){let T=U.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT;i.invalidateFramebuffer(i.DRAW_FRAMEBUFFER,[T])}}}function Bt(U){return Math.min(s.maxSamples,U.samples)}function de(U){let T=n.get(U);return U.samples>0&&e.has("WEBGL_multisampled_render_to_texture")===!0&&T.__useRenderToTexture!==!1}function qt(U){let T=o.render.frame;u.get(U)!==T&&(u.set(U,T),U.update())}function Ve(U,T){let Z=U.colorSpace,ne=U.format,j=U.type;return U.isCompressedTexture===!0||U.isVideoTexture===!0||Z!==Wo&&Z!==as&&($e.getTransfer(Z)===_t?(ne!==Kn||j!==On)&&Be("WebGLTextures: sRGB encoded textures have to use RGBAFormat and UnsignedByteType."):Pe("WebGLTextures: Unsupported texture color space:",Z)),T}function ze(U){return typeof HTMLImageElement<"u"&&U instanceof HTMLImageElement?(c.width=U.naturalWidth||U.width,c.height=U.naturalHeight||U.height):typeof VideoFrame<"u"&&U instanceof VideoFrame?(c.width=U.displayWidth,c.height=U.displayHeight):(c.width=U.width,c.height=U.height),c}this.allocateTextureUnit=Qe,this.resetTextureUnits=te,this.getTextureUnits=_e,this.setTextureUnits=Ee,this.setTexture2D=ue,this.setTexture2DArray=be,this.setTexture3D=Ne,this.setTextureCube=xe,this.rebindTextures=ei,this.setupRenderTarget=ti,this.updateRenderTargetMipmap=O,this.updateMultisampleRenderTarget=Lt,this.setupDepthRenderbuffer=Zn,this.setupFrameBufferTexture=Ft,this.useMultisampledRTT=de,this.dispose=G}function jN(i,e){function t(n,s=as){let r,o=$e.getTransfer(s);if(n===On)return i.UNSIGNED_BYTE;if(n===zc)return i.UNSIGNED_SHORT_4_4_4_4;if(n===Yc)return i.UNSIGNED_SHORT_5_5_5_1;if(n===vf)return i.UNSIGNED_INT_5_9_9_9_REV;if(n===Ef)return i.UNSIGNED_INT_10F_11F_11F_REV;if(n===Sf)return i.BYTE;if(n===yf)return i.SHORT;if(n===qr)return i.UNSIGNED_SHORT;if(n===Wc)return i.INT;if(n===ci)return i.UNSIGNED_INT;if(n===Vn)return i.FLOAT;if(n===Ei)return i.HALF_FLOAT;if(n===bf)return i.ALPHA;if(n===Af)return i.RGB;if(n===Kn)return i.RGBA;if(n===Bi)return i.DEPTH_COMPONENT;if(n===Gi)return i.DEPTH_STENCIL;if(n===Mf)return i.RED;if(n===va)return i.RED_INTEGER;if(n===Is)return i.RG;if(n===Hc)return i.RG_INTEGER;if(n===Xc)return i.RGBA_INTEGER;if(n===Ea||n===ba||n===Aa||n===Ma)if(o===_t)if(r=e.get("WEBGL_compressed_texture_s3tc_srgb"),r!==null){if(n===Ea)return r.COMPRESSED_SRGB_S3TC_DXT1_EXT;if(n===ba)return r.COMPRESSED_SRGB_ALPHA_S3TC_DXT1_EXT;if(n===Aa)return r.COMPRESSED_SRGB_ALPHA_S3TC_DXT3_EXT;if(n===Ma)return r.COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT}else return null;else if(r=e.get("WEBGL_compressed_texture_s3tc"),r!==null){if(n===Ea)return r.COMPRESSED_RGB_S3TC_DXT1_EXT;if(n===ba)return r.COMPRESSED_RGBA_S3TC_DXT1_EXT;if(n===Aa)return r.COMPRESSED_RGBA_S3TC_DXT3_EXT;if(n===Ma)return r.COMPRESSED_RGBA_S3TC_DXT5_EXT}else return null;if(n===Kc||n===Qc||n===Jc||n===jc)if(r=e.get("WEBGL_compressed_texture_pvrtc"),r!==null){if(n===Kc)return r.COMPRESSED_RGB_PVRTC_4BPPV1_IMG;if(n===Qc)return r.COMPRESSED_RGB_PVRTC_2BPPV1_IMG;if(n===Jc)return r.COMPRESSED_RGBA_PVRTC_4BPPV1_IMG;if(n===jc)return r.COMPRESSED_RGBA_PVRTC_2BPPV1_IMG}else return null;if(n===qc||n===$c||n===eu||n===tu||n===nu||n===Ta||n===iu)if(r=e.get("WEBGL_compressed_texture_etc"),r!==null){if(n===qc||n===$c)return o===_t?r.COMPRESSED_SRGB8_ETC2:r.COMPRESSED_RGB8_ETC2;if(n===eu)return o===_t?r.COMPRESSED_SRGB8_ALPHA8_ETC2_EAC:r.COMPRESSED_RGBA8_ETC2_EAC;if(n===tu)return r.COMPRESSED_R11_EAC;if(n===nu)return r.COMPRESSED_SIGNED_R11_EAC;if(n===Ta)return r.COMPRESSED_RG11_EAC;if(n===iu)return r.COMPRESSED_SIGNED_RG11_EAC}else return null;if(n===su||n===ru||n===ou||n===au||n===lu||n===cu||n===uu||n===du||n===hu||n===fu||n===pu||n===mu||n===gu||n===_u)if(r=e.get("WEBGL_compressed_texture_astc"),r!==null){if(n===su)return o===_t?r.COMPRESSED_SRGB8_ALPHA8_ASTC_4x4_KHR:r.COMPRESSED_RGBA_ASTC_4x4_KHR;if(n===ru)return o===_t?r.COMPRESSED_SRGB8_ALPHA8_ASTC_5x4_KHR:r.COMPRESSED_RGBA_ASTC_5x4_KHR;if(n===ou)return o===_t?r.COMPRESSED_SRGB8_ALPHA8_ASTC_5x5_KHR:r.COMPRESSED_RGBA_ASTC_5x5_KHR;if(n===au)return o===_t?r.COMPRESSED_SRGB8_ALPHA8_ASTC_6x5_KHR:r.COMPRESSED_RGBA_ASTC_6x5_KHR;if(n===lu)return o===_t?r.COMPRESSED_SRGB8_ALPHA8_ASTC_6x6_KHR:r.COMPRESSED_RGBA_ASTC_6x6_KHR;if(n===cu)return o===_t?r.COMPRESSED_SRGB8_ALPHA8_ASTC_8x5_KHR:r.COMPRESSED_RGBA_ASTC_8x5_KHR;if(n===uu)return o===_t?r.COMPRESSED_SRGB8_ALPHA8_ASTC_8x6_KHR:r.COMPRESSED_RGBA_ASTC_8x6_KHR;if(n===du)return o===_t?r.COMPRESSED_SRGB8_ALPHA8_ASTC_8x8_KHR:r.COMPRESSED_RGBA_ASTC_8x8_KHR;if(n===hu)return o===_t?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x5_KHR:r.COMPRESSED_RGBA_ASTC_10x5_KHR;if(n===fu)return o===_t?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x6_KHR:r.COMPRESSED_RGBA_ASTC_10x6_KHR;if(n===pu)return o===_t?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x8_KHR:r.COMPRESSED_RGBA_ASTC_10x8_KHR;if(n===mu)return o===_t?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x10_KHR:r.COMPRESSED_RGBA_ASTC_10x10_KHR;if(n===gu)return o===_t?r.COMPRESSED_SRGB8_ALPHA8_ASTC_12x10_KHR:r.COMPRESSED_RGBA_ASTC_12x10_KHR;if(n===_u)return o===_t?r.COMPRESSED_SRGB8_ALPHA8_ASTC_12x12_KHR:r.COMPRESSED_RGBA_ASTC_12x12_KHR}else return null;if(n===xu||n===Su||n===yu)if(r=e.get("EXT_texture_compression_bptc"),r!==null){if(n===xu)return o===_t?r.COMPRESSED_SRGB_ALPHA_BPTC_UNORM_EXT:r.COMPRESSED_RGBA_BPTC_UNORM_EXT;if(n===Su)return r.COMPRESSED_RGB_BPTC_SIGNED_FLOAT_EXT;if(n===yu)return r.COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT_EXT}else return null;if(n===vu||n===Eu||n===Ra||n===bu)if(r=e.get("EXT_texture_compression_rgtc"),r!==null){if(n===vu)return r.COMPRESSED_RED_RGTC1_EXT;if(n===Eu)return r.COMPRESSED_SIGNED_RED_RGTC1_EXT;if(n===Ra)return r.COMPRESSED_RED_GREEN_RGTC2_EXT;if(n===bu)return r.COMPRESSED_SIGNED_RED_GREEN_RGTC2_EXT}else return null;return n===cr?i.UNSIGNED_INT_24_8:i[n]!==void 0?i[n]:null}return{convert:t}}var qN=`
void main() {

	gl_Position = vec4( position, 1.0 );

}`,$N=`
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

}`,Xf=class{constructor(){this.texture=null,this.mesh=null,this.depthNear=0,this.depthFar=0}init(e,t){if(this.texture===null){let n=new ia(e.texture);(e.depthNear!==t.depthNear||e.depthFar!==t.depthFar)&&(this.depthNear=e.depthNear,this.depthFar=e.depthFar),this.texture=n}}getMesh(e){if(this.texture!==null&&this.mesh===null){let t=e.cameras[0].viewport,n=new li({vertexShader:qN,fragmentShader:$N,uniforms:{depthColor:{value:this.texture},depthWidth:{value:t.z},depthHeight:{value:t.w}}});this.mesh=new kt(new oa(20,20),n)}return this.mesh}reset(){this.texture=null,this.mesh=null}getDepthTexture(){return this.texture}},Kf=class extends Pi{constructor(e,t){super();let n=this,s=null,r=1,o=null,a="local-floor",l=1,c=null,u=null,h=null,d=null,f=null,m=null,S=typeof XRWebGLBinding<"u",p=new Xf,g={},x=t.getContextAttributes(),v=null,y=null,b=[],A=[],_=new Ue,E=null,w=null,M=new Cn;M.viewport=new dt;let C=new Cn;C.viewport=new dt;let I=[M,C],F=new Oc,N=null,G=null;this.cameraAutoUpdate=!0,this.enabled=!1,this.isPresenting=!1,this.getController=function(J){let ue=b[J];return ue===void 0&&(ue=new zr,b[J]=ue),ue.getTargetRaySpace()},this.getControllerGrip=function(J){let ue=b[J];return ue===void 0&&(ue=new zr,b[J]=ue),ue.getGripSpace()},this.getHand=function(J){let ue=b[J];return ue===void 0&&(ue=new zr,b[J]=ue),ue.getHandSpace()};function Y(J){let ue=A.indexOf(J.inputSource);if(ue===-1)return;let be=b[ue];be!==void 0&&(be.update(J.inputSource,J.frame,c||o),be.dispatchEvent({type:J.type,data:J.inputSource}))}function k(){s.removeEventListener("select",Y),s.removeEventListener("selectstart",Y),s.removeEventListener("selectend",Y),s.removeEventListener("squeeze",Y),s.removeEventListener("squeezestart",Y),s.removeEventListener("squeezeend",Y),s.removeEventListener("end",k),s.removeEventListener("inputsourceschange",$);for(let J=0;J<b.length;J++){let ue=A[J];ue!==null&&(A[J]=null,b[J].disconnect(ue))}N=null,G=null,p.reset();for(let J in g)delete g[J];if(e.setRenderTarget(v),f=null,d=null,h=null,s=null,y=null,Qe.stop(),n.isPresenting=!1,e.setPixelRatio(E),e.setSize(_.width,_.height,!1),w!==null){let J=w.camera;J.fov=w.fov,J.zoom=w.zoom,J.updateProjectionMatrix(),w=null}n.dispatchEvent({type:"sessionend"})}this.setFramebufferScaleFactor=function(J){r=J,n.isPresenting===!0&&Be("WebXRManager: Cannot change framebuffer scale while presenting.")},this.setReferenceSpaceType=function(J){a=J,n.isPresenting===!0&&Be("WebXRManager: Cannot change reference space type while presenting.")},this.getReferenceSpace=function(){return c||o},this.setReferenceSpace=function(J){c=J},this.getBaseLayer=function(){return d!==null?d:f},this.getBinding=function(){return h===null&&S&&(h=new XRWebGLBinding(s,t)),h},this.getFrame=function(){return m},this.getSession=function(){return s},this.setSession=async function(J){if(s=J,s!==null){if(v=e.getRenderTarget(),s.addEventListener("select",Y),s.addEventListener("selectstart",Y),s.addEventListener("selectend",Y),s.addEventListener("squeeze",Y),s.addEventListener("squeezestart",Y),s.addEventListener("squeezeend",Y),s.addEventListener("end",k),s.addEventListener("inputsourceschange",$),x.xrCompatible!==!0&&await t.makeXRCompatible(),E=e.getPixelRatio(),e.getSize(_),S&&"createProjectionLayer"in XRWebGLBinding.prototype){let be=null,Ne=null,xe=null;x.depth&&(xe=x.stencil?t.DEPTH24_STENCIL8:t.DEPTH_COMPONENT24,be=x.stencil?Gi:Bi,Ne=x.stencil?cr:ci);let We={colorFormat:t.RGBA8,depthFormat:xe,scaleFactor:r};h=this.getBinding(),d=h.createProjectionLayer(We),s.updateRenderState({layers:[d]}),e.setPixelRatio(1),e.setSize(d.textureWidth,d.textureHeight,!1),y=new Qn(d.textureWidth,d.textureHeight,{format:Kn,type:On,depthTexture:new rs(d.textureWidth,d.textureHeight,Ne,void 0,void 0,void 0,void 0,void 0,void 0,be),stencilBuffer:x.stencil,colorSpace:e.outputColorSpace,samples:x.antialias?4:0,resolveDepthBuffer:d.ignoreDepthValues===!1,resolveStencilBuffer:d.ignoreDepthValues===!1,storeMultisampledDepthBuffer:d.ignoreDepthValues===!1,storeMultisampledStencilBuffer:d.ignoreDepthValues===!1})}else{let be={antialias:x.antialias,alpha:!0,depth:x.depth,stencil:x.stencil,framebufferScaleFactor:r};f=new XRWebGLLayer(s,t,be),s.updateRenderState({baseLayer:f}),e.setPixelRatio(1),e.setSize(f.framebufferWidth,f.framebufferHeight,!1),y=new Qn(f.framebufferWidth,f.framebufferHeight,{format:Kn,type:On,colorSpace:e.outputColorSpace,stencilBuffer:x.stencil,resolveDepthBuffer:f.ignoreDepthValues===!1,resolveStencilBuffer:f.ignoreDepthValues===!1,storeMultisampledDepthBuffer:f.ignoreDepthValues===!1,storeMultisampledStencilBuffer:f.ignoreDepthValues===!1})}y.isXRRenderTarget=!0,this.setFoveation(l),c=null,o=await s.requestReferenceSpace(a),Qe.setContext(s),Qe.start(),n.isPresenting=!0,n.dispatchEvent({type:"sessionstart"})}},this.getEnvironmentBlendMode=function(){if(s!==null)return s.environmentBlendMode},this.getDepthTexture=function(){return p.getDepthTexture()};function $(J){for(let ue=0;ue<J.removed.length;ue++){let be=J.removed[ue],Ne=A.indexOf(be);Ne>=0&&(A[Ne]=null,b[Ne].disconnect(be))}for(let ue=0;ue<J.added.length;ue++){let be=J.added[ue],Ne=A.indexOf(be);if(Ne===-1){for(let We=0;We<b.length;We++)if(We>=A.length){A.push(be),Ne=We;break}else if(A[We]===null){A[We]=be,Ne=We;break}if(Ne===-1)break}let xe=b[Ne];xe&&xe.connect(be)}}function V(J,ue){ue===null?J.matrixWorld.copy(J.matrix):J.matrixWorld.multiplyMatrices(ue.matrixWorld,J.matrix),J.matrixWorldInverse.copy(J.matrixWorld).invert()}this.updateCamera=function(J){if(s===null)return;let ue=J.near,be=J.far;p.texture!==null&&(p.depthNear>0&&(ue=p.depthNear),p.depthFar>0&&(be=p.depthFar)),F.near=C.near=M.near=ue,F.far=C.far=M.far=be,(N!==F.near||G!==F.far)&&(s.updateRenderState({depthNear:F.near,depthFar:F.far}),N=F.near,G=F.far),F.layers.mask=J.layers.mask|6,M.layers.mask=F.layers.mask&-5,C.layers.mask=F.layers.mask&-3;let Ne=J.parent,xe=F.cameras;V(F,Ne);for(let We=0;We<xe.length;We++)V(xe[We],Ne);F.projectionMatrix.copy(M.projectionMatrix),F.projectionMatrixInverse.copy(M.projectionMatrixInverse),w===null&&J.isPerspectiveCamera&&(w={camera:J,fov:J.fov,zoom:J.zoom}),te(J,F,Ne)};function te(J,ue,be){be===null?J.matrix.copy(ue.matrixWorld):(J.matrix.copy(be.matrixWorld),J.matrix.invert(),J.matrix.multiply(ue.matrixWorld)),J.matrix.decompose(J.position,J.quaternion,J.scale),J.updateMatrixWorld(!0),J.projectionMatrix.copy(ue.projectionMatrix),J.projectionMatrixInverse.copy(ue.projectionMatrixInverse),J.isPerspectiveCamera&&(J.fov=kr*2*Math.atan(1/J.projectionMatrix.elements[5]),J.zoom=1)}this.getCamera=function(){return F},this.getFoveation=function(){if(!(d===null&&f===null))return l},this.setFoveation=function(J){l=J,d!==null&&(d.fixedFoveation=J),f!==null&&f.fixedFoveation!==void 0&&(f.fixedFoveation=J)},this.hasDepthSensing=function(){return p.texture!==null},this.getDepthSensingMesh=function(){return p.getMesh(F)},this.getCameraTexture=function(J){return g[J]};let _e=null;function Ee(J,ue){if(u=ue.getViewerPose(c||o),m=ue,u!==null){let be=u.views;f!==null&&(e.setRenderTargetFramebuffer(y,f.framebuffer),e.setRenderTarget(y));let Ne=!1;be.length!==F.cameras.length&&(F.cameras.length=0,Ne=!0);for(let Le=0;Le<be.length;Le++){let lt=be[Le],Ut=null;if(f!==null)Ut=f.getViewport(lt);else{let cn=h.getViewSubImage(d,lt);Ut=cn.viewport,Le===0&&(e.setRenderTargetTextures(y,cn.colorTexture,cn.depthStencilTexture),e.setRenderTarget(y))}let it=I[Le];it===void 0&&(it=new Cn,it.layers.enable(Le),it.viewport=new dt,I[Le]=it),it.matrix.fromArray(lt.transform.matrix),it.matrix.decompose(it.position,it.quaternion,it.scale),it.projectionMatrix.fromArray(lt.projectionMatrix),it.projectionMatrixInverse.copy(it.projectionMatrix).invert(),it.viewport.set(Ut.x,Ut.y,Ut.width,Ut.height),Le===0&&(F.matrix.copy(it.matrix),F.matrix.decompose(F.position,F.quaternion,F.scale)),Ne===!0&&F.cameras.push(it)}let xe=s.enabledFeatures;if(xe&&xe.includes("depth-sensing")&&s.depthUsage=="gpu-optimized"&&S){h=n.getBinding();let Le=h.getDepthInformation(be[0]);Le&&Le.isValid&&Le.texture&&p.init(Le,s.renderState)}if(xe&&xe.includes("camera-access")&&S){e.state.unbindTexture(),h=n.getBinding();for(let Le=0;Le<be.length;Le++){let lt=be[Le].camera;if(lt){let Ut=g[lt];Ut||(Ut=new ia,g[lt]=Ut);let it=h.getCameraImage(lt);Ut.sourceTexture=it}}}}for(let be=0;be<b.length;be++){let Ne=A[be],xe=b[be];Ne!==null&&xe!==void 0&&xe.update(Ne,ue,c||o)}_e&&_e(J,ue),ue.detectedPlanes&&n.dispatchEvent({type:"planesdetected",data:ue}),m=null}let Qe=new yx;Qe.setAnimationLoop(Ee),this.setAnimationLoop=function(J){_e=J},this.dispose=function(){}}},eU=new Fe,Cx=new Ze;Cx.set(-1,0,0,0,1,0,0,0,1);function tU(i,e){function t(p,g){p.matrixAutoUpdate===!0&&p.updateMatrix(),g.value.copy(p.matrix)}function n(p,g){g.color.getRGB(p.fogColor.value,Lf(i)),g.isFog?(p.fogNear.value=g.near,p.fogFar.value=g.far):g.isFogExp2&&(p.fogDensity.value=g.density)}function s(p,g,x,v,y){g.isNodeMaterial?g.uniformsNeedUpdate=!1:g.isMeshBasicMaterial?r(p,g):g.isMeshLambertMaterial?(r(p,g),g.envMap&&(p.envMapIntensity.value=g.envMapIntensity)):g.isMeshToonMaterial?(r(p,g),h(p,g)):g.isMeshPhongMaterial?(r(p,g),u(p,g),g.envMap&&(p.envMapIntensity.value=g.envMapIntensity)):g.isMeshStandardMaterial?(r(p,g),d(p,g),g.isMeshPhysicalMaterial&&f(p,g,y)):g.isMeshMatcapMaterial?(r(p,g),m(p,g)):g.isMeshDepthMaterial?r(p,g):g.isMeshDistanceMaterial?(r(p,g),S(p,g)):g.isMeshNormalMaterial?r(p,g):g.isLineBasicMaterial?(o(p,g),g.isLineDashedMaterial&&a(p,g)):g.isPointsMaterial?l(p,g,x,v):g.isSpriteMaterial?c(p,g):g.isShadowMaterial?(p.color.value.copy(g.color),p.opacity.value=g.opacity):g.isShaderMaterial&&(g.uniformsNeedUpdate=!1)}function r(p,g){p.opacity.value=g.opacity,g.color&&p.diffuse.value.copy(g.color),g.emissive&&p.emissive.value.copy(g.emissive).multiplyScalar(g.emissiveIntensity),g.map&&(p.map.value=g.map,t(g.map,p.mapTransform)),g.alphaMap&&(p.alphaMap.value=g.alphaMap,t(g.alphaMap,p.alphaMapTransform)),g.bumpMap&&(p.bumpMap.value=g.bumpMap,t(g.bumpMap,p.bumpMapTransform),p.bumpScale.value=g.bumpScale,g.side===pn&&(p.bumpScale.value*=-1)),g.normalMap&&(p.normalMap.value=g.normalMap,t(g.normalMap,p.normalMapTransform),p.normalScale.value.copy(g.normalScale),g.side===pn&&p.normalScale.value.negate()),g.displacementMap&&(p.displacementMap.value=g.displacementMap,t(g.displacementMap,p.displacementMapTransform),p.displacementScale.value=g.displacementScale,p.displacementBias.value=g.displacementBias),g.emissiveMap&&(p.emissiveMap.value=g.emissiveMap,t(g.emissiveMap,p.emissiveMapTransform)),g.specularMap&&(p.specularMap.value=g.specularMap,t(g.specularMap,p.specularMapTransform)),g.alphaTest>0&&(p.alphaTest.value=g.alphaTest);let x=e.get(g),v=x.envMap,y=x.envMapRotation;v&&(p.envMap.value=v,p.envMapRotation.value.setFromMatrix4(eU.makeRotationFromEuler(y)).transpose(),v.isCubeTexture&&v.isRenderTargetTexture===!1&&p.envMapRotation.value.premultiply(Cx),p.reflectivity.value=g.reflectivity,p.ior.value=g.ior,p.refractionRatio.value=g.refractionRatio),g.lightMap&&(p.lightMap.value=g.lightMap,p.lightMapIntensity.value=g.lightMapIntensity,t(g.lightMap,p.lightMapTransform)),g.aoMap&&(p.aoMap.value=g.aoMap,p.aoMapIntensity.value=g.aoMapIntensity,t(g.aoMap,p.aoMapTransform))}function o(p,g){p.diffuse.value.copy(g.color),p.opacity.value=g.opacity,g.map&&(p.map.value=g.map,t(g.map,p.mapTransform))}function a(p,g){p.dashSize.value=g.dashSize,p.totalSize.value=g.dashSize+g.gapSize,p.scale.value=g.scale}function l(p,g,x,v){p.diffuse.value.copy(g.color),p.opacity.value=g.opacity,p.size.value=g.size*x,p.scale.value=v*.5,g.map&&(p.map.value=g.map,t(g.map,p.uvTransform)),g.alphaMap&&(p.alphaMap.value=g.alphaMap,t(g.alphaMap,p.alphaMapTransform)),g.alphaTest>0&&(p.alphaTest.value=g.alphaTest)}function c(p,g){p.diffuse.value.copy(g.color),p.opacity.value=g.opacity,p.rotation.value=g.rotation,g.map&&(p.map.value=g.map,t(g.map,p.mapTransform)),g.alphaMap&&(p.alphaMap.value=g.alphaMap,t(g.alphaMap,p.alphaMapTransform)),g.alphaTest>0&&(p.alphaTest.value=g.alphaTest)}function u(p,g){p.specular.value.copy(g.specular),p.shininess.value=Math.max(g.shininess,1e-4)}function h(p,g){g.gradientMap&&(p.gradientMap.value=g.gradientMap)}function d(p,g){p.metalness.value=g.metalness,g.metalnessMap&&(p.metalnessMap.value=g.metalnessMap,t(g.metalnessMap,p.metalnessMapTransform)),p.roughness.value=g.roughness,g.roughnessMap&&(p.roughnessMap.value=g.roughnessMap,t(g.roughnessMap,p.roughnessMapTransform)),g.envMap&&(p.envMapIntensity.value=g.envMapIntensity)}function f(p,g,x){p.ior.value=g.ior,g.diffuseRoughness>0&&(p.diffuseRoughness.value=g.diffuseRoughness,g.diffuseRoughnessMap&&(p.diffuseRoughnessMap.value=g.diffuseRoughnessMap,t(g.diffuseRoughnessMap,p.diffuseRoughnessMapTransform))),g.sheen>0&&(p.sheenColor.value.copy(g.sheenColor).multiplyScalar(g.sheen),p.sheenRoughness.value=g.sheenRoughness,g.sheenColorMap&&(p.sheenColorMap.value=g.sheenColorMap,t(g.sheenColorMap,p.sheenColorMapTransform)),g.sheenRoughnessMap&&(p.sheenRoughnessMap.value=g.sheenRoughnessMap,t(g.sheenRoughnessMap,p.sheenRoughnessMapTransform))),g.clearcoat>0&&(p.clearcoat.value=g.clearcoat,p.clearcoatRoughness.value=g.clearcoatRoughness,g.clearcoatMap&&(p.clearcoatMap.value=g.clearcoatMap,t(g.clearcoatMap,p.clearcoatMapTransform)),g.clearcoatRoughnessMap&&(p.clearcoatRoughnessMap.value=g.clearcoatRoughnessMap,t(g.clearcoatRoughnessMap,p.clearcoatRoughnessMapTransform)),g.clearcoatNormalMap&&(p.clearcoatNormalMap.value=g.clearcoatNormalMap,t(g.clearcoatNormalMap,p.clearcoatNormalMapTransform),p.clearcoatNormalScale.value.copy(g.clearcoatNormalScale),g.side===pn&&p.clearcoatNormalScale.value.negate())),g.dispersion>0&&(p.dispersion.value=g.dispersion),g.retroreflectivity>0&&(p.retroreflectivity.value=g.retroreflectivity),g.iridescence>0&&(p.iridescence.value=g.iridescence,p.iridescenceIOR.value=g.iridescenceIOR,p.iridescenceThicknessMinimum.value=g.iridescenceThicknessMinimum,p.iridescenceThicknessMaximum.value=g.iridescenceThicknessMaximum,g.iridescenceMap&&(p.iridescenceMap.value=g.iridescenceMap,t(g.iridescenceMap,p.iridescenceMapTransform)),g.iridescenceThicknessMap&&(p.iridescenceThicknessMap.value=g.iridescenceThicknessMap,t(g.iridescenceThicknessMap,p.iridescenceThicknessMapTransform))),g.transmission>0&&(p.transmission.value=g.transmission,p.transmissionSamplerMap.value=x.texture,p.transmissionSamplerSize.value.set(x.width,x.height),g.transmissionMap&&(p.transmissionMap.value=g.transmissionMap,t(g.transmissionMap,p.transmissionMapTransform)),p.thickness.value=g.thickness,g.thicknessMap&&(p.thicknessMap.value=g.thicknessMap,t(g.thicknessMap,p.thicknessMapTransform)),p.attenuationDistance.value=g.attenuationDistance,p.attenuationColor.value.copy(g.attenuationColor)),g.anisotropy>0&&(p.anisotropyVector.value.set(g.anisotropy*Math.cos(g.anisotropyRotation),g.anisotropy*Math.sin(g.anisotropyRotation)),g.anisotropyMap&&(p.anisotropyMap.value=g.anisotropyMap,t(g.anisotropyMap,p.anisotropyMapTransform))),p.specularIntensity.value=g.specularIntensity,p.specularColor.value.copy(g.specularColor),g.specularColorMap&&(p.specularColorMap.value=g.specularColorMap,t(g.specularColorMap,p.specularColorMapTransform)),g.specularIntensityMap&&(p.specularIntensityMap.value=g.specularIntensityMap,t(g.specularIntensityMap,p.specularIntensityMapTransform))}function m(p,g){g.matcap&&(p.matcap.value=g.matcap)}function S(p,g){let x=e.get(g).light;p.referencePosition.value.setFromMatrixPosition(x.matrixWorld),p.nearDistance.value=x.shadow.camera.near,p.farDistance.value=x.shadow.camera.far}return{refreshFogUniforms:n,refreshMaterialUniforms:s}}function nU(i,e,t,n){let s={},r={};function o(x,v){let y=v.program;n.uniformBlockBinding(x,y,s[x.id])}function a(x,v){let y=s[x.id];y===void 0&&(m(x),y=l(x),s[x.id]=y,x.addEventListener("dispose",p));let b=v.program;n.updateUBOMapping(x,b);let A=e.render.frame;r[x.id]!==A&&(c(x),r[x.id]=A)}function l(x){let v=i.createBuffer(),y=x.__size,b=x.usage;return i.bindBuffer(i.UNIFORM_BUFFER,v),i.bufferData(i.UNIFORM_BUFFER,y,b),i.bindBuffer(i.UNIFORM_BUFFER,null),v}function c(x){let v=s[x.id],y=x.uniforms,b=x.__cache;i.bindBuffer(i.UNIFORM_BUFFER,v);for(let A=0,_=y.length;A<_;A++){let E=y[A];if(Array.isArray(E))for(let w=0,M=E.length;w<M;w++)u(E[w],A,w,b);else u(E,A,0,b)}i.bindBuffer(i.UNIFORM_BUFFER,null)}function u(x,v,y,b){if(d(x,v,y,b)===!0){let A=x.__offset,_=x.value;if(Array.isArray(_)){let E=0;for(let w=0;w<_.length;w++){let M=_[w],C=S(M,!0);h(M,x.__data,E),E+=C.storage/Float32Array.BYTES_PER_ELEMENT}}else h(_,x.__data,0);i.bufferSubData(i.UNIFORM_BUFFER,A,x.__data)}}function h(x,v,y){typeof x=="number"||typeof x=="boolean"?v[y]=x:x.isMatrix3?(v[y]=x.elements[0],v[y+1]=x.elements[1],v[y+2]=x.elements[2],v[y+3]=0,v[y+4]=x.elements[3],v[y+5]=x.elements[4],v[y+6]=x.elements[5],v[y+7]=0,v[y+8]=x.elements[6],v[y+9]=x.elements[7],v[y+10]=x.elements[8],v[y+11]=0):ArrayBuffer.isView(x)?v.set(x.subarray(0,v.length-y),y):x.toArray(v,y)}function d(x,v,y,b){let A=x.value,_=v+"_"+y;if(Array.isArray(A)){b[_]===void 0&&(b[_]=[]);let E=b[_],w=!1;for(let M=0;M<A.length;M++)f(A[M],E,M)===!0&&(w=!0);return w}return f(A,b,_)}function f(x,v,y){if(v[y]===void 0)return typeof x=="number"||typeof x=="boolean"?v[y]=x:ArrayBuffer.isView(x)?v[y]=x.slice():v[y]=x.clone(),!0;{let b=v[y];if(typeof x=="number"||typeof x=="boolean"){if(b!==x)return v[y]=x,!0}else{if(ArrayBuffer.isView(x))return!0;if(b.equals(x)===!1)return b.copy(x),!0}}return!1}function m(x){let v=x.uniforms,y=0,b=16;for(let _=0,E=v.length;_<E;_++){let w=Array.isArray(v[_])?v[_]:[v[_]];for(let M=0,C=w.length;M<C;M++){let I=w[M],F=Array.isArray(I.value)?I.value:[I.value],N=Array.isArray(v[_])||Array.isArray(I.value),G=y;for(let k=0,$=F.length;k<$;k++){let V=F[k],te=S(V,N),_e=y%b,Ee=_e%te.boundary,Qe=_e+Ee;y+=Ee,Qe!==0&&b-Qe<te.storage&&(y+=b-Qe),k===0&&(G=y),y+=te.storage}let Y=I.type==="int"?Int32Array:I.type==="uint"?Uint32Array:Float32Array;I.__data=new Y((y-G)/Float32Array.BYTES_PER_ELEMENT),I.__offset=G}}let A=y%b;return A>0&&(y+=b-A),x.__size=y,x.__cache={},this}function S(x,v){let y={boundary:0,storage:0};return typeof x=="number"||typeof x=="boolean"?(y.boundary=4,y.storage=4):x.isVector2?(y.boundary=8,y.storage=8):x.isVector3||x.isColor?(y.boundary=16,y.storage=12):x.isVector4?(y.boundary=16,y.storage=16):x.isMatrix3?(y.boundary=16,y.storage=48):x.isMatrix4?(y.boundary=16,y.storage=64):x.isTexture?Be("WebGLRenderer: Texture samplers can not be part of an uniforms group."):ArrayBuffer.isView(x)?(y.boundary=16,y.storage=x.byteLength):Be("WebGLRenderer: Unsupported uniform value type.",x),v===!0&&(y.boundary=16,y.storage=Math.ceil(y.storage/16)*16),y}function p(x){let v=x.target;v.removeEventListener("dispose",p),i.deleteBuffer(s[v.id]),delete s[v.id],delete r[v.id]}function g(){for(let x in s)i.deleteBuffer(s[x]);s={},r={}}return{bind:o,update:a,dispose:g}}var iU=new Uint16Array([12469,15057,12620,14925,13266,14620,13807,14376,14323,13990,14545,13625,14713,13328,14840,12882,14931,12528,14996,12233,15039,11829,15066,11525,15080,11295,15085,10976,15082,10705,15073,10495,13880,14564,13898,14542,13977,14430,14158,14124,14393,13732,14556,13410,14702,12996,14814,12596,14891,12291,14937,11834,14957,11489,14958,11194,14943,10803,14921,10506,14893,10278,14858,9960,14484,14039,14487,14025,14499,13941,14524,13740,14574,13468,14654,13106,14743,12678,14818,12344,14867,11893,14889,11509,14893,11180,14881,10751,14852,10428,14812,10128,14765,9754,14712,9466,14764,13480,14764,13475,14766,13440,14766,13347,14769,13070,14786,12713,14816,12387,14844,11957,14860,11549,14868,11215,14855,10751,14825,10403,14782,10044,14729,9651,14666,9352,14599,9029,14967,12835,14966,12831,14963,12804,14954,12723,14936,12564,14917,12347,14900,11958,14886,11569,14878,11247,14859,10765,14828,10401,14784,10011,14727,9600,14660,9289,14586,8893,14508,8533,15111,12234,15110,12234,15104,12216,15092,12156,15067,12010,15028,11776,14981,11500,14942,11205,14902,10752,14861,10393,14812,9991,14752,9570,14682,9252,14603,8808,14519,8445,14431,8145,15209,11449,15208,11451,15202,11451,15190,11438,15163,11384,15117,11274,15055,10979,14994,10648,14932,10343,14871,9936,14803,9532,14729,9218,14645,8742,14556,8381,14461,8020,14365,7603,15273,10603,15272,10607,15267,10619,15256,10631,15231,10614,15182,10535,15118,10389,15042,10167,14963,9787,14883,9447,14800,9115,14710,8665,14615,8318,14514,7911,14411,7507,14279,7198,15314,9675,15313,9683,15309,9712,15298,9759,15277,9797,15229,9773,15166,9668,15084,9487,14995,9274,14898,8910,14800,8539,14697,8234,14590,7790,14479,7409,14367,7067,14178,6621,15337,8619,15337,8631,15333,8677,15325,8769,15305,8871,15264,8940,15202,8909,15119,8775,15022,8565,14916,8328,14804,8009,14688,7614,14569,7287,14448,6888,14321,6483,14088,6171,15350,7402,15350,7419,15347,7480,15340,7613,15322,7804,15287,7973,15229,8057,15148,8012,15046,7846,14933,7611,14810,7357,14682,7069,14552,6656,14421,6316,14251,5948,14007,5528,15356,5942,15356,5977,15353,6119,15348,6294,15332,6551,15302,6824,15249,7044,15171,7122,15070,7050,14949,6861,14818,6611,14679,6349,14538,6067,14398,5651,14189,5311,13935,4958,15359,4123,15359,4153,15356,4296,15353,4646,15338,5160,15311,5508,15263,5829,15188,6042,15088,6094,14966,6001,14826,5796,14678,5543,14527,5287,14377,4985,14133,4586,13869,4257,15360,1563,15360,1642,15358,2076,15354,2636,15341,3350,15317,4019,15273,4429,15203,4732,15105,4911,14981,4932,14836,4818,14679,4621,14517,4386,14359,4156,14083,3795,13808,3437,15360,122,15360,137,15358,285,15355,636,15344,1274,15322,2177,15281,2765,15215,3223,15120,3451,14995,3569,14846,3567,14681,3466,14511,3305,14344,3121,14037,2800,13753,2467,15360,0,15360,1,15359,21,15355,89,15346,253,15325,479,15287,796,15225,1148,15133,1492,15008,1749,14856,1882,14685,1886,14506,1783,14324,1608,13996,1398,13702,1183]),Oi=null;function sU(){return Oi===null&&(Oi=new sr(iU,16,16,Is,Ei),Oi.name="DFG_LUT",Oi.minFilter=Nn,Oi.magFilter=Nn,Oi.wrapS=Fi,Oi.wrapT=Fi,Oi.generateMipmaps=!1,Oi.needsUpdate=!0),Oi}var Nu=class{constructor(e={}){let{canvas:t=H_(),context:n=null,depth:s=!0,stencil:r=!1,alpha:o=!1,antialias:a=!1,premultipliedAlpha:l=!0,preserveDrawingBuffer:c=!1,powerPreference:u="default",failIfMajorPerformanceCaveat:h=!1,reversedDepthBuffer:d=!1,outputBufferType:f=On}=e;this.isWebGLRenderer=!0;let m;if(n!==null){if(typeof WebGLRenderingContext<"u"&&n instanceof WebGLRenderingContext)throw new Error("THREE.WebGLRenderer: WebGL 1 is not supported since r163.");m=n.getContextAttributes().alpha}else m=o;let S=f,p=new Set([Xc,Hc,va]),g=new Set([On,ci,qr,cr,zc,Yc]),x=new Uint32Array(4),v=new Int32Array(4),y={textures:[],min:[],max:[],resolution:[],intensity:[]},b=null,A=null,_=[],E=[],w=null;this.domElement=t,this.debug={checkShaderErrors:!0,diagnostics:{keywords:!1},onShaderError:null},this.autoClear=!0,this.autoClearColor=!0,this.autoClearDepth=!0,this.autoClearStencil=!0,this.sortObjects=!0,this.clippingPlanes=[],this.localClippingEnabled=!1,this.toneMapping=Di,this.toneMappingExposure=1,this.transmissionResolutionScale=1;let M=this,C=!1,I=null,F=null,N=null,G=null;this._outputColorSpace=Hn;let Y=0,k=0,$=null,V=-1,te=null,_e=new dt,Ee=new dt,Qe=null,J=new ke(0),ue=0,be=t.width,Ne=t.height,xe=1,We=null,ee=null,Le=new dt(0,0,be,Ne),lt=new dt(0,0,be,Ne),Ut=!1,it=new ss,cn=new qo,Dt=!1,$n=!1,Ft=new Fe,di=new L,un=new dt,Zn={background:null,fog:null,environment:null,overrideMaterial:null,isScene:!0},ei=!1;function ti(){return $===null?xe:1}let O=n;function ni(R,D){return t.getContext(R,D)}let Lt,Bt,de,qt,Ve,ze,U,T,Z,ne,j,le,he,K,Q,ce,Ae,P,X,ie,ae,ge,Se;try{let R={alpha:!0,depth:s,stencil:r,antialias:a,premultipliedAlpha:l,preserveDrawingBuffer:c,powerPreference:u,failIfMajorPerformanceCaveat:h};if("setAttribute"in t&&t.setAttribute("data-engine",`three.js r${"188"}`),t.addEventListener("webglcontextlost",Ke,!1),t.addEventListener("webglcontextrestored",Ie,!1),t.addEventListener("webglcontextcreationerror",ye,!1),O===null){let D="webgl2";if(O=ni(D,R),O===null)throw ni(D)?new Error("THREE.WebGLRenderer: Error creating WebGL context with your selected attributes."):new Error("THREE.WebGLRenderer: Error creating WebGL context.")}De()}catch(R){throw t.removeEventListener("webglcontextlost",Ke,!1),t.removeEventListener("webglcontextrestored",Ie,!1),t.removeEventListener("webglcontextcreationerror",ye,!1),Pe("WebGLRenderer: "+R.message),R}function De(){Lt=new mC(O),Lt.init(),ae=new jN(O,Lt),Bt=new sC(O,Lt,e,ae),de=new QN(O,Lt),Bt.reversedDepthBuffer&&d&&de.buffers.depth.setReversed(!0),F=O.createFramebuffer(),N=O.createFramebuffer(),G=O.createFramebuffer(),qt=new xC(O),Ve=new BN,ze=new JN(O,Lt,de,Ve,Bt,ae,qt),U=new pC(M),T=new _1(O),ge=new nC(O,T),Z=new gC(O,T,qt,ge),ne=new yC(O,Z,T,ge,qt),P=new SC(O,Bt,ze),Q=new rC(Ve),j=new LN(M,U,Lt,Bt,ge,Q),le=new tU(M,Ve),he=new VN,K=new WN(Lt),Ae=new tC(M,U,de,ne,m,l),ce=new KN(M,ne,Bt),Se=new nU(O,qt,Bt,de),X=new iC(O,Lt,qt),ie=new _C(O,Lt,qt),qt.programs=j.programs,M.capabilities=Bt,M.extensions=Lt,M.properties=Ve,M.renderLists=he,M.shadowMap=ce,M.state=de,M.info=qt}S!==On&&(w=new EC(S,t.width,t.height,a,s,r));let se=new Kf(M,O);this.xr=se,this.getContext=function(){return O},this.getContextAttributes=function(){return O.getContextAttributes()},this.forceContextLoss=function(){let R=Lt.get("WEBGL_lose_context");R&&R.loseContext()},this.forceContextRestore=function(){let R=Lt.get("WEBGL_lose_context");R&&R.restoreContext()},this.getPixelRatio=function(){return xe},this.setPixelRatio=function(R){R===void 0||R===xe||(xe=R,this.setSize(be,Ne,!1))},this.getSize=function(R){return R.set(be,Ne)},this.setSize=function(R,D,H=!0){if(se.isPresenting){Be("WebGLRenderer: Can't change size while VR device is presenting.");return}be=R,Ne=D,t.width=Math.floor(R*xe),t.height=Math.floor(D*xe),H===!0&&(t.style.width=R+"px",t.style.height=D+"px"),w!==null&&w.setSize(t.width,t.height),this.setViewport(0,0,R,D)},this.getDrawingBufferSize=function(R){return R.set(be*xe,Ne*xe).floor()},this.setDrawingBufferSize=function(R,D,H){be=R,Ne=D,xe=H,t.width=Math.floor(R*H),t.height=Math.floor(D*H),w!==null&&w.setSize(t.width,t.height),this.setViewport(0,0,R,D)},this.setEffects=function(R){if(S===On){Pe("WebGLRenderer: setEffects() requires outputBufferType set to HalfFloatType or FloatType.");return}if(R){for(let D=0;D<R.length;D++)if(R[D].isOutputPass===!0){Be("WebGLRenderer: OutputPass is not needed in setEffects(). Tone mapping and color space conversion are applied automatically.");break}}w.setEffects(R||[])},this.getCurrentViewport=function(R){return R.copy(_e)},this.getViewport=function(R){return R.copy(Le)},this.setViewport=function(R,D,H,W){R.isVector4?Le.set(R.x,R.y,R.z,R.w):Le.set(R,D,H,W),de.viewport(_e.copy(Le).multiplyScalar(ti()).round())},this.getScissor=function(R){return R.copy(lt)},this.setScissor=function(R,D,H,W){R.isVector4?lt.set(R.x,R.y,R.z,R.w):lt.set(R,D,H,W),de.scissor(Ee.copy(lt).multiplyScalar(ti()).round())},this.getScissorTest=function(){return Ut},this.setScissorTest=function(R){de.setScissorTest(Ut=R)},this.setOpaqueSort=function(R){We=R},this.setTransparentSort=function(R){ee=R},this.getClearColor=function(R){return R.copy(Ae.getClearColor())},this.setClearColor=function(){Ae.setClearColor(...arguments)},this.getClearAlpha=function(){return Ae.getClearAlpha()},this.setClearAlpha=function(){Ae.setClearAlpha(...arguments)},this.clear=function(R=!0,D=!0,H=!0){let W=0;if(R){let z=!1;if($!==null){let fe=$.texture.format;z=p.has(fe)}if(z){let fe=$.texture.type,Me=g.has(fe),pe=Ae.getClearColor(),ve=Ae.getClearAlpha(),Ce=pe.r,Ge=pe.g,st=pe.b;Me?(x[0]=Ce,x[1]=Ge,x[2]=st,x[3]=ve,O.clearBufferuiv(O.COLOR,0,x)):(v[0]=Ce,v[1]=Ge,v[2]=st,v[3]=ve,O.clearBufferiv(O.COLOR,0,v))}else W|=O.COLOR_BUFFER_BIT}D&&(W|=O.DEPTH_BUFFER_BIT,this.state.buffers.depth.setMask(!0)),H&&(W|=O.STENCIL_BUFFER_BIT,this.state.buffers.stencil.setMask(4294967295)),W!==0&&O.clear(W)},this.clearColor=function(){this.clear(!0,!1,!1)},this.clearDepth=function(){this.clear(!1,!0,!1)},this.clearStencil=function(){this.clear(!1,!1,!0)},this.setNodesHandler=function(R){R.setRenderer(this),I=R},this.dispose=function(){t.removeEventListener("webglcontextlost",Ke,!1),t.removeEventListener("webglcontextrestored",Ie,!1),t.removeEventListener("webglcontextcreationerror",ye,!1),w!==null&&w.dispose(),Ae.dispose(),he.dispose(),K.dispose(),ze.dispose(),Ve.dispose(),U.dispose(),ne.dispose(),Z.dispose(),ge.dispose(),Se.dispose(),j.dispose(),se.dispose(),se.removeEventListener("sessionstart",Bp),se.removeEventListener("sessionend",Pp),Gs.stop()};function Ke(R){R.preventDefault(),Ho("WebGLRenderer: Context Lost."),C=!0}function Ie(){Ho("WebGLRenderer: Context Restored."),C=!1;let R=qt.autoReset,D=ce.enabled,H=ce.autoUpdate,W=ce.needsUpdate,z=ce.type;De(),qt.autoReset=R,ce.enabled=D,ce.autoUpdate=H,ce.needsUpdate=W,ce.type=z}function ye(R){Pe("WebGLRenderer: A WebGL context could not be created. Reason: ",R.statusMessage)}function Je(R){let D=R.target;D.removeEventListener("dispose",Je),Ht(D)}function Ht(R){hi(R),Ve.remove(R)}function hi(R){let D=Ve.get(R).programs;D!==void 0&&(D.forEach(function(H){j.releaseProgram(H)}),(R.isShaderMaterial||R.isNodeMaterial)&&j.releaseShaderCache(R))}this.renderBufferDirect=function(R,D,H,W,z,fe){D===null&&(D=Zn);let Me=z.isMesh&&z.matrixWorld.determinantAffine()<0,pe=ly(R,D,H,W,z);de.setMaterial(W,Me);let ve=H.index,Ce=1;if(W.wireframe===!0){if(ve=Z.getWireframeAttribute(H),ve===void 0)return;Ce=2}let Ge=H.drawRange,st=H.attributes.position,Re=Ge.start*Ce,qe=(Ge.start+Ge.count)*Ce;fe!==null&&(Re=Math.max(Re,fe.start*Ce),qe=Math.min(qe,(fe.start+fe.count)*Ce)),ve!==null?(Re=Math.max(Re,0),qe=Math.min(qe,ve.count)):st!=null&&(Re=Math.max(Re,0),qe=Math.min(qe,st.count));let Gt=qe-Re;if(Gt<0||Gt===1/0)return;ge.setup(z,W,pe,H,ve);let Rt,bt=X;if(ve!==null&&(Rt=T.get(ve),bt=ie,bt.setIndex(Rt)),z.isMesh)W.wireframe===!0?(de.setLineWidth(W.wireframeLinewidth*ti()),bt.setMode(O.LINES)):bt.setMode(O.TRIANGLES);else if(z.isLine){let yn=W.linewidth;yn===void 0&&(yn=1),de.setLineWidth(yn*ti()),z.isLineSegments?bt.setMode(O.LINES):z.isLineLoop?bt.setMode(O.LINE_LOOP):bt.setMode(O.LINE_STRIP)}else z.isPoints?bt.setMode(O.POINTS):z.isSprite&&bt.setMode(O.TRIANGLES);if(z.isBatchedMesh)if(Lt.get("WEBGL_multi_draw"))bt.renderMultiDraw(z._multiDrawStarts,z._multiDrawCounts,z._multiDrawCount);else{let yn=z._multiDrawStarts,Te=z._multiDrawCounts,In=z._multiDrawCount,ht=ve?T.get(ve).bytesPerElement:1,Os=Ve.get(W).currentProgram.getUniforms();for(let vn=0;vn<In;vn++)Os.setValue(O,"_gl_DrawID",vn),bt.render(yn[vn]/ht,Te[vn])}else if(z.isInstancedMesh)bt.renderInstances(Re,Gt,z.count);else if(H.isInstancedBufferGeometry){let yn=H._maxInstanceCount!==void 0?H._maxInstanceCount:1/0,Te=Math.min(H.instanceCount,yn);bt.renderInstances(Re,Gt,Te)}else bt.render(Re,Gt)};function Lp(R,D,H,W){I!==null&&R.isNodeMaterial&&I.setObject(W,R),Dt===!0&&Q.setState(R,H,!1),R.transparent===!0&&R.side===Gn&&R.forceSinglePass===!1?(R.side=pn,R.needsUpdate=!0,bo(R,D,W),R.side=vi,R.needsUpdate=!0,bo(R,D,W),R.side=Gn):bo(R,D,W)}this.compile=function(R,D,H=null){H===null&&(H=R),I!==null&&I.renderStart(R,D,H),A=K.get(H),A.init(D),E.push(A),H.traverseVisible(function(z){z.isLight&&z.layers.test(D.layers)&&(A.pushLight(z),z.castShadow&&A.pushShadow(z))}),R!==H&&R.traverseVisible(function(z){z.isLight&&z.layers.test(D.layers)&&(A.pushLight(z),z.castShadow&&A.pushShadow(z))}),A.setupLights(),I!==null&&I.updateLights(A.state.lightsArray),$n=this.localClippingEnabled,Dt=Q.init(this.clippingPlanes,$n),Dt===!0&&Q.setGlobalState(this.clippingPlanes,D),I!==null&&ce.render(A.state.shadowsArray,H,D);let W=new Set;return R.traverse(function(z){if(!(z.isMesh||z.isPoints||z.isLine||z.isSprite))return;let fe=z.material;if(fe)if(Array.isArray(fe))for(let Me=0;Me<fe.length;Me++){let pe=fe[Me];Lp(pe,H,D,z),W.add(pe)}else Lp(fe,H,D,z),W.add(fe)}),A=E.pop(),I!==null&&I.renderEnd(),W},this.compileAsync=function(R,D,H=null){let W=this.compile(R,D,H);return new Promise(z=>{function fe(){if(W.forEach(function(Me){let ve=Ve.get(Me).currentProgram;(ve===void 0||ve.isReady())&&W.delete(Me)}),W.size===0){z(R);return}setTimeout(fe,10)}Lt.get("KHR_parallel_shader_compile")!==null?fe():setTimeout(fe,10)})};let Fd=null;function oy(R){Fd&&Fd(R)}function Bp(){Gs.stop()}function Pp(){Gs.start()}let Gs=new yx;Gs.setAnimationLoop(oy),typeof self<"u"&&Gs.setContext(self),this.setAnimationLoop=function(R){Fd=R,se.setAnimationLoop(R),R===null?Gs.stop():Gs.start()},se.addEventListener("sessionstart",Bp),se.addEventListener("sessionend",Pp),this.render=function(R,D){if(D!==void 0&&D.isCamera!==!0){Pe("WebGLRenderer.render: camera is not an instance of THREE.Camera.");return}if(C===!0)return;I!==null&&I.renderStart(R,D);let H=se.enabled===!0&&se.isPresenting===!0,W=w!==null&&($===null||H)&&w.begin(M,$);if(R.matrixWorldAutoUpdate===!0&&R.updateMatrixWorld(),D.parent===null&&D.matrixWorldAutoUpdate===!0&&D.updateMatrixWorld(),se.enabled===!0&&se.isPresenting===!0&&(w===null||w.isCompositing()===!1)&&(se.cameraAutoUpdate===!0&&se.updateCamera(D),D=se.getCamera()),R.isScene===!0&&R.onBeforeRender(M,R,D,$),A=K.get(R,E.length),A.init(D),A.state.textureUnits=ze.getTextureUnits(),E.push(A),Ft.multiplyMatrices(D.projectionMatrix,D.matrixWorldInverse),D.isArrayCamera?cn.setFromArrayCamera(D):it.setFromProjectionMatrix(Ft,oi,D.reversedDepth),$n=this.localClippingEnabled,Dt=Q.init(this.clippingPlanes,$n),b=he.get(R,_.length),b.init(),_.push(b),this.info.render.frame++,se.enabled===!0&&se.isPresenting===!0){let Me=M.xr.getDepthSensingMesh();Me!==null&&Ld(Me,D,-1/0,M.sortObjects)}Ld(R,D,0,M.sortObjects),b.finish(),I!==null&&I.updateLights(A.state.lightsArray),M.sortObjects===!0&&b.sort(We,ee),ei=se.enabled===!1||se.isPresenting===!1||se.hasDepthSensing()===!1,ei&&Ae.addToRenderList(b,R),this.info.autoReset===!0&&this.info.reset(),Dt===!0&&Q.beginShadows();let z=A.state.shadowsArray;if(ce.render(z,R,D),Dt===!0&&Q.endShadows(),(W&&w.hasRenderPass())===!1){let Me=b.opaque,pe=b.transmissive;if(A.setupLights(),D.isArrayCamera){let ve=D.cameras;if(pe.length>0)for(let Ce=0,Ge=ve.length;Ce<Ge;Ce++){let st=ve[Ce];Dp(Me,pe,R,st)}ei&&Ae.render(R);for(let Ce=0,Ge=ve.length;Ce<Ge;Ce++){let st=ve[Ce];Vp(b,R,st,st.viewport)}}else pe.length>0&&Dp(Me,pe,R,D),ei&&Ae.render(R),Vp(b,R,D)}$!==null&&k===0&&(ze.updateMultisampleRenderTarget($),ze.updateRenderTargetMipmap($)),W&&w.end(M),R.isScene===!0&&R.onAfterRender(M,R,D),ge.resetDefaultState(),V=-1,te=null,E.pop(),E.length>0?(A=E[E.length-1],ze.setTextureUnits(A.state.textureUnits),Dt===!0&&Q.setGlobalState(M.clippingPlanes,A.state.camera)):A=null,_.pop(),_.length>0?b=_[_.length-1]:b=null,I!==null&&I.renderEnd()};function Ld(R,D,H,W){if(R.visible===!1)return;if(R.layers.test(D.layers)){if(R.isGroup)H=R.renderOrder;else if(R.isLOD)R.autoUpdate===!0&&R.update(D);else if(R.isLight)A.pushLight(R),R.castShadow&&A.pushShadow(R);else if(R.isSprite){let Me=D.isArrayCamera?cn:it;if(!R.frustumCulled||R.intersectsFrustum(Me)){W&&un.setFromMatrixPosition(R.matrixWorld).applyMatrix4(Ft);let pe=ne.update(R),ve=R.material;ve.visible&&b.push(R,pe,ve,H,un.z,null,D)}}else if(R.isMesh||R.isLine||R.isPoints){let Me=D.isArrayCamera?cn:it;if(!R.frustumCulled||R.intersectsFrustum(Me)){let pe=ne.update(R),ve=R.material;if(W&&(R.boundingSphere!==void 0?(R.boundingSphere===null&&R.computeBoundingSphere(),un.copy(R.boundingSphere.center)):(pe.boundingSphere===null&&pe.computeBoundingSphere(),un.copy(pe.boundingSphere.center)),un.applyMatrix4(R.matrixWorld).applyMatrix4(Ft)),Array.isArray(ve)){let Ce=pe.groups;for(let Ge=0,st=Ce.length;Ge<st;Ge++){let Re=Ce[Ge],qe=ve[Re.materialIndex];qe&&qe.visible&&b.push(R,pe,qe,H,un.z,Re,D)}}else ve.visible&&b.push(R,pe,ve,H,un.z,null,D)}}}let fe=R.children;for(let Me=0,pe=fe.length;Me<pe;Me++)Ld(fe[Me],D,H,W)}function Vp(R,D,H,W){let{opaque:z,transmissive:fe,transparent:Me}=R;A.setupLightsView(H),Dt===!0&&Q.setGlobalState(M.clippingPlanes,H),W&&de.viewport(_e.copy(W)),z.length>0&&Ja(z,D,H),fe.length>0&&Ja(fe,D,H),Me.length>0&&Ja(Me,D,H),de.buffers.depth.setTest(!0),de.buffers.depth.setMask(!0),de.buffers.color.setMask(!0),de.setPolygonOffset(!1)}function Dp(R,D,H,W){if((H.isScene===!0?H.overrideMaterial:null)!==null)return;if(A.state.transmissionRenderTarget[W.id]===void 0){let Re=Lt.has("EXT_color_buffer_half_float")||Lt.has("EXT_color_buffer_float");A.state.transmissionRenderTarget[W.id]=new Qn(1,1,{generateMipmaps:!0,type:Re?Ei:On,minFilter:lr,samples:Math.max(4,Bt.samples),stencilBuffer:r,resolveDepthBuffer:!1,resolveStencilBuffer:!1,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,colorSpace:$e.workingColorSpace})}let fe=A.state.transmissionRenderTarget[W.id],Me=W.viewport||_e;fe.setSize(Me.z*M.transmissionResolutionScale,Me.w*M.transmissionResolutionScale);let pe=M.getRenderTarget(),ve=M.getActiveCubeFace(),Ce=M.getActiveMipmapLevel();M.setRenderTarget(fe),M.getClearColor(J),ue=M.getClearAlpha(),ue<1&&M.setClearColor(16777215,.5),M.clear(),ei&&Ae.render(H);let Ge=M.toneMapping;M.toneMapping=Di;let st=W.viewport;if(W.viewport!==void 0&&(W.viewport=void 0),A.setupLightsView(W),Dt===!0&&Q.setGlobalState(M.clippingPlanes,W),Ja(R,H,W),ze.updateMultisampleRenderTarget(fe),ze.updateRenderTargetMipmap(fe),Lt.has("WEBGL_multisampled_render_to_texture")===!1){let Re=!1;for(let qe=0,Gt=D.length;qe<Gt;qe++){let Rt=D[qe],{object:bt,geometry:yn,material:Te,group:In}=Rt;if(Te.side===Gn&&bt.layers.test(W.layers)){let ht=Te.side;Te.side=pn,Te.needsUpdate=!0,Gp(bt,H,W,yn,Te,In),Te.side=ht,Te.needsUpdate=!0,Re=!0}}Re===!0&&(ze.updateMultisampleRenderTarget(fe),ze.updateRenderTargetMipmap(fe))}M.setRenderTarget(pe,ve,Ce),M.setClearColor(J,ue),st!==void 0&&(W.viewport=st),M.toneMapping=Ge}function Ja(R,D,H){let W=D.isScene===!0?D.overrideMaterial:null;for(let z=0,fe=R.length;z<fe;z++){let Me=R[z],{object:pe,geometry:ve,group:Ce}=Me,Ge=Me.material;Ge.allowOverride===!0&&W!==null&&(Ge=W),pe.layers.test(H.layers)&&Gp(pe,D,H,ve,Ge,Ce)}}function Gp(R,D,H,W,z,fe){I!==null&&z.isNodeMaterial&&I.setObject(R,z),R.onBeforeRender(M,D,H,W,z,fe),R.modelViewMatrix.multiplyMatrices(H.matrixWorldInverse,R.matrixWorld),R.normalMatrix.getNormalMatrix(R.modelViewMatrix),z.onBeforeRender(M,D,H,W,R,fe),z.transparent===!0&&z.side===Gn&&z.forceSinglePass===!1?(z.side=pn,z.needsUpdate=!0,M.renderBufferDirect(H,D,W,z,R,fe),z.side=vi,z.needsUpdate=!0,M.renderBufferDirect(H,D,W,z,R,fe),z.side=Gn):M.renderBufferDirect(H,D,W,z,R,fe),R.onAfterRender(M,D,H,W,z,fe)}function Op(R){let D=0;for(let H of R)H.texture!==null&&D++;return D}function bo(R,D,H){D.isScene!==!0&&(D=Zn);let W=Ve.get(R),z=A.state.lights,fe=A.state.shadowsArray,Me=z.state.version,pe=j.getParameters(R,z.state,fe,D,H,A.state.lightProbeGridArray),ve=j.getProgramCacheKey(pe),Ce=W.programs;W.environment=R.isMeshStandardMaterial||R.isMeshLambertMaterial||R.isMeshPhongMaterial?D.environment:null,W.fog=D.fog;let Ge=R.isMeshStandardMaterial||R.isMeshLambertMaterial&&!R.envMap||R.isMeshPhongMaterial&&!R.envMap;W.envMap=U.get(R.envMap||W.environment,Ge),W.envMapRotation=W.environment!==null&&R.envMap===null?D.environmentRotation:R.envMapRotation,Ce===void 0&&(R.addEventListener("dispose",Je),Ce=new Map,W.programs=Ce,W.programVariants=new Map);let st=Ce.get(ve);if(st!==void 0){if(W.currentProgram===st&&W.lightsStateVersion===Me)return Zp(R,pe),st}else pe.uniforms=j.getUniforms(R),I!==null&&R.isNodeMaterial&&I.build(R,H,pe),R.onBeforeCompile(pe,M),st=j.acquireProgram(pe,ve),Ce.set(ve,st),W.uniforms=pe.uniforms;let Re=W.uniforms;return(!R.isShaderMaterial&&!R.isRawShaderMaterial||R.clipping===!0)&&(Re.clippingPlanes=Q.uniform),Zp(R,pe),W.needsLights=uy(R),W.lightsStateVersion=Me,W.needsLights&&(Re.ambientLightColor.value=z.state.ambient,Re.sunLights.value=z.state.sun,Re.sunLightShadows.value=z.state.sunShadow,Re.directionalLights.value=z.state.directional,Re.directionalLightShadows.value=z.state.directionalShadow,Re.spotLights.value=z.state.spot,Re.spotLightShadows.value=z.state.spotShadow,Re.rectAreaLights.value=z.state.rectArea,Re.ltc_1.value=z.state.rectAreaLTC1,Re.ltc_2.value=z.state.rectAreaLTC2,Re.pointLights.value=z.state.point,Re.pointLightShadows.value=z.state.pointShadow,Re.hemisphereLights.value=z.state.hemi,Re.sunShadowMatrix.value=z.state.sunShadowMatrix,Re.sunShadowCascade.value=z.state.sunShadowCascade,Re.directionalShadowMatrix.value=z.state.directionalShadowMatrix,Re.spotLightMatrix.value=z.state.spotLightMatrix,Re.spotLightMap.value=z.state.spotLightMap,Re.pointShadowMatrix.value=z.state.pointShadowMatrix),W.numLightProbeGrids=Op(A.state.lightProbeGridArray),W.currentProgram=st,W.uniformsList=null,st}function ay(R,D,H,W,z){let fe=Ve.get(R),Me=fe.currentProgram.id+","+W+","+z,pe=fe.programVariants.get(Me);return pe===void 0?(pe=bo(R,D,H),fe.programVariants.set(Me,pe)):(fe.currentProgram=pe,fe.uniformsList=null,fe.outputColorSpace=W,fe.toneMapping=z),pe}function kp(R){if(R.uniformsList===null){let D=R.currentProgram.getUniforms();R.uniformsList=$r.seqWithValue(D.seq,R.uniforms)}return R.uniformsList}function Zp(R,D){let H=Ve.get(R);H.outputColorSpace=D.outputColorSpace,H.batching=D.batching,H.batchingColor=D.batchingColor,H.instancing=D.instancing,H.instancingColor=D.instancingColor,H.instancingMorph=D.instancingMorph,H.skinning=D.skinning,H.morphTargets=D.morphTargets,H.morphNormals=D.morphNormals,H.morphColors=D.morphColors,H.morphTargetsCount=D.morphTargetsCount,H.numClippingPlanes=D.numClippingPlanes,H.numIntersection=D.numClipIntersection,H.vertexAlphas=D.vertexAlphas,H.vertexTangents=D.vertexTangents,H.toneMapping=D.toneMapping}function ly(R,D,H,W,z){D.isScene!==!0&&(D=Zn),ze.resetTextureUnits();let fe=D.fog,Me=W.isMeshStandardMaterial||W.isMeshLambertMaterial||W.isMeshPhongMaterial?D.environment:null,pe=$===null?M.outputColorSpace:$.isXRRenderTarget===!0?$.texture.colorSpace:$e.workingColorSpace,ve=W.isMeshStandardMaterial||W.isMeshLambertMaterial&&!W.envMap||W.isMeshPhongMaterial&&!W.envMap,Ce=U.get(W.envMap||Me,ve),Ge=W.vertexColors===!0&&!!H.attributes.color&&H.attributes.color.itemSize===4,st=!!H.attributes.tangent&&(!!W.normalMap||W.anisotropy>0),Re=!!H.morphAttributes.position,qe=!!H.morphAttributes.normal,Gt=!!H.morphAttributes.color,Rt=Di;W.toneMapped&&($===null||$.isXRRenderTarget===!0)&&(Rt=M.toneMapping);let bt=H.morphAttributes.position||H.morphAttributes.normal||H.morphAttributes.color,yn=bt!==void 0?bt.length:0,Te=Ve.get(W),In=A.state.lights;if(Dt===!0&&($n===!0||R!==te)){let It=R===te&&W.id===V;Q.setState(W,R,It)}let ht=!1,Os=!1;W.version===Te.__version?Te.needsLights&&Te.lightsStateVersion!==In.state.version||z.isBatchedMesh&&Te.batching===!1||!z.isBatchedMesh&&Te.batching===!0||z.isBatchedMesh&&Te.batchingColor===!0&&z._colorsTexture===null||z.isBatchedMesh&&Te.batchingColor===!1&&z._colorsTexture!==null||z.isInstancedMesh&&Te.instancing===!1||!z.isInstancedMesh&&Te.instancing===!0||z.isSkinnedMesh&&Te.skinning===!1||!z.isSkinnedMesh&&Te.skinning===!0||z.isInstancedMesh&&Te.instancingColor===!0&&z.instanceColor===null||z.isInstancedMesh&&Te.instancingColor===!1&&z.instanceColor!==null||z.isInstancedMesh&&Te.instancingMorph===!0&&z.morphTexture===null||z.isInstancedMesh&&Te.instancingMorph===!1&&z.morphTexture!==null||Te.envMap!==Ce||W.fog===!0&&Te.fog!==fe||Te.numClippingPlanes!==void 0&&(Te.numClippingPlanes!==Q.numPlanes||Te.numIntersection!==Q.numIntersection)||Te.vertexAlphas!==Ge||Te.vertexTangents!==st||Te.morphTargets!==Re||Te.morphNormals!==qe||Te.morphColors!==Gt||Te.morphTargetsCount!==yn||Te.numLightProbeGrids!==Op(A.state.lightProbeGridArray)?ht=!0:(Te.outputColorSpace!==pe||Te.toneMapping!==Rt)&&(Os=!0):(ht=!0,Te.__version=W.version);let vn=Te.currentProgram;(ht===!0||Os===!0)&&(vn=Os===!0?ay(W,D,z,pe,Rt):bo(W,D,z),I&&W.isNodeMaterial&&I.onUpdateProgram(W,vn,Te));let ja=!1,us=!1,ks=!1,ct=vn.getUniforms(),an=Te.uniforms;if(de.useProgram(vn.program)&&(ja=!0,us=!0,ks=!0),W.id!==V&&(V=W.id,us=!0),ja||te!==R){de.buffers.depth.getReversed()&&R.reversedDepth!==!0&&(R._reversedDepth=!0,R.updateProjectionMatrix()),ct.setValue(O,"projectionMatrix",R.projectionMatrix),ct.setValue(O,"viewMatrix",R.matrixWorldInverse);let $t=ct.map.cameraPosition;$t!==void 0&&$t.setValue(O,di.setFromMatrixPosition(R.matrixWorld)),Bt.logarithmicDepthBuffer&&ct.setValue(O,"logDepthBufFC",2/(Math.log(R.far+1)/Math.LN2)),(W.isMeshPhongMaterial||W.isMeshToonMaterial||W.isMeshLambertMaterial||W.isMeshBasicMaterial||W.isMeshStandardMaterial||W.isShaderMaterial)&&ct.setValue(O,"isOrthographic",R.isOrthographicCamera===!0),te!==R&&(te=R,us=!0,ks=!0)}if(Te.needsLights&&(In.state.sunShadowMap.length>0&&ct.setValue(O,"sunShadowMap",In.state.sunShadowMap,ze),In.state.directionalShadowMap.length>0&&ct.setValue(O,"directionalShadowMap",In.state.directionalShadowMap,ze),In.state.spotShadowMap.length>0&&ct.setValue(O,"spotShadowMap",In.state.spotShadowMap,ze),In.state.pointShadowMap.length>0&&ct.setValue(O,"pointShadowMap",In.state.pointShadowMap,ze)),z.isSkinnedMesh){ct.setOptional(O,z,"bindMatrix"),ct.setOptional(O,z,"bindMatrixInverse");let It=z.skeleton;It&&(It.boneTexture===null&&It.computeBoneTexture(),ct.setValue(O,"boneTexture",It.boneTexture,ze))}z.isBatchedMesh&&(ct.setOptional(O,z,"batchingTexture"),ct.setValue(O,"batchingTexture",z._matricesTexture,ze),ct.setOptional(O,z,"batchingIdTexture"),ct.setValue(O,"batchingIdTexture",z._indirectTexture,ze),ct.setOptional(O,z,"batchingColorTexture"),z._colorsTexture!==null&&ct.setValue(O,"batchingColorTexture",z._colorsTexture,ze));let fi=H.morphAttributes;if((fi.position!==void 0||fi.normal!==void 0||fi.color!==void 0)&&P.update(z,H,vn),(us||Te.receiveShadow!==z.receiveShadow)&&(Te.receiveShadow=z.receiveShadow,ct.setValue(O,"receiveShadow",z.receiveShadow)),(W.isMeshStandardMaterial||W.isMeshLambertMaterial||W.isMeshPhongMaterial)&&W.envMap===null&&D.environment!==null&&(an.envMapIntensity.value=D.environmentIntensity),an.dfgLUT!==void 0&&(an.dfgLUT.value=sU()),us){if(ct.setValue(O,"toneMappingExposure",M.toneMappingExposure),Te.needsLights&&cy(an,ks),fe&&W.fog===!0&&le.refreshFogUniforms(an,fe),le.refreshMaterialUniforms(an,W,xe,Ne,A.state.transmissionRenderTarget[R.id]),Te.needsLights&&Te.numLightProbeGrids>0){let It=y,$t=0;for(let Ri of A.state.lightProbeGridArray)Ri.texture!==null&&(It.textures[$t]=Ri.texture,It.min[$t]=Ri.boundingBox.min,It.max[$t]=Ri.boundingBox.max,It.resolution[$t]=Ri.resolution,It.intensity[$t]=Ri.intensity,$t++);for(let Ri in It)It[Ri].length=$t;an.probesSH.value=It.textures,an.probesMin.value=It.min,an.probesMax.value=It.max,an.probesResolution.value=It.resolution,an.probesIntensity.value=It.intensity}$r.upload(O,kp(Te),an,ze)}if(W.isShaderMaterial&&W.uniformsNeedUpdate===!0&&($r.upload(O,kp(Te),an,ze),W.uniformsNeedUpdate=!1),W.isSpriteMaterial&&ct.setValue(O,"center",z.center),ct.setValue(O,"modelViewMatrix",z.modelViewMatrix),ct.setValue(O,"normalMatrix",z.normalMatrix),ct.setValue(O,"modelMatrix",z.matrixWorld),W.uniformsGroups!==void 0){let It=W.uniformsGroups;for(let $t=0,Ri=It.length;$t<Ri;$t++){let zp=It[$t];Se.update(zp,vn),Se.bind(zp,vn)}}return vn}function cy(R,D){R.ambientLightColor.needsUpdate=D,R.sunLights.needsUpdate=D,R.sunLightShadows.needsUpdate=D,R.directionalLights.needsUpdate=D,R.directionalLightShadows.needsUpdate=D,R.pointLights.needsUpdate=D,R.pointLightShadows.needsUpdate=D,R.spotLights.needsUpdate=D,R.spotLightShadows.needsUpdate=D,R.rectAreaLights.needsUpdate=D,R.hemisphereLights.needsUpdate=D}function uy(R){return R.isMeshLambertMaterial||R.isMeshToonMaterial||R.isMeshPhongMaterial||R.isMeshStandardMaterial||R.isShadowMaterial||R.isShaderMaterial&&R.lights===!0}this.getActiveCubeFace=function(){return Y},this.getActiveMipmapLevel=function(){return k},this.getRenderTarget=function(){return $},this.setRenderTargetTextures=function(R,D,H){let W=Ve.get(R);W.__autoAllocateDepthBuffer=R.resolveDepthBuffer===!1,W.__autoAllocateDepthBuffer===!1&&(W.__useRenderToTexture=!1),Ve.get(R.texture).__webglTexture=D,Ve.get(R.depthTexture).__webglTexture=W.__autoAllocateDepthBuffer?void 0:H,W.__hasExternalTextures=!0},this.setRenderTargetFramebuffer=function(R,D){let H=Ve.get(R);H.__webglFramebuffer=D,H.__useDefaultFramebuffer=D===void 0},this.setRenderTarget=function(R,D=0,H=0){$=R,Y=D,k=H;let W=null,z=!1,fe=!1;if(R){let pe=Ve.get(R);if(pe.__useDefaultFramebuffer!==void 0){de.bindFramebuffer(O.FRAMEBUFFER,pe.__webglFramebuffer),_e.copy(R.viewport),Ee.copy(R.scissor),Qe=R.scissorTest,de.viewport(_e),de.scissor(Ee),de.setScissorTest(Qe),V=-1;return}else if(pe.__webglFramebuffer===void 0)ze.setupRenderTarget(R);else if(pe.__hasExternalTextures)ze.rebindTextures(R,Ve.get(R.texture).__webglTexture,Ve.get(R.depthTexture).__webglTexture);else if(R.depthBuffer){let Ge=R.depthTexture;if(pe.__boundDepthTexture!==Ge){if(Ge!==null&&Ve.has(Ge)&&(R.width!==Ge.image.width||R.height!==Ge.image.height))throw new Error("THREE.WebGLRenderer: Attached DepthTexture is initialized to the incorrect size.");ze.setupDepthRenderbuffer(R)}}let ve=R.texture;(ve.isData3DTexture||ve.isDataArrayTexture||ve.isCompressedArrayTexture)&&(fe=!0);let Ce=Ve.get(R).__webglFramebuffer;R.isWebGLCubeRenderTarget?(Array.isArray(Ce[D])?W=Ce[D][H]:W=Ce[D],z=!0):R.samples>0&&ze.useMultisampledRTT(R)===!1?W=Ve.get(R).__webglMultisampledFramebuffer:Array.isArray(Ce)?W=Ce[H]:W=Ce,_e.copy(R.viewport),Ee.copy(R.scissor),Qe=R.scissorTest}else _e.copy(Le).multiplyScalar(xe).round(),Ee.copy(lt).multiplyScalar(xe).round(),Qe=Ut;if(H!==0&&(W=F),de.bindFramebuffer(O.FRAMEBUFFER,W)&&de.drawBuffers(R,W),de.viewport(_e),de.scissor(Ee),de.setScissorTest(Qe),z){let pe=Ve.get(R.texture);O.framebufferTexture2D(O.FRAMEBUFFER,O.COLOR_ATTACHMENT0,O.TEXTURE_CUBE_MAP_POSITIVE_X+D,pe.__webglTexture,H)}else if(fe){let pe=D;for(let ve=0;ve<R.textures.length;ve++){let Ce=Ve.get(R.textures[ve]);O.framebufferTextureLayer(O.FRAMEBUFFER,O.COLOR_ATTACHMENT0+ve,Ce.__webglTexture,H,pe)}}else if(R!==null&&H!==0){let pe=Ve.get(R.texture);O.framebufferTexture2D(O.FRAMEBUFFER,O.COLOR_ATTACHMENT0,O.TEXTURE_2D,pe.__webglTexture,H)}V=-1};function Wp(R){let D=Ve.get(R);return(D.__readFormat!==R.format||D.__readType!==R.type)&&(D.__readFormat=R.format,D.__readType=R.type,D.__formatReadable=Bt.textureFormatReadable(R.format),D.__typeReadable=Bt.textureTypeReadable(R.type)),D}this.readRenderTargetPixels=function(R,D,H,W,z,fe,Me,pe=0){if(!(R&&R.isWebGLRenderTarget)){Pe("WebGLRenderer.readRenderTargetPixels: renderTarget is not THREE.WebGLRenderTarget.");return}let ve=Ve.get(R).__webglFramebuffer;if(R.isWebGLCubeRenderTarget&&Me!==void 0&&(ve=ve[Me]),Array.isArray(ve)&&(ve=ve[0]),ve){let Ce=de.getBoundFramebuffer(O.READ_FRAMEBUFFER);de.bindFramebuffer(O.READ_FRAMEBUFFER,ve);try{let Ge=R.textures[pe],st=Ge.format,Re=Ge.type;R.textures.length>1&&O.readBuffer(O.COLOR_ATTACHMENT0+pe);let qe=Wp(Ge);if(qe.__formatReadable===!1){Pe("WebGLRenderer.readRenderTargetPixels: renderTarget is not in RGBA or implementation defined format.");return}if(qe.__typeReadable===!1){Pe("WebGLRenderer.readRenderTargetPixels: renderTarget is not in UnsignedByteType or implementation defined type.");return}D>=0&&D<=R.width-W&&H>=0&&H<=R.height-z&&O.readPixels(D,H,W,z,ae.convert(st),ae.convert(Re),fe)}finally{de.bindFramebuffer(O.READ_FRAMEBUFFER,Ce)}}},this.readRenderTargetPixelsAsync=async function(R,D,H,W,z,fe,Me,pe=0){if(!(R&&R.isWebGLRenderTarget))throw new Error("THREE.WebGLRenderer.readRenderTargetPixels: renderTarget is not THREE.WebGLRenderTarget.");let ve=Ve.get(R).__webglFramebuffer;if(R.isWebGLCubeRenderTarget&&Me!==void 0&&(ve=ve[Me]),Array.isArray(ve)&&(ve=ve[0]),ve)if(D>=0&&D<=R.width-W&&H>=0&&H<=R.height-z){let Ce=de.getBoundFramebuffer(O.READ_FRAMEBUFFER);de.bindFramebuffer(O.READ_FRAMEBUFFER,ve);let Ge=R.textures[pe],st=Ge.format,Re=Ge.type;R.textures.length>1&&O.readBuffer(O.COLOR_ATTACHMENT0+pe);let qe=Wp(Ge);if(qe.__formatReadable===!1)throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in RGBA or implementation defined format.");if(qe.__typeReadable===!1)throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in UnsignedByteType or implementation defined type.");let Gt=O.createBuffer();O.bindBuffer(O.PIXEL_PACK_BUFFER,Gt),O.bufferData(O.PIXEL_PACK_BUFFER,fe.byteLength,O.STREAM_READ),O.readPixels(D,H,W,z,ae.convert(st),ae.convert(Re),0),O.bindBuffer(O.PIXEL_PACK_BUFFER,null),de.bindFramebuffer(O.READ_FRAMEBUFFER,Ce);let Rt=O.fenceSync(O.SYNC_GPU_COMMANDS_COMPLETE,0);return O.flush(),await K_(O,Rt,4),O.bindBuffer(O.PIXEL_PACK_BUFFER,Gt),O.getBufferSubData(O.PIXEL_PACK_BUFFER,0,fe),O.bindBuffer(O.PIXEL_PACK_BUFFER,null),O.deleteBuffer(Gt),O.deleteSync(Rt),fe}else throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: requested read bounds are out of range.")},this.copyFramebufferToTexture=function(R,D=null,H=0){let W=Math.pow(2,-H),z=Math.floor(R.image.width*W),fe=Math.floor(R.image.height*W),Me=D!==null?D.x:0,pe=D!==null?D.y:0;ze.setTexture2D(R,0),de.activeTexture(O.TEXTURE0),O.copyTexSubImage2D(O.TEXTURE_2D,H,0,0,Me,pe,z,fe),de.unbindTexture()},this.copyTextureToTexture=function(R,D,H=null,W=null,z=0,fe=0){let Me,pe,ve,Ce,Ge,st,Re,qe,Gt,Rt=R.isCompressedTexture?R.mipmaps[fe]:R.image;if(H!==null)Me=H.max.x-H.min.x,pe=H.max.y-H.min.y,ve=H.isBox3?H.max.z-H.min.z:1,Ce=H.min.x,Ge=H.min.y,st=H.isBox3?H.min.z:0;else{let ct=Math.pow(2,-z);Me=Math.floor(R.width*ct),pe=Math.floor(R.height*ct),R.isDataArrayTexture?ve=Rt.depth:R.isData3DTexture?ve=Math.floor(Rt.depth*ct):ve=1,Ce=0,Ge=0,st=0}W!==null?(Re=W.x,qe=W.y,Gt=W.z):(Re=0,qe=0,Gt=0);let bt=ae.convert(D.format),yn=ae.convert(D.type),Te;D.isData3DTexture?(ze.setTexture3D(D,0),Te=O.TEXTURE_3D):D.isDataArrayTexture||D.isCompressedArrayTexture?(ze.setTexture2DArray(D,0),Te=O.TEXTURE_2D_ARRAY):(ze.setTexture2D(D,0),Te=O.TEXTURE_2D),de.activeTexture(O.TEXTURE0),de.pixelStorei(O.UNPACK_FLIP_Y_WEBGL,D.flipY),de.pixelStorei(O.UNPACK_PREMULTIPLY_ALPHA_WEBGL,D.premultiplyAlpha),de.pixelStorei(O.UNPACK_ALIGNMENT,D.unpackAlignment);let In=de.getParameter(O.UNPACK_ROW_LENGTH),ht=de.getParameter(O.UNPACK_IMAGE_HEIGHT),Os=de.getParameter(O.UNPACK_SKIP_PIXELS),vn=de.getParameter(O.UNPACK_SKIP_ROWS),ja=de.getParameter(O.UNPACK_SKIP_IMAGES);de.pixelStorei(O.UNPACK_ROW_LENGTH,Rt.width),de.pixelStorei(O.UNPACK_IMAGE_HEIGHT,Rt.height),de.pixelStorei(O.UNPACK_SKIP_PIXELS,Ce),de.pixelStorei(O.UNPACK_SKIP_ROWS,Ge),de.pixelStorei(O.UNPACK_SKIP_IMAGES,st);let us=R.isDataArrayTexture||R.isData3DTexture,ks=D.isDataArrayTexture||D.isData3DTexture;if(R.isDepthTexture){let ct=Ve.get(R),an=Ve.get(D),fi=Ve.get(ct.__renderTarget),It=Ve.get(an.__renderTarget);de.bindFramebuffer(O.READ_FRAMEBUFFER,fi.__webglFramebuffer),de.bindFramebuffer(O.DRAW_FRAMEBUFFER,It.__webglFramebuffer);for(let $t=0;$t<ve;$t++)us&&(O.framebufferTextureLayer(O.READ_FRAMEBUFFER,O.COLOR_ATTACHMENT0,Ve.get(R).__webglTexture,z,st+$t),O.framebufferTextureLayer(O.DRAW_FRAMEBUFFER,O.COLOR_ATTACHMENT0,Ve.get(D).__webglTexture,fe,Gt+$t)),O.blitFramebuffer(Ce,Ge,Ce+Me,Ge+pe,Re,qe,Re+Me,qe+pe,O.DEPTH_BUFFER_BIT,O.NEAREST);de.bindFramebuffer(O.READ_FRAMEBUFFER,null),de.bindFramebuffer(O.DRAW_FRAMEBUFFER,null)}else if(z!==0||R.isRenderTargetTexture||Ve.has(R)){let ct=Ve.get(R),an=Ve.get(D);de.bindFramebuffer(O.READ_FRAMEBUFFER,N),de.bindFramebuffer(O.DRAW_FRAMEBUFFER,G);for(let fi=0;fi<ve;fi++)us?O.framebufferTextureLayer(O.READ_FRAMEBUFFER,O.COLOR_ATTACHMENT0,ct.__webglTexture,z,st+fi):O.framebufferTexture2D(O.READ_FRAMEBUFFER,O.COLOR_ATTACHMENT0,O.TEXTURE_2D,ct.__webglTexture,z),ks?O.framebufferTextureLayer(O.DRAW_FRAMEBUFFER,O.COLOR_ATTACHMENT0,an.__webglTexture,fe,Gt+fi):O.framebufferTexture2D(O.DRAW_FRAMEBUFFER,O.COLOR_ATTACHMENT0,O.TEXTURE_2D,an.__webglTexture,fe),z!==0?O.blitFramebuffer(Ce,Ge,Ce+Me,Ge+pe,Re,qe,Re+Me,qe+pe,O.COLOR_BUFFER_BIT,O.NEAREST):ks?O.copyTexSubImage3D(Te,fe,Re,qe,Gt+fi,Ce,Ge,Me,pe):O.copyTexSubImage2D(Te,fe,Re,qe,Ce,Ge,Me,pe);de.bindFramebuffer(O.READ_FRAMEBUFFER,null),de.bindFramebuffer(O.DRAW_FRAMEBUFFER,null)}else ks?R.isDataTexture||R.isData3DTexture?O.texSubImage3D(Te,fe,Re,qe,Gt,Me,pe,ve,bt,yn,Rt.data):D.isCompressedArrayTexture?O.compressedTexSubImage3D(Te,fe,Re,qe,Gt,Rt.width,Rt.height,ve,bt,Rt.data):O.texSubImage3D(Te,fe,Re,qe,Gt,Me,pe,ve,bt,yn,Rt):R.isDataTexture?O.texSubImage2D(O.TEXTURE_2D,fe,Re,qe,Me,pe,bt,yn,Rt.data):R.isCompressedTexture?O.compressedTexSubImage2D(O.TEXTURE_2D,fe,Re,qe,Rt.width,Rt.height,bt,Rt.data):O.texSubImage2D(O.TEXTURE_2D,fe,Re,qe,Me,pe,bt,yn,Rt);de.pixelStorei(O.UNPACK_ROW_LENGTH,In),de.pixelStorei(O.UNPACK_IMAGE_HEIGHT,ht),de.pixelStorei(O.UNPACK_SKIP_PIXELS,Os),de.pixelStorei(O.UNPACK_SKIP_ROWS,vn),de.pixelStorei(O.UNPACK_SKIP_IMAGES,ja),fe===0&&D.generateMipmaps===!0&&D.mipmapsAutoUpdate===!0&&O.generateMipmap(Te),de.unbindTexture()},this.initRenderTarget=function(R){Ve.get(R).__webglFramebuffer===void 0&&ze.setupRenderTarget(R)},this.initTexture=function(R){R.isCubeTexture?ze.setTextureCube(R,0):R.isData3DTexture?ze.setTexture3D(R,0):R.isDataArrayTexture||R.isCompressedArrayTexture?ze.setTexture2DArray(R,0):ze.setTexture2D(R,0),de.unbindTexture()},this.resetState=function(){Y=0,k=0,$=null,de.reset(),ge.reset()},typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}get coordinateSystem(){return oi}get outputColorSpace(){return this._outputColorSpace}set outputColorSpace(e){this._outputColorSpace=e;let t=this.getContext();t.drawingBufferColorSpace=$e._getDrawingBufferColorSpace(e),t.unpackColorSpace=$e._getUnpackColorSpace()}};var rU=24,oU=.4,aU=4,lU=40;function Bu({output:i,feet:e},t){let n=i.cover?.muzzle;return n&&t.point(n).sub(t.point(i.position)).add(e)}var Lu=class{constructor(e){this.delayS=e}delayS;time=0;clock;#e=[];add(e){let t=this.#e.filter(({time:n})=>n<e.time);this.#e=[...t.slice(-rU),e]}step(e,t){let n=this.#e.at(-1);if(!n)return[];let s=n.time-this.delayS,r=Zt.damp(this.time+e,s,aU,e),o=this.delayS>0?s-oU:s;this.time=Math.min(this.clock?.()??Math.max(r,o),n.time);let a=this.#e.find(({time:u})=>u>=this.time)??n,l=this.#e.findLast(({time:u})=>u<this.time)??a,c=Zt.inverseLerp(l.time,a.time,this.time);return[...a.actors.values()].map(u=>{let h=t.point(u.position),d=t.point((l.actors.get(u.handle)??u).position),f=d.distanceTo(h)>lU*(a.time-l.time);return{output:u,feet:f?h:d.lerp(h,c)}})}};var cU=1,Pu=({hash:i,collision:e})=>e===oe.MeshCollision.NAMED?`${i}-named`:i,Fa=class{constructor(e,t,n){this.shape=e;this.space=t;let s=Nx(e.geometry,t);this.#e={since:n,position:s,velocity:t.point(e.velocity)},this.rotation=t.turned(this.rotation,e.geometry.value??{})}shape;space;rotation=new Un;wear=0;#e;#t=[];get velocity(){return this.#e.velocity}positionAt(e){let t=[this.#e,...this.#t],{since:n,position:s,velocity:r}=t.find(o=>o.since<=e)??this.#e;return s.clone().addScaledVector(r,e-n)}wearTo(e){this.wear=1-e/this.shape.health}follow({geometry:e,velocity:t},n){let s=Nx(e,this.space);this.#e={since:n,position:s,velocity:this.space.point(t)}}move(e,t){let n=e.position?this.space.point(e.position):this.positionAt(t),s=e.velocity?this.space.point(e.velocity):this.velocity;this.#t=[this.#e,...this.#t.filter(r=>t-r.since<cU)],this.#e={since:t,position:n,velocity:s},this.rotation=this.space.turned(this.rotation,e)}};function Nx(i,e){switch(i.case){case"box":{let{min:t,max:n,center:s}=i.value;return t?e.point(t).lerp(e.point(n),.5):e.point(s)}case"cylinder":return e.point(i.value.base);default:return e.point(i.value?.position)}}var Qf=class{constructor(e,t,n){this.legs=e;this.gravity=t;this.burstTime=n;this.endTime=e[0].time+60}legs;gravity;burstTime;endTime;#e=0;showFrom(e){this.#e=Math.max(0,this.legs[0].time-e)}shownAt(e){let t=Math.max(0,e-(this.legs[0].time-this.#e));return e+Math.max(0,this.#e-.25*t)}positionAt(e){let t=this.legs.findLast(r=>r.time<=e)??this.legs[0],n=Math.max(0,e-t.time),s=t.origin.clone().addScaledVector(t.velocity,n);return t.isResting?s:s.setY(s.y-this.gravity*n**2/2)}},La=class{tracers=new Map;projectiles=new Map;blasts=[];hear({actor:e,kind:t},n,s,r){if(t.case==="exploded"){let{position:l,radius:c}=t.value;this.blasts.push({time:n,centre:s.point(l),radius:c*s.metres})}if(!t.value||!("shotId"in t.value))return;let o=`${e} ${t.value.shotId}`,a=this.tracers.get(o);if(t.case==="shotFired"){let l=s.point(t.value.origin),c=s.direction(t.value.direction).setLength(Math.min(r,60));c.add(l),this.tracers.set(o,{time:n,origin:l,miss:c,impacts:[]})}else if(t.case==="impact"&&a?.miss)a.impacts.push({point:s.point(t.value.point),isActor:!!t.value.target});else if(t.case==="projectileSpawned"){let{pellet:l,firedTime:c,gravity:u,fuse:h}=t.value;a&&(a.miss=void 0);let d=Ux({...t.value,time:c,resting:!1},s),f=h?c+h:void 0,m=new Qf([d],u*s.metres,f);this.projectiles.set(`${o} ${l}`,m)}else if(t.case==="projectileBounced")this.projectiles.get(`${o} ${t.value.pellet}`)?.legs.push(Ux(t.value,s));else if(t.case==="projectileLanded"){let l=this.projectiles.get(`${o} ${t.value.pellet}`);l&&(l.endTime=n);let c=s.point(t.value.position);t.value.position&&!t.value.expired&&this.blasts.push({time:n,centre:c,radius:.5})}}forgetOld(e){let t=({time:n})=>e-n<.6;for(let[n,s]of this.tracers)t(s)||this.tracers.delete(n);for(let[n,{endTime:s}]of this.projectiles)t({time:s})||this.projectiles.delete(n);this.blasts=this.blasts.filter(t)}};function Ux({time:i,position:e,velocity:t,resting:n},s){return{time:i,origin:s.point(e),velocity:s.point(t),isResting:n}}var yt=new L(0,1,0),Du=new L(0,0,-1),Vu=new L(1,0,0),uU=new L(0,0,1),dU={[oe.Coordinates.UNREAL]:{name:"Unreal",metres:.01,axes:[Du,Vu,yt]},[oe.Coordinates.UNITY]:{name:"Unity",metres:1,axes:[Vu,yt,Du]},[oe.Coordinates.GODOT]:{name:"Godot",metres:1,axes:[Vu,yt,uU]},[oe.Coordinates.Z_UP]:{name:"Z up",metres:1,axes:[Vu,Du,yt]}},dr=class{name;metres;toScene;#e;constructor(e){let{name:t,metres:n,axes:s}=dU[e||oe.Coordinates.UNREAL];this.name=t,this.metres=n;let r=new L().setScalar(n);this.toScene=new Fe().makeBasis(s[0],s[1],s[2]).scale(r),this.#e=this.toScene.clone().invert()}point(e){return e?new L().copy(e).applyMatrix4(this.toScene):new L}direction(e){return this.point(e).normalize()}out(e){let{x:t,y:n,z:s}=e.clone().applyMatrix4(this.#e);return{x:t,y:n,z:s}}turned(e,t){if(!t.forward&&!t.up)return e;let n=t.up?this.direction(t.up):yt,s=t.forward?this.direction(t.forward):Du.clone().applyQuaternion(e),r=s.clone().cross(n);if(r.lengthSq()<1e-12)return new Un().setFromUnitVectors(yt,n);r.normalize();let o=t.forward&&t.up?r.clone().cross(s).normalize():n,a=r.clone().cross(o);return new Un().setFromRotationMatrix(new Fe().makeBasis(r,o,a))}length(e){let t=e*this.metres;return Math.abs(t)<10?`${Math.round(t*100)} cm`:`${t.toFixed(1)} m`}},io=i=>Math.atan2(-i.x,-i.z);var hU=["cover","state","weapon","ai"],fU=150,pU=new Set(["cue","ammoChanged","impact","heartRateChanged","projectileBounced"]),Ba=class{#e=new Map;add(e,t){let{kind:n}=e;if(!n.case||n.case==="despawned"||pU.has(n.case))return;let s={time:t,subject:gU(e),event:e};for(let r of new Set([e.actor,mU(e)].filter(Boolean))){let o=`${r} ${s.subject}`,a=this.#e.get(o)??[];this.#e.set(o,a),a.push(s)>fU&&a.shift()}}of(e,t){return this.#e.get(`${e} ${t}`)??[]}forget(e){for(let t of hU)this.#e.delete(`${e} ${t}`)}};function mU({kind:i}){switch(i.case){case"damage":case"killed":case"downed":case"revived":return i.value.target;default:return 0}}function gU({kind:i}){let e=i.case?oe.EventSchema.field[i.case].number:0;return e>=110?"ai":e>=70?"weapon":e>=20&&e<40?"cover":"state"}var _U="",xU=1,Gu=class{constructor(e,t,n){this.id=e;this.triangles=n;this.motion=new Lu(t)}id;triangles;isLive=!0;pace=1;summary;tuning;notice="";ending="";space=new dr(oe.Coordinates.UNREAL);names=new Ki;tick=0n;time=0;actors=new Map;pieces=new Map;nodes=new Map;generatesNodes=!1;pickups=new Map;probes=[];answers=[];shots=new La;timeline=new Ba;lastRefusals=new Map;failedSearches=new Map;motion;#e=new Map;reset(e){let{tick:t=0n,time:n=0,coordinates:s=oe.Coordinates.UNSPECIFIED}=e.summary??{};t<this.tick&&(this.timeline=new Ba,this.lastRefusals.clear(),this.failedSearches.clear()),this.summary=e.summary,this.space=new dr(s),this.names=new Ki,this.shots=new La;let r=[...e.level?.shapes??[]];if(e.level?.mesh){let o={case:"mesh",value:e.level.mesh};r.push(en(oe.ShapeSchema,{id:_U,geometry:o}))}this.pieces=new Map(r.map(o=>[o.id,new Fa(o,this.space,n)])),this.nodes=new Map(e.nodes.map(o=>[o.node,o])),this.generatesNodes=e.level?.generateCoverNodes??!1,this.pickups=new Map(e.pickups.map(o=>[o.pickup,o])),this.refresh(e),this.advance({tick:t,time:n,actors:e.actors,names:e.names,events:[],probes:[]})}refresh(e){e.details.forEach((t,n)=>{this.#e.set(e.actors[n]?.handle??0,t)});for(let{node:t,description:n}of e.nodes){let s=this.nodes.get(t);s&&n&&(s.description=n)}}advance(e){this.names.learn(e.names);let t=(e.time-this.time)/Math.max(1,Number(e.tick-this.tick));for(let n of e.events){let s=this.time+t*Number(n.tick-this.tick-1n);this.hear(n,s),this.timeline.add(n,s+t)}this.tick=e.tick,this.time=e.time,this.probes=e.probes;for(let n of e.actors)this.#i(n);this.actors=new Map(e.actors.map(n=>[n.handle,n])),this.motion.add({time:e.time,actors:this.actors}),this.shots.forgetOld(e.time),this.answers=this.answers.filter(({time:n})=>e.time-n<xU)}hear(e,t){this.#s(e,t),this.hearShot(e,t)}hearShot(e,t){this.shots.hear(e,t,this.space,this.#t(e))}name(e,t){return this.names.text(e,t)??`#${t}`}actorName(e){return this.name(oe.NameTable.ACTORS,e)}handleOf(e){return this.names.number(oe.NameTable.ACTORS,e)??0}team(e){return this.#e.get(e)?.team??""}profile(e){return this.#e.get(e)?.profile??""}rowOf(e,t){let n=["profiles",this.profile(e),...t];return yh(this.tuning?.settings,n)===void 0?t:n}setting(e,t,n){let s=this.#n(e,t);return typeof s=="number"?s:n}isOn(e,t){return this.#n(e,t)===!0}height({handle:e,crouched:t}){return t?this.setting(e,["body","crouched_height_cm"],120)/100:this.setting(e,["body","standing_height_cm"],172)/100}maxHealth(e){return this.setting(e,["state","max_health"],100)}shieldShare({handle:e,shield:t}){let n=this.setting(e,["state","max_shield"],0);return n>0?t/n:void 0}isForHands(e){return(this.#n(0,["weapons",e,"slot"])??"hands")==="hands"}aimOf({ai:e,state:t,cover:n,facing:s}){let{space:r}=this;if(Jf(n))return e?r.direction(e.look):r.direction(n?.normal).negate();if(e)return e.aiming?r.direction(e.look):void 0;let o=[oe.State.AIMING_FIREARM,oe.State.FIRING_FIREARM].includes(t?.current??0),a=(n?.aimPose??0)>oe.AimPose.NONE;return o||a?r.direction(s):void 0}#t({actor:e,kind:t}){if(t.case!=="shotFired")return 0;let n=t.value.trigger===oe.Trigger.SECONDARY?"secondary":"primary",s=this.name(oe.NameTable.WEAPONS,t.value.weapon);return this.setting(e,["weapons",s,n,"range_cm"],1/0)/100}#n(e,t){return yh(this.tuning?.settings,this.rowOf(e,t))}#i(e){let{handle:t,cover:n,ai:s}=e;this.actors.get(t)?.state?.dead&&!bi(e)&&this.lastRefusals.delete(t);let r=s&&n?.reason===oe.CoverReason.TAPPED;n&&n.reason>oe.CoverReason.NONE&&!r&&this.lastRefusals.set(t,{time:this.time,cover:n}),!s||s.node?this.failedSearches.delete(t):s.noNode.length>0&&this.failedSearches.set(t,s.noNode)}#s({actor:e,kind:t},n){switch(t.case){case"spawned":this.#e.set(e,{team:t.value.team,profile:""});break;case"despawned":this.#e.delete(e),this.lastRefusals.delete(e),this.failedSearches.delete(e),this.timeline.forget(e);break;case"respawned":this.lastRefusals.delete(e);break;case"shapeAdded":this.pieces.set(t.value.id,new Fa(t.value,this.space,n));break;case"shapeMoved":this.pieces.get(t.value.id)?.move(t.value,n);break;case"shapeDamaged":this.pieces.get(t.value.id)?.wearTo(t.value.health);break;case"queryAnswered":this.answers.push({time:n,answer:t.value});break;case"shapeRemoved":this.pieces.delete(t.value.id);break;case"nodeAdded":this.nodes.set(t.value.node,t.value);break;case"nodeRemoved":this.nodes.delete(t.value.node);break;case"nodeReserved":case"nodeReleased":{let s=this.nodes.get(t.value.node);s&&(s.holder=t.case==="nodeReserved"?e:0);break}case"pickupSpawned":this.pickups.set(t.value.pickup,t.value);break;case"pickupRemoved":case"pickupTaken":this.pickups.delete(t.value.pickup);break}}},bi=i=>!!i.state?.dead,ls=i=>!!i.state?.downedLeft,Pa=i=>i.cover?.phase===oe.CoverPhase.COVER,Jf=i=>(i?.blindFire??0)>oe.BlindFire.NONE,Cs=i=>+(i===oe.Side.RIGHT)-+(i===oe.Side.LEFT);var SU=128;function Ns(i,e){return i[e??0]?.toLowerCase().replaceAll("_"," ")??`#${e}`}var Fx=(i,e=0)=>e<SU?Ns(oe.State,e):i.name(oe.NameTable.STATES,e);var Lx=i=>`${Number(i.toFixed(2))}`;function Bx(i){switch(i?.phase){case oe.CoverPhase.COVER:return`${i.sticky?"sticky":"soft"} ${i.low?"low":"high"} cover`;case oe.CoverPhase.RUNNING:return"running to cover";case oe.CoverPhase.SLIDING:return"sliding into cover";default:return"in the open"}}var yU={[oe.BlindFire.EDGE_LEFT]:"firing blind round the left",[oe.BlindFire.EDGE_RIGHT]:"firing blind round the right",[oe.BlindFire.OVER]:"firing blind over the top"};function jf(i){let{sprintVault:e,swatTurnDirection:t,entrySide:n}=i?.animation??{};return e?"vaulting from a sprint":i?.guided?"vaulting":Cs(t)?`swat turn to the ${Ns(oe.Side,t)}`:Cs(n)?`taking the wall on the ${Ns(oe.Side,n)}`:(i&&yU[i.blindFire])??""}function Va(i){let e=(i?.aimPose??0)>oe.AimPose.NONE;return jf(i)||(e?`aiming ${Ns(oe.AimPose,i?.aimPose)}`:"")}function Ou(i){return i?.reviver?`being revived, ${Math.round(100*i.reviveProgress)}%`:i?.downedLeft===1/0?"downed":i?.downedLeft?`downed, ${Math.ceil(i.downedLeft)} s left`:""}var vU={TOO_FAR:["The wall is too far away","length"],TOO_LOW:["The wall is too low","length"],NEEDS_CROUCH:["Soft cover needs a crouch here"],COOLDOWN:["Cover was left only a moment ago","seconds"],DISABLED:["This kind of cover is switched off"],NOT_PERMITTED:["The rules of states do not permit it"],NO_WALL:["There is no wall, or it is gone"],TOO_SLANTED:["The wall leans too much","degrees"],MARKED_NO_COVER:["The object is marked as no cover"],NOT_TOWARD_WALL:["The move points too far off the wall","cosine"],FIRST_PERSON:["This cover is off in first person"],AIRBORNE:["The actor is off the ground"],PULLED_AWAY:["The actor pulled away","seconds"],TAPPED:["The cover button was tapped","seconds"],WALL_ENDED:["The actor walked past the end of the wall"],TOO_SHARP:["The corner turns too far","degrees"],TOO_NARROW:["The wall round the corner is too short","length"],AIMED:["The actor aimed, and aiming from cover is off"],TELEPORTED:["The actor was teleported"],RUN_STARTED:["The actor set off for other cover"],RUN_RELEASED:["The cover button was let go during the run"],RUN_TIMED_OUT:["The run took too long","seconds"],BLOCKED:["Something is in the way"],VAULTED:["The actor vaulted over the wall"],TOO_HIGH:["The wall is too high to vault or to fire blind over","length"],NO_ROOM_TO_PASS:["There is no room to pass over the wall"],NO_ROOM_TO_LAND:["There is no room or no floor to land on"],LEDGE:["The floor drops by more than a step"],REPORTED:["The owning client reported that it left"],REPORT_MISMATCH:["The wall faces another way than the client reported","degrees"],MOSTLY_OPEN:["Too little of it is solid, as with a railing","share"],NO_PATH:["No path leads to the wall"],OCCUPIED:["Someone else is in cover there"]};function Px(i,e){let{reason:t,reasonValue:n,reasonLimit:s,reasonState:r}=i;if(t<=oe.CoverReason.NONE)return"";if(r)return`The state \u201C${Fx(e,r)}\u201D does not permit it.`;let o=oe.CoverReason[t],[a,l]=vU[o]??[Ns(oe.CoverReason,t)];if(!l||!(n||s))return`${a}.`;let[c,u]=[n,s].map(h=>EU(h,l,e.space));return`${a}: ${c}, against ${u}.`}function EU(i,e,t){switch(e){case"length":return t.length(i);case"seconds":return`${Lx(i)} s`;case"degrees":return`${Math.round(i)}\xB0`;case"share":return`${Math.round(i*100)}%`;case"cosine":return`${Math.round(Math.acos(Math.max(-1,Math.min(1,i)))*180/Math.PI)}\xB0`}}var qf=.25,bU=[["W A S D","Move"],["Space","Take or leave cover"],["Right click / E","Aim"],["Click","Fire"],["G","Grenade; hold to aim"],["V","Knife"],["X","Revive"],["F","Jump, vault"],["C","Crouch"],["Shift","Sprint"],["Q","Other shoulder"],["Mouse / arrows","Look"]],Vx=({more:i})=>q("div",{class:"keys",children:[...bU,...i].map(([e,t])=>q("span",{children:[q("kbd",{children:e})," ",t]},e))});function Dx(i,e,t){let{cover:n,handle:s}=i,r=(u,h)=>e.isOn(s,["cover",u])?[h]:[];if(i.weapon?.throwArc.length)return["Let go of G to throw"];let o=u=>e.team(u.handle)===e.team(s),a=[...e.actors.values()].find(u=>ls(u)&&o(u));if(a){let u=`${e.actorName(a.handle)} is ${Ou(a.state)}`;return a===i?[u]:[u,"Go there, and hold X"]}if(n?.phase===oe.CoverPhase.RUNNING)return["Keep holding Space"];if(Va(n))return[];if(!Pa(i)){let u=n?.sprint?r("sprint_vault","Press F just before low cover to vault it"):[];if(n?.target?.aimed)return["Hold Space to take this cover",...u];if(!t)return u;let h=r("sticky_to_sides","A wall at your side will do too");return["Press Space near a wall to take cover",...n?.sprint?u:h]}let l=n?.edgeLeft||n?.edgeRight;if(!n?.low&&!l)return["Move to an edge with A or D"];let c=l&&n?.sticky;return[n?.low?"Hold right click to aim over it, or press F to vault":"Hold right click to step out and aim",...r("blind_fire","Click without aiming to fire blind"),...c?["To turn the corner, keep pushing past the edge"]:[],...c?r("swat_turn","To cross a gap, push on and tap Space"):[]]}function Gx({lines:i}){return i.length===0?null:q("div",{class:"hint",children:i.map(e=>q("div",{children:e},e))})}function Ox({player:i,hasHit:e}){let{cover:t,weapon:n}=i,s=n?.feel?.hostile?Xe.blocked:t?.target?.aimed&&Xe.cover,r=`${5+6*(n?.feel?.spread??0)}px`;return q("div",{class:`crosshair ${e?"hit":""}`,style:{"--color":s||Xe.white,"--gap":r}})}function kx({player:i,match:e}){let{cover:t,health:n,handle:s}=i,r=n/e.maxHealth(s),o=e.shieldShare(i),a=Va(t),l=t&&Px(t,e);return q("div",{class:"gauge vitals",children:[q("b",{children:Math.ceil(n)}),q(qs,{tone:Pa(i)?"good":"",children:jf(t)||Bx(t)+(a&&`, ${a}`)}),o!==void 0&&q(Sh,{share:o,color:Xe.shield}),q(Sh,{share:r,color:i.state?.injured?Xe.blocked:Xe.cover}),q("small",{children:l},l)]})}function Zx({player:{weapon:i},match:e,weapons:t}){let n=i?.equipped?e.name(oe.NameTable.WEAPONS,i.equipped):"",s=e.names.number(oe.NameTable.WEAPONS,"grenade"),r=i?.carried.find(l=>l.weapon===s),o=!!i&&i.magazine+i.reserve>0,a=e.isOn(0,["weapons",n,"secondary","enabled"]);return q("div",{class:"gauge ammo",children:[q("b",{children:o?`${i.magazine} / ${i.reserve}`:i?.ammo}),!!i?.reloadLeft&&q(qs,{tone:"warn",children:"reloading"}),q("div",{children:[t.map((l,c)=>q("span",{class:"name","aria-current":l===n,children:[q("kbd",{children:c+1})," ",l]},l)),r&&q("span",{class:"wide",children:[q("kbd",{children:"G"})," grenade \xD7 ",r.ammo]}),o&&q("span",{children:[q("kbd",{children:"R"})," reload"]}),a&&q("span",{children:[q("kbd",{children:"T"})," secondary"]})]})]})}function Wx(i){try{let{teams:e,goal:t,winner:n}=JSON.parse(i),s=({name:r,score:o})=>typeof r=="string"&&typeof o=="number";return e.every(s)?{teams:e,goal:Number(t)||0,winner:typeof n=="string"?n:""}:void 0}catch{return}}var AU=2,MU=1.2,TU=.25;function zx({seat:i,own:e}){let{match:t,news:n,frame:s,controls:r,picture:o}=i,a=Wx(s.bulletin),l=s.status===oe.PlayerStatus.REJOINING,c=l?"The connection is lost. Joining again\u2026":o.level.fault,u=a?.winner,h=r.isEngaged&&!l,d=!l&&t.time-n.hurtAt<qf;return q(Hi,{children:[q("div",{class:`hud ${d?"hurt":""} ${bi(e)?"dead":""}`,children:[a?q(wU,{score:a,match:t}):s.bulletin&&q("p",{class:"scoreboard bulletin",children:s.bulletin}),q(CU,{seat:i}),q(NU,{lines:n.feed}),h&&u&&q(RU,{winner:u,team:t.team(e.handle)}),h&&q(IU,{seat:i,own:e,isWon:!!u}),q(kx,{player:e,match:t}),e.weapon&&q(Zx,{player:e,match:t,weapons:t.weaponsForHands})]}),!r.isEngaged&&q(UU,{seat:i}),c&&q("p",{class:"notice",role:"status",children:c})]})}var hr=({id:i,team:e})=>q("b",{class:"name",style:{color:Qi(e)},children:i}),RU=({winner:i,team:e})=>q("div",{class:"headline",children:[q("h1",{children:i===e?"Victory":"Defeat"}),q("p",{children:[q(hr,{id:i,team:i})," wins the round"]})]});function IU({seat:i,own:e,isWon:t}){let{match:n,news:s,controls:r}=i,{lastDeath:o,lastKill:a,hurtFrom:l}=s;if(bi(e))return t?null:q("div",{class:"headline",children:[q("h1",{children:"You are dead"}),o?.by&&q("p",{children:["Killed by ",q(hr,{...o.by})]})]});let c=(h,d)=>n.time-h<d,u=l?.clone().sub(n.space.point(e.position));return q(Hi,{children:[q(Ox,{player:e,hasHit:c(s.hitAt,qf)}),u&&c(s.hurtAt,MU)&&q("div",{class:"bearing",style:{rotate:`${r.yaw-io(u)}rad`}}),a&&c(a.time,AU)&&q("p",{class:"kill",children:["You killed ",q(hr,{...a.target})]}),q(Gx,{lines:Dx(e,n,i.isNewcomer)})]})}function wU({score:i,match:e}){let t=[...e.seen.values()];return q("div",{class:"scoreboard",children:[i.teams.map(({name:n,score:s})=>q("div",{class:"team",style:{"--color":Qi(n)},children:[q("span",{class:"name",children:n}),q("b",{children:s}),q("span",{class:"lives",children:t.filter(({team:r})=>r===n).map(({handle:r,dead:o})=>q("i",{class:o?"dead":""},r))})]},n)),i.goal>0&&q("small",{children:["First to ",i.goal]})]})}function CU({seat:{match:i,news:e,frame:t}}){let n=t.stats?.lead??0;return q("div",{class:"standing",children:[q(hr,{id:i.actorName(i.handle),team:i.team(i.handle)}),q(qs,{tone:n>TU?"warn":"",children:["lead ",Math.round(n*1e3)," ms"]}),q("span",{children:["Kills ",q("b",{children:e.kills})]}),q("span",{children:["Deaths ",q("b",{children:e.deaths})]})]})}var NU=({lines:i})=>q("ol",{class:"feed",children:i.map(({key:e,by:t,how:n,target:s,isOwn:r})=>q("li",{class:r?"own":"",children:[t&&q(hr,{...t})," ",q("span",{class:"name",children:n})," ",q(hr,{...s})]},e))});function UU({seat:i}){let{match:e,controls:t}=i,n=[...e.seen.values()],s=[...new Set(n.map(({team:r})=>r))];return q("div",{class:"pause",children:q("div",{class:"card",children:[q("header",{children:[q(Il,{}),q("button",{type:"button",onClick:()=>i.leave(),children:"Leave"})]}),q("div",{class:"roster",children:s.map(r=>q("ul",{children:n.filter(({team:o})=>o===r).map(({handle:o,id:a,team:l,bot:c})=>q("li",{children:[q(hr,{id:a,team:l}),o===e.handle?q(qs,{tone:"good",children:"you"}):c&&q(qs,{children:"bot"})]},o))},r))}),q("button",{type:"button",class:"primary",onClick:()=>t.engage(),children:"Click to play"}),q(Vx,{more:[["1 to 9","Change weapon"],["Esc","Menu; the match goes on"]]})]})})}var $f={back:3.6,side:.65,fov:62},FU={back:2.3,side:.7,fov:46},LU=1,BU=.4,ep=.2,PU=.6,Yx=10,ku=class{constructor(e,t,n){this.picture=e;this.controls=t;this.handle=n}picture;controls;handle;isPlaced=!1;offset=new L;#e={...$f,height:1.7};#t=$f.back;player(){let{isAiming:e,isFiring:t,look:n}=this.controls;return{handle:this.handle(),aim:e||t?n:void 0,isHidden:this.#t<PU}}direct(e,t){let{controls:n,picture:s}=this,{handle:r}=this.player(),o=e.find(({output:E})=>E.handle===r);if(!o)return;n.turnByKeys(t);let{cover:a}=o.output,l=a?.camera?.edgeSide??0;l&&(n.shoulder=l);let c=n.isAiming?FU:$f,u=s.match.height(o.output),h=a?.camera?.lowCover?a.topHeight*s.match.space.metres:0,d={...c,side:n.shoulder*(l&&!n.isAiming?LU:c.side),height:Math.max(u,h+BU)},f=this.#e;for(let E of["back","side","fov","height"])f[E]=Zt.damp(f[E],d[E],Yx,t);let{look:m}=n,S=m.clone().cross(yt).normalize(),p=o.feet.clone().addScaledVector(yt,u/2),g=this.#i(p,yt,f.height-u/2),x=this.#i(g,S.clone().multiplyScalar(Math.sign(f.side)||1),Math.abs(f.side)),v=m.clone().negate(),b=[new L,S,S.clone().negate(),yt,yt.clone().negate()].map(E=>this.#n(x.clone().addScaledVector(E,ep/2),v,f.back)),A=Math.min(...b);this.#t=Math.min(A,Zt.damp(this.#t,A,Yx,t));let{camera:_}=s.stage;_.position.copy(x).addScaledVector(v,this.#t),_.rotation.set(n.pitch,n.yaw,0,"YXZ"),this.offset.subVectors(_.position,o.feet),this.isPlaced=!0,_.fov=f.fov,_.updateProjectionMatrix()}dispose(){this.controls.dispose()}#n(e,t,n){let[s=1/0]=this.picture.level.cast(e,t,n+ep);return Zt.clamp(s-ep,0,n)}#i(e,t,n){return e.clone().addScaledVector(t,this.#n(e,t,n))}};var VU=.0024,DU=2,Hx=1.25,Xx=-.12,Kx=.6,GU={Space:"cover",KeyF:"jump",KeyR:"reload",KeyG:"throw",KeyV:"melee",KeyX:"interact",KeyT:"altFire",Mouse0:"fire"},Zu=class{constructor(e){this.canvas=e;let t={signal:this.#t.signal};addEventListener("keydown",s=>this.#c(s),t),addEventListener("keyup",({code:s})=>this.#e.delete(s),t),e.addEventListener("mousedown",({button:s})=>this.#l(`Mouse${s}`),t),addEventListener("mouseup",({button:s})=>this.#e.delete(`Mouse${s}`),t),e.addEventListener("contextmenu",s=>s.preventDefault(),t),e.addEventListener("mousemove",s=>this.#u(s),t),addEventListener("blur",()=>this.release(),t),document.addEventListener("pointerlockchange",()=>this.isLocked||this.release(),t);let n=({target:s})=>s===e||this.release();addEventListener("mousedown",n,t)}canvas;yaw=0;pitch=Xx;shoulder=1;isCrouching=!1;isEngaged=!1;#e=new Set;#t=new AbortController;#n={};#i;#s=!1;#o={pitch:0,yaw:0};get isLocked(){return document.pointerLockElement===this.canvas}get isAiming(){return this.#r("Mouse2","KeyE")}get isFiring(){return this.#r("Mouse0","KeyT")}get look(){return new L(0,Math.sin(this.pitch),-Math.cos(this.pitch)).applyAxisAngle(yt,this.yaw)}async engage(){this.isEngaged=!0,document.activeElement?.blur();try{await this.canvas.requestPointerLock()}catch{}}release(){this.isEngaged=!1,this.#e.clear(),this.isLocked&&document.exitPointerLock()}face(e){this.yaw=io(e),this.pitch=Xx,this.isCrouching=!1,this.#o={pitch:0,yaw:0}}turn(e,t){this.yaw-=e,this.pitch=Zt.clamp(this.pitch+t,-Hx,Hx)}followRecoil(e){let{recoilPitch:t=0,recoilYaw:n=0}=e??{},{degToRad:s}=Zt;this.turn(s(n-this.#o.yaw),s(t-this.#o.pitch)),this.#o={pitch:t,yaw:n}}turnByKeys(e){let t=DU*e*(this.isAiming?Kx/2:1),[n,s]=[this.#a("ArrowRight","ArrowLeft"),this.#a("ArrowUp","ArrowDown")];this.turn(n*t,s*t/2)}take(){let t={move:new L(this.#a("KeyD","KeyA"),0,this.#a("KeyS","KeyW")).normalize().applyAxisAngle(yt,this.yaw),presses:this.#n,slot:this.#i,wantsBlast:this.#s,buttons:{cover:this.#r("Space"),jump:this.#r("KeyF"),reload:this.#r("KeyR"),throw:this.#r("KeyG"),melee:this.#r("KeyV"),interact:this.#r("KeyX"),sprint:this.#r("ShiftLeft","ShiftRight"),crouch:this.isCrouching,aim:this.isAiming,fire:this.#r("Mouse0"),altFire:this.#r("KeyT")}};return this.#n={},this.#i=void 0,this.#s=!1,t}dispose(){this.release(),this.#t.abort()}#r(...e){return e.some(t=>this.#e.has(t))}#a(e,t){return Number(this.#r(e))-Number(this.#r(t))}#c(e){let t=e.ctrlKey||e.metaKey||e.altKey||/^F\d/.test(e.code);!this.isEngaged||t||(e.preventDefault(),e.code==="Escape"?this.release():e.repeat||this.#l(e.code))}#l(e){if(!this.isEngaged)return;this.#e.add(e);let t=GU[e];t&&(this.#n[t]=(this.#n[t]??0)+1),e==="KeyC"&&(this.isCrouching=!this.isCrouching),e==="KeyB"&&(this.#s=!0),e==="KeyQ"&&(this.shoulder*=-1),/^Digit[1-9]$/.test(e)&&(this.#i=Number(e.at(-1))-1)}#u({movementX:e,movementY:t}){if(!this.isEngaged)return;let n=VU*(this.isAiming?Kx:1)*(this.isLocked?1:2);this.turn(e*n,-t*n)}};var OU=1.72,Wu=.43,qx=.44,kU=.2,ZU=.7,WU=.15,np=14,zU=new L(0,-1,0),Qx=new L(.06,.03,-.88),YU=[{side:-1,behindTipM:.42},{side:1,behindTipM:.55}],Jx=(i,e)=>new Kr(i,e,3,8).translate(0,-e/2,0),Us={leg:Jx(.085,Wu-.05),arm:Jx(.06,qx),chest:new Kr(.2,.26,4,10).scale(1.1,1,.8).translate(0,.28,0),head:new aa(.135,12,8).translate(0,.73,0),visor:new ai(.19,.07,.1).translate(0,.745,-.095),gun:new ai(.06,.11,.66).translate(0,0,.33),shadow:new sa(.4,16).rotateX(-Math.PI/2).translate(0,.015,0)},tp=new Es({color:"#232936"}),HU=new Yr({color:"black",transparent:!0,opacity:.3,depthWrite:!1});function Fs(i,e,t,n=0,s=0){let r=new kt(e,t);return r.position.set(n,s,0),i.add(r),r}function jx(i,e,t){let n=Math.atan2(Math.sin(e-i),Math.cos(e-i));return i+n*(1-Math.exp(-np*t))}var XU={crouch:0,lower:0,aim:0,dead:0,downed:0,pace:0,vault:0,hurdle:0,duck:0,tilt:0},zu=class{root=new Xn;#e=new Es;#t=new Xn;#n=Fs(this.#t,Us.chest,this.#e);#i=new Xn;#s=Fs(this.#i,Us.gun,tp);#o=YU.map(e=>({...e,arm:Fs(this.#i,Us.arm,this.#e,e.side*.23)}));#r=Fs(this.root,Us.shadow,HU);#a=[-1,1].map(e=>{let t=Fs(this.#t,Us.leg,this.#e,e*.11);return{side:e,thigh:t,shin:Fs(t,Us.leg,tp,0,-Wu)}});#c={...XU};#l=0;constructor(){Fs(this.#n,Us.head,this.#e),Fs(this.#n,Us.visor,tp),this.#s.position.copy(Qx),this.#i.position.y=.47,this.#n.add(this.#i),this.root.add(this.#t)}pose(e,t,n,s){let{output:r,feet:o}=e,{cover:a,handle:l}=r,{space:c}=n,u=c.point(r.velocity).setY(0).length(),{vaultProgress:h=0,sprintVault:d,swatTurnProgress:f=0}=a?.animation??{},m=Cs(a?.animation?.swatTurnDirection),S=Math.sin(Math.PI*h),p=a?.blindFire===oe.BlindFire.OVER?WU:0,g={crouch:r.crouched&&!bi(r)&&!ls(r),lower:Math.max((a?.lower??0)*c.metres,p),aim:t!==void 0,dead:bi(r),downed:ls(r),pace:r.grounded?Math.min(u/4,1):0,vault:d?0:S,hurdle:d?S:0,duck:m!==0,tilt:Cs(a?.animation?.entrySide)};for(let A of Object.keys(g))this.#c[A]=Zt.damp(this.#c[A],Number(g[A]),np,s);let v=(a?.phase??0)>oe.CoverPhase.NORMAL&&a?.animation?.smoothedFacing||r.facing,{rotation:y}=this.root;y.y=jx(y.y,io(t??c.direction(v)),s),this.root.position.copy(o),this.root.scale.setScalar(n.height({handle:l,crouched:!1})/OU);let b=-m*2*Math.PI*Zt.smoothstep(f,0,1);this.#t.rotation.y=jx(this.#t.rotation.y,b,s),this.#l+=u*s*n.pace*2.6,this.#u(t?Math.asin(Zt.clamp(t.y,-1,1)):0),this.#d(Bu(e,c),s),this.#s.visible=!!r.weapon?.equipped,this.#r.visible=r.grounded,this.#e.color.set(Qi(n.team(l))).multiplyScalar(1-.75*this.#c.dead)}#u(e){let{crouch:t,lower:n,aim:s,dead:r,downed:o,pace:a,vault:l,hurdle:c,duck:u,tilt:h}=this.#c,d=Math.min(r+o,1),f=Math.max(t,.7*u),m=Math.max(2*Wu*Math.cos(f*1.05)-n,kU),S=Math.acos(m/(2*Wu));for(let{side:x,thigh:v,shin:y}of this.#a){let b=Math.sin(this.#l)*x*a,A=Math.max(0,Math.cos(this.#l)*x)*a,[_,E]=x>0?[1.5,-.2]:[.9,-2.1],w=1-l-c;v.rotation.x=w*(S+b*.7)+l*1.5+c*_,y.rotation.x=w*(-2*S-A*.9)-l*1.9+c*E}let p=Zt.lerp(m+.03,.4,l+c);this.#t.position.y=Zt.lerp(p,.17,d),this.#t.rotation.x=d*Math.PI/2,this.#t.rotation.z=l*.5-h*.3;let g=f*.5+a*.12+(l+c)*.35+o*.8;this.#n.rotation.x=-g,this.#i.rotation.x=g+Zt.lerp(-.7-r*.8,e,s)}#d(e,t){let n=e?this.#i.worldToLocal(e):Qx.clone();n.z=Math.min(n.z,-ZU);let{position:s}=this.#s;s.lerp(n,1-Math.exp(-np*t));for(let{arm:r,behindTipM:o}of this.#o){let a=s.clone().sub(r.position);a.z+=o,r.scale.y=a.length()/qx,r.quaternion.setFromUnitVectors(zU,a.normalize())}}dispose(){this.root.removeFromParent(),this.#e.dispose()}};function $x(i){return!i||i.reason===oe.AiReason.FIGHTING||i.reason===oe.AiReason.NO_ENEMY?"":Ns(oe.AiReason,i.reason)}var KU=48,Yu=class{constructor(e,t){this.stage=e;this.match=t;this.#e.className="labels",this.#e.style.setProperty("--shield-color",Xe.shield),e.host.append(this.#e)}stage;match;#e=document.createElement("div");#t=new Map;show(e,t,n){let{match:s,stage:r}=this,o=e.map(({output:l,feet:c})=>{let u=bi(l)||ls(l)?.5:s.height(l)+.15,h=c.clone().setY(c.y+u);return{output:l,at:h.project(r.camera)}}).filter(({at:l})=>Math.max(Math.abs(l.x),Math.abs(l.y),Math.abs(l.z))<1).sort((l,c)=>l.at.z-c.at.z).slice(0,KU),a=new Set(this.#t.keys());for(let{output:l,at:c}of o){let{handle:u,health:h,cover:d,state:f,ai:m}=l;a.delete(u);let S=this.#t.get(u)??this.#n(u),p=n&&!bi(l),g=Ou(f)||p&&($x(m)||Va(d)),x=s.actorName(u)+(g?` \xB7 ${g}`:"");S.textContent!==x&&(S.textContent=x),S.classList.toggle("selected",u===t),S.classList.toggle("dead",bi(l));let[v,y]=[(1+c.x)*r.width/2,(1-c.y)*r.height/2];S.style.transform=`translate(${Math.round(v)}px, ${Math.round(y)}px) translate(-50%, -100%)`,S.style.setProperty("--color",Qi(s.team(u))),S.style.setProperty("--share",`${h/s.maxHealth(u)}`),S.style.setProperty("--shield",`${s.shieldShare(l)??0}`)}for(let l of a)this.#t.get(l)?.remove(),this.#t.delete(l)}dispose(){this.#e.remove()}#n(e){let t=this.#e.appendChild(document.createElement("div"));return t.className="label",this.#t.set(e,t),t}};var so=Math.pow(2,-24),Da=Symbol("SKIP_GENERATION"),Hu={strategy:0,maxDepth:40,targetLeafSize:10,useSharedArrayBuffer:!1,setBoundingBox:!0,onProgress:null,indirect:!1,verbose:!0,range:null,[Da]:!1};function Tt(i,e,t){return t.min.x=e[i],t.min.y=e[i+1],t.min.z=e[i+2],t.max.x=e[i+3],t.max.y=e[i+4],t.max.z=e[i+5],t}function Ga(i){let e=-1,t=-1/0;for(let n=0;n<3;n++){let s=i[n+3]-i[n];s>t&&(t=s,e=n)}return e}function ip(i,e,t){for(let n=0;n<3;n++){let s=e[i+2*n],r=e[i+2*n+1],o=s-r,a=s+r;o<t[n]&&(t[n]=o),a>t[n+3]&&(t[n+3]=a)}}function Xu(i){let e=i[3]-i[0],t=i[4]-i[1],n=i[5]-i[2];return 2*(e*t+t*n+n*e)}function at(i,e){return e[i+15]===65535}function xt(i,e){return e[i+6]}function Et(i,e){return e[i+14]}function mt(i){return i+8}function gt(i,e){let t=e[i+6];return i+t*8}function ro(i,e){return e[i+7]}function Ku(i,e,t,n,s){let r=1/0,o=1/0,a=1/0,l=-1/0,c=-1/0,u=-1/0,h=1/0,d=1/0,f=1/0,m=-1/0,S=-1/0,p=-1/0,g=i.offset||0;for(let x=(e-g)*6,v=(e+t-g)*6;x<v;x+=6){let y=i[x+0],b=i[x+1],A=y-b,_=y+b;A<r&&(r=A),_>l&&(l=_),y<h&&(h=y),y>m&&(m=y);let E=i[x+2],w=i[x+3],M=E-w,C=E+w;M<o&&(o=M),C>c&&(c=C),E<d&&(d=E),E>S&&(S=E);let I=i[x+4],F=i[x+5],N=I-F,G=I+F;N<a&&(a=N),G>u&&(u=G),I<f&&(f=I),I>p&&(p=I)}n[0]=r,n[1]=o,n[2]=a,n[3]=l,n[4]=c,n[5]=u,s[0]=h,s[1]=d,s[2]=f,s[3]=m,s[4]=S,s[5]=p}var Zi=8,rp=8,sp=new Int32Array(Zi),ki=new Float32Array(Zi*6),oo=new Float32Array(Zi*6),Ai=new Float32Array(6),Qu=new Float32Array(6),Ls=new Int32Array(rp),tS=new Float32Array(rp*6);function jU(i,e,t,n){for(let s=0;s<3;s++){let r=e[i+2*s],o=e[i+2*s+1],a=r-o,l=r+o;a<t[n+s]&&(t[n+s]=a),l>t[n+s+3]&&(t[n+s+3]=l)}}function nS(i,e){let t=i[e+3]-i[e],n=i[e+4]-i[e+1],s=i[e+5]-i[e+2];return 2*(t*n+n*s+s*t)}function iS(i,e,t,n,s,r){let o=-1,a=0;if(r===0)o=Ga(e),o!==-1&&(a=(e[o]+e[o+3])/2);else if(r===1)o=Ga(i),o!==-1&&(a=qU(t,n,s,o));else if(r===2){let l=Xu(i),c=1.25*s,u=t.offset||0,h=(n-u)*6,d=(n+s-u)*6;for(let f=0;f<3;f++){let m=e[f],g=(e[f+3]-m)/Zi;if(s<rp){for(let x=0;x<s;x++){let v=h+x*6,y=t[v+2*f],b=x;for(;b>0&&t[Ls[b-1]+2*f]>y;)Ls[b]=Ls[b-1],b--;Ls[b]=v}for(let x=0;x<3;x++)Ai[x]=1/0,Ai[x+3]=-1/0,Qu[x]=1/0,Qu[x+3]=-1/0;for(let x=s-1;x>=0;x--)ip(Ls[x],t,Qu),tS.set(Qu,x*6);for(let x=0;x<s-1;x++){ip(Ls[x],t,Ai);let v=t[Ls[x+1]+2*f];if(t[Ls[x]+2*f]===v)continue;let y=x+1,b=s-y,A=Xu(Ai)/l,_=nS(tS,y*6)/l,E=1+1.25*(A*y+_*b);E<c&&(o=f,c=E,a=v)}}else{for(let y=0;y<Zi;y++){sp[y]=0;for(let b=0;b<3;b++)ki[y*6+b]=1/0,ki[y*6+b+3]=-1/0}for(let y=h;y<d;y+=6){let _=~~((t[y+2*f]-m)/g);_>=Zi&&(_=Zi-1),sp[_]++,jU(y,t,ki,_*6)}let x=(Zi-1)*6;for(let y=0;y<6;y++)oo[x+y]=ki[x+y];for(let y=Zi-2;y>=0;y--){let b=y*6,A=b+6;for(let _=0;_<3;_++)oo[b+_]=Math.min(ki[b+_],oo[A+_]),oo[b+_+3]=Math.max(ki[b+_+3],oo[A+_+3])}let v=0;for(let y=0;y<Zi-1;y++){let b=y*6,A=sp[y];if(A!==0)for(let C=0;C<3;C++)v===0?(Ai[C]=ki[b+C],Ai[C+3]=ki[b+C+3]):(Ai[C]=Math.min(Ai[C],ki[b+C]),Ai[C+3]=Math.max(Ai[C+3],ki[b+C+3]));v+=A;let _=0,E=0;v!==0&&(_=Xu(Ai)/l);let w=s-v;w!==0&&(E=nS(oo,b+6)/l);let M=1+1.25*(_*v+E*w);M<c&&(o=f,c=M,a=m+g+y*g)}}}}else typeof r=="function"?{axis:o,pos:a}=r(i,e,t,n,s,t.offset):console.warn(`BVH: Invalid build strategy value ${r} used.`);return{axis:o,pos:a}}function qU(i,e,t,n){let s=0,r=i.offset;for(let o=e,a=e+t;o<a;o++)s+=i[(o-r)*6+n*2];return s/t}function sS(i,e,t,n,s,r){let o=n,a=n+s-1,l=r.pos,c=r.axis*2,u=t.offset||0;for(;;){for(;o<=a&&t[(o-u)*6+c]<l;)o++;for(;o<=a&&t[(a-u)*6+c]>=l;)a--;if(o<a){for(let h=0;h<e;h++){let d=i[o*e+h];i[o*e+h]=i[a*e+h],i[a*e+h]=d}for(let h=0;h<6;h++){let d=o-u,f=a-u,m=t[d*6+h];t[d*6+h]=t[f*6+h],t[f*6+h]=m}o++,a--}else return o}}var $U=Math.pow(2,32),ao=new Float32Array(6),Ju=new Float32Array(6);function eF(i,e,t,n,s,r){let{maxDepth:o,verbose:a,targetLeafSize:l,_strictLeafSize:c=1/0,strategy:u,onProgress:h,useSharedArrayBuffer:d=!1}=s,f=i.primitiveBuffer,m=i.primitiveBufferStride,S=d?SharedArrayBuffer:ArrayBuffer,p=new S(32*Math.max(1,2*Math.ceil(n)-1)),g=new Float32Array(p),x=new Uint32Array(p),v=new Uint16Array(p),y=0,b=!1;return Ku(e,t,n,ao,Ju),E(t,n,0),p.slice(0,y*32);function A(w){h&&h((w-r.offset)/r.count)}function _(w,M,C){let I=w*2;x[w+6]=M,v[I+14]=C,v[I+15]=65535,A(M+C)}function E(w,M,C){let I=y++,F=I*8;g.set(ao,F),!b&&C>=o&&(b=!0,a&&console.warn(`BVH: Max depth of ${o} reached when generating BVH. Consider increasing maxDepth.`));let N=M>c;if(M<=l&&!N||C>=o){_(F,w,M);return}let G=iS(ao,Ju,e,w,M,u),Y=G.axis===-1?-1:sS(f,m,e,w,M,G);if(G.axis===-1||Y===w||Y===w+M){if(!N){_(F,w,M);return}G.axis=Math.max(0,Ga(ao)),Y=w+Math.max(1,Math.floor(M/2))}x[F+7]=G.axis;let k=Y-w;Ku(e,w,k,ao,Ju),E(w,k,C+1);let $=y-I;if($>$U)throw new Error("MeshBVH: Cannot store relative child node offset greater than 32 bits.");x[F+6]=$;let V=M-k;Ku(e,Y,V,ao,Ju),E(Y,V,C+1)}}function rS(i,e){let t=i.getRootRanges(e.range),n=t[0],s=t[t.length-1],r={offset:n.offset,count:s.offset+s.count-n.offset},o=new Float32Array(6*r.count);o.offset=r.offset,i.computePrimitiveBounds(r.offset,r.count,o),i._roots=t.map(a=>eF(i,o,a.offset,a.count,e,r))}var Bs=class{constructor(e){this._getNewPrimitive=e,this._primitives=[]}getPrimitive(){let e=this._primitives;return e.length===0?this._getNewPrimitive():e.pop()}releasePrimitive(e){this._primitives.push(e)}};var op=class{constructor(){this.float32Array=null,this.uint16Array=null,this.uint32Array=null;let e=[],t=null;this.setBuffer=n=>{t&&e.push(t),t=n,this.float32Array=new Float32Array(n),this.uint16Array=new Uint16Array(n),this.uint32Array=new Uint32Array(n)},this.clearBuffer=()=>{t=null,this.float32Array=null,this.uint16Array=null,this.uint32Array=null,e.length!==0&&this.setBuffer(e.pop())}}},nt=new op;var Ps,co,lo=[],ju=new Bs(()=>new et);function oS(i,e,t,n,s,r){Ps=ju.getPrimitive(),co=ju.getPrimitive(),lo.push(Ps,co),nt.setBuffer(i._roots[e]);let o=ap(0,i.geometry,t,n,s,r);nt.clearBuffer(),ju.releasePrimitive(Ps),ju.releasePrimitive(co),lo.pop(),lo.pop();let a=lo.length;return a>0&&(co=lo[a-1],Ps=lo[a-2]),o}function ap(i,e,t,n,s=null,r=0,o=0){let{float32Array:a,uint16Array:l,uint32Array:c}=nt,u=i*2;if(at(u,l)){let m=xt(i,c),S=Et(u,l);return Tt(i,a,Ps),n(m,S,!1,o,r+i/8,Ps)}else{let I=function(N){let{uint16Array:G,uint32Array:Y}=nt,k=N*2;for(;!at(k,G);)N=mt(N),k=N*2;return xt(N,Y)},F=function(N){let{uint16Array:G,uint32Array:Y}=nt,k=N*2;for(;!at(k,G);)N=gt(N,Y),k=N*2;return xt(N,Y)+Et(k,G)};var d=I,f=F;let m=mt(i),S=gt(i,c),p=m,g=S,x,v,y,b;if(s&&(y=Ps,b=co,Tt(p,a,y),Tt(g,a,b),x=s(y),v=s(b),v<x)){p=S,g=m;let N=x;x=v,v=N,y=b}y||(y=Ps,Tt(p,a,y));let A=at(p*2,l),_=t(y,A,x,o+1,r+p/8),E;if(_===2){let N=I(p),Y=F(p)-N;E=n(N,Y,!0,o+1,r+p/8,y)}else E=_&&ap(p,e,t,n,s,r,o+1);if(E)return!0;b=co,Tt(g,a,b);let w=at(g*2,l),M=t(b,w,v,o+1,r+g/8),C;if(M===2){let N=I(g),Y=F(g)-N;C=n(N,Y,!0,o+1,r+g/8,b)}else C=M&&ap(g,e,t,n,s,r,o+1);return!!C}}var Oa=new nt.constructor,qu=new nt.constructor,Vs=new Bs(()=>new et),uo=new et,ho=new et,cp=new et,up=new et,dp=!1;function aS(i,e,t,n){if(dp)throw new Error("MeshBVH: Recursive calls to bvhcast not supported.");dp=!0;let s=i._roots,r=e._roots,o,a=0,l=0,c=new Fe().copy(t).invert();for(let u=0,h=s.length;u<h;u++){Oa.setBuffer(s[u]),l=0;let d=Vs.getPrimitive();Tt(0,Oa.float32Array,d),d.applyMatrix4(c);for(let f=0,m=r.length;f<m&&(qu.setBuffer(r[f]),o=Mi(0,0,t,c,n,a,l,0,0,d),qu.clearBuffer(),l+=r[f].byteLength/32,!o);f++);if(Vs.releasePrimitive(d),Oa.clearBuffer(),a+=s[u].byteLength/32,o)break}return dp=!1,o}function Mi(i,e,t,n,s,r=0,o=0,a=0,l=0,c=null,u=!1){let h,d;u?(h=qu,d=Oa):(h=Oa,d=qu);let f=h.float32Array,m=h.uint32Array,S=h.uint16Array,p=d.float32Array,g=d.uint32Array,x=d.uint16Array,v=i*2,y=e*2,b=at(v,S),A=at(y,x),_=!1;if(A&&b)u?_=s(xt(e,g),Et(e*2,x),xt(i,m),Et(i*2,S),l,o+e/8,a,r+i/8):_=s(xt(i,m),Et(i*2,S),xt(e,g),Et(e*2,x),a,r+i/8,l,o+e/8);else if(A){let E=Vs.getPrimitive();Tt(e,p,E),E.applyMatrix4(t);let w=mt(i),M=gt(i,m);Tt(w,f,uo),Tt(M,f,ho);let C=E.intersectsBox(uo),I=E.intersectsBox(ho);_=C&&Mi(e,w,n,t,s,o,r,l,a+1,E,!u)||I&&Mi(e,M,n,t,s,o,r,l,a+1,E,!u),Vs.releasePrimitive(E)}else{let E=mt(e),w=gt(e,g);Tt(E,p,cp),Tt(w,p,up);let M=c.intersectsBox(cp),C=c.intersectsBox(up);if(M&&C)_=Mi(i,E,t,n,s,r,o,a,l+1,c,u)||Mi(i,w,t,n,s,r,o,a,l+1,c,u);else if(M)if(b)_=Mi(i,E,t,n,s,r,o,a,l+1,c,u);else{let I=Vs.getPrimitive();I.copy(cp).applyMatrix4(t);let F=mt(i),N=gt(i,m);Tt(F,f,uo),Tt(N,f,ho);let G=I.intersectsBox(uo),Y=I.intersectsBox(ho);_=G&&Mi(E,F,n,t,s,o,r,l,a+1,I,!u)||Y&&Mi(E,N,n,t,s,o,r,l,a+1,I,!u),Vs.releasePrimitive(I)}else if(C)if(b)_=Mi(i,w,t,n,s,r,o,a,l+1,c,u);else{let I=Vs.getPrimitive();I.copy(up).applyMatrix4(t);let F=mt(i),N=gt(i,m);Tt(F,f,uo),Tt(N,f,ho);let G=I.intersectsBox(uo),Y=I.intersectsBox(ho);_=G&&Mi(w,F,n,t,s,o,r,l,a+1,I,!u)||Y&&Mi(w,N,n,t,s,o,r,l,a+1,I,!u),Vs.releasePrimitive(I)}}return _}var $u=new class{constructor(){let i=null,e=null,t=null,n=!1;this.root=null,this.buffer=null,this.uint32Array=null,this.uint16Array=null,this.setBVH=(r,o)=>{if(n)throw new Error("BVHTraversalHelper: cannot call setBVH during an active traversal.");this.root=o,this.buffer=i=r._roots[o],this.uint16Array=t=new Uint16Array(i),this.uint32Array=e=new Uint32Array(i)},this.reset=()=>{this.root=null,this.buffer=i=null,this.uint16Array=t=null,this.uint32Array=e=null},this.getRangeStart=r=>{let o=r*2;for(;!at(o,t);)r=mt(r),o=r*2;return xt(r,e)},this.getRangeEnd=r=>{let o=r*2;for(;!at(o,t);)r=gt(r,e),o=r*2;return xt(r,e)+Et(o,t)};let s=(r,o,a)=>{let l=o*2,c=at(l,t);if(!r(a,c,o)&&!c){let h=mt(o),d=gt(o,e);s(r,h,a+1),s(r,d,a+1)}};this.traverseBuffer=r=>{if(n)throw new Error("BVHTraversalHelper: cannot start a traversal during an active traversal.");n=!0;try{s(r,0,0)}finally{n=!1}},this.traverse=r=>{this.traverseBuffer((o,a,l)=>{if(a){let c=l*2,u=e[l+6],h=t[c+14];return r(o,a,new Float32Array(i,l*4,6),u,h)}else{let c=ro(l,e);return r(o,a,new Float32Array(i,l*4,6),c)}})}}};var lS="0.10.0";var cS=new et,fo=new Float32Array(6);typeof window<"u"&&(window.__THREE_MESH_BVH__?console.warn("three-mesh-bvh: Multiple instances of three-mesh-bvh being imported."):window.__THREE_MESH_BVH__=lS);var ed=class{constructor(){this._roots=null,this.primitiveBuffer=null,this.primitiveBufferStride=null}init(e){e={...Hu,...e},rS(this,e)}getRootRanges(){throw new Error("BVH: getRootRanges() not implemented")}writePrimitiveBounds(){throw new Error("BVH: writePrimitiveBounds() not implemented")}writePrimitiveRangeBounds(e,t,n,s){let r=1/0,o=1/0,a=1/0,l=-1/0,c=-1/0,u=-1/0;for(let h=e,d=e+t;h<d;h++){this.writePrimitiveBounds(h,fo,0);let[f,m,S,p,g,x]=fo;f<r&&(r=f),p>l&&(l=p),m<o&&(o=m),g>c&&(c=g),S<a&&(a=S),x>u&&(u=x)}return n[s+0]=r,n[s+1]=o,n[s+2]=a,n[s+3]=l,n[s+4]=c,n[s+5]=u,n}computePrimitiveBounds(e,t,n){let s=n.offset||0;for(let r=e,o=e+t;r<o;r++){this.writePrimitiveBounds(r,fo,0);let[a,l,c,u,h,d]=fo,f=(a+u)/2,m=(l+h)/2,S=(c+d)/2,p=(u-a)/2,g=(h-l)/2,x=(d-c)/2,v=(r-s)*6;n[v+0]=f,n[v+1]=p+(Math.abs(f)+p)*so,n[v+2]=m,n[v+3]=g+(Math.abs(m)+g)*so,n[v+4]=S,n[v+5]=x+(Math.abs(S)+x)*so}return n}shiftPrimitiveOffsets(e){let t=this._indirectBuffer;if(t){if(t.BYTES_PER_ELEMENT===2&&t.some(n=>n+e>=2**16)){let n=t.buffer.constructor;t=new Uint32Array(new n(4*t.length)),t.set(this._indirectBuffer),this._indirectBuffer=t}for(let n=0,s=t.length;n<s;n++)t[n]+=e}else{let n=this._roots;for(let s=0;s<n.length;s++){let r=n[s],o=new Uint32Array(r),a=new Uint16Array(r),l=r.byteLength/32;for(let c=0;c<l;c++){let u=8*c,h=2*u;at(h,a)&&(o[u+6]+=e)}}}}traverse(e,t=0){$u.setBVH(this,t),$u.traverse(e),$u.reset()}refit(){let e=this._roots;for(let t=0,n=e.length;t<n;t++){let s=e[t],r=new Uint32Array(s),o=new Uint16Array(s),a=new Float32Array(s),l=s.byteLength/32;for(let c=l-1;c>=0;c--){let u=c*8,h=u*2;if(at(h,o)){let f=xt(u,r),m=Et(h,o);this.writePrimitiveRangeBounds(f,m,fo,0),a.set(fo,u)}else{let f=mt(u),m=gt(u,r);for(let S=0;S<3;S++){let p=a[f+S],g=a[f+S+3],x=a[m+S],v=a[m+S+3];a[u+S]=p<x?p:x,a[u+S+3]=g>v?g:v}}}}}getBoundingBox(e){return e.makeEmpty(),this._roots.forEach(n=>{Tt(0,new Float32Array(n),cS),e.union(cS)}),e}shapecast(e){let{boundsTraverseOrder:t,intersectsBounds:n,intersectsRange:s,intersectsPrimitive:r,scratchPrimitive:o,iterate:a}=e;if(s&&r){let h=s;s=(d,f,m,S,p)=>h(d,f,m,S,p)?!0:a(d,f,this,r,m,S,o)}else s||(r?s=(h,d,f,m)=>a(h,d,this,r,f,m,o):s=(h,d,f)=>f);let l=!1,c=0,u=this._roots;for(let h=0,d=u.length;h<d;h++){let f=u[h];if(l=oS(this,h,n,s,t,c),l)break;c+=f.byteLength/32}return l}bvhcast(e,t,n){let{intersectsRanges:s}=n;return aS(this,e,t,s)}};function uS(){return typeof SharedArrayBuffer<"u"}function hp(i){return i.index?i.index.count:i.attributes.position.count}function Ds(i){return hp(i)/3}function nF(i,e=ArrayBuffer){return i>65535?new Uint32Array(new e(4*i)):new Uint16Array(new e(2*i))}function dS(i,e){if(!i.index){let t=i.attributes.position.count,n=e.useSharedArrayBuffer?SharedArrayBuffer:ArrayBuffer,s=nF(t,n);i.setIndex(new fn(s,1));for(let r=0;r<t;r++)s[r]=r}}function iF(i,e,t){let n=hp(i)/t,s=e||i.drawRange,r=s.start/t,o=(s.start+s.count)/t,a=Math.max(0,r),l=Math.min(n,o)-a;return{offset:Math.floor(a),count:Math.floor(l)}}function sF(i,e){return i.groups.map(t=>({offset:t.start/e,count:t.count/e}))}function fp(i,e,t){let n=iF(i,e,t),s=sF(i,t);if(!s.length)return[n];let r=[],o=n.offset,a=n.offset+n.count,l=hp(i)/t,c=[];for(let d of s){let{offset:f,count:m}=d,S=f,p=isFinite(m)?m:l-f,g=f+p;S<a&&g>o&&(c.push({pos:Math.max(o,S),isStart:!0}),c.push({pos:Math.min(a,g),isStart:!1}))}c.sort((d,f)=>d.pos!==f.pos?d.pos-f.pos:d.type==="end"?-1:1);let u=0,h=null;for(let d of c){let f=d.pos;u!==0&&f!==h&&r.push({offset:h,count:f-h}),u+=d.isStart?1:-1,h=f}return r}function rF(i,e){let t=i[i.length-1],n=t.offset+t.count>2**16,s=i.reduce((c,u)=>c+u.count,0),r=n?4:2,o=e?new SharedArrayBuffer(s*r):new ArrayBuffer(s*r),a=n?new Uint32Array(o):new Uint16Array(o),l=0;for(let c=0;c<i.length;c++){let{offset:u,count:h}=i[c];for(let d=0;d<h;d++)a[l+d]=u+d;l+=h}return a}var td=class extends ed{get indirect(){return!!this._indirectBuffer}get primitiveStride(){return null}get primitiveBufferStride(){return this.indirect?1:this.primitiveStride}set primitiveBufferStride(e){}get primitiveBuffer(){return this.indirect?this._indirectBuffer:this.geometry.index.array}set primitiveBuffer(e){}constructor(e,t={}){if(e.isBufferGeometry){if(e.index&&e.index.isInterleavedBufferAttribute)throw new Error("BVH: InterleavedBufferAttribute is not supported for the index attribute.")}else throw new Error("BVH: Only BufferGeometries are supported.");if(t.useSharedArrayBuffer&&!uS())throw new Error("BVH: SharedArrayBuffer is not available.");super(),this.geometry=e,this.resolvePrimitiveIndex=t.indirect?n=>this._indirectBuffer[n]:n=>n,this.primitiveBuffer=null,this.primitiveBufferStride=null,this._indirectBuffer=null,t={...Hu,...t},t[Da]||this.init(t)}init(e){let{geometry:t,primitiveStride:n}=this;if(e.indirect){let s=fp(t,e.range,n),r=rF(s,e.useSharedArrayBuffer);this._indirectBuffer=r}else dS(t,e);super.init(e),!t.boundingBox&&e.setBoundingBox&&(t.boundingBox=this.getBoundingBox(new et))}getRootRanges(e){return this.indirect?[{offset:0,count:this._indirectBuffer.length}]:fp(this.geometry,e,this.primitiveStride)}raycastObject3D(){throw new Error("BVH: raycastObject3D() not implemented")}};var qn=class{constructor(){this.min=1/0,this.max=-1/0}setFromPointsField(e,t){let n=1/0,s=-1/0;for(let r=0,o=e.length;r<o;r++){let l=e[r][t];n=l<n?l:n,s=l>s?l:s}this.min=n,this.max=s}setFromPoints(e,t){let n=1/0,s=-1/0;for(let r=0,o=t.length;r<o;r++){let a=t[r],l=e.dot(a);n=l<n?l:n,s=l>s?l:s}this.min=n,this.max=s}isSeparated(e){return this.min>e.max||e.min>this.max}};qn.prototype.setFromBox=(function(){let i=new L;return function(t,n){let s=n.min,r=n.max,o=1/0,a=-1/0;for(let l=0;l<=1;l++)for(let c=0;c<=1;c++)for(let u=0;u<=1;u++){i.x=s.x*l+r.x*(1-l),i.y=s.y*c+r.y*(1-c),i.z=s.z*u+r.z*(1-u);let h=t.dot(i);o=Math.min(h,o),a=Math.max(h,a)}this.min=o,this.max=a}})();var oF=(function(){let i=new L,e=new L,t=new L;return function(s,r,o){let a=s.start,l=i,c=r.start,u=e;t.subVectors(a,c),i.subVectors(s.end,s.start),e.subVectors(r.end,r.start);let h=t.dot(u),d=u.dot(l),f=u.dot(u),m=t.dot(l),p=l.dot(l)*f-d*d,g,x;p!==0?g=(h*d-m*f)/p:g=0,x=(h+g*d)/f,o.x=g,o.y=x}})(),ka=(function(){let i=new Ue,e=new L,t=new L;return function(s,r,o,a){oF(s,r,i);let l=i.x,c=i.y;if(l>=0&&l<=1&&c>=0&&c<=1){s.at(l,o),r.at(c,a);return}else if(l>=0&&l<=1){c<0?r.at(0,a):r.at(1,a),s.closestPointToPoint(a,!0,o);return}else if(c>=0&&c<=1){l<0?s.at(0,o):s.at(1,o),r.closestPointToPoint(o,!0,a);return}else{let u;l<0?u=s.start:u=s.end;let h;c<0?h=r.start:h=r.end;let d=e,f=t;if(s.closestPointToPoint(h,!0,e),r.closestPointToPoint(u,!0,t),d.distanceToSquared(h)<=f.distanceToSquared(u)){o.copy(d),a.copy(h);return}else{o.copy(u),a.copy(f);return}}}})(),hS=(function(){let i=new L,e=new L,t=new nn,n=new sn;return function(r,o){let{radius:a,center:l}=r,{a:c,b:u,c:h}=o;if(n.start=c,n.end=u,n.closestPointToPoint(l,!0,i).distanceTo(l)<=a||(n.start=c,n.end=h,n.closestPointToPoint(l,!0,i).distanceTo(l)<=a)||(n.start=u,n.end=h,n.closestPointToPoint(l,!0,i).distanceTo(l)<=a))return!0;let S=o.getPlane(t);if(Math.abs(S.distanceToPoint(l))<=a){let g=S.projectPoint(l,e);if(o.containsPoint(g))return!0}return!1}})();var aF=["x","y","z"],cs=1e-15,fS=cs*cs;function ui(i){return Math.abs(i)<cs}var mn=class extends Fn{constructor(...e){super(...e),this.isExtendedTriangle=!0,this.satAxes=new Array(4).fill().map(()=>new L),this.satBounds=new Array(4).fill().map(()=>new qn),this.points=[this.a,this.b,this.c],this.plane=new nn,this.isDegenerateIntoSegment=!1,this.isDegenerateIntoPoint=!1,this.degenerateSegment=new sn,this.needsUpdate=!0}intersectsSphere(e){return hS(e,this)}update(){let e=this.a,t=this.b,n=this.c,s=this.points,r=this.satAxes,o=this.satBounds,a=r[0],l=o[0];this.getNormal(a),l.setFromPoints(a,s);let c=r[1],u=o[1];c.subVectors(e,t),u.setFromPoints(c,s);let h=r[2],d=o[2];h.subVectors(t,n),d.setFromPoints(h,s);let f=r[3],m=o[3];f.subVectors(n,e),m.setFromPoints(f,s);let S=c.length(),p=h.length(),g=f.length();this.isDegenerateIntoPoint=!1,this.isDegenerateIntoSegment=!1,S<cs?p<cs||g<cs?this.isDegenerateIntoPoint=!0:(this.isDegenerateIntoSegment=!0,this.degenerateSegment.start.copy(e),this.degenerateSegment.end.copy(n)):p<cs?g<cs?this.isDegenerateIntoPoint=!0:(this.isDegenerateIntoSegment=!0,this.degenerateSegment.start.copy(t),this.degenerateSegment.end.copy(e)):g<cs&&(this.isDegenerateIntoSegment=!0,this.degenerateSegment.start.copy(n),this.degenerateSegment.end.copy(t)),this.plane.setFromNormalAndCoplanarPoint(a,e),this.needsUpdate=!1}};mn.prototype.closestPointToSegment=(function(){let i=new L,e=new L,t=new sn;return function(s,r=null,o=null){this.needsUpdate&&this.update();let{start:a,end:l}=s,c=this.points,u,h=1/0,d=this.plane.distanceToPoint(a),f=this.plane.distanceToPoint(l);if(d*f<0&&this.plane.intersectLine(s,i)!==null&&this.containsPoint(i))return r&&r.copy(i),o&&o.copy(i),0;for(let m=0;m<3;m++){let S=(m+1)%3;t.start.copy(c[m]),t.end.copy(c[S]),ka(t,s,i,e),u=i.distanceToSquared(e),u<h&&(h=u,r&&r.copy(i),o&&o.copy(e))}return this.closestPointToPoint(a,i),u=a.distanceToSquared(i),u<h&&(h=u,r&&r.copy(i),o&&o.copy(a)),this.closestPointToPoint(l,i),u=l.distanceToSquared(i),u<h&&(h=u,r&&r.copy(i),o&&o.copy(l)),Math.sqrt(h)}})();mn.prototype.intersectsTriangle=(function(){let i=new mn,e=new qn,t=new qn,n=new L,s=new L,r=new L,o=new L,a=new sn,l=new sn,c=new L,u=new Ue,h=new Ue;function d(v,y,b,A){let _=n;!v.isDegenerateIntoPoint&&!v.isDegenerateIntoSegment?_.copy(v.plane.normal):_.copy(y.plane.normal);let E=v.satBounds,w=v.satAxes;for(let I=1;I<4;I++){let F=E[I],N=w[I];if(e.setFromPoints(N,y.points),F.isSeparated(e)||(o.copy(_).cross(N),e.setFromPoints(o,v.points),t.setFromPoints(o,y.points),e.isSeparated(t)))return!1}let M=y.satBounds,C=y.satAxes;for(let I=1;I<4;I++){let F=M[I],N=C[I];if(e.setFromPoints(N,v.points),F.isSeparated(e)||(o.crossVectors(_,N),e.setFromPoints(o,v.points),t.setFromPoints(o,y.points),e.isSeparated(t)))return!1}return b&&(A||console.warn("ExtendedTriangle.intersectsTriangle: Triangles are coplanar which does not support an output edge. Setting edge to 0, 0, 0."),b.start.set(0,0,0),b.end.set(0,0,0)),!0}function f(v,y,b,A,_,E,w,M,C,I,F){let N=w/(w-M);I.x=A+(_-A)*N,F.start.subVectors(y,v).multiplyScalar(N).add(v),N=w/(w-C),I.y=A+(E-A)*N,F.end.subVectors(b,v).multiplyScalar(N).add(v)}function m(v,y,b,A,_,E,w,M,C,I,F){if(_>0)f(v.c,v.a,v.b,A,y,b,C,w,M,I,F);else if(E>0)f(v.b,v.a,v.c,b,y,A,M,w,C,I,F);else if(M*C>0||w!=0)f(v.a,v.b,v.c,y,b,A,w,M,C,I,F);else if(M!=0)f(v.b,v.a,v.c,b,y,A,M,w,C,I,F);else if(C!=0)f(v.c,v.a,v.b,A,y,b,C,w,M,I,F);else return!0;return!1}function S(v,y,b,A){let _=y.degenerateSegment,E=v.plane.distanceToPoint(_.start),w=v.plane.distanceToPoint(_.end);return ui(E)?ui(w)?d(v,y,b,A):(b&&(b.start.copy(_.start),b.end.copy(_.start)),v.containsPoint(_.start)):ui(w)?(b&&(b.start.copy(_.end),b.end.copy(_.end)),v.containsPoint(_.end)):v.plane.intersectLine(_,n)!=null?(b&&(b.start.copy(n),b.end.copy(n)),v.containsPoint(n)):!1}function p(v,y,b){let A=y.a;return ui(v.plane.distanceToPoint(A))&&v.containsPoint(A)?(b&&(b.start.copy(A),b.end.copy(A)),!0):!1}function g(v,y,b){let A=v.degenerateSegment,_=y.a;return A.closestPointToPoint(_,!0,n),_.distanceToSquared(n)<fS?(b&&(b.start.copy(_),b.end.copy(_)),!0):!1}function x(v,y,b,A){if(v.isDegenerateIntoSegment)if(y.isDegenerateIntoSegment){let _=v.degenerateSegment,E=y.degenerateSegment,w=s,M=r;_.delta(w),E.delta(M);let C=n.subVectors(E.start,_.start),I=w.x*M.y-w.y*M.x;if(ui(I))return!1;let F=(C.x*M.y-C.y*M.x)/I,N=-(w.x*C.y-w.y*C.x)/I;if(F<0||F>1||N<0||N>1)return!1;let G=_.start.z+w.z*F,Y=E.start.z+M.z*N;return ui(G-Y)?(b&&(b.start.copy(_.start).addScaledVector(w,F),b.end.copy(_.start).addScaledVector(w,F)),!0):!1}else return y.isDegenerateIntoPoint?g(v,y,b):S(y,v,b,A);else{if(v.isDegenerateIntoPoint)return y.isDegenerateIntoPoint?y.a.distanceToSquared(v.a)<fS?(b&&(b.start.copy(v.a),b.end.copy(v.a)),!0):!1:y.isDegenerateIntoSegment?g(y,v,b):p(y,v,b);if(y.isDegenerateIntoPoint)return p(v,y,b);if(y.isDegenerateIntoSegment)return S(v,y,b,A)}}return function(y,b=null,A=!1){this.needsUpdate&&this.update(),y.isExtendedTriangle?y.needsUpdate&&y.update():(i.copy(y),i.update(),y=i);let _=x(this,y,b,A);if(_!==void 0)return _;let E=this.plane,w=y.plane,M=w.distanceToPoint(this.a),C=w.distanceToPoint(this.b),I=w.distanceToPoint(this.c);ui(M)&&(M=0),ui(C)&&(C=0),ui(I)&&(I=0);let F=M*C,N=M*I;if(F>0&&N>0)return!1;let G=E.distanceToPoint(y.a),Y=E.distanceToPoint(y.b),k=E.distanceToPoint(y.c);ui(G)&&(G=0),ui(Y)&&(Y=0),ui(k)&&(k=0);let $=G*Y,V=G*k;if($>0&&V>0)return!1;s.copy(E.normal),r.copy(w.normal);let te=s.cross(r),_e=0,Ee=Math.abs(te.x),Qe=Math.abs(te.y);Qe>Ee&&(Ee=Qe,_e=1),Math.abs(te.z)>Ee&&(_e=2);let ue=aF[_e],be=this.a[ue],Ne=this.b[ue],xe=this.c[ue],We=y.a[ue],ee=y.b[ue],Le=y.c[ue];if(m(this,be,Ne,xe,F,N,M,C,I,u,a))return d(this,y,b,A);if(m(y,We,ee,Le,$,V,G,Y,k,h,l))return d(this,y,b,A);if(u.y<u.x){let lt=u.y;u.y=u.x,u.x=lt,c.copy(a.start),a.start.copy(a.end),a.end.copy(c)}if(h.y<h.x){let lt=h.y;h.y=h.x,h.x=lt,c.copy(l.start),l.start.copy(l.end),l.end.copy(c)}return u.y<h.x||h.y<u.x?!1:(b&&(h.x>u.x?b.start.copy(l.start):b.start.copy(a.start),h.y<u.y?b.end.copy(l.end):b.end.copy(a.end)),!0)}})();mn.prototype.distanceToPoint=(function(){let i=new L;return function(t){return this.closestPointToPoint(t,i),t.distanceTo(i)}})();mn.prototype.distanceToTriangle=(function(){let i=new L,e=new L,t=["a","b","c"],n=new sn,s=new sn;return function(o,a=null,l=null){let c=a||l?n:null;if(this.intersectsTriangle(o,c,!0))return(a||l)&&(a&&c.getCenter(a),l&&c.getCenter(l)),0;let u=1/0;for(let h=0;h<3;h++){let d,f=t[h],m=o[f];this.closestPointToPoint(m,i),d=m.distanceToSquared(i),d<u&&(u=d,a&&a.copy(i),l&&l.copy(m));let S=this[f];o.closestPointToPoint(S,i),d=S.distanceToSquared(i),d<u&&(u=d,a&&a.copy(S),l&&l.copy(i))}for(let h=0;h<3;h++){let d=t[h],f=t[(h+1)%3];n.set(this[d],this[f]);for(let m=0;m<3;m++){let S=t[m],p=t[(m+1)%3];s.set(o[S],o[p]),ka(n,s,i,e);let g=i.distanceToSquared(e);g<u&&(u=g,a&&a.copy(i),l&&l.copy(e))}}return Math.sqrt(u)}})();var Wt=class{constructor(e,t,n){this.isOrientedBox=!0,this.min=new L,this.max=new L,this.matrix=new Fe,this.invMatrix=new Fe,this.points=new Array(8).fill().map(()=>new L),this.satAxes=new Array(3).fill().map(()=>new L),this.satBounds=new Array(3).fill().map(()=>new qn),this.alignedSatBounds=new Array(3).fill().map(()=>new qn),this.needsUpdate=!1,e&&this.min.copy(e),t&&this.max.copy(t),n&&this.matrix.copy(n)}set(e,t,n){this.min.copy(e),this.max.copy(t),this.matrix.copy(n),this.needsUpdate=!0}copy(e){this.min.copy(e.min),this.max.copy(e.max),this.matrix.copy(e.matrix),this.needsUpdate=!0}};Wt.prototype.update=(function(){return function(){let e=this.matrix,t=this.min,n=this.max,s=this.points;for(let c=0;c<=1;c++)for(let u=0;u<=1;u++)for(let h=0;h<=1;h++){let d=1*c|2*u|4*h,f=s[d];f.x=c?n.x:t.x,f.y=u?n.y:t.y,f.z=h?n.z:t.z,f.applyMatrix4(e)}let r=this.satBounds,o=this.satAxes,a=s[0];for(let c=0;c<3;c++){let u=o[c],h=r[c],d=1<<c,f=s[d];u.subVectors(a,f),h.setFromPoints(u,s)}let l=this.alignedSatBounds;l[0].setFromPointsField(s,"x"),l[1].setFromPointsField(s,"y"),l[2].setFromPointsField(s,"z"),this.invMatrix.copy(this.matrix).invert(),this.needsUpdate=!1}})();Wt.prototype.intersectsBox=(function(){let i=new qn;return function(t){this.needsUpdate&&this.update();let n=t.min,s=t.max,r=this.satBounds,o=this.satAxes,a=this.alignedSatBounds;if(i.min=n.x,i.max=s.x,a[0].isSeparated(i)||(i.min=n.y,i.max=s.y,a[1].isSeparated(i))||(i.min=n.z,i.max=s.z,a[2].isSeparated(i)))return!1;for(let l=0;l<3;l++){let c=o[l],u=r[l];if(i.setFromBox(c,t),u.isSeparated(i))return!1}return!0}})();Wt.prototype.intersectsTriangle=(function(){let i=new mn,e=new Array(3),t=new qn,n=new qn,s=new L;return function(o){this.needsUpdate&&this.update(),o.isExtendedTriangle?o.needsUpdate&&o.update():(i.copy(o),i.update(),o=i);let a=this.satBounds,l=this.satAxes;e[0]=o.a,e[1]=o.b,e[2]=o.c;for(let d=0;d<3;d++){let f=a[d],m=l[d];if(t.setFromPoints(m,e),f.isSeparated(t))return!1}let c=o.satBounds,u=o.satAxes,h=this.points;for(let d=0;d<3;d++){let f=c[d],m=u[d];if(t.setFromPoints(m,h),f.isSeparated(t))return!1}for(let d=0;d<3;d++){let f=l[d];for(let m=0;m<4;m++){let S=u[m];if(s.crossVectors(f,S),t.setFromPoints(s,e),n.setFromPoints(s,h),t.isSeparated(n))return!1}}return!0}})();Wt.prototype.closestPointToPoint=(function(){return function(e,t){return this.needsUpdate&&this.update(),t.copy(e).applyMatrix4(this.invMatrix).clamp(this.min,this.max).applyMatrix4(this.matrix),t}})();Wt.prototype.distanceToPoint=(function(){let i=new L;return function(t){return this.closestPointToPoint(t,i),t.distanceTo(i)}})();Wt.prototype.distanceToBox=(function(){let i=["x","y","z"],e=new Array(12).fill().map(()=>new sn),t=new Array(12).fill().map(()=>new sn),n=new L,s=new L;return function(o,a=0,l=null,c=null){if(this.needsUpdate&&this.update(),this.intersectsBox(o))return(l||c)&&(o.getCenter(s),this.closestPointToPoint(s,n),o.clampPoint(n,s),l&&l.copy(n),c&&c.copy(s)),0;let u=a*a,h=o.min,d=o.max,f=this.points,m=1/0;for(let p=0;p<8;p++){let g=f[p];s.copy(g).clamp(h,d);let x=g.distanceToSquared(s);if(x<m&&(m=x,l&&l.copy(g),c&&c.copy(s),x<u))return Math.sqrt(x)}let S=0;for(let p=0;p<3;p++)for(let g=0;g<=1;g++)for(let x=0;x<=1;x++){let v=(p+1)%3,y=(p+2)%3,b=g<<v|x<<y,A=1<<p|g<<v|x<<y,_=f[b],E=f[A];e[S].set(_,E);let M=i[p],C=i[v],I=i[y],F=t[S],N=F.start,G=F.end;N[M]=h[M],N[C]=g?h[C]:d[C],N[I]=x?h[I]:d[I],G[M]=d[M],G[C]=g?h[C]:d[C],G[I]=x?h[I]:d[I],S++}for(let p=0;p<=1;p++)for(let g=0;g<=1;g++)for(let x=0;x<=1;x++){s.x=p?d.x:h.x,s.y=g?d.y:h.y,s.z=x?d.z:h.z,this.closestPointToPoint(s,n);let v=s.distanceToSquared(n);if(v<m&&(m=v,l&&l.copy(n),c&&c.copy(s),v<u))return Math.sqrt(v)}for(let p=0;p<12;p++){let g=e[p];for(let x=0;x<12;x++){let v=t[x];ka(g,v,n,s);let y=n.distanceToSquared(s);if(y<m&&(m=y,l&&l.copy(n),c&&c.copy(s),y<u))return Math.sqrt(y)}}return Math.sqrt(m)}})();var pp=class extends Bs{constructor(){super(()=>new mn)}},Bn=new pp;var Za=new L,mp=new L;function pS(i,e,t={},n=0,s=1/0){let r=n*n,o=s*s,a=1/0,l=null;if(i.shapecast({boundsTraverseOrder:u=>(Za.copy(e).clamp(u.min,u.max),Za.distanceToSquared(e)),intersectsBounds:(u,h,d)=>d<a&&d<o,intersectsTriangle:(u,h)=>{u.closestPointToPoint(e,Za);let d=e.distanceToSquared(Za);return d<a&&(mp.copy(Za),a=d,l=h),d<r}}),a===1/0)return null;let c=Math.sqrt(a);return t.point?t.point.copy(mp):t.point=mp.clone(),t.distance=c,t.faceIndex=l,t}var nd=parseInt("188")>=169,lF=parseInt("188")<=161,fr=new L,pr=new L,mr=new L,id=new Ue,sd=new Ue,rd=new Ue,mS=new L,gS=new L,_S=new L,Wa=new L;function cF(i,e,t,n,s,r,o,a){let l;if(r===pn?l=i.intersectTriangle(n,t,e,!0,s):l=i.intersectTriangle(e,t,n,r!==Gn,s),l===null)return null;let c=i.origin.distanceTo(s);return c<o||c>a?null:{distance:c,point:s.clone()}}function xS(i,e,t,n,s,r,o,a,l,c,u){fr.fromBufferAttribute(e,r),pr.fromBufferAttribute(e,o),mr.fromBufferAttribute(e,a);let h=cF(i,fr,pr,mr,Wa,l,c,u);if(h){if(n){id.fromBufferAttribute(n,r),sd.fromBufferAttribute(n,o),rd.fromBufferAttribute(n,a),h.uv=new Ue;let f=Fn.getInterpolation(Wa,fr,pr,mr,id,sd,rd,h.uv);nd||(h.uv=f)}if(s){id.fromBufferAttribute(s,r),sd.fromBufferAttribute(s,o),rd.fromBufferAttribute(s,a),h.uv1=new Ue;let f=Fn.getInterpolation(Wa,fr,pr,mr,id,sd,rd,h.uv1);nd||(h.uv1=f),lF&&(h.uv2=h.uv1)}if(t){mS.fromBufferAttribute(t,r),gS.fromBufferAttribute(t,o),_S.fromBufferAttribute(t,a),h.normal=new L;let f=Fn.getInterpolation(Wa,fr,pr,mr,mS,gS,_S,h.normal);h.normal.dot(i.direction)>0&&h.normal.multiplyScalar(-1),nd||(h.normal=f)}let d={a:r,b:o,c:a,normal:new L,materialIndex:0};if(Fn.getNormal(fr,pr,mr,d.normal),h.face=d,h.faceIndex=r,nd){let f=new L;Fn.getBarycoord(Wa,fr,pr,mr,f),h.barycoord=f}}return h}function SS(i){return i&&i.isMaterial?i.side:i}function po(i,e,t,n,s,r,o){let a=n*3,l=a+0,c=a+1,u=a+2,{index:h,groups:d}=i;i.index&&(l=h.getX(l),c=h.getX(c),u=h.getX(u));let{position:f,normal:m,uv:S,uv1:p}=i.attributes;if(Array.isArray(e)){let g=n*3;for(let x=0,v=d.length;x<v;x++){let{start:y,count:b,materialIndex:A}=d[x];if(g>=y&&g<y+b){let _=SS(e[A]),E=xS(t,f,m,S,p,l,c,u,_,r,o);if(E)if(E.faceIndex=n,E.face.materialIndex=A,s)s.push(E);else return E}}}else{let g=SS(e),x=xS(t,f,m,S,p,l,c,u,g,r,o);if(x)if(x.faceIndex=n,x.face.materialIndex=0,s)s.push(x);else return x}return null}function Nt(i,e,t,n){let s=i.a,r=i.b,o=i.c,a=e,l=e+1,c=e+2;t&&(a=t.getX(a),l=t.getX(l),c=t.getX(c)),s.x=n.getX(a),s.y=n.getY(a),s.z=n.getZ(a),r.x=n.getX(l),r.y=n.getY(l),r.z=n.getZ(l),o.x=n.getX(c),o.y=n.getY(c),o.z=n.getZ(c)}function yS(i,e,t,n,s,r,o,a){let{geometry:l,_indirectBuffer:c}=i;for(let u=n,h=n+s;u<h;u++)po(l,e,t,u,r,o,a)}function vS(i,e,t,n,s,r,o){let{geometry:a,_indirectBuffer:l}=i,c=1/0,u=null;for(let h=n,d=n+s;h<d;h++){let f;f=po(a,e,t,h,null,r,o),f&&f.distance<c&&(u=f,c=f.distance)}return u}function ES(i,e,t,n,s,r,o){let{geometry:a}=t,{index:l}=a,c=a.attributes.position;for(let u=i,h=e+i;u<h;u++){let d;if(d=u,Nt(o,d*3,l,c),o.needsUpdate=!0,n(o,d,s,r))return!0}return!1}function bS(i,e=null){e&&Array.isArray(e)&&(e=new Set(e));let t=i.geometry,n=t.index?t.index.array:null,s=t.attributes.position,r,o,a,l,c=0,u=i._roots;for(let d=0,f=u.length;d<f;d++)r=u[d],o=new Uint32Array(r),a=new Uint16Array(r),l=new Float32Array(r),h(0,c),c+=r.byteLength;function h(d,f,m=!1){let S=d*2;if(at(S,a)){let p=xt(d,o),g=Et(S,a),x=1/0,v=1/0,y=1/0,b=-1/0,A=-1/0,_=-1/0;for(let E=3*p,w=3*(p+g);E<w;E++){let M=n[E],C=s.getX(M),I=s.getY(M),F=s.getZ(M);C<x&&(x=C),C>b&&(b=C),I<v&&(v=I),I>A&&(A=I),F<y&&(y=F),F>_&&(_=F)}return l[d+0]!==x||l[d+1]!==v||l[d+2]!==y||l[d+3]!==b||l[d+4]!==A||l[d+5]!==_?(l[d+0]=x,l[d+1]=v,l[d+2]=y,l[d+3]=b,l[d+4]=A,l[d+5]=_,!0):!1}else{let p=mt(d),g=gt(d,o),x=m,v=!1,y=!1;if(e){if(!x){let M=p/8+f/32,C=g/8+f/32;v=e.has(M),y=e.has(C),x=!v&&!y}}else v=!0,y=!0;let b=x||v,A=x||y,_=!1;b&&(_=h(p,f,x));let E=!1;A&&(E=h(g,f,x));let w=_||E;if(w)for(let M=0;M<3;M++){let C=p+M,I=g+M,F=l[C],N=l[C+3],G=l[I],Y=l[I+3];l[d+M]=F<G?F:G,l[d+M+3]=N>Y?N:Y}return w}}}function Rn(i,e,t,n,s){let r,o,a,l,c,u,h=1/t.direction.x,d=1/t.direction.y,f=1/t.direction.z,m=t.origin.x,S=t.origin.y,p=t.origin.z,g=e[i],x=e[i+3],v=e[i+1],y=e[i+3+1],b=e[i+2],A=e[i+3+2];return h>=0?(r=(g-m)*h,o=(x-m)*h):(r=(x-m)*h,o=(g-m)*h),d>=0?(a=(v-S)*d,l=(y-S)*d):(a=(y-S)*d,l=(v-S)*d),r>l||a>o||((a>r||isNaN(r))&&(r=a),(l<o||isNaN(o))&&(o=l),f>=0?(c=(b-p)*f,u=(A-p)*f):(c=(A-p)*f,u=(b-p)*f),r>u||c>o)?!1:((c>r||r!==r)&&(r=c),(u<o||o!==o)&&(o=u),r<=s&&o>=n)}function AS(i,e,t,n,s,r,o,a){let{geometry:l,_indirectBuffer:c}=i;for(let u=n,h=n+s;u<h;u++){let d=c?c[u]:u;po(l,e,t,d,r,o,a)}}function MS(i,e,t,n,s,r,o){let{geometry:a,_indirectBuffer:l}=i,c=1/0,u=null;for(let h=n,d=n+s;h<d;h++){let f;f=po(a,e,t,l?l[h]:h,null,r,o),f&&f.distance<c&&(u=f,c=f.distance)}return u}function TS(i,e,t,n,s,r,o){let{geometry:a}=t,{index:l}=a,c=a.attributes.position;for(let u=i,h=e+i;u<h;u++){let d;if(d=t.resolveTriangleIndex(u),Nt(o,d*3,l,c),o.needsUpdate=!0,n(o,d,s,r))return!0}return!1}function RS(i,e,t,n,s,r,o){nt.setBuffer(i._roots[e]),Rn(0,nt.float32Array,n,r,o)&&gp(0,i,t,n,s,r,o),nt.clearBuffer()}function gp(i,e,t,n,s,r,o){let{float32Array:a,uint16Array:l,uint32Array:c}=nt,u=i*2;if(at(u,l)){let d=xt(i,c),f=Et(u,l);yS(e,t,n,d,f,s,r,o)}else{let d=mt(i);Rn(d,a,n,r,o)&&gp(d,e,t,n,s,r,o);let f=gt(i,c);Rn(f,a,n,r,o)&&gp(f,e,t,n,s,r,o)}}var uF=["x","y","z"];function IS(i,e,t,n,s,r){nt.setBuffer(i._roots[e]);let o=null;return Rn(0,nt.float32Array,n,s,r)&&(o=_p(0,i,t,n,s,r)),nt.clearBuffer(),o}function _p(i,e,t,n,s,r){let{float32Array:o,uint16Array:a,uint32Array:l}=nt,c=i*2;if(at(c,a)){let h=xt(i,l),d=Et(c,a);return vS(e,t,n,h,d,s,r)}else{let h=ro(i,l),d=uF[h],m=n.direction[d]>=0,S,p;m?(S=mt(i),p=gt(i,l)):(S=gt(i,l),p=mt(i));let x=Rn(S,o,n,s,r)?_p(S,e,t,n,s,r):null;if(x){let b=x.point[d];if(m?b<=o[p+h]:b>=o[p+h+3])return x}let y=Rn(p,o,n,s,r)?_p(p,e,t,n,s,r):null;return x&&y?x.distance<=y.distance?x:y:x||y||null}}var od=new et,mo=new mn,go=new mn,za=new Fe,wS=new Wt,ad=new Wt;function CS(i,e,t,n){nt.setBuffer(i._roots[e]);let s=xp(0,i,t,n);return nt.clearBuffer(),s}function xp(i,e,t,n,s=null){let{float32Array:r,uint16Array:o,uint32Array:a}=nt,l=i*2;if(s===null&&(t.boundingBox||t.computeBoundingBox(),wS.set(t.boundingBox.min,t.boundingBox.max,n),s=wS),at(l,o)){let u=e.geometry,h=u.index,d=u.attributes.position,f=t.index,m=t.attributes.position,S=xt(i,a),p=Et(l,o);if(za.copy(n).invert(),t.boundsTree)return Tt(i,r,ad),ad.matrix.copy(za),ad.needsUpdate=!0,t.boundsTree.shapecast({intersectsBounds:x=>ad.intersectsBox(x),intersectsTriangle:x=>{x.a.applyMatrix4(n),x.b.applyMatrix4(n),x.c.applyMatrix4(n),x.needsUpdate=!0;for(let v=S*3,y=(p+S)*3;v<y;v+=3)if(Nt(go,v,h,d),go.needsUpdate=!0,x.intersectsTriangle(go))return!0;return!1}});{let g=Ds(t);for(let x=S*3,v=(p+S)*3;x<v;x+=3){Nt(mo,x,h,d),mo.a.applyMatrix4(za),mo.b.applyMatrix4(za),mo.c.applyMatrix4(za),mo.needsUpdate=!0;for(let y=0,b=g*3;y<b;y+=3)if(Nt(go,y,f,m),go.needsUpdate=!0,mo.intersectsTriangle(go))return!0}}}else{let u=mt(i),h=gt(i,a);return Tt(u,r,od),!!(s.intersectsBox(od)&&xp(u,e,t,n,s)||(Tt(h,r,od),s.intersectsBox(od)&&xp(h,e,t,n,s)))}}var ld=new Fe,Sp=new Wt,Ya=new Wt,dF=new L,hF=new L,fF=new L,pF=new L;function NS(i,e,t,n={},s={},r=0,o=1/0){e.boundingBox||e.computeBoundingBox(),Sp.set(e.boundingBox.min,e.boundingBox.max,t),Sp.needsUpdate=!0;let a=i.geometry,l=a.attributes.position,c=a.index,u=e.attributes.position,h=e.index,d=Bn.getPrimitive(),f=Bn.getPrimitive(),m=dF,S=hF,p=null,g=null;s&&(p=fF,g=pF);let x=1/0,v=null,y=null;return ld.copy(t).invert(),Ya.matrix.copy(ld),i.shapecast({boundsTraverseOrder:b=>Sp.distanceToBox(b),intersectsBounds:(b,A,_)=>_<x&&_<o?(A&&(Ya.min.copy(b.min),Ya.max.copy(b.max),Ya.needsUpdate=!0),!0):!1,intersectsRange:(b,A)=>{if(e.boundsTree)return e.boundsTree.shapecast({boundsTraverseOrder:E=>Ya.distanceToBox(E),intersectsBounds:(E,w,M)=>M<x&&M<o,intersectsRange:(E,w)=>{for(let M=E,C=E+w;M<C;M++){Nt(f,3*M,h,u),f.a.applyMatrix4(t),f.b.applyMatrix4(t),f.c.applyMatrix4(t),f.needsUpdate=!0;for(let I=b,F=b+A;I<F;I++){Nt(d,3*I,c,l),d.needsUpdate=!0;let N=d.distanceToTriangle(f,m,p);if(N<x&&(S.copy(m),g&&g.copy(p),x=N,v=I,y=M),N<r)return!0}}}});{let _=Ds(e);for(let E=0,w=_;E<w;E++){Nt(f,3*E,h,u),f.a.applyMatrix4(t),f.b.applyMatrix4(t),f.c.applyMatrix4(t),f.needsUpdate=!0;for(let M=b,C=b+A;M<C;M++){Nt(d,3*M,c,l),d.needsUpdate=!0;let I=d.distanceToTriangle(f,m,p);if(I<x&&(S.copy(m),g&&g.copy(p),x=I,v=M,y=E),I<r)return!0}}}}}),Bn.releasePrimitive(d),Bn.releasePrimitive(f),x===1/0?null:(n.point?n.point.copy(S):n.point=S.clone(),n.distance=x,n.faceIndex=v,s&&(s.point?s.point.copy(g):s.point=g.clone(),s.point.applyMatrix4(ld),S.applyMatrix4(ld),s.distance=S.sub(s.point).length(),s.faceIndex=y),n)}function US(i,e=null){e&&Array.isArray(e)&&(e=new Set(e));let t=i.geometry,n=t.index?t.index.array:null,s=t.attributes.position,r,o,a,l,c=0,u=i._roots;for(let d=0,f=u.length;d<f;d++)r=u[d],o=new Uint32Array(r),a=new Uint16Array(r),l=new Float32Array(r),h(0,c),c+=r.byteLength;function h(d,f,m=!1){let S=d*2;if(at(S,a)){let p=xt(d,o),g=Et(S,a),x=1/0,v=1/0,y=1/0,b=-1/0,A=-1/0,_=-1/0;for(let E=p,w=p+g;E<w;E++){let M=3*i.resolveTriangleIndex(E);for(let C=0;C<3;C++){let I=M+C;I=n?n[I]:I;let F=s.getX(I),N=s.getY(I),G=s.getZ(I);F<x&&(x=F),F>b&&(b=F),N<v&&(v=N),N>A&&(A=N),G<y&&(y=G),G>_&&(_=G)}}return l[d+0]!==x||l[d+1]!==v||l[d+2]!==y||l[d+3]!==b||l[d+4]!==A||l[d+5]!==_?(l[d+0]=x,l[d+1]=v,l[d+2]=y,l[d+3]=b,l[d+4]=A,l[d+5]=_,!0):!1}else{let p=mt(d),g=gt(d,o),x=m,v=!1,y=!1;if(e){if(!x){let M=p/8+f/32,C=g/8+f/32;v=e.has(M),y=e.has(C),x=!v&&!y}}else v=!0,y=!0;let b=x||v,A=x||y,_=!1;b&&(_=h(p,f,x));let E=!1;A&&(E=h(g,f,x));let w=_||E;if(w)for(let M=0;M<3;M++){let C=p+M,I=g+M,F=l[C],N=l[C+3],G=l[I],Y=l[I+3];l[d+M]=F<G?F:G,l[d+M+3]=N>Y?N:Y}return w}}}function FS(i,e,t,n,s,r,o){nt.setBuffer(i._roots[e]),Rn(0,nt.float32Array,n,r,o)&&yp(0,i,t,n,s,r,o),nt.clearBuffer()}function yp(i,e,t,n,s,r,o){let{float32Array:a,uint16Array:l,uint32Array:c}=nt,u=i*2;if(at(u,l)){let d=xt(i,c),f=Et(u,l);AS(e,t,n,d,f,s,r,o)}else{let d=mt(i);Rn(d,a,n,r,o)&&yp(d,e,t,n,s,r,o);let f=gt(i,c);Rn(f,a,n,r,o)&&yp(f,e,t,n,s,r,o)}}var mF=["x","y","z"];function LS(i,e,t,n,s,r){nt.setBuffer(i._roots[e]);let o=null;return Rn(0,nt.float32Array,n,s,r)&&(o=vp(0,i,t,n,s,r)),nt.clearBuffer(),o}function vp(i,e,t,n,s,r){let{float32Array:o,uint16Array:a,uint32Array:l}=nt,c=i*2;if(at(c,a)){let h=xt(i,l),d=Et(c,a);return MS(e,t,n,h,d,s,r)}else{let h=ro(i,l),d=mF[h],m=n.direction[d]>=0,S,p;m?(S=mt(i),p=gt(i,l)):(S=gt(i,l),p=mt(i));let x=Rn(S,o,n,s,r)?vp(S,e,t,n,s,r):null;if(x){let b=x.point[d];if(m?b<=o[p+h]:b>=o[p+h+3])return x}let y=Rn(p,o,n,s,r)?vp(p,e,t,n,s,r):null;return x&&y?x.distance<=y.distance?x:y:x||y||null}}var cd=new et,_o=new mn,xo=new mn,Ha=new Fe,BS=new Wt,ud=new Wt;function PS(i,e,t,n){nt.setBuffer(i._roots[e]);let s=Ep(0,i,t,n);return nt.clearBuffer(),s}function Ep(i,e,t,n,s=null){let{float32Array:r,uint16Array:o,uint32Array:a}=nt,l=i*2;if(s===null&&(t.boundingBox||t.computeBoundingBox(),BS.set(t.boundingBox.min,t.boundingBox.max,n),s=BS),at(l,o)){let u=e.geometry,h=u.index,d=u.attributes.position,f=t.index,m=t.attributes.position,S=xt(i,a),p=Et(l,o);if(Ha.copy(n).invert(),t.boundsTree)return Tt(i,r,ud),ud.matrix.copy(Ha),ud.needsUpdate=!0,t.boundsTree.shapecast({intersectsBounds:x=>ud.intersectsBox(x),intersectsTriangle:x=>{x.a.applyMatrix4(n),x.b.applyMatrix4(n),x.c.applyMatrix4(n),x.needsUpdate=!0;for(let v=S,y=p+S;v<y;v++)if(Nt(xo,3*e.resolveTriangleIndex(v),h,d),xo.needsUpdate=!0,x.intersectsTriangle(xo))return!0;return!1}});{let g=Ds(t);for(let x=S,v=p+S;x<v;x++){let y=e.resolveTriangleIndex(x);Nt(_o,3*y,h,d),_o.a.applyMatrix4(Ha),_o.b.applyMatrix4(Ha),_o.c.applyMatrix4(Ha),_o.needsUpdate=!0;for(let b=0,A=g*3;b<A;b+=3)if(Nt(xo,b,f,m),xo.needsUpdate=!0,_o.intersectsTriangle(xo))return!0}}}else{let u=mt(i),h=gt(i,a);return Tt(u,r,cd),!!(s.intersectsBox(cd)&&Ep(u,e,t,n,s)||(Tt(h,r,cd),s.intersectsBox(cd)&&Ep(h,e,t,n,s)))}}var dd=new Fe,bp=new Wt,Xa=new Wt,gF=new L,_F=new L,xF=new L,SF=new L;function VS(i,e,t,n={},s={},r=0,o=1/0){e.boundingBox||e.computeBoundingBox(),bp.set(e.boundingBox.min,e.boundingBox.max,t),bp.needsUpdate=!0;let a=i.geometry,l=a.attributes.position,c=a.index,u=e.attributes.position,h=e.index,d=Bn.getPrimitive(),f=Bn.getPrimitive(),m=gF,S=_F,p=null,g=null;s&&(p=xF,g=SF);let x=1/0,v=null,y=null;return dd.copy(t).invert(),Xa.matrix.copy(dd),i.shapecast({boundsTraverseOrder:b=>bp.distanceToBox(b),intersectsBounds:(b,A,_)=>_<x&&_<o?(A&&(Xa.min.copy(b.min),Xa.max.copy(b.max),Xa.needsUpdate=!0),!0):!1,intersectsRange:(b,A)=>{if(e.boundsTree){let _=e.boundsTree;return _.shapecast({boundsTraverseOrder:E=>Xa.distanceToBox(E),intersectsBounds:(E,w,M)=>M<x&&M<o,intersectsRange:(E,w)=>{for(let M=E,C=E+w;M<C;M++){let I=_.resolveTriangleIndex(M);Nt(f,3*I,h,u),f.a.applyMatrix4(t),f.b.applyMatrix4(t),f.c.applyMatrix4(t),f.needsUpdate=!0;for(let F=b,N=b+A;F<N;F++){let G=i.resolveTriangleIndex(F);Nt(d,3*G,c,l),d.needsUpdate=!0;let Y=d.distanceToTriangle(f,m,p);if(Y<x&&(S.copy(m),g&&g.copy(p),x=Y,v=F,y=M),Y<r)return!0}}}})}else{let _=Ds(e);for(let E=0,w=_;E<w;E++){Nt(f,3*E,h,u),f.a.applyMatrix4(t),f.b.applyMatrix4(t),f.c.applyMatrix4(t),f.needsUpdate=!0;for(let M=b,C=b+A;M<C;M++){let I=i.resolveTriangleIndex(M);Nt(d,3*I,c,l),d.needsUpdate=!0;let F=d.distanceToTriangle(f,m,p);if(F<x&&(S.copy(m),g&&g.copy(p),x=F,v=M,y=E),F<r)return!0}}}}}),Bn.releasePrimitive(d),Bn.releasePrimitive(f),x===1/0?null:(n.point?n.point.copy(S):n.point=S.clone(),n.distance=x,n.faceIndex=v,s&&(s.point?s.point.copy(g):s.point=g.clone(),s.point.applyMatrix4(dd),S.applyMatrix4(dd),s.distance=S.sub(s.point).length(),s.faceIndex=y),n)}function Ap(i,e,t){return i===null?null:(i.point.applyMatrix4(e.matrixWorld),i.distance=i.point.distanceTo(t.ray.origin),i.object=e,i)}var hd=new Wt,fd=new is,DS=new L,GS=new Fe,OS=new L,Mp=["getX","getY","getZ"],pd=class i extends td{static serialize(e,t={}){t={cloneBuffers:!0,...t};let n=e.geometry,s=e._roots,r=e._indirectBuffer,o=n.getIndex(),a={version:1,roots:null,index:null,indirectBuffer:null};return t.cloneBuffers?(a.roots=s.map(l=>l.slice()),a.index=o?o.array.slice():null,a.indirectBuffer=r?r.slice():null):(a.roots=s,a.index=o?o.array:null,a.indirectBuffer=r),a}static deserialize(e,t,n={}){n={setIndex:!0,indirect:!!e.indirectBuffer,...n};let{index:s,roots:r,indirectBuffer:o}=e;e.version||(console.warn("MeshBVH.deserialize: Serialization format has been changed and will be fixed up. It is recommended to regenerate any stored serialized data."),l(r));let a=new i(t,{...n,[Da]:!0});if(a._roots=r,a._indirectBuffer=o||null,n.setIndex){let c=t.getIndex();if(c===null){let u=new fn(e.index,1,!1);t.setIndex(u)}else c.array!==s&&(c.array.set(s),c.needsUpdate=!0)}return a;function l(c){for(let u=0;u<c.length;u++){let h=c[u],d=new Uint32Array(h),f=new Uint16Array(h);for(let m=0,S=h.byteLength/32;m<S;m++){let p=8*m,g=2*p;at(g,f)||(d[p+6]=d[p+6]/8-m)}}}}get primitiveStride(){return 3}get resolveTriangleIndex(){return this.resolvePrimitiveIndex}shiftTriangleOffsets(e){return super.shiftPrimitiveOffsets(e)}writePrimitiveBounds(e,t,n){let s=this.geometry,r=this._indirectBuffer,o=s.attributes.position,a=s.index?s.index.array:null,c=(r?r[e]:e)*3,u=c+0,h=c+1,d=c+2;a&&(u=a[u],h=a[h],d=a[d]);for(let f=0;f<3;f++){let m=o[Mp[f]](u),S=o[Mp[f]](h),p=o[Mp[f]](d),g=m;S<g&&(g=S),p<g&&(g=p);let x=m;S>x&&(x=S),p>x&&(x=p),t[n+f]=g,t[n+f+3]=x}return t}computePrimitiveBounds(e,t,n){let s=this.geometry,r=this._indirectBuffer,o=s.attributes.position,a=s.index?s.index.array:null,l=o.normalized;if(e<0||t+e-n.offset>n.length/6)throw new Error("MeshBVH: compute triangle bounds range is invalid.");let c=o.array,u=o.offset||0,h=3;o.isInterleavedBufferAttribute&&(h=o.data.stride);let d=["getX","getY","getZ"],f=n.offset;for(let m=e,S=e+t;m<S;m++){let g=(r?r[m]:m)*3,x=(m-f)*6,v=g+0,y=g+1,b=g+2;a&&(v=a[v],y=a[y],b=a[b]),l||(v=v*h+u,y=y*h+u,b=b*h+u);for(let A=0;A<3;A++){let _,E,w;l?(_=o[d[A]](v),E=o[d[A]](y),w=o[d[A]](b)):(_=c[v+A],E=c[y+A],w=c[b+A]);let M=_;E<M&&(M=E),w<M&&(M=w);let C=_;E>C&&(C=E),w>C&&(C=w);let I=(C-M)/2,F=A*2;n[x+F+0]=M+I,n[x+F+1]=I+(Math.abs(M)+I)*so}}return n}raycastObject3D(e,t,n=[]){let{material:s}=e;if(s===void 0)return;GS.copy(e.matrixWorld).invert(),fd.copy(t.ray).applyMatrix4(GS),OS.setFromMatrixScale(e.matrixWorld),DS.copy(fd.direction).multiply(OS);let r=DS.length(),o=t.near/r,a=t.far/r;if(t.firstHitOnly===!0){let l=this.raycastFirst(fd,s,o,a);l=Ap(l,e,t),l&&n.push(l)}else{let l=this.raycast(fd,s,o,a);for(let c=0,u=l.length;c<u;c++){let h=Ap(l[c],e,t);h&&n.push(h)}}return n}refit(e=null){return(this.indirect?US:bS)(this,e)}raycast(e,t=vi,n=0,s=1/0){let r=this._roots,o=[],a=this.indirect?FS:RS;for(let l=0,c=r.length;l<c;l++)a(this,l,t,e,o,n,s);return o}raycastFirst(e,t=vi,n=0,s=1/0){let r=this._roots,o=null,a=this.indirect?LS:IS;for(let l=0,c=r.length;l<c;l++){let u=a(this,l,t,e,n,s);u!=null&&(o==null||u.distance<o.distance)&&(o=u)}return o}intersectsGeometry(e,t){let n=!1,s=this._roots,r=this.indirect?PS:CS;for(let o=0,a=s.length;o<a&&(n=r(this,o,e,t),!n);o++);return n}shapecast(e){let t=Bn.getPrimitive(),n=super.shapecast({...e,intersectsPrimitive:e.intersectsTriangle,scratchPrimitive:t,iterate:this.indirect?TS:ES});return Bn.releasePrimitive(t),n}bvhcast(e,t,n){let{intersectsRanges:s,intersectsTriangles:r}=n,o=Bn.getPrimitive(),a=this.geometry.index,l=this.geometry.attributes.position,c=Bn.getPrimitive(),u=e.geometry.index,h=e.geometry.attributes.position;if(r){if(!(e instanceof i))throw new Error('MeshBVH: "intersectsTriangles" callback can only be used with another MeshBVH.');let d=(f,m,S,p,g,x,v,y)=>{for(let b=S,A=S+p;b<A;b++){let _=e.resolveTriangleIndex(b);Nt(c,_*3,u,h),c.a.applyMatrix4(t),c.b.applyMatrix4(t),c.c.applyMatrix4(t),c.needsUpdate=!0;for(let E=f,w=f+m;E<w;E++){let M=this.resolveTriangleIndex(E);if(Nt(o,M*3,a,l),o.needsUpdate=!0,r(o,c,M,_,g,x,v,y))return!0}}return!1};if(s){let f=s;s=function(m,S,p,g,x,v,y,b){return f(m,S,p,g,x,v,y,b)?!0:d(m,S,p,g,x,v,y,b)}}else s=d}return super.bvhcast(e,t,{intersectsRanges:s})}intersectsBox(e,t){return hd.set(e.min,e.max,t),hd.needsUpdate=!0,this.shapecast({intersectsBounds:n=>hd.intersectsBox(n),intersectsTriangle:n=>hd.intersectsTriangle(n)})}intersectsSphere(e){return this.shapecast({intersectsBounds:t=>e.intersectsBox(t),intersectsTriangle:t=>t.intersectsSphere(e)})}closestPointToGeometry(e,t,n={},s={},r=0,o=1/0){return(this.indirect?VS:NS)(this,e,t,n,s,r,o)}closestPointToPoint(e,t={},n=0,s=1/0){return pS(this,e,t,n,s)}};var z5=parseInt("188")>=166,So={Mesh:kt.prototype.raycast,Line:vs.prototype.raycast,LineSegments:rr.prototype.raycast,LineLoop:Hr.prototype.raycast,Points:Xr.prototype.raycast,BatchedMesh:$o.prototype.raycast},gn=new kt,md=[];function kS(i,e){if(this.isBatchedMesh)yF.call(this,i,e);else{let{geometry:t}=this;if(t.boundsTree)t.boundsTree.raycastObject3D(this,i,e);else{let n;if(this instanceof kt)n=So.Mesh;else if(this instanceof rr)n=So.LineSegments;else if(this instanceof Hr)n=So.LineLoop;else if(this instanceof vs)n=So.Line;else if(this instanceof Xr)n=So.Points;else throw new Error("BVH: Fallback raycast function not found.");n.call(this,i,e)}}}function yF(i,e){if(this.boundsTrees){let t=this.boundsTrees,n=this._drawInfo||this._instanceInfo,s=this._drawRanges||this._geometryInfo,r=this.matrixWorld;gn.material=this.material,gn.geometry=this.geometry;let o=gn.geometry.boundsTree,a=gn.geometry.drawRange;gn.geometry.boundingSphere===null&&(gn.geometry.boundingSphere=new Jt);for(let l=0,c=n.length;l<c;l++){if(!this.getVisibleAt(l))continue;let u=n[l].geometryIndex;if(gn.geometry.boundsTree=t[u],this.getMatrixAt(l,gn.matrixWorld).premultiply(r),!gn.geometry.boundsTree){this.getBoundingBoxAt(u,gn.geometry.boundingBox),this.getBoundingSphereAt(u,gn.geometry.boundingSphere);let h=s[u];gn.geometry.setDrawRange(h.start,h.count)}gn.raycast(i,md);for(let h=0,d=md.length;h<d;h++){let f=md[h];f.object=this,f.batchId=l,e.push(f)}md.length=0}gn.geometry.boundsTree=o,gn.geometry.drawRange=a,gn.material=null,gn.geometry=null}else So.BatchedMesh.call(this,i,e)}var _d=0,vF=1,EF=new L,ZS=new sn,Tp=new nn,WS=new L,gd=new Fn,xd=class{constructor(){this.tolerance=-1,this.faces=[],this.newFaces=[],this.assigned=new Sd,this.unassigned=new Sd,this.vertices=[]}setFromPoints(e){if(e.length>=4){this.makeEmpty();for(let t=0,n=e.length;t<n;t++)this.vertices.push(new Rp(e[t]));this._compute()}return this}setFromObject(e){let t=[];return e.updateMatrixWorld(!0),e.traverse(function(n){let s=n.geometry;if(s!==void 0){let r=s.attributes.position;if(r!==void 0)for(let o=0,a=r.count;o<a;o++){let l=new L;l.fromBufferAttribute(r,o).applyMatrix4(n.matrixWorld),t.push(l)}}}),this.setFromPoints(t)}containsPoint(e){let t=this.faces;for(let n=0,s=t.length;n<s;n++)if(t[n].distanceToPoint(e)>this.tolerance)return!1;return!0}intersectRay(e,t){let n=this.faces,s=-1/0,r=1/0;for(let o=0,a=n.length;o<a;o++){let l=n[o],c=l.distanceToPoint(e.origin),u=l.normal.dot(e.direction);if(c>0&&u>=0)return null;let h=u!==0?-c/u:0;if(!(h<=0)&&(u>0?r=Math.min(h,r):s=Math.max(h,s),s>r))return null}return s!==-1/0?e.at(s,t):e.at(r,t),t}intersectsRay(e){return this.intersectRay(e,EF)!==null}makeEmpty(){return this.faces=[],this.vertices=[],this}_addVertexToFace(e,t){return e.face=t,t.outside===null?this.assigned.append(e):this.assigned.insertBefore(t.outside,e),t.outside=e,this}_removeVertexFromFace(e,t){return e===t.outside&&(e.next!==null&&e.next.face===t?t.outside=e.next:t.outside=null),this.assigned.remove(e),this}_removeAllVerticesFromFace(e){if(e.outside!==null){let t=e.outside,n=e.outside;for(;n.next!==null&&n.next.face===e;)n=n.next;return this.assigned.removeSubList(t,n),t.prev=n.next=null,e.outside=null,t}}_deleteFaceVertices(e,t){let n=this._removeAllVerticesFromFace(e);if(n!==void 0)if(t===void 0)this.unassigned.appendChain(n);else{let s=n;do{let r=s.next;t.distanceToPoint(s.point)>this.tolerance?this._addVertexToFace(s,t):this.unassigned.append(s),s=r}while(s!==null)}return this}_resolveUnassignedPoints(e){if(this.unassigned.isEmpty()===!1){let t=this.unassigned.first();do{let n=t.next,s=this.tolerance,r=null;for(let o=0;o<e.length;o++){let a=e[o];if(a.mark===_d){let l=a.distanceToPoint(t.point);if(l>s&&(s=l,r=a),s>1e3*this.tolerance)break}}r!==null&&this._addVertexToFace(t,r),t=n}while(t!==null)}return this}_computeExtremes(){let e=new L,t=new L,n=[],s=[];for(let r=0;r<3;r++)n[r]=s[r]=this.vertices[0];e.copy(this.vertices[0].point),t.copy(this.vertices[0].point);for(let r=0,o=this.vertices.length;r<o;r++){let a=this.vertices[r],l=a.point;for(let c=0;c<3;c++)l.getComponent(c)<e.getComponent(c)&&(e.setComponent(c,l.getComponent(c)),n[c]=a);for(let c=0;c<3;c++)l.getComponent(c)>t.getComponent(c)&&(t.setComponent(c,l.getComponent(c)),s[c]=a)}return this.tolerance=3*Number.EPSILON*(Math.max(Math.abs(e.x),Math.abs(t.x))+Math.max(Math.abs(e.y),Math.abs(t.y))+Math.max(Math.abs(e.z),Math.abs(t.z))),{min:n,max:s}}_computeInitialHull(){let e=this.vertices,t=this._computeExtremes(),n=t.min,s=t.max,r=0,o=0;for(let d=0;d<3;d++){let f=s[d].point.getComponent(d)-n[d].point.getComponent(d);f>r&&(r=f,o=d)}let a=n[o],l=s[o],c,u;r=0,ZS.set(a.point,l.point);for(let d=0,f=this.vertices.length;d<f;d++){let m=e[d];if(m!==a&&m!==l){ZS.closestPointToPoint(m.point,!0,WS);let S=WS.distanceToSquared(m.point);S>r&&(r=S,c=m)}}r=-1,Tp.setFromCoplanarPoints(a.point,l.point,c.point);for(let d=0,f=this.vertices.length;d<f;d++){let m=e[d];if(m!==a&&m!==l&&m!==c){let S=Math.abs(Tp.distanceToPoint(m.point));S>r&&(r=S,u=m)}}let h=[];if(Tp.distanceToPoint(u.point)<0){h.push(Ti.create(a,l,c),Ti.create(u,l,a),Ti.create(u,c,l),Ti.create(u,a,c));for(let d=0;d<3;d++){let f=(d+1)%3;h[d+1].getEdge(2).setTwin(h[0].getEdge(f)),h[d+1].getEdge(1).setTwin(h[f+1].getEdge(0))}}else{h.push(Ti.create(a,c,l),Ti.create(u,a,l),Ti.create(u,l,c),Ti.create(u,c,a));for(let d=0;d<3;d++){let f=(d+1)%3;h[d+1].getEdge(2).setTwin(h[0].getEdge((3-d)%3)),h[d+1].getEdge(0).setTwin(h[f+1].getEdge(1))}}for(let d=0;d<4;d++)this.faces.push(h[d]);for(let d=0,f=e.length;d<f;d++){let m=e[d];if(m!==a&&m!==l&&m!==c&&m!==u){r=this.tolerance;let S=null;for(let p=0;p<4;p++){let g=this.faces[p].distanceToPoint(m.point);g>r&&(r=g,S=this.faces[p])}S!==null&&this._addVertexToFace(m,S)}}return this}_reindexFaces(){let e=[];for(let t=0;t<this.faces.length;t++){let n=this.faces[t];n.mark===_d&&e.push(n)}return this.faces=e,this}_nextVertexToAdd(){if(this.assigned.isEmpty()===!1){let e,t=0,n=this.assigned.first().face,s=n.outside;do{let r=n.distanceToPoint(s.point);r>t&&(t=r,e=s),s=s.next}while(s!==null&&s.face===n);return e}}_computeHorizon(e,t,n,s){this._deleteFaceVertices(n),n.mark=vF;let r;t===null?r=t=n.getEdge(0):r=t.next;do{let o=r.twin,a=o.face;a.mark===_d&&(a.distanceToPoint(e)>this.tolerance?this._computeHorizon(e,o,a,s):s.push(r)),r=r.next}while(r!==t);return this}_addAdjoiningFace(e,t){let n=Ti.create(e,t.tail(),t.head());return this.faces.push(n),n.getEdge(-1).setTwin(t.twin),n.getEdge(0)}_addNewFaces(e,t){this.newFaces=[];let n=null,s=null;for(let r=0;r<t.length;r++){let o=t[r],a=this._addAdjoiningFace(e,o);n===null?n=a:a.next.setTwin(s),this.newFaces.push(a.face),s=a}return n.next.setTwin(s),this}_addVertexToHull(e){let t=[];return this.unassigned.clear(),this._removeVertexFromFace(e,e.face),this._computeHorizon(e.point,null,e.face,t),this._addNewFaces(e,t),this._resolveUnassignedPoints(this.newFaces),this}_cleanup(){return this.assigned.clear(),this.unassigned.clear(),this.newFaces=[],this}_compute(){let e;for(this._computeInitialHull();(e=this._nextVertexToAdd())!==void 0;)this._addVertexToHull(e);return this._reindexFaces(),this._cleanup(),this}},Ti=class i{constructor(){this.normal=new L,this.midpoint=new L,this.area=0,this.constant=0,this.outside=null,this.mark=_d,this.edge=null}static create(e,t,n){let s=new i,r=new Ka(e,s),o=new Ka(t,s),a=new Ka(n,s);return r.next=a.prev=o,o.next=r.prev=a,a.next=o.prev=r,s.edge=r,s.compute()}getEdge(e){let t=this.edge;for(;e>0;)t=t.next,e--;for(;e<0;)t=t.prev,e++;return t}compute(){let e=this.edge.tail(),t=this.edge.head(),n=this.edge.next.head();return gd.set(e.point,t.point,n.point),gd.getNormal(this.normal),gd.getMidpoint(this.midpoint),this.area=gd.getArea(),this.constant=this.normal.dot(this.midpoint),this}distanceToPoint(e){return this.normal.dot(e)-this.constant}},Ka=class{constructor(e,t){this.vertex=e,this.prev=null,this.next=null,this.twin=null,this.face=t}head(){return this.vertex}tail(){return this.prev?this.prev.vertex:null}length(){let e=this.head(),t=this.tail();return t!==null?t.point.distanceTo(e.point):-1}lengthSquared(){let e=this.head(),t=this.tail();return t!==null?t.point.distanceToSquared(e.point):-1}setTwin(e){return this.twin=e,e.twin=this,this}},Rp=class{constructor(e){this.point=e,this.prev=null,this.next=null,this.face=null}},Sd=class{constructor(){this.head=null,this.tail=null}first(){return this.head}last(){return this.tail}clear(){return this.head=this.tail=null,this}insertBefore(e,t){return t.prev=e.prev,t.next=e,t.prev===null?this.head=t:t.prev.next=t,e.prev=t,this}insertAfter(e,t){return t.prev=e,t.next=e.next,t.next===null?this.tail=t:t.next.prev=t,e.next=t,this}append(e){return this.head===null?this.head=e:this.tail.next=e,e.prev=this.tail,e.next=null,this.tail=e,this}appendChain(e){for(this.head===null?this.head=e:this.tail.next=e,e.prev=this.tail;e.next!==null;)e=e.next;return this.tail=e,this}remove(e){return e.prev===null?this.head=e.next:e.prev.next=e.next,e.next===null?this.tail=e.prev:e.next.prev=e.prev,this}removeSubList(e,t){return e.prev===null?this.head=t.next:e.prev.next=t.next,t.next===null?this.tail=e.prev:t.next.prev=e.prev,this}isEmpty(){return this.head===null}};var yd=class extends Vt{constructor(e=[]){super();let t=[],n=[],r=new xd().setFromPoints(e).faces;for(let o=0;o<r.length;o++){let a=r[o],l=a.edge;do{let c=l.head().point;t.push(c.x,c.y,c.z),n.push(a.normal.x,a.normal.y,a.normal.z),l=l.next}while(l!==a.edge)}this.setAttribute("position",new tt(t,3)),this.setAttribute("normal",new tt(n,3))}};function zS({shape:{geometry:i},space:e}){switch(i.case){case"box":{let{min:t,max:n,size:s}=i.value,r=t?e.point(n).sub(e.point(t)):e.point(s);return new ai(...r.toArray().map(Math.abs))}case"cylinder":{let t=i.value.radius*e.metres,n=i.value.height*e.metres;return new ra(t,t,n,40).translate(0,n/2,0)}case"hull":return new yd(i.value.points.map(t=>e.point(t)));default:return new ai(0,0,0)}}async function YS(i,e){let{positions:t,indices:n,format:s}=await e(Pu(i));return new Vt().setAttribute("position",new tt(t,3)).setIndex(n).applyMatrix4(bF(i,s))}function bF({coordinates:i,exporter:e},t){switch(e){case oe.MeshExporter.UNITY:return new Fe().makeRotationY(Math.PI);case oe.MeshExporter.UNREAL:{let n=t==="obj"?.01:1,s=new Fe().makeScale(n,n,n);return new Fe().makeRotationY(Math.PI/2).multiply(s)}default:return new dr(i||oe.Coordinates.GODOT).toScene}}var AF=`
  vec3 across = abs(normalize(cross(dFdx(place), dFdy(place))));
  vec3 pixel = fwidth(place) + 1e-5;
  vec3 nearness = 1.0 - min(abs(fract(place - 0.5) - 0.5) / pixel, 1.0);
  vec3 lines = nearness * step(across, vec3(0.7)) * (1.0 - smoothstep(0.1, 0.4, pixel));
  diffuseColor.rgb *= mix(1.0, TOP_SHADE, smoothstep(0.6, 0.9, across.y));
  diffuseColor.rgb *= 1.0 + 0.3 * max(lines.x, max(lines.y, lines.z));`;function Qa(i,e,t){let n=new Es({color:i,flatShading:!0,side:Gn,clippingPlanes:[t],clipShadows:!0});return n.defines={TOP_SHADE:e.toFixed(2)},n.onBeforeCompile=s=>{s.vertexShader=`varying vec3 place;
${s.vertexShader}`.replace("#include <begin_vertex>",`$&
place = (modelMatrix * vec4(position, 1.0)).xyz;`),s.fragmentShader=`varying vec3 place;
${s.fragmentShader}`.replace("#include <color_fragment>",`$&${AF}`)},n}var HS=1e9,MF=4,TF=18,XS=["#d2b26e","#d49a55","#d27a45","#c9533c"],vd=class{constructor(e){this.match=e}match;group=new Xn;bounds=new et;grid=new _a(200,200,"#46536b","#273142");fault="";#e=new nn(new L(0,-1,0),HS);#t=Qa("#9aa8c0",.17,this.#e);#n=Qa("#9aa8c0",1,this.#e);#i=Qa("#b08a78",.5,this.#e);#s=XS.map(e=>Qa(e,1,this.#e));#o=new Map;#r=new Map;#a=new ga;#c=0;#l=!0;get isLoading(){return this.#c>0}cutAt(e){let{min:t,max:n}=this.bounds,s=e<1?t.y+e*(n.y-t.y):HS;!Number.isFinite(s)||s===this.#e.constant||(this.#e.constant=s,this.#l=!0)}update(e){let{pieces:t,motion:n}=this.match;for(let s of t.values())this.#o.has(s)||this.#d(s);for(let[s,r]of this.#o)t.get(s.shape.id)!==s?this.#m(s,r):r&&this.#p(r,s,n.time,e);return this.grid.visible=t.size===0,this.#l?(this.#l=!1,this.group.updateMatrixWorld(),this.bounds.setFromObject(this.group),!0):!1}cast(e,t,n){return this.#u(e,t,n).map(s=>s.distance)}isInSolid(e){let t=new Map;for(let{distance:n,face:s,object:r}of this.#u(e,yt,1/0)){let o=Math.sign(s?.normal.clone().transformDirection(r.matrixWorld).y??0);t.set(`${n.toFixed(3)} ${o}`,o)}return[...t.values()].reduce((n,s)=>n+s,0)>0}#u(e,t,n){this.#a.set(e,t),this.#a.far=n;let s=this.group.children;for(let{geometry:r}of s)r.boundsTree??=new pd(r,{indirect:!0});return this.#a.intersectObjects(s,!1)}#d(e){let{geometry:t}=e.shape;this.#o.set(e,void 0),t.case==="mesh"?this.#h(e,t.value):this.#f(e,zS(e),1)}async#h(e,t){let n=`${Pu(t)} ${t.coordinates} ${t.exporter}`,s=this.#r.get(n)??YS(t,this.match.triangles);this.#r.set(n,s),this.#c+=1;try{let r=await s;this.#o.has(e)&&this.#f(e,r,t.scaling.value??1)}catch(r){this.#r.delete(n),this.fault=`A mesh of the level could not be loaded: ${js(r)}`}finally{this.#c-=1}}#f(e,t,n){t.boundingBox||t.computeBoundingBox();let{x:s=0,z:r=0}=t.boundingBox?.getSize(new L)??{},o=Math.min(s,r)*n>MF?this.#t:this.#n,a=new kt(t,e.shape.noCover?this.#i:o);a.raycast=kS,a.castShadow=a.receiveShadow=!0,a.scale.setScalar(n),this.#p(a,e,this.match.motion.time,1/0),this.group.add(a),this.#o.set(e,a),this.#l=!0}#m(e,t){this.#o.delete(e),t?.removeFromParent(),e.shape.geometry.case!=="mesh"&&t?.geometry.dispose(),this.#l=!0}#p(e,t,n,s){let r=this.#s[Math.ceil(t.wear*(XS.length-1))];t.shape.health>0&&r&&(e.material=r);let o=t.positionAt(n);if(e.position.distanceTo(o)<1e-4&&e.quaternion.angleTo(t.rotation)<.001)return;let l=1-Math.exp(-TF*s);e.position.lerp(o,t.velocity.lengthSq()>0?1:l),e.quaternion.slerp(t.rotation,l),this.#l=!0}};me.line={worldUnits:{value:1},linewidth:{value:1},resolution:{value:new Ue},dashOffset:{value:0},dashScale:{value:1},dashSize:{value:1},gapSize:{value:1}};Ln.line={uniforms:wa.merge([me.common,me.fog,me.line]),vertexShader:`
		#include <common>
		#include <color_pars_vertex>
		#include <fog_pars_vertex>
		#include <logdepthbuf_pars_vertex>
		#include <clipping_planes_pars_vertex>

		uniform float linewidth;
		uniform vec2 resolution;

		attribute vec3 instanceStart;
		attribute vec3 instanceEnd;

		attribute vec3 instanceColorStart;
		attribute vec3 instanceColorEnd;

		#ifdef WORLD_UNITS

			varying vec4 worldPos;
			varying vec3 worldStart;
			varying vec3 worldEnd;

			#ifdef USE_DASH

				varying vec2 vUv;

			#endif

		#else

			varying vec2 vUv;

		#endif

		#ifdef USE_DASH

			uniform float dashScale;
			attribute float instanceDistanceStart;
			attribute float instanceDistanceEnd;
			varying float vLineDistance;

		#endif

		float trimSegmentAlpha( const in vec4 start, const in vec4 end ) {

			// compute the interpolation factor needed to trim the segment so it terminates
			// between the camera plane and the near plane

			// conservative estimate of the near plane
			float a = projectionMatrix[ 2 ][ 2 ]; // 3nd entry in 3th column
			float b = projectionMatrix[ 3 ][ 2 ]; // 3nd entry in 4th column

			// we need different nearEstimate formula for reversed and default depth buffer
			// a is positive with a reversed depth buffer so it can be used for controlling the code flow
			float nearEstimate = ( a > 0.0 ) ? ( - b / ( a + 1.0 ) ) : ( - 0.5 * b / a );

			return ( nearEstimate - start.z ) / ( end.z - start.z );

		}

		void main() {

			#ifdef USE_COLOR

				vColor.xyz = ( position.y < 0.5 ) ? instanceColorStart : instanceColorEnd;

			#endif

			float aspect = resolution.x / resolution.y;

			// camera space
			vec4 start = modelViewMatrix * vec4( instanceStart, 1.0 );
			vec4 end = modelViewMatrix * vec4( instanceEnd, 1.0 );

			#ifdef USE_DASH

				float lineDistanceStart = dashScale * instanceDistanceStart;
				float lineDistanceEnd = dashScale * instanceDistanceEnd;

			#endif

			#ifdef WORLD_UNITS

				worldStart = start.xyz;
				worldEnd = end.xyz;

			#else

				vUv = uv;

			#endif

			// special case for perspective projection, and segments that terminate either in, or behind, the camera plane
			// clearly the gpu firmware has a way of addressing this issue when projecting into ndc space
			// but we need to perform ndc-space calculations in the shader, so we must address this issue directly
			// perhaps there is a more elegant solution -- WestLangley

			bool perspective = ( projectionMatrix[ 2 ][ 3 ] == - 1.0 ); // 4th entry in the 3rd column

			if ( perspective ) {

				if ( start.z < 0.0 && end.z >= 0.0 ) {

					float alpha = trimSegmentAlpha( start, end );
					end.xyz = mix( start.xyz, end.xyz, alpha );

					#ifdef USE_DASH

						lineDistanceEnd = mix( lineDistanceStart, lineDistanceEnd, alpha );

					#endif

				} else if ( end.z < 0.0 && start.z >= 0.0 ) {

					float alpha = trimSegmentAlpha( end, start );
					start.xyz = mix( end.xyz, start.xyz, alpha );

					#ifdef USE_DASH

						lineDistanceStart = mix( lineDistanceEnd, lineDistanceStart, alpha );

					#endif

				}

			}

			#ifdef USE_DASH

				vLineDistance = ( position.y < 0.5 ) ? lineDistanceStart : lineDistanceEnd;
				vUv = uv;

			#endif

			// clip space
			vec4 clipStart = projectionMatrix * start;
			vec4 clipEnd = projectionMatrix * end;

			// ndc space
			vec3 ndcStart = clipStart.xyz / clipStart.w;
			vec3 ndcEnd = clipEnd.xyz / clipEnd.w;

			// direction
			vec2 dir = ndcEnd.xy - ndcStart.xy;

			// account for clip-space aspect ratio
			dir.x *= aspect;
			dir = normalize( dir );

			#ifdef WORLD_UNITS

				vec3 worldDir = normalize( end.xyz - start.xyz );
				vec3 tmpFwd = perspective ? normalize( mix( start.xyz, end.xyz, 0.5 ) ) : vec3( 0.0, 0.0, - 1.0 );
				vec3 worldUp = normalize( cross( worldDir, tmpFwd ) );
				vec3 worldFwd = cross( worldDir, worldUp );
				worldPos = position.y < 0.5 ? start: end;

				// height offset
				float hw = linewidth * 0.5;
				worldPos.xyz += position.x < 0.0 ? hw * worldUp : - hw * worldUp;

				// don't extend the line if we're rendering dashes because we
				// won't be rendering the endcaps
				#ifndef USE_DASH

					// cap extension
					worldPos.xyz += position.y < 0.5 ? - hw * worldDir : hw * worldDir;

					// add width to the box
					worldPos.xyz += worldFwd * hw;

					// endcaps
					if ( position.y > 1.0 || position.y < 0.0 ) {

						worldPos.xyz -= worldFwd * 2.0 * hw;

					}

				#endif

				// project the worldpos
				vec4 clip = projectionMatrix * worldPos;

				// shift the depth of the projected points so the line
				// segments overlap neatly
				vec3 clipPose = ( position.y < 0.5 ) ? ndcStart : ndcEnd;

				// only shift the depth of vertices in front of the camera (#35137)
				if ( clip.w > 0.0 ) clip.z = clipPose.z * clip.w;

			#else

				vec2 offset = vec2( dir.y, - dir.x );
				// undo aspect ratio adjustment
				dir.x /= aspect;
				offset.x /= aspect;

				// sign flip
				if ( position.x < 0.0 ) offset *= - 1.0;

				// endcaps
				if ( position.y < 0.0 ) {

					offset += - dir;

				} else if ( position.y > 1.0 ) {

					offset += dir;

				}

				// adjust for linewidth
				offset *= linewidth;

				// adjust for clip-space to screen-space conversion // maybe resolution should be based on viewport ...
				offset /= resolution.y;

				// select end
				vec4 clip = ( position.y < 0.5 ) ? clipStart : clipEnd;

				// back to clip space
				offset *= clip.w;

				clip.xy += offset;

			#endif

			gl_Position = clip;

			vec4 mvPosition = ( position.y < 0.5 ) ? start : end; // this is an approximation

			#include <logdepthbuf_vertex>
			#include <clipping_planes_vertex>
			#include <fog_vertex>

		}
		`,fragmentShader:`
		uniform vec3 diffuse;
		uniform float opacity;
		uniform float linewidth;

		#ifdef USE_DASH

			uniform float dashOffset;
			uniform float dashSize;
			uniform float gapSize;

		#endif

		varying float vLineDistance;

		#ifdef WORLD_UNITS

			varying vec4 worldPos;
			varying vec3 worldStart;
			varying vec3 worldEnd;

			#ifdef USE_DASH

				varying vec2 vUv;

			#endif

		#else

			varying vec2 vUv;

		#endif

		#include <common>
		#include <color_pars_fragment>
		#include <fog_pars_fragment>
		#include <logdepthbuf_pars_fragment>
		#include <clipping_planes_pars_fragment>

		vec2 closestLineToLine(vec3 p1, vec3 p2, vec3 p3, vec3 p4) {

			float mua;
			float mub;

			vec3 p13 = p1 - p3;
			vec3 p43 = p4 - p3;

			vec3 p21 = p2 - p1;

			float d1343 = dot( p13, p43 );
			float d4321 = dot( p43, p21 );
			float d1321 = dot( p13, p21 );
			float d4343 = dot( p43, p43 );
			float d2121 = dot( p21, p21 );

			float denom = d2121 * d4343 - d4321 * d4321;

			float numer = d1343 * d4321 - d1321 * d4343;

			mua = numer / denom;
			mua = clamp( mua, 0.0, 1.0 );
			mub = ( d1343 + d4321 * ( mua ) ) / d4343;
			mub = clamp( mub, 0.0, 1.0 );

			return vec2( mua, mub );

		}

		void main() {

			float alpha = opacity;
			vec4 diffuseColor = vec4( diffuse, alpha );

			#include <clipping_planes_fragment>

			#ifdef USE_DASH

				if ( vUv.y < - 1.0 || vUv.y > 1.0 ) discard; // discard endcaps

				if ( mod( vLineDistance + dashOffset, dashSize + gapSize ) > dashSize ) discard; // todo - FIX

			#endif

			#ifdef WORLD_UNITS

				float len;

				if ( isOrthographic ) {

					// View rays are parallel to the z axis so the distance reduces to camera-space XY
					vec2 lineDir = worldEnd.xy - worldStart.xy;
					float t = clamp( dot( worldPos.xy - worldStart.xy, lineDir ) / dot( lineDir, lineDir ), 0.0, 1.0 );
					len = length( worldStart.xy + lineDir * t - worldPos.xy );

				} else {

					// Find the closest points on the view ray and the line segment
					vec3 rayEnd = normalize( worldPos.xyz ) * 1e5;
					vec3 lineDir = worldEnd - worldStart;
					vec2 params = closestLineToLine( worldStart, worldEnd, vec3( 0.0, 0.0, 0.0 ), rayEnd );

					vec3 p1 = worldStart + lineDir * params.x;
					vec3 p2 = rayEnd * params.y;
					vec3 delta = p1 - p2;
					len = length( delta );

				}

				float norm = len / linewidth;

				#ifndef USE_DASH

					#ifdef USE_ALPHA_TO_COVERAGE

						float dnorm = fwidth( norm );
						alpha = 1.0 - smoothstep( 0.5 - dnorm, 0.5 + dnorm, norm );

					#else

						if ( norm > 0.5 ) {

							discard;

						}

					#endif

				#endif

			#else

				#ifdef USE_ALPHA_TO_COVERAGE

					// artifacts appear on some hardware if a derivative is taken within a conditional
					float a = vUv.x;
					float b = ( vUv.y > 0.0 ) ? vUv.y - 1.0 : vUv.y + 1.0;
					float len2 = a * a + b * b;
					float dlen = fwidth( len2 );

					if ( abs( vUv.y ) > 1.0 ) {

						alpha = 1.0 - smoothstep( 1.0 - dlen, 1.0 + dlen, len2 );

					}

				#else

					if ( abs( vUv.y ) > 1.0 ) {

						float a = vUv.x;
						float b = ( vUv.y > 0.0 ) ? vUv.y - 1.0 : vUv.y + 1.0;
						float len2 = a * a + b * b;

						if ( len2 > 1.0 ) discard;

					}

				#endif

			#endif

			#include <logdepthbuf_fragment>
			#include <color_fragment>

			gl_FragColor = vec4( diffuseColor.rgb, alpha );

			#include <tonemapping_fragment>
			#include <colorspace_fragment>
			#include <fog_fragment>
			#include <premultiplied_alpha_fragment>

		}
		`};var yo=class extends li{constructor(e){super({type:"LineMaterial",uniforms:wa.clone(Ln.line.uniforms),vertexShader:Ln.line.vertexShader,fragmentShader:Ln.line.fragmentShader,clipping:!0}),this.isLineMaterial=!0,this.setValues(e)}get color(){return this.uniforms.diffuse.value}set color(e){this.uniforms.diffuse.value=e}get worldUnits(){return"WORLD_UNITS"in this.defines}set worldUnits(e){e===!0!==this.worldUnits&&(this.needsUpdate=!0),e===!0?this.defines.WORLD_UNITS="":delete this.defines.WORLD_UNITS}get linewidth(){return this.uniforms.linewidth.value}set linewidth(e){this.uniforms.linewidth&&(this.uniforms.linewidth.value=e)}get dashed(){return"USE_DASH"in this.defines}set dashed(e){e===!0!==this.dashed&&(this.needsUpdate=!0),e===!0?this.defines.USE_DASH="":delete this.defines.USE_DASH}get dashScale(){return this.uniforms.dashScale.value}set dashScale(e){this.uniforms.dashScale.value=e}get dashSize(){return this.uniforms.dashSize.value}set dashSize(e){this.uniforms.dashSize.value=e}get dashOffset(){return this.uniforms.dashOffset.value}set dashOffset(e){this.uniforms.dashOffset.value=e}get gapSize(){return this.uniforms.gapSize.value}set gapSize(e){this.uniforms.gapSize.value=e}get opacity(){return this.uniforms.opacity.value}set opacity(e){this.uniforms&&(this.uniforms.opacity.value=e)}get resolution(){return this.uniforms.resolution.value}set resolution(e){this.uniforms.resolution.value.copy(e)}get alphaToCoverage(){return"USE_ALPHA_TO_COVERAGE"in this.defines}set alphaToCoverage(e){this.defines&&(e===!0!==this.alphaToCoverage&&(this.needsUpdate=!0),e===!0?this.defines.USE_ALPHA_TO_COVERAGE="":delete this.defines.USE_ALPHA_TO_COVERAGE)}};var KS=new et,Ed=new L,vo=class extends ma{constructor(){super(),this.isLineSegmentsGeometry=!0,this.type="LineSegmentsGeometry";let e=[-1,2,0,1,2,0,-1,1,0,1,1,0,-1,0,0,1,0,0,-1,-1,0,1,-1,0],t=[-1,2,1,2,-1,1,1,1,-1,-1,1,-1,-1,-2,1,-2],n=[0,2,1,2,3,1,2,4,3,4,5,3,4,6,5,6,7,5];this.setIndex(n),this.setAttribute("position",new tt(e,3)),this.setAttribute("uv",new tt(t,2))}applyMatrix4(e){let t=this.attributes.instanceStart,n=this.attributes.instanceEnd;return t!==void 0&&(t.applyMatrix4(e),n.applyMatrix4(e),t.needsUpdate=!0),this.boundingBox!==null&&this.computeBoundingBox(),this.boundingSphere!==null&&this.computeBoundingSphere(),this}setPositions(e){let t;e instanceof Float32Array?t=e:Array.isArray(e)&&(t=new Float32Array(e));let n=this.attributes.instanceStart;if(n!==void 0&&n.count===t.length/6)n.data.array=t,n.data.needsUpdate=!0;else{let s=new Ts(t,6,1);this.setAttribute("instanceStart",new yi(s,3,0)),this.setAttribute("instanceEnd",new yi(s,3,3))}return this.instanceCount=this.attributes.instanceStart.count,this.computeBoundingBox(),this.computeBoundingSphere(),this}setColors(e){let t;e instanceof Float32Array?t=e:Array.isArray(e)&&(t=new Float32Array(e));let n=this.attributes.instanceColorStart;if(n!==void 0&&n.count===t.length/6)n.data.array=t,n.data.needsUpdate=!0;else{let s=new Ts(t,6,1);this.setAttribute("instanceColorStart",new yi(s,3,0)),this.setAttribute("instanceColorEnd",new yi(s,3,3))}return this}fromWireframeGeometry(e){return this.setPositions(e.attributes.position.array),this}fromEdgesGeometry(e){return this.setPositions(e.attributes.position.array),this}fromMesh(e){return this.fromWireframeGeometry(new la(e.geometry)),this}fromLineSegments(e){let t=e.geometry;return this.setPositions(t.attributes.position.array),this}computeBoundingBox(){this.boundingBox===null&&(this.boundingBox=new et);let e=this.attributes.instanceStart,t=this.attributes.instanceEnd;e!==void 0&&t!==void 0&&(this.boundingBox.setFromBufferAttribute(e),KS.setFromBufferAttribute(t),this.boundingBox.union(KS))}computeBoundingSphere(){this.boundingSphere===null&&(this.boundingSphere=new Jt),this.boundingBox===null&&this.computeBoundingBox();let e=this.attributes.instanceStart,t=this.attributes.instanceEnd;if(e!==void 0&&t!==void 0){let n=this.boundingSphere.center;this.boundingBox.getCenter(n);let s=0;for(let r=0,o=e.count;r<o;r++)Ed.fromBufferAttribute(e,r),s=Math.max(s,n.distanceToSquared(Ed)),Ed.fromBufferAttribute(t,r),s=Math.max(s,n.distanceToSquared(Ed));this.boundingSphere.radius=Math.sqrt(s),isNaN(this.boundingSphere.radius)&&console.error("THREE.LineSegmentsGeometry.computeBoundingSphere(): Computed radius is NaN. The instanced position data is likely to have NaN values.",this)}}toJSON(){}};var Ip=new dt,QS=new L,JS=new L,_n=new dt,xn=new dt,Wi=new dt,wp=new L,Cp=new Fe,Sn=new sn,jS=new L,bd=new et,Ad=new Jt,zi=new dt,Yi,gr;function qS(i,e,t){return zi.set(0,0,-e,1).applyMatrix4(i.projectionMatrix),zi.multiplyScalar(1/zi.w),zi.x=gr/t.width,zi.y=gr/t.height,zi.applyMatrix4(i.projectionMatrixInverse),zi.multiplyScalar(1/zi.w),Math.abs(Math.max(zi.x,zi.y))}function RF(i,e){let t=i.matrixWorld,n=i.geometry,s=n.attributes.instanceStart,r=n.attributes.instanceEnd,o=Math.min(n.instanceCount,s.count);for(let a=0,l=o;a<l;a++){Sn.start.fromBufferAttribute(s,a),Sn.end.fromBufferAttribute(r,a),Sn.applyMatrix4(t);let c=new L,u=new L;Yi.distanceSqToSegment(Sn.start,Sn.end,u,c),u.distanceTo(c)<gr*.5&&e.push({point:u,pointOnLine:c,distance:Yi.origin.distanceTo(u),object:i,face:null,faceIndex:a,uv:null,uv1:null})}}function IF(i,e,t){let n=e.projectionMatrix,r=i.material.resolution,o=i.matrixWorld,a=i.geometry,l=a.attributes.instanceStart,c=a.attributes.instanceEnd,u=Math.min(a.instanceCount,l.count),h=-e.near;Yi.at(1,Wi),Wi.w=1,Wi.applyMatrix4(e.matrixWorldInverse),Wi.applyMatrix4(n),Wi.multiplyScalar(1/Wi.w),Wi.x*=r.x/2,Wi.y*=r.y/2,Wi.z=0,wp.copy(Wi),Cp.multiplyMatrices(e.matrixWorldInverse,o);for(let d=0,f=u;d<f;d++){if(_n.fromBufferAttribute(l,d),xn.fromBufferAttribute(c,d),_n.w=1,xn.w=1,_n.applyMatrix4(Cp),xn.applyMatrix4(Cp),_n.z>h&&xn.z>h)continue;if(_n.z>h){let v=_n.z-xn.z,y=(_n.z-h)/v;_n.lerp(xn,y)}else if(xn.z>h){let v=xn.z-_n.z,y=(xn.z-h)/v;xn.lerp(_n,y)}_n.applyMatrix4(n),xn.applyMatrix4(n),_n.multiplyScalar(1/_n.w),xn.multiplyScalar(1/xn.w),_n.x*=r.x/2,_n.y*=r.y/2,xn.x*=r.x/2,xn.y*=r.y/2,Sn.start.copy(_n),Sn.start.z=0,Sn.end.copy(xn),Sn.end.z=0;let S=Sn.closestPointToPointParameter(wp,!0);Sn.at(S,jS);let p=Zt.lerp(_n.z,xn.z,S),g=p>=-1&&p<=1,x=wp.distanceTo(jS)<gr*.5;if(g&&x){Sn.start.fromBufferAttribute(l,d),Sn.end.fromBufferAttribute(c,d),Sn.start.applyMatrix4(o),Sn.end.applyMatrix4(o);let v=new L,y=new L;Yi.distanceSqToSegment(Sn.start,Sn.end,y,v),t.push({point:y,pointOnLine:v,distance:Yi.origin.distanceTo(y),object:i,face:null,faceIndex:d,uv:null,uv1:null})}}}var Md=class extends kt{constructor(e=new vo,t=new yo({color:Math.random()*16777215})){super(e,t),this.isLineSegments2=!0,this.type="LineSegments2"}computeLineDistances(){let e=this.geometry,t=e.attributes.instanceStart,n=e.attributes.instanceEnd,s=new Float32Array(2*t.count);for(let o=0,a=0,l=t.count;o<l;o++,a+=2)QS.fromBufferAttribute(t,o),JS.fromBufferAttribute(n,o),s[a]=a===0?0:s[a-1],s[a+1]=s[a]+QS.distanceTo(JS);let r=e.attributes.instanceDistanceStart;if(r!==void 0&&r.count===t.count)r.data.array=s,r.data.needsUpdate=!0;else{let o=new Ts(s,2,1);e.setAttribute("instanceDistanceStart",new yi(o,1,0)),e.setAttribute("instanceDistanceEnd",new yi(o,1,1))}return this}raycast(e,t){let n=this.material.worldUnits,s=e.camera;if(s===null&&!n&&console.error('LineSegments2: "Raycaster.camera" needs to be set in order to raycast against LineSegments2 while worldUnits is set to false.'),n===!1&&(this.material.resolution.x===0||this.material.resolution.y===0))return;let r=e.params.Line2!==void 0&&e.params.Line2.threshold||0;Yi=e.ray;let o=this.matrixWorld,a=this.geometry,l=this.material;gr=l.linewidth+r,a.boundingSphere===null&&a.computeBoundingSphere(),Ad.copy(a.boundingSphere).applyMatrix4(o);let c;if(n)c=gr*.5;else{let h=Math.max(s.near,Ad.distanceToPoint(Yi.origin));c=qS(s,h,l.resolution)}if(Ad.radius+=c,Yi.intersectsSphere(Ad)===!1)return;a.boundingBox===null&&a.computeBoundingBox(),bd.copy(a.boundingBox).applyMatrix4(o);let u;if(n)u=gr*.5;else{let h=Math.max(s.near,bd.distanceToPoint(Yi.origin));u=qS(s,h,l.resolution)}bd.expandByScalar(u),Yi.intersectsBox(bd)!==!1&&(n?RF(this,t):IF(this,s,t))}onBeforeRender(e){let t=this.material.uniforms;t&&t.resolution&&(e.getViewport(Ip),this.material.uniforms.resolution.value.set(Ip.z,Ip.w))}};var Np=16384,$S=[new L(1,0,0),new L(0,1,0),new L(0,0,1)],Eo=class{object;#e=new vo;#t=new Float32Array(Np*6);#n=new Float32Array(Np*6);#i=new ke;#s=0;constructor(e,t=1){this.#e.setPositions(this.#t).setColors(this.#n);let n=t<1,s={linewidth:e,opacity:t,transparent:n,depthTest:!n,vertexColors:!0};this.object=new Md(this.#e,new yo(s)),this.object.frustumCulled=!1}ink(e){return this.#i.set(e),this}line(e,t){if(this.#s===Np)return this;let n=6*this.#s++;return e.toArray(this.#t,n),t.toArray(this.#t,n+3),this.#i.toArray(this.#n,n),this.#i.toArray(this.#n,n+3),this}path(e){return e.forEach((t,n)=>{let s=e[n+1];s&&this.line(t,s)}),this}ring(e,t,n=yt,s=20){let r=new L(n.y,n.z,-n.x).cross(n).setLength(t),o=(a,l)=>r.clone().applyAxisAngle(n,2*Math.PI*l/s).add(e);return this.path(Array.from({length:s+1},o))}ball(e,t){for(let n of $S)this.ring(e,t,n,12);return this}star(e,t){for(let n of $S){let s=n.clone().multiplyScalar(t);this.line(e.clone().sub(s),s.add(e))}return this}flush(){for(let e of["instanceStart","instanceColorStart"]){let{data:t}=this.#e.getAttribute(e);t.clearUpdateRanges(),t.addUpdateRange(0,6*this.#s),t.needsUpdate=!0}this.#e.instanceCount=this.#s,this.object.visible=this.#s>0,this.#s=0}};var Up=.03,CF=6,ey=.9,NF=.06,UF=.2,ty=600,kn=(i,e,t)=>i.clone().addScaledVector(e,t),jt=(i,e=Up)=>kn(i,yt,e),Td=class{constructor(e){this.match=e}match;#e=new Eo(3);#t=new Eo(1.5);#n=new Eo(1.5,.45);pens=[this.#e,this.#t,this.#n];draw(e,{layers:t,selected:n},s,r){for(let o of e){let a=o.output.handle===s?.handle;t.has("Cover")&&this.#i(o,!a),t.has("Aim")&&this.#o(o),t.has("Paths")&&this.#u(o),(t.has("Aim")||a)&&this.#r(o),ls(o.output)&&this.#a(o),s?.aim||this.#l(o),o.output.handle===n&&!a&&this.#e.ink(Xe.white).ring(jt(o.feet),.55)}t.has("Nodes")&&this.#d(r),t.has("Paths")&&this.#c(),t.has("Probes")&&this.#h(n),t.has("Shots")&&this.#f();for(let{position:o}of this.match.pickups.values())this.#e.ink(Xe.edge).ball(jt(this.match.space.point(o),.25),.18);for(let o of this.pens)o.flush()}#i({output:{cover:e,handle:t},feet:n},s){if(!e?.normal||!e.point||e.phase<oe.CoverPhase.SLIDING||Cs(e.animation?.swatTurnDirection))return;let{space:r}=this.match,o=r.direction(e.normal),a=yt.clone().cross(o),l=n.clone().sub(r.point(e.point)).dot(o),u=e.aimPose>oe.AimPose.NONE?r.point(e.point).setY(n.y):kn(n,o,-l),h=jt(kn(u,o,Up)),d=this.match.setting(t,["cover","edge_offset_cm"],45)/100,f=e.topHeight*r.metres,[m,S]=[kn(h,a,-d),kn(h,a,d)],[p,g]=[jt(m,f),jt(S,f)];for(let x of s?[this.#e,this.#n]:[this.#e])x.ink(Xe.cover).line(m,S).line(p,g),x.ink(e.edgeLeft?Xe.edge:Xe.cover).line(m,p),x.ink(e.edgeRight?Xe.edge:Xe.cover).line(S,g);e.edgeLeft&&this.#s(jt(m,f/2),a.clone().negate()),e.edgeRight&&this.#s(jt(S,f/2),a)}#s(e,t){let n=kn(e,t,.1),s=[jt(n,.15),kn(e,t,.25),jt(n,-.15)];this.#e.ink(Xe.edge).path(s)}#o(e){let{space:t}=this.match,{cover:n,crouched:s,handle:r}=e.output,{feet:o}=e,a=Bu(e,t);if(a&&this.#t.ink(Xe.aim).ball(a,.06),!n?.aimTarget||n.aimPose<=oe.AimPose.NONE)return;let l=s?"muzzle_height_crouch_cm":"muzzle_height_stand_cm",c=a??jt(o,this.match.setting(r,["cover",l],145)/100),u=t.point(n.aimTarget),h=u.clone().sub(c).clampLength(0,CF).add(c),d=n.aimClear?Xe.aim:Xe.blocked;this.#t.ink(d).line(c,h).star(u,.12);let f=n.animation?.stepOutTarget;this.#t.ring(jt(f?t.point(f):o),.42)}#r({output:{weapon:e}}){let t=e?.throwArc.map(s=>this.match.space.point(s))??[],n=t.at(-1);n&&(this.#e.ink(Xe.blast).path(t).ring(jt(n),.3),this.#n.ink(Xe.blast).path(t))}#a({output:{state:e},feet:t}){for(let n of[this.#e,this.#n]){n.ink(Xe.blocked).ring(jt(t),ey);let s=e?.reviveProgress??0;s>0&&n.ink(Xe.cover).ring(jt(t),ey*s)}}#c(){let{space:e,answers:t}=this.match;this.#t.ink(Xe.path);for(let{answer:n}of t)this.#t.path(n.path.map(s=>jt(e.point(s),.06))),n.place&&this.#t.ring(jt(e.point(n.place)),.4),n.hit&&this.#t.star(e.point(n.hit.point),.12)}#l({output:{cover:e}}){if(!e?.target?.showMarker)return;let t=this.match.space.direction(e.target.normal),n=kn(this.match.space.point(e.target.point),t,Up);this.#e.ink(Xe.cover).ring(n,.2,t).ring(n,.05,t,8)}#u({output:{ai:e,cover:t},feet:n}){let s=t?.animation?.runPath??[],r=(s.length?s:e?.path??[]).map(a=>this.match.space.point(a)),o=r.at(-1);o&&(this.#t.ink(Xe.path).path([n,...r].map(a=>jt(a,.06))),this.#t.ring(jt(o,.06),.12,yt,8))}#d(e){let{space:t,nodes:n}=this.match,s=[...n.values()].map(r=>{let o=jt(t.point(r.description?.position));return{node:r,at:o,distance:o.distanceToSquared(e)}});s.length>ty&&s.sort((r,o)=>r.distance-o.distance);for(let{node:r,at:o}of s.slice(0,ty)){let a=t.direction(r.description?.forward),l=a.clone().cross(yt),c=kn(o,a,-.2),u=kn(o,a,.2),h=r.holder?this.#e:this.#t;h.ink(r.holder?Qi(this.match.team(r.holder)):Xe.node),h.path([u,kn(c,l,.18),kn(c,l,-.18),u]);let d=r.description?.edge;d&&h.line(o,kn(o,l,d===oe.Side.LEFT?-.5:.5))}}#h(e){let{space:t,probes:n}=this.match;for(let{probe:s,answer:r}of n){if(!s||e&&s.actor!==e)continue;let o=r?.found;if(o?.case==="path"&&this.#n.ink(Xe.probe).path(o.value.points.map(m=>t.point(m))),s.query.case!=="cast")continue;let{origin:a,direction:l,length:c,radius:u}=s.query.value,h=o?.case==="hit"?o.value:void 0,d=t.point(a),f=kn(d,t.direction(l),(h?.distance??c)*t.metres);this.#n.ink(h?Xe.probe:Xe.node).line(d,f),u>0&&this.#n.ball(f,u*t.metres),h?.point&&this.#t.ink(Xe.probe).star(t.point(h.point),.05)}}#f(){let{shots:e,motion:t}=this.match,n=s=>(t.time-s)/.3;for(let{time:s,origin:r,miss:o,impacts:a}of e.tracers.values()){let l=n(s);if(l<0||l>1)continue;let c=a.length?a.map(({point:u})=>u):o?[o]:[];this.#t.ink(Xe.shot);for(let u of c)this.#t.line(r.clone().lerp(u,l**2),u);l<UF&&this.#e.ink(Xe.edge).star(r,.1);for(let{point:u,isActor:h}of a)this.#e.ink(h?Xe.blocked:Xe.shot).star(u,.15*(1-l))}for(let s of e.projectiles.values()){let{legs:r,endTime:o,burstTime:a}=s,l=s.shownAt(t.time);if(l<r[0].time||t.time>o)continue;let c=s.positionAt(l);this.#e.ink(a?Xe.blast:Xe.shot).ball(c,.07),this.#e.line(s.positionAt(l-NF),c),a&&this.#n.ink(Xe.blast).ring(c,.1+.25*(a-l))}for(let{time:s,centre:r,radius:o}of e.blasts){let a=n(s);a<=0||a>=1||(this.#e.ink(Xe.blast).ball(r,o*Math.sqrt(a)),this.#n.ink(Xe.blast).ring(jt(r),o,yt,40))}}};var ny="#141a24",FF=new L(-.5,.75,.3).normalize(),LF=1/24,BF=1/50,PF=.5,VF=60,DF=150,GF=1.5;function OF(){let e=document.createElement("canvas").getContext("webgl2",{failIfMajorPerformanceCaveat:!0}),t=e?.getExtension("WEBGL_debug_renderer_info"),n=t?e?.getParameter(t.UNMASKED_RENDERER_WEBGL):"";return e?.getExtension("WEBGL_lose_context")?.loseContext(),!!e&&!/swiftshader|llvmpipe/i.test(n)}var Rd=class{constructor(e){this.host=e;this.#e=new Nu({antialias:OF()}),this.#e.localClippingEnabled=!0,Object.assign(this.#e.shadowMap,{enabled:!0,autoUpdate:!1,needsUpdate:!0}),this.#t.castShadow=!0,this.#t.shadow.mapSize.setScalar(2048),this.scene.background=new ke(ny),this.scene.fog=this.#n,this.scene.add(this.#t,this.#t.target,new da("#cfdfff","#59524c",1.6)),this.canvas=e.appendChild(this.#e.domElement),this.#i.observe(e)}host;scene=new Qo;camera=new Cn(50,1,.08,2e3);canvas;#e;#t=new pa("#fff2df",1.7);#n=new Ko(ny,60,400);#i=new ResizeObserver(()=>{this.#s=!1});#s=!1;#o=!1;#r=1;#a={frames:0,seconds:0};width=1;height=1;run(e){let t=performance.now(),n;this.#e.setAnimationLoop(()=>{let s=performance.now();if(n??=s-t,n>VF&&s-t<n+Math.min(n/2,DF))return;n=void 0;let r=Math.min((s-t)/1e3,.5);t=s,this.#c(r),this.#s||this.#l(),!this.#o&&(e(r),this.#e.render(this.scene,this.camera))})}light(e){let{center:t,radius:n}=e.getBoundingSphere(new Jt),s=Math.max(n,10),{shadow:r,position:o,target:a}=this.#t;o.copy(t).addScaledVector(FF,s),a.position.copy(t);let l={left:-s,right:s,top:s,bottom:-s};Object.assign(r.camera,l,{near:0,far:2*s}).updateProjectionMatrix(),r.normalBias=s/500,r.bias=-.002,Object.assign(this.#n,{near:3*s,far:12*s}),this.camera.far=14*s,this.camera.updateProjectionMatrix(),this.#e.shadowMap.needsUpdate=!0}dispose(){this.#e.setAnimationLoop(null),this.#i.disconnect(),this.#e.dispose(),this.#e.forceContextLoss(),this.canvas.remove()}#c(e){if(this.#a.frames+=1,this.#a.seconds+=e,this.#a.seconds<GF)return;let t=this.#a.seconds/this.#a.frames;this.#a={frames:0,seconds:0};let n=t>LF?.75:t<BF?1.15:1,s=PF/Math.max(devicePixelRatio,1),r=Zt.clamp(this.#r*n,s,1);this.#s&&=r===this.#r,this.#r=r}#l(){this.#s=!0,this.#o=this.host.clientWidth===0,this.width=Math.max(this.host.clientWidth,1),this.height=Math.max(this.host.clientHeight,1),this.#e.setDrawingBufferSize(this.width,this.height,Math.min(devicePixelRatio,2)*this.#r),this.camera.aspect=this.width/this.height,this.camera.updateProjectionMatrix()}};var kF=20,Id=class{constructor(e,t,n){this.match=t;this.choices=n;this.stage=new Rd(e),this.level=new vd(t),this.#e=new Td(t),this.#t=new Yu(this.stage,t);let s=this.#e.pens.map(r=>r.object);this.stage.scene.add(this.level.group,this.level.grid,...s),this.stage.run(r=>this.#i(r))}match;choices;stage;level;#e;#t;#n=new Map;director;beforeFrame;dispose(){this.director?.dispose(),this.#t.dispose(),this.stage.dispose()}#i(e){let{match:t,level:n,stage:s,choices:r}=this;this.beforeFrame?.();let o=t.motion.step(e,t.space);n.cutAt(r.cut),n.update(e)&&s.light(n.bounds),n.bounds.isEmpty()&&s.light(new et().setFromPoints(o.map(({feet:d})=>d)).expandByScalar(kF)),this.director?.direct(o,e),s.camera.updateMatrixWorld();let a=this.director?.player?.();this.#s(o,e),this.#e.draw(o,r,a,s.camera.position);let{layers:l,selected:c,isNamed:u=()=>!0}=r,h=o.filter(d=>d.output.handle!==a?.handle&&u(d));this.#t.show(l.has("Names")?h:[],c,l.has("Aim"))}#s(e,t){let n=this.director?.player?.(),s=new Set(this.#n.keys());for(let r of e){let{handle:o}=r.output,a=this.#n.get(o)??new zu;s.delete(o)||(this.#n.set(o,a),this.stage.scene.add(a.root));let l=o===n?.handle?n:void 0;a.pose(r,l?l.aim:this.match.aimOf(r.output),this.match,t),a.root.visible=!l?.isHidden}for(let r of s)this.#n.get(r)?.dispose(),this.#n.delete(r)}};var ZF=7,WF=6,wd=class{constructor(e){this.match=e}match;hitAt=-1/0;hurtAt=-1/0;hurtFrom;lastKill;lastDeath;kills=0;deaths=0;#e=[];#t=0;get feed(){return this.#e.filter(({time:e})=>this.match.time-e<ZF)}hear({actor:e,kind:t}){let{match:n}=this;if(t.case==="damage"&&t.value.target===n.handle){let s=e===n.handle?void 0:n.actors.get(e);this.hurtAt=n.time,this.hurtFrom=s&&n.space.point(s.position)}else if(t.case==="damage"&&e===n.handle)this.hitAt=n.time;else if(t.case==="downed"||t.case==="revived")this.#n(e,t.case,t.value.target);else if(t.case==="killed"){let{target:s,weapon:r}=t.value,o=r?n.name(oe.NameTable.WEAPONS,r):"killed",a=this.#n(e,o,s);s===n.handle?(this.deaths+=1,this.lastDeath=a):e===n.handle&&(this.kills+=1,this.lastKill=a)}}#n(e,t,n){let{match:s}=this,r=a=>({id:s.actorName(a),team:s.team(a)}),o={key:this.#t++,time:s.time,by:e?r(e):void 0,how:t,target:r(n),isOwn:e===s.handle||n===s.handle};return this.#e=[...this.#e,o].slice(-WF),o}};var zF=.8,YF=.85,HF=.6,XF=new Set(["shotFired","impact"]),Cd=class extends Gu{handle=0;seen=new Map;#e;#t=new Map;#n=new Map;#i=!1;#s=0;constructor(){let e=new Map;super("",0,async t=>e.get(t)??Promise.reject("it was not sent")),this.#e=e}get own(){return this.actors.get(this.handle)}get weaponsForHands(){let e=this.own?.weapon?.carried.map(({weapon:t})=>t)??[];return(this.#i?e:[...this.#t.keys()]).sort((t,n)=>t-n).map(t=>this.name(oe.NameTable.WEAPONS,t)).filter(t=>this.isForHands(t)).slice(0,9)}take(e){let{baseline:t,seenTime:n}=e;for(let{hash:o,vertices:a,indices:l,format:c}of e.meshes){let u=c===oe.MeshFormat.OBJ?"obj":"gltf";this.#e.set(o,{positions:a,indices:l,format:u})}if(t){let{coordinates:o,level:a,pickups:l,weapons:c}=t;this.#i=t.predicts,this.reset(en(oe.SessionViewSchema,{summary:{coordinates:o,time:n},level:a,pickups:l}));for(let u of c)this.#t.set(u.weapon,u)}this.handle=e.handle,this.seen=new Map(e.actors.map(o=>[o.handle,o]));let s=e.actors.filter(o=>o.located);for(let o of s)this.#o(o);let r=s.map(o=>KF(o,o.handle===e.handle?e.predicted:void 0));this.advance({tick:0n,time:n,actors:r,names:e.names,events:[],probes:[]});for(let o of e.events){let{kind:a}=o;if(a.case==="weaponDefined"&&this.#t.set(a.value.weapon,a.value),XF.has(a.case??"")||this.hear(o,n),a.case==="projectileSpawned"&&o.actor===e.handle){let{shotId:l,pellet:c}=a.value;this.shots.projectiles.get(`${o.actor} ${l} ${c}`)?.showFrom(n)}}for(let o of e.shots)this.#r(o);for(let o of e.movingShapes)this.pieces.get(o.id)?.follow(o,n)}isFriend(e){let t=this.team(e);return e===this.handle||t!==""&&t===this.team(this.handle)}team(e){return this.seen.get(e)?.team??""}height(e){let t=this.#n.get(e.handle);return(e.crouched?t?.crouchedM:t?.standingM)??super.height(e)}maxHealth(e){return this.#n.get(e)?.mostHealth||super.maxHealth(e)}shieldShare({handle:e,shield:t}){let n=this.#n.get(e)?.mostShield;return n?t/n:void 0}isForHands(e){return(this.#t.get(this.names.number(oe.NameTable.WEAPONS,e)??0)?.settings.find(({key:s})=>s==="slot")?.value.value??"hands")==="hands"}aimOf({handle:e}){let t=this.seen.get(e);if(!t||t.dead)return;let n=this.time-(this.#n.get(e)?.firedAt??-1/0)<HF;return t.aiming||n||Jf(t.cover)?this.space.direction(t.look):void 0}#o({handle:e,crouched:t,height:n,health:s,shield:r,dead:o,downed:a}){let l=this.#n.get(e)??{mostHealth:0,mostShield:0,firedAt:-1/0};this.#n.set(e,l),!o&&!a&&(l[t?"crouchedM":"standingM"]=n*this.space.metres),l.mostHealth=Math.max(l.mostHealth,s),l.mostShield=Math.max(l.mostShield,r)}#r({actor:e,weapon:t,ends:n}){let{space:s,time:r}=this,o=this.actors.get(e),a=this.#n.get(e);if(!o||!a||!this.isForHands(this.name(oe.NameTable.WEAPONS,t)))return;a.firedAt=r;let l=o.cover?.muzzle?s.point(o.cover.muzzle):s.point(o.position).addScaledVector(yt,zF*this.height(o)).addScaledVector(s.direction(this.seen.get(e)?.look),YF);for(let c of n){let u=s.point(c.point),h=c.hit?[{point:u,isActor:c.target!==0}]:[];this.shots.tracers.set(`seen ${this.#s++}`,{time:r,origin:l,miss:u,impacts:h})}}};function KF(i,e){let{handle:t,position:n,velocity:s,facing:r,crouched:o,grounded:a,health:l,shield:c}=i;if(e)return{...e,position:n,health:l,shield:c};let{dead:u,downed:h,state:d,overlay:f,weapon:m,ammo:S,magazine:p}=i,g=i.cover??en(oe.CoverOutputSchema);return d===oe.State.VAULTING&&(g.animation=en(oe.CoverAnimationSchema,{vaultProgress:.5})),en(oe.ActorOutputSchema,{handle:t,position:n,velocity:s,facing:r,crouched:o,grounded:a,health:l,shield:c,cover:g,state:{current:d,overlay:f,dead:u,downedLeft:h?1/0:0},weapon:{equipped:m,ammo:S,magazine:p,reserve:p>0?S-p:0}})}var iy=25,Nd=class{match=new Cd;news=new wd(this.match);picture;controls;frame=en(oe.PlayerFrameSchema,{status:oe.PlayerStatus.JOINING});fault="";isNewcomer=!0;#e;#t;#n=0;#i=!1;constructor(e,t){this.#e=e,this.picture=new Id(t,this.match,{layers:new Set(["Names","Cover","Shots"]),selected:0,cut:1,isNamed:n=>this.match.isFriend(n.output.handle)||this.#c(n)}),this.controls=new Zu(this.picture.stage.canvas),this.#t=new ku(this.picture,this.controls,()=>this.match.handle),this.picture.director=this.#t,this.picture.beforeFrame=()=>this.#s(),setInterval(()=>{performance.now()-this.#n>=iy&&this.#s()},iy/2)}get isOver(){return this.fault!==""||this.frame.status===oe.PlayerStatus.ENDED}leave(){this.#e.leave()}#s(){if(!this.isOver){this.#n=performance.now();try{this.#r(this.#e.advance(this.#o()))}catch(e){this.fault=js(e),this.leave()}this.isOver&&this.controls.release()}}#o(){let{controls:e,match:t}=this,{space:n}=t,{move:s,buttons:r,presses:o,slot:a}=e.take(),l=a===void 0?void 0:t.weaponsForHands[a];return{move:n.out(s.multiplyScalar(n.metres)),view:this.#i?{case:"look",value:n.out(e.look)}:void 0,cameraOffset:this.#t.isPlaced?n.out(this.#t.offset):void 0,shoulder:e.shoulder>0?oe.Side.RIGHT:oe.Side.LEFT,buttons:r,presses:o,equip:l?t.names.number(oe.NameTable.WEAPONS,l):0}}#r(e){let{controls:t,match:n}=this;this.frame=e,n.take(e);for(let r of e.events){this.news.hear(r);let{actor:o,kind:a}=r;a.case==="respawned"&&o===n.handle&&this.#a(a.value.look)}let s=n.seen.get(n.handle);!s?.located||!n.own||(!this.#i&&!s.dead&&this.#a(s.look),this.#i=!s.dead,this.isNewcomer&&=!Pa(n.own),t.followRecoil(n.own.weapon))}#a(e){this.controls.face(this.match.space.direction(e))}#c({output:e,feet:t}){let{level:n,stage:s}=this.picture,o=t.clone().addScaledVector(yt,.9*this.match.height(e)).sub(s.camera.position),a=o.length();return n.cast(s.camera.position,o.normalize(),a).length===0}};var Ud="Ask the host for a new link.",QF={LEFT:["You have left the match","Your link still works.",!0],LINK_LOST:["The match cannot be reached","Check your connection, or ask the host.",!0],BAD_TICKET:["This link is not valid","Check that you copied all of it, or ask for a new one."],WRONG_SESSION:["This link is for another match",Ud],WRONG_ACTOR:["This seat is gone",Ud],EXPIRED:["This link has expired",Ud],REVOKED:["The host has withdrawn this link",Ud],REPLACED:["Someone else has taken this seat","Each link is for one player at a time.",!0],BAD_MESSAGE:["The server did not understand this page","Loading it again may help.",!0],TOO_FREQUENT:["This page sent too many messages","Loading it again may help.",!0],MATCH_OVER:["The match is over","Thanks for playing."],UNAVAILABLE:["The match is not running","Its host may be restarting.",!0]};async function JF(i,e){let t=new URL(".",location.href),n=await c0(`${t}#${i}`,{module:new URL("assets/player.wasm",t)});try{return new Nd(n,e)}catch(s){throw n.leave(),new Error(`the picture needs WebGL 2: ${js(s)}`,{cause:s})}}function ry({ticket:i}){let e=S0(null),[{seat:t,fault:n},s]=_h({});return Lo(()=>{!i||!e.current||JF(i,e.current).then(r=>s({seat:r}),r=>s({fault:js(r)}))},[i]),A0("pagehide",()=>t?.leave()),q("div",{class:"viewport",children:[q("div",{class:"picture",ref:e}),i?q(jF,{seat:t,fault:n}):q(Fp,{title:"This link has no ticket",children:q("p",{children:"A link to join ends in # and a ticket. Ask the host for yours, and open all of it."})})]})}function jF({seat:i,fault:e}){b0(50);let t=e||i?.fault;if(t)return q(sy,{ending:["The game cannot run","",!0],cause:t});if(i?.frame.status===oe.PlayerStatus.ENDED){let{reason:s=0,message:r="",mayRetry:o=!1}=i.frame.ended??{},a=QF[oe.JoinEndReason[s]],l=s===oe.JoinEndReason.LEFT?"":r;return q(sy,{ending:a??["You are out of the match","",o],cause:l})}let n=i?.match.own;return i&&n?q(zx,{seat:i,own:n}):q(Fp,{title:"Joining the match\u2026",children:q("span",{class:"progress"})})}function sy({ending:[i,e,t],cause:n}){return q(Fp,{title:i,children:[n&&q("p",{class:"note bad sentence",role:"alert",children:n}),e&&q("p",{children:e}),t&&q("button",{type:"button",class:"primary",onClick:()=>location.reload(),children:"Join again"})]})}function Fp({title:i,children:e}){return q("div",{class:"pause",children:q("div",{class:"card message",children:[q(Il,{}),q("h1",{children:i}),e]})})}addEventListener("hashchange",()=>location.reload());im(q(ry,{ticket:location.hash.slice(1)}),document.body);
