// The page's own sentences come with it, in this phone's language: see gameshelf/presenters/phone_text.py.

const WORDS = JSON.parse(document.body.dataset.words);

export function word(key, values = {}) {
  return WORDS[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}
