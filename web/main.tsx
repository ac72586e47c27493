import '@fontsource/inter/latin-400.css';
import '@fontsource/inter/latin-700.css';
import { render } from 'preact';
import { App } from './app.js';
import { workOffline } from './offline.js';
import { undoByKeyboard } from './parts/keys.js';
import { guardTyping } from './parts/typing.js';
import { Page } from './store/page.js';

const page = new Page();
guardTyping();
undoByKeyboard(page);
workOffline(page);
render(<App page={page} />, document.body);
