// Runs first and apart, in old syntax, so that even a browser that is too old can say so.
(function () {
  // The smallest module that uses a SIMD instruction.
  var simd =
    "\0asm\x01\0\0\0\x01\x05\x01\x60\0\x01\x7b\x03\x02\x01\0\x0a\x08\x01\x06\0\x41\0\xfd\x0f\x0b";
  var bytes = simd.split("").map(function (letter) {
    return letter.charCodeAt(0);
  });
  var supported =
    window.WebAssembly && window.DecompressionStream && WebAssembly.validate(new Uint8Array(bytes));
  // Safari 16.4 has all that, but miscompiles SIMD. This selector came with 16.5.
  if (supported && /Apple/.test(navigator.vendor))
    supported = CSS.supports("selector(:user-valid)");
  document.body.setAttribute("data-state", supported ? "loading" : "unsupported");
})();
