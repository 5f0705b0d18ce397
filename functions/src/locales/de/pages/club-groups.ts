export const clubGroups = {
  marks: { link: 'Per Link', members: 'Nur Mitglieder' },
  restricted: {
    page: 'Nicht zugänglich',
    title: 'Ohne Anmeldung nicht zugänglich',
    text: 'Dieser Inhalt ist für die Mitglieder eines Clubs oder wurde von der Website genommen. Wenn du Mitglied bist oder gebucht hast, melde dich an und versuch es noch einmal.',
    signIn: 'Anmelden',
    closedTitle: 'Für dich nicht zugänglich',
    closedText:
      'Dieser Inhalt ist für die Mitglieder eines Clubs oder wurde von der Website genommen. Frag die Person, von der du den Link hast, oder melde dich mit einem anderen Konto an.',
  },
  roleLost: 'Deine Rolle im Club hat sich geändert, daher wurde diese Seite geschlossen.',
  roleFailed: 'Deine Rolle im Club konnte nicht geladen werden',
  duties: {
    organiser: 'Du gehörst zur Orga.',
    door: 'Du hilfst am Einlass.',
    doorList: 'Einlassliste öffnen',
    viewClub: 'Club ansehen',
  },
  join: {
    title: '{club} beitreten',
    text: 'Mitglieder erfahren von neuen Terminen und sehen auch die Gruppen, die nur für Mitglieder sind.',
  },
  ban: {
    label: 'Auch für den Club sperren',
    hint: 'Die Person verliert ihre kommenden Buchungen in allen Gruppen des Clubs und kann weder beitreten noch buchen, bis die Orga die Sperre aufhebt.',
    done: '{name} wurde für den Club gesperrt',
    failed: 'Die Person konnte nicht gesperrt werden',
    tickedIn:
      'Die Person ist abgehakt und bleibt daher trotz Sperre auf dieser Liste. Um ihren Platz freizugeben, entferne zuerst das Häkchen.',
    calledOff:
      'Dieses Treffen ist abgesagt, daher bleibt die Person trotz Sperre auf seiner Liste.',
  },
  audience: {
    members: 'Jedes Mitglied des Clubs sieht die Gruppe auf der Clubseite.',
    open: 'Alle können diesem Club beitreten und die Gruppe dann ebenfalls sehen.',
    final: 'Der Umzug lässt sich nicht rückgängig machen.',
  },
  mine: { none: 'Dieser Club hat noch keine Gruppen.', create: 'Gruppe erstellen' },
} as const;

export const audienceForm = {
  club: 'Club',
  noClub: 'Kein Club',
  loading: 'Deine Clubs werden geladen\u00a0…',
  failed: 'Deine Clubs konnten nicht geladen werden.',
  notYours: 'Du bist nicht in der Orga dieses Clubs, daher wird diese Gruppe nicht zu ihm gehören.',
  clubHint: 'Alle aus der Orga eines Clubs können seine Gruppen verwalten.',
  moveHint: {
    group:
      'Die Gruppe zieht mit ihren Buchungen in den Club um und kann ihn nicht wieder verlassen. Die Mitglieder des Clubs können sehen, wer dabei ist.',
    series:
      'Die ganze Serie zieht mit ihren Buchungen in den Club um und kann ihn nicht wieder verlassen. Die Mitglieder des Clubs können sehen, wer dabei ist.',
  },
  visibility: 'Sichtbarkeit',
  visibilities: {
    public: 'Alle',
    link: 'Alle mit dem Link',
    members: 'Mitglieder des Clubs',
  },
  visibilityHints: {
    public: 'Die Gruppe erscheint in Listen und in der Suche.',
    link: 'Die Gruppe erscheint weder in öffentlichen Listen noch in der Suche.',
    members: 'Die Gruppe kann nur öffnen, wer Mitglied des Clubs ist oder schon gebucht hat.',
  },
  locationHint:
    'Wer die Gruppe öffnen kann, sieht den Ort. Ein Türcode gehört in den Ankunftshinweis unter „Weitere Optionen“.',
  opensConversation: 'Dann können mehr Leute die Unterhaltung lesen, private Fragen ausgenommen.',
  wholeSeries: 'Das gilt für jeden Termin der Serie.',
} as const;

export const coOrganiser = {
  title: 'Co-Orga',
  add: 'Co-Orga hinzufügen',
  intro: 'Teil dir die Arbeit mit jemandem, der wie du bearbeiten, verwalten und ankündigen kann.',
  introInClub: 'Die Co-Orga kann alle Gruppen von {club} verwalten.',
  ownerOnly: 'Die Leitung von {club} bestimmt, wer zur Orga gehört.',
  openClub: 'Club öffnen',
  text: {
    group:
      'Gemeinsam organisiert ihr in einem Club. Diese Gruppe zieht mit ihren Buchungen dorthin um und kann ihn nicht wieder verlassen. Die Mitglieder des Clubs können sehen, wer dabei ist.',
    series:
      'Gemeinsam organisiert ihr in einem Club. Die ganze Serie zieht mit ihren Buchungen dorthin um und kann ihn nicht wieder verlassen. Die Mitglieder des Clubs können sehen, wer dabei ist.',
  },
  notPublic: 'Diese Gruppe ist nicht öffentlich, innerhalb eines Clubs aber nicht verborgen.',
  newClub: 'Neuen Club gründen',
  name: 'Clubname',
  nameHint: {
    open: 'Der Club hat eine öffentliche Seite mit diesem und deinem Namen, auf der alle beitreten können.',
    approval:
      'Der Club hat eine öffentliche Seite mit diesem und deinem Namen. Du entscheidest, wer beitritt, und nur Mitglieder sehen seine nicht öffentlichen Gruppen.',
  },
  submit: 'Link erstellen',
  link: 'Link für deine Co-Orga',
  linkHint: 'Sende ihn an eine Person. Er funktioniert einmal und gilt {days} Tage.',
  another: 'Weiteren Link erstellen',
  linkFailed: 'Der Link konnte nicht erstellt werden',
} as const;
