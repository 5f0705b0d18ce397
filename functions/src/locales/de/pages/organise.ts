export const organise = {
  viewGroup: 'Gruppe ansehen',

  form: {
    groupName: 'Gruppenname',
    category: 'Kategorie',
    categoryPlaceholder: 'Kategorie auswählen',
    description: 'Beschreibung',
    imageUrl: 'Bild-URL',
    imageHint: 'Optional: die Adresse eines Bildes. Beim Hochladen wird sie eingetragen.',
    cover: 'Titelbild',
    meetingType: 'Art des Treffens',
    meetingTypes: { location: 'Vor Ort', online: 'Google Meet' },
    location: 'Ort',
    locationHint:
      'Der Ort ist öffentlich. Die genaue Adresse oder ein Türcode gehören in den Ankunftshinweis unter „Weitere Optionen“.',
    meetLink: 'Google-Meet-Link',
    meetLinkHint: 'Den Link sehen nur Mitglieder, die gebucht haben.',
    startDate: 'Datum',
    time: 'Beginn',
    endTime: 'Ende',
    lasts: 'Dauert {duration}',
    maxMembers: 'Plätze',
    more: 'Weitere Optionen',
    moreHint: 'Sichtbarkeit, Platzvergabe, Gäste, Mindestzahl, Preis, Fragen, Zeitzone',
    moreHintNew:
      'Wiederholung, Sichtbarkeit, Platzvergabe, Gäste, Mindestzahl, Preis, Fragen, Zeitzone',
    moreHintInClub: 'Wiederholung, Platzvergabe, Gäste, Mindestzahl, Preis, Fragen, Zeitzone',
    arrivalNote: 'Ankunftshinweis',
    arrivalNoteHint: 'Optional und privat: Ihn sehen nur Mitglieder, die gebucht haben.',
    duration: 'Dauer in Minuten',
    timeZone: 'Zeitzone',
    timeZoneHint: 'Gib eine Stadt ein, um ihre Zeitzone zu finden.',
    noZone:
      'Keine Zeitzone mit diesem Namen. Versuch es mit dem englischen Namen einer Großstadt in der Nähe.',
    verifiedOnly: 'Nur bestätigte Adressen',
    verifiedOnlyHint:
      'Nur Mitglieder mit bestätigter E-Mail-Adresse können buchen. Bestehende Buchungen bleiben.',
    showGoing: 'Teilnehmende zeigen',
    showGoingHint:
      'Namen und Fotos sehen alle mit Platz oder auf der Warteliste sowie die Mitglieder des Clubs. Andere sehen nur die Anzahl.',
    admission: 'Platzvergabe',
    price: 'Preis',
    priceHint:
      'Optional, etwa „5 € vor Ort“. {site} wickelt keine Zahlungen ab: Du hakst ab, wer bezahlt hat.',
    paymentLink: 'Zahlungslink',
    paymentLinkHint: 'Optional und privat: Ihn sehen nur die Orga und Mitglieder mit Platz.',
    questions: 'Fragen',
    guests: 'Gäste pro Mitglied',
    guestsHint: 'Jeder Gast belegt einen Platz.',
    guestsUpTo: '{count, plural, =0 {Keine Gäste} other {Bis zu {count}}}',
    repeat: 'Wiederholung',
    once: 'Einmalig',
    count: 'Anzahl der Treffen',
    countHint: 'Jedes hat eigene Plätze. Du kannst später weitere hinzufügen.',
    keepGoing: 'Fortlaufend',
    keepGoingHint:
      'Sobald Termine vorbei sind, kommen neue hinzu. So stehen immer gleich viele an, bis du das stoppst.',
    userName: 'Dein Name',
    userEmail: 'Deine E-Mail-Adresse',
    userEmailHint: 'Wird niemandem sonst angezeigt.',
  },

  preview: {
    label: 'Deine Einladung',
    name: 'Wie heißt deine Gruppe?',
    when: 'Wann trefft ihr euch?',
    where: 'Wo trefft ihr euch?',
    link: 'Den Link gibt es mit der Buchung',
    places: '{places, plural, one {# Platz} other {# Plätze}}',
  },

  created: {
    title: 'Deine Einladung ist fertig',
    link: 'Link zum Teilen',
    forMembers: 'Link zum Teilen mit den Mitgliedern des Clubs',
    dismiss: 'Link ausblenden',
  },

  minimum: {
    label: 'Mindestzahl',
    hint: 'Zu wenige Buchungen? Dann wird die Gruppe automatisch abgesagt, und alle werden informiert.',
    sentence: 'Findet statt, wenn {members} Personen bis {hours} Std. vorher buchen',
    members: 'Mindestzahl an Buchungen',
    hours: 'Entscheidung (Stunden vorher)',
    missing: 'Gib an, wie viele buchen müssen, oder schalte die Mindestzahl aus.',
    decided: 'Entschieden wird am {moment}. Gäste zählen mit.',
    undated: 'Gäste zählen mit.',
    requests: {
      approval: 'Anfragen zählen erst, wenn du sie zugelassen hast.',
      turns: 'Anfragen für die Verlosung ebenfalls.',
    },
    skipped: 'Für diesen Termin ist die Frist schon vorbei. Er findet ohne Mindestzahl statt.',
  },

  stillComing: {
    label: '„Noch dabei?“ fragen',
    hint: 'Die Plätze von Mitgliedern, die nicht antworten, gehen an Wartende.',
    sentence: 'Nachfrage {hours} Std. vorher',
    hours: 'Nachfrage (Stunden vorher)',
    missing: 'Gib an, wie viele Stunden vorher, oder schalte die Nachfrage aus.',
    asked: 'Die E-Mail geht am {moment} raus.',
    askedAtOnce:
      'Dieser Zeitpunkt ist vorbei, daher geht die E-Mail wenige Minuten nach dem Speichern raus.',
    askedAlready:
      'Die Mitglieder wurden am {moment} gefragt und werden für diesen Beginn nicht noch einmal gefragt.',
    tooLate:
      'Bis zu diesem Termin bleibt weniger als die Hälfte dieser Zeit. Daher wird dafür niemand gefragt, und niemand verliert einen Platz.',
    rule: 'Zum Antworten haben die Mitglieder die Hälfte der verbleibenden Zeit. Wenn niemand wartet, verliert niemand einen Platz.',
  },

  admissions: {
    'first-come': {
      label: 'Wer zuerst kommt',
      hint: 'Wer bucht, bekommt sofort einen Platz, bis die Gruppe voll ist.',
    },
    approval: {
      label: 'Auf Anfrage',
      hint: 'Mitglieder fragen einen Platz an, und du lässt sie zu oder lehnst ab.',
    },
    turns: {
      label: 'Reihum',
      hint: 'Mitglieder fragen bis zu einer Verlosung an. Wer zuvor leer ausging, kommt zuerst dran.',
    },
  },

  draw: {
    sentence: 'Verlosung {hours} Std. vorher',
    hours: 'Verlosung (Stunden vorher)',
    planned: 'Verlost wird am {moment}. Plätze, die danach frei sind, bekommt, wer zuerst bucht.',
    undated: 'Plätze, die nach der Verlosung frei sind, bekommt, wer zuerst bucht.',
    past: 'Für diesen Termin ist der Zeitpunkt schon vorbei.',
    halfway: 'Für diesen Termin ist der Zeitpunkt schon vorbei, daher wird am {moment} verlost.',
    drawn: 'Für diesen Termin wurde am {moment} verlost, und das Ergebnis bleibt bestehen.',
    carries: {
      series: 'Wer leer ausgeht, hat beim nächsten Termin dieser Serie Vorrang.',
      club: 'Der Vorrang gilt über alle Einzelgruppen dieses Clubs hinweg, die Plätze reihum vergeben. Eine Serie zählt für sich.',
      nowhere:
        'Vorrang gibt es nur innerhalb einer Serie oder eines Clubs. Diese Gruppe gehört zu keinem von beiden, also entscheidet allein das Los.',
    },
    verified:
      '„Nur bestätigte Adressen“ ist unten eingeschaltet, damit niemand mit erfundenen Adressen an der Verlosung teilnimmt. Du kannst es ausschalten.',
    unverified:
      '„Nur bestätigte Adressen“ ist ausgeschaltet. Eine Person könnte also mit mehreren erfundenen Adressen an der Verlosung teilnehmen.',
  },

  opening: {
    label: 'Späterer Buchungsstart',
    hint: 'Bis dahin steht auf der Seite, ab wann man buchen kann.',
    sentence: 'Buchbar ab {hours} Std. vorher',
    hours: 'Buchungsstart (Stunden vorher)',
    missing: 'Gib an, wie viele Stunden vorher, oder mach die Gruppe sofort buchbar.',
    planned: 'Der Buchungsstart ist am {moment}.',
    past: 'Das wäre am {moment} und ist schon vorbei. Dieser Termin ist also sofort buchbar.',
    undated: 'Eine Woche hat 168 Stunden.',
  },

  questions: {
    hint: 'Stell beim Buchen bis zu {most} Fragen. Die Antworten sehen nur das Mitglied und die Orga.',
    answered:
      'Einige haben schon geantwortet. Wenn du eine Frage umformulierst oder entfernst, bleiben ihre Antworten unter dem alten Wortlaut erhalten.',
    add: 'Frage hinzufügen',
    group: 'Frage {number}',
    wording: 'Wortlaut von Frage {number}',
    kind: 'Art der Antwort',
    kinds: { text: 'Text', choice: 'Auswahl' },
    options: 'Optionen',
    optionsHint: 'Eine pro Zeile, bis zu {most}.',
    required: 'Pflichtfrage',
    remove: 'Entfernen',
    removeOne: 'Frage {number} entfernen',
  },

  effects: {
    toApproval:
      '{count, plural, one {Die offene Anfrage kommt nicht in die Verlosung und wartet} other {Die # offenen Anfragen kommen nicht in die Verlosung und warten}} auf deine Antwort.',
    toTurns:
      '{count, plural, one {Die offene Anfrage kommt} other {Die # offenen Anfragen kommen}} in die Verlosung am {moment}.',
    drawnAtOnce:
      'Sobald du speicherst, findet die Verlosung für {count, plural, one {die offene Anfrage} other {die # offenen Anfragen}} statt. Das lässt sich nicht rückgängig machen.',
    placedInOrder:
      'Sobald du speicherst, {count, plural, one {bekommt die offene Anfrage einen Platz oder kommt} other {bekommen die # offenen Anfragen in der Reihenfolge ihres Eingangs Plätze oder kommen}} auf die Warteliste. Das lässt sich nicht rückgängig machen.',
    drawMoves:
      'Die Verlosung verschiebt sich auf {moment}, und {count, plural, one {die offene Anfrage nimmt} other {die # offenen Anfragen nehmen}} weiter daran teil.',
    stayOpen:
      '{count, plural, one {Die offene Anfrage wartet} other {Die # offenen Anfragen warten}} bis zum neuen Beginn auf deine Antwort. Wer angefragt hat, wird über die Verschiebung informiert.',
    roomToAdmit:
      'Die neue Platzzahl beantwortet keine Anfrage. Es {free, plural, =0 {bleibt kein Platz} one {bleibt # Platz} other {bleiben # Plätze}} frei, und die Warteliste hat Vorrang.',
    roomToShare:
      'Mit der neuen Platzzahl {free, plural, =0 {bleibt kein Platz} one {bleibt # Platz} other {bleiben # Plätze}} für alle frei, die angefragt haben.',
    tooLarge:
      'Wer samt Gästen jetzt mehr Plätze braucht, als die ganze Gruppe hat, wird informiert.',
    drawStands:
      'Für diesen Termin wurde schon verlost. Das Ergebnis bleibt bestehen, und es wird nicht neu verlost.',
    later: {
      'first-come':
        'Offene Anfragen für die späteren Treffen bekommen Plätze oder kommen auf die Warteliste, sobald du speicherst.',
      approval: 'Offene Anfragen für die späteren Treffen warten auf deine Antwort.',
      turns: 'Offene Anfragen für die späteren Treffen kommen in deren Verlosungen.',
    },
  },

  overflow: {
    intro:
      'Ein Zusatztermin für alle, die leer ausgingen, mit den Angaben deiner Gruppe. Prüfe die Vorschläge für Datum und Mindestzahl.',
    invited:
      '{count, plural, =0 {Von denen, die für {date} leer ausgingen, ist niemand mehr übrig. Es wird also niemand eingeladen oder informiert.} one {Die eine Person, die für {date} leer ausging, wird zum Buchen eingeladen. Sonst wird niemand informiert.} other {Die # Personen, die für {date} leer ausgingen, werden zum Buchen eingeladen. Sonst wird niemand informiert.}}',
    submit: 'Erstellen und einladen',
    done: 'Gruppe erstellt. Wer leer ausging, wurde eingeladen.',
    notYours: 'Nur die Orga kann für diese Gruppe einen Zusatztermin anbieten',
  },

  create: {
    page: 'Gruppe erstellen',
    intro: 'Sag, was, wo und wann. Sobald du fertig bist, kann gebucht werden.',
    submit: 'Gruppe erstellen',
    done: 'Gruppe erstellt',
    failed: 'Die Gruppe konnte nicht erstellt werden',
    copyIntro:
      'Mit den Angaben deiner Gruppe ausgefüllt. Wähle ein Datum und prüfe, ob der Rest noch stimmt.',
    notYours: 'Nur die Orga kann diese Gruppe duplizieren',
  },

  update: {
    page: 'Gruppe bearbeiten',
    intro: 'Deine Änderungen sehen sofort alle, die die Seite geöffnet haben.',
    submit: 'Gruppe speichern',
    done: 'Gruppe gespeichert',
    unchanged: 'Es wurde nichts geändert',
    failed: 'Etwas ist schiefgelaufen',
    loadFailed: 'Die Gruppe konnte nicht geladen werden',
    notYours: 'Nur die Orga kann diese Gruppe bearbeiten',
    calledOff: 'Eine abgesagte Gruppe lässt sich nicht bearbeiten',
    calledOffHint: 'Wenn sie doch stattfinden soll, dupliziere sie und wähle ein Datum.',
    scope: 'Änderungen anwenden auf',
    laterHint:
      'Übernommen wird nur, was du änderst oder auswählst. Ein neues Datum verschiebt die späteren Termine im Rhythmus mit.',
  },

  delete: {
    title: 'Bist du sicher?',
    text: 'Das lässt sich nicht rückgängig machen!',
    requests:
      '{count, plural, one {Auch die eine Person, die einen Platz angefragt hat, wird} other {Auch die # Personen, die einen Platz angefragt haben, werden}} informiert.',
    scope: 'Löschen',
    confirm: 'Ja, löschen',
    done: 'Gruppe gelöscht',
    failed: 'Die Gruppe konnte nicht gelöscht werden',
    gone: 'Diese Gruppe wurde schon gelöscht.',
  },

  mine: {
    page: 'Meine Gruppen',
    intro: 'Die Gruppen, die du organisierst, und wie sie sich füllen.',
    columns: {
      group: 'Gruppe',
      details: 'Details',
      members: 'Mitglieder',
      date: 'Termin',
      status: 'Status',
      actions: 'Aktionen',
    },
    filled: '{percent}\u00a0% belegt',
    requests: '{count, plural, one {# offene Anfrage} other {# offene Anfragen}}',
    inDraw: '{count, number} in der Verlosung',
    manage: 'Verwalten',
    duplicate: 'Duplizieren',
    moreDates: '{count, plural, one {{count} weiterer Termin} other {{count} weitere Termine}}',
    edit: 'Bearbeiten',
    delete: 'Löschen',
    empty: 'Noch keine Gruppen',
    emptyText: 'Wähle Zeit und Ort und lass dich finden.',
    createFirst: 'Erste Gruppe erstellen',
    failed: 'Deine Gruppen konnten nicht geladen werden',
  },
} as const;
