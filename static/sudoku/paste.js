// A whole puzzle pasted anywhere on the page goes to the server, which fills in the boxes.

document.addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text");
  if (text.trim().length < 2) return;
  event.preventDefault();
  const field = document.querySelector("[name=pasted]");
  field.value = text;
  field.form.submit();
});
