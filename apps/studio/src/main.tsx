import { render } from 'preact';
import { App } from './app.js';
import { applyTheme, storedTheme } from './shell/theme.js';
import './styles/studio.css';

applyTheme(storedTheme());
render(<App />, document.getElementById('studio') as HTMLElement);
