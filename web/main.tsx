import '@fontsource/inter/latin-400.css';
import '@fontsource/inter/latin-700.css';
import { render } from 'preact';
import { App } from './app.js';

render(<App />, document.body);
