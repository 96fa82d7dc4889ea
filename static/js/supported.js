// Tells a browser that is too old, in syntax that it can still read. reportError came with
// Safari 15.4 and Chrome 95, and toSorted with Firefox 115.
if (!window.reportError || (/Firefox\//.test(navigator.userAgent) && ![].toSorted)) {
  document.getElementById("too-old").hidden = false;
}
