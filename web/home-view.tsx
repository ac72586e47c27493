import { Field } from '../src/rules/field.js';
import { readSetup } from '../src/rules/setup.js';
import { BoardPicture } from '../src/views/board/board.js';
import { TableCentre } from '../src/views/board/centre.js';
import { startingScene } from '../src/views/replay.js';
import { assignBadges } from '../src/views/theme.js';
import { readAskForm, aboutSetup } from './ask/ask-form.js';
import { type Example, EXAMPLES, UNDER_WAY } from './examples.js';
import './home-view.css';
import type { Page } from './store/page.js';
import type { ViewProps } from './view.js';

function showExample({ visit, setPlaying }: Page, { game, view, question }: Example): void {
  visit(game, {
    view,
    ...(question && { question: { ...readAskForm(new Field({})), ...question, asked: true } }),
  });
  setPlaying(view === 'watch');
  scrollTo(0, 0);
}

function openOwn({ state, update, backToOwn }: Page, { view, question }: Example): void {
  backToOwn();
  update({ view, ...(question?.kind && { question: aboutSetup(state.question, question.kind) }) });
  scrollTo(0, 0);
}

function Picture({ look: { theme } }: ViewProps) {
  const setup = readSetup(UNDER_WAY);
  const scene = startingScene(setup);
  const look = { theme, badgeFor: assignBadges(setup.players.map(({ name }) => name)) };
  return (
    <div class="picture" aria-hidden="true">
      <BoardPicture board={setup.board} {...look} scene={scene} compact>
        <TableCentre board={setup.board} scene={scene} subtitle="Who wins from here?" look={look} />
      </BoardPicture>
    </div>
  );
}

export function HomeView(props: ViewProps) {
  const { page } = props;
  return (
    <div class="home">
      <section class="welcome">
        <div>
          <h2>Settle it with ten thousand games.</h2>
          <p>
            Rentier plays Monopoly-like games thousands of times, on your board and by your rules.
            It tells you who is ahead, what to do next, and what a house rule really does.
          </p>
          <p class="hint">
            It all runs in this browser. There is nothing to install or to sign up for.
          </p>
        </div>
        <Picture {...props} />
      </section>
      <ul aria-label="What you can do here">
        {EXAMPLES.map((example) => (
          <li class="card">
            <h3>{example.title}</h3>
            <p>{example.text}</p>
            <button class="example" onClick={() => showExample(page, example)}>
              <small>Example</small> {example.example}
            </button>
            <button
              class="own"
              aria-label={`With my set-up: ${example.title}`}
              onClick={() => openOwn(page, example)}
            >
              With my set-up
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
