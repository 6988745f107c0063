"use strict";
const element = (id) => document.getElementById(id);
const slider = element("slider");
const captions = [...element("captions").children];
const parts = document.querySelectorAll("[data-from], [data-only]");
const last = captions.length - 1;
// A short search plays slowly, and a long one within about twenty seconds.
const milliseconds = Math.max(20, Math.min(700, 20000 / captions.length));
let frame = 0;
let timer = null;

function show(wanted) {
  frame = Math.max(0, Math.min(last, wanted));
  for (const part of parts) {
    const { from, only } = part.dataset;
    const shown = from === undefined ? Number(only) === frame : Number(from) <= frame;
    part.setAttribute("visibility", shown ? "visible" : "hidden");
  }
  captions.forEach((caption, index) => (caption.hidden = index !== frame));
  slider.value = frame;
  element("count").value = `${frame} / ${last}`;
}

function pause() {
  clearInterval(timer);
  timer = null;
  element("play").textContent = "Play";
}

function playOrPause() {
  if (timer !== null) return pause();
  if (frame === last) show(0);
  element("play").textContent = "Pause";
  timer = setInterval(() => {
    show(frame + 1);
    if (frame === last) pause();
  }, milliseconds);
}

function goTo(wanted) {
  pause();
  show(wanted);
}

const keys = {
  ArrowLeft: () => goTo(frame - 1),
  ArrowRight: () => goTo(frame + 1),
  Home: () => goTo(0),
  End: () => goTo(last),
  " ": playOrPause,
};
document.addEventListener("keydown", (event) => {
  const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
  if (event.key in keys && !pressesButton && !event.altKey && !event.ctrlKey && !event.metaKey) {
    // Otherwise the slider would take a second step of its own.
    event.preventDefault();
    keys[event.key]();
  }
});
element("back").addEventListener("click", keys.ArrowLeft);
element("forward").addEventListener("click", keys.ArrowRight);
element("play").addEventListener("click", playOrPause);
slider.addEventListener("input", () => goTo(Number(slider.value)));
slider.max = last;
show(0);
