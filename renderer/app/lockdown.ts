/** Turns off what a browser does with a long press, a drag, a dropped file, a middle click and a zoom gesture. */
export function lockDownPage(): void {
  const options = { capture: true, passive: false };
  for (const type of ['contextmenu', 'selectstart', 'dragstart', 'dragover', 'drop', 'auxclick']) {
    window.addEventListener(type, (event) => event.preventDefault(), options);
  }
  window.addEventListener('wheel', (event) => event.ctrlKey && event.preventDefault(), options);
}
