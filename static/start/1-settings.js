// The files in this folder run before Python can. The build joins them in order, after `BUILD`.

// Storage throws when it is blocked, and is null in some WebViews.
function stored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

const query = new URLSearchParams(location.search);

// The player's settings go on at once, so that the page never flashes in the wrong theme.
function applySettings() {
  let settings = {};
  try {
    settings = { ...JSON.parse(stored(BUILD.settingsKey)) };
  } catch {
    // Python keeps what is unreadable aside.
  }
  if (query.has("theme")) settings.theme = query.get("theme");
  if (settings.theme === "transparent") {
    const host = query.get("host");
    // A frame is only see-through while its colour scheme is its host's, which is mostly light.
    settings.theme = host === "dark" ? "dark" : "light";
    document.documentElement.dataset.host = host === settings.theme ? "known" : "unknown";
  }
  for (const [name, choices] of Object.entries(BUILD.settings)) {
    if (choices.includes(settings[name])) document.documentElement.dataset[name] = settings[name];
  }
}

applySettings();
