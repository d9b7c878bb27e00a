/** In pixels. A notch of a wheel is at least this, and a touchpad's small moves add up to it. */
const STEP_DISTANCE = 50;
/** A wheel that turns slowly sends small moves too, far apart in time. Each is then a step. */
const PAUSE_MILLISECONDS = 200;

/** Gives a listener that turns the mouse wheel into steps. */
export function wheelSteps(step: (direction: -1 | 1) => void): (event: WheelEvent) => void {
  let distance = 0;
  let lastTime = -Infinity;
  return (event) => {
    const { deltaX, deltaY, deltaMode, ctrlKey, timeStamp } = event;
    if (ctrlKey || Math.abs(deltaY) <= Math.abs(deltaX)) return;
    event.preventDefault();
    const isFirst = timeStamp - lastTime > PAUSE_MILLISECONDS;
    lastTime = timeStamp;
    distance = Math.sign(distance) === Math.sign(deltaY) ? distance + deltaY : deltaY;
    if (!isFirst && deltaMode === 0 && Math.abs(distance) < STEP_DISTANCE) return;
    distance = 0;
    step(deltaY < 0 ? -1 : 1);
  };
}
