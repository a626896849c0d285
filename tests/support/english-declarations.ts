// The declarations of the puzzles in which the tests of the English grammar read their clues.

export const STREET = `
category Name: Ana, Bo, Cy, Di, Ed
category Pet: cat, dog, fish, rabbit, horse
category Colour: red, green, blue, white, yellow
category Job: baker, pilot, doctor, teacher, chef
category Country: Spain, Sweden, Denmark, Norway, Germany
category Hobby: knitting, pottery, cycling, violin, chess
ordered House: 1, 2, 3, 4, 5
ordered Age: 7, 8, 9, 10, 11`;

export const CAFE = `
category "First name": Alan, Beth, Carl, Dora, Evan
category "Last name": Frost, Gray, Hunt, Irwin, Jones
category Dessert: "apple pie", brownie, cheesecake, "ice cream", trifle
category Drink: tea, coffee, cocoa, lemonade, milk
ordered Bill: "$5", "$6", "$7", "$8", "$9"
ordered Time: "1:00", "1:30", "2:00", "2:30", "3:00"`;

export const CONFERENCE = `
category Speaker: Fay, Gus, Hal, Ida, Joss, Kim
category Topic: art, botany, chemistry, drama, economics, law
ordered Day: Monday, Tuesday, Wednesday, Thursday, Friday, Saturday
group sciences: botany, chemistry
trait married
trait hat (is "wears a sun hat")
scale height`;

export const CONTEST = `
category Child: May, Will, Rose, "Mark Lee", "Bill Ng"
category Month: March, April, May, June, July
category Flower: rose, daisy, tulip, lily, iris
category Song: "Easy to Love", "Not Today", "First Light", Yesterday, "One More Time"
ordered Place: 1st, 2nd, 3rd, 4th, 5th`;

export const HOTEL = `
category Guest: Ana, Bo, Cy, Di
category Vegetable: peas, kale, leeks, beans (is "hates {}")
ordered Room: 1, 2, 3, 4 (more "slept {} further from the stairs than", less "slept {} nearer the stairs than", unit "door|doors")
circular Seat: 11, 12, 13, 14`;

export const RACE = `
category Name: Ana, Bo, Cy, Di, Ed
category Shirt: red, blue, green, white, yellow
ordered Place: 1st, 2nd, 3rd, 4th, 5th`;

export const GARAGE = `
category Name: Ana, Bo, Cy
category "House colour": red, blue, green
category "Car colour": red, blue, black
ordered "Birth year": 1980, 1982, 1984`;

export const FAIR = `
category Name: Ana, Bo, Cy, Di
category Dog: Rex, Moss, Fly, Nell
category Role: beggar, guard, juggler, ghost
category Clock: cuckoo, carriage, mantel, lantern
category Fruit: pear, plum, fig, lime
ordered Lot: 11, 12, 13, 14
ordered Price: "$10", "$20", "$30", "$40"
ordered Day: Monday, Tuesday, Wednesday, Thursday`;
