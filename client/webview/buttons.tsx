import type { ButtonHTMLAttributes, VNode } from 'preact';
import { isSecondClick } from './dom';

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** The tooltip and the name for a screen reader, where the face does not say enough. */
  readonly label?: string;
  /** Every click counts, however quick. Otherwise a double click counts once. */
  readonly repeats?: boolean;
  onPress(event: MouseEvent): unknown;
}

/** Grey one out with `aria-disabled`: unlike `disabled`, that lets it keep the keyboard's focus. */
export function Button({ label, repeats, onPress, ...attributes }: ButtonProps): VNode {
  const onClick = (event: MouseEvent): unknown => (repeats || !isSecondClick(event)) && onPress(event);
  return <button type="button" title={label} aria-label={label} onClick={onClick} {...attributes} />;
}

/** `outline` is an SVG path in a 16 by 16 box. */
export function Icon({ outline }: { outline: string }): VNode {
  return (
    <svg viewBox="0 0 16 16" class="icon" aria-hidden="true">
      <path d={outline} />
    </svg>
  );
}

/** For the toolbar, where quick clicks are meant. */
export function IconButton({ icon, ...props }: ButtonProps & { icon: string }): VNode {
  return (
    <Button repeats {...props}>
      <Icon outline={icon} />
    </Button>
  );
}

/** For a row in which Left and Right go round: -1, 1, or 0 for any other key. */
export function sidewaysStep({ key }: KeyboardEvent): number {
  return Number(key === 'ArrowRight') - Number(key === 'ArrowLeft');
}
