// Added to simcord's command picker, where Enter would add the first option instead of sending the command.
let browsingOptions = false;
document.addEventListener("keyup", (event) => { browsingOptions = event.key.startsWith("Arrow"); });

function sendsBare(event) {
  return event.target.matches(".command-chip") && !browsingOptions;
}

function typesOnCommand(event) {
  return event.target.matches(".command-chip") && /^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
}
