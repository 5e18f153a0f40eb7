// Puts the page's clock and animation frames in a test's hands.
{
  let now = 1000;
  let waiting = [];
  performance.now = () => {
    now += 0.001; // so that a loop with a time budget ends
    return now;
  };
  Date.now = () => Date.UTC(2030, 0, 2) + Math.floor(now); // seeds come from the date
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.runFrames = (count, hertz) => {
    const start = now;
    for (let frame = 1; frame <= count; frame++) {
      const time = start + (frame * 1000) / hertz;
      now = Math.max(now, time);
      const due = waiting;
      waiting = [];
      for (const callback of due) callback(time);
    }
  };
}
