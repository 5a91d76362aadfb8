// Says why a game's page is dead. This is a plain script, which runs after the page's module has, or has failed to.

const waiting = document.getElementById("waiting");
if (waiting && !waiting.dataset.state) {
  const isFile = location.protocol === "file:";
  waiting.dataset.state = isFile ? "file" : "failed";
  waiting.querySelector("output")?.replaceChildren(
    isFile ? "The games need a web address, and cannot be played from a file." : "The page’s scripts could not be loaded.",
  );
}
