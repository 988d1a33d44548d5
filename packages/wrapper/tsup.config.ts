import { library } from '../../tsup.base.js';

export default library(['internal', 'selectors']);
