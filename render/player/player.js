// Steps through a rendered lesson. Every place in it is a frame, counted from 0.

/**
 * @typedef {{begin: number, rest: number}} Span
 * @typedef {Span & {kind: string, scene: number, first: number, step: number}} Step
 * @typedef {{letter: string, text: string, right: boolean}} Choice
 * @typedef {Span & {reveal: number, ask: string, choices: Choice[], explanation: string,
 *   areas: {choice: number, box: number[]}[]}} Quiz
 * @typedef {{fps: number, frames: number, width: number, height: number, video: string,
 *   scenes: (Span & {title: string, text: string})[], steps: Step[], cues: Span[], quizzes: Quiz[],
 *   lines: {begin: number, end: number, text: string}[], words: Record<string, string>}} Lesson
 */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const video = /** @type {HTMLVideoElement} */ (byId("video"));
const scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
const wanted = /** @type {HTMLInputElement} */ (byId("wanted"));
const speed = /** @type {HTMLSelectElement} */ (byId("speed"));

/** @type {Lesson} */
const lesson = JSON.parse(byId("lesson").textContent || "");
const lastFrame = lesson.frames - 1;
const numbers = new Intl.NumberFormat(document.documentElement.lang);
const presentingStops = [...lesson.cues, ...lesson.scenes, ...lesson.quizzes]
  .map((span) => span.rest)
  .concat(lesson.quizzes.map((quiz) => quiz.begin))
  .sort((a, b) => a - b);

/** @type {Map<Quiz, number>} The choice made in each quiz, or -1 where the answer was asked for. */
const answers = new Map();
/** @type {{begin: number, button: HTMLElement}[]} The transcript. */
const lines = [];
let frame = 0;
/** The frame on which playing will stop. */
let halt = lastFrame;
/** @type {Quiz | undefined} */
let shownQuiz;
/** @type {HTMLElement | undefined} */
let shownLine;

/** @param {string} key @param {Record<string, string | number>} values */
function phrase(key, values = {}) {
  return lesson.words[key].replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? numbers.format(value) : value;
  });
}

/** @param {HTMLElement} parent @param {string} tag */
function add(parent, tag, text = "", className = "") {
  const element = Object.assign(document.createElement(tag), {textContent: text, className});
  element.dir = "auto";
  return parent.appendChild(element);
}

/** @template T @param {T[]} items @param {(item: T) => boolean} test @returns {T | undefined} */
const lastOf = (items, test) => items.filter(test).pop();
/** @param {number} part @param {number} whole */
const percent = (part, whole) => `${100 * part / whole}%`;
const currentStep = () => lastOf(lesson.steps, (step) => step.begin <= frame) || lesson.steps[0];
const nextOpenQuiz = () => lesson.quizzes.find((quiz) => quiz.begin > frame && !answers.has(quiz));

// Moving

/** @param {number} target */
function seek(target) {
  halt = frame = Math.max(0, Math.min(lastFrame, target));
  video.pause();
  // The middle of a frame is safe from any rounding of times.
  video.currentTime = (frame + 0.5) / lesson.fps;
  show();
}

/** @param {number} limit It plays as far as this frame, or the next open quiz. */
function play(limit) {
  halt = Math.min(limit, nextOpenQuiz()?.begin ?? lastFrame);
  // A pause that comes at once rejects this, which is no fault.
  video.play().catch(() => {});
}

function followPlayback() {
  if (video.paused && !video.ended) {
    return;
  }
  const now = Math.floor(video.currentTime * lesson.fps);
  // It stops a moment early, because the frame after a halt belongs to what comes next.
  if (now + lesson.fps * video.playbackRate / 20 >= halt) {
    if (frame !== halt || !video.paused) {
      seek(halt);
    }
  } else if (now > frame) {
    frame = now;
    show();
  }
}

function togglePlaying() {
  if (!video.paused) {
    seek(frame);
    return;
  }
  if (frame === lastFrame) {
    seek(0);
  }
  play(lastFrame);
}

function stepForward() {
  const next = lesson.steps.find((step) => step.rest > frame);
  seek(Math.min(next?.rest ?? lastFrame, nextOpenQuiz()?.begin ?? lastFrame));
}

function stepBack() {
  seek(lastOf(lesson.steps, (step) => step.rest < frame)?.rest ?? 0);
}

/** A second press skips to the stop that the first was playing to. */
function presentNext() {
  const stop = presentingStops.find((at) => at > frame) ?? lastFrame;
  if (video.paused && frame < lastFrame) {
    play(stop);
  } else {
    seek(stop);
  }
}

function presentPrevious() {
  seek(lastOf(presentingStops, (at) => at < frame) ?? 0);
}

function toggleFullScreen() {
  if (document.fullscreenElement) {
    document.exitFullscreen();
  } else {
    byId("player").requestFullscreen?.();
  }
}

/** @param {number} scene @param {number} number */
function findStep(scene, number) {
  return lesson.steps.find((step) => step.scene === scene && step.kind === "step" &&
    step.first <= number && number <= step.step);
}

/** It looks in this scene first, and then in the others. */
function goToWantedStep() {
  const number = wanted.valueAsNumber;
  const found = [currentStep().scene, ...lesson.scenes.keys()]
    .map((scene) => findStep(scene, number)).find((step) => step);
  if (found) {
    seek(found.rest);
    wanted.value = "";
    wanted.blur();
  } else {
    wanted.setCustomValidity(phrase("no_step", {step: number}));
    wanted.reportValidity();
  }
}

// Addresses

/** A step has an address that outlasts a change of pace. Any other frame has its time. */
function address() {
  const step = currentStep();
  if (step.rest === frame && step === findStep(step.scene, step.step)) {
    return `#scene=${step.scene + 1}&step=${step.step}`;
  }
  return `#t=${((frame + 0.5) / lesson.fps).toFixed(3)}`;
}

function openAddress() {
  const keys = new URLSearchParams(location.hash.slice(1));
  const scene = Number(keys.get("scene") ?? 1) - 1;
  const step = keys.has("step") ? findStep(scene, Number(keys.get("step"))) : undefined;
  const time = Math.floor(Number(keys.get("t")) * lesson.fps) || 0;
  seek(step?.rest ?? (time || (lesson.scenes[scene]?.begin ?? 0)));
}

function keepAddress() {
  // Browsers refuse this when it comes too often, and the next pause makes up for it.
  try {
    history.replaceState(null, "", address());
  } catch (error) {
    console.warn(error);
  }
}

// Quizzes

/** @param {Quiz} quiz @param {number} choice */
function answer(quiz, choice) {
  if (!answers.has(quiz)) {
    answers.set(quiz, choice);
    shownQuiz = undefined;
    seek(quiz.reveal);
    byId("go-on").focus();
  }
}

/** @param {Quiz} quiz @param {number} chosen */
function verdict(quiz, chosen) {
  const right = quiz.choices.find((choice) => choice.right);
  if (!right) {
    return quiz.explanation;
  }
  const key = quiz.choices[chosen].right ? "right" : "wrong";
  return `${phrase(key, {answer: right.letter})} ${quiz.explanation}`;
}

/** @param {Quiz} quiz */
function fillQuiz(quiz) {
  const chosen = answers.get(quiz);
  const open = chosen === undefined;
  byId("ask").textContent = quiz.ask;
  byId("verdict").textContent = open ? "" : verdict(quiz, chosen);
  byId("reveal").hidden = !open || quiz.choices.length > 0;
  byId("go-on").hidden = open;
  byId("choices").replaceChildren();
  quiz.choices.forEach((choice, index) => {
    const mark = choice.right ? "right" : index === chosen ? "wrong" : "";
    const button = add(byId("choices"), "button", "", open ? "" : mark);
    add(button, "b", choice.letter);
    button.append(choice.text);
    button.toggleAttribute("disabled", !open);
    button.onclick = () => answer(quiz, index);
  });
  for (const {choice, box: [x, y, width, height]} of open ? quiz.areas : []) {
    const area = add(byId("areas"), "button");
    Object.assign(area.style, {
      left: percent(x, lesson.width), top: percent(y, lesson.height),
      width: percent(width, lesson.width), height: percent(height, lesson.height),
    });
    area.tabIndex = -1;
    area.onclick = () => answer(quiz, choice);
  }
}

/** An open quiz goes once the film shows its answer. */
function showQuiz() {
  const quiz = lesson.quizzes.find((one) =>
    one.begin <= frame && (answers.has(one) ? frame <= one.rest : frame < one.reveal));
  if (quiz !== shownQuiz) {
    shownQuiz = quiz;
    byId("quiz").hidden = !quiz;
    byId("areas").replaceChildren();
    if (quiz) {
      fillQuiz(quiz);
    }
    if (quiz && document.activeElement !== scrubber) {
      byId("quiz").focus();
    }
  }
  byId("lines").classList.toggle("asking", quiz !== undefined && !answers.has(quiz));
}

function showScore() {
  const asked = lesson.quizzes.filter((quiz) => quiz.choices.length > 0);
  const right = asked.filter((quiz) => quiz.choices[answers.get(quiz) ?? -1]?.right).length;
  byId("result").hidden = frame < lastFrame || asked.length === 0;
  byId("score").textContent = phrase("score", {right, asked: asked.length});
}

// Showing where we are

function placeText() {
  const {kind, scene, first, step} = currentStep();
  if (kind !== "step") {
    return kind === "ending" ? phrase("ending") : lesson.scenes[scene].title;
  }
  return first < step ? phrase("steps", {first, last: step}) : phrase("step", {step});
}

function showLine() {
  for (const line of lines) {
    line.button.hidden = lesson.quizzes.some((quiz) =>
      quiz.reveal === line.begin && frame < quiz.reveal && !answers.has(quiz));
  }
  const button = lastOf(lines, (line) => line.begin <= frame)?.button;
  if (button && button !== shownLine) {
    shownLine?.removeAttribute("aria-current");
    shownLine = button;
    button.setAttribute("aria-current", "true");
    byId("lines").scrollTop = button.offsetTop - byId("lines").clientHeight / 3;
    byId("caption").textContent = button.textContent;
  }
}

function show() {
  const place = placeText();
  const action = phrase(video.paused ? "play" : "pause");
  scrubber.valueAsNumber = frame;
  scrubber.setAttribute("aria-valuetext", place);
  byId("place").textContent = place;
  byId("place").setAttribute("href", address());
  byId("play").classList.toggle("playing", !video.paused);
  byId("play").title = action;
  byId("play").setAttribute("aria-label", action);
  showQuiz();
  showScore();
  showLine();
}

// Setting up

function buildTranscript() {
  const entries = [
    // The page's own heading serves a lone scene.
    ...lesson.scenes.filter(({text}) => text || lesson.scenes.length > 1)
      .map(({begin, title, text}) =>
        ({begin, text: text ? `${title}\n${text}` : title, kind: "scene"})),
    ...lesson.lines.map(({begin, text}) => ({begin, text, kind: ""})),
  ].sort((a, b) => a.begin - b.begin);
  for (const {begin, text, kind} of entries) {
    // A line lands where its picture is at rest, which is never inside a scene's fade.
    const starts = [...lesson.cues, ...lesson.steps].find((span) => span.begin === begin);
    const until = entries.find((entry) => entry.begin > begin)?.begin ?? lesson.frames;
    const rest = Math.min(starts?.rest ?? begin, until - 1);
    const button = add(byId("lines"), "button", text, kind);
    button.onclick = () => video.paused ? seek(rest) : (seek(begin), play(lastFrame));
    lines.push({begin, button});
  }
}

function buildControls() {
  document.body.style.setProperty("--ratio", String(lesson.width / lesson.height));
  scrubber.max = String(lastFrame);
  const marked = {scene: lesson.scenes.slice(1), cue: lesson.cues, quiz: lesson.quizzes};
  for (const [kind, spans] of Object.entries(marked)) {
    for (const span of spans) {
      add(byId("marks"), "span", "", kind).style.left = percent(span.begin, lastFrame);
    }
  }
  for (const rate of [0.25, 0.5, 0.75, 1, 1.5, 2, 4]) {
    speed.add(new Option(`${numbers.format(rate)}×`, String(rate), rate === 1, rate === 1));
  }
  byId("present").hidden = !document.fullscreenEnabled;
}

/** @type {Record<string, () => void>} */
const keyActions = {
  ArrowRight: stepForward, ArrowLeft: stepBack, PageDown: presentNext, PageUp: presentPrevious,
  Home: () => seek(0), End: () => seek(lastFrame), " ": togglePlaying, f: toggleFullScreen,
};

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const typing = target === wanted || (target === speed && !event.key.startsWith("Page"));
  // Space presses a button that was reached by keyboard, and otherwise plays.
  const pressing = event.key === " " && target.matches("button.reached");
  if (typing || pressing || event.ctrlKey || event.metaKey || event.altKey) {
    return;
  }
  const quiz = shownQuiz && !answers.has(shownQuiz) ? shownQuiz : undefined;
  const choice = quiz?.choices.findIndex((one) => one.letter === event.key.toUpperCase()) ?? -1;
  const action = quiz && choice >= 0 ? () => answer(quiz, choice) : keyActions[event.key];
  if (action) {
    event.preventDefault();
    action();
  }
}

function listen() {
  byId("back").onclick = stepBack;
  byId("forward").onclick = stepForward;
  byId("play").onclick = video.onclick = togglePlaying;
  byId("present").onclick = () => (toggleFullScreen(), byId("present").blur());
  byId("reveal").onclick = () => shownQuiz && answer(shownQuiz, -1);
  byId("go-on").onclick = () => shownQuiz && (seek(shownQuiz.rest + 1), play(lastFrame));
  byId("again").onclick = () => (answers.clear(), seek(0));
  byId("go-to").onsubmit = (event) => (event.preventDefault(), goToWantedStep());
  wanted.oninput = () => wanted.setCustomValidity("");
  scrubber.oninput = () => seek(scrubber.valueAsNumber);
  speed.onchange = () => { video.playbackRate = Number(speed.value); };
  document.onkeydown = pressKey;
  document.addEventListener("focusin", ({target}) => {
    const element = /** @type {HTMLElement} */ (target);
    element.classList.toggle("reached", element.matches(":focus-visible"));
  });
  window.onhashchange = openAddress;
  video.onseeked = keepAddress;
  video.onerror = () => { byId("place").textContent = phrase("no_video"); };
  video.onpause = show;
  // A hidden tab gets no animation frames, but must still stop at a quiz.
  video.ontimeupdate = followPlayback;
  video.onplay = function eachFrame() {
    // A headset's button may start it too, with the last halt behind it.
    if (halt <= frame && !video.paused) {
      play(lastFrame);
    }
    followPlayback();
    if (!video.paused) {
      requestAnimationFrame(eachFrame);
    }
  };
  setInterval(() => video.paused || keepAddress(), 1000);
}

function videoAddress() {
  if (lesson.video) {
    return lesson.video;
  }
  const text = atob(byId("film").textContent || "");
  byId("film").remove();
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; ++i) {
    bytes[i] = text.charCodeAt(i);
  }
  return URL.createObjectURL(new Blob([bytes], {type: "video/mp4"}));
}

buildTranscript();
buildControls();
listen();
video.src = videoAddress();
openAddress();
