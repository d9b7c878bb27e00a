// The training tab.
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { TrainingHost, TrainingPage } from '../../messages';
import { Button } from '../buttons';
import { PlayableBoard } from '../chess/playableBoard';
import { isTextField } from '../focus';
import { Renderer } from '../renderer';
import { Trainer } from './trainer';
import './training.css';

function Page({ trainer }: { trainer: Trainer }): VNode {
  const { screen, picture, notice } = trainer;
  if (!screen || !picture) return <p class="empty">{notice}</p>;
  const { phase, title, counts, done, prompt, verdict, line, hasMore, paragraphs, notes } = screen.view;
  const isAsking = phase === 'asking';
  const isOver = phase === 'over';
  const help = t('Arrows, a to h and 1 to 8 choose a square. Enter picks up and puts down.');
  return (
    <main class="player training" tabIndex={-1} data-phase={phase} aria-busy={!trainer.isSettled}>
      <section class="stage">
        <div class="chess">
          <PlayableBoard moves={trainer.moves} help={help} {...picture} />
        </div>
      </section>
      <section class="panel">
        <header>
          <h1 title={title}>{title}</h1>
          <span class="counts">{counts}</span>
        </header>
        <progress max={1} value={done} aria-label={t('Done in this session')} />
        <p class="caption" aria-live="polite">
          <strong>{trainer.isChecking ? t('Checking your move…') : prompt}</strong>
        </p>
        <div class="answer">
          <input
            aria-label={t('Type a move')}
            placeholder={t('Type a move')}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            hidden={isOver}
            value={trainer.typed}
            onInput={({ currentTarget }) => trainer.type(currentTarget.value)}
          />
          <Button
            class={isAsking ? '' : 'main'}
            title={isAsking ? '?' : t('Enter')}
            hidden={isOver && !hasMore}
            onPress={() => trainer.goOn()}
          >
            {isAsking ? t('Show the move') : isOver ? t('Train more') : t('Go on')}
          </Button>
          <Button onPress={() => trainer.send({ kind: isOver ? 'close' : 'finish' })}>
            {isOver ? t('Close') : t('Finish')}
          </Button>
        </div>
        <div class="notes">
          <p class="fault" role="alert">
            {screen.warning}
          </p>
          <p class="notice" role="alert">
            {notice}
          </p>
          <div class="details" aria-live="polite">
            <p class={verdict?.isRight ? 'verdict right' : 'verdict'}>{verdict?.text}</p>
            <div class="details">
              {paragraphs.map((text) => (
                <p class="comment">{text}</p>
              ))}
              {notes.map((text) => (
                <p class="quiet">{text}</p>
              ))}
            </div>
            <p class="moves-so-far">{line}</p>
          </div>
        </div>
      </section>
    </main>
  );
}

function onKey(trainer: Trainer, event: KeyboardEvent): void {
  const { key, target } = event;
  if (event.defaultPrevented || event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === 'Enter' && event.repeat) event.preventDefault();
  else if (key === 'Enter' && !(target instanceof HTMLButtonElement)) trainer.enter();
  else if (key === 'Escape') trainer.type('');
  else if (key === '?' && trainer.typed === '') {
    event.preventDefault();
    if (trainer.screen?.view.phase === 'asking') trainer.goOn();
  } else if (/^\w$/.test(key) && !isTextField(target))
    document.querySelector<HTMLElement>('.answer input')?.focus();
}

export function startTraining(host: TrainingHost): TrainingPage {
  const renderer = new Renderer(() => [
    <Page trainer={trainer} />,
    <p class="unseen" aria-live="assertive">
      {trainer.announcement}
    </p>,
  ]);
  const trainer: Trainer = new Trainer(host, () => renderer.redraw());
  document.addEventListener('keydown', (event) => onKey(trainer, event));
  // VS Code hands the keyboard to the page as a whole.
  addEventListener('focus', () => document.activeElement === document.body && renderer.focus.restore());
  return {
    showError: (error) => trainer.showError(error),
    show(screen) {
      const isFirst = !trainer.screen;
      renderer.redraw(() => trainer.show(screen));
      if (isFirst && document.hasFocus()) renderer.focus.goHome();
    },
  };
}
