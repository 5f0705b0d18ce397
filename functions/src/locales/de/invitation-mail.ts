export const invitationMail = {
  title: '{inviter} lädt dich zu {club} ein',
  offer:
    '{club} plant Termine auf {site}. Tritt bei, um alle zu sehen, deinen Platz zu buchen und die Club-News zu bekommen. Ein Klick genügt, ganz ohne Passwort.',
  action: 'Einladung öffnen',
  decline: 'Nein danke, nicht mehr zu diesem Club einladen',
  why: 'Du bekommst diese E-Mail, weil {inviter} aus der Orga des Clubs uns deine Adresse gegeben hat. Wenn du nichts tust, wirst du nicht Mitglied, und wir löschen die Adresse innerhalb von {days, plural, one {# Tag} other {# Tagen}}.',
  personal: 'Der Link ist nur für dich und funktioniert einmal. Bitte gib ihn nicht weiter.',
  stop: 'Einladungen aller Clubs stoppen',
} as const;
