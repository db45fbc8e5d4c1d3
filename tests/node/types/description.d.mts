// The id stands for any game's, so that one set of settings can be declared.
declare const description: { id: "vttbridge"; game: string; format: number; maxScore: number; types: any; rules: any };
export default description;
