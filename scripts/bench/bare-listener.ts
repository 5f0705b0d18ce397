/// <reference lib="dom" />
// The baseline of bench:live, which runs in a browser: a listener and nothing else.
import { initializeApp } from 'firebase/app';
import { connectFirestoreEmulator, doc, getFirestore, onSnapshot } from 'firebase/firestore';

const { projectId = '', port = '' } = Object.fromEntries(new URLSearchParams(location.search));
const firestore = getFirestore(initializeApp({ projectId }));
connectFirestoreEmulator(firestore, '127.0.0.1', Number(port));
onSnapshot(doc(firestore, 'groups/bare'), (snapshot) => {
  document.body.textContent = String(snapshot.get('text'));
});
