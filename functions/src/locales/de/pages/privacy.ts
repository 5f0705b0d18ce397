export const privacy = {
  page: 'Datenschutz',
  title: 'Hinweise zum Datenschutz',
  intro: 'Dies ist ein Mustertext, den das Team dieser Website prüfen und ergänzen muss.',
  sections: {
    kept: {
      title: 'Was wir speichern',
      text: 'Deinen Namen, die Adresse deines Fotos und deine E-Mail-Adresse; die Bilder, die du hochlädst, und die Nachrichten, die du schreibst; die Gruppen, die du erstellst, und die Plätze, die du buchst oder anfragst, mit deinen Antworten auf die Fragen einer Gruppe und dem Vermerk, ob du bezahlt hast; wie du bei Verlosungen abgeschnitten hast; die Clubs, denen du beitrittst, deine jeweilige Rolle und welche ihrer Termine du besucht oder verpasst hast; deine Mitteilungen und E-Mail-Einstellungen; jede Nachricht oder Meldung, die du uns sendest; und ob wir dir die Freigabe erteilt oder etwas von dir ausgeblendet haben.',
    },
    seen: {
      title: 'Wer es sieht',
      text: 'Eine öffentliche Gruppe können alle sehen, mit Name und Foto der Person, die sie organisiert. Eine Gruppe kann stattdessen auch nur für alle mit ihrem Link oder für die Mitglieder eines Clubs sein. Die Orga sieht Namen und Fotos aller, die buchen, ob sie da waren und ob E-Mails sie erreichen. Weder Mitglieder noch die Orga sehen deine E-Mail-Adresse. Meeting-Link, Ankunftshinweis und Zahlungslink sieht nur, wer einen Platz hat.',
    },
    going: {
      title: 'Wer ist dabei',
      text: 'Wenn du einen Platz hast, sehen die anderen mit Platz oder auf der Warteliste sowie die Mitglieder des Clubs der Gruppe deinen Namen und dein Foto. Für eine einzelne Buchung kannst du dich auf der Gruppenseite verbergen, für alle neuen in deinem Profil. Die Orga sieht deine Buchung weiterhin.',
    },
    conversation: {
      title: 'Unterhaltungen',
      text: 'Was du auf der Seite einer Gruppe schreibst, sehen mit deinem Namen und Foto alle Angemeldeten, die die Gruppe sehen können. Eine private Frage ist nur für dich und die Orga bestimmt, auch für alle, die später zur Orga dazukommen. Eine Nachricht kann per E-Mail an die Orga und an die Person gehen, der sie antwortet, und wer sie lesen kann, kann sie uns melden. Wenn du sie löschst, bleiben diese Kopien bestehen.',
    },
    pictures: {
      title: 'Bilder',
      text: 'Von einem Bild, das du hochlädst, speichern wir nur eine kleinere Kopie, ohne Ort, Kamera und Datum. Wer seine Adresse hat, kann es laden. Wird es nirgends mehr verwendet, wird es innerhalb einer Woche gelöscht, kann aber länger in Caches bleiben.',
    },
    asking: {
      title: 'Antworten, Zahlungen und Verlosungen',
      text: 'Deine Antworten auf die Fragen einer Gruppe sind nur für dich und ihre Orga sichtbar, auch wenn eine Frage inzwischen geändert wurde; die Orga kann sie herunterladen. Wir wickeln keine Zahlungen ab und erfahren nie von einer Zahlung: Die Orga oder eine Einlasshilfe hakt ab, dass du bezahlt hast, und dieses Häkchen ist für sie und dich sichtbar. Wo Plätze verlost werden, hält die Serie oder der Club fest, bei welchen Verlosungen du einen Platz bekommen hast oder leer ausgegangen bist, damit du danach Vorrang hast. Diese Aufzeichnung kannst nur du lesen. Orga und Einlasshilfen einer Gruppe können deine Nummer in deren Verlosung sehen und wie oft du zuvor in Folge leer ausgegangen warst.',
    },
    clubs: {
      title: 'Clubs',
      text: 'Alle können einen Club, seine Mitgliederzahl und die Namen und Fotos seiner Orga sehen. Nur die Orga sieht, wer Mitglied ist, den Beitritt angefragt hat oder gesperrt ist und wer welche Termine besucht oder verpasst hat; sie kann die Mitgliederliste herunterladen. Die Einlasshilfen des Clubs sehen bei jedem Termin, wer gebucht oder angefragt hat.',
    },
    near: {
      title: 'In deiner Nähe',
      text: 'Wenn du „Entdecken“ den Standort deines Geräts nutzen lässt, rundet dein Browser ihn zuerst auf etwa 5 km. Der gerundete Standort steht in der Adresse der Seite und in der Abfrage der Ergebnisse. Alle, mit denen du diese Adresse teilst, können ihn also sehen. Diese Website speichert ihn nicht, er kann aber eine Zeit lang in den Zugriffsprotokollen unseres Hosters stehen. Ein Link zur Route öffnet Google Maps, das dabei den Ort der Gruppe erfährt. Die Städte stammen von GeoNames (geonames.org), unter CC BY 4.0, und werden auf dieser Website nachgeschlagen.',
    },
    mail: {
      title: 'E-Mails',
      text: 'Abgesehen von angeforderten Links und Einladungen eines Clubs schreiben wir nur an bestätigte Adressen und nur zu deinen Gruppen, Buchungen und Clubs. Wähle in deinem Profil, welche E-Mails du bekommst, oder bestelle sie aus jeder E-Mail heraus mit einem Klick ab.',
    },
    links: {
      title: 'Links per E-Mail',
      text: 'Alle können einen Link zum Buchen, Beitreten oder Anmelden an eine Adresse senden lassen. Wir speichern die Adresse, den Namen und eingegebene Antworten, bis der Link genutzt wird, höchstens aber einen Tag. Ein Fingerabdruck der Adresse bleibt etwa 30 Tage gespeichert, damit wir diese E-Mails begrenzen und auf deinen Wunsch stoppen können.',
    },
    invitations: {
      title: 'Einladungen',
      text: 'Die Orga eines Clubs kann dich von uns per E-Mail einladen lassen und gibt uns dafür deine Adresse und vielleicht deinen Namen. Wir löschen beides, wenn du annimmst oder ablehnst, wenn du dem Club auf anderem Weg beitrittst, wenn er dich ablehnt, entfernt oder sperrt, wenn er seine Einladungen zurückzieht, wenn wir entscheiden, dir nicht zu schreiben, wenn der Club oder dein Konto gelöscht wird, und sonst innerhalb von 30 Tagen. Bis dahin ist beides im Download deiner Daten enthalten. Die Orga erfährt nie, ob es zu deiner Adresse ein Konto gibt, ob sie angeschrieben wurde oder ob du abgelehnt hast. Ein Fingerabdruck der Adresse bleibt etwa 60 Tage gespeichert, damit du nicht zweimal eingeladen wirst. Wenn du einen Club ablehnst oder alle Einladungen stoppst, speichern wir diesen Fingerabdruck dauerhaft, auch wenn du dein Konto löschst, damit wir dich in Ruhe lassen können.',
    },
    stored: {
      title: 'Wo es gespeichert wird',
      text: 'In Firebase von Google und bei dem Dienst, der unsere E-Mails versendet. Dein Browser speichert deine Anmeldung, deine Wahl von Design und Sprache, die Stadt, die du zuletzt unter „Entdecken“ und für eine Gruppe gewählt hast, den zuletzt genutzten Konto-Link und, falls deine Sitzung beim Ausfüllen eines Gruppenformulars endet, deine Eingaben. Bis du den Tab schließt, speichert er auch deine letzte Anforderung eines Links. Das einzige Cookie enthält die Sprache, falls du eine gewählt hast, und die Sprache deiner E-Mails wird in deinem Konto gespeichert. Es gibt keine Werbung und kein Tracking. Ein Foto, das über seine Adresse angegeben wurde, wird von dort geladen, wo es abgelegt ist. Die betreffende Website sieht also deine Netzwerkadresse.',
    },
    yours: {
      title: 'Deine Daten gehören dir',
      text: 'In deinem Profil kannst du all deine Daten herunterladen oder dein Konto löschen. Beim Löschen werden deine Plätze frei, deine Gruppen werden gelöscht, und was wir über dich speichern, wird entfernt. Ein Club behält die Gruppen, die du für ihn erstellt hast. Ein Bild von dir, das eine verbleibende Gruppe oder ein Club zeigt, bleibt ohne Namen erhalten. Ein Club, den du leitest, geht an die Person über, die am längsten zur Orga gehört, oder wird gelöscht, wenn es keine gibt. Eine Meldung bleibt erhalten, ohne den Namen der meldenden Person und mit dem Text, den sie zitiert. Auch unser Protokoll darüber, was wir ausgeblendet haben, bleibt erhalten, ohne deinen Namen.',
    },
  },
  questions: 'Stell uns eine Frage',
} as const;
