/** Sets up a page in progress, with one panel waiting for a ruling. */
export const demo = {
  commands: [
    { type: "openScene", id: "builtIn.roof" },
    { type: "createCharacter", character: "vesna" },
    { type: "createCharacter", character: "tobias" },
    { type: "createCharacter", character: "doctor-quill" },
    {
      type: "declare",
      who: "Vesna",
      text: "I drop from the signal gantry onto the last carriage!",
      helps: ["Coordination", "Raised in a circus"],
      hinders: ["Reckless"],
    },
    { type: "rule", panel: "Vesna", base: "Hard" },
    { type: "declare", who: "Doctor Quill", text: "One flask of fog, coming up…", helps: ["Chemistry"] },
    {
      type: "declare",
      who: "Henchman 1",
      text: "I throw my cudgel at the flask.",
      helps: ["Cudgel"],
      cutsInto: "Doctor Quill",
    },
    { type: "rule", panel: "Henchman 1" },
    { type: "decree", panel: "Doctor Quill", verdict: "impossible" },
    { type: "caption", panel: "Doctor Quill", text: "The fog is left a mile behind." },
    {
      type: "declare",
      who: "Tobias",
      text: "I tear off a ventilator and roar.",
      helps: ["Physique"],
      hinders: ["Soft heart"],
      target: "Henchman 2",
      aim: "Scare off",
    },
  ],
};
