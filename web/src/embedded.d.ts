/** uisfx.wasm in base64, which package.js generates. */
declare const bytes: string;
export default bytes;
