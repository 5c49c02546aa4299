import './i18n/system-locale';
import { mount } from 'svelte';
import App from './App.svelte';
import './styles/theme.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/print.css';

// Left to the web view, a dropped photo replaces the whole page. Wails can report the drop before the
// page hears it, and by then its target may have left the page, so the target gets a listener of its own.
const prevent = (event: Event) => event.preventDefault();
for (const name of ['dragenter', 'dragover', 'drop']) window.addEventListener(name, prevent);
window.addEventListener('dragenter', ({ target }) => target?.addEventListener('drop', prevent));

mount(App, { target: document.body });
