import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { ChifoumiScene } from '../../../core/games/chifoumi/scene';
import { Button } from '../buttons';
import { Field } from './fields';

interface ChifoumiFormProps {
  readonly scene: ChifoumiScene;
  readonly computerField: VNode;
  onRestart(directives: Record<string, string>): void;
}

/** What is typed stays, unless the file changes that same value. */
function useDraft(written: string): readonly [string, (typed: string) => void] {
  const [value, setValue] = useState(written);
  useLayoutEffect(() => setValue(written), [written]);
  return [value, setValue];
}

/** Who plays, and up to how many points. */
export function ChifoumiForm({ scene, computerField, onRestart }: ChifoumiFormProps): VNode {
  const drafts = [useDraft(scene.names[0]), useDraft(scene.names[1]), useDraft(String(scene.target ?? ''))];
  const labels = [t('First player'), t('Second player'), t('Target')];

  function restart(): void {
    const [first, second, target] = drafts.map(([value]) => value.trim());
    onRestart({ players: `${first || 'A'}, ${second || 'B'}`, target });
  }

  return (
    <div class="details">
      <div class="field-row">
        {drafts.map(([value, setValue], index) => (
          <Field label={labels[index]}>
            <input
              aria-label={labels[index]}
              value={value}
              onInput={({ currentTarget }) => setValue(currentTarget.value)}
              onKeyDown={({ key }) => key === 'Enter' && restart()}
            />
          </Field>
        ))}
      </div>
      <div class="field-row">
        {computerField}
        <Button onPress={restart}>{t('New match')}</Button>
      </div>
    </div>
  );
}
