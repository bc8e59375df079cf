import { sender } from "../../shell/session.js";

export const { send, sends } = sender("labyrinth");
