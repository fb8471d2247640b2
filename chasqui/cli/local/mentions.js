// Added to simcord's text. As in Discord, a tap on a command's mention puts it in the message box.
function mentionLabel(token) {
  return token.type === "command" ? localName(token.label) : token.label || "";
}

document.addEventListener("click", (event) => {
  const mention = event.target.closest?.(".message-content .command-mention");
  if (!mention) return;
  const input = document.getElementById("channel-composer-input");
  input.focus();
  input.value = mention.textContent;
  input.dispatchEvent(new Event("input", { bubbles: true }));
  input.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true, cancelable: true }));
});
