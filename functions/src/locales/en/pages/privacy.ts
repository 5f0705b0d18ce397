/** The privacy notice. It describes what the software does; add who runs this site, and check it. */
export const privacy = {
  page: 'Privacy',
  title: 'Privacy notice',
  intro: 'This is a sample notice, for the people who run this site to check and complete.',
  sections: {
    kept: {
      title: 'What we keep',
      text: 'Your name, photo address and e-mail address; the pictures you upload and the messages you write; the groups you create and the places you book or ask for, with your answers to a group’s questions and whether you were marked as paid; how you fared in draws; the clubs you join, your role in each, and which of their dates you attended or missed; your notices and mail preferences; any message or report that you send us; and whether we have approved you, or have hidden anything of yours.',
    },
    seen: {
      title: 'Who sees it',
      text: 'Anyone can see a public group, with the name and photo of its organiser. A group can instead be for those who have its link, or for a club’s members. An organiser sees the names and photos of those who book, whether they came, and whether mail reaches them. No member or organiser sees your e-mail address. A meeting link, an arrival note and a payment link are shown only to those who hold a place.',
    },
    going: {
      title: 'Who is going',
      text: 'When you have a place, your name and photo are shown to the others who have one or are on the waitlist, and to the members of the group’s club. You can hide for one booking on the group’s page, or for all new ones in your profile. Its organisers still see your booking.',
    },
    conversation: {
      title: 'Conversations',
      text: 'What you write on a group’s page is shown, with your name and photo, to anyone signed in who can see the group. A private question is only for you and its organisers, also those it gains later. A message may be mailed to the organisers and to whoever it answers, and anyone who can read it can report it to us. Deleting it does not take back those copies.',
    },
    pictures: {
      title: 'Pictures',
      text: 'We keep only a smaller copy of a picture that you upload, without its location, camera or date. Anyone who has its address can load it. It is deleted within a week once nothing uses it, though caches may keep it longer.',
    },
    asking: {
      title: 'Answers, fees and draws',
      text: 'Only you and a group’s organisers see your answers to its questions, also those to a question that has changed since; the organisers can download them. We handle no money and never learn of a payment: an organiser or a door helper ticks you as paid, and they and you see that tick. Where places are drawn, the series or club keeps a record of the draws in which you got or missed a place, to put you first after a miss. Only you can read that record. A group’s organisers and door helpers can see your number in its draw, and how many draws in a row you had missed.',
    },
    clubs: {
      title: 'Clubs',
      text: 'Anyone can see a club, its number of members, and the names and photos of its organisers. Only its organisers see who is a member, has asked to join or is banned, and which dates each attended or missed; they can download the list of members. Its door helpers see who has booked or asked for each date.',
    },
    near: {
      title: 'Near you',
      text: 'If you let Discover use your device’s position, your browser first rounds it to about 5 km. The rounded position appears in the page’s address and in the request for results, so anyone you share that address with can see it. This site does not store it, though our host’s logs of requests may hold it for a time. A link for directions opens Google Maps, which is told the group’s location. Cities come from GeoNames (geonames.org), under CC BY 4.0, and are looked up on this site.',
    },
    mail: {
      title: 'Mail',
      text: 'Apart from a link that was asked for and a club’s invitation, we write only to verified addresses, and only about your groups, bookings and clubs. Choose which mail you get in your profile, or unsubscribe from any mail in one click.',
    },
    links: {
      title: 'Links by mail',
      text: 'Anyone can have a link that books, joins or signs in sent to an address. We keep the address, the name and any answers that were typed until the link is used, and for a day at most. A fingerprint of the address stays for about 30 days, so that we can limit these mails, and stop them if you ask.',
    },
    invitations: {
      title: 'Invitations',
      text: 'An organiser can have us invite you to their club by mail, and gives us your address and perhaps your name for that. We erase both when you accept or decline, when you join the club another way, when it turns you down, removes or bans you, when it withdraws its invitations, when we decide not to mail you, when the club or your account is deleted, and otherwise within 30 days. Until then they are in the download of your data. The organiser is never told whether your address has an account, was mailed or declined. A fingerprint of the address stays for about 60 days, so that you are not invited twice. If you decline a club or stop all invitations, we keep that fingerprint for good, also if you delete your account, so that we can leave you alone.',
    },
    stored: {
      title: 'Where it is kept',
      text: "In Google's Firebase, and with the service that sends our mail. Your browser stores your sign-in, your choice of theme and of language, the last city that you chose in Discover and for a group, the last account link that you used and, if your session ends while you fill in a group's form, what you had typed. Until you close its tab, it also keeps your latest request for a link. The only cookie holds the language, if you have chosen one, and the language of your mail is stored with your account. There is no advertising and no tracking. A photo that was given by its address loads from wherever its owner keeps it, so that site sees your network address.",
    },
    yours: {
      title: 'It is yours',
      text: 'In your profile you can download all of your data, or delete your account. Deleting it frees your places, deletes your groups and removes what we keep about you. A club keeps the groups that you created for it. A picture of yours that a remaining group or club shows stays, under no name. A club that you own passes to its longest-serving organiser, or is deleted if it has none. A report stays, without the name of whoever sent it, and with the words that it quotes. Our record of what we hid stays too, without your name.',
    },
  },
  questions: 'Ask us a question',
} as const;
