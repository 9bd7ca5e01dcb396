// `serve --rules` answers with the variant in place of this.
export default null;
