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

/** Who plays, and up to how many points. What is being typed stays, unless the file itself changes. */
export function ChifoumiForm({ scene, computerField, onRestart }: ChifoumiFormProps): VNode {
  const written = [...scene.names, String(scene.target ?? '')];
  const [values, setValues] = useState(written);
  useLayoutEffect(() => setValues(written), written);

  function restart(): void {
    const [first, second, target] = values.map((value) => value.trim());
    onRestart({ players: `${first || 'A'}, ${second || 'B'}`, target });
  }

  return (
    <div class="details">
      <div class="field-row">
        {[t('First player'), t('Second player'), t('Target')].map((label, index) => (
          <Field label={label}>
            <input
              aria-label={label}
              value={values[index]}
              onInput={({ currentTarget }) => setValues(values.with(index, currentTarget.value))}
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
