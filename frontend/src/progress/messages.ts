export const en = { title: 'Progress' };

export const zh: typeof en = { title: 'Progress' };
