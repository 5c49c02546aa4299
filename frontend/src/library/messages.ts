export const en = { title: 'Library' };

export const zh: typeof en = { title: 'Library' };
