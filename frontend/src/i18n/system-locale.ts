// Under LANG=C, WebKitGTK gives "C" as the language. Intl refuses that, and uPlot asks Intl as it loads, which leaves the window blank.
try {
  Intl.getCanonicalLocales(navigator.language);
} catch {
  Object.defineProperty(navigator, 'language', { value: 'en' });
}
