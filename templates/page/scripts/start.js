// Hides the lesson that the file holds while the engine starts, since laying it out would delay
// that. It comes back by itself if the engine never does.

document.documentElement.classList.add("starting");
setTimeout(() => document.documentElement.classList.remove("starting"), 1500);
