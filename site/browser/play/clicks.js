/**
 * The first click may have put another button under the pointer, so the second does nothing.
 * End turn takes a third, for those who click through many turns.
 * @param {MouseEvent} click
 */
export function ignoreSecondClick(click) {
  const button = /** @type {Element} */ (click.target).closest('button, .star');
  const isSecond = button?.id === 'end-turn' ? click.detail === 2 : click.detail >= 2;
  if (isSecond && button !== null && !button.hasAttribute('data-repeats')) {
    click.stopPropagation();
    click.preventDefault();
  }
}
